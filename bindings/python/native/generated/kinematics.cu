/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void tensor1_left_cauchy_green_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d f;
        at.read<double, 0, 1, 1>(&f);
        const geom_sym1d result = geom_tensor1d_left_cauchy_green(f);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_left_cauchy_green_d = (const void *)tensor1_left_cauchy_green_d;

static __global__ void tensor1_left_cauchy_green_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f f;
        at.read<float, 0, 1, 1>(&f);
        const geom_sym1f result = geom_tensor1f_left_cauchy_green(f);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_left_cauchy_green_f = (const void *)tensor1_left_cauchy_green_f;

static __global__ void tensor1_right_cauchy_green_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d f;
        at.read<double, 0, 1, 1>(&f);
        const geom_sym1d result = geom_tensor1d_right_cauchy_green(f);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_right_cauchy_green_d = (const void *)tensor1_right_cauchy_green_d;

static __global__ void tensor1_right_cauchy_green_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f f;
        at.read<float, 0, 1, 1>(&f);
        const geom_sym1f result = geom_tensor1f_right_cauchy_green(f);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_right_cauchy_green_f = (const void *)tensor1_right_cauchy_green_f;

static __global__ void tensor1_green_lagrange_strain_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d h;
        at.read<double, 0, 1, 1>(&h);
        const geom_sym1d result = geom_tensor1d_green_lagrange_strain_1p(h);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_green_lagrange_strain_1p_d = (const void *)tensor1_green_lagrange_strain_1p_d;

static __global__ void tensor1_green_lagrange_strain_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f h;
        at.read<float, 0, 1, 1>(&h);
        const geom_sym1f result = geom_tensor1f_green_lagrange_strain_1p(h);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_green_lagrange_strain_1p_f = (const void *)tensor1_green_lagrange_strain_1p_f;

static __global__ void tensor1_hencky_strain_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d h;
        at.read<double, 0, 1, 1>(&h);
        const geom_sym1d result = geom_tensor1d_hencky_strain_1p(h);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_hencky_strain_1p_d = (const void *)tensor1_hencky_strain_1p_d;

static __global__ void tensor1_hencky_strain_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f h;
        at.read<float, 0, 1, 1>(&h);
        const geom_sym1f result = geom_tensor1f_hencky_strain_1p(h);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_hencky_strain_1p_f = (const void *)tensor1_hencky_strain_1p_f;

static __global__ void sym1_cauchy_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d stress;
        geom_tensor1d f;
        at.read<double, 1, 1, 1>(&stress);
        at.read<double, 0, 1, 1>(&f);
        const geom_tensor1d result = geom_sym1d_cauchy_to_first_piola(stress, f);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_cauchy_to_first_piola_d = (const void *)sym1_cauchy_to_first_piola_d;

static __global__ void sym1_cauchy_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f stress;
        geom_tensor1f f;
        at.read<float, 1, 1, 1>(&stress);
        at.read<float, 0, 1, 1>(&f);
        const geom_tensor1f result = geom_sym1f_cauchy_to_first_piola(stress, f);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_cauchy_to_first_piola_f = (const void *)sym1_cauchy_to_first_piola_f;

static __global__ void tensor1_first_piola_to_second_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d stress;
        geom_tensor1d f;
        at.read<double, 0, 1, 1>(&stress);
        at.read<double, 0, 1, 1>(&f);
        const geom_sym1d result = geom_tensor1d_first_piola_to_second_piola(stress, f);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_first_piola_to_second_piola_d = (const void *)tensor1_first_piola_to_second_piola_d;

static __global__ void tensor1_first_piola_to_second_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f stress;
        geom_tensor1f f;
        at.read<float, 0, 1, 1>(&stress);
        at.read<float, 0, 1, 1>(&f);
        const geom_sym1f result = geom_tensor1f_first_piola_to_second_piola(stress, f);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_first_piola_to_second_piola_f = (const void *)tensor1_first_piola_to_second_piola_f;

static __global__ void sym1_cauchy_to_second_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d stress;
        geom_tensor1d f;
        at.read<double, 1, 1, 1>(&stress);
        at.read<double, 0, 1, 1>(&f);
        const geom_sym1d result = geom_sym1d_cauchy_to_second_piola(stress, f);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_cauchy_to_second_piola_d = (const void *)sym1_cauchy_to_second_piola_d;

static __global__ void sym1_cauchy_to_second_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f stress;
        geom_tensor1f f;
        at.read<float, 1, 1, 1>(&stress);
        at.read<float, 0, 1, 1>(&f);
        const geom_sym1f result = geom_sym1f_cauchy_to_second_piola(stress, f);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_cauchy_to_second_piola_f = (const void *)sym1_cauchy_to_second_piola_f;

static __global__ void tensor1_first_piola_to_cauchy_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d stress;
        geom_tensor1d f;
        at.read<double, 0, 1, 1>(&stress);
        at.read<double, 0, 1, 1>(&f);
        const geom_sym1d result = geom_tensor1d_first_piola_to_cauchy(stress, f);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_first_piola_to_cauchy_d = (const void *)tensor1_first_piola_to_cauchy_d;

static __global__ void tensor1_first_piola_to_cauchy_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f stress;
        geom_tensor1f f;
        at.read<float, 0, 1, 1>(&stress);
        at.read<float, 0, 1, 1>(&f);
        const geom_sym1f result = geom_tensor1f_first_piola_to_cauchy(stress, f);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_first_piola_to_cauchy_f = (const void *)tensor1_first_piola_to_cauchy_f;

static __global__ void sym1_second_piola_to_cauchy_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d stress;
        geom_tensor1d f;
        at.read<double, 1, 1, 1>(&stress);
        at.read<double, 0, 1, 1>(&f);
        const geom_sym1d result = geom_sym1d_second_piola_to_cauchy(stress, f);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_second_piola_to_cauchy_d = (const void *)sym1_second_piola_to_cauchy_d;

static __global__ void sym1_second_piola_to_cauchy_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f stress;
        geom_tensor1f f;
        at.read<float, 1, 1, 1>(&stress);
        at.read<float, 0, 1, 1>(&f);
        const geom_sym1f result = geom_sym1f_second_piola_to_cauchy(stress, f);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_second_piola_to_cauchy_f = (const void *)sym1_second_piola_to_cauchy_f;

static __global__ void sym1_second_piola_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d stress;
        geom_tensor1d f;
        at.read<double, 1, 1, 1>(&stress);
        at.read<double, 0, 1, 1>(&f);
        const geom_tensor1d result = geom_sym1d_second_piola_to_first_piola(stress, f);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_second_piola_to_first_piola_d = (const void *)sym1_second_piola_to_first_piola_d;

static __global__ void sym1_second_piola_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f stress;
        geom_tensor1f f;
        at.read<float, 1, 1, 1>(&stress);
        at.read<float, 0, 1, 1>(&f);
        const geom_tensor1f result = geom_sym1f_second_piola_to_first_piola(stress, f);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_second_piola_to_first_piola_f = (const void *)sym1_second_piola_to_first_piola_f;

static __global__ void tensor1_corotated_stress_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor1d h;
        double lambda;
        double mu;
        at.read<double, 0, 1, 1>(&h);
        at.read<double, 0>(&lambda);
        at.read<double, 0>(&mu);
        const geom_tensor1d result = geom_tensor1d_corotated_stress_1p(h, lambda, mu);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_corotated_stress_1p_d = (const void *)tensor1_corotated_stress_1p_d;

static __global__ void tensor1_corotated_stress_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor1f h;
        float lambda;
        float mu;
        at.read<float, 0, 1, 1>(&h);
        at.read<float, 0>(&lambda);
        at.read<float, 0>(&mu);
        const geom_tensor1f result = geom_tensor1f_corotated_stress_1p(h, lambda, mu);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_corotated_stress_1p_f = (const void *)tensor1_corotated_stress_1p_f;

static __global__ void tensor2_left_cauchy_green_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d f;
        at.read<double, 0, 2, 2>(&f);
        const geom_sym2d result = geom_tensor2d_left_cauchy_green(f);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_left_cauchy_green_d = (const void *)tensor2_left_cauchy_green_d;

static __global__ void tensor2_left_cauchy_green_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f f;
        at.read<float, 0, 2, 2>(&f);
        const geom_sym2f result = geom_tensor2f_left_cauchy_green(f);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_left_cauchy_green_f = (const void *)tensor2_left_cauchy_green_f;

static __global__ void tensor2_right_cauchy_green_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d f;
        at.read<double, 0, 2, 2>(&f);
        const geom_sym2d result = geom_tensor2d_right_cauchy_green(f);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_right_cauchy_green_d = (const void *)tensor2_right_cauchy_green_d;

static __global__ void tensor2_right_cauchy_green_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f f;
        at.read<float, 0, 2, 2>(&f);
        const geom_sym2f result = geom_tensor2f_right_cauchy_green(f);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_right_cauchy_green_f = (const void *)tensor2_right_cauchy_green_f;

static __global__ void tensor2_green_lagrange_strain_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d h;
        at.read<double, 0, 2, 2>(&h);
        const geom_sym2d result = geom_tensor2d_green_lagrange_strain_1p(h);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_green_lagrange_strain_1p_d = (const void *)tensor2_green_lagrange_strain_1p_d;

static __global__ void tensor2_green_lagrange_strain_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f h;
        at.read<float, 0, 2, 2>(&h);
        const geom_sym2f result = geom_tensor2f_green_lagrange_strain_1p(h);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_green_lagrange_strain_1p_f = (const void *)tensor2_green_lagrange_strain_1p_f;

static __global__ void tensor2_hencky_strain_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d h;
        at.read<double, 0, 2, 2>(&h);
        const geom_sym2d result = geom_tensor2d_hencky_strain_1p(h);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_hencky_strain_1p_d = (const void *)tensor2_hencky_strain_1p_d;

static __global__ void tensor2_hencky_strain_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f h;
        at.read<float, 0, 2, 2>(&h);
        const geom_sym2f result = geom_tensor2f_hencky_strain_1p(h);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_hencky_strain_1p_f = (const void *)tensor2_hencky_strain_1p_f;

static __global__ void sym2_cauchy_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d stress;
        geom_tensor2d f;
        at.read<double, 1, 2, 2>(&stress);
        at.read<double, 0, 2, 2>(&f);
        const geom_tensor2d result = geom_sym2d_cauchy_to_first_piola(stress, f);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_cauchy_to_first_piola_d = (const void *)sym2_cauchy_to_first_piola_d;

static __global__ void sym2_cauchy_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f stress;
        geom_tensor2f f;
        at.read<float, 1, 2, 2>(&stress);
        at.read<float, 0, 2, 2>(&f);
        const geom_tensor2f result = geom_sym2f_cauchy_to_first_piola(stress, f);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_cauchy_to_first_piola_f = (const void *)sym2_cauchy_to_first_piola_f;

static __global__ void tensor2_first_piola_to_second_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d stress;
        geom_tensor2d f;
        at.read<double, 0, 2, 2>(&stress);
        at.read<double, 0, 2, 2>(&f);
        const geom_sym2d result = geom_tensor2d_first_piola_to_second_piola(stress, f);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_first_piola_to_second_piola_d = (const void *)tensor2_first_piola_to_second_piola_d;

static __global__ void tensor2_first_piola_to_second_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f stress;
        geom_tensor2f f;
        at.read<float, 0, 2, 2>(&stress);
        at.read<float, 0, 2, 2>(&f);
        const geom_sym2f result = geom_tensor2f_first_piola_to_second_piola(stress, f);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_first_piola_to_second_piola_f = (const void *)tensor2_first_piola_to_second_piola_f;

static __global__ void sym2_cauchy_to_second_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d stress;
        geom_tensor2d f;
        at.read<double, 1, 2, 2>(&stress);
        at.read<double, 0, 2, 2>(&f);
        const geom_sym2d result = geom_sym2d_cauchy_to_second_piola(stress, f);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_cauchy_to_second_piola_d = (const void *)sym2_cauchy_to_second_piola_d;

static __global__ void sym2_cauchy_to_second_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f stress;
        geom_tensor2f f;
        at.read<float, 1, 2, 2>(&stress);
        at.read<float, 0, 2, 2>(&f);
        const geom_sym2f result = geom_sym2f_cauchy_to_second_piola(stress, f);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_cauchy_to_second_piola_f = (const void *)sym2_cauchy_to_second_piola_f;

static __global__ void tensor2_first_piola_to_cauchy_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d stress;
        geom_tensor2d f;
        at.read<double, 0, 2, 2>(&stress);
        at.read<double, 0, 2, 2>(&f);
        const geom_sym2d result = geom_tensor2d_first_piola_to_cauchy(stress, f);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_first_piola_to_cauchy_d = (const void *)tensor2_first_piola_to_cauchy_d;

static __global__ void tensor2_first_piola_to_cauchy_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f stress;
        geom_tensor2f f;
        at.read<float, 0, 2, 2>(&stress);
        at.read<float, 0, 2, 2>(&f);
        const geom_sym2f result = geom_tensor2f_first_piola_to_cauchy(stress, f);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_first_piola_to_cauchy_f = (const void *)tensor2_first_piola_to_cauchy_f;

static __global__ void sym2_second_piola_to_cauchy_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d stress;
        geom_tensor2d f;
        at.read<double, 1, 2, 2>(&stress);
        at.read<double, 0, 2, 2>(&f);
        const geom_sym2d result = geom_sym2d_second_piola_to_cauchy(stress, f);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_second_piola_to_cauchy_d = (const void *)sym2_second_piola_to_cauchy_d;

static __global__ void sym2_second_piola_to_cauchy_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f stress;
        geom_tensor2f f;
        at.read<float, 1, 2, 2>(&stress);
        at.read<float, 0, 2, 2>(&f);
        const geom_sym2f result = geom_sym2f_second_piola_to_cauchy(stress, f);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_second_piola_to_cauchy_f = (const void *)sym2_second_piola_to_cauchy_f;

static __global__ void sym2_second_piola_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d stress;
        geom_tensor2d f;
        at.read<double, 1, 2, 2>(&stress);
        at.read<double, 0, 2, 2>(&f);
        const geom_tensor2d result = geom_sym2d_second_piola_to_first_piola(stress, f);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_second_piola_to_first_piola_d = (const void *)sym2_second_piola_to_first_piola_d;

static __global__ void sym2_second_piola_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f stress;
        geom_tensor2f f;
        at.read<float, 1, 2, 2>(&stress);
        at.read<float, 0, 2, 2>(&f);
        const geom_tensor2f result = geom_sym2f_second_piola_to_first_piola(stress, f);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_second_piola_to_first_piola_f = (const void *)sym2_second_piola_to_first_piola_f;

static __global__ void tensor2_corotated_stress_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor2d h;
        double lambda;
        double mu;
        at.read<double, 0, 2, 2>(&h);
        at.read<double, 0>(&lambda);
        at.read<double, 0>(&mu);
        const geom_tensor2d result = geom_tensor2d_corotated_stress_1p(h, lambda, mu);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_corotated_stress_1p_d = (const void *)tensor2_corotated_stress_1p_d;

static __global__ void tensor2_corotated_stress_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor2f h;
        float lambda;
        float mu;
        at.read<float, 0, 2, 2>(&h);
        at.read<float, 0>(&lambda);
        at.read<float, 0>(&mu);
        const geom_tensor2f result = geom_tensor2f_corotated_stress_1p(h, lambda, mu);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_corotated_stress_1p_f = (const void *)tensor2_corotated_stress_1p_f;

static __global__ void tensor3_left_cauchy_green_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d f;
        at.read<double, 0, 3, 3>(&f);
        const geom_sym3d result = geom_tensor3d_left_cauchy_green(f);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_left_cauchy_green_d = (const void *)tensor3_left_cauchy_green_d;

static __global__ void tensor3_left_cauchy_green_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f f;
        at.read<float, 0, 3, 3>(&f);
        const geom_sym3f result = geom_tensor3f_left_cauchy_green(f);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_left_cauchy_green_f = (const void *)tensor3_left_cauchy_green_f;

static __global__ void tensor3_right_cauchy_green_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d f;
        at.read<double, 0, 3, 3>(&f);
        const geom_sym3d result = geom_tensor3d_right_cauchy_green(f);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_right_cauchy_green_d = (const void *)tensor3_right_cauchy_green_d;

static __global__ void tensor3_right_cauchy_green_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f f;
        at.read<float, 0, 3, 3>(&f);
        const geom_sym3f result = geom_tensor3f_right_cauchy_green(f);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_right_cauchy_green_f = (const void *)tensor3_right_cauchy_green_f;

static __global__ void tensor3_green_lagrange_strain_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d h;
        at.read<double, 0, 3, 3>(&h);
        const geom_sym3d result = geom_tensor3d_green_lagrange_strain_1p(h);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_green_lagrange_strain_1p_d = (const void *)tensor3_green_lagrange_strain_1p_d;

static __global__ void tensor3_green_lagrange_strain_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f h;
        at.read<float, 0, 3, 3>(&h);
        const geom_sym3f result = geom_tensor3f_green_lagrange_strain_1p(h);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_green_lagrange_strain_1p_f = (const void *)tensor3_green_lagrange_strain_1p_f;

static __global__ void tensor3_hencky_strain_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d h;
        at.read<double, 0, 3, 3>(&h);
        const geom_sym3d result = geom_tensor3d_hencky_strain_1p(h);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_hencky_strain_1p_d = (const void *)tensor3_hencky_strain_1p_d;

static __global__ void tensor3_hencky_strain_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f h;
        at.read<float, 0, 3, 3>(&h);
        const geom_sym3f result = geom_tensor3f_hencky_strain_1p(h);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_hencky_strain_1p_f = (const void *)tensor3_hencky_strain_1p_f;

static __global__ void sym3_cauchy_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d stress;
        geom_tensor3d f;
        at.read<double, 1, 3, 3>(&stress);
        at.read<double, 0, 3, 3>(&f);
        const geom_tensor3d result = geom_sym3d_cauchy_to_first_piola(stress, f);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_cauchy_to_first_piola_d = (const void *)sym3_cauchy_to_first_piola_d;

static __global__ void sym3_cauchy_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f stress;
        geom_tensor3f f;
        at.read<float, 1, 3, 3>(&stress);
        at.read<float, 0, 3, 3>(&f);
        const geom_tensor3f result = geom_sym3f_cauchy_to_first_piola(stress, f);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_cauchy_to_first_piola_f = (const void *)sym3_cauchy_to_first_piola_f;

static __global__ void tensor3_first_piola_to_second_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d stress;
        geom_tensor3d f;
        at.read<double, 0, 3, 3>(&stress);
        at.read<double, 0, 3, 3>(&f);
        const geom_sym3d result = geom_tensor3d_first_piola_to_second_piola(stress, f);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_first_piola_to_second_piola_d = (const void *)tensor3_first_piola_to_second_piola_d;

static __global__ void tensor3_first_piola_to_second_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f stress;
        geom_tensor3f f;
        at.read<float, 0, 3, 3>(&stress);
        at.read<float, 0, 3, 3>(&f);
        const geom_sym3f result = geom_tensor3f_first_piola_to_second_piola(stress, f);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_first_piola_to_second_piola_f = (const void *)tensor3_first_piola_to_second_piola_f;

static __global__ void sym3_cauchy_to_second_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d stress;
        geom_tensor3d f;
        at.read<double, 1, 3, 3>(&stress);
        at.read<double, 0, 3, 3>(&f);
        const geom_sym3d result = geom_sym3d_cauchy_to_second_piola(stress, f);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_cauchy_to_second_piola_d = (const void *)sym3_cauchy_to_second_piola_d;

static __global__ void sym3_cauchy_to_second_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f stress;
        geom_tensor3f f;
        at.read<float, 1, 3, 3>(&stress);
        at.read<float, 0, 3, 3>(&f);
        const geom_sym3f result = geom_sym3f_cauchy_to_second_piola(stress, f);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_cauchy_to_second_piola_f = (const void *)sym3_cauchy_to_second_piola_f;

static __global__ void tensor3_first_piola_to_cauchy_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d stress;
        geom_tensor3d f;
        at.read<double, 0, 3, 3>(&stress);
        at.read<double, 0, 3, 3>(&f);
        const geom_sym3d result = geom_tensor3d_first_piola_to_cauchy(stress, f);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_first_piola_to_cauchy_d = (const void *)tensor3_first_piola_to_cauchy_d;

static __global__ void tensor3_first_piola_to_cauchy_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f stress;
        geom_tensor3f f;
        at.read<float, 0, 3, 3>(&stress);
        at.read<float, 0, 3, 3>(&f);
        const geom_sym3f result = geom_tensor3f_first_piola_to_cauchy(stress, f);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_first_piola_to_cauchy_f = (const void *)tensor3_first_piola_to_cauchy_f;

static __global__ void sym3_second_piola_to_cauchy_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d stress;
        geom_tensor3d f;
        at.read<double, 1, 3, 3>(&stress);
        at.read<double, 0, 3, 3>(&f);
        const geom_sym3d result = geom_sym3d_second_piola_to_cauchy(stress, f);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_second_piola_to_cauchy_d = (const void *)sym3_second_piola_to_cauchy_d;

static __global__ void sym3_second_piola_to_cauchy_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f stress;
        geom_tensor3f f;
        at.read<float, 1, 3, 3>(&stress);
        at.read<float, 0, 3, 3>(&f);
        const geom_sym3f result = geom_sym3f_second_piola_to_cauchy(stress, f);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_second_piola_to_cauchy_f = (const void *)sym3_second_piola_to_cauchy_f;

static __global__ void sym3_second_piola_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d stress;
        geom_tensor3d f;
        at.read<double, 1, 3, 3>(&stress);
        at.read<double, 0, 3, 3>(&f);
        const geom_tensor3d result = geom_sym3d_second_piola_to_first_piola(stress, f);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_second_piola_to_first_piola_d = (const void *)sym3_second_piola_to_first_piola_d;

static __global__ void sym3_second_piola_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f stress;
        geom_tensor3f f;
        at.read<float, 1, 3, 3>(&stress);
        at.read<float, 0, 3, 3>(&f);
        const geom_tensor3f result = geom_sym3f_second_piola_to_first_piola(stress, f);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_second_piola_to_first_piola_f = (const void *)sym3_second_piola_to_first_piola_f;

static __global__ void tensor3_corotated_stress_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor3d h;
        double lambda;
        double mu;
        at.read<double, 0, 3, 3>(&h);
        at.read<double, 0>(&lambda);
        at.read<double, 0>(&mu);
        const geom_tensor3d result = geom_tensor3d_corotated_stress_1p(h, lambda, mu);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_corotated_stress_1p_d = (const void *)tensor3_corotated_stress_1p_d;

static __global__ void tensor3_corotated_stress_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensor3f h;
        float lambda;
        float mu;
        at.read<float, 0, 3, 3>(&h);
        at.read<float, 0>(&lambda);
        at.read<float, 0>(&mu);
        const geom_tensor3f result = geom_tensor3f_corotated_stress_1p(h, lambda, mu);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_corotated_stress_1p_f = (const void *)tensor3_corotated_stress_1p_f;
