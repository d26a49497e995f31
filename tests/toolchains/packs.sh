# The pack forms at this CPU's width. slow/packs.sh has the other widths and compilers, and optimised code.
. tests/toolchains/support/packs.sh

strict_c="$CC -std=c11 $warnings -Wpedantic -march=native"

# A conversion between precisions would change the count of lanes, and a Gauss rule is the same in all.
public_functions | cut -d '|' -f 1 | grep -E '^geom_[a-z]+[123]?[fd]_' |
    grep -Ev '_to_(float|double)$|_gauss_|^geom_(texture|field|spline|nd_|cloud|boxes|mesh)|^geom_(point|moments)[123][fd]_(normal|fit_plane|rigid_fit)$' >"$scratch/math"
cut -d '|' -f 1 "$scratch/forms" >"$scratch/with_forms"
expect_listed "each function of the math has a pack form" "$scratch/math" "$scratch/with_forms"

tr '|' '\n' <"$scratch/forms" | grep -Ex 'geom_[a-z]+[123]?[fd]x' | grep -Ev 'mask|moments' | sed 's/$/_read/' |
    sort -u >"$scratch/reads"
grep -o 'geom_[a-z123]*_read\>' include/geom/pack.h >"$scratch/declared"
expect_listed "each type of pack can be read" "$scratch/reads" "$scratch/declared"

write_calls .
expect_success "each lane of each pack form has its function's bits" run_packs_quickly calls "$strict_c"

write_calls 'tensor3f_determinant$'
sed -i 's/= geom_tensor3fx_determinant(/= geom_tensor3fx_trace(/' "$scratch/calls.c"
expect_failure "a pack form that differs is noticed" '1 of 1 pack forms disagree' run_packs_quickly calls "$strict_c"

write_moves .
expect_success "each type of pack is read and written in each layout, and nothing else is touched" \
    run_packs_quickly moves "$strict_c"

echo '#include <geom/pack.h>' >"$scratch/only.c"
expect_failure "packs stop a build under fast-math" 'wrong results under fast-math' \
    as_c -ffast-math -fsyntax-only "$scratch/only.c"
expect_success "packs of one lane do not" as_c -ffast-math -DGEOM_ONE_LANE -fsyntax-only "$scratch/only.c"

survives_traps() { build_kernel_program as_c "$scratch/traps" $programs/pack_traps.c && "$scratch/traps"; }
expect_success "a pack kernel runs with traps off, and leaves them as they were" survives_traps

cat >"$scratch/packed_arguments.c" <<'END'
#include <geom/pack.h>
typedef struct { geom_realfx mu; } holds_a_pack;
GEOM_FLOAT_PACK_KERNEL(nothing, holds_a_pack, arguments, items) {}
END
expect_failure "a pack among a kernel's arguments is refused" 'may hold no pack' as_c -fsyntax-only "$scratch/packed_arguments.c"
