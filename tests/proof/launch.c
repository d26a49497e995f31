/* A launch from its check to its ids, for any arguments. Each call must meet its callee's preconditions, so this proves
 * that a valid verdict is all that the tiling and the id functions need. It is proved, never run. */
#include "ids.h"
#include "tiles.h"
#include "validation.h"

/*@ requires is_valid_item(item) && 0 <= dimension < 3;
    assigns \nothing; */
static void read_item(geom_item item, int dimension)
{
    const bool is_in_range = geom_global_id(item, dimension) < geom_global_size(item, dimension) &&
                             geom_linear_id(item) < geom_linear_size(item);
    /*@ assert is_in_range; */
    (void)is_in_range;
}

/*@ requires is_valid_group(group) && 0 <= dimension < 3;
    assigns \nothing; */
static void run_group(geom_group group, uint64_t index, int dimension)
{
    if (index >= geom_local_linear_size(group))
        return;
    const geom_item item = geom_detail_nth_item(group, (uint32_t)index);
    read_item(item, dimension);
    const bool is_in_range = geom_group_id(group, dimension) < geom_group_count(group, dimension) &&
                             geom_group_linear_id(group) < geom_group_linear_count(group) &&
                             geom_local_id(item, dimension) < geom_local_size(group, dimension) &&
                             geom_local_linear_id(item) == index;
    /*@ assert is_in_range; */
    (void)is_in_range;
}

/*@ predicate is_valid_part(geom_detail_part part) = is_grouping(EACH(part.size), EACH(part.local_size)); */

/*@ requires is_valid_part(part) && AT_MOST(part.end, part.size) && 0 <= dimension < 3;
    assigns \nothing; */
static void run_part(geom_detail_part part, uint64_t x, uint64_t y, uint64_t z, uint64_t index, int dimension)
{
    if (x >= part.end[0] || y >= part.end[1] || z >= part.end[2])
        return;
    read_item(geom_detail_lone_item(part.size, x, y, z), dimension);
    run_group(geom_detail_group(part, x, y, z, NULL), index, dimension);
}

/*@ requires items > 0 && group_items > 0 && items % group_items == 0;
    assigns \nothing;
    ensures 0 < \result <= items && \result * group_items == items; */
static uint64_t groups_along(uint64_t items, uint64_t group_items)
{
    return items / group_items;
}

/* As geom_detail_launch does it. */
/*@ requires is_valid_launch(global, local, UINT32_MAX) && fits(EACH(local.size));
    assigns \nothing;
    ensures is_valid_part(\result); */
static geom_detail_part count_groups(geom_range global, geom_range local)
{
    const geom_detail_part whole = {.size = {groups_along(global.size[0], local.size[0]),
                                             groups_along(global.size[1], local.size[1]),
                                             groups_along(global.size[2], local.size[2])},
                                    .local_size = {local.size[0], local.size[1], local.size[2]}};
    /*@ assert is_within(EACH(whole.size), EACH(global.size)); */
    /*@ assert fits(EACH(whole.size)); */
    /*@ assert fits(whole.size[0] * local.size[0], whole.size[1] * local.size[1], whole.size[2] * local.size[2]); */
    return whole;
}

/* A queue's limit on a group is at most its device's, which is an int. */
/*@ requires most_group_items <= UINT32_MAX && \valid_read(tile + (0 .. 2)) && POSITIVE(tile) && 0 <= dimension < 3;
    assigns \nothing; */
void launch(geom_range global, geom_range local, uint64_t most_group_items, const uint64_t tile[3], uint64_t task,
            uint64_t x, uint64_t y, uint64_t z, uint64_t index, int dimension)
{
    if (geom_check_range(global, local, most_group_items) != GEOM_RANGE_VALID)
        return;
    const geom_detail_part whole = count_groups(global, local);
    if (task < geom_tile_count(whole.size, tile))
        run_part(geom_tile(whole, tile, task), x, y, z, index, dimension);
}
