/* The 2x2 eigenproblem: S = mean I + a traceless tensor. */

typedef struct {
    GEOM_SYM given;
    GEOM_UNIT unit;
    GEOM_MASK coupled;
    GEOM_REAL mean;
    GEOM_EIGEN_FN(plane) plane;
} GEOM_EIGEN_WORK;

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(begin)(GEOM_EIGEN_WORK *work, GEOM_SYM s)
{
    work->given = s;
    work->unit = GEOM_SYM_FN(detail_unit)(s);
    work->coupled = GEOM_EQUAL(s.c[2], GEOM_ZERO) ^ GEOM_EQUAL(GEOM_ZERO, GEOM_ZERO);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(find_values)(int count, GEOM_EIGEN_WORK *work)
{
    for (int k = 0; k < count; k++) {
        GEOM_SYM scaled = GEOM_SYM_FN(scale)(work[k].given, work[k].unit.reciprocal);
        work[k].mean = GEOM_SYM_FN(trace)(scaled) / 2;
        GEOM_EIGEN_FN(set_plane)(&work[k].plane, (scaled.c[0] - scaled.c[1]) / 2, scaled.c[2] + work[k].unit.poison);
    }
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(find_vectors)(int count, GEOM_EIGEN_WORK *work)
{
    GEOM_EIGEN_FN(find_values)(count, work);
    for (int k = 0; k < count; k++)
        GEOM_EIGEN_FN(turn_plane)(&work[k].plane);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_EIGEN_FN(values)(const GEOM_EIGEN_WORK *work)
{
    return GEOM_VECTOR_FN(make)(work->mean - work->plane.radius, work->mean + work->plane.radius);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_TENSOR GEOM_EIGEN_FN(vectors)(const GEOM_EIGEN_WORK *work)
{
    GEOM_TENSOR rotation = {{{work->plane.sine, work->plane.cosine}, {-work->plane.cosine, work->plane.sine}}};
    return rotation;
}

/* A diagonal needs only sorting. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_EIGEN GEOM_EIGEN_FN(of_decoupled)(GEOM_SYM s, GEOM_REAL poison)
{
    const GEOM_MASK exchange = GEOM_LESS(s.c[1], s.c[0]);
    const GEOM_REAL sine = GEOM_SELECT(exchange, GEOM_ONE, GEOM_ZERO) + poison;
    const GEOM_EIGEN e = {{{GEOM_SELECT(exchange, s.c[1], s.c[0]), GEOM_SELECT(exchange, s.c[0], s.c[1])}},
                          {{{1 - sine, 0 - sine}, {sine, 1 - sine}}}};
    return e;
}
