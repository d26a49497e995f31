#include "scan.h"

#include <float.h>
#include <math.h>

#include "data_files.h"
#include "../nrrd/teem.h"
#include "text.h"

static Nrrd *load(const char *path, NrrdIoState *state)
{
    Nrrd *nrrd = nrrdNew();
    if (nrrdLoad(nrrd, path, state))
        fail_in_teem("read", path);
    return nrrd;
}

/* The step between samples on an axis without a space direction; NaN if the header has none. */
static double step_of(const NrrdAxisInfo *axis)
{
    const double steps = (double)axis->size - (axis->center == nrrdCenterNode);
    if (!isnan(axis->spacing))
        return axis->spacing;
    return steps > 0 ? (axis->max - axis->min) / steps : (double)NAN;
}

static bool has_directions(const Nrrd *nrrd)
{
    unsigned int axes[NRRD_DIM_MAX];
    return nrrdSpatialAxesGet(nrrd, axes) > 0;
}

static bool lies_in_space(const Nrrd *nrrd, const NrrdAxisInfo *axis)
{
    if (has_directions(nrrd))
        return !isnan(axis->spaceDirection[0]);
    return !isnan(step_of(axis)) &&
           (axis->kind == nrrdKindUnknown || axis->kind == nrrdKindDomain || axis->kind == nrrdKindSpace);
}

static void find_axes(const char *path, volume *scan)
{
    const Nrrd *nrrd = scan->nrrd;
    if (nrrd->dim != 3 && nrrd->dim != 4)
        fail("%s has dimension %u, and needs 3, or 4 with an axis of components", path, nrrd->dim);
    if (nrrd->spaceDim != 0 && nrrd->spaceDim != 3)
        fail("%s has space dimension %u, and needs 3", path, nrrd->spaceDim);
    int count = 0;
    for (unsigned int axis = 0; axis < nrrd->dim; axis++)
        if (lies_in_space(nrrd, &nrrd->axis[axis]) && count++ < 3)
            scan->axis[count - 1] = axis;
    if (count != 3)
        fail("%s has %d axes in space, and needs 3: each with a space direction, a spacing, or an axis min and max",
             path, count);
}

/* A space origin is the centre of sample 0, but an axis min is its edge unless the axis is node-centred. */
static double first_position(const Nrrd *nrrd, int a, const NrrdAxisInfo *axis)
{
    if (nrrd->spaceDim == 3 && !isnan(nrrd->spaceOrigin[a]))
        return nrrd->spaceOrigin[a];
    const double step = step_of(axis), margin = axis->center == nrrdCenterNode ? 0 : step / 2;
    if (!isnan(axis->min))
        return axis->min + margin;
    return isnan(axis->max) ? 0 : axis->max - margin - ((double)axis->size - 1) * step;
}

/* Whether so many spacings reach from the min to the max, but for the rounding of the header's numbers. */
static bool spans(const NrrdAxisInfo *axis, size_t steps)
{
    const double slack = fabs(axis->spacing) * fmin(0.25, 1e-3 * (double)axis->size);
    return fabs(axis->max - axis->min - (double)steps * axis->spacing) <= slack;
}

/* A spacing, a min and a max must agree. Together they show an axis to be node-centred if the header does not say. */
static void reconcile_ends(const char *path, unsigned int index, NrrdAxisInfo *axis)
{
    if (isnan(axis->spacing) || isnan(axis->min) || isnan(axis->max))
        return;
    if (axis->center == nrrdCenterUnknown && spans(axis, axis->size - 1))
        axis->center = nrrdCenterNode;
    const size_t steps = axis->size - (axis->center == nrrdCenterNode);
    if (!spans(axis, steps))
        fail("%s: on axis %u, spacings and axis maxs disagree: %zu steps of %g from the min, %g, end at %g and not at "
             "%g; "
             "correct or remove one of them",
             path, index, steps, axis->spacing, axis->min, axis->min + (double)steps * axis->spacing, axis->max);
}

static void find_placement(const char *path, volume *scan)
{
    Nrrd *nrrd = scan->nrrd;
    geom_affine3d *map = &scan->index_to_world;
    for (int a = 0; a < 3; a++) {
        NrrdAxisInfo *axis = &nrrd->axis[scan->axis[a]];
        reconcile_ends(path, scan->axis[a], axis);
        map->translation.c[a] = first_position(nrrd, a, axis);
        for (int row = 0; row < 3; row++)
            map->linear.c[row][a] = has_directions(nrrd) ? axis->spaceDirection[row] : row == a ? step_of(axis) : 0;
    }
    if (!geom_affine3d_is_invertible(*map))
        fail("%s has no volume: the directions of its axes lie in one plane, or one has no length", path);
}

static Nrrd *to_floats(const char *path, Nrrd *nrrd)
{
    if (nrrd->type == nrrdTypeFloat)
        return nrrd;
    const size_t doubles = nrrd->type == nrrdTypeDouble ? nrrdElementNumber(nrrd) : 0;
    for (size_t i = 0; i < doubles; i++) {
        const double sample = ((const double *)nrrd->data)[i];
        if (isfinite(sample) && fabs(sample) > (double)FLT_MAX)
            fail("%s has the sample %g, which is too large for a float", path, sample);
    }
    Nrrd *floats = nrrdNew();
    nrrdStateKeyValuePairsPropagate = AIR_TRUE;
    if (nrrdConvert(floats, nrrd, nrrdTypeFloat))
        fail_in_teem("convert", path);
    nrrdNuke(nrrd);
    return floats;
}

volume read_scan(const char *path, const char *const *outputs)
{
    char *free_text = check_header(path);
    /* The header goes first, since Teem fills all the memory that it asks for. */
    NrrdIoState *state = nrrdIoStateNew();
    state->skipData = state->keepNrrdDataFileOpen = AIR_TRUE;
    volume scan = {.nrrd = load(path, state), .free_text = free_text};
    if (scan.nrrd->type == nrrdTypeBlock)
        fail("%s has the type block, and needs numbers", path);
    find_axes(path, &scan);
    require_memory((double)nrrdElementNumber(scan.nrrd) * (double)(nrrdElementSize(scan.nrrd) + sizeof(float)), path);
    check_data_files(path, scan.nrrd, state, outputs);
    nrrdIoStateNix(state);
    nrrdNuke(scan.nrrd);
    scan.nrrd = to_floats(path, load(path, NULL));
    find_placement(path, &scan);
    return scan;
}
