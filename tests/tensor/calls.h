#define geom_self geom_tensor
#define STEP geom_tensorNT
#define RANK 2
#include "support/component_calls.h"

static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    const geom_tensorNT a = tensorNT(input->a);
    const geom_tensorNT b = tensorNT(input->b);
    const geom_vectorNT u = vectorNT(input->u);
    const geom_vectorNT v = vectorNT(input->v);
    geom_vectorNT rows[GEOM_DIM];
    for (int i = 0; i < GEOM_DIM; i++)
        rows[i] = vectorNT(input->a[i]);

    call_componentsNT(input, a, b, b, log);
    CALL(geom_tensorNT, geom_tensorNT_zero, ());
    CALL(geom_tensorNT, geom_tensorNT_from_rows, (PER_AXIS(rows[0], rows[1], rows[2])));
    CALL(geom_tensorNT, geom_tensorNT_from_columns, (PER_AXIS(rows[0], rows[1], rows[2])));
    CALL(geom_vectorNT, geom_tensorNT_row, (a, input->i));
    CALL(geom_vectorNT, geom_tensorNT_column, (a, input->j));
    CALL(geom_tensorNT, geom_tensorNT_transpose, (a));
    CALL(geom_symNT, geom_tensorNT_symmetric_part, (a));
    CALL(geom_tensorNT, geom_tensorNT_skew_part, (a));
    CALL(geom_tensorNT, geom_tensorNT_outer, (u, v));
    CALL(geom_vectorNT, geom_tensorNT_diagonal, (a));
    CALL(geom_tensorNT, geom_tensorNT_from_diagonal, (u));
    CALL(geom_tensorNT, geom_tensorNT_deviator, (a));
#if GEOM_DIM == 2
    CALL(geom_tensor3T, geom_tensorNT_to_3d, (a, (geom_real)input->t));
#elif GEOM_DIM == 3
    CALL(geom_tensor2T, geom_tensorNT_to_2d, (a));
#endif
    CALL(geom_vectorNT, geom_tensorNT_apply, (a, u));
    CALL(geom_tensorNT, geom_tensorNT_multiply, (a, b));
    CALL(geom_real, geom_tensorNT_contract, (a, b));
    CALL(geom_real, geom_tensorNT_norm, (a));
    CALL(geom_real, geom_tensorNT_norm_l1, (a));
    CALL(geom_real, geom_tensorNT_norm_linf, (a));
    CALL(geom_tensorNT, geom_tensorNT_cofactor, (a));
    CALL(geom_tensorNT, geom_tensorNT_adjugate, (a));
    CALL(geom_real, geom_tensorNT_determinant, (a));
    CALL(geom_real, geom_tensorNT_full_range_determinant, (a));
    CALL(geom_real, geom_tensorNT_determinant_1p, (a));
    CALL(geom_tensorNT, geom_tensorNT_inverse, (a));
    CALL(geom_real, geom_tensorNT_is_invertible, (a));
    CALL(geom_vectorNT, geom_tensorNT_solve, (a, u));
}
