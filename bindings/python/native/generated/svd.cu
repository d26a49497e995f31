/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void tensor1_svd_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_svd1d result = geom_tensor1d_svd(a);
        at.write<double, 0, 1, 1>(&result.u);
        at.write<double, 0, 1>(&result.values);
        at.write<double, 0, 1, 1>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_svd_d = (const void *)tensor1_svd_d;

static __global__ void tensor1_svd_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_svd1f result = geom_tensor1f_svd(a);
        at.write<float, 0, 1, 1>(&result.u);
        at.write<float, 0, 1>(&result.values);
        at.write<float, 0, 1, 1>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_svd_f = (const void *)tensor1_svd_f;

static __global__ void tensor1_signed_svd_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_svd1d result = geom_tensor1d_signed_svd(a);
        at.write<double, 0, 1, 1>(&result.u);
        at.write<double, 0, 1>(&result.values);
        at.write<double, 0, 1, 1>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_signed_svd_d = (const void *)tensor1_signed_svd_d;

static __global__ void tensor1_signed_svd_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_svd1f result = geom_tensor1f_signed_svd(a);
        at.write<float, 0, 1, 1>(&result.u);
        at.write<float, 0, 1>(&result.values);
        at.write<float, 0, 1, 1>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_signed_svd_f = (const void *)tensor1_signed_svd_f;

static __global__ void tensor1_singular_values_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_vector1d result = geom_tensor1d_singular_values(a);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_singular_values_d = (const void *)tensor1_singular_values_d;

static __global__ void tensor1_singular_values_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_vector1f result = geom_tensor1f_singular_values(a);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_singular_values_f = (const void *)tensor1_singular_values_f;

static __global__ void tensor1_polar_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_polar1d result = geom_tensor1d_polar(a);
        at.write<double, 0, 1, 1>(&result.orthogonal);
        at.write<double, 1, 1, 1>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_polar_d = (const void *)tensor1_polar_d;

static __global__ void tensor1_polar_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_polar1f result = geom_tensor1f_polar(a);
        at.write<float, 0, 1, 1>(&result.orthogonal);
        at.write<float, 1, 1, 1>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_polar_f = (const void *)tensor1_polar_f;

static __global__ void tensor1_nearest_rotation_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_nearest_rotation(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_nearest_rotation_d = (const void *)tensor1_nearest_rotation_d;

static __global__ void tensor1_nearest_rotation_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_nearest_rotation(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_nearest_rotation_f = (const void *)tensor1_nearest_rotation_f;

static __global__ void tensor1_pseudo_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        double relative_cutoff;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0>(&relative_cutoff);
        const geom_tensor1d result = geom_tensor1d_pseudo_inverse(a, relative_cutoff);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_pseudo_inverse_d = (const void *)tensor1_pseudo_inverse_d;

static __global__ void tensor1_pseudo_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        float relative_cutoff;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0>(&relative_cutoff);
        const geom_tensor1f result = geom_tensor1f_pseudo_inverse(a, relative_cutoff);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_pseudo_inverse_f = (const void *)tensor1_pseudo_inverse_f;

static __global__ void tensor1_polar_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor1d a;
        geom_tensor1d direction;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&direction);
        const geom_polar1d result = geom_tensor1d_polar_derivative(a, direction);
        at.write<double, 0, 1, 1>(&result.orthogonal);
        at.write<double, 1, 1, 1>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_polar_derivative_d = (const void *)tensor1_polar_derivative_d;

static __global__ void tensor1_polar_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor1f a;
        geom_tensor1f direction;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&direction);
        const geom_polar1f result = geom_tensor1f_polar_derivative(a, direction);
        at.write<float, 0, 1, 1>(&result.orthogonal);
        at.write<float, 1, 1, 1>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_polar_derivative_f = (const void *)tensor1_polar_derivative_f;

static __global__ void tensor1_nearest_rotation_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d direction;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&direction);
        const geom_tensor1d result = geom_tensor1d_nearest_rotation_derivative(a, direction);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_nearest_rotation_derivative_d = (const void *)tensor1_nearest_rotation_derivative_d;

static __global__ void tensor1_nearest_rotation_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f direction;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&direction);
        const geom_tensor1f result = geom_tensor1f_nearest_rotation_derivative(a, direction);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_nearest_rotation_derivative_f = (const void *)tensor1_nearest_rotation_derivative_f;

static __global__ void tensor2_svd_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_svd2d result = geom_tensor2d_svd(a);
        at.write<double, 0, 2, 2>(&result.u);
        at.write<double, 0, 2>(&result.values);
        at.write<double, 0, 2, 2>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_svd_d = (const void *)tensor2_svd_d;

static __global__ void tensor2_svd_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_svd2f result = geom_tensor2f_svd(a);
        at.write<float, 0, 2, 2>(&result.u);
        at.write<float, 0, 2>(&result.values);
        at.write<float, 0, 2, 2>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_svd_f = (const void *)tensor2_svd_f;

static __global__ void tensor2_signed_svd_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_svd2d result = geom_tensor2d_signed_svd(a);
        at.write<double, 0, 2, 2>(&result.u);
        at.write<double, 0, 2>(&result.values);
        at.write<double, 0, 2, 2>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_signed_svd_d = (const void *)tensor2_signed_svd_d;

static __global__ void tensor2_signed_svd_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_svd2f result = geom_tensor2f_signed_svd(a);
        at.write<float, 0, 2, 2>(&result.u);
        at.write<float, 0, 2>(&result.values);
        at.write<float, 0, 2, 2>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_signed_svd_f = (const void *)tensor2_signed_svd_f;

static __global__ void tensor2_singular_values_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_vector2d result = geom_tensor2d_singular_values(a);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_singular_values_d = (const void *)tensor2_singular_values_d;

static __global__ void tensor2_singular_values_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_vector2f result = geom_tensor2f_singular_values(a);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_singular_values_f = (const void *)tensor2_singular_values_f;

static __global__ void tensor2_polar_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_polar2d result = geom_tensor2d_polar(a);
        at.write<double, 0, 2, 2>(&result.orthogonal);
        at.write<double, 1, 2, 2>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_polar_d = (const void *)tensor2_polar_d;

static __global__ void tensor2_polar_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_polar2f result = geom_tensor2f_polar(a);
        at.write<float, 0, 2, 2>(&result.orthogonal);
        at.write<float, 1, 2, 2>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_polar_f = (const void *)tensor2_polar_f;

static __global__ void tensor2_nearest_rotation_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_nearest_rotation(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_nearest_rotation_d = (const void *)tensor2_nearest_rotation_d;

static __global__ void tensor2_nearest_rotation_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_nearest_rotation(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_nearest_rotation_f = (const void *)tensor2_nearest_rotation_f;

static __global__ void tensor2_pseudo_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        double relative_cutoff;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0>(&relative_cutoff);
        const geom_tensor2d result = geom_tensor2d_pseudo_inverse(a, relative_cutoff);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_pseudo_inverse_d = (const void *)tensor2_pseudo_inverse_d;

static __global__ void tensor2_pseudo_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        float relative_cutoff;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0>(&relative_cutoff);
        const geom_tensor2f result = geom_tensor2f_pseudo_inverse(a, relative_cutoff);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_pseudo_inverse_f = (const void *)tensor2_pseudo_inverse_f;

static __global__ void tensor2_polar_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor2d a;
        geom_tensor2d direction;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&direction);
        const geom_polar2d result = geom_tensor2d_polar_derivative(a, direction);
        at.write<double, 0, 2, 2>(&result.orthogonal);
        at.write<double, 1, 2, 2>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_polar_derivative_d = (const void *)tensor2_polar_derivative_d;

static __global__ void tensor2_polar_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor2f a;
        geom_tensor2f direction;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&direction);
        const geom_polar2f result = geom_tensor2f_polar_derivative(a, direction);
        at.write<float, 0, 2, 2>(&result.orthogonal);
        at.write<float, 1, 2, 2>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_polar_derivative_f = (const void *)tensor2_polar_derivative_f;

static __global__ void tensor2_nearest_rotation_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d direction;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&direction);
        const geom_tensor2d result = geom_tensor2d_nearest_rotation_derivative(a, direction);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_nearest_rotation_derivative_d = (const void *)tensor2_nearest_rotation_derivative_d;

static __global__ void tensor2_nearest_rotation_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f direction;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&direction);
        const geom_tensor2f result = geom_tensor2f_nearest_rotation_derivative(a, direction);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_nearest_rotation_derivative_f = (const void *)tensor2_nearest_rotation_derivative_f;

static __global__ void tensor3_svd_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_svd3d result = geom_tensor3d_svd(a);
        at.write<double, 0, 3, 3>(&result.u);
        at.write<double, 0, 3>(&result.values);
        at.write<double, 0, 3, 3>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_svd_d = (const void *)tensor3_svd_d;

static __global__ void tensor3_svd_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_svd3f result = geom_tensor3f_svd(a);
        at.write<float, 0, 3, 3>(&result.u);
        at.write<float, 0, 3>(&result.values);
        at.write<float, 0, 3, 3>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_svd_f = (const void *)tensor3_svd_f;

static __global__ void tensor3_signed_svd_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_svd3d result = geom_tensor3d_signed_svd(a);
        at.write<double, 0, 3, 3>(&result.u);
        at.write<double, 0, 3>(&result.values);
        at.write<double, 0, 3, 3>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_signed_svd_d = (const void *)tensor3_signed_svd_d;

static __global__ void tensor3_signed_svd_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_svd3f result = geom_tensor3f_signed_svd(a);
        at.write<float, 0, 3, 3>(&result.u);
        at.write<float, 0, 3>(&result.values);
        at.write<float, 0, 3, 3>(&result.v);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_signed_svd_f = (const void *)tensor3_signed_svd_f;

static __global__ void tensor3_singular_values_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_vector3d result = geom_tensor3d_singular_values(a);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_singular_values_d = (const void *)tensor3_singular_values_d;

static __global__ void tensor3_singular_values_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_vector3f result = geom_tensor3f_singular_values(a);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_singular_values_f = (const void *)tensor3_singular_values_f;

static __global__ void tensor3_polar_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_polar3d result = geom_tensor3d_polar(a);
        at.write<double, 0, 3, 3>(&result.orthogonal);
        at.write<double, 1, 3, 3>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_polar_d = (const void *)tensor3_polar_d;

static __global__ void tensor3_polar_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_polar3f result = geom_tensor3f_polar(a);
        at.write<float, 0, 3, 3>(&result.orthogonal);
        at.write<float, 1, 3, 3>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_polar_f = (const void *)tensor3_polar_f;

static __global__ void tensor3_nearest_rotation_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_nearest_rotation(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_nearest_rotation_d = (const void *)tensor3_nearest_rotation_d;

static __global__ void tensor3_nearest_rotation_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_nearest_rotation(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_nearest_rotation_f = (const void *)tensor3_nearest_rotation_f;

static __global__ void tensor3_pseudo_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        double relative_cutoff;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0>(&relative_cutoff);
        const geom_tensor3d result = geom_tensor3d_pseudo_inverse(a, relative_cutoff);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_pseudo_inverse_d = (const void *)tensor3_pseudo_inverse_d;

static __global__ void tensor3_pseudo_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        float relative_cutoff;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0>(&relative_cutoff);
        const geom_tensor3f result = geom_tensor3f_pseudo_inverse(a, relative_cutoff);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_pseudo_inverse_f = (const void *)tensor3_pseudo_inverse_f;

static __global__ void tensor3_polar_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor3d a;
        geom_tensor3d direction;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&direction);
        const geom_polar3d result = geom_tensor3d_polar_derivative(a, direction);
        at.write<double, 0, 3, 3>(&result.orthogonal);
        at.write<double, 1, 3, 3>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_polar_derivative_d = (const void *)tensor3_polar_derivative_d;

static __global__ void tensor3_polar_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor3f a;
        geom_tensor3f direction;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&direction);
        const geom_polar3f result = geom_tensor3f_polar_derivative(a, direction);
        at.write<float, 0, 3, 3>(&result.orthogonal);
        at.write<float, 1, 3, 3>(&result.stretch);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_polar_derivative_f = (const void *)tensor3_polar_derivative_f;

static __global__ void tensor3_nearest_rotation_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d direction;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&direction);
        const geom_tensor3d result = geom_tensor3d_nearest_rotation_derivative(a, direction);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_nearest_rotation_derivative_d = (const void *)tensor3_nearest_rotation_derivative_d;

static __global__ void tensor3_nearest_rotation_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f direction;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&direction);
        const geom_tensor3f result = geom_tensor3f_nearest_rotation_derivative(a, direction);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_nearest_rotation_derivative_f = (const void *)tensor3_nearest_rotation_derivative_f;
