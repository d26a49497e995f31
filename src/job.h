/* One batch call, checked and ready for any back end. */
#ifndef GEOM_SRC_JOB_H
#define GEOM_SRC_JOB_H

#include "field/grid.h"
#include "search/work.h"

#include <geom/queue.h>

typedef enum {
    GEOM_BATCH_MAP, /* any elementwise operation */
    GEOM_BATCH_NORMALS,
    GEOM_SEARCH_BUILD,
    GEOM_SEARCH_ASK,
    GEOM_BATCH_BOUNDS, /* the first of the reductions */
    GEOM_BATCH_CENTROID,
    GEOM_BATCH_COVARIANCE,
    GEOM_BATCH_MOMENTS,
    GEOM_BATCH_RIGID_FIT,
    GEOM_BATCH_RIGID_FIT_PLANES,
    GEOM_FIELD_VALUES,    /* the first of those on fields: of `field` at `points`, to `output` */
    GEOM_FIELD_GRADIENTS, /* the same, with gradients */
    GEOM_FIELD_RESAMPLE,  /* `field` at the indices of the nodes of `target` */
    GEOM_FIELD_SCATTER,   /* `values` at `points`, to the data of `field` */
    GEOM_FIELD_COPY,      /* `field` to a dense `target` */
    GEOM_FIELD_PREFILTER  /* `field` to the coefficients in `target` */
} geom_operation;

/* The six pairs of dimension and precision are numbered in the order of these lists. */
#define GEOM_TYPE_INDEX (GEOM_BY_PRECISION(0, 3) + GEOM_DIM - 1)
#define GEOM_EACH_TYPE(stem) &stem##1f, &stem##2f, &stem##3f, &stem##1d, &stem##2d, &stem##3d
#define GEOM_EACH_PACK_TYPE(stem) &stem##1fx, &stem##2fx, &stem##3fx, &stem##1dx, &stem##2dx, &stem##3dx

/* In bytes. A single argument counts as an input. */
enum {
    GEOM_BATCH_LARGEST_INPUT = 12 * sizeof(double),
    GEOM_BATCH_LARGEST_RESULT = 21 * sizeof(double)
};

enum {
    GEOM_BATCH_INPUTS = 4
};

typedef struct {
    const void *data;
    size_t element_bytes; /* 0 if the operation has no such input */
} geom_batch_input;

typedef struct geom_job {
    const char *name;
    geom_operation operation;
    int type_index;
    size_t n;     /* elements, points or nodes */
    void *output; /* for a grid that is written, its data */
    geom_array_span read[GEOM_BATCH_INPUTS], written;
    /* A pointer, so that a program links the host's code only for the batches that it calls. */
    void (*run_on_host)(const struct geom_job *job, int threads);
    union {
        struct { /* on arrays */
            const struct geom_map *map;
            size_t point_count, list_length; /* for normals, whose inputs are the points and the lists */
            geom_batch_input inputs[GEOM_BATCH_INPUTS];
            size_t output_bytes;                                      /* of one element, or of a reduction's result */
            double single[GEOM_BATCH_LARGEST_INPUT / sizeof(double)]; /* an operand that all elements share */
        };
        struct { /* on fields */
            int taps;
            geom_grid field, target;
            float slack[3]; /* of a resample: how far rounding can take a node of `target` from its index in `field` */
            const void *points, *values;
        };
        geom_search_work search;
    };
} geom_job;

GEOM_DETAIL_BEGIN_C

/* Runs a job whose spans are known: on the queue, or at once if that is NULL. */
geom_status geom_detail_submit_job(geom_queue *queue, const geom_job *job);

/* Measures and checks the arrays of a job first. may_be_output[i] says whether input i has the output's type. */
geom_status geom_detail_submit_arrays(geom_queue *queue, geom_job *job, const bool may_be_output[GEOM_BATCH_INPUTS]);

GEOM_DETAIL_END_C

static inline bool geom_is_on_field(const geom_job *job)
{
    return job->operation >= GEOM_FIELD_VALUES;
}

/* Whether the job can fail while it runs, and so needs a report, as a checked kernel does. */
static inline bool geom_may_report(const geom_job *job)
{
    return job->operation == GEOM_SEARCH_ASK && job->search.ask.question.offsets != NULL;
}

static inline bool geom_is_reduction(const geom_job *job)
{
    return job->operation >= GEOM_BATCH_BOUNDS && !geom_is_on_field(job);
}

/* Gives the job's target, as geom_detail_lay_out left it, its memory. */
static inline void geom_set_target_memory(geom_job *job, void *memory, size_t bytes)
{
    const geom_node first = {{job->target.margin[0], job->target.margin[1], job->target.margin[2]}};
    job->output = (char *)memory + geom_node_offset(&job->target, first) * job->target.number_bytes;
    job->target.data = job->output;
    const geom_array_span written = {"the copy", memory, bytes};
    job->written = written;
}

#endif
