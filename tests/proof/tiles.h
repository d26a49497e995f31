/* Contracts for the functions of tiling.h, and for the group that a tile gives a kernel. */
#ifndef TESTS_PROOF_TILES_H
#define TESTS_PROOF_TILES_H

#include "terms.h"

#include <queue/tiling.h>

/*@ requires divisor > 0;
    assigns \nothing;
    ensures \result == across(count, divisor);
    ensures \result * divisor - divisor < count <= \result * divisor; */
static uint64_t geom_divide_up(uint64_t count, uint64_t divisor);

/*@ requires \valid_read(size + (0 .. 2)) && \valid_read(tile + (0 .. 2)) && is_tiling(EACH(size), EACH(tile));
    assigns \nothing;
    ensures \result == across(size[0], tile[0]) * across(size[1], tile[1]) * across(size[2], tile[2]);
    ensures 0 < \result <= VOLUME(size); */
static uint64_t geom_tile_count(const uint64_t size[3], const uint64_t tile[3]);

/*@ requires size > 0 && tile > 0;
    assigns \nothing;
    ensures \result.begin == index % across(size, tile) * tile && \result.rest == index / across(size, tile);
    ensures \result.end == \min(\result.begin + tile, size);
    ensures \result.begin < \result.end; */
static geom_span geom_cut(uint64_t index, uint64_t size, uint64_t tile);

/*@ requires POSITIVE(whole.size) && \valid_read(tile + (0 .. 2)) && POSITIVE(tile);
    assigns \nothing;
    ensures SAME(\result.size, whole.size) && SAME(\result.local_size, whole.local_size);
    ensures BELOW(\result.begin, \result.end) && AT_MOST(\result.end, whole.size);
    ensures IS(\result.end, \min(\result.begin[0] + tile[0], whole.size[0]),
               \min(\result.begin[1] + tile[1], whole.size[1]), \min(\result.begin[2] + tile[2], whole.size[2])); */
static geom_detail_part geom_tile(geom_detail_part whole, const uint64_t tile[3], uint64_t index);

/*@ assigns \nothing;
    ensures IS(\result.id, x, y, z) && SAME(\result.count, part.size) && SAME(\result.local_size, part.local_size); */
static geom_group geom_detail_group(geom_detail_part part, uint64_t x, uint64_t y, uint64_t z, void *local_memory);

#endif
