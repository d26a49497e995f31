/* The face with the closest point. */

/* At most the square of any face below the child, though its closest point is rounded. doc/methods.md has the proof. */
GEOM_HELPER geom_real geom_meshNT_detail_least_square(const geom_treeNS_detail_node *node, int child, geom_pointNT p)
{
    const geom_boxNT box = geom_treeNT_detail_child_box(node, child);
    const geom_real stray =
        geom_treeNT_detail_load(node->below.longest_side + child) * GEOM_CONSTANT(64 * GEOM_EPSILON);
    geom_vectorNT gap;
    GEOM_FOR (i, GEOM_DIM) {
        const geom_real outside = GEOM_MAX(box.lower.c[i] - p.c[i], p.c[i] - box.upper.c[i]);
        gap.c[i] = GEOM_MAX(GEOM_ZERO, outside * GEOM_CONSTANT(1 - 64 * GEOM_EPSILON) -
                                           (stray + GEOM_ABS(p.c[i]) * GEOM_CONSTANT(2 * GEOM_EPSILON)));
    }
    return geom_vectorNT_square(gap) - GEOM_CONSTANT(GEOM_SMALLEST_NORMAL);
}

/* `closest` may be NULL. A pack may reach into the next leaf, whose faces are as good as any. */
GEOM_HELPER geom_treeNS_detail_best geom_meshNT_detail_closest(const geom_detail_tree *tree, geom_pointNS query,
                                                               geom_treeNS_detail_reach reach, geom_pointNS *closest)
{
    geom_treeNS_detail_best best = {reach.square, GEOM_DETAIL_NO_INDEX, 0};
    if (tree->nodes == NULL || !geom_pointNS_detail_all_finite(query))
        return best;
    const geom_pointNT p = geom_treeNT_detail_splat(query);
    geom_treeNT_detail_descent descent;
    descent.depth = 0;
    geom_detail_link link = {0, 0};
    do {
        if (link.count == 0) {
            const geom_treeNS_detail_node *node = geom_treeNT_detail_node_at(tree, link);
            geom_real *keys = geom_treeNT_detail_descend_into(&descent, node);
            GEOM_FOR_CHILDREN (child)
                keys[child / GEOM_LANES] = geom_meshNT_detail_least_square(node, child, p);
        }
        for (int32_t first = link.first; first < link.first + link.count; first += GEOM_LANES) {
            const geom_pointNT points =
                geom_triangleNT_closest_point(geom_treeNT_detail_triangle_at(tree, (size_t)first), p);
            const geom_real squares = geom_pointNT_distance_square(points, p), bound = GEOM_CONSTANT(best.key);
            const geom_number least_square = geom_treeNT_detail_least_lane(GEOM_MIN(squares, bound));
            const geom_number least = least_square <= reach.sure ? least_square : best.key;
            for (uint32_t found = geom_treeNT_detail_bits(GEOM_AT_MOST(squares, GEOM_CONSTANT(least))); found != 0;
                 found &= found - 1) {
                const int lane = geom_detail_lowest_bit(found);
                const geom_treeNS_detail_best face = {GEOM_LANE(squares, lane), tree->indices[first + lane],
                                                      (uint32_t)(first + lane)};
                const geom_pointNS point = {
                    {GEOM_LANE(points.c[0], lane), GEOM_LANE(points.c[1], lane), GEOM_LANE(points.c[2], lane)}};
                if (!geom_treeNS_detail_precedes(face.key, face.index, best.key, best.index) ||
                    (reach.sure < face.key && reach.radius < geom_pointNS_distance(point, query)))
                    continue;
                best = face;
                if (closest != NULL)
                    *closest = point;
            }
        }
    } while (geom_treeNT_detail_descend_on(&descent, best.key, NULL, &link));
    return best;
}
