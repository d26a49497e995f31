#if GEOM_DIM > 1
/** The points between three vertices. */
typedef struct geom_triangleNT {
    geom_pointNT vertex[3]; /**< Counter-clockwise, seen from where the normal points. */
} geom_triangleNT;

#define geom_self geom_triangle
#define GEOM_PARTS(each) each(geom_point, vertex[0]) each(geom_point, vertex[1]) each(geom_point, vertex[2])
#include "../algebra/parts.h"

/** The triangle with these vertices. */
GEOM_PLAIN geom_triangleNT geom_triangleNT_make(geom_pointNT a, geom_pointNT b, geom_pointNT c)
{
    const geom_triangleNT triangle = {{a, b, c}};
    return triangle;
}

/* A triangle with its vertices turned round so that the edge from `a` to `b` is the longest. The angles at those two
 * are then acute, and `c` is where the two shorter edges meet. */
typedef struct {
    geom_pointNT a, b, c;
    geom_scalarT_detail_unit unit; /* of the edges, times the headroom */
} geom_triangleNT_detail_upright;

GEOM_HELPER geom_triangleNT_detail_upright geom_triangleNT_detail_stand(geom_triangleNT triangle, geom_real headroom)
{
    geom_vectorNT edges[3];
    geom_real largest = GEOM_ZERO, squares[3];
    GEOM_FOR (k, 3) {
        edges[k] = geom_pointNT_detail_offset(triangle.vertex[(k + 1) % 3], triangle.vertex[k], headroom);
        GEOM_FOR (i, GEOM_DIM)
            largest = geom_scalarT_detail_larger_binade(largest, geom_scalarT_detail_binade(edges[k].c[i]));
    }
    const geom_scalarT_detail_unit unit = geom_scalarT_detail_unit_for(largest);
    GEOM_FOR (k, 3)
        squares[k] = geom_vectorNT_square(geom_vectorNT_detail_per_unit(edges[k], unit.reciprocal));
    const geom_mask second = GEOM_LESS(squares[0], squares[1]),
                    third = GEOM_LESS(GEOM_MAX(squares[0], squares[1]), squares[2]);
    geom_pointNT turned[3];
    GEOM_FOR (k, 3)
        turned[k] = geom_pointNT_detail_select(
            third, triangle.vertex[(k + 2) % 3],
            geom_pointNT_detail_select(second, triangle.vertex[(k + 1) % 3], triangle.vertex[k]));
    const geom_triangleNT_detail_upright upright = {turned[0], turned[1], turned[2], unit};
    return upright;
}

#include "triangle_closest.h"
#include "triangle_measures.h"
#if GEOM_DIM == 3
#include "triangle_overlaps.h"
#endif

#if GEOM_DIM == 2
GEOM_HELPER geom_pointNT_detail_estimate_sign geom_triangleNT_detail_try_orientation(geom_triangleNT triangle)
{
    return geom_pointNT_detail_estimate_orientation(triangle.vertex);
}
#endif
#endif
