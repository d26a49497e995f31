/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void tensor1_qr_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_qr1d result = geom_tensor1d_qr(a);
        at.write<double, 0, 1, 1>(&result.q);
        at.write<double, 0, 1, 1>(&result.r);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_qr_d = (const void *)tensor1_qr_d;

static __global__ void tensor1_qr_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_qr1f result = geom_tensor1f_qr(a);
        at.write<float, 0, 1, 1>(&result.q);
        at.write<float, 0, 1, 1>(&result.r);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_qr_f = (const void *)tensor1_qr_f;

static __global__ void tensor2_qr_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_qr2d result = geom_tensor2d_qr(a);
        at.write<double, 0, 2, 2>(&result.q);
        at.write<double, 0, 2, 2>(&result.r);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_qr_d = (const void *)tensor2_qr_d;

static __global__ void tensor2_qr_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_qr2f result = geom_tensor2f_qr(a);
        at.write<float, 0, 2, 2>(&result.q);
        at.write<float, 0, 2, 2>(&result.r);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_qr_f = (const void *)tensor2_qr_f;

static __global__ void tensor3_qr_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_qr3d result = geom_tensor3d_qr(a);
        at.write<double, 0, 3, 3>(&result.q);
        at.write<double, 0, 3, 3>(&result.r);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_qr_d = (const void *)tensor3_qr_d;

static __global__ void tensor3_qr_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_qr3f result = geom_tensor3f_qr(a);
        at.write<float, 0, 3, 3>(&result.q);
        at.write<float, 0, 3, 3>(&result.r);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_qr_f = (const void *)tensor3_qr_f;

static __global__ void tensor1_eigenvalues_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_spectrum1d result = geom_tensor1d_eigenvalues(a);
        at.write<double, 0, 1>(&result.real);
        at.write<double, 0, 1>(&result.imaginary);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_eigenvalues_d = (const void *)tensor1_eigenvalues_d;

static __global__ void tensor1_eigenvalues_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_spectrum1f result = geom_tensor1f_eigenvalues(a);
        at.write<float, 0, 1>(&result.real);
        at.write<float, 0, 1>(&result.imaginary);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_eigenvalues_f = (const void *)tensor1_eigenvalues_f;

static __global__ void tensor2_eigenvalues_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_spectrum2d result = geom_tensor2d_eigenvalues(a);
        at.write<double, 0, 2>(&result.real);
        at.write<double, 0, 2>(&result.imaginary);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_eigenvalues_d = (const void *)tensor2_eigenvalues_d;

static __global__ void tensor2_eigenvalues_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_spectrum2f result = geom_tensor2f_eigenvalues(a);
        at.write<float, 0, 2>(&result.real);
        at.write<float, 0, 2>(&result.imaginary);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_eigenvalues_f = (const void *)tensor2_eigenvalues_f;

static __global__ void tensor3_eigenvalues_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_spectrum3d result = geom_tensor3d_eigenvalues(a);
        at.write<double, 0, 3>(&result.real);
        at.write<double, 0, 3>(&result.imaginary);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_eigenvalues_d = (const void *)tensor3_eigenvalues_d;

static __global__ void tensor3_eigenvalues_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_spectrum3f result = geom_tensor3f_eigenvalues(a);
        at.write<float, 0, 3>(&result.real);
        at.write<float, 0, 3>(&result.imaginary);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_eigenvalues_f = (const void *)tensor3_eigenvalues_f;

static __global__ void tensor1_exp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_exp(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_exp_d = (const void *)tensor1_exp_d;

static __global__ void tensor1_exp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_exp(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_exp_f = (const void *)tensor1_exp_f;

static __global__ void tensor1_exp_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d direction;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&direction);
        const geom_tensor1d result = geom_tensor1d_exp_derivative(a, direction);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_exp_derivative_d = (const void *)tensor1_exp_derivative_d;

static __global__ void tensor1_exp_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f direction;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&direction);
        const geom_tensor1f result = geom_tensor1f_exp_derivative(a, direction);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_exp_derivative_f = (const void *)tensor1_exp_derivative_f;

static __global__ void tensor2_exp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_exp(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_exp_d = (const void *)tensor2_exp_d;

static __global__ void tensor2_exp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_exp(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_exp_f = (const void *)tensor2_exp_f;

static __global__ void tensor2_exp_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d direction;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&direction);
        const geom_tensor2d result = geom_tensor2d_exp_derivative(a, direction);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_exp_derivative_d = (const void *)tensor2_exp_derivative_d;

static __global__ void tensor2_exp_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f direction;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&direction);
        const geom_tensor2f result = geom_tensor2f_exp_derivative(a, direction);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_exp_derivative_f = (const void *)tensor2_exp_derivative_f;

static __global__ void tensor3_exp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_exp(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_exp_d = (const void *)tensor3_exp_d;

static __global__ void tensor3_exp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_exp(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_exp_f = (const void *)tensor3_exp_f;

static __global__ void tensor3_exp_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d direction;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&direction);
        const geom_tensor3d result = geom_tensor3d_exp_derivative(a, direction);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_exp_derivative_d = (const void *)tensor3_exp_derivative_d;

static __global__ void tensor3_exp_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f direction;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&direction);
        const geom_tensor3f result = geom_tensor3f_exp_derivative(a, direction);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_exp_derivative_f = (const void *)tensor3_exp_derivative_f;

static __global__ void tensor1_sqrt_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_sqrt(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_sqrt_d = (const void *)tensor1_sqrt_d;

static __global__ void tensor1_sqrt_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_sqrt(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_sqrt_f = (const void *)tensor1_sqrt_f;

static __global__ void tensor1_sqrt_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d direction;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&direction);
        const geom_tensor1d result = geom_tensor1d_sqrt_derivative(a, direction);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_sqrt_derivative_d = (const void *)tensor1_sqrt_derivative_d;

static __global__ void tensor1_sqrt_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f direction;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&direction);
        const geom_tensor1f result = geom_tensor1f_sqrt_derivative(a, direction);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_sqrt_derivative_f = (const void *)tensor1_sqrt_derivative_f;

static __global__ void tensor2_sqrt_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_sqrt(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_sqrt_d = (const void *)tensor2_sqrt_d;

static __global__ void tensor2_sqrt_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_sqrt(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_sqrt_f = (const void *)tensor2_sqrt_f;

static __global__ void tensor2_sqrt_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d direction;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&direction);
        const geom_tensor2d result = geom_tensor2d_sqrt_derivative(a, direction);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_sqrt_derivative_d = (const void *)tensor2_sqrt_derivative_d;

static __global__ void tensor2_sqrt_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f direction;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&direction);
        const geom_tensor2f result = geom_tensor2f_sqrt_derivative(a, direction);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_sqrt_derivative_f = (const void *)tensor2_sqrt_derivative_f;

static __global__ void tensor3_sqrt_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_sqrt(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_sqrt_d = (const void *)tensor3_sqrt_d;

static __global__ void tensor3_sqrt_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_sqrt(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_sqrt_f = (const void *)tensor3_sqrt_f;

static __global__ void tensor3_sqrt_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d direction;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&direction);
        const geom_tensor3d result = geom_tensor3d_sqrt_derivative(a, direction);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_sqrt_derivative_d = (const void *)tensor3_sqrt_derivative_d;

static __global__ void tensor3_sqrt_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f direction;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&direction);
        const geom_tensor3f result = geom_tensor3f_sqrt_derivative(a, direction);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_sqrt_derivative_f = (const void *)tensor3_sqrt_derivative_f;

static __global__ void tensor1_log_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_log(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_log_d = (const void *)tensor1_log_d;

static __global__ void tensor1_log_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_log(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_log_f = (const void *)tensor1_log_f;

static __global__ void tensor1_log_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d h;
        at.read<double, 0, 1, 1>(&h);
        const geom_tensor1d result = geom_tensor1d_log_1p(h);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_log_1p_d = (const void *)tensor1_log_1p_d;

static __global__ void tensor1_log_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f h;
        at.read<float, 0, 1, 1>(&h);
        const geom_tensor1f result = geom_tensor1f_log_1p(h);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_log_1p_f = (const void *)tensor1_log_1p_f;

static __global__ void tensor1_log_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d direction;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&direction);
        const geom_tensor1d result = geom_tensor1d_log_derivative(a, direction);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_log_derivative_d = (const void *)tensor1_log_derivative_d;

static __global__ void tensor1_log_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f direction;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&direction);
        const geom_tensor1f result = geom_tensor1f_log_derivative(a, direction);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_log_derivative_f = (const void *)tensor1_log_derivative_f;

static __global__ void tensor1_log_1p_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d h;
        geom_tensor1d direction;
        at.read<double, 0, 1, 1>(&h);
        at.read<double, 0, 1, 1>(&direction);
        const geom_tensor1d result = geom_tensor1d_log_1p_derivative(h, direction);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_log_1p_derivative_d = (const void *)tensor1_log_1p_derivative_d;

static __global__ void tensor1_log_1p_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f h;
        geom_tensor1f direction;
        at.read<float, 0, 1, 1>(&h);
        at.read<float, 0, 1, 1>(&direction);
        const geom_tensor1f result = geom_tensor1f_log_1p_derivative(h, direction);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_log_1p_derivative_f = (const void *)tensor1_log_1p_derivative_f;

static __global__ void tensor2_log_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_log(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_log_d = (const void *)tensor2_log_d;

static __global__ void tensor2_log_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_log(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_log_f = (const void *)tensor2_log_f;

static __global__ void tensor2_log_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d h;
        at.read<double, 0, 2, 2>(&h);
        const geom_tensor2d result = geom_tensor2d_log_1p(h);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_log_1p_d = (const void *)tensor2_log_1p_d;

static __global__ void tensor2_log_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f h;
        at.read<float, 0, 2, 2>(&h);
        const geom_tensor2f result = geom_tensor2f_log_1p(h);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_log_1p_f = (const void *)tensor2_log_1p_f;

static __global__ void tensor2_log_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d direction;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&direction);
        const geom_tensor2d result = geom_tensor2d_log_derivative(a, direction);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_log_derivative_d = (const void *)tensor2_log_derivative_d;

static __global__ void tensor2_log_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f direction;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&direction);
        const geom_tensor2f result = geom_tensor2f_log_derivative(a, direction);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_log_derivative_f = (const void *)tensor2_log_derivative_f;

static __global__ void tensor2_log_1p_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d h;
        geom_tensor2d direction;
        at.read<double, 0, 2, 2>(&h);
        at.read<double, 0, 2, 2>(&direction);
        const geom_tensor2d result = geom_tensor2d_log_1p_derivative(h, direction);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_log_1p_derivative_d = (const void *)tensor2_log_1p_derivative_d;

static __global__ void tensor2_log_1p_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f h;
        geom_tensor2f direction;
        at.read<float, 0, 2, 2>(&h);
        at.read<float, 0, 2, 2>(&direction);
        const geom_tensor2f result = geom_tensor2f_log_1p_derivative(h, direction);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_log_1p_derivative_f = (const void *)tensor2_log_1p_derivative_f;

static __global__ void tensor3_log_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_log(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_log_d = (const void *)tensor3_log_d;

static __global__ void tensor3_log_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_log(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_log_f = (const void *)tensor3_log_f;

static __global__ void tensor3_log_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d h;
        at.read<double, 0, 3, 3>(&h);
        const geom_tensor3d result = geom_tensor3d_log_1p(h);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_log_1p_d = (const void *)tensor3_log_1p_d;

static __global__ void tensor3_log_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f h;
        at.read<float, 0, 3, 3>(&h);
        const geom_tensor3f result = geom_tensor3f_log_1p(h);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_log_1p_f = (const void *)tensor3_log_1p_f;

static __global__ void tensor3_log_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d direction;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&direction);
        const geom_tensor3d result = geom_tensor3d_log_derivative(a, direction);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_log_derivative_d = (const void *)tensor3_log_derivative_d;

static __global__ void tensor3_log_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f direction;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&direction);
        const geom_tensor3f result = geom_tensor3f_log_derivative(a, direction);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_log_derivative_f = (const void *)tensor3_log_derivative_f;

static __global__ void tensor3_log_1p_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d h;
        geom_tensor3d direction;
        at.read<double, 0, 3, 3>(&h);
        at.read<double, 0, 3, 3>(&direction);
        const geom_tensor3d result = geom_tensor3d_log_1p_derivative(h, direction);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_log_1p_derivative_d = (const void *)tensor3_log_1p_derivative_d;

static __global__ void tensor3_log_1p_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f h;
        geom_tensor3f direction;
        at.read<float, 0, 3, 3>(&h);
        at.read<float, 0, 3, 3>(&direction);
        const geom_tensor3f result = geom_tensor3f_log_1p_derivative(h, direction);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_log_1p_derivative_f = (const void *)tensor3_log_1p_derivative_f;
