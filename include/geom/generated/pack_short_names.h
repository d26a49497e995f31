/* Written by `make api`. */
#undef GEOM_DETAIL_ALSO
#define GEOM_DETAIL_ALSO(choices, other) choices##_OF_PACKS(other)
#define GEOM_DETAIL_CHOICES_get_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_get, \
    geom_vector2fx: geom_vector2fx_get, \
    geom_vector3fx: geom_vector3fx_get, \
    geom_vector1dx: geom_vector1dx_get, \
    geom_vector2dx: geom_vector2dx_get, \
    geom_vector3dx: geom_vector3dx_get, \
    geom_point1fx: geom_point1fx_get, \
    geom_point2fx: geom_point2fx_get, \
    geom_point3fx: geom_point3fx_get, \
    geom_point1dx: geom_point1dx_get, \
    geom_point2dx: geom_point2dx_get, \
    geom_point3dx: geom_point3dx_get, \
    geom_tensor1fx: geom_tensor1fx_get, \
    geom_tensor2fx: geom_tensor2fx_get, \
    geom_tensor3fx: geom_tensor3fx_get, \
    geom_tensor1dx: geom_tensor1dx_get, \
    geom_tensor2dx: geom_tensor2dx_get, \
    geom_tensor3dx: geom_tensor3dx_get, \
    geom_sym1fx: geom_sym1fx_get, \
    geom_sym2fx: geom_sym2fx_get, \
    geom_sym3fx: geom_sym3fx_get, \
    geom_sym1dx: geom_sym1dx_get, \
    geom_sym2dx: geom_sym2dx_get, \
    geom_sym3dx: geom_sym3dx_get, \
    geom_symmap1fx: geom_symmap1fx_get, \
    geom_symmap2fx: geom_symmap2fx_get, \
    geom_symmap3fx: geom_symmap3fx_get, \
    geom_symmap1dx: geom_symmap1dx_get, \
    geom_symmap2dx: geom_symmap2dx_get, \
    geom_symmap3dx: geom_symmap3dx_get
#define GEOM_DETAIL_CHOICES_with_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_with, \
    geom_vector2fx: geom_vector2fx_with, \
    geom_vector3fx: geom_vector3fx_with, \
    geom_vector1dx: geom_vector1dx_with, \
    geom_vector2dx: geom_vector2dx_with, \
    geom_vector3dx: geom_vector3dx_with, \
    geom_point1fx: geom_point1fx_with, \
    geom_point2fx: geom_point2fx_with, \
    geom_point3fx: geom_point3fx_with, \
    geom_point1dx: geom_point1dx_with, \
    geom_point2dx: geom_point2dx_with, \
    geom_point3dx: geom_point3dx_with, \
    geom_tensor1fx: geom_tensor1fx_with, \
    geom_tensor2fx: geom_tensor2fx_with, \
    geom_tensor3fx: geom_tensor3fx_with, \
    geom_tensor1dx: geom_tensor1dx_with, \
    geom_tensor2dx: geom_tensor2dx_with, \
    geom_tensor3dx: geom_tensor3dx_with, \
    geom_sym1fx: geom_sym1fx_with, \
    geom_sym2fx: geom_sym2fx_with, \
    geom_sym3fx: geom_sym3fx_with, \
    geom_sym1dx: geom_sym1dx_with, \
    geom_sym2dx: geom_sym2dx_with, \
    geom_sym3dx: geom_sym3dx_with, \
    geom_symmap1fx: geom_symmap1fx_with, \
    geom_symmap2fx: geom_symmap2fx_with, \
    geom_symmap3fx: geom_symmap3fx_with, \
    geom_symmap1dx: geom_symmap1dx_with, \
    geom_symmap2dx: geom_symmap2dx_with, \
    geom_symmap3dx: geom_symmap3dx_with
#define GEOM_DETAIL_CHOICES_lerp_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_lerp, \
    geom_vector2fx: geom_vector2fx_lerp, \
    geom_vector3fx: geom_vector3fx_lerp, \
    geom_vector1dx: geom_vector1dx_lerp, \
    geom_vector2dx: geom_vector2dx_lerp, \
    geom_vector3dx: geom_vector3dx_lerp, \
    geom_point1fx: geom_point1fx_lerp, \
    geom_point2fx: geom_point2fx_lerp, \
    geom_point3fx: geom_point3fx_lerp, \
    geom_point1dx: geom_point1dx_lerp, \
    geom_point2dx: geom_point2dx_lerp, \
    geom_point3dx: geom_point3dx_lerp
#define GEOM_DETAIL_CHOICES_add_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_add, \
    geom_vector2fx: geom_vector2fx_add, \
    geom_vector3fx: geom_vector3fx_add, \
    geom_vector1dx: geom_vector1dx_add, \
    geom_vector2dx: geom_vector2dx_add, \
    geom_vector3dx: geom_vector3dx_add, \
    geom_point1fx: geom_point1fx_add, \
    geom_point2fx: geom_point2fx_add, \
    geom_point3fx: geom_point3fx_add, \
    geom_point1dx: geom_point1dx_add, \
    geom_point2dx: geom_point2dx_add, \
    geom_point3dx: geom_point3dx_add, \
    geom_tensor1fx: _Generic(other, geom_sym1fx: geom_tensor1fx_add_sym, default: geom_tensor1fx_add), \
    geom_tensor2fx: _Generic(other, geom_sym2fx: geom_tensor2fx_add_sym, default: geom_tensor2fx_add), \
    geom_tensor3fx: _Generic(other, geom_sym3fx: geom_tensor3fx_add_sym, default: geom_tensor3fx_add), \
    geom_tensor1dx: _Generic(other, geom_sym1dx: geom_tensor1dx_add_sym, default: geom_tensor1dx_add), \
    geom_tensor2dx: _Generic(other, geom_sym2dx: geom_tensor2dx_add_sym, default: geom_tensor2dx_add), \
    geom_tensor3dx: _Generic(other, geom_sym3dx: geom_tensor3dx_add_sym, default: geom_tensor3dx_add), \
    geom_sym1fx: _Generic(other, geom_tensor1fx: geom_sym1fx_add_tensor, default: geom_sym1fx_add), \
    geom_sym2fx: _Generic(other, geom_tensor2fx: geom_sym2fx_add_tensor, default: geom_sym2fx_add), \
    geom_sym3fx: _Generic(other, geom_tensor3fx: geom_sym3fx_add_tensor, default: geom_sym3fx_add), \
    geom_sym1dx: _Generic(other, geom_tensor1dx: geom_sym1dx_add_tensor, default: geom_sym1dx_add), \
    geom_sym2dx: _Generic(other, geom_tensor2dx: geom_sym2dx_add_tensor, default: geom_sym2dx_add), \
    geom_sym3dx: _Generic(other, geom_tensor3dx: geom_sym3dx_add_tensor, default: geom_sym3dx_add), \
    geom_symmap1fx: geom_symmap1fx_add, \
    geom_symmap2fx: geom_symmap2fx_add, \
    geom_symmap3fx: geom_symmap3fx_add, \
    geom_symmap1dx: geom_symmap1dx_add, \
    geom_symmap2dx: geom_symmap2dx_add, \
    geom_symmap3dx: geom_symmap3dx_add, \
    geom_quatfx: geom_quatfx_add, \
    geom_quatdx: geom_quatdx_add, \
    geom_tensormap1fx: geom_tensormap1fx_add, \
    geom_tensormap2fx: geom_tensormap2fx_add, \
    geom_tensormap3fx: geom_tensormap3fx_add, \
    geom_tensormap1dx: geom_tensormap1dx_add, \
    geom_tensormap2dx: geom_tensormap2dx_add, \
    geom_tensormap3dx: geom_tensormap3dx_add
#define GEOM_DETAIL_CHOICES_sub_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_sub, \
    geom_vector2fx: geom_vector2fx_sub, \
    geom_vector3fx: geom_vector3fx_sub, \
    geom_vector1dx: geom_vector1dx_sub, \
    geom_vector2dx: geom_vector2dx_sub, \
    geom_vector3dx: geom_vector3dx_sub, \
    geom_point1fx: geom_point1fx_sub, \
    geom_point2fx: geom_point2fx_sub, \
    geom_point3fx: geom_point3fx_sub, \
    geom_point1dx: geom_point1dx_sub, \
    geom_point2dx: geom_point2dx_sub, \
    geom_point3dx: geom_point3dx_sub, \
    geom_tensor1fx: _Generic(other, geom_sym1fx: geom_tensor1fx_sub_sym, default: geom_tensor1fx_sub), \
    geom_tensor2fx: _Generic(other, geom_sym2fx: geom_tensor2fx_sub_sym, default: geom_tensor2fx_sub), \
    geom_tensor3fx: _Generic(other, geom_sym3fx: geom_tensor3fx_sub_sym, default: geom_tensor3fx_sub), \
    geom_tensor1dx: _Generic(other, geom_sym1dx: geom_tensor1dx_sub_sym, default: geom_tensor1dx_sub), \
    geom_tensor2dx: _Generic(other, geom_sym2dx: geom_tensor2dx_sub_sym, default: geom_tensor2dx_sub), \
    geom_tensor3dx: _Generic(other, geom_sym3dx: geom_tensor3dx_sub_sym, default: geom_tensor3dx_sub), \
    geom_sym1fx: _Generic(other, geom_tensor1fx: geom_sym1fx_sub_tensor, default: geom_sym1fx_sub), \
    geom_sym2fx: _Generic(other, geom_tensor2fx: geom_sym2fx_sub_tensor, default: geom_sym2fx_sub), \
    geom_sym3fx: _Generic(other, geom_tensor3fx: geom_sym3fx_sub_tensor, default: geom_sym3fx_sub), \
    geom_sym1dx: _Generic(other, geom_tensor1dx: geom_sym1dx_sub_tensor, default: geom_sym1dx_sub), \
    geom_sym2dx: _Generic(other, geom_tensor2dx: geom_sym2dx_sub_tensor, default: geom_sym2dx_sub), \
    geom_sym3dx: _Generic(other, geom_tensor3dx: geom_sym3dx_sub_tensor, default: geom_sym3dx_sub), \
    geom_symmap1fx: geom_symmap1fx_sub, \
    geom_symmap2fx: geom_symmap2fx_sub, \
    geom_symmap3fx: geom_symmap3fx_sub, \
    geom_symmap1dx: geom_symmap1dx_sub, \
    geom_symmap2dx: geom_symmap2dx_sub, \
    geom_symmap3dx: geom_symmap3dx_sub, \
    geom_quatfx: geom_quatfx_sub, \
    geom_quatdx: geom_quatdx_sub, \
    geom_tensormap1fx: geom_tensormap1fx_sub, \
    geom_tensormap2fx: geom_tensormap2fx_sub, \
    geom_tensormap3fx: geom_tensormap3fx_sub, \
    geom_tensormap1dx: geom_tensormap1dx_sub, \
    geom_tensormap2dx: geom_tensormap2dx_sub, \
    geom_tensormap3dx: geom_tensormap3dx_sub
#define GEOM_DETAIL_CHOICES_negate_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_negate, \
    geom_vector2fx: geom_vector2fx_negate, \
    geom_vector3fx: geom_vector3fx_negate, \
    geom_vector1dx: geom_vector1dx_negate, \
    geom_vector2dx: geom_vector2dx_negate, \
    geom_vector3dx: geom_vector3dx_negate, \
    geom_point1fx: geom_point1fx_negate, \
    geom_point2fx: geom_point2fx_negate, \
    geom_point3fx: geom_point3fx_negate, \
    geom_point1dx: geom_point1dx_negate, \
    geom_point2dx: geom_point2dx_negate, \
    geom_point3dx: geom_point3dx_negate, \
    geom_tensor1fx: geom_tensor1fx_negate, \
    geom_tensor2fx: geom_tensor2fx_negate, \
    geom_tensor3fx: geom_tensor3fx_negate, \
    geom_tensor1dx: geom_tensor1dx_negate, \
    geom_tensor2dx: geom_tensor2dx_negate, \
    geom_tensor3dx: geom_tensor3dx_negate, \
    geom_sym1fx: geom_sym1fx_negate, \
    geom_sym2fx: geom_sym2fx_negate, \
    geom_sym3fx: geom_sym3fx_negate, \
    geom_sym1dx: geom_sym1dx_negate, \
    geom_sym2dx: geom_sym2dx_negate, \
    geom_sym3dx: geom_sym3dx_negate, \
    geom_symmap1fx: geom_symmap1fx_negate, \
    geom_symmap2fx: geom_symmap2fx_negate, \
    geom_symmap3fx: geom_symmap3fx_negate, \
    geom_symmap1dx: geom_symmap1dx_negate, \
    geom_symmap2dx: geom_symmap2dx_negate, \
    geom_symmap3dx: geom_symmap3dx_negate, \
    geom_quatfx: geom_quatfx_negate, \
    geom_quatdx: geom_quatdx_negate, \
    geom_tensormap1fx: geom_tensormap1fx_negate, \
    geom_tensormap2fx: geom_tensormap2fx_negate, \
    geom_tensormap3fx: geom_tensormap3fx_negate, \
    geom_tensormap1dx: geom_tensormap1dx_negate, \
    geom_tensormap2dx: geom_tensormap2dx_negate, \
    geom_tensormap3dx: geom_tensormap3dx_negate
#define GEOM_DETAIL_CHOICES_scale_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_scale, \
    geom_vector2fx: geom_vector2fx_scale, \
    geom_vector3fx: geom_vector3fx_scale, \
    geom_vector1dx: geom_vector1dx_scale, \
    geom_vector2dx: geom_vector2dx_scale, \
    geom_vector3dx: geom_vector3dx_scale, \
    geom_point1fx: geom_point1fx_scale, \
    geom_point2fx: geom_point2fx_scale, \
    geom_point3fx: geom_point3fx_scale, \
    geom_point1dx: geom_point1dx_scale, \
    geom_point2dx: geom_point2dx_scale, \
    geom_point3dx: geom_point3dx_scale, \
    geom_tensor1fx: geom_tensor1fx_scale, \
    geom_tensor2fx: geom_tensor2fx_scale, \
    geom_tensor3fx: geom_tensor3fx_scale, \
    geom_tensor1dx: geom_tensor1dx_scale, \
    geom_tensor2dx: geom_tensor2dx_scale, \
    geom_tensor3dx: geom_tensor3dx_scale, \
    geom_sym1fx: geom_sym1fx_scale, \
    geom_sym2fx: geom_sym2fx_scale, \
    geom_sym3fx: geom_sym3fx_scale, \
    geom_sym1dx: geom_sym1dx_scale, \
    geom_sym2dx: geom_sym2dx_scale, \
    geom_sym3dx: geom_sym3dx_scale, \
    geom_symmap1fx: geom_symmap1fx_scale, \
    geom_symmap2fx: geom_symmap2fx_scale, \
    geom_symmap3fx: geom_symmap3fx_scale, \
    geom_symmap1dx: geom_symmap1dx_scale, \
    geom_symmap2dx: geom_symmap2dx_scale, \
    geom_symmap3dx: geom_symmap3dx_scale, \
    geom_quatfx: geom_quatfx_scale, \
    geom_quatdx: geom_quatdx_scale, \
    geom_tensormap1fx: geom_tensormap1fx_scale, \
    geom_tensormap2fx: geom_tensormap2fx_scale, \
    geom_tensormap3fx: geom_tensormap3fx_scale, \
    geom_tensormap1dx: geom_tensormap1dx_scale, \
    geom_tensormap2dx: geom_tensormap2dx_scale, \
    geom_tensormap3dx: geom_tensormap3dx_scale
#define GEOM_DETAIL_CHOICES_divide_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_divide, \
    geom_vector2fx: geom_vector2fx_divide, \
    geom_vector3fx: geom_vector3fx_divide, \
    geom_vector1dx: geom_vector1dx_divide, \
    geom_vector2dx: geom_vector2dx_divide, \
    geom_vector3dx: geom_vector3dx_divide, \
    geom_point1fx: geom_point1fx_divide, \
    geom_point2fx: geom_point2fx_divide, \
    geom_point3fx: geom_point3fx_divide, \
    geom_point1dx: geom_point1dx_divide, \
    geom_point2dx: geom_point2dx_divide, \
    geom_point3dx: geom_point3dx_divide, \
    geom_tensor1fx: geom_tensor1fx_divide, \
    geom_tensor2fx: geom_tensor2fx_divide, \
    geom_tensor3fx: geom_tensor3fx_divide, \
    geom_tensor1dx: geom_tensor1dx_divide, \
    geom_tensor2dx: geom_tensor2dx_divide, \
    geom_tensor3dx: geom_tensor3dx_divide, \
    geom_sym1fx: geom_sym1fx_divide, \
    geom_sym2fx: geom_sym2fx_divide, \
    geom_sym3fx: geom_sym3fx_divide, \
    geom_sym1dx: geom_sym1dx_divide, \
    geom_sym2dx: geom_sym2dx_divide, \
    geom_sym3dx: geom_sym3dx_divide, \
    geom_symmap1fx: geom_symmap1fx_divide, \
    geom_symmap2fx: geom_symmap2fx_divide, \
    geom_symmap3fx: geom_symmap3fx_divide, \
    geom_symmap1dx: geom_symmap1dx_divide, \
    geom_symmap2dx: geom_symmap2dx_divide, \
    geom_symmap3dx: geom_symmap3dx_divide, \
    geom_quatfx: geom_quatfx_divide, \
    geom_quatdx: geom_quatdx_divide, \
    geom_tensormap1fx: geom_tensormap1fx_divide, \
    geom_tensormap2fx: geom_tensormap2fx_divide, \
    geom_tensormap3fx: geom_tensormap3fx_divide, \
    geom_tensormap1dx: geom_tensormap1dx_divide, \
    geom_tensormap2dx: geom_tensormap2dx_divide, \
    geom_tensormap3dx: geom_tensormap3dx_divide
#define GEOM_DETAIL_CHOICES_square_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_square, \
    geom_vector2fx: geom_vector2fx_square, \
    geom_vector3fx: geom_vector3fx_square, \
    geom_vector1dx: geom_vector1dx_square, \
    geom_vector2dx: geom_vector2dx_square, \
    geom_vector3dx: geom_vector3dx_square, \
    geom_point1fx: geom_point1fx_square, \
    geom_point2fx: geom_point2fx_square, \
    geom_point3fx: geom_point3fx_square, \
    geom_point1dx: geom_point1dx_square, \
    geom_point2dx: geom_point2dx_square, \
    geom_point3dx: geom_point3dx_square, \
    geom_tensor1fx: geom_tensor1fx_square, \
    geom_tensor2fx: geom_tensor2fx_square, \
    geom_tensor3fx: geom_tensor3fx_square, \
    geom_tensor1dx: geom_tensor1dx_square, \
    geom_tensor2dx: geom_tensor2dx_square, \
    geom_tensor3dx: geom_tensor3dx_square, \
    geom_sym1fx: geom_sym1fx_square, \
    geom_sym2fx: geom_sym2fx_square, \
    geom_sym3fx: geom_sym3fx_square, \
    geom_sym1dx: geom_sym1dx_square, \
    geom_sym2dx: geom_sym2dx_square, \
    geom_sym3dx: geom_sym3dx_square, \
    geom_symmap1fx: geom_symmap1fx_square, \
    geom_symmap2fx: geom_symmap2fx_square, \
    geom_symmap3fx: geom_symmap3fx_square, \
    geom_symmap1dx: geom_symmap1dx_square, \
    geom_symmap2dx: geom_symmap2dx_square, \
    geom_symmap3dx: geom_symmap3dx_square, \
    geom_quatfx: geom_quatfx_square, \
    geom_quatdx: geom_quatdx_square, \
    geom_tensormap1fx: geom_tensormap1fx_square, \
    geom_tensormap2fx: geom_tensormap2fx_square, \
    geom_tensormap3fx: geom_tensormap3fx_square, \
    geom_tensormap1dx: geom_tensormap1dx_square, \
    geom_tensormap2dx: geom_tensormap2dx_square, \
    geom_tensormap3dx: geom_tensormap3dx_square
#define GEOM_DETAIL_CHOICES_equal_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_equal, \
    geom_vector2fx: geom_vector2fx_equal, \
    geom_vector3fx: geom_vector3fx_equal, \
    geom_vector1dx: geom_vector1dx_equal, \
    geom_vector2dx: geom_vector2dx_equal, \
    geom_vector3dx: geom_vector3dx_equal, \
    geom_point1fx: geom_point1fx_equal, \
    geom_point2fx: geom_point2fx_equal, \
    geom_point3fx: geom_point3fx_equal, \
    geom_point1dx: geom_point1dx_equal, \
    geom_point2dx: geom_point2dx_equal, \
    geom_point3dx: geom_point3dx_equal, \
    geom_tensor1fx: geom_tensor1fx_equal, \
    geom_tensor2fx: geom_tensor2fx_equal, \
    geom_tensor3fx: geom_tensor3fx_equal, \
    geom_tensor1dx: geom_tensor1dx_equal, \
    geom_tensor2dx: geom_tensor2dx_equal, \
    geom_tensor3dx: geom_tensor3dx_equal, \
    geom_affine1fx: geom_affine1fx_equal, \
    geom_affine2fx: geom_affine2fx_equal, \
    geom_affine3fx: geom_affine3fx_equal, \
    geom_affine1dx: geom_affine1dx_equal, \
    geom_affine2dx: geom_affine2dx_equal, \
    geom_affine3dx: geom_affine3dx_equal, \
    geom_box1fx: geom_box1fx_equal, \
    geom_box2fx: geom_box2fx_equal, \
    geom_box3fx: geom_box3fx_equal, \
    geom_box1dx: geom_box1dx_equal, \
    geom_box2dx: geom_box2dx_equal, \
    geom_box3dx: geom_box3dx_equal, \
    geom_sym1fx: geom_sym1fx_equal, \
    geom_sym2fx: geom_sym2fx_equal, \
    geom_sym3fx: geom_sym3fx_equal, \
    geom_sym1dx: geom_sym1dx_equal, \
    geom_sym2dx: geom_sym2dx_equal, \
    geom_sym3dx: geom_sym3dx_equal, \
    geom_symmap1fx: geom_symmap1fx_equal, \
    geom_symmap2fx: geom_symmap2fx_equal, \
    geom_symmap3fx: geom_symmap3fx_equal, \
    geom_symmap1dx: geom_symmap1dx_equal, \
    geom_symmap2dx: geom_symmap2dx_equal, \
    geom_symmap3dx: geom_symmap3dx_equal, \
    geom_quatfx: geom_quatfx_equal, \
    geom_quatdx: geom_quatdx_equal, \
    geom_segment1fx: geom_segment1fx_equal, \
    geom_segment2fx: geom_segment2fx_equal, \
    geom_segment3fx: geom_segment3fx_equal, \
    geom_segment1dx: geom_segment1dx_equal, \
    geom_segment2dx: geom_segment2dx_equal, \
    geom_segment3dx: geom_segment3dx_equal, \
    geom_triangle2fx: geom_triangle2fx_equal, \
    geom_triangle3fx: geom_triangle3fx_equal, \
    geom_triangle2dx: geom_triangle2dx_equal, \
    geom_triangle3dx: geom_triangle3dx_equal, \
    geom_tetrahedron3fx: geom_tetrahedron3fx_equal, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_equal, \
    geom_quadratictriangle2fx: geom_quadratictriangle2fx_equal, \
    geom_quadrilateral2fx: geom_quadrilateral2fx_equal, \
    geom_quadratictetrahedron3fx: geom_quadratictetrahedron3fx_equal, \
    geom_hexahedron3fx: geom_hexahedron3fx_equal, \
    geom_quadratictriangle2dx: geom_quadratictriangle2dx_equal, \
    geom_quadrilateral2dx: geom_quadrilateral2dx_equal, \
    geom_quadratictetrahedron3dx: geom_quadratictetrahedron3dx_equal, \
    geom_hexahedron3dx: geom_hexahedron3dx_equal, \
    geom_ray1fx: geom_ray1fx_equal, \
    geom_ray2fx: geom_ray2fx_equal, \
    geom_ray3fx: geom_ray3fx_equal, \
    geom_ray1dx: geom_ray1dx_equal, \
    geom_ray2dx: geom_ray2dx_equal, \
    geom_ray3dx: geom_ray3dx_equal, \
    geom_tensormap1fx: geom_tensormap1fx_equal, \
    geom_tensormap2fx: geom_tensormap2fx_equal, \
    geom_tensormap3fx: geom_tensormap3fx_equal, \
    geom_tensormap1dx: geom_tensormap1dx_equal, \
    geom_tensormap2dx: geom_tensormap2dx_equal, \
    geom_tensormap3dx: geom_tensormap3dx_equal
#define GEOM_DETAIL_CHOICES_store_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_store, \
    geom_vector2fx: geom_vector2fx_store, \
    geom_vector3fx: geom_vector3fx_store, \
    geom_vector1dx: geom_vector1dx_store, \
    geom_vector2dx: geom_vector2dx_store, \
    geom_vector3dx: geom_vector3dx_store, \
    geom_point1fx: geom_point1fx_store, \
    geom_point2fx: geom_point2fx_store, \
    geom_point3fx: geom_point3fx_store, \
    geom_point1dx: geom_point1dx_store, \
    geom_point2dx: geom_point2dx_store, \
    geom_point3dx: geom_point3dx_store, \
    geom_tensor1fx: geom_tensor1fx_store, \
    geom_tensor2fx: geom_tensor2fx_store, \
    geom_tensor3fx: geom_tensor3fx_store, \
    geom_tensor1dx: geom_tensor1dx_store, \
    geom_tensor2dx: geom_tensor2dx_store, \
    geom_tensor3dx: geom_tensor3dx_store, \
    geom_sym1fx: geom_sym1fx_store, \
    geom_sym2fx: geom_sym2fx_store, \
    geom_sym3fx: geom_sym3fx_store, \
    geom_sym1dx: geom_sym1dx_store, \
    geom_sym2dx: geom_sym2dx_store, \
    geom_sym3dx: geom_sym3dx_store, \
    geom_symmap1fx: geom_symmap1fx_store, \
    geom_symmap2fx: geom_symmap2fx_store, \
    geom_symmap3fx: geom_symmap3fx_store, \
    geom_symmap1dx: geom_symmap1dx_store, \
    geom_symmap2dx: geom_symmap2dx_store, \
    geom_symmap3dx: geom_symmap3dx_store, \
    geom_tensormap1fx: geom_tensormap1fx_store, \
    geom_tensormap2fx: geom_tensormap2fx_store, \
    geom_tensormap3fx: geom_tensormap3fx_store, \
    geom_tensormap1dx: geom_tensormap1dx_store, \
    geom_tensormap2dx: geom_tensormap2dx_store, \
    geom_tensormap3dx: geom_tensormap3dx_store
#define GEOM_DETAIL_CHOICES_norm_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_norm, \
    geom_vector2fx: geom_vector2fx_norm, \
    geom_vector3fx: geom_vector3fx_norm, \
    geom_vector1dx: geom_vector1dx_norm, \
    geom_vector2dx: geom_vector2dx_norm, \
    geom_vector3dx: geom_vector3dx_norm, \
    geom_tensor1fx: geom_tensor1fx_norm, \
    geom_tensor2fx: geom_tensor2fx_norm, \
    geom_tensor3fx: geom_tensor3fx_norm, \
    geom_tensor1dx: geom_tensor1dx_norm, \
    geom_tensor2dx: geom_tensor2dx_norm, \
    geom_tensor3dx: geom_tensor3dx_norm, \
    geom_sym1fx: geom_sym1fx_norm, \
    geom_sym2fx: geom_sym2fx_norm, \
    geom_sym3fx: geom_sym3fx_norm, \
    geom_sym1dx: geom_sym1dx_norm, \
    geom_sym2dx: geom_sym2dx_norm, \
    geom_sym3dx: geom_sym3dx_norm, \
    geom_symmap1fx: geom_symmap1fx_norm, \
    geom_symmap2fx: geom_symmap2fx_norm, \
    geom_symmap3fx: geom_symmap3fx_norm, \
    geom_symmap1dx: geom_symmap1dx_norm, \
    geom_symmap2dx: geom_symmap2dx_norm, \
    geom_symmap3dx: geom_symmap3dx_norm, \
    geom_quatfx: geom_quatfx_norm, \
    geom_quatdx: geom_quatdx_norm, \
    geom_tensormap1fx: geom_tensormap1fx_norm, \
    geom_tensormap2fx: geom_tensormap2fx_norm, \
    geom_tensormap3fx: geom_tensormap3fx_norm, \
    geom_tensormap1dx: geom_tensormap1dx_norm, \
    geom_tensormap2dx: geom_tensormap2dx_norm, \
    geom_tensormap3dx: geom_tensormap3dx_norm
#define GEOM_DETAIL_CHOICES_dot_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_dot, \
    geom_vector2fx: geom_vector2fx_dot, \
    geom_vector3fx: geom_vector3fx_dot, \
    geom_vector1dx: geom_vector1dx_dot, \
    geom_vector2dx: geom_vector2dx_dot, \
    geom_vector3dx: geom_vector3dx_dot, \
    geom_point1fx: geom_point1fx_dot, \
    geom_point2fx: geom_point2fx_dot, \
    geom_point3fx: geom_point3fx_dot, \
    geom_point1dx: geom_point1dx_dot, \
    geom_point2dx: geom_point2dx_dot, \
    geom_point3dx: geom_point3dx_dot, \
    geom_quatfx: geom_quatfx_dot, \
    geom_quatdx: geom_quatdx_dot
#define GEOM_DETAIL_CHOICES_normalize_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_normalize, \
    geom_vector2fx: geom_vector2fx_normalize, \
    geom_vector3fx: geom_vector3fx_normalize, \
    geom_vector1dx: geom_vector1dx_normalize, \
    geom_vector2dx: geom_vector2dx_normalize, \
    geom_vector3dx: geom_vector3dx_normalize, \
    geom_quatfx: geom_quatfx_normalize, \
    geom_quatdx: geom_quatdx_normalize
#define GEOM_DETAIL_CHOICES_angle_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_angle, \
    geom_vector2fx: geom_vector2fx_angle, \
    geom_vector3fx: geom_vector3fx_angle, \
    geom_vector1dx: geom_vector1dx_angle, \
    geom_vector2dx: geom_vector2dx_angle, \
    geom_vector3dx: geom_vector3dx_angle, \
    geom_quatfx: geom_quatfx_angle, \
    geom_quatdx: geom_quatdx_angle
#define GEOM_DETAIL_CHOICES_cross_OF_PACKS(other) , \
    geom_vector2fx: geom_vector2fx_cross, \
    geom_vector3fx: geom_vector3fx_cross, \
    geom_vector2dx: geom_vector2dx_cross, \
    geom_vector3dx: geom_vector3dx_cross
#define GEOM_DETAIL_CHOICES_perpendicular_OF_PACKS(other) , \
    geom_vector2fx: geom_vector2fx_perpendicular, \
    geom_vector3fx: geom_vector3fx_perpendicular, \
    geom_vector2dx: geom_vector2dx_perpendicular, \
    geom_vector3dx: geom_vector3dx_perpendicular
#define GEOM_DETAIL_CHOICES_basis_OF_PACKS(other) , \
    geom_vector2fx: geom_vector2fx_basis, \
    geom_vector3fx: geom_vector3fx_basis, \
    geom_vector2dx: geom_vector2dx_basis, \
    geom_vector3dx: geom_vector3dx_basis
#define GEOM_DETAIL_CHOICES_to_float_OF_PACKS(other)
#define GEOM_DETAIL_CHOICES_to_double_OF_PACKS(other)
#define GEOM_DETAIL_CHOICES_point_from_vector_OF_PACKS(other) , \
    geom_vector1fx: geom_point1fx_from_vector, \
    geom_vector2fx: geom_point2fx_from_vector, \
    geom_vector3fx: geom_point3fx_from_vector, \
    geom_vector1dx: geom_point1dx_from_vector, \
    geom_vector2dx: geom_point2dx_from_vector, \
    geom_vector3dx: geom_point3dx_from_vector
#define GEOM_DETAIL_CHOICES_to_vector_OF_PACKS(other) , \
    geom_point1fx: geom_point1fx_to_vector, \
    geom_point2fx: geom_point2fx_to_vector, \
    geom_point3fx: geom_point3fx_to_vector, \
    geom_point1dx: geom_point1dx_to_vector, \
    geom_point2dx: geom_point2dx_to_vector, \
    geom_point3dx: geom_point3dx_to_vector
#define GEOM_DETAIL_CHOICES_difference_OF_PACKS(other) , \
    geom_point1fx: geom_point1fx_difference, \
    geom_point2fx: geom_point2fx_difference, \
    geom_point3fx: geom_point3fx_difference, \
    geom_point1dx: geom_point1dx_difference, \
    geom_point2dx: geom_point2dx_difference, \
    geom_point3dx: geom_point3dx_difference
#define GEOM_DETAIL_CHOICES_distance_OF_PACKS(other) , \
    geom_point1fx: geom_point1fx_distance, \
    geom_point2fx: geom_point2fx_distance, \
    geom_point3fx: geom_point3fx_distance, \
    geom_point1dx: geom_point1dx_distance, \
    geom_point2dx: geom_point2dx_distance, \
    geom_point3dx: geom_point3dx_distance, \
    geom_box1fx: geom_box1fx_distance, \
    geom_box2fx: geom_box2fx_distance, \
    geom_box3fx: geom_box3fx_distance, \
    geom_box1dx: geom_box1dx_distance, \
    geom_box2dx: geom_box2dx_distance, \
    geom_box3dx: geom_box3dx_distance, \
    geom_segment1fx: geom_segment1fx_distance, \
    geom_segment2fx: geom_segment2fx_distance, \
    geom_segment3fx: geom_segment3fx_distance, \
    geom_segment1dx: geom_segment1dx_distance, \
    geom_segment2dx: geom_segment2dx_distance, \
    geom_segment3dx: geom_segment3dx_distance, \
    geom_triangle2fx: geom_triangle2fx_distance, \
    geom_triangle3fx: geom_triangle3fx_distance, \
    geom_triangle2dx: geom_triangle2dx_distance, \
    geom_triangle3dx: geom_triangle3dx_distance
#define GEOM_DETAIL_CHOICES_distance_square_OF_PACKS(other) , \
    geom_point1fx: geom_point1fx_distance_square, \
    geom_point2fx: geom_point2fx_distance_square, \
    geom_point3fx: geom_point3fx_distance_square, \
    geom_point1dx: geom_point1dx_distance_square, \
    geom_point2dx: geom_point2dx_distance_square, \
    geom_point3dx: geom_point3dx_distance_square
#define GEOM_DETAIL_CHOICES_facing_OF_PACKS(other) , \
    geom_vector1fx: geom_vector1fx_facing, \
    geom_vector2fx: geom_vector2fx_facing, \
    geom_vector3fx: geom_vector3fx_facing, \
    geom_vector1dx: geom_vector1dx_facing, \
    geom_vector2dx: geom_vector2dx_facing, \
    geom_vector3dx: geom_vector3dx_facing
#define GEOM_DETAIL_CHOICES_trace_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_trace, \
    geom_tensor2fx: geom_tensor2fx_trace, \
    geom_tensor3fx: geom_tensor3fx_trace, \
    geom_tensor1dx: geom_tensor1dx_trace, \
    geom_tensor2dx: geom_tensor2dx_trace, \
    geom_tensor3dx: geom_tensor3dx_trace, \
    geom_sym1fx: geom_sym1fx_trace, \
    geom_sym2fx: geom_sym2fx_trace, \
    geom_sym3fx: geom_sym3fx_trace, \
    geom_sym1dx: geom_sym1dx_trace, \
    geom_sym2dx: geom_sym2dx_trace, \
    geom_sym3dx: geom_sym3dx_trace
#define GEOM_DETAIL_CHOICES_transpose_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_transpose, \
    geom_tensor2fx: geom_tensor2fx_transpose, \
    geom_tensor3fx: geom_tensor3fx_transpose, \
    geom_tensor1dx: geom_tensor1dx_transpose, \
    geom_tensor2dx: geom_tensor2dx_transpose, \
    geom_tensor3dx: geom_tensor3dx_transpose, \
    geom_symmap1fx: geom_symmap1fx_transpose, \
    geom_symmap2fx: geom_symmap2fx_transpose, \
    geom_symmap3fx: geom_symmap3fx_transpose, \
    geom_symmap1dx: geom_symmap1dx_transpose, \
    geom_symmap2dx: geom_symmap2dx_transpose, \
    geom_symmap3dx: geom_symmap3dx_transpose, \
    geom_tensormap1fx: geom_tensormap1fx_transpose, \
    geom_tensormap2fx: geom_tensormap2fx_transpose, \
    geom_tensormap3fx: geom_tensormap3fx_transpose, \
    geom_tensormap1dx: geom_tensormap1dx_transpose, \
    geom_tensormap2dx: geom_tensormap2dx_transpose, \
    geom_tensormap3dx: geom_tensormap3dx_transpose
#define GEOM_DETAIL_CHOICES_row_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_row, \
    geom_tensor2fx: geom_tensor2fx_row, \
    geom_tensor3fx: geom_tensor3fx_row, \
    geom_tensor1dx: geom_tensor1dx_row, \
    geom_tensor2dx: geom_tensor2dx_row, \
    geom_tensor3dx: geom_tensor3dx_row
#define GEOM_DETAIL_CHOICES_column_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_column, \
    geom_tensor2fx: geom_tensor2fx_column, \
    geom_tensor3fx: geom_tensor3fx_column, \
    geom_tensor1dx: geom_tensor1dx_column, \
    geom_tensor2dx: geom_tensor2dx_column, \
    geom_tensor3dx: geom_tensor3dx_column
#define GEOM_DETAIL_CHOICES_tensor_from_rows_OF_PACKS(other) , \
    geom_vector1fx: geom_tensor1fx_from_rows, \
    geom_vector2fx: geom_tensor2fx_from_rows, \
    geom_vector3fx: geom_tensor3fx_from_rows, \
    geom_vector1dx: geom_tensor1dx_from_rows, \
    geom_vector2dx: geom_tensor2dx_from_rows, \
    geom_vector3dx: geom_tensor3dx_from_rows
#define GEOM_DETAIL_CHOICES_tensor_from_columns_OF_PACKS(other) , \
    geom_vector1fx: geom_tensor1fx_from_columns, \
    geom_vector2fx: geom_tensor2fx_from_columns, \
    geom_vector3fx: geom_tensor3fx_from_columns, \
    geom_vector1dx: geom_tensor1dx_from_columns, \
    geom_vector2dx: geom_tensor2dx_from_columns, \
    geom_vector3dx: geom_tensor3dx_from_columns
#define GEOM_DETAIL_CHOICES_tensor_outer_OF_PACKS(other) , \
    geom_vector1fx: geom_tensor1fx_outer, \
    geom_vector2fx: geom_tensor2fx_outer, \
    geom_vector3fx: geom_tensor3fx_outer, \
    geom_vector1dx: geom_tensor1dx_outer, \
    geom_vector2dx: geom_tensor2dx_outer, \
    geom_vector3dx: geom_tensor3dx_outer
#define GEOM_DETAIL_CHOICES_diagonal_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_diagonal, \
    geom_tensor2fx: geom_tensor2fx_diagonal, \
    geom_tensor3fx: geom_tensor3fx_diagonal, \
    geom_tensor1dx: geom_tensor1dx_diagonal, \
    geom_tensor2dx: geom_tensor2dx_diagonal, \
    geom_tensor3dx: geom_tensor3dx_diagonal, \
    geom_sym1fx: geom_sym1fx_diagonal, \
    geom_sym2fx: geom_sym2fx_diagonal, \
    geom_sym3fx: geom_sym3fx_diagonal, \
    geom_sym1dx: geom_sym1dx_diagonal, \
    geom_sym2dx: geom_sym2dx_diagonal, \
    geom_sym3dx: geom_sym3dx_diagonal
#define GEOM_DETAIL_CHOICES_tensor_from_diagonal_OF_PACKS(other) , \
    geom_vector1fx: geom_tensor1fx_from_diagonal, \
    geom_vector2fx: geom_tensor2fx_from_diagonal, \
    geom_vector3fx: geom_tensor3fx_from_diagonal, \
    geom_vector1dx: geom_tensor1dx_from_diagonal, \
    geom_vector2dx: geom_tensor2dx_from_diagonal, \
    geom_vector3dx: geom_tensor3dx_from_diagonal
#define GEOM_DETAIL_CHOICES_deviator_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_deviator, \
    geom_tensor2fx: geom_tensor2fx_deviator, \
    geom_tensor3fx: geom_tensor3fx_deviator, \
    geom_tensor1dx: geom_tensor1dx_deviator, \
    geom_tensor2dx: geom_tensor2dx_deviator, \
    geom_tensor3dx: geom_tensor3dx_deviator, \
    geom_sym1fx: geom_sym1fx_deviator, \
    geom_sym2fx: geom_sym2fx_deviator, \
    geom_sym3fx: geom_sym3fx_deviator, \
    geom_sym1dx: geom_sym1dx_deviator, \
    geom_sym2dx: geom_sym2dx_deviator, \
    geom_sym3dx: geom_sym3dx_deviator
#define GEOM_DETAIL_CHOICES_apply_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_apply, \
    geom_tensor2fx: geom_tensor2fx_apply, \
    geom_tensor3fx: geom_tensor3fx_apply, \
    geom_tensor1dx: geom_tensor1dx_apply, \
    geom_tensor2dx: geom_tensor2dx_apply, \
    geom_tensor3dx: geom_tensor3dx_apply, \
    geom_sym1fx: geom_sym1fx_apply, \
    geom_sym2fx: geom_sym2fx_apply, \
    geom_sym3fx: geom_sym3fx_apply, \
    geom_sym1dx: geom_sym1dx_apply, \
    geom_sym2dx: geom_sym2dx_apply, \
    geom_sym3dx: geom_sym3dx_apply, \
    geom_symmap1fx: geom_symmap1fx_apply, \
    geom_symmap2fx: geom_symmap2fx_apply, \
    geom_symmap3fx: geom_symmap3fx_apply, \
    geom_symmap1dx: geom_symmap1dx_apply, \
    geom_symmap2dx: geom_symmap2dx_apply, \
    geom_symmap3dx: geom_symmap3dx_apply, \
    geom_tensormap1fx: geom_tensormap1fx_apply, \
    geom_tensormap2fx: geom_tensormap2fx_apply, \
    geom_tensormap3fx: geom_tensormap3fx_apply, \
    geom_tensormap1dx: geom_tensormap1dx_apply, \
    geom_tensormap2dx: geom_tensormap2dx_apply, \
    geom_tensormap3dx: geom_tensormap3dx_apply
#define GEOM_DETAIL_CHOICES_multiply_OF_PACKS(other) , \
    geom_tensor1fx: _Generic(other, geom_sym1fx: geom_tensor1fx_multiply_sym, default: geom_tensor1fx_multiply), \
    geom_tensor2fx: _Generic(other, geom_sym2fx: geom_tensor2fx_multiply_sym, default: geom_tensor2fx_multiply), \
    geom_tensor3fx: _Generic(other, geom_sym3fx: geom_tensor3fx_multiply_sym, default: geom_tensor3fx_multiply), \
    geom_tensor1dx: _Generic(other, geom_sym1dx: geom_tensor1dx_multiply_sym, default: geom_tensor1dx_multiply), \
    geom_tensor2dx: _Generic(other, geom_sym2dx: geom_tensor2dx_multiply_sym, default: geom_tensor2dx_multiply), \
    geom_tensor3dx: _Generic(other, geom_sym3dx: geom_tensor3dx_multiply_sym, default: geom_tensor3dx_multiply), \
    geom_sym1fx: _Generic(other, geom_tensor1fx: geom_sym1fx_multiply_tensor, default: geom_sym1fx_multiply), \
    geom_sym2fx: _Generic(other, geom_tensor2fx: geom_sym2fx_multiply_tensor, default: geom_sym2fx_multiply), \
    geom_sym3fx: _Generic(other, geom_tensor3fx: geom_sym3fx_multiply_tensor, default: geom_sym3fx_multiply), \
    geom_sym1dx: _Generic(other, geom_tensor1dx: geom_sym1dx_multiply_tensor, default: geom_sym1dx_multiply), \
    geom_sym2dx: _Generic(other, geom_tensor2dx: geom_sym2dx_multiply_tensor, default: geom_sym2dx_multiply), \
    geom_sym3dx: _Generic(other, geom_tensor3dx: geom_sym3dx_multiply_tensor, default: geom_sym3dx_multiply), \
    geom_symmap1fx: geom_symmap1fx_multiply, \
    geom_symmap2fx: geom_symmap2fx_multiply, \
    geom_symmap3fx: geom_symmap3fx_multiply, \
    geom_symmap1dx: geom_symmap1dx_multiply, \
    geom_symmap2dx: geom_symmap2dx_multiply, \
    geom_symmap3dx: geom_symmap3dx_multiply, \
    geom_quatfx: geom_quatfx_multiply, \
    geom_quatdx: geom_quatdx_multiply, \
    geom_tensormap1fx: geom_tensormap1fx_multiply, \
    geom_tensormap2fx: geom_tensormap2fx_multiply, \
    geom_tensormap3fx: geom_tensormap3fx_multiply, \
    geom_tensormap1dx: geom_tensormap1dx_multiply, \
    geom_tensormap2dx: geom_tensormap2dx_multiply, \
    geom_tensormap3dx: geom_tensormap3dx_multiply
#define GEOM_DETAIL_CHOICES_contract_OF_PACKS(other) , \
    geom_tensor1fx: _Generic(other, geom_sym1fx: geom_tensor1fx_contract_sym, default: geom_tensor1fx_contract), \
    geom_tensor2fx: _Generic(other, geom_sym2fx: geom_tensor2fx_contract_sym, default: geom_tensor2fx_contract), \
    geom_tensor3fx: _Generic(other, geom_sym3fx: geom_tensor3fx_contract_sym, default: geom_tensor3fx_contract), \
    geom_tensor1dx: _Generic(other, geom_sym1dx: geom_tensor1dx_contract_sym, default: geom_tensor1dx_contract), \
    geom_tensor2dx: _Generic(other, geom_sym2dx: geom_tensor2dx_contract_sym, default: geom_tensor2dx_contract), \
    geom_tensor3dx: _Generic(other, geom_sym3dx: geom_tensor3dx_contract_sym, default: geom_tensor3dx_contract), \
    geom_sym1fx: _Generic(other, geom_tensor1fx: geom_sym1fx_contract_tensor, default: geom_sym1fx_contract), \
    geom_sym2fx: _Generic(other, geom_tensor2fx: geom_sym2fx_contract_tensor, default: geom_sym2fx_contract), \
    geom_sym3fx: _Generic(other, geom_tensor3fx: geom_sym3fx_contract_tensor, default: geom_sym3fx_contract), \
    geom_sym1dx: _Generic(other, geom_tensor1dx: geom_sym1dx_contract_tensor, default: geom_sym1dx_contract), \
    geom_sym2dx: _Generic(other, geom_tensor2dx: geom_sym2dx_contract_tensor, default: geom_sym2dx_contract), \
    geom_sym3dx: _Generic(other, geom_tensor3dx: geom_sym3dx_contract_tensor, default: geom_sym3dx_contract)
#define GEOM_DETAIL_CHOICES_cofactor_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_cofactor, \
    geom_tensor2fx: geom_tensor2fx_cofactor, \
    geom_tensor3fx: geom_tensor3fx_cofactor, \
    geom_tensor1dx: geom_tensor1dx_cofactor, \
    geom_tensor2dx: geom_tensor2dx_cofactor, \
    geom_tensor3dx: geom_tensor3dx_cofactor
#define GEOM_DETAIL_CHOICES_adjugate_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_adjugate, \
    geom_tensor2fx: geom_tensor2fx_adjugate, \
    geom_tensor3fx: geom_tensor3fx_adjugate, \
    geom_tensor1dx: geom_tensor1dx_adjugate, \
    geom_tensor2dx: geom_tensor2dx_adjugate, \
    geom_tensor3dx: geom_tensor3dx_adjugate
#define GEOM_DETAIL_CHOICES_determinant_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_determinant, \
    geom_tensor2fx: geom_tensor2fx_determinant, \
    geom_tensor3fx: geom_tensor3fx_determinant, \
    geom_tensor1dx: geom_tensor1dx_determinant, \
    geom_tensor2dx: geom_tensor2dx_determinant, \
    geom_tensor3dx: geom_tensor3dx_determinant, \
    geom_sym1fx: geom_sym1fx_determinant, \
    geom_sym2fx: geom_sym2fx_determinant, \
    geom_sym3fx: geom_sym3fx_determinant, \
    geom_sym1dx: geom_sym1dx_determinant, \
    geom_sym2dx: geom_sym2dx_determinant, \
    geom_sym3dx: geom_sym3dx_determinant
#define GEOM_DETAIL_CHOICES_determinant_1p_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_determinant_1p, \
    geom_tensor2fx: geom_tensor2fx_determinant_1p, \
    geom_tensor3fx: geom_tensor3fx_determinant_1p, \
    geom_tensor1dx: geom_tensor1dx_determinant_1p, \
    geom_tensor2dx: geom_tensor2dx_determinant_1p, \
    geom_tensor3dx: geom_tensor3dx_determinant_1p
#define GEOM_DETAIL_CHOICES_norm_linf_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_norm_linf, \
    geom_tensor2fx: geom_tensor2fx_norm_linf, \
    geom_tensor3fx: geom_tensor3fx_norm_linf, \
    geom_tensor1dx: geom_tensor1dx_norm_linf, \
    geom_tensor2dx: geom_tensor2dx_norm_linf, \
    geom_tensor3dx: geom_tensor3dx_norm_linf
#define GEOM_DETAIL_CHOICES_norm_l1_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_norm_l1, \
    geom_tensor2fx: geom_tensor2fx_norm_l1, \
    geom_tensor3fx: geom_tensor3fx_norm_l1, \
    geom_tensor1dx: geom_tensor1dx_norm_l1, \
    geom_tensor2dx: geom_tensor2dx_norm_l1, \
    geom_tensor3dx: geom_tensor3dx_norm_l1
#define GEOM_DETAIL_CHOICES_symmetric_part_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_symmetric_part, \
    geom_tensor2fx: geom_tensor2fx_symmetric_part, \
    geom_tensor3fx: geom_tensor3fx_symmetric_part, \
    geom_tensor1dx: geom_tensor1dx_symmetric_part, \
    geom_tensor2dx: geom_tensor2dx_symmetric_part, \
    geom_tensor3dx: geom_tensor3dx_symmetric_part, \
    geom_tensormap1fx: geom_tensormap1fx_symmetric_part, \
    geom_tensormap2fx: geom_tensormap2fx_symmetric_part, \
    geom_tensormap3fx: geom_tensormap3fx_symmetric_part, \
    geom_tensormap1dx: geom_tensormap1dx_symmetric_part, \
    geom_tensormap2dx: geom_tensormap2dx_symmetric_part, \
    geom_tensormap3dx: geom_tensormap3dx_symmetric_part
#define GEOM_DETAIL_CHOICES_skew_part_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_skew_part, \
    geom_tensor2fx: geom_tensor2fx_skew_part, \
    geom_tensor3fx: geom_tensor3fx_skew_part, \
    geom_tensor1dx: geom_tensor1dx_skew_part, \
    geom_tensor2dx: geom_tensor2dx_skew_part, \
    geom_tensor3dx: geom_tensor3dx_skew_part
#define GEOM_DETAIL_CHOICES_inverse_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_inverse, \
    geom_tensor2fx: geom_tensor2fx_inverse, \
    geom_tensor3fx: geom_tensor3fx_inverse, \
    geom_tensor1dx: geom_tensor1dx_inverse, \
    geom_tensor2dx: geom_tensor2dx_inverse, \
    geom_tensor3dx: geom_tensor3dx_inverse, \
    geom_affine1fx: geom_affine1fx_inverse, \
    geom_affine2fx: geom_affine2fx_inverse, \
    geom_affine3fx: geom_affine3fx_inverse, \
    geom_affine1dx: geom_affine1dx_inverse, \
    geom_affine2dx: geom_affine2dx_inverse, \
    geom_affine3dx: geom_affine3dx_inverse, \
    geom_sym1fx: geom_sym1fx_inverse, \
    geom_sym2fx: geom_sym2fx_inverse, \
    geom_sym3fx: geom_sym3fx_inverse, \
    geom_sym1dx: geom_sym1dx_inverse, \
    geom_sym2dx: geom_sym2dx_inverse, \
    geom_sym3dx: geom_sym3dx_inverse, \
    geom_symmap1fx: geom_symmap1fx_inverse, \
    geom_symmap2fx: geom_symmap2fx_inverse, \
    geom_symmap3fx: geom_symmap3fx_inverse, \
    geom_symmap1dx: geom_symmap1dx_inverse, \
    geom_symmap2dx: geom_symmap2dx_inverse, \
    geom_symmap3dx: geom_symmap3dx_inverse, \
    geom_quatfx: geom_quatfx_inverse, \
    geom_quatdx: geom_quatdx_inverse
#define GEOM_DETAIL_CHOICES_is_invertible_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_is_invertible, \
    geom_tensor2fx: geom_tensor2fx_is_invertible, \
    geom_tensor3fx: geom_tensor3fx_is_invertible, \
    geom_tensor1dx: geom_tensor1dx_is_invertible, \
    geom_tensor2dx: geom_tensor2dx_is_invertible, \
    geom_tensor3dx: geom_tensor3dx_is_invertible, \
    geom_affine1fx: geom_affine1fx_is_invertible, \
    geom_affine2fx: geom_affine2fx_is_invertible, \
    geom_affine3fx: geom_affine3fx_is_invertible, \
    geom_affine1dx: geom_affine1dx_is_invertible, \
    geom_affine2dx: geom_affine2dx_is_invertible, \
    geom_affine3dx: geom_affine3dx_is_invertible, \
    geom_sym1fx: geom_sym1fx_is_invertible, \
    geom_sym2fx: geom_sym2fx_is_invertible, \
    geom_sym3fx: geom_sym3fx_is_invertible, \
    geom_sym1dx: geom_sym1dx_is_invertible, \
    geom_sym2dx: geom_sym2dx_is_invertible, \
    geom_sym3dx: geom_sym3dx_is_invertible, \
    geom_symmap1fx: geom_symmap1fx_is_invertible, \
    geom_symmap2fx: geom_symmap2fx_is_invertible, \
    geom_symmap3fx: geom_symmap3fx_is_invertible, \
    geom_symmap1dx: geom_symmap1dx_is_invertible, \
    geom_symmap2dx: geom_symmap2dx_is_invertible, \
    geom_symmap3dx: geom_symmap3dx_is_invertible
#define GEOM_DETAIL_CHOICES_solve_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_solve, \
    geom_tensor2fx: geom_tensor2fx_solve, \
    geom_tensor3fx: geom_tensor3fx_solve, \
    geom_tensor1dx: geom_tensor1dx_solve, \
    geom_tensor2dx: geom_tensor2dx_solve, \
    geom_tensor3dx: geom_tensor3dx_solve, \
    geom_symmap1fx: geom_symmap1fx_solve, \
    geom_symmap2fx: geom_symmap2fx_solve, \
    geom_symmap3fx: geom_symmap3fx_solve, \
    geom_symmap1dx: geom_symmap1dx_solve, \
    geom_symmap2dx: geom_symmap2dx_solve, \
    geom_symmap3dx: geom_symmap3dx_solve
#define GEOM_DETAIL_CHOICES_to_3d_OF_PACKS(other) , \
    geom_tensor2fx: geom_tensor2fx_to_3d, \
    geom_tensor2dx: geom_tensor2dx_to_3d, \
    geom_sym2fx: geom_sym2fx_to_3d, \
    geom_sym2dx: geom_sym2dx_to_3d
#define GEOM_DETAIL_CHOICES_to_2d_OF_PACKS(other) , \
    geom_tensor3fx: geom_tensor3fx_to_2d, \
    geom_tensor3dx: geom_tensor3dx_to_2d, \
    geom_sym3fx: geom_sym3fx_to_2d, \
    geom_sym3dx: geom_sym3dx_to_2d
#define GEOM_DETAIL_CHOICES_full_range_determinant_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_full_range_determinant, \
    geom_tensor2fx: geom_tensor2fx_full_range_determinant, \
    geom_tensor3fx: geom_tensor3fx_full_range_determinant, \
    geom_tensor1dx: geom_tensor1dx_full_range_determinant, \
    geom_tensor2dx: geom_tensor2dx_full_range_determinant, \
    geom_tensor3dx: geom_tensor3dx_full_range_determinant
#define GEOM_DETAIL_CHOICES_affine_make_OF_PACKS(other) , \
    geom_tensor1fx: geom_affine1fx_make, \
    geom_tensor2fx: geom_affine2fx_make, \
    geom_tensor3fx: geom_affine3fx_make, \
    geom_tensor1dx: geom_affine1dx_make, \
    geom_tensor2dx: geom_affine2dx_make, \
    geom_tensor3dx: geom_affine3dx_make
#define GEOM_DETAIL_CHOICES_apply_vector_OF_PACKS(other) , \
    geom_affine1fx: geom_affine1fx_apply_vector, \
    geom_affine2fx: geom_affine2fx_apply_vector, \
    geom_affine3fx: geom_affine3fx_apply_vector, \
    geom_affine1dx: geom_affine1dx_apply_vector, \
    geom_affine2dx: geom_affine2dx_apply_vector, \
    geom_affine3dx: geom_affine3dx_apply_vector
#define GEOM_DETAIL_CHOICES_apply_point_OF_PACKS(other) , \
    geom_affine1fx: geom_affine1fx_apply_point, \
    geom_affine2fx: geom_affine2fx_apply_point, \
    geom_affine3fx: geom_affine3fx_apply_point, \
    geom_affine1dx: geom_affine1dx_apply_point, \
    geom_affine2dx: geom_affine2dx_apply_point, \
    geom_affine3dx: geom_affine3dx_apply_point
#define GEOM_DETAIL_CHOICES_compose_OF_PACKS(other) , \
    geom_affine1fx: geom_affine1fx_compose, \
    geom_affine2fx: geom_affine2fx_compose, \
    geom_affine3fx: geom_affine3fx_compose, \
    geom_affine1dx: geom_affine1dx_compose, \
    geom_affine2dx: geom_affine2dx_compose, \
    geom_affine3dx: geom_affine3dx_compose
#define GEOM_DETAIL_CHOICES_merge_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_merge, \
    geom_box2fx: geom_box2fx_merge, \
    geom_box3fx: geom_box3fx_merge, \
    geom_box1dx: geom_box1dx_merge, \
    geom_box2dx: geom_box2dx_merge, \
    geom_box3dx: geom_box3dx_merge, \
    geom_moments1fx: geom_moments1fx_merge, \
    geom_moments2fx: geom_moments2fx_merge, \
    geom_moments3fx: geom_moments3fx_merge, \
    geom_moments1dx: geom_moments1dx_merge, \
    geom_moments2dx: geom_moments2dx_merge, \
    geom_moments3dx: geom_moments3dx_merge
#define GEOM_DETAIL_CHOICES_extend_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_extend, \
    geom_box2fx: geom_box2fx_extend, \
    geom_box3fx: geom_box3fx_extend, \
    geom_box1dx: geom_box1dx_extend, \
    geom_box2dx: geom_box2dx_extend, \
    geom_box3dx: geom_box3dx_extend, \
    geom_moments1fx: geom_moments1fx_extend, \
    geom_moments2fx: geom_moments2fx_extend, \
    geom_moments3fx: geom_moments3fx_extend, \
    geom_moments1dx: geom_moments1dx_extend, \
    geom_moments2dx: geom_moments2dx_extend, \
    geom_moments3dx: geom_moments3dx_extend
#define GEOM_DETAIL_CHOICES_box_make_OF_PACKS(other) , \
    geom_point1fx: geom_box1fx_make, \
    geom_point2fx: geom_box2fx_make, \
    geom_point3fx: geom_box3fx_make, \
    geom_point1dx: geom_box1dx_make, \
    geom_point2dx: geom_box2dx_make, \
    geom_point3dx: geom_box3dx_make
#define GEOM_DETAIL_CHOICES_intersect_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_intersect, \
    geom_box2fx: geom_box2fx_intersect, \
    geom_box3fx: geom_box3fx_intersect, \
    geom_box1dx: geom_box1dx_intersect, \
    geom_box2dx: geom_box2dx_intersect, \
    geom_box3dx: geom_box3dx_intersect
#define GEOM_DETAIL_CHOICES_is_empty_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_is_empty, \
    geom_box2fx: geom_box2fx_is_empty, \
    geom_box3fx: geom_box3fx_is_empty, \
    geom_box1dx: geom_box1dx_is_empty, \
    geom_box2dx: geom_box2dx_is_empty, \
    geom_box3dx: geom_box3dx_is_empty
#define GEOM_DETAIL_CHOICES_contains_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_contains, \
    geom_box2fx: geom_box2fx_contains, \
    geom_box3fx: geom_box3fx_contains, \
    geom_box1dx: geom_box1dx_contains, \
    geom_box2dx: geom_box2dx_contains, \
    geom_box3dx: geom_box3dx_contains, \
    geom_triangle2fx: geom_triangle2fx_contains, \
    geom_triangle2dx: geom_triangle2dx_contains, \
    geom_tetrahedron3fx: geom_tetrahedron3fx_contains, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_contains
#define GEOM_DETAIL_CHOICES_overlaps_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_overlaps, \
    geom_box2fx: geom_box2fx_overlaps, \
    geom_box3fx: geom_box3fx_overlaps, \
    geom_box1dx: geom_box1dx_overlaps, \
    geom_box2dx: geom_box2dx_overlaps, \
    geom_box3dx: geom_box3dx_overlaps, \
    geom_triangle3fx: geom_triangle3fx_overlaps, \
    geom_triangle3dx: geom_triangle3dx_overlaps
#define GEOM_DETAIL_CHOICES_centre_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_centre, \
    geom_box2fx: geom_box2fx_centre, \
    geom_box3fx: geom_box3fx_centre, \
    geom_box1dx: geom_box1dx_centre, \
    geom_box2dx: geom_box2dx_centre, \
    geom_box3dx: geom_box3dx_centre
#define GEOM_DETAIL_CHOICES_measure_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_measure, \
    geom_box2fx: geom_box2fx_measure, \
    geom_box3fx: geom_box3fx_measure, \
    geom_box1dx: geom_box1dx_measure, \
    geom_box2dx: geom_box2dx_measure, \
    geom_box3dx: geom_box3dx_measure
#define GEOM_DETAIL_CHOICES_closest_point_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_closest_point, \
    geom_box2fx: geom_box2fx_closest_point, \
    geom_box3fx: geom_box3fx_closest_point, \
    geom_box1dx: geom_box1dx_closest_point, \
    geom_box2dx: geom_box2dx_closest_point, \
    geom_box3dx: geom_box3dx_closest_point, \
    geom_segment1fx: geom_segment1fx_closest_point, \
    geom_segment2fx: geom_segment2fx_closest_point, \
    geom_segment3fx: geom_segment3fx_closest_point, \
    geom_segment1dx: geom_segment1dx_closest_point, \
    geom_segment2dx: geom_segment2dx_closest_point, \
    geom_segment3dx: geom_segment3dx_closest_point, \
    geom_triangle2fx: geom_triangle2fx_closest_point, \
    geom_triangle3fx: geom_triangle3fx_closest_point, \
    geom_triangle2dx: geom_triangle2dx_closest_point, \
    geom_triangle3dx: geom_triangle3dx_closest_point
#define GEOM_DETAIL_CHOICES_transform_OF_PACKS(other) , \
    geom_box1fx: geom_box1fx_transform, \
    geom_box2fx: geom_box2fx_transform, \
    geom_box3fx: geom_box3fx_transform, \
    geom_box1dx: geom_box1dx_transform, \
    geom_box2dx: geom_box2dx_transform, \
    geom_box3dx: geom_box3dx_transform, \
    geom_sym1fx: geom_sym1fx_transform, \
    geom_sym2fx: geom_sym2fx_transform, \
    geom_sym3fx: geom_sym3fx_transform, \
    geom_sym1dx: geom_sym1dx_transform, \
    geom_sym2dx: geom_sym2dx_transform, \
    geom_sym3dx: geom_sym3dx_transform, \
    geom_symmap1fx: geom_symmap1fx_transform, \
    geom_symmap2fx: geom_symmap2fx_transform, \
    geom_symmap3fx: geom_symmap3fx_transform, \
    geom_symmap1dx: geom_symmap1dx_transform, \
    geom_symmap2dx: geom_symmap2dx_transform, \
    geom_symmap3dx: geom_symmap3dx_transform
#define GEOM_DETAIL_CHOICES_to_tensor_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_to_tensor, \
    geom_sym2fx: geom_sym2fx_to_tensor, \
    geom_sym3fx: geom_sym3fx_to_tensor, \
    geom_sym1dx: geom_sym1dx_to_tensor, \
    geom_sym2dx: geom_sym2dx_to_tensor, \
    geom_sym3dx: geom_sym3dx_to_tensor, \
    geom_quatfx: geom_quatfx_to_tensor, \
    geom_quatdx: geom_quatdx_to_tensor
#define GEOM_DETAIL_CHOICES_sym_outer_OF_PACKS(other) , \
    geom_vector1fx: geom_sym1fx_outer, \
    geom_vector2fx: geom_sym2fx_outer, \
    geom_vector3fx: geom_sym3fx_outer, \
    geom_vector1dx: geom_sym1dx_outer, \
    geom_vector2dx: geom_sym2dx_outer, \
    geom_vector3dx: geom_sym3dx_outer
#define GEOM_DETAIL_CHOICES_sym_symmetric_product_OF_PACKS(other) , \
    geom_vector1fx: geom_sym1fx_symmetric_product, \
    geom_vector2fx: geom_sym2fx_symmetric_product, \
    geom_vector3fx: geom_sym3fx_symmetric_product, \
    geom_vector1dx: geom_sym1dx_symmetric_product, \
    geom_vector2dx: geom_sym2dx_symmetric_product, \
    geom_vector3dx: geom_sym3dx_symmetric_product
#define GEOM_DETAIL_CHOICES_sym_from_diagonal_OF_PACKS(other) , \
    geom_vector1fx: geom_sym1fx_from_diagonal, \
    geom_vector2fx: geom_sym2fx_from_diagonal, \
    geom_vector3fx: geom_sym3fx_from_diagonal, \
    geom_vector1dx: geom_sym1dx_from_diagonal, \
    geom_vector2dx: geom_sym2dx_from_diagonal, \
    geom_vector3dx: geom_sym3dx_from_diagonal
#define GEOM_DETAIL_CHOICES_invariants_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_invariants, \
    geom_sym2fx: geom_sym2fx_invariants, \
    geom_sym3fx: geom_sym3fx_invariants, \
    geom_sym1dx: geom_sym1dx_invariants, \
    geom_sym2dx: geom_sym2dx_invariants, \
    geom_sym3dx: geom_sym3dx_invariants
#define GEOM_DETAIL_CHOICES_von_mises_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_von_mises, \
    geom_sym2fx: geom_sym2fx_von_mises, \
    geom_sym3fx: geom_sym3fx_von_mises, \
    geom_sym1dx: geom_sym1dx_von_mises, \
    geom_sym2dx: geom_sym2dx_von_mises, \
    geom_sym3dx: geom_sym3dx_von_mises
#define GEOM_DETAIL_CHOICES_add_sym_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_add_sym, \
    geom_tensor2fx: geom_tensor2fx_add_sym, \
    geom_tensor3fx: geom_tensor3fx_add_sym, \
    geom_tensor1dx: geom_tensor1dx_add_sym, \
    geom_tensor2dx: geom_tensor2dx_add_sym, \
    geom_tensor3dx: geom_tensor3dx_add_sym
#define GEOM_DETAIL_CHOICES_add_tensor_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_add_tensor, \
    geom_sym2fx: geom_sym2fx_add_tensor, \
    geom_sym3fx: geom_sym3fx_add_tensor, \
    geom_sym1dx: geom_sym1dx_add_tensor, \
    geom_sym2dx: geom_sym2dx_add_tensor, \
    geom_sym3dx: geom_sym3dx_add_tensor
#define GEOM_DETAIL_CHOICES_sub_sym_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_sub_sym, \
    geom_tensor2fx: geom_tensor2fx_sub_sym, \
    geom_tensor3fx: geom_tensor3fx_sub_sym, \
    geom_tensor1dx: geom_tensor1dx_sub_sym, \
    geom_tensor2dx: geom_tensor2dx_sub_sym, \
    geom_tensor3dx: geom_tensor3dx_sub_sym
#define GEOM_DETAIL_CHOICES_sub_tensor_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_sub_tensor, \
    geom_sym2fx: geom_sym2fx_sub_tensor, \
    geom_sym3fx: geom_sym3fx_sub_tensor, \
    geom_sym1dx: geom_sym1dx_sub_tensor, \
    geom_sym2dx: geom_sym2dx_sub_tensor, \
    geom_sym3dx: geom_sym3dx_sub_tensor
#define GEOM_DETAIL_CHOICES_multiply_sym_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_multiply_sym, \
    geom_tensor2fx: geom_tensor2fx_multiply_sym, \
    geom_tensor3fx: geom_tensor3fx_multiply_sym, \
    geom_tensor1dx: geom_tensor1dx_multiply_sym, \
    geom_tensor2dx: geom_tensor2dx_multiply_sym, \
    geom_tensor3dx: geom_tensor3dx_multiply_sym
#define GEOM_DETAIL_CHOICES_multiply_tensor_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_multiply_tensor, \
    geom_sym2fx: geom_sym2fx_multiply_tensor, \
    geom_sym3fx: geom_sym3fx_multiply_tensor, \
    geom_sym1dx: geom_sym1dx_multiply_tensor, \
    geom_sym2dx: geom_sym2dx_multiply_tensor, \
    geom_sym3dx: geom_sym3dx_multiply_tensor
#define GEOM_DETAIL_CHOICES_contract_sym_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_contract_sym, \
    geom_tensor2fx: geom_tensor2fx_contract_sym, \
    geom_tensor3fx: geom_tensor3fx_contract_sym, \
    geom_tensor1dx: geom_tensor1dx_contract_sym, \
    geom_tensor2dx: geom_tensor2dx_contract_sym, \
    geom_tensor3dx: geom_tensor3dx_contract_sym
#define GEOM_DETAIL_CHOICES_contract_tensor_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_contract_tensor, \
    geom_sym2fx: geom_sym2fx_contract_tensor, \
    geom_sym3fx: geom_sym3fx_contract_tensor, \
    geom_sym1dx: geom_sym1dx_contract_tensor, \
    geom_sym2dx: geom_sym2dx_contract_tensor, \
    geom_sym3dx: geom_sym3dx_contract_tensor
#define GEOM_DETAIL_CHOICES_to_packed_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_to_packed, \
    geom_sym2fx: geom_sym2fx_to_packed, \
    geom_sym3fx: geom_sym3fx_to_packed, \
    geom_sym1dx: geom_sym1dx_to_packed, \
    geom_sym2dx: geom_sym2dx_to_packed, \
    geom_sym3dx: geom_sym3dx_to_packed, \
    geom_symmap1fx: geom_symmap1fx_to_packed, \
    geom_symmap2fx: geom_symmap2fx_to_packed, \
    geom_symmap3fx: geom_symmap3fx_to_packed, \
    geom_symmap1dx: geom_symmap1dx_to_packed, \
    geom_symmap2dx: geom_symmap2dx_to_packed, \
    geom_symmap3dx: geom_symmap3dx_to_packed
#define GEOM_DETAIL_CHOICES_eigen_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_eigen, \
    geom_sym2fx: geom_sym2fx_eigen, \
    geom_sym3fx: geom_sym3fx_eigen, \
    geom_sym1dx: geom_sym1dx_eigen, \
    geom_sym2dx: geom_sym2dx_eigen, \
    geom_sym3dx: geom_sym3dx_eigen
#define GEOM_DETAIL_CHOICES_eigenvalues_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_eigenvalues, \
    geom_sym2fx: geom_sym2fx_eigenvalues, \
    geom_sym3fx: geom_sym3fx_eigenvalues, \
    geom_sym1dx: geom_sym1dx_eigenvalues, \
    geom_sym2dx: geom_sym2dx_eigenvalues, \
    geom_sym3dx: geom_sym3dx_eigenvalues, \
    geom_tensor1fx: geom_tensor1fx_eigenvalues, \
    geom_tensor2fx: geom_tensor2fx_eigenvalues, \
    geom_tensor3fx: geom_tensor3fx_eigenvalues, \
    geom_tensor1dx: geom_tensor1dx_eigenvalues, \
    geom_tensor2dx: geom_tensor2dx_eigenvalues, \
    geom_tensor3dx: geom_tensor3dx_eigenvalues
#define GEOM_DETAIL_CHOICES_qr_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_qr, \
    geom_tensor2fx: geom_tensor2fx_qr, \
    geom_tensor3fx: geom_tensor3fx_qr, \
    geom_tensor1dx: geom_tensor1dx_qr, \
    geom_tensor2dx: geom_tensor2dx_qr, \
    geom_tensor3dx: geom_tensor3dx_qr
#define GEOM_DETAIL_CHOICES_exp_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_exp, \
    geom_tensor2fx: geom_tensor2fx_exp, \
    geom_tensor3fx: geom_tensor3fx_exp, \
    geom_tensor1dx: geom_tensor1dx_exp, \
    geom_tensor2dx: geom_tensor2dx_exp, \
    geom_tensor3dx: geom_tensor3dx_exp, \
    geom_sym1fx: geom_sym1fx_exp, \
    geom_sym2fx: geom_sym2fx_exp, \
    geom_sym3fx: geom_sym3fx_exp, \
    geom_sym1dx: geom_sym1dx_exp, \
    geom_sym2dx: geom_sym2dx_exp, \
    geom_sym3dx: geom_sym3dx_exp
#define GEOM_DETAIL_CHOICES_exp_derivative_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_exp_derivative, \
    geom_tensor2fx: geom_tensor2fx_exp_derivative, \
    geom_tensor3fx: geom_tensor3fx_exp_derivative, \
    geom_tensor1dx: geom_tensor1dx_exp_derivative, \
    geom_tensor2dx: geom_tensor2dx_exp_derivative, \
    geom_tensor3dx: geom_tensor3dx_exp_derivative, \
    geom_sym1fx: geom_sym1fx_exp_derivative, \
    geom_sym2fx: geom_sym2fx_exp_derivative, \
    geom_sym3fx: geom_sym3fx_exp_derivative, \
    geom_sym1dx: geom_sym1dx_exp_derivative, \
    geom_sym2dx: geom_sym2dx_exp_derivative, \
    geom_sym3dx: geom_sym3dx_exp_derivative
#define GEOM_DETAIL_CHOICES_sqrt_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_sqrt, \
    geom_tensor2fx: geom_tensor2fx_sqrt, \
    geom_tensor3fx: geom_tensor3fx_sqrt, \
    geom_tensor1dx: geom_tensor1dx_sqrt, \
    geom_tensor2dx: geom_tensor2dx_sqrt, \
    geom_tensor3dx: geom_tensor3dx_sqrt, \
    geom_sym1fx: geom_sym1fx_sqrt, \
    geom_sym2fx: geom_sym2fx_sqrt, \
    geom_sym3fx: geom_sym3fx_sqrt, \
    geom_sym1dx: geom_sym1dx_sqrt, \
    geom_sym2dx: geom_sym2dx_sqrt, \
    geom_sym3dx: geom_sym3dx_sqrt
#define GEOM_DETAIL_CHOICES_sqrt_derivative_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_sqrt_derivative, \
    geom_tensor2fx: geom_tensor2fx_sqrt_derivative, \
    geom_tensor3fx: geom_tensor3fx_sqrt_derivative, \
    geom_tensor1dx: geom_tensor1dx_sqrt_derivative, \
    geom_tensor2dx: geom_tensor2dx_sqrt_derivative, \
    geom_tensor3dx: geom_tensor3dx_sqrt_derivative, \
    geom_sym1fx: geom_sym1fx_sqrt_derivative, \
    geom_sym2fx: geom_sym2fx_sqrt_derivative, \
    geom_sym3fx: geom_sym3fx_sqrt_derivative, \
    geom_sym1dx: geom_sym1dx_sqrt_derivative, \
    geom_sym2dx: geom_sym2dx_sqrt_derivative, \
    geom_sym3dx: geom_sym3dx_sqrt_derivative
#define GEOM_DETAIL_CHOICES_log_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_log, \
    geom_tensor2fx: geom_tensor2fx_log, \
    geom_tensor3fx: geom_tensor3fx_log, \
    geom_tensor1dx: geom_tensor1dx_log, \
    geom_tensor2dx: geom_tensor2dx_log, \
    geom_tensor3dx: geom_tensor3dx_log, \
    geom_sym1fx: geom_sym1fx_log, \
    geom_sym2fx: geom_sym2fx_log, \
    geom_sym3fx: geom_sym3fx_log, \
    geom_sym1dx: geom_sym1dx_log, \
    geom_sym2dx: geom_sym2dx_log, \
    geom_sym3dx: geom_sym3dx_log
#define GEOM_DETAIL_CHOICES_log_1p_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_log_1p, \
    geom_tensor2fx: geom_tensor2fx_log_1p, \
    geom_tensor3fx: geom_tensor3fx_log_1p, \
    geom_tensor1dx: geom_tensor1dx_log_1p, \
    geom_tensor2dx: geom_tensor2dx_log_1p, \
    geom_tensor3dx: geom_tensor3dx_log_1p
#define GEOM_DETAIL_CHOICES_log_derivative_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_log_derivative, \
    geom_tensor2fx: geom_tensor2fx_log_derivative, \
    geom_tensor3fx: geom_tensor3fx_log_derivative, \
    geom_tensor1dx: geom_tensor1dx_log_derivative, \
    geom_tensor2dx: geom_tensor2dx_log_derivative, \
    geom_tensor3dx: geom_tensor3dx_log_derivative, \
    geom_sym1fx: geom_sym1fx_log_derivative, \
    geom_sym2fx: geom_sym2fx_log_derivative, \
    geom_sym3fx: geom_sym3fx_log_derivative, \
    geom_sym1dx: geom_sym1dx_log_derivative, \
    geom_sym2dx: geom_sym2dx_log_derivative, \
    geom_sym3dx: geom_sym3dx_log_derivative
#define GEOM_DETAIL_CHOICES_log_1p_derivative_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_log_1p_derivative, \
    geom_tensor2fx: geom_tensor2fx_log_1p_derivative, \
    geom_tensor3fx: geom_tensor3fx_log_1p_derivative, \
    geom_tensor1dx: geom_tensor1dx_log_1p_derivative, \
    geom_tensor2dx: geom_tensor2dx_log_1p_derivative, \
    geom_tensor3dx: geom_tensor3dx_log_1p_derivative
#define GEOM_DETAIL_CHOICES_symmap_outer_OF_PACKS(other) , \
    geom_sym1fx: geom_symmap1fx_outer, \
    geom_sym2fx: geom_symmap2fx_outer, \
    geom_sym3fx: geom_symmap3fx_outer, \
    geom_sym1dx: geom_symmap1dx_outer, \
    geom_sym2dx: geom_symmap2dx_outer, \
    geom_sym3dx: geom_symmap3dx_outer
#define GEOM_DETAIL_CHOICES_symmap_symmetric_product_OF_PACKS(other) , \
    geom_sym1fx: geom_symmap1fx_symmetric_product, \
    geom_sym2fx: geom_symmap2fx_symmetric_product, \
    geom_sym3fx: geom_symmap3fx_symmetric_product, \
    geom_sym1dx: geom_symmap1dx_symmetric_product, \
    geom_sym2dx: geom_symmap2dx_symmetric_product, \
    geom_sym3dx: geom_symmap3dx_symmetric_product
#define GEOM_DETAIL_CHOICES_cholesky_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_cholesky, \
    geom_sym2fx: geom_sym2fx_cholesky, \
    geom_sym3fx: geom_sym3fx_cholesky, \
    geom_sym1dx: geom_sym1dx_cholesky, \
    geom_sym2dx: geom_sym2dx_cholesky, \
    geom_sym3dx: geom_sym3dx_cholesky
#define GEOM_DETAIL_CHOICES_orientation_OF_PACKS(other) , \
    geom_point2fx: geom_point2fx_orientation, \
    geom_point3fx: geom_point3fx_orientation, \
    geom_point2dx: geom_point2dx_orientation, \
    geom_point3dx: geom_point3dx_orientation, \
    geom_triangle2fx: geom_triangle2fx_orientation, \
    geom_triangle2dx: geom_triangle2dx_orientation, \
    geom_tetrahedron3fx: geom_tetrahedron3fx_orientation, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_orientation
#define GEOM_DETAIL_CHOICES_in_circle_OF_PACKS(other) , \
    geom_point2fx: geom_point2fx_in_circle, \
    geom_point2dx: geom_point2dx_in_circle
#define GEOM_DETAIL_CHOICES_in_sphere_OF_PACKS(other) , \
    geom_point3fx: geom_point3fx_in_sphere, \
    geom_point3dx: geom_point3dx_in_sphere
#define GEOM_DETAIL_CHOICES_svd_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_svd, \
    geom_tensor2fx: geom_tensor2fx_svd, \
    geom_tensor3fx: geom_tensor3fx_svd, \
    geom_tensor1dx: geom_tensor1dx_svd, \
    geom_tensor2dx: geom_tensor2dx_svd, \
    geom_tensor3dx: geom_tensor3dx_svd
#define GEOM_DETAIL_CHOICES_signed_svd_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_signed_svd, \
    geom_tensor2fx: geom_tensor2fx_signed_svd, \
    geom_tensor3fx: geom_tensor3fx_signed_svd, \
    geom_tensor1dx: geom_tensor1dx_signed_svd, \
    geom_tensor2dx: geom_tensor2dx_signed_svd, \
    geom_tensor3dx: geom_tensor3dx_signed_svd
#define GEOM_DETAIL_CHOICES_singular_values_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_singular_values, \
    geom_tensor2fx: geom_tensor2fx_singular_values, \
    geom_tensor3fx: geom_tensor3fx_singular_values, \
    geom_tensor1dx: geom_tensor1dx_singular_values, \
    geom_tensor2dx: geom_tensor2dx_singular_values, \
    geom_tensor3dx: geom_tensor3dx_singular_values
#define GEOM_DETAIL_CHOICES_polar_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_polar, \
    geom_tensor2fx: geom_tensor2fx_polar, \
    geom_tensor3fx: geom_tensor3fx_polar, \
    geom_tensor1dx: geom_tensor1dx_polar, \
    geom_tensor2dx: geom_tensor2dx_polar, \
    geom_tensor3dx: geom_tensor3dx_polar
#define GEOM_DETAIL_CHOICES_nearest_rotation_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_nearest_rotation, \
    geom_tensor2fx: geom_tensor2fx_nearest_rotation, \
    geom_tensor3fx: geom_tensor3fx_nearest_rotation, \
    geom_tensor1dx: geom_tensor1dx_nearest_rotation, \
    geom_tensor2dx: geom_tensor2dx_nearest_rotation, \
    geom_tensor3dx: geom_tensor3dx_nearest_rotation
#define GEOM_DETAIL_CHOICES_pseudo_inverse_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_pseudo_inverse, \
    geom_tensor2fx: geom_tensor2fx_pseudo_inverse, \
    geom_tensor3fx: geom_tensor3fx_pseudo_inverse, \
    geom_tensor1dx: geom_tensor1dx_pseudo_inverse, \
    geom_tensor2dx: geom_tensor2dx_pseudo_inverse, \
    geom_tensor3dx: geom_tensor3dx_pseudo_inverse
#define GEOM_DETAIL_CHOICES_polar_derivative_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_polar_derivative, \
    geom_tensor2fx: geom_tensor2fx_polar_derivative, \
    geom_tensor3fx: geom_tensor3fx_polar_derivative, \
    geom_tensor1dx: geom_tensor1dx_polar_derivative, \
    geom_tensor2dx: geom_tensor2dx_polar_derivative, \
    geom_tensor3dx: geom_tensor3dx_polar_derivative
#define GEOM_DETAIL_CHOICES_nearest_rotation_derivative_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_nearest_rotation_derivative, \
    geom_tensor2fx: geom_tensor2fx_nearest_rotation_derivative, \
    geom_tensor3fx: geom_tensor3fx_nearest_rotation_derivative, \
    geom_tensor1dx: geom_tensor1dx_nearest_rotation_derivative, \
    geom_tensor2dx: geom_tensor2dx_nearest_rotation_derivative, \
    geom_tensor3dx: geom_tensor3dx_nearest_rotation_derivative
#define GEOM_DETAIL_CHOICES_conjugate_OF_PACKS(other) , \
    geom_quatfx: geom_quatfx_conjugate, \
    geom_quatdx: geom_quatdx_conjugate
#define GEOM_DETAIL_CHOICES_rotate_OF_PACKS(other) , \
    geom_quatfx: geom_quatfx_rotate, \
    geom_quatdx: geom_quatdx_rotate, \
    geom_vector2fx: geom_vector2fx_rotate, \
    geom_vector2dx: geom_vector2dx_rotate
#define GEOM_DETAIL_CHOICES_quat_from_tensor_OF_PACKS(other) , \
    geom_tensor3fx: geom_quatfx_from_tensor, \
    geom_tensor3dx: geom_quatdx_from_tensor
#define GEOM_DETAIL_CHOICES_quat_from_axis_angle_OF_PACKS(other) , \
    geom_vector3fx: geom_quatfx_from_axis_angle, \
    geom_vector3dx: geom_quatdx_from_axis_angle
#define GEOM_DETAIL_CHOICES_quat_from_rotation_vector_OF_PACKS(other) , \
    geom_vector3fx: geom_quatfx_from_rotation_vector, \
    geom_vector3dx: geom_quatdx_from_rotation_vector
#define GEOM_DETAIL_CHOICES_axis_OF_PACKS(other) , \
    geom_quatfx: geom_quatfx_axis, \
    geom_quatdx: geom_quatdx_axis
#define GEOM_DETAIL_CHOICES_to_rotation_vector_OF_PACKS(other) , \
    geom_quatfx: geom_quatfx_to_rotation_vector, \
    geom_quatdx: geom_quatdx_to_rotation_vector
#define GEOM_DETAIL_CHOICES_quat_between_OF_PACKS(other) , \
    geom_vector3fx: geom_quatfx_between, \
    geom_vector3dx: geom_quatdx_between
#define GEOM_DETAIL_CHOICES_slerp_OF_PACKS(other) , \
    geom_quatfx: geom_quatfx_slerp, \
    geom_quatdx: geom_quatdx_slerp
#define GEOM_DETAIL_CHOICES_rotation_angle_OF_PACKS(other) , \
    geom_tensor2fx: geom_tensor2fx_rotation_angle, \
    geom_tensor2dx: geom_tensor2dx_rotation_angle
#define GEOM_DETAIL_CHOICES_segment_make_OF_PACKS(other) , \
    geom_point1fx: geom_segment1fx_make, \
    geom_point2fx: geom_segment2fx_make, \
    geom_point3fx: geom_segment3fx_make, \
    geom_point1dx: geom_segment1dx_make, \
    geom_point2dx: geom_segment2dx_make, \
    geom_point3dx: geom_segment3dx_make
#define GEOM_DETAIL_CHOICES_closest_points_OF_PACKS(other) , \
    geom_segment1fx: geom_segment1fx_closest_points, \
    geom_segment2fx: geom_segment2fx_closest_points, \
    geom_segment3fx: geom_segment3fx_closest_points, \
    geom_segment1dx: geom_segment1dx_closest_points, \
    geom_segment2dx: geom_segment2dx_closest_points, \
    geom_segment3dx: geom_segment3dx_closest_points
#define GEOM_DETAIL_CHOICES_triangle_make_OF_PACKS(other) , \
    geom_point2fx: geom_triangle2fx_make, \
    geom_point3fx: geom_triangle3fx_make, \
    geom_point2dx: geom_triangle2dx_make, \
    geom_point3dx: geom_triangle3dx_make
#define GEOM_DETAIL_CHOICES_area_OF_PACKS(other) , \
    geom_triangle2fx: geom_triangle2fx_area, \
    geom_triangle3fx: geom_triangle3fx_area, \
    geom_triangle2dx: geom_triangle2dx_area, \
    geom_triangle3dx: geom_triangle3dx_area
#define GEOM_DETAIL_CHOICES_signed_area_OF_PACKS(other) , \
    geom_triangle2fx: geom_triangle2fx_signed_area, \
    geom_triangle2dx: geom_triangle2dx_signed_area
#define GEOM_DETAIL_CHOICES_barycentric_OF_PACKS(other) , \
    geom_triangle2fx: geom_triangle2fx_barycentric, \
    geom_triangle3fx: geom_triangle3fx_barycentric, \
    geom_triangle2dx: geom_triangle2dx_barycentric, \
    geom_triangle3dx: geom_triangle3dx_barycentric, \
    geom_tetrahedron3fx: geom_tetrahedron3fx_barycentric, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_barycentric
#define GEOM_DETAIL_CHOICES_normal_OF_PACKS(other) , \
    geom_triangle3fx: geom_triangle3fx_normal, \
    geom_triangle3dx: geom_triangle3dx_normal
#define GEOM_DETAIL_CHOICES_tetrahedron_make_OF_PACKS(other) , \
    geom_point3fx: geom_tetrahedron3fx_make, \
    geom_point3dx: geom_tetrahedron3dx_make
#define GEOM_DETAIL_CHOICES_signed_volume_OF_PACKS(other) , \
    geom_tetrahedron3fx: geom_tetrahedron3fx_signed_volume, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_signed_volume
#define GEOM_DETAIL_CHOICES_ray_make_OF_PACKS(other) , \
    geom_point1fx: geom_ray1fx_make, \
    geom_point2fx: geom_ray2fx_make, \
    geom_point3fx: geom_ray3fx_make, \
    geom_point1dx: geom_ray1dx_make, \
    geom_point2dx: geom_ray2dx_make, \
    geom_point3dx: geom_ray3dx_make
#define GEOM_DETAIL_CHOICES_at_OF_PACKS(other) , \
    geom_triangle2fx: geom_triangle2fx_at, \
    geom_quadratictriangle2fx: geom_quadratictriangle2fx_at, \
    geom_quadrilateral2fx: geom_quadrilateral2fx_at, \
    geom_tetrahedron3fx: geom_tetrahedron3fx_at, \
    geom_quadratictetrahedron3fx: geom_quadratictetrahedron3fx_at, \
    geom_hexahedron3fx: geom_hexahedron3fx_at, \
    geom_triangle2dx: geom_triangle2dx_at, \
    geom_quadratictriangle2dx: geom_quadratictriangle2dx_at, \
    geom_quadrilateral2dx: geom_quadrilateral2dx_at, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_at, \
    geom_quadratictetrahedron3dx: geom_quadratictetrahedron3dx_at, \
    geom_hexahedron3dx: geom_hexahedron3dx_at, \
    geom_ray1fx: geom_ray1fx_at, \
    geom_ray2fx: geom_ray2fx_at, \
    geom_ray3fx: geom_ray3fx_at, \
    geom_ray1dx: geom_ray1dx_at, \
    geom_ray2dx: geom_ray2dx_at, \
    geom_ray3dx: geom_ray3dx_at
#define GEOM_DETAIL_CHOICES_hit_box_OF_PACKS(other) , \
    geom_ray1fx: geom_ray1fx_hit_box, \
    geom_ray2fx: geom_ray2fx_hit_box, \
    geom_ray3fx: geom_ray3fx_hit_box, \
    geom_ray1dx: geom_ray1dx_hit_box, \
    geom_ray2dx: geom_ray2dx_hit_box, \
    geom_ray3dx: geom_ray3dx_hit_box
#define GEOM_DETAIL_CHOICES_hit_sphere_OF_PACKS(other) , \
    geom_ray2fx: geom_ray2fx_hit_sphere, \
    geom_ray3fx: geom_ray3fx_hit_sphere, \
    geom_ray2dx: geom_ray2dx_hit_sphere, \
    geom_ray3dx: geom_ray3dx_hit_sphere
#define GEOM_DETAIL_CHOICES_hit_triangle_OF_PACKS(other) , \
    geom_ray3fx: geom_ray3fx_hit_triangle, \
    geom_ray3dx: geom_ray3dx_hit_triangle
#define GEOM_DETAIL_CHOICES_function_OF_PACKS(other) , \
    geom_eigen1fx: geom_eigen1fx_function, \
    geom_eigen2fx: geom_eigen2fx_function, \
    geom_eigen3fx: geom_eigen3fx_function, \
    geom_eigen1dx: geom_eigen1dx_function, \
    geom_eigen2dx: geom_eigen2dx_function, \
    geom_eigen3dx: geom_eigen3dx_function
#define GEOM_DETAIL_CHOICES_pow_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_pow, \
    geom_sym2fx: geom_sym2fx_pow, \
    geom_sym3fx: geom_sym3fx_pow, \
    geom_sym1dx: geom_sym1dx_pow, \
    geom_sym2dx: geom_sym2dx_pow, \
    geom_sym3dx: geom_sym3dx_pow
#define GEOM_DETAIL_CHOICES_positive_part_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_positive_part, \
    geom_sym2fx: geom_sym2fx_positive_part, \
    geom_sym3fx: geom_sym3fx_positive_part, \
    geom_sym1dx: geom_sym1dx_positive_part, \
    geom_sym2dx: geom_sym2dx_positive_part, \
    geom_sym3dx: geom_sym3dx_positive_part
#define GEOM_DETAIL_CHOICES_function_derivative_OF_PACKS(other) , \
    geom_eigen1fx: geom_eigen1fx_function_derivative, \
    geom_eigen2fx: geom_eigen2fx_function_derivative, \
    geom_eigen3fx: geom_eigen3fx_function_derivative, \
    geom_eigen1dx: geom_eigen1dx_function_derivative, \
    geom_eigen2dx: geom_eigen2dx_function_derivative, \
    geom_eigen3dx: geom_eigen3dx_function_derivative
#define GEOM_DETAIL_CHOICES_function_tangent_OF_PACKS(other) , \
    geom_eigen1fx: geom_eigen1fx_function_tangent, \
    geom_eigen2fx: geom_eigen2fx_function_tangent, \
    geom_eigen3fx: geom_eigen3fx_function_tangent, \
    geom_eigen1dx: geom_eigen1dx_function_tangent, \
    geom_eigen2dx: geom_eigen2dx_function_tangent, \
    geom_eigen3dx: geom_eigen3dx_function_tangent
#define GEOM_DETAIL_CHOICES_sqrt_tangent_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_sqrt_tangent, \
    geom_sym2fx: geom_sym2fx_sqrt_tangent, \
    geom_sym3fx: geom_sym3fx_sqrt_tangent, \
    geom_sym1dx: geom_sym1dx_sqrt_tangent, \
    geom_sym2dx: geom_sym2dx_sqrt_tangent, \
    geom_sym3dx: geom_sym3dx_sqrt_tangent
#define GEOM_DETAIL_CHOICES_log_tangent_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_log_tangent, \
    geom_sym2fx: geom_sym2fx_log_tangent, \
    geom_sym3fx: geom_sym3fx_log_tangent, \
    geom_sym1dx: geom_sym1dx_log_tangent, \
    geom_sym2dx: geom_sym2dx_log_tangent, \
    geom_sym3dx: geom_sym3dx_log_tangent
#define GEOM_DETAIL_CHOICES_exp_tangent_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_exp_tangent, \
    geom_sym2fx: geom_sym2fx_exp_tangent, \
    geom_sym3fx: geom_sym3fx_exp_tangent, \
    geom_sym1dx: geom_sym1dx_exp_tangent, \
    geom_sym2dx: geom_sym2dx_exp_tangent, \
    geom_sym3dx: geom_sym3dx_exp_tangent
#define GEOM_DETAIL_CHOICES_pow_derivative_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_pow_derivative, \
    geom_sym2fx: geom_sym2fx_pow_derivative, \
    geom_sym3fx: geom_sym3fx_pow_derivative, \
    geom_sym1dx: geom_sym1dx_pow_derivative, \
    geom_sym2dx: geom_sym2dx_pow_derivative, \
    geom_sym3dx: geom_sym3dx_pow_derivative
#define GEOM_DETAIL_CHOICES_pow_tangent_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_pow_tangent, \
    geom_sym2fx: geom_sym2fx_pow_tangent, \
    geom_sym3fx: geom_sym3fx_pow_tangent, \
    geom_sym1dx: geom_sym1dx_pow_tangent, \
    geom_sym2dx: geom_sym2dx_pow_tangent, \
    geom_sym3dx: geom_sym3dx_pow_tangent
#define GEOM_DETAIL_CHOICES_positive_part_derivative_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_positive_part_derivative, \
    geom_sym2fx: geom_sym2fx_positive_part_derivative, \
    geom_sym3fx: geom_sym3fx_positive_part_derivative, \
    geom_sym1dx: geom_sym1dx_positive_part_derivative, \
    geom_sym2dx: geom_sym2dx_positive_part_derivative, \
    geom_sym3dx: geom_sym3dx_positive_part_derivative
#define GEOM_DETAIL_CHOICES_positive_part_tangent_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_positive_part_tangent, \
    geom_sym2fx: geom_sym2fx_positive_part_tangent, \
    geom_sym3fx: geom_sym3fx_positive_part_tangent, \
    geom_sym1dx: geom_sym1dx_positive_part_tangent, \
    geom_sym2dx: geom_sym2dx_positive_part_tangent, \
    geom_sym3dx: geom_sym3dx_positive_part_tangent
#define GEOM_DETAIL_CHOICES_to_polar_OF_PACKS(other) , \
    geom_point2fx: geom_point2fx_to_polar, \
    geom_point2dx: geom_point2dx_to_polar
#define GEOM_DETAIL_CHOICES_point_from_polar_OF_PACKS(other) , \
    geom_polarpoint2fx: geom_point2fx_from_polar, \
    geom_polarpoint2dx: geom_point2dx_from_polar
#define GEOM_DETAIL_CHOICES_to_cylindrical_OF_PACKS(other) , \
    geom_point3fx: geom_point3fx_to_cylindrical, \
    geom_point3dx: geom_point3dx_to_cylindrical
#define GEOM_DETAIL_CHOICES_point_from_cylindrical_OF_PACKS(other) , \
    geom_cylindricalpoint3fx: geom_point3fx_from_cylindrical, \
    geom_cylindricalpoint3dx: geom_point3dx_from_cylindrical
#define GEOM_DETAIL_CHOICES_to_spherical_OF_PACKS(other) , \
    geom_point3fx: geom_point3fx_to_spherical, \
    geom_point3dx: geom_point3dx_to_spherical
#define GEOM_DETAIL_CHOICES_point_from_spherical_OF_PACKS(other) , \
    geom_sphericalpoint3fx: geom_point3fx_from_spherical, \
    geom_sphericalpoint3dx: geom_point3dx_from_spherical
#define GEOM_DETAIL_CHOICES_quat_from_euler_OF_PACKS(other) , \
    geom_vector3fx: geom_quatfx_from_euler, \
    geom_vector3dx: geom_quatdx_from_euler
#define GEOM_DETAIL_CHOICES_to_euler_OF_PACKS(other) , \
    geom_quatfx: geom_quatfx_to_euler, \
    geom_quatdx: geom_quatdx_to_euler
#define GEOM_DETAIL_CHOICES_symmap_orthotropic_OF_PACKS(other) , \
    geom_sym3fx: geom_symmap3fx_orthotropic, \
    geom_sym3dx: geom_symmap3dx_orthotropic
#define GEOM_DETAIL_CHOICES_symmap_from_moduli_OF_PACKS(other) , \
    geom_vector3fx: geom_symmap3fx_from_moduli, \
    geom_vector3dx: geom_symmap3dx_from_moduli
#define GEOM_DETAIL_CHOICES_youngs_modulus_OF_PACKS(other) , \
    geom_symmap3fx: geom_symmap3fx_youngs_modulus, \
    geom_symmap3dx: geom_symmap3dx_youngs_modulus
#define GEOM_DETAIL_CHOICES_triangle_shape_values_OF_PACKS(other) , \
    geom_point2fx: geom_triangle2fx_shape_values, \
    geom_point2dx: geom_triangle2dx_shape_values
#define GEOM_DETAIL_CHOICES_jacobian_OF_PACKS(other) , \
    geom_triangle2fx: geom_triangle2fx_jacobian, \
    geom_quadratictriangle2fx: geom_quadratictriangle2fx_jacobian, \
    geom_quadrilateral2fx: geom_quadrilateral2fx_jacobian, \
    geom_tetrahedron3fx: geom_tetrahedron3fx_jacobian, \
    geom_quadratictetrahedron3fx: geom_quadratictetrahedron3fx_jacobian, \
    geom_hexahedron3fx: geom_hexahedron3fx_jacobian, \
    geom_triangle2dx: geom_triangle2dx_jacobian, \
    geom_quadratictriangle2dx: geom_quadratictriangle2dx_jacobian, \
    geom_quadrilateral2dx: geom_quadrilateral2dx_jacobian, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_jacobian, \
    geom_quadratictetrahedron3dx: geom_quadratictetrahedron3dx_jacobian, \
    geom_hexahedron3dx: geom_hexahedron3dx_jacobian
#define GEOM_DETAIL_CHOICES_shape_gradients_OF_PACKS(other) , \
    geom_triangle2fx: geom_triangle2fx_shape_gradients, \
    geom_quadratictriangle2fx: geom_quadratictriangle2fx_shape_gradients, \
    geom_quadrilateral2fx: geom_quadrilateral2fx_shape_gradients, \
    geom_tetrahedron3fx: geom_tetrahedron3fx_shape_gradients, \
    geom_quadratictetrahedron3fx: geom_quadratictetrahedron3fx_shape_gradients, \
    geom_hexahedron3fx: geom_hexahedron3fx_shape_gradients, \
    geom_triangle2dx: geom_triangle2dx_shape_gradients, \
    geom_quadratictriangle2dx: geom_quadratictriangle2dx_shape_gradients, \
    geom_quadrilateral2dx: geom_quadrilateral2dx_shape_gradients, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_shape_gradients, \
    geom_quadratictetrahedron3dx: geom_quadratictetrahedron3dx_shape_gradients, \
    geom_hexahedron3dx: geom_hexahedron3dx_shape_gradients
#define GEOM_DETAIL_CHOICES_to_reference_OF_PACKS(other) , \
    geom_triangle2fx: geom_triangle2fx_to_reference, \
    geom_quadratictriangle2fx: geom_quadratictriangle2fx_to_reference, \
    geom_quadrilateral2fx: geom_quadrilateral2fx_to_reference, \
    geom_tetrahedron3fx: geom_tetrahedron3fx_to_reference, \
    geom_quadratictetrahedron3fx: geom_quadratictetrahedron3fx_to_reference, \
    geom_hexahedron3fx: geom_hexahedron3fx_to_reference, \
    geom_triangle2dx: geom_triangle2dx_to_reference, \
    geom_quadratictriangle2dx: geom_quadratictriangle2dx_to_reference, \
    geom_quadrilateral2dx: geom_quadrilateral2dx_to_reference, \
    geom_tetrahedron3dx: geom_tetrahedron3dx_to_reference, \
    geom_quadratictetrahedron3dx: geom_quadratictetrahedron3dx_to_reference, \
    geom_hexahedron3dx: geom_hexahedron3dx_to_reference
#define GEOM_DETAIL_CHOICES_quadratictriangle_shape_values_OF_PACKS(other) , \
    geom_point2fx: geom_quadratictriangle2fx_shape_values, \
    geom_point2dx: geom_quadratictriangle2dx_shape_values
#define GEOM_DETAIL_CHOICES_quadrilateral_shape_values_OF_PACKS(other) , \
    geom_point2fx: geom_quadrilateral2fx_shape_values, \
    geom_point2dx: geom_quadrilateral2dx_shape_values
#define GEOM_DETAIL_CHOICES_tetrahedron_shape_values_OF_PACKS(other) , \
    geom_point3fx: geom_tetrahedron3fx_shape_values, \
    geom_point3dx: geom_tetrahedron3dx_shape_values
#define GEOM_DETAIL_CHOICES_quadratictetrahedron_shape_values_OF_PACKS(other) , \
    geom_point3fx: geom_quadratictetrahedron3fx_shape_values, \
    geom_point3dx: geom_quadratictetrahedron3dx_shape_values
#define GEOM_DETAIL_CHOICES_hexahedron_shape_values_OF_PACKS(other) , \
    geom_point3fx: geom_hexahedron3fx_shape_values, \
    geom_point3dx: geom_hexahedron3dx_shape_values
#define GEOM_DETAIL_CHOICES_left_cauchy_green_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_left_cauchy_green, \
    geom_tensor2fx: geom_tensor2fx_left_cauchy_green, \
    geom_tensor3fx: geom_tensor3fx_left_cauchy_green, \
    geom_tensor1dx: geom_tensor1dx_left_cauchy_green, \
    geom_tensor2dx: geom_tensor2dx_left_cauchy_green, \
    geom_tensor3dx: geom_tensor3dx_left_cauchy_green
#define GEOM_DETAIL_CHOICES_right_cauchy_green_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_right_cauchy_green, \
    geom_tensor2fx: geom_tensor2fx_right_cauchy_green, \
    geom_tensor3fx: geom_tensor3fx_right_cauchy_green, \
    geom_tensor1dx: geom_tensor1dx_right_cauchy_green, \
    geom_tensor2dx: geom_tensor2dx_right_cauchy_green, \
    geom_tensor3dx: geom_tensor3dx_right_cauchy_green
#define GEOM_DETAIL_CHOICES_green_lagrange_strain_1p_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_green_lagrange_strain_1p, \
    geom_tensor2fx: geom_tensor2fx_green_lagrange_strain_1p, \
    geom_tensor3fx: geom_tensor3fx_green_lagrange_strain_1p, \
    geom_tensor1dx: geom_tensor1dx_green_lagrange_strain_1p, \
    geom_tensor2dx: geom_tensor2dx_green_lagrange_strain_1p, \
    geom_tensor3dx: geom_tensor3dx_green_lagrange_strain_1p
#define GEOM_DETAIL_CHOICES_hencky_strain_1p_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_hencky_strain_1p, \
    geom_tensor2fx: geom_tensor2fx_hencky_strain_1p, \
    geom_tensor3fx: geom_tensor3fx_hencky_strain_1p, \
    geom_tensor1dx: geom_tensor1dx_hencky_strain_1p, \
    geom_tensor2dx: geom_tensor2dx_hencky_strain_1p, \
    geom_tensor3dx: geom_tensor3dx_hencky_strain_1p
#define GEOM_DETAIL_CHOICES_cauchy_to_first_piola_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_cauchy_to_first_piola, \
    geom_sym2fx: geom_sym2fx_cauchy_to_first_piola, \
    geom_sym3fx: geom_sym3fx_cauchy_to_first_piola, \
    geom_sym1dx: geom_sym1dx_cauchy_to_first_piola, \
    geom_sym2dx: geom_sym2dx_cauchy_to_first_piola, \
    geom_sym3dx: geom_sym3dx_cauchy_to_first_piola
#define GEOM_DETAIL_CHOICES_first_piola_to_second_piola_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_first_piola_to_second_piola, \
    geom_tensor2fx: geom_tensor2fx_first_piola_to_second_piola, \
    geom_tensor3fx: geom_tensor3fx_first_piola_to_second_piola, \
    geom_tensor1dx: geom_tensor1dx_first_piola_to_second_piola, \
    geom_tensor2dx: geom_tensor2dx_first_piola_to_second_piola, \
    geom_tensor3dx: geom_tensor3dx_first_piola_to_second_piola
#define GEOM_DETAIL_CHOICES_cauchy_to_second_piola_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_cauchy_to_second_piola, \
    geom_sym2fx: geom_sym2fx_cauchy_to_second_piola, \
    geom_sym3fx: geom_sym3fx_cauchy_to_second_piola, \
    geom_sym1dx: geom_sym1dx_cauchy_to_second_piola, \
    geom_sym2dx: geom_sym2dx_cauchy_to_second_piola, \
    geom_sym3dx: geom_sym3dx_cauchy_to_second_piola
#define GEOM_DETAIL_CHOICES_first_piola_to_cauchy_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_first_piola_to_cauchy, \
    geom_tensor2fx: geom_tensor2fx_first_piola_to_cauchy, \
    geom_tensor3fx: geom_tensor3fx_first_piola_to_cauchy, \
    geom_tensor1dx: geom_tensor1dx_first_piola_to_cauchy, \
    geom_tensor2dx: geom_tensor2dx_first_piola_to_cauchy, \
    geom_tensor3dx: geom_tensor3dx_first_piola_to_cauchy
#define GEOM_DETAIL_CHOICES_second_piola_to_cauchy_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_second_piola_to_cauchy, \
    geom_sym2fx: geom_sym2fx_second_piola_to_cauchy, \
    geom_sym3fx: geom_sym3fx_second_piola_to_cauchy, \
    geom_sym1dx: geom_sym1dx_second_piola_to_cauchy, \
    geom_sym2dx: geom_sym2dx_second_piola_to_cauchy, \
    geom_sym3dx: geom_sym3dx_second_piola_to_cauchy
#define GEOM_DETAIL_CHOICES_second_piola_to_first_piola_OF_PACKS(other) , \
    geom_sym1fx: geom_sym1fx_second_piola_to_first_piola, \
    geom_sym2fx: geom_sym2fx_second_piola_to_first_piola, \
    geom_sym3fx: geom_sym3fx_second_piola_to_first_piola, \
    geom_sym1dx: geom_sym1dx_second_piola_to_first_piola, \
    geom_sym2dx: geom_sym2dx_second_piola_to_first_piola, \
    geom_sym3dx: geom_sym3dx_second_piola_to_first_piola
#define GEOM_DETAIL_CHOICES_corotated_stress_1p_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensor1fx_corotated_stress_1p, \
    geom_tensor2fx: geom_tensor2fx_corotated_stress_1p, \
    geom_tensor3fx: geom_tensor3fx_corotated_stress_1p, \
    geom_tensor1dx: geom_tensor1dx_corotated_stress_1p, \
    geom_tensor2dx: geom_tensor2dx_corotated_stress_1p, \
    geom_tensor3dx: geom_tensor3dx_corotated_stress_1p
#define GEOM_DETAIL_CHOICES_tensormap_product_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensormap1fx_product, \
    geom_tensor2fx: geom_tensormap2fx_product, \
    geom_tensor3fx: geom_tensormap3fx_product, \
    geom_tensor1dx: geom_tensormap1dx_product, \
    geom_tensor2dx: geom_tensormap2dx_product, \
    geom_tensor3dx: geom_tensormap3dx_product
#define GEOM_DETAIL_CHOICES_tensormap_transposed_product_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensormap1fx_transposed_product, \
    geom_tensor2fx: geom_tensormap2fx_transposed_product, \
    geom_tensor3fx: geom_tensormap3fx_transposed_product, \
    geom_tensor1dx: geom_tensormap1dx_transposed_product, \
    geom_tensor2dx: geom_tensormap2dx_transposed_product, \
    geom_tensor3dx: geom_tensormap3dx_transposed_product
#define GEOM_DETAIL_CHOICES_tensormap_outer_OF_PACKS(other) , \
    geom_tensor1fx: geom_tensormap1fx_outer, \
    geom_tensor2fx: geom_tensormap2fx_outer, \
    geom_tensor3fx: geom_tensormap3fx_outer, \
    geom_tensor1dx: geom_tensormap1dx_outer, \
    geom_tensor2dx: geom_tensormap2dx_outer, \
    geom_tensor3dx: geom_tensormap3dx_outer
#define GEOM_DETAIL_CHOICES_to_tensormap_OF_PACKS(other) , \
    geom_symmap1fx: geom_symmap1fx_to_tensormap, \
    geom_symmap2fx: geom_symmap2fx_to_tensormap, \
    geom_symmap3fx: geom_symmap3fx_to_tensormap, \
    geom_symmap1dx: geom_symmap1dx_to_tensormap, \
    geom_symmap2dx: geom_symmap2dx_to_tensormap, \
    geom_symmap3dx: geom_symmap3dx_to_tensormap
#define GEOM_DETAIL_CHOICES_stiffness_block_OF_PACKS(other) , \
    geom_tensormap1fx: geom_tensormap1fx_stiffness_block, \
    geom_symmap1fx: geom_symmap1fx_stiffness_block, \
    geom_tensormap2fx: geom_tensormap2fx_stiffness_block, \
    geom_symmap2fx: geom_symmap2fx_stiffness_block, \
    geom_tensormap3fx: geom_tensormap3fx_stiffness_block, \
    geom_symmap3fx: geom_symmap3fx_stiffness_block, \
    geom_tensormap1dx: geom_tensormap1dx_stiffness_block, \
    geom_symmap1dx: geom_symmap1dx_stiffness_block, \
    geom_tensormap2dx: geom_tensormap2dx_stiffness_block, \
    geom_symmap2dx: geom_symmap2dx_stiffness_block, \
    geom_tensormap3dx: geom_tensormap3dx_stiffness_block, \
    geom_symmap3dx: geom_symmap3dx_stiffness_block
#define GEOM_DETAIL_CHOICES_material_to_spatial_OF_PACKS(other) , \
    geom_symmap1fx: geom_symmap1fx_material_to_spatial, \
    geom_symmap2fx: geom_symmap2fx_material_to_spatial, \
    geom_symmap3fx: geom_symmap3fx_material_to_spatial, \
    geom_symmap1dx: geom_symmap1dx_material_to_spatial, \
    geom_symmap2dx: geom_symmap2dx_material_to_spatial, \
    geom_symmap3dx: geom_symmap3dx_material_to_spatial
#define GEOM_DETAIL_CHOICES_spatial_to_material_OF_PACKS(other) , \
    geom_symmap1fx: geom_symmap1fx_spatial_to_material, \
    geom_symmap2fx: geom_symmap2fx_spatial_to_material, \
    geom_symmap3fx: geom_symmap3fx_spatial_to_material, \
    geom_symmap1dx: geom_symmap1dx_spatial_to_material, \
    geom_symmap2dx: geom_symmap2dx_spatial_to_material, \
    geom_symmap3dx: geom_symmap3dx_spatial_to_material
#define GEOM_DETAIL_CHOICES_material_to_first_piola_OF_PACKS(other) , \
    geom_symmap1fx: geom_symmap1fx_material_to_first_piola, \
    geom_symmap2fx: geom_symmap2fx_material_to_first_piola, \
    geom_symmap3fx: geom_symmap3fx_material_to_first_piola, \
    geom_symmap1dx: geom_symmap1dx_material_to_first_piola, \
    geom_symmap2dx: geom_symmap2dx_material_to_first_piola, \
    geom_symmap3dx: geom_symmap3dx_material_to_first_piola
#define GEOM_DETAIL_CHOICES_first_piola_to_material_OF_PACKS(other) , \
    geom_tensormap1fx: geom_tensormap1fx_first_piola_to_material, \
    geom_tensormap2fx: geom_tensormap2fx_first_piola_to_material, \
    geom_tensormap3fx: geom_tensormap3fx_first_piola_to_material, \
    geom_tensormap1dx: geom_tensormap1dx_first_piola_to_material, \
    geom_tensormap2dx: geom_tensormap2dx_first_piola_to_material, \
    geom_tensormap3dx: geom_tensormap3dx_first_piola_to_material
#define GEOM_DETAIL_CHOICES_spatial_to_jaumann_OF_PACKS(other) , \
    geom_symmap1fx: geom_symmap1fx_spatial_to_jaumann, \
    geom_symmap2fx: geom_symmap2fx_spatial_to_jaumann, \
    geom_symmap3fx: geom_symmap3fx_spatial_to_jaumann, \
    geom_symmap1dx: geom_symmap1dx_spatial_to_jaumann, \
    geom_symmap2dx: geom_symmap2dx_spatial_to_jaumann, \
    geom_symmap3dx: geom_symmap3dx_spatial_to_jaumann
#define GEOM_DETAIL_CHOICES_jaumann_to_spatial_OF_PACKS(other) , \
    geom_symmap1fx: geom_symmap1fx_jaumann_to_spatial, \
    geom_symmap2fx: geom_symmap2fx_jaumann_to_spatial, \
    geom_symmap3fx: geom_symmap3fx_jaumann_to_spatial, \
    geom_symmap1dx: geom_symmap1dx_jaumann_to_spatial, \
    geom_symmap2dx: geom_symmap2dx_jaumann_to_spatial, \
    geom_symmap3dx: geom_symmap3dx_jaumann_to_spatial
#define GEOM_DETAIL_CHOICES_plane_strain_OF_PACKS(other) , \
    geom_symmap3fx: geom_symmap3fx_plane_strain, \
    geom_tensormap3fx: geom_tensormap3fx_plane_strain, \
    geom_symmap3dx: geom_symmap3dx_plane_strain, \
    geom_tensormap3dx: geom_tensormap3dx_plane_strain
#define GEOM_DETAIL_CHOICES_plane_stress_OF_PACKS(other) , \
    geom_symmap3fx: geom_symmap3fx_plane_stress, \
    geom_symmap3dx: geom_symmap3dx_plane_stress
#define GEOM_DETAIL_CHOICES_to_packed_4_OF_PACKS(other) , \
    geom_sym3fx: geom_sym3fx_to_packed_4, \
    geom_symmap3fx: geom_symmap3fx_to_packed_4, \
    geom_sym3dx: geom_sym3dx_to_packed_4, \
    geom_symmap3dx: geom_symmap3dx_to_packed_4
