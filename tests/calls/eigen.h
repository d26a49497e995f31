static inline GEOM_HOST_DEV void GEOM_NAME(make_calls)(const sample *input, call_log *log)
{
    const GEOM_SYM s = GEOM_NAME(sym)(input->a);
    CALL(GEOM_EIGEN, GEOM_SYM_FN(eigen), (s));
    CALL(GEOM_VECTOR, GEOM_SYM_FN(eigenvalues), (s));
}
