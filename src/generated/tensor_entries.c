/* Written by `make api`. */
#include "../simd/map.h"

#include <geom/tensor.h>

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_apply_detail_loop);

geom_status geom_batch_tensor1f_apply(geom_queue *queue, size_t n, const geom_tensor1f *tensors, const geom_vector1f *vectors, geom_vector1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_apply", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_apply_detail_loop)}, sizeof(float), {false, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .second_bytes = GEOM_INPUT_BYTES(geom_vector1f), .result_bytes = GEOM_RESULT_BYTES(geom_vector1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, vectors, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_multiply_detail_loop);

geom_status geom_batch_tensor1f_multiply(geom_queue *queue, size_t n, const geom_tensor1f *a, const geom_tensor1f *b, geom_tensor1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_multiply", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_multiply_detail_loop)}, sizeof(float), {true, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .second_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_determinant_detail_loop);

geom_status geom_batch_tensor1f_determinant(geom_queue *queue, size_t n, const geom_tensor1f *tensors, float *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_determinant_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_inverse_detail_loop);

geom_status geom_batch_tensor1f_inverse(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_inverse", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_inverse_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_apply_detail_loop);

geom_status geom_batch_tensor2f_apply(geom_queue *queue, size_t n, const geom_tensor2f *tensors, const geom_vector2f *vectors, geom_vector2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_apply", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_apply_detail_loop)}, sizeof(float), {false, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .second_bytes = GEOM_INPUT_BYTES(geom_vector2f), .result_bytes = GEOM_RESULT_BYTES(geom_vector2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, vectors, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_multiply_detail_loop);

geom_status geom_batch_tensor2f_multiply(geom_queue *queue, size_t n, const geom_tensor2f *a, const geom_tensor2f *b, geom_tensor2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_multiply", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_multiply_detail_loop)}, sizeof(float), {true, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .second_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_determinant_detail_loop);

geom_status geom_batch_tensor2f_determinant(geom_queue *queue, size_t n, const geom_tensor2f *tensors, float *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_determinant_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_inverse_detail_loop);

geom_status geom_batch_tensor2f_inverse(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_inverse", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_inverse_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_apply_detail_loop);

geom_status geom_batch_tensor3f_apply(geom_queue *queue, size_t n, const geom_tensor3f *tensors, const geom_vector3f *vectors, geom_vector3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_apply", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_apply_detail_loop)}, sizeof(float), {false, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .second_bytes = GEOM_INPUT_BYTES(geom_vector3f), .result_bytes = GEOM_RESULT_BYTES(geom_vector3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, vectors, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_multiply_detail_loop);

geom_status geom_batch_tensor3f_multiply(geom_queue *queue, size_t n, const geom_tensor3f *a, const geom_tensor3f *b, geom_tensor3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_multiply", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_multiply_detail_loop)}, sizeof(float), {true, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .second_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_determinant_detail_loop);

geom_status geom_batch_tensor3f_determinant(geom_queue *queue, size_t n, const geom_tensor3f *tensors, float *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_determinant_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_inverse_detail_loop);

geom_status geom_batch_tensor3f_inverse(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_inverse", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_inverse_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_apply_detail_loop);

geom_status geom_batch_tensor1d_apply(geom_queue *queue, size_t n, const geom_tensor1d *tensors, const geom_vector1d *vectors, geom_vector1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_apply", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_apply_detail_loop)}, sizeof(double), {false, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .second_bytes = GEOM_INPUT_BYTES(geom_vector1d), .result_bytes = GEOM_RESULT_BYTES(geom_vector1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, vectors, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_multiply_detail_loop);

geom_status geom_batch_tensor1d_multiply(geom_queue *queue, size_t n, const geom_tensor1d *a, const geom_tensor1d *b, geom_tensor1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_multiply", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_multiply_detail_loop)}, sizeof(double), {true, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .second_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_determinant_detail_loop);

geom_status geom_batch_tensor1d_determinant(geom_queue *queue, size_t n, const geom_tensor1d *tensors, double *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_determinant_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_inverse_detail_loop);

geom_status geom_batch_tensor1d_inverse(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_inverse", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_inverse_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_apply_detail_loop);

geom_status geom_batch_tensor2d_apply(geom_queue *queue, size_t n, const geom_tensor2d *tensors, const geom_vector2d *vectors, geom_vector2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_apply", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_apply_detail_loop)}, sizeof(double), {false, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .second_bytes = GEOM_INPUT_BYTES(geom_vector2d), .result_bytes = GEOM_RESULT_BYTES(geom_vector2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, vectors, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_multiply_detail_loop);

geom_status geom_batch_tensor2d_multiply(geom_queue *queue, size_t n, const geom_tensor2d *a, const geom_tensor2d *b, geom_tensor2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_multiply", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_multiply_detail_loop)}, sizeof(double), {true, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .second_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_determinant_detail_loop);

geom_status geom_batch_tensor2d_determinant(geom_queue *queue, size_t n, const geom_tensor2d *tensors, double *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_determinant_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_inverse_detail_loop);

geom_status geom_batch_tensor2d_inverse(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_inverse", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_inverse_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_apply_detail_loop);

geom_status geom_batch_tensor3d_apply(geom_queue *queue, size_t n, const geom_tensor3d *tensors, const geom_vector3d *vectors, geom_vector3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_apply", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_apply_detail_loop)}, sizeof(double), {false, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .second_bytes = GEOM_INPUT_BYTES(geom_vector3d), .result_bytes = GEOM_RESULT_BYTES(geom_vector3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, vectors, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_multiply_detail_loop);

geom_status geom_batch_tensor3d_multiply(geom_queue *queue, size_t n, const geom_tensor3d *a, const geom_tensor3d *b, geom_tensor3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_multiply", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_multiply_detail_loop)}, sizeof(double), {true, true},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .second_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_determinant_detail_loop);

geom_status geom_batch_tensor3d_determinant(geom_queue *queue, size_t n, const geom_tensor3d *tensors, double *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_determinant_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_inverse_detail_loop);

geom_status geom_batch_tensor3d_inverse(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_inverse", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_inverse_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_full_range_determinant_detail_loop);

geom_status geom_batch_tensor1f_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor1f *tensors, float *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_full_range_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_full_range_determinant_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_full_range_determinant_detail_loop);

geom_status geom_batch_tensor2f_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor2f *tensors, float *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_full_range_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_full_range_determinant_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_full_range_determinant_detail_loop);

geom_status geom_batch_tensor3f_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor3f *tensors, float *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_full_range_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_full_range_determinant_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_full_range_determinant_detail_loop);

geom_status geom_batch_tensor1d_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor1d *tensors, double *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_full_range_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_full_range_determinant_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_full_range_determinant_detail_loop);

geom_status geom_batch_tensor2d_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor2d *tensors, double *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_full_range_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_full_range_determinant_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_full_range_determinant_detail_loop);

geom_status geom_batch_tensor3d_full_range_determinant(geom_queue *queue, size_t n, const geom_tensor3d *tensors, double *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_full_range_determinant", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_full_range_determinant_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}
