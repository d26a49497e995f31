/* Written by `make api`. */
#include "../simd/map.h"

#include <geom/general.h>

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_qr_detail_loop);

geom_status geom_batch_tensor1f_qr(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_qr1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_qr", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_qr_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(geom_qr1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_qr_detail_loop);

geom_status geom_batch_tensor2f_qr(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_qr2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_qr", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_qr_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(geom_qr2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_qr_detail_loop);

geom_status geom_batch_tensor3f_qr(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_qr3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_qr", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_qr_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(geom_qr3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_qr_detail_loop);

geom_status geom_batch_tensor1d_qr(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_qr1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_qr", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_qr_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(geom_qr1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_qr_detail_loop);

geom_status geom_batch_tensor2d_qr(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_qr2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_qr", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_qr_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(geom_qr2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_qr_detail_loop);

geom_status geom_batch_tensor3d_qr(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_qr3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_qr", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_qr_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(geom_qr3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_eigenvalues_detail_loop);

geom_status geom_batch_tensor1f_eigenvalues(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_spectrum1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_eigenvalues", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_eigenvalues_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(geom_spectrum1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_eigenvalues_detail_loop);

geom_status geom_batch_tensor2f_eigenvalues(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_spectrum2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_eigenvalues", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_eigenvalues_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(geom_spectrum2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_eigenvalues_detail_loop);

geom_status geom_batch_tensor3f_eigenvalues(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_spectrum3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_eigenvalues", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_eigenvalues_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(geom_spectrum3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_eigenvalues_detail_loop);

geom_status geom_batch_tensor1d_eigenvalues(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_spectrum1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_eigenvalues", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_eigenvalues_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(geom_spectrum1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_eigenvalues_detail_loop);

geom_status geom_batch_tensor2d_eigenvalues(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_spectrum2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_eigenvalues", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_eigenvalues_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(geom_spectrum2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_eigenvalues_detail_loop);

geom_status geom_batch_tensor3d_eigenvalues(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_spectrum3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_eigenvalues", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_eigenvalues_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(geom_spectrum3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_exp_detail_loop);

geom_status geom_batch_tensor1f_exp(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_exp", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_exp_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_exp_detail_loop);

geom_status geom_batch_tensor2f_exp(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_exp", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_exp_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_exp_detail_loop);

geom_status geom_batch_tensor3f_exp(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_exp", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_exp_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_exp_detail_loop);

geom_status geom_batch_tensor1d_exp(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_exp", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_exp_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_exp_detail_loop);

geom_status geom_batch_tensor2d_exp(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_exp", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_exp_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_exp_detail_loop);

geom_status geom_batch_tensor3d_exp(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_exp", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_exp_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_sqrt_detail_loop);

geom_status geom_batch_tensor1f_sqrt(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_sqrt", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_sqrt_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_sqrt_detail_loop);

geom_status geom_batch_tensor2f_sqrt(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_sqrt", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_sqrt_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_sqrt_detail_loop);

geom_status geom_batch_tensor3f_sqrt(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_sqrt", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_sqrt_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_sqrt_detail_loop);

geom_status geom_batch_tensor1d_sqrt(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_sqrt", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_sqrt_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_sqrt_detail_loop);

geom_status geom_batch_tensor2d_sqrt(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_sqrt", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_sqrt_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_sqrt_detail_loop);

geom_status geom_batch_tensor3d_sqrt(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_sqrt", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_sqrt_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_log_detail_loop);

geom_status geom_batch_tensor1f_log(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_log", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_log_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1fx_log_1p_detail_loop);

geom_status geom_batch_tensor1f_log_1p(geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1f_log_1p", {GEOM_AT_EACH_LEVEL(geom_tensor1fx_log_1p_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_log_detail_loop);

geom_status geom_batch_tensor2f_log(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_log", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_log_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2fx_log_1p_detail_loop);

geom_status geom_batch_tensor2f_log_1p(geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2f_log_1p", {GEOM_AT_EACH_LEVEL(geom_tensor2fx_log_1p_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_log_detail_loop);

geom_status geom_batch_tensor3f_log(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_log", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_log_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3fx_log_1p_detail_loop);

geom_status geom_batch_tensor3f_log_1p(geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3f_log_1p", {GEOM_AT_EACH_LEVEL(geom_tensor3fx_log_1p_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_log_detail_loop);

geom_status geom_batch_tensor1d_log(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_log", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_log_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor1dx_log_1p_detail_loop);

geom_status geom_batch_tensor1d_log_1p(geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor1d_log_1p", {GEOM_AT_EACH_LEVEL(geom_tensor1dx_log_1p_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor1d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_log_detail_loop);

geom_status geom_batch_tensor2d_log(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_log", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_log_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor2dx_log_1p_detail_loop);

geom_status geom_batch_tensor2d_log_1p(geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor2d_log_1p", {GEOM_AT_EACH_LEVEL(geom_tensor2dx_log_1p_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor2d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_log_detail_loop);

geom_status geom_batch_tensor3d_log(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_log", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_log_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_tensor3dx_log_1p_detail_loop);

geom_status geom_batch_tensor3d_log_1p(geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results)
{
    static const geom_map operation = {
        "geom_batch_tensor3d_log_1p", {GEOM_AT_EACH_LEVEL(geom_tensor3dx_log_1p_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_tensor3d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}
