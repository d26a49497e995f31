#define _DEFAULT_SOURCE
#define _XOPEN_SOURCE 700
#include "team.h"

#include "../hand_over.h"
#include "../stack.h"
#include "shuffle.h"

#include <string.h>

/* This lies at the top of its item's stack. */
typedef struct {
    ucontext_t context;
    const geom_detail_site *site; /* where it waits; NULL once it has finished */
} member;

typedef struct {
    const geom_launch *launch;
    geom_detail_part part;
    void *local_memory;
    char *stacks;
    uint32_t count, running;
    bool has_stopped;
    ucontext_t scheduler;
} team;

static _Thread_local team *current;

static member *member_of(const team *group, uint32_t item)
{
    return (member *)(group->stacks + (item + (size_t)1) * GEOM_STACK_BYTES) - 1;
}

uint32_t geom_detail_running_item(void)
{
    return current->running;
}

bool geom_detail_meet(const geom_detail_site *site)
{
    member *self = member_of(current, current->running);
    self->site = site;
    geom_hand_over(&self->context, &current->scheduler);
    return !current->has_stopped;
}

static void run_body(void)
{
    current->launch->kernel->run_on_cpu(current->launch->arguments, current->part, current->local_memory);
    member_of(current, current->running)->site = NULL;
}

static void prepare(team *group, uint32_t item)
{
    member *self = member_of(group, item);
    getcontext(&self->context);
    self->context.uc_stack.ss_sp = group->stacks + (size_t)item * GEOM_STACK_BYTES + GEOM_GUARD_BYTES;
    self->context.uc_stack.ss_size = GEOM_STACK_BYTES - GEOM_GUARD_BYTES - sizeof *self;
    self->context.uc_link = &group->scheduler;
    makecontext(&self->context, run_body, 0);
    static const geom_detail_site start = {"", 0};
    self->site = &start;
}

/* If an item ended because it broke a contract, the launch has its report already, and this one is dropped. */
static void report_divergence(const team *group, const geom_detail_site *waiting)
{
    geom_detail_watch watch = geom_detail_watch_of(group->part);
    const uint64_t *id = group->part.begin;
    geom_detail_enter_group(&watch, geom_detail_group(group->part, id[0], id[1], id[2], group->local_memory));
    geom_detail_file_report(watch, GEOM_DETAIL_DIVERGED, "", 1, waiting->file, strlen(waiting->file) + 1,
                            waiting->line);
}

/* Runs each item to its next barrier or its end. False if all have ended. */
static bool run_round(team *group, uint64_t seed)
{
    for (uint32_t turn = 0; turn < group->count; turn++) {
        group->running = (uint32_t)geom_shuffled(turn, group->count, seed);
        if (member_of(group, group->running)->site != NULL)
            geom_hand_over(&group->scheduler, &member_of(group, group->running)->context);
    }
    const geom_detail_site *waiting = NULL;
    for (uint32_t item = 0; item < group->count; item++) {
        const geom_detail_site *site = member_of(group, item)->site;
        group->has_stopped |= site != member_of(group, 0)->site;
        if (waiting == NULL)
            waiting = site;
    }
    if (waiting != NULL && group->has_stopped)
        report_divergence(group, waiting);
    return waiting != NULL;
}

void geom_detail_run_team(const geom_launch *launch, geom_detail_part part, void *local_memory, void *stacks)
{
    team group = {.launch = launch,
                  .part = part,
                  .local_memory = local_memory,
                  .stacks = stacks,
                  .count = (uint32_t)geom_detail_volume(part.local_size)};
    for (uint32_t item = 0; item < group.count; item++)
        prepare(&group, item);

    team *outer = current; /* a kernel that waits for another queue may run that queue's kernels */
    current = &group;
    for (uint64_t seed = geom_detail_flatten(part.begin, part.size); run_round(&group, seed);)
        seed += UINT64_C(1) << 32;
    current = outer;
}
