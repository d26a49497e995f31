/* Stacks of the library's own, for checked groups and for threads whose stack is small. */
#ifndef GEOM_SRC_STACK_H
#define GEOM_SRC_STACK_H

#include <geom/status.h>

/* Stacks lie end to end, and each begins with a guard. Only the pages that are touched are real. */
enum {
    GEOM_GUARD_BYTES = 1 << 16, /* a whole number of pages on any system */
    GEOM_STACK_BYTES = 1 << 20  /* twice what a GPU allows a thread */
};

/* NULL if there is no memory. */
void *geom_detail_map_stacks(uint64_t count);
void geom_detail_unmap_stacks(void *stacks, uint64_t count);

/* Whether the caller is known to have enough stack left for any batch. */
bool geom_detail_has_stack_room(void);

/* Calls run(argument) on this thread, but on its spare stack. Such calls do not nest. */
geom_status geom_detail_call_on_spare_stack(const char *function, void (*run)(void *), void *argument);

static inline geom_status geom_call_with_stack_room(const char *function, void (*run)(void *), void *argument)
{
    if (!geom_detail_has_stack_room())
        return geom_detail_call_on_spare_stack(function, run, argument);
    run(argument);
    return GEOM_OK;
}

#endif
