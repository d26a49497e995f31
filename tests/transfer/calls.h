#include "transfer/grid.h"

/* The point is u, and the particle carries v and b. */
static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    GEOM_GLOBAL geom_real *data = GEOM_BY_PRECISION(log->floats, log->doubles);
    geom_fieldNT field = geom_fieldNT_make_interleaved(data, GEOM_DIM, PER_AXIS(SIDE, SIDE, SIDE));
    const int numbers = GEOM_DIM * (GEOM_DIM == 1 ? SIDE : GEOM_DIM == 2 ? SIDE * SIDE : SIDE * SIDE * SIDE);
    field.border = 3;
    for (int k = 0; k < GEOM_DIM * GEOM_DIM; k++) {
        field.boundary[k % GEOM_DIM] = boundary_of(input, k % GEOM_DIM);
        field.world_to_index.c[k / GEOM_DIM][k % GEOM_DIM] = (geom_real)placement(k / GEOM_DIM, k % GEOM_DIM);
    }
    for (int k = 0; k < numbers; k++)
        data[k] = (geom_real)datum(k);
    const geom_filter filter = filter_of(input);
    const geom_pointNT p = pointNT(input->u);
    CALL(geom_affineNT, geom_fieldNT_gather_affine, (&field, filter, p));

    /* The count; the sums that give a sample and its gradient; and the weights' first moment of the indices. */
    const geom_stencilNT stencil = geom_fieldNT_stencil(&field, filter, p);
    geom_real sums[2 + 2 * GEOM_DIM] = {(geom_real)stencil.count};
    for (int k = 0; k < stencil.count; k++) {
        const geom_nodeNT node = geom_fieldNT_stencil_node(&field, &stencil, k);
        sums[1] += node.weight * data[node.offset];
        for (int a = 0; a < GEOM_DIM; a++) {
            sums[2 + a] += node.gradient.c[a] * data[node.offset];
            sums[2 + GEOM_DIM + a] += node.weight * (geom_real)node.index[a];
        }
    }
    record(log, NAME_OF(geom_fieldNT_stencil), GEOM_PRECISION, sums, sizeof sums);

    /* Whether it scattered, and the product of what it left with the data. */
    for (int k = 0; k < numbers; k++)
        data[k] = 0;
    geom_real left[2] = {0, 0};
    left[0] = geom_fieldNT_scatter_affine(&field, filter, p, geom_affineNT_make(tensorNT(input->b), vectorNT(input->v)),
                                          data);
    volatile geom_real product = 0; /* or Intel's CPU device would reorder the sum */
    for (int k = 0; k < numbers; k++)
        product = product + data[k] * (geom_real)datum(k);
    left[1] = product;
    record(log, NAME_OF(geom_fieldNT_scatter_affine), GEOM_PRECISION, left, sizeof left);
}
