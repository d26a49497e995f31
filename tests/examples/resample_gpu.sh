#!/bin/sh
# resample_gpu.sh [SCAN]: resample writes the CPU's bytes on the GPU. The scan's path is absolute.
. tests/examples/support/resample.sh

# writes_the_same SCAN FILTER
writes_the_same() {
    for device in cuda cpu; do
        GEOM_DEVICE=$device "$programs/examples/resample" --filter "$2" --png $device.png "$1" $device.nrrd || return
    done
    cmp cpu.nrrd cuda.nrrd && cmp cpu.png cuda.png
}

# By default a tilted scan of two components.
samples=$(awk 'BEGIN { for (i = 0; i < 2 * 7 * 6 * 5; i++) print 1000 * sin(i) }')
tilted() { scan '2 7 6 5' "$1" 'space dimension: 3' 'space directions: none (0.7,0,0) (0,0.9,-0.3) (0,0,2.5)'; }
tilted "$samples"

for filter in nearest linear cubic spline; do
    expect_on_gpu "resample writes the CPU's bytes on the GPU, for $(basename "${1:-a tilted scan}") by $filter" \
        writes_the_same "${1:-in.nrrd}" $filter
done

tilted "$(echo "$samples" | sed '100s/.*/nan/; 201s/.*/inf/; 203s/.*/-inf/')"
expect_on_gpu "resample writes the CPU's bytes for samples that are not finite" writes_the_same in.nrrd linear
expect_kernels "resample takes the GPU by default" sample3f env -u GEOM_DEVICE "$programs/examples/resample" in.nrrd out.nrrd
expect_failure "resample refuses an unknown device" "GEOM_DEVICE is 'abacus'" \
    env GEOM_DEVICE=abacus "$programs/examples/resample" in.nrrd out.nrrd
