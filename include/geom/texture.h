/** @file
 * A field's samples in a CUDA texture, sampled in the field's own world coordinates.
 *
 * On a CPU queue a texture is a plain copy that is sampled in software, so one kernel serves both.
 */
#ifndef GEOM_TEXTURE_H
#define GEOM_TEXTURE_H

#include "detail/texture_handles.h"
#include "field.h"
#include "queue.h"

/** How much of the sampling the GPU's texture unit does. */
typedef enum geom_texture_way {
    /** For float: the hardware also blends, two taps along each of x and y to a fetch, with weights of 8 bits. */
    GEOM_TEXTURE_FILTERED = 0,
    /** For float: the hardware fetches each tap and applies the boundary, and the result is the field's, to the bit. */
    GEOM_TEXTURE_FETCHED = 1,
    /** For double: as #GEOM_TEXTURE_FETCHED, with each tap fetched as an `int2`. */
    GEOM_TEXTURE_INT2 = 2
} geom_texture_way;

/* The only code that needs the hardware. The tests define GEOM_DETAIL_TEXTURE_UNIT, and put a model in its place. */
#ifdef GEOM_DETAIL_CUDA_DEVICE
#define GEOM_DETAIL_TEXTURE_UNIT

extern "C++" template <typename Texel>
__device__ __forceinline__ Texel geom_detail_fetch(unsigned long long object, int dimension, const float *at)
{
    return dimension == 1   ? tex1D<Texel>(object, at[0])
           : dimension == 2 ? tex2D<Texel>(object, at[0], at[1])
                            : tex3D<Texel>(object, at[0], at[1], at[2]);
}

GEOM_FORCE_INLINE __device__ float geom_detail_fetch_float(unsigned long long object, int dimension, const float *at)
{
    return geom_detail_fetch<float>(object, dimension, at);
}

GEOM_FORCE_INLINE __device__ double geom_detail_fetch_double(unsigned long long object, int dimension, const float *at)
{
    const int2 halves = geom_detail_fetch<int2>(object, dimension, at);
    return __hiloint2double(halves.y, halves.x);
}
#endif

#define GEOM_BODY "texture.h"
#include "template/each_type.h"

#endif
