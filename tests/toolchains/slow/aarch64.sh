# Cross-compiles the library for aarch64, looks for NEON in its loops, and runs every kernel test's log under qemu.
. tests/toolchains/support/tools.sh

cross=aarch64-linux-gnu
have $cross-gcc "aarch64" && have qemu-aarch64 "aarch64" || exit 0

# Optimising the kernel tests and the exported copies of the inline functions would double this script's time.
# Set AARCH64_SHORTCUT empty to do so anyway. The rest of the library is always built as a user gets it.
: "${AARCH64_SHORTCUT=-O0 -DGEOM_INSTRUMENTED '-DGEOM_FORCE_INLINE=static inline'}"

built=$scratch/build
cross_make() { scratch_make CC=$cross-gcc AR=$cross-ar CFLAGS=-O2 CPPFLAGS= LDFLAGS=-static NVCC= WERROR=1 "$@"; }

build_library() {
    cross_make EXPORT_FLAGS="$AARCH64_SHORTCUT" "$built/libgeom.a"
}
expect_success "aarch64: the library builds with no warning" build_library
[ -f "$built/libgeom.a" ] || exit 1

# One line for each instruction of the loops on packs: function, mnemonic, first operand. A search has one query at a time, and
# so does some of its work on single numbers.
find "$built/src/batch" -name '*.baseline.o' ! -name 'search_*' -exec $cross-objdump -d --no-show-raw-insn {} + |
    awk '/>:$/ { name = $2; gsub(/[<>:]/, "", name) } /^ +[0-9a-f]+:/ { sub(/,$/, "", $3); print name, $2, $3 }' \
        >"$scratch/instructions"

# check_packs SUFFIX LANES SCALAR-REGISTER
check_packs() {
    grep -Eo "^(geom_[a-z]+3$1x_[a-z_]+_loop_baseline|(fold|normals|locate|(linear|cubic)_(values|gradients)|scatter)3$1x) " "$scratch/instructions" |
        sort -u >"$scratch/loops"
    grep -E " f(add|sub|mul) v[0-9]+\.$2$" "$scratch/instructions" | grep -o '^[^ ]* ' >"$scratch/on_packs"
    expect_listed "aarch64: each 3$1 loop computes on packs of $2" "$scratch/loops" "$scratch/on_packs"

    expect_success "aarch64: sqrt, floor and fma take packs of $2, never one lane" whole_packs_only "$2" "$3"
}

whole_packs_only() {
    for mnemonic in fsqrt frintm fmla; do
        grep -Eq " $mnemonic v[0-9]+\.$1$" "$scratch/instructions" || { echo "no $mnemonic" && return 1; }
    done
    ! grep -E " (fsqrt|frintm|fn?madd|fn?msub) $2[0-9]+$" "$scratch/instructions"
}

check_packs f 4s s
check_packs d 2d d

matches_log() {
    cross_make SUITE_FLAGS="$AARCH64_SHORTCUT" "$built/tests/cpu/$1" &&
        GEOM_DEVICE=cpu GEOM_SIMD='' qemu-aarch64 "$built/tests/cpu/$1" >"$scratch/printed" &&
        diff -u tests/*/"$1.output" "$scratch/printed"
}
for source in $(kernel_tests); do
    expect_success "aarch64: ${source%.cu}.output under qemu" matches_log "$(basename "$source" .cu)"
done

keeps_modes() {
    $cross-gcc -std=c11 -O1 -static -Iinclude -Itests $warnings $programs/float_modes.c "$built/libgeom.a" -lm -pthread \
        -o "$scratch/float_modes" || return
    for mode in 0 1 2; do GEOM_SIMD='' qemu-aarch64 "$scratch/float_modes" $mode || return; done
}
expect_success "aarch64: batches run in the default floating-point mode, and kernels in their submitter's" keeps_modes
