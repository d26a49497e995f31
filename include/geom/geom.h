/** @file
 * All of libgeom but the optional short names of `generic.h`, the SIMD packs of `pack.h`, and `mpi_types.h`.
 */
#ifndef GEOM_GEOM_H
#define GEOM_GEOM_H

#include "affine.h"
#include "atomic.h"
#include "batch.h"
#include "box.h"
#include "coordinates.h"
#include "crystal.h"
#include "eigen.h"
#include "element.h"
#include "general.h"
#include "kernel.h"
#include "kinematics.h"
#include "matrix.h"
#include "search.h"
#include "tangent.h"
#include "texture.h"
#include "transfer.h"

#endif
