/* The sample's b is the direction of each derivative. */
static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    const geom_tensorNT a = tensorNT(input->a), e = tensorNT(input->b);
    CALL(geom_qrNT, geom_tensorNT_qr, (a));
    CALL(geom_spectrumNT, geom_tensorNT_eigenvalues, (a));
    CALL(geom_tensorNT, geom_tensorNT_exp, (a));
    CALL(geom_tensorNT, geom_tensorNT_exp_derivative, (a, e));
    CALL(geom_tensorNT, geom_tensorNT_sqrt, (a));
    CALL(geom_tensorNT, geom_tensorNT_sqrt_derivative, (a, e));
    CALL(geom_tensorNT, geom_tensorNT_log, (a));
    CALL(geom_tensorNT, geom_tensorNT_log_derivative, (a, e));
    CALL(geom_tensorNT, geom_tensorNT_log_1p, (a));
    CALL(geom_tensorNT, geom_tensorNT_log_1p_derivative, (a, e));
}
