# make install and uninstall, and the installed libraries through pkg-config and CMake. The objects are those of $BUILD.
. tests/toolchains/support/packages.sh

scratch_make "$scratch/build/flags" "$scratch/build/cuda_flags" && reuse_objects "$scratch/build"
prefix="$scratch/the prefix"
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"

expect_failure "a relative PREFIX is refused" 'PREFIX.*absolute' scratch_make install PREFIX=local DESTDIR="$scratch/"
expect_failure "a LIBDIR that pkg-config would misread is refused" 'LIBDIR.*misread' \
    scratch_make install PREFIX="$prefix" LIBDIR="$scratch/it's #1"
expect_success "a refused install writes nothing" test ! -e "$prefix" -a ! -e "$scratch/local"

installs_privately() (umask 077 && scratch_make install PREFIX="$prefix")
expect_success "make install" installs_privately
expect_success "make install, again" scratch_make install PREFIX="$prefix"
expect_success "every header is installed" diff -r -x geom.f90 include "$prefix/include"
all_give_the_version() {
    for header in "$prefix"/include/geom/*.h; do $CC -MM -MG "$header" | grep -F version.h || return; done
}
expect_success "every header gives the version" all_give_the_version
finds_nothing() { find "$@" >"$scratch/found" && diff /dev/null "$scratch/found"; }
expect_success "everyone can read the files, whatever the umask" finds_nothing "$prefix" ! -perm -444
expect_success "install builds no example or test" finds_nothing "$scratch/build" -name examples -o -name tests

runs_on_cuda() { GEOM_DEVICE=cuda "$@"; }

pkg_config_links_shared() {
    with_pkg_config "--cflags --libs geom" $CC principal.c "$project"/table/*.c -o shared &&
        needs_library "$project/shared" "libgeom.so.$major" &&
        does_principal_job env LD_LIBRARY_PATH="$prefix/lib" "$project/shared"
}
pkg_config_links_static() {
    with_pkg_config "--static --cflags --libs geom" \
        $CC -static principal.c "$project"/table/*.c -o static &&
        does_principal_job "$project/static"
}
pkg_config_links_cuda() {
    with_pkg_config "--cflags --libs geom-cuda" $CC cuda_queue.c -o cuda_shared &&
        needs_library "$project/cuda_shared" "libgeom_cuda.so.$major" &&
        runs_on_cuda env LD_LIBRARY_PATH="$prefix/lib" "$project/cuda_shared"
}
# The linker takes the archives where they are alone, and the C library stays shared, as the driver needs.
pkg_config_links_static_cuda() {
    mkdir "$scratch/archives" && cp "$prefix"/lib/*.a "$scratch/archives" &&
        with_pkg_config "--static --cflags --libs geom-cuda" $CC -L"$scratch/archives" cuda_queue.c -o cuda_static &&
        needs_no_libgeom "$project/cuda_static" && runs_on_cuda "$project/cuda_static"
}
nvcc_takes_flags() {
    with_pkg_config "--static --cflags --libs geom-cuda" $NVCC -x cu $ARCH_FLAGS cuda_queue.c -o by_nvcc &&
        runs_on_cuda env LD_LIBRARY_PATH="$prefix/lib" "$project/by_nvcc"
}
if have pkg-config "geom.pc and geom-cuda.pc"; then
    expect_success "geom.pc has the headers' version" pkg-config --exact-version="$version" geom
    expect_success "geom.pc links the shared library" pkg_config_links_shared
    expect_success "geom.pc links the static library" pkg_config_links_static
    if have "$NVCC" "geom-cuda.pc"; then
        expect_success "geom-cuda.pc links the shared libraries" pkg_config_links_cuda
        expect_success "geom-cuda.pc links the static libraries" pkg_config_links_static_cuda
        expect_success "nvcc takes the flags of geom-cuda.pc" nvcc_takes_flags
    fi
fi

moved="$scratch/moved prefix"
mv "$prefix" "$moved"

# cmake_builds FOLDER CMAKE-ARGUMENT...
cmake_builds() {
    folder=$scratch/$1
    shift
    cmake -S "$project/installed" -B "$folder" "$@" && cmake --build "$folder" && "$folder/header_only" &&
        needs_no_libgeom "$folder/header_only" && does_principal_job "$folder/principal"
}

# finds PREFIX FIND_PACKAGE-ARGUMENTS
finds() {
    mkdir -p "$scratch/request" && rm -rf "$scratch/request/build"
    printf 'cmake_minimum_required(VERSION 3.18)\nproject(request NONE)\n%s\n%s\n' "find_package(geom $2)" \
        "find_package(geom $2)" >"$scratch/request/CMakeLists.txt"
    cmake -S "$scratch/request" -B "$scratch/request/build" -DCMAKE_PREFIX_PATH="$1" -DGEOM_SHARED=ON
}

if have cmake "the CMake package"; then
    set -- -DCMAKE_PREFIX_PATH="$moved" -DWITH_CUDA="${NVCC:+ON}"
    expect_success "a moved CMake package builds the principal-values job" cmake_builds static "$@"
    expect_success "geom::geom is static by default" needs_no_libgeom "$scratch/static/principal"
    expect_success "a moved CMake package builds it with GEOM_SHARED" cmake_builds shared "$@" -DGEOM_SHARED=ON
    expect_success "geom::geom is then shared" needs_library "$scratch/shared/principal" "libgeom.so.$major"
    if have "$NVCC" "geom::cuda"; then
        expect_success "geom::cuda links, static" runs_on_cuda "$scratch/static/cuda_queue"
        expect_success "geom::cuda links, shared" runs_on_cuda "$scratch/shared/cuda_queue"
    fi

    if have gfortran geom::fortran; then
        expect_success "geom::fortran builds a project that has only Fortran" fortran_builds -DCMAKE_PREFIX_PATH="$moved"
        expect_failure "and says what a project without it lacks" 'enable Fortran' finds "$moved" "REQUIRED fortran"
    fi

    for request in "$version EXACT" "$major" "0.1...$version"; do
        expect_success "find_package accepts $request" finds "$moved" "$request REQUIRED"
    done
    for request in 0.1 "$major.999" $((major + 1)) "0.1...<$version"; do
        expect_failure "find_package refuses $request" "version: $version" finds "$moved" "$request REQUIRED"
    done
fi

mv "$moved" "$prefix"
echo mine | tee "$prefix/lib/libgeometry.so" >"$prefix/include/geom/mine.h"
uninstalls() {
    scratch_make uninstall NVCC= PREFIX="$prefix" && (cd "$prefix" && find . -path '*geom*' | sort) >"$scratch/left" &&
        printf './%s\n' include/geom include/geom/mine.h lib/libgeometry.so | diff - "$scratch/left"
}
expect_success "uninstall removes its own files and no others, even with no nvcc" uninstalls

# As a distribution would, with a machine that has no nvcc.
stage="$scratch/the stage"
final=$scratch/final
set -- NVCC= DESTDIR="$stage" PREFIX="$final" LIBDIR="$final/lib/deep/er" \
    INCLUDEDIR="$final/include/v$major"
expect_success "make install with DESTDIR, LIBDIR and INCLUDEDIR" scratch_make install "$@"
expect_success "nothing is written outside DESTDIR" test ! -e "$final"
expect_success "no file names DESTDIR" finds_nothing "$stage" -lname '/*' -o -type f -exec grep -qF "$stage" {} \; -print
if have cmake "the CMake package in other folders"; then
    package=$stage$final/lib/deep/er/cmake/geom
    expect_success "the CMake package works from other folders" cmake_builds staged -Dgeom_DIR="$package"
    expect_failure "a missing geom::cuda is explained" 'installed without nvcc' finds "$package" "REQUIRED COMPONENTS cuda"
fi
expect_success "make uninstall with DESTDIR" scratch_make uninstall "$@"
expect_success "uninstall leaves no file" finds_nothing "$stage" ! -type d -o -name geom
