#if GEOM_DIM > 1
/* Most are small. Some are points, some empty and some large. */
static geom_boxNT *new_boxesNT(search_trial *trial, const geom_pointNT *lowers, size_t count)
{
    geom_boxNT *boxes = NEW_ARRAY(geom_boxNT, count);
    const layout kind = trial->seen.kind;
    for (size_t i = 0; i < count; i++) {
        const double side = i % 7 == 0 ? 0 : i % 31 == 5 ? -0.25 : i % 43 == 9 ? 1 : 0.25;
        boxes[i].lower = lowers[i];
        for (int a = 0; a < GEOM_DIM; a++)
            boxes[i].upper.c[a] = lowers[i].c[a] + (geom_real)(placed(kind, GEOM_PRECISION, side, a) -
                                                               placed(kind, GEOM_PRECISION, 0, a));
    }
    return boxes;
}

static bool meetNT(geom_boxNT a, geom_boxNT b)
{
    return is_finiteNT(a.lower) && is_finiteNT(a.upper) && is_finiteNT(b.lower) && is_finiteNT(b.upper) &&
           geom_boxNT_overlaps(a, b);
}

typedef struct {
    geom_boxesNT boxes;
    const geom_boxNT *queries;
    int64_t *offsets, *lists, *counts;
} box_answersNT;

GEOM_KERNEL(search_boxesNT, box_answersNT, all, item)
{
    const size_t i = (size_t)geom_linear_id(item), room = (size_t)(all.offsets[i + 1] - all.offsets[i]);
    all.counts[i] = (int64_t)geom_boxesNT_overlaps(&all.boxes, all.queries[i], room, all.lists + all.offsets[i]);
}

static void ask_boxesNT(search_trial *trial, box_answersNT all, const geom_boxNT *array)
{
    const size_t n = trial->seen.queries, count = trial->seen.count;
    bool *is_wanted = NEW_ARRAY(bool, count);
    all.offsets = NEW_ARRAY(int64_t, n + 1);
    finish(trial, geom_batch_boxesNT_count_overlaps(trial->queue, n, &all.boxes, all.queries, all.offsets));
    int64_t *lists = NEW_ARRAY(int64_t, (size_t)all.offsets[n]);
    finish(trial, geom_batch_boxesNT_overlaps(trial->queue, n, &all.boxes, all.queries, all.offsets, lists));
    all.lists = NEW_ARRAY(int64_t, (size_t)all.offsets[n]);
    all.counts = NEW_ARRAY(int64_t, n);
    finish(trial, GEOM_LAUNCH(trial->queue, search_boxesNT, geom_range1(n), all, NULL));
    insist(memcmp(lists, all.lists, (size_t)all.offsets[n] * sizeof *lists) == 0,
           "a kernel to find what the batch does");
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < count; j++)
            is_wanted[j] = meetNT(array[j], all.queries[i]);
        insist(all.counts[i] == all.offsets[i + 1] - all.offsets[i], "a kernel to count as the batch does");
        expect_list(trial, lists + all.offsets[i], all.counts[i], is_wanted);
    }

    int64_t *offsets = NEW_ARRAY(int64_t, count + 1);
    finish(trial, geom_batch_boxesNT_count_pairs(trial->queue, &all.boxes, offsets));
    lists = NEW_ARRAY(int64_t, (size_t)offsets[count]);
    finish(trial, geom_batch_boxesNT_pairs(trial->queue, &all.boxes, offsets, lists));
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++)
            is_wanted[j] = j > i && meetNT(array[j], array[i]);
        expect_list(trial, lists + offsets[i], offsets[i + 1] - offsets[i], is_wanted);
    }
}

static void try_boxesNT(search_trial *trial)
{
    box_answersNT all;
    memset(&all, 0, sizeof all);
    all.queries = new_boxesNT(trial, new_queriesNT(trial), trial->seen.queries);
    const geom_boxNT *array = new_boxesNT(trial, new_pointsNT(trial, trial->seen.seed), trial->seen.count);
    succeed(geom_boxesNT_create(trial->queue, trial->seen.count, array, &all.boxes));
    ask_boxesNT(trial, all, array);
    array = new_boxesNT(trial, new_pointsNT(trial, trial->seen.seed + 1), trial->seen.count);
    finish(trial, geom_boxesNT_refit(trial->queue, &all.boxes, array));
    ask_boxesNT(trial, all, array);
    succeed(geom_boxesNT_destroy(trial->queue, &all.boxes));
    free_arrays(trial, 0);
}
#endif
