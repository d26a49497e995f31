/* The symmetric eigenproblem, solved directly: no loop and no trigonometry, so one body serves scalars, SIMD packs and
 * GPU threads. doc/methods.md derives it.
 *
 * The work is a chain of steps with about one square root or division each. Batches run each step over several packs
 * before the next, so that those latencies overlap; everywhere else the count is 1. */

/** The eigenvalues and eigenvectors of a symmetric tensor S = V diag(`values`) Vᵀ. */
typedef struct geom_eigenNT {
    geom_vectorNT values;  /**< In ascending order. */
    geom_tensorNT vectors; /**< V, a rotation: column k belongs to value k. */
} geom_eigenNT;

#if GEOM_DIM > 1
#include "decoupled.h"

/* The tensor [[d, b], [b, -d]], whose eigenvalues are plus and minus its radius. */
typedef struct {
    geom_real d, b, radius;
    geom_real cosine, sine; /* the eigenvector of +radius */
} geom_eigenNT_detail_plane;

GEOM_HELPER void geom_eigenNT_detail_set_plane(geom_eigenNT_detail_plane *plane, geom_real d, geom_real b)
{
    plane->d = geom_scalarT_detail_pinned(d);
    plane->b = geom_scalarT_detail_pinned(b);
    plane->radius = GEOM_SQRT(plane->d * plane->d + plane->b * plane->b);
}

GEOM_HELPER void geom_eigenNT_detail_turn_plane(geom_eigenNT_detail_plane *plane)
{
    /* A sum of like signs, which can't cancel. eps^2 keeps it from zero where the eigenvalues are equal. */
    geom_real major = GEOM_ABS(plane->d) + plane->radius + GEOM_CONSTANT(GEOM_EPSILON * GEOM_EPSILON);
    geom_real per_length = GEOM_RECIPROCAL(GEOM_SQRT(major * major + plane->b * plane->b));
    geom_mask exchanged = GEOM_LESS(plane->d, GEOM_ZERO);
    plane->cosine = GEOM_SELECT(exchanged, plane->b, major) * per_length;
    plane->sine = GEOM_SELECT(exchanged, major, plane->b) * per_length;
}
#endif

/* Each of these supplies geom_eigenNT_detail_work, with members `given` and `unit`, and these functions of it: begin,
 * find_values and find_vectors. Above 1D there is a member `coupled` too, and where that is set, two more give the
 * answer: values (measured in the unit) and vectors (all NaN unless the given tensor is finite). Elsewhere of_decoupled
 * gives it. */
#if GEOM_DIM == 1
#include "eigen_1d.h"
#elif GEOM_DIM == 2
#include "eigen_2d.h"
#else
#include "eigen_3d.h"
#endif

/* The decomposition of the given tensor times `factor`, a power of two. */
GEOM_HELPER geom_eigenNT geom_eigenNT_detail_finish(const geom_eigenNT_detail_work *work, geom_real factor,
                                                    bool with_vectors)
{
    geom_eigenNT e = {geom_vectorNT_zero(), geom_tensorNT_zero()};
#if GEOM_DIM == 1
    e.values.c[0] = work->given.c[0] * factor;
    if (with_vectors)
        e.vectors = geom_tensorNT_detail_poisoned(geom_tensorNT_identity(), work->unit);
#else
    if (GEOM_DIM == 2 || GEOM_ANY(work->coupled)) {
        e.values = geom_vectorNT_scale(geom_eigenNT_detail_values(work), work->unit.size * factor);
        if (with_vectors)
            e.vectors = geom_eigenNT_detail_vectors(work);
    }
    if (!GEOM_ALL(work->coupled)) {
        geom_eigenNT apart = geom_eigenNT_detail_of_decoupled(work, factor, with_vectors);
        if (GEOM_ANY(work->coupled)) {
            apart.values = geom_vectorNT_detail_select(work->coupled, e.values, apart.values);
            apart.vectors = geom_tensorNT_detail_select(work->coupled, e.vectors, apart.vectors);
        }
        e = apart;
    }
#endif
    e.values = geom_vectorNT_detail_poisoned(e.values, work->unit);
    return e;
}

GEOM_HELPER geom_eigenNT geom_eigenNT_detail_end(const geom_eigenNT_detail_work *work)
{
    return geom_eigenNT_detail_finish(work, GEOM_ONE, true);
}

GEOM_HELPER geom_vectorNT geom_eigenNT_detail_end_values(const geom_eigenNT_detail_work *work)
{
    return geom_eigenNT_detail_finish(work, GEOM_ONE, false).values;
}

/* Runs the chain on one tensor. */
GEOM_HELPER const geom_eigenNT_detail_work *geom_eigenNT_detail_solve(geom_eigenNT_detail_work *work, geom_symNT s)
{
    geom_eigenNT_detail_begin(work, s);
    geom_eigenNT_detail_find_vectors(1, work);
    return work;
}

/** The eigenvalues and eigenvectors of @p s, in a fixed number of steps.
 *
 * For every finite S, with Frobenius norms and a unit of eps (‖S‖ + the smallest normal number), each value is within
 * 5 units, ‖SV − V diag(values)‖ is within 8, and ‖VᵀV − I‖ ≤ 10 eps. An axis with no shear to the others has its
 * exact value and vector, and the others are as if it were not there. A value too large to represent, or within its
 * bound of that, is ±∞, and its vector is still valid. If @p s is not finite, everything is NaN.
 *
 * @batch tensors; written out */
GEOM_API geom_eigenNT geom_symNT_eigen(geom_symNT s)
{
    geom_eigenNT_detail_work work;
    return geom_eigenNT_detail_end(geom_eigenNT_detail_solve(&work, s));
}

/** The ascending eigenvalues of @p s: those of `eigen`, to the bit with contraction off, for less work.
 *
 * @batch tensors; written out in 3D */
GEOM_API geom_vectorNT geom_symNT_eigenvalues(geom_symNT s)
{
    geom_eigenNT_detail_work work;
    geom_eigenNT_detail_begin(&work, s);
    geom_eigenNT_detail_find_values(1, &work);
    return geom_eigenNT_detail_end_values(&work);
}
