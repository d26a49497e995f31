/* The kernel macros' loops on the host. None of it is for users. */
#ifndef GEOM_DETAIL_ON_CPU_H
#define GEOM_DETAIL_ON_CPU_H

#include "contract.h"

/* Items don't depend on each other, so gcc need not prove that their arrays are apart before it vectorises. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(__CUDACC__)
#define GEOM_DETAIL_INDEPENDENT _Pragma("GCC ivdep")
#else
#define GEOM_DETAIL_INDEPENDENT
#endif

/* clang-format off */
#define GEOM_DETAIL_FOR_PART(part, hint) \
    for (uint64_t geom_z = (part).begin[2]; geom_z < (part).end[2]; geom_z++) \
        for (uint64_t geom_y = (part).begin[1]; geom_y < (part).end[1]; geom_y++) \
            hint for (uint64_t geom_x = (part).begin[0]; geom_x < (part).end[0]; geom_x++)

/* Declares the item for one pass through the statement that follows, and then evaluates `after`, even on `break`. */
#define GEOM_DETAIL_WITH_ITEM(item, value, after) \
    for (int geom_pending = 1; geom_pending; geom_pending = 0, after) \
        for (GEOM_DETAIL_UNUSED const geom_item item = (value); geom_pending; geom_pending = 0)

#ifdef GEOM_CHECKED
#define GEOM_DETAIL_CPU_ITEMS(group, item) \
    for (uint64_t geom_turn = (geom_watch->loops++, 0); geom_turn < geom_local_linear_size(group); geom_turn++) \
        GEOM_DETAIL_WITH_ITEM(item, geom_detail_shuffled_item(geom_watch, group, geom_turn), \
                              geom_watch->place.has_item = false)
#else
#define GEOM_DETAIL_CPU_ITEMS(group, item) \
    for (uint64_t geom_z = 0; geom_z < (group).local_size[2]; geom_z++) \
        for (uint64_t geom_y = 0; geom_y < (group).local_size[1]; geom_y++) \
            GEOM_DETAIL_INDEPENDENT for (uint64_t geom_x = 0; geom_x < (group).local_size[0]; geom_x++) \
                GEOM_DETAIL_WITH_ITEM(item, geom_detail_item_of(group, geom_x, geom_y, geom_z), (void)0)
#endif

#define GEOM_DETAIL_CPU_ONCE(group) for (int geom_pending = ((void)(group), 1); geom_pending; geom_pending = 0)
/* clang-format on */

static inline geom_item geom_detail_shuffled_item(geom_detail_watch *watch, geom_group group, uint64_t turn)
{
    const uint64_t seed = (watch->loops << 32) + geom_group_linear_id(group);
    const uint64_t index = geom_detail_shuffled(turn, geom_local_linear_size(group), seed);
    return geom_detail_enter_item(watch, geom_detail_nth_item(group, (uint32_t)index));
}

#endif
