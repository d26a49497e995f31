/** @file
 * Tensors of rank 2: products, determinants, inverses and linear systems.
 */
#ifndef GEOM_TENSOR_H
#define GEOM_TENSOR_H

#include "generated/spellings/tensor.h"
#include "vector.h"

#define GEOM_TEMPLATE "scalar/wide.h"
#include "body/each_precision.h"

#define GEOM_BODY "algebra/tensor.h"
#include "body/each_type.h"

#define GEOM_BODY "algebra/wide_determinant.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** A tensor of rank 2. */
/* body/algebra/types.h */
typedef struct geom_tensor3d {
    double c[3][3]; /**< The components, as `c[row][column]`. */
} geom_tensor3d;
typedef struct geom_tensor3f {
    float c[3][3]; /**< The components, as `c[row][column]`. */
} geom_tensor3f;
typedef struct geom_tensor2d {
    double c[2][2]; /**< The components, as `c[row][column]`. */
} geom_tensor2d;
typedef struct geom_tensor2f {
    float c[2][2]; /**< The components, as `c[row][column]`. */
} geom_tensor2f;
typedef struct geom_tensor1d {
    double c[1][1]; /**< The components, as `c[row][column]`. */
} geom_tensor1d;
typedef struct geom_tensor1f {
    float c[1][1]; /**< The components, as `c[row][column]`. */
} geom_tensor1f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The component of @p a in row @p i and column @p j. @pre 0 ≤ @p i, @p j < dimension. */
/* body/algebra/components.h */
GEOM_API double geom_tensor3d_get(geom_tensor3d a, int i, int j);
GEOM_API float geom_tensor3f_get(geom_tensor3f a, int i, int j);
GEOM_API double geom_tensor2d_get(geom_tensor2d a, int i, int j);
GEOM_API float geom_tensor2f_get(geom_tensor2f a, int i, int j);
GEOM_API double geom_tensor1d_get(geom_tensor1d a, int i, int j);
GEOM_API float geom_tensor1f_get(geom_tensor1f a, int i, int j);

/** A copy of @p a with @p x in row @p i and column @p j; a symmetric tensor stays symmetric.
 * @pre 0 ≤ @p i, @p j < dimension. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3d_with(geom_tensor3d a, int i, int j, double x);
GEOM_API geom_tensor3f geom_tensor3f_with(geom_tensor3f a, int i, int j, float x);
GEOM_API geom_tensor2d geom_tensor2d_with(geom_tensor2d a, int i, int j, double x);
GEOM_API geom_tensor2f geom_tensor2f_with(geom_tensor2f a, int i, int j, float x);
GEOM_API geom_tensor1d geom_tensor1d_with(geom_tensor1d a, int i, int j, double x);
GEOM_API geom_tensor1f geom_tensor1f_with(geom_tensor1f a, int i, int j, float x);

/** The identity, I. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3d_identity(void);
GEOM_API geom_tensor3f geom_tensor3f_identity(void);
GEOM_API geom_tensor2d geom_tensor2d_identity(void);
GEOM_API geom_tensor2f geom_tensor2f_identity(void);
GEOM_API geom_tensor1d geom_tensor1d_identity(void);
GEOM_API geom_tensor1f geom_tensor1f_identity(void);

/** The sum of the diagonal of @p a. */
/* body/algebra/components.h */
GEOM_API double geom_tensor3d_trace(geom_tensor3d a);
GEOM_API float geom_tensor3f_trace(geom_tensor3f a);
GEOM_API double geom_tensor2d_trace(geom_tensor2d a);
GEOM_API float geom_tensor2f_trace(geom_tensor2f a);
GEOM_API double geom_tensor1d_trace(geom_tensor1d a);
GEOM_API float geom_tensor1f_trace(geom_tensor1f a);

/** @p a + @p b. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3d_add(geom_tensor3d a, geom_tensor3d b);
GEOM_API geom_tensor3f geom_tensor3f_add(geom_tensor3f a, geom_tensor3f b);
GEOM_API geom_tensor2d geom_tensor2d_add(geom_tensor2d a, geom_tensor2d b);
GEOM_API geom_tensor2f geom_tensor2f_add(geom_tensor2f a, geom_tensor2f b);
GEOM_API geom_tensor1d geom_tensor1d_add(geom_tensor1d a, geom_tensor1d b);
GEOM_API geom_tensor1f geom_tensor1f_add(geom_tensor1f a, geom_tensor1f b);

/** @p a − @p b. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3d_sub(geom_tensor3d a, geom_tensor3d b);
GEOM_API geom_tensor3f geom_tensor3f_sub(geom_tensor3f a, geom_tensor3f b);
GEOM_API geom_tensor2d geom_tensor2d_sub(geom_tensor2d a, geom_tensor2d b);
GEOM_API geom_tensor2f geom_tensor2f_sub(geom_tensor2f a, geom_tensor2f b);
GEOM_API geom_tensor1d geom_tensor1d_sub(geom_tensor1d a, geom_tensor1d b);
GEOM_API geom_tensor1f geom_tensor1f_sub(geom_tensor1f a, geom_tensor1f b);

/** −@p a. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3d_negate(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_negate(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_negate(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_negate(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_negate(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_negate(geom_tensor1f a);

/** Each component of @p a times @p factor. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3d_scale(geom_tensor3d a, double factor);
GEOM_API geom_tensor3f geom_tensor3f_scale(geom_tensor3f a, float factor);
GEOM_API geom_tensor2d geom_tensor2d_scale(geom_tensor2d a, double factor);
GEOM_API geom_tensor2f geom_tensor2f_scale(geom_tensor2f a, float factor);
GEOM_API geom_tensor1d geom_tensor1d_scale(geom_tensor1d a, double factor);
GEOM_API geom_tensor1f geom_tensor1f_scale(geom_tensor1f a, float factor);

/** Each component of @p a over @p divisor, correctly rounded. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3d_divide(geom_tensor3d a, double divisor);
GEOM_API geom_tensor3f geom_tensor3f_divide(geom_tensor3f a, float divisor);
GEOM_API geom_tensor2d geom_tensor2d_divide(geom_tensor2d a, double divisor);
GEOM_API geom_tensor2f geom_tensor2f_divide(geom_tensor2f a, float divisor);
GEOM_API geom_tensor1d geom_tensor1d_divide(geom_tensor1d a, double divisor);
GEOM_API geom_tensor1f geom_tensor1f_divide(geom_tensor1f a, float divisor);

/** The squared norm: the plain sum of the squares of all components. */
/* body/algebra/components.h */
GEOM_API double geom_tensor3d_square(geom_tensor3d a);
GEOM_API float geom_tensor3f_square(geom_tensor3f a);
GEOM_API double geom_tensor2d_square(geom_tensor2d a);
GEOM_API float geom_tensor2f_square(geom_tensor2f a);
GEOM_API double geom_tensor1d_square(geom_tensor1d a);
GEOM_API float geom_tensor1f_square(geom_tensor1f a);

/** Whether all components compare equal with `==`: −0 equals +0, and NaN equals nothing. */
/* body/algebra/components.h */
GEOM_API bool geom_tensor3d_equal(geom_tensor3d a, geom_tensor3d b);
GEOM_API bool geom_tensor3f_equal(geom_tensor3f a, geom_tensor3f b);
GEOM_API bool geom_tensor2d_equal(geom_tensor2d a, geom_tensor2d b);
GEOM_API bool geom_tensor2f_equal(geom_tensor2f a, geom_tensor2f b);
GEOM_API bool geom_tensor1d_equal(geom_tensor1d a, geom_tensor1d b);
GEOM_API bool geom_tensor1f_equal(geom_tensor1f a, geom_tensor1f b);

/** Reads the k-th stored number from `data[k * stride]`. A stride of n reads from n-long planes of components. */
/* body/algebra/load_store.h */
GEOM_API geom_tensor3d geom_tensor3d_load(const double *data, int64_t stride);
GEOM_API geom_tensor3f geom_tensor3f_load(const float *data, int64_t stride);
GEOM_API geom_tensor2d geom_tensor2d_load(const double *data, int64_t stride);
GEOM_API geom_tensor2f geom_tensor2f_load(const float *data, int64_t stride);
GEOM_API geom_tensor1d geom_tensor1d_load(const double *data, int64_t stride);
GEOM_API geom_tensor1f geom_tensor1f_load(const float *data, int64_t stride);

/** Writes the k-th stored number of @p a to `data[k * stride]`. */
/* body/algebra/load_store.h */
GEOM_API void geom_tensor3d_store(geom_tensor3d a, double *data, int64_t stride);
GEOM_API void geom_tensor3f_store(geom_tensor3f a, float *data, int64_t stride);
GEOM_API void geom_tensor2d_store(geom_tensor2d a, double *data, int64_t stride);
GEOM_API void geom_tensor2f_store(geom_tensor2f a, float *data, int64_t stride);
GEOM_API void geom_tensor1d_store(geom_tensor1d a, double *data, int64_t stride);
GEOM_API void geom_tensor1f_store(geom_tensor1f a, float *data, int64_t stride);

/** All components zero. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3d_zero(void);
GEOM_API geom_tensor3f geom_tensor3f_zero(void);
GEOM_API geom_tensor2d geom_tensor2d_zero(void);
GEOM_API geom_tensor2f geom_tensor2f_zero(void);
GEOM_API geom_tensor1d geom_tensor1d_zero(void);
GEOM_API geom_tensor1f geom_tensor1f_zero(void);

/** The Euclidean norm, for a tensor the Frobenius norm, within 3 eps. Nothing overflows or underflows on the way. */
/* body/algebra/components.h */
GEOM_API double geom_tensor3d_norm(geom_tensor3d a);
GEOM_API float geom_tensor3f_norm(geom_tensor3f a);
GEOM_API double geom_tensor2d_norm(geom_tensor2d a);
GEOM_API float geom_tensor2f_norm(geom_tensor2f a);
GEOM_API double geom_tensor1d_norm(geom_tensor1d a);
GEOM_API float geom_tensor1f_norm(geom_tensor1f a);

/** Aᵀ. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_transpose(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_transpose(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_transpose(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_transpose(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_transpose(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_transpose(geom_tensor1f a);

/** Row @p i of @p a. @pre 0 ≤ @p i < dimension. */
/* body/algebra/tensor.h */
GEOM_API geom_vector3d geom_tensor3d_row(geom_tensor3d a, int i);
GEOM_API geom_vector3f geom_tensor3f_row(geom_tensor3f a, int i);
GEOM_API geom_vector2d geom_tensor2d_row(geom_tensor2d a, int i);
GEOM_API geom_vector2f geom_tensor2f_row(geom_tensor2f a, int i);
GEOM_API geom_vector1d geom_tensor1d_row(geom_tensor1d a, int i);
GEOM_API geom_vector1f geom_tensor1f_row(geom_tensor1f a, int i);

/** Column @p j of @p a. @pre 0 ≤ @p j < dimension. */
/* body/algebra/tensor.h */
GEOM_API geom_vector3d geom_tensor3d_column(geom_tensor3d a, int j);
GEOM_API geom_vector3f geom_tensor3f_column(geom_tensor3f a, int j);
GEOM_API geom_vector2d geom_tensor2d_column(geom_tensor2d a, int j);
GEOM_API geom_vector2f geom_tensor2f_column(geom_tensor2f a, int j);
GEOM_API geom_vector1d geom_tensor1d_column(geom_tensor1d a, int j);
GEOM_API geom_vector1f geom_tensor1f_column(geom_tensor1f a, int j);

/** The tensor with these rows. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_from_rows(geom_vector3d x, geom_vector3d y, geom_vector3d z);
GEOM_API geom_tensor3f geom_tensor3f_from_rows(geom_vector3f x, geom_vector3f y, geom_vector3f z);
GEOM_API geom_tensor2d geom_tensor2d_from_rows(geom_vector2d x, geom_vector2d y);
GEOM_API geom_tensor2f geom_tensor2f_from_rows(geom_vector2f x, geom_vector2f y);
GEOM_API geom_tensor1d geom_tensor1d_from_rows(geom_vector1d x);
GEOM_API geom_tensor1f geom_tensor1f_from_rows(geom_vector1f x);

/** The tensor with these columns: it takes each axis to the vector of that name. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_from_columns(geom_vector3d x, geom_vector3d y, geom_vector3d z);
GEOM_API geom_tensor3f geom_tensor3f_from_columns(geom_vector3f x, geom_vector3f y, geom_vector3f z);
GEOM_API geom_tensor2d geom_tensor2d_from_columns(geom_vector2d x, geom_vector2d y);
GEOM_API geom_tensor2f geom_tensor2f_from_columns(geom_vector2f x, geom_vector2f y);
GEOM_API geom_tensor1d geom_tensor1d_from_columns(geom_vector1d x);
GEOM_API geom_tensor1f geom_tensor1f_from_columns(geom_vector1f x);

/** The outer product u vᵀ. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_outer(geom_vector3d u, geom_vector3d v);
GEOM_API geom_tensor3f geom_tensor3f_outer(geom_vector3f u, geom_vector3f v);
GEOM_API geom_tensor2d geom_tensor2d_outer(geom_vector2d u, geom_vector2d v);
GEOM_API geom_tensor2f geom_tensor2f_outer(geom_vector2f u, geom_vector2f v);
GEOM_API geom_tensor1d geom_tensor1d_outer(geom_vector1d u, geom_vector1d v);
GEOM_API geom_tensor1f geom_tensor1f_outer(geom_vector1f u, geom_vector1f v);

/** The diagonal of @p a. */
/* body/algebra/tensor.h */
GEOM_API geom_vector3d geom_tensor3d_diagonal(geom_tensor3d a);
GEOM_API geom_vector3f geom_tensor3f_diagonal(geom_tensor3f a);
GEOM_API geom_vector2d geom_tensor2d_diagonal(geom_tensor2d a);
GEOM_API geom_vector2f geom_tensor2f_diagonal(geom_tensor2f a);
GEOM_API geom_vector1d geom_tensor1d_diagonal(geom_tensor1d a);
GEOM_API geom_vector1f geom_tensor1f_diagonal(geom_tensor1f a);

/** The tensor with this @p diagonal, and zero elsewhere. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_from_diagonal(geom_vector3d diagonal);
GEOM_API geom_tensor3f geom_tensor3f_from_diagonal(geom_vector3f diagonal);
GEOM_API geom_tensor2d geom_tensor2d_from_diagonal(geom_vector2d diagonal);
GEOM_API geom_tensor2f geom_tensor2f_from_diagonal(geom_vector2f diagonal);
GEOM_API geom_tensor1d geom_tensor1d_from_diagonal(geom_vector1d diagonal);
GEOM_API geom_tensor1f geom_tensor1f_from_diagonal(geom_vector1f diagonal);

/** A − (tr A / dimension) I. It is formed from differences, so a large pressure does not swamp it. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_deviator(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_deviator(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_deviator(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_deviator(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_deviator(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_deviator(geom_tensor1f a);

/** The product A v. */
/* body/algebra/tensor.h */
GEOM_API geom_vector3d geom_tensor3d_apply(geom_tensor3d a, geom_vector3d v);
GEOM_API geom_vector3f geom_tensor3f_apply(geom_tensor3f a, geom_vector3f v);
GEOM_API geom_vector2d geom_tensor2d_apply(geom_tensor2d a, geom_vector2d v);
GEOM_API geom_vector2f geom_tensor2f_apply(geom_tensor2f a, geom_vector2f v);
GEOM_API geom_vector1d geom_tensor1d_apply(geom_tensor1d a, geom_vector1d v);
GEOM_API geom_vector1f geom_tensor1f_apply(geom_tensor1f a, geom_vector1f v);

/** The product A B. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_multiply(geom_tensor3d a, geom_tensor3d b);
GEOM_API geom_tensor3f geom_tensor3f_multiply(geom_tensor3f a, geom_tensor3f b);
GEOM_API geom_tensor2d geom_tensor2d_multiply(geom_tensor2d a, geom_tensor2d b);
GEOM_API geom_tensor2f geom_tensor2f_multiply(geom_tensor2f a, geom_tensor2f b);
GEOM_API geom_tensor1d geom_tensor1d_multiply(geom_tensor1d a, geom_tensor1d b);
GEOM_API geom_tensor1f geom_tensor1f_multiply(geom_tensor1f a, geom_tensor1f b);

/** The double contraction A : B, the sum of A_ij B_ij. */
/* body/algebra/tensor.h */
GEOM_API double geom_tensor3d_contract(geom_tensor3d a, geom_tensor3d b);
GEOM_API float geom_tensor3f_contract(geom_tensor3f a, geom_tensor3f b);
GEOM_API double geom_tensor2d_contract(geom_tensor2d a, geom_tensor2d b);
GEOM_API float geom_tensor2f_contract(geom_tensor2f a, geom_tensor2f b);
GEOM_API double geom_tensor1d_contract(geom_tensor1d a, geom_tensor1d b);
GEOM_API float geom_tensor1f_contract(geom_tensor1f a, geom_tensor1f b);

/** The tensor of cofactors, det(A) A⁻ᵀ, which exists for singular @p a too. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_cofactor(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_cofactor(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_cofactor(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_cofactor(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_cofactor(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_cofactor(geom_tensor1f a);

/** The adjugate, det(A) A⁻¹: the transpose of the cofactors. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_adjugate(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_adjugate(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_adjugate(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_adjugate(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_adjugate(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_adjugate(geom_tensor1f a);

/** The determinant, within 8 eps Σ |A_ij C_ij| for the cofactors C, which is what changing each component by 8 eps of
 * itself could do. Its range is that of the plain formula, unlike `full_range_determinant`'s. To ask whether @p a has
 * an inverse, use `is_invertible`. */
/* body/algebra/tensor.h */
GEOM_API double geom_tensor3d_determinant(geom_tensor3d a);
GEOM_API float geom_tensor3f_determinant(geom_tensor3f a);
GEOM_API double geom_tensor2d_determinant(geom_tensor2d a);
GEOM_API float geom_tensor2f_determinant(geom_tensor2f a);
GEOM_API double geom_tensor1d_determinant(geom_tensor1d a);
GEOM_API float geom_tensor1f_determinant(geom_tensor1f a);

/** det(I + H) − 1, which keeps its digits when @p h is small: the change of volume under a displacement gradient. */
/* body/algebra/tensor.h */
GEOM_API double geom_tensor3d_determinant_1p(geom_tensor3d h);
GEOM_API float geom_tensor3f_determinant_1p(geom_tensor3f h);
GEOM_API double geom_tensor2d_determinant_1p(geom_tensor2d h);
GEOM_API float geom_tensor2f_determinant_1p(geom_tensor2f h);
GEOM_API double geom_tensor1d_determinant_1p(geom_tensor1d h);
GEOM_API float geom_tensor1f_determinant_1p(geom_tensor1f h);

/** The largest sum of absolute values in a row. */
/* body/algebra/tensor.h */
GEOM_API double geom_tensor3d_norm_linf(geom_tensor3d a);
GEOM_API float geom_tensor3f_norm_linf(geom_tensor3f a);
GEOM_API double geom_tensor2d_norm_linf(geom_tensor2d a);
GEOM_API float geom_tensor2f_norm_linf(geom_tensor2f a);
GEOM_API double geom_tensor1d_norm_linf(geom_tensor1d a);
GEOM_API float geom_tensor1f_norm_linf(geom_tensor1f a);

/** The largest sum of absolute values in a column. */
/* body/algebra/tensor.h */
GEOM_API double geom_tensor3d_norm_l1(geom_tensor3d a);
GEOM_API float geom_tensor3f_norm_l1(geom_tensor3f a);
GEOM_API double geom_tensor2d_norm_l1(geom_tensor2d a);
GEOM_API float geom_tensor2f_norm_l1(geom_tensor2f a);
GEOM_API double geom_tensor1d_norm_l1(geom_tensor1d a);
GEOM_API float geom_tensor1f_norm_l1(geom_tensor1f a);

/** (A + Aᵀ) / 2. */
/* body/algebra/tensor.h */
GEOM_API geom_sym3d geom_tensor3d_symmetric_part(geom_tensor3d a);
GEOM_API geom_sym3f geom_tensor3f_symmetric_part(geom_tensor3f a);
GEOM_API geom_sym2d geom_tensor2d_symmetric_part(geom_tensor2d a);
GEOM_API geom_sym2f geom_tensor2f_symmetric_part(geom_tensor2f a);
GEOM_API geom_sym1d geom_tensor1d_symmetric_part(geom_tensor1d a);
GEOM_API geom_sym1f geom_tensor1f_symmetric_part(geom_tensor1f a);

/** (A − Aᵀ) / 2. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor3d_skew_part(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_skew_part(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_skew_part(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_skew_part(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_skew_part(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_skew_part(geom_tensor1f a);

/** A⁻¹, within 16 cond(A) eps in the Frobenius norm, at any scale, and correctly rounded if @p a is diagonal. All NaN
 * if @p a is not finite or is singular, which means that changing each component by 4 eps of itself could make the
 * determinant zero. A component too large to represent is ±∞. */
/* body/algebra/inverse.h */
GEOM_API geom_tensor3d geom_tensor3d_inverse(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_inverse(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_inverse(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_inverse(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_inverse(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_inverse(geom_tensor1f a);

/** Whether the `inverse` of @p a is finite. */
/* body/algebra/inverse.h */
GEOM_API bool geom_tensor3d_is_invertible(geom_tensor3d a);
GEOM_API bool geom_tensor3f_is_invertible(geom_tensor3f a);
GEOM_API bool geom_tensor2d_is_invertible(geom_tensor2d a);
GEOM_API bool geom_tensor2f_is_invertible(geom_tensor2f a);
GEOM_API bool geom_tensor1d_is_invertible(geom_tensor1d a);
GEOM_API bool geom_tensor1f_is_invertible(geom_tensor1f a);

/** The x for which A x = @p b, within 16 cond(A) eps, at any scale, and correctly rounded if @p a is diagonal. All NaN
 * if @p a is singular, as for `inverse`. */
/* body/algebra/inverse.h */
GEOM_API geom_vector3d geom_tensor3d_solve(geom_tensor3d a, geom_vector3d b);
GEOM_API geom_vector3f geom_tensor3f_solve(geom_tensor3f a, geom_vector3f b);
GEOM_API geom_vector2d geom_tensor2d_solve(geom_tensor2d a, geom_vector2d b);
GEOM_API geom_vector2f geom_tensor2f_solve(geom_tensor2f a, geom_vector2f b);
GEOM_API geom_vector1d geom_tensor1d_solve(geom_tensor1d a, geom_vector1d b);
GEOM_API geom_vector1f geom_tensor1f_solve(geom_tensor1f a, geom_vector1f b);

/** @p a in the xy plane of a 3D tensor, with @p zz on the diagonal and no shear out of the plane. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor3d geom_tensor2d_to_3d(geom_tensor2d a, double zz);
GEOM_API geom_tensor3f geom_tensor2f_to_3d(geom_tensor2f a, float zz);

/** The part of @p a in the xy plane. */
/* body/algebra/tensor.h */
GEOM_API geom_tensor2d geom_tensor3d_to_2d(geom_tensor3d a);
GEOM_API geom_tensor2f geom_tensor3f_to_2d(geom_tensor3f a);

/** @p a with each component rounded to float. */
/* body/algebra/components.h */
GEOM_API geom_tensor3f geom_tensor3d_to_float(geom_tensor3d a);
GEOM_API geom_tensor2f geom_tensor2d_to_float(geom_tensor2d a);
GEOM_API geom_tensor1f geom_tensor1d_to_float(geom_tensor1d a);

/** @p a in double, exactly. */
/* body/algebra/components.h */
GEOM_API geom_tensor3d geom_tensor3f_to_double(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2f_to_double(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1f_to_double(geom_tensor1f a);

/** As `determinant`, and a little slower, but nothing overflows or underflows on the way. */
/* body/algebra/wide_determinant.h */
GEOM_API double geom_tensor3d_full_range_determinant(geom_tensor3d a);
GEOM_API float geom_tensor3f_full_range_determinant(geom_tensor3f a);
GEOM_API double geom_tensor2d_full_range_determinant(geom_tensor2d a);
GEOM_API float geom_tensor2f_full_range_determinant(geom_tensor2f a);
GEOM_API double geom_tensor1d_full_range_determinant(geom_tensor1d a);
GEOM_API float geom_tensor1f_full_range_determinant(geom_tensor1f a);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
