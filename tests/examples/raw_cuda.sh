#!/bin/sh
# The raw CUDA example, which make links without libgeom.
. "$(dirname "$0")/../harness/verdict.sh"
program=$BUILD/examples/raw_cuda
on_gpu="raw_cuda finds the distances on the GPU"

if [ -z "$NVCC" ]; then
    skip "$on_gpu" "not compiled: there is no nvcc"
    exit
fi

explains_no_gpu() {
    CUDA_VISIBLE_DEVICES='' "$program" 2>"$scratch/errors"
    [ $? -eq 77 ] && grep 'no usable CUDA device' "$scratch/errors"
}
if [ -n "$RAN_UNDER" ]; then
    skip "raw_cuda says so when there is no GPU" "the $RAN_UNDER's device can't be hidden"
else
    expect_success "raw_cuda says so when there is no GPU" explains_no_gpu
fi

"$program" >"$scratch/printed" 2>&1
status=$?
if [ $status -eq 77 ] && [ -z "$NEED_GPU" ]; then
    skip "$on_gpu" "compiled and linked, but not run: $(cat "$scratch/printed")"
elif [ $status -eq 0 ] && grep -q '^100000 of 100000 ' "$scratch/printed"; then
    pass "$on_gpu"
else
    fail "$on_gpu: exit status $status" && cat "$scratch/printed"
fi
