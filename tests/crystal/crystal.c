#include <geom/crystal.h>

#include "support/components.h"

#define CALLS "crystal/calls.h"
#include "support/instantiate.h"

/* Lower case is fixed. */
static const char *name_of(geom_euler convention)
{
#define BOTH(moving, fixed) [GEOM_EULER_##moving] = #moving, [GEOM_EULER_FIXED_##moving] = #fixed
    static const char *const names[] = {BOTH(XYZ, xyz), BOTH(YZX, yzx), BOTH(ZXY, zxy), BOTH(XZY, xzy),
                                        BOTH(YXZ, yxz), BOTH(ZYX, zyx), BOTH(XYX, xyx), BOTH(YZY, yzy),
                                        BOTH(ZXZ, zxz), BOTH(XZX, xzx), BOTH(YXY, yxy), BOTH(ZYZ, zyz)};
    return names[convention];
}

/* A product of three quaternions, as w x y z. */
static matrix true_rotation(matrix angles, geom_euler convention)
{
    const char *name = name_of(convention);
    long double q[4] = {1, 0, 0, 0};
    for (int k = 0; k < 3; k++) {
        const bool is_fixed = name[k] >= 'x';
        const int i = name[k] - (is_fixed ? 'x' : 'X'), j = (i + 1) % 3, l = (i + 2) % 3;
        const long double half = (long double)angles.at[k].value / 2, c = cosl(half), s = sinl(half),
                          across = is_fixed ? -s : s;
        const long double before[] = {q[0], q[1], q[2], q[3]};
        q[0] = before[0] * c - before[1 + i] * s;
        q[1 + i] = before[1 + i] * c + before[0] * s;
        q[1 + j] = before[1 + j] * c + before[1 + l] * across;
        q[1 + l] = before[1 + l] * c - before[1 + j] * across;
    }
    matrix result = filled(4, 1, angles.at[0]);
    for (int k = 0; k < 4; k++)
        result.at[k].value = (quad)q[k];
    return result;
}

/* The angle between two rotations, in eps. */
static double turn_between(matrix unit, matrix q)
{
    const real_format *format = q.at[0].format;
    return 2 *
           (double)error_in_eps(unit, scaled(q, exact((inner(unit, q).value < 0 ? -1 : 1) / frobenius(q), format)), 1);
}

static bool are_in_range(matrix angles, geom_euler convention)
{
    const quad pi = (quad)3.1415928,
               middle = angles.at[1].value - (name_of(convention)[0] == name_of(convention)[2] ? pi / 2 : 0);
    return quad_abs(angles.at[0].value) <= pi && quad_abs(middle) <= pi / 2 && quad_abs(angles.at[2].value) <= pi;
}

static matrix stiffness_of(matrix normal, matrix shear)
{
    matrix c = filled(6, 6, exact(0, normal.at[0].format));
    for (int k = 0; k < 9; k++) {
        ENTRY(c, k / 3, k % 3) = normal.at[k];
        ENTRY(c, 3 + k / 3, 3 + k / 3) = shear.at[k / 3];
    }
    return c;
}

static void judge_stiffnesses(trial *run)
{
    const term *u = run->u.at, half = exact((quad)0.5, run->format);
    matrix normal = filled(3, 3, u[1]), shear = filled(3, 1, run->t);
    normal.at[0] = normal.at[4] = normal.at[8] = u[0];
    expect_equal(run, "cubic", stiffness_of(normal, filled(3, 1, u[2])));
    normal.at[2] = normal.at[5] = u[2];
    normal.at[8] = run->v.at[0];
    shear.at[0] = term_times(term_minus(u[0], u[1]), half);
    expect_plain(run, "transversely_isotropic", stiffness_of(mirrored(normal), shear), 1);
    expect_equal(run, "orthotropic", stiffness_of(mirrored(run->a), run->v));

    const quad young[] = {8, 2, 4};
    for (int i = 0; i < 3; i++)
        for (int j = i; j < 3; j++)
            ENTRY(normal, i, j) = exact((i == j ? 1 : -run->b.at[i + j - 1].value) / young[i], run->format);
    const matrix compliance = mirrored(normal), truth = inverse_by_elimination(compliance),
                 found = result_of(run, "from_moduli");
    const quad condition = frobenius(compliance) * frobenius(truth);
    if (condition * run->format->eps < (quad)0.01 && all_finite(run->v)) {
        const quad size = frobenius(truth) * condition;
        require_at_most(run, "from_moduli", "an error in cond eps of",
                        error_in_eps(found, stiffness_of(truth, run->v), size), 16);
    }

    /* Nye's formula for a cubic crystal. */
    const quad s11 = (quad)289 / (47 * 410), s12 = (quad)-121 / (47 * 410), square = inner(run->u, run->u).value;
    quad mixed = 0;
    for (int i = 0; i < 3; i++)
        mixed += u[i].value * u[i].value / square * u[(i + 1) % 3].value * u[(i + 1) % 3].value / square;
    expect_near(run, "youngs_modulus", single(exact(1 / (s11 - 2 * (s11 - s12 - (quad)1 / 150) * mixed), run->format)),
                16);
}

static void judge(trial *run)
{
    if (run->dimension < 3)
        return;
    const geom_euler convention = (geom_euler)((run->input.order + 5 * run->input.shear + 15 * run->input.i) % 24);
    expect_near(run, "from_euler", true_rotation(run->u, convention), 4);
    const matrix q = joined(single(run->u.at[2]), run->v), angles = result_of(run, "to_euler");
    if (all_finite(q) && frobenius(q) > 0) {
        require_at_most(run, "to_euler", "a turn in eps of", (quad)turn_between(true_rotation(angles, convention), q),
                        8);
        require(run, "to_euler", are_in_range(angles, convention), "angles in their ranges");
    } else {
        expect_all_nan(run, "to_euler");
    }
    judge_stiffnesses(run);
}

static const subject crystals = {make_calls, judge};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(crystals);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(crystals, draw_anything, 1500, NULL);
    judge_seeded_samples(crystals, draw_trivial, 200, NULL);
}
END_TEST

static matrix column_from(const double *numbers, int count, int precision)
{
    matrix column = {.rows = count, .columns = 1};
    for (int k = 0; k < count; k++)
        column.at[k] = exact((quad)numbers[k], format_of(precision));
    return column;
}

static geom_vector3d round_trip(geom_vector3d angles, geom_euler convention, int precision, geom_quatd *q)
{
    *q = precision == 64 ? geom_quatd_from_euler(angles, convention)
                         : geom_quatf_to_double(geom_quatf_from_euler(geom_vector3d_to_float(angles), convention));
    return precision == 64 ? geom_quatd_to_euler(*q, convention)
                           : geom_vector3f_to_double(geom_quatf_to_euler(geom_quatd_to_float(*q), convention));
}

START_TEST(every_convention_holds_at_and_near_gimbal_lock)
{
    const geom_euler convention = (geom_euler)_i;
    const double pi = 3.141592653589793, lowest = name_of(convention)[0] == name_of(convention)[2] ? 0 : -pi / 2;
    dice rolls = {(uint64_t)_i};
    for (int round = 0; round < 2400; round++) {
        const int precision = 32 << round % 2;
        const double away =
            round % 3 == 0 ? 0
                           : ldexp(fabs(draw_real(&rolls)), -draw_integer(&rolls, 0, format_of(precision)->digits + 2));
        const geom_vector3d given = {
            {pi * draw_real(&rolls), round % 4 < 2 ? lowest + away : lowest + pi - away, pi * draw_real(&rolls)}};
        geom_quatd q;
        const geom_vector3d found = round_trip(given, convention, precision, &q);
        const double parts[] = {q.w, q.x, q.y, q.z};
        const matrix angles = column_from(found.c, 3, precision);
        const double turn = turn_between(true_rotation(angles, convention), column_from(parts, 4, precision));
        if (!(turn <= 8) || !are_in_range(angles, convention) || (away == 0 && found.c[2] != 0) ||
            (away > 0.01 && geom_vector3d_norm(geom_vector3d_sub(found, given)) > 1e-3))
            ck_abort_msg("%s, round %d: %g %g %g are %g eps off", name_of(convention), round, found.c[0], found.c[1],
                         found.c[2], turn);
    }
}
END_TEST

START_TEST(published_values_hold)
{
    const geom_vector3d angles = {{0.25, -0.75, 2.5}};
    ck_assert_double_eq_tol(geom_quatd_from_euler(angles, GEOM_EULER_FIXED_XYZ).y, -0.004500342080971121, 1e-15);
    ck_assert_double_eq_tol(geom_quatd_from_euler(angles, GEOM_EULER_XYZ).y, -0.2246852522424092, 1e-15);
    const geom_tensor3d locked = {
        {{0, -0.7833269096274834, -0.6216099682706644}, {0, 0.6216099682706644, -0.7833269096274834}, {1, 0, 0}}};
    const geom_vector3d found = geom_quatd_to_euler(geom_quatd_from_tensor(locked), GEOM_EULER_ZYX);
    ck_assert(fabs(found.c[0] - 0.9) < 1e-15 && found.c[1] == -1.5707963267948966 && found.c[2] == 0);
    ck_assert(isnan(geom_quatd_from_euler(angles, (geom_euler)24).w) &&
              isnan(geom_quatd_to_euler(geom_quatd_identity(), (geom_euler)24).c[2]));

    const geom_symmap3d copper = geom_symmap3d_cubic(168.4, 121.4, 75.4);
    const double moduli[] = {66.689, 130.338, 191.150};
    for (int k = 0; k < 3; k++)
        ck_assert_double_eq_tol(geom_symmap3d_youngs_modulus(copper, geom_vector3d_make(1, k > 0, k > 1)), moduli[k],
                                5e-4);
    const geom_symmap3d zinc = geom_symmap3d_transversely_isotropic(165, 31, 50, 62, 40);
    const geom_tensor3d about_z =
        geom_quatd_to_tensor(geom_quatd_from_euler(geom_vector3d_make(0.4, 0, 0), GEOM_EULER_ZXZ));
    ck_assert_double_le(geom_symmap3d_norm(geom_symmap3d_sub(geom_symmap3d_transform(zinc, about_z), zinc)), 1e-12);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_test(tests, seeded_values_are_true);
    tcase_add_loop_test(tests, every_convention_holds_at_and_near_gimbal_lock, 0, 24);
    tcase_add_test(tests, published_values_hold);
}
