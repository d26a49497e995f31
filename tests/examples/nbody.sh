#!/bin/sh
# The n-body example: on each device, in the checked mode, and with mistakes that its own check must find.
. "$(dirname "$0")/../harness/verdict.sh"

# conserves DEVICE PROGRAM: for counts around the size of a tile, and for many tiles.
conserves() {
    for count in 1 2 127 128 129 1000; do
        GEOM_DEVICE=$1 "$2" $count >"$scratch/printed"
        status=$?
        cat "$scratch/printed"
        [ $status -eq 0 ] && grep -q "^device: $1" "$scratch/printed" || return 1
    done
    # Newton's third law would hold for a wrong force too. This figure is from a plain double loop over the pairs.
    grep -q '^1000 bodies: momenta of 0.0637182 ' "$scratch/printed"
}

# build_checked SED_SCRIPT: makes $scratch/nbody from the edited source, with a C compiler alone.
build_checked() {
    sed "$1" examples/nbody.c >"$scratch/nbody.c"
    # shellcheck disable=SC2086 # the flags are lists of words
    $CC $CFLAGS $LDFLAGS -DGEOM_CHECKED -Iinclude "$scratch/nbody.c" "$BUILD/libgeom.a" -lm -pthread -o "$scratch/nbody"
}

conserves_when_checked() { build_checked '' && conserves cpu "$scratch/nbody"; }
run_edited() { build_checked "$1" && GEOM_DEVICE=cpu "$scratch/nbody" 300; }

expect_success "nbody conserves momentum on the CPU" conserves cpu "$BUILD/examples/nbody"
expect_success "nbody conserves momentum in the checked mode" conserves_when_checked
expect_on_gpu "nbody conserves momentum on the GPU" conserves cuda "$BUILD/examples/nbody"

expect_failure "nbody notices a body left out of each tile" 'not conserved' run_edited 's/size_t j = 0/size_t j = 1/'
expect_failure "nbody notices stale local memory" 'not conserved' run_edited 's/lane < loaded/lane + 1 < loaded/'
expect_failure "nbody notices that no step ran" 'nothing moved' run_edited 's/i < STEPS/i < 0/'

for count in 0 -5 12x 99999999999999999999; do
    expect_failure "nbody refuses a count of $count" '^usage' "$BUILD/examples/nbody" $count
done
