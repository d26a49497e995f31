/* The winding number: the faces straight above a point, counted exactly with their signs, and the solid angle of a wall
 * that hangs straight down from the open edges. Ties are broken as if the point had moved up a little, then much less
 * along x, and less again along y. */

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

/* Where the direction of v falls in a stereographic map from straight above: x and y over the third component. */
GEOM_HELPER geom_vectorNT geom_meshNT_detail_on_map(geom_vectorNT v)
{
    const geom_real level_square = v.c[0] * v.c[0] + v.c[1] * v.c[1];
    const geom_real sum = GEOM_SQRT(level_square + v.c[2] * v.c[2]) + GEOM_ABS(v.c[2]);
    v.c[2] = GEOM_SELECT(GEOM_LESS(GEOM_ZERO, v.c[2]), GEOM_DIVIDE(level_square, sum), sum);
    return v;
}

#if !GEOM_PACKED
/* The same for the direction from p to a, at any scale, and however nearly upright. */
GEOM_HELPER geom_vectorNT geom_meshNT_detail_carefully_on_map(geom_pointNT a, geom_pointNT p)
{
    geom_vectorNT v = geom_pointNT_difference(a, p);
    if (!geom_vectorNT_detail_all_finite(v))
        v = geom_pointNT_detail_offset(a, p, GEOM_CONSTANT(0.5));
    const geom_vectorNT scaled = geom_vectorNT_detail_rescaled(v);
    if (v.c[2] < 0)
        return geom_meshNT_detail_on_map(scaled);
    if (v.c[0] == 0 && v.c[1] == 0)
        return geom_vectorNT_make(-1, 0, 0);
    const geom_vector2T level = geom_vector2T_normalize(geom_vector2T_load(v.c, 1));
    return geom_vectorNT_make(
        level.c[0], level.c[1],
        GEOM_DIVIDE(geom_vector2T_norm(geom_vector2T_load(scaled.c, 1)), geom_vectorNT_norm(scaled) + scaled.c[2]));
}

GEOM_APART geom_real geom_meshNT_detail_careful_wall(const geom_detail_tree *rim, size_t edge, geom_pointNT p)
{
    const geom_pointNT a = geom_treeNT_detail_point_at(rim, edge, 0), b = geom_treeNT_detail_point_at(rim, edge, 1);
    const geom_vectorNT u = geom_meshNT_detail_carefully_on_map(a, p), v = geom_meshNT_detail_carefully_on_map(b, p);
    const geom_real angle = geom_scalarT_atan2(GEOM_ABS(u.c[1] * v.c[0] - u.c[0] * v.c[1]), geom_vectorNT_dot(u, v));
    return (geom_real)-geom_meshNT_detail_side(a, b, p) * angle;
}
#endif

/* Half the solid angle of the wall below each edge. It jumps by 2 pi where the edge passes straight above the point,
 * and there it must agree with the count of crossings. */
GEOM_HELPER geom_real geom_meshNT_detail_wall(const geom_detail_tree *rim, size_t first, geom_pointNS query)
{
    const geom_pointNT p = geom_treeNT_detail_splat(query);
    geom_vectorNT ends[2];
    geom_mask is_plain = GEOM_ALWAYS;
    GEOM_FOR (k, 2) {
        const geom_vectorNT v = geom_pointNT_difference(geom_treeNT_detail_point_at(rim, first, k), p);
        is_plain &= GEOM_LESS(GEOM_CONSTANT(GEOM_BY_PRECISION(1e-28, 1e-280)), v.c[0] * v.c[0] + v.c[1] * v.c[1]) &
                    GEOM_LESS(geom_vectorNT_square(v), GEOM_CONSTANT(GEOM_BY_PRECISION(1e36, 1e300)));
        ends[k] = geom_meshNT_detail_on_map(v);
    }
    const geom_real plus = ends[0].c[1] * ends[1].c[0], minus = ends[0].c[0] * ends[1].c[1],
                    along = geom_vectorNT_dot(ends[0], ends[1]);
    const geom_real error =
        (GEOM_ABS(plus) + GEOM_ABS(minus)) * GEOM_CONSTANT(4 * GEOM_EPSILON) + GEOM_CONSTANT(GEOM_SMALLEST_NORMAL);
    is_plain &= GEOM_LESS(GEOM_ZERO, along) | GEOM_LESS(error, GEOM_ABS(plus - minus));
    geom_real angles = geom_scalarT_atan2(plus - minus, along);
    for (uint32_t rest = geom_treeNT_detail_bits(GEOM_NOT(is_plain)); GEOM_DETAIL_SELDOM(rest != 0); rest &= rest - 1) {
        const int lane = geom_detail_lowest_bit(rest);
        GEOM_LANE(angles, lane) = geom_meshNS_detail_careful_wall(rim, first + (size_t)lane, query);
    }
    return angles;
}

/* The angles are summed in fixed point, as multiples of 2^-20 and of 2^-40, so neither their order nor the lanes
 * matter. */
GEOM_HELPER geom_number geom_meshNT_detail_walls(const geom_meshNS *mesh, geom_pointNS query)
{
    const geom_detail_tree rim = {NULL, mesh->detail_rim.planes, NULL, mesh->detail_rim.stride, {0}};
    const geom_number step = (geom_number)1 / (1 << 20);
    const geom_real shift = GEOM_CONSTANT(1.5 / GEOM_EPSILON / (1 << 20));
    int64_t totals[2] = {0, 0};
    for (size_t edge = 0; edge < mesh->open_edges;) {
        geom_bits sums[2] = {GEOM_TO_BITS(GEOM_ZERO), GEOM_TO_BITS(GEOM_ZERO)};
        for (int k = 0; k < 512 && edge < mesh->open_edges; k++, edge += GEOM_LANES) { /* as many as 32 bits can sum */
            geom_real angle = geom_meshNT_detail_wall(&rim, edge, query);
            GEOM_FOR (part, 2) {
                const geom_real shifted = angle + shift;
                sums[part] += GEOM_TO_BITS(shifted) - GEOM_TO_BITS(shift);
                angle = (angle - (shifted - shift)) * GEOM_CONSTANT(1 << 20);
            }
        }
        GEOM_FOR (part, 2)
            GEOM_FOR (lane, GEOM_LANES)
                totals[part] += (int32_t)GEOM_LANE(sums[part], lane);
    }
    return ((geom_number)totals[0] + (geom_number)totals[1] * step) * step;
}

GEOM_HELPER geom_number geom_meshNT_detail_winding_number(const geom_meshNS *mesh, geom_pointNS p)
{
    if (mesh->detail.nodes == NULL || !geom_pointNS_detail_all_finite(p))
        return 0;
    const geom_number crossings = (geom_number)geom_meshNT_detail_crossings(&mesh->detail, p);
    return mesh->open_edges == 0 ? crossings
                                 : crossings + geom_meshNT_detail_walls(mesh, p) * (geom_number)0.15915494309189535;
}
