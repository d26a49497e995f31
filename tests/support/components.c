#include "components.h"

matrix mirrored(matrix upper)
{
    for (int i = 0; i < upper.rows; i++)
        for (int j = 0; j < i; j++)
            ENTRY(upper, i, j) = ENTRY(upper, j, i);
    return upper;
}

matrix norm_of(matrix a)
{
    return single(exact(frobenius(a), a.at[0].format));
}

void judge_stored_numbers(trial *run, matrix a, matrix b)
{
    matrix quotient = a;
    bool equal = true;
    for (int k = 0; k < a.rows * a.columns; k++) {
        quotient.at[k].value /= run->t.value;
        equal = equal && a.at[k].value == b.at[k].value;
    }
    expect_rounded(run, "add", sum(a, b));
    expect_rounded(run, "sub", difference(a, b));
    expect_rounded(run, "negate", scaled(a, exact(-1, run->format)));
    expect_rounded(run, "scale", scaled(a, run->t));
    expect_rounded(run, "divide", quotient);
    expect_answer(run, "equal", equal);
    expect_rounded(run, run->input.precision == 32 ? "to_double" : "to_float", a);
    expect_rounded(run, "load", a);
    expect_rounded(run, "store", joined(a, single(exact(0, run->format))));
}

void judge_equal(trial *run, matrix a)
{
    const int count = a.rows * a.columns;
    matrix answers = {.rows = count + 1, .columns = 1};
    for (int replaced = -1; replaced < count; replaced++) {
        bool equal = true;
        for (int k = 0; k < count; k++)
            equal = equal && a.at[k].value == (k == replaced ? run->u.at[0] : a.at[k]).value;
        answers.at[replaced + 1] = exact(equal, run->format);
    }
    expect_rounded(run, "equal", answers);
}

void judge_parts(trial *run, matrix a)
{
    judge_equal(run, a);
    expect_rounded(run, run->input.precision == 32 ? "to_double" : "to_float", a);
}

static void judge_lerp(trial *run)
{
    /* Between finite ends nothing may overflow. */
    matrix between = sum(scaled(run->u, term_minus(exact(1, run->format), run->t)), scaled(run->v, run->t));
    for (int i = 0; i < run->dimension && run->t.value >= 0 && run->t.value <= 1; i++)
        between.at[i].overflows = false;
    expect_plain(run, "lerp", between, 3);
}

void judge_rank_1_components(trial *run)
{
    const int i = run->input.i;
    matrix changed = run->u;
    changed.at[i] = run->t;
    expect_rounded(run, "make", run->u);
    expect_rounded(run, "unit_vector", column_of(identity(run->dimension, run->format), i));
    expect_rounded(run, "get", single(run->u.at[i]));
    expect_rounded(run, "with", changed);
    expect_plain(run, "square", single(inner(run->u, run->u)), 2);
    judge_lerp(run);
    judge_stored_numbers(run, run->u, run->v);
}

static matrix stored(matrix a, bool symmetric)
{
    return symmetric ? stored_as_sym(a) : a;
}

void judge_rank_2_components(trial *run, bool symmetric)
{
    const int i = run->input.i;
    const int j = run->input.j;
    const matrix a = symmetric ? mirrored(run->a) : run->a;
    matrix changed = a;
    ENTRY(changed, i, j) = run->t;
    if (symmetric)
        ENTRY(changed, j, i) = run->t;
    expect_rounded(run, "zero", stored(filled(a.rows, a.columns, exact(0, run->format)), symmetric));
    expect_rounded(run, "identity", stored(identity(run->dimension, run->format), symmetric));
    expect_rounded(run, "get", single(ENTRY(a, i, j)));
    expect_rounded(run, "with", stored(changed, symmetric));
    expect_plain(run, "trace", single(trace(a)), 1);
    expect_plain(run, "square", single(inner(a, a)), 5);
    expect_near(run, "norm", norm_of(a), 3);
    judge_stored_numbers(run, stored(a, symmetric), stored(run->b, symmetric));
}

void require_rotation(trial *run, const char *operation, matrix q, double eps)
{
    quad skewness = frobenius(difference(product(transposed(q), q), identity(q.rows, run->format)));
    require_at_most(run, operation, "a loss of orthogonality in eps of", skewness / run->format->eps, (quad)eps);
    require(run, operation, determinant(q).value > 0, "a determinant of +1");
}

/* The pressure is first taken as s_xx, so that the error's bound does not grow with it. */
matrix deviator_of(matrix s)
{
    const real_format *format = s.at[0].format;
    const term xx = s.at[0];
    for (int i = 0; i < s.rows; i++)
        ENTRY(s, i, i) = exact(ENTRY(s, i, i).value - xx.value, format);
    const term mean = term_times(trace(s), exact((quad)1 / s.rows, format));
    for (int i = 0; i < s.rows; i++)
        ENTRY(s, i, i) = term_minus(ENTRY(s, i, i), mean);
    return s;
}

matrix in_3d(matrix s)
{
    matrix spatial = filled(3, 3, exact(0, s.at[0].format));
    for (int i = 0; i < s.rows; i++)
        for (int j = 0; j < s.columns; j++)
            ENTRY(spatial, i, j) = ENTRY(s, i, j);
    return spatial;
}

void judge_parts_of_rank_2(trial *run, bool symmetric)
{
    const matrix a = symmetric ? mirrored(run->a) : run->a;
    matrix diagonal = run->u, of_u = filled(a.rows, a.rows, exact(0, run->format)), spatial = in_3d(a);
    for (int i = 0; i < a.rows; i++) {
        diagonal.at[i] = ENTRY(a, i, i);
        ENTRY(of_u, i, i) = run->u.at[i];
    }
    expect_rounded(run, "diagonal", diagonal);
    expect_rounded(run, "from_diagonal", stored(of_u, symmetric));
    expect_plain(run, "deviator", stored(deviator_of(a), symmetric), 4);
    ENTRY(spatial, 2, 2) = run->t;
    if (a.rows == 2)
        expect_rounded(run, "to_3d", stored(spatial, symmetric));
    if (a.rows == 3)
        expect_rounded(run, "to_2d",
                       stored(part_of(joined(part_of(a, 0, 2, 1), part_of(a, 3, 2, 1)), 0, 2, 2), symmetric));
}
