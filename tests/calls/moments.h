#ifndef TESTS_CALLS_MOMENTS_H
#define TESTS_CALLS_MOMENTS_H

/* A log holds reals, so a count is recorded as two digits in this base. */
#define COUNT_BASE (1 << 20)

/* How often a set's points are repeated: its count alone changes. */
static inline GEOM_HOST_DEV uint64_t repeats_of(int choice)
{
    return choice < 2 ? 1 : choice == 2 ? 1000 : choice == 3 ? (1 << 24) + 1 : ((uint64_t)1 << 33) + 5;
}

#define CALL_FOR_MOMENTS(function, arguments) GEOM_NAME(record_moments)(log, NAME_OF(function), function arguments)
#endif

static inline GEOM_HOST_DEV GEOM_MOMENTS GEOM_NAME(record_moments)(call_log *log, const GEOM_DETAIL_LITERAL char *name,
                                                                   GEOM_MOMENTS m)
{
    const uint64_t high = m.count / COUNT_BASE, low = m.count % COUNT_BASE;
    const struct {
        GEOM_REAL count[2];
        GEOM_POINT centroid;
        GEOM_SYM covariance;
        GEOM_VECTOR centroid_remainder;
        GEOM_SYM covariance_remainder;
    } reals = {
        {(GEOM_REAL)high, (GEOM_REAL)low}, m.centroid, m.covariance, m.centroid_remainder, m.covariance_remainder};
    record(log, name, GEOM_PRECISION, &reals, sizeof reals);
    return m;
}

/* One set is the rows of a, and the other is u and v. */
static inline GEOM_HOST_DEV void GEOM_NAME(make_calls)(const sample *input, call_log *log)
{
    GEOM_MOMENTS rows = CALL_FOR_MOMENTS(GEOM_MOMENTS_FN(empty), ()), pair = rows;
    for (int i = 0; i < 2; i++)
        rows = GEOM_MOMENTS_FN(extend)(rows, GEOM_NAME(point)(input->a[i]));
    rows = CALL_FOR_MOMENTS(GEOM_MOMENTS_FN(extend), (rows, GEOM_NAME(point)(input->a[2])));
    for (int i = 0; i < 2; i++)
        pair = GEOM_MOMENTS_FN(extend)(pair, GEOM_NAME(point)(i == 0 ? input->u : input->v));
    rows.count *= repeats_of(input->order);
    pair.count *= repeats_of(2 * input->shear);
    CALL_FOR_MOMENTS(GEOM_MOMENTS_FN(merge), (rows, pair));
}
