#define geom_self geom_vector
#define GEOM_STEP geom_vectorNT
#define GEOM_COUNT GEOM_DIM
#define GEOM_AT(a, k) (a).c[k]
#define GEOM_COPIES(k) 1
#define GEOM_RANK 1
#include "components.h"

/** The scalar product of @p a and @p b, by the plain formula. */
GEOM_PLAIN geom_real geom_vectorNT_dot(geom_vectorNT a, geom_vectorNT b)
{
    return geom_vectorNT_detail_inner(a, b);
}

/* v times the reciprocal of a unit, which is huge for zero. */
GEOM_HELPER geom_vectorNT geom_vectorNT_detail_per_unit(geom_vectorNT v, geom_real reciprocal)
{
    GEOM_FOR (i, GEOM_DIM)
        v.c[i] = geom_scalarT_detail_unpaired(v.c[i] * reciprocal);
    return v;
}

/* As `dot`, among numbers of other sizes, which spare lanes may hold. */
GEOM_HELPER geom_real geom_vectorNT_detail_unpaired_dot(geom_vectorNT a, geom_vectorNT b)
{
    geom_real sum = geom_scalarT_detail_unpaired(a.c[0] * b.c[0]);
    GEOM_FOR (i, GEOM_DIM - 1)
        sum = geom_scalarT_detail_unpaired(sum + a.c[i + 1] * b.c[i + 1]);
    return sum;
}

/* v's direction with a length near 1, exactly; all NaN if v is not finite. */
GEOM_HELPER geom_vectorNT geom_vectorNT_detail_rescaled(geom_vectorNT v)
{
    geom_scalarT_detail_unit unit = geom_vectorNT_detail_unit(v);
    return geom_vectorNT_detail_per_unit(v, unit.reciprocal + unit.poison);
}

GEOM_RARE geom_vectorNT geom_vectorNT_detail_rescaled_normalize(geom_vectorNT v)
{
    geom_vectorNT rescaled = geom_vectorNT_detail_rescaled(v);
    geom_real norm = GEOM_SQRT(geom_vectorNT_square(rescaled));
    return geom_vectorNT_divide(rescaled, GEOM_MAX(GEOM_CONSTANT(GEOM_SMALLEST_NORMAL), norm));
}

/** The unit vector along @p v, however long or short @p v is, within 2 eps. Zero gives zero.
 *
 * @batch vectors */
GEOM_API geom_vectorNT geom_vectorNT_normalize(geom_vectorNT v)
{
    v = geom_vectorNT_detail_pinned(v);
    geom_real square = geom_vectorNT_square(v);
    geom_mask safe = geom_scalarT_detail_is_safe_square(square);
    if (GEOM_ALL(safe))
        return geom_vectorNT_divide(v, GEOM_SQRT(square));
    geom_vectorNT rescaled = geom_vectorNT_detail_rescaled_normalize(v);
    return GEOM_ANY(safe) ? geom_vectorNT_detail_select(safe, geom_vectorNT_divide(v, GEOM_SQRT(square)), rescaled)
                          : rescaled;
}

#if GEOM_DIM == 2
/** The signed area that @p a and @p b span, positive if @p b is counter-clockwise of @p a. v × v is 0 unless it
 * overflows. */
GEOM_PLAIN geom_real geom_vectorNT_cross(geom_vectorNT a, geom_vectorNT b)
{
    return GEOM_CANCEL(a.c[0] * b.c[1], a.c[1] * b.c[0]);
}

/** @p v turned a quarter turn counter-clockwise. */
GEOM_API geom_vectorNT geom_vectorNT_perpendicular(geom_vectorNT v)
{
    return geom_vectorNT_make(-v.c[1], v.c[0]);
}
#elif GEOM_DIM == 3
/** The right-handed vector product of @p a and @p b, by the plain formula. v × v is 0 unless it overflows. */
GEOM_PLAIN geom_vectorNT geom_vectorNT_cross(geom_vectorNT a, geom_vectorNT b)
{
    return geom_vectorNT_make(GEOM_CANCEL(a.c[1] * b.c[2], a.c[2] * b.c[1]),
                              GEOM_CANCEL(a.c[2] * b.c[0], a.c[0] * b.c[2]),
                              GEOM_CANCEL(a.c[0] * b.c[1], a.c[1] * b.c[0]));
}

/* As `cross`, with each component within 1.5 eps of itself however much cancels, by Kahan's method. */
GEOM_HELPER geom_vectorNT geom_vectorNT_detail_careful_cross(geom_vectorNT a, geom_vectorNT b)
{
    geom_vectorNT cross;
    GEOM_FOR (i, 3) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        const geom_real second = geom_scalarT_detail_unpaired(a.c[k] * b.c[j]);
        cross.c[i] =
            geom_scalarT_detail_unpaired(GEOM_FMA(a.c[j], b.c[k], -second) + GEOM_FMA(-a.c[k], b.c[j], second));
    }
    return cross;
}

/* As `cross`, where a fused product does no harm, so that nothing need be compared. */
GEOM_HELPER geom_vectorNT geom_vectorNT_detail_quick_cross(geom_vectorNT a, geom_vectorNT b)
{
    geom_vectorNT cross;
    GEOM_FOR (i, 3) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        cross.c[i] = geom_scalarT_detail_unpaired(geom_scalarT_detail_unpaired(a.c[j] * b.c[k]) - a.c[k] * b.c[j]);
    }
    return cross;
}

/* sum + a x b, for a product that only corrects the sum. */
GEOM_HELPER geom_vectorNT geom_vectorNT_detail_add_cross(geom_vectorNT sum, geom_vectorNT a, geom_vectorNT b)
{
    const geom_vectorNT cross = geom_vectorNT_detail_quick_cross(a, b);
    GEOM_FOR (i, 3)
        sum.c[i] = geom_scalarT_detail_unpaired(sum.c[i] + cross.c[i]);
    return sum;
}

/* With a unit vector n, these two make the right-handed basis (n, second, third). */
typedef struct {
    geom_vectorNT second, third;
} geom_vectorNT_detail_complement;

/* The images of the y and z axes under the shortest rotation from the x axis to n. Needs n_x >= 0. */
GEOM_HELPER geom_vectorNT_detail_complement geom_vectorNT_detail_complete(geom_vectorNT n)
{
    geom_real h = GEOM_RECIPROCAL(1 + n.c[0]);
    geom_real hy = h * n.c[1];
    geom_real hz = h * n.c[2];
    geom_real shared = -hy * n.c[2];
    geom_vectorNT_detail_complement rest = {{{-n.c[1], 1 - hy * n.c[1], shared}}, {{-n.c[2], shared, 1 - hz * n.c[2]}}};
    return rest;
}
#endif

/** The angle between @p a and @p b, from 0 to π, within 4 eps radians at any length. It is 0 if either is zero. */
GEOM_API geom_real geom_vectorNT_angle(geom_vectorNT a, geom_vectorNT b)
{
    a = geom_vectorNT_detail_rescaled(a);
    b = geom_vectorNT_detail_rescaled(b);
#if GEOM_DIM == 1
    geom_real sine = GEOM_ZERO;
#elif GEOM_DIM == 2
    geom_real sine = GEOM_ABS(geom_vectorNT_cross(a, b));
#else
    geom_real sine = geom_vectorNT_norm(geom_vectorNT_cross(a, b));
#endif
    /* Adding 0 keeps a product of -0 from reading as an angle of pi. */
    return geom_scalarT_atan2(sine, geom_vectorNT_dot(a, b) + 0);
}

#if GEOM_DIM > 1
/** A rotation whose first column is the direction of @p v. Zero gives the identity. */
GEOM_API geom_tensorNT geom_vectorNT_basis(geom_vectorNT v)
{
    geom_vectorNT n = geom_vectorNT_normalize(v);
    n.c[0] = GEOM_SELECT(GEOM_EQUAL(geom_vectorNT_square(n), GEOM_ZERO), GEOM_ONE, n.c[0]);
#if GEOM_DIM == 2
    const geom_vectorNT columns[] = {n, geom_vectorNT_perpendicular(n)};
#else
    geom_real side = GEOM_COPY_SIGN(GEOM_ONE, n.c[0]);
    geom_vectorNT_detail_complement rest = geom_vectorNT_detail_complete(geom_vectorNT_scale(n, side));
    const geom_vectorNT columns[] = {n, geom_vectorNT_scale(rest.second, side), rest.third};
#endif
    geom_tensorNT rotation;
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            rotation.c[i][j] = columns[j].c[i] + 0; /* no -0 */
    return rotation;
}
#endif

#if GEOM_DIM == 3
/** A vector as long as @p v and at right angles to it: along the second column of its basis. */
GEOM_API geom_vectorNT geom_vectorNT_perpendicular(geom_vectorNT v)
{
    geom_scalarT_detail_unit unit = geom_vectorNT_detail_unit(v);
    geom_vectorNT rescaled = geom_vectorNT_scale(v, unit.reciprocal);
    geom_tensorNT rotation = geom_vectorNT_basis(rescaled);
    geom_vectorNT across = geom_vectorNT_make(rotation.c[0][1], rotation.c[1][1], rotation.c[2][1]);
    return geom_vectorNT_scale(geom_vectorNT_scale(across, geom_vectorNT_norm(rescaled)), unit.size);
}
#endif
