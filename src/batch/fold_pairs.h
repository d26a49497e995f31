/* The best rigid motion between weighted pairs of points, after Kabsch: the rotation nearest to the sum of the products
 * of their offsets from the two centroids. That sum squares the ratio of a set's length to its width, so a thin set is
 * summed once more, along the axes that the first sum shows. doc/methods.md has the reasoning.
 *
 * Offsets are in units near their largest, so no sum overflows. Weights are made as large as that allows, so that the
 * products of the many don't underflow in the unit of a far outlier. */

/* Halving keeps the difference finite. The unit's reciprocal makes up for it. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_FOLD_FN(offset)(GEOM_MASK idle, GEOM_POINT p, GEOM_POINT centre,
                                                                 GEOM_REAL per_unit)
{
    const GEOM_VECTOR half =
        GEOM_POINT_FN(detail_offset)(GEOM_POINT_FN(detail_select)(idle, centre, p), centre, GEOM_CONSTANT(0.5));
    return GEOM_VECTOR_FN(scale)(half, per_unit);
}

/* The `offset` along the columns of `axes`, as if in twice the precision: across a thin set, nearly all of it cancels.
 */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_FOLD_FN(turned_offset)(GEOM_MASK idle, GEOM_POINT p, GEOM_POINT centre,
                                                                        GEOM_REAL per_unit, const GEOM_TENSOR *axes)
{
    const GEOM_VECTOR offset = GEOM_FOLD_FN(offset)(idle, p, centre, per_unit);
    GEOM_VECTOR sum = GEOM_VECTOR_FN(zero)(), rest = sum;
    GEOM_FOR (i, GEOM_DIM) {
        const GEOM_REAL lost =
            GEOM_SCALAR_FN(detail_lost_in_sum)(GEOM_SELECT(idle, centre.c[i], p.c[i]) / 2, -centre.c[i] / 2) * per_unit;
        GEOM_FOR (j, GEOM_DIM) {
            const GEOM_REAL product = offset.c[i] * axes->c[i][j];
            if (j > 0)
                rest.c[j] += GEOM_FMA(offset.c[i], axes->c[i][j], -product) + lost * axes->c[i][j] +
                             (i > 0 ? GEOM_SCALAR_FN(detail_lost_in_sum)(sum.c[j], product) : GEOM_ZERO);
            sum.c[j] += product;
        }
    }
    return GEOM_VECTOR_FN(add)(sum, rest);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_FOLD_FN(add_pair)(geom_fold_kind kind, GEOM_FOLD *fold,
                                                            GEOM_FOLD_FN(item) item, const GEOM_FOLD_FN(frame) * frame)
{
    const GEOM_MASK idle = GEOM_EQUAL(item.weight, GEOM_ZERO);
    if (kind == GEOM_FOLD_PAIR_BOX) {
        GEOM_FOR (term, 2 * GEOM_PAIR_COUNT) {
            const int k = term % GEOM_PAIR_COUNT;
            const GEOM_REAL x = k < GEOM_DIM       ? item.point.c[k % GEOM_DIM]
                                : k < 2 * GEOM_DIM ? item.partner.c[k % GEOM_DIM]
                                                   : item.weight;
            fold->total[term] =
                GEOM_SELECT(idle, fold->total[term], GEOM_FOLD_FN(combine)(kind, term, fold->total[term], x));
        }
        return;
    }
    const GEOM_REAL weight = item.weight * frame->per_unit[2];
    GEOM_VECTOR from, to;
    if (kind == GEOM_FOLD_PAIR_TURNED) {
        from = GEOM_FOLD_FN(turned_offset)(idle, item.point, frame->centre, frame->per_unit[0], &frame->axes);
        to = GEOM_FOLD_FN(turned_offset)(idle, item.partner, frame->partner_centre, frame->per_unit[1],
                                         &frame->partner_axes);
    } else {
        from = GEOM_FOLD_FN(offset)(idle, item.point, frame->centre, frame->per_unit[0]);
        to = GEOM_FOLD_FN(offset)(idle, item.partner, frame->partner_centre, frame->per_unit[1]);
    }
    to = GEOM_VECTOR_FN(scale)(to, weight);
    GEOM_FOLD_FN(accumulate)(fold, 2 * GEOM_DIM, weight);
    GEOM_FOR (i, GEOM_DIM) {
        GEOM_FOLD_FN(accumulate)(fold, i, from.c[i] * weight);
        GEOM_FOLD_FN(accumulate)(fold, GEOM_DIM + i, to.c[i]);
        GEOM_FOR (j, GEOM_DIM)
            if (kind >= GEOM_FOLD_PAIR_MOMENTS)
                GEOM_FOLD_FN(accumulate)(fold, GEOM_PAIR_COUNT + i * GEOM_DIM + j, to.c[i] * from.c[j]);
    }
}

#if !GEOM_PACKED
/* A pass that is not needed gathers nothing, and only finishes. */
GEOM_FORCE_INLINE GEOM_HOST_DEV bool GEOM_FOLD_FN(is_needed)(geom_fold_kind kind, const GEOM_FOLD_FN(frame) * frame)
{
    return kind != GEOM_FOLD_PAIR_TURNED || frame->doubt > 0;
}

/* The reciprocal of a unit for half a box's size, and its point nearest the origin. Wherever outliers put its sides, no
 * offset from there is larger than the coordinate itself, so the centroid is found as well as it can be represented. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_FOLD_FN(measure_box)(const GEOM_REAL *lower, GEOM_POINT *centre)
{
    const GEOM_BOX box = {GEOM_POINT_FN(load)(lower, 1), GEOM_POINT_FN(load)(lower + GEOM_PAIR_COUNT, 1)};
    GEOM_FOR (i, GEOM_DIM)
        centre->c[i] = GEOM_SCALAR_FN(detail_clamp)(GEOM_ZERO, box.lower.c[i], box.upper.c[i]);
    return GEOM_VECTOR_FN(detail_unit)(GEOM_POINT_FN(detail_offset)(box.upper, box.lower, GEOM_CONSTANT(0.5)))
        .reciprocal;
}

/* The inverse of `offset`, in two steps that each stay in range. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_POINT GEOM_FOLD_FN(moved)(GEOM_POINT centre, GEOM_VECTOR offset,
                                                               GEOM_REAL per_unit)
{
    return GEOM_POINT_FN(add)(centre, GEOM_VECTOR_FN(divide)(GEOM_VECTOR_FN(scale)(offset, 2), per_unit));
}

/* The reciprocal of a unit for the weights. It leaves room for a sum of 2^34 products. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_FOLD_FN(measure_weights)(GEOM_REAL lightest, GEOM_REAL heaviest)
{
    const GEOM_REAL room = GEOM_CONSTANT(0x1p38);
    const GEOM_UNIT unit = GEOM_SCALAR_FN(detail_unit_for)(GEOM_SCALAR_FN(detail_binade)(heaviest));
    return lightest > 0 ? GEOM_MIN(unit.reciprocal, room) * GEOM_CONSTANT(1 / (GEOM_SMALLEST_NORMAL * 0x1p38))
                        : GEOM_NAN;
}

/* What a pass's totals say. */
typedef struct {
    GEOM_VECTOR from, to; /* the mean offsets */
    GEOM_TENSOR products; /* about those means */
    GEOM_REAL removed;    /* the size of what moving to the means took from the products */
} GEOM_FOLD_FN(moments);

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_FOLD_FN(moments)
    GEOM_FOLD_FN(moments_of)(geom_fold_kind kind, const GEOM_REAL *totals)
{
    const GEOM_VECTOR to = GEOM_VECTOR_FN(load)(totals + GEOM_DIM, 1);
    GEOM_FOLD_FN(moments) moments;
    moments.from = GEOM_VECTOR_FN(divide)(GEOM_VECTOR_FN(load)(totals, 1), totals[2 * GEOM_DIM]);
    moments.to = GEOM_VECTOR_FN(divide)(to, totals[2 * GEOM_DIM]);
    moments.products = kind == GEOM_FOLD_PAIR_OFFSETS
                           ? GEOM_TENSOR_FN(zero)()
                           : GEOM_TENSOR_FN(sub)(GEOM_TENSOR_FN(load)(totals + GEOM_PAIR_COUNT, 1),
                                                 GEOM_TENSOR_FN(outer)(to, moments.from));
    moments.removed = GEOM_VECTOR_FN(detail_norm_l1)(to) * GEOM_VECTOR_FN(detail_norm_l1)(moments.from);
    return moments;
}

/* The frame after a pass over the offsets or their products. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_FOLD_FN(frame)
    GEOM_FOLD_FN(next_frame)(geom_fold_kind kind, const GEOM_REAL *totals, GEOM_FOLD_FN(frame) frame)
{
    const GEOM_FOLD_FN(moments) moments = GEOM_FOLD_FN(moments_of)(kind, totals);
    frame.centre = GEOM_FOLD_FN(moved)(frame.centre, moments.from, frame.per_unit[0]);
    frame.partner_centre = GEOM_FOLD_FN(moved)(frame.partner_centre, moments.to, frame.per_unit[1]);
    if (kind == GEOM_FOLD_PAIR_MOMENTS) {
        /* The two least values hold the rotation, against errors of eps times the largest numbers summed. */
        const GEOM_SVD svd = GEOM_TENSOR_FN(signed_svd)(moments.products);
        const GEOM_REAL hold = svd.values.c[GEOM_DIM - 1] + svd.values.c[GEOM_DIM == 3];
        frame.axes = svd.v;
        frame.partner_axes = svd.u;
        frame.doubt = hold < (svd.values.c[0] + moments.removed) / 32 && GEOM_DIM > 1 ? GEOM_ONE : GEOM_ZERO;
    }
    return frame;
}

/* The rotation nearest to `products`, whose first row and column may dwarf the rest. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_TENSOR GEOM_FOLD_FN(graded_rotation)(GEOM_TENSOR products)
{
    const GEOM_SVD svd = GEOM_TENSOR_FN(signed_svd)(products);
    GEOM_TENSOR roll = GEOM_TENSOR_FN(identity)();
#if GEOM_DIM == 3
    /* The first axes are right, and the turn about them comes from what is left once they are eliminated. */
    const GEOM_TENSOR m =
        GEOM_TENSOR_FN(multiply)(GEOM_TENSOR_FN(transpose)(svd.u), GEOM_TENSOR_FN(multiply)(products, svd.v));
    GEOM_NAME_IN(geom_tensor, 2, GEOM_SUFFIX) rest;
    GEOM_FOR (i, 2)
        GEOM_FOR (j, 2)
            rest.c[i][j] = m.c[i + 1][j + 1] - (m.c[0][0] > 0 ? m.c[i + 1][0] / m.c[0][0] * m.c[0][j + 1] : GEOM_ZERO);
    const GEOM_VECTOR turn =
        GEOM_VECTOR_FN(normalize)(GEOM_VECTOR_FN(make)(rest.c[0][0] + rest.c[1][1], rest.c[1][0] - rest.c[0][1], 0));
    roll.c[1][1] = roll.c[2][2] = GEOM_VECTOR_FN(square)(turn) == 0 ? GEOM_ONE : turn.c[0];
    roll.c[2][1] = turn.c[1];
    roll.c[1][2] = -turn.c[1];
#endif
    return GEOM_TENSOR_FN(multiply)(GEOM_TENSOR_FN(multiply)(svd.u, roll), GEOM_TENSOR_FN(transpose)(svd.v));
}

/* `totals` are those of the turned pass, if the frame called for one. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_AFFINE GEOM_FOLD_FN(best_motion)(const GEOM_REAL *totals,
                                                                      GEOM_FOLD_FN(frame) frame)
{
    const GEOM_TENSOR back = GEOM_TENSOR_FN(transpose)(frame.axes);
    GEOM_TENSOR rotation = GEOM_TENSOR_FN(multiply)(frame.partner_axes, back);
    if (GEOM_FOLD_FN(is_needed)(GEOM_FOLD_PAIR_TURNED, &frame)) {
        const GEOM_TENSOR turn =
            GEOM_FOLD_FN(graded_rotation)(GEOM_FOLD_FN(moments_of)(GEOM_FOLD_PAIR_TURNED, totals).products);
        rotation = GEOM_TENSOR_FN(multiply)(GEOM_TENSOR_FN(multiply)(frame.partner_axes, turn), back);
        /* A step of Newton's method undoes what five factors have cost its orthogonality. */
        const GEOM_TENSOR excess = GEOM_TENSOR_FN(sub)(
            GEOM_TENSOR_FN(multiply)(GEOM_TENSOR_FN(transpose)(rotation), rotation), GEOM_TENSOR_FN(identity)());
        rotation = GEOM_TENSOR_FN(sub)(rotation, GEOM_TENSOR_FN(divide)(GEOM_TENSOR_FN(multiply)(rotation, excess), 2));
    }
    const GEOM_VECTOR turned = GEOM_TENSOR_FN(apply)(rotation, GEOM_POINT_FN(to_vector)(frame.centre));
    return GEOM_AFFINE_FN(make)(rotation, GEOM_VECTOR_FN(sub)(GEOM_POINT_FN(to_vector)(frame.partner_centre), turned));
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_FOLD_FN(finish_pairs)(geom_fold_kind kind, const GEOM_REAL *totals,
                                                                GEOM_FOLD_FN(frame) frame, GEOM_REAL *result)
{
    if (kind == GEOM_FOLD_PAIR_BOX) {
        frame.per_unit[0] = GEOM_FOLD_FN(measure_box)(totals, &frame.centre);
        frame.per_unit[1] = GEOM_FOLD_FN(measure_box)(totals + GEOM_DIM, &frame.partner_centre);
        frame.per_unit[2] = GEOM_FOLD_FN(measure_weights)(totals[2 * GEOM_DIM], totals[GEOM_PAIR_COUNT + 2 * GEOM_DIM]);
        *(GEOM_FOLD_FN(frame) *)result = frame;
    } else if (kind == GEOM_FOLD_PAIR_TURNED) {
        *(GEOM_AFFINE *)result = GEOM_FOLD_FN(best_motion)(totals, frame);
    } else {
        *(GEOM_FOLD_FN(frame) *)result = GEOM_FOLD_FN(next_frame)(kind, totals, frame);
    }
}
#endif
