#!/bin/sh
# The plasticity example: on each device, and with a mistake for each of its own checks to find.
. "$(dirname "$0")/../harness/verdict.sh"

passes_on() {
    GEOM_DEVICE=$1 "$BUILD/examples/plasticity" >"$scratch/printed"
    status=$?
    cat "$scratch/printed"
    [ $status -eq 0 ] && grep -q "^device: $1" "$scratch/printed" &&
        [ "$(grep -c ': passed$' "$scratch/printed")" -eq 3 ]
}

expect_success "plasticity passes its checks on the CPU" passes_on cpu
expect_on_gpu "plasticity passes its checks on the GPU" passes_on cuda

# run_edited SED_SCRIPT: runs an edited copy, built with a C compiler alone. Optimising would only take longer.
run_edited() {
    mkdir -p "$scratch/plasticity"
    for file in plasticity.c plasticity/checks.h; do
        sed "$1" "examples/$file" >"$scratch/$file"
    done
    $CC $CFLAGS -O0 $LDFLAGS -Iinclude "$scratch/plasticity.c" "$BUILD/libgeom.a" -lm -pthread -o "$scratch/edited" &&
        GEOM_DEVICE=cpu "$scratch/edited"
}

expect_failure "plasticity notices a plastic strain that does not add up" '^stress less the closed form.*FAILED' \
    run_edited 's/point->before.plastic_strain + slip/slip/'
expect_failure "plasticity notices a tangent without the stress's convection" '^tangent less finite.*FAILED' \
    run_edited 's/geom_scale(one, 2)/geom_scale(one, 0)/'
expect_failure "plasticity notices Newton steps that fall short" "^Newton's residual over.*FAILED" \
    run_edited 's/geom_inverse(tangent)/geom_scale(&, 0.99)/'
