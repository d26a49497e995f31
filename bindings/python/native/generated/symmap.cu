/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void symmap1_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1d a;
        at.read<double, 2, 1, 1, 1, 1>(&a);
        const double result = geom_symmap1d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_norm_d = (const void *)symmap1_norm_d;

static __global__ void symmap1_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1f a;
        at.read<float, 2, 1, 1, 1, 1>(&a);
        const float result = geom_symmap1f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_norm_f = (const void *)symmap1_norm_f;

static __global__ void symmap1_isotropic_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        double lambda;
        double mu;
        at.read<double, 0>(&lambda);
        at.read<double, 0>(&mu);
        const geom_symmap1d result = geom_symmap1d_isotropic(lambda, mu);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_isotropic_d = (const void *)symmap1_isotropic_d;

static __global__ void symmap1_isotropic_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        float lambda;
        float mu;
        at.read<float, 0>(&lambda);
        at.read<float, 0>(&mu);
        const geom_symmap1f result = geom_symmap1f_isotropic(lambda, mu);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_isotropic_f = (const void *)symmap1_isotropic_f;

static __global__ void symmap1_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d a;
        geom_sym1d b;
        at.read<double, 1, 1, 1>(&a);
        at.read<double, 1, 1, 1>(&b);
        const geom_symmap1d result = geom_symmap1d_outer(a, b);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_outer_d = (const void *)symmap1_outer_d;

static __global__ void symmap1_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f a;
        geom_sym1f b;
        at.read<float, 1, 1, 1>(&a);
        at.read<float, 1, 1, 1>(&b);
        const geom_symmap1f result = geom_symmap1f_outer(a, b);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_outer_f = (const void *)symmap1_outer_f;

static __global__ void symmap1_symmetric_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d a;
        geom_sym1d b;
        at.read<double, 1, 1, 1>(&a);
        at.read<double, 1, 1, 1>(&b);
        const geom_symmap1d result = geom_symmap1d_symmetric_product(a, b);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_symmetric_product_d = (const void *)symmap1_symmetric_product_d;

static __global__ void symmap1_symmetric_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f a;
        geom_sym1f b;
        at.read<float, 1, 1, 1>(&a);
        at.read<float, 1, 1, 1>(&b);
        const geom_symmap1f result = geom_symmap1f_symmetric_product(a, b);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_symmetric_product_f = (const void *)symmap1_symmetric_product_f;

static __global__ void symmap1_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1d map;
        geom_sym1d x;
        at.read<double, 2, 1, 1, 1, 1>(&map);
        at.read<double, 1, 1, 1>(&x);
        const geom_sym1d result = geom_symmap1d_apply(map, x);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_apply_d = (const void *)symmap1_apply_d;

static __global__ void symmap1_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1f map;
        geom_sym1f x;
        at.read<float, 2, 1, 1, 1, 1>(&map);
        at.read<float, 1, 1, 1>(&x);
        const geom_sym1f result = geom_symmap1f_apply(map, x);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_apply_f = (const void *)symmap1_apply_f;

static __global__ void symmap1_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1d map;
        at.read<double, 2, 1, 1, 1, 1>(&map);
        const geom_symmap1d result = geom_symmap1d_transpose(map);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_transpose_d = (const void *)symmap1_transpose_d;

static __global__ void symmap1_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1f map;
        at.read<float, 2, 1, 1, 1, 1>(&map);
        const geom_symmap1f result = geom_symmap1f_transpose(map);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_transpose_f = (const void *)symmap1_transpose_f;

static __global__ void symmap1_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1d a;
        geom_symmap1d b;
        at.read<double, 2, 1, 1, 1, 1>(&a);
        at.read<double, 2, 1, 1, 1, 1>(&b);
        const geom_symmap1d result = geom_symmap1d_multiply(a, b);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_multiply_d = (const void *)symmap1_multiply_d;

static __global__ void symmap1_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1f a;
        geom_symmap1f b;
        at.read<float, 2, 1, 1, 1, 1>(&a);
        at.read<float, 2, 1, 1, 1, 1>(&b);
        const geom_symmap1f result = geom_symmap1f_multiply(a, b);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_multiply_f = (const void *)symmap1_multiply_f;

static __global__ void symmap1_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1d map;
        geom_tensor1d f;
        at.read<double, 2, 1, 1, 1, 1>(&map);
        at.read<double, 0, 1, 1>(&f);
        const geom_symmap1d result = geom_symmap1d_transform(map, f);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_transform_d = (const void *)symmap1_transform_d;

static __global__ void symmap1_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1f map;
        geom_tensor1f f;
        at.read<float, 2, 1, 1, 1, 1>(&map);
        at.read<float, 0, 1, 1>(&f);
        const geom_symmap1f result = geom_symmap1f_transform(map, f);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_transform_f = (const void *)symmap1_transform_f;

static __global__ void symmap1_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1d map;
        at.read<double, 2, 1, 1, 1, 1>(&map);
        const geom_symmap1d result = geom_symmap1d_inverse(map);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_inverse_d = (const void *)symmap1_inverse_d;

static __global__ void symmap1_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1f map;
        at.read<float, 2, 1, 1, 1, 1>(&map);
        const geom_symmap1f result = geom_symmap1f_inverse(map);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_inverse_f = (const void *)symmap1_inverse_f;

static __global__ void symmap1_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1d map;
        at.read<double, 2, 1, 1, 1, 1>(&map);
        const bool result = geom_symmap1d_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_is_invertible_d = (const void *)symmap1_is_invertible_d;

static __global__ void symmap1_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1f map;
        at.read<float, 2, 1, 1, 1, 1>(&map);
        const bool result = geom_symmap1f_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_is_invertible_f = (const void *)symmap1_is_invertible_f;

static __global__ void symmap2_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2d a;
        at.read<double, 2, 2, 2, 2, 2>(&a);
        const double result = geom_symmap2d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_norm_d = (const void *)symmap2_norm_d;

static __global__ void symmap2_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2f a;
        at.read<float, 2, 2, 2, 2, 2>(&a);
        const float result = geom_symmap2f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_norm_f = (const void *)symmap2_norm_f;

static __global__ void symmap2_isotropic_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        double lambda;
        double mu;
        at.read<double, 0>(&lambda);
        at.read<double, 0>(&mu);
        const geom_symmap2d result = geom_symmap2d_isotropic(lambda, mu);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_isotropic_d = (const void *)symmap2_isotropic_d;

static __global__ void symmap2_isotropic_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        float lambda;
        float mu;
        at.read<float, 0>(&lambda);
        at.read<float, 0>(&mu);
        const geom_symmap2f result = geom_symmap2f_isotropic(lambda, mu);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_isotropic_f = (const void *)symmap2_isotropic_f;

static __global__ void symmap2_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d a;
        geom_sym2d b;
        at.read<double, 1, 2, 2>(&a);
        at.read<double, 1, 2, 2>(&b);
        const geom_symmap2d result = geom_symmap2d_outer(a, b);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_outer_d = (const void *)symmap2_outer_d;

static __global__ void symmap2_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f a;
        geom_sym2f b;
        at.read<float, 1, 2, 2>(&a);
        at.read<float, 1, 2, 2>(&b);
        const geom_symmap2f result = geom_symmap2f_outer(a, b);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_outer_f = (const void *)symmap2_outer_f;

static __global__ void symmap2_symmetric_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d a;
        geom_sym2d b;
        at.read<double, 1, 2, 2>(&a);
        at.read<double, 1, 2, 2>(&b);
        const geom_symmap2d result = geom_symmap2d_symmetric_product(a, b);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_symmetric_product_d = (const void *)symmap2_symmetric_product_d;

static __global__ void symmap2_symmetric_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f a;
        geom_sym2f b;
        at.read<float, 1, 2, 2>(&a);
        at.read<float, 1, 2, 2>(&b);
        const geom_symmap2f result = geom_symmap2f_symmetric_product(a, b);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_symmetric_product_f = (const void *)symmap2_symmetric_product_f;

static __global__ void symmap2_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2d map;
        geom_sym2d x;
        at.read<double, 2, 2, 2, 2, 2>(&map);
        at.read<double, 1, 2, 2>(&x);
        const geom_sym2d result = geom_symmap2d_apply(map, x);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_apply_d = (const void *)symmap2_apply_d;

static __global__ void symmap2_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2f map;
        geom_sym2f x;
        at.read<float, 2, 2, 2, 2, 2>(&map);
        at.read<float, 1, 2, 2>(&x);
        const geom_sym2f result = geom_symmap2f_apply(map, x);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_apply_f = (const void *)symmap2_apply_f;

static __global__ void symmap2_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2d map;
        at.read<double, 2, 2, 2, 2, 2>(&map);
        const geom_symmap2d result = geom_symmap2d_transpose(map);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_transpose_d = (const void *)symmap2_transpose_d;

static __global__ void symmap2_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2f map;
        at.read<float, 2, 2, 2, 2, 2>(&map);
        const geom_symmap2f result = geom_symmap2f_transpose(map);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_transpose_f = (const void *)symmap2_transpose_f;

static __global__ void symmap2_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2d a;
        geom_symmap2d b;
        at.read<double, 2, 2, 2, 2, 2>(&a);
        at.read<double, 2, 2, 2, 2, 2>(&b);
        const geom_symmap2d result = geom_symmap2d_multiply(a, b);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_multiply_d = (const void *)symmap2_multiply_d;

static __global__ void symmap2_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2f a;
        geom_symmap2f b;
        at.read<float, 2, 2, 2, 2, 2>(&a);
        at.read<float, 2, 2, 2, 2, 2>(&b);
        const geom_symmap2f result = geom_symmap2f_multiply(a, b);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_multiply_f = (const void *)symmap2_multiply_f;

static __global__ void symmap2_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2d map;
        geom_tensor2d f;
        at.read<double, 2, 2, 2, 2, 2>(&map);
        at.read<double, 0, 2, 2>(&f);
        const geom_symmap2d result = geom_symmap2d_transform(map, f);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_transform_d = (const void *)symmap2_transform_d;

static __global__ void symmap2_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2f map;
        geom_tensor2f f;
        at.read<float, 2, 2, 2, 2, 2>(&map);
        at.read<float, 0, 2, 2>(&f);
        const geom_symmap2f result = geom_symmap2f_transform(map, f);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_transform_f = (const void *)symmap2_transform_f;

static __global__ void symmap2_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2d map;
        at.read<double, 2, 2, 2, 2, 2>(&map);
        const geom_symmap2d result = geom_symmap2d_inverse(map);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_inverse_d = (const void *)symmap2_inverse_d;

static __global__ void symmap2_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2f map;
        at.read<float, 2, 2, 2, 2, 2>(&map);
        const geom_symmap2f result = geom_symmap2f_inverse(map);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_inverse_f = (const void *)symmap2_inverse_f;

static __global__ void symmap2_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2d map;
        at.read<double, 2, 2, 2, 2, 2>(&map);
        const bool result = geom_symmap2d_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_is_invertible_d = (const void *)symmap2_is_invertible_d;

static __global__ void symmap2_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2f map;
        at.read<float, 2, 2, 2, 2, 2>(&map);
        const bool result = geom_symmap2f_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_is_invertible_f = (const void *)symmap2_is_invertible_f;

static __global__ void symmap3_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3d a;
        at.read<double, 2, 3, 3, 3, 3>(&a);
        const double result = geom_symmap3d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_norm_d = (const void *)symmap3_norm_d;

static __global__ void symmap3_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3f a;
        at.read<float, 2, 3, 3, 3, 3>(&a);
        const float result = geom_symmap3f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_norm_f = (const void *)symmap3_norm_f;

static __global__ void symmap3_isotropic_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        double lambda;
        double mu;
        at.read<double, 0>(&lambda);
        at.read<double, 0>(&mu);
        const geom_symmap3d result = geom_symmap3d_isotropic(lambda, mu);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_isotropic_d = (const void *)symmap3_isotropic_d;

static __global__ void symmap3_isotropic_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        float lambda;
        float mu;
        at.read<float, 0>(&lambda);
        at.read<float, 0>(&mu);
        const geom_symmap3f result = geom_symmap3f_isotropic(lambda, mu);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_isotropic_f = (const void *)symmap3_isotropic_f;

static __global__ void symmap3_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d a;
        geom_sym3d b;
        at.read<double, 1, 3, 3>(&a);
        at.read<double, 1, 3, 3>(&b);
        const geom_symmap3d result = geom_symmap3d_outer(a, b);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_outer_d = (const void *)symmap3_outer_d;

static __global__ void symmap3_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f a;
        geom_sym3f b;
        at.read<float, 1, 3, 3>(&a);
        at.read<float, 1, 3, 3>(&b);
        const geom_symmap3f result = geom_symmap3f_outer(a, b);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_outer_f = (const void *)symmap3_outer_f;

static __global__ void symmap3_symmetric_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d a;
        geom_sym3d b;
        at.read<double, 1, 3, 3>(&a);
        at.read<double, 1, 3, 3>(&b);
        const geom_symmap3d result = geom_symmap3d_symmetric_product(a, b);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_symmetric_product_d = (const void *)symmap3_symmetric_product_d;

static __global__ void symmap3_symmetric_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f a;
        geom_sym3f b;
        at.read<float, 1, 3, 3>(&a);
        at.read<float, 1, 3, 3>(&b);
        const geom_symmap3f result = geom_symmap3f_symmetric_product(a, b);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_symmetric_product_f = (const void *)symmap3_symmetric_product_f;

static __global__ void symmap3_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d map;
        geom_sym3d x;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        at.read<double, 1, 3, 3>(&x);
        const geom_sym3d result = geom_symmap3d_apply(map, x);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_apply_d = (const void *)symmap3_apply_d;

static __global__ void symmap3_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f map;
        geom_sym3f x;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        at.read<float, 1, 3, 3>(&x);
        const geom_sym3f result = geom_symmap3f_apply(map, x);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_apply_f = (const void *)symmap3_apply_f;

static __global__ void symmap3_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3d map;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        const geom_symmap3d result = geom_symmap3d_transpose(map);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_transpose_d = (const void *)symmap3_transpose_d;

static __global__ void symmap3_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3f map;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        const geom_symmap3f result = geom_symmap3f_transpose(map);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_transpose_f = (const void *)symmap3_transpose_f;

static __global__ void symmap3_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d a;
        geom_symmap3d b;
        at.read<double, 2, 3, 3, 3, 3>(&a);
        at.read<double, 2, 3, 3, 3, 3>(&b);
        const geom_symmap3d result = geom_symmap3d_multiply(a, b);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_multiply_d = (const void *)symmap3_multiply_d;

static __global__ void symmap3_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f a;
        geom_symmap3f b;
        at.read<float, 2, 3, 3, 3, 3>(&a);
        at.read<float, 2, 3, 3, 3, 3>(&b);
        const geom_symmap3f result = geom_symmap3f_multiply(a, b);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_multiply_f = (const void *)symmap3_multiply_f;

static __global__ void symmap3_transform_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d map;
        geom_tensor3d f;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        at.read<double, 0, 3, 3>(&f);
        const geom_symmap3d result = geom_symmap3d_transform(map, f);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_transform_d = (const void *)symmap3_transform_d;

static __global__ void symmap3_transform_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f map;
        geom_tensor3f f;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        at.read<float, 0, 3, 3>(&f);
        const geom_symmap3f result = geom_symmap3f_transform(map, f);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_transform_f = (const void *)symmap3_transform_f;

static __global__ void symmap3_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3d map;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        const geom_symmap3d result = geom_symmap3d_inverse(map);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_inverse_d = (const void *)symmap3_inverse_d;

static __global__ void symmap3_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3f map;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        const geom_symmap3f result = geom_symmap3f_inverse(map);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_inverse_f = (const void *)symmap3_inverse_f;

static __global__ void symmap3_is_invertible_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3d map;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        const bool result = geom_symmap3d_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_is_invertible_d = (const void *)symmap3_is_invertible_d;

static __global__ void symmap3_is_invertible_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3f map;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        const bool result = geom_symmap3f_is_invertible(map);
        at.write<bool, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_is_invertible_f = (const void *)symmap3_is_invertible_f;
