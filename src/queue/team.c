#define _DEFAULT_SOURCE
#include "team.h"

#include "shuffle.h"

#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

/* An item's memory is a guard, its stack, and then its record. Only the pages that it touches are real. */
enum {
    GUARD_BYTES = 1 << 16,  /* a whole number of pages on any system */
    MARGIN_BYTES = 1 << 22, /* valgrind takes a jump of under 2 MB for a frame, not for another stack */
    MEMBER_BYTES = 1 << 20  /* twice the stack that a GPU allows a thread */
};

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

static size_t mapped_bytes(uint64_t items)
{
    return items * MEMBER_BYTES + 2 * MARGIN_BYTES;
}

void geom_detail_unmap_stacks(void *stacks, uint64_t items)
{
    munmap((char *)stacks - MARGIN_BYTES, mapped_bytes(items));
}

void *geom_detail_map_stacks(uint64_t items)
{
    char *mapping = mmap(NULL, mapped_bytes(items), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    char *stacks = mapping + MARGIN_BYTES;
    for (uint64_t i = 0; i < items; i++) {
        if (mprotect(stacks + i * MEMBER_BYTES + GUARD_BYTES, MEMBER_BYTES - GUARD_BYTES, PROT_READ | PROT_WRITE) !=
            0) {
            geom_detail_unmap_stacks(stacks, items);
            return NULL;
        }
    }
    return stacks;
}

static member *member_of(const team *group, uint32_t item)
{
    return (member *)(group->stacks + (item + (size_t)1) * MEMBER_BYTES) - 1;
}

/* AddressSanitizer would warn of swapcontext, and forget where the stack's variables end. */
static void hand_over(ucontext_t *from, const ucontext_t *to)
{
    volatile bool is_back = false;
    getcontext(from);
    if (is_back)
        return;
    is_back = true;
    setcontext(to);
}

uint32_t geom_detail_running_item(void)
{
    return current->running;
}

bool geom_detail_meet(const geom_detail_site *site)
{
    member *self = member_of(current, current->running);
    self->site = site;
    hand_over(&self->context, &current->scheduler);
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
    self->context.uc_stack.ss_sp = group->stacks + (size_t)item * MEMBER_BYTES + GUARD_BYTES;
    self->context.uc_stack.ss_size = MEMBER_BYTES - GUARD_BYTES - sizeof *self;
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
            hand_over(&group->scheduler, &member_of(group, group->running)->context);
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
