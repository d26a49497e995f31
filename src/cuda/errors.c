/* Turns CUDA's errors into ours, and keeps track of which kernels could be behind one. */
#include "runtime.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void geom_detail_cuda_suspect(geom_cuda_queue *queue, const char *name)
{
    pthread_mutex_lock(&queue->suspects_lock);
    /* The list runs from oldest to latest. This name leaves its place, or else the oldest does. */
    int leaving = GEOM_MOST_SUSPECTS - 1;
    while (leaving > 0 && queue->suspects[leaving].name != name)
        leaving--;
    if (queue->suspects[leaving].name != name)
        queue->forgotten = queue->suspects[leaving].stamp;
    for (int i = leaving; i < GEOM_MOST_SUSPECTS - 1; i++)
        queue->suspects[i] = queue->suspects[i + 1];
    queue->suspects[GEOM_MOST_SUSPECTS - 1] = (geom_suspect){name, ++queue->submitted};
    pthread_mutex_unlock(&queue->suspects_lock);
}

uint64_t geom_detail_cuda_stamp(geom_cuda_queue *queue)
{
    pthread_mutex_lock(&queue->suspects_lock);
    uint64_t stamp = queue->submitted;
    pthread_mutex_unlock(&queue->suspects_lock);
    return stamp;
}

void geom_detail_cuda_clear(geom_cuda_queue *queue, uint64_t stamp)
{
    pthread_mutex_lock(&queue->suspects_lock);
    if (stamp > queue->cleared)
        queue->cleared = stamp;
    pthread_mutex_unlock(&queue->suspects_lock);
}

static void list_suspects(geom_cuda_queue *queue, char *text, size_t room)
{
    pthread_mutex_lock(&queue->suspects_lock);
    for (int i = 0; i < GEOM_MOST_SUSPECTS; i++) {
        size_t used = strlen(text);
        if (queue->suspects[i].stamp > queue->cleared)
            snprintf(text + used, room - used, "%s '%s'", used == 0 ? "; kernels since the last wait:" : ",",
                     queue->suspects[i].name);
    }
    if (queue->forgotten > queue->cleared)
        snprintf(text + strlen(text), room - strlen(text), " and earlier ones");
    pthread_mutex_unlock(&queue->suspects_lock);
}

geom_status geom_detail_cuda_status(geom_cuda_queue *queue, cudaError_t error, const char *format, ...)
{
    if (error == cudaSuccess)
        return GEOM_OK;
    cudaGetLastError(); /* reported here, so the caller's own next check should not find it */

    char doing[256];
    va_list values;
    va_start(values, format);
    vsnprintf(doing, sizeof doing, format, values);
    va_end(values);
    const geom_status status = error == cudaErrorMemoryAllocation ? GEOM_ERROR_MEMORY : GEOM_ERROR_DEVICE;
    char suspects[1024] = "";
    if (queue != NULL && status == GEOM_ERROR_DEVICE)
        list_suspects(queue, suspects, sizeof suspects);
    return GEOM_FAIL(status, "%s: %s (%s)%s", doing, cudaGetErrorString(error), cudaGetErrorName(error), suspects);
}
