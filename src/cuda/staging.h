/* A thread's struct is not a coalesced access, so a block stages a tile of an array in shared memory, and all its
 * threads move the tile to and from there. A tile is aligned to 16 bytes, and an array at least to 4. */
#ifndef GEOM_SRC_CUDA_STAGING_H
#define GEOM_SRC_CUDA_STAGING_H

#include <cuda_pipeline_primitives.h>
#include <stdint.h>

enum {
    THREADS = 128, /* in a block that stages */
    WARP = 32,
    SECTOR_BYTES = 32
};

/* Calls visit(i) for this lane's share of the `count` numbers from `address` on. The warp begins where a sector does,
 * so that no two of its requests split one. */
template <typename Number, typename Visit>
static __device__ __forceinline__ void share_in_warp(uintptr_t address, int count, Visit visit)
{
#pragma unroll 1
    for (int i = (int)(threadIdx.x % WARP) - (int)(address % SECTOR_BYTES / sizeof(Number)); i < count; i += WARP)
        if (i >= 0)
            visit(i);
}

/* Calls move(to, from) on pieces that cover `count` elements: 16 bytes each if the tile allows, else 4. */
template <int length, typename Element, typename Move>
static __device__ __forceinline__ void move_tile(Element *to, const Element *from, int count, Move move)
{
    if (count == length && (((uintptr_t)to | (uintptr_t)from) & 15) == 0) {
        constexpr int pieces = length * (int)sizeof(Element) / 16;
#pragma unroll
        for (int first = 0; first < pieces; first += THREADS)
            if (first + THREADS <= pieces || first + (int)threadIdx.x < pieces)
                move((uint4 *)to + first + threadIdx.x, (const uint4 *)from + first + threadIdx.x);
    } else {
#pragma unroll 1
        for (int i = (int)threadIdx.x; i < count * (int)sizeof(Element) / 4; i += THREADS)
            move((unsigned *)to + i, (const unsigned *)from + i);
    }
}

template <int length, typename Element>
static __device__ __forceinline__ void begin_loading(Element *tile, const void *array, size_t start, int count)
{
    move_tile<length>(tile, (const Element *)array + start, count,
                      [](auto *to, auto *from) { __pipeline_memcpy_async(to, from, sizeof *to); });
}

static __device__ __forceinline__ void finish_loading()
{
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
}

template <int length, typename Element>
static __device__ __forceinline__ void store(const Element *tile, void *array, size_t start, int count)
{
    __syncthreads();
    move_tile<length>((Element *)array + start, tile, count, [](auto *to, auto *from) { *to = *from; });
}

#endif
