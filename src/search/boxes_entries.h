#if GEOM_DIM > 1
static geom_job job_on_boxesNT(const char *name, const geom_boxesNT *boxes)
{
    return (geom_job){.name = name,
                      .type_index = GEOM_TYPE_INDEX,
                      .run_on_host = ask_on_host,
                      .search.set = {.kind = GEOM_BOXES, .count = boxes->count, .tree = boxes->detail}};
}

geom_status geom_boxesNT_create(geom_queue *queue, size_t n, const geom_boxNT *array, geom_boxesNT *boxes)
{
    GEOM_NEED(boxes);
    *boxes = (geom_boxesNT){0};
    geom_job job = job_on_boxesNT(__func__, &(geom_boxesNT){.count = n});
    GEOM_TRY(geom_detail_create_set(queue, &job, array, NULL));
    *boxes = boxes_ofNT(&job.search.set);
    return GEOM_OK;
}

geom_status geom_boxesNT_refit(geom_queue *queue, const geom_boxesNT *boxes, const geom_boxNT *array)
{
    GEOM_NEED(boxes);
    geom_job job = job_on_boxesNT(__func__, boxes);
    return geom_detail_refit_set(queue, &job, array);
}

geom_status geom_boxesNT_destroy(geom_queue *queue, geom_boxesNT *boxes)
{
    if (boxes == NULL)
        return GEOM_OK;
    geom_job job = job_on_boxesNT(__func__, boxes);
    const geom_status status = geom_detail_destroy_set(queue, &job);
    *boxes = boxes_ofNT(&job.search.set);
    return status;
}

geom_status geom_batch_boxesNT_count_overlaps(geom_queue *queue, size_t n, const geom_boxesNT *boxes,
                                              const geom_boxNT *queries, int64_t *offsets)
{
    GEOM_NEED(boxes);
    geom_job job = job_on_boxesNT(__func__, boxes);
    askT(&job, GEOM_DETAIL_LIST, n, queries, 0, 0);
    return geom_detail_submit_counts(queue, &job, sizeof *queries, offsets);
}

geom_status geom_batch_boxesNT_overlaps(geom_queue *queue, size_t n, const geom_boxesNT *boxes,
                                        const geom_boxNT *queries, const int64_t *offsets, int64_t *indices)
{
    GEOM_NEED(boxes);
    geom_job job = job_on_boxesNT(__func__, boxes);
    askT(&job, GEOM_DETAIL_LIST, n, queries, 0, 0);
    return geom_detail_submit_lists(queue, &job, sizeof *queries, offsets, indices);
}

geom_status geom_batch_boxesNT_count_pairs(geom_queue *queue, const geom_boxesNT *boxes, int64_t *offsets)
{
    GEOM_NEED(boxes);
    geom_job job = job_on_boxesNT(__func__, boxes);
    askT(&job, GEOM_DETAIL_PAIRS, boxes->count, NULL, 0, 0);
    return geom_detail_submit_counts(queue, &job, 0, offsets);
}

geom_status geom_batch_boxesNT_pairs(geom_queue *queue, const geom_boxesNT *boxes, const int64_t *offsets,
                                     int64_t *indices)
{
    GEOM_NEED(boxes);
    geom_job job = job_on_boxesNT(__func__, boxes);
    askT(&job, GEOM_DETAIL_PAIRS, boxes->count, NULL, 0, 0);
    return geom_detail_submit_lists(queue, &job, 0, offsets, indices);
}
#endif
