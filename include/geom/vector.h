/** @file
 * Vectors: products, lengths, angles and bases.
 */
#ifndef GEOM_VECTOR_H
#define GEOM_VECTOR_H

#include "scalar.h"

#define GEOM_BODY "types.h"
#include "template/each_type.h"

#define GEOM_BODY "vector.h"
#include "template/each_type.h"

#endif
