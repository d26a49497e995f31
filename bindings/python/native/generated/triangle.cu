/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void segment1_closest_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment1d segment;
        geom_point1d p;
        at.read<double, 0, 2, 1>(&segment);
        at.read<double, 0, 1>(&p);
        const geom_point1d result = geom_segment1d_closest_point(segment, p);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment1_closest_point_d = (const void *)segment1_closest_point_d;

static __global__ void segment1_closest_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment1f segment;
        geom_point1f p;
        at.read<float, 0, 2, 1>(&segment);
        at.read<float, 0, 1>(&p);
        const geom_point1f result = geom_segment1f_closest_point(segment, p);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment1_closest_point_f = (const void *)segment1_closest_point_f;

static __global__ void segment1_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment1d segment;
        geom_point1d p;
        at.read<double, 0, 2, 1>(&segment);
        at.read<double, 0, 1>(&p);
        const double result = geom_segment1d_distance(segment, p);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment1_distance_d = (const void *)segment1_distance_d;

static __global__ void segment1_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment1f segment;
        geom_point1f p;
        at.read<float, 0, 2, 1>(&segment);
        at.read<float, 0, 1>(&p);
        const float result = geom_segment1f_distance(segment, p);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment1_distance_f = (const void *)segment1_distance_f;

static __global__ void segment1_closest_points_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment1d first;
        geom_segment1d second;
        at.read<double, 0, 2, 1>(&first);
        at.read<double, 0, 2, 1>(&second);
        const geom_segment1d result = geom_segment1d_closest_points(first, second);
        at.write<double, 0, 2, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment1_closest_points_d = (const void *)segment1_closest_points_d;

static __global__ void segment1_closest_points_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment1f first;
        geom_segment1f second;
        at.read<float, 0, 2, 1>(&first);
        at.read<float, 0, 2, 1>(&second);
        const geom_segment1f result = geom_segment1f_closest_points(first, second);
        at.write<float, 0, 2, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment1_closest_points_f = (const void *)segment1_closest_points_f;

static __global__ void segment2_closest_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment2d segment;
        geom_point2d p;
        at.read<double, 0, 2, 2>(&segment);
        at.read<double, 0, 2>(&p);
        const geom_point2d result = geom_segment2d_closest_point(segment, p);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment2_closest_point_d = (const void *)segment2_closest_point_d;

static __global__ void segment2_closest_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment2f segment;
        geom_point2f p;
        at.read<float, 0, 2, 2>(&segment);
        at.read<float, 0, 2>(&p);
        const geom_point2f result = geom_segment2f_closest_point(segment, p);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment2_closest_point_f = (const void *)segment2_closest_point_f;

static __global__ void segment2_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment2d segment;
        geom_point2d p;
        at.read<double, 0, 2, 2>(&segment);
        at.read<double, 0, 2>(&p);
        const double result = geom_segment2d_distance(segment, p);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment2_distance_d = (const void *)segment2_distance_d;

static __global__ void segment2_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment2f segment;
        geom_point2f p;
        at.read<float, 0, 2, 2>(&segment);
        at.read<float, 0, 2>(&p);
        const float result = geom_segment2f_distance(segment, p);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment2_distance_f = (const void *)segment2_distance_f;

static __global__ void segment2_closest_points_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment2d first;
        geom_segment2d second;
        at.read<double, 0, 2, 2>(&first);
        at.read<double, 0, 2, 2>(&second);
        const geom_segment2d result = geom_segment2d_closest_points(first, second);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment2_closest_points_d = (const void *)segment2_closest_points_d;

static __global__ void segment2_closest_points_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment2f first;
        geom_segment2f second;
        at.read<float, 0, 2, 2>(&first);
        at.read<float, 0, 2, 2>(&second);
        const geom_segment2f result = geom_segment2f_closest_points(first, second);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment2_closest_points_f = (const void *)segment2_closest_points_f;

static __global__ void segment3_closest_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment3d segment;
        geom_point3d p;
        at.read<double, 0, 2, 3>(&segment);
        at.read<double, 0, 3>(&p);
        const geom_point3d result = geom_segment3d_closest_point(segment, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment3_closest_point_d = (const void *)segment3_closest_point_d;

static __global__ void segment3_closest_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment3f segment;
        geom_point3f p;
        at.read<float, 0, 2, 3>(&segment);
        at.read<float, 0, 3>(&p);
        const geom_point3f result = geom_segment3f_closest_point(segment, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment3_closest_point_f = (const void *)segment3_closest_point_f;

static __global__ void segment3_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment3d segment;
        geom_point3d p;
        at.read<double, 0, 2, 3>(&segment);
        at.read<double, 0, 3>(&p);
        const double result = geom_segment3d_distance(segment, p);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment3_distance_d = (const void *)segment3_distance_d;

static __global__ void segment3_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment3f segment;
        geom_point3f p;
        at.read<float, 0, 2, 3>(&segment);
        at.read<float, 0, 3>(&p);
        const float result = geom_segment3f_distance(segment, p);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment3_distance_f = (const void *)segment3_distance_f;

static __global__ void segment3_closest_points_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment3d first;
        geom_segment3d second;
        at.read<double, 0, 2, 3>(&first);
        at.read<double, 0, 2, 3>(&second);
        const geom_segment3d result = geom_segment3d_closest_points(first, second);
        at.write<double, 0, 2, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment3_closest_points_d = (const void *)segment3_closest_points_d;

static __global__ void segment3_closest_points_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_segment3f first;
        geom_segment3f second;
        at.read<float, 0, 2, 3>(&first);
        at.read<float, 0, 2, 3>(&second);
        const geom_segment3f result = geom_segment3f_closest_points(first, second);
        at.write<float, 0, 2, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_segment3_closest_points_f = (const void *)segment3_closest_points_f;

static __global__ void triangle2_closest_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2d triangle;
        geom_point2d p;
        at.read<double, 0, 3, 2>(&triangle);
        at.read<double, 0, 2>(&p);
        const geom_point2d result = geom_triangle2d_closest_point(triangle, p);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_closest_point_d = (const void *)triangle2_closest_point_d;

static __global__ void triangle2_closest_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2f triangle;
        geom_point2f p;
        at.read<float, 0, 3, 2>(&triangle);
        at.read<float, 0, 2>(&p);
        const geom_point2f result = geom_triangle2f_closest_point(triangle, p);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_closest_point_f = (const void *)triangle2_closest_point_f;

static __global__ void triangle2_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2d triangle;
        geom_point2d p;
        at.read<double, 0, 3, 2>(&triangle);
        at.read<double, 0, 2>(&p);
        const double result = geom_triangle2d_distance(triangle, p);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_distance_d = (const void *)triangle2_distance_d;

static __global__ void triangle2_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2f triangle;
        geom_point2f p;
        at.read<float, 0, 3, 2>(&triangle);
        at.read<float, 0, 2>(&p);
        const float result = geom_triangle2f_distance(triangle, p);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_distance_f = (const void *)triangle2_distance_f;

static __global__ void triangle2_area_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle2d triangle;
        at.read<double, 0, 3, 2>(&triangle);
        const double result = geom_triangle2d_area(triangle);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_area_d = (const void *)triangle2_area_d;

static __global__ void triangle2_area_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle2f triangle;
        at.read<float, 0, 3, 2>(&triangle);
        const float result = geom_triangle2f_area(triangle);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_area_f = (const void *)triangle2_area_f;

static __global__ void triangle2_signed_area_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle2d triangle;
        at.read<double, 0, 3, 2>(&triangle);
        const double result = geom_triangle2d_signed_area(triangle);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_signed_area_d = (const void *)triangle2_signed_area_d;

static __global__ void triangle2_signed_area_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle2f triangle;
        at.read<float, 0, 3, 2>(&triangle);
        const float result = geom_triangle2f_signed_area(triangle);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_signed_area_f = (const void *)triangle2_signed_area_f;

static __global__ void triangle2_orientation_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle2d triangle;
        at.read<double, 0, 3, 2>(&triangle);
        const int result = geom_triangle2d_orientation(triangle);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_orientation_d = (const void *)triangle2_orientation_d;

static __global__ void triangle2_orientation_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle2f triangle;
        at.read<float, 0, 3, 2>(&triangle);
        const int result = geom_triangle2f_orientation(triangle);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_orientation_f = (const void *)triangle2_orientation_f;

static __global__ void triangle2_contains_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2d triangle;
        geom_point2d p;
        at.read<double, 0, 3, 2>(&triangle);
        at.read<double, 0, 2>(&p);
        const bool result = geom_triangle2d_contains(triangle, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_contains_d = (const void *)triangle2_contains_d;

static __global__ void triangle2_contains_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2f triangle;
        geom_point2f p;
        at.read<float, 0, 3, 2>(&triangle);
        at.read<float, 0, 2>(&p);
        const bool result = geom_triangle2f_contains(triangle, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_contains_f = (const void *)triangle2_contains_f;

static __global__ void triangle2_barycentric_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2d triangle;
        geom_point2d p;
        at.read<double, 0, 3, 2>(&triangle);
        at.read<double, 0, 2>(&p);
        const geom_vector3d result = geom_triangle2d_barycentric(triangle, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_barycentric_d = (const void *)triangle2_barycentric_d;

static __global__ void triangle2_barycentric_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2f triangle;
        geom_point2f p;
        at.read<float, 0, 3, 2>(&triangle);
        at.read<float, 0, 2>(&p);
        const geom_vector3f result = geom_triangle2f_barycentric(triangle, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_barycentric_f = (const void *)triangle2_barycentric_f;

static __global__ void triangle3_closest_point_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle3d triangle;
        geom_point3d p;
        at.read<double, 0, 3, 3>(&triangle);
        at.read<double, 0, 3>(&p);
        const geom_point3d result = geom_triangle3d_closest_point(triangle, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_closest_point_d = (const void *)triangle3_closest_point_d;

static __global__ void triangle3_closest_point_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle3f triangle;
        geom_point3f p;
        at.read<float, 0, 3, 3>(&triangle);
        at.read<float, 0, 3>(&p);
        const geom_point3f result = geom_triangle3f_closest_point(triangle, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_closest_point_f = (const void *)triangle3_closest_point_f;

static __global__ void triangle3_distance_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle3d triangle;
        geom_point3d p;
        at.read<double, 0, 3, 3>(&triangle);
        at.read<double, 0, 3>(&p);
        const double result = geom_triangle3d_distance(triangle, p);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_distance_d = (const void *)triangle3_distance_d;

static __global__ void triangle3_distance_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle3f triangle;
        geom_point3f p;
        at.read<float, 0, 3, 3>(&triangle);
        at.read<float, 0, 3>(&p);
        const float result = geom_triangle3f_distance(triangle, p);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_distance_f = (const void *)triangle3_distance_f;

static __global__ void triangle3_area_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle3d triangle;
        at.read<double, 0, 3, 3>(&triangle);
        const double result = geom_triangle3d_area(triangle);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_area_d = (const void *)triangle3_area_d;

static __global__ void triangle3_area_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle3f triangle;
        at.read<float, 0, 3, 3>(&triangle);
        const float result = geom_triangle3f_area(triangle);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_area_f = (const void *)triangle3_area_f;

static __global__ void triangle3_normal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle3d triangle;
        at.read<double, 0, 3, 3>(&triangle);
        const geom_vector3d result = geom_triangle3d_normal(triangle);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_normal_d = (const void *)triangle3_normal_d;

static __global__ void triangle3_normal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_triangle3f triangle;
        at.read<float, 0, 3, 3>(&triangle);
        const geom_vector3f result = geom_triangle3f_normal(triangle);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_normal_f = (const void *)triangle3_normal_f;

static __global__ void triangle3_barycentric_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle3d triangle;
        geom_point3d p;
        at.read<double, 0, 3, 3>(&triangle);
        at.read<double, 0, 3>(&p);
        const geom_vector3d result = geom_triangle3d_barycentric(triangle, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_barycentric_d = (const void *)triangle3_barycentric_d;

static __global__ void triangle3_barycentric_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle3f triangle;
        geom_point3f p;
        at.read<float, 0, 3, 3>(&triangle);
        at.read<float, 0, 3>(&p);
        const geom_vector3f result = geom_triangle3f_barycentric(triangle, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_barycentric_f = (const void *)triangle3_barycentric_f;

static __global__ void triangle3_overlaps_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle3d a;
        geom_triangle3d b;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&b);
        const bool result = geom_triangle3d_overlaps(a, b);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_overlaps_d = (const void *)triangle3_overlaps_d;

static __global__ void triangle3_overlaps_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle3f a;
        geom_triangle3f b;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&b);
        const bool result = geom_triangle3f_overlaps(a, b);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle3_overlaps_f = (const void *)triangle3_overlaps_f;

static __global__ void tetrahedron3_orientation_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tetrahedron3d t;
        at.read<double, 0, 4, 3>(&t);
        const int result = geom_tetrahedron3d_orientation(t);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_orientation_d = (const void *)tetrahedron3_orientation_d;

static __global__ void tetrahedron3_orientation_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tetrahedron3f t;
        at.read<float, 0, 4, 3>(&t);
        const int result = geom_tetrahedron3f_orientation(t);
        at.write<int, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_orientation_f = (const void *)tetrahedron3_orientation_f;

static __global__ void tetrahedron3_signed_volume_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tetrahedron3d t;
        at.read<double, 0, 4, 3>(&t);
        const double result = geom_tetrahedron3d_signed_volume(t);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_signed_volume_d = (const void *)tetrahedron3_signed_volume_d;

static __global__ void tetrahedron3_signed_volume_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tetrahedron3f t;
        at.read<float, 0, 4, 3>(&t);
        const float result = geom_tetrahedron3f_signed_volume(t);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_signed_volume_f = (const void *)tetrahedron3_signed_volume_f;

static __global__ void tetrahedron3_barycentric_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3d t;
        geom_point3d p;
        at.read<double, 0, 4, 3>(&t);
        at.read<double, 0, 3>(&p);
        const geom_barycentric3d result = geom_tetrahedron3d_barycentric(t, p);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_barycentric_d = (const void *)tetrahedron3_barycentric_d;

static __global__ void tetrahedron3_barycentric_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3f t;
        geom_point3f p;
        at.read<float, 0, 4, 3>(&t);
        at.read<float, 0, 3>(&p);
        const geom_barycentric3f result = geom_tetrahedron3f_barycentric(t, p);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_barycentric_f = (const void *)tetrahedron3_barycentric_f;

static __global__ void tetrahedron3_contains_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3d t;
        geom_point3d p;
        at.read<double, 0, 4, 3>(&t);
        at.read<double, 0, 3>(&p);
        const bool result = geom_tetrahedron3d_contains(t, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_contains_d = (const void *)tetrahedron3_contains_d;

static __global__ void tetrahedron3_contains_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3f t;
        geom_point3f p;
        at.read<float, 0, 4, 3>(&t);
        at.read<float, 0, 3>(&p);
        const bool result = geom_tetrahedron3f_contains(t, p);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_contains_f = (const void *)tetrahedron3_contains_f;
