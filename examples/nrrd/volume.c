#include "volume.h"

#include <math.h>

geom_field3f field_of(const volume *of)
{
    geom_field3f field = geom_field3f_make(of->nrrd->data, 1, 1, 1);
    int64_t stride = 1;
    for (unsigned int axis = 0, a = 0; axis < of->nrrd->dim; axis++) {
        const int64_t size = (int64_t)of->nrrd->axis[axis].size;
        if (a < 3 && axis == of->axis[a]) {
            field.size[a] = size;
            field.stride[a++] = stride;
        } else {
            field.components = size;
            field.component_stride = stride;
        }
        stride *= size;
    }
    return field;
}

sample_summary summarize(const Nrrd *floats)
{
    const float *samples = floats->data;
    const size_t count = nrrdElementNumber(floats);
    sample_summary summary = {INFINITY, true};
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(samples[i]))
            summary.are_finite = false;
        else if (samples[i] < summary.least)
            summary.least = samples[i];
    }
    if (isinf(summary.least))
        summary.least = 0;
    return summary;
}
