/* Transposition for AVX-512, where a blend costs half as much as a shuffle.
 *
 * Each factor 2 of the width is taken out by separating even places from odd. That leaves blocks of an odd width, in
 * which lane l of row j holds component (LANES j + l) mod width: each lane has every component once. So number the rows
 * m = LANES j mod width, and move lane l down by l rows, with a round of blends for each bit of l mod width. Row k then
 * holds all of component k, and one shuffle puts it in order. That shuffle also does the blends for bit 0. */

GEOM_INLINE int PACK_FN(bits_of_turn)(int width)
{
    return 32 - __builtin_clz((unsigned)(width < LANES ? width : LANES) - 1);
}

/* Moves the lanes that have this bit in their turn down the rows, or up if the direction is -1. */
GEOM_INLINE void PACK_FN(turn)(GEOM_REAL *rows, int width, int bit, int direction)
{
    unsigned moving = 0;
    GEOM_FOR (lane, LANES)
        moving |= (unsigned)(lane % width >> bit & 1) << lane;
    GEOM_REAL turned[MOST_ROWS];
    GEOM_FOR (m, width)
        turned[m] = GEOM_SELECT((GEOM_MASK)moving, rows[(m + width - direction * (1 << bit)) % width], rows[m]);
    GEOM_FOR (m, width)
        rows[m] = turned[m];
}

/* The components of a block of odd width go to every stride-th place. */
GEOM_INLINE void PACK_FN(rows_to_components)(const GEOM_REAL *rows, int width, GEOM_REAL *components, int stride)
{
    if (width == 1) {
        components[0] = rows[0];
        return;
    }
    GEOM_REAL numbered[MOST_ROWS];
    GEOM_FOR (j, width)
        numbered[LANES * j % width] = rows[j];
    GEOM_FOR (bit, PACK_FN(bits_of_turn)(width) - 1)
        PACK_FN(turn)(numbered, width, bit + 1, 1);
    GEOM_FOR (k, width) {
        GEOM_BITS lane = (PACK_FN(lane_numbers)() * (GEOM_WORD)width + (GEOM_WORD)k) % LANES;
        GEOM_BITS moving = lane % (GEOM_WORD)width % 2;
        components[k * stride] =
            PACK_FN(shuffle)(numbered[k], numbered[(k + width - 1) % width], moving * LANES + lane);
    }
}

GEOM_INLINE void PACK_FN(components_to_rows)(const GEOM_REAL *components, int stride, int width, GEOM_REAL *rows)
{
    if (width == 1) {
        rows[0] = components[0];
        return;
    }
    /* An odd number is its own inverse modulo 8, and its cube is that modulo 16. */
    const GEOM_WORD over_width = (GEOM_WORD)width * (GEOM_WORD)width * (GEOM_WORD)width;
    const GEOM_BITS lane = PACK_FN(lane_numbers)();
    const GEOM_BITS moving = lane % (GEOM_WORD)width % 2;
    GEOM_REAL numbered[MOST_ROWS];
    GEOM_FOR (m, width) {
        GEOM_BITS element = (lane - (moving + (GEOM_WORD)m) % (GEOM_WORD)width) * over_width % LANES;
        numbered[m] =
            PACK_FN(shuffle)(components[m * stride], components[(m + 1) % width * stride], moving * LANES + element);
    }
    GEOM_FOR (bit, PACK_FN(bits_of_turn)(width) - 1)
        PACK_FN(turn)(numbered, width, bit + 1, -1);
    GEOM_FOR (j, width)
        rows[j] = numbered[LANES * j % width];
}

GEOM_INLINE void PACK_FN(load)(GEOM_REAL *components, int width, const GEOM_NUMBER *structs)
{
    const int halvings = __builtin_ctz((unsigned)width), blocks = 1 << halvings, odd_width = width / blocks;
    GEOM_REAL rows[MOST_ROWS];
    GEOM_FOR (j, width)
        rows[j] = *(const IN_MEMORY *)(structs + j * LANES);
    GEOM_FOR (round, halvings)
        PACK_FN(separate)(rows, width, LANES, 1);
    GEOM_FOR (block, blocks)
        PACK_FN(rows_to_components)(rows + block * odd_width, odd_width, components + block, blocks);
}

GEOM_INLINE void PACK_FN(store)(const GEOM_REAL *components, int width, GEOM_NUMBER *structs, bool streaming)
{
    const int halvings = __builtin_ctz((unsigned)width), blocks = 1 << halvings, odd_width = width / blocks;
    GEOM_REAL rows[MOST_ROWS];
    GEOM_FOR (block, blocks)
        PACK_FN(components_to_rows)(components + block, blocks, odd_width, rows + block * odd_width);
    GEOM_FOR (round, halvings)
        PACK_FN(interleave)(rows, width);
    PACK_FN(write_rows)(rows, width, structs, streaming);
}
