/* Functions of a symmetric tensor. Each is an end for the chain of eigen.h, so that batches can stage it. */

/* The decomposition of S / 2^shift. The shift is even, and 0 unless an eigenvalue might overflow or be subnormal. */
typedef struct {
    GEOM_EIGEN eigen;
    GEOM_REAL shift;
} GEOM_SPECTRUM;

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SPECTRUM GEOM_SPECTRUM_FN(from)(const GEOM_EIGEN_WORK *work)
{
#if GEOM_DIM == 1
    const GEOM_REAL shift = GEOM_ZERO;
#else
    const GEOM_REAL smallest = GEOM_CONSTANT(GEOM_SMALLEST_NORMAL / GEOM_EPSILON / GEOM_EPSILON);
    const GEOM_REAL reach = GEOM_CONSTANT(GEOM_BY_PRECISION(64, 128));
    GEOM_REAL shift = GEOM_SELECT(GEOM_LESS(work->unit.size, smallest), -reach,
                                  GEOM_SELECT(GEOM_LESS(1 / smallest, work->unit.size), reach, GEOM_ZERO));
    if (!GEOM_ALL(work->coupled)) {
        const GEOM_TENSOR_FN(detail_split) split =
            GEOM_TENSOR_FN(detail_take_apart)(GEOM_SYM_FN(to_tensor)(work->given));
        shift = GEOM_SELECT(work->coupled, shift, GEOM_TENSOR_FN(detail_decoupled_shift)(&split));
    }
#endif
    const GEOM_REAL factor = GEOM_SCALAR_FN(detail_power_of_two)(-shift);
    const GEOM_SPECTRUM spectrum = {GEOM_EIGEN_FN(finish)(work, factor, true), shift};
    return spectrum;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SPECTRUM GEOM_SPECTRUM_FN(of)(GEOM_SYM s)
{
    GEOM_EIGEN_WORK work;
    return GEOM_SPECTRUM_FN(from)(GEOM_EIGEN_FN(solve)(&work, s));
}

/* The values of a semidefinite tensor: those that rounding could have made negative are 0, and lower ones NaN. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_SPECTRUM_FN(not_negative)(GEOM_VECTOR values)
{
    if (!GEOM_ANY(GEOM_LESS(values.c[0], GEOM_ZERO)))
        return values;
    const GEOM_VECTOR scaled = GEOM_VECTOR_FN(scale)(values, GEOM_VECTOR_FN(detail_unit)(values).reciprocal);
    const GEOM_REAL lowest = GEOM_SQRT(GEOM_VECTOR_FN(square)(scaled)) * GEOM_CONSTANT(-8 * GEOM_EPSILON);
    GEOM_FOR (i, GEOM_DIM)
        values.c[i] = GEOM_SELECT(GEOM_LESS(scaled.c[i], lowest), GEOM_NAN, GEOM_MAX(GEOM_ZERO, values.c[i]));
    return values;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_SPECTRUM_FN(roots)(GEOM_SPECTRUM spectrum)
{
    GEOM_VECTOR roots = GEOM_SPECTRUM_FN(not_negative)(spectrum.eigen.values);
    GEOM_FOR (i, GEOM_DIM)
        roots.c[i] = GEOM_SQRT(roots.c[i]) * GEOM_SCALAR_FN(detail_power_of_two)(spectrum.shift / 2);
    return roots;
}

/* The values that may be raised to the power p: negative ones too, if it is whole. All NaN unless p is finite. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_SPECTRUM_FN(bases)(GEOM_VECTOR values, GEOM_REAL p)
{
    values = GEOM_VECTOR_FN(detail_select)(GEOM_SCALAR_FN(detail_is_whole)(p), values,
                                           GEOM_SPECTRUM_FN(not_negative)(values));
    return GEOM_VECTOR_FN(scale)(values, 1 + p * GEOM_ZERO);
}

/** V diag(@p values) Vᵀ for the vectors of @p e: your own function of a tensor, given its value at each eigenvalue. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_JOIN(GEOM_EIGEN, _function)(GEOM_EIGEN e, GEOM_VECTOR values)
{
    return GEOM_SYM_FN(detail_from_axes)(e.vectors, values);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_EIGEN_FN(end_sqrt)(const GEOM_EIGEN_WORK *work)
{
    const GEOM_SPECTRUM spectrum = GEOM_SPECTRUM_FN(from)(work);
    return GEOM_SYM_FN(detail_from_axes)(spectrum.eigen.vectors, GEOM_SPECTRUM_FN(roots)(spectrum));
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_EIGEN_FN(end_log)(const GEOM_EIGEN_WORK *work)
{
    const GEOM_SPECTRUM spectrum = GEOM_SPECTRUM_FN(from)(work);
    GEOM_VECTOR logs;
    GEOM_FOR (i, GEOM_DIM)
        logs.c[i] = GEOM_SCALAR_FN(detail_log)(spectrum.eigen.values.c[i], spectrum.shift, GEOM_ZERO);
    return GEOM_SYM_FN(detail_from_axes)(spectrum.eigen.vectors, logs);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_EIGEN_FN(end_exp)(const GEOM_EIGEN_WORK *work)
{
    GEOM_EIGEN e = GEOM_EIGEN_FN(end)(work);
    GEOM_FOR (i, GEOM_DIM)
        e.values.c[i] = GEOM_SCALAR_FN(exp)(e.values.c[i]);
    return GEOM_SYM_FN(detail_from_axes)(e.vectors, e.values);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_EIGEN_FN(end_pow)(const GEOM_EIGEN_WORK *work, GEOM_REAL p)
{
    const GEOM_SPECTRUM spectrum = GEOM_SPECTRUM_FN(from)(work);
    GEOM_VECTOR powers = GEOM_SPECTRUM_FN(bases)(spectrum.eigen.values, p);
    GEOM_FOR (i, GEOM_DIM)
        powers.c[i] = GEOM_SCALAR_FN(detail_pow)(powers.c[i], spectrum.shift, p);
    return GEOM_SYM_FN(detail_from_axes)(spectrum.eigen.vectors, powers);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_EIGEN_FN(end_positive_part)(const GEOM_EIGEN_WORK *work)
{
    const GEOM_SPECTRUM spectrum = GEOM_SPECTRUM_FN(from)(work);
    GEOM_VECTOR kept;
    GEOM_FOR (i, GEOM_DIM)
        kept.c[i] = GEOM_MAX(GEOM_ZERO, spectrum.eigen.values.c[i]);
    return GEOM_SYM_FN(scale)(GEOM_SYM_FN(detail_from_axes)(spectrum.eigen.vectors, kept),
                              GEOM_SCALAR_FN(detail_power_of_two)(spectrum.shift));
}

/** The positive semidefinite square root of @p s. Eigenvalues down to −8 eps ‖S‖ count as 0; a lower one gives NaN. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(sqrt)(GEOM_SYM s)
{
    GEOM_EIGEN_WORK work;
    return GEOM_EIGEN_FN(end_sqrt)(GEOM_EIGEN_FN(solve)(&work, s));
}

/** The logarithm of @p s. It is not finite unless @p s is positive definite. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(log)(GEOM_SYM s)
{
    GEOM_EIGEN_WORK work;
    return GEOM_EIGEN_FN(end_log)(GEOM_EIGEN_FN(solve)(&work, s));
}

/** The exponential of @p s. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(exp)(GEOM_SYM s)
{
    GEOM_EIGEN_WORK work;
    return GEOM_EIGEN_FN(end_exp)(GEOM_EIGEN_FN(solve)(&work, s));
}

/** @p s to the power @p exponent. A whole exponent allows negative eigenvalues; any other treats them as `sqrt` does.
 * Zero to the power 0 is 1. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(pow)(GEOM_SYM s, GEOM_REAL exponent)
{
    GEOM_EIGEN_WORK work;
    return GEOM_EIGEN_FN(end_pow)(GEOM_EIGEN_FN(solve)(&work, s), exponent);
}

/** @p s with its negative eigenvalues set to 0: the nearest positive semidefinite tensor. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYM GEOM_SYM_FN(positive_part)(GEOM_SYM s)
{
    GEOM_EIGEN_WORK work;
    return GEOM_EIGEN_FN(end_positive_part)(GEOM_EIGEN_FN(solve)(&work, s));
}
