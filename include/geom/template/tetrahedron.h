#if GEOM_DIM == 3
/** The points between four vertices. */
typedef struct GEOM_TETRAHEDRON {
    GEOM_POINT vertex[4]; /**< Its volume is positive if the first three run counter-clockwise, seen from the last. */
} GEOM_TETRAHEDRON;

#define GEOM_SELF_STEM geom_tetrahedron
#define GEOM_PARTS(each)                                                                                               \
    each(geom_point, vertex[0]) each(geom_point, vertex[1]) each(geom_point, vertex[2]) each(geom_point, vertex[3])
#include "parts.h"

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_ESTIMATE_FN(sign) GEOM_TETRAHEDRON_FN(detail_try_orientation)(GEOM_TETRAHEDRON t)
{
    return GEOM_ESTIMATE_FN(orientation)(t.vertex);
}

#if !GEOM_PACKED
/** The weights of a tetrahedron's vertices. */
typedef struct GEOM_NAME(geom_barycentric) {
    GEOM_REAL c[4]; /**< One for each vertex. Their sum is 1. */
} GEOM_NAME(geom_barycentric);

/** The tetrahedron with these vertices. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_TETRAHEDRON GEOM_TETRAHEDRON_FN(make)(GEOM_POINT a, GEOM_POINT b, GEOM_POINT c,
                                                                    GEOM_POINT d)
{
    const GEOM_TETRAHEDRON tetrahedron = {{a, b, c, d}};
    return tetrahedron;
}

/** The exact `orientation` of the vertices of @p t. */
GEOM_INLINE GEOM_HOST_DEV int GEOM_TETRAHEDRON_FN(orientation)(GEOM_TETRAHEDRON t)
{
    return GEOM_POINT_FN(orientation)(t.vertex[0], t.vertex[1], t.vertex[2], t.vertex[3]);
}

/* The height of p above a base, times twice the base's area. Its digits are as small as cancelling left them. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_WIDE GEOM_TETRAHEDRON_FN(detail_prism)(GEOM_TRIANGLE_FN(detail_spanned) base,
                                                                            GEOM_POINT on_base, GEOM_POINT p)
{
    const GEOM_TRIANGLE_FN(detail_spanned) edge = GEOM_TRIANGLE_FN(detail_edge)(on_base, p);
    const GEOM_WIDE prism = {GEOM_VECTOR_FN(dot)(base.digits, edge.digits), base.exponent + edge.exponent};
    return prism;
}

/** The volume of @p t, with the sign of its `orientation` but for rounding. It is within 2 eps of the product of the
 * three edges at the first vertex. Nothing overflows on the way. */
GEOM_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_TETRAHEDRON_FN(signed_volume)(GEOM_TETRAHEDRON t)
{
    const GEOM_WIDE prism = GEOM_TETRAHEDRON_FN(detail_prism)(
        GEOM_TRIANGLE_FN(detail_span)(t.vertex[0], t.vertex[1], t.vertex[2]), t.vertex[0], t.vertex[3]);
    const GEOM_WIDE scaled = GEOM_WIDE_FN(make)(prism.digits, prism.exponent);
    return GEOM_SCALAR_FN(detail_shifted)(GEOM_DIVIDE(scaled.digits, 6), scaled.exponent);
}

/* The exact volume with p in each vertex's place, over that of the whole. */
GEOM_DETAIL_APART GEOM_HOST_DEV GEOM_NAME(geom_barycentric)
    GEOM_TETRAHEDRON_FN(detail_exact_barycentric)(GEOM_TETRAHEDRON t, GEOM_POINT p)
{
    uint32_t room[GEOM_EXACT_LIMBS(3)];
    GEOM_WIDE volumes[5];
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 5; k++) {
        GEOM_REAL rows[12];
        GEOM_FOR (row, 4)
            GEOM_POINT_FN(store)(GEOM_POINT_FN(detail_select)(row == k, p, t.vertex[row]), rows + 3 * row, 1);
        const GEOM_EXACT_FN(matrix) matrix = {rows, 3, false, -1};
        volumes[k] = GEOM_EXACT_FN(determinant)(matrix, room);
    }
    const bool has_weights = GEOM_LESS(GEOM_ZERO, GEOM_ABS(volumes[4].digits)) &&
                             GEOM_SCALAR_FN(detail_is_finite)(GEOM_POINT_FN(detail_headroom)(1, &p));
    GEOM_NAME(geom_barycentric) weights = {{GEOM_NAN, GEOM_NAN, GEOM_NAN, GEOM_NAN}};
    GEOM_FOR (k, 4)
        if (has_weights)
            weights.c[k] = GEOM_WIDE_FN(ratio)(volumes[k], volumes[4]) + 0;
    return weights;
}

/** The weights of the vertices of @p t that give @p p. They are exact at a vertex. Each errs by at most
 * 8 eps (d L² / 6|V|)(1 + |weight|), where V is the volume, L the longest edge and d the greatest distance among the
 * five points. All are NaN if the tetrahedron is exactly flat, or a point is not finite. */
GEOM_INLINE GEOM_HOST_DEV GEOM_NAME(geom_barycentric) GEOM_TETRAHEDRON_FN(barycentric)(GEOM_TETRAHEDRON t, GEOM_POINT p)
{
    const GEOM_POINT all[] = {t.vertex[0], t.vertex[1], t.vertex[2], t.vertex[3], p};
    const GEOM_REAL headroom = GEOM_POINT_FN(detail_headroom)(5, all);
    GEOM_MASK is_settled = GEOM_SCALAR_FN(detail_is_finite)(headroom);
    GEOM_WIDE parts[4], wholes[4];
    GEOM_FOR (k, 4) {
        const GEOM_TRIANGLE opposite = GEOM_TRIANGLE_FN(make)(all[(k + 1) % 4], all[(k + 2) % 4], all[(k + 3) % 4]);
        const GEOM_TRIANGLE_FN(detail_spanned) face = GEOM_TRIANGLE_FN(detail_area_vector)(opposite);
        GEOM_POINT corner = opposite.vertex[0];
        GEOM_FOR (i, 2)
            corner = GEOM_POINT_FN(detail_select)(
                GEOM_POINT_FN(detail_is_nearer)(opposite.vertex[i + 1], corner, all[k], headroom),
                opposite.vertex[i + 1], corner);
        parts[k] = GEOM_TETRAHEDRON_FN(detail_prism)(face, corner, p);
        wholes[k] = GEOM_TETRAHEDRON_FN(detail_prism)(face, corner, all[k]);
        /* Rounding could make up half of so few digits: they are six products, each below 8 and off by 4 eps. */
        is_settled &= GEOM_LESS(GEOM_CONSTANT(384 * GEOM_EPSILON), GEOM_ABS(wholes[k].digits));
    }
    if (!is_settled)
        return GEOM_TETRAHEDRON_FN(detail_exact_barycentric)(t, p);
    GEOM_NAME(geom_barycentric) weights;
    GEOM_FOR (k, 4)
        weights.c[k] = GEOM_WIDE_FN(ratio)(GEOM_WIDE_FN(make)(parts[k].digits, parts[k].exponent), wholes[k]) + 0;
    /* Rounding lifts a vertex off the faces that hold it. */
    GEOM_FOR (k, 4)
        if (GEOM_POINT_FN(detail_coincide)(p, t.vertex[k]))
            GEOM_FOR (j, 4)
                weights.c[j] = GEOM_CONSTANT(j == k);
    return weights;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_TETRAHEDRON GEOM_TETRAHEDRON_FN(detail_next_face)(GEOM_TETRAHEDRON t)
{
    return GEOM_TETRAHEDRON_FN(make)(t.vertex[1], t.vertex[2], t.vertex[3], t.vertex[0]);
}

/* For five points in one plane. Some view along an axis loses nothing of it, so p is inside if it is in a face in all.
 */
GEOM_DETAIL_RARE GEOM_HOST_DEV bool GEOM_TETRAHEDRON_FN(detail_flat_contains)(GEOM_TETRAHEDRON t, GEOM_POINT p)
{
    bool in_all_views = true;
    GEOM_DETAIL_ROLLED_FOR (int view = 0; view < 3 && in_all_views; view++) {
        in_all_views = false;
        GEOM_DETAIL_ROLLED_FOR (int face = 0; face < 4; face++) {
            GEOM_NAME_IN(geom_triangle, 2, GEOM_SUFFIX) seen;
            GEOM_NAME_IN(geom_point, 2, GEOM_SUFFIX) seen_p;
            GEOM_FOR (i, 2) {
                seen_p.c[i] = GEOM_POINT_FN(get)(p, (view + i) % 3);
                GEOM_FOR (k, 3)
                    seen.vertex[k].c[i] = GEOM_POINT_FN(get)(t.vertex[k], (view + i) % 3);
            }
            in_all_views |= GEOM_JOIN(GEOM_NAME_IN(geom_triangle, 2, GEOM_SUFFIX), _contains)(seen, seen_p);
            t = GEOM_TETRAHEDRON_FN(detail_next_face)(t);
        }
    }
    return in_all_views;
}

/** Whether @p p is in @p t or on its surface, exactly, whatever its orientation, and even if it is flat. False if a
 * point is not finite. */
GEOM_INLINE GEOM_HOST_DEV bool GEOM_TETRAHEDRON_FN(contains)(GEOM_TETRAHEDRON t, GEOM_POINT p)
{
    const GEOM_POINT all[] = {t.vertex[0], t.vertex[1], t.vertex[2], t.vertex[3], p};
    if (!GEOM_LESS(GEOM_ZERO, GEOM_POINT_FN(detail_headroom)(5, all)))
        return false;
    unsigned signs = 0; /* a bit for each of -1, 0 and +1; turning four vertices round reverses the orientation */
    GEOM_DETAIL_ROLLED_FOR (int face = 0, parity = 1; face < 4; face++, parity = -parity) {
        signs |= 1u << (1 + parity * GEOM_POINT_FN(orientation)(t.vertex[0], t.vertex[1], t.vertex[2], p));
        if ((signs & 5) == 5)
            return false;
        t = GEOM_TETRAHEDRON_FN(detail_next_face)(t);
    }
    return signs != 2 || GEOM_TETRAHEDRON_FN(detail_flat_contains)(t, p);
}
#endif
#endif
