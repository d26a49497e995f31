/** @file
 * Optional short names, for C11 and C++17, and arithmetic operators for C++.
 *
 * `geom_distance(p, q)` is geom_point3d_distance() if `p` is a geom_point3d: the first argument's type picks the
 * function. One that builds another type keeps that type's word, as in `geom_tensor_outer(u, v)`. All are callable on
 * host and device, and evaluate each argument once.
 *
 * In C they are macros, so a compound literal needs parentheses around it when it is the first of several arguments.
 *
 * In C++ they are overloads, and these operators come with them:
 *
 * | operator | operands |
 * | --- | --- |
 * | `+` `-` `+=` `-=` | two vectors, tensors, syms, symmaps or quaternions; a point and a vector |
 * | `-` | two points, which gives a vector |
 * | unary `-` | points, vectors, tensors, syms, symmaps or quaternions |
 * | `*` `/` `*=` `/=` | any of those six and a number, which `*` takes on either side |
 * | `==` `!=` | two of any of those; two affine maps, boxes, segments, triangles, tetrahedra or rays |
 * | `*` | a tensor or sym, and a vector, tensor or sym; an affine map, and a point, vector or affine map |
 * | `*` | a symmap, and a sym or symmap |
 * | `*` | a quaternion, and a quaternion or a vector, which it turns |
 * | `*=` | two tensors, symmaps, quaternions or affine maps |
 */
#ifndef GEOM_GENERIC_H
#define GEOM_GENERIC_H

#include "affine.h"
#include "box.h"
#include "coordinates.h"
#include "kinematics.h"
#include "moments.h"
#include "quat.h"
#include "ray.h"
#include "template/short_names.h"

#ifdef __cplusplus

extern "C++" {
GEOM_DETAIL_BEGIN_QUIET
#include "template/overloads.h"
GEOM_DETAIL_END_QUIET

#define GEOM_BODY "operators.h"
#include "template/each_type.h"
}

#else

#define GEOM_DETAIL_ASSOCIATION(short_name, type, function) , type : function
#define GEOM_DETAIL_PICK(types, op, value) _Generic((value)types(GEOM_DETAIL_ASSOCIATION, op))
#define GEOM_DETAIL_FIRST(first, ...) first
#define GEOM_DETAIL_PLAIN(types, op, ...) GEOM_DETAIL_PICK(types, op, GEOM_DETAIL_FIRST(__VA_ARGS__, 0))(__VA_ARGS__)

#ifdef __GNUC__
/* The plain form spells its first argument twice, so its text doubles with each nesting. These name the argument, each
 * time with a new name so that none shadows another. */
#define GEOM_DETAIL_NAMING(name, types, op, others, ...)                                                               \
    __extension__({                                                                                                    \
        __auto_type name = __VA_ARGS__;                                                                                \
        GEOM_DETAIL_PICK(types, op, name)(name GEOM_DETAIL_UNWRAP others);                                             \
    })
#define GEOM_DETAIL_PASTED_NAME(number) geom_detail_first_##number
#define GEOM_DETAIL_NUMBERED_NAME(number) GEOM_DETAIL_PASTED_NAME(number)
#define GEOM_DETAIL_NEW_NAME GEOM_DETAIL_NUMBERED_NAME(__COUNTER__)
#define GEOM_DETAIL_UNARY(types, op, ...) GEOM_DETAIL_NAMING(GEOM_DETAIL_NEW_NAME, types, op, (), __VA_ARGS__)
#define GEOM_DETAIL_CALL(types, op, first, ...)                                                                        \
    GEOM_DETAIL_NAMING(GEOM_DETAIL_NEW_NAME, types, op, (, __VA_ARGS__), first)
#else
#define GEOM_DETAIL_UNARY(types, op, ...) GEOM_DETAIL_PICK(types, op, (__VA_ARGS__))(__VA_ARGS__)
#define GEOM_DETAIL_CALL GEOM_DETAIL_PLAIN
#endif

/** @name Points, vectors and tensors
 * @{ */
/** a + b. */
#define geom_add(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_ARITHMETIC, _add, first, __VA_ARGS__)
/** a − b. */
#define geom_sub(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_ARITHMETIC, _sub, first, __VA_ARGS__)
/** −a. */
#define geom_negate(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_ARITHMETIC, _negate, __VA_ARGS__)
/** a times a number. */
#define geom_scale(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_ARITHMETIC, _scale, first, __VA_ARGS__)
/** a over a number. */
#define geom_divide(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_ARITHMETIC, _divide, first, __VA_ARGS__)
/** The squared norm. */
#define geom_square(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_ARITHMETIC, _square, __VA_ARGS__)
/** The norm of a vector or tensor. */
#define geom_norm(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SIZED, _norm, __VA_ARGS__)
/** Whether all components are equal, also of maps and shapes. */
#define geom_equal(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_COMPARABLE, _equal, first, __VA_ARGS__)
/** One component. */
#define geom_get(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_ALGEBRA, _get, first, __VA_ARGS__)
/** A copy with one component changed. */
#define geom_with(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_ALGEBRA, _with, first, __VA_ARGS__)
/** Writes the components with a stride. */
#define geom_store(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_ALGEBRA, _store, first, __VA_ARGS__)
/** From double to float. */
#define geom_to_float(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_NARROWED, _to_float, __VA_ARGS__)
/** From float to double. */
#define geom_to_double(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_WIDENED, _to_double, __VA_ARGS__)
/** The scalar product with a vector. */
#define geom_dot(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_DOTTED, _dot, first, __VA_ARGS__)
/** @} */

/** @name Points
 * @{ */
/** The vector from the origin. */
#define geom_to_vector(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_POINTS, _to_vector, __VA_ARGS__)
/** The vector p − q. */
#define geom_difference(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_POINTS, _difference, first, __VA_ARGS__)
/** The distance from a point, box, segment or triangle to a point. */
#define geom_distance(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_PLACES, _distance, first, __VA_ARGS__)
/** The squared distance. */
#define geom_distance_square(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_POINTS, _distance_square, first, __VA_ARGS__)
/** p + t (q − p), also of vectors. */
#define geom_lerp(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_RANK_1, _lerp, first, __VA_ARGS__)
/** @} */

/** @name Vectors
 * @{ */
/** The direction. */
#define geom_normalize(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_DIRECTED, _normalize, __VA_ARGS__)
/** The angle between two vectors, or of one quaternion. */
#define geom_angle(...) GEOM_DETAIL_PLAIN(GEOM_DETAIL_DIRECTED, _angle, __VA_ARGS__)
/** The vector product; a number in 2D. */
#define geom_cross(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_VECTORS_2D_3D, _cross, first, __VA_ARGS__)
/** As long, and at right angles. */
#define geom_perpendicular(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_VECTORS_2D_3D, _perpendicular, __VA_ARGS__)
/** A rotation whose first column is the direction. */
#define geom_basis(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_VECTORS_2D_3D, _basis, __VA_ARGS__)
/** @} */

/** @name Tensors, symmetric or not
 * @{ */
/** The product A v; for a symmap, C : X. */
#define geom_apply(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_MAPS, _apply, first, __VA_ARGS__)
/** The product A B, also of symmaps. */
#define geom_multiply(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_FACTORS, _multiply, first, __VA_ARGS__)
/** A : B. */
#define geom_contract(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_RANK_2, _contract, first, __VA_ARGS__)
/** The sum of the diagonal. */
#define geom_trace(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_RANK_2, _trace, __VA_ARGS__)
/** det A. */
#define geom_determinant(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_RANK_2, _determinant, __VA_ARGS__)
/** The inverse, also of a symmap or an affine map. */
#define geom_inverse(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_UNDOABLE, _inverse, __VA_ARGS__)
/** Whether the inverse is finite. */
#define geom_is_invertible(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_INVERTIBLE, _is_invertible, __VA_ARGS__)
/** @} */

/** @name General tensors
 * @{ */
/** Aᵀ, also of a symmap. */
#define geom_transpose(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TRANSPOSABLE, _transpose, __VA_ARGS__)
/** One row. */
#define geom_row(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TENSORS, _row, first, __VA_ARGS__)
/** One column. */
#define geom_column(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TENSORS, _column, first, __VA_ARGS__)
/** det(A) A⁻ᵀ. */
#define geom_cofactor(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _cofactor, __VA_ARGS__)
/** det(A) A⁻¹. */
#define geom_adjugate(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _adjugate, __VA_ARGS__)
/** det(I + H) − 1. */
#define geom_determinant_1p(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _determinant_1p, __VA_ARGS__)
/** The largest column sum. */
#define geom_norm_l1(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _norm_l1, __VA_ARGS__)
/** The largest row sum. */
#define geom_norm_linf(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _norm_linf, __VA_ARGS__)
/** (A + Aᵀ) / 2. */
#define geom_symmetric_part(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _symmetric_part, __VA_ARGS__)
/** (A − Aᵀ) / 2. */
#define geom_skew_part(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _skew_part, __VA_ARGS__)
/** The x for which A x = b. */
#define geom_solve(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TENSORS, _solve, first, __VA_ARGS__)
/** @} */

/** @name Symmetric tensors
 * @{ */
/** All the components written out. */
#define geom_to_tensor(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_EXPANDABLE, _to_tensor, __VA_ARGS__)
/** From 2D to 3D, given zz. */
#define geom_to_3d(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS_2D, _to_3d, first, __VA_ARGS__)
/** Writes in another code's order. */
#define geom_to_packed(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMMETRIC, _to_packed, first, __VA_ARGS__)
/** F S Fᵀ, the like for a symmap, or the box around a box's image. */
#define geom_transform(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TRANSFORMABLE, _transform, first, __VA_ARGS__)
/** The principal invariants. */
#define geom_invariants(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _invariants, __VA_ARGS__)
/** The traceless part. */
#define geom_deviator(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _deviator, __VA_ARGS__)
/** The von Mises stress. */
#define geom_von_mises(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _von_mises, __VA_ARGS__)
/** The eigenvalues and eigenvectors. */
#define geom_eigen(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _eigen, __VA_ARGS__)
/** The ascending eigenvalues. */
#define geom_eigenvalues(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _eigenvalues, __VA_ARGS__)
/** @} */

/** @name Singular values and rotations
 * @{ */
/** U, the values and V. */
#define geom_svd(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _svd, __VA_ARGS__)
/** The same, with U a rotation. */
#define geom_signed_svd(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _signed_svd, __VA_ARGS__)
/** The descending values. */
#define geom_singular_values(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _singular_values, __VA_ARGS__)
/** The Moore-Penrose inverse, given a cutoff. */
#define geom_pseudo_inverse(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TENSORS, _pseudo_inverse, first, __VA_ARGS__)
/** Q and S. */
#define geom_polar(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _polar, __VA_ARGS__)
/** Their derivatives in a direction. */
#define geom_polar_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TENSORS, _polar_derivative, first, __VA_ARGS__)
/** The nearest rotation. */
#define geom_nearest_rotation(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _nearest_rotation, __VA_ARGS__)
/** Its derivative in a direction. */
#define geom_nearest_rotation_derivative(first, ...)                                                                   \
    GEOM_DETAIL_CALL(GEOM_DETAIL_TENSORS, _nearest_rotation_derivative, first, __VA_ARGS__)
/** @} */

/** @name Functions of a symmetric tensor
 * @{ */
/** The square root. */
#define geom_sqrt(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _sqrt, __VA_ARGS__)
/** Its derivative in a direction. */
#define geom_sqrt_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _sqrt_derivative, first, __VA_ARGS__)
/** Its derivative as a symmap. */
#define geom_sqrt_tangent(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _sqrt_tangent, __VA_ARGS__)
/** The logarithm. */
#define geom_log(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _log, __VA_ARGS__)
/** Its derivative in a direction. */
#define geom_log_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _log_derivative, first, __VA_ARGS__)
/** Its derivative as a symmap. */
#define geom_log_tangent(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _log_tangent, __VA_ARGS__)
/** The exponential. */
#define geom_exp(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _exp, __VA_ARGS__)
/** Its derivative in a direction. */
#define geom_exp_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _exp_derivative, first, __VA_ARGS__)
/** Its derivative as a symmap. */
#define geom_exp_tangent(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _exp_tangent, __VA_ARGS__)
/** A power. */
#define geom_pow(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _pow, first, __VA_ARGS__)
/** Its derivative in a direction. */
#define geom_pow_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _pow_derivative, first, __VA_ARGS__)
/** Its derivative as a symmap. */
#define geom_pow_tangent(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _pow_tangent, first, __VA_ARGS__)
/** The positive part. */
#define geom_positive_part(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _positive_part, __VA_ARGS__)
/** Its derivative in a direction. */
#define geom_positive_part_derivative(first, ...)                                                                      \
    GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _positive_part_derivative, first, __VA_ARGS__)
/** Its derivative as a symmap. */
#define geom_positive_part_tangent(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYMS, _positive_part_tangent, __VA_ARGS__)
/** Your own function, from a decomposition. */
#define geom_function(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_EIGENS, _function, first, __VA_ARGS__)
/** Its derivative in a direction. */
#define geom_function_derivative(first, ...)                                                                           \
    GEOM_DETAIL_CALL(GEOM_DETAIL_EIGENS, _function_derivative, first, __VA_ARGS__)
/** Its derivative as a symmap. */
#define geom_function_tangent(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_EIGENS, _function_tangent, first, __VA_ARGS__)
/** @} */

/** @name Strain and stress
 * @{ */
/** F Fᵀ. */
#define geom_left_cauchy_green(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _left_cauchy_green, __VA_ARGS__)
/** Fᵀ F. */
#define geom_right_cauchy_green(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _right_cauchy_green, __VA_ARGS__)
/** (C − I) / 2, from the displacement gradient. */
#define geom_green_lagrange_strain_1p(...)                                                                             \
    GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _green_lagrange_strain_1p, __VA_ARGS__)
/** (log C) / 2, from the displacement gradient. */
#define geom_hencky_strain_1p(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS, _hencky_strain_1p, __VA_ARGS__)
/** From σ to P, given F. */
#define geom_cauchy_to_first_piola(first, ...)                                                                         \
    GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _cauchy_to_first_piola, first, __VA_ARGS__)
/** From σ to S, given F. */
#define geom_cauchy_to_second_piola(first, ...)                                                                        \
    GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _cauchy_to_second_piola, first, __VA_ARGS__)
/** From P to σ, given F. */
#define geom_first_piola_to_cauchy(first, ...)                                                                         \
    GEOM_DETAIL_CALL(GEOM_DETAIL_TENSORS, _first_piola_to_cauchy, first, __VA_ARGS__)
/** From P to S, given F. */
#define geom_first_piola_to_second_piola(first, ...)                                                                   \
    GEOM_DETAIL_CALL(GEOM_DETAIL_TENSORS, _first_piola_to_second_piola, first, __VA_ARGS__)
/** From S to σ, given F. */
#define geom_second_piola_to_cauchy(first, ...)                                                                        \
    GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _second_piola_to_cauchy, first, __VA_ARGS__)
/** From S to P, given F. */
#define geom_second_piola_to_first_piola(first, ...)                                                                   \
    GEOM_DETAIL_CALL(GEOM_DETAIL_SYMS, _second_piola_to_first_piola, first, __VA_ARGS__)
/** @} */

/** @name Affine maps, boxes and moments
 * @{ */
/** The image of a point. */
#define geom_apply_point(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_AFFINES, _apply_point, first, __VA_ARGS__)
/** The image of a vector. */
#define geom_apply_vector(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_AFFINES, _apply_vector, first, __VA_ARGS__)
/** The second map, then the first. */
#define geom_compose(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_AFFINES, _compose, first, __VA_ARGS__)
/** The box around two boxes, or the moments of two sets together. */
#define geom_merge(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_MERGEABLE, _merge, first, __VA_ARGS__)
/** A box or moments with one more point. */
#define geom_extend(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_MERGEABLE, _extend, first, __VA_ARGS__)
/** @} */

/** @name Rotations
 * @{ */
/** The opposite rotation. */
#define geom_conjugate(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_QUATS, _conjugate, __VA_ARGS__)
/** A vector turned by a quaternion; or a 2D vector, by an angle. */
#define geom_rotate(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TURNING, _rotate, first, __VA_ARGS__)
/** The unit axis. */
#define geom_axis(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_QUATS, _axis, __VA_ARGS__)
/** The axis times the angle. */
#define geom_to_rotation_vector(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_QUATS, _to_rotation_vector, __VA_ARGS__)
/** A fraction of the shorter way to another. */
#define geom_slerp(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_QUATS, _slerp, first, __VA_ARGS__)
/** The angle of a 2D rotation. */
#define geom_rotation_angle(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TENSORS_2D, _rotation_angle, __VA_ARGS__)
/** From a rotation tensor. */
#define geom_quat_from_tensor(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_QUAT_FROM_TENSOR, _from_tensor, __VA_ARGS__)
/** From an axis and an angle. */
#define geom_quat_from_axis_angle(first, ...)                                                                          \
    GEOM_DETAIL_CALL(GEOM_DETAIL_QUAT_FROM_VECTOR, _from_axis_angle, first, __VA_ARGS__)
/** From their product. */
#define geom_quat_from_rotation_vector(...)                                                                            \
    GEOM_DETAIL_UNARY(GEOM_DETAIL_QUAT_FROM_VECTOR, _from_rotation_vector, __VA_ARGS__)
/** From one direction to another. */
#define geom_quat_between(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_QUAT_FROM_VECTOR, _between, first, __VA_ARGS__)
/** @} */

/** @name Shapes
 * @{ */
/** From two corners. */
#define geom_box_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_BOX_FROM_POINT, _make, first, __VA_ARGS__)
/** From two ends. */
#define geom_segment_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SEGMENT_FROM_POINT, _make, first, __VA_ARGS__)
/** From three vertices. */
#define geom_triangle_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TRIANGLE_FROM_POINT, _make, first, __VA_ARGS__)
/** From four vertices. */
#define geom_tetrahedron_make(first, ...)                                                                              \
    GEOM_DETAIL_CALL(GEOM_DETAIL_TETRAHEDRON_FROM_POINT, _make, first, __VA_ARGS__)
/** What two boxes share. */
#define geom_intersect(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_BOXES, _intersect, first, __VA_ARGS__)
/** Whether they share a point. */
#define geom_overlaps(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_BOXES, _overlaps, first, __VA_ARGS__)
/** Whether a box holds no point. */
#define geom_is_empty(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_BOXES, _is_empty, __VA_ARGS__)
/** The middle of a box. */
#define geom_centre(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_BOXES, _centre, __VA_ARGS__)
/** Its length, area or volume. */
#define geom_measure(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_BOXES, _measure, __VA_ARGS__)
/** Whether a point is inside. */
#define geom_contains(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SOLIDS, _contains, first, __VA_ARGS__)
/** The nearest point to another. */
#define geom_closest_point(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_APPROACHABLE, _closest_point, first, __VA_ARGS__)
/** The shortest way between two segments. */
#define geom_closest_points(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SEGMENTS, _closest_points, first, __VA_ARGS__)
/** The area of a triangle. */
#define geom_area(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TRIANGLES, _area, __VA_ARGS__)
/** The same with its sign, in 2D. */
#define geom_signed_area(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TRIANGLES_2D, _signed_area, __VA_ARGS__)
/** Its unit normal, in 3D. */
#define geom_normal(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TRIANGLES_3D, _normal, __VA_ARGS__)
/** The volume of a tetrahedron, with its sign. */
#define geom_signed_volume(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_TETRAHEDRA, _signed_volume, __VA_ARGS__)
/** The weights of the vertices that give a point. */
#define geom_barycentric(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_WEIGHABLE, _barycentric, first, __VA_ARGS__)
/** @} */

/** @name Rays and predicates
 * @{ */
/** From an origin and a direction. */
#define geom_ray_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_RAY_FROM_POINT, _make, first, __VA_ARGS__)
/** The point at t. */
#define geom_at(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_RAYS, _at, first, __VA_ARGS__)
/** Where a ray is in a box. */
#define geom_hit_box(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_RAYS, _hit_box, first, __VA_ARGS__)
/** Where it is in a sphere. */
#define geom_hit_sphere(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_RAYS_2D_3D, _hit_sphere, first, __VA_ARGS__)
/** Where it meets a triangle. */
#define geom_hit_triangle(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_RAYS_3D, _hit_triangle, first, __VA_ARGS__)
/** The side of a circle that a point is on. */
#define geom_in_circle(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_POINTS_2D, _in_circle, first, __VA_ARGS__)
/** The side of a sphere that a point is on. */
#define geom_in_sphere(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_POINTS_3D, _in_sphere, first, __VA_ARGS__)
/** The orientation of a simplex, or of its points. */
#define geom_orientation(...) GEOM_DETAIL_PLAIN(GEOM_DETAIL_ORIENTED, _orientation, __VA_ARGS__)
/** @} */

/** @name Coordinates
 * @{ */
/** To polar coordinates. */
#define geom_to_polar(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_POINTS_2D, _to_polar, __VA_ARGS__)
/** To cylindrical coordinates. */
#define geom_to_cylindrical(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_POINTS_3D, _to_cylindrical, __VA_ARGS__)
/** To spherical coordinates. */
#define geom_to_spherical(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_POINTS_3D, _to_spherical, __VA_ARGS__)
/** From polar coordinates. */
#define geom_point_from_polar(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_POINT_FROM_POLAR, _from_polar, __VA_ARGS__)
/** From cylindrical coordinates. */
#define geom_point_from_cylindrical(...)                                                                               \
    GEOM_DETAIL_UNARY(GEOM_DETAIL_POINT_FROM_CYLINDRICAL, _from_cylindrical, __VA_ARGS__)
/** From spherical coordinates. */
#define geom_point_from_spherical(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_POINT_FROM_SPHERICAL, _from_spherical, __VA_ARGS__)
/** @} */

/** @name Building one type from another
 * @{ */
/** The point at a vector from the origin. */
#define geom_point_from_vector(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_POINT_FROM_VECTOR, _from_vector, __VA_ARGS__)
/** u vᵀ. */
#define geom_tensor_outer(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_TENSOR_FROM_VECTOR, _outer, first, __VA_ARGS__)
/** The tensor with these rows. */
#define geom_tensor_from_rows(...) GEOM_DETAIL_PLAIN(GEOM_DETAIL_TENSOR_FROM_VECTOR, _from_rows, __VA_ARGS__)
/** The tensor with these columns. */
#define geom_tensor_from_columns(...) GEOM_DETAIL_PLAIN(GEOM_DETAIL_TENSOR_FROM_VECTOR, _from_columns, __VA_ARGS__)
/** v vᵀ. */
#define geom_sym_outer(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_SYM_FROM_VECTOR, _outer, __VA_ARGS__)
/** A ⊗ B. */
#define geom_symmap_outer(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_SYMMAP_FROM_SYM, _outer, first, __VA_ARGS__)
/** X → (A X B + B X A) / 2. */
#define geom_symmap_symmetric_product(first, ...)                                                                      \
    GEOM_DETAIL_CALL(GEOM_DETAIL_SYMMAP_FROM_SYM, _symmetric_product, first, __VA_ARGS__)
/** From a tensor and a translation. */
#define geom_affine_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_AFFINE_FROM_TENSOR, _make, first, __VA_ARGS__)
/** @} */

#endif

#endif
