/* The winding number of open meshes: very near an edge, and with rims that are long enough for a deep tree. */
#define _POSIX_C_SOURCE 200809L
#include "support/queues.h"
#include "support/scenes.h"
#include "support/solid_angle.h"

#include <geom/search.h>

typedef struct {
    geom_mesh3f in_float;
    geom_mesh3d in_double;
} both_meshes;

/* Rounds the vertices to float. */
static both_meshes create_both(size_t count, geom_point3d *vertices)
{
    geom_point3f *rounded = calloc(3 * count, sizeof *rounded);
    int64_t *corners = calloc(3 * count, sizeof *corners);
    for (size_t i = 0; i < 3 * count; i++) {
        rounded[i] = geom_point3d_to_float(vertices[i]);
        corners[i] = (int64_t)i;
    }
    for (size_t i = 0; i < 9 * count; i++)
        vertices[i / 3].c[i % 3] = (double)rounded[i / 3].c[i % 3];
    both_meshes meshes;
    assert_ok(geom_mesh3f_create(NULL, count, 3 * count, rounded, corners, &meshes.in_float));
    assert_ok(geom_mesh3d_create(NULL, count, 3 * count, vertices, corners, &meshes.in_double));
    free(rounded);
    free(corners);
    return meshes;
}

static void destroy_both(both_meshes *meshes)
{
    assert_ok(geom_mesh3f_destroy(NULL, &meshes->in_float));
    assert_ok(geom_mesh3d_destroy(NULL, &meshes->in_double));
}

/* Gives false if the reference can't judge the point. */
static bool expect_winding(const both_meshes *meshes, size_t count, const geom_point3d *vertices, geom_point3f query,
                           double bound)
{
    const geom_point3d p = geom_point3f_to_double(query);
    double truth = 0;
    for (size_t face = 0; face < count; face++)
        truth += turns_of_face(vertices[3 * face].c, vertices[3 * face + 1].c, vertices[3 * face + 2].c, p.c);
    if (isnan(truth))
        return false;
    const double found[] = {(double)geom_mesh3f_winding_number(&meshes->in_float, query),
                            geom_mesh3d_winding_number(&meshes->in_double, p)};
    const double distances[] = {(double)geom_mesh3f_signed_distance(&meshes->in_float, query),
                                geom_mesh3d_signed_distance(&meshes->in_double, p)};
    for (int k = 0; k < 2; k++)
        if (!(fabs(found[k] - truth) < bound) || (distances[k] != 0 && (distances[k] < 0) != (fabs(found[k]) > 0.5)))
            ck_abort_msg("at %a %a %a: %g for %g, at a distance of %g", p.c[0], p.c[1], p.c[2], found[k], truth,
                         distances[k]);
    return true;
}

/* The edge passes through the origin, where the reference cuts the face in two. */
START_TEST(the_winding_number_holds_however_near_an_open_edge)
{
    const geom_point3d ends[] = {{{1, 0, 0}}, {{0.3, -0.7, 0.9}}, {{0, 0, 1}}, {{1e-6, 0, 1}}, {{3e20, 1e20, -2e20}}};
    int judged = 0;
    for (size_t e = 0; e < 5; e++) {
        geom_point3d face[] = {geom_point3d_scale(ends[e], -2), ends[e], {{-0.4, -0.9, -0.2}}};
        face[2] = geom_point3d_scale(face[2], e == 4 ? 1e20 : 1);
        both_meshes meshes = create_both(1, face);
        const geom_point3d halves[] = {face[0], {{0, 0, 0}}, face[2], {{0, 0, 0}}, face[1], face[2]};
        for (size_t i = 0; i < 2000; i++) {
            geom_point3f p;
            for (int a = 0; a < 3; a++)
                p.c[a] = i % 7 == (size_t)a ? 0 : (float)ldexp(seeded(e, i, a), -(int)(i % 140));
            judged += expect_winding(&meshes, 2, halves, p, 1e-4);
        }
        destroy_both(&meshes);
    }
    ck_assert_int_gt(judged, 9000);
}
END_TEST

START_TEST(a_point_on_an_open_edge_counts_as_just_above_it)
{
    geom_point3d face[] = {{{0, 0, 0}}, {{2, 0, 0}}, {{0, 2, 0}}};
    both_meshes meshes = create_both(1, face);
    ck_assert_double_eq_tol(geom_mesh3d_winding_number(&meshes.in_double, face[0]), -0.125, 1e-11);
    ck_assert_double_eq_tol(geom_mesh3d_winding_number(&meshes.in_double, geom_point3d_make(1, 1, 0)), -0.25, 1e-11);
    destroy_both(&meshes);
}
END_TEST

typedef enum {
    HOLES,
    JAGGED_HALF,
    SOME_FACES_TURNED,
    ALL_APART,
    HOLES_IN_MANY_LAYERS,
    DAMAGES
} damage;

enum {
    CUTS = 16,
    FACES = 12 * CUTS * CUTS
};

/* Gives how many faces of a rough ball are left. */
static size_t damaged_ball(damage kind, layout place, geom_point3d *vertices)
{
    size_t count = 0;
    for (size_t face = 0; face < FACES; face++) {
        const size_t of_square[] = {0, 1, 3, 0, 3, 2}, source = kind == HOLES_IN_MANY_LAYERS ? face % 192 : face;
        double corners[3][3];
        for (size_t k = 0; k < 3; k++) {
            const size_t corner = kind == SOME_FACES_TURNED && mixed(face) % 3 == 0 ? 2 - k : k;
            cube_vertex(kind == HOLES_IN_MANY_LAYERS ? 4 : CUTS, source / 2 * 4 + of_square[source % 2 * 3 + corner],
                        corners[k]);
            roughen(1, corners[k]);
            for (int a = 0; a < 3; a++)
                vertices[3 * count + k].c[a] =
                    placed(place, 32, corners[k][a] + (kind == ALL_APART ? seeded(2, face, a) / 50 : 0), a);
        }
        count += kind == JAGGED_HALF ? corners[0][0] + corners[0][2] < seeded(3, face, 0) / 20
                                     : (kind != HOLES && kind != HOLES_IN_MANY_LAYERS) || mixed(source) % 10 != 0;
    }
    return count;
}

START_TEST(long_rims_keep_the_bound_and_the_sign)
{
    static geom_point3d vertices[3 * FACES];
    const layout places[] = {UNIFORM, SURVEY, UNDERFLOWING, OVERFLOWING};
    for (size_t k = 0; k < 4; k++) {
        const size_t count = damaged_ball((damage)_i, places[k], vertices);
        both_meshes meshes = create_both(count, vertices);
        ck_assert_uint_gt(meshes.in_float.open_edges, GEOM_DETAIL_SHORT_RIM);
        int judged = 0;
        for (size_t i = 0; i < 60; i++) {
            geom_point3f p;
            for (int a = 0; a < 3; a++) /* some are straight above or below a vertex */
                p.c[a] = (float)(i % 3 == 0 && a < 2
                                     ? vertices[mixed(i) % (3 * count)].c[a]
                                     : placed(places[k], 32, seeded(4, i, a) * (k == 0 ? 1 + (double)(i % 4) : 1), a));
            judged += expect_winding(&meshes, count, vertices, p, 0.01);
        }
        ck_assert_int_gt(judged, 40);
        destroy_both(&meshes);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_winding_number_holds_however_near_an_open_edge);
    tcase_add_test(tests, a_point_on_an_open_edge_counts_as_just_above_it);
    tcase_add_loop_test(tests, long_rims_keep_the_bound_and_the_sign, 0, DAMAGES);
}
