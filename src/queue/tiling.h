/* Cuts a range into blocks: tasks for the CPU's threads, or grids within CUDA's limits. */
#ifndef GEOM_SRC_TILING_H
#define GEOM_SRC_TILING_H

#include <geom/detail/launch.h>

static inline uint64_t geom_divide_up(uint64_t count, uint64_t divisor)
{
    return count / divisor + (count % divisor != 0);
}

static inline uint64_t geom_tile_count(const uint64_t size[3], const uint64_t tile[3])
{
    return geom_divide_up(size[0], tile[0]) * geom_divide_up(size[1], tile[1]) * geom_divide_up(size[2], tile[2]);
}

typedef struct {
    uint64_t begin, end; /* of a tile along one dimension */
    uint64_t rest;       /* its index for the dimensions after */
} geom_span;

/* The last tile along a dimension may be smaller than the others. */
static inline geom_span geom_cut(uint64_t index, uint64_t size, uint64_t tile)
{
    const uint64_t across = geom_divide_up(size, tile);
    const uint64_t begin = index % across * tile;
    const geom_span span = {begin, size - begin < tile ? size : begin + tile, index / across};
    return span;
}

static inline geom_detail_part geom_tile(geom_detail_part whole, const uint64_t tile[3], uint64_t index)
{
    const geom_span x = geom_cut(index, whole.size[0], tile[0]);
    const geom_span y = geom_cut(x.rest, whole.size[1], tile[1]);
    const geom_span z = geom_cut(y.rest, whole.size[2], tile[2]);
    whole.begin[0] = x.begin;
    whole.begin[1] = y.begin;
    whole.begin[2] = z.begin;
    whole.end[0] = x.end;
    whole.end[1] = y.end;
    whole.end[2] = z.end;
    return whole;
}

#endif
