# Code that is only for a later card than the stand-in's: the library's, and then a user's.
. tests/toolchains/support/tools.sh
later=$($NVCC --list-gpu-code | sort -t _ -k 2 -n | tail -n 1)

# Of the library, only the files that know the architectures are built again.
own=$scratch/build/src/cuda
with_later_library() {
    scratch_make CUDA_ARCH="$later" "$own/probe.cu.o" "$own/create.c.o" &&
        as_cuda -c examples/distances.c -o "$scratch/distances.o" &&
        link_for_cuda "$scratch/distances" "$scratch/distances.o" "$own/probe.cu.o" "$own/create.c.o"
}
takes_the_cpu() { env -u GEOM_DEVICE "$scratch/distances" >"$scratch/printed" && grep '^device: cpu' "$scratch/printed"; }

expect_success "a library for $later builds" with_later_library
expect_success "the best queue is then the CPU" takes_the_cpu
expect_failure "a CUDA queue names the card, the architectures and the cure" \
    "no such device: CUDA device 0, .*, is sm_\\([0-9]*\\), .* built for $later .* CUDA_ARCH=sm_\\1" \
    env GEOM_DEVICE=cuda "$scratch/distances"

ARCH_FLAGS=-arch=$later
expect_success "a kernel for $later builds" build_kernel_program as_cuda "$scratch/distances" examples/distances.c
expect_failure "its launch names the kernel and the cure" "kernel 'measure' has no code .* -arch=sm_[0-9]" \
    env GEOM_DEVICE=cuda "$scratch/distances"
