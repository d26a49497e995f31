/* Written by `make api`. */
GEOM_DETAIL_BEGIN_FORWARDING
namespace geom {
#if GEOM_DETAIL_PACK_BYTES > 0
namespace detail {
template <> struct structs<1, geom_realfx> {
    using number = float;
    using vector = geom_vector1fx;
    using point = geom_point1fx;
    using tensor = geom_tensor1fx;
    using sym = geom_sym1fx;
    using affine = geom_affine1fx;
    using field = geom_field1fx;
    using sample = geom_sample1fx;
    using box = geom_box1fx;
    using eigen = geom_eigen1fx;
    using symmap = geom_symmap1fx;
    using svd = geom_svd1fx;
    using polar = geom_polar1fx;
    using segment = geom_segment1fx;
    using qr = geom_qr1fx;
    using spectrum = geom_spectrum1fx;
    using moments = geom_moments1fx;
    using ray = geom_ray1fx;
    using passage = geom_passage1fx;
    using tensormap = geom_tensormap1fx;
};
template <> struct traits<geom_vector1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_point1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_tensor1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_sym1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_affine1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_field1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_sample1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_box1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_eigen1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_symmap1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_svd1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_polar1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_segment1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_qr1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_spectrum1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_moments1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_ray1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_passage1fx> : traits_of<1, geom_realfx> {};
template <> struct traits<geom_tensormap1fx> : traits_of<1, geom_realfx> {};
template <> struct structs<2, geom_realfx> {
    using number = float;
    using vector = geom_vector2fx;
    using point = geom_point2fx;
    using tensor = geom_tensor2fx;
    using sym = geom_sym2fx;
    using affine = geom_affine2fx;
    using field = geom_field2fx;
    using sample = geom_sample2fx;
    using box = geom_box2fx;
    using eigen = geom_eigen2fx;
    using patch = geom_patch2fx;
    using polarpoint = geom_polarpoint2fx;
    using symmap = geom_symmap2fx;
    using svd = geom_svd2fx;
    using polar = geom_polar2fx;
    using segment = geom_segment2fx;
    using triangle = geom_triangle2fx;
    using trianglegradients = geom_trianglegradients2fx;
    using quadratictriangle = geom_quadratictriangle2fx;
    using quadratictrianglegradients = geom_quadratictrianglegradients2fx;
    using quadrilateral = geom_quadrilateral2fx;
    using quadrilateralgradients = geom_quadrilateralgradients2fx;
    using qr = geom_qr2fx;
    using spectrum = geom_spectrum2fx;
    using moments = geom_moments2fx;
    using ray = geom_ray2fx;
    using passage = geom_passage2fx;
    using tensormap = geom_tensormap2fx;
};
template <> struct traits<geom_vector2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_point2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_tensor2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_sym2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_affine2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_field2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_sample2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_box2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_eigen2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_patch2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_polarpoint2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_symmap2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_svd2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_polar2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_segment2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_triangle2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_trianglegradients2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_quadratictriangle2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_quadratictrianglegradients2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_quadrilateral2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_quadrilateralgradients2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_qr2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_spectrum2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_moments2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_ray2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_passage2fx> : traits_of<2, geom_realfx> {};
template <> struct traits<geom_tensormap2fx> : traits_of<2, geom_realfx> {};
template <> struct structs<3, geom_realfx> {
    using number = float;
    using vector = geom_vector3fx;
    using point = geom_point3fx;
    using tensor = geom_tensor3fx;
    using sym = geom_sym3fx;
    using affine = geom_affine3fx;
    using field = geom_field3fx;
    using sample = geom_sample3fx;
    using box = geom_box3fx;
    using eigen = geom_eigen3fx;
    using patch = geom_patch3fx;
    using cylindricalpoint = geom_cylindricalpoint3fx;
    using sphericalpoint = geom_sphericalpoint3fx;
    using symmap = geom_symmap3fx;
    using svd = geom_svd3fx;
    using polar = geom_polar3fx;
    using quat = geom_quatfx;
    using segment = geom_segment3fx;
    using triangle = geom_triangle3fx;
    using tetrahedron = geom_tetrahedron3fx;
    using barycentric = geom_barycentric3fx;
    using tetrahedrongradients = geom_tetrahedrongradients3fx;
    using quadratictetrahedron = geom_quadratictetrahedron3fx;
    using quadratictetrahedrongradients = geom_quadratictetrahedrongradients3fx;
    using hexahedron = geom_hexahedron3fx;
    using hexahedrongradients = geom_hexahedrongradients3fx;
    using qr = geom_qr3fx;
    using spectrum = geom_spectrum3fx;
    using moments = geom_moments3fx;
    using ray = geom_ray3fx;
    using passage = geom_passage3fx;
    using hit = geom_hit3fx;
    using tensormap = geom_tensormap3fx;
};
template <> struct traits<geom_vector3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_point3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_tensor3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_sym3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_affine3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_field3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_sample3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_box3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_eigen3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_patch3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_cylindricalpoint3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_sphericalpoint3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_symmap3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_svd3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_polar3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_quatfx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_segment3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_triangle3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_tetrahedron3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_barycentric3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_tetrahedrongradients3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_quadratictetrahedron3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_quadratictetrahedrongradients3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_hexahedron3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_hexahedrongradients3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_qr3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_spectrum3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_moments3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_ray3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_passage3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_hit3fx> : traits_of<3, geom_realfx> {};
template <> struct traits<geom_tensormap3fx> : traits_of<3, geom_realfx> {};
template <> struct structs<1, geom_realdx> {
    using number = double;
    using vector = geom_vector1dx;
    using point = geom_point1dx;
    using tensor = geom_tensor1dx;
    using sym = geom_sym1dx;
    using affine = geom_affine1dx;
    using field = geom_field1dx;
    using sample = geom_sample1dx;
    using box = geom_box1dx;
    using eigen = geom_eigen1dx;
    using symmap = geom_symmap1dx;
    using svd = geom_svd1dx;
    using polar = geom_polar1dx;
    using segment = geom_segment1dx;
    using qr = geom_qr1dx;
    using spectrum = geom_spectrum1dx;
    using moments = geom_moments1dx;
    using ray = geom_ray1dx;
    using passage = geom_passage1dx;
    using tensormap = geom_tensormap1dx;
};
template <> struct traits<geom_vector1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_point1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_tensor1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_sym1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_affine1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_field1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_sample1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_box1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_eigen1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_symmap1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_svd1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_polar1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_segment1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_qr1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_spectrum1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_moments1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_ray1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_passage1dx> : traits_of<1, geom_realdx> {};
template <> struct traits<geom_tensormap1dx> : traits_of<1, geom_realdx> {};
template <> struct structs<2, geom_realdx> {
    using number = double;
    using vector = geom_vector2dx;
    using point = geom_point2dx;
    using tensor = geom_tensor2dx;
    using sym = geom_sym2dx;
    using affine = geom_affine2dx;
    using field = geom_field2dx;
    using sample = geom_sample2dx;
    using box = geom_box2dx;
    using eigen = geom_eigen2dx;
    using patch = geom_patch2dx;
    using polarpoint = geom_polarpoint2dx;
    using symmap = geom_symmap2dx;
    using svd = geom_svd2dx;
    using polar = geom_polar2dx;
    using segment = geom_segment2dx;
    using triangle = geom_triangle2dx;
    using trianglegradients = geom_trianglegradients2dx;
    using quadratictriangle = geom_quadratictriangle2dx;
    using quadratictrianglegradients = geom_quadratictrianglegradients2dx;
    using quadrilateral = geom_quadrilateral2dx;
    using quadrilateralgradients = geom_quadrilateralgradients2dx;
    using qr = geom_qr2dx;
    using spectrum = geom_spectrum2dx;
    using moments = geom_moments2dx;
    using ray = geom_ray2dx;
    using passage = geom_passage2dx;
    using tensormap = geom_tensormap2dx;
};
template <> struct traits<geom_vector2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_point2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_tensor2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_sym2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_affine2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_field2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_sample2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_box2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_eigen2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_patch2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_polarpoint2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_symmap2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_svd2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_polar2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_segment2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_triangle2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_trianglegradients2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_quadratictriangle2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_quadratictrianglegradients2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_quadrilateral2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_quadrilateralgradients2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_qr2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_spectrum2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_moments2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_ray2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_passage2dx> : traits_of<2, geom_realdx> {};
template <> struct traits<geom_tensormap2dx> : traits_of<2, geom_realdx> {};
template <> struct structs<3, geom_realdx> {
    using number = double;
    using vector = geom_vector3dx;
    using point = geom_point3dx;
    using tensor = geom_tensor3dx;
    using sym = geom_sym3dx;
    using affine = geom_affine3dx;
    using field = geom_field3dx;
    using sample = geom_sample3dx;
    using box = geom_box3dx;
    using eigen = geom_eigen3dx;
    using patch = geom_patch3dx;
    using cylindricalpoint = geom_cylindricalpoint3dx;
    using sphericalpoint = geom_sphericalpoint3dx;
    using symmap = geom_symmap3dx;
    using svd = geom_svd3dx;
    using polar = geom_polar3dx;
    using quat = geom_quatdx;
    using segment = geom_segment3dx;
    using triangle = geom_triangle3dx;
    using tetrahedron = geom_tetrahedron3dx;
    using barycentric = geom_barycentric3dx;
    using tetrahedrongradients = geom_tetrahedrongradients3dx;
    using quadratictetrahedron = geom_quadratictetrahedron3dx;
    using quadratictetrahedrongradients = geom_quadratictetrahedrongradients3dx;
    using hexahedron = geom_hexahedron3dx;
    using hexahedrongradients = geom_hexahedrongradients3dx;
    using qr = geom_qr3dx;
    using spectrum = geom_spectrum3dx;
    using moments = geom_moments3dx;
    using ray = geom_ray3dx;
    using passage = geom_passage3dx;
    using hit = geom_hit3dx;
    using tensormap = geom_tensormap3dx;
};
template <> struct traits<geom_vector3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_point3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_tensor3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_sym3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_affine3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_field3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_sample3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_box3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_eigen3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_patch3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_cylindricalpoint3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_sphericalpoint3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_symmap3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_svd3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_polar3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_quatdx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_segment3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_triangle3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_tetrahedron3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_barycentric3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_tetrahedrongradients3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_quadratictetrahedron3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_quadratictetrahedrongradients3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_hexahedron3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_hexahedrongradients3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_qr3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_spectrum3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_moments3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_ray3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_passage3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_hit3dx> : traits_of<3, geom_realdx> {};
template <> struct traits<geom_tensormap3dx> : traits_of<3, geom_realdx> {};
}
namespace detail {
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_exp(tag<geom_realfx>, geom_realfx x) { return geom_scalarfx_exp(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_log(tag<geom_realfx>, geom_realfx x) { return geom_scalarfx_log(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_sin(tag<geom_realfx>, geom_realfx x) { return geom_scalarfx_sin(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_cos(tag<geom_realfx>, geom_realfx x) { return geom_scalarfx_cos(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_atan2(tag<geom_realfx>, geom_realfx y, geom_realfx x) { return geom_scalarfx_atan2(y, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_exp(tag<geom_realdx>, geom_realdx x) { return geom_scalardx_exp(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_log(tag<geom_realdx>, geom_realdx x) { return geom_scalardx_log(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_sin(tag<geom_realdx>, geom_realdx x) { return geom_scalardx_sin(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_cos(tag<geom_realdx>, geom_realdx x) { return geom_scalardx_cos(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_atan2(tag<geom_realdx>, geom_realdx y, geom_realdx x) { return geom_scalardx_atan2(y, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_make(tag<geom_vector1fx>, geom_realfx x) { return geom_vector1fx_make(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_unit_vector(tag<geom_vector1fx>, int i) { return geom_vector1fx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_load(tag<geom_vector1fx>, const geom_realfx *data, int64_t stride) { return geom_vector1fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_zero(tag<geom_vector1fx>) { return geom_vector1fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_make(tag<geom_vector2fx>, geom_realfx x, geom_realfx y) { return geom_vector2fx_make(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_unit_vector(tag<geom_vector2fx>, int i) { return geom_vector2fx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_load(tag<geom_vector2fx>, const geom_realfx *data, int64_t stride) { return geom_vector2fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_zero(tag<geom_vector2fx>) { return geom_vector2fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_make(tag<geom_vector3fx>, geom_realfx x, geom_realfx y, geom_realfx z) { return geom_vector3fx_make(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_unit_vector(tag<geom_vector3fx>, int i) { return geom_vector3fx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_load(tag<geom_vector3fx>, const geom_realfx *data, int64_t stride) { return geom_vector3fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_zero(tag<geom_vector3fx>) { return geom_vector3fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_make(tag<geom_vector1dx>, geom_realdx x) { return geom_vector1dx_make(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_unit_vector(tag<geom_vector1dx>, int i) { return geom_vector1dx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_load(tag<geom_vector1dx>, const geom_realdx *data, int64_t stride) { return geom_vector1dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_zero(tag<geom_vector1dx>) { return geom_vector1dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_make(tag<geom_vector2dx>, geom_realdx x, geom_realdx y) { return geom_vector2dx_make(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_unit_vector(tag<geom_vector2dx>, int i) { return geom_vector2dx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_load(tag<geom_vector2dx>, const geom_realdx *data, int64_t stride) { return geom_vector2dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_zero(tag<geom_vector2dx>) { return geom_vector2dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_make(tag<geom_vector3dx>, geom_realdx x, geom_realdx y, geom_realdx z) { return geom_vector3dx_make(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_unit_vector(tag<geom_vector3dx>, int i) { return geom_vector3dx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_load(tag<geom_vector3dx>, const geom_realdx *data, int64_t stride) { return geom_vector3dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_zero(tag<geom_vector3dx>) { return geom_vector3dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_make(tag<geom_point1fx>, geom_realfx x) { return geom_point1fx_make(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_unit_vector(tag<geom_point1fx>, int i) { return geom_point1fx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_load(tag<geom_point1fx>, const geom_realfx *data, int64_t stride) { return geom_point1fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_origin(tag<geom_point1fx>) { return geom_point1fx_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_from_vector(tag<geom_point1fx>, geom_vector1fx v) { return geom_point1fx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_make(tag<geom_point2fx>, geom_realfx x, geom_realfx y) { return geom_point2fx_make(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_unit_vector(tag<geom_point2fx>, int i) { return geom_point2fx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_load(tag<geom_point2fx>, const geom_realfx *data, int64_t stride) { return geom_point2fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_origin(tag<geom_point2fx>) { return geom_point2fx_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_from_vector(tag<geom_point2fx>, geom_vector2fx v) { return geom_point2fx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_make(tag<geom_point3fx>, geom_realfx x, geom_realfx y, geom_realfx z) { return geom_point3fx_make(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_unit_vector(tag<geom_point3fx>, int i) { return geom_point3fx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_load(tag<geom_point3fx>, const geom_realfx *data, int64_t stride) { return geom_point3fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_origin(tag<geom_point3fx>) { return geom_point3fx_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_from_vector(tag<geom_point3fx>, geom_vector3fx v) { return geom_point3fx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_make(tag<geom_point1dx>, geom_realdx x) { return geom_point1dx_make(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_unit_vector(tag<geom_point1dx>, int i) { return geom_point1dx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_load(tag<geom_point1dx>, const geom_realdx *data, int64_t stride) { return geom_point1dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_origin(tag<geom_point1dx>) { return geom_point1dx_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_from_vector(tag<geom_point1dx>, geom_vector1dx v) { return geom_point1dx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_make(tag<geom_point2dx>, geom_realdx x, geom_realdx y) { return geom_point2dx_make(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_unit_vector(tag<geom_point2dx>, int i) { return geom_point2dx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_load(tag<geom_point2dx>, const geom_realdx *data, int64_t stride) { return geom_point2dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_origin(tag<geom_point2dx>) { return geom_point2dx_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_from_vector(tag<geom_point2dx>, geom_vector2dx v) { return geom_point2dx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_make(tag<geom_point3dx>, geom_realdx x, geom_realdx y, geom_realdx z) { return geom_point3dx_make(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_unit_vector(tag<geom_point3dx>, int i) { return geom_point3dx_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_load(tag<geom_point3dx>, const geom_realdx *data, int64_t stride) { return geom_point3dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_origin(tag<geom_point3dx>) { return geom_point3dx_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_from_vector(tag<geom_point3dx>, geom_vector3dx v) { return geom_point3dx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_identity(tag<geom_tensor1fx>) { return geom_tensor1fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_load(tag<geom_tensor1fx>, const geom_realfx *data, int64_t stride) { return geom_tensor1fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_zero(tag<geom_tensor1fx>) { return geom_tensor1fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_from_rows(tag<geom_tensor1fx>, geom_vector1fx x) { return geom_tensor1fx_from_rows(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_from_columns(tag<geom_tensor1fx>, geom_vector1fx x) { return geom_tensor1fx_from_columns(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_outer(tag<geom_tensor1fx>, geom_vector1fx u, geom_vector1fx v) { return geom_tensor1fx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_from_diagonal(tag<geom_tensor1fx>, geom_vector1fx diagonal) { return geom_tensor1fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_identity(tag<geom_tensor2fx>) { return geom_tensor2fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_load(tag<geom_tensor2fx>, const geom_realfx *data, int64_t stride) { return geom_tensor2fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_zero(tag<geom_tensor2fx>) { return geom_tensor2fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_from_rows(tag<geom_tensor2fx>, geom_vector2fx x, geom_vector2fx y) { return geom_tensor2fx_from_rows(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_from_columns(tag<geom_tensor2fx>, geom_vector2fx x, geom_vector2fx y) { return geom_tensor2fx_from_columns(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_outer(tag<geom_tensor2fx>, geom_vector2fx u, geom_vector2fx v) { return geom_tensor2fx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_from_diagonal(tag<geom_tensor2fx>, geom_vector2fx diagonal) { return geom_tensor2fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_identity(tag<geom_tensor3fx>) { return geom_tensor3fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_load(tag<geom_tensor3fx>, const geom_realfx *data, int64_t stride) { return geom_tensor3fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_zero(tag<geom_tensor3fx>) { return geom_tensor3fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_from_rows(tag<geom_tensor3fx>, geom_vector3fx x, geom_vector3fx y, geom_vector3fx z) { return geom_tensor3fx_from_rows(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_from_columns(tag<geom_tensor3fx>, geom_vector3fx x, geom_vector3fx y, geom_vector3fx z) { return geom_tensor3fx_from_columns(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_outer(tag<geom_tensor3fx>, geom_vector3fx u, geom_vector3fx v) { return geom_tensor3fx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_from_diagonal(tag<geom_tensor3fx>, geom_vector3fx diagonal) { return geom_tensor3fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_identity(tag<geom_tensor1dx>) { return geom_tensor1dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_load(tag<geom_tensor1dx>, const geom_realdx *data, int64_t stride) { return geom_tensor1dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_zero(tag<geom_tensor1dx>) { return geom_tensor1dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_from_rows(tag<geom_tensor1dx>, geom_vector1dx x) { return geom_tensor1dx_from_rows(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_from_columns(tag<geom_tensor1dx>, geom_vector1dx x) { return geom_tensor1dx_from_columns(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_outer(tag<geom_tensor1dx>, geom_vector1dx u, geom_vector1dx v) { return geom_tensor1dx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_from_diagonal(tag<geom_tensor1dx>, geom_vector1dx diagonal) { return geom_tensor1dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_identity(tag<geom_tensor2dx>) { return geom_tensor2dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_load(tag<geom_tensor2dx>, const geom_realdx *data, int64_t stride) { return geom_tensor2dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_zero(tag<geom_tensor2dx>) { return geom_tensor2dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_from_rows(tag<geom_tensor2dx>, geom_vector2dx x, geom_vector2dx y) { return geom_tensor2dx_from_rows(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_from_columns(tag<geom_tensor2dx>, geom_vector2dx x, geom_vector2dx y) { return geom_tensor2dx_from_columns(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_outer(tag<geom_tensor2dx>, geom_vector2dx u, geom_vector2dx v) { return geom_tensor2dx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_from_diagonal(tag<geom_tensor2dx>, geom_vector2dx diagonal) { return geom_tensor2dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_identity(tag<geom_tensor3dx>) { return geom_tensor3dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_load(tag<geom_tensor3dx>, const geom_realdx *data, int64_t stride) { return geom_tensor3dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_zero(tag<geom_tensor3dx>) { return geom_tensor3dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_from_rows(tag<geom_tensor3dx>, geom_vector3dx x, geom_vector3dx y, geom_vector3dx z) { return geom_tensor3dx_from_rows(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_from_columns(tag<geom_tensor3dx>, geom_vector3dx x, geom_vector3dx y, geom_vector3dx z) { return geom_tensor3dx_from_columns(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_outer(tag<geom_tensor3dx>, geom_vector3dx u, geom_vector3dx v) { return geom_tensor3dx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_from_diagonal(tag<geom_tensor3dx>, geom_vector3dx diagonal) { return geom_tensor3dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_make(tag<geom_affine1fx>, geom_tensor1fx linear, geom_vector1fx translation) { return geom_affine1fx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_identity(tag<geom_affine1fx>) { return geom_affine1fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_make(tag<geom_affine2fx>, geom_tensor2fx linear, geom_vector2fx translation) { return geom_affine2fx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_identity(tag<geom_affine2fx>) { return geom_affine2fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_make(tag<geom_affine3fx>, geom_tensor3fx linear, geom_vector3fx translation) { return geom_affine3fx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_identity(tag<geom_affine3fx>) { return geom_affine3fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_make(tag<geom_affine1dx>, geom_tensor1dx linear, geom_vector1dx translation) { return geom_affine1dx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_identity(tag<geom_affine1dx>) { return geom_affine1dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_make(tag<geom_affine2dx>, geom_tensor2dx linear, geom_vector2dx translation) { return geom_affine2dx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_identity(tag<geom_affine2dx>) { return geom_affine2dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_make(tag<geom_affine3dx>, geom_tensor3dx linear, geom_vector3dx translation) { return geom_affine3dx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_identity(tag<geom_affine3dx>) { return geom_affine3dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_empty(tag<geom_box1fx>) { return geom_box1fx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_make(tag<geom_box1fx>, geom_point1fx lower, geom_point1fx upper) { return geom_box1fx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_empty(tag<geom_box2fx>) { return geom_box2fx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_make(tag<geom_box2fx>, geom_point2fx lower, geom_point2fx upper) { return geom_box2fx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_empty(tag<geom_box3fx>) { return geom_box3fx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_make(tag<geom_box3fx>, geom_point3fx lower, geom_point3fx upper) { return geom_box3fx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_empty(tag<geom_box1dx>) { return geom_box1dx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_make(tag<geom_box1dx>, geom_point1dx lower, geom_point1dx upper) { return geom_box1dx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_empty(tag<geom_box2dx>) { return geom_box2dx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_make(tag<geom_box2dx>, geom_point2dx lower, geom_point2dx upper) { return geom_box2dx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_empty(tag<geom_box3dx>) { return geom_box3dx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_make(tag<geom_box3dx>, geom_point3dx lower, geom_point3dx upper) { return geom_box3dx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_identity(tag<geom_sym1fx>) { return geom_sym1fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_load(tag<geom_sym1fx>, const geom_realfx *data, int64_t stride) { return geom_sym1fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_zero(tag<geom_sym1fx>) { return geom_sym1fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_make(tag<geom_sym1fx>, geom_realfx xx) { return geom_sym1fx_make(xx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_outer(tag<geom_sym1fx>, geom_vector1fx v) { return geom_sym1fx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_symmetric_product(tag<geom_sym1fx>, geom_vector1fx u, geom_vector1fx v) { return geom_sym1fx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_from_diagonal(tag<geom_sym1fx>, geom_vector1fx diagonal) { return geom_sym1fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_identity(tag<geom_sym2fx>) { return geom_sym2fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_load(tag<geom_sym2fx>, const geom_realfx *data, int64_t stride) { return geom_sym2fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_zero(tag<geom_sym2fx>) { return geom_sym2fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_make(tag<geom_sym2fx>, geom_realfx xx, geom_realfx yy, geom_realfx xy) { return geom_sym2fx_make(xx, yy, xy); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_outer(tag<geom_sym2fx>, geom_vector2fx v) { return geom_sym2fx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_symmetric_product(tag<geom_sym2fx>, geom_vector2fx u, geom_vector2fx v) { return geom_sym2fx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_from_diagonal(tag<geom_sym2fx>, geom_vector2fx diagonal) { return geom_sym2fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_identity(tag<geom_sym3fx>) { return geom_sym3fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_load(tag<geom_sym3fx>, const geom_realfx *data, int64_t stride) { return geom_sym3fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_zero(tag<geom_sym3fx>) { return geom_sym3fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_make(tag<geom_sym3fx>, geom_realfx xx, geom_realfx yy, geom_realfx zz, geom_realfx xy, geom_realfx xz, geom_realfx yz) { return geom_sym3fx_make(xx, yy, zz, xy, xz, yz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_outer(tag<geom_sym3fx>, geom_vector3fx v) { return geom_sym3fx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_symmetric_product(tag<geom_sym3fx>, geom_vector3fx u, geom_vector3fx v) { return geom_sym3fx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_from_diagonal(tag<geom_sym3fx>, geom_vector3fx diagonal) { return geom_sym3fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_identity(tag<geom_sym1dx>) { return geom_sym1dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_load(tag<geom_sym1dx>, const geom_realdx *data, int64_t stride) { return geom_sym1dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_zero(tag<geom_sym1dx>) { return geom_sym1dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_make(tag<geom_sym1dx>, geom_realdx xx) { return geom_sym1dx_make(xx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_outer(tag<geom_sym1dx>, geom_vector1dx v) { return geom_sym1dx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_symmetric_product(tag<geom_sym1dx>, geom_vector1dx u, geom_vector1dx v) { return geom_sym1dx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_from_diagonal(tag<geom_sym1dx>, geom_vector1dx diagonal) { return geom_sym1dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_identity(tag<geom_sym2dx>) { return geom_sym2dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_load(tag<geom_sym2dx>, const geom_realdx *data, int64_t stride) { return geom_sym2dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_zero(tag<geom_sym2dx>) { return geom_sym2dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_make(tag<geom_sym2dx>, geom_realdx xx, geom_realdx yy, geom_realdx xy) { return geom_sym2dx_make(xx, yy, xy); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_outer(tag<geom_sym2dx>, geom_vector2dx v) { return geom_sym2dx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_symmetric_product(tag<geom_sym2dx>, geom_vector2dx u, geom_vector2dx v) { return geom_sym2dx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_from_diagonal(tag<geom_sym2dx>, geom_vector2dx diagonal) { return geom_sym2dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_identity(tag<geom_sym3dx>) { return geom_sym3dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_load(tag<geom_sym3dx>, const geom_realdx *data, int64_t stride) { return geom_sym3dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_zero(tag<geom_sym3dx>) { return geom_sym3dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_make(tag<geom_sym3dx>, geom_realdx xx, geom_realdx yy, geom_realdx zz, geom_realdx xy, geom_realdx xz, geom_realdx yz) { return geom_sym3dx_make(xx, yy, zz, xy, xz, yz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_outer(tag<geom_sym3dx>, geom_vector3dx v) { return geom_sym3dx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_symmetric_product(tag<geom_sym3dx>, geom_vector3dx u, geom_vector3dx v) { return geom_sym3dx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_from_diagonal(tag<geom_sym3dx>, geom_vector3dx diagonal) { return geom_sym3dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_from_packed(tag<geom_sym1fx>, const geom_realfx *data, geom_order order, geom_shear shear) { return geom_sym1fx_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_from_packed(tag<geom_sym2fx>, const geom_realfx *data, geom_order order, geom_shear shear) { return geom_sym2fx_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_from_packed(tag<geom_sym3fx>, const geom_realfx *data, geom_order order, geom_shear shear) { return geom_sym3fx_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_from_packed(tag<geom_sym1dx>, const geom_realdx *data, geom_order order, geom_shear shear) { return geom_sym1dx_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_from_packed(tag<geom_sym2dx>, const geom_realdx *data, geom_order order, geom_shear shear) { return geom_sym2dx_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_from_packed(tag<geom_sym3dx>, const geom_realdx *data, geom_order order, geom_shear shear) { return geom_sym3dx_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_from_polar(tag<geom_point2fx>, geom_polarpoint2fx polar) { return geom_point2fx_from_polar(polar); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_from_cylindrical(tag<geom_point3fx>, geom_cylindricalpoint3fx cylindrical) { return geom_point3fx_from_cylindrical(cylindrical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_from_spherical(tag<geom_point3fx>, geom_sphericalpoint3fx spherical) { return geom_point3fx_from_spherical(spherical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_from_polar(tag<geom_point2dx>, geom_polarpoint2dx polar) { return geom_point2dx_from_polar(polar); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_from_cylindrical(tag<geom_point3dx>, geom_cylindricalpoint3dx cylindrical) { return geom_point3dx_from_cylindrical(cylindrical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_from_spherical(tag<geom_point3dx>, geom_sphericalpoint3dx spherical) { return geom_point3dx_from_spherical(spherical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_load(tag<geom_symmap1fx>, const geom_realfx *data, int64_t stride) { return geom_symmap1fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_zero(tag<geom_symmap1fx>) { return geom_symmap1fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_isotropic(tag<geom_symmap1fx>, geom_realfx lambda, geom_realfx mu) { return geom_symmap1fx_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_identity(tag<geom_symmap1fx>) { return geom_symmap1fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_volumetric(tag<geom_symmap1fx>) { return geom_symmap1fx_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_deviatoric(tag<geom_symmap1fx>) { return geom_symmap1fx_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_outer(tag<geom_symmap1fx>, geom_sym1fx a, geom_sym1fx b) { return geom_symmap1fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_symmetric_product(tag<geom_symmap1fx>, geom_sym1fx a, geom_sym1fx b) { return geom_symmap1fx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_from_packed(tag<geom_symmap1fx>, const geom_realfx *data, geom_order order, geom_notation notation) { return geom_symmap1fx_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_load(tag<geom_symmap2fx>, const geom_realfx *data, int64_t stride) { return geom_symmap2fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_zero(tag<geom_symmap2fx>) { return geom_symmap2fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_isotropic(tag<geom_symmap2fx>, geom_realfx lambda, geom_realfx mu) { return geom_symmap2fx_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_identity(tag<geom_symmap2fx>) { return geom_symmap2fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_volumetric(tag<geom_symmap2fx>) { return geom_symmap2fx_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_deviatoric(tag<geom_symmap2fx>) { return geom_symmap2fx_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_outer(tag<geom_symmap2fx>, geom_sym2fx a, geom_sym2fx b) { return geom_symmap2fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_symmetric_product(tag<geom_symmap2fx>, geom_sym2fx a, geom_sym2fx b) { return geom_symmap2fx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_from_packed(tag<geom_symmap2fx>, const geom_realfx *data, geom_order order, geom_notation notation) { return geom_symmap2fx_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_load(tag<geom_symmap3fx>, const geom_realfx *data, int64_t stride) { return geom_symmap3fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_zero(tag<geom_symmap3fx>) { return geom_symmap3fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_isotropic(tag<geom_symmap3fx>, geom_realfx lambda, geom_realfx mu) { return geom_symmap3fx_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_identity(tag<geom_symmap3fx>) { return geom_symmap3fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_volumetric(tag<geom_symmap3fx>) { return geom_symmap3fx_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_deviatoric(tag<geom_symmap3fx>) { return geom_symmap3fx_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_outer(tag<geom_symmap3fx>, geom_sym3fx a, geom_sym3fx b) { return geom_symmap3fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_symmetric_product(tag<geom_symmap3fx>, geom_sym3fx a, geom_sym3fx b) { return geom_symmap3fx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_from_packed(tag<geom_symmap3fx>, const geom_realfx *data, geom_order order, geom_notation notation) { return geom_symmap3fx_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_load(tag<geom_symmap1dx>, const geom_realdx *data, int64_t stride) { return geom_symmap1dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_zero(tag<geom_symmap1dx>) { return geom_symmap1dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_isotropic(tag<geom_symmap1dx>, geom_realdx lambda, geom_realdx mu) { return geom_symmap1dx_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_identity(tag<geom_symmap1dx>) { return geom_symmap1dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_volumetric(tag<geom_symmap1dx>) { return geom_symmap1dx_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_deviatoric(tag<geom_symmap1dx>) { return geom_symmap1dx_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_outer(tag<geom_symmap1dx>, geom_sym1dx a, geom_sym1dx b) { return geom_symmap1dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_symmetric_product(tag<geom_symmap1dx>, geom_sym1dx a, geom_sym1dx b) { return geom_symmap1dx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_from_packed(tag<geom_symmap1dx>, const geom_realdx *data, geom_order order, geom_notation notation) { return geom_symmap1dx_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_load(tag<geom_symmap2dx>, const geom_realdx *data, int64_t stride) { return geom_symmap2dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_zero(tag<geom_symmap2dx>) { return geom_symmap2dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_isotropic(tag<geom_symmap2dx>, geom_realdx lambda, geom_realdx mu) { return geom_symmap2dx_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_identity(tag<geom_symmap2dx>) { return geom_symmap2dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_volumetric(tag<geom_symmap2dx>) { return geom_symmap2dx_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_deviatoric(tag<geom_symmap2dx>) { return geom_symmap2dx_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_outer(tag<geom_symmap2dx>, geom_sym2dx a, geom_sym2dx b) { return geom_symmap2dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_symmetric_product(tag<geom_symmap2dx>, geom_sym2dx a, geom_sym2dx b) { return geom_symmap2dx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_from_packed(tag<geom_symmap2dx>, const geom_realdx *data, geom_order order, geom_notation notation) { return geom_symmap2dx_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_load(tag<geom_symmap3dx>, const geom_realdx *data, int64_t stride) { return geom_symmap3dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_zero(tag<geom_symmap3dx>) { return geom_symmap3dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_isotropic(tag<geom_symmap3dx>, geom_realdx lambda, geom_realdx mu) { return geom_symmap3dx_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_identity(tag<geom_symmap3dx>) { return geom_symmap3dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_volumetric(tag<geom_symmap3dx>) { return geom_symmap3dx_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_deviatoric(tag<geom_symmap3dx>) { return geom_symmap3dx_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_outer(tag<geom_symmap3dx>, geom_sym3dx a, geom_sym3dx b) { return geom_symmap3dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_symmetric_product(tag<geom_symmap3dx>, geom_sym3dx a, geom_sym3dx b) { return geom_symmap3dx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_from_packed(tag<geom_symmap3dx>, const geom_realdx *data, geom_order order, geom_notation notation) { return geom_symmap3dx_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_lu(tag<geom_realfx>, int n, geom_realfx *a, geom_realfx *pivots) { return geom_matrixfx_lu(n, a, pivots); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_lu_solve(tag<geom_realfx>, int n, const geom_realfx *lu, const geom_realfx *pivots, geom_realfx *b) { return geom_matrixfx_lu_solve(n, lu, pivots, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_solve(tag<geom_realfx>, int n, geom_realfx *a, geom_realfx *b) { return geom_matrixfx_solve(n, a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_cholesky(tag<geom_realfx>, int n, geom_realfx *a) { return geom_matrixfx_cholesky(n, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_cholesky_solve(tag<geom_realfx>, int n, const geom_realfx *l, geom_realfx *b) { return geom_matrixfx_cholesky_solve(n, l, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_lu(tag<geom_realdx>, int n, geom_realdx *a, geom_realdx *pivots) { return geom_matrixdx_lu(n, a, pivots); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_lu_solve(tag<geom_realdx>, int n, const geom_realdx *lu, const geom_realdx *pivots, geom_realdx *b) { return geom_matrixdx_lu_solve(n, lu, pivots, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_solve(tag<geom_realdx>, int n, geom_realdx *a, geom_realdx *b) { return geom_matrixdx_solve(n, a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_cholesky(tag<geom_realdx>, int n, geom_realdx *a) { return geom_matrixdx_cholesky(n, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_cholesky_solve(tag<geom_realdx>, int n, const geom_realdx *l, geom_realdx *b) { return geom_matrixdx_cholesky_solve(n, l, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_make(tag<geom_quatfx>, geom_realfx w, geom_realfx x, geom_realfx y, geom_realfx z) { return geom_quatfx_make(w, x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_identity(tag<geom_quatfx>) { return geom_quatfx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_from_tensor(tag<geom_quatfx>, geom_tensor3fx r) { return geom_quatfx_from_tensor(r); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_from_axis_angle(tag<geom_quatfx>, geom_vector3fx axis, geom_realfx angle) { return geom_quatfx_from_axis_angle(axis, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_from_rotation_vector(tag<geom_quatfx>, geom_vector3fx v) { return geom_quatfx_from_rotation_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_between(tag<geom_quatfx>, geom_vector3fx a, geom_vector3fx b) { return geom_quatfx_between(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_make(tag<geom_quatdx>, geom_realdx w, geom_realdx x, geom_realdx y, geom_realdx z) { return geom_quatdx_make(w, x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_identity(tag<geom_quatdx>) { return geom_quatdx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_from_tensor(tag<geom_quatdx>, geom_tensor3dx r) { return geom_quatdx_from_tensor(r); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_from_axis_angle(tag<geom_quatdx>, geom_vector3dx axis, geom_realdx angle) { return geom_quatdx_from_axis_angle(axis, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_from_rotation_vector(tag<geom_quatdx>, geom_vector3dx v) { return geom_quatdx_from_rotation_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_between(tag<geom_quatdx>, geom_vector3dx a, geom_vector3dx b) { return geom_quatdx_between(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_rotation(tag<geom_tensor2fx>, geom_realfx angle) { return geom_tensor2fx_rotation(angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_rotation(tag<geom_tensor2dx>, geom_realdx angle) { return geom_tensor2dx_rotation(angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_from_euler(tag<geom_quatfx>, geom_vector3fx angles, geom_euler convention) { return geom_quatfx_from_euler(angles, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_from_euler(tag<geom_quatdx>, geom_vector3dx angles, geom_euler convention) { return geom_quatdx_from_euler(angles, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_orthotropic(tag<geom_symmap3fx>, geom_sym3fx normal, geom_vector3fx shear) { return geom_symmap3fx_orthotropic(normal, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_from_moduli(tag<geom_symmap3fx>, geom_vector3fx young, geom_vector3fx poisson, geom_vector3fx shear) { return geom_symmap3fx_from_moduli(young, poisson, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_transversely_isotropic(tag<geom_symmap3fx>, geom_realfx c11, geom_realfx c12, geom_realfx c13, geom_realfx c33, geom_realfx c44) { return geom_symmap3fx_transversely_isotropic(c11, c12, c13, c33, c44); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_cubic(tag<geom_symmap3fx>, geom_realfx c11, geom_realfx c12, geom_realfx c44) { return geom_symmap3fx_cubic(c11, c12, c44); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_orthotropic(tag<geom_symmap3dx>, geom_sym3dx normal, geom_vector3dx shear) { return geom_symmap3dx_orthotropic(normal, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_from_moduli(tag<geom_symmap3dx>, geom_vector3dx young, geom_vector3dx poisson, geom_vector3dx shear) { return geom_symmap3dx_from_moduli(young, poisson, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_transversely_isotropic(tag<geom_symmap3dx>, geom_realdx c11, geom_realdx c12, geom_realdx c13, geom_realdx c33, geom_realdx c44) { return geom_symmap3dx_transversely_isotropic(c11, c12, c13, c33, c44); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_cubic(tag<geom_symmap3dx>, geom_realdx c11, geom_realdx c12, geom_realdx c44) { return geom_symmap3dx_cubic(c11, c12, c44); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx call_make(tag<geom_segment1fx>, geom_point1fx a, geom_point1fx b) { return geom_segment1fx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx call_make(tag<geom_segment2fx>, geom_point2fx a, geom_point2fx b) { return geom_segment2fx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx call_make(tag<geom_segment3fx>, geom_point3fx a, geom_point3fx b) { return geom_segment3fx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx call_make(tag<geom_segment1dx>, geom_point1dx a, geom_point1dx b) { return geom_segment1dx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx call_make(tag<geom_segment2dx>, geom_point2dx a, geom_point2dx b) { return geom_segment2dx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx call_make(tag<geom_segment3dx>, geom_point3dx a, geom_point3dx b) { return geom_segment3dx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx call_make(tag<geom_triangle2fx>, geom_point2fx a, geom_point2fx b, geom_point2fx c) { return geom_triangle2fx_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx call_make(tag<geom_triangle3fx>, geom_point3fx a, geom_point3fx b, geom_point3fx c) { return geom_triangle3fx_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx call_make(tag<geom_triangle2dx>, geom_point2dx a, geom_point2dx b, geom_point2dx c) { return geom_triangle2dx_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx call_make(tag<geom_triangle3dx>, geom_point3dx a, geom_point3dx b, geom_point3dx c) { return geom_triangle3dx_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx call_make(tag<geom_tetrahedron3fx>, geom_point3fx a, geom_point3fx b, geom_point3fx c, geom_point3fx d) { return geom_tetrahedron3fx_make(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx call_make(tag<geom_tetrahedron3dx>, geom_point3dx a, geom_point3dx b, geom_point3dx c, geom_point3dx d) { return geom_tetrahedron3dx_make(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_triangle2fx>, geom_point2fx xi, geom_realfx *values) { return geom_triangle2fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadratictriangle2fx>, geom_point2fx xi, geom_realfx *values) { return geom_quadratictriangle2fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadrilateral2fx>, geom_point2fx xi, geom_realfx *values) { return geom_quadrilateral2fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_tetrahedron3fx>, geom_point3fx xi, geom_realfx *values) { return geom_tetrahedron3fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadratictetrahedron3fx>, geom_point3fx xi, geom_realfx *values) { return geom_quadratictetrahedron3fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_hexahedron3fx>, geom_point3fx xi, geom_realfx *values) { return geom_hexahedron3fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_triangle2dx>, geom_point2dx xi, geom_realdx *values) { return geom_triangle2dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadratictriangle2dx>, geom_point2dx xi, geom_realdx *values) { return geom_quadratictriangle2dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadrilateral2dx>, geom_point2dx xi, geom_realdx *values) { return geom_quadrilateral2dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_tetrahedron3dx>, geom_point3dx xi, geom_realdx *values) { return geom_tetrahedron3dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadratictetrahedron3dx>, geom_point3dx xi, geom_realdx *values) { return geom_quadratictetrahedron3dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_hexahedron3dx>, geom_point3dx xi, geom_realdx *values) { return geom_hexahedron3dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1fx call_empty(tag<geom_moments1fx>) { return geom_moments1fx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2fx call_empty(tag<geom_moments2fx>) { return geom_moments2fx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3fx call_empty(tag<geom_moments3fx>) { return geom_moments3fx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1dx call_empty(tag<geom_moments1dx>) { return geom_moments1dx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2dx call_empty(tag<geom_moments2dx>) { return geom_moments2dx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3dx call_empty(tag<geom_moments3dx>) { return geom_moments3dx_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx call_make(tag<geom_ray1fx>, geom_point1fx origin, geom_vector1fx direction) { return geom_ray1fx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx call_make(tag<geom_ray2fx>, geom_point2fx origin, geom_vector2fx direction) { return geom_ray2fx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx call_make(tag<geom_ray3fx>, geom_point3fx origin, geom_vector3fx direction) { return geom_ray3fx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx call_make(tag<geom_ray1dx>, geom_point1dx origin, geom_vector1dx direction) { return geom_ray1dx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx call_make(tag<geom_ray2dx>, geom_point2dx origin, geom_vector2dx direction) { return geom_ray2dx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx call_make(tag<geom_ray3dx>, geom_point3dx origin, geom_vector3dx direction) { return geom_ray3dx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_load(tag<geom_tensormap1fx>, const geom_realfx *data, int64_t stride) { return geom_tensormap1fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_zero(tag<geom_tensormap1fx>) { return geom_tensormap1fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_product(tag<geom_tensormap1fx>, geom_tensor1fx a, geom_tensor1fx b) { return geom_tensormap1fx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_transposed_product(tag<geom_tensormap1fx>, geom_tensor1fx a, geom_tensor1fx b) { return geom_tensormap1fx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_identity(tag<geom_tensormap1fx>) { return geom_tensormap1fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_outer(tag<geom_tensormap1fx>, geom_tensor1fx a, geom_tensor1fx b) { return geom_tensormap1fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_load(tag<geom_tensormap2fx>, const geom_realfx *data, int64_t stride) { return geom_tensormap2fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_zero(tag<geom_tensormap2fx>) { return geom_tensormap2fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_product(tag<geom_tensormap2fx>, geom_tensor2fx a, geom_tensor2fx b) { return geom_tensormap2fx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_transposed_product(tag<geom_tensormap2fx>, geom_tensor2fx a, geom_tensor2fx b) { return geom_tensormap2fx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_identity(tag<geom_tensormap2fx>) { return geom_tensormap2fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_outer(tag<geom_tensormap2fx>, geom_tensor2fx a, geom_tensor2fx b) { return geom_tensormap2fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_load(tag<geom_tensormap3fx>, const geom_realfx *data, int64_t stride) { return geom_tensormap3fx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_zero(tag<geom_tensormap3fx>) { return geom_tensormap3fx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_product(tag<geom_tensormap3fx>, geom_tensor3fx a, geom_tensor3fx b) { return geom_tensormap3fx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_transposed_product(tag<geom_tensormap3fx>, geom_tensor3fx a, geom_tensor3fx b) { return geom_tensormap3fx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_identity(tag<geom_tensormap3fx>) { return geom_tensormap3fx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_outer(tag<geom_tensormap3fx>, geom_tensor3fx a, geom_tensor3fx b) { return geom_tensormap3fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_load(tag<geom_tensormap1dx>, const geom_realdx *data, int64_t stride) { return geom_tensormap1dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_zero(tag<geom_tensormap1dx>) { return geom_tensormap1dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_product(tag<geom_tensormap1dx>, geom_tensor1dx a, geom_tensor1dx b) { return geom_tensormap1dx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_transposed_product(tag<geom_tensormap1dx>, geom_tensor1dx a, geom_tensor1dx b) { return geom_tensormap1dx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_identity(tag<geom_tensormap1dx>) { return geom_tensormap1dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_outer(tag<geom_tensormap1dx>, geom_tensor1dx a, geom_tensor1dx b) { return geom_tensormap1dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_load(tag<geom_tensormap2dx>, const geom_realdx *data, int64_t stride) { return geom_tensormap2dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_zero(tag<geom_tensormap2dx>) { return geom_tensormap2dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_product(tag<geom_tensormap2dx>, geom_tensor2dx a, geom_tensor2dx b) { return geom_tensormap2dx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_transposed_product(tag<geom_tensormap2dx>, geom_tensor2dx a, geom_tensor2dx b) { return geom_tensormap2dx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_identity(tag<geom_tensormap2dx>) { return geom_tensormap2dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_outer(tag<geom_tensormap2dx>, geom_tensor2dx a, geom_tensor2dx b) { return geom_tensormap2dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_load(tag<geom_tensormap3dx>, const geom_realdx *data, int64_t stride) { return geom_tensormap3dx_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_zero(tag<geom_tensormap3dx>) { return geom_tensormap3dx_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_product(tag<geom_tensormap3dx>, geom_tensor3dx a, geom_tensor3dx b) { return geom_tensormap3dx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_transposed_product(tag<geom_tensormap3dx>, geom_tensor3dx a, geom_tensor3dx b) { return geom_tensormap3dx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_identity(tag<geom_tensormap3dx>) { return geom_tensormap3dx_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_outer(tag<geom_tensormap3dx>, geom_tensor3dx a, geom_tensor3dx b) { return geom_tensormap3dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_from_packed_4(tag<geom_sym3fx>, const geom_realfx *data, geom_shear shear) { return geom_sym3fx_from_packed_4(data, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_from_packed_4(tag<geom_symmap3fx>, const geom_realfx *data, geom_notation notation) { return geom_symmap3fx_from_packed_4(data, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_from_packed_4(tag<geom_sym3dx>, const geom_realdx *data, geom_shear shear) { return geom_sym3dx_from_packed_4(data, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_from_packed_4(tag<geom_symmap3dx>, const geom_realdx *data, geom_notation notation) { return geom_symmap3dx_from_packed_4(data, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_sample(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1fx p) { return geom_field1fx_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_sample_gradient(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1fx p) { return geom_field1fx_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1fx p, geom_realfx *values) { return geom_field1fx_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1fx p, geom_sample1fx *samples) { return geom_field1fx_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_sample(tag<geom_spline1f>, const geom_spline1f *spline, geom_point1fx p) { return geom_spline1fx_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_sample_gradient(tag<geom_spline1f>, const geom_spline1f *spline, geom_point1fx p) { return geom_spline1fx_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline1f>, const geom_spline1f *spline, geom_point1fx p, geom_realfx *values) { return geom_spline1fx_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline1f>, const geom_spline1f *spline, geom_point1fx p, geom_sample1fx *samples) { return geom_spline1fx_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_sample(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2fx p) { return geom_field2fx_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_sample_gradient(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2fx p) { return geom_field2fx_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2fx p, geom_realfx *values) { return geom_field2fx_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2fx p, geom_sample2fx *samples) { return geom_field2fx_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_sample(tag<geom_spline2f>, const geom_spline2f *spline, geom_point2fx p) { return geom_spline2fx_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_sample_gradient(tag<geom_spline2f>, const geom_spline2f *spline, geom_point2fx p) { return geom_spline2fx_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline2f>, const geom_spline2f *spline, geom_point2fx p, geom_realfx *values) { return geom_spline2fx_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline2f>, const geom_spline2f *spline, geom_point2fx p, geom_sample2fx *samples) { return geom_spline2fx_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_sample(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3fx p) { return geom_field3fx_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_sample_gradient(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3fx p) { return geom_field3fx_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3fx p, geom_realfx *values) { return geom_field3fx_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3fx p, geom_sample3fx *samples) { return geom_field3fx_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_sample(tag<geom_spline3f>, const geom_spline3f *spline, geom_point3fx p) { return geom_spline3fx_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_sample_gradient(tag<geom_spline3f>, const geom_spline3f *spline, geom_point3fx p) { return geom_spline3fx_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline3f>, const geom_spline3f *spline, geom_point3fx p, geom_realfx *values) { return geom_spline3fx_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline3f>, const geom_spline3f *spline, geom_point3fx p, geom_sample3fx *samples) { return geom_spline3fx_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_sample(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1dx p) { return geom_field1dx_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_sample_gradient(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1dx p) { return geom_field1dx_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1dx p, geom_realdx *values) { return geom_field1dx_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1dx p, geom_sample1dx *samples) { return geom_field1dx_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_sample(tag<geom_spline1d>, const geom_spline1d *spline, geom_point1dx p) { return geom_spline1dx_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_sample_gradient(tag<geom_spline1d>, const geom_spline1d *spline, geom_point1dx p) { return geom_spline1dx_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline1d>, const geom_spline1d *spline, geom_point1dx p, geom_realdx *values) { return geom_spline1dx_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline1d>, const geom_spline1d *spline, geom_point1dx p, geom_sample1dx *samples) { return geom_spline1dx_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_sample(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2dx p) { return geom_field2dx_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_sample_gradient(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2dx p) { return geom_field2dx_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2dx p, geom_realdx *values) { return geom_field2dx_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2dx p, geom_sample2dx *samples) { return geom_field2dx_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_sample(tag<geom_spline2d>, const geom_spline2d *spline, geom_point2dx p) { return geom_spline2dx_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_sample_gradient(tag<geom_spline2d>, const geom_spline2d *spline, geom_point2dx p) { return geom_spline2dx_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline2d>, const geom_spline2d *spline, geom_point2dx p, geom_realdx *values) { return geom_spline2dx_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline2d>, const geom_spline2d *spline, geom_point2dx p, geom_sample2dx *samples) { return geom_spline2dx_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_sample(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3dx p) { return geom_field3dx_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_sample_gradient(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3dx p) { return geom_field3dx_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3dx p, geom_realdx *values) { return geom_field3dx_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3dx p, geom_sample3dx *samples) { return geom_field3dx_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_sample(tag<geom_spline3d>, const geom_spline3d *spline, geom_point3dx p) { return geom_spline3dx_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_sample_gradient(tag<geom_spline3d>, const geom_spline3d *spline, geom_point3dx p) { return geom_spline3dx_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline3d>, const geom_spline3d *spline, geom_point3dx p, geom_realdx *values) { return geom_spline3dx_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline3d>, const geom_spline3d *spline, geom_point3dx p, geom_sample3dx *samples) { return geom_spline3dx_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_gather_affine(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1fx p) { return geom_field1fx_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_gather_affine(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2fx p) { return geom_field2fx_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_gather_affine(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3fx p) { return geom_field3fx_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_gather_affine(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1dx p) { return geom_field1dx_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_gather_affine(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2dx p) { return geom_field2dx_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_gather_affine(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3dx p) { return geom_field3dx_gather_affine(field, filter, p); }
}
#endif
namespace detail {
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_less(tag<geom_realfx>, geom_realfx a, geom_realfx b) { return geom_realfx_less(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_at_most(tag<geom_realfx>, geom_realfx a, geom_realfx b) { return geom_realfx_at_most(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_equal(tag<geom_realfx>, geom_realfx a, geom_realfx b) { return geom_realfx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_min(tag<geom_realfx>, geom_realfx a, geom_realfx b) { return geom_realfx_min(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_max(tag<geom_realfx>, geom_realfx a, geom_realfx b) { return geom_realfx_max(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_abs(tag<geom_realfx>, geom_realfx x) { return geom_realfx_abs(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_copy_sign(tag<geom_realfx>, geom_realfx magnitude, geom_realfx sign) { return geom_realfx_copy_sign(magnitude, sign); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_floor(tag<geom_realfx>, geom_realfx x) { return geom_realfx_floor(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_sqrt(tag<geom_realfx>, geom_realfx x) { return geom_realfx_sqrt(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_read(tag<geom_realfx>, const float *array, geom_itemsfx items) { return geom_realfx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_realfx>, float *array, geom_itemsfx items, geom_realfx pack) { return geom_realfx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_read_member(tag<geom_realfx>, const float *first, size_t struct_bytes, geom_itemsfx items) { return geom_realfx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_realfx>, float *first, size_t struct_bytes, geom_itemsfx items, geom_realfx pack) { return geom_realfx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_read_planes(tag<geom_realfx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_realfx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_realfx>, float *planes, int64_t stride, geom_itemsfx items, geom_realfx pack) { return geom_realfx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_read_indexed(tag<geom_realfx>, const float *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_realfx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_realfx>, float *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_realfx pack) { return geom_realfx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_splat(tag<geom_realfx>, float value) { return geom_realfx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_select(tag<geom_realfx>, geom_maskfx mask, geom_realfx if_set, geom_realfx if_clear) { return geom_realfx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_lane(tag<geom_realfx>, geom_realfx pack, int lane) { return geom_realfx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx call_with_lane(tag<geom_realfx>, geom_realfx pack, int lane, float value) { return geom_realfx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_less(tag<geom_realdx>, geom_realdx a, geom_realdx b) { return geom_realdx_less(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_at_most(tag<geom_realdx>, geom_realdx a, geom_realdx b) { return geom_realdx_at_most(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_equal(tag<geom_realdx>, geom_realdx a, geom_realdx b) { return geom_realdx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_min(tag<geom_realdx>, geom_realdx a, geom_realdx b) { return geom_realdx_min(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_max(tag<geom_realdx>, geom_realdx a, geom_realdx b) { return geom_realdx_max(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_abs(tag<geom_realdx>, geom_realdx x) { return geom_realdx_abs(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_copy_sign(tag<geom_realdx>, geom_realdx magnitude, geom_realdx sign) { return geom_realdx_copy_sign(magnitude, sign); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_floor(tag<geom_realdx>, geom_realdx x) { return geom_realdx_floor(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_sqrt(tag<geom_realdx>, geom_realdx x) { return geom_realdx_sqrt(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_read(tag<geom_realdx>, const double *array, geom_itemsdx items) { return geom_realdx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_realdx>, double *array, geom_itemsdx items, geom_realdx pack) { return geom_realdx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_read_member(tag<geom_realdx>, const double *first, size_t struct_bytes, geom_itemsdx items) { return geom_realdx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_realdx>, double *first, size_t struct_bytes, geom_itemsdx items, geom_realdx pack) { return geom_realdx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_read_planes(tag<geom_realdx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_realdx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_realdx>, double *planes, int64_t stride, geom_itemsdx items, geom_realdx pack) { return geom_realdx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_read_indexed(tag<geom_realdx>, const double *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_realdx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_realdx>, double *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_realdx pack) { return geom_realdx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_splat(tag<geom_realdx>, double value) { return geom_realdx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_select(tag<geom_realdx>, geom_maskdx mask, geom_realdx if_set, geom_realdx if_clear) { return geom_realdx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_lane(tag<geom_realdx>, geom_realdx pack, int lane) { return geom_realdx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx call_with_lane(tag<geom_realdx>, geom_realdx pack, int lane, double value) { return geom_realdx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_read(tag<geom_vector1fx>, const geom_vector1f *array, geom_itemsfx items) { return geom_vector1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_vector1fx>, geom_vector1f *array, geom_itemsfx items, geom_vector1fx pack) { return geom_vector1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_read_member(tag<geom_vector1fx>, const geom_vector1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_vector1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_vector1fx>, geom_vector1f *first, size_t struct_bytes, geom_itemsfx items, geom_vector1fx pack) { return geom_vector1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_read_planes(tag<geom_vector1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_vector1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_vector1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_vector1fx pack) { return geom_vector1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_read_indexed(tag<geom_vector1fx>, const geom_vector1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_vector1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_vector1fx>, geom_vector1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_vector1fx pack) { return geom_vector1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_splat(tag<geom_vector1fx>, geom_vector1f value) { return geom_vector1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_select(tag<geom_vector1fx>, geom_maskfx mask, geom_vector1fx if_set, geom_vector1fx if_clear) { return geom_vector1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f call_lane(tag<geom_vector1fx>, geom_vector1fx pack, int lane) { return geom_vector1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx call_with_lane(tag<geom_vector1fx>, geom_vector1fx pack, int lane, geom_vector1f value) { return geom_vector1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_read(tag<geom_point1fx>, const geom_point1f *array, geom_itemsfx items) { return geom_point1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_point1fx>, geom_point1f *array, geom_itemsfx items, geom_point1fx pack) { return geom_point1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_read_member(tag<geom_point1fx>, const geom_point1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_point1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_point1fx>, geom_point1f *first, size_t struct_bytes, geom_itemsfx items, geom_point1fx pack) { return geom_point1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_read_planes(tag<geom_point1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_point1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_point1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_point1fx pack) { return geom_point1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_read_indexed(tag<geom_point1fx>, const geom_point1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_point1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_point1fx>, geom_point1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_point1fx pack) { return geom_point1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_splat(tag<geom_point1fx>, geom_point1f value) { return geom_point1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_select(tag<geom_point1fx>, geom_maskfx mask, geom_point1fx if_set, geom_point1fx if_clear) { return geom_point1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f call_lane(tag<geom_point1fx>, geom_point1fx pack, int lane) { return geom_point1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx call_with_lane(tag<geom_point1fx>, geom_point1fx pack, int lane, geom_point1f value) { return geom_point1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_read(tag<geom_tensor1fx>, const geom_tensor1f *array, geom_itemsfx items) { return geom_tensor1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensor1fx>, geom_tensor1f *array, geom_itemsfx items, geom_tensor1fx pack) { return geom_tensor1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_read_member(tag<geom_tensor1fx>, const geom_tensor1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_tensor1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensor1fx>, geom_tensor1f *first, size_t struct_bytes, geom_itemsfx items, geom_tensor1fx pack) { return geom_tensor1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_read_planes(tag<geom_tensor1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_tensor1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensor1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_tensor1fx pack) { return geom_tensor1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_read_indexed(tag<geom_tensor1fx>, const geom_tensor1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_tensor1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensor1fx>, geom_tensor1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_tensor1fx pack) { return geom_tensor1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_splat(tag<geom_tensor1fx>, geom_tensor1f value) { return geom_tensor1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_select(tag<geom_tensor1fx>, geom_maskfx mask, geom_tensor1fx if_set, geom_tensor1fx if_clear) { return geom_tensor1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f call_lane(tag<geom_tensor1fx>, geom_tensor1fx pack, int lane) { return geom_tensor1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx call_with_lane(tag<geom_tensor1fx>, geom_tensor1fx pack, int lane, geom_tensor1f value) { return geom_tensor1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_read(tag<geom_sym1fx>, const geom_sym1f *array, geom_itemsfx items) { return geom_sym1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sym1fx>, geom_sym1f *array, geom_itemsfx items, geom_sym1fx pack) { return geom_sym1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_read_member(tag<geom_sym1fx>, const geom_sym1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_sym1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sym1fx>, geom_sym1f *first, size_t struct_bytes, geom_itemsfx items, geom_sym1fx pack) { return geom_sym1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_read_planes(tag<geom_sym1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_sym1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sym1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_sym1fx pack) { return geom_sym1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_read_indexed(tag<geom_sym1fx>, const geom_sym1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_sym1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sym1fx>, geom_sym1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_sym1fx pack) { return geom_sym1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_splat(tag<geom_sym1fx>, geom_sym1f value) { return geom_sym1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_select(tag<geom_sym1fx>, geom_maskfx mask, geom_sym1fx if_set, geom_sym1fx if_clear) { return geom_sym1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_lane(tag<geom_sym1fx>, geom_sym1fx pack, int lane) { return geom_sym1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx call_with_lane(tag<geom_sym1fx>, geom_sym1fx pack, int lane, geom_sym1f value) { return geom_sym1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_read(tag<geom_symmap1fx>, const geom_symmap1f *array, geom_itemsfx items) { return geom_symmap1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_symmap1fx>, geom_symmap1f *array, geom_itemsfx items, geom_symmap1fx pack) { return geom_symmap1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_read_member(tag<geom_symmap1fx>, const geom_symmap1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_symmap1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_symmap1fx>, geom_symmap1f *first, size_t struct_bytes, geom_itemsfx items, geom_symmap1fx pack) { return geom_symmap1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_read_planes(tag<geom_symmap1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_symmap1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_symmap1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_symmap1fx pack) { return geom_symmap1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_read_indexed(tag<geom_symmap1fx>, const geom_symmap1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_symmap1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_symmap1fx>, geom_symmap1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_symmap1fx pack) { return geom_symmap1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_splat(tag<geom_symmap1fx>, geom_symmap1f value) { return geom_symmap1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_select(tag<geom_symmap1fx>, geom_maskfx mask, geom_symmap1fx if_set, geom_symmap1fx if_clear) { return geom_symmap1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_lane(tag<geom_symmap1fx>, geom_symmap1fx pack, int lane) { return geom_symmap1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx call_with_lane(tag<geom_symmap1fx>, geom_symmap1fx pack, int lane, geom_symmap1f value) { return geom_symmap1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_read(tag<geom_tensormap1fx>, const geom_tensormap1f *array, geom_itemsfx items) { return geom_tensormap1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensormap1fx>, geom_tensormap1f *array, geom_itemsfx items, geom_tensormap1fx pack) { return geom_tensormap1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_read_member(tag<geom_tensormap1fx>, const geom_tensormap1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_tensormap1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensormap1fx>, geom_tensormap1f *first, size_t struct_bytes, geom_itemsfx items, geom_tensormap1fx pack) { return geom_tensormap1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_read_planes(tag<geom_tensormap1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_tensormap1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensormap1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_tensormap1fx pack) { return geom_tensormap1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_read_indexed(tag<geom_tensormap1fx>, const geom_tensormap1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_tensormap1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensormap1fx>, geom_tensormap1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_tensormap1fx pack) { return geom_tensormap1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_splat(tag<geom_tensormap1fx>, geom_tensormap1f value) { return geom_tensormap1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_select(tag<geom_tensormap1fx>, geom_maskfx mask, geom_tensormap1fx if_set, geom_tensormap1fx if_clear) { return geom_tensormap1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f call_lane(tag<geom_tensormap1fx>, geom_tensormap1fx pack, int lane) { return geom_tensormap1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx call_with_lane(tag<geom_tensormap1fx>, geom_tensormap1fx pack, int lane, geom_tensormap1f value) { return geom_tensormap1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1fx call_read(tag<geom_qr1fx>, const geom_qr1f *array, geom_itemsfx items) { return geom_qr1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_qr1fx>, geom_qr1f *array, geom_itemsfx items, geom_qr1fx pack) { return geom_qr1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1fx call_read_member(tag<geom_qr1fx>, const geom_qr1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_qr1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_qr1fx>, geom_qr1f *first, size_t struct_bytes, geom_itemsfx items, geom_qr1fx pack) { return geom_qr1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1fx call_read_planes(tag<geom_qr1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_qr1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_qr1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_qr1fx pack) { return geom_qr1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1fx call_read_indexed(tag<geom_qr1fx>, const geom_qr1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_qr1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_qr1fx>, geom_qr1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_qr1fx pack) { return geom_qr1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1fx call_splat(tag<geom_qr1fx>, geom_qr1f value) { return geom_qr1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1fx call_select(tag<geom_qr1fx>, geom_maskfx mask, geom_qr1fx if_set, geom_qr1fx if_clear) { return geom_qr1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1f call_lane(tag<geom_qr1fx>, geom_qr1fx pack, int lane) { return geom_qr1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1fx call_with_lane(tag<geom_qr1fx>, geom_qr1fx pack, int lane, geom_qr1f value) { return geom_qr1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1fx call_read(tag<geom_spectrum1fx>, const geom_spectrum1f *array, geom_itemsfx items) { return geom_spectrum1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_spectrum1fx>, geom_spectrum1f *array, geom_itemsfx items, geom_spectrum1fx pack) { return geom_spectrum1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1fx call_read_member(tag<geom_spectrum1fx>, const geom_spectrum1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_spectrum1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_spectrum1fx>, geom_spectrum1f *first, size_t struct_bytes, geom_itemsfx items, geom_spectrum1fx pack) { return geom_spectrum1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1fx call_read_planes(tag<geom_spectrum1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_spectrum1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_spectrum1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_spectrum1fx pack) { return geom_spectrum1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1fx call_read_indexed(tag<geom_spectrum1fx>, const geom_spectrum1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_spectrum1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_spectrum1fx>, geom_spectrum1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_spectrum1fx pack) { return geom_spectrum1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1fx call_splat(tag<geom_spectrum1fx>, geom_spectrum1f value) { return geom_spectrum1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1fx call_select(tag<geom_spectrum1fx>, geom_maskfx mask, geom_spectrum1fx if_set, geom_spectrum1fx if_clear) { return geom_spectrum1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1f call_lane(tag<geom_spectrum1fx>, geom_spectrum1fx pack, int lane) { return geom_spectrum1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1fx call_with_lane(tag<geom_spectrum1fx>, geom_spectrum1fx pack, int lane, geom_spectrum1f value) { return geom_spectrum1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_read(tag<geom_affine1fx>, const geom_affine1f *array, geom_itemsfx items) { return geom_affine1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_affine1fx>, geom_affine1f *array, geom_itemsfx items, geom_affine1fx pack) { return geom_affine1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_read_member(tag<geom_affine1fx>, const geom_affine1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_affine1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_affine1fx>, geom_affine1f *first, size_t struct_bytes, geom_itemsfx items, geom_affine1fx pack) { return geom_affine1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_read_planes(tag<geom_affine1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_affine1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_affine1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_affine1fx pack) { return geom_affine1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_read_indexed(tag<geom_affine1fx>, const geom_affine1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_affine1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_affine1fx>, geom_affine1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_affine1fx pack) { return geom_affine1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_splat(tag<geom_affine1fx>, geom_affine1f value) { return geom_affine1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_select(tag<geom_affine1fx>, geom_maskfx mask, geom_affine1fx if_set, geom_affine1fx if_clear) { return geom_affine1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f call_lane(tag<geom_affine1fx>, geom_affine1fx pack, int lane) { return geom_affine1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx call_with_lane(tag<geom_affine1fx>, geom_affine1fx pack, int lane, geom_affine1f value) { return geom_affine1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1fx call_read(tag<geom_eigen1fx>, const geom_eigen1f *array, geom_itemsfx items) { return geom_eigen1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_eigen1fx>, geom_eigen1f *array, geom_itemsfx items, geom_eigen1fx pack) { return geom_eigen1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1fx call_read_member(tag<geom_eigen1fx>, const geom_eigen1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_eigen1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_eigen1fx>, geom_eigen1f *first, size_t struct_bytes, geom_itemsfx items, geom_eigen1fx pack) { return geom_eigen1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1fx call_read_planes(tag<geom_eigen1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_eigen1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_eigen1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_eigen1fx pack) { return geom_eigen1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1fx call_read_indexed(tag<geom_eigen1fx>, const geom_eigen1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_eigen1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_eigen1fx>, geom_eigen1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_eigen1fx pack) { return geom_eigen1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1fx call_splat(tag<geom_eigen1fx>, geom_eigen1f value) { return geom_eigen1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1fx call_select(tag<geom_eigen1fx>, geom_maskfx mask, geom_eigen1fx if_set, geom_eigen1fx if_clear) { return geom_eigen1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1f call_lane(tag<geom_eigen1fx>, geom_eigen1fx pack, int lane) { return geom_eigen1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1fx call_with_lane(tag<geom_eigen1fx>, geom_eigen1fx pack, int lane, geom_eigen1f value) { return geom_eigen1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx call_read(tag<geom_svd1fx>, const geom_svd1f *array, geom_itemsfx items) { return geom_svd1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_svd1fx>, geom_svd1f *array, geom_itemsfx items, geom_svd1fx pack) { return geom_svd1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx call_read_member(tag<geom_svd1fx>, const geom_svd1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_svd1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_svd1fx>, geom_svd1f *first, size_t struct_bytes, geom_itemsfx items, geom_svd1fx pack) { return geom_svd1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx call_read_planes(tag<geom_svd1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_svd1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_svd1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_svd1fx pack) { return geom_svd1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx call_read_indexed(tag<geom_svd1fx>, const geom_svd1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_svd1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_svd1fx>, geom_svd1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_svd1fx pack) { return geom_svd1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx call_splat(tag<geom_svd1fx>, geom_svd1f value) { return geom_svd1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx call_select(tag<geom_svd1fx>, geom_maskfx mask, geom_svd1fx if_set, geom_svd1fx if_clear) { return geom_svd1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1f call_lane(tag<geom_svd1fx>, geom_svd1fx pack, int lane) { return geom_svd1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx call_with_lane(tag<geom_svd1fx>, geom_svd1fx pack, int lane, geom_svd1f value) { return geom_svd1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx call_read(tag<geom_polar1fx>, const geom_polar1f *array, geom_itemsfx items) { return geom_polar1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_polar1fx>, geom_polar1f *array, geom_itemsfx items, geom_polar1fx pack) { return geom_polar1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx call_read_member(tag<geom_polar1fx>, const geom_polar1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_polar1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_polar1fx>, geom_polar1f *first, size_t struct_bytes, geom_itemsfx items, geom_polar1fx pack) { return geom_polar1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx call_read_planes(tag<geom_polar1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_polar1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_polar1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_polar1fx pack) { return geom_polar1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx call_read_indexed(tag<geom_polar1fx>, const geom_polar1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_polar1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_polar1fx>, geom_polar1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_polar1fx pack) { return geom_polar1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx call_splat(tag<geom_polar1fx>, geom_polar1f value) { return geom_polar1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx call_select(tag<geom_polar1fx>, geom_maskfx mask, geom_polar1fx if_set, geom_polar1fx if_clear) { return geom_polar1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1f call_lane(tag<geom_polar1fx>, geom_polar1fx pack, int lane) { return geom_polar1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx call_with_lane(tag<geom_polar1fx>, geom_polar1fx pack, int lane, geom_polar1f value) { return geom_polar1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_read(tag<geom_box1fx>, const geom_box1f *array, geom_itemsfx items) { return geom_box1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_box1fx>, geom_box1f *array, geom_itemsfx items, geom_box1fx pack) { return geom_box1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_read_member(tag<geom_box1fx>, const geom_box1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_box1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_box1fx>, geom_box1f *first, size_t struct_bytes, geom_itemsfx items, geom_box1fx pack) { return geom_box1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_read_planes(tag<geom_box1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_box1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_box1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_box1fx pack) { return geom_box1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_read_indexed(tag<geom_box1fx>, const geom_box1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_box1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_box1fx>, geom_box1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_box1fx pack) { return geom_box1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_splat(tag<geom_box1fx>, geom_box1f value) { return geom_box1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_select(tag<geom_box1fx>, geom_maskfx mask, geom_box1fx if_set, geom_box1fx if_clear) { return geom_box1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f call_lane(tag<geom_box1fx>, geom_box1fx pack, int lane) { return geom_box1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx call_with_lane(tag<geom_box1fx>, geom_box1fx pack, int lane, geom_box1f value) { return geom_box1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx call_read(tag<geom_segment1fx>, const geom_segment1f *array, geom_itemsfx items) { return geom_segment1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_segment1fx>, geom_segment1f *array, geom_itemsfx items, geom_segment1fx pack) { return geom_segment1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx call_read_member(tag<geom_segment1fx>, const geom_segment1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_segment1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_segment1fx>, geom_segment1f *first, size_t struct_bytes, geom_itemsfx items, geom_segment1fx pack) { return geom_segment1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx call_read_planes(tag<geom_segment1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_segment1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_segment1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_segment1fx pack) { return geom_segment1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx call_read_indexed(tag<geom_segment1fx>, const geom_segment1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_segment1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_segment1fx>, geom_segment1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_segment1fx pack) { return geom_segment1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx call_splat(tag<geom_segment1fx>, geom_segment1f value) { return geom_segment1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx call_select(tag<geom_segment1fx>, geom_maskfx mask, geom_segment1fx if_set, geom_segment1fx if_clear) { return geom_segment1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1f call_lane(tag<geom_segment1fx>, geom_segment1fx pack, int lane) { return geom_segment1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx call_with_lane(tag<geom_segment1fx>, geom_segment1fx pack, int lane, geom_segment1f value) { return geom_segment1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx call_read(tag<geom_ray1fx>, const geom_ray1f *array, geom_itemsfx items) { return geom_ray1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_ray1fx>, geom_ray1f *array, geom_itemsfx items, geom_ray1fx pack) { return geom_ray1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx call_read_member(tag<geom_ray1fx>, const geom_ray1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_ray1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_ray1fx>, geom_ray1f *first, size_t struct_bytes, geom_itemsfx items, geom_ray1fx pack) { return geom_ray1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx call_read_planes(tag<geom_ray1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_ray1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_ray1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_ray1fx pack) { return geom_ray1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx call_read_indexed(tag<geom_ray1fx>, const geom_ray1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_ray1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_ray1fx>, geom_ray1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_ray1fx pack) { return geom_ray1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx call_splat(tag<geom_ray1fx>, geom_ray1f value) { return geom_ray1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx call_select(tag<geom_ray1fx>, geom_maskfx mask, geom_ray1fx if_set, geom_ray1fx if_clear) { return geom_ray1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1f call_lane(tag<geom_ray1fx>, geom_ray1fx pack, int lane) { return geom_ray1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx call_with_lane(tag<geom_ray1fx>, geom_ray1fx pack, int lane, geom_ray1f value) { return geom_ray1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1fx call_read(tag<geom_passage1fx>, const geom_passage1f *array, geom_itemsfx items) { return geom_passage1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_passage1fx>, geom_passage1f *array, geom_itemsfx items, geom_passage1fx pack) { return geom_passage1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1fx call_read_member(tag<geom_passage1fx>, const geom_passage1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_passage1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_passage1fx>, geom_passage1f *first, size_t struct_bytes, geom_itemsfx items, geom_passage1fx pack) { return geom_passage1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1fx call_read_planes(tag<geom_passage1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_passage1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_passage1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_passage1fx pack) { return geom_passage1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1fx call_read_indexed(tag<geom_passage1fx>, const geom_passage1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_passage1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_passage1fx>, geom_passage1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_passage1fx pack) { return geom_passage1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1fx call_splat(tag<geom_passage1fx>, geom_passage1f value) { return geom_passage1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1fx call_select(tag<geom_passage1fx>, geom_maskfx mask, geom_passage1fx if_set, geom_passage1fx if_clear) { return geom_passage1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1f call_lane(tag<geom_passage1fx>, geom_passage1fx pack, int lane) { return geom_passage1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1fx call_with_lane(tag<geom_passage1fx>, geom_passage1fx pack, int lane, geom_passage1f value) { return geom_passage1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_read(tag<geom_sample1fx>, const geom_sample1f *array, geom_itemsfx items) { return geom_sample1fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sample1fx>, geom_sample1f *array, geom_itemsfx items, geom_sample1fx pack) { return geom_sample1fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_read_member(tag<geom_sample1fx>, const geom_sample1f *first, size_t struct_bytes, geom_itemsfx items) { return geom_sample1fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sample1fx>, geom_sample1f *first, size_t struct_bytes, geom_itemsfx items, geom_sample1fx pack) { return geom_sample1fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_read_planes(tag<geom_sample1fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_sample1fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sample1fx>, float *planes, int64_t stride, geom_itemsfx items, geom_sample1fx pack) { return geom_sample1fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_read_indexed(tag<geom_sample1fx>, const geom_sample1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_sample1fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sample1fx>, geom_sample1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_sample1fx pack) { return geom_sample1fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_splat(tag<geom_sample1fx>, geom_sample1f value) { return geom_sample1fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_select(tag<geom_sample1fx>, geom_maskfx mask, geom_sample1fx if_set, geom_sample1fx if_clear) { return geom_sample1fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1f call_lane(tag<geom_sample1fx>, geom_sample1fx pack, int lane) { return geom_sample1fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1fx call_with_lane(tag<geom_sample1fx>, geom_sample1fx pack, int lane, geom_sample1f value) { return geom_sample1fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_read(tag<geom_vector2fx>, const geom_vector2f *array, geom_itemsfx items) { return geom_vector2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_vector2fx>, geom_vector2f *array, geom_itemsfx items, geom_vector2fx pack) { return geom_vector2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_read_member(tag<geom_vector2fx>, const geom_vector2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_vector2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_vector2fx>, geom_vector2f *first, size_t struct_bytes, geom_itemsfx items, geom_vector2fx pack) { return geom_vector2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_read_planes(tag<geom_vector2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_vector2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_vector2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_vector2fx pack) { return geom_vector2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_read_indexed(tag<geom_vector2fx>, const geom_vector2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_vector2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_vector2fx>, geom_vector2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_vector2fx pack) { return geom_vector2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_splat(tag<geom_vector2fx>, geom_vector2f value) { return geom_vector2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_select(tag<geom_vector2fx>, geom_maskfx mask, geom_vector2fx if_set, geom_vector2fx if_clear) { return geom_vector2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f call_lane(tag<geom_vector2fx>, geom_vector2fx pack, int lane) { return geom_vector2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_with_lane(tag<geom_vector2fx>, geom_vector2fx pack, int lane, geom_vector2f value) { return geom_vector2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_read(tag<geom_point2fx>, const geom_point2f *array, geom_itemsfx items) { return geom_point2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_point2fx>, geom_point2f *array, geom_itemsfx items, geom_point2fx pack) { return geom_point2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_read_member(tag<geom_point2fx>, const geom_point2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_point2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_point2fx>, geom_point2f *first, size_t struct_bytes, geom_itemsfx items, geom_point2fx pack) { return geom_point2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_read_planes(tag<geom_point2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_point2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_point2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_point2fx pack) { return geom_point2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_read_indexed(tag<geom_point2fx>, const geom_point2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_point2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_point2fx>, geom_point2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_point2fx pack) { return geom_point2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_splat(tag<geom_point2fx>, geom_point2f value) { return geom_point2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_select(tag<geom_point2fx>, geom_maskfx mask, geom_point2fx if_set, geom_point2fx if_clear) { return geom_point2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f call_lane(tag<geom_point2fx>, geom_point2fx pack, int lane) { return geom_point2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx call_with_lane(tag<geom_point2fx>, geom_point2fx pack, int lane, geom_point2f value) { return geom_point2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_read(tag<geom_tensor2fx>, const geom_tensor2f *array, geom_itemsfx items) { return geom_tensor2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensor2fx>, geom_tensor2f *array, geom_itemsfx items, geom_tensor2fx pack) { return geom_tensor2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_read_member(tag<geom_tensor2fx>, const geom_tensor2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_tensor2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensor2fx>, geom_tensor2f *first, size_t struct_bytes, geom_itemsfx items, geom_tensor2fx pack) { return geom_tensor2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_read_planes(tag<geom_tensor2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_tensor2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensor2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_tensor2fx pack) { return geom_tensor2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_read_indexed(tag<geom_tensor2fx>, const geom_tensor2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_tensor2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensor2fx>, geom_tensor2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_tensor2fx pack) { return geom_tensor2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_splat(tag<geom_tensor2fx>, geom_tensor2f value) { return geom_tensor2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_select(tag<geom_tensor2fx>, geom_maskfx mask, geom_tensor2fx if_set, geom_tensor2fx if_clear) { return geom_tensor2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_lane(tag<geom_tensor2fx>, geom_tensor2fx pack, int lane) { return geom_tensor2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx call_with_lane(tag<geom_tensor2fx>, geom_tensor2fx pack, int lane, geom_tensor2f value) { return geom_tensor2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_read(tag<geom_sym2fx>, const geom_sym2f *array, geom_itemsfx items) { return geom_sym2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sym2fx>, geom_sym2f *array, geom_itemsfx items, geom_sym2fx pack) { return geom_sym2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_read_member(tag<geom_sym2fx>, const geom_sym2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_sym2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sym2fx>, geom_sym2f *first, size_t struct_bytes, geom_itemsfx items, geom_sym2fx pack) { return geom_sym2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_read_planes(tag<geom_sym2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_sym2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sym2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_sym2fx pack) { return geom_sym2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_read_indexed(tag<geom_sym2fx>, const geom_sym2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_sym2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sym2fx>, geom_sym2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_sym2fx pack) { return geom_sym2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_splat(tag<geom_sym2fx>, geom_sym2f value) { return geom_sym2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_select(tag<geom_sym2fx>, geom_maskfx mask, geom_sym2fx if_set, geom_sym2fx if_clear) { return geom_sym2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_lane(tag<geom_sym2fx>, geom_sym2fx pack, int lane) { return geom_sym2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx call_with_lane(tag<geom_sym2fx>, geom_sym2fx pack, int lane, geom_sym2f value) { return geom_sym2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_read(tag<geom_symmap2fx>, const geom_symmap2f *array, geom_itemsfx items) { return geom_symmap2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_symmap2fx>, geom_symmap2f *array, geom_itemsfx items, geom_symmap2fx pack) { return geom_symmap2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_read_member(tag<geom_symmap2fx>, const geom_symmap2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_symmap2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_symmap2fx>, geom_symmap2f *first, size_t struct_bytes, geom_itemsfx items, geom_symmap2fx pack) { return geom_symmap2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_read_planes(tag<geom_symmap2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_symmap2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_symmap2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_symmap2fx pack) { return geom_symmap2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_read_indexed(tag<geom_symmap2fx>, const geom_symmap2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_symmap2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_symmap2fx>, geom_symmap2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_symmap2fx pack) { return geom_symmap2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_splat(tag<geom_symmap2fx>, geom_symmap2f value) { return geom_symmap2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_select(tag<geom_symmap2fx>, geom_maskfx mask, geom_symmap2fx if_set, geom_symmap2fx if_clear) { return geom_symmap2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_lane(tag<geom_symmap2fx>, geom_symmap2fx pack, int lane) { return geom_symmap2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx call_with_lane(tag<geom_symmap2fx>, geom_symmap2fx pack, int lane, geom_symmap2f value) { return geom_symmap2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_read(tag<geom_tensormap2fx>, const geom_tensormap2f *array, geom_itemsfx items) { return geom_tensormap2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensormap2fx>, geom_tensormap2f *array, geom_itemsfx items, geom_tensormap2fx pack) { return geom_tensormap2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_read_member(tag<geom_tensormap2fx>, const geom_tensormap2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_tensormap2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensormap2fx>, geom_tensormap2f *first, size_t struct_bytes, geom_itemsfx items, geom_tensormap2fx pack) { return geom_tensormap2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_read_planes(tag<geom_tensormap2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_tensormap2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensormap2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_tensormap2fx pack) { return geom_tensormap2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_read_indexed(tag<geom_tensormap2fx>, const geom_tensormap2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_tensormap2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensormap2fx>, geom_tensormap2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_tensormap2fx pack) { return geom_tensormap2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_splat(tag<geom_tensormap2fx>, geom_tensormap2f value) { return geom_tensormap2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_select(tag<geom_tensormap2fx>, geom_maskfx mask, geom_tensormap2fx if_set, geom_tensormap2fx if_clear) { return geom_tensormap2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f call_lane(tag<geom_tensormap2fx>, geom_tensormap2fx pack, int lane) { return geom_tensormap2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx call_with_lane(tag<geom_tensormap2fx>, geom_tensormap2fx pack, int lane, geom_tensormap2f value) { return geom_tensormap2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2fx call_read(tag<geom_qr2fx>, const geom_qr2f *array, geom_itemsfx items) { return geom_qr2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_qr2fx>, geom_qr2f *array, geom_itemsfx items, geom_qr2fx pack) { return geom_qr2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2fx call_read_member(tag<geom_qr2fx>, const geom_qr2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_qr2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_qr2fx>, geom_qr2f *first, size_t struct_bytes, geom_itemsfx items, geom_qr2fx pack) { return geom_qr2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2fx call_read_planes(tag<geom_qr2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_qr2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_qr2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_qr2fx pack) { return geom_qr2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2fx call_read_indexed(tag<geom_qr2fx>, const geom_qr2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_qr2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_qr2fx>, geom_qr2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_qr2fx pack) { return geom_qr2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2fx call_splat(tag<geom_qr2fx>, geom_qr2f value) { return geom_qr2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2fx call_select(tag<geom_qr2fx>, geom_maskfx mask, geom_qr2fx if_set, geom_qr2fx if_clear) { return geom_qr2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2f call_lane(tag<geom_qr2fx>, geom_qr2fx pack, int lane) { return geom_qr2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2fx call_with_lane(tag<geom_qr2fx>, geom_qr2fx pack, int lane, geom_qr2f value) { return geom_qr2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2fx call_read(tag<geom_spectrum2fx>, const geom_spectrum2f *array, geom_itemsfx items) { return geom_spectrum2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_spectrum2fx>, geom_spectrum2f *array, geom_itemsfx items, geom_spectrum2fx pack) { return geom_spectrum2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2fx call_read_member(tag<geom_spectrum2fx>, const geom_spectrum2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_spectrum2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_spectrum2fx>, geom_spectrum2f *first, size_t struct_bytes, geom_itemsfx items, geom_spectrum2fx pack) { return geom_spectrum2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2fx call_read_planes(tag<geom_spectrum2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_spectrum2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_spectrum2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_spectrum2fx pack) { return geom_spectrum2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2fx call_read_indexed(tag<geom_spectrum2fx>, const geom_spectrum2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_spectrum2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_spectrum2fx>, geom_spectrum2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_spectrum2fx pack) { return geom_spectrum2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2fx call_splat(tag<geom_spectrum2fx>, geom_spectrum2f value) { return geom_spectrum2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2fx call_select(tag<geom_spectrum2fx>, geom_maskfx mask, geom_spectrum2fx if_set, geom_spectrum2fx if_clear) { return geom_spectrum2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2f call_lane(tag<geom_spectrum2fx>, geom_spectrum2fx pack, int lane) { return geom_spectrum2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2fx call_with_lane(tag<geom_spectrum2fx>, geom_spectrum2fx pack, int lane, geom_spectrum2f value) { return geom_spectrum2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_read(tag<geom_affine2fx>, const geom_affine2f *array, geom_itemsfx items) { return geom_affine2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_affine2fx>, geom_affine2f *array, geom_itemsfx items, geom_affine2fx pack) { return geom_affine2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_read_member(tag<geom_affine2fx>, const geom_affine2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_affine2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_affine2fx>, geom_affine2f *first, size_t struct_bytes, geom_itemsfx items, geom_affine2fx pack) { return geom_affine2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_read_planes(tag<geom_affine2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_affine2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_affine2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_affine2fx pack) { return geom_affine2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_read_indexed(tag<geom_affine2fx>, const geom_affine2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_affine2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_affine2fx>, geom_affine2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_affine2fx pack) { return geom_affine2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_splat(tag<geom_affine2fx>, geom_affine2f value) { return geom_affine2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_select(tag<geom_affine2fx>, geom_maskfx mask, geom_affine2fx if_set, geom_affine2fx if_clear) { return geom_affine2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f call_lane(tag<geom_affine2fx>, geom_affine2fx pack, int lane) { return geom_affine2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx call_with_lane(tag<geom_affine2fx>, geom_affine2fx pack, int lane, geom_affine2f value) { return geom_affine2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2fx call_read(tag<geom_eigen2fx>, const geom_eigen2f *array, geom_itemsfx items) { return geom_eigen2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_eigen2fx>, geom_eigen2f *array, geom_itemsfx items, geom_eigen2fx pack) { return geom_eigen2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2fx call_read_member(tag<geom_eigen2fx>, const geom_eigen2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_eigen2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_eigen2fx>, geom_eigen2f *first, size_t struct_bytes, geom_itemsfx items, geom_eigen2fx pack) { return geom_eigen2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2fx call_read_planes(tag<geom_eigen2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_eigen2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_eigen2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_eigen2fx pack) { return geom_eigen2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2fx call_read_indexed(tag<geom_eigen2fx>, const geom_eigen2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_eigen2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_eigen2fx>, geom_eigen2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_eigen2fx pack) { return geom_eigen2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2fx call_splat(tag<geom_eigen2fx>, geom_eigen2f value) { return geom_eigen2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2fx call_select(tag<geom_eigen2fx>, geom_maskfx mask, geom_eigen2fx if_set, geom_eigen2fx if_clear) { return geom_eigen2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2f call_lane(tag<geom_eigen2fx>, geom_eigen2fx pack, int lane) { return geom_eigen2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2fx call_with_lane(tag<geom_eigen2fx>, geom_eigen2fx pack, int lane, geom_eigen2f value) { return geom_eigen2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx call_read(tag<geom_svd2fx>, const geom_svd2f *array, geom_itemsfx items) { return geom_svd2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_svd2fx>, geom_svd2f *array, geom_itemsfx items, geom_svd2fx pack) { return geom_svd2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx call_read_member(tag<geom_svd2fx>, const geom_svd2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_svd2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_svd2fx>, geom_svd2f *first, size_t struct_bytes, geom_itemsfx items, geom_svd2fx pack) { return geom_svd2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx call_read_planes(tag<geom_svd2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_svd2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_svd2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_svd2fx pack) { return geom_svd2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx call_read_indexed(tag<geom_svd2fx>, const geom_svd2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_svd2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_svd2fx>, geom_svd2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_svd2fx pack) { return geom_svd2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx call_splat(tag<geom_svd2fx>, geom_svd2f value) { return geom_svd2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx call_select(tag<geom_svd2fx>, geom_maskfx mask, geom_svd2fx if_set, geom_svd2fx if_clear) { return geom_svd2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2f call_lane(tag<geom_svd2fx>, geom_svd2fx pack, int lane) { return geom_svd2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx call_with_lane(tag<geom_svd2fx>, geom_svd2fx pack, int lane, geom_svd2f value) { return geom_svd2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx call_read(tag<geom_polar2fx>, const geom_polar2f *array, geom_itemsfx items) { return geom_polar2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_polar2fx>, geom_polar2f *array, geom_itemsfx items, geom_polar2fx pack) { return geom_polar2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx call_read_member(tag<geom_polar2fx>, const geom_polar2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_polar2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_polar2fx>, geom_polar2f *first, size_t struct_bytes, geom_itemsfx items, geom_polar2fx pack) { return geom_polar2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx call_read_planes(tag<geom_polar2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_polar2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_polar2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_polar2fx pack) { return geom_polar2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx call_read_indexed(tag<geom_polar2fx>, const geom_polar2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_polar2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_polar2fx>, geom_polar2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_polar2fx pack) { return geom_polar2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx call_splat(tag<geom_polar2fx>, geom_polar2f value) { return geom_polar2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx call_select(tag<geom_polar2fx>, geom_maskfx mask, geom_polar2fx if_set, geom_polar2fx if_clear) { return geom_polar2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2f call_lane(tag<geom_polar2fx>, geom_polar2fx pack, int lane) { return geom_polar2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx call_with_lane(tag<geom_polar2fx>, geom_polar2fx pack, int lane, geom_polar2f value) { return geom_polar2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_read(tag<geom_box2fx>, const geom_box2f *array, geom_itemsfx items) { return geom_box2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_box2fx>, geom_box2f *array, geom_itemsfx items, geom_box2fx pack) { return geom_box2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_read_member(tag<geom_box2fx>, const geom_box2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_box2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_box2fx>, geom_box2f *first, size_t struct_bytes, geom_itemsfx items, geom_box2fx pack) { return geom_box2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_read_planes(tag<geom_box2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_box2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_box2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_box2fx pack) { return geom_box2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_read_indexed(tag<geom_box2fx>, const geom_box2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_box2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_box2fx>, geom_box2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_box2fx pack) { return geom_box2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_splat(tag<geom_box2fx>, geom_box2f value) { return geom_box2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_select(tag<geom_box2fx>, geom_maskfx mask, geom_box2fx if_set, geom_box2fx if_clear) { return geom_box2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f call_lane(tag<geom_box2fx>, geom_box2fx pack, int lane) { return geom_box2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx call_with_lane(tag<geom_box2fx>, geom_box2fx pack, int lane, geom_box2f value) { return geom_box2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx call_read(tag<geom_segment2fx>, const geom_segment2f *array, geom_itemsfx items) { return geom_segment2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_segment2fx>, geom_segment2f *array, geom_itemsfx items, geom_segment2fx pack) { return geom_segment2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx call_read_member(tag<geom_segment2fx>, const geom_segment2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_segment2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_segment2fx>, geom_segment2f *first, size_t struct_bytes, geom_itemsfx items, geom_segment2fx pack) { return geom_segment2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx call_read_planes(tag<geom_segment2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_segment2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_segment2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_segment2fx pack) { return geom_segment2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx call_read_indexed(tag<geom_segment2fx>, const geom_segment2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_segment2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_segment2fx>, geom_segment2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_segment2fx pack) { return geom_segment2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx call_splat(tag<geom_segment2fx>, geom_segment2f value) { return geom_segment2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx call_select(tag<geom_segment2fx>, geom_maskfx mask, geom_segment2fx if_set, geom_segment2fx if_clear) { return geom_segment2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2f call_lane(tag<geom_segment2fx>, geom_segment2fx pack, int lane) { return geom_segment2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx call_with_lane(tag<geom_segment2fx>, geom_segment2fx pack, int lane, geom_segment2f value) { return geom_segment2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx call_read(tag<geom_ray2fx>, const geom_ray2f *array, geom_itemsfx items) { return geom_ray2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_ray2fx>, geom_ray2f *array, geom_itemsfx items, geom_ray2fx pack) { return geom_ray2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx call_read_member(tag<geom_ray2fx>, const geom_ray2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_ray2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_ray2fx>, geom_ray2f *first, size_t struct_bytes, geom_itemsfx items, geom_ray2fx pack) { return geom_ray2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx call_read_planes(tag<geom_ray2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_ray2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_ray2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_ray2fx pack) { return geom_ray2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx call_read_indexed(tag<geom_ray2fx>, const geom_ray2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_ray2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_ray2fx>, geom_ray2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_ray2fx pack) { return geom_ray2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx call_splat(tag<geom_ray2fx>, geom_ray2f value) { return geom_ray2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx call_select(tag<geom_ray2fx>, geom_maskfx mask, geom_ray2fx if_set, geom_ray2fx if_clear) { return geom_ray2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2f call_lane(tag<geom_ray2fx>, geom_ray2fx pack, int lane) { return geom_ray2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx call_with_lane(tag<geom_ray2fx>, geom_ray2fx pack, int lane, geom_ray2f value) { return geom_ray2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx call_read(tag<geom_passage2fx>, const geom_passage2f *array, geom_itemsfx items) { return geom_passage2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_passage2fx>, geom_passage2f *array, geom_itemsfx items, geom_passage2fx pack) { return geom_passage2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx call_read_member(tag<geom_passage2fx>, const geom_passage2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_passage2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_passage2fx>, geom_passage2f *first, size_t struct_bytes, geom_itemsfx items, geom_passage2fx pack) { return geom_passage2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx call_read_planes(tag<geom_passage2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_passage2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_passage2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_passage2fx pack) { return geom_passage2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx call_read_indexed(tag<geom_passage2fx>, const geom_passage2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_passage2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_passage2fx>, geom_passage2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_passage2fx pack) { return geom_passage2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx call_splat(tag<geom_passage2fx>, geom_passage2f value) { return geom_passage2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx call_select(tag<geom_passage2fx>, geom_maskfx mask, geom_passage2fx if_set, geom_passage2fx if_clear) { return geom_passage2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2f call_lane(tag<geom_passage2fx>, geom_passage2fx pack, int lane) { return geom_passage2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx call_with_lane(tag<geom_passage2fx>, geom_passage2fx pack, int lane, geom_passage2f value) { return geom_passage2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_read(tag<geom_sample2fx>, const geom_sample2f *array, geom_itemsfx items) { return geom_sample2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sample2fx>, geom_sample2f *array, geom_itemsfx items, geom_sample2fx pack) { return geom_sample2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_read_member(tag<geom_sample2fx>, const geom_sample2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_sample2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sample2fx>, geom_sample2f *first, size_t struct_bytes, geom_itemsfx items, geom_sample2fx pack) { return geom_sample2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_read_planes(tag<geom_sample2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_sample2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sample2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_sample2fx pack) { return geom_sample2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_read_indexed(tag<geom_sample2fx>, const geom_sample2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_sample2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sample2fx>, geom_sample2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_sample2fx pack) { return geom_sample2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_splat(tag<geom_sample2fx>, geom_sample2f value) { return geom_sample2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_select(tag<geom_sample2fx>, geom_maskfx mask, geom_sample2fx if_set, geom_sample2fx if_clear) { return geom_sample2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2f call_lane(tag<geom_sample2fx>, geom_sample2fx pack, int lane) { return geom_sample2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2fx call_with_lane(tag<geom_sample2fx>, geom_sample2fx pack, int lane, geom_sample2f value) { return geom_sample2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2fx call_read(tag<geom_quadrilateral2fx>, const geom_quadrilateral2f *array, geom_itemsfx items) { return geom_quadrilateral2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadrilateral2fx>, geom_quadrilateral2f *array, geom_itemsfx items, geom_quadrilateral2fx pack) { return geom_quadrilateral2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2fx call_read_member(tag<geom_quadrilateral2fx>, const geom_quadrilateral2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_quadrilateral2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadrilateral2fx>, geom_quadrilateral2f *first, size_t struct_bytes, geom_itemsfx items, geom_quadrilateral2fx pack) { return geom_quadrilateral2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2fx call_read_planes(tag<geom_quadrilateral2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_quadrilateral2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadrilateral2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_quadrilateral2fx pack) { return geom_quadrilateral2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2fx call_read_indexed(tag<geom_quadrilateral2fx>, const geom_quadrilateral2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_quadrilateral2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadrilateral2fx>, geom_quadrilateral2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quadrilateral2fx pack) { return geom_quadrilateral2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2fx call_splat(tag<geom_quadrilateral2fx>, geom_quadrilateral2f value) { return geom_quadrilateral2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2fx call_select(tag<geom_quadrilateral2fx>, geom_maskfx mask, geom_quadrilateral2fx if_set, geom_quadrilateral2fx if_clear) { return geom_quadrilateral2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2f call_lane(tag<geom_quadrilateral2fx>, geom_quadrilateral2fx pack, int lane) { return geom_quadrilateral2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2fx call_with_lane(tag<geom_quadrilateral2fx>, geom_quadrilateral2fx pack, int lane, geom_quadrilateral2f value) { return geom_quadrilateral2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2fx call_read(tag<geom_quadratictriangle2fx>, const geom_quadratictriangle2f *array, geom_itemsfx items) { return geom_quadratictriangle2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadratictriangle2fx>, geom_quadratictriangle2f *array, geom_itemsfx items, geom_quadratictriangle2fx pack) { return geom_quadratictriangle2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2fx call_read_member(tag<geom_quadratictriangle2fx>, const geom_quadratictriangle2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_quadratictriangle2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadratictriangle2fx>, geom_quadratictriangle2f *first, size_t struct_bytes, geom_itemsfx items, geom_quadratictriangle2fx pack) { return geom_quadratictriangle2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2fx call_read_planes(tag<geom_quadratictriangle2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_quadratictriangle2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadratictriangle2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_quadratictriangle2fx pack) { return geom_quadratictriangle2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2fx call_read_indexed(tag<geom_quadratictriangle2fx>, const geom_quadratictriangle2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_quadratictriangle2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadratictriangle2fx>, geom_quadratictriangle2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quadratictriangle2fx pack) { return geom_quadratictriangle2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2fx call_splat(tag<geom_quadratictriangle2fx>, geom_quadratictriangle2f value) { return geom_quadratictriangle2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2fx call_select(tag<geom_quadratictriangle2fx>, geom_maskfx mask, geom_quadratictriangle2fx if_set, geom_quadratictriangle2fx if_clear) { return geom_quadratictriangle2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2f call_lane(tag<geom_quadratictriangle2fx>, geom_quadratictriangle2fx pack, int lane) { return geom_quadratictriangle2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2fx call_with_lane(tag<geom_quadratictriangle2fx>, geom_quadratictriangle2fx pack, int lane, geom_quadratictriangle2f value) { return geom_quadratictriangle2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2fx call_read(tag<geom_trianglegradients2fx>, const geom_trianglegradients2f *array, geom_itemsfx items) { return geom_trianglegradients2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_trianglegradients2fx>, geom_trianglegradients2f *array, geom_itemsfx items, geom_trianglegradients2fx pack) { return geom_trianglegradients2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2fx call_read_member(tag<geom_trianglegradients2fx>, const geom_trianglegradients2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_trianglegradients2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_trianglegradients2fx>, geom_trianglegradients2f *first, size_t struct_bytes, geom_itemsfx items, geom_trianglegradients2fx pack) { return geom_trianglegradients2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2fx call_read_planes(tag<geom_trianglegradients2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_trianglegradients2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_trianglegradients2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_trianglegradients2fx pack) { return geom_trianglegradients2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2fx call_read_indexed(tag<geom_trianglegradients2fx>, const geom_trianglegradients2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_trianglegradients2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_trianglegradients2fx>, geom_trianglegradients2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_trianglegradients2fx pack) { return geom_trianglegradients2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2fx call_splat(tag<geom_trianglegradients2fx>, geom_trianglegradients2f value) { return geom_trianglegradients2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2fx call_select(tag<geom_trianglegradients2fx>, geom_maskfx mask, geom_trianglegradients2fx if_set, geom_trianglegradients2fx if_clear) { return geom_trianglegradients2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2f call_lane(tag<geom_trianglegradients2fx>, geom_trianglegradients2fx pack, int lane) { return geom_trianglegradients2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2fx call_with_lane(tag<geom_trianglegradients2fx>, geom_trianglegradients2fx pack, int lane, geom_trianglegradients2f value) { return geom_trianglegradients2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2fx call_read(tag<geom_quadrilateralgradients2fx>, const geom_quadrilateralgradients2f *array, geom_itemsfx items) { return geom_quadrilateralgradients2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadrilateralgradients2fx>, geom_quadrilateralgradients2f *array, geom_itemsfx items, geom_quadrilateralgradients2fx pack) { return geom_quadrilateralgradients2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2fx call_read_member(tag<geom_quadrilateralgradients2fx>, const geom_quadrilateralgradients2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_quadrilateralgradients2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadrilateralgradients2fx>, geom_quadrilateralgradients2f *first, size_t struct_bytes, geom_itemsfx items, geom_quadrilateralgradients2fx pack) { return geom_quadrilateralgradients2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2fx call_read_planes(tag<geom_quadrilateralgradients2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_quadrilateralgradients2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadrilateralgradients2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_quadrilateralgradients2fx pack) { return geom_quadrilateralgradients2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2fx call_read_indexed(tag<geom_quadrilateralgradients2fx>, const geom_quadrilateralgradients2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_quadrilateralgradients2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadrilateralgradients2fx>, geom_quadrilateralgradients2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quadrilateralgradients2fx pack) { return geom_quadrilateralgradients2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2fx call_splat(tag<geom_quadrilateralgradients2fx>, geom_quadrilateralgradients2f value) { return geom_quadrilateralgradients2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2fx call_select(tag<geom_quadrilateralgradients2fx>, geom_maskfx mask, geom_quadrilateralgradients2fx if_set, geom_quadrilateralgradients2fx if_clear) { return geom_quadrilateralgradients2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2f call_lane(tag<geom_quadrilateralgradients2fx>, geom_quadrilateralgradients2fx pack, int lane) { return geom_quadrilateralgradients2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2fx call_with_lane(tag<geom_quadrilateralgradients2fx>, geom_quadrilateralgradients2fx pack, int lane, geom_quadrilateralgradients2f value) { return geom_quadrilateralgradients2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2fx call_read(tag<geom_quadratictrianglegradients2fx>, const geom_quadratictrianglegradients2f *array, geom_itemsfx items) { return geom_quadratictrianglegradients2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadratictrianglegradients2fx>, geom_quadratictrianglegradients2f *array, geom_itemsfx items, geom_quadratictrianglegradients2fx pack) { return geom_quadratictrianglegradients2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2fx call_read_member(tag<geom_quadratictrianglegradients2fx>, const geom_quadratictrianglegradients2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_quadratictrianglegradients2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadratictrianglegradients2fx>, geom_quadratictrianglegradients2f *first, size_t struct_bytes, geom_itemsfx items, geom_quadratictrianglegradients2fx pack) { return geom_quadratictrianglegradients2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2fx call_read_planes(tag<geom_quadratictrianglegradients2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_quadratictrianglegradients2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadratictrianglegradients2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_quadratictrianglegradients2fx pack) { return geom_quadratictrianglegradients2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2fx call_read_indexed(tag<geom_quadratictrianglegradients2fx>, const geom_quadratictrianglegradients2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_quadratictrianglegradients2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadratictrianglegradients2fx>, geom_quadratictrianglegradients2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quadratictrianglegradients2fx pack) { return geom_quadratictrianglegradients2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2fx call_splat(tag<geom_quadratictrianglegradients2fx>, geom_quadratictrianglegradients2f value) { return geom_quadratictrianglegradients2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2fx call_select(tag<geom_quadratictrianglegradients2fx>, geom_maskfx mask, geom_quadratictrianglegradients2fx if_set, geom_quadratictrianglegradients2fx if_clear) { return geom_quadratictrianglegradients2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2f call_lane(tag<geom_quadratictrianglegradients2fx>, geom_quadratictrianglegradients2fx pack, int lane) { return geom_quadratictrianglegradients2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2fx call_with_lane(tag<geom_quadratictrianglegradients2fx>, geom_quadratictrianglegradients2fx pack, int lane, geom_quadratictrianglegradients2f value) { return geom_quadratictrianglegradients2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2fx call_read(tag<geom_polarpoint2fx>, const geom_polarpoint2f *array, geom_itemsfx items) { return geom_polarpoint2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_polarpoint2fx>, geom_polarpoint2f *array, geom_itemsfx items, geom_polarpoint2fx pack) { return geom_polarpoint2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2fx call_read_member(tag<geom_polarpoint2fx>, const geom_polarpoint2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_polarpoint2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_polarpoint2fx>, geom_polarpoint2f *first, size_t struct_bytes, geom_itemsfx items, geom_polarpoint2fx pack) { return geom_polarpoint2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2fx call_read_planes(tag<geom_polarpoint2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_polarpoint2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_polarpoint2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_polarpoint2fx pack) { return geom_polarpoint2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2fx call_read_indexed(tag<geom_polarpoint2fx>, const geom_polarpoint2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_polarpoint2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_polarpoint2fx>, geom_polarpoint2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_polarpoint2fx pack) { return geom_polarpoint2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2fx call_splat(tag<geom_polarpoint2fx>, geom_polarpoint2f value) { return geom_polarpoint2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2fx call_select(tag<geom_polarpoint2fx>, geom_maskfx mask, geom_polarpoint2fx if_set, geom_polarpoint2fx if_clear) { return geom_polarpoint2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2f call_lane(tag<geom_polarpoint2fx>, geom_polarpoint2fx pack, int lane) { return geom_polarpoint2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2fx call_with_lane(tag<geom_polarpoint2fx>, geom_polarpoint2fx pack, int lane, geom_polarpoint2f value) { return geom_polarpoint2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx call_read(tag<geom_triangle2fx>, const geom_triangle2f *array, geom_itemsfx items) { return geom_triangle2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_triangle2fx>, geom_triangle2f *array, geom_itemsfx items, geom_triangle2fx pack) { return geom_triangle2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx call_read_member(tag<geom_triangle2fx>, const geom_triangle2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_triangle2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_triangle2fx>, geom_triangle2f *first, size_t struct_bytes, geom_itemsfx items, geom_triangle2fx pack) { return geom_triangle2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx call_read_planes(tag<geom_triangle2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_triangle2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_triangle2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_triangle2fx pack) { return geom_triangle2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx call_read_indexed(tag<geom_triangle2fx>, const geom_triangle2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_triangle2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_triangle2fx>, geom_triangle2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_triangle2fx pack) { return geom_triangle2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx call_splat(tag<geom_triangle2fx>, geom_triangle2f value) { return geom_triangle2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx call_select(tag<geom_triangle2fx>, geom_maskfx mask, geom_triangle2fx if_set, geom_triangle2fx if_clear) { return geom_triangle2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2f call_lane(tag<geom_triangle2fx>, geom_triangle2fx pack, int lane) { return geom_triangle2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx call_with_lane(tag<geom_triangle2fx>, geom_triangle2fx pack, int lane, geom_triangle2f value) { return geom_triangle2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2fx call_read(tag<geom_patch2fx>, const geom_patch2f *array, geom_itemsfx items) { return geom_patch2fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_patch2fx>, geom_patch2f *array, geom_itemsfx items, geom_patch2fx pack) { return geom_patch2fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2fx call_read_member(tag<geom_patch2fx>, const geom_patch2f *first, size_t struct_bytes, geom_itemsfx items) { return geom_patch2fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_patch2fx>, geom_patch2f *first, size_t struct_bytes, geom_itemsfx items, geom_patch2fx pack) { return geom_patch2fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2fx call_read_planes(tag<geom_patch2fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_patch2fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_patch2fx>, float *planes, int64_t stride, geom_itemsfx items, geom_patch2fx pack) { return geom_patch2fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2fx call_read_indexed(tag<geom_patch2fx>, const geom_patch2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_patch2fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_patch2fx>, geom_patch2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_patch2fx pack) { return geom_patch2fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2fx call_splat(tag<geom_patch2fx>, geom_patch2f value) { return geom_patch2fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2fx call_select(tag<geom_patch2fx>, geom_maskfx mask, geom_patch2fx if_set, geom_patch2fx if_clear) { return geom_patch2fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2f call_lane(tag<geom_patch2fx>, geom_patch2fx pack, int lane) { return geom_patch2fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2fx call_with_lane(tag<geom_patch2fx>, geom_patch2fx pack, int lane, geom_patch2f value) { return geom_patch2fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx call_normal(tag<geom_point2fx>, size_t point_count, const geom_point2f *points, size_t length, const int64_t *neighbours, geom_itemsfx items) { return geom_point2fx_normal(point_count, points, length, neighbours, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2fx call_fit_plane(tag<geom_point2fx>, size_t point_count, const geom_point2f *points, size_t length, const int64_t *neighbours, geom_itemsfx items) { return geom_point2fx_fit_plane(point_count, points, length, neighbours, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_read(tag<geom_vector3fx>, const geom_vector3f *array, geom_itemsfx items) { return geom_vector3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_vector3fx>, geom_vector3f *array, geom_itemsfx items, geom_vector3fx pack) { return geom_vector3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_read_member(tag<geom_vector3fx>, const geom_vector3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_vector3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_vector3fx>, geom_vector3f *first, size_t struct_bytes, geom_itemsfx items, geom_vector3fx pack) { return geom_vector3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_read_planes(tag<geom_vector3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_vector3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_vector3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_vector3fx pack) { return geom_vector3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_read_indexed(tag<geom_vector3fx>, const geom_vector3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_vector3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_vector3fx>, geom_vector3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_vector3fx pack) { return geom_vector3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_splat(tag<geom_vector3fx>, geom_vector3f value) { return geom_vector3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_select(tag<geom_vector3fx>, geom_maskfx mask, geom_vector3fx if_set, geom_vector3fx if_clear) { return geom_vector3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f call_lane(tag<geom_vector3fx>, geom_vector3fx pack, int lane) { return geom_vector3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_with_lane(tag<geom_vector3fx>, geom_vector3fx pack, int lane, geom_vector3f value) { return geom_vector3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_read(tag<geom_point3fx>, const geom_point3f *array, geom_itemsfx items) { return geom_point3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_point3fx>, geom_point3f *array, geom_itemsfx items, geom_point3fx pack) { return geom_point3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_read_member(tag<geom_point3fx>, const geom_point3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_point3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_point3fx>, geom_point3f *first, size_t struct_bytes, geom_itemsfx items, geom_point3fx pack) { return geom_point3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_read_planes(tag<geom_point3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_point3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_point3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_point3fx pack) { return geom_point3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_read_indexed(tag<geom_point3fx>, const geom_point3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_point3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_point3fx>, geom_point3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_point3fx pack) { return geom_point3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_splat(tag<geom_point3fx>, geom_point3f value) { return geom_point3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_select(tag<geom_point3fx>, geom_maskfx mask, geom_point3fx if_set, geom_point3fx if_clear) { return geom_point3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_lane(tag<geom_point3fx>, geom_point3fx pack, int lane) { return geom_point3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx call_with_lane(tag<geom_point3fx>, geom_point3fx pack, int lane, geom_point3f value) { return geom_point3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_read(tag<geom_tensor3fx>, const geom_tensor3f *array, geom_itemsfx items) { return geom_tensor3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensor3fx>, geom_tensor3f *array, geom_itemsfx items, geom_tensor3fx pack) { return geom_tensor3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_read_member(tag<geom_tensor3fx>, const geom_tensor3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_tensor3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensor3fx>, geom_tensor3f *first, size_t struct_bytes, geom_itemsfx items, geom_tensor3fx pack) { return geom_tensor3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_read_planes(tag<geom_tensor3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_tensor3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensor3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_tensor3fx pack) { return geom_tensor3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_read_indexed(tag<geom_tensor3fx>, const geom_tensor3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_tensor3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensor3fx>, geom_tensor3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_tensor3fx pack) { return geom_tensor3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_splat(tag<geom_tensor3fx>, geom_tensor3f value) { return geom_tensor3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_select(tag<geom_tensor3fx>, geom_maskfx mask, geom_tensor3fx if_set, geom_tensor3fx if_clear) { return geom_tensor3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f call_lane(tag<geom_tensor3fx>, geom_tensor3fx pack, int lane) { return geom_tensor3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx call_with_lane(tag<geom_tensor3fx>, geom_tensor3fx pack, int lane, geom_tensor3f value) { return geom_tensor3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_read(tag<geom_sym3fx>, const geom_sym3f *array, geom_itemsfx items) { return geom_sym3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sym3fx>, geom_sym3f *array, geom_itemsfx items, geom_sym3fx pack) { return geom_sym3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_read_member(tag<geom_sym3fx>, const geom_sym3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_sym3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sym3fx>, geom_sym3f *first, size_t struct_bytes, geom_itemsfx items, geom_sym3fx pack) { return geom_sym3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_read_planes(tag<geom_sym3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_sym3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sym3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_sym3fx pack) { return geom_sym3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_read_indexed(tag<geom_sym3fx>, const geom_sym3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_sym3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sym3fx>, geom_sym3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_sym3fx pack) { return geom_sym3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_splat(tag<geom_sym3fx>, geom_sym3f value) { return geom_sym3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_select(tag<geom_sym3fx>, geom_maskfx mask, geom_sym3fx if_set, geom_sym3fx if_clear) { return geom_sym3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_lane(tag<geom_sym3fx>, geom_sym3fx pack, int lane) { return geom_sym3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx call_with_lane(tag<geom_sym3fx>, geom_sym3fx pack, int lane, geom_sym3f value) { return geom_sym3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_read(tag<geom_symmap3fx>, const geom_symmap3f *array, geom_itemsfx items) { return geom_symmap3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_symmap3fx>, geom_symmap3f *array, geom_itemsfx items, geom_symmap3fx pack) { return geom_symmap3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_read_member(tag<geom_symmap3fx>, const geom_symmap3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_symmap3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_symmap3fx>, geom_symmap3f *first, size_t struct_bytes, geom_itemsfx items, geom_symmap3fx pack) { return geom_symmap3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_read_planes(tag<geom_symmap3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_symmap3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_symmap3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_symmap3fx pack) { return geom_symmap3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_read_indexed(tag<geom_symmap3fx>, const geom_symmap3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_symmap3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_symmap3fx>, geom_symmap3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_symmap3fx pack) { return geom_symmap3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_splat(tag<geom_symmap3fx>, geom_symmap3f value) { return geom_symmap3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_select(tag<geom_symmap3fx>, geom_maskfx mask, geom_symmap3fx if_set, geom_symmap3fx if_clear) { return geom_symmap3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_lane(tag<geom_symmap3fx>, geom_symmap3fx pack, int lane) { return geom_symmap3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx call_with_lane(tag<geom_symmap3fx>, geom_symmap3fx pack, int lane, geom_symmap3f value) { return geom_symmap3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_read(tag<geom_tensormap3fx>, const geom_tensormap3f *array, geom_itemsfx items) { return geom_tensormap3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensormap3fx>, geom_tensormap3f *array, geom_itemsfx items, geom_tensormap3fx pack) { return geom_tensormap3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_read_member(tag<geom_tensormap3fx>, const geom_tensormap3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_tensormap3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensormap3fx>, geom_tensormap3f *first, size_t struct_bytes, geom_itemsfx items, geom_tensormap3fx pack) { return geom_tensormap3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_read_planes(tag<geom_tensormap3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_tensormap3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensormap3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_tensormap3fx pack) { return geom_tensormap3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_read_indexed(tag<geom_tensormap3fx>, const geom_tensormap3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_tensormap3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensormap3fx>, geom_tensormap3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_tensormap3fx pack) { return geom_tensormap3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_splat(tag<geom_tensormap3fx>, geom_tensormap3f value) { return geom_tensormap3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_select(tag<geom_tensormap3fx>, geom_maskfx mask, geom_tensormap3fx if_set, geom_tensormap3fx if_clear) { return geom_tensormap3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f call_lane(tag<geom_tensormap3fx>, geom_tensormap3fx pack, int lane) { return geom_tensormap3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx call_with_lane(tag<geom_tensormap3fx>, geom_tensormap3fx pack, int lane, geom_tensormap3f value) { return geom_tensormap3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3fx call_read(tag<geom_qr3fx>, const geom_qr3f *array, geom_itemsfx items) { return geom_qr3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_qr3fx>, geom_qr3f *array, geom_itemsfx items, geom_qr3fx pack) { return geom_qr3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3fx call_read_member(tag<geom_qr3fx>, const geom_qr3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_qr3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_qr3fx>, geom_qr3f *first, size_t struct_bytes, geom_itemsfx items, geom_qr3fx pack) { return geom_qr3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3fx call_read_planes(tag<geom_qr3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_qr3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_qr3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_qr3fx pack) { return geom_qr3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3fx call_read_indexed(tag<geom_qr3fx>, const geom_qr3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_qr3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_qr3fx>, geom_qr3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_qr3fx pack) { return geom_qr3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3fx call_splat(tag<geom_qr3fx>, geom_qr3f value) { return geom_qr3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3fx call_select(tag<geom_qr3fx>, geom_maskfx mask, geom_qr3fx if_set, geom_qr3fx if_clear) { return geom_qr3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3f call_lane(tag<geom_qr3fx>, geom_qr3fx pack, int lane) { return geom_qr3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3fx call_with_lane(tag<geom_qr3fx>, geom_qr3fx pack, int lane, geom_qr3f value) { return geom_qr3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3fx call_read(tag<geom_spectrum3fx>, const geom_spectrum3f *array, geom_itemsfx items) { return geom_spectrum3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_spectrum3fx>, geom_spectrum3f *array, geom_itemsfx items, geom_spectrum3fx pack) { return geom_spectrum3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3fx call_read_member(tag<geom_spectrum3fx>, const geom_spectrum3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_spectrum3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_spectrum3fx>, geom_spectrum3f *first, size_t struct_bytes, geom_itemsfx items, geom_spectrum3fx pack) { return geom_spectrum3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3fx call_read_planes(tag<geom_spectrum3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_spectrum3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_spectrum3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_spectrum3fx pack) { return geom_spectrum3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3fx call_read_indexed(tag<geom_spectrum3fx>, const geom_spectrum3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_spectrum3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_spectrum3fx>, geom_spectrum3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_spectrum3fx pack) { return geom_spectrum3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3fx call_splat(tag<geom_spectrum3fx>, geom_spectrum3f value) { return geom_spectrum3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3fx call_select(tag<geom_spectrum3fx>, geom_maskfx mask, geom_spectrum3fx if_set, geom_spectrum3fx if_clear) { return geom_spectrum3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3f call_lane(tag<geom_spectrum3fx>, geom_spectrum3fx pack, int lane) { return geom_spectrum3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3fx call_with_lane(tag<geom_spectrum3fx>, geom_spectrum3fx pack, int lane, geom_spectrum3f value) { return geom_spectrum3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_read(tag<geom_affine3fx>, const geom_affine3f *array, geom_itemsfx items) { return geom_affine3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_affine3fx>, geom_affine3f *array, geom_itemsfx items, geom_affine3fx pack) { return geom_affine3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_read_member(tag<geom_affine3fx>, const geom_affine3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_affine3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_affine3fx>, geom_affine3f *first, size_t struct_bytes, geom_itemsfx items, geom_affine3fx pack) { return geom_affine3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_read_planes(tag<geom_affine3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_affine3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_affine3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_affine3fx pack) { return geom_affine3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_read_indexed(tag<geom_affine3fx>, const geom_affine3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_affine3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_affine3fx>, geom_affine3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_affine3fx pack) { return geom_affine3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_splat(tag<geom_affine3fx>, geom_affine3f value) { return geom_affine3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_select(tag<geom_affine3fx>, geom_maskfx mask, geom_affine3fx if_set, geom_affine3fx if_clear) { return geom_affine3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f call_lane(tag<geom_affine3fx>, geom_affine3fx pack, int lane) { return geom_affine3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx call_with_lane(tag<geom_affine3fx>, geom_affine3fx pack, int lane, geom_affine3f value) { return geom_affine3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3fx call_read(tag<geom_eigen3fx>, const geom_eigen3f *array, geom_itemsfx items) { return geom_eigen3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_eigen3fx>, geom_eigen3f *array, geom_itemsfx items, geom_eigen3fx pack) { return geom_eigen3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3fx call_read_member(tag<geom_eigen3fx>, const geom_eigen3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_eigen3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_eigen3fx>, geom_eigen3f *first, size_t struct_bytes, geom_itemsfx items, geom_eigen3fx pack) { return geom_eigen3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3fx call_read_planes(tag<geom_eigen3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_eigen3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_eigen3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_eigen3fx pack) { return geom_eigen3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3fx call_read_indexed(tag<geom_eigen3fx>, const geom_eigen3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_eigen3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_eigen3fx>, geom_eigen3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_eigen3fx pack) { return geom_eigen3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3fx call_splat(tag<geom_eigen3fx>, geom_eigen3f value) { return geom_eigen3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3fx call_select(tag<geom_eigen3fx>, geom_maskfx mask, geom_eigen3fx if_set, geom_eigen3fx if_clear) { return geom_eigen3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3f call_lane(tag<geom_eigen3fx>, geom_eigen3fx pack, int lane) { return geom_eigen3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3fx call_with_lane(tag<geom_eigen3fx>, geom_eigen3fx pack, int lane, geom_eigen3f value) { return geom_eigen3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx call_read(tag<geom_svd3fx>, const geom_svd3f *array, geom_itemsfx items) { return geom_svd3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_svd3fx>, geom_svd3f *array, geom_itemsfx items, geom_svd3fx pack) { return geom_svd3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx call_read_member(tag<geom_svd3fx>, const geom_svd3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_svd3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_svd3fx>, geom_svd3f *first, size_t struct_bytes, geom_itemsfx items, geom_svd3fx pack) { return geom_svd3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx call_read_planes(tag<geom_svd3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_svd3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_svd3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_svd3fx pack) { return geom_svd3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx call_read_indexed(tag<geom_svd3fx>, const geom_svd3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_svd3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_svd3fx>, geom_svd3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_svd3fx pack) { return geom_svd3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx call_splat(tag<geom_svd3fx>, geom_svd3f value) { return geom_svd3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx call_select(tag<geom_svd3fx>, geom_maskfx mask, geom_svd3fx if_set, geom_svd3fx if_clear) { return geom_svd3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3f call_lane(tag<geom_svd3fx>, geom_svd3fx pack, int lane) { return geom_svd3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx call_with_lane(tag<geom_svd3fx>, geom_svd3fx pack, int lane, geom_svd3f value) { return geom_svd3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx call_read(tag<geom_polar3fx>, const geom_polar3f *array, geom_itemsfx items) { return geom_polar3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_polar3fx>, geom_polar3f *array, geom_itemsfx items, geom_polar3fx pack) { return geom_polar3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx call_read_member(tag<geom_polar3fx>, const geom_polar3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_polar3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_polar3fx>, geom_polar3f *first, size_t struct_bytes, geom_itemsfx items, geom_polar3fx pack) { return geom_polar3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx call_read_planes(tag<geom_polar3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_polar3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_polar3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_polar3fx pack) { return geom_polar3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx call_read_indexed(tag<geom_polar3fx>, const geom_polar3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_polar3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_polar3fx>, geom_polar3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_polar3fx pack) { return geom_polar3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx call_splat(tag<geom_polar3fx>, geom_polar3f value) { return geom_polar3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx call_select(tag<geom_polar3fx>, geom_maskfx mask, geom_polar3fx if_set, geom_polar3fx if_clear) { return geom_polar3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3f call_lane(tag<geom_polar3fx>, geom_polar3fx pack, int lane) { return geom_polar3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx call_with_lane(tag<geom_polar3fx>, geom_polar3fx pack, int lane, geom_polar3f value) { return geom_polar3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_read(tag<geom_box3fx>, const geom_box3f *array, geom_itemsfx items) { return geom_box3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_box3fx>, geom_box3f *array, geom_itemsfx items, geom_box3fx pack) { return geom_box3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_read_member(tag<geom_box3fx>, const geom_box3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_box3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_box3fx>, geom_box3f *first, size_t struct_bytes, geom_itemsfx items, geom_box3fx pack) { return geom_box3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_read_planes(tag<geom_box3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_box3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_box3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_box3fx pack) { return geom_box3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_read_indexed(tag<geom_box3fx>, const geom_box3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_box3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_box3fx>, geom_box3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_box3fx pack) { return geom_box3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_splat(tag<geom_box3fx>, geom_box3f value) { return geom_box3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_select(tag<geom_box3fx>, geom_maskfx mask, geom_box3fx if_set, geom_box3fx if_clear) { return geom_box3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f call_lane(tag<geom_box3fx>, geom_box3fx pack, int lane) { return geom_box3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx call_with_lane(tag<geom_box3fx>, geom_box3fx pack, int lane, geom_box3f value) { return geom_box3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx call_read(tag<geom_segment3fx>, const geom_segment3f *array, geom_itemsfx items) { return geom_segment3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_segment3fx>, geom_segment3f *array, geom_itemsfx items, geom_segment3fx pack) { return geom_segment3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx call_read_member(tag<geom_segment3fx>, const geom_segment3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_segment3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_segment3fx>, geom_segment3f *first, size_t struct_bytes, geom_itemsfx items, geom_segment3fx pack) { return geom_segment3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx call_read_planes(tag<geom_segment3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_segment3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_segment3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_segment3fx pack) { return geom_segment3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx call_read_indexed(tag<geom_segment3fx>, const geom_segment3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_segment3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_segment3fx>, geom_segment3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_segment3fx pack) { return geom_segment3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx call_splat(tag<geom_segment3fx>, geom_segment3f value) { return geom_segment3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx call_select(tag<geom_segment3fx>, geom_maskfx mask, geom_segment3fx if_set, geom_segment3fx if_clear) { return geom_segment3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3f call_lane(tag<geom_segment3fx>, geom_segment3fx pack, int lane) { return geom_segment3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx call_with_lane(tag<geom_segment3fx>, geom_segment3fx pack, int lane, geom_segment3f value) { return geom_segment3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx call_read(tag<geom_ray3fx>, const geom_ray3f *array, geom_itemsfx items) { return geom_ray3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_ray3fx>, geom_ray3f *array, geom_itemsfx items, geom_ray3fx pack) { return geom_ray3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx call_read_member(tag<geom_ray3fx>, const geom_ray3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_ray3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_ray3fx>, geom_ray3f *first, size_t struct_bytes, geom_itemsfx items, geom_ray3fx pack) { return geom_ray3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx call_read_planes(tag<geom_ray3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_ray3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_ray3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_ray3fx pack) { return geom_ray3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx call_read_indexed(tag<geom_ray3fx>, const geom_ray3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_ray3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_ray3fx>, geom_ray3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_ray3fx pack) { return geom_ray3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx call_splat(tag<geom_ray3fx>, geom_ray3f value) { return geom_ray3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx call_select(tag<geom_ray3fx>, geom_maskfx mask, geom_ray3fx if_set, geom_ray3fx if_clear) { return geom_ray3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3f call_lane(tag<geom_ray3fx>, geom_ray3fx pack, int lane) { return geom_ray3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx call_with_lane(tag<geom_ray3fx>, geom_ray3fx pack, int lane, geom_ray3f value) { return geom_ray3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx call_read(tag<geom_passage3fx>, const geom_passage3f *array, geom_itemsfx items) { return geom_passage3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_passage3fx>, geom_passage3f *array, geom_itemsfx items, geom_passage3fx pack) { return geom_passage3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx call_read_member(tag<geom_passage3fx>, const geom_passage3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_passage3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_passage3fx>, geom_passage3f *first, size_t struct_bytes, geom_itemsfx items, geom_passage3fx pack) { return geom_passage3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx call_read_planes(tag<geom_passage3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_passage3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_passage3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_passage3fx pack) { return geom_passage3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx call_read_indexed(tag<geom_passage3fx>, const geom_passage3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_passage3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_passage3fx>, geom_passage3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_passage3fx pack) { return geom_passage3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx call_splat(tag<geom_passage3fx>, geom_passage3f value) { return geom_passage3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx call_select(tag<geom_passage3fx>, geom_maskfx mask, geom_passage3fx if_set, geom_passage3fx if_clear) { return geom_passage3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3f call_lane(tag<geom_passage3fx>, geom_passage3fx pack, int lane) { return geom_passage3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx call_with_lane(tag<geom_passage3fx>, geom_passage3fx pack, int lane, geom_passage3f value) { return geom_passage3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_read(tag<geom_sample3fx>, const geom_sample3f *array, geom_itemsfx items) { return geom_sample3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sample3fx>, geom_sample3f *array, geom_itemsfx items, geom_sample3fx pack) { return geom_sample3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_read_member(tag<geom_sample3fx>, const geom_sample3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_sample3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sample3fx>, geom_sample3f *first, size_t struct_bytes, geom_itemsfx items, geom_sample3fx pack) { return geom_sample3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_read_planes(tag<geom_sample3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_sample3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sample3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_sample3fx pack) { return geom_sample3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_read_indexed(tag<geom_sample3fx>, const geom_sample3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_sample3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sample3fx>, geom_sample3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_sample3fx pack) { return geom_sample3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_splat(tag<geom_sample3fx>, geom_sample3f value) { return geom_sample3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_select(tag<geom_sample3fx>, geom_maskfx mask, geom_sample3fx if_set, geom_sample3fx if_clear) { return geom_sample3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3f call_lane(tag<geom_sample3fx>, geom_sample3fx pack, int lane) { return geom_sample3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3fx call_with_lane(tag<geom_sample3fx>, geom_sample3fx pack, int lane, geom_sample3f value) { return geom_sample3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3fx call_read(tag<geom_hexahedron3fx>, const geom_hexahedron3f *array, geom_itemsfx items) { return geom_hexahedron3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_hexahedron3fx>, geom_hexahedron3f *array, geom_itemsfx items, geom_hexahedron3fx pack) { return geom_hexahedron3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3fx call_read_member(tag<geom_hexahedron3fx>, const geom_hexahedron3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_hexahedron3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_hexahedron3fx>, geom_hexahedron3f *first, size_t struct_bytes, geom_itemsfx items, geom_hexahedron3fx pack) { return geom_hexahedron3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3fx call_read_planes(tag<geom_hexahedron3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_hexahedron3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_hexahedron3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_hexahedron3fx pack) { return geom_hexahedron3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3fx call_read_indexed(tag<geom_hexahedron3fx>, const geom_hexahedron3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_hexahedron3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_hexahedron3fx>, geom_hexahedron3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_hexahedron3fx pack) { return geom_hexahedron3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3fx call_splat(tag<geom_hexahedron3fx>, geom_hexahedron3f value) { return geom_hexahedron3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3fx call_select(tag<geom_hexahedron3fx>, geom_maskfx mask, geom_hexahedron3fx if_set, geom_hexahedron3fx if_clear) { return geom_hexahedron3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3f call_lane(tag<geom_hexahedron3fx>, geom_hexahedron3fx pack, int lane) { return geom_hexahedron3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3fx call_with_lane(tag<geom_hexahedron3fx>, geom_hexahedron3fx pack, int lane, geom_hexahedron3f value) { return geom_hexahedron3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3fx call_read(tag<geom_quadratictetrahedron3fx>, const geom_quadratictetrahedron3f *array, geom_itemsfx items) { return geom_quadratictetrahedron3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadratictetrahedron3fx>, geom_quadratictetrahedron3f *array, geom_itemsfx items, geom_quadratictetrahedron3fx pack) { return geom_quadratictetrahedron3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3fx call_read_member(tag<geom_quadratictetrahedron3fx>, const geom_quadratictetrahedron3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_quadratictetrahedron3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadratictetrahedron3fx>, geom_quadratictetrahedron3f *first, size_t struct_bytes, geom_itemsfx items, geom_quadratictetrahedron3fx pack) { return geom_quadratictetrahedron3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3fx call_read_planes(tag<geom_quadratictetrahedron3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_quadratictetrahedron3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadratictetrahedron3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_quadratictetrahedron3fx pack) { return geom_quadratictetrahedron3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3fx call_read_indexed(tag<geom_quadratictetrahedron3fx>, const geom_quadratictetrahedron3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_quadratictetrahedron3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadratictetrahedron3fx>, geom_quadratictetrahedron3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quadratictetrahedron3fx pack) { return geom_quadratictetrahedron3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3fx call_splat(tag<geom_quadratictetrahedron3fx>, geom_quadratictetrahedron3f value) { return geom_quadratictetrahedron3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3fx call_select(tag<geom_quadratictetrahedron3fx>, geom_maskfx mask, geom_quadratictetrahedron3fx if_set, geom_quadratictetrahedron3fx if_clear) { return geom_quadratictetrahedron3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3f call_lane(tag<geom_quadratictetrahedron3fx>, geom_quadratictetrahedron3fx pack, int lane) { return geom_quadratictetrahedron3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3fx call_with_lane(tag<geom_quadratictetrahedron3fx>, geom_quadratictetrahedron3fx pack, int lane, geom_quadratictetrahedron3f value) { return geom_quadratictetrahedron3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3fx call_read(tag<geom_tetrahedrongradients3fx>, const geom_tetrahedrongradients3f *array, geom_itemsfx items) { return geom_tetrahedrongradients3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tetrahedrongradients3fx>, geom_tetrahedrongradients3f *array, geom_itemsfx items, geom_tetrahedrongradients3fx pack) { return geom_tetrahedrongradients3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3fx call_read_member(tag<geom_tetrahedrongradients3fx>, const geom_tetrahedrongradients3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_tetrahedrongradients3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tetrahedrongradients3fx>, geom_tetrahedrongradients3f *first, size_t struct_bytes, geom_itemsfx items, geom_tetrahedrongradients3fx pack) { return geom_tetrahedrongradients3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3fx call_read_planes(tag<geom_tetrahedrongradients3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_tetrahedrongradients3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tetrahedrongradients3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_tetrahedrongradients3fx pack) { return geom_tetrahedrongradients3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3fx call_read_indexed(tag<geom_tetrahedrongradients3fx>, const geom_tetrahedrongradients3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_tetrahedrongradients3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tetrahedrongradients3fx>, geom_tetrahedrongradients3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_tetrahedrongradients3fx pack) { return geom_tetrahedrongradients3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3fx call_splat(tag<geom_tetrahedrongradients3fx>, geom_tetrahedrongradients3f value) { return geom_tetrahedrongradients3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3fx call_select(tag<geom_tetrahedrongradients3fx>, geom_maskfx mask, geom_tetrahedrongradients3fx if_set, geom_tetrahedrongradients3fx if_clear) { return geom_tetrahedrongradients3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3f call_lane(tag<geom_tetrahedrongradients3fx>, geom_tetrahedrongradients3fx pack, int lane) { return geom_tetrahedrongradients3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3fx call_with_lane(tag<geom_tetrahedrongradients3fx>, geom_tetrahedrongradients3fx pack, int lane, geom_tetrahedrongradients3f value) { return geom_tetrahedrongradients3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3fx call_read(tag<geom_hexahedrongradients3fx>, const geom_hexahedrongradients3f *array, geom_itemsfx items) { return geom_hexahedrongradients3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_hexahedrongradients3fx>, geom_hexahedrongradients3f *array, geom_itemsfx items, geom_hexahedrongradients3fx pack) { return geom_hexahedrongradients3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3fx call_read_member(tag<geom_hexahedrongradients3fx>, const geom_hexahedrongradients3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_hexahedrongradients3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_hexahedrongradients3fx>, geom_hexahedrongradients3f *first, size_t struct_bytes, geom_itemsfx items, geom_hexahedrongradients3fx pack) { return geom_hexahedrongradients3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3fx call_read_planes(tag<geom_hexahedrongradients3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_hexahedrongradients3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_hexahedrongradients3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_hexahedrongradients3fx pack) { return geom_hexahedrongradients3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3fx call_read_indexed(tag<geom_hexahedrongradients3fx>, const geom_hexahedrongradients3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_hexahedrongradients3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_hexahedrongradients3fx>, geom_hexahedrongradients3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_hexahedrongradients3fx pack) { return geom_hexahedrongradients3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3fx call_splat(tag<geom_hexahedrongradients3fx>, geom_hexahedrongradients3f value) { return geom_hexahedrongradients3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3fx call_select(tag<geom_hexahedrongradients3fx>, geom_maskfx mask, geom_hexahedrongradients3fx if_set, geom_hexahedrongradients3fx if_clear) { return geom_hexahedrongradients3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3f call_lane(tag<geom_hexahedrongradients3fx>, geom_hexahedrongradients3fx pack, int lane) { return geom_hexahedrongradients3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3fx call_with_lane(tag<geom_hexahedrongradients3fx>, geom_hexahedrongradients3fx pack, int lane, geom_hexahedrongradients3f value) { return geom_hexahedrongradients3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3fx call_read(tag<geom_quadratictetrahedrongradients3fx>, const geom_quadratictetrahedrongradients3f *array, geom_itemsfx items) { return geom_quadratictetrahedrongradients3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadratictetrahedrongradients3fx>, geom_quadratictetrahedrongradients3f *array, geom_itemsfx items, geom_quadratictetrahedrongradients3fx pack) { return geom_quadratictetrahedrongradients3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3fx call_read_member(tag<geom_quadratictetrahedrongradients3fx>, const geom_quadratictetrahedrongradients3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_quadratictetrahedrongradients3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadratictetrahedrongradients3fx>, geom_quadratictetrahedrongradients3f *first, size_t struct_bytes, geom_itemsfx items, geom_quadratictetrahedrongradients3fx pack) { return geom_quadratictetrahedrongradients3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3fx call_read_planes(tag<geom_quadratictetrahedrongradients3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_quadratictetrahedrongradients3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadratictetrahedrongradients3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_quadratictetrahedrongradients3fx pack) { return geom_quadratictetrahedrongradients3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3fx call_read_indexed(tag<geom_quadratictetrahedrongradients3fx>, const geom_quadratictetrahedrongradients3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_quadratictetrahedrongradients3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadratictetrahedrongradients3fx>, geom_quadratictetrahedrongradients3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quadratictetrahedrongradients3fx pack) { return geom_quadratictetrahedrongradients3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3fx call_splat(tag<geom_quadratictetrahedrongradients3fx>, geom_quadratictetrahedrongradients3f value) { return geom_quadratictetrahedrongradients3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3fx call_select(tag<geom_quadratictetrahedrongradients3fx>, geom_maskfx mask, geom_quadratictetrahedrongradients3fx if_set, geom_quadratictetrahedrongradients3fx if_clear) { return geom_quadratictetrahedrongradients3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3f call_lane(tag<geom_quadratictetrahedrongradients3fx>, geom_quadratictetrahedrongradients3fx pack, int lane) { return geom_quadratictetrahedrongradients3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3fx call_with_lane(tag<geom_quadratictetrahedrongradients3fx>, geom_quadratictetrahedrongradients3fx pack, int lane, geom_quadratictetrahedrongradients3f value) { return geom_quadratictetrahedrongradients3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3fx call_read(tag<geom_cylindricalpoint3fx>, const geom_cylindricalpoint3f *array, geom_itemsfx items) { return geom_cylindricalpoint3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_cylindricalpoint3fx>, geom_cylindricalpoint3f *array, geom_itemsfx items, geom_cylindricalpoint3fx pack) { return geom_cylindricalpoint3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3fx call_read_member(tag<geom_cylindricalpoint3fx>, const geom_cylindricalpoint3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_cylindricalpoint3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_cylindricalpoint3fx>, geom_cylindricalpoint3f *first, size_t struct_bytes, geom_itemsfx items, geom_cylindricalpoint3fx pack) { return geom_cylindricalpoint3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3fx call_read_planes(tag<geom_cylindricalpoint3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_cylindricalpoint3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_cylindricalpoint3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_cylindricalpoint3fx pack) { return geom_cylindricalpoint3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3fx call_read_indexed(tag<geom_cylindricalpoint3fx>, const geom_cylindricalpoint3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_cylindricalpoint3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_cylindricalpoint3fx>, geom_cylindricalpoint3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_cylindricalpoint3fx pack) { return geom_cylindricalpoint3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3fx call_splat(tag<geom_cylindricalpoint3fx>, geom_cylindricalpoint3f value) { return geom_cylindricalpoint3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3fx call_select(tag<geom_cylindricalpoint3fx>, geom_maskfx mask, geom_cylindricalpoint3fx if_set, geom_cylindricalpoint3fx if_clear) { return geom_cylindricalpoint3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3f call_lane(tag<geom_cylindricalpoint3fx>, geom_cylindricalpoint3fx pack, int lane) { return geom_cylindricalpoint3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3fx call_with_lane(tag<geom_cylindricalpoint3fx>, geom_cylindricalpoint3fx pack, int lane, geom_cylindricalpoint3f value) { return geom_cylindricalpoint3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3fx call_read(tag<geom_sphericalpoint3fx>, const geom_sphericalpoint3f *array, geom_itemsfx items) { return geom_sphericalpoint3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sphericalpoint3fx>, geom_sphericalpoint3f *array, geom_itemsfx items, geom_sphericalpoint3fx pack) { return geom_sphericalpoint3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3fx call_read_member(tag<geom_sphericalpoint3fx>, const geom_sphericalpoint3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_sphericalpoint3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sphericalpoint3fx>, geom_sphericalpoint3f *first, size_t struct_bytes, geom_itemsfx items, geom_sphericalpoint3fx pack) { return geom_sphericalpoint3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3fx call_read_planes(tag<geom_sphericalpoint3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_sphericalpoint3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sphericalpoint3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_sphericalpoint3fx pack) { return geom_sphericalpoint3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3fx call_read_indexed(tag<geom_sphericalpoint3fx>, const geom_sphericalpoint3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_sphericalpoint3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sphericalpoint3fx>, geom_sphericalpoint3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_sphericalpoint3fx pack) { return geom_sphericalpoint3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3fx call_splat(tag<geom_sphericalpoint3fx>, geom_sphericalpoint3f value) { return geom_sphericalpoint3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3fx call_select(tag<geom_sphericalpoint3fx>, geom_maskfx mask, geom_sphericalpoint3fx if_set, geom_sphericalpoint3fx if_clear) { return geom_sphericalpoint3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3f call_lane(tag<geom_sphericalpoint3fx>, geom_sphericalpoint3fx pack, int lane) { return geom_sphericalpoint3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3fx call_with_lane(tag<geom_sphericalpoint3fx>, geom_sphericalpoint3fx pack, int lane, geom_sphericalpoint3f value) { return geom_sphericalpoint3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx call_read(tag<geom_tetrahedron3fx>, const geom_tetrahedron3f *array, geom_itemsfx items) { return geom_tetrahedron3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tetrahedron3fx>, geom_tetrahedron3f *array, geom_itemsfx items, geom_tetrahedron3fx pack) { return geom_tetrahedron3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx call_read_member(tag<geom_tetrahedron3fx>, const geom_tetrahedron3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_tetrahedron3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tetrahedron3fx>, geom_tetrahedron3f *first, size_t struct_bytes, geom_itemsfx items, geom_tetrahedron3fx pack) { return geom_tetrahedron3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx call_read_planes(tag<geom_tetrahedron3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_tetrahedron3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tetrahedron3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_tetrahedron3fx pack) { return geom_tetrahedron3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx call_read_indexed(tag<geom_tetrahedron3fx>, const geom_tetrahedron3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_tetrahedron3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tetrahedron3fx>, geom_tetrahedron3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_tetrahedron3fx pack) { return geom_tetrahedron3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx call_splat(tag<geom_tetrahedron3fx>, geom_tetrahedron3f value) { return geom_tetrahedron3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx call_select(tag<geom_tetrahedron3fx>, geom_maskfx mask, geom_tetrahedron3fx if_set, geom_tetrahedron3fx if_clear) { return geom_tetrahedron3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3f call_lane(tag<geom_tetrahedron3fx>, geom_tetrahedron3fx pack, int lane) { return geom_tetrahedron3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx call_with_lane(tag<geom_tetrahedron3fx>, geom_tetrahedron3fx pack, int lane, geom_tetrahedron3f value) { return geom_tetrahedron3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3fx call_read(tag<geom_barycentric3fx>, const geom_barycentric3f *array, geom_itemsfx items) { return geom_barycentric3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_barycentric3fx>, geom_barycentric3f *array, geom_itemsfx items, geom_barycentric3fx pack) { return geom_barycentric3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3fx call_read_member(tag<geom_barycentric3fx>, const geom_barycentric3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_barycentric3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_barycentric3fx>, geom_barycentric3f *first, size_t struct_bytes, geom_itemsfx items, geom_barycentric3fx pack) { return geom_barycentric3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3fx call_read_planes(tag<geom_barycentric3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_barycentric3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_barycentric3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_barycentric3fx pack) { return geom_barycentric3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3fx call_read_indexed(tag<geom_barycentric3fx>, const geom_barycentric3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_barycentric3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_barycentric3fx>, geom_barycentric3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_barycentric3fx pack) { return geom_barycentric3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3fx call_splat(tag<geom_barycentric3fx>, geom_barycentric3f value) { return geom_barycentric3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3fx call_select(tag<geom_barycentric3fx>, geom_maskfx mask, geom_barycentric3fx if_set, geom_barycentric3fx if_clear) { return geom_barycentric3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3f call_lane(tag<geom_barycentric3fx>, geom_barycentric3fx pack, int lane) { return geom_barycentric3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3fx call_with_lane(tag<geom_barycentric3fx>, geom_barycentric3fx pack, int lane, geom_barycentric3f value) { return geom_barycentric3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3fx call_read(tag<geom_hit3fx>, const geom_hit3f *array, geom_itemsfx items) { return geom_hit3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_hit3fx>, geom_hit3f *array, geom_itemsfx items, geom_hit3fx pack) { return geom_hit3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3fx call_read_member(tag<geom_hit3fx>, const geom_hit3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_hit3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_hit3fx>, geom_hit3f *first, size_t struct_bytes, geom_itemsfx items, geom_hit3fx pack) { return geom_hit3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3fx call_read_planes(tag<geom_hit3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_hit3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_hit3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_hit3fx pack) { return geom_hit3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3fx call_read_indexed(tag<geom_hit3fx>, const geom_hit3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_hit3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_hit3fx>, geom_hit3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_hit3fx pack) { return geom_hit3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3fx call_splat(tag<geom_hit3fx>, geom_hit3f value) { return geom_hit3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3fx call_select(tag<geom_hit3fx>, geom_maskfx mask, geom_hit3fx if_set, geom_hit3fx if_clear) { return geom_hit3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3f call_lane(tag<geom_hit3fx>, geom_hit3fx pack, int lane) { return geom_hit3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3fx call_with_lane(tag<geom_hit3fx>, geom_hit3fx pack, int lane, geom_hit3f value) { return geom_hit3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_read(tag<geom_quatfx>, const geom_quatf *array, geom_itemsfx items) { return geom_quatfx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quatfx>, geom_quatf *array, geom_itemsfx items, geom_quatfx pack) { return geom_quatfx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_read_member(tag<geom_quatfx>, const geom_quatf *first, size_t struct_bytes, geom_itemsfx items) { return geom_quatfx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quatfx>, geom_quatf *first, size_t struct_bytes, geom_itemsfx items, geom_quatfx pack) { return geom_quatfx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_read_planes(tag<geom_quatfx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_quatfx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quatfx>, float *planes, int64_t stride, geom_itemsfx items, geom_quatfx pack) { return geom_quatfx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_read_indexed(tag<geom_quatfx>, const geom_quatf *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_quatfx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quatfx>, geom_quatf *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quatfx pack) { return geom_quatfx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_splat(tag<geom_quatfx>, geom_quatf value) { return geom_quatfx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_select(tag<geom_quatfx>, geom_maskfx mask, geom_quatfx if_set, geom_quatfx if_clear) { return geom_quatfx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf call_lane(tag<geom_quatfx>, geom_quatfx pack, int lane) { return geom_quatfx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx call_with_lane(tag<geom_quatfx>, geom_quatfx pack, int lane, geom_quatf value) { return geom_quatfx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx call_read(tag<geom_triangle3fx>, const geom_triangle3f *array, geom_itemsfx items) { return geom_triangle3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_triangle3fx>, geom_triangle3f *array, geom_itemsfx items, geom_triangle3fx pack) { return geom_triangle3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx call_read_member(tag<geom_triangle3fx>, const geom_triangle3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_triangle3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_triangle3fx>, geom_triangle3f *first, size_t struct_bytes, geom_itemsfx items, geom_triangle3fx pack) { return geom_triangle3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx call_read_planes(tag<geom_triangle3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_triangle3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_triangle3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_triangle3fx pack) { return geom_triangle3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx call_read_indexed(tag<geom_triangle3fx>, const geom_triangle3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_triangle3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_triangle3fx>, geom_triangle3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_triangle3fx pack) { return geom_triangle3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx call_splat(tag<geom_triangle3fx>, geom_triangle3f value) { return geom_triangle3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx call_select(tag<geom_triangle3fx>, geom_maskfx mask, geom_triangle3fx if_set, geom_triangle3fx if_clear) { return geom_triangle3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3f call_lane(tag<geom_triangle3fx>, geom_triangle3fx pack, int lane) { return geom_triangle3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx call_with_lane(tag<geom_triangle3fx>, geom_triangle3fx pack, int lane, geom_triangle3f value) { return geom_triangle3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3fx call_read(tag<geom_patch3fx>, const geom_patch3f *array, geom_itemsfx items) { return geom_patch3fx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_patch3fx>, geom_patch3f *array, geom_itemsfx items, geom_patch3fx pack) { return geom_patch3fx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3fx call_read_member(tag<geom_patch3fx>, const geom_patch3f *first, size_t struct_bytes, geom_itemsfx items) { return geom_patch3fx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_patch3fx>, geom_patch3f *first, size_t struct_bytes, geom_itemsfx items, geom_patch3fx pack) { return geom_patch3fx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3fx call_read_planes(tag<geom_patch3fx>, const float *planes, int64_t stride, geom_itemsfx items) { return geom_patch3fx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_patch3fx>, float *planes, int64_t stride, geom_itemsfx items, geom_patch3fx pack) { return geom_patch3fx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3fx call_read_indexed(tag<geom_patch3fx>, const geom_patch3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items) { return geom_patch3fx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_patch3fx>, geom_patch3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items, geom_patch3fx pack) { return geom_patch3fx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3fx call_splat(tag<geom_patch3fx>, geom_patch3f value) { return geom_patch3fx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3fx call_select(tag<geom_patch3fx>, geom_maskfx mask, geom_patch3fx if_set, geom_patch3fx if_clear) { return geom_patch3fx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3f call_lane(tag<geom_patch3fx>, geom_patch3fx pack, int lane) { return geom_patch3fx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3fx call_with_lane(tag<geom_patch3fx>, geom_patch3fx pack, int lane, geom_patch3f value) { return geom_patch3fx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx call_normal(tag<geom_point3fx>, size_t point_count, const geom_point3f *points, size_t length, const int64_t *neighbours, geom_itemsfx items) { return geom_point3fx_normal(point_count, points, length, neighbours, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3fx call_fit_plane(tag<geom_point3fx>, size_t point_count, const geom_point3f *points, size_t length, const int64_t *neighbours, geom_itemsfx items) { return geom_point3fx_fit_plane(point_count, points, length, neighbours, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_read(tag<geom_vector1dx>, const geom_vector1d *array, geom_itemsdx items) { return geom_vector1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_vector1dx>, geom_vector1d *array, geom_itemsdx items, geom_vector1dx pack) { return geom_vector1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_read_member(tag<geom_vector1dx>, const geom_vector1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_vector1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_vector1dx>, geom_vector1d *first, size_t struct_bytes, geom_itemsdx items, geom_vector1dx pack) { return geom_vector1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_read_planes(tag<geom_vector1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_vector1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_vector1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_vector1dx pack) { return geom_vector1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_read_indexed(tag<geom_vector1dx>, const geom_vector1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_vector1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_vector1dx>, geom_vector1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_vector1dx pack) { return geom_vector1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_splat(tag<geom_vector1dx>, geom_vector1d value) { return geom_vector1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_select(tag<geom_vector1dx>, geom_maskdx mask, geom_vector1dx if_set, geom_vector1dx if_clear) { return geom_vector1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d call_lane(tag<geom_vector1dx>, geom_vector1dx pack, int lane) { return geom_vector1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx call_with_lane(tag<geom_vector1dx>, geom_vector1dx pack, int lane, geom_vector1d value) { return geom_vector1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_read(tag<geom_point1dx>, const geom_point1d *array, geom_itemsdx items) { return geom_point1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_point1dx>, geom_point1d *array, geom_itemsdx items, geom_point1dx pack) { return geom_point1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_read_member(tag<geom_point1dx>, const geom_point1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_point1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_point1dx>, geom_point1d *first, size_t struct_bytes, geom_itemsdx items, geom_point1dx pack) { return geom_point1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_read_planes(tag<geom_point1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_point1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_point1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_point1dx pack) { return geom_point1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_read_indexed(tag<geom_point1dx>, const geom_point1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_point1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_point1dx>, geom_point1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_point1dx pack) { return geom_point1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_splat(tag<geom_point1dx>, geom_point1d value) { return geom_point1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_select(tag<geom_point1dx>, geom_maskdx mask, geom_point1dx if_set, geom_point1dx if_clear) { return geom_point1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d call_lane(tag<geom_point1dx>, geom_point1dx pack, int lane) { return geom_point1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx call_with_lane(tag<geom_point1dx>, geom_point1dx pack, int lane, geom_point1d value) { return geom_point1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_read(tag<geom_tensor1dx>, const geom_tensor1d *array, geom_itemsdx items) { return geom_tensor1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensor1dx>, geom_tensor1d *array, geom_itemsdx items, geom_tensor1dx pack) { return geom_tensor1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_read_member(tag<geom_tensor1dx>, const geom_tensor1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_tensor1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensor1dx>, geom_tensor1d *first, size_t struct_bytes, geom_itemsdx items, geom_tensor1dx pack) { return geom_tensor1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_read_planes(tag<geom_tensor1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_tensor1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensor1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_tensor1dx pack) { return geom_tensor1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_read_indexed(tag<geom_tensor1dx>, const geom_tensor1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_tensor1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensor1dx>, geom_tensor1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_tensor1dx pack) { return geom_tensor1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_splat(tag<geom_tensor1dx>, geom_tensor1d value) { return geom_tensor1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_select(tag<geom_tensor1dx>, geom_maskdx mask, geom_tensor1dx if_set, geom_tensor1dx if_clear) { return geom_tensor1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d call_lane(tag<geom_tensor1dx>, geom_tensor1dx pack, int lane) { return geom_tensor1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx call_with_lane(tag<geom_tensor1dx>, geom_tensor1dx pack, int lane, geom_tensor1d value) { return geom_tensor1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_read(tag<geom_sym1dx>, const geom_sym1d *array, geom_itemsdx items) { return geom_sym1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sym1dx>, geom_sym1d *array, geom_itemsdx items, geom_sym1dx pack) { return geom_sym1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_read_member(tag<geom_sym1dx>, const geom_sym1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_sym1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sym1dx>, geom_sym1d *first, size_t struct_bytes, geom_itemsdx items, geom_sym1dx pack) { return geom_sym1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_read_planes(tag<geom_sym1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_sym1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sym1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_sym1dx pack) { return geom_sym1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_read_indexed(tag<geom_sym1dx>, const geom_sym1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_sym1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sym1dx>, geom_sym1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_sym1dx pack) { return geom_sym1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_splat(tag<geom_sym1dx>, geom_sym1d value) { return geom_sym1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_select(tag<geom_sym1dx>, geom_maskdx mask, geom_sym1dx if_set, geom_sym1dx if_clear) { return geom_sym1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_lane(tag<geom_sym1dx>, geom_sym1dx pack, int lane) { return geom_sym1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx call_with_lane(tag<geom_sym1dx>, geom_sym1dx pack, int lane, geom_sym1d value) { return geom_sym1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_read(tag<geom_symmap1dx>, const geom_symmap1d *array, geom_itemsdx items) { return geom_symmap1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_symmap1dx>, geom_symmap1d *array, geom_itemsdx items, geom_symmap1dx pack) { return geom_symmap1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_read_member(tag<geom_symmap1dx>, const geom_symmap1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_symmap1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_symmap1dx>, geom_symmap1d *first, size_t struct_bytes, geom_itemsdx items, geom_symmap1dx pack) { return geom_symmap1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_read_planes(tag<geom_symmap1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_symmap1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_symmap1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_symmap1dx pack) { return geom_symmap1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_read_indexed(tag<geom_symmap1dx>, const geom_symmap1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_symmap1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_symmap1dx>, geom_symmap1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_symmap1dx pack) { return geom_symmap1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_splat(tag<geom_symmap1dx>, geom_symmap1d value) { return geom_symmap1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_select(tag<geom_symmap1dx>, geom_maskdx mask, geom_symmap1dx if_set, geom_symmap1dx if_clear) { return geom_symmap1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_lane(tag<geom_symmap1dx>, geom_symmap1dx pack, int lane) { return geom_symmap1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx call_with_lane(tag<geom_symmap1dx>, geom_symmap1dx pack, int lane, geom_symmap1d value) { return geom_symmap1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_read(tag<geom_tensormap1dx>, const geom_tensormap1d *array, geom_itemsdx items) { return geom_tensormap1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensormap1dx>, geom_tensormap1d *array, geom_itemsdx items, geom_tensormap1dx pack) { return geom_tensormap1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_read_member(tag<geom_tensormap1dx>, const geom_tensormap1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_tensormap1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensormap1dx>, geom_tensormap1d *first, size_t struct_bytes, geom_itemsdx items, geom_tensormap1dx pack) { return geom_tensormap1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_read_planes(tag<geom_tensormap1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_tensormap1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensormap1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_tensormap1dx pack) { return geom_tensormap1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_read_indexed(tag<geom_tensormap1dx>, const geom_tensormap1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_tensormap1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensormap1dx>, geom_tensormap1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_tensormap1dx pack) { return geom_tensormap1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_splat(tag<geom_tensormap1dx>, geom_tensormap1d value) { return geom_tensormap1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_select(tag<geom_tensormap1dx>, geom_maskdx mask, geom_tensormap1dx if_set, geom_tensormap1dx if_clear) { return geom_tensormap1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d call_lane(tag<geom_tensormap1dx>, geom_tensormap1dx pack, int lane) { return geom_tensormap1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx call_with_lane(tag<geom_tensormap1dx>, geom_tensormap1dx pack, int lane, geom_tensormap1d value) { return geom_tensormap1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1dx call_read(tag<geom_qr1dx>, const geom_qr1d *array, geom_itemsdx items) { return geom_qr1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_qr1dx>, geom_qr1d *array, geom_itemsdx items, geom_qr1dx pack) { return geom_qr1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1dx call_read_member(tag<geom_qr1dx>, const geom_qr1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_qr1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_qr1dx>, geom_qr1d *first, size_t struct_bytes, geom_itemsdx items, geom_qr1dx pack) { return geom_qr1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1dx call_read_planes(tag<geom_qr1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_qr1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_qr1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_qr1dx pack) { return geom_qr1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1dx call_read_indexed(tag<geom_qr1dx>, const geom_qr1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_qr1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_qr1dx>, geom_qr1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_qr1dx pack) { return geom_qr1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1dx call_splat(tag<geom_qr1dx>, geom_qr1d value) { return geom_qr1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1dx call_select(tag<geom_qr1dx>, geom_maskdx mask, geom_qr1dx if_set, geom_qr1dx if_clear) { return geom_qr1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1d call_lane(tag<geom_qr1dx>, geom_qr1dx pack, int lane) { return geom_qr1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1dx call_with_lane(tag<geom_qr1dx>, geom_qr1dx pack, int lane, geom_qr1d value) { return geom_qr1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1dx call_read(tag<geom_spectrum1dx>, const geom_spectrum1d *array, geom_itemsdx items) { return geom_spectrum1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_spectrum1dx>, geom_spectrum1d *array, geom_itemsdx items, geom_spectrum1dx pack) { return geom_spectrum1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1dx call_read_member(tag<geom_spectrum1dx>, const geom_spectrum1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_spectrum1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_spectrum1dx>, geom_spectrum1d *first, size_t struct_bytes, geom_itemsdx items, geom_spectrum1dx pack) { return geom_spectrum1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1dx call_read_planes(tag<geom_spectrum1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_spectrum1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_spectrum1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_spectrum1dx pack) { return geom_spectrum1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1dx call_read_indexed(tag<geom_spectrum1dx>, const geom_spectrum1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_spectrum1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_spectrum1dx>, geom_spectrum1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_spectrum1dx pack) { return geom_spectrum1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1dx call_splat(tag<geom_spectrum1dx>, geom_spectrum1d value) { return geom_spectrum1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1dx call_select(tag<geom_spectrum1dx>, geom_maskdx mask, geom_spectrum1dx if_set, geom_spectrum1dx if_clear) { return geom_spectrum1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1d call_lane(tag<geom_spectrum1dx>, geom_spectrum1dx pack, int lane) { return geom_spectrum1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1dx call_with_lane(tag<geom_spectrum1dx>, geom_spectrum1dx pack, int lane, geom_spectrum1d value) { return geom_spectrum1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_read(tag<geom_affine1dx>, const geom_affine1d *array, geom_itemsdx items) { return geom_affine1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_affine1dx>, geom_affine1d *array, geom_itemsdx items, geom_affine1dx pack) { return geom_affine1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_read_member(tag<geom_affine1dx>, const geom_affine1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_affine1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_affine1dx>, geom_affine1d *first, size_t struct_bytes, geom_itemsdx items, geom_affine1dx pack) { return geom_affine1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_read_planes(tag<geom_affine1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_affine1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_affine1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_affine1dx pack) { return geom_affine1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_read_indexed(tag<geom_affine1dx>, const geom_affine1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_affine1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_affine1dx>, geom_affine1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_affine1dx pack) { return geom_affine1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_splat(tag<geom_affine1dx>, geom_affine1d value) { return geom_affine1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_select(tag<geom_affine1dx>, geom_maskdx mask, geom_affine1dx if_set, geom_affine1dx if_clear) { return geom_affine1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d call_lane(tag<geom_affine1dx>, geom_affine1dx pack, int lane) { return geom_affine1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx call_with_lane(tag<geom_affine1dx>, geom_affine1dx pack, int lane, geom_affine1d value) { return geom_affine1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1dx call_read(tag<geom_eigen1dx>, const geom_eigen1d *array, geom_itemsdx items) { return geom_eigen1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_eigen1dx>, geom_eigen1d *array, geom_itemsdx items, geom_eigen1dx pack) { return geom_eigen1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1dx call_read_member(tag<geom_eigen1dx>, const geom_eigen1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_eigen1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_eigen1dx>, geom_eigen1d *first, size_t struct_bytes, geom_itemsdx items, geom_eigen1dx pack) { return geom_eigen1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1dx call_read_planes(tag<geom_eigen1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_eigen1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_eigen1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_eigen1dx pack) { return geom_eigen1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1dx call_read_indexed(tag<geom_eigen1dx>, const geom_eigen1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_eigen1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_eigen1dx>, geom_eigen1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_eigen1dx pack) { return geom_eigen1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1dx call_splat(tag<geom_eigen1dx>, geom_eigen1d value) { return geom_eigen1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1dx call_select(tag<geom_eigen1dx>, geom_maskdx mask, geom_eigen1dx if_set, geom_eigen1dx if_clear) { return geom_eigen1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1d call_lane(tag<geom_eigen1dx>, geom_eigen1dx pack, int lane) { return geom_eigen1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1dx call_with_lane(tag<geom_eigen1dx>, geom_eigen1dx pack, int lane, geom_eigen1d value) { return geom_eigen1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx call_read(tag<geom_svd1dx>, const geom_svd1d *array, geom_itemsdx items) { return geom_svd1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_svd1dx>, geom_svd1d *array, geom_itemsdx items, geom_svd1dx pack) { return geom_svd1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx call_read_member(tag<geom_svd1dx>, const geom_svd1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_svd1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_svd1dx>, geom_svd1d *first, size_t struct_bytes, geom_itemsdx items, geom_svd1dx pack) { return geom_svd1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx call_read_planes(tag<geom_svd1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_svd1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_svd1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_svd1dx pack) { return geom_svd1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx call_read_indexed(tag<geom_svd1dx>, const geom_svd1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_svd1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_svd1dx>, geom_svd1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_svd1dx pack) { return geom_svd1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx call_splat(tag<geom_svd1dx>, geom_svd1d value) { return geom_svd1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx call_select(tag<geom_svd1dx>, geom_maskdx mask, geom_svd1dx if_set, geom_svd1dx if_clear) { return geom_svd1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1d call_lane(tag<geom_svd1dx>, geom_svd1dx pack, int lane) { return geom_svd1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx call_with_lane(tag<geom_svd1dx>, geom_svd1dx pack, int lane, geom_svd1d value) { return geom_svd1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx call_read(tag<geom_polar1dx>, const geom_polar1d *array, geom_itemsdx items) { return geom_polar1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_polar1dx>, geom_polar1d *array, geom_itemsdx items, geom_polar1dx pack) { return geom_polar1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx call_read_member(tag<geom_polar1dx>, const geom_polar1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_polar1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_polar1dx>, geom_polar1d *first, size_t struct_bytes, geom_itemsdx items, geom_polar1dx pack) { return geom_polar1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx call_read_planes(tag<geom_polar1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_polar1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_polar1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_polar1dx pack) { return geom_polar1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx call_read_indexed(tag<geom_polar1dx>, const geom_polar1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_polar1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_polar1dx>, geom_polar1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_polar1dx pack) { return geom_polar1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx call_splat(tag<geom_polar1dx>, geom_polar1d value) { return geom_polar1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx call_select(tag<geom_polar1dx>, geom_maskdx mask, geom_polar1dx if_set, geom_polar1dx if_clear) { return geom_polar1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1d call_lane(tag<geom_polar1dx>, geom_polar1dx pack, int lane) { return geom_polar1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx call_with_lane(tag<geom_polar1dx>, geom_polar1dx pack, int lane, geom_polar1d value) { return geom_polar1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_read(tag<geom_box1dx>, const geom_box1d *array, geom_itemsdx items) { return geom_box1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_box1dx>, geom_box1d *array, geom_itemsdx items, geom_box1dx pack) { return geom_box1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_read_member(tag<geom_box1dx>, const geom_box1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_box1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_box1dx>, geom_box1d *first, size_t struct_bytes, geom_itemsdx items, geom_box1dx pack) { return geom_box1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_read_planes(tag<geom_box1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_box1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_box1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_box1dx pack) { return geom_box1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_read_indexed(tag<geom_box1dx>, const geom_box1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_box1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_box1dx>, geom_box1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_box1dx pack) { return geom_box1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_splat(tag<geom_box1dx>, geom_box1d value) { return geom_box1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_select(tag<geom_box1dx>, geom_maskdx mask, geom_box1dx if_set, geom_box1dx if_clear) { return geom_box1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d call_lane(tag<geom_box1dx>, geom_box1dx pack, int lane) { return geom_box1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx call_with_lane(tag<geom_box1dx>, geom_box1dx pack, int lane, geom_box1d value) { return geom_box1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx call_read(tag<geom_segment1dx>, const geom_segment1d *array, geom_itemsdx items) { return geom_segment1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_segment1dx>, geom_segment1d *array, geom_itemsdx items, geom_segment1dx pack) { return geom_segment1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx call_read_member(tag<geom_segment1dx>, const geom_segment1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_segment1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_segment1dx>, geom_segment1d *first, size_t struct_bytes, geom_itemsdx items, geom_segment1dx pack) { return geom_segment1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx call_read_planes(tag<geom_segment1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_segment1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_segment1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_segment1dx pack) { return geom_segment1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx call_read_indexed(tag<geom_segment1dx>, const geom_segment1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_segment1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_segment1dx>, geom_segment1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_segment1dx pack) { return geom_segment1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx call_splat(tag<geom_segment1dx>, geom_segment1d value) { return geom_segment1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx call_select(tag<geom_segment1dx>, geom_maskdx mask, geom_segment1dx if_set, geom_segment1dx if_clear) { return geom_segment1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1d call_lane(tag<geom_segment1dx>, geom_segment1dx pack, int lane) { return geom_segment1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx call_with_lane(tag<geom_segment1dx>, geom_segment1dx pack, int lane, geom_segment1d value) { return geom_segment1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx call_read(tag<geom_ray1dx>, const geom_ray1d *array, geom_itemsdx items) { return geom_ray1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_ray1dx>, geom_ray1d *array, geom_itemsdx items, geom_ray1dx pack) { return geom_ray1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx call_read_member(tag<geom_ray1dx>, const geom_ray1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_ray1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_ray1dx>, geom_ray1d *first, size_t struct_bytes, geom_itemsdx items, geom_ray1dx pack) { return geom_ray1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx call_read_planes(tag<geom_ray1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_ray1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_ray1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_ray1dx pack) { return geom_ray1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx call_read_indexed(tag<geom_ray1dx>, const geom_ray1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_ray1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_ray1dx>, geom_ray1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_ray1dx pack) { return geom_ray1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx call_splat(tag<geom_ray1dx>, geom_ray1d value) { return geom_ray1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx call_select(tag<geom_ray1dx>, geom_maskdx mask, geom_ray1dx if_set, geom_ray1dx if_clear) { return geom_ray1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1d call_lane(tag<geom_ray1dx>, geom_ray1dx pack, int lane) { return geom_ray1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx call_with_lane(tag<geom_ray1dx>, geom_ray1dx pack, int lane, geom_ray1d value) { return geom_ray1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1dx call_read(tag<geom_passage1dx>, const geom_passage1d *array, geom_itemsdx items) { return geom_passage1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_passage1dx>, geom_passage1d *array, geom_itemsdx items, geom_passage1dx pack) { return geom_passage1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1dx call_read_member(tag<geom_passage1dx>, const geom_passage1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_passage1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_passage1dx>, geom_passage1d *first, size_t struct_bytes, geom_itemsdx items, geom_passage1dx pack) { return geom_passage1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1dx call_read_planes(tag<geom_passage1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_passage1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_passage1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_passage1dx pack) { return geom_passage1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1dx call_read_indexed(tag<geom_passage1dx>, const geom_passage1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_passage1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_passage1dx>, geom_passage1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_passage1dx pack) { return geom_passage1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1dx call_splat(tag<geom_passage1dx>, geom_passage1d value) { return geom_passage1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1dx call_select(tag<geom_passage1dx>, geom_maskdx mask, geom_passage1dx if_set, geom_passage1dx if_clear) { return geom_passage1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1d call_lane(tag<geom_passage1dx>, geom_passage1dx pack, int lane) { return geom_passage1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1dx call_with_lane(tag<geom_passage1dx>, geom_passage1dx pack, int lane, geom_passage1d value) { return geom_passage1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_read(tag<geom_sample1dx>, const geom_sample1d *array, geom_itemsdx items) { return geom_sample1dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sample1dx>, geom_sample1d *array, geom_itemsdx items, geom_sample1dx pack) { return geom_sample1dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_read_member(tag<geom_sample1dx>, const geom_sample1d *first, size_t struct_bytes, geom_itemsdx items) { return geom_sample1dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sample1dx>, geom_sample1d *first, size_t struct_bytes, geom_itemsdx items, geom_sample1dx pack) { return geom_sample1dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_read_planes(tag<geom_sample1dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_sample1dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sample1dx>, double *planes, int64_t stride, geom_itemsdx items, geom_sample1dx pack) { return geom_sample1dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_read_indexed(tag<geom_sample1dx>, const geom_sample1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_sample1dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sample1dx>, geom_sample1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_sample1dx pack) { return geom_sample1dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_splat(tag<geom_sample1dx>, geom_sample1d value) { return geom_sample1dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_select(tag<geom_sample1dx>, geom_maskdx mask, geom_sample1dx if_set, geom_sample1dx if_clear) { return geom_sample1dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1d call_lane(tag<geom_sample1dx>, geom_sample1dx pack, int lane) { return geom_sample1dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1dx call_with_lane(tag<geom_sample1dx>, geom_sample1dx pack, int lane, geom_sample1d value) { return geom_sample1dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_read(tag<geom_vector2dx>, const geom_vector2d *array, geom_itemsdx items) { return geom_vector2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_vector2dx>, geom_vector2d *array, geom_itemsdx items, geom_vector2dx pack) { return geom_vector2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_read_member(tag<geom_vector2dx>, const geom_vector2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_vector2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_vector2dx>, geom_vector2d *first, size_t struct_bytes, geom_itemsdx items, geom_vector2dx pack) { return geom_vector2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_read_planes(tag<geom_vector2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_vector2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_vector2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_vector2dx pack) { return geom_vector2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_read_indexed(tag<geom_vector2dx>, const geom_vector2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_vector2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_vector2dx>, geom_vector2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_vector2dx pack) { return geom_vector2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_splat(tag<geom_vector2dx>, geom_vector2d value) { return geom_vector2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_select(tag<geom_vector2dx>, geom_maskdx mask, geom_vector2dx if_set, geom_vector2dx if_clear) { return geom_vector2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d call_lane(tag<geom_vector2dx>, geom_vector2dx pack, int lane) { return geom_vector2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_with_lane(tag<geom_vector2dx>, geom_vector2dx pack, int lane, geom_vector2d value) { return geom_vector2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_read(tag<geom_point2dx>, const geom_point2d *array, geom_itemsdx items) { return geom_point2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_point2dx>, geom_point2d *array, geom_itemsdx items, geom_point2dx pack) { return geom_point2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_read_member(tag<geom_point2dx>, const geom_point2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_point2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_point2dx>, geom_point2d *first, size_t struct_bytes, geom_itemsdx items, geom_point2dx pack) { return geom_point2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_read_planes(tag<geom_point2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_point2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_point2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_point2dx pack) { return geom_point2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_read_indexed(tag<geom_point2dx>, const geom_point2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_point2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_point2dx>, geom_point2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_point2dx pack) { return geom_point2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_splat(tag<geom_point2dx>, geom_point2d value) { return geom_point2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_select(tag<geom_point2dx>, geom_maskdx mask, geom_point2dx if_set, geom_point2dx if_clear) { return geom_point2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d call_lane(tag<geom_point2dx>, geom_point2dx pack, int lane) { return geom_point2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx call_with_lane(tag<geom_point2dx>, geom_point2dx pack, int lane, geom_point2d value) { return geom_point2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_read(tag<geom_tensor2dx>, const geom_tensor2d *array, geom_itemsdx items) { return geom_tensor2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensor2dx>, geom_tensor2d *array, geom_itemsdx items, geom_tensor2dx pack) { return geom_tensor2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_read_member(tag<geom_tensor2dx>, const geom_tensor2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_tensor2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensor2dx>, geom_tensor2d *first, size_t struct_bytes, geom_itemsdx items, geom_tensor2dx pack) { return geom_tensor2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_read_planes(tag<geom_tensor2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_tensor2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensor2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_tensor2dx pack) { return geom_tensor2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_read_indexed(tag<geom_tensor2dx>, const geom_tensor2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_tensor2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensor2dx>, geom_tensor2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_tensor2dx pack) { return geom_tensor2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_splat(tag<geom_tensor2dx>, geom_tensor2d value) { return geom_tensor2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_select(tag<geom_tensor2dx>, geom_maskdx mask, geom_tensor2dx if_set, geom_tensor2dx if_clear) { return geom_tensor2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_lane(tag<geom_tensor2dx>, geom_tensor2dx pack, int lane) { return geom_tensor2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx call_with_lane(tag<geom_tensor2dx>, geom_tensor2dx pack, int lane, geom_tensor2d value) { return geom_tensor2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_read(tag<geom_sym2dx>, const geom_sym2d *array, geom_itemsdx items) { return geom_sym2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sym2dx>, geom_sym2d *array, geom_itemsdx items, geom_sym2dx pack) { return geom_sym2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_read_member(tag<geom_sym2dx>, const geom_sym2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_sym2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sym2dx>, geom_sym2d *first, size_t struct_bytes, geom_itemsdx items, geom_sym2dx pack) { return geom_sym2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_read_planes(tag<geom_sym2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_sym2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sym2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_sym2dx pack) { return geom_sym2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_read_indexed(tag<geom_sym2dx>, const geom_sym2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_sym2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sym2dx>, geom_sym2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_sym2dx pack) { return geom_sym2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_splat(tag<geom_sym2dx>, geom_sym2d value) { return geom_sym2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_select(tag<geom_sym2dx>, geom_maskdx mask, geom_sym2dx if_set, geom_sym2dx if_clear) { return geom_sym2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_lane(tag<geom_sym2dx>, geom_sym2dx pack, int lane) { return geom_sym2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx call_with_lane(tag<geom_sym2dx>, geom_sym2dx pack, int lane, geom_sym2d value) { return geom_sym2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_read(tag<geom_symmap2dx>, const geom_symmap2d *array, geom_itemsdx items) { return geom_symmap2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_symmap2dx>, geom_symmap2d *array, geom_itemsdx items, geom_symmap2dx pack) { return geom_symmap2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_read_member(tag<geom_symmap2dx>, const geom_symmap2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_symmap2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_symmap2dx>, geom_symmap2d *first, size_t struct_bytes, geom_itemsdx items, geom_symmap2dx pack) { return geom_symmap2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_read_planes(tag<geom_symmap2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_symmap2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_symmap2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_symmap2dx pack) { return geom_symmap2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_read_indexed(tag<geom_symmap2dx>, const geom_symmap2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_symmap2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_symmap2dx>, geom_symmap2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_symmap2dx pack) { return geom_symmap2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_splat(tag<geom_symmap2dx>, geom_symmap2d value) { return geom_symmap2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_select(tag<geom_symmap2dx>, geom_maskdx mask, geom_symmap2dx if_set, geom_symmap2dx if_clear) { return geom_symmap2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_lane(tag<geom_symmap2dx>, geom_symmap2dx pack, int lane) { return geom_symmap2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx call_with_lane(tag<geom_symmap2dx>, geom_symmap2dx pack, int lane, geom_symmap2d value) { return geom_symmap2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_read(tag<geom_tensormap2dx>, const geom_tensormap2d *array, geom_itemsdx items) { return geom_tensormap2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensormap2dx>, geom_tensormap2d *array, geom_itemsdx items, geom_tensormap2dx pack) { return geom_tensormap2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_read_member(tag<geom_tensormap2dx>, const geom_tensormap2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_tensormap2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensormap2dx>, geom_tensormap2d *first, size_t struct_bytes, geom_itemsdx items, geom_tensormap2dx pack) { return geom_tensormap2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_read_planes(tag<geom_tensormap2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_tensormap2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensormap2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_tensormap2dx pack) { return geom_tensormap2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_read_indexed(tag<geom_tensormap2dx>, const geom_tensormap2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_tensormap2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensormap2dx>, geom_tensormap2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_tensormap2dx pack) { return geom_tensormap2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_splat(tag<geom_tensormap2dx>, geom_tensormap2d value) { return geom_tensormap2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_select(tag<geom_tensormap2dx>, geom_maskdx mask, geom_tensormap2dx if_set, geom_tensormap2dx if_clear) { return geom_tensormap2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d call_lane(tag<geom_tensormap2dx>, geom_tensormap2dx pack, int lane) { return geom_tensormap2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx call_with_lane(tag<geom_tensormap2dx>, geom_tensormap2dx pack, int lane, geom_tensormap2d value) { return geom_tensormap2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2dx call_read(tag<geom_qr2dx>, const geom_qr2d *array, geom_itemsdx items) { return geom_qr2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_qr2dx>, geom_qr2d *array, geom_itemsdx items, geom_qr2dx pack) { return geom_qr2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2dx call_read_member(tag<geom_qr2dx>, const geom_qr2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_qr2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_qr2dx>, geom_qr2d *first, size_t struct_bytes, geom_itemsdx items, geom_qr2dx pack) { return geom_qr2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2dx call_read_planes(tag<geom_qr2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_qr2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_qr2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_qr2dx pack) { return geom_qr2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2dx call_read_indexed(tag<geom_qr2dx>, const geom_qr2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_qr2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_qr2dx>, geom_qr2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_qr2dx pack) { return geom_qr2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2dx call_splat(tag<geom_qr2dx>, geom_qr2d value) { return geom_qr2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2dx call_select(tag<geom_qr2dx>, geom_maskdx mask, geom_qr2dx if_set, geom_qr2dx if_clear) { return geom_qr2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2d call_lane(tag<geom_qr2dx>, geom_qr2dx pack, int lane) { return geom_qr2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2dx call_with_lane(tag<geom_qr2dx>, geom_qr2dx pack, int lane, geom_qr2d value) { return geom_qr2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2dx call_read(tag<geom_spectrum2dx>, const geom_spectrum2d *array, geom_itemsdx items) { return geom_spectrum2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_spectrum2dx>, geom_spectrum2d *array, geom_itemsdx items, geom_spectrum2dx pack) { return geom_spectrum2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2dx call_read_member(tag<geom_spectrum2dx>, const geom_spectrum2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_spectrum2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_spectrum2dx>, geom_spectrum2d *first, size_t struct_bytes, geom_itemsdx items, geom_spectrum2dx pack) { return geom_spectrum2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2dx call_read_planes(tag<geom_spectrum2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_spectrum2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_spectrum2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_spectrum2dx pack) { return geom_spectrum2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2dx call_read_indexed(tag<geom_spectrum2dx>, const geom_spectrum2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_spectrum2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_spectrum2dx>, geom_spectrum2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_spectrum2dx pack) { return geom_spectrum2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2dx call_splat(tag<geom_spectrum2dx>, geom_spectrum2d value) { return geom_spectrum2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2dx call_select(tag<geom_spectrum2dx>, geom_maskdx mask, geom_spectrum2dx if_set, geom_spectrum2dx if_clear) { return geom_spectrum2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2d call_lane(tag<geom_spectrum2dx>, geom_spectrum2dx pack, int lane) { return geom_spectrum2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2dx call_with_lane(tag<geom_spectrum2dx>, geom_spectrum2dx pack, int lane, geom_spectrum2d value) { return geom_spectrum2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_read(tag<geom_affine2dx>, const geom_affine2d *array, geom_itemsdx items) { return geom_affine2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_affine2dx>, geom_affine2d *array, geom_itemsdx items, geom_affine2dx pack) { return geom_affine2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_read_member(tag<geom_affine2dx>, const geom_affine2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_affine2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_affine2dx>, geom_affine2d *first, size_t struct_bytes, geom_itemsdx items, geom_affine2dx pack) { return geom_affine2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_read_planes(tag<geom_affine2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_affine2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_affine2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_affine2dx pack) { return geom_affine2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_read_indexed(tag<geom_affine2dx>, const geom_affine2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_affine2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_affine2dx>, geom_affine2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_affine2dx pack) { return geom_affine2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_splat(tag<geom_affine2dx>, geom_affine2d value) { return geom_affine2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_select(tag<geom_affine2dx>, geom_maskdx mask, geom_affine2dx if_set, geom_affine2dx if_clear) { return geom_affine2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d call_lane(tag<geom_affine2dx>, geom_affine2dx pack, int lane) { return geom_affine2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx call_with_lane(tag<geom_affine2dx>, geom_affine2dx pack, int lane, geom_affine2d value) { return geom_affine2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2dx call_read(tag<geom_eigen2dx>, const geom_eigen2d *array, geom_itemsdx items) { return geom_eigen2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_eigen2dx>, geom_eigen2d *array, geom_itemsdx items, geom_eigen2dx pack) { return geom_eigen2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2dx call_read_member(tag<geom_eigen2dx>, const geom_eigen2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_eigen2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_eigen2dx>, geom_eigen2d *first, size_t struct_bytes, geom_itemsdx items, geom_eigen2dx pack) { return geom_eigen2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2dx call_read_planes(tag<geom_eigen2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_eigen2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_eigen2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_eigen2dx pack) { return geom_eigen2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2dx call_read_indexed(tag<geom_eigen2dx>, const geom_eigen2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_eigen2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_eigen2dx>, geom_eigen2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_eigen2dx pack) { return geom_eigen2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2dx call_splat(tag<geom_eigen2dx>, geom_eigen2d value) { return geom_eigen2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2dx call_select(tag<geom_eigen2dx>, geom_maskdx mask, geom_eigen2dx if_set, geom_eigen2dx if_clear) { return geom_eigen2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2d call_lane(tag<geom_eigen2dx>, geom_eigen2dx pack, int lane) { return geom_eigen2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2dx call_with_lane(tag<geom_eigen2dx>, geom_eigen2dx pack, int lane, geom_eigen2d value) { return geom_eigen2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx call_read(tag<geom_svd2dx>, const geom_svd2d *array, geom_itemsdx items) { return geom_svd2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_svd2dx>, geom_svd2d *array, geom_itemsdx items, geom_svd2dx pack) { return geom_svd2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx call_read_member(tag<geom_svd2dx>, const geom_svd2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_svd2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_svd2dx>, geom_svd2d *first, size_t struct_bytes, geom_itemsdx items, geom_svd2dx pack) { return geom_svd2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx call_read_planes(tag<geom_svd2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_svd2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_svd2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_svd2dx pack) { return geom_svd2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx call_read_indexed(tag<geom_svd2dx>, const geom_svd2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_svd2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_svd2dx>, geom_svd2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_svd2dx pack) { return geom_svd2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx call_splat(tag<geom_svd2dx>, geom_svd2d value) { return geom_svd2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx call_select(tag<geom_svd2dx>, geom_maskdx mask, geom_svd2dx if_set, geom_svd2dx if_clear) { return geom_svd2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2d call_lane(tag<geom_svd2dx>, geom_svd2dx pack, int lane) { return geom_svd2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx call_with_lane(tag<geom_svd2dx>, geom_svd2dx pack, int lane, geom_svd2d value) { return geom_svd2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx call_read(tag<geom_polar2dx>, const geom_polar2d *array, geom_itemsdx items) { return geom_polar2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_polar2dx>, geom_polar2d *array, geom_itemsdx items, geom_polar2dx pack) { return geom_polar2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx call_read_member(tag<geom_polar2dx>, const geom_polar2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_polar2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_polar2dx>, geom_polar2d *first, size_t struct_bytes, geom_itemsdx items, geom_polar2dx pack) { return geom_polar2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx call_read_planes(tag<geom_polar2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_polar2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_polar2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_polar2dx pack) { return geom_polar2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx call_read_indexed(tag<geom_polar2dx>, const geom_polar2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_polar2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_polar2dx>, geom_polar2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_polar2dx pack) { return geom_polar2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx call_splat(tag<geom_polar2dx>, geom_polar2d value) { return geom_polar2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx call_select(tag<geom_polar2dx>, geom_maskdx mask, geom_polar2dx if_set, geom_polar2dx if_clear) { return geom_polar2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2d call_lane(tag<geom_polar2dx>, geom_polar2dx pack, int lane) { return geom_polar2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx call_with_lane(tag<geom_polar2dx>, geom_polar2dx pack, int lane, geom_polar2d value) { return geom_polar2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_read(tag<geom_box2dx>, const geom_box2d *array, geom_itemsdx items) { return geom_box2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_box2dx>, geom_box2d *array, geom_itemsdx items, geom_box2dx pack) { return geom_box2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_read_member(tag<geom_box2dx>, const geom_box2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_box2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_box2dx>, geom_box2d *first, size_t struct_bytes, geom_itemsdx items, geom_box2dx pack) { return geom_box2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_read_planes(tag<geom_box2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_box2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_box2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_box2dx pack) { return geom_box2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_read_indexed(tag<geom_box2dx>, const geom_box2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_box2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_box2dx>, geom_box2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_box2dx pack) { return geom_box2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_splat(tag<geom_box2dx>, geom_box2d value) { return geom_box2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_select(tag<geom_box2dx>, geom_maskdx mask, geom_box2dx if_set, geom_box2dx if_clear) { return geom_box2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d call_lane(tag<geom_box2dx>, geom_box2dx pack, int lane) { return geom_box2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx call_with_lane(tag<geom_box2dx>, geom_box2dx pack, int lane, geom_box2d value) { return geom_box2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx call_read(tag<geom_segment2dx>, const geom_segment2d *array, geom_itemsdx items) { return geom_segment2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_segment2dx>, geom_segment2d *array, geom_itemsdx items, geom_segment2dx pack) { return geom_segment2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx call_read_member(tag<geom_segment2dx>, const geom_segment2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_segment2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_segment2dx>, geom_segment2d *first, size_t struct_bytes, geom_itemsdx items, geom_segment2dx pack) { return geom_segment2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx call_read_planes(tag<geom_segment2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_segment2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_segment2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_segment2dx pack) { return geom_segment2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx call_read_indexed(tag<geom_segment2dx>, const geom_segment2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_segment2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_segment2dx>, geom_segment2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_segment2dx pack) { return geom_segment2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx call_splat(tag<geom_segment2dx>, geom_segment2d value) { return geom_segment2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx call_select(tag<geom_segment2dx>, geom_maskdx mask, geom_segment2dx if_set, geom_segment2dx if_clear) { return geom_segment2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2d call_lane(tag<geom_segment2dx>, geom_segment2dx pack, int lane) { return geom_segment2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx call_with_lane(tag<geom_segment2dx>, geom_segment2dx pack, int lane, geom_segment2d value) { return geom_segment2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx call_read(tag<geom_ray2dx>, const geom_ray2d *array, geom_itemsdx items) { return geom_ray2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_ray2dx>, geom_ray2d *array, geom_itemsdx items, geom_ray2dx pack) { return geom_ray2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx call_read_member(tag<geom_ray2dx>, const geom_ray2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_ray2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_ray2dx>, geom_ray2d *first, size_t struct_bytes, geom_itemsdx items, geom_ray2dx pack) { return geom_ray2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx call_read_planes(tag<geom_ray2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_ray2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_ray2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_ray2dx pack) { return geom_ray2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx call_read_indexed(tag<geom_ray2dx>, const geom_ray2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_ray2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_ray2dx>, geom_ray2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_ray2dx pack) { return geom_ray2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx call_splat(tag<geom_ray2dx>, geom_ray2d value) { return geom_ray2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx call_select(tag<geom_ray2dx>, geom_maskdx mask, geom_ray2dx if_set, geom_ray2dx if_clear) { return geom_ray2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2d call_lane(tag<geom_ray2dx>, geom_ray2dx pack, int lane) { return geom_ray2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx call_with_lane(tag<geom_ray2dx>, geom_ray2dx pack, int lane, geom_ray2d value) { return geom_ray2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx call_read(tag<geom_passage2dx>, const geom_passage2d *array, geom_itemsdx items) { return geom_passage2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_passage2dx>, geom_passage2d *array, geom_itemsdx items, geom_passage2dx pack) { return geom_passage2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx call_read_member(tag<geom_passage2dx>, const geom_passage2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_passage2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_passage2dx>, geom_passage2d *first, size_t struct_bytes, geom_itemsdx items, geom_passage2dx pack) { return geom_passage2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx call_read_planes(tag<geom_passage2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_passage2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_passage2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_passage2dx pack) { return geom_passage2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx call_read_indexed(tag<geom_passage2dx>, const geom_passage2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_passage2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_passage2dx>, geom_passage2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_passage2dx pack) { return geom_passage2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx call_splat(tag<geom_passage2dx>, geom_passage2d value) { return geom_passage2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx call_select(tag<geom_passage2dx>, geom_maskdx mask, geom_passage2dx if_set, geom_passage2dx if_clear) { return geom_passage2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2d call_lane(tag<geom_passage2dx>, geom_passage2dx pack, int lane) { return geom_passage2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx call_with_lane(tag<geom_passage2dx>, geom_passage2dx pack, int lane, geom_passage2d value) { return geom_passage2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_read(tag<geom_sample2dx>, const geom_sample2d *array, geom_itemsdx items) { return geom_sample2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sample2dx>, geom_sample2d *array, geom_itemsdx items, geom_sample2dx pack) { return geom_sample2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_read_member(tag<geom_sample2dx>, const geom_sample2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_sample2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sample2dx>, geom_sample2d *first, size_t struct_bytes, geom_itemsdx items, geom_sample2dx pack) { return geom_sample2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_read_planes(tag<geom_sample2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_sample2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sample2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_sample2dx pack) { return geom_sample2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_read_indexed(tag<geom_sample2dx>, const geom_sample2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_sample2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sample2dx>, geom_sample2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_sample2dx pack) { return geom_sample2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_splat(tag<geom_sample2dx>, geom_sample2d value) { return geom_sample2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_select(tag<geom_sample2dx>, geom_maskdx mask, geom_sample2dx if_set, geom_sample2dx if_clear) { return geom_sample2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2d call_lane(tag<geom_sample2dx>, geom_sample2dx pack, int lane) { return geom_sample2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2dx call_with_lane(tag<geom_sample2dx>, geom_sample2dx pack, int lane, geom_sample2d value) { return geom_sample2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2dx call_read(tag<geom_quadrilateral2dx>, const geom_quadrilateral2d *array, geom_itemsdx items) { return geom_quadrilateral2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadrilateral2dx>, geom_quadrilateral2d *array, geom_itemsdx items, geom_quadrilateral2dx pack) { return geom_quadrilateral2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2dx call_read_member(tag<geom_quadrilateral2dx>, const geom_quadrilateral2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_quadrilateral2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadrilateral2dx>, geom_quadrilateral2d *first, size_t struct_bytes, geom_itemsdx items, geom_quadrilateral2dx pack) { return geom_quadrilateral2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2dx call_read_planes(tag<geom_quadrilateral2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_quadrilateral2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadrilateral2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_quadrilateral2dx pack) { return geom_quadrilateral2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2dx call_read_indexed(tag<geom_quadrilateral2dx>, const geom_quadrilateral2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_quadrilateral2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadrilateral2dx>, geom_quadrilateral2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quadrilateral2dx pack) { return geom_quadrilateral2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2dx call_splat(tag<geom_quadrilateral2dx>, geom_quadrilateral2d value) { return geom_quadrilateral2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2dx call_select(tag<geom_quadrilateral2dx>, geom_maskdx mask, geom_quadrilateral2dx if_set, geom_quadrilateral2dx if_clear) { return geom_quadrilateral2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2d call_lane(tag<geom_quadrilateral2dx>, geom_quadrilateral2dx pack, int lane) { return geom_quadrilateral2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2dx call_with_lane(tag<geom_quadrilateral2dx>, geom_quadrilateral2dx pack, int lane, geom_quadrilateral2d value) { return geom_quadrilateral2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2dx call_read(tag<geom_quadratictriangle2dx>, const geom_quadratictriangle2d *array, geom_itemsdx items) { return geom_quadratictriangle2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadratictriangle2dx>, geom_quadratictriangle2d *array, geom_itemsdx items, geom_quadratictriangle2dx pack) { return geom_quadratictriangle2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2dx call_read_member(tag<geom_quadratictriangle2dx>, const geom_quadratictriangle2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_quadratictriangle2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadratictriangle2dx>, geom_quadratictriangle2d *first, size_t struct_bytes, geom_itemsdx items, geom_quadratictriangle2dx pack) { return geom_quadratictriangle2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2dx call_read_planes(tag<geom_quadratictriangle2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_quadratictriangle2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadratictriangle2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_quadratictriangle2dx pack) { return geom_quadratictriangle2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2dx call_read_indexed(tag<geom_quadratictriangle2dx>, const geom_quadratictriangle2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_quadratictriangle2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadratictriangle2dx>, geom_quadratictriangle2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quadratictriangle2dx pack) { return geom_quadratictriangle2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2dx call_splat(tag<geom_quadratictriangle2dx>, geom_quadratictriangle2d value) { return geom_quadratictriangle2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2dx call_select(tag<geom_quadratictriangle2dx>, geom_maskdx mask, geom_quadratictriangle2dx if_set, geom_quadratictriangle2dx if_clear) { return geom_quadratictriangle2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2d call_lane(tag<geom_quadratictriangle2dx>, geom_quadratictriangle2dx pack, int lane) { return geom_quadratictriangle2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2dx call_with_lane(tag<geom_quadratictriangle2dx>, geom_quadratictriangle2dx pack, int lane, geom_quadratictriangle2d value) { return geom_quadratictriangle2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2dx call_read(tag<geom_trianglegradients2dx>, const geom_trianglegradients2d *array, geom_itemsdx items) { return geom_trianglegradients2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_trianglegradients2dx>, geom_trianglegradients2d *array, geom_itemsdx items, geom_trianglegradients2dx pack) { return geom_trianglegradients2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2dx call_read_member(tag<geom_trianglegradients2dx>, const geom_trianglegradients2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_trianglegradients2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_trianglegradients2dx>, geom_trianglegradients2d *first, size_t struct_bytes, geom_itemsdx items, geom_trianglegradients2dx pack) { return geom_trianglegradients2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2dx call_read_planes(tag<geom_trianglegradients2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_trianglegradients2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_trianglegradients2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_trianglegradients2dx pack) { return geom_trianglegradients2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2dx call_read_indexed(tag<geom_trianglegradients2dx>, const geom_trianglegradients2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_trianglegradients2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_trianglegradients2dx>, geom_trianglegradients2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_trianglegradients2dx pack) { return geom_trianglegradients2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2dx call_splat(tag<geom_trianglegradients2dx>, geom_trianglegradients2d value) { return geom_trianglegradients2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2dx call_select(tag<geom_trianglegradients2dx>, geom_maskdx mask, geom_trianglegradients2dx if_set, geom_trianglegradients2dx if_clear) { return geom_trianglegradients2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2d call_lane(tag<geom_trianglegradients2dx>, geom_trianglegradients2dx pack, int lane) { return geom_trianglegradients2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2dx call_with_lane(tag<geom_trianglegradients2dx>, geom_trianglegradients2dx pack, int lane, geom_trianglegradients2d value) { return geom_trianglegradients2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2dx call_read(tag<geom_quadrilateralgradients2dx>, const geom_quadrilateralgradients2d *array, geom_itemsdx items) { return geom_quadrilateralgradients2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadrilateralgradients2dx>, geom_quadrilateralgradients2d *array, geom_itemsdx items, geom_quadrilateralgradients2dx pack) { return geom_quadrilateralgradients2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2dx call_read_member(tag<geom_quadrilateralgradients2dx>, const geom_quadrilateralgradients2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_quadrilateralgradients2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadrilateralgradients2dx>, geom_quadrilateralgradients2d *first, size_t struct_bytes, geom_itemsdx items, geom_quadrilateralgradients2dx pack) { return geom_quadrilateralgradients2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2dx call_read_planes(tag<geom_quadrilateralgradients2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_quadrilateralgradients2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadrilateralgradients2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_quadrilateralgradients2dx pack) { return geom_quadrilateralgradients2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2dx call_read_indexed(tag<geom_quadrilateralgradients2dx>, const geom_quadrilateralgradients2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_quadrilateralgradients2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadrilateralgradients2dx>, geom_quadrilateralgradients2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quadrilateralgradients2dx pack) { return geom_quadrilateralgradients2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2dx call_splat(tag<geom_quadrilateralgradients2dx>, geom_quadrilateralgradients2d value) { return geom_quadrilateralgradients2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2dx call_select(tag<geom_quadrilateralgradients2dx>, geom_maskdx mask, geom_quadrilateralgradients2dx if_set, geom_quadrilateralgradients2dx if_clear) { return geom_quadrilateralgradients2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2d call_lane(tag<geom_quadrilateralgradients2dx>, geom_quadrilateralgradients2dx pack, int lane) { return geom_quadrilateralgradients2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2dx call_with_lane(tag<geom_quadrilateralgradients2dx>, geom_quadrilateralgradients2dx pack, int lane, geom_quadrilateralgradients2d value) { return geom_quadrilateralgradients2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2dx call_read(tag<geom_quadratictrianglegradients2dx>, const geom_quadratictrianglegradients2d *array, geom_itemsdx items) { return geom_quadratictrianglegradients2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadratictrianglegradients2dx>, geom_quadratictrianglegradients2d *array, geom_itemsdx items, geom_quadratictrianglegradients2dx pack) { return geom_quadratictrianglegradients2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2dx call_read_member(tag<geom_quadratictrianglegradients2dx>, const geom_quadratictrianglegradients2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_quadratictrianglegradients2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadratictrianglegradients2dx>, geom_quadratictrianglegradients2d *first, size_t struct_bytes, geom_itemsdx items, geom_quadratictrianglegradients2dx pack) { return geom_quadratictrianglegradients2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2dx call_read_planes(tag<geom_quadratictrianglegradients2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_quadratictrianglegradients2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadratictrianglegradients2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_quadratictrianglegradients2dx pack) { return geom_quadratictrianglegradients2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2dx call_read_indexed(tag<geom_quadratictrianglegradients2dx>, const geom_quadratictrianglegradients2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_quadratictrianglegradients2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadratictrianglegradients2dx>, geom_quadratictrianglegradients2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quadratictrianglegradients2dx pack) { return geom_quadratictrianglegradients2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2dx call_splat(tag<geom_quadratictrianglegradients2dx>, geom_quadratictrianglegradients2d value) { return geom_quadratictrianglegradients2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2dx call_select(tag<geom_quadratictrianglegradients2dx>, geom_maskdx mask, geom_quadratictrianglegradients2dx if_set, geom_quadratictrianglegradients2dx if_clear) { return geom_quadratictrianglegradients2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2d call_lane(tag<geom_quadratictrianglegradients2dx>, geom_quadratictrianglegradients2dx pack, int lane) { return geom_quadratictrianglegradients2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2dx call_with_lane(tag<geom_quadratictrianglegradients2dx>, geom_quadratictrianglegradients2dx pack, int lane, geom_quadratictrianglegradients2d value) { return geom_quadratictrianglegradients2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2dx call_read(tag<geom_polarpoint2dx>, const geom_polarpoint2d *array, geom_itemsdx items) { return geom_polarpoint2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_polarpoint2dx>, geom_polarpoint2d *array, geom_itemsdx items, geom_polarpoint2dx pack) { return geom_polarpoint2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2dx call_read_member(tag<geom_polarpoint2dx>, const geom_polarpoint2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_polarpoint2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_polarpoint2dx>, geom_polarpoint2d *first, size_t struct_bytes, geom_itemsdx items, geom_polarpoint2dx pack) { return geom_polarpoint2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2dx call_read_planes(tag<geom_polarpoint2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_polarpoint2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_polarpoint2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_polarpoint2dx pack) { return geom_polarpoint2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2dx call_read_indexed(tag<geom_polarpoint2dx>, const geom_polarpoint2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_polarpoint2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_polarpoint2dx>, geom_polarpoint2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_polarpoint2dx pack) { return geom_polarpoint2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2dx call_splat(tag<geom_polarpoint2dx>, geom_polarpoint2d value) { return geom_polarpoint2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2dx call_select(tag<geom_polarpoint2dx>, geom_maskdx mask, geom_polarpoint2dx if_set, geom_polarpoint2dx if_clear) { return geom_polarpoint2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2d call_lane(tag<geom_polarpoint2dx>, geom_polarpoint2dx pack, int lane) { return geom_polarpoint2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2dx call_with_lane(tag<geom_polarpoint2dx>, geom_polarpoint2dx pack, int lane, geom_polarpoint2d value) { return geom_polarpoint2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx call_read(tag<geom_triangle2dx>, const geom_triangle2d *array, geom_itemsdx items) { return geom_triangle2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_triangle2dx>, geom_triangle2d *array, geom_itemsdx items, geom_triangle2dx pack) { return geom_triangle2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx call_read_member(tag<geom_triangle2dx>, const geom_triangle2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_triangle2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_triangle2dx>, geom_triangle2d *first, size_t struct_bytes, geom_itemsdx items, geom_triangle2dx pack) { return geom_triangle2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx call_read_planes(tag<geom_triangle2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_triangle2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_triangle2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_triangle2dx pack) { return geom_triangle2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx call_read_indexed(tag<geom_triangle2dx>, const geom_triangle2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_triangle2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_triangle2dx>, geom_triangle2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_triangle2dx pack) { return geom_triangle2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx call_splat(tag<geom_triangle2dx>, geom_triangle2d value) { return geom_triangle2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx call_select(tag<geom_triangle2dx>, geom_maskdx mask, geom_triangle2dx if_set, geom_triangle2dx if_clear) { return geom_triangle2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2d call_lane(tag<geom_triangle2dx>, geom_triangle2dx pack, int lane) { return geom_triangle2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx call_with_lane(tag<geom_triangle2dx>, geom_triangle2dx pack, int lane, geom_triangle2d value) { return geom_triangle2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2dx call_read(tag<geom_patch2dx>, const geom_patch2d *array, geom_itemsdx items) { return geom_patch2dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_patch2dx>, geom_patch2d *array, geom_itemsdx items, geom_patch2dx pack) { return geom_patch2dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2dx call_read_member(tag<geom_patch2dx>, const geom_patch2d *first, size_t struct_bytes, geom_itemsdx items) { return geom_patch2dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_patch2dx>, geom_patch2d *first, size_t struct_bytes, geom_itemsdx items, geom_patch2dx pack) { return geom_patch2dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2dx call_read_planes(tag<geom_patch2dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_patch2dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_patch2dx>, double *planes, int64_t stride, geom_itemsdx items, geom_patch2dx pack) { return geom_patch2dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2dx call_read_indexed(tag<geom_patch2dx>, const geom_patch2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_patch2dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_patch2dx>, geom_patch2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_patch2dx pack) { return geom_patch2dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2dx call_splat(tag<geom_patch2dx>, geom_patch2d value) { return geom_patch2dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2dx call_select(tag<geom_patch2dx>, geom_maskdx mask, geom_patch2dx if_set, geom_patch2dx if_clear) { return geom_patch2dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2d call_lane(tag<geom_patch2dx>, geom_patch2dx pack, int lane) { return geom_patch2dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2dx call_with_lane(tag<geom_patch2dx>, geom_patch2dx pack, int lane, geom_patch2d value) { return geom_patch2dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx call_normal(tag<geom_point2dx>, size_t point_count, const geom_point2d *points, size_t length, const int64_t *neighbours, geom_itemsdx items) { return geom_point2dx_normal(point_count, points, length, neighbours, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2dx call_fit_plane(tag<geom_point2dx>, size_t point_count, const geom_point2d *points, size_t length, const int64_t *neighbours, geom_itemsdx items) { return geom_point2dx_fit_plane(point_count, points, length, neighbours, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_read(tag<geom_vector3dx>, const geom_vector3d *array, geom_itemsdx items) { return geom_vector3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_vector3dx>, geom_vector3d *array, geom_itemsdx items, geom_vector3dx pack) { return geom_vector3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_read_member(tag<geom_vector3dx>, const geom_vector3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_vector3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_vector3dx>, geom_vector3d *first, size_t struct_bytes, geom_itemsdx items, geom_vector3dx pack) { return geom_vector3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_read_planes(tag<geom_vector3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_vector3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_vector3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_vector3dx pack) { return geom_vector3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_read_indexed(tag<geom_vector3dx>, const geom_vector3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_vector3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_vector3dx>, geom_vector3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_vector3dx pack) { return geom_vector3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_splat(tag<geom_vector3dx>, geom_vector3d value) { return geom_vector3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_select(tag<geom_vector3dx>, geom_maskdx mask, geom_vector3dx if_set, geom_vector3dx if_clear) { return geom_vector3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d call_lane(tag<geom_vector3dx>, geom_vector3dx pack, int lane) { return geom_vector3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_with_lane(tag<geom_vector3dx>, geom_vector3dx pack, int lane, geom_vector3d value) { return geom_vector3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_read(tag<geom_point3dx>, const geom_point3d *array, geom_itemsdx items) { return geom_point3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_point3dx>, geom_point3d *array, geom_itemsdx items, geom_point3dx pack) { return geom_point3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_read_member(tag<geom_point3dx>, const geom_point3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_point3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_point3dx>, geom_point3d *first, size_t struct_bytes, geom_itemsdx items, geom_point3dx pack) { return geom_point3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_read_planes(tag<geom_point3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_point3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_point3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_point3dx pack) { return geom_point3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_read_indexed(tag<geom_point3dx>, const geom_point3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_point3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_point3dx>, geom_point3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_point3dx pack) { return geom_point3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_splat(tag<geom_point3dx>, geom_point3d value) { return geom_point3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_select(tag<geom_point3dx>, geom_maskdx mask, geom_point3dx if_set, geom_point3dx if_clear) { return geom_point3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_lane(tag<geom_point3dx>, geom_point3dx pack, int lane) { return geom_point3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx call_with_lane(tag<geom_point3dx>, geom_point3dx pack, int lane, geom_point3d value) { return geom_point3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_read(tag<geom_tensor3dx>, const geom_tensor3d *array, geom_itemsdx items) { return geom_tensor3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensor3dx>, geom_tensor3d *array, geom_itemsdx items, geom_tensor3dx pack) { return geom_tensor3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_read_member(tag<geom_tensor3dx>, const geom_tensor3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_tensor3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensor3dx>, geom_tensor3d *first, size_t struct_bytes, geom_itemsdx items, geom_tensor3dx pack) { return geom_tensor3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_read_planes(tag<geom_tensor3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_tensor3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensor3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_tensor3dx pack) { return geom_tensor3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_read_indexed(tag<geom_tensor3dx>, const geom_tensor3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_tensor3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensor3dx>, geom_tensor3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_tensor3dx pack) { return geom_tensor3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_splat(tag<geom_tensor3dx>, geom_tensor3d value) { return geom_tensor3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_select(tag<geom_tensor3dx>, geom_maskdx mask, geom_tensor3dx if_set, geom_tensor3dx if_clear) { return geom_tensor3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d call_lane(tag<geom_tensor3dx>, geom_tensor3dx pack, int lane) { return geom_tensor3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx call_with_lane(tag<geom_tensor3dx>, geom_tensor3dx pack, int lane, geom_tensor3d value) { return geom_tensor3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_read(tag<geom_sym3dx>, const geom_sym3d *array, geom_itemsdx items) { return geom_sym3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sym3dx>, geom_sym3d *array, geom_itemsdx items, geom_sym3dx pack) { return geom_sym3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_read_member(tag<geom_sym3dx>, const geom_sym3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_sym3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sym3dx>, geom_sym3d *first, size_t struct_bytes, geom_itemsdx items, geom_sym3dx pack) { return geom_sym3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_read_planes(tag<geom_sym3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_sym3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sym3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_sym3dx pack) { return geom_sym3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_read_indexed(tag<geom_sym3dx>, const geom_sym3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_sym3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sym3dx>, geom_sym3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_sym3dx pack) { return geom_sym3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_splat(tag<geom_sym3dx>, geom_sym3d value) { return geom_sym3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_select(tag<geom_sym3dx>, geom_maskdx mask, geom_sym3dx if_set, geom_sym3dx if_clear) { return geom_sym3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_lane(tag<geom_sym3dx>, geom_sym3dx pack, int lane) { return geom_sym3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx call_with_lane(tag<geom_sym3dx>, geom_sym3dx pack, int lane, geom_sym3d value) { return geom_sym3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_read(tag<geom_symmap3dx>, const geom_symmap3d *array, geom_itemsdx items) { return geom_symmap3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_symmap3dx>, geom_symmap3d *array, geom_itemsdx items, geom_symmap3dx pack) { return geom_symmap3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_read_member(tag<geom_symmap3dx>, const geom_symmap3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_symmap3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_symmap3dx>, geom_symmap3d *first, size_t struct_bytes, geom_itemsdx items, geom_symmap3dx pack) { return geom_symmap3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_read_planes(tag<geom_symmap3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_symmap3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_symmap3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_symmap3dx pack) { return geom_symmap3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_read_indexed(tag<geom_symmap3dx>, const geom_symmap3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_symmap3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_symmap3dx>, geom_symmap3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_symmap3dx pack) { return geom_symmap3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_splat(tag<geom_symmap3dx>, geom_symmap3d value) { return geom_symmap3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_select(tag<geom_symmap3dx>, geom_maskdx mask, geom_symmap3dx if_set, geom_symmap3dx if_clear) { return geom_symmap3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_lane(tag<geom_symmap3dx>, geom_symmap3dx pack, int lane) { return geom_symmap3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx call_with_lane(tag<geom_symmap3dx>, geom_symmap3dx pack, int lane, geom_symmap3d value) { return geom_symmap3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_read(tag<geom_tensormap3dx>, const geom_tensormap3d *array, geom_itemsdx items) { return geom_tensormap3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tensormap3dx>, geom_tensormap3d *array, geom_itemsdx items, geom_tensormap3dx pack) { return geom_tensormap3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_read_member(tag<geom_tensormap3dx>, const geom_tensormap3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_tensormap3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tensormap3dx>, geom_tensormap3d *first, size_t struct_bytes, geom_itemsdx items, geom_tensormap3dx pack) { return geom_tensormap3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_read_planes(tag<geom_tensormap3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_tensormap3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tensormap3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_tensormap3dx pack) { return geom_tensormap3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_read_indexed(tag<geom_tensormap3dx>, const geom_tensormap3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_tensormap3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tensormap3dx>, geom_tensormap3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_tensormap3dx pack) { return geom_tensormap3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_splat(tag<geom_tensormap3dx>, geom_tensormap3d value) { return geom_tensormap3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_select(tag<geom_tensormap3dx>, geom_maskdx mask, geom_tensormap3dx if_set, geom_tensormap3dx if_clear) { return geom_tensormap3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d call_lane(tag<geom_tensormap3dx>, geom_tensormap3dx pack, int lane) { return geom_tensormap3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx call_with_lane(tag<geom_tensormap3dx>, geom_tensormap3dx pack, int lane, geom_tensormap3d value) { return geom_tensormap3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3dx call_read(tag<geom_qr3dx>, const geom_qr3d *array, geom_itemsdx items) { return geom_qr3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_qr3dx>, geom_qr3d *array, geom_itemsdx items, geom_qr3dx pack) { return geom_qr3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3dx call_read_member(tag<geom_qr3dx>, const geom_qr3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_qr3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_qr3dx>, geom_qr3d *first, size_t struct_bytes, geom_itemsdx items, geom_qr3dx pack) { return geom_qr3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3dx call_read_planes(tag<geom_qr3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_qr3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_qr3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_qr3dx pack) { return geom_qr3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3dx call_read_indexed(tag<geom_qr3dx>, const geom_qr3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_qr3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_qr3dx>, geom_qr3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_qr3dx pack) { return geom_qr3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3dx call_splat(tag<geom_qr3dx>, geom_qr3d value) { return geom_qr3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3dx call_select(tag<geom_qr3dx>, geom_maskdx mask, geom_qr3dx if_set, geom_qr3dx if_clear) { return geom_qr3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3d call_lane(tag<geom_qr3dx>, geom_qr3dx pack, int lane) { return geom_qr3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3dx call_with_lane(tag<geom_qr3dx>, geom_qr3dx pack, int lane, geom_qr3d value) { return geom_qr3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3dx call_read(tag<geom_spectrum3dx>, const geom_spectrum3d *array, geom_itemsdx items) { return geom_spectrum3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_spectrum3dx>, geom_spectrum3d *array, geom_itemsdx items, geom_spectrum3dx pack) { return geom_spectrum3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3dx call_read_member(tag<geom_spectrum3dx>, const geom_spectrum3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_spectrum3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_spectrum3dx>, geom_spectrum3d *first, size_t struct_bytes, geom_itemsdx items, geom_spectrum3dx pack) { return geom_spectrum3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3dx call_read_planes(tag<geom_spectrum3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_spectrum3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_spectrum3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_spectrum3dx pack) { return geom_spectrum3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3dx call_read_indexed(tag<geom_spectrum3dx>, const geom_spectrum3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_spectrum3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_spectrum3dx>, geom_spectrum3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_spectrum3dx pack) { return geom_spectrum3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3dx call_splat(tag<geom_spectrum3dx>, geom_spectrum3d value) { return geom_spectrum3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3dx call_select(tag<geom_spectrum3dx>, geom_maskdx mask, geom_spectrum3dx if_set, geom_spectrum3dx if_clear) { return geom_spectrum3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3d call_lane(tag<geom_spectrum3dx>, geom_spectrum3dx pack, int lane) { return geom_spectrum3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3dx call_with_lane(tag<geom_spectrum3dx>, geom_spectrum3dx pack, int lane, geom_spectrum3d value) { return geom_spectrum3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_read(tag<geom_affine3dx>, const geom_affine3d *array, geom_itemsdx items) { return geom_affine3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_affine3dx>, geom_affine3d *array, geom_itemsdx items, geom_affine3dx pack) { return geom_affine3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_read_member(tag<geom_affine3dx>, const geom_affine3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_affine3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_affine3dx>, geom_affine3d *first, size_t struct_bytes, geom_itemsdx items, geom_affine3dx pack) { return geom_affine3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_read_planes(tag<geom_affine3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_affine3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_affine3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_affine3dx pack) { return geom_affine3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_read_indexed(tag<geom_affine3dx>, const geom_affine3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_affine3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_affine3dx>, geom_affine3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_affine3dx pack) { return geom_affine3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_splat(tag<geom_affine3dx>, geom_affine3d value) { return geom_affine3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_select(tag<geom_affine3dx>, geom_maskdx mask, geom_affine3dx if_set, geom_affine3dx if_clear) { return geom_affine3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d call_lane(tag<geom_affine3dx>, geom_affine3dx pack, int lane) { return geom_affine3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx call_with_lane(tag<geom_affine3dx>, geom_affine3dx pack, int lane, geom_affine3d value) { return geom_affine3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3dx call_read(tag<geom_eigen3dx>, const geom_eigen3d *array, geom_itemsdx items) { return geom_eigen3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_eigen3dx>, geom_eigen3d *array, geom_itemsdx items, geom_eigen3dx pack) { return geom_eigen3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3dx call_read_member(tag<geom_eigen3dx>, const geom_eigen3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_eigen3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_eigen3dx>, geom_eigen3d *first, size_t struct_bytes, geom_itemsdx items, geom_eigen3dx pack) { return geom_eigen3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3dx call_read_planes(tag<geom_eigen3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_eigen3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_eigen3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_eigen3dx pack) { return geom_eigen3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3dx call_read_indexed(tag<geom_eigen3dx>, const geom_eigen3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_eigen3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_eigen3dx>, geom_eigen3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_eigen3dx pack) { return geom_eigen3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3dx call_splat(tag<geom_eigen3dx>, geom_eigen3d value) { return geom_eigen3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3dx call_select(tag<geom_eigen3dx>, geom_maskdx mask, geom_eigen3dx if_set, geom_eigen3dx if_clear) { return geom_eigen3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3d call_lane(tag<geom_eigen3dx>, geom_eigen3dx pack, int lane) { return geom_eigen3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3dx call_with_lane(tag<geom_eigen3dx>, geom_eigen3dx pack, int lane, geom_eigen3d value) { return geom_eigen3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx call_read(tag<geom_svd3dx>, const geom_svd3d *array, geom_itemsdx items) { return geom_svd3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_svd3dx>, geom_svd3d *array, geom_itemsdx items, geom_svd3dx pack) { return geom_svd3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx call_read_member(tag<geom_svd3dx>, const geom_svd3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_svd3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_svd3dx>, geom_svd3d *first, size_t struct_bytes, geom_itemsdx items, geom_svd3dx pack) { return geom_svd3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx call_read_planes(tag<geom_svd3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_svd3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_svd3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_svd3dx pack) { return geom_svd3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx call_read_indexed(tag<geom_svd3dx>, const geom_svd3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_svd3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_svd3dx>, geom_svd3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_svd3dx pack) { return geom_svd3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx call_splat(tag<geom_svd3dx>, geom_svd3d value) { return geom_svd3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx call_select(tag<geom_svd3dx>, geom_maskdx mask, geom_svd3dx if_set, geom_svd3dx if_clear) { return geom_svd3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3d call_lane(tag<geom_svd3dx>, geom_svd3dx pack, int lane) { return geom_svd3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx call_with_lane(tag<geom_svd3dx>, geom_svd3dx pack, int lane, geom_svd3d value) { return geom_svd3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx call_read(tag<geom_polar3dx>, const geom_polar3d *array, geom_itemsdx items) { return geom_polar3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_polar3dx>, geom_polar3d *array, geom_itemsdx items, geom_polar3dx pack) { return geom_polar3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx call_read_member(tag<geom_polar3dx>, const geom_polar3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_polar3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_polar3dx>, geom_polar3d *first, size_t struct_bytes, geom_itemsdx items, geom_polar3dx pack) { return geom_polar3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx call_read_planes(tag<geom_polar3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_polar3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_polar3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_polar3dx pack) { return geom_polar3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx call_read_indexed(tag<geom_polar3dx>, const geom_polar3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_polar3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_polar3dx>, geom_polar3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_polar3dx pack) { return geom_polar3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx call_splat(tag<geom_polar3dx>, geom_polar3d value) { return geom_polar3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx call_select(tag<geom_polar3dx>, geom_maskdx mask, geom_polar3dx if_set, geom_polar3dx if_clear) { return geom_polar3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3d call_lane(tag<geom_polar3dx>, geom_polar3dx pack, int lane) { return geom_polar3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx call_with_lane(tag<geom_polar3dx>, geom_polar3dx pack, int lane, geom_polar3d value) { return geom_polar3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_read(tag<geom_box3dx>, const geom_box3d *array, geom_itemsdx items) { return geom_box3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_box3dx>, geom_box3d *array, geom_itemsdx items, geom_box3dx pack) { return geom_box3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_read_member(tag<geom_box3dx>, const geom_box3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_box3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_box3dx>, geom_box3d *first, size_t struct_bytes, geom_itemsdx items, geom_box3dx pack) { return geom_box3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_read_planes(tag<geom_box3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_box3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_box3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_box3dx pack) { return geom_box3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_read_indexed(tag<geom_box3dx>, const geom_box3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_box3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_box3dx>, geom_box3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_box3dx pack) { return geom_box3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_splat(tag<geom_box3dx>, geom_box3d value) { return geom_box3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_select(tag<geom_box3dx>, geom_maskdx mask, geom_box3dx if_set, geom_box3dx if_clear) { return geom_box3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d call_lane(tag<geom_box3dx>, geom_box3dx pack, int lane) { return geom_box3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx call_with_lane(tag<geom_box3dx>, geom_box3dx pack, int lane, geom_box3d value) { return geom_box3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx call_read(tag<geom_segment3dx>, const geom_segment3d *array, geom_itemsdx items) { return geom_segment3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_segment3dx>, geom_segment3d *array, geom_itemsdx items, geom_segment3dx pack) { return geom_segment3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx call_read_member(tag<geom_segment3dx>, const geom_segment3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_segment3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_segment3dx>, geom_segment3d *first, size_t struct_bytes, geom_itemsdx items, geom_segment3dx pack) { return geom_segment3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx call_read_planes(tag<geom_segment3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_segment3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_segment3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_segment3dx pack) { return geom_segment3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx call_read_indexed(tag<geom_segment3dx>, const geom_segment3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_segment3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_segment3dx>, geom_segment3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_segment3dx pack) { return geom_segment3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx call_splat(tag<geom_segment3dx>, geom_segment3d value) { return geom_segment3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx call_select(tag<geom_segment3dx>, geom_maskdx mask, geom_segment3dx if_set, geom_segment3dx if_clear) { return geom_segment3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3d call_lane(tag<geom_segment3dx>, geom_segment3dx pack, int lane) { return geom_segment3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx call_with_lane(tag<geom_segment3dx>, geom_segment3dx pack, int lane, geom_segment3d value) { return geom_segment3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx call_read(tag<geom_ray3dx>, const geom_ray3d *array, geom_itemsdx items) { return geom_ray3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_ray3dx>, geom_ray3d *array, geom_itemsdx items, geom_ray3dx pack) { return geom_ray3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx call_read_member(tag<geom_ray3dx>, const geom_ray3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_ray3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_ray3dx>, geom_ray3d *first, size_t struct_bytes, geom_itemsdx items, geom_ray3dx pack) { return geom_ray3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx call_read_planes(tag<geom_ray3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_ray3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_ray3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_ray3dx pack) { return geom_ray3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx call_read_indexed(tag<geom_ray3dx>, const geom_ray3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_ray3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_ray3dx>, geom_ray3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_ray3dx pack) { return geom_ray3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx call_splat(tag<geom_ray3dx>, geom_ray3d value) { return geom_ray3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx call_select(tag<geom_ray3dx>, geom_maskdx mask, geom_ray3dx if_set, geom_ray3dx if_clear) { return geom_ray3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3d call_lane(tag<geom_ray3dx>, geom_ray3dx pack, int lane) { return geom_ray3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx call_with_lane(tag<geom_ray3dx>, geom_ray3dx pack, int lane, geom_ray3d value) { return geom_ray3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx call_read(tag<geom_passage3dx>, const geom_passage3d *array, geom_itemsdx items) { return geom_passage3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_passage3dx>, geom_passage3d *array, geom_itemsdx items, geom_passage3dx pack) { return geom_passage3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx call_read_member(tag<geom_passage3dx>, const geom_passage3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_passage3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_passage3dx>, geom_passage3d *first, size_t struct_bytes, geom_itemsdx items, geom_passage3dx pack) { return geom_passage3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx call_read_planes(tag<geom_passage3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_passage3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_passage3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_passage3dx pack) { return geom_passage3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx call_read_indexed(tag<geom_passage3dx>, const geom_passage3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_passage3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_passage3dx>, geom_passage3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_passage3dx pack) { return geom_passage3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx call_splat(tag<geom_passage3dx>, geom_passage3d value) { return geom_passage3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx call_select(tag<geom_passage3dx>, geom_maskdx mask, geom_passage3dx if_set, geom_passage3dx if_clear) { return geom_passage3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3d call_lane(tag<geom_passage3dx>, geom_passage3dx pack, int lane) { return geom_passage3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx call_with_lane(tag<geom_passage3dx>, geom_passage3dx pack, int lane, geom_passage3d value) { return geom_passage3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_read(tag<geom_sample3dx>, const geom_sample3d *array, geom_itemsdx items) { return geom_sample3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sample3dx>, geom_sample3d *array, geom_itemsdx items, geom_sample3dx pack) { return geom_sample3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_read_member(tag<geom_sample3dx>, const geom_sample3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_sample3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sample3dx>, geom_sample3d *first, size_t struct_bytes, geom_itemsdx items, geom_sample3dx pack) { return geom_sample3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_read_planes(tag<geom_sample3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_sample3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sample3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_sample3dx pack) { return geom_sample3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_read_indexed(tag<geom_sample3dx>, const geom_sample3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_sample3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sample3dx>, geom_sample3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_sample3dx pack) { return geom_sample3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_splat(tag<geom_sample3dx>, geom_sample3d value) { return geom_sample3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_select(tag<geom_sample3dx>, geom_maskdx mask, geom_sample3dx if_set, geom_sample3dx if_clear) { return geom_sample3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3d call_lane(tag<geom_sample3dx>, geom_sample3dx pack, int lane) { return geom_sample3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3dx call_with_lane(tag<geom_sample3dx>, geom_sample3dx pack, int lane, geom_sample3d value) { return geom_sample3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3dx call_read(tag<geom_hexahedron3dx>, const geom_hexahedron3d *array, geom_itemsdx items) { return geom_hexahedron3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_hexahedron3dx>, geom_hexahedron3d *array, geom_itemsdx items, geom_hexahedron3dx pack) { return geom_hexahedron3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3dx call_read_member(tag<geom_hexahedron3dx>, const geom_hexahedron3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_hexahedron3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_hexahedron3dx>, geom_hexahedron3d *first, size_t struct_bytes, geom_itemsdx items, geom_hexahedron3dx pack) { return geom_hexahedron3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3dx call_read_planes(tag<geom_hexahedron3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_hexahedron3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_hexahedron3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_hexahedron3dx pack) { return geom_hexahedron3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3dx call_read_indexed(tag<geom_hexahedron3dx>, const geom_hexahedron3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_hexahedron3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_hexahedron3dx>, geom_hexahedron3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_hexahedron3dx pack) { return geom_hexahedron3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3dx call_splat(tag<geom_hexahedron3dx>, geom_hexahedron3d value) { return geom_hexahedron3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3dx call_select(tag<geom_hexahedron3dx>, geom_maskdx mask, geom_hexahedron3dx if_set, geom_hexahedron3dx if_clear) { return geom_hexahedron3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3d call_lane(tag<geom_hexahedron3dx>, geom_hexahedron3dx pack, int lane) { return geom_hexahedron3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3dx call_with_lane(tag<geom_hexahedron3dx>, geom_hexahedron3dx pack, int lane, geom_hexahedron3d value) { return geom_hexahedron3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3dx call_read(tag<geom_quadratictetrahedron3dx>, const geom_quadratictetrahedron3d *array, geom_itemsdx items) { return geom_quadratictetrahedron3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadratictetrahedron3dx>, geom_quadratictetrahedron3d *array, geom_itemsdx items, geom_quadratictetrahedron3dx pack) { return geom_quadratictetrahedron3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3dx call_read_member(tag<geom_quadratictetrahedron3dx>, const geom_quadratictetrahedron3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_quadratictetrahedron3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadratictetrahedron3dx>, geom_quadratictetrahedron3d *first, size_t struct_bytes, geom_itemsdx items, geom_quadratictetrahedron3dx pack) { return geom_quadratictetrahedron3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3dx call_read_planes(tag<geom_quadratictetrahedron3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_quadratictetrahedron3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadratictetrahedron3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_quadratictetrahedron3dx pack) { return geom_quadratictetrahedron3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3dx call_read_indexed(tag<geom_quadratictetrahedron3dx>, const geom_quadratictetrahedron3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_quadratictetrahedron3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadratictetrahedron3dx>, geom_quadratictetrahedron3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quadratictetrahedron3dx pack) { return geom_quadratictetrahedron3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3dx call_splat(tag<geom_quadratictetrahedron3dx>, geom_quadratictetrahedron3d value) { return geom_quadratictetrahedron3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3dx call_select(tag<geom_quadratictetrahedron3dx>, geom_maskdx mask, geom_quadratictetrahedron3dx if_set, geom_quadratictetrahedron3dx if_clear) { return geom_quadratictetrahedron3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3d call_lane(tag<geom_quadratictetrahedron3dx>, geom_quadratictetrahedron3dx pack, int lane) { return geom_quadratictetrahedron3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3dx call_with_lane(tag<geom_quadratictetrahedron3dx>, geom_quadratictetrahedron3dx pack, int lane, geom_quadratictetrahedron3d value) { return geom_quadratictetrahedron3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3dx call_read(tag<geom_tetrahedrongradients3dx>, const geom_tetrahedrongradients3d *array, geom_itemsdx items) { return geom_tetrahedrongradients3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tetrahedrongradients3dx>, geom_tetrahedrongradients3d *array, geom_itemsdx items, geom_tetrahedrongradients3dx pack) { return geom_tetrahedrongradients3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3dx call_read_member(tag<geom_tetrahedrongradients3dx>, const geom_tetrahedrongradients3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_tetrahedrongradients3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tetrahedrongradients3dx>, geom_tetrahedrongradients3d *first, size_t struct_bytes, geom_itemsdx items, geom_tetrahedrongradients3dx pack) { return geom_tetrahedrongradients3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3dx call_read_planes(tag<geom_tetrahedrongradients3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_tetrahedrongradients3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tetrahedrongradients3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_tetrahedrongradients3dx pack) { return geom_tetrahedrongradients3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3dx call_read_indexed(tag<geom_tetrahedrongradients3dx>, const geom_tetrahedrongradients3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_tetrahedrongradients3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tetrahedrongradients3dx>, geom_tetrahedrongradients3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_tetrahedrongradients3dx pack) { return geom_tetrahedrongradients3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3dx call_splat(tag<geom_tetrahedrongradients3dx>, geom_tetrahedrongradients3d value) { return geom_tetrahedrongradients3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3dx call_select(tag<geom_tetrahedrongradients3dx>, geom_maskdx mask, geom_tetrahedrongradients3dx if_set, geom_tetrahedrongradients3dx if_clear) { return geom_tetrahedrongradients3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3d call_lane(tag<geom_tetrahedrongradients3dx>, geom_tetrahedrongradients3dx pack, int lane) { return geom_tetrahedrongradients3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3dx call_with_lane(tag<geom_tetrahedrongradients3dx>, geom_tetrahedrongradients3dx pack, int lane, geom_tetrahedrongradients3d value) { return geom_tetrahedrongradients3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3dx call_read(tag<geom_hexahedrongradients3dx>, const geom_hexahedrongradients3d *array, geom_itemsdx items) { return geom_hexahedrongradients3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_hexahedrongradients3dx>, geom_hexahedrongradients3d *array, geom_itemsdx items, geom_hexahedrongradients3dx pack) { return geom_hexahedrongradients3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3dx call_read_member(tag<geom_hexahedrongradients3dx>, const geom_hexahedrongradients3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_hexahedrongradients3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_hexahedrongradients3dx>, geom_hexahedrongradients3d *first, size_t struct_bytes, geom_itemsdx items, geom_hexahedrongradients3dx pack) { return geom_hexahedrongradients3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3dx call_read_planes(tag<geom_hexahedrongradients3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_hexahedrongradients3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_hexahedrongradients3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_hexahedrongradients3dx pack) { return geom_hexahedrongradients3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3dx call_read_indexed(tag<geom_hexahedrongradients3dx>, const geom_hexahedrongradients3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_hexahedrongradients3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_hexahedrongradients3dx>, geom_hexahedrongradients3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_hexahedrongradients3dx pack) { return geom_hexahedrongradients3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3dx call_splat(tag<geom_hexahedrongradients3dx>, geom_hexahedrongradients3d value) { return geom_hexahedrongradients3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3dx call_select(tag<geom_hexahedrongradients3dx>, geom_maskdx mask, geom_hexahedrongradients3dx if_set, geom_hexahedrongradients3dx if_clear) { return geom_hexahedrongradients3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3d call_lane(tag<geom_hexahedrongradients3dx>, geom_hexahedrongradients3dx pack, int lane) { return geom_hexahedrongradients3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3dx call_with_lane(tag<geom_hexahedrongradients3dx>, geom_hexahedrongradients3dx pack, int lane, geom_hexahedrongradients3d value) { return geom_hexahedrongradients3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3dx call_read(tag<geom_quadratictetrahedrongradients3dx>, const geom_quadratictetrahedrongradients3d *array, geom_itemsdx items) { return geom_quadratictetrahedrongradients3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quadratictetrahedrongradients3dx>, geom_quadratictetrahedrongradients3d *array, geom_itemsdx items, geom_quadratictetrahedrongradients3dx pack) { return geom_quadratictetrahedrongradients3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3dx call_read_member(tag<geom_quadratictetrahedrongradients3dx>, const geom_quadratictetrahedrongradients3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_quadratictetrahedrongradients3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quadratictetrahedrongradients3dx>, geom_quadratictetrahedrongradients3d *first, size_t struct_bytes, geom_itemsdx items, geom_quadratictetrahedrongradients3dx pack) { return geom_quadratictetrahedrongradients3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3dx call_read_planes(tag<geom_quadratictetrahedrongradients3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_quadratictetrahedrongradients3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quadratictetrahedrongradients3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_quadratictetrahedrongradients3dx pack) { return geom_quadratictetrahedrongradients3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3dx call_read_indexed(tag<geom_quadratictetrahedrongradients3dx>, const geom_quadratictetrahedrongradients3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_quadratictetrahedrongradients3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quadratictetrahedrongradients3dx>, geom_quadratictetrahedrongradients3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quadratictetrahedrongradients3dx pack) { return geom_quadratictetrahedrongradients3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3dx call_splat(tag<geom_quadratictetrahedrongradients3dx>, geom_quadratictetrahedrongradients3d value) { return geom_quadratictetrahedrongradients3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3dx call_select(tag<geom_quadratictetrahedrongradients3dx>, geom_maskdx mask, geom_quadratictetrahedrongradients3dx if_set, geom_quadratictetrahedrongradients3dx if_clear) { return geom_quadratictetrahedrongradients3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3d call_lane(tag<geom_quadratictetrahedrongradients3dx>, geom_quadratictetrahedrongradients3dx pack, int lane) { return geom_quadratictetrahedrongradients3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3dx call_with_lane(tag<geom_quadratictetrahedrongradients3dx>, geom_quadratictetrahedrongradients3dx pack, int lane, geom_quadratictetrahedrongradients3d value) { return geom_quadratictetrahedrongradients3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3dx call_read(tag<geom_cylindricalpoint3dx>, const geom_cylindricalpoint3d *array, geom_itemsdx items) { return geom_cylindricalpoint3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_cylindricalpoint3dx>, geom_cylindricalpoint3d *array, geom_itemsdx items, geom_cylindricalpoint3dx pack) { return geom_cylindricalpoint3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3dx call_read_member(tag<geom_cylindricalpoint3dx>, const geom_cylindricalpoint3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_cylindricalpoint3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_cylindricalpoint3dx>, geom_cylindricalpoint3d *first, size_t struct_bytes, geom_itemsdx items, geom_cylindricalpoint3dx pack) { return geom_cylindricalpoint3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3dx call_read_planes(tag<geom_cylindricalpoint3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_cylindricalpoint3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_cylindricalpoint3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_cylindricalpoint3dx pack) { return geom_cylindricalpoint3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3dx call_read_indexed(tag<geom_cylindricalpoint3dx>, const geom_cylindricalpoint3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_cylindricalpoint3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_cylindricalpoint3dx>, geom_cylindricalpoint3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_cylindricalpoint3dx pack) { return geom_cylindricalpoint3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3dx call_splat(tag<geom_cylindricalpoint3dx>, geom_cylindricalpoint3d value) { return geom_cylindricalpoint3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3dx call_select(tag<geom_cylindricalpoint3dx>, geom_maskdx mask, geom_cylindricalpoint3dx if_set, geom_cylindricalpoint3dx if_clear) { return geom_cylindricalpoint3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3d call_lane(tag<geom_cylindricalpoint3dx>, geom_cylindricalpoint3dx pack, int lane) { return geom_cylindricalpoint3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3dx call_with_lane(tag<geom_cylindricalpoint3dx>, geom_cylindricalpoint3dx pack, int lane, geom_cylindricalpoint3d value) { return geom_cylindricalpoint3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3dx call_read(tag<geom_sphericalpoint3dx>, const geom_sphericalpoint3d *array, geom_itemsdx items) { return geom_sphericalpoint3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_sphericalpoint3dx>, geom_sphericalpoint3d *array, geom_itemsdx items, geom_sphericalpoint3dx pack) { return geom_sphericalpoint3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3dx call_read_member(tag<geom_sphericalpoint3dx>, const geom_sphericalpoint3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_sphericalpoint3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_sphericalpoint3dx>, geom_sphericalpoint3d *first, size_t struct_bytes, geom_itemsdx items, geom_sphericalpoint3dx pack) { return geom_sphericalpoint3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3dx call_read_planes(tag<geom_sphericalpoint3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_sphericalpoint3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_sphericalpoint3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_sphericalpoint3dx pack) { return geom_sphericalpoint3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3dx call_read_indexed(tag<geom_sphericalpoint3dx>, const geom_sphericalpoint3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_sphericalpoint3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_sphericalpoint3dx>, geom_sphericalpoint3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_sphericalpoint3dx pack) { return geom_sphericalpoint3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3dx call_splat(tag<geom_sphericalpoint3dx>, geom_sphericalpoint3d value) { return geom_sphericalpoint3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3dx call_select(tag<geom_sphericalpoint3dx>, geom_maskdx mask, geom_sphericalpoint3dx if_set, geom_sphericalpoint3dx if_clear) { return geom_sphericalpoint3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3d call_lane(tag<geom_sphericalpoint3dx>, geom_sphericalpoint3dx pack, int lane) { return geom_sphericalpoint3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3dx call_with_lane(tag<geom_sphericalpoint3dx>, geom_sphericalpoint3dx pack, int lane, geom_sphericalpoint3d value) { return geom_sphericalpoint3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx call_read(tag<geom_tetrahedron3dx>, const geom_tetrahedron3d *array, geom_itemsdx items) { return geom_tetrahedron3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_tetrahedron3dx>, geom_tetrahedron3d *array, geom_itemsdx items, geom_tetrahedron3dx pack) { return geom_tetrahedron3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx call_read_member(tag<geom_tetrahedron3dx>, const geom_tetrahedron3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_tetrahedron3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_tetrahedron3dx>, geom_tetrahedron3d *first, size_t struct_bytes, geom_itemsdx items, geom_tetrahedron3dx pack) { return geom_tetrahedron3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx call_read_planes(tag<geom_tetrahedron3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_tetrahedron3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_tetrahedron3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_tetrahedron3dx pack) { return geom_tetrahedron3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx call_read_indexed(tag<geom_tetrahedron3dx>, const geom_tetrahedron3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_tetrahedron3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_tetrahedron3dx>, geom_tetrahedron3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_tetrahedron3dx pack) { return geom_tetrahedron3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx call_splat(tag<geom_tetrahedron3dx>, geom_tetrahedron3d value) { return geom_tetrahedron3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx call_select(tag<geom_tetrahedron3dx>, geom_maskdx mask, geom_tetrahedron3dx if_set, geom_tetrahedron3dx if_clear) { return geom_tetrahedron3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3d call_lane(tag<geom_tetrahedron3dx>, geom_tetrahedron3dx pack, int lane) { return geom_tetrahedron3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx call_with_lane(tag<geom_tetrahedron3dx>, geom_tetrahedron3dx pack, int lane, geom_tetrahedron3d value) { return geom_tetrahedron3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3dx call_read(tag<geom_barycentric3dx>, const geom_barycentric3d *array, geom_itemsdx items) { return geom_barycentric3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_barycentric3dx>, geom_barycentric3d *array, geom_itemsdx items, geom_barycentric3dx pack) { return geom_barycentric3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3dx call_read_member(tag<geom_barycentric3dx>, const geom_barycentric3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_barycentric3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_barycentric3dx>, geom_barycentric3d *first, size_t struct_bytes, geom_itemsdx items, geom_barycentric3dx pack) { return geom_barycentric3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3dx call_read_planes(tag<geom_barycentric3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_barycentric3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_barycentric3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_barycentric3dx pack) { return geom_barycentric3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3dx call_read_indexed(tag<geom_barycentric3dx>, const geom_barycentric3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_barycentric3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_barycentric3dx>, geom_barycentric3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_barycentric3dx pack) { return geom_barycentric3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3dx call_splat(tag<geom_barycentric3dx>, geom_barycentric3d value) { return geom_barycentric3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3dx call_select(tag<geom_barycentric3dx>, geom_maskdx mask, geom_barycentric3dx if_set, geom_barycentric3dx if_clear) { return geom_barycentric3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3d call_lane(tag<geom_barycentric3dx>, geom_barycentric3dx pack, int lane) { return geom_barycentric3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3dx call_with_lane(tag<geom_barycentric3dx>, geom_barycentric3dx pack, int lane, geom_barycentric3d value) { return geom_barycentric3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3dx call_read(tag<geom_hit3dx>, const geom_hit3d *array, geom_itemsdx items) { return geom_hit3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_hit3dx>, geom_hit3d *array, geom_itemsdx items, geom_hit3dx pack) { return geom_hit3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3dx call_read_member(tag<geom_hit3dx>, const geom_hit3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_hit3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_hit3dx>, geom_hit3d *first, size_t struct_bytes, geom_itemsdx items, geom_hit3dx pack) { return geom_hit3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3dx call_read_planes(tag<geom_hit3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_hit3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_hit3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_hit3dx pack) { return geom_hit3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3dx call_read_indexed(tag<geom_hit3dx>, const geom_hit3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_hit3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_hit3dx>, geom_hit3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_hit3dx pack) { return geom_hit3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3dx call_splat(tag<geom_hit3dx>, geom_hit3d value) { return geom_hit3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3dx call_select(tag<geom_hit3dx>, geom_maskdx mask, geom_hit3dx if_set, geom_hit3dx if_clear) { return geom_hit3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3d call_lane(tag<geom_hit3dx>, geom_hit3dx pack, int lane) { return geom_hit3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3dx call_with_lane(tag<geom_hit3dx>, geom_hit3dx pack, int lane, geom_hit3d value) { return geom_hit3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_read(tag<geom_quatdx>, const geom_quatd *array, geom_itemsdx items) { return geom_quatdx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_quatdx>, geom_quatd *array, geom_itemsdx items, geom_quatdx pack) { return geom_quatdx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_read_member(tag<geom_quatdx>, const geom_quatd *first, size_t struct_bytes, geom_itemsdx items) { return geom_quatdx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_quatdx>, geom_quatd *first, size_t struct_bytes, geom_itemsdx items, geom_quatdx pack) { return geom_quatdx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_read_planes(tag<geom_quatdx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_quatdx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_quatdx>, double *planes, int64_t stride, geom_itemsdx items, geom_quatdx pack) { return geom_quatdx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_read_indexed(tag<geom_quatdx>, const geom_quatd *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_quatdx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_quatdx>, geom_quatd *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quatdx pack) { return geom_quatdx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_splat(tag<geom_quatdx>, geom_quatd value) { return geom_quatdx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_select(tag<geom_quatdx>, geom_maskdx mask, geom_quatdx if_set, geom_quatdx if_clear) { return geom_quatdx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd call_lane(tag<geom_quatdx>, geom_quatdx pack, int lane) { return geom_quatdx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx call_with_lane(tag<geom_quatdx>, geom_quatdx pack, int lane, geom_quatd value) { return geom_quatdx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx call_read(tag<geom_triangle3dx>, const geom_triangle3d *array, geom_itemsdx items) { return geom_triangle3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_triangle3dx>, geom_triangle3d *array, geom_itemsdx items, geom_triangle3dx pack) { return geom_triangle3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx call_read_member(tag<geom_triangle3dx>, const geom_triangle3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_triangle3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_triangle3dx>, geom_triangle3d *first, size_t struct_bytes, geom_itemsdx items, geom_triangle3dx pack) { return geom_triangle3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx call_read_planes(tag<geom_triangle3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_triangle3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_triangle3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_triangle3dx pack) { return geom_triangle3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx call_read_indexed(tag<geom_triangle3dx>, const geom_triangle3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_triangle3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_triangle3dx>, geom_triangle3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_triangle3dx pack) { return geom_triangle3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx call_splat(tag<geom_triangle3dx>, geom_triangle3d value) { return geom_triangle3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx call_select(tag<geom_triangle3dx>, geom_maskdx mask, geom_triangle3dx if_set, geom_triangle3dx if_clear) { return geom_triangle3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3d call_lane(tag<geom_triangle3dx>, geom_triangle3dx pack, int lane) { return geom_triangle3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx call_with_lane(tag<geom_triangle3dx>, geom_triangle3dx pack, int lane, geom_triangle3d value) { return geom_triangle3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3dx call_read(tag<geom_patch3dx>, const geom_patch3d *array, geom_itemsdx items) { return geom_patch3dx_read(array, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write(tag<geom_patch3dx>, geom_patch3d *array, geom_itemsdx items, geom_patch3dx pack) { return geom_patch3dx_write(array, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3dx call_read_member(tag<geom_patch3dx>, const geom_patch3d *first, size_t struct_bytes, geom_itemsdx items) { return geom_patch3dx_read_member(first, struct_bytes, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_member(tag<geom_patch3dx>, geom_patch3d *first, size_t struct_bytes, geom_itemsdx items, geom_patch3dx pack) { return geom_patch3dx_write_member(first, struct_bytes, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3dx call_read_planes(tag<geom_patch3dx>, const double *planes, int64_t stride, geom_itemsdx items) { return geom_patch3dx_read_planes(planes, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_planes(tag<geom_patch3dx>, double *planes, int64_t stride, geom_itemsdx items, geom_patch3dx pack) { return geom_patch3dx_write_planes(planes, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3dx call_read_indexed(tag<geom_patch3dx>, const geom_patch3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items) { return geom_patch3dx_read_indexed(array, indices, stride, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_write_indexed(tag<geom_patch3dx>, geom_patch3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items, geom_patch3dx pack) { return geom_patch3dx_write_indexed(array, indices, stride, items, pack); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3dx call_splat(tag<geom_patch3dx>, geom_patch3d value) { return geom_patch3dx_splat(value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3dx call_select(tag<geom_patch3dx>, geom_maskdx mask, geom_patch3dx if_set, geom_patch3dx if_clear) { return geom_patch3dx_select(mask, if_set, if_clear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3d call_lane(tag<geom_patch3dx>, geom_patch3dx pack, int lane) { return geom_patch3dx_lane(pack, lane); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3dx call_with_lane(tag<geom_patch3dx>, geom_patch3dx pack, int lane, geom_patch3d value) { return geom_patch3dx_with_lane(pack, lane, value); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx call_normal(tag<geom_point3dx>, size_t point_count, const geom_point3d *points, size_t length, const int64_t *neighbours, geom_itemsdx items) { return geom_point3dx_normal(point_count, points, length, neighbours, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3dx call_fit_plane(tag<geom_point3dx>, size_t point_count, const geom_point3d *points, size_t length, const int64_t *neighbours, geom_itemsdx items) { return geom_point3dx_fit_plane(point_count, points, length, neighbours, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_scatter(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1fx p, geom_realfx value, float *target, geom_itemsfx items) { return geom_field1fx_scatter(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_scatter_affine(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1fx p, geom_affine1fx value, float *target, geom_itemsfx items) { return geom_field1fx_scatter_affine(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_scatter(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2fx p, geom_realfx value, float *target, geom_itemsfx items) { return geom_field2fx_scatter(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_scatter_affine(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2fx p, geom_affine2fx value, float *target, geom_itemsfx items) { return geom_field2fx_scatter_affine(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_scatter(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3fx p, geom_realfx value, float *target, geom_itemsfx items) { return geom_field3fx_scatter(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx call_scatter_affine(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3fx p, geom_affine3fx value, float *target, geom_itemsfx items) { return geom_field3fx_scatter_affine(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_scatter(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1dx p, geom_realdx value, double *target, geom_itemsdx items) { return geom_field1dx_scatter(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_scatter_affine(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1dx p, geom_affine1dx value, double *target, geom_itemsdx items) { return geom_field1dx_scatter_affine(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_scatter(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2dx p, geom_realdx value, double *target, geom_itemsdx items) { return geom_field2dx_scatter(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_scatter_affine(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2dx p, geom_affine2dx value, double *target, geom_itemsdx items) { return geom_field2dx_scatter_affine(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_scatter(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3dx p, geom_realdx value, double *target, geom_itemsdx items) { return geom_field3dx_scatter(field, filter, p, value, target, items); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx call_scatter_affine(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3dx p, geom_affine3dx value, double *target, geom_itemsdx items) { return geom_field3dx_scatter_affine(field, filter, p, value, target, items); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_read(...) {
    static_assert(fits,
        "geom::read<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto read(Arguments... arguments) { using detail::call_read; return call_read(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_write(...) {
    static_assert(fits,
        "geom::write<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto write(Arguments... arguments) { using detail::call_write; return call_write(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_read_member(...) {
    static_assert(fits,
        "geom::read_member<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto read_member(Arguments... arguments) { using detail::call_read_member; return call_read_member(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_write_member(...) {
    static_assert(fits,
        "geom::write_member<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto write_member(Arguments... arguments) { using detail::call_write_member; return call_write_member(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_read_planes(...) {
    static_assert(fits,
        "geom::read_planes<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto read_planes(Arguments... arguments) { using detail::call_read_planes; return call_read_planes(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_write_planes(...) {
    static_assert(fits,
        "geom::write_planes<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto write_planes(Arguments... arguments) { using detail::call_write_planes; return call_write_planes(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_read_indexed(...) {
    static_assert(fits,
        "geom::read_indexed<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto read_indexed(Arguments... arguments) { using detail::call_read_indexed; return call_read_indexed(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_write_indexed(...) {
    static_assert(fits,
        "geom::write_indexed<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto write_indexed(Arguments... arguments) { using detail::call_write_indexed; return call_write_indexed(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_lane(...) {
    static_assert(fits,
        "geom::lane<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto lane(Arguments... arguments) { using detail::call_lane; return call_lane(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_with_lane(...) {
    static_assert(fits,
        "geom::with_lane<X> has no form for this X and these arguments; X may be: affine, barycentric, box, cylindricalpoint, eigen, hexahedron, hexahedrongradients, hit, passage, patch, point, polar, polarpoint, qr, quadratictetrahedron, quadratictetrahedrongradients, quadratictriangle, quadratictrianglegradients, quadrilateral, quadrilateralgradients, quat, ray, real, sample, segment, spectrum, sphericalpoint, svd, sym, symmap, tensor, tensormap, tetrahedron, tetrahedrongradients, triangle, trianglegradients or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto with_lane(Arguments... arguments) { using detail::call_with_lane; return call_with_lane(detail::tag_of<X>{}, arguments...); }
}
GEOM_DETAIL_END_QUIET
