#include "picture.h"

#include <geom/batch.h>
#include <inttypes.h>
#include <math.h>

#include "teem.h"

/* The picture's longer side, unless the slice has more samples. */
static const double usual_pixels = 512;

slice find_slice(const volume *grid, slice wanted)
{
    const int64_t slices = field_of(grid).size[wanted.axis];
    if (wanted.index >= slices)
        fail("there is no slice %c=%" PRId64 ": the last is %" PRId64, 'x' + wanted.axis, wanted.index, slices - 1);
    return (slice){wanted.axis, wanted.index == MIDDLE_SLICE ? slices / 2 : wanted.index};
}

/* Rows go down the picture, so a negative stride makes an axis point up. Only a posterior y axis is left to go down. */
static geom_field2f view_of(const volume *grid, slice shown, geom_vector2d *extent)
{
    const geom_field3f field = field_of(grid);
    const int axes[] = {shown.axis == 0 ? 1 : 0, shown.axis == 2 ? 1 : 2};
    geom_field2f view = geom_field2f_make(field.data + shown.index * field.stride[shown.axis], field.size[axes[0]],
                                          field.size[axes[1]]);
    for (int a = 0; a < 2; a++) {
        view.stride[a] = field.stride[axes[a]];
        extent->c[a] = (double)view.size[a] * grid->index_to_world.linear.c[axes[a]][axes[a]];
    }
    if (axes[1] == 2 || grid->nrrd->space != nrrdSpaceLeftPosteriorSuperior) {
        view.data += (view.size[1] - 1) * view.stride[1];
        view.stride[1] = -view.stride[1];
    }
    return view;
}

static Nrrd *to_square_pixels(geom_field2f view, geom_vector2d extent)
{
    const int longer = extent.c[1] > extent.c[0];
    const double pixel = extent.c[longer] / fmax(usual_pixels, (double)view.size[longer]);
    const double width = fmax(round(extent.c[0] / pixel), 1), height = fmax(round(extent.c[1] / pixel), 1);
    require_memory(width * height * 3 * sizeof(float), "the picture");
    Nrrd *values = nrrdNew();
    if (nrrdAlloc_va(values, nrrdTypeFloat, 2, (size_t)width, (size_t)height))
        fail_in_teem("allocate", "the picture");

    geom_field2f pixels = geom_field2f_make(NULL, (int64_t)width, (int64_t)height);
    const geom_vector2f cell = {{(float)(width / (double)view.size[0]), (float)(height / (double)view.size[1])}};
    geom_field2f_place_cells(&view, geom_point2f_make(-0.5f, -0.5f), cell);
    require(geom_batch_field2f_resample(NULL, &view, GEOM_FILTER_NEAREST, &pixels, values->data));
    return values;
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Leaves out the darkest and brightest 0.5%, so that a speck of metal does not dim the rest, unless that is all. */
static window window_for(const Nrrd *values)
{
    Nrrd *copy = nrrdNew();
    if (nrrdCopy(copy, values))
        fail_in_teem("allocate", "the picture");
    float *sorted = copy->data;
    size_t count = 0;
    for (size_t i = 0, total = nrrdElementNumber(copy); i < total; i++)
        if (isfinite(sorted[i]))
            sorted[count++] = sorted[i];
    qsort(sorted, count, sizeof *sorted, compare_floats);

    window shades = {0, 1};
    if (count > 0) {
        const size_t skipped = sorted[count / 200] < sorted[count - 1 - count / 200] ? count / 200 : 0;
        shades = (window){(double)sorted[skipped], (double)sorted[count - 1 - skipped]};
    }
    nrrdNuke(copy);
    return shades;
}

Nrrd *draw_slice(const volume *grid, slice shown, window shades)
{
    geom_vector2d extent;
    const geom_field2f view = view_of(grid, shown, &extent);
    Nrrd *values = to_square_pixels(view, extent), *picture = nrrdNew();
    if (shades.low == shades.high)
        shades = window_for(values);
    if (nrrdAlloc_va(picture, nrrdTypeUChar, 2, values->axis[0].size, values->axis[1].size))
        fail_in_teem("allocate", "the picture");
    for (size_t i = 0, count = nrrdElementNumber(values); i < count; i++) {
        const double shade = ((double)((const float *)values->data)[i] - shades.low) / (shades.high - shades.low);
        /* fmax makes NaN black. */
        ((unsigned char *)picture->data)[i] = (unsigned char)round(255 * fmin(fmax(shade, 0), 1));
    }
    nrrdNuke(values);
    return picture;
}
