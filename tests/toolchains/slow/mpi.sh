# mpi_types.h and the mpi_axes example under Open MPI, on this machine alone.
. tests/toolchains/support/tools.sh

if ! mpirun --version 2>/dev/null | grep -q 'Open MPI' || ! pkg-config --exists ompi-c; then
    skip MPI "there is no Open MPI; make setup-toolchains installs it"
    exit 0
fi
# As system headers, since Open MPI's own C++ draws warnings.
mpi_includes="$(pkg-config --cflags-only-I ompi-c | sed 's/-I/-isystem /g') -DOMPI_SKIP_MPICXX"
mpi_libraries="$(pkg-config --libs ompi-c) -lm"
programs=$programs/mpi

# on_ranks COUNT PROGRAM ARGUMENT...: through shared memory, on however few cores, as any user, and never hanging.
on_ranks() {
    mpirun --allow-run-as-root --oversubscribe --timeout 300 --mca plm isolated --mca pml ob1 --mca btl self,vader \
        --mca oob_tcp_if_include lo --mca mpi_yield_when_idle 1 -n "$@" </dev/null
}

# The header.

printf '#include <geom/%s>\n' mpi_types.h mpi_types.h >"$scratch/alone.c"
expect_success "mpi_types.h as c99" as_c -std=c99 $mpi_includes -c "$scratch/alone.c" -o "$scratch/alone.o"
if have "$NVCC" "mpi_types.h under nvcc"; then
    expect_success "mpi_types.h under nvcc" as_cuda $mpi_includes -c "$scratch/alone.c" -o "$scratch/alone.o"
fi

# build as_c|as_cxx NAME: with no libgeom.
build() { $1 $mpi_includes $programs/$2.c -o "$scratch/$2" $mpi_libraries; }

expect_success "a program with every MPI handle builds as C" build as_c handles
for ranks in 1 2 4; do
    expect_success "MPI datatypes and operations with -n $ranks" on_ranks $ranks "$scratch/handles"
done
cp "$scratch/output" "$scratch/tried"

# Fields, splines, textures and searched sets hold pointers, and a stencil and its nodes hold offsets from one.
$CC -E -P include/geom/geom.h | sed -n 's/^typedef struct \(geom_[a-z]*[123][fd]\|geom_quat[fd]\) {.*/\1/p' |
    grep -v 'field\|spline\|texture\|cloud\|boxes\|mesh\|stencil\|node' >"$scratch/structs"
expect_listed "every struct of plain numbers has an MPI datatype" "$scratch/structs" "$scratch/tried"

build_and_run() { build $1 $2 && on_ranks $3 "$scratch/$2"; }
expect_success "MPI's errors are returned" build_and_run as_c errors 1
expect_success "a wrong datatype goes to MPI's error handler, and gives NaN" build_and_run as_c wrong_types 3
expect_failure "a wrong datatype is fatal by default" "geom_box3d of 48 bytes.* datatype, 'geom_ray3d'" \
    on_ranks 2 "$scratch/wrong_types" fatal
if have "$CXX" "MPI datatypes and operations from C++"; then
    expect_success "MPI datatypes and operations from C++, on 3 ranks" build_and_run as_cxx handles 3
fi

# The example.

example=$scratch/build/examples/mpi_axes
expect_success "the mpi_axes example builds" \
    scratch_make WERROR=1 LIBGEOM="$BUILD/libgeom.a" -o "$BUILD/libgeom.a" "$example"

cloud() { python3 $programs/axes.py write "$scratch/$1" $2; }
finds_the_axes() {
    ranks=$1
    shift
    on_ranks $ranks "$example" "$@" >"$scratch/axes" && python3 $programs/axes.py judge "$@" <"$scratch/axes"
}

if have python3 "mpi_axes against exact arithmetic"; then
    # The first is longer than the example's block.
    cloud long 270000 && cloud short 5000 && cloud single 1 && cloud none 0
    expect_success "mpi_axes on 1 rank" finds_the_axes 1 "$scratch/long" "$scratch/none" "$scratch/short"
    expect_success "mpi_axes on 2 ranks, the first empty" finds_the_axes 2 "$scratch/none" "$scratch/short"
    cloud other 3000
    expect_success "mpi_axes on 4 ranks, the last empty" \
        finds_the_axes 4 "$scratch/short" "$scratch/single" "$scratch/other"
fi

echo 'not doubles' >"$scratch/text"
expect_failure "mpi_axes refuses to work on no points" 'there are no points' on_ranks 1 "$example"
expect_failure "mpi_axes names a missing file" 'absent: No such file' on_ranks 2 "$example" /dev/null "$scratch/absent"
expect_failure "mpi_axes refuses part of a point" 'middle of a point' on_ranks 1 "$example" "$scratch/text"

build_for_cuda() {
    as_c $mpi_includes -DGEOM_WITH_CUDA -c examples/mpi_axes.c -o "$scratch/for_cuda.o" &&
        link_for_cuda "$scratch/for_cuda" "$scratch/for_cuda.o" $mpi_libraries
}
if have "$NVCC" "mpi_axes builds for CUDA"; then expect_success "mpi_axes builds for CUDA" build_for_cuda; fi
