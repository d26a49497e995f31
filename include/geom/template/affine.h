/** The map x → `linear` x + `translation`. */
typedef struct GEOM_AFFINE {
    GEOM_TENSOR linear;      /**< Acts on points and vectors. */
    GEOM_VECTOR translation; /**< Acts on points only, after `linear`. */
} GEOM_AFFINE;

#define GEOM_SELF_STEM geom_affine
#define GEOM_PARTS(each) each(geom_tensor, linear) each(geom_vector, translation)
#include "parts.h"

/** The map that applies @p linear and then moves by @p translation. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_AFFINE GEOM_AFFINE_FN(make)(GEOM_TENSOR linear, GEOM_VECTOR translation)
{
    GEOM_AFFINE map = {linear, translation};
    return map;
}

/** The map that moves nothing. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_AFFINE GEOM_AFFINE_FN(identity)(void)
{
    return GEOM_AFFINE_FN(make)(GEOM_TENSOR_FN(identity)(), GEOM_VECTOR_FN(zero)());
}

/** The image of the vector @p v, which the translation does not affect. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_VECTOR GEOM_AFFINE_FN(apply_vector)(GEOM_AFFINE map, GEOM_VECTOR v)
{
    return GEOM_TENSOR_FN(apply)(map.linear, v);
}

/** The image of the point @p p. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_POINT GEOM_AFFINE_FN(apply_point)(GEOM_AFFINE map, GEOM_POINT p)
{
    GEOM_VECTOR turned = GEOM_AFFINE_FN(apply_vector)(map, GEOM_POINT_FN(to_vector)(p));
    return GEOM_POINT_FN(add)(GEOM_POINT_FN(from_vector)(turned), map.translation);
}

/** The map x → @p outer (@p inner (x)). */
GEOM_PLAIN GEOM_HOST_DEV GEOM_AFFINE GEOM_AFFINE_FN(compose)(GEOM_AFFINE outer, GEOM_AFFINE inner)
{
    GEOM_VECTOR moved = GEOM_AFFINE_FN(apply_vector)(outer, inner.translation);
    return GEOM_AFFINE_FN(make)(GEOM_TENSOR_FN(multiply)(outer.linear, inner.linear),
                                GEOM_VECTOR_FN(add)(moved, outer.translation));
}

/** The map that undoes @p map, each part within 16 cond eps. All NaN if the linear part is singular. */
GEOM_INLINE GEOM_HOST_DEV GEOM_AFFINE GEOM_AFFINE_FN(inverse)(GEOM_AFFINE map)
{
    GEOM_VECTOR back = GEOM_VECTOR_FN(sub)(GEOM_VECTOR_FN(zero)(), map.translation);
    return GEOM_AFFINE_FN(make)(GEOM_TENSOR_FN(inverse)(map.linear), GEOM_TENSOR_FN(solve)(map.linear, back));
}

/** Whether the `inverse` of @p map is finite. */
GEOM_INLINE GEOM_HOST_DEV bool GEOM_AFFINE_FN(is_invertible)(GEOM_AFFINE map)
{
    GEOM_AFFINE inverse = GEOM_AFFINE_FN(inverse)(map);
    return GEOM_ALL(GEOM_TENSOR_FN(detail_all_finite)(inverse.linear) &
                    GEOM_VECTOR_FN(detail_all_finite)(inverse.translation));
}
