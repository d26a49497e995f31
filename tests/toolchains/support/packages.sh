# Sourced by the tests of the packages, which work as a user would: outside the checkout, in folders with spaces.
# shellcheck disable=SC2034 # they use these variables
. tests/toolchains/support/tools.sh

unset MAKEFLAGS MAKELEVEL PREFIX LIBDIR INCLUDEDIR DESTDIR LD_LIBRARY_PATH CMAKE_GENERATOR
export CMAKE_BUILD_PARALLEL_LEVEL=1

version=$(printf '#include <geom/version.h>\nGEOM_VERSION_STRING\n' | $CC -E -P -Iinclude - | tail -n 1 | tr -d '" ')
major=${version%%.*}

# With these the whole library builds in an eighth of the time, from the same sources by the same rules.
quick_flags="-O0 -DGEOM_INSTRUMENTED '-DGEOM_FORCE_INLINE=static inline' -DGEOM_DETAIL_UNROLL="

# The user's project: the principal-values job, and a small program for each other target.
project="$scratch/my project"
mkdir "$project"
cp -R examples/principal.c examples/table examples/stresses.txt $programs/header_only.c $programs/consumer/* "$project"

# commit_working_tree FOLDER: a repository of the files as they are now, committed or not.
commit_working_tree() (
    export GIT_CONFIG_GLOBAL=/dev/null GIT_DIR="$1/.git"
    mkdir -p "$GIT_DIR/info" && echo "/${BUILD#"$PWD"/}" >"$GIT_DIR/info/exclude" &&
        git init -q && git --work-tree=. add -A && cd "$1" &&
        git -c user.name=test -c user.email=test@example.invalid commit -q -m 'Working tree' && git reset -q --hard
)

# reuse_objects FOLDER: puts the objects of $BUILD in a build folder whose flags file is made, to spare compiling them.
reuse_objects() { cp -R "$BUILD/src" "$1"; }

# with_pkg_config 'PKG-CONFIG ARGUMENTS' COMMAND...: runs it in the project with those flags, split as make would.
with_pkg_config() (
    flags=$(pkg-config $1) || exit
    shift
    cd "$project" && eval '"$@"' "$flags"
)

# fortran_builds CMAKE-ARGUMENT...
fortran_builds() {
    cp doc/samples/tensors.f90 "$project/fortran" && cmake -S "$project/fortran" -B "$scratch/fortran" "$@" &&
        cmake --build "$scratch/fortran" && "$scratch/fortran/tensors" | diff - doc/samples/tensors.output
}

needs_library() { readelf -d "$1" | grep -F "Shared library: [$2]"; }
needs_no_libgeom() { readelf -d "$1" >"$scratch/dynamic" && ! grep -F 'Shared library: [libgeom' "$scratch/dynamic"; }

# does_principal_job COMMAND...: each row's values ascend, are the roots of its characteristic polynomial, and give
# the anisotropy that is printed.
does_principal_job() {
    "$@" "$project/stresses.txt" >"$scratch/values" || return
    sed -n '/^[-0-9]/s/ *\(#.*\)*$//p' "$project/stresses.txt" | paste - "$scratch/values" | awk '
        function near(x, y, scale) { return (x - y) ^ 2 <= (1e-13 * scale) ^ 2 }
        {
            print
            shear = $4 ^ 2 + $5 ^ 2 + $6 ^ 2
            norm = sqrt($1 ^ 2 + $2 ^ 2 + $3 ^ 2 + 2 * shear)
            determinant = $1 * $2 * $3 + 2 * $4 * $5 * $6 - $1 * $6 ^ 2 - $2 * $5 ^ 2 - $3 * $4 ^ 2
            right += NF == 10 && !/nan|inf/ && $7 <= $8 && $8 <= $9 && near($7 + $8 + $9, $1 + $2 + $3, norm) &&
                near($7 * $8 + $7 * $9 + $8 * $9, $1 * $2 + $1 * $3 + $2 * $3 - shear, norm ^ 2) &&
                near($7 * $8 * $9, determinant, norm ^ 3) &&
                near($10, sqrt((($7 - $8) ^ 2 + ($7 - $9) ^ 2 + ($8 - $9) ^ 2) / 2) / norm, 1)
        }
        END { exit !(NR > 0 && right == NR) }'
}
