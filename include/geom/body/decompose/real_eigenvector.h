/* A real eigenvector of a 3 by 3 tensor. doc/methods.md says why its residual is small however ill-conditioned it is.
 */

GEOM_HELPER geom_tensorNT geom_tensorNT_detail_careful_cofactor(geom_tensorNT a)
{
    geom_tensorNT cofactor;
    GEOM_FOR (i, 3)
        geom_vectorNT_store(geom_vectorNT_detail_careful_cross(GEOM_ROW(a, (i + 1) % 3), GEOM_ROW(a, (i + 2) % 3)),
                            cofactor.c[i], 1);
    return cofactor;
}

/* The root of x^3 + slope x - product that is farthest from the others. Newton's method comes to it steadily from
 * outside (Kahan, 1986), and ends when it stops gaining. */
GEOM_HELPER geom_real geom_tensorNT_detail_lone_root(geom_real slope, geom_real product)
{
    const geom_real size = GEOM_ABS(product);
    const geom_real above_cube_root = geom_scalarT_detail_power_of_two(
        GEOM_FLOOR((geom_scalarT_detail_exponent(geom_scalarT_detail_binade(size)) + GEOM_CONSTANT(3.5)) *
                   GEOM_CONSTANT(1.0 / 3)));
    geom_real x = GEOM_SQRT(GEOM_MAX(-slope, GEOM_ZERO) + above_cube_root * above_cube_root);
    geom_mask is_falling = GEOM_ALWAYS;
    GEOM_DETAIL_ROLLED_FOR (int step = 0; step < 16 && GEOM_ANY(is_falling); step++) {
        const geom_real next =
            GEOM_DIVIDE(2 * x * x * x + size, GEOM_MAX(3 * x * x + slope, GEOM_CONSTANT(GEOM_SMALLEST_NORMAL)));
        const geom_mask has_fallen = GEOM_LESS(next, x * GEOM_CONSTANT(GEOM_BY_PRECISION(0.9999, 0.999999999)));
        x = GEOM_SELECT(is_falling, next, x);
        is_falling &= has_fallen;
    }
    return GEOM_COPY_SIGN(x, product);
}

/* The longest row of `a`, and in `partner` the same row of `other`. */
GEOM_HELPER geom_vectorNT geom_tensorNT_detail_longest_row(geom_tensorNT a, geom_tensorNT other, geom_vectorNT *partner)
{
    geom_vectorNT row = GEOM_ROW(a, 0);
    *partner = GEOM_ROW(other, 0);
    GEOM_FOR (i, 2) {
        const geom_mask is_longer =
            GEOM_LESS(geom_vectorNT_detail_norm_l1(row), geom_vectorNT_detail_norm_l1(GEOM_ROW(a, i + 1)));
        row = geom_vectorNT_detail_select(is_longer, GEOM_ROW(a, i + 1), row);
        *partner = geom_vectorNT_detail_select(is_longer, GEOM_ROW(other, i + 1), *partner);
    }
    return row;
}

/* It may have any length. */
GEOM_HELPER geom_vectorNT geom_tensorNT_detail_real_eigenvector(geom_tensorNT a)
{
    a = geom_tensorNT_deviator(a);
    GEOM_FOR (k, 2) /* once is not enough for subnormals */
        a = geom_tensorNT_scale(a, geom_tensorNT_detail_unit(a).reciprocal);
    geom_real value = GEOM_ZERO;
    geom_vectorNT vector = geom_vectorNT_zero(), row;
    geom_mask is_open = GEOM_ALWAYS;
    GEOM_DETAIL_ROLLED_FOR (int step = 0; step < 8 && GEOM_ANY(is_open); step++) {
        const geom_tensorNT shifted = geom_tensorNT_detail_plus_identity(a, -value);
        const geom_tensorNT cofactor = geom_tensorNT_detail_careful_cofactor(shifted);
        const geom_vectorNT longest = geom_tensorNT_detail_longest_row(cofactor, shifted, &row);
        const geom_real determinant = geom_vectorNT_dot(longest, row), slope = geom_tensorNT_trace(cofactor);
        if (step == 0) {
            value = geom_tensorNT_detail_lone_root(slope, determinant);
            continue;
        }
        const geom_real length = geom_vectorNT_detail_norm_l1(longest);
        const geom_mask has_rank_1 = is_open & GEOM_LESS(length, GEOM_CONSTANT(GEOM_EPSILON / 4));
        vector = geom_vectorNT_detail_select(is_open, longest, vector);
        if (GEOM_ANY(has_rank_1))
            vector = geom_vectorNT_detail_select(
                has_rank_1, geom_vectorNT_perpendicular(geom_tensorNT_detail_longest_row(shifted, shifted, &row)),
                vector);
        is_open &= GEOM_NOT(has_rank_1) & GEOM_LESS(length * GEOM_CONSTANT(1.5 * GEOM_EPSILON), GEOM_ABS(determinant)) &
                   GEOM_LESS(GEOM_ABS(determinant), GEOM_ABS(slope));
        value += GEOM_DIVIDE(GEOM_SELECT(is_open, determinant, GEOM_ZERO), GEOM_SELECT(is_open, slope, GEOM_ONE));
    }
    return vector;
}
