/* A model of the texture unit, after "Texture Fetching" and "Texture Memory" in the CUDA C++ Programming Guide. It
 * knows only the mock's array and descriptor. Include it before geom/texture.h, whose fetches then come here. */
#ifndef TESTS_MOCK_CUDA_TEXTURE_UNIT_H
#define TESTS_MOCK_CUDA_TEXTURE_UNIT_H

#include "mock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define GEOM_DETAIL_TEXTURE_UNIT

/* The guide gives each axis's weight 8 bits, but says neither how it is rounded nor what their products have. */
typedef enum {
    ROUNDS_WEIGHTS,
    TRUNCATES_WEIGHTS,
    ROUNDS_PRODUCTS_TOO, /* to 8 bits that still add up to 1 */
    ROUNDINGS
} texture_rounding;

static struct {
    texture_rounding rounding;
    int point_fetches, linear_fetches;
} texture_unit;

static inline int64_t texels_on(const mock_texture *texture, int axis)
{
    const struct cudaExtent extent = texture->array->extent;
    return (int64_t)(axis == 0 ? extent.width : axis == 1 ? extent.height : extent.depth);
}

static inline enum cudaTextureAddressMode mode_in_force(const mock_texture *texture, int axis)
{
    const enum cudaTextureAddressMode mode = texture->sampling.addressMode[axis];
    const bool repeats = mode == cudaAddressModeWrap || mode == cudaAddressModeMirror;
    return repeats && !texture->sampling.normalizedCoords ? cudaAddressModeClamp : mode;
}

/* A coordinate in texels. */
static inline double addressed(const mock_texture *texture, int axis, float coordinate)
{
    const double x = (double)coordinate, fraction = x - floor(x), count = (double)texels_on(texture, axis);
    switch (mode_in_force(texture, axis)) {
    case cudaAddressModeWrap:
        return count * fraction;
    case cudaAddressModeMirror:
        return count * (fmod(floor(x), 2) == 0 ? fraction : 1 - fraction);
    default:
        return fmax(fmin(texture->sampling.normalizedCoords ? count * x : x, count + 1), -1);
    }
}

/* The texel at whole coordinates, which may be just outside, or NULL for the border. */
static inline const void *texel_at(const mock_texture *texture, int dimension, const int64_t *position, size_t bytes)
{
    int64_t place = 0;
    for (int a = dimension - 1; a >= 0; a--) {
        const int64_t count = texels_on(texture, a), i = position[a];
        const enum cudaTextureAddressMode mode = mode_in_force(texture, a);
        if (mode == cudaAddressModeBorder && (i < 0 || i >= count))
            return NULL;
        const int64_t nearest = i < 0 ? 0 : i < count ? i : count - 1;
        place = place * count + (mode == cudaAddressModeWrap ? (i + count) % count : nearest);
    }
    return texture->array->texels + (size_t)place * bytes;
}

/* A fetch must suit its array's dimension and format, or the result is undefined. */
static inline const mock_texture *suitable(unsigned long long object, int dimension, const float *at,
                                           struct cudaChannelFormatDesc format)
{
    const mock_texture *texture = mock_texture_of(object);
    bool suits = memcmp(&texture->array->format, &format, sizeof format) == 0;
    for (int a = 0; a < 3; a++)
        suits = suits && (texels_on(texture, a) > 0) == (a < dimension) && (a >= dimension || isfinite(at[a]));
    if (!suits)
        abort();
    return texture;
}

/* tex(x) = T[floor(x)] */
static inline void fetch_nearest(const mock_texture *texture, int dimension, const float *at, void *value, size_t bytes)
{
    int64_t position[3] = {0};
    for (int a = 0; a < dimension; a++)
        position[a] = (int64_t)floor(addressed(texture, a, at[a]));
    const void *texel = texel_at(texture, dimension, position, bytes);
    memcpy(value, texel != NULL ? texel : texture->sampling.borderColor, bytes);
    texture_unit.point_fetches++;
}

/* tex(x) = (1 - alpha) T[i] + alpha T[i + 1] on each axis, where i + alpha = x - 1/2 and alpha has 8 bits. */
static inline float fetch_linear(const mock_texture *texture, int dimension, const float *at)
{
    double below[3] = {0}, weights[8] = {1}, sum = 0;
    for (int a = 0; a < dimension; a++) {
        const double x = addressed(texture, a, at[a]) - 0.5;
        below[a] = floor(x);
        const double alpha = floor(256 * (x - below[a]) + (texture_unit.rounding == TRUNCATES_WEIGHTS ? 0 : 0.5)) / 256;
        for (int corner = 0; corner < 1 << a; corner++) {
            double upper = weights[corner] * alpha;
            if (texture_unit.rounding == ROUNDS_PRODUCTS_TOO)
                upper = round(256 * upper) / 256;
            weights[corner | 1 << a] = upper;
            weights[corner] -= upper;
        }
    }
    for (int corner = 0; corner < 1 << dimension; corner++) {
        int64_t position[3] = {0};
        for (int a = 0; a < dimension; a++)
            position[a] = (int64_t)below[a] + (corner >> a & 1);
        const float *texel = texel_at(texture, dimension, position, sizeof *texel);
        sum += weights[corner] * (double)(texel != NULL ? *texel : texture->sampling.borderColor[0]);
    }
    texture_unit.linear_fetches++;
    return (float)sum;
}

static inline float geom_detail_fetch_float(unsigned long long object, int dimension, const float *at)
{
    const struct cudaChannelFormatDesc one_float = {32, 0, 0, 0, cudaChannelFormatKindFloat};
    const mock_texture *texture = suitable(object, dimension, at, one_float);
    if (texture->sampling.filterMode == cudaFilterModeLinear)
        return fetch_linear(texture, dimension, at);
    float value = 0;
    fetch_nearest(texture, dimension, at, &value, sizeof value);
    return value;
}

static inline double geom_detail_fetch_double(unsigned long long object, int dimension, const float *at)
{
    const struct cudaChannelFormatDesc two_ints = {32, 32, 0, 0, cudaChannelFormatKindSigned};
    double value = 0;
    fetch_nearest(suitable(object, dimension, at, two_ints), dimension, at, &value, sizeof value);
    return value;
}

#endif
