/* The searches. A query is one plain value, and a pack's lanes hold a node's children or a leaf's primitives. A GPU's
 * thread runs them on one lane. */
#if GEOM_DIM > 1

/* A loop over the first lane of each pack of a node. */
#if GEOM_PACKED
#define GEOM_FOR_CHILDREN(child)                                                                                       \
    GEOM_DETAIL_UNROLL for (int child = 0; child < GEOM_DETAIL_TREE_WIDTH; child += GEOM_LANES)
#else
#define GEOM_FOR_CHILDREN(child) GEOM_DETAIL_ROLLED_FOR (int child = 0; child < GEOM_DETAIL_TREE_WIDTH; child++)
#endif

#include "walk.h"

#include "boxes.h"
#include "cloud.h"
#include "nearest.h"
#if GEOM_DIM == 3
#include "mesh_closest.h"
#include "mesh_crossings.h"
#include "mesh_hits.h"
#include "mesh_walls.h"
#include "mesh_winding.h"
#endif

/* Each of these answers query i. The first two give the number of a list that had too little room, or else -1. */

GEOM_HELPER int64_t geom_cloudNT_detail_answer(const geom_cloudNS *cloud, const geom_detail_question *question,
                                               size_t i)
{
    const geom_cloudNT_detail_probe probe = geom_cloudNT_detail_probe_at(
        cloud, ((const geom_pointNS *)question->queries)[i], geom_treeNT_detail_reach_of(question));
    if (question->kind != GEOM_DETAIL_NEAREST)
        return geom_detail_end_list(question, i,
                                    geom_cloudNT_detail_within(&probe, geom_detail_begin_list(question, i)));
    geom_cloudNT_detail_nearest(&probe, probe.reach.square, question->k, question->indices + i * question->k,
                                (geom_number *)question->results + i * question->k);
    return -1;
}

GEOM_HELPER int64_t geom_boxesNT_detail_answer(const geom_boxesNS *boxes, const geom_detail_question *question,
                                               size_t i)
{
    const bool is_own = question->kind == GEOM_DETAIL_PAIRS;
    const geom_boxNS box =
        is_own ? geom_treeNS_detail_box_at(&boxes->detail, i) : ((const geom_boxNS *)question->queries)[i];
    const int32_t after = is_own ? boxes->detail.indices[i] : -1;
    const size_t row = is_own ? (size_t)after : i;
    return geom_detail_end_list(
        question, row, geom_boxesNT_detail_overlaps(&boxes->detail, box, after, geom_detail_begin_list(question, row)));
}

#if GEOM_DIM == 3
GEOM_HELPER geom_number geom_meshNT_detail_signed_distance(const geom_meshNS *mesh, geom_pointNS p)
{
    const geom_number infinity = geom_scalarS_detail_infinity();
    const geom_treeNS_detail_reach everywhere = {infinity, infinity, infinity};
    const geom_treeNS_detail_best face = geom_meshNT_detail_closest(&mesh->detail, p, everywhere, NULL);
    if (face.index == GEOM_DETAIL_NO_INDEX)
        return infinity;
    const geom_number distance = geom_triangleNS_distance(geom_treeNS_detail_triangle_at(&mesh->detail, face.place), p);
    return distance > 0 && 2 * geom_scalarS_detail_abs(geom_meshNT_detail_winding_number(mesh, p, true)) > 1 ? -distance
                                                                                                             : distance;
}

GEOM_HELPER void geom_meshNT_detail_answer(const geom_meshNS *mesh, const geom_detail_question *question, size_t i)
{
    const geom_pointNS *points = (const geom_pointNS *)question->queries;
    if (question->kind == GEOM_DETAIL_NEAREST) {
        geom_pointNS closest = geom_pointNS_detail_filled(geom_scalarS_detail_nan());
        const geom_treeNS_detail_best face =
            geom_meshNT_detail_closest(&mesh->detail, points[i], geom_treeNT_detail_reach_of(question), &closest);
        question->indices[i] = face.index == GEOM_DETAIL_NO_INDEX ? -1 : face.index;
        ((geom_pointNS *)question->results)[i] = closest;
    } else if (question->kind == GEOM_DETAIL_WINDING_NUMBER) {
        ((geom_number *)question->results)[i] = geom_meshNT_detail_winding_number(mesh, points[i], false);
    } else if (question->kind == GEOM_DETAIL_SIGNED_DISTANCE) {
        ((geom_number *)question->results)[i] = geom_meshNT_detail_signed_distance(mesh, points[i]);
    } else {
        geom_meshNT_detail_trace(&mesh->detail, question, i);
    }
}
#endif

#undef GEOM_FOR_CHILDREN
#endif
