/* How an MPI operation tells whether it was given its struct's datatype. None of it is for users. */
#ifndef GEOM_DETAIL_MPI_CHECK_H
#define GEOM_DETAIL_MPI_CHECK_H

#include "../host_dev.h"

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A struct: one `integer`, unless `integer_bytes` is 0, and then reals. */
typedef struct geom_detail_mpi_layout {
    const char *name;
    size_t bytes;
    MPI_Datatype integer;
    size_t integer_bytes;
    MPI_Datatype real;
    size_t real_bytes;
} geom_detail_mpi_layout;

/* What a datatype is built from, as bits. */
typedef enum {
    GEOM_DETAIL_MPI_REALS = 1,
    GEOM_DETAIL_MPI_INTEGER = 2,
    GEOM_DETAIL_MPI_BYTES = 4,
    GEOM_DETAIL_MPI_OTHER = 8
} geom_detail_mpi_kind;

static inline bool geom_detail_mpi_is_predefined(MPI_Datatype type)
{
    int integers = 0, addresses = 0, parts = 0, combiner = MPI_COMBINER_NAMED;
    MPI_Type_get_envelope(type, &integers, &addresses, &parts, &combiner);
    return parts == 0;
}

static inline geom_detail_mpi_kind geom_detail_mpi_kind_of(MPI_Datatype predefined,
                                                           const geom_detail_mpi_layout *layout)
{
    int bytes = 0;
    MPI_Type_size(predefined, &bytes);
    const bool is_count =
        bytes == (int)layout->integer_bytes &&
        (predefined == layout->integer || predefined == MPI_UNSIGNED_LONG || predefined == MPI_UNSIGNED_LONG_LONG);
    const bool is_byte = predefined == MPI_BYTE || predefined == MPI_CHAR || predefined == MPI_UNSIGNED_CHAR;
    return predefined == layout->real ? GEOM_DETAIL_MPI_REALS
           : is_count                 ? GEOM_DETAIL_MPI_INTEGER
           : is_byte                  ? GEOM_DETAIL_MPI_BYTES
                                      : GEOM_DETAIL_MPI_OTHER;
}

static inline int geom_detail_mpi_kinds_of(const geom_detail_mpi_layout *layout)
{
    return GEOM_DETAIL_MPI_REALS | (layout->integer_bytes > 0 ? GEOM_DETAIL_MPI_INTEGER : 0);
}

/* Structs such as a box and a ray have the same numbers, so only the name that libgeom gave tells them apart. */
/* NOLINTNEXTLINE(misc-no-recursion): a datatype is a tree */
static inline int geom_detail_mpi_kinds_in(MPI_Datatype type, const geom_detail_mpi_layout *layout)
{
    char name[MPI_MAX_OBJECT_NAME] = "";
    int length = 0, bytes = 0, integers = 0, addresses = 0, parts = 0, combiner = 0;
    MPI_Type_get_name(type, name, &length);
    MPI_Type_size(type, &bytes);
    const char *struct_name = strstr(name, "geom_");
    if (struct_name != NULL && bytes == (int)layout->bytes)
        return strcmp(struct_name, layout->name) == 0 ? geom_detail_mpi_kinds_of(layout) : GEOM_DETAIL_MPI_OTHER;
    if (geom_detail_mpi_is_predefined(type))
        return (int)geom_detail_mpi_kind_of(type, layout);

    enum {
        MOST_PARTS = 32 /* more than any of these structs has numbers */
    };
    int lengths[2 * MOST_PARTS + 1];
    MPI_Aint offsets[MOST_PARTS];
    MPI_Datatype members[MOST_PARTS];
    MPI_Type_get_envelope(type, &integers, &addresses, &parts, &combiner);
    if (integers > 2 * MOST_PARTS + 1 || addresses > MOST_PARTS || parts > MOST_PARTS ||
        MPI_Type_get_contents(type, integers, addresses, parts, lengths, offsets, members) != MPI_SUCCESS)
        return GEOM_DETAIL_MPI_OTHER;
    int kinds = 0;
    for (int i = 0; i < parts; i++) {
        kinds |= geom_detail_mpi_kinds_in(members[i], layout);
        if (!geom_detail_mpi_is_predefined(members[i]))
            MPI_Type_free(&members[i]);
    }
    return kinds;
}

/* A user's own datatype will do if it covers the struct, with its kinds of number or as bytes. */
static inline bool geom_detail_mpi_describes(MPI_Datatype type, const geom_detail_mpi_layout *layout)
{
    MPI_Aint lower_bound = 0, extent = 0, data_start = 0, data_extent = 0;
    int bytes = 0;
    MPI_Type_get_extent(type, &lower_bound, &extent);
    MPI_Type_get_true_extent(type, &data_start, &data_extent);
    MPI_Type_size(type, &bytes);
    if (bytes != (int)layout->bytes || extent != bytes || data_extent != bytes || data_start != 0)
        return false;
    const int kinds = geom_detail_mpi_kinds_in(type, layout);
    return kinds == geom_detail_mpi_kinds_of(layout) || kinds == GEOM_DETAIL_MPI_BYTES;
}

/* Sets every bit, which makes reals NaN. Unpacking writes only where the datatype has data. */
static inline void geom_detail_mpi_spoil(void *elements, int count, MPI_Datatype type)
{
    MPI_Aint lower_bound = 0, extent = 0;
    int bytes = 0;
    MPI_Type_get_extent(type, &lower_bound, &extent);
    MPI_Pack_size(1, type, MPI_COMM_SELF, &bytes);
    void *ones = malloc((size_t)bytes + 1);
    if (ones == NULL) {
        MPI_Abort(MPI_COMM_WORLD, MPI_ERR_NO_MEM);
        return;
    }
    memset(ones, 0xff, (size_t)bytes);
    for (int i = 0; i < count; i++) {
        int position = 0;
        MPI_Unpack(ones, bytes, &position, (char *)elements + i * extent, 1, type, MPI_COMM_SELF);
    }
    free(ones);
}

/* Whether an operation may go on to merge into `results`. It is not told its communicator. */
static inline bool geom_detail_mpi_accept(geom_detail_mpi_layout layout, MPI_Datatype type, void *results, int count)
{
    if (geom_detail_mpi_describes(type, &layout))
        return true;
    char name[MPI_MAX_OBJECT_NAME] = "";
    int length = 0, bytes = 0;
    MPI_Type_get_name(type, name, &length);
    MPI_Type_size(type, &bytes);
    fprintf(stderr, "libgeom: the operation that merges %s of %zu bytes was given another datatype, '%s' of %d bytes\n",
            layout.name, layout.bytes, name, bytes);
    geom_detail_mpi_spoil(results, count, type);
    MPI_Comm_call_errhandler(MPI_COMM_WORLD, MPI_ERR_TYPE);
    return false;
}

#endif
