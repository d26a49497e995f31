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
    work->coupled = GEOM_TENSOR_FN(detail_is_coupled)(GEOM_SYM_FN(to_tensor)(s));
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
