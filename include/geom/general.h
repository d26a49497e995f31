/** @file
 * Tensors that need not be symmetric: QR, eigenvalues, and exp, log and sqrt with their derivatives.
 *
 * The bounds are in the Frobenius norm. The condition number of f is ‖f′(A)‖ ‖A‖ / ‖f(A)‖, or ½ if that is less. A
 * derivative has that of f′, in a direction of the same norm. Input that is not finite gives all NaN.
 */
#ifndef GEOM_GENERAL_H
#define GEOM_GENERAL_H

#include "generated/spellings/general.h"
#include "eigen.h"

#define GEOM_BODY "decompose/qr.h"
#include "body/each_type.h"

#define GEOM_BODY "decompose/schur.h"
#include "body/each_type.h"

#define GEOM_BODY "mechanics/schur_direction.h"
#include "body/each_type.h"

#define GEOM_BODY "mechanics/general_exp.h"
#include "body/each_type.h"

#define GEOM_BODY "mechanics/general_sqrt.h"
#include "body/each_type.h"

#define GEOM_BODY "mechanics/general_log.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** A = Q R. */
/* body/decompose/qr.h */
typedef struct geom_qr3d {
    geom_tensor3d q; /**< Orthogonal: a reflection if det A < 0. */
    geom_tensor3d r; /**< Upper triangular, and its diagonal is not negative. */
} geom_qr3d;
typedef struct geom_qr3f {
    geom_tensor3f q; /**< Orthogonal: a reflection if det A < 0. */
    geom_tensor3f r; /**< Upper triangular, and its diagonal is not negative. */
} geom_qr3f;
typedef struct geom_qr2d {
    geom_tensor2d q; /**< Orthogonal: a reflection if det A < 0. */
    geom_tensor2d r; /**< Upper triangular, and its diagonal is not negative. */
} geom_qr2d;
typedef struct geom_qr2f {
    geom_tensor2f q; /**< Orthogonal: a reflection if det A < 0. */
    geom_tensor2f r; /**< Upper triangular, and its diagonal is not negative. */
} geom_qr2f;
typedef struct geom_qr1d {
    geom_tensor1d q; /**< Orthogonal: a reflection if det A < 0. */
    geom_tensor1d r; /**< Upper triangular, and its diagonal is not negative. */
} geom_qr1d;
typedef struct geom_qr1f {
    geom_tensor1f q; /**< Orthogonal: a reflection if det A < 0. */
    geom_tensor1f r; /**< Upper triangular, and its diagonal is not negative. */
} geom_qr1f;

/** The eigenvalues of a tensor, ascending by their real and then their imaginary parts. */
/* body/decompose/schur.h */
typedef struct geom_spectrum3d {
    geom_vector3d real; /**< A complex pair has the same one twice. */
    geom_vector3d imaginary; /**< Exactly 0 for a real value. */
} geom_spectrum3d;
typedef struct geom_spectrum3f {
    geom_vector3f real; /**< A complex pair has the same one twice. */
    geom_vector3f imaginary; /**< Exactly 0 for a real value. */
} geom_spectrum3f;
typedef struct geom_spectrum2d {
    geom_vector2d real; /**< A complex pair has the same one twice. */
    geom_vector2d imaginary; /**< Exactly 0 for a real value. */
} geom_spectrum2d;
typedef struct geom_spectrum2f {
    geom_vector2f real; /**< A complex pair has the same one twice. */
    geom_vector2f imaginary; /**< Exactly 0 for a real value. */
} geom_spectrum2f;
typedef struct geom_spectrum1d {
    geom_vector1d real; /**< A complex pair has the same one twice. */
    geom_vector1d imaginary; /**< Exactly 0 for a real value. */
} geom_spectrum1d;
typedef struct geom_spectrum1f {
    geom_vector1f real; /**< A complex pair has the same one twice. */
    geom_vector1f imaginary; /**< Exactly 0 for a real value. */
} geom_spectrum1f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The QR decomposition of @p a, of any rank. Q is orthogonal within 8 eps, and each column of Q R is within 8 eps of
 * that column of A, whatever their scales. An upper triangular @p a gives signs for Q, and is not rounded. */
/* body/decompose/qr.h */
GEOM_API geom_qr3d geom_tensor3d_qr(geom_tensor3d a);
GEOM_API geom_qr3f geom_tensor3f_qr(geom_tensor3f a);
GEOM_API geom_qr2d geom_tensor2d_qr(geom_tensor2d a);
GEOM_API geom_qr2f geom_tensor2f_qr(geom_tensor2f a);
GEOM_API geom_qr1d geom_tensor1d_qr(geom_tensor1d a);
GEOM_API geom_qr1f geom_tensor1f_qr(geom_tensor1f a);

/** The eigenvalues of @p a. They are those of a tensor within 8 eps ‖A‖ of it, so a repeated value that lacks an
 * eigenvector may split by the square or cube root of that. Rows and columns are balanced first, and an axis that is an
 * eigenvector of A or Aᵀ gives its value exactly. */
/* body/decompose/schur.h */
GEOM_API geom_spectrum3d geom_tensor3d_eigenvalues(geom_tensor3d a);
GEOM_API geom_spectrum3f geom_tensor3f_eigenvalues(geom_tensor3f a);
GEOM_API geom_spectrum2d geom_tensor2d_eigenvalues(geom_tensor2d a);
GEOM_API geom_spectrum2f geom_tensor2f_eigenvalues(geom_tensor2f a);
GEOM_API geom_spectrum1d geom_tensor1d_eigenvalues(geom_tensor1d a);
GEOM_API geom_spectrum1f geom_tensor1f_eigenvalues(geom_tensor1f a);

/** The exponential of @p a, within 16 eps times its condition number. Nothing overflows on the way; if the result does,
 * it is not finite. A decoupled axis gets the scalar `exp` of its entry, and leaves the rest to the dimension below. */
/* body/mechanics/general_exp.h */
GEOM_API geom_tensor3d geom_tensor3d_exp(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_exp(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_exp(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_exp(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_exp(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_exp(geom_tensor1f a);

/** The derivative of `exp` at @p a along @p direction, within 16 eps times its condition number. */
/* body/mechanics/general_exp.h */
GEOM_API geom_tensor3d geom_tensor3d_exp_derivative(geom_tensor3d a, geom_tensor3d direction);
GEOM_API geom_tensor3f geom_tensor3f_exp_derivative(geom_tensor3f a, geom_tensor3f direction);
GEOM_API geom_tensor2d geom_tensor2d_exp_derivative(geom_tensor2d a, geom_tensor2d direction);
GEOM_API geom_tensor2f geom_tensor2f_exp_derivative(geom_tensor2f a, geom_tensor2f direction);
GEOM_API geom_tensor1d geom_tensor1d_exp_derivative(geom_tensor1d a, geom_tensor1d direction);
GEOM_API geom_tensor1f geom_tensor1f_exp_derivative(geom_tensor1f a, geom_tensor1f direction);

/** The principal square root of @p a, whose eigenvalues have no negative real part, within 16 eps times its condition
 * number. All NaN if @p a has a negative eigenvalue, as a half turn has, or a double zero that lacks an eigenvector.
 * Where eigenvalues are rounded, a negative one within 8 eps ‖A‖ of 0 counts as 0, and so small a change must not be
 * able to put a pair on the negative axis. */
/* body/mechanics/general_sqrt.h */
GEOM_API geom_tensor3d geom_tensor3d_sqrt(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_sqrt(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_sqrt(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_sqrt(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_sqrt(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_sqrt(geom_tensor1f a);

/** The derivative of `sqrt` at @p a along @p direction, within 16 eps times its condition number. All NaN where @p a
 * has no `log`. */
/* body/mechanics/general_sqrt.h */
GEOM_API geom_tensor3d geom_tensor3d_sqrt_derivative(geom_tensor3d a, geom_tensor3d direction);
GEOM_API geom_tensor3f geom_tensor3f_sqrt_derivative(geom_tensor3f a, geom_tensor3f direction);
GEOM_API geom_tensor2d geom_tensor2d_sqrt_derivative(geom_tensor2d a, geom_tensor2d direction);
GEOM_API geom_tensor2f geom_tensor2f_sqrt_derivative(geom_tensor2f a, geom_tensor2f direction);
GEOM_API geom_tensor1d geom_tensor1d_sqrt_derivative(geom_tensor1d a, geom_tensor1d direction);
GEOM_API geom_tensor1f geom_tensor1f_sqrt_derivative(geom_tensor1f a, geom_tensor1f direction);

/** The principal logarithm of @p a, whose eigenvalues have imaginary parts between −π and π, within 16 eps times its
 * condition number. Near I it is as accurate as `log_1p`. All NaN if @p a is singular, as for `inverse`, or has a
 * negative eigenvalue, as a half turn has. Where eigenvalues are rounded, a change of 8 eps ‖A‖ must not be able to put
 * a pair on the negative axis. */
/* body/mechanics/general_log.h */
GEOM_API geom_tensor3d geom_tensor3d_log(geom_tensor3d a);
GEOM_API geom_tensor3f geom_tensor3f_log(geom_tensor3f a);
GEOM_API geom_tensor2d geom_tensor2d_log(geom_tensor2d a);
GEOM_API geom_tensor2f geom_tensor2f_log(geom_tensor2f a);
GEOM_API geom_tensor1d geom_tensor1d_log(geom_tensor1d a);
GEOM_API geom_tensor1f geom_tensor1f_log(geom_tensor1f a);

/** The `log` of I + @p h, within 16 eps times its condition number in H, which is near 1 for a small H. */
/* body/mechanics/general_log.h */
GEOM_API geom_tensor3d geom_tensor3d_log_1p(geom_tensor3d h);
GEOM_API geom_tensor3f geom_tensor3f_log_1p(geom_tensor3f h);
GEOM_API geom_tensor2d geom_tensor2d_log_1p(geom_tensor2d h);
GEOM_API geom_tensor2f geom_tensor2f_log_1p(geom_tensor2f h);
GEOM_API geom_tensor1d geom_tensor1d_log_1p(geom_tensor1d h);
GEOM_API geom_tensor1f geom_tensor1f_log_1p(geom_tensor1f h);

/** The derivative of `log` at @p a along @p direction, within 16 eps times its condition number. */
/* body/mechanics/general_log.h */
GEOM_API geom_tensor3d geom_tensor3d_log_derivative(geom_tensor3d a, geom_tensor3d direction);
GEOM_API geom_tensor3f geom_tensor3f_log_derivative(geom_tensor3f a, geom_tensor3f direction);
GEOM_API geom_tensor2d geom_tensor2d_log_derivative(geom_tensor2d a, geom_tensor2d direction);
GEOM_API geom_tensor2f geom_tensor2f_log_derivative(geom_tensor2f a, geom_tensor2f direction);
GEOM_API geom_tensor1d geom_tensor1d_log_derivative(geom_tensor1d a, geom_tensor1d direction);
GEOM_API geom_tensor1f geom_tensor1f_log_derivative(geom_tensor1f a, geom_tensor1f direction);

/** The derivative of `log_1p` at @p h along @p direction, within 16 eps times its condition number. */
/* body/mechanics/general_log.h */
GEOM_API geom_tensor3d geom_tensor3d_log_1p_derivative(geom_tensor3d h, geom_tensor3d direction);
GEOM_API geom_tensor3f geom_tensor3f_log_1p_derivative(geom_tensor3f h, geom_tensor3f direction);
GEOM_API geom_tensor2d geom_tensor2d_log_1p_derivative(geom_tensor2d h, geom_tensor2d direction);
GEOM_API geom_tensor2f geom_tensor2f_log_1p_derivative(geom_tensor2f h, geom_tensor2f direction);
GEOM_API geom_tensor1d geom_tensor1d_log_1p_derivative(geom_tensor1d h, geom_tensor1d direction);
GEOM_API geom_tensor1f geom_tensor1f_log_1p_derivative(geom_tensor1f h, geom_tensor1f direction);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
