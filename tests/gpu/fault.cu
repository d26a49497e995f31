/* A kernel that stores through a null pointer. It ruins the CUDA context, so it has a process to itself. */
#include "verdict.h"

typedef struct {
    int *target;
} store_arguments;

GEOM_KERNEL(innocent, store_arguments, arguments, item)
{
    *arguments.target = 1;
}

GEOM_KERNEL(culprit, store_arguments, arguments, item)
{
    *arguments.target = 2;
}

int main(int argc, char **argv)
{
    (void)argc;
    geom_queue *queue = open_gpu_or_skip(argv[0]);
    const store_arguments sound = {(int *)zeros(queue, sizeof(int))}, null = {NULL};
    must(GEOM_LAUNCH(queue, innocent, geom_range1(1), sound, NULL));
    must(geom_queue_synchronize(queue));

    must(GEOM_LAUNCH(queue, culprit, geom_range1(1), null, NULL));
    verdict_on_failure("a fault surfaces at the next wait, with its kernel's name", geom_queue_synchronize(queue),
                       GEOM_ERROR_DEVICE, "'culprit'");
    verdict("a kernel that was seen to finish is not blamed", strstr(geom_last_error(), "innocent") == NULL);
    verdict_on_failure("destroying the queue reports the fault too", geom_queue_destroy(queue), GEOM_ERROR_DEVICE,
                       "'culprit'");
    return exit_status;
}
