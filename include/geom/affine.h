/** @file
 * Affine maps: a tensor and a translation.
 */
#ifndef GEOM_AFFINE_H
#define GEOM_AFFINE_H

#include "point.h"
#include "tensor.h"

#define GEOM_BODY "affine.h"
#include "template/each_type.h"

#endif
