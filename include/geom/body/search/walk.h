/* Reading a tree, and two ways through it. A walk begins with a link that is all 0, which is the root's. */

GEOM_HELPER geom_real geom_treeNT_detail_load(const geom_number *numbers)
{
#if GEOM_PACKED
    geom_real pack;
    __builtin_memcpy(&pack, numbers, sizeof pack);
    return pack;
#else
    return *numbers;
#endif
}

/* One for each lane. */
GEOM_HELPER uint32_t geom_treeNT_detail_bits(geom_mask mask)
{
#if GEOM_PACKED
    return (uint32_t)geom_packT_detail_mask_bits(mask);
#else
    return mask != 0;
#endif
}

GEOM_HELPER geom_pointNT geom_treeNT_detail_splat(geom_pointNS p)
{
    geom_pointNT pack;
    GEOM_FOR (i, GEOM_DIM)
        pack.c[i] = GEOM_CONSTANT(p.c[i]);
    return pack;
}

/* Point number `corner` of the primitives from a place on. */
GEOM_HELPER geom_pointNT geom_treeNT_detail_point_at(const geom_detail_tree *tree, size_t place, int corner)
{
    geom_pointNT p;
    GEOM_FOR (i, GEOM_DIM)
        p.c[i] = geom_treeNT_detail_load((const geom_number *)tree->planes +
                                         (size_t)(corner * GEOM_DIM + i) * tree->stride + place);
    return p;
}

GEOM_HELPER geom_boxNT geom_treeNT_detail_box_at(const geom_detail_tree *tree, size_t place)
{
    return geom_boxNT_make(geom_treeNT_detail_point_at(tree, place, 0), geom_treeNT_detail_point_at(tree, place, 1));
}

GEOM_HELPER geom_triangleNT geom_treeNT_detail_triangle_at(const geom_detail_tree *tree, size_t place)
{
    geom_triangleNT triangle;
    GEOM_FOR (k, 3)
        triangle.vertex[k] = geom_treeNT_detail_point_at(tree, place, k);
    return triangle;
}

/* A node's two points for each child: a box's corners, or an edge's ends. */
GEOM_HELPER geom_boxNT geom_treeNT_detail_pair_at(const geom_number pairs[2][GEOM_DIM][GEOM_DETAIL_TREE_WIDTH],
                                                  int child)
{
    geom_boxNT box;
    GEOM_FOR (i, GEOM_DIM) {
        box.lower.c[i] = geom_treeNT_detail_load(pairs[0][i] + child);
        box.upper.c[i] = geom_treeNT_detail_load(pairs[1][i] + child);
    }
    return box;
}

GEOM_HELPER geom_boxNT geom_treeNT_detail_child_box(const geom_treeNS_detail_node *node, int child)
{
    return geom_treeNT_detail_pair_at(node->corners, child);
}

GEOM_HELPER const geom_treeNS_detail_node *geom_treeNT_detail_node_at(const geom_detail_tree *tree,
                                                                      geom_detail_link link)
{
    return (const geom_treeNS_detail_node *)tree->nodes + link.first;
}

#if !GEOM_PACKED
/* A radius, and the greatest square within it. Where squares leave their range that is only a bound, and a distance
 * whose square is above `sure` must be confirmed. */
typedef struct {
    geom_number radius, square, sure;
} geom_treeNT_detail_reach;

/* A primitive, and the square or t that it is ordered by. Until one is found, the key is the most that will do. */
typedef struct {
    geom_number key;
    int32_t index;
    uint32_t place;
} geom_treeNT_detail_best;

GEOM_HELPER bool geom_treeNT_detail_precedes(geom_number key, int32_t index, geom_number other_key, int32_t other_index)
{
    return key < other_key || (key == other_key && index < other_index);
}

/* The children that are still to be visited at each level, to be taken in the order of their places. */
typedef struct {
    const geom_treeNT_detail_node *nodes[GEOM_DETAIL_TREE_DEPTH];
    uint32_t pending[GEOM_DETAIL_TREE_DEPTH];
    int depth;
} geom_treeNT_detail_sweep;

GEOM_HELPER void geom_treeNT_detail_sweep_into(geom_treeNT_detail_sweep *sweep, const geom_treeNT_detail_node *node,
                                               uint32_t children)
{
    sweep->nodes[sweep->depth] = node;
    sweep->pending[sweep->depth] = children;
    sweep->depth += children != 0;
}

GEOM_HELPER bool geom_treeNT_detail_sweep_on(geom_treeNT_detail_sweep *sweep, geom_detail_link *link)
{
    if (sweep->depth == 0)
        return false;
    const int top = sweep->depth - 1;
    const uint32_t pending = sweep->pending[top];
    *link = sweep->nodes[top]->links[geom_detail_lowest_bit(pending)];
    sweep->pending[top] = pending & (pending - 1);
    sweep->depth -= sweep->pending[top] == 0;
    return true;
}
#endif

GEOM_HELPER geom_treeNS_detail_reach geom_treeNT_detail_reach_of(const geom_detail_question *question)
{
    const geom_number radius = question->range.GEOM_LANE_SUFFIX[1];
    const geom_number least = (geom_number)(4 * GEOM_SMALLEST_NORMAL / GEOM_EPSILON / GEOM_EPSILON);
    geom_treeNS_detail_reach reach = {radius, radius * radius, radius};
    if (!geom_scalarS_detail_at_most(0, radius)) {
        reach.sure = reach.square = -1;
    } else if (least < reach.square && reach.square < (geom_number)(1 / GEOM_SMALLEST_NORMAL)) {
        geom_word bits = geom_scalarS_detail_to_bits(reach.square) + 3;
        while (radius < geom_scalarS_detail_sqrt(geom_scalarS_detail_from_bits(bits)))
            bits--;
        reach.sure = reach.square = geom_scalarS_detail_from_bits(bits);
    } else if (geom_scalarS_detail_is_finite(radius)) {
        reach.square = 2 * geom_scalarS_detail_max(reach.square, least);
        reach.sure = radius < 1 ? -1 : (geom_number)(0.5 / GEOM_SMALLEST_NORMAL);
    }
    return reach;
}

/* The least of the lanes, of which none is NaN. */
GEOM_HELPER geom_number geom_treeNT_detail_least_lane(geom_real x)
{
#if !GEOM_PACKED
    return x;
#elif GEOM_DETAIL_PACK_BYTES == 64
    return GEOM_DETAIL_X86(reduce_min)(x);
#elif defined(GEOM_DETAIL_NEON)
    return GEOM_DETAIL_NEON(minv)(x);
#elif defined(GEOM_DETAIL_X86)
#if GEOM_DETAIL_PACK_BYTES == 32
    x = GEOM_MIN(x, GEOM_DETAIL_X86(permute2f128)(x, x, 1));
#endif
    x = GEOM_MIN(x, GEOM_DETAIL_X86(shuffle)(x, x, GEOM_BY_PRECISION(0x4e, 1)));
    return GEOM_BY_PRECISION(GEOM_MIN(x, GEOM_DETAIL_X86(shuffle)(x, x, 0xb1)), x)[0];
#else
    geom_number least = x[0];
    GEOM_FOR (lane, GEOM_LANES)
        least = geom_scalarS_detail_min(x[lane], least);
    return least;
#endif
}

/* A key for each child at each level, to be taken least first. It is NaN once taken, or if the child is of no use. */
typedef struct {
    geom_real keys[GEOM_DETAIL_TREE_DEPTH][GEOM_DETAIL_TREE_WIDTH / GEOM_LANES];
    const geom_treeNS_detail_node *nodes[GEOM_DETAIL_TREE_DEPTH];
    int depth;
} geom_treeNT_detail_descent;

/* Gives the keys that the caller must fill in. */
GEOM_HELPER geom_real *geom_treeNT_detail_descend_into(geom_treeNT_detail_descent *descent,
                                                       const geom_treeNS_detail_node *node)
{
    descent->nodes[descent->depth] = node;
    return descent->keys[descent->depth++];
}

/* The first child with the least key, if that is at most `*key`, which then becomes it; or else -1. */
GEOM_HELPER int geom_treeNT_detail_take_least(geom_real *keys, geom_number *key)
{
#if GEOM_PACKED
    geom_real least = GEOM_INFINITY;
    uint32_t equal = 0;
    GEOM_FOR_CHILDREN (child)
        least = GEOM_MIN(keys[child / GEOM_LANES], least);
    if (!GEOM_ANY(GEOM_AT_MOST(least, GEOM_CONSTANT(*key))))
        return -1;
    const geom_number least_key = geom_treeNT_detail_least_lane(least);
    GEOM_FOR_CHILDREN (child)
        equal |= geom_treeNT_detail_bits(GEOM_EQUAL(keys[child / GEOM_LANES], GEOM_CONSTANT(least_key))) << child;
    if (equal == 0)
        return -1;

    /* All bits set is a NaN. Whole packs are stored, since loading one just after a store to a lane would stall. */
    static const geom_word one_lane[2 * GEOM_DETAIL_TREE_WIDTH] = {[GEOM_DETAIL_TREE_WIDTH] = ~(geom_word)0};
    const int taken = geom_detail_lowest_bit(equal);
    GEOM_FOR_CHILDREN (child) {
        geom_bits mark;
        __builtin_memcpy(&mark, one_lane + GEOM_DETAIL_TREE_WIDTH - taken + child, sizeof mark);
        keys[child / GEOM_LANES] = GEOM_FROM_BITS(GEOM_TO_BITS(keys[child / GEOM_LANES]) | mark);
    }
    *key = least_key;
    return taken;
#else
    int taken = -1;
    GEOM_FOR (k, GEOM_DETAIL_TREE_WIDTH) {
        const int child = GEOM_DETAIL_TREE_WIDTH - 1 - k;
        if (GEOM_AT_MOST(keys[child], *key)) {
            *key = keys[child];
            taken = child;
        }
    }
    if (taken >= 0)
        keys[taken] = GEOM_NAN;
    return taken;
#endif
}

/* Goes to the next child whose key is at most the bound. Among points, one whose key equals it must also hold an index
 * below `*rival`: this is what keeps a million copies of one point quick. Other sets give NULL. */
GEOM_HELPER bool geom_treeNT_detail_descend_on(geom_treeNT_detail_descent *descent, geom_number bound,
                                               const int32_t *rival, geom_detail_link *link)
{
    while (descent->depth > 0) {
        const geom_treeNS_detail_node *node = descent->nodes[descent->depth - 1];
        geom_number key = bound;
        const int child = geom_treeNT_detail_take_least(descent->keys[descent->depth - 1], &key);
        if (child < 0) {
            descent->depth--;
        } else if (rival == NULL || key < bound || node->below.least_index[child] < *rival) {
            *link = node->links[child];
            return true;
        } else {
            /* Only later children are left, and only ties. */
            int32_t lower = 0;
            GEOM_DETAIL_ROLLED_FOR (int32_t other = 0; other < GEOM_DETAIL_TREE_WIDTH; other++)
                lower += (int32_t)(other > child) & (int32_t)(node->below.least_index[other] < *rival);
            descent->depth -= lower == 0;
        }
    }
    return false;
}
