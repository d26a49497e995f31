/* Contracts for the functions of range.h. */
#ifndef TESTS_PROOF_IDS_H
#define TESTS_PROOF_IDS_H

#include "terms.h"

/*@ logic integer saturated(integer x) = x > UINT64_MAX ? UINT64_MAX : x; */

/*@ assigns \nothing;
    ensures \result == saturated(a * b); */
static uint64_t geom_detail_saturating_product(uint64_t a, uint64_t b);

/*@ assigns \nothing;
    ensures \result.global == global && \result.local == local; */
static geom_nd_range geom_nd_range_make(geom_range global, geom_range local);

/*@ assigns \nothing;
    ensures \result.local == threads && \result.global.dimensions == blocks.dimensions;
    ensures IS(\result.global.size, saturated(blocks.size[0] * threads.size[0]),
               saturated(blocks.size[1] * threads.size[1]), saturated(blocks.size[2] * threads.size[2])); */
static geom_nd_range(geom_blocks)(geom_range blocks, geom_range threads);

/*@ requires \valid_read(values + (0 .. 2)) && 0 <= dimension < 3;
    assigns \nothing;
    ensures \result == values[dimension]; */
static uint64_t geom_detail_along(const uint64_t values[3], int dimension);

/*@ requires \valid_read(id + (0 .. 2)) && \valid_read(size + (0 .. 2)) && INSIDE(id, size);
    assigns \nothing;
    ensures \result == FLAT(id, size);
    ensures \result < VOLUME(size); */
static uint64_t geom_detail_flatten(const uint64_t id[3], const uint64_t size[3]);

/*@ requires \valid_read(size + (0 .. 2)) && fits(EACH(size));
    assigns \nothing;
    ensures \result == VOLUME(size); */
static uint64_t geom_detail_volume(const uint64_t size[3]);

/*@ requires \valid_read(size + (0 .. 2)) && fits(EACH(size));
    requires x < size[0] && y < size[1] && z < size[2];
    assigns \nothing;
    ensures is_valid_item(\result) && IS(\result.id, x, y, z) && SAME(\result.size, size); */
static geom_item geom_detail_lone_item(const uint64_t size[3], uint64_t x, uint64_t y, uint64_t z);

/*@ requires is_valid_group(group);
    requires x < group.local_size[0] && y < group.local_size[1] && z < group.local_size[2];
    assigns \nothing;
    ensures is_item_of(\result, group) && IS(\result.local_id, x, y, z); */
static geom_item geom_detail_item_of(geom_group group, uint64_t x, uint64_t y, uint64_t z);

/*@ requires is_valid_group(group) && is_index(index, EACH(group.local_size));
    assigns \nothing;
    ensures is_item_of(\result, group);
    ensures FLAT(\result.local_id, group.local_size) == index; */
static geom_item geom_detail_nth_item(geom_group group, uint32_t index);

/*@ requires is_valid_item(item) && 0 <= dimension < 3;
    assigns \nothing;
    ensures \result == item.id[dimension] < item.size[dimension]; */
static uint64_t geom_global_id(geom_item item, int dimension);

/*@ requires is_valid_item(item) && 0 <= dimension < 3;
    assigns \nothing;
    ensures \result == item.size[dimension]; */
static uint64_t geom_global_size(geom_item item, int dimension);

/*@ requires is_valid_item(item);
    assigns \nothing;
    ensures \result == FLAT(item.id, item.size) < VOLUME(item.size); */
static uint64_t geom_linear_id(geom_item item);

/*@ requires is_valid_item(item);
    assigns \nothing;
    ensures \result == VOLUME(item.size); */
static uint64_t geom_linear_size(geom_item item);

/*@ requires is_valid_item(item) && 0 <= dimension < 3;
    assigns \nothing;
    ensures \result == item.local_id[dimension] < item.local_size[dimension]; */
static uint64_t geom_local_id(geom_item item, int dimension);

/*@ requires is_valid_item(item);
    assigns \nothing;
    ensures \result == FLAT(item.local_id, item.local_size) < VOLUME(item.local_size); */
static uint64_t geom_local_linear_id(geom_item item);

/*@ requires is_valid_group(group) && 0 <= dimension < 3;
    assigns \nothing;
    ensures \result == group.local_size[dimension]; */
static uint64_t geom_local_size(geom_group group, int dimension);

/*@ requires is_valid_group(group);
    assigns \nothing;
    ensures \result == VOLUME(group.local_size); */
static uint64_t geom_local_linear_size(geom_group group);

/*@ requires is_valid_group(group) && 0 <= dimension < 3;
    assigns \nothing;
    ensures \result == group.id[dimension] < group.count[dimension]; */
static uint64_t geom_group_id(geom_group group, int dimension);

/*@ requires is_valid_group(group) && 0 <= dimension < 3;
    assigns \nothing;
    ensures \result == group.count[dimension]; */
static uint64_t geom_group_count(geom_group group, int dimension);

/*@ requires is_valid_group(group);
    assigns \nothing;
    ensures \result == FLAT(group.id, group.count) < VOLUME(group.count); */
static uint64_t geom_group_linear_id(geom_group group);

/*@ requires is_valid_group(group);
    assigns \nothing;
    ensures \result == VOLUME(group.count); */
static uint64_t geom_group_linear_count(geom_group group);

#endif
