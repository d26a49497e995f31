/* Turns a running kernel's report into a status and a message. */
#include "../error.h"
#include "front_end.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

#define TRIPLE "(%" PRIu64 ", %" PRIu64 ", %" PRIu64 ")"

static pthread_mutex_t one_reader = PTHREAD_MUTEX_INITIALIZER;

static void begin_reading(void)
{
    pthread_mutex_lock(&one_reader);
}

static void end_reading(void)
{
    pthread_mutex_unlock(&one_reader);
}

/* Otherwise a child could inherit the lock from a thread that it does not have. */
__attribute__((constructor)) static void prepare_for_fork(void)
{
    pthread_atfork(begin_reading, end_reading, end_reading);
}

static geom_status explain(const geom_detail_report *report)
{
    if (report->fault == GEOM_DETAIL_NO_LOCAL_MEMORY)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "kernel '%s': can't allocate local memory, so some groups did not run",
                         report->kernel);

    const geom_detail_place *at = &report->place;
    char item[96] = "", local[96] = "", group[96] = "";
    if (at->has_item)
        snprintf(item, sizeof item, " item " TRIPLE, at->id[0], at->id[1], at->id[2]);
    if (at->has_item && at->has_group)
        snprintf(local, sizeof local, ", local id " TRIPLE " of", at->local_id[0], at->local_id[1], at->local_id[2]);
    if (at->has_group)
        snprintf(group, sizeof group, " group " TRIPLE, at->group_id[0], at->group_id[1], at->group_id[2]);
    if (report->fault == GEOM_DETAIL_LEFT_LOOP)
        return GEOM_FAIL(GEOM_ERROR_CONTRACT,
                         "%s:%d: kernel '%s': return, break, goto or a nested loop left this item loop in%s",
                         report->file, report->line, report->kernel, group);
    if (report->fault == GEOM_DETAIL_DIVERGED)
        return GEOM_FAIL(GEOM_ERROR_CONTRACT, "%s:%d: kernel '%s': only some items of%s reached this item loop",
                         report->file, report->line, report->kernel, group);
    return GEOM_FAIL(GEOM_ERROR_CONTRACT, "%s:%d: kernel '%s': %s(%s) is false for%s%s%s", report->file, report->line,
                     report->kernel, report->fault == GEOM_DETAIL_REQUIRES ? "GEOM_REQUIRES" : "GEOM_ENSURES",
                     report->condition, item, local, group);
}

static bool is_written(const geom_detail_report *report)
{
    return __atomic_load_n(&report->written, __ATOMIC_ACQUIRE) == __atomic_load_n(&report->wanted, __ATOMIC_RELAXED);
}

static geom_status collect(geom_detail_report *reports, uint64_t launches)
{
    geom_detail_report *due[GEOM_REPORTS], *first = NULL;
    int count = 0;
    for (int i = 0; i < GEOM_REPORTS; i++) {
        if (!is_written(&reports[i]) || reports[i].serial > launches)
            continue;
        due[count++] = &reports[i];
        if (first == NULL || reports[i].serial < first->serial)
            first = &reports[i];
    }
    const geom_status status = first != NULL ? explain(first) : GEOM_OK;
    for (int i = 0; i < count; i++)
        __atomic_add_fetch(&due[i]->wanted, 1, __ATOMIC_RELEASE);
    return status;
}

geom_status geom_detail_collect_report(geom_queue *queue, uint64_t launches)
{
    bool any = false;
    for (int i = 0; i < GEOM_REPORTS; i++)
        any |= is_written(&queue->reports[i]);
    if (!any)
        return GEOM_OK;
    begin_reading();
    const geom_status status = collect(queue->reports, launches);
    end_reading();
    return status;
}
