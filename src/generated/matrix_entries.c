/* Written by `make api`. */
#include "../simd/map.h"

#include <geom/matrix.h>

geom_loop GEOM_AT_EACH_LEVEL(geom_sym1fx_cholesky_detail_loop);

geom_status geom_batch_sym1f_cholesky(geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_tensor1f *results)
{
    static const geom_map operation = {
        "geom_batch_sym1f_cholesky", {GEOM_AT_EACH_LEVEL(geom_sym1fx_cholesky_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_sym1f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_sym2fx_cholesky_detail_loop);

geom_status geom_batch_sym2f_cholesky(geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_tensor2f *results)
{
    static const geom_map operation = {
        "geom_batch_sym2f_cholesky", {GEOM_AT_EACH_LEVEL(geom_sym2fx_cholesky_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_sym2f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_sym3fx_cholesky_detail_loop);

geom_status geom_batch_sym3f_cholesky(geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_tensor3f *results)
{
    static const geom_map operation = {
        "geom_batch_sym3f_cholesky", {GEOM_AT_EACH_LEVEL(geom_sym3fx_cholesky_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_sym3f), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3f)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_sym1dx_cholesky_detail_loop);

geom_status geom_batch_sym1d_cholesky(geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_tensor1d *results)
{
    static const geom_map operation = {
        "geom_batch_sym1d_cholesky", {GEOM_AT_EACH_LEVEL(geom_sym1dx_cholesky_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_sym1d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor1d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_sym2dx_cholesky_detail_loop);

geom_status geom_batch_sym2d_cholesky(geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_tensor2d *results)
{
    static const geom_map operation = {
        "geom_batch_sym2d_cholesky", {GEOM_AT_EACH_LEVEL(geom_sym2dx_cholesky_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_sym2d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor2d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_sym3dx_cholesky_detail_loop);

geom_status geom_batch_sym3d_cholesky(geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_tensor3d *results)
{
    static const geom_map operation = {
        "geom_batch_sym3d_cholesky", {GEOM_AT_EACH_LEVEL(geom_sym3dx_cholesky_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_sym3d), .result_bytes = GEOM_RESULT_BYTES(geom_tensor3d)};
    return geom_detail_submit_map(queue, &operation, n, NULL, tensors, NULL, results);
}
