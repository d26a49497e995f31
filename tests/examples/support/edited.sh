# shellcheck disable=SC2154 # the harness sets scratch
# run_edited EXAMPLE SED_SCRIPT ARGUMENT...: builds the edited source with a C compiler alone, and runs it.
run_edited() {
    sed "$2" "examples/$1.c" >"$scratch/edited.c"
    shift 2
    # shellcheck disable=SC2086 # the flags are lists of words
    $CC $CFLAGS -O0 '-DGEOM_FORCE_INLINE=static inline' $LDFLAGS -Iinclude -Iexamples "$scratch/edited.c" examples/common/*.c \
        "$BUILD/libgeom.a" -lm -pthread -o "$scratch/edited" && GEOM_DEVICE=cpu "$scratch/edited" "$@"
}
