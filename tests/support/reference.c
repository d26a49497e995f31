#include "reference.h"

#include <math.h>
#include <mpfr.h>

const real_format *format_of(int precision)
{
    static const real_format formats[] = {{(quad)FLT_EPSILON, (quad)FLT_MIN, (quad)FLT_MAX, FLT_MANT_DIG, 127},
                                          {(quad)DBL_EPSILON, (quad)DBL_MIN, (quad)DBL_MAX, DBL_MANT_DIG, 1023}};
    return &formats[precision == 64];
}

bool quad_is_nan(quad x)
{
    return __builtin_isnan(x);
}

bool quad_is_finite(quad x)
{
    return quad_abs(x) < (quad)INFINITY;
}

quad quad_abs(quad x)
{
    return x < 0 ? -x : x;
}

quad quad_sqrt(quad x)
{
    quad root = (quad)sqrtl((long double)x);
    return root > 0 && quad_is_finite(root) ? (root + x / root) / 2 : root;
}

quad quad_atan2(quad y, quad x)
{
    /* long double's digits are a thousand times finer than any bound under test. */
    MPFR_DECL_INIT(rise, LDBL_MANT_DIG);
    MPFR_DECL_INIT(run, LDBL_MANT_DIG);
    MPFR_DECL_INIT(angle, LDBL_MANT_DIG);
    mpfr_set_ld(rise, (long double)y, MPFR_RNDN);
    mpfr_set_ld(run, (long double)x, MPFR_RNDN);
    mpfr_atan2(angle, rise, run, MPFR_RNDN);
    return (quad)mpfr_get_ld(angle, MPFR_RNDN);
}

term exact(quad value, const real_format *format)
{
    return (term){value, quad_abs(value), false, format};
}

static term combined(term a, term b, quad value, quad size)
{
    /* Half the range, since rounding can carry a step that is just inside it over the end. */
    return (term){value, size, a.overflows || b.overflows || size + size > a.format->largest, a.format};
}

term term_plus(term a, term b)
{
    return combined(a, b, a.value + b.value, a.size + b.size);
}

term term_minus(term a, term b)
{
    return combined(a, b, a.value - b.value, a.size + b.size);
}

term term_times(term a, term b)
{
    return combined(a, b, a.value * b.value, a.size * b.size + a.format->smallest_normal);
}

matrix filled(int rows, int columns, term x)
{
    matrix a = {.rows = rows, .columns = columns};
    for (int k = 0; k < MOST_TERMS; k++)
        a.at[k] = x;
    return a;
}

matrix single(term x)
{
    return filled(1, 1, x);
}

matrix identity(int dimension, const real_format *format)
{
    matrix a = filled(dimension, dimension, exact(0, format));
    for (int i = 0; i < dimension; i++)
        ENTRY(a, i, i) = exact(1, format);
    return a;
}

matrix transposed(matrix a)
{
    matrix turned = {.rows = a.columns, .columns = a.rows};
    for (int i = 0; i < a.rows; i++)
        for (int j = 0; j < a.columns; j++)
            ENTRY(turned, j, i) = ENTRY(a, i, j);
    return turned;
}

matrix column_of(matrix a, int j)
{
    matrix column = {.rows = a.rows, .columns = 1};
    for (int i = 0; i < a.rows; i++)
        column.at[i] = ENTRY(a, i, j);
    return column;
}

matrix joined(matrix a, matrix b)
{
    a.rows *= a.columns;
    a.columns = 1;
    for (int k = 0; k < b.rows * b.columns; k++)
        a.at[a.rows++] = b.at[k];
    return a;
}

matrix stored_as_sym(matrix a)
{
    static const int places[3][6] = {{0}, {0, 3, 1}, {0, 4, 8, 1, 2, 5}};
    matrix stored = {.rows = a.rows * (a.rows + 1) / 2, .columns = 1};
    for (int k = 0; k < stored.rows; k++)
        stored.at[k] = a.at[places[a.rows - 1][k]];
    return stored;
}

matrix sum(matrix a, matrix b)
{
    for (int k = 0; k < a.rows * a.columns; k++)
        a.at[k] = term_plus(a.at[k], b.at[k]);
    return a;
}

matrix difference(matrix a, matrix b)
{
    for (int k = 0; k < a.rows * a.columns; k++)
        a.at[k] = term_minus(a.at[k], b.at[k]);
    return a;
}

matrix scaled(matrix a, term factor)
{
    for (int k = 0; k < a.rows * a.columns; k++)
        a.at[k] = term_times(a.at[k], factor);
    return a;
}

matrix product(matrix a, matrix b)
{
    matrix c = {.rows = a.rows, .columns = b.columns};
    for (int i = 0; i < c.rows; i++) {
        for (int j = 0; j < c.columns; j++) {
            ENTRY(c, i, j) = term_times(ENTRY(a, i, 0), ENTRY(b, 0, j));
            for (int k = 1; k < a.columns; k++)
                ENTRY(c, i, j) = term_plus(ENTRY(c, i, j), term_times(ENTRY(a, i, k), ENTRY(b, k, j)));
        }
    }
    return c;
}

/* The signed determinant of what is left without one row and one column. */
static term cofactor(const matrix *a, int row, int column)
{
    term rest[4] = {exact(1, a->at[0].format)};
    int count = 0;
    for (int i = 0; i < a->rows; i++)
        for (int j = 0; j < a->columns; j++)
            if (i != row && j != column)
                rest[count++] = ENTRY(*a, i, j);
    term minor = count == 4 ? term_minus(term_times(rest[0], rest[3]), term_times(rest[1], rest[2])) : rest[0];
    if ((row + column) % 2 == 1)
        minor.value = -minor.value;
    return minor;
}

matrix cofactors(matrix a)
{
    matrix c = a;
    for (int i = 0; i < a.rows; i++)
        for (int j = 0; j < a.columns; j++)
            ENTRY(c, i, j) = cofactor(&a, i, j);
    return c;
}

term inner(matrix a, matrix b)
{
    term total = term_times(a.at[0], b.at[0]);
    for (int k = 1; k < a.rows * a.columns; k++)
        total = term_plus(total, term_times(a.at[k], b.at[k]));
    return total;
}

term trace(matrix a)
{
    term total = a.at[0];
    for (int i = 1; i < a.rows; i++)
        total = term_plus(total, ENTRY(a, i, i));
    return total;
}

term determinant(matrix a)
{
    term total = term_times(a.at[0], cofactor(&a, 0, 0));
    for (int j = 1; j < a.columns; j++)
        total = term_plus(total, term_times(a.at[j], cofactor(&a, 0, j)));
    return total;
}

quad frobenius(matrix a)
{
    quad square = 0;
    for (int k = 0; k < a.rows * a.columns; k++)
        square += a.at[k].value * a.at[k].value;
    return quad_sqrt(square);
}

bool all_finite(matrix a)
{
    for (int k = 0; k < a.rows * a.columns; k++)
        if (!quad_is_finite(a.at[k].value))
            return false;
    return true;
}

/* The row and column of the largest entry outside the rows and columns that have had their pivot. */
static void find_pivot(int n, quad rows[6][12], const bool *row_used, const bool *column_used, int *row, int *column)
{
    quad largest = -1;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (!row_used[i] && !column_used[j] && !(quad_abs(rows[i][j]) <= largest)) {
                largest = quad_abs(rows[i][j]);
                *row = i;
                *column = j;
            }
        }
    }
}

static void clear_column(int n, quad rows[6][12], int row, int column)
{
    quad pivot = rows[row][column];
    for (int j = 0; j < 2 * n; j++)
        rows[row][j] /= pivot;
    for (int i = 0; i < n; i++) {
        quad factor = rows[i][column];
        for (int j = 0; j < 2 * n && i != row; j++)
            rows[i][j] -= factor * rows[row][j];
    }
}

matrix inverse_by_elimination(matrix a)
{
    const int n = a.rows;
    quad rows[6][12] = {{0}};
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            rows[i][j] = ENTRY(a, i, j).value;
        rows[i][n + i] = 1;
    }
    bool row_used[6] = {false};
    bool column_used[6] = {false};
    int pivot_row[6] = {0};
    for (int step = 0; step < n; step++) {
        int row = 0;
        int column = 0;
        find_pivot(n, rows, row_used, column_used, &row, &column);
        row_used[row] = column_used[column] = true;
        pivot_row[column] = row;
        clear_column(n, rows, row, column);
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            ENTRY(a, i, j) = exact(rows[pivot_row[i]][n + j], a.at[0].format);
    return a;
}

/* Zeroes s[p][q] by a rotation in that plane. */
static void rotate_away(quad s[3][3], int p, int q)
{
    quad cotangent = (s[q][q] - s[p][p]) / (2 * s[p][q]);
    quad tangent = (cotangent < 0 ? -1 : 1) / (quad_abs(cotangent) + quad_sqrt(cotangent * cotangent + 1));
    quad cosine = 1 / quad_sqrt(tangent * tangent + 1);
    s[p][p] -= tangent * s[p][q];
    s[q][q] += tangent * s[p][q];
    s[p][q] = s[q][p] = 0;
    int r = 3 - p - q;
    quad with_p = s[r][p];
    quad with_q = s[r][q];
    s[r][p] = s[p][r] = cosine * (with_p - tangent * with_q);
    s[r][q] = s[q][r] = cosine * (with_q + tangent * with_p);
}

matrix eigenvalues_by_jacobi(matrix a)
{
    const int n = a.rows;
    const quad negligible = frobenius(a) * (quad)1e-24;
    quad s[3][3] = {{0}};
    for (int k = 0; k < n * n; k++)
        s[k / n][k % n] = a.at[k].value;
    for (bool turned = true; turned;) {
        turned = false;
        for (int p = 0; p < n; p++) {
            for (int q = p + 1; q < n; q++) {
                if (quad_abs(s[p][q]) > negligible) {
                    rotate_away(s, p, q);
                    turned = true;
                }
            }
        }
    }
    matrix values = column_of(a, 0);
    for (int i = 0; i < n; i++) {
        int rank = 0;
        for (int j = 0; j < n; j++)
            rank += s[j][j] < s[i][i] || (s[j][j] == s[i][i] && j < i);
        values.at[rank] = exact(s[i][i], a.at[0].format);
    }
    return values;
}
