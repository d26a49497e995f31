/** @file
 * Crystals: Euler angles, and anisotropic stiffness.
 */
#ifndef GEOM_CRYSTAL_H
#define GEOM_CRYSTAL_H

#include "generated/spellings/crystal.h"
#include "matrix.h"
#include "quat.h"

/** The axes of three turns, in the order in which they are made. Moving axes turn with the body, and are scipy's upper
 * case; fixed ones are its lower case. */
typedef enum geom_euler {
    GEOM_EULER_XYZ = 0,        /**< About the moving x, y and z. */
    GEOM_EULER_YZX = 1,        /**< About the moving y, z and x. */
    GEOM_EULER_ZXY = 2,        /**< About the moving z, x and y. */
    GEOM_EULER_XZY = 3,        /**< About the moving x, z and y. */
    GEOM_EULER_YXZ = 4,        /**< About the moving y, x and z. */
    GEOM_EULER_ZYX = 5,        /**< About the moving z, y and x. Yaw, pitch and roll. */
    GEOM_EULER_XYX = 6,        /**< About the moving x, y and x. */
    GEOM_EULER_YZY = 7,        /**< About the moving y, z and y. */
    GEOM_EULER_ZXZ = 8,        /**< About the moving z, x and z. Bunge's. */
    GEOM_EULER_XZX = 9,        /**< About the moving x, z and x. */
    GEOM_EULER_YXY = 10,       /**< About the moving y, x and y. */
    GEOM_EULER_ZYZ = 11,       /**< About the moving z, y and z. */
    GEOM_EULER_FIXED_XYZ = 12, /**< About the fixed x, y and z. */
    GEOM_EULER_FIXED_YZX = 13, /**< About the fixed y, z and x. */
    GEOM_EULER_FIXED_ZXY = 14, /**< About the fixed z, x and y. */
    GEOM_EULER_FIXED_XZY = 15, /**< About the fixed x, z and y. */
    GEOM_EULER_FIXED_YXZ = 16, /**< About the fixed y, x and z. */
    GEOM_EULER_FIXED_ZYX = 17, /**< About the fixed z, y and x. */
    GEOM_EULER_FIXED_XYX = 18, /**< About the fixed x, y and x. */
    GEOM_EULER_FIXED_YZY = 19, /**< About the fixed y, z and y. */
    GEOM_EULER_FIXED_ZXZ = 20, /**< About the fixed z, x and z. */
    GEOM_EULER_FIXED_XZX = 21, /**< About the fixed x, z and x. */
    GEOM_EULER_FIXED_YXY = 22, /**< About the fixed y, x and y. */
    GEOM_EULER_FIXED_ZYZ = 23  /**< About the fixed z, y and z. */
} geom_euler;

#define GEOM_BODY "geometry/euler.h"
#include "body/each_type.h"

#define GEOM_BODY "mechanics/anisotropy.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The unit quaternion of three turns, by @p angles in the order of @p convention, within 4 eps. It is active, as all
 * the library's rotations are: Bunge's matrix g is the transpose of the `to_tensor` of #GEOM_EULER_ZXZ. */
/* body/geometry/euler.h */
GEOM_API geom_quatd geom_quatd_from_euler(geom_vector3d angles, geom_euler convention);
GEOM_API geom_quatf geom_quatf_from_euler(geom_vector3f angles, geom_euler convention);

/** The angles for which `from_euler` gives the rotation of @p q, within 8 eps, also at and near gimbal lock. The first
 * and the third are from −π to π. The second is from 0 to π if an axis repeats, and else from −π/2 to π/2. At either
 * end of that range, within rounding, the third is 0. */
/* body/geometry/euler.h */
GEOM_API geom_vector3d geom_quatd_to_euler(geom_quatd q, geom_euler convention);
GEOM_API geom_vector3f geom_quatf_to_euler(geom_quatf q, geom_euler convention);

/** An orthotropic stiffness. @p normal holds c11, c22, c33, c12, c13 and c23, and @p shear the moduli of xy, xz and yz,
 * which are c66, c55 and c44. */
/* body/mechanics/anisotropy.h */
GEOM_API geom_symmap3d geom_symmap3d_orthotropic(geom_sym3d normal, geom_vector3d shear);
GEOM_API geom_symmap3f geom_symmap3f_orthotropic(geom_sym3f normal, geom_vector3f shear);

/** The same from engineering constants: @p young along x, y and z, and @p poisson and @p shear for xy, xz and yz. A
 * pull along x shrinks y by ν_xy times its own strain. All but the shears are NaN if the compliance is singular, as an
 * incompressible solid's is. */
/* body/mechanics/anisotropy.h */
GEOM_API geom_symmap3d geom_symmap3d_from_moduli(geom_vector3d young, geom_vector3d poisson, geom_vector3d shear);
GEOM_API geom_symmap3f geom_symmap3f_from_moduli(geom_vector3f young, geom_vector3f poisson, geom_vector3f shear);

/** The stiffness of a material that is isotropic about z, such as a hexagonal crystal. */
/* body/mechanics/anisotropy.h */
GEOM_API geom_symmap3d geom_symmap3d_transversely_isotropic(double c11, double c12, double c13, double c33, double c44);
GEOM_API geom_symmap3f geom_symmap3f_transversely_isotropic(float c11, float c12, float c13, float c33, float c44);

/** The stiffness of a cubic crystal. */
/* body/mechanics/anisotropy.h */
GEOM_API geom_symmap3d geom_symmap3d_cubic(double c11, double c12, double c44);
GEOM_API geom_symmap3f geom_symmap3f_cubic(float c11, float c12, float c44);

/** Young's modulus of @p stiffness along @p direction, which may have any length. NaN if that is zero, or @p stiffness
 * is singular. */
/* body/mechanics/anisotropy.h */
GEOM_API double geom_symmap3d_youngs_modulus(geom_symmap3d stiffness, geom_vector3d direction);
GEOM_API float geom_symmap3f_youngs_modulus(geom_symmap3f stiffness, geom_vector3f direction);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
