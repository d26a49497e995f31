/* Written by `make api`. */
GEOM_DETAIL_BEGIN_FORWARDING
namespace geom {
namespace detail {
template <> struct structs<1, float> {
    using number = float;
    using vector = geom_vector1f;
    using point = geom_point1f;
    using tensor = geom_tensor1f;
    using sym = geom_sym1f;
    using affine = geom_affine1f;
    using box = geom_box1f;
    using eigen = geom_eigen1f;
    using qr = geom_qr1f;
    using spectrum = geom_spectrum1f;
    using symmap = geom_symmap1f;
    using moments = geom_moments1f;
    using svd = geom_svd1f;
    using polar = geom_polar1f;
    using segment = geom_segment1f;
    using ray = geom_ray1f;
    using passage = geom_passage1f;
    using field = geom_field1f;
    using sample = geom_sample1f;
#ifndef GEOM_DETAIL_NO_HOST
    using spline = geom_spline1f;
#endif
    using tensormap = geom_tensormap1f;
#ifndef GEOM_DETAIL_NO_HOST
    using texture = geom_texture1f;
#endif
    using stencil = geom_stencil1f;
    using node = geom_node1f;
};
template <> struct traits<geom_vector1f> : traits_of<1, float> {};
template <> struct traits<geom_point1f> : traits_of<1, float> {};
template <> struct traits<geom_tensor1f> : traits_of<1, float> {};
template <> struct traits<geom_sym1f> : traits_of<1, float> {};
template <> struct traits<geom_affine1f> : traits_of<1, float> {};
template <> struct traits<geom_box1f> : traits_of<1, float> {};
template <> struct traits<geom_eigen1f> : traits_of<1, float> {};
template <> struct traits<geom_qr1f> : traits_of<1, float> {};
template <> struct traits<geom_spectrum1f> : traits_of<1, float> {};
template <> struct traits<geom_symmap1f> : traits_of<1, float> {};
template <> struct traits<geom_moments1f> : traits_of<1, float> {};
template <> struct traits<geom_svd1f> : traits_of<1, float> {};
template <> struct traits<geom_polar1f> : traits_of<1, float> {};
template <> struct traits<geom_segment1f> : traits_of<1, float> {};
template <> struct traits<geom_ray1f> : traits_of<1, float> {};
template <> struct traits<geom_passage1f> : traits_of<1, float> {};
template <> struct traits<geom_field1f> : traits_of<1, float> {};
template <> struct traits<geom_sample1f> : traits_of<1, float> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_spline1f> : traits_of<1, float> {};
#endif
template <> struct traits<geom_tensormap1f> : traits_of<1, float> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_texture1f> : traits_of<1, float> {};
#endif
template <> struct traits<geom_stencil1f> : traits_of<1, float> {};
template <> struct traits<geom_node1f> : traits_of<1, float> {};
template <> struct structs<2, float> {
    using number = float;
    using vector = geom_vector2f;
    using point = geom_point2f;
    using tensor = geom_tensor2f;
    using sym = geom_sym2f;
    using affine = geom_affine2f;
    using box = geom_box2f;
    using eigen = geom_eigen2f;
    using patch = geom_patch2f;
    using qr = geom_qr2f;
    using spectrum = geom_spectrum2f;
    using symmap = geom_symmap2f;
    using moments = geom_moments2f;
    using svd = geom_svd2f;
    using polar = geom_polar2f;
    using segment = geom_segment2f;
    using triangle = geom_triangle2f;
    using ray = geom_ray2f;
    using passage = geom_passage2f;
    using field = geom_field2f;
    using sample = geom_sample2f;
#ifndef GEOM_DETAIL_NO_HOST
    using spline = geom_spline2f;
#endif
    using polarpoint = geom_polarpoint2f;
    using gausspoint = geom_gausspoint2f;
    using trianglegradients = geom_trianglegradients2f;
    using quadratictriangle = geom_quadratictriangle2f;
    using quadratictrianglegradients = geom_quadratictrianglegradients2f;
    using quadrilateral = geom_quadrilateral2f;
    using quadrilateralgradients = geom_quadrilateralgradients2f;
    using tensormap = geom_tensormap2f;
#ifndef GEOM_DETAIL_NO_HOST
    using cloud = geom_cloud2f;
    using boxes = geom_boxes2f;
    using texture = geom_texture2f;
#endif
    using stencil = geom_stencil2f;
    using node = geom_node2f;
};
template <> struct traits<geom_vector2f> : traits_of<2, float> {};
template <> struct traits<geom_point2f> : traits_of<2, float> {};
template <> struct traits<geom_tensor2f> : traits_of<2, float> {};
template <> struct traits<geom_sym2f> : traits_of<2, float> {};
template <> struct traits<geom_affine2f> : traits_of<2, float> {};
template <> struct traits<geom_box2f> : traits_of<2, float> {};
template <> struct traits<geom_eigen2f> : traits_of<2, float> {};
template <> struct traits<geom_patch2f> : traits_of<2, float> {};
template <> struct traits<geom_qr2f> : traits_of<2, float> {};
template <> struct traits<geom_spectrum2f> : traits_of<2, float> {};
template <> struct traits<geom_symmap2f> : traits_of<2, float> {};
template <> struct traits<geom_moments2f> : traits_of<2, float> {};
template <> struct traits<geom_svd2f> : traits_of<2, float> {};
template <> struct traits<geom_polar2f> : traits_of<2, float> {};
template <> struct traits<geom_segment2f> : traits_of<2, float> {};
template <> struct traits<geom_triangle2f> : traits_of<2, float> {};
template <> struct traits<geom_ray2f> : traits_of<2, float> {};
template <> struct traits<geom_passage2f> : traits_of<2, float> {};
template <> struct traits<geom_field2f> : traits_of<2, float> {};
template <> struct traits<geom_sample2f> : traits_of<2, float> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_spline2f> : traits_of<2, float> {};
#endif
template <> struct traits<geom_polarpoint2f> : traits_of<2, float> {};
template <> struct traits<geom_gausspoint2f> : traits_of<2, float> {};
template <> struct traits<geom_trianglegradients2f> : traits_of<2, float> {};
template <> struct traits<geom_quadratictriangle2f> : traits_of<2, float> {};
template <> struct traits<geom_quadratictrianglegradients2f> : traits_of<2, float> {};
template <> struct traits<geom_quadrilateral2f> : traits_of<2, float> {};
template <> struct traits<geom_quadrilateralgradients2f> : traits_of<2, float> {};
template <> struct traits<geom_tensormap2f> : traits_of<2, float> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_cloud2f> : traits_of<2, float> {};
template <> struct traits<geom_boxes2f> : traits_of<2, float> {};
template <> struct traits<geom_texture2f> : traits_of<2, float> {};
#endif
template <> struct traits<geom_stencil2f> : traits_of<2, float> {};
template <> struct traits<geom_node2f> : traits_of<2, float> {};
template <> struct structs<3, float> {
    using number = float;
    using vector = geom_vector3f;
    using point = geom_point3f;
    using tensor = geom_tensor3f;
    using sym = geom_sym3f;
    using affine = geom_affine3f;
    using box = geom_box3f;
    using eigen = geom_eigen3f;
    using patch = geom_patch3f;
    using qr = geom_qr3f;
    using spectrum = geom_spectrum3f;
    using symmap = geom_symmap3f;
    using moments = geom_moments3f;
    using svd = geom_svd3f;
    using polar = geom_polar3f;
    using quat = geom_quatf;
    using segment = geom_segment3f;
    using triangle = geom_triangle3f;
    using tetrahedron = geom_tetrahedron3f;
    using barycentric = geom_barycentric3f;
    using ray = geom_ray3f;
    using passage = geom_passage3f;
    using hit = geom_hit3f;
    using field = geom_field3f;
    using sample = geom_sample3f;
#ifndef GEOM_DETAIL_NO_HOST
    using spline = geom_spline3f;
#endif
    using cylindricalpoint = geom_cylindricalpoint3f;
    using sphericalpoint = geom_sphericalpoint3f;
    using gausspoint = geom_gausspoint3f;
    using tetrahedrongradients = geom_tetrahedrongradients3f;
    using quadratictetrahedron = geom_quadratictetrahedron3f;
    using quadratictetrahedrongradients = geom_quadratictetrahedrongradients3f;
    using hexahedron = geom_hexahedron3f;
    using hexahedrongradients = geom_hexahedrongradients3f;
    using tensormap = geom_tensormap3f;
#ifndef GEOM_DETAIL_NO_HOST
    using cloud = geom_cloud3f;
    using boxes = geom_boxes3f;
    using mesh = geom_mesh3f;
    using texture = geom_texture3f;
#endif
    using stencil = geom_stencil3f;
    using node = geom_node3f;
};
template <> struct traits<geom_vector3f> : traits_of<3, float> {};
template <> struct traits<geom_point3f> : traits_of<3, float> {};
template <> struct traits<geom_tensor3f> : traits_of<3, float> {};
template <> struct traits<geom_sym3f> : traits_of<3, float> {};
template <> struct traits<geom_affine3f> : traits_of<3, float> {};
template <> struct traits<geom_box3f> : traits_of<3, float> {};
template <> struct traits<geom_eigen3f> : traits_of<3, float> {};
template <> struct traits<geom_patch3f> : traits_of<3, float> {};
template <> struct traits<geom_qr3f> : traits_of<3, float> {};
template <> struct traits<geom_spectrum3f> : traits_of<3, float> {};
template <> struct traits<geom_symmap3f> : traits_of<3, float> {};
template <> struct traits<geom_moments3f> : traits_of<3, float> {};
template <> struct traits<geom_svd3f> : traits_of<3, float> {};
template <> struct traits<geom_polar3f> : traits_of<3, float> {};
template <> struct traits<geom_quatf> : traits_of<3, float> {};
template <> struct traits<geom_segment3f> : traits_of<3, float> {};
template <> struct traits<geom_triangle3f> : traits_of<3, float> {};
template <> struct traits<geom_tetrahedron3f> : traits_of<3, float> {};
template <> struct traits<geom_barycentric3f> : traits_of<3, float> {};
template <> struct traits<geom_ray3f> : traits_of<3, float> {};
template <> struct traits<geom_passage3f> : traits_of<3, float> {};
template <> struct traits<geom_hit3f> : traits_of<3, float> {};
template <> struct traits<geom_field3f> : traits_of<3, float> {};
template <> struct traits<geom_sample3f> : traits_of<3, float> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_spline3f> : traits_of<3, float> {};
#endif
template <> struct traits<geom_cylindricalpoint3f> : traits_of<3, float> {};
template <> struct traits<geom_sphericalpoint3f> : traits_of<3, float> {};
template <> struct traits<geom_gausspoint3f> : traits_of<3, float> {};
template <> struct traits<geom_tetrahedrongradients3f> : traits_of<3, float> {};
template <> struct traits<geom_quadratictetrahedron3f> : traits_of<3, float> {};
template <> struct traits<geom_quadratictetrahedrongradients3f> : traits_of<3, float> {};
template <> struct traits<geom_hexahedron3f> : traits_of<3, float> {};
template <> struct traits<geom_hexahedrongradients3f> : traits_of<3, float> {};
template <> struct traits<geom_tensormap3f> : traits_of<3, float> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_cloud3f> : traits_of<3, float> {};
template <> struct traits<geom_boxes3f> : traits_of<3, float> {};
template <> struct traits<geom_mesh3f> : traits_of<3, float> {};
template <> struct traits<geom_texture3f> : traits_of<3, float> {};
#endif
template <> struct traits<geom_stencil3f> : traits_of<3, float> {};
template <> struct traits<geom_node3f> : traits_of<3, float> {};
template <> struct structs<1, double> {
    using number = double;
    using vector = geom_vector1d;
    using point = geom_point1d;
    using tensor = geom_tensor1d;
    using sym = geom_sym1d;
    using affine = geom_affine1d;
    using box = geom_box1d;
    using eigen = geom_eigen1d;
    using qr = geom_qr1d;
    using spectrum = geom_spectrum1d;
    using symmap = geom_symmap1d;
    using moments = geom_moments1d;
    using svd = geom_svd1d;
    using polar = geom_polar1d;
    using segment = geom_segment1d;
    using ray = geom_ray1d;
    using passage = geom_passage1d;
    using field = geom_field1d;
    using sample = geom_sample1d;
#ifndef GEOM_DETAIL_NO_HOST
    using spline = geom_spline1d;
#endif
    using tensormap = geom_tensormap1d;
#ifndef GEOM_DETAIL_NO_HOST
    using texture = geom_texture1d;
#endif
    using stencil = geom_stencil1d;
    using node = geom_node1d;
};
template <> struct traits<geom_vector1d> : traits_of<1, double> {};
template <> struct traits<geom_point1d> : traits_of<1, double> {};
template <> struct traits<geom_tensor1d> : traits_of<1, double> {};
template <> struct traits<geom_sym1d> : traits_of<1, double> {};
template <> struct traits<geom_affine1d> : traits_of<1, double> {};
template <> struct traits<geom_box1d> : traits_of<1, double> {};
template <> struct traits<geom_eigen1d> : traits_of<1, double> {};
template <> struct traits<geom_qr1d> : traits_of<1, double> {};
template <> struct traits<geom_spectrum1d> : traits_of<1, double> {};
template <> struct traits<geom_symmap1d> : traits_of<1, double> {};
template <> struct traits<geom_moments1d> : traits_of<1, double> {};
template <> struct traits<geom_svd1d> : traits_of<1, double> {};
template <> struct traits<geom_polar1d> : traits_of<1, double> {};
template <> struct traits<geom_segment1d> : traits_of<1, double> {};
template <> struct traits<geom_ray1d> : traits_of<1, double> {};
template <> struct traits<geom_passage1d> : traits_of<1, double> {};
template <> struct traits<geom_field1d> : traits_of<1, double> {};
template <> struct traits<geom_sample1d> : traits_of<1, double> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_spline1d> : traits_of<1, double> {};
#endif
template <> struct traits<geom_tensormap1d> : traits_of<1, double> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_texture1d> : traits_of<1, double> {};
#endif
template <> struct traits<geom_stencil1d> : traits_of<1, double> {};
template <> struct traits<geom_node1d> : traits_of<1, double> {};
template <> struct structs<2, double> {
    using number = double;
    using vector = geom_vector2d;
    using point = geom_point2d;
    using tensor = geom_tensor2d;
    using sym = geom_sym2d;
    using affine = geom_affine2d;
    using box = geom_box2d;
    using eigen = geom_eigen2d;
    using patch = geom_patch2d;
    using qr = geom_qr2d;
    using spectrum = geom_spectrum2d;
    using symmap = geom_symmap2d;
    using moments = geom_moments2d;
    using svd = geom_svd2d;
    using polar = geom_polar2d;
    using segment = geom_segment2d;
    using triangle = geom_triangle2d;
    using ray = geom_ray2d;
    using passage = geom_passage2d;
    using field = geom_field2d;
    using sample = geom_sample2d;
#ifndef GEOM_DETAIL_NO_HOST
    using spline = geom_spline2d;
#endif
    using polarpoint = geom_polarpoint2d;
    using gausspoint = geom_gausspoint2d;
    using trianglegradients = geom_trianglegradients2d;
    using quadratictriangle = geom_quadratictriangle2d;
    using quadratictrianglegradients = geom_quadratictrianglegradients2d;
    using quadrilateral = geom_quadrilateral2d;
    using quadrilateralgradients = geom_quadrilateralgradients2d;
    using tensormap = geom_tensormap2d;
#ifndef GEOM_DETAIL_NO_HOST
    using cloud = geom_cloud2d;
    using boxes = geom_boxes2d;
    using texture = geom_texture2d;
#endif
    using stencil = geom_stencil2d;
    using node = geom_node2d;
};
template <> struct traits<geom_vector2d> : traits_of<2, double> {};
template <> struct traits<geom_point2d> : traits_of<2, double> {};
template <> struct traits<geom_tensor2d> : traits_of<2, double> {};
template <> struct traits<geom_sym2d> : traits_of<2, double> {};
template <> struct traits<geom_affine2d> : traits_of<2, double> {};
template <> struct traits<geom_box2d> : traits_of<2, double> {};
template <> struct traits<geom_eigen2d> : traits_of<2, double> {};
template <> struct traits<geom_patch2d> : traits_of<2, double> {};
template <> struct traits<geom_qr2d> : traits_of<2, double> {};
template <> struct traits<geom_spectrum2d> : traits_of<2, double> {};
template <> struct traits<geom_symmap2d> : traits_of<2, double> {};
template <> struct traits<geom_moments2d> : traits_of<2, double> {};
template <> struct traits<geom_svd2d> : traits_of<2, double> {};
template <> struct traits<geom_polar2d> : traits_of<2, double> {};
template <> struct traits<geom_segment2d> : traits_of<2, double> {};
template <> struct traits<geom_triangle2d> : traits_of<2, double> {};
template <> struct traits<geom_ray2d> : traits_of<2, double> {};
template <> struct traits<geom_passage2d> : traits_of<2, double> {};
template <> struct traits<geom_field2d> : traits_of<2, double> {};
template <> struct traits<geom_sample2d> : traits_of<2, double> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_spline2d> : traits_of<2, double> {};
#endif
template <> struct traits<geom_polarpoint2d> : traits_of<2, double> {};
template <> struct traits<geom_gausspoint2d> : traits_of<2, double> {};
template <> struct traits<geom_trianglegradients2d> : traits_of<2, double> {};
template <> struct traits<geom_quadratictriangle2d> : traits_of<2, double> {};
template <> struct traits<geom_quadratictrianglegradients2d> : traits_of<2, double> {};
template <> struct traits<geom_quadrilateral2d> : traits_of<2, double> {};
template <> struct traits<geom_quadrilateralgradients2d> : traits_of<2, double> {};
template <> struct traits<geom_tensormap2d> : traits_of<2, double> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_cloud2d> : traits_of<2, double> {};
template <> struct traits<geom_boxes2d> : traits_of<2, double> {};
template <> struct traits<geom_texture2d> : traits_of<2, double> {};
#endif
template <> struct traits<geom_stencil2d> : traits_of<2, double> {};
template <> struct traits<geom_node2d> : traits_of<2, double> {};
template <> struct structs<3, double> {
    using number = double;
    using vector = geom_vector3d;
    using point = geom_point3d;
    using tensor = geom_tensor3d;
    using sym = geom_sym3d;
    using affine = geom_affine3d;
    using box = geom_box3d;
    using eigen = geom_eigen3d;
    using patch = geom_patch3d;
    using qr = geom_qr3d;
    using spectrum = geom_spectrum3d;
    using symmap = geom_symmap3d;
    using moments = geom_moments3d;
    using svd = geom_svd3d;
    using polar = geom_polar3d;
    using quat = geom_quatd;
    using segment = geom_segment3d;
    using triangle = geom_triangle3d;
    using tetrahedron = geom_tetrahedron3d;
    using barycentric = geom_barycentric3d;
    using ray = geom_ray3d;
    using passage = geom_passage3d;
    using hit = geom_hit3d;
    using field = geom_field3d;
    using sample = geom_sample3d;
#ifndef GEOM_DETAIL_NO_HOST
    using spline = geom_spline3d;
#endif
    using cylindricalpoint = geom_cylindricalpoint3d;
    using sphericalpoint = geom_sphericalpoint3d;
    using gausspoint = geom_gausspoint3d;
    using tetrahedrongradients = geom_tetrahedrongradients3d;
    using quadratictetrahedron = geom_quadratictetrahedron3d;
    using quadratictetrahedrongradients = geom_quadratictetrahedrongradients3d;
    using hexahedron = geom_hexahedron3d;
    using hexahedrongradients = geom_hexahedrongradients3d;
    using tensormap = geom_tensormap3d;
#ifndef GEOM_DETAIL_NO_HOST
    using cloud = geom_cloud3d;
    using boxes = geom_boxes3d;
    using mesh = geom_mesh3d;
    using texture = geom_texture3d;
#endif
    using stencil = geom_stencil3d;
    using node = geom_node3d;
};
template <> struct traits<geom_vector3d> : traits_of<3, double> {};
template <> struct traits<geom_point3d> : traits_of<3, double> {};
template <> struct traits<geom_tensor3d> : traits_of<3, double> {};
template <> struct traits<geom_sym3d> : traits_of<3, double> {};
template <> struct traits<geom_affine3d> : traits_of<3, double> {};
template <> struct traits<geom_box3d> : traits_of<3, double> {};
template <> struct traits<geom_eigen3d> : traits_of<3, double> {};
template <> struct traits<geom_patch3d> : traits_of<3, double> {};
template <> struct traits<geom_qr3d> : traits_of<3, double> {};
template <> struct traits<geom_spectrum3d> : traits_of<3, double> {};
template <> struct traits<geom_symmap3d> : traits_of<3, double> {};
template <> struct traits<geom_moments3d> : traits_of<3, double> {};
template <> struct traits<geom_svd3d> : traits_of<3, double> {};
template <> struct traits<geom_polar3d> : traits_of<3, double> {};
template <> struct traits<geom_quatd> : traits_of<3, double> {};
template <> struct traits<geom_segment3d> : traits_of<3, double> {};
template <> struct traits<geom_triangle3d> : traits_of<3, double> {};
template <> struct traits<geom_tetrahedron3d> : traits_of<3, double> {};
template <> struct traits<geom_barycentric3d> : traits_of<3, double> {};
template <> struct traits<geom_ray3d> : traits_of<3, double> {};
template <> struct traits<geom_passage3d> : traits_of<3, double> {};
template <> struct traits<geom_hit3d> : traits_of<3, double> {};
template <> struct traits<geom_field3d> : traits_of<3, double> {};
template <> struct traits<geom_sample3d> : traits_of<3, double> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_spline3d> : traits_of<3, double> {};
#endif
template <> struct traits<geom_cylindricalpoint3d> : traits_of<3, double> {};
template <> struct traits<geom_sphericalpoint3d> : traits_of<3, double> {};
template <> struct traits<geom_gausspoint3d> : traits_of<3, double> {};
template <> struct traits<geom_tetrahedrongradients3d> : traits_of<3, double> {};
template <> struct traits<geom_quadratictetrahedron3d> : traits_of<3, double> {};
template <> struct traits<geom_quadratictetrahedrongradients3d> : traits_of<3, double> {};
template <> struct traits<geom_hexahedron3d> : traits_of<3, double> {};
template <> struct traits<geom_hexahedrongradients3d> : traits_of<3, double> {};
template <> struct traits<geom_tensormap3d> : traits_of<3, double> {};
#ifndef GEOM_DETAIL_NO_HOST
template <> struct traits<geom_cloud3d> : traits_of<3, double> {};
template <> struct traits<geom_boxes3d> : traits_of<3, double> {};
template <> struct traits<geom_mesh3d> : traits_of<3, double> {};
template <> struct traits<geom_texture3d> : traits_of<3, double> {};
#endif
template <> struct traits<geom_stencil3d> : traits_of<3, double> {};
template <> struct traits<geom_node3d> : traits_of<3, double> {};
}
template <int D, class T> using vector = typename detail::structs<D, T>::vector;
template <int D, class T> using point = typename detail::structs<D, T>::point;
template <int D, class T> using tensor = typename detail::structs<D, T>::tensor;
template <int D, class T> using sym = typename detail::structs<D, T>::sym;
template <int D, class T> using affine = typename detail::structs<D, T>::affine;
template <int D, class T> using box = typename detail::structs<D, T>::box;
template <int D, class T> using eigen = typename detail::structs<D, T>::eigen;
template <int D, class T> using patch = typename detail::structs<D, T>::patch;
template <int D, class T> using qr = typename detail::structs<D, T>::qr;
template <int D, class T> using spectrum = typename detail::structs<D, T>::spectrum;
template <int D, class T> using symmap = typename detail::structs<D, T>::symmap;
template <int D, class T> using moments = typename detail::structs<D, T>::moments;
template <int D, class T> using svd = typename detail::structs<D, T>::svd;
template <int D, class T> using polar = typename detail::structs<D, T>::polar;
template <class T> using quat = typename detail::structs<3, T>::quat;
template <int D, class T> using segment = typename detail::structs<D, T>::segment;
template <int D, class T> using triangle = typename detail::structs<D, T>::triangle;
template <int D, class T> using tetrahedron = typename detail::structs<D, T>::tetrahedron;
template <int D, class T> using barycentric = typename detail::structs<D, T>::barycentric;
template <int D, class T> using ray = typename detail::structs<D, T>::ray;
template <int D, class T> using passage = typename detail::structs<D, T>::passage;
template <int D, class T> using hit = typename detail::structs<D, T>::hit;
template <int D, class T> using field = typename detail::structs<D, T>::field;
template <int D, class T> using spline = typename detail::structs<D, T>::spline;
template <int D, class T> using polarpoint = typename detail::structs<D, T>::polarpoint;
template <int D, class T> using cylindricalpoint = typename detail::structs<D, T>::cylindricalpoint;
template <int D, class T> using sphericalpoint = typename detail::structs<D, T>::sphericalpoint;
template <int D, class T> using gausspoint = typename detail::structs<D, T>::gausspoint;
template <int D, class T> using trianglegradients = typename detail::structs<D, T>::trianglegradients;
template <int D, class T> using quadratictriangle = typename detail::structs<D, T>::quadratictriangle;
template <int D, class T> using quadratictrianglegradients = typename detail::structs<D, T>::quadratictrianglegradients;
template <int D, class T> using quadrilateral = typename detail::structs<D, T>::quadrilateral;
template <int D, class T> using quadrilateralgradients = typename detail::structs<D, T>::quadrilateralgradients;
template <int D, class T> using tetrahedrongradients = typename detail::structs<D, T>::tetrahedrongradients;
template <int D, class T> using quadratictetrahedron = typename detail::structs<D, T>::quadratictetrahedron;
template <int D, class T> using quadratictetrahedrongradients = typename detail::structs<D, T>::quadratictetrahedrongradients;
template <int D, class T> using hexahedron = typename detail::structs<D, T>::hexahedron;
template <int D, class T> using hexahedrongradients = typename detail::structs<D, T>::hexahedrongradients;
template <int D, class T> using tensormap = typename detail::structs<D, T>::tensormap;
template <int D, class T> using cloud = typename detail::structs<D, T>::cloud;
template <int D, class T> using boxes = typename detail::structs<D, T>::boxes;
template <int D, class T> using mesh = typename detail::structs<D, T>::mesh;
template <int D, class T> using texture = typename detail::structs<D, T>::texture;
template <int D, class T> using node = typename detail::structs<D, T>::node;
namespace detail {
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_exp(tag<float>, float x) { return geom_scalarf_exp(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_log(tag<float>, float x) { return geom_scalarf_log(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sin(tag<float>, float x) { return geom_scalarf_sin(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_cos(tag<float>, float x) { return geom_scalarf_cos(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_atan2(tag<float>, float y, float x) { return geom_scalarf_atan2(y, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_exp(tag<double>, double x) { return geom_scalard_exp(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_log(tag<double>, double x) { return geom_scalard_log(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sin(tag<double>, double x) { return geom_scalard_sin(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_cos(tag<double>, double x) { return geom_scalard_cos(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_atan2(tag<double>, double y, double x) { return geom_scalard_atan2(y, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f call_make(tag<geom_vector1f>, float x) { return geom_vector1f_make(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f call_unit_vector(tag<geom_vector1f>, int i) { return geom_vector1f_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f call_load(tag<geom_vector1f>, const float *data, int64_t stride) { return geom_vector1f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f call_zero(tag<geom_vector1f>) { return geom_vector1f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f call_make(tag<geom_vector2f>, float x, float y) { return geom_vector2f_make(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f call_unit_vector(tag<geom_vector2f>, int i) { return geom_vector2f_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f call_load(tag<geom_vector2f>, const float *data, int64_t stride) { return geom_vector2f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f call_zero(tag<geom_vector2f>) { return geom_vector2f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f call_make(tag<geom_vector3f>, float x, float y, float z) { return geom_vector3f_make(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f call_unit_vector(tag<geom_vector3f>, int i) { return geom_vector3f_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f call_load(tag<geom_vector3f>, const float *data, int64_t stride) { return geom_vector3f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f call_zero(tag<geom_vector3f>) { return geom_vector3f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d call_make(tag<geom_vector1d>, double x) { return geom_vector1d_make(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d call_unit_vector(tag<geom_vector1d>, int i) { return geom_vector1d_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d call_load(tag<geom_vector1d>, const double *data, int64_t stride) { return geom_vector1d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d call_zero(tag<geom_vector1d>) { return geom_vector1d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d call_make(tag<geom_vector2d>, double x, double y) { return geom_vector2d_make(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d call_unit_vector(tag<geom_vector2d>, int i) { return geom_vector2d_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d call_load(tag<geom_vector2d>, const double *data, int64_t stride) { return geom_vector2d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d call_zero(tag<geom_vector2d>) { return geom_vector2d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d call_make(tag<geom_vector3d>, double x, double y, double z) { return geom_vector3d_make(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d call_unit_vector(tag<geom_vector3d>, int i) { return geom_vector3d_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d call_load(tag<geom_vector3d>, const double *data, int64_t stride) { return geom_vector3d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d call_zero(tag<geom_vector3d>) { return geom_vector3d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f call_make(tag<geom_point1f>, float x) { return geom_point1f_make(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f call_unit_vector(tag<geom_point1f>, int i) { return geom_point1f_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f call_load(tag<geom_point1f>, const float *data, int64_t stride) { return geom_point1f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f call_origin(tag<geom_point1f>) { return geom_point1f_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f call_from_vector(tag<geom_point1f>, geom_vector1f v) { return geom_point1f_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f call_make(tag<geom_point2f>, float x, float y) { return geom_point2f_make(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f call_unit_vector(tag<geom_point2f>, int i) { return geom_point2f_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f call_load(tag<geom_point2f>, const float *data, int64_t stride) { return geom_point2f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f call_origin(tag<geom_point2f>) { return geom_point2f_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f call_from_vector(tag<geom_point2f>, geom_vector2f v) { return geom_point2f_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_make(tag<geom_point3f>, float x, float y, float z) { return geom_point3f_make(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_unit_vector(tag<geom_point3f>, int i) { return geom_point3f_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_load(tag<geom_point3f>, const float *data, int64_t stride) { return geom_point3f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_origin(tag<geom_point3f>) { return geom_point3f_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_from_vector(tag<geom_point3f>, geom_vector3f v) { return geom_point3f_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d call_make(tag<geom_point1d>, double x) { return geom_point1d_make(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d call_unit_vector(tag<geom_point1d>, int i) { return geom_point1d_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d call_load(tag<geom_point1d>, const double *data, int64_t stride) { return geom_point1d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d call_origin(tag<geom_point1d>) { return geom_point1d_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d call_from_vector(tag<geom_point1d>, geom_vector1d v) { return geom_point1d_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d call_make(tag<geom_point2d>, double x, double y) { return geom_point2d_make(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d call_unit_vector(tag<geom_point2d>, int i) { return geom_point2d_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d call_load(tag<geom_point2d>, const double *data, int64_t stride) { return geom_point2d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d call_origin(tag<geom_point2d>) { return geom_point2d_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d call_from_vector(tag<geom_point2d>, geom_vector2d v) { return geom_point2d_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_make(tag<geom_point3d>, double x, double y, double z) { return geom_point3d_make(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_unit_vector(tag<geom_point3d>, int i) { return geom_point3d_unit_vector(i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_load(tag<geom_point3d>, const double *data, int64_t stride) { return geom_point3d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_origin(tag<geom_point3d>) { return geom_point3d_origin(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_from_vector(tag<geom_point3d>, geom_vector3d v) { return geom_point3d_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f call_identity(tag<geom_tensor1f>) { return geom_tensor1f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f call_load(tag<geom_tensor1f>, const float *data, int64_t stride) { return geom_tensor1f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f call_zero(tag<geom_tensor1f>) { return geom_tensor1f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f call_from_rows(tag<geom_tensor1f>, geom_vector1f x) { return geom_tensor1f_from_rows(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f call_from_columns(tag<geom_tensor1f>, geom_vector1f x) { return geom_tensor1f_from_columns(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f call_outer(tag<geom_tensor1f>, geom_vector1f u, geom_vector1f v) { return geom_tensor1f_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f call_from_diagonal(tag<geom_tensor1f>, geom_vector1f diagonal) { return geom_tensor1f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_identity(tag<geom_tensor2f>) { return geom_tensor2f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_load(tag<geom_tensor2f>, const float *data, int64_t stride) { return geom_tensor2f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_zero(tag<geom_tensor2f>) { return geom_tensor2f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_from_rows(tag<geom_tensor2f>, geom_vector2f x, geom_vector2f y) { return geom_tensor2f_from_rows(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_from_columns(tag<geom_tensor2f>, geom_vector2f x, geom_vector2f y) { return geom_tensor2f_from_columns(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_outer(tag<geom_tensor2f>, geom_vector2f u, geom_vector2f v) { return geom_tensor2f_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_from_diagonal(tag<geom_tensor2f>, geom_vector2f diagonal) { return geom_tensor2f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f call_identity(tag<geom_tensor3f>) { return geom_tensor3f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f call_load(tag<geom_tensor3f>, const float *data, int64_t stride) { return geom_tensor3f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f call_zero(tag<geom_tensor3f>) { return geom_tensor3f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f call_from_rows(tag<geom_tensor3f>, geom_vector3f x, geom_vector3f y, geom_vector3f z) { return geom_tensor3f_from_rows(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f call_from_columns(tag<geom_tensor3f>, geom_vector3f x, geom_vector3f y, geom_vector3f z) { return geom_tensor3f_from_columns(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f call_outer(tag<geom_tensor3f>, geom_vector3f u, geom_vector3f v) { return geom_tensor3f_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f call_from_diagonal(tag<geom_tensor3f>, geom_vector3f diagonal) { return geom_tensor3f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d call_identity(tag<geom_tensor1d>) { return geom_tensor1d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d call_load(tag<geom_tensor1d>, const double *data, int64_t stride) { return geom_tensor1d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d call_zero(tag<geom_tensor1d>) { return geom_tensor1d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d call_from_rows(tag<geom_tensor1d>, geom_vector1d x) { return geom_tensor1d_from_rows(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d call_from_columns(tag<geom_tensor1d>, geom_vector1d x) { return geom_tensor1d_from_columns(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d call_outer(tag<geom_tensor1d>, geom_vector1d u, geom_vector1d v) { return geom_tensor1d_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d call_from_diagonal(tag<geom_tensor1d>, geom_vector1d diagonal) { return geom_tensor1d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_identity(tag<geom_tensor2d>) { return geom_tensor2d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_load(tag<geom_tensor2d>, const double *data, int64_t stride) { return geom_tensor2d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_zero(tag<geom_tensor2d>) { return geom_tensor2d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_from_rows(tag<geom_tensor2d>, geom_vector2d x, geom_vector2d y) { return geom_tensor2d_from_rows(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_from_columns(tag<geom_tensor2d>, geom_vector2d x, geom_vector2d y) { return geom_tensor2d_from_columns(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_outer(tag<geom_tensor2d>, geom_vector2d u, geom_vector2d v) { return geom_tensor2d_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_from_diagonal(tag<geom_tensor2d>, geom_vector2d diagonal) { return geom_tensor2d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d call_identity(tag<geom_tensor3d>) { return geom_tensor3d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d call_load(tag<geom_tensor3d>, const double *data, int64_t stride) { return geom_tensor3d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d call_zero(tag<geom_tensor3d>) { return geom_tensor3d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d call_from_rows(tag<geom_tensor3d>, geom_vector3d x, geom_vector3d y, geom_vector3d z) { return geom_tensor3d_from_rows(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d call_from_columns(tag<geom_tensor3d>, geom_vector3d x, geom_vector3d y, geom_vector3d z) { return geom_tensor3d_from_columns(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d call_outer(tag<geom_tensor3d>, geom_vector3d u, geom_vector3d v) { return geom_tensor3d_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d call_from_diagonal(tag<geom_tensor3d>, geom_vector3d diagonal) { return geom_tensor3d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f call_make(tag<geom_affine1f>, geom_tensor1f linear, geom_vector1f translation) { return geom_affine1f_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f call_identity(tag<geom_affine1f>) { return geom_affine1f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f call_make(tag<geom_affine2f>, geom_tensor2f linear, geom_vector2f translation) { return geom_affine2f_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f call_identity(tag<geom_affine2f>) { return geom_affine2f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f call_make(tag<geom_affine3f>, geom_tensor3f linear, geom_vector3f translation) { return geom_affine3f_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f call_identity(tag<geom_affine3f>) { return geom_affine3f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d call_make(tag<geom_affine1d>, geom_tensor1d linear, geom_vector1d translation) { return geom_affine1d_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d call_identity(tag<geom_affine1d>) { return geom_affine1d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d call_make(tag<geom_affine2d>, geom_tensor2d linear, geom_vector2d translation) { return geom_affine2d_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d call_identity(tag<geom_affine2d>) { return geom_affine2d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d call_make(tag<geom_affine3d>, geom_tensor3d linear, geom_vector3d translation) { return geom_affine3d_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d call_identity(tag<geom_affine3d>) { return geom_affine3d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f call_empty(tag<geom_box1f>) { return geom_box1f_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f call_make(tag<geom_box1f>, geom_point1f lower, geom_point1f upper) { return geom_box1f_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f call_empty(tag<geom_box2f>) { return geom_box2f_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f call_make(tag<geom_box2f>, geom_point2f lower, geom_point2f upper) { return geom_box2f_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f call_empty(tag<geom_box3f>) { return geom_box3f_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f call_make(tag<geom_box3f>, geom_point3f lower, geom_point3f upper) { return geom_box3f_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d call_empty(tag<geom_box1d>) { return geom_box1d_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d call_make(tag<geom_box1d>, geom_point1d lower, geom_point1d upper) { return geom_box1d_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d call_empty(tag<geom_box2d>) { return geom_box2d_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d call_make(tag<geom_box2d>, geom_point2d lower, geom_point2d upper) { return geom_box2d_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d call_empty(tag<geom_box3d>) { return geom_box3d_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d call_make(tag<geom_box3d>, geom_point3d lower, geom_point3d upper) { return geom_box3d_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_identity(tag<geom_sym1f>) { return geom_sym1f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_load(tag<geom_sym1f>, const float *data, int64_t stride) { return geom_sym1f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_zero(tag<geom_sym1f>) { return geom_sym1f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_make(tag<geom_sym1f>, float xx) { return geom_sym1f_make(xx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_outer(tag<geom_sym1f>, geom_vector1f v) { return geom_sym1f_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_symmetric_product(tag<geom_sym1f>, geom_vector1f u, geom_vector1f v) { return geom_sym1f_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_from_diagonal(tag<geom_sym1f>, geom_vector1f diagonal) { return geom_sym1f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_identity(tag<geom_sym2f>) { return geom_sym2f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_load(tag<geom_sym2f>, const float *data, int64_t stride) { return geom_sym2f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_zero(tag<geom_sym2f>) { return geom_sym2f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_make(tag<geom_sym2f>, float xx, float yy, float xy) { return geom_sym2f_make(xx, yy, xy); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_outer(tag<geom_sym2f>, geom_vector2f v) { return geom_sym2f_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_symmetric_product(tag<geom_sym2f>, geom_vector2f u, geom_vector2f v) { return geom_sym2f_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_from_diagonal(tag<geom_sym2f>, geom_vector2f diagonal) { return geom_sym2f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_identity(tag<geom_sym3f>) { return geom_sym3f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_load(tag<geom_sym3f>, const float *data, int64_t stride) { return geom_sym3f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_zero(tag<geom_sym3f>) { return geom_sym3f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_make(tag<geom_sym3f>, float xx, float yy, float zz, float xy, float xz, float yz) { return geom_sym3f_make(xx, yy, zz, xy, xz, yz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_outer(tag<geom_sym3f>, geom_vector3f v) { return geom_sym3f_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_symmetric_product(tag<geom_sym3f>, geom_vector3f u, geom_vector3f v) { return geom_sym3f_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_from_diagonal(tag<geom_sym3f>, geom_vector3f diagonal) { return geom_sym3f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_identity(tag<geom_sym1d>) { return geom_sym1d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_load(tag<geom_sym1d>, const double *data, int64_t stride) { return geom_sym1d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_zero(tag<geom_sym1d>) { return geom_sym1d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_make(tag<geom_sym1d>, double xx) { return geom_sym1d_make(xx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_outer(tag<geom_sym1d>, geom_vector1d v) { return geom_sym1d_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_symmetric_product(tag<geom_sym1d>, geom_vector1d u, geom_vector1d v) { return geom_sym1d_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_from_diagonal(tag<geom_sym1d>, geom_vector1d diagonal) { return geom_sym1d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_identity(tag<geom_sym2d>) { return geom_sym2d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_load(tag<geom_sym2d>, const double *data, int64_t stride) { return geom_sym2d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_zero(tag<geom_sym2d>) { return geom_sym2d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_make(tag<geom_sym2d>, double xx, double yy, double xy) { return geom_sym2d_make(xx, yy, xy); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_outer(tag<geom_sym2d>, geom_vector2d v) { return geom_sym2d_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_symmetric_product(tag<geom_sym2d>, geom_vector2d u, geom_vector2d v) { return geom_sym2d_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_from_diagonal(tag<geom_sym2d>, geom_vector2d diagonal) { return geom_sym2d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_identity(tag<geom_sym3d>) { return geom_sym3d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_load(tag<geom_sym3d>, const double *data, int64_t stride) { return geom_sym3d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_zero(tag<geom_sym3d>) { return geom_sym3d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_make(tag<geom_sym3d>, double xx, double yy, double zz, double xy, double xz, double yz) { return geom_sym3d_make(xx, yy, zz, xy, xz, yz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_outer(tag<geom_sym3d>, geom_vector3d v) { return geom_sym3d_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_symmetric_product(tag<geom_sym3d>, geom_vector3d u, geom_vector3d v) { return geom_sym3d_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_from_diagonal(tag<geom_sym3d>, geom_vector3d diagonal) { return geom_sym3d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f call_from_packed(tag<geom_sym1f>, const float *data, geom_order order, geom_shear shear) { return geom_sym1f_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f call_from_packed(tag<geom_sym2f>, const float *data, geom_order order, geom_shear shear) { return geom_sym2f_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_from_packed(tag<geom_sym3f>, const float *data, geom_order order, geom_shear shear) { return geom_sym3f_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d call_from_packed(tag<geom_sym1d>, const double *data, geom_order order, geom_shear shear) { return geom_sym1d_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d call_from_packed(tag<geom_sym2d>, const double *data, geom_order order, geom_shear shear) { return geom_sym2d_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_from_packed(tag<geom_sym3d>, const double *data, geom_order order, geom_shear shear) { return geom_sym3d_from_packed(data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f call_normal(tag<geom_point2f>, size_t point_count, const geom_point2f *points, size_t length, const int64_t *neighbours) { return geom_point2f_normal(point_count, points, length, neighbours); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2f call_fit_plane(tag<geom_point2f>, size_t point_count, const geom_point2f *points, size_t length, const int64_t *neighbours) { return geom_point2f_fit_plane(point_count, points, length, neighbours); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f call_normal(tag<geom_point3f>, size_t point_count, const geom_point3f *points, size_t length, const int64_t *neighbours) { return geom_point3f_normal(point_count, points, length, neighbours); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3f call_fit_plane(tag<geom_point3f>, size_t point_count, const geom_point3f *points, size_t length, const int64_t *neighbours) { return geom_point3f_fit_plane(point_count, points, length, neighbours); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d call_normal(tag<geom_point2d>, size_t point_count, const geom_point2d *points, size_t length, const int64_t *neighbours) { return geom_point2d_normal(point_count, points, length, neighbours); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch2d call_fit_plane(tag<geom_point2d>, size_t point_count, const geom_point2d *points, size_t length, const int64_t *neighbours) { return geom_point2d_fit_plane(point_count, points, length, neighbours); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d call_normal(tag<geom_point3d>, size_t point_count, const geom_point3d *points, size_t length, const int64_t *neighbours) { return geom_point3d_normal(point_count, points, length, neighbours); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_patch3d call_fit_plane(tag<geom_point3d>, size_t point_count, const geom_point3d *points, size_t length, const int64_t *neighbours) { return geom_point3d_fit_plane(point_count, points, length, neighbours); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_load(tag<geom_symmap1f>, const float *data, int64_t stride) { return geom_symmap1f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_zero(tag<geom_symmap1f>) { return geom_symmap1f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_isotropic(tag<geom_symmap1f>, float lambda, float mu) { return geom_symmap1f_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_identity(tag<geom_symmap1f>) { return geom_symmap1f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_volumetric(tag<geom_symmap1f>) { return geom_symmap1f_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_deviatoric(tag<geom_symmap1f>) { return geom_symmap1f_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_outer(tag<geom_symmap1f>, geom_sym1f a, geom_sym1f b) { return geom_symmap1f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_symmetric_product(tag<geom_symmap1f>, geom_sym1f a, geom_sym1f b) { return geom_symmap1f_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f call_from_packed(tag<geom_symmap1f>, const float *data, geom_order order, geom_notation notation) { return geom_symmap1f_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_load(tag<geom_symmap2f>, const float *data, int64_t stride) { return geom_symmap2f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_zero(tag<geom_symmap2f>) { return geom_symmap2f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_isotropic(tag<geom_symmap2f>, float lambda, float mu) { return geom_symmap2f_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_identity(tag<geom_symmap2f>) { return geom_symmap2f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_volumetric(tag<geom_symmap2f>) { return geom_symmap2f_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_deviatoric(tag<geom_symmap2f>) { return geom_symmap2f_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_outer(tag<geom_symmap2f>, geom_sym2f a, geom_sym2f b) { return geom_symmap2f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_symmetric_product(tag<geom_symmap2f>, geom_sym2f a, geom_sym2f b) { return geom_symmap2f_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f call_from_packed(tag<geom_symmap2f>, const float *data, geom_order order, geom_notation notation) { return geom_symmap2f_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_load(tag<geom_symmap3f>, const float *data, int64_t stride) { return geom_symmap3f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_zero(tag<geom_symmap3f>) { return geom_symmap3f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_isotropic(tag<geom_symmap3f>, float lambda, float mu) { return geom_symmap3f_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_identity(tag<geom_symmap3f>) { return geom_symmap3f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_volumetric(tag<geom_symmap3f>) { return geom_symmap3f_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_deviatoric(tag<geom_symmap3f>) { return geom_symmap3f_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_outer(tag<geom_symmap3f>, geom_sym3f a, geom_sym3f b) { return geom_symmap3f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_symmetric_product(tag<geom_symmap3f>, geom_sym3f a, geom_sym3f b) { return geom_symmap3f_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_from_packed(tag<geom_symmap3f>, const float *data, geom_order order, geom_notation notation) { return geom_symmap3f_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_load(tag<geom_symmap1d>, const double *data, int64_t stride) { return geom_symmap1d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_zero(tag<geom_symmap1d>) { return geom_symmap1d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_isotropic(tag<geom_symmap1d>, double lambda, double mu) { return geom_symmap1d_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_identity(tag<geom_symmap1d>) { return geom_symmap1d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_volumetric(tag<geom_symmap1d>) { return geom_symmap1d_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_deviatoric(tag<geom_symmap1d>) { return geom_symmap1d_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_outer(tag<geom_symmap1d>, geom_sym1d a, geom_sym1d b) { return geom_symmap1d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_symmetric_product(tag<geom_symmap1d>, geom_sym1d a, geom_sym1d b) { return geom_symmap1d_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d call_from_packed(tag<geom_symmap1d>, const double *data, geom_order order, geom_notation notation) { return geom_symmap1d_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_load(tag<geom_symmap2d>, const double *data, int64_t stride) { return geom_symmap2d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_zero(tag<geom_symmap2d>) { return geom_symmap2d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_isotropic(tag<geom_symmap2d>, double lambda, double mu) { return geom_symmap2d_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_identity(tag<geom_symmap2d>) { return geom_symmap2d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_volumetric(tag<geom_symmap2d>) { return geom_symmap2d_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_deviatoric(tag<geom_symmap2d>) { return geom_symmap2d_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_outer(tag<geom_symmap2d>, geom_sym2d a, geom_sym2d b) { return geom_symmap2d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_symmetric_product(tag<geom_symmap2d>, geom_sym2d a, geom_sym2d b) { return geom_symmap2d_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d call_from_packed(tag<geom_symmap2d>, const double *data, geom_order order, geom_notation notation) { return geom_symmap2d_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_load(tag<geom_symmap3d>, const double *data, int64_t stride) { return geom_symmap3d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_zero(tag<geom_symmap3d>) { return geom_symmap3d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_isotropic(tag<geom_symmap3d>, double lambda, double mu) { return geom_symmap3d_isotropic(lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_identity(tag<geom_symmap3d>) { return geom_symmap3d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_volumetric(tag<geom_symmap3d>) { return geom_symmap3d_volumetric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_deviatoric(tag<geom_symmap3d>) { return geom_symmap3d_deviatoric(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_outer(tag<geom_symmap3d>, geom_sym3d a, geom_sym3d b) { return geom_symmap3d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_symmetric_product(tag<geom_symmap3d>, geom_sym3d a, geom_sym3d b) { return geom_symmap3d_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_from_packed(tag<geom_symmap3d>, const double *data, geom_order order, geom_notation notation) { return geom_symmap3d_from_packed(data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_lu(tag<float>, int n, float *a, float *pivots) { return geom_matrixf_lu(n, a, pivots); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_lu_solve(tag<float>, int n, const float *lu, const float *pivots, float *b) { return geom_matrixf_lu_solve(n, lu, pivots, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_solve(tag<float>, int n, float *a, float *b) { return geom_matrixf_solve(n, a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_cholesky(tag<float>, int n, float *a) { return geom_matrixf_cholesky(n, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_cholesky_solve(tag<float>, int n, const float *l, float *b) { return geom_matrixf_cholesky_solve(n, l, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_lu(tag<double>, int n, double *a, double *pivots) { return geom_matrixd_lu(n, a, pivots); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_lu_solve(tag<double>, int n, const double *lu, const double *pivots, double *b) { return geom_matrixd_lu_solve(n, lu, pivots, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_solve(tag<double>, int n, double *a, double *b) { return geom_matrixd_solve(n, a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_cholesky(tag<double>, int n, double *a) { return geom_matrixd_cholesky(n, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_cholesky_solve(tag<double>, int n, const double *l, double *b) { return geom_matrixd_cholesky_solve(n, l, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1f call_empty(tag<geom_moments1f>) { return geom_moments1f_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2f call_empty(tag<geom_moments2f>) { return geom_moments2f_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3f call_empty(tag<geom_moments3f>) { return geom_moments3f_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1d call_empty(tag<geom_moments1d>) { return geom_moments1d_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2d call_empty(tag<geom_moments2d>) { return geom_moments2d_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3d call_empty(tag<geom_moments3d>) { return geom_moments3d_empty(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf call_make(tag<geom_quatf>, float w, float x, float y, float z) { return geom_quatf_make(w, x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf call_identity(tag<geom_quatf>) { return geom_quatf_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf call_from_tensor(tag<geom_quatf>, geom_tensor3f r) { return geom_quatf_from_tensor(r); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf call_from_axis_angle(tag<geom_quatf>, geom_vector3f axis, float angle) { return geom_quatf_from_axis_angle(axis, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf call_from_rotation_vector(tag<geom_quatf>, geom_vector3f v) { return geom_quatf_from_rotation_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf call_between(tag<geom_quatf>, geom_vector3f a, geom_vector3f b) { return geom_quatf_between(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd call_make(tag<geom_quatd>, double w, double x, double y, double z) { return geom_quatd_make(w, x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd call_identity(tag<geom_quatd>) { return geom_quatd_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd call_from_tensor(tag<geom_quatd>, geom_tensor3d r) { return geom_quatd_from_tensor(r); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd call_from_axis_angle(tag<geom_quatd>, geom_vector3d axis, double angle) { return geom_quatd_from_axis_angle(axis, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd call_from_rotation_vector(tag<geom_quatd>, geom_vector3d v) { return geom_quatd_from_rotation_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd call_between(tag<geom_quatd>, geom_vector3d a, geom_vector3d b) { return geom_quatd_between(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f call_rotation(tag<geom_tensor2f>, float angle) { return geom_tensor2f_rotation(angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d call_rotation(tag<geom_tensor2d>, double angle) { return geom_tensor2d_rotation(angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1f call_make(tag<geom_segment1f>, geom_point1f a, geom_point1f b) { return geom_segment1f_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2f call_make(tag<geom_segment2f>, geom_point2f a, geom_point2f b) { return geom_segment2f_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3f call_make(tag<geom_segment3f>, geom_point3f a, geom_point3f b) { return geom_segment3f_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1d call_make(tag<geom_segment1d>, geom_point1d a, geom_point1d b) { return geom_segment1d_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2d call_make(tag<geom_segment2d>, geom_point2d a, geom_point2d b) { return geom_segment2d_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3d call_make(tag<geom_segment3d>, geom_point3d a, geom_point3d b) { return geom_segment3d_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2f call_make(tag<geom_triangle2f>, geom_point2f a, geom_point2f b, geom_point2f c) { return geom_triangle2f_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3f call_make(tag<geom_triangle3f>, geom_point3f a, geom_point3f b, geom_point3f c) { return geom_triangle3f_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2d call_make(tag<geom_triangle2d>, geom_point2d a, geom_point2d b, geom_point2d c) { return geom_triangle2d_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3d call_make(tag<geom_triangle3d>, geom_point3d a, geom_point3d b, geom_point3d c) { return geom_triangle3d_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3f call_make(tag<geom_tetrahedron3f>, geom_point3f a, geom_point3f b, geom_point3f c, geom_point3f d) { return geom_tetrahedron3f_make(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3d call_make(tag<geom_tetrahedron3d>, geom_point3d a, geom_point3d b, geom_point3d c, geom_point3d d) { return geom_tetrahedron3d_make(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1f call_make(tag<geom_ray1f>, geom_point1f origin, geom_vector1f direction) { return geom_ray1f_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2f call_make(tag<geom_ray2f>, geom_point2f origin, geom_vector2f direction) { return geom_ray2f_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3f call_make(tag<geom_ray3f>, geom_point3f origin, geom_vector3f direction) { return geom_ray3f_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1d call_make(tag<geom_ray1d>, geom_point1d origin, geom_vector1d direction) { return geom_ray1d_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2d call_make(tag<geom_ray2d>, geom_point2d origin, geom_vector2d direction) { return geom_ray2d_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3d call_make(tag<geom_ray3d>, geom_point3d origin, geom_vector3d direction) { return geom_ray3d_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1f call_make(tag<geom_field1f>, const float *data, int64_t nx) { return geom_field1f_make(data, nx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1f call_make_interleaved(tag<geom_field1f>, const float *data, int64_t components, int64_t nx) { return geom_field1f_make_interleaved(data, components, nx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1f call_make_planar(tag<geom_field1f>, const float *data, int64_t components, int64_t nx) { return geom_field1f_make_planar(data, components, nx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1f call_component(tag<geom_field1f>, const geom_field1f *field, int64_t c) { return geom_field1f_component(field, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_set_boundary(tag<geom_field1f>, geom_field1f *field, geom_boundary mode) { return geom_field1f_set_boundary(field, mode); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place(tag<geom_field1f>, geom_field1f *field, geom_affine1f index_to_world) { return geom_field1f_place(field, index_to_world); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_nodes(tag<geom_field1f>, geom_field1f *field, geom_point1f origin, geom_vector1f spacing) { return geom_field1f_place_nodes(field, origin, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_cells(tag<geom_field1f>, geom_field1f *field, geom_point1f corner, geom_vector1f spacing) { return geom_field1f_place_cells(field, corner, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f call_index_to_world(tag<geom_field1f>, const geom_field1f *field) { return geom_field1f_index_to_world(field); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f call_to_index(tag<geom_field1f>, const geom_field1f *field, geom_point1f p) { return geom_field1f_to_index(field, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1f call_seen_from(tag<geom_field1f>, const geom_field1f *field, const geom_field1f *grid) { return geom_field1f_seen_from(field, grid); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE geom_status call_validate(tag<geom_field1f>, const geom_field1f *field) { return geom_field1f_validate(field); }
#endif
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2f call_make(tag<geom_field2f>, const float *data, int64_t nx, int64_t ny) { return geom_field2f_make(data, nx, ny); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2f call_make_interleaved(tag<geom_field2f>, const float *data, int64_t components, int64_t nx, int64_t ny) { return geom_field2f_make_interleaved(data, components, nx, ny); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2f call_make_planar(tag<geom_field2f>, const float *data, int64_t components, int64_t nx, int64_t ny) { return geom_field2f_make_planar(data, components, nx, ny); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2f call_component(tag<geom_field2f>, const geom_field2f *field, int64_t c) { return geom_field2f_component(field, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_set_boundary(tag<geom_field2f>, geom_field2f *field, geom_boundary mode) { return geom_field2f_set_boundary(field, mode); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place(tag<geom_field2f>, geom_field2f *field, geom_affine2f index_to_world) { return geom_field2f_place(field, index_to_world); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_nodes(tag<geom_field2f>, geom_field2f *field, geom_point2f origin, geom_vector2f spacing) { return geom_field2f_place_nodes(field, origin, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_cells(tag<geom_field2f>, geom_field2f *field, geom_point2f corner, geom_vector2f spacing) { return geom_field2f_place_cells(field, corner, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f call_index_to_world(tag<geom_field2f>, const geom_field2f *field) { return geom_field2f_index_to_world(field); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f call_to_index(tag<geom_field2f>, const geom_field2f *field, geom_point2f p) { return geom_field2f_to_index(field, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2f call_seen_from(tag<geom_field2f>, const geom_field2f *field, const geom_field2f *grid) { return geom_field2f_seen_from(field, grid); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE geom_status call_validate(tag<geom_field2f>, const geom_field2f *field) { return geom_field2f_validate(field); }
#endif
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3f call_make(tag<geom_field3f>, const float *data, int64_t nx, int64_t ny, int64_t nz) { return geom_field3f_make(data, nx, ny, nz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3f call_make_interleaved(tag<geom_field3f>, const float *data, int64_t components, int64_t nx, int64_t ny, int64_t nz) { return geom_field3f_make_interleaved(data, components, nx, ny, nz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3f call_make_planar(tag<geom_field3f>, const float *data, int64_t components, int64_t nx, int64_t ny, int64_t nz) { return geom_field3f_make_planar(data, components, nx, ny, nz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3f call_component(tag<geom_field3f>, const geom_field3f *field, int64_t c) { return geom_field3f_component(field, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_set_boundary(tag<geom_field3f>, geom_field3f *field, geom_boundary mode) { return geom_field3f_set_boundary(field, mode); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place(tag<geom_field3f>, geom_field3f *field, geom_affine3f index_to_world) { return geom_field3f_place(field, index_to_world); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_nodes(tag<geom_field3f>, geom_field3f *field, geom_point3f origin, geom_vector3f spacing) { return geom_field3f_place_nodes(field, origin, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_cells(tag<geom_field3f>, geom_field3f *field, geom_point3f corner, geom_vector3f spacing) { return geom_field3f_place_cells(field, corner, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f call_index_to_world(tag<geom_field3f>, const geom_field3f *field) { return geom_field3f_index_to_world(field); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_to_index(tag<geom_field3f>, const geom_field3f *field, geom_point3f p) { return geom_field3f_to_index(field, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3f call_seen_from(tag<geom_field3f>, const geom_field3f *field, const geom_field3f *grid) { return geom_field3f_seen_from(field, grid); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE geom_status call_validate(tag<geom_field3f>, const geom_field3f *field) { return geom_field3f_validate(field); }
#endif
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1d call_make(tag<geom_field1d>, const double *data, int64_t nx) { return geom_field1d_make(data, nx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1d call_make_interleaved(tag<geom_field1d>, const double *data, int64_t components, int64_t nx) { return geom_field1d_make_interleaved(data, components, nx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1d call_make_planar(tag<geom_field1d>, const double *data, int64_t components, int64_t nx) { return geom_field1d_make_planar(data, components, nx); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1d call_component(tag<geom_field1d>, const geom_field1d *field, int64_t c) { return geom_field1d_component(field, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_set_boundary(tag<geom_field1d>, geom_field1d *field, geom_boundary mode) { return geom_field1d_set_boundary(field, mode); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place(tag<geom_field1d>, geom_field1d *field, geom_affine1d index_to_world) { return geom_field1d_place(field, index_to_world); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_nodes(tag<geom_field1d>, geom_field1d *field, geom_point1d origin, geom_vector1d spacing) { return geom_field1d_place_nodes(field, origin, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_cells(tag<geom_field1d>, geom_field1d *field, geom_point1d corner, geom_vector1d spacing) { return geom_field1d_place_cells(field, corner, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d call_index_to_world(tag<geom_field1d>, const geom_field1d *field) { return geom_field1d_index_to_world(field); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d call_to_index(tag<geom_field1d>, const geom_field1d *field, geom_point1d p) { return geom_field1d_to_index(field, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1d call_seen_from(tag<geom_field1d>, const geom_field1d *field, const geom_field1d *grid) { return geom_field1d_seen_from(field, grid); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE geom_status call_validate(tag<geom_field1d>, const geom_field1d *field) { return geom_field1d_validate(field); }
#endif
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2d call_make(tag<geom_field2d>, const double *data, int64_t nx, int64_t ny) { return geom_field2d_make(data, nx, ny); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2d call_make_interleaved(tag<geom_field2d>, const double *data, int64_t components, int64_t nx, int64_t ny) { return geom_field2d_make_interleaved(data, components, nx, ny); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2d call_make_planar(tag<geom_field2d>, const double *data, int64_t components, int64_t nx, int64_t ny) { return geom_field2d_make_planar(data, components, nx, ny); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2d call_component(tag<geom_field2d>, const geom_field2d *field, int64_t c) { return geom_field2d_component(field, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_set_boundary(tag<geom_field2d>, geom_field2d *field, geom_boundary mode) { return geom_field2d_set_boundary(field, mode); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place(tag<geom_field2d>, geom_field2d *field, geom_affine2d index_to_world) { return geom_field2d_place(field, index_to_world); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_nodes(tag<geom_field2d>, geom_field2d *field, geom_point2d origin, geom_vector2d spacing) { return geom_field2d_place_nodes(field, origin, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_cells(tag<geom_field2d>, geom_field2d *field, geom_point2d corner, geom_vector2d spacing) { return geom_field2d_place_cells(field, corner, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d call_index_to_world(tag<geom_field2d>, const geom_field2d *field) { return geom_field2d_index_to_world(field); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d call_to_index(tag<geom_field2d>, const geom_field2d *field, geom_point2d p) { return geom_field2d_to_index(field, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2d call_seen_from(tag<geom_field2d>, const geom_field2d *field, const geom_field2d *grid) { return geom_field2d_seen_from(field, grid); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE geom_status call_validate(tag<geom_field2d>, const geom_field2d *field) { return geom_field2d_validate(field); }
#endif
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3d call_make(tag<geom_field3d>, const double *data, int64_t nx, int64_t ny, int64_t nz) { return geom_field3d_make(data, nx, ny, nz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3d call_make_interleaved(tag<geom_field3d>, const double *data, int64_t components, int64_t nx, int64_t ny, int64_t nz) { return geom_field3d_make_interleaved(data, components, nx, ny, nz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3d call_make_planar(tag<geom_field3d>, const double *data, int64_t components, int64_t nx, int64_t ny, int64_t nz) { return geom_field3d_make_planar(data, components, nx, ny, nz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3d call_component(tag<geom_field3d>, const geom_field3d *field, int64_t c) { return geom_field3d_component(field, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_set_boundary(tag<geom_field3d>, geom_field3d *field, geom_boundary mode) { return geom_field3d_set_boundary(field, mode); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place(tag<geom_field3d>, geom_field3d *field, geom_affine3d index_to_world) { return geom_field3d_place(field, index_to_world); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_nodes(tag<geom_field3d>, geom_field3d *field, geom_point3d origin, geom_vector3d spacing) { return geom_field3d_place_nodes(field, origin, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_place_cells(tag<geom_field3d>, geom_field3d *field, geom_point3d corner, geom_vector3d spacing) { return geom_field3d_place_cells(field, corner, spacing); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d call_index_to_world(tag<geom_field3d>, const geom_field3d *field) { return geom_field3d_index_to_world(field); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_to_index(tag<geom_field3d>, const geom_field3d *field, geom_point3d p) { return geom_field3d_to_index(field, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3d call_seen_from(tag<geom_field3d>, const geom_field3d *field, const geom_field3d *grid) { return geom_field3d_seen_from(field, grid); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE geom_status call_validate(tag<geom_field3d>, const geom_field3d *field) { return geom_field3d_validate(field); }
#endif
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p) { return geom_field1f_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1f call_sample_gradient(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p) { return geom_field1f_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p, float *values) { return geom_field1f_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p, geom_sample1f *samples) { return geom_field1f_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p) { return geom_field2f_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2f call_sample_gradient(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p) { return geom_field2f_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p, float *values) { return geom_field2f_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p, geom_sample2f *samples) { return geom_field2f_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p) { return geom_field3f_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3f call_sample_gradient(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p) { return geom_field3f_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p, float *values) { return geom_field3f_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p, geom_sample3f *samples) { return geom_field3f_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p) { return geom_field1d_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1d call_sample_gradient(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p) { return geom_field1d_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p, double *values) { return geom_field1d_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p, geom_sample1d *samples) { return geom_field1d_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p) { return geom_field2d_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2d call_sample_gradient(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p) { return geom_field2d_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p, double *values) { return geom_field2d_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p, geom_sample2d *samples) { return geom_field2d_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p) { return geom_field3d_sample(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3d call_sample_gradient(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p) { return geom_field3d_sample_gradient(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p, double *values) { return geom_field3d_sample_components(field, filter, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p, geom_sample3d *samples) { return geom_field3d_sample_gradient_components(field, filter, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p, float value, float *target) { return geom_field1f_scatter(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_components(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p, const float *values, float *target) { return geom_field1f_scatter_components(field, filter, p, values, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p, float value, float *target) { return geom_field2f_scatter(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_components(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p, const float *values, float *target) { return geom_field2f_scatter_components(field, filter, p, values, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p, float value, float *target) { return geom_field3f_scatter(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_components(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p, const float *values, float *target) { return geom_field3f_scatter_components(field, filter, p, values, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p, double value, double *target) { return geom_field1d_scatter(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_components(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p, const double *values, double *target) { return geom_field1d_scatter_components(field, filter, p, values, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p, double value, double *target) { return geom_field2d_scatter(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_components(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p, const double *values, double *target) { return geom_field2d_scatter_components(field, filter, p, values, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p, double value, double *target) { return geom_field3d_scatter(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_components(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p, const double *values, double *target) { return geom_field3d_scatter_components(field, filter, p, values, target); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE geom_status call_create(tag<geom_spline1f>, geom_queue *queue, const geom_field1f *field, geom_spline1f *spline) { return geom_spline1f_create(queue, field, spline); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_spline1f>, geom_queue *queue, geom_spline1f *spline) { return geom_spline1f_destroy(queue, spline); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_spline1f>, const geom_spline1f *spline, geom_point1f p) { return geom_spline1f_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1f call_sample_gradient(tag<geom_spline1f>, const geom_spline1f *spline, geom_point1f p) { return geom_spline1f_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline1f>, const geom_spline1f *spline, geom_point1f p, float *values) { return geom_spline1f_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline1f>, const geom_spline1f *spline, geom_point1f p, geom_sample1f *samples) { return geom_spline1f_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1f call_to_field(tag<geom_spline1f>, const geom_spline1f *spline) { return geom_spline1f_to_field(spline); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_spline2f>, geom_queue *queue, const geom_field2f *field, geom_spline2f *spline) { return geom_spline2f_create(queue, field, spline); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_spline2f>, geom_queue *queue, geom_spline2f *spline) { return geom_spline2f_destroy(queue, spline); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_spline2f>, const geom_spline2f *spline, geom_point2f p) { return geom_spline2f_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2f call_sample_gradient(tag<geom_spline2f>, const geom_spline2f *spline, geom_point2f p) { return geom_spline2f_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline2f>, const geom_spline2f *spline, geom_point2f p, float *values) { return geom_spline2f_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline2f>, const geom_spline2f *spline, geom_point2f p, geom_sample2f *samples) { return geom_spline2f_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2f call_to_field(tag<geom_spline2f>, const geom_spline2f *spline) { return geom_spline2f_to_field(spline); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_spline3f>, geom_queue *queue, const geom_field3f *field, geom_spline3f *spline) { return geom_spline3f_create(queue, field, spline); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_spline3f>, geom_queue *queue, geom_spline3f *spline) { return geom_spline3f_destroy(queue, spline); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_spline3f>, const geom_spline3f *spline, geom_point3f p) { return geom_spline3f_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3f call_sample_gradient(tag<geom_spline3f>, const geom_spline3f *spline, geom_point3f p) { return geom_spline3f_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline3f>, const geom_spline3f *spline, geom_point3f p, float *values) { return geom_spline3f_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline3f>, const geom_spline3f *spline, geom_point3f p, geom_sample3f *samples) { return geom_spline3f_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3f call_to_field(tag<geom_spline3f>, const geom_spline3f *spline) { return geom_spline3f_to_field(spline); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_spline1d>, geom_queue *queue, const geom_field1d *field, geom_spline1d *spline) { return geom_spline1d_create(queue, field, spline); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_spline1d>, geom_queue *queue, geom_spline1d *spline) { return geom_spline1d_destroy(queue, spline); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_spline1d>, const geom_spline1d *spline, geom_point1d p) { return geom_spline1d_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1d call_sample_gradient(tag<geom_spline1d>, const geom_spline1d *spline, geom_point1d p) { return geom_spline1d_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline1d>, const geom_spline1d *spline, geom_point1d p, double *values) { return geom_spline1d_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline1d>, const geom_spline1d *spline, geom_point1d p, geom_sample1d *samples) { return geom_spline1d_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field1d call_to_field(tag<geom_spline1d>, const geom_spline1d *spline) { return geom_spline1d_to_field(spline); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_spline2d>, geom_queue *queue, const geom_field2d *field, geom_spline2d *spline) { return geom_spline2d_create(queue, field, spline); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_spline2d>, geom_queue *queue, geom_spline2d *spline) { return geom_spline2d_destroy(queue, spline); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_spline2d>, const geom_spline2d *spline, geom_point2d p) { return geom_spline2d_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2d call_sample_gradient(tag<geom_spline2d>, const geom_spline2d *spline, geom_point2d p) { return geom_spline2d_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline2d>, const geom_spline2d *spline, geom_point2d p, double *values) { return geom_spline2d_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline2d>, const geom_spline2d *spline, geom_point2d p, geom_sample2d *samples) { return geom_spline2d_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field2d call_to_field(tag<geom_spline2d>, const geom_spline2d *spline) { return geom_spline2d_to_field(spline); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_spline3d>, geom_queue *queue, const geom_field3d *field, geom_spline3d *spline) { return geom_spline3d_create(queue, field, spline); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_spline3d>, geom_queue *queue, geom_spline3d *spline) { return geom_spline3d_destroy(queue, spline); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_spline3d>, const geom_spline3d *spline, geom_point3d p) { return geom_spline3d_sample(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3d call_sample_gradient(tag<geom_spline3d>, const geom_spline3d *spline, geom_point3d p) { return geom_spline3d_sample_gradient(spline, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_components(tag<geom_spline3d>, const geom_spline3d *spline, geom_point3d p, double *values) { return geom_spline3d_sample_components(spline, p, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_sample_gradient_components(tag<geom_spline3d>, const geom_spline3d *spline, geom_point3d p, geom_sample3d *samples) { return geom_spline3d_sample_gradient_components(spline, p, samples); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_field3d call_to_field(tag<geom_spline3d>, const geom_spline3d *spline) { return geom_spline3d_to_field(spline); }
GEOM_FORCE_INLINE geom_status call_batch_bounds(tag<geom_point1f>, geom_queue *queue, size_t n, const geom_point1f *points, geom_box1f *result) { return geom_batch_point1f_bounds(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_centroid(tag<geom_point1f>, geom_queue *queue, size_t n, const geom_point1f *points, geom_point1f *result) { return geom_batch_point1f_centroid(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_covariance(tag<geom_point1f>, geom_queue *queue, size_t n, const geom_point1f *points, geom_sym1f *result) { return geom_batch_point1f_covariance(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_moments(tag<geom_point1f>, geom_queue *queue, size_t n, const geom_point1f *points, geom_moments1f *result) { return geom_batch_point1f_moments(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_rigid_fit(tag<geom_point1f>, geom_queue *queue, size_t n, const geom_point1f *from, const geom_point1f *to, const float *weights, geom_affine1f *result) { return geom_batch_point1f_rigid_fit(queue, n, from, to, weights, result); }
GEOM_FORCE_INLINE geom_status call_batch_bounds(tag<geom_point2f>, geom_queue *queue, size_t n, const geom_point2f *points, geom_box2f *result) { return geom_batch_point2f_bounds(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_centroid(tag<geom_point2f>, geom_queue *queue, size_t n, const geom_point2f *points, geom_point2f *result) { return geom_batch_point2f_centroid(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_covariance(tag<geom_point2f>, geom_queue *queue, size_t n, const geom_point2f *points, geom_sym2f *result) { return geom_batch_point2f_covariance(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_moments(tag<geom_point2f>, geom_queue *queue, size_t n, const geom_point2f *points, geom_moments2f *result) { return geom_batch_point2f_moments(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_normal(tag<geom_point2f>, geom_queue *queue, size_t n, size_t point_count, const geom_point2f *points, size_t length, const int64_t *neighbours, geom_vector2f *results) { return geom_batch_point2f_normal(queue, n, point_count, points, length, neighbours, results); }
GEOM_FORCE_INLINE geom_status call_batch_fit_plane(tag<geom_point2f>, geom_queue *queue, size_t n, size_t point_count, const geom_point2f *points, size_t length, const int64_t *neighbours, geom_patch2f *results) { return geom_batch_point2f_fit_plane(queue, n, point_count, points, length, neighbours, results); }
GEOM_FORCE_INLINE geom_status call_batch_rigid_fit(tag<geom_point2f>, geom_queue *queue, size_t n, const geom_point2f *from, const geom_point2f *to, const float *weights, geom_affine2f *result) { return geom_batch_point2f_rigid_fit(queue, n, from, to, weights, result); }
GEOM_FORCE_INLINE geom_status call_batch_bounds(tag<geom_point3f>, geom_queue *queue, size_t n, const geom_point3f *points, geom_box3f *result) { return geom_batch_point3f_bounds(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_centroid(tag<geom_point3f>, geom_queue *queue, size_t n, const geom_point3f *points, geom_point3f *result) { return geom_batch_point3f_centroid(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_covariance(tag<geom_point3f>, geom_queue *queue, size_t n, const geom_point3f *points, geom_sym3f *result) { return geom_batch_point3f_covariance(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_moments(tag<geom_point3f>, geom_queue *queue, size_t n, const geom_point3f *points, geom_moments3f *result) { return geom_batch_point3f_moments(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_normal(tag<geom_point3f>, geom_queue *queue, size_t n, size_t point_count, const geom_point3f *points, size_t length, const int64_t *neighbours, geom_vector3f *results) { return geom_batch_point3f_normal(queue, n, point_count, points, length, neighbours, results); }
GEOM_FORCE_INLINE geom_status call_batch_fit_plane(tag<geom_point3f>, geom_queue *queue, size_t n, size_t point_count, const geom_point3f *points, size_t length, const int64_t *neighbours, geom_patch3f *results) { return geom_batch_point3f_fit_plane(queue, n, point_count, points, length, neighbours, results); }
GEOM_FORCE_INLINE geom_status call_batch_rigid_fit(tag<geom_point3f>, geom_queue *queue, size_t n, const geom_point3f *from, const geom_point3f *to, const float *weights, geom_affine3f *result) { return geom_batch_point3f_rigid_fit(queue, n, from, to, weights, result); }
GEOM_FORCE_INLINE geom_status call_batch_rigid_fit_planes(tag<geom_point3f>, geom_queue *queue, size_t n, const geom_point3f *from, const geom_point3f *to, const geom_vector3f *normals, const float *weights, geom_affine3f *result) { return geom_batch_point3f_rigid_fit_planes(queue, n, from, to, normals, weights, result); }
GEOM_FORCE_INLINE geom_status call_batch_bounds(tag<geom_point1d>, geom_queue *queue, size_t n, const geom_point1d *points, geom_box1d *result) { return geom_batch_point1d_bounds(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_centroid(tag<geom_point1d>, geom_queue *queue, size_t n, const geom_point1d *points, geom_point1d *result) { return geom_batch_point1d_centroid(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_covariance(tag<geom_point1d>, geom_queue *queue, size_t n, const geom_point1d *points, geom_sym1d *result) { return geom_batch_point1d_covariance(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_moments(tag<geom_point1d>, geom_queue *queue, size_t n, const geom_point1d *points, geom_moments1d *result) { return geom_batch_point1d_moments(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_rigid_fit(tag<geom_point1d>, geom_queue *queue, size_t n, const geom_point1d *from, const geom_point1d *to, const double *weights, geom_affine1d *result) { return geom_batch_point1d_rigid_fit(queue, n, from, to, weights, result); }
GEOM_FORCE_INLINE geom_status call_batch_bounds(tag<geom_point2d>, geom_queue *queue, size_t n, const geom_point2d *points, geom_box2d *result) { return geom_batch_point2d_bounds(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_centroid(tag<geom_point2d>, geom_queue *queue, size_t n, const geom_point2d *points, geom_point2d *result) { return geom_batch_point2d_centroid(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_covariance(tag<geom_point2d>, geom_queue *queue, size_t n, const geom_point2d *points, geom_sym2d *result) { return geom_batch_point2d_covariance(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_moments(tag<geom_point2d>, geom_queue *queue, size_t n, const geom_point2d *points, geom_moments2d *result) { return geom_batch_point2d_moments(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_normal(tag<geom_point2d>, geom_queue *queue, size_t n, size_t point_count, const geom_point2d *points, size_t length, const int64_t *neighbours, geom_vector2d *results) { return geom_batch_point2d_normal(queue, n, point_count, points, length, neighbours, results); }
GEOM_FORCE_INLINE geom_status call_batch_fit_plane(tag<geom_point2d>, geom_queue *queue, size_t n, size_t point_count, const geom_point2d *points, size_t length, const int64_t *neighbours, geom_patch2d *results) { return geom_batch_point2d_fit_plane(queue, n, point_count, points, length, neighbours, results); }
GEOM_FORCE_INLINE geom_status call_batch_rigid_fit(tag<geom_point2d>, geom_queue *queue, size_t n, const geom_point2d *from, const geom_point2d *to, const double *weights, geom_affine2d *result) { return geom_batch_point2d_rigid_fit(queue, n, from, to, weights, result); }
GEOM_FORCE_INLINE geom_status call_batch_bounds(tag<geom_point3d>, geom_queue *queue, size_t n, const geom_point3d *points, geom_box3d *result) { return geom_batch_point3d_bounds(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_centroid(tag<geom_point3d>, geom_queue *queue, size_t n, const geom_point3d *points, geom_point3d *result) { return geom_batch_point3d_centroid(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_covariance(tag<geom_point3d>, geom_queue *queue, size_t n, const geom_point3d *points, geom_sym3d *result) { return geom_batch_point3d_covariance(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_moments(tag<geom_point3d>, geom_queue *queue, size_t n, const geom_point3d *points, geom_moments3d *result) { return geom_batch_point3d_moments(queue, n, points, result); }
GEOM_FORCE_INLINE geom_status call_batch_normal(tag<geom_point3d>, geom_queue *queue, size_t n, size_t point_count, const geom_point3d *points, size_t length, const int64_t *neighbours, geom_vector3d *results) { return geom_batch_point3d_normal(queue, n, point_count, points, length, neighbours, results); }
GEOM_FORCE_INLINE geom_status call_batch_fit_plane(tag<geom_point3d>, geom_queue *queue, size_t n, size_t point_count, const geom_point3d *points, size_t length, const int64_t *neighbours, geom_patch3d *results) { return geom_batch_point3d_fit_plane(queue, n, point_count, points, length, neighbours, results); }
GEOM_FORCE_INLINE geom_status call_batch_rigid_fit(tag<geom_point3d>, geom_queue *queue, size_t n, const geom_point3d *from, const geom_point3d *to, const double *weights, geom_affine3d *result) { return geom_batch_point3d_rigid_fit(queue, n, from, to, weights, result); }
GEOM_FORCE_INLINE geom_status call_batch_rigid_fit_planes(tag<geom_point3d>, geom_queue *queue, size_t n, const geom_point3d *from, const geom_point3d *to, const geom_vector3d *normals, const double *weights, geom_affine3d *result) { return geom_batch_point3d_rigid_fit_planes(queue, n, from, to, normals, weights, result); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_field1f>, geom_queue *queue, size_t n, const geom_field1f *field, geom_filter filter, const geom_point1f *points, float *values) { return geom_batch_field1f_sample(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_field1f>, geom_queue *queue, size_t n, const geom_field1f *field, geom_filter filter, const geom_point1f *points, geom_sample1f *samples) { return geom_batch_field1f_sample_gradient(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_field1f>, geom_queue *queue, size_t n, const geom_field1f *field, geom_filter filter, const geom_point1f *points, float *values) { return geom_batch_field1f_sample_components(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_field1f>, geom_queue *queue, size_t n, const geom_field1f *field, geom_filter filter, const geom_point1f *points, geom_sample1f *samples) { return geom_batch_field1f_sample_gradient_components(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_scatter(tag<geom_field1f>, geom_queue *queue, size_t n, const geom_field1f *field, geom_filter filter, const geom_point1f *points, const float *values, float *target) { return geom_batch_field1f_scatter(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_scatter_components(tag<geom_field1f>, geom_queue *queue, size_t n, const geom_field1f *field, geom_filter filter, const geom_point1f *points, const float *values, float *target) { return geom_batch_field1f_scatter_components(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_field1f>, geom_queue *queue, const geom_field1f *field, geom_filter filter, const geom_field1f *grid, float *target) { return geom_batch_field1f_resample(queue, field, filter, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_spline1f>, geom_queue *queue, size_t n, const geom_spline1f *spline, const geom_point1f *points, float *values) { return geom_batch_spline1f_sample(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_spline1f>, geom_queue *queue, size_t n, const geom_spline1f *spline, const geom_point1f *points, geom_sample1f *samples) { return geom_batch_spline1f_sample_gradient(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_spline1f>, geom_queue *queue, size_t n, const geom_spline1f *spline, const geom_point1f *points, float *values) { return geom_batch_spline1f_sample_components(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_spline1f>, geom_queue *queue, size_t n, const geom_spline1f *spline, const geom_point1f *points, geom_sample1f *samples) { return geom_batch_spline1f_sample_gradient_components(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_spline1f>, geom_queue *queue, const geom_spline1f *spline, const geom_field1f *grid, float *target) { return geom_batch_spline1f_resample(queue, spline, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_field2f>, geom_queue *queue, size_t n, const geom_field2f *field, geom_filter filter, const geom_point2f *points, float *values) { return geom_batch_field2f_sample(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_field2f>, geom_queue *queue, size_t n, const geom_field2f *field, geom_filter filter, const geom_point2f *points, geom_sample2f *samples) { return geom_batch_field2f_sample_gradient(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_field2f>, geom_queue *queue, size_t n, const geom_field2f *field, geom_filter filter, const geom_point2f *points, float *values) { return geom_batch_field2f_sample_components(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_field2f>, geom_queue *queue, size_t n, const geom_field2f *field, geom_filter filter, const geom_point2f *points, geom_sample2f *samples) { return geom_batch_field2f_sample_gradient_components(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_scatter(tag<geom_field2f>, geom_queue *queue, size_t n, const geom_field2f *field, geom_filter filter, const geom_point2f *points, const float *values, float *target) { return geom_batch_field2f_scatter(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_scatter_components(tag<geom_field2f>, geom_queue *queue, size_t n, const geom_field2f *field, geom_filter filter, const geom_point2f *points, const float *values, float *target) { return geom_batch_field2f_scatter_components(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_field2f>, geom_queue *queue, const geom_field2f *field, geom_filter filter, const geom_field2f *grid, float *target) { return geom_batch_field2f_resample(queue, field, filter, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_spline2f>, geom_queue *queue, size_t n, const geom_spline2f *spline, const geom_point2f *points, float *values) { return geom_batch_spline2f_sample(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_spline2f>, geom_queue *queue, size_t n, const geom_spline2f *spline, const geom_point2f *points, geom_sample2f *samples) { return geom_batch_spline2f_sample_gradient(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_spline2f>, geom_queue *queue, size_t n, const geom_spline2f *spline, const geom_point2f *points, float *values) { return geom_batch_spline2f_sample_components(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_spline2f>, geom_queue *queue, size_t n, const geom_spline2f *spline, const geom_point2f *points, geom_sample2f *samples) { return geom_batch_spline2f_sample_gradient_components(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_spline2f>, geom_queue *queue, const geom_spline2f *spline, const geom_field2f *grid, float *target) { return geom_batch_spline2f_resample(queue, spline, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_field3f>, geom_queue *queue, size_t n, const geom_field3f *field, geom_filter filter, const geom_point3f *points, float *values) { return geom_batch_field3f_sample(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_field3f>, geom_queue *queue, size_t n, const geom_field3f *field, geom_filter filter, const geom_point3f *points, geom_sample3f *samples) { return geom_batch_field3f_sample_gradient(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_field3f>, geom_queue *queue, size_t n, const geom_field3f *field, geom_filter filter, const geom_point3f *points, float *values) { return geom_batch_field3f_sample_components(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_field3f>, geom_queue *queue, size_t n, const geom_field3f *field, geom_filter filter, const geom_point3f *points, geom_sample3f *samples) { return geom_batch_field3f_sample_gradient_components(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_scatter(tag<geom_field3f>, geom_queue *queue, size_t n, const geom_field3f *field, geom_filter filter, const geom_point3f *points, const float *values, float *target) { return geom_batch_field3f_scatter(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_scatter_components(tag<geom_field3f>, geom_queue *queue, size_t n, const geom_field3f *field, geom_filter filter, const geom_point3f *points, const float *values, float *target) { return geom_batch_field3f_scatter_components(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_field3f>, geom_queue *queue, const geom_field3f *field, geom_filter filter, const geom_field3f *grid, float *target) { return geom_batch_field3f_resample(queue, field, filter, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_spline3f>, geom_queue *queue, size_t n, const geom_spline3f *spline, const geom_point3f *points, float *values) { return geom_batch_spline3f_sample(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_spline3f>, geom_queue *queue, size_t n, const geom_spline3f *spline, const geom_point3f *points, geom_sample3f *samples) { return geom_batch_spline3f_sample_gradient(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_spline3f>, geom_queue *queue, size_t n, const geom_spline3f *spline, const geom_point3f *points, float *values) { return geom_batch_spline3f_sample_components(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_spline3f>, geom_queue *queue, size_t n, const geom_spline3f *spline, const geom_point3f *points, geom_sample3f *samples) { return geom_batch_spline3f_sample_gradient_components(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_spline3f>, geom_queue *queue, const geom_spline3f *spline, const geom_field3f *grid, float *target) { return geom_batch_spline3f_resample(queue, spline, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_field1d>, geom_queue *queue, size_t n, const geom_field1d *field, geom_filter filter, const geom_point1d *points, double *values) { return geom_batch_field1d_sample(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_field1d>, geom_queue *queue, size_t n, const geom_field1d *field, geom_filter filter, const geom_point1d *points, geom_sample1d *samples) { return geom_batch_field1d_sample_gradient(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_field1d>, geom_queue *queue, size_t n, const geom_field1d *field, geom_filter filter, const geom_point1d *points, double *values) { return geom_batch_field1d_sample_components(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_field1d>, geom_queue *queue, size_t n, const geom_field1d *field, geom_filter filter, const geom_point1d *points, geom_sample1d *samples) { return geom_batch_field1d_sample_gradient_components(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_scatter(tag<geom_field1d>, geom_queue *queue, size_t n, const geom_field1d *field, geom_filter filter, const geom_point1d *points, const double *values, double *target) { return geom_batch_field1d_scatter(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_scatter_components(tag<geom_field1d>, geom_queue *queue, size_t n, const geom_field1d *field, geom_filter filter, const geom_point1d *points, const double *values, double *target) { return geom_batch_field1d_scatter_components(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_field1d>, geom_queue *queue, const geom_field1d *field, geom_filter filter, const geom_field1d *grid, double *target) { return geom_batch_field1d_resample(queue, field, filter, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_spline1d>, geom_queue *queue, size_t n, const geom_spline1d *spline, const geom_point1d *points, double *values) { return geom_batch_spline1d_sample(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_spline1d>, geom_queue *queue, size_t n, const geom_spline1d *spline, const geom_point1d *points, geom_sample1d *samples) { return geom_batch_spline1d_sample_gradient(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_spline1d>, geom_queue *queue, size_t n, const geom_spline1d *spline, const geom_point1d *points, double *values) { return geom_batch_spline1d_sample_components(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_spline1d>, geom_queue *queue, size_t n, const geom_spline1d *spline, const geom_point1d *points, geom_sample1d *samples) { return geom_batch_spline1d_sample_gradient_components(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_spline1d>, geom_queue *queue, const geom_spline1d *spline, const geom_field1d *grid, double *target) { return geom_batch_spline1d_resample(queue, spline, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_field2d>, geom_queue *queue, size_t n, const geom_field2d *field, geom_filter filter, const geom_point2d *points, double *values) { return geom_batch_field2d_sample(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_field2d>, geom_queue *queue, size_t n, const geom_field2d *field, geom_filter filter, const geom_point2d *points, geom_sample2d *samples) { return geom_batch_field2d_sample_gradient(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_field2d>, geom_queue *queue, size_t n, const geom_field2d *field, geom_filter filter, const geom_point2d *points, double *values) { return geom_batch_field2d_sample_components(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_field2d>, geom_queue *queue, size_t n, const geom_field2d *field, geom_filter filter, const geom_point2d *points, geom_sample2d *samples) { return geom_batch_field2d_sample_gradient_components(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_scatter(tag<geom_field2d>, geom_queue *queue, size_t n, const geom_field2d *field, geom_filter filter, const geom_point2d *points, const double *values, double *target) { return geom_batch_field2d_scatter(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_scatter_components(tag<geom_field2d>, geom_queue *queue, size_t n, const geom_field2d *field, geom_filter filter, const geom_point2d *points, const double *values, double *target) { return geom_batch_field2d_scatter_components(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_field2d>, geom_queue *queue, const geom_field2d *field, geom_filter filter, const geom_field2d *grid, double *target) { return geom_batch_field2d_resample(queue, field, filter, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_spline2d>, geom_queue *queue, size_t n, const geom_spline2d *spline, const geom_point2d *points, double *values) { return geom_batch_spline2d_sample(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_spline2d>, geom_queue *queue, size_t n, const geom_spline2d *spline, const geom_point2d *points, geom_sample2d *samples) { return geom_batch_spline2d_sample_gradient(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_spline2d>, geom_queue *queue, size_t n, const geom_spline2d *spline, const geom_point2d *points, double *values) { return geom_batch_spline2d_sample_components(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_spline2d>, geom_queue *queue, size_t n, const geom_spline2d *spline, const geom_point2d *points, geom_sample2d *samples) { return geom_batch_spline2d_sample_gradient_components(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_spline2d>, geom_queue *queue, const geom_spline2d *spline, const geom_field2d *grid, double *target) { return geom_batch_spline2d_resample(queue, spline, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_field3d>, geom_queue *queue, size_t n, const geom_field3d *field, geom_filter filter, const geom_point3d *points, double *values) { return geom_batch_field3d_sample(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_field3d>, geom_queue *queue, size_t n, const geom_field3d *field, geom_filter filter, const geom_point3d *points, geom_sample3d *samples) { return geom_batch_field3d_sample_gradient(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_field3d>, geom_queue *queue, size_t n, const geom_field3d *field, geom_filter filter, const geom_point3d *points, double *values) { return geom_batch_field3d_sample_components(queue, n, field, filter, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_field3d>, geom_queue *queue, size_t n, const geom_field3d *field, geom_filter filter, const geom_point3d *points, geom_sample3d *samples) { return geom_batch_field3d_sample_gradient_components(queue, n, field, filter, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_scatter(tag<geom_field3d>, geom_queue *queue, size_t n, const geom_field3d *field, geom_filter filter, const geom_point3d *points, const double *values, double *target) { return geom_batch_field3d_scatter(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_scatter_components(tag<geom_field3d>, geom_queue *queue, size_t n, const geom_field3d *field, geom_filter filter, const geom_point3d *points, const double *values, double *target) { return geom_batch_field3d_scatter_components(queue, n, field, filter, points, values, target); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_field3d>, geom_queue *queue, const geom_field3d *field, geom_filter filter, const geom_field3d *grid, double *target) { return geom_batch_field3d_resample(queue, field, filter, grid, target); }
GEOM_FORCE_INLINE geom_status call_batch_sample(tag<geom_spline3d>, geom_queue *queue, size_t n, const geom_spline3d *spline, const geom_point3d *points, double *values) { return geom_batch_spline3d_sample(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient(tag<geom_spline3d>, geom_queue *queue, size_t n, const geom_spline3d *spline, const geom_point3d *points, geom_sample3d *samples) { return geom_batch_spline3d_sample_gradient(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_sample_components(tag<geom_spline3d>, geom_queue *queue, size_t n, const geom_spline3d *spline, const geom_point3d *points, double *values) { return geom_batch_spline3d_sample_components(queue, n, spline, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_sample_gradient_components(tag<geom_spline3d>, geom_queue *queue, size_t n, const geom_spline3d *spline, const geom_point3d *points, geom_sample3d *samples) { return geom_batch_spline3d_sample_gradient_components(queue, n, spline, points, samples); }
GEOM_FORCE_INLINE geom_status call_batch_resample(tag<geom_spline3d>, geom_queue *queue, const geom_spline3d *spline, const geom_field3d *grid, double *target) { return geom_batch_spline3d_resample(queue, spline, grid, target); }
#endif
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f call_from_polar(tag<geom_point2f>, geom_polarpoint2f polar) { return geom_point2f_from_polar(polar); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_from_cylindrical(tag<geom_point3f>, geom_cylindricalpoint3f cylindrical) { return geom_point3f_from_cylindrical(cylindrical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f call_from_spherical(tag<geom_point3f>, geom_sphericalpoint3f spherical) { return geom_point3f_from_spherical(spherical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d call_from_polar(tag<geom_point2d>, geom_polarpoint2d polar) { return geom_point2d_from_polar(polar); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_from_cylindrical(tag<geom_point3d>, geom_cylindricalpoint3d cylindrical) { return geom_point3d_from_cylindrical(cylindrical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d call_from_spherical(tag<geom_point3d>, geom_sphericalpoint3d spherical) { return geom_point3d_from_spherical(spherical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf call_from_euler(tag<geom_quatf>, geom_vector3f angles, geom_euler convention) { return geom_quatf_from_euler(angles, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd call_from_euler(tag<geom_quatd>, geom_vector3d angles, geom_euler convention) { return geom_quatd_from_euler(angles, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_orthotropic(tag<geom_symmap3f>, geom_sym3f normal, geom_vector3f shear) { return geom_symmap3f_orthotropic(normal, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_from_moduli(tag<geom_symmap3f>, geom_vector3f young, geom_vector3f poisson, geom_vector3f shear) { return geom_symmap3f_from_moduli(young, poisson, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_transversely_isotropic(tag<geom_symmap3f>, float c11, float c12, float c13, float c33, float c44) { return geom_symmap3f_transversely_isotropic(c11, c12, c13, c33, c44); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_cubic(tag<geom_symmap3f>, float c11, float c12, float c44) { return geom_symmap3f_cubic(c11, c12, c44); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_orthotropic(tag<geom_symmap3d>, geom_sym3d normal, geom_vector3d shear) { return geom_symmap3d_orthotropic(normal, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_from_moduli(tag<geom_symmap3d>, geom_vector3d young, geom_vector3d poisson, geom_vector3d shear) { return geom_symmap3d_from_moduli(young, poisson, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_transversely_isotropic(tag<geom_symmap3d>, double c11, double c12, double c13, double c33, double c44) { return geom_symmap3d_transversely_isotropic(c11, c12, c13, c33, c44); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_cubic(tag<geom_symmap3d>, double c11, double c12, double c44) { return geom_symmap3d_cubic(c11, c12, c44); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_triangle2f>, int degree) { return geom_triangle2f_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint2f call_gauss_point(tag<geom_triangle2f>, int degree, int k) { return geom_triangle2f_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_triangle2f>, geom_point2f xi, float *values) { return geom_triangle2f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_quadratictriangle2f>, int degree) { return geom_quadratictriangle2f_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint2f call_gauss_point(tag<geom_quadratictriangle2f>, int degree, int k) { return geom_quadratictriangle2f_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadratictriangle2f>, geom_point2f xi, float *values) { return geom_quadratictriangle2f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_quadrilateral2f>, int degree) { return geom_quadrilateral2f_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint2f call_gauss_point(tag<geom_quadrilateral2f>, int degree, int k) { return geom_quadrilateral2f_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadrilateral2f>, geom_point2f xi, float *values) { return geom_quadrilateral2f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_tetrahedron3f>, int degree) { return geom_tetrahedron3f_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint3f call_gauss_point(tag<geom_tetrahedron3f>, int degree, int k) { return geom_tetrahedron3f_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_tetrahedron3f>, geom_point3f xi, float *values) { return geom_tetrahedron3f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_quadratictetrahedron3f>, int degree) { return geom_quadratictetrahedron3f_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint3f call_gauss_point(tag<geom_quadratictetrahedron3f>, int degree, int k) { return geom_quadratictetrahedron3f_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadratictetrahedron3f>, geom_point3f xi, float *values) { return geom_quadratictetrahedron3f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_hexahedron3f>, int degree) { return geom_hexahedron3f_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint3f call_gauss_point(tag<geom_hexahedron3f>, int degree, int k) { return geom_hexahedron3f_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_hexahedron3f>, geom_point3f xi, float *values) { return geom_hexahedron3f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_triangle2d>, int degree) { return geom_triangle2d_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint2d call_gauss_point(tag<geom_triangle2d>, int degree, int k) { return geom_triangle2d_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_triangle2d>, geom_point2d xi, double *values) { return geom_triangle2d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_quadratictriangle2d>, int degree) { return geom_quadratictriangle2d_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint2d call_gauss_point(tag<geom_quadratictriangle2d>, int degree, int k) { return geom_quadratictriangle2d_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadratictriangle2d>, geom_point2d xi, double *values) { return geom_quadratictriangle2d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_quadrilateral2d>, int degree) { return geom_quadrilateral2d_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint2d call_gauss_point(tag<geom_quadrilateral2d>, int degree, int k) { return geom_quadrilateral2d_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadrilateral2d>, geom_point2d xi, double *values) { return geom_quadrilateral2d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_tetrahedron3d>, int degree) { return geom_tetrahedron3d_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint3d call_gauss_point(tag<geom_tetrahedron3d>, int degree, int k) { return geom_tetrahedron3d_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_tetrahedron3d>, geom_point3d xi, double *values) { return geom_tetrahedron3d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_quadratictetrahedron3d>, int degree) { return geom_quadratictetrahedron3d_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint3d call_gauss_point(tag<geom_quadratictetrahedron3d>, int degree, int k) { return geom_quadratictetrahedron3d_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_quadratictetrahedron3d>, geom_point3d xi, double *values) { return geom_quadratictetrahedron3d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int call_gauss_count(tag<geom_hexahedron3d>, int degree) { return geom_hexahedron3d_gauss_count(degree); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_gausspoint3d call_gauss_point(tag<geom_hexahedron3d>, int degree, int k) { return geom_hexahedron3d_gauss_point(degree, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_shape_values(tag<geom_hexahedron3d>, geom_point3d xi, double *values) { return geom_hexahedron3d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f call_load(tag<geom_tensormap1f>, const float *data, int64_t stride) { return geom_tensormap1f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f call_zero(tag<geom_tensormap1f>) { return geom_tensormap1f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f call_product(tag<geom_tensormap1f>, geom_tensor1f a, geom_tensor1f b) { return geom_tensormap1f_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f call_transposed_product(tag<geom_tensormap1f>, geom_tensor1f a, geom_tensor1f b) { return geom_tensormap1f_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f call_identity(tag<geom_tensormap1f>) { return geom_tensormap1f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f call_outer(tag<geom_tensormap1f>, geom_tensor1f a, geom_tensor1f b) { return geom_tensormap1f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f call_load(tag<geom_tensormap2f>, const float *data, int64_t stride) { return geom_tensormap2f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f call_zero(tag<geom_tensormap2f>) { return geom_tensormap2f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f call_product(tag<geom_tensormap2f>, geom_tensor2f a, geom_tensor2f b) { return geom_tensormap2f_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f call_transposed_product(tag<geom_tensormap2f>, geom_tensor2f a, geom_tensor2f b) { return geom_tensormap2f_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f call_identity(tag<geom_tensormap2f>) { return geom_tensormap2f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f call_outer(tag<geom_tensormap2f>, geom_tensor2f a, geom_tensor2f b) { return geom_tensormap2f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f call_load(tag<geom_tensormap3f>, const float *data, int64_t stride) { return geom_tensormap3f_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f call_zero(tag<geom_tensormap3f>) { return geom_tensormap3f_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f call_product(tag<geom_tensormap3f>, geom_tensor3f a, geom_tensor3f b) { return geom_tensormap3f_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f call_transposed_product(tag<geom_tensormap3f>, geom_tensor3f a, geom_tensor3f b) { return geom_tensormap3f_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f call_identity(tag<geom_tensormap3f>) { return geom_tensormap3f_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f call_outer(tag<geom_tensormap3f>, geom_tensor3f a, geom_tensor3f b) { return geom_tensormap3f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d call_load(tag<geom_tensormap1d>, const double *data, int64_t stride) { return geom_tensormap1d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d call_zero(tag<geom_tensormap1d>) { return geom_tensormap1d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d call_product(tag<geom_tensormap1d>, geom_tensor1d a, geom_tensor1d b) { return geom_tensormap1d_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d call_transposed_product(tag<geom_tensormap1d>, geom_tensor1d a, geom_tensor1d b) { return geom_tensormap1d_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d call_identity(tag<geom_tensormap1d>) { return geom_tensormap1d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d call_outer(tag<geom_tensormap1d>, geom_tensor1d a, geom_tensor1d b) { return geom_tensormap1d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d call_load(tag<geom_tensormap2d>, const double *data, int64_t stride) { return geom_tensormap2d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d call_zero(tag<geom_tensormap2d>) { return geom_tensormap2d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d call_product(tag<geom_tensormap2d>, geom_tensor2d a, geom_tensor2d b) { return geom_tensormap2d_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d call_transposed_product(tag<geom_tensormap2d>, geom_tensor2d a, geom_tensor2d b) { return geom_tensormap2d_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d call_identity(tag<geom_tensormap2d>) { return geom_tensormap2d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d call_outer(tag<geom_tensormap2d>, geom_tensor2d a, geom_tensor2d b) { return geom_tensormap2d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d call_load(tag<geom_tensormap3d>, const double *data, int64_t stride) { return geom_tensormap3d_load(data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d call_zero(tag<geom_tensormap3d>) { return geom_tensormap3d_zero(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d call_product(tag<geom_tensormap3d>, geom_tensor3d a, geom_tensor3d b) { return geom_tensormap3d_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d call_transposed_product(tag<geom_tensormap3d>, geom_tensor3d a, geom_tensor3d b) { return geom_tensormap3d_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d call_identity(tag<geom_tensormap3d>) { return geom_tensormap3d_identity(); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d call_outer(tag<geom_tensormap3d>, geom_tensor3d a, geom_tensor3d b) { return geom_tensormap3d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f call_from_packed_4(tag<geom_sym3f>, const float *data, geom_shear shear) { return geom_sym3f_from_packed_4(data, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f call_from_packed_4(tag<geom_symmap3f>, const float *data, geom_notation notation) { return geom_symmap3f_from_packed_4(data, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d call_from_packed_4(tag<geom_sym3d>, const double *data, geom_shear shear) { return geom_sym3d_from_packed_4(data, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d call_from_packed_4(tag<geom_symmap3d>, const double *data, geom_notation notation) { return geom_symmap3d_from_packed_4(data, notation); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f call_difference(tag<geom_cloud2f>, const geom_cloud2f *cloud, geom_point2f p, geom_point2f q) { return geom_cloud2f_difference(cloud, p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f call_difference(tag<geom_cloud3f>, const geom_cloud3f *cloud, geom_point3f p, geom_point3f q) { return geom_cloud3f_difference(cloud, p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d call_difference(tag<geom_cloud2d>, const geom_cloud2d *cloud, geom_point2d p, geom_point2d q) { return geom_cloud2d_difference(cloud, p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d call_difference(tag<geom_cloud3d>, const geom_cloud3d *cloud, geom_point3d p, geom_point3d q) { return geom_cloud3d_difference(cloud, p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_nearest(tag<geom_cloud2f>, const geom_cloud2f *cloud, geom_point2f p, size_t k, float radius, int64_t *indices, float *distances) { return geom_cloud2f_nearest(cloud, p, k, radius, indices, distances); }
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t call_within(tag<geom_cloud2f>, const geom_cloud2f *cloud, geom_point2f p, float radius, size_t room, int64_t *indices) { return geom_cloud2f_within(cloud, p, radius, room, indices); }
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t call_overlaps(tag<geom_boxes2f>, const geom_boxes2f *boxes, geom_box2f box, size_t room, int64_t *indices) { return geom_boxes2f_overlaps(boxes, box, room, indices); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_nearest(tag<geom_cloud3f>, const geom_cloud3f *cloud, geom_point3f p, size_t k, float radius, int64_t *indices, float *distances) { return geom_cloud3f_nearest(cloud, p, k, radius, indices, distances); }
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t call_within(tag<geom_cloud3f>, const geom_cloud3f *cloud, geom_point3f p, float radius, size_t room, int64_t *indices) { return geom_cloud3f_within(cloud, p, radius, room, indices); }
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t call_overlaps(tag<geom_boxes3f>, const geom_boxes3f *boxes, geom_box3f box, size_t room, int64_t *indices) { return geom_boxes3f_overlaps(boxes, box, room, indices); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int64_t call_closest_point(tag<geom_mesh3f>, const geom_mesh3f *mesh, geom_point3f p, float radius, geom_point3f *closest) { return geom_mesh3f_closest_point(mesh, p, radius, closest); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int64_t call_first_hit(tag<geom_mesh3f>, const geom_mesh3f *mesh, geom_ray3f ray, float t_min, float t_max, geom_hit3f *hit) { return geom_mesh3f_first_hit(mesh, ray, t_min, t_max, hit); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_any_hit(tag<geom_mesh3f>, const geom_mesh3f *mesh, geom_ray3f ray, float t_min, float t_max) { return geom_mesh3f_any_hit(mesh, ray, t_min, t_max); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_winding_number(tag<geom_mesh3f>, const geom_mesh3f *mesh, geom_point3f p) { return geom_mesh3f_winding_number(mesh, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_signed_distance(tag<geom_mesh3f>, const geom_mesh3f *mesh, geom_point3f p) { return geom_mesh3f_signed_distance(mesh, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_nearest(tag<geom_cloud2d>, const geom_cloud2d *cloud, geom_point2d p, size_t k, double radius, int64_t *indices, double *distances) { return geom_cloud2d_nearest(cloud, p, k, radius, indices, distances); }
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t call_within(tag<geom_cloud2d>, const geom_cloud2d *cloud, geom_point2d p, double radius, size_t room, int64_t *indices) { return geom_cloud2d_within(cloud, p, radius, room, indices); }
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t call_overlaps(tag<geom_boxes2d>, const geom_boxes2d *boxes, geom_box2d box, size_t room, int64_t *indices) { return geom_boxes2d_overlaps(boxes, box, room, indices); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void call_nearest(tag<geom_cloud3d>, const geom_cloud3d *cloud, geom_point3d p, size_t k, double radius, int64_t *indices, double *distances) { return geom_cloud3d_nearest(cloud, p, k, radius, indices, distances); }
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t call_within(tag<geom_cloud3d>, const geom_cloud3d *cloud, geom_point3d p, double radius, size_t room, int64_t *indices) { return geom_cloud3d_within(cloud, p, radius, room, indices); }
GEOM_FORCE_INLINE GEOM_HOST_DEV size_t call_overlaps(tag<geom_boxes3d>, const geom_boxes3d *boxes, geom_box3d box, size_t room, int64_t *indices) { return geom_boxes3d_overlaps(boxes, box, room, indices); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int64_t call_closest_point(tag<geom_mesh3d>, const geom_mesh3d *mesh, geom_point3d p, double radius, geom_point3d *closest) { return geom_mesh3d_closest_point(mesh, p, radius, closest); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int64_t call_first_hit(tag<geom_mesh3d>, const geom_mesh3d *mesh, geom_ray3d ray, double t_min, double t_max, geom_hit3d *hit) { return geom_mesh3d_first_hit(mesh, ray, t_min, t_max, hit); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_any_hit(tag<geom_mesh3d>, const geom_mesh3d *mesh, geom_ray3d ray, double t_min, double t_max) { return geom_mesh3d_any_hit(mesh, ray, t_min, t_max); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_winding_number(tag<geom_mesh3d>, const geom_mesh3d *mesh, geom_point3d p) { return geom_mesh3d_winding_number(mesh, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_signed_distance(tag<geom_mesh3d>, const geom_mesh3d *mesh, geom_point3d p) { return geom_mesh3d_signed_distance(mesh, p); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_cloud2f>, geom_queue *queue, size_t n, const geom_point2f *points, geom_cloud2f *cloud) { return geom_cloud2f_create(queue, n, points, cloud); }
GEOM_FORCE_INLINE geom_status call_create_periodic(tag<geom_cloud2f>, geom_queue *queue, size_t n, const geom_point2f *points, geom_box2f cell, geom_cloud2f *cloud) { return geom_cloud2f_create_periodic(queue, n, points, cell, cloud); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_cloud2f>, geom_queue *queue, const geom_cloud2f *cloud, const geom_point2f *points) { return geom_cloud2f_refit(queue, cloud, points); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_cloud2f>, geom_queue *queue, geom_cloud2f *cloud) { return geom_cloud2f_destroy(queue, cloud); }
GEOM_FORCE_INLINE geom_status call_batch_nearest(tag<geom_cloud2f>, geom_queue *queue, size_t n, const geom_cloud2f *cloud, const geom_point2f *points, size_t k, float radius, int64_t *indices, float *distances) { return geom_batch_cloud2f_nearest(queue, n, cloud, points, k, radius, indices, distances); }
GEOM_FORCE_INLINE geom_status call_batch_count_within(tag<geom_cloud2f>, geom_queue *queue, size_t n, const geom_cloud2f *cloud, const geom_point2f *points, float radius, int64_t *offsets) { return geom_batch_cloud2f_count_within(queue, n, cloud, points, radius, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_within(tag<geom_cloud2f>, geom_queue *queue, size_t n, const geom_cloud2f *cloud, const geom_point2f *points, float radius, const int64_t *offsets, int64_t *indices) { return geom_batch_cloud2f_within(queue, n, cloud, points, radius, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_boxes2f>, geom_queue *queue, size_t n, const geom_box2f *array, geom_boxes2f *boxes) { return geom_boxes2f_create(queue, n, array, boxes); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_boxes2f>, geom_queue *queue, const geom_boxes2f *boxes, const geom_box2f *array) { return geom_boxes2f_refit(queue, boxes, array); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_boxes2f>, geom_queue *queue, geom_boxes2f *boxes) { return geom_boxes2f_destroy(queue, boxes); }
GEOM_FORCE_INLINE geom_status call_batch_count_overlaps(tag<geom_boxes2f>, geom_queue *queue, size_t n, const geom_boxes2f *boxes, const geom_box2f *queries, int64_t *offsets) { return geom_batch_boxes2f_count_overlaps(queue, n, boxes, queries, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_overlaps(tag<geom_boxes2f>, geom_queue *queue, size_t n, const geom_boxes2f *boxes, const geom_box2f *queries, const int64_t *offsets, int64_t *indices) { return geom_batch_boxes2f_overlaps(queue, n, boxes, queries, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_batch_count_pairs(tag<geom_boxes2f>, geom_queue *queue, const geom_boxes2f *boxes, int64_t *offsets) { return geom_batch_boxes2f_count_pairs(queue, boxes, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_pairs(tag<geom_boxes2f>, geom_queue *queue, const geom_boxes2f *boxes, const int64_t *offsets, int64_t *indices) { return geom_batch_boxes2f_pairs(queue, boxes, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_cloud3f>, geom_queue *queue, size_t n, const geom_point3f *points, geom_cloud3f *cloud) { return geom_cloud3f_create(queue, n, points, cloud); }
GEOM_FORCE_INLINE geom_status call_create_periodic(tag<geom_cloud3f>, geom_queue *queue, size_t n, const geom_point3f *points, geom_box3f cell, geom_cloud3f *cloud) { return geom_cloud3f_create_periodic(queue, n, points, cell, cloud); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_cloud3f>, geom_queue *queue, const geom_cloud3f *cloud, const geom_point3f *points) { return geom_cloud3f_refit(queue, cloud, points); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_cloud3f>, geom_queue *queue, geom_cloud3f *cloud) { return geom_cloud3f_destroy(queue, cloud); }
GEOM_FORCE_INLINE geom_status call_batch_nearest(tag<geom_cloud3f>, geom_queue *queue, size_t n, const geom_cloud3f *cloud, const geom_point3f *points, size_t k, float radius, int64_t *indices, float *distances) { return geom_batch_cloud3f_nearest(queue, n, cloud, points, k, radius, indices, distances); }
GEOM_FORCE_INLINE geom_status call_batch_count_within(tag<geom_cloud3f>, geom_queue *queue, size_t n, const geom_cloud3f *cloud, const geom_point3f *points, float radius, int64_t *offsets) { return geom_batch_cloud3f_count_within(queue, n, cloud, points, radius, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_within(tag<geom_cloud3f>, geom_queue *queue, size_t n, const geom_cloud3f *cloud, const geom_point3f *points, float radius, const int64_t *offsets, int64_t *indices) { return geom_batch_cloud3f_within(queue, n, cloud, points, radius, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_boxes3f>, geom_queue *queue, size_t n, const geom_box3f *array, geom_boxes3f *boxes) { return geom_boxes3f_create(queue, n, array, boxes); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_boxes3f>, geom_queue *queue, const geom_boxes3f *boxes, const geom_box3f *array) { return geom_boxes3f_refit(queue, boxes, array); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_boxes3f>, geom_queue *queue, geom_boxes3f *boxes) { return geom_boxes3f_destroy(queue, boxes); }
GEOM_FORCE_INLINE geom_status call_batch_count_overlaps(tag<geom_boxes3f>, geom_queue *queue, size_t n, const geom_boxes3f *boxes, const geom_box3f *queries, int64_t *offsets) { return geom_batch_boxes3f_count_overlaps(queue, n, boxes, queries, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_overlaps(tag<geom_boxes3f>, geom_queue *queue, size_t n, const geom_boxes3f *boxes, const geom_box3f *queries, const int64_t *offsets, int64_t *indices) { return geom_batch_boxes3f_overlaps(queue, n, boxes, queries, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_batch_count_pairs(tag<geom_boxes3f>, geom_queue *queue, const geom_boxes3f *boxes, int64_t *offsets) { return geom_batch_boxes3f_count_pairs(queue, boxes, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_pairs(tag<geom_boxes3f>, geom_queue *queue, const geom_boxes3f *boxes, const int64_t *offsets, int64_t *indices) { return geom_batch_boxes3f_pairs(queue, boxes, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_mesh3f>, geom_queue *queue, size_t n, size_t vertex_count, const geom_point3f *vertices, const int64_t *faces, geom_mesh3f *mesh) { return geom_mesh3f_create(queue, n, vertex_count, vertices, faces, mesh); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_mesh3f>, geom_queue *queue, geom_mesh3f *mesh, const geom_point3f *vertices) { return geom_mesh3f_refit(queue, mesh, vertices); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_mesh3f>, geom_queue *queue, geom_mesh3f *mesh) { return geom_mesh3f_destroy(queue, mesh); }
GEOM_FORCE_INLINE geom_status call_batch_closest_point(tag<geom_mesh3f>, geom_queue *queue, size_t n, const geom_mesh3f *mesh, const geom_point3f *points, float radius, int64_t *faces, geom_point3f *closest) { return geom_batch_mesh3f_closest_point(queue, n, mesh, points, radius, faces, closest); }
GEOM_FORCE_INLINE geom_status call_batch_first_hit(tag<geom_mesh3f>, geom_queue *queue, size_t n, const geom_mesh3f *mesh, const geom_ray3f *rays, float t_min, float t_max, int64_t *faces, geom_hit3f *hits) { return geom_batch_mesh3f_first_hit(queue, n, mesh, rays, t_min, t_max, faces, hits); }
GEOM_FORCE_INLINE geom_status call_batch_any_hit(tag<geom_mesh3f>, geom_queue *queue, size_t n, const geom_mesh3f *mesh, const geom_ray3f *rays, float t_min, float t_max, bool *results) { return geom_batch_mesh3f_any_hit(queue, n, mesh, rays, t_min, t_max, results); }
GEOM_FORCE_INLINE geom_status call_batch_winding_number(tag<geom_mesh3f>, geom_queue *queue, size_t n, const geom_mesh3f *mesh, const geom_point3f *points, float *values) { return geom_batch_mesh3f_winding_number(queue, n, mesh, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_signed_distance(tag<geom_mesh3f>, geom_queue *queue, size_t n, const geom_mesh3f *mesh, const geom_point3f *points, float *values) { return geom_batch_mesh3f_signed_distance(queue, n, mesh, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_distance_field(tag<geom_mesh3f>, geom_queue *queue, const geom_mesh3f *mesh, const geom_field3f *grid, float *target) { return geom_batch_mesh3f_distance_field(queue, mesh, grid, target); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_cloud2d>, geom_queue *queue, size_t n, const geom_point2d *points, geom_cloud2d *cloud) { return geom_cloud2d_create(queue, n, points, cloud); }
GEOM_FORCE_INLINE geom_status call_create_periodic(tag<geom_cloud2d>, geom_queue *queue, size_t n, const geom_point2d *points, geom_box2d cell, geom_cloud2d *cloud) { return geom_cloud2d_create_periodic(queue, n, points, cell, cloud); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_cloud2d>, geom_queue *queue, const geom_cloud2d *cloud, const geom_point2d *points) { return geom_cloud2d_refit(queue, cloud, points); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_cloud2d>, geom_queue *queue, geom_cloud2d *cloud) { return geom_cloud2d_destroy(queue, cloud); }
GEOM_FORCE_INLINE geom_status call_batch_nearest(tag<geom_cloud2d>, geom_queue *queue, size_t n, const geom_cloud2d *cloud, const geom_point2d *points, size_t k, double radius, int64_t *indices, double *distances) { return geom_batch_cloud2d_nearest(queue, n, cloud, points, k, radius, indices, distances); }
GEOM_FORCE_INLINE geom_status call_batch_count_within(tag<geom_cloud2d>, geom_queue *queue, size_t n, const geom_cloud2d *cloud, const geom_point2d *points, double radius, int64_t *offsets) { return geom_batch_cloud2d_count_within(queue, n, cloud, points, radius, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_within(tag<geom_cloud2d>, geom_queue *queue, size_t n, const geom_cloud2d *cloud, const geom_point2d *points, double radius, const int64_t *offsets, int64_t *indices) { return geom_batch_cloud2d_within(queue, n, cloud, points, radius, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_boxes2d>, geom_queue *queue, size_t n, const geom_box2d *array, geom_boxes2d *boxes) { return geom_boxes2d_create(queue, n, array, boxes); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_boxes2d>, geom_queue *queue, const geom_boxes2d *boxes, const geom_box2d *array) { return geom_boxes2d_refit(queue, boxes, array); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_boxes2d>, geom_queue *queue, geom_boxes2d *boxes) { return geom_boxes2d_destroy(queue, boxes); }
GEOM_FORCE_INLINE geom_status call_batch_count_overlaps(tag<geom_boxes2d>, geom_queue *queue, size_t n, const geom_boxes2d *boxes, const geom_box2d *queries, int64_t *offsets) { return geom_batch_boxes2d_count_overlaps(queue, n, boxes, queries, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_overlaps(tag<geom_boxes2d>, geom_queue *queue, size_t n, const geom_boxes2d *boxes, const geom_box2d *queries, const int64_t *offsets, int64_t *indices) { return geom_batch_boxes2d_overlaps(queue, n, boxes, queries, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_batch_count_pairs(tag<geom_boxes2d>, geom_queue *queue, const geom_boxes2d *boxes, int64_t *offsets) { return geom_batch_boxes2d_count_pairs(queue, boxes, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_pairs(tag<geom_boxes2d>, geom_queue *queue, const geom_boxes2d *boxes, const int64_t *offsets, int64_t *indices) { return geom_batch_boxes2d_pairs(queue, boxes, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_cloud3d>, geom_queue *queue, size_t n, const geom_point3d *points, geom_cloud3d *cloud) { return geom_cloud3d_create(queue, n, points, cloud); }
GEOM_FORCE_INLINE geom_status call_create_periodic(tag<geom_cloud3d>, geom_queue *queue, size_t n, const geom_point3d *points, geom_box3d cell, geom_cloud3d *cloud) { return geom_cloud3d_create_periodic(queue, n, points, cell, cloud); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_cloud3d>, geom_queue *queue, const geom_cloud3d *cloud, const geom_point3d *points) { return geom_cloud3d_refit(queue, cloud, points); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_cloud3d>, geom_queue *queue, geom_cloud3d *cloud) { return geom_cloud3d_destroy(queue, cloud); }
GEOM_FORCE_INLINE geom_status call_batch_nearest(tag<geom_cloud3d>, geom_queue *queue, size_t n, const geom_cloud3d *cloud, const geom_point3d *points, size_t k, double radius, int64_t *indices, double *distances) { return geom_batch_cloud3d_nearest(queue, n, cloud, points, k, radius, indices, distances); }
GEOM_FORCE_INLINE geom_status call_batch_count_within(tag<geom_cloud3d>, geom_queue *queue, size_t n, const geom_cloud3d *cloud, const geom_point3d *points, double radius, int64_t *offsets) { return geom_batch_cloud3d_count_within(queue, n, cloud, points, radius, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_within(tag<geom_cloud3d>, geom_queue *queue, size_t n, const geom_cloud3d *cloud, const geom_point3d *points, double radius, const int64_t *offsets, int64_t *indices) { return geom_batch_cloud3d_within(queue, n, cloud, points, radius, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_boxes3d>, geom_queue *queue, size_t n, const geom_box3d *array, geom_boxes3d *boxes) { return geom_boxes3d_create(queue, n, array, boxes); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_boxes3d>, geom_queue *queue, const geom_boxes3d *boxes, const geom_box3d *array) { return geom_boxes3d_refit(queue, boxes, array); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_boxes3d>, geom_queue *queue, geom_boxes3d *boxes) { return geom_boxes3d_destroy(queue, boxes); }
GEOM_FORCE_INLINE geom_status call_batch_count_overlaps(tag<geom_boxes3d>, geom_queue *queue, size_t n, const geom_boxes3d *boxes, const geom_box3d *queries, int64_t *offsets) { return geom_batch_boxes3d_count_overlaps(queue, n, boxes, queries, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_overlaps(tag<geom_boxes3d>, geom_queue *queue, size_t n, const geom_boxes3d *boxes, const geom_box3d *queries, const int64_t *offsets, int64_t *indices) { return geom_batch_boxes3d_overlaps(queue, n, boxes, queries, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_batch_count_pairs(tag<geom_boxes3d>, geom_queue *queue, const geom_boxes3d *boxes, int64_t *offsets) { return geom_batch_boxes3d_count_pairs(queue, boxes, offsets); }
GEOM_FORCE_INLINE geom_status call_batch_pairs(tag<geom_boxes3d>, geom_queue *queue, const geom_boxes3d *boxes, const int64_t *offsets, int64_t *indices) { return geom_batch_boxes3d_pairs(queue, boxes, offsets, indices); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_mesh3d>, geom_queue *queue, size_t n, size_t vertex_count, const geom_point3d *vertices, const int64_t *faces, geom_mesh3d *mesh) { return geom_mesh3d_create(queue, n, vertex_count, vertices, faces, mesh); }
GEOM_FORCE_INLINE geom_status call_refit(tag<geom_mesh3d>, geom_queue *queue, geom_mesh3d *mesh, const geom_point3d *vertices) { return geom_mesh3d_refit(queue, mesh, vertices); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_mesh3d>, geom_queue *queue, geom_mesh3d *mesh) { return geom_mesh3d_destroy(queue, mesh); }
GEOM_FORCE_INLINE geom_status call_batch_closest_point(tag<geom_mesh3d>, geom_queue *queue, size_t n, const geom_mesh3d *mesh, const geom_point3d *points, double radius, int64_t *faces, geom_point3d *closest) { return geom_batch_mesh3d_closest_point(queue, n, mesh, points, radius, faces, closest); }
GEOM_FORCE_INLINE geom_status call_batch_first_hit(tag<geom_mesh3d>, geom_queue *queue, size_t n, const geom_mesh3d *mesh, const geom_ray3d *rays, double t_min, double t_max, int64_t *faces, geom_hit3d *hits) { return geom_batch_mesh3d_first_hit(queue, n, mesh, rays, t_min, t_max, faces, hits); }
GEOM_FORCE_INLINE geom_status call_batch_any_hit(tag<geom_mesh3d>, geom_queue *queue, size_t n, const geom_mesh3d *mesh, const geom_ray3d *rays, double t_min, double t_max, bool *results) { return geom_batch_mesh3d_any_hit(queue, n, mesh, rays, t_min, t_max, results); }
GEOM_FORCE_INLINE geom_status call_batch_winding_number(tag<geom_mesh3d>, geom_queue *queue, size_t n, const geom_mesh3d *mesh, const geom_point3d *points, double *values) { return geom_batch_mesh3d_winding_number(queue, n, mesh, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_signed_distance(tag<geom_mesh3d>, geom_queue *queue, size_t n, const geom_mesh3d *mesh, const geom_point3d *points, double *values) { return geom_batch_mesh3d_signed_distance(queue, n, mesh, points, values); }
GEOM_FORCE_INLINE geom_status call_batch_distance_field(tag<geom_mesh3d>, geom_queue *queue, const geom_mesh3d *mesh, const geom_field3d *grid, double *target) { return geom_batch_mesh3d_distance_field(queue, mesh, grid, target); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_texture1f>, geom_queue *queue, const geom_field1f *field, geom_texture_way way, geom_texture1f *texture) { return geom_texture1f_create(queue, field, way, texture); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_texture1f>, geom_queue *queue, geom_texture1f *texture) { return geom_texture1f_destroy(queue, texture); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_texture1f>, const geom_texture1f *texture, geom_filter filter, geom_point1f p) { return geom_texture1f_sample(texture, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1f call_sample_gradient(tag<geom_texture1f>, const geom_texture1f *texture, geom_filter filter, geom_point1f p) { return geom_texture1f_sample_gradient(texture, filter, p); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_texture2f>, geom_queue *queue, const geom_field2f *field, geom_texture_way way, geom_texture2f *texture) { return geom_texture2f_create(queue, field, way, texture); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_texture2f>, geom_queue *queue, geom_texture2f *texture) { return geom_texture2f_destroy(queue, texture); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_texture2f>, const geom_texture2f *texture, geom_filter filter, geom_point2f p) { return geom_texture2f_sample(texture, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2f call_sample_gradient(tag<geom_texture2f>, const geom_texture2f *texture, geom_filter filter, geom_point2f p) { return geom_texture2f_sample_gradient(texture, filter, p); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_texture3f>, geom_queue *queue, const geom_field3f *field, geom_texture_way way, geom_texture3f *texture) { return geom_texture3f_create(queue, field, way, texture); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_texture3f>, geom_queue *queue, geom_texture3f *texture) { return geom_texture3f_destroy(queue, texture); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float call_sample(tag<geom_texture3f>, const geom_texture3f *texture, geom_filter filter, geom_point3f p) { return geom_texture3f_sample(texture, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3f call_sample_gradient(tag<geom_texture3f>, const geom_texture3f *texture, geom_filter filter, geom_point3f p) { return geom_texture3f_sample_gradient(texture, filter, p); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_texture1d>, geom_queue *queue, const geom_field1d *field, geom_texture_way way, geom_texture1d *texture) { return geom_texture1d_create(queue, field, way, texture); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_texture1d>, geom_queue *queue, geom_texture1d *texture) { return geom_texture1d_destroy(queue, texture); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_texture1d>, const geom_texture1d *texture, geom_filter filter, geom_point1d p) { return geom_texture1d_sample(texture, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample1d call_sample_gradient(tag<geom_texture1d>, const geom_texture1d *texture, geom_filter filter, geom_point1d p) { return geom_texture1d_sample_gradient(texture, filter, p); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_texture2d>, geom_queue *queue, const geom_field2d *field, geom_texture_way way, geom_texture2d *texture) { return geom_texture2d_create(queue, field, way, texture); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_texture2d>, geom_queue *queue, geom_texture2d *texture) { return geom_texture2d_destroy(queue, texture); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_texture2d>, const geom_texture2d *texture, geom_filter filter, geom_point2d p) { return geom_texture2d_sample(texture, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample2d call_sample_gradient(tag<geom_texture2d>, const geom_texture2d *texture, geom_filter filter, geom_point2d p) { return geom_texture2d_sample_gradient(texture, filter, p); }
GEOM_FORCE_INLINE geom_status call_create(tag<geom_texture3d>, geom_queue *queue, const geom_field3d *field, geom_texture_way way, geom_texture3d *texture) { return geom_texture3d_create(queue, field, way, texture); }
GEOM_FORCE_INLINE geom_status call_destroy(tag<geom_texture3d>, geom_queue *queue, geom_texture3d *texture) { return geom_texture3d_destroy(queue, texture); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double call_sample(tag<geom_texture3d>, const geom_texture3d *texture, geom_filter filter, geom_point3d p) { return geom_texture3d_sample(texture, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sample3d call_sample_gradient(tag<geom_texture3d>, const geom_texture3d *texture, geom_filter filter, geom_point3d p) { return geom_texture3d_sample_gradient(texture, filter, p); }
#endif
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_stencil1f call_stencil(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p) { return geom_field1f_stencil(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_node1f call_stencil_node(tag<geom_field1f>, const geom_field1f *field, const geom_stencil1f *stencil, int k) { return geom_field1f_stencil_node(field, stencil, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f call_gather_affine(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p) { return geom_field1f_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_affine(tag<geom_field1f>, const geom_field1f *field, geom_filter filter, geom_point1f p, geom_affine1f value, float *target) { return geom_field1f_scatter_affine(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_stencil2f call_stencil(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p) { return geom_field2f_stencil(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_node2f call_stencil_node(tag<geom_field2f>, const geom_field2f *field, const geom_stencil2f *stencil, int k) { return geom_field2f_stencil_node(field, stencil, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f call_gather_affine(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p) { return geom_field2f_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_affine(tag<geom_field2f>, const geom_field2f *field, geom_filter filter, geom_point2f p, geom_affine2f value, float *target) { return geom_field2f_scatter_affine(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_stencil3f call_stencil(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p) { return geom_field3f_stencil(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_node3f call_stencil_node(tag<geom_field3f>, const geom_field3f *field, const geom_stencil3f *stencil, int k) { return geom_field3f_stencil_node(field, stencil, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f call_gather_affine(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p) { return geom_field3f_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_affine(tag<geom_field3f>, const geom_field3f *field, geom_filter filter, geom_point3f p, geom_affine3f value, float *target) { return geom_field3f_scatter_affine(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_stencil1d call_stencil(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p) { return geom_field1d_stencil(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_node1d call_stencil_node(tag<geom_field1d>, const geom_field1d *field, const geom_stencil1d *stencil, int k) { return geom_field1d_stencil_node(field, stencil, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d call_gather_affine(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p) { return geom_field1d_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_affine(tag<geom_field1d>, const geom_field1d *field, geom_filter filter, geom_point1d p, geom_affine1d value, double *target) { return geom_field1d_scatter_affine(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_stencil2d call_stencil(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p) { return geom_field2d_stencil(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_node2d call_stencil_node(tag<geom_field2d>, const geom_field2d *field, const geom_stencil2d *stencil, int k) { return geom_field2d_stencil_node(field, stencil, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d call_gather_affine(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p) { return geom_field2d_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_affine(tag<geom_field2d>, const geom_field2d *field, geom_filter filter, geom_point2d p, geom_affine2d value, double *target) { return geom_field2d_scatter_affine(field, filter, p, value, target); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_stencil3d call_stencil(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p) { return geom_field3d_stencil(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_node3d call_stencil_node(tag<geom_field3d>, const geom_field3d *field, const geom_stencil3d *stencil, int k) { return geom_field3d_stencil_node(field, stencil, k); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d call_gather_affine(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p) { return geom_field3d_gather_affine(field, filter, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool call_scatter_affine(tag<geom_field3d>, const geom_field3d *field, geom_filter filter, geom_point3d p, geom_affine3d value, double *target) { return geom_field3d_scatter_affine(field, filter, p, value, target); }
#ifndef GEOM_DETAIL_NO_HOST
GEOM_FORCE_INLINE geom_status call_batch_normalize(tag<geom_vector1f>, geom_queue *queue, size_t n, const geom_vector1f *vectors, geom_vector1f *results) { return geom_batch_vector1f_normalize(queue, n, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_normalize(tag<geom_vector2f>, geom_queue *queue, size_t n, const geom_vector2f *vectors, geom_vector2f *results) { return geom_batch_vector2f_normalize(queue, n, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_normalize(tag<geom_vector3f>, geom_queue *queue, size_t n, const geom_vector3f *vectors, geom_vector3f *results) { return geom_batch_vector3f_normalize(queue, n, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_normalize(tag<geom_vector1d>, geom_queue *queue, size_t n, const geom_vector1d *vectors, geom_vector1d *results) { return geom_batch_vector1d_normalize(queue, n, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_normalize(tag<geom_vector2d>, geom_queue *queue, size_t n, const geom_vector2d *vectors, geom_vector2d *results) { return geom_batch_vector2d_normalize(queue, n, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_normalize(tag<geom_vector3d>, geom_queue *queue, size_t n, const geom_vector3d *vectors, geom_vector3d *results) { return geom_batch_vector3d_normalize(queue, n, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance(tag<geom_point1f>, geom_queue *queue, size_t n, const geom_point1f *a, const geom_point1f *b, float *results) { return geom_batch_point1f_distance(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance_from(tag<geom_point1f>, geom_queue *queue, size_t n, geom_point1f centre, const geom_point1f *points, float *results) { return geom_batch_point1f_distance_from(queue, n, centre, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_facing(tag<geom_vector1f>, geom_queue *queue, size_t n, const geom_vector1f *normals, const geom_point1f *points, geom_point1f viewpoint, geom_vector1f *results) { return geom_batch_vector1f_facing(queue, n, normals, points, viewpoint, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance(tag<geom_point2f>, geom_queue *queue, size_t n, const geom_point2f *a, const geom_point2f *b, float *results) { return geom_batch_point2f_distance(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance_from(tag<geom_point2f>, geom_queue *queue, size_t n, geom_point2f centre, const geom_point2f *points, float *results) { return geom_batch_point2f_distance_from(queue, n, centre, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_facing(tag<geom_vector2f>, geom_queue *queue, size_t n, const geom_vector2f *normals, const geom_point2f *points, geom_point2f viewpoint, geom_vector2f *results) { return geom_batch_vector2f_facing(queue, n, normals, points, viewpoint, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance(tag<geom_point3f>, geom_queue *queue, size_t n, const geom_point3f *a, const geom_point3f *b, float *results) { return geom_batch_point3f_distance(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance_from(tag<geom_point3f>, geom_queue *queue, size_t n, geom_point3f centre, const geom_point3f *points, float *results) { return geom_batch_point3f_distance_from(queue, n, centre, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_facing(tag<geom_vector3f>, geom_queue *queue, size_t n, const geom_vector3f *normals, const geom_point3f *points, geom_point3f viewpoint, geom_vector3f *results) { return geom_batch_vector3f_facing(queue, n, normals, points, viewpoint, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance(tag<geom_point1d>, geom_queue *queue, size_t n, const geom_point1d *a, const geom_point1d *b, double *results) { return geom_batch_point1d_distance(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance_from(tag<geom_point1d>, geom_queue *queue, size_t n, geom_point1d centre, const geom_point1d *points, double *results) { return geom_batch_point1d_distance_from(queue, n, centre, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_facing(tag<geom_vector1d>, geom_queue *queue, size_t n, const geom_vector1d *normals, const geom_point1d *points, geom_point1d viewpoint, geom_vector1d *results) { return geom_batch_vector1d_facing(queue, n, normals, points, viewpoint, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance(tag<geom_point2d>, geom_queue *queue, size_t n, const geom_point2d *a, const geom_point2d *b, double *results) { return geom_batch_point2d_distance(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance_from(tag<geom_point2d>, geom_queue *queue, size_t n, geom_point2d centre, const geom_point2d *points, double *results) { return geom_batch_point2d_distance_from(queue, n, centre, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_facing(tag<geom_vector2d>, geom_queue *queue, size_t n, const geom_vector2d *normals, const geom_point2d *points, geom_point2d viewpoint, geom_vector2d *results) { return geom_batch_vector2d_facing(queue, n, normals, points, viewpoint, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance(tag<geom_point3d>, geom_queue *queue, size_t n, const geom_point3d *a, const geom_point3d *b, double *results) { return geom_batch_point3d_distance(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_distance_from(tag<geom_point3d>, geom_queue *queue, size_t n, geom_point3d centre, const geom_point3d *points, double *results) { return geom_batch_point3d_distance_from(queue, n, centre, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_facing(tag<geom_vector3d>, geom_queue *queue, size_t n, const geom_vector3d *normals, const geom_point3d *points, geom_point3d viewpoint, geom_vector3d *results) { return geom_batch_vector3d_facing(queue, n, normals, points, viewpoint, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, const geom_vector1f *vectors, geom_vector1f *results) { return geom_batch_tensor1f_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *a, const geom_tensor1f *b, geom_tensor1f *results) { return geom_batch_tensor1f_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, float *results) { return geom_batch_tensor1f_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results) { return geom_batch_tensor1f_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, const geom_vector2f *vectors, geom_vector2f *results) { return geom_batch_tensor2f_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *a, const geom_tensor2f *b, geom_tensor2f *results) { return geom_batch_tensor2f_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, float *results) { return geom_batch_tensor2f_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results) { return geom_batch_tensor2f_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, const geom_vector3f *vectors, geom_vector3f *results) { return geom_batch_tensor3f_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *a, const geom_tensor3f *b, geom_tensor3f *results) { return geom_batch_tensor3f_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, float *results) { return geom_batch_tensor3f_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results) { return geom_batch_tensor3f_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, const geom_vector1d *vectors, geom_vector1d *results) { return geom_batch_tensor1d_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *a, const geom_tensor1d *b, geom_tensor1d *results) { return geom_batch_tensor1d_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, double *results) { return geom_batch_tensor1d_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results) { return geom_batch_tensor1d_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, const geom_vector2d *vectors, geom_vector2d *results) { return geom_batch_tensor2d_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *a, const geom_tensor2d *b, geom_tensor2d *results) { return geom_batch_tensor2d_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, double *results) { return geom_batch_tensor2d_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results) { return geom_batch_tensor2d_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, const geom_vector3d *vectors, geom_vector3d *results) { return geom_batch_tensor3d_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *a, const geom_tensor3d *b, geom_tensor3d *results) { return geom_batch_tensor3d_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, double *results) { return geom_batch_tensor3d_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results) { return geom_batch_tensor3d_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_full_range_determinant(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, float *results) { return geom_batch_tensor1f_full_range_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_full_range_determinant(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, float *results) { return geom_batch_tensor2f_full_range_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_full_range_determinant(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, float *results) { return geom_batch_tensor3f_full_range_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_full_range_determinant(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, double *results) { return geom_batch_tensor1d_full_range_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_full_range_determinant(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, double *results) { return geom_batch_tensor2d_full_range_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_full_range_determinant(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, double *results) { return geom_batch_tensor3d_full_range_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_vector(tag<geom_affine1f>, geom_queue *queue, size_t n, geom_affine1f map, const geom_vector1f *vectors, geom_vector1f *results) { return geom_batch_affine1f_apply_vector(queue, n, map, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_point(tag<geom_affine1f>, geom_queue *queue, size_t n, geom_affine1f map, const geom_point1f *points, geom_point1f *results) { return geom_batch_affine1f_apply_point(queue, n, map, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_vector(tag<geom_affine2f>, geom_queue *queue, size_t n, geom_affine2f map, const geom_vector2f *vectors, geom_vector2f *results) { return geom_batch_affine2f_apply_vector(queue, n, map, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_point(tag<geom_affine2f>, geom_queue *queue, size_t n, geom_affine2f map, const geom_point2f *points, geom_point2f *results) { return geom_batch_affine2f_apply_point(queue, n, map, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_vector(tag<geom_affine3f>, geom_queue *queue, size_t n, geom_affine3f map, const geom_vector3f *vectors, geom_vector3f *results) { return geom_batch_affine3f_apply_vector(queue, n, map, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_point(tag<geom_affine3f>, geom_queue *queue, size_t n, geom_affine3f map, const geom_point3f *points, geom_point3f *results) { return geom_batch_affine3f_apply_point(queue, n, map, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_vector(tag<geom_affine1d>, geom_queue *queue, size_t n, geom_affine1d map, const geom_vector1d *vectors, geom_vector1d *results) { return geom_batch_affine1d_apply_vector(queue, n, map, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_point(tag<geom_affine1d>, geom_queue *queue, size_t n, geom_affine1d map, const geom_point1d *points, geom_point1d *results) { return geom_batch_affine1d_apply_point(queue, n, map, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_vector(tag<geom_affine2d>, geom_queue *queue, size_t n, geom_affine2d map, const geom_vector2d *vectors, geom_vector2d *results) { return geom_batch_affine2d_apply_vector(queue, n, map, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_point(tag<geom_affine2d>, geom_queue *queue, size_t n, geom_affine2d map, const geom_point2d *points, geom_point2d *results) { return geom_batch_affine2d_apply_point(queue, n, map, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_vector(tag<geom_affine3d>, geom_queue *queue, size_t n, geom_affine3d map, const geom_vector3d *vectors, geom_vector3d *results) { return geom_batch_affine3d_apply_vector(queue, n, map, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply_point(tag<geom_affine3d>, geom_queue *queue, size_t n, geom_affine3d map, const geom_point3d *points, geom_point3d *results) { return geom_batch_affine3d_apply_point(queue, n, map, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, const geom_vector1f *vectors, geom_vector1f *results) { return geom_batch_sym1f_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *a, const geom_sym1f *b, geom_tensor1f *results) { return geom_batch_sym1f_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, float *results) { return geom_batch_sym1f_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results) { return geom_batch_sym1f_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, const geom_vector2f *vectors, geom_vector2f *results) { return geom_batch_sym2f_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *a, const geom_sym2f *b, geom_tensor2f *results) { return geom_batch_sym2f_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, float *results) { return geom_batch_sym2f_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results) { return geom_batch_sym2f_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, const geom_vector3f *vectors, geom_vector3f *results) { return geom_batch_sym3f_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *a, const geom_sym3f *b, geom_tensor3f *results) { return geom_batch_sym3f_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, float *results) { return geom_batch_sym3f_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results) { return geom_batch_sym3f_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, const geom_vector1d *vectors, geom_vector1d *results) { return geom_batch_sym1d_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *a, const geom_sym1d *b, geom_tensor1d *results) { return geom_batch_sym1d_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, double *results) { return geom_batch_sym1d_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results) { return geom_batch_sym1d_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, const geom_vector2d *vectors, geom_vector2d *results) { return geom_batch_sym2d_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *a, const geom_sym2d *b, geom_tensor2d *results) { return geom_batch_sym2d_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, double *results) { return geom_batch_sym2d_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results) { return geom_batch_sym2d_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_apply(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, const geom_vector3d *vectors, geom_vector3d *results) { return geom_batch_sym3d_apply(queue, n, tensors, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_multiply(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *a, const geom_sym3d *b, geom_tensor3d *results) { return geom_batch_sym3d_multiply(queue, n, a, b, results); }
GEOM_FORCE_INLINE geom_status call_batch_determinant(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, double *results) { return geom_batch_sym3d_determinant(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_inverse(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results) { return geom_batch_sym3d_inverse(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigen(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_eigen1f *results) { return geom_batch_sym1f_eigen(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_vector1f *results) { return geom_batch_sym1f_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigen(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_eigen2f *results) { return geom_batch_sym2f_eigen(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_vector2f *results) { return geom_batch_sym2f_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigen(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_eigen3f *results) { return geom_batch_sym3f_eigen(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_vector3f *results) { return geom_batch_sym3f_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigen(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_eigen1d *results) { return geom_batch_sym1d_eigen(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_vector1d *results) { return geom_batch_sym1d_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigen(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_eigen2d *results) { return geom_batch_sym2d_eigen(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_vector2d *results) { return geom_batch_sym2d_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigen(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_eigen3d *results) { return geom_batch_sym3d_eigen(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_vector3d *results) { return geom_batch_sym3d_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_qr(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_qr1f *results) { return geom_batch_tensor1f_qr(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_qr(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_qr2f *results) { return geom_batch_tensor2f_qr(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_qr(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_qr3f *results) { return geom_batch_tensor3f_qr(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_qr(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_qr1d *results) { return geom_batch_tensor1d_qr(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_qr(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_qr2d *results) { return geom_batch_tensor2d_qr(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_qr(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_qr3d *results) { return geom_batch_tensor3d_qr(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_spectrum1f *results) { return geom_batch_tensor1f_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_spectrum2f *results) { return geom_batch_tensor2f_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_spectrum3f *results) { return geom_batch_tensor3f_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_spectrum1d *results) { return geom_batch_tensor1d_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_spectrum2d *results) { return geom_batch_tensor2d_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_eigenvalues(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_spectrum3d *results) { return geom_batch_tensor3d_eigenvalues(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results) { return geom_batch_tensor1f_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results) { return geom_batch_tensor2f_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results) { return geom_batch_tensor3f_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results) { return geom_batch_tensor1d_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results) { return geom_batch_tensor2d_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results) { return geom_batch_tensor3d_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results) { return geom_batch_tensor1f_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results) { return geom_batch_tensor2f_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results) { return geom_batch_tensor3f_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results) { return geom_batch_tensor1d_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results) { return geom_batch_tensor2d_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results) { return geom_batch_tensor3d_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results) { return geom_batch_tensor1f_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log_1p(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results) { return geom_batch_tensor1f_log_1p(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results) { return geom_batch_tensor2f_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log_1p(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results) { return geom_batch_tensor2f_log_1p(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results) { return geom_batch_tensor3f_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log_1p(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results) { return geom_batch_tensor3f_log_1p(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results) { return geom_batch_tensor1d_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log_1p(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results) { return geom_batch_tensor1d_log_1p(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results) { return geom_batch_tensor2d_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log_1p(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results) { return geom_batch_tensor2d_log_1p(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results) { return geom_batch_tensor3d_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log_1p(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results) { return geom_batch_tensor3d_log_1p(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_cholesky(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_tensor1f *results) { return geom_batch_sym1f_cholesky(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_cholesky(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_tensor2f *results) { return geom_batch_sym2f_cholesky(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_cholesky(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_tensor3f *results) { return geom_batch_sym3f_cholesky(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_cholesky(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_tensor1d *results) { return geom_batch_sym1d_cholesky(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_cholesky(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_tensor2d *results) { return geom_batch_sym2d_cholesky(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_cholesky(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_tensor3d *results) { return geom_batch_sym3d_cholesky(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_svd(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_svd1f *results) { return geom_batch_tensor1f_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_signed_svd(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_svd1f *results) { return geom_batch_tensor1f_signed_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_singular_values(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_vector1f *results) { return geom_batch_tensor1f_singular_values(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_polar(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_polar1f *results) { return geom_batch_tensor1f_polar(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_nearest_rotation(tag<geom_tensor1f>, geom_queue *queue, size_t n, const geom_tensor1f *tensors, geom_tensor1f *results) { return geom_batch_tensor1f_nearest_rotation(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_svd(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_svd2f *results) { return geom_batch_tensor2f_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_signed_svd(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_svd2f *results) { return geom_batch_tensor2f_signed_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_singular_values(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_vector2f *results) { return geom_batch_tensor2f_singular_values(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_polar(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_polar2f *results) { return geom_batch_tensor2f_polar(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_nearest_rotation(tag<geom_tensor2f>, geom_queue *queue, size_t n, const geom_tensor2f *tensors, geom_tensor2f *results) { return geom_batch_tensor2f_nearest_rotation(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_svd(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_svd3f *results) { return geom_batch_tensor3f_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_signed_svd(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_svd3f *results) { return geom_batch_tensor3f_signed_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_singular_values(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_vector3f *results) { return geom_batch_tensor3f_singular_values(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_polar(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_polar3f *results) { return geom_batch_tensor3f_polar(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_nearest_rotation(tag<geom_tensor3f>, geom_queue *queue, size_t n, const geom_tensor3f *tensors, geom_tensor3f *results) { return geom_batch_tensor3f_nearest_rotation(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_svd(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_svd1d *results) { return geom_batch_tensor1d_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_signed_svd(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_svd1d *results) { return geom_batch_tensor1d_signed_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_singular_values(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_vector1d *results) { return geom_batch_tensor1d_singular_values(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_polar(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_polar1d *results) { return geom_batch_tensor1d_polar(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_nearest_rotation(tag<geom_tensor1d>, geom_queue *queue, size_t n, const geom_tensor1d *tensors, geom_tensor1d *results) { return geom_batch_tensor1d_nearest_rotation(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_svd(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_svd2d *results) { return geom_batch_tensor2d_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_signed_svd(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_svd2d *results) { return geom_batch_tensor2d_signed_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_singular_values(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_vector2d *results) { return geom_batch_tensor2d_singular_values(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_polar(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_polar2d *results) { return geom_batch_tensor2d_polar(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_nearest_rotation(tag<geom_tensor2d>, geom_queue *queue, size_t n, const geom_tensor2d *tensors, geom_tensor2d *results) { return geom_batch_tensor2d_nearest_rotation(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_svd(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_svd3d *results) { return geom_batch_tensor3d_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_signed_svd(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_svd3d *results) { return geom_batch_tensor3d_signed_svd(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_singular_values(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_vector3d *results) { return geom_batch_tensor3d_singular_values(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_polar(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_polar3d *results) { return geom_batch_tensor3d_polar(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_nearest_rotation(tag<geom_tensor3d>, geom_queue *queue, size_t n, const geom_tensor3d *tensors, geom_tensor3d *results) { return geom_batch_tensor3d_nearest_rotation(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_rotate(tag<geom_quatf>, geom_queue *queue, size_t n, geom_quatf q, const geom_vector3f *vectors, geom_vector3f *results) { return geom_batch_quatf_rotate(queue, n, q, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_rotate_each(tag<geom_quatf>, geom_queue *queue, size_t n, const geom_quatf *quats, const geom_vector3f *vectors, geom_vector3f *results) { return geom_batch_quatf_rotate_each(queue, n, quats, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_rotate(tag<geom_quatd>, geom_queue *queue, size_t n, geom_quatd q, const geom_vector3d *vectors, geom_vector3d *results) { return geom_batch_quatd_rotate(queue, n, q, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_rotate_each(tag<geom_quatd>, geom_queue *queue, size_t n, const geom_quatd *quats, const geom_vector3d *vectors, geom_vector3d *results) { return geom_batch_quatd_rotate_each(queue, n, quats, vectors, results); }
GEOM_FORCE_INLINE geom_status call_batch_closest_point(tag<geom_triangle2f>, geom_queue *queue, size_t n, const geom_triangle2f *triangles, const geom_point2f *points, geom_point2f *results) { return geom_batch_triangle2f_closest_point(queue, n, triangles, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_orientation(tag<geom_triangle2f>, geom_queue *queue, size_t n, const geom_triangle2f *triangles, int *results) { return geom_batch_triangle2f_orientation(queue, n, triangles, results); }
GEOM_FORCE_INLINE geom_status call_batch_closest_point(tag<geom_triangle3f>, geom_queue *queue, size_t n, const geom_triangle3f *triangles, const geom_point3f *points, geom_point3f *results) { return geom_batch_triangle3f_closest_point(queue, n, triangles, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_closest_point(tag<geom_triangle2d>, geom_queue *queue, size_t n, const geom_triangle2d *triangles, const geom_point2d *points, geom_point2d *results) { return geom_batch_triangle2d_closest_point(queue, n, triangles, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_orientation(tag<geom_triangle2d>, geom_queue *queue, size_t n, const geom_triangle2d *triangles, int *results) { return geom_batch_triangle2d_orientation(queue, n, triangles, results); }
GEOM_FORCE_INLINE geom_status call_batch_closest_point(tag<geom_triangle3d>, geom_queue *queue, size_t n, const geom_triangle3d *triangles, const geom_point3d *points, geom_point3d *results) { return geom_batch_triangle3d_closest_point(queue, n, triangles, points, results); }
GEOM_FORCE_INLINE geom_status call_batch_orientation(tag<geom_tetrahedron3f>, geom_queue *queue, size_t n, const geom_tetrahedron3f *tetrahedra, int *results) { return geom_batch_tetrahedron3f_orientation(queue, n, tetrahedra, results); }
GEOM_FORCE_INLINE geom_status call_batch_orientation(tag<geom_tetrahedron3d>, geom_queue *queue, size_t n, const geom_tetrahedron3d *tetrahedra, int *results) { return geom_batch_tetrahedron3d_orientation(queue, n, tetrahedra, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box(tag<geom_ray1f>, geom_queue *queue, size_t n, const geom_ray1f *rays, const geom_box1f *boxes, geom_passage1f *results) { return geom_batch_ray1f_hit_box(queue, n, rays, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box_from(tag<geom_ray1f>, geom_queue *queue, size_t n, geom_ray1f ray, const geom_box1f *boxes, geom_passage1f *results) { return geom_batch_ray1f_hit_box_from(queue, n, ray, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box(tag<geom_ray2f>, geom_queue *queue, size_t n, const geom_ray2f *rays, const geom_box2f *boxes, geom_passage2f *results) { return geom_batch_ray2f_hit_box(queue, n, rays, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box_from(tag<geom_ray2f>, geom_queue *queue, size_t n, geom_ray2f ray, const geom_box2f *boxes, geom_passage2f *results) { return geom_batch_ray2f_hit_box_from(queue, n, ray, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box(tag<geom_ray3f>, geom_queue *queue, size_t n, const geom_ray3f *rays, const geom_box3f *boxes, geom_passage3f *results) { return geom_batch_ray3f_hit_box(queue, n, rays, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box_from(tag<geom_ray3f>, geom_queue *queue, size_t n, geom_ray3f ray, const geom_box3f *boxes, geom_passage3f *results) { return geom_batch_ray3f_hit_box_from(queue, n, ray, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_triangle(tag<geom_ray3f>, geom_queue *queue, size_t n, const geom_ray3f *rays, const geom_triangle3f *triangles, geom_hit3f *results) { return geom_batch_ray3f_hit_triangle(queue, n, rays, triangles, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_triangle_from(tag<geom_ray3f>, geom_queue *queue, size_t n, geom_ray3f ray, const geom_triangle3f *triangles, geom_hit3f *results) { return geom_batch_ray3f_hit_triangle_from(queue, n, ray, triangles, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box(tag<geom_ray1d>, geom_queue *queue, size_t n, const geom_ray1d *rays, const geom_box1d *boxes, geom_passage1d *results) { return geom_batch_ray1d_hit_box(queue, n, rays, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box_from(tag<geom_ray1d>, geom_queue *queue, size_t n, geom_ray1d ray, const geom_box1d *boxes, geom_passage1d *results) { return geom_batch_ray1d_hit_box_from(queue, n, ray, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box(tag<geom_ray2d>, geom_queue *queue, size_t n, const geom_ray2d *rays, const geom_box2d *boxes, geom_passage2d *results) { return geom_batch_ray2d_hit_box(queue, n, rays, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box_from(tag<geom_ray2d>, geom_queue *queue, size_t n, geom_ray2d ray, const geom_box2d *boxes, geom_passage2d *results) { return geom_batch_ray2d_hit_box_from(queue, n, ray, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box(tag<geom_ray3d>, geom_queue *queue, size_t n, const geom_ray3d *rays, const geom_box3d *boxes, geom_passage3d *results) { return geom_batch_ray3d_hit_box(queue, n, rays, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_box_from(tag<geom_ray3d>, geom_queue *queue, size_t n, geom_ray3d ray, const geom_box3d *boxes, geom_passage3d *results) { return geom_batch_ray3d_hit_box_from(queue, n, ray, boxes, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_triangle(tag<geom_ray3d>, geom_queue *queue, size_t n, const geom_ray3d *rays, const geom_triangle3d *triangles, geom_hit3d *results) { return geom_batch_ray3d_hit_triangle(queue, n, rays, triangles, results); }
GEOM_FORCE_INLINE geom_status call_batch_hit_triangle_from(tag<geom_ray3d>, geom_queue *queue, size_t n, geom_ray3d ray, const geom_triangle3d *triangles, geom_hit3d *results) { return geom_batch_ray3d_hit_triangle_from(queue, n, ray, triangles, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results) { return geom_batch_sym1f_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results) { return geom_batch_sym1f_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results) { return geom_batch_sym1f_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_pow(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, float exponent, geom_sym1f *results) { return geom_batch_sym1f_pow(queue, n, tensors, exponent, results); }
GEOM_FORCE_INLINE geom_status call_batch_positive_part(tag<geom_sym1f>, geom_queue *queue, size_t n, const geom_sym1f *tensors, geom_sym1f *results) { return geom_batch_sym1f_positive_part(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results) { return geom_batch_sym2f_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results) { return geom_batch_sym2f_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results) { return geom_batch_sym2f_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_pow(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, float exponent, geom_sym2f *results) { return geom_batch_sym2f_pow(queue, n, tensors, exponent, results); }
GEOM_FORCE_INLINE geom_status call_batch_positive_part(tag<geom_sym2f>, geom_queue *queue, size_t n, const geom_sym2f *tensors, geom_sym2f *results) { return geom_batch_sym2f_positive_part(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results) { return geom_batch_sym3f_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results) { return geom_batch_sym3f_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results) { return geom_batch_sym3f_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_pow(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, float exponent, geom_sym3f *results) { return geom_batch_sym3f_pow(queue, n, tensors, exponent, results); }
GEOM_FORCE_INLINE geom_status call_batch_positive_part(tag<geom_sym3f>, geom_queue *queue, size_t n, const geom_sym3f *tensors, geom_sym3f *results) { return geom_batch_sym3f_positive_part(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results) { return geom_batch_sym1d_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results) { return geom_batch_sym1d_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results) { return geom_batch_sym1d_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_pow(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, double exponent, geom_sym1d *results) { return geom_batch_sym1d_pow(queue, n, tensors, exponent, results); }
GEOM_FORCE_INLINE geom_status call_batch_positive_part(tag<geom_sym1d>, geom_queue *queue, size_t n, const geom_sym1d *tensors, geom_sym1d *results) { return geom_batch_sym1d_positive_part(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results) { return geom_batch_sym2d_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results) { return geom_batch_sym2d_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results) { return geom_batch_sym2d_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_pow(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, double exponent, geom_sym2d *results) { return geom_batch_sym2d_pow(queue, n, tensors, exponent, results); }
GEOM_FORCE_INLINE geom_status call_batch_positive_part(tag<geom_sym2d>, geom_queue *queue, size_t n, const geom_sym2d *tensors, geom_sym2d *results) { return geom_batch_sym2d_positive_part(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_sqrt(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results) { return geom_batch_sym3d_sqrt(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_log(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results) { return geom_batch_sym3d_log(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_exp(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results) { return geom_batch_sym3d_exp(queue, n, tensors, results); }
GEOM_FORCE_INLINE geom_status call_batch_pow(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, double exponent, geom_sym3d *results) { return geom_batch_sym3d_pow(queue, n, tensors, exponent, results); }
GEOM_FORCE_INLINE geom_status call_batch_positive_part(tag<geom_sym3d>, geom_queue *queue, size_t n, const geom_sym3d *tensors, geom_sym3d *results) { return geom_batch_sym3d_positive_part(queue, n, tensors, results); }
#endif
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_exp(...) {
    static_assert(fits,
        "geom::exp<X> has no form for this X and these arguments; X may be: scalar");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto exp(Arguments... arguments) { using detail::call_exp; return call_exp(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_log(...) {
    static_assert(fits,
        "geom::log<X> has no form for this X and these arguments; X may be: scalar");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto log(Arguments... arguments) { using detail::call_log; return call_log(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_sin(...) {
    static_assert(fits,
        "geom::sin<X> has no form for this X and these arguments; X may be: scalar");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto sin(Arguments... arguments) { using detail::call_sin; return call_sin(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_cos(...) {
    static_assert(fits,
        "geom::cos<X> has no form for this X and these arguments; X may be: scalar");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto cos(Arguments... arguments) { using detail::call_cos; return call_cos(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_atan2(...) {
    static_assert(fits,
        "geom::atan2<X> has no form for this X and these arguments; X may be: scalar");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto atan2(Arguments... arguments) { using detail::call_atan2; return call_atan2(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_make(...) {
    static_assert(fits,
        "geom::make<X> has no form for this X and these arguments; X may be: affine, box, field, point, quat, ray, segment, sym, tetrahedron, triangle or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto make(Arguments... arguments) { using detail::call_make; return call_make(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_unit_vector(...) {
    static_assert(fits,
        "geom::unit_vector<X> has no form for this X and these arguments; X may be: point or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto unit_vector(Arguments... arguments) { using detail::call_unit_vector; return call_unit_vector(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_load(...) {
    static_assert(fits,
        "geom::load<X> has no form for this X and these arguments; X may be: point, sym, symmap, tensor, tensormap or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto load(Arguments... arguments) { using detail::call_load; return call_load(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_zero(...) {
    static_assert(fits,
        "geom::zero<X> has no form for this X and these arguments; X may be: sym, symmap, tensor, tensormap or vector");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto zero(Arguments... arguments) { using detail::call_zero; return call_zero(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_origin(...) {
    static_assert(fits,
        "geom::origin<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto origin(Arguments... arguments) { using detail::call_origin; return call_origin(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_vector(...) {
    static_assert(fits,
        "geom::from_vector<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_vector(Arguments... arguments) { using detail::call_from_vector; return call_from_vector(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_identity(...) {
    static_assert(fits,
        "geom::identity<X> has no form for this X and these arguments; X may be: affine, quat, sym, symmap, tensor or tensormap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto identity(Arguments... arguments) { using detail::call_identity; return call_identity(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_rows(...) {
    static_assert(fits,
        "geom::from_rows<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_rows(Arguments... arguments) { using detail::call_from_rows; return call_from_rows(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_columns(...) {
    static_assert(fits,
        "geom::from_columns<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_columns(Arguments... arguments) { using detail::call_from_columns; return call_from_columns(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_outer(...) {
    static_assert(fits,
        "geom::outer<X> has no form for this X and these arguments; X may be: sym, symmap, tensor or tensormap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto outer(Arguments... arguments) { using detail::call_outer; return call_outer(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_diagonal(...) {
    static_assert(fits,
        "geom::from_diagonal<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_diagonal(Arguments... arguments) { using detail::call_from_diagonal; return call_from_diagonal(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_empty(...) {
    static_assert(fits,
        "geom::empty<X> has no form for this X and these arguments; X may be: box or moments");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto empty(Arguments... arguments) { using detail::call_empty; return call_empty(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_symmetric_product(...) {
    static_assert(fits,
        "geom::symmetric_product<X> has no form for this X and these arguments; X may be: sym or symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto symmetric_product(Arguments... arguments) { using detail::call_symmetric_product; return call_symmetric_product(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_packed(...) {
    static_assert(fits,
        "geom::from_packed<X> has no form for this X and these arguments; X may be: sym or symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_packed(Arguments... arguments) { using detail::call_from_packed; return call_from_packed(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_normal(...) {
    static_assert(fits,
        "geom::normal<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto normal(Arguments... arguments) { using detail::call_normal; return call_normal(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_fit_plane(...) {
    static_assert(fits,
        "geom::fit_plane<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto fit_plane(Arguments... arguments) { using detail::call_fit_plane; return call_fit_plane(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_isotropic(...) {
    static_assert(fits,
        "geom::isotropic<X> has no form for this X and these arguments; X may be: symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto isotropic(Arguments... arguments) { using detail::call_isotropic; return call_isotropic(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_volumetric(...) {
    static_assert(fits,
        "geom::volumetric<X> has no form for this X and these arguments; X may be: symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto volumetric(Arguments... arguments) { using detail::call_volumetric; return call_volumetric(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_deviatoric(...) {
    static_assert(fits,
        "geom::deviatoric<X> has no form for this X and these arguments; X may be: symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto deviatoric(Arguments... arguments) { using detail::call_deviatoric; return call_deviatoric(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_lu(...) {
    static_assert(fits,
        "geom::lu<X> has no form for this X and these arguments; X may be: matrix");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto lu(Arguments... arguments) { using detail::call_lu; return call_lu(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_lu_solve(...) {
    static_assert(fits,
        "geom::lu_solve<X> has no form for this X and these arguments; X may be: matrix");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto lu_solve(Arguments... arguments) { using detail::call_lu_solve; return call_lu_solve(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_solve(...) {
    static_assert(fits,
        "geom::solve<X> has no form for this X and these arguments; X may be: matrix");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto solve(Arguments... arguments) { using detail::call_solve; return call_solve(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_cholesky(...) {
    static_assert(fits,
        "geom::cholesky<X> has no form for this X and these arguments; X may be: matrix");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto cholesky(Arguments... arguments) { using detail::call_cholesky; return call_cholesky(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_cholesky_solve(...) {
    static_assert(fits,
        "geom::cholesky_solve<X> has no form for this X and these arguments; X may be: matrix");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto cholesky_solve(Arguments... arguments) { using detail::call_cholesky_solve; return call_cholesky_solve(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_tensor(...) {
    static_assert(fits,
        "geom::from_tensor<X> has no form for this X and these arguments; X may be: quat");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_tensor(Arguments... arguments) { using detail::call_from_tensor; return call_from_tensor(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_axis_angle(...) {
    static_assert(fits,
        "geom::from_axis_angle<X> has no form for this X and these arguments; X may be: quat");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_axis_angle(Arguments... arguments) { using detail::call_from_axis_angle; return call_from_axis_angle(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_rotation_vector(...) {
    static_assert(fits,
        "geom::from_rotation_vector<X> has no form for this X and these arguments; X may be: quat");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_rotation_vector(Arguments... arguments) { using detail::call_from_rotation_vector; return call_from_rotation_vector(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_between(...) {
    static_assert(fits,
        "geom::between<X> has no form for this X and these arguments; X may be: quat");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto between(Arguments... arguments) { using detail::call_between; return call_between(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_rotation(...) {
    static_assert(fits,
        "geom::rotation<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto rotation(Arguments... arguments) { using detail::call_rotation; return call_rotation(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_make_interleaved(...) {
    static_assert(fits,
        "geom::make_interleaved<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto make_interleaved(Arguments... arguments) { using detail::call_make_interleaved; return call_make_interleaved(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_make_planar(...) {
    static_assert(fits,
        "geom::make_planar<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto make_planar(Arguments... arguments) { using detail::call_make_planar; return call_make_planar(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_component(...) {
    static_assert(fits,
        "geom::component<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto component(Arguments... arguments) { using detail::call_component; return call_component(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_set_boundary(...) {
    static_assert(fits,
        "geom::set_boundary<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto set_boundary(Arguments... arguments) { using detail::call_set_boundary; return call_set_boundary(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_place(...) {
    static_assert(fits,
        "geom::place<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto place(Arguments... arguments) { using detail::call_place; return call_place(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_place_nodes(...) {
    static_assert(fits,
        "geom::place_nodes<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto place_nodes(Arguments... arguments) { using detail::call_place_nodes; return call_place_nodes(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_place_cells(...) {
    static_assert(fits,
        "geom::place_cells<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto place_cells(Arguments... arguments) { using detail::call_place_cells; return call_place_cells(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_index_to_world(...) {
    static_assert(fits,
        "geom::index_to_world<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto index_to_world(Arguments... arguments) { using detail::call_index_to_world; return call_index_to_world(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_to_index(...) {
    static_assert(fits,
        "geom::to_index<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto to_index(Arguments... arguments) { using detail::call_to_index; return call_to_index(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_seen_from(...) {
    static_assert(fits,
        "geom::seen_from<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto seen_from(Arguments... arguments) { using detail::call_seen_from; return call_seen_from(detail::tag_of<X>{}, arguments...); }
#ifndef GEOM_DETAIL_NO_HOST
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_validate(...) {
    static_assert(fits,
        "geom::validate<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE auto validate(Arguments... arguments) { using detail::call_validate; return call_validate(detail::tag_of<X>{}, arguments...); }
#endif
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_sample(...) {
    static_assert(fits,
        "geom::sample<X> has no form for this X and these arguments; X may be: field, spline or texture");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto sample(Arguments... arguments) { using detail::call_sample; return call_sample(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_sample_gradient(...) {
    static_assert(fits,
        "geom::sample_gradient<X> has no form for this X and these arguments; X may be: field, spline or texture");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto sample_gradient(Arguments... arguments) { using detail::call_sample_gradient; return call_sample_gradient(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_sample_components(...) {
    static_assert(fits,
        "geom::sample_components<X> has no form for this X and these arguments; X may be: field or spline");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto sample_components(Arguments... arguments) { using detail::call_sample_components; return call_sample_components(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_sample_gradient_components(...) {
    static_assert(fits,
        "geom::sample_gradient_components<X> has no form for this X and these arguments; X may be: field or spline");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto sample_gradient_components(Arguments... arguments) { using detail::call_sample_gradient_components; return call_sample_gradient_components(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_scatter(...) {
    static_assert(fits,
        "geom::scatter<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto scatter(Arguments... arguments) { using detail::call_scatter; return call_scatter(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_scatter_components(...) {
    static_assert(fits,
        "geom::scatter_components<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto scatter_components(Arguments... arguments) { using detail::call_scatter_components; return call_scatter_components(detail::tag_of<X>{}, arguments...); }
#ifndef GEOM_DETAIL_NO_HOST
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_create(...) {
    static_assert(fits,
        "geom::create<X> has no form for this X and these arguments; X may be: boxes, cloud, mesh, spline or texture");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE auto create(Arguments... arguments) { using detail::call_create; return call_create(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_destroy(...) {
    static_assert(fits,
        "geom::destroy<X> has no form for this X and these arguments; X may be: boxes, cloud, mesh, spline or texture");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE auto destroy(Arguments... arguments) { using detail::call_destroy; return call_destroy(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_to_field(...) {
    static_assert(fits,
        "geom::to_field<X> has no form for this X and these arguments; X may be: spline");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto to_field(Arguments... arguments) { using detail::call_to_field; return call_to_field(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_bounds(...) {
    static_assert(fits,
        "geom::batch::bounds<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto bounds(Arguments... arguments) { using detail::call_batch_bounds; return call_batch_bounds(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_centroid(...) {
    static_assert(fits,
        "geom::batch::centroid<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto centroid(Arguments... arguments) { using detail::call_batch_centroid; return call_batch_centroid(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_covariance(...) {
    static_assert(fits,
        "geom::batch::covariance<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto covariance(Arguments... arguments) { using detail::call_batch_covariance; return call_batch_covariance(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_moments(...) {
    static_assert(fits,
        "geom::batch::moments<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto moments(Arguments... arguments) { using detail::call_batch_moments; return call_batch_moments(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_rigid_fit(...) {
    static_assert(fits,
        "geom::batch::rigid_fit<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto rigid_fit(Arguments... arguments) { using detail::call_batch_rigid_fit; return call_batch_rigid_fit(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_normal(...) {
    static_assert(fits,
        "geom::batch::normal<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto normal(Arguments... arguments) { using detail::call_batch_normal; return call_batch_normal(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_fit_plane(...) {
    static_assert(fits,
        "geom::batch::fit_plane<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto fit_plane(Arguments... arguments) { using detail::call_batch_fit_plane; return call_batch_fit_plane(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_rigid_fit_planes(...) {
    static_assert(fits,
        "geom::batch::rigid_fit_planes<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto rigid_fit_planes(Arguments... arguments) { using detail::call_batch_rigid_fit_planes; return call_batch_rigid_fit_planes(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_sample(...) {
    static_assert(fits,
        "geom::batch::sample<X> has no form for this X and these arguments; X may be: field or spline");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto sample(Arguments... arguments) { using detail::call_batch_sample; return call_batch_sample(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_sample_gradient(...) {
    static_assert(fits,
        "geom::batch::sample_gradient<X> has no form for this X and these arguments; X may be: field or spline");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto sample_gradient(Arguments... arguments) { using detail::call_batch_sample_gradient; return call_batch_sample_gradient(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_sample_components(...) {
    static_assert(fits,
        "geom::batch::sample_components<X> has no form for this X and these arguments; X may be: field or spline");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto sample_components(Arguments... arguments) { using detail::call_batch_sample_components; return call_batch_sample_components(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_sample_gradient_components(...) {
    static_assert(fits,
        "geom::batch::sample_gradient_components<X> has no form for this X and these arguments; X may be: field or spline");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto sample_gradient_components(Arguments... arguments) { using detail::call_batch_sample_gradient_components; return call_batch_sample_gradient_components(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_scatter(...) {
    static_assert(fits,
        "geom::batch::scatter<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto scatter(Arguments... arguments) { using detail::call_batch_scatter; return call_batch_scatter(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_scatter_components(...) {
    static_assert(fits,
        "geom::batch::scatter_components<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto scatter_components(Arguments... arguments) { using detail::call_batch_scatter_components; return call_batch_scatter_components(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_resample(...) {
    static_assert(fits,
        "geom::batch::resample<X> has no form for this X and these arguments; X may be: field or spline");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto resample(Arguments... arguments) { using detail::call_batch_resample; return call_batch_resample(detail::tag_of<X>{}, arguments...); }
}
#endif
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_polar(...) {
    static_assert(fits,
        "geom::from_polar<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_polar(Arguments... arguments) { using detail::call_from_polar; return call_from_polar(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_cylindrical(...) {
    static_assert(fits,
        "geom::from_cylindrical<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_cylindrical(Arguments... arguments) { using detail::call_from_cylindrical; return call_from_cylindrical(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_spherical(...) {
    static_assert(fits,
        "geom::from_spherical<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_spherical(Arguments... arguments) { using detail::call_from_spherical; return call_from_spherical(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_euler(...) {
    static_assert(fits,
        "geom::from_euler<X> has no form for this X and these arguments; X may be: quat");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_euler(Arguments... arguments) { using detail::call_from_euler; return call_from_euler(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_orthotropic(...) {
    static_assert(fits,
        "geom::orthotropic<X> has no form for this X and these arguments; X may be: symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto orthotropic(Arguments... arguments) { using detail::call_orthotropic; return call_orthotropic(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_moduli(...) {
    static_assert(fits,
        "geom::from_moduli<X> has no form for this X and these arguments; X may be: symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_moduli(Arguments... arguments) { using detail::call_from_moduli; return call_from_moduli(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_transversely_isotropic(...) {
    static_assert(fits,
        "geom::transversely_isotropic<X> has no form for this X and these arguments; X may be: symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto transversely_isotropic(Arguments... arguments) { using detail::call_transversely_isotropic; return call_transversely_isotropic(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_cubic(...) {
    static_assert(fits,
        "geom::cubic<X> has no form for this X and these arguments; X may be: symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto cubic(Arguments... arguments) { using detail::call_cubic; return call_cubic(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_gauss_count(...) {
    static_assert(fits,
        "geom::gauss_count<X> has no form for this X and these arguments; X may be: hexahedron, quadratictetrahedron, quadratictriangle, quadrilateral, tetrahedron or triangle");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto gauss_count(Arguments... arguments) { using detail::call_gauss_count; return call_gauss_count(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_gauss_point(...) {
    static_assert(fits,
        "geom::gauss_point<X> has no form for this X and these arguments; X may be: hexahedron, quadratictetrahedron, quadratictriangle, quadrilateral, tetrahedron or triangle");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto gauss_point(Arguments... arguments) { using detail::call_gauss_point; return call_gauss_point(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_shape_values(...) {
    static_assert(fits,
        "geom::shape_values<X> has no form for this X and these arguments; X may be: hexahedron, quadratictetrahedron, quadratictriangle, quadrilateral, tetrahedron or triangle");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto shape_values(Arguments... arguments) { using detail::call_shape_values; return call_shape_values(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_product(...) {
    static_assert(fits,
        "geom::product<X> has no form for this X and these arguments; X may be: tensormap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto product(Arguments... arguments) { using detail::call_product; return call_product(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_transposed_product(...) {
    static_assert(fits,
        "geom::transposed_product<X> has no form for this X and these arguments; X may be: tensormap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto transposed_product(Arguments... arguments) { using detail::call_transposed_product; return call_transposed_product(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_from_packed_4(...) {
    static_assert(fits,
        "geom::from_packed_4<X> has no form for this X and these arguments; X may be: sym or symmap");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto from_packed_4(Arguments... arguments) { using detail::call_from_packed_4; return call_from_packed_4(detail::tag_of<X>{}, arguments...); }
#ifndef GEOM_DETAIL_NO_HOST
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_difference(...) {
    static_assert(fits,
        "geom::difference<X> has no form for this X and these arguments; X may be: cloud");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto difference(Arguments... arguments) { using detail::call_difference; return call_difference(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_nearest(...) {
    static_assert(fits,
        "geom::nearest<X> has no form for this X and these arguments; X may be: cloud");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto nearest(Arguments... arguments) { using detail::call_nearest; return call_nearest(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_within(...) {
    static_assert(fits,
        "geom::within<X> has no form for this X and these arguments; X may be: cloud");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto within(Arguments... arguments) { using detail::call_within; return call_within(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_overlaps(...) {
    static_assert(fits,
        "geom::overlaps<X> has no form for this X and these arguments; X may be: boxes");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto overlaps(Arguments... arguments) { using detail::call_overlaps; return call_overlaps(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_closest_point(...) {
    static_assert(fits,
        "geom::closest_point<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto closest_point(Arguments... arguments) { using detail::call_closest_point; return call_closest_point(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_first_hit(...) {
    static_assert(fits,
        "geom::first_hit<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto first_hit(Arguments... arguments) { using detail::call_first_hit; return call_first_hit(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_any_hit(...) {
    static_assert(fits,
        "geom::any_hit<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto any_hit(Arguments... arguments) { using detail::call_any_hit; return call_any_hit(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_winding_number(...) {
    static_assert(fits,
        "geom::winding_number<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto winding_number(Arguments... arguments) { using detail::call_winding_number; return call_winding_number(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_signed_distance(...) {
    static_assert(fits,
        "geom::signed_distance<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto signed_distance(Arguments... arguments) { using detail::call_signed_distance; return call_signed_distance(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_create_periodic(...) {
    static_assert(fits,
        "geom::create_periodic<X> has no form for this X and these arguments; X may be: cloud");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE auto create_periodic(Arguments... arguments) { using detail::call_create_periodic; return call_create_periodic(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_refit(...) {
    static_assert(fits,
        "geom::refit<X> has no form for this X and these arguments; X may be: boxes, cloud or mesh");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE auto refit(Arguments... arguments) { using detail::call_refit; return call_refit(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_nearest(...) {
    static_assert(fits,
        "geom::batch::nearest<X> has no form for this X and these arguments; X may be: cloud");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto nearest(Arguments... arguments) { using detail::call_batch_nearest; return call_batch_nearest(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_count_within(...) {
    static_assert(fits,
        "geom::batch::count_within<X> has no form for this X and these arguments; X may be: cloud");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto count_within(Arguments... arguments) { using detail::call_batch_count_within; return call_batch_count_within(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_within(...) {
    static_assert(fits,
        "geom::batch::within<X> has no form for this X and these arguments; X may be: cloud");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto within(Arguments... arguments) { using detail::call_batch_within; return call_batch_within(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_count_overlaps(...) {
    static_assert(fits,
        "geom::batch::count_overlaps<X> has no form for this X and these arguments; X may be: boxes");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto count_overlaps(Arguments... arguments) { using detail::call_batch_count_overlaps; return call_batch_count_overlaps(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_overlaps(...) {
    static_assert(fits,
        "geom::batch::overlaps<X> has no form for this X and these arguments; X may be: boxes");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto overlaps(Arguments... arguments) { using detail::call_batch_overlaps; return call_batch_overlaps(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_count_pairs(...) {
    static_assert(fits,
        "geom::batch::count_pairs<X> has no form for this X and these arguments; X may be: boxes");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto count_pairs(Arguments... arguments) { using detail::call_batch_count_pairs; return call_batch_count_pairs(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_pairs(...) {
    static_assert(fits,
        "geom::batch::pairs<X> has no form for this X and these arguments; X may be: boxes");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto pairs(Arguments... arguments) { using detail::call_batch_pairs; return call_batch_pairs(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_closest_point(...) {
    static_assert(fits,
        "geom::batch::closest_point<X> has no form for this X and these arguments; X may be: mesh or triangle");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto closest_point(Arguments... arguments) { using detail::call_batch_closest_point; return call_batch_closest_point(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_first_hit(...) {
    static_assert(fits,
        "geom::batch::first_hit<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto first_hit(Arguments... arguments) { using detail::call_batch_first_hit; return call_batch_first_hit(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_any_hit(...) {
    static_assert(fits,
        "geom::batch::any_hit<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto any_hit(Arguments... arguments) { using detail::call_batch_any_hit; return call_batch_any_hit(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_winding_number(...) {
    static_assert(fits,
        "geom::batch::winding_number<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto winding_number(Arguments... arguments) { using detail::call_batch_winding_number; return call_batch_winding_number(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_signed_distance(...) {
    static_assert(fits,
        "geom::batch::signed_distance<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto signed_distance(Arguments... arguments) { using detail::call_batch_signed_distance; return call_batch_signed_distance(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_distance_field(...) {
    static_assert(fits,
        "geom::batch::distance_field<X> has no form for this X and these arguments; X may be: mesh");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto distance_field(Arguments... arguments) { using detail::call_batch_distance_field; return call_batch_distance_field(detail::tag_of<X>{}, arguments...); }
}
#endif
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_stencil(...) {
    static_assert(fits,
        "geom::stencil<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto stencil(Arguments... arguments) { using detail::call_stencil; return call_stencil(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_stencil_node(...) {
    static_assert(fits,
        "geom::stencil_node<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto stencil_node(Arguments... arguments) { using detail::call_stencil_node; return call_stencil_node(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_gather_affine(...) {
    static_assert(fits,
        "geom::gather_affine<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto gather_affine(Arguments... arguments) { using detail::call_gather_affine; return call_gather_affine(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_scatter_affine(...) {
    static_assert(fits,
        "geom::scatter_affine<X> has no form for this X and these arguments; X may be: field");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto scatter_affine(Arguments... arguments) { using detail::call_scatter_affine; return call_scatter_affine(detail::tag_of<X>{}, arguments...); }
#ifndef GEOM_DETAIL_NO_HOST
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_normalize(...) {
    static_assert(fits,
        "geom::batch::normalize<X> has no form for this X and these arguments; X may be: vector");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto normalize(Arguments... arguments) { using detail::call_batch_normalize; return call_batch_normalize(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_distance(...) {
    static_assert(fits,
        "geom::batch::distance<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto distance(Arguments... arguments) { using detail::call_batch_distance; return call_batch_distance(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_distance_from(...) {
    static_assert(fits,
        "geom::batch::distance_from<X> has no form for this X and these arguments; X may be: point");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto distance_from(Arguments... arguments) { using detail::call_batch_distance_from; return call_batch_distance_from(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_facing(...) {
    static_assert(fits,
        "geom::batch::facing<X> has no form for this X and these arguments; X may be: vector");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto facing(Arguments... arguments) { using detail::call_batch_facing; return call_batch_facing(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_apply(...) {
    static_assert(fits,
        "geom::batch::apply<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto apply(Arguments... arguments) { using detail::call_batch_apply; return call_batch_apply(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_multiply(...) {
    static_assert(fits,
        "geom::batch::multiply<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto multiply(Arguments... arguments) { using detail::call_batch_multiply; return call_batch_multiply(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_determinant(...) {
    static_assert(fits,
        "geom::batch::determinant<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto determinant(Arguments... arguments) { using detail::call_batch_determinant; return call_batch_determinant(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_inverse(...) {
    static_assert(fits,
        "geom::batch::inverse<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto inverse(Arguments... arguments) { using detail::call_batch_inverse; return call_batch_inverse(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_full_range_determinant(...) {
    static_assert(fits,
        "geom::batch::full_range_determinant<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto full_range_determinant(Arguments... arguments) { using detail::call_batch_full_range_determinant; return call_batch_full_range_determinant(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_apply_vector(...) {
    static_assert(fits,
        "geom::batch::apply_vector<X> has no form for this X and these arguments; X may be: affine");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto apply_vector(Arguments... arguments) { using detail::call_batch_apply_vector; return call_batch_apply_vector(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_apply_point(...) {
    static_assert(fits,
        "geom::batch::apply_point<X> has no form for this X and these arguments; X may be: affine");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto apply_point(Arguments... arguments) { using detail::call_batch_apply_point; return call_batch_apply_point(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_eigen(...) {
    static_assert(fits,
        "geom::batch::eigen<X> has no form for this X and these arguments; X may be: sym");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto eigen(Arguments... arguments) { using detail::call_batch_eigen; return call_batch_eigen(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_eigenvalues(...) {
    static_assert(fits,
        "geom::batch::eigenvalues<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto eigenvalues(Arguments... arguments) { using detail::call_batch_eigenvalues; return call_batch_eigenvalues(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_qr(...) {
    static_assert(fits,
        "geom::batch::qr<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto qr(Arguments... arguments) { using detail::call_batch_qr; return call_batch_qr(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_exp(...) {
    static_assert(fits,
        "geom::batch::exp<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto exp(Arguments... arguments) { using detail::call_batch_exp; return call_batch_exp(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_sqrt(...) {
    static_assert(fits,
        "geom::batch::sqrt<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto sqrt(Arguments... arguments) { using detail::call_batch_sqrt; return call_batch_sqrt(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_log(...) {
    static_assert(fits,
        "geom::batch::log<X> has no form for this X and these arguments; X may be: sym or tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto log(Arguments... arguments) { using detail::call_batch_log; return call_batch_log(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_log_1p(...) {
    static_assert(fits,
        "geom::batch::log_1p<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto log_1p(Arguments... arguments) { using detail::call_batch_log_1p; return call_batch_log_1p(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_cholesky(...) {
    static_assert(fits,
        "geom::batch::cholesky<X> has no form for this X and these arguments; X may be: sym");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto cholesky(Arguments... arguments) { using detail::call_batch_cholesky; return call_batch_cholesky(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_svd(...) {
    static_assert(fits,
        "geom::batch::svd<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto svd(Arguments... arguments) { using detail::call_batch_svd; return call_batch_svd(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_signed_svd(...) {
    static_assert(fits,
        "geom::batch::signed_svd<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto signed_svd(Arguments... arguments) { using detail::call_batch_signed_svd; return call_batch_signed_svd(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_singular_values(...) {
    static_assert(fits,
        "geom::batch::singular_values<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto singular_values(Arguments... arguments) { using detail::call_batch_singular_values; return call_batch_singular_values(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_polar(...) {
    static_assert(fits,
        "geom::batch::polar<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto polar(Arguments... arguments) { using detail::call_batch_polar; return call_batch_polar(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_nearest_rotation(...) {
    static_assert(fits,
        "geom::batch::nearest_rotation<X> has no form for this X and these arguments; X may be: tensor");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto nearest_rotation(Arguments... arguments) { using detail::call_batch_nearest_rotation; return call_batch_nearest_rotation(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_rotate(...) {
    static_assert(fits,
        "geom::batch::rotate<X> has no form for this X and these arguments; X may be: quat");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto rotate(Arguments... arguments) { using detail::call_batch_rotate; return call_batch_rotate(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_rotate_each(...) {
    static_assert(fits,
        "geom::batch::rotate_each<X> has no form for this X and these arguments; X may be: quat");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto rotate_each(Arguments... arguments) { using detail::call_batch_rotate_each; return call_batch_rotate_each(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_orientation(...) {
    static_assert(fits,
        "geom::batch::orientation<X> has no form for this X and these arguments; X may be: tetrahedron or triangle");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto orientation(Arguments... arguments) { using detail::call_batch_orientation; return call_batch_orientation(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_hit_box(...) {
    static_assert(fits,
        "geom::batch::hit_box<X> has no form for this X and these arguments; X may be: ray");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto hit_box(Arguments... arguments) { using detail::call_batch_hit_box; return call_batch_hit_box(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_hit_box_from(...) {
    static_assert(fits,
        "geom::batch::hit_box_from<X> has no form for this X and these arguments; X may be: ray");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto hit_box_from(Arguments... arguments) { using detail::call_batch_hit_box_from; return call_batch_hit_box_from(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_hit_triangle(...) {
    static_assert(fits,
        "geom::batch::hit_triangle<X> has no form for this X and these arguments; X may be: ray");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto hit_triangle(Arguments... arguments) { using detail::call_batch_hit_triangle; return call_batch_hit_triangle(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_hit_triangle_from(...) {
    static_assert(fits,
        "geom::batch::hit_triangle_from<X> has no form for this X and these arguments; X may be: ray");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto hit_triangle_from(Arguments... arguments) { using detail::call_batch_hit_triangle_from; return call_batch_hit_triangle_from(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_pow(...) {
    static_assert(fits,
        "geom::batch::pow<X> has no form for this X and these arguments; X may be: sym");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto pow(Arguments... arguments) { using detail::call_batch_pow; return call_batch_pow(detail::tag_of<X>{}, arguments...); }
}
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_batch_positive_part(...) {
    static_assert(fits,
        "geom::batch::positive_part<X> has no form for this X and these arguments; X may be: sym");
    return geom::detail::only_if<fits>::result;
}
}
namespace batch {
template <class X, class... Arguments> GEOM_FORCE_INLINE auto positive_part(Arguments... arguments) { using detail::call_batch_positive_part; return call_batch_positive_part(detail::tag_of<X>{}, arguments...); }
}
#endif
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_less(...) {
    static_assert(fits,
        "geom::less<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto less(Arguments... arguments) { using detail::call_less; return call_less(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_at_most(...) {
    static_assert(fits,
        "geom::at_most<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto at_most(Arguments... arguments) { using detail::call_at_most; return call_at_most(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_equal(...) {
    static_assert(fits,
        "geom::equal<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto equal(Arguments... arguments) { using detail::call_equal; return call_equal(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_min(...) {
    static_assert(fits,
        "geom::min<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto min(Arguments... arguments) { using detail::call_min; return call_min(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_max(...) {
    static_assert(fits,
        "geom::max<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto max(Arguments... arguments) { using detail::call_max; return call_max(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_abs(...) {
    static_assert(fits,
        "geom::abs<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto abs(Arguments... arguments) { using detail::call_abs; return call_abs(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_copy_sign(...) {
    static_assert(fits,
        "geom::copy_sign<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto copy_sign(Arguments... arguments) { using detail::call_copy_sign; return call_copy_sign(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_floor(...) {
    static_assert(fits,
        "geom::floor<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto floor(Arguments... arguments) { using detail::call_floor; return call_floor(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_sqrt(...) {
    static_assert(fits,
        "geom::sqrt<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto sqrt(Arguments... arguments) { using detail::call_sqrt; return call_sqrt(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_splat(...) {
    static_assert(fits,
        "geom::splat<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto splat(Arguments... arguments) { using detail::call_splat; return call_splat(detail::tag_of<X>{}, arguments...); }
namespace detail {
template <bool fits = false> GEOM_HOST_DEV auto call_select(...) {
    static_assert(fits,
        "geom::select<X> has no form for this X and these arguments; X may be: real");
    return geom::detail::only_if<fits>::result;
}
}
template <class X, class... Arguments> GEOM_FORCE_INLINE GEOM_HOST_DEV auto select(Arguments... arguments) { using detail::call_select; return call_select(detail::tag_of<X>{}, arguments...); }
}
GEOM_DETAIL_END_QUIET
template <bool fits = false> GEOM_HOST_DEV auto geom_get(...) {
    static_assert(fits,
        "geom_get takes (vector, int), (point, int), (tensor, int, int), (sym, int, int) or (symmap, int, int, int, int), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_with(...) {
    static_assert(fits,
        "geom_with takes (vector, int, real), (point, int, real), (tensor, int, int, real), (sym, int, int, real) or (symmap, int, int, int, int, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_lerp(...) {
    static_assert(fits,
        "geom_lerp takes (vector, vector, real) or (point, point, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_add(...) {
    static_assert(fits,
        "geom_add takes (vector, vector), (point, vector), (tensor, tensor), (sym, sym), (symmap, symmap), (quat, quat), (tensormap, tensormap), (tensor, sym) or (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sub(...) {
    static_assert(fits,
        "geom_sub takes (vector, vector), (point, vector), (tensor, tensor), (sym, sym), (symmap, symmap), (quat, quat), (tensormap, tensormap), (tensor, sym) or (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_negate(...) {
    static_assert(fits,
        "geom_negate takes (vector), (point), (tensor), (sym), (symmap), (quat) or (tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_scale(...) {
    static_assert(fits,
        "geom_scale takes (vector, real), (point, real), (tensor, real), (sym, real), (symmap, real), (quat, real) or (tensormap, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_divide(...) {
    static_assert(fits,
        "geom_divide takes (vector, real), (point, real), (tensor, real), (sym, real), (symmap, real), (quat, real) or (tensormap, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_square(...) {
    static_assert(fits,
        "geom_square takes (vector), (point), (tensor), (sym), (symmap), (quat) or (tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_equal(...) {
    static_assert(fits,
        "geom_equal takes (vector, vector), (point, point), (tensor, tensor), (affine, affine), (box, box), (sym, sym), (symmap, symmap), (quat, quat), (segment, segment), (triangle, triangle), (tetrahedron, tetrahedron), (ray, ray), (quadratictriangle, quadratictriangle), (quadrilateral, quadrilateral), (quadratictetrahedron, quadratictetrahedron), (hexahedron, hexahedron) or (tensormap, tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_store(...) {
    static_assert(fits,
        "geom_store takes (vector, real, int64_t), (point, real, int64_t), (tensor, real, int64_t), (sym, real, int64_t), (symmap, real, int64_t) or (tensormap, real, int64_t), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_norm(...) {
    static_assert(fits,
        "geom_norm takes (vector), (tensor), (sym), (symmap), (quat) or (tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_dot(...) {
    static_assert(fits,
        "geom_dot takes (vector, vector), (point, vector) or (quat, quat), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_normalize(...) {
    static_assert(fits,
        "geom_normalize takes (vector) or (quat), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_angle(...) {
    static_assert(fits,
        "geom_angle takes (vector, vector) or (quat), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_cross(...) {
    static_assert(fits,
        "geom_cross takes (vector, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_perpendicular(...) {
    static_assert(fits,
        "geom_perpendicular takes (vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_basis(...) {
    static_assert(fits,
        "geom_basis takes (vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_float(...) {
    static_assert(fits,
        "geom_to_float takes (vector), (point), (tensor), (affine), (box), (sym), (symmap), (quat), (segment), (triangle), (tetrahedron), (ray), (quadratictriangle), (quadrilateral), (quadratictetrahedron), (hexahedron) or (tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_double(...) {
    static_assert(fits,
        "geom_to_double takes (vector), (point), (tensor), (affine), (box), (sym), (symmap), (quat), (segment), (triangle), (tetrahedron), (ray), (quadratictriangle), (quadrilateral), (quadratictetrahedron), (hexahedron) or (tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_point_from_vector(...) {
    static_assert(fits,
        "geom_point_from_vector takes (vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_vector(...) {
    static_assert(fits,
        "geom_to_vector takes (point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_difference(...) {
    static_assert(fits,
        "geom_difference takes (point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_distance(...) {
    static_assert(fits,
        "geom_distance takes (point, point), (box, point), (segment, point) or (triangle, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_distance_square(...) {
    static_assert(fits,
        "geom_distance_square takes (point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_facing(...) {
    static_assert(fits,
        "geom_facing takes (vector, point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_trace(...) {
    static_assert(fits,
        "geom_trace takes (tensor) or (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_transpose(...) {
    static_assert(fits,
        "geom_transpose takes (tensor), (symmap) or (tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_row(...) {
    static_assert(fits,
        "geom_row takes (tensor, int), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_column(...) {
    static_assert(fits,
        "geom_column takes (tensor, int), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tensor_from_rows(...) {
    static_assert(fits,
        "geom_tensor_from_rows takes (vector), (vector, vector) or (vector, vector, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tensor_from_columns(...) {
    static_assert(fits,
        "geom_tensor_from_columns takes (vector), (vector, vector) or (vector, vector, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tensor_outer(...) {
    static_assert(fits,
        "geom_tensor_outer takes (vector, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_diagonal(...) {
    static_assert(fits,
        "geom_diagonal takes (tensor) or (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tensor_from_diagonal(...) {
    static_assert(fits,
        "geom_tensor_from_diagonal takes (vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_deviator(...) {
    static_assert(fits,
        "geom_deviator takes (tensor) or (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_apply(...) {
    static_assert(fits,
        "geom_apply takes (tensor, vector), (sym, vector), (symmap, sym) or (tensormap, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_multiply(...) {
    static_assert(fits,
        "geom_multiply takes (tensor, tensor), (sym, sym), (symmap, symmap), (quat, quat), (tensormap, tensormap), (tensor, sym) or (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_contract(...) {
    static_assert(fits,
        "geom_contract takes (tensor, tensor), (sym, sym), (tensor, sym) or (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_cofactor(...) {
    static_assert(fits,
        "geom_cofactor takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_adjugate(...) {
    static_assert(fits,
        "geom_adjugate takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_determinant(...) {
    static_assert(fits,
        "geom_determinant takes (tensor) or (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_determinant_1p(...) {
    static_assert(fits,
        "geom_determinant_1p takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_norm_linf(...) {
    static_assert(fits,
        "geom_norm_linf takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_norm_l1(...) {
    static_assert(fits,
        "geom_norm_l1 takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_symmetric_part(...) {
    static_assert(fits,
        "geom_symmetric_part takes (tensor) or (tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_skew_part(...) {
    static_assert(fits,
        "geom_skew_part takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_inverse(...) {
    static_assert(fits,
        "geom_inverse takes (tensor), (affine), (sym), (symmap) or (quat), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_is_invertible(...) {
    static_assert(fits,
        "geom_is_invertible takes (tensor), (affine), (sym) or (symmap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_solve(...) {
    static_assert(fits,
        "geom_solve takes (tensor, vector) or (symmap, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_3d(...) {
    static_assert(fits,
        "geom_to_3d takes (tensor, real) or (sym, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_2d(...) {
    static_assert(fits,
        "geom_to_2d takes (tensor) or (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_full_range_determinant(...) {
    static_assert(fits,
        "geom_full_range_determinant takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_affine_make(...) {
    static_assert(fits,
        "geom_affine_make takes (tensor, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_apply_vector(...) {
    static_assert(fits,
        "geom_apply_vector takes (affine, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_apply_point(...) {
    static_assert(fits,
        "geom_apply_point takes (affine, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_compose(...) {
    static_assert(fits,
        "geom_compose takes (affine, affine), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_merge(...) {
    static_assert(fits,
        "geom_merge takes (box, box) or (moments, moments), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_extend(...) {
    static_assert(fits,
        "geom_extend takes (box, point) or (moments, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_box_make(...) {
    static_assert(fits,
        "geom_box_make takes (point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_intersect(...) {
    static_assert(fits,
        "geom_intersect takes (box, box), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_is_empty(...) {
    static_assert(fits,
        "geom_is_empty takes (box), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_contains(...) {
    static_assert(fits,
        "geom_contains takes (box, point), (triangle, point) or (tetrahedron, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_overlaps(...) {
    static_assert(fits,
        "geom_overlaps takes (box, box) or (triangle, triangle), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_centre(...) {
    static_assert(fits,
        "geom_centre takes (box), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_measure(...) {
    static_assert(fits,
        "geom_measure takes (box), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_closest_point(...) {
    static_assert(fits,
        "geom_closest_point takes (box, point), (segment, point) or (triangle, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_transform(...) {
    static_assert(fits,
        "geom_transform takes (box, affine), (sym, tensor) or (symmap, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_tensor(...) {
    static_assert(fits,
        "geom_to_tensor takes (sym) or (quat), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sym_outer(...) {
    static_assert(fits,
        "geom_sym_outer takes (vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sym_symmetric_product(...) {
    static_assert(fits,
        "geom_sym_symmetric_product takes (vector, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sym_from_diagonal(...) {
    static_assert(fits,
        "geom_sym_from_diagonal takes (vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_invariants(...) {
    static_assert(fits,
        "geom_invariants takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_von_mises(...) {
    static_assert(fits,
        "geom_von_mises takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_add_sym(...) {
    static_assert(fits,
        "geom_add_sym takes (tensor, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_add_tensor(...) {
    static_assert(fits,
        "geom_add_tensor takes (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sub_sym(...) {
    static_assert(fits,
        "geom_sub_sym takes (tensor, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sub_tensor(...) {
    static_assert(fits,
        "geom_sub_tensor takes (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_multiply_sym(...) {
    static_assert(fits,
        "geom_multiply_sym takes (tensor, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_multiply_tensor(...) {
    static_assert(fits,
        "geom_multiply_tensor takes (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_contract_sym(...) {
    static_assert(fits,
        "geom_contract_sym takes (tensor, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_contract_tensor(...) {
    static_assert(fits,
        "geom_contract_tensor takes (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_packed(...) {
    static_assert(fits,
        "geom_to_packed takes (sym, real, order, shear) or (symmap, real, order, notation), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_eigen(...) {
    static_assert(fits,
        "geom_eigen takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_eigenvalues(...) {
    static_assert(fits,
        "geom_eigenvalues takes (sym) or (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_qr(...) {
    static_assert(fits,
        "geom_qr takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_exp(...) {
    static_assert(fits,
        "geom_exp takes (tensor) or (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_exp_derivative(...) {
    static_assert(fits,
        "geom_exp_derivative takes (tensor, tensor) or (sym, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sqrt(...) {
    static_assert(fits,
        "geom_sqrt takes (tensor) or (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sqrt_derivative(...) {
    static_assert(fits,
        "geom_sqrt_derivative takes (tensor, tensor) or (sym, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_log(...) {
    static_assert(fits,
        "geom_log takes (tensor) or (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_log_1p(...) {
    static_assert(fits,
        "geom_log_1p takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_log_derivative(...) {
    static_assert(fits,
        "geom_log_derivative takes (tensor, tensor) or (sym, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_log_1p_derivative(...) {
    static_assert(fits,
        "geom_log_1p_derivative takes (tensor, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_symmap_outer(...) {
    static_assert(fits,
        "geom_symmap_outer takes (sym, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_symmap_symmetric_product(...) {
    static_assert(fits,
        "geom_symmap_symmetric_product takes (sym, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_cholesky(...) {
    static_assert(fits,
        "geom_cholesky takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_orientation(...) {
    static_assert(fits,
        "geom_orientation takes (point, point, point), (point, point, point, point), (triangle) or (tetrahedron), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_in_circle(...) {
    static_assert(fits,
        "geom_in_circle takes (point, point, point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_in_sphere(...) {
    static_assert(fits,
        "geom_in_sphere takes (point, point, point, point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_svd(...) {
    static_assert(fits,
        "geom_svd takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_signed_svd(...) {
    static_assert(fits,
        "geom_signed_svd takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_singular_values(...) {
    static_assert(fits,
        "geom_singular_values takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_polar(...) {
    static_assert(fits,
        "geom_polar takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_nearest_rotation(...) {
    static_assert(fits,
        "geom_nearest_rotation takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_pseudo_inverse(...) {
    static_assert(fits,
        "geom_pseudo_inverse takes (tensor, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_polar_derivative(...) {
    static_assert(fits,
        "geom_polar_derivative takes (tensor, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_nearest_rotation_derivative(...) {
    static_assert(fits,
        "geom_nearest_rotation_derivative takes (tensor, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_conjugate(...) {
    static_assert(fits,
        "geom_conjugate takes (quat), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_rotate(...) {
    static_assert(fits,
        "geom_rotate takes (quat, vector) or (vector, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_quat_from_tensor(...) {
    static_assert(fits,
        "geom_quat_from_tensor takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_quat_from_axis_angle(...) {
    static_assert(fits,
        "geom_quat_from_axis_angle takes (vector, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_quat_from_rotation_vector(...) {
    static_assert(fits,
        "geom_quat_from_rotation_vector takes (vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_axis(...) {
    static_assert(fits,
        "geom_axis takes (quat), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_rotation_vector(...) {
    static_assert(fits,
        "geom_to_rotation_vector takes (quat), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_quat_between(...) {
    static_assert(fits,
        "geom_quat_between takes (vector, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_slerp(...) {
    static_assert(fits,
        "geom_slerp takes (quat, quat, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_rotation_angle(...) {
    static_assert(fits,
        "geom_rotation_angle takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_segment_make(...) {
    static_assert(fits,
        "geom_segment_make takes (point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_closest_points(...) {
    static_assert(fits,
        "geom_closest_points takes (segment, segment), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_triangle_make(...) {
    static_assert(fits,
        "geom_triangle_make takes (point, point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_area(...) {
    static_assert(fits,
        "geom_area takes (triangle), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_signed_area(...) {
    static_assert(fits,
        "geom_signed_area takes (triangle), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_barycentric(...) {
    static_assert(fits,
        "geom_barycentric takes (triangle, point) or (tetrahedron, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_normal(...) {
    static_assert(fits,
        "geom_normal takes (triangle), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tetrahedron_make(...) {
    static_assert(fits,
        "geom_tetrahedron_make takes (point, point, point, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_signed_volume(...) {
    static_assert(fits,
        "geom_signed_volume takes (tetrahedron), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_ray_make(...) {
    static_assert(fits,
        "geom_ray_make takes (point, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_at(...) {
    static_assert(fits,
        "geom_at takes (ray, real), (triangle, point), (quadratictriangle, point), (quadrilateral, point), (tetrahedron, point), (quadratictetrahedron, point) or (hexahedron, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_hit_box(...) {
    static_assert(fits,
        "geom_hit_box takes (ray, box), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_hit_sphere(...) {
    static_assert(fits,
        "geom_hit_sphere takes (ray, point, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_hit_triangle(...) {
    static_assert(fits,
        "geom_hit_triangle takes (ray, triangle), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_function(...) {
    static_assert(fits,
        "geom_function takes (eigen, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_pow(...) {
    static_assert(fits,
        "geom_pow takes (sym, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_positive_part(...) {
    static_assert(fits,
        "geom_positive_part takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_function_derivative(...) {
    static_assert(fits,
        "geom_function_derivative takes (eigen, sym, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_function_tangent(...) {
    static_assert(fits,
        "geom_function_tangent takes (eigen, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_sqrt_tangent(...) {
    static_assert(fits,
        "geom_sqrt_tangent takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_log_tangent(...) {
    static_assert(fits,
        "geom_log_tangent takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_exp_tangent(...) {
    static_assert(fits,
        "geom_exp_tangent takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_pow_derivative(...) {
    static_assert(fits,
        "geom_pow_derivative takes (sym, real, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_pow_tangent(...) {
    static_assert(fits,
        "geom_pow_tangent takes (sym, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_positive_part_derivative(...) {
    static_assert(fits,
        "geom_positive_part_derivative takes (sym, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_positive_part_tangent(...) {
    static_assert(fits,
        "geom_positive_part_tangent takes (sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_polar(...) {
    static_assert(fits,
        "geom_to_polar takes (point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_point_from_polar(...) {
    static_assert(fits,
        "geom_point_from_polar takes (polarpoint), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_cylindrical(...) {
    static_assert(fits,
        "geom_to_cylindrical takes (point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_point_from_cylindrical(...) {
    static_assert(fits,
        "geom_point_from_cylindrical takes (cylindricalpoint), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_spherical(...) {
    static_assert(fits,
        "geom_to_spherical takes (point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_point_from_spherical(...) {
    static_assert(fits,
        "geom_point_from_spherical takes (sphericalpoint), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_quat_from_euler(...) {
    static_assert(fits,
        "geom_quat_from_euler takes (vector, euler), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_euler(...) {
    static_assert(fits,
        "geom_to_euler takes (quat, euler), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_symmap_orthotropic(...) {
    static_assert(fits,
        "geom_symmap_orthotropic takes (sym, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_symmap_from_moduli(...) {
    static_assert(fits,
        "geom_symmap_from_moduli takes (vector, vector, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_youngs_modulus(...) {
    static_assert(fits,
        "geom_youngs_modulus takes (symmap, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_triangle_shape_values(...) {
    static_assert(fits,
        "geom_triangle_shape_values takes (point, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_jacobian(...) {
    static_assert(fits,
        "geom_jacobian takes (triangle, point), (quadratictriangle, point), (quadrilateral, point), (tetrahedron, point), (quadratictetrahedron, point) or (hexahedron, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_shape_gradients(...) {
    static_assert(fits,
        "geom_shape_gradients takes (triangle, point), (quadratictriangle, point), (quadrilateral, point), (tetrahedron, point), (quadratictetrahedron, point) or (hexahedron, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_reference(...) {
    static_assert(fits,
        "geom_to_reference takes (triangle, point), (quadratictriangle, point), (quadrilateral, point), (tetrahedron, point), (quadratictetrahedron, point) or (hexahedron, point), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_quadratictriangle_shape_values(...) {
    static_assert(fits,
        "geom_quadratictriangle_shape_values takes (point, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_quadrilateral_shape_values(...) {
    static_assert(fits,
        "geom_quadrilateral_shape_values takes (point, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tetrahedron_shape_values(...) {
    static_assert(fits,
        "geom_tetrahedron_shape_values takes (point, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_quadratictetrahedron_shape_values(...) {
    static_assert(fits,
        "geom_quadratictetrahedron_shape_values takes (point, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_hexahedron_shape_values(...) {
    static_assert(fits,
        "geom_hexahedron_shape_values takes (point, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_left_cauchy_green(...) {
    static_assert(fits,
        "geom_left_cauchy_green takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_right_cauchy_green(...) {
    static_assert(fits,
        "geom_right_cauchy_green takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_green_lagrange_strain_1p(...) {
    static_assert(fits,
        "geom_green_lagrange_strain_1p takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_hencky_strain_1p(...) {
    static_assert(fits,
        "geom_hencky_strain_1p takes (tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_cauchy_to_first_piola(...) {
    static_assert(fits,
        "geom_cauchy_to_first_piola takes (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_first_piola_to_second_piola(...) {
    static_assert(fits,
        "geom_first_piola_to_second_piola takes (tensor, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_cauchy_to_second_piola(...) {
    static_assert(fits,
        "geom_cauchy_to_second_piola takes (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_first_piola_to_cauchy(...) {
    static_assert(fits,
        "geom_first_piola_to_cauchy takes (tensor, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_second_piola_to_cauchy(...) {
    static_assert(fits,
        "geom_second_piola_to_cauchy takes (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_second_piola_to_first_piola(...) {
    static_assert(fits,
        "geom_second_piola_to_first_piola takes (sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_corotated_stress_1p(...) {
    static_assert(fits,
        "geom_corotated_stress_1p takes (tensor, real, real), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tensormap_product(...) {
    static_assert(fits,
        "geom_tensormap_product takes (tensor, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tensormap_transposed_product(...) {
    static_assert(fits,
        "geom_tensormap_transposed_product takes (tensor, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_tensormap_outer(...) {
    static_assert(fits,
        "geom_tensormap_outer takes (tensor, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_tensormap(...) {
    static_assert(fits,
        "geom_to_tensormap takes (symmap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_stiffness_block(...) {
    static_assert(fits,
        "geom_stiffness_block takes (tensormap, vector, vector) or (symmap, vector, vector), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_material_to_spatial(...) {
    static_assert(fits,
        "geom_material_to_spatial takes (symmap, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_spatial_to_material(...) {
    static_assert(fits,
        "geom_spatial_to_material takes (symmap, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_material_to_first_piola(...) {
    static_assert(fits,
        "geom_material_to_first_piola takes (symmap, sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_first_piola_to_material(...) {
    static_assert(fits,
        "geom_first_piola_to_material takes (tensormap, sym, tensor), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_spatial_to_jaumann(...) {
    static_assert(fits,
        "geom_spatial_to_jaumann takes (symmap, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_jaumann_to_spatial(...) {
    static_assert(fits,
        "geom_jaumann_to_spatial takes (symmap, sym), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_plane_strain(...) {
    static_assert(fits,
        "geom_plane_strain takes (symmap) or (tensormap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_plane_stress(...) {
    static_assert(fits,
        "geom_plane_stress takes (symmap), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto geom_to_packed_4(...) {
    static_assert(fits,
        "geom_to_packed_4 takes (sym, real, shear) or (symmap, real, notation), in one dimension and precision");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator+(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no + for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator+(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no + for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator+(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no + for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator-(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no - for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator-(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no - for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator-(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no - for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator*(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no * for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator*(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no * for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator*(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no * for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator/(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no / for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator/(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no / for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator/(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no / for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator+=(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no += for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator+=(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no += for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator+=(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no += for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator-=(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no -= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator-=(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no -= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator-=(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no -= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator*=(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no *= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator*=(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no *= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator*=(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no *= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator/=(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no /= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator/=(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no /= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator/=(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no /= for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV bool operator==(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no == for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return false;
}
template <bool fits = false> GEOM_HOST_DEV bool operator==(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no == for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return false;
}
template <bool fits = false> GEOM_HOST_DEV bool operator==(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no == for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return false;
}
template <bool fits = false> GEOM_HOST_DEV bool operator!=(geom::detail::our_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no != for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return false;
}
template <bool fits = false> GEOM_HOST_DEV bool operator!=(geom::detail::our_operand, geom::detail::other_operand) {
    static_assert(fits,
        "libgeom has no != for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return false;
}
template <bool fits = false> GEOM_HOST_DEV bool operator!=(geom::detail::other_operand, geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no != for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return false;
}
template <bool fits = false> GEOM_HOST_DEV auto operator-(geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no - for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
template <bool fits = false> GEOM_HOST_DEV auto operator+(geom::detail::our_operand) {
    static_assert(fits,
        "libgeom has no + for these operands: geom/generic.h has the table. Dimensions and precisions must match");
    return geom::detail::only_if<fits>::result;
}
