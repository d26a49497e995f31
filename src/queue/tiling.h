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

/* Sets the bounds along one dimension of the tile with this index, and gives its index for the dimensions after. */
static inline uint64_t geom_cut(uint64_t index, uint64_t size, uint64_t tile, uint64_t *begin, uint64_t *end)
{
    const uint64_t across = geom_divide_up(size, tile);
    const uint64_t first = index % across * tile;
    *begin = first;
    *end = first + (size - first < tile ? size - first : tile);
    return index / across;
}

/* The last tile along a dimension may be smaller than the others. */
static inline geom_detail_part geom_tile(geom_detail_part whole, const uint64_t tile[3], uint64_t index)
{
    for (int d = 0; d < 3; d++)
        index = geom_cut(index, whole.size[d], tile[d], &whole.begin[d], &whole.end[d]);
    return whole;
}

#endif
