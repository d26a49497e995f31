/** The left Cauchy-Green tensor, b = F Fᵀ. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_TENSOR_FN(left_cauchy_green)(GEOM_TENSOR f)
{
    return GEOM_SYM_FN(detail_from_upper)(GEOM_TENSOR_FN(multiply)(f, GEOM_TENSOR_FN(transpose)(f)));
}

/** The right Cauchy-Green tensor, C = Fᵀ F. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_TENSOR_FN(right_cauchy_green)(GEOM_TENSOR f)
{
    return GEOM_TENSOR_FN(left_cauchy_green)(GEOM_TENSOR_FN(transpose)(f));
}

/** The Green-Lagrange strain (C − I) / 2, from the **displacement** gradient @p h, so that a tiny strain keeps its
 * digits: it is within 4 eps (‖H‖ + ‖H‖²). */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_TENSOR_FN(green_lagrange_strain_1p)(GEOM_TENSOR h)
{
    return GEOM_SYM_FN(add)(GEOM_TENSOR_FN(symmetric_part)(h),
                            GEOM_SYM_FN(divide)(GEOM_TENSOR_FN(right_cauchy_green)(h), GEOM_CONSTANT(2)));
}

/* Forming C would square the condition number, and might overflow. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_TENSOR_FN(detail_log_stretch)(GEOM_TENSOR f)
{
    GEOM_SVD_WORK work;
    const GEOM_SCALED_SVD result = GEOM_SVD_FN(end_unsigned)(GEOM_SVD_FN(solve)(&work, f), true);
    GEOM_VECTOR logs;
    GEOM_FOR (i, GEOM_DIM)
        logs.c[i] =
            GEOM_SCALAR_FN(detail_log)(result.svd.values.c[i], GEOM_SCALAR_FN(detail_exponent)(result.size), GEOM_ZERO);
    return GEOM_SYM_FN(detail_from_axes)(result.svd.v, logs);
}

#if GEOM_DIM > 1
/* Each part then takes the path that suits its own size. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_TENSOR_FN(detail_decoupled_hencky_strain)(GEOM_TENSOR h)
{
    const GEOM_TENSOR_FN(detail_split) split = GEOM_TENSOR_FN(detail_take_apart)(h);
    const GEOM_NAME_IN(geom_tensor, 1, GEOM_SUFFIX) along = {{{split.last}}};
    const GEOM_LOWER_NAME(geom_sym) rest = GEOM_LOWER_FN(geom_tensor, hencky_strain_1p)(split.rest);
    const GEOM_REAL last = GEOM_JOIN(GEOM_NAME_IN(geom_tensor, 1, GEOM_SUFFIX), _hencky_strain_1p)(along).c[0];
    const GEOM_REAL poison = GEOM_LOWER_FN(geom_sym, detail_unit)(rest).poison + last * GEOM_ZERO;
    const GEOM_TENSOR rows =
        GEOM_TENSOR_FN(detail_join)(&split, GEOM_LOWER_FN(geom_sym, to_tensor)(rest), last, poison);
    const GEOM_TENSOR cycle =
        GEOM_TENSOR_FN(detail_join)(&split, GEOM_LOWER_FN(geom_tensor, identity)(), GEOM_ONE, GEOM_ZERO);
    return GEOM_SYM_FN(detail_from_upper)(GEOM_TENSOR_FN(multiply)(rows, GEOM_TENSOR_FN(transpose)(cycle)));
}
#endif

/** The Hencky strain (log C) / 2, from the **displacement** gradient @p h. Hᵀ gives the spatial one, (log b) / 2.
 *
 * With E the result, the error is at most 16 eps (‖E‖ + min(‖H‖, 1) cond F), so a tiny strain keeps its digits. As in
 * C itself, an inverted element looks like its mirror image. A singular F has no such strain: the result is not
 * finite, or as rounding falls has an eigenvalue below log(8 eps ‖F‖). */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_TENSOR_FN(hencky_strain_1p)(GEOM_TENSOR h)
{
#if GEOM_DIM > 1
    if (!GEOM_TENSOR_FN(detail_is_coupled)(h))
        return GEOM_TENSOR_FN(detail_decoupled_hencky_strain)(h);
#endif
    if (GEOM_TENSOR_FN(square)(h) > GEOM_CONSTANT(0.25))
        return GEOM_TENSOR_FN(detail_log_stretch)(GEOM_TENSOR_FN(add)(GEOM_TENSOR_FN(identity)(), h));
    GEOM_EIGEN e = GEOM_SYM_FN(eigen)(GEOM_TENSOR_FN(green_lagrange_strain_1p)(h));
    GEOM_FOR (i, GEOM_DIM)
        e.values.c[i] = GEOM_SCALAR_FN(detail_log1p)(2 * e.values.c[i]) / 2;
    return GEOM_SYM_FN(detail_from_axes)(e.vectors, e.values);
}

/** The first Piola-Kirchhoff stress, P = J σ F⁻ᵀ, from the Cauchy @p stress. */
GEOM_INLINE GEOM_HOST_DEV GEOM_TENSOR GEOM_SYM_FN(cauchy_to_first_piola)(GEOM_SYM stress, GEOM_TENSOR f)
{
    return GEOM_TENSOR_FN(multiply)(GEOM_SYM_FN(to_tensor)(stress), GEOM_TENSOR_FN(cofactor)(f));
}

/** The second Piola-Kirchhoff stress, the symmetric part of F⁻¹ P, from the first. NaN if @p f is singular. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_TENSOR_FN(first_piola_to_second_piola)(GEOM_TENSOR stress, GEOM_TENSOR f)
{
    return GEOM_TENSOR_FN(symmetric_part)(GEOM_TENSOR_FN(multiply)(GEOM_TENSOR_FN(inverse)(f), stress));
}

/** The second Piola-Kirchhoff stress, S = J F⁻¹ σ F⁻ᵀ, from the Cauchy @p stress. NaN if @p f is singular. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(cauchy_to_second_piola)(GEOM_SYM stress, GEOM_TENSOR f)
{
    return GEOM_TENSOR_FN(first_piola_to_second_piola)(GEOM_SYM_FN(cauchy_to_first_piola)(stress, f), f);
}

#if GEOM_DIM == 3
/* det F leaves the range long before F's squares do. Where it might, this scales it and s alike. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_SYM_FN(detail_keep_volume_in_range)(GEOM_SYM *s, GEOM_TENSOR *f)
{
    GEOM_REAL square = GEOM_ZERO, terms = GEOM_ZERO;
    GEOM_FOR (j, 3)
        square += f->c[0][j] * f->c[0][j] + f->c[1][j] * f->c[1][j] + f->c[2][j] * f->c[2][j];
    if (square > GEOM_BY_PRECISION(1e-24f, 1e-203) && square < GEOM_BY_PRECISION(1e24f, 1e203))
        return;
    const GEOM_REAL shift = GEOM_CONSTANT(GEOM_BY_PRECISION(66, 514));
    const GEOM_REAL factor = GEOM_SCALAR_FN(detail_power_of_two)(square > 1 ? -shift : shift);
    GEOM_FOR (j, 3)
        GEOM_FOR (k, 2)
            terms +=
                GEOM_ABS(f->c[0][j] * factor) * GEOM_MIN(GEOM_ABS(f->c[1][(j + 1 + k) % 3] * f->c[2][(j + 2 - k) % 3]),
                                                         GEOM_CONSTANT(1 / GEOM_SMALLEST_NORMAL));
    if ((terms > 1) != (square > 1))
        return;
    GEOM_FOR (j, 3)
        f->c[0][j] *= factor;
    GEOM_FOR (k, GEOM_SYM_COUNT)
        s->c[k] *= factor;
}
#endif

/** The Cauchy stress, the symmetric part of P Fᵀ / J, from the first Piola-Kirchhoff @p stress. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_TENSOR_FN(first_piola_to_cauchy)(GEOM_TENSOR stress, GEOM_TENSOR f)
{
    GEOM_SYM kirchhoff = GEOM_TENSOR_FN(symmetric_part)(GEOM_TENSOR_FN(multiply)(stress, GEOM_TENSOR_FN(transpose)(f)));
#if GEOM_DIM == 3
    GEOM_SYM_FN(detail_keep_volume_in_range)(&kirchhoff, &f);
#endif
    return GEOM_SYM_FN(divide)(kirchhoff, GEOM_TENSOR_FN(determinant)(f));
}

/** The Cauchy stress, F S Fᵀ / J, from the second Piola-Kirchhoff @p stress. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(second_piola_to_cauchy)(GEOM_SYM stress, GEOM_TENSOR f)
{
    GEOM_SYM kirchhoff = GEOM_SYM_FN(transform)(stress, f);
#if GEOM_DIM == 3
    GEOM_SYM_FN(detail_keep_volume_in_range)(&kirchhoff, &f);
#endif
    return GEOM_SYM_FN(divide)(kirchhoff, GEOM_TENSOR_FN(determinant)(f));
}

/** The first Piola-Kirchhoff stress, F S, from the second. */
GEOM_INLINE GEOM_HOST_DEV GEOM_TENSOR GEOM_SYM_FN(second_piola_to_first_piola)(GEOM_SYM stress, GEOM_TENSOR f)
{
    return GEOM_TENSOR_FN(multiply)(f, GEOM_SYM_FN(to_tensor)(stress));
}
