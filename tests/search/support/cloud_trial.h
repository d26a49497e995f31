#if GEOM_DIM > 1
static geom_pointNT *new_pointsNT(search_trial *trial, uint64_t seed)
{
    geom_pointNT *points = NEW_ARRAY(geom_pointNT, trial->seen.count);
    for (size_t i = 0; i < trial->seen.count; i++)
        for (int a = 0; a < GEOM_DIM; a++)
            points[i].c[a] = (geom_real)coordinate(trial->seen.kind, GEOM_PRECISION, seed, i, a);
    return points;
}

static geom_pointNT *new_queriesNT(search_trial *trial)
{
    geom_pointNT *queries = NEW_ARRAY(geom_pointNT, trial->seen.queries);
    for (size_t i = 0; i < trial->seen.queries; i++)
        for (int a = 0; a < GEOM_DIM; a++)
            queries[i].c[a] = (geom_real)query_coordinate(trial->seen, GEOM_PRECISION, i, a);
    return queries;
}

static bool is_finiteNT(geom_pointNT p)
{
    return isfinite(p.c[0]) && isfinite(p.c[1]) && isfinite(p.c[GEOM_DIM - 1]);
}

typedef struct {
    geom_cloudNT cloud;
    const geom_pointNT *points, *queries;
    size_t k;
    geom_real radius;
    int64_t *indices, *offsets, *lists;
    geom_real *distances;
    geom_vectorNT *to_nearest;
} cloud_answersNT;

/* A wrong count spoils the nearest index. */
GEOM_KERNEL(search_cloudNT, cloud_answersNT, all, item)
{
    const size_t i = (size_t)geom_linear_id(item);
    geom_cloudNT_nearest(&all.cloud, all.queries[i], all.k, all.radius, all.indices + i * all.k,
                         all.distances + i * all.k);
    const int64_t nearest = all.indices[i * all.k];
    all.to_nearest[i] =
        geom_cloudNT_difference(&all.cloud, nearest < 0 ? all.queries[i] : all.points[nearest], all.queries[i]);
    const size_t room = (size_t)(all.offsets[i + 1] - all.offsets[i]);
    if (geom_cloudNT_within(&all.cloud, all.queries[i], all.radius, room, all.lists + all.offsets[i]) != room)
        all.indices[i * all.k] = -2;
}

static void judge_cloudNT(search_trial *trial, const cloud_answersNT *all)
{
    ranked *order = NEW_ARRAY(ranked, trial->seen.count);
    bool *is_wanted = NEW_ARRAY(bool, trial->seen.count);
    insist(all->offsets[0] == 0, "totals from 0");
    for (size_t i = 0; i < trial->seen.queries; i++) {
        size_t count = 0;
        for (size_t j = 0; j < trial->seen.count; j++) {
            const geom_pointNT p = all->points[j], q = all->queries[i];
            const geom_vectorNT gap =
                all->cloud.is_periodic ? geom_cloudNT_difference(&all->cloud, p, q) : geom_pointNT_difference(p, q);
            const ranked point = {(double)geom_vectorNT_square(gap), (double)geom_vectorNT_norm(gap), (int64_t)j};
            is_wanted[j] = is_finiteNT(p) && is_finiteNT(q) && !(point.distance > (double)all->radius);
            if (is_wanted[j])
                order[count++] = point;
        }
        qsort(order, count, sizeof *order, compare_ranked);
        for (size_t j = 0; j < all->k; j++) {
            insist(all->indices[i * all->k + j] == (j < count ? order[j].index : -1), "the loop's nearest points");
            insist(is_same((double)all->distances[i * all->k + j], j < count ? order[j].distance : HUGE_VAL),
                   "their distances");
            digest_index(trial, all->indices[i * all->k + j]);
            digest_number(trial, (double)all->distances[i * all->k + j]);
        }
        expect_list(trial, all->lists + all->offsets[i], all->offsets[i + 1] - all->offsets[i], is_wanted);
    }
}

static void expect_same_answersNT(const cloud_answersNT *a, const cloud_answersNT *b, size_t n, const char *what)
{
    for (size_t j = 0; j < n * a->k; j++)
        insist(a->indices[j] == b->indices[j] && is_same((double)a->distances[j], (double)b->distances[j]), what);
    insist(memcmp(a->lists, b->lists, (size_t)a->offsets[n] * sizeof *a->lists) == 0, what);
}

static cloud_answersNT with_new_arraysNT(search_trial *trial, cloud_answersNT all)
{
    all.indices = NEW_ARRAY(int64_t, trial->seen.queries * all.k);
    all.distances = NEW_ARRAY(geom_real, trial->seen.queries * all.k);
    all.lists = NEW_ARRAY(int64_t, (size_t)all.offsets[trial->seen.queries]);
    all.to_nearest = NEW_ARRAY(geom_vectorNT, trial->seen.queries);
    return all;
}

/* Gives the last distance that the first query finds. */
static geom_real ask_cloudNT(search_trial *trial, cloud_answersNT all, size_t k, geom_real radius)
{
    const size_t n = trial->seen.queries;
    const int kept = trial->array_count;
    all.k = k;
    all.radius = radius;
    all.offsets = NEW_ARRAY(int64_t, n + 1);
    finish(trial, geom_batch_cloudNT_count_within(trial->queue, n, &all.cloud, all.queries, radius, all.offsets));
    all = with_new_arraysNT(trial, all);
    finish(trial, geom_batch_cloudNT_within(trial->queue, n, &all.cloud, all.queries, radius, all.offsets, all.lists));
    finish(trial,
           geom_batch_cloudNT_nearest(trial->queue, n, &all.cloud, all.queries, k, radius, all.indices, all.distances));
    judge_cloudNT(trial, &all);

    cloud_answersNT again = with_new_arraysNT(trial, all);
    finish(trial, GEOM_LAUNCH(trial->queue, search_cloudNT, geom_range1(n), again, NULL));
    expect_same_answersNT(&all, &again, n, "a kernel to find what the batches do");
    for (size_t i = 0; i < n; i++)
        insist(all.indices[i * k] < 0 ||
                   is_same((double)geom_vectorNT_norm(again.to_nearest[i]), (double)all.distances[i * k]),
               "a difference as long as the distance");
    if (TRIES_ONE_LANE(trial)) {
        again = with_new_arraysNT(trial, all);
        geom_detail_question nearest =
            geom_treeNT_detail_question(GEOM_DETAIL_NEAREST, all.queries, 0, radius, again.indices, again.distances);
        geom_detail_question within =
            geom_treeNT_detail_question(GEOM_DETAIL_LIST, all.queries, 0, radius, again.lists, NULL);
        nearest.k = k;
        within.offsets = all.offsets;
        for (size_t i = 0; i < 2 * n; i++)
            geom_cloudNT_detail_answer(&all.cloud, i < n ? &nearest : &within, i % n);
        expect_same_answersNT(&all, &again, n, "one lane to find what packs do");
    }
    const geom_real last = all.distances[k - 1];
    free_arrays(trial, kept);
    return last;
}

static void try_cloudNT(search_trial *trial, bool is_periodic)
{
    cloud_answersNT all;
    memset(&all, 0, sizeof all);
    all.points = new_pointsNT(trial, trial->seen.seed);
    all.queries = new_queriesNT(trial);
    geom_boxNT cell;
    for (int a = 0; a < GEOM_DIM; a++) {
        cell.lower.c[a] = a == 1 ? -GEOM_INFINITY : (geom_real)placed(trial->seen.kind, GEOM_PRECISION, -0.5, a);
        cell.upper.c[a] = a == 1 ? GEOM_INFINITY : (geom_real)placed(trial->seen.kind, GEOM_PRECISION, 0.5, a);
    }
    succeed(is_periodic ? geom_cloudNT_create_periodic(trial->queue, trial->seen.count, all.points, cell, &all.cloud)
                        : geom_cloudNT_create(trial->queue, trial->seen.count, all.points, &all.cloud));

    /* One point lies exactly at this radius. */
    const geom_real radius = ask_cloudNT(trial, all, 12, GEOM_INFINITY);
    ask_cloudNT(trial, all, 1, GEOM_BY_PRECISION(1e38f, 1e308));
    ask_cloudNT(trial, all, 40, radius);
    ask_cloudNT(trial, all, 1, 0);
    all.points = new_pointsNT(trial, trial->seen.seed + 1);
    succeed(geom_cloudNT_refit(trial->queue, &all.cloud, all.points));
    succeed(geom_queue_synchronize(trial->queue));
    ask_cloudNT(trial, all, 32, 2 * radius);
    succeed(geom_cloudNT_destroy(trial->queue, &all.cloud));
    free_arrays(trial, 0);
}
#endif
