/* A user's file with short global names, and each kind of macro that expands in a user's code. It is C and C++. */
extern int a, b, c, d, i, j, k, n, p, q, s, t, u, v, x, y, z;
extern int count, data, field, group, item, part, queue, range, result, size, value;

#include <geom/generic.h>
#include <geom/geom.h>

typedef struct {
    geom_vector3d *vectors;
    uint64_t *total;
} job;

GEOM_KERNEL(normalize_each, job, given, me)
{
    GEOM_REQUIRES(given.vectors != NULL);
    given.vectors[me.id[0]] = geom_normalize(geom_scale(given.vectors[me.id[0]], 2.0));
    GEOM_ENSURES(geom_norm(given.vectors[me.id[0]]) < 2);
}

GEOM_GROUP_KERNEL(count_items, job, given, team, uint64_t, subtotal)
{
    GEOM_ONCE (team)
        *subtotal = 0;
    GEOM_FOR_EACH_ITEM (team, me)
        geom_atomic_uint64_add(subtotal, 1);
    GEOM_ONCE (team)
        geom_atomic_uint64_add(given.total, *subtotal);
}

geom_status launch_both(geom_queue *target, job given, int64_t length)
{
    GEOM_ASSERT(length <= GEOM_LONGEST_AXIS);
    const geom_status status = GEOM_LAUNCH(target, normalize_each, geom_range1(64), given, NULL);
    return status != GEOM_OK ? status : GEOM_LAUNCH_GROUPS(target, count_items, geom_blocks(2, 32), given, NULL);
}

#ifdef WITH_FAULTS
int has_faults(double x)
{
    return x == (double)n;
}
#endif
