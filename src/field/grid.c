/* Checks a grid, and measures its memory. */
#include "grid.h"

#include "../error.h"

#include <inttypes.h>
#include <math.h>

/* The components count as a fourth axis. */
enum {
    AXES = 4
};

static int64_t count_on(const geom_grid *grid, int axis)
{
    return axis < 3 ? geom_stored_size(grid, axis) : grid->components;
}

static int64_t stride_on(const geom_grid *grid, int axis)
{
    return axis < 3 ? grid->stride[axis] : grid->component_stride;
}

static uint64_t step_on(const geom_grid *grid, int axis)
{
    const int64_t stride = stride_on(grid, axis);
    return stride < 0 ? 0 - (uint64_t)stride : (uint64_t)stride;
}

/* How many bytes the grid spans, or -1 if that overflows. */
static ptrdiff_t spanned_bytes(const geom_grid *grid)
{
    ptrdiff_t numbers = 1, reach = 0, bytes = 0;
    for (int axis = 0; axis < AXES; axis++)
        if (__builtin_mul_overflow(count_on(grid, axis) - 1, step_on(grid, axis), &reach) ||
            __builtin_add_overflow(numbers, reach, &numbers))
            return -1;
    return __builtin_mul_overflow(numbers, grid->number_bytes, &bytes) ? -1 : bytes;
}

static geom_status validate_axis(const char *function, const char *what, const geom_grid *grid, int axis)
{
    const int64_t size = grid->size[axis], margin = grid->margin[axis];
    if (size < 1)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s has size[%d] = %" PRId64 ", and needs at least 1", function, what,
                         axis, size);
    if (size > GEOM_LONGEST_AXIS)
        return GEOM_FAIL(GEOM_ERROR_LIMIT, "%s: %s has size[%d] = %" PRId64 ", above the limit of 2^60", function, what,
                         axis, size);
    if ((unsigned)grid->boundary[axis] > GEOM_BOUNDARY_MIRROR_NODE)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s has boundary[%d] = %d, which is not a geom_boundary", function,
                         what, axis, (int)grid->boundary[axis]);
    const bool repeats = geom_detail_rule_for(grid->boundary[axis], size, 0).period != 0;
    if (margin < 0 || margin > (repeats ? 0 : GEOM_LONGEST_AXIS - size))
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "%s: %s has margin[%d] = %" PRId64 ", which does not suit its mode: was it changed?", function,
                         what, axis, margin);
    return GEOM_OK;
}

static geom_status validate_placement(const char *function, const char *what, const geom_grid *grid)
{
    for (int i = 0; i < grid->dimension; i++) {
        for (int j = 0; j < grid->dimension; j++)
            if (!isfinite(grid->world_to_index[i][j]))
                return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                                 "%s: %s has a world_to_index that is not finite: its placement was singular, or not "
                                 "finite",
                                 function, what);
        if (!isfinite(grid->origin[i]))
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s has origin.c[%d] = %g, which is not finite", function, what,
                             i, grid->origin[i]);
    }
    if (!grid->is_invertible)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s has a singular world_to_index", function, what);
    return GEOM_OK;
}

geom_status geom_detail_validate_grid(const char *function, const char *what, const geom_grid *grid)
{
    if (grid->data == NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s has NULL data", function, what);
    if ((uintptr_t)grid->data % (uintptr_t)grid->number_bytes != 0)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s has data at %p, which is not aligned to %" PRId64 " bytes",
                         function, what, grid->data, grid->number_bytes);
    for (int axis = 0; axis < grid->dimension; axis++)
        GEOM_TRY(validate_axis(function, what, grid, axis));
    if (grid->components < 1)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: %s has %" PRId64 " components, and needs at least 1", function, what,
                         grid->components);
    if (spanned_bytes(grid) < 0)
        return GEOM_FAIL(GEOM_ERROR_LIMIT, "%s: %s has sizes and strides that span 2^63 bytes or more", function, what);
    return validate_placement(function, what, grid);
}

geom_array_span geom_detail_grid_span(const char *what, const geom_grid *grid)
{
    int64_t lowest = 0;
    for (int axis = 0; axis < AXES; axis++) {
        const int64_t margin = axis < 3 ? grid->margin[axis] : 0, stride = stride_on(grid, axis);
        lowest += stride < 0 ? (count_on(grid, axis) - 1 - margin) * stride : -margin * stride;
    }
    return (geom_array_span){what, (const char *)grid->data + lowest * grid->number_bytes, (size_t)spanned_bytes(grid)};
}

bool geom_detail_grid_is_nested(const geom_grid *grid)
{
    for (int axis = 0; axis < AXES; axis++) {
        uint64_t reach_of_finer = 0;
        for (int other = 0; other < AXES; other++)
            if (other != axis && step_on(grid, other) <= step_on(grid, axis))
                reach_of_finer += (uint64_t)(count_on(grid, other) - 1) * step_on(grid, other);
        if (count_on(grid, axis) > 1 && step_on(grid, axis) <= reach_of_finer)
            return false;
    }
    return true;
}

geom_status geom_detail_count_nodes(const char *function, const geom_grid *grid, size_t *nodes)
{
    ptrdiff_t bytes = grid->number_bytes;
    for (int axis = 0; axis < AXES; axis++)
        if (__builtin_mul_overflow(bytes, count_on(grid, axis), &bytes))
            return GEOM_FAIL(GEOM_ERROR_LIMIT,
                             "%s: %" PRId64 " x %" PRId64 " x %" PRId64 " samples of %" PRId64
                             " components can't fit in memory",
                             function, grid->size[0], grid->size[1], grid->size[2], grid->components);
    *nodes = (size_t)(grid->size[0] * grid->size[1] * grid->size[2]);
    return GEOM_OK;
}

geom_status geom_detail_lay_out(const char *function, geom_grid *grid, size_t *bytes)
{
    size_t nodes = 0;
    GEOM_TRY(geom_detail_count_nodes(function, grid, &nodes));
    int64_t stride = 1;
    for (int axis = 0; axis < 3; axis++) {
        grid->stride[axis] = stride;
        stride *= geom_stored_size(grid, axis);
    }
    grid->component_stride = stride;
    grid->data = NULL;
    *bytes = (size_t)(stride * grid->components * grid->number_bytes);
    return GEOM_OK;
}

geom_status geom_detail_take_target(const char *function, geom_grid *grid, const void *target, int64_t components,
                                    size_t *nodes)
{
    if (target == NULL)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: 'target' is NULL", function);
    grid->data = target;
    GEOM_TRY(geom_detail_validate_grid(function, "the target grid", grid));
    if (grid->components != components)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "%s: the field has %" PRId64 " components, and the target grid %" PRId64,
                         function, components, grid->components);
    if (!geom_detail_grid_is_nested(grid))
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT,
                         "%s: the target grid's strides do not nest, so two of its samples may share a place",
                         function);
    return geom_detail_count_nodes(function, grid, nodes);
}
