/** @file
 * MPI datatypes for the structs, and reduction operations for boxes and moments. Optional: `geom.h` leaves it out,
 * and it needs MPI but not libgeom.a.
 *
 * Each function makes one handle, between `MPI_Init` and `MPI_Finalize`, and keeps no state. The handle is the
 * caller's, for use in any file, and is freed by `MPI_Type_free` or `MPI_Op_free`. A datatype comes committed, and its
 * extent is the size of its struct. The result is `MPI_SUCCESS`, or else MPI's error code and a null handle.
 *
 * The operations are declared not to commute, so MPI keeps the ranks in order and they all get the same bits.
 *
 * An operation that meets a datatype which is not its struct's prints that, and raises `MPI_ERR_TYPE` on
 * `MPI_COMM_WORLD`. If the error handler returns, every real of the result is NaN: MPI lets no operation fail its call.
 */
#ifndef GEOM_MPI_TYPES_H
#define GEOM_MPI_TYPES_H

#include "affine.h"
#include "box.h"
#include "cloud.h"
#include "coordinates.h"
#include "detail/mpi_check.h"
#include "element.h"
#include "field.h"
#include "general.h"
#include "generated/spellings/mpi_types.h"
#include "moments.h"
#include "quat.h"
#include "ray.h"
#include "svd.h"
#include "tangent.h"

#include <mpi.h>

GEOM_DETAIL_BEGIN_QUIET

GEOM_DETAIL_BEGIN_C

static inline int geom_detail_mpi_create_type(geom_detail_mpi_layout layout, MPI_Datatype *type)
{
    if (type == NULL)
        return MPI_ERR_ARG;
    *type = MPI_DATATYPE_NULL;
    const int lengths[] = {1, (int)((layout.bytes - layout.integer_bytes) / layout.real_bytes)};
    const MPI_Aint offsets[] = {0, (MPI_Aint)layout.integer_bytes};
    const MPI_Datatype members[] = {layout.integer, layout.real};
    MPI_Datatype created;
    int error = layout.integer_bytes == 0 ? MPI_Type_contiguous(lengths[1], layout.real, &created)
                                          : MPI_Type_create_struct(2, lengths, offsets, members, &created);
    if (error != MPI_SUCCESS)
        return error;
    error = MPI_Type_set_name(created, layout.name);
    if (error == MPI_SUCCESS)
        error = MPI_Type_commit(&created);
    if (error == MPI_SUCCESS)
        *type = created;
    else
        MPI_Type_free(&created);
    return error;
}

static inline int geom_detail_mpi_create_op(MPI_User_function *function, MPI_Op *op)
{
    if (op == NULL)
        return MPI_ERR_ARG;
    const int commutes = 0;
    const int error = MPI_Op_create(function, commutes, op);
    if (error != MPI_SUCCESS)
        *op = MPI_OP_NULL;
    return error;
}

#define GEOM_BODY "mpi/mpi_types.h"
#include "body/each_type.h"

GEOM_DETAIL_END_C

GEOM_DETAIL_END_QUIET

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** Creates the datatype of a point. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_point3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_point3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_point2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_point2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_point1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_point1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a vector. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_vector3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_vector3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_vector2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_vector2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_vector1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_vector1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a tensor. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_tensor3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensor3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensor2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensor2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensor1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensor1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a symmetric tensor. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_sym3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_sym3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_sym2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_sym2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_sym1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_sym1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a symmap. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_symmap3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_symmap3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_symmap2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_symmap2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_symmap1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_symmap1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a tensormap. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_tensormap3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensormap3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensormap2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensormap2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensormap1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_tensormap1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a QR decomposition. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_qr3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_qr3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_qr2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_qr2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_qr1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_qr1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a tensor's eigenvalues. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_spectrum3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_spectrum3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_spectrum2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_spectrum2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_spectrum1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_spectrum1f_create_type(MPI_Datatype *type);

/** Creates the datatype of an eigen-decomposition. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_eigen3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_eigen3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_eigen2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_eigen2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_eigen1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_eigen1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a singular value decomposition. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_svd3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_svd3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_svd2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_svd2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_svd1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_svd1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a polar decomposition. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_polar3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_polar3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_polar2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_polar2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_polar1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_polar1f_create_type(MPI_Datatype *type);

/** Creates the datatype of an affine map. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_affine3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_affine3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_affine2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_affine2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_affine1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_affine1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a box. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_box3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_box3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_box2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_box2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_box1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_box1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a segment. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_segment3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_segment3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_segment2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_segment2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_segment1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_segment1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a ray. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_ray3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_ray3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_ray2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_ray2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_ray1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_ray1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a ray's passage. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_passage3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_passage3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_passage2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_passage2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_passage1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_passage1f_create_type(MPI_Datatype *type);

/** Creates the datatype of a field's value and gradient. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_sample3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_sample3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_sample2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_sample2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_sample1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_sample1f_create_type(MPI_Datatype *type);

/** Creates the datatype of moments. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_moments3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_moments3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_moments2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_moments2f_create_type(MPI_Datatype *type);
static inline int geom_mpi_moments1d_create_type(MPI_Datatype *type);
static inline int geom_mpi_moments1f_create_type(MPI_Datatype *type);

/** Creates the operation that reduces boxes by `merge`. The result has the bits of a loop over the ranks. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_box3d_create_merge(MPI_Op *op);
static inline int geom_mpi_box3f_create_merge(MPI_Op *op);
static inline int geom_mpi_box2d_create_merge(MPI_Op *op);
static inline int geom_mpi_box2f_create_merge(MPI_Op *op);
static inline int geom_mpi_box1d_create_merge(MPI_Op *op);
static inline int geom_mpi_box1f_create_merge(MPI_Op *op);

/** Creates the operation that reduces moments by `merge`. The last bits depend on how MPI groups the ranks. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_moments3d_create_merge(MPI_Op *op);
static inline int geom_mpi_moments3f_create_merge(MPI_Op *op);
static inline int geom_mpi_moments2d_create_merge(MPI_Op *op);
static inline int geom_mpi_moments2f_create_merge(MPI_Op *op);
static inline int geom_mpi_moments1d_create_merge(MPI_Op *op);
static inline int geom_mpi_moments1f_create_merge(MPI_Op *op);

/** Creates the datatype of a triangle. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_triangle3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_triangle3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_triangle2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_triangle2f_create_type(MPI_Datatype *type);

/** Creates the datatype of a Gauss point. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_gausspoint3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_gausspoint3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_gausspoint2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_gausspoint2f_create_type(MPI_Datatype *type);

/** Creates the datatype of a fitted plane. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_patch3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_patch3f_create_type(MPI_Datatype *type);
static inline int geom_mpi_patch2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_patch2f_create_type(MPI_Datatype *type);

/** Creates the datatype of a triangle's shape gradients. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_trianglegradients2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_trianglegradients2f_create_type(MPI_Datatype *type);

/** Creates the datatype of a quadratic triangle. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_quadratictriangle2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_quadratictriangle2f_create_type(MPI_Datatype *type);

/** Creates the datatype of a quadratic triangle's shape gradients. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_quadratictrianglegradients2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_quadratictrianglegradients2f_create_type(MPI_Datatype *type);

/** Creates the datatype of a quadrilateral. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_quadrilateral2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_quadrilateral2f_create_type(MPI_Datatype *type);

/** Creates the datatype of a quadrilateral's shape gradients. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_quadrilateralgradients2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_quadrilateralgradients2f_create_type(MPI_Datatype *type);

/** Creates the datatype of polar coordinates. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_polarpoint2d_create_type(MPI_Datatype *type);
static inline int geom_mpi_polarpoint2f_create_type(MPI_Datatype *type);

/** Creates the datatype of cylindrical coordinates. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_cylindricalpoint3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_cylindricalpoint3f_create_type(MPI_Datatype *type);

/** Creates the datatype of spherical coordinates. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_sphericalpoint3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_sphericalpoint3f_create_type(MPI_Datatype *type);

/** Creates the datatype of a tetrahedron. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_tetrahedron3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_tetrahedron3f_create_type(MPI_Datatype *type);

/** Creates the datatype of a tetrahedron's shape gradients. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_tetrahedrongradients3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_tetrahedrongradients3f_create_type(MPI_Datatype *type);

/** Creates the datatype of a quadratic tetrahedron. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_quadratictetrahedron3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_quadratictetrahedron3f_create_type(MPI_Datatype *type);

/** Creates the datatype of a quadratic tetrahedron's shape gradients. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_quadratictetrahedrongradients3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_quadratictetrahedrongradients3f_create_type(MPI_Datatype *type);

/** Creates the datatype of a hexahedron. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_hexahedron3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_hexahedron3f_create_type(MPI_Datatype *type);

/** Creates the datatype of a hexahedron's shape gradients. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_hexahedrongradients3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_hexahedrongradients3f_create_type(MPI_Datatype *type);

/** Creates the datatype of the weights of a tetrahedron's vertices. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_barycentric3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_barycentric3f_create_type(MPI_Datatype *type);

/** Creates the datatype of a ray's hit. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_hit3d_create_type(MPI_Datatype *type);
static inline int geom_mpi_hit3f_create_type(MPI_Datatype *type);

/** Creates the datatype of a quaternion. */
/* body/mpi/mpi_types.h */
static inline int geom_mpi_quatd_create_type(MPI_Datatype *type);
static inline int geom_mpi_quatf_create_type(MPI_Datatype *type);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
