#include <geom/scalar.h>

#include "support/trial.h"

#define CALLS "calls/scalar.h"
#include "calls/instantiate.h"

/* The spacing of the format's numbers around x. */
static quad ulp_at(quad x, const real_format *format)
{
    if (quad_abs(x) < format->smallest_normal)
        return format->smallest_normal * format->eps;
    return (quad)ldexpl(1, ilogbl((long double)x)) * format->eps;
}

static void judge(trial *run)
{
    const quad y = run->u.at[run->dimension - 1].value;
    const quad x = run->v.at[run->dimension - 1].value;
    if (!quad_is_finite(y) || !quad_is_finite(x)) {
        expect_all_nan(run, "atan2");
        return;
    }
    const quad truth = quad_atan2(y, x);
    const quad angle = result_of(run, "atan2").at[0].value;
    require_at_most(run, "atan2", "an error in ulp of", quad_abs(angle - truth) / ulp_at(truth, run->format), 2);
    require(run, "atan2", copysign(1, (double)angle) == copysign(1, (double)y), "the sign of y");
    if (x == 0 || y == 0)
        expect_rounded(run, "atan2", single(exact(truth, run->format)));
}

static const subject scalars = {make_calls, judge};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(scalars);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(scalars, draw_anything, 8000, NULL);
}
END_TEST

/* Slopes around those where the method changes, and around those where the result's ulp halves. */
static void draw_near_a_seam(dice *rolls, sample *input)
{
    static const double slopes[] = {9.0 / 16, 1, 16.0 / 9, 0.12565514, 0.25534192, 0.54630249, 1.5574077, 2.1850399};
    draw_ordinary(rolls, input);
    for (int i = 0; i < 3; i++) {
        const double slope = slopes[draw_integer(rolls, 0, 7)];
        const double nudge = ldexp(draw_real(rolls), -draw_integer(rolls, 3, format_of(input->precision)->digits));
        input->u[i] = rounded_to(input->precision, copysign(input->v[i] * slope * (1 + nudge), input->u[i]));
    }
}

START_TEST(atan2_is_within_two_ulp_at_its_seams)
{
    judge_seeded_samples(scalars, draw_near_a_seam, 8000, NULL);
}
END_TEST

START_TEST(atan2_has_no_scale_of_its_own)
{
    check_scaling(scalars, (scaling_law){"atan2", 0});
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_test(tests, seeded_values_are_true);
    tcase_add_test(tests, atan2_is_within_two_ulp_at_its_seams);
    tcase_add_test(tests, atan2_has_no_scale_of_its_own);
}
