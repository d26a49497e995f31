/* The body of the kernel that every toolchain runs or compiles. It calls every function of the math. */
#ifndef TESTS_TOOLCHAINS_DEVICES_PERFORM_H
#define TESTS_TOOLCHAINS_DEVICES_PERFORM_H

#include "support/apart.h"
#include "workload.h"

/* The templates of calls use the same names, which here take their subject's as a prefix. */
#define make_calls GEOM_JOIN(SUBJECT, _calls)
#define call_components GEOM_JOIN(SUBJECT, _components)
#define call_load_and_store GEOM_JOIN(SUBJECT, _load_and_store)

#define SUBJECT affine
#define CALLS "affine/calls.h"
#include "subject.h"

#define SUBJECT box
#define CALLS "box/calls.h"
#include "subject.h"

#define SUBJECT cloud
#define CALLS "cloud/calls.h"
#include "subject.h"

#define SUBJECT coordinates
#define CALLS "coordinates/calls.h"
#include "subject.h"

#define SUBJECT crystal
#define CALLS "crystal/calls.h"
#include "subject.h"

#define SUBJECT eigen
#define CALLS "eigen/calls.h"
#include "subject.h"

#define SUBJECT element
#define CALLS "element/calls.h"
#include "subject.h"

#define SUBJECT field_placement
#define CALLS "field/placement_calls.h"
#include "subject.h"

#define SUBJECT general
#define CALLS "general/calls.h"
#include "subject.h"

#define SUBJECT kinematics
#define CALLS "kinematics/calls.h"
#include "subject.h"

#define SUBJECT matrix
#define CALLS "matrix/calls.h"
#include "subject.h"

#define SUBJECT moments
#define CALLS "moments/calls.h"
#include "subject.h"

#define SUBJECT point
#define CALLS "point/calls.h"
#include "subject.h"

#define SUBJECT predicates
#define CALLS "predicates/calls.h"
#include "subject.h"

#define SUBJECT quat
#define CALLS "quat/calls.h"
#include "subject.h"

#define SUBJECT ray
#define CALLS "ray/calls.h"
#include "subject.h"

#define SUBJECT scalar
#define CALLS "scalar/calls.h"
#include "subject.h"

#define SUBJECT spectral
#define CALLS "spectral/calls.h"
#include "subject.h"

#define SUBJECT svd
#define CALLS "svd/calls.h"
#include "subject.h"

#define SUBJECT sym
#define CALLS "sym/calls.h"
#include "subject.h"

#define SUBJECT symmap
#define CALLS "symmap/calls.h"
#include "subject.h"

#define SUBJECT tangent
#define CALLS "tangent/calls.h"
#include "subject.h"

#define SUBJECT tensor
#define CALLS "tensor/calls.h"
#include "subject.h"

#define SUBJECT transfer
#define CALLS "transfer/calls.h"
#include "subject.h"

#define SUBJECT triangle
#define CALLS "triangle/calls.h"
#include "subject.h"

#define SUBJECT vector
#define CALLS "vector/calls.h"
#include "subject.h"

#define CALL_SUBJECT(name, recipes, samples)                                                                           \
    case name##_number:                                                                                                \
        name##_calls(&input, &work->logs[item]);                                                                       \
        break;

static inline GEOM_HOST_DEV void perform(GEOM_GLOBAL workload *work, int item)
{
    const sample input = work->inputs[item];
    if (input.dimension > 0) {
        switch (item / ITEMS_FOR_A_SUBJECT) {
            EACH_SUBJECT(CALL_SUBJECT)
        }
    }
    if (item < MOST_VISITS)
        pay_visit(&work->visits[item]);
    if (item < QUESTIONS)
        answer(&work->questions[item]);
    compete(&work->totals, item);
    GEOM_IF_ON_HOST((geom_atomic_int32_add(&work->on_host, 1);))
    GEOM_IF_ON_DEVICE((geom_atomic_int32_add(&work->on_device, 1);))
}

#endif
