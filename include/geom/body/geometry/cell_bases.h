/* The three families of cells. A cell's map is its first vertex plus a sum of vectors, each times one term: first the
 * reference coordinates, and then what bends it. Those vectors are differences of differences, so an affine cell's are
 * zero. Each family gives:
 *
 *   values    the shape functions, and their gradients in the reference cell
 *   vectors   those of the map
 *   terms     what they are multiplied by, and the gradients of that
 */

GEOM_HELPER void geom_cellNT_detail_simplex_values(geom_pointNT xi, geom_real *values, geom_vectorNT *slopes)
{
    values[0] = GEOM_ONE;
    slopes[0] = geom_vectorNT_detail_filled(-GEOM_ONE);
    GEOM_FOR (i, GEOM_DIM) {
        values[0] -= xi.c[i];
        values[i + 1] = xi.c[i];
        slopes[i + 1] = geom_vectorNT_unit_vector(i);
    }
}

GEOM_HELPER void geom_cellNT_detail_simplex_vectors(const geom_pointNT *vertices, geom_real headroom,
                                                    geom_vectorNT *vectors)
{
    GEOM_FOR (i, GEOM_DIM)
        vectors[i] = geom_pointNT_detail_offset(vertices[i + 1], vertices[0], headroom);
}

GEOM_HELPER void geom_cellNT_detail_simplex_terms(geom_pointNT xi, geom_real *terms, geom_vectorNT *slopes)
{
    GEOM_FOR (i, GEOM_DIM) {
        terms[i] = xi.c[i];
        slopes[i] = geom_vectorNT_unit_vector(i);
    }
}

/* The edges are 01, 12 and 20, and then 03, 13 and 23. */
#define GEOM_EDGES (3 * (GEOM_DIM - 1))
#define GEOM_EDGE_START(e) ((e) % 3)
#define GEOM_EDGE_END(e) ((e) < 3 ? ((e) + 1) % 3 : GEOM_DIM)

/* 4 times the product of an edge's two barycentric coordinates. */
GEOM_HELPER void geom_cellNT_detail_bubbles(geom_pointNT xi, geom_real *bubbles, geom_vectorNT *slopes)
{
    geom_real weights[GEOM_DIM + 1];
    geom_vectorNT of_weights[GEOM_DIM + 1];
    geom_cellNT_detail_simplex_values(xi, weights, of_weights);
    GEOM_FOR (e, GEOM_EDGES) {
        const int a = GEOM_EDGE_START(e), b = GEOM_EDGE_END(e);
        bubbles[e] = 4 * weights[a] * weights[b];
        slopes[e] = geom_vectorNT_add(geom_vectorNT_scale(of_weights[a], 4 * weights[b]),
                                      geom_vectorNT_scale(of_weights[b], 4 * weights[a]));
    }
}

GEOM_HELPER void geom_cellNT_detail_quadratic_values(geom_pointNT xi, geom_real *values, geom_vectorNT *slopes)
{
    geom_cellNT_detail_simplex_values(xi, values, slopes);
    GEOM_FOR (k, GEOM_DIM + 1) {
        slopes[k] = geom_vectorNT_scale(slopes[k], 4 * values[k] - 1);
        values[k] *= 2 * values[k] - 1;
    }
    geom_cellNT_detail_bubbles(xi, values + GEOM_DIM + 1, slopes + GEOM_DIM + 1);
}

GEOM_HELPER void geom_cellNT_detail_quadratic_vectors(const geom_pointNT *vertices, geom_real headroom,
                                                      geom_vectorNT *vectors)
{
    geom_cellNT_detail_simplex_vectors(vertices, headroom, vectors);
    GEOM_FOR (e, GEOM_EDGES) {
        const geom_pointNT middle = vertices[GEOM_DIM + 1 + e];
        vectors[GEOM_DIM + e] = geom_vectorNT_scale(
            geom_vectorNT_add(geom_pointNT_detail_offset(middle, vertices[GEOM_EDGE_START(e)], headroom),
                              geom_pointNT_detail_offset(middle, vertices[GEOM_EDGE_END(e)], headroom)),
            GEOM_CONSTANT(0.5));
    }
}

GEOM_HELPER void geom_cellNT_detail_quadratic_terms(geom_pointNT xi, geom_real *terms, geom_vectorNT *slopes)
{
    geom_cellNT_detail_simplex_terms(xi, terms, slopes);
    geom_cellNT_detail_bubbles(xi, terms + GEOM_DIM, slopes + GEOM_DIM);
}

/* Vertices go round each face. This takes a vertex's number to its coordinates' bits, and back. */
#define GEOM_CORNER_BITS(k) ((k) ^ ((k) >> 1 & 1))
/* The axes whose coordinates are in term k, as bits: one, then two, then all. */
#define GEOM_TERM_BITS(k) ((GEOM_DIM == 2 ? 0x321 : 0x7653421) >> 4 * (k)&7)

GEOM_HELPER geom_real geom_cellNT_detail_product(geom_vectorNT factors, geom_vectorNT of_factors, geom_vectorNT *slope)
{
    GEOM_FOR (i, GEOM_DIM)
        slope->c[i] = of_factors.c[i] * factors.c[(i + 1) % GEOM_DIM] *
                      (GEOM_DIM == 3 ? factors.c[(i + 2) % GEOM_DIM] : GEOM_ONE);
    return factors.c[0] * factors.c[1] * (GEOM_DIM == 3 ? factors.c[GEOM_DIM - 1] : GEOM_ONE);
}

GEOM_HELPER void geom_cellNT_detail_box_values(geom_pointNT xi, geom_real *values, geom_vectorNT *slopes)
{
    GEOM_FOR (k, 1 << GEOM_DIM) {
        geom_vectorNT factors, of_factors;
        GEOM_FOR (i, GEOM_DIM) {
            const bool is_high = (GEOM_CORNER_BITS(k) >> i & 1) != 0;
            factors.c[i] = is_high ? xi.c[i] : 1 - xi.c[i];
            of_factors.c[i] = is_high ? GEOM_ONE : -GEOM_ONE;
        }
        values[k] = geom_cellNT_detail_product(factors, of_factors, slopes + k);
    }
}

GEOM_HELPER void geom_cellNT_detail_box_vectors(const geom_pointNT *vertices, geom_real headroom,
                                                geom_vectorNT *vectors)
{
    GEOM_FOR (k, (1 << GEOM_DIM) - 1) {
        /* Edges along the term's first axis, and their differences along its others. */
        const int bits = GEOM_TERM_BITS(k), first = bits & -bits, rest = bits - first, second = rest & -rest;
        geom_vectorNT edges[4];
        GEOM_FOR (e, 4) {
            const int from = (e % 2 == 1 ? second : 0) + (e >= 2 ? rest - second : 0);
            edges[e] = geom_pointNT_detail_offset(vertices[GEOM_CORNER_BITS(from + first)],
                                                  vertices[GEOM_CORNER_BITS(from)], headroom);
        }
        vectors[k] = rest == 0 ? edges[0] : geom_vectorNT_sub(edges[1], edges[0]);
        if (rest != second)
            vectors[k] = geom_vectorNT_sub(geom_vectorNT_sub(edges[3], edges[2]), vectors[k]);
    }
}

GEOM_HELPER void geom_cellNT_detail_box_terms(geom_pointNT xi, geom_real *terms, geom_vectorNT *slopes)
{
    GEOM_FOR (k, (1 << GEOM_DIM) - 1) {
        geom_vectorNT factors;
        GEOM_FOR (i, GEOM_DIM)
            factors.c[i] = (GEOM_TERM_BITS(k) >> i & 1) != 0 ? xi.c[i] : GEOM_ONE;
        terms[k] = geom_cellNT_detail_product(factors, geom_vectorNT_detail_filled(GEOM_ONE), slopes + k);
        GEOM_FOR (i, GEOM_DIM)
            slopes[k].c[i] = (GEOM_TERM_BITS(k) >> i & 1) != 0 ? slopes[k].c[i] : GEOM_ZERO;
    }
}

#undef GEOM_EDGES
#undef GEOM_EDGE_START
#undef GEOM_EDGE_END
#undef GEOM_CORNER_BITS
#undef GEOM_TERM_BITS
