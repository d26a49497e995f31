/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void sym1_trace_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d a;
        at.read<double, 1, 1, 1>(&a);
        const double result = geom_sym1d_trace(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_trace_d = (const void *)sym1_trace_d;

static __global__ void sym1_trace_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f a;
        at.read<float, 1, 1, 1>(&a);
        const float result = geom_sym1f_trace(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_trace_f = (const void *)sym1_trace_f;

static __global__ void sym1_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d a;
        at.read<double, 1, 1, 1>(&a);
        const double result = geom_sym1d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_norm_d = (const void *)sym1_norm_d;

static __global__ void sym1_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f a;
        at.read<float, 1, 1, 1>(&a);
        const float result = geom_sym1f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_norm_f = (const void *)sym1_norm_f;

static __global__ void sym1_to_tensor_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_tensor1d result = geom_sym1d_to_tensor(s);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_to_tensor_d = (const void *)sym1_to_tensor_d;

static __global__ void sym1_to_tensor_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_tensor1f result = geom_sym1f_to_tensor(s);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_to_tensor_f = (const void *)sym1_to_tensor_f;

static __global__ void sym1_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1d v;
        at.read<double, 0, 1>(&v);
        const geom_sym1d result = geom_sym1d_outer(v);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_outer_d = (const void *)sym1_outer_d;

static __global__ void sym1_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1f v;
        at.read<float, 0, 1>(&v);
        const geom_sym1f result = geom_sym1f_outer(v);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_outer_f = (const void *)sym1_outer_f;

static __global__ void sym1_symmetric_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector1d u;
        geom_vector1d v;
        at.read<double, 0, 1>(&u);
        at.read<double, 0, 1>(&v);
        const geom_sym1d result = geom_sym1d_symmetric_product(u, v);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_symmetric_product_d = (const void *)sym1_symmetric_product_d;

static __global__ void sym1_symmetric_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector1f u;
        geom_vector1f v;
        at.read<float, 0, 1>(&u);
        at.read<float, 0, 1>(&v);
        const geom_sym1f result = geom_sym1f_symmetric_product(u, v);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_symmetric_product_f = (const void *)sym1_symmetric_product_f;

static __global__ void sym1_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_vector1d result = geom_sym1d_diagonal(s);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_diagonal_d = (const void *)sym1_diagonal_d;

static __global__ void sym1_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_vector1f result = geom_sym1f_diagonal(s);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_diagonal_f = (const void *)sym1_diagonal_f;

static __global__ void sym1_from_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1d diagonal;
        at.read<double, 0, 1>(&diagonal);
        const geom_sym1d result = geom_sym1d_from_diagonal(diagonal);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_from_diagonal_d = (const void *)sym1_from_diagonal_d;

static __global__ void sym1_from_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector1f diagonal;
        at.read<float, 0, 1>(&diagonal);
        const geom_sym1f result = geom_sym1f_from_diagonal(diagonal);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_from_diagonal_f = (const void *)sym1_from_diagonal_f;

static __global__ void sym1_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        geom_vector1d v;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 0, 1>(&v);
        const geom_vector1d result = geom_sym1d_apply(s, v);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_apply_d = (const void *)sym1_apply_d;

static __global__ void sym1_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        geom_vector1f v;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 0, 1>(&v);
        const geom_vector1f result = geom_sym1f_apply(s, v);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_apply_f = (const void *)sym1_apply_f;

static __global__ void sym1_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d a;
        geom_sym1d b;
        at.read<double, 1, 1, 1>(&a);
        at.read<double, 1, 1, 1>(&b);
        const geom_tensor1d result = geom_sym1d_multiply(a, b);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_multiply_d = (const void *)sym1_multiply_d;

static __global__ void sym1_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f a;
        geom_sym1f b;
        at.read<float, 1, 1, 1>(&a);
        at.read<float, 1, 1, 1>(&b);
        const geom_tensor1f result = geom_sym1f_multiply(a, b);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_multiply_f = (const void *)sym1_multiply_f;

static __global__ void sym1_contract_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d a;
        geom_sym1d b;
        at.read<double, 1, 1, 1>(&a);
        at.read<double, 1, 1, 1>(&b);
        const double result = geom_sym1d_contract(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_contract_d = (const void *)sym1_contract_d;

static __global__ void sym1_contract_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f a;
        geom_sym1f b;
        at.read<float, 1, 1, 1>(&a);
        at.read<float, 1, 1, 1>(&b);
        const float result = geom_sym1f_contract(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_contract_f = (const void *)sym1_contract_f;

static __global__ void sym1_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        geom_tensor1d f;
        at.read<double, 1, 1, 1>(&s);
        at.read<double, 0, 1, 1>(&f);
        const geom_sym1d result = geom_sym1d_transform(s, f);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_transform_d = (const void *)sym1_transform_d;

static __global__ void sym1_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        geom_tensor1f f;
        at.read<float, 1, 1, 1>(&s);
        at.read<float, 0, 1, 1>(&f);
        const geom_sym1f result = geom_sym1f_transform(s, f);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_transform_f = (const void *)sym1_transform_f;

static __global__ void sym1_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const double result = geom_sym1d_determinant(s);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_determinant_d = (const void *)sym1_determinant_d;

static __global__ void sym1_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const float result = geom_sym1f_determinant(s);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_determinant_f = (const void *)sym1_determinant_f;

static __global__ void sym1_invariants_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_vector1d result = geom_sym1d_invariants(s);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_invariants_d = (const void *)sym1_invariants_d;

static __global__ void sym1_invariants_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_vector1f result = geom_sym1f_invariants(s);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_invariants_f = (const void *)sym1_invariants_f;

static __global__ void sym1_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_sym1d result = geom_sym1d_inverse(s);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_inverse_d = (const void *)sym1_inverse_d;

static __global__ void sym1_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_sym1f result = geom_sym1f_inverse(s);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_inverse_f = (const void *)sym1_inverse_f;

static __global__ void sym1_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const bool result = geom_sym1d_is_invertible(s);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_is_invertible_d = (const void *)sym1_is_invertible_d;

static __global__ void sym1_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const bool result = geom_sym1f_is_invertible(s);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_is_invertible_f = (const void *)sym1_is_invertible_f;

static __global__ void sym1_deviator_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_sym1d result = geom_sym1d_deviator(s);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_deviator_d = (const void *)sym1_deviator_d;

static __global__ void sym1_deviator_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_sym1f result = geom_sym1f_deviator(s);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_deviator_f = (const void *)sym1_deviator_f;

static __global__ void sym1_von_mises_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const double result = geom_sym1d_von_mises(s);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_von_mises_d = (const void *)sym1_von_mises_d;

static __global__ void sym1_von_mises_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const float result = geom_sym1f_von_mises(s);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_von_mises_f = (const void *)sym1_von_mises_f;

static __global__ void sym2_trace_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d a;
        at.read<double, 1, 2, 2>(&a);
        const double result = geom_sym2d_trace(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_trace_d = (const void *)sym2_trace_d;

static __global__ void sym2_trace_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f a;
        at.read<float, 1, 2, 2>(&a);
        const float result = geom_sym2f_trace(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_trace_f = (const void *)sym2_trace_f;

static __global__ void sym2_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d a;
        at.read<double, 1, 2, 2>(&a);
        const double result = geom_sym2d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_norm_d = (const void *)sym2_norm_d;

static __global__ void sym2_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f a;
        at.read<float, 1, 2, 2>(&a);
        const float result = geom_sym2f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_norm_f = (const void *)sym2_norm_f;

static __global__ void sym2_to_3d_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        double zz;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 0>(&zz);
        const geom_sym3d result = geom_sym2d_to_3d(s, zz);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_to_3d_d = (const void *)sym2_to_3d_d;

static __global__ void sym2_to_3d_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        float zz;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 0>(&zz);
        const geom_sym3f result = geom_sym2f_to_3d(s, zz);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_to_3d_f = (const void *)sym2_to_3d_f;

static __global__ void sym2_to_tensor_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_tensor2d result = geom_sym2d_to_tensor(s);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_to_tensor_d = (const void *)sym2_to_tensor_d;

static __global__ void sym2_to_tensor_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_tensor2f result = geom_sym2f_to_tensor(s);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_to_tensor_f = (const void *)sym2_to_tensor_f;

static __global__ void sym2_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2d v;
        at.read<double, 0, 2>(&v);
        const geom_sym2d result = geom_sym2d_outer(v);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_outer_d = (const void *)sym2_outer_d;

static __global__ void sym2_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2f v;
        at.read<float, 0, 2>(&v);
        const geom_sym2f result = geom_sym2f_outer(v);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_outer_f = (const void *)sym2_outer_f;

static __global__ void sym2_symmetric_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2d u;
        geom_vector2d v;
        at.read<double, 0, 2>(&u);
        at.read<double, 0, 2>(&v);
        const geom_sym2d result = geom_sym2d_symmetric_product(u, v);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_symmetric_product_d = (const void *)sym2_symmetric_product_d;

static __global__ void sym2_symmetric_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2f u;
        geom_vector2f v;
        at.read<float, 0, 2>(&u);
        at.read<float, 0, 2>(&v);
        const geom_sym2f result = geom_sym2f_symmetric_product(u, v);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_symmetric_product_f = (const void *)sym2_symmetric_product_f;

static __global__ void sym2_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_vector2d result = geom_sym2d_diagonal(s);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_diagonal_d = (const void *)sym2_diagonal_d;

static __global__ void sym2_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_vector2f result = geom_sym2f_diagonal(s);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_diagonal_f = (const void *)sym2_diagonal_f;

static __global__ void sym2_from_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2d diagonal;
        at.read<double, 0, 2>(&diagonal);
        const geom_sym2d result = geom_sym2d_from_diagonal(diagonal);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_from_diagonal_d = (const void *)sym2_from_diagonal_d;

static __global__ void sym2_from_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector2f diagonal;
        at.read<float, 0, 2>(&diagonal);
        const geom_sym2f result = geom_sym2f_from_diagonal(diagonal);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_from_diagonal_f = (const void *)sym2_from_diagonal_f;

static __global__ void sym2_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        geom_vector2d v;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 0, 2>(&v);
        const geom_vector2d result = geom_sym2d_apply(s, v);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_apply_d = (const void *)sym2_apply_d;

static __global__ void sym2_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        geom_vector2f v;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 0, 2>(&v);
        const geom_vector2f result = geom_sym2f_apply(s, v);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_apply_f = (const void *)sym2_apply_f;

static __global__ void sym2_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d a;
        geom_sym2d b;
        at.read<double, 1, 2, 2>(&a);
        at.read<double, 1, 2, 2>(&b);
        const geom_tensor2d result = geom_sym2d_multiply(a, b);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_multiply_d = (const void *)sym2_multiply_d;

static __global__ void sym2_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f a;
        geom_sym2f b;
        at.read<float, 1, 2, 2>(&a);
        at.read<float, 1, 2, 2>(&b);
        const geom_tensor2f result = geom_sym2f_multiply(a, b);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_multiply_f = (const void *)sym2_multiply_f;

static __global__ void sym2_contract_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d a;
        geom_sym2d b;
        at.read<double, 1, 2, 2>(&a);
        at.read<double, 1, 2, 2>(&b);
        const double result = geom_sym2d_contract(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_contract_d = (const void *)sym2_contract_d;

static __global__ void sym2_contract_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f a;
        geom_sym2f b;
        at.read<float, 1, 2, 2>(&a);
        at.read<float, 1, 2, 2>(&b);
        const float result = geom_sym2f_contract(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_contract_f = (const void *)sym2_contract_f;

static __global__ void sym2_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        geom_tensor2d f;
        at.read<double, 1, 2, 2>(&s);
        at.read<double, 0, 2, 2>(&f);
        const geom_sym2d result = geom_sym2d_transform(s, f);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_transform_d = (const void *)sym2_transform_d;

static __global__ void sym2_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        geom_tensor2f f;
        at.read<float, 1, 2, 2>(&s);
        at.read<float, 0, 2, 2>(&f);
        const geom_sym2f result = geom_sym2f_transform(s, f);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_transform_f = (const void *)sym2_transform_f;

static __global__ void sym2_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const double result = geom_sym2d_determinant(s);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_determinant_d = (const void *)sym2_determinant_d;

static __global__ void sym2_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const float result = geom_sym2f_determinant(s);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_determinant_f = (const void *)sym2_determinant_f;

static __global__ void sym2_invariants_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_vector2d result = geom_sym2d_invariants(s);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_invariants_d = (const void *)sym2_invariants_d;

static __global__ void sym2_invariants_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_vector2f result = geom_sym2f_invariants(s);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_invariants_f = (const void *)sym2_invariants_f;

static __global__ void sym2_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_sym2d result = geom_sym2d_inverse(s);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_inverse_d = (const void *)sym2_inverse_d;

static __global__ void sym2_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_sym2f result = geom_sym2f_inverse(s);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_inverse_f = (const void *)sym2_inverse_f;

static __global__ void sym2_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const bool result = geom_sym2d_is_invertible(s);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_is_invertible_d = (const void *)sym2_is_invertible_d;

static __global__ void sym2_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const bool result = geom_sym2f_is_invertible(s);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_is_invertible_f = (const void *)sym2_is_invertible_f;

static __global__ void sym2_deviator_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_sym2d result = geom_sym2d_deviator(s);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_deviator_d = (const void *)sym2_deviator_d;

static __global__ void sym2_deviator_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_sym2f result = geom_sym2f_deviator(s);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_deviator_f = (const void *)sym2_deviator_f;

static __global__ void sym2_von_mises_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const double result = geom_sym2d_von_mises(s);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_von_mises_d = (const void *)sym2_von_mises_d;

static __global__ void sym2_von_mises_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const float result = geom_sym2f_von_mises(s);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_von_mises_f = (const void *)sym2_von_mises_f;

static __global__ void sym3_trace_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d a;
        at.read<double, 1, 3, 3>(&a);
        const double result = geom_sym3d_trace(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_trace_d = (const void *)sym3_trace_d;

static __global__ void sym3_trace_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f a;
        at.read<float, 1, 3, 3>(&a);
        const float result = geom_sym3f_trace(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_trace_f = (const void *)sym3_trace_f;

static __global__ void sym3_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d a;
        at.read<double, 1, 3, 3>(&a);
        const double result = geom_sym3d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_norm_d = (const void *)sym3_norm_d;

static __global__ void sym3_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f a;
        at.read<float, 1, 3, 3>(&a);
        const float result = geom_sym3f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_norm_f = (const void *)sym3_norm_f;

static __global__ void sym3_to_2d_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_sym2d result = geom_sym3d_to_2d(s);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_to_2d_d = (const void *)sym3_to_2d_d;

static __global__ void sym3_to_2d_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_sym2f result = geom_sym3f_to_2d(s);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_to_2d_f = (const void *)sym3_to_2d_f;

static __global__ void sym3_to_tensor_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_tensor3d result = geom_sym3d_to_tensor(s);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_to_tensor_d = (const void *)sym3_to_tensor_d;

static __global__ void sym3_to_tensor_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_tensor3f result = geom_sym3f_to_tensor(s);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_to_tensor_f = (const void *)sym3_to_tensor_f;

static __global__ void sym3_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3d v;
        at.read<double, 0, 3>(&v);
        const geom_sym3d result = geom_sym3d_outer(v);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_outer_d = (const void *)sym3_outer_d;

static __global__ void sym3_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3f v;
        at.read<float, 0, 3>(&v);
        const geom_sym3f result = geom_sym3f_outer(v);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_outer_f = (const void *)sym3_outer_f;

static __global__ void sym3_symmetric_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3d u;
        geom_vector3d v;
        at.read<double, 0, 3>(&u);
        at.read<double, 0, 3>(&v);
        const geom_sym3d result = geom_sym3d_symmetric_product(u, v);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_symmetric_product_d = (const void *)sym3_symmetric_product_d;

static __global__ void sym3_symmetric_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3f u;
        geom_vector3f v;
        at.read<float, 0, 3>(&u);
        at.read<float, 0, 3>(&v);
        const geom_sym3f result = geom_sym3f_symmetric_product(u, v);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_symmetric_product_f = (const void *)sym3_symmetric_product_f;

static __global__ void sym3_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_vector3d result = geom_sym3d_diagonal(s);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_diagonal_d = (const void *)sym3_diagonal_d;

static __global__ void sym3_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_vector3f result = geom_sym3f_diagonal(s);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_diagonal_f = (const void *)sym3_diagonal_f;

static __global__ void sym3_from_diagonal_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3d diagonal;
        at.read<double, 0, 3>(&diagonal);
        const geom_sym3d result = geom_sym3d_from_diagonal(diagonal);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_from_diagonal_d = (const void *)sym3_from_diagonal_d;

static __global__ void sym3_from_diagonal_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3f diagonal;
        at.read<float, 0, 3>(&diagonal);
        const geom_sym3f result = geom_sym3f_from_diagonal(diagonal);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_from_diagonal_f = (const void *)sym3_from_diagonal_f;

static __global__ void sym3_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        geom_vector3d v;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 0, 3>(&v);
        const geom_vector3d result = geom_sym3d_apply(s, v);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_apply_d = (const void *)sym3_apply_d;

static __global__ void sym3_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        geom_vector3f v;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 0, 3>(&v);
        const geom_vector3f result = geom_sym3f_apply(s, v);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_apply_f = (const void *)sym3_apply_f;

static __global__ void sym3_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d a;
        geom_sym3d b;
        at.read<double, 1, 3, 3>(&a);
        at.read<double, 1, 3, 3>(&b);
        const geom_tensor3d result = geom_sym3d_multiply(a, b);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_multiply_d = (const void *)sym3_multiply_d;

static __global__ void sym3_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f a;
        geom_sym3f b;
        at.read<float, 1, 3, 3>(&a);
        at.read<float, 1, 3, 3>(&b);
        const geom_tensor3f result = geom_sym3f_multiply(a, b);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_multiply_f = (const void *)sym3_multiply_f;

static __global__ void sym3_contract_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d a;
        geom_sym3d b;
        at.read<double, 1, 3, 3>(&a);
        at.read<double, 1, 3, 3>(&b);
        const double result = geom_sym3d_contract(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_contract_d = (const void *)sym3_contract_d;

static __global__ void sym3_contract_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f a;
        geom_sym3f b;
        at.read<float, 1, 3, 3>(&a);
        at.read<float, 1, 3, 3>(&b);
        const float result = geom_sym3f_contract(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_contract_f = (const void *)sym3_contract_f;

static __global__ void sym3_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        geom_tensor3d f;
        at.read<double, 1, 3, 3>(&s);
        at.read<double, 0, 3, 3>(&f);
        const geom_sym3d result = geom_sym3d_transform(s, f);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_transform_d = (const void *)sym3_transform_d;

static __global__ void sym3_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        geom_tensor3f f;
        at.read<float, 1, 3, 3>(&s);
        at.read<float, 0, 3, 3>(&f);
        const geom_sym3f result = geom_sym3f_transform(s, f);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_transform_f = (const void *)sym3_transform_f;

static __global__ void sym3_determinant_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const double result = geom_sym3d_determinant(s);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_determinant_d = (const void *)sym3_determinant_d;

static __global__ void sym3_determinant_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const float result = geom_sym3f_determinant(s);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_determinant_f = (const void *)sym3_determinant_f;

static __global__ void sym3_invariants_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_vector3d result = geom_sym3d_invariants(s);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_invariants_d = (const void *)sym3_invariants_d;

static __global__ void sym3_invariants_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_vector3f result = geom_sym3f_invariants(s);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_invariants_f = (const void *)sym3_invariants_f;

static __global__ void sym3_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_sym3d result = geom_sym3d_inverse(s);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_inverse_d = (const void *)sym3_inverse_d;

static __global__ void sym3_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_sym3f result = geom_sym3f_inverse(s);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_inverse_f = (const void *)sym3_inverse_f;

static __global__ void sym3_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const bool result = geom_sym3d_is_invertible(s);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_is_invertible_d = (const void *)sym3_is_invertible_d;

static __global__ void sym3_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const bool result = geom_sym3f_is_invertible(s);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_is_invertible_f = (const void *)sym3_is_invertible_f;

static __global__ void sym3_deviator_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_sym3d result = geom_sym3d_deviator(s);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_deviator_d = (const void *)sym3_deviator_d;

static __global__ void sym3_deviator_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_sym3f result = geom_sym3f_deviator(s);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_deviator_f = (const void *)sym3_deviator_f;

static __global__ void sym3_von_mises_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const double result = geom_sym3d_von_mises(s);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_von_mises_d = (const void *)sym3_von_mises_d;

static __global__ void sym3_von_mises_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const float result = geom_sym3f_von_mises(s);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_von_mises_f = (const void *)sym3_von_mises_f;
