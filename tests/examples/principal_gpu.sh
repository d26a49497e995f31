#!/bin/sh
# principal_gpu.sh [TABLE]: principal prints the CPU's bytes on the GPU, and uses it only when told to.
. "$(dirname "$0")/../harness/verdict.sh"
principal=$BUILD/examples/principal

# By default more than one batch, with repeated values and extreme scales.
table=${1:-$scratch/table}
[ -n "$1" ] || awk 'BEGIN {
    print "0 0 0 0 0 0\n1 1 1 0 0 0\n1e308 1e308 1 1e308 0 0\n5e-324 0 0 0 5e-324 0"
    for (i = 0; i < 5000; i++) print sin(i), cos(3 * i), 10 ^ (i % 40 - 20), sin(7 * i), i % 3, cos(i)
}' >"$table"

prints_the_same() {
    GEOM_DEVICE=cuda "$principal" "$table" >"$scratch/cuda" && GEOM_DEVICE=cpu "$principal" "$table" >"$scratch/cpu" &&
        [ -s "$scratch/cpu" ] && cmp "$scratch/cpu" "$scratch/cuda"
}
expect_on_gpu "principal prints the CPU's bytes on the GPU, for ${table##*/}" prints_the_same
expect_kernels "principal takes the GPU when told to" sym3d_eigenvalues env GEOM_DEVICE=cuda "$principal" "$table"
expect_kernels "and otherwise leaves it alone" '' env -u GEOM_DEVICE "$principal" "$table"
expect_failure "principal refuses an unknown device" "GEOM_DEVICE is 'abacus'" env GEOM_DEVICE=abacus "$principal" "$table"
