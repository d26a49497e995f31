/* What the searched sets of every type share. doc/methods.md describes the tree. None of it is for users. */
#ifndef GEOM_DETAIL_TREE_H
#define GEOM_DETAIL_TREE_H

#include "../host_dev.h"

GEOM_DETAIL_BEGIN_QUIET

enum {
    GEOM_DETAIL_TREE_WIDTH = 16, /* the most children of a node */
    GEOM_DETAIL_TREE_DEPTH = 10, /* the most nodes above a leaf */
    GEOM_DETAIL_LEAF_POINTS = 32,
    GEOM_DETAIL_LEAF_BOXES = 16,
    GEOM_DETAIL_LEAF_TRIANGLES = 8,
    GEOM_DETAIL_RIM_DEPTH = 8,
    GEOM_DETAIL_SHORT_RIM = 128,      /* so few open edges are quickest taken one by one */
    GEOM_DETAIL_NO_INDEX = 0x7fffffff /* above every primitive's */
};

/* A leaf of `count` primitives from place `first` on; or if the count is 0, node number `first`. No child is the root,
 * so a node's unused links are all 0. */
typedef struct {
    int32_t first, count;
} geom_detail_link;

/* Primitives are in the order of the leaves. Each of their coordinates has a plane of `stride` numbers, which ends in
 * a leaf's worth of NaN. A primitive that is not finite is all NaN. */
typedef struct {
    void *nodes; /* NULL if the set is empty */
    void *planes;
    int32_t *indices; /* the user's, for each place */
    size_t stride;
    int32_t level_ends[GEOM_DETAIL_TREE_DEPTH]; /* nodes are numbered level by level */
} geom_detail_tree;

/* A mesh's open edges are its rim. They stand loop by loop under a full tree, whose nodes at level 0 hold the edges.
 * This is how many children the nodes of a level have, and so how many nodes the level below has. */
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t geom_detail_rim_items(size_t edges, int level)
{
    return (size_t)((uint64_t)(edges - 1) >> 4 * level) + 1;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_detail_rim_top(size_t edges)
{
    int level = 0;
    while (geom_detail_rim_items(edges, level + 1) > 1)
        level++;
    return level;
}

/* The nodes of the levels between 0 and this one. */
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t geom_detail_bundles_below(size_t edges, int level)
{
    size_t bundles = 0;
    for (; level > 1; level--)
        bundles += geom_detail_rim_items(edges, level);
    return bundles;
}

typedef enum {
    GEOM_DETAIL_NEAREST, /* points or faces */
    GEOM_DETAIL_LIST,    /* the points within a radius, or the boxes that overlap */
    GEOM_DETAIL_PAIRS,   /* the same, where query i is the box at place i */
    GEOM_DETAIL_FIRST_HIT,
    GEOM_DETAIL_ANY_HIT,
    GEOM_DETAIL_WINDING_NUMBER,
    GEOM_DETAIL_SIGNED_DISTANCE
} geom_detail_question_kind;

/* Only the set's own precision is filled in. */
typedef struct {
    float f[2];
    double d[2];
} geom_detail_range;

/* An array of queries, and where their answers go. An inline function's has one query. */
typedef struct {
    geom_detail_question_kind kind;
    const void *queries;
    size_t k;
    geom_detail_range range; /* of t; or 0 and a radius */
    const int64_t *offsets;  /* of each list in `indices`; NULL if the lists are only counted */
    int64_t *indices;
    void *results; /* of lists, their counts; if it is NULL, a list is filled up with -1 */
} geom_detail_question;

/* A list that is being found. */
typedef struct {
    int64_t *indices;
    int64_t room, count;
} geom_detail_list;

GEOM_FORCE_INLINE GEOM_HOST_DEV geom_detail_list geom_detail_begin_list(const geom_detail_question *question, size_t i)
{
    geom_detail_list list = {NULL, 0, 0};
    if (question->offsets != NULL && question->indices != NULL && question->offsets[i] >= 0) {
        list.indices = question->indices + question->offsets[i];
        list.room = question->offsets[i + 1] - question->offsets[i];
    }
    return list;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_detail_add_to_list(geom_detail_list *list, const int32_t *index)
{
    if (list->count < list->room)
        list->indices[list->count] = *index;
    list->count++;
}

/* Gives i if the list lost something that no count tells of, and else -1. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int64_t geom_detail_end_list(const geom_detail_question *question, size_t i,
                                                             geom_detail_list list)
{
    if (question->results != NULL)
        ((int64_t *)question->results)[i] = list.count;
    else
        for (; list.count < list.room; list.count++)
            list.indices[list.count] = -1;
    return question->results == NULL && list.count > list.room ? (int64_t)i : -1;
}

/* Of bits that are not all 0. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_detail_lowest_bit(uint32_t bits)
{
#if defined(GEOM_DETAIL_NVIDIA_DEVICE)
    return __ffs((int)bits) - 1;
#elif defined(__GNUC__) || defined(__clang__)
    return __builtin_ctz(bits);
#else
    int bit = 0;
    while ((bits >> bit & 1) == 0)
        bit++;
    return bit;
#endif
}

/* The first `count` bits, of which there is at least one. */
GEOM_FORCE_INLINE GEOM_HOST_DEV uint32_t geom_detail_first_bits(int count)
{
    return count < 32 ? (1u << count) - 1 : ~0u;
}

/* On the host the library answers the inline functions, with the best SIMD level and whatever the caller's flags. The
 * type is 3 for doubles, and the dimension less 1. */
GEOM_DETAIL_BEGIN_C
void geom_detail_ask_cloud(int type, const void *cloud, const geom_detail_question *question);
void geom_detail_ask_boxes(int type, const void *boxes, const geom_detail_question *question);
void geom_detail_ask_mesh(int type, const void *mesh, const geom_detail_question *question);
GEOM_DETAIL_END_C

GEOM_DETAIL_END_QUIET

#endif
