/* The symmetric eigenproblem, solved directly: no loop and no trigonometry, so one body serves scalars, SIMD packs and
 * GPU threads. doc/accuracy.md derives it.
 *
 * The work is a chain of steps with about one square root or division each. Batches run each step over several packs
 * before the next, so that those latencies overlap; everywhere else the count is 1. */

/** The eigenvalues and eigenvectors of a symmetric tensor S = V diag(`values`) Vᵀ. */
typedef struct GEOM_EIGEN {
    GEOM_VECTOR values;  /**< In ascending order. */
    GEOM_TENSOR vectors; /**< V, a rotation: column k belongs to value k. */
} GEOM_EIGEN;

#define GEOM_EIGEN_FN(name) GEOM_JOIN(GEOM_EIGEN, _detail_##name)
#define GEOM_EIGEN_WORK GEOM_EIGEN_FN(work)

/* A diagonal tensor's exact answer: its sorted diagonal, and a permutation with signs that make it a rotation. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_EIGEN GEOM_EIGEN_FN(of_diagonal)(GEOM_SYM s)
{
    GEOM_EIGEN e = {GEOM_VECTOR_FN(load)(s.c, 1), GEOM_TENSOR_FN(identity)()};
    GEOM_FOR (exchange, GEOM_SYM_COUNT - GEOM_DIM) {
        int j = exchange % 2;
        GEOM_REAL left = e.values.c[j];
        GEOM_REAL right = e.values.c[j + 1];
        GEOM_MASK swap = GEOM_LESS(right, left);
        e.values.c[j] = GEOM_SELECT(swap, right, left);
        e.values.c[j + 1] = GEOM_SELECT(swap, left, right);
        GEOM_FOR (i, GEOM_DIM) {
            left = e.vectors.c[i][j];
            right = e.vectors.c[i][j + 1];
            e.vectors.c[i][j] = GEOM_SELECT(swap, right, left);
            e.vectors.c[i][j + 1] = GEOM_SELECT(swap, -left, right);
        }
    }
    return e;
}

#if GEOM_DIM > 1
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
    GEOM_REAL per_length = 1 / GEOM_SQRT(major * major + plane->b * plane->b);
    GEOM_MASK exchanged = GEOM_LESS(plane->d, GEOM_ZERO);
    plane->cosine = GEOM_SELECT(exchanged, plane->b, major) * per_length;
    plane->sine = GEOM_SELECT(exchanged, major, plane->b) * per_length;
}
#endif

/* Each of these supplies GEOM_EIGEN_WORK, with members `unit` and `plane`, and three functions of it: find_values,
 * values (in that unit) and vectors. */
#if GEOM_DIM == 2
#include "eigen_2d.h"
#elif GEOM_DIM == 3
#include "eigen_3d.h"
#endif

#if GEOM_DIM == 1
GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(chain)(int count, const GEOM_SYM *s, bool with_vectors,
                                                          GEOM_EIGEN *results)
{
    (void)with_vectors;
    for (int k = 0; k < count; k++) {
        GEOM_UNIT unit = GEOM_SYM_FN(detail_unit)(s[k]);
        GEOM_EIGEN exact = GEOM_EIGEN_FN(of_diagonal)(s[k]);
        results[k].values = GEOM_VECTOR_FN(detail_poisoned)(exact.values, unit);
        results[k].vectors = GEOM_TENSOR_FN(detail_poisoned)(exact.vectors, unit);
    }
}
#else
/* Solves count <= GEOM_STAGED problems. Without vectors, only the values are written. */
GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_EIGEN_FN(chain)(int count, const GEOM_SYM *s, bool with_vectors,
                                                          GEOM_EIGEN *results)
{
    GEOM_EIGEN_WORK work[GEOM_STAGED];
    GEOM_EIGEN_FN(find_values)(count, s, work);
    for (int k = 0; with_vectors && k < count; k++)
        GEOM_EIGEN_FN(turn_plane)(&work[k].plane);

    for (int k = 0; k < count; k++) {
        GEOM_EIGEN e;
        e.values = GEOM_VECTOR_FN(scale)(GEOM_EIGEN_FN(values)(&work[k]), work[k].unit.size);
        e.vectors = with_vectors ? GEOM_EIGEN_FN(vectors)(&work[k]) : GEOM_TENSOR_FN(zero)();

        GEOM_MASK diagonal = GEOM_EQUAL(s[k].c[GEOM_DIM], GEOM_ZERO);
        GEOM_FOR (shear, GEOM_SYM_COUNT - GEOM_DIM - 1)
            diagonal &= GEOM_EQUAL(s[k].c[GEOM_DIM + 1 + shear], GEOM_ZERO);
        if (GEOM_ANY(diagonal)) {
            GEOM_EIGEN exact = GEOM_EIGEN_FN(of_diagonal)(s[k]);
            e.values = GEOM_VECTOR_FN(detail_select)(diagonal, exact.values, e.values);
            e.vectors = GEOM_TENSOR_FN(detail_select)(diagonal, exact.vectors, e.vectors);
        }

        results[k].values = GEOM_VECTOR_FN(detail_poisoned)(e.values, work[k].unit);
        if (with_vectors)
            results[k].vectors = GEOM_TENSOR_FN(detail_poisoned)(e.vectors, work[k].unit);
    }
}
#endif

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_SYM_FN(detail_staged_eigen)(int count, const GEOM_SYM *s, GEOM_EIGEN *results)
{
    GEOM_EIGEN_FN(chain)(count, s, true, results);
}

GEOM_FORCE_INLINE GEOM_HOST_DEV void GEOM_SYM_FN(detail_staged_eigenvalues)(int count, const GEOM_SYM *s,
                                                                            GEOM_VECTOR *values)
{
    GEOM_EIGEN results[GEOM_STAGED];
    GEOM_EIGEN_FN(chain)(count, s, false, results);
    for (int k = 0; k < count; k++)
        values[k] = results[k].values;
}

/** The eigenvalues and eigenvectors of @p s, in a fixed number of steps.
 *
 * For every finite S, with Frobenius norms and a unit of eps (‖S‖ + the smallest normal number), each value is within
 * 5 units, ‖SV − V diag(values)‖ is within 8, and ‖VᵀV − I‖ ≤ 10 eps. A diagonal tensor's values are exact. A value too
 * large to represent is ±∞, and its vector is still valid. If @p s is not finite, everything is NaN. */
GEOM_INLINE GEOM_HOST_DEV GEOM_EIGEN GEOM_SYM_FN(eigen)(GEOM_SYM s)
{
    GEOM_EIGEN e;
    GEOM_SYM_FN(detail_staged_eigen)(1, &s, &e);
    return e;
}

/** The ascending eigenvalues of @p s: those that `eigen` gives, for less work. */
GEOM_INLINE GEOM_HOST_DEV GEOM_VECTOR GEOM_SYM_FN(eigenvalues)(GEOM_SYM s)
{
    GEOM_VECTOR values;
    GEOM_SYM_FN(detail_staged_eigenvalues)(1, &s, &values);
    return values;
}
