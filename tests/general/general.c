#include <geom/general.h>

#include "support/components.h"
#include "support/true_functions.h"

#define CALLS "general/calls.h"
#include "support/instantiate.h"

static matrix plus_identity(matrix a, quad factor)
{
    return sum(a, scaled(identity(a.rows, a.at[0].format), exact(factor, a.at[0].format)));
}

static void judge_qr(trial *run)
{
    const int n = run->dimension;
    const matrix both = result_of(run, "qr"), q = part_of(both, 0, n, n), r = part_of(both, n * n, n, n),
                 one = identity(n, run->format);
    require_at_most(run, "qr", "a lack of orthogonality of", error_in_eps(product(transposed(q), q), one, 1), 8);
    for (int j = 0; j < n; j++) {
        const matrix column = column_of(run->a, j);
        for (int i = j; i < n; i++)
            require(run, "qr", i == j ? ENTRY(r, i, j).value >= 0 : ENTRY(r, i, j).value == 0,
                    "a triangle with no negative diagonal");
        if (frobenius(column) < run->format->largest * (quad)0.999)
            require_at_most(run, "qr", "a column's error of",
                            error_in_eps(product(q, column_of(r, j)), column, frobenius(column)), 8);
    }
}

/* At most the least singular value of A - (x + iy) I, and at least a third of it: the determinant over the cofactors.
 */
static quad distance_to_eigenvalue(matrix a, quad x, quad y)
{
    const matrix m = plus_identity(a, -x), c = cofactors(m);
    const quad t = trace(m).value, s = trace(c).value, d = determinant(m).value;
    const quad real = a.rows == 1   ? d
                      : a.rows == 2 ? d - y * y
                                    : d - t * y * y,
               imaginary = a.rows == 1   ? y
                           : a.rows == 2 ? t * y
                                         : s * y - y * y * y;
    const quad of_real = frobenius(a.rows == 3 ? plus_identity(c, -y * y) : c),
               of_imaginary = y * frobenius(a.rows == 3 ? plus_identity(m, -t) : identity(a.rows, a.at[0].format));
    const quad size = quad_sqrt(of_real * of_real + of_imaginary * of_imaginary);
    return size <= frobenius(m) * (a.rows == 3 ? frobenius(m) : 1) * (quad)1e-17
               ? 0
               : quad_sqrt(real * real + imaginary * imaginary) / size;
}

static void judge_eigenvalues(trial *run)
{
    const int n = run->dimension;
    const matrix values = result_of(run, "eigenvalues");
    const quad size = frobenius(run->a), unit = run->format->eps * (size + run->format->smallest_normal);
    if (size > run->format->largest)
        return;
    quad total = 0, imaginary = 0;
    for (int k = 0; k < n; k++) {
        const quad x = values.at[k].value, y = values.at[n + k].value;
        require_at_most(run, "eigenvalues", "a backward error of", distance_to_eigenvalue(run->a, x, y) / unit, 8);
        require(run, "eigenvalues",
                k == 0 || values.at[k - 1].value < x ||
                    (values.at[k - 1].value == x && values.at[n + k - 1].value <= y),
                "ascending values");
        total += x;
        imaginary += y;
    }
    require_at_most(run, "eigenvalues", "an error in their sum of", quad_abs(total - trace(run->a).value) / unit, 16);
    require(run, "eigenvalues", imaginary == 0, "conjugate pairs");
}

/* Whether rounding could take A, whose eigenvalues are not all clear of the negative axis, to a tensor whose are. */
static bool is_near_the_domain(trial *run, tensor_function f)
{
    dice rolls = {1};
    const quad reach = 32 * run->format->eps * frobenius(run->a);
    for (int k = 0; k < 12; k++) {
        matrix moved = plus_identity(run->a, k == 0 ? reach : 0);
        for (int p = 0; p < moved.rows * moved.rows && k > 0; p++)
            moved.at[p].value += reach * (quad)draw_real(&rolls);
        if (all_finite(function_of(f, moved, run->b).value))
            return true;
    }
    return reach == 0;
}

static void judge_function(trial *run, tensor_function f, const char *value, const char *derivative)
{
    const matrix found = result_of(run, value), change = result_of(run, derivative);
    const quad size = frobenius(run->a), eps = run->format->eps;
    if (f == EXP && size * eps > (quad)0.0625)
        return; /* the condition number is at least a third of the norm, so nothing is promised */
    const true_function truth = function_of(f, run->a, run->b);
    if (!all_finite(truth.value)) {
        if (f == EXP)
            require(run, value, !all_finite(found), "overflow");
        else if (!all_nan(found) || !all_nan(change))
            require(run, value, is_near_the_domain(run, f), "all NaN");
        return;
    }
    const quad of_value = frobenius(truth.value), of_change = frobenius(truth.derivative),
               most = run->format->largest / 2;
    const bool has_change = all_finite(run->b) && of_change < most;
    const quad errors[] = {of_value < most ? error_in_eps(found, truth.value, of_value) : 0,
                           has_change ? error_in_eps(change, truth.derivative, of_change) : 0};
    if (errors[0] <= 8 && errors[1] <= 16)
        return;
    const true_slopes slopes = slopes_of(f, run->a, all_finite(run->b) ? run->b : run->a);
    if (f != EXP && !(16 * eps * size * slopes.first < (f == SQRT ? of_value : 1) / 2))
        return; /* rounding may take it out of the domain */
    const quad condition = slopes.first * size / of_value;
    if (condition * eps < (quad)0.03)
        require_at_most(run, value, "an error in cond eps of",
                        errors[0] / (condition > (quad)0.5 ? condition : (quad)0.5), 16);
    const quad of_derivative = (slopes.second * size + slopes.first * frobenius(run->b)) / of_change;
    if (of_derivative * eps < (quad)0.03 && slopes.first * frobenius(run->b) < most)
        require_at_most(run, derivative, "an error in cond eps of", errors[1] / of_derivative, 16);
}

static void judge(trial *run)
{
    static const char *const names[] = {"exp", "exp_derivative", "sqrt",   "sqrt_derivative",
                                        "log", "log_derivative", "log_1p", "log_1p_derivative",
                                        "qr",  "eigenvalues"};
    for (int k = 0; k < 10; k++)
        if (!all_finite(run->a) || (k < 8 && k % 2 == 1 && !all_finite(run->b)))
            expect_all_nan(run, names[k]);
    if (!all_finite(run->a))
        return;
    judge_qr(run);
    judge_eigenvalues(run);
    for (size_t f = EXP; f <= LOG_1P; f++)
        judge_function(run, (tensor_function)f, names[2 * f], names[2 * f + 1]);
}

static const subject functions = {make_calls, judge};

static void set_tensor(sample *input, matrix a)
{
    for (int i = 0; i < a.rows; i++)
        for (int j = 0; j < a.rows; j++)
            input->a[i][j] = rounded_to(input->precision, (double)ENTRY(a, i, j).value);
}

/* The sample's a, turned by a random rotation. */
static void turn(dice *rolls, sample *input)
{
    const real_format *format = format_of(input->precision);
    const int n = input->dimension;
    matrix a = identity(n, format), spin = filled(n, n, exact(0, format));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            ENTRY(a, i, j).value = (quad)input->a[i][j];
            ENTRY(spin, i, j).value = (quad)(2 * draw_real(rolls));
        }
    }
    const matrix q = function_of(EXP, difference(spin, transposed(spin)), spin).value;
    set_tensor(input, draw_integer(rolls, 0, 7) == 0 ? a : product(product(q, a), transposed(q)));
}

/* Eigenvalues that cluster, or are far apart, with couplings of any size. */
static void draw_nearly_defective(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const int digits = format_of(input->precision)->digits;
    const double centre = ldexp(draw_integer(rolls, -1, 4), draw_integer(rolls, -3, 3));
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            input->a[i][j] =
                (i == j ? centre : 0) +
                ldexp(input->a[i][j], i < j    ? draw_integer(rolls, -8, 6)
                                      : i == j ? -draw_integer(rolls, 0, digits) / draw_integer(rolls, 1, 8)
                                               : -draw_integer(rolls, 4, 2 * digits));
    turn(rolls, input);
}

/* A stretch, and a turn by any angle, often near 0 or pi. */
static void draw_turning(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const int digits = format_of(input->precision)->digits, first = input->dimension == 3;
    const double small = ldexp(draw_real(rolls), -draw_integer(rolls, -1, digits / 2)),
                 angle = draw_integer(rolls, 0, 2) > 0 ? 3.141592653589793 - small : small;
    const double size = ldexp(1, draw_integer(rolls, -2, 2) * draw_integer(rolls, 0, 3));
    const int fineness = draw_integer(rolls, 1, digits);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            input->a[i][j] = size * (ldexp(input->a[i][j], -fineness) + (i < first || j < first ? i == j
                                                                         : i == j               ? cos(angle)
                                                                                  : (i - j) * sin(angle)));
    turn(rolls, input);
}

/* Norms from tiny to hundreds, about zero or about a multiple of I. */
static void draw_any_size(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const int size = draw_integer(rolls, 0, 3) == 0 ? draw_integer(rolls, -40, 0) : draw_integer(rolls, -2, 7);
    const double shift = draw_integer(rolls, 0, 2) == 0 ? 1 : ldexp(draw_integer(rolls, -2, 3), size);
    const int symmetry = draw_integer(rolls, -1, 2);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            input->a[i][j] = j < i && symmetry % 2 != 0
                                 ? symmetry * input->a[j][i]
                                 : rounded_to(input->precision, ldexp(input->a[i][j], size) + (i == j) * shift);
}

/* D A D^-1, as a change of units makes. */
static void draw_unbalanced(dice *rolls, sample *input)
{
    (draw_integer(rolls, 0, 1) == 0 ? draw_any_size : draw_degenerate)(rolls, input);
    const int units[] = {0, draw_integer(rolls, -8, 8), draw_integer(rolls, -8, 8)};
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            input->a[i][j] = ldexp(input->a[i][j], units[i] - units[j]);
}

/* Up to and past the norm at which `exp` changes its method, with repeated values and couplings of any share. */
static void draw_moderate(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const double size = 20 * draw_real(rolls), shares[] = {0, 0.01, 0.1, 1, 1};
    const double of_diagonal = shares[draw_integer(rolls, 0, 4)], above = shares[draw_integer(rolls, 0, 4)];
    const int below = draw_integer(rolls, -1, 1);
    if (draw_integer(rolls, 0, 1) == 0)
        input->a[0][0] = input->a[1][1];
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            input->a[i][j] =
                j < i ? (below < 0) * -input->a[j][i] : input->a[i][j] * size * (i == j ? of_diagonal : above);
    turn(rolls, input);
}

static sample_maker *const makers[] = {draw_moderate,  draw_anything,   draw_trivial,
                                       draw_decoupled, draw_degenerate, draw_nearly_defective,
                                       draw_turning,   draw_any_size,   draw_unbalanced};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(functions);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(functions, makers[_i], 25, NULL);
}
END_TEST

static void expect_close(geom_tensor3d found, geom_tensor3d wanted, double relative)
{
    for (int k = 0; k < 9; k++)
        ck_assert_double_le(fabs(found.c[k / 3][k % 3] - wanted.c[k / 3][k % 3]),
                            relative * fabs(wanted.c[k / 3][k % 3]));
}

START_TEST(exp_has_the_published_values_and_overflows_only_if_it_must)
{
    const geom_tensor3d ward = geom_tensor3d_exp((geom_tensor3d){{{4, 2, 0}, {1, 4, 1}, {1, 1, 4}}});
    const double row[] = {147.8666224463699, 183.7651386463682, 71.79703239999647};
    for (int j = 0; j < 3; j++)
        ck_assert_double_eq_tol(ward.c[0][j], row[j], 5e-13);
    const geom_tensor2f chain = geom_tensor2f_exp((geom_tensor2f){{{-900, 900}, {900, -900}}});
    for (int k = 0; k < 4; k++)
        ck_assert_double_eq_tol((double)chain.c[k / 2][k % 2], 0.5, 2e-7);
    const geom_tensor2d edge = geom_tensor2d_exp((geom_tensor2d){{{355.1, 355.1}, {355.1, 355.1}}});
    ck_assert_double_eq_tol(edge.c[0][1] / exp(355.1) / exp(355.1), 0.5, 1e-12);
    ck_assert_double_eq_tol(geom_tensor2d_exp((geom_tensor2d){{{-800, 1e300}, {0, -800}}}).c[0][1] / exp(-400) /
                                exp(-400) / 1e300,
                            1, 1e-14);
    const geom_tensor3f hump = geom_tensor3f_exp((geom_tensor3f){{{-50, 1e20f, 0}, {0, -50, 1e20f}, {0, 0, -50}}});
    ck_assert_double_eq_tol((double)hump.c[0][2] / exp(-50), 5e39, 1e34);

    /* A decay chain with rates of 1e12 and 1, by Bateman's formulas. */
    const double e = exp(-1), kept = e / (1 - 1e-12);
    expect_close(geom_tensor3d_exp((geom_tensor3d){{{-1e12, 0, 0}, {1e12, -1, 0}, {0, 1, 0}}}),
                 (geom_tensor3d){{{0, 0, 0}, {kept, e, 0}, {1 - kept, 1 - e, 1}}}, 1e-14);
}
END_TEST

/* For A = x I + N with a coupling of t, along the far corner, that entry is t^2 f'''(x) / 3! in 2D and t^4 f'''''(x) /
 * 5! in 3D. */
START_TEST(derivatives_overflow_only_if_they_must)
{
    const geom_tensor2d corner = {{{0, 0}, {1e-300, 0}}};
    const geom_tensor2d decay = {{{-1000, 1e300}, {0, -1000}}}, shear = {{{1, 1e200}, {0, 1}}};
    ck_assert_double_eq_tol(geom_tensor2d_exp_derivative(decay, corner).c[0][1] / exp(-500) / exp(-500), 1e300 / 6,
                            1e285);
    ck_assert_double_eq_tol(geom_tensor2d_log_derivative(shear, corner).c[0][1], 1e100 / 3, 1e85);
    ck_assert_double_eq_tol(geom_tensor2d_sqrt_derivative(shear, corner).c[0][1], 1e100 / 16, 1e85);
    const geom_tensor2d both_ways = {{{-1000, 1e300}, {1e-320, -1000}}}, large = {{{0, 0}, {1e100, 0}}};
    ck_assert_double_eq_tol(log(geom_tensor2d_exp_derivative(both_ways, large).c[0][1]), 700 * log(10) - 1000 - log(6),
                            1e-11);

    for (int is_lower = 0; is_lower < 2; is_lower++) {
        const int i = 2 * is_lower, j = 2 - i;
        geom_tensor3f n = geom_tensor3f_zero(), e = n;
        n.c[i][1] = n.c[1][j] = 0x1p50f;
        e.c[j][i] = 0x1p-100f;
        const geom_tensor3f a = geom_tensor3f_add(n, geom_tensor3f_identity());
        ck_assert_double_eq_tol((double)geom_tensor3f_log_derivative(a, e).c[i][j] / 0x1p100, 1.0 / 5, 1e-6);
        ck_assert_double_eq_tol((double)geom_tensor3f_sqrt_derivative(a, e).c[i][j] / 0x1p100, 7.0 / 256, 1e-7);
        const geom_tensor3f hump =
            geom_tensor3f_sub(geom_tensor3f_scale(n, 0x1p70f), geom_tensor3f_scale(geom_tensor3f_identity(), 300));
        ck_assert_double_eq_tol((double)geom_tensor3f_exp_derivative(hump, e).c[i][j] / exp(-300) / 0x1p380, 1.0 / 120,
                                1e-7);
    }

    const geom_tensor2f soaring = {{{1e38f, 0}, {0, -2e38f}}}, across = {{{0, 1}, {0, 0}}};
    ck_assert(!isfinite(geom_tensor2f_exp_derivative(soaring, across).c[0][1]));

    const geom_tensor3d a = {{{-40, 30, 5}, {20, -35, 8}, {3, 9, -20}}}, ones = {{{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}};
    expect_close(geom_tensor3d_exp_derivative(a, geom_tensor3d_scale(ones, 0x1p1023)),
                 geom_tensor3d_scale(geom_tensor3d_exp_derivative(a, ones), 0x1p1023), 0);
}
END_TEST

START_TEST(a_large_coupling_costs_the_rest_of_a_derivative_nothing)
{
    const geom_tensor3d stiff = {{{0, 1e160, 0}, {0, 0, 0}, {0, 0, -1e160}}}, corner = {{{0, 0, 0}, {1e-100, 0, 0}}};
    const geom_tensor3d change = geom_tensor3d_exp_derivative(stiff, corner);
    ck_assert_double_eq_tol(change.c[0][1], 1e220 / 6, 1e205);
    ck_assert_double_eq_tol(change.c[1][1], 5e59, 1e45);
    const geom_tensor2d shear = {{{0, 1e300}, {0, 0}}}, uneven = {{{0, 1e50}, {1e-300, 0}}};
    ck_assert_double_eq_tol(geom_tensor2d_exp_derivative(shear, uneven).c[0][1], 1e300 / 6, 1e285);
    const geom_tensor3d fork = {{{1e-153, 0, 0}, {1e-153, 1e-153, 1e39}, {0, 0, 1e-153}}}, first = {{{1, 0, 0}}};
    expect_close(geom_tensor3d_log_derivative(fork, first), (geom_tensor3d){{{1e153, 0, 0}, {-5e152, 0, 0}}}, 1e-14);
    const geom_tensor2d soaring = {{{3000, 1}, {0, 1}}}, zero = geom_tensor2d_zero();
    ck_assert(geom_tensor2d_equal(geom_tensor2d_exp_derivative(soaring, zero), zero));
}
END_TEST

START_TEST(the_ends_of_the_range_leave_a_tensor_regular)
{
    const geom_tensor2d logarithm = geom_tensor2d_log((geom_tensor2d){{{1e308, 0}, {0, 5e-324}}});
    ck_assert_double_eq_tol(logarithm.c[0][0], log(1e308), 1e-12);
    ck_assert_double_eq_tol(logarithm.c[1][1], log(5e-324), 6); /* its condition number is 1e628 */
    ck_assert(isnan(geom_tensor2d_sqrt((geom_tensor2d){{{1e308, 0}, {0, -5e-324}}}).c[0][0]));
}
END_TEST

START_TEST(a_diagonal_and_a_decoupled_axis_are_exact)
{
    const geom_vector3d d = {{3e-200, 7e250, 0.3}}, rates = {{-700, 700, 0.3}};
    const geom_tensor3d a = geom_tensor3d_from_diagonal(d);
    geom_vector3d logs, roots, exps;
    for (int i = 0; i < 3; i++) {
        logs.c[i] = geom_scalard_log(d.c[i]);
        roots.c[i] = sqrt(d.c[i]);
        exps.c[i] = geom_scalard_exp(rates.c[i]);
    }
    const double slack = contraction_is_on() ? 5e-16 : 0;
    expect_close(geom_tensor3d_log(a), geom_tensor3d_from_diagonal(logs), slack);
    expect_close(geom_tensor3d_sqrt(a), geom_tensor3d_from_diagonal(roots), 0);
    expect_close(geom_tensor3d_exp(geom_tensor3d_from_diagonal(rates)), geom_tensor3d_from_diagonal(exps), slack);
    expect_close(geom_tensor3d_exp(geom_tensor3d_zero()), geom_tensor3d_identity(), 0);
    expect_close(geom_tensor3d_log(geom_tensor3d_identity()), geom_tensor3d_zero(), 0);
    expect_close(geom_tensor3d_sqrt(geom_tensor3d_zero()), geom_tensor3d_zero(), 0);
    const geom_tensor2d plane = {{{2, 1}, {-0.5, 3}}};
    expect_close(geom_tensor3d_log(geom_tensor2d_to_3d(plane, 1e30)),
                 geom_tensor2d_to_3d(geom_tensor2d_log(plane), log(1e30)), 1e-15);
    expect_close(geom_tensor3d_exp(geom_tensor2d_to_3d(plane, 0)), geom_tensor2d_to_3d(geom_tensor2d_exp(plane), 1),
                 slack);
    const geom_tensor3d triangle = {{{-2, 1e-200, 3}, {0, 1e200, 5}, {0, 0, -1e-200}}};
    const geom_qr3d qr = geom_tensor3d_qr(triangle);
    expect_close(geom_tensor3d_multiply(qr.q, qr.r), triangle, 0);
}
END_TEST

START_TEST(there_is_no_number_outside_the_domain)
{
    const geom_tensor3d no_root[] = {
        {{{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}}},     {{{-1, 2, 2}, {2, -1, 2}, {2, 2, -1}}},
        {{{-6, 2, 3}, {2, -3, 6}, {3, 6, 2}}},    {{{0, 1, 0}, {0, 0, 0}, {0, 0, 1}}},
        {{{5, -3, 2}, {15, -9, 6}, {10, -6, 4}}}, {{{1, 0, 0}, {0, -1e-300, 0}, {0, 0, 1}}}};
    for (int k = 0; k < 6; k++) {
        ck_assert_msg(isnan(geom_tensor3d_log(no_root[k]).c[2][2]) && isnan(geom_tensor3d_sqrt(no_root[k]).c[2][2]),
                      "tensor %d", k);
        ck_assert(k == 5 || isnan(geom_tensor3f_log(geom_tensor3d_to_float(no_root[k])).c[0][0]));
    }
    dice rolls = {3};
    for (int k = 0; k < 20000; k++) {
        geom_tensor3d a;
        for (int j = 0; j < 3; j++) {
            a.c[0][j] = draw_integer(&rolls, -5, 9);
            a.c[1][j] = draw_integer(&rolls, -5, 9);
            a.c[2][j] = (k % 5 - 2) * a.c[0][j] + (k % 3) * a.c[1][j];
        }
        if (!isnan(geom_tensor3d_log(a).c[0][0]) || !isnan(geom_tensor3f_log(geom_tensor3d_to_float(a)).c[0][0]))
            ck_abort_msg("singular tensor %d has a logarithm", k);
    }
}
END_TEST

START_TEST(a_semidefinite_tensor_has_a_root)
{
    dice rolls = {4};
    for (int k = 0; k < 3000; k++) {
        geom_tensor3d a = geom_tensor3d_zero();
        for (int rank = 0; rank <= k % 2; rank++) {
            const geom_vector3d v = {{draw_real(&rolls), draw_real(&rolls), k % 5 == 0 ? 0 : draw_real(&rolls)}};
            a = geom_tensor3d_add(a, geom_tensor3d_outer(v, v));
        }
        const geom_tensor3d root = geom_tensor3d_sqrt(a);
        if (!(geom_tensor3d_norm(geom_tensor3d_sub(geom_tensor3d_multiply(root, root), a)) <=
              16 * DBL_EPSILON * geom_tensor3d_norm(a)))
            ck_abort_msg("tensor %d has no root", k);
    }
}
END_TEST

/* Whole numbers make the rank and the eigenvalues exact. */
START_TEST(two_zeros_leave_a_root_only_at_rank_1)
{
    dice rolls = {5};
    for (int round = 0; round < 30000; round++) {
        geom_tensor3d a;
        for (int k = 0; k < 9; k++)
            a.c[k / 3][k % 3] = draw_integer(&rolls, -2, 2);
        if (round % 4 == 0)
            a = geom_tensor3d_outer(
                geom_tensor3d_row(a, 0),
                geom_vector3d_add(geom_tensor3d_row(a, 1), geom_vector3d_scale(geom_tensor3d_row(a, 2), 3)));
        const geom_tensor3d cofactor = geom_tensor3d_cofactor(a);
        const double trace = geom_tensor3d_trace(a), size = geom_tensor3d_norm(a);
        if (geom_tensor3d_determinant(a) != 0 || geom_tensor3d_trace(cofactor) != 0 || size == 0)
            continue;
        const geom_tensor3d roots[] = {geom_tensor3d_sqrt(a),
                                       geom_tensor3f_to_double(geom_tensor3f_sqrt(geom_tensor3d_to_float(a)))};
        for (int k = 0; k < 2; k++) {
            const double miss =
                geom_tensor3d_norm(geom_tensor3d_sub(geom_tensor3d_scale(roots[k], sqrt(fabs(trace))), a));
            if (trace > 0 && geom_tensor3d_square(cofactor) == 0 ? !(miss < size * (k == 0 ? 1e-15 : 1e-6))
                                                                 : !isnan(miss))
                ck_abort_msg("round %d, in %s", round, k == 0 ? "double" : "float");
        }
    }
}
END_TEST

START_TEST(a_negligible_entry_changes_nothing)
{
    const double tensors[][3][3] = {{{1e-5, 200, 0}, {-1e6, 1e-13, 1e4}, {-2e-41, 0, 2e-11}},
                                    {{1e-14, -1e-14, 0}, {0.3, 3e-5, 3e10}, {2e-26, 3e-48, 1e11}}};
    for (int k = 0; k < 2; k++) {
        sample input = sample_with_tensor(3, 64, tensors[k]);
        memcpy(input.b, sample_recipes[0].b, sizeof input.b);
        judge_sample(functions, input);
    }
}
END_TEST

START_TEST(eigenvalues_of_cycles_and_reducible_tensors_are_sharp)
{
    for (int k = 0; k < 2; k++) {
        const double size = k == 0 ? 1 : 1e-4;
        const geom_spectrum3d s =
            geom_tensor3d_eigenvalues((geom_tensor3d){{{0, 0, k == 0 ? 1 : 1e-12}, {1, 0, 0}, {0, 1, 0}}});
        const double wanted[] = {-0.5, -0.5, 1, -0.8660254037844386, 0.8660254037844386, 0};
        for (int i = 0; i < 6; i++)
            ck_assert_double_eq_tol((i < 3 ? s.real : s.imaginary).c[i % 3] / size, wanted[i], 1e-14);
    }
    const geom_spectrum3d s = geom_tensor3d_eigenvalues((geom_tensor3d){{{2, 0, 9}, {0, 2, 0}, {0, 4, 7}}});
    ck_assert(geom_vector3d_equal(s.real, geom_vector3d_make(2, 2, 7)) && geom_vector3d_square(s.imaginary) == 0);
}
END_TEST

START_TEST(a_change_of_units_costs_no_entry_its_digits)
{
    const geom_tensor3d a = {{{3, 1, 0.5}, {-1, 2, 0.7}, {0.4, -0.9, 4}}},
                        d = geom_tensor3d_from_diagonal(geom_vector3d_make(1, 0x1p200, 0x1p-90));
    geom_tensor3d (*const all[])(geom_tensor3d) = {geom_tensor3d_exp, geom_tensor3d_log, geom_tensor3d_sqrt};
    for (int f = 0; f < 3; f++) {
        const geom_tensor3d back = geom_tensor3d_inverse(d),
                            scaled_a = geom_tensor3d_multiply(geom_tensor3d_multiply(d, a), back);
        expect_close(geom_tensor3d_multiply(geom_tensor3d_multiply(back, all[f](scaled_a)), d), all[f](a), 1e-11);
    }
}
END_TEST

START_TEST(qr_keeps_what_gram_and_schmidt_would_cancel)
{
    const geom_qr3f qr = geom_tensor3f_qr((geom_tensor3f){{{1, 1, 1}, {1e-4f, 0, 0}, {0, 1e-4f, 0}}});
    ck_assert_double_eq_tol((double)qr.r.c[1][1], 1.41421352e-4, 1e-10);
    ck_assert_double_eq_tol((double)qr.r.c[2][2], 7.0710676e-5, 1e-10);
    ck_assert_double_eq_tol((double)qr.q.c[2][2], -0.70710678, 3e-7);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_loop_test(tests, seeded_values_are_true, 0, sizeof makers / sizeof *makers);
    tcase_add_test(tests, exp_has_the_published_values_and_overflows_only_if_it_must);
    tcase_add_test(tests, derivatives_overflow_only_if_they_must);
    tcase_add_test(tests, a_large_coupling_costs_the_rest_of_a_derivative_nothing);
    tcase_add_test(tests, the_ends_of_the_range_leave_a_tensor_regular);
    tcase_add_test(tests, a_diagonal_and_a_decoupled_axis_are_exact);
    tcase_add_test(tests, there_is_no_number_outside_the_domain);
    tcase_add_test(tests, a_semidefinite_tensor_has_a_root);
    tcase_add_test(tests, two_zeros_leave_a_root_only_at_rank_1);
    tcase_add_test(tests, a_negligible_entry_changes_nothing);
    tcase_add_test(tests, eigenvalues_of_cycles_and_reducible_tensors_are_sharp);
    tcase_add_test(tests, a_change_of_units_costs_no_entry_its_digits);
    tcase_add_test(tests, qr_keeps_what_gram_and_schmidt_would_cancel);
}
