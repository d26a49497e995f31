/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void box1_merge_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box1d a;
        geom_box1d b;
        at.read<double, 0, 1>(&a.lower);
        at.read<double, 0, 1>(&a.upper);
        at.read<double, 0, 1>(&b.lower);
        at.read<double, 0, 1>(&b.upper);
        const geom_box1d result = geom_box1d_merge(a, b);
        at.write<double, 0, 1>(&result.lower);
        at.write<double, 0, 1>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box1_merge_d = (const void *)box1_merge_d;

static __global__ void box1_merge_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box1f a;
        geom_box1f b;
        at.read<float, 0, 1>(&a.lower);
        at.read<float, 0, 1>(&a.upper);
        at.read<float, 0, 1>(&b.lower);
        at.read<float, 0, 1>(&b.upper);
        const geom_box1f result = geom_box1f_merge(a, b);
        at.write<float, 0, 1>(&result.lower);
        at.write<float, 0, 1>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box1_merge_f = (const void *)box1_merge_f;

static __global__ void box1_extend_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box1d box;
        geom_point1d p;
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        at.read<double, 0, 1>(&p);
        const geom_box1d result = geom_box1d_extend(box, p);
        at.write<double, 0, 1>(&result.lower);
        at.write<double, 0, 1>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box1_extend_d = (const void *)box1_extend_d;

static __global__ void box1_extend_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box1f box;
        geom_point1f p;
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        at.read<float, 0, 1>(&p);
        const geom_box1f result = geom_box1f_extend(box, p);
        at.write<float, 0, 1>(&result.lower);
        at.write<float, 0, 1>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box1_extend_f = (const void *)box1_extend_f;

static __global__ void box1_intersect_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box1d a;
        geom_box1d b;
        at.read<double, 0, 1>(&a.lower);
        at.read<double, 0, 1>(&a.upper);
        at.read<double, 0, 1>(&b.lower);
        at.read<double, 0, 1>(&b.upper);
        const geom_box1d result = geom_box1d_intersect(a, b);
        at.write<double, 0, 1>(&result.lower);
        at.write<double, 0, 1>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box1_intersect_d = (const void *)box1_intersect_d;

static __global__ void box1_intersect_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box1f a;
        geom_box1f b;
        at.read<float, 0, 1>(&a.lower);
        at.read<float, 0, 1>(&a.upper);
        at.read<float, 0, 1>(&b.lower);
        at.read<float, 0, 1>(&b.upper);
        const geom_box1f result = geom_box1f_intersect(a, b);
        at.write<float, 0, 1>(&result.lower);
        at.write<float, 0, 1>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box1_intersect_f = (const void *)box1_intersect_f;

static __global__ void box1_is_empty_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box1d box;
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        const bool result = geom_box1d_is_empty(box);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_is_empty_d = (const void *)box1_is_empty_d;

static __global__ void box1_is_empty_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box1f box;
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        const bool result = geom_box1f_is_empty(box);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_is_empty_f = (const void *)box1_is_empty_f;

static __global__ void box1_contains_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box1d box;
        geom_point1d p;
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        at.read<double, 0, 1>(&p);
        const bool result = geom_box1d_contains(box, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_contains_d = (const void *)box1_contains_d;

static __global__ void box1_contains_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box1f box;
        geom_point1f p;
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        at.read<float, 0, 1>(&p);
        const bool result = geom_box1f_contains(box, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_contains_f = (const void *)box1_contains_f;

static __global__ void box1_overlaps_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box1d a;
        geom_box1d b;
        at.read<double, 0, 1>(&a.lower);
        at.read<double, 0, 1>(&a.upper);
        at.read<double, 0, 1>(&b.lower);
        at.read<double, 0, 1>(&b.upper);
        const bool result = geom_box1d_overlaps(a, b);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_overlaps_d = (const void *)box1_overlaps_d;

static __global__ void box1_overlaps_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box1f a;
        geom_box1f b;
        at.read<float, 0, 1>(&a.lower);
        at.read<float, 0, 1>(&a.upper);
        at.read<float, 0, 1>(&b.lower);
        at.read<float, 0, 1>(&b.upper);
        const bool result = geom_box1f_overlaps(a, b);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_overlaps_f = (const void *)box1_overlaps_f;

static __global__ void box1_centre_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box1d box;
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        const geom_point1d result = geom_box1d_centre(box);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_centre_d = (const void *)box1_centre_d;

static __global__ void box1_centre_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box1f box;
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        const geom_point1f result = geom_box1f_centre(box);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_centre_f = (const void *)box1_centre_f;

static __global__ void box1_measure_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box1d box;
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        const double result = geom_box1d_measure(box);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_measure_d = (const void *)box1_measure_d;

static __global__ void box1_measure_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box1f box;
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        const float result = geom_box1f_measure(box);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_measure_f = (const void *)box1_measure_f;

static __global__ void box1_closest_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box1d box;
        geom_point1d p;
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        at.read<double, 0, 1>(&p);
        const geom_point1d result = geom_box1d_closest_point(box, p);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_closest_point_d = (const void *)box1_closest_point_d;

static __global__ void box1_closest_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box1f box;
        geom_point1f p;
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        at.read<float, 0, 1>(&p);
        const geom_point1f result = geom_box1f_closest_point(box, p);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_closest_point_f = (const void *)box1_closest_point_f;

static __global__ void box1_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box1d box;
        geom_point1d p;
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        at.read<double, 0, 1>(&p);
        const double result = geom_box1d_distance(box, p);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_distance_d = (const void *)box1_distance_d;

static __global__ void box1_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box1f box;
        geom_point1f p;
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        at.read<float, 0, 1>(&p);
        const float result = geom_box1f_distance(box, p);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box1_distance_f = (const void *)box1_distance_f;

static __global__ void box1_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box1d box;
        geom_affine1d map;
        at.read<double, 0, 1>(&box.lower);
        at.read<double, 0, 1>(&box.upper);
        at.read<double, 0, 1, 1>(&map.linear);
        at.read<double, 0, 1>(&map.translation);
        const geom_box1d result = geom_box1d_transform(box, map);
        at.write<double, 0, 1>(&result.lower);
        at.write<double, 0, 1>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box1_transform_d = (const void *)box1_transform_d;

static __global__ void box1_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box1f box;
        geom_affine1f map;
        at.read<float, 0, 1>(&box.lower);
        at.read<float, 0, 1>(&box.upper);
        at.read<float, 0, 1, 1>(&map.linear);
        at.read<float, 0, 1>(&map.translation);
        const geom_box1f result = geom_box1f_transform(box, map);
        at.write<float, 0, 1>(&result.lower);
        at.write<float, 0, 1>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box1_transform_f = (const void *)box1_transform_f;

static __global__ void box2_merge_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box2d a;
        geom_box2d b;
        at.read<double, 0, 2>(&a.lower);
        at.read<double, 0, 2>(&a.upper);
        at.read<double, 0, 2>(&b.lower);
        at.read<double, 0, 2>(&b.upper);
        const geom_box2d result = geom_box2d_merge(a, b);
        at.write<double, 0, 2>(&result.lower);
        at.write<double, 0, 2>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box2_merge_d = (const void *)box2_merge_d;

static __global__ void box2_merge_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box2f a;
        geom_box2f b;
        at.read<float, 0, 2>(&a.lower);
        at.read<float, 0, 2>(&a.upper);
        at.read<float, 0, 2>(&b.lower);
        at.read<float, 0, 2>(&b.upper);
        const geom_box2f result = geom_box2f_merge(a, b);
        at.write<float, 0, 2>(&result.lower);
        at.write<float, 0, 2>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box2_merge_f = (const void *)box2_merge_f;

static __global__ void box2_extend_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box2d box;
        geom_point2d p;
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        at.read<double, 0, 2>(&p);
        const geom_box2d result = geom_box2d_extend(box, p);
        at.write<double, 0, 2>(&result.lower);
        at.write<double, 0, 2>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box2_extend_d = (const void *)box2_extend_d;

static __global__ void box2_extend_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box2f box;
        geom_point2f p;
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        at.read<float, 0, 2>(&p);
        const geom_box2f result = geom_box2f_extend(box, p);
        at.write<float, 0, 2>(&result.lower);
        at.write<float, 0, 2>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box2_extend_f = (const void *)box2_extend_f;

static __global__ void box2_intersect_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box2d a;
        geom_box2d b;
        at.read<double, 0, 2>(&a.lower);
        at.read<double, 0, 2>(&a.upper);
        at.read<double, 0, 2>(&b.lower);
        at.read<double, 0, 2>(&b.upper);
        const geom_box2d result = geom_box2d_intersect(a, b);
        at.write<double, 0, 2>(&result.lower);
        at.write<double, 0, 2>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box2_intersect_d = (const void *)box2_intersect_d;

static __global__ void box2_intersect_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box2f a;
        geom_box2f b;
        at.read<float, 0, 2>(&a.lower);
        at.read<float, 0, 2>(&a.upper);
        at.read<float, 0, 2>(&b.lower);
        at.read<float, 0, 2>(&b.upper);
        const geom_box2f result = geom_box2f_intersect(a, b);
        at.write<float, 0, 2>(&result.lower);
        at.write<float, 0, 2>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box2_intersect_f = (const void *)box2_intersect_f;

static __global__ void box2_is_empty_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box2d box;
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        const bool result = geom_box2d_is_empty(box);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_is_empty_d = (const void *)box2_is_empty_d;

static __global__ void box2_is_empty_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box2f box;
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        const bool result = geom_box2f_is_empty(box);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_is_empty_f = (const void *)box2_is_empty_f;

static __global__ void box2_contains_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box2d box;
        geom_point2d p;
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        at.read<double, 0, 2>(&p);
        const bool result = geom_box2d_contains(box, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_contains_d = (const void *)box2_contains_d;

static __global__ void box2_contains_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box2f box;
        geom_point2f p;
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        at.read<float, 0, 2>(&p);
        const bool result = geom_box2f_contains(box, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_contains_f = (const void *)box2_contains_f;

static __global__ void box2_overlaps_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box2d a;
        geom_box2d b;
        at.read<double, 0, 2>(&a.lower);
        at.read<double, 0, 2>(&a.upper);
        at.read<double, 0, 2>(&b.lower);
        at.read<double, 0, 2>(&b.upper);
        const bool result = geom_box2d_overlaps(a, b);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_overlaps_d = (const void *)box2_overlaps_d;

static __global__ void box2_overlaps_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box2f a;
        geom_box2f b;
        at.read<float, 0, 2>(&a.lower);
        at.read<float, 0, 2>(&a.upper);
        at.read<float, 0, 2>(&b.lower);
        at.read<float, 0, 2>(&b.upper);
        const bool result = geom_box2f_overlaps(a, b);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_overlaps_f = (const void *)box2_overlaps_f;

static __global__ void box2_centre_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box2d box;
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        const geom_point2d result = geom_box2d_centre(box);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_centre_d = (const void *)box2_centre_d;

static __global__ void box2_centre_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box2f box;
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        const geom_point2f result = geom_box2f_centre(box);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_centre_f = (const void *)box2_centre_f;

static __global__ void box2_measure_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box2d box;
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        const double result = geom_box2d_measure(box);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_measure_d = (const void *)box2_measure_d;

static __global__ void box2_measure_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box2f box;
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        const float result = geom_box2f_measure(box);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_measure_f = (const void *)box2_measure_f;

static __global__ void box2_closest_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box2d box;
        geom_point2d p;
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        at.read<double, 0, 2>(&p);
        const geom_point2d result = geom_box2d_closest_point(box, p);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_closest_point_d = (const void *)box2_closest_point_d;

static __global__ void box2_closest_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box2f box;
        geom_point2f p;
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        at.read<float, 0, 2>(&p);
        const geom_point2f result = geom_box2f_closest_point(box, p);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_closest_point_f = (const void *)box2_closest_point_f;

static __global__ void box2_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box2d box;
        geom_point2d p;
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        at.read<double, 0, 2>(&p);
        const double result = geom_box2d_distance(box, p);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_distance_d = (const void *)box2_distance_d;

static __global__ void box2_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box2f box;
        geom_point2f p;
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        at.read<float, 0, 2>(&p);
        const float result = geom_box2f_distance(box, p);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box2_distance_f = (const void *)box2_distance_f;

static __global__ void box2_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box2d box;
        geom_affine2d map;
        at.read<double, 0, 2>(&box.lower);
        at.read<double, 0, 2>(&box.upper);
        at.read<double, 0, 2, 2>(&map.linear);
        at.read<double, 0, 2>(&map.translation);
        const geom_box2d result = geom_box2d_transform(box, map);
        at.write<double, 0, 2>(&result.lower);
        at.write<double, 0, 2>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box2_transform_d = (const void *)box2_transform_d;

static __global__ void box2_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box2f box;
        geom_affine2f map;
        at.read<float, 0, 2>(&box.lower);
        at.read<float, 0, 2>(&box.upper);
        at.read<float, 0, 2, 2>(&map.linear);
        at.read<float, 0, 2>(&map.translation);
        const geom_box2f result = geom_box2f_transform(box, map);
        at.write<float, 0, 2>(&result.lower);
        at.write<float, 0, 2>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box2_transform_f = (const void *)box2_transform_f;

static __global__ void box3_merge_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box3d a;
        geom_box3d b;
        at.read<double, 0, 3>(&a.lower);
        at.read<double, 0, 3>(&a.upper);
        at.read<double, 0, 3>(&b.lower);
        at.read<double, 0, 3>(&b.upper);
        const geom_box3d result = geom_box3d_merge(a, b);
        at.write<double, 0, 3>(&result.lower);
        at.write<double, 0, 3>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box3_merge_d = (const void *)box3_merge_d;

static __global__ void box3_merge_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box3f a;
        geom_box3f b;
        at.read<float, 0, 3>(&a.lower);
        at.read<float, 0, 3>(&a.upper);
        at.read<float, 0, 3>(&b.lower);
        at.read<float, 0, 3>(&b.upper);
        const geom_box3f result = geom_box3f_merge(a, b);
        at.write<float, 0, 3>(&result.lower);
        at.write<float, 0, 3>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box3_merge_f = (const void *)box3_merge_f;

static __global__ void box3_extend_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box3d box;
        geom_point3d p;
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        at.read<double, 0, 3>(&p);
        const geom_box3d result = geom_box3d_extend(box, p);
        at.write<double, 0, 3>(&result.lower);
        at.write<double, 0, 3>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box3_extend_d = (const void *)box3_extend_d;

static __global__ void box3_extend_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box3f box;
        geom_point3f p;
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        at.read<float, 0, 3>(&p);
        const geom_box3f result = geom_box3f_extend(box, p);
        at.write<float, 0, 3>(&result.lower);
        at.write<float, 0, 3>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box3_extend_f = (const void *)box3_extend_f;

static __global__ void box3_intersect_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box3d a;
        geom_box3d b;
        at.read<double, 0, 3>(&a.lower);
        at.read<double, 0, 3>(&a.upper);
        at.read<double, 0, 3>(&b.lower);
        at.read<double, 0, 3>(&b.upper);
        const geom_box3d result = geom_box3d_intersect(a, b);
        at.write<double, 0, 3>(&result.lower);
        at.write<double, 0, 3>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box3_intersect_d = (const void *)box3_intersect_d;

static __global__ void box3_intersect_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box3f a;
        geom_box3f b;
        at.read<float, 0, 3>(&a.lower);
        at.read<float, 0, 3>(&a.upper);
        at.read<float, 0, 3>(&b.lower);
        at.read<float, 0, 3>(&b.upper);
        const geom_box3f result = geom_box3f_intersect(a, b);
        at.write<float, 0, 3>(&result.lower);
        at.write<float, 0, 3>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box3_intersect_f = (const void *)box3_intersect_f;

static __global__ void box3_is_empty_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box3d box;
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        const bool result = geom_box3d_is_empty(box);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_is_empty_d = (const void *)box3_is_empty_d;

static __global__ void box3_is_empty_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box3f box;
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        const bool result = geom_box3f_is_empty(box);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_is_empty_f = (const void *)box3_is_empty_f;

static __global__ void box3_contains_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box3d box;
        geom_point3d p;
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        at.read<double, 0, 3>(&p);
        const bool result = geom_box3d_contains(box, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_contains_d = (const void *)box3_contains_d;

static __global__ void box3_contains_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box3f box;
        geom_point3f p;
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        at.read<float, 0, 3>(&p);
        const bool result = geom_box3f_contains(box, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_contains_f = (const void *)box3_contains_f;

static __global__ void box3_overlaps_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box3d a;
        geom_box3d b;
        at.read<double, 0, 3>(&a.lower);
        at.read<double, 0, 3>(&a.upper);
        at.read<double, 0, 3>(&b.lower);
        at.read<double, 0, 3>(&b.upper);
        const bool result = geom_box3d_overlaps(a, b);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_overlaps_d = (const void *)box3_overlaps_d;

static __global__ void box3_overlaps_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_box3f a;
        geom_box3f b;
        at.read<float, 0, 3>(&a.lower);
        at.read<float, 0, 3>(&a.upper);
        at.read<float, 0, 3>(&b.lower);
        at.read<float, 0, 3>(&b.upper);
        const bool result = geom_box3f_overlaps(a, b);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_overlaps_f = (const void *)box3_overlaps_f;

static __global__ void box3_centre_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box3d box;
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        const geom_point3d result = geom_box3d_centre(box);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_centre_d = (const void *)box3_centre_d;

static __global__ void box3_centre_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box3f box;
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        const geom_point3f result = geom_box3f_centre(box);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_centre_f = (const void *)box3_centre_f;

static __global__ void box3_measure_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box3d box;
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        const double result = geom_box3d_measure(box);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_measure_d = (const void *)box3_measure_d;

static __global__ void box3_measure_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_box3f box;
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        const float result = geom_box3f_measure(box);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_measure_f = (const void *)box3_measure_f;

static __global__ void box3_closest_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box3d box;
        geom_point3d p;
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        at.read<double, 0, 3>(&p);
        const geom_point3d result = geom_box3d_closest_point(box, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_closest_point_d = (const void *)box3_closest_point_d;

static __global__ void box3_closest_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box3f box;
        geom_point3f p;
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        at.read<float, 0, 3>(&p);
        const geom_point3f result = geom_box3f_closest_point(box, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_closest_point_f = (const void *)box3_closest_point_f;

static __global__ void box3_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box3d box;
        geom_point3d p;
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        at.read<double, 0, 3>(&p);
        const double result = geom_box3d_distance(box, p);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_distance_d = (const void *)box3_distance_d;

static __global__ void box3_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_box3f box;
        geom_point3f p;
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        at.read<float, 0, 3>(&p);
        const float result = geom_box3f_distance(box, p);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_box3_distance_f = (const void *)box3_distance_f;

static __global__ void box3_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box3d box;
        geom_affine3d map;
        at.read<double, 0, 3>(&box.lower);
        at.read<double, 0, 3>(&box.upper);
        at.read<double, 0, 3, 3>(&map.linear);
        at.read<double, 0, 3>(&map.translation);
        const geom_box3d result = geom_box3d_transform(box, map);
        at.write<double, 0, 3>(&result.lower);
        at.write<double, 0, 3>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box3_transform_d = (const void *)box3_transform_d;

static __global__ void box3_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        geom_box3f box;
        geom_affine3f map;
        at.read<float, 0, 3>(&box.lower);
        at.read<float, 0, 3>(&box.upper);
        at.read<float, 0, 3, 3>(&map.linear);
        at.read<float, 0, 3>(&map.translation);
        const geom_box3f result = geom_box3f_transform(box, map);
        at.write<float, 0, 3>(&result.lower);
        at.write<float, 0, 3>(&result.upper);
    }
}
extern "C" const void *const libgeom_kernel_box3_transform_f = (const void *)box3_transform_f;
