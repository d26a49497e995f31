/* Searches the hammer: its neighbours against scipy's, rays through its vertices, and signs straight below them. */
#include "reference.h"

#include <geom/search.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    POINT_COUNT = 30082,
    FACE_COUNT = 60160,
    PATCH_COUNT = 2000,
    PATCH_SIZE = 16,
    PROBE_COUNT = 60
};

static geom_point3d scan[POINT_COUNT];
static int64_t faces[FACE_COUNT][3];

/* The reference lists each patch from its own vertex outwards. Neighbours that tie may come in another order. */
static void check_neighbours(const char *path)
{
    static struct {
        double neighbours[PATCH_SIZE], values[3], normal[3];
    } rows[PATCH_COUNT];
    read_numbers(path, rows, sizeof rows);
    geom_cloud3d cloud;
    require(geom_cloud3d_create(NULL, POINT_COUNT, scan, &cloud));
    double distance_error = 0, value_error = 0;
    for (int i = 0; i < PATCH_COUNT; i++) {
        const geom_point3d centre = scan[(int)rows[i].neighbours[0]];
        int64_t indices[PATCH_SIZE];
        double distances[PATCH_SIZE];
        geom_cloud3d_nearest(&cloud, centre, PATCH_SIZE, HUGE_VAL, indices, distances);
        for (int k = 0; k < PATCH_SIZE; k++) {
            indices[k] = (int64_t)rows[i].neighbours[k];
            distance_error =
                worse(distance_error,
                      fabs(distances[k] - geom_point3d_distance(scan[indices[k]], centre)) / distances[PATCH_SIZE - 1]);
        }
        const geom_patch3d patch = geom_point3d_fit_plane(POINT_COUNT, scan, PATCH_SIZE, indices);
        value_error = worse(value_error, largest_difference(patch.values.c, rows[i].values, 3) / rows[i].values[2]);
    }
    judge("hammer", "distances of 16 neighbours", distance_error, 1e-11);
    judge("hammer", "eigenvalues of their planes", value_error, 1e-11);
    require(geom_cloud3d_destroy(NULL, &cloud));
}

/* By Van Oosterom and Strackee's solid angles. */
static double true_winding(const geom_point3f *vertices, size_t face_count, geom_point3f p)
{
    double half_angles = 0;
    for (size_t i = 0; i < face_count; i++) {
        geom_vector3d to[3];
        for (int k = 0; k < 3; k++)
            to[k] = geom_vector3d_normalize(
                geom_point3d_difference(geom_point3f_to_double(vertices[faces[i][k]]), geom_point3f_to_double(p)));
        half_angles += atan2(geom_vector3d_dot(to[0], geom_vector3d_cross(to[1], to[2])),
                             1 + geom_vector3d_dot(to[0], to[1]) + geom_vector3d_dot(to[1], to[2]) +
                                 geom_vector3d_dot(to[2], to[0]));
    }
    return half_angles / (2 * acos(-1));
}

static void check_mesh(const char *subject, size_t face_count)
{
    static geom_point3f vertices[POINT_COUNT];
    for (int i = 0; i < POINT_COUNT; i++)
        vertices[i] = geom_point3d_to_float(scan[i]);
    geom_mesh3f mesh;
    require(geom_mesh3f_create(NULL, face_count, POINT_COUNT, vertices, faces[0], &mesh));
    geom_box3f box;
    require(geom_batch_point3f_bounds(NULL, POINT_COUNT, vertices, &box));
    geom_point3f inside = box.lower;
    double error = 0;
    for (int i = 0; i < PROBE_COUNT; i++) {
        geom_point3f p = vertices[i * (POINT_COUNT / PROBE_COUNT)];
        p.c[2] -= (box.upper.c[2] - box.lower.c[2]) / 50;
        const double truth = true_winding(vertices, face_count, p);
        error = worse(error, fabs((double)geom_mesh3f_winding_number(&mesh, p) - truth));
        inside = truth > 0.5 ? p : inside;
    }
    judge(subject, "winding numbers below vertices", error, face_count == FACE_COUNT ? 1e-9 : 1e-3);
    int lost = 0;
    for (int i = 0; i < POINT_COUNT && face_count == FACE_COUNT; i++)
        lost += !geom_mesh3f_any_hit(&mesh, geom_ray3f_make(inside, geom_point3f_difference(vertices[i], inside)), 0,
                                     INFINITY);
    if (face_count == FACE_COUNT)
        judge(subject, "rays lost at all the vertices", lost, 0);
    require(geom_mesh3f_destroy(NULL, &mesh));
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: hammer_search POINTS FACES NORMALS\n", stderr);
        return EXIT_FAILURE;
    }
    static double corners[FACE_COUNT][3];
    read_numbers(argv[1], scan, sizeof scan);
    read_numbers(argv[2], corners, sizeof corners);
    for (int at = 0; at < 3 * FACE_COUNT; at++)
        faces[at / 3][at % 3] = (int64_t)corners[at / 3][at % 3];
    check_neighbours(argv[3]);
    check_mesh("hammer, float", FACE_COUNT);
    check_mesh("half the hammer, float", FACE_COUNT / 2);
    return EXIT_SUCCESS;
}
