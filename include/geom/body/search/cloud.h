/* Distances from a query to a cloud's points and boxes, and the points within a radius. */

typedef struct {
    geom_pointNT centres, periods;
    const geom_cloudNS *cloud;
    const geom_treeNS_detail_node *root; /* the tree's own, or one that leads to all that is near enough */
    geom_pointNS centre;                 /* in the cell */
    geom_treeNS_detail_reach reach;
    bool is_periodic, can_find;
} geom_cloudNT_detail_probe;

GEOM_HELPER geom_cloudNT_detail_probe geom_cloudNT_detail_probe_at(const geom_cloudNS *cloud, geom_pointNS p,
                                                                   geom_treeNS_detail_reach reach)
{
    geom_cloudNT_detail_probe probe;
    probe.cloud = cloud;
    probe.root = (const geom_treeNS_detail_node *)cloud->detail.nodes;
    probe.is_periodic = cloud->is_periodic;
    probe.can_find = cloud->detail.nodes != NULL && geom_pointNS_detail_all_finite(p);
    probe.centre = probe.is_periodic ? geom_cloudNS_detail_wrap(cloud, p) : p;
    probe.centres = geom_treeNT_detail_splat(probe.centre);
    GEOM_FOR (i, GEOM_DIM)
        probe.periods.c[i] = GEOM_CONSTANT(cloud->cell.upper.c[i] - cloud->cell.lower.c[i]);
    probe.reach = reach;
    return probe;
}

GEOM_HELPER const geom_treeNS_detail_node *geom_cloudNT_detail_node_at(const geom_cloudNT_detail_probe *probe,
                                                                       geom_detail_link link)
{
    return link.first == 0 ? probe->root : geom_treeNT_detail_node_at(&probe->cloud->detail, link);
}

/* Rounding is monotonic, so this is at most the square between any two points of the boxes, and pruning by it is exact.
 */
GEOM_HELPER geom_real geom_cloudNT_detail_square_between(const geom_cloudNT_detail_probe *probe, geom_boxNT queries,
                                                         geom_boxNT box)
{
    const geom_vectorNT before = geom_pointNT_difference(box.lower, queries.upper),
                        past = geom_pointNT_difference(queries.lower, box.upper);
    geom_vectorNT gap;
    GEOM_FOR (i, GEOM_DIM)
        gap.c[i] = GEOM_MAX(GEOM_ZERO, GEOM_MAX(before.c[i], past.c[i]));
    if (GEOM_DETAIL_SELDOM(probe->is_periodic))
        GEOM_FOR (i, GEOM_DIM)
            gap.c[i] = GEOM_MIN(probe->periods.c[i] + GEOM_MIN(before.c[i], past.c[i]), gap.c[i]);
    return geom_vectorNT_square(gap);
}

GEOM_HELPER geom_real geom_cloudNT_detail_box_square(const geom_cloudNT_detail_probe *probe, geom_boxNT box)
{
    return geom_cloudNT_detail_square_between(probe, geom_boxNT_make(probe->centres, probe->centres), box);
}

/* A bit for each child that is within the bound. */
GEOM_HELPER uint32_t geom_cloudNT_detail_children_near(const geom_cloudNT_detail_probe *probe, geom_boxNT queries,
                                                       const geom_treeNS_detail_node *node, geom_number bound)
{
    uint32_t children = 0;
    GEOM_FOR_CHILDREN (child) {
        const geom_real square =
            geom_cloudNT_detail_square_between(probe, queries, geom_treeNT_detail_child_box(node, child));
        children |= geom_treeNT_detail_bits(GEOM_AT_MOST(square, GEOM_CONSTANT(bound))) << child;
    }
    return children;
}

/* The points that are tried together: a whole leaf on packs, so that no branch depends on its count. */
typedef struct {
    geom_real squares[GEOM_PACKED ? GEOM_DETAIL_LEAF_POINTS / GEOM_LANES : 1];
} geom_cloudNT_detail_run;

#define GEOM_RUN_POINTS (GEOM_PACKED ? (int)GEOM_DETAIL_LEAF_POINTS : 1)

GEOM_HELPER void geom_cloudNT_detail_measure(const geom_cloudNT_detail_probe *probe, int32_t first,
                                             geom_cloudNT_detail_run *run)
{
    GEOM_FOR (k, GEOM_RUN_POINTS / GEOM_LANES) {
        geom_vectorNT gap = geom_pointNT_difference(
            geom_treeNT_detail_point_at(&probe->cloud->detail, (size_t)first + (size_t)(k * GEOM_LANES), 0),
            probe->centres);
        if (GEOM_DETAIL_SELDOM(probe->is_periodic))
            GEOM_FOR (i, GEOM_DIM)
                gap.c[i] = GEOM_MIN(probe->periods.c[i] - GEOM_ABS(gap.c[i]), GEOM_ABS(gap.c[i]));
        run->squares[k] = geom_vectorNT_square(gap);
    }
}

GEOM_HELPER geom_number geom_cloudNT_detail_square_in(const geom_cloudNT_detail_run *run, int k)
{
    geom_number square;
    GEOM_DETAIL_MEMCPY(&square, (const char *)run->squares + (GEOM_PACKED ? (size_t)k * sizeof square : 0),
                       sizeof square);
    return square;
}

#if !GEOM_PACKED
GEOM_ASIDE geom_real geom_cloudNT_detail_distance_to(const geom_cloudNT *cloud, geom_pointNT centre, size_t place)
{
    const geom_pointNT p = geom_treeNT_detail_point_at(&cloud->detail, place, 0);
    return geom_vectorNT_norm(cloud->is_periodic ? geom_cloudNT_difference(cloud, p, centre)
                                                 : geom_pointNT_difference(p, centre));
}
#endif

/* A bit for each of the run's points that is within both the bound and the radius. */
GEOM_HELPER uint32_t geom_cloudNT_detail_passing(const geom_cloudNT_detail_probe *probe, int32_t first,
                                                 const geom_cloudNT_detail_run *run, geom_number bound)
{
    uint32_t passing = 0;
    GEOM_FOR (k, GEOM_RUN_POINTS / GEOM_LANES)
        passing |= geom_treeNT_detail_bits(GEOM_AT_MOST(run->squares[k], GEOM_CONSTANT(bound))) << k * GEOM_LANES;
    if (GEOM_DETAIL_SELDOM(probe->reach.sure < bound)) {
        for (uint32_t rest = passing; rest != 0; rest &= rest - 1) {
            const int k = geom_detail_lowest_bit(rest);
            if (probe->reach.sure < geom_cloudNT_detail_square_in(run, k) &&
                probe->reach.radius <
                    geom_cloudNS_detail_distance_to(probe->cloud, probe->centre, (size_t)first + (size_t)k))
                passing ^= 1u << k;
        }
    }
    return passing;
}

/* Goes to the next leaf within the bound, in the order of places. The link is the root's at first, and then the last
 * leaf. */
GEOM_HELPER bool geom_cloudNT_detail_next_within(const geom_cloudNT_detail_probe *probe, geom_number bound,
                                                 geom_treeNS_detail_sweep *sweep, geom_detail_link *link)
{
    do {
        if (link->count == 0) {
            const geom_treeNS_detail_node *node = geom_cloudNT_detail_node_at(probe, *link);
            const geom_boxNT query = geom_boxNT_make(probe->centres, probe->centres);
            geom_treeNS_detail_sweep_into(sweep, node, geom_cloudNT_detail_children_near(probe, query, node, bound));
        }
        if (!geom_treeNS_detail_sweep_on(sweep, link))
            return false;
    } while (link->count == 0);
    return true;
}

/* Adds those of a run's indices whose bits are set. */
GEOM_HELPER void geom_cloudNT_detail_list_run(geom_detail_list *list, const int32_t *indices, uint32_t found)
{
#if GEOM_PACKED && GEOM_DETAIL_PACK_BYTES == 64
    /* A loop over the bits would end in a mispredicted branch at each leaf. */
    if (list->count < list->room && __builtin_popcount(found) <= list->room - list->count) {
        GEOM_FOR (k, GEOM_RUN_POINTS / 16) {
            const __mmask16 chosen = (__mmask16)(found >> 16 * k);
            const __m512i packed = _mm512_maskz_compress_epi32(chosen, _mm512_loadu_si512(indices + 16 * k));
            const int count = __builtin_popcount(chosen);
            const uint32_t filled = (1u << count) - 1;
            int64_t *end = list->indices + list->count;
            _mm512_mask_storeu_epi64(end, (__mmask8)filled, _mm512_cvtepi32_epi64(_mm512_castsi512_si256(packed)));
            _mm512_mask_storeu_epi64(end + (count < 8 ? count : 8), (__mmask8)(filled >> 8),
                                     _mm512_cvtepi32_epi64(_mm512_extracti64x4_epi64(packed, 1)));
            list->count += count;
        }
        return;
    }
#endif
    for (; list->count < list->room && found != 0; found &= found - 1)
        list->indices[list->count++] = indices[geom_detail_lowest_bit(found)];
#if GEOM_PACKED
    list->count += __builtin_popcount(found);
#else
    list->count += found;
#endif
}

GEOM_HELPER geom_detail_list geom_cloudNT_detail_within(const geom_cloudNT_detail_probe *probe, geom_detail_list list)
{
    if (!probe->can_find)
        return list;
    const geom_number bound = probe->reach.square;
    geom_treeNS_detail_sweep sweep;
    sweep.depth = 0;
    for (geom_detail_link leaf = {0, 0}; geom_cloudNT_detail_next_within(probe, bound, &sweep, &leaf);) {
        for (int32_t first = leaf.first; first < leaf.first + leaf.count; first += GEOM_RUN_POINTS) {
            geom_cloudNT_detail_run run;
            geom_cloudNT_detail_measure(probe, first, &run);
            const uint32_t found =
                geom_cloudNT_detail_passing(probe, first, &run, bound) & geom_detail_first_bits(leaf.count);
            geom_cloudNT_detail_list_run(&list, probe->cloud->detail.indices + first, found);
        }
    }
    return list;
}
