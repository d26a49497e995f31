/* Builds the tree over a mesh's open edges, once they are in the order of their loops. */

GEOM_HELPER void put_pairNT(geom_real pairs[2][3][GEOM_DETAIL_TREE_WIDTH], size_t child, geom_pointNT a, geom_pointNT b)
{
    GEOM_FOR (i, 3) {
        pairs[0][i][child] = a.c[i];
        pairs[1][i][child] = b.c[i];
    }
}

GEOM_HELPER geom_segmentNT sorted_edgeNT(const geom_build *build, size_t place)
{
    return ((const geom_segmentNT *)build->edges[0])[build->order[place]];
}

GEOM_HELPER void fill_rimNT(const geom_any_set *set, const geom_build *build, size_t place)
{
    const geom_segmentNT edge = sorted_edgeNT(build, place);
    put_pairNT(((geom_meshNT_detail_edges *)set->rim)[place / GEOM_DETAIL_TREE_WIDTH].ends,
               place % GEOM_DETAIL_TREE_WIDTH, edge.vertex[0], edge.vertex[1]);
}

/* A fan of triangles along each unbroken path. */
typedef struct {
    geom_real per_radius, unsigned_area;
    geom_vectorNT area;
    geom_segmentNT first, last; /* the chords of the first path that stayed open, and of the present one */
} fanNT;

GEOM_HELPER void extend_fanNT(fanNT *fan, geom_boxNT edge)
{
    if (geom_pointNT_equal(edge.lower, edge.upper))
        return;
    if (geom_pointNT_equal(edge.lower, fan->last.vertex[1])) {
        const geom_vectorNT area = geom_vectorNT_cross(
            geom_vectorNT_scale(geom_pointNT_difference(edge.lower, fan->last.vertex[0]), fan->per_radius / 2),
            geom_vectorNT_scale(geom_pointNT_difference(edge.upper, edge.lower), fan->per_radius));
        fan->area = geom_vectorNT_add(fan->area, area);
        fan->unsigned_area += GEOM_SQRT(geom_vectorNT_square(area));
    } else {
        if (!geom_pointNT_equal(fan->last.vertex[0], fan->last.vertex[1]))
            fan->first = fan->last;
        fan->last.vertex[0] = edge.lower;
    }
    fan->last.vertex[1] = edge.upper;
}

/* A box too large or too small to measure in gets areas that are not finite, so no search takes it from afar. */
GEOM_HELPER void bundle_edgesNT(const geom_any_set *set, int level, size_t item)
{
    const geom_meshNT_detail_bundle *inner =
        level == 1 ? NULL : geom_meshNT_detail_bundle_at(set->rim, set->open_edges, level - 1, item);
    const geom_meshNT_detail_edges *edges =
        level == 1 ? (const geom_meshNT_detail_edges *)set->rim + item : inner->chords;
    const size_t left = geom_detail_rim_items(set->open_edges, level - 1) - item * GEOM_DETAIL_TREE_WIDTH;
    const int count = left < GEOM_DETAIL_TREE_WIDTH ? (int)left : (int)GEOM_DETAIL_TREE_WIDTH;
    geom_boxNT box = geom_boxNT_empty();
    for (int k = 0; k < count; k++) {
        const geom_boxNT own = geom_treeNT_detail_pair_at(level == 1 ? edges->ends : inner->corners, k);
        growNT(&box, own.lower, own.lower);
        growNT(&box, own.upper, own.upper);
    }

    const geom_real radius = geom_pointNT_distance(box.lower, box.upper) / 2;
    const geom_segmentNT no_chord = geom_segmentNT_make(box.lower, box.lower);
    fanNT fan = {GEOM_RECIPROCAL(radius), radius * GEOM_ZERO, geom_vectorNT_zero(), no_chord, no_chord};
    for (int k = 0; k < count; k++) {
        extend_fanNT(&fan, geom_treeNT_detail_pair_at(edges[0].ends, k));
        if (level > 1) {
            const geom_real ratio = GEOM_DIVIDE(fan.per_radius, inner->per_radius[k]);
            extend_fanNT(&fan, geom_treeNT_detail_pair_at(edges[1].ends, k));
            GEOM_FOR (i, 3)
                fan.area.c[i] += inner->area[i][k] * ratio * ratio;
            fan.unsigned_area += inner->unsigned_area[k] * ratio * ratio;
        }
    }

    geom_meshNT_detail_bundle *bundle =
        geom_meshNT_detail_bundle_at(set->rim, set->open_edges, level, item / GEOM_DETAIL_TREE_WIDTH);
    const size_t child = item % GEOM_DETAIL_TREE_WIDTH;
    put_pairNT(bundle->chords[0].ends, child, fan.first.vertex[0], fan.first.vertex[1]);
    put_pairNT(bundle->chords[1].ends, child, fan.last.vertex[0], fan.last.vertex[1]);
    put_pairNT(bundle->corners, child, box.lower, box.upper);
    GEOM_FOR (i, 3)
        bundle->area[i][child] = fan.area.c[i];
    bundle->per_radius[child] = fan.per_radius;
    bundle->unsigned_area[child] = fan.unsigned_area;
}
