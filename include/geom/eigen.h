/** @file
 * Eigenvalues and eigenvectors of symmetric tensors.
 */
#ifndef GEOM_EIGEN_H
#define GEOM_EIGEN_H

#include "sym.h"

#define GEOM_BODY "eigen.h"
#include "template/each_type.h"

#endif
