# The test harness reports what goes wrong.
. tests/toolchains/support/tools.sh

# stand_in NAME COMMANDS: a program that acts as a kernel test would.
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1"
    chmod +x "$scratch/$1"
}
stand_in right 'echo 0.1'
stand_in wrong 'echo 0.10000000000000002'
stand_in dies 'echo 0.1; exit 3'
stand_in finds_no_gpu 'exit 77'
echo 0.1 >"$scratch/log"

compare() { NEED_GPU=$3 tests/harness/diff.sh $1 "$scratch/$2" "$scratch/log"; }
prints() {
    wanted=$1
    shift
    "$@" >"$scratch/printed" && grep -e "$wanted" "$scratch/printed"
}

expect_success "the runner passes a right log" prints '^PASS ' compare cpu right
expect_failure "the runner fails a wrong log" '^FAIL ' compare cpu wrong
expect_failure "the runner prints a unified diff" '^+0.10000000000000002$' compare cpu wrong
expect_failure "the runner fails a right log from a program that dies" 'exit status 3' compare cpu dies
expect_success "the runner skips with no GPU" prints '^SKIP ' compare cuda finds_no_gpu
expect_failure "the runner never skips the CPU" '^FAIL ' compare cpu finds_no_gpu
expect_failure "the runner fails with no GPU when one is needed" '^FAIL ' compare cuda finds_no_gpu 1

summarize() {
    tests/harness/record.sh "$scratch/result" sh -c "$1"
    tests/harness/summary.sh "$scratch/result"
}
expect_success "verdicts are counted" prints '^2 passed, 0 failed, 1 skipped$' summarize 'echo PASS a; echo SKIP b; echo PASS c'
expect_failure "a failure fails the run" '^1 passed, 1 failed' summarize 'echo PASS a; echo FAIL b'
# shellcheck disable=SC2016 # the inner shell kills itself
expect_failure "a crash is a failure" '^1 passed, 1 failed' summarize 'echo PASS a; kill -KILL $$'
expect_failure "no verdict is a failure" '^0 passed, 1 failed' summarize true

expecting() { (export EXPECTED_SKIPS="$1" && summarize 'echo PASS a; echo SKIP b: there is no GPU'); }
expect_success "an expected skip stays one" prints '^1 passed, 0 failed, 1 skipped$' expecting 'no nvcc$
no GPU$'
expect_failure "an unexpected skip is a failure" '^FAIL unexpected skip: b' expecting 'no nvcc$'
expect_failure "so is any skip when none is expected" '^1 passed, 1 failed, 0 skipped$' expecting ''

# in_ci STAGE MAKE-ARGUMENT...: as .ci/run would, but in the scratch folder.
in_ci() { (. .ci/stages && export MAKEFLAGS='' && stage "$@" BUILD="$scratch/build"); }
expect_failure "CI fails without the data" '^FAIL unexpected skip: brain' \
    in_ci gcc check-data DATA="$scratch/nowhere"
expect_failure "CI fails without nvcc" '^FAIL unexpected skip: .*no CUDA headers' in_ci gcc check-mock-cuda NVCC=

# One test is enough, and the libraries are built already.
check_gpu() {
    scratch_make check-gpu KERNEL_TESTS=host_dev GPU_ONLY_PROGRAMS= GPU_SCRIPTS= GPU_EXAMPLE_RESULTS= \
        LIBGEOM="$BUILD/libgeom.a" LIBGEOM_CUDA="$BUILD/libgeom_cuda.a" \
        -o "$BUILD/libgeom.a" -o "$BUILD/libgeom_cuda.a" "$@"
}
expect_failure "check-gpu fails with no nvcc" '^FAIL .*no nvcc' check_gpu NVCC=
if have "$NVCC" "check-gpu fails with no GPU"; then
    export CUDA_VISIBLE_DEVICES=''
    expect_failure "check-gpu fails with no GPU" '^FAIL .*exit status 77' check_gpu
fi
expect_success "none of that built the library again" test ! -e "$scratch/build/src"
