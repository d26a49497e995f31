/* Written by `make api`. */

/** As geom_symmap3d_get(), for any vector, point, tensor, sym or symmap. */
#define geom_get(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_get, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_get(other) \
    geom_vector1f: geom_vector1f_get, \
    geom_vector2f: geom_vector2f_get, \
    geom_vector3f: geom_vector3f_get, \
    geom_vector1d: geom_vector1d_get, \
    geom_vector2d: geom_vector2d_get, \
    geom_vector3d: geom_vector3d_get, \
    geom_point1f: geom_point1f_get, \
    geom_point2f: geom_point2f_get, \
    geom_point3f: geom_point3f_get, \
    geom_point1d: geom_point1d_get, \
    geom_point2d: geom_point2d_get, \
    geom_point3d: geom_point3d_get, \
    geom_tensor1f: geom_tensor1f_get, \
    geom_tensor2f: geom_tensor2f_get, \
    geom_tensor3f: geom_tensor3f_get, \
    geom_tensor1d: geom_tensor1d_get, \
    geom_tensor2d: geom_tensor2d_get, \
    geom_tensor3d: geom_tensor3d_get, \
    geom_sym1f: geom_sym1f_get, \
    geom_sym2f: geom_sym2f_get, \
    geom_sym3f: geom_sym3f_get, \
    geom_sym1d: geom_sym1d_get, \
    geom_sym2d: geom_sym2d_get, \
    geom_sym3d: geom_sym3d_get, \
    geom_symmap1f: geom_symmap1f_get, \
    geom_symmap2f: geom_symmap2f_get, \
    geom_symmap3f: geom_symmap3f_get, \
    geom_symmap1d: geom_symmap1d_get, \
    geom_symmap2d: geom_symmap2d_get, \
    geom_symmap3d: geom_symmap3d_get

/** As geom_symmap3d_with(), for any vector, point, tensor, sym or symmap. */
#define geom_with(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_with, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_with(other) \
    geom_vector1f: geom_vector1f_with, \
    geom_vector2f: geom_vector2f_with, \
    geom_vector3f: geom_vector3f_with, \
    geom_vector1d: geom_vector1d_with, \
    geom_vector2d: geom_vector2d_with, \
    geom_vector3d: geom_vector3d_with, \
    geom_point1f: geom_point1f_with, \
    geom_point2f: geom_point2f_with, \
    geom_point3f: geom_point3f_with, \
    geom_point1d: geom_point1d_with, \
    geom_point2d: geom_point2d_with, \
    geom_point3d: geom_point3d_with, \
    geom_tensor1f: geom_tensor1f_with, \
    geom_tensor2f: geom_tensor2f_with, \
    geom_tensor3f: geom_tensor3f_with, \
    geom_tensor1d: geom_tensor1d_with, \
    geom_tensor2d: geom_tensor2d_with, \
    geom_tensor3d: geom_tensor3d_with, \
    geom_sym1f: geom_sym1f_with, \
    geom_sym2f: geom_sym2f_with, \
    geom_sym3f: geom_sym3f_with, \
    geom_sym1d: geom_sym1d_with, \
    geom_sym2d: geom_sym2d_with, \
    geom_sym3d: geom_sym3d_with, \
    geom_symmap1f: geom_symmap1f_with, \
    geom_symmap2f: geom_symmap2f_with, \
    geom_symmap3f: geom_symmap3f_with, \
    geom_symmap1d: geom_symmap1d_with, \
    geom_symmap2d: geom_symmap2d_with, \
    geom_symmap3d: geom_symmap3d_with

/** As geom_point3d_lerp(), for any vector or point. */
#define geom_lerp(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_lerp, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_lerp(other) \
    geom_vector1f: geom_vector1f_lerp, \
    geom_vector2f: geom_vector2f_lerp, \
    geom_vector3f: geom_vector3f_lerp, \
    geom_vector1d: geom_vector1d_lerp, \
    geom_vector2d: geom_vector2d_lerp, \
    geom_vector3d: geom_vector3d_lerp, \
    geom_point1f: geom_point1f_lerp, \
    geom_point2f: geom_point2f_lerp, \
    geom_point3f: geom_point3f_lerp, \
    geom_point1d: geom_point1d_lerp, \
    geom_point2d: geom_point2d_lerp, \
    geom_point3d: geom_point3d_lerp

/** As geom_tensormap3d_add(), for any vector, point, tensor, sym, symmap, quat or tensormap. */
#define geom_add(first, ...) GEOM_DETAIL_MIXED(GEOM_DETAIL_CHOICES_add, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_add(other) \
    geom_vector1f: geom_vector1f_add, \
    geom_vector2f: geom_vector2f_add, \
    geom_vector3f: geom_vector3f_add, \
    geom_vector1d: geom_vector1d_add, \
    geom_vector2d: geom_vector2d_add, \
    geom_vector3d: geom_vector3d_add, \
    geom_point1f: geom_point1f_add, \
    geom_point2f: geom_point2f_add, \
    geom_point3f: geom_point3f_add, \
    geom_point1d: geom_point1d_add, \
    geom_point2d: geom_point2d_add, \
    geom_point3d: geom_point3d_add, \
    geom_tensor1f: _Generic(other, geom_sym1f: geom_tensor1f_add_sym, default: geom_tensor1f_add), \
    geom_tensor2f: _Generic(other, geom_sym2f: geom_tensor2f_add_sym, default: geom_tensor2f_add), \
    geom_tensor3f: _Generic(other, geom_sym3f: geom_tensor3f_add_sym, default: geom_tensor3f_add), \
    geom_tensor1d: _Generic(other, geom_sym1d: geom_tensor1d_add_sym, default: geom_tensor1d_add), \
    geom_tensor2d: _Generic(other, geom_sym2d: geom_tensor2d_add_sym, default: geom_tensor2d_add), \
    geom_tensor3d: _Generic(other, geom_sym3d: geom_tensor3d_add_sym, default: geom_tensor3d_add), \
    geom_sym1f: _Generic(other, geom_tensor1f: geom_sym1f_add_tensor, default: geom_sym1f_add), \
    geom_sym2f: _Generic(other, geom_tensor2f: geom_sym2f_add_tensor, default: geom_sym2f_add), \
    geom_sym3f: _Generic(other, geom_tensor3f: geom_sym3f_add_tensor, default: geom_sym3f_add), \
    geom_sym1d: _Generic(other, geom_tensor1d: geom_sym1d_add_tensor, default: geom_sym1d_add), \
    geom_sym2d: _Generic(other, geom_tensor2d: geom_sym2d_add_tensor, default: geom_sym2d_add), \
    geom_sym3d: _Generic(other, geom_tensor3d: geom_sym3d_add_tensor, default: geom_sym3d_add), \
    geom_symmap1f: geom_symmap1f_add, \
    geom_symmap2f: geom_symmap2f_add, \
    geom_symmap3f: geom_symmap3f_add, \
    geom_symmap1d: geom_symmap1d_add, \
    geom_symmap2d: geom_symmap2d_add, \
    geom_symmap3d: geom_symmap3d_add, \
    geom_quatf: geom_quatf_add, \
    geom_quatd: geom_quatd_add, \
    geom_tensormap1f: geom_tensormap1f_add, \
    geom_tensormap2f: geom_tensormap2f_add, \
    geom_tensormap3f: geom_tensormap3f_add, \
    geom_tensormap1d: geom_tensormap1d_add, \
    geom_tensormap2d: geom_tensormap2d_add, \
    geom_tensormap3d: geom_tensormap3d_add

/** As geom_tensormap3d_sub(), for any vector, point, tensor, sym, symmap, quat or tensormap. */
#define geom_sub(first, ...) GEOM_DETAIL_MIXED(GEOM_DETAIL_CHOICES_sub, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sub(other) \
    geom_vector1f: geom_vector1f_sub, \
    geom_vector2f: geom_vector2f_sub, \
    geom_vector3f: geom_vector3f_sub, \
    geom_vector1d: geom_vector1d_sub, \
    geom_vector2d: geom_vector2d_sub, \
    geom_vector3d: geom_vector3d_sub, \
    geom_point1f: geom_point1f_sub, \
    geom_point2f: geom_point2f_sub, \
    geom_point3f: geom_point3f_sub, \
    geom_point1d: geom_point1d_sub, \
    geom_point2d: geom_point2d_sub, \
    geom_point3d: geom_point3d_sub, \
    geom_tensor1f: _Generic(other, geom_sym1f: geom_tensor1f_sub_sym, default: geom_tensor1f_sub), \
    geom_tensor2f: _Generic(other, geom_sym2f: geom_tensor2f_sub_sym, default: geom_tensor2f_sub), \
    geom_tensor3f: _Generic(other, geom_sym3f: geom_tensor3f_sub_sym, default: geom_tensor3f_sub), \
    geom_tensor1d: _Generic(other, geom_sym1d: geom_tensor1d_sub_sym, default: geom_tensor1d_sub), \
    geom_tensor2d: _Generic(other, geom_sym2d: geom_tensor2d_sub_sym, default: geom_tensor2d_sub), \
    geom_tensor3d: _Generic(other, geom_sym3d: geom_tensor3d_sub_sym, default: geom_tensor3d_sub), \
    geom_sym1f: _Generic(other, geom_tensor1f: geom_sym1f_sub_tensor, default: geom_sym1f_sub), \
    geom_sym2f: _Generic(other, geom_tensor2f: geom_sym2f_sub_tensor, default: geom_sym2f_sub), \
    geom_sym3f: _Generic(other, geom_tensor3f: geom_sym3f_sub_tensor, default: geom_sym3f_sub), \
    geom_sym1d: _Generic(other, geom_tensor1d: geom_sym1d_sub_tensor, default: geom_sym1d_sub), \
    geom_sym2d: _Generic(other, geom_tensor2d: geom_sym2d_sub_tensor, default: geom_sym2d_sub), \
    geom_sym3d: _Generic(other, geom_tensor3d: geom_sym3d_sub_tensor, default: geom_sym3d_sub), \
    geom_symmap1f: geom_symmap1f_sub, \
    geom_symmap2f: geom_symmap2f_sub, \
    geom_symmap3f: geom_symmap3f_sub, \
    geom_symmap1d: geom_symmap1d_sub, \
    geom_symmap2d: geom_symmap2d_sub, \
    geom_symmap3d: geom_symmap3d_sub, \
    geom_quatf: geom_quatf_sub, \
    geom_quatd: geom_quatd_sub, \
    geom_tensormap1f: geom_tensormap1f_sub, \
    geom_tensormap2f: geom_tensormap2f_sub, \
    geom_tensormap3f: geom_tensormap3f_sub, \
    geom_tensormap1d: geom_tensormap1d_sub, \
    geom_tensormap2d: geom_tensormap2d_sub, \
    geom_tensormap3d: geom_tensormap3d_sub

/** As geom_tensormap3d_negate(), for any vector, point, tensor, sym, symmap, quat or tensormap. */
#define geom_negate(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_negate, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_negate(other) \
    geom_vector1f: geom_vector1f_negate, \
    geom_vector2f: geom_vector2f_negate, \
    geom_vector3f: geom_vector3f_negate, \
    geom_vector1d: geom_vector1d_negate, \
    geom_vector2d: geom_vector2d_negate, \
    geom_vector3d: geom_vector3d_negate, \
    geom_point1f: geom_point1f_negate, \
    geom_point2f: geom_point2f_negate, \
    geom_point3f: geom_point3f_negate, \
    geom_point1d: geom_point1d_negate, \
    geom_point2d: geom_point2d_negate, \
    geom_point3d: geom_point3d_negate, \
    geom_tensor1f: geom_tensor1f_negate, \
    geom_tensor2f: geom_tensor2f_negate, \
    geom_tensor3f: geom_tensor3f_negate, \
    geom_tensor1d: geom_tensor1d_negate, \
    geom_tensor2d: geom_tensor2d_negate, \
    geom_tensor3d: geom_tensor3d_negate, \
    geom_sym1f: geom_sym1f_negate, \
    geom_sym2f: geom_sym2f_negate, \
    geom_sym3f: geom_sym3f_negate, \
    geom_sym1d: geom_sym1d_negate, \
    geom_sym2d: geom_sym2d_negate, \
    geom_sym3d: geom_sym3d_negate, \
    geom_symmap1f: geom_symmap1f_negate, \
    geom_symmap2f: geom_symmap2f_negate, \
    geom_symmap3f: geom_symmap3f_negate, \
    geom_symmap1d: geom_symmap1d_negate, \
    geom_symmap2d: geom_symmap2d_negate, \
    geom_symmap3d: geom_symmap3d_negate, \
    geom_quatf: geom_quatf_negate, \
    geom_quatd: geom_quatd_negate, \
    geom_tensormap1f: geom_tensormap1f_negate, \
    geom_tensormap2f: geom_tensormap2f_negate, \
    geom_tensormap3f: geom_tensormap3f_negate, \
    geom_tensormap1d: geom_tensormap1d_negate, \
    geom_tensormap2d: geom_tensormap2d_negate, \
    geom_tensormap3d: geom_tensormap3d_negate

/** As geom_tensormap3d_scale(), for any vector, point, tensor, sym, symmap, quat or tensormap. */
#define geom_scale(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_scale, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_scale(other) \
    geom_vector1f: geom_vector1f_scale, \
    geom_vector2f: geom_vector2f_scale, \
    geom_vector3f: geom_vector3f_scale, \
    geom_vector1d: geom_vector1d_scale, \
    geom_vector2d: geom_vector2d_scale, \
    geom_vector3d: geom_vector3d_scale, \
    geom_point1f: geom_point1f_scale, \
    geom_point2f: geom_point2f_scale, \
    geom_point3f: geom_point3f_scale, \
    geom_point1d: geom_point1d_scale, \
    geom_point2d: geom_point2d_scale, \
    geom_point3d: geom_point3d_scale, \
    geom_tensor1f: geom_tensor1f_scale, \
    geom_tensor2f: geom_tensor2f_scale, \
    geom_tensor3f: geom_tensor3f_scale, \
    geom_tensor1d: geom_tensor1d_scale, \
    geom_tensor2d: geom_tensor2d_scale, \
    geom_tensor3d: geom_tensor3d_scale, \
    geom_sym1f: geom_sym1f_scale, \
    geom_sym2f: geom_sym2f_scale, \
    geom_sym3f: geom_sym3f_scale, \
    geom_sym1d: geom_sym1d_scale, \
    geom_sym2d: geom_sym2d_scale, \
    geom_sym3d: geom_sym3d_scale, \
    geom_symmap1f: geom_symmap1f_scale, \
    geom_symmap2f: geom_symmap2f_scale, \
    geom_symmap3f: geom_symmap3f_scale, \
    geom_symmap1d: geom_symmap1d_scale, \
    geom_symmap2d: geom_symmap2d_scale, \
    geom_symmap3d: geom_symmap3d_scale, \
    geom_quatf: geom_quatf_scale, \
    geom_quatd: geom_quatd_scale, \
    geom_tensormap1f: geom_tensormap1f_scale, \
    geom_tensormap2f: geom_tensormap2f_scale, \
    geom_tensormap3f: geom_tensormap3f_scale, \
    geom_tensormap1d: geom_tensormap1d_scale, \
    geom_tensormap2d: geom_tensormap2d_scale, \
    geom_tensormap3d: geom_tensormap3d_scale

/** As geom_tensormap3d_divide(), for any vector, point, tensor, sym, symmap, quat or tensormap. */
#define geom_divide(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_divide, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_divide(other) \
    geom_vector1f: geom_vector1f_divide, \
    geom_vector2f: geom_vector2f_divide, \
    geom_vector3f: geom_vector3f_divide, \
    geom_vector1d: geom_vector1d_divide, \
    geom_vector2d: geom_vector2d_divide, \
    geom_vector3d: geom_vector3d_divide, \
    geom_point1f: geom_point1f_divide, \
    geom_point2f: geom_point2f_divide, \
    geom_point3f: geom_point3f_divide, \
    geom_point1d: geom_point1d_divide, \
    geom_point2d: geom_point2d_divide, \
    geom_point3d: geom_point3d_divide, \
    geom_tensor1f: geom_tensor1f_divide, \
    geom_tensor2f: geom_tensor2f_divide, \
    geom_tensor3f: geom_tensor3f_divide, \
    geom_tensor1d: geom_tensor1d_divide, \
    geom_tensor2d: geom_tensor2d_divide, \
    geom_tensor3d: geom_tensor3d_divide, \
    geom_sym1f: geom_sym1f_divide, \
    geom_sym2f: geom_sym2f_divide, \
    geom_sym3f: geom_sym3f_divide, \
    geom_sym1d: geom_sym1d_divide, \
    geom_sym2d: geom_sym2d_divide, \
    geom_sym3d: geom_sym3d_divide, \
    geom_symmap1f: geom_symmap1f_divide, \
    geom_symmap2f: geom_symmap2f_divide, \
    geom_symmap3f: geom_symmap3f_divide, \
    geom_symmap1d: geom_symmap1d_divide, \
    geom_symmap2d: geom_symmap2d_divide, \
    geom_symmap3d: geom_symmap3d_divide, \
    geom_quatf: geom_quatf_divide, \
    geom_quatd: geom_quatd_divide, \
    geom_tensormap1f: geom_tensormap1f_divide, \
    geom_tensormap2f: geom_tensormap2f_divide, \
    geom_tensormap3f: geom_tensormap3f_divide, \
    geom_tensormap1d: geom_tensormap1d_divide, \
    geom_tensormap2d: geom_tensormap2d_divide, \
    geom_tensormap3d: geom_tensormap3d_divide

/** As geom_tensormap3d_square(), for any vector, point, tensor, sym, symmap, quat or tensormap. */
#define geom_square(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_square, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_square(other) \
    geom_vector1f: geom_vector1f_square, \
    geom_vector2f: geom_vector2f_square, \
    geom_vector3f: geom_vector3f_square, \
    geom_vector1d: geom_vector1d_square, \
    geom_vector2d: geom_vector2d_square, \
    geom_vector3d: geom_vector3d_square, \
    geom_point1f: geom_point1f_square, \
    geom_point2f: geom_point2f_square, \
    geom_point3f: geom_point3f_square, \
    geom_point1d: geom_point1d_square, \
    geom_point2d: geom_point2d_square, \
    geom_point3d: geom_point3d_square, \
    geom_tensor1f: geom_tensor1f_square, \
    geom_tensor2f: geom_tensor2f_square, \
    geom_tensor3f: geom_tensor3f_square, \
    geom_tensor1d: geom_tensor1d_square, \
    geom_tensor2d: geom_tensor2d_square, \
    geom_tensor3d: geom_tensor3d_square, \
    geom_sym1f: geom_sym1f_square, \
    geom_sym2f: geom_sym2f_square, \
    geom_sym3f: geom_sym3f_square, \
    geom_sym1d: geom_sym1d_square, \
    geom_sym2d: geom_sym2d_square, \
    geom_sym3d: geom_sym3d_square, \
    geom_symmap1f: geom_symmap1f_square, \
    geom_symmap2f: geom_symmap2f_square, \
    geom_symmap3f: geom_symmap3f_square, \
    geom_symmap1d: geom_symmap1d_square, \
    geom_symmap2d: geom_symmap2d_square, \
    geom_symmap3d: geom_symmap3d_square, \
    geom_quatf: geom_quatf_square, \
    geom_quatd: geom_quatd_square, \
    geom_tensormap1f: geom_tensormap1f_square, \
    geom_tensormap2f: geom_tensormap2f_square, \
    geom_tensormap3f: geom_tensormap3f_square, \
    geom_tensormap1d: geom_tensormap1d_square, \
    geom_tensormap2d: geom_tensormap2d_square, \
    geom_tensormap3d: geom_tensormap3d_square

/** As geom_tensormap3d_equal(), for any vector, point, tensor, affine, box, sym, symmap, quat, segment, triangle, tetrahedron, ray, quadratictriangle, quadrilateral, quadratictetrahedron, hexahedron or tensormap. */
#define geom_equal(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_equal, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_equal(other) \
    geom_vector1f: geom_vector1f_equal, \
    geom_vector2f: geom_vector2f_equal, \
    geom_vector3f: geom_vector3f_equal, \
    geom_vector1d: geom_vector1d_equal, \
    geom_vector2d: geom_vector2d_equal, \
    geom_vector3d: geom_vector3d_equal, \
    geom_point1f: geom_point1f_equal, \
    geom_point2f: geom_point2f_equal, \
    geom_point3f: geom_point3f_equal, \
    geom_point1d: geom_point1d_equal, \
    geom_point2d: geom_point2d_equal, \
    geom_point3d: geom_point3d_equal, \
    geom_tensor1f: geom_tensor1f_equal, \
    geom_tensor2f: geom_tensor2f_equal, \
    geom_tensor3f: geom_tensor3f_equal, \
    geom_tensor1d: geom_tensor1d_equal, \
    geom_tensor2d: geom_tensor2d_equal, \
    geom_tensor3d: geom_tensor3d_equal, \
    geom_affine1f: geom_affine1f_equal, \
    geom_affine2f: geom_affine2f_equal, \
    geom_affine3f: geom_affine3f_equal, \
    geom_affine1d: geom_affine1d_equal, \
    geom_affine2d: geom_affine2d_equal, \
    geom_affine3d: geom_affine3d_equal, \
    geom_box1f: geom_box1f_equal, \
    geom_box2f: geom_box2f_equal, \
    geom_box3f: geom_box3f_equal, \
    geom_box1d: geom_box1d_equal, \
    geom_box2d: geom_box2d_equal, \
    geom_box3d: geom_box3d_equal, \
    geom_sym1f: geom_sym1f_equal, \
    geom_sym2f: geom_sym2f_equal, \
    geom_sym3f: geom_sym3f_equal, \
    geom_sym1d: geom_sym1d_equal, \
    geom_sym2d: geom_sym2d_equal, \
    geom_sym3d: geom_sym3d_equal, \
    geom_symmap1f: geom_symmap1f_equal, \
    geom_symmap2f: geom_symmap2f_equal, \
    geom_symmap3f: geom_symmap3f_equal, \
    geom_symmap1d: geom_symmap1d_equal, \
    geom_symmap2d: geom_symmap2d_equal, \
    geom_symmap3d: geom_symmap3d_equal, \
    geom_quatf: geom_quatf_equal, \
    geom_quatd: geom_quatd_equal, \
    geom_segment1f: geom_segment1f_equal, \
    geom_segment2f: geom_segment2f_equal, \
    geom_segment3f: geom_segment3f_equal, \
    geom_segment1d: geom_segment1d_equal, \
    geom_segment2d: geom_segment2d_equal, \
    geom_segment3d: geom_segment3d_equal, \
    geom_triangle2f: geom_triangle2f_equal, \
    geom_triangle3f: geom_triangle3f_equal, \
    geom_triangle2d: geom_triangle2d_equal, \
    geom_triangle3d: geom_triangle3d_equal, \
    geom_tetrahedron3f: geom_tetrahedron3f_equal, \
    geom_tetrahedron3d: geom_tetrahedron3d_equal, \
    geom_ray1f: geom_ray1f_equal, \
    geom_ray2f: geom_ray2f_equal, \
    geom_ray3f: geom_ray3f_equal, \
    geom_ray1d: geom_ray1d_equal, \
    geom_ray2d: geom_ray2d_equal, \
    geom_ray3d: geom_ray3d_equal, \
    geom_quadratictriangle2f: geom_quadratictriangle2f_equal, \
    geom_quadrilateral2f: geom_quadrilateral2f_equal, \
    geom_quadratictetrahedron3f: geom_quadratictetrahedron3f_equal, \
    geom_hexahedron3f: geom_hexahedron3f_equal, \
    geom_quadratictriangle2d: geom_quadratictriangle2d_equal, \
    geom_quadrilateral2d: geom_quadrilateral2d_equal, \
    geom_quadratictetrahedron3d: geom_quadratictetrahedron3d_equal, \
    geom_hexahedron3d: geom_hexahedron3d_equal, \
    geom_tensormap1f: geom_tensormap1f_equal, \
    geom_tensormap2f: geom_tensormap2f_equal, \
    geom_tensormap3f: geom_tensormap3f_equal, \
    geom_tensormap1d: geom_tensormap1d_equal, \
    geom_tensormap2d: geom_tensormap2d_equal, \
    geom_tensormap3d: geom_tensormap3d_equal

/** As geom_tensormap3d_store(), for any vector, point, tensor, sym, symmap or tensormap. */
#define geom_store(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_store, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_store(other) \
    geom_vector1f: geom_vector1f_store, \
    geom_vector2f: geom_vector2f_store, \
    geom_vector3f: geom_vector3f_store, \
    geom_vector1d: geom_vector1d_store, \
    geom_vector2d: geom_vector2d_store, \
    geom_vector3d: geom_vector3d_store, \
    geom_point1f: geom_point1f_store, \
    geom_point2f: geom_point2f_store, \
    geom_point3f: geom_point3f_store, \
    geom_point1d: geom_point1d_store, \
    geom_point2d: geom_point2d_store, \
    geom_point3d: geom_point3d_store, \
    geom_tensor1f: geom_tensor1f_store, \
    geom_tensor2f: geom_tensor2f_store, \
    geom_tensor3f: geom_tensor3f_store, \
    geom_tensor1d: geom_tensor1d_store, \
    geom_tensor2d: geom_tensor2d_store, \
    geom_tensor3d: geom_tensor3d_store, \
    geom_sym1f: geom_sym1f_store, \
    geom_sym2f: geom_sym2f_store, \
    geom_sym3f: geom_sym3f_store, \
    geom_sym1d: geom_sym1d_store, \
    geom_sym2d: geom_sym2d_store, \
    geom_sym3d: geom_sym3d_store, \
    geom_symmap1f: geom_symmap1f_store, \
    geom_symmap2f: geom_symmap2f_store, \
    geom_symmap3f: geom_symmap3f_store, \
    geom_symmap1d: geom_symmap1d_store, \
    geom_symmap2d: geom_symmap2d_store, \
    geom_symmap3d: geom_symmap3d_store, \
    geom_tensormap1f: geom_tensormap1f_store, \
    geom_tensormap2f: geom_tensormap2f_store, \
    geom_tensormap3f: geom_tensormap3f_store, \
    geom_tensormap1d: geom_tensormap1d_store, \
    geom_tensormap2d: geom_tensormap2d_store, \
    geom_tensormap3d: geom_tensormap3d_store

/** As geom_tensormap3d_norm(), for any vector, tensor, sym, symmap, quat or tensormap. */
#define geom_norm(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_norm, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_norm(other) \
    geom_vector1f: geom_vector1f_norm, \
    geom_vector2f: geom_vector2f_norm, \
    geom_vector3f: geom_vector3f_norm, \
    geom_vector1d: geom_vector1d_norm, \
    geom_vector2d: geom_vector2d_norm, \
    geom_vector3d: geom_vector3d_norm, \
    geom_tensor1f: geom_tensor1f_norm, \
    geom_tensor2f: geom_tensor2f_norm, \
    geom_tensor3f: geom_tensor3f_norm, \
    geom_tensor1d: geom_tensor1d_norm, \
    geom_tensor2d: geom_tensor2d_norm, \
    geom_tensor3d: geom_tensor3d_norm, \
    geom_sym1f: geom_sym1f_norm, \
    geom_sym2f: geom_sym2f_norm, \
    geom_sym3f: geom_sym3f_norm, \
    geom_sym1d: geom_sym1d_norm, \
    geom_sym2d: geom_sym2d_norm, \
    geom_sym3d: geom_sym3d_norm, \
    geom_symmap1f: geom_symmap1f_norm, \
    geom_symmap2f: geom_symmap2f_norm, \
    geom_symmap3f: geom_symmap3f_norm, \
    geom_symmap1d: geom_symmap1d_norm, \
    geom_symmap2d: geom_symmap2d_norm, \
    geom_symmap3d: geom_symmap3d_norm, \
    geom_quatf: geom_quatf_norm, \
    geom_quatd: geom_quatd_norm, \
    geom_tensormap1f: geom_tensormap1f_norm, \
    geom_tensormap2f: geom_tensormap2f_norm, \
    geom_tensormap3f: geom_tensormap3f_norm, \
    geom_tensormap1d: geom_tensormap1d_norm, \
    geom_tensormap2d: geom_tensormap2d_norm, \
    geom_tensormap3d: geom_tensormap3d_norm

/** As geom_quatd_dot(), for any vector, point or quat. */
#define geom_dot(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_dot, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_dot(other) \
    geom_vector1f: geom_vector1f_dot, \
    geom_vector2f: geom_vector2f_dot, \
    geom_vector3f: geom_vector3f_dot, \
    geom_vector1d: geom_vector1d_dot, \
    geom_vector2d: geom_vector2d_dot, \
    geom_vector3d: geom_vector3d_dot, \
    geom_point1f: geom_point1f_dot, \
    geom_point2f: geom_point2f_dot, \
    geom_point3f: geom_point3f_dot, \
    geom_point1d: geom_point1d_dot, \
    geom_point2d: geom_point2d_dot, \
    geom_point3d: geom_point3d_dot, \
    geom_quatf: geom_quatf_dot, \
    geom_quatd: geom_quatd_dot

/** As geom_quatd_normalize(), for any vector or quat. */
#define geom_normalize(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_normalize, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_normalize(other) \
    geom_vector1f: geom_vector1f_normalize, \
    geom_vector2f: geom_vector2f_normalize, \
    geom_vector3f: geom_vector3f_normalize, \
    geom_vector1d: geom_vector1d_normalize, \
    geom_vector2d: geom_vector2d_normalize, \
    geom_vector3d: geom_vector3d_normalize, \
    geom_quatf: geom_quatf_normalize, \
    geom_quatd: geom_quatd_normalize

/** As geom_quatd_angle(), for any vector or quat. */
#define geom_angle(...) GEOM_DETAIL_PLAIN(GEOM_DETAIL_CHOICES_angle, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_angle(other) \
    geom_vector1f: geom_vector1f_angle, \
    geom_vector2f: geom_vector2f_angle, \
    geom_vector3f: geom_vector3f_angle, \
    geom_vector1d: geom_vector1d_angle, \
    geom_vector2d: geom_vector2d_angle, \
    geom_vector3d: geom_vector3d_angle, \
    geom_quatf: geom_quatf_angle, \
    geom_quatd: geom_quatd_angle

/** As geom_vector3d_cross(), for any vector. */
#define geom_cross(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_cross, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_cross(other) \
    geom_vector2f: geom_vector2f_cross, \
    geom_vector3f: geom_vector3f_cross, \
    geom_vector2d: geom_vector2d_cross, \
    geom_vector3d: geom_vector3d_cross

/** As geom_vector3d_perpendicular(), for any vector. */
#define geom_perpendicular(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_perpendicular, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_perpendicular(other) \
    geom_vector2f: geom_vector2f_perpendicular, \
    geom_vector3f: geom_vector3f_perpendicular, \
    geom_vector2d: geom_vector2d_perpendicular, \
    geom_vector3d: geom_vector3d_perpendicular

/** As geom_vector3d_basis(), for any vector. */
#define geom_basis(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_basis, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_basis(other) \
    geom_vector2f: geom_vector2f_basis, \
    geom_vector3f: geom_vector3f_basis, \
    geom_vector2d: geom_vector2d_basis, \
    geom_vector3d: geom_vector3d_basis

/** As geom_tensormap3d_to_float(), for any vector, point, tensor, affine, box, sym, symmap, quat, segment, triangle, tetrahedron, ray, quadratictriangle, quadrilateral, quadratictetrahedron, hexahedron or tensormap. */
#define geom_to_float(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_float, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_float(other) \
    geom_vector1d: geom_vector1d_to_float, \
    geom_vector2d: geom_vector2d_to_float, \
    geom_vector3d: geom_vector3d_to_float, \
    geom_point1d: geom_point1d_to_float, \
    geom_point2d: geom_point2d_to_float, \
    geom_point3d: geom_point3d_to_float, \
    geom_tensor1d: geom_tensor1d_to_float, \
    geom_tensor2d: geom_tensor2d_to_float, \
    geom_tensor3d: geom_tensor3d_to_float, \
    geom_affine1d: geom_affine1d_to_float, \
    geom_affine2d: geom_affine2d_to_float, \
    geom_affine3d: geom_affine3d_to_float, \
    geom_box1d: geom_box1d_to_float, \
    geom_box2d: geom_box2d_to_float, \
    geom_box3d: geom_box3d_to_float, \
    geom_sym1d: geom_sym1d_to_float, \
    geom_sym2d: geom_sym2d_to_float, \
    geom_sym3d: geom_sym3d_to_float, \
    geom_symmap1d: geom_symmap1d_to_float, \
    geom_symmap2d: geom_symmap2d_to_float, \
    geom_symmap3d: geom_symmap3d_to_float, \
    geom_quatd: geom_quatd_to_float, \
    geom_segment1d: geom_segment1d_to_float, \
    geom_segment2d: geom_segment2d_to_float, \
    geom_segment3d: geom_segment3d_to_float, \
    geom_triangle2d: geom_triangle2d_to_float, \
    geom_triangle3d: geom_triangle3d_to_float, \
    geom_tetrahedron3d: geom_tetrahedron3d_to_float, \
    geom_ray1d: geom_ray1d_to_float, \
    geom_ray2d: geom_ray2d_to_float, \
    geom_ray3d: geom_ray3d_to_float, \
    geom_quadratictriangle2d: geom_quadratictriangle2d_to_float, \
    geom_quadrilateral2d: geom_quadrilateral2d_to_float, \
    geom_quadratictetrahedron3d: geom_quadratictetrahedron3d_to_float, \
    geom_hexahedron3d: geom_hexahedron3d_to_float, \
    geom_tensormap1d: geom_tensormap1d_to_float, \
    geom_tensormap2d: geom_tensormap2d_to_float, \
    geom_tensormap3d: geom_tensormap3d_to_float

/** As geom_tensormap3f_to_double(), for any vector, point, tensor, affine, box, sym, symmap, quat, segment, triangle, tetrahedron, ray, quadratictriangle, quadrilateral, quadratictetrahedron, hexahedron or tensormap. */
#define geom_to_double(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_double, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_double(other) \
    geom_vector1f: geom_vector1f_to_double, \
    geom_vector2f: geom_vector2f_to_double, \
    geom_vector3f: geom_vector3f_to_double, \
    geom_point1f: geom_point1f_to_double, \
    geom_point2f: geom_point2f_to_double, \
    geom_point3f: geom_point3f_to_double, \
    geom_tensor1f: geom_tensor1f_to_double, \
    geom_tensor2f: geom_tensor2f_to_double, \
    geom_tensor3f: geom_tensor3f_to_double, \
    geom_affine1f: geom_affine1f_to_double, \
    geom_affine2f: geom_affine2f_to_double, \
    geom_affine3f: geom_affine3f_to_double, \
    geom_box1f: geom_box1f_to_double, \
    geom_box2f: geom_box2f_to_double, \
    geom_box3f: geom_box3f_to_double, \
    geom_sym1f: geom_sym1f_to_double, \
    geom_sym2f: geom_sym2f_to_double, \
    geom_sym3f: geom_sym3f_to_double, \
    geom_symmap1f: geom_symmap1f_to_double, \
    geom_symmap2f: geom_symmap2f_to_double, \
    geom_symmap3f: geom_symmap3f_to_double, \
    geom_quatf: geom_quatf_to_double, \
    geom_segment1f: geom_segment1f_to_double, \
    geom_segment2f: geom_segment2f_to_double, \
    geom_segment3f: geom_segment3f_to_double, \
    geom_triangle2f: geom_triangle2f_to_double, \
    geom_triangle3f: geom_triangle3f_to_double, \
    geom_tetrahedron3f: geom_tetrahedron3f_to_double, \
    geom_ray1f: geom_ray1f_to_double, \
    geom_ray2f: geom_ray2f_to_double, \
    geom_ray3f: geom_ray3f_to_double, \
    geom_quadratictriangle2f: geom_quadratictriangle2f_to_double, \
    geom_quadrilateral2f: geom_quadrilateral2f_to_double, \
    geom_quadratictetrahedron3f: geom_quadratictetrahedron3f_to_double, \
    geom_hexahedron3f: geom_hexahedron3f_to_double, \
    geom_tensormap1f: geom_tensormap1f_to_double, \
    geom_tensormap2f: geom_tensormap2f_to_double, \
    geom_tensormap3f: geom_tensormap3f_to_double

/** As geom_point3d_from_vector(), for any vector. */
#define geom_point_from_vector(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_point_from_vector, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_point_from_vector(other) \
    geom_vector1f: geom_point1f_from_vector, \
    geom_vector2f: geom_point2f_from_vector, \
    geom_vector3f: geom_point3f_from_vector, \
    geom_vector1d: geom_point1d_from_vector, \
    geom_vector2d: geom_point2d_from_vector, \
    geom_vector3d: geom_point3d_from_vector

/** As geom_point3d_to_vector(), for any point. */
#define geom_to_vector(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_vector, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_vector(other) \
    geom_point1f: geom_point1f_to_vector, \
    geom_point2f: geom_point2f_to_vector, \
    geom_point3f: geom_point3f_to_vector, \
    geom_point1d: geom_point1d_to_vector, \
    geom_point2d: geom_point2d_to_vector, \
    geom_point3d: geom_point3d_to_vector

/** As geom_point3d_difference(), for any point. */
#define geom_difference(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_difference, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_difference(other) \
    geom_point1f: geom_point1f_difference, \
    geom_point2f: geom_point2f_difference, \
    geom_point3f: geom_point3f_difference, \
    geom_point1d: geom_point1d_difference, \
    geom_point2d: geom_point2d_difference, \
    geom_point3d: geom_point3d_difference

/** As geom_triangle3d_distance(), for any point, box, segment or triangle. */
#define geom_distance(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_distance, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_distance(other) \
    geom_point1f: geom_point1f_distance, \
    geom_point2f: geom_point2f_distance, \
    geom_point3f: geom_point3f_distance, \
    geom_point1d: geom_point1d_distance, \
    geom_point2d: geom_point2d_distance, \
    geom_point3d: geom_point3d_distance, \
    geom_box1f: geom_box1f_distance, \
    geom_box2f: geom_box2f_distance, \
    geom_box3f: geom_box3f_distance, \
    geom_box1d: geom_box1d_distance, \
    geom_box2d: geom_box2d_distance, \
    geom_box3d: geom_box3d_distance, \
    geom_segment1f: geom_segment1f_distance, \
    geom_segment2f: geom_segment2f_distance, \
    geom_segment3f: geom_segment3f_distance, \
    geom_segment1d: geom_segment1d_distance, \
    geom_segment2d: geom_segment2d_distance, \
    geom_segment3d: geom_segment3d_distance, \
    geom_triangle2f: geom_triangle2f_distance, \
    geom_triangle3f: geom_triangle3f_distance, \
    geom_triangle2d: geom_triangle2d_distance, \
    geom_triangle3d: geom_triangle3d_distance

/** As geom_point3d_distance_square(), for any point. */
#define geom_distance_square(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_distance_square, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_distance_square(other) \
    geom_point1f: geom_point1f_distance_square, \
    geom_point2f: geom_point2f_distance_square, \
    geom_point3f: geom_point3f_distance_square, \
    geom_point1d: geom_point1d_distance_square, \
    geom_point2d: geom_point2d_distance_square, \
    geom_point3d: geom_point3d_distance_square

/** As geom_vector3d_facing(), for any vector. */
#define geom_facing(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_facing, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_facing(other) \
    geom_vector1f: geom_vector1f_facing, \
    geom_vector2f: geom_vector2f_facing, \
    geom_vector3f: geom_vector3f_facing, \
    geom_vector1d: geom_vector1d_facing, \
    geom_vector2d: geom_vector2d_facing, \
    geom_vector3d: geom_vector3d_facing

/** As geom_sym3d_trace(), for any tensor or sym. */
#define geom_trace(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_trace, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_trace(other) \
    geom_tensor1f: geom_tensor1f_trace, \
    geom_tensor2f: geom_tensor2f_trace, \
    geom_tensor3f: geom_tensor3f_trace, \
    geom_tensor1d: geom_tensor1d_trace, \
    geom_tensor2d: geom_tensor2d_trace, \
    geom_tensor3d: geom_tensor3d_trace, \
    geom_sym1f: geom_sym1f_trace, \
    geom_sym2f: geom_sym2f_trace, \
    geom_sym3f: geom_sym3f_trace, \
    geom_sym1d: geom_sym1d_trace, \
    geom_sym2d: geom_sym2d_trace, \
    geom_sym3d: geom_sym3d_trace

/** As geom_tensormap3d_transpose(), for any tensor, symmap or tensormap. */
#define geom_transpose(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_transpose, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_transpose(other) \
    geom_tensor1f: geom_tensor1f_transpose, \
    geom_tensor2f: geom_tensor2f_transpose, \
    geom_tensor3f: geom_tensor3f_transpose, \
    geom_tensor1d: geom_tensor1d_transpose, \
    geom_tensor2d: geom_tensor2d_transpose, \
    geom_tensor3d: geom_tensor3d_transpose, \
    geom_symmap1f: geom_symmap1f_transpose, \
    geom_symmap2f: geom_symmap2f_transpose, \
    geom_symmap3f: geom_symmap3f_transpose, \
    geom_symmap1d: geom_symmap1d_transpose, \
    geom_symmap2d: geom_symmap2d_transpose, \
    geom_symmap3d: geom_symmap3d_transpose, \
    geom_tensormap1f: geom_tensormap1f_transpose, \
    geom_tensormap2f: geom_tensormap2f_transpose, \
    geom_tensormap3f: geom_tensormap3f_transpose, \
    geom_tensormap1d: geom_tensormap1d_transpose, \
    geom_tensormap2d: geom_tensormap2d_transpose, \
    geom_tensormap3d: geom_tensormap3d_transpose

/** As geom_tensor3d_row(), for any tensor. */
#define geom_row(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_row, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_row(other) \
    geom_tensor1f: geom_tensor1f_row, \
    geom_tensor2f: geom_tensor2f_row, \
    geom_tensor3f: geom_tensor3f_row, \
    geom_tensor1d: geom_tensor1d_row, \
    geom_tensor2d: geom_tensor2d_row, \
    geom_tensor3d: geom_tensor3d_row

/** As geom_tensor3d_column(), for any tensor. */
#define geom_column(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_column, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_column(other) \
    geom_tensor1f: geom_tensor1f_column, \
    geom_tensor2f: geom_tensor2f_column, \
    geom_tensor3f: geom_tensor3f_column, \
    geom_tensor1d: geom_tensor1d_column, \
    geom_tensor2d: geom_tensor2d_column, \
    geom_tensor3d: geom_tensor3d_column

/** As geom_tensor3d_from_rows(), for any vector. */
#define geom_tensor_from_rows(...) GEOM_DETAIL_PLAIN(GEOM_DETAIL_CHOICES_tensor_from_rows, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tensor_from_rows(other) \
    geom_vector1f: geom_tensor1f_from_rows, \
    geom_vector2f: geom_tensor2f_from_rows, \
    geom_vector3f: geom_tensor3f_from_rows, \
    geom_vector1d: geom_tensor1d_from_rows, \
    geom_vector2d: geom_tensor2d_from_rows, \
    geom_vector3d: geom_tensor3d_from_rows

/** As geom_tensor3d_from_columns(), for any vector. */
#define geom_tensor_from_columns(...) GEOM_DETAIL_PLAIN(GEOM_DETAIL_CHOICES_tensor_from_columns, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tensor_from_columns(other) \
    geom_vector1f: geom_tensor1f_from_columns, \
    geom_vector2f: geom_tensor2f_from_columns, \
    geom_vector3f: geom_tensor3f_from_columns, \
    geom_vector1d: geom_tensor1d_from_columns, \
    geom_vector2d: geom_tensor2d_from_columns, \
    geom_vector3d: geom_tensor3d_from_columns

/** As geom_tensor3d_outer(), for any vector. */
#define geom_tensor_outer(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_tensor_outer, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tensor_outer(other) \
    geom_vector1f: geom_tensor1f_outer, \
    geom_vector2f: geom_tensor2f_outer, \
    geom_vector3f: geom_tensor3f_outer, \
    geom_vector1d: geom_tensor1d_outer, \
    geom_vector2d: geom_tensor2d_outer, \
    geom_vector3d: geom_tensor3d_outer

/** As geom_sym3d_diagonal(), for any tensor or sym. */
#define geom_diagonal(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_diagonal, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_diagonal(other) \
    geom_tensor1f: geom_tensor1f_diagonal, \
    geom_tensor2f: geom_tensor2f_diagonal, \
    geom_tensor3f: geom_tensor3f_diagonal, \
    geom_tensor1d: geom_tensor1d_diagonal, \
    geom_tensor2d: geom_tensor2d_diagonal, \
    geom_tensor3d: geom_tensor3d_diagonal, \
    geom_sym1f: geom_sym1f_diagonal, \
    geom_sym2f: geom_sym2f_diagonal, \
    geom_sym3f: geom_sym3f_diagonal, \
    geom_sym1d: geom_sym1d_diagonal, \
    geom_sym2d: geom_sym2d_diagonal, \
    geom_sym3d: geom_sym3d_diagonal

/** As geom_tensor3d_from_diagonal(), for any vector. */
#define geom_tensor_from_diagonal(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_tensor_from_diagonal, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tensor_from_diagonal(other) \
    geom_vector1f: geom_tensor1f_from_diagonal, \
    geom_vector2f: geom_tensor2f_from_diagonal, \
    geom_vector3f: geom_tensor3f_from_diagonal, \
    geom_vector1d: geom_tensor1d_from_diagonal, \
    geom_vector2d: geom_tensor2d_from_diagonal, \
    geom_vector3d: geom_tensor3d_from_diagonal

/** As geom_sym3d_deviator(), for any tensor or sym. */
#define geom_deviator(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_deviator, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_deviator(other) \
    geom_tensor1f: geom_tensor1f_deviator, \
    geom_tensor2f: geom_tensor2f_deviator, \
    geom_tensor3f: geom_tensor3f_deviator, \
    geom_tensor1d: geom_tensor1d_deviator, \
    geom_tensor2d: geom_tensor2d_deviator, \
    geom_tensor3d: geom_tensor3d_deviator, \
    geom_sym1f: geom_sym1f_deviator, \
    geom_sym2f: geom_sym2f_deviator, \
    geom_sym3f: geom_sym3f_deviator, \
    geom_sym1d: geom_sym1d_deviator, \
    geom_sym2d: geom_sym2d_deviator, \
    geom_sym3d: geom_sym3d_deviator

/** As geom_tensormap3d_apply(), for any tensor, sym, symmap or tensormap. */
#define geom_apply(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_apply, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_apply(other) \
    geom_tensor1f: geom_tensor1f_apply, \
    geom_tensor2f: geom_tensor2f_apply, \
    geom_tensor3f: geom_tensor3f_apply, \
    geom_tensor1d: geom_tensor1d_apply, \
    geom_tensor2d: geom_tensor2d_apply, \
    geom_tensor3d: geom_tensor3d_apply, \
    geom_sym1f: geom_sym1f_apply, \
    geom_sym2f: geom_sym2f_apply, \
    geom_sym3f: geom_sym3f_apply, \
    geom_sym1d: geom_sym1d_apply, \
    geom_sym2d: geom_sym2d_apply, \
    geom_sym3d: geom_sym3d_apply, \
    geom_symmap1f: geom_symmap1f_apply, \
    geom_symmap2f: geom_symmap2f_apply, \
    geom_symmap3f: geom_symmap3f_apply, \
    geom_symmap1d: geom_symmap1d_apply, \
    geom_symmap2d: geom_symmap2d_apply, \
    geom_symmap3d: geom_symmap3d_apply, \
    geom_tensormap1f: geom_tensormap1f_apply, \
    geom_tensormap2f: geom_tensormap2f_apply, \
    geom_tensormap3f: geom_tensormap3f_apply, \
    geom_tensormap1d: geom_tensormap1d_apply, \
    geom_tensormap2d: geom_tensormap2d_apply, \
    geom_tensormap3d: geom_tensormap3d_apply

/** As geom_tensormap3d_multiply(), for any tensor, sym, symmap, quat or tensormap. */
#define geom_multiply(first, ...) GEOM_DETAIL_MIXED(GEOM_DETAIL_CHOICES_multiply, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_multiply(other) \
    geom_tensor1f: _Generic(other, geom_sym1f: geom_tensor1f_multiply_sym, default: geom_tensor1f_multiply), \
    geom_tensor2f: _Generic(other, geom_sym2f: geom_tensor2f_multiply_sym, default: geom_tensor2f_multiply), \
    geom_tensor3f: _Generic(other, geom_sym3f: geom_tensor3f_multiply_sym, default: geom_tensor3f_multiply), \
    geom_tensor1d: _Generic(other, geom_sym1d: geom_tensor1d_multiply_sym, default: geom_tensor1d_multiply), \
    geom_tensor2d: _Generic(other, geom_sym2d: geom_tensor2d_multiply_sym, default: geom_tensor2d_multiply), \
    geom_tensor3d: _Generic(other, geom_sym3d: geom_tensor3d_multiply_sym, default: geom_tensor3d_multiply), \
    geom_sym1f: _Generic(other, geom_tensor1f: geom_sym1f_multiply_tensor, default: geom_sym1f_multiply), \
    geom_sym2f: _Generic(other, geom_tensor2f: geom_sym2f_multiply_tensor, default: geom_sym2f_multiply), \
    geom_sym3f: _Generic(other, geom_tensor3f: geom_sym3f_multiply_tensor, default: geom_sym3f_multiply), \
    geom_sym1d: _Generic(other, geom_tensor1d: geom_sym1d_multiply_tensor, default: geom_sym1d_multiply), \
    geom_sym2d: _Generic(other, geom_tensor2d: geom_sym2d_multiply_tensor, default: geom_sym2d_multiply), \
    geom_sym3d: _Generic(other, geom_tensor3d: geom_sym3d_multiply_tensor, default: geom_sym3d_multiply), \
    geom_symmap1f: geom_symmap1f_multiply, \
    geom_symmap2f: geom_symmap2f_multiply, \
    geom_symmap3f: geom_symmap3f_multiply, \
    geom_symmap1d: geom_symmap1d_multiply, \
    geom_symmap2d: geom_symmap2d_multiply, \
    geom_symmap3d: geom_symmap3d_multiply, \
    geom_quatf: geom_quatf_multiply, \
    geom_quatd: geom_quatd_multiply, \
    geom_tensormap1f: geom_tensormap1f_multiply, \
    geom_tensormap2f: geom_tensormap2f_multiply, \
    geom_tensormap3f: geom_tensormap3f_multiply, \
    geom_tensormap1d: geom_tensormap1d_multiply, \
    geom_tensormap2d: geom_tensormap2d_multiply, \
    geom_tensormap3d: geom_tensormap3d_multiply

/** As geom_sym3d_contract(), for any tensor or sym. */
#define geom_contract(first, ...) GEOM_DETAIL_MIXED(GEOM_DETAIL_CHOICES_contract, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_contract(other) \
    geom_tensor1f: _Generic(other, geom_sym1f: geom_tensor1f_contract_sym, default: geom_tensor1f_contract), \
    geom_tensor2f: _Generic(other, geom_sym2f: geom_tensor2f_contract_sym, default: geom_tensor2f_contract), \
    geom_tensor3f: _Generic(other, geom_sym3f: geom_tensor3f_contract_sym, default: geom_tensor3f_contract), \
    geom_tensor1d: _Generic(other, geom_sym1d: geom_tensor1d_contract_sym, default: geom_tensor1d_contract), \
    geom_tensor2d: _Generic(other, geom_sym2d: geom_tensor2d_contract_sym, default: geom_tensor2d_contract), \
    geom_tensor3d: _Generic(other, geom_sym3d: geom_tensor3d_contract_sym, default: geom_tensor3d_contract), \
    geom_sym1f: _Generic(other, geom_tensor1f: geom_sym1f_contract_tensor, default: geom_sym1f_contract), \
    geom_sym2f: _Generic(other, geom_tensor2f: geom_sym2f_contract_tensor, default: geom_sym2f_contract), \
    geom_sym3f: _Generic(other, geom_tensor3f: geom_sym3f_contract_tensor, default: geom_sym3f_contract), \
    geom_sym1d: _Generic(other, geom_tensor1d: geom_sym1d_contract_tensor, default: geom_sym1d_contract), \
    geom_sym2d: _Generic(other, geom_tensor2d: geom_sym2d_contract_tensor, default: geom_sym2d_contract), \
    geom_sym3d: _Generic(other, geom_tensor3d: geom_sym3d_contract_tensor, default: geom_sym3d_contract)

/** As geom_tensor3d_cofactor(), for any tensor. */
#define geom_cofactor(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_cofactor, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_cofactor(other) \
    geom_tensor1f: geom_tensor1f_cofactor, \
    geom_tensor2f: geom_tensor2f_cofactor, \
    geom_tensor3f: geom_tensor3f_cofactor, \
    geom_tensor1d: geom_tensor1d_cofactor, \
    geom_tensor2d: geom_tensor2d_cofactor, \
    geom_tensor3d: geom_tensor3d_cofactor

/** As geom_tensor3d_adjugate(), for any tensor. */
#define geom_adjugate(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_adjugate, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_adjugate(other) \
    geom_tensor1f: geom_tensor1f_adjugate, \
    geom_tensor2f: geom_tensor2f_adjugate, \
    geom_tensor3f: geom_tensor3f_adjugate, \
    geom_tensor1d: geom_tensor1d_adjugate, \
    geom_tensor2d: geom_tensor2d_adjugate, \
    geom_tensor3d: geom_tensor3d_adjugate

/** As geom_sym3d_determinant(), for any tensor or sym. */
#define geom_determinant(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_determinant, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_determinant(other) \
    geom_tensor1f: geom_tensor1f_determinant, \
    geom_tensor2f: geom_tensor2f_determinant, \
    geom_tensor3f: geom_tensor3f_determinant, \
    geom_tensor1d: geom_tensor1d_determinant, \
    geom_tensor2d: geom_tensor2d_determinant, \
    geom_tensor3d: geom_tensor3d_determinant, \
    geom_sym1f: geom_sym1f_determinant, \
    geom_sym2f: geom_sym2f_determinant, \
    geom_sym3f: geom_sym3f_determinant, \
    geom_sym1d: geom_sym1d_determinant, \
    geom_sym2d: geom_sym2d_determinant, \
    geom_sym3d: geom_sym3d_determinant

/** As geom_tensor3d_determinant_1p(), for any tensor. */
#define geom_determinant_1p(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_determinant_1p, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_determinant_1p(other) \
    geom_tensor1f: geom_tensor1f_determinant_1p, \
    geom_tensor2f: geom_tensor2f_determinant_1p, \
    geom_tensor3f: geom_tensor3f_determinant_1p, \
    geom_tensor1d: geom_tensor1d_determinant_1p, \
    geom_tensor2d: geom_tensor2d_determinant_1p, \
    geom_tensor3d: geom_tensor3d_determinant_1p

/** As geom_tensor3d_norm_linf(), for any tensor. */
#define geom_norm_linf(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_norm_linf, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_norm_linf(other) \
    geom_tensor1f: geom_tensor1f_norm_linf, \
    geom_tensor2f: geom_tensor2f_norm_linf, \
    geom_tensor3f: geom_tensor3f_norm_linf, \
    geom_tensor1d: geom_tensor1d_norm_linf, \
    geom_tensor2d: geom_tensor2d_norm_linf, \
    geom_tensor3d: geom_tensor3d_norm_linf

/** As geom_tensor3d_norm_l1(), for any tensor. */
#define geom_norm_l1(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_norm_l1, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_norm_l1(other) \
    geom_tensor1f: geom_tensor1f_norm_l1, \
    geom_tensor2f: geom_tensor2f_norm_l1, \
    geom_tensor3f: geom_tensor3f_norm_l1, \
    geom_tensor1d: geom_tensor1d_norm_l1, \
    geom_tensor2d: geom_tensor2d_norm_l1, \
    geom_tensor3d: geom_tensor3d_norm_l1

/** As geom_tensormap3d_symmetric_part(), for any tensor or tensormap. */
#define geom_symmetric_part(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_symmetric_part, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_symmetric_part(other) \
    geom_tensor1f: geom_tensor1f_symmetric_part, \
    geom_tensor2f: geom_tensor2f_symmetric_part, \
    geom_tensor3f: geom_tensor3f_symmetric_part, \
    geom_tensor1d: geom_tensor1d_symmetric_part, \
    geom_tensor2d: geom_tensor2d_symmetric_part, \
    geom_tensor3d: geom_tensor3d_symmetric_part, \
    geom_tensormap1f: geom_tensormap1f_symmetric_part, \
    geom_tensormap2f: geom_tensormap2f_symmetric_part, \
    geom_tensormap3f: geom_tensormap3f_symmetric_part, \
    geom_tensormap1d: geom_tensormap1d_symmetric_part, \
    geom_tensormap2d: geom_tensormap2d_symmetric_part, \
    geom_tensormap3d: geom_tensormap3d_symmetric_part

/** As geom_tensor3d_skew_part(), for any tensor. */
#define geom_skew_part(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_skew_part, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_skew_part(other) \
    geom_tensor1f: geom_tensor1f_skew_part, \
    geom_tensor2f: geom_tensor2f_skew_part, \
    geom_tensor3f: geom_tensor3f_skew_part, \
    geom_tensor1d: geom_tensor1d_skew_part, \
    geom_tensor2d: geom_tensor2d_skew_part, \
    geom_tensor3d: geom_tensor3d_skew_part

/** As geom_quatd_inverse(), for any tensor, affine, sym, symmap or quat. */
#define geom_inverse(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_inverse, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_inverse(other) \
    geom_tensor1f: geom_tensor1f_inverse, \
    geom_tensor2f: geom_tensor2f_inverse, \
    geom_tensor3f: geom_tensor3f_inverse, \
    geom_tensor1d: geom_tensor1d_inverse, \
    geom_tensor2d: geom_tensor2d_inverse, \
    geom_tensor3d: geom_tensor3d_inverse, \
    geom_affine1f: geom_affine1f_inverse, \
    geom_affine2f: geom_affine2f_inverse, \
    geom_affine3f: geom_affine3f_inverse, \
    geom_affine1d: geom_affine1d_inverse, \
    geom_affine2d: geom_affine2d_inverse, \
    geom_affine3d: geom_affine3d_inverse, \
    geom_sym1f: geom_sym1f_inverse, \
    geom_sym2f: geom_sym2f_inverse, \
    geom_sym3f: geom_sym3f_inverse, \
    geom_sym1d: geom_sym1d_inverse, \
    geom_sym2d: geom_sym2d_inverse, \
    geom_sym3d: geom_sym3d_inverse, \
    geom_symmap1f: geom_symmap1f_inverse, \
    geom_symmap2f: geom_symmap2f_inverse, \
    geom_symmap3f: geom_symmap3f_inverse, \
    geom_symmap1d: geom_symmap1d_inverse, \
    geom_symmap2d: geom_symmap2d_inverse, \
    geom_symmap3d: geom_symmap3d_inverse, \
    geom_quatf: geom_quatf_inverse, \
    geom_quatd: geom_quatd_inverse

/** As geom_symmap3d_is_invertible(), for any tensor, affine, sym or symmap. */
#define geom_is_invertible(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_is_invertible, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_is_invertible(other) \
    geom_tensor1f: geom_tensor1f_is_invertible, \
    geom_tensor2f: geom_tensor2f_is_invertible, \
    geom_tensor3f: geom_tensor3f_is_invertible, \
    geom_tensor1d: geom_tensor1d_is_invertible, \
    geom_tensor2d: geom_tensor2d_is_invertible, \
    geom_tensor3d: geom_tensor3d_is_invertible, \
    geom_affine1f: geom_affine1f_is_invertible, \
    geom_affine2f: geom_affine2f_is_invertible, \
    geom_affine3f: geom_affine3f_is_invertible, \
    geom_affine1d: geom_affine1d_is_invertible, \
    geom_affine2d: geom_affine2d_is_invertible, \
    geom_affine3d: geom_affine3d_is_invertible, \
    geom_sym1f: geom_sym1f_is_invertible, \
    geom_sym2f: geom_sym2f_is_invertible, \
    geom_sym3f: geom_sym3f_is_invertible, \
    geom_sym1d: geom_sym1d_is_invertible, \
    geom_sym2d: geom_sym2d_is_invertible, \
    geom_sym3d: geom_sym3d_is_invertible, \
    geom_symmap1f: geom_symmap1f_is_invertible, \
    geom_symmap2f: geom_symmap2f_is_invertible, \
    geom_symmap3f: geom_symmap3f_is_invertible, \
    geom_symmap1d: geom_symmap1d_is_invertible, \
    geom_symmap2d: geom_symmap2d_is_invertible, \
    geom_symmap3d: geom_symmap3d_is_invertible

/** As geom_symmap3d_solve(), for any tensor or symmap. */
#define geom_solve(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_solve, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_solve(other) \
    geom_tensor1f: geom_tensor1f_solve, \
    geom_tensor2f: geom_tensor2f_solve, \
    geom_tensor3f: geom_tensor3f_solve, \
    geom_tensor1d: geom_tensor1d_solve, \
    geom_tensor2d: geom_tensor2d_solve, \
    geom_tensor3d: geom_tensor3d_solve, \
    geom_symmap1f: geom_symmap1f_solve, \
    geom_symmap2f: geom_symmap2f_solve, \
    geom_symmap3f: geom_symmap3f_solve, \
    geom_symmap1d: geom_symmap1d_solve, \
    geom_symmap2d: geom_symmap2d_solve, \
    geom_symmap3d: geom_symmap3d_solve

/** As geom_sym2d_to_3d(), for any tensor or sym. */
#define geom_to_3d(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_to_3d, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_3d(other) \
    geom_tensor2f: geom_tensor2f_to_3d, \
    geom_tensor2d: geom_tensor2d_to_3d, \
    geom_sym2f: geom_sym2f_to_3d, \
    geom_sym2d: geom_sym2d_to_3d

/** As geom_sym3d_to_2d(), for any tensor or sym. */
#define geom_to_2d(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_2d, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_2d(other) \
    geom_tensor3f: geom_tensor3f_to_2d, \
    geom_tensor3d: geom_tensor3d_to_2d, \
    geom_sym3f: geom_sym3f_to_2d, \
    geom_sym3d: geom_sym3d_to_2d

/** As geom_tensor3d_full_range_determinant(), for any tensor. */
#define geom_full_range_determinant(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_full_range_determinant, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_full_range_determinant(other) \
    geom_tensor1f: geom_tensor1f_full_range_determinant, \
    geom_tensor2f: geom_tensor2f_full_range_determinant, \
    geom_tensor3f: geom_tensor3f_full_range_determinant, \
    geom_tensor1d: geom_tensor1d_full_range_determinant, \
    geom_tensor2d: geom_tensor2d_full_range_determinant, \
    geom_tensor3d: geom_tensor3d_full_range_determinant

/** As geom_affine3d_make(), for any tensor. */
#define geom_affine_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_affine_make, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_affine_make(other) \
    geom_tensor1f: geom_affine1f_make, \
    geom_tensor2f: geom_affine2f_make, \
    geom_tensor3f: geom_affine3f_make, \
    geom_tensor1d: geom_affine1d_make, \
    geom_tensor2d: geom_affine2d_make, \
    geom_tensor3d: geom_affine3d_make

/** As geom_affine3d_apply_vector(), for any affine. */
#define geom_apply_vector(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_apply_vector, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_apply_vector(other) \
    geom_affine1f: geom_affine1f_apply_vector, \
    geom_affine2f: geom_affine2f_apply_vector, \
    geom_affine3f: geom_affine3f_apply_vector, \
    geom_affine1d: geom_affine1d_apply_vector, \
    geom_affine2d: geom_affine2d_apply_vector, \
    geom_affine3d: geom_affine3d_apply_vector

/** As geom_affine3d_apply_point(), for any affine. */
#define geom_apply_point(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_apply_point, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_apply_point(other) \
    geom_affine1f: geom_affine1f_apply_point, \
    geom_affine2f: geom_affine2f_apply_point, \
    geom_affine3f: geom_affine3f_apply_point, \
    geom_affine1d: geom_affine1d_apply_point, \
    geom_affine2d: geom_affine2d_apply_point, \
    geom_affine3d: geom_affine3d_apply_point

/** As geom_affine3d_compose(), for any affine. */
#define geom_compose(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_compose, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_compose(other) \
    geom_affine1f: geom_affine1f_compose, \
    geom_affine2f: geom_affine2f_compose, \
    geom_affine3f: geom_affine3f_compose, \
    geom_affine1d: geom_affine1d_compose, \
    geom_affine2d: geom_affine2d_compose, \
    geom_affine3d: geom_affine3d_compose

/** As geom_moments3d_merge(), for any box or moments. */
#define geom_merge(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_merge, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_merge(other) \
    geom_box1f: geom_box1f_merge, \
    geom_box2f: geom_box2f_merge, \
    geom_box3f: geom_box3f_merge, \
    geom_box1d: geom_box1d_merge, \
    geom_box2d: geom_box2d_merge, \
    geom_box3d: geom_box3d_merge, \
    geom_moments1f: geom_moments1f_merge, \
    geom_moments2f: geom_moments2f_merge, \
    geom_moments3f: geom_moments3f_merge, \
    geom_moments1d: geom_moments1d_merge, \
    geom_moments2d: geom_moments2d_merge, \
    geom_moments3d: geom_moments3d_merge

/** As geom_moments3d_extend(), for any box or moments. */
#define geom_extend(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_extend, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_extend(other) \
    geom_box1f: geom_box1f_extend, \
    geom_box2f: geom_box2f_extend, \
    geom_box3f: geom_box3f_extend, \
    geom_box1d: geom_box1d_extend, \
    geom_box2d: geom_box2d_extend, \
    geom_box3d: geom_box3d_extend, \
    geom_moments1f: geom_moments1f_extend, \
    geom_moments2f: geom_moments2f_extend, \
    geom_moments3f: geom_moments3f_extend, \
    geom_moments1d: geom_moments1d_extend, \
    geom_moments2d: geom_moments2d_extend, \
    geom_moments3d: geom_moments3d_extend

/** As geom_box3d_make(), for any point. */
#define geom_box_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_box_make, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_box_make(other) \
    geom_point1f: geom_box1f_make, \
    geom_point2f: geom_box2f_make, \
    geom_point3f: geom_box3f_make, \
    geom_point1d: geom_box1d_make, \
    geom_point2d: geom_box2d_make, \
    geom_point3d: geom_box3d_make

/** As geom_box3d_intersect(), for any box. */
#define geom_intersect(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_intersect, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_intersect(other) \
    geom_box1f: geom_box1f_intersect, \
    geom_box2f: geom_box2f_intersect, \
    geom_box3f: geom_box3f_intersect, \
    geom_box1d: geom_box1d_intersect, \
    geom_box2d: geom_box2d_intersect, \
    geom_box3d: geom_box3d_intersect

/** As geom_box3d_is_empty(), for any box. */
#define geom_is_empty(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_is_empty, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_is_empty(other) \
    geom_box1f: geom_box1f_is_empty, \
    geom_box2f: geom_box2f_is_empty, \
    geom_box3f: geom_box3f_is_empty, \
    geom_box1d: geom_box1d_is_empty, \
    geom_box2d: geom_box2d_is_empty, \
    geom_box3d: geom_box3d_is_empty

/** As geom_tetrahedron3d_contains(), for any box, triangle or tetrahedron. */
#define geom_contains(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_contains, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_contains(other) \
    geom_box1f: geom_box1f_contains, \
    geom_box2f: geom_box2f_contains, \
    geom_box3f: geom_box3f_contains, \
    geom_box1d: geom_box1d_contains, \
    geom_box2d: geom_box2d_contains, \
    geom_box3d: geom_box3d_contains, \
    geom_triangle2f: geom_triangle2f_contains, \
    geom_triangle2d: geom_triangle2d_contains, \
    geom_tetrahedron3f: geom_tetrahedron3f_contains, \
    geom_tetrahedron3d: geom_tetrahedron3d_contains

/** As geom_triangle3d_overlaps(), for any box or triangle. */
#define geom_overlaps(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_overlaps, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_overlaps(other) \
    geom_box1f: geom_box1f_overlaps, \
    geom_box2f: geom_box2f_overlaps, \
    geom_box3f: geom_box3f_overlaps, \
    geom_box1d: geom_box1d_overlaps, \
    geom_box2d: geom_box2d_overlaps, \
    geom_box3d: geom_box3d_overlaps, \
    geom_triangle3f: geom_triangle3f_overlaps, \
    geom_triangle3d: geom_triangle3d_overlaps

/** As geom_box3d_centre(), for any box. */
#define geom_centre(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_centre, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_centre(other) \
    geom_box1f: geom_box1f_centre, \
    geom_box2f: geom_box2f_centre, \
    geom_box3f: geom_box3f_centre, \
    geom_box1d: geom_box1d_centre, \
    geom_box2d: geom_box2d_centre, \
    geom_box3d: geom_box3d_centre

/** As geom_box3d_measure(), for any box. */
#define geom_measure(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_measure, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_measure(other) \
    geom_box1f: geom_box1f_measure, \
    geom_box2f: geom_box2f_measure, \
    geom_box3f: geom_box3f_measure, \
    geom_box1d: geom_box1d_measure, \
    geom_box2d: geom_box2d_measure, \
    geom_box3d: geom_box3d_measure

/** As geom_triangle3d_closest_point(), for any box, segment or triangle. */
#define geom_closest_point(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_closest_point, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_closest_point(other) \
    geom_box1f: geom_box1f_closest_point, \
    geom_box2f: geom_box2f_closest_point, \
    geom_box3f: geom_box3f_closest_point, \
    geom_box1d: geom_box1d_closest_point, \
    geom_box2d: geom_box2d_closest_point, \
    geom_box3d: geom_box3d_closest_point, \
    geom_segment1f: geom_segment1f_closest_point, \
    geom_segment2f: geom_segment2f_closest_point, \
    geom_segment3f: geom_segment3f_closest_point, \
    geom_segment1d: geom_segment1d_closest_point, \
    geom_segment2d: geom_segment2d_closest_point, \
    geom_segment3d: geom_segment3d_closest_point, \
    geom_triangle2f: geom_triangle2f_closest_point, \
    geom_triangle3f: geom_triangle3f_closest_point, \
    geom_triangle2d: geom_triangle2d_closest_point, \
    geom_triangle3d: geom_triangle3d_closest_point

/** As geom_symmap3d_transform(), for any box, sym or symmap. */
#define geom_transform(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_transform, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_transform(other) \
    geom_box1f: geom_box1f_transform, \
    geom_box2f: geom_box2f_transform, \
    geom_box3f: geom_box3f_transform, \
    geom_box1d: geom_box1d_transform, \
    geom_box2d: geom_box2d_transform, \
    geom_box3d: geom_box3d_transform, \
    geom_sym1f: geom_sym1f_transform, \
    geom_sym2f: geom_sym2f_transform, \
    geom_sym3f: geom_sym3f_transform, \
    geom_sym1d: geom_sym1d_transform, \
    geom_sym2d: geom_sym2d_transform, \
    geom_sym3d: geom_sym3d_transform, \
    geom_symmap1f: geom_symmap1f_transform, \
    geom_symmap2f: geom_symmap2f_transform, \
    geom_symmap3f: geom_symmap3f_transform, \
    geom_symmap1d: geom_symmap1d_transform, \
    geom_symmap2d: geom_symmap2d_transform, \
    geom_symmap3d: geom_symmap3d_transform

/** As geom_quatd_to_tensor(), for any sym or quat. */
#define geom_to_tensor(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_tensor, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_tensor(other) \
    geom_sym1f: geom_sym1f_to_tensor, \
    geom_sym2f: geom_sym2f_to_tensor, \
    geom_sym3f: geom_sym3f_to_tensor, \
    geom_sym1d: geom_sym1d_to_tensor, \
    geom_sym2d: geom_sym2d_to_tensor, \
    geom_sym3d: geom_sym3d_to_tensor, \
    geom_quatf: geom_quatf_to_tensor, \
    geom_quatd: geom_quatd_to_tensor

/** As geom_sym3d_outer(), for any vector. */
#define geom_sym_outer(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_sym_outer, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sym_outer(other) \
    geom_vector1f: geom_sym1f_outer, \
    geom_vector2f: geom_sym2f_outer, \
    geom_vector3f: geom_sym3f_outer, \
    geom_vector1d: geom_sym1d_outer, \
    geom_vector2d: geom_sym2d_outer, \
    geom_vector3d: geom_sym3d_outer

/** As geom_sym3d_symmetric_product(), for any vector. */
#define geom_sym_symmetric_product(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_sym_symmetric_product, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sym_symmetric_product(other) \
    geom_vector1f: geom_sym1f_symmetric_product, \
    geom_vector2f: geom_sym2f_symmetric_product, \
    geom_vector3f: geom_sym3f_symmetric_product, \
    geom_vector1d: geom_sym1d_symmetric_product, \
    geom_vector2d: geom_sym2d_symmetric_product, \
    geom_vector3d: geom_sym3d_symmetric_product

/** As geom_sym3d_from_diagonal(), for any vector. */
#define geom_sym_from_diagonal(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_sym_from_diagonal, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sym_from_diagonal(other) \
    geom_vector1f: geom_sym1f_from_diagonal, \
    geom_vector2f: geom_sym2f_from_diagonal, \
    geom_vector3f: geom_sym3f_from_diagonal, \
    geom_vector1d: geom_sym1d_from_diagonal, \
    geom_vector2d: geom_sym2d_from_diagonal, \
    geom_vector3d: geom_sym3d_from_diagonal

/** As geom_sym3d_invariants(), for any sym. */
#define geom_invariants(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_invariants, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_invariants(other) \
    geom_sym1f: geom_sym1f_invariants, \
    geom_sym2f: geom_sym2f_invariants, \
    geom_sym3f: geom_sym3f_invariants, \
    geom_sym1d: geom_sym1d_invariants, \
    geom_sym2d: geom_sym2d_invariants, \
    geom_sym3d: geom_sym3d_invariants

/** As geom_sym3d_von_mises(), for any sym. */
#define geom_von_mises(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_von_mises, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_von_mises(other) \
    geom_sym1f: geom_sym1f_von_mises, \
    geom_sym2f: geom_sym2f_von_mises, \
    geom_sym3f: geom_sym3f_von_mises, \
    geom_sym1d: geom_sym1d_von_mises, \
    geom_sym2d: geom_sym2d_von_mises, \
    geom_sym3d: geom_sym3d_von_mises

/** As geom_tensor3d_add_sym(), for any tensor. */
#define geom_add_sym(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_add_sym, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_add_sym(other) \
    geom_tensor1f: geom_tensor1f_add_sym, \
    geom_tensor2f: geom_tensor2f_add_sym, \
    geom_tensor3f: geom_tensor3f_add_sym, \
    geom_tensor1d: geom_tensor1d_add_sym, \
    geom_tensor2d: geom_tensor2d_add_sym, \
    geom_tensor3d: geom_tensor3d_add_sym

/** As geom_sym3d_add_tensor(), for any sym. */
#define geom_add_tensor(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_add_tensor, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_add_tensor(other) \
    geom_sym1f: geom_sym1f_add_tensor, \
    geom_sym2f: geom_sym2f_add_tensor, \
    geom_sym3f: geom_sym3f_add_tensor, \
    geom_sym1d: geom_sym1d_add_tensor, \
    geom_sym2d: geom_sym2d_add_tensor, \
    geom_sym3d: geom_sym3d_add_tensor

/** As geom_tensor3d_sub_sym(), for any tensor. */
#define geom_sub_sym(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_sub_sym, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sub_sym(other) \
    geom_tensor1f: geom_tensor1f_sub_sym, \
    geom_tensor2f: geom_tensor2f_sub_sym, \
    geom_tensor3f: geom_tensor3f_sub_sym, \
    geom_tensor1d: geom_tensor1d_sub_sym, \
    geom_tensor2d: geom_tensor2d_sub_sym, \
    geom_tensor3d: geom_tensor3d_sub_sym

/** As geom_sym3d_sub_tensor(), for any sym. */
#define geom_sub_tensor(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_sub_tensor, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sub_tensor(other) \
    geom_sym1f: geom_sym1f_sub_tensor, \
    geom_sym2f: geom_sym2f_sub_tensor, \
    geom_sym3f: geom_sym3f_sub_tensor, \
    geom_sym1d: geom_sym1d_sub_tensor, \
    geom_sym2d: geom_sym2d_sub_tensor, \
    geom_sym3d: geom_sym3d_sub_tensor

/** As geom_tensor3d_multiply_sym(), for any tensor. */
#define geom_multiply_sym(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_multiply_sym, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_multiply_sym(other) \
    geom_tensor1f: geom_tensor1f_multiply_sym, \
    geom_tensor2f: geom_tensor2f_multiply_sym, \
    geom_tensor3f: geom_tensor3f_multiply_sym, \
    geom_tensor1d: geom_tensor1d_multiply_sym, \
    geom_tensor2d: geom_tensor2d_multiply_sym, \
    geom_tensor3d: geom_tensor3d_multiply_sym

/** As geom_sym3d_multiply_tensor(), for any sym. */
#define geom_multiply_tensor(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_multiply_tensor, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_multiply_tensor(other) \
    geom_sym1f: geom_sym1f_multiply_tensor, \
    geom_sym2f: geom_sym2f_multiply_tensor, \
    geom_sym3f: geom_sym3f_multiply_tensor, \
    geom_sym1d: geom_sym1d_multiply_tensor, \
    geom_sym2d: geom_sym2d_multiply_tensor, \
    geom_sym3d: geom_sym3d_multiply_tensor

/** As geom_tensor3d_contract_sym(), for any tensor. */
#define geom_contract_sym(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_contract_sym, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_contract_sym(other) \
    geom_tensor1f: geom_tensor1f_contract_sym, \
    geom_tensor2f: geom_tensor2f_contract_sym, \
    geom_tensor3f: geom_tensor3f_contract_sym, \
    geom_tensor1d: geom_tensor1d_contract_sym, \
    geom_tensor2d: geom_tensor2d_contract_sym, \
    geom_tensor3d: geom_tensor3d_contract_sym

/** As geom_sym3d_contract_tensor(), for any sym. */
#define geom_contract_tensor(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_contract_tensor, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_contract_tensor(other) \
    geom_sym1f: geom_sym1f_contract_tensor, \
    geom_sym2f: geom_sym2f_contract_tensor, \
    geom_sym3f: geom_sym3f_contract_tensor, \
    geom_sym1d: geom_sym1d_contract_tensor, \
    geom_sym2d: geom_sym2d_contract_tensor, \
    geom_sym3d: geom_sym3d_contract_tensor

/** As geom_symmap3d_to_packed(), for any sym or symmap. */
#define geom_to_packed(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_to_packed, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_packed(other) \
    geom_sym1f: geom_sym1f_to_packed, \
    geom_sym2f: geom_sym2f_to_packed, \
    geom_sym3f: geom_sym3f_to_packed, \
    geom_sym1d: geom_sym1d_to_packed, \
    geom_sym2d: geom_sym2d_to_packed, \
    geom_sym3d: geom_sym3d_to_packed, \
    geom_symmap1f: geom_symmap1f_to_packed, \
    geom_symmap2f: geom_symmap2f_to_packed, \
    geom_symmap3f: geom_symmap3f_to_packed, \
    geom_symmap1d: geom_symmap1d_to_packed, \
    geom_symmap2d: geom_symmap2d_to_packed, \
    geom_symmap3d: geom_symmap3d_to_packed

/** As geom_sym3d_eigen(), for any sym. */
#define geom_eigen(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_eigen, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_eigen(other) \
    geom_sym1f: geom_sym1f_eigen, \
    geom_sym2f: geom_sym2f_eigen, \
    geom_sym3f: geom_sym3f_eigen, \
    geom_sym1d: geom_sym1d_eigen, \
    geom_sym2d: geom_sym2d_eigen, \
    geom_sym3d: geom_sym3d_eigen

/** As geom_tensor3d_eigenvalues(), for any sym or tensor. */
#define geom_eigenvalues(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_eigenvalues, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_eigenvalues(other) \
    geom_sym1f: geom_sym1f_eigenvalues, \
    geom_sym2f: geom_sym2f_eigenvalues, \
    geom_sym3f: geom_sym3f_eigenvalues, \
    geom_sym1d: geom_sym1d_eigenvalues, \
    geom_sym2d: geom_sym2d_eigenvalues, \
    geom_sym3d: geom_sym3d_eigenvalues, \
    geom_tensor1f: geom_tensor1f_eigenvalues, \
    geom_tensor2f: geom_tensor2f_eigenvalues, \
    geom_tensor3f: geom_tensor3f_eigenvalues, \
    geom_tensor1d: geom_tensor1d_eigenvalues, \
    geom_tensor2d: geom_tensor2d_eigenvalues, \
    geom_tensor3d: geom_tensor3d_eigenvalues

/** As geom_tensor3d_qr(), for any tensor. */
#define geom_qr(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_qr, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_qr(other) \
    geom_tensor1f: geom_tensor1f_qr, \
    geom_tensor2f: geom_tensor2f_qr, \
    geom_tensor3f: geom_tensor3f_qr, \
    geom_tensor1d: geom_tensor1d_qr, \
    geom_tensor2d: geom_tensor2d_qr, \
    geom_tensor3d: geom_tensor3d_qr

/** As geom_sym3d_exp(), for any tensor or sym. */
#define geom_exp(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_exp, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_exp(other) \
    geom_tensor1f: geom_tensor1f_exp, \
    geom_tensor2f: geom_tensor2f_exp, \
    geom_tensor3f: geom_tensor3f_exp, \
    geom_tensor1d: geom_tensor1d_exp, \
    geom_tensor2d: geom_tensor2d_exp, \
    geom_tensor3d: geom_tensor3d_exp, \
    geom_sym1f: geom_sym1f_exp, \
    geom_sym2f: geom_sym2f_exp, \
    geom_sym3f: geom_sym3f_exp, \
    geom_sym1d: geom_sym1d_exp, \
    geom_sym2d: geom_sym2d_exp, \
    geom_sym3d: geom_sym3d_exp

/** As geom_sym3d_exp_derivative(), for any tensor or sym. */
#define geom_exp_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_exp_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_exp_derivative(other) \
    geom_tensor1f: geom_tensor1f_exp_derivative, \
    geom_tensor2f: geom_tensor2f_exp_derivative, \
    geom_tensor3f: geom_tensor3f_exp_derivative, \
    geom_tensor1d: geom_tensor1d_exp_derivative, \
    geom_tensor2d: geom_tensor2d_exp_derivative, \
    geom_tensor3d: geom_tensor3d_exp_derivative, \
    geom_sym1f: geom_sym1f_exp_derivative, \
    geom_sym2f: geom_sym2f_exp_derivative, \
    geom_sym3f: geom_sym3f_exp_derivative, \
    geom_sym1d: geom_sym1d_exp_derivative, \
    geom_sym2d: geom_sym2d_exp_derivative, \
    geom_sym3d: geom_sym3d_exp_derivative

/** As geom_sym3d_sqrt(), for any tensor or sym. */
#define geom_sqrt(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_sqrt, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sqrt(other) \
    geom_tensor1f: geom_tensor1f_sqrt, \
    geom_tensor2f: geom_tensor2f_sqrt, \
    geom_tensor3f: geom_tensor3f_sqrt, \
    geom_tensor1d: geom_tensor1d_sqrt, \
    geom_tensor2d: geom_tensor2d_sqrt, \
    geom_tensor3d: geom_tensor3d_sqrt, \
    geom_sym1f: geom_sym1f_sqrt, \
    geom_sym2f: geom_sym2f_sqrt, \
    geom_sym3f: geom_sym3f_sqrt, \
    geom_sym1d: geom_sym1d_sqrt, \
    geom_sym2d: geom_sym2d_sqrt, \
    geom_sym3d: geom_sym3d_sqrt

/** As geom_sym3d_sqrt_derivative(), for any tensor or sym. */
#define geom_sqrt_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_sqrt_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sqrt_derivative(other) \
    geom_tensor1f: geom_tensor1f_sqrt_derivative, \
    geom_tensor2f: geom_tensor2f_sqrt_derivative, \
    geom_tensor3f: geom_tensor3f_sqrt_derivative, \
    geom_tensor1d: geom_tensor1d_sqrt_derivative, \
    geom_tensor2d: geom_tensor2d_sqrt_derivative, \
    geom_tensor3d: geom_tensor3d_sqrt_derivative, \
    geom_sym1f: geom_sym1f_sqrt_derivative, \
    geom_sym2f: geom_sym2f_sqrt_derivative, \
    geom_sym3f: geom_sym3f_sqrt_derivative, \
    geom_sym1d: geom_sym1d_sqrt_derivative, \
    geom_sym2d: geom_sym2d_sqrt_derivative, \
    geom_sym3d: geom_sym3d_sqrt_derivative

/** As geom_sym3d_log(), for any tensor or sym. */
#define geom_log(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_log, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_log(other) \
    geom_tensor1f: geom_tensor1f_log, \
    geom_tensor2f: geom_tensor2f_log, \
    geom_tensor3f: geom_tensor3f_log, \
    geom_tensor1d: geom_tensor1d_log, \
    geom_tensor2d: geom_tensor2d_log, \
    geom_tensor3d: geom_tensor3d_log, \
    geom_sym1f: geom_sym1f_log, \
    geom_sym2f: geom_sym2f_log, \
    geom_sym3f: geom_sym3f_log, \
    geom_sym1d: geom_sym1d_log, \
    geom_sym2d: geom_sym2d_log, \
    geom_sym3d: geom_sym3d_log

/** As geom_tensor3d_log_1p(), for any tensor. */
#define geom_log_1p(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_log_1p, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_log_1p(other) \
    geom_tensor1f: geom_tensor1f_log_1p, \
    geom_tensor2f: geom_tensor2f_log_1p, \
    geom_tensor3f: geom_tensor3f_log_1p, \
    geom_tensor1d: geom_tensor1d_log_1p, \
    geom_tensor2d: geom_tensor2d_log_1p, \
    geom_tensor3d: geom_tensor3d_log_1p

/** As geom_sym3d_log_derivative(), for any tensor or sym. */
#define geom_log_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_log_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_log_derivative(other) \
    geom_tensor1f: geom_tensor1f_log_derivative, \
    geom_tensor2f: geom_tensor2f_log_derivative, \
    geom_tensor3f: geom_tensor3f_log_derivative, \
    geom_tensor1d: geom_tensor1d_log_derivative, \
    geom_tensor2d: geom_tensor2d_log_derivative, \
    geom_tensor3d: geom_tensor3d_log_derivative, \
    geom_sym1f: geom_sym1f_log_derivative, \
    geom_sym2f: geom_sym2f_log_derivative, \
    geom_sym3f: geom_sym3f_log_derivative, \
    geom_sym1d: geom_sym1d_log_derivative, \
    geom_sym2d: geom_sym2d_log_derivative, \
    geom_sym3d: geom_sym3d_log_derivative

/** As geom_tensor3d_log_1p_derivative(), for any tensor. */
#define geom_log_1p_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_log_1p_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_log_1p_derivative(other) \
    geom_tensor1f: geom_tensor1f_log_1p_derivative, \
    geom_tensor2f: geom_tensor2f_log_1p_derivative, \
    geom_tensor3f: geom_tensor3f_log_1p_derivative, \
    geom_tensor1d: geom_tensor1d_log_1p_derivative, \
    geom_tensor2d: geom_tensor2d_log_1p_derivative, \
    geom_tensor3d: geom_tensor3d_log_1p_derivative

/** As geom_symmap3d_outer(), for any sym. */
#define geom_symmap_outer(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_symmap_outer, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_symmap_outer(other) \
    geom_sym1f: geom_symmap1f_outer, \
    geom_sym2f: geom_symmap2f_outer, \
    geom_sym3f: geom_symmap3f_outer, \
    geom_sym1d: geom_symmap1d_outer, \
    geom_sym2d: geom_symmap2d_outer, \
    geom_sym3d: geom_symmap3d_outer

/** As geom_symmap3d_symmetric_product(), for any sym. */
#define geom_symmap_symmetric_product(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_symmap_symmetric_product, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_symmap_symmetric_product(other) \
    geom_sym1f: geom_symmap1f_symmetric_product, \
    geom_sym2f: geom_symmap2f_symmetric_product, \
    geom_sym3f: geom_symmap3f_symmetric_product, \
    geom_sym1d: geom_symmap1d_symmetric_product, \
    geom_sym2d: geom_symmap2d_symmetric_product, \
    geom_sym3d: geom_symmap3d_symmetric_product

/** As geom_sym3d_cholesky(), for any sym. */
#define geom_cholesky(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_cholesky, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_cholesky(other) \
    geom_sym1f: geom_sym1f_cholesky, \
    geom_sym2f: geom_sym2f_cholesky, \
    geom_sym3f: geom_sym3f_cholesky, \
    geom_sym1d: geom_sym1d_cholesky, \
    geom_sym2d: geom_sym2d_cholesky, \
    geom_sym3d: geom_sym3d_cholesky

/** As geom_tetrahedron3d_orientation(), for any point, triangle or tetrahedron. */
#define geom_orientation(...) GEOM_DETAIL_PLAIN(GEOM_DETAIL_CHOICES_orientation, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_orientation(other) \
    geom_point2f: geom_point2f_orientation, \
    geom_point3f: geom_point3f_orientation, \
    geom_point2d: geom_point2d_orientation, \
    geom_point3d: geom_point3d_orientation, \
    geom_triangle2f: geom_triangle2f_orientation, \
    geom_triangle2d: geom_triangle2d_orientation, \
    geom_tetrahedron3f: geom_tetrahedron3f_orientation, \
    geom_tetrahedron3d: geom_tetrahedron3d_orientation

/** As geom_point2d_in_circle(), for any point. */
#define geom_in_circle(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_in_circle, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_in_circle(other) \
    geom_point2f: geom_point2f_in_circle, \
    geom_point2d: geom_point2d_in_circle

/** As geom_point3d_in_sphere(), for any point. */
#define geom_in_sphere(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_in_sphere, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_in_sphere(other) \
    geom_point3f: geom_point3f_in_sphere, \
    geom_point3d: geom_point3d_in_sphere

/** As geom_tensor3d_svd(), for any tensor. */
#define geom_svd(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_svd, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_svd(other) \
    geom_tensor1f: geom_tensor1f_svd, \
    geom_tensor2f: geom_tensor2f_svd, \
    geom_tensor3f: geom_tensor3f_svd, \
    geom_tensor1d: geom_tensor1d_svd, \
    geom_tensor2d: geom_tensor2d_svd, \
    geom_tensor3d: geom_tensor3d_svd

/** As geom_tensor3d_signed_svd(), for any tensor. */
#define geom_signed_svd(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_signed_svd, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_signed_svd(other) \
    geom_tensor1f: geom_tensor1f_signed_svd, \
    geom_tensor2f: geom_tensor2f_signed_svd, \
    geom_tensor3f: geom_tensor3f_signed_svd, \
    geom_tensor1d: geom_tensor1d_signed_svd, \
    geom_tensor2d: geom_tensor2d_signed_svd, \
    geom_tensor3d: geom_tensor3d_signed_svd

/** As geom_tensor3d_singular_values(), for any tensor. */
#define geom_singular_values(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_singular_values, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_singular_values(other) \
    geom_tensor1f: geom_tensor1f_singular_values, \
    geom_tensor2f: geom_tensor2f_singular_values, \
    geom_tensor3f: geom_tensor3f_singular_values, \
    geom_tensor1d: geom_tensor1d_singular_values, \
    geom_tensor2d: geom_tensor2d_singular_values, \
    geom_tensor3d: geom_tensor3d_singular_values

/** As geom_tensor3d_polar(), for any tensor. */
#define geom_polar(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_polar, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_polar(other) \
    geom_tensor1f: geom_tensor1f_polar, \
    geom_tensor2f: geom_tensor2f_polar, \
    geom_tensor3f: geom_tensor3f_polar, \
    geom_tensor1d: geom_tensor1d_polar, \
    geom_tensor2d: geom_tensor2d_polar, \
    geom_tensor3d: geom_tensor3d_polar

/** As geom_tensor3d_nearest_rotation(), for any tensor. */
#define geom_nearest_rotation(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_nearest_rotation, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_nearest_rotation(other) \
    geom_tensor1f: geom_tensor1f_nearest_rotation, \
    geom_tensor2f: geom_tensor2f_nearest_rotation, \
    geom_tensor3f: geom_tensor3f_nearest_rotation, \
    geom_tensor1d: geom_tensor1d_nearest_rotation, \
    geom_tensor2d: geom_tensor2d_nearest_rotation, \
    geom_tensor3d: geom_tensor3d_nearest_rotation

/** As geom_tensor3d_pseudo_inverse(), for any tensor. */
#define geom_pseudo_inverse(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_pseudo_inverse, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_pseudo_inverse(other) \
    geom_tensor1f: geom_tensor1f_pseudo_inverse, \
    geom_tensor2f: geom_tensor2f_pseudo_inverse, \
    geom_tensor3f: geom_tensor3f_pseudo_inverse, \
    geom_tensor1d: geom_tensor1d_pseudo_inverse, \
    geom_tensor2d: geom_tensor2d_pseudo_inverse, \
    geom_tensor3d: geom_tensor3d_pseudo_inverse

/** As geom_tensor3d_polar_derivative(), for any tensor. */
#define geom_polar_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_polar_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_polar_derivative(other) \
    geom_tensor1f: geom_tensor1f_polar_derivative, \
    geom_tensor2f: geom_tensor2f_polar_derivative, \
    geom_tensor3f: geom_tensor3f_polar_derivative, \
    geom_tensor1d: geom_tensor1d_polar_derivative, \
    geom_tensor2d: geom_tensor2d_polar_derivative, \
    geom_tensor3d: geom_tensor3d_polar_derivative

/** As geom_tensor3d_nearest_rotation_derivative(), for any tensor. */
#define geom_nearest_rotation_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_nearest_rotation_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_nearest_rotation_derivative(other) \
    geom_tensor1f: geom_tensor1f_nearest_rotation_derivative, \
    geom_tensor2f: geom_tensor2f_nearest_rotation_derivative, \
    geom_tensor3f: geom_tensor3f_nearest_rotation_derivative, \
    geom_tensor1d: geom_tensor1d_nearest_rotation_derivative, \
    geom_tensor2d: geom_tensor2d_nearest_rotation_derivative, \
    geom_tensor3d: geom_tensor3d_nearest_rotation_derivative

/** As geom_quatd_conjugate(), for any quat. */
#define geom_conjugate(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_conjugate, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_conjugate(other) \
    geom_quatf: geom_quatf_conjugate, \
    geom_quatd: geom_quatd_conjugate

/** As geom_vector2d_rotate(), for any quat or vector. */
#define geom_rotate(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_rotate, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_rotate(other) \
    geom_quatf: geom_quatf_rotate, \
    geom_quatd: geom_quatd_rotate, \
    geom_vector2f: geom_vector2f_rotate, \
    geom_vector2d: geom_vector2d_rotate

/** As geom_quatd_from_tensor(), for any tensor. */
#define geom_quat_from_tensor(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_quat_from_tensor, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_quat_from_tensor(other) \
    geom_tensor3f: geom_quatf_from_tensor, \
    geom_tensor3d: geom_quatd_from_tensor

/** As geom_quatd_from_axis_angle(), for any vector. */
#define geom_quat_from_axis_angle(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_quat_from_axis_angle, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_quat_from_axis_angle(other) \
    geom_vector3f: geom_quatf_from_axis_angle, \
    geom_vector3d: geom_quatd_from_axis_angle

/** As geom_quatd_from_rotation_vector(), for any vector. */
#define geom_quat_from_rotation_vector(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_quat_from_rotation_vector, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_quat_from_rotation_vector(other) \
    geom_vector3f: geom_quatf_from_rotation_vector, \
    geom_vector3d: geom_quatd_from_rotation_vector

/** As geom_quatd_axis(), for any quat. */
#define geom_axis(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_axis, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_axis(other) \
    geom_quatf: geom_quatf_axis, \
    geom_quatd: geom_quatd_axis

/** As geom_quatd_to_rotation_vector(), for any quat. */
#define geom_to_rotation_vector(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_rotation_vector, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_rotation_vector(other) \
    geom_quatf: geom_quatf_to_rotation_vector, \
    geom_quatd: geom_quatd_to_rotation_vector

/** As geom_quatd_between(), for any vector. */
#define geom_quat_between(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_quat_between, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_quat_between(other) \
    geom_vector3f: geom_quatf_between, \
    geom_vector3d: geom_quatd_between

/** As geom_quatd_slerp(), for any quat. */
#define geom_slerp(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_slerp, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_slerp(other) \
    geom_quatf: geom_quatf_slerp, \
    geom_quatd: geom_quatd_slerp

/** As geom_tensor2d_rotation_angle(), for any tensor. */
#define geom_rotation_angle(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_rotation_angle, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_rotation_angle(other) \
    geom_tensor2f: geom_tensor2f_rotation_angle, \
    geom_tensor2d: geom_tensor2d_rotation_angle

/** As geom_segment3d_make(), for any point. */
#define geom_segment_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_segment_make, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_segment_make(other) \
    geom_point1f: geom_segment1f_make, \
    geom_point2f: geom_segment2f_make, \
    geom_point3f: geom_segment3f_make, \
    geom_point1d: geom_segment1d_make, \
    geom_point2d: geom_segment2d_make, \
    geom_point3d: geom_segment3d_make

/** As geom_segment3d_closest_points(), for any segment. */
#define geom_closest_points(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_closest_points, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_closest_points(other) \
    geom_segment1f: geom_segment1f_closest_points, \
    geom_segment2f: geom_segment2f_closest_points, \
    geom_segment3f: geom_segment3f_closest_points, \
    geom_segment1d: geom_segment1d_closest_points, \
    geom_segment2d: geom_segment2d_closest_points, \
    geom_segment3d: geom_segment3d_closest_points

/** As geom_triangle3d_make(), for any point. */
#define geom_triangle_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_triangle_make, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_triangle_make(other) \
    geom_point2f: geom_triangle2f_make, \
    geom_point3f: geom_triangle3f_make, \
    geom_point2d: geom_triangle2d_make, \
    geom_point3d: geom_triangle3d_make

/** As geom_triangle3d_area(), for any triangle. */
#define geom_area(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_area, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_area(other) \
    geom_triangle2f: geom_triangle2f_area, \
    geom_triangle3f: geom_triangle3f_area, \
    geom_triangle2d: geom_triangle2d_area, \
    geom_triangle3d: geom_triangle3d_area

/** As geom_triangle2d_signed_area(), for any triangle. */
#define geom_signed_area(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_signed_area, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_signed_area(other) \
    geom_triangle2f: geom_triangle2f_signed_area, \
    geom_triangle2d: geom_triangle2d_signed_area

/** As geom_tetrahedron3d_barycentric(), for any triangle or tetrahedron. */
#define geom_barycentric(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_barycentric, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_barycentric(other) \
    geom_triangle2f: geom_triangle2f_barycentric, \
    geom_triangle3f: geom_triangle3f_barycentric, \
    geom_triangle2d: geom_triangle2d_barycentric, \
    geom_triangle3d: geom_triangle3d_barycentric, \
    geom_tetrahedron3f: geom_tetrahedron3f_barycentric, \
    geom_tetrahedron3d: geom_tetrahedron3d_barycentric

/** As geom_triangle3d_normal(), for any triangle. */
#define geom_normal(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_normal, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_normal(other) \
    geom_triangle3f: geom_triangle3f_normal, \
    geom_triangle3d: geom_triangle3d_normal

/** As geom_tetrahedron3d_make(), for any point. */
#define geom_tetrahedron_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_tetrahedron_make, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tetrahedron_make(other) \
    geom_point3f: geom_tetrahedron3f_make, \
    geom_point3d: geom_tetrahedron3d_make

/** As geom_tetrahedron3d_signed_volume(), for any tetrahedron. */
#define geom_signed_volume(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_signed_volume, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_signed_volume(other) \
    geom_tetrahedron3f: geom_tetrahedron3f_signed_volume, \
    geom_tetrahedron3d: geom_tetrahedron3d_signed_volume

/** As geom_ray3d_make(), for any point. */
#define geom_ray_make(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_ray_make, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_ray_make(other) \
    geom_point1f: geom_ray1f_make, \
    geom_point2f: geom_ray2f_make, \
    geom_point3f: geom_ray3f_make, \
    geom_point1d: geom_ray1d_make, \
    geom_point2d: geom_ray2d_make, \
    geom_point3d: geom_ray3d_make

/** As geom_hexahedron3d_at(), for any ray, triangle, quadratictriangle, quadrilateral, tetrahedron, quadratictetrahedron or hexahedron. */
#define geom_at(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_at, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_at(other) \
    geom_ray1f: geom_ray1f_at, \
    geom_ray2f: geom_ray2f_at, \
    geom_ray3f: geom_ray3f_at, \
    geom_ray1d: geom_ray1d_at, \
    geom_ray2d: geom_ray2d_at, \
    geom_ray3d: geom_ray3d_at, \
    geom_triangle2f: geom_triangle2f_at, \
    geom_quadratictriangle2f: geom_quadratictriangle2f_at, \
    geom_quadrilateral2f: geom_quadrilateral2f_at, \
    geom_tetrahedron3f: geom_tetrahedron3f_at, \
    geom_quadratictetrahedron3f: geom_quadratictetrahedron3f_at, \
    geom_hexahedron3f: geom_hexahedron3f_at, \
    geom_triangle2d: geom_triangle2d_at, \
    geom_quadratictriangle2d: geom_quadratictriangle2d_at, \
    geom_quadrilateral2d: geom_quadrilateral2d_at, \
    geom_tetrahedron3d: geom_tetrahedron3d_at, \
    geom_quadratictetrahedron3d: geom_quadratictetrahedron3d_at, \
    geom_hexahedron3d: geom_hexahedron3d_at

/** As geom_ray3d_hit_box(), for any ray. */
#define geom_hit_box(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_hit_box, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_hit_box(other) \
    geom_ray1f: geom_ray1f_hit_box, \
    geom_ray2f: geom_ray2f_hit_box, \
    geom_ray3f: geom_ray3f_hit_box, \
    geom_ray1d: geom_ray1d_hit_box, \
    geom_ray2d: geom_ray2d_hit_box, \
    geom_ray3d: geom_ray3d_hit_box

/** As geom_ray3d_hit_sphere(), for any ray. */
#define geom_hit_sphere(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_hit_sphere, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_hit_sphere(other) \
    geom_ray2f: geom_ray2f_hit_sphere, \
    geom_ray3f: geom_ray3f_hit_sphere, \
    geom_ray2d: geom_ray2d_hit_sphere, \
    geom_ray3d: geom_ray3d_hit_sphere

/** As geom_ray3d_hit_triangle(), for any ray. */
#define geom_hit_triangle(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_hit_triangle, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_hit_triangle(other) \
    geom_ray3f: geom_ray3f_hit_triangle, \
    geom_ray3d: geom_ray3d_hit_triangle

/** As geom_eigen3d_function(), for any eigen. */
#define geom_function(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_function, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_function(other) \
    geom_eigen1f: geom_eigen1f_function, \
    geom_eigen2f: geom_eigen2f_function, \
    geom_eigen3f: geom_eigen3f_function, \
    geom_eigen1d: geom_eigen1d_function, \
    geom_eigen2d: geom_eigen2d_function, \
    geom_eigen3d: geom_eigen3d_function

/** As geom_sym3d_pow(), for any sym. */
#define geom_pow(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_pow, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_pow(other) \
    geom_sym1f: geom_sym1f_pow, \
    geom_sym2f: geom_sym2f_pow, \
    geom_sym3f: geom_sym3f_pow, \
    geom_sym1d: geom_sym1d_pow, \
    geom_sym2d: geom_sym2d_pow, \
    geom_sym3d: geom_sym3d_pow

/** As geom_sym3d_positive_part(), for any sym. */
#define geom_positive_part(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_positive_part, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_positive_part(other) \
    geom_sym1f: geom_sym1f_positive_part, \
    geom_sym2f: geom_sym2f_positive_part, \
    geom_sym3f: geom_sym3f_positive_part, \
    geom_sym1d: geom_sym1d_positive_part, \
    geom_sym2d: geom_sym2d_positive_part, \
    geom_sym3d: geom_sym3d_positive_part

/** As geom_eigen3d_function_derivative(), for any eigen. */
#define geom_function_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_function_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_function_derivative(other) \
    geom_eigen1f: geom_eigen1f_function_derivative, \
    geom_eigen2f: geom_eigen2f_function_derivative, \
    geom_eigen3f: geom_eigen3f_function_derivative, \
    geom_eigen1d: geom_eigen1d_function_derivative, \
    geom_eigen2d: geom_eigen2d_function_derivative, \
    geom_eigen3d: geom_eigen3d_function_derivative

/** As geom_eigen3d_function_tangent(), for any eigen. */
#define geom_function_tangent(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_function_tangent, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_function_tangent(other) \
    geom_eigen1f: geom_eigen1f_function_tangent, \
    geom_eigen2f: geom_eigen2f_function_tangent, \
    geom_eigen3f: geom_eigen3f_function_tangent, \
    geom_eigen1d: geom_eigen1d_function_tangent, \
    geom_eigen2d: geom_eigen2d_function_tangent, \
    geom_eigen3d: geom_eigen3d_function_tangent

/** As geom_sym3d_sqrt_tangent(), for any sym. */
#define geom_sqrt_tangent(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_sqrt_tangent, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_sqrt_tangent(other) \
    geom_sym1f: geom_sym1f_sqrt_tangent, \
    geom_sym2f: geom_sym2f_sqrt_tangent, \
    geom_sym3f: geom_sym3f_sqrt_tangent, \
    geom_sym1d: geom_sym1d_sqrt_tangent, \
    geom_sym2d: geom_sym2d_sqrt_tangent, \
    geom_sym3d: geom_sym3d_sqrt_tangent

/** As geom_sym3d_log_tangent(), for any sym. */
#define geom_log_tangent(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_log_tangent, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_log_tangent(other) \
    geom_sym1f: geom_sym1f_log_tangent, \
    geom_sym2f: geom_sym2f_log_tangent, \
    geom_sym3f: geom_sym3f_log_tangent, \
    geom_sym1d: geom_sym1d_log_tangent, \
    geom_sym2d: geom_sym2d_log_tangent, \
    geom_sym3d: geom_sym3d_log_tangent

/** As geom_sym3d_exp_tangent(), for any sym. */
#define geom_exp_tangent(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_exp_tangent, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_exp_tangent(other) \
    geom_sym1f: geom_sym1f_exp_tangent, \
    geom_sym2f: geom_sym2f_exp_tangent, \
    geom_sym3f: geom_sym3f_exp_tangent, \
    geom_sym1d: geom_sym1d_exp_tangent, \
    geom_sym2d: geom_sym2d_exp_tangent, \
    geom_sym3d: geom_sym3d_exp_tangent

/** As geom_sym3d_pow_derivative(), for any sym. */
#define geom_pow_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_pow_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_pow_derivative(other) \
    geom_sym1f: geom_sym1f_pow_derivative, \
    geom_sym2f: geom_sym2f_pow_derivative, \
    geom_sym3f: geom_sym3f_pow_derivative, \
    geom_sym1d: geom_sym1d_pow_derivative, \
    geom_sym2d: geom_sym2d_pow_derivative, \
    geom_sym3d: geom_sym3d_pow_derivative

/** As geom_sym3d_pow_tangent(), for any sym. */
#define geom_pow_tangent(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_pow_tangent, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_pow_tangent(other) \
    geom_sym1f: geom_sym1f_pow_tangent, \
    geom_sym2f: geom_sym2f_pow_tangent, \
    geom_sym3f: geom_sym3f_pow_tangent, \
    geom_sym1d: geom_sym1d_pow_tangent, \
    geom_sym2d: geom_sym2d_pow_tangent, \
    geom_sym3d: geom_sym3d_pow_tangent

/** As geom_sym3d_positive_part_derivative(), for any sym. */
#define geom_positive_part_derivative(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_positive_part_derivative, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_positive_part_derivative(other) \
    geom_sym1f: geom_sym1f_positive_part_derivative, \
    geom_sym2f: geom_sym2f_positive_part_derivative, \
    geom_sym3f: geom_sym3f_positive_part_derivative, \
    geom_sym1d: geom_sym1d_positive_part_derivative, \
    geom_sym2d: geom_sym2d_positive_part_derivative, \
    geom_sym3d: geom_sym3d_positive_part_derivative

/** As geom_sym3d_positive_part_tangent(), for any sym. */
#define geom_positive_part_tangent(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_positive_part_tangent, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_positive_part_tangent(other) \
    geom_sym1f: geom_sym1f_positive_part_tangent, \
    geom_sym2f: geom_sym2f_positive_part_tangent, \
    geom_sym3f: geom_sym3f_positive_part_tangent, \
    geom_sym1d: geom_sym1d_positive_part_tangent, \
    geom_sym2d: geom_sym2d_positive_part_tangent, \
    geom_sym3d: geom_sym3d_positive_part_tangent

/** As geom_point2d_to_polar(), for any point. */
#define geom_to_polar(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_polar, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_polar(other) \
    geom_point2f: geom_point2f_to_polar, \
    geom_point2d: geom_point2d_to_polar

/** As geom_point2d_from_polar(), for any polarpoint. */
#define geom_point_from_polar(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_point_from_polar, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_point_from_polar(other) \
    geom_polarpoint2f: geom_point2f_from_polar, \
    geom_polarpoint2d: geom_point2d_from_polar

/** As geom_point3d_to_cylindrical(), for any point. */
#define geom_to_cylindrical(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_cylindrical, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_cylindrical(other) \
    geom_point3f: geom_point3f_to_cylindrical, \
    geom_point3d: geom_point3d_to_cylindrical

/** As geom_point3d_from_cylindrical(), for any cylindricalpoint. */
#define geom_point_from_cylindrical(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_point_from_cylindrical, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_point_from_cylindrical(other) \
    geom_cylindricalpoint3f: geom_point3f_from_cylindrical, \
    geom_cylindricalpoint3d: geom_point3d_from_cylindrical

/** As geom_point3d_to_spherical(), for any point. */
#define geom_to_spherical(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_spherical, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_spherical(other) \
    geom_point3f: geom_point3f_to_spherical, \
    geom_point3d: geom_point3d_to_spherical

/** As geom_point3d_from_spherical(), for any sphericalpoint. */
#define geom_point_from_spherical(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_point_from_spherical, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_point_from_spherical(other) \
    geom_sphericalpoint3f: geom_point3f_from_spherical, \
    geom_sphericalpoint3d: geom_point3d_from_spherical

/** As geom_quatd_from_euler(), for any vector. */
#define geom_quat_from_euler(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_quat_from_euler, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_quat_from_euler(other) \
    geom_vector3f: geom_quatf_from_euler, \
    geom_vector3d: geom_quatd_from_euler

/** As geom_quatd_to_euler(), for any quat. */
#define geom_to_euler(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_to_euler, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_euler(other) \
    geom_quatf: geom_quatf_to_euler, \
    geom_quatd: geom_quatd_to_euler

/** As geom_symmap3d_orthotropic(), for any sym. */
#define geom_symmap_orthotropic(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_symmap_orthotropic, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_symmap_orthotropic(other) \
    geom_sym3f: geom_symmap3f_orthotropic, \
    geom_sym3d: geom_symmap3d_orthotropic

/** As geom_symmap3d_from_moduli(), for any vector. */
#define geom_symmap_from_moduli(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_symmap_from_moduli, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_symmap_from_moduli(other) \
    geom_vector3f: geom_symmap3f_from_moduli, \
    geom_vector3d: geom_symmap3d_from_moduli

/** As geom_symmap3d_youngs_modulus(), for any symmap. */
#define geom_youngs_modulus(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_youngs_modulus, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_youngs_modulus(other) \
    geom_symmap3f: geom_symmap3f_youngs_modulus, \
    geom_symmap3d: geom_symmap3d_youngs_modulus

/** As geom_triangle2d_shape_values(), for any point. */
#define geom_triangle_shape_values(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_triangle_shape_values, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_triangle_shape_values(other) \
    geom_point2f: geom_triangle2f_shape_values, \
    geom_point2d: geom_triangle2d_shape_values

/** As geom_hexahedron3d_jacobian(), for any triangle, quadratictriangle, quadrilateral, tetrahedron, quadratictetrahedron or hexahedron. */
#define geom_jacobian(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_jacobian, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_jacobian(other) \
    geom_triangle2f: geom_triangle2f_jacobian, \
    geom_quadratictriangle2f: geom_quadratictriangle2f_jacobian, \
    geom_quadrilateral2f: geom_quadrilateral2f_jacobian, \
    geom_tetrahedron3f: geom_tetrahedron3f_jacobian, \
    geom_quadratictetrahedron3f: geom_quadratictetrahedron3f_jacobian, \
    geom_hexahedron3f: geom_hexahedron3f_jacobian, \
    geom_triangle2d: geom_triangle2d_jacobian, \
    geom_quadratictriangle2d: geom_quadratictriangle2d_jacobian, \
    geom_quadrilateral2d: geom_quadrilateral2d_jacobian, \
    geom_tetrahedron3d: geom_tetrahedron3d_jacobian, \
    geom_quadratictetrahedron3d: geom_quadratictetrahedron3d_jacobian, \
    geom_hexahedron3d: geom_hexahedron3d_jacobian

/** As geom_hexahedron3d_shape_gradients(), for any triangle, quadratictriangle, quadrilateral, tetrahedron, quadratictetrahedron or hexahedron. */
#define geom_shape_gradients(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_shape_gradients, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_shape_gradients(other) \
    geom_triangle2f: geom_triangle2f_shape_gradients, \
    geom_quadratictriangle2f: geom_quadratictriangle2f_shape_gradients, \
    geom_quadrilateral2f: geom_quadrilateral2f_shape_gradients, \
    geom_tetrahedron3f: geom_tetrahedron3f_shape_gradients, \
    geom_quadratictetrahedron3f: geom_quadratictetrahedron3f_shape_gradients, \
    geom_hexahedron3f: geom_hexahedron3f_shape_gradients, \
    geom_triangle2d: geom_triangle2d_shape_gradients, \
    geom_quadratictriangle2d: geom_quadratictriangle2d_shape_gradients, \
    geom_quadrilateral2d: geom_quadrilateral2d_shape_gradients, \
    geom_tetrahedron3d: geom_tetrahedron3d_shape_gradients, \
    geom_quadratictetrahedron3d: geom_quadratictetrahedron3d_shape_gradients, \
    geom_hexahedron3d: geom_hexahedron3d_shape_gradients

/** As geom_hexahedron3d_to_reference(), for any triangle, quadratictriangle, quadrilateral, tetrahedron, quadratictetrahedron or hexahedron. */
#define geom_to_reference(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_to_reference, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_reference(other) \
    geom_triangle2f: geom_triangle2f_to_reference, \
    geom_quadratictriangle2f: geom_quadratictriangle2f_to_reference, \
    geom_quadrilateral2f: geom_quadrilateral2f_to_reference, \
    geom_tetrahedron3f: geom_tetrahedron3f_to_reference, \
    geom_quadratictetrahedron3f: geom_quadratictetrahedron3f_to_reference, \
    geom_hexahedron3f: geom_hexahedron3f_to_reference, \
    geom_triangle2d: geom_triangle2d_to_reference, \
    geom_quadratictriangle2d: geom_quadratictriangle2d_to_reference, \
    geom_quadrilateral2d: geom_quadrilateral2d_to_reference, \
    geom_tetrahedron3d: geom_tetrahedron3d_to_reference, \
    geom_quadratictetrahedron3d: geom_quadratictetrahedron3d_to_reference, \
    geom_hexahedron3d: geom_hexahedron3d_to_reference

/** As geom_quadratictriangle2d_shape_values(), for any point. */
#define geom_quadratictriangle_shape_values(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_quadratictriangle_shape_values, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_quadratictriangle_shape_values(other) \
    geom_point2f: geom_quadratictriangle2f_shape_values, \
    geom_point2d: geom_quadratictriangle2d_shape_values

/** As geom_quadrilateral2d_shape_values(), for any point. */
#define geom_quadrilateral_shape_values(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_quadrilateral_shape_values, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_quadrilateral_shape_values(other) \
    geom_point2f: geom_quadrilateral2f_shape_values, \
    geom_point2d: geom_quadrilateral2d_shape_values

/** As geom_tetrahedron3d_shape_values(), for any point. */
#define geom_tetrahedron_shape_values(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_tetrahedron_shape_values, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tetrahedron_shape_values(other) \
    geom_point3f: geom_tetrahedron3f_shape_values, \
    geom_point3d: geom_tetrahedron3d_shape_values

/** As geom_quadratictetrahedron3d_shape_values(), for any point. */
#define geom_quadratictetrahedron_shape_values(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_quadratictetrahedron_shape_values, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_quadratictetrahedron_shape_values(other) \
    geom_point3f: geom_quadratictetrahedron3f_shape_values, \
    geom_point3d: geom_quadratictetrahedron3d_shape_values

/** As geom_hexahedron3d_shape_values(), for any point. */
#define geom_hexahedron_shape_values(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_hexahedron_shape_values, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_hexahedron_shape_values(other) \
    geom_point3f: geom_hexahedron3f_shape_values, \
    geom_point3d: geom_hexahedron3d_shape_values

/** As geom_tensor3d_left_cauchy_green(), for any tensor. */
#define geom_left_cauchy_green(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_left_cauchy_green, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_left_cauchy_green(other) \
    geom_tensor1f: geom_tensor1f_left_cauchy_green, \
    geom_tensor2f: geom_tensor2f_left_cauchy_green, \
    geom_tensor3f: geom_tensor3f_left_cauchy_green, \
    geom_tensor1d: geom_tensor1d_left_cauchy_green, \
    geom_tensor2d: geom_tensor2d_left_cauchy_green, \
    geom_tensor3d: geom_tensor3d_left_cauchy_green

/** As geom_tensor3d_right_cauchy_green(), for any tensor. */
#define geom_right_cauchy_green(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_right_cauchy_green, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_right_cauchy_green(other) \
    geom_tensor1f: geom_tensor1f_right_cauchy_green, \
    geom_tensor2f: geom_tensor2f_right_cauchy_green, \
    geom_tensor3f: geom_tensor3f_right_cauchy_green, \
    geom_tensor1d: geom_tensor1d_right_cauchy_green, \
    geom_tensor2d: geom_tensor2d_right_cauchy_green, \
    geom_tensor3d: geom_tensor3d_right_cauchy_green

/** As geom_tensor3d_green_lagrange_strain_1p(), for any tensor. */
#define geom_green_lagrange_strain_1p(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_green_lagrange_strain_1p, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_green_lagrange_strain_1p(other) \
    geom_tensor1f: geom_tensor1f_green_lagrange_strain_1p, \
    geom_tensor2f: geom_tensor2f_green_lagrange_strain_1p, \
    geom_tensor3f: geom_tensor3f_green_lagrange_strain_1p, \
    geom_tensor1d: geom_tensor1d_green_lagrange_strain_1p, \
    geom_tensor2d: geom_tensor2d_green_lagrange_strain_1p, \
    geom_tensor3d: geom_tensor3d_green_lagrange_strain_1p

/** As geom_tensor3d_hencky_strain_1p(), for any tensor. */
#define geom_hencky_strain_1p(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_hencky_strain_1p, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_hencky_strain_1p(other) \
    geom_tensor1f: geom_tensor1f_hencky_strain_1p, \
    geom_tensor2f: geom_tensor2f_hencky_strain_1p, \
    geom_tensor3f: geom_tensor3f_hencky_strain_1p, \
    geom_tensor1d: geom_tensor1d_hencky_strain_1p, \
    geom_tensor2d: geom_tensor2d_hencky_strain_1p, \
    geom_tensor3d: geom_tensor3d_hencky_strain_1p

/** As geom_sym3d_cauchy_to_first_piola(), for any sym. */
#define geom_cauchy_to_first_piola(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_cauchy_to_first_piola, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_cauchy_to_first_piola(other) \
    geom_sym1f: geom_sym1f_cauchy_to_first_piola, \
    geom_sym2f: geom_sym2f_cauchy_to_first_piola, \
    geom_sym3f: geom_sym3f_cauchy_to_first_piola, \
    geom_sym1d: geom_sym1d_cauchy_to_first_piola, \
    geom_sym2d: geom_sym2d_cauchy_to_first_piola, \
    geom_sym3d: geom_sym3d_cauchy_to_first_piola

/** As geom_tensor3d_first_piola_to_second_piola(), for any tensor. */
#define geom_first_piola_to_second_piola(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_first_piola_to_second_piola, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_first_piola_to_second_piola(other) \
    geom_tensor1f: geom_tensor1f_first_piola_to_second_piola, \
    geom_tensor2f: geom_tensor2f_first_piola_to_second_piola, \
    geom_tensor3f: geom_tensor3f_first_piola_to_second_piola, \
    geom_tensor1d: geom_tensor1d_first_piola_to_second_piola, \
    geom_tensor2d: geom_tensor2d_first_piola_to_second_piola, \
    geom_tensor3d: geom_tensor3d_first_piola_to_second_piola

/** As geom_sym3d_cauchy_to_second_piola(), for any sym. */
#define geom_cauchy_to_second_piola(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_cauchy_to_second_piola, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_cauchy_to_second_piola(other) \
    geom_sym1f: geom_sym1f_cauchy_to_second_piola, \
    geom_sym2f: geom_sym2f_cauchy_to_second_piola, \
    geom_sym3f: geom_sym3f_cauchy_to_second_piola, \
    geom_sym1d: geom_sym1d_cauchy_to_second_piola, \
    geom_sym2d: geom_sym2d_cauchy_to_second_piola, \
    geom_sym3d: geom_sym3d_cauchy_to_second_piola

/** As geom_tensor3d_first_piola_to_cauchy(), for any tensor. */
#define geom_first_piola_to_cauchy(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_first_piola_to_cauchy, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_first_piola_to_cauchy(other) \
    geom_tensor1f: geom_tensor1f_first_piola_to_cauchy, \
    geom_tensor2f: geom_tensor2f_first_piola_to_cauchy, \
    geom_tensor3f: geom_tensor3f_first_piola_to_cauchy, \
    geom_tensor1d: geom_tensor1d_first_piola_to_cauchy, \
    geom_tensor2d: geom_tensor2d_first_piola_to_cauchy, \
    geom_tensor3d: geom_tensor3d_first_piola_to_cauchy

/** As geom_sym3d_second_piola_to_cauchy(), for any sym. */
#define geom_second_piola_to_cauchy(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_second_piola_to_cauchy, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_second_piola_to_cauchy(other) \
    geom_sym1f: geom_sym1f_second_piola_to_cauchy, \
    geom_sym2f: geom_sym2f_second_piola_to_cauchy, \
    geom_sym3f: geom_sym3f_second_piola_to_cauchy, \
    geom_sym1d: geom_sym1d_second_piola_to_cauchy, \
    geom_sym2d: geom_sym2d_second_piola_to_cauchy, \
    geom_sym3d: geom_sym3d_second_piola_to_cauchy

/** As geom_sym3d_second_piola_to_first_piola(), for any sym. */
#define geom_second_piola_to_first_piola(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_second_piola_to_first_piola, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_second_piola_to_first_piola(other) \
    geom_sym1f: geom_sym1f_second_piola_to_first_piola, \
    geom_sym2f: geom_sym2f_second_piola_to_first_piola, \
    geom_sym3f: geom_sym3f_second_piola_to_first_piola, \
    geom_sym1d: geom_sym1d_second_piola_to_first_piola, \
    geom_sym2d: geom_sym2d_second_piola_to_first_piola, \
    geom_sym3d: geom_sym3d_second_piola_to_first_piola

/** As geom_tensor3d_corotated_stress_1p(), for any tensor. */
#define geom_corotated_stress_1p(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_corotated_stress_1p, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_corotated_stress_1p(other) \
    geom_tensor1f: geom_tensor1f_corotated_stress_1p, \
    geom_tensor2f: geom_tensor2f_corotated_stress_1p, \
    geom_tensor3f: geom_tensor3f_corotated_stress_1p, \
    geom_tensor1d: geom_tensor1d_corotated_stress_1p, \
    geom_tensor2d: geom_tensor2d_corotated_stress_1p, \
    geom_tensor3d: geom_tensor3d_corotated_stress_1p

/** As geom_tensormap3d_product(), for any tensor. */
#define geom_tensormap_product(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_tensormap_product, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tensormap_product(other) \
    geom_tensor1f: geom_tensormap1f_product, \
    geom_tensor2f: geom_tensormap2f_product, \
    geom_tensor3f: geom_tensormap3f_product, \
    geom_tensor1d: geom_tensormap1d_product, \
    geom_tensor2d: geom_tensormap2d_product, \
    geom_tensor3d: geom_tensormap3d_product

/** As geom_tensormap3d_transposed_product(), for any tensor. */
#define geom_tensormap_transposed_product(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_tensormap_transposed_product, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tensormap_transposed_product(other) \
    geom_tensor1f: geom_tensormap1f_transposed_product, \
    geom_tensor2f: geom_tensormap2f_transposed_product, \
    geom_tensor3f: geom_tensormap3f_transposed_product, \
    geom_tensor1d: geom_tensormap1d_transposed_product, \
    geom_tensor2d: geom_tensormap2d_transposed_product, \
    geom_tensor3d: geom_tensormap3d_transposed_product

/** As geom_tensormap3d_outer(), for any tensor. */
#define geom_tensormap_outer(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_tensormap_outer, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_tensormap_outer(other) \
    geom_tensor1f: geom_tensormap1f_outer, \
    geom_tensor2f: geom_tensormap2f_outer, \
    geom_tensor3f: geom_tensormap3f_outer, \
    geom_tensor1d: geom_tensormap1d_outer, \
    geom_tensor2d: geom_tensormap2d_outer, \
    geom_tensor3d: geom_tensormap3d_outer

/** As geom_symmap3d_to_tensormap(), for any symmap. */
#define geom_to_tensormap(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_to_tensormap, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_tensormap(other) \
    geom_symmap1f: geom_symmap1f_to_tensormap, \
    geom_symmap2f: geom_symmap2f_to_tensormap, \
    geom_symmap3f: geom_symmap3f_to_tensormap, \
    geom_symmap1d: geom_symmap1d_to_tensormap, \
    geom_symmap2d: geom_symmap2d_to_tensormap, \
    geom_symmap3d: geom_symmap3d_to_tensormap

/** As geom_symmap3d_stiffness_block(), for any tensormap or symmap. */
#define geom_stiffness_block(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_stiffness_block, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_stiffness_block(other) \
    geom_tensormap1f: geom_tensormap1f_stiffness_block, \
    geom_symmap1f: geom_symmap1f_stiffness_block, \
    geom_tensormap2f: geom_tensormap2f_stiffness_block, \
    geom_symmap2f: geom_symmap2f_stiffness_block, \
    geom_tensormap3f: geom_tensormap3f_stiffness_block, \
    geom_symmap3f: geom_symmap3f_stiffness_block, \
    geom_tensormap1d: geom_tensormap1d_stiffness_block, \
    geom_symmap1d: geom_symmap1d_stiffness_block, \
    geom_tensormap2d: geom_tensormap2d_stiffness_block, \
    geom_symmap2d: geom_symmap2d_stiffness_block, \
    geom_tensormap3d: geom_tensormap3d_stiffness_block, \
    geom_symmap3d: geom_symmap3d_stiffness_block

/** As geom_symmap3d_material_to_spatial(), for any symmap. */
#define geom_material_to_spatial(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_material_to_spatial, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_material_to_spatial(other) \
    geom_symmap1f: geom_symmap1f_material_to_spatial, \
    geom_symmap2f: geom_symmap2f_material_to_spatial, \
    geom_symmap3f: geom_symmap3f_material_to_spatial, \
    geom_symmap1d: geom_symmap1d_material_to_spatial, \
    geom_symmap2d: geom_symmap2d_material_to_spatial, \
    geom_symmap3d: geom_symmap3d_material_to_spatial

/** As geom_symmap3d_spatial_to_material(), for any symmap. */
#define geom_spatial_to_material(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_spatial_to_material, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_spatial_to_material(other) \
    geom_symmap1f: geom_symmap1f_spatial_to_material, \
    geom_symmap2f: geom_symmap2f_spatial_to_material, \
    geom_symmap3f: geom_symmap3f_spatial_to_material, \
    geom_symmap1d: geom_symmap1d_spatial_to_material, \
    geom_symmap2d: geom_symmap2d_spatial_to_material, \
    geom_symmap3d: geom_symmap3d_spatial_to_material

/** As geom_symmap3d_material_to_first_piola(), for any symmap. */
#define geom_material_to_first_piola(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_material_to_first_piola, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_material_to_first_piola(other) \
    geom_symmap1f: geom_symmap1f_material_to_first_piola, \
    geom_symmap2f: geom_symmap2f_material_to_first_piola, \
    geom_symmap3f: geom_symmap3f_material_to_first_piola, \
    geom_symmap1d: geom_symmap1d_material_to_first_piola, \
    geom_symmap2d: geom_symmap2d_material_to_first_piola, \
    geom_symmap3d: geom_symmap3d_material_to_first_piola

/** As geom_tensormap3d_first_piola_to_material(), for any tensormap. */
#define geom_first_piola_to_material(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_first_piola_to_material, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_first_piola_to_material(other) \
    geom_tensormap1f: geom_tensormap1f_first_piola_to_material, \
    geom_tensormap2f: geom_tensormap2f_first_piola_to_material, \
    geom_tensormap3f: geom_tensormap3f_first_piola_to_material, \
    geom_tensormap1d: geom_tensormap1d_first_piola_to_material, \
    geom_tensormap2d: geom_tensormap2d_first_piola_to_material, \
    geom_tensormap3d: geom_tensormap3d_first_piola_to_material

/** As geom_symmap3d_spatial_to_jaumann(), for any symmap. */
#define geom_spatial_to_jaumann(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_spatial_to_jaumann, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_spatial_to_jaumann(other) \
    geom_symmap1f: geom_symmap1f_spatial_to_jaumann, \
    geom_symmap2f: geom_symmap2f_spatial_to_jaumann, \
    geom_symmap3f: geom_symmap3f_spatial_to_jaumann, \
    geom_symmap1d: geom_symmap1d_spatial_to_jaumann, \
    geom_symmap2d: geom_symmap2d_spatial_to_jaumann, \
    geom_symmap3d: geom_symmap3d_spatial_to_jaumann

/** As geom_symmap3d_jaumann_to_spatial(), for any symmap. */
#define geom_jaumann_to_spatial(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_jaumann_to_spatial, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_jaumann_to_spatial(other) \
    geom_symmap1f: geom_symmap1f_jaumann_to_spatial, \
    geom_symmap2f: geom_symmap2f_jaumann_to_spatial, \
    geom_symmap3f: geom_symmap3f_jaumann_to_spatial, \
    geom_symmap1d: geom_symmap1d_jaumann_to_spatial, \
    geom_symmap2d: geom_symmap2d_jaumann_to_spatial, \
    geom_symmap3d: geom_symmap3d_jaumann_to_spatial

/** As geom_tensormap3d_plane_strain(), for any symmap or tensormap. */
#define geom_plane_strain(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_plane_strain, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_plane_strain(other) \
    geom_symmap3f: geom_symmap3f_plane_strain, \
    geom_tensormap3f: geom_tensormap3f_plane_strain, \
    geom_symmap3d: geom_symmap3d_plane_strain, \
    geom_tensormap3d: geom_tensormap3d_plane_strain

/** As geom_symmap3d_plane_stress(), for any symmap. */
#define geom_plane_stress(...) GEOM_DETAIL_UNARY(GEOM_DETAIL_CHOICES_plane_stress, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_plane_stress(other) \
    geom_symmap3f: geom_symmap3f_plane_stress, \
    geom_symmap3d: geom_symmap3d_plane_stress

/** As geom_symmap3d_to_packed_4(), for any sym or symmap. */
#define geom_to_packed_4(first, ...) GEOM_DETAIL_CALL(GEOM_DETAIL_CHOICES_to_packed_4, first, __VA_ARGS__)
#define GEOM_DETAIL_CHOICES_to_packed_4(other) \
    geom_sym3f: geom_sym3f_to_packed_4, \
    geom_symmap3f: geom_symmap3f_to_packed_4, \
    geom_sym3d: geom_sym3d_to_packed_4, \
    geom_symmap3d: geom_symmap3d_to_packed_4
