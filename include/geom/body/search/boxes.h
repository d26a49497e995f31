/* The boxes that overlap one box. */

GEOM_HELPER uint32_t geom_boxesNT_detail_meeting(geom_boxNT a, geom_boxNT b)
{
    return geom_treeNT_detail_bits(geom_pointNT_detail_at_most(a.lower, b.upper) &
                                   geom_pointNT_detail_at_most(b.lower, a.upper));
}

/* Goes to the next leaf that meets the box. The link is the root's at first, and then the last leaf. */
GEOM_HELPER bool geom_boxesNT_detail_next_leaf(const geom_detail_tree *tree, geom_boxNT box,
                                               geom_treeNS_detail_sweep *sweep, geom_detail_link *link)
{
    do {
        if (link->count == 0) {
            const geom_treeNS_detail_node *node = geom_treeNT_detail_node_at(tree, *link);
            uint32_t children = 0;
            GEOM_FOR_CHILDREN (child)
                children |= geom_boxesNT_detail_meeting(geom_treeNT_detail_child_box(node, child), box) << child;
            geom_treeNS_detail_sweep_into(sweep, node, children);
        }
        if (!geom_treeNS_detail_sweep_on(sweep, link))
            return false;
    } while (link->count == 0);
    return true;
}

GEOM_HELPER bool geom_boxesNT_detail_is_proper(geom_boxNS box)
{
    return geom_pointNS_detail_all_finite(box.lower) && geom_pointNS_detail_all_finite(box.upper) &&
           !geom_boxNS_is_empty(box);
}

/* Lists only indices above `after`. */
GEOM_HELPER geom_detail_list geom_boxesNT_detail_overlaps(const geom_detail_tree *tree, geom_boxNS query, int32_t after,
                                                          geom_detail_list list)
{
    if (tree->nodes == NULL || !geom_boxesNT_detail_is_proper(query))
        return list;
    const geom_boxNT box = {geom_treeNT_detail_splat(query.lower), geom_treeNT_detail_splat(query.upper)};
    geom_treeNS_detail_sweep sweep;
    sweep.depth = 0;
    for (geom_detail_link leaf = {0, 0}; geom_boxesNT_detail_next_leaf(tree, box, &sweep, &leaf);) {
        uint32_t found = 0;
        for (int k = 0; k < (GEOM_PACKED ? (int)GEOM_DETAIL_LEAF_BOXES : leaf.count); k += GEOM_LANES)
            found |= geom_boxesNT_detail_meeting(geom_treeNT_detail_box_at(tree, (size_t)leaf.first + (size_t)k), box)
                     << k;
        for (found &= geom_detail_first_bits(leaf.count); found != 0; found &= found - 1) {
            const int32_t *index = tree->indices + leaf.first + geom_detail_lowest_bit(found);
            if (*index > after)
                geom_detail_add_to_list(&list, index);
        }
    }
    return list;
}
