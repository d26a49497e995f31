#!/bin/sh
# The mpm example: on each device, and with a mistake that its own check must find.
. "$(dirname "$0")/../harness/verdict.sh"
. tests/examples/support/edited.sh

expect_success "mpm bounces and keeps its momenta on the CPU" env GEOM_DEVICE=cpu "$BUILD/examples/mpm"
expect_on_gpu "mpm bounces and keeps its momenta on the GPU" env GEOM_DEVICE=cuda "$BUILD/examples/mpm" 16
expect_failure "mpm notices a transfer that is not affine" 'not conserved' run_edited mpm 's/geom_sub(p.velocity.linear, kick)/geom_negate(kick)/' 16
expect_failure "mpm names a picture that it can't write" 'cannot write' env GEOM_DEVICE=cpu "$BUILD/examples/mpm" 16 "$scratch/absent/picture.svg"
for cells in 0 3 16x 99999999999999999999; do
    expect_failure "mpm refuses $cells cells" '^usage' "$BUILD/examples/mpm" $cells
done
