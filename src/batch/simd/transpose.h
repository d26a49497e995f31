/* Moves LANES structs of `width` numbers between memory and `width` packs, one for each component.
 *
 * Interleaving the two halves of a list of N numbers takes place p to 2p mod (N - 1). Doing so log2(L) times to L
 * structs takes component k of struct i, at width * i + k, to L * k + i: a transposition for any width, at one shuffle
 * for each pack and round. AVX2 shuffles cheaply only within 128 bits, so there each half of a pack is its own list.
 * All indices are constants once these functions are inlined. */

#define SEGMENT (PACK_BYTES == 32 ? LANES / 2 : LANES)
#define ROUNDS __builtin_ctz(SEGMENT)
#define MOST_ROWS ((int)(GEOM_BATCH_LARGEST_BYTES / sizeof(double)))

/* AVX-512 can pick any lanes of two packs, so narrow structs take fewer shuffles directly. */
#define IS_DIRECT(width) ((width) == 1 || (PACK_BYTES == 64 && (width)-1 < ROUNDS))

GEOM_INLINE GEOM_BITS PACK_FN(lane_numbers)(void)
{
#if LANES == 2
    return (GEOM_BITS){0, 1};
#elif LANES == 4
    return (GEOM_BITS){0, 1, 2, 3};
#elif LANES == 8
    return (GEOM_BITS){0, 1, 2, 3, 4, 5, 6, 7};
#else
    return (GEOM_BITS){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
#endif
}

/* Lane i is lane from[i] of a followed by b. */
GEOM_INLINE GEOM_REAL PACK_FN(shuffle)(GEOM_REAL a, GEOM_REAL b, GEOM_BITS from)
{
#if PACK_BYTES == 64
    return X86(permutex2var)(a, (__m512i)from, b);
#elif defined(__clang__)
    GEOM_REAL picked;
    GEOM_FOR (lane, LANES)
        picked[lane] = from[lane] < LANES ? a[from[lane] % LANES] : b[from[lane] % LANES];
    return picked;
#else
    return __builtin_shuffle(a, b, from);
#endif
}

/* Lane i is number place[i] of all the rows in a line. */
GEOM_INLINE GEOM_REAL PACK_FN(pick)(const GEOM_REAL *rows, int width, GEOM_BITS place)
{
    GEOM_REAL picked = width == 1 ? rows[0] : PACK_FN(shuffle)(rows[0], rows[1], place % (2 * LANES));
    GEOM_FOR (j, width - 2) {
        GEOM_BITS here = (GEOM_BITS)(place / LANES == (GEOM_WORD)j + 2);
        picked =
            PACK_FN(shuffle)(picked, rows[j + 2], (here & (LANES + place % LANES)) | (~here & PACK_FN(lane_numbers)()));
    }
    return picked;
}

GEOM_INLINE void PACK_FN(interleave)(GEOM_REAL *rows, int width)
{
    const GEOM_BITS lane = PACK_FN(lane_numbers)();
    GEOM_REAL mixed[MOST_ROWS];
    GEOM_FOR (j, width) {
        GEOM_BITS half = ((GEOM_WORD)j + lane % 2 * (GEOM_WORD)width) % 2;
        GEOM_BITS from = lane % 2 * LANES + lane / SEGMENT * SEGMENT + half * (SEGMENT / 2) + lane % SEGMENT / 2;
        mixed[j] = PACK_FN(shuffle)(rows[j / 2], rows[(j + width) / 2], from);
    }
    GEOM_FOR (j, width)
        rows[j] = mixed[j];
}

/* Undoes `interleave`, on runs of `grain` lanes within segments of `segment` lanes. */
GEOM_INLINE void PACK_FN(separate)(GEOM_REAL *rows, int width, GEOM_WORD segment, GEOM_WORD grain)
{
    const GEOM_BITS lane = PACK_FN(lane_numbers)();
    const GEOM_BITS side = lane % segment / (segment / 2);
    GEOM_REAL sorted[MOST_ROWS];
    GEOM_FOR (j, width) {
        GEOM_BITS odd = (2 * (GEOM_WORD)j + side) / (GEOM_WORD)width;
        GEOM_BITS within = (2 * (lane / grain) + odd) * grain % segment + lane % grain;
        sorted[j] = PACK_FN(shuffle)(rows[2 * j % width], rows[(2 * j + 1) % width],
                                     side * LANES + lane / segment * segment + within);
    }
    GEOM_FOR (j, width)
        rows[j] = sorted[j];
}

GEOM_INLINE void PACK_FN(load)(GEOM_REAL *components, int width, const GEOM_NUMBER *structs)
{
    GEOM_REAL rows[MOST_ROWS];
    GEOM_FOR (j, width) {
        memcpy(&rows[j], structs + j * LANES, PACK_BYTES);
#if PACK_BYTES == 32
        if (width > 1)
            rows[j] = GEOM_BY_PRECISION(_mm256_loadu2_m128, _mm256_loadu2_m128d)(structs + (width + j) * SEGMENT,
                                                                                 structs + j * SEGMENT);
#endif
    }
    if (IS_DIRECT(width)) {
        GEOM_FOR (k, width)
            components[k] = PACK_FN(pick)(rows, width, PACK_FN(lane_numbers)() * (GEOM_WORD)width + (GEOM_WORD)k);
        return;
    }
    GEOM_FOR (round, ROUNDS)
        PACK_FN(interleave)(rows, width);
    GEOM_FOR (k, width)
        components[k] = rows[k];
}

GEOM_INLINE void PACK_FN(store)(const GEOM_REAL *components, int width, GEOM_NUMBER *structs)
{
    GEOM_REAL rows[MOST_ROWS];
    GEOM_FOR (j, width) {
        GEOM_BITS place = PACK_FN(lane_numbers)() + (GEOM_WORD)j * LANES;
        rows[j] = IS_DIRECT(width)
                      ? PACK_FN(pick)(components, width, place % (GEOM_WORD)width * LANES + place / (GEOM_WORD)width)
                      : components[j];
    }
    if (!IS_DIRECT(width)) {
        GEOM_FOR (round, ROUNDS)
            PACK_FN(separate)(rows, width, SEGMENT, 1);
        if (SEGMENT < LANES)
            PACK_FN(separate)(rows, width, LANES, SEGMENT);
    }
    GEOM_FOR (j, width)
        memcpy(structs + j * LANES, &rows[j], PACK_BYTES);
}

/* The same struct in every lane. */
GEOM_INLINE void PACK_FN(broadcast)(GEOM_REAL *components, int width, const void *one_struct)
{
    GEOM_FOR (k, width) {
        GEOM_NUMBER x;
        memcpy(&x, (const GEOM_NUMBER *)one_struct + k, sizeof x);
        components[k] = GEOM_CONSTANT(x);
    }
}

/* These take a struct of packs, and the index of a pack in an array of the matching structs of numbers. */
#define LOAD_PACK(value, array, pack)                                                                                  \
    PACK_FN(load)                                                                                                      \
    ((GEOM_REAL *)&(value), WIDTH(value), (const GEOM_NUMBER *)(array) + (pack) * (sizeof(value) / sizeof(GEOM_NUMBER)))
#define STORE_PACK(value, array, pack)                                                                                 \
    PACK_FN(store)                                                                                                     \
    ((const GEOM_REAL *)&(value), WIDTH(value), (GEOM_NUMBER *)(array) + (pack) * (sizeof(value) / sizeof(GEOM_NUMBER)))
