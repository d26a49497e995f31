/* Ranges of more than 2^32 items, checked by sums of their ids. */
#include "verdict.h"

enum {
    SLOTS = 1 << 16 /* spreads the additions */
};

typedef struct {
    uint64_t *sums;
} sum_arguments;

static GEOM_HOST_DEV void add_id(sum_arguments arguments, geom_item item)
{
    const uint64_t id = geom_global_id(item, 0) + geom_global_size(item, 0) * geom_global_id(item, 1);
    geom_atomic_uint64_add(&arguments.sums[geom_linear_id(item) % SLOTS], id + 1);
}

GEOM_KERNEL(sum_ids, sum_arguments, arguments, item)
{
    add_id(arguments, item);
}

GEOM_GROUP_KERNEL(sum_ids_in_groups, sum_arguments, arguments, group)
{
    GEOM_FOR_EACH_ITEM (group, item)
        add_id(arguments, item);
}

static void check_sums(geom_queue *queue, const char *what, geom_nd_range range, bool has_groups)
{
    const sum_arguments arguments = {(uint64_t *)zeros(queue, SLOTS * sizeof(uint64_t))};
    must(has_groups ? GEOM_LAUNCH_GROUPS(queue, sum_ids_in_groups, range, arguments, NULL)
                    : GEOM_LAUNCH(queue, sum_ids, range.global, arguments, NULL));
    uint64_t *sums = (uint64_t *)take(queue, arguments.sums, SLOTS * sizeof(uint64_t));
    const uint64_t items = range.global.size[0] * range.global.size[1];
    bool right = true;
    for (uint64_t slot = 0; slot < SLOTS; slot++) {
        const uint64_t terms = (items - slot + SLOTS - 1) / SLOTS;
        right = right && sums[slot] == terms * (slot + 1) + terms * (terms - 1) / 2 * SLOTS;
    }
    verdict(what, right);
    free(sums);
}

int main(int argc, char **argv)
{
    (void)argc;
    geom_queue *queue = open_gpu_or_skip(argv[0]);
    const geom_range row = geom_range1((UINT64_C(1) << 32) + 1001), sheet = geom_range2(65539, 65541);
    check_sums(queue, "a row of more than 2^32 items", geom_nd_range_make(row, row), false);
    check_sums(queue, "a sheet of more than 2^32 items", geom_nd_range_make(sheet, sheet), false);
    check_sums(queue, "more than 2^32 items in groups", geom_blocks((1 << 24) + 3, 256), true);
    check_sums(queue, "more groups than one grid holds", geom_blocks((UINT64_C(1) << 31) + 3, 1), true);
    must(geom_queue_destroy(queue));
    return exit_status;
}
