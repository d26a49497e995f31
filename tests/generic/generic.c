/* What is particular to the C macros. tests/toolchains/short_names.sh checks that each picks the right function. */
#include "support/suite.h"

#include <geom/generic.h>

START_TEST(the_first_argument_picks_the_function)
{
    const geom_point2f p = {{1, 2}};
    const geom_point2f q = {{4, 6}};
    ck_assert(geom_distance(p, q) == 5);
    ck_assert_uint_eq(sizeof geom_distance(p, q), sizeof(float));
    const size_t bytes = sizeof geom_distance(geom_to_double(p), geom_to_double(q));
    ck_assert_uint_eq(bytes, sizeof(double));
    ck_assert_double_eq(geom_eigen(geom_sym3d_make(3, 1, 2, 0, 0, 0)).values.c[2], 3);
}
END_TEST

START_TEST(calls_nest_in_any_argument)
{
    const geom_vector3d u = {{1, 2, 3}};
    const geom_vector3d v = {{10, 20, 30}};
    const geom_vector3d sum = geom_sub(geom_scale(geom_add(u, v), 3), geom_add(geom_negate(v), geom_scale(u, 2)));
    ck_assert(geom_vector3d_equal(sum, geom_vector3d_make(41, 82, 123)));
}
END_TEST

static geom_vector2d counted(int *calls)
{
    ++*calls;
    return geom_vector2d_make(3, 4);
}

START_TEST(each_argument_is_evaluated_once)
{
    int first = 0;
    int second = 0;
    ck_assert_double_eq(geom_norm(counted(&first)), 5);
    ck_assert_double_eq(geom_dot(counted(&first), counted(&second)), 25);
    ck_assert_double_eq(geom_trace(geom_tensor_from_rows(counted(&first), counted(&second))), 7);
    ck_assert_int_eq(first, 3);
    ck_assert_int_eq(second, 2);
}
END_TEST

START_TEST(compound_literals_are_arguments)
{
    const double norm = geom_norm((geom_vector3d){{2, 3, 6}});
    const double distance = geom_distance(((geom_point2d){{1, 1}}), (geom_point2d){{4, 5}});
    ck_assert_double_eq(norm, 7);
    ck_assert_double_eq(distance, 5);
}
END_TEST

START_TEST(operations_may_give_nothing)
{
    const geom_sym2d s = {{1, 2, 3}};
    double data[5] = {0};
    geom_store(s, data, 2);
    ck_assert_double_eq(data[4], 3);
    geom_to_packed(s, data, GEOM_ORDER_UPPER_ROWS, GEOM_SHEAR_ENGINEERING);
    ck_assert_double_eq(data[1], 6);
}
END_TEST

START_TEST(symmaps_share_the_names_of_tensors)
{
    const geom_sym2d s = {{1, 2, 3}};
    const geom_symmap2d map = geom_with(geom_symmap_outer(s, s), 0, 0, 1, 0, 7);
    ck_assert_double_eq(geom_get(geom_transpose(map), 0, 1, 0, 0), 7);
    ck_assert_double_eq(geom_apply(map, s).c[0], 47);
    double data[9] = {0};
    geom_to_packed(map, data, GEOM_ORDER_UPPER_ROWS, GEOM_NOTATION_VOIGT_COMPLIANCE);
    ck_assert_double_eq(data[1], 14);
    geom_store(map, data, 1);
    ck_assert_double_eq(data[2], 7);
}
END_TEST

START_TEST(a_part_of_a_decomposition_picks_the_next_function)
{
    const geom_tensor2d f = {{{0, -3}, {2, 0}}};
    ck_assert_double_eq_tol(geom_trace(geom_polar(f).stretch), 5, 1e-14);
    ck_assert_double_eq_tol(geom_determinant(geom_signed_svd(f).u), 1, 1e-14);
    ck_assert(geom_equal(geom_sqrt(geom_right_cauchy_green(f)), geom_sym2d_make(2, 3, 0)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_argument_picks_the_function);
    tcase_add_test(tests, calls_nest_in_any_argument);
    tcase_add_test(tests, each_argument_is_evaluated_once);
    tcase_add_test(tests, compound_literals_are_arguments);
    tcase_add_test(tests, operations_may_give_nothing);
    tcase_add_test(tests, symmaps_share_the_names_of_tensors);
    tcase_add_test(tests, a_part_of_a_decomposition_picks_the_next_function);
}
