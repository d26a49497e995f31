#if GEOM_DIM == 3
#include "../field/describe.h"

static geom_job job_on_meshNT(const char *name, const geom_meshNT *mesh)
{
    return (geom_job){.name = name,
                      .type_index = GEOM_TYPE_INDEX,
                      .run_on_host = ask_on_host,
                      .search.set = {.kind = GEOM_MESH,
                                     .count = mesh->count,
                                     .vertex_count = mesh->vertex_count,
                                     .tree = mesh->detail,
                                     .rim = mesh->detail_rim,
                                     .open_edges = mesh->open_edges}};
}

geom_status geom_meshNT_create(geom_queue *queue, size_t n, size_t vertex_count, const geom_pointNT *vertices,
                               const int64_t *faces, geom_meshNT *mesh)
{
    GEOM_NEED(mesh);
    *mesh = (geom_meshNT){0};
    geom_job job = job_on_meshNT(__func__, &(geom_meshNT){.count = n, .vertex_count = vertex_count});
    GEOM_TRY(geom_detail_create_set(queue, &job, vertices, faces));
    *mesh = mesh_ofNT(&job.search.set);
    return GEOM_OK;
}

geom_status geom_meshNT_refit(geom_queue *queue, geom_meshNT *mesh, const geom_pointNT *vertices)
{
    GEOM_NEED(mesh);
    geom_job job = job_on_meshNT(__func__, mesh);
    const geom_status status = geom_detail_refit_set(queue, &job, vertices);
    *mesh = mesh_ofNT(&job.search.set);
    return status;
}

geom_status geom_meshNT_destroy(geom_queue *queue, geom_meshNT *mesh)
{
    if (mesh == NULL)
        return GEOM_OK;
    geom_job job = job_on_meshNT(__func__, mesh);
    const geom_status status = geom_detail_destroy_set(queue, &job);
    *mesh = mesh_ofNT(&job.search.set);
    return status;
}

geom_status geom_batch_meshNT_closest_point(geom_queue *queue, size_t n, const geom_meshNT *mesh,
                                            const geom_pointNT *points, geom_real radius, int64_t *faces,
                                            geom_pointNT *closest)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(mesh);
    geom_job job = job_on_meshNT(__func__, mesh);
    geom_detail_question *question = askT(&job, GEOM_DETAIL_NEAREST, n, points, 0, radius);
    question->indices = faces;
    question->results = closest;
    return geom_detail_submit_queries(queue, &job, sizeof *points, sizeof *closest);
}

geom_status geom_batch_meshNT_first_hit(geom_queue *queue, size_t n, const geom_meshNT *mesh, const geom_rayNT *rays,
                                        geom_real t_min, geom_real t_max, int64_t *faces, geom_hitNT *hits)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(mesh);
    geom_job job = job_on_meshNT(__func__, mesh);
    geom_detail_question *question = askT(&job, GEOM_DETAIL_FIRST_HIT, n, rays, t_min, t_max);
    question->indices = faces;
    question->results = hits;
    return geom_detail_submit_queries(queue, &job, sizeof *rays, sizeof *hits);
}

geom_status geom_batch_meshNT_any_hit(geom_queue *queue, size_t n, const geom_meshNT *mesh, const geom_rayNT *rays,
                                      geom_real t_min, geom_real t_max, bool *results)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(mesh);
    geom_job job = job_on_meshNT(__func__, mesh);
    askT(&job, GEOM_DETAIL_ANY_HIT, n, rays, t_min, t_max)->results = results;
    return geom_detail_submit_queries(queue, &job, sizeof *rays, sizeof *results);
}

geom_status geom_batch_meshNT_winding_number(geom_queue *queue, size_t n, const geom_meshNT *mesh,
                                             const geom_pointNT *points, geom_real *values)
{
    GEOM_NEED(mesh);
    geom_job job = job_on_meshNT(__func__, mesh);
    askT(&job, GEOM_DETAIL_WINDING_NUMBER, n, points, 0, 0)->results = values;
    return geom_detail_submit_queries(queue, &job, sizeof *points, sizeof *values);
}

geom_status geom_batch_meshNT_signed_distance(geom_queue *queue, size_t n, const geom_meshNT *mesh,
                                              const geom_pointNT *points, geom_real *values)
{
    GEOM_NEED(mesh);
    geom_job job = job_on_meshNT(__func__, mesh);
    askT(&job, GEOM_DETAIL_SIGNED_DISTANCE, n, points, 0, 0)->results = values;
    return geom_detail_submit_queries(queue, &job, sizeof *points, sizeof *values);
}

geom_status geom_batch_meshNT_distance_field(geom_queue *queue, const geom_meshNT *mesh, const geom_fieldNT *grid,
                                             geom_real *target)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(mesh);
    GEOM_NEED(grid);
    geom_job job = job_on_meshNT(__func__, mesh);
    geom_grid layout = grid_ofNT(grid, NULL);
    size_t nodes = 0;
    GEOM_TRY(geom_detail_take_target(__func__, &layout, target, 1, &nodes));
    askT(&job, GEOM_DETAIL_SIGNED_DISTANCE, nodes, NULL, 0, 0)->results = target;

    const geom_affineNT map = geom_fieldNT_index_to_world(grid);
    geom_query_grid *placed = &job.search.ask.grid;
    for (int a = 0; a < 3; a++) {
        placed->size[a] = grid->size[a];
        placed->stride[a] = grid->stride[a];
        placed->origin[a] = (double)map.translation.c[a];
        for (int b = 0; b < 3; b++)
            placed->index_to_world[a][b] = (double)map.linear.c[a][b];
    }
    job.search.ask.is_on_grid = true;
    job.operation = GEOM_SEARCH_ASK;
    job.read[0] = geom_set_span(&job);
    job.written = geom_detail_grid_span("the target", &layout);
    return geom_detail_submit_job(queue, &job);
}
#endif
