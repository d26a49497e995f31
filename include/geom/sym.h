/** @file
 * Symmetric tensors of rank 2, such as stress, strain and covariance.
 */
#ifndef GEOM_SYM_H
#define GEOM_SYM_H

#include "tensor.h"

/** The orders in which other codes store a symmetric tensor. In 2D, leave out the components with z. */
typedef enum geom_order {
    GEOM_ORDER_ABAQUS = 0,     /**< xx yy zz xy xz yz: Abaqus/Standard, and this library. */
    GEOM_ORDER_VOIGT = 1,      /**< xx yy zz yz xz xy: Voigt and Mandel notation. */
    GEOM_ORDER_VTK = 2,        /**< xx yy zz xy yz xz: VTK, ANSYS and Abaqus/Explicit. */
    GEOM_ORDER_UPPER_ROWS = 3, /**< xx xy xz yy yz zz: the upper triangle by rows, as in FSL and ITK. */
    GEOM_ORDER_LOWER_ROWS = 4  /**< xx xy yy xz yz zz: the lower triangle by rows, as in NIfTI. */
} geom_order;

/** The factors that other codes put on the shear terms. */
typedef enum geom_shear {
    GEOM_SHEAR_TENSOR = 0,      /**< 1: the tensor's own components, usual for stress. */
    GEOM_SHEAR_ENGINEERING = 1, /**< 2: engineering strain. */
    GEOM_SHEAR_MANDEL = 2       /**< √2: the stored numbers then have the tensor's norm. */
} geom_shear;

#define GEOM_BODY "sym.h"
#include "template/each_type.h"

#define GEOM_BODY "packing.h"
#include "template/each_type.h"

#endif
