/** The closed, axis-aligned box from `lower` to `upper`. It is empty if `lower` exceeds `upper` on any axis. */
typedef struct GEOM_BOX {
    GEOM_POINT lower; /**< The least coordinates. */
    GEOM_POINT upper; /**< The greatest coordinates. */
} GEOM_BOX;

/** The box that holds nothing, from +∞ to −∞: the start of a loop of `extend`. */
GEOM_INLINE GEOM_HOST_DEV GEOM_BOX GEOM_BOX_FN(empty)(void)
{
    GEOM_BOX box = {GEOM_POINT_FN(detail_filled)(GEOM_INFINITY), GEOM_POINT_FN(detail_filled)(-GEOM_INFINITY)};
    return box;
}

/* Every empty box as the one that merges to no effect. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_BOX GEOM_BOX_FN(detail_canonical)(GEOM_BOX box)
{
    GEOM_MASK empty = GEOM_LESS(box.upper.c[0], box.lower.c[0]);
    GEOM_FOR (i, GEOM_DIM - 1)
        empty |= GEOM_LESS(box.upper.c[i + 1], box.lower.c[i + 1]);
    box.lower = GEOM_POINT_FN(detail_select)(empty, GEOM_BOX_FN(empty)().lower, box.lower);
    box.upper = GEOM_POINT_FN(detail_select)(empty, GEOM_BOX_FN(empty)().upper, box.upper);
    return box;
}

/** The smallest box that holds @p a and @p b. A NaN in either stays, on its axis, unless that box is empty. */
GEOM_INLINE GEOM_HOST_DEV GEOM_BOX GEOM_BOX_FN(merge)(GEOM_BOX a, GEOM_BOX b)
{
    a = GEOM_BOX_FN(detail_canonical)(a);
    b = GEOM_BOX_FN(detail_canonical)(b);
    GEOM_FOR (i, GEOM_DIM) {
        a.lower.c[i] = GEOM_SCALAR_FN(detail_min_or_nan)(a.lower.c[i], b.lower.c[i]);
        a.upper.c[i] = GEOM_SCALAR_FN(detail_max_or_nan)(a.upper.c[i], b.upper.c[i]);
    }
    return a;
}

/** @p box grown to hold @p p, as by `merge`. */
GEOM_INLINE GEOM_HOST_DEV GEOM_BOX GEOM_BOX_FN(extend)(GEOM_BOX box, GEOM_POINT p)
{
    GEOM_BOX just_p = {p, p};
    return GEOM_BOX_FN(merge)(box, just_p);
}
