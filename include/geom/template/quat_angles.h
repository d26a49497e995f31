/* Quaternions to and from other forms of a rotation. Angles come from atan2, so 0 and pi are no harder than the rest.
 */

/* For a rotation's unit quaternion q, the matrix 4 q q^T is linear in the tensor. Shepperd's method takes the row with
 * the largest diagonal entry, which is far from zero. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(detail_from_rotation)(GEOM_TENSOR r)
{
    const GEOM_REAL above = 1 + r.c[2][2], below = 1 - r.c[2][2];
    const GEOM_REAL sum = r.c[0][0] + r.c[1][1], gap = r.c[0][0] - r.c[1][1];
    const GEOM_REAL wx = r.c[2][1] - r.c[1][2], wy = r.c[0][2] - r.c[2][0], wz = r.c[1][0] - r.c[0][1];
    const GEOM_REAL xy = r.c[0][1] + r.c[1][0], xz = r.c[0][2] + r.c[2][0], yz = r.c[1][2] + r.c[2][1];
    const GEOM_QUAT row =
        r.c[2][2] >= 0
            ? (sum >= 0 ? GEOM_QUAT_FN(make)(above + sum, wx, wy, wz) : GEOM_QUAT_FN(make)(wz, xz, yz, above - sum))
            : (gap >= 0 ? GEOM_QUAT_FN(make)(wx, below + gap, xy, xz) : GEOM_QUAT_FN(make)(wy, xy, below - gap, yz));
    return GEOM_QUAT_FN(divide)(row, GEOM_SQRT(GEOM_QUAT_FN(dot)(row, row)) *
                                         GEOM_SELECT(GEOM_LESS(row.w, GEOM_ZERO), -GEOM_ONE, GEOM_ONE));
}

/* Whether these rows make a rotation, but for rounding. The lengths come first, lest opposite infinities meet. */
GEOM_FORCE_INLINE GEOM_HOST_DEV bool GEOM_TENSOR_FN(detail_is_rotation)(const GEOM_REAL *x, const GEOM_REAL *y,
                                                                        const GEOM_REAL *z)
{
    GEOM_REAL miss =
        GEOM_ABS(x[0] * x[0] + x[1] * x[1] + x[2] * x[2] - 1) + GEOM_ABS(y[0] * y[0] + y[1] * y[1] + y[2] * y[2] - 1);
    if (!GEOM_LESS(miss, GEOM_ONE))
        return false;
    miss += GEOM_ABS(x[0] * y[0] + x[1] * y[1] + x[2] * y[2]);
    GEOM_FOR (i, 3) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        miss += GEOM_ABS(x[j] * y[k] - x[k] * y[j] - z[i]);
    }
    return GEOM_AT_MOST(miss, GEOM_CONSTANT(12 * GEOM_EPSILON));
}

/* Whether the tensor is finite and its exact determinant is positive. */
GEOM_FORCE_INLINE GEOM_HOST_DEV bool GEOM_TENSOR_FN(detail_keeps_handedness)(GEOM_TENSOR a)
{
    /* With components below 4, rounding can't make a determinant this large. */
    const GEOM_UNIT unit = GEOM_TENSOR_FN(detail_unit)(a);
    const GEOM_REAL volume = GEOM_TENSOR_FN(determinant)(GEOM_TENSOR_FN(scale)(a, unit.reciprocal)) + unit.poison;
    if (GEOM_LESS(GEOM_CONSTANT(2048 * GEOM_EPSILON), volume))
        return true;
    const GEOM_POINT corners[] = {GEOM_POINT_FN(origin)(), GEOM_POINT_FN(load)(a.c[0], 1),
                                  GEOM_POINT_FN(load)(a.c[1], 1), GEOM_POINT_FN(load)(a.c[2], 1)};
    uint32_t room[GEOM_EXACT_LIMBS(3)];
    return GEOM_POINT_FN(detail_exact_sign)(corners, false, room) > 0;
}

GEOM_DETAIL_APART GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(detail_from_any_tensor)(GEOM_TENSOR a)
{
    if (!GEOM_TENSOR_FN(detail_keeps_handedness)(a))
        return GEOM_QUAT_FN(make)(GEOM_NAN, GEOM_NAN, GEOM_NAN, GEOM_NAN);
    return GEOM_QUAT_FN(detail_from_rotation)(GEOM_TENSOR_FN(nearest_rotation)(a));
}

/** The unit quaternion, with w ≥ 0, of the rotation nearest to @p r. All NaN if @p r is not finite or its exact
 * determinant is not positive, as for a mirror or zero. It is within 8 eps for a rotation of any scale, and otherwise
 * that times the largest singular value over the mean of the other two. */
GEOM_INLINE GEOM_HOST_DEV GEOM_QUAT GEOM_QUAT_FN(from_tensor)(GEOM_TENSOR r)
{
    if (GEOM_TENSOR_FN(detail_is_rotation)(r.c[0], r.c[1], r.c[2]))
        return GEOM_QUAT_FN(detail_from_rotation)(r);
    GEOM_TENSOR copy; /* with `detail_copy`, the frame is too large for gcc to inline this */
    GEOM_FOR (k, 9)
        copy.c[k / 3][k % 3] = r.c[k / 3][k % 3];
    return GEOM_QUAT_FN(detail_from_any_tensor)(copy);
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
    return GEOM_VECTOR_FN(scale)(axis, GEOM_SELECT(GEOM_LESS(q.w, GEOM_ZERO), -GEOM_ONE, GEOM_ONE) + poison);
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
