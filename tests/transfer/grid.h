/* A small sheared grid, whose data is in the log. */
#ifndef TESTS_TRANSFER_GRID_H
#define TESTS_TRANSFER_GRID_H

enum {
    SIDE = 3 /* so that a cubic stencil always meets a boundary */
};

static inline GEOM_HOST_DEV double datum(int offset)
{
    return (offset * 7 + offset * offset) % 11 - 4;
}

static inline GEOM_HOST_DEV double placement(int i, int j)
{
    return i == j ? 0.5 : j == i + 1 ? 0.25 : 0;
}

static inline GEOM_HOST_DEV geom_filter filter_of(const sample *input)
{
    return (geom_filter)((input->order + input->i) % 4);
}

static inline GEOM_HOST_DEV geom_boundary boundary_of(const sample *input, int axis)
{
    return (geom_boundary)((input->order + 2 * input->shear + axis) % 5);
}

#endif
