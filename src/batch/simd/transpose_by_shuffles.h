/* Transposition for 128-bit segments. Interleaving the halves of N numbers takes place p to 2p mod (N - 1). Doing so
 * log2(L) times to L structs takes component k of struct i, at width * i + k, to L * k + i, whatever the width. */

GEOM_INLINE void PACK_FN(load)(GEOM_REAL *components, int width, const GEOM_NUMBER *structs)
{
    if (width == 1) {
        components[0] = *(const IN_MEMORY *)structs;
        return;
    }
    GEOM_REAL rows[MOST_ROWS];
    GEOM_FOR (j, width) {
#if PACK_BYTES == 32
        const GEOM_NUMBER *low = structs + j * SEGMENT, *high = low + width * SEGMENT;
        rows[j] = GEOM_BY_PRECISION(_mm256_loadu2_m128, _mm256_loadu2_m128d)(high, low);
#else
        rows[j] = *(const IN_MEMORY *)(structs + j * LANES);
#endif
    }
    GEOM_FOR (round, __builtin_ctz(SEGMENT))
        PACK_FN(interleave)(rows, width);
    GEOM_FOR (k, width)
        components[k] = rows[k];
}

GEOM_INLINE void PACK_FN(store)(const GEOM_REAL *components, int width, GEOM_NUMBER *structs, bool streaming)
{
    GEOM_REAL rows[MOST_ROWS];
    GEOM_FOR (k, width)
        rows[k] = components[k];
    if (width > 1) {
        GEOM_FOR (round, __builtin_ctz(SEGMENT))
            PACK_FN(separate)(rows, width, SEGMENT, 1);
        if (SEGMENT < LANES)
            PACK_FN(separate)(rows, width, LANES, SEGMENT);
    }
    PACK_FN(write_rows)(rows, width, structs, streaming);
}
