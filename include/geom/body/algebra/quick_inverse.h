/* The adjugate over the determinant of a 3D tensor as it stands, if it is well shaped and of moderate size. Each of
 * these gives a mask of where it can be trusted. doc/methods.md has the proof. */

/* The most that a square of A, or b itself, may be. */
#define GEOM_QUICK_LIMIT GEOM_BY_PRECISION(1e10, 1e60)

/* Two rows are multiplied by 2^31 or 2^170, so that no product underflows sooner than in a tensor of size 1. */
#define GEOM_LIFT GEOM_BY_PRECISION(2147483648.0, 1.4965776766268446e51)

GEOM_HELPER geom_mask geom_tensorNT_detail_quick_inverse(geom_tensorNT a, geom_tensorNT *inverse)
{
    geom_real squares[3];
    GEOM_FOR (i, 3)
        squares[i] = geom_vectorNT_detail_unpaired_dot(GEOM_ROW(a, i), GEOM_ROW(a, i));
    const geom_real sum = squares[0] + squares[1] + squares[2];
    geom_mask trusted = GEOM_LESS(sum, GEOM_CONSTANT(GEOM_QUICK_LIMIT));
    if (GEOM_DETAIL_SELDOM(!GEOM_ANY(trusted)))
        return trusted;

    const geom_real lift = GEOM_CONSTANT(GEOM_LIFT), drop = GEOM_CONSTANT(1 / (GEOM_LIFT * GEOM_LIFT));
    const geom_vectorNT rows[] = {geom_vectorNT_detail_per_unit(GEOM_ROW(a, 0), lift),
                                  geom_vectorNT_detail_per_unit(GEOM_ROW(a, 1), lift), GEOM_ROW(a, 2)};
    const geom_vectorNT first = geom_vectorNT_detail_quick_cross(rows[1], rows[2]);
    const geom_real lifted = geom_vectorNT_detail_unpaired_dot(rows[0], first), determinant = lifted * drop;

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
    GEOM_FOR (j, 3) {
        const geom_vectorNT cofactors =
            j == 0 ? first : geom_vectorNT_detail_quick_cross(rows[(j + 1) % 3], rows[(j + 2) % 3]);
        GEOM_FOR (i, 3)
            inverse->c[i][j] = cofactors.c[i] * (j < 2 ? factor * lift : factor);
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
