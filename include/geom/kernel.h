/** @file
 * Kernels: one C body that a host compiler runs on threads, and nvcc on the GPU too.
 */
#ifndef GEOM_KERNEL_H
#define GEOM_KERNEL_H

#include "queue.h"
#include "range.h"

#ifdef __NVCC__
/* nvcc only warns of a call to a function with no annotation, and then compiles the kernel to nothing. */
#pragma nv_diag_error 20011, 20014
#endif

GEOM_DETAIL_BEGIN_C

/* The block of a range that one CPU task or one CUDA grid runs. */
typedef struct geom_detail_part {
    uint64_t begin[3], end[3];
    uint64_t size[3];
} geom_detail_part;

typedef struct geom_detail_kernel {
    const char *name;
    size_t argument_bytes;
    void (*run_on_cpu)(const void *arguments, geom_detail_part part);
    int (*find_on_cuda)(void **handle); /* gives a cudaError_t; NULL unless nvcc compiled the kernel */
} geom_detail_kernel;

geom_status geom_detail_launch(geom_queue *queue, const geom_detail_kernel *kernel, geom_range range,
                               const void *arguments, geom_event **event);

GEOM_DETAIL_END_C

GEOM_FORCE_INLINE GEOM_HOST_DEV geom_item geom_detail_item(geom_detail_part part, uint64_t x, uint64_t y, uint64_t z)
{
    geom_item item = {{x, y, z}, {part.size[0], part.size[1], part.size[2]}};
    return item;
}

#ifdef __GNUC__
#define GEOM_DETAIL_UNUSED __attribute__((unused))
#else
#define GEOM_DETAIL_UNUSED
#endif

#ifdef __CUDACC__
static __device__ __forceinline__ geom_item geom_detail_this_item(geom_detail_part part)
{
    return geom_detail_item(part, part.begin[0] + (uint64_t)blockIdx.x * blockDim.x + threadIdx.x,
                            part.begin[1] + blockIdx.y * blockDim.y + threadIdx.y,
                            part.begin[2] + blockIdx.z * blockDim.z + threadIdx.z);
}

static __device__ __forceinline__ bool geom_detail_is_in_range(geom_item item)
{
    return item.id[0] < item.size[0] && item.id[1] < item.size[1] && item.id[2] < item.size[2];
}

/* The handle is looked up here because the caller may link a different copy of the CUDA runtime than the library. */
#define GEOM_DETAIL_CUDA_ENTRY(name, arguments_type, ...)                                                              \
    static __global__ void geom_detail_cuda_##name(arguments_type geom_arguments, geom_detail_part geom_part)          \
    {                                                                                                                  \
        __VA_ARGS__                                                                                                    \
    }                                                                                                                  \
    static int geom_detail_find_##name(void **geom_handle)                                                             \
    {                                                                                                                  \
        return (int)cudaGetKernel((cudaKernel_t *)geom_handle, (const void *)geom_detail_cuda_##name);                 \
    }
#define GEOM_DETAIL_FINDER(name) geom_detail_find_##name
#else
#define GEOM_DETAIL_CUDA_ENTRY(name, arguments_type, ...)
#define GEOM_DETAIL_FINDER(name) NULL
#endif

/** Opens the definition of a kernel; its body follows in braces.
 *
 * The body runs once for each item of a range, in any order and at the same time. It sees the launch's struct of type
 * @p arguments_type as @p arguments, and its geom_item as @p item. A kernel is local to its file. */
#define GEOM_KERNEL(name, arguments_type, arguments, item)                                                             \
    GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_detail_body_##name(arguments_type, geom_item);                           \
    static void geom_detail_cpu_##name(const void *geom_stored, geom_detail_part geom_part)                            \
    {                                                                                                                  \
        const arguments_type geom_arguments = *(const arguments_type *)geom_stored;                                    \
        for (uint64_t geom_z = geom_part.begin[2]; geom_z < geom_part.end[2]; geom_z++)                                \
            for (uint64_t geom_y = geom_part.begin[1]; geom_y < geom_part.end[1]; geom_y++)                            \
                for (uint64_t geom_x = geom_part.begin[0]; geom_x < geom_part.end[0]; geom_x++)                        \
                    geom_detail_body_##name(geom_arguments, geom_detail_item(geom_part, geom_x, geom_y, geom_z));      \
    }                                                                                                                  \
    GEOM_DETAIL_CUDA_ENTRY(name, arguments_type,                                                                       \
                           if (geom_detail_is_in_range(geom_detail_this_item(geom_part)))                              \
                               geom_detail_body_##name(geom_arguments, geom_detail_this_item(geom_part));)             \
    static inline geom_status geom_detail_launch_##name(geom_queue *geom_target, geom_range geom_items,                \
                                                        arguments_type geom_arguments, geom_event **geom_done)         \
    {                                                                                                                  \
        static const geom_detail_kernel geom_kernel = {#name, sizeof(arguments_type), geom_detail_cpu_##name,          \
                                                       GEOM_DETAIL_FINDER(name)};                                      \
        return geom_detail_launch(geom_target, &geom_kernel, geom_items, &geom_arguments, geom_done);                  \
    }                                                                                                                  \
    GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_detail_body_##name(GEOM_DETAIL_UNUSED arguments_type arguments,          \
                                                                 GEOM_DETAIL_UNUSED geom_item item)

/** `GEOM_LAUNCH(queue, name, range, arguments, event)` submits a #GEOM_KERNEL, and gives a #geom_status.
 *
 * The struct `arguments` is copied; one of the wrong type is a compile error. `event` is NULL, or where to put a new
 * event for the kernel's end. */
#define GEOM_LAUNCH(queue, name, ...) geom_detail_launch_##name(queue, __VA_ARGS__)

#endif
