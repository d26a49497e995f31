/* The arithmetic of checking a range. */
#ifndef GEOM_SRC_RANGE_CHECK_H
#define GEOM_SRC_RANGE_CHECK_H

#include <geom/range.h>

typedef enum {
    GEOM_RANGE_VALID,
    GEOM_RANGE_EMPTY,
    GEOM_RANGE_MALFORMED,
    GEOM_RANGE_MISMATCHED,
    GEOM_RANGE_ZERO_LOCAL,
    GEOM_RANGE_GROUP_TOO_LARGE,
    GEOM_RANGE_OVERFLOW,
    GEOM_RANGE_INDIVISIBLE
} geom_range_verdict;

static inline bool geom_is_well_formed(geom_range range)
{
    return 1 <= range.dimensions && range.dimensions <= 3 && (range.dimensions >= 2 || range.size[1] == 1) &&
           (range.dimensions >= 3 || range.size[2] == 1);
}

static inline bool geom_is_empty(geom_range range)
{
    return range.size[0] == 0 || range.size[1] == 0 || range.size[2] == 0;
}

/* For a range that is not empty. Dividing the limit can't overflow, as multiplying the sizes could. */
static inline bool geom_has_at_most(geom_range range, uint64_t limit)
{
    return range.size[0] <= limit / range.size[1] / range.size[2];
}

/* A valid range has fewer than 2^63 items, so ids fit signed integers too, and a negative size is caught. */
static inline geom_range_verdict geom_check_range(geom_range global, geom_range local, uint64_t most_group_items)
{
    if (!geom_is_well_formed(global) || !geom_is_well_formed(local))
        return GEOM_RANGE_MALFORMED;
    if (global.dimensions != local.dimensions)
        return GEOM_RANGE_MISMATCHED;
    if (geom_is_empty(local))
        return GEOM_RANGE_ZERO_LOCAL;
    if (!geom_has_at_most(local, most_group_items))
        return GEOM_RANGE_GROUP_TOO_LARGE;
    if (geom_is_empty(global))
        return GEOM_RANGE_EMPTY;
    if (!geom_has_at_most(global, INT64_MAX))
        return GEOM_RANGE_OVERFLOW;
    if (global.size[0] % local.size[0] != 0 || global.size[1] % local.size[1] != 0 ||
        global.size[2] % local.size[2] != 0)
        return GEOM_RANGE_INDIVISIBLE;
    return GEOM_RANGE_VALID;
}

#endif
