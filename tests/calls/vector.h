#define SELF_STEM geom_vector
#define STEP GEOM_VECTOR
#define RANK 1
#include "components.h"

static inline GEOM_HOST_DEV void GEOM_NAME(make_calls)(const sample *input, call_log *log)
{
    const GEOM_VECTOR u = GEOM_NAME(vector)(input->u);
    const GEOM_VECTOR v = GEOM_NAME(vector)(input->v);
    GEOM_NAME(call_components)(input, u, v, v, log);
    CALL(GEOM_VECTOR, GEOM_VECTOR_FN(zero), ());
    CALL(GEOM_REAL, GEOM_VECTOR_FN(norm), (u));
    CALL(GEOM_REAL, GEOM_VECTOR_FN(dot), (u, v));
    CALL(GEOM_VECTOR, GEOM_VECTOR_FN(normalize), (u));
    CALL(GEOM_REAL, GEOM_VECTOR_FN(angle), (u, v));
#if GEOM_DIM == 2
    CALL(GEOM_REAL, GEOM_VECTOR_FN(cross), (u, v));
#elif GEOM_DIM == 3
    CALL(GEOM_VECTOR, GEOM_VECTOR_FN(cross), (u, v));
#endif
#if GEOM_DIM > 1
    CALL(GEOM_VECTOR, GEOM_VECTOR_FN(perpendicular), (u));
    CALL(GEOM_TENSOR, GEOM_VECTOR_FN(basis), (u));
#endif
}
