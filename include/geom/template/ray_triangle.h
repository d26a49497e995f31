/* A ray and a triangle, by Möller and Trumbore's determinants. Their signs decide, and any that rounding could have
 * changed is worked out exactly. Neighbouring triangles then agree about the edge between them, however the compiler
 * has treated each. */

/** Where a ray meets a triangle. */
typedef struct GEOM_HIT {
    GEOM_FLAG hit; /**< 1 if it does, and else 0. */
    GEOM_REAL t;   /**< The ray's parameter there; ∞ for a miss, or if it is too large to represent. */
    GEOM_REAL u;   /**< The weight of `vertex[1]`, or 0 for a miss. */
    GEOM_REAL v;   /**< The weight of `vertex[2]`, or 0 for a miss. */
} GEOM_HIT;

typedef struct {
    GEOM_HIT result;
    GEOM_MASK settled;
} GEOM_RAY_FN(detail_attempt);

/* The largest of the components' sizes, or a floor whose cube is normal, so that bounds also cover underflow. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_RAY_FN(detail_size)(GEOM_VECTOR v)
{
    return GEOM_MAX(GEOM_MAX(GEOM_ABS(v.c[0]), GEOM_ABS(v.c[1])),
                    GEOM_MAX(GEOM_ABS(v.c[2]), GEOM_CONSTANT(GEOM_BY_PRECISION(1e-11, 1e-98))));
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_RAY_FN(detail_attempt)
    GEOM_RAY_FN(detail_try_triangle)(GEOM_RAY ray, GEOM_TRIANGLE triangle)
{
    const GEOM_VECTOR first = GEOM_POINT_FN(difference)(triangle.vertex[1], triangle.vertex[0]);
    const GEOM_VECTOR second = GEOM_POINT_FN(difference)(triangle.vertex[2], triangle.vertex[0]);
    const GEOM_VECTOR start = GEOM_POINT_FN(difference)(ray.origin, triangle.vertex[0]);
    const GEOM_REAL edge = GEOM_MAX(GEOM_RAY_FN(detail_size)(first), GEOM_RAY_FN(detail_size)(second));
    const GEOM_REAL away = GEOM_RAY_FN(detail_size)(start), speed = GEOM_RAY_FN(detail_size)(ray.direction);
    const GEOM_MASK cubes_fit = GEOM_LESS(edge + away + speed, GEOM_CONSTANT(GEOM_BY_PRECISION(2e12, 1e102)));
    GEOM_RAY_FN(detail_attempt) attempt = {{GEOM_TO_FLAG(cubes_fit), GEOM_INFINITY, GEOM_ZERO, GEOM_ZERO}, cubes_fit};
    if (!GEOM_PACKED && !GEOM_ALL(cubes_fit))
        return attempt;

    const GEOM_VECTOR p = GEOM_VECTOR_FN(detail_quick_cross)(ray.direction, second),
                      q = GEOM_VECTOR_FN(detail_quick_cross)(start, first);
    const GEOM_REAL whole = GEOM_VECTOR_FN(detail_unpaired_dot)(first, p),
                    t = GEOM_VECTOR_FN(detail_unpaired_dot)(second, q);
    const GEOM_REAL u = GEOM_VECTOR_FN(detail_unpaired_dot)(start, p),
                    v = GEOM_VECTOR_FN(detail_unpaired_dot)(ray.direction, q), w = whole - u - v;

    /* A determinant has six terms, and each is rounded at most eight times. */
    const GEOM_REAL per_length = edge * (2 * away + edge) * GEOM_CONSTANT(32 * GEOM_EPSILON);
    const GEOM_REAL error = per_length * speed, t_error = per_length * edge;

    const GEOM_REAL least = GEOM_MIN(GEOM_MIN(u, v), w), most = GEOM_MAX(GEOM_MAX(u, v), w);
    const GEOM_MASK beside = GEOM_LESS(least, -error) & GEOM_LESS(error, most);
    const GEOM_MASK through = (GEOM_LESS(error, least) | GEOM_LESS(most, -error)) & GEOM_LESS(t_error, GEOM_ABS(t));
    const GEOM_MASK hit = through & GEOM_LESS(GEOM_ZERO, t * GEOM_COPY_SIGN(GEOM_ONE, whole));
    attempt.result.hit = GEOM_TO_FLAG(hit);
    attempt.settled &= (beside | through) & GEOM_SCALAR_FN(detail_is_finite)(w + t);
    if (GEOM_ANY(hit)) {
        attempt.result.t = GEOM_SELECT(hit, GEOM_SCALAR_FN(detail_unpaired)(GEOM_DIVIDE(t, whole)), GEOM_INFINITY);
        attempt.result.u = GEOM_SELECT(hit, GEOM_SCALAR_FN(detail_unpaired)(GEOM_DIVIDE(u, whole)), GEOM_ZERO);
        attempt.result.v = GEOM_SELECT(hit, GEOM_SCALAR_FN(detail_unpaired)(GEOM_DIVIDE(v, whole)), GEOM_ZERO);
    }
    return attempt;
}

#if !GEOM_PACKED
/* A vertex's weight is the volume between the opposite edge, the direction and the origin. The volume between the
 * triangle and the origin is t times their sum. */
GEOM_DETAIL_APART GEOM_HOST_DEV GEOM_HIT GEOM_RAY_FN(detail_exact_triangle)(GEOM_RAY ray, GEOM_TRIANGLE triangle)
{
    const GEOM_HIT miss = {0, GEOM_INFINITY, 0, 0};
    const GEOM_POINT all[] = {triangle.vertex[0], triangle.vertex[1], triangle.vertex[2], ray.origin,
                              GEOM_POINT_FN(from_vector)(ray.direction)};
    if (!GEOM_LESS(GEOM_ZERO, GEOM_POINT_FN(detail_headroom)(5, all)))
        return miss;
    uint32_t room[GEOM_EXACT_LIMBS(3)];
    GEOM_WIDE volumes[4];
    unsigned signs = 0; /* a bit for each of -1, 0 and +1 */
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 4; k++) {
        GEOM_REAL rows[12];
        GEOM_POINT_FN(store)(all[(k + 1) % 3], rows, 1);
        GEOM_POINT_FN(store)(all[(k + 2) % 3], rows + 3, 1);
        GEOM_POINT_FN(store)(all[k < 3 ? 4 : 0], rows + 6, 1);
        GEOM_POINT_FN(store)(ray.origin, rows + 9, 1);
        const GEOM_EXACT_FN(matrix) matrix = {rows, 3, false, k < 3 ? 2 : -1};
        volumes[k] = GEOM_EXACT_FN(determinant)(matrix, room);
        signs |= 1u << (1 + (volumes[k].digits > 0) - (volumes[k].digits < 0));
        if ((signs & 5) == 5 || (k == 2 && signs == 2))
            return miss;
    }
    const GEOM_WIDE whole = GEOM_WIDE_FN(add)(GEOM_WIDE_FN(add)(volumes[0], volumes[1]), volumes[2]);
    const GEOM_HIT hit = {1, GEOM_WIDE_FN(ratio)(volumes[3], whole) + 0, GEOM_WIDE_FN(ratio)(volumes[1], whole) + 0,
                          GEOM_WIDE_FN(ratio)(volumes[2], whole) + 0};
    return hit;
}

/** Where @p ray meets @p triangle, from either side. Whether it does is decided exactly, edges and vertices included,
 * so no ray slips through a closed mesh, at any scale. A ray in the triangle's plane misses, as does any ray if the
 * triangle is flat.
 *
 * With L the longest edge, d the distance to the triangle, and A its area as the ray sees it, u and v err by at most
 * 16 eps L (d + L) / A. The point at t errs by L times that, plus the rounding of t. */
GEOM_INLINE GEOM_HOST_DEV GEOM_HIT GEOM_RAY_FN(hit_triangle)(GEOM_RAY ray, GEOM_TRIANGLE triangle)
{
    const GEOM_RAY_FN(detail_attempt) attempt = GEOM_RAY_FN(detail_try_triangle)(ray, triangle);
    return attempt.settled ? attempt.result : GEOM_RAY_FN(detail_exact_triangle)(ray, triangle);
}
#endif
