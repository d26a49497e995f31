# A user's program under fast-math flags. `make check-fast-math` judges every function so.
. tests/toolchains/support/tools.sh

# is_right as_c|as_cxx FLAG...
is_right() { "$@" $programs/fast_math.c -lm -o "$scratch/program" && "$scratch/program"; }
is_right_on_nvcc_host() { is_right as_cuda -O2 -Xcompiler -Wno-unused-function "$@"; }

if [ "$(uname -m)" = x86_64 ]; then
    expect_success "C under -Ofast" is_right as_c -Ofast -Wno-deprecated
    expect_success "C under -funsafe-math-optimizations" is_right as_c -O2 -funsafe-math-optimizations
    if have gcc "x87 arithmetic is refused"; then
        expect_failure "x87 arithmetic is refused" "mfpmath=sse" gcc -mfpmath=387 -fsyntax-only include/geom/scalar.h
    fi
    if have "$CXX" "C++ under -ffast-math"; then expect_success "C++ under -ffast-math" is_right as_cxx -O2 -ffast-math; fi
    if have "$NVCC" "nvcc's host code under -ffast-math"; then
        expect_success "nvcc's host code under -ffast-math" is_right_on_nvcc_host -Xcompiler -ffast-math
        if have clang++ "and with clang as its compiler"; then
            CUDAHOSTCXX=clang++
            expect_success "and with clang as its compiler" is_right_on_nvcc_host -Xcompiler -ffast-math
            expect_success "and with that but without fast-math" is_right_on_nvcc_host
        fi
    fi
else
    skip "a program under fast-math" "this is not x86-64"
fi

if have clang "a target that can't be shielded"; then
    expect_failure "clang for aarch64 stops under -ffast-math" "compile this file without it" \
        clang --target=aarch64-linux-gnu -ffreestanding -ffast-math -Iinclude -fsyntax-only include/geom/scalar.h
fi
