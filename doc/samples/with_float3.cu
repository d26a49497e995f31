// To and from CUDA's float3, in a kernel.
#include <geom/geom.hpp>

__device__ geom_vector3f from_cuda(float3 v)
{
    return {{v.x, v.y, v.z}};
}

__device__ float3 to_cuda(geom_vector3f v)
{
    return make_float3(v[0], v[1], v[2]);
}

__global__ void turn(geom_quatf rotation, float3 *vectors)
{
    vectors[threadIdx.x] = to_cuda(rotation * from_cuda(vectors[threadIdx.x]));
}
