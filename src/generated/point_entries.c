/* Written by `make api`. */
#include "../simd/map.h"

#include <geom/point.h>

geom_loop GEOM_AT_EACH_LEVEL(geom_point1fx_distance_detail_loop);

geom_status geom_batch_point1f_distance(geom_queue *queue, size_t n, const geom_point1f *a, const geom_point1f *b, float *results)
{
    static const geom_map operation = {
        "geom_batch_point1f_distance", {GEOM_AT_EACH_LEVEL(geom_point1fx_distance_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_point1f), .second_bytes = GEOM_INPUT_BYTES(geom_point1f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point1fx_distance_from_detail_loop);

geom_status geom_batch_point1f_distance_from(geom_queue *queue, size_t n, geom_point1f centre, const geom_point1f *points, float *results)
{
    static const geom_map operation = {
        "geom_batch_point1f_distance_from", {GEOM_AT_EACH_LEVEL(geom_point1fx_distance_from_detail_loop)}, sizeof(float), {false, false},
        .single_bytes = GEOM_INPUT_BYTES(geom_point1f), .first_bytes = GEOM_INPUT_BYTES(geom_point1f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, &centre, points, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_vector1fx_facing_detail_loop);

geom_status geom_batch_vector1f_facing(geom_queue *queue, size_t n, const geom_vector1f *normals, const geom_point1f *points, geom_point1f viewpoint, geom_vector1f *results)
{
    static const geom_map operation = {
        "geom_batch_vector1f_facing", {GEOM_AT_EACH_LEVEL(geom_vector1fx_facing_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_vector1f), .second_bytes = GEOM_INPUT_BYTES(geom_point1f), .single_bytes = GEOM_INPUT_BYTES(geom_point1f), .result_bytes = GEOM_RESULT_BYTES(geom_vector1f)};
    return geom_detail_submit_map(queue, &operation, n, &viewpoint, normals, points, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point2fx_distance_detail_loop);

geom_status geom_batch_point2f_distance(geom_queue *queue, size_t n, const geom_point2f *a, const geom_point2f *b, float *results)
{
    static const geom_map operation = {
        "geom_batch_point2f_distance", {GEOM_AT_EACH_LEVEL(geom_point2fx_distance_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_point2f), .second_bytes = GEOM_INPUT_BYTES(geom_point2f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point2fx_distance_from_detail_loop);

geom_status geom_batch_point2f_distance_from(geom_queue *queue, size_t n, geom_point2f centre, const geom_point2f *points, float *results)
{
    static const geom_map operation = {
        "geom_batch_point2f_distance_from", {GEOM_AT_EACH_LEVEL(geom_point2fx_distance_from_detail_loop)}, sizeof(float), {false, false},
        .single_bytes = GEOM_INPUT_BYTES(geom_point2f), .first_bytes = GEOM_INPUT_BYTES(geom_point2f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, &centre, points, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_vector2fx_facing_detail_loop);

geom_status geom_batch_vector2f_facing(geom_queue *queue, size_t n, const geom_vector2f *normals, const geom_point2f *points, geom_point2f viewpoint, geom_vector2f *results)
{
    static const geom_map operation = {
        "geom_batch_vector2f_facing", {GEOM_AT_EACH_LEVEL(geom_vector2fx_facing_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_vector2f), .second_bytes = GEOM_INPUT_BYTES(geom_point2f), .single_bytes = GEOM_INPUT_BYTES(geom_point2f), .result_bytes = GEOM_RESULT_BYTES(geom_vector2f)};
    return geom_detail_submit_map(queue, &operation, n, &viewpoint, normals, points, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point3fx_distance_detail_loop);

geom_status geom_batch_point3f_distance(geom_queue *queue, size_t n, const geom_point3f *a, const geom_point3f *b, float *results)
{
    static const geom_map operation = {
        "geom_batch_point3f_distance", {GEOM_AT_EACH_LEVEL(geom_point3fx_distance_detail_loop)}, sizeof(float), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_point3f), .second_bytes = GEOM_INPUT_BYTES(geom_point3f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point3fx_distance_from_detail_loop);

geom_status geom_batch_point3f_distance_from(geom_queue *queue, size_t n, geom_point3f centre, const geom_point3f *points, float *results)
{
    static const geom_map operation = {
        "geom_batch_point3f_distance_from", {GEOM_AT_EACH_LEVEL(geom_point3fx_distance_from_detail_loop)}, sizeof(float), {false, false},
        .single_bytes = GEOM_INPUT_BYTES(geom_point3f), .first_bytes = GEOM_INPUT_BYTES(geom_point3f), .result_bytes = GEOM_RESULT_BYTES(float)};
    return geom_detail_submit_map(queue, &operation, n, &centre, points, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_vector3fx_facing_detail_loop);

geom_status geom_batch_vector3f_facing(geom_queue *queue, size_t n, const geom_vector3f *normals, const geom_point3f *points, geom_point3f viewpoint, geom_vector3f *results)
{
    static const geom_map operation = {
        "geom_batch_vector3f_facing", {GEOM_AT_EACH_LEVEL(geom_vector3fx_facing_detail_loop)}, sizeof(float), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_vector3f), .second_bytes = GEOM_INPUT_BYTES(geom_point3f), .single_bytes = GEOM_INPUT_BYTES(geom_point3f), .result_bytes = GEOM_RESULT_BYTES(geom_vector3f)};
    return geom_detail_submit_map(queue, &operation, n, &viewpoint, normals, points, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point1dx_distance_detail_loop);

geom_status geom_batch_point1d_distance(geom_queue *queue, size_t n, const geom_point1d *a, const geom_point1d *b, double *results)
{
    static const geom_map operation = {
        "geom_batch_point1d_distance", {GEOM_AT_EACH_LEVEL(geom_point1dx_distance_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_point1d), .second_bytes = GEOM_INPUT_BYTES(geom_point1d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point1dx_distance_from_detail_loop);

geom_status geom_batch_point1d_distance_from(geom_queue *queue, size_t n, geom_point1d centre, const geom_point1d *points, double *results)
{
    static const geom_map operation = {
        "geom_batch_point1d_distance_from", {GEOM_AT_EACH_LEVEL(geom_point1dx_distance_from_detail_loop)}, sizeof(double), {false, false},
        .single_bytes = GEOM_INPUT_BYTES(geom_point1d), .first_bytes = GEOM_INPUT_BYTES(geom_point1d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, &centre, points, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_vector1dx_facing_detail_loop);

geom_status geom_batch_vector1d_facing(geom_queue *queue, size_t n, const geom_vector1d *normals, const geom_point1d *points, geom_point1d viewpoint, geom_vector1d *results)
{
    static const geom_map operation = {
        "geom_batch_vector1d_facing", {GEOM_AT_EACH_LEVEL(geom_vector1dx_facing_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_vector1d), .second_bytes = GEOM_INPUT_BYTES(geom_point1d), .single_bytes = GEOM_INPUT_BYTES(geom_point1d), .result_bytes = GEOM_RESULT_BYTES(geom_vector1d)};
    return geom_detail_submit_map(queue, &operation, n, &viewpoint, normals, points, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point2dx_distance_detail_loop);

geom_status geom_batch_point2d_distance(geom_queue *queue, size_t n, const geom_point2d *a, const geom_point2d *b, double *results)
{
    static const geom_map operation = {
        "geom_batch_point2d_distance", {GEOM_AT_EACH_LEVEL(geom_point2dx_distance_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_point2d), .second_bytes = GEOM_INPUT_BYTES(geom_point2d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point2dx_distance_from_detail_loop);

geom_status geom_batch_point2d_distance_from(geom_queue *queue, size_t n, geom_point2d centre, const geom_point2d *points, double *results)
{
    static const geom_map operation = {
        "geom_batch_point2d_distance_from", {GEOM_AT_EACH_LEVEL(geom_point2dx_distance_from_detail_loop)}, sizeof(double), {false, false},
        .single_bytes = GEOM_INPUT_BYTES(geom_point2d), .first_bytes = GEOM_INPUT_BYTES(geom_point2d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, &centre, points, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_vector2dx_facing_detail_loop);

geom_status geom_batch_vector2d_facing(geom_queue *queue, size_t n, const geom_vector2d *normals, const geom_point2d *points, geom_point2d viewpoint, geom_vector2d *results)
{
    static const geom_map operation = {
        "geom_batch_vector2d_facing", {GEOM_AT_EACH_LEVEL(geom_vector2dx_facing_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_vector2d), .second_bytes = GEOM_INPUT_BYTES(geom_point2d), .single_bytes = GEOM_INPUT_BYTES(geom_point2d), .result_bytes = GEOM_RESULT_BYTES(geom_vector2d)};
    return geom_detail_submit_map(queue, &operation, n, &viewpoint, normals, points, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point3dx_distance_detail_loop);

geom_status geom_batch_point3d_distance(geom_queue *queue, size_t n, const geom_point3d *a, const geom_point3d *b, double *results)
{
    static const geom_map operation = {
        "geom_batch_point3d_distance", {GEOM_AT_EACH_LEVEL(geom_point3dx_distance_detail_loop)}, sizeof(double), {false, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_point3d), .second_bytes = GEOM_INPUT_BYTES(geom_point3d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, NULL, a, b, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_point3dx_distance_from_detail_loop);

geom_status geom_batch_point3d_distance_from(geom_queue *queue, size_t n, geom_point3d centre, const geom_point3d *points, double *results)
{
    static const geom_map operation = {
        "geom_batch_point3d_distance_from", {GEOM_AT_EACH_LEVEL(geom_point3dx_distance_from_detail_loop)}, sizeof(double), {false, false},
        .single_bytes = GEOM_INPUT_BYTES(geom_point3d), .first_bytes = GEOM_INPUT_BYTES(geom_point3d), .result_bytes = GEOM_RESULT_BYTES(double)};
    return geom_detail_submit_map(queue, &operation, n, &centre, points, NULL, results);
}

geom_loop GEOM_AT_EACH_LEVEL(geom_vector3dx_facing_detail_loop);

geom_status geom_batch_vector3d_facing(geom_queue *queue, size_t n, const geom_vector3d *normals, const geom_point3d *points, geom_point3d viewpoint, geom_vector3d *results)
{
    static const geom_map operation = {
        "geom_batch_vector3d_facing", {GEOM_AT_EACH_LEVEL(geom_vector3dx_facing_detail_loop)}, sizeof(double), {true, false},
        .first_bytes = GEOM_INPUT_BYTES(geom_vector3d), .second_bytes = GEOM_INPUT_BYTES(geom_point3d), .single_bytes = GEOM_INPUT_BYTES(geom_point3d), .result_bytes = GEOM_RESULT_BYTES(geom_vector3d)};
    return geom_detail_submit_map(queue, &operation, n, &viewpoint, normals, points, results);
}
