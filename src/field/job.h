/* One piece of bulk work on a field, checked and ready for any back end. */
#ifndef GEOM_SRC_FIELD_JOB_H
#define GEOM_SRC_FIELD_JOB_H

#include "grid.h"

typedef enum {
    GEOM_FIELD_VALUES,    /* of `field` at `points`, to `output` */
    GEOM_FIELD_GRADIENTS, /* the same, with gradients */
    GEOM_FIELD_RESAMPLE,  /* `field` at the indices of the nodes of `target` */
    GEOM_FIELD_SCATTER,   /* `values` at `points`, to the data of `field` */
    GEOM_FIELD_COPY,      /* `field` to a dense `target` */
    GEOM_FIELD_PREFILTER  /* `field` to the coefficients in `target` */
} geom_field_operation;

typedef struct geom_field_job {
    const char *name;
    geom_field_operation operation;
    int type_index;
    int taps;
    size_t n; /* points, or nodes */
    geom_grid field, target;
    float slack[3]; /* of a resample: how far rounding can take a node of `target` from its index in `field` */
    const void *points, *values;
    void *output; /* for a grid that is written, its data */
    geom_array_span read[2], written;
    /* A pointer, so that a program with queues but no fields links none of their code. */
    void (*run_on_host)(const struct geom_field_job *job, int threads);
} geom_field_job;

/* Gives the job's target, as geom_detail_lay_out left it, its memory. */
static inline void geom_set_target_memory(geom_field_job *job, void *memory, size_t bytes)
{
    const geom_node first = {{job->target.margin[0], job->target.margin[1], job->target.margin[2]}};
    job->output = (char *)memory + geom_node_offset(&job->target, first) * job->target.number_bytes;
    job->target.data = job->output;
    const geom_array_span written = {"the copy", memory, bytes};
    job->written = written;
}

#endif
