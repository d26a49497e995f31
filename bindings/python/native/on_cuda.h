/* A GPU thread's element of arrays with any strides. _on_cuda.py has the twin of the plan. */
#ifndef LIBGEOM_ON_CUDA_H
#define LIBGEOM_ON_CUDA_H

#include <geom/geom.hpp>

enum {
    MOST_AXES = 8,
    MOST_ARRAYS = 8
};

struct strided_array {
    char *data;
    int64_t steps[MOST_AXES], strides[4]; /* in bytes: between elements, and within one */
};

struct plan {
    int64_t count, axes, shape[MOST_AXES];
    strided_array arrays[MOST_ARRAYS];
};

/* Each read or write takes the next of the plan's arrays. */
template <int count>
class element
{
  public:
    __device__ element(const plan &job, int64_t index) : arrays(job.arrays)
    {
#pragma unroll
        for (int k = 0; k < count; k++)
            data[k] = arrays[k].data;
#pragma unroll 1
        for (int64_t axis = job.axes - 1; axis >= 0; axis--) {
            const int64_t above = axis == 0 ? 0 : index / job.shape[axis];
#pragma unroll
            for (int k = 0; k < count; k++)
                data[k] += (index - above * job.shape[axis]) * arrays[k].steps[axis];
            index = above;
        }
    }

    /* `pairs` is 1 for a sym and 2 for a symmap, whose stored indices each stand for two. */
    template <class Number, int pairs, int... sizes>
    __device__ void read(void *member)
    {
        each<Number, pairs, sizes...>([&](Number &outside, int place, bool is_lower) {
            if (is_lower)
                static_cast<Number *>(member)[place] = outside;
        });
    }

    template <class Number, int pairs, int... sizes>
    __device__ void write(const void *member)
    {
        each<Number, pairs, sizes...>(
            [&](Number &outside, int place, bool) { outside = static_cast<const Number *>(member)[place]; });
    }

  private:
    template <class Number, int pairs, int... sizes, class Visit>
    __device__ void each(Visit visit)
    {
        constexpr int rank = sizeof...(sizes), size[] = {sizes..., 1}, components = (sizes * ... * 1), n = size[0];
#pragma unroll
        for (int component = 0; component < components; component++) {
            int index[4] = {}, place = pairs == 0 ? component : 0;
            char *address = data[next];
#pragma unroll
            for (int axis = rank - 1, rest = component; axis >= 0; rest /= size[axis--]) {
                index[axis] = rest % size[axis];
                address += index[axis] * arrays[next].strides[axis];
            }
#pragma unroll
            for (int pair = 0; pair != pairs; pair++) {
                const int i = index[2 * pair], j = index[2 * pair + 1];
                place = place * n * (n + 1) / 2 + (i == j ? i : n - 1 + i + j);
            }
            visit(*reinterpret_cast<Number *>(address), place,
                  pairs == 0 || (index[0] >= index[1] && index[2] >= index[3]));
        }
        next++;
    }

    const strided_array *arrays;
    char *data[count];
    int next = 0;
};

#define FOR_EACH_ELEMENT(index, job)                                                                                   \
    for (int64_t index = blockIdx.x * (int64_t)blockDim.x + threadIdx.x; index < job.count;                            \
         index += gridDim.x * (int64_t)blockDim.x)

#endif
