/* The principal square root of any tensor, in its Schur form (Higham, 1987). */
#if GEOM_DIM > 1

GEOM_HELPER geom_real geom_tensorNT_detail_nonzero(geom_real x)
{
    return GEOM_SELECT(GEOM_EQUAL(x, GEOM_ZERO), GEOM_ONE, x);
}

/* The inverse of the last block plus shift I, whose eigenvalues have no negative real part. One that is 0 counts as 1.
 */
GEOM_HELPER geom_tensor2T geom_tensorNT_detail_block_inverse(geom_tensorNT_detail_upper upper, geom_real shift)
{
    const geom_tensor2T block = geom_tensor2T_detail_plus_identity(geom_tensorNT_detail_last_block(upper.t), shift);
    const geom_real u = GEOM_RECIPROCAL(geom_tensorNT_detail_nonzero(block.c[0][0] + upper.imaginary)),
                    v = GEOM_RECIPROCAL(geom_tensorNT_detail_nonzero(block.c[1][1] + upper.imaginary));
    /* For a complex pair these are its parts over their sum, so their squares can't leave the range. */
    const geom_mask is_complex = GEOM_LESS(GEOM_ZERO, upper.imaginary);
    const geom_real x = GEOM_SELECT(is_complex, block.c[0][0] * u, GEOM_ONE), y = upper.imaginary * u;
    const geom_real per_square = GEOM_ANY(is_complex) ? GEOM_RECIPROCAL(x * x + y * y) : GEOM_ONE;
    const geom_tensor2T inverse = {{{x * per_square * u, -block.c[0][1] * u * v * per_square},
                                    {-block.c[1][0] * u * v * per_square, x * per_square * v}}};
    return inverse;
}

#if GEOM_DIM == 3
/* The rest of a first row, times a block. */
GEOM_HELPER void geom_tensorNT_detail_row_times(geom_tensorNT *a, geom_tensor2T block)
{
    geom_vector2T_store(geom_tensor2T_apply(geom_tensor2T_transpose(block), geom_vector2T_load(a->c[0] + 1, 1)),
                        a->c[0] + 1, 1);
}
#endif

/* No real eigenvalue is negative. */
GEOM_HELPER geom_tensorNT_detail_upper geom_tensorNT_detail_root(geom_tensorNT_detail_upper upper)
{
    geom_tensorNT_detail_upper root = upper;
    const geom_mask is_complex = GEOM_LESS(GEOM_ZERO, upper.imaginary);
    GEOM_FOR (i, GEOM_DIM)
        root.t.c[i][i] = GEOM_SQRT(GEOM_ABS(upper.t.c[i][i]));
    if (GEOM_ANY(is_complex)) {
        const geom_real x = upper.t.c[GEOM_DIM - 1][GEOM_DIM - 1];
        const geom_real larger =
            GEOM_SQRT((geom_vector2T_norm(geom_vector2T_make(x, upper.imaginary)) + GEOM_ABS(x)) / 2);
        const geom_real smaller = GEOM_DIVIDE(upper.imaginary, 2 * geom_tensorNT_detail_nonzero(larger));
        const geom_mask is_left = is_complex & GEOM_LESS(x, GEOM_ZERO);
        root.imaginary = GEOM_SELECT(is_left, larger, smaller);
        GEOM_FOR (k, 2)
            root.t.c[GEOM_DIM - 1 - k][GEOM_DIM - 1 - k] = GEOM_SELECT(
                is_complex, GEOM_SELECT(is_left, smaller, larger), root.t.c[GEOM_DIM - 1 - k][GEOM_DIM - 1 - k]);
    }
    const geom_real sum = geom_tensorNT_detail_nonzero(geom_tensor2T_trace(geom_tensorNT_detail_last_block(root.t)));
    GEOM_FOR (k, 2)
        root.t.c[GEOM_DIM - 2 + k][GEOM_DIM - 1 - k] = GEOM_DIVIDE(upper.t.c[GEOM_DIM - 2 + k][GEOM_DIM - 1 - k], sum);
#if GEOM_DIM == 3
    geom_tensorNT_detail_row_times(&root.t, geom_tensorNT_detail_block_inverse(root, root.t.c[0][0]));
#endif
    return root;
}

/* The L for which X L + L X = E, block by block, where X is a root. */
GEOM_HELPER geom_tensorNT geom_tensorNT_detail_root_change(geom_tensorNT_detail_upper root, geom_tensorNT e)
{
    const geom_tensor2T block = geom_tensorNT_detail_last_block(root.t);
    geom_tensor2T inner = geom_tensorNT_detail_last_block(e);
#if GEOM_DIM == 3
    const geom_tensor2T per_sum = geom_tensorNT_detail_block_inverse(root, root.t.c[0][0]);
    const geom_vector2T row = geom_vector2T_load(root.t.c[0] + 1, 1);
    const geom_vector2T column = geom_tensor2T_apply(per_sum, geom_vector2T_make(e.c[1][0], e.c[2][0]));
    e.c[0][0] = GEOM_DIVIDE(e.c[0][0] - geom_vector2T_dot(row, column), 2 * root.t.c[0][0]);
    inner = geom_tensor2T_sub(inner, geom_tensor2T_outer(column, row));
#endif
    /* For a 2 by 2 X, L is (E + adj(X) E X^-1) / 2 tr X. */
    const geom_real per_trace = GEOM_RECIPROCAL(2 * geom_tensor2T_trace(block));
    inner = geom_tensor2T_add(
        geom_tensor2T_scale(inner, per_trace),
        geom_tensor2T_multiply(
            geom_tensor2T_multiply(geom_tensor2T_scale(geom_tensor2T_adjugate(block), per_trace), inner),
            geom_tensorNT_detail_block_inverse(root, GEOM_ZERO)));
    GEOM_FOR (i, 2)
        geom_vector2T_store(geom_vector2T_load(inner.c[i], 1), e.c[GEOM_DIM - 2 + i] + GEOM_DIM - 2, 1);
#if GEOM_DIM == 3
    GEOM_FOR (k, 2) {
        e.c[k + 1][0] = column.c[k];
        e.c[0][k + 1] -= e.c[0][0] * row.c[k] + (row.c[0] * inner.c[0][k] + row.c[1] * inner.c[1][k]);
    }
    geom_tensorNT_detail_row_times(&e, per_sum);
#endif
    return e;
}

/* Whether a complex pair is more than rounding away from a block with an eigenvalue of 0 or less. */
GEOM_HELPER geom_mask geom_tensorNT_detail_is_clear_pair(geom_tensorNT_detail_upper upper, geom_real noise)
{
    const geom_tensor2T block = geom_tensorNT_detail_last_block(upper.t);
    const geom_real b = GEOM_ABS(block.c[0][1]), c = GEOM_ABS(block.c[1][0]);
    return GEOM_LESS(noise, GEOM_MIN(b, c)) | GEOM_LESS(GEOM_SQRT(noise) * GEOM_SQRT(GEOM_MAX(b, c)), block.c[0][0]);
}

/* Whether A + one I has a logarithm, and so a root with a derivative. Where it has none, T becomes I. */
GEOM_HELPER geom_mask geom_tensorNT_detail_keep_if_regular(geom_tensorNT a, geom_real one,
                                                           const geom_tensorNT_detail_schur *schur,
                                                           geom_tensorNT_detail_upper *upper)
{
    const geom_mask is_complex = GEOM_LESS(GEOM_ZERO, upper->imaginary);
    geom_mask is_regular = GEOM_ALWAYS;
    if (GEOM_ANY(is_complex))
        is_regular = GEOM_NOT(is_complex) | geom_tensorNT_detail_is_clear_pair(*upper, schur->noise);
    geom_real lowest = GEOM_INFINITY;
    GEOM_FOR (i, GEOM_DIM)
        lowest =
            GEOM_MIN(upper->t.c[i][i] +
                         (i < GEOM_DIM - 2
                              ? GEOM_ZERO
                              : 2 * GEOM_SELECT(is_complex, GEOM_ABS(upper->t.c[i][i]) + upper->imaginary, GEOM_ZERO)),
                     lowest);
    is_regular &= GEOM_LESS(GEOM_ZERO, lowest);

    /* Rounding moves a singular tensor's zero, perhaps by far more than the noise. */
    const geom_mask in_doubt =
        is_regular & GEOM_LESS(lowest * GEOM_CONSTANT(GEOM_BY_PRECISION(1e-4, 1e-10)), schur->noise);
    if (GEOM_DETAIL_SELDOM(GEOM_ANY(in_doubt))) {
        a = geom_tensorNT_detail_balanced(geom_tensorNT_detail_plus_identity(a, one), schur->balance, -schur->exponent);
        is_regular &= GEOM_NOT(in_doubt) | geom_tensorNT_is_invertible(a);
    }
    upper->t = geom_tensorNT_detail_select(is_regular, upper->t, geom_tensorNT_identity());
    upper->imaginary = GEOM_SELECT(is_regular, upper->imaginary, GEOM_ZERO);
    return is_regular;
}

/* Takes what is within rounding of zero as zero, and says whether the eigenvalues then allow a root. */
GEOM_HELPER geom_mask geom_tensorNT_detail_allow_zeros(const geom_tensorNT_detail_schur *schur,
                                                       geom_tensorNT_detail_upper *upper)
{
    const geom_mask is_noise =
        GEOM_LESS(geom_tensor2T_norm_linf(geom_tensorNT_detail_last_block(upper->t)), schur->noise);
    upper->imaginary = GEOM_SELECT(is_noise, GEOM_ZERO, upper->imaginary);
    GEOM_FOR (k, 4)
        upper->t.c[GEOM_DIM - 2 + k / 2][GEOM_DIM - 2 + k % 2] =
            GEOM_SELECT(is_noise, GEOM_ZERO, upper->t.c[GEOM_DIM - 2 + k / 2][GEOM_DIM - 2 + k % 2]);
    const geom_mask is_complex = GEOM_LESS(GEOM_ZERO, upper->imaginary);
    geom_mask exists = GEOM_ALWAYS;
    if (GEOM_ANY(is_complex))
        exists = GEOM_NOT(is_complex) | geom_tensorNT_detail_is_clear_pair(*upper, schur->noise);
    GEOM_FOR (i, GEOM_DIM) {
        const geom_mask is_real = i < GEOM_DIM - 2 ? GEOM_ALWAYS : GEOM_NOT(is_complex);
        const geom_real noise =
            i < GEOM_DIM - 2 ? GEOM_SELECT(schur->is_first_rounded, schur->noise, GEOM_ZERO) : schur->noise;
        exists &= GEOM_NOT(is_real & GEOM_LESS(upper->t.c[i][i], -noise));
        upper->t.c[i][i] = GEOM_SELECT(is_real, GEOM_MAX(upper->t.c[i][i], GEOM_ZERO), upper->t.c[i][i]);
    }
    return exists;
}

/* Two zeros on the diagonal leave the entry between them with no equation, so it holds what that lacks. */
GEOM_HELPER geom_mask geom_tensorNT_detail_is_true_root(geom_real noise, geom_tensorNT *root)
{
    geom_mask is_true = GEOM_ALWAYS;
    GEOM_FOR (i, GEOM_DIM) {
        GEOM_FOR (j, GEOM_DIM) {
            if (j > i) {
                const geom_mask is_free = GEOM_EQUAL(root->c[i][i] + root->c[j][j], GEOM_ZERO);
                is_true &= GEOM_NOT(is_free) | GEOM_AT_MOST(GEOM_ABS(root->c[i][j]), noise);
                root->c[i][j] = GEOM_SELECT(is_free, GEOM_ZERO, root->c[i][j]);
            }
        }
    }
    return is_true;
}

#if GEOM_DIM == 3
/* Rounding can move a triple zero by the cube root of eps. */
GEOM_HELPER geom_mask geom_tensorNT_detail_may_have_two_zeros(const geom_tensorNT_detail_schur *schur)
{
    const geom_real reach = schur->noise * GEOM_CONSTANT(GEOM_BY_PRECISION(6e4, 6e10));
    geom_real count = GEOM_ZERO;
    GEOM_FOR (i, 3)
        count += GEOM_SELECT(
            GEOM_AT_MOST(GEOM_ABS(schur->upper.t.c[i][i]) + (i == 0 ? GEOM_ZERO : schur->upper.imaginary), reach),
            GEOM_ONE, GEOM_ZERO);
    return GEOM_LESS(GEOM_ONE, count) & GEOM_LESS(GEOM_ZERO, geom_tensorNT_detail_largest_binade(schur->upper.t));
}

/* Whether two eigenvalues are zero, by sums of products that cancel to within their rounding. If so, only a rank of 1
 * with a positive trace has a root, A over the root of that trace; the tensor becomes that, or NaN. */
GEOM_APART geom_mask geom_tensorNT_detail_root_at_two_zeros(geom_tensorNT *given)
{
    const geom_real rounding = GEOM_CONSTANT(4 * GEOM_EPSILON);
    const geom_tensorNT a = geom_tensorNT_scale(*given, geom_tensorNT_detail_unit(*given).reciprocal);
    geom_real minors = GEOM_ZERO, of_minors = GEOM_ZERO, determinant = GEOM_ZERO, of_determinant = GEOM_ZERO;
    geom_mask has_root =
        GEOM_LESS(geom_vectorNT_detail_norm_l1(geom_tensorNT_diagonal(a)) * rounding, geom_tensorNT_trace(a));
    GEOM_FOR (i, 3) {
        GEOM_FOR (j, 3) {
            const geom_real plus = a.c[(i + 1) % 3][(j + 1) % 3] * a.c[(i + 2) % 3][(j + 2) % 3],
                            minus = a.c[(i + 1) % 3][(j + 2) % 3] * a.c[(i + 2) % 3][(j + 1) % 3];
            const geom_real size = GEOM_ABS(plus) + GEOM_ABS(minus);
            has_root &= GEOM_AT_MOST(GEOM_ABS(plus - minus), size * rounding);
            minors += i == j ? plus - minus : GEOM_ZERO;
            of_minors += i == j ? size : GEOM_ZERO;
            determinant += i == 0 ? a.c[0][j] * (plus - minus) : GEOM_ZERO;
            of_determinant += i == 0 ? GEOM_ABS(a.c[0][j]) * size : GEOM_ZERO;
        }
    }
    const geom_real trace = GEOM_SELECT(has_root, geom_tensorNT_trace(*given), GEOM_NAN);
    const geom_mask is_diagonal =
        geom_tensorNT_equal(*given, geom_tensorNT_from_diagonal(geom_tensorNT_diagonal(*given)));
    *given = geom_tensorNT_divide(*given, GEOM_SQRT(trace));
    return GEOM_NOT(is_diagonal) & GEOM_AT_MOST(GEOM_ABS(minors), of_minors * rounding) &
           GEOM_AT_MOST(GEOM_ABS(determinant), of_determinant * rounding);
}
#endif
#endif

/** The principal square root of @p a, whose eigenvalues have no negative real part, within 16 eps times its condition
 * number. All NaN if @p a has a negative eigenvalue, as a half turn has, or a double zero that lacks an eigenvector.
 * Where eigenvalues are rounded, a negative one within 8 eps ‖A‖ of 0 counts as 0, and so small a change must not be
 * able to put a pair on the negative axis.
 *
 * @batch tensors */
GEOM_API geom_tensorNT geom_tensorNT_sqrt(geom_tensorNT a)
{
#if GEOM_DIM == 1
    const geom_tensorNT root = {{{GEOM_SQRT(GEOM_ABS(a.c[0][0]))}}};
    return geom_tensorNT_detail_or_nan(root, GEOM_AT_MOST(GEOM_ZERO, a.c[0][0]), a, a);
#else
    geom_tensorNT_detail_schur schur;
    geom_tensorNT_detail_find_schur(&a, GEOM_ZERO, &schur);
    geom_tensorNT_detail_upper upper = schur.upper;
    geom_mask exists = geom_tensorNT_detail_allow_zeros(&schur, &upper);
    geom_tensorNT root = geom_tensorNT_detail_root(upper).t;
    exists &= geom_tensorNT_detail_is_true_root(schur.noise, &root);
    root = geom_tensorNT_detail_out_of_schur(&schur, root, schur.exponent / 2);
#if GEOM_DIM == 3
    const geom_mask in_doubt = geom_tensorNT_detail_may_have_two_zeros(&schur);
    if (GEOM_DETAIL_SELDOM(GEOM_ANY(in_doubt))) {
        geom_tensorNT other = geom_tensorNT_detail_balanced(a, schur.balance, -schur.exponent);
        const geom_mask has_two = in_doubt & geom_tensorNT_detail_root_at_two_zeros(&other);
        other = geom_tensorNT_detail_balanced(other, geom_vectorNT_negate(schur.balance), schur.exponent / 2);
        root = geom_tensorNT_detail_select(has_two, other, root);
        exists |= has_two;
    }
#endif
    return geom_tensorNT_detail_or_nan(root, exists, a, a);
#endif
}

/** The derivative of `sqrt` at @p a along @p direction, within 16 eps times its condition number. All NaN where @p a
 * has no `log`. */
GEOM_API geom_tensorNT geom_tensorNT_sqrt_derivative(geom_tensorNT a, geom_tensorNT direction)
{
#if GEOM_DIM == 1
    const geom_mask exists = GEOM_LESS(GEOM_ZERO, a.c[0][0]);
    const geom_tensorNT change =
        geom_tensorNT_divide(direction, 2 * GEOM_SQRT(GEOM_SELECT(exists, a.c[0][0], GEOM_ONE)));
#else
    geom_tensorNT_detail_schur schur;
    geom_tensorNT_detail_find_schur(&a, GEOM_ZERO, &schur);
    geom_tensorNT_detail_upper upper = schur.upper;
    const geom_mask exists = geom_tensorNT_detail_keep_if_regular(a, GEOM_ZERO, &schur, &upper);
    const geom_tensorNT_detail_levelled levelled =
        geom_tensorNT_detail_level(&schur, upper, geom_tensorNT_detail_value_sizes(upper), direction);
    geom_tensorNT change =
        geom_tensorNT_detail_root_change(geom_tensorNT_detail_root(levelled.upper), levelled.direction);
    change = geom_tensorNT_detail_unlevel(&schur, &levelled, change, -schur.exponent / 2);
#endif
    return geom_tensorNT_detail_or_nan(change, exists, a, direction);
}
