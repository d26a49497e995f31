/* The inputs and results of all the kernel tests on the math, as one block of plain data for any device. */
#ifndef TESTS_TOOLCHAINS_DEVICES_WORKLOAD_H
#define TESTS_TOOLCHAINS_DEVICES_WORKLOAD_H

#include "all_math.h"

#include "boundary/support/question.h"
#include "support/record.h"
#include "field/support/visit.h"
#include "contest.h"

/* The kernel tests that log calls, with the samples that each takes. */
#define EACH_SUBJECT(DO)                                                                                               \
    DO(affine, sample_recipes, INVERSE_SAMPLES)                                                                        \
    DO(box, sample_recipes, CORE_SAMPLES)                                                                              \
    DO(cloud, sample_recipes, ALL_SAMPLES)                                                                             \
    DO(coordinates, sample_recipes, ALL_SAMPLES)                                                                       \
    DO(crystal, sample_recipes, ALL_SAMPLES)                                                                           \
    DO(eigen, sample_recipes, ALL_SAMPLES)                                                                             \
    DO(element, sample_recipes, CORE_SAMPLES)                                                                          \
    DO(field_placement, sample_recipes, CORE_SAMPLES)                                                                  \
    DO(general, sample_recipes, ALL_SAMPLES)                                                                           \
    DO(kinematics, sample_recipes, ALL_SAMPLES)                                                                        \
    DO(matrix, sample_recipes, ALL_SAMPLES)                                                                            \
    DO(moments, sample_recipes, ALL_SAMPLES)                                                                           \
    DO(point, sample_recipes, CORE_SAMPLES)                                                                            \
    DO(predicates, predicate_recipes, PREDICATE_SAMPLES)                                                               \
    DO(quat, sample_recipes, ALL_SAMPLES)                                                                              \
    DO(ray, ray_recipes, RAY_SAMPLES)                                                                                  \
    DO(scalar, sample_recipes, ALL_SAMPLES)                                                                            \
    DO(spectral, sample_recipes, ALL_SAMPLES)                                                                          \
    DO(svd, sample_recipes, ALL_SAMPLES)                                                                               \
    DO(sym, sample_recipes, INVERSE_SAMPLES)                                                                           \
    DO(symmap, sample_recipes, CORE_SAMPLES)                                                                           \
    DO(tangent, sample_recipes, 1)                                                                                     \
    DO(tensor, sample_recipes, INVERSE_SAMPLES)                                                                        \
    DO(transfer, sample_recipes, CORE_SAMPLES)                                                                         \
    DO(triangle, sample_recipes, ALL_SAMPLES)                                                                          \
    DO(vector, sample_recipes, CORE_SAMPLES)

#define SUBJECT_NUMBER(name, recipes, samples) name##_number,

enum {
    EACH_SUBJECT(SUBJECT_NUMBER) SUBJECTS
};

enum {
    ITEMS_FOR_A_SUBJECT = 72,
    ITEMS = SUBJECTS * ITEMS_FOR_A_SUBJECT,
    MOST_VISITS = 192
};

typedef struct {
    sample inputs[ITEMS]; /* a spare one has dimension 0 */
    struct call_log logs[ITEMS];
    visit visits[MOST_VISITS];
    question questions[QUESTIONS];
    contests totals;
    int on_host, on_device; /* how many items took each of GEOM_IF_ON_HOST and GEOM_IF_ON_DEVICE */
} workload;

#ifndef GEOM_DETAIL_NO_HOST
GEOM_DETAIL_BEGIN_C

/* Each toolchain defines this, to call perform() for all the ITEMS on its device. */
void run_workload(workload *work);

GEOM_DETAIL_END_C
#endif

#endif
