/* Makes, refits and frees a set of any type, by submitting the steps of work.h. */
#ifndef GEOM_SRC_SEARCH_BUILD_H
#define GEOM_SRC_SEARCH_BUILD_H

#include "../job.h"

/* Each takes a job that has its name, its type and its set. They leave the set as it then is. */

/* The set has its kind, counts and cell. */
geom_status geom_detail_create_set(geom_queue *queue, geom_job *job, const void *input, const int64_t *faces);
geom_status geom_detail_refit_set(geom_queue *queue, geom_job *job, const void *input);
geom_status geom_detail_destroy_set(geom_queue *queue, geom_job *job);

void geom_detail_build_on_host(const geom_job *job, int threads);

static inline int geom_dimension_of(const geom_job *job)
{
    return job->type_index % 3 + 1;
}

static inline size_t geom_number_bytes_of(const geom_job *job)
{
    return job->type_index < 3 ? sizeof(float) : sizeof(double);
}

/* So that a device can refuse a set that it can't reach. */
static inline geom_array_span geom_set_span(const geom_job *job)
{
    const geom_detail_tree *tree = &job->search.set.tree;
    return (geom_array_span){"the set", tree->planes, tree->stride * geom_number_bytes_of(job)};
}

#endif
