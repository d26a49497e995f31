/* Cuts a range into blocks: tasks for the CPU's threads, or grids within CUDA's limits. */
#ifndef GEOM_SRC_TILING_H
#define GEOM_SRC_TILING_H

#include <geom/kernel.h>

typedef struct {
    uint64_t size[3]; /* of the range; none is 0 */
    uint64_t tile[3]; /* of each block but the last along a dimension */
} geom_tiling;

static inline uint64_t geom_divide_up(uint64_t count, uint64_t divisor)
{
    return count / divisor + (count % divisor != 0);
}

static inline uint64_t geom_tile_count(const geom_tiling *tiling)
{
    uint64_t count = 1;
    for (int d = 0; d < 3; d++)
        count *= geom_divide_up(tiling->size[d], tiling->tile[d]);
    return count;
}

static inline geom_detail_part geom_tile(const geom_tiling *tiling, uint64_t index)
{
    geom_detail_part part;
    for (int d = 0; d < 3; d++) {
        uint64_t across = geom_divide_up(tiling->size[d], tiling->tile[d]);
        part.size[d] = tiling->size[d];
        part.begin[d] = index % across * tiling->tile[d];
        uint64_t left = part.size[d] - part.begin[d];
        part.end[d] = part.begin[d] + (left < tiling->tile[d] ? left : tiling->tile[d]);
        index /= across;
    }
    return part;
}

#endif
