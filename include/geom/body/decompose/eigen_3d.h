/* The 3x3 eigenproblem. With S = mean I + spread B, where B is traceless and |B|^2 = 6, the eigenvalues of B solve
 * x^3 - 3x = det B. The root farthest from the others is always well conditioned, and so is its eigenvector. The other
 * two come from a 2x2 problem in the plane normal to it. */

typedef struct {
    geom_symNT given;
    geom_scalarT_detail_unit unit;
    geom_mask coupled;
    geom_real mean, spread;
    geom_symNT shape;   /* B, once find_root has scaled it */
    geom_real root;     /* its best-separated eigenvalue */
    geom_vectorNT axis; /* that value's eigenvector */
    geom_vectorNT_detail_complement across;
    geom_eigenNT_detail_plane plane; /* B across the axis, times the root's sign: +radius is then the middle value */
#if GEOM_PACKED
    geom_eigen2T of_rest; /* if a lane is decoupled: a step of find_vectors, so that its latency overlaps */
#endif
} geom_eigenNT_detail_work;

/* The decomposition of what a decoupled axis leaves. */
GEOM_HELPER geom_eigen2T geom_eigenNT_detail_of_rest(geom_symNT s)
{
    const geom_tensor2T rest = geom_tensorNT_detail_take_apart(geom_symNT_to_tensor(s)).rest;
    geom_eigen2T_detail_work work;
    return geom_eigen2T_detail_end(geom_eigen2T_detail_solve(&work, geom_sym2T_detail_from_upper(rest)));
}

/* For a tensor whose norm is near 1. */
GEOM_HELPER void geom_eigenNT_detail_find_spread(geom_eigenNT_detail_work *work, geom_symNT s)
{
    s = geom_symNT_detail_pinned(s);
    work->mean = geom_symNT_trace(s) * GEOM_CONSTANT(1.0 / 3);

    /* Differences of the diagonal give 3 times its deviator, without the mean's rounding. */
    geom_vectorNT step = geom_vectorNT_make(s.c[0] - s.c[1], s.c[1] - s.c[2], s.c[2] - s.c[0]);
    geom_vectorNT shear = geom_vectorNT_load(s.c + 3, 1);
    GEOM_FOR (i, 3)
        s.c[i] = step.c[i] - step.c[(i + 2) % 3];
    work->shape = s;
    geom_real spread = GEOM_SQRT(geom_vectorNT_square(step) * GEOM_CONSTANT(1.0 / 18) +
                                 geom_vectorNT_square(shear) * GEOM_CONSTANT(1.0 / 3));
    work->spread = GEOM_MAX(spread, GEOM_CONSTANT(GEOM_EPSILON * GEOM_EPSILON));
}

/* The steps may still run, for the sake of other packs. */
GEOM_HELPER void geom_eigenNT_detail_skip_spread(geom_eigenNT_detail_work *work)
{
    work->mean = work->spread = GEOM_ONE;
    work->shape = geom_symNT_zero();
}

GEOM_HELPER void geom_eigenNT_detail_begin(geom_eigenNT_detail_work *work, geom_symNT s)
{
    work->given = s;
    work->unit = geom_symNT_detail_unit(s);
    work->coupled = geom_tensorNT_detail_is_coupled(geom_symNT_to_tensor(s));
    if (GEOM_ANY(work->coupled))
        geom_eigenNT_detail_find_spread(work, geom_symNT_scale(s, work->unit.reciprocal));
    else
        geom_eigenNT_detail_skip_spread(work);
}

/* The root in [sqrt(3), 2] of x^3 - 3x = r, for r in [0, 2]: a Chebyshev fit of 2 cos(acos(r / 2) / 3). */
GEOM_HELPER geom_real geom_eigenNT_detail_largest_root(geom_real r)
{
#if GEOM_PRECISION == 32
    const float terms[] = {8.47824595e-6f, -9.13384501e-5f, 4.79018869e-4f, -1.78619556e-3f,
                           6.09809579e-3f, -2.40386743e-2f, 0.166665047f,   1.73205078f};
#else
    const double terms[] = {-2.3660484488348648e-6, 2.7575888642451538e-5,  -1.540528491384296e-4,
                            5.864581606690693e-4,   -1.8884093951520942e-3, 6.151074198082277e-3,
                            -2.405222072646674e-2,  0.16666637114449867,    1.7320508111991304};
#endif
    geom_real x = geom_scalarT_detail_polynomial(terms, GEOM_BY_PRECISION(7, 8), r);
#if GEOM_PRECISION == 64
    x -= GEOM_DIVIDE(x * (x * x - 3) - r, 3 * (x * x) - 3); /* Newton's step squares the fit's error of 4e-9 */
#endif
    return x;
}

GEOM_HELPER void geom_eigenNT_detail_find_root(geom_eigenNT_detail_work *work)
{
    geom_real per_spread = GEOM_RECIPROCAL(work->spread);
    GEOM_FOR (k, 6)
        work->shape.c[k] *= k < 3 ? per_spread * GEOM_CONSTANT(1.0 / 3) : per_spread;
    const geom_real *b = work->shape.c;
    const geom_real determinant = geom_scalarT_detail_pinned(
        b[0] * (b[1] * b[2] - b[5] * b[5]) + b[3] * (2 * b[4] * b[5] - b[3] * b[2]) - b[4] * b[4] * b[1]);
    work->root = GEOM_COPY_SIGN(geom_eigenNT_detail_largest_root(GEOM_ABS(determinant)), determinant);
}

/* Each column of adj(B - root I) lies along the eigenvector. The one with the largest diagonal entry is the longest. */
GEOM_HELPER void geom_eigenNT_detail_find_axis(geom_eigenNT_detail_work *work)
{
    geom_real xx = work->shape.c[0] - work->root, xy = work->shape.c[3];
    geom_real yy = work->shape.c[1] - work->root, xz = work->shape.c[4];
    geom_real zz = work->shape.c[2] - work->root, yz = work->shape.c[5];
    geom_tensorNT adjugate =
        geom_symNT_to_tensor(geom_symNT_make(yy * zz - yz * yz, xx * zz - xz * xz, xx * yy - xy * xy, xz * yz - xy * zz,
                                             xy * yz - xz * yy, xy * xz - xx * yz));

    geom_mask y_over_x = GEOM_LESS(adjugate.c[0][0], adjugate.c[1][1]);
    geom_mask z_over_both = GEOM_LESS(GEOM_MAX(adjugate.c[0][0], adjugate.c[1][1]), adjugate.c[2][2]);
    geom_vectorNT longest = geom_vectorNT_detail_select(y_over_x, GEOM_ROW(adjugate, 1), GEOM_ROW(adjugate, 0));
    longest = geom_vectorNT_detail_select(z_over_both, GEOM_ROW(adjugate, 2), longest);

    geom_real length = GEOM_COPY_SIGN(GEOM_SQRT(geom_vectorNT_square(longest)), longest.c[0]);
    work->axis = geom_vectorNT_detail_pinned(geom_vectorNT_scale(longest, GEOM_RECIPROCAL(length)));
}

GEOM_HELPER void geom_eigenNT_detail_find_plane(geom_eigenNT_detail_work *work)
{
    work->across = geom_vectorNT_detail_complete(work->axis);
    geom_real side = GEOM_COPY_SIGN(GEOM_ONE, work->root);
    geom_vectorNT image = geom_symNT_apply(work->shape, work->across.second);
    geom_real d = geom_vectorNT_dot(work->across.second, image) + work->root / 2;
    geom_eigenNT_detail_set_plane(&work->plane, side * d, side * geom_vectorNT_dot(work->across.third, image));
}

/* Tensors with a decoupled axis need none of the steps. */
GEOM_HELPER bool geom_eigenNT_detail_any_is_coupled(int count, const geom_eigenNT_detail_work *work)
{
    geom_mask coupled = work[0].coupled;
    for (int k = 1; k < count; k++)
        coupled |= work[k].coupled;
    return GEOM_ANY(coupled);
}

GEOM_HELPER void geom_eigenNT_detail_find_planes(int count, geom_eigenNT_detail_work *work)
{
    for (int k = 0; k < count; k++)
        geom_eigenNT_detail_find_root(&work[k]);
    for (int k = 0; k < count; k++)
        geom_eigenNT_detail_find_axis(&work[k]);
    for (int k = 0; k < count; k++)
        geom_eigenNT_detail_find_plane(&work[k]);
}

/* Nothing reads what the steps would have found, but gcc can't always tell, and would warn. */
GEOM_HELPER void geom_eigenNT_detail_skip_steps(int count, geom_eigenNT_detail_work *work)
{
    for (int k = 0; k < (GEOM_PACKED ? 0 : count); k++) {
        work[k].root = work[k].plane.radius = work[k].plane.cosine = work[k].plane.sine = GEOM_ZERO;
        work[k].axis = work[k].across.second = work[k].across.third = geom_vectorNT_zero();
    }
}

GEOM_HELPER void geom_eigenNT_detail_find_values(int count, geom_eigenNT_detail_work *work)
{
    if (geom_eigenNT_detail_any_is_coupled(count, work))
        geom_eigenNT_detail_find_planes(count, work);
    else
        geom_eigenNT_detail_skip_steps(count, work);
}

GEOM_HELPER void geom_eigenNT_detail_find_vectors(int count, geom_eigenNT_detail_work *work)
{
#if GEOM_PACKED
    for (int k = 0; k < count; k++)
        if (GEOM_DETAIL_SELDOM(!GEOM_ALL(work[k].coupled)))
            work[k].of_rest = geom_eigenNT_detail_of_rest(work[k].given);
#endif
    if (!geom_eigenNT_detail_any_is_coupled(count, work)) {
        geom_eigenNT_detail_skip_steps(count, work);
        return;
    }
    geom_eigenNT_detail_find_planes(count, work);
    for (int k = 0; k < count; k++)
        geom_eigenNT_detail_turn_plane(&work[k].plane);
}

/* No sort is needed: the root is last if it is positive, and otherwise first. */
GEOM_HELPER geom_vectorNT geom_eigenNT_detail_values(const geom_eigenNT_detail_work *work)
{
    geom_real towards_root = GEOM_COPY_SIGN(work->plane.radius, work->root);
    geom_real middle = towards_root - work->root / 2;
    geom_real opposite = -towards_root - work->root / 2;
    geom_vectorNT values = geom_vectorNT_make(GEOM_MIN(work->root, opposite), middle, GEOM_MAX(work->root, opposite));
    GEOM_FOR (i, 3)
        values.c[i] = work->mean + work->spread * values.c[i];
    return values;
}

/* Turns the second and third of a right-handed basis by the plane's angle, and puts the axis first or last. The basis
 * stays right-handed. Being linear, this can also be given the basis's images under a tensor. */
GEOM_HELPER geom_tensorNT geom_eigenNT_detail_arrange(const geom_eigenNT_detail_plane *plane, geom_mask axis_first,
                                                      geom_vectorNT axis, geom_vectorNT_detail_complement across)
{
    geom_tensorNT columns;
    GEOM_FOR (i, 3) {
        geom_real u = across.second.c[i];
        geom_real w = across.third.c[i];
        geom_real opposite = plane->cosine * w - plane->sine * u;
        columns.c[i][0] = GEOM_SELECT(axis_first, axis.c[i], -opposite);
        columns.c[i][1] = plane->cosine * u + plane->sine * w;
        columns.c[i][2] = GEOM_SELECT(axis_first, opposite, axis.c[i]);
    }
    return columns;
}

GEOM_HELPER geom_tensorNT geom_eigenNT_detail_vectors(const geom_eigenNT_detail_work *work)
{
    return geom_eigenNT_detail_arrange(&work->plane, GEOM_LESS(work->root, GEOM_ZERO), work->axis, work->across);
}

/* For a tensor with a decoupled axis: that axis as it is, sorted in among the answer for the rest. */
GEOM_HELPER geom_eigenNT geom_eigenNT_detail_of_decoupled(const geom_eigenNT_detail_work *work, geom_real factor,
                                                          bool with_vectors)
{
    const geom_symNT s = geom_symNT_scale(work->given, factor);
    const geom_tensorNT_detail_split split = geom_tensorNT_detail_take_apart(geom_symNT_to_tensor(s));
#if GEOM_PACKED
    const bool is_found = with_vectors && GEOM_ALL(GEOM_EQUAL(factor, GEOM_ONE) | work->coupled);
    const geom_eigen2T rest = is_found ? work->of_rest : geom_eigenNT_detail_of_rest(s);
#else
    (void)with_vectors;
    const geom_eigen2T rest = geom_eigenNT_detail_of_rest(s);
#endif
    geom_eigenNT e = {geom_vectorNT_make(rest.values.c[0], rest.values.c[1], split.last),
                      geom_tensorNT_detail_join(&split, rest.vectors, GEOM_ONE, work->unit.poison)};
    GEOM_FOR (step, 2) {
        const int j = 1 - step;
        const geom_mask exchange = GEOM_LESS(e.values.c[j + 1], e.values.c[j]);
        e.values = geom_vectorNT_detail_exchanged(e.values, j, exchange);
        e.vectors = geom_tensorNT_detail_exchanged(e.vectors, j, exchange);
    }
    return e;
}
