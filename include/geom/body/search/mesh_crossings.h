/* The faces straight above a point, counted exactly with their signs. Ties are broken as if the point had moved up a
 * little, then much less along x, and less again along y. */

#if !GEOM_PACKED
GEOM_HELPER geom_point2T geom_meshNT_detail_from_above(geom_pointNT p)
{
    return geom_point2T_make(p.c[0], p.c[1]);
}

/* Seen from above, +1 if p is left of the edge from a to b. It is 0 only if the edge is upright. */
GEOM_HELPER int geom_meshNT_detail_side(geom_pointNT a, geom_pointNT b, geom_pointNT p)
{
    const int side = geom_point2T_orientation(geom_meshNT_detail_from_above(a), geom_meshNT_detail_from_above(b),
                                              geom_meshNT_detail_from_above(p));
    if (side != 0)
        return side;
    return a.c[1] != b.c[1] ? (b.c[1] < a.c[1] ? 1 : -1) : (a.c[0] < b.c[0]) - (b.c[0] < a.c[0]);
}

/* +1 if the face is above p and faces up, and -1 if it faces down. */
GEOM_ASIDE int geom_meshNT_detail_crossing(const geom_detail_tree *tree, size_t place, geom_pointNT p)
{
    int sides = 0;
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 3; k++)
        sides += geom_meshNT_detail_side(geom_treeNT_detail_point_at(tree, place, k),
                                         geom_treeNT_detail_point_at(tree, place, (k + 1) % 3), p);
    if (sides != 3 && sides != -3)
        return 0;
    const geom_triangleNT face = geom_treeNT_detail_triangle_at(tree, place);
    return sides * geom_pointNT_orientation(face.vertex[0], face.vertex[1], face.vertex[2], p) < 0 ? sides / 3 : 0;
}
#endif

GEOM_HELPER int geom_meshNT_detail_crossings(const geom_detail_tree *tree, geom_pointNS query)
{
    geom_boxNT line = {geom_treeNT_detail_splat(query), geom_treeNT_detail_splat(query)};
    line.upper.c[2] = GEOM_INFINITY;
    int crossings = 0;
    geom_treeNS_detail_sweep sweep;
    sweep.depth = 0;
    for (geom_detail_link leaf = {0, 0}; geom_boxesNT_detail_next_leaf(tree, line, &sweep, &leaf);) {
        for (int32_t first = leaf.first, end = leaf.first + leaf.count; first < end; first += GEOM_LANES) {
            const geom_triangleNT face = geom_treeNT_detail_triangle_at(tree, (size_t)first);
            geom_mask is_left = GEOM_NEVER, is_right = GEOM_NEVER;
            GEOM_FOR (k, 3) {
                const geom_point2T corners[] = {geom_point2T_load(line.lower.c, 1),
                                                geom_point2T_load(face.vertex[k].c, 1),
                                                geom_point2T_load(face.vertex[(k + 1) % 3].c, 1)};
                const geom_point2T_detail_estimate_sign side = geom_point2T_detail_estimate_orientation(corners);
                is_left |= side.settled & GEOM_LESS(GEOM_ZERO, side.result);
                is_right |= side.settled & GEOM_LESS(side.result, GEOM_ZERO);
            }
            const geom_mask is_finite = GEOM_EQUAL(face.vertex[0].c[0], face.vertex[0].c[0]);
            uint32_t found = geom_treeNT_detail_bits(is_finite & GEOM_NOT(is_left & is_right));
            for (found &= geom_detail_first_bits(end - first); found != 0; found &= found - 1)
                crossings +=
                    geom_meshNS_detail_crossing(tree, (size_t)first + (size_t)geom_detail_lowest_bit(found), query);
        }
    }
    return crossings;
}
