/* What scipy.ndimage does before and after it samples. nvcc compiles this where there is one. ndimage.py has the twins
 * of the structs. */
#include <geom/kernel.h>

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

/* One axis of `count` points, from the one that is `first` of this launch. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void locate_along(const locate_arguments *job, int axis, int64_t first, int64_t count,
                                                  bool is_float, bool is_mapped)
{
    const int64_t at = job->first + first, dimension = job->dimension;
    const char *given = is_mapped ? NULL : job->coordinates[axis] + at * (is_float ? 4 : 8);
    const int64_t row = is_mapped ? at / job->output_shape[2] : 0, plane = is_mapped ? row / job->output_shape[1] : 0;
    const double rows = (double)job->output_shape[1], columns = (double)job->output_shape[2];
    double index[] = {(double)plane, (double)(row - plane * job->output_shape[1]),
                      (double)(at - row * job->output_shape[2])};
    const double weights[] = {job->matrix[axis][0], job->matrix[axis][1], job->matrix[axis][2]};
    const double offset = job->offset[axis], zoom = job->zoom[axis], last = (double)(job->size[axis] - 1);
    const int how = job->fold;
    const bool is_nearest = job->is_nearest;
    void *points = job->points;
    bool *is_cut = job->is_cut + first;

    for (int64_t i = 0; i < count; i++) {
        double x;
        if (is_mapped) {
            /* In scipy's order of operations, as the last bit decides whether a node at the edge is cut off. */
            x = (offset + index[0] * weights[0] + index[1] * weights[1] + index[2] * weights[2]) * zoom;
            if (++index[2] == columns) {
                index[2] = 0;
                index[0] += index[1] + 1 == rows;
                index[1] = index[1] + 1 == rows ? 0 : index[1] + 1;
            }
        } else {
            x = is_float ? (double)((const float *)given)[i] : ((const double *)given)[i];
        }
        if (how != FOLD_NONE && !(0 <= x && x <= last)) {
            is_cut[i] = how == FOLD_CUT;
            x = how == FOLD_CUT ? 0 : folded(x, last, how);
        }
        if (is_nearest)
            x = floor(x + 0.5);
        if (is_float)
            ((float *)points)[(first + i) * dimension + axis] = (float)x;
        else
            ((double *)points)[(first + i) * dimension + axis] = x;
    }
}

GEOM_KERNEL(locate, locate_arguments, arguments, item)
{
    const int64_t first = (int64_t)geom_linear_id(item) * arguments.run, left = arguments.count - first;
    const int64_t count = left < arguments.run ? left : arguments.run;
    for (int64_t i = 0; i < count; i++)
        arguments.is_cut[first + i] = false;
    for (int axis = 0; axis < arguments.dimension; axis++) {
        if (arguments.coordinates[0] == NULL)
            locate_along(&arguments, axis, first, count, false, true);
        else if (arguments.is_float)
            locate_along(&arguments, axis, first, count, true, false);
        else
            locate_along(&arguments, axis, first, count, false, false);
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
