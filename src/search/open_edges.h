/* Finds a mesh's open edges, in a hash table of their coordinates. Edge 3 p + k runs from corner k of the face at place
 * p to the next corner. */

GEOM_HELPER geom_segmentNT edge_atNT(const geom_detail_tree *tree, uint32_t edge)
{
    const int corner = (int)(edge % 3);
    return geom_segmentNT_make(geom_treeNT_detail_point_at(tree, edge / 3, corner),
                               geom_treeNT_detail_point_at(tree, edge / 3, corner == 2 ? 0 : corner + 1));
}

/* Adding 0 makes the two zeros alike. */
GEOM_HELPER uint64_t hash_ofNT(geom_pointNT p)
{
    const uint64_t x = GEOM_TO_BITS(p.c[0] + 0), y = GEOM_TO_BITS(p.c[1] + 0), z = GEOM_TO_BITS(p.c[2] + 0);
    return geom_scramble(geom_scramble(GEOM_BY_PRECISION((x << 32), geom_scramble(x)) + y) + z);
}

/* The hashes scatter the vertices over a plane, where the faces' signed areas add up to that within the rim. It is 0
 * for an open mesh about once in 10^17. */
GEOM_HELPER void hash_edgesNT(const geom_any_set *set, const geom_build *build, size_t item)
{
    uint64_t sum = 0;
    for (size_t place = item * GEOM_FACES_PER_HASH; place < (item + 1) * GEOM_FACES_PER_HASH; place++) {
        const geom_triangleNT face = geom_treeNT_detail_triangle_at(&set->tree, place);
        const uint64_t hashes[] = {hash_ofNT(face.vertex[0]), hash_ofNT(face.vertex[1]), hash_ofNT(face.vertex[2])};
        uint64_t x[3], y[3];
        GEOM_FOR (k, 3) {
            x[k] = hashes[k] >> 32;
            y[k] = (uint32_t)hashes[k];
        }
        sum += (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]);
    }
    geom_atomic_uint64_add(&build->tally->edge_hash, sum);
}

GEOM_HELPER void pair_edgesNT(const geom_any_set *set, const geom_build *build, size_t place)
{
    const geom_triangleNT face = geom_treeNT_detail_triangle_at(&set->tree, place);
    if (!geom_pointNT_detail_all_finite(face.vertex[0]))
        return;
    const uint64_t hashes[] = {hash_ofNT(face.vertex[0]), hash_ofNT(face.vertex[1]), hash_ofNT(face.vertex[2])};
    const uint64_t size = GEOM_SLOTS_PER_FACE * set->count;
    GEOM_FOR (k, 3) {
        const geom_pointNT from = face.vertex[k], to = face.vertex[(k + 1) % 3];
        if (geom_pointNT_equal(from, to))
            continue;
        const uint32_t own = (uint32_t)(3 * place + (size_t)k + 1);
        for (uint64_t at = ((hashes[k] + hashes[(k + 1) % 3]) >> 32) * size >> 32;; at = at + 1 < size ? at + 1 : 0) {
            geom_edge_slot *slot = (geom_edge_slot *)build->scratch + at;
            uint32_t holder = geom_atomic_uint32_load(&slot->edge);
            if (holder == 0 && (holder = geom_atomic_uint32_compare_and_swap(&slot->edge, 0, own)) == 0)
                break;
            const geom_segmentNT held = edge_atNT(&set->tree, holder - 1);
            const bool is_opposite = geom_segmentNT_equal(held, geom_segmentNT_make(to, from));
            if (is_opposite || geom_segmentNT_equal(held, geom_segmentNT_make(from, to))) {
                geom_atomic_uint32_add(&slot->others, is_opposite ? ~0u : 1);
                break;
            }
        }
    }
}

GEOM_HELPER void copy_rimNT(const geom_any_set *set, const geom_build *build, size_t at)
{
    const geom_edge_slot slot = ((const geom_edge_slot *)build->input)[at];
    const uint64_t count = geom_open_edges_in(slot);
    if (count == 0)
        return;
    const geom_segmentNT held = edge_atNT(&set->tree, slot.edge - 1);
    geom_segmentNT edge;
    GEOM_FOR (k, 2)
        GEOM_FOR (i, 3)
            edge.vertex[k].c[i] = ((int32_t)slot.others < 0 ? held.vertex[1 - k].c[i] : held.vertex[k].c[i]) + 0;
    const uint64_t first = geom_atomic_uint64_add(&build->tally->copied_edges, count);
    for (uint64_t place = first; place < first + count; place++)
        ((geom_segmentNT *)build->edges[1])[place] = edge;
}
