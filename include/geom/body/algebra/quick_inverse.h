/* The adjugate over the determinant of a 3D tensor as it stands, if it is well shaped and of moderate size. Each of
 * these gives a mask of where it can be trusted. doc/methods.md has the proof. */

#include "column.h"

/* The most that a square of A, or b itself, may be. */
#define GEOM_QUICK_LIMIT GEOM_BY_PRECISION(1e10, 1e60)

/* Two rows are multiplied by 2^31 or 2^170, so that no product underflows sooner than in a tensor of size 1. */
#define GEOM_LIFT GEOM_BY_PRECISION(2147483648.0, 1.4965776766268446e51)

GEOM_HELPER geom_mask geom_tensorNT_detail_quick_inverse(geom_tensorNT a, geom_tensorNT *inverse)
{
    geom_tensorNT_detail_column columns[3], terms[3];
    GEOM_FOR (i, 3) {
        columns[i] = geom_tensorNT_detail_column_of(a.c[0][i], a.c[1][i], a.c[2][i]);
        terms[i] = geom_tensorNT_detail_column_times(columns[i], columns[i]);
    }
    const geom_tensorNT_detail_column totals =
        geom_tensorNT_detail_column_plus(geom_tensorNT_detail_column_plus(terms[0], terms[1]), terms[2]);
    geom_real squares[3];
    GEOM_FOR (row, 3)
        squares[row] = geom_tensorNT_detail_column_at(totals, row);
    const geom_real sum = squares[0] + squares[1] + squares[2];
    geom_mask trusted = GEOM_LESS(sum, GEOM_CONSTANT(GEOM_QUICK_LIMIT));
    if (GEOM_DETAIL_SELDOM(!GEOM_ANY(trusted)))
        return trusted;

    const geom_real lift = GEOM_CONSTANT(GEOM_LIFT), drop = GEOM_CONSTANT(1 / (GEOM_LIFT * GEOM_LIFT));
    const geom_tensorNT_detail_column lifts = geom_tensorNT_detail_column_of(lift, lift, GEOM_ONE);
    geom_tensorNT_detail_column next[3], last[3], cofactors[3];
    geom_vectorNT top, first;
    GEOM_FOR (i, 3) {
        columns[i] = geom_tensorNT_detail_column_times(columns[i], lifts);
        next[i] = geom_tensorNT_detail_column_turned(columns[i], 1);
        last[i] = geom_tensorNT_detail_column_turned(columns[i], 2);
    }
    /* A column of cofactors is the cross product of the other two columns. */
    GEOM_FOR (i, 3) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        cofactors[i] = geom_tensorNT_detail_column_minus(geom_tensorNT_detail_column_times(next[j], last[k]),
                                                         geom_tensorNT_detail_column_times(next[k], last[j]));
        top.c[i] = geom_tensorNT_detail_column_at(columns[i], 0);
        first.c[i] = geom_tensorNT_detail_column_at(cofactors[i], 0);
    }
    const geom_real lifted = geom_vectorNT_detail_unpaired_dot(top, first), determinant = lifted * drop;

    /* The product of the rows' lengths bounds each rounding error that matters. The determinant must be well above
     * those, and the first cofactors must show a condition number that excuses them. `least` keeps this test clear of
     * underflow, both as the tensor stands and once it is scaled. */
    const geom_real product = squares[0] * squares[1] * squares[2];
    const geom_real least = (sum * sum * sum + GEOM_CONSTANT(GEOM_BY_PRECISION(1e-8, 1e-20))) *
                            GEOM_CONSTANT(GEOM_BY_PRECISION(1e-18, 1e-130));
    trusted &=
        GEOM_LESS(product * GEOM_CONSTANT(37 * 37 * GEOM_EPSILON * GEOM_EPSILON) + least, determinant * determinant) &
        GEOM_LESS(product, 16 * drop * sum * geom_vectorNT_detail_unpaired_dot(first, first));
    if (GEOM_DETAIL_SELDOM(!GEOM_ANY(trusted)))
        return trusted;

    const geom_real factor = GEOM_RECIPROCAL(lifted);
    const geom_tensorNT_detail_column factors =
        geom_tensorNT_detail_column_times(geom_tensorNT_detail_column_of(factor, factor, factor), lifts);
    GEOM_FOR (i, 3) {
        const geom_tensorNT_detail_column row = geom_tensorNT_detail_column_times(cofactors[i], factors);
        GEOM_FOR (j, 3)
            inverse->c[i][j] = geom_tensorNT_detail_column_at(row, j);
    }
    return trusted;
}

GEOM_HELPER geom_mask geom_tensorNT_detail_quick_solve(geom_tensorNT a, geom_vectorNT b, geom_vectorNT *x)
{
    geom_tensorNT inverse = a;
    const geom_real load = geom_vectorNT_detail_norm_l1(b);
    const geom_mask trusted = geom_tensorNT_detail_quick_inverse(a, &inverse) &
                              GEOM_LESS(load, GEOM_CONSTANT(GEOM_QUICK_LIMIT)) &
                              GEOM_LESS(GEOM_CONSTANT(1 / (GEOM_QUICK_LIMIT * GEOM_QUICK_LIMIT)), load);
    if (GEOM_ANY(trusted))
        *x = geom_tensorNT_detail_apply_inverse(inverse, b);
    return trusted;
}

#undef GEOM_QUICK_LIMIT
#undef GEOM_LIFT
