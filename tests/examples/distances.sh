#!/bin/sh
# The kernel example, as make built it and as a user would with only a C compiler.
. "$(dirname "$0")/../harness/verdict.sh"

# runs_on DEVICE_PATTERN COMMAND...
runs_on() {
    device=$1
    shift
    "$@" >"$scratch/printed" && cat "$scratch/printed" && grep -Eq "^device: ($device)" "$scratch/printed" &&
        grep -q '^100000 of 100000 ' "$scratch/printed"
}

expect_success "distances runs on the best device" runs_on 'cpu|cuda' "$BUILD/examples/distances"
expect_success "distances runs on the CPU when told to" runs_on cpu env GEOM_DEVICE=cpu "$BUILD/examples/distances"
expect_on_gpu "distances runs on the GPU" runs_on cuda env GEOM_DEVICE=cuda "$BUILD/examples/distances"
expect_failure "distances reports a failed call" GEOM_DEVICE env GEOM_DEVICE=abacus "$BUILD/examples/distances"

runs_without_nvcc() {
    # shellcheck disable=SC2086 # the flags are lists of words
    $CC $CFLAGS $LDFLAGS -Iinclude examples/distances.c "$BUILD/libgeom.a" -lm -pthread -o "$scratch/distances" &&
        runs_on cpu env -u GEOM_DEVICE "$scratch/distances"
}
expect_success "distances builds with a C compiler alone" runs_without_nvcc
