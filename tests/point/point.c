#include <geom/point.h>

#include "support/components.h"

#define CALLS "point/calls.h"
#include "support/instantiate.h"

/* Either way will do where rounding hides the sign. */
static void judge_facing(trial *run)
{
    const matrix found = result_of(run, "facing");
    quad along = 0, size = 0, sight = 0;
    bool is_kept = true, is_turned = true, is_finite = all_finite(joined(run->u, run->v));
    for (int i = 0; i < run->dimension; i++) {
        const quad own = run->a.at[i].value, step = run->v.at[i].value - run->u.at[i].value;
        along += own * step;
        size += quad_abs(own);
        sight += quad_abs(step);
        is_finite &= own - own == 0;
        is_kept &= found.at[i].value == own || isnan((double)own);
        is_turned &= found.at[i].value == -own;
    }
    const quad doubt = 8 * run->format->eps * size * sight;
    require(run, "facing",
            !is_finite || along > doubt ? is_kept
            : along < -doubt            ? is_turned
                                        : is_kept || is_turned,
            "the normal, towards the viewpoint");
}

static void judge(trial *run)
{
    const matrix p = run->u;
    const matrix q = run->v;
    const matrix offset = difference(p, q);
    judge_rank_1_components(run);
    judge_facing(run);
    expect_rounded(run, "origin", filled(run->dimension, 1, exact(0, run->format)));
    expect_rounded(run, "from_vector", q);
    expect_rounded(run, "to_vector", p);
    expect_rounded(run, "difference", offset);
    expect_plain(run, "dot", single(inner(p, q)), 2);
    expect_near(run, "distance", norm_of(offset), 3);

    /* The differences round only once, so the error is small beside the result however near the points are. */
    matrix steps = offset;
    for (int i = 0; i < run->dimension; i++)
        steps.at[i] = exact(offset.at[i].value, run->format);
    expect_plain(run, "distance_square", single(inner(steps, steps)), 3);
}

static const subject points = {make_calls, judge};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(points);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(points, draw_anything, 5000, NULL);
}
END_TEST

START_TEST(distance_has_no_scale_of_its_own)
{
    check_scaling(points, (scaling_law){"distance", 1});
}
END_TEST

static void draw_lerp_to_an_end(dice *rolls, sample *input)
{
    draw_anything(rolls, input);
    input->t = draw_integer(rolls, 0, 1);
    if (draw_integer(rolls, 0, 2) == 0) {
        memcpy(input->v, input->u, sizeof input->v);
        input->t = rounded_to(input->precision, ldexp(draw_real(rolls), draw_integer(rolls, -4, 100)));
    }
}

static void expect_the_end(trial *run)
{
    if (all_finite(joined(run->u, run->v)))
        expect_equal(run, "lerp", run->t.value == 0 ? run->u : run->v);
}

START_TEST(lerp_is_exact_at_its_ends_and_between_equal_points)
{
    judge_seeded_samples(points, draw_lerp_to_an_end, 1000, expect_the_end);
}
END_TEST

START_TEST(distance_survives_squares_that_overflow)
{
    float distance = geom_point3f_distance(geom_point3f_make(3e19F, 0, 0), geom_point3f_make(0, 4e19F, 0));
    ck_assert_double_eq_tol((double)distance / 5.0000000562239226e19, 1, 3 * (double)FLT_EPSILON);
}
END_TEST

START_TEST(strides_may_be_negative_or_zero)
{
    double data[3] = {1, 2, 3};
    ck_assert(geom_point3d_equal(geom_point3d_load(&data[2], -1), geom_point3d_make(3, 2, 1)));
    ck_assert(geom_point3d_equal(geom_point3d_load(&data[1], 0), geom_point3d_make(2, 2, 2)));
    geom_point3d_store(geom_point3d_make(4, 5, 6), &data[2], -1);
    ck_assert(data[0] == 6 && data[1] == 5 && data[2] == 4);
}
END_TEST

START_TEST(points_are_plain_numbers)
{
    ASSERT_PLAIN_NUMBERS(geom_point, 1, 2, 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_test(tests, seeded_values_are_true);
    tcase_add_test(tests, distance_has_no_scale_of_its_own);
    tcase_add_test(tests, lerp_is_exact_at_its_ends_and_between_equal_points);
    tcase_add_test(tests, distance_survives_squares_that_overflow);
    tcase_add_test(tests, strides_may_be_negative_or_zero);
    tcase_add_test(tests, points_are_plain_numbers);
}
