/* The inverse of a symmap. It tries Gauss-Jordan elimination with partial pivoting, and checks that it can be trusted.
 * Every subscript is a constant, which keeps the matrix in a GPU's registers. As for tensors, neither NaN nor infinity
 * may come about in a way that raises an exception. */

#if !GEOM_PACKED
#include "symmap_careful_inverse.h"
#endif

#define GEOM_LEAST_PIVOT GEOM_CONSTANT(256 * GEOM_EPSILON)

GEOM_HELPER void geom_symmapNT_detail_exchange(geom_mask mask, geom_real *a, geom_real *b)
{
    const geom_real first = *a;
    *a = GEOM_SELECT(mask, *b, first);
    *b = GEOM_SELECT(mask, first, *b);
}

/* Scales each row by a power of two, to a largest entry near 1. Gives the transpose, and the factors. A row that is not
 * finite becomes all NaN. */
GEOM_HELPER geom_symmapNT geom_symmapNT_detail_balance(geom_symmapNT m, geom_symNT *factors)
{
    GEOM_FOR (p, GEOM_SYM_COUNT) {
        const geom_scalarT_detail_unit unit = geom_symNT_detail_unit(GEOM_SYM_IN_ROW(m, p));
        factors->c[p] = unit.reciprocal + unit.poison;
        geom_symNT_store(geom_symNT_scale(GEOM_SYM_IN_ROW(m, p), factors->c[p]), m.c[p], 1);
    }
    return geom_symmapNT_transpose(m);
}

typedef struct {
    geom_mask any_small, any_exchanged;
} geom_symmapNT_detail_pivots;

/* The inverse of a balanced matrix, which grows in the columns that elimination has cleared. A pivot below
 * GEOM_LEAST_PIVOT is replaced by that, so that nothing overflows, and the result is then wrong. */
GEOM_HELPER geom_symmapNT geom_symmapNT_detail_eliminate(geom_symmapNT m, geom_symmapNT_detail_pivots *pivots)
{
    geom_mask exchanged[GEOM_SYM_COUNT][GEOM_SYM_COUNT];
    GEOM_FOR (k, GEOM_SYM_COUNT) {
        GEOM_FOR (p, GEOM_SYM_COUNT) {
            exchanged[k][p] = p > k ? GEOM_LESS(GEOM_ABS(m.c[k][k]), GEOM_ABS(m.c[p][k])) : GEOM_NEVER;
            if (p > k && GEOM_DETAIL_SELDOM(GEOM_ANY(exchanged[k][p])))
                GEOM_FOR (q, GEOM_SYM_COUNT)
                    geom_symmapNT_detail_exchange(exchanged[k][p], &m.c[k][q], &m.c[p][q]);
        }
        const geom_mask is_small = GEOM_LESS(GEOM_ABS(m.c[k][k]), GEOM_LEAST_PIVOT);
        if (GEOM_DETAIL_SELDOM(GEOM_ANY(is_small))) {
            pivots->any_small |= is_small;
            m.c[k][k] = GEOM_SELECT(is_small, GEOM_LEAST_PIVOT, m.c[k][k]);
        }
        const geom_real per_pivot = GEOM_RECIPROCAL(m.c[k][k]);
        m.c[k][k] = GEOM_ONE;
        const geom_symNT pivot_row = geom_symNT_scale(GEOM_SYM_IN_ROW(m, k), per_pivot);
        GEOM_FOR (p, GEOM_SYM_COUNT) {
            const geom_symNT multiple = geom_symNT_scale(pivot_row, m.c[p][k]);
            m.c[p][k] = GEOM_ZERO;
            geom_symNT_store(p == k ? pivot_row : geom_symNT_sub(GEOM_SYM_IN_ROW(m, p), multiple), m.c[p], 1);
        }
    }
    /* Exchanging a matrix's rows exchanges its inverse's columns. */
    GEOM_FOR (undone, GEOM_SYM_COUNT * GEOM_SYM_COUNT) {
        const int k = GEOM_SYM_COUNT - 1 - undone / GEOM_SYM_COUNT, p = GEOM_SYM_COUNT - 1 - undone % GEOM_SYM_COUNT;
        if (p > k && GEOM_DETAIL_SELDOM(GEOM_ANY(exchanged[k][p]))) {
            pivots->any_exchanged |= exchanged[k][p];
            GEOM_FOR (q, GEOM_SYM_COUNT)
                geom_symmapNT_detail_exchange(exchanged[k][p], &m.c[q][k], &m.c[q][p]);
        }
    }
    return m;
}

/* Whether the balancing factors differ so much that a map's units, not its numbers, may have chosen the pivots. */
GEOM_HELPER geom_mask geom_symmapNT_detail_has_mixed_units(geom_symNT rows, geom_real column_room)
{
    geom_real least = rows.c[0];
    GEOM_FOR (p, GEOM_SYM_COUNT)
        least = GEOM_MIN(least, rows.c[p]);
    return GEOM_LESS(least * geom_symNT_detail_unit(rows).reciprocal * column_room, GEOM_CONSTANT(1.0 / 256));
}

/* Whether a map is so far from singular that the careful path would agree, and was balanced so well that the careful
 * path would be no more accurate. No balancing makes the size of its inverse much smaller than the sensitivity. */
GEOM_HELPER geom_mask geom_symmapNT_detail_is_trusted(const geom_symmapNT *map, const geom_symmapNT *inverse,
                                                      geom_real balanced_size)
{
    const geom_mask is_small = GEOM_LESS(balanced_size, GEOM_CONSTANT(64));
    const geom_mask is_large = GEOM_AT_MOST(GEOM_CONSTANT(1 / (256 * GEOM_EPSILON)), balanced_size);
    if (GEOM_ALL(is_small | is_large))
        return is_small;
    geom_real sensitivity = GEOM_ZERO;
    GEOM_FOR (p, GEOM_SYM_COUNT) {
        geom_real of_row = GEOM_ZERO;
        GEOM_FOR (q, GEOM_SYM_COUNT)
            of_row +=
                GEOM_ABS(map->c[p][q] * inverse->c[q][p]) * GEOM_CONSTANT(GEOM_SYM_COPIES(p) * GEOM_SYM_COPIES(q));
        sensitivity += of_row;
    }
    return is_small | (GEOM_NOT(is_large) & GEOM_AT_MOST(balanced_size, 4 * sensitivity) &
                       GEOM_LESS(sensitivity, GEOM_CONSTANT(1 / (128 * GEOM_EPSILON))));
}

/** The map that undoes @p map, within 16 cond eps in the Frobenius norm, at any scale. All NaN if @p map is not finite
 * or is singular, which means that changing each component by 4 eps of itself could make the determinant zero. So
 * scaling rows and columns changes no decision. A component too large to represent is ±∞. */
GEOM_API geom_symmapNT geom_symmapNT_inverse(geom_symmapNT map)
{
    geom_symNT rows, columns;
    const geom_symmapNT balanced = geom_symmapNT_detail_balance(geom_symmapNT_detail_balance(map, &rows), &columns);
    geom_symmapNT_detail_pivots pivots = {GEOM_NEVER, GEOM_NEVER};
    geom_symmapNT inverse = geom_symmapNT_detail_eliminate(balanced, &pivots);
    const geom_real size = geom_symmapNT_detail_largest_binade(inverse);

    /* Scaling the rows must not have lost a column to underflow, and undoing both scalings must not overflow. */
    const geom_real row_room = GEOM_MIN(geom_symNT_detail_unit(rows).reciprocal, GEOM_ONE);
    const geom_real column_room = geom_symNT_detail_unit(columns).reciprocal;
    geom_mask trusted = GEOM_LESS(GEOM_CONSTANT(GEOM_SMALLEST_NORMAL / GEOM_EPSILON / GEOM_EPSILON), column_room) &
                        GEOM_LESS(size * GEOM_CONSTANT(16 * GEOM_SMALLEST_NORMAL), row_room * column_room) &
                        GEOM_NOT(pivots.any_small);
    if (GEOM_ANY(pivots.any_exchanged))
        trusted &= GEOM_NOT(pivots.any_exchanged & geom_symmapNT_detail_has_mixed_units(rows, column_room));
    if (GEOM_ANY(trusted)) {
        /* A product counts each shear pair twice, on both sides. */
        GEOM_FOR (p, GEOM_SYM_COUNT)
            GEOM_FOR (q, GEOM_SYM_COUNT)
                inverse.c[p][q] = inverse.c[p][q] *
                                  (columns.c[p] * (1 / GEOM_CONSTANT(GEOM_SYM_COPIES(p) * GEOM_SYM_COPIES(q)))) *
                                  rows.c[q];
        trusted &= geom_symmapNT_detail_is_trusted(&map, &inverse, size);
    }
    GEOM_REDO(inverse, trusted, geom_symmapNS, geom_symmapNS_detail_careful_inverse(GEOM_OF_LANE(geom_symmapNS, map)));
    return inverse;
}

/** Whether the `inverse` of @p map is finite. */
GEOM_API geom_truth geom_symmapNT_is_invertible(geom_symmapNT map)
{
    return geom_symmapNT_detail_all_finite(geom_symmapNT_inverse(map));
}

#undef GEOM_LEAST_PIVOT
