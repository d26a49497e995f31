#define geom_self geom_point
#define GEOM_SELF_IS_POINT
#define GEOM_STEP geom_vectorNT
#define GEOM_COUNT GEOM_DIM
#define GEOM_AT(a, k) (a).c[k]
#define GEOM_COPIES(k) 1
#define GEOM_RANK 1
#include "components.h"

/** The point whose coordinates are all zero. */
GEOM_PLAIN geom_pointNT geom_pointNT_origin(void)
{
    return geom_pointNT_detail_filled(GEOM_ZERO);
}

/** The point at @p v from the origin. */
GEOM_PLAIN geom_pointNT geom_pointNT_from_vector(geom_vectorNT v)
{
    return geom_pointNT_load(v.c, 1);
}

/** The vector from the origin to @p p. */
GEOM_PLAIN geom_vectorNT geom_pointNT_to_vector(geom_pointNT p)
{
    return geom_vectorNT_load(p.c, 1);
}

/** @p p − @p q: the vector from @p q to @p p. */
GEOM_PLAIN geom_vectorNT geom_pointNT_difference(geom_pointNT p, geom_pointNT q)
{
    return geom_vectorNT_sub(geom_pointNT_to_vector(p), geom_pointNT_to_vector(q));
}

/** The scalar product of the position of @p p with @p v. */
GEOM_PLAIN geom_real geom_pointNT_dot(geom_pointNT p, geom_vectorNT v)
{
    return geom_vectorNT_dot(geom_pointNT_to_vector(p), v);
}

/** Euclidean distance between @p p and @p q, within 3 eps. Nothing overflows or underflows on the way.
 *
 * @batch a, b
 * @batch distance_from: one centre, points */
GEOM_API geom_real geom_pointNT_distance(geom_pointNT p, geom_pointNT q)
{
    return geom_vectorNT_norm(geom_pointNT_difference(p, q));
}

/** Squared Euclidean distance between @p p and @p q, by the plain formula. */
GEOM_PLAIN geom_real geom_pointNT_distance_square(geom_pointNT p, geom_pointNT q)
{
    return geom_vectorNT_square(geom_pointNT_difference(p, q));
}

/** @p normal, or its opposite if it points from @p p away from @p viewpoint. It is unchanged if anything is not finite.
 *
 * @batch normals, points, one viewpoint */
GEOM_API geom_vectorNT geom_vectorNT_facing(geom_vectorNT normal, geom_pointNT p, geom_pointNT viewpoint)
{
    geom_vectorNT sight = geom_pointNT_difference(viewpoint, p);
    const geom_mask fits = geom_vectorNT_detail_all_finite(sight);
    if (!GEOM_ALL(fits))
        sight = geom_vectorNT_detail_select(fits, sight,
                                            geom_pointNT_difference(geom_pointNT_scale(viewpoint, GEOM_CONSTANT(0.5)),
                                                                    geom_pointNT_scale(p, GEOM_CONSTANT(0.5))));
    const geom_real along =
        geom_vectorNT_detail_unpaired_dot(geom_vectorNT_detail_rescaled(normal), geom_vectorNT_detail_rescaled(sight));
    return geom_vectorNT_detail_select(GEOM_LESS(along, GEOM_ZERO), geom_vectorNT_negate(normal), normal);
}
