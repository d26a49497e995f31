/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void tensormap1_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap1d a;
        at.read<double, 0, 1, 1, 1, 1>(&a);
        const double result = geom_tensormap1d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_norm_d = (const void *)tensormap1_norm_d;

static __global__ void tensormap1_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap1f a;
        at.read<float, 0, 1, 1, 1, 1>(&a);
        const float result = geom_tensormap1f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_norm_f = (const void *)tensormap1_norm_f;

static __global__ void tensormap1_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d b;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&b);
        const geom_tensormap1d result = geom_tensormap1d_product(a, b);
        at.write<double, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_product_d = (const void *)tensormap1_product_d;

static __global__ void tensormap1_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f b;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&b);
        const geom_tensormap1f result = geom_tensormap1f_product(a, b);
        at.write<float, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_product_f = (const void *)tensormap1_product_f;

static __global__ void tensormap1_transposed_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d b;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&b);
        const geom_tensormap1d result = geom_tensormap1d_transposed_product(a, b);
        at.write<double, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_transposed_product_d = (const void *)tensormap1_transposed_product_d;

static __global__ void tensormap1_transposed_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f b;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&b);
        const geom_tensormap1f result = geom_tensormap1f_transposed_product(a, b);
        at.write<float, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_transposed_product_f = (const void *)tensormap1_transposed_product_f;

static __global__ void tensormap1_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1d a;
        geom_tensor1d b;
        at.read<double, 0, 1, 1>(&a);
        at.read<double, 0, 1, 1>(&b);
        const geom_tensormap1d result = geom_tensormap1d_outer(a, b);
        at.write<double, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_outer_d = (const void *)tensormap1_outer_d;

static __global__ void tensormap1_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor1f a;
        geom_tensor1f b;
        at.read<float, 0, 1, 1>(&a);
        at.read<float, 0, 1, 1>(&b);
        const geom_tensormap1f result = geom_tensormap1f_outer(a, b);
        at.write<float, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_outer_f = (const void *)tensormap1_outer_f;

static __global__ void tensormap1_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap1d map;
        geom_tensor1d x;
        at.read<double, 0, 1, 1, 1, 1>(&map);
        at.read<double, 0, 1, 1>(&x);
        const geom_tensor1d result = geom_tensormap1d_apply(map, x);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_apply_d = (const void *)tensormap1_apply_d;

static __global__ void tensormap1_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap1f map;
        geom_tensor1f x;
        at.read<float, 0, 1, 1, 1, 1>(&map);
        at.read<float, 0, 1, 1>(&x);
        const geom_tensor1f result = geom_tensormap1f_apply(map, x);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_apply_f = (const void *)tensormap1_apply_f;

static __global__ void tensormap1_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap1d map;
        at.read<double, 0, 1, 1, 1, 1>(&map);
        const geom_tensormap1d result = geom_tensormap1d_transpose(map);
        at.write<double, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_transpose_d = (const void *)tensormap1_transpose_d;

static __global__ void tensormap1_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap1f map;
        at.read<float, 0, 1, 1, 1, 1>(&map);
        const geom_tensormap1f result = geom_tensormap1f_transpose(map);
        at.write<float, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_transpose_f = (const void *)tensormap1_transpose_f;

static __global__ void tensormap1_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap1d a;
        geom_tensormap1d b;
        at.read<double, 0, 1, 1, 1, 1>(&a);
        at.read<double, 0, 1, 1, 1, 1>(&b);
        const geom_tensormap1d result = geom_tensormap1d_multiply(a, b);
        at.write<double, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_multiply_d = (const void *)tensormap1_multiply_d;

static __global__ void tensormap1_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap1f a;
        geom_tensormap1f b;
        at.read<float, 0, 1, 1, 1, 1>(&a);
        at.read<float, 0, 1, 1, 1, 1>(&b);
        const geom_tensormap1f result = geom_tensormap1f_multiply(a, b);
        at.write<float, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_multiply_f = (const void *)tensormap1_multiply_f;

static __global__ void symmap1_to_tensormap_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1d map;
        at.read<double, 2, 1, 1, 1, 1>(&map);
        const geom_tensormap1d result = geom_symmap1d_to_tensormap(map);
        at.write<double, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_to_tensormap_d = (const void *)symmap1_to_tensormap_d;

static __global__ void symmap1_to_tensormap_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap1f map;
        at.read<float, 2, 1, 1, 1, 1>(&map);
        const geom_tensormap1f result = geom_symmap1f_to_tensormap(map);
        at.write<float, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_to_tensormap_f = (const void *)symmap1_to_tensormap_f;

static __global__ void tensormap1_symmetric_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap1d map;
        at.read<double, 0, 1, 1, 1, 1>(&map);
        const geom_symmap1d result = geom_tensormap1d_symmetric_part(map);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_symmetric_part_d = (const void *)tensormap1_symmetric_part_d;

static __global__ void tensormap1_symmetric_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap1f map;
        at.read<float, 0, 1, 1, 1, 1>(&map);
        const geom_symmap1f result = geom_tensormap1f_symmetric_part(map);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_symmetric_part_f = (const void *)tensormap1_symmetric_part_f;

static __global__ void tensormap1_stiffness_block_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap1d map;
        geom_vector1d row;
        geom_vector1d column;
        at.read<double, 0, 1, 1, 1, 1>(&map);
        at.read<double, 0, 1>(&row);
        at.read<double, 0, 1>(&column);
        const geom_tensor1d result = geom_tensormap1d_stiffness_block(map, row, column);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_stiffness_block_d = (const void *)tensormap1_stiffness_block_d;

static __global__ void tensormap1_stiffness_block_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap1f map;
        geom_vector1f row;
        geom_vector1f column;
        at.read<float, 0, 1, 1, 1, 1>(&map);
        at.read<float, 0, 1>(&row);
        at.read<float, 0, 1>(&column);
        const geom_tensor1f result = geom_tensormap1f_stiffness_block(map, row, column);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_stiffness_block_f = (const void *)tensormap1_stiffness_block_f;

static __global__ void symmap1_stiffness_block_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap1d map;
        geom_vector1d row;
        geom_vector1d column;
        at.read<double, 2, 1, 1, 1, 1>(&map);
        at.read<double, 0, 1>(&row);
        at.read<double, 0, 1>(&column);
        const geom_tensor1d result = geom_symmap1d_stiffness_block(map, row, column);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_stiffness_block_d = (const void *)symmap1_stiffness_block_d;

static __global__ void symmap1_stiffness_block_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap1f map;
        geom_vector1f row;
        geom_vector1f column;
        at.read<float, 2, 1, 1, 1, 1>(&map);
        at.read<float, 0, 1>(&row);
        at.read<float, 0, 1>(&column);
        const geom_tensor1f result = geom_symmap1f_stiffness_block(map, row, column);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_stiffness_block_f = (const void *)symmap1_stiffness_block_f;

static __global__ void tensormap2_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap2d a;
        at.read<double, 0, 2, 2, 2, 2>(&a);
        const double result = geom_tensormap2d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_norm_d = (const void *)tensormap2_norm_d;

static __global__ void tensormap2_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap2f a;
        at.read<float, 0, 2, 2, 2, 2>(&a);
        const float result = geom_tensormap2f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_norm_f = (const void *)tensormap2_norm_f;

static __global__ void tensormap2_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d b;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&b);
        const geom_tensormap2d result = geom_tensormap2d_product(a, b);
        at.write<double, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_product_d = (const void *)tensormap2_product_d;

static __global__ void tensormap2_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f b;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&b);
        const geom_tensormap2f result = geom_tensormap2f_product(a, b);
        at.write<float, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_product_f = (const void *)tensormap2_product_f;

static __global__ void tensormap2_transposed_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d b;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&b);
        const geom_tensormap2d result = geom_tensormap2d_transposed_product(a, b);
        at.write<double, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_transposed_product_d = (const void *)tensormap2_transposed_product_d;

static __global__ void tensormap2_transposed_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f b;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&b);
        const geom_tensormap2f result = geom_tensormap2f_transposed_product(a, b);
        at.write<float, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_transposed_product_f = (const void *)tensormap2_transposed_product_f;

static __global__ void tensormap2_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2d a;
        geom_tensor2d b;
        at.read<double, 0, 2, 2>(&a);
        at.read<double, 0, 2, 2>(&b);
        const geom_tensormap2d result = geom_tensormap2d_outer(a, b);
        at.write<double, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_outer_d = (const void *)tensormap2_outer_d;

static __global__ void tensormap2_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor2f a;
        geom_tensor2f b;
        at.read<float, 0, 2, 2>(&a);
        at.read<float, 0, 2, 2>(&b);
        const geom_tensormap2f result = geom_tensormap2f_outer(a, b);
        at.write<float, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_outer_f = (const void *)tensormap2_outer_f;

static __global__ void tensormap2_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap2d map;
        geom_tensor2d x;
        at.read<double, 0, 2, 2, 2, 2>(&map);
        at.read<double, 0, 2, 2>(&x);
        const geom_tensor2d result = geom_tensormap2d_apply(map, x);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_apply_d = (const void *)tensormap2_apply_d;

static __global__ void tensormap2_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap2f map;
        geom_tensor2f x;
        at.read<float, 0, 2, 2, 2, 2>(&map);
        at.read<float, 0, 2, 2>(&x);
        const geom_tensor2f result = geom_tensormap2f_apply(map, x);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_apply_f = (const void *)tensormap2_apply_f;

static __global__ void tensormap2_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap2d map;
        at.read<double, 0, 2, 2, 2, 2>(&map);
        const geom_tensormap2d result = geom_tensormap2d_transpose(map);
        at.write<double, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_transpose_d = (const void *)tensormap2_transpose_d;

static __global__ void tensormap2_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap2f map;
        at.read<float, 0, 2, 2, 2, 2>(&map);
        const geom_tensormap2f result = geom_tensormap2f_transpose(map);
        at.write<float, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_transpose_f = (const void *)tensormap2_transpose_f;

static __global__ void tensormap2_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap2d a;
        geom_tensormap2d b;
        at.read<double, 0, 2, 2, 2, 2>(&a);
        at.read<double, 0, 2, 2, 2, 2>(&b);
        const geom_tensormap2d result = geom_tensormap2d_multiply(a, b);
        at.write<double, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_multiply_d = (const void *)tensormap2_multiply_d;

static __global__ void tensormap2_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap2f a;
        geom_tensormap2f b;
        at.read<float, 0, 2, 2, 2, 2>(&a);
        at.read<float, 0, 2, 2, 2, 2>(&b);
        const geom_tensormap2f result = geom_tensormap2f_multiply(a, b);
        at.write<float, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_multiply_f = (const void *)tensormap2_multiply_f;

static __global__ void symmap2_to_tensormap_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2d map;
        at.read<double, 2, 2, 2, 2, 2>(&map);
        const geom_tensormap2d result = geom_symmap2d_to_tensormap(map);
        at.write<double, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_to_tensormap_d = (const void *)symmap2_to_tensormap_d;

static __global__ void symmap2_to_tensormap_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap2f map;
        at.read<float, 2, 2, 2, 2, 2>(&map);
        const geom_tensormap2f result = geom_symmap2f_to_tensormap(map);
        at.write<float, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_to_tensormap_f = (const void *)symmap2_to_tensormap_f;

static __global__ void tensormap2_symmetric_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap2d map;
        at.read<double, 0, 2, 2, 2, 2>(&map);
        const geom_symmap2d result = geom_tensormap2d_symmetric_part(map);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_symmetric_part_d = (const void *)tensormap2_symmetric_part_d;

static __global__ void tensormap2_symmetric_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap2f map;
        at.read<float, 0, 2, 2, 2, 2>(&map);
        const geom_symmap2f result = geom_tensormap2f_symmetric_part(map);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_symmetric_part_f = (const void *)tensormap2_symmetric_part_f;

static __global__ void tensormap2_stiffness_block_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap2d map;
        geom_vector2d row;
        geom_vector2d column;
        at.read<double, 0, 2, 2, 2, 2>(&map);
        at.read<double, 0, 2>(&row);
        at.read<double, 0, 2>(&column);
        const geom_tensor2d result = geom_tensormap2d_stiffness_block(map, row, column);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_stiffness_block_d = (const void *)tensormap2_stiffness_block_d;

static __global__ void tensormap2_stiffness_block_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap2f map;
        geom_vector2f row;
        geom_vector2f column;
        at.read<float, 0, 2, 2, 2, 2>(&map);
        at.read<float, 0, 2>(&row);
        at.read<float, 0, 2>(&column);
        const geom_tensor2f result = geom_tensormap2f_stiffness_block(map, row, column);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_stiffness_block_f = (const void *)tensormap2_stiffness_block_f;

static __global__ void symmap2_stiffness_block_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap2d map;
        geom_vector2d row;
        geom_vector2d column;
        at.read<double, 2, 2, 2, 2, 2>(&map);
        at.read<double, 0, 2>(&row);
        at.read<double, 0, 2>(&column);
        const geom_tensor2d result = geom_symmap2d_stiffness_block(map, row, column);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_stiffness_block_d = (const void *)symmap2_stiffness_block_d;

static __global__ void symmap2_stiffness_block_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap2f map;
        geom_vector2f row;
        geom_vector2f column;
        at.read<float, 2, 2, 2, 2, 2>(&map);
        at.read<float, 0, 2>(&row);
        at.read<float, 0, 2>(&column);
        const geom_tensor2f result = geom_symmap2f_stiffness_block(map, row, column);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_stiffness_block_f = (const void *)symmap2_stiffness_block_f;

static __global__ void tensormap3_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap3d a;
        at.read<double, 0, 3, 3, 3, 3>(&a);
        const double result = geom_tensormap3d_norm(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_norm_d = (const void *)tensormap3_norm_d;

static __global__ void tensormap3_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap3f a;
        at.read<float, 0, 3, 3, 3, 3>(&a);
        const float result = geom_tensormap3f_norm(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_norm_f = (const void *)tensormap3_norm_f;

static __global__ void tensormap3_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d b;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&b);
        const geom_tensormap3d result = geom_tensormap3d_product(a, b);
        at.write<double, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_product_d = (const void *)tensormap3_product_d;

static __global__ void tensormap3_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f b;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&b);
        const geom_tensormap3f result = geom_tensormap3f_product(a, b);
        at.write<float, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_product_f = (const void *)tensormap3_product_f;

static __global__ void tensormap3_transposed_product_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d b;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&b);
        const geom_tensormap3d result = geom_tensormap3d_transposed_product(a, b);
        at.write<double, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_transposed_product_d = (const void *)tensormap3_transposed_product_d;

static __global__ void tensormap3_transposed_product_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f b;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&b);
        const geom_tensormap3f result = geom_tensormap3f_transposed_product(a, b);
        at.write<float, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_transposed_product_f = (const void *)tensormap3_transposed_product_f;

static __global__ void tensormap3_outer_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3d a;
        geom_tensor3d b;
        at.read<double, 0, 3, 3>(&a);
        at.read<double, 0, 3, 3>(&b);
        const geom_tensormap3d result = geom_tensormap3d_outer(a, b);
        at.write<double, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_outer_d = (const void *)tensormap3_outer_d;

static __global__ void tensormap3_outer_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensor3f a;
        geom_tensor3f b;
        at.read<float, 0, 3, 3>(&a);
        at.read<float, 0, 3, 3>(&b);
        const geom_tensormap3f result = geom_tensormap3f_outer(a, b);
        at.write<float, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_outer_f = (const void *)tensormap3_outer_f;

static __global__ void tensormap3_apply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap3d map;
        geom_tensor3d x;
        at.read<double, 0, 3, 3, 3, 3>(&map);
        at.read<double, 0, 3, 3>(&x);
        const geom_tensor3d result = geom_tensormap3d_apply(map, x);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_apply_d = (const void *)tensormap3_apply_d;

static __global__ void tensormap3_apply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap3f map;
        geom_tensor3f x;
        at.read<float, 0, 3, 3, 3, 3>(&map);
        at.read<float, 0, 3, 3>(&x);
        const geom_tensor3f result = geom_tensormap3f_apply(map, x);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_apply_f = (const void *)tensormap3_apply_f;

static __global__ void tensormap3_transpose_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap3d map;
        at.read<double, 0, 3, 3, 3, 3>(&map);
        const geom_tensormap3d result = geom_tensormap3d_transpose(map);
        at.write<double, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_transpose_d = (const void *)tensormap3_transpose_d;

static __global__ void tensormap3_transpose_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap3f map;
        at.read<float, 0, 3, 3, 3, 3>(&map);
        const geom_tensormap3f result = geom_tensormap3f_transpose(map);
        at.write<float, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_transpose_f = (const void *)tensormap3_transpose_f;

static __global__ void tensormap3_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap3d a;
        geom_tensormap3d b;
        at.read<double, 0, 3, 3, 3, 3>(&a);
        at.read<double, 0, 3, 3, 3, 3>(&b);
        const geom_tensormap3d result = geom_tensormap3d_multiply(a, b);
        at.write<double, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_multiply_d = (const void *)tensormap3_multiply_d;

static __global__ void tensormap3_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_tensormap3f a;
        geom_tensormap3f b;
        at.read<float, 0, 3, 3, 3, 3>(&a);
        at.read<float, 0, 3, 3, 3, 3>(&b);
        const geom_tensormap3f result = geom_tensormap3f_multiply(a, b);
        at.write<float, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_multiply_f = (const void *)tensormap3_multiply_f;

static __global__ void symmap3_to_tensormap_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3d map;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        const geom_tensormap3d result = geom_symmap3d_to_tensormap(map);
        at.write<double, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_to_tensormap_d = (const void *)symmap3_to_tensormap_d;

static __global__ void symmap3_to_tensormap_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3f map;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        const geom_tensormap3f result = geom_symmap3f_to_tensormap(map);
        at.write<float, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_to_tensormap_f = (const void *)symmap3_to_tensormap_f;

static __global__ void tensormap3_symmetric_part_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap3d map;
        at.read<double, 0, 3, 3, 3, 3>(&map);
        const geom_symmap3d result = geom_tensormap3d_symmetric_part(map);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_symmetric_part_d = (const void *)tensormap3_symmetric_part_d;

static __global__ void tensormap3_symmetric_part_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap3f map;
        at.read<float, 0, 3, 3, 3, 3>(&map);
        const geom_symmap3f result = geom_tensormap3f_symmetric_part(map);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_symmetric_part_f = (const void *)tensormap3_symmetric_part_f;

static __global__ void tensormap3_stiffness_block_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap3d map;
        geom_vector3d row;
        geom_vector3d column;
        at.read<double, 0, 3, 3, 3, 3>(&map);
        at.read<double, 0, 3>(&row);
        at.read<double, 0, 3>(&column);
        const geom_tensor3d result = geom_tensormap3d_stiffness_block(map, row, column);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_stiffness_block_d = (const void *)tensormap3_stiffness_block_d;

static __global__ void tensormap3_stiffness_block_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap3f map;
        geom_vector3f row;
        geom_vector3f column;
        at.read<float, 0, 3, 3, 3, 3>(&map);
        at.read<float, 0, 3>(&row);
        at.read<float, 0, 3>(&column);
        const geom_tensor3f result = geom_tensormap3f_stiffness_block(map, row, column);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_stiffness_block_f = (const void *)tensormap3_stiffness_block_f;

static __global__ void symmap3_stiffness_block_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap3d map;
        geom_vector3d row;
        geom_vector3d column;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        at.read<double, 0, 3>(&row);
        at.read<double, 0, 3>(&column);
        const geom_tensor3d result = geom_symmap3d_stiffness_block(map, row, column);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_stiffness_block_d = (const void *)symmap3_stiffness_block_d;

static __global__ void symmap3_stiffness_block_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap3f map;
        geom_vector3f row;
        geom_vector3f column;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        at.read<float, 0, 3>(&row);
        at.read<float, 0, 3>(&column);
        const geom_tensor3f result = geom_symmap3f_stiffness_block(map, row, column);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_stiffness_block_f = (const void *)symmap3_stiffness_block_f;

static __global__ void symmap1_material_to_spatial_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1d tangent;
        geom_tensor1d f;
        at.read<double, 2, 1, 1, 1, 1>(&tangent);
        at.read<double, 0, 1, 1>(&f);
        const geom_symmap1d result = geom_symmap1d_material_to_spatial(tangent, f);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_material_to_spatial_d = (const void *)symmap1_material_to_spatial_d;

static __global__ void symmap1_material_to_spatial_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1f tangent;
        geom_tensor1f f;
        at.read<float, 2, 1, 1, 1, 1>(&tangent);
        at.read<float, 0, 1, 1>(&f);
        const geom_symmap1f result = geom_symmap1f_material_to_spatial(tangent, f);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_material_to_spatial_f = (const void *)symmap1_material_to_spatial_f;

static __global__ void symmap1_spatial_to_material_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1d tangent;
        geom_tensor1d f;
        at.read<double, 2, 1, 1, 1, 1>(&tangent);
        at.read<double, 0, 1, 1>(&f);
        const geom_symmap1d result = geom_symmap1d_spatial_to_material(tangent, f);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_spatial_to_material_d = (const void *)symmap1_spatial_to_material_d;

static __global__ void symmap1_spatial_to_material_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1f tangent;
        geom_tensor1f f;
        at.read<float, 2, 1, 1, 1, 1>(&tangent);
        at.read<float, 0, 1, 1>(&f);
        const geom_symmap1f result = geom_symmap1f_spatial_to_material(tangent, f);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_spatial_to_material_f = (const void *)symmap1_spatial_to_material_f;

static __global__ void symmap1_material_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap1d tangent;
        geom_sym1d stress;
        geom_tensor1d f;
        at.read<double, 2, 1, 1, 1, 1>(&tangent);
        at.read<double, 1, 1, 1>(&stress);
        at.read<double, 0, 1, 1>(&f);
        const geom_tensormap1d result = geom_symmap1d_material_to_first_piola(tangent, stress, f);
        at.write<double, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_material_to_first_piola_d = (const void *)symmap1_material_to_first_piola_d;

static __global__ void symmap1_material_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap1f tangent;
        geom_sym1f stress;
        geom_tensor1f f;
        at.read<float, 2, 1, 1, 1, 1>(&tangent);
        at.read<float, 1, 1, 1>(&stress);
        at.read<float, 0, 1, 1>(&f);
        const geom_tensormap1f result = geom_symmap1f_material_to_first_piola(tangent, stress, f);
        at.write<float, 0, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_material_to_first_piola_f = (const void *)symmap1_material_to_first_piola_f;

static __global__ void tensormap1_first_piola_to_material_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap1d tangent;
        geom_sym1d stress;
        geom_tensor1d f;
        at.read<double, 0, 1, 1, 1, 1>(&tangent);
        at.read<double, 1, 1, 1>(&stress);
        at.read<double, 0, 1, 1>(&f);
        const geom_symmap1d result = geom_tensormap1d_first_piola_to_material(tangent, stress, f);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_first_piola_to_material_d = (const void *)tensormap1_first_piola_to_material_d;

static __global__ void tensormap1_first_piola_to_material_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap1f tangent;
        geom_sym1f stress;
        geom_tensor1f f;
        at.read<float, 0, 1, 1, 1, 1>(&tangent);
        at.read<float, 1, 1, 1>(&stress);
        at.read<float, 0, 1, 1>(&f);
        const geom_symmap1f result = geom_tensormap1f_first_piola_to_material(tangent, stress, f);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap1_first_piola_to_material_f = (const void *)tensormap1_first_piola_to_material_f;

static __global__ void symmap1_spatial_to_jaumann_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1d tangent;
        geom_sym1d stress;
        at.read<double, 2, 1, 1, 1, 1>(&tangent);
        at.read<double, 1, 1, 1>(&stress);
        const geom_symmap1d result = geom_symmap1d_spatial_to_jaumann(tangent, stress);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_spatial_to_jaumann_d = (const void *)symmap1_spatial_to_jaumann_d;

static __global__ void symmap1_spatial_to_jaumann_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1f tangent;
        geom_sym1f stress;
        at.read<float, 2, 1, 1, 1, 1>(&tangent);
        at.read<float, 1, 1, 1>(&stress);
        const geom_symmap1f result = geom_symmap1f_spatial_to_jaumann(tangent, stress);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_spatial_to_jaumann_f = (const void *)symmap1_spatial_to_jaumann_f;

static __global__ void symmap1_jaumann_to_spatial_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1d tangent;
        geom_sym1d stress;
        at.read<double, 2, 1, 1, 1, 1>(&tangent);
        at.read<double, 1, 1, 1>(&stress);
        const geom_symmap1d result = geom_symmap1d_jaumann_to_spatial(tangent, stress);
        at.write<double, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_jaumann_to_spatial_d = (const void *)symmap1_jaumann_to_spatial_d;

static __global__ void symmap1_jaumann_to_spatial_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1f tangent;
        geom_sym1f stress;
        at.read<float, 2, 1, 1, 1, 1>(&tangent);
        at.read<float, 1, 1, 1>(&stress);
        const geom_symmap1f result = geom_symmap1f_jaumann_to_spatial(tangent, stress);
        at.write<float, 2, 1, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_jaumann_to_spatial_f = (const void *)symmap1_jaumann_to_spatial_f;

static __global__ void symmap2_material_to_spatial_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2d tangent;
        geom_tensor2d f;
        at.read<double, 2, 2, 2, 2, 2>(&tangent);
        at.read<double, 0, 2, 2>(&f);
        const geom_symmap2d result = geom_symmap2d_material_to_spatial(tangent, f);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_material_to_spatial_d = (const void *)symmap2_material_to_spatial_d;

static __global__ void symmap2_material_to_spatial_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2f tangent;
        geom_tensor2f f;
        at.read<float, 2, 2, 2, 2, 2>(&tangent);
        at.read<float, 0, 2, 2>(&f);
        const geom_symmap2f result = geom_symmap2f_material_to_spatial(tangent, f);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_material_to_spatial_f = (const void *)symmap2_material_to_spatial_f;

static __global__ void symmap2_spatial_to_material_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2d tangent;
        geom_tensor2d f;
        at.read<double, 2, 2, 2, 2, 2>(&tangent);
        at.read<double, 0, 2, 2>(&f);
        const geom_symmap2d result = geom_symmap2d_spatial_to_material(tangent, f);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_spatial_to_material_d = (const void *)symmap2_spatial_to_material_d;

static __global__ void symmap2_spatial_to_material_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2f tangent;
        geom_tensor2f f;
        at.read<float, 2, 2, 2, 2, 2>(&tangent);
        at.read<float, 0, 2, 2>(&f);
        const geom_symmap2f result = geom_symmap2f_spatial_to_material(tangent, f);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_spatial_to_material_f = (const void *)symmap2_spatial_to_material_f;

static __global__ void symmap2_material_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap2d tangent;
        geom_sym2d stress;
        geom_tensor2d f;
        at.read<double, 2, 2, 2, 2, 2>(&tangent);
        at.read<double, 1, 2, 2>(&stress);
        at.read<double, 0, 2, 2>(&f);
        const geom_tensormap2d result = geom_symmap2d_material_to_first_piola(tangent, stress, f);
        at.write<double, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_material_to_first_piola_d = (const void *)symmap2_material_to_first_piola_d;

static __global__ void symmap2_material_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap2f tangent;
        geom_sym2f stress;
        geom_tensor2f f;
        at.read<float, 2, 2, 2, 2, 2>(&tangent);
        at.read<float, 1, 2, 2>(&stress);
        at.read<float, 0, 2, 2>(&f);
        const geom_tensormap2f result = geom_symmap2f_material_to_first_piola(tangent, stress, f);
        at.write<float, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_material_to_first_piola_f = (const void *)symmap2_material_to_first_piola_f;

static __global__ void tensormap2_first_piola_to_material_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap2d tangent;
        geom_sym2d stress;
        geom_tensor2d f;
        at.read<double, 0, 2, 2, 2, 2>(&tangent);
        at.read<double, 1, 2, 2>(&stress);
        at.read<double, 0, 2, 2>(&f);
        const geom_symmap2d result = geom_tensormap2d_first_piola_to_material(tangent, stress, f);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_first_piola_to_material_d = (const void *)tensormap2_first_piola_to_material_d;

static __global__ void tensormap2_first_piola_to_material_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap2f tangent;
        geom_sym2f stress;
        geom_tensor2f f;
        at.read<float, 0, 2, 2, 2, 2>(&tangent);
        at.read<float, 1, 2, 2>(&stress);
        at.read<float, 0, 2, 2>(&f);
        const geom_symmap2f result = geom_tensormap2f_first_piola_to_material(tangent, stress, f);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap2_first_piola_to_material_f = (const void *)tensormap2_first_piola_to_material_f;

static __global__ void symmap2_spatial_to_jaumann_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2d tangent;
        geom_sym2d stress;
        at.read<double, 2, 2, 2, 2, 2>(&tangent);
        at.read<double, 1, 2, 2>(&stress);
        const geom_symmap2d result = geom_symmap2d_spatial_to_jaumann(tangent, stress);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_spatial_to_jaumann_d = (const void *)symmap2_spatial_to_jaumann_d;

static __global__ void symmap2_spatial_to_jaumann_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2f tangent;
        geom_sym2f stress;
        at.read<float, 2, 2, 2, 2, 2>(&tangent);
        at.read<float, 1, 2, 2>(&stress);
        const geom_symmap2f result = geom_symmap2f_spatial_to_jaumann(tangent, stress);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_spatial_to_jaumann_f = (const void *)symmap2_spatial_to_jaumann_f;

static __global__ void symmap2_jaumann_to_spatial_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2d tangent;
        geom_sym2d stress;
        at.read<double, 2, 2, 2, 2, 2>(&tangent);
        at.read<double, 1, 2, 2>(&stress);
        const geom_symmap2d result = geom_symmap2d_jaumann_to_spatial(tangent, stress);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_jaumann_to_spatial_d = (const void *)symmap2_jaumann_to_spatial_d;

static __global__ void symmap2_jaumann_to_spatial_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2f tangent;
        geom_sym2f stress;
        at.read<float, 2, 2, 2, 2, 2>(&tangent);
        at.read<float, 1, 2, 2>(&stress);
        const geom_symmap2f result = geom_symmap2f_jaumann_to_spatial(tangent, stress);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_jaumann_to_spatial_f = (const void *)symmap2_jaumann_to_spatial_f;

static __global__ void symmap3_material_to_spatial_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d tangent;
        geom_tensor3d f;
        at.read<double, 2, 3, 3, 3, 3>(&tangent);
        at.read<double, 0, 3, 3>(&f);
        const geom_symmap3d result = geom_symmap3d_material_to_spatial(tangent, f);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_material_to_spatial_d = (const void *)symmap3_material_to_spatial_d;

static __global__ void symmap3_material_to_spatial_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f tangent;
        geom_tensor3f f;
        at.read<float, 2, 3, 3, 3, 3>(&tangent);
        at.read<float, 0, 3, 3>(&f);
        const geom_symmap3f result = geom_symmap3f_material_to_spatial(tangent, f);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_material_to_spatial_f = (const void *)symmap3_material_to_spatial_f;

static __global__ void symmap3_spatial_to_material_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d tangent;
        geom_tensor3d f;
        at.read<double, 2, 3, 3, 3, 3>(&tangent);
        at.read<double, 0, 3, 3>(&f);
        const geom_symmap3d result = geom_symmap3d_spatial_to_material(tangent, f);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_spatial_to_material_d = (const void *)symmap3_spatial_to_material_d;

static __global__ void symmap3_spatial_to_material_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f tangent;
        geom_tensor3f f;
        at.read<float, 2, 3, 3, 3, 3>(&tangent);
        at.read<float, 0, 3, 3>(&f);
        const geom_symmap3f result = geom_symmap3f_spatial_to_material(tangent, f);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_spatial_to_material_f = (const void *)symmap3_spatial_to_material_f;

static __global__ void symmap3_material_to_first_piola_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap3d tangent;
        geom_sym3d stress;
        geom_tensor3d f;
        at.read<double, 2, 3, 3, 3, 3>(&tangent);
        at.read<double, 1, 3, 3>(&stress);
        at.read<double, 0, 3, 3>(&f);
        const geom_tensormap3d result = geom_symmap3d_material_to_first_piola(tangent, stress, f);
        at.write<double, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_material_to_first_piola_d = (const void *)symmap3_material_to_first_piola_d;

static __global__ void symmap3_material_to_first_piola_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_symmap3f tangent;
        geom_sym3f stress;
        geom_tensor3f f;
        at.read<float, 2, 3, 3, 3, 3>(&tangent);
        at.read<float, 1, 3, 3>(&stress);
        at.read<float, 0, 3, 3>(&f);
        const geom_tensormap3f result = geom_symmap3f_material_to_first_piola(tangent, stress, f);
        at.write<float, 0, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_material_to_first_piola_f = (const void *)symmap3_material_to_first_piola_f;

static __global__ void tensormap3_first_piola_to_material_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap3d tangent;
        geom_sym3d stress;
        geom_tensor3d f;
        at.read<double, 0, 3, 3, 3, 3>(&tangent);
        at.read<double, 1, 3, 3>(&stress);
        at.read<double, 0, 3, 3>(&f);
        const geom_symmap3d result = geom_tensormap3d_first_piola_to_material(tangent, stress, f);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_first_piola_to_material_d = (const void *)tensormap3_first_piola_to_material_d;

static __global__ void tensormap3_first_piola_to_material_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_tensormap3f tangent;
        geom_sym3f stress;
        geom_tensor3f f;
        at.read<float, 0, 3, 3, 3, 3>(&tangent);
        at.read<float, 1, 3, 3>(&stress);
        at.read<float, 0, 3, 3>(&f);
        const geom_symmap3f result = geom_tensormap3f_first_piola_to_material(tangent, stress, f);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_first_piola_to_material_f = (const void *)tensormap3_first_piola_to_material_f;

static __global__ void symmap3_spatial_to_jaumann_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d tangent;
        geom_sym3d stress;
        at.read<double, 2, 3, 3, 3, 3>(&tangent);
        at.read<double, 1, 3, 3>(&stress);
        const geom_symmap3d result = geom_symmap3d_spatial_to_jaumann(tangent, stress);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_spatial_to_jaumann_d = (const void *)symmap3_spatial_to_jaumann_d;

static __global__ void symmap3_spatial_to_jaumann_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f tangent;
        geom_sym3f stress;
        at.read<float, 2, 3, 3, 3, 3>(&tangent);
        at.read<float, 1, 3, 3>(&stress);
        const geom_symmap3f result = geom_symmap3f_spatial_to_jaumann(tangent, stress);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_spatial_to_jaumann_f = (const void *)symmap3_spatial_to_jaumann_f;

static __global__ void symmap3_jaumann_to_spatial_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d tangent;
        geom_sym3d stress;
        at.read<double, 2, 3, 3, 3, 3>(&tangent);
        at.read<double, 1, 3, 3>(&stress);
        const geom_symmap3d result = geom_symmap3d_jaumann_to_spatial(tangent, stress);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_jaumann_to_spatial_d = (const void *)symmap3_jaumann_to_spatial_d;

static __global__ void symmap3_jaumann_to_spatial_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f tangent;
        geom_sym3f stress;
        at.read<float, 2, 3, 3, 3, 3>(&tangent);
        at.read<float, 1, 3, 3>(&stress);
        const geom_symmap3f result = geom_symmap3f_jaumann_to_spatial(tangent, stress);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_jaumann_to_spatial_f = (const void *)symmap3_jaumann_to_spatial_f;

static __global__ void symmap3_plane_strain_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3d map;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        const geom_symmap2d result = geom_symmap3d_plane_strain(map);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_plane_strain_d = (const void *)symmap3_plane_strain_d;

static __global__ void symmap3_plane_strain_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3f map;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        const geom_symmap2f result = geom_symmap3f_plane_strain(map);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_plane_strain_f = (const void *)symmap3_plane_strain_f;

static __global__ void tensormap3_plane_strain_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap3d map;
        at.read<double, 0, 3, 3, 3, 3>(&map);
        const geom_tensormap2d result = geom_tensormap3d_plane_strain(map);
        at.write<double, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_plane_strain_d = (const void *)tensormap3_plane_strain_d;

static __global__ void tensormap3_plane_strain_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensormap3f map;
        at.read<float, 0, 3, 3, 3, 3>(&map);
        const geom_tensormap2f result = geom_tensormap3f_plane_strain(map);
        at.write<float, 0, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensormap3_plane_strain_f = (const void *)tensormap3_plane_strain_f;

static __global__ void symmap3_plane_stress_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3d map;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        const geom_symmap2d result = geom_symmap3d_plane_stress(map);
        at.write<double, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_plane_stress_d = (const void *)symmap3_plane_stress_d;

static __global__ void symmap3_plane_stress_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_symmap3f map;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        const geom_symmap2f result = geom_symmap3f_plane_stress(map);
        at.write<float, 2, 2, 2, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_plane_stress_f = (const void *)symmap3_plane_stress_f;
