/* Two doubles in one of the host's registers. */
#ifndef GEOM_DETAIL_PAIRS_H
#define GEOM_DETAIL_PAIRS_H

#include "hints.h"

#ifdef GEOM_DETAIL_HOST_VECTORS
typedef double geom_detail_doubles __attribute__((__vector_size__(16)));

#define GEOM_DETAIL_COPY_PAIR(pair, doubles) __builtin_memcpy(&(pair), doubles, sizeof(pair))

/* gcc would convert one float at a time. */
#if defined(__SSE2__) && !defined(__clang__)
typedef float geom_detail_floats __attribute__((__vector_size__(16)));
#define GEOM_DETAIL_WIDEN_PAIR(pair, floats)                                                                           \
    do {                                                                                                               \
        double geom_both;                                                                                              \
        __builtin_memcpy(&geom_both, floats, sizeof geom_both);                                                        \
        const geom_detail_doubles geom_filled = {geom_both, 0};                                                        \
        (pair) = __builtin_ia32_cvtps2pd((geom_detail_floats)geom_filled);                                             \
    } while (0)
#else
#define GEOM_DETAIL_WIDEN_PAIR(pair, floats)                                                                           \
    do {                                                                                                               \
        const geom_detail_doubles geom_wide = {(double)(floats)[0], (double)(floats)[1]};                              \
        (pair) = geom_wide;                                                                                            \
    } while (0)
#endif

/* Bit i tells whether a is less than b in place i. CUDA 12.0 can't read `<` between vectors. */
#ifdef __SSE2__
#define GEOM_DETAIL_LESS_LANES(a, b) __builtin_ia32_movmskpd((geom_detail_doubles)__builtin_ia32_cmpltpd(a, b))
#else
#define GEOM_DETAIL_LESS_LANES(a, b) (((a)[0] < (b)[0]) | ((a)[1] < (b)[1]) << 1)
#endif
#endif

#endif
