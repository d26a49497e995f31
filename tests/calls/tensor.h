#define SELF_STEM geom_tensor
#define STEP GEOM_TENSOR
#define RANK 2
#include "components.h"

static inline GEOM_HOST_DEV void GEOM_NAME(make_calls)(const sample *input, call_log *log)
{
    const GEOM_TENSOR a = GEOM_NAME(tensor)(input->a);
    const GEOM_TENSOR b = GEOM_NAME(tensor)(input->b);
    const GEOM_VECTOR u = GEOM_NAME(vector)(input->u);
    const GEOM_VECTOR v = GEOM_NAME(vector)(input->v);
    GEOM_VECTOR rows[GEOM_DIM];
    for (int i = 0; i < GEOM_DIM; i++)
        rows[i] = GEOM_NAME(vector)(input->a[i]);

    GEOM_NAME(call_components)(input, a, b, b, log);
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(zero), ());
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(from_rows), (PER_AXIS(rows[0], rows[1], rows[2])));
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(from_columns), (PER_AXIS(rows[0], rows[1], rows[2])));
    CALL(GEOM_VECTOR, GEOM_TENSOR_FN(row), (a, input->i));
    CALL(GEOM_VECTOR, GEOM_TENSOR_FN(column), (a, input->j));
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(transpose), (a));
    CALL(GEOM_SYM, GEOM_TENSOR_FN(symmetric_part), (a));
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(skew_part), (a));
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(outer), (u, v));
    CALL(GEOM_VECTOR, GEOM_TENSOR_FN(apply), (a, u));
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(multiply), (a, b));
    CALL(GEOM_REAL, GEOM_TENSOR_FN(contract), (a, b));
    CALL(GEOM_REAL, GEOM_TENSOR_FN(norm), (a));
    CALL(GEOM_REAL, GEOM_TENSOR_FN(norm_l1), (a));
    CALL(GEOM_REAL, GEOM_TENSOR_FN(norm_linf), (a));
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(cofactor), (a));
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(adjugate), (a));
    CALL(GEOM_REAL, GEOM_TENSOR_FN(determinant), (a));
    CALL(GEOM_REAL, GEOM_TENSOR_FN(determinant_1p), (a));
    CALL(GEOM_TENSOR, GEOM_TENSOR_FN(inverse), (a));
    CALL(GEOM_REAL, GEOM_TENSOR_FN(is_invertible), (a));
    CALL(GEOM_VECTOR, GEOM_TENSOR_FN(solve), (a, u));
}
