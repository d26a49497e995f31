/* The order of a tree's primitives: Morton's, of a point in each, on a grid that is as fine as the numbers. It depends
 * on nothing but those points, so each back end may sort in its own way. */
#ifndef GEOM_SRC_SEARCH_SITES_H
#define GEOM_SRC_SEARCH_SITES_H

#include <geom/host_dev.h>

/* Points of any type, `stride` numbers apart. */
typedef struct {
    const void *numbers;
    int dimension, stride;
    bool is_double;
} geom_sites;

/* The bits of a point's coordinates as doubles. All are those of infinity if one is not finite. */
typedef struct {
    uint64_t bits[3];
} geom_site;

#define GEOM_SITE_SIGN ((uint64_t)1 << 63)
#define GEOM_SITE_INFINITY ((uint64_t)0x7ff << 52)

enum {
    GEOM_LEVEL_OF_SIGN = 4096
};

GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_site_coordinate(geom_sites sites, size_t i, int axis)
{
    const size_t at = i * (size_t)sites.stride + (size_t)axis;
    if (axis == 2 && sites.dimension != 3)
        return 0;
    return sites.is_double ? ((const double *)sites.numbers)[at] : (double)((const float *)sites.numbers)[at];
}

GEOM_FORCE_INLINE GEOM_HOST_DEV geom_site geom_site_at(geom_sites sites, size_t i)
{
    geom_site site;
    bool is_finite = true;
    GEOM_DETAIL_UNROLL for (int axis = 0; axis < 3; axis++)
    {
        const double x = geom_site_coordinate(sites, i, axis);
        GEOM_DETAIL_MEMCPY(&site.bits[axis], &x, sizeof x);
        is_finite &= (site.bits[axis] & ~GEOM_SITE_SIGN) < GEOM_SITE_INFINITY;
    }
    if (GEOM_DETAIL_SELDOM(!is_finite))
        site.bits[0] = site.bits[1] = site.bits[2] = GEOM_SITE_INFINITY;
    return site;
}

/* The level of the lowest bit of a magnitude's digits. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_lowest_level(uint64_t magnitude)
{
    const int exponent = (int)(magnitude >> 52);
    return exponent > 1 ? exponent : 1;
}

/* The highest level at which two coordinates differ, when they are written out in binary; 0 if they are equal. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_differing_level(uint64_t a, uint64_t b)
{
    if (a == b)
        return 0;
    if ((a ^ b) >= GEOM_SITE_SIGN)
        return GEOM_LEVEL_OF_SIGN;
#ifdef GEOM_DETAIL_NVIDIA_DEVICE
    const int bit = 63 - __clzll((long long)(a ^ b));
#else
    const int bit = 63 - __builtin_clzll(a ^ b);
#endif
    return geom_lowest_level((a > b ? a : b) & ~GEOM_SITE_SIGN) + (bit < 52 ? bit : 52);
}

/* A coordinate that has a 1 at this level, without its digits below that. */
GEOM_FORCE_INLINE GEOM_HOST_DEV uint64_t geom_least_at_level(uint64_t bits, int level)
{
    const int below = level == GEOM_LEVEL_OF_SIGN ? 63 : level - geom_lowest_level(bits & ~GEOM_SITE_SIGN);
    return bits >> below << below;
}

/* A coordinate's digits from the lowest level up, below its sign. */
GEOM_FORCE_INLINE GEOM_HOST_DEV uint64_t geom_cell_of(uint64_t bits, int lowest_level, int levels)
{
    const uint64_t leading = (uint64_t)1 << 52, magnitude = bits & ~GEOM_SITE_SIGN;
    const uint64_t digits = magnitude < leading ? magnitude : (magnitude & (leading - 1)) | leading;
    const int shift = lowest_level - geom_lowest_level(magnitude);
    const uint64_t shifted = shift >= 0 ? digits >> (shift < 63 ? shift : 63) : digits << (shift > -63 ? -shift : 63);
    return (shifted & (((uint64_t)1 << levels) - 1)) | bits >> 63 << levels;
}

/* How early two sites part: four times that level, and 2 less the first axis that differs there. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_parting(geom_site a, geom_site b)
{
    int parting = 0;
    GEOM_DETAIL_UNROLL for (int axis = 0; axis < 3; axis++)
    {
        const int here = 4 * geom_differing_level(a.bits[axis], b.bits[axis]) + 2 - axis;
        parting = here > parting ? here : parting;
    }
    return parting < 4 ? 0 : parting;
}

/* Equal sites go by their indices. */
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_site_precedes(geom_sites sites, int32_t i, int32_t j)
{
    const geom_site a = geom_site_at(sites, (size_t)i), b = geom_site_at(sites, (size_t)j);
    const int parting = geom_parting(a, b);
    if (parting == 0)
        return i < j;
    return parting % 4 == 2 ? a.bits[0] < b.bits[0] : parting % 4 == 1 ? a.bits[1] < b.bits[1] : a.bits[2] < b.bits[2];
}

/* A sort's key is the start of its site's Morton code, above so many bits of its index. */
static inline int geom_index_bits_for(size_t count)
{
    int bits = 1;
    while (count > (size_t)1 << bits)
        bits++;
    return bits;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV size_t geom_index_in_key(uint64_t key, int index_bits)
{
    return (size_t)(key & (((uint64_t)1 << index_bits) - 1));
}

/* A sort's scratch: two keys for each site, and what CUB needs beside them. */
static inline size_t geom_sort_bytes(size_t count)
{
    return 2 * count * sizeof(uint64_t) + count / 1024 * 16 + (1 << 16);
}

#endif
