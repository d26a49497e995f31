#include <geom/element.h>

#include "support/components.h"

#define CALLS "element/calls.h"
#include "support/instantiate.h"

#include <stdio.h>

typedef struct {
    cell_kind kind;
    int dimension, precision;
    double vertex[10][3];
} any_cell;

/* Lagrange's polynomials: a product of the factors that vanish on the other vertices. */
static quad true_shape(const any_cell *cell, int vertex, const quad *xi)
{
    const int n = cell->dimension == 2 ? 2 : 3;
    quad value = 1, last = 1;
    int last_place = 2;
    for (int i = 0; i < n + (cell->kind != BOX); i++) {
        const int place = i < n ? place_of(cell->kind, n, vertex, i) : last_place;
        const quad x = i < n ? xi[i] : last;
        if (cell->kind == QUADRATIC)
            value *= place == 0 ? 1 : place == 1 ? 2 * x : x * (2 * x - 1);
        else
            value *= place == 2 ? x : cell->kind == BOX ? 1 - x : 1;
        last -= x;
        last_place -= place;
    }
    return value;
}

/* A central difference is exact for them. */
static quad true_slope(const any_cell *cell, int vertex, const quad *xi, int axis)
{
    quad after[3], before[3];
    for (int i = 0; i < 3; i++) {
        after[i] = xi[i] + (i == axis);
        before[i] = xi[i] - (i == axis);
    }
    return (true_shape(cell, vertex, after) - true_shape(cell, vertex, before)) / 2;
}

/* From the first vertex. An axis of -1 gives the map, and any other its derivative. */
static matrix true_offset(const any_cell *cell, const quad *xi, int axis)
{
    matrix x = filled(cell->dimension, 1, exact(0, format_of(cell->precision)));
    for (int k = 0; k < count_of(cell->kind, cell->dimension); k++) {
        const quad weight = axis < 0 ? true_shape(cell, k, xi) : true_slope(cell, k, xi, axis);
        for (int i = 0; i < cell->dimension; i++)
            x.at[i].value += weight * ((quad)cell->vertex[k][i] - (quad)cell->vertex[0][i]);
    }
    return x;
}

static matrix true_jacobian(const any_cell *cell, const quad *xi)
{
    matrix rows = true_offset(cell, xi, 0);
    for (int axis = 1; axis < cell->dimension; axis++)
        rows = joined(rows, true_offset(cell, xi, axis));
    return transposed(part_of(rows, 0, cell->dimension, cell->dimension));
}

static matrix vertices_of(const any_cell *cell)
{
    matrix all = {.rows = count_of(cell->kind, cell->dimension), .columns = cell->dimension};
    for (int k = 0; k < all.rows * all.columns; k++)
        all.at[k] = exact((quad)cell->vertex[k / all.columns][k % all.columns], format_of(cell->precision));
    return all;
}

/* The greatest distance between two vertices. */
static quad size_of(const any_cell *cell)
{
    const int count = count_of(cell->kind, cell->dimension);
    quad largest = 0;
    for (int k = 0; k < count * count; k++) {
        quad square = 0;
        for (int i = 0; i < cell->dimension; i++)
            square += ((quad)cell->vertex[k / count][i] - (quad)cell->vertex[k % count][i]) *
                      ((quad)cell->vertex[k / count][i] - (quad)cell->vertex[k % count][i]);
        largest = square > largest ? square : largest;
    }
    return quad_sqrt(largest);
}

static geom_gausspoint3d gauss_point_of(cell_kind kind, int dimension, int degree, int k)
{
    if (dimension == 3)
        return (kind == BOX       ? geom_hexahedron3d_gauss_point
                : kind == SIMPLEX ? geom_tetrahedron3d_gauss_point
                                  : geom_quadratictetrahedron3d_gauss_point)(degree, k);
    const geom_gausspoint2d point = (kind == BOX       ? geom_quadrilateral2d_gauss_point
                                     : kind == SIMPLEX ? geom_triangle2d_gauss_point
                                                       : geom_quadratictriangle2d_gauss_point)(degree, k);
    return (geom_gausspoint3d){{{point.xi.c[0], point.xi.c[1], 0}}, point.weight};
}

static const char *named(cell_kind kind, const char *operation)
{
    static char name[64];
    snprintf(name, sizeof name, "%s_%s", kind == BOX ? "BOX" : kind == SIMPLEX ? "SIMPLEX" : "QUADRATIC", operation);
    return name;
}

/* The rules in double are held to their integrals below. */
static void judge_gauss(trial *run, cell_kind kind)
{
    const int n = run->dimension, degree = run->input.order + 1;
    int count = 0;
    while (!isnan(gauss_point_of(kind, n, degree, count).weight))
        count++;
    expect_rounded(run, named(kind, "gauss_count"), single(exact(count, run->format)));
    const geom_gausspoint3d point = gauss_point_of(kind, n, degree, run->input.shear);
    matrix truth = filled(n + 1, 1, exact((quad)point.weight, run->format));
    for (int i = 0; i < n; i++)
        truth.at[i].value = (quad)point.xi.c[i];
    expect_near(run, named(kind, "gauss_point"), truth, 2);
}

static void judge_gradients(trial *run, const any_cell *cell, const quad *xi, matrix jacobian)
{
    const int n = run->dimension, count = count_of(cell->kind, n);
    const char *const operation = named(cell->kind, "shape_gradients");
    const matrix found = result_of(run, operation), back = transposed(inverse_by_elimination(jacobian));
    const quad size = size_of(cell) + run->format->smallest_normal, condition = size * frobenius(back);
    if (!(condition * run->format->eps < (quad)0.001) || frobenius(back) > run->format->largest / 64)
        return;
    for (int k = 0; k < count; k++) {
        matrix slope = filled(n, 1, exact(0, run->format));
        for (int axis = 0; axis < n; axis++)
            slope.at[axis].value = true_slope(cell, k, xi, axis);
        require_at_most(run, operation, "an error in cond eps of",
                        error_in_eps(part_of(found, k * n, n, 1), product(back, slope), frobenius(back)) / condition,
                        16);
    }
    const term volume = determinant(jacobian);
    if (size * size * (n == 3 ? size : 1) < run->format->largest / 64)
        require_at_most(run, operation, "a determinant's error in cond eps of",
                        error_in_eps(single(found.at[count * n]), single(volume),
                                     quad_abs(volume.value) + size * run->format->smallest_normal) /
                            condition,
                        16);
}

static void judge_cell(trial *run, cell_kind kind)
{
    const int n = run->dimension;
    any_cell cell = {kind, n, run->input.precision, {{0}}};
    quad xi[3] = {0};
    for (int k = 0; k < count_of(kind, n) * n; k++) {
        cell.vertex[k / n][k % n] = rounded_to(cell.precision, coordinate_of(&run->input, kind, k / n, k % n));
        xi[k % n] = (quad)reference_of(&run->input, k % n);
    }
    const matrix vertices = vertices_of(&cell), origin = part_of(vertices, 0, n, 1);
    matrix values = filled(vertices.rows, 1, exact(0, run->format));
    bool has_nan = false;
    for (int k = 0; k < vertices.rows * n; k++) {
        values.at[k / n].value = true_shape(&cell, k / n, xi);
        has_nan |= quad_is_nan(vertices.at[k].value);
    }
    expect_near(run, named(kind, "shape_values"), values, run->input.order == 0 ? 0 : 4);
    expect_answer(run, named(kind, "equal"), !has_nan);
    expect_rounded(run, named(kind, "converted"), vertices);
    judge_gauss(run, kind);

    const matrix at = result_of(run, named(kind, "at")), jacobian = result_of(run, named(kind, "jacobian")),
                 back = result_of(run, named(kind, "to_reference")),
                 gradients = result_of(run, named(kind, "shape_gradients"));
    if (!all_finite(vertices)) {
        require(run, named(kind, "at"),
                !all_finite(at) && !all_finite(jacobian) && all_nan(back) && !all_finite(gradients),
                "no finite answer");
        return;
    }
    const quad size = size_of(&cell);
    const matrix image = sum(origin, true_offset(&cell, xi, -1)), truth = true_jacobian(&cell, xi);
    require_at_most(run, named(kind, "at"), "an error in eps of", error_in_eps(at, image, size + frobenius(image) / 16),
                    run->input.order == 0 ? (quad)1e-10 : 8);
    require_at_most(run, named(kind, "jacobian"), "an error in eps of", error_in_eps(jacobian, truth, size), 16);
    judge_gradients(run, &cell, xi, truth);
    const quad stiffness = frobenius(inverse_by_elimination(truth));
    if (!all_finite(back) &&
        !(stiffness * size < 16 &&
          stiffness * (frobenius(image) + run->format->smallest_normal) * run->format->eps < (quad)0.001))
        return; /* the cell may be flat, or be bent inside out */
    const quad found[] = {back.at[0].value, back.at[1].value, back.at[n - 1].value};
    const matrix target = difference(at, origin);
    if (kind != SIMPLEX || stiffness * size < 4) /* `barycentric` has a bound of its own for thin cells */
        require_at_most(run, named(kind, "to_reference"), "a miss in eps of",
                        error_in_eps(true_offset(&cell, found, -1), target,
                                     (size + frobenius(target)) * (frobenius(back) < 2 ? 1 : 256)),
                        16);
}

static void judge(trial *run)
{
    for (int kind = 0; kind < CELL_KINDS && run->dimension > 1; kind++)
        judge_cell(run, (cell_kind)kind);
}

static const subject cells = {make_calls, judge};

static void draw_at_a_survey(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    const double survey[] = {2e6, 2e7, 400};
    for (int i = 0; i < 3; i++) {
        input->u[i] = survey[i];
        for (int j = 0; j < 3; j++)
            input->a[i][j] = rounded_to(input->precision, 100 * (input->a[i][j] + 2 * (i == j)));
    }
}

static sample_maker *const makers[] = {draw_anything, draw_trivial, draw_ordinary, draw_at_a_survey};

START_TEST(logged_values_are_true)
{
    judge_fixed_samples(cells);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_seeded_samples(cells, makers[_i], 100, NULL);
}
END_TEST

START_TEST(gauss_rules_integrate_their_degrees)
{
    const int n = 2 + _i % 2;
    const cell_kind kind = (cell_kind)(_i / 2);
    const double factorials[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
    for (int degree = 0; degree <= 5; degree++) {
        for (int powers = 0; powers < (n == 2 ? 36 : 216); powers++) {
            const int a = powers % 6, b = powers / 6 % 6, c = powers / 36;
            if (kind == BOX ? a > degree || b > degree || c > degree : a + b + c > degree)
                continue;
            double total = 0;
            geom_gausspoint3d p;
            for (int k = 0; (p = gauss_point_of(kind, n, degree, k)).weight > 0; k++)
                total += p.weight * pow(p.xi.c[0], a) * pow(p.xi.c[1], b) * pow(p.xi.c[2], c);
            const double integral = kind == BOX
                                        ? 1.0 / ((a + 1) * (b + 1) * (c + 1))
                                        : factorials[a] * factorials[b] * factorials[c] / factorials[a + b + c + n];
            ck_assert_double_eq_tol(total / integral, 1, 2e-15);
        }
    }
    ck_assert(isnan(gauss_point_of(kind, n, 6, 0).weight) && isnan(gauss_point_of(kind, n, -1, 0).weight) &&
              isnan(gauss_point_of(kind, n, 2, -1).weight));
}
END_TEST

#define FIND_IN(stem, suffix, real)                                                                                    \
    do {                                                                                                               \
        stem##suffix typed;                                                                                            \
        geom_point##suffix target;                                                                                     \
        for (int k = 0; k < count_of(cell->kind, n) * n; k++) {                                                        \
            typed.vertex[k / n].c[k % n] = (real)cell->vertex[k / n][k % n];                                           \
            target.c[k % n] = (real)p[k % n];                                                                          \
        }                                                                                                              \
        target = stem##suffix##_to_reference(typed, target);                                                           \
        for (int i = 0; i < n; i++)                                                                                    \
            xi[i] = (quad)target.c[i];                                                                                 \
    } while (0)

#define FIND_BY_PRECISION(stem, dimension)                                                                             \
    if (cell->precision == 32)                                                                                         \
        FIND_IN(stem, dimension##f, float);                                                                            \
    else                                                                                                               \
        FIND_IN(stem, dimension##d, double)

static void find_in_plane(const any_cell *cell, const double *p, quad *xi)
{
    const int n = 2;
    if (cell->kind == BOX) {
        FIND_BY_PRECISION(geom_quadrilateral, 2);
    } else {
        FIND_BY_PRECISION(geom_quadratictriangle, 2);
    }
}

static void find_in_space(const any_cell *cell, const double *p, quad *xi)
{
    const int n = 3;
    if (cell->kind == BOX) {
        FIND_BY_PRECISION(geom_hexahedron, 3);
    } else {
        FIND_BY_PRECISION(geom_quadratictetrahedron, 3);
    }
}

/* On a lattice in the reference cell. */
static bool is_valid(const any_cell *cell)
{
    for (int k = 0; k < (cell->dimension == 2 ? 25 : 125); k++) {
        const int steps[] = {k * 2 % 5, k / 5 * 4 % 5, k / 25 * 4 % 5};
        const quad xi[] = {(quad)steps[0] / 4, (quad)steps[1] / 4, (quad)steps[2] / 4};
        if ((cell->kind == BOX || xi[0] + xi[1] + xi[2] <= 1) &&
            determinant(true_jacobian(cell, xi)).value < (quad)-1e-20)
            return false;
    }
    return true;
}

/* As bent as it can be, to within a factor; and perhaps twisted, collapsed, thin or far away. */
static any_cell draw_valid_cell(dice *rolls, cell_kind kind, int n, int precision)
{
    const int style = draw_integer(rolls, 0, 7);
    const double twist = style < 2 && kind == BOX && n == 3 ? 2.8 * draw_real(rolls) : 0;
    dice first = *rolls;
    for (int tries = 0;; tries++) {
        any_cell cell = {kind, n, precision, {{0}}};
        *rolls = first;
        for (int k = 0; k < count_of(kind, n); k++) {
            double x[3];
            for (int i = 0; i < 3; i++)
                x[i] = (place_of(kind, n, k, i) - 1) / 2.0 + pow(0.7, tries) * draw_real(rolls);
            const double angle = k >= 4 ? twist : 0, turned[] = {x[0] * cos(angle) - x[1] * sin(angle),
                                                                 x[0] * sin(angle) + x[1] * cos(angle), x[2]};
            for (int i = 0; i < n && i < 3; i++)
                cell.vertex[k][i] = rounded_to(precision, style == 5 && i == 1            ? turned[i] * 1e-6
                                                          : style == 6 && precision == 64 ? turned[i] + 5e6
                                                                                          : turned[i]);
        }
        const int last = count_of(kind, n) - 1;
        for (int k = 0; k < (style == 2   ? n - 1
                             : style == 3 ? 2 * n - 3
                                          : 0) &&
                        kind == BOX;
             k++) /* a wedge or a pyramid */
            memcpy(cell.vertex[last - k],
                   cell.vertex[style == 3 ? last - 2 * n + 3
                               : n == 2   ? 2
                                          : 4 + k],
                   sizeof *cell.vertex);
        if (is_valid(&cell))
            return cell;
    }
}

static void expect_preimages(dice *rolls, const any_cell *cell, int round)
{
    const int n = cell->dimension;
    const real_format *format = format_of(cell->precision);
    const quad size = size_of(cell);
    for (int k = 0; k < 30; k++) {
        quad xi[3] = {0}, found[3] = {0}, left = 1;
        for (int i = 0; i < n; i++) {
            const double x = fabs(draw_real(rolls)), near = pow(x, k % 3 == 0 ? 1 : 6) * 0.99 + 0.005;
            xi[i] = (quad)(draw_integer(rolls, 0, 1) == 0 ? near : 1 - near) * left;
            left -= cell->kind == BOX ? 0 : xi[i];
        }
        matrix target = true_offset(cell, xi, -1);
        double p[3] = {0};
        for (int i = 0; i < n; i++) {
            p[i] = k < count_of(cell->kind, n)
                       ? cell->vertex[k][i]
                       : rounded_to(cell->precision, (double)(target.at[i].value + (quad)cell->vertex[0][i]));
            target.at[i].value = (quad)p[i] - (quad)cell->vertex[0][i];
        }
        (n == 2 ? find_in_plane : find_in_space)(cell, p, found);
        bool is_inside = cell->kind == BOX || found[0] + found[1] + found[2] < (quad)1.002;
        for (int i = 0; i < n; i++)
            is_inside &= found[i] > (quad)-0.002 && found[i] < (quad)1.002;
        const quad miss =
            error_in_eps(true_offset(cell, found, -1), target, size + frobenius(target) + format->smallest_normal);
        if (!is_inside || !(miss <= 16))
            ck_abort_msg("round %d, point %d: %g %g %g for %g %g %g misses by %g eps", round, k, (double)found[0],
                         (double)found[1], (double)found[2], (double)xi[0], (double)xi[1], (double)xi[2], (double)miss);
    }
}

START_TEST(the_inverse_finds_every_point_of_a_valid_cell)
{
    dice rolls = {(uint64_t)_i};
    for (int round = 0; round < 600; round++) {
        const any_cell cell = draw_valid_cell(&rolls, _i < 2 ? BOX : QUADRATIC, 2 + _i % 2, 32 << round % 2);
        expect_preimages(&rolls, &cell, round);
    }
}
END_TEST

static void expect_reference(geom_hexahedron3d cell, geom_point3d p, geom_point3d xi, double tolerance)
{
    ck_assert_double_le(geom_point3d_distance(geom_hexahedron3d_to_reference(cell, p), xi), tolerance);
}

START_TEST(a_point_on_the_edge_of_a_thin_cell_is_hit)
{
    const geom_quadrilateral2d thin = {{{{0, 0}}, {{1, 1}}, {{0.5, 0.5000001}}, {{0.4, 0.4000001}}}};
    for (int k = 0; k <= 400; k++) {
        const geom_point2d p = geom_point2d_lerp(thin.vertex[k % 4], thin.vertex[(k + 1) % 4], k / 400.0);
        ck_assert_double_le(
            geom_point2d_distance(geom_quadrilateral2d_at(thin, geom_quadrilateral2d_to_reference(thin, p)), p),
            16 * DBL_EPSILON);
    }
}
END_TEST

START_TEST(hard_hexahedra_are_inverted)
{
    const double a = 0.5854521997235829, b = 0.305840473933415, c = 0.6941595260665849, d = 0.41454780027641713;
    const geom_hexahedron3d twisted = {
        {{{0, 0, 0}}, {{1, 0, 0}}, {{1, 1, 0}}, {{0, 1, 0}}, {{a, b, 1}}, {{c, a, 1}}, {{d, c, 1}}, {{b, d, 1}}}};
    expect_reference(twisted, (geom_point3d){{0.7022692161139338, 0.5242162817761021, 0.9}},
                     (geom_point3d){{0.95, 0.05, 0.9}}, 1e-14);
    const geom_hexahedron3d wedge = {
        {{{0, 0, 0}}, {{1, 0, 0}}, {{1, 1, 0}}, {{0, 1, 0}}, {{0, 0, 1}}, {{1, 0, 1}}, {{1, 0, 1}}, {{0, 0, 1}}}};
    expect_reference(wedge, (geom_point3d){{0.4, 0.0007000000000000005, 0.999}}, (geom_point3d){{0.4, 0.7, 0.999}},
                     1e-12);
    expect_reference(wedge, (geom_point3d){{3, -4, -1}}, (geom_point3d){{3, -2, -1}}, 1e-14);
    ck_assert(isnan(geom_hexahedron3d_to_reference(wedge, (geom_point3d){{0.5, 0.5, 1}}).c[0]));
    ck_assert(
        isnan(geom_hexahedron3f_to_reference(geom_hexahedron3d_to_float(wedge), (geom_point3f){{0.5f, 0.3f, 1}}).c[0]));

    geom_hexahedron3d cube, far_away = twisted;
    for (int k = 0; k < 24; k++) {
        cube.vertex[k / 3].c[k % 3] = place_of(BOX, 3, k / 3, k % 3);
        far_away.vertex[k / 3].c[k % 3] = round(twisted.vertex[k / 3].c[k % 3] * 1024) / 1024;
    }
    expect_reference(cube, (geom_point3d){{2e9, -6, 1}}, (geom_point3d){{1e9, -3, 0.5}}, 0);
    const geom_hexahedron3d at_home = far_away;
    const geom_vector3d survey = {{5e5, 5e6, 100}};
    const geom_point3d p = {{0.5, 0.375, 0.625}};
    for (int k = 0; k < 8; k++)
        far_away.vertex[k] = geom_point3d_add(far_away.vertex[k], survey);
    expect_reference(far_away, geom_point3d_add(p, survey), geom_hexahedron3d_to_reference(at_home, p), 0);
    ck_assert(geom_vector3d_equal(geom_hexahedron3d_shape_gradients(far_away, p).gradient[6],
                                  geom_hexahedron3d_shape_gradients(at_home, p).gradient[6]));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_loop_test(tests, seeded_values_are_true, 0, sizeof makers / sizeof *makers);
    tcase_add_loop_test(tests, gauss_rules_integrate_their_degrees, 0, 2 * CELL_KINDS);
    tcase_add_loop_test(tests, the_inverse_finds_every_point_of_a_valid_cell, 0, 4);
    tcase_add_test(tests, a_point_on_the_edge_of_a_thin_cell_is_hit);
    tcase_add_test(tests, hard_hexahedra_are_inverted);
}
