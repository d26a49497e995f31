#include <geom/matrix.h>

#include "support/components.h"

#define CALLS "matrix/calls.h"
#include "support/instantiate.h"

enum {
    MOST = GEOM_MOST_UNKNOWNS
};

typedef struct {
    int n, precision;
    double a[MOST][MOST], b[MOST];
} linear_system;

typedef struct {
    quad x[MOST];
    quad condition; /* in the Frobenius norm */
} solution;

/* By Gauss-Jordan elimination. Not finite if a pivot is zero. */
static solution solve_exactly(const linear_system *given)
{
    const int n = given->n;
    static quad m[MOST][2 * MOST];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < 2 * n; j++)
            m[i][j] = j < n ? (quad)given->a[i][j] : j - n == i;
    for (int k = 0; k < n; k++) {
        int row = k;
        for (int i = k; i < n; i++)
            row = quad_abs(m[i][k]) > quad_abs(m[row][k]) ? i : row;
        const quad pivot = m[row][k];
        for (int j = 0; j < 2 * n; j++) {
            const quad moved = m[row][j] / pivot;
            m[row][j] = m[k][j];
            m[k][j] = moved;
        }
        for (int i = 0; i < n; i++)
            for (int j = 2 * n - 1; j >= k && i != k; j--)
                m[i][j] -= m[i][k] * m[k][j];
    }
    solution truth = {{0}, 0};
    quad square = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            truth.x[i] += m[i][n + j] * (quad)given->b[j];
            truth.condition += m[i][n + j] * m[i][n + j];
            square += (quad)given->a[i][j] * (quad)given->a[i][j];
        }
    }
    truth.condition = quad_sqrt(truth.condition * square);
    return truth;
}

static double error_of(const linear_system *given, const solution *truth, const double *x)
{
    const real_format *format = format_of(given->precision);
    quad error = 0, size = 0;
    for (int i = 0; i < given->n; i++) {
        error += ((quad)x[i] - truth->x[i]) * ((quad)x[i] - truth->x[i]);
        size += truth->x[i] * truth->x[i];
    }
    return quad_sqrt(size) > format->largest / 64
               ? 0
               : (double)(quad_sqrt(error) / (quad_sqrt(size) + format->smallest_normal) / format->eps);
}

/* By its leading minors. */
static bool is_definite(linear_system s, double boost)
{
    quad m[MOST_ROWS][MOST_ROWS] = {{0}};
    for (int k = 0; k < s.n * s.n; k++)
        m[k / s.n][k % s.n] =
            (quad)s.a[k / s.n][k % s.n] * (k / s.n == k % s.n ? 1 + (quad)boost * format_of(s.precision)->eps : 1);
    for (int k = 0; k < s.n; k++) {
        if (!(m[k][k] > 0 && quad_is_finite(m[k][k])))
            return false;
        for (int i = k + 1; i < s.n; i++)
            for (int j = k + 1; j < s.n; j++)
                m[i][j] -= m[i][k] * m[k][j] / m[k][k];
    }
    return true;
}

static linear_system system_of(const sample *input, int n, bool is_symmetric)
{
    linear_system s = {.n = n, .precision = input->precision};
    for (int i = 0; i < n; i++) {
        s.b[i] = side_of(input, i);
        for (int j = 0; j < n; j++)
            s.a[i][j] = is_symmetric ? definite_entry_of(input, i, j) : entry_of(input, i, j);
    }
    return s;
}

/* Whether the entries are finite, but so far apart that even its elimination may lose a pivot. */
static bool is_beyond_the_reference(const linear_system *s)
{
    double least = HUGE_VAL, most = 0;
    for (int k = 0; k < s->n * s->n; k++) {
        const double size = fabs(s->a[k / s->n][k % s->n]);
        if (!isfinite(size))
            return false;
        least = size > 0 ? fmin(least, size) : least;
        most = fmax(most, size);
    }
    return least < most * 1e-12;
}

/* `found` may have the function's verdict after the unknowns. */
static void judge_solution(trial *run, const char *operation, const linear_system *s, matrix found, double bound)
{
    const solution truth = solve_exactly(s);
    const matrix unknowns = part_of(found, 0, s->n, 1);
    double x[MOST_ROWS];
    bool has_finite_side = true;
    for (int i = 0; i < s->n; i++) {
        x[i] = (double)found.at[i].value;
        has_finite_side &= isfinite(s->b[i]) != 0;
    }
    const bool has_verdict = found.rows > s->n, is_refused = has_verdict && found.at[s->n].value == 0;
    require(run, operation, !is_refused || all_nan(unknowns), "NaN after a refusal");
    if (!quad_is_finite(truth.condition) && is_beyond_the_reference(s))
        return;
    if (!quad_is_finite(truth.condition))
        require(run, operation, all_nan(unknowns) && is_refused == has_verdict, "a refusal");
    else if (!has_finite_side)
        require(run, operation, !all_finite(unknowns), "no finite answer");
    else if (truth.condition * run->format->eps < (quad)0.01)
        require_at_most(run, operation, "an error in cond eps of", (quad)error_of(s, &truth, x) / truth.condition,
                        (quad)bound);
}

static void judge_cholesky(trial *run)
{
    const int n = run->dimension;
    const matrix l = part_of(result_of(run, "cholesky"), 0, n, n), s = mirrored(run->a),
                 square = product(l, transposed(l));
    linear_system given = system_of(&run->input, n, true);
    const quad least = run->format->smallest_normal / run->format->eps;
    bool has_zero = false, is_subnormal = false;
    for (int i = 0; i < n; i++) {
        has_zero |= given.a[i][i] == 0;
        is_subnormal |= quad_abs(ENTRY(s, i, i).value) < least;
    }
    if (!all_finite(l)) {
        require(run, "cholesky", all_nan(l) && (!is_definite(given, 2) || is_subnormal), "a factor, or else all NaN");
        return;
    }
    require(run, "cholesky", is_definite(given, 16) || has_zero || is_subnormal, "NaN for an indefinite tensor");
    for (int i = 0; i < n; i++) {
        for (int j = i; j < n; j++) {
            require(run, "cholesky", i == j ? ENTRY(l, i, j).value >= 0 : ENTRY(l, i, j).value == 0,
                    "a lower triangle");
            require_at_most(run, "cholesky", "an entry's error of",
                            error_in_eps(single(ENTRY(square, i, j)), single(ENTRY(s, i, j)),
                                         quad_sqrt((ENTRY(s, i, i).value + least) * (ENTRY(s, j, j).value + least))),
                            12);
        }
    }
}

static void judge(trial *run)
{
    const int n = rows_of(&run->input);
    linear_system s = system_of(&run->input, n, false);
    judge_solution(run, "solve", &s, result_of(run, "solve"), 4 * n);
    judge_solution(run, "lu_solve", &s, result_of(run, "lu_solve"), 4 * n);
    s = system_of(&run->input, n, true);
    const matrix by_cholesky = result_of(run, "cholesky_solve");
    if (is_definite(s, -64))
        judge_solution(run, "cholesky_solve", &s, by_cholesky, 4 * n);
    else if (!is_definite(s, 1))
        require(run, "cholesky_solve", all_nan(part_of(by_cholesky, 0, n, 1)) && by_cholesky.at[n].value == 0,
                "a refusal");
    judge_cholesky(run);

    const matrix side = stored_as_sym(run->b);
    matrix x = result_of(run, "solve(symmap)");
    s = system_of(&run->input, side.rows, false);
    for (int k = 0; k < s.n; k++) {
        s.b[k] = (double)side.at[k].value;
        x.at[k].value *= k < run->dimension ? 1 : 2;
    }
    judge_solution(run, "solve(symmap)", &s, x, 16);
}

static const subject systems = {make_calls, judge};

static void draw_semidefinite(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const double values[] = {1, draw_integer(rolls, 0, 1) * ldexp(1, -draw_integer(rolls, 0, 50)), 0};
    set_spectrum(rolls, input, values, true);
}

static sample_maker *const makers[] = {draw_anything, draw_trivial, draw_degenerate, draw_ordinary, draw_semidefinite};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(systems);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(systems, makers[_i], 200, NULL);
}
END_TEST

static bool solve(const linear_system *s, bool by_cholesky, double *x)
{
    const int n = s->n;
    if (n < 1 || n > MOST)
        ck_abort_msg("a system has %d unknowns", n);
    double a[MOST * MOST];
    float narrow_a[MOST * MOST], narrow_x[MOST];
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            narrow_a[i * n + j] = (float)(a[i * n + j] = by_cholesky && i < j ? (double)NAN : s->a[i][j]);
        narrow_x[i] = (float)(x[i] = s->b[i]);
    }
    if (s->precision == 64) {
        const bool is_regular = by_cholesky ? geom_matrixd_cholesky(n, a) : geom_matrixd_solve(n, a, x);
        if (by_cholesky)
            geom_matrixd_cholesky_solve(n, a, x);
        return is_regular;
    }
    const bool is_regular =
        by_cholesky ? geom_matrixf_cholesky(n, narrow_a) : geom_matrixf_solve(n, narrow_a, narrow_x);
    if (by_cholesky)
        geom_matrixf_cholesky_solve(n, narrow_a, narrow_x);
    for (int i = 0; i < n; i++)
        x[i] = (double)narrow_x[i];
    return is_regular;
}

typedef enum {
    DENSE,
    TRIDIAGONAL,
    WEAKLY_COUPLED,
    SHUFFLED_SPARSE,
    SADDLE,
    GROWING,
    DEFINITE,
    PATTERNS
} pattern;

static linear_system draw_system(dice *rolls, pattern kind, int n, int precision)
{
    linear_system s = {.n = n, .precision = precision};
    const int turn = draw_integer(rolls, 0, n - 1), constraints = n / 3;
    for (int i = 0; i < n; i++) {
        s.b[i] = rounded_to(precision, draw_real(rolls));
        for (int j = 0; j < n; j++) {
            const double x = draw_real(rolls);
            const double entries[] = {x,
                                      i == j ? 3 : i - j == 1 || j - i == 1,
                                      i == j ? 1 : x * 1e-7,
                                      (i + turn) % n == j             ? 3 + x
                                      : draw_integer(rolls, 0, n) < 2 ? x
                                                                      : 0,
                                      i < constraints && j < constraints ? 0 : x + 3 * (i == j),
                                      i == j || j == n - 1 ? 1
                                      : j < i              ? -1 - 2.9 * (turn % 2)
                                                           : 0, /* Wilkinson's, and worse */

                                      j < i    ? s.a[j][i]
                                      : i == j ? sqrt(n) * 1.5
                                               : x};
            s.a[i][j] = rounded_to(precision, entries[kind]);
        }
    }
    return s;
}

/* Gives the columns' exponents. Cholesky's rows must be scaled as its columns are. */
static linear_system in_other_units(dice *rolls, linear_system s, int reach, bool is_symmetric, int *columns)
{
    for (int j = 0; j < s.n; j++)
        columns[j] = draw_integer(rolls, -reach, reach);
    for (int i = 0; i < s.n; i++) {
        const int row = is_symmetric ? columns[i] : draw_integer(rolls, -reach, reach);
        s.b[i] = ldexp(s.b[i], row);
        for (int j = 0; j < s.n; j++)
            s.a[i][j] = ldexp(s.a[i][j], row + columns[j]);
    }
    return s;
}

START_TEST(units_cost_no_accuracy)
{
    dice rolls = {(uint64_t)_i};
    for (int round = 0; round < 250; round++) {
        const int n = round < 2 * MOST ? 1 + round / 2 : draw_integer(&rolls, 2, 12), precision = 32 << round % 2;
        const linear_system s = draw_system(&rolls, (pattern)_i, n, precision);
        const solution truth = solve_exactly(&s);
        for (int scaling = 0; scaling < 8 && truth.condition * format_of(precision)->eps < (quad)0.001; scaling++) {
            const int reaches[] = {0, 2, 8, precision == 32 ? 40 : 400};
            const bool by_cholesky = _i == DEFINITE && scaling >= 4;
            int columns[MOST];
            const linear_system other = in_other_units(&rolls, s, reaches[scaling % 4], by_cholesky, columns);
            double x[MOST];
            const bool is_regular = solve(&other, by_cholesky, x);
            for (int j = 0; j < n; j++)
                x[j] = ldexp(x[j], columns[j]);
            const double error = error_of(&s, &truth, x) / (double)truth.condition;
            if (!is_regular || !(error <= 4 * n))
                ck_abort_msg("round %d, n = %d, scaling %d: an error of %g cond eps", round, n, scaling, error);
        }
    }
}
END_TEST

/* Products of whole numbers are exact, so these have exactly the rank of their factors. */
START_TEST(singular_matrices_are_refused_in_any_units)
{
    dice rolls = {7};
    for (int round = 0; round < 6000; round++) {
        const int n = round % 50 == 0 ? draw_integer(&rolls, 13, MOST) : draw_integer(&rolls, 2, 12),
                  rank = n - 1 - (round % 5 == 0 && n > 2);
        const bool by_cholesky = round % 3 == 0;
        linear_system s = {.n = n, .precision = 32 << round % 2};
        for (int k = 0; k < rank; k++) {
            int left[MOST], right[MOST];
            for (int i = 0; i < n; i++) {
                left[i] = round % 7 < 2 && (i < k || i > k + 2) ? 0 : draw_integer(&rolls, -7, 7);
                right[i] = by_cholesky                              ? left[i]
                           : round % 7 == 0 && (i < k || i > k + 2) ? 0
                                                                    : draw_integer(&rolls, -7, 7);
            }
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    s.a[i][j] += left[i] * right[j];
        }
        int columns[MOST];
        double x[MOST];
        s = in_other_units(&rolls, s, round % 11 * 4, by_cholesky, columns);
        if (solve(&s, by_cholesky, x) || !isnan(x[0]) || !isnan(x[n - 1]))
            ck_abort_msg("round %d, n = %d: a singular matrix passed", round, n);
    }
}
END_TEST

/* Triangular factors with negative entries about double a rounding at each step, though no pivot is small. So the last
 * pivot, whose true value is 0, can be as large as the others. */
START_TEST(a_large_pivot_that_is_all_rounding_is_refused)
{
    dice rolls = {8};
    for (int round = 0; round < 400; round++) {
        const int n = draw_integer(&rolls, 6, MOST);
        linear_system s = {.n = n, .precision = 32 << round % 2};
        for (int k = 0; k < n - 1; k++) {
            int left[MOST] = {0}, right[MOST] = {0};
            for (int i = k; i < n; i++) {
                left[i] = i == k ? 7 : draw_integer(&rolls, -6, -5);
                right[i] = i == k ? 7 : draw_integer(&rolls, -7, -6);
            }
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    s.a[i][j] += left[i] * right[j];
        }
        double x[MOST];
        if (solve(&s, false, x) || !isnan(x[0]))
            ck_abort_msg("round %d, n = %d: a singular matrix passed", round, n);
    }
}
END_TEST

START_TEST(a_constant_size_has_the_bits_of_any_other)
{
    dice rolls = {9};
    for (int round = 0; round < 600; round++) {
        int columns[MOST];
        const linear_system s =
            in_other_units(&rolls, draw_system(&rolls, (pattern)(round % PATTERNS), 6, 64), round % 7, false, columns);
        double a[36], x[6], other[MOST];
        for (int k = 0; k < 36; k++) {
            a[k] = s.a[k / 6][k % 6];
            x[k % 6] = s.b[k % 6];
        }
        ck_assert(geom_matrixd_solve(6, a, x) && solve(&s, false, other));
        for (int i = 0; i < 6; i++)
            ck_assert(contraction_is_on() ? fabs(x[i] - other[i]) <= 1e-8 * fabs(x[i]) : x[i] == other[i]);
    }
}
END_TEST

START_TEST(hard_cases_are_right)
{
    linear_system s = {6, 64, {{0}}, {2, 10, 15, 20, 25, 23}};
    for (int k = 0; k < 36; k++)
        s.a[k / 6][k % 6] = k % 7 == 0 ? 3 : k / 6 - k % 6 == 1 || k % 6 - k / 6 == 1;
    double x[MOST + 1];
    s.a[0][0] = 1e-19;
    ck_assert(solve(&s, false, x));
    for (int i = 0; i < 6; i++)
        ck_assert_double_eq_tol(x[i], i + 1, 1e-14);
    s.a[0][0] = 3;
    for (int j = 0; j < 6; j++)
        s.a[5][j] = s.a[0][j] + s.a[2][j];
    ck_assert(!solve(&s, false, x) && isnan(x[0]));

    const geom_tensor3d l = geom_sym3d_cholesky(geom_sym3d_make(4, 1, 13, 2, 6, 3));
    ck_assert(geom_tensor3d_equal(l, (geom_tensor3d){{{2, 0, 0}, {1, 0, 0}, {3, 0, 2}}}));
    ck_assert(isnan(geom_sym3d_cholesky(geom_sym3d_make(1, -1, -1, 0, 0, 0)).c[0][0]));
    ck_assert(isnan(geom_sym3d_cholesky(geom_sym3d_make(1, 0, 1, 0, 0, 1e-300)).c[0][1]));
    ck_assert(geom_sym3d_equal(geom_symmap3d_solve(geom_symmap3d_identity(), geom_sym3d_make(1, 2, 3, 4, 5, 6)),
                               geom_sym3d_make(1, 2, 3, 4, 5, 6)));

    double halves[] = {0.5, 0.5, 0.5, -0.5}, huge[] = {1e308, 0};
    ck_assert(geom_matrixd_solve(2, halves, huge) && huge[0] == 1e308 && huge[1] == 1e308);
    float springs[] = {98304, -98304, 0, -98304, 98305, -1, 0, -1, 1};
    float gram[] = {110, 3, -151, -4, 3, 46, -13, 65, -151, -13, 209, -7, -4, 65, -7, 146};
    ck_assert(!geom_matrixf_cholesky(3, springs) && !geom_matrixf_cholesky(4, gram));

    x[MOST] = 1;
    ck_assert(geom_matrixd_solve(0, NULL, NULL) && !geom_matrixd_solve(-1, NULL, NULL));
    ck_assert(!geom_matrixd_solve(MOST + 1, NULL, x) && isnan(x[MOST]));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_loop_test(tests, seeded_values_are_true, 0, sizeof makers / sizeof *makers);
    tcase_add_loop_test(tests, units_cost_no_accuracy, 0, PATTERNS);
    tcase_add_test(tests, singular_matrices_are_refused_in_any_units);
    tcase_add_test(tests, a_large_pivot_that_is_all_rounding_is_refused);
    tcase_add_test(tests, a_constant_size_has_the_bits_of_any_other);
    tcase_add_test(tests, hard_cases_are_right);
}
