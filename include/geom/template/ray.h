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

/* (plane - origin) / direction, also where the difference overflows. An infinite t is made without dividing. */
GEOM_DETAIL_RARE GEOM_HOST_DEV GEOM_REAL GEOM_RAY_FN(detail_far_reach)(GEOM_REAL plane, GEOM_REAL origin,
                                                                       GEOM_REAL direction)
{
    const GEOM_MASK fits = GEOM_SCALAR_FN(detail_is_finite)(plane - origin);
    const GEOM_REAL gap = GEOM_SELECT(fits, plane - origin, plane / 2 - origin / 2);
    const GEOM_MASK too_far = GEOM_AT_MOST(
        GEOM_MIN(GEOM_ABS(direction), GEOM_ONE) * GEOM_CONSTANT(1 / GEOM_SMALLEST_NORMAL), GEOM_ABS(gap) / 4);
    return GEOM_SCALAR_FN(detail_unpaired)(
               GEOM_DIVIDE(GEOM_SELECT(too_far, GEOM_COPY_SIGN(GEOM_INFINITY, gap), gap), direction)) *
           GEOM_SELECT(fits, GEOM_ONE, GEOM_CONSTANT(2));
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
        const GEOM_MASK level = GEOM_EQUAL(direction, GEOM_ZERO);
        if (!GEOM_ALL(level)) {
            GEOM_REAL lower = box.lower.c[i] - origin, upper = box.upper.c[i] - origin;
            const GEOM_REAL in_range = GEOM_ABS(direction) * GEOM_CONSTANT(GEOM_BY_PRECISION(1e19, 1e154));
            if (GEOM_ALL(level | GEOM_LESS(GEOM_ABS(lower) + GEOM_ABS(upper), in_range))) {
                lower = GEOM_SCALAR_FN(detail_unpaired)(GEOM_DIVIDE(lower, direction));
                upper = GEOM_SCALAR_FN(detail_unpaired)(GEOM_DIVIDE(upper, direction));
            } else {
                lower = GEOM_RAY_FN(detail_far_reach)(box.lower.c[i], origin, direction);
                upper = GEOM_RAY_FN(detail_far_reach)(box.upper.c[i], origin, direction);
            }
            enter = GEOM_SELECT(level, enter, GEOM_MAX(enter, GEOM_MIN(lower, upper)));
            exit = GEOM_SELECT(level, exit, GEOM_MIN(exit, GEOM_MAX(lower, upper)));
        }
        /* The ray is not beyond a face that it moves away from. This is exact, even where t underflows. */
        possible &= (GEOM_AT_MOST(box.lower.c[i], origin) | GEOM_LESS(GEOM_ZERO, direction)) &
                    (GEOM_AT_MOST(origin, box.upper.c[i]) | GEOM_LESS(direction, GEOM_ZERO)) &
                    GEOM_EQUAL(origin * GEOM_ZERO, direction * GEOM_ZERO);
    }
    /* Each t has been rounded twice. The next few numbers above cover that, among subnormals too. */
    const GEOM_REAL last_with_room = GEOM_FROM_BITS(GEOM_TO_BITS(GEOM_INFINITY) - 6);
    const GEOM_REAL latest = GEOM_FROM_BITS(GEOM_TO_BITS(GEOM_MIN(GEOM_ABS(exit), last_with_room)) + 6);
    return GEOM_RAY_FN(detail_passage)(possible & GEOM_AT_MOST(enter, latest), enter, exit);
}

#if GEOM_DIM == 3
#include "ray_triangle.h"
#endif
#if GEOM_DIM > 1 && !GEOM_PACKED
#include "ray_sphere.h"
#endif
