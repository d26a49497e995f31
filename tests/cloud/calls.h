static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
#if GEOM_DIM > 1
    /* The last point is not a neighbour. */
    const geom_pointNT points[] = {pointNT(input->a[0]), pointNT(input->a[1]), pointNT(input->a[2]),
                                   pointNT(input->v),    pointNT(input->u),    pointNT(input->b[0])};
    const int64_t neighbours[] = {-1, 4, 0, -1, 2, 1, 3};
    GEOM_GLOBAL geom_pointNT *cloud = (GEOM_GLOBAL geom_pointNT *)GEOM_BY_PRECISION(log->floats, log->doubles);
    for (int k = 0; k < 6; k++)
        cloud[k] = points[k];
    for (int k = 0; k < 7; k++)
        log->indices[k] = neighbours[k];
    CALL(geom_vectorNT, geom_pointNT_normal, (6, cloud, 7, log->indices));
    CALL(geom_patchNT, geom_pointNT_fit_plane, (6, cloud, 7, log->indices));
#else
    (void)input, (void)log;
#endif
}
