/* Elimination that scaling rows and columns by powers of two can't change: its numbers are wide, and its pivots come
 * from the largest term of the determinant, as such scaling multiplies all terms alike. It carries twice the digits, so
 * that rounding does not blur which maps are singular. Its arrays are on the stack. */

#define GEOM_ENTRY GEOM_SYMMAP_FN(detail_entry)
#define GEOM_WIDE_MAP GEOM_SYMMAP_FN(detail_wide)

typedef struct {
    GEOM_WIDE rounded;
    GEOM_REAL rest; /* what its digits lack */
} GEOM_ENTRY;

typedef struct {
    GEOM_ENTRY c[GEOM_SYM_COUNT][GEOM_SYM_COUNT];
} GEOM_WIDE_MAP;

/* (high + low) 2^exponent. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_ENTRY GEOM_SYMMAP_FN(detail_make_entry)(GEOM_REAL high, GEOM_REAL low,
                                                                             GEOM_REAL exponent)
{
    GEOM_ENTRY x;
    x.rounded = GEOM_WIDE_FN(make)(high + low, exponent);
    x.rest = GEOM_SCALAR_FN(detail_lost_in_sum)(high, low) *
             GEOM_SCALAR_FN(detail_power_of_two)(exponent - x.rounded.exponent);
    return x;
}

/* x - ab. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_ENTRY GEOM_SYMMAP_FN(detail_less_product)(GEOM_ENTRY x, GEOM_ENTRY a, GEOM_ENTRY b)
{
    const GEOM_WIDE product = GEOM_WIDE_FN(multiply)(a.rounded, b.rounded);
    const GEOM_REAL product_rest = GEOM_FMA(a.rounded.digits, b.rounded.digits, -product.digits) +
                                   (a.rounded.digits * b.rest + a.rest * b.rounded.digits);
    const GEOM_REAL exponent = GEOM_MAX(x.rounded.exponent, product.exponent);
    const GEOM_REAL x_scale = GEOM_SCALAR_FN(detail_power_of_two)(x.rounded.exponent - exponent);
    const GEOM_REAL product_scale = -GEOM_SCALAR_FN(detail_power_of_two)(product.exponent - exponent);
    const GEOM_REAL first = x.rounded.digits * x_scale, second = product.digits * product_scale;
    const GEOM_REAL rests = x.rest * x_scale + product_rest * product_scale;
    const GEOM_REAL high = first + second, low = GEOM_SCALAR_FN(detail_lost_in_sum)(first, second) + rests;
    /* What is left of an exact zero must not become a pivot, or the sensitivity may not show it. */
    const GEOM_REAL kept =
        GEOM_ABS(high + low) < GEOM_CONSTANT(1024 * GEOM_EPSILON * GEOM_EPSILON) ? GEOM_ZERO : GEOM_ONE;
    return GEOM_SYMMAP_FN(detail_make_entry)(high * kept, low * kept, exponent);
}

/* -1 / x. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_ENTRY GEOM_SYMMAP_FN(detail_negated_reciprocal)(GEOM_ENTRY x)
{
    const GEOM_REAL high = -GEOM_RECIPROCAL(x.rounded.digits),
                    shortfall = GEOM_FMA(high, x.rounded.digits, GEOM_ONE) + high * x.rest;
    return GEOM_SYMMAP_FN(detail_make_entry)(high, high * shortfall, -x.rounded.exponent);
}

/* Roughly 16 log2 |x|. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int GEOM_SYMMAP_FN(detail_grade)(GEOM_WIDE x)
{
    return 16 * (int)x.exponent + (int)(16 * GEOM_ABS(x.digits));
}

/* In the determinant of the `unused` rows, a bit for each, and as many of the last columns: the row that the largest
 * term takes from the first of those columns, or -1 if every term is zero. Subsets of the rows are solved first. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int GEOM_SYMMAP_FN(detail_pivot_row)(const GEOM_WIDE_MAP *m, unsigned unused)
{
    const int none = -(1 << 30);
    int largest[1 << GEOM_SYM_COUNT], row = -1;
    largest[0] = 0;
    for (unsigned subset = unused & (0 - unused); subset != 0; subset = (subset - unused) & unused) {
        int column = GEOM_SYM_COUNT, best = none;
        for (unsigned rest = subset; rest != 0; rest &= rest - 1)
            column--;
        row = -1;
        GEOM_DETAIL_ROLLED_FOR (int p = 0; p < GEOM_SYM_COUNT; p++) {
            const unsigned others = subset & ~(1u << p);
            if (others == subset || largest[others] == none || GEOM_EQUAL(m->c[p][column].rounded.digits, GEOM_ZERO))
                continue;
            const int grade = largest[others] + GEOM_SYMMAP_FN(detail_grade)(m->c[p][column].rounded);
            row = grade > best ? p : row;
            best = grade > best ? grade : best;
        }
        largest[subset] = best;
    }
    return row;
}

/* A step of Gauss-Jordan elimination. The inverse grows in the column that it clears. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_SYMMAP_FN(detail_clear_column)(GEOM_WIDE_MAP *m, int row, int column)
{
    const GEOM_ENTRY zero = GEOM_SYMMAP_FN(detail_make_entry)(GEOM_ZERO, GEOM_ZERO, GEOM_ZERO);
    const GEOM_ENTRY factor = GEOM_SYMMAP_FN(detail_negated_reciprocal)(m->c[row][column]);
    m->c[row][column] = GEOM_SYMMAP_FN(detail_make_entry)(GEOM_ONE, GEOM_ZERO, GEOM_ZERO);
    GEOM_DETAIL_ROLLED_FOR (int q = 0; q < GEOM_SYM_COUNT; q++)
        m->c[row][q] = GEOM_SYMMAP_FN(detail_less_product)(zero, factor, m->c[row][q]);
    GEOM_DETAIL_ROLLED_FOR (int p = 0; p < GEOM_SYM_COUNT; p++) {
        if (GEOM_SYM_COUNT == 1 || p == row)
            continue;
        const GEOM_ENTRY multiple = m->c[p][column];
        m->c[p][column] = zero;
        GEOM_DETAIL_ROLLED_FOR (int q = 0; q < GEOM_SYM_COUNT; q++)
            m->c[p][q] = GEOM_SYMMAP_FN(detail_less_product)(m->c[p][q], multiple, m->c[row][q]);
    }
}

GEOM_DETAIL_APART GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(detail_careful_inverse)(GEOM_SYMMAP map)
{
    if (!GEOM_SYMMAP_FN(detail_all_finite)(map))
        return GEOM_SYMMAP_FN(detail_filled)(GEOM_NAN);
    GEOM_REAL entries[GEOM_SYM_COUNT * GEOM_SYM_COUNT]; /* a copy, so that a GPU's common path needs no stack */
    GEOM_SYMMAP_FN(store)(map, entries, 1);
    GEOM_WIDE_MAP m;
    GEOM_DETAIL_ROLLED_FOR (int p = 0; p < GEOM_SYM_COUNT; p++) {
        GEOM_DETAIL_ROLLED_FOR (int q = 0; q < GEOM_SYM_COUNT; q++) {
            const GEOM_WIDE x = GEOM_WIDE_FN(from_real)(entries[p * GEOM_SYM_COUNT + q]);
            m.c[p][q] = GEOM_SYMMAP_FN(detail_make_entry)(x.digits, GEOM_ZERO, x.exponent);
        }
    }

    int rows[GEOM_SYM_COUNT]; /* of each column's pivot */
    unsigned unused = (1u << GEOM_SYM_COUNT) - 1;
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < GEOM_SYM_COUNT; k++) {
        rows[k] = GEOM_SYMMAP_FN(detail_pivot_row)(&m, unused);
        if (rows[k] < 0)
            return GEOM_SYMMAP_FN(detail_filled)(GEOM_NAN);
        unused &= ~(1u << rows[k]);
        GEOM_SYMMAP_FN(detail_clear_column)(&m, rows[k], k);
    }

    /* The inverse's row p and column rows[k] is now at row rows[p] and column k. Its entries are the cofactors over the
     * determinant, so this sum is the one that judges a tensor. */
    GEOM_WIDE sensitivity = GEOM_WIDE_FN(from_real)(GEOM_ZERO);
    GEOM_DETAIL_ROLLED_FOR (int p = 0; p < GEOM_SYM_COUNT; p++) {
        GEOM_DETAIL_ROLLED_FOR (int k = 0; k < GEOM_SYM_COUNT; k++) {
            const GEOM_WIDE entry = GEOM_WIDE_FN(from_real)(entries[rows[k] * GEOM_SYM_COUNT + p]);
            GEOM_WIDE term = GEOM_WIDE_FN(multiply)(entry, m.c[rows[p]][k].rounded);
            term.digits = GEOM_ABS(term.digits);
            sensitivity = GEOM_WIDE_FN(add)(sensitivity, term);
        }
    }
    if (GEOM_WIDE_FN(to_real)(sensitivity) >= GEOM_CONSTANT(1 / (4 * GEOM_EPSILON)))
        return GEOM_SYMMAP_FN(detail_filled)(GEOM_NAN);

    GEOM_DETAIL_ROLLED_FOR (int p = 0; p < GEOM_SYM_COUNT; p++) {
        GEOM_DETAIL_ROLLED_FOR (int k = 0; k < GEOM_SYM_COUNT; k++) {
            GEOM_WIDE x = m.c[rows[p]][k].rounded;
            x.exponent -= GEOM_CONSTANT((p >= GEOM_DIM) + (rows[k] >= GEOM_DIM)); /* a product counts shear twice */
            entries[p * GEOM_SYM_COUNT + rows[k]] = GEOM_WIDE_FN(to_real)(x);
        }
    }
    return GEOM_SYMMAP_FN(load)(entries, 1);
}

#undef GEOM_ENTRY
#undef GEOM_WIDE_MAP
