/* Gaussian elimination on a scaled matrix. The diagonal keeps the reciprocals of the pivots. */

/* How much smaller than its column a diagonal may be, and how large a row of U, before they are given up. */
#define GEOM_FAVOUR 4
#define GEOM_MOST_GROWTH 16

/* How far pivot k moves if each product that led to it moves by all of itself: |y|^T |L| |U| |x|, where y and x would
 * be the null vectors of the first k + 1 rows and columns. The pivot's own part is left out. */
GEOM_APART geom_real geom_DENSE_pivot_sensitivity(int n, const geom_real *a, int k)
{
    geom_real x[GEOM_ROOM] = {GEOM_ZERO}, y[GEOM_ROOM] = {GEOM_ZERO}, total = GEOM_ZERO;
    GEOM_SPAN (i, 0, n)
        x[i] = y[i] = GEOM_ONE;
    GEOM_SPAN_DOWN (i, 0, k) {
        geom_real right = GEOM_ZERO, left = GEOM_ZERO, right_size = GEOM_ZERO, left_size = GEOM_ZERO;
        GEOM_SPAN (j, i + 1, k + 1) {
            right += GEOM_ENTRY(i, j) * x[j];
            left += GEOM_ENTRY(j, i) * y[j];
            right_size += GEOM_ABS(GEOM_ENTRY(i, j) * x[j]);
            left_size += GEOM_ABS(GEOM_ENTRY(j, i) * y[j]);
        }
        x[i] = -right * GEOM_ENTRY(i, i);
        y[i] = -left;
        total += (right_size + GEOM_ABS(right)) * (left_size + GEOM_ABS(left));
    }
    return total;
}

GEOM_HELPER geom_mask geom_DENSE_outweighs(geom_real pivot, geom_real sensitivity)
{
    return GEOM_LESS(sensitivity * GEOM_CONSTANT(GEOM_EPSILON) + GEOM_CONSTANT(GEOM_SMALLEST_NORMAL), GEOM_ABS(pivot));
}

/* A full matrix takes the largest pivot. Any other keeps its diagonal unless that has become small, since its scaling
 * may have made a weak coupling look strong. */
GEOM_HELPER void geom_DENSE_choose_pivot(int n, geom_real *a, geom_real *pivots, int k, geom_real favour)
{
#if !GEOM_PACKED && !GEOM_IS_UNROLLED
    /* In memory a subscript is cheaper than a branch that can't be predicted, and integers are chosen without one. */
    geom_bits largest = 0;
    int row = k;
    GEOM_SPAN (i, k + 1, n) {
        const geom_bits size = GEOM_TO_BITS(GEOM_ABS(GEOM_ENTRY(i, k)));
        row = largest < size ? i : row;
        largest = largest < size ? size : largest;
    }
    if (GEOM_LESS(GEOM_ABS(GEOM_ENTRY(k, k)) * favour, GEOM_FROM_BITS(largest)))
        geom_DENSE_exchange_rows(n, a, pivots, GEOM_ALWAYS, row, k);
#else
    geom_real largest = GEOM_ZERO;
    GEOM_SPAN (i, k + 1, n)
        largest = GEOM_MAX(GEOM_ABS(GEOM_ENTRY(i, k)), largest);
    geom_mask is_open = GEOM_LESS(GEOM_ABS(GEOM_ENTRY(k, k)) * favour, largest);
    GEOM_SPAN (i, k + 1, n) {
        const geom_mask is_largest = is_open & GEOM_AT_MOST(largest, GEOM_ABS(GEOM_ENTRY(i, k)));
        if (GEOM_ANY(is_largest))
            geom_DENSE_exchange_rows(n, a, pivots, is_largest, i, k);
        is_open &= GEOM_NOT(is_largest);
    }
#endif
}

/* Where the mask is set, takes the largest entry that is left. Without this, entries could double at each step. */
GEOM_APART void geom_DENSE_pivot_completely(int n, geom_real *a, geom_real *pivots, int k, geom_mask mask)
{
    geom_real largest = GEOM_ZERO;
    GEOM_SPAN (j, k, n) {
        GEOM_SPAN (i, k, n) {
            GEOM_PARTNER(k) =
                GEOM_SELECT(mask & GEOM_LESS(largest, GEOM_ABS(GEOM_ENTRY(i, j))), GEOM_CONSTANT(j), GEOM_PARTNER(k));
            largest = GEOM_MAX(GEOM_ABS(GEOM_ENTRY(i, j)), largest);
        }
    }
    GEOM_SPAN (j, k + 1, n)
        GEOM_SPAN (i, 0, n)
            geom_matrixT_detail_exchange(GEOM_EQUAL(GEOM_PARTNER(k), GEOM_CONSTANT(j)), &GEOM_ENTRY(i, j),
                                         &GEOM_ENTRY(i, k));
    geom_DENSE_choose_pivot(n, a, pivots, k, GEOM_SELECT(mask, GEOM_ONE, GEOM_CONSTANT(GEOM_FAVOUR)));
}

/* The weights bound the sums of |y| and |x| at each step, and so give in k steps a bound on the sensitivity, which
 * takes k squared. */
GEOM_HELPER geom_mask geom_DENSE_lu(int n, geom_real *a, geom_real *pivots)
{
    const geom_real favour = GEOM_SELECT(geom_DENSE_prepare(n, a, pivots), GEOM_ONE, GEOM_CONSTANT(GEOM_FAVOUR));
    geom_real row_weights[GEOM_ROOM], column_weights[GEOM_ROOM];
    geom_mask is_regular = GEOM_ALWAYS;
    GEOM_SPAN (k, 0, n) {
        geom_DENSE_choose_pivot(n, a, pivots, k, favour);
        geom_real widest = GEOM_ZERO;
        GEOM_SPAN (j, k + 1, n)
            widest = GEOM_MAX(GEOM_ABS(GEOM_ENTRY(k, j)), widest);
        const geom_mask has_grown = GEOM_LESS(GEOM_CONSTANT(GEOM_MOST_GROWTH), widest);
        if (GEOM_DETAIL_SELDOM(k > 0 && GEOM_ANY(has_grown)))
            GEOM_RARELY(_pivot_completely)(n, a, pivots, k, has_grown);

        geom_real right = GEOM_ZERO, left = GEOM_ZERO;
        GEOM_SPAN (i, 0, k) {
            right += GEOM_ABS(GEOM_ENTRY(i, k)) * column_weights[i];
            left += GEOM_ABS(GEOM_ENTRY(k, i)) * row_weights[i];
        }
        /* The sensitivity is at most 4 right left, and 5 covers the roundings of both. */
        const geom_real pivot = GEOM_ENTRY(k, k);
        const geom_mask is_sure = geom_DENSE_outweighs(pivot, 5 * right * left);
        if (GEOM_DETAIL_SELDOM(GEOM_ANY(is_regular & GEOM_NOT(is_sure))))
            is_regular &= is_sure | geom_DENSE_outweighs(pivot, GEOM_RARELY(_pivot_sensitivity)(n, a, k));
        const geom_real per_pivot = GEOM_RECIPROCAL(GEOM_SELECT(is_regular, pivot, GEOM_INFINITY));
        row_weights[k] = 1 + left;
        column_weights[k] = 1 + right * GEOM_ABS(per_pivot);

        GEOM_ENTRY(k, k) = per_pivot;
        GEOM_SPAN (i, k + 1, n) {
            const geom_real multiple = GEOM_ENTRY(i, k) * per_pivot;
            GEOM_ENTRY(i, k) = multiple;
            GEOM_SPAN (j, k + 1, n)
                GEOM_ENTRY(i, j) -= multiple * GEOM_ENTRY(k, j);
        }
    }
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(is_regular)))
        GEOM_SPAN (k, 0, n)
            GEOM_ENTRY(k, k) = GEOM_SELECT(is_regular, GEOM_ENTRY(k, k), GEOM_NAN);
    return is_regular;
}

/* b[index], for a whole number that is known only when running. */
GEOM_HELPER geom_real geom_DENSE_pick(int n, const geom_real *b, geom_real index)
{
#if GEOM_PACKED || defined(GEOM_DETAIL_DEVICE)
    geom_real picked = GEOM_NAN;
    GEOM_SPAN (i, 0, n)
        picked = GEOM_SELECT(GEOM_EQUAL(index, GEOM_CONSTANT(i)), b[i], picked);
    return picked;
#else
    const int i = GEOM_AT_MOST(0, index) && index < (geom_real)n ? (int)index : -1;
    return i >= 0 && GEOM_EQUAL(index, (geom_real)i) ? b[i] : GEOM_NAN;
#endif
}

GEOM_HELPER void geom_DENSE_lu_solve(int n, const geom_real *a, const geom_real *pivots, geom_real *b)
{
    /* A side that is near either end of the range, once scaled, is moved away from it. */
    geom_real x[GEOM_ROOM] = {GEOM_ZERO}, top = -GEOM_INFINITY, widest = GEOM_ZERO;
    GEOM_SPAN (i, 0, n) {
        x[i] = geom_DENSE_pick(n, b, GEOM_SOURCE_OF(i));
        top = GEOM_MAX(geom_matrixT_detail_grade_or_none(x[i]) / 16 + GEOM_ROW_SHIFT(i), top);
        widest = GEOM_MAX(GEOM_ABS(GEOM_ROW_SHIFT(i)), widest);
    }
    top = geom_scalarT_detail_round(top - GEOM_CONSTANT(GEOM_EXPONENT_BIAS));
    const geom_real room = top - geom_scalarT_detail_clamp(top, GEOM_CONSTANT(40 - GEOM_EXPONENT_BIAS),
                                                           GEOM_CONSTANT(GEOM_EXPONENT_BIAS - 32));
    geom_mask is_plain = GEOM_EQUAL(room, GEOM_ZERO);
    const geom_mask takes_one_factor = is_plain & GEOM_LESS(widest, GEOM_CONSTANT(GEOM_EXPONENT_BIAS));
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(takes_one_factor))) {
        GEOM_SPAN (i, 0, n)
            x[i] = geom_scalarT_detail_shifted(x[i], GEOM_ROW_SHIFT(i) - room);
    } else {
        GEOM_SPAN (i, 0, n)
            x[i] *= geom_scalarT_detail_power_of_two(GEOM_ROW_SHIFT(i));
    }
    GEOM_SPAN (i, 0, n) {
        geom_real sum = x[i];
        GEOM_SPAN (j, 0, i)
            sum -= GEOM_ENTRY(i, j) * x[j];
        x[i] = sum;
    }
    GEOM_SPAN_DOWN (i, 0, n) {
        geom_real sum = x[i];
        GEOM_SPAN_DOWN (j, i + 1, n)
            sum -= GEOM_ENTRY(i, j) * x[j];
        b[i] = x[i] = sum * GEOM_ENTRY(i, i);
        is_plain &= GEOM_EQUAL(GEOM_COLUMN_SHIFT(i), GEOM_ZERO) & GEOM_EQUAL(GEOM_PARTNER(i), GEOM_CONSTANT(i));
    }
    if (!GEOM_DETAIL_SELDOM(!GEOM_ALL(is_plain)))
        return;
    GEOM_SPAN_DOWN (i, 0, n)
        GEOM_SPAN (j, i + 1, n)
            geom_matrixT_detail_exchange(GEOM_EQUAL(GEOM_PARTNER(i), GEOM_CONSTANT(j)), &x[i], &x[j]);
    GEOM_SPAN (i, 0, n)
        b[i] = geom_scalarT_detail_shifted(x[i], GEOM_COLUMN_SHIFT(i) + room);
}

GEOM_HELPER geom_mask geom_DENSE_solve(int n, geom_real *a, geom_real *b)
{
    geom_real pivots[GEOM_PIVOTS_PER_ROW * GEOM_ROOM] = {GEOM_ZERO};
    const geom_mask is_regular = geom_DENSE_lu(n, a, pivots);
    geom_DENSE_lu_solve(n, a, pivots, b);
    return is_regular;
}

#undef GEOM_FAVOUR
#undef GEOM_MOST_GROWTH
#undef GEOM_PARTNER
#undef GEOM_SOURCE_OF
#undef GEOM_ROW_SHIFT
#undef GEOM_COLUMN_SHIFT
