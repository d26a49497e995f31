# Unit and orthogonal results from rounding noise, where gcc both fuses and vectorises.
. tests/toolchains/support/tools.sh

is_right() { as_c -O3 -ffp-contract=fast "$@" $programs/fused_noise.c -lm -o "$scratch/program" && "$scratch/program"; }

if grep -qw avx2 /proc/cpuinfo 2>/dev/null; then
    CC=gcc
    for flags in -march=native '-march=haswell -fvect-cost-model=unlimited'; do
        # shellcheck disable=SC2086 # a list of words
        expect_success "float under $flags" is_right $flags
        # shellcheck disable=SC2086
        expect_success "double under $flags" is_right $flags -DIN_DOUBLE
    done
else
    skip "rounding noise under gcc's vectoriser" "this processor has no AVX2"
fi
