/* Shapes the tree, once its primitives are in order. */

/* One axis of a site. A primitive is NaN on all axes or on none. */
GEOM_HELPER uint64_t site_bits_atNT(geom_set_kind kind, const geom_detail_tree *tree, int32_t place, int axis)
{
    const geom_real *numbers = (const geom_real *)tree->planes + (size_t)axis * tree->stride + place;
    geom_real lower = *numbers, upper = lower;
    GEOM_FOR (k, 2) {
        if (k + 1 < geom_corner_count(kind)) {
            numbers += GEOM_DIM * tree->stride;
            lower = GEOM_MIN(*numbers, lower);
            upper = GEOM_MAX(*numbers, upper);
        }
    }
    const uint64_t bits = geom_scalard_detail_to_bits((double)centre_ofNT(kind, lower, upper));
    return (bits & ~GEOM_SITE_SIGN) < GEOM_SITE_INFINITY ? bits : GEOM_SITE_INFINITY;
}

/* Where the sites of a range first part; or if all are equal, its middle. */
GEOM_HELPER int32_t find_cutNT(geom_set_kind kind, const geom_detail_tree *tree, geom_detail_link range)
{
    int32_t before = range.first, after = range.first + range.count - 1;
    geom_site first = {{0}}, last = {{0}};
    GEOM_FOR (i, GEOM_DIM) {
        first.bits[i] = site_bits_atNT(kind, tree, before, i);
        last.bits[i] = site_bits_atNT(kind, tree, after, i);
    }
    const int parting = geom_parting(first, last), axis = 2 - parting % 4;
    if (parting == 0)
        return range.first + range.count / 2;
    const uint64_t low = axis == 0 ? first.bits[0] : axis == 1 ? first.bits[1] : first.bits[2];
    while (after - before > 1) {
        const int32_t middle = before + (after - before) / 2;
        const bool is_past = geom_differing_level(low, site_bits_atNT(kind, tree, middle, axis)) == parting / 4;
        after = is_past ? middle : after;
        before = is_past ? before : middle;
    }
    return after;
}

/* Cuts the longest range until the node is full. Until then its first link holds its own range, but for the root's. */
GEOM_HELPER void cut_nodeNT(geom_set_kind kind, const geom_any_set *set, const geom_build *build, size_t node)
{
    geom_detail_link(*const links)[GEOM_DETAIL_TREE_WIDTH] =
        (geom_detail_link(*)[GEOM_DETAIL_TREE_WIDTH])build->scratch;
    const geom_detail_link all = {0, (int32_t)set->count};
    geom_detail_link parts[GEOM_DETAIL_TREE_WIDTH] = {node == 0 ? all : links[node][0]};
    const int leaf_size = geom_leaf_size(kind);

    /* Halving makes the levels that are left suffice, however the sites lie. */
    const bool must_halve = parts[0].count > (int64_t)leaf_size << 4 * (GEOM_DETAIL_TREE_DEPTH - 1 - build->level);
    for (int count = 1; count < GEOM_DETAIL_TREE_WIDTH; count++) {
        int longest = 0;
        for (int k = 1; k < count; k++)
            longest = parts[k].count > parts[longest].count ? k : longest;
        const geom_detail_link range = parts[longest];
        if (range.count <= leaf_size)
            break;
        const int32_t cut = must_halve ? range.first + range.count / 2 : find_cutNT(kind, &set->tree, range);
        for (int k = count; k > longest + 1; k--)
            parts[k] = parts[k - 1];
        parts[longest].count = cut - range.first;
        parts[longest + 1].first = cut;
        parts[longest + 1].count = range.count - parts[longest].count;
    }

    uint64_t inner = 0;
    for (int k = 0; k < GEOM_DETAIL_TREE_WIDTH; k++)
        inner += parts[k].count > leaf_size;
    int32_t child = inner == 0 ? 0 : 1 + (int32_t)geom_atomic_uint64_add(&build->tally->nodes, inner);
    for (int k = 0; k < GEOM_DETAIL_TREE_WIDTH; k++) {
        if (parts[k].count > leaf_size) {
            links[child][0] = parts[k];
            parts[k].first = child++;
            parts[k].count = 0;
        }
        links[node][k] = parts[k];
    }
}
