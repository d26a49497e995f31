/* Every search against a loop over all the primitives, at each SIMD level. */
#define _POSIX_C_SOURCE 200809L
#include "support/batch/levels.h"

static char doing[128];

#define insist(holds, what)                                                                                            \
    do {                                                                                                               \
        if (!(holds))                                                                                                  \
            ck_abort_msg("%s: expected %s", doing, what);                                                              \
    } while (0)

#include "support/trials.h"

#include <stdio.h>

static geom_queue *queue_at(int level)
{
    geom_queue *queue = NULL;
    use_level(level);
    succeed(geom_queue_create_cpu(0, &queue));
    return queue;
}

static search_trial begin(geom_queue *queue, int type, int kind, size_t count, size_t queries)
{
    snprintf(doing, sizeof doing, "%s, %s, %zu primitives", trials_by_type[type].name, layout_names[kind], count);
    return begin_trial(queue, kind, count, queries);
}

START_TEST(clouds_give_what_a_loop_does)
{
    geom_queue *queue = queue_at(_i);
    for (int type = 0; type < SEARCH_TYPES; type++) {
        for (int k = 0; k < 2 * LAYOUTS; k++) {
            search_trial trial = begin(queue, type, k / 2, k / 2 == EVERY_SCALE ? 3000 : 700, 24);
            trials_by_type[type].cloud(&trial, k % 2 == 1);
            ck_assert_uint_gt(trial.found, 0);
        }
    }
    succeed(geom_queue_destroy(queue));
}
END_TEST

START_TEST(boxes_give_what_a_loop_does)
{
    geom_queue *queue = queue_at(_i);
    for (int type = 0; type < SEARCH_TYPES; type++) {
        for (int kind = 0; kind < LAYOUTS; kind++) {
            search_trial trial = begin(queue, type, kind, 300, 30);
            trials_by_type[type].boxes(&trial);
            ck_assert_uint_gt(trial.found, 0);
        }
    }
    succeed(geom_queue_destroy(queue));
}
END_TEST

START_TEST(meshes_give_what_a_loop_does)
{
    geom_queue *queue = queue_at(_i);
    for (int k = 0; k < 2 * LAYOUTS * SURFACES; k++) {
        const int type = k % 2, kind = k / 2 % LAYOUTS;
        const surface shape = (surface)(k / 2 / LAYOUTS);
        if (shape != SOUP && kind != UNIFORM && kind != SURVEY && kind < UNDERFLOWING)
            continue;
        const bool needs_long_integers = kind >= EVERY_SCALE;
        search_trial trial = begin(queue, type, kind, needs_long_integers ? 48 : 200, needs_long_integers ? 15 : 40);
        trials_by_type[type].mesh(&trial, shape);
        ck_assert_uint_gt(trial.found, 0);
    }
    succeed(geom_queue_destroy(queue));
}
END_TEST

START_TEST(small_sets_work_on_either_side_of_a_leaf)
{
    geom_queue *queue = queue_at(_i);
    const size_t counts[] = {0, 1, 2, 8, 9, 16, 17, 32, 33};
    for (int type = 0; type < SEARCH_TYPES; type++) {
        for (size_t k = 0; k < sizeof counts / sizeof *counts; k++) {
            search_trial trial = begin(queue, type, UNIFORM, counts[k], 5);
            trials_by_type[type].cloud(&trial, false);
            trials_by_type[type].boxes(&trial);
            if (trials_by_type[type].mesh != NULL)
                trials_by_type[type].mesh(&trial, SOUP);
            ck_assert((trial.found > 0) == (counts[k] > 0));
        }
    }
    succeed(geom_queue_destroy(queue));
}
END_TEST

/* These are enough for a batch to sort its queries. */
START_TEST(sorted_queries_keep_their_own_answers)
{
    geom_queue *queue = queue_at(_i);
    const layout kinds[] = {UNIFORM, SOME_COPIES, NOT_FINITE};
    for (int k = 0; k < 3; k++) {
        search_trial trial = begin(queue, k, (int)kinds[k], 100, 600);
        trials_by_type[k].cloud(&trial, k == 1);
        trials_by_type[k].boxes(&trial);
        if (k == 0)
            trials_by_type[k].mesh(&trial, OPEN_BALL);
    }
    succeed(geom_queue_destroy(queue));
}
END_TEST

void add_tests(TCase *tests)
{
    add_at_each_level(tests, clouds_give_what_a_loop_does);
    add_at_each_level(tests, boxes_give_what_a_loop_does);
    add_at_each_level(tests, meshes_give_what_a_loop_does);
    add_at_each_level(tests, small_sets_work_on_either_side_of_a_leaf);
    add_at_each_level(tests, sorted_queries_keep_their_own_answers);
}
