/* What every finite element has. The including body defines:
 *
 *   geom_self          the type's name without dimension and precision
 *   GEOM_GRADIENTS     the type of its gradients
 *   GEOM_VERTICES      how many vertices it has
 *   GEOM_FAMILY_STEM   the names of its family's functions, in cell_bases.h
 *   GEOM_IS_BOX        1 if its reference cell is a square or a cube
 */
#define GEOM_TERMS (GEOM_VERTICES - 1)

#if !GEOM_PACKED
/** How many points the Gauss rule has that is exact for polynomials of this @p degree, which for a quadrilateral or a
 * hexahedron is that in each coordinate. It is 0 unless @p degree is from 0 to 5. */
GEOM_API int geom_selfNT_gauss_count(int degree)
{
    return GEOM_IS_BOX ? geom_gausspointNT_detail_box_count(degree) : geom_gausspointNT_detail_simplex_count(degree);
}

/** Point @p k of that rule. All NaN if there is none. */
GEOM_API geom_gausspointNT geom_selfNT_gauss_point(int degree, int k)
{
    const geom_gausspointNT none = {geom_pointNT_detail_filled(GEOM_NAN), GEOM_NAN};
    if (k < 0 || k >= geom_selfNT_gauss_count(degree))
        return none;
    return GEOM_IS_BOX ? geom_gausspointNT_detail_in_box(degree, k) : geom_gausspointNT_detail_in_simplex(degree, k);
}
#endif

/** Writes one of @p values for each vertex: its shape function at the reference point @p xi. Inside the cell they are
 * within 4 eps, and at a vertex exact. */
GEOM_API void geom_selfNT_shape_values(geom_pointNT xi, geom_real *values)
{
    geom_vectorNT slopes[GEOM_VERTICES];
    geom_FAMILY_values(xi, values, slopes);
}

/* What to multiply coordinates by, so that sums of a few of their differences can't overflow. */
GEOM_HELPER geom_real geom_selfNT_detail_cell_headroom(const geom_selfNT *cell)
{
    geom_real largest = GEOM_ZERO;
    GEOM_FOR (k, GEOM_VERTICES)
        largest = geom_scalarT_detail_larger_binade(largest, geom_pointNT_detail_largest_binade(cell->vertex[k]));
    return GEOM_SELECT(GEOM_LESS(largest, GEOM_CONSTANT(1 / (256 * GEOM_SMALLEST_NORMAL))), GEOM_ONE,
                       GEOM_CONSTANT(1.0 / 256));
}

/** The image of the reference point @p xi in @p cell. A vertex is exact. Any other point inside is within 8 eps of the
 * cell's size, and is then rounded. */
GEOM_API geom_pointNT geom_selfNT_at(geom_selfNT cell, geom_pointNT xi)
{
    geom_real values[GEOM_VERTICES], largest = -GEOM_INFINITY;
    geom_selfNT_shape_values(xi, values);
    geom_pointNT nearest = cell.vertex[0];
    GEOM_FOR (k, GEOM_VERTICES) {
        nearest = geom_pointNT_detail_select(GEOM_LESS(largest, values[k]), cell.vertex[k], nearest);
        largest = GEOM_MAX(values[k], largest);
    }
    const geom_real headroom = geom_selfNT_detail_cell_headroom(&cell);
    geom_vectorNT step = geom_vectorNT_zero();
    GEOM_FOR (k, GEOM_VERTICES)
        step = geom_vectorNT_add(
            step, geom_vectorNT_scale(geom_pointNT_detail_offset(cell.vertex[k], nearest, headroom), values[k]));
    return geom_pointNT_add(nearest, geom_vectorNT_scale(step, geom_scalarT_detail_unit_for(headroom).reciprocal));
}

GEOM_HELPER geom_tensorNT geom_selfNT_detail_cell_jacobian(const geom_vectorNT *vectors, geom_pointNT xi)
{
    geom_real terms[GEOM_TERMS];
    geom_vectorNT slopes[GEOM_TERMS];
    geom_FAMILY_terms(xi, terms, slopes);
    geom_tensorNT jacobian;
    GEOM_FOR (i, GEOM_DIM) {
        GEOM_FOR (j, GEOM_DIM) {
            jacobian.c[i][j] = vectors[j].c[i];
            GEOM_FOR (k, GEOM_TERMS - GEOM_DIM)
                jacobian.c[i][j] += vectors[GEOM_DIM + k].c[i] * slopes[GEOM_DIM + k].c[j];
        }
    }
    return jacobian;
}

/** The derivative of `at` by @p xi: column j is along reference axis j. Inside the cell it is within 16 eps of the
 * cell's size. */
GEOM_API geom_tensorNT geom_selfNT_jacobian(geom_selfNT cell, geom_pointNT xi)
{
    const geom_real headroom = geom_selfNT_detail_cell_headroom(&cell);
    geom_vectorNT vectors[GEOM_TERMS];
    geom_FAMILY_vectors(cell.vertex, headroom, vectors);
    return geom_tensorNT_scale(geom_selfNT_detail_cell_jacobian(vectors, xi),
                               geom_scalarT_detail_unit_for(headroom).reciprocal);
}

/** The gradients in space of the shape functions of @p cell at the reference point @p xi, from the `inverse` of the
 * `jacobian`, and its `determinant`. The gradients are NaN where that is singular. */
GEOM_API GEOM_GRADIENTS geom_selfNT_shape_gradients(geom_selfNT cell, geom_pointNT xi)
{
    const geom_tensorNT jacobian = geom_selfNT_jacobian(cell, xi);
    const geom_tensorNT to_space = geom_tensorNT_transpose(geom_tensorNT_inverse(jacobian));
    geom_real values[GEOM_VERTICES];
    GEOM_GRADIENTS gradients;
    geom_FAMILY_values(xi, values, gradients.gradient);
    GEOM_FOR (k, GEOM_VERTICES)
        gradients.gradient[k] = geom_tensorNT_apply(to_space, gradients.gradient[k]);
    gradients.determinant = geom_tensorNT_determinant(jacobian);
    return gradients;
}

#if GEOM_TERMS > GEOM_DIM
#include "cell_inverse.h"
#endif

/** The reference point whose image in @p cell is @p p, to within 16 eps of the cell's size and of its distance from
 * @p p. If the Jacobian's determinant keeps its sign inside the cell, and @p p is in the cell, so is the answer, but
 * for rounding; a face or an edge may be collapsed. Outside it is the nearest
 * that Newton's method finds. All NaN if that finds none, or a point is not finite. */
GEOM_API geom_pointNT geom_selfNT_to_reference(geom_selfNT cell, geom_pointNT p)
{
#if GEOM_TERMS > GEOM_DIM
    return geom_selfNT_detail_search(&cell, p);
#else
#if GEOM_DIM == 2
    const geom_vector3T weights = geom_selfNT_barycentric(cell, p);
#else
    const geom_barycentricNT weights = geom_selfNT_barycentric(cell, p);
#endif
    return geom_pointNT_load(weights.c + 1, 1);
#endif
}

#undef geom_self
#undef GEOM_GRADIENTS
#undef GEOM_VERTICES
#undef GEOM_FAMILY_STEM
#undef GEOM_IS_BOX
#undef GEOM_TERMS
