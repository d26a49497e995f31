#define _GNU_SOURCE
#include "processors.h"

#include <unistd.h>

#ifdef __linux__
#include "cpu_quota.h"
#include "openmp_runtime.h"

#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
    MOST_PROCESSORS = 8192
};

typedef struct {
    cpu_set_t parts[MOST_PROCESSORS / CPU_SETSIZE];
} processor_set;

static geom_openmp_runtime openmp;
static processor_set openmp_places;

/* Asking the runtime starts it, which a program that binds no threads is spared. */
static bool may_openmp_bind(void)
{
    const char *const settings[] = {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++)
        if (getenv(settings[i]) != NULL)
            return true;
    return false;
}

/* OpenMP binds the main thread to one place, perhaps before main. A runtime that is linked statically does so after
 * this, and may lack the functions that tell its places. */
__attribute__((constructor(101))) static void note_first_mask(void)
{
    if (!may_openmp_bind())
        return;
    sched_getaffinity(getpid(), sizeof openmp_places, openmp_places.parts);
    openmp = geom_detail_find_openmp_runtime();
}

/* A shared runtime starts before libgeom, and then its places are all that is left of the mask. */
static void find_openmp_places(void)
{
    static int ids[MOST_PROCESSORS];
    const bool can_ask =
        openmp.count_places != NULL && openmp.count_processors != NULL && openmp.list_processors != NULL;
    const int places = can_ask ? openmp.count_places() : 0;
    for (int place = 0; place < places; place++) {
        const int count = openmp.count_processors(place);
        if (count > MOST_PROCESSORS)
            continue;
        openmp.list_processors(place, ids);
        for (int i = 0; i < count; i++)
            CPU_SET_S((size_t)ids[i], sizeof openmp_places, openmp_places.parts);
    }
}

static bool find_allowed(processor_set *allowed)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_openmp_places);
    if (sched_getaffinity(getpid(), sizeof *allowed, allowed->parts) != 0)
        return false;
    CPU_OR_S(sizeof *allowed, allowed->parts, allowed->parts, openmp_places.parts);
    return true;
}

int geom_detail_processor_count(void)
{
    processor_set allowed;
    const int count =
        find_allowed(&allowed) ? CPU_COUNT_S(sizeof allowed, allowed.parts) : (int)sysconf(_SC_NPROCESSORS_ONLN);
    return geom_detail_limit_to_cpu_quota(count);
}

void geom_detail_unpin(pthread_t thread)
{
    processor_set allowed;
    if (find_allowed(&allowed))
        pthread_setaffinity_np(thread, sizeof allowed, allowed.parts);
}

#else
int geom_detail_processor_count(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void geom_detail_unpin(pthread_t thread)
{
    (void)thread;
}
#endif
