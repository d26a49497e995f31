#include <geom/sym.h>

#include "support/components.h"
#include "support/inverses.h"

#define CALLS "sym/calls.h"
#include "support/instantiate.h"

static const char *const packed_orders[][3] = {
    [GEOM_ORDER_ABAQUS] = {"xx", "xx yy xy", "xx yy zz xy xz yz"},
    [GEOM_ORDER_VOIGT] = {"xx", "xx yy xy", "xx yy zz yz xz xy"},
    [GEOM_ORDER_VTK] = {"xx", "xx yy xy", "xx yy zz xy yz xz"},
    [GEOM_ORDER_UPPER_ROWS] = {"xx", "xx xy yy", "xx xy xz yy yz zz"},
    [GEOM_ORDER_LOWER_ROWS] = {"xx", "xx xy yy", "xx xy yy xz yz zz"},
};

static const int squared_shear_factors[] = {
    [GEOM_SHEAR_TENSOR] = 1, [GEOM_SHEAR_ENGINEERING] = 4, [GEOM_SHEAR_MANDEL] = 2};

static void judge_packing(trial *run, matrix s)
{
    const matrix data = stored_as_sym(s);
    const char *component = packed_orders[run->input.order][run->dimension - 1];
    matrix packed = data;
    matrix unpacked = s;
    for (int k = 0; k < data.rows; k++) {
        const int i = component[3 * (size_t)k] - 'x';
        const int j = component[3 * (size_t)k + 1] - 'x';
        const quad factor = i == j ? 1 : quad_sqrt(squared_shear_factors[run->input.shear]);
        packed.at[k] = term_times(ENTRY(s, i, j), exact(factor, run->format));
        ENTRY(unpacked, i, j) = term_times(data.at[k], exact(1 / factor, run->format));
    }
    if (run->input.shear == GEOM_SHEAR_MANDEL) {
        expect_plain(run, "to_packed", packed, 1);
        expect_plain(run, "from_packed", stored_as_sym(unpacked), 1);
    } else {
        expect_rounded(run, "to_packed", packed);
        expect_rounded(run, "from_packed", stored_as_sym(unpacked));
    }
}

static matrix invariants_of(matrix s)
{
    matrix invariants = single(trace(s));
    if (s.rows == 3)
        invariants = joined(invariants, single(trace(cofactors(s))));
    return s.rows == 1 ? invariants : joined(invariants, single(determinant(s)));
}

static void judge_inverse(trial *run, matrix s)
{
    const inversion of_s = invert(s);
    const matrix inverse = result_of(run, "inverse");
    require_solution(run, "inverse", &of_s, inverse, stored_as_sym(of_s.inverse));
    expect_answer(run, "is_invertible", all_finite(inverse));
}

static void judge_mixed(trial *run, matrix s)
{
    const matrix f = run->b, outer = product(run->u, transposed(run->v));
    expect_plain(run, "symmetric_product",
                 stored_as_sym(scaled(sum(outer, transposed(outer)), exact((quad)0.5, run->format))), 1.5);
    expect_rounded(run, "add_sym", sum(f, s));
    expect_rounded(run, "add_tensor", sum(s, f));
    expect_rounded(run, "sub_sym", difference(f, s));
    expect_rounded(run, "sub_tensor", difference(s, f));
    expect_plain(run, "multiply_sym", product(f, s), 2);
    expect_plain(run, "multiply_tensor", product(s, f), 2);
    expect_plain(run, "contract_sym", single(inner(f, s)), 5);
    expect_plain(run, "contract_tensor", single(inner(s, f)), 5);
}

static void judge(trial *run)
{
    const matrix s = mirrored(run->a);
    const matrix other = mirrored(run->b);
    judge_rank_2_components(run, true);
    expect_rounded(run, "make", stored_as_sym(s));
    expect_rounded(run, "to_tensor", s);
    judge_parts_of_rank_2(run, true);
    expect_rounded(run, "outer", stored_as_sym(product(run->u, transposed(run->u))));
    expect_plain(run, "apply", product(s, run->u), 2);
    expect_plain(run, "multiply", product(s, other), 2);
    expect_plain(run, "contract", single(inner(s, other)), 4);
    expect_plain(run, "transform", stored_as_sym(product(product(run->b, s), transposed(run->b))), 4);
    require_determinant(run, s);
    require_exact_if_diagonal(run, "inverse", s, identity(run->dimension, run->format), true);
    expect_plain(run, "invariants", invariants_of(s), 3);
    const term root_of_three_halves = exact(quad_sqrt((quad)1.5), run->format);
    expect_near(run, "von_mises", scaled(norm_of(deviator_of(in_3d(s))), root_of_three_halves), 4);
    judge_mixed(run, s);
    judge_inverse(run, s);
    judge_packing(run, s);
}

static const subject syms = {make_calls, judge};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(syms);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(syms, draw_anything, 1500, NULL);
    judge_seeded_samples(syms, draw_trivial, 300, NULL);
}
END_TEST

START_TEST(norms_and_inverses_have_no_scale_of_their_own)
{
    check_scaling(syms, (scaling_law){"norm", 1});
    check_scaling(syms, (scaling_law){"von_mises", 1});
    check_scaling(syms, (scaling_law){"inverse", -1});
    check_scaling(syms, (scaling_law){"is_invertible", 0});
}
END_TEST

START_TEST(inverse_errs_like_the_condition_number)
{
    judge_seeded_samples(syms, draw_ill_conditioned, 500, NULL);
}
END_TEST

START_TEST(singular_integer_syms_are_all_singular)
{
    judge_seeded_samples(syms, draw_singular_sym, 300, expect_singular);
}
END_TEST

static void draw_under_pressure(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const double pressure = ldexp(draw_real(rolls), draw_integer(rolls, 0, format_of(input->precision)->digits + 8));
    for (int i = 0; i < 3; i++)
        input->a[i][i] = rounded_to(input->precision, input->a[i][i] + pressure);
}

START_TEST(pressure_does_not_swamp_the_deviator)
{
    judge_seeded_samples(syms, draw_under_pressure, 300, NULL);
}
END_TEST

START_TEST(a_product_of_syms_is_not_symmetric)
{
    const geom_tensor2d truth = {{{14, 19}, {23, 31}}};
    ck_assert(geom_tensor2d_equal(geom_sym2d_multiply(geom_sym2d_make(1, 3, 2), geom_sym2d_make(4, 7, 5)), truth));
}
END_TEST

START_TEST(syms_are_plain_numbers_with_the_diagonal_first)
{
    ASSERT_PLAIN_NUMBERS(geom_sym, 1, 3, 6);
    const geom_sym3d s = {{11, 22, 33, 12, 13, 23}};
    const geom_tensor3d truth = {{{11, 12, 13}, {12, 22, 23}, {13, 23, 33}}};
    ck_assert(geom_tensor3d_equal(geom_sym3d_to_tensor(s), truth));
}
END_TEST

START_TEST(a_representable_deviator_does_not_overflow)
{
    const geom_sym3d uniaxial = geom_sym3d_deviator(geom_sym3d_make(1.5e308, 0, 0, 0, 0, 0));
    ck_assert(fabs(uniaxial.c[0] - 1e308) < 1e293 && fabs(uniaxial.c[1] + 5e307) < 1e293);
    const geom_sym2f shear = geom_sym2f_make(3e38f, -3e38f, 1);
    ck_assert(geom_sym2f_equal(geom_sym2f_deviator(shear), shear));
}
END_TEST

START_TEST(diagonal_syms_have_exact_inverses)
{
    judge_seeded_samples(syms, draw_diagonal, 500, NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, diagonal_syms_have_exact_inverses);
    tcase_add_test(tests, a_representable_deviator_does_not_overflow);
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_test(tests, seeded_values_are_true);
    tcase_add_test(tests, norms_and_inverses_have_no_scale_of_their_own);
    tcase_add_test(tests, inverse_errs_like_the_condition_number);
    tcase_add_test(tests, singular_integer_syms_are_all_singular);
    tcase_add_test(tests, pressure_does_not_swamp_the_deviator);
    tcase_add_test(tests, a_product_of_syms_is_not_symmetric);
    tcase_add_test(tests, syms_are_plain_numbers_with_the_diagonal_first);
}
