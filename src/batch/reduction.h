/* The order in which every back end reduces points, so that all give the same bits.
 *
 * The points are cut into chunks, by their number alone. In a chunk, point i goes to lane i % GEOM_FOLD_LANES, and each
 * lane folds its points in order. Then the lanes, and after them the chunks, are combined by halving: item i takes in
 * item i + half, for half = 512, 256, ... 1.
 *
 * Bounds take one pass. Centroid and covariance take two: the first measures from the first point, to find a centre,
 * and the second measures from that. So nothing cancels, however far the points are from the origin. */
#ifndef GEOM_SRC_BATCH_REDUCTION_H
#define GEOM_SRC_BATCH_REDUCTION_H

#include "job.h"

enum {
    GEOM_FOLD_LANES = 128,
    GEOM_MOST_CHUNKS = 1024,
    GEOM_SHORTEST_CHUNK = 8192,
    GEOM_MOST_TERMS = 9,
};

/* What a pass gathers. Its terms are: the lower and upper corners; the offsets; the offsets and their products. */
typedef enum {
    GEOM_FOLD_BOX,
    GEOM_FOLD_OFFSETS,
    GEOM_FOLD_MOMENTS
} geom_fold_kind;

/* A chunk whose sums overflow is folded again with its points shrunk by this. */
#define GEOM_FOLD_SHRINK 0x1p-32

typedef struct {
    size_t n, length, count; /* there is always a chunk, though it may be empty */
    double share; /* a power of two, at most 1 / 2n: offsets between finite points, summed, times this are finite */
} geom_chunks;

static inline geom_chunks geom_cut_into_chunks(size_t n)
{
    size_t rows = n / GEOM_MOST_CHUNKS / GEOM_FOLD_LANES + 1;
    geom_chunks chunks = {n, rows * GEOM_FOLD_LANES, 1, 1};
    if (chunks.length < GEOM_SHORTEST_CHUNK)
        chunks.length = GEOM_SHORTEST_CHUNK;
    if (n > 0)
        chunks.count = (n - 1) / chunks.length + 1;
    for (size_t reach = 1; reach < 2 * n; reach *= 2)
        chunks.share /= 2;
    return chunks;
}

static inline GEOM_HOST_DEV size_t geom_chunk_length(geom_chunks chunks, size_t chunk)
{
    size_t left = chunks.n - chunk * chunks.length;
    return left < chunks.length ? left : chunks.length;
}

static inline geom_fold_kind geom_last_fold(geom_batch_operation operation)
{
    if (operation == GEOM_BATCH_BOUNDS)
        return GEOM_FOLD_BOX;
    return operation == GEOM_BATCH_CENTROID ? GEOM_FOLD_OFFSETS : GEOM_FOLD_MOMENTS;
}

#endif
