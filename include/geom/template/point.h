#define GEOM_SELF_STEM geom_point
#define GEOM_SELF_IS_POINT
#define GEOM_STEP GEOM_VECTOR
#define GEOM_COUNT GEOM_DIM
#define GEOM_AT(a, k) (a).c[k]
#define GEOM_COPIES(k) 1
#define GEOM_RANK 1
#include "components.h"

/** The point whose coordinates are all zero. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_POINT GEOM_POINT_FN(origin)(void)
{
    return GEOM_POINT_FN(detail_filled)(GEOM_ZERO);
}

/** The point at @p v from the origin. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_POINT GEOM_POINT_FN(from_vector)(GEOM_VECTOR v)
{
    return GEOM_POINT_FN(load)(v.c, 1);
}

/** The vector from the origin to @p p. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_VECTOR GEOM_POINT_FN(to_vector)(GEOM_POINT p)
{
    return GEOM_VECTOR_FN(load)(p.c, 1);
}

/** @p p − @p q: the vector from @p q to @p p. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_VECTOR GEOM_POINT_FN(difference)(GEOM_POINT p, GEOM_POINT q)
{
    return GEOM_VECTOR_FN(sub)(GEOM_POINT_FN(to_vector)(p), GEOM_POINT_FN(to_vector)(q));
}

/** The scalar product of the position of @p p with @p v. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_REAL GEOM_POINT_FN(dot)(GEOM_POINT p, GEOM_VECTOR v)
{
    return GEOM_VECTOR_FN(dot)(GEOM_POINT_FN(to_vector)(p), v);
}

/** Euclidean distance between @p p and @p q, within 3 eps. Nothing overflows or underflows on the way. */
GEOM_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_POINT_FN(distance)(GEOM_POINT p, GEOM_POINT q)
{
    return GEOM_VECTOR_FN(norm)(GEOM_POINT_FN(difference)(p, q));
}

/** Squared Euclidean distance between @p p and @p q, by the plain formula. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_REAL GEOM_POINT_FN(distance_square)(GEOM_POINT p, GEOM_POINT q)
{
    return GEOM_VECTOR_FN(square)(GEOM_POINT_FN(difference)(p, q));
}
