/** The left Cauchy-Green tensor, b = F Fᵀ. */
GEOM_API geom_symNT geom_tensorNT_left_cauchy_green(geom_tensorNT f)
{
    return geom_symNT_detail_from_upper(geom_tensorNT_multiply(f, geom_tensorNT_transpose(f)));
}

/** The right Cauchy-Green tensor, C = Fᵀ F. */
GEOM_API geom_symNT geom_tensorNT_right_cauchy_green(geom_tensorNT f)
{
    return geom_tensorNT_left_cauchy_green(geom_tensorNT_transpose(f));
}

/** The Green-Lagrange strain (C − I) / 2, from the **displacement** gradient @p h, so that a tiny strain keeps its
 * digits: it is within 4 eps (‖H‖ + ‖H‖²). */
GEOM_API geom_symNT geom_tensorNT_green_lagrange_strain_1p(geom_tensorNT h)
{
    return geom_symNT_add(geom_tensorNT_symmetric_part(h),
                          geom_symNT_divide(geom_tensorNT_right_cauchy_green(h), GEOM_CONSTANT(2)));
}

/* Forming C would square the condition number, and might overflow. */
GEOM_HELPER geom_symNT geom_tensorNT_detail_log_stretch(geom_tensorNT f)
{
    geom_svdNT_detail_work work;
    const geom_svdNT_detail_scaled result = geom_svdNT_detail_end_unsigned(geom_svdNT_detail_solve(&work, f), true);
    geom_vectorNT logs;
    GEOM_FOR (i, GEOM_DIM)
        logs.c[i] =
            geom_scalarT_detail_log(result.svd.values.c[i], geom_scalarT_detail_exponent(result.size), GEOM_ZERO);
    return geom_symNT_detail_from_axes(result.svd.v, logs);
}

#if GEOM_DIM > 1
/* Each part then takes the path that suits its own size. */
GEOM_HELPER geom_symNT geom_tensorNT_detail_decoupled_hencky_strain(geom_tensorNT h)
{
    const geom_tensorNT_detail_split split = geom_tensorNT_detail_take_apart(h);
    const geom_tensor1T along = {{{split.last}}};
    const geom_symMT rest = geom_tensorMT_hencky_strain_1p(split.rest);
    const geom_real last = geom_tensor1T_hencky_strain_1p(along).c[0];
    const geom_real poison = geom_symMT_detail_unit(rest).poison + last * GEOM_ZERO;
    const geom_tensorNT rows = geom_tensorNT_detail_join(&split, geom_symMT_to_tensor(rest), last, poison);
    const geom_tensorNT cycle = geom_tensorNT_detail_join(&split, geom_tensorMT_identity(), GEOM_ONE, GEOM_ZERO);
    return geom_symNT_detail_from_upper(geom_tensorNT_multiply(rows, geom_tensorNT_transpose(cycle)));
}
#endif

/** The Hencky strain (log C) / 2, from the **displacement** gradient @p h. Hᵀ gives the spatial one, (log b) / 2.
 *
 * With E the result, the error is at most 16 eps (‖E‖ + min(‖H‖, 1) cond F), so a tiny strain keeps its digits. As in
 * C itself, an inverted element looks like its mirror image. A singular F has no such strain: the result is not
 * finite, or as rounding falls has an eigenvalue below log(8 eps ‖F‖). */
GEOM_API geom_symNT geom_tensorNT_hencky_strain_1p(geom_tensorNT h)
{
    geom_symNT strain = geom_symNT_zero();
    geom_mask left = GEOM_ALWAYS;
#if GEOM_DIM > 1
    left = geom_tensorNT_detail_is_coupled(h);
    if (!GEOM_ALL(left))
        strain = geom_tensorNT_detail_decoupled_hencky_strain(h);
    if (!GEOM_ANY(left))
        return strain;
#endif
    const geom_mask large = left & GEOM_LESS(GEOM_CONSTANT(0.25), geom_tensorNT_square(h));
    if (GEOM_ANY(large)) {
        const geom_tensorNT f = geom_tensorNT_add(geom_tensorNT_identity(), h);
        strain = geom_symNT_detail_select(large, geom_tensorNT_detail_log_stretch(f), strain);
        left &= GEOM_NOT(large);
        if (!GEOM_ANY(left))
            return strain;
    }
    geom_eigenNT e = geom_symNT_eigen(geom_tensorNT_green_lagrange_strain_1p(h));
    GEOM_FOR (i, GEOM_DIM)
        e.values.c[i] = geom_scalarT_detail_log1p(2 * e.values.c[i]) / 2;
    return geom_symNT_detail_select(left, geom_symNT_detail_from_axes(e.vectors, e.values), strain);
}

/** The first Piola-Kirchhoff stress, P = J σ F⁻ᵀ, from the Cauchy @p stress. */
GEOM_API geom_tensorNT geom_symNT_cauchy_to_first_piola(geom_symNT stress, geom_tensorNT f)
{
    return geom_tensorNT_multiply(geom_symNT_to_tensor(stress), geom_tensorNT_cofactor(f));
}

/** The second Piola-Kirchhoff stress, the symmetric part of F⁻¹ P, from the first. NaN if @p f is singular. */
GEOM_EAGER geom_symNT geom_tensorNT_first_piola_to_second_piola(geom_tensorNT stress, geom_tensorNT f)
{
    return geom_tensorNT_symmetric_part(geom_tensorNT_multiply(geom_tensorNT_inverse(f), stress));
}

/** The second Piola-Kirchhoff stress, S = J F⁻¹ σ F⁻ᵀ, from the Cauchy @p stress. NaN if @p f is singular. */
GEOM_EAGER geom_symNT geom_symNT_cauchy_to_second_piola(geom_symNT stress, geom_tensorNT f)
{
    return geom_tensorNT_first_piola_to_second_piola(geom_symNT_cauchy_to_first_piola(stress, f), f);
}

/* det F, times a power of two that keeps it in range: in 3D it leaves that long before F's squares do. */
typedef struct {
    geom_real scaled, factor;
    bool is_plain;
} geom_tensorNT_detail_volume;

#if GEOM_DIM == 3
/* Scales the first row, and gives the factor. */
GEOM_ASIDE geom_real geom_tensorNT_detail_tame_volume(geom_tensorNT *f, geom_mask moderate, geom_mask large)
{
    const geom_real shift = GEOM_CONSTANT(GEOM_BY_PRECISION(66, 514));
    geom_real terms = GEOM_ZERO;
    geom_real factor = geom_scalarT_detail_power_of_two(GEOM_SELECT(large, -shift, shift));
    GEOM_FOR (j, 3)
        GEOM_FOR (k, 2)
            terms +=
                GEOM_ABS(f->c[0][j] * factor) * GEOM_MIN(GEOM_ABS(f->c[1][(j + 1 + k) % 3] * f->c[2][(j + 2 - k) % 3]),
                                                         GEOM_CONSTANT(1 / GEOM_SMALLEST_NORMAL));
    factor = GEOM_SELECT(moderate | (GEOM_LESS(GEOM_ONE, terms) ^ large), GEOM_ONE, factor);
    GEOM_FOR (j, 3)
        f->c[0][j] *= factor;
    return factor;
}
#endif

GEOM_HELPER geom_tensorNT_detail_volume geom_tensorNT_detail_volume_of(geom_tensorNT f)
{
    geom_tensorNT_detail_volume volume = {GEOM_ONE, GEOM_ONE, true};
#if GEOM_DIM == 3
    const geom_real size = geom_tensorNT_detail_largest_binade(f);
    const geom_mask moderate =
        geom_scalarT_detail_is_binade_in(size, GEOM_BY_PRECISION(1e-12f, 1e-101), GEOM_BY_PRECISION(3e11f, 1e101));
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(moderate))) {
        geom_tensorNT tamed = geom_tensorNT_detail_copy(f);
        volume.factor = geom_tensorNT_detail_tame_volume(&tamed, moderate, GEOM_LESS(GEOM_ONE, size));
        volume.is_plain = false;
        f = geom_tensorNT_detail_copy(tamed);
    }
#endif
    volume.scaled = geom_tensorNT_determinant(f);
    return volume;
}

GEOM_HELPER geom_symNT geom_symNT_detail_over_volume(geom_symNT s, geom_tensorNT_detail_volume volume)
{
    if (GEOM_DETAIL_SELDOM(!volume.is_plain))
        s = geom_symNT_scale(s, volume.factor);
    return geom_symNT_divide(s, volume.scaled);
}

/** The Cauchy stress, the symmetric part of P Fᵀ / J, from the first Piola-Kirchhoff @p stress. */
GEOM_EAGER geom_symNT geom_tensorNT_first_piola_to_cauchy(geom_tensorNT stress, geom_tensorNT f)
{
    const geom_tensorNT_detail_volume volume = geom_tensorNT_detail_volume_of(f);
    return geom_symNT_detail_over_volume(
        geom_tensorNT_symmetric_part(geom_tensorNT_multiply(stress, geom_tensorNT_transpose(f))), volume);
}

/** The Cauchy stress, F S Fᵀ / J, from the second Piola-Kirchhoff @p stress. */
GEOM_EAGER geom_symNT geom_symNT_second_piola_to_cauchy(geom_symNT stress, geom_tensorNT f)
{
    const geom_tensorNT_detail_volume volume = geom_tensorNT_detail_volume_of(f);
    return geom_symNT_detail_over_volume(geom_symNT_transform(stress, f), volume);
}

/** The first Piola-Kirchhoff stress, F S, from the second. */
GEOM_API geom_tensorNT geom_symNT_second_piola_to_first_piola(geom_symNT stress, geom_tensorNT f)
{
    return geom_tensorNT_multiply(f, geom_symNT_to_tensor(stress));
}

/* F - R is F (I - U^-1), and each stretch less 1 comes from the strain with no cancelling. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_less_rotation(geom_tensorNT f, geom_tensorNT h)
{
    const geom_mask is_small = GEOM_LESS(geom_tensorNT_square(h), GEOM_CONSTANT(0.25));
    geom_tensorNT rest = f;
    if (!GEOM_ALL(is_small))
        rest = geom_tensorNT_sub(f, geom_tensorNT_nearest_rotation(f));
    if (!GEOM_ANY(is_small))
        return rest;
    geom_eigenNT e = geom_symNT_eigen(geom_tensorNT_green_lagrange_strain_1p(h));
    GEOM_FOR (i, GEOM_DIM) {
        const geom_real square = 1 + 2 * e.values.c[i];
        e.values.c[i] = GEOM_DIVIDE(2 * e.values.c[i], square + GEOM_SQRT(square));
    }
    return geom_tensorNT_detail_select(
        is_small, geom_tensorNT_multiply_sym(f, geom_symNT_detail_from_axes(e.vectors, e.values)), rest);
}

/** The first Piola-Kirchhoff stress of fixed corotated elasticity, 2 @p mu (F − R) + @p lambda (J − 1) J F⁻ᵀ, where R
 * is the `nearest_rotation`. It takes the **displacement** gradient @p h, so that a tiny strain keeps its digits: for
 * ‖H‖ up to ½ it is within 16 eps ‖H‖ (|λ| + 2 |μ|). It pushes an inverted element back out. */
GEOM_API geom_tensorNT geom_tensorNT_corotated_stress_1p(geom_tensorNT h, geom_real lambda, geom_real mu)
{
    const geom_tensorNT f = geom_tensorNT_detail_plus_identity(h, GEOM_ONE);
    return geom_tensorNT_add(geom_tensorNT_scale(geom_tensorNT_detail_less_rotation(f, h), 2 * mu),
                             geom_tensorNT_scale(geom_tensorNT_cofactor(f), lambda * geom_tensorNT_determinant_1p(h)));
}
