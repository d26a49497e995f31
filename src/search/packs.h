/* The searches on the packs of the level that is being compiled. Include it first. */
#ifndef GEOM_SRC_SEARCH_PACKS_H
#define GEOM_SRC_SEARCH_PACKS_H

#include "../simd/packs.h"

#include "ask.h"

#include <geom/generated/packs/ray.h>
#include <geom/search.h>

#include <string.h>

#define GEOM_BODY "search/answers.h"
#include <geom/body/each_pack_type.h>

#define GEOM_BODY "search/views.h"
#include <geom/body/each_type.h>

enum {
    GROUP_QUERIES = 16,
    QUERIES_AHEAD = 6,
    RAYS_IN_TURN = 4
};

GEOM_HELPER size_t query_in(geom_query_run run, size_t j)
{
    return run.base + (run.order != NULL ? (size_t)run.order[j] : j);
}

GEOM_HELPER geom_query_run group_at(geom_query_run run, size_t first)
{
    const size_t count = run.count - first < GROUP_QUERIES ? run.count - first : GROUP_QUERIES;
    return run.order != NULL ? (geom_query_run){run.base, count, run.order + first}
                             : (geom_query_run){run.base + first, count, NULL};
}

/* Sorted queries lie all over their arrays. This asks for an element of one ahead of its use, if the array is there. */
GEOM_HELPER void prefetch_element(const void *array, size_t i, size_t bytes)
{
    for (size_t offset = 0; array != NULL && offset < bytes + 63 && offset < 320; offset += 64)
        __builtin_prefetch((const char *)array + i * bytes + (offset < bytes ? offset : bytes - 1));
}

GEOM_HELPER void prefetch_query(const geom_detail_question *question, geom_query_run run, size_t j, size_t query_bytes,
                                size_t result_bytes)
{
    if (run.order == NULL || j + QUERIES_AHEAD >= run.count)
        return;
    const size_t i = query_in(run, j + QUERIES_AHEAD);
    if (j + GROUP_QUERIES + QUERIES_AHEAD < run.count)
        prefetch_element(question->queries, query_in(run, j + GROUP_QUERIES + QUERIES_AHEAD), query_bytes);
    prefetch_element(question->results, i, result_bytes);
    if (question->offsets == NULL) {
        prefetch_element(question->indices, i, question->k * sizeof(int64_t));
    } else if (question->indices != NULL) {
        prefetch_element(question->offsets + i, 0, 2 * sizeof(int64_t));
        const int64_t *ends = question->offsets + query_in(run, j + QUERIES_AHEAD / 2);
        if (ends[0] < ends[1])
            prefetch_element(question->indices + ends[0], 0, (size_t)(ends[1] - ends[0]) * sizeof(int64_t));
    }
}

#endif
