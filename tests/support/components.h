/* Judgements that several of the algebra's types share. */
#ifndef TESTS_SUPPORT_COMPONENTS_H
#define TESTS_SUPPORT_COMPONENTS_H

#include "trial.h"

/* The calls of component_calls.h on the sample's u and v, or a and b, or the syms of their upper triangles. */
void judge_rank_1_components(trial *run);
void judge_rank_2_components(trial *run, bool symmetric);
/* The diagonal, the deviator, and the way to and from the plane. */
void judge_parts_of_rank_2(trial *run, bool symmetric);
/* Those of them that treat each stored number alike. */
void judge_stored_numbers(trial *run, matrix a, matrix b);
/* CALL_EQUAL with the sample's u[0], on a value that stores the numbers of a; and that with CALL_CONVERSION. */
void judge_equal(trial *run, matrix a);
void judge_parts(trial *run, matrix a);

matrix mirrored(matrix upper);
matrix deviator_of(matrix s);
matrix in_3d(matrix s);
/* The Frobenius norm as a result. */
matrix norm_of(matrix a);

/* Requires that Q^T Q is within so many eps of I, and that det Q is positive. */
void require_rotation(trial *run, const char *operation, matrix q, double eps);

/* Asserts that a type is so many reals in 1, 2 and 3 dimensions, with no padding and no extra alignment. */
#define IS_PLAIN(type, real, count) (sizeof(type) == (count) * sizeof(real) && _Alignof(type) == _Alignof(real))
#define ARE_PLAIN(stem, count) (IS_PLAIN(stem##f, float, count) && IS_PLAIN(stem##d, double, count))
#define ASSERT_PLAIN_NUMBERS(stem, in_1d, in_2d, in_3d)                                                                \
    ck_assert(ARE_PLAIN(stem##1, in_1d) && ARE_PLAIN(stem##2, in_2d) && ARE_PLAIN(stem##3, in_3d))

#endif
