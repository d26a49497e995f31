/** @file
 * Fields: a grid of samples, placed in the world, that has a value at every point.
 */
#ifndef GEOM_FIELD_H
#define GEOM_FIELD_H

#include "affine.h"
#include "atomic.h"
#include "boundary.h"
#include "status.h"

GEOM_DETAIL_BEGIN_QUIET

/** How samples are blended: by the B-spline of this degree, which reads one more sample than that on each axis. */
typedef enum geom_filter {
    GEOM_FILTER_NEAREST = 0,   /**< The nearest sample; on a tie, that of the higher position. */
    GEOM_FILTER_LINEAR = 1,    /**< Passes through the samples. */
    GEOM_FILTER_QUADRATIC = 2, /**< Smooths, and has a continuous gradient. */
    GEOM_FILTER_CUBIC = 3      /**< Smooths, and has continuous second derivatives. `spline.h` makes it interpolate. */
} geom_filter;

/* 0 if there is no such filter. */
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_detail_taps(geom_filter filter)
{
    return (unsigned)filter <= GEOM_FILTER_CUBIC ? (int)filter + 1 : 0;
}

#define GEOM_TEMPLATE "cell.h"
#include "template/each_precision.h"

#define GEOM_TEMPLATE "axis.h"
#include "template/each_precision.h"

#define GEOM_BODY "field.h"
#include "template/each_type.h"

#define GEOM_BODY "sample.h"
#include "template/each_type.h"

#define GEOM_BODY "scatter.h"
#include "template/each_type.h"

GEOM_DETAIL_END_QUIET

#endif
