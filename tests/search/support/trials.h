/* Holds every search to a loop over all the primitives, by batches, in a kernel and on one lane. The file that includes
 * this defines `insist(holds, what)`. Every answer goes into a digest, which must be the same on each device. */
#ifndef TESTS_SEARCH_SUPPORT_TRIALS_H
#define TESTS_SEARCH_SUPPORT_TRIALS_H

#include "generated/test_spellings.h"
#include "scenes.h"
#include "solid_angle.h"

#include <geom/kernel.h>
#include <geom/search.h>

#include <string.h>

enum {
    MOST_ARRAYS = 64
};

typedef struct {
    geom_queue *queue;
    scene seen;
    uint64_t digest;
    size_t found; /* how many answers were not empty */
    void *arrays[MOST_ARRAYS];
    int array_count;
} search_trial;

#define succeed(call) insist((call) == GEOM_OK, geom_last_error())

/* It is exactly as long as asked, so that a sanitizer sees any overrun. */
static inline void *new_array(search_trial *trial, size_t count, size_t bytes)
{
    void *array = NULL;
    insist(trial->array_count < MOST_ARRAYS, "room for an array");
    succeed(geom_malloc_shared(trial->queue, count == 0 ? 1 : count * bytes, &array));
    memset(array, 0x55, count * bytes);
    return trial->arrays[trial->array_count++] = array;
}

#define NEW_ARRAY(type, count) ((type *)new_array(trial, count, sizeof(type)))

static inline void free_arrays(search_trial *trial, int kept)
{
    while (trial->array_count > kept)
        succeed(geom_free(trial->queue, trial->arrays[--trial->array_count]));
}

static inline void finish(search_trial *trial, geom_status submitted)
{
    succeed(submitted);
    succeed(geom_queue_synchronize(trial->queue));
}

/* The host can run a GPU's searches too, but the library exports none of them. */
#ifdef PUBLIC_FUNCTIONS_ONLY
#define TRIES_ONE_LANE(trial) false
#else
#define TRIES_ONE_LANE(trial) (strncmp(geom_queue_name((trial)->queue), "cpu", 3) == 0)
#endif

static inline void digest_index(search_trial *trial, int64_t index)
{
    trial->digest = mixed(trial->digest + (uint64_t)index);
    trial->found += index >= 0;
}

static inline void digest_number(search_trial *trial, double x)
{
    uint64_t bits = 1;
    if (!isnan(x))
        memcpy(&bits, &x, sizeof bits);
    trial->digest = mixed(trial->digest + bits);
}

static inline bool is_same(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

typedef struct {
    double key, distance;
    int64_t index;
} ranked;

static inline int compare_ranked(const void *first, const void *second)
{
    const ranked *a = (const ranked *)first, *b = (const ranked *)second;
    return a->key != b->key ? (a->key < b->key ? -1 : 1) : (a->index > b->index) - (a->index < b->index);
}

/* A list must hold each wanted index once, and no other. This clears `is_wanted`. */
static inline void expect_list(search_trial *trial, const int64_t *list, int64_t length, bool *is_wanted)
{
    for (int64_t j = 0; j < length; j++) {
        insist((uint64_t)list[j] < trial->seen.count && is_wanted[list[j]],
               "a list to hold only what the loop finds, once");
        is_wanted[list[j]] = false;
        digest_index(trial, list[j]);
    }
    for (size_t j = 0; j < trial->seen.count; j++)
        insist(!is_wanted[j], "a list to hold all that the loop finds");
}

#define GEOM_BODY "search/support/cloud_trial.h"
#include <geom/body/each_type.h>

#define GEOM_BODY "search/support/boxes_trial.h"
#include <geom/body/each_type.h>

#define GEOM_BODY "search/support/mesh_trial.h"
#include <geom/body/each_type.h>

typedef struct {
    const char *name;
    void (*cloud)(search_trial *trial, bool is_periodic);
    void (*boxes)(search_trial *trial);
    void (*mesh)(search_trial *trial, surface kind);
} typed_trials;

enum {
    SEARCH_TYPES = 4
};

static const typed_trials trials_by_type[SEARCH_TYPES] = {{"3f", try_cloud3f, try_boxes3f, try_mesh3f},
                                                          {"3d", try_cloud3d, try_boxes3d, try_mesh3d},
                                                          {"2f", try_cloud2f, try_boxes2f, NULL},
                                                          {"2d", try_cloud2d, try_boxes2d, NULL}};

static inline search_trial begin_trial(geom_queue *queue, int kind, size_t count, size_t queries)
{
    const search_trial trial = {queue, {(layout)kind, count, queries, 100 * (uint64_t)kind + count}, 0, 0, {NULL}, 0};
    return trial;
}

#endif
