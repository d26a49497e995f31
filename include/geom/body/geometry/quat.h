#if GEOM_DIM == 3
/** Hamilton's quaternion w + xi + yj + zk. Any nonzero multiple of it stands for the same rotation, so none need be
 * normalised first. Zero stands for none, and gives NaN where a rotation is needed. */
typedef struct geom_quatT {
    geom_real w; /**< The real part: for a unit quaternion, the cosine of half the angle. */
    geom_real x; /**< The coefficient of i. */
    geom_real y; /**< The coefficient of j. */
    geom_real z; /**< The coefficient of k. */
} geom_quatT;

/** Builds one from its components, the real part first. */
GEOM_PLAIN geom_quatT geom_quatT_make(geom_real w, geom_real x, geom_real y, geom_real z)
{
    const geom_quatT q = {w, x, y, z};
    return q;
}

/** The rotation that moves nothing. */
GEOM_PLAIN geom_quatT geom_quatT_identity(void)
{
    return geom_quatT_make(GEOM_ONE, GEOM_ZERO, GEOM_ZERO, GEOM_ZERO);
}

/** @p a + @p b. */
GEOM_PLAIN geom_quatT geom_quatT_add(geom_quatT a, geom_quatT b)
{
    return geom_quatT_make(a.w + b.w, a.x + b.x, a.y + b.y, a.z + b.z);
}

/** @p a − @p b. */
GEOM_PLAIN geom_quatT geom_quatT_sub(geom_quatT a, geom_quatT b)
{
    return geom_quatT_make(a.w - b.w, a.x - b.x, a.y - b.y, a.z - b.z);
}

/** −@p q, which stands for the same rotation. */
GEOM_PLAIN geom_quatT geom_quatT_negate(geom_quatT q)
{
    return geom_quatT_make(-q.w, -q.x, -q.y, -q.z);
}

/** Each component of @p q times @p factor. */
GEOM_PLAIN geom_quatT geom_quatT_scale(geom_quatT q, geom_real factor)
{
    return geom_quatT_make(q.w * factor, q.x * factor, q.y * factor, q.z * factor);
}

/** Each component of @p q over @p divisor, correctly rounded. */
GEOM_PLAIN geom_quatT geom_quatT_divide(geom_quatT q, geom_real divisor)
{
    return geom_quatT_make(GEOM_DIVIDE(q.w, divisor), GEOM_DIVIDE(q.x, divisor), GEOM_DIVIDE(q.y, divisor),
                           GEOM_DIVIDE(q.z, divisor));
}

/** The scalar product of @p a and @p b as vectors of four numbers, by the plain formula. */
GEOM_PLAIN geom_real geom_quatT_dot(geom_quatT a, geom_quatT b)
{
    return (a.w * b.w + a.x * b.x) + (a.y * b.y + a.z * b.z);
}

/** The squared norm: the plain sum of the squares of all components. */
GEOM_PLAIN geom_real geom_quatT_square(geom_quatT q)
{
    return geom_quatT_dot(q, q);
}

/** Whether all components compare equal with `==`. So q and −q differ, though they are one rotation. */
GEOM_API geom_truth geom_quatT_equal(geom_quatT a, geom_quatT b)
{
    return GEOM_EQUAL(a.w, b.w) & GEOM_EQUAL(a.x, b.x) & GEOM_EQUAL(a.y, b.y) & GEOM_EQUAL(a.z, b.z);
}

/** @p q with its imaginary part negated: the opposite rotation. */
GEOM_PLAIN geom_quatT geom_quatT_conjugate(geom_quatT q)
{
    return geom_quatT_make(q.w, -q.x, -q.y, -q.z);
}

GEOM_HELPER geom_vectorNT geom_quatT_detail_imaginary(geom_quatT q)
{
    return geom_vectorNT_make(q.x, q.y, q.z);
}

GEOM_HELPER geom_quatT geom_quatT_detail_from_parts(geom_real real, geom_vectorNT imaginary)
{
    return geom_quatT_make(real, imaginary.c[0], imaginary.c[1], imaginary.c[2]);
}

GEOM_HELPER geom_quatT geom_quatT_detail_select(geom_mask mask, geom_quatT a, geom_quatT b)
{
    return geom_quatT_make(GEOM_SELECT(mask, a.w, b.w), GEOM_SELECT(mask, a.x, b.x), GEOM_SELECT(mask, a.y, b.y),
                           GEOM_SELECT(mask, a.z, b.z));
}

/** The product @p a @p b, by the plain formula: the rotation @p b, and then @p a. */
GEOM_PLAIN geom_quatT geom_quatT_multiply(geom_quatT a, geom_quatT b)
{
    const geom_vectorNT u = geom_quatT_detail_imaginary(a), v = geom_quatT_detail_imaginary(b);
    const geom_vectorNT mixed = geom_vectorNT_add(geom_vectorNT_scale(v, a.w), geom_vectorNT_scale(u, b.w));
    return geom_quatT_detail_from_parts(a.w * b.w - geom_vectorNT_dot(u, v),
                                        geom_vectorNT_add(mixed, geom_vectorNT_cross(u, v)));
}

GEOM_HELPER geom_scalarT_detail_unit geom_quatT_detail_unit(geom_quatT q)
{
    return geom_scalarT_detail_unit_for(
        GEOM_MAX(GEOM_MAX(geom_scalarT_detail_binade(q.w), geom_scalarT_detail_binade(q.x)),
                 GEOM_MAX(geom_scalarT_detail_binade(q.y), geom_scalarT_detail_binade(q.z))));
}

/* The same rotation with a norm near 1, exactly; all NaN if q is not finite. */
GEOM_HELPER geom_quatT geom_quatT_detail_rescaled(geom_quatT q)
{
    q = geom_quatT_make(geom_scalarT_detail_pinned(q.w), geom_scalarT_detail_pinned(q.x),
                        geom_scalarT_detail_pinned(q.y), geom_scalarT_detail_pinned(q.z));
    const geom_scalarT_detail_unit unit = geom_quatT_detail_unit(q);
    return geom_quatT_scale(q, unit.reciprocal + unit.poison);
}

/** The norm of @p q, within 2 eps. Nothing overflows or underflows on the way. */
GEOM_API geom_real geom_quatT_norm(geom_quatT q)
{
    const geom_scalarT_detail_unit unit = geom_quatT_detail_unit(q);
    q = geom_quatT_scale(q, unit.reciprocal);
    return GEOM_SQRT(geom_quatT_dot(q, q)) * unit.size;
}

/* As `normalize`, but zero gives NaN. */
GEOM_HELPER geom_quatT geom_quatT_detail_direction(geom_quatT q)
{
    q = geom_quatT_detail_rescaled(q);
    return geom_quatT_divide(q, GEOM_SQRT(geom_quatT_dot(q, q)));
}

/** @p q with a norm of 1, however large or small it is, within 2 eps. Zero gives zero. */
GEOM_API geom_quatT geom_quatT_normalize(geom_quatT q)
{
    q = geom_quatT_detail_rescaled(q);
    const geom_real norm = GEOM_SQRT(geom_quatT_dot(q, q));
    return geom_quatT_divide(q, GEOM_SELECT(GEOM_EQUAL(norm, GEOM_ZERO), GEOM_ONE, norm));
}

/** The quaternion whose product with @p q is 1, within 3 eps at any scale. Zero gives NaN. */
GEOM_API geom_quatT geom_quatT_inverse(geom_quatT q)
{
    const geom_quatT rescaled = geom_quatT_detail_rescaled(q);
    return geom_quatT_scale(geom_quatT_divide(geom_quatT_conjugate(rescaled), geom_quatT_dot(rescaled, rescaled)),
                            geom_quatT_detail_unit(q).reciprocal);
}

/** The rotation tensor of @p q, within 8 eps. */
GEOM_API geom_tensorNT geom_quatT_to_tensor(geom_quatT q)
{
    q = geom_quatT_detail_rescaled(q);
    const geom_vectorNT v = geom_quatT_detail_imaginary(q),
                        u = geom_vectorNT_scale(v, GEOM_DIVIDE(2, geom_quatT_dot(q, q)));
    geom_tensorNT rotation;
    GEOM_FOR (i, 3) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        rotation.c[i][i] = 1 - (u.c[j] * v.c[j] + u.c[k] * v.c[k]);
        rotation.c[j][k] = u.c[j] * v.c[k] - u.c[i] * q.w;
        rotation.c[k][j] = u.c[j] * v.c[k] + u.c[i] * q.w;
    }
    return rotation;
}

/** @p v turned by @p q, within 8 eps of its length, which must be representable. If that length overflows, so may the
 * result.
 *
 * @batch one q, vectors; written out
 * @batch rotate_each: quats, vectors */
GEOM_API geom_vectorNT geom_quatT_rotate(geom_quatT q, geom_vectorNT v)
{
    return geom_tensorNT_apply(geom_quatT_to_tensor(q), v);
}

#include "quat_angles.h"
#endif
