#!/bin/sh
# The cook example: on each device, and with a mistake that its own check must find.
. "$(dirname "$0")/../harness/verdict.sh"
. tests/examples/support/edited.sh

# bends DEVICE CELLS RISE
bends() { GEOM_DEVICE=$1 "$BUILD/examples/cook" "$2" 2>"$scratch/printed" && grep "^device: $1" "$scratch/printed" && grep "$3" "$scratch/printed"; }

expect_success "cook has the gallery's five values on the CPU" bends cpu 32 '32 cells an edge: 14.667'
expect_on_gpu "cook has them on the GPU" env GEOM_DEVICE=cuda "$BUILD/examples/cook" 32
expect_failure "cook notices a membrane that is stretched across its plane" 'the gallery has' run_edited cook 's/geom_to_3d(in_plane, 1)/geom_to_3d(in_plane, 1.01)/' 2
expect_failure "cook names a picture that it can't write" 'cannot write' env GEOM_DEVICE=cpu "$BUILD/examples/cook" 16 "$scratch/absent/picture.svg"
for cells in 0 3 16x 99999999999999999999; do
    expect_failure "cook refuses $cells cells" '^usage' "$BUILD/examples/cook" $cells
done
