/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void eigen1_function_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen1d e;
        geom_vector1d values;
        at.read<double, 0, 1>(&e.values);
        at.read<double, 0, 1, 1>(&e.vectors);
        at.read<double, 0, 1>(&values);
        const geom_sym1d result = geom_eigen1d_function(e, values);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen1_function_d = (const void *)eigen1_function_d;

static __global__ void eigen1_function_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen1f e;
        geom_vector1f values;
        at.read<float, 0, 1>(&e.values);
        at.read<float, 0, 1, 1>(&e.vectors);
        at.read<float, 0, 1>(&values);
        const geom_sym1f result = geom_eigen1f_function(e, values);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen1_function_f = (const void *)eigen1_function_f;

static __global__ void sym1_sqrt_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_sym1d result = geom_sym1d_sqrt(s);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_sqrt_d = (const void *)sym1_sqrt_d;

static __global__ void sym1_sqrt_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_sym1f result = geom_sym1f_sqrt(s);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_sqrt_f = (const void *)sym1_sqrt_f;

static __global__ void sym1_log_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_sym1d result = geom_sym1d_log(s);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_log_d = (const void *)sym1_log_d;

static __global__ void sym1_log_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_sym1f result = geom_sym1f_log(s);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_log_f = (const void *)sym1_log_f;

static __global__ void sym1_exp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_sym1d result = geom_sym1d_exp(s);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_exp_d = (const void *)sym1_exp_d;

static __global__ void sym1_exp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_sym1f result = geom_sym1f_exp(s);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_exp_f = (const void *)sym1_exp_f;

static __global__ void sym1_pow_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        double exponent;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 0>(&exponent);
        const geom_sym1d result = geom_sym1d_pow(s, exponent);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_pow_d = (const void *)sym1_pow_d;

static __global__ void sym1_pow_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        float exponent;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 0>(&exponent);
        const geom_sym1f result = geom_sym1f_pow(s, exponent);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_pow_f = (const void *)sym1_pow_f;

static __global__ void sym1_positive_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_sym1d result = geom_sym1d_positive_part(s);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_positive_part_d = (const void *)sym1_positive_part_d;

static __global__ void sym1_positive_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_sym1f result = geom_sym1f_positive_part(s);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_positive_part_f = (const void *)sym1_positive_part_f;

static __global__ void eigen2_function_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen2d e;
        geom_vector2d values;
        at.read<double, 0, 2>(&e.values);
        at.read<double, 0, 2, 2>(&e.vectors);
        at.read<double, 0, 2>(&values);
        const geom_sym2d result = geom_eigen2d_function(e, values);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen2_function_d = (const void *)eigen2_function_d;

static __global__ void eigen2_function_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen2f e;
        geom_vector2f values;
        at.read<float, 0, 2>(&e.values);
        at.read<float, 0, 2, 2>(&e.vectors);
        at.read<float, 0, 2>(&values);
        const geom_sym2f result = geom_eigen2f_function(e, values);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen2_function_f = (const void *)eigen2_function_f;

static __global__ void sym2_sqrt_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_sym2d result = geom_sym2d_sqrt(s);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_sqrt_d = (const void *)sym2_sqrt_d;

static __global__ void sym2_sqrt_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_sym2f result = geom_sym2f_sqrt(s);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_sqrt_f = (const void *)sym2_sqrt_f;

static __global__ void sym2_log_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_sym2d result = geom_sym2d_log(s);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_log_d = (const void *)sym2_log_d;

static __global__ void sym2_log_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_sym2f result = geom_sym2f_log(s);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_log_f = (const void *)sym2_log_f;

static __global__ void sym2_exp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_sym2d result = geom_sym2d_exp(s);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_exp_d = (const void *)sym2_exp_d;

static __global__ void sym2_exp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_sym2f result = geom_sym2f_exp(s);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_exp_f = (const void *)sym2_exp_f;

static __global__ void sym2_pow_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        double exponent;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 0>(&exponent);
        const geom_sym2d result = geom_sym2d_pow(s, exponent);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_pow_d = (const void *)sym2_pow_d;

static __global__ void sym2_pow_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        float exponent;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 0>(&exponent);
        const geom_sym2f result = geom_sym2f_pow(s, exponent);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_pow_f = (const void *)sym2_pow_f;

static __global__ void sym2_positive_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_sym2d result = geom_sym2d_positive_part(s);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_positive_part_d = (const void *)sym2_positive_part_d;

static __global__ void sym2_positive_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_sym2f result = geom_sym2f_positive_part(s);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_positive_part_f = (const void *)sym2_positive_part_f;

static __global__ void eigen3_function_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen3d e;
        geom_vector3d values;
        at.read<double, 0, 3>(&e.values);
        at.read<double, 0, 3, 3>(&e.vectors);
        at.read<double, 0, 3>(&values);
        const geom_sym3d result = geom_eigen3d_function(e, values);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen3_function_d = (const void *)eigen3_function_d;

static __global__ void eigen3_function_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen3f e;
        geom_vector3f values;
        at.read<float, 0, 3>(&e.values);
        at.read<float, 0, 3, 3>(&e.vectors);
        at.read<float, 0, 3>(&values);
        const geom_sym3f result = geom_eigen3f_function(e, values);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen3_function_f = (const void *)eigen3_function_f;

static __global__ void sym3_sqrt_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_sym3d result = geom_sym3d_sqrt(s);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_sqrt_d = (const void *)sym3_sqrt_d;

static __global__ void sym3_sqrt_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_sym3f result = geom_sym3f_sqrt(s);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_sqrt_f = (const void *)sym3_sqrt_f;

static __global__ void sym3_log_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_sym3d result = geom_sym3d_log(s);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_log_d = (const void *)sym3_log_d;

static __global__ void sym3_log_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_sym3f result = geom_sym3f_log(s);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_log_f = (const void *)sym3_log_f;

static __global__ void sym3_exp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_sym3d result = geom_sym3d_exp(s);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_exp_d = (const void *)sym3_exp_d;

static __global__ void sym3_exp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_sym3f result = geom_sym3f_exp(s);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_exp_f = (const void *)sym3_exp_f;

static __global__ void sym3_pow_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        double exponent;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 0>(&exponent);
        const geom_sym3d result = geom_sym3d_pow(s, exponent);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_pow_d = (const void *)sym3_pow_d;

static __global__ void sym3_pow_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        float exponent;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 0>(&exponent);
        const geom_sym3f result = geom_sym3f_pow(s, exponent);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_pow_f = (const void *)sym3_pow_f;

static __global__ void sym3_positive_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_sym3d result = geom_sym3d_positive_part(s);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_positive_part_d = (const void *)sym3_positive_part_d;

static __global__ void sym3_positive_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_sym3f result = geom_sym3f_positive_part(s);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_positive_part_f = (const void *)sym3_positive_part_f;

static __global__ void eigen1_function_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_eigen1d e;
        geom_sym1d differences;
        geom_sym1d direction;
        at.read<double, 0, 1>(&e.values);
        at.read<double, 0, 1, 1>(&e.vectors);
        at.read<double, 1, 1, 1>(&differences);
        at.read<double, 1, 1, 1>(&direction);
        const geom_sym1d result = geom_eigen1d_function_derivative(e, differences, direction);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen1_function_derivative_d = (const void *)eigen1_function_derivative_d;

static __global__ void eigen1_function_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_eigen1f e;
        geom_sym1f differences;
        geom_sym1f direction;
        at.read<float, 0, 1>(&e.values);
        at.read<float, 0, 1, 1>(&e.vectors);
        at.read<float, 1, 1, 1>(&differences);
        at.read<float, 1, 1, 1>(&direction);
        const geom_sym1f result = geom_eigen1f_function_derivative(e, differences, direction);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen1_function_derivative_f = (const void *)eigen1_function_derivative_f;

static __global__ void eigen1_function_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen1d e;
        geom_sym1d differences;
        at.read<double, 0, 1>(&e.values);
        at.read<double, 0, 1, 1>(&e.vectors);
        at.read<double, 1, 1, 1>(&differences);
        const geom_symmap1d result = geom_eigen1d_function_tangent(e, differences);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen1_function_tangent_d = (const void *)eigen1_function_tangent_d;

static __global__ void eigen1_function_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen1f e;
        geom_sym1f differences;
        at.read<float, 0, 1>(&e.values);
        at.read<float, 0, 1, 1>(&e.vectors);
        at.read<float, 1, 1, 1>(&differences);
        const geom_symmap1f result = geom_eigen1f_function_tangent(e, differences);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen1_function_tangent_f = (const void *)eigen1_function_tangent_f;

static __global__ void sym1_sqrt_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        geom_sym1d direction;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 1, 1, 1>(&direction);
        const geom_sym1d result = geom_sym1d_sqrt_derivative(s, direction);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_sqrt_derivative_d = (const void *)sym1_sqrt_derivative_d;

static __global__ void sym1_sqrt_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        geom_sym1f direction;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 1, 1, 1>(&direction);
        const geom_sym1f result = geom_sym1f_sqrt_derivative(s, direction);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_sqrt_derivative_f = (const void *)sym1_sqrt_derivative_f;

static __global__ void sym1_sqrt_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_symmap1d result = geom_sym1d_sqrt_tangent(s);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_sqrt_tangent_d = (const void *)sym1_sqrt_tangent_d;

static __global__ void sym1_sqrt_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_symmap1f result = geom_sym1f_sqrt_tangent(s);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_sqrt_tangent_f = (const void *)sym1_sqrt_tangent_f;

static __global__ void sym1_log_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        geom_sym1d direction;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 1, 1, 1>(&direction);
        const geom_sym1d result = geom_sym1d_log_derivative(s, direction);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_log_derivative_d = (const void *)sym1_log_derivative_d;

static __global__ void sym1_log_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        geom_sym1f direction;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 1, 1, 1>(&direction);
        const geom_sym1f result = geom_sym1f_log_derivative(s, direction);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_log_derivative_f = (const void *)sym1_log_derivative_f;

static __global__ void sym1_log_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_symmap1d result = geom_sym1d_log_tangent(s);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_log_tangent_d = (const void *)sym1_log_tangent_d;

static __global__ void sym1_log_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_symmap1f result = geom_sym1f_log_tangent(s);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_log_tangent_f = (const void *)sym1_log_tangent_f;

static __global__ void sym1_exp_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        geom_sym1d direction;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 1, 1, 1>(&direction);
        const geom_sym1d result = geom_sym1d_exp_derivative(s, direction);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_exp_derivative_d = (const void *)sym1_exp_derivative_d;

static __global__ void sym1_exp_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        geom_sym1f direction;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 1, 1, 1>(&direction);
        const geom_sym1f result = geom_sym1f_exp_derivative(s, direction);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_exp_derivative_f = (const void *)sym1_exp_derivative_f;

static __global__ void sym1_exp_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_symmap1d result = geom_sym1d_exp_tangent(s);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_exp_tangent_d = (const void *)sym1_exp_tangent_d;

static __global__ void sym1_exp_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_symmap1f result = geom_sym1f_exp_tangent(s);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_exp_tangent_f = (const void *)sym1_exp_tangent_f;

static __global__ void sym1_pow_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_sym1d s;
        double exponent;
        geom_sym1d direction;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 0>(&exponent);
        at.read<double, 1, 1, 1>(&direction);
        const geom_sym1d result = geom_sym1d_pow_derivative(s, exponent, direction);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_pow_derivative_d = (const void *)sym1_pow_derivative_d;

static __global__ void sym1_pow_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_sym1f s;
        float exponent;
        geom_sym1f direction;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 0>(&exponent);
        at.read<float, 1, 1, 1>(&direction);
        const geom_sym1f result = geom_sym1f_pow_derivative(s, exponent, direction);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_pow_derivative_f = (const void *)sym1_pow_derivative_f;

static __global__ void sym1_pow_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        double exponent;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 0>(&exponent);
        const geom_symmap1d result = geom_sym1d_pow_tangent(s, exponent);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_pow_tangent_d = (const void *)sym1_pow_tangent_d;

static __global__ void sym1_pow_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        float exponent;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 0>(&exponent);
        const geom_symmap1f result = geom_sym1f_pow_tangent(s, exponent);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_pow_tangent_f = (const void *)sym1_pow_tangent_f;

static __global__ void sym1_positive_part_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        geom_sym1d direction;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 1, 1, 1>(&direction);
        const geom_sym1d result = geom_sym1d_positive_part_derivative(s, direction);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_positive_part_derivative_d = (const void *)sym1_positive_part_derivative_d;

static __global__ void sym1_positive_part_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        geom_sym1f direction;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 1, 1, 1>(&direction);
        const geom_sym1f result = geom_sym1f_positive_part_derivative(s, direction);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_positive_part_derivative_f = (const void *)sym1_positive_part_derivative_f;

static __global__ void sym1_positive_part_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_symmap1d result = geom_sym1d_positive_part_tangent(s);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_positive_part_tangent_d = (const void *)sym1_positive_part_tangent_d;

static __global__ void sym1_positive_part_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_symmap1f result = geom_sym1f_positive_part_tangent(s);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_positive_part_tangent_f = (const void *)sym1_positive_part_tangent_f;

static __global__ void eigen2_function_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_eigen2d e;
        geom_sym2d differences;
        geom_sym2d direction;
        at.read<double, 0, 2>(&e.values);
        at.read<double, 0, 2, 2>(&e.vectors);
        at.read<double, 1, 2, 2>(&differences);
        at.read<double, 1, 2, 2>(&direction);
        const geom_sym2d result = geom_eigen2d_function_derivative(e, differences, direction);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen2_function_derivative_d = (const void *)eigen2_function_derivative_d;

static __global__ void eigen2_function_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_eigen2f e;
        geom_sym2f differences;
        geom_sym2f direction;
        at.read<float, 0, 2>(&e.values);
        at.read<float, 0, 2, 2>(&e.vectors);
        at.read<float, 1, 2, 2>(&differences);
        at.read<float, 1, 2, 2>(&direction);
        const geom_sym2f result = geom_eigen2f_function_derivative(e, differences, direction);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen2_function_derivative_f = (const void *)eigen2_function_derivative_f;

static __global__ void eigen2_function_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen2d e;
        geom_sym2d differences;
        at.read<double, 0, 2>(&e.values);
        at.read<double, 0, 2, 2>(&e.vectors);
        at.read<double, 1, 2, 2>(&differences);
        const geom_symmap2d result = geom_eigen2d_function_tangent(e, differences);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen2_function_tangent_d = (const void *)eigen2_function_tangent_d;

static __global__ void eigen2_function_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen2f e;
        geom_sym2f differences;
        at.read<float, 0, 2>(&e.values);
        at.read<float, 0, 2, 2>(&e.vectors);
        at.read<float, 1, 2, 2>(&differences);
        const geom_symmap2f result = geom_eigen2f_function_tangent(e, differences);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen2_function_tangent_f = (const void *)eigen2_function_tangent_f;

static __global__ void sym2_sqrt_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        geom_sym2d direction;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 1, 2, 2>(&direction);
        const geom_sym2d result = geom_sym2d_sqrt_derivative(s, direction);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_sqrt_derivative_d = (const void *)sym2_sqrt_derivative_d;

static __global__ void sym2_sqrt_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        geom_sym2f direction;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 1, 2, 2>(&direction);
        const geom_sym2f result = geom_sym2f_sqrt_derivative(s, direction);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_sqrt_derivative_f = (const void *)sym2_sqrt_derivative_f;

static __global__ void sym2_sqrt_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_symmap2d result = geom_sym2d_sqrt_tangent(s);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_sqrt_tangent_d = (const void *)sym2_sqrt_tangent_d;

static __global__ void sym2_sqrt_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_symmap2f result = geom_sym2f_sqrt_tangent(s);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_sqrt_tangent_f = (const void *)sym2_sqrt_tangent_f;

static __global__ void sym2_log_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        geom_sym2d direction;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 1, 2, 2>(&direction);
        const geom_sym2d result = geom_sym2d_log_derivative(s, direction);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_log_derivative_d = (const void *)sym2_log_derivative_d;

static __global__ void sym2_log_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        geom_sym2f direction;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 1, 2, 2>(&direction);
        const geom_sym2f result = geom_sym2f_log_derivative(s, direction);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_log_derivative_f = (const void *)sym2_log_derivative_f;

static __global__ void sym2_log_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_symmap2d result = geom_sym2d_log_tangent(s);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_log_tangent_d = (const void *)sym2_log_tangent_d;

static __global__ void sym2_log_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_symmap2f result = geom_sym2f_log_tangent(s);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_log_tangent_f = (const void *)sym2_log_tangent_f;

static __global__ void sym2_exp_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        geom_sym2d direction;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 1, 2, 2>(&direction);
        const geom_sym2d result = geom_sym2d_exp_derivative(s, direction);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_exp_derivative_d = (const void *)sym2_exp_derivative_d;

static __global__ void sym2_exp_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        geom_sym2f direction;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 1, 2, 2>(&direction);
        const geom_sym2f result = geom_sym2f_exp_derivative(s, direction);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_exp_derivative_f = (const void *)sym2_exp_derivative_f;

static __global__ void sym2_exp_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_symmap2d result = geom_sym2d_exp_tangent(s);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_exp_tangent_d = (const void *)sym2_exp_tangent_d;

static __global__ void sym2_exp_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_symmap2f result = geom_sym2f_exp_tangent(s);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_exp_tangent_f = (const void *)sym2_exp_tangent_f;

static __global__ void sym2_pow_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_sym2d s;
        double exponent;
        geom_sym2d direction;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 0>(&exponent);
        at.read<double, 1, 2, 2>(&direction);
        const geom_sym2d result = geom_sym2d_pow_derivative(s, exponent, direction);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_pow_derivative_d = (const void *)sym2_pow_derivative_d;

static __global__ void sym2_pow_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_sym2f s;
        float exponent;
        geom_sym2f direction;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 0>(&exponent);
        at.read<float, 1, 2, 2>(&direction);
        const geom_sym2f result = geom_sym2f_pow_derivative(s, exponent, direction);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_pow_derivative_f = (const void *)sym2_pow_derivative_f;

static __global__ void sym2_pow_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        double exponent;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 0>(&exponent);
        const geom_symmap2d result = geom_sym2d_pow_tangent(s, exponent);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_pow_tangent_d = (const void *)sym2_pow_tangent_d;

static __global__ void sym2_pow_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        float exponent;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 0>(&exponent);
        const geom_symmap2f result = geom_sym2f_pow_tangent(s, exponent);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_pow_tangent_f = (const void *)sym2_pow_tangent_f;

static __global__ void sym2_positive_part_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        geom_sym2d direction;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 1, 2, 2>(&direction);
        const geom_sym2d result = geom_sym2d_positive_part_derivative(s, direction);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_positive_part_derivative_d = (const void *)sym2_positive_part_derivative_d;

static __global__ void sym2_positive_part_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        geom_sym2f direction;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 1, 2, 2>(&direction);
        const geom_sym2f result = geom_sym2f_positive_part_derivative(s, direction);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_positive_part_derivative_f = (const void *)sym2_positive_part_derivative_f;

static __global__ void sym2_positive_part_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_symmap2d result = geom_sym2d_positive_part_tangent(s);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_positive_part_tangent_d = (const void *)sym2_positive_part_tangent_d;

static __global__ void sym2_positive_part_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_symmap2f result = geom_sym2f_positive_part_tangent(s);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_positive_part_tangent_f = (const void *)sym2_positive_part_tangent_f;

static __global__ void eigen3_function_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_eigen3d e;
        geom_sym3d differences;
        geom_sym3d direction;
        at.read<double, 0, 3>(&e.values);
        at.read<double, 0, 3, 3>(&e.vectors);
        at.read<double, 1, 3, 3>(&differences);
        at.read<double, 1, 3, 3>(&direction);
        const geom_sym3d result = geom_eigen3d_function_derivative(e, differences, direction);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen3_function_derivative_d = (const void *)eigen3_function_derivative_d;

static __global__ void eigen3_function_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<5> at(job, index);
        geom_eigen3f e;
        geom_sym3f differences;
        geom_sym3f direction;
        at.read<float, 0, 3>(&e.values);
        at.read<float, 0, 3, 3>(&e.vectors);
        at.read<float, 1, 3, 3>(&differences);
        at.read<float, 1, 3, 3>(&direction);
        const geom_sym3f result = geom_eigen3f_function_derivative(e, differences, direction);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen3_function_derivative_f = (const void *)eigen3_function_derivative_f;

static __global__ void eigen3_function_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen3d e;
        geom_sym3d differences;
        at.read<double, 0, 3>(&e.values);
        at.read<double, 0, 3, 3>(&e.vectors);
        at.read<double, 1, 3, 3>(&differences);
        const geom_symmap3d result = geom_eigen3d_function_tangent(e, differences);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen3_function_tangent_d = (const void *)eigen3_function_tangent_d;

static __global__ void eigen3_function_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_eigen3f e;
        geom_sym3f differences;
        at.read<float, 0, 3>(&e.values);
        at.read<float, 0, 3, 3>(&e.vectors);
        at.read<float, 1, 3, 3>(&differences);
        const geom_symmap3f result = geom_eigen3f_function_tangent(e, differences);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_eigen3_function_tangent_f = (const void *)eigen3_function_tangent_f;

static __global__ void sym3_sqrt_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        geom_sym3d direction;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 1, 3, 3>(&direction);
        const geom_sym3d result = geom_sym3d_sqrt_derivative(s, direction);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_sqrt_derivative_d = (const void *)sym3_sqrt_derivative_d;

static __global__ void sym3_sqrt_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        geom_sym3f direction;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 1, 3, 3>(&direction);
        const geom_sym3f result = geom_sym3f_sqrt_derivative(s, direction);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_sqrt_derivative_f = (const void *)sym3_sqrt_derivative_f;

static __global__ void sym3_sqrt_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_symmap3d result = geom_sym3d_sqrt_tangent(s);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_sqrt_tangent_d = (const void *)sym3_sqrt_tangent_d;

static __global__ void sym3_sqrt_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_symmap3f result = geom_sym3f_sqrt_tangent(s);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_sqrt_tangent_f = (const void *)sym3_sqrt_tangent_f;

static __global__ void sym3_log_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        geom_sym3d direction;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 1, 3, 3>(&direction);
        const geom_sym3d result = geom_sym3d_log_derivative(s, direction);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_log_derivative_d = (const void *)sym3_log_derivative_d;

static __global__ void sym3_log_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        geom_sym3f direction;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 1, 3, 3>(&direction);
        const geom_sym3f result = geom_sym3f_log_derivative(s, direction);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_log_derivative_f = (const void *)sym3_log_derivative_f;

static __global__ void sym3_log_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_symmap3d result = geom_sym3d_log_tangent(s);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_log_tangent_d = (const void *)sym3_log_tangent_d;

static __global__ void sym3_log_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_symmap3f result = geom_sym3f_log_tangent(s);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_log_tangent_f = (const void *)sym3_log_tangent_f;

static __global__ void sym3_exp_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        geom_sym3d direction;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 1, 3, 3>(&direction);
        const geom_sym3d result = geom_sym3d_exp_derivative(s, direction);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_exp_derivative_d = (const void *)sym3_exp_derivative_d;

static __global__ void sym3_exp_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        geom_sym3f direction;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 1, 3, 3>(&direction);
        const geom_sym3f result = geom_sym3f_exp_derivative(s, direction);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_exp_derivative_f = (const void *)sym3_exp_derivative_f;

static __global__ void sym3_exp_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_symmap3d result = geom_sym3d_exp_tangent(s);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_exp_tangent_d = (const void *)sym3_exp_tangent_d;

static __global__ void sym3_exp_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_symmap3f result = geom_sym3f_exp_tangent(s);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_exp_tangent_f = (const void *)sym3_exp_tangent_f;

static __global__ void sym3_pow_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_sym3d s;
        double exponent;
        geom_sym3d direction;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 0>(&exponent);
        at.read<double, 1, 3, 3>(&direction);
        const geom_sym3d result = geom_sym3d_pow_derivative(s, exponent, direction);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_pow_derivative_d = (const void *)sym3_pow_derivative_d;

static __global__ void sym3_pow_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_sym3f s;
        float exponent;
        geom_sym3f direction;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 0>(&exponent);
        at.read<float, 1, 3, 3>(&direction);
        const geom_sym3f result = geom_sym3f_pow_derivative(s, exponent, direction);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_pow_derivative_f = (const void *)sym3_pow_derivative_f;

static __global__ void sym3_pow_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        double exponent;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 0>(&exponent);
        const geom_symmap3d result = geom_sym3d_pow_tangent(s, exponent);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_pow_tangent_d = (const void *)sym3_pow_tangent_d;

static __global__ void sym3_pow_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        float exponent;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 0>(&exponent);
        const geom_symmap3f result = geom_sym3f_pow_tangent(s, exponent);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_pow_tangent_f = (const void *)sym3_pow_tangent_f;

static __global__ void sym3_positive_part_derivative_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        geom_sym3d direction;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 1, 3, 3>(&direction);
        const geom_sym3d result = geom_sym3d_positive_part_derivative(s, direction);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_positive_part_derivative_d = (const void *)sym3_positive_part_derivative_d;

static __global__ void sym3_positive_part_derivative_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        geom_sym3f direction;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 1, 3, 3>(&direction);
        const geom_sym3f result = geom_sym3f_positive_part_derivative(s, direction);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_positive_part_derivative_f = (const void *)sym3_positive_part_derivative_f;

static __global__ void sym3_positive_part_tangent_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_symmap3d result = geom_sym3d_positive_part_tangent(s);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_positive_part_tangent_d = (const void *)sym3_positive_part_tangent_d;

static __global__ void sym3_positive_part_tangent_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_symmap3f result = geom_sym3f_positive_part_tangent(s);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_positive_part_tangent_f = (const void *)sym3_positive_part_tangent_f;
