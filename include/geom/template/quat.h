#if GEOM_DIM == 3
/** Hamilton's quaternion w + xi + yj + zk. Any nonzero multiple of it stands for the same rotation, so none need be
 * normalised first. Zero stands for none, and gives NaN where a rotation is needed. */
typedef struct GEOM_QUAT {
    GEOM_REAL w; /**< The real part: for a unit quaternion, the cosine of half the angle. */
    GEOM_REAL x; /**< The coefficient of i. */
    GEOM_REAL y; /**< The coefficient of j. */
    GEOM_REAL z; /**< The coefficient of k. */
} GEOM_QUAT;

/** Builds one from its components, the real part first. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(make)(GEOM_REAL w, GEOM_REAL x, GEOM_REAL y, GEOM_REAL z)
{
    const GEOM_QUAT q = {w, x, y, z};
    return q;
}

/** The rotation that moves nothing. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(identity)(void)
{
    return GEOM_QUAT_FN(make)(GEOM_ONE, GEOM_ZERO, GEOM_ZERO, GEOM_ZERO);
}

/** @p a + @p b. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(add)(GEOM_QUAT a, GEOM_QUAT b)
{
    return GEOM_QUAT_FN(make)(a.w + b.w, a.x + b.x, a.y + b.y, a.z + b.z);
}

/** @p a − @p b. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(sub)(GEOM_QUAT a, GEOM_QUAT b)
{
    return GEOM_QUAT_FN(make)(a.w - b.w, a.x - b.x, a.y - b.y, a.z - b.z);
}

/** −@p q, which stands for the same rotation. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(negate)(GEOM_QUAT q)
{
    return GEOM_QUAT_FN(make)(-q.w, -q.x, -q.y, -q.z);
}

/** Each component of @p q times @p factor. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(scale)(GEOM_QUAT q, GEOM_REAL factor)
{
    return GEOM_QUAT_FN(make)(q.w * factor, q.x * factor, q.y * factor, q.z * factor);
}

/** Each component of @p q over @p divisor, correctly rounded. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(divide)(GEOM_QUAT q, GEOM_REAL divisor)
{
    return GEOM_QUAT_FN(make)(GEOM_DIVIDE(q.w, divisor), GEOM_DIVIDE(q.x, divisor), GEOM_DIVIDE(q.y, divisor),
                              GEOM_DIVIDE(q.z, divisor));
}

/** The scalar product of @p a and @p b as vectors of four numbers, by the plain formula. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_REAL GEOM_QUAT_FN(dot)(GEOM_QUAT a, GEOM_QUAT b)
{
    return (a.w * b.w + a.x * b.x) + (a.y * b.y + a.z * b.z);
}

/** The squared norm: the plain sum of the squares of all components. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_REAL GEOM_QUAT_FN(square)(GEOM_QUAT q)
{
    return GEOM_QUAT_FN(dot)(q, q);
}

/** Whether all components compare equal with `==`. So q and −q differ, though they are one rotation. */
GEOM_INLINE GEOM_HOST_DEV bool GEOM_QUAT_FN(equal)(GEOM_QUAT a, GEOM_QUAT b)
{
    return GEOM_ALL(GEOM_EQUAL(a.w, b.w) & GEOM_EQUAL(a.x, b.x) & GEOM_EQUAL(a.y, b.y) & GEOM_EQUAL(a.z, b.z));
}

/** @p q with its imaginary part negated: the opposite rotation. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(conjugate)(GEOM_QUAT q)
{
    return GEOM_QUAT_FN(make)(q.w, -q.x, -q.y, -q.z);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_QUAT_FN(detail_imaginary)(GEOM_QUAT q)
{
    return GEOM_VECTOR_FN(make)(q.x, q.y, q.z);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(detail_from_parts)(GEOM_REAL real, GEOM_VECTOR imaginary)
{
    return GEOM_QUAT_FN(make)(real, imaginary.c[0], imaginary.c[1], imaginary.c[2]);
}

/** The product @p a @p b, by the plain formula: the rotation @p b, and then @p a. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(multiply)(GEOM_QUAT a, GEOM_QUAT b)
{
    const GEOM_VECTOR u = GEOM_QUAT_FN(detail_imaginary)(a), v = GEOM_QUAT_FN(detail_imaginary)(b);
    const GEOM_VECTOR mixed = GEOM_VECTOR_FN(add)(GEOM_VECTOR_FN(scale)(v, a.w), GEOM_VECTOR_FN(scale)(u, b.w));
    return GEOM_QUAT_FN(detail_from_parts)(a.w * b.w - GEOM_VECTOR_FN(dot)(u, v),
                                           GEOM_VECTOR_FN(add)(mixed, GEOM_VECTOR_FN(cross)(u, v)));
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_UNIT GEOM_QUAT_FN(detail_unit)(GEOM_QUAT q)
{
    return GEOM_SCALAR_FN(detail_unit_for)(
        GEOM_MAX(GEOM_MAX(GEOM_SCALAR_FN(detail_binade)(q.w), GEOM_SCALAR_FN(detail_binade)(q.x)),
                 GEOM_MAX(GEOM_SCALAR_FN(detail_binade)(q.y), GEOM_SCALAR_FN(detail_binade)(q.z))));
}

/* The same rotation with a norm near 1, exactly; all NaN if q is not finite. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(detail_rescaled)(GEOM_QUAT q)
{
    const GEOM_UNIT unit = GEOM_QUAT_FN(detail_unit)(q);
    return GEOM_QUAT_FN(scale)(q, unit.reciprocal + unit.poison);
}

/** The norm of @p q, within 2 eps. Nothing overflows or underflows on the way. */
GEOM_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_QUAT_FN(norm)(GEOM_QUAT q)
{
    const GEOM_UNIT unit = GEOM_QUAT_FN(detail_unit)(q);
    q = GEOM_QUAT_FN(scale)(q, unit.reciprocal);
    return GEOM_SQRT(GEOM_QUAT_FN(dot)(q, q)) * unit.size;
}

/* As `normalize`, but zero gives NaN. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(detail_direction)(GEOM_QUAT q)
{
    q = GEOM_QUAT_FN(detail_rescaled)(q);
    return GEOM_QUAT_FN(divide)(q, GEOM_SQRT(GEOM_QUAT_FN(dot)(q, q)));
}

/** @p q with a norm of 1, however large or small it is, within 2 eps. Zero gives zero. */
GEOM_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(normalize)(GEOM_QUAT q)
{
    q = GEOM_QUAT_FN(detail_rescaled)(q);
    const GEOM_REAL norm = GEOM_SQRT(GEOM_QUAT_FN(dot)(q, q));
    return GEOM_QUAT_FN(divide)(q, GEOM_SELECT(GEOM_EQUAL(norm, GEOM_ZERO), GEOM_ONE, norm));
}

/** The quaternion whose product with @p q is 1, within 3 eps at any scale. Zero gives NaN. */
GEOM_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(inverse)(GEOM_QUAT q)
{
    const GEOM_QUAT rescaled = GEOM_QUAT_FN(detail_rescaled)(q);
    return GEOM_QUAT_FN(scale)(
        GEOM_QUAT_FN(divide)(GEOM_QUAT_FN(conjugate)(rescaled), GEOM_QUAT_FN(dot)(rescaled, rescaled)),
        GEOM_QUAT_FN(detail_unit)(q).reciprocal);
}

/** The rotation tensor of @p q, within 8 eps. */
GEOM_INLINE GEOM_HOST_DEV GEOM_TENSOR GEOM_QUAT_FN(to_tensor)(GEOM_QUAT q)
{
    q = GEOM_QUAT_FN(detail_rescaled)(q);
    const GEOM_VECTOR v = GEOM_QUAT_FN(detail_imaginary)(q),
                      u = GEOM_VECTOR_FN(scale)(v, GEOM_DIVIDE(2, GEOM_QUAT_FN(dot)(q, q)));
    GEOM_TENSOR rotation;
    GEOM_FOR (i, 3) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        rotation.c[i][i] = 1 - (u.c[j] * v.c[j] + u.c[k] * v.c[k]);
        rotation.c[j][k] = u.c[j] * v.c[k] - u.c[i] * q.w;
        rotation.c[k][j] = u.c[j] * v.c[k] + u.c[i] * q.w;
    }
    return rotation;
}

/** @p v turned by @p q, within 8 eps of its length, which must be representable. If that length overflows, so may the
 * result. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_QUAT_FN(rotate)(GEOM_QUAT q, GEOM_VECTOR v)
{
    return GEOM_TENSOR_FN(apply)(GEOM_QUAT_FN(to_tensor)(q), v);
}

#if !GEOM_PACKED
#include "quat_angles.h"
#endif
#endif
