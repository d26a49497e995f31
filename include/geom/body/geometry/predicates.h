#if GEOM_DIM > 1
/* A simplex's points as parameters, and then as arguments: whole, and of the lane that is being redone. */
#define GEOM_CORNER(point) GEOM_OF_LANE(geom_pointNS, point)
#if GEOM_DIM == 2
#define GEOM_CORNER_PARAMETERS geom_pointNT a, geom_pointNT b, geom_pointNT c
#define GEOM_CORNERS a, b, c
#define GEOM_CORNERS_OF_LANE GEOM_CORNER(a), GEOM_CORNER(b), GEOM_CORNER(c)
#else
#define GEOM_CORNER_PARAMETERS geom_pointNT a, geom_pointNT b, geom_pointNT c, geom_pointNT d
#define GEOM_CORNERS a, b, c, d
#define GEOM_CORNERS_OF_LANE GEOM_CORNER(a), GEOM_CORNER(b), GEOM_CORNER(c), GEOM_CORNER(d)
#endif

/* A single number's goes by its sign bit, which is quicker than a comparison. */
GEOM_HELPER geom_sign geom_pointNT_detail_estimate_to_sign(geom_pointNT_detail_estimate_sign settled)
{
#if GEOM_PACKED
    return settled.result;
#else
    return 1 - 2 * (int)(GEOM_TO_BITS(settled.result) >> (GEOM_PRECISION - 1));
#endif
}

#if GEOM_PACKED
#define GEOM_SIGN_OF_LANE geom_number
#else
#define GEOM_SIGN_OF_LANE int

/* The predicates are the exact determinant with a column of ones, whose place gives it this sign. */
GEOM_HELPER int geom_pointNT_detail_exact_sign(const geom_pointNT *points, bool lifted, uint32_t *room)
{
    geom_real coordinates[(GEOM_DIM + 2) * GEOM_DIM];
    GEOM_FOR (i, GEOM_DIM + 1 + lifted)
        geom_pointNT_store(points[i], coordinates + i * GEOM_DIM, 1);
    const geom_scalarT_detail_exact_matrix matrix = {coordinates, GEOM_DIM, lifted, -1};
    const geom_real digits = geom_scalarT_detail_exact_determinant(matrix, room).digits;
    return (GEOM_DIM == 2 ? 1 : -1) * ((digits > 0) - (digits < 0));
}

GEOM_APART int geom_pointNT_detail_exact_orientation(GEOM_CORNER_PARAMETERS)
{
    const geom_pointNT points[] = {GEOM_CORNERS};
    const geom_pointNT_detail_estimate_sign sign = geom_pointNT_detail_estimate_orientation(points);
    uint32_t room[GEOM_EXACT_LIMBS(GEOM_DIM)];
    return sign.settled ? geom_pointNT_detail_estimate_to_sign(sign)
                        : geom_pointNT_detail_exact_sign(points, false, room);
}

GEOM_APART int geom_pointNT_detail_exact_in_sphere(GEOM_CORNER_PARAMETERS, geom_pointNT p)
{
    const geom_pointNT points[] = {GEOM_CORNERS, p};
    const geom_pointNT_detail_estimate_sign sign = geom_pointNT_detail_estimate_in_sphere(points, false);
    uint32_t room[GEOM_EXACT_LIMBS(GEOM_DIM + 2)];
    return sign.settled ? geom_pointNT_detail_estimate_to_sign(sign)
                        : geom_pointNT_detail_exact_sign(points, true, room);
}
#endif

/** The exact sign of the determinant of the edges from @p a to the others. In 2D it is +1 if the points run
 * counter-clockwise; in 3D, if the first three do so as seen from the last. It is 0 if they lie on one line in 2D, or
 * in one plane in 3D. */
GEOM_EAGER geom_sign geom_pointNT_orientation(GEOM_CORNER_PARAMETERS)
{
    const geom_pointNT points[] = {GEOM_CORNERS};
#if defined(GEOM_DETAIL_HOST_VECTORS) && !GEOM_PACKED
    const geom_pointNT_detail_estimate_sign sign = geom_pointNT_detail_estimate_rough_orientation(points);
#else
    const geom_pointNT_detail_estimate_sign sign = geom_pointNT_detail_estimate_orientation(points);
#endif
    geom_sign result = geom_pointNT_detail_estimate_to_sign(sign);
    GEOM_REDO(result, sign.settled, GEOM_SIGN_OF_LANE,
              (GEOM_SIGN_OF_LANE)geom_pointNS_detail_exact_orientation(GEOM_CORNERS_OF_LANE));
    return result;
}

#if GEOM_DIM == 2
/** +1 if @p p is inside the circle through the others, −1 if it is outside, and 0 if it is on it, exactly. The signs
 * are reversed if the `orientation` of the others is negative. */
GEOM_API geom_sign geom_pointNT_in_circle(GEOM_CORNER_PARAMETERS, geom_pointNT p)
#else
/** +1 if @p p is inside the sphere through the others, −1 if it is outside, and 0 if it is on it, exactly. The signs
 * are reversed if the `orientation` of the others is negative. */
GEOM_API geom_sign geom_pointNT_in_sphere(GEOM_CORNER_PARAMETERS, geom_pointNT p)
#endif
{
    const geom_pointNT points[] = {GEOM_CORNERS, p};
    const geom_pointNT_detail_estimate_sign sign = geom_pointNT_detail_estimate_in_sphere(points, !GEOM_PACKED);
    geom_sign result = geom_pointNT_detail_estimate_to_sign(sign);
    GEOM_REDO(result, sign.settled, GEOM_SIGN_OF_LANE,
              (GEOM_SIGN_OF_LANE)geom_pointNS_detail_exact_in_sphere(GEOM_CORNERS_OF_LANE, GEOM_CORNER(p)));
    return result;
}
#endif

#undef GEOM_CORNER_PARAMETERS
#undef GEOM_CORNERS
#undef GEOM_CORNERS_OF_LANE
#undef GEOM_CORNER
#undef GEOM_SIGN_OF_LANE
