/* MSVC's atomic operations on a word of 4 or 8 bytes. Each gives the bits from before. None of it is for users. */
#ifndef GEOM_DETAIL_INTERLOCKED_H
#define GEOM_DETAIL_INTERLOCKED_H

#include "libc.h"

#ifdef GEOM_DETAIL_MSVC
#include <intrin.h>

static inline uint64_t geom_detail_interlocked_load(const volatile void *word, size_t bytes)
{
    if (bytes == 4)
        return (uint32_t)__iso_volatile_load32((const volatile int *)word);
    return (uint64_t)__iso_volatile_load64((const volatile long long *)word);
}

/* These two also order all other memory. */
static inline uint64_t geom_detail_interlocked_swap(volatile void *word, size_t bytes, uint64_t expected,
                                                    uint64_t desired)
{
    if (bytes == 4)
        return (uint32_t)_InterlockedCompareExchange((volatile long *)word, (long)desired, (long)expected);
    return (uint64_t)_InterlockedCompareExchange64((volatile long long *)word, (long long)desired, (long long)expected);
}

static inline uint64_t geom_detail_interlocked_add(volatile void *word, size_t bytes, uint64_t value)
{
    if (bytes == 4)
        return (uint32_t)_InterlockedExchangeAdd((volatile long *)word, (long)value);
    return (uint64_t)_InterlockedExchangeAdd64((volatile long long *)word, (long long)value);
}
#endif

#endif
