/** @file
 * Symmetric tensors of rank 2, such as stress, strain and covariance.
 */
#ifndef GEOM_SYM_H
#define GEOM_SYM_H

#include "generated/spellings/sym.h"
#include "tensor.h"

/** The orders in which other codes store a symmetric tensor. In 2D, leave out the components with z. */
typedef enum geom_order {
    GEOM_ORDER_ABAQUS = 0,     /**< xx yy zz xy xz yz: Abaqus/Standard, and this library. */
    GEOM_ORDER_VOIGT = 1,      /**< xx yy zz yz xz xy: Voigt and Mandel notation. */
    GEOM_ORDER_VTK = 2,        /**< xx yy zz xy yz xz: VTK, ANSYS and Abaqus/Explicit. */
    GEOM_ORDER_UPPER_ROWS = 3, /**< xx xy xz yy yz zz: the upper triangle by rows, as in FSL and ITK. */
    GEOM_ORDER_LOWER_ROWS = 4  /**< xx xy yy xz yz zz: the lower triangle by rows, as in NIfTI. */
} geom_order;

/** The factors that other codes put on the shear terms. */
typedef enum geom_shear {
    GEOM_SHEAR_TENSOR = 0,      /**< 1: the tensor's own components, usual for stress. */
    GEOM_SHEAR_ENGINEERING = 1, /**< 2: engineering strain. */
    GEOM_SHEAR_MANDEL = 2       /**< √2: the stored numbers then have the tensor's norm. */
} geom_shear;

#define GEOM_BODY "algebra/sym.h"
#include "body/each_type.h"

#define GEOM_BODY "algebra/packing.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** A symmetric tensor of rank 2. */
/* body/algebra/types.h */
typedef struct geom_sym3d {
    double c[6]; /**< xx yy zz xy xz yz in 3D, xx yy xy in 2D, with no factor on the shear terms. */
} geom_sym3d;
typedef struct geom_sym3f {
    float c[6]; /**< xx yy zz xy xz yz in 3D, xx yy xy in 2D, with no factor on the shear terms. */
} geom_sym3f;
typedef struct geom_sym2d {
    double c[3]; /**< xx yy zz xy xz yz in 3D, xx yy xy in 2D, with no factor on the shear terms. */
} geom_sym2d;
typedef struct geom_sym2f {
    float c[3]; /**< xx yy zz xy xz yz in 3D, xx yy xy in 2D, with no factor on the shear terms. */
} geom_sym2f;
typedef struct geom_sym1d {
    double c[1]; /**< xx yy zz xy xz yz in 3D, xx yy xy in 2D, with no factor on the shear terms. */
} geom_sym1d;
typedef struct geom_sym1f {
    float c[1]; /**< xx yy zz xy xz yz in 3D, xx yy xy in 2D, with no factor on the shear terms. */
} geom_sym1f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The component of @p a in row @p i and column @p j. @pre 0 ≤ @p i, @p j < dimension. */
/* body/algebra/components.h */
GEOM_API double geom_sym3d_get(geom_sym3d a, int i, int j);
GEOM_API float geom_sym3f_get(geom_sym3f a, int i, int j);
GEOM_API double geom_sym2d_get(geom_sym2d a, int i, int j);
GEOM_API float geom_sym2f_get(geom_sym2f a, int i, int j);
GEOM_API double geom_sym1d_get(geom_sym1d a, int i, int j);
GEOM_API float geom_sym1f_get(geom_sym1f a, int i, int j);

/** A copy of @p a with @p x in row @p i and column @p j; a symmetric tensor stays symmetric.
 * @pre 0 ≤ @p i, @p j < dimension. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3d_with(geom_sym3d a, int i, int j, double x);
GEOM_API geom_sym3f geom_sym3f_with(geom_sym3f a, int i, int j, float x);
GEOM_API geom_sym2d geom_sym2d_with(geom_sym2d a, int i, int j, double x);
GEOM_API geom_sym2f geom_sym2f_with(geom_sym2f a, int i, int j, float x);
GEOM_API geom_sym1d geom_sym1d_with(geom_sym1d a, int i, int j, double x);
GEOM_API geom_sym1f geom_sym1f_with(geom_sym1f a, int i, int j, float x);

/** The identity, I. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3d_identity(void);
GEOM_API geom_sym3f geom_sym3f_identity(void);
GEOM_API geom_sym2d geom_sym2d_identity(void);
GEOM_API geom_sym2f geom_sym2f_identity(void);
GEOM_API geom_sym1d geom_sym1d_identity(void);
GEOM_API geom_sym1f geom_sym1f_identity(void);

/** The sum of the diagonal of @p a. */
/* body/algebra/components.h */
GEOM_API double geom_sym3d_trace(geom_sym3d a);
GEOM_API float geom_sym3f_trace(geom_sym3f a);
GEOM_API double geom_sym2d_trace(geom_sym2d a);
GEOM_API float geom_sym2f_trace(geom_sym2f a);
GEOM_API double geom_sym1d_trace(geom_sym1d a);
GEOM_API float geom_sym1f_trace(geom_sym1f a);

/** @p a + @p b. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3d_add(geom_sym3d a, geom_sym3d b);
GEOM_API geom_sym3f geom_sym3f_add(geom_sym3f a, geom_sym3f b);
GEOM_API geom_sym2d geom_sym2d_add(geom_sym2d a, geom_sym2d b);
GEOM_API geom_sym2f geom_sym2f_add(geom_sym2f a, geom_sym2f b);
GEOM_API geom_sym1d geom_sym1d_add(geom_sym1d a, geom_sym1d b);
GEOM_API geom_sym1f geom_sym1f_add(geom_sym1f a, geom_sym1f b);

/** @p a − @p b. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3d_sub(geom_sym3d a, geom_sym3d b);
GEOM_API geom_sym3f geom_sym3f_sub(geom_sym3f a, geom_sym3f b);
GEOM_API geom_sym2d geom_sym2d_sub(geom_sym2d a, geom_sym2d b);
GEOM_API geom_sym2f geom_sym2f_sub(geom_sym2f a, geom_sym2f b);
GEOM_API geom_sym1d geom_sym1d_sub(geom_sym1d a, geom_sym1d b);
GEOM_API geom_sym1f geom_sym1f_sub(geom_sym1f a, geom_sym1f b);

/** −@p a. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3d_negate(geom_sym3d a);
GEOM_API geom_sym3f geom_sym3f_negate(geom_sym3f a);
GEOM_API geom_sym2d geom_sym2d_negate(geom_sym2d a);
GEOM_API geom_sym2f geom_sym2f_negate(geom_sym2f a);
GEOM_API geom_sym1d geom_sym1d_negate(geom_sym1d a);
GEOM_API geom_sym1f geom_sym1f_negate(geom_sym1f a);

/** Each component of @p a times @p factor. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3d_scale(geom_sym3d a, double factor);
GEOM_API geom_sym3f geom_sym3f_scale(geom_sym3f a, float factor);
GEOM_API geom_sym2d geom_sym2d_scale(geom_sym2d a, double factor);
GEOM_API geom_sym2f geom_sym2f_scale(geom_sym2f a, float factor);
GEOM_API geom_sym1d geom_sym1d_scale(geom_sym1d a, double factor);
GEOM_API geom_sym1f geom_sym1f_scale(geom_sym1f a, float factor);

/** Each component of @p a over @p divisor, correctly rounded. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3d_divide(geom_sym3d a, double divisor);
GEOM_API geom_sym3f geom_sym3f_divide(geom_sym3f a, float divisor);
GEOM_API geom_sym2d geom_sym2d_divide(geom_sym2d a, double divisor);
GEOM_API geom_sym2f geom_sym2f_divide(geom_sym2f a, float divisor);
GEOM_API geom_sym1d geom_sym1d_divide(geom_sym1d a, double divisor);
GEOM_API geom_sym1f geom_sym1f_divide(geom_sym1f a, float divisor);

/** The squared norm: the plain sum of the squares of all components. */
/* body/algebra/components.h */
GEOM_API double geom_sym3d_square(geom_sym3d a);
GEOM_API float geom_sym3f_square(geom_sym3f a);
GEOM_API double geom_sym2d_square(geom_sym2d a);
GEOM_API float geom_sym2f_square(geom_sym2f a);
GEOM_API double geom_sym1d_square(geom_sym1d a);
GEOM_API float geom_sym1f_square(geom_sym1f a);

/** Whether all components compare equal with `==`: −0 equals +0, and NaN equals nothing. */
/* body/algebra/components.h */
GEOM_API bool geom_sym3d_equal(geom_sym3d a, geom_sym3d b);
GEOM_API bool geom_sym3f_equal(geom_sym3f a, geom_sym3f b);
GEOM_API bool geom_sym2d_equal(geom_sym2d a, geom_sym2d b);
GEOM_API bool geom_sym2f_equal(geom_sym2f a, geom_sym2f b);
GEOM_API bool geom_sym1d_equal(geom_sym1d a, geom_sym1d b);
GEOM_API bool geom_sym1f_equal(geom_sym1f a, geom_sym1f b);

/** Reads the k-th stored number from `data[k * stride]`. A stride of n reads from n-long planes of components. */
/* body/algebra/load_store.h */
GEOM_API geom_sym3d geom_sym3d_load(const double *data, int64_t stride);
GEOM_API geom_sym3f geom_sym3f_load(const float *data, int64_t stride);
GEOM_API geom_sym2d geom_sym2d_load(const double *data, int64_t stride);
GEOM_API geom_sym2f geom_sym2f_load(const float *data, int64_t stride);
GEOM_API geom_sym1d geom_sym1d_load(const double *data, int64_t stride);
GEOM_API geom_sym1f geom_sym1f_load(const float *data, int64_t stride);

/** Writes the k-th stored number of @p a to `data[k * stride]`. */
/* body/algebra/load_store.h */
GEOM_API void geom_sym3d_store(geom_sym3d a, double *data, int64_t stride);
GEOM_API void geom_sym3f_store(geom_sym3f a, float *data, int64_t stride);
GEOM_API void geom_sym2d_store(geom_sym2d a, double *data, int64_t stride);
GEOM_API void geom_sym2f_store(geom_sym2f a, float *data, int64_t stride);
GEOM_API void geom_sym1d_store(geom_sym1d a, double *data, int64_t stride);
GEOM_API void geom_sym1f_store(geom_sym1f a, float *data, int64_t stride);

/** All components zero. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3d_zero(void);
GEOM_API geom_sym3f geom_sym3f_zero(void);
GEOM_API geom_sym2d geom_sym2d_zero(void);
GEOM_API geom_sym2f geom_sym2f_zero(void);
GEOM_API geom_sym1d geom_sym1d_zero(void);
GEOM_API geom_sym1f geom_sym1f_zero(void);

/** The Euclidean norm, for a tensor the Frobenius norm, within 3 eps. Nothing overflows or underflows on the way. */
/* body/algebra/components.h */
GEOM_API double geom_sym3d_norm(geom_sym3d a);
GEOM_API float geom_sym3f_norm(geom_sym3f a);
GEOM_API double geom_sym2d_norm(geom_sym2d a);
GEOM_API float geom_sym2f_norm(geom_sym2f a);
GEOM_API double geom_sym1d_norm(geom_sym1d a);
GEOM_API float geom_sym1f_norm(geom_sym1f a);

/** Builds one from its components. */
/* body/algebra/sym.h */
GEOM_API geom_sym3d geom_sym3d_make(double xx, double yy, double zz, double xy, double xz, double yz);
GEOM_API geom_sym3f geom_sym3f_make(float xx, float yy, float zz, float xy, float xz, float yz);
GEOM_API geom_sym2d geom_sym2d_make(double xx, double yy, double xy);
GEOM_API geom_sym2f geom_sym2f_make(float xx, float yy, float xy);

/** Builds one from its component. */
/* body/algebra/sym.h */
GEOM_API geom_sym1d geom_sym1d_make(double xx);
GEOM_API geom_sym1f geom_sym1f_make(float xx);

/** @p s with all its components written out. */
/* body/algebra/sym.h */
GEOM_API geom_tensor3d geom_sym3d_to_tensor(geom_sym3d s);
GEOM_API geom_tensor3f geom_sym3f_to_tensor(geom_sym3f s);
GEOM_API geom_tensor2d geom_sym2d_to_tensor(geom_sym2d s);
GEOM_API geom_tensor2f geom_sym2f_to_tensor(geom_sym2f s);
GEOM_API geom_tensor1d geom_sym1d_to_tensor(geom_sym1d s);
GEOM_API geom_tensor1f geom_sym1f_to_tensor(geom_sym1f s);

/** The outer product v vᵀ. */
/* body/algebra/sym.h */
GEOM_API geom_sym3d geom_sym3d_outer(geom_vector3d v);
GEOM_API geom_sym3f geom_sym3f_outer(geom_vector3f v);
GEOM_API geom_sym2d geom_sym2d_outer(geom_vector2d v);
GEOM_API geom_sym2f geom_sym2f_outer(geom_vector2f v);
GEOM_API geom_sym1d geom_sym1d_outer(geom_vector1d v);
GEOM_API geom_sym1f geom_sym1f_outer(geom_vector1f v);

/** The symmetric product (u vᵀ + v uᵀ) / 2, such as a slip system's Schmid tensor. */
/* body/algebra/sym.h */
GEOM_API geom_sym3d geom_sym3d_symmetric_product(geom_vector3d u, geom_vector3d v);
GEOM_API geom_sym3f geom_sym3f_symmetric_product(geom_vector3f u, geom_vector3f v);
GEOM_API geom_sym2d geom_sym2d_symmetric_product(geom_vector2d u, geom_vector2d v);
GEOM_API geom_sym2f geom_sym2f_symmetric_product(geom_vector2f u, geom_vector2f v);
GEOM_API geom_sym1d geom_sym1d_symmetric_product(geom_vector1d u, geom_vector1d v);
GEOM_API geom_sym1f geom_sym1f_symmetric_product(geom_vector1f u, geom_vector1f v);

/** The diagonal of @p s. */
/* body/algebra/sym.h */
GEOM_API geom_vector3d geom_sym3d_diagonal(geom_sym3d s);
GEOM_API geom_vector3f geom_sym3f_diagonal(geom_sym3f s);
GEOM_API geom_vector2d geom_sym2d_diagonal(geom_sym2d s);
GEOM_API geom_vector2f geom_sym2f_diagonal(geom_sym2f s);
GEOM_API geom_vector1d geom_sym1d_diagonal(geom_sym1d s);
GEOM_API geom_vector1f geom_sym1f_diagonal(geom_sym1f s);

/** The sym with this @p diagonal, and zero elsewhere. */
/* body/algebra/sym.h */
GEOM_API geom_sym3d geom_sym3d_from_diagonal(geom_vector3d diagonal);
GEOM_API geom_sym3f geom_sym3f_from_diagonal(geom_vector3f diagonal);
GEOM_API geom_sym2d geom_sym2d_from_diagonal(geom_vector2d diagonal);
GEOM_API geom_sym2f geom_sym2f_from_diagonal(geom_vector2f diagonal);
GEOM_API geom_sym1d geom_sym1d_from_diagonal(geom_vector1d diagonal);
GEOM_API geom_sym1f geom_sym1f_from_diagonal(geom_vector1f diagonal);

/** The product S v. */
/* body/algebra/sym.h */
GEOM_API geom_vector3d geom_sym3d_apply(geom_sym3d s, geom_vector3d v);
GEOM_API geom_vector3f geom_sym3f_apply(geom_sym3f s, geom_vector3f v);
GEOM_API geom_vector2d geom_sym2d_apply(geom_sym2d s, geom_vector2d v);
GEOM_API geom_vector2f geom_sym2f_apply(geom_sym2f s, geom_vector2f v);
GEOM_API geom_vector1d geom_sym1d_apply(geom_sym1d s, geom_vector1d v);
GEOM_API geom_vector1f geom_sym1f_apply(geom_sym1f s, geom_vector1f v);

/** The product A B, which in general is not symmetric. */
/* body/algebra/sym.h */
GEOM_API geom_tensor3d geom_sym3d_multiply(geom_sym3d a, geom_sym3d b);
GEOM_API geom_tensor3f geom_sym3f_multiply(geom_sym3f a, geom_sym3f b);
GEOM_API geom_tensor2d geom_sym2d_multiply(geom_sym2d a, geom_sym2d b);
GEOM_API geom_tensor2f geom_sym2f_multiply(geom_sym2f a, geom_sym2f b);
GEOM_API geom_tensor1d geom_sym1d_multiply(geom_sym1d a, geom_sym1d b);
GEOM_API geom_tensor1f geom_sym1f_multiply(geom_sym1f a, geom_sym1f b);

/** The double contraction A : B, in which each shear term counts twice. */
/* body/algebra/sym.h */
GEOM_API double geom_sym3d_contract(geom_sym3d a, geom_sym3d b);
GEOM_API float geom_sym3f_contract(geom_sym3f a, geom_sym3f b);
GEOM_API double geom_sym2d_contract(geom_sym2d a, geom_sym2d b);
GEOM_API float geom_sym2f_contract(geom_sym2f a, geom_sym2f b);
GEOM_API double geom_sym1d_contract(geom_sym1d a, geom_sym1d b);
GEOM_API float geom_sym1f_contract(geom_sym1f a, geom_sym1f b);

/** F S Fᵀ: @p s rotated, or pushed forward, by @p f. */
/* body/algebra/sym.h */
GEOM_API geom_sym3d geom_sym3d_transform(geom_sym3d s, geom_tensor3d f);
GEOM_API geom_sym3f geom_sym3f_transform(geom_sym3f s, geom_tensor3f f);
GEOM_API geom_sym2d geom_sym2d_transform(geom_sym2d s, geom_tensor2d f);
GEOM_API geom_sym2f geom_sym2f_transform(geom_sym2f s, geom_tensor2f f);
GEOM_API geom_sym1d geom_sym1d_transform(geom_sym1d s, geom_tensor1d f);
GEOM_API geom_sym1f geom_sym1f_transform(geom_sym1f s, geom_tensor1f f);

/** The determinant, as accurate as a tensor's. */
/* body/algebra/sym.h */
GEOM_API double geom_sym3d_determinant(geom_sym3d s);
GEOM_API float geom_sym3f_determinant(geom_sym3f s);
GEOM_API double geom_sym2d_determinant(geom_sym2d s);
GEOM_API float geom_sym2f_determinant(geom_sym2f s);
GEOM_API double geom_sym1d_determinant(geom_sym1d s);
GEOM_API float geom_sym1f_determinant(geom_sym1f s);

/** The principal invariants: the trace first, the determinant last, and in 3D the sum of the principal minors. */
/* body/algebra/sym.h */
GEOM_API geom_vector3d geom_sym3d_invariants(geom_sym3d s);
GEOM_API geom_vector3f geom_sym3f_invariants(geom_sym3f s);
GEOM_API geom_vector2d geom_sym2d_invariants(geom_sym2d s);
GEOM_API geom_vector2f geom_sym2f_invariants(geom_sym2f s);
GEOM_API geom_vector1d geom_sym1d_invariants(geom_sym1d s);
GEOM_API geom_vector1f geom_sym1f_invariants(geom_sym1f s);

/** S⁻¹, with the accuracy and the meaning of singular that a tensor's `inverse` has. */
/* body/algebra/sym.h */
GEOM_API geom_sym3d geom_sym3d_inverse(geom_sym3d s);
GEOM_API geom_sym3f geom_sym3f_inverse(geom_sym3f s);
GEOM_API geom_sym2d geom_sym2d_inverse(geom_sym2d s);
GEOM_API geom_sym2f geom_sym2f_inverse(geom_sym2f s);
GEOM_API geom_sym1d geom_sym1d_inverse(geom_sym1d s);
GEOM_API geom_sym1f geom_sym1f_inverse(geom_sym1f s);

/** Whether the `inverse` of @p s is finite. */
/* body/algebra/sym.h */
GEOM_API bool geom_sym3d_is_invertible(geom_sym3d s);
GEOM_API bool geom_sym3f_is_invertible(geom_sym3f s);
GEOM_API bool geom_sym2d_is_invertible(geom_sym2d s);
GEOM_API bool geom_sym2f_is_invertible(geom_sym2f s);
GEOM_API bool geom_sym1d_is_invertible(geom_sym1d s);
GEOM_API bool geom_sym1f_is_invertible(geom_sym1f s);

/** S − (tr S / dimension) I. It is formed from differences, so a large pressure does not swamp it. */
/* body/algebra/sym.h */
GEOM_API geom_sym3d geom_sym3d_deviator(geom_sym3d s);
GEOM_API geom_sym3f geom_sym3f_deviator(geom_sym3f s);
GEOM_API geom_sym2d geom_sym2d_deviator(geom_sym2d s);
GEOM_API geom_sym2f geom_sym2f_deviator(geom_sym2f s);
GEOM_API geom_sym1d geom_sym1d_deviator(geom_sym1d s);
GEOM_API geom_sym1f geom_sym1f_deviator(geom_sym1f s);

/** The von Mises stress, √(3/2 dev S : dev S), within 4 eps at any scale. In 2D @p s is plane stress, and in 1D
 * uniaxial stress. */
/* body/algebra/sym.h */
GEOM_API double geom_sym3d_von_mises(geom_sym3d s);
GEOM_API float geom_sym3f_von_mises(geom_sym3f s);
GEOM_API double geom_sym2d_von_mises(geom_sym2d s);
GEOM_API float geom_sym2f_von_mises(geom_sym2f s);
GEOM_API double geom_sym1d_von_mises(geom_sym1d s);
GEOM_API float geom_sym1f_von_mises(geom_sym1f s);

/** A + S. */
/* body/algebra/mixed.h */
GEOM_API geom_tensor3d geom_tensor3d_add_sym(geom_tensor3d a, geom_sym3d s);
GEOM_API geom_tensor3f geom_tensor3f_add_sym(geom_tensor3f a, geom_sym3f s);
GEOM_API geom_tensor2d geom_tensor2d_add_sym(geom_tensor2d a, geom_sym2d s);
GEOM_API geom_tensor2f geom_tensor2f_add_sym(geom_tensor2f a, geom_sym2f s);
GEOM_API geom_tensor1d geom_tensor1d_add_sym(geom_tensor1d a, geom_sym1d s);
GEOM_API geom_tensor1f geom_tensor1f_add_sym(geom_tensor1f a, geom_sym1f s);

/** S + A. */
/* body/algebra/mixed.h */
GEOM_API geom_tensor3d geom_sym3d_add_tensor(geom_sym3d s, geom_tensor3d a);
GEOM_API geom_tensor3f geom_sym3f_add_tensor(geom_sym3f s, geom_tensor3f a);
GEOM_API geom_tensor2d geom_sym2d_add_tensor(geom_sym2d s, geom_tensor2d a);
GEOM_API geom_tensor2f geom_sym2f_add_tensor(geom_sym2f s, geom_tensor2f a);
GEOM_API geom_tensor1d geom_sym1d_add_tensor(geom_sym1d s, geom_tensor1d a);
GEOM_API geom_tensor1f geom_sym1f_add_tensor(geom_sym1f s, geom_tensor1f a);

/** A − S. */
/* body/algebra/mixed.h */
GEOM_API geom_tensor3d geom_tensor3d_sub_sym(geom_tensor3d a, geom_sym3d s);
GEOM_API geom_tensor3f geom_tensor3f_sub_sym(geom_tensor3f a, geom_sym3f s);
GEOM_API geom_tensor2d geom_tensor2d_sub_sym(geom_tensor2d a, geom_sym2d s);
GEOM_API geom_tensor2f geom_tensor2f_sub_sym(geom_tensor2f a, geom_sym2f s);
GEOM_API geom_tensor1d geom_tensor1d_sub_sym(geom_tensor1d a, geom_sym1d s);
GEOM_API geom_tensor1f geom_tensor1f_sub_sym(geom_tensor1f a, geom_sym1f s);

/** S − A. */
/* body/algebra/mixed.h */
GEOM_API geom_tensor3d geom_sym3d_sub_tensor(geom_sym3d s, geom_tensor3d a);
GEOM_API geom_tensor3f geom_sym3f_sub_tensor(geom_sym3f s, geom_tensor3f a);
GEOM_API geom_tensor2d geom_sym2d_sub_tensor(geom_sym2d s, geom_tensor2d a);
GEOM_API geom_tensor2f geom_sym2f_sub_tensor(geom_sym2f s, geom_tensor2f a);
GEOM_API geom_tensor1d geom_sym1d_sub_tensor(geom_sym1d s, geom_tensor1d a);
GEOM_API geom_tensor1f geom_sym1f_sub_tensor(geom_sym1f s, geom_tensor1f a);

/** The product A S. */
/* body/algebra/mixed.h */
GEOM_API geom_tensor3d geom_tensor3d_multiply_sym(geom_tensor3d a, geom_sym3d s);
GEOM_API geom_tensor3f geom_tensor3f_multiply_sym(geom_tensor3f a, geom_sym3f s);
GEOM_API geom_tensor2d geom_tensor2d_multiply_sym(geom_tensor2d a, geom_sym2d s);
GEOM_API geom_tensor2f geom_tensor2f_multiply_sym(geom_tensor2f a, geom_sym2f s);
GEOM_API geom_tensor1d geom_tensor1d_multiply_sym(geom_tensor1d a, geom_sym1d s);
GEOM_API geom_tensor1f geom_tensor1f_multiply_sym(geom_tensor1f a, geom_sym1f s);

/** The product S A. */
/* body/algebra/mixed.h */
GEOM_API geom_tensor3d geom_sym3d_multiply_tensor(geom_sym3d s, geom_tensor3d a);
GEOM_API geom_tensor3f geom_sym3f_multiply_tensor(geom_sym3f s, geom_tensor3f a);
GEOM_API geom_tensor2d geom_sym2d_multiply_tensor(geom_sym2d s, geom_tensor2d a);
GEOM_API geom_tensor2f geom_sym2f_multiply_tensor(geom_sym2f s, geom_tensor2f a);
GEOM_API geom_tensor1d geom_sym1d_multiply_tensor(geom_sym1d s, geom_tensor1d a);
GEOM_API geom_tensor1f geom_sym1f_multiply_tensor(geom_sym1f s, geom_tensor1f a);

/** The double contraction A : S. */
/* body/algebra/mixed.h */
GEOM_API double geom_tensor3d_contract_sym(geom_tensor3d a, geom_sym3d s);
GEOM_API float geom_tensor3f_contract_sym(geom_tensor3f a, geom_sym3f s);
GEOM_API double geom_tensor2d_contract_sym(geom_tensor2d a, geom_sym2d s);
GEOM_API float geom_tensor2f_contract_sym(geom_tensor2f a, geom_sym2f s);
GEOM_API double geom_tensor1d_contract_sym(geom_tensor1d a, geom_sym1d s);
GEOM_API float geom_tensor1f_contract_sym(geom_tensor1f a, geom_sym1f s);

/** The double contraction S : A. */
/* body/algebra/mixed.h */
GEOM_API double geom_sym3d_contract_tensor(geom_sym3d s, geom_tensor3d a);
GEOM_API float geom_sym3f_contract_tensor(geom_sym3f s, geom_tensor3f a);
GEOM_API double geom_sym2d_contract_tensor(geom_sym2d s, geom_tensor2d a);
GEOM_API float geom_sym2f_contract_tensor(geom_sym2f s, geom_tensor2f a);
GEOM_API double geom_sym1d_contract_tensor(geom_sym1d s, geom_tensor1d a);
GEOM_API float geom_sym1f_contract_tensor(geom_sym1f s, geom_tensor1f a);

/** @p s in the xy plane of a 3D tensor, with @p zz on the diagonal and no shear out of the plane. */
/* body/algebra/sym.h */
GEOM_API geom_sym3d geom_sym2d_to_3d(geom_sym2d s, double zz);
GEOM_API geom_sym3f geom_sym2f_to_3d(geom_sym2f s, float zz);

/** The part of @p s in the xy plane. */
/* body/algebra/sym.h */
GEOM_API geom_sym2d geom_sym3d_to_2d(geom_sym3d s);
GEOM_API geom_sym2f geom_sym3f_to_2d(geom_sym3f s);

/** @p a with each component rounded to float. */
/* body/algebra/components.h */
GEOM_API geom_sym3f geom_sym3d_to_float(geom_sym3d a);
GEOM_API geom_sym2f geom_sym2d_to_float(geom_sym2d a);
GEOM_API geom_sym1f geom_sym1d_to_float(geom_sym1d a);

/** @p a in double, exactly. */
/* body/algebra/components.h */
GEOM_API geom_sym3d geom_sym3f_to_double(geom_sym3f a);
GEOM_API geom_sym2d geom_sym2f_to_double(geom_sym2f a);
GEOM_API geom_sym1d geom_sym1f_to_double(geom_sym1f a);

/** Reads a symmetric tensor that another code stored at @p data, in @p order and with the factor @p shear. */
/* body/algebra/sym_packed.h */
GEOM_API geom_sym3d geom_sym3d_from_packed(const double *data, geom_order order, geom_shear shear);
GEOM_API geom_sym3f geom_sym3f_from_packed(const float *data, geom_order order, geom_shear shear);
GEOM_API geom_sym2d geom_sym2d_from_packed(const double *data, geom_order order, geom_shear shear);
GEOM_API geom_sym2f geom_sym2f_from_packed(const float *data, geom_order order, geom_shear shear);
GEOM_API geom_sym1d geom_sym1d_from_packed(const double *data, geom_order order, geom_shear shear);
GEOM_API geom_sym1f geom_sym1f_from_packed(const float *data, geom_order order, geom_shear shear);

/** Writes @p s to @p data as another code stores it, in @p order and with the factor @p shear. */
/* body/algebra/sym_packed.h */
GEOM_API void geom_sym3d_to_packed(geom_sym3d s, double *data, geom_order order, geom_shear shear);
GEOM_API void geom_sym3f_to_packed(geom_sym3f s, float *data, geom_order order, geom_shear shear);
GEOM_API void geom_sym2d_to_packed(geom_sym2d s, double *data, geom_order order, geom_shear shear);
GEOM_API void geom_sym2f_to_packed(geom_sym2f s, float *data, geom_order order, geom_shear shear);
GEOM_API void geom_sym1d_to_packed(geom_sym1d s, double *data, geom_order order, geom_shear shear);
GEOM_API void geom_sym1f_to_packed(geom_sym1f s, float *data, geom_order order, geom_shear shear);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
