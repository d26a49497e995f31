/* The steps of a build, for one dimension and precision, on the host or a GPU. */
#if GEOM_DIM > 1

/* The points of the user's primitive i, as the tree keeps them. */
GEOM_HELPER void read_primitiveNT(geom_set_kind kind, const geom_any_set *set, const void *input, size_t i,
                                  geom_pointNT *corners)
{
    const geom_pointNT *points = (const geom_pointNT *)input;
    bool is_proper = true;
    GEOM_FOR (k, 3) {
        if (k < geom_corner_count(kind)) {
            const size_t at = (size_t)geom_corner_count(kind) * i + (size_t)k;
            corners[k] = points[kind == GEOM_MESH ? geom_kept_faces(set)[at] : at];
            is_proper &= geom_pointNT_detail_all_finite(corners[k]) != 0;
        }
    }
    if (kind == GEOM_CLOUD && set->is_periodic) {
        const geom_cloudNT cloud = cloud_ofNT(set);
        corners[0] = geom_cloudNT_detail_wrap(&cloud, corners[0]);
    }
    if (!is_proper || (kind == GEOM_BOXES && !geom_pointNT_detail_at_most(corners[0], corners[1])))
        GEOM_FOR (k, 3)
            corners[k] = geom_pointNT_detail_filled(GEOM_NAN);
}

/* Grows a box to hold another, unless that is NaN. */
GEOM_HELPER void growNT(geom_boxNT *box, geom_pointNT lower, geom_pointNT upper)
{
    GEOM_FOR (i, GEOM_DIM) {
        box->lower.c[i] = GEOM_MIN(lower.c[i], box->lower.c[i]);
        box->upper.c[i] = GEOM_MAX(upper.c[i], box->upper.c[i]);
    }
}

GEOM_HELPER geom_boxNT box_aroundNT(geom_set_kind kind, const geom_pointNT *corners)
{
    geom_boxNT box = {corners[0], corners[0]};
    GEOM_FOR (k, 2)
        if (k + 1 < geom_corner_count(kind))
            growNT(&box, corners[k + 1], corners[k + 1]);
    return box;
}

GEOM_HELPER geom_boxNT box_at_placeNT(geom_set_kind kind, const geom_detail_tree *tree, int32_t place)
{
    geom_pointNT corners[3] = {{{0}}};
    GEOM_FOR (k, 3)
        if (k < geom_corner_count(kind))
            corners[k] = geom_treeNT_detail_point_at(tree, (size_t)place, k);
    return box_aroundNT(kind, corners);
}

GEOM_HELPER geom_pointNT site_ofNT(geom_set_kind kind, const geom_pointNT *corners)
{
    geom_boxNT box = box_aroundNT(kind, corners);
    GEOM_FOR (axis, GEOM_DIM)
        if (kind != GEOM_CLOUD)
            box.lower.c[axis] = box.lower.c[axis] / 2 + box.upper.c[axis] / 2;
    return box.lower;
}

#include "cut.h"
#if GEOM_DIM == 3
#include "open_edges.h"
#include "rim.h"
#endif

GEOM_HELPER void place_siteNT(geom_set_kind kind, const geom_any_set *set, const geom_build *build, size_t i)
{
    geom_pointNT corners[3] = {{{0}}};
    read_primitiveNT(kind, set, build->input, i, corners);
    ((geom_pointNT *)build->sites.numbers)[i] = site_ofNT(kind, corners);
}

GEOM_HELPER void fill_placeNT(geom_set_kind kind, const geom_any_set *set, const geom_build *build, size_t place)
{
    geom_pointNT corners[3] = {{{0}}};
    GEOM_FOR (k, 3)
        corners[k] = geom_pointNT_detail_filled(GEOM_NAN);
    if (place < set->count)
        read_primitiveNT(kind, set, build->input, (size_t)set->tree.indices[place], corners);
    GEOM_FOR (k, 3)
        if (k < geom_corner_count(kind))
            geom_pointNT_store(corners[k],
                               (geom_real *)set->tree.planes + (size_t)(k * GEOM_DIM) * set->tree.stride + place,
                               (ptrdiff_t)set->tree.stride);
    if (kind != GEOM_CLOUD && build->sorted_sites != NULL)
        geom_pointNT_store(site_ofNT(kind, corners), (geom_real *)build->sorted_sites + place,
                           (ptrdiff_t)set->tree.stride);
}

/* Copies of a face have one site, and so lie together. */
GEOM_HELPER bool repeats_a_faceNT(const geom_detail_tree *tree, int32_t place)
{
    const geom_real *numbers = (const geom_real *)tree->planes + place;
    bool repeats = place > 0;
    /* Neighbours share corners, so one coordinate of all three is the test that can be predicted. */
    for (size_t axis = 0; axis < GEOM_DIM && repeats; axis++, numbers += tree->stride)
        GEOM_FOR (k, 3)
            repeats &=
                numbers[(size_t)k * GEOM_DIM * tree->stride] == (numbers - 1)[(size_t)k * GEOM_DIM * tree->stride];
    return repeats && tree->indices[place - 1] < tree->indices[place];
}

GEOM_HELPER void bound_childNT(geom_set_kind kind, const geom_any_set *set, const geom_build *build, size_t item)
{
    const geom_detail_tree *tree = &set->tree;
    const size_t number = geom_level_start(tree, build->level) + item / GEOM_DETAIL_TREE_WIDTH,
                 child = item % GEOM_DETAIL_TREE_WIDTH;
    geom_treeNT_detail_node *node = (geom_treeNT_detail_node *)tree->nodes + number;
    if (build->links != NULL)
        node->links[child] = build->links[number][child];
    const geom_detail_link link = node->links[child];

    geom_boxNT box = geom_boxNT_empty();
    int32_t least_index = GEOM_DETAIL_NO_INDEX;
    geom_real longest_side = -1;
    for (int32_t place = link.first; place < link.first + link.count; place++) {
        const geom_boxNT own = box_at_placeNT(kind, tree, place);
        growNT(&box, own.lower, own.upper);
        least_index = tree->indices[place] < least_index ? tree->indices[place] : least_index;
        if (kind == GEOM_MESH && !repeats_a_faceNT(tree, place))
            GEOM_FOR (i, GEOM_DIM)
                longest_side = GEOM_MAX(own.upper.c[i] - own.lower.c[i], longest_side);
    }
    for (int k = 0; link.count == 0 && link.first != 0 && k < GEOM_DETAIL_TREE_WIDTH; k++) {
        const geom_treeNT_detail_node *inner = geom_treeNT_detail_node_at(tree, link);
        const geom_boxNT own = geom_treeNT_detail_child_box(inner, k);
        growNT(&box, own.lower, own.upper);
        if (kind == GEOM_MESH)
            longest_side = GEOM_MAX(inner->below.longest_side[k], longest_side);
        else
            least_index = inner->below.least_index[k] < least_index ? inner->below.least_index[k] : least_index;
    }

    const bool is_empty = box.upper.c[0] < box.lower.c[0];
    GEOM_FOR (i, GEOM_DIM) {
        node->corners[0][i][child] = is_empty ? GEOM_NAN : box.lower.c[i];
        node->corners[1][i][child] = is_empty ? GEOM_NAN : box.upper.c[i];
    }
    if (kind == GEOM_MESH) /* a side may have overflowed */
        node->below.longest_side[child] =
            longest_side < 0 ? GEOM_NAN : GEOM_MIN(longest_side, GEOM_CONSTANT(2 / GEOM_SMALLEST_NORMAL));
    else
        node->below.least_index[child] = least_index;
}

/* Any step but the sort. */
GEOM_HELPER void take_stepNT(geom_set_kind kind, const geom_any_set *set, const geom_build *build, geom_build_step step,
                             size_t item)
{
    if (step == GEOM_PLACE_SITES)
        place_siteNT(kind, set, build, item);
    else if (step == GEOM_CUT_NODES)
        cut_nodeNT(kind, set, build, geom_level_start(&set->tree, build->level) + item);
    else if (step == GEOM_FILL_PLANES)
        fill_placeNT(kind, set, build, item);
    else if (step == GEOM_BOUND_NODES)
        bound_childNT(kind, set, build, item);
#if GEOM_DIM == 3
    else if (step == GEOM_TAKE_FACES)
        geom_take_face(set, build, item);
    else if (step == GEOM_HASH_EDGES)
        hash_edgesNT(set, build, item);
    else if (step == GEOM_PAIR_EDGES)
        pair_edgesNT(set, build, item);
    else if (step == GEOM_COUNT_RIM)
        geom_count_rim(build, item);
    else if (step == GEOM_COPY_RIM)
        copy_rimNT(set, build, item);
    else if (step == GEOM_ORDER_EDGES)
        ((geom_segmentNT *)build->edges[1])[item] = sorted_edgeNT(build, item);
    else if (step == GEOM_LINK_EDGES)
        geom_link_edge(build, item);
    else if (step == GEOM_FOLLOW_EDGES)
        geom_follow_edge(build, item);
    else if (step == GEOM_FILL_RIM)
        fill_rimNT(set, build, item);
    else if (step == GEOM_BUNDLE_EDGES)
        bundle_edgesNT(set, build->level, item);
#endif
}
#endif
