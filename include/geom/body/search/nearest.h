/* A cloud's nearest points. Each way of finding them takes a bound on their squares, and gives the last one that it
 * found; or if it found too few, no index. */

/* Goes to the next leaf that may hold a point before `last`. The link is the root's at first, and then the last leaf.
 */
GEOM_HELPER bool geom_cloudNT_detail_next_leaf(const geom_cloudNT_detail_probe *probe, geom_treeNS_detail_best last,
                                               geom_treeNT_detail_descent *descent, geom_detail_link *link)
{
    do {
        if (link->count == 0) {
            const geom_treeNS_detail_node *node = geom_cloudNT_detail_node_at(probe, *link);
            geom_real *keys = geom_treeNT_detail_descend_into(descent, node);
            GEOM_FOR_CHILDREN (child)
                keys[child / GEOM_LANES] =
                    geom_cloudNT_detail_box_square(probe, geom_treeNT_detail_child_box(node, child));
        }
        if (!geom_treeNT_detail_descend_on(descent, last.key, &last.index, link))
            return false;
    } while (link->count == 0);
    return true;
}

GEOM_HELPER void geom_cloudNT_detail_report(const geom_cloudNT_detail_probe *probe, geom_number square, size_t place,
                                            int64_t *index, geom_number *distance)
{
    *index = probe->cloud->detail.indices[place];
    *distance = geom_scalarS_detail_is_safe_square(square)
                    ? geom_scalarS_detail_sqrt(square)
                    : geom_cloudNS_detail_distance_to(probe->cloud, probe->centre, place);
}

GEOM_HELPER void geom_cloudNT_detail_report_none(size_t from, size_t k, int64_t *indices, geom_number *distances)
{
    for (; from < k; from++) {
        indices[from] = -1;
        distances[from] = geom_scalarS_detail_infinity();
    }
}

/* A run may reach into the next leaf, whose points are as good as any. */
GEOM_HELPER geom_treeNS_detail_best geom_cloudNT_detail_nearest_one(const geom_cloudNT_detail_probe *probe,
                                                                    geom_number bound, int64_t *index,
                                                                    geom_number *distance)
{
    geom_treeNS_detail_best best = {bound, GEOM_DETAIL_NO_INDEX, 0};
    geom_treeNT_detail_descent descent;
    descent.depth = 0;
    for (geom_detail_link leaf = {0, 0}; geom_cloudNT_detail_next_leaf(probe, best, &descent, &leaf);) {
        for (int32_t first = leaf.first; first < leaf.first + leaf.count; first += GEOM_RUN_POINTS) {
            geom_cloudNT_detail_run run;
            geom_cloudNT_detail_measure(probe, first, &run);
            geom_real least = GEOM_CONSTANT(best.key);
            if (GEOM_PACKED)
                GEOM_FOR (k, GEOM_RUN_POINTS / GEOM_LANES)
                    least = GEOM_MIN(run.squares[k], least);
            const geom_number least_square = geom_treeNT_detail_least_lane(least);
            uint32_t found = geom_cloudNT_detail_passing(probe, first, &run,
                                                         least_square <= probe->reach.sure ? least_square : best.key);
            for (; found != 0; found &= found - 1) {
                const int k = geom_detail_lowest_bit(found);
                const geom_treeNS_detail_best point = {geom_cloudNT_detail_square_in(&run, k),
                                                       probe->cloud->detail.indices[first + k], (uint32_t)(first + k)};
                if (geom_treeNS_detail_precedes(point.key, point.index, best.key, best.index))
                    best = point;
            }
        }
    }
    if (best.index == GEOM_DETAIL_NO_INDEX)
        geom_cloudNT_detail_report_none(0, 1, index, distance);
    else
        geom_cloudNT_detail_report(probe, best.key, best.place, index, distance);
    return best;
}

#if !GEOM_PACKED
/* The answer's own arrays hold a heap with the last point on top: its square, and its index above its place. */
typedef struct {
    geom_real *squares;
    int64_t *names;
} geom_cloudNT_detail_heap;

GEOM_HELPER bool geom_cloudNT_detail_is_later(geom_cloudNT_detail_heap heap, size_t at, geom_real square, int64_t name)
{
    return square < heap.squares[at] || (square == heap.squares[at] && name < heap.names[at]);
}

GEOM_HELPER void geom_cloudNT_detail_put(geom_cloudNT_detail_heap heap, size_t at, geom_real square, int64_t name)
{
    heap.squares[at] = square;
    heap.names[at] = name;
}

GEOM_HELPER void geom_cloudNT_detail_push(geom_cloudNT_detail_heap heap, size_t at, geom_real square, int64_t name)
{
    for (; at > 0 && !geom_cloudNT_detail_is_later(heap, (at - 1) / 2, square, name); at = (at - 1) / 2)
        geom_cloudNT_detail_put(heap, at, heap.squares[(at - 1) / 2], heap.names[(at - 1) / 2]);
    geom_cloudNT_detail_put(heap, at, square, name);
}

GEOM_HELPER void geom_cloudNT_detail_replace_top(geom_cloudNT_detail_heap heap, size_t size, geom_real square,
                                                 int64_t name)
{
    size_t at = 0;
    for (size_t child = 1; child < size; at = child, child = 2 * at + 1) {
        child +=
            child + 1 < size && geom_cloudNT_detail_is_later(heap, child + 1, heap.squares[child], heap.names[child]);
        if (!geom_cloudNT_detail_is_later(heap, child, square, name))
            break;
        geom_cloudNT_detail_put(heap, at, heap.squares[child], heap.names[child]);
    }
    geom_cloudNT_detail_put(heap, at, square, name);
}
#endif

GEOM_HELPER geom_treeNS_detail_best geom_cloudNT_detail_nearest_by_heap(const geom_cloudNT_detail_probe *probe,
                                                                        geom_number bound, size_t k, int64_t *indices,
                                                                        geom_number *distances)
{
    const geom_cloudNS_detail_heap heap = {distances, indices};
    size_t size = 0;
    geom_treeNS_detail_best last = {bound, GEOM_DETAIL_NO_INDEX, 0};
    geom_treeNT_detail_descent descent;
    descent.depth = 0;
    for (geom_detail_link leaf = {0, 0}; geom_cloudNT_detail_next_leaf(probe, last, &descent, &leaf);) {
        for (int32_t first = leaf.first; first < leaf.first + leaf.count; first += GEOM_RUN_POINTS) {
            geom_cloudNT_detail_run run;
            geom_cloudNT_detail_measure(probe, first, &run);
            uint32_t found =
                geom_cloudNT_detail_passing(probe, first, &run, last.key) & geom_detail_first_bits(leaf.count);
            for (; found != 0; found &= found - 1) {
                const int32_t place = first + geom_detail_lowest_bit(found);
                const geom_number square = geom_cloudNT_detail_square_in(&run, place - first);
                const int64_t name = (int64_t)probe->cloud->detail.indices[place] << 32 | place;
                if (size < k)
                    geom_cloudNS_detail_push(heap, size++, square, name);
                else if (geom_cloudNS_detail_is_later(heap, 0, square, name))
                    geom_cloudNS_detail_replace_top(heap, k, square, name);
            }
        }
        if (size == k) {
            last.key = heap.squares[0];
            last.index = (int32_t)(heap.names[0] >> 32);
        }
    }
    geom_cloudNT_detail_report_none(size, k, indices, distances);
    while (size-- > 0) {
        const geom_number square = heap.squares[0];
        const size_t place = (uint32_t)heap.names[0];
        geom_cloudNS_detail_replace_top(heap, size, heap.squares[size], heap.names[size]);
        geom_cloudNT_detail_report(probe, square, place, indices + size, distances + size);
    }
    return last;
}

#if GEOM_PACKED
#include "nearest_by_ranks.h"
#endif

GEOM_HELPER geom_treeNS_detail_best geom_cloudNT_detail_nearest(const geom_cloudNT_detail_probe *probe,
                                                                geom_number bound, size_t k, int64_t *indices,
                                                                geom_number *distances)
{
    if (k == 0 || !probe->can_find) {
        const geom_treeNS_detail_best none = {bound, GEOM_DETAIL_NO_INDEX, 0};
        geom_cloudNT_detail_report_none(0, k, indices, distances);
        return none;
    }
    if (k == 1)
        return geom_cloudNT_detail_nearest_one(probe, bound, indices, distances);
#if GEOM_PACKED
    if (k <= GEOM_DETAIL_LEAF_POINTS)
        return geom_cloudNT_detail_nearest_by_ranks(probe, bound, (int)k, indices, distances);
#endif
    return geom_cloudNT_detail_nearest_by_heap(probe, bound, k, indices, distances);
}

#undef GEOM_RUN_POINTS
