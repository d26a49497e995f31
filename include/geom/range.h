/** @file
 * Ranges, which say how many items a kernel runs, and items, which tell each where it is. Dimension 0 varies fastest.
 */
#ifndef GEOM_RANGE_H
#define GEOM_RANGE_H

#include "host_dev.h"

/** A block of items in one to three dimensions. */
typedef struct geom_range {
    int dimensions;   /**< 1, 2 or 3. */
    uint64_t size[3]; /**< Items along each dimension; 1 along those not in use. */
} geom_range;

/** One run of a kernel's body. Read it through the functions of this header. */
typedef struct geom_item {
    uint64_t id[3];   /**< Its place in the range. */
    uint64_t size[3]; /**< The size of the range. */
} geom_item;

/** A row of @p nx items. */
GEOM_INLINE GEOM_HOST_DEV geom_range geom_range1(uint64_t nx)
{
    geom_range range = {1, {nx, 1, 1}};
    return range;
}

/** @p nx × @p ny items. */
GEOM_INLINE GEOM_HOST_DEV geom_range geom_range2(uint64_t nx, uint64_t ny)
{
    geom_range range = {2, {nx, ny, 1}};
    return range;
}

/** @p nx × @p ny × @p nz items. */
GEOM_INLINE GEOM_HOST_DEV geom_range geom_range3(uint64_t nx, uint64_t ny, uint64_t nz)
{
    geom_range range = {3, {nx, ny, nz}};
    return range;
}

/* Selects rather than subscripts, which keeps the array in a GPU's registers. */
GEOM_FORCE_INLINE GEOM_HOST_DEV uint64_t geom_detail_along(const uint64_t values[3], int dimension)
{
    GEOM_ASSERT(0 <= dimension && dimension < 3);
    const uint64_t x = values[0], y = values[1], z = values[2];
    return dimension == 0 ? x : dimension == 1 ? y : z;
}

/** The place of @p item along @p dimension; 0 along one not in use. @pre 0 ≤ @p dimension < 3. */
GEOM_INLINE GEOM_HOST_DEV uint64_t geom_global_id(geom_item item, int dimension)
{
    return geom_detail_along(item.id, dimension);
}

/** The number of items along @p dimension; 1 along one not in use. @pre 0 ≤ @p dimension < 3. */
GEOM_INLINE GEOM_HOST_DEV uint64_t geom_global_size(geom_item item, int dimension)
{
    return geom_detail_along(item.size, dimension);
}

/** The place of @p item among all the items, counting along dimension 0 first. */
GEOM_INLINE GEOM_HOST_DEV uint64_t geom_linear_id(geom_item item)
{
    return item.id[0] + item.size[0] * (item.id[1] + item.size[1] * item.id[2]);
}

#endif
