/* The winding number: the crossings, and the walls below the open edges. doc/methods.md describes how a bundle of edges
 * stands for them from afar. */

/* A sum in fixed point, of multiples of 2^-20 and of 2^-40, so neither the terms' order nor the lanes matter. */
typedef struct {
    geom_bits lanes[2];
    int64_t totals[2];
    int terms; /* in each lane */
} geom_meshNT_detail_sum;

GEOM_HELPER geom_meshNT_detail_sum geom_meshNT_detail_empty_sum(void)
{
    const geom_meshNT_detail_sum sum = {{GEOM_TO_BITS(GEOM_ZERO), GEOM_TO_BITS(GEOM_ZERO)}, {0, 0}, 0};
    return sum;
}

GEOM_HELPER geom_number geom_meshNT_detail_total(geom_meshNT_detail_sum *sum)
{
    const geom_number step = (geom_number)1 / (1 << 20);
    GEOM_FOR (part, 2) {
        GEOM_FOR (lane, GEOM_LANES)
            sum->totals[part] += (int32_t)GEOM_LANE(sum->lanes[part], lane);
        sum->lanes[part] = GEOM_TO_BITS(GEOM_ZERO);
    }
    sum->terms = 0;
    return ((geom_number)sum->totals[0] + (geom_number)sum->totals[1] * step) * step;
}

/* A term is below 4 in size, so 32 bits hold 512 of them. */
GEOM_HELPER void geom_meshNT_detail_add(geom_meshNT_detail_sum *sum, geom_real term)
{
    const geom_real shift = GEOM_CONSTANT(1.5 / GEOM_EPSILON / (1 << 20));
    GEOM_FOR (part, 2) {
        const geom_real shifted = term + shift;
        sum->lanes[part] += GEOM_TO_BITS(shifted) - GEOM_TO_BITS(shift);
        term = (term - (shifted - shift)) * GEOM_CONSTANT(1 << 20);
    }
    if (GEOM_DETAIL_SELDOM(++sum->terms == 512))
        geom_meshNT_detail_total(sum);
}

/* Half the solid angle of the surface that each child's edges and chords enclose, as a dipole's. It is taken only if
 * its error is below the tolerance, and the surface can't be straight above the point. Lengths are in the child's
 * radii. */
GEOM_HELPER geom_mask geom_meshNT_detail_take_dipole(const geom_meshNS_detail_bundle *bundle, int child,
                                                     geom_pointNS query, geom_number tolerance,
                                                     geom_meshNT_detail_sum *angles, geom_meshNT_detail_sum *errors)
{
    const geom_pointNT p = geom_treeNT_detail_splat(query);
    const geom_boxNT box = geom_treeNT_detail_pair_at(bundle->corners, child);
    const geom_real per_radius = geom_treeNT_detail_load(bundle->per_radius + child);
    geom_vectorNT gap, to_centre, area;
    GEOM_FOR (i, 3) {
        const geom_real lower = (box.lower.c[i] - p.c[i]) * per_radius, upper = (box.upper.c[i] - p.c[i]) * per_radius;
        gap.c[i] = GEOM_MAX(GEOM_ZERO, GEOM_MAX(lower, -upper));
        to_centre.c[i] = (lower + upper) / 2;
        area.c[i] = geom_treeNT_detail_load(bundle->area[i] + child);
    }
    const geom_real gap_square = geom_vectorNT_square(gap), square = geom_vectorNT_square(to_centre);
    const geom_real angle = GEOM_DIVIDE(geom_vectorNT_dot(area, to_centre), 2 * square * GEOM_SQRT(square));
    const geom_real error =
        GEOM_DIVIDE(geom_treeNT_detail_load(bundle->unsigned_area + child), gap_square * GEOM_SQRT(gap_square));
    const geom_mask is_taken = (GEOM_LESS(GEOM_ZERO, gap.c[0] + gap.c[1]) | GEOM_LESS(box.upper.c[2], p.c[2])) &
                               GEOM_LESS(GEOM_CONSTANT(0.0625), gap_square) &
                               GEOM_LESS(error, GEOM_CONSTANT(tolerance)) & GEOM_LESS(GEOM_ABS(angle), GEOM_ONE);
    geom_meshNT_detail_add(angles, GEOM_SELECT(is_taken, angle, GEOM_ZERO));
    geom_meshNT_detail_add(errors, GEOM_SELECT(is_taken, error, GEOM_ZERO));
    return is_taken;
}

/* Half the solid angle of all the walls, and a bound on what the dipoles missed. */
GEOM_HELPER geom_number geom_meshNT_detail_walls(const geom_meshNS *mesh, geom_pointNS query, geom_number tolerance,
                                                 geom_number *error)
{
    geom_meshNT_detail_sum angles = geom_meshNT_detail_empty_sum(), errors = angles;
    const int top = geom_detail_rim_top(mesh->open_edges);
    uint16_t pending[GEOM_DETAIL_RIM_DEPTH];
    size_t node = 0;
    for (int level = top;; level--) {
        const geom_meshNS_detail_bundle *bundle =
            level == 0 ? NULL : geom_meshNS_detail_bundle_at(mesh->detail_rim, mesh->open_edges, level, node);
        const geom_meshNS_detail_edges *edges =
            level == 0 ? (const geom_meshNS_detail_edges *)mesh->detail_rim + node : bundle->chords;
        const size_t left = geom_detail_rim_items(mesh->open_edges, level) - node * GEOM_DETAIL_TREE_WIDTH;
        const int children = left < GEOM_DETAIL_TREE_WIDTH ? (int)left : (int)GEOM_DETAIL_TREE_WIDTH;
        pending[level] = (uint16_t)geom_detail_first_bits(children);
        GEOM_DETAIL_ROLLED_FOR (int child = 0; child < children; child += GEOM_LANES) {
            const geom_mask is_taken =
                level == 0 ? GEOM_ALWAYS
                           : geom_meshNT_detail_take_dipole(bundle, child, query, tolerance, &angles, &errors);
            GEOM_DETAIL_ROLLED_FOR (int k = 0; k < (level == 0 ? 1 : 2); k++)
                geom_meshNT_detail_add(&angles, geom_meshNT_detail_wall(edges + k, child, is_taken, query));
            pending[level] &= (uint16_t) ~(geom_treeNT_detail_bits(is_taken) << child);
        }
        for (; pending[level] == 0 && level < top; level++)
            node /= GEOM_DETAIL_TREE_WIDTH;
        if (pending[level] == 0)
            break;
        node = node * GEOM_DETAIL_TREE_WIDTH + (size_t)geom_detail_lowest_bit(pending[level]);
        pending[level] &= (uint16_t)(pending[level] - 1);
    }
    *error = geom_meshNT_detail_total(&errors);
    return geom_meshNT_detail_total(&angles);
}

/* The tolerance falls until the error is surely small enough; or if only the side is wanted, until that is sure to be
 * the one that the full answer gives. */
GEOM_HELPER geom_number geom_meshNT_detail_winding_number(const geom_meshNS *mesh, geom_pointNS p, bool only_for_side)
{
    if (mesh->detail.nodes == NULL || !geom_pointNS_detail_all_finite(p))
        return 0;
    const geom_number crossings = (geom_number)geom_meshNT_detail_crossings(&mesh->detail, p);
    if (mesh->open_edges == 0)
        return crossings;
    const geom_number per_turn = (geom_number)0.15915494309189535;
    for (geom_number tolerance = (geom_number)(mesh->open_edges <= GEOM_DETAIL_SHORT_RIM ? 0 : 0.25);; tolerance /= 8) {
        geom_number error;
        const geom_number winding = crossings + geom_meshNT_detail_walls(mesh, p, tolerance, &error) * per_turn;
        const geom_number margin = geom_scalarS_detail_abs(geom_scalarS_detail_abs(winding) - (geom_number)0.5);
        if (error * per_turn <= (geom_number)0.008 || (only_for_side && error * per_turn + (geom_number)0.012 < margin))
            return winding;
    }
}
