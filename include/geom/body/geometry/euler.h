/* Euler angles. A convention's number holds its first axis, whether the second is the one before that, whether the
 * third repeats the first, and whether they are fixed. Turns about fixed axes are the same as about moving ones,
 * backwards. */
#if GEOM_DIM == 3

/* The moving axes: the first, the second, and the one that is neither. */
typedef struct {
    int first, second, other;
    geom_real handedness; /* of those three; NaN if there is no such convention */
    bool repeats, is_fixed;
} geom_quatT_detail_axes;

GEOM_HELPER geom_quatT_detail_axes geom_quatT_detail_axes_of(geom_euler convention)
{
    const unsigned number = (unsigned)convention;
    GEOM_ASSERT(number <= GEOM_EULER_FIXED_ZYZ);
    geom_quatT_detail_axes axes;
    const int given = (int)(number % 3);
    axes.repeats = number / 6 % 2 == 1;
    axes.is_fixed = number >= 12;
    axes.second = (given + 1 + (int)(number / 3 % 2)) % 3;
    axes.first = axes.is_fixed && !axes.repeats ? 3 - given - axes.second : given;
    axes.other = 3 - axes.first - axes.second;
    axes.handedness =
        number > GEOM_EULER_FIXED_ZYZ ? GEOM_NAN : GEOM_CONSTANT(axes.second == (axes.first + 1) % 3 ? 1 : -1);
    return axes;
}

/** The unit quaternion of three turns, by @p angles in the order of @p convention, within 4 eps. It is active, as all
 * the library's rotations are: Bunge's matrix g is the transpose of the `to_tensor` of #GEOM_EULER_ZXZ. */
GEOM_API geom_quatT geom_quatT_from_euler(geom_vectorNT angles, geom_euler convention)
{
    const geom_quatT_detail_axes axes = geom_quatT_detail_axes_of(convention);
    const geom_scalarT_detail_turn a = geom_scalarT_detail_sin_cos((axes.is_fixed ? angles.c[2] : angles.c[0]) / 2),
                                   b = geom_scalarT_detail_sin_cos(angles.c[1] / 2),
                                   c = geom_scalarT_detail_sin_cos((axes.is_fixed ? angles.c[0] : angles.c[2]) / 2);
    /* The first two turns, on right-handed axes of which they are x and y. */
    const geom_real w = a.cosine * b.cosine, x = a.sine * b.cosine, y = a.cosine * b.sine, z = a.sine * b.sine;
    const geom_real s = axes.repeats ? c.sine : c.sine * axes.handedness, poison = axes.handedness * GEOM_ZERO;
    const geom_quatT q =
        axes.repeats
            ? geom_quatT_make(w * c.cosine - x * s, x * c.cosine + w * s, y * c.cosine + z * s, z * c.cosine - y * s)
            : geom_quatT_make(w * c.cosine - z * s, x * c.cosine + y * s, y * c.cosine - x * s, z * c.cosine + w * s);
    geom_vectorNT v;
    GEOM_FOR (i, 3)
        v.c[i] = (i == axes.first ? q.x : i == axes.second ? q.y : q.z * axes.handedness) + poison + 0;
    return geom_quatT_detail_from_parts(q.w + poison, v);
}

/* The angle of a product of two complex numbers. */
GEOM_HELPER geom_real geom_quatT_detail_sum_of_angles(geom_vector2T a, geom_vector2T b)
{
    return geom_scalarT_atan2(a.c[0] * b.c[1] + a.c[1] * b.c[0] + 0, a.c[0] * b.c[0] - a.c[1] * b.c[1]);
}

/** The angles for which `from_euler` gives the rotation of @p q, within 8 eps, also at and near gimbal lock. The first
 * and the third are from −π to π. The second is from 0 to π if an axis repeats, and else from −π/2 to π/2. At either
 * end of that range, within rounding, the third is 0. */
GEOM_API geom_vectorNT geom_quatT_to_euler(geom_quatT q, geom_euler convention)
{
    /* Half the sum and half the difference of the outer angles are those of two complex numbers (Bernardes and Viollet,
     * 2022). At gimbal lock one of them is zero. */
    const geom_quatT_detail_axes axes = geom_quatT_detail_axes_of(convention);
    q = geom_quatT_detail_rescaled(q);
    const geom_vectorNT v = geom_quatT_detail_imaginary(q);
    const geom_real x = geom_vectorNT_detail_at(v, axes.first), y = geom_vectorNT_detail_at(v, axes.second),
                    z = geom_vectorNT_detail_at(v, axes.other) * axes.handedness;
    geom_vector2T sum = axes.repeats ? geom_vector2T_make(q.w, x) : geom_vector2T_make(q.w - y, x - z);
    geom_vector2T difference = axes.repeats ? geom_vector2T_make(y, z) : geom_vector2T_make(q.w + y, x + z);
    geom_real of_sum = GEOM_SQRT(geom_vector2T_square(sum)),
              of_difference = GEOM_SQRT(geom_vector2T_square(difference));
    const geom_mask lacks_sum = GEOM_LESS(of_sum, of_difference * GEOM_CONSTANT(1.25 * GEOM_EPSILON)),
                    lacks_difference = GEOM_LESS(of_difference, of_sum * GEOM_CONSTANT(1.25 * GEOM_EPSILON));
    const geom_real poison = GEOM_SELECT(GEOM_LESS(GEOM_ZERO, of_sum + of_difference), GEOM_ZERO, GEOM_NAN);
    of_sum = GEOM_SELECT(lacks_sum, GEOM_ZERO, of_sum);
    of_difference = GEOM_SELECT(lacks_difference, GEOM_ZERO, of_difference);

    const geom_real side = GEOM_CONSTANT(axes.is_fixed ? -1 : 1);
    sum = geom_vector2T_detail_select(lacks_sum, geom_vector2T_make(difference.c[0], side * difference.c[1]), sum);
    difference =
        geom_vector2T_detail_select(lacks_difference, geom_vector2T_make(sum.c[0], side * sum.c[1]), difference);
    const geom_real first = geom_quatT_detail_sum_of_angles(sum, difference);
    const geom_real last = geom_quatT_detail_sum_of_angles(sum, geom_vector2T_make(difference.c[0], -difference.c[1])) *
                           (axes.repeats ? GEOM_ONE : -axes.handedness);
    const geom_real middle = axes.repeats ? 2 * geom_scalarT_atan2(of_difference, of_sum)
                                          : geom_scalarT_atan2(2 * (q.w * y + x * z), of_sum * of_difference);
    return geom_vectorNT_make((axes.is_fixed ? last : first) + poison, middle + poison,
                              GEOM_SELECT(lacks_sum | lacks_difference, GEOM_ZERO, axes.is_fixed ? first : last) +
                                  poison);
}
#endif
