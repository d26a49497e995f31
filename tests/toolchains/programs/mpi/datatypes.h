/* Every struct that has a datatype. */

typedef struct {
    const char *name;
    int (*create)(MPI_Datatype *type);
    size_t bytes;
    MPI_Datatype integer, real; /* the integer comes first, if it is not MPI_DATATYPE_NULL */
} plain_struct;

/* clang-format off */
#define ROW(name, integer, real) {"geom_" #name, geom_mpi_##name##_create_type, sizeof(geom_##name), integer, real}
#define LED_BY(stem, in_float, in_double) ROW(stem##f, in_float, MPI_FLOAT), ROW(stem##d, in_double, MPI_DOUBLE)
#define REALS(stem) LED_BY(stem, MPI_DATATYPE_NULL, MPI_DATATYPE_NULL)
#define FLAGGED(stem) LED_BY(stem, MPI_INT32_T, MPI_INT64_T)
#define COUNTED(stem) LED_BY(stem, MPI_UINT64_T, MPI_UINT64_T)
#define CELL(stem, dimension) REALS(stem##dimension), REALS(stem##gradients##dimension)
#define EACH(rows, stem) rows(stem##1), rows(stem##2), rows(stem##3)

static const plain_struct plain_structs[] = {
    EACH(REALS, point), EACH(REALS, vector), EACH(REALS, tensor), EACH(REALS, sym), EACH(REALS, symmap),
    EACH(REALS, eigen), EACH(REALS, svd), EACH(REALS, polar), EACH(REALS, affine), EACH(REALS, box),
    EACH(REALS, segment), EACH(REALS, ray), EACH(REALS, sample), EACH(FLAGGED, passage), EACH(COUNTED, moments),
    REALS(triangle2), REALS(triangle3), REALS(tetrahedron3), REALS(barycentric3), FLAGGED(hit3), REALS(quat),
    REALS(patch2), REALS(patch3), REALS(polarpoint2), REALS(cylindricalpoint3), REALS(sphericalpoint3),
    EACH(REALS, tensormap), EACH(REALS, qr), EACH(REALS, spectrum), REALS(gausspoint2), REALS(gausspoint3),
    REALS(trianglegradients2), CELL(quadratictriangle, 2), CELL(quadrilateral, 2),
    REALS(tetrahedrongradients3), CELL(quadratictetrahedron, 3), CELL(hexahedron, 3)};
/* clang-format on */

enum {
    SENT = 3,
    MOST_BYTES = (SENT + 1) * sizeof(geom_tensormap3d)
};

/* MPI's portable format has each number's bytes in a fixed order, so it shows where one ends and the next begins. */
static void check_members(const plain_struct *row, MPI_Datatype type, const unsigned char *bytes)
{
    int integer_bytes = 0, real_bytes = 0;
    unsigned char whole[MOST_BYTES] = {0}, by_member[MOST_BYTES] = {0};
    MPI_Aint end = 0, end_by_member = 0;
    MPI_Pack_external("external32", bytes, 1, type, whole, MOST_BYTES, &end);
    if (row->integer != MPI_DATATYPE_NULL) {
        MPI_Type_size(row->integer, &integer_bytes);
        MPI_Pack_external("external32", bytes, 1, row->integer, by_member, MOST_BYTES, &end_by_member);
    }
    MPI_Type_size(row->real, &real_bytes);
    MPI_Pack_external("external32", bytes + integer_bytes, ((int)row->bytes - integer_bytes) / real_bytes, row->real,
                      by_member, MOST_BYTES, &end_by_member);
    CHECK(row->name, end == end_by_member && memcmp(whole, by_member, MOST_BYTES) == 0);
}

/* Each rank sends an array to the next. */
static void check_datatype(const plain_struct *row)
{
    MPI_Datatype type;
    CHECK(row->name, row->create(NULL) == MPI_ERR_ARG);
    CHECK(row->name, row->create(&type) == MPI_SUCCESS);
    MPI_Aint lower_bound, extent;
    MPI_Type_get_extent(type, &lower_bound, &extent);
    CHECK(row->name, lower_bound == 0 && extent == (MPI_Aint)row->bytes);

    const int next = (rank + 1) % ranks, previous = (rank + ranks - 1) % ranks;
    unsigned char sent[MOST_BYTES], received[MOST_BYTES] = {0}, expected[MOST_BYTES] = {0};
    for (size_t k = 0; k < MOST_BYTES; k++) {
        sent[k] = (unsigned char)(1 + (k + (size_t)rank) % 101);
        expected[k] = (unsigned char)(k < SENT * row->bytes ? 1 + (k + (size_t)previous) % 101 : 0);
    }
    MPI_Sendrecv(sent, SENT, type, next, 0, received, SENT, type, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    CHECK(row->name, memcmp(received, expected, MOST_BYTES) == 0);
    check_members(row, type, sent);
    MPI_Type_free(&type);
}
