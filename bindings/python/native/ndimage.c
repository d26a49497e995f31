/* What scipy.ndimage does before and after it samples. nvcc compiles this where there is one. ndimage.py has the twins
 * of the structs. */
#include <geom/kernel.h>
#include <geom/scalar.h>

#include <math.h>

/* What becomes of a coordinate that is past the end nodes. */
typedef enum {
    FOLD_NONE,
    FOLD_CUT,
    FOLD_WRAP,
    FOLD_MIRROR,
    FOLD_REFLECT,
    FOLD_GRID_WRAP
} fold;

/* Coordinates are read from arrays, or else are a map of the output's indices. Axes are in the field's order. */
typedef struct {
    const char *coordinates[3];
    double matrix[3][3], offset[3], zoom[3];
    int64_t output_shape[3], size[3];
    int64_t first, count, run; /* an item takes a run of points */
    void *points;
    bool *is_cut;
    int dimension, fold;
    bool is_float, is_nearest;
} locate_arguments;

/* The library folds the taps by itself. The last three are for the nearest filter, where scipy folds the coordinate
 * first, so that a tie may go the other way. */
GEOM_INLINE GEOM_HOST_DEV double folded(double x, double last, int how)
{
    if (last == 0)
        return x - x;
    const double gap = how == FOLD_REFLECT || how == FOLD_GRID_WRAP;
    if (how == FOLD_WRAP || how == FOLD_GRID_WRAP)
        return fmod(x, last + gap) + (x < 0 ? last + gap : 0);
    const double period = 2 * (last + gap), rest = fmod(x, period);
    if (x < 0)
        return rest < -last - gap ? rest + period : -rest - gap;
    return rest >= last + 1 ? period - rest - gap : rest;
}

#define FOR_EACH_COORDINATE(axis, dimension) GEOM_DETAIL_UNROLL for (int axis = 0; axis < (dimension); axis++)

/* A coordinate whose bits are below these needs no change. Those of NaN and of negative numbers are above any end's. */
GEOM_FORCE_INLINE GEOM_HOST_DEV uint64_t first_unusual_bits(const locate_arguments *job, int axis, bool is_float)
{
    const double last = (double)(job->size[axis] - 1);
    if (job->is_nearest || job->fold == FOLD_NONE)
        return job->is_nearest ? 0 : UINT64_MAX;
    return 1 + (is_float ? geom_scalarf_detail_to_bits((float)last) : geom_scalard_detail_to_bits(last));
}

GEOM_FORCE_INLINE GEOM_HOST_DEV double changed(const locate_arguments *job, int64_t i, int axis, double x)
{
    const double last = (double)(job->size[axis] - 1);
    if (job->fold != FOLD_NONE && !(0 <= x && x <= last)) {
        job->is_cut[i] = job->fold == FOLD_CUT;
        x = job->fold == FOLD_CUT ? 0 : folded(x, last, job->fold);
    }
    return job->is_nearest ? floor(x + 0.5) : x;
}

/* These two write the points from `first` to `end` of this launch. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void copy_points(const locate_arguments *job, int64_t first, int64_t end, int dimension,
                                                 bool is_float)
{
    uint64_t unusual[3];
    const char *given[3];
    FOR_EACH_COORDINATE (axis, dimension) {
        unusual[axis] = first_unusual_bits(job, axis, is_float);
        given[axis] = job->coordinates[axis] + job->first * (is_float ? 4 : 8);
    }
    void *const points = job->points;
    for (int64_t i = first; i < end; i++) {
        FOR_EACH_COORDINATE (axis, dimension) {
            if (is_float) {
                float x = ((const float *)given[axis])[i];
                if (GEOM_DETAIL_SELDOM(geom_scalarf_detail_to_bits(x) >= unusual[axis]))
                    x = (float)changed(job, i, axis, (double)x);
                ((float *)points)[i * dimension + axis] = x;
            } else {
                double x = ((const double *)given[axis])[i];
                if (GEOM_DETAIL_SELDOM(geom_scalard_detail_to_bits(x) >= unusual[axis]))
                    x = changed(job, i, axis, x);
                ((double *)points)[i * dimension + axis] = x;
            }
        }
    }
}

/* In scipy's order of operations, as the last bit decides whether a node at the edge is cut off. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void map_points(const locate_arguments *job, int64_t first, int64_t end, int dimension)
{
    const int64_t columns = job->output_shape[2];
    double *const points = (double *)job->points;
    for (int64_t i = first; i < end;) {
        const int64_t rows = (job->first + i) / columns, row_start = rows * columns - job->first;
        const int64_t plane = rows / job->output_shape[1], row = rows - plane * job->output_shape[1];
        uint64_t unusual[3];
        double start[3], step[3], zoom[3];
        FOR_EACH_COORDINATE (axis, dimension) {
            unusual[axis] = first_unusual_bits(job, axis, false);
            start[axis] = job->offset[axis] + (double)plane * job->matrix[axis][0] + (double)row * job->matrix[axis][1];
            step[axis] = job->matrix[axis][2];
            zoom[axis] = job->zoom[axis];
        }
        for (const int64_t row_end = end - row_start < columns ? end : row_start + columns; i < row_end; i++) {
            const double column = (double)(i - row_start);
            FOR_EACH_COORDINATE (axis, dimension) {
                const double x = (start[axis] + column * step[axis]) * zoom[axis];
                points[i * dimension + axis] =
                    geom_scalard_detail_to_bits(x) < unusual[axis] ? x : changed(job, i, axis, x);
            }
        }
    }
}

GEOM_KERNEL(locate, locate_arguments, arguments, item)
{
    const int64_t first = (int64_t)geom_linear_id(item) * arguments.run;
    const int64_t end = arguments.count - first < arguments.run ? arguments.count : first + arguments.run;
    for (int64_t i = first; i < end; i++)
        arguments.is_cut[i] = false;
    FOR_EACH_COORDINATE (last_axis, 3) {
        if (arguments.dimension != last_axis + 1)
            continue;
        if (arguments.coordinates[0] == NULL)
            map_points(&arguments, first, end, last_axis + 1);
        else if (arguments.is_float)
            copy_points(&arguments, first, end, last_axis + 1, true);
        else
            copy_points(&arguments, first, end, last_axis + 1, false);
    }
}

/* Values that are to become integers are rounded, with halves away from 0, and held to the range. scipy truncates to a
 * bool, where a 1 must survive its rounding. */
typedef struct {
    void *values;
    const bool *is_cut;
    double constant, lowest, highest;
    bool is_float, is_integer, is_truncated;
} finish_arguments;

GEOM_KERNEL(finish, finish_arguments, arguments, item)
{
    const uint64_t i = geom_linear_id(item);
    if (arguments.is_float) {
        if (arguments.is_cut[i])
            ((float *)arguments.values)[i] = (float)arguments.constant;
        return;
    }
    double *value = (double *)arguments.values + i;
    if (arguments.is_cut[i])
        *value = arguments.constant;
    if (arguments.is_integer) {
        const double whole = trunc(*value + copysign(arguments.is_truncated ? 1e-12 : 0.5, *value));
        *value = isnan(whole) ? 0 : fmin(fmax(whole, arguments.lowest), arguments.highest);
    }
}

GEOM_DETAIL_BEGIN_C

geom_status libgeom_locate(geom_queue *queue, size_t n, locate_arguments *arguments)
{
    const size_t run = (size_t)arguments->run;
    arguments->count = (int64_t)n;
    return GEOM_LAUNCH(queue, locate, geom_range1((n + run - 1) / run), *arguments, NULL);
}

geom_status libgeom_finish(geom_queue *queue, size_t n, const finish_arguments *arguments)
{
    return GEOM_LAUNCH(queue, finish, geom_range1(n), *arguments, NULL);
}

GEOM_DETAIL_END_C
