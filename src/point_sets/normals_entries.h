/* The public functions of one dimension and precision. */
#if GEOM_DIM > 1
static geom_status submitNT(const char *name, geom_queue *queue, size_t n, size_t point_count,
                            const geom_pointNT *points, size_t length, const int64_t *neighbours, void *results,
                            size_t result_bytes)
{
    if (length == 0 && n > 0)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the lists of neighbours have length 0", name);
    GEOM_TRY(geom_check_count(name, length, sizeof *neighbours));
    geom_job job = {.name = name,
                    .operation = GEOM_BATCH_NORMALS,
                    .type_index = GEOM_TYPE_INDEX,
                    .n = n,
                    .run_on_host = normals_on_host,
                    .point_count = point_count,
                    .list_length = length,
                    .inputs = {{points, sizeof *points}, {neighbours, length * sizeof *neighbours}},
                    .output = results,
                    .output_bytes = result_bytes};
    return geom_detail_submit_arrays(queue, &job, (const bool[GEOM_BATCH_INPUTS]){false});
}

geom_status geom_batch_pointNT_normal(geom_queue *queue, size_t n, size_t point_count, const geom_pointNT *points,
                                      size_t length, const int64_t *neighbours, geom_vectorNT *results)
{
    return submitNT(__func__, queue, n, point_count, points, length, neighbours, results, sizeof *results);
}

geom_status geom_batch_pointNT_fit_plane(geom_queue *queue, size_t n, size_t point_count, const geom_pointNT *points,
                                         size_t length, const int64_t *neighbours, geom_patchNT *results)
{
    return submitNT(__func__, queue, n, point_count, points, length, neighbours, results, sizeof *results);
}
#endif
