#define SELF_STEM geom_sym
#define STEP GEOM_SYM
#define RANK 2
#include "components.h"

static inline GEOM_HOST_DEV void GEOM_NAME(make_calls)(const sample *input, call_log *log)
{
    const GEOM_SYM a = GEOM_NAME(sym)(input->a);
    const GEOM_SYM b = GEOM_NAME(sym)(input->b);
    const GEOM_VECTOR u = GEOM_NAME(vector)(input->u);
    GEOM_NAME(call_components)(input, a, b, b, log);
#if GEOM_DIM == 1
    CALL(GEOM_SYM, GEOM_SYM_FN(make), (a.c[0]));
#elif GEOM_DIM == 2
    CALL(GEOM_SYM, GEOM_SYM_FN(make), (a.c[0], a.c[1], a.c[2]));
    CALL(GEOM_NAME_IN(geom_sym, 3, GEOM_SUFFIX), GEOM_SYM_FN(to_3d), (a, (GEOM_REAL)input->t));
#else
    CALL(GEOM_SYM, GEOM_SYM_FN(make), (a.c[0], a.c[1], a.c[2], a.c[3], a.c[4], a.c[5]));
#endif
    CALL(GEOM_SYM, GEOM_SYM_FN(zero), ());
    CALL(GEOM_TENSOR, GEOM_SYM_FN(to_tensor), (a));
    CALL(GEOM_SYM, GEOM_SYM_FN(outer), (u));
    CALL(GEOM_VECTOR, GEOM_SYM_FN(apply), (a, u));
    CALL(GEOM_TENSOR, GEOM_SYM_FN(multiply), (a, b));
    CALL(GEOM_REAL, GEOM_SYM_FN(contract), (a, b));
    CALL(GEOM_SYM, GEOM_SYM_FN(transform), (a, GEOM_NAME(tensor)(input->b)));
    CALL(GEOM_REAL, GEOM_SYM_FN(norm), (a));
    CALL(GEOM_REAL, GEOM_SYM_FN(determinant), (a));
    CALL(GEOM_VECTOR, GEOM_SYM_FN(invariants), (a));
    CALL(GEOM_SYM, GEOM_SYM_FN(deviator), (a));
    CALL(GEOM_REAL, GEOM_SYM_FN(von_mises), (a));
    CALL(GEOM_SYM, GEOM_SYM_FN(inverse), (a));
    CALL(GEOM_REAL, GEOM_SYM_FN(is_invertible), (a));

    const geom_order order = (geom_order)input->order;
    const geom_shear shear = (geom_shear)input->shear;
    CALL(GEOM_SYM, GEOM_SYM_FN(from_packed), (a.c, order, shear));
    GEOM_REAL packed[GEOM_SYM_COUNT];
    GEOM_SYM_FN(to_packed)(a, packed, order, shear);
    record(log, NAME_OF(GEOM_SYM_FN(to_packed)), GEOM_PRECISION, packed, sizeof packed);
}
