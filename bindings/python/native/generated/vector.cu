/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void vector1_lerp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector1d a;
        geom_vector1d b;
        double t;
        at.read<double, 0, 1>(&a);
        at.read<double, 0, 1>(&b);
        at.read<double, 0>(&t);
        const geom_vector1d result = geom_vector1d_lerp(a, b, t);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_lerp_d = (const void *)vector1_lerp_d;

static __global__ void vector1_lerp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector1f a;
        geom_vector1f b;
        float t;
        at.read<float, 0, 1>(&a);
        at.read<float, 0, 1>(&b);
        at.read<float, 0>(&t);
        const geom_vector1f result = geom_vector1f_lerp(a, b, t);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_lerp_f = (const void *)vector1_lerp_f;

static __global__ void vector1_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1d a;
        at.read<double, 0, 1>(&a);
        const double result = geom_vector1d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_norm_d = (const void *)vector1_norm_d;

static __global__ void vector1_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1f a;
        at.read<float, 0, 1>(&a);
        const float result = geom_vector1f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_norm_f = (const void *)vector1_norm_f;

static __global__ void vector1_dot_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector1d a;
        geom_vector1d b;
        at.read<double, 0, 1>(&a);
        at.read<double, 0, 1>(&b);
        const double result = geom_vector1d_dot(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_dot_d = (const void *)vector1_dot_d;

static __global__ void vector1_dot_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector1f a;
        geom_vector1f b;
        at.read<float, 0, 1>(&a);
        at.read<float, 0, 1>(&b);
        const float result = geom_vector1f_dot(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_dot_f = (const void *)vector1_dot_f;

static __global__ void vector1_normalize_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1d v;
        at.read<double, 0, 1>(&v);
        const geom_vector1d result = geom_vector1d_normalize(v);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_normalize_d = (const void *)vector1_normalize_d;

static __global__ void vector1_normalize_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1f v;
        at.read<float, 0, 1>(&v);
        const geom_vector1f result = geom_vector1f_normalize(v);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_normalize_f = (const void *)vector1_normalize_f;

static __global__ void vector1_angle_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector1d a;
        geom_vector1d b;
        at.read<double, 0, 1>(&a);
        at.read<double, 0, 1>(&b);
        const double result = geom_vector1d_angle(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_angle_d = (const void *)vector1_angle_d;

static __global__ void vector1_angle_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector1f a;
        geom_vector1f b;
        at.read<float, 0, 1>(&a);
        at.read<float, 0, 1>(&b);
        const float result = geom_vector1f_angle(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_angle_f = (const void *)vector1_angle_f;

static __global__ void vector2_lerp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector2d a;
        geom_vector2d b;
        double t;
        at.read<double, 0, 2>(&a);
        at.read<double, 0, 2>(&b);
        at.read<double, 0>(&t);
        const geom_vector2d result = geom_vector2d_lerp(a, b, t);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_lerp_d = (const void *)vector2_lerp_d;

static __global__ void vector2_lerp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector2f a;
        geom_vector2f b;
        float t;
        at.read<float, 0, 2>(&a);
        at.read<float, 0, 2>(&b);
        at.read<float, 0>(&t);
        const geom_vector2f result = geom_vector2f_lerp(a, b, t);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_lerp_f = (const void *)vector2_lerp_f;

static __global__ void vector2_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2d a;
        at.read<double, 0, 2>(&a);
        const double result = geom_vector2d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_norm_d = (const void *)vector2_norm_d;

static __global__ void vector2_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2f a;
        at.read<float, 0, 2>(&a);
        const float result = geom_vector2f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_norm_f = (const void *)vector2_norm_f;

static __global__ void vector2_dot_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2d a;
        geom_vector2d b;
        at.read<double, 0, 2>(&a);
        at.read<double, 0, 2>(&b);
        const double result = geom_vector2d_dot(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_dot_d = (const void *)vector2_dot_d;

static __global__ void vector2_dot_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2f a;
        geom_vector2f b;
        at.read<float, 0, 2>(&a);
        at.read<float, 0, 2>(&b);
        const float result = geom_vector2f_dot(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_dot_f = (const void *)vector2_dot_f;

static __global__ void vector2_normalize_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2d v;
        at.read<double, 0, 2>(&v);
        const geom_vector2d result = geom_vector2d_normalize(v);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_normalize_d = (const void *)vector2_normalize_d;

static __global__ void vector2_normalize_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2f v;
        at.read<float, 0, 2>(&v);
        const geom_vector2f result = geom_vector2f_normalize(v);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_normalize_f = (const void *)vector2_normalize_f;

static __global__ void vector2_cross_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2d a;
        geom_vector2d b;
        at.read<double, 0, 2>(&a);
        at.read<double, 0, 2>(&b);
        const double result = geom_vector2d_cross(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_cross_d = (const void *)vector2_cross_d;

static __global__ void vector2_cross_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2f a;
        geom_vector2f b;
        at.read<float, 0, 2>(&a);
        at.read<float, 0, 2>(&b);
        const float result = geom_vector2f_cross(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_cross_f = (const void *)vector2_cross_f;

static __global__ void vector2_perpendicular_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2d v;
        at.read<double, 0, 2>(&v);
        const geom_vector2d result = geom_vector2d_perpendicular(v);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_perpendicular_d = (const void *)vector2_perpendicular_d;

static __global__ void vector2_perpendicular_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2f v;
        at.read<float, 0, 2>(&v);
        const geom_vector2f result = geom_vector2f_perpendicular(v);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_perpendicular_f = (const void *)vector2_perpendicular_f;

static __global__ void vector2_angle_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2d a;
        geom_vector2d b;
        at.read<double, 0, 2>(&a);
        at.read<double, 0, 2>(&b);
        const double result = geom_vector2d_angle(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_angle_d = (const void *)vector2_angle_d;

static __global__ void vector2_angle_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2f a;
        geom_vector2f b;
        at.read<float, 0, 2>(&a);
        at.read<float, 0, 2>(&b);
        const float result = geom_vector2f_angle(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_angle_f = (const void *)vector2_angle_f;

static __global__ void vector2_basis_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2d v;
        at.read<double, 0, 2>(&v);
        const geom_tensor2d result = geom_vector2d_basis(v);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_basis_d = (const void *)vector2_basis_d;

static __global__ void vector2_basis_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2f v;
        at.read<float, 0, 2>(&v);
        const geom_tensor2f result = geom_vector2f_basis(v);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_basis_f = (const void *)vector2_basis_f;

static __global__ void vector3_lerp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector3d a;
        geom_vector3d b;
        double t;
        at.read<double, 0, 3>(&a);
        at.read<double, 0, 3>(&b);
        at.read<double, 0>(&t);
        const geom_vector3d result = geom_vector3d_lerp(a, b, t);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_lerp_d = (const void *)vector3_lerp_d;

static __global__ void vector3_lerp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector3f a;
        geom_vector3f b;
        float t;
        at.read<float, 0, 3>(&a);
        at.read<float, 0, 3>(&b);
        at.read<float, 0>(&t);
        const geom_vector3f result = geom_vector3f_lerp(a, b, t);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_lerp_f = (const void *)vector3_lerp_f;

static __global__ void vector3_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3d a;
        at.read<double, 0, 3>(&a);
        const double result = geom_vector3d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_norm_d = (const void *)vector3_norm_d;

static __global__ void vector3_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3f a;
        at.read<float, 0, 3>(&a);
        const float result = geom_vector3f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_norm_f = (const void *)vector3_norm_f;

static __global__ void vector3_dot_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3d a;
        geom_vector3d b;
        at.read<double, 0, 3>(&a);
        at.read<double, 0, 3>(&b);
        const double result = geom_vector3d_dot(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_dot_d = (const void *)vector3_dot_d;

static __global__ void vector3_dot_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3f a;
        geom_vector3f b;
        at.read<float, 0, 3>(&a);
        at.read<float, 0, 3>(&b);
        const float result = geom_vector3f_dot(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_dot_f = (const void *)vector3_dot_f;

static __global__ void vector3_normalize_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3d v;
        at.read<double, 0, 3>(&v);
        const geom_vector3d result = geom_vector3d_normalize(v);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_normalize_d = (const void *)vector3_normalize_d;

static __global__ void vector3_normalize_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3f v;
        at.read<float, 0, 3>(&v);
        const geom_vector3f result = geom_vector3f_normalize(v);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_normalize_f = (const void *)vector3_normalize_f;

static __global__ void vector3_cross_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3d a;
        geom_vector3d b;
        at.read<double, 0, 3>(&a);
        at.read<double, 0, 3>(&b);
        const geom_vector3d result = geom_vector3d_cross(a, b);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_cross_d = (const void *)vector3_cross_d;

static __global__ void vector3_cross_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3f a;
        geom_vector3f b;
        at.read<float, 0, 3>(&a);
        at.read<float, 0, 3>(&b);
        const geom_vector3f result = geom_vector3f_cross(a, b);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_cross_f = (const void *)vector3_cross_f;

static __global__ void vector3_angle_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3d a;
        geom_vector3d b;
        at.read<double, 0, 3>(&a);
        at.read<double, 0, 3>(&b);
        const double result = geom_vector3d_angle(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_angle_d = (const void *)vector3_angle_d;

static __global__ void vector3_angle_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3f a;
        geom_vector3f b;
        at.read<float, 0, 3>(&a);
        at.read<float, 0, 3>(&b);
        const float result = geom_vector3f_angle(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_angle_f = (const void *)vector3_angle_f;

static __global__ void vector3_basis_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3d v;
        at.read<double, 0, 3>(&v);
        const geom_tensor3d result = geom_vector3d_basis(v);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_basis_d = (const void *)vector3_basis_d;

static __global__ void vector3_basis_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3f v;
        at.read<float, 0, 3>(&v);
        const geom_tensor3f result = geom_vector3f_basis(v);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_basis_f = (const void *)vector3_basis_f;

static __global__ void vector3_perpendicular_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3d v;
        at.read<double, 0, 3>(&v);
        const geom_vector3d result = geom_vector3d_perpendicular(v);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_perpendicular_d = (const void *)vector3_perpendicular_d;

static __global__ void vector3_perpendicular_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3f v;
        at.read<float, 0, 3>(&v);
        const geom_vector3f result = geom_vector3f_perpendicular(v);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_perpendicular_f = (const void *)vector3_perpendicular_f;
