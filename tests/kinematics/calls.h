/* The sample's a serves as F and as H, and its b as each kind of stress. */
static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    const geom_tensorNT a = tensorNT(input->a);
    CALL(geom_symNT, geom_tensorNT_left_cauchy_green, (a));
    CALL(geom_symNT, geom_tensorNT_right_cauchy_green, (a));
    CALL(geom_symNT, geom_tensorNT_green_lagrange_strain_1p, (a));
    CALL(geom_symNT, geom_tensorNT_hencky_strain_1p, (a));

    /* Small strains take another path, which few of the fixed samples would reach. */
    const geom_symNT small = geom_tensorNT_hencky_strain_1p(geom_tensorNT_divide(a, 64));
    record(log, NAME_OF(geom_tensorNT_hencky_strain_1p) "(h/64)", GEOM_PRECISION, &small, sizeof small);
    CALL(geom_tensorNT, geom_tensorNT_corotated_stress_1p, (a, 3, 2));

    const geom_tensorNT stress = tensorNT(input->b);
    const geom_symNT symmetric_stress = symNT(input->b);
    CALL(geom_tensorNT, geom_symNT_cauchy_to_first_piola, (symmetric_stress, a));
    CALL(geom_symNT, geom_symNT_cauchy_to_second_piola, (symmetric_stress, a));
    CALL(geom_symNT, geom_tensorNT_first_piola_to_cauchy, (stress, a));
    CALL(geom_symNT, geom_tensorNT_first_piola_to_second_piola, (stress, a));
    CALL(geom_symNT, geom_symNT_second_piola_to_cauchy, (symmetric_stress, a));
    CALL(geom_tensorNT, geom_symNT_second_piola_to_first_piola, (symmetric_stress, a));
}
