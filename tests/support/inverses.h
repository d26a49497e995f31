/* The judgement of inverses and linear systems, and the inputs that are hard for them. */
#ifndef TESTS_SUPPORT_INVERSES_H
#define TESTS_SUPPORT_INVERSES_H

#include "trial.h"

typedef struct {
    matrix inverse;
    quad condition; /* in the Frobenius norm */
    bool must_be_singular, may_be_singular;
} inversion;

inversion invert(matrix a);
/* The determinant of `a` is within 8 eps of the sum of its components times their cofactors, if that is in range. */
void require_determinant(trial *run, matrix a);
void require_full_range_determinant(trial *run, matrix a);
/* If `a` is diagonal and regular, the operation gave each row of `b` over its diagonal, correctly rounded. */
void require_exact_if_diagonal(trial *run, const char *operation, matrix a, matrix b, bool is_sym);

/* `result` is the library's A^-1 or A^-1 b. It must be all NaN if A is singular, and else within 16 cond eps. */
void require_solution(trial *run, const char *operation, const inversion *of_a, matrix result, matrix truth);

/* Singular values from 1 down to any size, at any scale. Half are symmetric; u is often an image of a. */
sample_maker draw_ill_conditioned;
/* Two columns nearly parallel and the third short, so that cond eps is just below 1; u is an image of a. */
sample_maker draw_barely_regular;
/* Rows of unlike lengths that are nearly parallel, around the limits of the quick test; u is an image of a. */
sample_maker draw_sheaf;
/* Anything, but zero off the diagonal of a. */
sample_maker draw_diagonal;
/* Integers, at any scale, with a rank below the dimension. */
sample_maker draw_singular;
sample_maker draw_singular_sym;

void expect_singular(trial *run);

#endif
