/* The check that two arrays of a job are apart. */
#ifndef GEOM_SRC_SPANS_H
#define GEOM_SRC_SPANS_H

#include "error.h"
#include "job.h"

static inline geom_status geom_keep_apart(const geom_job *job, geom_array_span a, geom_array_span b)
{
    if (a.bytes > 0 && b.bytes > 0 && geom_overlap(a.start, a.bytes, b.start, b.bytes))
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s (%zu bytes at %p) overlaps %s (%zu bytes at %p)", job->name,
                         a.what, a.bytes, a.start, b.what, b.bytes, b.start);
    return GEOM_OK;
}

#endif
