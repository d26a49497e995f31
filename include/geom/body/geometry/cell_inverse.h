/* The inverse of a map that is not affine, by Newton's method. A twisted cell's map takes points outside it to the same
 * places as some inside, so if the search from the centre may have missed, more follow: free ones from the corners,
 * and ones that stay inside. */

/* The farthest reference point, whose cube must not overflow; the longest step that only polishes, whose square is
 * below rounding; and how many times shorter than Newton's a confined step may be before it counts as stuck. */
#define GEOM_FARTHEST GEOM_CONSTANT(GEOM_BY_PRECISION(1e9, 1e80))
#define GEOM_POLISH GEOM_CONSTANT(GEOM_BY_PRECISION(1e-4, 4e-9))
#define GEOM_STUCK 4096

/* From the first vertex, in units of the cell's size. */
typedef struct {
    geom_vectorNT vectors[GEOM_TERMS], target;
} geom_selfNT_detail_problem;

/* Gives whether the image of xi misses the target by no more than rounding. */
GEOM_HELPER geom_mask geom_selfNT_detail_miss(const geom_selfNT_detail_problem *problem, geom_pointNT xi,
                                              geom_vectorNT *miss)
{
    geom_real terms[GEOM_TERMS];
    geom_vectorNT slopes[GEOM_TERMS];
    geom_FAMILY_terms(xi, terms, slopes);
    geom_mask is_hit = GEOM_ALWAYS;
    geom_real largest = GEOM_ZERO;
    GEOM_FOR (i, GEOM_DIM) {
        geom_real size = GEOM_ZERO, extent = GEOM_ZERO;
        miss->c[i] = problem->target.c[i];
        GEOM_FOR (k, GEOM_TERMS) {
            miss->c[i] -= problem->vectors[k].c[i] * terms[k];
            size += GEOM_ABS(problem->vectors[k].c[i] * terms[k]);
            extent = GEOM_MAX(GEOM_ABS(problem->vectors[k].c[i]), extent);
        }
        is_hit &= GEOM_AT_MOST(GEOM_ABS(miss->c[i]), (size + extent) * GEOM_CONSTANT(GEOM_EPSILON));
        largest = GEOM_MAX(size, largest);
    }
    /* Far out, terms that cancel would let any point pass. */
    return is_hit & GEOM_LESS(largest, 256 * (1 + geom_vectorNT_detail_norm_l1(problem->target)));
}

/* How far xi is outside the reference cell, along an axis; or minus how far inside. */
GEOM_HELPER geom_real geom_selfNT_detail_outside(geom_pointNT xi)
{
    geom_real outside = -GEOM_ONE, sum = -GEOM_ONE;
    GEOM_FOR (i, GEOM_DIM) {
        outside = GEOM_MAX(GEOM_IS_BOX ? GEOM_MAX(-xi.c[i], xi.c[i] - 1) : -xi.c[i], outside);
        sum += xi.c[i];
    }
    return GEOM_IS_BOX ? outside : GEOM_MAX(sum, outside);
}

/* A step that goes only most of the way to any face, where the Jacobian may be singular. */
GEOM_HELPER geom_pointNT geom_selfNT_detail_step_inside(geom_pointNT from, geom_pointNT to)
{
    const geom_real rest = GEOM_CONSTANT(1.0 / 16);
    geom_real was_left = GEOM_ONE, left = GEOM_ONE, sum = GEOM_ZERO;
    GEOM_FOR (i, GEOM_DIM) {
        was_left -= from.c[i];
        left -= to.c[i];
        to.c[i] = geom_scalarT_detail_clamp(to.c[i], rest * from.c[i],
                                            GEOM_IS_BOX ? 1 - rest * (1 - from.c[i]) : GEOM_CONSTANT(2));
        sum += to.c[i];
    }
    return GEOM_IS_BOX ? to : geom_pointNT_divide(to, sum + GEOM_MAX(left, rest * GEOM_MAX(was_left, GEOM_ZERO)));
}

/* Moves xi in the lanes that are open, and gives those that then hit. */
GEOM_HELPER geom_mask geom_selfNT_detail_newton(const geom_selfNT_detail_problem *problem, bool stays_inside,
                                                geom_mask is_open, geom_pointNT *xi)
{
    geom_mask has_hit = GEOM_NEVER;
    GEOM_DETAIL_ROLLED_FOR (int count = 0; count < GEOM_BY_PRECISION(24, 40) && GEOM_ANY(is_open); count++) {
        geom_vectorNT step;
        const geom_mask is_hit = is_open & geom_selfNT_detail_miss(problem, *xi, &step);
        step = geom_tensorNT_solve(geom_selfNT_detail_cell_jacobian(problem->vectors, *xi), step);
        is_open &= GEOM_LESS(geom_vectorNT_detail_largest_binade(step), GEOM_FARTHEST);
        step = geom_vectorNT_detail_select(is_open, step, geom_vectorNT_zero());

        /* The first step is right for an affine cell. A later one may not leap, and one after a hit only polishes. */
        const geom_real length = geom_vectorNT_detail_norm_l1(step),
                        limit = 1 + GEOM_MAX(geom_selfNT_detail_outside(*xi), GEOM_ZERO);
        if (count > 0)
            step = geom_vectorNT_scale(step, GEOM_DIVIDE(limit, GEOM_MAX(length, limit)));
        geom_pointNT next = geom_pointNT_add(*xi, step);
        if (stays_inside) {
            is_open &= GEOM_NOT(is_hit); /* a step that is cut short might spoil the hit */
            next = geom_selfNT_detail_step_inside(*xi, next);
            is_open &= GEOM_LESS(GEOM_MIN(length, GEOM_ONE),
                                 GEOM_STUCK * geom_vectorNT_detail_norm_l1(geom_pointNT_difference(next, *xi)));
        }
        is_open &= (GEOM_NOT(is_hit) | GEOM_LESS(length, limit * GEOM_POLISH)) &
                   GEOM_LESS(geom_selfNT_detail_outside(next), GEOM_FARTHEST);
        *xi = geom_pointNT_detail_select(is_open, next, *xi);
        has_hit |= is_hit;
        is_open &= GEOM_NOT(is_hit);
    }
    return has_hit;
}

/* Whether a search inside could find more than the free one did. In the frame of the centre, the target must be within
 * the bounds of the cell; and if the Jacobian changes by less than itself, the map is one to one near the cell. */
GEOM_HELPER geom_mask geom_selfNT_detail_may_hold(const geom_selfNT_detail_problem *problem, geom_pointNT centre,
                                                  geom_mask has_hit_near)
{
    const geom_tensorNT jacobian = geom_selfNT_detail_cell_jacobian(problem->vectors, centre);
    const geom_tensorNT normals = geom_tensorNT_adjugate(jacobian);
    const geom_real volume = geom_vectorNT_dot(GEOM_ROW(normals, 0), geom_tensorNT_column(jacobian, 0));
    geom_vectorNT miss, bend = geom_vectorNT_zero();
    geom_selfNT_detail_miss(problem, centre, &miss);
    miss = geom_tensorNT_apply(normals, miss);
    GEOM_FOR (k, GEOM_TERMS - GEOM_DIM) {
        const geom_vectorNT own = geom_tensorNT_apply(normals, problem->vectors[GEOM_DIM + k]);
        GEOM_FOR (i, GEOM_DIM)
            bend.c[i] += GEOM_ABS(own.c[i]);
    }
    geom_mask may_hold = GEOM_ALWAYS;
    GEOM_FOR (i, GEOM_DIM) {
        /* The factor bounds how much the bending terms' gradients change, up to an eighth outside the cell. */
        has_hit_near &= GEOM_LESS(bend.c[i] * (GEOM_IS_BOX ? 4 : 20), GEOM_ABS(volume));
        may_hold &=
            GEOM_AT_MOST(GEOM_ABS(miss.c[i]), GEOM_ABS(volume) * (1 - centre.c[0]) * GEOM_CONSTANT(1.001) + bend.c[i]);
    }
    return may_hold & GEOM_NOT(has_hit_near);
}

/* Corner number `corner`, moved this part of the way to the centre. */
GEOM_HELPER geom_pointNT geom_selfNT_detail_start(int corner, geom_number inwards)
{
    geom_pointNT xi;
    GEOM_FOR (i, GEOM_DIM) {
        const bool is_high = GEOM_IS_BOX ? (corner >> i & 1) != 0 : corner == i + 1;
        xi.c[i] = GEOM_CONSTANT((is_high ? 1 - inwards : 0) +
                                inwards * (geom_number)(GEOM_IS_BOX ? 0.5 : 1.0 / (GEOM_DIM + 1)));
    }
    return xi;
}

GEOM_HELPER geom_pointNT geom_selfNT_detail_search(const geom_selfNT *cell, geom_pointNT p)
{
    const geom_real headroom = geom_selfNT_detail_cell_headroom(cell);
    geom_selfNT_detail_problem problem;
    geom_FAMILY_vectors(cell->vertex, headroom, problem.vectors);
    problem.target = geom_pointNT_detail_offset(p, cell->vertex[0], headroom);
    geom_real largest = GEOM_ZERO;
    GEOM_FOR (k, GEOM_TERMS)
        largest = geom_scalarT_detail_larger_binade(largest, geom_vectorNT_detail_largest_binade(problem.vectors[k]));
    const geom_scalarT_detail_unit unit = geom_scalarT_detail_unit_for(largest);
    GEOM_FOR (k, GEOM_TERMS)
        problem.vectors[k] = geom_vectorNT_scale(problem.vectors[k], unit.reciprocal);
    problem.target = geom_vectorNT_scale(problem.target, unit.reciprocal + unit.poison);

    geom_pointNT found = geom_pointNT_detail_filled(GEOM_NAN);
    geom_mask is_open = geom_vectorNT_detail_all_finite(problem.target);
    geom_pointNT xi = found;
    geom_real least_outside = GEOM_INFINITY;
    /* The centre and each corner have three attempts: a free one, a confined one, and a free one from where that ended.
     */
    const int attempts = 3 * (1 + (GEOM_IS_BOX ? 1 << GEOM_DIM : GEOM_DIM + 1));
    GEOM_DETAIL_ROLLED_FOR (int attempt = 0; attempt < attempts && GEOM_ANY(is_open); attempt++) {
        const bool stays_inside = attempt % 3 == 1;
        if (attempt % 3 < 2)
            xi = attempt < 3 ? geom_selfNT_detail_start(0, 1)
                             : geom_selfNT_detail_start(attempt / 3 - 1, (geom_number)(attempt % 3) / 4);
        const geom_mask has_hit = geom_selfNT_detail_newton(&problem, stays_inside, is_open, &xi);
        const geom_real outside = geom_selfNT_detail_outside(xi);
        const geom_mask is_nearest = has_hit & GEOM_LESS(outside, least_outside);
        found = geom_pointNT_detail_select(is_nearest, xi, found);
        least_outside = GEOM_SELECT(is_nearest, outside, least_outside);
        is_open &= GEOM_AT_MOST(GEOM_CONSTANT(64 * GEOM_EPSILON), least_outside);
        if (attempt == 0 && GEOM_ANY(is_open))
            is_open &= geom_selfNT_detail_may_hold(&problem, geom_selfNT_detail_start(0, 1),
                                                   has_hit & GEOM_LESS(outside, GEOM_CONSTANT(0.125)));
    }
    return found;
}

#undef GEOM_FARTHEST
#undef GEOM_POLISH
#undef GEOM_STUCK
