/* The solid angle of a wall that hangs straight down from an edge, without end. */

/* Where the direction of v falls in a stereographic map from straight above: x and y over the third component. */
GEOM_HELPER geom_vectorNT geom_meshNT_detail_on_map(geom_vectorNT v)
{
    const geom_real level_square = v.c[0] * v.c[0] + v.c[1] * v.c[1];
    const geom_real sum = GEOM_SQRT(level_square + v.c[2] * v.c[2]) + GEOM_ABS(v.c[2]);
    v.c[2] = GEOM_SELECT(GEOM_LESS(GEOM_ZERO, v.c[2]), GEOM_DIVIDE(level_square, sum), sum);
    return v;
}

#if !GEOM_PACKED
/* The same at any scale, and however nearly upright v is. Zero counts as straight down. */
GEOM_HELPER geom_vectorNT geom_meshNT_detail_carefully_on_map(geom_vectorNT v)
{
    const geom_vectorNT scaled = geom_vectorNT_detail_rescaled(v);
    if (v.c[0] == 0 && v.c[1] == 0)
        return v.c[2] > 0 ? geom_vectorNT_make(-1, 0, 0) : geom_vectorNT_make(0, 0, 1);
    if (v.c[2] < 0)
        return geom_meshNT_detail_on_map(scaled);
    const geom_vector2T level = geom_vector2T_normalize(geom_vector2T_load(v.c, 1));
    return geom_vectorNT_make(
        level.c[0], level.c[1],
        GEOM_DIVIDE(geom_vector2T_norm(geom_vector2T_load(scaled.c, 1)), geom_vectorNT_norm(scaled) + scaled.c[2]));
}

GEOM_HELPER geom_vectorNT geom_meshNT_detail_direction(geom_pointNT to, geom_pointNT from)
{
    const geom_vectorNT v = geom_pointNT_difference(to, from);
    return geom_vectorNT_detail_all_finite(v) ? v : geom_pointNT_detail_offset(to, from, GEOM_CONSTANT(0.5));
}

/* Straight from p towards the line through a and b, however near that is. It is 0 on the line. */
GEOM_HELPER geom_vectorNT geom_meshNT_detail_towards_line(geom_pointNT a, geom_pointNT b, geom_pointNT p)
{
    uint32_t room[GEOM_EXACT_LIMBS(2)];
    geom_scalarT_detail_wide areas[3] = {{0, 0}, {0, 0}, {0, 0}};
    GEOM_DETAIL_ROLLED_FOR (int axis = 0; axis < 3; axis++) {
        const int u = (axis + 1) % 3, v = (axis + 2) % 3;
        const geom_real rows[] = {geom_pointNT_get(p, u), geom_pointNT_get(p, v), geom_pointNT_get(a, u),
                                  geom_pointNT_get(a, v), geom_pointNT_get(b, u), geom_pointNT_get(b, v)};
        const geom_scalarT_detail_exact_matrix matrix = {rows, 2, false, -1};
        areas[0] = areas[1]; /* a subscript would put them on a GPU's stack */
        areas[1] = areas[2];
        areas[2] = geom_scalarT_detail_exact_determinant(matrix, room);
    }
    const geom_real exponent = GEOM_MAX(areas[0].exponent, GEOM_MAX(areas[1].exponent, areas[2].exponent));
    geom_vectorNT normal;
    GEOM_FOR (i, 3)
        normal.c[i] = geom_scalarT_detail_wide_digits_at(areas[i], exponent);
    return geom_vectorNT_cross(geom_vectorNT_detail_rescaled(geom_meshNT_detail_direction(b, a)), normal);
}

/* Ends that lie nearly opposite each other don't show on which side the edge passes. It is then cut where it is nearest
 * to p, and the angles of its parts are added as complex numbers' are in a product. */
GEOM_APART geom_real geom_meshNT_detail_careful_wall(geom_pointNT a, geom_pointNT b, geom_pointNT p)
{
    const geom_vectorNT to_a = geom_meshNT_detail_direction(a, p), to_b = geom_meshNT_detail_direction(b, p);
    const geom_vectorNT u = geom_meshNT_detail_carefully_on_map(to_a), v = geom_meshNT_detail_carefully_on_map(to_b);
    geom_vectorNT cut = v;
    if (geom_vectorNT_dot(geom_vectorNT_detail_rescaled(to_a), geom_vectorNT_detail_rescaled(to_b)) < 0)
        cut = geom_meshNT_detail_carefully_on_map(geom_meshNT_detail_towards_line(a, b, p));
    const geom_real first[] = {geom_vectorNT_dot(u, cut), u.c[1] * cut.c[0] - u.c[0] * cut.c[1]};
    const geom_real second[] = {geom_vectorNT_dot(cut, v), cut.c[1] * v.c[0] - cut.c[0] * v.c[1]};
    const geom_real angle = geom_scalarT_atan2(GEOM_ABS(first[0] * second[1] + first[1] * second[0]),
                                               first[0] * second[0] - first[1] * second[1]);
    return (geom_real)-geom_meshNT_detail_side(a, b, p) * angle;
}
#endif

/* Half the solid angle below each edge that is wanted, and else 0. It jumps by 2 pi where the edge passes straight
 * above the point, and there it must agree with the count of crossings. */
GEOM_HELPER geom_real geom_meshNT_detail_wall(const geom_meshNS_detail_edges *edges, int first, geom_mask is_wanted,
                                              geom_pointNS query)
{
    const geom_pointNT p = geom_treeNT_detail_splat(query);
    const geom_boxNT edge = geom_treeNT_detail_pair_at(edges->ends, first);
    is_wanted &= GEOM_NOT(geom_pointNT_equal(edge.lower, edge.upper));
    if (!GEOM_ANY(is_wanted))
        return GEOM_ZERO;
    geom_vectorNT ends[2];
    geom_mask is_plain = GEOM_ALWAYS;
    GEOM_FOR (k, 2) {
        const geom_vectorNT v = geom_pointNT_difference(k == 0 ? edge.lower : edge.upper, p);
        is_plain &= GEOM_LESS(GEOM_CONSTANT(GEOM_BY_PRECISION(1e-28, 1e-280)), v.c[0] * v.c[0] + v.c[1] * v.c[1]) &
                    GEOM_LESS(geom_vectorNT_square(v), GEOM_CONSTANT(GEOM_BY_PRECISION(1e36, 1e300)));
        ends[k] = geom_meshNT_detail_on_map(v);
    }
    const geom_real plus = ends[0].c[1] * ends[1].c[0], minus = ends[0].c[0] * ends[1].c[1],
                    along = geom_vectorNT_dot(ends[0], ends[1]);
    const geom_real error =
        (GEOM_ABS(plus) + GEOM_ABS(minus)) * GEOM_CONSTANT(4 * GEOM_EPSILON) + GEOM_CONSTANT(GEOM_SMALLEST_NORMAL);
    is_plain &= (GEOM_LESS(GEOM_ZERO, along) | GEOM_LESS(error, GEOM_ABS(plus - minus))) &
                GEOM_LESS(ends[0].c[2] * ends[1].c[2], (GEOM_ABS(along) + GEOM_ABS(plus - minus)) * GEOM_CONSTANT(256));
    geom_real angles = GEOM_SELECT(is_wanted, geom_scalarT_atan2(plus - minus, along), GEOM_ZERO);
    uint32_t rest = geom_treeNT_detail_bits(is_wanted & GEOM_NOT(is_plain));
    for (; GEOM_DETAIL_SELDOM(rest != 0); rest &= rest - 1) {
        const int lane = geom_detail_lowest_bit(rest);
        const geom_boxNS own = geom_treeNS_detail_pair_at(edges->ends, first + lane);
        GEOM_LANE(angles, lane) = geom_meshNS_detail_careful_wall(own.lower, own.upper, query);
    }
    return angles;
}
