/* The symmetric eigenproblem, solved directly: no loop and no trigonometry, so one body serves scalars, SIMD packs and
 * GPU threads. doc/methods.md derives it.
 *
 * The work is a chain of steps with about one square root or division each. Batches run each step over several packs
 * before the next, so that those latencies overlap; everywhere else the count is 1. */

/** The eigenvalues and eigenvectors of a symmetric tensor S = V diag(`values`) Vᵀ. */
typedef struct GEOM_EIGEN {
    GEOM_VECTOR values;  /**< In ascending order. */
    GEOM_TENSOR vectors; /**< V, a rotation: column k belongs to value k. */
} GEOM_EIGEN;

#if GEOM_DIM > 1
#include "decoupled.h"

/* The tensor [[d, b], [b, -d]], whose eigenvalues are plus and minus its radius. */
typedef struct {
    GEOM_REAL d, b, radius;
    GEOM_REAL cosine, sine; /* the eigenvector of +radius */
} GEOM_EIGEN_FN(plane);

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(set_plane)(GEOM_EIGEN_FN(plane) * plane, GEOM_REAL d, GEOM_REAL b)
{
    plane->d = d;
    plane->b = b;
    plane->radius = GEOM_SQRT(d * d + b * b);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(turn_plane)(GEOM_EIGEN_FN(plane) * plane)
{
    /* A sum of like signs, which can't cancel. eps^2 keeps it from zero where the eigenvalues are equal. */
    GEOM_REAL major = GEOM_ABS(plane->d) + plane->radius + GEOM_CONSTANT(GEOM_EPSILON * GEOM_EPSILON);
    GEOM_REAL per_length = GEOM_RECIPROCAL(GEOM_SQRT(major * major + plane->b * plane->b));
    GEOM_MASK exchanged = GEOM_LESS(plane->d, GEOM_ZERO);
    plane->cosine = GEOM_SELECT(exchanged, plane->b, major) * per_length;
    plane->sine = GEOM_SELECT(exchanged, major, plane->b) * per_length;
}
#endif

/* Each of these supplies GEOM_EIGEN_WORK, with members `given` and `unit`, and these functions of it: begin,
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
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_EIGEN GEOM_EIGEN_FN(finish)(const GEOM_EIGEN_WORK *work, GEOM_REAL factor,
                                                                 bool with_vectors)
{
    GEOM_EIGEN e = {GEOM_VECTOR_FN(zero)(), GEOM_TENSOR_FN(zero)()};
#if GEOM_DIM == 1
    e.values.c[0] = work->given.c[0] * factor;
    if (with_vectors)
        e.vectors = GEOM_TENSOR_FN(detail_poisoned)(GEOM_TENSOR_FN(identity)(), work->unit);
#else
    if (GEOM_DIM == 2 || GEOM_ANY(work->coupled)) {
        e.values = GEOM_VECTOR_FN(scale)(GEOM_EIGEN_FN(values)(work), work->unit.size * factor);
        if (with_vectors)
            e.vectors = GEOM_EIGEN_FN(vectors)(work);
    }
    if (!GEOM_ALL(work->coupled)) {
        GEOM_EIGEN apart = GEOM_EIGEN_FN(of_decoupled)(GEOM_SYM_FN(scale)(work->given, factor), work->unit.poison);
        if (GEOM_ANY(work->coupled)) {
            apart.values = GEOM_VECTOR_FN(detail_select)(work->coupled, e.values, apart.values);
            apart.vectors = GEOM_TENSOR_FN(detail_select)(work->coupled, e.vectors, apart.vectors);
        }
        e = apart;
    }
#endif
    e.values = GEOM_VECTOR_FN(detail_poisoned)(e.values, work->unit);
    return e;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_EIGEN GEOM_EIGEN_FN(end)(const GEOM_EIGEN_WORK *work)
{
    return GEOM_EIGEN_FN(finish)(work, GEOM_ONE, true);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_EIGEN_FN(end_values)(const GEOM_EIGEN_WORK *work)
{
    return GEOM_EIGEN_FN(finish)(work, GEOM_ONE, false).values;
}

/* Runs the chain on one tensor. */
GEOM_FORCE_INLINE GEOM_HOST_DEV const GEOM_EIGEN_WORK *GEOM_EIGEN_FN(solve)(GEOM_EIGEN_WORK *work, GEOM_SYM s)
{
    GEOM_EIGEN_FN(begin)(work, s);
    GEOM_EIGEN_FN(find_vectors)(1, work);
    return work;
}

/** The eigenvalues and eigenvectors of @p s, in a fixed number of steps.
 *
 * For every finite S, with Frobenius norms and a unit of eps (‖S‖ + the smallest normal number), each value is within
 * 5 units, ‖SV − V diag(values)‖ is within 8, and ‖VᵀV − I‖ ≤ 10 eps. An axis with no shear to the others has its
 * exact value and vector, and the others are as if it were not there. A value too large to represent, or within its
 * bound of that, is ±∞, and its vector is still valid. If @p s is not finite, everything is NaN. */
GEOM_INLINE GEOM_HOST_DEV GEOM_EIGEN GEOM_SYM_FN(eigen)(GEOM_SYM s)
{
    GEOM_EIGEN_WORK work;
    return GEOM_EIGEN_FN(end)(GEOM_EIGEN_FN(solve)(&work, s));
}

/** The ascending eigenvalues of @p s: those of `eigen`, to the bit with contraction off, for less work. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_SYM_FN(eigenvalues)(GEOM_SYM s)
{
    GEOM_EIGEN_WORK work;
    GEOM_EIGEN_FN(begin)(&work, s);
    GEOM_EIGEN_FN(find_values)(1, &work);
    return GEOM_EIGEN_FN(end_values)(&work);
}
