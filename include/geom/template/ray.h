/** The points `origin` + t `direction` for t ≥ 0. */
typedef struct GEOM_RAY {
    GEOM_POINT origin;     /**< Where t is 0. */
    GEOM_VECTOR direction; /**< Of any length. */
} GEOM_RAY;

#define GEOM_SELF_STEM geom_ray
#define GEOM_PARTS(each) each(geom_point, origin) each(geom_vector, direction)
#include "parts.h"

/** The part of a ray that is within a solid. */
typedef struct GEOM_PASSAGE {
    GEOM_FLAG hit;   /**< 1 if there is such a part, and else 0. */
    GEOM_REAL enter; /**< The t where it begins: 0 if the ray starts inside, and ∞ for a miss. */
    GEOM_REAL exit;  /**< The t where it ends, which is no less; −∞ for a miss. */
} GEOM_PASSAGE;

/** The ray from @p origin along @p direction. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_RAY GEOM_RAY_FN(make)(GEOM_POINT origin, GEOM_VECTOR direction)
{
    const GEOM_RAY ray = {origin, direction};
    return ray;
}

/** The point of @p ray at @p t. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_POINT GEOM_RAY_FN(at)(GEOM_RAY ray, GEOM_REAL t)
{
    return GEOM_POINT_FN(add)(ray.origin, GEOM_VECTOR_FN(scale)(ray.direction, t));
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_PASSAGE GEOM_RAY_FN(detail_passage)(GEOM_MASK hit, GEOM_REAL enter, GEOM_REAL exit)
{
    const GEOM_PASSAGE passage = {GEOM_TO_FLAG(hit), GEOM_SELECT(hit, enter + 0, GEOM_INFINITY),
                                  GEOM_SELECT(hit, GEOM_MAX(enter, exit) + 0, -GEOM_INFINITY)};
    return passage;
}

/* (plane - origin) / direction, also where the difference overflows. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_RAY_FN(detail_reach)(GEOM_REAL plane, GEOM_REAL origin,
                                                                    GEOM_REAL direction)
{
    const GEOM_MASK fits = GEOM_SCALAR_FN(detail_is_finite)(plane - origin);
    if (GEOM_ALL(fits))
        return GEOM_DIVIDE(plane - origin, direction);
    return GEOM_SELECT(fits, GEOM_DIVIDE(plane - origin, direction),
                       GEOM_DIVIDE(plane / 2 - origin / 2, direction) * 2);
}

/** Where @p ray is in @p box, which may be flat or unbounded. Each t is within 2 eps of itself.
 *
 * A ray that touches the box is never missed, even one that runs in a face's plane. One that passes it by a rounding
 * error, or where t overflows or underflows, may count as a hit. A direction of zero hits if the origin is inside, and
 * never leaves. */
GEOM_INLINE GEOM_HOST_DEV GEOM_PASSAGE GEOM_RAY_FN(hit_box)(GEOM_RAY ray, GEOM_BOX box)
{
    GEOM_REAL enter = GEOM_ZERO, exit = GEOM_INFINITY;
    GEOM_MASK possible = GEOM_POINT_FN(detail_at_most)(box.lower, box.upper);
    GEOM_FOR (i, GEOM_DIM) {
        const GEOM_REAL origin = ray.origin.c[i], direction = ray.direction.c[i];
        const GEOM_REAL lower = GEOM_RAY_FN(detail_reach)(box.lower.c[i], origin, direction);
        const GEOM_REAL upper = GEOM_RAY_FN(detail_reach)(box.upper.c[i], origin, direction);
        const GEOM_MASK level = GEOM_EQUAL(direction, GEOM_ZERO);
        enter = GEOM_SELECT(level, enter, GEOM_MAX(enter, GEOM_MIN(lower, upper)));
        exit = GEOM_SELECT(level, exit, GEOM_MIN(exit, GEOM_MAX(lower, upper)));
        /* The ray is not beyond a face that it moves away from. This is exact, even where t underflows. */
        possible &= (GEOM_AT_MOST(box.lower.c[i], origin) | GEOM_LESS(GEOM_ZERO, direction)) &
                    (GEOM_AT_MOST(origin, box.upper.c[i]) | GEOM_LESS(direction, GEOM_ZERO)) &
                    GEOM_EQUAL(origin * GEOM_ZERO, direction * GEOM_ZERO);
    }
    /* Each t has been rounded twice. The next few numbers above cover that, among subnormals too. */
    const GEOM_REAL latest = GEOM_MIN(GEOM_FROM_BITS(GEOM_TO_BITS(GEOM_ABS(exit)) + 6), GEOM_INFINITY);
    return GEOM_RAY_FN(detail_passage)(possible & GEOM_AT_MOST(enter, latest), enter, exit);
}

#if GEOM_DIM == 3
#include "ray_triangle.h"
#endif
#if GEOM_DIM > 1 && !GEOM_PACKED
#include "ray_sphere.h"
#endif
