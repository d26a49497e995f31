/* Batches of plane fits against the inline function's bits, and point-to-plane alignment against its definition. */
#define _POSIX_C_SOURCE 200809L
#include "batch/support/point_sets.h"
#include "support/batch/levels.h"
#include "support/device.h"

#define insist(holds, what) ((holds) ? (void)0 : ck_abort_msg("expected %s", what))

#define GEOM_BODY "batch/support/plane_trials.h"
#include <geom/body/each_type.h>

static geom_queue *queue_of(int threads)
{
    geom_queue *queue = NULL;
    setenv("GEOM_NUM_THREADS", "3", 1);
    must(geom_queue_create_cpu(threads, &queue));
    return queue;
}

START_TEST(patches_have_the_scalar_bits)
{
    use_level(_i);
    geom_queue *queue = queue_of(0);
    size_t (*const try_patches[])(geom_queue *, size_t) = {try_patches2f, try_patches3f, try_patches2d, try_patches3d};
    for (int type = 0; type < 4; type++)
        ck_assert_uint_gt(try_patches[type](queue, 2051), 500);
    must(geom_queue_destroy(queue));
}
END_TEST

START_TEST(a_step_is_the_least_squares_fit_at_any_place_and_scale)
{
    geom_queue *queue = queue_of(0), *alone = queue_of(1);
    const size_t counts[] = {2, 3, 7, 129, 4097, 20000};
    for (int k = 0; k < 6; k++) {
        try_step3f(queue, counts[k], 1, 100, ldexp(1, 45 * k - 115));
        try_step3d(queue, counts[k], k % 2, 5e6, ldexp(1, 390 * k - 980));
    }
    ck_assert(geom_affine3d_equal(try_step3d(queue, 20000, 1, 0, 1), try_step3d(alone, 20000, 1, 0, 1)));
    must(geom_queue_destroy(queue));
    must(geom_queue_destroy(alone));
}
END_TEST

START_TEST(steps_undo_a_rigid_motion)
{
    geom_queue *queue = queue_of(0);
    const plane_pairs3d sheet = new_sheet3d(500, 1, 0, 0, 1);
    geom_affine3d motion =
        geom_affine3d_make(geom_quatd_to_tensor(geom_quatd_from_rotation_vector(geom_vector3d_make(0.1, -0.2, 0.15))),
                           geom_vector3d_make(0.3, 0, -1));
    for (int step = 0; step < 8; step++) {
        must(geom_batch_affine3d_apply_point(NULL, sheet.n, motion, sheet.from, sheet.from));
        motion = fit_planes3d(queue, (plane_pairs3d){sheet.n, sheet.from, sheet.to, sheet.normals, NULL});
    }
    for (size_t i = 0; i < sheet.n; i++)
        ck_assert_double_le(geom_point3d_distance(sheet.from[i], sheet.to[i]), 1e-13);
    free_sheet3d(sheet);
    must(geom_queue_destroy(queue));
}
END_TEST

START_TEST(points_do_not_slide_along_a_wall)
{
    geom_queue *queue = queue_of(0);
    const plane_pairs3d sheet = new_sheet3d(500, 0, 0, 0, 1);
    const geom_vector3d slip = {{0.3, 0.4, 0.5}}, normal = sheet.normals[0];
    for (size_t i = 0; i < sheet.n; i++)
        sheet.from[i] = geom_point3d_add(sheet.to[i], slip);
    const geom_affine3d motion = fit_planes3d(queue, sheet);
    ck_assert_double_le(geom_tensor3d_norm(geom_tensor3d_sub(motion.linear, geom_tensor3d_identity())), 1e-14);
    ck_assert_double_le(geom_vector3d_norm(geom_vector3d_add(
                            motion.translation, geom_vector3d_scale(normal, geom_vector3d_dot(slip, normal)))),
                        1e-14);
    free_sheet3d(sheet);
    must(geom_queue_destroy(queue));
}
END_TEST

START_TEST(bad_pairs_give_nan)
{
    geom_queue *queue = queue_of(0);
    for (int fault = 0; fault < 7; fault++) {
        plane_pairs3f sheet = new_sheet3f(9, 1, 0.1, 0, 1);
        float *const spoilt[] = {sheet.from[1].c, sheet.to[2].c + 2, sheet.normals[3].c, sheet.weights + 5,
                                 sheet.weights + 6};
        if (fault < 5)
            *spoilt[fault] = fault == 4 ? -1 : fault % 2 == 0 ? NAN : INFINITY;
        else
            sheet.n = (size_t)fault - 5; /* the first pair has no weight */
        const geom_affine3f motion = fit_planes3f(queue, sheet);
        ck_assert_msg(isnan(motion.linear.c[0][0]) && isnan(motion.translation.c[2]), "fault %d", fault);
        free_sheet3f(sheet);
    }
    const geom_point3f p = {{0}};
    geom_affine3f motion;
    ck_assert_int_eq(geom_batch_point3f_rigid_fit_planes(NULL, 1, &p, &p, NULL, NULL, &motion), GEOM_ERROR_ARGUMENT);
    must(geom_queue_destroy(queue));
}
END_TEST

void add_tests(TCase *tests)
{
    add_at_each_level(tests, patches_have_the_scalar_bits);
    tcase_add_test(tests, a_step_is_the_least_squares_fit_at_any_place_and_scale);
    tcase_add_test(tests, steps_undo_a_rigid_motion);
    tcase_add_test(tests, points_do_not_slide_along_a_wall);
    tcase_add_test(tests, bad_pairs_give_nan);
}
