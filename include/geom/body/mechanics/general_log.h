/* The principal logarithm of A + one I, where `one` is 0 or 1. Each private function gives either the value or the
 * derivative. */
#if GEOM_DIM > 1

/* One node of Gauss's rule for log(I + B), the integral of B G from 0 to 1 where G = (I + s B)^-1, or for its
 * derivative, that of G E G. Off the diagonal, which is all that the value needs, B G is -G / s. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_log_term(geom_tensorNT_detail_upper b, geom_number s, geom_tensorNT e,
                                                        bool is_derivative)
{
    b.t = geom_tensorNT_scale(b.t, GEOM_CONSTANT(s));
    b.imaginary *= s;
    geom_tensorNT g = b.t;
    const geom_tensor2T block = geom_tensor2T_detail_plus_identity(geom_tensorNT_detail_last_block(b.t), GEOM_ONE);
    const geom_real first = GEOM_DIM == 3 ? 1 + b.t.c[0][0] : GEOM_ONE,
                    determinant = block.c[0][0] * block.c[1][1] + b.imaginary * b.imaginary;
    const geom_real per_both = GEOM_RECIPROCAL(first * determinant);
    const geom_tensor2T inverse = geom_tensor2T_scale(geom_tensor2T_adjugate(block), first * per_both);
    GEOM_FOR (i, 2)
        geom_vector2T_store(geom_vector2T_load(inverse.c[i], 1), g.c[GEOM_DIM - 2 + i] + GEOM_DIM - 2, 1);
#if GEOM_DIM == 3
    g.c[0][0] = determinant * per_both;
    geom_tensorNT_detail_row_times(&g, geom_tensor2T_scale(inverse, -g.c[0][0]));
#endif
    return is_derivative ? geom_tensorNT_multiply(geom_tensorNT_multiply(g, e), g)
                         : geom_tensorNT_scale(g, -GEOM_RECIPROCAL(GEOM_CONSTANT(s)));
}

/* Takes roots until the eigenvalues are within a quarter of their mean (Kenney and Laub, 1989). Of the value, only
 * what is off the diagonal is right. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_log_by_roots(geom_tensorNT_detail_upper upper, geom_tensorNT e,
                                                            bool is_derivative)
{
    geom_real power = GEOM_ONE, mean = GEOM_ONE;
    GEOM_DETAIL_ROLLED_FOR (int roots = 0; roots < 16; roots++) {
        mean = geom_tensorNT_trace(upper.t) * GEOM_CONSTANT(1.0 / GEOM_DIM);
        geom_real spread = GEOM_ZERO;
        GEOM_FOR (i, GEOM_DIM)
            spread = GEOM_MAX(GEOM_ABS(upper.t.c[i][i] - mean), spread);
        const geom_mask is_wide = GEOM_LESS(mean, 4 * (spread + upper.imaginary));
        if (!GEOM_ANY(is_wide))
            break;
        const geom_tensorNT_detail_upper root = geom_tensorNT_detail_root(upper);
        if (is_derivative)
            e = geom_tensorNT_detail_select(is_wide, geom_tensorNT_detail_root_change(root, e), e);
        upper.t = geom_tensorNT_detail_select(is_wide, root.t, upper.t);
        upper.imaginary = GEOM_SELECT(is_wide, root.imaginary, upper.imaginary);
        power = GEOM_SELECT(is_wide, 2 * power, power);
    }
    const geom_scalarT_detail_unit unit = geom_scalarT_detail_unit_for(geom_scalarT_detail_binade(mean));
    const geom_real per_mean = GEOM_RECIPROCAL(mean * unit.reciprocal);
    upper.t = geom_tensorNT_scale(
        geom_tensorNT_scale(geom_tensorNT_detail_plus_identity(upper.t, -mean), unit.reciprocal), per_mean);
    upper.imaginary = upper.imaginary * unit.reciprocal * per_mean;

    /* Each node is this far from the middle, on either side. */
#if GEOM_PRECISION == 32
    const float offsets[] = {0.466234757f, 0.330604693f, 0.119309593f},
                weights[] = {0.0856622462f, 0.180380787f, 0.233956967f};
#else
    const double offsets[] = {0.48695326425858587, 0.43253168334449227, 0.3397047841495122, 0.2166976970646236,
                              0.07443716949081561};
    const double weights[] = {0.03333567215434407, 0.0747256745752903, 0.10954318125799102, 0.13463335965499817,
                              0.14776211235737644};
#endif
    geom_tensorNT sum = geom_tensorNT_zero();
    GEOM_FOR (k, GEOM_BY_PRECISION(3, 5)) {
        geom_tensorNT pair = geom_tensorNT_zero();
        GEOM_DETAIL_ROLLED_FOR (int side = -1; side < 2; side += 2)
            pair = geom_tensorNT_add(
                pair, geom_tensorNT_detail_log_term(upper, (geom_number)0.5 + (geom_number)side * offsets[k], e,
                                                    is_derivative));
        sum = geom_tensorNT_add(sum, geom_tensorNT_scale(pair, GEOM_CONSTANT(weights[k])));
    }
    return is_derivative ? geom_tensorNT_scale(geom_tensorNT_scale(sum, power * per_mean), unit.reciprocal)
                         : geom_tensorNT_scale(sum, power);
}

/* log((one + x) 2^exponent). */
GEOM_HELPER geom_real geom_tensorNT_detail_log_of_sum(geom_real one, geom_real x, geom_real exponent)
{
    return geom_scalarT_detail_log(one + x, exponent, GEOM_DIVIDE(geom_scalarT_detail_lost_in_sum(one, x), one + x));
}

/* Writes the diagonal and the last block of the logarithm, which have formulas. `upper` is T plus one I. */
GEOM_HELPER void geom_tensorNT_detail_log_of_blocks(geom_tensorNT_detail_upper upper, geom_vectorNT diagonal,
                                                    geom_real one, geom_real exponent, geom_tensorNT *f)
{
    const geom_tensor2T block = geom_tensorNT_detail_last_block(upper.t);
    const geom_mask is_complex = GEOM_LESS(GEOM_ZERO, upper.imaginary);
    geom_real size = GEOM_MAX(block.c[0][0], block.c[1][1]), gap = GEOM_ABS(block.c[0][0] - block.c[1][1]),
              rise = GEOM_ZERO;
    geom_vectorNT ones = geom_vectorNT_detail_filled(one);
    geom_real share = GEOM_ONE;
    if (!GEOM_ALL(is_complex))
        rise = geom_scalarT_detail_log_ratio(GEOM_SELECT(is_complex, GEOM_ONE, size),
                                             GEOM_SELECT(is_complex, GEOM_ONE, GEOM_MIN(block.c[0][0], block.c[1][1])));
    if (GEOM_ANY(is_complex)) {
        size = GEOM_SELECT(is_complex, geom_vector2T_norm(geom_vector2T_make(block.c[0][0], upper.imaginary)), size);
        gap = GEOM_SELECT(is_complex, upper.imaginary, gap);
        rise = GEOM_SELECT(is_complex, geom_scalarT_atan2(upper.imaginary, block.c[0][0]), rise);

        /* Near 1, the square of the size less 1 keeps its digits. */
        const geom_real x = diagonal.c[GEOM_DIM - 1];
        const geom_mask is_near =
            is_complex & GEOM_EQUAL(one, GEOM_ONE) & GEOM_LESS(GEOM_ABS(x) + upper.imaginary, GEOM_CONSTANT(0.5));
        const geom_real near_x = GEOM_SELECT(is_near, x, GEOM_ZERO),
                        near_y = GEOM_SELECT(is_near, upper.imaginary, GEOM_ZERO);
        share = GEOM_SELECT(is_near, GEOM_CONSTANT(0.5), share);
        GEOM_FOR (k, 2) {
            const int i = GEOM_DIM - 1 - k;
            diagonal.c[i] = GEOM_SELECT(is_near, near_x * (2 + near_x) + near_y * near_y,
                                        GEOM_SELECT(is_complex, size, diagonal.c[i]));
            ones.c[i] = GEOM_SELECT(is_complex & GEOM_NOT(is_near), GEOM_ZERO, one);
        }
    }
    GEOM_FOR (i, GEOM_DIM)
        f->c[i][i] =
            geom_tensorNT_detail_log_of_sum(ones.c[i], diagonal.c[i], exponent) * (i < GEOM_DIM - 2 ? GEOM_ONE : share);
    const geom_mask is_level = GEOM_LESS(rise, GEOM_CONSTANT(GEOM_EPSILON / 4));
    GEOM_FOR (k, 2)
        f->c[GEOM_DIM - 2 + k][GEOM_DIM - 1 - k] =
            GEOM_DIVIDE(block.c[k][1 - k], GEOM_SELECT(is_level, size, gap)) * GEOM_SELECT(is_level, GEOM_ONE, rise);
}

GEOM_HELPER geom_tensorNT geom_tensorNT_detail_log(geom_tensorNT a, geom_real one, geom_tensorNT direction,
                                                   bool is_derivative)
{
    geom_tensorNT_detail_schur schur;
    geom_tensorNT_detail_find_schur(&a, one, &schur);
    geom_real own_one = one * geom_scalarT_detail_power_of_two(-schur.exponent);
    geom_tensorNT_detail_upper upper = {geom_tensorNT_detail_plus_identity(schur.upper.t, own_one),
                                        schur.upper.imaginary};
    const geom_mask exists = geom_tensorNT_detail_keep_if_regular(a, one, &schur, &upper);

    geom_tensorNT f = geom_tensorNT_zero();
    if (is_derivative) {
        const geom_tensorNT_detail_levelled levelled =
            geom_tensorNT_detail_level(&schur, upper, geom_tensorNT_detail_value_sizes(upper), direction);
        f = geom_tensorNT_detail_log_by_roots(levelled.upper, levelled.direction, true);
        f = geom_tensorNT_detail_unlevel(&schur, &levelled, f, -schur.exponent);
        return geom_tensorNT_detail_or_nan(f, exists, a, direction);
    }
#if GEOM_DIM == 3
    const geom_mask has_row = GEOM_LESS(GEOM_ZERO, GEOM_ABS(upper.t.c[0][1]) + GEOM_ABS(upper.t.c[0][2]));
    if (GEOM_ANY(has_row)) {
        const geom_tensorNT whole = geom_tensorNT_detail_log_by_roots(upper, f, false);
        GEOM_FOR (k, 2)
            f.c[0][k + 1] = GEOM_SELECT(has_row, whole.c[0][k + 1], GEOM_ZERO);
    }
#endif
    own_one = GEOM_SELECT(exists, own_one, GEOM_ONE);
    geom_tensorNT_detail_log_of_blocks(
        upper, geom_vectorNT_detail_select(exists, geom_tensorNT_diagonal(schur.upper.t), geom_vectorNT_zero()),
        own_one, schur.exponent, &f);
    return geom_tensorNT_detail_or_nan(geom_tensorNT_detail_out_of_schur(&schur, f, GEOM_ZERO), exists, a, a);
}
#else
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_log(geom_tensorNT a, geom_real one, geom_tensorNT direction,
                                                   bool is_derivative)
{
    const geom_mask exists = GEOM_LESS(-one, a.c[0][0]);
    const geom_real x = GEOM_SELECT(exists, a.c[0][0], GEOM_ONE), sum = one + x;
    const geom_tensorNT f = {
        {{is_derivative
              ? GEOM_DIVIDE(direction.c[0][0], sum)
              : geom_scalarT_detail_log(sum, GEOM_ZERO, GEOM_DIVIDE(geom_scalarT_detail_lost_in_sum(one, x), sum))}}};
    return geom_tensorNT_detail_or_nan(f, exists, a, direction);
}
#endif

/* These work in place, since gcc is slow to pass and return such structs. */
GEOM_ASIDE void geom_tensorNT_detail_take_log(geom_tensorNT *a, geom_real one)
{
    *a = geom_tensorNT_detail_log(*a, one, *a, false);
}

GEOM_ASIDE void geom_tensorNT_detail_take_log_derivative(geom_tensorNT *a, geom_real one,
                                                         const geom_tensorNT *direction)
{
    *a = geom_tensorNT_detail_log(*a, one, *direction, true);
}

/** The principal logarithm of @p a, whose eigenvalues have imaginary parts between −π and π, within 16 eps times its
 * condition number. Near I it is as accurate as `log_1p`. All NaN if @p a is singular, as for `inverse`, or has a
 * negative eigenvalue, as a half turn has. Where eigenvalues are rounded, a change of 8 eps ‖A‖ must not be able to put
 * a pair on the negative axis.
 *
 * @batch tensors */
GEOM_API geom_tensorNT geom_tensorNT_log(geom_tensorNT a)
{
    const geom_real distance = geom_tensorNT_detail_largest_binade(geom_tensorNT_detail_plus_identity(a, -GEOM_ONE));
    const geom_real one = GEOM_SELECT(GEOM_LESS(distance, GEOM_CONSTANT(0.5)), GEOM_ONE, GEOM_ZERO);
    a = geom_tensorNT_detail_plus_identity(a, -one);
    geom_tensorNT_detail_take_log(&a, one);
    return a;
}

/** The `log` of I + @p h, within 16 eps times its condition number in H, which is near 1 for a small H.
 *
 * @batch tensors */
GEOM_API geom_tensorNT geom_tensorNT_log_1p(geom_tensorNT h)
{
    geom_tensorNT_detail_take_log(&h, GEOM_ONE);
    return h;
}

/** The derivative of `log` at @p a along @p direction, within 16 eps times its condition number. */
GEOM_API geom_tensorNT geom_tensorNT_log_derivative(geom_tensorNT a, geom_tensorNT direction)
{
    geom_tensorNT_detail_take_log_derivative(&a, GEOM_ZERO, &direction);
    return a;
}

/** The derivative of `log_1p` at @p h along @p direction, within 16 eps times its condition number. */
GEOM_API geom_tensorNT geom_tensorNT_log_1p_derivative(geom_tensorNT h, geom_tensorNT direction)
{
    geom_tensorNT_detail_take_log_derivative(&h, GEOM_ONE, &direction);
    return h;
}
