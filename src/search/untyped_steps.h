/* The steps of a build that are the same for every type. */
#ifndef GEOM_SRC_SEARCH_UNTYPED_STEPS_H
#define GEOM_SRC_SEARCH_UNTYPED_STEPS_H

#include "work.h"

#include <geom/atomic.h>

GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_take_face(const geom_any_set *set, const geom_build *build, size_t face)
{
    for (size_t at = 3 * face; at < 3 * face + 3; at++) {
        geom_kept_faces(set)[at] = (uint32_t)build->faces[at];
        if ((uint64_t)build->faces[at] >= set->vertex_count)
            geom_atomic_uint64_max(&build->tally->from_bad_index, 3 * set->count - at);
    }
}

/* The last step of SplitMix64 (Steele, Lea and Flood, 2014), with Stafford's constants. */
GEOM_FORCE_INLINE GEOM_HOST_DEV uint64_t geom_scramble(uint64_t x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9u;
    x = (x ^ x >> 27) * 0x94d049bb133111ebu;
    return x ^ x >> 31;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV uint32_t geom_open_edges_in(geom_edge_slot slot)
{
    const uint32_t excess = slot.others + (slot.edge != 0);
    return (int32_t)excess < 0 ? 0 - excess : excess;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_count_rim(const geom_build *build, size_t slot)
{
    const uint32_t count = geom_open_edges_in(((const geom_edge_slot *)build->scratch)[slot]);
    if (count != 0)
        geom_atomic_uint64_add(&build->tally->open_edges, count);
}

/* The edges are sorted by their starts, and `order` sorts them by their ends. As many end at a vertex as start there.
 */
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_link_edge(const geom_build *build, size_t edge)
{
    const geom_edge_trail trail = {(double)edge * 4294967296.0, 0, build->order[edge]};
    build->trails[1][edge] = trail;
}

/* Wyllie's pointer jumping (1979). Each edge has looked at 2^level so far. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_follow_edge(const geom_build *build, size_t edge)
{
    geom_edge_trail trail = build->trails[0][edge];
    const geom_edge_trail behind = build->trails[0][trail.unseen];
    if (behind.first < trail.first) {
        trail.first = behind.first;
        trail.steps = behind.steps + (double)((uint64_t)1 << build->level);
        if (geom_atomic_uint64_load(&build->tally->gainful_rounds) <= (uint64_t)build->level)
            geom_atomic_uint64_max(&build->tally->gainful_rounds, (uint64_t)build->level + 1);
    }
    trail.unseen = behind.unseen;
    build->trails[1][edge] = trail;
}

#endif
