/* Sorted queries come in groups that lie close together. One walk finds what is near a group, and makes that the
 * children of a root of the group's own, in the order of their places. */

typedef struct {
    const geom_treeNS_detail_node *parent;
    int child;
} branchNT;

/* Opens each inner branch whose children there is room for. Gives how many branches there then are. */
GEOM_HELPER int find_branchesNT(const geom_cloudNT_detail_probe *probe, geom_boxNT group, geom_number bound,
                                branchNT *found)
{
    branchNT waiting[GEOM_DETAIL_TREE_WIDTH];
    int count = 0, depth = 0;
    const geom_treeNS_detail_node *node = probe->root;
    uint32_t children = geom_cloudNT_detail_children_near(probe, group, node, bound);
    for (;;) {
        depth += __builtin_popcount(children);
        for (int at = depth - 1; children != 0; children &= children - 1)
            waiting[at--] = (branchNT){node, geom_detail_lowest_bit(children)};
        if (depth == 0)
            return count;
        const branchNT branch = waiting[--depth];
        const geom_detail_link link = branch.parent->links[branch.child];
        if (link.count == 0) {
            node = geom_cloudNT_detail_node_at(probe, link);
            children = geom_cloudNT_detail_children_near(probe, group, node, bound);
            if (count + depth + __builtin_popcount(children) <= GEOM_DETAIL_TREE_WIDTH)
                continue;
            children = 0;
        }
        found[count++] = branch;
    }
}

/* The root leads to every point within the bound of any of the queries. */
static __attribute__((noinline)) void make_shortcutNT(const geom_cloudNS *cloud, const geom_pointNS *queries,
                                                      geom_query_run group, geom_number bound,
                                                      geom_treeNS_detail_node *root)
{
    geom_boxNS box = geom_boxNS_empty();
    for (size_t j = 0; j < group.count; j++) {
        const geom_pointNS query = queries[query_in(group, j)],
                           p = cloud->is_periodic ? geom_cloudNS_detail_wrap(cloud, query) : query;
        GEOM_FOR (i, GEOM_DIM) {
            box.lower.c[i] = geom_scalarS_detail_min(p.c[i], box.lower.c[i]);
            box.upper.c[i] = geom_scalarS_detail_max(p.c[i], box.upper.c[i]);
        }
    }
    const geom_cloudNT_detail_probe probe =
        geom_cloudNT_detail_probe_at(cloud, box.lower, (geom_treeNS_detail_reach){0});
    const geom_boxNT boxes = {geom_treeNT_detail_splat(box.lower), geom_treeNT_detail_splat(box.upper)};
    branchNT branches[GEOM_DETAIL_TREE_WIDTH];
    const int count = probe.root == NULL ? 0 : find_branchesNT(&probe, boxes, bound, branches);

    memset(root->corners, 0xff, sizeof root->corners); /* NaN */
    for (int k = 0; k < GEOM_DETAIL_TREE_WIDTH; k++)
        root->below.least_index[k] = GEOM_DETAIL_NO_INDEX;
    for (int k = 0; k < count; k++) {
        const branchNT branch = branches[k];
        GEOM_FOR (side, 2)
            GEOM_FOR (i, GEOM_DIM)
                root->corners[side][i][k] = branch.parent->corners[side][i][branch.child];
        root->below.least_index[k] = branch.parent->below.least_index[branch.child];
        root->links[k] = branch.parent->links[branch.child];
    }
}
