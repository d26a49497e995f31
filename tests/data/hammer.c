/* hammer POINTS REFERENCE: checks the batch reductions, and the principal axes, on a scanned hammer's vertices. */
#include <stdio.h>
#include <stdlib.h>

#include "reference.h"

enum {
    POINT_COUNT = 30082
};

typedef struct {
    geom_box3d bounds;
    geom_point3d centroid;
    geom_sym3d covariance;
    geom_eigen3d principal;
} moments;

static geom_point3d points[POINT_COUNT];

static moments read_moments(const char *path)
{
    moments m;
    geom_vector3d axes[3];
    read_entry(path, "bbox_min", &m.bounds.lower, sizeof m.bounds.lower);
    read_entry(path, "bbox_max", &m.bounds.upper, sizeof m.bounds.upper);
    read_entry(path, "centroid", &m.centroid, sizeof m.centroid);
    read_entry(path, "covariance_xx_yy_zz_xy_xz_yz", &m.covariance, sizeof m.covariance);
    read_entry(path, "eigenvalues", &m.principal.values, sizeof m.principal.values);
    read_entry(path, "axis0", &axes[0], sizeof axes[0]);
    read_entry(path, "axis1", &axes[1], sizeof axes[1]);
    read_entry(path, "axis2", &axes[2], sizeof axes[2]);
    m.principal.vectors = geom_tensor3d_from_columns(axes[0], axes[1], axes[2]);
    return m;
}

static moments measure_in_double(void)
{
    moments m;
    require(geom_batch_point3d_bounds(NULL, POINT_COUNT, points, &m.bounds));
    require(geom_batch_point3d_centroid(NULL, POINT_COUNT, points, &m.centroid));
    require(geom_batch_point3d_covariance(NULL, POINT_COUNT, points, &m.covariance));
    m.principal = geom_sym3d_eigen(m.covariance);
    return m;
}

static moments measure_in_float(void)
{
    static geom_point3f rounded[POINT_COUNT];
    for (int i = 0; i < POINT_COUNT; i++)
        rounded[i] = geom_point3d_to_float(points[i]);

    geom_box3f bounds;
    geom_point3f centroid;
    geom_sym3f covariance;
    require(geom_batch_point3f_bounds(NULL, POINT_COUNT, rounded, &bounds));
    require(geom_batch_point3f_centroid(NULL, POINT_COUNT, rounded, &centroid));
    require(geom_batch_point3f_covariance(NULL, POINT_COUNT, rounded, &covariance));
    return (moments){.bounds = {geom_point3f_to_double(bounds.lower), geom_point3f_to_double(bounds.upper)},
                     .centroid = geom_point3f_to_double(centroid),
                     .covariance = geom_sym3f_to_double(covariance),
                     .principal = eigen_to_double(geom_sym3f_eigen(covariance))};
}

/* The largest error, over the largest of the expected numbers. */
static double relative_error(const double *actual, const double *expected, int count)
{
    static const double zeros[6];
    return largest_difference(actual, expected, count) / largest_difference(expected, zeros, count);
}

static void check_moments(const char *subject, moments actual, moments expected, double tolerance)
{
    double bounds_error = worse(relative_error(actual.bounds.lower.c, expected.bounds.lower.c, 3),
                                relative_error(actual.bounds.upper.c, expected.bounds.upper.c, 3));
    double axis_error = 0;
    for (int k = 0; k < 3; k++)
        axis_error = worse(axis_error, angle_between_axes(geom_tensor3d_column(actual.principal.vectors, k),
                                                          geom_tensor3d_column(expected.principal.vectors, k)));

    judge(subject, "bounds", bounds_error, tolerance);
    judge(subject, "centroid", relative_error(actual.centroid.c, expected.centroid.c, 3), tolerance);
    judge(subject, "covariance", relative_error(actual.covariance.c, expected.covariance.c, 6), tolerance);
    judge(subject, "principal variances", relative_error(actual.principal.values.c, expected.principal.values.c, 3),
          tolerance);
    judge(subject, "principal axes, in radians", axis_error, tolerance);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: hammer POINTS REFERENCE\n", stderr);
        return EXIT_FAILURE;
    }
    read_numbers(argv[1], points, sizeof points);
    moments expected = read_moments(argv[2]);
    printf("hammer: %d points, on %s packs\n", POINT_COUNT, geom_simd_name());

    check_moments("hammer, double", measure_in_double(), expected, 1e-11);
    check_moments("hammer, float", measure_in_float(), expected, 1e-4);
    return EXIT_SUCCESS;
}
