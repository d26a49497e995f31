/* Checks a batch of queries, and answers it on the host. */
#ifndef GEOM_SRC_SEARCH_ASK_H
#define GEOM_SRC_SEARCH_ASK_H

#include "../job.h"
#include "../simd/level.h"

/* Some of a job's queries: `base` plus each of `order`; or if that is NULL, those from `base` on. */
typedef struct {
    size_t base, count;
    const int32_t *order;
} geom_query_run;

/* What a SIMD level supplies for one kind and type of set. */
typedef struct {
    void (*answer_one)(const void *set, const geom_detail_question *question);
    void (*answer_run)(const geom_search_work *work, geom_query_run run);
} geom_search_loops;

typedef const geom_search_loops geom_search_table[6];

extern geom_search_table GEOM_AT_EACH_LEVEL(geom_detail_cloud_loops);
extern geom_search_table GEOM_AT_EACH_LEVEL(geom_detail_boxes_loops);
extern geom_search_table GEOM_AT_EACH_LEVEL(geom_detail_mesh_loops);

/* The job has its name, type, set, question, n and `run_on_host`. The sizes are of one query and of one result. */
geom_status geom_detail_submit_queries(geom_queue *queue, geom_job *job, size_t query_bytes, size_t result_bytes);

/* The same for a question with lists: it counts them into `offsets`, or else fills them. */
geom_status geom_detail_submit_counts(geom_queue *queue, geom_job *job, size_t query_bytes, int64_t *offsets);
geom_status geom_detail_submit_lists(geom_queue *queue, geom_job *job, size_t query_bytes, const int64_t *offsets,
                                     int64_t *indices);

void geom_detail_ask_on_host(const geom_job *job, const geom_search_loops *loops, int threads);

#endif
