#include <geom/kinematics.h>

#include "support/components.h"
#include "support/inverses.h"
#include "support/singular_values.h"

#define CALLS "kinematics/calls.h"
#include "support/instantiate.h"

static matrix symmetric_part(matrix a)
{
    return scaled(sum(a, transposed(a)), exact((quad)0.5, a.at[0].format));
}

static matrix sym_result(trial *run, const char *operation)
{
    const int n = run->dimension;
    const matrix stored = result_of(run, operation);
    matrix s = run->a;
    for (int i = 0; i < n; i++)
        for (int j = i; j < n; j++)
            ENTRY(s, i, j) = stored.at[i == j ? i : n + i + j - 1];
    return mirrored(s);
}

static void expect_not_finite(trial *run, const char *operation)
{
    require(run, operation, !all_finite(result_of(run, operation)), "no finite answer");
}

static bool may_overflow(matrix a)
{
    for (int k = 0; k < a.rows * a.columns; k++)
        if (a.at[k].overflows)
            return true;
    return false;
}

static matrix green_lagrange_strain(matrix h)
{
    return sum(symmetric_part(h), scaled(product(transposed(h), h), exact((quad)0.5, h.at[0].format)));
}

static void judge_green_lagrange_strain(trial *run)
{
    const char *const operation = "green_lagrange_strain_1p";
    const matrix truth = green_lagrange_strain(run->a);
    expect_plain(run, operation, stored_as_sym(truth), 4);
    const quad size = frobenius(run->a);
    if (all_finite(truth) && !may_overflow(truth))
        require_at_most(run, operation, "an error in the bound's units of",
                        error_in_eps(sym_result(run, operation), truth, size + size * size), 4);
}

static void judge_hencky_strain(trial *run, const char *operation, matrix h)
{
    if (!all_finite(h)) {
        expect_all_nan(run, operation);
        return;
    }
    const int n = run->dimension;
    const true_svd of_f = svd_by_jacobi(sum(identity(n, run->format), h));
    const quad condition = quad_abs(of_f.values.at[0].value / of_f.values.at[n - 1].value);
    if (!(condition * run->format->eps < (quad)0.0625)) {
        result_of(run, operation); /* rounding may make F singular, so nothing is promised */
        return;
    }
    matrix logs = of_f.values;
    for (int k = 0; k < n; k++) {
        const quad stretch = quad_abs(logs.at[k].value);
        logs.at[k].value = (quad)(2 * stretch < 1 ? logl((long double)stretch) : log1pl((long double)(stretch - 1)));
    }
    /* Below this size I + H loses too much even here, and the strains differ by less than a thousandth of eps. */
    const quad size = frobenius(h);
    const matrix green = green_lagrange_strain(h);
    const matrix truth = size < (quad)1e-10 ? difference(green, product(green, green)) : composed(of_f.v, logs, of_f.v);
    const quad unit = frobenius(truth) + (size < 1 ? size : 1) * condition;
    require_at_most(run, operation, "an error in the bound's units of",
                    error_in_eps(sym_result(run, operation), truth, unit), 16);
}

/* Both the Kirchhoff stress and J are plain formulas, so each brings the error of its terms. */
static void judge_cauchy_stress(trial *run, const char *operation, matrix kirchhoff)
{
    const term j = determinant(run->a);
    if (j.overflows || quad_abs(j.value) < 16 * run->format->eps * j.size) {
        result_of(run, operation); /* J may have no correct digit */
        return;
    }
    for (int k = 0; k < kirchhoff.rows * kirchhoff.columns; k++) {
        term *entry = &kirchhoff.at[k];
        entry->value /= j.value;
        entry->size = (entry->size + quad_abs(entry->value) * j.size) / quad_abs(j.value);
        entry->size += run->format->smallest_normal;
        entry->overflows |= 2 * entry->size > run->format->largest;
    }
    expect_plain(run, operation, stored_as_sym(kirchhoff), 4);
}

static void judge_second_piola_stress(trial *run, const char *operation, const inversion *of_f, matrix first_piola)
{
    const matrix result = sym_result(run, operation);
    if (of_f->must_be_singular)
        expect_all_nan(run, operation);
    else if (!all_finite(first_piola))
        expect_not_finite(run, operation);
    if (of_f->may_be_singular || !all_finite(first_piola) || of_f->condition * run->format->eps >= 1)
        return;
    const matrix truth = symmetric_part(product(of_f->inverse, first_piola));
    matrix sizes = first_piola;
    for (int k = 0; k < sizes.rows * sizes.columns; k++)
        sizes.at[k].value = sizes.at[k].size;
    const quad size = (frobenius(of_f->inverse) + run->format->smallest_normal) * frobenius(sizes);
    if (may_overflow(truth) || frobenius(of_f->inverse) > run->format->largest / 2)
        return;
    require_at_most(run, operation, "an error in cond eps of", error_in_eps(result, truth, size) / of_f->condition, 16);
}

static void judge_stresses(trial *run)
{
    const matrix f = run->a;
    const matrix stress = mirrored(run->b);
    /* One dimension's cofactor is 1, but keeps a NaN. */
    const bool spoiled = run->dimension == 1 && !all_finite(f);
    const matrix first_piola = product(stress, spoiled ? f : cofactors(f));
    expect_plain(run, "cauchy_to_first_piola", first_piola, 3);
    expect_plain(run, "second_piola_to_first_piola", product(f, stress), 2);
    judge_cauchy_stress(run, "first_piola_to_cauchy", symmetric_part(product(run->b, transposed(f))));
    judge_cauchy_stress(run, "second_piola_to_cauchy", product(product(f, stress), transposed(f)));
    const inversion of_f = invert(f);
    judge_second_piola_stress(run, "first_piola_to_second_piola", &of_f, run->b);
    judge_second_piola_stress(run, "cauchy_to_second_piola", &of_f, first_piola);
}

/* With lambda = 3 and mu = 2. The rotation is as uncertain as the two least stretches are small. */
static void judge_corotated_stress(trial *run)
{
    const char *const operation = "corotated_stress_1p";
    const int n = run->dimension;
    const matrix h = run->a, f = sum(identity(n, run->format), h), found = result_of(run, operation);
    if (!all_finite(h)) {
        expect_not_finite(run, operation);
        return;
    }
    const true_svd of_f = svd_by_jacobi(f);
    const quad size = frobenius(h), least = quad_abs(of_f.values.at[n - 1].value);
    const quad weakest =
        n == 1 ? 1 : quad_abs(of_f.values.at[n - 2].value) + (determinant(f).value < 0 ? -least : least);
    matrix signs = filled(n, 1, exact(1, run->format));
    signs.at[n - 1].value = determinant(of_f.u).value * determinant(of_f.v).value < 0 ? -1 : 1;
    /* For a tiny H, the series to its second order. */
    const bool is_tiny = size < (quad)1e-10;
    const matrix e = symmetric_part(h), half = scaled(e, exact((quad)0.5, run->format));
    const matrix series = sum(green_lagrange_strain(h), product(difference(difference(h, e), half), e));
    const quad swelling = trace(h).value + (trace(h).value * trace(h).value - trace(product(h, h)).value) / 2;
    const matrix truth =
        sum(scaled(is_tiny ? series : difference(f, composed(of_f.u, signs, of_f.v)), exact(4, run->format)),
            scaled(cofactors(f), exact(3 * (is_tiny ? swelling : determinant(f).value - 1), run->format)));
    const quad growth = size <= (quad)0.5 ? 1 : (quad)powl(1 + (long double)size, 2 * n - 2) + 1 / weakest;
    if (size * growth < run->format->largest / 64 && weakest > run->format->eps * 64 * size)
        require_at_most(run, operation, "an error in the bound's units of",
                        error_in_eps(found, truth, 7 * size * growth), 16);
}

static void judge(trial *run)
{
    expect_plain(run, "left_cauchy_green", stored_as_sym(product(run->a, transposed(run->a))), 2);
    expect_plain(run, "right_cauchy_green", stored_as_sym(product(transposed(run->a), run->a)), 2);
    judge_green_lagrange_strain(run);
    judge_hencky_strain(run, "hencky_strain_1p", run->a);
    matrix small = run->a;
    for (int k = 0; k < small.rows * small.columns; k++)
        small.at[k] = exact((quad)rounded_to(run->input.precision, (double)small.at[k].value / 64), run->format);
    judge_hencky_strain(run, "hencky_strain_1p(h/64)", small);
    judge_stresses(run);
    judge_corotated_stress(run);
}

static const subject measures = {make_calls, judge};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(measures);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(measures, draw_anything, 800, NULL);
    judge_seeded_samples(measures, draw_trivial, 300, NULL);
}
END_TEST

static void scale_a(sample *input, double factor)
{
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            input->a[i][j] = rounded_to(input->precision, input->a[i][j] * factor);
}

static void draw_tiny_strain(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const real_format *format = format_of(input->precision);
    const int most = draw_integer(rolls, 0, 2) > 0 ? format->digits + 8 : format->max_exponent + format->digits;
    scale_a(input, ldexp(1, -draw_integer(rolls, 1, most)));
}

/* The Hencky strain changes its method where |H| = 1/2. */
static void draw_beside_the_switch(dice *rolls, sample *input)
{
    (draw_integer(rolls, 0, 2) == 0 ? draw_degenerate : draw_ordinary)(rolls, input);
    double square = 0;
    for (int i = 0; i < input->dimension; i++)
        for (int j = 0; j < input->dimension; j++)
            square += input->a[i][j] * input->a[i][j];
    const double offset = draw_real(rolls);
    if (square > 0)
        scale_a(input,
                (0.5 + ldexp(offset, -draw_integer(rolls, 2, format_of(input->precision)->digits))) / sqrt(square));
}

/* Any rotation, with stretches that are repeated, clustered or far apart, and some inverted. */
static void draw_large_deformation(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const int reach = draw_integer(rolls, 0, format_of(input->precision)->digits / 3);
    double stretches[3] = {ldexp(1, draw_integer(rolls, -reach, reach))};
    stretches[1] = stretches[0] * (1 + pow(10, -draw_integer(rolls, 1, 17)));
    stretches[2] = ldexp(draw_integer(rolls, 0, 3) == 0 ? -1 : 1, reach * draw_integer(rolls, -1, 1));
    set_spectrum(rolls, input, stretches, false);
    for (int i = 0; i < 3; i++)
        input->a[i][i] = rounded_to(input->precision, input->a[i][i] - 1);
}

START_TEST(tiny_strains_keep_their_digits)
{
    judge_seeded_samples(measures, draw_tiny_strain, 300, NULL);
}
END_TEST

START_TEST(hencky_strain_is_true_on_both_sides_of_its_switch)
{
    judge_seeded_samples(measures, draw_beside_the_switch, 300, NULL);
}
END_TEST

START_TEST(large_deformations_meet_the_bounds)
{
    judge_seeded_samples(measures, draw_large_deformation, 300, NULL);
}
END_TEST

START_TEST(ill_conditioned_and_singular_gradients_meet_the_bounds)
{
    judge_seeded_samples(measures, draw_ill_conditioned, 150, NULL);
    judge_seeded_samples(measures, draw_singular, 100, NULL);
}
END_TEST

static bool is_finite_sym(geom_sym3d s)
{
    return isfinite(geom_sym3d_norm(s));
}

START_TEST(a_flattened_element_has_no_hencky_strain_or_cauchy_stress)
{
    const geom_tensor3d h = {{{0.5, 0, 0}, {0, -1, 0}, {0, 0, 0}}};
    ck_assert(!is_finite_sym(geom_tensor3d_hencky_strain_1p(h)));
    const geom_tensor3d flat = {{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}};
    ck_assert(!is_finite_sym(geom_tensor3d_first_piola_to_cauchy(geom_tensor3d_identity(), flat)));
    ck_assert(!is_finite_sym(geom_sym3d_second_piola_to_cauchy(geom_sym3d_identity(), flat)));
}
END_TEST

/* F = c (2 0 0, 1 1 0, 0 0 4) has J = 8 c^3, which the type can't hold. */
START_TEST(cauchy_stresses_outlast_the_range_of_the_determinant)
{
    for (int k = 0; k < 4; k++) {
        const int precision = k < 2 ? 32 : 64;
        const double c = ldexp(1, (k % 2 == 0 ? 1 : -1) * (precision == 32 ? 55 : 450));
        sample input = sample_with_tensor(3, precision, (const double[3][3]){{2 * c, 0, 0}, {c, c, 0}, {0, 0, 4 * c}});
        input.b[0][0] = input.b[1][1] = input.b[2][2] = 8;
        trial *run = judge_sample(measures, input);
        const term per_volume = exact(1 / ((quad)c * (quad)c * (quad)c), run->format);
        expect_equal(run, "first_piola_to_cauchy", stored_as_sym(scaled(symmetric_part(run->a), per_volume)));
        expect_equal(run, "second_piola_to_cauchy",
                     stored_as_sym(scaled(product(run->a, transposed(run->a)), per_volume)));
    }
}
END_TEST

START_TEST(an_undeformed_body_has_no_strain)
{
    ck_assert(geom_sym3d_equal(geom_tensor3d_hencky_strain_1p(geom_tensor3d_zero()), geom_sym3d_zero()));
    ck_assert(geom_sym2f_equal(geom_tensor2f_hencky_strain_1p(geom_tensor2f_zero()), geom_sym2f_zero()));
}
END_TEST

/* F stretches x by 2 and then turns it onto y. */
START_TEST(the_transposed_gradient_gives_the_spatial_strain)
{
    const geom_tensor2d h = {{{-1, -1}, {2, -1}}};
    const geom_sym2d material = geom_tensor2d_hencky_strain_1p(h);
    const geom_sym2d spatial = geom_tensor2d_hencky_strain_1p(geom_tensor2d_transpose(h));
    ck_assert_double_le(geom_sym2d_norm(geom_sym2d_sub(material, geom_sym2d_make(log(2), 0, 0))), 4 * DBL_EPSILON);
    ck_assert_double_le(geom_sym2d_norm(geom_sym2d_sub(spatial, geom_sym2d_make(0, log(2), 0))), 4 * DBL_EPSILON);
}
END_TEST

START_TEST(decoupled_axes_meet_the_bounds)
{
    judge_seeded_samples(measures, draw_decoupled, 400, NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_test(tests, seeded_values_are_true);
    tcase_add_test(tests, tiny_strains_keep_their_digits);
    tcase_add_test(tests, hencky_strain_is_true_on_both_sides_of_its_switch);
    tcase_add_test(tests, large_deformations_meet_the_bounds);
    tcase_add_test(tests, ill_conditioned_and_singular_gradients_meet_the_bounds);
    tcase_add_test(tests, a_flattened_element_has_no_hencky_strain_or_cauchy_stress);
    tcase_add_test(tests, cauchy_stresses_outlast_the_range_of_the_determinant);
    tcase_add_test(tests, an_undeformed_body_has_no_strain);
    tcase_add_test(tests, the_transposed_gradient_gives_the_spatial_strain);
    tcase_add_test(tests, decoupled_axes_meet_the_bounds);
}
