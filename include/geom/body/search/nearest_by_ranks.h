/* Up to a leaf's worth of nearest points, on packs. A heap's branches can't be predicted, so candidates are gathered,
 * and now and then sorted by counting how many come before each. */

/* A sort is due this many candidates past k. */
#define GEOM_SPARE_CANDIDATES 12
#define GEOM_MOST_CANDIDATES 96

typedef struct {
    geom_number squares[GEOM_MOST_CANDIDATES];
    uint32_t places[GEOM_MOST_CANDIDATES];
} geom_cloudNT_detail_candidates;

/* Gives the sum of the ranks. Equal squares are told apart only if there are `indices`. */
GEOM_HELPER int geom_cloudNT_detail_rank(const geom_number *squares, const geom_word *indices, int count,
                                         geom_word *ranks)
{
    typedef GEOM_BY_PRECISION(int32_t, int64_t) whole __attribute__((__vector_size__(GEOM_DETAIL_PACK_BYTES)));
    enum {
        PACKS = GEOM_LANES == 16 ? 2 : 4
    };
    for (int first = 0; first < count; first += PACKS * GEOM_LANES) {
        geom_real own[PACKS];
        whole own_index[PACKS] = {{0}}, before[PACKS] = {{0}};
        GEOM_FOR (k, PACKS) {
            own[k] = geom_treeNT_detail_load(squares + first + k * GEOM_LANES);
            if (indices != NULL)
                __builtin_memcpy(&own_index[k], indices + first + k * GEOM_LANES, sizeof(whole));
        }
        for (int other = 0; other < count; other++) {
            GEOM_FOR (k, PACKS) {
                /* Squares are ordered as their bits are, so a lower index can count as one step less. */
                const whole square = (whole)GEOM_CONSTANT(squares[other]);
                before[k] -=
                    (indices != NULL ? square + ((int32_t)indices[other] < own_index[k]) : square) < (whole)own[k];
            }
        }
        GEOM_FOR (k, PACKS)
            __builtin_memcpy(ranks + first + k * GEOM_LANES, &before[k], sizeof(whole));
    }
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += (int)ranks[i];
    return sum;
}

GEOM_HELPER void geom_cloudNT_detail_sort(const geom_detail_tree *tree, const geom_cloudNT_detail_candidates *from,
                                          int count, geom_cloudNT_detail_candidates *to)
{
    geom_word ranks[GEOM_MOST_CANDIDATES];
    if (geom_cloudNT_detail_rank(from->squares, NULL, count, ranks) != count * (count - 1) / 2) {
        geom_word indices[GEOM_MOST_CANDIDATES] = {0};
        for (int i = 0; i < count; i++)
            indices[i] = (geom_word)tree->indices[from->places[i]];
        geom_cloudNT_detail_rank(from->squares, indices, count, ranks);
    }
    for (int i = 0; i < count; i++) {
        to->squares[ranks[i]] = from->squares[i];
        to->places[ranks[i]] = from->places[i];
    }
}

/* Adds the leaf's points within the bound, and gives the new count. */
GEOM_HELPER int geom_cloudNT_detail_gather(const geom_cloudNT_detail_probe *probe, geom_detail_link leaf,
                                           geom_number bound, geom_cloudNT_detail_candidates *found, int count)
{
    geom_cloudNT_detail_run run;
    geom_cloudNT_detail_measure(probe, leaf.first, &run);
    uint32_t passing = geom_cloudNT_detail_passing(probe, leaf.first, &run, bound) & geom_detail_first_bits(leaf.count);
    for (; passing != 0; passing &= passing - 1, count++) {
        const int lane = geom_detail_lowest_bit(passing);
        found->squares[count] = geom_cloudNT_detail_square_in(&run, lane);
        found->places[count] = (uint32_t)(leaf.first + lane);
    }
    return count;
}

/* Takes all within the bound, which is quicker than nearest first. It gives -1 if there are too many. */
GEOM_HELPER int geom_cloudNT_detail_gather_all(const geom_cloudNT_detail_probe *probe, geom_number bound,
                                               geom_cloudNT_detail_candidates *found)
{
    geom_treeNS_detail_sweep sweep;
    sweep.depth = 0;
    int count = 0;
    for (geom_detail_link leaf = {0, 0}; geom_cloudNT_detail_next_within(probe, bound, &sweep, &leaf);) {
        if (count > GEOM_MOST_CANDIDATES - GEOM_DETAIL_LEAF_POINTS)
            return -1;
        count = geom_cloudNT_detail_gather(probe, leaf, bound, found, count);
    }
    return count;
}

GEOM_HELPER geom_treeNS_detail_best geom_cloudNT_detail_nearest_by_ranks(const geom_cloudNT_detail_probe *probe,
                                                                         geom_number bound, int k, int64_t *indices,
                                                                         geom_number *distances)
{
    const geom_detail_tree *tree = &probe->cloud->detail;
    geom_cloudNT_detail_candidates both[2], *found = &both[0], *sorted = &both[1];
    /* A bound below the radius is a guess, and will be close. */
    int count = bound < probe->reach.square ? geom_cloudNT_detail_gather_all(probe, bound, found) : -1;
    bool has_leaf = count < 0;
    count = has_leaf ? 0 : count;

    geom_treeNS_detail_best last = {bound, GEOM_DETAIL_NO_INDEX, 0};
    geom_treeNT_detail_descent descent;
    descent.depth = 0;
    geom_detail_link leaf = {0, 0};
    int due = k;
    do {
        while (has_leaf && count < due && (has_leaf = geom_cloudNT_detail_next_leaf(probe, last, &descent, &leaf)))
            count = geom_cloudNT_detail_gather(probe, leaf, last.key, found, count);
        geom_cloudNT_detail_sort(tree, found, count, sorted);
        geom_cloudNT_detail_candidates *const spent = found;
        found = sorted;
        sorted = spent;
        if (count >= k) {
            count = k;
            due = k + GEOM_SPARE_CANDIDATES;
            last.key = found->squares[k - 1];
            last.index = tree->indices[found->places[k - 1]];
        }
    } while (has_leaf);
    for (int i = 0; i < count; i++)
        geom_cloudNT_detail_report(probe, found->squares[i], found->places[i], indices + i, distances + i);
    geom_cloudNT_detail_report_none((size_t)count, (size_t)k, indices, distances);
    return last;
}

#undef GEOM_SPARE_CANDIDATES
#undef GEOM_MOST_CANDIDATES
