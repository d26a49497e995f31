static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
#if GEOM_DIM == 3
    const geom_vectorNT u = vectorNT(input->u), v = vectorNT(input->v), w = vectorNT(input->b[0]);
    const geom_real t = (geom_real)input->t;
    const geom_euler convention = (geom_euler)((input->order + 5 * input->shear + 15 * input->i) % 24);
    CALL(geom_quatT, geom_quatT_from_euler, (u, convention));
    CALL(geom_vectorNT, geom_quatT_to_euler, (geom_quatT_make(u.c[2], v.c[0], v.c[1], v.c[2]), convention));
    CALL(geom_symmapNT, geom_symmapNT_cubic, (u.c[0], u.c[1], u.c[2]));
    CALL(geom_symmapNT, geom_symmapNT_transversely_isotropic, (u.c[0], u.c[1], u.c[2], v.c[0], t));
    CALL(geom_symmapNT, geom_symmapNT_orthotropic, (symNT(input->a), v));
    CALL(geom_symmapNT, geom_symmapNT_from_moduli, (geom_vectorNT_make(8, 2, 4), w, v));
    CALL(geom_real, geom_symmapNT_youngs_modulus, (geom_symmapNT_cubic(168, 121, 75), u));
#else
    (void)input;
    (void)log;
#endif
}
