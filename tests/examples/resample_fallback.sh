#!/bin/sh
# resample goes on with the CPU when a GPU that it chose itself fails.
root=$PWD
. tests/examples/support/resample.sh

build_failing() (
    cd "$root" && $CC $CFLAGS -O0 $LDFLAGS -Iinclude -Isrc examples/resample.c examples/resample/*.c examples/common/*.c examples/nrrd/*.c \
        tests/examples/support/failing_gpu.c -Wl,--wrap=geom_queue_name,--wrap=geom_copy,--wrap=geom_free \
        "$BUILD/libgeom.a" -lteem -lm -pthread -o "$scratch/failing"
)
falls_back() {
    env -u GEOM_DEVICE "$scratch/failing" --spacing 0.5 in.nrrd out.nrrd 2>note && grep 'CPU: the first fault' note &&
        resample --spacing 0.5 in.nrrd expected.nrrd && cmp expected.nrrd out.nrrd
}

scan '2 2 2' '1 2 3 4 5 6 7 9' 'spacings: 1 1 1'
expect_success "resample builds with a failing GPU" build_failing
expect_success "resample then names the first fault, and writes the CPU's bytes" falls_back
expect_failure "a device that was asked for is not replaced" '^resample: the first fault' \
    env GEOM_DEVICE=cpu "$scratch/failing" in.nrrd out.nrrd
