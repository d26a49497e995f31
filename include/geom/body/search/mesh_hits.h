/* The face that a ray hits first. Boxes are measured in s, which is t for a direction that is scaled to a size near 1.
 * doc/methods.md proves that no face is passed over. */

#define GEOM_FARTHEST_ENTRY (0.25 / GEOM_SMALLEST_NORMAL)

typedef struct {
    geom_pointNT origin;
    geom_vectorNT to_entry, to_exit; /* the reciprocals of the direction, a little too small and too large */
    geom_real slack_per_side, least_s;
    int entry_side[GEOM_DIM];
    geom_number unit; /* s / t */
} geom_meshNT_detail_beam;

/* A bound on the s of any hit whose t is rounded to this, or beyond it. `way` is 1 for an upper bound, and else -1. */
GEOM_HELPER geom_number geom_meshNT_detail_to_s(geom_number t, geom_number unit, geom_number way)
{
    const geom_number step = way * (geom_number)GEOM_SMALLEST_NORMAL;
    return (t + step) * (1 + way * (geom_number)(32 * GEOM_EPSILON)) * unit + step;
}

GEOM_HELPER geom_meshNT_detail_beam geom_meshNT_detail_aim(geom_rayNS ray, geom_number t_min)
{
    const geom_scalarS_detail_unit unit = geom_vectorNS_detail_unit(ray.direction);
    const geom_number least = (geom_number)GEOM_SMALLEST_NORMAL, farthest = (geom_number)GEOM_FARTHEST_ENTRY;
    geom_meshNT_detail_beam beam;
    beam.origin = geom_treeNT_detail_splat(ray.origin);
    beam.unit = unit.size;
    geom_number speed = 0;
    GEOM_FOR (i, GEOM_DIM) {
        const geom_number step = ray.direction.c[i] * unit.reciprocal, size = geom_scalarS_detail_abs(step);
        const geom_number reciprocal =
            GEOM_RECIPROCAL(geom_scalarS_detail_copy_sign(geom_scalarS_detail_max(size, least), step));
        beam.to_entry.c[i] = GEOM_CONSTANT(reciprocal * (geom_number)(1 - 4 * GEOM_EPSILON));
        beam.to_exit.c[i] = GEOM_CONSTANT(
            reciprocal * (size <= least ? geom_scalarS_detail_infinity() : (geom_number)(1 + 4 * GEOM_EPSILON)));
        beam.entry_side[i] = reciprocal < 0;
        speed = geom_scalarS_detail_max(speed, size);
    }
    beam.slack_per_side = GEOM_CONSTANT(GEOM_DIVIDE((geom_number)0.3, speed));
    beam.least_s = GEOM_CONSTANT(
        t_min > 0 ? geom_scalarS_detail_min(
                        geom_meshNT_detail_to_s(geom_scalarS_detail_min(t_min, farthest), unit.size, -1), farthest)
                  : -1);
    return beam;
}

/* At most the s of any hit below the child, or NaN if there is none in range. A ray in the plane of a side gives NaN on
 * that axis, which the minimum passes over. */
GEOM_HELPER geom_real geom_meshNT_detail_least_s(const geom_treeNS_detail_node *node, int child,
                                                 const geom_meshNT_detail_beam *beam)
{
    geom_real entry = GEOM_ZERO, exit = GEOM_INFINITY;
    GEOM_FOR (i, GEOM_DIM) {
        const geom_real front = geom_treeNT_detail_load(node->corners[beam->entry_side[i]][i] + child),
                        back = geom_treeNT_detail_load(node->corners[1 - beam->entry_side[i]][i] + child);
        entry = GEOM_MAX((front - beam->origin.c[i]) * beam->to_entry.c[i], entry);
        exit = GEOM_MIN((back - beam->origin.c[i]) * beam->to_exit.c[i], exit);
    }
    entry = GEOM_MIN(entry, GEOM_CONSTANT(GEOM_FARTHEST_ENTRY));
    const geom_real slack = geom_treeNT_detail_load(node->below.longest_side + child) * beam->slack_per_side;
    return GEOM_SELECT(GEOM_AT_MOST(GEOM_MAX(entry, beam->least_s - slack), exit), entry - slack, GEOM_NAN);
}

/* A ray on its way through the tree, which a batch may set aside at any link. */
typedef struct {
    geom_meshNT_detail_beam beam;
    geom_rayNS query;
    geom_number t_min, most_s;
    geom_treeNS_detail_best best;
    geom_hitNS hit;
    geom_detail_link link;
} geom_meshNT_detail_flight;

/* Gives false if the ray can hit nothing. */
GEOM_HELPER bool geom_meshNT_detail_launch(const geom_detail_tree *tree, const geom_detail_question *question, size_t i,
                                           geom_meshNT_detail_flight *flight, geom_treeNT_detail_descent *descent)
{
    const geom_rayNS query = ((const geom_rayNS *)question->queries)[i];
    const geom_number t_min = question->range.GEOM_LANE_SUFFIX[0], t_max = question->range.GEOM_LANE_SUFFIX[1];
    const geom_treeNS_detail_best none = {t_max, GEOM_DETAIL_NO_INDEX, 0};
    const geom_hitNS miss = {0, geom_scalarS_detail_infinity(), 0, 0};
    flight->best = none;
    flight->hit = miss;
    if (tree->nodes == NULL || !geom_scalarS_detail_at_most(geom_scalarS_detail_max(0, t_min), t_max) ||
        !geom_pointNS_detail_all_finite(query.origin) || !geom_vectorNS_detail_all_finite(query.direction) ||
        geom_vectorNS_equal(query.direction, geom_vectorNS_zero()))
        return false;
    flight->beam = geom_meshNT_detail_aim(query, t_min);
    flight->query = query;
    flight->t_min = t_min;
    flight->most_s = geom_meshNT_detail_to_s(t_max, flight->beam.unit, 1);
    flight->link.first = flight->link.count = 0;
    descent->depth = 0;
    return true;
}

/* Visits the flight's link, and gives false if there is no need for another. */
GEOM_HELPER bool geom_meshNT_detail_fly_on(const geom_detail_tree *tree, bool takes_any,
                                           geom_meshNT_detail_flight *flight, geom_treeNT_detail_descent *descent)
{
    const geom_detail_link link = flight->link;
    if (link.count == 0) {
        const geom_treeNS_detail_node *node = geom_treeNT_detail_node_at(tree, link);
        geom_real *keys = geom_treeNT_detail_descend_into(descent, node);
        GEOM_FOR_CHILDREN (child)
            keys[child / GEOM_LANES] = geom_meshNT_detail_least_s(node, child, &flight->beam);
    }
    for (int32_t first = link.first, end = link.first + link.count; first < end; first += GEOM_LANES) {
        const geom_rayNT ray = {flight->beam.origin, geom_pointNT_to_vector(geom_treeNT_detail_splat(
                                                         geom_pointNS_from_vector(flight->query.direction)))};
        const geom_rayNT_detail_attempt attempt =
            geom_rayNT_detail_try_triangle(ray, geom_treeNT_detail_triangle_at(tree, (size_t)first));
        const uint32_t doubtful = geom_treeNT_detail_bits(GEOM_NOT(attempt.settled));
        uint32_t found = doubtful | geom_treeNT_detail_bits(GEOM_LESS(attempt.result.t, GEOM_INFINITY));
        for (found &= geom_detail_first_bits(end - first); found != 0; found &= found - 1) {
            const int lane = geom_detail_lowest_bit(found);
            geom_hitNS hit = {1, GEOM_LANE(attempt.result.t, lane), GEOM_LANE(attempt.result.u, lane),
                              GEOM_LANE(attempt.result.v, lane)};
            if ((doubtful >> lane & 1) != 0)
                hit = geom_rayNS_detail_redo_triangle(
                    flight->query, geom_treeNS_detail_triangle_at(tree, (size_t)first + (size_t)lane));
            const int32_t index = tree->indices[first + lane];
            if (!hit.hit || hit.t < flight->t_min ||
                !geom_treeNS_detail_precedes(hit.t, index, flight->best.key, flight->best.index))
                continue;
            flight->best.index = index;
            if (takes_any)
                return false;
            flight->hit = hit;
            flight->best.key = hit.t;
            flight->most_s = geom_meshNT_detail_to_s(hit.t, flight->beam.unit, 1);
        }
    }
    return geom_treeNT_detail_descend_on(descent, flight->most_s, NULL, &flight->link);
}

GEOM_HELPER void geom_meshNT_detail_land(const geom_detail_question *question, size_t i,
                                         const geom_meshNT_detail_flight *flight)
{
    const bool is_hit = flight->best.index != GEOM_DETAIL_NO_INDEX;
    if (question->kind == GEOM_DETAIL_ANY_HIT) {
        ((bool *)question->results)[i] = is_hit;
    } else {
        question->indices[i] = is_hit ? flight->best.index : -1;
        ((geom_hitNS *)question->results)[i] = flight->hit;
    }
}

GEOM_HELPER void geom_meshNT_detail_trace(const geom_detail_tree *tree, const geom_detail_question *question, size_t i)
{
    const bool takes_any = question->kind == GEOM_DETAIL_ANY_HIT;
    geom_meshNT_detail_flight flight;
    geom_treeNT_detail_descent descent;
    if (geom_meshNT_detail_launch(tree, question, i, &flight, &descent))
        while (geom_meshNT_detail_fly_on(tree, takes_any, &flight, &descent)) {
        }
    geom_meshNT_detail_land(question, i, &flight);
}

#undef GEOM_FARTHEST_ENTRY
