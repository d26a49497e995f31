/* The reference cells, and a cell made of a sample's numbers. */
#ifndef TESTS_ELEMENT_SUPPORT_CELLS_H
#define TESTS_ELEMENT_SUPPORT_CELLS_H

#include "support/record.h"

typedef enum {
    SIMPLEX,
    QUADRATIC,
    BOX,
    CELL_KINDS
} cell_kind;

static inline GEOM_HOST_DEV int count_of(cell_kind kind, int dimension)
{
    return kind == SIMPLEX ? dimension + 1 : kind == BOX ? 1 << dimension : 4 * dimension - 2;
}

/* Twice the reference coordinate of a vertex, as VTK's manual draws them. */
static inline GEOM_HOST_DEV int place_of(cell_kind kind, int dimension, int vertex, int axis)
{
    const int box[] = {0x000, 0x200, 0x220, 0x020, 0x002, 0x202, 0x222, 0x022};
    const int simplex[] = {0x000, 0x200, 0x020, 0x002, 0x100, 0x110, 0x010, 0x001, 0x101, 0x011};
    return (kind == BOX ? box[vertex] : simplex[vertex + (dimension == 2 && vertex > 2)]) >> 4 * (2 - axis) & 15;
}

/* The reference cell under a, a little bent by a's own numbers, and moved by u. */
static inline GEOM_HOST_DEV double coordinate_of(const sample *input, cell_kind kind, int vertex, int axis)
{
    /* volatile: a term that underflows gives a zero of another sign where it is fused, and each caller may differ. */
    volatile double addend =
        input->a[(vertex + axis) % input->dimension][vertex / 2 % input->dimension] * (vertex % 3 - 1) / 64;
    double x = addend;
    for (int j = 0; j < input->dimension && j < 3; j++) {
        addend = input->a[axis][j] * (place_of(kind, input->dimension, vertex, j) / 8.0);
        x += addend;
    }
    addend = input->u[axis] / 4;
    return x + addend;
}

/* In every kind of cell, and at times on a face or a vertex. */
static inline GEOM_HOST_DEV double reference_of(const sample *input, int axis)
{
    return input->order == 0 ? axis == input->i : (input->order + axis * (input->shear + 1)) % 5 * 0.078125;
}

#endif
