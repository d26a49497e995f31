/* A kernel that the host compiler built has no code for the GPU. */
#include "verdict.h"

typedef struct {
    int *target;
} store_arguments;

GEOM_KERNEL(store, store_arguments, arguments, item)
{
    *arguments.target = 1;
}

int main(int argc, char **argv)
{
    (void)argc;
    geom_queue *queue = open_gpu_or_skip(argv[0]);
    int stored = -1;
    const store_arguments arguments = {zeros(queue, sizeof stored)};
    verdict_on_failure("a CUDA queue refuses a kernel that nvcc did not compile",
                       GEOM_LAUNCH(queue, store, geom_range1(1), arguments, NULL), GEOM_ERROR_ARGUMENT,
                       "kernel 'store' can't run on a CUDA queue");
    download(queue, &stored, arguments.target, sizeof stored);
    verdict("nothing ran, and the queue still works", stored == 0);
    must(geom_queue_destroy(queue));
    return exit_status;
}
