# geom.hpp's templates have the bits of C on the GPU too.
. tests/toolchains/support/tools.sh

have "$NVCC" "templates on the GPU" || exit 0
expect_success "templates build under nvcc" build_kernel_program as_cuda "$scratch/bits" tests/bindings/templates.cpp \
    --fmad=false -Xcompiler -ffp-contract=off
expect_on_gpu "templates have the bits of C on the GPU" env GEOM_DEVICE=cuda "$scratch/bits"
