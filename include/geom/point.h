/** @file
 * Points: places, the vectors between them, and distances.
 */
#ifndef GEOM_POINT_H
#define GEOM_POINT_H

#include "vector.h"

#define GEOM_BODY "point.h"
#include "template/each_type.h"

#endif
