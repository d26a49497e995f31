#define GEOM_SELF_STEM geom_vector
#define GEOM_STEP GEOM_VECTOR
#define GEOM_COUNT GEOM_DIM
#define GEOM_AT(a, k) (a).c[k]
#define GEOM_COPIES(k) 1
#define GEOM_RANK 1
#include "components.h"

/** The scalar product of @p a and @p b, by the plain formula. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_REAL GEOM_VECTOR_FN(dot)(GEOM_VECTOR a, GEOM_VECTOR b)
{
    return GEOM_VECTOR_FN(detail_inner)(a, b);
}

/* v times the reciprocal of a unit, which is huge for zero. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(detail_per_unit)(GEOM_VECTOR v, GEOM_REAL reciprocal)
{
    GEOM_FOR (i, GEOM_DIM)
        v.c[i] = GEOM_SCALAR_FN(detail_unpaired)(v.c[i] * reciprocal);
    return v;
}

/* As `dot`, among numbers of other sizes, which spare lanes may hold. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_VECTOR_FN(detail_unpaired_dot)(GEOM_VECTOR a, GEOM_VECTOR b)
{
    GEOM_REAL sum = GEOM_SCALAR_FN(detail_unpaired)(a.c[0] * b.c[0]);
    GEOM_FOR (i, GEOM_DIM - 1)
        sum = GEOM_SCALAR_FN(detail_unpaired)(sum + a.c[i + 1] * b.c[i + 1]);
    return sum;
}

/* v's direction with a length near 1, exactly; all NaN if v is not finite. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(detail_rescaled)(GEOM_VECTOR v)
{
    GEOM_UNIT unit = GEOM_VECTOR_FN(detail_unit)(v);
    return GEOM_VECTOR_FN(detail_per_unit)(v, unit.reciprocal + unit.poison);
}

GEOM_DETAIL_RARE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(detail_rescaled_normalize)(GEOM_VECTOR v)
{
    GEOM_VECTOR rescaled = GEOM_VECTOR_FN(detail_rescaled)(v);
    GEOM_REAL norm = GEOM_SQRT(GEOM_VECTOR_FN(square)(rescaled));
    return GEOM_VECTOR_FN(divide)(rescaled, GEOM_MAX(GEOM_CONSTANT(GEOM_SMALLEST_NORMAL), norm));
}

/** The unit vector along @p v, however long or short @p v is, within 2 eps. Zero gives zero. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(normalize)(GEOM_VECTOR v)
{
    GEOM_REAL square = GEOM_VECTOR_FN(square)(v);
    GEOM_MASK safe = GEOM_SCALAR_FN(detail_is_safe_square)(square);
    if (GEOM_ALL(safe))
        return GEOM_VECTOR_FN(divide)(v, GEOM_SQRT(square));
    GEOM_VECTOR rescaled = GEOM_VECTOR_FN(detail_rescaled_normalize)(v);
    return GEOM_ANY(safe) ? GEOM_VECTOR_FN(detail_select)(safe, GEOM_VECTOR_FN(divide)(v, GEOM_SQRT(square)), rescaled)
                          : rescaled;
}

#if GEOM_DIM == 2
/** The signed area that @p a and @p b span, positive if @p b is counter-clockwise of @p a. v × v is 0 unless it
 * overflows. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_REAL GEOM_VECTOR_FN(cross)(GEOM_VECTOR a, GEOM_VECTOR b)
{
    return GEOM_CANCEL(a.c[0] * b.c[1], a.c[1] * b.c[0]);
}

/** @p v turned a quarter turn counter-clockwise. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(perpendicular)(GEOM_VECTOR v)
{
    return GEOM_VECTOR_FN(make)(-v.c[1], v.c[0]);
}
#elif GEOM_DIM == 3
/** The right-handed vector product of @p a and @p b, by the plain formula. v × v is 0 unless it overflows. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(cross)(GEOM_VECTOR a, GEOM_VECTOR b)
{
    return GEOM_VECTOR_FN(make)(GEOM_CANCEL(a.c[1] * b.c[2], a.c[2] * b.c[1]),
                                GEOM_CANCEL(a.c[2] * b.c[0], a.c[0] * b.c[2]),
                                GEOM_CANCEL(a.c[0] * b.c[1], a.c[1] * b.c[0]));
}

/* As `cross`, with each component within 1.5 eps of itself however much cancels, by Kahan's method. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(detail_careful_cross)(GEOM_VECTOR a, GEOM_VECTOR b)
{
    GEOM_VECTOR cross;
    GEOM_FOR (i, 3) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        const GEOM_REAL second = GEOM_SCALAR_FN(detail_unpaired)(a.c[k] * b.c[j]);
        cross.c[i] =
            GEOM_SCALAR_FN(detail_unpaired)(GEOM_FMA(a.c[j], b.c[k], -second) + GEOM_FMA(-a.c[k], b.c[j], second));
    }
    return cross;
}

/* As `cross`, where a fused product does no harm, so that nothing need be compared. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(detail_quick_cross)(GEOM_VECTOR a, GEOM_VECTOR b)
{
    GEOM_VECTOR cross;
    GEOM_FOR (i, 3) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        cross.c[i] =
            GEOM_SCALAR_FN(detail_unpaired)(GEOM_SCALAR_FN(detail_unpaired)(a.c[j] * b.c[k]) - a.c[k] * b.c[j]);
    }
    return cross;
}

/* sum + a x b, for a product that only corrects the sum. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(detail_add_cross)(GEOM_VECTOR sum, GEOM_VECTOR a,
                                                                             GEOM_VECTOR b)
{
    const GEOM_VECTOR cross = GEOM_VECTOR_FN(detail_quick_cross)(a, b);
    GEOM_FOR (i, 3)
        sum.c[i] = GEOM_SCALAR_FN(detail_unpaired)(sum.c[i] + cross.c[i]);
    return sum;
}

/* With a unit vector n, these two make the right-handed basis (n, second, third). */
typedef struct {
    GEOM_VECTOR second, third;
} GEOM_VECTOR_FN(detail_complement);

/* The images of the y and z axes under the shortest rotation from the x axis to n. Needs n_x >= 0. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR_FN(detail_complement) GEOM_VECTOR_FN(detail_complete)(GEOM_VECTOR n)
{
    GEOM_REAL h = GEOM_RECIPROCAL(1 + n.c[0]);
    GEOM_REAL hy = h * n.c[1];
    GEOM_REAL hz = h * n.c[2];
    GEOM_REAL shared = -hy * n.c[2];
    GEOM_VECTOR_FN(detail_complement)
    rest = {{{-n.c[1], 1 - hy * n.c[1], shared}}, {{-n.c[2], shared, 1 - hz * n.c[2]}}};
    return rest;
}
#endif

/** The angle between @p a and @p b, from 0 to π, within 4 eps radians at any length. It is 0 if either is zero. */
GEOM_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_VECTOR_FN(angle)(GEOM_VECTOR a, GEOM_VECTOR b)
{
    a = GEOM_VECTOR_FN(detail_rescaled)(a);
    b = GEOM_VECTOR_FN(detail_rescaled)(b);
#if GEOM_DIM == 1
    GEOM_REAL sine = GEOM_ZERO;
#elif GEOM_DIM == 2
    GEOM_REAL sine = GEOM_ABS(GEOM_VECTOR_FN(cross)(a, b));
#else
    GEOM_REAL sine = GEOM_VECTOR_FN(norm)(GEOM_VECTOR_FN(cross)(a, b));
#endif
    /* Adding 0 keeps a product of -0 from reading as an angle of pi. */
    return GEOM_SCALAR_FN(atan2)(sine, GEOM_VECTOR_FN(dot)(a, b) + 0);
}

#if GEOM_DIM > 1
/** A rotation whose first column is the direction of @p v. Zero gives the identity. */
GEOM_INLINE GEOM_HOST_DEV GEOM_TENSOR GEOM_VECTOR_FN(basis)(GEOM_VECTOR v)
{
    GEOM_VECTOR n = GEOM_VECTOR_FN(normalize)(v);
    n.c[0] = GEOM_SELECT(GEOM_EQUAL(GEOM_VECTOR_FN(square)(n), GEOM_ZERO), GEOM_ONE, n.c[0]);
#if GEOM_DIM == 2
    const GEOM_VECTOR columns[] = {n, GEOM_VECTOR_FN(perpendicular)(n)};
#else
    GEOM_REAL side = GEOM_COPY_SIGN(GEOM_ONE, n.c[0]);
    GEOM_VECTOR_FN(detail_complement) rest = GEOM_VECTOR_FN(detail_complete)(GEOM_VECTOR_FN(scale)(n, side));
    const GEOM_VECTOR columns[] = {n, GEOM_VECTOR_FN(scale)(rest.second, side), rest.third};
#endif
    GEOM_TENSOR rotation;
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            rotation.c[i][j] = columns[j].c[i] + 0; /* no -0 */
    return rotation;
}
#endif

#if GEOM_DIM == 3
/** A vector as long as @p v and at right angles to it: along the second column of its basis. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_VECTOR_FN(perpendicular)(GEOM_VECTOR v)
{
    GEOM_UNIT unit = GEOM_VECTOR_FN(detail_unit)(v);
    GEOM_VECTOR rescaled = GEOM_VECTOR_FN(scale)(v, unit.reciprocal);
    GEOM_TENSOR rotation = GEOM_VECTOR_FN(basis)(rescaled);
    GEOM_VECTOR across = GEOM_VECTOR_FN(make)(rotation.c[0][1], rotation.c[1][1], rotation.c[2][1]);
    return GEOM_VECTOR_FN(scale)(GEOM_VECTOR_FN(scale)(across, GEOM_VECTOR_FN(norm)(rescaled)), unit.size);
}
#endif
