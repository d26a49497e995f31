/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void affine1_apply_vector_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine1d map;
        geom_vector1d v;
        at.read<double, 0, 1, 1>(&map.linear);
        at.read<double, 0, 1>(&map.translation);
        at.read<double, 0, 1>(&v);
        const geom_vector1d result = geom_affine1d_apply_vector(map, v);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine1_apply_vector_d = (const void *)affine1_apply_vector_d;

static __global__ void affine1_apply_vector_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine1f map;
        geom_vector1f v;
        at.read<float, 0, 1, 1>(&map.linear);
        at.read<float, 0, 1>(&map.translation);
        at.read<float, 0, 1>(&v);
        const geom_vector1f result = geom_affine1f_apply_vector(map, v);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine1_apply_vector_f = (const void *)affine1_apply_vector_f;

static __global__ void affine1_apply_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine1d map;
        geom_point1d p;
        at.read<double, 0, 1, 1>(&map.linear);
        at.read<double, 0, 1>(&map.translation);
        at.read<double, 0, 1>(&p);
        const geom_point1d result = geom_affine1d_apply_point(map, p);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine1_apply_point_d = (const void *)affine1_apply_point_d;

static __global__ void affine1_apply_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine1f map;
        geom_point1f p;
        at.read<float, 0, 1, 1>(&map.linear);
        at.read<float, 0, 1>(&map.translation);
        at.read<float, 0, 1>(&p);
        const geom_point1f result = geom_affine1f_apply_point(map, p);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine1_apply_point_f = (const void *)affine1_apply_point_f;

static __global__ void affine1_compose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_affine1d outer;
        geom_affine1d inner;
        at.read<double, 0, 1, 1>(&outer.linear);
        at.read<double, 0, 1>(&outer.translation);
        at.read<double, 0, 1, 1>(&inner.linear);
        at.read<double, 0, 1>(&inner.translation);
        const geom_affine1d result = geom_affine1d_compose(outer, inner);
        at.write<double, 0, 1, 1>(&result.linear);
        at.write<double, 0, 1>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine1_compose_d = (const void *)affine1_compose_d;

static __global__ void affine1_compose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_affine1f outer;
        geom_affine1f inner;
        at.read<float, 0, 1, 1>(&outer.linear);
        at.read<float, 0, 1>(&outer.translation);
        at.read<float, 0, 1, 1>(&inner.linear);
        at.read<float, 0, 1>(&inner.translation);
        const geom_affine1f result = geom_affine1f_compose(outer, inner);
        at.write<float, 0, 1, 1>(&result.linear);
        at.write<float, 0, 1>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine1_compose_f = (const void *)affine1_compose_f;

static __global__ void affine1_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine1d map;
        at.read<double, 0, 1, 1>(&map.linear);
        at.read<double, 0, 1>(&map.translation);
        const geom_affine1d result = geom_affine1d_inverse(map);
        at.write<double, 0, 1, 1>(&result.linear);
        at.write<double, 0, 1>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine1_inverse_d = (const void *)affine1_inverse_d;

static __global__ void affine1_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine1f map;
        at.read<float, 0, 1, 1>(&map.linear);
        at.read<float, 0, 1>(&map.translation);
        const geom_affine1f result = geom_affine1f_inverse(map);
        at.write<float, 0, 1, 1>(&result.linear);
        at.write<float, 0, 1>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine1_inverse_f = (const void *)affine1_inverse_f;

static __global__ void affine1_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_affine1d map;
        at.read<double, 0, 1, 1>(&map.linear);
        at.read<double, 0, 1>(&map.translation);
        const bool result = geom_affine1d_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine1_is_invertible_d = (const void *)affine1_is_invertible_d;

static __global__ void affine1_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_affine1f map;
        at.read<float, 0, 1, 1>(&map.linear);
        at.read<float, 0, 1>(&map.translation);
        const bool result = geom_affine1f_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine1_is_invertible_f = (const void *)affine1_is_invertible_f;

static __global__ void affine2_apply_vector_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine2d map;
        geom_vector2d v;
        at.read<double, 0, 2, 2>(&map.linear);
        at.read<double, 0, 2>(&map.translation);
        at.read<double, 0, 2>(&v);
        const geom_vector2d result = geom_affine2d_apply_vector(map, v);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine2_apply_vector_d = (const void *)affine2_apply_vector_d;

static __global__ void affine2_apply_vector_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine2f map;
        geom_vector2f v;
        at.read<float, 0, 2, 2>(&map.linear);
        at.read<float, 0, 2>(&map.translation);
        at.read<float, 0, 2>(&v);
        const geom_vector2f result = geom_affine2f_apply_vector(map, v);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine2_apply_vector_f = (const void *)affine2_apply_vector_f;

static __global__ void affine2_apply_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine2d map;
        geom_point2d p;
        at.read<double, 0, 2, 2>(&map.linear);
        at.read<double, 0, 2>(&map.translation);
        at.read<double, 0, 2>(&p);
        const geom_point2d result = geom_affine2d_apply_point(map, p);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine2_apply_point_d = (const void *)affine2_apply_point_d;

static __global__ void affine2_apply_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine2f map;
        geom_point2f p;
        at.read<float, 0, 2, 2>(&map.linear);
        at.read<float, 0, 2>(&map.translation);
        at.read<float, 0, 2>(&p);
        const geom_point2f result = geom_affine2f_apply_point(map, p);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine2_apply_point_f = (const void *)affine2_apply_point_f;

static __global__ void affine2_compose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_affine2d outer;
        geom_affine2d inner;
        at.read<double, 0, 2, 2>(&outer.linear);
        at.read<double, 0, 2>(&outer.translation);
        at.read<double, 0, 2, 2>(&inner.linear);
        at.read<double, 0, 2>(&inner.translation);
        const geom_affine2d result = geom_affine2d_compose(outer, inner);
        at.write<double, 0, 2, 2>(&result.linear);
        at.write<double, 0, 2>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine2_compose_d = (const void *)affine2_compose_d;

static __global__ void affine2_compose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_affine2f outer;
        geom_affine2f inner;
        at.read<float, 0, 2, 2>(&outer.linear);
        at.read<float, 0, 2>(&outer.translation);
        at.read<float, 0, 2, 2>(&inner.linear);
        at.read<float, 0, 2>(&inner.translation);
        const geom_affine2f result = geom_affine2f_compose(outer, inner);
        at.write<float, 0, 2, 2>(&result.linear);
        at.write<float, 0, 2>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine2_compose_f = (const void *)affine2_compose_f;

static __global__ void affine2_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine2d map;
        at.read<double, 0, 2, 2>(&map.linear);
        at.read<double, 0, 2>(&map.translation);
        const geom_affine2d result = geom_affine2d_inverse(map);
        at.write<double, 0, 2, 2>(&result.linear);
        at.write<double, 0, 2>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine2_inverse_d = (const void *)affine2_inverse_d;

static __global__ void affine2_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine2f map;
        at.read<float, 0, 2, 2>(&map.linear);
        at.read<float, 0, 2>(&map.translation);
        const geom_affine2f result = geom_affine2f_inverse(map);
        at.write<float, 0, 2, 2>(&result.linear);
        at.write<float, 0, 2>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine2_inverse_f = (const void *)affine2_inverse_f;

static __global__ void affine2_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_affine2d map;
        at.read<double, 0, 2, 2>(&map.linear);
        at.read<double, 0, 2>(&map.translation);
        const bool result = geom_affine2d_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine2_is_invertible_d = (const void *)affine2_is_invertible_d;

static __global__ void affine2_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_affine2f map;
        at.read<float, 0, 2, 2>(&map.linear);
        at.read<float, 0, 2>(&map.translation);
        const bool result = geom_affine2f_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine2_is_invertible_f = (const void *)affine2_is_invertible_f;

static __global__ void affine3_apply_vector_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine3d map;
        geom_vector3d v;
        at.read<double, 0, 3, 3>(&map.linear);
        at.read<double, 0, 3>(&map.translation);
        at.read<double, 0, 3>(&v);
        const geom_vector3d result = geom_affine3d_apply_vector(map, v);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine3_apply_vector_d = (const void *)affine3_apply_vector_d;

static __global__ void affine3_apply_vector_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine3f map;
        geom_vector3f v;
        at.read<float, 0, 3, 3>(&map.linear);
        at.read<float, 0, 3>(&map.translation);
        at.read<float, 0, 3>(&v);
        const geom_vector3f result = geom_affine3f_apply_vector(map, v);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine3_apply_vector_f = (const void *)affine3_apply_vector_f;

static __global__ void affine3_apply_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine3d map;
        geom_point3d p;
        at.read<double, 0, 3, 3>(&map.linear);
        at.read<double, 0, 3>(&map.translation);
        at.read<double, 0, 3>(&p);
        const geom_point3d result = geom_affine3d_apply_point(map, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine3_apply_point_d = (const void *)affine3_apply_point_d;

static __global__ void affine3_apply_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine3f map;
        geom_point3f p;
        at.read<float, 0, 3, 3>(&map.linear);
        at.read<float, 0, 3>(&map.translation);
        at.read<float, 0, 3>(&p);
        const geom_point3f result = geom_affine3f_apply_point(map, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine3_apply_point_f = (const void *)affine3_apply_point_f;

static __global__ void affine3_compose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_affine3d outer;
        geom_affine3d inner;
        at.read<double, 0, 3, 3>(&outer.linear);
        at.read<double, 0, 3>(&outer.translation);
        at.read<double, 0, 3, 3>(&inner.linear);
        at.read<double, 0, 3>(&inner.translation);
        const geom_affine3d result = geom_affine3d_compose(outer, inner);
        at.write<double, 0, 3, 3>(&result.linear);
        at.write<double, 0, 3>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine3_compose_d = (const void *)affine3_compose_d;

static __global__ void affine3_compose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_affine3f outer;
        geom_affine3f inner;
        at.read<float, 0, 3, 3>(&outer.linear);
        at.read<float, 0, 3>(&outer.translation);
        at.read<float, 0, 3, 3>(&inner.linear);
        at.read<float, 0, 3>(&inner.translation);
        const geom_affine3f result = geom_affine3f_compose(outer, inner);
        at.write<float, 0, 3, 3>(&result.linear);
        at.write<float, 0, 3>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine3_compose_f = (const void *)affine3_compose_f;

static __global__ void affine3_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine3d map;
        at.read<double, 0, 3, 3>(&map.linear);
        at.read<double, 0, 3>(&map.translation);
        const geom_affine3d result = geom_affine3d_inverse(map);
        at.write<double, 0, 3, 3>(&result.linear);
        at.write<double, 0, 3>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine3_inverse_d = (const void *)affine3_inverse_d;

static __global__ void affine3_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_affine3f map;
        at.read<float, 0, 3, 3>(&map.linear);
        at.read<float, 0, 3>(&map.translation);
        const geom_affine3f result = geom_affine3f_inverse(map);
        at.write<float, 0, 3, 3>(&result.linear);
        at.write<float, 0, 3>(&result.translation);
    }
}
extern "C" const void *const libgeom_kernel_affine3_inverse_f = (const void *)affine3_inverse_f;

static __global__ void affine3_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_affine3d map;
        at.read<double, 0, 3, 3>(&map.linear);
        at.read<double, 0, 3>(&map.translation);
        const bool result = geom_affine3d_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine3_is_invertible_d = (const void *)affine3_is_invertible_d;

static __global__ void affine3_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_affine3f map;
        at.read<float, 0, 3, 3>(&map.linear);
        at.read<float, 0, 3>(&map.translation);
        const bool result = geom_affine3f_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_affine3_is_invertible_f = (const void *)affine3_is_invertible_f;
