#define geom_self geom_point
#define STEP geom_vectorNT
#define RANK 1
#include "support/component_calls.h"

static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    const geom_pointNT p = pointNT(input->u);
    const geom_pointNT q = pointNT(input->v);
    const geom_vectorNT v = vectorNT(input->v);
    call_componentsNT(input, p, q, v, log);
    CALL(geom_pointNT, geom_pointNT_origin, ());
    CALL(geom_pointNT, geom_pointNT_from_vector, (v));
    CALL(geom_vectorNT, geom_pointNT_to_vector, (p));
    CALL(geom_vectorNT, geom_pointNT_difference, (p, q));
    CALL(geom_real, geom_pointNT_dot, (p, v));
    CALL(geom_real, geom_pointNT_distance, (p, q));
    CALL(geom_real, geom_pointNT_distance_square, (p, q));
    CALL(geom_vectorNT, geom_vectorNT_facing, (vectorNT(input->a[0]), p, q));
}
