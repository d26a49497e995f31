/* The arithmetic of the reductions, for scalars, packs and GPU threads. reduction.h gives the order. */

#define GEOM_FOLD GEOM_NAME(geom_fold)
#define GEOM_FOLD_FN(name) GEOM_JOIN(GEOM_FOLD, _##name)

/* One lane's running totals. Sums carry what rounding has added to them, by Kahan's method. */
typedef struct {
    GEOM_REAL total[GEOM_MOST_TERMS], excess[GEOM_MOST_TERMS];
} GEOM_FOLD;

/* One element of the input. Only pairs have the last two. */
typedef struct {
    GEOM_POINT point, partner;
    GEOM_REAL weight;
} GEOM_FOLD_FN(item);

/* Where a pass measures from. For pairs also, in which units: the reciprocals are kept, for points, partners and
 * weights. */
typedef struct {
    GEOM_POINT centre, partner_centre;
    GEOM_REAL per_unit[3];
    GEOM_TENSOR axes, partner_axes; /* for a turned pass: the rotation so far takes the first to the second */
    GEOM_REAL doubt;                /* 1 if that rotation needs the pass, else 0 */
} GEOM_FOLD_FN(frame);

/* A pair's numbers: both points, and then the weight. */
#define GEOM_PAIR_COUNT (2 * GEOM_DIM + 1)

GEOM_FORCE_INLINE GEOM_HOST_DEV int GEOM_FOLD_FN(terms)(geom_fold_kind kind)
{
    if (geom_folds_pairs(kind))
        return GEOM_PAIR_COUNT + (kind == GEOM_FOLD_PAIR_BOX ? GEOM_PAIR_COUNT : 0) +
               (kind >= GEOM_FOLD_PAIR_MOMENTS ? GEOM_DIM * GEOM_DIM : 0);
    return GEOM_DIM + (kind == GEOM_FOLD_BOX ? GEOM_DIM : 0) + (kind == GEOM_FOLD_MOMENTS ? GEOM_SYM_COUNT : 0);
}

/* The total of no points, which combines with any other to no effect. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_FOLD_FN(nothing)(geom_fold_kind kind, int term)
{
    if (!geom_folds_bounds(kind))
        return GEOM_ZERO;
    return 2 * term < GEOM_FOLD_FN(terms)(kind) ? GEOM_INFINITY : -GEOM_INFINITY;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_FOLD_FN(combine)(geom_fold_kind kind, int term, GEOM_REAL a, GEOM_REAL b)
{
    if (!geom_folds_bounds(kind))
        return a + b;
    return 2 * term < GEOM_FOLD_FN(terms)(kind) ? GEOM_SCALAR_FN(detail_min_or_nan)(a, b)
                                                : GEOM_SCALAR_FN(detail_max_or_nan)(a, b);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_FOLD_FN(start)(geom_fold_kind kind, GEOM_FOLD *fold)
{
    GEOM_FOR (term, GEOM_MOST_TERMS) {
        fold->total[term] = GEOM_FOLD_FN(nothing)(kind, term);
        fold->excess[term] = GEOM_ZERO;
    }
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_FOLD_FN(accumulate)(GEOM_FOLD *fold, int term, GEOM_REAL x)
{
    GEOM_REAL step = x - fold->excess[term];
    GEOM_REAL total = fold->total[term] + step;
    fold->excess[term] = (total - fold->total[term]) - step;
    fold->total[term] = total;
}

#include "fold_pairs.h"

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_FOLD_FN(add)(geom_fold_kind kind, GEOM_FOLD *fold, GEOM_FOLD_FN(item) item,
                                                       const GEOM_FOLD_FN(frame) * frame, bool shrunk)
{
    const GEOM_POINT p = item.point, centre = frame->centre;
    if (geom_folds_pairs(kind)) {
        GEOM_FOLD_FN(add_pair)(kind, fold, item, frame);
        return;
    }
    if (kind == GEOM_FOLD_BOX) {
        GEOM_FOR (term, 2 * GEOM_DIM)
            fold->total[term] = GEOM_FOLD_FN(combine)(kind, term, fold->total[term], p.c[term % GEOM_DIM]);
        return;
    }
    GEOM_REAL scale = GEOM_CONSTANT(shrunk ? GEOM_FOLD_SHRINK : 1);
    GEOM_VECTOR offset = GEOM_POINT_FN(difference)(GEOM_POINT_FN(scale)(p, scale), GEOM_POINT_FN(scale)(centre, scale));
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOLD_FN(accumulate)(fold, i, offset.c[i]);
    if (kind == GEOM_FOLD_MOMENTS) {
        GEOM_SYM products = GEOM_SYM_FN(outer)(offset);
        GEOM_FOR (k, GEOM_SYM_COUNT)
            GEOM_FOLD_FN(accumulate)(fold, GEOM_DIM + k, products.c[k]);
    }
}

#if !GEOM_PACKED
GEOM_FORCE_INLINE GEOM_HOST_DEV bool GEOM_FOLD_FN(has_overflowed)(geom_fold_kind kind, GEOM_REAL total)
{
    return kind != GEOM_FOLD_BOX && !geom_folds_pairs(kind) && !GEOM_SCALAR_FN(detail_is_finite)(total);
}

/* What a chunk contributes to the whole. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_FOLD_FN(share)(geom_fold_kind kind, int term, GEOM_REAL total,
                                                              GEOM_REAL share, bool shrunk)
{
    if (geom_folds_bounds(kind))
        return total;
    GEOM_REAL regrow = shrunk ? GEOM_CONSTANT(1 / GEOM_FOLD_SHRINK) : GEOM_ONE;
    return total * (share * (term < GEOM_DIM ? regrow : regrow * regrow)) +
           0; /* -0 would depend on how a back end pads */
}

/* Writes a pass's result, or the start of the next one's frame. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_FOLD_FN(finish)(geom_batch_operation operation, geom_fold_kind kind,
                                                          const GEOM_REAL *totals, GEOM_FOLD_FN(frame) frame,
                                                          geom_chunks chunks, GEOM_REAL *result)
{
    const GEOM_POINT centre = frame.centre;
    if (geom_folds_pairs(kind)) {
        GEOM_FOLD_FN(finish_pairs)(kind, totals, frame, result);
        return;
    }
    if (kind == GEOM_FOLD_BOX) {
        GEOM_FOR (term, 2 * GEOM_DIM)
            result[term] = totals[term];
        return;
    }
    const GEOM_REAL weight = (GEOM_REAL)chunks.n * (GEOM_REAL)chunks.share;
    GEOM_VECTOR mean = GEOM_VECTOR_FN(divide)(GEOM_VECTOR_FN(load)(totals, 1), weight);
    GEOM_MOMENTS moments = GEOM_MOMENTS_FN(empty)();
    /* The way from the centre to the centroid may be too long to represent, but half of it is not. */
    GEOM_FOR (i, GEOM_DIM)
        moments.centroid.c[i] = GEOM_SCALAR_FN(detail_is_finite)(mean.c[i])
                                    ? centre.c[i] + mean.c[i]
                                    : (centre.c[i] / 2 + totals[i] / (2 * weight)) * 2;
    if (kind == GEOM_FOLD_OFFSETS) {
        GEOM_POINT_FN(store)(moments.centroid, result, 1);
        return;
    }
    GEOM_SYM about_centre = GEOM_SYM_FN(divide)(GEOM_SYM_FN(load)(totals + GEOM_DIM, 1), weight);
    moments.covariance = GEOM_SYM_FN(sub)(about_centre, GEOM_SYM_FN(outer)(mean));
    if (operation == GEOM_BATCH_COVARIANCE) {
        GEOM_SYM_FN(store)(moments.covariance, result, 1);
        return;
    }
    moments.count = chunks.n;
    GEOM_FOR (i, GEOM_DIM)
        moments.centroid_remainder.c[i] = GEOM_MOMENTS_FN(detail_remainder)(centre.c[i], mean.c[i]);
    *(GEOM_MOMENTS *)result = chunks.n > 0 ? moments : GEOM_MOMENTS_FN(empty)();
}

/* Where the first pass measures from. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_FOLD_FN(frame) GEOM_FOLD_FN(first_frame)(size_t n, const GEOM_POINT *points)
{
    const GEOM_FOLD_FN(frame) frame = {n > 0 ? points[0] : GEOM_POINT_FN(origin)(),
                                       GEOM_POINT_FN(origin)(),
                                       {1, 1, 1},
                                       GEOM_TENSOR_FN(zero)(),
                                       GEOM_TENSOR_FN(zero)(),
                                       0};
    return frame;
}
#endif
