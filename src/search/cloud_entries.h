#if GEOM_DIM > 1
static geom_job job_on_cloudNT(const char *name, const geom_cloudNT *cloud)
{
    geom_job job = {
        .name = name,
        .type_index = GEOM_TYPE_INDEX,
        .run_on_host = ask_on_host,
        .search.set = {
            .kind = GEOM_CLOUD, .count = cloud->count, .tree = cloud->detail, .is_periodic = cloud->is_periodic}};
    for (int i = 0; i < GEOM_DIM; i++) {
        job.search.set.cell[0][i] = (double)cloud->cell.lower.c[i];
        job.search.set.cell[1][i] = (double)cloud->cell.upper.c[i];
    }
    return job;
}

static geom_status create_cloudNT(const char *name, geom_queue *queue, size_t n, const geom_pointNT *points,
                                  geom_boxNT cell, geom_cloudNT *cloud)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    *cloud = (geom_cloudNT){0};
    geom_cloudNT wanted = {.count = n, .cell = cell};
    for (int i = 0; i < GEOM_DIM; i++) {
        const geom_real lower = cell.lower.c[i], upper = cell.upper.c[i];
        const bool repeats = lower < upper && upper - lower < GEOM_INFINITY;
        if (!repeats && !(lower == -GEOM_INFINITY && upper == GEOM_INFINITY))
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                             "%s: on axis %d the cell runs from %g to %g; give it a finite length above 0, or run it "
                             "from -inf to inf",
                             name, i, (double)lower, (double)upper);
        wanted.is_periodic |= repeats;
    }
    geom_job job = job_on_cloudNT(name, &wanted);
    GEOM_TRY(geom_detail_create_set(queue, &job, points, NULL));
    *cloud = cloud_ofNT(&job.search.set);
    return GEOM_OK;
}

geom_status geom_cloudNT_create(geom_queue *queue, size_t n, const geom_pointNT *points, geom_cloudNT *cloud)
{
    GEOM_NEED(cloud);
    const geom_boxNT everywhere = {geom_pointNT_detail_filled(-GEOM_INFINITY),
                                   geom_pointNT_detail_filled(GEOM_INFINITY)};
    return create_cloudNT(__func__, queue, n, points, everywhere, cloud);
}

geom_status geom_cloudNT_create_periodic(geom_queue *queue, size_t n, const geom_pointNT *points, geom_boxNT cell,
                                         geom_cloudNT *cloud)
{
    GEOM_NEED(cloud);
    return create_cloudNT(__func__, queue, n, points, cell, cloud);
}

geom_status geom_cloudNT_refit(geom_queue *queue, const geom_cloudNT *cloud, const geom_pointNT *points)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(cloud);
    geom_job job = job_on_cloudNT(__func__, cloud);
    return geom_detail_refit_set(queue, &job, points);
}

geom_status geom_cloudNT_destroy(geom_queue *queue, geom_cloudNT *cloud)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    if (cloud == NULL)
        return GEOM_OK;
    geom_job job = job_on_cloudNT(__func__, cloud);
    const geom_status status = geom_detail_destroy_set(queue, &job);
    *cloud = cloud_ofNT(&job.search.set);
    return status;
}

geom_status geom_batch_cloudNT_nearest(geom_queue *queue, size_t n, const geom_cloudNT *cloud,
                                       const geom_pointNT *points, size_t k, geom_real radius, int64_t *indices,
                                       geom_real *distances)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(cloud);
    geom_job job = job_on_cloudNT(__func__, cloud);
    geom_detail_question *question = askT(&job, GEOM_DETAIL_NEAREST, n, points, 0, radius);
    question->k = k;
    question->indices = indices;
    question->results = distances;
    return geom_detail_submit_queries(queue, &job, sizeof *points, sizeof *distances);
}

geom_status geom_batch_cloudNT_count_within(geom_queue *queue, size_t n, const geom_cloudNT *cloud,
                                            const geom_pointNT *points, geom_real radius, int64_t *offsets)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(cloud);
    geom_job job = job_on_cloudNT(__func__, cloud);
    askT(&job, GEOM_DETAIL_LIST, n, points, 0, radius);
    return geom_detail_submit_counts(queue, &job, sizeof *points, offsets);
}

geom_status geom_batch_cloudNT_within(geom_queue *queue, size_t n, const geom_cloudNT *cloud,
                                      const geom_pointNT *points, geom_real radius, const int64_t *offsets,
                                      int64_t *indices)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(cloud);
    geom_job job = job_on_cloudNT(__func__, cloud);
    askT(&job, GEOM_DETAIL_LIST, n, points, 0, radius);
    return geom_detail_submit_lists(queue, &job, sizeof *points, offsets, indices);
}
#endif
