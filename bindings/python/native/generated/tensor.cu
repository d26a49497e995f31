/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void tensor1_trace_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const double result = geom_tensor1d_trace(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_trace_d = (const void *)tensor1_trace_d;

static __global__ void tensor1_trace_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const float result = geom_tensor1f_trace(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_trace_f = (const void *)tensor1_trace_f;

static __global__ void tensor1_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const double result = geom_tensor1d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_norm_d = (const void *)tensor1_norm_d;

static __global__ void tensor1_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const float result = geom_tensor1f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_norm_f = (const void *)tensor1_norm_f;

static __global__ void tensor1_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_transpose(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_transpose_d = (const void *)tensor1_transpose_d;

static __global__ void tensor1_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_transpose(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_transpose_f = (const void *)tensor1_transpose_f;

static __global__ void tensor1_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector1d u;
        geom_vector1d v;
        at.read<double, 0, 1>(&u);
        at.read<double, 0, 1>(&v);
        const geom_tensor1d result = geom_tensor1d_outer(u, v);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_outer_d = (const void *)tensor1_outer_d;

static __global__ void tensor1_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector1f u;
        geom_vector1f v;
        at.read<float, 0, 1>(&u);
        at.read<float, 0, 1>(&v);
        const geom_tensor1f result = geom_tensor1f_outer(u, v);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_outer_f = (const void *)tensor1_outer_f;

static __global__ void tensor1_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_vector1d result = geom_tensor1d_diagonal(a);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_diagonal_d = (const void *)tensor1_diagonal_d;

static __global__ void tensor1_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_vector1f result = geom_tensor1f_diagonal(a);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_diagonal_f = (const void *)tensor1_diagonal_f;

static __global__ void tensor1_from_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1d diagonal;
        at.read<double, 0, 1>(&diagonal);
        const geom_tensor1d result = geom_tensor1d_from_diagonal(diagonal);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_from_diagonal_d = (const void *)tensor1_from_diagonal_d;

static __global__ void tensor1_from_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1f diagonal;
        at.read<float, 0, 1>(&diagonal);
        const geom_tensor1f result = geom_tensor1f_from_diagonal(diagonal);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_from_diagonal_f = (const void *)tensor1_from_diagonal_f;

static __global__ void tensor1_deviator_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_deviator(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_deviator_d = (const void *)tensor1_deviator_d;

static __global__ void tensor1_deviator_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_deviator(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_deviator_f = (const void *)tensor1_deviator_f;

static __global__ void tensor1_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_vector1d v;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1>(&v);
        const geom_vector1d result = geom_tensor1d_apply(a, v);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_apply_d = (const void *)tensor1_apply_d;

static __global__ void tensor1_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_vector1f v;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1>(&v);
        const geom_vector1f result = geom_tensor1f_apply(a, v);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_apply_f = (const void *)tensor1_apply_f;

static __global__ void tensor1_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d b;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&b);
        const geom_tensor1d result = geom_tensor1d_multiply(a, b);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_multiply_d = (const void *)tensor1_multiply_d;

static __global__ void tensor1_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f b;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&b);
        const geom_tensor1f result = geom_tensor1f_multiply(a, b);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_multiply_f = (const void *)tensor1_multiply_f;

static __global__ void tensor1_contract_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d b;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&b);
        const double result = geom_tensor1d_contract(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_contract_d = (const void *)tensor1_contract_d;

static __global__ void tensor1_contract_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f b;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&b);
        const float result = geom_tensor1f_contract(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_contract_f = (const void *)tensor1_contract_f;

static __global__ void tensor1_cofactor_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_cofactor(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_cofactor_d = (const void *)tensor1_cofactor_d;

static __global__ void tensor1_cofactor_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_cofactor(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_cofactor_f = (const void *)tensor1_cofactor_f;

static __global__ void tensor1_adjugate_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_adjugate(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_adjugate_d = (const void *)tensor1_adjugate_d;

static __global__ void tensor1_adjugate_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_adjugate(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_adjugate_f = (const void *)tensor1_adjugate_f;

static __global__ void tensor1_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const double result = geom_tensor1d_determinant(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_determinant_d = (const void *)tensor1_determinant_d;

static __global__ void tensor1_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const float result = geom_tensor1f_determinant(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_determinant_f = (const void *)tensor1_determinant_f;

static __global__ void tensor1_determinant_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d h;
        at.read<double, 0, 1, 1>(&h);
        const double result = geom_tensor1d_determinant_1p(h);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_determinant_1p_d = (const void *)tensor1_determinant_1p_d;

static __global__ void tensor1_determinant_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f h;
        at.read<float, 0, 1, 1>(&h);
        const float result = geom_tensor1f_determinant_1p(h);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_determinant_1p_f = (const void *)tensor1_determinant_1p_f;

static __global__ void tensor1_norm_linf_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const double result = geom_tensor1d_norm_linf(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_norm_linf_d = (const void *)tensor1_norm_linf_d;

static __global__ void tensor1_norm_linf_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const float result = geom_tensor1f_norm_linf(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_norm_linf_f = (const void *)tensor1_norm_linf_f;

static __global__ void tensor1_norm_l1_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const double result = geom_tensor1d_norm_l1(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_norm_l1_d = (const void *)tensor1_norm_l1_d;

static __global__ void tensor1_norm_l1_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const float result = geom_tensor1f_norm_l1(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_norm_l1_f = (const void *)tensor1_norm_l1_f;

static __global__ void tensor1_symmetric_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_sym1d result = geom_tensor1d_symmetric_part(a);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_symmetric_part_d = (const void *)tensor1_symmetric_part_d;

static __global__ void tensor1_symmetric_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_sym1f result = geom_tensor1f_symmetric_part(a);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_symmetric_part_f = (const void *)tensor1_symmetric_part_f;

static __global__ void tensor1_skew_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_skew_part(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_skew_part_d = (const void *)tensor1_skew_part_d;

static __global__ void tensor1_skew_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_skew_part(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_skew_part_f = (const void *)tensor1_skew_part_f;

static __global__ void tensor1_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const geom_tensor1d result = geom_tensor1d_inverse(a);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_inverse_d = (const void *)tensor1_inverse_d;

static __global__ void tensor1_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const geom_tensor1f result = geom_tensor1f_inverse(a);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_inverse_f = (const void *)tensor1_inverse_f;

static __global__ void tensor1_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const bool result = geom_tensor1d_is_invertible(a);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_is_invertible_d = (const void *)tensor1_is_invertible_d;

static __global__ void tensor1_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const bool result = geom_tensor1f_is_invertible(a);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_is_invertible_f = (const void *)tensor1_is_invertible_f;

static __global__ void tensor1_solve_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_vector1d b;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1>(&b);
        const geom_vector1d result = geom_tensor1d_solve(a, b);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_solve_d = (const void *)tensor1_solve_d;

static __global__ void tensor1_solve_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_vector1f b;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1>(&b);
        const geom_vector1f result = geom_tensor1f_solve(a, b);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_solve_f = (const void *)tensor1_solve_f;

static __global__ void tensor2_trace_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const double result = geom_tensor2d_trace(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_trace_d = (const void *)tensor2_trace_d;

static __global__ void tensor2_trace_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const float result = geom_tensor2f_trace(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_trace_f = (const void *)tensor2_trace_f;

static __global__ void tensor2_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const double result = geom_tensor2d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_norm_d = (const void *)tensor2_norm_d;

static __global__ void tensor2_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const float result = geom_tensor2f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_norm_f = (const void *)tensor2_norm_f;

static __global__ void tensor2_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_transpose(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_transpose_d = (const void *)tensor2_transpose_d;

static __global__ void tensor2_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_transpose(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_transpose_f = (const void *)tensor2_transpose_f;

static __global__ void tensor2_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2d u;
        geom_vector2d v;
        at.read<double, 0, 2>(&u);
        at.read<double, 0, 2>(&v);
        const geom_tensor2d result = geom_tensor2d_outer(u, v);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_outer_d = (const void *)tensor2_outer_d;

static __global__ void tensor2_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2f u;
        geom_vector2f v;
        at.read<float, 0, 2>(&u);
        at.read<float, 0, 2>(&v);
        const geom_tensor2f result = geom_tensor2f_outer(u, v);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_outer_f = (const void *)tensor2_outer_f;

static __global__ void tensor2_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_vector2d result = geom_tensor2d_diagonal(a);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_diagonal_d = (const void *)tensor2_diagonal_d;

static __global__ void tensor2_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_vector2f result = geom_tensor2f_diagonal(a);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_diagonal_f = (const void *)tensor2_diagonal_f;

static __global__ void tensor2_from_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2d diagonal;
        at.read<double, 0, 2>(&diagonal);
        const geom_tensor2d result = geom_tensor2d_from_diagonal(diagonal);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_from_diagonal_d = (const void *)tensor2_from_diagonal_d;

static __global__ void tensor2_from_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2f diagonal;
        at.read<float, 0, 2>(&diagonal);
        const geom_tensor2f result = geom_tensor2f_from_diagonal(diagonal);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_from_diagonal_f = (const void *)tensor2_from_diagonal_f;

static __global__ void tensor2_deviator_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_deviator(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_deviator_d = (const void *)tensor2_deviator_d;

static __global__ void tensor2_deviator_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_deviator(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_deviator_f = (const void *)tensor2_deviator_f;

static __global__ void tensor2_to_3d_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        double zz;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0>(&zz);
        const geom_tensor3d result = geom_tensor2d_to_3d(a, zz);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_to_3d_d = (const void *)tensor2_to_3d_d;

static __global__ void tensor2_to_3d_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        float zz;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0>(&zz);
        const geom_tensor3f result = geom_tensor2f_to_3d(a, zz);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_to_3d_f = (const void *)tensor2_to_3d_f;

static __global__ void tensor2_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_vector2d v;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2>(&v);
        const geom_vector2d result = geom_tensor2d_apply(a, v);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_apply_d = (const void *)tensor2_apply_d;

static __global__ void tensor2_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_vector2f v;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2>(&v);
        const geom_vector2f result = geom_tensor2f_apply(a, v);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_apply_f = (const void *)tensor2_apply_f;

static __global__ void tensor2_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d b;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&b);
        const geom_tensor2d result = geom_tensor2d_multiply(a, b);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_multiply_d = (const void *)tensor2_multiply_d;

static __global__ void tensor2_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f b;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&b);
        const geom_tensor2f result = geom_tensor2f_multiply(a, b);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_multiply_f = (const void *)tensor2_multiply_f;

static __global__ void tensor2_contract_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d b;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&b);
        const double result = geom_tensor2d_contract(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_contract_d = (const void *)tensor2_contract_d;

static __global__ void tensor2_contract_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f b;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&b);
        const float result = geom_tensor2f_contract(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_contract_f = (const void *)tensor2_contract_f;

static __global__ void tensor2_cofactor_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_cofactor(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_cofactor_d = (const void *)tensor2_cofactor_d;

static __global__ void tensor2_cofactor_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_cofactor(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_cofactor_f = (const void *)tensor2_cofactor_f;

static __global__ void tensor2_adjugate_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_adjugate(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_adjugate_d = (const void *)tensor2_adjugate_d;

static __global__ void tensor2_adjugate_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_adjugate(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_adjugate_f = (const void *)tensor2_adjugate_f;

static __global__ void tensor2_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const double result = geom_tensor2d_determinant(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_determinant_d = (const void *)tensor2_determinant_d;

static __global__ void tensor2_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const float result = geom_tensor2f_determinant(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_determinant_f = (const void *)tensor2_determinant_f;

static __global__ void tensor2_determinant_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d h;
        at.read<double, 0, 2, 2>(&h);
        const double result = geom_tensor2d_determinant_1p(h);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_determinant_1p_d = (const void *)tensor2_determinant_1p_d;

static __global__ void tensor2_determinant_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f h;
        at.read<float, 0, 2, 2>(&h);
        const float result = geom_tensor2f_determinant_1p(h);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_determinant_1p_f = (const void *)tensor2_determinant_1p_f;

static __global__ void tensor2_norm_linf_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const double result = geom_tensor2d_norm_linf(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_norm_linf_d = (const void *)tensor2_norm_linf_d;

static __global__ void tensor2_norm_linf_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const float result = geom_tensor2f_norm_linf(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_norm_linf_f = (const void *)tensor2_norm_linf_f;

static __global__ void tensor2_norm_l1_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const double result = geom_tensor2d_norm_l1(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_norm_l1_d = (const void *)tensor2_norm_l1_d;

static __global__ void tensor2_norm_l1_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const float result = geom_tensor2f_norm_l1(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_norm_l1_f = (const void *)tensor2_norm_l1_f;

static __global__ void tensor2_symmetric_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_sym2d result = geom_tensor2d_symmetric_part(a);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_symmetric_part_d = (const void *)tensor2_symmetric_part_d;

static __global__ void tensor2_symmetric_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_sym2f result = geom_tensor2f_symmetric_part(a);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_symmetric_part_f = (const void *)tensor2_symmetric_part_f;

static __global__ void tensor2_skew_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_skew_part(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_skew_part_d = (const void *)tensor2_skew_part_d;

static __global__ void tensor2_skew_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_skew_part(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_skew_part_f = (const void *)tensor2_skew_part_f;

static __global__ void tensor2_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const geom_tensor2d result = geom_tensor2d_inverse(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_inverse_d = (const void *)tensor2_inverse_d;

static __global__ void tensor2_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const geom_tensor2f result = geom_tensor2f_inverse(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_inverse_f = (const void *)tensor2_inverse_f;

static __global__ void tensor2_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const bool result = geom_tensor2d_is_invertible(a);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_is_invertible_d = (const void *)tensor2_is_invertible_d;

static __global__ void tensor2_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const bool result = geom_tensor2f_is_invertible(a);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_is_invertible_f = (const void *)tensor2_is_invertible_f;

static __global__ void tensor2_solve_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_vector2d b;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2>(&b);
        const geom_vector2d result = geom_tensor2d_solve(a, b);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_solve_d = (const void *)tensor2_solve_d;

static __global__ void tensor2_solve_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_vector2f b;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2>(&b);
        const geom_vector2f result = geom_tensor2f_solve(a, b);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_solve_f = (const void *)tensor2_solve_f;

static __global__ void tensor3_trace_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const double result = geom_tensor3d_trace(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_trace_d = (const void *)tensor3_trace_d;

static __global__ void tensor3_trace_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const float result = geom_tensor3f_trace(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_trace_f = (const void *)tensor3_trace_f;

static __global__ void tensor3_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const double result = geom_tensor3d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_norm_d = (const void *)tensor3_norm_d;

static __global__ void tensor3_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const float result = geom_tensor3f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_norm_f = (const void *)tensor3_norm_f;

static __global__ void tensor3_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_transpose(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_transpose_d = (const void *)tensor3_transpose_d;

static __global__ void tensor3_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_transpose(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_transpose_f = (const void *)tensor3_transpose_f;

static __global__ void tensor3_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3d u;
        geom_vector3d v;
        at.read<double, 0, 3>(&u);
        at.read<double, 0, 3>(&v);
        const geom_tensor3d result = geom_tensor3d_outer(u, v);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_outer_d = (const void *)tensor3_outer_d;

static __global__ void tensor3_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3f u;
        geom_vector3f v;
        at.read<float, 0, 3>(&u);
        at.read<float, 0, 3>(&v);
        const geom_tensor3f result = geom_tensor3f_outer(u, v);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_outer_f = (const void *)tensor3_outer_f;

static __global__ void tensor3_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_vector3d result = geom_tensor3d_diagonal(a);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_diagonal_d = (const void *)tensor3_diagonal_d;

static __global__ void tensor3_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_vector3f result = geom_tensor3f_diagonal(a);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_diagonal_f = (const void *)tensor3_diagonal_f;

static __global__ void tensor3_from_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3d diagonal;
        at.read<double, 0, 3>(&diagonal);
        const geom_tensor3d result = geom_tensor3d_from_diagonal(diagonal);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_from_diagonal_d = (const void *)tensor3_from_diagonal_d;

static __global__ void tensor3_from_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3f diagonal;
        at.read<float, 0, 3>(&diagonal);
        const geom_tensor3f result = geom_tensor3f_from_diagonal(diagonal);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_from_diagonal_f = (const void *)tensor3_from_diagonal_f;

static __global__ void tensor3_deviator_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_deviator(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_deviator_d = (const void *)tensor3_deviator_d;

static __global__ void tensor3_deviator_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_deviator(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_deviator_f = (const void *)tensor3_deviator_f;

static __global__ void tensor3_to_2d_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor2d result = geom_tensor3d_to_2d(a);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_to_2d_d = (const void *)tensor3_to_2d_d;

static __global__ void tensor3_to_2d_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor2f result = geom_tensor3f_to_2d(a);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_to_2d_f = (const void *)tensor3_to_2d_f;

static __global__ void tensor3_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_vector3d v;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3>(&v);
        const geom_vector3d result = geom_tensor3d_apply(a, v);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_apply_d = (const void *)tensor3_apply_d;

static __global__ void tensor3_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_vector3f v;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3>(&v);
        const geom_vector3f result = geom_tensor3f_apply(a, v);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_apply_f = (const void *)tensor3_apply_f;

static __global__ void tensor3_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d b;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&b);
        const geom_tensor3d result = geom_tensor3d_multiply(a, b);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_multiply_d = (const void *)tensor3_multiply_d;

static __global__ void tensor3_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f b;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&b);
        const geom_tensor3f result = geom_tensor3f_multiply(a, b);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_multiply_f = (const void *)tensor3_multiply_f;

static __global__ void tensor3_contract_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d b;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&b);
        const double result = geom_tensor3d_contract(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_contract_d = (const void *)tensor3_contract_d;

static __global__ void tensor3_contract_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f b;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&b);
        const float result = geom_tensor3f_contract(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_contract_f = (const void *)tensor3_contract_f;

static __global__ void tensor3_cofactor_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_cofactor(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_cofactor_d = (const void *)tensor3_cofactor_d;

static __global__ void tensor3_cofactor_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_cofactor(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_cofactor_f = (const void *)tensor3_cofactor_f;

static __global__ void tensor3_adjugate_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_adjugate(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_adjugate_d = (const void *)tensor3_adjugate_d;

static __global__ void tensor3_adjugate_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_adjugate(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_adjugate_f = (const void *)tensor3_adjugate_f;

static __global__ void tensor3_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const double result = geom_tensor3d_determinant(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_determinant_d = (const void *)tensor3_determinant_d;

static __global__ void tensor3_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const float result = geom_tensor3f_determinant(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_determinant_f = (const void *)tensor3_determinant_f;

static __global__ void tensor3_determinant_1p_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d h;
        at.read<double, 0, 3, 3>(&h);
        const double result = geom_tensor3d_determinant_1p(h);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_determinant_1p_d = (const void *)tensor3_determinant_1p_d;

static __global__ void tensor3_determinant_1p_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f h;
        at.read<float, 0, 3, 3>(&h);
        const float result = geom_tensor3f_determinant_1p(h);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_determinant_1p_f = (const void *)tensor3_determinant_1p_f;

static __global__ void tensor3_norm_linf_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const double result = geom_tensor3d_norm_linf(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_norm_linf_d = (const void *)tensor3_norm_linf_d;

static __global__ void tensor3_norm_linf_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const float result = geom_tensor3f_norm_linf(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_norm_linf_f = (const void *)tensor3_norm_linf_f;

static __global__ void tensor3_norm_l1_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const double result = geom_tensor3d_norm_l1(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_norm_l1_d = (const void *)tensor3_norm_l1_d;

static __global__ void tensor3_norm_l1_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const float result = geom_tensor3f_norm_l1(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_norm_l1_f = (const void *)tensor3_norm_l1_f;

static __global__ void tensor3_symmetric_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_sym3d result = geom_tensor3d_symmetric_part(a);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_symmetric_part_d = (const void *)tensor3_symmetric_part_d;

static __global__ void tensor3_symmetric_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_sym3f result = geom_tensor3f_symmetric_part(a);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_symmetric_part_f = (const void *)tensor3_symmetric_part_f;

static __global__ void tensor3_skew_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_skew_part(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_skew_part_d = (const void *)tensor3_skew_part_d;

static __global__ void tensor3_skew_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_skew_part(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_skew_part_f = (const void *)tensor3_skew_part_f;

static __global__ void tensor3_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const geom_tensor3d result = geom_tensor3d_inverse(a);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_inverse_d = (const void *)tensor3_inverse_d;

static __global__ void tensor3_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const geom_tensor3f result = geom_tensor3f_inverse(a);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_inverse_f = (const void *)tensor3_inverse_f;

static __global__ void tensor3_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const bool result = geom_tensor3d_is_invertible(a);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_is_invertible_d = (const void *)tensor3_is_invertible_d;

static __global__ void tensor3_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const bool result = geom_tensor3f_is_invertible(a);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_is_invertible_f = (const void *)tensor3_is_invertible_f;

static __global__ void tensor3_solve_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_vector3d b;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3>(&b);
        const geom_vector3d result = geom_tensor3d_solve(a, b);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_solve_d = (const void *)tensor3_solve_d;

static __global__ void tensor3_solve_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_vector3f b;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3>(&b);
        const geom_vector3f result = geom_tensor3f_solve(a, b);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_solve_f = (const void *)tensor3_solve_f;

static __global__ void tensor1_full_range_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1d a;
        at.read<double, 0, 1, 1>(&a);
        const double result = geom_tensor1d_full_range_determinant(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_full_range_determinant_d = (const void *)tensor1_full_range_determinant_d;

static __global__ void tensor1_full_range_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor1f a;
        at.read<float, 0, 1, 1>(&a);
        const float result = geom_tensor1f_full_range_determinant(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor1_full_range_determinant_f = (const void *)tensor1_full_range_determinant_f;

static __global__ void tensor2_full_range_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const double result = geom_tensor2d_full_range_determinant(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_full_range_determinant_d = (const void *)tensor2_full_range_determinant_d;

static __global__ void tensor2_full_range_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const float result = geom_tensor2f_full_range_determinant(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_full_range_determinant_f = (const void *)tensor2_full_range_determinant_f;

static __global__ void tensor3_full_range_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d a;
        at.read<double, 0, 3, 3>(&a);
        const double result = geom_tensor3d_full_range_determinant(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_full_range_determinant_d = (const void *)tensor3_full_range_determinant_d;

static __global__ void tensor3_full_range_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f a;
        at.read<float, 0, 3, 3>(&a);
        const float result = geom_tensor3f_full_range_determinant(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor3_full_range_determinant_f = (const void *)tensor3_full_range_determinant_f;
