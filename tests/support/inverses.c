#include "inverses.h"

/* The most that changing each component by eps of itself does to the determinant. */
static quad determinant_change(matrix a)
{
    const matrix slopes = cofactors(a);
    quad change = 0;
    for (int k = 0; k < a.rows * a.columns; k++)
        change += quad_abs(a.at[k].value * slopes.at[k].value) * a.at[0].format->eps;
    return change;
}

void require_full_range_determinant(trial *run, matrix a)
{
    const char *operation = "full_range_determinant";
    const quad truth = determinant(a).value, result = result_of(run, operation).at[0].value;
    if (!all_finite(a)) {
        ck_assert(!quad_is_finite(result));
        return;
    }
    const quad unit = determinant_change(a) + run->format->eps * run->format->smallest_normal;
    const bool may_overflow = quad_abs(truth) + 8 * unit > run->format->largest;
    if (quad_is_finite(result) || !may_overflow)
        require_at_most(run, operation, "an error in eps of the sensitivity of", quad_abs(result - truth) / unit, 8);
}

void require_determinant(trial *run, matrix a)
{
    const term truth = determinant(a);
    expect_plain(run, "determinant", single(truth), 3);
    if (!all_finite(a) || truth.overflows)
        return;
    /* A product that underflows errs by eps of the smallest normal number. */
    const quad underflow = (1 + frobenius(a)) * run->format->eps * run->format->smallest_normal;
    const quad error = quad_abs(result_of(run, "determinant").at[0].value - truth.value);
    require_at_most(run, "determinant", "an error in eps of the sensitivity of",
                    error / (determinant_change(a) + underflow), 8);
}

void require_exact_if_diagonal(trial *run, const char *operation, matrix a, matrix b, bool is_sym)
{
    for (int k = 0; k < a.rows * a.columns; k++)
        if ((a.at[k].value != 0) != (k / a.columns == k % a.columns) || !quad_is_finite(a.at[k].value))
            return;
    for (int k = 0; k < b.rows * b.columns; k++)
        b.at[k].value /= ENTRY(a, k / b.columns, k / b.columns).value;
    expect_equal(run, operation, is_sym ? stored_as_sym(b) : b);
}

inversion invert(matrix a)
{
    inversion of_a = {.inverse = inverse_by_elimination(a)};
    of_a.condition = frobenius(a) * frobenius(of_a.inverse);

    /* The library draws the line where changes of 4 eps can cancel the determinant. Rounding blurs that line. */
    const quad change = determinant_change(a);
    const quad size = quad_abs(determinant(a).value);
    of_a.must_be_singular = !all_finite(a) || size <= 2 * change;
    of_a.may_be_singular = of_a.must_be_singular || size <= 6 * change;
    return of_a;
}

void require_solution(trial *run, const char *operation, const inversion *of_a, matrix result, matrix truth)
{
    if (all_nan(result) && of_a->may_be_singular)
        return;
    require(run, operation, !of_a->must_be_singular, "all NaN for a singular tensor");
    for (int k = 0; k < result.rows * result.columns; k++)
        require(run, operation, !quad_is_nan(result.at[k].value), "no NaN for a regular tensor");
    /* Beyond this the bound says nothing, and elimination itself may break down. */
    if (of_a->condition * run->format->eps < 1) {
        quad error = error_in_eps(result, truth, frobenius(truth));
        require_at_most(run, operation, "an error in cond eps of", error / of_a->condition, 16);
    }
}

static void make_u_an_image(sample *input)
{
    for (int i = 0; i < input->dimension; i++) {
        double image = 0;
        for (int j = 0; j < input->dimension; j++)
            image += input->a[i][j] * input->v[j];
        input->u[i] = rounded_to(input->precision, image);
    }
}

void draw_ill_conditioned(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const int digits = format_of(input->precision)->digits;
    const int least = draw_integer(rolls, 0, digits + 2);
    const int middle = draw_integer(rolls, 0, 1) == 0 ? least : draw_integer(rolls, 0, least);
    const double values[3] = {1, ldexp(draw_real(rolls), -least), ldexp(draw_real(rolls), -middle)};
    set_spectrum(rolls, input, values, draw_integer(rolls, 0, 1) == 0);

    /* For an image the solution is small beside |A^-1| |b|, so a good inverse alone does not give it. */
    if (draw_integer(rolls, 0, 1) == 0)
        make_u_an_image(input);
    if (draw_integer(rolls, 0, 2) == 0)
        scale_sample(input, draw_exponent(rolls, input->precision));
}

void draw_diagonal(dice *rolls, sample *input)
{
    draw_anything(rolls, input);
    for (int k = 0; k < 9; k++)
        if (k / 3 != k % 3)
            input->a[k / 3][k % 3] = copysign(0, input->a[k / 3][k % 3]);
}

void draw_barely_regular(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const int digits = format_of(input->precision)->digits;
    const double apart = ldexp(1, draw_integer(rolls, 4, 10) - digits);
    const double shortness = ldexp(1, draw_integer(rolls, 2, 10) - digits);
    for (int i = 0; i < 3; i++) {
        input->a[i][1] = rounded_to(input->precision, input->t * input->a[i][0] + apart * input->a[i][1]);
        input->a[i][2] *= shortness;
    }
    make_u_an_image(input);
}

void draw_sheaf(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const int digits = format_of(input->precision)->digits;
    for (int i = 0; i < 3; i++) {
        const double spread = ldexp(1, -draw_integer(rolls, 0, i == 0 ? digits : 5));
        const int length = draw_integer(rolls, -digits / 2, digits / 2);
        for (int j = 0; j < 3; j++)
            input->a[i][j] = rounded_to(input->precision, ldexp(input->v[j] + spread * input->a[i][j], length));
    }
    make_u_an_image(input);
}

static void draw_low_rank(dice *rolls, sample *input, bool symmetric)
{
    draw_ordinary(rolls, input);
    memset(input->a, 0, sizeof input->a);
    /* The entries are exact, but mostly too long for their products to be. */
    const real_format *format = format_of(input->precision);
    const int most = 1 << draw_integer(rolls, 1, format->digits / 2 - 1);
    const int exponent =
        draw_integer(rolls, 2 - format->max_exponent - format->digits, format->max_exponent - format->digits);
    const int rank = input->dimension == 3 ? draw_integer(rolls, 1, 2) : input->dimension - 1;
    for (int k = 0; k < rank; k++) {
        double left[3];
        double right[3];
        for (int i = 0; i < 3; i++) {
            left[i] = draw_integer(rolls, -most, most);
            right[i] = symmetric ? left[i] : draw_integer(rolls, -most, most);
        }
        const double sign = draw_integer(rolls, 0, 1) == 0 ? -1 : 1;
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                input->a[i][j] += ldexp(sign * left[i] * right[j], exponent);
    }
}

void draw_singular(dice *rolls, sample *input)
{
    draw_low_rank(rolls, input, false);
}

void draw_singular_sym(dice *rolls, sample *input)
{
    draw_low_rank(rolls, input, true);
}

void expect_singular(trial *run)
{
    expect_all_nan(run, "inverse");
    expect_answer(run, "is_invertible", false);
}
