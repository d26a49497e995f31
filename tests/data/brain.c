/* brain TENSORS REFERENCE PRINTED: checks the batches, and what `principal` printed, on an MRI scan's tensors. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "reference.h"

enum {
    TENSOR_COUNT = 13714
};

typedef struct {
    geom_vector3d values;
    double anisotropy;
} principal_row;

typedef struct {
    double epsilon;
    double anisotropy;
    double direction;
} tolerances;

static const tolerances in_double = {DBL_EPSILON, 1e-13, 1e-11};
static const tolerances in_float = {(double)FLT_EPSILON, 1e-5, 1e-2};

static geom_sym3d tensors[TENSOR_COUNT];
static struct {
    principal_row row;
    geom_vector3d direction;
} expected[TENSOR_COUNT];

/* By its definition, whereas `principal` takes it from the components. */
static double anisotropy_of(geom_vector3d values)
{
    double mean = (values.c[0] + values.c[1] + values.c[2]) / 3;
    geom_vector3d spread = geom_vector3d_sub(values, geom_vector3d_make(mean, mean, mean));
    return sqrt(1.5 * geom_vector3d_square(spread) / geom_vector3d_square(values));
}

static void check_rows(const char *subject, const principal_row *rows, tolerances allowed)
{
    double value_error = 0;
    double anisotropy_error = 0;
    for (int i = 0; i < TENSOR_COUNT; i++) {
        double difference = largest_difference(rows[i].values.c, expected[i].row.values.c, 3);
        value_error = worse(value_error, difference / geom_sym3d_norm(tensors[i]));
        anisotropy_error = worse(anisotropy_error, fabs(rows[i].anisotropy - expected[i].row.anisotropy));
    }
    judge(subject, "eigenvalues, in eps of the norm", value_error / allowed.epsilon, 16);
    judge(subject, "anisotropy", anisotropy_error, allowed.anisotropy);
}

static void check_decompositions(const char *subject, const geom_eigen3d *results, tolerances allowed)
{
    static principal_row rows[TENSOR_COUNT];
    double direction_error = 0;
    for (int i = 0; i < TENSOR_COUNT; i++) {
        rows[i] = (principal_row){results[i].values, anisotropy_of(results[i].values)};
        geom_vector3d direction = geom_tensor3d_column(results[i].vectors, 2);
        direction_error = worse(direction_error, angle_between_axes(direction, expected[i].direction));
    }
    check_rows(subject, rows, allowed);
    judge(subject, "direction, in radians", direction_error, allowed.direction);
}

static void decompose_in_float(geom_eigen3d *results)
{
    static geom_sym3f rounded[TENSOR_COUNT];
    static geom_eigen3f rounded_results[TENSOR_COUNT];
    for (int i = 0; i < TENSOR_COUNT; i++)
        rounded[i] = geom_sym3d_to_float(tensors[i]);
    require(geom_batch_sym3f_eigen(NULL, TENSOR_COUNT, rounded, rounded_results));
    for (int i = 0; i < TENSOR_COUNT; i++)
        results[i] = eigen_to_double(rounded_results[i]);
}

int main(int argc, char **argv)
{
    static geom_eigen3d results[TENSOR_COUNT];
    static principal_row printed[TENSOR_COUNT];
    if (argc != 4) {
        fputs("usage: brain TENSORS REFERENCE PRINTED\n", stderr);
        return EXIT_FAILURE;
    }
    read_numbers(argv[1], tensors, sizeof tensors);
    read_numbers(argv[2], expected, sizeof expected);
    read_numbers(argv[3], printed, sizeof printed);
    printf("brain: %d tensors, on %s packs\n", TENSOR_COUNT, geom_simd_name());

    require(geom_batch_sym3d_eigen(NULL, TENSOR_COUNT, tensors, results));
    check_decompositions("brain, double", results, in_double);
    decompose_in_float(results);
    check_decompositions("brain, float", results, in_float);
    check_rows("brain, principal", printed, in_double);
    return EXIT_SUCCESS;
}
