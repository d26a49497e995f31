/* Whether triangles overlap, against a linear program in exact fractions. */
#include <geom/triangle.h>

#include "support/shapes.h"

#define SHAPES TRIANGLE_PAIRS
#define CALLS "triangle/calls.h"
#include "support/instantiate.h"

#include <gmp.h>

/* The unknowns are the six vertices' weights. Three rows equate two points, and two make each set of weights sum to 1.
 */
enum {
    ROWS = 5,
    UNKNOWNS = 6
};

static void eliminate(mpq_t rows[ROWS][UNKNOWNS + 1], int pivot, int column, mpq_t product)
{
    for (int row = 0; row < ROWS; row++) {
        for (int j = UNKNOWNS; j >= column && row != pivot; j--) {
            mpq_div(product, rows[row][column], rows[pivot][column]);
            mpq_mul(product, product, rows[pivot][j]);
            mpq_sub(rows[row][j], rows[row][j], product);
        }
    }
}

/* Whether the chosen weights, with the others 0, have one solution that is not negative. */
static bool is_feasible(const double *const *vertices, unsigned chosen)
{
    mpq_t rows[ROWS][UNKNOWNS + 1], product;
    mpq_init(product);
    for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j <= UNKNOWNS; j++) {
            mpq_init(rows[i][j]);
            mpq_set_d(rows[i][j], j == UNKNOWNS            ? i >= 3
                                  : (chosen >> j & 1) == 0 ? 0
                                  : i >= 3                 ? j / 3 == i - 3
                                  : j < 3                  ? vertices[j][i]
                                                           : -vertices[j][i]);
        }
    }
    int column_of[ROWS] = {-1, -1, -1, -1, -1};
    bool holds = true;
    for (int j = 0; j < UNKNOWNS && holds; j++) {
        int pivot = 0;
        while (pivot < ROWS && (column_of[pivot] >= 0 || mpq_sgn(rows[pivot][j]) == 0))
            pivot++;
        holds = pivot < ROWS || (chosen >> j & 1) == 0;
        if (pivot < ROWS) {
            column_of[pivot] = j;
            eliminate(rows, pivot, j, product);
        }
    }
    for (int i = 0; i < ROWS; i++) {
        const int sign = mpq_sgn(rows[i][UNKNOWNS]);
        holds &= column_of[i] < 0 ? sign == 0 : sign * mpq_sgn(rows[i][column_of[i]]) >= 0;
        for (int j = 0; j <= UNKNOWNS; j++)
            mpq_clear(rows[i][j]);
    }
    mpq_clear(product);
    return holds;
}

static int seen[2];

static void judge(trial *run)
{
    const sample *input = &run->input;
    const double *const vertices[] = {input->a[0], input->a[1], input->a[2], input->v, input->u, input->b[0]};
    bool is_finite = true, meets = false;
    for (int k = 0; k < 18; k++)
        is_finite &= isfinite(vertices[k / 3][k % 3]);
    for (unsigned chosen = 9; chosen < 63 && is_finite && !meets; chosen++)
        meets = chosen % 8 != 0 && is_feasible(vertices, chosen);
    require(run, "overlaps", result_of(run, "overlaps").at[0].value == meets, meets ? "an overlap" : "no overlap");
    seen[meets]++;
}

static const subject pairs_of_triangles = {make_calls, judge};

/* On a coarse lattice, often in one plane, where vertices touch and triangles are flat. Some are off by one rounding.
 */
static void draw_touching(dice *rolls, sample *input)
{
    double *const vertices[] = {input->a[0], input->a[1], input->a[2], input->v, input->u, input->b[0]};
    const int reach = draw_integer(rolls, 1, 3), tilt = draw_integer(rolls, -1, 2), axis = draw_integer(rolls, 0, 2);
    for (int k = 0; k < 6; k++) {
        for (int i = 0; i < 3; i++)
            vertices[k][i] = draw_integer(rolls, 1, 1 + reach);
        if (tilt < 2)
            vertices[k][axis] = 9 + tilt * (vertices[k][(axis + 1) % 3] + vertices[k][(axis + 2) % 3]);
    }
    if (draw_integer(rolls, 0, 3) == 0)
        input->v[axis] =
            rounded_to(input->precision, input->v[axis] * (1 + ldexp(1, input->precision == 32 ? -23 : -52)));
    if (draw_integer(rolls, 0, 3) == 0)
        scale_sample(input, draw_exponent(rolls, input->precision));
}

START_TEST(logged_values_are_true)
{
    judge_from_dimension(3, pairs_of_triangles, NULL, ALL_SAMPLES);
}
END_TEST

START_TEST(seeded_values_are_true)
{
    judge_from_dimension(3, pairs_of_triangles, draw_anything, 100);
    ck_assert_int_gt(seen[true], 10);
}
END_TEST

START_TEST(touching_flat_and_coplanar_triangles_are_decided_exactly)
{
    judge_from_dimension(3, pairs_of_triangles, draw_touching, 600);
    ck_assert(seen[false] > 200 && seen[true] > 200);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_values_are_true);
    tcase_add_test(tests, seeded_values_are_true);
    tcase_add_test(tests, touching_flat_and_coplanar_triangles_are_decided_exactly);
}
