/* The order of items and groups in the checked mode. */
#ifndef GEOM_SRC_SHUFFLE_H
#define GEOM_SRC_SHUFFLE_H

#include <stdint.h>

/* Where a permutation of 0 ... count - 1, chosen by the seed, takes the index. */
static inline uint64_t geom_shuffled(uint64_t index, uint64_t count, uint64_t seed)
{
    /* Each step permutes the numbers of this many bits. Repeating until one is below the count permutes those. */
    const int bits = 64 - __builtin_clzll(count);
    const uint64_t mask = UINT64_MAX >> (64 - bits);
    const uint64_t odd = 0x9e3779b97f4a7c15u;
    do {
        uint64_t key = seed;
        for (int round = 0; round < 3; round++) {
            key = (key + 1) * odd;
            key ^= key >> 32;
            index = (index * odd + key) & mask;
            index ^= index >> (bits + 1) / 2;
        }
    } while (index >= count);
    return index;
}

#endif
