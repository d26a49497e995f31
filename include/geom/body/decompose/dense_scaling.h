/* Prepares a matrix for elimination, so that its units do not choose the pivots. doc/methods.md has the reasoning. Row
 * i has four pivots: which row of the given matrix it is, its exponent of scaling, that of the given column i, and the
 * column that step i exchanged with its own. */

#define GEOM_SOURCE_OF(i) pivots[GEOM_PIVOTS_PER_ROW * (i)]
#define GEOM_ROW_SHIFT(i) pivots[GEOM_PIVOTS_PER_ROW * (i) + 1]
#define GEOM_COLUMN_SHIFT(j) pivots[GEOM_PIVOTS_PER_ROW * (j) + 2]
#define GEOM_PARTNER(j) pivots[GEOM_PIVOTS_PER_ROW * (j) + 3]

/* Where the mask is set. */
GEOM_HELPER void geom_DENSE_exchange_rows(int n, geom_real *a, geom_real *pivots, geom_mask mask, int i, int k)
{
    GEOM_SPAN (j, 0, n)
        geom_matrixT_detail_exchange(mask, &GEOM_ENTRY(i, j), &GEOM_ENTRY(k, j));
    geom_matrixT_detail_exchange(mask, &GEOM_SOURCE_OF(i), &GEOM_SOURCE_OF(k));
    geom_matrixT_detail_exchange(mask, &GEOM_ROW_SHIFT(i), &GEOM_ROW_SHIFT(k));
}

/* The rows above k hold the largest term of their columns on the diagonal. For each row this finds the most that can be
 * gained by giving it a column up to k, and moving others along, by Bellman and Ford's method. */
GEOM_HELPER void geom_DENSE_find_gains(int n, const geom_real *a, int k, geom_real *gains, geom_real *columns)
{
    GEOM_SPAN (i, 0, n) {
        gains[i] = GEOM_ZERO;
        GEOM_SPAN (j, 0, n)
            gains[i] = j == k ? geom_matrixT_detail_grade_or_none(GEOM_ENTRY(i, j)) : gains[i];
        columns[i] = GEOM_CONSTANT(k);
    }
    geom_mask has_gained = GEOM_ALWAYS;
    GEOM_DETAIL_ROLLED_FOR (int pass = 0; pass < k && GEOM_ANY(has_gained); pass++) {
        has_gained = GEOM_NEVER;
        GEOM_SPAN_DOWN (j, 0, k) {
            const geom_real for_leaving = gains[j] - geom_matrixT_detail_grade_or_none(GEOM_ENTRY(j, j));
            GEOM_SPAN (i, 0, n) {
                const geom_real gain = for_leaving + geom_matrixT_detail_grade_or_none(GEOM_ENTRY(i, j));
                const geom_mask is_more = GEOM_LESS(gains[i], gain);
                gains[i] = GEOM_SELECT(is_more, gain, gains[i]);
                columns[i] = GEOM_SELECT(is_more, GEOM_CONSTANT(j), columns[i]);
                has_gained |= i < k ? is_more : GEOM_NEVER;
            }
        }
    }
}

/* Where the mask is set, orders the rows so that the diagonal is the determinant's largest term. Scaling multiplies all
 * terms alike. */
GEOM_HELPER void geom_DENSE_match_rows(int n, geom_real *a, geom_real *pivots, geom_mask mask)
{
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < n; k++) {
        geom_real gains[GEOM_ROOM], columns[GEOM_ROOM], most = -GEOM_INFINITY, other = GEOM_CONSTANT(k);
        geom_DENSE_find_gains(n, a, k, gains, columns);
        GEOM_SPAN (i, k, n) {
            other = GEOM_SELECT(mask & GEOM_LESS(most, gains[i]), GEOM_CONSTANT(i), other);
            most = GEOM_MAX(gains[i], most);
        }
        /* The best of the free rows comes to place k, and each row there moves on to its column, until one stays. */
        GEOM_DETAIL_ROLLED_FOR (int move = 0; move <= k; move++) {
            GEOM_SPAN (place, k, k + 1) {
                GEOM_SPAN (i, 0, n) {
                    const geom_mask is_other = GEOM_EQUAL(other, GEOM_CONSTANT(i));
                    if (i != place && GEOM_ANY(is_other)) {
                        geom_DENSE_exchange_rows(n, a, pivots, is_other, i, place);
                        geom_matrixT_detail_exchange(is_other, &columns[i], &columns[place]);
                    }
                }
                other = GEOM_SELECT(mask, columns[place], other);
            }
            if (GEOM_ALL(GEOM_EQUAL(other, GEOM_CONSTANT(k))))
                break;
        }
    }
}

/* Where the mask is set, scales a matched matrix so that its diagonal is near 1 and no entry is much larger (Olschowka
 * and Neumaier, 1996). */
GEOM_HELPER void geom_DENSE_scale_matched(int n, geom_real *a, geom_real *pivots, geom_mask mask)
{
    geom_real rows[GEOM_ROOM] = {GEOM_ZERO};
    GEOM_SPAN (i, 0, n)
        rows[i] = 16 * GEOM_ROW_SHIFT(i);
    geom_mask has_fallen = mask;
    GEOM_DETAIL_ROLLED_FOR (int pass = 0; pass < n && GEOM_ANY(has_fallen); pass++) {
        has_fallen = GEOM_NEVER;
        GEOM_SPAN (j, 0, n) {
            const geom_real top = rows[j] + geom_matrixT_detail_grade(GEOM_ENTRY(j, j));
            GEOM_SPAN (i, 0, n) {
                const geom_real room = top - geom_matrixT_detail_grade_or_none(GEOM_ENTRY(i, j));
                has_fallen |= mask & GEOM_LESS(room, rows[i]);
                rows[i] = GEOM_MIN(room, rows[i]);
            }
        }
    }
    GEOM_SPAN (i, 0, n) {
        const geom_real diagonal = geom_matrixT_detail_grade(GEOM_ENTRY(i, i)) - geom_matrixT_detail_grade(GEOM_ONE);
        GEOM_ROW_SHIFT(i) = GEOM_SELECT(mask, geom_scalarT_detail_round(rows[i] / 16), GEOM_ROW_SHIFT(i));
        GEOM_COLUMN_SHIFT(i) = GEOM_SELECT(mask, geom_scalarT_detail_round((rows[i] + diagonal) / -16), GEOM_ZERO);
    }
    /* A row at a time, or a GPU would hold all the factors at once, and spill. */
    GEOM_DETAIL_ROLLED_FOR (int row = 0; row < n; row++) {
        geom_real shift = GEOM_ZERO;
        GEOM_SPAN (i, row, row + 1)
            shift = GEOM_ROW_SHIFT(i);
        GEOM_SPAN (j, 0, n) {
            geom_real entry = GEOM_ZERO;
            GEOM_SPAN (i, row, row + 1)
                entry = GEOM_ENTRY(i, j);
            entry = geom_scalarT_detail_shifted(entry, GEOM_SELECT(mask, shift + GEOM_COLUMN_SHIFT(j), GEOM_ZERO));
            GEOM_SPAN (i, row, row + 1)
                GEOM_ENTRY(i, j) = entry;
        }
    }
}

GEOM_APART void geom_DENSE_match_and_scale(int n, geom_real *a, geom_real *pivots, geom_mask mask)
{
    geom_DENSE_match_rows(n, a, pivots, mask);
    geom_DENSE_scale_matched(n, a, pivots, mask);
}

/* Whether most of each row and each column is large, once the rows have these factors. */
GEOM_HELPER geom_mask geom_DENSE_is_full(int n, const geom_real *a, const geom_real *factors)
{
    geom_real in_columns[GEOM_ROOM] = {GEOM_ZERO}, counts[GEOM_ROOM] = {GEOM_ZERO}, fewest = GEOM_CONSTANT(n);
    GEOM_SPAN (i, 0, n) {
        geom_real in_row = GEOM_ZERO;
        /* The sum has a loop of its own, so that the first becomes SIMD code. */
        GEOM_SPAN (j, 0, n) {
            counts[j] = GEOM_MIN(GEOM_ABS(GEOM_ENTRY(i, j)) * factors[i], GEOM_CONSTANT(0.0625));
            in_columns[j] += counts[j];
        }
        GEOM_SPAN (j, 0, n)
            in_row += counts[j];
        fewest = GEOM_MIN(in_row, fewest);
    }
    GEOM_SPAN (j, 0, n)
        fewest = GEOM_MIN(in_columns[j], fewest);
    return GEOM_LESS(GEOM_CONSTANT(n + 1), 32 * fewest);
}

/* Scaling the rows is enough where the diagonal is then large, or where most of each row and each column is. Gives
 * whether only that last holds. A matrix that is not finite becomes zero. */
GEOM_HELPER geom_mask geom_DENSE_prepare(int n, geom_real *a, geom_real *pivots)
{
    geom_real factors[GEOM_ROOM] = {GEOM_ZERO}, largest_of_all = GEOM_ZERO;
    geom_mask has_diagonal = GEOM_ALWAYS;
    GEOM_SPAN (i, 0, n) {
        geom_real largest = GEOM_ZERO;
        GEOM_SPAN (j, 0, n)
            largest = geom_scalarT_detail_larger_binade(largest, geom_scalarT_detail_binade(GEOM_ENTRY(i, j)));
        largest_of_all = geom_scalarT_detail_larger_binade(largest_of_all, largest);
        has_diagonal &= GEOM_AT_MOST(largest, 2 * geom_scalarT_detail_binade(GEOM_ENTRY(i, i)));
        factors[i] = geom_scalarT_detail_unit_for(largest).reciprocal;
        GEOM_SOURCE_OF(i) = GEOM_PARTNER(i) = GEOM_CONSTANT(i);
        GEOM_ROW_SHIFT(i) = geom_scalarT_detail_exponent(factors[i]);
        GEOM_COLUMN_SHIFT(i) = GEOM_ZERO;
    }
    const geom_mask is_finite = geom_scalarT_detail_is_finite(largest_of_all);
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(is_finite)))
        GEOM_SPAN (i, 0, n)
            GEOM_SPAN (j, 0, n)
                GEOM_ENTRY(i, j) = GEOM_SELECT(is_finite, GEOM_ENTRY(i, j), GEOM_ZERO);
    const geom_mask is_full =
        GEOM_ALL(has_diagonal) ? GEOM_NEVER : GEOM_NOT(has_diagonal) & geom_DENSE_is_full(n, a, factors);
    const geom_mask is_plain = is_full | has_diagonal;
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(is_plain))) {
        GEOM_RARELY(_match_and_scale)(n, a, pivots, GEOM_NOT(is_plain));
        GEOM_SPAN (i, 0, n)
            factors[i] = GEOM_SELECT(is_plain, factors[i], GEOM_ONE);
    }
    GEOM_SPAN (i, 0, n)
        GEOM_SPAN (j, 0, n)
            GEOM_ENTRY(i, j) *= factors[i];
    return is_full;
}
