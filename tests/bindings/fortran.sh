# The Fortran module and its UMAT. FORTRAN names the gfortran to use.
. tests/toolchains/support/tools.sh

: "${FORTRAN:=gfortran}"
have "$FORTRAN" "the Fortran module" || exit 0
module=bindings/fortran/geom.f90

compile() { $FORTRAN -std=f2018 -Wall -Wextra -Wpedantic -Werror -fcheck=bounds -J "$scratch" "$@"; }
# build SOURCE...
build() { compile "$@" "$scratch/geom.o" "$BUILD/libgeom.a" $LDFLAGS -pthread -o "$scratch/program"; }
runs() { build "$@" && "$scratch/program"; }

expect_success "the module compiles with no warning" compile -c $module -o "$scratch/geom.o"
runs -O2 tests/bindings/verdicts.f90 tests/bindings/orders.f90 || fail "orders.f90 builds and runs"
# Abaqus dictates the UMAT's arguments.
runs -O2 -Wno-unused-dummy-argument tests/bindings/verdicts.f90 examples/fortran/hencky.f90 tests/bindings/hencky_checks.f90 ||
    fail "the UMAT builds and runs"

sample_is_right() { runs doc/samples/tensors.f90 | diff - doc/samples/tensors.output; }
expect_success "the sample prints what it says" sample_is_right
expect_failure "and stops with the library's message" "^ERROR STOP GEOM_SIMD is 'wide'" env GEOM_SIMD=wide "$scratch/program"

# with STATEMENT: builds and runs a program of it.
with() {
    printf 'use geom\nreal(8) :: a(3, 3) = 1, big(4, 4) = 1, v(2) = 1\ntype(geom_tensor3d) :: t\n%s\nend\n' "$1" >"$scratch/with.f90"
    runs -w "$scratch/with.f90"
}
expect_failure "sizes that differ are refused" 'geom_apply: every array needs the same size' with 'print *, geom_apply(a, v)'
expect_failure "so is a size above 3" 'geom_determinant: .* 1, 2 or 3' with 'print *, geom_determinant(big)'
expect_failure "and a constructor's" 'geom_tensor3d: the array is not of size 3 by 3' with 't = geom_tensor3d(big)'
expect_failure "and a system's" 'geom_matrixd_solve: an array does not' with 'call geom_matrixd_solve(a, v)'
expect_failure "a sym's function refuses a general matrix" 'not symmetric' with 'a(1, 2) = 0; print *, geom_pow(a, 2d0)'
expect_failure "a sym's memory is no matrix" 'no specific function' with 'print *, geom_sym3d_load(a, 1_c_int64_t)'
expect_failure "a batch takes no matrix for a tensor" 'Type mismatch' \
    with 'i = geom_batch_tensor3d_determinant(c_null_ptr, 1_c_size_t, a, v)'

# What C programs depend on, the module has too.
frozen=tests/interface/frozen.txt
sed -n 's/^function \(geom_[a-z0-9_]*\): \(exported\|extern\) .*/\1/p' $frozen | grep -v detail >"$scratch/functions"
sed -n -e "s/.*name='\(geom_[a-z0-9_]*\)'.*/\1/p" -e 's/.*\(function\|subroutine\) \(geom_[a-z0-9_]*\)(.*/\2/p' $module >"$scratch/bound"
expect_listed "every function is bound" "$scratch/functions" "$scratch/bound"

awk -F '[ :,.]+' 'BEGIN { print "use geom\nimplicit none" }
    $1 == "struct" && $2 !~ /detail/ { print "block\ntype(" $2 ") :: x\nif (c_sizeof(x) /= " $4 ") error stop \"" $2 "\"\nend block" }
    $1 == "constant" && $3 !~ /DETAIL/ { print "if (" $3 " /= " $4 ") error stop \"" $3 "\"" }
    END { print "end" }' $frozen >"$scratch/layouts.f90"
expect_success "every struct has C's size, and every constant its value" runs "$scratch/layouts.f90"
