/* Keeps a running kernel's report until a wait reaches it, and then turns it into a status and a message. */
#include "../error.h"
#include "front_end.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define TRIPLE "(%" PRIu64 ", %" PRIu64 ", %" PRIu64 ")"

/* Guards every queue's stretches, and the host's side of its reports. */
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

geom_status geom_detail_explain(const geom_detail_report *report)
{
    if (report->fault == GEOM_DETAIL_NO_LOCAL_MEMORY)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "kernel '%s': can't allocate local memory, so some groups did not run",
                         report->kernel);

    const geom_detail_place *at = &report->place;
    if (report->fault == GEOM_DETAIL_NO_LISTS)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the array of indices is NULL, but list %" PRIu64 " is not empty",
                         report->kernel, at->id[0]);
    if (report->fault == GEOM_DETAIL_SHORT_LIST)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "%s: the offsets leave too little room for list %" PRIu64
                         ": count again whenever the set, the queries or the radius change",
                         report->kernel, at->id[0]);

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
    return __atomic_load_n(&report->written, __ATOMIC_ACQUIRE) == __atomic_load_n(&report->wanted, __ATOMIC_ACQUIRE);
}

static bool is_any_written(const geom_queue *queue)
{
    for (int i = 0; i < queue->report_count; i++)
        if (is_written(&queue->reports[i]))
            return true;
    return false;
}

/* All but the counters, which other items may be using. */
static void copy_failure(geom_detail_report *to, const geom_detail_report *from)
{
    const size_t counters = offsetof(geom_detail_report, fault);
    memcpy((char *)to + counters, (const char *)from + counters, sizeof *to - counters);
}

static void keep(geom_queue *queue, geom_stretch *stretch, const geom_detail_report *failure)
{
    if (!stretch->has_failed)
        __atomic_add_fetch(&queue->failed_stretches, 1, __ATOMIC_RELAXED);
    if (!stretch->has_failed || failure->serial < stretch->failure.serial)
        copy_failure(&stretch->failure, failure);
    stretch->has_failed = true;
}

static void forget(geom_queue *queue, geom_stretch *stretch)
{
    stretch->has_failed = false;
    __atomic_sub_fetch(&queue->failed_stretches, 1, __ATOMIC_RELAXED);
}

static void hand_over(geom_queue *queue, geom_stretch *from, geom_stretch *to)
{
    if (!from->has_failed)
        return;
    keep(queue, to, &from->failure);
    forget(queue, from);
}

static void keep_written(geom_queue *queue)
{
    for (int i = 0; i < queue->report_count; i++) {
        geom_detail_report *report = &queue->reports[i];
        if (!is_written(report))
            continue;
        geom_stretch *stretch = &queue->open_stretch;
        while (stretch->earlier != NULL && stretch->earlier->launches >= report->serial)
            stretch = stretch->earlier;
        keep(queue, stretch, report);
        __atomic_add_fetch(&report->wanted, 1, __ATOMIC_RELEASE);
    }
}

void geom_detail_keep_failures(geom_queue *queue)
{
    if (!is_any_written(queue))
        return;
    begin_reading();
    keep_written(queue);
    end_reading();
}

void geom_detail_end_stretch(geom_event *event)
{
    geom_stretch *ended = &event->stretch, *open = &event->queue->open_stretch;
    begin_reading();
    ended->launches = __atomic_load_n(&event->queue->launches, __ATOMIC_RELAXED);
    ended->has_failed = false;
    ended->earlier = open->earlier;
    ended->later = open;
    if (open->earlier != NULL)
        open->earlier->later = ended;
    open->earlier = ended;
    hand_over(event->queue, open, ended);
    end_reading();
}

void geom_detail_join_stretch(geom_event *event)
{
    geom_stretch *stretch = &event->stretch;
    begin_reading();
    hand_over(event->queue, stretch, stretch->later);
    stretch->later->earlier = stretch->earlier;
    if (stretch->earlier != NULL)
        stretch->earlier->later = stretch->later;
    end_reading();
}

static geom_status collect(geom_queue *queue, uint64_t launches)
{
    const geom_detail_report *first = NULL;
    for (geom_stretch *stretch = &queue->open_stretch; stretch != NULL; stretch = stretch->earlier) {
        if (stretch->has_failed && stretch->failure.serial <= launches) {
            first = &stretch->failure;
            forget(queue, stretch);
        }
    }
    return first != NULL ? geom_detail_explain(first) : GEOM_OK;
}

geom_status geom_detail_collect_report(geom_queue *queue, uint64_t launches)
{
    geom_detail_keep_failures(queue);
    if (__atomic_load_n(&queue->failed_stretches, __ATOMIC_RELAXED) == 0)
        return GEOM_OK;
    begin_reading();
    const geom_status status = collect(queue, launches);
    end_reading();
    return status;
}
