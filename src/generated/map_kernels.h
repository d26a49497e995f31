/* Written by `make api`. */
extern const geom_map_kernel geom_detail_kernel_affine1d_apply_point;
extern const geom_map_kernel geom_detail_kernel_affine1d_apply_vector;
extern const geom_map_kernel geom_detail_kernel_affine1f_apply_point;
extern const geom_map_kernel geom_detail_kernel_affine1f_apply_vector;
extern const geom_map_kernel geom_detail_kernel_affine2d_apply_point;
extern const geom_map_kernel geom_detail_kernel_affine2d_apply_vector;
extern const geom_map_kernel geom_detail_kernel_affine2f_apply_point;
extern const geom_map_kernel geom_detail_kernel_affine2f_apply_vector;
extern const geom_map_kernel geom_detail_kernel_affine3d_apply_point;
extern const geom_map_kernel geom_detail_kernel_affine3d_apply_vector;
extern const geom_map_kernel geom_detail_kernel_affine3f_apply_point;
extern const geom_map_kernel geom_detail_kernel_affine3f_apply_vector;
extern const geom_map_kernel geom_detail_kernel_point1d_distance;
extern const geom_map_kernel geom_detail_kernel_point1d_distance_from;
extern const geom_map_kernel geom_detail_kernel_point1f_distance;
extern const geom_map_kernel geom_detail_kernel_point1f_distance_from;
extern const geom_map_kernel geom_detail_kernel_point2d_distance;
extern const geom_map_kernel geom_detail_kernel_point2d_distance_from;
extern const geom_map_kernel geom_detail_kernel_point2f_distance;
extern const geom_map_kernel geom_detail_kernel_point2f_distance_from;
extern const geom_map_kernel geom_detail_kernel_point3d_distance;
extern const geom_map_kernel geom_detail_kernel_point3d_distance_from;
extern const geom_map_kernel geom_detail_kernel_point3f_distance;
extern const geom_map_kernel geom_detail_kernel_point3f_distance_from;
extern const geom_map_kernel geom_detail_kernel_quatd_rotate;
extern const geom_map_kernel geom_detail_kernel_quatd_rotate_each;
extern const geom_map_kernel geom_detail_kernel_quatf_rotate;
extern const geom_map_kernel geom_detail_kernel_quatf_rotate_each;
extern const geom_map_kernel geom_detail_kernel_ray1d_hit_box;
extern const geom_map_kernel geom_detail_kernel_ray1d_hit_box_from;
extern const geom_map_kernel geom_detail_kernel_ray1f_hit_box;
extern const geom_map_kernel geom_detail_kernel_ray1f_hit_box_from;
extern const geom_map_kernel geom_detail_kernel_ray2d_hit_box;
extern const geom_map_kernel geom_detail_kernel_ray2d_hit_box_from;
extern const geom_map_kernel geom_detail_kernel_ray2f_hit_box;
extern const geom_map_kernel geom_detail_kernel_ray2f_hit_box_from;
extern const geom_map_kernel geom_detail_kernel_ray3d_hit_box;
extern const geom_map_kernel geom_detail_kernel_ray3d_hit_box_from;
extern const geom_map_kernel geom_detail_kernel_ray3d_hit_triangle;
extern const geom_map_kernel geom_detail_kernel_ray3d_hit_triangle_from;
extern const geom_map_kernel geom_detail_kernel_ray3f_hit_box;
extern const geom_map_kernel geom_detail_kernel_ray3f_hit_box_from;
extern const geom_map_kernel geom_detail_kernel_ray3f_hit_triangle;
extern const geom_map_kernel geom_detail_kernel_ray3f_hit_triangle_from;
extern const geom_map_kernel geom_detail_kernel_sym1d_apply;
extern const geom_map_kernel geom_detail_kernel_sym1d_cholesky;
extern const geom_map_kernel geom_detail_kernel_sym1d_determinant;
extern const geom_map_kernel geom_detail_kernel_sym1d_eigen;
extern const geom_map_kernel geom_detail_kernel_sym1d_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_sym1d_exp;
extern const geom_map_kernel geom_detail_kernel_sym1d_inverse;
extern const geom_map_kernel geom_detail_kernel_sym1d_log;
extern const geom_map_kernel geom_detail_kernel_sym1d_multiply;
extern const geom_map_kernel geom_detail_kernel_sym1d_positive_part;
extern const geom_map_kernel geom_detail_kernel_sym1d_pow;
extern const geom_map_kernel geom_detail_kernel_sym1d_sqrt;
extern const geom_map_kernel geom_detail_kernel_sym1f_apply;
extern const geom_map_kernel geom_detail_kernel_sym1f_cholesky;
extern const geom_map_kernel geom_detail_kernel_sym1f_determinant;
extern const geom_map_kernel geom_detail_kernel_sym1f_eigen;
extern const geom_map_kernel geom_detail_kernel_sym1f_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_sym1f_exp;
extern const geom_map_kernel geom_detail_kernel_sym1f_inverse;
extern const geom_map_kernel geom_detail_kernel_sym1f_log;
extern const geom_map_kernel geom_detail_kernel_sym1f_multiply;
extern const geom_map_kernel geom_detail_kernel_sym1f_positive_part;
extern const geom_map_kernel geom_detail_kernel_sym1f_pow;
extern const geom_map_kernel geom_detail_kernel_sym1f_sqrt;
extern const geom_map_kernel geom_detail_kernel_sym2d_apply;
extern const geom_map_kernel geom_detail_kernel_sym2d_cholesky;
extern const geom_map_kernel geom_detail_kernel_sym2d_determinant;
extern const geom_map_kernel geom_detail_kernel_sym2d_eigen;
extern const geom_map_kernel geom_detail_kernel_sym2d_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_sym2d_exp;
extern const geom_map_kernel geom_detail_kernel_sym2d_inverse;
extern const geom_map_kernel geom_detail_kernel_sym2d_log;
extern const geom_map_kernel geom_detail_kernel_sym2d_multiply;
extern const geom_map_kernel geom_detail_kernel_sym2d_positive_part;
extern const geom_map_kernel geom_detail_kernel_sym2d_pow;
extern const geom_map_kernel geom_detail_kernel_sym2d_sqrt;
extern const geom_map_kernel geom_detail_kernel_sym2f_apply;
extern const geom_map_kernel geom_detail_kernel_sym2f_cholesky;
extern const geom_map_kernel geom_detail_kernel_sym2f_determinant;
extern const geom_map_kernel geom_detail_kernel_sym2f_eigen;
extern const geom_map_kernel geom_detail_kernel_sym2f_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_sym2f_exp;
extern const geom_map_kernel geom_detail_kernel_sym2f_inverse;
extern const geom_map_kernel geom_detail_kernel_sym2f_log;
extern const geom_map_kernel geom_detail_kernel_sym2f_multiply;
extern const geom_map_kernel geom_detail_kernel_sym2f_positive_part;
extern const geom_map_kernel geom_detail_kernel_sym2f_pow;
extern const geom_map_kernel geom_detail_kernel_sym2f_sqrt;
extern const geom_map_kernel geom_detail_kernel_sym3d_apply;
extern const geom_map_kernel geom_detail_kernel_sym3d_cholesky;
extern const geom_map_kernel geom_detail_kernel_sym3d_determinant;
extern const geom_map_kernel geom_detail_kernel_sym3d_eigen;
extern const geom_map_kernel geom_detail_kernel_sym3d_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_sym3d_exp;
extern const geom_map_kernel geom_detail_kernel_sym3d_inverse;
extern const geom_map_kernel geom_detail_kernel_sym3d_log;
extern const geom_map_kernel geom_detail_kernel_sym3d_multiply;
extern const geom_map_kernel geom_detail_kernel_sym3d_positive_part;
extern const geom_map_kernel geom_detail_kernel_sym3d_pow;
extern const geom_map_kernel geom_detail_kernel_sym3d_sqrt;
extern const geom_map_kernel geom_detail_kernel_sym3f_apply;
extern const geom_map_kernel geom_detail_kernel_sym3f_cholesky;
extern const geom_map_kernel geom_detail_kernel_sym3f_determinant;
extern const geom_map_kernel geom_detail_kernel_sym3f_eigen;
extern const geom_map_kernel geom_detail_kernel_sym3f_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_sym3f_exp;
extern const geom_map_kernel geom_detail_kernel_sym3f_inverse;
extern const geom_map_kernel geom_detail_kernel_sym3f_log;
extern const geom_map_kernel geom_detail_kernel_sym3f_multiply;
extern const geom_map_kernel geom_detail_kernel_sym3f_positive_part;
extern const geom_map_kernel geom_detail_kernel_sym3f_pow;
extern const geom_map_kernel geom_detail_kernel_sym3f_sqrt;
extern const geom_map_kernel geom_detail_kernel_tensor1d_apply;
extern const geom_map_kernel geom_detail_kernel_tensor1d_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor1d_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_tensor1d_exp;
extern const geom_map_kernel geom_detail_kernel_tensor1d_full_range_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor1d_inverse;
extern const geom_map_kernel geom_detail_kernel_tensor1d_log;
extern const geom_map_kernel geom_detail_kernel_tensor1d_log_1p;
extern const geom_map_kernel geom_detail_kernel_tensor1d_multiply;
extern const geom_map_kernel geom_detail_kernel_tensor1d_nearest_rotation;
extern const geom_map_kernel geom_detail_kernel_tensor1d_polar;
extern const geom_map_kernel geom_detail_kernel_tensor1d_qr;
extern const geom_map_kernel geom_detail_kernel_tensor1d_signed_svd;
extern const geom_map_kernel geom_detail_kernel_tensor1d_singular_values;
extern const geom_map_kernel geom_detail_kernel_tensor1d_sqrt;
extern const geom_map_kernel geom_detail_kernel_tensor1d_svd;
extern const geom_map_kernel geom_detail_kernel_tensor1f_apply;
extern const geom_map_kernel geom_detail_kernel_tensor1f_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor1f_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_tensor1f_exp;
extern const geom_map_kernel geom_detail_kernel_tensor1f_full_range_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor1f_inverse;
extern const geom_map_kernel geom_detail_kernel_tensor1f_log;
extern const geom_map_kernel geom_detail_kernel_tensor1f_log_1p;
extern const geom_map_kernel geom_detail_kernel_tensor1f_multiply;
extern const geom_map_kernel geom_detail_kernel_tensor1f_nearest_rotation;
extern const geom_map_kernel geom_detail_kernel_tensor1f_polar;
extern const geom_map_kernel geom_detail_kernel_tensor1f_qr;
extern const geom_map_kernel geom_detail_kernel_tensor1f_signed_svd;
extern const geom_map_kernel geom_detail_kernel_tensor1f_singular_values;
extern const geom_map_kernel geom_detail_kernel_tensor1f_sqrt;
extern const geom_map_kernel geom_detail_kernel_tensor1f_svd;
extern const geom_map_kernel geom_detail_kernel_tensor2d_apply;
extern const geom_map_kernel geom_detail_kernel_tensor2d_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor2d_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_tensor2d_exp;
extern const geom_map_kernel geom_detail_kernel_tensor2d_full_range_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor2d_inverse;
extern const geom_map_kernel geom_detail_kernel_tensor2d_log;
extern const geom_map_kernel geom_detail_kernel_tensor2d_log_1p;
extern const geom_map_kernel geom_detail_kernel_tensor2d_multiply;
extern const geom_map_kernel geom_detail_kernel_tensor2d_nearest_rotation;
extern const geom_map_kernel geom_detail_kernel_tensor2d_polar;
extern const geom_map_kernel geom_detail_kernel_tensor2d_qr;
extern const geom_map_kernel geom_detail_kernel_tensor2d_signed_svd;
extern const geom_map_kernel geom_detail_kernel_tensor2d_singular_values;
extern const geom_map_kernel geom_detail_kernel_tensor2d_sqrt;
extern const geom_map_kernel geom_detail_kernel_tensor2d_svd;
extern const geom_map_kernel geom_detail_kernel_tensor2f_apply;
extern const geom_map_kernel geom_detail_kernel_tensor2f_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor2f_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_tensor2f_exp;
extern const geom_map_kernel geom_detail_kernel_tensor2f_full_range_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor2f_inverse;
extern const geom_map_kernel geom_detail_kernel_tensor2f_log;
extern const geom_map_kernel geom_detail_kernel_tensor2f_log_1p;
extern const geom_map_kernel geom_detail_kernel_tensor2f_multiply;
extern const geom_map_kernel geom_detail_kernel_tensor2f_nearest_rotation;
extern const geom_map_kernel geom_detail_kernel_tensor2f_polar;
extern const geom_map_kernel geom_detail_kernel_tensor2f_qr;
extern const geom_map_kernel geom_detail_kernel_tensor2f_signed_svd;
extern const geom_map_kernel geom_detail_kernel_tensor2f_singular_values;
extern const geom_map_kernel geom_detail_kernel_tensor2f_sqrt;
extern const geom_map_kernel geom_detail_kernel_tensor2f_svd;
extern const geom_map_kernel geom_detail_kernel_tensor3d_apply;
extern const geom_map_kernel geom_detail_kernel_tensor3d_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor3d_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_tensor3d_exp;
extern const geom_map_kernel geom_detail_kernel_tensor3d_full_range_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor3d_inverse;
extern const geom_map_kernel geom_detail_kernel_tensor3d_log;
extern const geom_map_kernel geom_detail_kernel_tensor3d_log_1p;
extern const geom_map_kernel geom_detail_kernel_tensor3d_multiply;
extern const geom_map_kernel geom_detail_kernel_tensor3d_nearest_rotation;
extern const geom_map_kernel geom_detail_kernel_tensor3d_polar;
extern const geom_map_kernel geom_detail_kernel_tensor3d_qr;
extern const geom_map_kernel geom_detail_kernel_tensor3d_signed_svd;
extern const geom_map_kernel geom_detail_kernel_tensor3d_singular_values;
extern const geom_map_kernel geom_detail_kernel_tensor3d_sqrt;
extern const geom_map_kernel geom_detail_kernel_tensor3d_svd;
extern const geom_map_kernel geom_detail_kernel_tensor3f_apply;
extern const geom_map_kernel geom_detail_kernel_tensor3f_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor3f_eigenvalues;
extern const geom_map_kernel geom_detail_kernel_tensor3f_exp;
extern const geom_map_kernel geom_detail_kernel_tensor3f_full_range_determinant;
extern const geom_map_kernel geom_detail_kernel_tensor3f_inverse;
extern const geom_map_kernel geom_detail_kernel_tensor3f_log;
extern const geom_map_kernel geom_detail_kernel_tensor3f_log_1p;
extern const geom_map_kernel geom_detail_kernel_tensor3f_multiply;
extern const geom_map_kernel geom_detail_kernel_tensor3f_nearest_rotation;
extern const geom_map_kernel geom_detail_kernel_tensor3f_polar;
extern const geom_map_kernel geom_detail_kernel_tensor3f_qr;
extern const geom_map_kernel geom_detail_kernel_tensor3f_signed_svd;
extern const geom_map_kernel geom_detail_kernel_tensor3f_singular_values;
extern const geom_map_kernel geom_detail_kernel_tensor3f_sqrt;
extern const geom_map_kernel geom_detail_kernel_tensor3f_svd;
extern const geom_map_kernel geom_detail_kernel_tetrahedron3d_orientation;
extern const geom_map_kernel geom_detail_kernel_tetrahedron3f_orientation;
extern const geom_map_kernel geom_detail_kernel_triangle2d_closest_point;
extern const geom_map_kernel geom_detail_kernel_triangle2d_orientation;
extern const geom_map_kernel geom_detail_kernel_triangle2f_closest_point;
extern const geom_map_kernel geom_detail_kernel_triangle2f_orientation;
extern const geom_map_kernel geom_detail_kernel_triangle3d_closest_point;
extern const geom_map_kernel geom_detail_kernel_triangle3f_closest_point;
extern const geom_map_kernel geom_detail_kernel_vector1d_facing;
extern const geom_map_kernel geom_detail_kernel_vector1d_normalize;
extern const geom_map_kernel geom_detail_kernel_vector1f_facing;
extern const geom_map_kernel geom_detail_kernel_vector1f_normalize;
extern const geom_map_kernel geom_detail_kernel_vector2d_facing;
extern const geom_map_kernel geom_detail_kernel_vector2d_normalize;
extern const geom_map_kernel geom_detail_kernel_vector2f_facing;
extern const geom_map_kernel geom_detail_kernel_vector2f_normalize;
extern const geom_map_kernel geom_detail_kernel_vector3d_facing;
extern const geom_map_kernel geom_detail_kernel_vector3d_normalize;
extern const geom_map_kernel geom_detail_kernel_vector3f_facing;
extern const geom_map_kernel geom_detail_kernel_vector3f_normalize;

/* In the order of their names. */
static const geom_map_kernel *const geom_map_kernels[] = {
    &geom_detail_kernel_affine1d_apply_point,
    &geom_detail_kernel_affine1d_apply_vector,
    &geom_detail_kernel_affine1f_apply_point,
    &geom_detail_kernel_affine1f_apply_vector,
    &geom_detail_kernel_affine2d_apply_point,
    &geom_detail_kernel_affine2d_apply_vector,
    &geom_detail_kernel_affine2f_apply_point,
    &geom_detail_kernel_affine2f_apply_vector,
    &geom_detail_kernel_affine3d_apply_point,
    &geom_detail_kernel_affine3d_apply_vector,
    &geom_detail_kernel_affine3f_apply_point,
    &geom_detail_kernel_affine3f_apply_vector,
    &geom_detail_kernel_point1d_distance,
    &geom_detail_kernel_point1d_distance_from,
    &geom_detail_kernel_point1f_distance,
    &geom_detail_kernel_point1f_distance_from,
    &geom_detail_kernel_point2d_distance,
    &geom_detail_kernel_point2d_distance_from,
    &geom_detail_kernel_point2f_distance,
    &geom_detail_kernel_point2f_distance_from,
    &geom_detail_kernel_point3d_distance,
    &geom_detail_kernel_point3d_distance_from,
    &geom_detail_kernel_point3f_distance,
    &geom_detail_kernel_point3f_distance_from,
    &geom_detail_kernel_quatd_rotate,
    &geom_detail_kernel_quatd_rotate_each,
    &geom_detail_kernel_quatf_rotate,
    &geom_detail_kernel_quatf_rotate_each,
    &geom_detail_kernel_ray1d_hit_box,
    &geom_detail_kernel_ray1d_hit_box_from,
    &geom_detail_kernel_ray1f_hit_box,
    &geom_detail_kernel_ray1f_hit_box_from,
    &geom_detail_kernel_ray2d_hit_box,
    &geom_detail_kernel_ray2d_hit_box_from,
    &geom_detail_kernel_ray2f_hit_box,
    &geom_detail_kernel_ray2f_hit_box_from,
    &geom_detail_kernel_ray3d_hit_box,
    &geom_detail_kernel_ray3d_hit_box_from,
    &geom_detail_kernel_ray3d_hit_triangle,
    &geom_detail_kernel_ray3d_hit_triangle_from,
    &geom_detail_kernel_ray3f_hit_box,
    &geom_detail_kernel_ray3f_hit_box_from,
    &geom_detail_kernel_ray3f_hit_triangle,
    &geom_detail_kernel_ray3f_hit_triangle_from,
    &geom_detail_kernel_sym1d_apply,
    &geom_detail_kernel_sym1d_cholesky,
    &geom_detail_kernel_sym1d_determinant,
    &geom_detail_kernel_sym1d_eigen,
    &geom_detail_kernel_sym1d_eigenvalues,
    &geom_detail_kernel_sym1d_exp,
    &geom_detail_kernel_sym1d_inverse,
    &geom_detail_kernel_sym1d_log,
    &geom_detail_kernel_sym1d_multiply,
    &geom_detail_kernel_sym1d_positive_part,
    &geom_detail_kernel_sym1d_pow,
    &geom_detail_kernel_sym1d_sqrt,
    &geom_detail_kernel_sym1f_apply,
    &geom_detail_kernel_sym1f_cholesky,
    &geom_detail_kernel_sym1f_determinant,
    &geom_detail_kernel_sym1f_eigen,
    &geom_detail_kernel_sym1f_eigenvalues,
    &geom_detail_kernel_sym1f_exp,
    &geom_detail_kernel_sym1f_inverse,
    &geom_detail_kernel_sym1f_log,
    &geom_detail_kernel_sym1f_multiply,
    &geom_detail_kernel_sym1f_positive_part,
    &geom_detail_kernel_sym1f_pow,
    &geom_detail_kernel_sym1f_sqrt,
    &geom_detail_kernel_sym2d_apply,
    &geom_detail_kernel_sym2d_cholesky,
    &geom_detail_kernel_sym2d_determinant,
    &geom_detail_kernel_sym2d_eigen,
    &geom_detail_kernel_sym2d_eigenvalues,
    &geom_detail_kernel_sym2d_exp,
    &geom_detail_kernel_sym2d_inverse,
    &geom_detail_kernel_sym2d_log,
    &geom_detail_kernel_sym2d_multiply,
    &geom_detail_kernel_sym2d_positive_part,
    &geom_detail_kernel_sym2d_pow,
    &geom_detail_kernel_sym2d_sqrt,
    &geom_detail_kernel_sym2f_apply,
    &geom_detail_kernel_sym2f_cholesky,
    &geom_detail_kernel_sym2f_determinant,
    &geom_detail_kernel_sym2f_eigen,
    &geom_detail_kernel_sym2f_eigenvalues,
    &geom_detail_kernel_sym2f_exp,
    &geom_detail_kernel_sym2f_inverse,
    &geom_detail_kernel_sym2f_log,
    &geom_detail_kernel_sym2f_multiply,
    &geom_detail_kernel_sym2f_positive_part,
    &geom_detail_kernel_sym2f_pow,
    &geom_detail_kernel_sym2f_sqrt,
    &geom_detail_kernel_sym3d_apply,
    &geom_detail_kernel_sym3d_cholesky,
    &geom_detail_kernel_sym3d_determinant,
    &geom_detail_kernel_sym3d_eigen,
    &geom_detail_kernel_sym3d_eigenvalues,
    &geom_detail_kernel_sym3d_exp,
    &geom_detail_kernel_sym3d_inverse,
    &geom_detail_kernel_sym3d_log,
    &geom_detail_kernel_sym3d_multiply,
    &geom_detail_kernel_sym3d_positive_part,
    &geom_detail_kernel_sym3d_pow,
    &geom_detail_kernel_sym3d_sqrt,
    &geom_detail_kernel_sym3f_apply,
    &geom_detail_kernel_sym3f_cholesky,
    &geom_detail_kernel_sym3f_determinant,
    &geom_detail_kernel_sym3f_eigen,
    &geom_detail_kernel_sym3f_eigenvalues,
    &geom_detail_kernel_sym3f_exp,
    &geom_detail_kernel_sym3f_inverse,
    &geom_detail_kernel_sym3f_log,
    &geom_detail_kernel_sym3f_multiply,
    &geom_detail_kernel_sym3f_positive_part,
    &geom_detail_kernel_sym3f_pow,
    &geom_detail_kernel_sym3f_sqrt,
    &geom_detail_kernel_tensor1d_apply,
    &geom_detail_kernel_tensor1d_determinant,
    &geom_detail_kernel_tensor1d_eigenvalues,
    &geom_detail_kernel_tensor1d_exp,
    &geom_detail_kernel_tensor1d_full_range_determinant,
    &geom_detail_kernel_tensor1d_inverse,
    &geom_detail_kernel_tensor1d_log,
    &geom_detail_kernel_tensor1d_log_1p,
    &geom_detail_kernel_tensor1d_multiply,
    &geom_detail_kernel_tensor1d_nearest_rotation,
    &geom_detail_kernel_tensor1d_polar,
    &geom_detail_kernel_tensor1d_qr,
    &geom_detail_kernel_tensor1d_signed_svd,
    &geom_detail_kernel_tensor1d_singular_values,
    &geom_detail_kernel_tensor1d_sqrt,
    &geom_detail_kernel_tensor1d_svd,
    &geom_detail_kernel_tensor1f_apply,
    &geom_detail_kernel_tensor1f_determinant,
    &geom_detail_kernel_tensor1f_eigenvalues,
    &geom_detail_kernel_tensor1f_exp,
    &geom_detail_kernel_tensor1f_full_range_determinant,
    &geom_detail_kernel_tensor1f_inverse,
    &geom_detail_kernel_tensor1f_log,
    &geom_detail_kernel_tensor1f_log_1p,
    &geom_detail_kernel_tensor1f_multiply,
    &geom_detail_kernel_tensor1f_nearest_rotation,
    &geom_detail_kernel_tensor1f_polar,
    &geom_detail_kernel_tensor1f_qr,
    &geom_detail_kernel_tensor1f_signed_svd,
    &geom_detail_kernel_tensor1f_singular_values,
    &geom_detail_kernel_tensor1f_sqrt,
    &geom_detail_kernel_tensor1f_svd,
    &geom_detail_kernel_tensor2d_apply,
    &geom_detail_kernel_tensor2d_determinant,
    &geom_detail_kernel_tensor2d_eigenvalues,
    &geom_detail_kernel_tensor2d_exp,
    &geom_detail_kernel_tensor2d_full_range_determinant,
    &geom_detail_kernel_tensor2d_inverse,
    &geom_detail_kernel_tensor2d_log,
    &geom_detail_kernel_tensor2d_log_1p,
    &geom_detail_kernel_tensor2d_multiply,
    &geom_detail_kernel_tensor2d_nearest_rotation,
    &geom_detail_kernel_tensor2d_polar,
    &geom_detail_kernel_tensor2d_qr,
    &geom_detail_kernel_tensor2d_signed_svd,
    &geom_detail_kernel_tensor2d_singular_values,
    &geom_detail_kernel_tensor2d_sqrt,
    &geom_detail_kernel_tensor2d_svd,
    &geom_detail_kernel_tensor2f_apply,
    &geom_detail_kernel_tensor2f_determinant,
    &geom_detail_kernel_tensor2f_eigenvalues,
    &geom_detail_kernel_tensor2f_exp,
    &geom_detail_kernel_tensor2f_full_range_determinant,
    &geom_detail_kernel_tensor2f_inverse,
    &geom_detail_kernel_tensor2f_log,
    &geom_detail_kernel_tensor2f_log_1p,
    &geom_detail_kernel_tensor2f_multiply,
    &geom_detail_kernel_tensor2f_nearest_rotation,
    &geom_detail_kernel_tensor2f_polar,
    &geom_detail_kernel_tensor2f_qr,
    &geom_detail_kernel_tensor2f_signed_svd,
    &geom_detail_kernel_tensor2f_singular_values,
    &geom_detail_kernel_tensor2f_sqrt,
    &geom_detail_kernel_tensor2f_svd,
    &geom_detail_kernel_tensor3d_apply,
    &geom_detail_kernel_tensor3d_determinant,
    &geom_detail_kernel_tensor3d_eigenvalues,
    &geom_detail_kernel_tensor3d_exp,
    &geom_detail_kernel_tensor3d_full_range_determinant,
    &geom_detail_kernel_tensor3d_inverse,
    &geom_detail_kernel_tensor3d_log,
    &geom_detail_kernel_tensor3d_log_1p,
    &geom_detail_kernel_tensor3d_multiply,
    &geom_detail_kernel_tensor3d_nearest_rotation,
    &geom_detail_kernel_tensor3d_polar,
    &geom_detail_kernel_tensor3d_qr,
    &geom_detail_kernel_tensor3d_signed_svd,
    &geom_detail_kernel_tensor3d_singular_values,
    &geom_detail_kernel_tensor3d_sqrt,
    &geom_detail_kernel_tensor3d_svd,
    &geom_detail_kernel_tensor3f_apply,
    &geom_detail_kernel_tensor3f_determinant,
    &geom_detail_kernel_tensor3f_eigenvalues,
    &geom_detail_kernel_tensor3f_exp,
    &geom_detail_kernel_tensor3f_full_range_determinant,
    &geom_detail_kernel_tensor3f_inverse,
    &geom_detail_kernel_tensor3f_log,
    &geom_detail_kernel_tensor3f_log_1p,
    &geom_detail_kernel_tensor3f_multiply,
    &geom_detail_kernel_tensor3f_nearest_rotation,
    &geom_detail_kernel_tensor3f_polar,
    &geom_detail_kernel_tensor3f_qr,
    &geom_detail_kernel_tensor3f_signed_svd,
    &geom_detail_kernel_tensor3f_singular_values,
    &geom_detail_kernel_tensor3f_sqrt,
    &geom_detail_kernel_tensor3f_svd,
    &geom_detail_kernel_tetrahedron3d_orientation,
    &geom_detail_kernel_tetrahedron3f_orientation,
    &geom_detail_kernel_triangle2d_closest_point,
    &geom_detail_kernel_triangle2d_orientation,
    &geom_detail_kernel_triangle2f_closest_point,
    &geom_detail_kernel_triangle2f_orientation,
    &geom_detail_kernel_triangle3d_closest_point,
    &geom_detail_kernel_triangle3f_closest_point,
    &geom_detail_kernel_vector1d_facing,
    &geom_detail_kernel_vector1d_normalize,
    &geom_detail_kernel_vector1f_facing,
    &geom_detail_kernel_vector1f_normalize,
    &geom_detail_kernel_vector2d_facing,
    &geom_detail_kernel_vector2d_normalize,
    &geom_detail_kernel_vector2f_facing,
    &geom_detail_kernel_vector2f_normalize,
    &geom_detail_kernel_vector3d_facing,
    &geom_detail_kernel_vector3d_normalize,
    &geom_detail_kernel_vector3f_facing,
    &geom_detail_kernel_vector3f_normalize,
};
