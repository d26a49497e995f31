#include "ask.h"

#include "../pool.h"
#include "../queue/memory.h"
#include "../spans.h"
#include "build.h"
#include "sort.h"

enum {
    TASK_QUERIES = 256,
    LEAST_SORTED_QUERIES = 256
};

static geom_status measure(const geom_job *job, const char *what, const void *array, size_t count, size_t bytes,
                           geom_array_span *span)
{
    GEOM_TRY(geom_check_count(job->name, count, bytes));
    *span = (geom_array_span){what, array, count * bytes};
    if (array == NULL && span->bytes > 0)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s is NULL, and n is %zu", job->name, what, job->n);
    return GEOM_OK;
}

static geom_status check_range(const geom_job *job)
{
    const geom_detail_question *question = &job->search.ask.question;
    const bool is_double = geom_number_bytes_of(job) == sizeof(double);
    const double least = is_double ? question->range.d[0] : (double)question->range.f[0];
    const double most = is_double ? question->range.d[1] : (double)question->range.f[1];
    if (geom_is_of_rays(question)) {
        if (__builtin_isunordered(least, most))
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the range of t is from %g to %g", job->name, least, most);
    } else if (!__builtin_isgreaterequal(most, 0.0)) {
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the radius is %g, but must be 0 or more", job->name, most);
    }
    return GEOM_OK;
}

/* The job has the spans of its output, and of its other array if it has one. */
static geom_status submit(geom_queue *queue, geom_job *job, size_t query_bytes)
{
    const geom_detail_question *question = &job->search.ask.question;
    GEOM_TRY(check_range(job));
    GEOM_TRY(measure(job, "the array of queries", question->queries, job->n, query_bytes, &job->read[0]));
    job->read[1] = geom_set_span(job);
    GEOM_TRY(geom_keep_apart(job, job->written, job->read[0]));
    GEOM_TRY(geom_keep_apart(job, job->written, job->read[2]));
    if (question->offsets == NULL)
        GEOM_TRY(geom_keep_apart(job, job->read[2], job->read[0]));

    /* Rays that begin together need not go together. */
    const size_t number_bytes = geom_number_bytes_of(job);
    if (!geom_is_of_rays(question) && query_bytes > 0 && job->search.set.count > 0)
        job->search.ask.sites = (geom_sites){question->queries, geom_dimension_of(job),
                                             (int)(query_bytes / number_bytes), number_bytes == sizeof(double)};
    job->operation = GEOM_SEARCH_ASK;
    return geom_detail_submit_job(queue, job);
}

geom_status geom_detail_submit_queries(geom_queue *queue, geom_job *job, size_t query_bytes, size_t result_bytes)
{
    const geom_detail_question *question = &job->search.ask.question;
    GEOM_TRY(geom_check_count(job->name, question->k, sizeof(int64_t)));
    GEOM_TRY(
        measure(job, "the array of results", question->results, job->n, question->k * result_bytes, &job->written));
    if (question->kind == GEOM_DETAIL_NEAREST || question->kind == GEOM_DETAIL_FIRST_HIT)
        GEOM_TRY(measure(job, "the array of indices", question->indices, job->n, question->k * sizeof(int64_t),
                         &job->read[2]));
    if (question->k == 0)
        job->n = 0;
    return submit(queue, job, query_bytes);
}

static geom_status measure_offsets(const geom_job *job, const int64_t *offsets, geom_array_span *span)
{
    GEOM_TRY(geom_check_count(job->name, job->n, sizeof *offsets));
    return measure(job, "the array of offsets", offsets, job->n + 1, sizeof *offsets, span);
}

geom_status geom_detail_submit_counts(geom_queue *queue, geom_job *job, size_t query_bytes, int64_t *offsets)
{
    GEOM_TRY(measure_offsets(job, offsets, &job->written));
    job->search.ask.question.results = offsets + 1;
    GEOM_TRY(submit(queue, job, query_bytes));
    return geom_clear(queue, offsets, sizeof *offsets);
}

/* Only the device knows how long the lists are, so of `indices` only the start is checked. */
geom_status geom_detail_submit_lists(geom_queue *queue, geom_job *job, size_t query_bytes, const int64_t *offsets,
                                     int64_t *indices)
{
    GEOM_TRY(measure_offsets(job, offsets, &job->read[2]));
    job->written = (geom_array_span){"the array of indices", indices, indices != NULL};
    job->search.ask.question.offsets = offsets;
    job->search.ask.question.indices = indices;
    return submit(queue, job, query_bytes);
}

typedef struct {
    const geom_search_work *work;
    const geom_search_loops *loops;
    geom_query_run all;
} query_tasks;

static void answer_task(void *context, size_t task)
{
    const query_tasks *tasks = context;
    const size_t first = task * TASK_QUERIES;
    geom_query_run run = tasks->all;
    run.count = run.count - first < TASK_QUERIES ? run.count - first : TASK_QUERIES;
    if (run.order != NULL)
        run.order += first;
    else
        run.base += first;
    tasks->loops->answer_run(tasks->work, run);
}

void geom_detail_ask_on_host(const geom_job *job, const geom_search_loops *loops, int threads)
{
    const geom_search_work *work = &job->search;
    const size_t most = job->n < GEOM_MOST_SORTED_QUERIES ? job->n : GEOM_MOST_SORTED_QUERIES;
    /* The order changes no answer, so without the memory it is only slower. */
    void *memory = NULL;
    const bool sorts = work->ask.sites.numbers != NULL && most >= LEAST_SORTED_QUERIES &&
                       geom_detail_allocate_on_host(2 * most * sizeof(uint64_t), &memory) == GEOM_OK;
    uint64_t *scratch = sorts ? memory : NULL;
    for (size_t base = 0; base < job->n; base += most) {
        query_tasks tasks = {work, loops, {base, job->n - base < most ? job->n - base : most, NULL}};
        if (scratch != NULL) {
            uint64_t *spare = scratch + tasks.all.count;
            int32_t *order = (int32_t *)spare;
            geom_detail_sort_sites(geom_sites_from(work->ask.sites, base), tasks.all.count, true, scratch, spare, order,
                                   threads);
            tasks.all.order = order;
        }
        geom_detail_pool_run(threads, (tasks.all.count - 1) / TASK_QUERIES + 1, answer_task, &tasks);
    }
    free(scratch);

    int64_t *counts = work->ask.question.results;
    for (size_t i = 1; geom_is_counting(&work->ask.question) && i < job->n; i++)
        counts[i] += counts[i - 1];
}
