static inline GEOM_HOST_DEV void GEOM_NAME(make_calls)(const sample *input, call_log *log)
{
    const GEOM_BOX box = {GEOM_NAME(point)(input->u), GEOM_NAME(point)(input->v)};
    const GEOM_BOX other = {GEOM_NAME(point)(input->a[0]), GEOM_NAME(point)(input->b[0])};
    CALL(GEOM_BOX, GEOM_BOX_FN(empty), ());
    CALL(GEOM_BOX, GEOM_BOX_FN(merge), (box, other));
    CALL(GEOM_BOX, GEOM_BOX_FN(extend), (box, other.lower));
}
