/* Gives the operations datatypes of all sorts, on two ranks or more. With an argument, errors stay fatal. */
#include <geom/mpi_types.h>

#include <math.h>

enum {
    COUNT = 2,
    NUMBERS = 64
};

static int rank, errors_raised, failures;

/* NOLINTNEXTLINE(readability-non-const-parameter): MPI sets the signature */
static void count_error(MPI_Comm *communicator, int *code, ...)
{
    (void)communicator;
    errors_raised += *code == MPI_ERR_TYPE;
}

static void expect(bool holds, const char *subject, const char *claim)
{
    if (!holds)
        fprintf(stderr, "rank %d, %s: expected %s\n", rank, subject, claim);
    failures += !holds;
}

static MPI_Datatype made_by(int (*create_type)(MPI_Datatype *))
{
    MPI_Datatype type = MPI_DATATYPE_NULL;
    create_type(&type);
    return type;
}

static MPI_Datatype duplicate(MPI_Datatype original)
{
    MPI_Datatype type = MPI_DATATYPE_NULL;
    MPI_Type_dup(original, &type);
    return type;
}

static MPI_Datatype spaced(int count, int stride, MPI_Datatype element)
{
    MPI_Datatype type = MPI_DATATYPE_NULL;
    MPI_Type_vector(count, 1, stride, element, &type);
    MPI_Type_commit(&type);
    return type;
}

static MPI_Datatype counted(int reals)
{
    const int lengths[] = {1, reals};
    const MPI_Aint offsets[] = {0, 8};
    const MPI_Datatype members[] = {MPI_UNSIGNED_LONG_LONG, MPI_DOUBLE};
    MPI_Datatype type = MPI_DATATYPE_NULL;
    MPI_Type_create_struct(2, lengths, offsets, members, &type);
    MPI_Type_commit(&type);
    return type;
}

/* `spoilt` has a bit for each double of the result that should be NaN. */
static void try_type(const char *subject, MPI_Op op, MPI_Datatype type, uint64_t spoilt)
{
    double own[NUMBERS] = {0}, all[NUMBERS] = {0};
    errors_raised = 0;
    MPI_Allreduce(own, all, COUNT, type, op, MPI_COMM_WORLD);
    MPI_Allreduce(MPI_IN_PLACE, &errors_raised, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    expect((errors_raised > 0) == (spoilt != 0), subject, spoilt != 0 ? "an error" : "no error");
    for (int i = 0; i < NUMBERS; i++)
        expect((isnan(all[i]) != 0) == (spoilt >> i & 1), subject, spoilt >> i & 1 ? "NaN" : "a number");
}

static uint64_t first(int doubles)
{
    return (UINT64_C(1) << doubles) - 1;
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Errhandler counting;
    MPI_Comm_create_errhandler(count_error, &counting);
    if (argc == 1)
        MPI_Comm_set_errhandler(MPI_COMM_WORLD, counting);
    MPI_Op boxes, moments;
    geom_mpi_box3d_create_merge(&boxes);
    geom_mpi_moments1d_create_merge(&moments);
    MPI_Datatype ray = made_by(geom_mpi_ray3d_create_type), box = made_by(geom_mpi_box3d_create_type);

    try_type("a ray", boxes, ray, first(12));
    if (argc > 1)
        return MPI_Finalize(); /* a success, which only an abort forestalls */
    try_type("a duplicate of a ray", boxes, duplicate(duplicate(ray)), first(12));
    try_type("one ray", boxes, spaced(1, 1, ray), first(12));
    try_type("twelve floats", boxes, spaced(12, 1, MPI_FLOAT), first(12));
    try_type("six integers", boxes, spaced(6, 1, MPI_INT64_T), first(12));
    try_type("a count and five doubles", boxes, counted(5), first(12));
    try_type("a double", boxes, MPI_DOUBLE, first(2));
    try_type("two boxes", boxes, spaced(2, 1, box), first(24));
    try_type("doubles with a gap", boxes, spaced(2, 5, MPI_DOUBLE), 1 | 1 << 5 | 1 << 6 | 1 << 11);
    try_type("doubles for moments", moments, spaced(5, 1, MPI_DOUBLE), first(10));

    try_type("a box", boxes, box, 0);
    try_type("a duplicate of a box", boxes, duplicate(box), 0);
    try_type("six doubles", boxes, spaced(6, 1, MPI_DOUBLE), 0);
    try_type("two points", boxes, spaced(2, 1, made_by(geom_mpi_point3d_create_type)), 0);
    try_type("bytes", boxes, spaced(48, 1, MPI_BYTE), 0);
    try_type("characters", boxes, spaced(48, 1, MPI_CHAR), 0);
    try_type("a count and four doubles", moments, counted(4), 0);

    double own[NUMBERS] = {0}, all[NUMBERS] = {0};
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Allreduce(own, all, 1, ray, boxes, MPI_COMM_WORLD);
    expect(isnan(all[0]) != 0, "MPI_ERRORS_RETURN", "NaN");
    MPI_Finalize();
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
