/* Folds one chunk of a reduction on packs. */

GEOM_INLINE void GEOM_NAME(fold_of_kind)(geom_fold_kind kind, size_t count, const GEOM_NUMBER *points,
                                         GEOM_POINT centre, bool shrunk, GEOM_NUMBER *totals)
{
    enum {
        FOLDS = GEOM_FOLD_LANES / LANES
    };
    GEOM_FOLD folds[FOLDS];
    size_t used = count < GEOM_FOLD_LANES ? (count + LANES - 1) / LANES : FOLDS;
    for (size_t i = 0; i < used; i++)
        GEOM_FOLD_FN(start)(kind, &folds[i]);

    GEOM_POINT p;
    size_t packs = count / LANES;
    for (size_t pack = 0; pack < packs; pack++) {
        LOAD_PACK(p, points, pack);
        GEOM_FOLD_FN(add)(kind, &folds[pack % FOLDS], p, centre, shrunk);
    }

    /* A last, partial pack is folded whole, and then only its real lanes are kept. */
    size_t left = count % LANES;
    if (left > 0) {
        GEOM_NUMBER padded[LANES * GEOM_DIM] = {0};
        memcpy(padded, points + packs * LANES * GEOM_DIM, left * GEOM_DIM * sizeof(GEOM_NUMBER));
        LOAD_PACK(p, padded, 0);
        GEOM_FOLD whole = folds[packs % FOLDS];
        GEOM_FOLD_FN(add)(kind, &whole, p, centre, shrunk);
        for (int term = 0; term < GEOM_FOLD_FN(terms)(kind); term++)
            memcpy(&folds[packs % FOLDS].total[term], &whole.total[term], left * sizeof(GEOM_NUMBER));
    }

    for (size_t i = 0; i < used; i++)
        for (int term = 0; term < GEOM_FOLD_FN(terms)(kind); term++)
            memcpy(totals + (size_t)term * GEOM_FOLD_LANES + i * LANES, &folds[i].total[term], PACK_BYTES);
}

static void GEOM_NAME(fold)(geom_fold_kind kind, size_t count, const void *points, const void *centre, bool shrunk,
                            void *totals)
{
    GEOM_POINT same;
    PACK_FN(broadcast)(same.c, GEOM_DIM, centre);
    /* A constant kind gives each its own loop. */
    if (kind == GEOM_FOLD_BOX)
        GEOM_NAME(fold_of_kind)(GEOM_FOLD_BOX, count, points, same, shrunk, totals);
    else if (kind == GEOM_FOLD_OFFSETS)
        GEOM_NAME(fold_of_kind)(GEOM_FOLD_OFFSETS, count, points, same, shrunk, totals);
    else
        GEOM_NAME(fold_of_kind)(GEOM_FOLD_MOMENTS, count, points, same, shrunk, totals);
}
