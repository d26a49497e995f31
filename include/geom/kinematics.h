/** @file
 * Measures of finite strain and stress. F is the deformation gradient, H = F − I the displacement gradient, and
 * J = det F.
 */
#ifndef GEOM_KINEMATICS_H
#define GEOM_KINEMATICS_H

#include "generated/spellings/kinematics.h"
#include "spectral.h"
#include "svd.h"

#define GEOM_BODY "mechanics/kinematics.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** The left Cauchy-Green tensor, b = F Fᵀ. */
/* body/mechanics/kinematics.h */
GEOM_API geom_sym3d geom_tensor3d_left_cauchy_green(geom_tensor3d f);
GEOM_API geom_sym3f geom_tensor3f_left_cauchy_green(geom_tensor3f f);
GEOM_API geom_sym2d geom_tensor2d_left_cauchy_green(geom_tensor2d f);
GEOM_API geom_sym2f geom_tensor2f_left_cauchy_green(geom_tensor2f f);
GEOM_API geom_sym1d geom_tensor1d_left_cauchy_green(geom_tensor1d f);
GEOM_API geom_sym1f geom_tensor1f_left_cauchy_green(geom_tensor1f f);

/** The right Cauchy-Green tensor, C = Fᵀ F. */
/* body/mechanics/kinematics.h */
GEOM_API geom_sym3d geom_tensor3d_right_cauchy_green(geom_tensor3d f);
GEOM_API geom_sym3f geom_tensor3f_right_cauchy_green(geom_tensor3f f);
GEOM_API geom_sym2d geom_tensor2d_right_cauchy_green(geom_tensor2d f);
GEOM_API geom_sym2f geom_tensor2f_right_cauchy_green(geom_tensor2f f);
GEOM_API geom_sym1d geom_tensor1d_right_cauchy_green(geom_tensor1d f);
GEOM_API geom_sym1f geom_tensor1f_right_cauchy_green(geom_tensor1f f);

/** The Green-Lagrange strain (C − I) / 2, from the **displacement** gradient @p h, so that a tiny strain keeps its
 * digits: it is within 4 eps (‖H‖ + ‖H‖²). */
/* body/mechanics/kinematics.h */
GEOM_API geom_sym3d geom_tensor3d_green_lagrange_strain_1p(geom_tensor3d h);
GEOM_API geom_sym3f geom_tensor3f_green_lagrange_strain_1p(geom_tensor3f h);
GEOM_API geom_sym2d geom_tensor2d_green_lagrange_strain_1p(geom_tensor2d h);
GEOM_API geom_sym2f geom_tensor2f_green_lagrange_strain_1p(geom_tensor2f h);
GEOM_API geom_sym1d geom_tensor1d_green_lagrange_strain_1p(geom_tensor1d h);
GEOM_API geom_sym1f geom_tensor1f_green_lagrange_strain_1p(geom_tensor1f h);

/** The Hencky strain (log C) / 2, from the **displacement** gradient @p h. Hᵀ gives the spatial one, (log b) / 2.
 *
 * With E the result, the error is at most 16 eps (‖E‖ + min(‖H‖, 1) cond F), so a tiny strain keeps its digits. As in
 * C itself, an inverted element looks like its mirror image. A singular F has no such strain: the result is not
 * finite, or as rounding falls has an eigenvalue below log(8 eps ‖F‖). */
/* body/mechanics/kinematics.h */
GEOM_API geom_sym3d geom_tensor3d_hencky_strain_1p(geom_tensor3d h);
GEOM_API geom_sym3f geom_tensor3f_hencky_strain_1p(geom_tensor3f h);
GEOM_API geom_sym2d geom_tensor2d_hencky_strain_1p(geom_tensor2d h);
GEOM_API geom_sym2f geom_tensor2f_hencky_strain_1p(geom_tensor2f h);
GEOM_API geom_sym1d geom_tensor1d_hencky_strain_1p(geom_tensor1d h);
GEOM_API geom_sym1f geom_tensor1f_hencky_strain_1p(geom_tensor1f h);

/** The first Piola-Kirchhoff stress, P = J σ F⁻ᵀ, from the Cauchy @p stress. */
/* body/mechanics/kinematics.h */
GEOM_API geom_tensor3d geom_sym3d_cauchy_to_first_piola(geom_sym3d stress, geom_tensor3d f);
GEOM_API geom_tensor3f geom_sym3f_cauchy_to_first_piola(geom_sym3f stress, geom_tensor3f f);
GEOM_API geom_tensor2d geom_sym2d_cauchy_to_first_piola(geom_sym2d stress, geom_tensor2d f);
GEOM_API geom_tensor2f geom_sym2f_cauchy_to_first_piola(geom_sym2f stress, geom_tensor2f f);
GEOM_API geom_tensor1d geom_sym1d_cauchy_to_first_piola(geom_sym1d stress, geom_tensor1d f);
GEOM_API geom_tensor1f geom_sym1f_cauchy_to_first_piola(geom_sym1f stress, geom_tensor1f f);

/** The second Piola-Kirchhoff stress, the symmetric part of F⁻¹ P, from the first. NaN if @p f is singular. */
/* body/mechanics/kinematics.h */
GEOM_API geom_sym3d geom_tensor3d_first_piola_to_second_piola(geom_tensor3d stress, geom_tensor3d f);
GEOM_API geom_sym3f geom_tensor3f_first_piola_to_second_piola(geom_tensor3f stress, geom_tensor3f f);
GEOM_API geom_sym2d geom_tensor2d_first_piola_to_second_piola(geom_tensor2d stress, geom_tensor2d f);
GEOM_API geom_sym2f geom_tensor2f_first_piola_to_second_piola(geom_tensor2f stress, geom_tensor2f f);
GEOM_API geom_sym1d geom_tensor1d_first_piola_to_second_piola(geom_tensor1d stress, geom_tensor1d f);
GEOM_API geom_sym1f geom_tensor1f_first_piola_to_second_piola(geom_tensor1f stress, geom_tensor1f f);

/** The second Piola-Kirchhoff stress, S = J F⁻¹ σ F⁻ᵀ, from the Cauchy @p stress. NaN if @p f is singular. */
/* body/mechanics/kinematics.h */
GEOM_API geom_sym3d geom_sym3d_cauchy_to_second_piola(geom_sym3d stress, geom_tensor3d f);
GEOM_API geom_sym3f geom_sym3f_cauchy_to_second_piola(geom_sym3f stress, geom_tensor3f f);
GEOM_API geom_sym2d geom_sym2d_cauchy_to_second_piola(geom_sym2d stress, geom_tensor2d f);
GEOM_API geom_sym2f geom_sym2f_cauchy_to_second_piola(geom_sym2f stress, geom_tensor2f f);
GEOM_API geom_sym1d geom_sym1d_cauchy_to_second_piola(geom_sym1d stress, geom_tensor1d f);
GEOM_API geom_sym1f geom_sym1f_cauchy_to_second_piola(geom_sym1f stress, geom_tensor1f f);

/** The Cauchy stress, the symmetric part of P Fᵀ / J, from the first Piola-Kirchhoff @p stress. */
/* body/mechanics/kinematics.h */
GEOM_API geom_sym3d geom_tensor3d_first_piola_to_cauchy(geom_tensor3d stress, geom_tensor3d f);
GEOM_API geom_sym3f geom_tensor3f_first_piola_to_cauchy(geom_tensor3f stress, geom_tensor3f f);
GEOM_API geom_sym2d geom_tensor2d_first_piola_to_cauchy(geom_tensor2d stress, geom_tensor2d f);
GEOM_API geom_sym2f geom_tensor2f_first_piola_to_cauchy(geom_tensor2f stress, geom_tensor2f f);
GEOM_API geom_sym1d geom_tensor1d_first_piola_to_cauchy(geom_tensor1d stress, geom_tensor1d f);
GEOM_API geom_sym1f geom_tensor1f_first_piola_to_cauchy(geom_tensor1f stress, geom_tensor1f f);

/** The Cauchy stress, F S Fᵀ / J, from the second Piola-Kirchhoff @p stress. */
/* body/mechanics/kinematics.h */
GEOM_API geom_sym3d geom_sym3d_second_piola_to_cauchy(geom_sym3d stress, geom_tensor3d f);
GEOM_API geom_sym3f geom_sym3f_second_piola_to_cauchy(geom_sym3f stress, geom_tensor3f f);
GEOM_API geom_sym2d geom_sym2d_second_piola_to_cauchy(geom_sym2d stress, geom_tensor2d f);
GEOM_API geom_sym2f geom_sym2f_second_piola_to_cauchy(geom_sym2f stress, geom_tensor2f f);
GEOM_API geom_sym1d geom_sym1d_second_piola_to_cauchy(geom_sym1d stress, geom_tensor1d f);
GEOM_API geom_sym1f geom_sym1f_second_piola_to_cauchy(geom_sym1f stress, geom_tensor1f f);

/** The first Piola-Kirchhoff stress, F S, from the second. */
/* body/mechanics/kinematics.h */
GEOM_API geom_tensor3d geom_sym3d_second_piola_to_first_piola(geom_sym3d stress, geom_tensor3d f);
GEOM_API geom_tensor3f geom_sym3f_second_piola_to_first_piola(geom_sym3f stress, geom_tensor3f f);
GEOM_API geom_tensor2d geom_sym2d_second_piola_to_first_piola(geom_sym2d stress, geom_tensor2d f);
GEOM_API geom_tensor2f geom_sym2f_second_piola_to_first_piola(geom_sym2f stress, geom_tensor2f f);
GEOM_API geom_tensor1d geom_sym1d_second_piola_to_first_piola(geom_sym1d stress, geom_tensor1d f);
GEOM_API geom_tensor1f geom_sym1f_second_piola_to_first_piola(geom_sym1f stress, geom_tensor1f f);

/** The first Piola-Kirchhoff stress of fixed corotated elasticity, 2 @p mu (F − R) + @p lambda (J − 1) J F⁻ᵀ, where R
 * is the `nearest_rotation`. It takes the **displacement** gradient @p h, so that a tiny strain keeps its digits: for
 * ‖H‖ up to ½ it is within 16 eps ‖H‖ (|λ| + 2 |μ|). It pushes an inverted element back out. */
/* body/mechanics/kinematics.h */
GEOM_API geom_tensor3d geom_tensor3d_corotated_stress_1p(geom_tensor3d h, double lambda, double mu);
GEOM_API geom_tensor3f geom_tensor3f_corotated_stress_1p(geom_tensor3f h, float lambda, float mu);
GEOM_API geom_tensor2d geom_tensor2d_corotated_stress_1p(geom_tensor2d h, double lambda, double mu);
GEOM_API geom_tensor2f geom_tensor2f_corotated_stress_1p(geom_tensor2f h, float lambda, float mu);
GEOM_API geom_tensor1d geom_tensor1d_corotated_stress_1p(geom_tensor1d h, double lambda, double mu);
GEOM_API geom_tensor1f geom_tensor1f_corotated_stress_1p(geom_tensor1f h, float lambda, float mu);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
