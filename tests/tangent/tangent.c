#include <geom/tangent.h>

#include "support/components.h"

#define CALLS "tangent/calls.h"
#include "support/instantiate.h"

#include <stdio.h>

typedef struct {
    int n;
    term c[3][3][3][3];
} rank_4;

#define EACH_PAIR(n, i, j)                                                                                             \
    for (int i = 0; i < (n); i++)                                                                                      \
        for (int j = 0; j < (n); j++)

/* Sets `map` to a formula in i, j, k and l. */
#define DEFINE(map, formula)                                                                                           \
    (map).n = run->dimension;                                                                                          \
    EACH_PAIR (run->dimension, i, j)                                                                                   \
        EACH_PAIR (run->dimension, k, l)                                                                               \
    (map).c[i][j][k][l] = formula
#define IJKL(map) (map).c[i][j][k][l]

#define EXPECT_MAP(operation, formula, eps)                                                                            \
    do {                                                                                                               \
        rank_4 truth;                                                                                                  \
        DEFINE(truth, formula);                                                                                        \
        expect_map(run, operation, &truth, eps);                                                                       \
    } while (0)

/* An eps of 0 asks for correct rounding. */
static void expect_map(trial *run, const char *operation, const rank_4 *truth, double eps)
{
    const int n = truth->n;
    for (int i = 0; i < n; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s[%d]", operation, i);
        matrix slice = {.rows = n * n * n, .columns = 1};
        for (int at = 0; at < slice.rows; at++)
            slice.at[at] = truth->c[i][at / n / n][at / n % n][at % n];
        if (eps == 0)
            expect_equal(run, name, slice);
        else
            expect_plain(run, name, slice, eps);
    }
}

static const int pairs[3][6][2] = {
    {{0, 0}}, {{0, 0}, {1, 1}, {0, 1}}, {{0, 0}, {1, 1}, {2, 2}, {0, 1}, {0, 2}, {1, 2}}};

/* The mean over both minor symmetries, as a symmap of `n` dimensions stores it. */
static matrix as_symmap(const rank_4 *map, int n)
{
    matrix stored = {.rows = n * (n + 1) / 2, .columns = n * (n + 1) / 2};
    EACH_PAIR (stored.rows, p, q) {
        const int i = pairs[n - 1][p][0], j = pairs[n - 1][p][1], k = pairs[n - 1][q][0], l = pairs[n - 1][q][1];
        const term total = term_plus(term_plus(map->c[i][j][k][l], map->c[j][i][k][l]),
                                     term_plus(map->c[i][j][l][k], map->c[j][i][l][k]));
        ENTRY(stored, p, q) = term_times(total, exact((quad)0.25, total.format));
    }
    return stored;
}

/* Applies g to those of the four indices that have a bit. */
static rank_4 pushed(rank_4 map, matrix g, int indices)
{
    for (int place = 0; place < 4; place++) {
        const rank_4 before = map;
        EACH_PAIR (map.n, i, j) {
            EACH_PAIR (map.n, k, l) {
                term total = exact(0, g.at[0].format);
                for (int m = 0; m < map.n; m++)
                    total = term_plus(total, term_times(ENTRY(g, l, m), before.c[i][j][k][m]));
                map.c[l][i][j][k] = indices >> place & 1 ? total : before.c[i][j][k][l];
            }
        }
    }
    return map;
}

static matrix row_of(const rank_4 *map, int i, int j, bool is_column)
{
    matrix row = {.rows = map->n, .columns = map->n};
    EACH_PAIR (map->n, k, l)
        ENTRY(row, k, l) = is_column ? map->c[k][l][i][j] : map->c[i][j][k][l];
    return row;
}

static matrix block_of(const trial *run, const rank_4 *map)
{
    matrix block = filled(map->n, map->n, exact(0, run->format));
    EACH_PAIR (map->n, i, j)
        EACH_PAIR (map->n, k, l)
            ENTRY(block, i, k) =
                term_plus(ENTRY(block, i, k), term_times(term_times(run->u.at[j], IJKL(*map)), run->v.at[l]));
    return block;
}

static void judge_algebra(trial *run, const rank_4 *a, const rank_4 *b)
{
    const real_format *format = run->format;
    EXPECT_MAP("load", IJKL(*a), 0);
    EXPECT_MAP(run->input.precision == 32 ? "to_double" : "to_float", IJKL(*a), 0);
    EXPECT_MAP("add", term_plus(IJKL(*a), IJKL(*b)), 0.5);
    EXPECT_MAP("sub", term_minus(IJKL(*a), IJKL(*b)), 0.5);
    EXPECT_MAP("negate", exact(-IJKL(*a).value, format), 0);
    EXPECT_MAP("scale", term_times(IJKL(*a), run->t), 0);
    EXPECT_MAP("divide", exact(IJKL(*a).value / run->t.value, format), 0);
    EXPECT_MAP("zero", exact(0, format), 0);
    EXPECT_MAP("identity", exact(i == k && j == l, format), 0);
    EXPECT_MAP("product", term_times(ENTRY(run->a, i, k), ENTRY(run->b, l, j)), 0);
    EXPECT_MAP("transposed_product", term_times(ENTRY(run->a, i, l), ENTRY(run->b, k, j)), 0);
    EXPECT_MAP("outer", term_times(ENTRY(run->a, i, j), ENTRY(run->b, k, l)), 0);
    EXPECT_MAP("transpose", a->c[k][l][i][j], 0);
    EXPECT_MAP("multiply", inner(row_of(a, i, j, false), row_of(b, k, l, true)), 5);
    matrix image = run->a;
    term square = exact(0, format);
    bool is_equal = true;
    EACH_PAIR (a->n, i, j) {
        const matrix row = row_of(a, i, j, false);
        ENTRY(image, i, j) = inner(row, run->b);
        square = term_plus(square, inner(row, row));
        is_equal &= frobenius(difference(row, row_of(b, i, j, false))) == 0;
    }
    expect_plain(run, "apply", image, 5);
    expect_plain(run, "square", single(square), 12);
    expect_near(run, "norm", single(exact(quad_sqrt(square.value), format)), 3);
    expect_answer(run, "equal", is_equal);
    expect_plain(run, "symmetric_part", as_symmap(a, a->n), 1.5);
    expect_plain(run, "stiffness_block", block_of(run, a), 4);
}

static void expect_within_condition(trial *run, const char *operation, matrix truth, quad condition)
{
    const matrix found = result_of(run, operation);
    quad size = 0;
    for (int k = 0; k < truth.rows * truth.columns; k++)
        size += truth.at[k].size * truth.at[k].size;
    if (condition < 1000)
        require_at_most(run, operation, "an error in cond eps of",
                        error_in_eps(found, truth, quad_sqrt(size)) / condition, 16);
}

static void judge_conversions(trial *run, const rank_4 *a, const rank_4 *c)
{
    const int n = run->dimension;
    const matrix f = run->a, back = inverse_by_elimination(f), s = mirrored(run->b);
    const term zero = exact(0, run->format), half = exact((quad)0.5, run->format);
    const quad j_of_f = determinant(f).value, condition = frobenius(f) * frobenius(back);
    rank_4 other = pushed(*c, f, 2 + 8), rate;
    EXPECT_MAP("material_to_first_piola", term_plus(IJKL(other), i == k ? ENTRY(s, j, l) : zero), 4);
    DEFINE(other, term_minus(IJKL(*a), i == k ? ENTRY(s, j, l) : zero));
    other = pushed(other, back, 2 + 8);
    expect_within_condition(run, "first_piola_to_material", as_symmap(&other, n), condition);
    other = pushed(*c, f, 15);
    expect_within_condition(run, "material_to_spatial", scaled(as_symmap(&other, n), exact(1 / j_of_f, run->format)),
                            condition);
    other = pushed(*c, back, 15);
    expect_within_condition(run, "spatial_to_material", scaled(as_symmap(&other, n), exact(j_of_f, run->format)),
                            condition);
    DEFINE(rate,
           term_times(half, term_plus(term_plus(j == l ? ENTRY(s, i, k) : zero, j == k ? ENTRY(s, i, l) : zero),
                                      term_plus(i == l ? ENTRY(s, j, k) : zero, i == k ? ENTRY(s, j, l) : zero))));
    expect_plain(run, "spatial_to_jaumann", sum(as_symmap(c, n), as_symmap(&rate, n)), 2);
    expect_plain(run, "jaumann_to_spatial", difference(as_symmap(c, n), as_symmap(&rate, n)), 2);
}

/* Plane stress is the inverse of the plane's part of the compliance. */
static void judge_planes(trial *run, const rank_4 *a, const rank_4 *c)
{
    const matrix full = as_symmap(c, 3), compliance = inverse_by_elimination(full), s = stored_as_sym(run->b);
    matrix plane = {.rows = 16, .columns = 1}, part = run->a, four = part_of(s, 0, 4, 1), sixteen = plane,
           kept = filled(6, 6, exact(0, run->format));
    const quad factors[] = {1, 2, quad_sqrt(2)};
    const term factor = exact(factors[run->input.shear], run->format);
    EACH_PAIR (4, p, q) {
        plane.at[4 * p + q] = a->c[p / 2][p % 2][q / 2][q % 2];
        ENTRY(kept, p, q) = ENTRY(full, p, q);
        const term scaled_row = p == 3 ? term_times(ENTRY(full, p, q), factor) : ENTRY(full, p, q);
        sixteen.at[4 * p + q] = q == 3 ? term_times(scaled_row, factor) : scaled_row;
        if (p != 2 && q != 2)
            ENTRY(part, p < 2 ? p : 2, q < 2 ? q : 2) = ENTRY(compliance, p, q);
    }
    expect_equal(run, "plane_strain", plane);
    expect_equal(run, "plane_strain(symmap)", as_symmap(c, 2));
    const matrix relaxed = inverse_by_elimination(part);
    expect_within_condition(run, "plane_stress", relaxed,
                            frobenius(full) * frobenius(compliance) * frobenius(relaxed) * frobenius(part));
    expect_plain(run, "from_packed_4", joined(four, filled(2, 1, exact(0, run->format))), 1.5);
    four.at[3] = term_times(four.at[3], factor);
    expect_plain(run, "to_packed_4", four, 1);
    expect_plain(run, "to_packed_4(symmap)", sixteen, 1);
    expect_plain(run, "from_packed_4(symmap)", kept, 1.5);
}

static void judge(trial *run)
{
    rank_4 a = {0}, b = {0}, c = {0};
    DEFINE(a, exact((quad)map_entry(&run->input, FIRST_MAP, i, j, k, l), run->format));
    DEFINE(b, exact((quad)map_entry(&run->input, SECOND_MAP, i, j, k, l), run->format));
    DEFINE(c, exact((quad)map_entry(&run->input, SYMMETRIC_MAP, i, j, k, l), run->format));
    judge_algebra(run, &a, &b);
    EXPECT_MAP("to_tensormap", IJKL(c), 0);
    expect_plain(run, "stiffness_block(symmap)", block_of(run, &c), 4);
    judge_conversions(run, &a, &c);
    if (run->dimension == 3)
        judge_planes(run, &a, &c);
}

static const subject tangents = {make_calls, judge};

START_TEST(logged_and_seeded_values_are_true)
{
    for (int pair = 0; pair < PAIRS; pair++)
        judge_sample(tangents, fixed_sample(pair, 0));
    judge_seeded_samples(tangents, draw_ordinary, 40, NULL);
    judge_seeded_samples(tangents, draw_degenerate, 40, NULL);
}
END_TEST

/* A neo-Hookean solid with a fibre: S = I - C^-1 + (J^2 - 1) C^-1 + (m . C m)^2 m m. */
static matrix second_piola_of(matrix c)
{
    const real_format *format = c.at[0].format;
    matrix fibre = filled(3, 1, exact((quad)0.5, format));
    fibre.at[1].value = (quad)-0.25;
    const matrix along = product(fibre, transposed(fibre));
    const term stretch = inner(along, c);
    return sum(sum(identity(3, format), scaled(inverse_by_elimination(c), exact(determinant(c).value - 2, format))),
               scaled(along, term_times(stretch, stretch)));
}

static matrix first_piola_of(matrix f)
{
    return product(f, second_piola_of(product(transposed(f), f)));
}

static matrix kirchhoff_of(matrix f)
{
    return product(first_piola_of(f), transposed(f));
}

static matrix slope_of(matrix (*function)(matrix), matrix at, matrix direction)
{
    const real_format *format = at.at[0].format;
    const matrix step = scaled(direction, exact((quad)1e-11, format));
    return scaled(difference(function(sum(at, step)), function(difference(at, step))), exact((quad)5e10, format));
}

static geom_tensor3d rounded(matrix a)
{
    geom_tensor3d tensor;
    EACH_PAIR (3, i, j)
        tensor.c[i][j] = (double)ENTRY(a, i, j).value;
    return tensor;
}

static void expect_rate(geom_tensor3d found, matrix truth)
{
    ck_assert_double_le(geom_tensor3d_norm(geom_tensor3d_sub(found, rounded(truth))), 1e-13 * (double)frobenius(truth));
}

static geom_tensor3d applied(geom_symmap3d map, matrix x)
{
    return geom_sym3d_to_tensor(geom_symmap3d_apply(map, geom_tensor3d_symmetric_part(rounded(x))));
}

START_TEST(each_tangent_is_the_derivative_that_it_claims_to_be)
{
    const real_format *format = format_of(64);
    dice rolls = {(uint64_t)_i};
    matrix f = identity(3, format), change = f;
    EACH_PAIR (3, i, j) {
        ENTRY(f, i, j).value = (quad)((i == j) + 0.4 * draw_real(&rolls));
        ENTRY(change, i, j).value = (quad)draw_real(&rolls);
    }
    const matrix c = product(transposed(f), f), d = sum(change, transposed(change)), tau = kirchhoff_of(f);
    geom_symmap3d material;
    for (int q = 0; q < 6; q++) {
        matrix twice_strain = filled(3, 3, exact(0, format));
        ENTRY(twice_strain, pairs[2][q][0], pairs[2][q][1]).value += 1;
        ENTRY(twice_strain, pairs[2][q][1], pairs[2][q][0]).value += 1;
        const matrix column = stored_as_sym(slope_of(second_piola_of, c, twice_strain));
        for (int p = 0; p < 6; p++)
            material.c[p][q] = (double)column.at[p].value;
    }
    const term per_volume = exact(1 / determinant(f).value, format);
    const geom_sym3d s = geom_tensor3d_symmetric_part(rounded(second_piola_of(c))),
                     cauchy = geom_tensor3d_symmetric_part(rounded(scaled(tau, per_volume)));

    const geom_tensormap3d first_piola = geom_symmap3d_material_to_first_piola(material, s, rounded(f));
    expect_rate(geom_tensormap3d_apply(first_piola, rounded(change)), slope_of(first_piola_of, f, change));

    /* With no spin, Jaumann's rate is the plain one, and Truesdell's lacks what the stretching convects. */
    const matrix rate = slope_of(kirchhoff_of, f, product(d, f));
    const geom_symmap3d spatial = geom_symmap3d_material_to_spatial(material, rounded(f)),
                        jaumann = geom_symmap3d_spatial_to_jaumann(spatial, cauchy);
    expect_rate(applied(jaumann, d), scaled(rate, per_volume));
    expect_rate(applied(spatial, d), scaled(difference(rate, sum(product(d, tau), product(tau, d))), per_volume));

    const matrix of_strain = slope_of(second_piola_of, c, sum(d, d));
    expect_rate(applied(geom_tensormap3d_first_piola_to_material(first_piola, s, rounded(f)), d), of_strain);
    expect_rate(
        applied(geom_symmap3d_spatial_to_material(geom_symmap3d_jaumann_to_spatial(jaumann, cauchy), rounded(f)), d),
        of_strain);
}
END_TEST

START_TEST(plane_stress_has_the_textbook_moduli_also_from_four_components)
{
    const double young = 200, poisson = 0.3, mu = young / (2 + 2 * poisson), modulus = young / (1 - poisson * poisson);
    const geom_symmap3d steel = geom_symmap3d_isotropic(2 * mu * poisson / (1 - 2 * poisson), mu);
    double packed[17];
    packed[16] = 7;
    geom_symmap3d_to_packed_4(steel, packed, GEOM_NOTATION_VOIGT_STIFFNESS);
    ck_assert(packed[15] == mu && packed[16] == 7);
    const geom_symmap2d wanted = {{{modulus, modulus * poisson, 0}, {modulus * poisson, modulus, 0}, {0, 0, mu}}};
    const geom_symmap3d both[] = {steel, geom_symmap3d_from_packed_4(packed, GEOM_NOTATION_VOIGT_STIFFNESS)};
    for (int k = 0; k < 2; k++)
        ck_assert_double_le(geom_symmap2d_norm(geom_symmap2d_sub(geom_symmap3d_plane_stress(both[k]), wanted)), 1e-12);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_and_seeded_values_are_true);
    tcase_add_loop_test(tests, each_tangent_is_the_derivative_that_it_claims_to_be, 0, 5);
    tcase_add_test(tests, plane_stress_has_the_textbook_moduli_also_from_four_components);
}
