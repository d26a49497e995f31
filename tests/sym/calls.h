#define geom_self geom_sym
#define STEP geom_symNT
#define RANK 2
#include "support/component_calls.h"

static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    const geom_symNT a = symNT(input->a);
    const geom_symNT b = symNT(input->b);
    const geom_vectorNT u = vectorNT(input->u);
    call_componentsNT(input, a, b, b, log);
#if GEOM_DIM == 1
    CALL(geom_symNT, geom_symNT_make, (a.c[0]));
#elif GEOM_DIM == 2
    CALL(geom_symNT, geom_symNT_make, (a.c[0], a.c[1], a.c[2]));
    CALL(geom_sym3T, geom_symNT_to_3d, (a, (geom_real)input->t));
#else
    CALL(geom_symNT, geom_symNT_make, (a.c[0], a.c[1], a.c[2], a.c[3], a.c[4], a.c[5]));
    CALL(geom_sym2T, geom_symNT_to_2d, (a));
#endif
    CALL(geom_symNT, geom_symNT_zero, ());
    CALL(geom_tensorNT, geom_symNT_to_tensor, (a));
    CALL(geom_symNT, geom_symNT_outer, (u));
    CALL(geom_vectorNT, geom_symNT_apply, (a, u));
    CALL(geom_tensorNT, geom_symNT_multiply, (a, b));
    CALL(geom_real, geom_symNT_contract, (a, b));
    CALL(geom_symNT, geom_symNT_transform, (a, tensorNT(input->b)));
    CALL(geom_real, geom_symNT_norm, (a));
    CALL(geom_real, geom_symNT_determinant, (a));
    CALL(geom_vectorNT, geom_symNT_invariants, (a));
    CALL(geom_symNT, geom_symNT_deviator, (a));
    CALL(geom_real, geom_symNT_von_mises, (a));
    CALL(geom_symNT, geom_symNT_inverse, (a));
    CALL(geom_real, geom_symNT_is_invertible, (a));
    CALL(geom_vectorNT, geom_symNT_diagonal, (a));
    CALL(geom_symNT, geom_symNT_from_diagonal, (u));
    CALL(geom_symNT, geom_symNT_symmetric_product, (u, vectorNT(input->v)));

    const geom_tensorNT f = tensorNT(input->b);
    CALL(geom_tensorNT, geom_tensorNT_add_sym, (f, a));
    CALL(geom_tensorNT, geom_symNT_add_tensor, (a, f));
    CALL(geom_tensorNT, geom_tensorNT_sub_sym, (f, a));
    CALL(geom_tensorNT, geom_symNT_sub_tensor, (a, f));
    CALL(geom_tensorNT, geom_tensorNT_multiply_sym, (f, a));
    CALL(geom_tensorNT, geom_symNT_multiply_tensor, (a, f));
    CALL(geom_real, geom_tensorNT_contract_sym, (f, a));
    CALL(geom_real, geom_symNT_contract_tensor, (a, f));

    const geom_order order = (geom_order)input->order;
    const geom_shear shear = (geom_shear)input->shear;
    CALL(geom_symNT, geom_symNT_from_packed, (a.c, order, shear));
    geom_real packed[GEOM_SYM_COUNT];
    geom_symNT_to_packed(a, packed, order, shear);
    record(log, NAME_OF(geom_symNT_to_packed), GEOM_PRECISION, packed, sizeof packed);
}
