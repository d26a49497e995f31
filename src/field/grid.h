/* A field or a spline of any dimension and precision. */
#ifndef GEOM_SRC_FIELD_GRID_H
#define GEOM_SRC_FIELD_GRID_H

#include <geom/boundary.h>
#include <geom/status.h>
#include "../generated/spellings.h"
#include <geom/body/names.h>

/* An axis that it lacks has one sample. Doubles hold a float field's numbers exactly. */
typedef struct {
    const void *data;
    int dimension;
    int64_t number_bytes;
    int64_t size[3], stride[3], margin[3];
    int64_t components, component_stride;
    geom_boundary boundary[3];
    double border, origin[3], world_to_index[3][3];
    bool is_invertible; /* of world_to_index */
} geom_grid;

/* The bytes from the lowest to the highest of an array. */
typedef struct {
    const char *what;
    const void *start;
    size_t bytes;
} geom_array_span;

GEOM_DETAIL_BEGIN_C

/* The message begins with the function, and calls the grid `what`. The functions after this need a valid grid. */
geom_status geom_detail_validate_grid(const char *function, const char *what, const geom_grid *grid);

geom_array_span geom_detail_grid_span(const char *what, const geom_grid *grid);

/* Whether the strides nest, so that no two numbers can share a place. */
bool geom_detail_grid_is_nested(const geom_grid *grid);

/* Counts the nodes, or refuses a grid whose numbers would not fit in memory if each had its own place. */
geom_status geom_detail_count_nodes(const char *function, const geom_grid *grid, size_t *nodes);

/* Makes `target` the data of a grid whose every node is to be written, checks it, and counts those. */
geom_status geom_detail_take_target(const char *function, geom_grid *grid, const void *target, int64_t components,
                                    size_t *nodes);

/* Lays a grid out densely with its margins, first index fastest and components last. Its data is left NULL. */
geom_status geom_detail_lay_out(const char *function, geom_grid *grid, size_t *bytes);

GEOM_DETAIL_END_C

/* With its margins. */
static inline GEOM_HOST_DEV int64_t geom_stored_size(const geom_grid *grid, int axis)
{
    return grid->size[axis] + 2 * grid->margin[axis];
}

/* Nodes are numbered with the first index fastest. */
typedef struct {
    int64_t index[3];
} geom_node;

static inline GEOM_HOST_DEV geom_node geom_node_numbered(const geom_grid *grid, size_t number)
{
    const int64_t row = (int64_t)number / grid->size[0];
    const geom_node node = {{(int64_t)number % grid->size[0], row % grid->size[1], row / grid->size[1]}};
    return node;
}

static inline GEOM_HOST_DEV int64_t geom_node_offset(const geom_grid *grid, geom_node node)
{
    return node.index[0] * grid->stride[0] + node.index[1] * grid->stride[1] + node.index[2] * grid->stride[2];
}

#endif
