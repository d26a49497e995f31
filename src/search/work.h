/* What a job on a searched set holds. */
#ifndef GEOM_SRC_SEARCH_WORK_H
#define GEOM_SRC_SEARCH_WORK_H

#include "sites.h"

#include <geom/detail/contract.h>
#include <geom/detail/tree.h>

typedef enum {
    GEOM_CLOUD,
    GEOM_BOXES,
    GEOM_MESH
} geom_set_kind;

/* Making a set takes these in turn. Each runs for every item, in any order. */
typedef enum {
    GEOM_TAKE_FACES,   /* a face: checks and keeps its indices */
    GEOM_PLACE_SITES,  /* a primitive: writes its site */
    GEOM_SORT_SITES,   /* all at once */
    GEOM_FILL_PLANES,  /* a place: copies its primitive */
    GEOM_CUT_NODES,    /* a node of one level: cuts its range of places into children */
    GEOM_BOUND_NODES,  /* a child of a node of one level: finds its box */
    GEOM_HASH_EDGES,   /* a few faces: sums a hash, which cancels where their edges pair off */
    GEOM_PAIR_EDGES,   /* a face: enters its edges in a hash table */
    GEOM_COUNT_RIM,    /* a slot of the table: counts its open edges */
    GEOM_COPY_RIM,     /* the same: copies them, in no certain order */
    GEOM_ORDER_EDGES,  /* an open edge: moves to its sorted place */
    GEOM_LINK_EDGES,   /* the same: takes the edge before it in its loop */
    GEOM_FOLLOW_EDGES, /* the same: looks twice as far back for its loop's first edge */
    GEOM_FILL_RIM,     /* a place in the rim: copies its edge */
    GEOM_BUNDLE_EDGES  /* a child of a node of one level of the rim: sums up what is below it */
} geom_build_step;

/* What the steps tell the host. All begin as 0. */
typedef struct {
    uint64_t nodes;          /* but the root */
    uint64_t from_bad_index; /* how many of the faces' indices there are from the first bad one on */
    uint64_t edge_hash, open_edges, copied_edges;
    uint64_t gainful_rounds; /* of following edges */
} geom_build_tally;

/* One more than the number of an edge, or 0; and how many others run the same way, less those that run against it. */
typedef struct {
    uint32_t edge, others;
} geom_edge_slot;

/* What an edge knows of its loop: the lowest number of an edge behind it, times 2^32, and how far behind that is. As a
 * site, these sort the edges loop by loop, each in its order. */
typedef struct {
    double first, steps;
    int64_t unseen; /* the nearest edge behind that it has not looked at */
} geom_edge_trail;

enum {
    GEOM_SLOTS_PER_FACE = 4,
    GEOM_FACES_PER_HASH = 16
};

/* A set of any type. */
typedef struct {
    geom_set_kind kind;
    size_t count, vertex_count;
    geom_detail_tree tree;
    void *rim;
    size_t open_edges;
    bool is_periodic;
    double cell[2][3];
} geom_any_set;

typedef struct {
    geom_build_step step;
    const void *input; /* points, boxes or vertices; for a rim, the table of edges */
    const int64_t *faces;
    geom_sites sites;
    int32_t *order;     /* that a sort gives */
    void *sorted_sites; /* in planes, as a cloud's points are. It and the links are NULL in a refit */
    geom_detail_link (*links)[GEOM_DETAIL_TREE_WIDTH]; /* of each node, until the nodes have been counted */
    void *edges[2]; /* segments; a step reads the first of each pair, and writes the second */
    geom_edge_trail *trails[2];
    geom_build_tally *tally;
    void *scratch; /* the sort's; then the sorted sites and the links; then the table of edges */
    size_t scratch_bytes;
    int level;
} geom_build;

/* The nodes of a placed grid, as queries. */
typedef struct {
    int64_t size[3], stride[3];
    double origin[3], index_to_world[3][3];
} geom_query_grid;

typedef struct {
    geom_any_set set;
    union {
        geom_build build;
        struct {
            geom_detail_question question;
            geom_sites sites; /* of the queries; NULL if sorting them would not help */
            bool is_on_grid;
            geom_query_grid grid;
            geom_detail_watch watch; /* hears of a list that had too little room */
        } ask;
    };
} geom_search_work;

/* Sorted queries meet the same nodes. A batch sorts them so many at a time, in 16 bytes each. */
enum {
    GEOM_MOST_SORTED_QUERIES = 1 << 20
};

GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_leaf_size(geom_set_kind kind)
{
    return kind == GEOM_CLOUD   ? GEOM_DETAIL_LEAF_POINTS
           : kind == GEOM_BOXES ? GEOM_DETAIL_LEAF_BOXES
                                : GEOM_DETAIL_LEAF_TRIANGLES;
}

/* How many points make a primitive. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_corner_count(geom_set_kind kind)
{
    return 1 + (int)kind;
}

/* A mesh keeps its faces' indices, in the user's order, after those of the tree. */
GEOM_FORCE_INLINE GEOM_HOST_DEV uint32_t *geom_kept_faces(const geom_any_set *set)
{
    return (uint32_t *)set->tree.indices + set->tree.stride;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV size_t geom_level_start(const geom_detail_tree *tree, int level)
{
    return level == 0 ? 0 : (size_t)tree->level_ends[level - 1];
}

/* The sites from the first on. */
static inline geom_sites geom_sites_from(geom_sites sites, size_t first)
{
    sites.numbers =
        (const char *)sites.numbers + first * (size_t)sites.stride * (sites.is_double ? sizeof(double) : sizeof(float));
    return sites;
}

/* The number is a list's, or -1 if all is well. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_report_if_cut_short(const geom_search_work *work, int64_t list)
{
    if (GEOM_DETAIL_SELDOM(list >= 0)) {
        geom_detail_watch watch = work->ask.watch;
        watch.place.id[0] = (uint64_t)list;
        geom_detail_file_report(
            watch, work->ask.question.indices == NULL ? GEOM_DETAIL_NO_LISTS : GEOM_DETAIL_SHORT_LIST, "", 1, "", 1, 0);
    }
}

static inline bool geom_is_of_rays(const geom_detail_question *question)
{
    return question->kind == GEOM_DETAIL_FIRST_HIT || question->kind == GEOM_DETAIL_ANY_HIT;
}

/* Whether the answers are counts, which then become running totals. */
static inline bool geom_is_counting(const geom_detail_question *question)
{
    return (question->kind == GEOM_DETAIL_LIST || question->kind == GEOM_DETAIL_PAIRS) && question->offsets == NULL;
}

#endif
