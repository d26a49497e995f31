/* The inverse of a symmap, by Gauss-Jordan elimination with partial pivoting. Rows are exchanged by selects, which
 * keeps the matrix in a GPU's registers. */

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_SYMMAP_FN(detail_exchange)(GEOM_MASK exchange, GEOM_REAL *a, GEOM_REAL *b)
{
    const GEOM_REAL first = *a;
    *a = GEOM_SELECT(exchange, *b, first);
    *b = GEOM_SELECT(exchange, first, *b);
}

/* Scales each row by a power of two, to a largest entry near 1. Gives the transpose, and the factors. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(detail_balance)(GEOM_SYMMAP m, GEOM_SYM *factors)
{
    GEOM_FOR (p, GEOM_SYM_COUNT) {
        factors->c[p] = GEOM_SYM_FN(detail_unit)(GEOM_SYM_IN_ROW(m, p)).reciprocal;
        GEOM_SYM_FN(store)(GEOM_SYM_FN(scale)(GEOM_SYM_IN_ROW(m, p), factors->c[p]), m.c[p], 1);
    }
    return GEOM_SYMMAP_FN(transpose)(m);
}

/* The inverse as a plain matrix. It grows in the columns that elimination has cleared. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(detail_eliminate)(GEOM_SYMMAP m)
{
    GEOM_MASK exchanged[GEOM_SYM_COUNT][GEOM_SYM_COUNT];
    GEOM_FOR (k, GEOM_SYM_COUNT) {
        GEOM_FOR (p, GEOM_SYM_COUNT) {
            exchanged[k][p] = (p > k) & GEOM_LESS(GEOM_ABS(m.c[k][k]), GEOM_ABS(m.c[p][k]));
            GEOM_FOR (q, GEOM_SYM_COUNT)
                GEOM_SYMMAP_FN(detail_exchange)(exchanged[k][p], &m.c[k][q], &m.c[p][q]);
        }
        const GEOM_REAL per_pivot = GEOM_RECIPROCAL(m.c[k][k]);
        m.c[k][k] = GEOM_ONE;
        const GEOM_SYM pivot_row = GEOM_SYM_FN(scale)(GEOM_SYM_IN_ROW(m, k), per_pivot);
        GEOM_FOR (p, GEOM_SYM_COUNT) {
            const GEOM_SYM multiple = GEOM_SYM_FN(scale)(pivot_row, m.c[p][k]);
            m.c[p][k] = GEOM_ZERO;
            GEOM_SYM_FN(store)(p == k ? pivot_row : GEOM_SYM_FN(sub)(GEOM_SYM_IN_ROW(m, p), multiple), m.c[p], 1);
        }
    }
    /* Exchanging a matrix's rows exchanges its inverse's columns. */
    GEOM_FOR (undone, GEOM_SYM_COUNT * GEOM_SYM_COUNT) {
        const int k = GEOM_SYM_COUNT - 1 - undone / GEOM_SYM_COUNT, p = GEOM_SYM_COUNT - 1 - undone % GEOM_SYM_COUNT;
        GEOM_FOR (q, GEOM_SYM_COUNT)
            GEOM_SYMMAP_FN(detail_exchange)(exchanged[k][p], &m.c[q][k], &m.c[q][p]);
    }
    return m;
}

/** The map that undoes @p map, within 16 cond eps in the Frobenius norm, at any scale.
 *
 * All NaN if @p map is not finite or is singular. That means that, with its rows and columns scaled to a largest entry
 * from 1 to 2, its inverse would have an entry of 1 / (32 eps) or more. It may also not be finite if it is too large
 * to represent, or if scaling the rows leaves a whole column below 1 / (eps × the largest number). */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(inverse)(GEOM_SYMMAP map)
{
    GEOM_SYM rows, columns;
    const GEOM_SYMMAP balanced = GEOM_SYMMAP_FN(detail_balance)(GEOM_SYMMAP_FN(detail_balance)(map, &rows), &columns);
    const GEOM_REAL poison = GEOM_SYMMAP_FN(detail_unit)(balanced).poison;
    map = GEOM_SYMMAP_FN(detail_eliminate)(balanced);
    const GEOM_MASK regular = GEOM_LESS(GEOM_SYMMAP_FN(detail_unit)(map).size, GEOM_CONSTANT(1 / (32 * GEOM_EPSILON)));
    const GEOM_REAL verdict = GEOM_SELECT(regular, 1 + poison, GEOM_NAN);
    /* A product counts each shear pair twice, on both sides. */
    GEOM_FOR (p, GEOM_SYM_COUNT)
        GEOM_FOR (q, GEOM_SYM_COUNT)
            map.c[p][q] = map.c[p][q] * (verdict / GEOM_CONSTANT(GEOM_SYM_COPIES(p) * GEOM_SYM_COPIES(q))) *
                          columns.c[p] * rows.c[q];
    return map;
}

/** Whether the `inverse` of @p map is finite. */
GEOM_INLINE GEOM_HOST_DEV bool GEOM_SYMMAP_FN(is_invertible)(GEOM_SYMMAP map)
{
    return GEOM_ALL(GEOM_EQUAL(GEOM_SYMMAP_FN(detail_unit)(GEOM_SYMMAP_FN(inverse)(map)).poison, GEOM_ZERO));
}
