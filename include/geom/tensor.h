/** @file
 * Tensors of rank 2: products, determinants, inverses and linear systems.
 */
#ifndef GEOM_TENSOR_H
#define GEOM_TENSOR_H

#include "vector.h"

#define GEOM_TEMPLATE "wide.h"
#include "template/each_precision.h"

#define GEOM_BODY "tensor.h"
#include "template/each_type.h"

#endif
