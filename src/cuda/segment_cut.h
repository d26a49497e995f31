/* How the segments of the prefilter's first pass fall into blocks, each of which stages a bundle of them. */
#ifndef GEOM_SRC_CUDA_SEGMENT_CUT_H
#define GEOM_SRC_CUDA_SEGMENT_CUT_H

#include "../field/prefilter.h"
#include "staging.h"

enum {
    MOST_BUNDLE_BYTES = 40 * 1024 /* room for 32 whole segments of floats, or 16 of doubles */
};

/* What differs between the geom_lines of a bundle. */
struct segment_place {
    int64_t from, to, first;
};

/* `per_line` segments of one `length` from every line, after the first `skipped`. */
struct segment_cut {
    int64_t skipped, per_line;
    uint16_t length; /* narrow, so that nvcc can see that a sweep stays within its rows */
    int pitch, per_block;
    size_t bundle_bytes;
};

static inline segment_cut cut_segments(int64_t skipped, int64_t per_line, int length, size_t number_bytes)
{
    /* An odd pitch puts each thread's row in a bank of its own. */
    const int pitch = (length + 2 * GEOM_HORIZON_FOR(number_bytes)) | 1;
    const size_t segment_bytes = sizeof(segment_place) + (size_t)pitch * number_bytes;
    int per_block = THREADS;
    while ((size_t)per_block * segment_bytes > MOST_BUNDLE_BYTES)
        per_block /= 2;
    return {skipped, per_line, (uint16_t)length, pitch, per_block, (size_t)per_block * segment_bytes};
}

#endif
