/* Runs the interpolation on the best device. */
#ifndef RESAMPLE_DEVICE_H
#define RESAMPLE_DEVICE_H

#include <geom/batch.h>

/* Both arrays are dense, and in the host's memory. */
typedef struct {
    geom_field3f field, nodes;
    float *target;
    bool use_spline;
    geom_filter filter;
} interpolation;

/* Every device gives the same numbers. Ends the program on a failure. */
void interpolate_on_best_device(interpolation work);

#endif
