#include "grid.h"

#include <geom/box.h>
#include <math.h>

#include "../nrrd/teem.h"

/* Floats hold every whole index up to this, and the halves between them. */
static const double longest_axis = 1 << 23;

static bool is_node_centred(const volume *scan)
{
    for (int a = 0; a < 3; a++)
        if (scan->nrrd->axis[scan->axis[a]].center != nrrdCenterNode)
            return false;
    return true;
}

/* The box of all that is within `reach` samples of the scan's ends, about its sample 0. */
static geom_box3d bounds_of(const volume *scan, double reach)
{
    geom_box3d box = geom_box3d_empty();
    for (int corner = 0; corner < 8; corner++) {
        geom_vector3d index;
        for (int a = 0; a < 3; a++)
            index.c[a] = corner >> a & 1 ? (double)scan->nrrd->axis[scan->axis[a]].size - 1 + reach : -reach;
        box = geom_box3d_extend(box, geom_point3d_from_vector(geom_affine3d_apply_vector(scan->index_to_world, index)));
    }
    return box;
}

/* How far one must go along each world axis to move by one sample. */
static geom_vector3d own_spacing(const volume *scan)
{
    const geom_tensor3d world_to_index = geom_tensor3d_inverse(scan->index_to_world.linear);
    geom_vector3d spacing;
    for (int a = 0; a < 3; a++)
        spacing.c[a] = 1 / geom_vector3d_norm(geom_tensor3d_column(world_to_index, a));
    return spacing;
}

static void check_size(const volume *scan, geom_vector3d spacing, geom_vector3d size)
{
    char subject[200];
    snprintf(subject, sizeof subject, "at a spacing of %g,%g,%g, the grid of %.6g x %.6g x %.6g samples", spacing.c[0],
             spacing.c[1], spacing.c[2], size.c[0], size.c[1], size.c[2]);
    const double numbers = size.c[0] * size.c[1] * size.c[2] * (double)field_of(scan).components;
    require_memory(sizeof(float) * (numbers + 2 * (double)nrrdElementNumber(scan->nrrd)), subject);

    const geom_box3d box = bounds_of(scan, 0.5);
    const double across = geom_point3d_distance(box.lower, box.upper);
    for (int a = 0; a < 3; a++) {
        if (size.c[a] > longest_axis)
            fail("%s has an axis longer than %.0f", subject, longest_axis);
        if (spacing.c[a] > across)
            fail("a spacing of %g is wider than the whole scan, which is %g across", spacing.c[a], across);
    }
}

static void describe(const volume *scan, volume *grid)
{
    const Nrrd *from = scan->nrrd;
    Nrrd *to = grid->nrrd;
    const int free_text = NRRD_BASIC_INFO_COMMENTS_BIT | NRRD_BASIC_INFO_CONTENT_BIT | NRRD_BASIC_INFO_SAMPLEUNITS_BIT;
    if (nrrdAxisInfoCopy(to, from, NULL, NRRD_AXIS_INFO_SIZE_BIT) ||
        nrrdBasicInfoCopy(
            to, from, NRRD_BASIC_INFO_DATA_BIT | NRRD_BASIC_INFO_OLDMIN_BIT | NRRD_BASIC_INFO_OLDMAX_BIT | free_text))
        fail_in_teem("describe", "the grid");
    to->spaceDim = 3;
    for (int a = 0; a < 3; a++) {
        NrrdAxisInfo *axis = &to->axis[grid->axis[a]];
        /* An axis with a direction takes its unit from the space, and may no longer be what its label says. */
        if (!to->spaceUnits[a])
            to->spaceUnits[a] = airStrdup(axis->units);
        axis->units = airFree(axis->units);
        axis->label = airFree(axis->label);
        axis->spacing = axis->thickness = axis->min = axis->max = (double)NAN;
        axis->kind = nrrdKindDomain;
        axis->center = is_node_centred(scan) ? nrrdCenterNode : nrrdCenterCell;
        to->spaceOrigin[a] = grid->index_to_world.translation.c[a];
        for (int row = 0; row < 3; row++)
            axis->spaceDirection[row] = grid->index_to_world.linear.c[row][a];
    }
}

volume make_grid(const volume *scan, geom_vector3d spacing)
{
    if (geom_vector3d_equal(spacing, geom_vector3d_zero()))
        spacing = own_spacing(scan);
    const bool has_nodes = is_node_centred(scan);
    const geom_box3d box = bounds_of(scan, has_nodes ? 0 : 0.5);

    volume grid = {nrrdNew(), {scan->axis[0], scan->axis[1], scan->axis[2]}, geom_affine3d_identity(), NULL};
    geom_vector3d size;
    for (int a = 0; a < 3; a++) {
        /* Headers round their numbers, which should not add a slice. */
        const double steps = ceil((box.upper.c[a] - box.lower.c[a]) / spacing.c[a] - 1e-3);
        size.c[a] = fmax(steps + has_nodes, 1);
        grid.index_to_world.linear.c[a][a] = spacing.c[a];
        grid.index_to_world.translation.c[a] = scan->index_to_world.translation.c[a] +
                                               (box.lower.c[a] + box.upper.c[a] - (size.c[a] - 1) * spacing.c[a]) / 2;
    }
    check_size(scan, spacing, size);

    size_t sizes[NRRD_DIM_MAX];
    nrrdAxisInfoGet_nva(scan->nrrd, nrrdAxisInfoSize, sizes);
    for (int a = 0; a < 3; a++)
        sizes[grid.axis[a]] = (size_t)size.c[a];
    if (nrrdAlloc_nva(grid.nrrd, nrrdTypeFloat, scan->nrrd->dim, sizes))
        fail_in_teem("allocate", "the grid");
    describe(scan, &grid);
    return grid;
}
