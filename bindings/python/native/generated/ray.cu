/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void ray1_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_ray1d ray;
        double t;
        at.read<double, 0, 1>(&ray.origin);
        at.read<double, 0, 1>(&ray.direction);
        at.read<double, 0>(&t);
        const geom_point1d result = geom_ray1d_at(ray, t);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_ray1_at_d = (const void *)ray1_at_d;

static __global__ void ray1_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_ray1f ray;
        float t;
        at.read<float, 0, 1>(&ray.origin);
        at.read<float, 0, 1>(&ray.direction);
        at.read<float, 0>(&t);
        const geom_point1f result = geom_ray1f_at(ray, t);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_ray1_at_f = (const void *)ray1_at_f;

static __global__ void ray1_hit_box_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray1d ray;
        geom_box1d box;
        at.read<double, 0, 1>(&ray.origin);
        at.read<double, 0, 1>(&ray.direction);
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        const geom_passage1d result = geom_ray1d_hit_box(ray, box);
        at.write<bool, 0>(&result.hit);
        at.write<double, 0>(&result.enter);
        at.write<double, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray1_hit_box_d = (const void *)ray1_hit_box_d;

static __global__ void ray1_hit_box_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray1f ray;
        geom_box1f box;
        at.read<float, 0, 1>(&ray.origin);
        at.read<float, 0, 1>(&ray.direction);
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        const geom_passage1f result = geom_ray1f_hit_box(ray, box);
        at.write<bool, 0>(&result.hit);
        at.write<float, 0>(&result.enter);
        at.write<float, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray1_hit_box_f = (const void *)ray1_hit_box_f;

static __global__ void ray2_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_ray2d ray;
        double t;
        at.read<double, 0, 2>(&ray.origin);
        at.read<double, 0, 2>(&ray.direction);
        at.read<double, 0>(&t);
        const geom_point2d result = geom_ray2d_at(ray, t);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_ray2_at_d = (const void *)ray2_at_d;

static __global__ void ray2_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_ray2f ray;
        float t;
        at.read<float, 0, 2>(&ray.origin);
        at.read<float, 0, 2>(&ray.direction);
        at.read<float, 0>(&t);
        const geom_point2f result = geom_ray2f_at(ray, t);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_ray2_at_f = (const void *)ray2_at_f;

static __global__ void ray2_hit_box_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray2d ray;
        geom_box2d box;
        at.read<double, 0, 2>(&ray.origin);
        at.read<double, 0, 2>(&ray.direction);
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        const geom_passage2d result = geom_ray2d_hit_box(ray, box);
        at.write<bool, 0>(&result.hit);
        at.write<double, 0>(&result.enter);
        at.write<double, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray2_hit_box_d = (const void *)ray2_hit_box_d;

static __global__ void ray2_hit_box_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray2f ray;
        geom_box2f box;
        at.read<float, 0, 2>(&ray.origin);
        at.read<float, 0, 2>(&ray.direction);
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        const geom_passage2f result = geom_ray2f_hit_box(ray, box);
        at.write<bool, 0>(&result.hit);
        at.write<float, 0>(&result.enter);
        at.write<float, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray2_hit_box_f = (const void *)ray2_hit_box_f;

static __global__ void ray2_hit_sphere_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray2d ray;
        geom_point2d centre;
        double radius;
        at.read<double, 0, 2>(&ray.origin);
        at.read<double, 0, 2>(&ray.direction);
        at.read<double, 0, 2>(&centre);
        at.read<double, 0>(&radius);
        const geom_passage2d result = geom_ray2d_hit_sphere(ray, centre, radius);
        at.write<bool, 0>(&result.hit);
        at.write<double, 0>(&result.enter);
        at.write<double, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray2_hit_sphere_d = (const void *)ray2_hit_sphere_d;

static __global__ void ray2_hit_sphere_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray2f ray;
        geom_point2f centre;
        float radius;
        at.read<float, 0, 2>(&ray.origin);
        at.read<float, 0, 2>(&ray.direction);
        at.read<float, 0, 2>(&centre);
        at.read<float, 0>(&radius);
        const geom_passage2f result = geom_ray2f_hit_sphere(ray, centre, radius);
        at.write<bool, 0>(&result.hit);
        at.write<float, 0>(&result.enter);
        at.write<float, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray2_hit_sphere_f = (const void *)ray2_hit_sphere_f;

static __global__ void ray3_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_ray3d ray;
        double t;
        at.read<double, 0, 3>(&ray.origin);
        at.read<double, 0, 3>(&ray.direction);
        at.read<double, 0>(&t);
        const geom_point3d result = geom_ray3d_at(ray, t);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_ray3_at_d = (const void *)ray3_at_d;

static __global__ void ray3_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_ray3f ray;
        float t;
        at.read<float, 0, 3>(&ray.origin);
        at.read<float, 0, 3>(&ray.direction);
        at.read<float, 0>(&t);
        const geom_point3f result = geom_ray3f_at(ray, t);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_ray3_at_f = (const void *)ray3_at_f;

static __global__ void ray3_hit_box_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray3d ray;
        geom_box3d box;
        at.read<double, 0, 3>(&ray.origin);
        at.read<double, 0, 3>(&ray.direction);
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        const geom_passage3d result = geom_ray3d_hit_box(ray, box);
        at.write<bool, 0>(&result.hit);
        at.write<double, 0>(&result.enter);
        at.write<double, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray3_hit_box_d = (const void *)ray3_hit_box_d;

static __global__ void ray3_hit_box_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray3f ray;
        geom_box3f box;
        at.read<float, 0, 3>(&ray.origin);
        at.read<float, 0, 3>(&ray.direction);
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        const geom_passage3f result = geom_ray3f_hit_box(ray, box);
        at.write<bool, 0>(&result.hit);
        at.write<float, 0>(&result.enter);
        at.write<float, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray3_hit_box_f = (const void *)ray3_hit_box_f;

static __global__ void ray3_hit_triangle_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray3d ray;
        geom_triangle3d triangle;
        at.read<double, 0, 3>(&ray.origin);
        at.read<double, 0, 3>(&ray.direction);
        at.read<double, 0, 3, 3>(&triangle);
        const geom_hit3d result = geom_ray3d_hit_triangle(ray, triangle);
        at.write<bool, 0>(&result.hit);
        at.write<double, 0>(&result.t);
        at.write<double, 0>(&result.u);
        at.write<double, 0>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_ray3_hit_triangle_d = (const void *)ray3_hit_triangle_d;

static __global__ void ray3_hit_triangle_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray3f ray;
        geom_triangle3f triangle;
        at.read<float, 0, 3>(&ray.origin);
        at.read<float, 0, 3>(&ray.direction);
        at.read<float, 0, 3, 3>(&triangle);
        const geom_hit3f result = geom_ray3f_hit_triangle(ray, triangle);
        at.write<bool, 0>(&result.hit);
        at.write<float, 0>(&result.t);
        at.write<float, 0>(&result.u);
        at.write<float, 0>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_ray3_hit_triangle_f = (const void *)ray3_hit_triangle_f;

static __global__ void ray3_hit_sphere_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray3d ray;
        geom_point3d centre;
        double radius;
        at.read<double, 0, 3>(&ray.origin);
        at.read<double, 0, 3>(&ray.direction);
        at.read<double, 0, 3>(&centre);
        at.read<double, 0>(&radius);
        const geom_passage3d result = geom_ray3d_hit_sphere(ray, centre, radius);
        at.write<bool, 0>(&result.hit);
        at.write<double, 0>(&result.enter);
        at.write<double, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray3_hit_sphere_d = (const void *)ray3_hit_sphere_d;

static __global__ void ray3_hit_sphere_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<7> at(job, index);
        geom_ray3f ray;
        geom_point3f centre;
        float radius;
        at.read<float, 0, 3>(&ray.origin);
        at.read<float, 0, 3>(&ray.direction);
        at.read<float, 0, 3>(&centre);
        at.read<float, 0>(&radius);
        const geom_passage3f result = geom_ray3f_hit_sphere(ray, centre, radius);
        at.write<bool, 0>(&result.hit);
        at.write<float, 0>(&result.enter);
        at.write<float, 0>(&result.exit);
    }
}
extern "C" const void *const libgeom_kernel_ray3_hit_sphere_f = (const void *)ray3_hit_sphere_f;
