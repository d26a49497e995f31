/** @file
 * Rotations: quaternions in 3D, and angles in 2D. They are active and right-handed, and angles are in radians.
 */
#ifndef GEOM_QUAT_H
#define GEOM_QUAT_H

#include "predicates.h"
#include "svd.h"

#define GEOM_BODY "quat.h"
#include "template/each_type.h"

#define GEOM_BODY "rotation_2d.h"
#include "template/each_type.h"

#endif
