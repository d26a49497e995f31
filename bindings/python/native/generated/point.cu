/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void point1_lerp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point1d a;
        geom_point1d b;
        double t;
        at.read<double, 0, 1>(&a);
        at.read<double, 0, 1>(&b);
        at.read<double, 0>(&t);
        const geom_point1d result = geom_point1d_lerp(a, b, t);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_lerp_d = (const void *)point1_lerp_d;

static __global__ void point1_lerp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point1f a;
        geom_point1f b;
        float t;
        at.read<float, 0, 1>(&a);
        at.read<float, 0, 1>(&b);
        at.read<float, 0>(&t);
        const geom_point1f result = geom_point1f_lerp(a, b, t);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_lerp_f = (const void *)point1_lerp_f;

static __global__ void point1_difference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point1d p;
        geom_point1d q;
        at.read<double, 0, 1>(&p);
        at.read<double, 0, 1>(&q);
        const geom_vector1d result = geom_point1d_difference(p, q);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_difference_d = (const void *)point1_difference_d;

static __global__ void point1_difference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point1f p;
        geom_point1f q;
        at.read<float, 0, 1>(&p);
        at.read<float, 0, 1>(&q);
        const geom_vector1f result = geom_point1f_difference(p, q);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_difference_f = (const void *)point1_difference_f;

static __global__ void point1_dot_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point1d p;
        geom_vector1d v;
        at.read<double, 0, 1>(&p);
        at.read<double, 0, 1>(&v);
        const double result = geom_point1d_dot(p, v);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_dot_d = (const void *)point1_dot_d;

static __global__ void point1_dot_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point1f p;
        geom_vector1f v;
        at.read<float, 0, 1>(&p);
        at.read<float, 0, 1>(&v);
        const float result = geom_point1f_dot(p, v);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_dot_f = (const void *)point1_dot_f;

static __global__ void point1_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point1d p;
        geom_point1d q;
        at.read<double, 0, 1>(&p);
        at.read<double, 0, 1>(&q);
        const double result = geom_point1d_distance(p, q);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_distance_d = (const void *)point1_distance_d;

static __global__ void point1_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point1f p;
        geom_point1f q;
        at.read<float, 0, 1>(&p);
        at.read<float, 0, 1>(&q);
        const float result = geom_point1f_distance(p, q);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_distance_f = (const void *)point1_distance_f;

static __global__ void point1_distance_square_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point1d p;
        geom_point1d q;
        at.read<double, 0, 1>(&p);
        at.read<double, 0, 1>(&q);
        const double result = geom_point1d_distance_square(p, q);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_distance_square_d = (const void *)point1_distance_square_d;

static __global__ void point1_distance_square_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point1f p;
        geom_point1f q;
        at.read<float, 0, 1>(&p);
        at.read<float, 0, 1>(&q);
        const float result = geom_point1f_distance_square(p, q);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point1_distance_square_f = (const void *)point1_distance_square_f;

static __global__ void vector1_facing_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector1d normal;
        geom_point1d p;
        geom_point1d viewpoint;
        at.read<double, 0, 1>(&normal);
        at.read<double, 0, 1>(&p);
        at.read<double, 0, 1>(&viewpoint);
        const geom_vector1d result = geom_vector1d_facing(normal, p, viewpoint);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_facing_d = (const void *)vector1_facing_d;

static __global__ void vector1_facing_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector1f normal;
        geom_point1f p;
        geom_point1f viewpoint;
        at.read<float, 0, 1>(&normal);
        at.read<float, 0, 1>(&p);
        at.read<float, 0, 1>(&viewpoint);
        const geom_vector1f result = geom_vector1f_facing(normal, p, viewpoint);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector1_facing_f = (const void *)vector1_facing_f;

static __global__ void point2_lerp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point2d a;
        geom_point2d b;
        double t;
        at.read<double, 0, 2>(&a);
        at.read<double, 0, 2>(&b);
        at.read<double, 0>(&t);
        const geom_point2d result = geom_point2d_lerp(a, b, t);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_lerp_d = (const void *)point2_lerp_d;

static __global__ void point2_lerp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point2f a;
        geom_point2f b;
        float t;
        at.read<float, 0, 2>(&a);
        at.read<float, 0, 2>(&b);
        at.read<float, 0>(&t);
        const geom_point2f result = geom_point2f_lerp(a, b, t);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_lerp_f = (const void *)point2_lerp_f;

static __global__ void point2_difference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2d p;
        geom_point2d q;
        at.read<double, 0, 2>(&p);
        at.read<double, 0, 2>(&q);
        const geom_vector2d result = geom_point2d_difference(p, q);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_difference_d = (const void *)point2_difference_d;

static __global__ void point2_difference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2f p;
        geom_point2f q;
        at.read<float, 0, 2>(&p);
        at.read<float, 0, 2>(&q);
        const geom_vector2f result = geom_point2f_difference(p, q);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_difference_f = (const void *)point2_difference_f;

static __global__ void point2_dot_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2d p;
        geom_vector2d v;
        at.read<double, 0, 2>(&p);
        at.read<double, 0, 2>(&v);
        const double result = geom_point2d_dot(p, v);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_dot_d = (const void *)point2_dot_d;

static __global__ void point2_dot_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2f p;
        geom_vector2f v;
        at.read<float, 0, 2>(&p);
        at.read<float, 0, 2>(&v);
        const float result = geom_point2f_dot(p, v);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_dot_f = (const void *)point2_dot_f;

static __global__ void point2_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2d p;
        geom_point2d q;
        at.read<double, 0, 2>(&p);
        at.read<double, 0, 2>(&q);
        const double result = geom_point2d_distance(p, q);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_distance_d = (const void *)point2_distance_d;

static __global__ void point2_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2f p;
        geom_point2f q;
        at.read<float, 0, 2>(&p);
        at.read<float, 0, 2>(&q);
        const float result = geom_point2f_distance(p, q);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_distance_f = (const void *)point2_distance_f;

static __global__ void point2_distance_square_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2d p;
        geom_point2d q;
        at.read<double, 0, 2>(&p);
        at.read<double, 0, 2>(&q);
        const double result = geom_point2d_distance_square(p, q);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_distance_square_d = (const void *)point2_distance_square_d;

static __global__ void point2_distance_square_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2f p;
        geom_point2f q;
        at.read<float, 0, 2>(&p);
        at.read<float, 0, 2>(&q);
        const float result = geom_point2f_distance_square(p, q);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_distance_square_f = (const void *)point2_distance_square_f;

static __global__ void vector2_facing_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector2d normal;
        geom_point2d p;
        geom_point2d viewpoint;
        at.read<double, 0, 2>(&normal);
        at.read<double, 0, 2>(&p);
        at.read<double, 0, 2>(&viewpoint);
        const geom_vector2d result = geom_vector2d_facing(normal, p, viewpoint);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_facing_d = (const void *)vector2_facing_d;

static __global__ void vector2_facing_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector2f normal;
        geom_point2f p;
        geom_point2f viewpoint;
        at.read<float, 0, 2>(&normal);
        at.read<float, 0, 2>(&p);
        at.read<float, 0, 2>(&viewpoint);
        const geom_vector2f result = geom_vector2f_facing(normal, p, viewpoint);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_facing_f = (const void *)vector2_facing_f;

static __global__ void point3_lerp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point3d a;
        geom_point3d b;
        double t;
        at.read<double, 0, 3>(&a);
        at.read<double, 0, 3>(&b);
        at.read<double, 0>(&t);
        const geom_point3d result = geom_point3d_lerp(a, b, t);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_lerp_d = (const void *)point3_lerp_d;

static __global__ void point3_lerp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point3f a;
        geom_point3f b;
        float t;
        at.read<float, 0, 3>(&a);
        at.read<float, 0, 3>(&b);
        at.read<float, 0>(&t);
        const geom_point3f result = geom_point3f_lerp(a, b, t);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_lerp_f = (const void *)point3_lerp_f;

static __global__ void point3_difference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point3d p;
        geom_point3d q;
        at.read<double, 0, 3>(&p);
        at.read<double, 0, 3>(&q);
        const geom_vector3d result = geom_point3d_difference(p, q);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_difference_d = (const void *)point3_difference_d;

static __global__ void point3_difference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point3f p;
        geom_point3f q;
        at.read<float, 0, 3>(&p);
        at.read<float, 0, 3>(&q);
        const geom_vector3f result = geom_point3f_difference(p, q);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_difference_f = (const void *)point3_difference_f;

static __global__ void point3_dot_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point3d p;
        geom_vector3d v;
        at.read<double, 0, 3>(&p);
        at.read<double, 0, 3>(&v);
        const double result = geom_point3d_dot(p, v);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_dot_d = (const void *)point3_dot_d;

static __global__ void point3_dot_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point3f p;
        geom_vector3f v;
        at.read<float, 0, 3>(&p);
        at.read<float, 0, 3>(&v);
        const float result = geom_point3f_dot(p, v);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_dot_f = (const void *)point3_dot_f;

static __global__ void point3_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point3d p;
        geom_point3d q;
        at.read<double, 0, 3>(&p);
        at.read<double, 0, 3>(&q);
        const double result = geom_point3d_distance(p, q);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_distance_d = (const void *)point3_distance_d;

static __global__ void point3_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point3f p;
        geom_point3f q;
        at.read<float, 0, 3>(&p);
        at.read<float, 0, 3>(&q);
        const float result = geom_point3f_distance(p, q);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_distance_f = (const void *)point3_distance_f;

static __global__ void point3_distance_square_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point3d p;
        geom_point3d q;
        at.read<double, 0, 3>(&p);
        at.read<double, 0, 3>(&q);
        const double result = geom_point3d_distance_square(p, q);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_distance_square_d = (const void *)point3_distance_square_d;

static __global__ void point3_distance_square_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point3f p;
        geom_point3f q;
        at.read<float, 0, 3>(&p);
        at.read<float, 0, 3>(&q);
        const float result = geom_point3f_distance_square(p, q);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_distance_square_f = (const void *)point3_distance_square_f;

static __global__ void vector3_facing_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector3d normal;
        geom_point3d p;
        geom_point3d viewpoint;
        at.read<double, 0, 3>(&normal);
        at.read<double, 0, 3>(&p);
        at.read<double, 0, 3>(&viewpoint);
        const geom_vector3d result = geom_vector3d_facing(normal, p, viewpoint);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_facing_d = (const void *)vector3_facing_d;

static __global__ void vector3_facing_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector3f normal;
        geom_point3f p;
        geom_point3f viewpoint;
        at.read<float, 0, 3>(&normal);
        at.read<float, 0, 3>(&p);
        at.read<float, 0, 3>(&viewpoint);
        const geom_vector3f result = geom_vector3f_facing(normal, p, viewpoint);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector3_facing_f = (const void *)vector3_facing_f;
