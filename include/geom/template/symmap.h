/** A tensor of rank 4 with C_ijkl = C_jikl = C_ijlk. It need not equal its transpose, C_klij. */
typedef struct GEOM_SYMMAP {
    /** The plain C_ijkl as `c[ij][kl]`, with the pairs in the order of a sym, and no factors. */
    GEOM_REAL c[GEOM_SYM_COUNT][GEOM_SYM_COUNT];
} GEOM_SYMMAP;

#define GEOM_SELF_STEM geom_symmap
#define GEOM_STEP GEOM_SYMMAP
#define GEOM_COUNT (GEOM_SYM_COUNT * GEOM_SYM_COUNT)
#define GEOM_AT(a, k) (a).c[(k) / GEOM_SYM_COUNT][(k) % GEOM_SYM_COUNT]
#define GEOM_COPIES(k) (GEOM_SYM_COPIES((k) / GEOM_SYM_COUNT) * GEOM_SYM_COPIES((k) % GEOM_SYM_COUNT))
#define GEOM_RANK 4
#include "components.h"

/* Row p, for an index that is known when compiling. */
#define GEOM_SYM_IN_ROW(map, p) GEOM_SYM_FN(load)((map).c[p], 1)

GEOM_FORCE_INLINE GEOM_HOST_DEV int GEOM_SYMMAP_FN(detail_place)(int row, int column)
{
    return row < 0 || column < 0 ? -1 : row * GEOM_SYM_COUNT + column;
}

/** The component C_ijkl of @p map. @pre 0 ≤ each index < dimension. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_REAL GEOM_SYMMAP_FN(get)(GEOM_SYMMAP map, int i, int j, int k, int l)
{
    return GEOM_SYMMAP_FN(detail_at)(
        map, GEOM_SYMMAP_FN(detail_place)(GEOM_SYM_FN(detail_place)(i, j), GEOM_SYM_FN(detail_place)(k, l)));
}

/** A copy of @p map whose C_ijkl, and so its C_jikl, C_ijlk and C_jilk, is @p x. @pre 0 ≤ each index < dimension. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(with)(GEOM_SYMMAP map, int i, int j, int k, int l, GEOM_REAL x)
{
    return GEOM_SYMMAP_FN(detail_with_at)(
        map, GEOM_SYMMAP_FN(detail_place)(GEOM_SYM_FN(detail_place)(i, j), GEOM_SYM_FN(detail_place)(k, l)), x);
}

/** Isotropic elasticity with Lamé's constants: X → @p lambda tr(X) I + 2 @p mu X. In 2D that is plane strain. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(isotropic)(GEOM_REAL lambda, GEOM_REAL mu)
{
    GEOM_SYMMAP map = GEOM_SYMMAP_FN(zero)();
    GEOM_FOR (p, GEOM_DIM)
        GEOM_FOR (q, GEOM_DIM)
            map.c[p][q] = lambda;
    GEOM_FOR (p, GEOM_SYM_COUNT)
        map.c[p][p] += p < GEOM_DIM ? 2 * mu : mu;
    return map;
}

/** X → X. Products sum over all k and l, so its xyxy component is ½. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(identity)(void)
{
    return GEOM_SYMMAP_FN(isotropic)(GEOM_ZERO, GEOM_CONSTANT(0.5));
}

/** The projector X → (tr X / dimension) I. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(volumetric)(void)
{
    return GEOM_SYMMAP_FN(isotropic)(GEOM_CONSTANT(1.0 / GEOM_DIM), GEOM_ZERO);
}

/** The projector from X to its `deviator`. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(deviatoric)(void)
{
    GEOM_SYMMAP map = GEOM_SYMMAP_FN(sub)(GEOM_SYMMAP_FN(identity)(), GEOM_SYMMAP_FN(volumetric)());
    GEOM_FOR (p, GEOM_DIM)
        map.c[p][p] = GEOM_CONSTANT((GEOM_DIM - 1.0) / GEOM_DIM); /* so that each row sums to exactly 0 */
    return map;
}

/** The outer product A ⊗ B: X → A (B : X). */
GEOM_PLAIN GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(outer)(GEOM_SYM a, GEOM_SYM b)
{
    GEOM_SYMMAP map;
    GEOM_FOR (p, GEOM_SYM_COUNT)
        GEOM_SYM_FN(store)(GEOM_SYM_FN(scale)(b, a.c[p]), map.c[p], 1);
    return map;
}

/** The symmetric product of @p a and @p b: X → (A X B + B X A) / 2. With A = B = C⁻¹ it is minus the derivative of C⁻¹;
 * with B = 2 I it is the A X + X A of objective rates. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(symmetric_product)(GEOM_SYM a, GEOM_SYM b)
{
    const GEOM_TENSOR s = GEOM_SYM_FN(to_tensor)(a), t = GEOM_SYM_FN(to_tensor)(b);
    GEOM_SYMMAP map;
    GEOM_FOR (p, GEOM_SYM_COUNT) {
        GEOM_FOR (q, GEOM_SYM_COUNT) {
            const int i = GEOM_SYM_ROW(p), j = GEOM_SYM_COLUMN(p), k = GEOM_SYM_ROW(q), l = GEOM_SYM_COLUMN(q);
            map.c[p][q] =
                ((s.c[i][k] * t.c[j][l] + t.c[i][k] * s.c[j][l]) + (s.c[i][l] * t.c[j][k] + t.c[i][l] * s.c[j][k])) / 4;
        }
    }
    return map;
}

/** C : X, the sum of C_ijkl X_kl over all k and l. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_SYM GEOM_SYMMAP_FN(apply)(GEOM_SYMMAP map, GEOM_SYM x)
{
    GEOM_SYM image;
    GEOM_FOR (p, GEOM_SYM_COUNT)
        image.c[p] = GEOM_SYM_FN(contract)(GEOM_SYM_IN_ROW(map, p), x);
    return image;
}

/** The transpose, C_klij. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(transpose)(GEOM_SYMMAP map)
{
    GEOM_SYMMAP transposed;
    GEOM_FOR (p, GEOM_SYM_COUNT)
        GEOM_FOR (q, GEOM_SYM_COUNT)
            transposed.c[p][q] = map.c[q][p];
    return transposed;
}

/** The product A : B, which is X → A : (B : X). */
GEOM_PLAIN GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(multiply)(GEOM_SYMMAP a, GEOM_SYMMAP b)
{
    const GEOM_SYMMAP columns = GEOM_SYMMAP_FN(transpose)(b);
    GEOM_FOR (p, GEOM_SYM_COUNT)
        GEOM_SYM_FN(store)(GEOM_SYMMAP_FN(apply)(columns, GEOM_SYM_IN_ROW(a, p)), a.c[p], 1);
    return a;
}

/** F_iI F_jJ F_kK F_lL C_IJKL: @p map rotated, or pushed forward, by @p f. */
GEOM_INLINE GEOM_HOST_DEV GEOM_SYMMAP GEOM_SYMMAP_FN(transform)(GEOM_SYMMAP map, GEOM_TENSOR f)
{
    GEOM_FOR (side, 2) {
        GEOM_FOR (p, GEOM_SYM_COUNT)
            GEOM_SYM_FN(store)(GEOM_SYM_FN(transform)(GEOM_SYM_IN_ROW(map, p), f), map.c[p], 1);
        map = GEOM_SYMMAP_FN(transpose)(map);
    }
    return map;
}

/* A notation's factor on the component with this many shear pairs. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_SYMMAP_FN(detail_factor)(geom_notation notation, int shears)
{
    switch (notation) {
    case GEOM_NOTATION_VOIGT_STIFFNESS:
        return GEOM_ONE;
    case GEOM_NOTATION_VOIGT_COMPLIANCE:
        return GEOM_CONSTANT(1 << shears);
    case GEOM_NOTATION_MANDEL:
        return shears == 1 ? GEOM_SYM_FN(detail_shear_factor)(GEOM_SHEAR_MANDEL) : GEOM_CONSTANT(shears == 0 ? 1 : 2);
    }
    GEOM_ASSERT((unsigned)notation <= GEOM_NOTATION_MANDEL);
    return GEOM_NAN;
}

#define GEOM_SPACE_BODY "symmap_packed.h"
#include "each_space.h"

#include "symmap_inverse.h"

#undef GEOM_SYM_IN_ROW
