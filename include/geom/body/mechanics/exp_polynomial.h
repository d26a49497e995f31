/* The exponential of a tensor that is near a multiple of I. By Cayley and Hamilton, a series in X is a polynomial of a
 * degree below the dimension, so all the work is on its few coefficients. */

/* Coefficients, lowest first, and their derivatives. */
typedef struct {
    geom_vectorNT value, change;
} geom_tensorNT_detail_polynomial;

/* X p + term, where `power` is X to the dimension. */
GEOM_HELPER geom_tensorNT_detail_polynomial geom_tensorNT_detail_times_x(geom_tensorNT_detail_polynomial p,
                                                                         geom_tensorNT_detail_polynomial power,
                                                                         geom_real term)
{
    const geom_real top = p.value.c[GEOM_DIM - 1], top_change = p.change.c[GEOM_DIM - 1];
    geom_tensorNT_detail_polynomial product;
    GEOM_FOR (i, GEOM_DIM) {
        const geom_real change = top_change * power.value.c[i] + top * power.change.c[i];
        product.value.c[i] = top * power.value.c[i] + (i == 0 ? term : p.value.c[i > 0 ? i - 1 : 0]);
        product.change.c[i] = i == 0 ? change : change + p.change.c[i > 0 ? i - 1 : 0];
    }
    return product;
}

/* (1 + p)^2 - 1. */
GEOM_HELPER geom_tensorNT_detail_polynomial geom_tensorNT_detail_square_1p(geom_tensorNT_detail_polynomial p,
                                                                           geom_tensorNT_detail_polynomial power)
{
    geom_tensorNT_detail_polynomial square = p;
    GEOM_FOR (k, GEOM_DIM) {
        const int i = GEOM_DIM - 1 - k;
        const geom_real factor = i == 0 ? p.value.c[0] + 2 : p.value.c[i];
        const geom_tensorNT_detail_polynomial term = {
            geom_vectorNT_scale(p.value, factor),
            geom_vectorNT_add(geom_vectorNT_scale(p.change, factor), geom_vectorNT_scale(p.value, p.change.c[i]))};
        if (k == 0) {
            square = term;
            continue;
        }
        square = geom_tensorNT_detail_times_x(square, power, term.value.c[0]);
        square.change = geom_vectorNT_add(square.change, term.change);
        GEOM_FOR (j, GEOM_DIM - 1)
            square.value.c[j + 1] += term.value.c[j + 1];
    }
    return square;
}

GEOM_HELPER geom_tensorNT_detail_polynomial geom_tensorNT_detail_top_power(geom_tensorNT x, geom_tensorNT e)
{
    const geom_real trace = geom_tensorNT_trace(x), trace_change = geom_tensorNT_trace(e);
#if GEOM_DIM == 2
    const geom_tensorNT_detail_polynomial power = {
        {{x.c[0][1] * x.c[1][0] - x.c[0][0] * x.c[1][1], trace}},
        {{-geom_tensorNT_contract(geom_tensorNT_cofactor(x), e), trace_change}}};
#else
    geom_tensorNT cofactor;
    GEOM_FOR (i, 3)
        GEOM_FOR (j, 3)
            cofactor.c[i][j] = x.c[(i + 1) % 3][(j + 1) % 3] * x.c[(i + 2) % 3][(j + 2) % 3] -
                               x.c[(i + 1) % 3][(j + 2) % 3] * x.c[(i + 2) % 3][(j + 1) % 3];
    const geom_tensorNT_detail_polynomial power = {
        {{geom_vectorNT_dot(GEOM_ROW(x, 0), GEOM_ROW(cofactor, 0)), -geom_tensorNT_trace(cofactor), trace}},
        {{geom_tensorNT_contract(cofactor, e),
          geom_tensorNT_contract(geom_tensorNT_transpose(x), e) - trace * trace_change, trace_change}}};
#endif
    return power;
}

GEOM_HELPER geom_tensorNT geom_tensorNT_detail_evaluate(geom_vectorNT coefficients, geom_tensorNT x)
{
    geom_tensorNT sum = geom_tensorNT_scale(x, coefficients.c[1]);
#if GEOM_DIM == 3
    sum = geom_tensorNT_add(sum, geom_tensorNT_scale(geom_tensorNT_multiply(x, x), coefficients.c[2]));
#endif
    return geom_tensorNT_detail_plus_identity(sum, coefficients.c[0]);
}

/* A is mean I + 8 X; or if it is wide, mean I + 32 X. */
typedef struct {
    geom_tensorNT x;
    geom_real mean;
    geom_mask is_wide;
} geom_tensorNT_detail_centred;

/* Whether the polynomial suits the tensor. Its rounding grows as the square of the norm, or faster. */
GEOM_HELPER geom_mask geom_tensorNT_detail_is_moderate(geom_tensorNT a, geom_tensorNT_detail_centred *centred)
{
    centred->mean = geom_tensorNT_trace(a) * GEOM_CONSTANT(1.0 / GEOM_DIM);
    const geom_mask is_in_range = GEOM_LESS(GEOM_ABS(centred->mean), GEOM_CONSTANT(GEOM_BY_PRECISION(50.8, 409.2)));
    a = geom_tensorNT_detail_plus_identity(a, -GEOM_SELECT(is_in_range, centred->mean, GEOM_ZERO));
    const geom_real square = geom_tensorNT_square(a);
    centred->x = geom_tensorNT_scale(a, GEOM_CONSTANT(0.125));
    centred->is_wide = GEOM_LESS(GEOM_CONSTANT(48), square);
    if (GEOM_DETAIL_SELDOM(GEOM_ANY(centred->is_wide)))
        centred->x =
            geom_tensorNT_detail_select(centred->is_wide, geom_tensorNT_scale(a, GEOM_CONSTANT(0.03125)), centred->x);
    return is_in_range & GEOM_LESS(square, GEOM_CONSTANT(768));
}

/* The exponential, or its derivative along E. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_exp_by_polynomial(geom_tensorNT_detail_centred centred, geom_tensorNT e,
                                                                 bool is_derivative)
{
    const geom_number per_factorial[] = {
        0,
        1,
        (geom_number)(1.0 / 2),
        (geom_number)(1.0 / 6),
        (geom_number)(1.0 / 24),
        (geom_number)(1.0 / 120),
        (geom_number)(1.0 / 720),
        (geom_number)(1.0 / 5040),
        (geom_number)(1.0 / 40320),
        (geom_number)(1.0 / 362880),
        (geom_number)(1.0 / 3628800),
        (geom_number)(1.0 / 39916800),
#if GEOM_PRECISION == 64
        1.0 / 479001600,
        1.0 / 6227020800.0,
        1.0 / 87178291200.0,
        1.0 / 1307674368000.0,
        1.0 / 20922789888000.0,
        1.0 / 355687428096000.0,
        1.0 / 6402373705728000.0
#endif
    };
    const geom_tensorNT x = centred.x;
    const geom_tensorNT_detail_polynomial power = geom_tensorNT_detail_top_power(x, e);
    geom_tensorNT_detail_polynomial p = {geom_vectorNT_zero(), geom_vectorNT_zero()};
    GEOM_FOR (i, GEOM_DIM)
        p.value.c[i] = GEOM_CONSTANT(per_factorial[GEOM_BY_PRECISION(12, 19) - GEOM_DIM + i]);
    GEOM_FOR (k, GEOM_BY_PRECISION(12, 19) - GEOM_DIM)
        p = geom_tensorNT_detail_times_x(p, power,
                                         GEOM_CONSTANT(per_factorial[GEOM_BY_PRECISION(11, 18) - GEOM_DIM - k]));
    GEOM_FOR (k, 3)
        p = geom_tensorNT_detail_square_1p(p, power);
    if (GEOM_DETAIL_SELDOM(GEOM_ANY(centred.is_wide))) {
        const geom_tensorNT_detail_polynomial wider =
            geom_tensorNT_detail_square_1p(geom_tensorNT_detail_square_1p(p, power), power);
        p.value = geom_vectorNT_detail_select(centred.is_wide, wider.value, p.value);
        p.change = geom_vectorNT_detail_select(centred.is_wide, wider.change, p.change);
    }

    const geom_real size = geom_scalarT_exp(centred.mean);
    p.value.c[0] += 1;
    if (!is_derivative)
        return geom_tensorNT_detail_evaluate(geom_vectorNT_scale(p.value, size), x);
    geom_tensorNT change =
        geom_tensorNT_add(geom_tensorNT_detail_evaluate(p.change, x), geom_tensorNT_scale(e, p.value.c[1]));
#if GEOM_DIM == 3
    change = geom_tensorNT_add(change, geom_tensorNT_scale(geom_tensorNT_detail_both_products(x, e), p.value.c[2]));
#endif
    return geom_tensorNT_scale(change,
                               size * GEOM_SELECT(centred.is_wide, GEOM_CONSTANT(0.03125), GEOM_CONSTANT(0.125)));
}
