/** @file
 * Tangents of finite strain: rank 4 without symmetries, conversions between the usual four, and plane problems.
 */
#ifndef GEOM_TANGENT_H
#define GEOM_TANGENT_H

#include "generated/spellings/tangent.h"
#include "symmap.h"

#define GEOM_BODY "algebra/tensormap.h"
#include "body/each_type.h"

#define GEOM_BODY "mechanics/tangents.h"
#include "body/each_type.h"

#define GEOM_BODY "mechanics/plane.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** A tensor of rank 4 with no symmetry: a linear map between tensors, such as ∂P/∂F. */
/* body/algebra/tensormap.h */
typedef struct geom_tensormap3d {
    double c[3][3][3][3]; /**< A_ijkl as `c[i][j][k][l]`. */
} geom_tensormap3d;
typedef struct geom_tensormap3f {
    float c[3][3][3][3]; /**< A_ijkl as `c[i][j][k][l]`. */
} geom_tensormap3f;
typedef struct geom_tensormap2d {
    double c[2][2][2][2]; /**< A_ijkl as `c[i][j][k][l]`. */
} geom_tensormap2d;
typedef struct geom_tensormap2f {
    float c[2][2][2][2]; /**< A_ijkl as `c[i][j][k][l]`. */
} geom_tensormap2f;
typedef struct geom_tensormap1d {
    double c[1][1][1][1]; /**< A_ijkl as `c[i][j][k][l]`. */
} geom_tensormap1d;
typedef struct geom_tensormap1f {
    float c[1][1][1][1]; /**< A_ijkl as `c[i][j][k][l]`. */
} geom_tensormap1f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** @p a + @p b. */
/* body/algebra/components.h */
GEOM_API geom_tensormap3d geom_tensormap3d_add(geom_tensormap3d a, geom_tensormap3d b);
GEOM_API geom_tensormap3f geom_tensormap3f_add(geom_tensormap3f a, geom_tensormap3f b);
GEOM_API geom_tensormap2d geom_tensormap2d_add(geom_tensormap2d a, geom_tensormap2d b);
GEOM_API geom_tensormap2f geom_tensormap2f_add(geom_tensormap2f a, geom_tensormap2f b);
GEOM_API geom_tensormap1d geom_tensormap1d_add(geom_tensormap1d a, geom_tensormap1d b);
GEOM_API geom_tensormap1f geom_tensormap1f_add(geom_tensormap1f a, geom_tensormap1f b);

/** @p a − @p b. */
/* body/algebra/components.h */
GEOM_API geom_tensormap3d geom_tensormap3d_sub(geom_tensormap3d a, geom_tensormap3d b);
GEOM_API geom_tensormap3f geom_tensormap3f_sub(geom_tensormap3f a, geom_tensormap3f b);
GEOM_API geom_tensormap2d geom_tensormap2d_sub(geom_tensormap2d a, geom_tensormap2d b);
GEOM_API geom_tensormap2f geom_tensormap2f_sub(geom_tensormap2f a, geom_tensormap2f b);
GEOM_API geom_tensormap1d geom_tensormap1d_sub(geom_tensormap1d a, geom_tensormap1d b);
GEOM_API geom_tensormap1f geom_tensormap1f_sub(geom_tensormap1f a, geom_tensormap1f b);

/** −@p a. */
/* body/algebra/components.h */
GEOM_API geom_tensormap3d geom_tensormap3d_negate(geom_tensormap3d a);
GEOM_API geom_tensormap3f geom_tensormap3f_negate(geom_tensormap3f a);
GEOM_API geom_tensormap2d geom_tensormap2d_negate(geom_tensormap2d a);
GEOM_API geom_tensormap2f geom_tensormap2f_negate(geom_tensormap2f a);
GEOM_API geom_tensormap1d geom_tensormap1d_negate(geom_tensormap1d a);
GEOM_API geom_tensormap1f geom_tensormap1f_negate(geom_tensormap1f a);

/** Each component of @p a times @p factor. */
/* body/algebra/components.h */
GEOM_API geom_tensormap3d geom_tensormap3d_scale(geom_tensormap3d a, double factor);
GEOM_API geom_tensormap3f geom_tensormap3f_scale(geom_tensormap3f a, float factor);
GEOM_API geom_tensormap2d geom_tensormap2d_scale(geom_tensormap2d a, double factor);
GEOM_API geom_tensormap2f geom_tensormap2f_scale(geom_tensormap2f a, float factor);
GEOM_API geom_tensormap1d geom_tensormap1d_scale(geom_tensormap1d a, double factor);
GEOM_API geom_tensormap1f geom_tensormap1f_scale(geom_tensormap1f a, float factor);

/** Each component of @p a over @p divisor, correctly rounded. */
/* body/algebra/components.h */
GEOM_API geom_tensormap3d geom_tensormap3d_divide(geom_tensormap3d a, double divisor);
GEOM_API geom_tensormap3f geom_tensormap3f_divide(geom_tensormap3f a, float divisor);
GEOM_API geom_tensormap2d geom_tensormap2d_divide(geom_tensormap2d a, double divisor);
GEOM_API geom_tensormap2f geom_tensormap2f_divide(geom_tensormap2f a, float divisor);
GEOM_API geom_tensormap1d geom_tensormap1d_divide(geom_tensormap1d a, double divisor);
GEOM_API geom_tensormap1f geom_tensormap1f_divide(geom_tensormap1f a, float divisor);

/** The squared norm: the plain sum of the squares of all components. */
/* body/algebra/components.h */
GEOM_API double geom_tensormap3d_square(geom_tensormap3d a);
GEOM_API float geom_tensormap3f_square(geom_tensormap3f a);
GEOM_API double geom_tensormap2d_square(geom_tensormap2d a);
GEOM_API float geom_tensormap2f_square(geom_tensormap2f a);
GEOM_API double geom_tensormap1d_square(geom_tensormap1d a);
GEOM_API float geom_tensormap1f_square(geom_tensormap1f a);

/** Whether all components compare equal with `==`: −0 equals +0, and NaN equals nothing. */
/* body/algebra/components.h */
GEOM_API bool geom_tensormap3d_equal(geom_tensormap3d a, geom_tensormap3d b);
GEOM_API bool geom_tensormap3f_equal(geom_tensormap3f a, geom_tensormap3f b);
GEOM_API bool geom_tensormap2d_equal(geom_tensormap2d a, geom_tensormap2d b);
GEOM_API bool geom_tensormap2f_equal(geom_tensormap2f a, geom_tensormap2f b);
GEOM_API bool geom_tensormap1d_equal(geom_tensormap1d a, geom_tensormap1d b);
GEOM_API bool geom_tensormap1f_equal(geom_tensormap1f a, geom_tensormap1f b);

/** Reads the k-th stored number from `data[k * stride]`. A stride of n reads from n-long planes of components. */
/* body/algebra/load_store.h */
GEOM_API geom_tensormap3d geom_tensormap3d_load(const double *data, int64_t stride);
GEOM_API geom_tensormap3f geom_tensormap3f_load(const float *data, int64_t stride);
GEOM_API geom_tensormap2d geom_tensormap2d_load(const double *data, int64_t stride);
GEOM_API geom_tensormap2f geom_tensormap2f_load(const float *data, int64_t stride);
GEOM_API geom_tensormap1d geom_tensormap1d_load(const double *data, int64_t stride);
GEOM_API geom_tensormap1f geom_tensormap1f_load(const float *data, int64_t stride);

/** Writes the k-th stored number of @p a to `data[k * stride]`. */
/* body/algebra/load_store.h */
GEOM_API void geom_tensormap3d_store(geom_tensormap3d a, double *data, int64_t stride);
GEOM_API void geom_tensormap3f_store(geom_tensormap3f a, float *data, int64_t stride);
GEOM_API void geom_tensormap2d_store(geom_tensormap2d a, double *data, int64_t stride);
GEOM_API void geom_tensormap2f_store(geom_tensormap2f a, float *data, int64_t stride);
GEOM_API void geom_tensormap1d_store(geom_tensormap1d a, double *data, int64_t stride);
GEOM_API void geom_tensormap1f_store(geom_tensormap1f a, float *data, int64_t stride);

/** All components zero. */
/* body/algebra/components.h */
GEOM_API geom_tensormap3d geom_tensormap3d_zero(void);
GEOM_API geom_tensormap3f geom_tensormap3f_zero(void);
GEOM_API geom_tensormap2d geom_tensormap2d_zero(void);
GEOM_API geom_tensormap2f geom_tensormap2f_zero(void);
GEOM_API geom_tensormap1d geom_tensormap1d_zero(void);
GEOM_API geom_tensormap1f geom_tensormap1f_zero(void);

/** The Euclidean norm, for a tensor the Frobenius norm, within 3 eps. Nothing overflows or underflows on the way. */
/* body/algebra/components.h */
GEOM_API double geom_tensormap3d_norm(geom_tensormap3d a);
GEOM_API float geom_tensormap3f_norm(geom_tensormap3f a);
GEOM_API double geom_tensormap2d_norm(geom_tensormap2d a);
GEOM_API float geom_tensormap2f_norm(geom_tensormap2f a);
GEOM_API double geom_tensormap1d_norm(geom_tensormap1d a);
GEOM_API float geom_tensormap1f_norm(geom_tensormap1f a);

/** X → A X B. With two identities it is the identity. */
/* body/algebra/tensormap.h */
GEOM_API geom_tensormap3d geom_tensormap3d_product(geom_tensor3d a, geom_tensor3d b);
GEOM_API geom_tensormap3f geom_tensormap3f_product(geom_tensor3f a, geom_tensor3f b);
GEOM_API geom_tensormap2d geom_tensormap2d_product(geom_tensor2d a, geom_tensor2d b);
GEOM_API geom_tensormap2f geom_tensormap2f_product(geom_tensor2f a, geom_tensor2f b);
GEOM_API geom_tensormap1d geom_tensormap1d_product(geom_tensor1d a, geom_tensor1d b);
GEOM_API geom_tensormap1f geom_tensormap1f_product(geom_tensor1f a, geom_tensor1f b);

/** X → A Xᵀ B. With A = B = F⁻ᵀ it is minus the derivative of F⁻ᵀ. */
/* body/algebra/tensormap.h */
GEOM_API geom_tensormap3d geom_tensormap3d_transposed_product(geom_tensor3d a, geom_tensor3d b);
GEOM_API geom_tensormap3f geom_tensormap3f_transposed_product(geom_tensor3f a, geom_tensor3f b);
GEOM_API geom_tensormap2d geom_tensormap2d_transposed_product(geom_tensor2d a, geom_tensor2d b);
GEOM_API geom_tensormap2f geom_tensormap2f_transposed_product(geom_tensor2f a, geom_tensor2f b);
GEOM_API geom_tensormap1d geom_tensormap1d_transposed_product(geom_tensor1d a, geom_tensor1d b);
GEOM_API geom_tensormap1f geom_tensormap1f_transposed_product(geom_tensor1f a, geom_tensor1f b);

/** X → X. */
/* body/algebra/tensormap.h */
GEOM_API geom_tensormap3d geom_tensormap3d_identity(void);
GEOM_API geom_tensormap3f geom_tensormap3f_identity(void);
GEOM_API geom_tensormap2d geom_tensormap2d_identity(void);
GEOM_API geom_tensormap2f geom_tensormap2f_identity(void);
GEOM_API geom_tensormap1d geom_tensormap1d_identity(void);
GEOM_API geom_tensormap1f geom_tensormap1f_identity(void);

/** The outer product A ⊗ B: X → A (B : X). */
/* body/algebra/tensormap.h */
GEOM_API geom_tensormap3d geom_tensormap3d_outer(geom_tensor3d a, geom_tensor3d b);
GEOM_API geom_tensormap3f geom_tensormap3f_outer(geom_tensor3f a, geom_tensor3f b);
GEOM_API geom_tensormap2d geom_tensormap2d_outer(geom_tensor2d a, geom_tensor2d b);
GEOM_API geom_tensormap2f geom_tensormap2f_outer(geom_tensor2f a, geom_tensor2f b);
GEOM_API geom_tensormap1d geom_tensormap1d_outer(geom_tensor1d a, geom_tensor1d b);
GEOM_API geom_tensormap1f geom_tensormap1f_outer(geom_tensor1f a, geom_tensor1f b);

/** A : X, the sum of A_ijkl X_kl over all k and l. */
/* body/algebra/tensormap.h */
GEOM_API geom_tensor3d geom_tensormap3d_apply(geom_tensormap3d map, geom_tensor3d x);
GEOM_API geom_tensor3f geom_tensormap3f_apply(geom_tensormap3f map, geom_tensor3f x);
GEOM_API geom_tensor2d geom_tensormap2d_apply(geom_tensormap2d map, geom_tensor2d x);
GEOM_API geom_tensor2f geom_tensormap2f_apply(geom_tensormap2f map, geom_tensor2f x);
GEOM_API geom_tensor1d geom_tensormap1d_apply(geom_tensormap1d map, geom_tensor1d x);
GEOM_API geom_tensor1f geom_tensormap1f_apply(geom_tensormap1f map, geom_tensor1f x);

/** The transpose, A_klij. */
/* body/algebra/tensormap.h */
GEOM_API geom_tensormap3d geom_tensormap3d_transpose(geom_tensormap3d map);
GEOM_API geom_tensormap3f geom_tensormap3f_transpose(geom_tensormap3f map);
GEOM_API geom_tensormap2d geom_tensormap2d_transpose(geom_tensormap2d map);
GEOM_API geom_tensormap2f geom_tensormap2f_transpose(geom_tensormap2f map);
GEOM_API geom_tensormap1d geom_tensormap1d_transpose(geom_tensormap1d map);
GEOM_API geom_tensormap1f geom_tensormap1f_transpose(geom_tensormap1f map);

/** The product A : B, which is X → A : (B : X). */
/* body/algebra/tensormap.h */
GEOM_API geom_tensormap3d geom_tensormap3d_multiply(geom_tensormap3d a, geom_tensormap3d b);
GEOM_API geom_tensormap3f geom_tensormap3f_multiply(geom_tensormap3f a, geom_tensormap3f b);
GEOM_API geom_tensormap2d geom_tensormap2d_multiply(geom_tensormap2d a, geom_tensormap2d b);
GEOM_API geom_tensormap2f geom_tensormap2f_multiply(geom_tensormap2f a, geom_tensormap2f b);
GEOM_API geom_tensormap1d geom_tensormap1d_multiply(geom_tensormap1d a, geom_tensormap1d b);
GEOM_API geom_tensormap1f geom_tensormap1f_multiply(geom_tensormap1f a, geom_tensormap1f b);

/** @p map with all its components written out. */
/* body/algebra/tensormap.h */
GEOM_API geom_tensormap3d geom_symmap3d_to_tensormap(geom_symmap3d map);
GEOM_API geom_tensormap3f geom_symmap3f_to_tensormap(geom_symmap3f map);
GEOM_API geom_tensormap2d geom_symmap2d_to_tensormap(geom_symmap2d map);
GEOM_API geom_tensormap2f geom_symmap2f_to_tensormap(geom_symmap2f map);
GEOM_API geom_tensormap1d geom_symmap1d_to_tensormap(geom_symmap1d map);
GEOM_API geom_tensormap1f geom_symmap1f_to_tensormap(geom_symmap1f map);

/** The mean of A_ijkl, A_jikl, A_ijlk and A_jilk: @p map between symmetric tensors. */
/* body/algebra/tensormap.h */
GEOM_API geom_symmap3d geom_tensormap3d_symmetric_part(geom_tensormap3d map);
GEOM_API geom_symmap3f geom_tensormap3f_symmetric_part(geom_tensormap3f map);
GEOM_API geom_symmap2d geom_tensormap2d_symmetric_part(geom_tensormap2d map);
GEOM_API geom_symmap2f geom_tensormap2f_symmetric_part(geom_tensormap2f map);
GEOM_API geom_symmap1d geom_tensormap1d_symmetric_part(geom_tensormap1d map);
GEOM_API geom_symmap1f geom_tensormap1f_symmetric_part(geom_tensormap1f map);

/** The block of a stiffness matrix that joins two nodes, whose shape functions have the gradients @p row and @p column:
 * K_ik = Σ row_j A_ijkl column_l. */
/* body/algebra/tensormap.h */
GEOM_API geom_tensor3d geom_tensormap3d_stiffness_block(geom_tensormap3d map, geom_vector3d row, geom_vector3d column);
GEOM_API geom_tensor3f geom_tensormap3f_stiffness_block(geom_tensormap3f map, geom_vector3f row, geom_vector3f column);
GEOM_API geom_tensor2d geom_tensormap2d_stiffness_block(geom_tensormap2d map, geom_vector2d row, geom_vector2d column);
GEOM_API geom_tensor2f geom_tensormap2f_stiffness_block(geom_tensormap2f map, geom_vector2f row, geom_vector2f column);
GEOM_API geom_tensor1d geom_tensormap1d_stiffness_block(geom_tensormap1d map, geom_vector1d row, geom_vector1d column);
GEOM_API geom_tensor1f geom_tensormap1f_stiffness_block(geom_tensormap1f map, geom_vector1f row, geom_vector1f column);

/** As a tensormap's: Bᵀ C B for the two nodes. */
/* body/algebra/tensormap.h */
GEOM_API geom_tensor3d geom_symmap3d_stiffness_block(geom_symmap3d map, geom_vector3d row, geom_vector3d column);
GEOM_API geom_tensor3f geom_symmap3f_stiffness_block(geom_symmap3f map, geom_vector3f row, geom_vector3f column);
GEOM_API geom_tensor2d geom_symmap2d_stiffness_block(geom_symmap2d map, geom_vector2d row, geom_vector2d column);
GEOM_API geom_tensor2f geom_symmap2f_stiffness_block(geom_symmap2f map, geom_vector2f row, geom_vector2f column);
GEOM_API geom_tensor1d geom_symmap1d_stiffness_block(geom_symmap1d map, geom_vector1d row, geom_vector1d column);
GEOM_API geom_tensor1f geom_symmap1f_stiffness_block(geom_symmap1f map, geom_vector1f row, geom_vector1f column);

/** @p a with each component rounded to float. */
/* body/algebra/components.h */
GEOM_API geom_tensormap3f geom_tensormap3d_to_float(geom_tensormap3d a);
GEOM_API geom_tensormap2f geom_tensormap2d_to_float(geom_tensormap2d a);
GEOM_API geom_tensormap1f geom_tensormap1d_to_float(geom_tensormap1d a);

/** @p a in double, exactly. */
/* body/algebra/components.h */
GEOM_API geom_tensormap3d geom_tensormap3f_to_double(geom_tensormap3f a);
GEOM_API geom_tensormap2d geom_tensormap2f_to_double(geom_tensormap2f a);
GEOM_API geom_tensormap1d geom_tensormap1f_to_double(geom_tensormap1f a);

/** The spatial tangent c_ijkl = F_iI F_jJ F_kK F_lL C_IJKL / J, from the material @p tangent C = ∂S/∂E. It takes the
 * stretching to the Truesdell rate of the Cauchy stress. */
/* body/mechanics/tangents.h */
GEOM_API geom_symmap3d geom_symmap3d_material_to_spatial(geom_symmap3d tangent, geom_tensor3d f);
GEOM_API geom_symmap3f geom_symmap3f_material_to_spatial(geom_symmap3f tangent, geom_tensor3f f);
GEOM_API geom_symmap2d geom_symmap2d_material_to_spatial(geom_symmap2d tangent, geom_tensor2d f);
GEOM_API geom_symmap2f geom_symmap2f_material_to_spatial(geom_symmap2f tangent, geom_tensor2f f);
GEOM_API geom_symmap1d geom_symmap1d_material_to_spatial(geom_symmap1d tangent, geom_tensor1d f);
GEOM_API geom_symmap1f geom_symmap1f_material_to_spatial(geom_symmap1f tangent, geom_tensor1f f);

/** Undoes `material_to_spatial`. NaN if @p f is singular. */
/* body/mechanics/tangents.h */
GEOM_API geom_symmap3d geom_symmap3d_spatial_to_material(geom_symmap3d tangent, geom_tensor3d f);
GEOM_API geom_symmap3f geom_symmap3f_spatial_to_material(geom_symmap3f tangent, geom_tensor3f f);
GEOM_API geom_symmap2d geom_symmap2d_spatial_to_material(geom_symmap2d tangent, geom_tensor2d f);
GEOM_API geom_symmap2f geom_symmap2f_spatial_to_material(geom_symmap2f tangent, geom_tensor2f f);
GEOM_API geom_symmap1d geom_symmap1d_spatial_to_material(geom_symmap1d tangent, geom_tensor1d f);
GEOM_API geom_symmap1f geom_symmap1f_spatial_to_material(geom_symmap1f tangent, geom_tensor1f f);

/** ∂P/∂F = F_iI F_kK C_IjKl + δ_ik S_jl, from the material @p tangent and the second Piola-Kirchhoff @p stress. */
/* body/mechanics/tangents.h */
GEOM_API geom_tensormap3d geom_symmap3d_material_to_first_piola(geom_symmap3d tangent, geom_sym3d stress,
    geom_tensor3d f);
GEOM_API geom_tensormap3f geom_symmap3f_material_to_first_piola(geom_symmap3f tangent, geom_sym3f stress,
    geom_tensor3f f);
GEOM_API geom_tensormap2d geom_symmap2d_material_to_first_piola(geom_symmap2d tangent, geom_sym2d stress,
    geom_tensor2d f);
GEOM_API geom_tensormap2f geom_symmap2f_material_to_first_piola(geom_symmap2f tangent, geom_sym2f stress,
    geom_tensor2f f);
GEOM_API geom_tensormap1d geom_symmap1d_material_to_first_piola(geom_symmap1d tangent, geom_sym1d stress,
    geom_tensor1d f);
GEOM_API geom_tensormap1f geom_symmap1f_material_to_first_piola(geom_symmap1f tangent, geom_sym1f stress,
    geom_tensor1f f);

/** Undoes `material_to_first_piola`, with the same second Piola-Kirchhoff @p stress. NaN if @p f is singular. */
/* body/mechanics/tangents.h */
GEOM_API geom_symmap3d geom_tensormap3d_first_piola_to_material(geom_tensormap3d tangent, geom_sym3d stress,
    geom_tensor3d f);
GEOM_API geom_symmap3f geom_tensormap3f_first_piola_to_material(geom_tensormap3f tangent, geom_sym3f stress,
    geom_tensor3f f);
GEOM_API geom_symmap2d geom_tensormap2d_first_piola_to_material(geom_tensormap2d tangent, geom_sym2d stress,
    geom_tensor2d f);
GEOM_API geom_symmap2f geom_tensormap2f_first_piola_to_material(geom_tensormap2f tangent, geom_sym2f stress,
    geom_tensor2f f);
GEOM_API geom_symmap1d geom_tensormap1d_first_piola_to_material(geom_tensormap1d tangent, geom_sym1d stress,
    geom_tensor1d f);
GEOM_API geom_symmap1f geom_tensormap1f_first_piola_to_material(geom_tensormap1f tangent, geom_sym1f stress,
    geom_tensor1f f);

/** Abaqus's tangent, which takes the stretching d to the Jaumann rate of the Kirchhoff stress over J: the spatial
 * @p tangent, plus σ d + d σ for the Cauchy @p stress. */
/* body/mechanics/tangents.h */
GEOM_API geom_symmap3d geom_symmap3d_spatial_to_jaumann(geom_symmap3d tangent, geom_sym3d stress);
GEOM_API geom_symmap3f geom_symmap3f_spatial_to_jaumann(geom_symmap3f tangent, geom_sym3f stress);
GEOM_API geom_symmap2d geom_symmap2d_spatial_to_jaumann(geom_symmap2d tangent, geom_sym2d stress);
GEOM_API geom_symmap2f geom_symmap2f_spatial_to_jaumann(geom_symmap2f tangent, geom_sym2f stress);
GEOM_API geom_symmap1d geom_symmap1d_spatial_to_jaumann(geom_symmap1d tangent, geom_sym1d stress);
GEOM_API geom_symmap1f geom_symmap1f_spatial_to_jaumann(geom_symmap1f tangent, geom_sym1f stress);

/** Undoes `spatial_to_jaumann`. */
/* body/mechanics/tangents.h */
GEOM_API geom_symmap3d geom_symmap3d_jaumann_to_spatial(geom_symmap3d tangent, geom_sym3d stress);
GEOM_API geom_symmap3f geom_symmap3f_jaumann_to_spatial(geom_symmap3f tangent, geom_sym3f stress);
GEOM_API geom_symmap2d geom_symmap2d_jaumann_to_spatial(geom_symmap2d tangent, geom_sym2d stress);
GEOM_API geom_symmap2f geom_symmap2f_jaumann_to_spatial(geom_symmap2f tangent, geom_sym2f stress);
GEOM_API geom_symmap1d geom_symmap1d_jaumann_to_spatial(geom_symmap1d tangent, geom_sym1d stress);
GEOM_API geom_symmap1f geom_symmap1f_jaumann_to_spatial(geom_symmap1f tangent, geom_sym1f stress);

/** The part of @p map in the xy plane: its tangent where the other strains are held at zero. */
/* body/mechanics/plane.h */
GEOM_API geom_symmap2d geom_symmap3d_plane_strain(geom_symmap3d map);
GEOM_API geom_symmap2f geom_symmap3f_plane_strain(geom_symmap3f map);

/** As a symmap's. */
/* body/mechanics/plane.h */
GEOM_API geom_tensormap2d geom_tensormap3d_plane_strain(geom_tensormap3d map);
GEOM_API geom_tensormap2f geom_tensormap3f_plane_strain(geom_tensormap3f map);

/** The tangent of @p map in the xy plane where the stresses zz, xz and yz are held at zero, so that those strains
 * follow freely. One whose row and column are all zero is left out, as `from_packed_4` leaves two. NaN if the others'
 * stiffness is singular. */
/* body/mechanics/plane.h */
GEOM_API geom_symmap2d geom_symmap3d_plane_stress(geom_symmap3d map);
GEOM_API geom_symmap2f geom_symmap3f_plane_stress(geom_symmap3f map);

/** Reads xx, yy, zz and xy from @p data, the last with the factor @p shear. The other shears are zero. */
/* body/mechanics/plane_packed.h */
GEOM_API geom_sym3d geom_sym3d_from_packed_4(const double *data, geom_shear shear);
GEOM_API geom_sym3f geom_sym3f_from_packed_4(const float *data, geom_shear shear);

/** Writes xx, yy, zz and xy to @p data, the last with the factor @p shear. */
/* body/mechanics/plane_packed.h */
GEOM_API void geom_sym3d_to_packed_4(geom_sym3d s, double *data, geom_shear shear);
GEOM_API void geom_sym3f_to_packed_4(geom_sym3f s, float *data, geom_shear shear);

/** Reads the 4 × 4 matrix of xx, yy, zz and xy from @p data, by rows and in @p notation. The rest is zero. */
/* body/mechanics/plane_packed.h */
GEOM_API geom_symmap3d geom_symmap3d_from_packed_4(const double *data, geom_notation notation);
GEOM_API geom_symmap3f geom_symmap3f_from_packed_4(const float *data, geom_notation notation);

/** Writes the 4 × 4 matrix of xx, yy, zz and xy to @p data, by rows and in @p notation. For one by columns, as Fortran
 * wants, write the `transpose`. */
/* body/mechanics/plane_packed.h */
GEOM_API void geom_symmap3d_to_packed_4(geom_symmap3d map, double *data, geom_notation notation);
GEOM_API void geom_symmap3f_to_packed_4(geom_symmap3f map, float *data, geom_notation notation);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
