#include <geom/cloud.h>

#include "support/shapes.h"

#define CALLS "cloud/calls.h"
#include "support/instantiate.h"

static matrix scatter_of(const trial *run, int count, const triple *points)
{
    const int n = run->dimension;
    matrix scatter = filled(n, n, exact(0, run->format));
    /* Summing over pairs needs no centroid, and scales the covariance by the count squared. */
    for (int k = 0; k < count; k++) {
        for (int j = 0; j < k; j++) {
            const triple step = minus(points[k], points[j]);
            for (int i = 0; i < n * n; i++)
                scatter.at[i].value += step.c[i / n] * step.c[i % n];
        }
    }
    return scatter;
}

static void judge_patch(trial *run, const triple *points, matrix scatter)
{
    const int n = run->dimension;
    const matrix patch = result_of(run, "fit_plane"), values = eigenvalues_by_jacobi(scatter);
    const quad per_pair = (quad)1 / (POINTS * POINTS), largest = values.at[n - 1].value * per_pair;
    for (int i = 0; i < n; i++) {
        quad mean = 0;
        for (int k = 0; k < POINTS; k++)
            mean += points[k].c[i] / POINTS;
        require_within(run, "fit_plane", "a centre off by", quad_abs(patch.at[i].value - mean),
                       quad_abs(mean) + diameter(POINTS, points), 4);
        if (largest < run->format->largest / 2)
            require_within(run, "fit_plane", "a value off by",
                           quad_abs(patch.at[2 * n + i].value - values.at[i].value * per_pair), largest, 16);
    }
}

/* A small residual for the least value bounds the angle by its gap to the next, and allows any normal at a tie. */
static void judge(trial *run)
{
    const triple points[] = {point_of(run, 0), point_of(run, 1), point_of(run, 2), point_of(run, 3), point_of(run, 4)};
    if (!are_finite(POINTS, points)) {
        expect_all_nan(run, "normal");
        expect_all_nan(run, "fit_plane");
        return;
    }
    const matrix normal = result_of(run, "normal"), scatter = scatter_of(run, POINTS, points);
    require_within(run, "normal", "a length off by", quad_abs(frobenius(normal) - 1), 1, 4);
    judge_patch(run, points, scatter);
    const quad size = frobenius(scatter);
    const matrix residual = difference(product(scatter, normal), scaled(normal, eigenvalues_by_jacobi(scatter).at[0]));
    if (size > 0)
        require_within(run, "normal", "a residual of", frobenius(residual) / size, 1, 8);
}

static const subject clouds = {make_calls, judge};

static void draw_nearly_flat(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const double gap = draw_gap(rolls, input);
    const int spanning = draw_integer(rolls, 1, input->dimension);
    for (int k = spanning; k < POINTS; k++)
        place_near_span(rolls, input, k, spanning, gap);
    displace(rolls, input);
}

/* The first three are in the plane z = 5. */
static const geom_point3d scan[] = {{{1, 0, 5}}, {{0, 2, 5}}, {{-3, 1, 5}}, {{NOT_A_NUMBER, 0, 0}}, {{1, 1, 9}}};

static geom_vector3d normal_of_scan(size_t point_count, size_t count, const int64_t *neighbours)
{
    return geom_point3d_normal(point_count, scan, count, neighbours);
}

static bool is_all_nan(geom_vector3d v)
{
    return isnan(v.c[0]) && isnan(v.c[1]) && isnan(v.c[2]);
}

START_TEST(logged_values_are_true)
{
    judge_from_dimension(2, clouds, NULL, ALL_SAMPLES);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_from_dimension(2, clouds, draw_anything, 1500);
    judge_from_dimension(2, clouds, draw_trivial, 300);
}
END_TEST

START_TEST(thin_and_distant_clouds_meet_the_bound)
{
    judge_from_dimension(2, clouds, draw_nearly_flat, 1500);
}
END_TEST

START_TEST(coincident_and_collinear_points_have_a_unit_normal)
{
    judge_from_dimension(2, clouds, draw_lattice, 500);
}
END_TEST

START_TEST(the_normal_does_not_depend_on_scale)
{
    check_scaling_in(2, clouds, (scaling_law){"normal", 0});
    check_scaling_in(3, clouds, (scaling_law){"normal", 0});
}
END_TEST

START_TEST(only_listed_points_count)
{
    const int64_t neighbours[] = {-1, -1, 2, -1, 0, 1, 0, -1};
    const geom_vector3d normal = normal_of_scan(5, 8, neighbours);
    ck_assert_double_le(hypot(normal.c[0], normal.c[1]), 4 * DBL_EPSILON);
    ck_assert_double_eq_tol(fabs(normal.c[2]), 1, 4 * DBL_EPSILON);
}
END_TEST

START_TEST(a_wrong_index_or_point_gives_nan)
{
    const int64_t wrong[] = {3, 5, -2, INT64_MAX, INT64_MIN, INT64_C(1) << 32};
    for (int k = 0; k < 6 * 4; k++) {
        int64_t neighbours[] = {0, 1, 2, 4};
        neighbours[k % 4] = wrong[k / 4];
        ck_assert(is_all_nan(normal_of_scan(5, 4, neighbours)));
    }
}
END_TEST

START_TEST(no_points_give_nan)
{
    const int64_t absent[] = {-1, -1}, first[] = {0};
    ck_assert(is_all_nan(normal_of_scan(5, 2, absent)));
    ck_assert(is_all_nan(normal_of_scan(5, 0, NULL)));
    ck_assert(is_all_nan(normal_of_scan(0, 1, first)));
}
END_TEST

START_TEST(a_long_list_far_from_the_origin_keeps_its_normal)
{
    enum {
        SIDE = 32,
        COUNT = SIDE * SIDE
    };
    static geom_point3f points[COUNT];
    static int64_t neighbours[COUNT];
    for (int k = 0; k < COUNT; k++) {
        const int x = k % SIDE, y = k / SIDE;
        points[k] = geom_point3f_make((float)(8000000 + x), (float)(y - 8000000), (float)(8000000 + 2 * x + 2 * y));
        neighbours[k] = k;
    }
    const geom_vector3f normal = geom_point3f_normal(COUNT, points, COUNT, neighbours);
    const triple found = {{(quad)normal.c[0], (quad)normal.c[1], (quad)normal.c[2]}}, across = {{2, 2, -1}};
    ck_assert_double_eq_tol((double)quad_abs(dot(found, across)), 3, 12 * (double)FLT_EPSILON);
    ck_assert_double_le((double)length(cross(found, across)) / 3, 16 * (double)FLT_EPSILON);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_test(tests, seeded_values_are_true);
    tcase_add_test(tests, thin_and_distant_clouds_meet_the_bound);
    tcase_add_test(tests, coincident_and_collinear_points_have_a_unit_normal);
    tcase_add_test(tests, the_normal_does_not_depend_on_scale);
    tcase_add_test(tests, only_listed_points_count);
    tcase_add_test(tests, a_wrong_index_or_point_gives_nan);
    tcase_add_test(tests, no_points_give_nan);
    tcase_add_test(tests, a_long_list_far_from_the_origin_keeps_its_normal);
}
