/* The public functions of one dimension and precision. Even describing a grid takes arithmetic, so each begins by
 * leaving the caller's floating-point mode. */
#include "typed.h"

/* The margins may be NULL. */
static geom_grid GEOM_NAME(grid_of)(const GEOM_FIELD *field, const int64_t *margins)
{
    geom_grid grid = {.data = field->data,
                      .dimension = GEOM_DIM,
                      .number_bytes = sizeof(GEOM_REAL),
                      .size = {1, 1, 1},
                      .components = field->components,
                      .component_stride = field->component_stride,
                      .border = (double)field->border,
                      .is_invertible = GEOM_TENSOR_FN(is_invertible)(field->world_to_index)};
    for (int a = 0; a < GEOM_DIM; a++) {
        grid.size[a] = field->size[a];
        grid.stride[a] = field->stride[a];
        grid.margin[a] = margins == NULL ? 0 : margins[a];
        grid.boundary[a] = field->boundary[a];
        grid.origin[a] = (double)field->origin.c[a];
        for (int j = 0; j < GEOM_DIM; j++)
            grid.world_to_index[a][j] = (double)field->world_to_index.c[a][j];
    }
    return grid;
}

static geom_field_job GEOM_NAME(job_on)(const char *name, const GEOM_FIELD *field, const int64_t *margins,
                                        geom_filter filter)
{
    return (geom_field_job){.name = name,
                            .type_index = GEOM_BATCH_TYPE_INDEX,
                            .taps = geom_detail_taps(filter),
                            .field = GEOM_NAME(grid_of)(field, margins)};
}

geom_status GEOM_FIELD_FN(validate)(const GEOM_FIELD *field)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(field);
    const geom_grid grid = GEOM_NAME(grid_of)(field, NULL);
    return geom_detail_validate_grid(__func__, "the field", &grid);
}

static geom_status GEOM_NAME(at_points)(geom_queue *queue, geom_field_job job, geom_field_operation operation,
                                        bool all_components, size_t n, const GEOM_POINT *points,
                                        const GEOM_REAL *values, void *output)
{
    job.operation = operation;
    job.n = n;
    job.points = points;
    job.values = values;
    job.output = output;
    return geom_detail_submit_points(queue, &job, all_components);
}

/* The rounding that the field as `seen` from the grid no longer shows: that of the two origins, and of the products
 * that cancelled between two oblique placements. */
static void GEOM_NAME(set_slack)(geom_field_job *job, const GEOM_FIELD *field, const GEOM_FIELD *grid,
                                 const GEOM_FIELD *seen)
{
    const GEOM_VECTOR of_origins = GEOM_FIELD_FN(detail_index_rounding)(field, grid->origin);
    const GEOM_TENSOR grid_to_world = GEOM_FIELD_FN(index_to_world)(grid).linear;
    for (int a = 0; a < GEOM_DIM; a++) {
        GEOM_REAL slack = GEOM_POINT_FN(equal)(field->origin, grid->origin) ? 0 : of_origins.c[a];
        for (int b = 0; b < GEOM_DIM; b++) {
            GEOM_REAL cancelled = -GEOM_ABS(seen->world_to_index.c[a][b]);
            for (int j = 0; j < GEOM_DIM; j++)
                cancelled += GEOM_ABS(field->world_to_index.c[a][j] * grid_to_world.c[j][b]);
            slack += GEOM_CONSTANT(8 * GEOM_EPSILON) * GEOM_ABS(cancelled) * (GEOM_REAL)grid->size[b];
        }
        job->slack[a] = (float)GEOM_MIN(slack, GEOM_ONE);
    }
}

static geom_status GEOM_NAME(at_nodes)(geom_queue *queue, geom_field_job job, const GEOM_FIELD *grid, void *target)
{
    const GEOM_FIELD field = GEOM_NAME(field_of)(&job.field), seen = GEOM_FIELD_FN(seen_from)(&field, grid);
    const geom_grid seen_from_target = GEOM_NAME(grid_of)(&seen, job.field.margin);
    GEOM_NAME(set_slack)(&job, &field, grid, &seen);
    job.target = GEOM_NAME(grid_of)(grid, NULL);
    job.output = target;
    return geom_detail_submit_resample(queue, &job, &seen_from_target);
}

#define FIELD_JOB GEOM_NAME(job_on)(__func__, field, NULL, filter)
#define SPLINE_JOB GEOM_NAME(job_on)(__func__, &spline->coefficients, spline->margin, GEOM_FILTER_CUBIC)

geom_status GEOM_BATCH_FN(field, sample)(geom_queue *queue, size_t n, const GEOM_FIELD *field, geom_filter filter,
                                         const GEOM_POINT *points, GEOM_REAL *values)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(field);
    return GEOM_NAME(at_points)(queue, FIELD_JOB, GEOM_FIELD_VALUES, false, n, points, NULL, values);
}

geom_status GEOM_BATCH_FN(field, sample_components)(geom_queue *queue, size_t n, const GEOM_FIELD *field,
                                                    geom_filter filter, const GEOM_POINT *points, GEOM_REAL *values)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(field);
    return GEOM_NAME(at_points)(queue, FIELD_JOB, GEOM_FIELD_VALUES, true, n, points, NULL, values);
}

geom_status GEOM_BATCH_FN(field, sample_gradient)(geom_queue *queue, size_t n, const GEOM_FIELD *field,
                                                  geom_filter filter, const GEOM_POINT *points, GEOM_SAMPLE *samples)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(field);
    return GEOM_NAME(at_points)(queue, FIELD_JOB, GEOM_FIELD_GRADIENTS, false, n, points, NULL, samples);
}

geom_status GEOM_BATCH_FN(field, sample_gradient_components)(geom_queue *queue, size_t n, const GEOM_FIELD *field,
                                                             geom_filter filter, const GEOM_POINT *points,
                                                             GEOM_SAMPLE *samples)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(field);
    return GEOM_NAME(at_points)(queue, FIELD_JOB, GEOM_FIELD_GRADIENTS, true, n, points, NULL, samples);
}

geom_status GEOM_BATCH_FN(field, scatter)(geom_queue *queue, size_t n, const GEOM_FIELD *field, geom_filter filter,
                                          const GEOM_POINT *points, const GEOM_REAL *values, GEOM_REAL *target)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(field);
    return GEOM_NAME(at_points)(queue, FIELD_JOB, GEOM_FIELD_SCATTER, false, n, points, values, target);
}

geom_status GEOM_BATCH_FN(field, scatter_components)(geom_queue *queue, size_t n, const GEOM_FIELD *field,
                                                     geom_filter filter, const GEOM_POINT *points,
                                                     const GEOM_REAL *values, GEOM_REAL *target)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(field);
    return GEOM_NAME(at_points)(queue, FIELD_JOB, GEOM_FIELD_SCATTER, true, n, points, values, target);
}

geom_status GEOM_BATCH_FN(field, resample)(geom_queue *queue, const GEOM_FIELD *field, geom_filter filter,
                                           const GEOM_FIELD *grid, GEOM_REAL *target)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(field);
    GEOM_NEED(grid);
    return GEOM_NAME(at_nodes)(queue, FIELD_JOB, grid, target);
}

geom_status GEOM_BATCH_FN(spline, sample)(geom_queue *queue, size_t n, const GEOM_SPLINE *spline,
                                          const GEOM_POINT *points, GEOM_REAL *values)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(spline);
    return GEOM_NAME(at_points)(queue, SPLINE_JOB, GEOM_FIELD_VALUES, false, n, points, NULL, values);
}

geom_status GEOM_BATCH_FN(spline, sample_components)(geom_queue *queue, size_t n, const GEOM_SPLINE *spline,
                                                     const GEOM_POINT *points, GEOM_REAL *values)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(spline);
    return GEOM_NAME(at_points)(queue, SPLINE_JOB, GEOM_FIELD_VALUES, true, n, points, NULL, values);
}

geom_status GEOM_BATCH_FN(spline, sample_gradient)(geom_queue *queue, size_t n, const GEOM_SPLINE *spline,
                                                   const GEOM_POINT *points, GEOM_SAMPLE *samples)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(spline);
    return GEOM_NAME(at_points)(queue, SPLINE_JOB, GEOM_FIELD_GRADIENTS, false, n, points, NULL, samples);
}

geom_status GEOM_BATCH_FN(spline, sample_gradient_components)(geom_queue *queue, size_t n, const GEOM_SPLINE *spline,
                                                              const GEOM_POINT *points, GEOM_SAMPLE *samples)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(spline);
    return GEOM_NAME(at_points)(queue, SPLINE_JOB, GEOM_FIELD_GRADIENTS, true, n, points, NULL, samples);
}

geom_status GEOM_BATCH_FN(spline, resample)(geom_queue *queue, const GEOM_SPLINE *spline, const GEOM_FIELD *grid,
                                            GEOM_REAL *target)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(spline);
    GEOM_NEED(grid);
    return GEOM_NAME(at_nodes)(queue, SPLINE_JOB, grid, target);
}

geom_status GEOM_SPLINE_FN(create)(geom_queue *queue, const GEOM_FIELD *field, GEOM_SPLINE *spline)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(spline);
    if (field == NULL)
        *spline = (GEOM_SPLINE){0};
    GEOM_NEED(field);
    geom_field_job job = GEOM_NAME(job_on)(__func__, field, NULL, GEOM_FILTER_CUBIC);
    *spline = (GEOM_SPLINE){0}; /* only now, as the field may be a part of it */
    GEOM_TRY(geom_detail_create_spline(queue, &job));
    spline->coefficients = GEOM_NAME(field_of)(&job.target);
    memcpy(spline->margin, job.target.margin, sizeof spline->margin);
    return GEOM_OK;
}

geom_status GEOM_SPLINE_FN(destroy)(geom_queue *queue, GEOM_SPLINE *spline)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    if (spline == NULL)
        return GEOM_OK;
    const geom_grid coefficients = GEOM_NAME(grid_of)(&spline->coefficients, spline->margin);
    GEOM_TRY(geom_detail_destroy_spline(__func__, queue, &coefficients));
    *spline = (GEOM_SPLINE){0};
    return GEOM_OK;
}

geom_status GEOM_TEXTURE_FN(create)(geom_queue *queue, const GEOM_FIELD *field, geom_texture_way way,
                                    GEOM_TEXTURE *texture)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_NEED(texture);
    if (field == NULL)
        *texture = (GEOM_TEXTURE){0};
    GEOM_NEED(field);
    geom_field_job job = GEOM_NAME(job_on)(__func__, field, NULL, GEOM_FILTER_NEAREST);
    *texture = (GEOM_TEXTURE){0};
    geom_detail_texture handles = {0};
    GEOM_TRY(geom_detail_create_texture(queue, &job, way, &handles));
    *texture = (GEOM_TEXTURE){GEOM_NAME(field_of)(&job.target), way, handles};
    return GEOM_OK;
}

geom_status GEOM_TEXTURE_FN(destroy)(geom_queue *queue, GEOM_TEXTURE *texture)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    if (texture == NULL)
        return GEOM_OK;
    GEOM_TRY(geom_detail_destroy_texture(__func__, queue, texture->field.data, &texture->detail));
    *texture = (GEOM_TEXTURE){0};
    return GEOM_OK;
}
