static inline GEOM_HOST_DEV void GEOM_NAME(make_calls)(const sample *input, call_log *log)
{
    const GEOM_BOX box = {GEOM_NAME(point)(input->u), GEOM_NAME(point)(input->v)};
    const GEOM_BOX other = {GEOM_NAME(point)(input->a[0]), GEOM_NAME(point)(input->b[0])};
    CALL(GEOM_BOX, GEOM_BOX_FN(empty), ());
    /* The corners of `box` often leave it empty; those of `spanned` never do. */
    const GEOM_BOX start = {other.lower, other.lower};
    const GEOM_BOX spanned = GEOM_BOX_FN(extend)(start, other.upper);
    CALL(GEOM_BOX, GEOM_BOX_FN(extend), (spanned, box.lower));
    CALL(GEOM_BOX, GEOM_BOX_FN(merge), (box, spanned));
}
