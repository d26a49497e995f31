/* The words that the contracts use. Those for triples are macros, so that they take arrays and pointers alike. */
#ifndef TESTS_PROOF_TERMS_H
#define TESTS_PROOF_TERMS_H

#include "arithmetic.h"

#include <geom/range.h>

#define EACH(a) a[0], a[1], a[2]
#define VOLUME(size) (size[0] * size[1] * size[2])
#define POSITIVE(size) (size[0] > 0 && size[1] > 0 && size[2] > 0)
#define BELOW(a, b) (a[0] < b[0] && a[1] < b[1] && a[2] < b[2])
#define AT_MOST(a, b) (a[0] <= b[0] && a[1] <= b[1] && a[2] <= b[2])
#define SAME(a, b) (a[0] == b[0] && a[1] == b[1] && a[2] == b[2])
#define IS(a, x, y, z) (a[0] == (x) && a[1] == (y) && a[2] == (z))
#define IS_PRODUCT(a, b, c) IS(a, b[0] * c[0], b[1] * c[1], b[2] * c[2])
#define FLAT(id, size) joined(id[0], size[0], joined(id[1], size[1], id[2]))

/* A place in a block that has fewer than 2^63 of them. */
#define INSIDE(id, size) (is_place(EACH(id), EACH(size)) && fits(EACH(size)))

/*@
predicate is_valid_item(geom_item item) = INSIDE(item.id, item.size) && INSIDE(item.local_id, item.local_size);

predicate is_grouping(integer cx, integer cy, integer cz, integer nx, integer ny, integer nz) =
    fits(cx, cy, cz) && fits(nx, ny, nz) && nx * ny * nz <= UINT32_MAX && fits(cx * nx, cy * ny, cz * nz);

predicate is_valid_group(geom_group group) =
    is_grouping(EACH(group.count), EACH(group.local_size)) &&
    is_run(group.id[0], group.count[0], group.local_size[0]) &&
    is_run(group.id[1], group.count[1], group.local_size[1]) &&
    is_run(group.id[2], group.count[2], group.local_size[2]);

predicate is_item_of(geom_item item, geom_group group) =
    is_valid_item(item) && SAME(item.local_size, group.local_size) &&
    IS_PRODUCT(item.size, group.count, group.local_size) &&
    IS(item.id, group.id[0] * group.local_size[0] + item.local_id[0],
       group.id[1] * group.local_size[1] + item.local_id[1], group.id[2] * group.local_size[2] + item.local_id[2]);
*/

#endif
