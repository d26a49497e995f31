/** @file
 * Small dense systems, as in a local Newton iteration. A matrix is an array of n × n numbers, stored by rows, and n is
 * at most #GEOM_MOST_UNKNOWNS. Nothing is allocated. For a constant n up to 6, a GPU keeps all in registers.
 *
 * A matrix is singular if changing each product of its elimination by eps of itself could make a pivot zero. That is
 * a relative test, so the units of rows and columns can tip it only for a matrix within about n eps of singular.
 */
#ifndef GEOM_MATRIX_H
#define GEOM_MATRIX_H

#include "generated/spellings/matrix.h"
#include "symmap.h"

GEOM_DETAIL_BEGIN_QUIET

/** Sizes of arrays. */
typedef enum geom_matrix_limit {
    GEOM_MOST_UNKNOWNS = 32, /**< The largest n. */
    GEOM_PIVOTS_PER_ROW = 4  /**< LU factors need this many more numbers for each row. */
} geom_matrix_limit;

GEOM_DETAIL_END_QUIET

#define GEOM_TEMPLATE "decompose/matrix.h"
#include "body/each_precision.h"

#define GEOM_BODY "decompose/tensor_solves.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** Overwrites @p a with its LU factors, and writes #GEOM_PIVOTS_PER_ROW n numbers to @p pivots. Both are only for
 * `lu_solve`. Gives false if @p a is singular or not finite, or @p n is out of range. */
/* body/decompose/matrix.h */
GEOM_API bool geom_matrixd_lu(int n, double *a, double *pivots);
GEOM_API bool geom_matrixf_lu(int n, float *a, float *pivots);

/** Overwrites @p b with the x for which A x = b, given what `lu` made of A. The error is at most 4 n eps cond A, and
 * the rows and columns may be in any units. All NaN if `lu` gave false. */
/* body/decompose/matrix.h */
GEOM_API void geom_matrixd_lu_solve(int n, const double *lu, const double *pivots, double *b);
GEOM_API void geom_matrixf_lu_solve(int n, const float *lu, const float *pivots, float *b);

/** Overwrites @p b with the x for which A x = b, by `lu` and `lu_solve`. It overwrites @p a too. Gives false, and all
 * NaN, if @p a is singular or not finite, or @p n is out of range. */
/* body/decompose/matrix.h */
GEOM_API bool geom_matrixd_solve(int n, double *a, double *b);
GEOM_API bool geom_matrixf_solve(int n, float *a, float *b);

/** Overwrites the symmetric @p a, of which only the lower triangle is read, with the lower triangular L for which
 * L Lᵀ = A. Each entry of L Lᵀ is within (n + 1) eps √(AᵢᵢAⱼⱼ). Gives false, and all NaN, unless @p a is finite,
 * positive definite and not singular. */
/* body/decompose/matrix.h */
GEOM_API bool geom_matrixd_cholesky(int n, double *a);
GEOM_API bool geom_matrixf_cholesky(int n, float *a);

/** Overwrites @p b with the x for which L Lᵀ x = b, given the @p l of `cholesky`, within 4 n eps cond A. */
/* body/decompose/matrix.h */
GEOM_API void geom_matrixd_cholesky_solve(int n, const double *l, double *b);
GEOM_API void geom_matrixf_cholesky_solve(int n, const float *l, float *b);

/** The lower triangular L for which L Lᵀ = S, each entry within 12 eps √(SᵢᵢSⱼⱼ). A semidefinite @p s has one too, also
 * where rounding has made it slightly indefinite. All NaN if @p s is not finite, or is indefinite even with 8 eps more
 * on its diagonal. */
/* body/decompose/tensor_solves.h */
GEOM_API geom_tensor3d geom_sym3d_cholesky(geom_sym3d s);
GEOM_API geom_tensor3f geom_sym3f_cholesky(geom_sym3f s);
GEOM_API geom_tensor2d geom_sym2d_cholesky(geom_sym2d s);
GEOM_API geom_tensor2f geom_sym2f_cholesky(geom_sym2f s);
GEOM_API geom_tensor1d geom_sym1d_cholesky(geom_sym1d s);
GEOM_API geom_tensor1f geom_sym1f_cholesky(geom_sym1f s);

/** The X for which C : X = @p s, such as the strain under a stress, within 16 cond eps. All NaN if @p map is singular,
 * as for a matrix, or not finite. */
/* body/decompose/tensor_solves.h */
GEOM_API geom_sym3d geom_symmap3d_solve(geom_symmap3d map, geom_sym3d s);
GEOM_API geom_sym3f geom_symmap3f_solve(geom_symmap3f map, geom_sym3f s);
GEOM_API geom_sym2d geom_symmap2d_solve(geom_symmap2d map, geom_sym2d s);
GEOM_API geom_sym2f geom_symmap2f_solve(geom_symmap2f map, geom_sym2f s);
GEOM_API geom_sym1d geom_symmap1d_solve(geom_symmap1d map, geom_sym1d s);
GEOM_API geom_sym1f geom_symmap1f_solve(geom_symmap1f map, geom_sym1f s);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
