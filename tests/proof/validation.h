/* Contracts for the functions of range_check.h. */
#ifndef TESTS_PROOF_VALIDATION_H
#define TESTS_PROOF_VALIDATION_H

#include "terms.h"

#include <queue/range_check.h>

/*@
predicate is_well_formed(geom_range range) =
    1 <= range.dimensions <= 3 && (range.dimensions < 2 ==> range.size[1] == 1) &&
    (range.dimensions < 3 ==> range.size[2] == 1);

predicate has_valid_shape(geom_range global, geom_range local, integer most_group_items) =
    is_well_formed(global) && is_well_formed(local) && global.dimensions == local.dimensions &&
    POSITIVE(local.size) && VOLUME(local.size) <= most_group_items;

predicate is_valid_launch(geom_range global, geom_range local, integer most_group_items) =
    has_valid_shape(global, local, most_group_items) && fits(EACH(global.size)) &&
    global.size[0] % local.size[0] == 0 && global.size[1] % local.size[1] == 0 && global.size[2] % local.size[2] == 0;
*/

/*@ assigns \nothing;
    ensures \result != 0 <==> is_well_formed(range); */
static bool geom_is_well_formed(geom_range range);

/*@ assigns \nothing;
    ensures \result == 0 <==> POSITIVE(range.size); */
static bool geom_is_empty(geom_range range);

/*@ requires is_volume_test(EACH(range.size), limit);
    assigns \nothing;
    ensures \result != 0 <==> VOLUME(range.size) <= limit; */
static bool geom_has_at_most(geom_range range, uint64_t limit);

/*@ assigns \nothing;
    ensures \result == GEOM_RANGE_VALID <==> is_valid_launch(global, local, most_group_items);
    ensures \result == GEOM_RANGE_EMPTY <==>
            has_valid_shape(global, local, most_group_items) && !POSITIVE(global.size); */
static geom_range_verdict geom_check_range(geom_range global, geom_range local, uint64_t most_group_items);

#endif
