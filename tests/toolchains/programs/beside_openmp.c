/* Prints the pool's size, and how many processors a queue's thread may use, in a program that has used OpenMP. */
#define _GNU_SOURCE
#include <geom/kernel.h>

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

GEOM_KERNEL(count_processors, int *, count, item)
{
    cpu_set_t allowed;
    sched_getaffinity(0, sizeof allowed, &allowed);
    *count = CPU_COUNT(&allowed);
}

int main(void)
{
    int processors = 0;
#pragma omp parallel
    sched_yield();

    geom_queue *queue = NULL;
    geom_event *event = NULL;
    if (geom_queue_create_cpu(0, &queue) != GEOM_OK ||
        GEOM_LAUNCH(queue, count_processors, geom_range1(1), &processors, &event) != GEOM_OK)
        return EXIT_FAILURE;
    for (bool done = false; !done; sched_yield()) /* a wait could run the kernel on this thread */
        geom_event_query(event, &done);
    printf("%s, on %d\n", geom_queue_name(queue), processors);
    geom_event_destroy(event);
    return geom_queue_destroy(queue) == GEOM_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
