/* Shapes the tree, once its primitives are in order. */

/* One axis of a site, which is NaN on all axes or on none. */
GEOM_HELPER uint64_t site_bits_atNT(const geom_real *sites, size_t stride, int32_t place, int axis)
{
    const uint64_t bits = geom_scalard_detail_to_bits((double)sites[(size_t)axis * stride + (size_t)place]);
    return (bits & ~GEOM_SITE_SIGN) < GEOM_SITE_INFINITY ? bits : GEOM_SITE_INFINITY;
}

/* Where the sites of a range first part; or if all are equal, its middle. */
GEOM_HELPER int32_t find_cutNT(const geom_real *sites, size_t stride, geom_detail_link range)
{
    int32_t before = range.first;
    geom_site first = {{0}}, last = {{0}};
    GEOM_FOR (i, GEOM_DIM) {
        first.bits[i] = site_bits_atNT(sites, stride, before, i);
        last.bits[i] = site_bits_atNT(sites, stride, range.first + range.count - 1, i);
    }
    const int parting = geom_parting(first, last), axis = 2 - parting % 4;
    if (parting == 0)
        return range.first + range.count / 2;
    const uint64_t high = axis == 0 ? last.bits[0] : axis == 1 ? last.bits[1] : last.bits[2];
    /* On that axis the sites part as their bits do, with the negative last. A site's NaN is positive. */
    const geom_bits least_past =
        GEOM_TO_BITS((geom_real)geom_scalard_detail_from_bits(geom_least_at_level(high, parting / 4)));
    const geom_real *numbers = sites + (size_t)axis * stride;
    for (int32_t left = range.count - 1; left > 1; left -= left / 2)
        before += GEOM_TO_BITS(numbers[before + left / 2]) < least_past ? left / 2 : 0;
    return before + 1;
}

/* Cuts the longest range until the node is full. Until then its first link holds its own range, but for the root's. */
GEOM_HELPER void cut_nodeNT(geom_set_kind kind, const geom_any_set *set, const geom_build *build, size_t node)
{
    geom_detail_link(*const links)[GEOM_DETAIL_TREE_WIDTH] = build->links;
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
        const int32_t cut = must_halve ? range.first + range.count / 2
                                       : find_cutNT((const geom_real *)build->sorted_sites, set->tree.stride, range);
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
