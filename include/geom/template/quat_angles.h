/* Quaternions to and from other forms of a rotation. Angles come from atan2, so 0 and pi are no harder than the rest.
 */

/** The unit quaternion of the rotation @p r, with w ≥ 0, within 8 eps. Take the `nearest_rotation` first of a tensor
 * that is more than rounding away from one. */
GEOM_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(from_tensor)(GEOM_TENSOR r)
{
    /* Shepperd's method: these are 4w, 4x, 4y and 4z times q, and the largest is far from zero. */
    const GEOM_REAL xx = r.c[0][0], yy = r.c[1][1], zz = r.c[2][2];
    const GEOM_REAL wx = r.c[2][1] - r.c[1][2], wy = r.c[0][2] - r.c[2][0], wz = r.c[1][0] - r.c[0][1];
    const GEOM_REAL xy = r.c[0][1] + r.c[1][0], xz = r.c[0][2] + r.c[2][0], yz = r.c[1][2] + r.c[2][1];
    const GEOM_QUAT q = zz >= 0 ? (xx + yy >= 0 ? GEOM_QUAT_FN(make)((1 + zz) + (xx + yy), wx, wy, wz)
                                                : GEOM_QUAT_FN(make)(wz, xz, yz, (1 + zz) - (xx + yy)))
                                : (xx >= yy ? GEOM_QUAT_FN(make)(wx, (1 - zz) + (xx - yy), xy, xz)
                                            : GEOM_QUAT_FN(make)(wy, xy, (1 - zz) - (xx - yy), yz));
    return GEOM_QUAT_FN(detail_direction)(GEOM_QUAT_FN(scale)(q, GEOM_COPY_SIGN(GEOM_ONE, q.w + 0)));
}

/** The unit quaternion that turns by @p angle about @p axis, which may have any length, within 4 eps. A zero axis
 * gives NaN, unless the angle is 0. */
GEOM_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(from_axis_angle)(GEOM_VECTOR axis, GEOM_REAL angle)
{
    const GEOM_VECTOR direction = GEOM_VECTOR_FN(normalize)(axis);
    const GEOM_REAL square = GEOM_VECTOR_FN(square)(direction);
    const GEOM_SCALAR_FN(detail_turn) half_angle =
        GEOM_SCALAR_FN(detail_sin_cos)(square == 0 && angle != 0 ? GEOM_NAN : angle / 2 + square * GEOM_ZERO);
    return GEOM_QUAT_FN(detail_from_parts)(half_angle.cosine, GEOM_VECTOR_FN(scale)(direction, half_angle.sine));
}

/** The unit quaternion that turns about @p v by its length. The error is at most 4 eps (1 + |v|). */
GEOM_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(from_rotation_vector)(GEOM_VECTOR v)
{
    /* Halved first, as the whole length may overflow. */
    const GEOM_SCALAR_FN(detail_turn) half_angle =
        GEOM_SCALAR_FN(detail_sin_cos)(GEOM_VECTOR_FN(norm)(GEOM_VECTOR_FN(scale)(v, GEOM_CONSTANT(0.5))));
    return GEOM_QUAT_FN(detail_from_parts)(half_angle.cosine,
                                           GEOM_VECTOR_FN(scale)(GEOM_VECTOR_FN(normalize)(v), half_angle.sine));
}

/** The angle by which @p q turns, from 0 to π, within 4 eps of itself. */
GEOM_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_QUAT_FN(angle)(GEOM_QUAT q)
{
    q = GEOM_QUAT_FN(detail_rescaled)(q);
    const GEOM_REAL angle =
        2 * GEOM_SCALAR_FN(atan2)(GEOM_VECTOR_FN(norm)(GEOM_QUAT_FN(detail_imaginary)(q)), GEOM_ABS(q.w));
    return GEOM_QUAT_FN(dot)(q, q) == 0 ? GEOM_NAN : angle;
}

/** The unit vector about which @p q turns by its `angle`, within 2 eps. For the identity it is the x axis. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_QUAT_FN(axis)(GEOM_QUAT q)
{
    const GEOM_VECTOR axis = GEOM_VECTOR_FN(normalize)(GEOM_QUAT_FN(detail_imaginary)(q));
    const GEOM_REAL poison = q.w * GEOM_ZERO;
    if (GEOM_VECTOR_FN(square)(axis) == 0)
        return GEOM_VECTOR_FN(scale)(GEOM_VECTOR_FN(unit_vector)(0), q.w == 0 ? GEOM_NAN : 1 + poison);
    return GEOM_VECTOR_FN(scale)(axis, GEOM_COPY_SIGN(GEOM_ONE, q.w + 0) + poison);
}

/** The `axis` of @p q times its `angle`, within 8 eps of its length. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_QUAT_FN(to_rotation_vector)(GEOM_QUAT q)
{
    return GEOM_VECTOR_FN(scale)(GEOM_QUAT_FN(axis)(q), GEOM_QUAT_FN(angle)(q));
}

/** The unit quaternion of the least rotation from the direction of @p a to that of @p b, within 8 eps. Opposite vectors
 * get a half turn about the `perpendicular` of @p a, as do those that miss it by an angle below about the smallest
 * normal number over eps. If either is zero it is the identity. */
GEOM_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(between)(GEOM_VECTOR a, GEOM_VECTOR b)
{
    a = GEOM_VECTOR_FN(detail_rescaled)(a);
    b = GEOM_VECTOR_FN(detail_rescaled)(b);
    const GEOM_VECTOR normal = GEOM_VECTOR_FN(detail_careful_cross)(a, b);
    const GEOM_REAL cosine = GEOM_VECTOR_FN(dot)(a, b), sine = GEOM_VECTOR_FN(norm)(normal);
    const GEOM_REAL length = GEOM_SQRT(cosine * cosine + sine * sine);
    if (length == 0)
        return GEOM_QUAT_FN(identity)();
    /* The tangent of half the angle is sine / (length + cosine), or (length - cosine) / sine. One does not cancel. */
    if (cosine >= 0)
        return GEOM_QUAT_FN(detail_direction)(GEOM_QUAT_FN(detail_from_parts)(length + cosine, normal));
    const GEOM_VECTOR axis = GEOM_VECTOR_FN(normalize)(
        sine < GEOM_CONSTANT(GEOM_SMALLEST_NORMAL / GEOM_EPSILON) ? GEOM_VECTOR_FN(perpendicular)(a) : normal);
    return GEOM_QUAT_FN(detail_direction)(
        GEOM_QUAT_FN(detail_from_parts)(sine, GEOM_VECTOR_FN(scale)(axis, length - cosine)));
}

/** The unit quaternion that is the fraction @p t of the shorter way from the rotation @p a to @p b, at a steady rate.
 * It is within 8 eps for @p t from 0 to 1, and goes on past both, within 8 eps |t|. */
GEOM_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(slerp)(GEOM_QUAT a, GEOM_QUAT b, GEOM_REAL t)
{
    a = GEOM_QUAT_FN(detail_direction)(a);
    const GEOM_QUAT whole = GEOM_QUAT_FN(multiply)(GEOM_QUAT_FN(conjugate)(a), GEOM_QUAT_FN(detail_rescaled)(b));
    return GEOM_QUAT_FN(multiply)(
        a, GEOM_QUAT_FN(from_axis_angle)(GEOM_QUAT_FN(axis)(whole), t * GEOM_QUAT_FN(angle)(whole)));
}

#if GEOM_PRECISION == 64
/** @p q with each component rounded to float. */
GEOM_INLINE GEOM_HOST_DEV geom_quatf geom_quatd_to_float(geom_quatd q)
{
    return geom_quatf_make((float)q.w, (float)q.x, (float)q.y, (float)q.z);
}

/** @p q in double, exactly. */
GEOM_INLINE GEOM_HOST_DEV geom_quatd geom_quatf_to_double(geom_quatf q)
{
    return geom_quatd_make((double)q.w, (double)q.x, (double)q.y, (double)q.z);
}
#endif
