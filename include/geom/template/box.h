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

/** The least `lower` and the greatest `upper` of @p a and @p b. A NaN in either stays, on its axis. */
GEOM_INLINE GEOM_HOST_DEV GEOM_BOX GEOM_BOX_FN(merge)(GEOM_BOX a, GEOM_BOX b)
{
    GEOM_FOR (i, GEOM_DIM) {
        a.lower.c[i] = GEOM_SCALAR_FN(detail_min_or_nan)(a.lower.c[i], b.lower.c[i]);
        a.upper.c[i] = GEOM_SCALAR_FN(detail_max_or_nan)(a.upper.c[i], b.upper.c[i]);
    }
    return a;
}

/** @p box grown to hold @p p. A NaN in either stays, on its axis. */
GEOM_INLINE GEOM_HOST_DEV GEOM_BOX GEOM_BOX_FN(extend)(GEOM_BOX box, GEOM_POINT p)
{
    GEOM_BOX just_p = {p, p};
    return GEOM_BOX_FN(merge)(box, just_p);
}
