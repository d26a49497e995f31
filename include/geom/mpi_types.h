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
#include "coordinates.h"
#include "detail/mpi_check.h"
#include "eigen.h"
#include "field.h"
#include "moments.h"
#include "quat.h"
#include "ray.h"
#include "svd.h"
#include "symmap.h"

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

#define GEOM_BODY "mpi_types.h"
#include "template/each_type.h"

GEOM_DETAIL_END_C

GEOM_DETAIL_END_QUIET

#endif
