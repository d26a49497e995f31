/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void point2_orientation_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point2d a;
        geom_point2d b;
        geom_point2d c;
        at.read<double, 0, 2>(&a);
        at.read<double, 0, 2>(&b);
        at.read<double, 0, 2>(&c);
        const int result = geom_point2d_orientation(a, b, c);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_orientation_d = (const void *)point2_orientation_d;

static __global__ void point2_orientation_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point2f a;
        geom_point2f b;
        geom_point2f c;
        at.read<float, 0, 2>(&a);
        at.read<float, 0, 2>(&b);
        at.read<float, 0, 2>(&c);
        const int result = geom_point2f_orientation(a, b, c);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_orientation_f = (const void *)point2_orientation_f;

static __global__ void point2_in_circle_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_point2d a;
        geom_point2d b;
        geom_point2d c;
        geom_point2d p;
        at.read<double, 0, 2>(&a);
        at.read<double, 0, 2>(&b);
        at.read<double, 0, 2>(&c);
        at.read<double, 0, 2>(&p);
        const int result = geom_point2d_in_circle(a, b, c, p);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_in_circle_d = (const void *)point2_in_circle_d;

static __global__ void point2_in_circle_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_point2f a;
        geom_point2f b;
        geom_point2f c;
        geom_point2f p;
        at.read<float, 0, 2>(&a);
        at.read<float, 0, 2>(&b);
        at.read<float, 0, 2>(&c);
        at.read<float, 0, 2>(&p);
        const int result = geom_point2f_in_circle(a, b, c, p);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_in_circle_f = (const void *)point2_in_circle_f;

static __global__ void point3_orientation_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_point3d a;
        geom_point3d b;
        geom_point3d c;
        geom_point3d d;
        at.read<double, 0, 3>(&a);
        at.read<double, 0, 3>(&b);
        at.read<double, 0, 3>(&c);
        at.read<double, 0, 3>(&d);
        const int result = geom_point3d_orientation(a, b, c, d);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_orientation_d = (const void *)point3_orientation_d;

static __global__ void point3_orientation_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_point3f a;
        geom_point3f b;
        geom_point3f c;
        geom_point3f d;
        at.read<float, 0, 3>(&a);
        at.read<float, 0, 3>(&b);
        at.read<float, 0, 3>(&c);
        at.read<float, 0, 3>(&d);
        const int result = geom_point3f_orientation(a, b, c, d);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_orientation_f = (const void *)point3_orientation_f;

static __global__ void point3_in_sphere_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_point3d a;
        geom_point3d b;
        geom_point3d c;
        geom_point3d d;
        geom_point3d p;
        at.read<double, 0, 3>(&a);
        at.read<double, 0, 3>(&b);
        at.read<double, 0, 3>(&c);
        at.read<double, 0, 3>(&d);
        at.read<double, 0, 3>(&p);
        const int result = geom_point3d_in_sphere(a, b, c, d, p);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_in_sphere_d = (const void *)point3_in_sphere_d;

static __global__ void point3_in_sphere_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_point3f a;
        geom_point3f b;
        geom_point3f c;
        geom_point3f d;
        geom_point3f p;
        at.read<float, 0, 3>(&a);
        at.read<float, 0, 3>(&b);
        at.read<float, 0, 3>(&c);
        at.read<float, 0, 3>(&d);
        at.read<float, 0, 3>(&p);
        const int result = geom_point3f_in_sphere(a, b, c, d, p);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_in_sphere_f = (const void *)point3_in_sphere_f;
