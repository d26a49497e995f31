#include <geom/box.h>

#include "support/components.h"

#define CALLS "calls/box.h"
#include "calls/instantiate.h"

/* On each axis, the one of a and b that lies farther in the direction of `sign`, or NaN if either is. */
static matrix outermost(matrix a, matrix b, int sign)
{
    for (int i = 0; i < a.rows; i++)
        if (quad_is_nan(b.at[i].value) || sign * b.at[i].value > sign * a.at[i].value)
            a.at[i] = b.at[i];
    return a;
}

typedef struct {
    matrix lower, upper;
} corners;

static corners no_corners(const trial *run)
{
    const matrix far = filled(run->dimension, 1, exact((quad)ENDLESS, run->format));
    return (corners){far, scaled(far, exact(-1, run->format))};
}

static corners unless_empty(const trial *run, matrix lower, matrix upper)
{
    for (int i = 0; i < run->dimension; i++)
        if (lower.at[i].value > upper.at[i].value)
            return no_corners(run);
    return (corners){lower, upper};
}

static matrix around(corners a, corners b)
{
    return joined(outermost(a.lower, b.lower, -1), outermost(a.upper, b.upper, 1));
}

static void judge(trial *run)
{
    const matrix p = column_of(transposed(run->a), 0), q = column_of(transposed(run->b), 0);
    const corners box = unless_empty(run, run->u, run->v);
    expect_rounded(run, "empty", joined(no_corners(run).lower, no_corners(run).upper));
    const corners spanned = {outermost(p, q, -1), outermost(p, q, 1)};
    expect_equal(run, "merge", around(box, spanned));
    expect_equal(run, "extend", around(spanned, (corners){run->u, run->u}));
}

static const subject boxes = {make_calls, judge};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(boxes);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(boxes, draw_anything, 3000, NULL);
}
END_TEST

START_TEST(extending_the_empty_box_bounds_the_points)
{
    const geom_point2d p = {{3, -1}};
    const geom_point2d q = {{-2, 5}};
    geom_box2d box = geom_box2d_extend(geom_box2d_empty(), p);
    ck_assert(geom_point2d_equal(box.lower, p) && geom_point2d_equal(box.upper, p));
    box = geom_box2d_merge(geom_box2d_extend(box, q), geom_box2d_empty());
    box = geom_box2d_merge(box, (geom_box2d){{{9, 9}}, {{8, 10}}}); /* empty, though not the usual one */
    ck_assert(geom_point2d_equal(box.lower, geom_point2d_make(-2, -1)));
    ck_assert(geom_point2d_equal(box.upper, geom_point2d_make(3, 5)));
}
END_TEST

START_TEST(boxes_are_plain_numbers_with_the_lower_corner_first)
{
    ASSERT_PLAIN_NUMBERS(geom_box, 2, 4, 6);
    ck_assert_uint_eq(offsetof(geom_box3d, upper), 3 * sizeof(double));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_test(tests, seeded_values_are_true);
    tcase_add_test(tests, extending_the_empty_box_bounds_the_points);
    tcase_add_test(tests, boxes_are_plain_numbers_with_the_lower_corner_first);
}
