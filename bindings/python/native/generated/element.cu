/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void triangle2_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2d cell;
        geom_point2d xi;
        at.read<double, 0, 3, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_point2d result = geom_triangle2d_at(cell, xi);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_at_d = (const void *)triangle2_at_d;

static __global__ void triangle2_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2f cell;
        geom_point2f xi;
        at.read<float, 0, 3, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_point2f result = geom_triangle2f_at(cell, xi);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_at_f = (const void *)triangle2_at_f;

static __global__ void triangle2_jacobian_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2d cell;
        geom_point2d xi;
        at.read<double, 0, 3, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_tensor2d result = geom_triangle2d_jacobian(cell, xi);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_jacobian_d = (const void *)triangle2_jacobian_d;

static __global__ void triangle2_jacobian_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2f cell;
        geom_point2f xi;
        at.read<float, 0, 3, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_tensor2f result = geom_triangle2f_jacobian(cell, xi);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_jacobian_f = (const void *)triangle2_jacobian_f;

static __global__ void triangle2_shape_gradients_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_triangle2d cell;
        geom_point2d xi;
        at.read<double, 0, 3, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_trianglegradients2d result = geom_triangle2d_shape_gradients(cell, xi);
        at.write<double, 0, 3, 2>(&result.gradient);
        at.write<double, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_shape_gradients_d = (const void *)triangle2_shape_gradients_d;

static __global__ void triangle2_shape_gradients_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_triangle2f cell;
        geom_point2f xi;
        at.read<float, 0, 3, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_trianglegradients2f result = geom_triangle2f_shape_gradients(cell, xi);
        at.write<float, 0, 3, 2>(&result.gradient);
        at.write<float, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_shape_gradients_f = (const void *)triangle2_shape_gradients_f;

static __global__ void triangle2_to_reference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2d cell;
        geom_point2d p;
        at.read<double, 0, 3, 2>(&cell);
        at.read<double, 0, 2>(&p);
        const geom_point2d result = geom_triangle2d_to_reference(cell, p);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_to_reference_d = (const void *)triangle2_to_reference_d;

static __global__ void triangle2_to_reference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_triangle2f cell;
        geom_point2f p;
        at.read<float, 0, 3, 2>(&cell);
        at.read<float, 0, 2>(&p);
        const geom_point2f result = geom_triangle2f_to_reference(cell, p);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_triangle2_to_reference_f = (const void *)triangle2_to_reference_f;

static __global__ void quadratictriangle2_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictriangle2d cell;
        geom_point2d xi;
        at.read<double, 0, 6, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_point2d result = geom_quadratictriangle2d_at(cell, xi);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictriangle2_at_d = (const void *)quadratictriangle2_at_d;

static __global__ void quadratictriangle2_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictriangle2f cell;
        geom_point2f xi;
        at.read<float, 0, 6, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_point2f result = geom_quadratictriangle2f_at(cell, xi);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictriangle2_at_f = (const void *)quadratictriangle2_at_f;

static __global__ void quadratictriangle2_jacobian_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictriangle2d cell;
        geom_point2d xi;
        at.read<double, 0, 6, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_tensor2d result = geom_quadratictriangle2d_jacobian(cell, xi);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictriangle2_jacobian_d = (const void *)quadratictriangle2_jacobian_d;

static __global__ void quadratictriangle2_jacobian_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictriangle2f cell;
        geom_point2f xi;
        at.read<float, 0, 6, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_tensor2f result = geom_quadratictriangle2f_jacobian(cell, xi);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictriangle2_jacobian_f = (const void *)quadratictriangle2_jacobian_f;

static __global__ void quadratictriangle2_shape_gradients_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_quadratictriangle2d cell;
        geom_point2d xi;
        at.read<double, 0, 6, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_quadratictrianglegradients2d result = geom_quadratictriangle2d_shape_gradients(cell, xi);
        at.write<double, 0, 6, 2>(&result.gradient);
        at.write<double, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_quadratictriangle2_shape_gradients_d = (const void *)quadratictriangle2_shape_gradients_d;

static __global__ void quadratictriangle2_shape_gradients_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_quadratictriangle2f cell;
        geom_point2f xi;
        at.read<float, 0, 6, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_quadratictrianglegradients2f result = geom_quadratictriangle2f_shape_gradients(cell, xi);
        at.write<float, 0, 6, 2>(&result.gradient);
        at.write<float, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_quadratictriangle2_shape_gradients_f = (const void *)quadratictriangle2_shape_gradients_f;

static __global__ void quadratictriangle2_to_reference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictriangle2d cell;
        geom_point2d p;
        at.read<double, 0, 6, 2>(&cell);
        at.read<double, 0, 2>(&p);
        const geom_point2d result = geom_quadratictriangle2d_to_reference(cell, p);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictriangle2_to_reference_d = (const void *)quadratictriangle2_to_reference_d;

static __global__ void quadratictriangle2_to_reference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictriangle2f cell;
        geom_point2f p;
        at.read<float, 0, 6, 2>(&cell);
        at.read<float, 0, 2>(&p);
        const geom_point2f result = geom_quadratictriangle2f_to_reference(cell, p);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictriangle2_to_reference_f = (const void *)quadratictriangle2_to_reference_f;

static __global__ void quadrilateral2_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadrilateral2d cell;
        geom_point2d xi;
        at.read<double, 0, 4, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_point2d result = geom_quadrilateral2d_at(cell, xi);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadrilateral2_at_d = (const void *)quadrilateral2_at_d;

static __global__ void quadrilateral2_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadrilateral2f cell;
        geom_point2f xi;
        at.read<float, 0, 4, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_point2f result = geom_quadrilateral2f_at(cell, xi);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadrilateral2_at_f = (const void *)quadrilateral2_at_f;

static __global__ void quadrilateral2_jacobian_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadrilateral2d cell;
        geom_point2d xi;
        at.read<double, 0, 4, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_tensor2d result = geom_quadrilateral2d_jacobian(cell, xi);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadrilateral2_jacobian_d = (const void *)quadrilateral2_jacobian_d;

static __global__ void quadrilateral2_jacobian_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadrilateral2f cell;
        geom_point2f xi;
        at.read<float, 0, 4, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_tensor2f result = geom_quadrilateral2f_jacobian(cell, xi);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadrilateral2_jacobian_f = (const void *)quadrilateral2_jacobian_f;

static __global__ void quadrilateral2_shape_gradients_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_quadrilateral2d cell;
        geom_point2d xi;
        at.read<double, 0, 4, 2>(&cell);
        at.read<double, 0, 2>(&xi);
        const geom_quadrilateralgradients2d result = geom_quadrilateral2d_shape_gradients(cell, xi);
        at.write<double, 0, 4, 2>(&result.gradient);
        at.write<double, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_quadrilateral2_shape_gradients_d = (const void *)quadrilateral2_shape_gradients_d;

static __global__ void quadrilateral2_shape_gradients_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_quadrilateral2f cell;
        geom_point2f xi;
        at.read<float, 0, 4, 2>(&cell);
        at.read<float, 0, 2>(&xi);
        const geom_quadrilateralgradients2f result = geom_quadrilateral2f_shape_gradients(cell, xi);
        at.write<float, 0, 4, 2>(&result.gradient);
        at.write<float, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_quadrilateral2_shape_gradients_f = (const void *)quadrilateral2_shape_gradients_f;

static __global__ void quadrilateral2_to_reference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadrilateral2d cell;
        geom_point2d p;
        at.read<double, 0, 4, 2>(&cell);
        at.read<double, 0, 2>(&p);
        const geom_point2d result = geom_quadrilateral2d_to_reference(cell, p);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadrilateral2_to_reference_d = (const void *)quadrilateral2_to_reference_d;

static __global__ void quadrilateral2_to_reference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadrilateral2f cell;
        geom_point2f p;
        at.read<float, 0, 4, 2>(&cell);
        at.read<float, 0, 2>(&p);
        const geom_point2f result = geom_quadrilateral2f_to_reference(cell, p);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadrilateral2_to_reference_f = (const void *)quadrilateral2_to_reference_f;

static __global__ void tetrahedron3_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 4, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_point3d result = geom_tetrahedron3d_at(cell, xi);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_at_d = (const void *)tetrahedron3_at_d;

static __global__ void tetrahedron3_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 4, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_point3f result = geom_tetrahedron3f_at(cell, xi);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_at_f = (const void *)tetrahedron3_at_f;

static __global__ void tetrahedron3_jacobian_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 4, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_tensor3d result = geom_tetrahedron3d_jacobian(cell, xi);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_jacobian_d = (const void *)tetrahedron3_jacobian_d;

static __global__ void tetrahedron3_jacobian_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 4, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_tensor3f result = geom_tetrahedron3f_jacobian(cell, xi);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_jacobian_f = (const void *)tetrahedron3_jacobian_f;

static __global__ void tetrahedron3_shape_gradients_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tetrahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 4, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_tetrahedrongradients3d result = geom_tetrahedron3d_shape_gradients(cell, xi);
        at.write<double, 0, 4, 3>(&result.gradient);
        at.write<double, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_shape_gradients_d = (const void *)tetrahedron3_shape_gradients_d;

static __global__ void tetrahedron3_shape_gradients_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tetrahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 4, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_tetrahedrongradients3f result = geom_tetrahedron3f_shape_gradients(cell, xi);
        at.write<float, 0, 4, 3>(&result.gradient);
        at.write<float, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_shape_gradients_f = (const void *)tetrahedron3_shape_gradients_f;

static __global__ void tetrahedron3_to_reference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3d cell;
        geom_point3d p;
        at.read<double, 0, 4, 3>(&cell);
        at.read<double, 0, 3>(&p);
        const geom_point3d result = geom_tetrahedron3d_to_reference(cell, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_to_reference_d = (const void *)tetrahedron3_to_reference_d;

static __global__ void tetrahedron3_to_reference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tetrahedron3f cell;
        geom_point3f p;
        at.read<float, 0, 4, 3>(&cell);
        at.read<float, 0, 3>(&p);
        const geom_point3f result = geom_tetrahedron3f_to_reference(cell, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tetrahedron3_to_reference_f = (const void *)tetrahedron3_to_reference_f;

static __global__ void quadratictetrahedron3_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictetrahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 10, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_point3d result = geom_quadratictetrahedron3d_at(cell, xi);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictetrahedron3_at_d = (const void *)quadratictetrahedron3_at_d;

static __global__ void quadratictetrahedron3_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictetrahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 10, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_point3f result = geom_quadratictetrahedron3f_at(cell, xi);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictetrahedron3_at_f = (const void *)quadratictetrahedron3_at_f;

static __global__ void quadratictetrahedron3_jacobian_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictetrahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 10, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_tensor3d result = geom_quadratictetrahedron3d_jacobian(cell, xi);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictetrahedron3_jacobian_d = (const void *)quadratictetrahedron3_jacobian_d;

static __global__ void quadratictetrahedron3_jacobian_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictetrahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 10, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_tensor3f result = geom_quadratictetrahedron3f_jacobian(cell, xi);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictetrahedron3_jacobian_f = (const void *)quadratictetrahedron3_jacobian_f;

static __global__ void quadratictetrahedron3_shape_gradients_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_quadratictetrahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 10, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_quadratictetrahedrongradients3d result = geom_quadratictetrahedron3d_shape_gradients(cell, xi);
        at.write<double, 0, 10, 3>(&result.gradient);
        at.write<double, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_quadratictetrahedron3_shape_gradients_d = (const void *)quadratictetrahedron3_shape_gradients_d;

static __global__ void quadratictetrahedron3_shape_gradients_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_quadratictetrahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 10, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_quadratictetrahedrongradients3f result = geom_quadratictetrahedron3f_shape_gradients(cell, xi);
        at.write<float, 0, 10, 3>(&result.gradient);
        at.write<float, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_quadratictetrahedron3_shape_gradients_f = (const void *)quadratictetrahedron3_shape_gradients_f;

static __global__ void quadratictetrahedron3_to_reference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictetrahedron3d cell;
        geom_point3d p;
        at.read<double, 0, 10, 3>(&cell);
        at.read<double, 0, 3>(&p);
        const geom_point3d result = geom_quadratictetrahedron3d_to_reference(cell, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictetrahedron3_to_reference_d = (const void *)quadratictetrahedron3_to_reference_d;

static __global__ void quadratictetrahedron3_to_reference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quadratictetrahedron3f cell;
        geom_point3f p;
        at.read<float, 0, 10, 3>(&cell);
        at.read<float, 0, 3>(&p);
        const geom_point3f result = geom_quadratictetrahedron3f_to_reference(cell, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quadratictetrahedron3_to_reference_f = (const void *)quadratictetrahedron3_to_reference_f;

static __global__ void hexahedron3_at_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_hexahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 8, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_point3d result = geom_hexahedron3d_at(cell, xi);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_hexahedron3_at_d = (const void *)hexahedron3_at_d;

static __global__ void hexahedron3_at_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_hexahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 8, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_point3f result = geom_hexahedron3f_at(cell, xi);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_hexahedron3_at_f = (const void *)hexahedron3_at_f;

static __global__ void hexahedron3_jacobian_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_hexahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 8, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_tensor3d result = geom_hexahedron3d_jacobian(cell, xi);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_hexahedron3_jacobian_d = (const void *)hexahedron3_jacobian_d;

static __global__ void hexahedron3_jacobian_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_hexahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 8, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_tensor3f result = geom_hexahedron3f_jacobian(cell, xi);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_hexahedron3_jacobian_f = (const void *)hexahedron3_jacobian_f;

static __global__ void hexahedron3_shape_gradients_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_hexahedron3d cell;
        geom_point3d xi;
        at.read<double, 0, 8, 3>(&cell);
        at.read<double, 0, 3>(&xi);
        const geom_hexahedrongradients3d result = geom_hexahedron3d_shape_gradients(cell, xi);
        at.write<double, 0, 8, 3>(&result.gradient);
        at.write<double, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_hexahedron3_shape_gradients_d = (const void *)hexahedron3_shape_gradients_d;

static __global__ void hexahedron3_shape_gradients_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_hexahedron3f cell;
        geom_point3f xi;
        at.read<float, 0, 8, 3>(&cell);
        at.read<float, 0, 3>(&xi);
        const geom_hexahedrongradients3f result = geom_hexahedron3f_shape_gradients(cell, xi);
        at.write<float, 0, 8, 3>(&result.gradient);
        at.write<float, 0>(&result.determinant);
    }
}
extern "C" const void *const libgeom_kernel_hexahedron3_shape_gradients_f = (const void *)hexahedron3_shape_gradients_f;

static __global__ void hexahedron3_to_reference_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_hexahedron3d cell;
        geom_point3d p;
        at.read<double, 0, 8, 3>(&cell);
        at.read<double, 0, 3>(&p);
        const geom_point3d result = geom_hexahedron3d_to_reference(cell, p);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_hexahedron3_to_reference_d = (const void *)hexahedron3_to_reference_d;

static __global__ void hexahedron3_to_reference_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_hexahedron3f cell;
        geom_point3f p;
        at.read<float, 0, 8, 3>(&cell);
        at.read<float, 0, 3>(&p);
        const geom_point3f result = geom_hexahedron3f_to_reference(cell, p);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_hexahedron3_to_reference_f = (const void *)hexahedron3_to_reference_f;
