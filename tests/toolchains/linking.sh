# The link lines that the manual promises, and the symbols of the libraries.
. tests/toolchains/support/tools.sh

build_and_run() {
    "$@" -o "$scratch/program" && LD_LIBRARY_PATH=$BUILD "$scratch/program"
}

expect_success "the inline functions link at -O0 with only -lm" \
    build_and_run $CC -O0 -Iinclude $programs/header_only.c -lm
expect_success "a batch links with libgeom.a -lm" \
    build_and_run $CC $CFLAGS $LDFLAGS -Iinclude $programs/batch_call.c "$BUILD/libgeom.a" -lm
expect_success "a batch links with libgeom.so" \
    build_and_run $CC $CFLAGS $LDFLAGS -Iinclude $programs/batch_call.c -L"$BUILD" -lgeom -lm
have "$CXX" "a batch links from C++" && expect_success "a batch links from C++" \
    build_kernel_program as_cxx "$scratch/program" $programs/batch_call.c

has_no_cuda_symbol() {
    nm "$1" >"$scratch/symbols" && ! grep -E ' (_*cuda|cu[A-Z])| U geom_.*cuda' "$scratch/symbols"
}
expect_success "libgeom.a has no CUDA symbol" has_no_cuda_symbol "$BUILD/libgeom.a"

functions_defined() { nm "$@" | awk '$2 == "T" || $2 == "t" { print $3 }'; }

public_functions | cut -d '|' -f 1 >"$scratch/public"
functions_defined -g "$BUILD/libgeom.a" >"$scratch/static"
functions_defined -D "$BUILD/libgeom.so" >"$scratch/shared"
expect_listed "libgeom.a exports every inline function" "$scratch/public" "$scratch/static"
expect_listed "libgeom.so exports every inline function" "$scratch/public" "$scratch/shared"

calls_the_library() {
    object=$scratch/build/tests/linked/generic.o
    scratch_make "$object" && nm -u "$object" | grep -w geom_vector3d_negate &&
        ! functions_defined "$object" | grep -xF -f "$scratch/public"
}
expect_success "the linked build of a unit test calls the library" calls_the_library
