/* The 1x1 eigenproblem, which is its own answer. */

typedef struct {
    GEOM_SYM given;
    GEOM_UNIT unit;
} GEOM_EIGEN_WORK;

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(begin)(GEOM_EIGEN_WORK *work, GEOM_SYM s)
{
    work->given = s;
    work->unit = GEOM_SYM_FN(detail_unit)(s);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(find_values)(int count, GEOM_EIGEN_WORK *work)
{
    (void)count;
    (void)work;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(find_vectors)(int count, GEOM_EIGEN_WORK *work)
{
    GEOM_EIGEN_FN(find_values)(count, work);
}
