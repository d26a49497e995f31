#include "true_functions.h"

#include <math.h>

/* A tensor and its derivative. A `matrix` would be far slower. */
typedef struct {
    int n;
    quad c[2][3][3];
} dual;

#define EACH_ENTRY(a, k, i, j)                                                                                         \
    for (int k = 0; k < 2; k++)                                                                                        \
        for (int i = 0; i < (a).n; i++)                                                                                \
            for (int j = 0; j < (a).n; j++)

/* x A + y B + z I. */
static dual blend(quad x, dual a, quad y, dual b, quad z)
{
    EACH_ENTRY (a, k, i, j)
        a.c[k][i][j] = x * a.c[k][i][j] + (y == 0 ? 0 : y * b.c[k][i][j]) + (k == 0 && i == j ? z : 0);
    return a;
}

static dual times(dual a, dual b)
{
    dual result = {a.n, {{{0}}}};
    EACH_ENTRY (a, k, i, j)
        for (int m = 0; m < a.n; m++)
            result.c[k][i][j] += a.c[k][i][m] * b.c[0][m][j] + (k == 1 ? a.c[0][i][m] * b.c[1][m][j] : 0);
    return result;
}

static quad size_of(dual a)
{
    quad size = 0;
    EACH_ENTRY (a, k, i, j)
        size += k == 0 ? quad_abs(a.c[0][i][j]) : 0;
    return size;
}

/* By Gauss-Jordan elimination with partial pivoting. */
static dual inverse_of(dual a, quad *determinant)
{
    dual inverse = blend(0, (dual){a.n, {{{0}}}}, 0, a, 1), change = {a.n, {{{0}}}};
    *determinant = 1;
    for (int k = 0; k < a.n; k++) {
        int row = k;
        for (int i = k; i < a.n; i++)
            row = quad_abs(a.c[0][i][k]) > quad_abs(a.c[0][row][k]) ? i : row;
        const quad pivot = a.c[0][row][k];
        *determinant *= pivot;
        for (int j = 0; j < 2 * a.n; j++) {
            quad(*const rows)[3] = j < a.n ? a.c[0] : inverse.c[0];
            const quad moved = rows[row][j % a.n] / pivot;
            rows[row][j % a.n] = rows[k][j % a.n];
            rows[k][j % a.n] = moved;
        }
        for (int i = 0; i < a.n; i++) {
            const quad multiple = i == k ? 0 : a.c[0][i][k];
            for (int j = 0; j < a.n; j++) {
                a.c[0][i][j] -= multiple * a.c[0][k][j];
                inverse.c[0][i][j] -= multiple * inverse.c[0][k][j];
            }
        }
    }
    EACH_ENTRY (a, k, i, j)
        change.c[k][i][j] = k == 1 ? -a.c[1][i][j] : 0;
    return blend(1, inverse, 1, times(times(inverse, change), inverse), 0);
}

/* Denman and Beavers's iteration, scaled by the determinants at first. It can't converge if an eigenvalue is negative.
 */
static dual root_of(dual a)
{
    dual y = a, z = blend(0, a, 0, a, 1);
    quad change = 1;
    for (int step = 0; step < 60; step++) {
        quad of_y, of_z;
        const dual per_y = inverse_of(y, &of_y), per_z = inverse_of(z, &of_z);
        const quad scale = change < (quad)1e-2 ? 1
                                               : (quad)powl((long double)quad_abs(of_y * of_z), -0.5L / a.n) *
                                                     (step % 7 == 6 ? (quad)1.1 : 1);
        y = blend(scale / 2, y, 1 / (2 * scale), per_z, 0);
        z = blend(scale / 2, z, 1 / (2 * scale), per_y, 0);
        if (change < (quad)(step < 50 ? 1e-17 : 1e-5))
            return y;
        quad unused;
        change = size_of(blend(1, times(inverse_of(z, &unused), per_y), 0, a, -1));
        if (!quad_is_finite(change))
            break;
    }
    return blend((quad)NAN, a, 0, a, (quad)NAN);
}

/* Roots, and then the series of 2 atanh. */
static dual log_1p_of(dual h, dual a)
{
    quad power = 2, unused;
    for (int roots = 0; !(size_of(h) < (quad)0.25); roots++, power *= 2) {
        a = root_of(a);
        h = blend(1, a, 0, a, -1);
        if (!quad_is_finite(size_of(a)) || roots > 64)
            return blend((quad)NAN, a, 0, a, (quad)NAN);
    }
    const dual s = times(h, inverse_of(blend(1, h, 0, h, 2), &unused)), square = times(s, s);
    dual sum = blend(0, h, 0, h, 0);
    for (int k = 35; k > 0; k -= 2)
        sum = blend(1, times(sum, square), 0, h, (quad)1 / k);
    return blend(power, times(sum, s), 0, h, 0);
}

static dual exp_of(dual a)
{
    int squarings = 0;
    for (; size_of(a) > (quad)0.25 && squarings < 1100; squarings++)
        a = blend((quad)0.5, a, 0, a, 0);
    dual sum = blend(0, a, 0, a, 1);
    for (int k = 22; k > 0; k--)
        sum = blend((quad)1 / k, times(a, sum), 0, a, 1);
    while (squarings-- > 0)
        sum = times(sum, sum);
    return sum;
}

true_function function_of(tensor_function f, matrix a, matrix direction)
{
    dual x = {a.rows, {{{0}}}};
    EACH_ENTRY (x, k, i, j)
        x.c[k][i][j] = k == 0 ? ENTRY(a, i, j).value : ENTRY(direction, i, j).value;
    const dual y = f == EXP    ? exp_of(x)
                   : f == SQRT ? root_of(x)
                   : f == LOG  ? log_1p_of(blend(1, x, 0, x, -1), x)
                               : log_1p_of(x, blend(1, x, 0, x, 1));
    true_function result = {a, a};
    EACH_ENTRY (x, k, i, j)
        (k == 0 ? &result.value : &result.derivative)->at[i * x.n + j] = exact(y.c[k][i][j], a.at[0].format);
    return result;
}

/* The largest singular value of the map whose columns these are, by the power method. */
static quad norm_of_map(const matrix *columns, int count)
{
    quad gram[9][9], x[9], largest = 0;
    for (int p = 0; p < count; p++) {
        x[p] = 1 + (quad)p * p / 17;
        for (int q = 0; q < count; q++)
            gram[p][q] = inner(columns[p], columns[q]).value;
    }
    for (int step = 0; step < 30; step++) {
        quad y[9] = {0};
        largest = 0;
        for (int p = 0; p < count; p++) {
            for (int q = 0; q < count; q++)
                y[p] += gram[p][q] * x[q];
            largest = !(quad_abs(y[p]) <= largest) ? quad_abs(y[p]) : largest;
        }
        for (int p = 0; p < count; p++)
            x[p] = largest == 0 ? 0 : y[p] / largest;
    }
    return quad_sqrt(largest);
}

true_slopes slopes_of(tensor_function f, matrix a, matrix direction)
{
    /* Second derivatives are symmetric, so one step along the direction gives all the columns. */
    const real_format *format = a.at[0].format;
    const quad length = frobenius(direction), scale = f == EXP ? 1 : frobenius(a) + (f == LOG_1P);
    const quad step = length > 0 ? scale * (quad)1e-20 / length : 1;
    const matrix beside = sum(a, scaled(direction, exact(step, format)));
    matrix first[9], second[9];
    for (int p = 0; p < a.rows * a.rows; p++) {
        matrix unit = filled(a.rows, a.rows, exact(0, format));
        unit.at[p].value = 1;
        first[p] = function_of(f, a, unit).derivative;
        second[p] = difference(function_of(f, beside, unit).derivative, first[p]);
    }
    return (true_slopes){norm_of_map(first, a.rows * a.rows), norm_of_map(second, a.rows * a.rows) / step};
}
