/* Resamples a scan in a NRRD file onto an axis-aligned grid, which straightens one taken with a tilted gantry. */
#include <geom/batch.h>
#include <math.h>

#include "resample/device.h"
#include "resample/grid.h"
#include "resample/options.h"
#include "nrrd/picture.h"
#include "resample/scan.h"
#include "nrrd/teem.h"

const char program_name[] = "resample";

/* The grid's indices serve as the world, so that floats lose nothing to a scan that is far from the origin. */
static geom_affine3d scan_to_grid(const volume *scan, const volume *grid)
{
    geom_affine3d map = scan->index_to_world;
    for (int a = 0; a < 3; a++) {
        const double spacing = grid->index_to_world.linear.c[a][a];
        map.translation.c[a] = (map.translation.c[a] - grid->index_to_world.translation.c[a]) / spacing;
        for (int b = 0; b < 3; b++)
            map.linear.c[a][b] /= spacing;
    }
    return map;
}

static void interpolate(const volume *scan, const options *chosen, volume *grid)
{
    const geom_affine3d map = scan_to_grid(scan, grid);
    geom_field3f field = field_of(scan);
    geom_field3f_set_boundary(&field, GEOM_BOUNDARY_MIRROR);
    geom_field3f_place(&field,
                       geom_affine3f_make(geom_tensor3d_to_float(map.linear), geom_vector3d_to_float(map.translation)));

    float *samples = grid->nrrd->data;
    interpolate_on_best_device((interpolation){field, field_of(grid), samples, chosen->use_spline, chosen->filter});
    /* Devices differ in the bits of a NaN. */
    for (size_t i = 0, count = nrrdElementNumber(grid->nrrd); i < count; i++)
        if (isnan(samples[i]))
            samples[i] = NAN;
}

static bool is_inside(const geom_field3f *field, geom_point3d index)
{
    const double rounding = 1e-6;
    for (int a = 0; a < 3; a++)
        if (index.c[a] < -0.5 - rounding || index.c[a] > (double)field->size[a] - 0.5 + rounding)
            return false;
    return true;
}

/* GEOM_BOUNDARY_BORDER would blend this value into the scan's outer slices, and make a spline ring there. */
static void fill_outside(const volume *scan, float value, volume *grid)
{
    const geom_affine3d grid_to_scan = geom_affine3d_inverse(scan_to_grid(scan, grid));
    const geom_field3f field = field_of(scan), nodes = field_of(grid);
    for (int64_t k = 0; k < nodes.size[2]; k++) {
        for (int64_t j = 0; j < nodes.size[1]; j++) {
            for (int64_t i = 0; i < nodes.size[0]; i++) {
                const geom_point3d node = {{(double)i, (double)j, (double)k}};
                if (is_inside(&field, geom_affine3d_apply_point(grid_to_scan, node)))
                    continue;
                float *sample =
                    (float *)grid->nrrd->data + i * nodes.stride[0] + j * nodes.stride[1] + k * nodes.stride[2];
                for (int64_t c = 0; c < nodes.components; c++)
                    sample[c * nodes.component_stride] = value;
            }
        }
    }
}

int main(int argc, char **argv)
{
    const options chosen = parse_options(argc, argv);
    const volume scan = read_scan(chosen.input, (const char *const[]){chosen.output, chosen.png, NULL});
    const sample_summary samples = summarize(scan.nrrd);
    if (chosen.use_spline && !samples.are_finite)
        fail("%s has samples that are not finite, which a spline would spread; choose another --filter", chosen.input);

    const output result = open_output(chosen.output);
    const output png = chosen.png ? open_output(chosen.png) : (output){NULL, NULL};
    volume grid = make_grid(&scan, chosen.spacing);
    const slice shown = find_slice(&grid, chosen.slice);
    const float background = field_of(&scan).components == 1 ? samples.least : 0;
    interpolate(&scan, &chosen, &grid);
    fill_outside(&scan, chosen.has_outside ? chosen.outside : background, &grid);

    write_nrrd(result, grid.nrrd, scan.free_text);
    if (chosen.png) {
        Nrrd *picture = draw_slice(&grid, shown, chosen.window);
        write_png(png, picture);
        nrrdNuke(picture);
    }
    commit_outputs();
    nrrdNuke(grid.nrrd);
    nrrdNuke(scan.nrrd);
    free(scan.free_text);
    return EXIT_SUCCESS;
}
