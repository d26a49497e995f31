/* Written by `make api`. */
#include "../elementwise.h"

#include <geom/geom.h>

static const layout of_bool = {sizeof(bool), 1, {{'?', 0 + LOW_BYTE(bool), 0, 0, {0}}}};
static const layout of_double = {sizeof(double), 1, {{'d', 0, 0, 0, {0}}}};
static const layout of_float = {sizeof(float), 1, {{'f', 0, 0, 0, {0}}}};
static const layout of_geom_affine1d = {sizeof(geom_affine1d), 2, {{'d', offsetof(geom_affine1d, linear), 0, 2, {1, 1}}, {'d', offsetof(geom_affine1d, translation), 0, 1, {1}}}};
static const layout of_geom_affine1f = {sizeof(geom_affine1f), 2, {{'f', offsetof(geom_affine1f, linear), 0, 2, {1, 1}}, {'f', offsetof(geom_affine1f, translation), 0, 1, {1}}}};
static const layout of_geom_affine2d = {sizeof(geom_affine2d), 2, {{'d', offsetof(geom_affine2d, linear), 0, 2, {2, 2}}, {'d', offsetof(geom_affine2d, translation), 0, 1, {2}}}};
static const layout of_geom_affine2f = {sizeof(geom_affine2f), 2, {{'f', offsetof(geom_affine2f, linear), 0, 2, {2, 2}}, {'f', offsetof(geom_affine2f, translation), 0, 1, {2}}}};
static const layout of_geom_affine3d = {sizeof(geom_affine3d), 2, {{'d', offsetof(geom_affine3d, linear), 0, 2, {3, 3}}, {'d', offsetof(geom_affine3d, translation), 0, 1, {3}}}};
static const layout of_geom_affine3f = {sizeof(geom_affine3f), 2, {{'f', offsetof(geom_affine3f, linear), 0, 2, {3, 3}}, {'f', offsetof(geom_affine3f, translation), 0, 1, {3}}}};
static const layout of_geom_barycentric3d = {sizeof(geom_barycentric3d), 1, {{'d', 0, 0, 1, {4}}}};
static const layout of_geom_barycentric3f = {sizeof(geom_barycentric3f), 1, {{'f', 0, 0, 1, {4}}}};
static const layout of_geom_box1d = {sizeof(geom_box1d), 2, {{'d', offsetof(geom_box1d, lower), 0, 1, {1}}, {'d', offsetof(geom_box1d, upper), 0, 1, {1}}}};
static const layout of_geom_box1f = {sizeof(geom_box1f), 2, {{'f', offsetof(geom_box1f, lower), 0, 1, {1}}, {'f', offsetof(geom_box1f, upper), 0, 1, {1}}}};
static const layout of_geom_box2d = {sizeof(geom_box2d), 2, {{'d', offsetof(geom_box2d, lower), 0, 1, {2}}, {'d', offsetof(geom_box2d, upper), 0, 1, {2}}}};
static const layout of_geom_box2f = {sizeof(geom_box2f), 2, {{'f', offsetof(geom_box2f, lower), 0, 1, {2}}, {'f', offsetof(geom_box2f, upper), 0, 1, {2}}}};
static const layout of_geom_box3d = {sizeof(geom_box3d), 2, {{'d', offsetof(geom_box3d, lower), 0, 1, {3}}, {'d', offsetof(geom_box3d, upper), 0, 1, {3}}}};
static const layout of_geom_box3f = {sizeof(geom_box3f), 2, {{'f', offsetof(geom_box3f, lower), 0, 1, {3}}, {'f', offsetof(geom_box3f, upper), 0, 1, {3}}}};
static const layout of_geom_cylindricalpoint3d = {sizeof(geom_cylindricalpoint3d), 3, {{'d', offsetof(geom_cylindricalpoint3d, radius), 0, 0, {0}}, {'d', offsetof(geom_cylindricalpoint3d, azimuth), 0, 0, {0}}, {'d', offsetof(geom_cylindricalpoint3d, z), 0, 0, {0}}}};
static const layout of_geom_cylindricalpoint3f = {sizeof(geom_cylindricalpoint3f), 3, {{'f', offsetof(geom_cylindricalpoint3f, radius), 0, 0, {0}}, {'f', offsetof(geom_cylindricalpoint3f, azimuth), 0, 0, {0}}, {'f', offsetof(geom_cylindricalpoint3f, z), 0, 0, {0}}}};
static const layout of_geom_eigen1d = {sizeof(geom_eigen1d), 2, {{'d', offsetof(geom_eigen1d, values), 0, 1, {1}}, {'d', offsetof(geom_eigen1d, vectors), 0, 2, {1, 1}}}};
static const layout of_geom_eigen1f = {sizeof(geom_eigen1f), 2, {{'f', offsetof(geom_eigen1f, values), 0, 1, {1}}, {'f', offsetof(geom_eigen1f, vectors), 0, 2, {1, 1}}}};
static const layout of_geom_eigen2d = {sizeof(geom_eigen2d), 2, {{'d', offsetof(geom_eigen2d, values), 0, 1, {2}}, {'d', offsetof(geom_eigen2d, vectors), 0, 2, {2, 2}}}};
static const layout of_geom_eigen2f = {sizeof(geom_eigen2f), 2, {{'f', offsetof(geom_eigen2f, values), 0, 1, {2}}, {'f', offsetof(geom_eigen2f, vectors), 0, 2, {2, 2}}}};
static const layout of_geom_eigen3d = {sizeof(geom_eigen3d), 2, {{'d', offsetof(geom_eigen3d, values), 0, 1, {3}}, {'d', offsetof(geom_eigen3d, vectors), 0, 2, {3, 3}}}};
static const layout of_geom_eigen3f = {sizeof(geom_eigen3f), 2, {{'f', offsetof(geom_eigen3f, values), 0, 1, {3}}, {'f', offsetof(geom_eigen3f, vectors), 0, 2, {3, 3}}}};
static const layout of_geom_euler = {sizeof(geom_euler), 1, {{'i', 0, 0, 0, {0}}}};
static const layout of_geom_hexahedron3d = {sizeof(geom_hexahedron3d), 1, {{'d', 0, 0, 2, {8, 3}}}};
static const layout of_geom_hexahedron3f = {sizeof(geom_hexahedron3f), 1, {{'f', 0, 0, 2, {8, 3}}}};
static const layout of_geom_hexahedrongradients3d = {sizeof(geom_hexahedrongradients3d), 2, {{'d', offsetof(geom_hexahedrongradients3d, gradient), 0, 2, {8, 3}}, {'d', offsetof(geom_hexahedrongradients3d, determinant), 0, 0, {0}}}};
static const layout of_geom_hexahedrongradients3f = {sizeof(geom_hexahedrongradients3f), 2, {{'f', offsetof(geom_hexahedrongradients3f, gradient), 0, 2, {8, 3}}, {'f', offsetof(geom_hexahedrongradients3f, determinant), 0, 0, {0}}}};
static const layout of_geom_hit3d = {sizeof(geom_hit3d), 4, {{'?', offsetof(geom_hit3d, hit) + LOW_BYTE(int64_t), 0, 0, {0}}, {'d', offsetof(geom_hit3d, t), 0, 0, {0}}, {'d', offsetof(geom_hit3d, u), 0, 0, {0}}, {'d', offsetof(geom_hit3d, v), 0, 0, {0}}}};
static const layout of_geom_hit3f = {sizeof(geom_hit3f), 4, {{'?', offsetof(geom_hit3f, hit) + LOW_BYTE(int32_t), 0, 0, {0}}, {'f', offsetof(geom_hit3f, t), 0, 0, {0}}, {'f', offsetof(geom_hit3f, u), 0, 0, {0}}, {'f', offsetof(geom_hit3f, v), 0, 0, {0}}}};
static const layout of_geom_passage1d = {sizeof(geom_passage1d), 3, {{'?', offsetof(geom_passage1d, hit) + LOW_BYTE(int64_t), 0, 0, {0}}, {'d', offsetof(geom_passage1d, enter), 0, 0, {0}}, {'d', offsetof(geom_passage1d, exit), 0, 0, {0}}}};
static const layout of_geom_passage1f = {sizeof(geom_passage1f), 3, {{'?', offsetof(geom_passage1f, hit) + LOW_BYTE(int32_t), 0, 0, {0}}, {'f', offsetof(geom_passage1f, enter), 0, 0, {0}}, {'f', offsetof(geom_passage1f, exit), 0, 0, {0}}}};
static const layout of_geom_passage2d = {sizeof(geom_passage2d), 3, {{'?', offsetof(geom_passage2d, hit) + LOW_BYTE(int64_t), 0, 0, {0}}, {'d', offsetof(geom_passage2d, enter), 0, 0, {0}}, {'d', offsetof(geom_passage2d, exit), 0, 0, {0}}}};
static const layout of_geom_passage2f = {sizeof(geom_passage2f), 3, {{'?', offsetof(geom_passage2f, hit) + LOW_BYTE(int32_t), 0, 0, {0}}, {'f', offsetof(geom_passage2f, enter), 0, 0, {0}}, {'f', offsetof(geom_passage2f, exit), 0, 0, {0}}}};
static const layout of_geom_passage3d = {sizeof(geom_passage3d), 3, {{'?', offsetof(geom_passage3d, hit) + LOW_BYTE(int64_t), 0, 0, {0}}, {'d', offsetof(geom_passage3d, enter), 0, 0, {0}}, {'d', offsetof(geom_passage3d, exit), 0, 0, {0}}}};
static const layout of_geom_passage3f = {sizeof(geom_passage3f), 3, {{'?', offsetof(geom_passage3f, hit) + LOW_BYTE(int32_t), 0, 0, {0}}, {'f', offsetof(geom_passage3f, enter), 0, 0, {0}}, {'f', offsetof(geom_passage3f, exit), 0, 0, {0}}}};
static const layout of_geom_point1d = {sizeof(geom_point1d), 1, {{'d', 0, 0, 1, {1}}}};
static const layout of_geom_point1f = {sizeof(geom_point1f), 1, {{'f', 0, 0, 1, {1}}}};
static const layout of_geom_point2d = {sizeof(geom_point2d), 1, {{'d', 0, 0, 1, {2}}}};
static const layout of_geom_point2f = {sizeof(geom_point2f), 1, {{'f', 0, 0, 1, {2}}}};
static const layout of_geom_point3d = {sizeof(geom_point3d), 1, {{'d', 0, 0, 1, {3}}}};
static const layout of_geom_point3f = {sizeof(geom_point3f), 1, {{'f', 0, 0, 1, {3}}}};
static const layout of_geom_polar1d = {sizeof(geom_polar1d), 2, {{'d', offsetof(geom_polar1d, orthogonal), 0, 2, {1, 1}}, {'d', offsetof(geom_polar1d, stretch), 1, 2, {1, 1}}}};
static const layout of_geom_polar1f = {sizeof(geom_polar1f), 2, {{'f', offsetof(geom_polar1f, orthogonal), 0, 2, {1, 1}}, {'f', offsetof(geom_polar1f, stretch), 1, 2, {1, 1}}}};
static const layout of_geom_polar2d = {sizeof(geom_polar2d), 2, {{'d', offsetof(geom_polar2d, orthogonal), 0, 2, {2, 2}}, {'d', offsetof(geom_polar2d, stretch), 1, 2, {2, 2}}}};
static const layout of_geom_polar2f = {sizeof(geom_polar2f), 2, {{'f', offsetof(geom_polar2f, orthogonal), 0, 2, {2, 2}}, {'f', offsetof(geom_polar2f, stretch), 1, 2, {2, 2}}}};
static const layout of_geom_polar3d = {sizeof(geom_polar3d), 2, {{'d', offsetof(geom_polar3d, orthogonal), 0, 2, {3, 3}}, {'d', offsetof(geom_polar3d, stretch), 1, 2, {3, 3}}}};
static const layout of_geom_polar3f = {sizeof(geom_polar3f), 2, {{'f', offsetof(geom_polar3f, orthogonal), 0, 2, {3, 3}}, {'f', offsetof(geom_polar3f, stretch), 1, 2, {3, 3}}}};
static const layout of_geom_polarpoint2d = {sizeof(geom_polarpoint2d), 2, {{'d', offsetof(geom_polarpoint2d, radius), 0, 0, {0}}, {'d', offsetof(geom_polarpoint2d, azimuth), 0, 0, {0}}}};
static const layout of_geom_polarpoint2f = {sizeof(geom_polarpoint2f), 2, {{'f', offsetof(geom_polarpoint2f, radius), 0, 0, {0}}, {'f', offsetof(geom_polarpoint2f, azimuth), 0, 0, {0}}}};
static const layout of_geom_qr1d = {sizeof(geom_qr1d), 2, {{'d', offsetof(geom_qr1d, q), 0, 2, {1, 1}}, {'d', offsetof(geom_qr1d, r), 0, 2, {1, 1}}}};
static const layout of_geom_qr1f = {sizeof(geom_qr1f), 2, {{'f', offsetof(geom_qr1f, q), 0, 2, {1, 1}}, {'f', offsetof(geom_qr1f, r), 0, 2, {1, 1}}}};
static const layout of_geom_qr2d = {sizeof(geom_qr2d), 2, {{'d', offsetof(geom_qr2d, q), 0, 2, {2, 2}}, {'d', offsetof(geom_qr2d, r), 0, 2, {2, 2}}}};
static const layout of_geom_qr2f = {sizeof(geom_qr2f), 2, {{'f', offsetof(geom_qr2f, q), 0, 2, {2, 2}}, {'f', offsetof(geom_qr2f, r), 0, 2, {2, 2}}}};
static const layout of_geom_qr3d = {sizeof(geom_qr3d), 2, {{'d', offsetof(geom_qr3d, q), 0, 2, {3, 3}}, {'d', offsetof(geom_qr3d, r), 0, 2, {3, 3}}}};
static const layout of_geom_qr3f = {sizeof(geom_qr3f), 2, {{'f', offsetof(geom_qr3f, q), 0, 2, {3, 3}}, {'f', offsetof(geom_qr3f, r), 0, 2, {3, 3}}}};
static const layout of_geom_quadratictetrahedron3d = {sizeof(geom_quadratictetrahedron3d), 1, {{'d', 0, 0, 2, {10, 3}}}};
static const layout of_geom_quadratictetrahedron3f = {sizeof(geom_quadratictetrahedron3f), 1, {{'f', 0, 0, 2, {10, 3}}}};
static const layout of_geom_quadratictetrahedrongradients3d = {sizeof(geom_quadratictetrahedrongradients3d), 2, {{'d', offsetof(geom_quadratictetrahedrongradients3d, gradient), 0, 2, {10, 3}}, {'d', offsetof(geom_quadratictetrahedrongradients3d, determinant), 0, 0, {0}}}};
static const layout of_geom_quadratictetrahedrongradients3f = {sizeof(geom_quadratictetrahedrongradients3f), 2, {{'f', offsetof(geom_quadratictetrahedrongradients3f, gradient), 0, 2, {10, 3}}, {'f', offsetof(geom_quadratictetrahedrongradients3f, determinant), 0, 0, {0}}}};
static const layout of_geom_quadratictriangle2d = {sizeof(geom_quadratictriangle2d), 1, {{'d', 0, 0, 2, {6, 2}}}};
static const layout of_geom_quadratictriangle2f = {sizeof(geom_quadratictriangle2f), 1, {{'f', 0, 0, 2, {6, 2}}}};
static const layout of_geom_quadratictrianglegradients2d = {sizeof(geom_quadratictrianglegradients2d), 2, {{'d', offsetof(geom_quadratictrianglegradients2d, gradient), 0, 2, {6, 2}}, {'d', offsetof(geom_quadratictrianglegradients2d, determinant), 0, 0, {0}}}};
static const layout of_geom_quadratictrianglegradients2f = {sizeof(geom_quadratictrianglegradients2f), 2, {{'f', offsetof(geom_quadratictrianglegradients2f, gradient), 0, 2, {6, 2}}, {'f', offsetof(geom_quadratictrianglegradients2f, determinant), 0, 0, {0}}}};
static const layout of_geom_quadrilateral2d = {sizeof(geom_quadrilateral2d), 1, {{'d', 0, 0, 2, {4, 2}}}};
static const layout of_geom_quadrilateral2f = {sizeof(geom_quadrilateral2f), 1, {{'f', 0, 0, 2, {4, 2}}}};
static const layout of_geom_quadrilateralgradients2d = {sizeof(geom_quadrilateralgradients2d), 2, {{'d', offsetof(geom_quadrilateralgradients2d, gradient), 0, 2, {4, 2}}, {'d', offsetof(geom_quadrilateralgradients2d, determinant), 0, 0, {0}}}};
static const layout of_geom_quadrilateralgradients2f = {sizeof(geom_quadrilateralgradients2f), 2, {{'f', offsetof(geom_quadrilateralgradients2f, gradient), 0, 2, {4, 2}}, {'f', offsetof(geom_quadrilateralgradients2f, determinant), 0, 0, {0}}}};
static const layout of_geom_quatd = {sizeof(geom_quatd), 1, {{'d', 0, 0, 1, {4}}}};
static const layout of_geom_quatf = {sizeof(geom_quatf), 1, {{'f', 0, 0, 1, {4}}}};
static const layout of_geom_ray1d = {sizeof(geom_ray1d), 2, {{'d', offsetof(geom_ray1d, origin), 0, 1, {1}}, {'d', offsetof(geom_ray1d, direction), 0, 1, {1}}}};
static const layout of_geom_ray1f = {sizeof(geom_ray1f), 2, {{'f', offsetof(geom_ray1f, origin), 0, 1, {1}}, {'f', offsetof(geom_ray1f, direction), 0, 1, {1}}}};
static const layout of_geom_ray2d = {sizeof(geom_ray2d), 2, {{'d', offsetof(geom_ray2d, origin), 0, 1, {2}}, {'d', offsetof(geom_ray2d, direction), 0, 1, {2}}}};
static const layout of_geom_ray2f = {sizeof(geom_ray2f), 2, {{'f', offsetof(geom_ray2f, origin), 0, 1, {2}}, {'f', offsetof(geom_ray2f, direction), 0, 1, {2}}}};
static const layout of_geom_ray3d = {sizeof(geom_ray3d), 2, {{'d', offsetof(geom_ray3d, origin), 0, 1, {3}}, {'d', offsetof(geom_ray3d, direction), 0, 1, {3}}}};
static const layout of_geom_ray3f = {sizeof(geom_ray3f), 2, {{'f', offsetof(geom_ray3f, origin), 0, 1, {3}}, {'f', offsetof(geom_ray3f, direction), 0, 1, {3}}}};
static const layout of_geom_segment1d = {sizeof(geom_segment1d), 1, {{'d', 0, 0, 2, {2, 1}}}};
static const layout of_geom_segment1f = {sizeof(geom_segment1f), 1, {{'f', 0, 0, 2, {2, 1}}}};
static const layout of_geom_segment2d = {sizeof(geom_segment2d), 1, {{'d', 0, 0, 2, {2, 2}}}};
static const layout of_geom_segment2f = {sizeof(geom_segment2f), 1, {{'f', 0, 0, 2, {2, 2}}}};
static const layout of_geom_segment3d = {sizeof(geom_segment3d), 1, {{'d', 0, 0, 2, {2, 3}}}};
static const layout of_geom_segment3f = {sizeof(geom_segment3f), 1, {{'f', 0, 0, 2, {2, 3}}}};
static const layout of_geom_spectrum1d = {sizeof(geom_spectrum1d), 2, {{'d', offsetof(geom_spectrum1d, real), 0, 1, {1}}, {'d', offsetof(geom_spectrum1d, imaginary), 0, 1, {1}}}};
static const layout of_geom_spectrum1f = {sizeof(geom_spectrum1f), 2, {{'f', offsetof(geom_spectrum1f, real), 0, 1, {1}}, {'f', offsetof(geom_spectrum1f, imaginary), 0, 1, {1}}}};
static const layout of_geom_spectrum2d = {sizeof(geom_spectrum2d), 2, {{'d', offsetof(geom_spectrum2d, real), 0, 1, {2}}, {'d', offsetof(geom_spectrum2d, imaginary), 0, 1, {2}}}};
static const layout of_geom_spectrum2f = {sizeof(geom_spectrum2f), 2, {{'f', offsetof(geom_spectrum2f, real), 0, 1, {2}}, {'f', offsetof(geom_spectrum2f, imaginary), 0, 1, {2}}}};
static const layout of_geom_spectrum3d = {sizeof(geom_spectrum3d), 2, {{'d', offsetof(geom_spectrum3d, real), 0, 1, {3}}, {'d', offsetof(geom_spectrum3d, imaginary), 0, 1, {3}}}};
static const layout of_geom_spectrum3f = {sizeof(geom_spectrum3f), 2, {{'f', offsetof(geom_spectrum3f, real), 0, 1, {3}}, {'f', offsetof(geom_spectrum3f, imaginary), 0, 1, {3}}}};
static const layout of_geom_sphericalpoint3d = {sizeof(geom_sphericalpoint3d), 3, {{'d', offsetof(geom_sphericalpoint3d, radius), 0, 0, {0}}, {'d', offsetof(geom_sphericalpoint3d, inclination), 0, 0, {0}}, {'d', offsetof(geom_sphericalpoint3d, azimuth), 0, 0, {0}}}};
static const layout of_geom_sphericalpoint3f = {sizeof(geom_sphericalpoint3f), 3, {{'f', offsetof(geom_sphericalpoint3f, radius), 0, 0, {0}}, {'f', offsetof(geom_sphericalpoint3f, inclination), 0, 0, {0}}, {'f', offsetof(geom_sphericalpoint3f, azimuth), 0, 0, {0}}}};
static const layout of_geom_svd1d = {sizeof(geom_svd1d), 3, {{'d', offsetof(geom_svd1d, u), 0, 2, {1, 1}}, {'d', offsetof(geom_svd1d, values), 0, 1, {1}}, {'d', offsetof(geom_svd1d, v), 0, 2, {1, 1}}}};
static const layout of_geom_svd1f = {sizeof(geom_svd1f), 3, {{'f', offsetof(geom_svd1f, u), 0, 2, {1, 1}}, {'f', offsetof(geom_svd1f, values), 0, 1, {1}}, {'f', offsetof(geom_svd1f, v), 0, 2, {1, 1}}}};
static const layout of_geom_svd2d = {sizeof(geom_svd2d), 3, {{'d', offsetof(geom_svd2d, u), 0, 2, {2, 2}}, {'d', offsetof(geom_svd2d, values), 0, 1, {2}}, {'d', offsetof(geom_svd2d, v), 0, 2, {2, 2}}}};
static const layout of_geom_svd2f = {sizeof(geom_svd2f), 3, {{'f', offsetof(geom_svd2f, u), 0, 2, {2, 2}}, {'f', offsetof(geom_svd2f, values), 0, 1, {2}}, {'f', offsetof(geom_svd2f, v), 0, 2, {2, 2}}}};
static const layout of_geom_svd3d = {sizeof(geom_svd3d), 3, {{'d', offsetof(geom_svd3d, u), 0, 2, {3, 3}}, {'d', offsetof(geom_svd3d, values), 0, 1, {3}}, {'d', offsetof(geom_svd3d, v), 0, 2, {3, 3}}}};
static const layout of_geom_svd3f = {sizeof(geom_svd3f), 3, {{'f', offsetof(geom_svd3f, u), 0, 2, {3, 3}}, {'f', offsetof(geom_svd3f, values), 0, 1, {3}}, {'f', offsetof(geom_svd3f, v), 0, 2, {3, 3}}}};
static const layout of_geom_sym1d = {sizeof(geom_sym1d), 1, {{'d', 0, 1, 2, {1, 1}}}};
static const layout of_geom_sym1f = {sizeof(geom_sym1f), 1, {{'f', 0, 1, 2, {1, 1}}}};
static const layout of_geom_sym2d = {sizeof(geom_sym2d), 1, {{'d', 0, 1, 2, {2, 2}}}};
static const layout of_geom_sym2f = {sizeof(geom_sym2f), 1, {{'f', 0, 1, 2, {2, 2}}}};
static const layout of_geom_sym3d = {sizeof(geom_sym3d), 1, {{'d', 0, 1, 2, {3, 3}}}};
static const layout of_geom_sym3f = {sizeof(geom_sym3f), 1, {{'f', 0, 1, 2, {3, 3}}}};
static const layout of_geom_symmap1d = {sizeof(geom_symmap1d), 1, {{'d', 0, 1, 4, {1, 1, 1, 1}}}};
static const layout of_geom_symmap1f = {sizeof(geom_symmap1f), 1, {{'f', 0, 1, 4, {1, 1, 1, 1}}}};
static const layout of_geom_symmap2d = {sizeof(geom_symmap2d), 1, {{'d', 0, 1, 4, {2, 2, 2, 2}}}};
static const layout of_geom_symmap2f = {sizeof(geom_symmap2f), 1, {{'f', 0, 1, 4, {2, 2, 2, 2}}}};
static const layout of_geom_symmap3d = {sizeof(geom_symmap3d), 1, {{'d', 0, 1, 4, {3, 3, 3, 3}}}};
static const layout of_geom_symmap3f = {sizeof(geom_symmap3f), 1, {{'f', 0, 1, 4, {3, 3, 3, 3}}}};
static const layout of_geom_tensor1d = {sizeof(geom_tensor1d), 1, {{'d', 0, 0, 2, {1, 1}}}};
static const layout of_geom_tensor1f = {sizeof(geom_tensor1f), 1, {{'f', 0, 0, 2, {1, 1}}}};
static const layout of_geom_tensor2d = {sizeof(geom_tensor2d), 1, {{'d', 0, 0, 2, {2, 2}}}};
static const layout of_geom_tensor2f = {sizeof(geom_tensor2f), 1, {{'f', 0, 0, 2, {2, 2}}}};
static const layout of_geom_tensor3d = {sizeof(geom_tensor3d), 1, {{'d', 0, 0, 2, {3, 3}}}};
static const layout of_geom_tensor3f = {sizeof(geom_tensor3f), 1, {{'f', 0, 0, 2, {3, 3}}}};
static const layout of_geom_tensormap1d = {sizeof(geom_tensormap1d), 1, {{'d', 0, 0, 4, {1, 1, 1, 1}}}};
static const layout of_geom_tensormap1f = {sizeof(geom_tensormap1f), 1, {{'f', 0, 0, 4, {1, 1, 1, 1}}}};
static const layout of_geom_tensormap2d = {sizeof(geom_tensormap2d), 1, {{'d', 0, 0, 4, {2, 2, 2, 2}}}};
static const layout of_geom_tensormap2f = {sizeof(geom_tensormap2f), 1, {{'f', 0, 0, 4, {2, 2, 2, 2}}}};
static const layout of_geom_tensormap3d = {sizeof(geom_tensormap3d), 1, {{'d', 0, 0, 4, {3, 3, 3, 3}}}};
static const layout of_geom_tensormap3f = {sizeof(geom_tensormap3f), 1, {{'f', 0, 0, 4, {3, 3, 3, 3}}}};
static const layout of_geom_tetrahedron3d = {sizeof(geom_tetrahedron3d), 1, {{'d', 0, 0, 2, {4, 3}}}};
static const layout of_geom_tetrahedron3f = {sizeof(geom_tetrahedron3f), 1, {{'f', 0, 0, 2, {4, 3}}}};
static const layout of_geom_tetrahedrongradients3d = {sizeof(geom_tetrahedrongradients3d), 2, {{'d', offsetof(geom_tetrahedrongradients3d, gradient), 0, 2, {4, 3}}, {'d', offsetof(geom_tetrahedrongradients3d, determinant), 0, 0, {0}}}};
static const layout of_geom_tetrahedrongradients3f = {sizeof(geom_tetrahedrongradients3f), 2, {{'f', offsetof(geom_tetrahedrongradients3f, gradient), 0, 2, {4, 3}}, {'f', offsetof(geom_tetrahedrongradients3f, determinant), 0, 0, {0}}}};
static const layout of_geom_triangle2d = {sizeof(geom_triangle2d), 1, {{'d', 0, 0, 2, {3, 2}}}};
static const layout of_geom_triangle2f = {sizeof(geom_triangle2f), 1, {{'f', 0, 0, 2, {3, 2}}}};
static const layout of_geom_triangle3d = {sizeof(geom_triangle3d), 1, {{'d', 0, 0, 2, {3, 3}}}};
static const layout of_geom_triangle3f = {sizeof(geom_triangle3f), 1, {{'f', 0, 0, 2, {3, 3}}}};
static const layout of_geom_trianglegradients2d = {sizeof(geom_trianglegradients2d), 2, {{'d', offsetof(geom_trianglegradients2d, gradient), 0, 2, {3, 2}}, {'d', offsetof(geom_trianglegradients2d, determinant), 0, 0, {0}}}};
static const layout of_geom_trianglegradients2f = {sizeof(geom_trianglegradients2f), 2, {{'f', offsetof(geom_trianglegradients2f, gradient), 0, 2, {3, 2}}, {'f', offsetof(geom_trianglegradients2f, determinant), 0, 0, {0}}}};
static const layout of_geom_vector1d = {sizeof(geom_vector1d), 1, {{'d', 0, 0, 1, {1}}}};
static const layout of_geom_vector1f = {sizeof(geom_vector1f), 1, {{'f', 0, 0, 1, {1}}}};
static const layout of_geom_vector2d = {sizeof(geom_vector2d), 1, {{'d', 0, 0, 1, {2}}}};
static const layout of_geom_vector2f = {sizeof(geom_vector2f), 1, {{'f', 0, 0, 1, {2}}}};
static const layout of_geom_vector3d = {sizeof(geom_vector3d), 1, {{'d', 0, 0, 1, {3}}}};
static const layout of_geom_vector3f = {sizeof(geom_vector3f), 1, {{'f', 0, 0, 1, {3}}}};
static const layout of_int = {sizeof(int), 1, {{'i', 0, 0, 0, {0}}}};
static void one_geom_vector1d_lerp(const void *const *in, void *out) { *(geom_vector1d *)out = geom_vector1d_lerp(*(const geom_vector1d *)in[0], *(const geom_vector1d *)in[1], *(const double *)in[2]); }
static void one_geom_vector1f_lerp(const void *const *in, void *out) { *(geom_vector1f *)out = geom_vector1f_lerp(*(const geom_vector1f *)in[0], *(const geom_vector1f *)in[1], *(const float *)in[2]); }
static void one_geom_vector1d_norm(const void *const *in, void *out) { *(double *)out = geom_vector1d_norm(*(const geom_vector1d *)in[0]); }
static void one_geom_vector1f_norm(const void *const *in, void *out) { *(float *)out = geom_vector1f_norm(*(const geom_vector1f *)in[0]); }
static void one_geom_vector1d_dot(const void *const *in, void *out) { *(double *)out = geom_vector1d_dot(*(const geom_vector1d *)in[0], *(const geom_vector1d *)in[1]); }
static void one_geom_vector1f_dot(const void *const *in, void *out) { *(float *)out = geom_vector1f_dot(*(const geom_vector1f *)in[0], *(const geom_vector1f *)in[1]); }
static void one_geom_vector1d_normalize(const void *const *in, void *out) { *(geom_vector1d *)out = geom_vector1d_normalize(*(const geom_vector1d *)in[0]); }
static geom_status all_geom_vector1d_normalize(size_t n, const void *const *in, void *out) { return geom_batch_vector1d_normalize(NULL, n, in[0], out); }
static void one_geom_vector1f_normalize(const void *const *in, void *out) { *(geom_vector1f *)out = geom_vector1f_normalize(*(const geom_vector1f *)in[0]); }
static geom_status all_geom_vector1f_normalize(size_t n, const void *const *in, void *out) { return geom_batch_vector1f_normalize(NULL, n, in[0], out); }
static void one_geom_vector1d_angle(const void *const *in, void *out) { *(double *)out = geom_vector1d_angle(*(const geom_vector1d *)in[0], *(const geom_vector1d *)in[1]); }
static void one_geom_vector1f_angle(const void *const *in, void *out) { *(float *)out = geom_vector1f_angle(*(const geom_vector1f *)in[0], *(const geom_vector1f *)in[1]); }
static void one_geom_vector2d_lerp(const void *const *in, void *out) { *(geom_vector2d *)out = geom_vector2d_lerp(*(const geom_vector2d *)in[0], *(const geom_vector2d *)in[1], *(const double *)in[2]); }
static void one_geom_vector2f_lerp(const void *const *in, void *out) { *(geom_vector2f *)out = geom_vector2f_lerp(*(const geom_vector2f *)in[0], *(const geom_vector2f *)in[1], *(const float *)in[2]); }
static void one_geom_vector2d_norm(const void *const *in, void *out) { *(double *)out = geom_vector2d_norm(*(const geom_vector2d *)in[0]); }
static void one_geom_vector2f_norm(const void *const *in, void *out) { *(float *)out = geom_vector2f_norm(*(const geom_vector2f *)in[0]); }
static void one_geom_vector2d_dot(const void *const *in, void *out) { *(double *)out = geom_vector2d_dot(*(const geom_vector2d *)in[0], *(const geom_vector2d *)in[1]); }
static void one_geom_vector2f_dot(const void *const *in, void *out) { *(float *)out = geom_vector2f_dot(*(const geom_vector2f *)in[0], *(const geom_vector2f *)in[1]); }
static void one_geom_vector2d_normalize(const void *const *in, void *out) { *(geom_vector2d *)out = geom_vector2d_normalize(*(const geom_vector2d *)in[0]); }
static geom_status all_geom_vector2d_normalize(size_t n, const void *const *in, void *out) { return geom_batch_vector2d_normalize(NULL, n, in[0], out); }
static void one_geom_vector2f_normalize(const void *const *in, void *out) { *(geom_vector2f *)out = geom_vector2f_normalize(*(const geom_vector2f *)in[0]); }
static geom_status all_geom_vector2f_normalize(size_t n, const void *const *in, void *out) { return geom_batch_vector2f_normalize(NULL, n, in[0], out); }
static void one_geom_vector2d_cross(const void *const *in, void *out) { *(double *)out = geom_vector2d_cross(*(const geom_vector2d *)in[0], *(const geom_vector2d *)in[1]); }
static void one_geom_vector2f_cross(const void *const *in, void *out) { *(float *)out = geom_vector2f_cross(*(const geom_vector2f *)in[0], *(const geom_vector2f *)in[1]); }
static void one_geom_vector2d_perpendicular(const void *const *in, void *out) { *(geom_vector2d *)out = geom_vector2d_perpendicular(*(const geom_vector2d *)in[0]); }
static void one_geom_vector2f_perpendicular(const void *const *in, void *out) { *(geom_vector2f *)out = geom_vector2f_perpendicular(*(const geom_vector2f *)in[0]); }
static void one_geom_vector2d_angle(const void *const *in, void *out) { *(double *)out = geom_vector2d_angle(*(const geom_vector2d *)in[0], *(const geom_vector2d *)in[1]); }
static void one_geom_vector2f_angle(const void *const *in, void *out) { *(float *)out = geom_vector2f_angle(*(const geom_vector2f *)in[0], *(const geom_vector2f *)in[1]); }
static void one_geom_vector2d_basis(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_vector2d_basis(*(const geom_vector2d *)in[0]); }
static void one_geom_vector2f_basis(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_vector2f_basis(*(const geom_vector2f *)in[0]); }
static void one_geom_vector3d_lerp(const void *const *in, void *out) { *(geom_vector3d *)out = geom_vector3d_lerp(*(const geom_vector3d *)in[0], *(const geom_vector3d *)in[1], *(const double *)in[2]); }
static void one_geom_vector3f_lerp(const void *const *in, void *out) { *(geom_vector3f *)out = geom_vector3f_lerp(*(const geom_vector3f *)in[0], *(const geom_vector3f *)in[1], *(const float *)in[2]); }
static void one_geom_vector3d_norm(const void *const *in, void *out) { *(double *)out = geom_vector3d_norm(*(const geom_vector3d *)in[0]); }
static void one_geom_vector3f_norm(const void *const *in, void *out) { *(float *)out = geom_vector3f_norm(*(const geom_vector3f *)in[0]); }
static void one_geom_vector3d_dot(const void *const *in, void *out) { *(double *)out = geom_vector3d_dot(*(const geom_vector3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_vector3f_dot(const void *const *in, void *out) { *(float *)out = geom_vector3f_dot(*(const geom_vector3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_vector3d_normalize(const void *const *in, void *out) { *(geom_vector3d *)out = geom_vector3d_normalize(*(const geom_vector3d *)in[0]); }
static geom_status all_geom_vector3d_normalize(size_t n, const void *const *in, void *out) { return geom_batch_vector3d_normalize(NULL, n, in[0], out); }
static void one_geom_vector3f_normalize(const void *const *in, void *out) { *(geom_vector3f *)out = geom_vector3f_normalize(*(const geom_vector3f *)in[0]); }
static geom_status all_geom_vector3f_normalize(size_t n, const void *const *in, void *out) { return geom_batch_vector3f_normalize(NULL, n, in[0], out); }
static void one_geom_vector3d_cross(const void *const *in, void *out) { *(geom_vector3d *)out = geom_vector3d_cross(*(const geom_vector3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_vector3f_cross(const void *const *in, void *out) { *(geom_vector3f *)out = geom_vector3f_cross(*(const geom_vector3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_vector3d_angle(const void *const *in, void *out) { *(double *)out = geom_vector3d_angle(*(const geom_vector3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_vector3f_angle(const void *const *in, void *out) { *(float *)out = geom_vector3f_angle(*(const geom_vector3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_vector3d_basis(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_vector3d_basis(*(const geom_vector3d *)in[0]); }
static void one_geom_vector3f_basis(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_vector3f_basis(*(const geom_vector3f *)in[0]); }
static void one_geom_vector3d_perpendicular(const void *const *in, void *out) { *(geom_vector3d *)out = geom_vector3d_perpendicular(*(const geom_vector3d *)in[0]); }
static void one_geom_vector3f_perpendicular(const void *const *in, void *out) { *(geom_vector3f *)out = geom_vector3f_perpendicular(*(const geom_vector3f *)in[0]); }
static void one_geom_point1d_lerp(const void *const *in, void *out) { *(geom_point1d *)out = geom_point1d_lerp(*(const geom_point1d *)in[0], *(const geom_point1d *)in[1], *(const double *)in[2]); }
static void one_geom_point1f_lerp(const void *const *in, void *out) { *(geom_point1f *)out = geom_point1f_lerp(*(const geom_point1f *)in[0], *(const geom_point1f *)in[1], *(const float *)in[2]); }
static void one_geom_point1d_difference(const void *const *in, void *out) { *(geom_vector1d *)out = geom_point1d_difference(*(const geom_point1d *)in[0], *(const geom_point1d *)in[1]); }
static void one_geom_point1f_difference(const void *const *in, void *out) { *(geom_vector1f *)out = geom_point1f_difference(*(const geom_point1f *)in[0], *(const geom_point1f *)in[1]); }
static void one_geom_point1d_dot(const void *const *in, void *out) { *(double *)out = geom_point1d_dot(*(const geom_point1d *)in[0], *(const geom_vector1d *)in[1]); }
static void one_geom_point1f_dot(const void *const *in, void *out) { *(float *)out = geom_point1f_dot(*(const geom_point1f *)in[0], *(const geom_vector1f *)in[1]); }
static void one_geom_point1d_distance(const void *const *in, void *out) { *(double *)out = geom_point1d_distance(*(const geom_point1d *)in[0], *(const geom_point1d *)in[1]); }
static geom_status all_geom_point1d_distance(size_t n, const void *const *in, void *out) { return geom_batch_point1d_distance(NULL, n, in[0], in[1], out); }
static void one_geom_point1f_distance(const void *const *in, void *out) { *(float *)out = geom_point1f_distance(*(const geom_point1f *)in[0], *(const geom_point1f *)in[1]); }
static geom_status all_geom_point1f_distance(size_t n, const void *const *in, void *out) { return geom_batch_point1f_distance(NULL, n, in[0], in[1], out); }
static void one_geom_point1d_distance_square(const void *const *in, void *out) { *(double *)out = geom_point1d_distance_square(*(const geom_point1d *)in[0], *(const geom_point1d *)in[1]); }
static void one_geom_point1f_distance_square(const void *const *in, void *out) { *(float *)out = geom_point1f_distance_square(*(const geom_point1f *)in[0], *(const geom_point1f *)in[1]); }
static void one_geom_vector1d_facing(const void *const *in, void *out) { *(geom_vector1d *)out = geom_vector1d_facing(*(const geom_vector1d *)in[0], *(const geom_point1d *)in[1], *(const geom_point1d *)in[2]); }
static geom_status all_geom_vector1d_facing(size_t n, const void *const *in, void *out) { return geom_batch_vector1d_facing(NULL, n, in[0], in[1], *(const geom_point1d *)in[2], out); }
static void one_geom_vector1f_facing(const void *const *in, void *out) { *(geom_vector1f *)out = geom_vector1f_facing(*(const geom_vector1f *)in[0], *(const geom_point1f *)in[1], *(const geom_point1f *)in[2]); }
static geom_status all_geom_vector1f_facing(size_t n, const void *const *in, void *out) { return geom_batch_vector1f_facing(NULL, n, in[0], in[1], *(const geom_point1f *)in[2], out); }
static void one_geom_point2d_lerp(const void *const *in, void *out) { *(geom_point2d *)out = geom_point2d_lerp(*(const geom_point2d *)in[0], *(const geom_point2d *)in[1], *(const double *)in[2]); }
static void one_geom_point2f_lerp(const void *const *in, void *out) { *(geom_point2f *)out = geom_point2f_lerp(*(const geom_point2f *)in[0], *(const geom_point2f *)in[1], *(const float *)in[2]); }
static void one_geom_point2d_difference(const void *const *in, void *out) { *(geom_vector2d *)out = geom_point2d_difference(*(const geom_point2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_point2f_difference(const void *const *in, void *out) { *(geom_vector2f *)out = geom_point2f_difference(*(const geom_point2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_point2d_dot(const void *const *in, void *out) { *(double *)out = geom_point2d_dot(*(const geom_point2d *)in[0], *(const geom_vector2d *)in[1]); }
static void one_geom_point2f_dot(const void *const *in, void *out) { *(float *)out = geom_point2f_dot(*(const geom_point2f *)in[0], *(const geom_vector2f *)in[1]); }
static void one_geom_point2d_distance(const void *const *in, void *out) { *(double *)out = geom_point2d_distance(*(const geom_point2d *)in[0], *(const geom_point2d *)in[1]); }
static geom_status all_geom_point2d_distance(size_t n, const void *const *in, void *out) { return geom_batch_point2d_distance(NULL, n, in[0], in[1], out); }
static void one_geom_point2f_distance(const void *const *in, void *out) { *(float *)out = geom_point2f_distance(*(const geom_point2f *)in[0], *(const geom_point2f *)in[1]); }
static geom_status all_geom_point2f_distance(size_t n, const void *const *in, void *out) { return geom_batch_point2f_distance(NULL, n, in[0], in[1], out); }
static void one_geom_point2d_distance_square(const void *const *in, void *out) { *(double *)out = geom_point2d_distance_square(*(const geom_point2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_point2f_distance_square(const void *const *in, void *out) { *(float *)out = geom_point2f_distance_square(*(const geom_point2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_vector2d_facing(const void *const *in, void *out) { *(geom_vector2d *)out = geom_vector2d_facing(*(const geom_vector2d *)in[0], *(const geom_point2d *)in[1], *(const geom_point2d *)in[2]); }
static geom_status all_geom_vector2d_facing(size_t n, const void *const *in, void *out) { return geom_batch_vector2d_facing(NULL, n, in[0], in[1], *(const geom_point2d *)in[2], out); }
static void one_geom_vector2f_facing(const void *const *in, void *out) { *(geom_vector2f *)out = geom_vector2f_facing(*(const geom_vector2f *)in[0], *(const geom_point2f *)in[1], *(const geom_point2f *)in[2]); }
static geom_status all_geom_vector2f_facing(size_t n, const void *const *in, void *out) { return geom_batch_vector2f_facing(NULL, n, in[0], in[1], *(const geom_point2f *)in[2], out); }
static void one_geom_point3d_lerp(const void *const *in, void *out) { *(geom_point3d *)out = geom_point3d_lerp(*(const geom_point3d *)in[0], *(const geom_point3d *)in[1], *(const double *)in[2]); }
static void one_geom_point3f_lerp(const void *const *in, void *out) { *(geom_point3f *)out = geom_point3f_lerp(*(const geom_point3f *)in[0], *(const geom_point3f *)in[1], *(const float *)in[2]); }
static void one_geom_point3d_difference(const void *const *in, void *out) { *(geom_vector3d *)out = geom_point3d_difference(*(const geom_point3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_point3f_difference(const void *const *in, void *out) { *(geom_vector3f *)out = geom_point3f_difference(*(const geom_point3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_point3d_dot(const void *const *in, void *out) { *(double *)out = geom_point3d_dot(*(const geom_point3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_point3f_dot(const void *const *in, void *out) { *(float *)out = geom_point3f_dot(*(const geom_point3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_point3d_distance(const void *const *in, void *out) { *(double *)out = geom_point3d_distance(*(const geom_point3d *)in[0], *(const geom_point3d *)in[1]); }
static geom_status all_geom_point3d_distance(size_t n, const void *const *in, void *out) { return geom_batch_point3d_distance(NULL, n, in[0], in[1], out); }
static void one_geom_point3f_distance(const void *const *in, void *out) { *(float *)out = geom_point3f_distance(*(const geom_point3f *)in[0], *(const geom_point3f *)in[1]); }
static geom_status all_geom_point3f_distance(size_t n, const void *const *in, void *out) { return geom_batch_point3f_distance(NULL, n, in[0], in[1], out); }
static void one_geom_point3d_distance_square(const void *const *in, void *out) { *(double *)out = geom_point3d_distance_square(*(const geom_point3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_point3f_distance_square(const void *const *in, void *out) { *(float *)out = geom_point3f_distance_square(*(const geom_point3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_vector3d_facing(const void *const *in, void *out) { *(geom_vector3d *)out = geom_vector3d_facing(*(const geom_vector3d *)in[0], *(const geom_point3d *)in[1], *(const geom_point3d *)in[2]); }
static geom_status all_geom_vector3d_facing(size_t n, const void *const *in, void *out) { return geom_batch_vector3d_facing(NULL, n, in[0], in[1], *(const geom_point3d *)in[2], out); }
static void one_geom_vector3f_facing(const void *const *in, void *out) { *(geom_vector3f *)out = geom_vector3f_facing(*(const geom_vector3f *)in[0], *(const geom_point3f *)in[1], *(const geom_point3f *)in[2]); }
static geom_status all_geom_vector3f_facing(size_t n, const void *const *in, void *out) { return geom_batch_vector3f_facing(NULL, n, in[0], in[1], *(const geom_point3f *)in[2], out); }
static void one_geom_tensor1d_trace(const void *const *in, void *out) { *(double *)out = geom_tensor1d_trace(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_trace(const void *const *in, void *out) { *(float *)out = geom_tensor1f_trace(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_norm(const void *const *in, void *out) { *(double *)out = geom_tensor1d_norm(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_norm(const void *const *in, void *out) { *(float *)out = geom_tensor1f_norm(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_transpose(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_transpose(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_transpose(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_transpose(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_outer(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_outer(*(const geom_vector1d *)in[0], *(const geom_vector1d *)in[1]); }
static void one_geom_tensor1f_outer(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_outer(*(const geom_vector1f *)in[0], *(const geom_vector1f *)in[1]); }
static void one_geom_tensor1d_diagonal(const void *const *in, void *out) { *(geom_vector1d *)out = geom_tensor1d_diagonal(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_diagonal(const void *const *in, void *out) { *(geom_vector1f *)out = geom_tensor1f_diagonal(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_from_diagonal(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_from_diagonal(*(const geom_vector1d *)in[0]); }
static void one_geom_tensor1f_from_diagonal(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_from_diagonal(*(const geom_vector1f *)in[0]); }
static void one_geom_tensor1d_deviator(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_deviator(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_deviator(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_deviator(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_apply(const void *const *in, void *out) { *(geom_vector1d *)out = geom_tensor1d_apply(*(const geom_tensor1d *)in[0], *(const geom_vector1d *)in[1]); }
static geom_status all_geom_tensor1d_apply(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_apply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor1f_apply(const void *const *in, void *out) { *(geom_vector1f *)out = geom_tensor1f_apply(*(const geom_tensor1f *)in[0], *(const geom_vector1f *)in[1]); }
static geom_status all_geom_tensor1f_apply(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_apply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor1d_multiply(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_multiply(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static geom_status all_geom_tensor1d_multiply(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor1f_multiply(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_multiply(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static geom_status all_geom_tensor1f_multiply(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor1d_contract(const void *const *in, void *out) { *(double *)out = geom_tensor1d_contract(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_contract(const void *const *in, void *out) { *(float *)out = geom_tensor1f_contract(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor1d_cofactor(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_cofactor(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_cofactor(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_cofactor(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_adjugate(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_adjugate(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_adjugate(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_adjugate(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_determinant(const void *const *in, void *out) { *(double *)out = geom_tensor1d_determinant(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_determinant(NULL, n, in[0], out); }
static void one_geom_tensor1f_determinant(const void *const *in, void *out) { *(float *)out = geom_tensor1f_determinant(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_determinant(NULL, n, in[0], out); }
static void one_geom_tensor1d_determinant_1p(const void *const *in, void *out) { *(double *)out = geom_tensor1d_determinant_1p(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_determinant_1p(const void *const *in, void *out) { *(float *)out = geom_tensor1f_determinant_1p(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_norm_linf(const void *const *in, void *out) { *(double *)out = geom_tensor1d_norm_linf(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_norm_linf(const void *const *in, void *out) { *(float *)out = geom_tensor1f_norm_linf(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_norm_l1(const void *const *in, void *out) { *(double *)out = geom_tensor1d_norm_l1(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_norm_l1(const void *const *in, void *out) { *(float *)out = geom_tensor1f_norm_l1(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_symmetric_part(const void *const *in, void *out) { *(geom_sym1d *)out = geom_tensor1d_symmetric_part(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_symmetric_part(const void *const *in, void *out) { *(geom_sym1f *)out = geom_tensor1f_symmetric_part(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_skew_part(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_skew_part(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_skew_part(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_skew_part(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_inverse(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_inverse(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_inverse(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_inverse(NULL, n, in[0], out); }
static void one_geom_tensor1f_inverse(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_inverse(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_inverse(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_inverse(NULL, n, in[0], out); }
static void one_geom_tensor1d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_tensor1d_is_invertible(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_tensor1f_is_invertible(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_solve(const void *const *in, void *out) { *(geom_vector1d *)out = geom_tensor1d_solve(*(const geom_tensor1d *)in[0], *(const geom_vector1d *)in[1]); }
static void one_geom_tensor1f_solve(const void *const *in, void *out) { *(geom_vector1f *)out = geom_tensor1f_solve(*(const geom_tensor1f *)in[0], *(const geom_vector1f *)in[1]); }
static void one_geom_tensor2d_trace(const void *const *in, void *out) { *(double *)out = geom_tensor2d_trace(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_trace(const void *const *in, void *out) { *(float *)out = geom_tensor2f_trace(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_norm(const void *const *in, void *out) { *(double *)out = geom_tensor2d_norm(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_norm(const void *const *in, void *out) { *(float *)out = geom_tensor2f_norm(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_transpose(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_transpose(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_transpose(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_transpose(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_outer(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_outer(*(const geom_vector2d *)in[0], *(const geom_vector2d *)in[1]); }
static void one_geom_tensor2f_outer(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_outer(*(const geom_vector2f *)in[0], *(const geom_vector2f *)in[1]); }
static void one_geom_tensor2d_diagonal(const void *const *in, void *out) { *(geom_vector2d *)out = geom_tensor2d_diagonal(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_diagonal(const void *const *in, void *out) { *(geom_vector2f *)out = geom_tensor2f_diagonal(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_from_diagonal(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_from_diagonal(*(const geom_vector2d *)in[0]); }
static void one_geom_tensor2f_from_diagonal(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_from_diagonal(*(const geom_vector2f *)in[0]); }
static void one_geom_tensor2d_deviator(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_deviator(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_deviator(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_deviator(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_to_3d(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor2d_to_3d(*(const geom_tensor2d *)in[0], *(const double *)in[1]); }
static void one_geom_tensor2f_to_3d(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor2f_to_3d(*(const geom_tensor2f *)in[0], *(const float *)in[1]); }
static void one_geom_tensor2d_apply(const void *const *in, void *out) { *(geom_vector2d *)out = geom_tensor2d_apply(*(const geom_tensor2d *)in[0], *(const geom_vector2d *)in[1]); }
static geom_status all_geom_tensor2d_apply(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_apply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor2f_apply(const void *const *in, void *out) { *(geom_vector2f *)out = geom_tensor2f_apply(*(const geom_tensor2f *)in[0], *(const geom_vector2f *)in[1]); }
static geom_status all_geom_tensor2f_apply(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_apply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor2d_multiply(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_multiply(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static geom_status all_geom_tensor2d_multiply(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor2f_multiply(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_multiply(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static geom_status all_geom_tensor2f_multiply(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor2d_contract(const void *const *in, void *out) { *(double *)out = geom_tensor2d_contract(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_contract(const void *const *in, void *out) { *(float *)out = geom_tensor2f_contract(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor2d_cofactor(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_cofactor(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_cofactor(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_cofactor(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_adjugate(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_adjugate(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_adjugate(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_adjugate(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_determinant(const void *const *in, void *out) { *(double *)out = geom_tensor2d_determinant(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_determinant(NULL, n, in[0], out); }
static void one_geom_tensor2f_determinant(const void *const *in, void *out) { *(float *)out = geom_tensor2f_determinant(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_determinant(NULL, n, in[0], out); }
static void one_geom_tensor2d_determinant_1p(const void *const *in, void *out) { *(double *)out = geom_tensor2d_determinant_1p(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_determinant_1p(const void *const *in, void *out) { *(float *)out = geom_tensor2f_determinant_1p(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_norm_linf(const void *const *in, void *out) { *(double *)out = geom_tensor2d_norm_linf(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_norm_linf(const void *const *in, void *out) { *(float *)out = geom_tensor2f_norm_linf(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_norm_l1(const void *const *in, void *out) { *(double *)out = geom_tensor2d_norm_l1(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_norm_l1(const void *const *in, void *out) { *(float *)out = geom_tensor2f_norm_l1(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_symmetric_part(const void *const *in, void *out) { *(geom_sym2d *)out = geom_tensor2d_symmetric_part(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_symmetric_part(const void *const *in, void *out) { *(geom_sym2f *)out = geom_tensor2f_symmetric_part(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_skew_part(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_skew_part(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_skew_part(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_skew_part(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_inverse(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_inverse(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_inverse(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_inverse(NULL, n, in[0], out); }
static void one_geom_tensor2f_inverse(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_inverse(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_inverse(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_inverse(NULL, n, in[0], out); }
static void one_geom_tensor2d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_tensor2d_is_invertible(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_tensor2f_is_invertible(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_solve(const void *const *in, void *out) { *(geom_vector2d *)out = geom_tensor2d_solve(*(const geom_tensor2d *)in[0], *(const geom_vector2d *)in[1]); }
static void one_geom_tensor2f_solve(const void *const *in, void *out) { *(geom_vector2f *)out = geom_tensor2f_solve(*(const geom_tensor2f *)in[0], *(const geom_vector2f *)in[1]); }
static void one_geom_tensor3d_trace(const void *const *in, void *out) { *(double *)out = geom_tensor3d_trace(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_trace(const void *const *in, void *out) { *(float *)out = geom_tensor3f_trace(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_norm(const void *const *in, void *out) { *(double *)out = geom_tensor3d_norm(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_norm(const void *const *in, void *out) { *(float *)out = geom_tensor3f_norm(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_transpose(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_transpose(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_transpose(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_transpose(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_outer(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_outer(*(const geom_vector3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_tensor3f_outer(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_outer(*(const geom_vector3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_tensor3d_diagonal(const void *const *in, void *out) { *(geom_vector3d *)out = geom_tensor3d_diagonal(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_diagonal(const void *const *in, void *out) { *(geom_vector3f *)out = geom_tensor3f_diagonal(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_from_diagonal(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_from_diagonal(*(const geom_vector3d *)in[0]); }
static void one_geom_tensor3f_from_diagonal(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_from_diagonal(*(const geom_vector3f *)in[0]); }
static void one_geom_tensor3d_deviator(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_deviator(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_deviator(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_deviator(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_to_2d(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor3d_to_2d(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_to_2d(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor3f_to_2d(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_apply(const void *const *in, void *out) { *(geom_vector3d *)out = geom_tensor3d_apply(*(const geom_tensor3d *)in[0], *(const geom_vector3d *)in[1]); }
static geom_status all_geom_tensor3d_apply(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_apply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor3f_apply(const void *const *in, void *out) { *(geom_vector3f *)out = geom_tensor3f_apply(*(const geom_tensor3f *)in[0], *(const geom_vector3f *)in[1]); }
static geom_status all_geom_tensor3f_apply(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_apply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor3d_multiply(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_multiply(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static geom_status all_geom_tensor3d_multiply(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor3f_multiply(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_multiply(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static geom_status all_geom_tensor3f_multiply(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_tensor3d_contract(const void *const *in, void *out) { *(double *)out = geom_tensor3d_contract(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_contract(const void *const *in, void *out) { *(float *)out = geom_tensor3f_contract(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensor3d_cofactor(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_cofactor(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_cofactor(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_cofactor(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_adjugate(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_adjugate(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_adjugate(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_adjugate(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_determinant(const void *const *in, void *out) { *(double *)out = geom_tensor3d_determinant(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_determinant(NULL, n, in[0], out); }
static void one_geom_tensor3f_determinant(const void *const *in, void *out) { *(float *)out = geom_tensor3f_determinant(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_determinant(NULL, n, in[0], out); }
static void one_geom_tensor3d_determinant_1p(const void *const *in, void *out) { *(double *)out = geom_tensor3d_determinant_1p(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_determinant_1p(const void *const *in, void *out) { *(float *)out = geom_tensor3f_determinant_1p(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_norm_linf(const void *const *in, void *out) { *(double *)out = geom_tensor3d_norm_linf(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_norm_linf(const void *const *in, void *out) { *(float *)out = geom_tensor3f_norm_linf(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_norm_l1(const void *const *in, void *out) { *(double *)out = geom_tensor3d_norm_l1(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_norm_l1(const void *const *in, void *out) { *(float *)out = geom_tensor3f_norm_l1(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_symmetric_part(const void *const *in, void *out) { *(geom_sym3d *)out = geom_tensor3d_symmetric_part(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_symmetric_part(const void *const *in, void *out) { *(geom_sym3f *)out = geom_tensor3f_symmetric_part(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_skew_part(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_skew_part(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_skew_part(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_skew_part(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_inverse(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_inverse(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_inverse(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_inverse(NULL, n, in[0], out); }
static void one_geom_tensor3f_inverse(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_inverse(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_inverse(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_inverse(NULL, n, in[0], out); }
static void one_geom_tensor3d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_tensor3d_is_invertible(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_tensor3f_is_invertible(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_solve(const void *const *in, void *out) { *(geom_vector3d *)out = geom_tensor3d_solve(*(const geom_tensor3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_tensor3f_solve(const void *const *in, void *out) { *(geom_vector3f *)out = geom_tensor3f_solve(*(const geom_tensor3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_tensor1d_full_range_determinant(const void *const *in, void *out) { *(double *)out = geom_tensor1d_full_range_determinant(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_full_range_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_full_range_determinant(NULL, n, in[0], out); }
static void one_geom_tensor1f_full_range_determinant(const void *const *in, void *out) { *(float *)out = geom_tensor1f_full_range_determinant(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_full_range_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_full_range_determinant(NULL, n, in[0], out); }
static void one_geom_tensor2d_full_range_determinant(const void *const *in, void *out) { *(double *)out = geom_tensor2d_full_range_determinant(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_full_range_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_full_range_determinant(NULL, n, in[0], out); }
static void one_geom_tensor2f_full_range_determinant(const void *const *in, void *out) { *(float *)out = geom_tensor2f_full_range_determinant(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_full_range_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_full_range_determinant(NULL, n, in[0], out); }
static void one_geom_tensor3d_full_range_determinant(const void *const *in, void *out) { *(double *)out = geom_tensor3d_full_range_determinant(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_full_range_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_full_range_determinant(NULL, n, in[0], out); }
static void one_geom_tensor3f_full_range_determinant(const void *const *in, void *out) { *(float *)out = geom_tensor3f_full_range_determinant(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_full_range_determinant(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_full_range_determinant(NULL, n, in[0], out); }
static void one_geom_affine1d_apply_vector(const void *const *in, void *out) { *(geom_vector1d *)out = geom_affine1d_apply_vector(*(const geom_affine1d *)in[0], *(const geom_vector1d *)in[1]); }
static geom_status all_geom_affine1d_apply_vector(size_t n, const void *const *in, void *out) { return geom_batch_affine1d_apply_vector(NULL, n, *(const geom_affine1d *)in[0], in[1], out); }
static void one_geom_affine1f_apply_vector(const void *const *in, void *out) { *(geom_vector1f *)out = geom_affine1f_apply_vector(*(const geom_affine1f *)in[0], *(const geom_vector1f *)in[1]); }
static geom_status all_geom_affine1f_apply_vector(size_t n, const void *const *in, void *out) { return geom_batch_affine1f_apply_vector(NULL, n, *(const geom_affine1f *)in[0], in[1], out); }
static void one_geom_affine1d_apply_point(const void *const *in, void *out) { *(geom_point1d *)out = geom_affine1d_apply_point(*(const geom_affine1d *)in[0], *(const geom_point1d *)in[1]); }
static geom_status all_geom_affine1d_apply_point(size_t n, const void *const *in, void *out) { return geom_batch_affine1d_apply_point(NULL, n, *(const geom_affine1d *)in[0], in[1], out); }
static void one_geom_affine1f_apply_point(const void *const *in, void *out) { *(geom_point1f *)out = geom_affine1f_apply_point(*(const geom_affine1f *)in[0], *(const geom_point1f *)in[1]); }
static geom_status all_geom_affine1f_apply_point(size_t n, const void *const *in, void *out) { return geom_batch_affine1f_apply_point(NULL, n, *(const geom_affine1f *)in[0], in[1], out); }
static void one_geom_affine1d_compose(const void *const *in, void *out) { *(geom_affine1d *)out = geom_affine1d_compose(*(const geom_affine1d *)in[0], *(const geom_affine1d *)in[1]); }
static void one_geom_affine1f_compose(const void *const *in, void *out) { *(geom_affine1f *)out = geom_affine1f_compose(*(const geom_affine1f *)in[0], *(const geom_affine1f *)in[1]); }
static void one_geom_affine1d_inverse(const void *const *in, void *out) { *(geom_affine1d *)out = geom_affine1d_inverse(*(const geom_affine1d *)in[0]); }
static void one_geom_affine1f_inverse(const void *const *in, void *out) { *(geom_affine1f *)out = geom_affine1f_inverse(*(const geom_affine1f *)in[0]); }
static void one_geom_affine1d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_affine1d_is_invertible(*(const geom_affine1d *)in[0]); }
static void one_geom_affine1f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_affine1f_is_invertible(*(const geom_affine1f *)in[0]); }
static void one_geom_affine2d_apply_vector(const void *const *in, void *out) { *(geom_vector2d *)out = geom_affine2d_apply_vector(*(const geom_affine2d *)in[0], *(const geom_vector2d *)in[1]); }
static geom_status all_geom_affine2d_apply_vector(size_t n, const void *const *in, void *out) { return geom_batch_affine2d_apply_vector(NULL, n, *(const geom_affine2d *)in[0], in[1], out); }
static void one_geom_affine2f_apply_vector(const void *const *in, void *out) { *(geom_vector2f *)out = geom_affine2f_apply_vector(*(const geom_affine2f *)in[0], *(const geom_vector2f *)in[1]); }
static geom_status all_geom_affine2f_apply_vector(size_t n, const void *const *in, void *out) { return geom_batch_affine2f_apply_vector(NULL, n, *(const geom_affine2f *)in[0], in[1], out); }
static void one_geom_affine2d_apply_point(const void *const *in, void *out) { *(geom_point2d *)out = geom_affine2d_apply_point(*(const geom_affine2d *)in[0], *(const geom_point2d *)in[1]); }
static geom_status all_geom_affine2d_apply_point(size_t n, const void *const *in, void *out) { return geom_batch_affine2d_apply_point(NULL, n, *(const geom_affine2d *)in[0], in[1], out); }
static void one_geom_affine2f_apply_point(const void *const *in, void *out) { *(geom_point2f *)out = geom_affine2f_apply_point(*(const geom_affine2f *)in[0], *(const geom_point2f *)in[1]); }
static geom_status all_geom_affine2f_apply_point(size_t n, const void *const *in, void *out) { return geom_batch_affine2f_apply_point(NULL, n, *(const geom_affine2f *)in[0], in[1], out); }
static void one_geom_affine2d_compose(const void *const *in, void *out) { *(geom_affine2d *)out = geom_affine2d_compose(*(const geom_affine2d *)in[0], *(const geom_affine2d *)in[1]); }
static void one_geom_affine2f_compose(const void *const *in, void *out) { *(geom_affine2f *)out = geom_affine2f_compose(*(const geom_affine2f *)in[0], *(const geom_affine2f *)in[1]); }
static void one_geom_affine2d_inverse(const void *const *in, void *out) { *(geom_affine2d *)out = geom_affine2d_inverse(*(const geom_affine2d *)in[0]); }
static void one_geom_affine2f_inverse(const void *const *in, void *out) { *(geom_affine2f *)out = geom_affine2f_inverse(*(const geom_affine2f *)in[0]); }
static void one_geom_affine2d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_affine2d_is_invertible(*(const geom_affine2d *)in[0]); }
static void one_geom_affine2f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_affine2f_is_invertible(*(const geom_affine2f *)in[0]); }
static void one_geom_affine3d_apply_vector(const void *const *in, void *out) { *(geom_vector3d *)out = geom_affine3d_apply_vector(*(const geom_affine3d *)in[0], *(const geom_vector3d *)in[1]); }
static geom_status all_geom_affine3d_apply_vector(size_t n, const void *const *in, void *out) { return geom_batch_affine3d_apply_vector(NULL, n, *(const geom_affine3d *)in[0], in[1], out); }
static void one_geom_affine3f_apply_vector(const void *const *in, void *out) { *(geom_vector3f *)out = geom_affine3f_apply_vector(*(const geom_affine3f *)in[0], *(const geom_vector3f *)in[1]); }
static geom_status all_geom_affine3f_apply_vector(size_t n, const void *const *in, void *out) { return geom_batch_affine3f_apply_vector(NULL, n, *(const geom_affine3f *)in[0], in[1], out); }
static void one_geom_affine3d_apply_point(const void *const *in, void *out) { *(geom_point3d *)out = geom_affine3d_apply_point(*(const geom_affine3d *)in[0], *(const geom_point3d *)in[1]); }
static geom_status all_geom_affine3d_apply_point(size_t n, const void *const *in, void *out) { return geom_batch_affine3d_apply_point(NULL, n, *(const geom_affine3d *)in[0], in[1], out); }
static void one_geom_affine3f_apply_point(const void *const *in, void *out) { *(geom_point3f *)out = geom_affine3f_apply_point(*(const geom_affine3f *)in[0], *(const geom_point3f *)in[1]); }
static geom_status all_geom_affine3f_apply_point(size_t n, const void *const *in, void *out) { return geom_batch_affine3f_apply_point(NULL, n, *(const geom_affine3f *)in[0], in[1], out); }
static void one_geom_affine3d_compose(const void *const *in, void *out) { *(geom_affine3d *)out = geom_affine3d_compose(*(const geom_affine3d *)in[0], *(const geom_affine3d *)in[1]); }
static void one_geom_affine3f_compose(const void *const *in, void *out) { *(geom_affine3f *)out = geom_affine3f_compose(*(const geom_affine3f *)in[0], *(const geom_affine3f *)in[1]); }
static void one_geom_affine3d_inverse(const void *const *in, void *out) { *(geom_affine3d *)out = geom_affine3d_inverse(*(const geom_affine3d *)in[0]); }
static void one_geom_affine3f_inverse(const void *const *in, void *out) { *(geom_affine3f *)out = geom_affine3f_inverse(*(const geom_affine3f *)in[0]); }
static void one_geom_affine3d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_affine3d_is_invertible(*(const geom_affine3d *)in[0]); }
static void one_geom_affine3f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_affine3f_is_invertible(*(const geom_affine3f *)in[0]); }
static void one_geom_box1d_merge(const void *const *in, void *out) { *(geom_box1d *)out = geom_box1d_merge(*(const geom_box1d *)in[0], *(const geom_box1d *)in[1]); }
static void one_geom_box1f_merge(const void *const *in, void *out) { *(geom_box1f *)out = geom_box1f_merge(*(const geom_box1f *)in[0], *(const geom_box1f *)in[1]); }
static void one_geom_box1d_extend(const void *const *in, void *out) { *(geom_box1d *)out = geom_box1d_extend(*(const geom_box1d *)in[0], *(const geom_point1d *)in[1]); }
static void one_geom_box1f_extend(const void *const *in, void *out) { *(geom_box1f *)out = geom_box1f_extend(*(const geom_box1f *)in[0], *(const geom_point1f *)in[1]); }
static void one_geom_box1d_intersect(const void *const *in, void *out) { *(geom_box1d *)out = geom_box1d_intersect(*(const geom_box1d *)in[0], *(const geom_box1d *)in[1]); }
static void one_geom_box1f_intersect(const void *const *in, void *out) { *(geom_box1f *)out = geom_box1f_intersect(*(const geom_box1f *)in[0], *(const geom_box1f *)in[1]); }
static void one_geom_box1d_is_empty(const void *const *in, void *out) { *(bool *)out = geom_box1d_is_empty(*(const geom_box1d *)in[0]); }
static void one_geom_box1f_is_empty(const void *const *in, void *out) { *(bool *)out = geom_box1f_is_empty(*(const geom_box1f *)in[0]); }
static void one_geom_box1d_contains(const void *const *in, void *out) { *(bool *)out = geom_box1d_contains(*(const geom_box1d *)in[0], *(const geom_point1d *)in[1]); }
static void one_geom_box1f_contains(const void *const *in, void *out) { *(bool *)out = geom_box1f_contains(*(const geom_box1f *)in[0], *(const geom_point1f *)in[1]); }
static void one_geom_box1d_overlaps(const void *const *in, void *out) { *(bool *)out = geom_box1d_overlaps(*(const geom_box1d *)in[0], *(const geom_box1d *)in[1]); }
static void one_geom_box1f_overlaps(const void *const *in, void *out) { *(bool *)out = geom_box1f_overlaps(*(const geom_box1f *)in[0], *(const geom_box1f *)in[1]); }
static void one_geom_box1d_centre(const void *const *in, void *out) { *(geom_point1d *)out = geom_box1d_centre(*(const geom_box1d *)in[0]); }
static void one_geom_box1f_centre(const void *const *in, void *out) { *(geom_point1f *)out = geom_box1f_centre(*(const geom_box1f *)in[0]); }
static void one_geom_box1d_measure(const void *const *in, void *out) { *(double *)out = geom_box1d_measure(*(const geom_box1d *)in[0]); }
static void one_geom_box1f_measure(const void *const *in, void *out) { *(float *)out = geom_box1f_measure(*(const geom_box1f *)in[0]); }
static void one_geom_box1d_closest_point(const void *const *in, void *out) { *(geom_point1d *)out = geom_box1d_closest_point(*(const geom_box1d *)in[0], *(const geom_point1d *)in[1]); }
static void one_geom_box1f_closest_point(const void *const *in, void *out) { *(geom_point1f *)out = geom_box1f_closest_point(*(const geom_box1f *)in[0], *(const geom_point1f *)in[1]); }
static void one_geom_box1d_distance(const void *const *in, void *out) { *(double *)out = geom_box1d_distance(*(const geom_box1d *)in[0], *(const geom_point1d *)in[1]); }
static void one_geom_box1f_distance(const void *const *in, void *out) { *(float *)out = geom_box1f_distance(*(const geom_box1f *)in[0], *(const geom_point1f *)in[1]); }
static void one_geom_box1d_transform(const void *const *in, void *out) { *(geom_box1d *)out = geom_box1d_transform(*(const geom_box1d *)in[0], *(const geom_affine1d *)in[1]); }
static void one_geom_box1f_transform(const void *const *in, void *out) { *(geom_box1f *)out = geom_box1f_transform(*(const geom_box1f *)in[0], *(const geom_affine1f *)in[1]); }
static void one_geom_box2d_merge(const void *const *in, void *out) { *(geom_box2d *)out = geom_box2d_merge(*(const geom_box2d *)in[0], *(const geom_box2d *)in[1]); }
static void one_geom_box2f_merge(const void *const *in, void *out) { *(geom_box2f *)out = geom_box2f_merge(*(const geom_box2f *)in[0], *(const geom_box2f *)in[1]); }
static void one_geom_box2d_extend(const void *const *in, void *out) { *(geom_box2d *)out = geom_box2d_extend(*(const geom_box2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_box2f_extend(const void *const *in, void *out) { *(geom_box2f *)out = geom_box2f_extend(*(const geom_box2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_box2d_intersect(const void *const *in, void *out) { *(geom_box2d *)out = geom_box2d_intersect(*(const geom_box2d *)in[0], *(const geom_box2d *)in[1]); }
static void one_geom_box2f_intersect(const void *const *in, void *out) { *(geom_box2f *)out = geom_box2f_intersect(*(const geom_box2f *)in[0], *(const geom_box2f *)in[1]); }
static void one_geom_box2d_is_empty(const void *const *in, void *out) { *(bool *)out = geom_box2d_is_empty(*(const geom_box2d *)in[0]); }
static void one_geom_box2f_is_empty(const void *const *in, void *out) { *(bool *)out = geom_box2f_is_empty(*(const geom_box2f *)in[0]); }
static void one_geom_box2d_contains(const void *const *in, void *out) { *(bool *)out = geom_box2d_contains(*(const geom_box2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_box2f_contains(const void *const *in, void *out) { *(bool *)out = geom_box2f_contains(*(const geom_box2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_box2d_overlaps(const void *const *in, void *out) { *(bool *)out = geom_box2d_overlaps(*(const geom_box2d *)in[0], *(const geom_box2d *)in[1]); }
static void one_geom_box2f_overlaps(const void *const *in, void *out) { *(bool *)out = geom_box2f_overlaps(*(const geom_box2f *)in[0], *(const geom_box2f *)in[1]); }
static void one_geom_box2d_centre(const void *const *in, void *out) { *(geom_point2d *)out = geom_box2d_centre(*(const geom_box2d *)in[0]); }
static void one_geom_box2f_centre(const void *const *in, void *out) { *(geom_point2f *)out = geom_box2f_centre(*(const geom_box2f *)in[0]); }
static void one_geom_box2d_measure(const void *const *in, void *out) { *(double *)out = geom_box2d_measure(*(const geom_box2d *)in[0]); }
static void one_geom_box2f_measure(const void *const *in, void *out) { *(float *)out = geom_box2f_measure(*(const geom_box2f *)in[0]); }
static void one_geom_box2d_closest_point(const void *const *in, void *out) { *(geom_point2d *)out = geom_box2d_closest_point(*(const geom_box2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_box2f_closest_point(const void *const *in, void *out) { *(geom_point2f *)out = geom_box2f_closest_point(*(const geom_box2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_box2d_distance(const void *const *in, void *out) { *(double *)out = geom_box2d_distance(*(const geom_box2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_box2f_distance(const void *const *in, void *out) { *(float *)out = geom_box2f_distance(*(const geom_box2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_box2d_transform(const void *const *in, void *out) { *(geom_box2d *)out = geom_box2d_transform(*(const geom_box2d *)in[0], *(const geom_affine2d *)in[1]); }
static void one_geom_box2f_transform(const void *const *in, void *out) { *(geom_box2f *)out = geom_box2f_transform(*(const geom_box2f *)in[0], *(const geom_affine2f *)in[1]); }
static void one_geom_box3d_merge(const void *const *in, void *out) { *(geom_box3d *)out = geom_box3d_merge(*(const geom_box3d *)in[0], *(const geom_box3d *)in[1]); }
static void one_geom_box3f_merge(const void *const *in, void *out) { *(geom_box3f *)out = geom_box3f_merge(*(const geom_box3f *)in[0], *(const geom_box3f *)in[1]); }
static void one_geom_box3d_extend(const void *const *in, void *out) { *(geom_box3d *)out = geom_box3d_extend(*(const geom_box3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_box3f_extend(const void *const *in, void *out) { *(geom_box3f *)out = geom_box3f_extend(*(const geom_box3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_box3d_intersect(const void *const *in, void *out) { *(geom_box3d *)out = geom_box3d_intersect(*(const geom_box3d *)in[0], *(const geom_box3d *)in[1]); }
static void one_geom_box3f_intersect(const void *const *in, void *out) { *(geom_box3f *)out = geom_box3f_intersect(*(const geom_box3f *)in[0], *(const geom_box3f *)in[1]); }
static void one_geom_box3d_is_empty(const void *const *in, void *out) { *(bool *)out = geom_box3d_is_empty(*(const geom_box3d *)in[0]); }
static void one_geom_box3f_is_empty(const void *const *in, void *out) { *(bool *)out = geom_box3f_is_empty(*(const geom_box3f *)in[0]); }
static void one_geom_box3d_contains(const void *const *in, void *out) { *(bool *)out = geom_box3d_contains(*(const geom_box3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_box3f_contains(const void *const *in, void *out) { *(bool *)out = geom_box3f_contains(*(const geom_box3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_box3d_overlaps(const void *const *in, void *out) { *(bool *)out = geom_box3d_overlaps(*(const geom_box3d *)in[0], *(const geom_box3d *)in[1]); }
static void one_geom_box3f_overlaps(const void *const *in, void *out) { *(bool *)out = geom_box3f_overlaps(*(const geom_box3f *)in[0], *(const geom_box3f *)in[1]); }
static void one_geom_box3d_centre(const void *const *in, void *out) { *(geom_point3d *)out = geom_box3d_centre(*(const geom_box3d *)in[0]); }
static void one_geom_box3f_centre(const void *const *in, void *out) { *(geom_point3f *)out = geom_box3f_centre(*(const geom_box3f *)in[0]); }
static void one_geom_box3d_measure(const void *const *in, void *out) { *(double *)out = geom_box3d_measure(*(const geom_box3d *)in[0]); }
static void one_geom_box3f_measure(const void *const *in, void *out) { *(float *)out = geom_box3f_measure(*(const geom_box3f *)in[0]); }
static void one_geom_box3d_closest_point(const void *const *in, void *out) { *(geom_point3d *)out = geom_box3d_closest_point(*(const geom_box3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_box3f_closest_point(const void *const *in, void *out) { *(geom_point3f *)out = geom_box3f_closest_point(*(const geom_box3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_box3d_distance(const void *const *in, void *out) { *(double *)out = geom_box3d_distance(*(const geom_box3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_box3f_distance(const void *const *in, void *out) { *(float *)out = geom_box3f_distance(*(const geom_box3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_box3d_transform(const void *const *in, void *out) { *(geom_box3d *)out = geom_box3d_transform(*(const geom_box3d *)in[0], *(const geom_affine3d *)in[1]); }
static void one_geom_box3f_transform(const void *const *in, void *out) { *(geom_box3f *)out = geom_box3f_transform(*(const geom_box3f *)in[0], *(const geom_affine3f *)in[1]); }
static void one_geom_sym1d_trace(const void *const *in, void *out) { *(double *)out = geom_sym1d_trace(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_trace(const void *const *in, void *out) { *(float *)out = geom_sym1f_trace(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_norm(const void *const *in, void *out) { *(double *)out = geom_sym1d_norm(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_norm(const void *const *in, void *out) { *(float *)out = geom_sym1f_norm(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_to_tensor(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_sym1d_to_tensor(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_to_tensor(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_sym1f_to_tensor(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_outer(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_outer(*(const geom_vector1d *)in[0]); }
static void one_geom_sym1f_outer(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_outer(*(const geom_vector1f *)in[0]); }
static void one_geom_sym1d_symmetric_product(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_symmetric_product(*(const geom_vector1d *)in[0], *(const geom_vector1d *)in[1]); }
static void one_geom_sym1f_symmetric_product(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_symmetric_product(*(const geom_vector1f *)in[0], *(const geom_vector1f *)in[1]); }
static void one_geom_sym1d_diagonal(const void *const *in, void *out) { *(geom_vector1d *)out = geom_sym1d_diagonal(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_diagonal(const void *const *in, void *out) { *(geom_vector1f *)out = geom_sym1f_diagonal(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_from_diagonal(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_from_diagonal(*(const geom_vector1d *)in[0]); }
static void one_geom_sym1f_from_diagonal(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_from_diagonal(*(const geom_vector1f *)in[0]); }
static void one_geom_sym1d_apply(const void *const *in, void *out) { *(geom_vector1d *)out = geom_sym1d_apply(*(const geom_sym1d *)in[0], *(const geom_vector1d *)in[1]); }
static geom_status all_geom_sym1d_apply(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_apply(NULL, n, in[0], in[1], out); }
static void one_geom_sym1f_apply(const void *const *in, void *out) { *(geom_vector1f *)out = geom_sym1f_apply(*(const geom_sym1f *)in[0], *(const geom_vector1f *)in[1]); }
static geom_status all_geom_sym1f_apply(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_apply(NULL, n, in[0], in[1], out); }
static void one_geom_sym1d_multiply(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_sym1d_multiply(*(const geom_sym1d *)in[0], *(const geom_sym1d *)in[1]); }
static geom_status all_geom_sym1d_multiply(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_sym1f_multiply(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_sym1f_multiply(*(const geom_sym1f *)in[0], *(const geom_sym1f *)in[1]); }
static geom_status all_geom_sym1f_multiply(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_sym1d_contract(const void *const *in, void *out) { *(double *)out = geom_sym1d_contract(*(const geom_sym1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_sym1f_contract(const void *const *in, void *out) { *(float *)out = geom_sym1f_contract(*(const geom_sym1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_sym1d_transform(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_transform(*(const geom_sym1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_sym1f_transform(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_transform(*(const geom_sym1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_sym1d_determinant(const void *const *in, void *out) { *(double *)out = geom_sym1d_determinant(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_determinant(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_determinant(NULL, n, in[0], out); }
static void one_geom_sym1f_determinant(const void *const *in, void *out) { *(float *)out = geom_sym1f_determinant(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_determinant(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_determinant(NULL, n, in[0], out); }
static void one_geom_sym1d_invariants(const void *const *in, void *out) { *(geom_vector1d *)out = geom_sym1d_invariants(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_invariants(const void *const *in, void *out) { *(geom_vector1f *)out = geom_sym1f_invariants(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_inverse(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_inverse(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_inverse(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_inverse(NULL, n, in[0], out); }
static void one_geom_sym1f_inverse(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_inverse(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_inverse(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_inverse(NULL, n, in[0], out); }
static void one_geom_sym1d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_sym1d_is_invertible(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_sym1f_is_invertible(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_deviator(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_deviator(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_deviator(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_deviator(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_von_mises(const void *const *in, void *out) { *(double *)out = geom_sym1d_von_mises(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_von_mises(const void *const *in, void *out) { *(float *)out = geom_sym1f_von_mises(*(const geom_sym1f *)in[0]); }
static void one_geom_sym2d_trace(const void *const *in, void *out) { *(double *)out = geom_sym2d_trace(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_trace(const void *const *in, void *out) { *(float *)out = geom_sym2f_trace(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_norm(const void *const *in, void *out) { *(double *)out = geom_sym2d_norm(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_norm(const void *const *in, void *out) { *(float *)out = geom_sym2f_norm(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_to_3d(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym2d_to_3d(*(const geom_sym2d *)in[0], *(const double *)in[1]); }
static void one_geom_sym2f_to_3d(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym2f_to_3d(*(const geom_sym2f *)in[0], *(const float *)in[1]); }
static void one_geom_sym2d_to_tensor(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_sym2d_to_tensor(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_to_tensor(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_sym2f_to_tensor(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_outer(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_outer(*(const geom_vector2d *)in[0]); }
static void one_geom_sym2f_outer(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_outer(*(const geom_vector2f *)in[0]); }
static void one_geom_sym2d_symmetric_product(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_symmetric_product(*(const geom_vector2d *)in[0], *(const geom_vector2d *)in[1]); }
static void one_geom_sym2f_symmetric_product(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_symmetric_product(*(const geom_vector2f *)in[0], *(const geom_vector2f *)in[1]); }
static void one_geom_sym2d_diagonal(const void *const *in, void *out) { *(geom_vector2d *)out = geom_sym2d_diagonal(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_diagonal(const void *const *in, void *out) { *(geom_vector2f *)out = geom_sym2f_diagonal(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_from_diagonal(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_from_diagonal(*(const geom_vector2d *)in[0]); }
static void one_geom_sym2f_from_diagonal(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_from_diagonal(*(const geom_vector2f *)in[0]); }
static void one_geom_sym2d_apply(const void *const *in, void *out) { *(geom_vector2d *)out = geom_sym2d_apply(*(const geom_sym2d *)in[0], *(const geom_vector2d *)in[1]); }
static geom_status all_geom_sym2d_apply(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_apply(NULL, n, in[0], in[1], out); }
static void one_geom_sym2f_apply(const void *const *in, void *out) { *(geom_vector2f *)out = geom_sym2f_apply(*(const geom_sym2f *)in[0], *(const geom_vector2f *)in[1]); }
static geom_status all_geom_sym2f_apply(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_apply(NULL, n, in[0], in[1], out); }
static void one_geom_sym2d_multiply(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_sym2d_multiply(*(const geom_sym2d *)in[0], *(const geom_sym2d *)in[1]); }
static geom_status all_geom_sym2d_multiply(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_sym2f_multiply(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_sym2f_multiply(*(const geom_sym2f *)in[0], *(const geom_sym2f *)in[1]); }
static geom_status all_geom_sym2f_multiply(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_sym2d_contract(const void *const *in, void *out) { *(double *)out = geom_sym2d_contract(*(const geom_sym2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_sym2f_contract(const void *const *in, void *out) { *(float *)out = geom_sym2f_contract(*(const geom_sym2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_sym2d_transform(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_transform(*(const geom_sym2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_sym2f_transform(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_transform(*(const geom_sym2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_sym2d_determinant(const void *const *in, void *out) { *(double *)out = geom_sym2d_determinant(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_determinant(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_determinant(NULL, n, in[0], out); }
static void one_geom_sym2f_determinant(const void *const *in, void *out) { *(float *)out = geom_sym2f_determinant(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_determinant(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_determinant(NULL, n, in[0], out); }
static void one_geom_sym2d_invariants(const void *const *in, void *out) { *(geom_vector2d *)out = geom_sym2d_invariants(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_invariants(const void *const *in, void *out) { *(geom_vector2f *)out = geom_sym2f_invariants(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_inverse(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_inverse(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_inverse(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_inverse(NULL, n, in[0], out); }
static void one_geom_sym2f_inverse(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_inverse(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_inverse(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_inverse(NULL, n, in[0], out); }
static void one_geom_sym2d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_sym2d_is_invertible(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_sym2f_is_invertible(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_deviator(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_deviator(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_deviator(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_deviator(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_von_mises(const void *const *in, void *out) { *(double *)out = geom_sym2d_von_mises(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_von_mises(const void *const *in, void *out) { *(float *)out = geom_sym2f_von_mises(*(const geom_sym2f *)in[0]); }
static void one_geom_sym3d_trace(const void *const *in, void *out) { *(double *)out = geom_sym3d_trace(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_trace(const void *const *in, void *out) { *(float *)out = geom_sym3f_trace(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_norm(const void *const *in, void *out) { *(double *)out = geom_sym3d_norm(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_norm(const void *const *in, void *out) { *(float *)out = geom_sym3f_norm(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_to_2d(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym3d_to_2d(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_to_2d(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym3f_to_2d(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_to_tensor(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_sym3d_to_tensor(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_to_tensor(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_sym3f_to_tensor(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_outer(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_outer(*(const geom_vector3d *)in[0]); }
static void one_geom_sym3f_outer(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_outer(*(const geom_vector3f *)in[0]); }
static void one_geom_sym3d_symmetric_product(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_symmetric_product(*(const geom_vector3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_sym3f_symmetric_product(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_symmetric_product(*(const geom_vector3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_sym3d_diagonal(const void *const *in, void *out) { *(geom_vector3d *)out = geom_sym3d_diagonal(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_diagonal(const void *const *in, void *out) { *(geom_vector3f *)out = geom_sym3f_diagonal(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_from_diagonal(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_from_diagonal(*(const geom_vector3d *)in[0]); }
static void one_geom_sym3f_from_diagonal(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_from_diagonal(*(const geom_vector3f *)in[0]); }
static void one_geom_sym3d_apply(const void *const *in, void *out) { *(geom_vector3d *)out = geom_sym3d_apply(*(const geom_sym3d *)in[0], *(const geom_vector3d *)in[1]); }
static geom_status all_geom_sym3d_apply(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_apply(NULL, n, in[0], in[1], out); }
static void one_geom_sym3f_apply(const void *const *in, void *out) { *(geom_vector3f *)out = geom_sym3f_apply(*(const geom_sym3f *)in[0], *(const geom_vector3f *)in[1]); }
static geom_status all_geom_sym3f_apply(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_apply(NULL, n, in[0], in[1], out); }
static void one_geom_sym3d_multiply(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_sym3d_multiply(*(const geom_sym3d *)in[0], *(const geom_sym3d *)in[1]); }
static geom_status all_geom_sym3d_multiply(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_sym3f_multiply(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_sym3f_multiply(*(const geom_sym3f *)in[0], *(const geom_sym3f *)in[1]); }
static geom_status all_geom_sym3f_multiply(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_multiply(NULL, n, in[0], in[1], out); }
static void one_geom_sym3d_contract(const void *const *in, void *out) { *(double *)out = geom_sym3d_contract(*(const geom_sym3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_sym3f_contract(const void *const *in, void *out) { *(float *)out = geom_sym3f_contract(*(const geom_sym3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_sym3d_transform(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_transform(*(const geom_sym3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_sym3f_transform(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_transform(*(const geom_sym3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_sym3d_determinant(const void *const *in, void *out) { *(double *)out = geom_sym3d_determinant(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_determinant(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_determinant(NULL, n, in[0], out); }
static void one_geom_sym3f_determinant(const void *const *in, void *out) { *(float *)out = geom_sym3f_determinant(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_determinant(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_determinant(NULL, n, in[0], out); }
static void one_geom_sym3d_invariants(const void *const *in, void *out) { *(geom_vector3d *)out = geom_sym3d_invariants(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_invariants(const void *const *in, void *out) { *(geom_vector3f *)out = geom_sym3f_invariants(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_inverse(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_inverse(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_inverse(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_inverse(NULL, n, in[0], out); }
static void one_geom_sym3f_inverse(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_inverse(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_inverse(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_inverse(NULL, n, in[0], out); }
static void one_geom_sym3d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_sym3d_is_invertible(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_sym3f_is_invertible(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_deviator(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_deviator(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_deviator(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_deviator(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_von_mises(const void *const *in, void *out) { *(double *)out = geom_sym3d_von_mises(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_von_mises(const void *const *in, void *out) { *(float *)out = geom_sym3f_von_mises(*(const geom_sym3f *)in[0]); }
static void one_geom_sym1d_eigen(const void *const *in, void *out) { *(geom_eigen1d *)out = geom_sym1d_eigen(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_eigen(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_eigen(NULL, n, in[0], out); }
static void one_geom_sym1f_eigen(const void *const *in, void *out) { *(geom_eigen1f *)out = geom_sym1f_eigen(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_eigen(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_eigen(NULL, n, in[0], out); }
static void one_geom_sym1d_eigenvalues(const void *const *in, void *out) { *(geom_vector1d *)out = geom_sym1d_eigenvalues(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_eigenvalues(NULL, n, in[0], out); }
static void one_geom_sym1f_eigenvalues(const void *const *in, void *out) { *(geom_vector1f *)out = geom_sym1f_eigenvalues(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_eigenvalues(NULL, n, in[0], out); }
static void one_geom_sym2d_eigen(const void *const *in, void *out) { *(geom_eigen2d *)out = geom_sym2d_eigen(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_eigen(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_eigen(NULL, n, in[0], out); }
static void one_geom_sym2f_eigen(const void *const *in, void *out) { *(geom_eigen2f *)out = geom_sym2f_eigen(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_eigen(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_eigen(NULL, n, in[0], out); }
static void one_geom_sym2d_eigenvalues(const void *const *in, void *out) { *(geom_vector2d *)out = geom_sym2d_eigenvalues(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_eigenvalues(NULL, n, in[0], out); }
static void one_geom_sym2f_eigenvalues(const void *const *in, void *out) { *(geom_vector2f *)out = geom_sym2f_eigenvalues(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_eigenvalues(NULL, n, in[0], out); }
static void one_geom_sym3d_eigen(const void *const *in, void *out) { *(geom_eigen3d *)out = geom_sym3d_eigen(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_eigen(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_eigen(NULL, n, in[0], out); }
static void one_geom_sym3f_eigen(const void *const *in, void *out) { *(geom_eigen3f *)out = geom_sym3f_eigen(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_eigen(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_eigen(NULL, n, in[0], out); }
static void one_geom_sym3d_eigenvalues(const void *const *in, void *out) { *(geom_vector3d *)out = geom_sym3d_eigenvalues(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_eigenvalues(NULL, n, in[0], out); }
static void one_geom_sym3f_eigenvalues(const void *const *in, void *out) { *(geom_vector3f *)out = geom_sym3f_eigenvalues(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_eigenvalues(NULL, n, in[0], out); }
static void one_geom_tensor1d_qr(const void *const *in, void *out) { *(geom_qr1d *)out = geom_tensor1d_qr(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_qr(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_qr(NULL, n, in[0], out); }
static void one_geom_tensor1f_qr(const void *const *in, void *out) { *(geom_qr1f *)out = geom_tensor1f_qr(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_qr(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_qr(NULL, n, in[0], out); }
static void one_geom_tensor2d_qr(const void *const *in, void *out) { *(geom_qr2d *)out = geom_tensor2d_qr(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_qr(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_qr(NULL, n, in[0], out); }
static void one_geom_tensor2f_qr(const void *const *in, void *out) { *(geom_qr2f *)out = geom_tensor2f_qr(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_qr(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_qr(NULL, n, in[0], out); }
static void one_geom_tensor3d_qr(const void *const *in, void *out) { *(geom_qr3d *)out = geom_tensor3d_qr(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_qr(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_qr(NULL, n, in[0], out); }
static void one_geom_tensor3f_qr(const void *const *in, void *out) { *(geom_qr3f *)out = geom_tensor3f_qr(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_qr(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_qr(NULL, n, in[0], out); }
static void one_geom_tensor1d_eigenvalues(const void *const *in, void *out) { *(geom_spectrum1d *)out = geom_tensor1d_eigenvalues(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_eigenvalues(NULL, n, in[0], out); }
static void one_geom_tensor1f_eigenvalues(const void *const *in, void *out) { *(geom_spectrum1f *)out = geom_tensor1f_eigenvalues(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_eigenvalues(NULL, n, in[0], out); }
static void one_geom_tensor2d_eigenvalues(const void *const *in, void *out) { *(geom_spectrum2d *)out = geom_tensor2d_eigenvalues(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_eigenvalues(NULL, n, in[0], out); }
static void one_geom_tensor2f_eigenvalues(const void *const *in, void *out) { *(geom_spectrum2f *)out = geom_tensor2f_eigenvalues(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_eigenvalues(NULL, n, in[0], out); }
static void one_geom_tensor3d_eigenvalues(const void *const *in, void *out) { *(geom_spectrum3d *)out = geom_tensor3d_eigenvalues(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_eigenvalues(NULL, n, in[0], out); }
static void one_geom_tensor3f_eigenvalues(const void *const *in, void *out) { *(geom_spectrum3f *)out = geom_tensor3f_eigenvalues(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_eigenvalues(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_eigenvalues(NULL, n, in[0], out); }
static void one_geom_tensor1d_exp(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_exp(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_exp(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_exp(NULL, n, in[0], out); }
static void one_geom_tensor1f_exp(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_exp(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_exp(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_exp(NULL, n, in[0], out); }
static void one_geom_tensor1d_exp_derivative(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_exp_derivative(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_exp_derivative(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_exp_derivative(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor2d_exp(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_exp(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_exp(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_exp(NULL, n, in[0], out); }
static void one_geom_tensor2f_exp(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_exp(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_exp(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_exp(NULL, n, in[0], out); }
static void one_geom_tensor2d_exp_derivative(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_exp_derivative(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_exp_derivative(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_exp_derivative(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor3d_exp(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_exp(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_exp(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_exp(NULL, n, in[0], out); }
static void one_geom_tensor3f_exp(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_exp(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_exp(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_exp(NULL, n, in[0], out); }
static void one_geom_tensor3d_exp_derivative(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_exp_derivative(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_exp_derivative(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_exp_derivative(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensor1d_sqrt(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_sqrt(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_sqrt(NULL, n, in[0], out); }
static void one_geom_tensor1f_sqrt(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_sqrt(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_sqrt(NULL, n, in[0], out); }
static void one_geom_tensor1d_sqrt_derivative(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_sqrt_derivative(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_sqrt_derivative(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_sqrt_derivative(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor2d_sqrt(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_sqrt(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_sqrt(NULL, n, in[0], out); }
static void one_geom_tensor2f_sqrt(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_sqrt(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_sqrt(NULL, n, in[0], out); }
static void one_geom_tensor2d_sqrt_derivative(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_sqrt_derivative(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_sqrt_derivative(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_sqrt_derivative(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor3d_sqrt(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_sqrt(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_sqrt(NULL, n, in[0], out); }
static void one_geom_tensor3f_sqrt(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_sqrt(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_sqrt(NULL, n, in[0], out); }
static void one_geom_tensor3d_sqrt_derivative(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_sqrt_derivative(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_sqrt_derivative(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_sqrt_derivative(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensor1d_log(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_log(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_log(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_log(NULL, n, in[0], out); }
static void one_geom_tensor1f_log(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_log(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_log(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_log(NULL, n, in[0], out); }
static void one_geom_tensor1d_log_1p(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_log_1p(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_log_1p(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_log_1p(NULL, n, in[0], out); }
static void one_geom_tensor1f_log_1p(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_log_1p(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_log_1p(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_log_1p(NULL, n, in[0], out); }
static void one_geom_tensor1d_log_derivative(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_log_derivative(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_log_derivative(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_log_derivative(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor1d_log_1p_derivative(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_log_1p_derivative(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_log_1p_derivative(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_log_1p_derivative(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor2d_log(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_log(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_log(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_log(NULL, n, in[0], out); }
static void one_geom_tensor2f_log(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_log(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_log(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_log(NULL, n, in[0], out); }
static void one_geom_tensor2d_log_1p(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_log_1p(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_log_1p(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_log_1p(NULL, n, in[0], out); }
static void one_geom_tensor2f_log_1p(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_log_1p(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_log_1p(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_log_1p(NULL, n, in[0], out); }
static void one_geom_tensor2d_log_derivative(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_log_derivative(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_log_derivative(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_log_derivative(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor2d_log_1p_derivative(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_log_1p_derivative(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_log_1p_derivative(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_log_1p_derivative(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor3d_log(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_log(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_log(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_log(NULL, n, in[0], out); }
static void one_geom_tensor3f_log(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_log(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_log(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_log(NULL, n, in[0], out); }
static void one_geom_tensor3d_log_1p(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_log_1p(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_log_1p(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_log_1p(NULL, n, in[0], out); }
static void one_geom_tensor3f_log_1p(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_log_1p(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_log_1p(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_log_1p(NULL, n, in[0], out); }
static void one_geom_tensor3d_log_derivative(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_log_derivative(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_log_derivative(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_log_derivative(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensor3d_log_1p_derivative(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_log_1p_derivative(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_log_1p_derivative(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_log_1p_derivative(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_symmap1d_norm(const void *const *in, void *out) { *(double *)out = geom_symmap1d_norm(*(const geom_symmap1d *)in[0]); }
static void one_geom_symmap1f_norm(const void *const *in, void *out) { *(float *)out = geom_symmap1f_norm(*(const geom_symmap1f *)in[0]); }
static void one_geom_symmap1d_isotropic(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_isotropic(*(const double *)in[0], *(const double *)in[1]); }
static void one_geom_symmap1f_isotropic(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_isotropic(*(const float *)in[0], *(const float *)in[1]); }
static void one_geom_symmap1d_outer(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_outer(*(const geom_sym1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_symmap1f_outer(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_outer(*(const geom_sym1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_symmap1d_symmetric_product(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_symmetric_product(*(const geom_sym1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_symmap1f_symmetric_product(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_symmetric_product(*(const geom_sym1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_symmap1d_apply(const void *const *in, void *out) { *(geom_sym1d *)out = geom_symmap1d_apply(*(const geom_symmap1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_symmap1f_apply(const void *const *in, void *out) { *(geom_sym1f *)out = geom_symmap1f_apply(*(const geom_symmap1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_symmap1d_transpose(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_transpose(*(const geom_symmap1d *)in[0]); }
static void one_geom_symmap1f_transpose(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_transpose(*(const geom_symmap1f *)in[0]); }
static void one_geom_symmap1d_multiply(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_multiply(*(const geom_symmap1d *)in[0], *(const geom_symmap1d *)in[1]); }
static void one_geom_symmap1f_multiply(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_multiply(*(const geom_symmap1f *)in[0], *(const geom_symmap1f *)in[1]); }
static void one_geom_symmap1d_transform(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_transform(*(const geom_symmap1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_symmap1f_transform(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_transform(*(const geom_symmap1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_symmap1d_inverse(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_inverse(*(const geom_symmap1d *)in[0]); }
static void one_geom_symmap1f_inverse(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_inverse(*(const geom_symmap1f *)in[0]); }
static void one_geom_symmap1d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_symmap1d_is_invertible(*(const geom_symmap1d *)in[0]); }
static void one_geom_symmap1f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_symmap1f_is_invertible(*(const geom_symmap1f *)in[0]); }
static void one_geom_symmap2d_norm(const void *const *in, void *out) { *(double *)out = geom_symmap2d_norm(*(const geom_symmap2d *)in[0]); }
static void one_geom_symmap2f_norm(const void *const *in, void *out) { *(float *)out = geom_symmap2f_norm(*(const geom_symmap2f *)in[0]); }
static void one_geom_symmap2d_isotropic(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_isotropic(*(const double *)in[0], *(const double *)in[1]); }
static void one_geom_symmap2f_isotropic(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_isotropic(*(const float *)in[0], *(const float *)in[1]); }
static void one_geom_symmap2d_outer(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_outer(*(const geom_sym2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_symmap2f_outer(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_outer(*(const geom_sym2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_symmap2d_symmetric_product(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_symmetric_product(*(const geom_sym2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_symmap2f_symmetric_product(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_symmetric_product(*(const geom_sym2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_symmap2d_apply(const void *const *in, void *out) { *(geom_sym2d *)out = geom_symmap2d_apply(*(const geom_symmap2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_symmap2f_apply(const void *const *in, void *out) { *(geom_sym2f *)out = geom_symmap2f_apply(*(const geom_symmap2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_symmap2d_transpose(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_transpose(*(const geom_symmap2d *)in[0]); }
static void one_geom_symmap2f_transpose(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_transpose(*(const geom_symmap2f *)in[0]); }
static void one_geom_symmap2d_multiply(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_multiply(*(const geom_symmap2d *)in[0], *(const geom_symmap2d *)in[1]); }
static void one_geom_symmap2f_multiply(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_multiply(*(const geom_symmap2f *)in[0], *(const geom_symmap2f *)in[1]); }
static void one_geom_symmap2d_transform(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_transform(*(const geom_symmap2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_symmap2f_transform(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_transform(*(const geom_symmap2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_symmap2d_inverse(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_inverse(*(const geom_symmap2d *)in[0]); }
static void one_geom_symmap2f_inverse(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_inverse(*(const geom_symmap2f *)in[0]); }
static void one_geom_symmap2d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_symmap2d_is_invertible(*(const geom_symmap2d *)in[0]); }
static void one_geom_symmap2f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_symmap2f_is_invertible(*(const geom_symmap2f *)in[0]); }
static void one_geom_symmap3d_norm(const void *const *in, void *out) { *(double *)out = geom_symmap3d_norm(*(const geom_symmap3d *)in[0]); }
static void one_geom_symmap3f_norm(const void *const *in, void *out) { *(float *)out = geom_symmap3f_norm(*(const geom_symmap3f *)in[0]); }
static void one_geom_symmap3d_isotropic(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_isotropic(*(const double *)in[0], *(const double *)in[1]); }
static void one_geom_symmap3f_isotropic(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_isotropic(*(const float *)in[0], *(const float *)in[1]); }
static void one_geom_symmap3d_outer(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_outer(*(const geom_sym3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_symmap3f_outer(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_outer(*(const geom_sym3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_symmap3d_symmetric_product(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_symmetric_product(*(const geom_sym3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_symmap3f_symmetric_product(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_symmetric_product(*(const geom_sym3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_symmap3d_apply(const void *const *in, void *out) { *(geom_sym3d *)out = geom_symmap3d_apply(*(const geom_symmap3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_symmap3f_apply(const void *const *in, void *out) { *(geom_sym3f *)out = geom_symmap3f_apply(*(const geom_symmap3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_symmap3d_transpose(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_transpose(*(const geom_symmap3d *)in[0]); }
static void one_geom_symmap3f_transpose(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_transpose(*(const geom_symmap3f *)in[0]); }
static void one_geom_symmap3d_multiply(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_multiply(*(const geom_symmap3d *)in[0], *(const geom_symmap3d *)in[1]); }
static void one_geom_symmap3f_multiply(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_multiply(*(const geom_symmap3f *)in[0], *(const geom_symmap3f *)in[1]); }
static void one_geom_symmap3d_transform(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_transform(*(const geom_symmap3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_symmap3f_transform(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_transform(*(const geom_symmap3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_symmap3d_inverse(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_inverse(*(const geom_symmap3d *)in[0]); }
static void one_geom_symmap3f_inverse(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_inverse(*(const geom_symmap3f *)in[0]); }
static void one_geom_symmap3d_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_symmap3d_is_invertible(*(const geom_symmap3d *)in[0]); }
static void one_geom_symmap3f_is_invertible(const void *const *in, void *out) { *(bool *)out = geom_symmap3f_is_invertible(*(const geom_symmap3f *)in[0]); }
static void one_geom_sym1d_cholesky(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_sym1d_cholesky(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_cholesky(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_cholesky(NULL, n, in[0], out); }
static void one_geom_sym1f_cholesky(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_sym1f_cholesky(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_cholesky(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_cholesky(NULL, n, in[0], out); }
static void one_geom_symmap1d_solve(const void *const *in, void *out) { *(geom_sym1d *)out = geom_symmap1d_solve(*(const geom_symmap1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_symmap1f_solve(const void *const *in, void *out) { *(geom_sym1f *)out = geom_symmap1f_solve(*(const geom_symmap1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_sym2d_cholesky(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_sym2d_cholesky(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_cholesky(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_cholesky(NULL, n, in[0], out); }
static void one_geom_sym2f_cholesky(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_sym2f_cholesky(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_cholesky(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_cholesky(NULL, n, in[0], out); }
static void one_geom_symmap2d_solve(const void *const *in, void *out) { *(geom_sym2d *)out = geom_symmap2d_solve(*(const geom_symmap2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_symmap2f_solve(const void *const *in, void *out) { *(geom_sym2f *)out = geom_symmap2f_solve(*(const geom_symmap2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_sym3d_cholesky(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_sym3d_cholesky(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_cholesky(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_cholesky(NULL, n, in[0], out); }
static void one_geom_sym3f_cholesky(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_sym3f_cholesky(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_cholesky(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_cholesky(NULL, n, in[0], out); }
static void one_geom_symmap3d_solve(const void *const *in, void *out) { *(geom_sym3d *)out = geom_symmap3d_solve(*(const geom_symmap3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_symmap3f_solve(const void *const *in, void *out) { *(geom_sym3f *)out = geom_symmap3f_solve(*(const geom_symmap3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_point2d_orientation(const void *const *in, void *out) { *(int *)out = geom_point2d_orientation(*(const geom_point2d *)in[0], *(const geom_point2d *)in[1], *(const geom_point2d *)in[2]); }
static void one_geom_point2f_orientation(const void *const *in, void *out) { *(int *)out = geom_point2f_orientation(*(const geom_point2f *)in[0], *(const geom_point2f *)in[1], *(const geom_point2f *)in[2]); }
static void one_geom_point2d_in_circle(const void *const *in, void *out) { *(int *)out = geom_point2d_in_circle(*(const geom_point2d *)in[0], *(const geom_point2d *)in[1], *(const geom_point2d *)in[2], *(const geom_point2d *)in[3]); }
static void one_geom_point2f_in_circle(const void *const *in, void *out) { *(int *)out = geom_point2f_in_circle(*(const geom_point2f *)in[0], *(const geom_point2f *)in[1], *(const geom_point2f *)in[2], *(const geom_point2f *)in[3]); }
static void one_geom_point3d_orientation(const void *const *in, void *out) { *(int *)out = geom_point3d_orientation(*(const geom_point3d *)in[0], *(const geom_point3d *)in[1], *(const geom_point3d *)in[2], *(const geom_point3d *)in[3]); }
static void one_geom_point3f_orientation(const void *const *in, void *out) { *(int *)out = geom_point3f_orientation(*(const geom_point3f *)in[0], *(const geom_point3f *)in[1], *(const geom_point3f *)in[2], *(const geom_point3f *)in[3]); }
static void one_geom_point3d_in_sphere(const void *const *in, void *out) { *(int *)out = geom_point3d_in_sphere(*(const geom_point3d *)in[0], *(const geom_point3d *)in[1], *(const geom_point3d *)in[2], *(const geom_point3d *)in[3], *(const geom_point3d *)in[4]); }
static void one_geom_point3f_in_sphere(const void *const *in, void *out) { *(int *)out = geom_point3f_in_sphere(*(const geom_point3f *)in[0], *(const geom_point3f *)in[1], *(const geom_point3f *)in[2], *(const geom_point3f *)in[3], *(const geom_point3f *)in[4]); }
static void one_geom_tensor1d_svd(const void *const *in, void *out) { *(geom_svd1d *)out = geom_tensor1d_svd(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_svd(NULL, n, in[0], out); }
static void one_geom_tensor1f_svd(const void *const *in, void *out) { *(geom_svd1f *)out = geom_tensor1f_svd(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_svd(NULL, n, in[0], out); }
static void one_geom_tensor1d_signed_svd(const void *const *in, void *out) { *(geom_svd1d *)out = geom_tensor1d_signed_svd(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_signed_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_signed_svd(NULL, n, in[0], out); }
static void one_geom_tensor1f_signed_svd(const void *const *in, void *out) { *(geom_svd1f *)out = geom_tensor1f_signed_svd(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_signed_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_signed_svd(NULL, n, in[0], out); }
static void one_geom_tensor1d_singular_values(const void *const *in, void *out) { *(geom_vector1d *)out = geom_tensor1d_singular_values(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_singular_values(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_singular_values(NULL, n, in[0], out); }
static void one_geom_tensor1f_singular_values(const void *const *in, void *out) { *(geom_vector1f *)out = geom_tensor1f_singular_values(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_singular_values(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_singular_values(NULL, n, in[0], out); }
static void one_geom_tensor1d_polar(const void *const *in, void *out) { *(geom_polar1d *)out = geom_tensor1d_polar(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_polar(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_polar(NULL, n, in[0], out); }
static void one_geom_tensor1f_polar(const void *const *in, void *out) { *(geom_polar1f *)out = geom_tensor1f_polar(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_polar(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_polar(NULL, n, in[0], out); }
static void one_geom_tensor1d_nearest_rotation(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_nearest_rotation(*(const geom_tensor1d *)in[0]); }
static geom_status all_geom_tensor1d_nearest_rotation(size_t n, const void *const *in, void *out) { return geom_batch_tensor1d_nearest_rotation(NULL, n, in[0], out); }
static void one_geom_tensor1f_nearest_rotation(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_nearest_rotation(*(const geom_tensor1f *)in[0]); }
static geom_status all_geom_tensor1f_nearest_rotation(size_t n, const void *const *in, void *out) { return geom_batch_tensor1f_nearest_rotation(NULL, n, in[0], out); }
static void one_geom_tensor1d_pseudo_inverse(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_pseudo_inverse(*(const geom_tensor1d *)in[0], *(const double *)in[1]); }
static void one_geom_tensor1f_pseudo_inverse(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_pseudo_inverse(*(const geom_tensor1f *)in[0], *(const float *)in[1]); }
static void one_geom_tensor1d_polar_derivative(const void *const *in, void *out) { *(geom_polar1d *)out = geom_tensor1d_polar_derivative(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_polar_derivative(const void *const *in, void *out) { *(geom_polar1f *)out = geom_tensor1f_polar_derivative(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor1d_nearest_rotation_derivative(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_nearest_rotation_derivative(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_nearest_rotation_derivative(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_nearest_rotation_derivative(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor2d_svd(const void *const *in, void *out) { *(geom_svd2d *)out = geom_tensor2d_svd(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_svd(NULL, n, in[0], out); }
static void one_geom_tensor2f_svd(const void *const *in, void *out) { *(geom_svd2f *)out = geom_tensor2f_svd(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_svd(NULL, n, in[0], out); }
static void one_geom_tensor2d_signed_svd(const void *const *in, void *out) { *(geom_svd2d *)out = geom_tensor2d_signed_svd(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_signed_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_signed_svd(NULL, n, in[0], out); }
static void one_geom_tensor2f_signed_svd(const void *const *in, void *out) { *(geom_svd2f *)out = geom_tensor2f_signed_svd(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_signed_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_signed_svd(NULL, n, in[0], out); }
static void one_geom_tensor2d_singular_values(const void *const *in, void *out) { *(geom_vector2d *)out = geom_tensor2d_singular_values(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_singular_values(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_singular_values(NULL, n, in[0], out); }
static void one_geom_tensor2f_singular_values(const void *const *in, void *out) { *(geom_vector2f *)out = geom_tensor2f_singular_values(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_singular_values(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_singular_values(NULL, n, in[0], out); }
static void one_geom_tensor2d_polar(const void *const *in, void *out) { *(geom_polar2d *)out = geom_tensor2d_polar(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_polar(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_polar(NULL, n, in[0], out); }
static void one_geom_tensor2f_polar(const void *const *in, void *out) { *(geom_polar2f *)out = geom_tensor2f_polar(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_polar(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_polar(NULL, n, in[0], out); }
static void one_geom_tensor2d_nearest_rotation(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_nearest_rotation(*(const geom_tensor2d *)in[0]); }
static geom_status all_geom_tensor2d_nearest_rotation(size_t n, const void *const *in, void *out) { return geom_batch_tensor2d_nearest_rotation(NULL, n, in[0], out); }
static void one_geom_tensor2f_nearest_rotation(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_nearest_rotation(*(const geom_tensor2f *)in[0]); }
static geom_status all_geom_tensor2f_nearest_rotation(size_t n, const void *const *in, void *out) { return geom_batch_tensor2f_nearest_rotation(NULL, n, in[0], out); }
static void one_geom_tensor2d_pseudo_inverse(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_pseudo_inverse(*(const geom_tensor2d *)in[0], *(const double *)in[1]); }
static void one_geom_tensor2f_pseudo_inverse(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_pseudo_inverse(*(const geom_tensor2f *)in[0], *(const float *)in[1]); }
static void one_geom_tensor2d_polar_derivative(const void *const *in, void *out) { *(geom_polar2d *)out = geom_tensor2d_polar_derivative(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_polar_derivative(const void *const *in, void *out) { *(geom_polar2f *)out = geom_tensor2f_polar_derivative(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor2d_nearest_rotation_derivative(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_nearest_rotation_derivative(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_nearest_rotation_derivative(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_nearest_rotation_derivative(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor3d_svd(const void *const *in, void *out) { *(geom_svd3d *)out = geom_tensor3d_svd(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_svd(NULL, n, in[0], out); }
static void one_geom_tensor3f_svd(const void *const *in, void *out) { *(geom_svd3f *)out = geom_tensor3f_svd(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_svd(NULL, n, in[0], out); }
static void one_geom_tensor3d_signed_svd(const void *const *in, void *out) { *(geom_svd3d *)out = geom_tensor3d_signed_svd(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_signed_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_signed_svd(NULL, n, in[0], out); }
static void one_geom_tensor3f_signed_svd(const void *const *in, void *out) { *(geom_svd3f *)out = geom_tensor3f_signed_svd(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_signed_svd(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_signed_svd(NULL, n, in[0], out); }
static void one_geom_tensor3d_singular_values(const void *const *in, void *out) { *(geom_vector3d *)out = geom_tensor3d_singular_values(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_singular_values(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_singular_values(NULL, n, in[0], out); }
static void one_geom_tensor3f_singular_values(const void *const *in, void *out) { *(geom_vector3f *)out = geom_tensor3f_singular_values(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_singular_values(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_singular_values(NULL, n, in[0], out); }
static void one_geom_tensor3d_polar(const void *const *in, void *out) { *(geom_polar3d *)out = geom_tensor3d_polar(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_polar(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_polar(NULL, n, in[0], out); }
static void one_geom_tensor3f_polar(const void *const *in, void *out) { *(geom_polar3f *)out = geom_tensor3f_polar(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_polar(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_polar(NULL, n, in[0], out); }
static void one_geom_tensor3d_nearest_rotation(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_nearest_rotation(*(const geom_tensor3d *)in[0]); }
static geom_status all_geom_tensor3d_nearest_rotation(size_t n, const void *const *in, void *out) { return geom_batch_tensor3d_nearest_rotation(NULL, n, in[0], out); }
static void one_geom_tensor3f_nearest_rotation(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_nearest_rotation(*(const geom_tensor3f *)in[0]); }
static geom_status all_geom_tensor3f_nearest_rotation(size_t n, const void *const *in, void *out) { return geom_batch_tensor3f_nearest_rotation(NULL, n, in[0], out); }
static void one_geom_tensor3d_pseudo_inverse(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_pseudo_inverse(*(const geom_tensor3d *)in[0], *(const double *)in[1]); }
static void one_geom_tensor3f_pseudo_inverse(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_pseudo_inverse(*(const geom_tensor3f *)in[0], *(const float *)in[1]); }
static void one_geom_tensor3d_polar_derivative(const void *const *in, void *out) { *(geom_polar3d *)out = geom_tensor3d_polar_derivative(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_polar_derivative(const void *const *in, void *out) { *(geom_polar3f *)out = geom_tensor3f_polar_derivative(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensor3d_nearest_rotation_derivative(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_nearest_rotation_derivative(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_nearest_rotation_derivative(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_nearest_rotation_derivative(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_quatd_dot(const void *const *in, void *out) { *(double *)out = geom_quatd_dot(*(const geom_quatd *)in[0], *(const geom_quatd *)in[1]); }
static void one_geom_quatf_dot(const void *const *in, void *out) { *(float *)out = geom_quatf_dot(*(const geom_quatf *)in[0], *(const geom_quatf *)in[1]); }
static void one_geom_quatd_conjugate(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_conjugate(*(const geom_quatd *)in[0]); }
static void one_geom_quatf_conjugate(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_conjugate(*(const geom_quatf *)in[0]); }
static void one_geom_quatd_multiply(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_multiply(*(const geom_quatd *)in[0], *(const geom_quatd *)in[1]); }
static void one_geom_quatf_multiply(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_multiply(*(const geom_quatf *)in[0], *(const geom_quatf *)in[1]); }
static void one_geom_quatd_norm(const void *const *in, void *out) { *(double *)out = geom_quatd_norm(*(const geom_quatd *)in[0]); }
static void one_geom_quatf_norm(const void *const *in, void *out) { *(float *)out = geom_quatf_norm(*(const geom_quatf *)in[0]); }
static void one_geom_quatd_normalize(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_normalize(*(const geom_quatd *)in[0]); }
static void one_geom_quatf_normalize(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_normalize(*(const geom_quatf *)in[0]); }
static void one_geom_quatd_inverse(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_inverse(*(const geom_quatd *)in[0]); }
static void one_geom_quatf_inverse(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_inverse(*(const geom_quatf *)in[0]); }
static void one_geom_quatd_to_tensor(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_quatd_to_tensor(*(const geom_quatd *)in[0]); }
static void one_geom_quatf_to_tensor(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_quatf_to_tensor(*(const geom_quatf *)in[0]); }
static void one_geom_quatd_rotate(const void *const *in, void *out) { *(geom_vector3d *)out = geom_quatd_rotate(*(const geom_quatd *)in[0], *(const geom_vector3d *)in[1]); }
static geom_status all_geom_quatd_rotate(size_t n, const void *const *in, void *out) { return geom_batch_quatd_rotate_each(NULL, n, in[0], in[1], out); }
static void one_geom_quatf_rotate(const void *const *in, void *out) { *(geom_vector3f *)out = geom_quatf_rotate(*(const geom_quatf *)in[0], *(const geom_vector3f *)in[1]); }
static geom_status all_geom_quatf_rotate(size_t n, const void *const *in, void *out) { return geom_batch_quatf_rotate_each(NULL, n, in[0], in[1], out); }
static void one_geom_quatd_from_tensor(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_from_tensor(*(const geom_tensor3d *)in[0]); }
static void one_geom_quatf_from_tensor(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_from_tensor(*(const geom_tensor3f *)in[0]); }
static void one_geom_quatd_from_axis_angle(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_from_axis_angle(*(const geom_vector3d *)in[0], *(const double *)in[1]); }
static void one_geom_quatf_from_axis_angle(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_from_axis_angle(*(const geom_vector3f *)in[0], *(const float *)in[1]); }
static void one_geom_quatd_from_rotation_vector(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_from_rotation_vector(*(const geom_vector3d *)in[0]); }
static void one_geom_quatf_from_rotation_vector(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_from_rotation_vector(*(const geom_vector3f *)in[0]); }
static void one_geom_quatd_angle(const void *const *in, void *out) { *(double *)out = geom_quatd_angle(*(const geom_quatd *)in[0]); }
static void one_geom_quatf_angle(const void *const *in, void *out) { *(float *)out = geom_quatf_angle(*(const geom_quatf *)in[0]); }
static void one_geom_quatd_axis(const void *const *in, void *out) { *(geom_vector3d *)out = geom_quatd_axis(*(const geom_quatd *)in[0]); }
static void one_geom_quatf_axis(const void *const *in, void *out) { *(geom_vector3f *)out = geom_quatf_axis(*(const geom_quatf *)in[0]); }
static void one_geom_quatd_to_rotation_vector(const void *const *in, void *out) { *(geom_vector3d *)out = geom_quatd_to_rotation_vector(*(const geom_quatd *)in[0]); }
static void one_geom_quatf_to_rotation_vector(const void *const *in, void *out) { *(geom_vector3f *)out = geom_quatf_to_rotation_vector(*(const geom_quatf *)in[0]); }
static void one_geom_quatd_between(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_between(*(const geom_vector3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_quatf_between(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_between(*(const geom_vector3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_quatd_slerp(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_slerp(*(const geom_quatd *)in[0], *(const geom_quatd *)in[1], *(const double *)in[2]); }
static void one_geom_quatf_slerp(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_slerp(*(const geom_quatf *)in[0], *(const geom_quatf *)in[1], *(const float *)in[2]); }
static void one_geom_tensor2d_rotation(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_rotation(*(const double *)in[0]); }
static void one_geom_tensor2f_rotation(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_rotation(*(const float *)in[0]); }
static void one_geom_tensor2d_rotation_angle(const void *const *in, void *out) { *(double *)out = geom_tensor2d_rotation_angle(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_rotation_angle(const void *const *in, void *out) { *(float *)out = geom_tensor2f_rotation_angle(*(const geom_tensor2f *)in[0]); }
static void one_geom_vector2d_rotate(const void *const *in, void *out) { *(geom_vector2d *)out = geom_vector2d_rotate(*(const geom_vector2d *)in[0], *(const double *)in[1]); }
static void one_geom_vector2f_rotate(const void *const *in, void *out) { *(geom_vector2f *)out = geom_vector2f_rotate(*(const geom_vector2f *)in[0], *(const float *)in[1]); }
static void one_geom_segment1d_closest_point(const void *const *in, void *out) { *(geom_point1d *)out = geom_segment1d_closest_point(*(const geom_segment1d *)in[0], *(const geom_point1d *)in[1]); }
static void one_geom_segment1f_closest_point(const void *const *in, void *out) { *(geom_point1f *)out = geom_segment1f_closest_point(*(const geom_segment1f *)in[0], *(const geom_point1f *)in[1]); }
static void one_geom_segment1d_distance(const void *const *in, void *out) { *(double *)out = geom_segment1d_distance(*(const geom_segment1d *)in[0], *(const geom_point1d *)in[1]); }
static void one_geom_segment1f_distance(const void *const *in, void *out) { *(float *)out = geom_segment1f_distance(*(const geom_segment1f *)in[0], *(const geom_point1f *)in[1]); }
static void one_geom_segment1d_closest_points(const void *const *in, void *out) { *(geom_segment1d *)out = geom_segment1d_closest_points(*(const geom_segment1d *)in[0], *(const geom_segment1d *)in[1]); }
static void one_geom_segment1f_closest_points(const void *const *in, void *out) { *(geom_segment1f *)out = geom_segment1f_closest_points(*(const geom_segment1f *)in[0], *(const geom_segment1f *)in[1]); }
static void one_geom_segment2d_closest_point(const void *const *in, void *out) { *(geom_point2d *)out = geom_segment2d_closest_point(*(const geom_segment2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_segment2f_closest_point(const void *const *in, void *out) { *(geom_point2f *)out = geom_segment2f_closest_point(*(const geom_segment2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_segment2d_distance(const void *const *in, void *out) { *(double *)out = geom_segment2d_distance(*(const geom_segment2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_segment2f_distance(const void *const *in, void *out) { *(float *)out = geom_segment2f_distance(*(const geom_segment2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_segment2d_closest_points(const void *const *in, void *out) { *(geom_segment2d *)out = geom_segment2d_closest_points(*(const geom_segment2d *)in[0], *(const geom_segment2d *)in[1]); }
static void one_geom_segment2f_closest_points(const void *const *in, void *out) { *(geom_segment2f *)out = geom_segment2f_closest_points(*(const geom_segment2f *)in[0], *(const geom_segment2f *)in[1]); }
static void one_geom_segment3d_closest_point(const void *const *in, void *out) { *(geom_point3d *)out = geom_segment3d_closest_point(*(const geom_segment3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_segment3f_closest_point(const void *const *in, void *out) { *(geom_point3f *)out = geom_segment3f_closest_point(*(const geom_segment3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_segment3d_distance(const void *const *in, void *out) { *(double *)out = geom_segment3d_distance(*(const geom_segment3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_segment3f_distance(const void *const *in, void *out) { *(float *)out = geom_segment3f_distance(*(const geom_segment3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_segment3d_closest_points(const void *const *in, void *out) { *(geom_segment3d *)out = geom_segment3d_closest_points(*(const geom_segment3d *)in[0], *(const geom_segment3d *)in[1]); }
static void one_geom_segment3f_closest_points(const void *const *in, void *out) { *(geom_segment3f *)out = geom_segment3f_closest_points(*(const geom_segment3f *)in[0], *(const geom_segment3f *)in[1]); }
static void one_geom_triangle2d_closest_point(const void *const *in, void *out) { *(geom_point2d *)out = geom_triangle2d_closest_point(*(const geom_triangle2d *)in[0], *(const geom_point2d *)in[1]); }
static geom_status all_geom_triangle2d_closest_point(size_t n, const void *const *in, void *out) { return geom_batch_triangle2d_closest_point(NULL, n, in[0], in[1], out); }
static void one_geom_triangle2f_closest_point(const void *const *in, void *out) { *(geom_point2f *)out = geom_triangle2f_closest_point(*(const geom_triangle2f *)in[0], *(const geom_point2f *)in[1]); }
static geom_status all_geom_triangle2f_closest_point(size_t n, const void *const *in, void *out) { return geom_batch_triangle2f_closest_point(NULL, n, in[0], in[1], out); }
static void one_geom_triangle2d_distance(const void *const *in, void *out) { *(double *)out = geom_triangle2d_distance(*(const geom_triangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_triangle2f_distance(const void *const *in, void *out) { *(float *)out = geom_triangle2f_distance(*(const geom_triangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_triangle2d_area(const void *const *in, void *out) { *(double *)out = geom_triangle2d_area(*(const geom_triangle2d *)in[0]); }
static void one_geom_triangle2f_area(const void *const *in, void *out) { *(float *)out = geom_triangle2f_area(*(const geom_triangle2f *)in[0]); }
static void one_geom_triangle2d_signed_area(const void *const *in, void *out) { *(double *)out = geom_triangle2d_signed_area(*(const geom_triangle2d *)in[0]); }
static void one_geom_triangle2f_signed_area(const void *const *in, void *out) { *(float *)out = geom_triangle2f_signed_area(*(const geom_triangle2f *)in[0]); }
static void one_geom_triangle2d_orientation(const void *const *in, void *out) { *(int *)out = geom_triangle2d_orientation(*(const geom_triangle2d *)in[0]); }
static geom_status all_geom_triangle2d_orientation(size_t n, const void *const *in, void *out) { return geom_batch_triangle2d_orientation(NULL, n, in[0], out); }
static void one_geom_triangle2f_orientation(const void *const *in, void *out) { *(int *)out = geom_triangle2f_orientation(*(const geom_triangle2f *)in[0]); }
static geom_status all_geom_triangle2f_orientation(size_t n, const void *const *in, void *out) { return geom_batch_triangle2f_orientation(NULL, n, in[0], out); }
static void one_geom_triangle2d_contains(const void *const *in, void *out) { *(bool *)out = geom_triangle2d_contains(*(const geom_triangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_triangle2f_contains(const void *const *in, void *out) { *(bool *)out = geom_triangle2f_contains(*(const geom_triangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_triangle2d_barycentric(const void *const *in, void *out) { *(geom_vector3d *)out = geom_triangle2d_barycentric(*(const geom_triangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_triangle2f_barycentric(const void *const *in, void *out) { *(geom_vector3f *)out = geom_triangle2f_barycentric(*(const geom_triangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_triangle3d_closest_point(const void *const *in, void *out) { *(geom_point3d *)out = geom_triangle3d_closest_point(*(const geom_triangle3d *)in[0], *(const geom_point3d *)in[1]); }
static geom_status all_geom_triangle3d_closest_point(size_t n, const void *const *in, void *out) { return geom_batch_triangle3d_closest_point(NULL, n, in[0], in[1], out); }
static void one_geom_triangle3f_closest_point(const void *const *in, void *out) { *(geom_point3f *)out = geom_triangle3f_closest_point(*(const geom_triangle3f *)in[0], *(const geom_point3f *)in[1]); }
static geom_status all_geom_triangle3f_closest_point(size_t n, const void *const *in, void *out) { return geom_batch_triangle3f_closest_point(NULL, n, in[0], in[1], out); }
static void one_geom_triangle3d_distance(const void *const *in, void *out) { *(double *)out = geom_triangle3d_distance(*(const geom_triangle3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_triangle3f_distance(const void *const *in, void *out) { *(float *)out = geom_triangle3f_distance(*(const geom_triangle3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_triangle3d_area(const void *const *in, void *out) { *(double *)out = geom_triangle3d_area(*(const geom_triangle3d *)in[0]); }
static void one_geom_triangle3f_area(const void *const *in, void *out) { *(float *)out = geom_triangle3f_area(*(const geom_triangle3f *)in[0]); }
static void one_geom_triangle3d_normal(const void *const *in, void *out) { *(geom_vector3d *)out = geom_triangle3d_normal(*(const geom_triangle3d *)in[0]); }
static void one_geom_triangle3f_normal(const void *const *in, void *out) { *(geom_vector3f *)out = geom_triangle3f_normal(*(const geom_triangle3f *)in[0]); }
static void one_geom_triangle3d_barycentric(const void *const *in, void *out) { *(geom_vector3d *)out = geom_triangle3d_barycentric(*(const geom_triangle3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_triangle3f_barycentric(const void *const *in, void *out) { *(geom_vector3f *)out = geom_triangle3f_barycentric(*(const geom_triangle3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_triangle3d_overlaps(const void *const *in, void *out) { *(bool *)out = geom_triangle3d_overlaps(*(const geom_triangle3d *)in[0], *(const geom_triangle3d *)in[1]); }
static void one_geom_triangle3f_overlaps(const void *const *in, void *out) { *(bool *)out = geom_triangle3f_overlaps(*(const geom_triangle3f *)in[0], *(const geom_triangle3f *)in[1]); }
static void one_geom_tetrahedron3d_orientation(const void *const *in, void *out) { *(int *)out = geom_tetrahedron3d_orientation(*(const geom_tetrahedron3d *)in[0]); }
static geom_status all_geom_tetrahedron3d_orientation(size_t n, const void *const *in, void *out) { return geom_batch_tetrahedron3d_orientation(NULL, n, in[0], out); }
static void one_geom_tetrahedron3f_orientation(const void *const *in, void *out) { *(int *)out = geom_tetrahedron3f_orientation(*(const geom_tetrahedron3f *)in[0]); }
static geom_status all_geom_tetrahedron3f_orientation(size_t n, const void *const *in, void *out) { return geom_batch_tetrahedron3f_orientation(NULL, n, in[0], out); }
static void one_geom_tetrahedron3d_signed_volume(const void *const *in, void *out) { *(double *)out = geom_tetrahedron3d_signed_volume(*(const geom_tetrahedron3d *)in[0]); }
static void one_geom_tetrahedron3f_signed_volume(const void *const *in, void *out) { *(float *)out = geom_tetrahedron3f_signed_volume(*(const geom_tetrahedron3f *)in[0]); }
static void one_geom_tetrahedron3d_barycentric(const void *const *in, void *out) { *(geom_barycentric3d *)out = geom_tetrahedron3d_barycentric(*(const geom_tetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_tetrahedron3f_barycentric(const void *const *in, void *out) { *(geom_barycentric3f *)out = geom_tetrahedron3f_barycentric(*(const geom_tetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_tetrahedron3d_contains(const void *const *in, void *out) { *(bool *)out = geom_tetrahedron3d_contains(*(const geom_tetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_tetrahedron3f_contains(const void *const *in, void *out) { *(bool *)out = geom_tetrahedron3f_contains(*(const geom_tetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_ray1d_at(const void *const *in, void *out) { *(geom_point1d *)out = geom_ray1d_at(*(const geom_ray1d *)in[0], *(const double *)in[1]); }
static void one_geom_ray1f_at(const void *const *in, void *out) { *(geom_point1f *)out = geom_ray1f_at(*(const geom_ray1f *)in[0], *(const float *)in[1]); }
static void one_geom_ray1d_hit_box(const void *const *in, void *out) { *(geom_passage1d *)out = geom_ray1d_hit_box(*(const geom_ray1d *)in[0], *(const geom_box1d *)in[1]); }
static geom_status all_geom_ray1d_hit_box(size_t n, const void *const *in, void *out) { return geom_batch_ray1d_hit_box(NULL, n, in[0], in[1], out); }
static void one_geom_ray1f_hit_box(const void *const *in, void *out) { *(geom_passage1f *)out = geom_ray1f_hit_box(*(const geom_ray1f *)in[0], *(const geom_box1f *)in[1]); }
static geom_status all_geom_ray1f_hit_box(size_t n, const void *const *in, void *out) { return geom_batch_ray1f_hit_box(NULL, n, in[0], in[1], out); }
static void one_geom_ray2d_at(const void *const *in, void *out) { *(geom_point2d *)out = geom_ray2d_at(*(const geom_ray2d *)in[0], *(const double *)in[1]); }
static void one_geom_ray2f_at(const void *const *in, void *out) { *(geom_point2f *)out = geom_ray2f_at(*(const geom_ray2f *)in[0], *(const float *)in[1]); }
static void one_geom_ray2d_hit_box(const void *const *in, void *out) { *(geom_passage2d *)out = geom_ray2d_hit_box(*(const geom_ray2d *)in[0], *(const geom_box2d *)in[1]); }
static geom_status all_geom_ray2d_hit_box(size_t n, const void *const *in, void *out) { return geom_batch_ray2d_hit_box(NULL, n, in[0], in[1], out); }
static void one_geom_ray2f_hit_box(const void *const *in, void *out) { *(geom_passage2f *)out = geom_ray2f_hit_box(*(const geom_ray2f *)in[0], *(const geom_box2f *)in[1]); }
static geom_status all_geom_ray2f_hit_box(size_t n, const void *const *in, void *out) { return geom_batch_ray2f_hit_box(NULL, n, in[0], in[1], out); }
static void one_geom_ray2d_hit_sphere(const void *const *in, void *out) { *(geom_passage2d *)out = geom_ray2d_hit_sphere(*(const geom_ray2d *)in[0], *(const geom_point2d *)in[1], *(const double *)in[2]); }
static void one_geom_ray2f_hit_sphere(const void *const *in, void *out) { *(geom_passage2f *)out = geom_ray2f_hit_sphere(*(const geom_ray2f *)in[0], *(const geom_point2f *)in[1], *(const float *)in[2]); }
static void one_geom_ray3d_at(const void *const *in, void *out) { *(geom_point3d *)out = geom_ray3d_at(*(const geom_ray3d *)in[0], *(const double *)in[1]); }
static void one_geom_ray3f_at(const void *const *in, void *out) { *(geom_point3f *)out = geom_ray3f_at(*(const geom_ray3f *)in[0], *(const float *)in[1]); }
static void one_geom_ray3d_hit_box(const void *const *in, void *out) { *(geom_passage3d *)out = geom_ray3d_hit_box(*(const geom_ray3d *)in[0], *(const geom_box3d *)in[1]); }
static geom_status all_geom_ray3d_hit_box(size_t n, const void *const *in, void *out) { return geom_batch_ray3d_hit_box(NULL, n, in[0], in[1], out); }
static void one_geom_ray3f_hit_box(const void *const *in, void *out) { *(geom_passage3f *)out = geom_ray3f_hit_box(*(const geom_ray3f *)in[0], *(const geom_box3f *)in[1]); }
static geom_status all_geom_ray3f_hit_box(size_t n, const void *const *in, void *out) { return geom_batch_ray3f_hit_box(NULL, n, in[0], in[1], out); }
static void one_geom_ray3d_hit_triangle(const void *const *in, void *out) { *(geom_hit3d *)out = geom_ray3d_hit_triangle(*(const geom_ray3d *)in[0], *(const geom_triangle3d *)in[1]); }
static geom_status all_geom_ray3d_hit_triangle(size_t n, const void *const *in, void *out) { return geom_batch_ray3d_hit_triangle(NULL, n, in[0], in[1], out); }
static void one_geom_ray3f_hit_triangle(const void *const *in, void *out) { *(geom_hit3f *)out = geom_ray3f_hit_triangle(*(const geom_ray3f *)in[0], *(const geom_triangle3f *)in[1]); }
static geom_status all_geom_ray3f_hit_triangle(size_t n, const void *const *in, void *out) { return geom_batch_ray3f_hit_triangle(NULL, n, in[0], in[1], out); }
static void one_geom_ray3d_hit_sphere(const void *const *in, void *out) { *(geom_passage3d *)out = geom_ray3d_hit_sphere(*(const geom_ray3d *)in[0], *(const geom_point3d *)in[1], *(const double *)in[2]); }
static void one_geom_ray3f_hit_sphere(const void *const *in, void *out) { *(geom_passage3f *)out = geom_ray3f_hit_sphere(*(const geom_ray3f *)in[0], *(const geom_point3f *)in[1], *(const float *)in[2]); }
static void one_geom_eigen1d_function(const void *const *in, void *out) { *(geom_sym1d *)out = geom_eigen1d_function(*(const geom_eigen1d *)in[0], *(const geom_vector1d *)in[1]); }
static void one_geom_eigen1f_function(const void *const *in, void *out) { *(geom_sym1f *)out = geom_eigen1f_function(*(const geom_eigen1f *)in[0], *(const geom_vector1f *)in[1]); }
static void one_geom_sym1d_sqrt(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_sqrt(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_sqrt(NULL, n, in[0], out); }
static void one_geom_sym1f_sqrt(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_sqrt(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_sqrt(NULL, n, in[0], out); }
static void one_geom_sym1d_log(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_log(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_log(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_log(NULL, n, in[0], out); }
static void one_geom_sym1f_log(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_log(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_log(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_log(NULL, n, in[0], out); }
static void one_geom_sym1d_exp(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_exp(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_exp(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_exp(NULL, n, in[0], out); }
static void one_geom_sym1f_exp(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_exp(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_exp(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_exp(NULL, n, in[0], out); }
static void one_geom_sym1d_pow(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_pow(*(const geom_sym1d *)in[0], *(const double *)in[1]); }
static geom_status all_geom_sym1d_pow(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_pow(NULL, n, in[0], *(const double *)in[1], out); }
static void one_geom_sym1f_pow(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_pow(*(const geom_sym1f *)in[0], *(const float *)in[1]); }
static geom_status all_geom_sym1f_pow(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_pow(NULL, n, in[0], *(const float *)in[1], out); }
static void one_geom_sym1d_positive_part(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_positive_part(*(const geom_sym1d *)in[0]); }
static geom_status all_geom_sym1d_positive_part(size_t n, const void *const *in, void *out) { return geom_batch_sym1d_positive_part(NULL, n, in[0], out); }
static void one_geom_sym1f_positive_part(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_positive_part(*(const geom_sym1f *)in[0]); }
static geom_status all_geom_sym1f_positive_part(size_t n, const void *const *in, void *out) { return geom_batch_sym1f_positive_part(NULL, n, in[0], out); }
static void one_geom_eigen2d_function(const void *const *in, void *out) { *(geom_sym2d *)out = geom_eigen2d_function(*(const geom_eigen2d *)in[0], *(const geom_vector2d *)in[1]); }
static void one_geom_eigen2f_function(const void *const *in, void *out) { *(geom_sym2f *)out = geom_eigen2f_function(*(const geom_eigen2f *)in[0], *(const geom_vector2f *)in[1]); }
static void one_geom_sym2d_sqrt(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_sqrt(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_sqrt(NULL, n, in[0], out); }
static void one_geom_sym2f_sqrt(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_sqrt(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_sqrt(NULL, n, in[0], out); }
static void one_geom_sym2d_log(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_log(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_log(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_log(NULL, n, in[0], out); }
static void one_geom_sym2f_log(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_log(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_log(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_log(NULL, n, in[0], out); }
static void one_geom_sym2d_exp(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_exp(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_exp(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_exp(NULL, n, in[0], out); }
static void one_geom_sym2f_exp(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_exp(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_exp(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_exp(NULL, n, in[0], out); }
static void one_geom_sym2d_pow(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_pow(*(const geom_sym2d *)in[0], *(const double *)in[1]); }
static geom_status all_geom_sym2d_pow(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_pow(NULL, n, in[0], *(const double *)in[1], out); }
static void one_geom_sym2f_pow(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_pow(*(const geom_sym2f *)in[0], *(const float *)in[1]); }
static geom_status all_geom_sym2f_pow(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_pow(NULL, n, in[0], *(const float *)in[1], out); }
static void one_geom_sym2d_positive_part(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_positive_part(*(const geom_sym2d *)in[0]); }
static geom_status all_geom_sym2d_positive_part(size_t n, const void *const *in, void *out) { return geom_batch_sym2d_positive_part(NULL, n, in[0], out); }
static void one_geom_sym2f_positive_part(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_positive_part(*(const geom_sym2f *)in[0]); }
static geom_status all_geom_sym2f_positive_part(size_t n, const void *const *in, void *out) { return geom_batch_sym2f_positive_part(NULL, n, in[0], out); }
static void one_geom_eigen3d_function(const void *const *in, void *out) { *(geom_sym3d *)out = geom_eigen3d_function(*(const geom_eigen3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_eigen3f_function(const void *const *in, void *out) { *(geom_sym3f *)out = geom_eigen3f_function(*(const geom_eigen3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_sym3d_sqrt(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_sqrt(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_sqrt(NULL, n, in[0], out); }
static void one_geom_sym3f_sqrt(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_sqrt(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_sqrt(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_sqrt(NULL, n, in[0], out); }
static void one_geom_sym3d_log(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_log(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_log(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_log(NULL, n, in[0], out); }
static void one_geom_sym3f_log(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_log(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_log(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_log(NULL, n, in[0], out); }
static void one_geom_sym3d_exp(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_exp(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_exp(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_exp(NULL, n, in[0], out); }
static void one_geom_sym3f_exp(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_exp(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_exp(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_exp(NULL, n, in[0], out); }
static void one_geom_sym3d_pow(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_pow(*(const geom_sym3d *)in[0], *(const double *)in[1]); }
static geom_status all_geom_sym3d_pow(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_pow(NULL, n, in[0], *(const double *)in[1], out); }
static void one_geom_sym3f_pow(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_pow(*(const geom_sym3f *)in[0], *(const float *)in[1]); }
static geom_status all_geom_sym3f_pow(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_pow(NULL, n, in[0], *(const float *)in[1], out); }
static void one_geom_sym3d_positive_part(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_positive_part(*(const geom_sym3d *)in[0]); }
static geom_status all_geom_sym3d_positive_part(size_t n, const void *const *in, void *out) { return geom_batch_sym3d_positive_part(NULL, n, in[0], out); }
static void one_geom_sym3f_positive_part(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_positive_part(*(const geom_sym3f *)in[0]); }
static geom_status all_geom_sym3f_positive_part(size_t n, const void *const *in, void *out) { return geom_batch_sym3f_positive_part(NULL, n, in[0], out); }
static void one_geom_eigen1d_function_derivative(const void *const *in, void *out) { *(geom_sym1d *)out = geom_eigen1d_function_derivative(*(const geom_eigen1d *)in[0], *(const geom_sym1d *)in[1], *(const geom_sym1d *)in[2]); }
static void one_geom_eigen1f_function_derivative(const void *const *in, void *out) { *(geom_sym1f *)out = geom_eigen1f_function_derivative(*(const geom_eigen1f *)in[0], *(const geom_sym1f *)in[1], *(const geom_sym1f *)in[2]); }
static void one_geom_eigen1d_function_tangent(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_eigen1d_function_tangent(*(const geom_eigen1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_eigen1f_function_tangent(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_eigen1f_function_tangent(*(const geom_eigen1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_sym1d_sqrt_derivative(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_sqrt_derivative(*(const geom_sym1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_sym1f_sqrt_derivative(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_sqrt_derivative(*(const geom_sym1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_sym1d_sqrt_tangent(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_sym1d_sqrt_tangent(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_sqrt_tangent(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_sym1f_sqrt_tangent(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_log_derivative(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_log_derivative(*(const geom_sym1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_sym1f_log_derivative(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_log_derivative(*(const geom_sym1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_sym1d_log_tangent(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_sym1d_log_tangent(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_log_tangent(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_sym1f_log_tangent(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_exp_derivative(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_exp_derivative(*(const geom_sym1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_sym1f_exp_derivative(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_exp_derivative(*(const geom_sym1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_sym1d_exp_tangent(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_sym1d_exp_tangent(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_exp_tangent(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_sym1f_exp_tangent(*(const geom_sym1f *)in[0]); }
static void one_geom_sym1d_pow_derivative(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_pow_derivative(*(const geom_sym1d *)in[0], *(const double *)in[1], *(const geom_sym1d *)in[2]); }
static void one_geom_sym1f_pow_derivative(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_pow_derivative(*(const geom_sym1f *)in[0], *(const float *)in[1], *(const geom_sym1f *)in[2]); }
static void one_geom_sym1d_pow_tangent(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_sym1d_pow_tangent(*(const geom_sym1d *)in[0], *(const double *)in[1]); }
static void one_geom_sym1f_pow_tangent(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_sym1f_pow_tangent(*(const geom_sym1f *)in[0], *(const float *)in[1]); }
static void one_geom_sym1d_positive_part_derivative(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_positive_part_derivative(*(const geom_sym1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_sym1f_positive_part_derivative(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_positive_part_derivative(*(const geom_sym1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_sym1d_positive_part_tangent(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_sym1d_positive_part_tangent(*(const geom_sym1d *)in[0]); }
static void one_geom_sym1f_positive_part_tangent(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_sym1f_positive_part_tangent(*(const geom_sym1f *)in[0]); }
static void one_geom_eigen2d_function_derivative(const void *const *in, void *out) { *(geom_sym2d *)out = geom_eigen2d_function_derivative(*(const geom_eigen2d *)in[0], *(const geom_sym2d *)in[1], *(const geom_sym2d *)in[2]); }
static void one_geom_eigen2f_function_derivative(const void *const *in, void *out) { *(geom_sym2f *)out = geom_eigen2f_function_derivative(*(const geom_eigen2f *)in[0], *(const geom_sym2f *)in[1], *(const geom_sym2f *)in[2]); }
static void one_geom_eigen2d_function_tangent(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_eigen2d_function_tangent(*(const geom_eigen2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_eigen2f_function_tangent(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_eigen2f_function_tangent(*(const geom_eigen2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_sym2d_sqrt_derivative(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_sqrt_derivative(*(const geom_sym2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_sym2f_sqrt_derivative(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_sqrt_derivative(*(const geom_sym2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_sym2d_sqrt_tangent(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_sym2d_sqrt_tangent(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_sqrt_tangent(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_sym2f_sqrt_tangent(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_log_derivative(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_log_derivative(*(const geom_sym2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_sym2f_log_derivative(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_log_derivative(*(const geom_sym2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_sym2d_log_tangent(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_sym2d_log_tangent(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_log_tangent(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_sym2f_log_tangent(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_exp_derivative(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_exp_derivative(*(const geom_sym2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_sym2f_exp_derivative(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_exp_derivative(*(const geom_sym2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_sym2d_exp_tangent(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_sym2d_exp_tangent(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_exp_tangent(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_sym2f_exp_tangent(*(const geom_sym2f *)in[0]); }
static void one_geom_sym2d_pow_derivative(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_pow_derivative(*(const geom_sym2d *)in[0], *(const double *)in[1], *(const geom_sym2d *)in[2]); }
static void one_geom_sym2f_pow_derivative(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_pow_derivative(*(const geom_sym2f *)in[0], *(const float *)in[1], *(const geom_sym2f *)in[2]); }
static void one_geom_sym2d_pow_tangent(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_sym2d_pow_tangent(*(const geom_sym2d *)in[0], *(const double *)in[1]); }
static void one_geom_sym2f_pow_tangent(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_sym2f_pow_tangent(*(const geom_sym2f *)in[0], *(const float *)in[1]); }
static void one_geom_sym2d_positive_part_derivative(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_positive_part_derivative(*(const geom_sym2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_sym2f_positive_part_derivative(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_positive_part_derivative(*(const geom_sym2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_sym2d_positive_part_tangent(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_sym2d_positive_part_tangent(*(const geom_sym2d *)in[0]); }
static void one_geom_sym2f_positive_part_tangent(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_sym2f_positive_part_tangent(*(const geom_sym2f *)in[0]); }
static void one_geom_eigen3d_function_derivative(const void *const *in, void *out) { *(geom_sym3d *)out = geom_eigen3d_function_derivative(*(const geom_eigen3d *)in[0], *(const geom_sym3d *)in[1], *(const geom_sym3d *)in[2]); }
static void one_geom_eigen3f_function_derivative(const void *const *in, void *out) { *(geom_sym3f *)out = geom_eigen3f_function_derivative(*(const geom_eigen3f *)in[0], *(const geom_sym3f *)in[1], *(const geom_sym3f *)in[2]); }
static void one_geom_eigen3d_function_tangent(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_eigen3d_function_tangent(*(const geom_eigen3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_eigen3f_function_tangent(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_eigen3f_function_tangent(*(const geom_eigen3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_sym3d_sqrt_derivative(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_sqrt_derivative(*(const geom_sym3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_sym3f_sqrt_derivative(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_sqrt_derivative(*(const geom_sym3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_sym3d_sqrt_tangent(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_sym3d_sqrt_tangent(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_sqrt_tangent(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_sym3f_sqrt_tangent(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_log_derivative(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_log_derivative(*(const geom_sym3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_sym3f_log_derivative(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_log_derivative(*(const geom_sym3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_sym3d_log_tangent(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_sym3d_log_tangent(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_log_tangent(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_sym3f_log_tangent(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_exp_derivative(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_exp_derivative(*(const geom_sym3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_sym3f_exp_derivative(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_exp_derivative(*(const geom_sym3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_sym3d_exp_tangent(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_sym3d_exp_tangent(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_exp_tangent(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_sym3f_exp_tangent(*(const geom_sym3f *)in[0]); }
static void one_geom_sym3d_pow_derivative(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_pow_derivative(*(const geom_sym3d *)in[0], *(const double *)in[1], *(const geom_sym3d *)in[2]); }
static void one_geom_sym3f_pow_derivative(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_pow_derivative(*(const geom_sym3f *)in[0], *(const float *)in[1], *(const geom_sym3f *)in[2]); }
static void one_geom_sym3d_pow_tangent(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_sym3d_pow_tangent(*(const geom_sym3d *)in[0], *(const double *)in[1]); }
static void one_geom_sym3f_pow_tangent(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_sym3f_pow_tangent(*(const geom_sym3f *)in[0], *(const float *)in[1]); }
static void one_geom_sym3d_positive_part_derivative(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_positive_part_derivative(*(const geom_sym3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_sym3f_positive_part_derivative(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_positive_part_derivative(*(const geom_sym3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_sym3d_positive_part_tangent(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_sym3d_positive_part_tangent(*(const geom_sym3d *)in[0]); }
static void one_geom_sym3f_positive_part_tangent(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_sym3f_positive_part_tangent(*(const geom_sym3f *)in[0]); }
static void one_geom_point2d_to_polar(const void *const *in, void *out) { *(geom_polarpoint2d *)out = geom_point2d_to_polar(*(const geom_point2d *)in[0]); }
static void one_geom_point2f_to_polar(const void *const *in, void *out) { *(geom_polarpoint2f *)out = geom_point2f_to_polar(*(const geom_point2f *)in[0]); }
static void one_geom_point2d_from_polar(const void *const *in, void *out) { *(geom_point2d *)out = geom_point2d_from_polar(*(const geom_polarpoint2d *)in[0]); }
static void one_geom_point2f_from_polar(const void *const *in, void *out) { *(geom_point2f *)out = geom_point2f_from_polar(*(const geom_polarpoint2f *)in[0]); }
static void one_geom_point3d_to_cylindrical(const void *const *in, void *out) { *(geom_cylindricalpoint3d *)out = geom_point3d_to_cylindrical(*(const geom_point3d *)in[0]); }
static void one_geom_point3f_to_cylindrical(const void *const *in, void *out) { *(geom_cylindricalpoint3f *)out = geom_point3f_to_cylindrical(*(const geom_point3f *)in[0]); }
static void one_geom_point3d_from_cylindrical(const void *const *in, void *out) { *(geom_point3d *)out = geom_point3d_from_cylindrical(*(const geom_cylindricalpoint3d *)in[0]); }
static void one_geom_point3f_from_cylindrical(const void *const *in, void *out) { *(geom_point3f *)out = geom_point3f_from_cylindrical(*(const geom_cylindricalpoint3f *)in[0]); }
static void one_geom_point3d_to_spherical(const void *const *in, void *out) { *(geom_sphericalpoint3d *)out = geom_point3d_to_spherical(*(const geom_point3d *)in[0]); }
static void one_geom_point3f_to_spherical(const void *const *in, void *out) { *(geom_sphericalpoint3f *)out = geom_point3f_to_spherical(*(const geom_point3f *)in[0]); }
static void one_geom_point3d_from_spherical(const void *const *in, void *out) { *(geom_point3d *)out = geom_point3d_from_spherical(*(const geom_sphericalpoint3d *)in[0]); }
static void one_geom_point3f_from_spherical(const void *const *in, void *out) { *(geom_point3f *)out = geom_point3f_from_spherical(*(const geom_sphericalpoint3f *)in[0]); }
static void one_geom_quatd_from_euler(const void *const *in, void *out) { *(geom_quatd *)out = geom_quatd_from_euler(*(const geom_vector3d *)in[0], *(const geom_euler *)in[1]); }
static void one_geom_quatf_from_euler(const void *const *in, void *out) { *(geom_quatf *)out = geom_quatf_from_euler(*(const geom_vector3f *)in[0], *(const geom_euler *)in[1]); }
static void one_geom_quatd_to_euler(const void *const *in, void *out) { *(geom_vector3d *)out = geom_quatd_to_euler(*(const geom_quatd *)in[0], *(const geom_euler *)in[1]); }
static void one_geom_quatf_to_euler(const void *const *in, void *out) { *(geom_vector3f *)out = geom_quatf_to_euler(*(const geom_quatf *)in[0], *(const geom_euler *)in[1]); }
static void one_geom_symmap3d_orthotropic(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_orthotropic(*(const geom_sym3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_symmap3f_orthotropic(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_orthotropic(*(const geom_sym3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_symmap3d_from_moduli(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_from_moduli(*(const geom_vector3d *)in[0], *(const geom_vector3d *)in[1], *(const geom_vector3d *)in[2]); }
static void one_geom_symmap3f_from_moduli(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_from_moduli(*(const geom_vector3f *)in[0], *(const geom_vector3f *)in[1], *(const geom_vector3f *)in[2]); }
static void one_geom_symmap3d_transversely_isotropic(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_transversely_isotropic(*(const double *)in[0], *(const double *)in[1], *(const double *)in[2], *(const double *)in[3], *(const double *)in[4]); }
static void one_geom_symmap3f_transversely_isotropic(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_transversely_isotropic(*(const float *)in[0], *(const float *)in[1], *(const float *)in[2], *(const float *)in[3], *(const float *)in[4]); }
static void one_geom_symmap3d_cubic(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_cubic(*(const double *)in[0], *(const double *)in[1], *(const double *)in[2]); }
static void one_geom_symmap3f_cubic(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_cubic(*(const float *)in[0], *(const float *)in[1], *(const float *)in[2]); }
static void one_geom_symmap3d_youngs_modulus(const void *const *in, void *out) { *(double *)out = geom_symmap3d_youngs_modulus(*(const geom_symmap3d *)in[0], *(const geom_vector3d *)in[1]); }
static void one_geom_symmap3f_youngs_modulus(const void *const *in, void *out) { *(float *)out = geom_symmap3f_youngs_modulus(*(const geom_symmap3f *)in[0], *(const geom_vector3f *)in[1]); }
static void one_geom_triangle2d_at(const void *const *in, void *out) { *(geom_point2d *)out = geom_triangle2d_at(*(const geom_triangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_triangle2f_at(const void *const *in, void *out) { *(geom_point2f *)out = geom_triangle2f_at(*(const geom_triangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_triangle2d_jacobian(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_triangle2d_jacobian(*(const geom_triangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_triangle2f_jacobian(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_triangle2f_jacobian(*(const geom_triangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_triangle2d_shape_gradients(const void *const *in, void *out) { *(geom_trianglegradients2d *)out = geom_triangle2d_shape_gradients(*(const geom_triangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_triangle2f_shape_gradients(const void *const *in, void *out) { *(geom_trianglegradients2f *)out = geom_triangle2f_shape_gradients(*(const geom_triangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_triangle2d_to_reference(const void *const *in, void *out) { *(geom_point2d *)out = geom_triangle2d_to_reference(*(const geom_triangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_triangle2f_to_reference(const void *const *in, void *out) { *(geom_point2f *)out = geom_triangle2f_to_reference(*(const geom_triangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_quadratictriangle2d_at(const void *const *in, void *out) { *(geom_point2d *)out = geom_quadratictriangle2d_at(*(const geom_quadratictriangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_quadratictriangle2f_at(const void *const *in, void *out) { *(geom_point2f *)out = geom_quadratictriangle2f_at(*(const geom_quadratictriangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_quadratictriangle2d_jacobian(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_quadratictriangle2d_jacobian(*(const geom_quadratictriangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_quadratictriangle2f_jacobian(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_quadratictriangle2f_jacobian(*(const geom_quadratictriangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_quadratictriangle2d_shape_gradients(const void *const *in, void *out) { *(geom_quadratictrianglegradients2d *)out = geom_quadratictriangle2d_shape_gradients(*(const geom_quadratictriangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_quadratictriangle2f_shape_gradients(const void *const *in, void *out) { *(geom_quadratictrianglegradients2f *)out = geom_quadratictriangle2f_shape_gradients(*(const geom_quadratictriangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_quadratictriangle2d_to_reference(const void *const *in, void *out) { *(geom_point2d *)out = geom_quadratictriangle2d_to_reference(*(const geom_quadratictriangle2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_quadratictriangle2f_to_reference(const void *const *in, void *out) { *(geom_point2f *)out = geom_quadratictriangle2f_to_reference(*(const geom_quadratictriangle2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_quadrilateral2d_at(const void *const *in, void *out) { *(geom_point2d *)out = geom_quadrilateral2d_at(*(const geom_quadrilateral2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_quadrilateral2f_at(const void *const *in, void *out) { *(geom_point2f *)out = geom_quadrilateral2f_at(*(const geom_quadrilateral2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_quadrilateral2d_jacobian(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_quadrilateral2d_jacobian(*(const geom_quadrilateral2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_quadrilateral2f_jacobian(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_quadrilateral2f_jacobian(*(const geom_quadrilateral2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_quadrilateral2d_shape_gradients(const void *const *in, void *out) { *(geom_quadrilateralgradients2d *)out = geom_quadrilateral2d_shape_gradients(*(const geom_quadrilateral2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_quadrilateral2f_shape_gradients(const void *const *in, void *out) { *(geom_quadrilateralgradients2f *)out = geom_quadrilateral2f_shape_gradients(*(const geom_quadrilateral2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_quadrilateral2d_to_reference(const void *const *in, void *out) { *(geom_point2d *)out = geom_quadrilateral2d_to_reference(*(const geom_quadrilateral2d *)in[0], *(const geom_point2d *)in[1]); }
static void one_geom_quadrilateral2f_to_reference(const void *const *in, void *out) { *(geom_point2f *)out = geom_quadrilateral2f_to_reference(*(const geom_quadrilateral2f *)in[0], *(const geom_point2f *)in[1]); }
static void one_geom_tetrahedron3d_at(const void *const *in, void *out) { *(geom_point3d *)out = geom_tetrahedron3d_at(*(const geom_tetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_tetrahedron3f_at(const void *const *in, void *out) { *(geom_point3f *)out = geom_tetrahedron3f_at(*(const geom_tetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_tetrahedron3d_jacobian(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tetrahedron3d_jacobian(*(const geom_tetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_tetrahedron3f_jacobian(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tetrahedron3f_jacobian(*(const geom_tetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_tetrahedron3d_shape_gradients(const void *const *in, void *out) { *(geom_tetrahedrongradients3d *)out = geom_tetrahedron3d_shape_gradients(*(const geom_tetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_tetrahedron3f_shape_gradients(const void *const *in, void *out) { *(geom_tetrahedrongradients3f *)out = geom_tetrahedron3f_shape_gradients(*(const geom_tetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_tetrahedron3d_to_reference(const void *const *in, void *out) { *(geom_point3d *)out = geom_tetrahedron3d_to_reference(*(const geom_tetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_tetrahedron3f_to_reference(const void *const *in, void *out) { *(geom_point3f *)out = geom_tetrahedron3f_to_reference(*(const geom_tetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_quadratictetrahedron3d_at(const void *const *in, void *out) { *(geom_point3d *)out = geom_quadratictetrahedron3d_at(*(const geom_quadratictetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_quadratictetrahedron3f_at(const void *const *in, void *out) { *(geom_point3f *)out = geom_quadratictetrahedron3f_at(*(const geom_quadratictetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_quadratictetrahedron3d_jacobian(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_quadratictetrahedron3d_jacobian(*(const geom_quadratictetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_quadratictetrahedron3f_jacobian(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_quadratictetrahedron3f_jacobian(*(const geom_quadratictetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_quadratictetrahedron3d_shape_gradients(const void *const *in, void *out) { *(geom_quadratictetrahedrongradients3d *)out = geom_quadratictetrahedron3d_shape_gradients(*(const geom_quadratictetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_quadratictetrahedron3f_shape_gradients(const void *const *in, void *out) { *(geom_quadratictetrahedrongradients3f *)out = geom_quadratictetrahedron3f_shape_gradients(*(const geom_quadratictetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_quadratictetrahedron3d_to_reference(const void *const *in, void *out) { *(geom_point3d *)out = geom_quadratictetrahedron3d_to_reference(*(const geom_quadratictetrahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_quadratictetrahedron3f_to_reference(const void *const *in, void *out) { *(geom_point3f *)out = geom_quadratictetrahedron3f_to_reference(*(const geom_quadratictetrahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_hexahedron3d_at(const void *const *in, void *out) { *(geom_point3d *)out = geom_hexahedron3d_at(*(const geom_hexahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_hexahedron3f_at(const void *const *in, void *out) { *(geom_point3f *)out = geom_hexahedron3f_at(*(const geom_hexahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_hexahedron3d_jacobian(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_hexahedron3d_jacobian(*(const geom_hexahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_hexahedron3f_jacobian(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_hexahedron3f_jacobian(*(const geom_hexahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_hexahedron3d_shape_gradients(const void *const *in, void *out) { *(geom_hexahedrongradients3d *)out = geom_hexahedron3d_shape_gradients(*(const geom_hexahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_hexahedron3f_shape_gradients(const void *const *in, void *out) { *(geom_hexahedrongradients3f *)out = geom_hexahedron3f_shape_gradients(*(const geom_hexahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_hexahedron3d_to_reference(const void *const *in, void *out) { *(geom_point3d *)out = geom_hexahedron3d_to_reference(*(const geom_hexahedron3d *)in[0], *(const geom_point3d *)in[1]); }
static void one_geom_hexahedron3f_to_reference(const void *const *in, void *out) { *(geom_point3f *)out = geom_hexahedron3f_to_reference(*(const geom_hexahedron3f *)in[0], *(const geom_point3f *)in[1]); }
static void one_geom_tensor1d_left_cauchy_green(const void *const *in, void *out) { *(geom_sym1d *)out = geom_tensor1d_left_cauchy_green(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_left_cauchy_green(const void *const *in, void *out) { *(geom_sym1f *)out = geom_tensor1f_left_cauchy_green(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_right_cauchy_green(const void *const *in, void *out) { *(geom_sym1d *)out = geom_tensor1d_right_cauchy_green(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_right_cauchy_green(const void *const *in, void *out) { *(geom_sym1f *)out = geom_tensor1f_right_cauchy_green(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_green_lagrange_strain_1p(const void *const *in, void *out) { *(geom_sym1d *)out = geom_tensor1d_green_lagrange_strain_1p(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_green_lagrange_strain_1p(const void *const *in, void *out) { *(geom_sym1f *)out = geom_tensor1f_green_lagrange_strain_1p(*(const geom_tensor1f *)in[0]); }
static void one_geom_tensor1d_hencky_strain_1p(const void *const *in, void *out) { *(geom_sym1d *)out = geom_tensor1d_hencky_strain_1p(*(const geom_tensor1d *)in[0]); }
static void one_geom_tensor1f_hencky_strain_1p(const void *const *in, void *out) { *(geom_sym1f *)out = geom_tensor1f_hencky_strain_1p(*(const geom_tensor1f *)in[0]); }
static void one_geom_sym1d_cauchy_to_first_piola(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_sym1d_cauchy_to_first_piola(*(const geom_sym1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_sym1f_cauchy_to_first_piola(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_sym1f_cauchy_to_first_piola(*(const geom_sym1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor1d_first_piola_to_second_piola(const void *const *in, void *out) { *(geom_sym1d *)out = geom_tensor1d_first_piola_to_second_piola(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_first_piola_to_second_piola(const void *const *in, void *out) { *(geom_sym1f *)out = geom_tensor1f_first_piola_to_second_piola(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_sym1d_cauchy_to_second_piola(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_cauchy_to_second_piola(*(const geom_sym1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_sym1f_cauchy_to_second_piola(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_cauchy_to_second_piola(*(const geom_sym1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor1d_first_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym1d *)out = geom_tensor1d_first_piola_to_cauchy(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensor1f_first_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym1f *)out = geom_tensor1f_first_piola_to_cauchy(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_sym1d_second_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym1d *)out = geom_sym1d_second_piola_to_cauchy(*(const geom_sym1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_sym1f_second_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym1f *)out = geom_sym1f_second_piola_to_cauchy(*(const geom_sym1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_sym1d_second_piola_to_first_piola(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_sym1d_second_piola_to_first_piola(*(const geom_sym1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_sym1f_second_piola_to_first_piola(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_sym1f_second_piola_to_first_piola(*(const geom_sym1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensor1d_corotated_stress_1p(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensor1d_corotated_stress_1p(*(const geom_tensor1d *)in[0], *(const double *)in[1], *(const double *)in[2]); }
static void one_geom_tensor1f_corotated_stress_1p(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensor1f_corotated_stress_1p(*(const geom_tensor1f *)in[0], *(const float *)in[1], *(const float *)in[2]); }
static void one_geom_tensor2d_left_cauchy_green(const void *const *in, void *out) { *(geom_sym2d *)out = geom_tensor2d_left_cauchy_green(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_left_cauchy_green(const void *const *in, void *out) { *(geom_sym2f *)out = geom_tensor2f_left_cauchy_green(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_right_cauchy_green(const void *const *in, void *out) { *(geom_sym2d *)out = geom_tensor2d_right_cauchy_green(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_right_cauchy_green(const void *const *in, void *out) { *(geom_sym2f *)out = geom_tensor2f_right_cauchy_green(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_green_lagrange_strain_1p(const void *const *in, void *out) { *(geom_sym2d *)out = geom_tensor2d_green_lagrange_strain_1p(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_green_lagrange_strain_1p(const void *const *in, void *out) { *(geom_sym2f *)out = geom_tensor2f_green_lagrange_strain_1p(*(const geom_tensor2f *)in[0]); }
static void one_geom_tensor2d_hencky_strain_1p(const void *const *in, void *out) { *(geom_sym2d *)out = geom_tensor2d_hencky_strain_1p(*(const geom_tensor2d *)in[0]); }
static void one_geom_tensor2f_hencky_strain_1p(const void *const *in, void *out) { *(geom_sym2f *)out = geom_tensor2f_hencky_strain_1p(*(const geom_tensor2f *)in[0]); }
static void one_geom_sym2d_cauchy_to_first_piola(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_sym2d_cauchy_to_first_piola(*(const geom_sym2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_sym2f_cauchy_to_first_piola(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_sym2f_cauchy_to_first_piola(*(const geom_sym2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor2d_first_piola_to_second_piola(const void *const *in, void *out) { *(geom_sym2d *)out = geom_tensor2d_first_piola_to_second_piola(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_first_piola_to_second_piola(const void *const *in, void *out) { *(geom_sym2f *)out = geom_tensor2f_first_piola_to_second_piola(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_sym2d_cauchy_to_second_piola(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_cauchy_to_second_piola(*(const geom_sym2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_sym2f_cauchy_to_second_piola(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_cauchy_to_second_piola(*(const geom_sym2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor2d_first_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym2d *)out = geom_tensor2d_first_piola_to_cauchy(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensor2f_first_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym2f *)out = geom_tensor2f_first_piola_to_cauchy(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_sym2d_second_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym2d *)out = geom_sym2d_second_piola_to_cauchy(*(const geom_sym2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_sym2f_second_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym2f *)out = geom_sym2f_second_piola_to_cauchy(*(const geom_sym2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_sym2d_second_piola_to_first_piola(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_sym2d_second_piola_to_first_piola(*(const geom_sym2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_sym2f_second_piola_to_first_piola(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_sym2f_second_piola_to_first_piola(*(const geom_sym2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensor2d_corotated_stress_1p(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensor2d_corotated_stress_1p(*(const geom_tensor2d *)in[0], *(const double *)in[1], *(const double *)in[2]); }
static void one_geom_tensor2f_corotated_stress_1p(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensor2f_corotated_stress_1p(*(const geom_tensor2f *)in[0], *(const float *)in[1], *(const float *)in[2]); }
static void one_geom_tensor3d_left_cauchy_green(const void *const *in, void *out) { *(geom_sym3d *)out = geom_tensor3d_left_cauchy_green(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_left_cauchy_green(const void *const *in, void *out) { *(geom_sym3f *)out = geom_tensor3f_left_cauchy_green(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_right_cauchy_green(const void *const *in, void *out) { *(geom_sym3d *)out = geom_tensor3d_right_cauchy_green(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_right_cauchy_green(const void *const *in, void *out) { *(geom_sym3f *)out = geom_tensor3f_right_cauchy_green(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_green_lagrange_strain_1p(const void *const *in, void *out) { *(geom_sym3d *)out = geom_tensor3d_green_lagrange_strain_1p(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_green_lagrange_strain_1p(const void *const *in, void *out) { *(geom_sym3f *)out = geom_tensor3f_green_lagrange_strain_1p(*(const geom_tensor3f *)in[0]); }
static void one_geom_tensor3d_hencky_strain_1p(const void *const *in, void *out) { *(geom_sym3d *)out = geom_tensor3d_hencky_strain_1p(*(const geom_tensor3d *)in[0]); }
static void one_geom_tensor3f_hencky_strain_1p(const void *const *in, void *out) { *(geom_sym3f *)out = geom_tensor3f_hencky_strain_1p(*(const geom_tensor3f *)in[0]); }
static void one_geom_sym3d_cauchy_to_first_piola(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_sym3d_cauchy_to_first_piola(*(const geom_sym3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_sym3f_cauchy_to_first_piola(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_sym3f_cauchy_to_first_piola(*(const geom_sym3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensor3d_first_piola_to_second_piola(const void *const *in, void *out) { *(geom_sym3d *)out = geom_tensor3d_first_piola_to_second_piola(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_first_piola_to_second_piola(const void *const *in, void *out) { *(geom_sym3f *)out = geom_tensor3f_first_piola_to_second_piola(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_sym3d_cauchy_to_second_piola(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_cauchy_to_second_piola(*(const geom_sym3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_sym3f_cauchy_to_second_piola(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_cauchy_to_second_piola(*(const geom_sym3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensor3d_first_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym3d *)out = geom_tensor3d_first_piola_to_cauchy(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensor3f_first_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym3f *)out = geom_tensor3f_first_piola_to_cauchy(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_sym3d_second_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym3d *)out = geom_sym3d_second_piola_to_cauchy(*(const geom_sym3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_sym3f_second_piola_to_cauchy(const void *const *in, void *out) { *(geom_sym3f *)out = geom_sym3f_second_piola_to_cauchy(*(const geom_sym3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_sym3d_second_piola_to_first_piola(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_sym3d_second_piola_to_first_piola(*(const geom_sym3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_sym3f_second_piola_to_first_piola(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_sym3f_second_piola_to_first_piola(*(const geom_sym3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensor3d_corotated_stress_1p(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensor3d_corotated_stress_1p(*(const geom_tensor3d *)in[0], *(const double *)in[1], *(const double *)in[2]); }
static void one_geom_tensor3f_corotated_stress_1p(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensor3f_corotated_stress_1p(*(const geom_tensor3f *)in[0], *(const float *)in[1], *(const float *)in[2]); }
static void one_geom_tensormap1d_norm(const void *const *in, void *out) { *(double *)out = geom_tensormap1d_norm(*(const geom_tensormap1d *)in[0]); }
static void one_geom_tensormap1f_norm(const void *const *in, void *out) { *(float *)out = geom_tensormap1f_norm(*(const geom_tensormap1f *)in[0]); }
static void one_geom_tensormap1d_product(const void *const *in, void *out) { *(geom_tensormap1d *)out = geom_tensormap1d_product(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensormap1f_product(const void *const *in, void *out) { *(geom_tensormap1f *)out = geom_tensormap1f_product(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensormap1d_transposed_product(const void *const *in, void *out) { *(geom_tensormap1d *)out = geom_tensormap1d_transposed_product(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensormap1f_transposed_product(const void *const *in, void *out) { *(geom_tensormap1f *)out = geom_tensormap1f_transposed_product(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensormap1d_outer(const void *const *in, void *out) { *(geom_tensormap1d *)out = geom_tensormap1d_outer(*(const geom_tensor1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensormap1f_outer(const void *const *in, void *out) { *(geom_tensormap1f *)out = geom_tensormap1f_outer(*(const geom_tensor1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensormap1d_apply(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensormap1d_apply(*(const geom_tensormap1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_tensormap1f_apply(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensormap1f_apply(*(const geom_tensormap1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_tensormap1d_transpose(const void *const *in, void *out) { *(geom_tensormap1d *)out = geom_tensormap1d_transpose(*(const geom_tensormap1d *)in[0]); }
static void one_geom_tensormap1f_transpose(const void *const *in, void *out) { *(geom_tensormap1f *)out = geom_tensormap1f_transpose(*(const geom_tensormap1f *)in[0]); }
static void one_geom_tensormap1d_multiply(const void *const *in, void *out) { *(geom_tensormap1d *)out = geom_tensormap1d_multiply(*(const geom_tensormap1d *)in[0], *(const geom_tensormap1d *)in[1]); }
static void one_geom_tensormap1f_multiply(const void *const *in, void *out) { *(geom_tensormap1f *)out = geom_tensormap1f_multiply(*(const geom_tensormap1f *)in[0], *(const geom_tensormap1f *)in[1]); }
static void one_geom_symmap1d_to_tensormap(const void *const *in, void *out) { *(geom_tensormap1d *)out = geom_symmap1d_to_tensormap(*(const geom_symmap1d *)in[0]); }
static void one_geom_symmap1f_to_tensormap(const void *const *in, void *out) { *(geom_tensormap1f *)out = geom_symmap1f_to_tensormap(*(const geom_symmap1f *)in[0]); }
static void one_geom_tensormap1d_symmetric_part(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_tensormap1d_symmetric_part(*(const geom_tensormap1d *)in[0]); }
static void one_geom_tensormap1f_symmetric_part(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_tensormap1f_symmetric_part(*(const geom_tensormap1f *)in[0]); }
static void one_geom_tensormap1d_stiffness_block(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_tensormap1d_stiffness_block(*(const geom_tensormap1d *)in[0], *(const geom_vector1d *)in[1], *(const geom_vector1d *)in[2]); }
static void one_geom_tensormap1f_stiffness_block(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_tensormap1f_stiffness_block(*(const geom_tensormap1f *)in[0], *(const geom_vector1f *)in[1], *(const geom_vector1f *)in[2]); }
static void one_geom_symmap1d_stiffness_block(const void *const *in, void *out) { *(geom_tensor1d *)out = geom_symmap1d_stiffness_block(*(const geom_symmap1d *)in[0], *(const geom_vector1d *)in[1], *(const geom_vector1d *)in[2]); }
static void one_geom_symmap1f_stiffness_block(const void *const *in, void *out) { *(geom_tensor1f *)out = geom_symmap1f_stiffness_block(*(const geom_symmap1f *)in[0], *(const geom_vector1f *)in[1], *(const geom_vector1f *)in[2]); }
static void one_geom_tensormap2d_norm(const void *const *in, void *out) { *(double *)out = geom_tensormap2d_norm(*(const geom_tensormap2d *)in[0]); }
static void one_geom_tensormap2f_norm(const void *const *in, void *out) { *(float *)out = geom_tensormap2f_norm(*(const geom_tensormap2f *)in[0]); }
static void one_geom_tensormap2d_product(const void *const *in, void *out) { *(geom_tensormap2d *)out = geom_tensormap2d_product(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensormap2f_product(const void *const *in, void *out) { *(geom_tensormap2f *)out = geom_tensormap2f_product(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensormap2d_transposed_product(const void *const *in, void *out) { *(geom_tensormap2d *)out = geom_tensormap2d_transposed_product(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensormap2f_transposed_product(const void *const *in, void *out) { *(geom_tensormap2f *)out = geom_tensormap2f_transposed_product(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensormap2d_outer(const void *const *in, void *out) { *(geom_tensormap2d *)out = geom_tensormap2d_outer(*(const geom_tensor2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensormap2f_outer(const void *const *in, void *out) { *(geom_tensormap2f *)out = geom_tensormap2f_outer(*(const geom_tensor2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensormap2d_apply(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensormap2d_apply(*(const geom_tensormap2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_tensormap2f_apply(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensormap2f_apply(*(const geom_tensormap2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_tensormap2d_transpose(const void *const *in, void *out) { *(geom_tensormap2d *)out = geom_tensormap2d_transpose(*(const geom_tensormap2d *)in[0]); }
static void one_geom_tensormap2f_transpose(const void *const *in, void *out) { *(geom_tensormap2f *)out = geom_tensormap2f_transpose(*(const geom_tensormap2f *)in[0]); }
static void one_geom_tensormap2d_multiply(const void *const *in, void *out) { *(geom_tensormap2d *)out = geom_tensormap2d_multiply(*(const geom_tensormap2d *)in[0], *(const geom_tensormap2d *)in[1]); }
static void one_geom_tensormap2f_multiply(const void *const *in, void *out) { *(geom_tensormap2f *)out = geom_tensormap2f_multiply(*(const geom_tensormap2f *)in[0], *(const geom_tensormap2f *)in[1]); }
static void one_geom_symmap2d_to_tensormap(const void *const *in, void *out) { *(geom_tensormap2d *)out = geom_symmap2d_to_tensormap(*(const geom_symmap2d *)in[0]); }
static void one_geom_symmap2f_to_tensormap(const void *const *in, void *out) { *(geom_tensormap2f *)out = geom_symmap2f_to_tensormap(*(const geom_symmap2f *)in[0]); }
static void one_geom_tensormap2d_symmetric_part(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_tensormap2d_symmetric_part(*(const geom_tensormap2d *)in[0]); }
static void one_geom_tensormap2f_symmetric_part(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_tensormap2f_symmetric_part(*(const geom_tensormap2f *)in[0]); }
static void one_geom_tensormap2d_stiffness_block(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_tensormap2d_stiffness_block(*(const geom_tensormap2d *)in[0], *(const geom_vector2d *)in[1], *(const geom_vector2d *)in[2]); }
static void one_geom_tensormap2f_stiffness_block(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_tensormap2f_stiffness_block(*(const geom_tensormap2f *)in[0], *(const geom_vector2f *)in[1], *(const geom_vector2f *)in[2]); }
static void one_geom_symmap2d_stiffness_block(const void *const *in, void *out) { *(geom_tensor2d *)out = geom_symmap2d_stiffness_block(*(const geom_symmap2d *)in[0], *(const geom_vector2d *)in[1], *(const geom_vector2d *)in[2]); }
static void one_geom_symmap2f_stiffness_block(const void *const *in, void *out) { *(geom_tensor2f *)out = geom_symmap2f_stiffness_block(*(const geom_symmap2f *)in[0], *(const geom_vector2f *)in[1], *(const geom_vector2f *)in[2]); }
static void one_geom_tensormap3d_norm(const void *const *in, void *out) { *(double *)out = geom_tensormap3d_norm(*(const geom_tensormap3d *)in[0]); }
static void one_geom_tensormap3f_norm(const void *const *in, void *out) { *(float *)out = geom_tensormap3f_norm(*(const geom_tensormap3f *)in[0]); }
static void one_geom_tensormap3d_product(const void *const *in, void *out) { *(geom_tensormap3d *)out = geom_tensormap3d_product(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensormap3f_product(const void *const *in, void *out) { *(geom_tensormap3f *)out = geom_tensormap3f_product(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensormap3d_transposed_product(const void *const *in, void *out) { *(geom_tensormap3d *)out = geom_tensormap3d_transposed_product(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensormap3f_transposed_product(const void *const *in, void *out) { *(geom_tensormap3f *)out = geom_tensormap3f_transposed_product(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensormap3d_outer(const void *const *in, void *out) { *(geom_tensormap3d *)out = geom_tensormap3d_outer(*(const geom_tensor3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensormap3f_outer(const void *const *in, void *out) { *(geom_tensormap3f *)out = geom_tensormap3f_outer(*(const geom_tensor3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensormap3d_apply(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensormap3d_apply(*(const geom_tensormap3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_tensormap3f_apply(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensormap3f_apply(*(const geom_tensormap3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_tensormap3d_transpose(const void *const *in, void *out) { *(geom_tensormap3d *)out = geom_tensormap3d_transpose(*(const geom_tensormap3d *)in[0]); }
static void one_geom_tensormap3f_transpose(const void *const *in, void *out) { *(geom_tensormap3f *)out = geom_tensormap3f_transpose(*(const geom_tensormap3f *)in[0]); }
static void one_geom_tensormap3d_multiply(const void *const *in, void *out) { *(geom_tensormap3d *)out = geom_tensormap3d_multiply(*(const geom_tensormap3d *)in[0], *(const geom_tensormap3d *)in[1]); }
static void one_geom_tensormap3f_multiply(const void *const *in, void *out) { *(geom_tensormap3f *)out = geom_tensormap3f_multiply(*(const geom_tensormap3f *)in[0], *(const geom_tensormap3f *)in[1]); }
static void one_geom_symmap3d_to_tensormap(const void *const *in, void *out) { *(geom_tensormap3d *)out = geom_symmap3d_to_tensormap(*(const geom_symmap3d *)in[0]); }
static void one_geom_symmap3f_to_tensormap(const void *const *in, void *out) { *(geom_tensormap3f *)out = geom_symmap3f_to_tensormap(*(const geom_symmap3f *)in[0]); }
static void one_geom_tensormap3d_symmetric_part(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_tensormap3d_symmetric_part(*(const geom_tensormap3d *)in[0]); }
static void one_geom_tensormap3f_symmetric_part(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_tensormap3f_symmetric_part(*(const geom_tensormap3f *)in[0]); }
static void one_geom_tensormap3d_stiffness_block(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_tensormap3d_stiffness_block(*(const geom_tensormap3d *)in[0], *(const geom_vector3d *)in[1], *(const geom_vector3d *)in[2]); }
static void one_geom_tensormap3f_stiffness_block(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_tensormap3f_stiffness_block(*(const geom_tensormap3f *)in[0], *(const geom_vector3f *)in[1], *(const geom_vector3f *)in[2]); }
static void one_geom_symmap3d_stiffness_block(const void *const *in, void *out) { *(geom_tensor3d *)out = geom_symmap3d_stiffness_block(*(const geom_symmap3d *)in[0], *(const geom_vector3d *)in[1], *(const geom_vector3d *)in[2]); }
static void one_geom_symmap3f_stiffness_block(const void *const *in, void *out) { *(geom_tensor3f *)out = geom_symmap3f_stiffness_block(*(const geom_symmap3f *)in[0], *(const geom_vector3f *)in[1], *(const geom_vector3f *)in[2]); }
static void one_geom_symmap1d_material_to_spatial(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_material_to_spatial(*(const geom_symmap1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_symmap1f_material_to_spatial(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_material_to_spatial(*(const geom_symmap1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_symmap1d_spatial_to_material(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_spatial_to_material(*(const geom_symmap1d *)in[0], *(const geom_tensor1d *)in[1]); }
static void one_geom_symmap1f_spatial_to_material(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_spatial_to_material(*(const geom_symmap1f *)in[0], *(const geom_tensor1f *)in[1]); }
static void one_geom_symmap1d_material_to_first_piola(const void *const *in, void *out) { *(geom_tensormap1d *)out = geom_symmap1d_material_to_first_piola(*(const geom_symmap1d *)in[0], *(const geom_sym1d *)in[1], *(const geom_tensor1d *)in[2]); }
static void one_geom_symmap1f_material_to_first_piola(const void *const *in, void *out) { *(geom_tensormap1f *)out = geom_symmap1f_material_to_first_piola(*(const geom_symmap1f *)in[0], *(const geom_sym1f *)in[1], *(const geom_tensor1f *)in[2]); }
static void one_geom_tensormap1d_first_piola_to_material(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_tensormap1d_first_piola_to_material(*(const geom_tensormap1d *)in[0], *(const geom_sym1d *)in[1], *(const geom_tensor1d *)in[2]); }
static void one_geom_tensormap1f_first_piola_to_material(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_tensormap1f_first_piola_to_material(*(const geom_tensormap1f *)in[0], *(const geom_sym1f *)in[1], *(const geom_tensor1f *)in[2]); }
static void one_geom_symmap1d_spatial_to_jaumann(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_spatial_to_jaumann(*(const geom_symmap1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_symmap1f_spatial_to_jaumann(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_spatial_to_jaumann(*(const geom_symmap1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_symmap1d_jaumann_to_spatial(const void *const *in, void *out) { *(geom_symmap1d *)out = geom_symmap1d_jaumann_to_spatial(*(const geom_symmap1d *)in[0], *(const geom_sym1d *)in[1]); }
static void one_geom_symmap1f_jaumann_to_spatial(const void *const *in, void *out) { *(geom_symmap1f *)out = geom_symmap1f_jaumann_to_spatial(*(const geom_symmap1f *)in[0], *(const geom_sym1f *)in[1]); }
static void one_geom_symmap2d_material_to_spatial(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_material_to_spatial(*(const geom_symmap2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_symmap2f_material_to_spatial(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_material_to_spatial(*(const geom_symmap2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_symmap2d_spatial_to_material(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_spatial_to_material(*(const geom_symmap2d *)in[0], *(const geom_tensor2d *)in[1]); }
static void one_geom_symmap2f_spatial_to_material(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_spatial_to_material(*(const geom_symmap2f *)in[0], *(const geom_tensor2f *)in[1]); }
static void one_geom_symmap2d_material_to_first_piola(const void *const *in, void *out) { *(geom_tensormap2d *)out = geom_symmap2d_material_to_first_piola(*(const geom_symmap2d *)in[0], *(const geom_sym2d *)in[1], *(const geom_tensor2d *)in[2]); }
static void one_geom_symmap2f_material_to_first_piola(const void *const *in, void *out) { *(geom_tensormap2f *)out = geom_symmap2f_material_to_first_piola(*(const geom_symmap2f *)in[0], *(const geom_sym2f *)in[1], *(const geom_tensor2f *)in[2]); }
static void one_geom_tensormap2d_first_piola_to_material(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_tensormap2d_first_piola_to_material(*(const geom_tensormap2d *)in[0], *(const geom_sym2d *)in[1], *(const geom_tensor2d *)in[2]); }
static void one_geom_tensormap2f_first_piola_to_material(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_tensormap2f_first_piola_to_material(*(const geom_tensormap2f *)in[0], *(const geom_sym2f *)in[1], *(const geom_tensor2f *)in[2]); }
static void one_geom_symmap2d_spatial_to_jaumann(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_spatial_to_jaumann(*(const geom_symmap2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_symmap2f_spatial_to_jaumann(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_spatial_to_jaumann(*(const geom_symmap2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_symmap2d_jaumann_to_spatial(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap2d_jaumann_to_spatial(*(const geom_symmap2d *)in[0], *(const geom_sym2d *)in[1]); }
static void one_geom_symmap2f_jaumann_to_spatial(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap2f_jaumann_to_spatial(*(const geom_symmap2f *)in[0], *(const geom_sym2f *)in[1]); }
static void one_geom_symmap3d_material_to_spatial(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_material_to_spatial(*(const geom_symmap3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_symmap3f_material_to_spatial(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_material_to_spatial(*(const geom_symmap3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_symmap3d_spatial_to_material(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_spatial_to_material(*(const geom_symmap3d *)in[0], *(const geom_tensor3d *)in[1]); }
static void one_geom_symmap3f_spatial_to_material(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_spatial_to_material(*(const geom_symmap3f *)in[0], *(const geom_tensor3f *)in[1]); }
static void one_geom_symmap3d_material_to_first_piola(const void *const *in, void *out) { *(geom_tensormap3d *)out = geom_symmap3d_material_to_first_piola(*(const geom_symmap3d *)in[0], *(const geom_sym3d *)in[1], *(const geom_tensor3d *)in[2]); }
static void one_geom_symmap3f_material_to_first_piola(const void *const *in, void *out) { *(geom_tensormap3f *)out = geom_symmap3f_material_to_first_piola(*(const geom_symmap3f *)in[0], *(const geom_sym3f *)in[1], *(const geom_tensor3f *)in[2]); }
static void one_geom_tensormap3d_first_piola_to_material(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_tensormap3d_first_piola_to_material(*(const geom_tensormap3d *)in[0], *(const geom_sym3d *)in[1], *(const geom_tensor3d *)in[2]); }
static void one_geom_tensormap3f_first_piola_to_material(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_tensormap3f_first_piola_to_material(*(const geom_tensormap3f *)in[0], *(const geom_sym3f *)in[1], *(const geom_tensor3f *)in[2]); }
static void one_geom_symmap3d_spatial_to_jaumann(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_spatial_to_jaumann(*(const geom_symmap3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_symmap3f_spatial_to_jaumann(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_spatial_to_jaumann(*(const geom_symmap3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_symmap3d_jaumann_to_spatial(const void *const *in, void *out) { *(geom_symmap3d *)out = geom_symmap3d_jaumann_to_spatial(*(const geom_symmap3d *)in[0], *(const geom_sym3d *)in[1]); }
static void one_geom_symmap3f_jaumann_to_spatial(const void *const *in, void *out) { *(geom_symmap3f *)out = geom_symmap3f_jaumann_to_spatial(*(const geom_symmap3f *)in[0], *(const geom_sym3f *)in[1]); }
static void one_geom_symmap3d_plane_strain(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap3d_plane_strain(*(const geom_symmap3d *)in[0]); }
static void one_geom_symmap3f_plane_strain(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap3f_plane_strain(*(const geom_symmap3f *)in[0]); }
static void one_geom_tensormap3d_plane_strain(const void *const *in, void *out) { *(geom_tensormap2d *)out = geom_tensormap3d_plane_strain(*(const geom_tensormap3d *)in[0]); }
static void one_geom_tensormap3f_plane_strain(const void *const *in, void *out) { *(geom_tensormap2f *)out = geom_tensormap3f_plane_strain(*(const geom_tensormap3f *)in[0]); }
static void one_geom_symmap3d_plane_stress(const void *const *in, void *out) { *(geom_symmap2d *)out = geom_symmap3d_plane_stress(*(const geom_symmap3d *)in[0]); }
static void one_geom_symmap3f_plane_stress(const void *const *in, void *out) { *(geom_symmap2f *)out = geom_symmap3f_plane_stress(*(const geom_symmap3f *)in[0]); }

const listed_ufunc libgeom_ufuncs[] = {
    {"vector1_lerp", "(1),(1),()->(1)", {
        {3, {&of_geom_vector1d, &of_geom_vector1d, &of_double}, &of_geom_vector1d, one_geom_vector1d_lerp, NULL, -1, 0},
        {3, {&of_geom_vector1f, &of_geom_vector1f, &of_float}, &of_geom_vector1f, one_geom_vector1f_lerp, NULL, -1, 0},
    }},
    {"vector1_norm", "(1)->()", {
        {1, {&of_geom_vector1d}, &of_double, one_geom_vector1d_norm, NULL, -1, 0},
        {1, {&of_geom_vector1f}, &of_float, one_geom_vector1f_norm, NULL, -1, 0},
    }},
    {"vector1_dot", "(1),(1)->()", {
        {2, {&of_geom_vector1d, &of_geom_vector1d}, &of_double, one_geom_vector1d_dot, NULL, -1, 0},
        {2, {&of_geom_vector1f, &of_geom_vector1f}, &of_float, one_geom_vector1f_dot, NULL, -1, 0},
    }},
    {"vector1_normalize", "(1)->(1)", {
        {1, {&of_geom_vector1d}, &of_geom_vector1d, one_geom_vector1d_normalize, all_geom_vector1d_normalize, -1, 0},
        {1, {&of_geom_vector1f}, &of_geom_vector1f, one_geom_vector1f_normalize, all_geom_vector1f_normalize, -1, 0},
    }},
    {"vector1_angle", "(1),(1)->()", {
        {2, {&of_geom_vector1d, &of_geom_vector1d}, &of_double, one_geom_vector1d_angle, NULL, -1, 0},
        {2, {&of_geom_vector1f, &of_geom_vector1f}, &of_float, one_geom_vector1f_angle, NULL, -1, 0},
    }},
    {"vector2_lerp", "(2),(2),()->(2)", {
        {3, {&of_geom_vector2d, &of_geom_vector2d, &of_double}, &of_geom_vector2d, one_geom_vector2d_lerp, NULL, -1, 0},
        {3, {&of_geom_vector2f, &of_geom_vector2f, &of_float}, &of_geom_vector2f, one_geom_vector2f_lerp, NULL, -1, 0},
    }},
    {"vector2_norm", "(2)->()", {
        {1, {&of_geom_vector2d}, &of_double, one_geom_vector2d_norm, NULL, -1, 0},
        {1, {&of_geom_vector2f}, &of_float, one_geom_vector2f_norm, NULL, -1, 0},
    }},
    {"vector2_dot", "(2),(2)->()", {
        {2, {&of_geom_vector2d, &of_geom_vector2d}, &of_double, one_geom_vector2d_dot, NULL, -1, 0},
        {2, {&of_geom_vector2f, &of_geom_vector2f}, &of_float, one_geom_vector2f_dot, NULL, -1, 0},
    }},
    {"vector2_normalize", "(2)->(2)", {
        {1, {&of_geom_vector2d}, &of_geom_vector2d, one_geom_vector2d_normalize, all_geom_vector2d_normalize, -1, 0},
        {1, {&of_geom_vector2f}, &of_geom_vector2f, one_geom_vector2f_normalize, all_geom_vector2f_normalize, -1, 0},
    }},
    {"vector2_cross", "(2),(2)->()", {
        {2, {&of_geom_vector2d, &of_geom_vector2d}, &of_double, one_geom_vector2d_cross, NULL, -1, 0},
        {2, {&of_geom_vector2f, &of_geom_vector2f}, &of_float, one_geom_vector2f_cross, NULL, -1, 0},
    }},
    {"vector2_perpendicular", "(2)->(2)", {
        {1, {&of_geom_vector2d}, &of_geom_vector2d, one_geom_vector2d_perpendicular, NULL, -1, 0},
        {1, {&of_geom_vector2f}, &of_geom_vector2f, one_geom_vector2f_perpendicular, NULL, -1, 0},
    }},
    {"vector2_angle", "(2),(2)->()", {
        {2, {&of_geom_vector2d, &of_geom_vector2d}, &of_double, one_geom_vector2d_angle, NULL, -1, 0},
        {2, {&of_geom_vector2f, &of_geom_vector2f}, &of_float, one_geom_vector2f_angle, NULL, -1, 0},
    }},
    {"vector2_basis", "(2)->(2,2)", {
        {1, {&of_geom_vector2d}, &of_geom_tensor2d, one_geom_vector2d_basis, NULL, -1, 0},
        {1, {&of_geom_vector2f}, &of_geom_tensor2f, one_geom_vector2f_basis, NULL, -1, 0},
    }},
    {"vector3_lerp", "(3),(3),()->(3)", {
        {3, {&of_geom_vector3d, &of_geom_vector3d, &of_double}, &of_geom_vector3d, one_geom_vector3d_lerp, NULL, -1, 0},
        {3, {&of_geom_vector3f, &of_geom_vector3f, &of_float}, &of_geom_vector3f, one_geom_vector3f_lerp, NULL, -1, 0},
    }},
    {"vector3_norm", "(3)->()", {
        {1, {&of_geom_vector3d}, &of_double, one_geom_vector3d_norm, NULL, -1, 0},
        {1, {&of_geom_vector3f}, &of_float, one_geom_vector3f_norm, NULL, -1, 0},
    }},
    {"vector3_dot", "(3),(3)->()", {
        {2, {&of_geom_vector3d, &of_geom_vector3d}, &of_double, one_geom_vector3d_dot, NULL, -1, 0},
        {2, {&of_geom_vector3f, &of_geom_vector3f}, &of_float, one_geom_vector3f_dot, NULL, -1, 0},
    }},
    {"vector3_normalize", "(3)->(3)", {
        {1, {&of_geom_vector3d}, &of_geom_vector3d, one_geom_vector3d_normalize, all_geom_vector3d_normalize, -1, 0},
        {1, {&of_geom_vector3f}, &of_geom_vector3f, one_geom_vector3f_normalize, all_geom_vector3f_normalize, -1, 0},
    }},
    {"vector3_cross", "(3),(3)->(3)", {
        {2, {&of_geom_vector3d, &of_geom_vector3d}, &of_geom_vector3d, one_geom_vector3d_cross, NULL, -1, 0},
        {2, {&of_geom_vector3f, &of_geom_vector3f}, &of_geom_vector3f, one_geom_vector3f_cross, NULL, -1, 0},
    }},
    {"vector3_angle", "(3),(3)->()", {
        {2, {&of_geom_vector3d, &of_geom_vector3d}, &of_double, one_geom_vector3d_angle, NULL, -1, 0},
        {2, {&of_geom_vector3f, &of_geom_vector3f}, &of_float, one_geom_vector3f_angle, NULL, -1, 0},
    }},
    {"vector3_basis", "(3)->(3,3)", {
        {1, {&of_geom_vector3d}, &of_geom_tensor3d, one_geom_vector3d_basis, NULL, -1, 0},
        {1, {&of_geom_vector3f}, &of_geom_tensor3f, one_geom_vector3f_basis, NULL, -1, 0},
    }},
    {"vector3_perpendicular", "(3)->(3)", {
        {1, {&of_geom_vector3d}, &of_geom_vector3d, one_geom_vector3d_perpendicular, NULL, -1, 0},
        {1, {&of_geom_vector3f}, &of_geom_vector3f, one_geom_vector3f_perpendicular, NULL, -1, 0},
    }},
    {"point1_lerp", "(1),(1),()->(1)", {
        {3, {&of_geom_point1d, &of_geom_point1d, &of_double}, &of_geom_point1d, one_geom_point1d_lerp, NULL, -1, 0},
        {3, {&of_geom_point1f, &of_geom_point1f, &of_float}, &of_geom_point1f, one_geom_point1f_lerp, NULL, -1, 0},
    }},
    {"point1_difference", "(1),(1)->(1)", {
        {2, {&of_geom_point1d, &of_geom_point1d}, &of_geom_vector1d, one_geom_point1d_difference, NULL, -1, 0},
        {2, {&of_geom_point1f, &of_geom_point1f}, &of_geom_vector1f, one_geom_point1f_difference, NULL, -1, 0},
    }},
    {"point1_dot", "(1),(1)->()", {
        {2, {&of_geom_point1d, &of_geom_vector1d}, &of_double, one_geom_point1d_dot, NULL, -1, 0},
        {2, {&of_geom_point1f, &of_geom_vector1f}, &of_float, one_geom_point1f_dot, NULL, -1, 0},
    }},
    {"point1_distance", "(1),(1)->()", {
        {2, {&of_geom_point1d, &of_geom_point1d}, &of_double, one_geom_point1d_distance, all_geom_point1d_distance, -1, 0},
        {2, {&of_geom_point1f, &of_geom_point1f}, &of_float, one_geom_point1f_distance, all_geom_point1f_distance, -1, 0},
    }},
    {"point1_distance_square", "(1),(1)->()", {
        {2, {&of_geom_point1d, &of_geom_point1d}, &of_double, one_geom_point1d_distance_square, NULL, -1, 0},
        {2, {&of_geom_point1f, &of_geom_point1f}, &of_float, one_geom_point1f_distance_square, NULL, -1, 0},
    }},
    {"vector1_facing", "(1),(1),(1)->(1)", {
        {3, {&of_geom_vector1d, &of_geom_point1d, &of_geom_point1d}, &of_geom_vector1d, one_geom_vector1d_facing, all_geom_vector1d_facing, 2, 0},
        {3, {&of_geom_vector1f, &of_geom_point1f, &of_geom_point1f}, &of_geom_vector1f, one_geom_vector1f_facing, all_geom_vector1f_facing, 2, 0},
    }},
    {"point2_lerp", "(2),(2),()->(2)", {
        {3, {&of_geom_point2d, &of_geom_point2d, &of_double}, &of_geom_point2d, one_geom_point2d_lerp, NULL, -1, 0},
        {3, {&of_geom_point2f, &of_geom_point2f, &of_float}, &of_geom_point2f, one_geom_point2f_lerp, NULL, -1, 0},
    }},
    {"point2_difference", "(2),(2)->(2)", {
        {2, {&of_geom_point2d, &of_geom_point2d}, &of_geom_vector2d, one_geom_point2d_difference, NULL, -1, 0},
        {2, {&of_geom_point2f, &of_geom_point2f}, &of_geom_vector2f, one_geom_point2f_difference, NULL, -1, 0},
    }},
    {"point2_dot", "(2),(2)->()", {
        {2, {&of_geom_point2d, &of_geom_vector2d}, &of_double, one_geom_point2d_dot, NULL, -1, 0},
        {2, {&of_geom_point2f, &of_geom_vector2f}, &of_float, one_geom_point2f_dot, NULL, -1, 0},
    }},
    {"point2_distance", "(2),(2)->()", {
        {2, {&of_geom_point2d, &of_geom_point2d}, &of_double, one_geom_point2d_distance, all_geom_point2d_distance, -1, 0},
        {2, {&of_geom_point2f, &of_geom_point2f}, &of_float, one_geom_point2f_distance, all_geom_point2f_distance, -1, 0},
    }},
    {"point2_distance_square", "(2),(2)->()", {
        {2, {&of_geom_point2d, &of_geom_point2d}, &of_double, one_geom_point2d_distance_square, NULL, -1, 0},
        {2, {&of_geom_point2f, &of_geom_point2f}, &of_float, one_geom_point2f_distance_square, NULL, -1, 0},
    }},
    {"vector2_facing", "(2),(2),(2)->(2)", {
        {3, {&of_geom_vector2d, &of_geom_point2d, &of_geom_point2d}, &of_geom_vector2d, one_geom_vector2d_facing, all_geom_vector2d_facing, 2, 0},
        {3, {&of_geom_vector2f, &of_geom_point2f, &of_geom_point2f}, &of_geom_vector2f, one_geom_vector2f_facing, all_geom_vector2f_facing, 2, 0},
    }},
    {"point3_lerp", "(3),(3),()->(3)", {
        {3, {&of_geom_point3d, &of_geom_point3d, &of_double}, &of_geom_point3d, one_geom_point3d_lerp, NULL, -1, 0},
        {3, {&of_geom_point3f, &of_geom_point3f, &of_float}, &of_geom_point3f, one_geom_point3f_lerp, NULL, -1, 0},
    }},
    {"point3_difference", "(3),(3)->(3)", {
        {2, {&of_geom_point3d, &of_geom_point3d}, &of_geom_vector3d, one_geom_point3d_difference, NULL, -1, 0},
        {2, {&of_geom_point3f, &of_geom_point3f}, &of_geom_vector3f, one_geom_point3f_difference, NULL, -1, 0},
    }},
    {"point3_dot", "(3),(3)->()", {
        {2, {&of_geom_point3d, &of_geom_vector3d}, &of_double, one_geom_point3d_dot, NULL, -1, 0},
        {2, {&of_geom_point3f, &of_geom_vector3f}, &of_float, one_geom_point3f_dot, NULL, -1, 0},
    }},
    {"point3_distance", "(3),(3)->()", {
        {2, {&of_geom_point3d, &of_geom_point3d}, &of_double, one_geom_point3d_distance, all_geom_point3d_distance, -1, 0},
        {2, {&of_geom_point3f, &of_geom_point3f}, &of_float, one_geom_point3f_distance, all_geom_point3f_distance, -1, 0},
    }},
    {"point3_distance_square", "(3),(3)->()", {
        {2, {&of_geom_point3d, &of_geom_point3d}, &of_double, one_geom_point3d_distance_square, NULL, -1, 0},
        {2, {&of_geom_point3f, &of_geom_point3f}, &of_float, one_geom_point3f_distance_square, NULL, -1, 0},
    }},
    {"vector3_facing", "(3),(3),(3)->(3)", {
        {3, {&of_geom_vector3d, &of_geom_point3d, &of_geom_point3d}, &of_geom_vector3d, one_geom_vector3d_facing, all_geom_vector3d_facing, 2, 0},
        {3, {&of_geom_vector3f, &of_geom_point3f, &of_geom_point3f}, &of_geom_vector3f, one_geom_vector3f_facing, all_geom_vector3f_facing, 2, 0},
    }},
    {"tensor1_trace", "(1,1)->()", {
        {1, {&of_geom_tensor1d}, &of_double, one_geom_tensor1d_trace, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_float, one_geom_tensor1f_trace, NULL, -1, 0},
    }},
    {"tensor1_norm", "(1,1)->()", {
        {1, {&of_geom_tensor1d}, &of_double, one_geom_tensor1d_norm, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_float, one_geom_tensor1f_norm, NULL, -1, 0},
    }},
    {"tensor1_transpose", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_transpose, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_transpose, NULL, -1, 0},
    }},
    {"tensor1_outer", "(1),(1)->(1,1)", {
        {2, {&of_geom_vector1d, &of_geom_vector1d}, &of_geom_tensor1d, one_geom_tensor1d_outer, NULL, -1, 0},
        {2, {&of_geom_vector1f, &of_geom_vector1f}, &of_geom_tensor1f, one_geom_tensor1f_outer, NULL, -1, 0},
    }},
    {"tensor1_diagonal", "(1,1)->(1)", {
        {1, {&of_geom_tensor1d}, &of_geom_vector1d, one_geom_tensor1d_diagonal, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_vector1f, one_geom_tensor1f_diagonal, NULL, -1, 0},
    }},
    {"tensor1_from_diagonal", "(1)->(1,1)", {
        {1, {&of_geom_vector1d}, &of_geom_tensor1d, one_geom_tensor1d_from_diagonal, NULL, -1, 0},
        {1, {&of_geom_vector1f}, &of_geom_tensor1f, one_geom_tensor1f_from_diagonal, NULL, -1, 0},
    }},
    {"tensor1_deviator", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_deviator, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_deviator, NULL, -1, 0},
    }},
    {"tensor1_apply", "(1,1),(1)->(1)", {
        {2, {&of_geom_tensor1d, &of_geom_vector1d}, &of_geom_vector1d, one_geom_tensor1d_apply, all_geom_tensor1d_apply, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_vector1f}, &of_geom_vector1f, one_geom_tensor1f_apply, all_geom_tensor1f_apply, -1, 0},
    }},
    {"tensor1_multiply", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_multiply, all_geom_tensor1d_multiply, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_multiply, all_geom_tensor1f_multiply, -1, 0},
    }},
    {"tensor1_contract", "(1,1),(1,1)->()", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_double, one_geom_tensor1d_contract, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_float, one_geom_tensor1f_contract, NULL, -1, 0},
    }},
    {"tensor1_cofactor", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_cofactor, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_cofactor, NULL, -1, 0},
    }},
    {"tensor1_adjugate", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_adjugate, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_adjugate, NULL, -1, 0},
    }},
    {"tensor1_determinant", "(1,1)->()", {
        {1, {&of_geom_tensor1d}, &of_double, one_geom_tensor1d_determinant, all_geom_tensor1d_determinant, -1, 0},
        {1, {&of_geom_tensor1f}, &of_float, one_geom_tensor1f_determinant, all_geom_tensor1f_determinant, -1, 0},
    }},
    {"tensor1_determinant_1p", "(1,1)->()", {
        {1, {&of_geom_tensor1d}, &of_double, one_geom_tensor1d_determinant_1p, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_float, one_geom_tensor1f_determinant_1p, NULL, -1, 0},
    }},
    {"tensor1_norm_linf", "(1,1)->()", {
        {1, {&of_geom_tensor1d}, &of_double, one_geom_tensor1d_norm_linf, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_float, one_geom_tensor1f_norm_linf, NULL, -1, 0},
    }},
    {"tensor1_norm_l1", "(1,1)->()", {
        {1, {&of_geom_tensor1d}, &of_double, one_geom_tensor1d_norm_l1, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_float, one_geom_tensor1f_norm_l1, NULL, -1, 0},
    }},
    {"tensor1_symmetric_part", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_sym1d, one_geom_tensor1d_symmetric_part, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_sym1f, one_geom_tensor1f_symmetric_part, NULL, -1, 0},
    }},
    {"tensor1_skew_part", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_skew_part, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_skew_part, NULL, -1, 0},
    }},
    {"tensor1_inverse", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_inverse, all_geom_tensor1d_inverse, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_inverse, all_geom_tensor1f_inverse, -1, 0},
    }},
    {"tensor1_is_invertible", "(1,1)->()", {
        {1, {&of_geom_tensor1d}, &of_bool, one_geom_tensor1d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_bool, one_geom_tensor1f_is_invertible, NULL, -1, 0},
    }},
    {"tensor1_solve", "(1,1),(1)->(1)", {
        {2, {&of_geom_tensor1d, &of_geom_vector1d}, &of_geom_vector1d, one_geom_tensor1d_solve, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_vector1f}, &of_geom_vector1f, one_geom_tensor1f_solve, NULL, -1, 0},
    }},
    {"tensor2_trace", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_double, one_geom_tensor2d_trace, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_float, one_geom_tensor2f_trace, NULL, -1, 0},
    }},
    {"tensor2_norm", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_double, one_geom_tensor2d_norm, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_float, one_geom_tensor2f_norm, NULL, -1, 0},
    }},
    {"tensor2_transpose", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_transpose, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_transpose, NULL, -1, 0},
    }},
    {"tensor2_outer", "(2),(2)->(2,2)", {
        {2, {&of_geom_vector2d, &of_geom_vector2d}, &of_geom_tensor2d, one_geom_tensor2d_outer, NULL, -1, 0},
        {2, {&of_geom_vector2f, &of_geom_vector2f}, &of_geom_tensor2f, one_geom_tensor2f_outer, NULL, -1, 0},
    }},
    {"tensor2_diagonal", "(2,2)->(2)", {
        {1, {&of_geom_tensor2d}, &of_geom_vector2d, one_geom_tensor2d_diagonal, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_vector2f, one_geom_tensor2f_diagonal, NULL, -1, 0},
    }},
    {"tensor2_from_diagonal", "(2)->(2,2)", {
        {1, {&of_geom_vector2d}, &of_geom_tensor2d, one_geom_tensor2d_from_diagonal, NULL, -1, 0},
        {1, {&of_geom_vector2f}, &of_geom_tensor2f, one_geom_tensor2f_from_diagonal, NULL, -1, 0},
    }},
    {"tensor2_deviator", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_deviator, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_deviator, NULL, -1, 0},
    }},
    {"tensor2_to_3d", "(2,2),()->(3,3)", {
        {2, {&of_geom_tensor2d, &of_double}, &of_geom_tensor3d, one_geom_tensor2d_to_3d, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_float}, &of_geom_tensor3f, one_geom_tensor2f_to_3d, NULL, -1, 0},
    }},
    {"tensor2_apply", "(2,2),(2)->(2)", {
        {2, {&of_geom_tensor2d, &of_geom_vector2d}, &of_geom_vector2d, one_geom_tensor2d_apply, all_geom_tensor2d_apply, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_vector2f}, &of_geom_vector2f, one_geom_tensor2f_apply, all_geom_tensor2f_apply, -1, 0},
    }},
    {"tensor2_multiply", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_multiply, all_geom_tensor2d_multiply, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_multiply, all_geom_tensor2f_multiply, -1, 0},
    }},
    {"tensor2_contract", "(2,2),(2,2)->()", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_double, one_geom_tensor2d_contract, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_float, one_geom_tensor2f_contract, NULL, -1, 0},
    }},
    {"tensor2_cofactor", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_cofactor, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_cofactor, NULL, -1, 0},
    }},
    {"tensor2_adjugate", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_adjugate, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_adjugate, NULL, -1, 0},
    }},
    {"tensor2_determinant", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_double, one_geom_tensor2d_determinant, all_geom_tensor2d_determinant, -1, 0},
        {1, {&of_geom_tensor2f}, &of_float, one_geom_tensor2f_determinant, all_geom_tensor2f_determinant, -1, 0},
    }},
    {"tensor2_determinant_1p", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_double, one_geom_tensor2d_determinant_1p, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_float, one_geom_tensor2f_determinant_1p, NULL, -1, 0},
    }},
    {"tensor2_norm_linf", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_double, one_geom_tensor2d_norm_linf, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_float, one_geom_tensor2f_norm_linf, NULL, -1, 0},
    }},
    {"tensor2_norm_l1", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_double, one_geom_tensor2d_norm_l1, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_float, one_geom_tensor2f_norm_l1, NULL, -1, 0},
    }},
    {"tensor2_symmetric_part", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_sym2d, one_geom_tensor2d_symmetric_part, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_sym2f, one_geom_tensor2f_symmetric_part, NULL, -1, 0},
    }},
    {"tensor2_skew_part", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_skew_part, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_skew_part, NULL, -1, 0},
    }},
    {"tensor2_inverse", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_inverse, all_geom_tensor2d_inverse, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_inverse, all_geom_tensor2f_inverse, -1, 0},
    }},
    {"tensor2_is_invertible", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_bool, one_geom_tensor2d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_bool, one_geom_tensor2f_is_invertible, NULL, -1, 0},
    }},
    {"tensor2_solve", "(2,2),(2)->(2)", {
        {2, {&of_geom_tensor2d, &of_geom_vector2d}, &of_geom_vector2d, one_geom_tensor2d_solve, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_vector2f}, &of_geom_vector2f, one_geom_tensor2f_solve, NULL, -1, 0},
    }},
    {"tensor3_trace", "(3,3)->()", {
        {1, {&of_geom_tensor3d}, &of_double, one_geom_tensor3d_trace, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_float, one_geom_tensor3f_trace, NULL, -1, 0},
    }},
    {"tensor3_norm", "(3,3)->()", {
        {1, {&of_geom_tensor3d}, &of_double, one_geom_tensor3d_norm, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_float, one_geom_tensor3f_norm, NULL, -1, 0},
    }},
    {"tensor3_transpose", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_transpose, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_transpose, NULL, -1, 0},
    }},
    {"tensor3_outer", "(3),(3)->(3,3)", {
        {2, {&of_geom_vector3d, &of_geom_vector3d}, &of_geom_tensor3d, one_geom_tensor3d_outer, NULL, -1, 0},
        {2, {&of_geom_vector3f, &of_geom_vector3f}, &of_geom_tensor3f, one_geom_tensor3f_outer, NULL, -1, 0},
    }},
    {"tensor3_diagonal", "(3,3)->(3)", {
        {1, {&of_geom_tensor3d}, &of_geom_vector3d, one_geom_tensor3d_diagonal, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_vector3f, one_geom_tensor3f_diagonal, NULL, -1, 0},
    }},
    {"tensor3_from_diagonal", "(3)->(3,3)", {
        {1, {&of_geom_vector3d}, &of_geom_tensor3d, one_geom_tensor3d_from_diagonal, NULL, -1, 0},
        {1, {&of_geom_vector3f}, &of_geom_tensor3f, one_geom_tensor3f_from_diagonal, NULL, -1, 0},
    }},
    {"tensor3_deviator", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_deviator, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_deviator, NULL, -1, 0},
    }},
    {"tensor3_to_2d", "(3,3)->(2,2)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor2d, one_geom_tensor3d_to_2d, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor2f, one_geom_tensor3f_to_2d, NULL, -1, 0},
    }},
    {"tensor3_apply", "(3,3),(3)->(3)", {
        {2, {&of_geom_tensor3d, &of_geom_vector3d}, &of_geom_vector3d, one_geom_tensor3d_apply, all_geom_tensor3d_apply, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_vector3f}, &of_geom_vector3f, one_geom_tensor3f_apply, all_geom_tensor3f_apply, -1, 0},
    }},
    {"tensor3_multiply", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_multiply, all_geom_tensor3d_multiply, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_multiply, all_geom_tensor3f_multiply, -1, 0},
    }},
    {"tensor3_contract", "(3,3),(3,3)->()", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_double, one_geom_tensor3d_contract, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_float, one_geom_tensor3f_contract, NULL, -1, 0},
    }},
    {"tensor3_cofactor", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_cofactor, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_cofactor, NULL, -1, 0},
    }},
    {"tensor3_adjugate", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_adjugate, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_adjugate, NULL, -1, 0},
    }},
    {"tensor3_determinant", "(3,3)->()", {
        {1, {&of_geom_tensor3d}, &of_double, one_geom_tensor3d_determinant, all_geom_tensor3d_determinant, -1, 0},
        {1, {&of_geom_tensor3f}, &of_float, one_geom_tensor3f_determinant, all_geom_tensor3f_determinant, -1, 0},
    }},
    {"tensor3_determinant_1p", "(3,3)->()", {
        {1, {&of_geom_tensor3d}, &of_double, one_geom_tensor3d_determinant_1p, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_float, one_geom_tensor3f_determinant_1p, NULL, -1, 0},
    }},
    {"tensor3_norm_linf", "(3,3)->()", {
        {1, {&of_geom_tensor3d}, &of_double, one_geom_tensor3d_norm_linf, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_float, one_geom_tensor3f_norm_linf, NULL, -1, 0},
    }},
    {"tensor3_norm_l1", "(3,3)->()", {
        {1, {&of_geom_tensor3d}, &of_double, one_geom_tensor3d_norm_l1, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_float, one_geom_tensor3f_norm_l1, NULL, -1, 0},
    }},
    {"tensor3_symmetric_part", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_sym3d, one_geom_tensor3d_symmetric_part, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_sym3f, one_geom_tensor3f_symmetric_part, NULL, -1, 0},
    }},
    {"tensor3_skew_part", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_skew_part, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_skew_part, NULL, -1, 0},
    }},
    {"tensor3_inverse", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_inverse, all_geom_tensor3d_inverse, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_inverse, all_geom_tensor3f_inverse, -1, 0},
    }},
    {"tensor3_is_invertible", "(3,3)->()", {
        {1, {&of_geom_tensor3d}, &of_bool, one_geom_tensor3d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_bool, one_geom_tensor3f_is_invertible, NULL, -1, 0},
    }},
    {"tensor3_solve", "(3,3),(3)->(3)", {
        {2, {&of_geom_tensor3d, &of_geom_vector3d}, &of_geom_vector3d, one_geom_tensor3d_solve, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_vector3f}, &of_geom_vector3f, one_geom_tensor3f_solve, NULL, -1, 0},
    }},
    {"tensor1_full_range_determinant", "(1,1)->()", {
        {1, {&of_geom_tensor1d}, &of_double, one_geom_tensor1d_full_range_determinant, all_geom_tensor1d_full_range_determinant, -1, 0},
        {1, {&of_geom_tensor1f}, &of_float, one_geom_tensor1f_full_range_determinant, all_geom_tensor1f_full_range_determinant, -1, 0},
    }},
    {"tensor2_full_range_determinant", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_double, one_geom_tensor2d_full_range_determinant, all_geom_tensor2d_full_range_determinant, -1, 0},
        {1, {&of_geom_tensor2f}, &of_float, one_geom_tensor2f_full_range_determinant, all_geom_tensor2f_full_range_determinant, -1, 0},
    }},
    {"tensor3_full_range_determinant", "(3,3)->()", {
        {1, {&of_geom_tensor3d}, &of_double, one_geom_tensor3d_full_range_determinant, all_geom_tensor3d_full_range_determinant, -1, 0},
        {1, {&of_geom_tensor3f}, &of_float, one_geom_tensor3f_full_range_determinant, all_geom_tensor3f_full_range_determinant, -1, 0},
    }},
    {"affine1_apply_vector", "(1,1),(1),(1)->(1)", {
        {2, {&of_geom_affine1d, &of_geom_vector1d}, &of_geom_vector1d, one_geom_affine1d_apply_vector, all_geom_affine1d_apply_vector, 0, 0},
        {2, {&of_geom_affine1f, &of_geom_vector1f}, &of_geom_vector1f, one_geom_affine1f_apply_vector, all_geom_affine1f_apply_vector, 0, 0},
    }},
    {"affine1_apply_point", "(1,1),(1),(1)->(1)", {
        {2, {&of_geom_affine1d, &of_geom_point1d}, &of_geom_point1d, one_geom_affine1d_apply_point, all_geom_affine1d_apply_point, 0, 0},
        {2, {&of_geom_affine1f, &of_geom_point1f}, &of_geom_point1f, one_geom_affine1f_apply_point, all_geom_affine1f_apply_point, 0, 0},
    }},
    {"affine1_compose", "(1,1),(1),(1,1),(1)->(1,1),(1)", {
        {2, {&of_geom_affine1d, &of_geom_affine1d}, &of_geom_affine1d, one_geom_affine1d_compose, NULL, -1, 0},
        {2, {&of_geom_affine1f, &of_geom_affine1f}, &of_geom_affine1f, one_geom_affine1f_compose, NULL, -1, 0},
    }},
    {"affine1_inverse", "(1,1),(1)->(1,1),(1)", {
        {1, {&of_geom_affine1d}, &of_geom_affine1d, one_geom_affine1d_inverse, NULL, -1, 0},
        {1, {&of_geom_affine1f}, &of_geom_affine1f, one_geom_affine1f_inverse, NULL, -1, 0},
    }},
    {"affine1_is_invertible", "(1,1),(1)->()", {
        {1, {&of_geom_affine1d}, &of_bool, one_geom_affine1d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_affine1f}, &of_bool, one_geom_affine1f_is_invertible, NULL, -1, 0},
    }},
    {"affine2_apply_vector", "(2,2),(2),(2)->(2)", {
        {2, {&of_geom_affine2d, &of_geom_vector2d}, &of_geom_vector2d, one_geom_affine2d_apply_vector, all_geom_affine2d_apply_vector, 0, 0},
        {2, {&of_geom_affine2f, &of_geom_vector2f}, &of_geom_vector2f, one_geom_affine2f_apply_vector, all_geom_affine2f_apply_vector, 0, 0},
    }},
    {"affine2_apply_point", "(2,2),(2),(2)->(2)", {
        {2, {&of_geom_affine2d, &of_geom_point2d}, &of_geom_point2d, one_geom_affine2d_apply_point, all_geom_affine2d_apply_point, 0, 0},
        {2, {&of_geom_affine2f, &of_geom_point2f}, &of_geom_point2f, one_geom_affine2f_apply_point, all_geom_affine2f_apply_point, 0, 0},
    }},
    {"affine2_compose", "(2,2),(2),(2,2),(2)->(2,2),(2)", {
        {2, {&of_geom_affine2d, &of_geom_affine2d}, &of_geom_affine2d, one_geom_affine2d_compose, NULL, -1, 0},
        {2, {&of_geom_affine2f, &of_geom_affine2f}, &of_geom_affine2f, one_geom_affine2f_compose, NULL, -1, 0},
    }},
    {"affine2_inverse", "(2,2),(2)->(2,2),(2)", {
        {1, {&of_geom_affine2d}, &of_geom_affine2d, one_geom_affine2d_inverse, NULL, -1, 0},
        {1, {&of_geom_affine2f}, &of_geom_affine2f, one_geom_affine2f_inverse, NULL, -1, 0},
    }},
    {"affine2_is_invertible", "(2,2),(2)->()", {
        {1, {&of_geom_affine2d}, &of_bool, one_geom_affine2d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_affine2f}, &of_bool, one_geom_affine2f_is_invertible, NULL, -1, 0},
    }},
    {"affine3_apply_vector", "(3,3),(3),(3)->(3)", {
        {2, {&of_geom_affine3d, &of_geom_vector3d}, &of_geom_vector3d, one_geom_affine3d_apply_vector, all_geom_affine3d_apply_vector, 0, 0},
        {2, {&of_geom_affine3f, &of_geom_vector3f}, &of_geom_vector3f, one_geom_affine3f_apply_vector, all_geom_affine3f_apply_vector, 0, 0},
    }},
    {"affine3_apply_point", "(3,3),(3),(3)->(3)", {
        {2, {&of_geom_affine3d, &of_geom_point3d}, &of_geom_point3d, one_geom_affine3d_apply_point, all_geom_affine3d_apply_point, 0, 0},
        {2, {&of_geom_affine3f, &of_geom_point3f}, &of_geom_point3f, one_geom_affine3f_apply_point, all_geom_affine3f_apply_point, 0, 0},
    }},
    {"affine3_compose", "(3,3),(3),(3,3),(3)->(3,3),(3)", {
        {2, {&of_geom_affine3d, &of_geom_affine3d}, &of_geom_affine3d, one_geom_affine3d_compose, NULL, -1, 0},
        {2, {&of_geom_affine3f, &of_geom_affine3f}, &of_geom_affine3f, one_geom_affine3f_compose, NULL, -1, 0},
    }},
    {"affine3_inverse", "(3,3),(3)->(3,3),(3)", {
        {1, {&of_geom_affine3d}, &of_geom_affine3d, one_geom_affine3d_inverse, NULL, -1, 0},
        {1, {&of_geom_affine3f}, &of_geom_affine3f, one_geom_affine3f_inverse, NULL, -1, 0},
    }},
    {"affine3_is_invertible", "(3,3),(3)->()", {
        {1, {&of_geom_affine3d}, &of_bool, one_geom_affine3d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_affine3f}, &of_bool, one_geom_affine3f_is_invertible, NULL, -1, 0},
    }},
    {"box1_merge", "(1),(1),(1),(1)->(1),(1)", {
        {2, {&of_geom_box1d, &of_geom_box1d}, &of_geom_box1d, one_geom_box1d_merge, NULL, -1, 1},
        {2, {&of_geom_box1f, &of_geom_box1f}, &of_geom_box1f, one_geom_box1f_merge, NULL, -1, 1},
    }},
    {"box1_extend", "(1),(1),(1)->(1),(1)", {
        {2, {&of_geom_box1d, &of_geom_point1d}, &of_geom_box1d, one_geom_box1d_extend, NULL, -1, 1},
        {2, {&of_geom_box1f, &of_geom_point1f}, &of_geom_box1f, one_geom_box1f_extend, NULL, -1, 1},
    }},
    {"box1_intersect", "(1),(1),(1),(1)->(1),(1)", {
        {2, {&of_geom_box1d, &of_geom_box1d}, &of_geom_box1d, one_geom_box1d_intersect, NULL, -1, 1},
        {2, {&of_geom_box1f, &of_geom_box1f}, &of_geom_box1f, one_geom_box1f_intersect, NULL, -1, 1},
    }},
    {"box1_is_empty", "(1),(1)->()", {
        {1, {&of_geom_box1d}, &of_bool, one_geom_box1d_is_empty, NULL, -1, 1},
        {1, {&of_geom_box1f}, &of_bool, one_geom_box1f_is_empty, NULL, -1, 1},
    }},
    {"box1_contains", "(1),(1),(1)->()", {
        {2, {&of_geom_box1d, &of_geom_point1d}, &of_bool, one_geom_box1d_contains, NULL, -1, 1},
        {2, {&of_geom_box1f, &of_geom_point1f}, &of_bool, one_geom_box1f_contains, NULL, -1, 1},
    }},
    {"box1_overlaps", "(1),(1),(1),(1)->()", {
        {2, {&of_geom_box1d, &of_geom_box1d}, &of_bool, one_geom_box1d_overlaps, NULL, -1, 1},
        {2, {&of_geom_box1f, &of_geom_box1f}, &of_bool, one_geom_box1f_overlaps, NULL, -1, 1},
    }},
    {"box1_centre", "(1),(1)->(1)", {
        {1, {&of_geom_box1d}, &of_geom_point1d, one_geom_box1d_centre, NULL, -1, 1},
        {1, {&of_geom_box1f}, &of_geom_point1f, one_geom_box1f_centre, NULL, -1, 1},
    }},
    {"box1_measure", "(1),(1)->()", {
        {1, {&of_geom_box1d}, &of_double, one_geom_box1d_measure, NULL, -1, 1},
        {1, {&of_geom_box1f}, &of_float, one_geom_box1f_measure, NULL, -1, 1},
    }},
    {"box1_closest_point", "(1),(1),(1)->(1)", {
        {2, {&of_geom_box1d, &of_geom_point1d}, &of_geom_point1d, one_geom_box1d_closest_point, NULL, -1, 1},
        {2, {&of_geom_box1f, &of_geom_point1f}, &of_geom_point1f, one_geom_box1f_closest_point, NULL, -1, 1},
    }},
    {"box1_distance", "(1),(1),(1)->()", {
        {2, {&of_geom_box1d, &of_geom_point1d}, &of_double, one_geom_box1d_distance, NULL, -1, 1},
        {2, {&of_geom_box1f, &of_geom_point1f}, &of_float, one_geom_box1f_distance, NULL, -1, 1},
    }},
    {"box1_transform", "(1),(1),(1,1),(1)->(1),(1)", {
        {2, {&of_geom_box1d, &of_geom_affine1d}, &of_geom_box1d, one_geom_box1d_transform, NULL, -1, 1},
        {2, {&of_geom_box1f, &of_geom_affine1f}, &of_geom_box1f, one_geom_box1f_transform, NULL, -1, 1},
    }},
    {"box2_merge", "(2),(2),(2),(2)->(2),(2)", {
        {2, {&of_geom_box2d, &of_geom_box2d}, &of_geom_box2d, one_geom_box2d_merge, NULL, -1, 1},
        {2, {&of_geom_box2f, &of_geom_box2f}, &of_geom_box2f, one_geom_box2f_merge, NULL, -1, 1},
    }},
    {"box2_extend", "(2),(2),(2)->(2),(2)", {
        {2, {&of_geom_box2d, &of_geom_point2d}, &of_geom_box2d, one_geom_box2d_extend, NULL, -1, 1},
        {2, {&of_geom_box2f, &of_geom_point2f}, &of_geom_box2f, one_geom_box2f_extend, NULL, -1, 1},
    }},
    {"box2_intersect", "(2),(2),(2),(2)->(2),(2)", {
        {2, {&of_geom_box2d, &of_geom_box2d}, &of_geom_box2d, one_geom_box2d_intersect, NULL, -1, 1},
        {2, {&of_geom_box2f, &of_geom_box2f}, &of_geom_box2f, one_geom_box2f_intersect, NULL, -1, 1},
    }},
    {"box2_is_empty", "(2),(2)->()", {
        {1, {&of_geom_box2d}, &of_bool, one_geom_box2d_is_empty, NULL, -1, 1},
        {1, {&of_geom_box2f}, &of_bool, one_geom_box2f_is_empty, NULL, -1, 1},
    }},
    {"box2_contains", "(2),(2),(2)->()", {
        {2, {&of_geom_box2d, &of_geom_point2d}, &of_bool, one_geom_box2d_contains, NULL, -1, 1},
        {2, {&of_geom_box2f, &of_geom_point2f}, &of_bool, one_geom_box2f_contains, NULL, -1, 1},
    }},
    {"box2_overlaps", "(2),(2),(2),(2)->()", {
        {2, {&of_geom_box2d, &of_geom_box2d}, &of_bool, one_geom_box2d_overlaps, NULL, -1, 1},
        {2, {&of_geom_box2f, &of_geom_box2f}, &of_bool, one_geom_box2f_overlaps, NULL, -1, 1},
    }},
    {"box2_centre", "(2),(2)->(2)", {
        {1, {&of_geom_box2d}, &of_geom_point2d, one_geom_box2d_centre, NULL, -1, 1},
        {1, {&of_geom_box2f}, &of_geom_point2f, one_geom_box2f_centre, NULL, -1, 1},
    }},
    {"box2_measure", "(2),(2)->()", {
        {1, {&of_geom_box2d}, &of_double, one_geom_box2d_measure, NULL, -1, 1},
        {1, {&of_geom_box2f}, &of_float, one_geom_box2f_measure, NULL, -1, 1},
    }},
    {"box2_closest_point", "(2),(2),(2)->(2)", {
        {2, {&of_geom_box2d, &of_geom_point2d}, &of_geom_point2d, one_geom_box2d_closest_point, NULL, -1, 1},
        {2, {&of_geom_box2f, &of_geom_point2f}, &of_geom_point2f, one_geom_box2f_closest_point, NULL, -1, 1},
    }},
    {"box2_distance", "(2),(2),(2)->()", {
        {2, {&of_geom_box2d, &of_geom_point2d}, &of_double, one_geom_box2d_distance, NULL, -1, 1},
        {2, {&of_geom_box2f, &of_geom_point2f}, &of_float, one_geom_box2f_distance, NULL, -1, 1},
    }},
    {"box2_transform", "(2),(2),(2,2),(2)->(2),(2)", {
        {2, {&of_geom_box2d, &of_geom_affine2d}, &of_geom_box2d, one_geom_box2d_transform, NULL, -1, 1},
        {2, {&of_geom_box2f, &of_geom_affine2f}, &of_geom_box2f, one_geom_box2f_transform, NULL, -1, 1},
    }},
    {"box3_merge", "(3),(3),(3),(3)->(3),(3)", {
        {2, {&of_geom_box3d, &of_geom_box3d}, &of_geom_box3d, one_geom_box3d_merge, NULL, -1, 1},
        {2, {&of_geom_box3f, &of_geom_box3f}, &of_geom_box3f, one_geom_box3f_merge, NULL, -1, 1},
    }},
    {"box3_extend", "(3),(3),(3)->(3),(3)", {
        {2, {&of_geom_box3d, &of_geom_point3d}, &of_geom_box3d, one_geom_box3d_extend, NULL, -1, 1},
        {2, {&of_geom_box3f, &of_geom_point3f}, &of_geom_box3f, one_geom_box3f_extend, NULL, -1, 1},
    }},
    {"box3_intersect", "(3),(3),(3),(3)->(3),(3)", {
        {2, {&of_geom_box3d, &of_geom_box3d}, &of_geom_box3d, one_geom_box3d_intersect, NULL, -1, 1},
        {2, {&of_geom_box3f, &of_geom_box3f}, &of_geom_box3f, one_geom_box3f_intersect, NULL, -1, 1},
    }},
    {"box3_is_empty", "(3),(3)->()", {
        {1, {&of_geom_box3d}, &of_bool, one_geom_box3d_is_empty, NULL, -1, 1},
        {1, {&of_geom_box3f}, &of_bool, one_geom_box3f_is_empty, NULL, -1, 1},
    }},
    {"box3_contains", "(3),(3),(3)->()", {
        {2, {&of_geom_box3d, &of_geom_point3d}, &of_bool, one_geom_box3d_contains, NULL, -1, 1},
        {2, {&of_geom_box3f, &of_geom_point3f}, &of_bool, one_geom_box3f_contains, NULL, -1, 1},
    }},
    {"box3_overlaps", "(3),(3),(3),(3)->()", {
        {2, {&of_geom_box3d, &of_geom_box3d}, &of_bool, one_geom_box3d_overlaps, NULL, -1, 1},
        {2, {&of_geom_box3f, &of_geom_box3f}, &of_bool, one_geom_box3f_overlaps, NULL, -1, 1},
    }},
    {"box3_centre", "(3),(3)->(3)", {
        {1, {&of_geom_box3d}, &of_geom_point3d, one_geom_box3d_centre, NULL, -1, 1},
        {1, {&of_geom_box3f}, &of_geom_point3f, one_geom_box3f_centre, NULL, -1, 1},
    }},
    {"box3_measure", "(3),(3)->()", {
        {1, {&of_geom_box3d}, &of_double, one_geom_box3d_measure, NULL, -1, 1},
        {1, {&of_geom_box3f}, &of_float, one_geom_box3f_measure, NULL, -1, 1},
    }},
    {"box3_closest_point", "(3),(3),(3)->(3)", {
        {2, {&of_geom_box3d, &of_geom_point3d}, &of_geom_point3d, one_geom_box3d_closest_point, NULL, -1, 1},
        {2, {&of_geom_box3f, &of_geom_point3f}, &of_geom_point3f, one_geom_box3f_closest_point, NULL, -1, 1},
    }},
    {"box3_distance", "(3),(3),(3)->()", {
        {2, {&of_geom_box3d, &of_geom_point3d}, &of_double, one_geom_box3d_distance, NULL, -1, 1},
        {2, {&of_geom_box3f, &of_geom_point3f}, &of_float, one_geom_box3f_distance, NULL, -1, 1},
    }},
    {"box3_transform", "(3),(3),(3,3),(3)->(3),(3)", {
        {2, {&of_geom_box3d, &of_geom_affine3d}, &of_geom_box3d, one_geom_box3d_transform, NULL, -1, 1},
        {2, {&of_geom_box3f, &of_geom_affine3f}, &of_geom_box3f, one_geom_box3f_transform, NULL, -1, 1},
    }},
    {"sym1_trace", "(1,1)->()", {
        {1, {&of_geom_sym1d}, &of_double, one_geom_sym1d_trace, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_float, one_geom_sym1f_trace, NULL, -1, 0},
    }},
    {"sym1_norm", "(1,1)->()", {
        {1, {&of_geom_sym1d}, &of_double, one_geom_sym1d_norm, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_float, one_geom_sym1f_norm, NULL, -1, 0},
    }},
    {"sym1_to_tensor", "(1,1)->(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_tensor1d, one_geom_sym1d_to_tensor, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_tensor1f, one_geom_sym1f_to_tensor, NULL, -1, 0},
    }},
    {"sym1_outer", "(1)->(1,1)", {
        {1, {&of_geom_vector1d}, &of_geom_sym1d, one_geom_sym1d_outer, NULL, -1, 0},
        {1, {&of_geom_vector1f}, &of_geom_sym1f, one_geom_sym1f_outer, NULL, -1, 0},
    }},
    {"sym1_symmetric_product", "(1),(1)->(1,1)", {
        {2, {&of_geom_vector1d, &of_geom_vector1d}, &of_geom_sym1d, one_geom_sym1d_symmetric_product, NULL, -1, 0},
        {2, {&of_geom_vector1f, &of_geom_vector1f}, &of_geom_sym1f, one_geom_sym1f_symmetric_product, NULL, -1, 0},
    }},
    {"sym1_diagonal", "(1,1)->(1)", {
        {1, {&of_geom_sym1d}, &of_geom_vector1d, one_geom_sym1d_diagonal, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_vector1f, one_geom_sym1f_diagonal, NULL, -1, 0},
    }},
    {"sym1_from_diagonal", "(1)->(1,1)", {
        {1, {&of_geom_vector1d}, &of_geom_sym1d, one_geom_sym1d_from_diagonal, NULL, -1, 0},
        {1, {&of_geom_vector1f}, &of_geom_sym1f, one_geom_sym1f_from_diagonal, NULL, -1, 0},
    }},
    {"sym1_apply", "(1,1),(1)->(1)", {
        {2, {&of_geom_sym1d, &of_geom_vector1d}, &of_geom_vector1d, one_geom_sym1d_apply, all_geom_sym1d_apply, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_vector1f}, &of_geom_vector1f, one_geom_sym1f_apply, all_geom_sym1f_apply, -1, 0},
    }},
    {"sym1_multiply", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_sym1d}, &of_geom_tensor1d, one_geom_sym1d_multiply, all_geom_sym1d_multiply, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_sym1f}, &of_geom_tensor1f, one_geom_sym1f_multiply, all_geom_sym1f_multiply, -1, 0},
    }},
    {"sym1_contract", "(1,1),(1,1)->()", {
        {2, {&of_geom_sym1d, &of_geom_sym1d}, &of_double, one_geom_sym1d_contract, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_sym1f}, &of_float, one_geom_sym1f_contract, NULL, -1, 0},
    }},
    {"sym1_transform", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_tensor1d}, &of_geom_sym1d, one_geom_sym1d_transform, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_tensor1f}, &of_geom_sym1f, one_geom_sym1f_transform, NULL, -1, 0},
    }},
    {"sym1_determinant", "(1,1)->()", {
        {1, {&of_geom_sym1d}, &of_double, one_geom_sym1d_determinant, all_geom_sym1d_determinant, -1, 0},
        {1, {&of_geom_sym1f}, &of_float, one_geom_sym1f_determinant, all_geom_sym1f_determinant, -1, 0},
    }},
    {"sym1_invariants", "(1,1)->(1)", {
        {1, {&of_geom_sym1d}, &of_geom_vector1d, one_geom_sym1d_invariants, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_vector1f, one_geom_sym1f_invariants, NULL, -1, 0},
    }},
    {"sym1_inverse", "(1,1)->(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_inverse, all_geom_sym1d_inverse, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_inverse, all_geom_sym1f_inverse, -1, 0},
    }},
    {"sym1_is_invertible", "(1,1)->()", {
        {1, {&of_geom_sym1d}, &of_bool, one_geom_sym1d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_bool, one_geom_sym1f_is_invertible, NULL, -1, 0},
    }},
    {"sym1_deviator", "(1,1)->(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_deviator, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_deviator, NULL, -1, 0},
    }},
    {"sym1_von_mises", "(1,1)->()", {
        {1, {&of_geom_sym1d}, &of_double, one_geom_sym1d_von_mises, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_float, one_geom_sym1f_von_mises, NULL, -1, 0},
    }},
    {"sym2_trace", "(2,2)->()", {
        {1, {&of_geom_sym2d}, &of_double, one_geom_sym2d_trace, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_float, one_geom_sym2f_trace, NULL, -1, 0},
    }},
    {"sym2_norm", "(2,2)->()", {
        {1, {&of_geom_sym2d}, &of_double, one_geom_sym2d_norm, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_float, one_geom_sym2f_norm, NULL, -1, 0},
    }},
    {"sym2_to_3d", "(2,2),()->(3,3)", {
        {2, {&of_geom_sym2d, &of_double}, &of_geom_sym3d, one_geom_sym2d_to_3d, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_float}, &of_geom_sym3f, one_geom_sym2f_to_3d, NULL, -1, 0},
    }},
    {"sym2_to_tensor", "(2,2)->(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_tensor2d, one_geom_sym2d_to_tensor, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_tensor2f, one_geom_sym2f_to_tensor, NULL, -1, 0},
    }},
    {"sym2_outer", "(2)->(2,2)", {
        {1, {&of_geom_vector2d}, &of_geom_sym2d, one_geom_sym2d_outer, NULL, -1, 0},
        {1, {&of_geom_vector2f}, &of_geom_sym2f, one_geom_sym2f_outer, NULL, -1, 0},
    }},
    {"sym2_symmetric_product", "(2),(2)->(2,2)", {
        {2, {&of_geom_vector2d, &of_geom_vector2d}, &of_geom_sym2d, one_geom_sym2d_symmetric_product, NULL, -1, 0},
        {2, {&of_geom_vector2f, &of_geom_vector2f}, &of_geom_sym2f, one_geom_sym2f_symmetric_product, NULL, -1, 0},
    }},
    {"sym2_diagonal", "(2,2)->(2)", {
        {1, {&of_geom_sym2d}, &of_geom_vector2d, one_geom_sym2d_diagonal, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_vector2f, one_geom_sym2f_diagonal, NULL, -1, 0},
    }},
    {"sym2_from_diagonal", "(2)->(2,2)", {
        {1, {&of_geom_vector2d}, &of_geom_sym2d, one_geom_sym2d_from_diagonal, NULL, -1, 0},
        {1, {&of_geom_vector2f}, &of_geom_sym2f, one_geom_sym2f_from_diagonal, NULL, -1, 0},
    }},
    {"sym2_apply", "(2,2),(2)->(2)", {
        {2, {&of_geom_sym2d, &of_geom_vector2d}, &of_geom_vector2d, one_geom_sym2d_apply, all_geom_sym2d_apply, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_vector2f}, &of_geom_vector2f, one_geom_sym2f_apply, all_geom_sym2f_apply, -1, 0},
    }},
    {"sym2_multiply", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_sym2d}, &of_geom_tensor2d, one_geom_sym2d_multiply, all_geom_sym2d_multiply, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_sym2f}, &of_geom_tensor2f, one_geom_sym2f_multiply, all_geom_sym2f_multiply, -1, 0},
    }},
    {"sym2_contract", "(2,2),(2,2)->()", {
        {2, {&of_geom_sym2d, &of_geom_sym2d}, &of_double, one_geom_sym2d_contract, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_sym2f}, &of_float, one_geom_sym2f_contract, NULL, -1, 0},
    }},
    {"sym2_transform", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_tensor2d}, &of_geom_sym2d, one_geom_sym2d_transform, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_tensor2f}, &of_geom_sym2f, one_geom_sym2f_transform, NULL, -1, 0},
    }},
    {"sym2_determinant", "(2,2)->()", {
        {1, {&of_geom_sym2d}, &of_double, one_geom_sym2d_determinant, all_geom_sym2d_determinant, -1, 0},
        {1, {&of_geom_sym2f}, &of_float, one_geom_sym2f_determinant, all_geom_sym2f_determinant, -1, 0},
    }},
    {"sym2_invariants", "(2,2)->(2)", {
        {1, {&of_geom_sym2d}, &of_geom_vector2d, one_geom_sym2d_invariants, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_vector2f, one_geom_sym2f_invariants, NULL, -1, 0},
    }},
    {"sym2_inverse", "(2,2)->(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_inverse, all_geom_sym2d_inverse, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_inverse, all_geom_sym2f_inverse, -1, 0},
    }},
    {"sym2_is_invertible", "(2,2)->()", {
        {1, {&of_geom_sym2d}, &of_bool, one_geom_sym2d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_bool, one_geom_sym2f_is_invertible, NULL, -1, 0},
    }},
    {"sym2_deviator", "(2,2)->(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_deviator, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_deviator, NULL, -1, 0},
    }},
    {"sym2_von_mises", "(2,2)->()", {
        {1, {&of_geom_sym2d}, &of_double, one_geom_sym2d_von_mises, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_float, one_geom_sym2f_von_mises, NULL, -1, 0},
    }},
    {"sym3_trace", "(3,3)->()", {
        {1, {&of_geom_sym3d}, &of_double, one_geom_sym3d_trace, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_float, one_geom_sym3f_trace, NULL, -1, 0},
    }},
    {"sym3_norm", "(3,3)->()", {
        {1, {&of_geom_sym3d}, &of_double, one_geom_sym3d_norm, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_float, one_geom_sym3f_norm, NULL, -1, 0},
    }},
    {"sym3_to_2d", "(3,3)->(2,2)", {
        {1, {&of_geom_sym3d}, &of_geom_sym2d, one_geom_sym3d_to_2d, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_sym2f, one_geom_sym3f_to_2d, NULL, -1, 0},
    }},
    {"sym3_to_tensor", "(3,3)->(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_tensor3d, one_geom_sym3d_to_tensor, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_tensor3f, one_geom_sym3f_to_tensor, NULL, -1, 0},
    }},
    {"sym3_outer", "(3)->(3,3)", {
        {1, {&of_geom_vector3d}, &of_geom_sym3d, one_geom_sym3d_outer, NULL, -1, 0},
        {1, {&of_geom_vector3f}, &of_geom_sym3f, one_geom_sym3f_outer, NULL, -1, 0},
    }},
    {"sym3_symmetric_product", "(3),(3)->(3,3)", {
        {2, {&of_geom_vector3d, &of_geom_vector3d}, &of_geom_sym3d, one_geom_sym3d_symmetric_product, NULL, -1, 0},
        {2, {&of_geom_vector3f, &of_geom_vector3f}, &of_geom_sym3f, one_geom_sym3f_symmetric_product, NULL, -1, 0},
    }},
    {"sym3_diagonal", "(3,3)->(3)", {
        {1, {&of_geom_sym3d}, &of_geom_vector3d, one_geom_sym3d_diagonal, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_vector3f, one_geom_sym3f_diagonal, NULL, -1, 0},
    }},
    {"sym3_from_diagonal", "(3)->(3,3)", {
        {1, {&of_geom_vector3d}, &of_geom_sym3d, one_geom_sym3d_from_diagonal, NULL, -1, 0},
        {1, {&of_geom_vector3f}, &of_geom_sym3f, one_geom_sym3f_from_diagonal, NULL, -1, 0},
    }},
    {"sym3_apply", "(3,3),(3)->(3)", {
        {2, {&of_geom_sym3d, &of_geom_vector3d}, &of_geom_vector3d, one_geom_sym3d_apply, all_geom_sym3d_apply, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_vector3f}, &of_geom_vector3f, one_geom_sym3f_apply, all_geom_sym3f_apply, -1, 0},
    }},
    {"sym3_multiply", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_sym3d}, &of_geom_tensor3d, one_geom_sym3d_multiply, all_geom_sym3d_multiply, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_sym3f}, &of_geom_tensor3f, one_geom_sym3f_multiply, all_geom_sym3f_multiply, -1, 0},
    }},
    {"sym3_contract", "(3,3),(3,3)->()", {
        {2, {&of_geom_sym3d, &of_geom_sym3d}, &of_double, one_geom_sym3d_contract, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_sym3f}, &of_float, one_geom_sym3f_contract, NULL, -1, 0},
    }},
    {"sym3_transform", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_tensor3d}, &of_geom_sym3d, one_geom_sym3d_transform, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_tensor3f}, &of_geom_sym3f, one_geom_sym3f_transform, NULL, -1, 0},
    }},
    {"sym3_determinant", "(3,3)->()", {
        {1, {&of_geom_sym3d}, &of_double, one_geom_sym3d_determinant, all_geom_sym3d_determinant, -1, 0},
        {1, {&of_geom_sym3f}, &of_float, one_geom_sym3f_determinant, all_geom_sym3f_determinant, -1, 0},
    }},
    {"sym3_invariants", "(3,3)->(3)", {
        {1, {&of_geom_sym3d}, &of_geom_vector3d, one_geom_sym3d_invariants, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_vector3f, one_geom_sym3f_invariants, NULL, -1, 0},
    }},
    {"sym3_inverse", "(3,3)->(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_inverse, all_geom_sym3d_inverse, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_inverse, all_geom_sym3f_inverse, -1, 0},
    }},
    {"sym3_is_invertible", "(3,3)->()", {
        {1, {&of_geom_sym3d}, &of_bool, one_geom_sym3d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_bool, one_geom_sym3f_is_invertible, NULL, -1, 0},
    }},
    {"sym3_deviator", "(3,3)->(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_deviator, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_deviator, NULL, -1, 0},
    }},
    {"sym3_von_mises", "(3,3)->()", {
        {1, {&of_geom_sym3d}, &of_double, one_geom_sym3d_von_mises, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_float, one_geom_sym3f_von_mises, NULL, -1, 0},
    }},
    {"sym1_eigen", "(1,1)->(1),(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_eigen1d, one_geom_sym1d_eigen, all_geom_sym1d_eigen, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_eigen1f, one_geom_sym1f_eigen, all_geom_sym1f_eigen, -1, 0},
    }},
    {"sym1_eigenvalues", "(1,1)->(1)", {
        {1, {&of_geom_sym1d}, &of_geom_vector1d, one_geom_sym1d_eigenvalues, all_geom_sym1d_eigenvalues, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_vector1f, one_geom_sym1f_eigenvalues, all_geom_sym1f_eigenvalues, -1, 0},
    }},
    {"sym2_eigen", "(2,2)->(2),(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_eigen2d, one_geom_sym2d_eigen, all_geom_sym2d_eigen, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_eigen2f, one_geom_sym2f_eigen, all_geom_sym2f_eigen, -1, 0},
    }},
    {"sym2_eigenvalues", "(2,2)->(2)", {
        {1, {&of_geom_sym2d}, &of_geom_vector2d, one_geom_sym2d_eigenvalues, all_geom_sym2d_eigenvalues, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_vector2f, one_geom_sym2f_eigenvalues, all_geom_sym2f_eigenvalues, -1, 0},
    }},
    {"sym3_eigen", "(3,3)->(3),(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_eigen3d, one_geom_sym3d_eigen, all_geom_sym3d_eigen, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_eigen3f, one_geom_sym3f_eigen, all_geom_sym3f_eigen, -1, 0},
    }},
    {"sym3_eigenvalues", "(3,3)->(3)", {
        {1, {&of_geom_sym3d}, &of_geom_vector3d, one_geom_sym3d_eigenvalues, all_geom_sym3d_eigenvalues, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_vector3f, one_geom_sym3f_eigenvalues, all_geom_sym3f_eigenvalues, -1, 0},
    }},
    {"tensor1_qr", "(1,1)->(1,1),(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_qr1d, one_geom_tensor1d_qr, all_geom_tensor1d_qr, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_qr1f, one_geom_tensor1f_qr, all_geom_tensor1f_qr, -1, 0},
    }},
    {"tensor2_qr", "(2,2)->(2,2),(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_qr2d, one_geom_tensor2d_qr, all_geom_tensor2d_qr, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_qr2f, one_geom_tensor2f_qr, all_geom_tensor2f_qr, -1, 0},
    }},
    {"tensor3_qr", "(3,3)->(3,3),(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_qr3d, one_geom_tensor3d_qr, all_geom_tensor3d_qr, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_qr3f, one_geom_tensor3f_qr, all_geom_tensor3f_qr, -1, 0},
    }},
    {"tensor1_eigenvalues", "(1,1)->(1),(1)", {
        {1, {&of_geom_tensor1d}, &of_geom_spectrum1d, one_geom_tensor1d_eigenvalues, all_geom_tensor1d_eigenvalues, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_spectrum1f, one_geom_tensor1f_eigenvalues, all_geom_tensor1f_eigenvalues, -1, 0},
    }},
    {"tensor2_eigenvalues", "(2,2)->(2),(2)", {
        {1, {&of_geom_tensor2d}, &of_geom_spectrum2d, one_geom_tensor2d_eigenvalues, all_geom_tensor2d_eigenvalues, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_spectrum2f, one_geom_tensor2f_eigenvalues, all_geom_tensor2f_eigenvalues, -1, 0},
    }},
    {"tensor3_eigenvalues", "(3,3)->(3),(3)", {
        {1, {&of_geom_tensor3d}, &of_geom_spectrum3d, one_geom_tensor3d_eigenvalues, all_geom_tensor3d_eigenvalues, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_spectrum3f, one_geom_tensor3f_eigenvalues, all_geom_tensor3f_eigenvalues, -1, 0},
    }},
    {"tensor1_exp", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_exp, all_geom_tensor1d_exp, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_exp, all_geom_tensor1f_exp, -1, 0},
    }},
    {"tensor1_exp_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_exp_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_exp_derivative, NULL, -1, 0},
    }},
    {"tensor2_exp", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_exp, all_geom_tensor2d_exp, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_exp, all_geom_tensor2f_exp, -1, 0},
    }},
    {"tensor2_exp_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_exp_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_exp_derivative, NULL, -1, 0},
    }},
    {"tensor3_exp", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_exp, all_geom_tensor3d_exp, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_exp, all_geom_tensor3f_exp, -1, 0},
    }},
    {"tensor3_exp_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_exp_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_exp_derivative, NULL, -1, 0},
    }},
    {"tensor1_sqrt", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_sqrt, all_geom_tensor1d_sqrt, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_sqrt, all_geom_tensor1f_sqrt, -1, 0},
    }},
    {"tensor1_sqrt_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_sqrt_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_sqrt_derivative, NULL, -1, 0},
    }},
    {"tensor2_sqrt", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_sqrt, all_geom_tensor2d_sqrt, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_sqrt, all_geom_tensor2f_sqrt, -1, 0},
    }},
    {"tensor2_sqrt_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_sqrt_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_sqrt_derivative, NULL, -1, 0},
    }},
    {"tensor3_sqrt", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_sqrt, all_geom_tensor3d_sqrt, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_sqrt, all_geom_tensor3f_sqrt, -1, 0},
    }},
    {"tensor3_sqrt_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_sqrt_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_sqrt_derivative, NULL, -1, 0},
    }},
    {"tensor1_log", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_log, all_geom_tensor1d_log, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_log, all_geom_tensor1f_log, -1, 0},
    }},
    {"tensor1_log_1p", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_log_1p, all_geom_tensor1d_log_1p, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_log_1p, all_geom_tensor1f_log_1p, -1, 0},
    }},
    {"tensor1_log_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_log_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_log_derivative, NULL, -1, 0},
    }},
    {"tensor1_log_1p_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_log_1p_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_log_1p_derivative, NULL, -1, 0},
    }},
    {"tensor2_log", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_log, all_geom_tensor2d_log, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_log, all_geom_tensor2f_log, -1, 0},
    }},
    {"tensor2_log_1p", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_log_1p, all_geom_tensor2d_log_1p, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_log_1p, all_geom_tensor2f_log_1p, -1, 0},
    }},
    {"tensor2_log_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_log_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_log_derivative, NULL, -1, 0},
    }},
    {"tensor2_log_1p_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_log_1p_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_log_1p_derivative, NULL, -1, 0},
    }},
    {"tensor3_log", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_log, all_geom_tensor3d_log, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_log, all_geom_tensor3f_log, -1, 0},
    }},
    {"tensor3_log_1p", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_log_1p, all_geom_tensor3d_log_1p, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_log_1p, all_geom_tensor3f_log_1p, -1, 0},
    }},
    {"tensor3_log_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_log_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_log_derivative, NULL, -1, 0},
    }},
    {"tensor3_log_1p_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_log_1p_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_log_1p_derivative, NULL, -1, 0},
    }},
    {"symmap1_norm", "(1,1,1,1)->()", {
        {1, {&of_geom_symmap1d}, &of_double, one_geom_symmap1d_norm, NULL, -1, 0},
        {1, {&of_geom_symmap1f}, &of_float, one_geom_symmap1f_norm, NULL, -1, 0},
    }},
    {"symmap1_isotropic", "(),()->(1,1,1,1)", {
        {2, {&of_double, &of_double}, &of_geom_symmap1d, one_geom_symmap1d_isotropic, NULL, -1, 0},
        {2, {&of_float, &of_float}, &of_geom_symmap1f, one_geom_symmap1f_isotropic, NULL, -1, 0},
    }},
    {"symmap1_outer", "(1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_sym1d, &of_geom_sym1d}, &of_geom_symmap1d, one_geom_symmap1d_outer, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_sym1f}, &of_geom_symmap1f, one_geom_symmap1f_outer, NULL, -1, 0},
    }},
    {"symmap1_symmetric_product", "(1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_sym1d, &of_geom_sym1d}, &of_geom_symmap1d, one_geom_symmap1d_symmetric_product, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_sym1f}, &of_geom_symmap1f, one_geom_symmap1f_symmetric_product, NULL, -1, 0},
    }},
    {"symmap1_apply", "(1,1,1,1),(1,1)->(1,1)", {
        {2, {&of_geom_symmap1d, &of_geom_sym1d}, &of_geom_sym1d, one_geom_symmap1d_apply, NULL, -1, 0},
        {2, {&of_geom_symmap1f, &of_geom_sym1f}, &of_geom_sym1f, one_geom_symmap1f_apply, NULL, -1, 0},
    }},
    {"symmap1_transpose", "(1,1,1,1)->(1,1,1,1)", {
        {1, {&of_geom_symmap1d}, &of_geom_symmap1d, one_geom_symmap1d_transpose, NULL, -1, 0},
        {1, {&of_geom_symmap1f}, &of_geom_symmap1f, one_geom_symmap1f_transpose, NULL, -1, 0},
    }},
    {"symmap1_multiply", "(1,1,1,1),(1,1,1,1)->(1,1,1,1)", {
        {2, {&of_geom_symmap1d, &of_geom_symmap1d}, &of_geom_symmap1d, one_geom_symmap1d_multiply, NULL, -1, 0},
        {2, {&of_geom_symmap1f, &of_geom_symmap1f}, &of_geom_symmap1f, one_geom_symmap1f_multiply, NULL, -1, 0},
    }},
    {"symmap1_transform", "(1,1,1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_symmap1d, &of_geom_tensor1d}, &of_geom_symmap1d, one_geom_symmap1d_transform, NULL, -1, 0},
        {2, {&of_geom_symmap1f, &of_geom_tensor1f}, &of_geom_symmap1f, one_geom_symmap1f_transform, NULL, -1, 0},
    }},
    {"symmap1_inverse", "(1,1,1,1)->(1,1,1,1)", {
        {1, {&of_geom_symmap1d}, &of_geom_symmap1d, one_geom_symmap1d_inverse, NULL, -1, 0},
        {1, {&of_geom_symmap1f}, &of_geom_symmap1f, one_geom_symmap1f_inverse, NULL, -1, 0},
    }},
    {"symmap1_is_invertible", "(1,1,1,1)->()", {
        {1, {&of_geom_symmap1d}, &of_bool, one_geom_symmap1d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_symmap1f}, &of_bool, one_geom_symmap1f_is_invertible, NULL, -1, 0},
    }},
    {"symmap2_norm", "(2,2,2,2)->()", {
        {1, {&of_geom_symmap2d}, &of_double, one_geom_symmap2d_norm, NULL, -1, 0},
        {1, {&of_geom_symmap2f}, &of_float, one_geom_symmap2f_norm, NULL, -1, 0},
    }},
    {"symmap2_isotropic", "(),()->(2,2,2,2)", {
        {2, {&of_double, &of_double}, &of_geom_symmap2d, one_geom_symmap2d_isotropic, NULL, -1, 0},
        {2, {&of_float, &of_float}, &of_geom_symmap2f, one_geom_symmap2f_isotropic, NULL, -1, 0},
    }},
    {"symmap2_outer", "(2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_sym2d, &of_geom_sym2d}, &of_geom_symmap2d, one_geom_symmap2d_outer, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_sym2f}, &of_geom_symmap2f, one_geom_symmap2f_outer, NULL, -1, 0},
    }},
    {"symmap2_symmetric_product", "(2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_sym2d, &of_geom_sym2d}, &of_geom_symmap2d, one_geom_symmap2d_symmetric_product, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_sym2f}, &of_geom_symmap2f, one_geom_symmap2f_symmetric_product, NULL, -1, 0},
    }},
    {"symmap2_apply", "(2,2,2,2),(2,2)->(2,2)", {
        {2, {&of_geom_symmap2d, &of_geom_sym2d}, &of_geom_sym2d, one_geom_symmap2d_apply, NULL, -1, 0},
        {2, {&of_geom_symmap2f, &of_geom_sym2f}, &of_geom_sym2f, one_geom_symmap2f_apply, NULL, -1, 0},
    }},
    {"symmap2_transpose", "(2,2,2,2)->(2,2,2,2)", {
        {1, {&of_geom_symmap2d}, &of_geom_symmap2d, one_geom_symmap2d_transpose, NULL, -1, 0},
        {1, {&of_geom_symmap2f}, &of_geom_symmap2f, one_geom_symmap2f_transpose, NULL, -1, 0},
    }},
    {"symmap2_multiply", "(2,2,2,2),(2,2,2,2)->(2,2,2,2)", {
        {2, {&of_geom_symmap2d, &of_geom_symmap2d}, &of_geom_symmap2d, one_geom_symmap2d_multiply, NULL, -1, 0},
        {2, {&of_geom_symmap2f, &of_geom_symmap2f}, &of_geom_symmap2f, one_geom_symmap2f_multiply, NULL, -1, 0},
    }},
    {"symmap2_transform", "(2,2,2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_symmap2d, &of_geom_tensor2d}, &of_geom_symmap2d, one_geom_symmap2d_transform, NULL, -1, 0},
        {2, {&of_geom_symmap2f, &of_geom_tensor2f}, &of_geom_symmap2f, one_geom_symmap2f_transform, NULL, -1, 0},
    }},
    {"symmap2_inverse", "(2,2,2,2)->(2,2,2,2)", {
        {1, {&of_geom_symmap2d}, &of_geom_symmap2d, one_geom_symmap2d_inverse, NULL, -1, 0},
        {1, {&of_geom_symmap2f}, &of_geom_symmap2f, one_geom_symmap2f_inverse, NULL, -1, 0},
    }},
    {"symmap2_is_invertible", "(2,2,2,2)->()", {
        {1, {&of_geom_symmap2d}, &of_bool, one_geom_symmap2d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_symmap2f}, &of_bool, one_geom_symmap2f_is_invertible, NULL, -1, 0},
    }},
    {"symmap3_norm", "(3,3,3,3)->()", {
        {1, {&of_geom_symmap3d}, &of_double, one_geom_symmap3d_norm, NULL, -1, 0},
        {1, {&of_geom_symmap3f}, &of_float, one_geom_symmap3f_norm, NULL, -1, 0},
    }},
    {"symmap3_isotropic", "(),()->(3,3,3,3)", {
        {2, {&of_double, &of_double}, &of_geom_symmap3d, one_geom_symmap3d_isotropic, NULL, -1, 0},
        {2, {&of_float, &of_float}, &of_geom_symmap3f, one_geom_symmap3f_isotropic, NULL, -1, 0},
    }},
    {"symmap3_outer", "(3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_sym3d, &of_geom_sym3d}, &of_geom_symmap3d, one_geom_symmap3d_outer, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_sym3f}, &of_geom_symmap3f, one_geom_symmap3f_outer, NULL, -1, 0},
    }},
    {"symmap3_symmetric_product", "(3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_sym3d, &of_geom_sym3d}, &of_geom_symmap3d, one_geom_symmap3d_symmetric_product, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_sym3f}, &of_geom_symmap3f, one_geom_symmap3f_symmetric_product, NULL, -1, 0},
    }},
    {"symmap3_apply", "(3,3,3,3),(3,3)->(3,3)", {
        {2, {&of_geom_symmap3d, &of_geom_sym3d}, &of_geom_sym3d, one_geom_symmap3d_apply, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_sym3f}, &of_geom_sym3f, one_geom_symmap3f_apply, NULL, -1, 0},
    }},
    {"symmap3_transpose", "(3,3,3,3)->(3,3,3,3)", {
        {1, {&of_geom_symmap3d}, &of_geom_symmap3d, one_geom_symmap3d_transpose, NULL, -1, 0},
        {1, {&of_geom_symmap3f}, &of_geom_symmap3f, one_geom_symmap3f_transpose, NULL, -1, 0},
    }},
    {"symmap3_multiply", "(3,3,3,3),(3,3,3,3)->(3,3,3,3)", {
        {2, {&of_geom_symmap3d, &of_geom_symmap3d}, &of_geom_symmap3d, one_geom_symmap3d_multiply, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_symmap3f}, &of_geom_symmap3f, one_geom_symmap3f_multiply, NULL, -1, 0},
    }},
    {"symmap3_transform", "(3,3,3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_symmap3d, &of_geom_tensor3d}, &of_geom_symmap3d, one_geom_symmap3d_transform, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_tensor3f}, &of_geom_symmap3f, one_geom_symmap3f_transform, NULL, -1, 0},
    }},
    {"symmap3_inverse", "(3,3,3,3)->(3,3,3,3)", {
        {1, {&of_geom_symmap3d}, &of_geom_symmap3d, one_geom_symmap3d_inverse, NULL, -1, 0},
        {1, {&of_geom_symmap3f}, &of_geom_symmap3f, one_geom_symmap3f_inverse, NULL, -1, 0},
    }},
    {"symmap3_is_invertible", "(3,3,3,3)->()", {
        {1, {&of_geom_symmap3d}, &of_bool, one_geom_symmap3d_is_invertible, NULL, -1, 0},
        {1, {&of_geom_symmap3f}, &of_bool, one_geom_symmap3f_is_invertible, NULL, -1, 0},
    }},
    {"sym1_cholesky", "(1,1)->(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_tensor1d, one_geom_sym1d_cholesky, all_geom_sym1d_cholesky, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_tensor1f, one_geom_sym1f_cholesky, all_geom_sym1f_cholesky, -1, 0},
    }},
    {"symmap1_solve", "(1,1,1,1),(1,1)->(1,1)", {
        {2, {&of_geom_symmap1d, &of_geom_sym1d}, &of_geom_sym1d, one_geom_symmap1d_solve, NULL, -1, 0},
        {2, {&of_geom_symmap1f, &of_geom_sym1f}, &of_geom_sym1f, one_geom_symmap1f_solve, NULL, -1, 0},
    }},
    {"sym2_cholesky", "(2,2)->(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_tensor2d, one_geom_sym2d_cholesky, all_geom_sym2d_cholesky, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_tensor2f, one_geom_sym2f_cholesky, all_geom_sym2f_cholesky, -1, 0},
    }},
    {"symmap2_solve", "(2,2,2,2),(2,2)->(2,2)", {
        {2, {&of_geom_symmap2d, &of_geom_sym2d}, &of_geom_sym2d, one_geom_symmap2d_solve, NULL, -1, 0},
        {2, {&of_geom_symmap2f, &of_geom_sym2f}, &of_geom_sym2f, one_geom_symmap2f_solve, NULL, -1, 0},
    }},
    {"sym3_cholesky", "(3,3)->(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_tensor3d, one_geom_sym3d_cholesky, all_geom_sym3d_cholesky, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_tensor3f, one_geom_sym3f_cholesky, all_geom_sym3f_cholesky, -1, 0},
    }},
    {"symmap3_solve", "(3,3,3,3),(3,3)->(3,3)", {
        {2, {&of_geom_symmap3d, &of_geom_sym3d}, &of_geom_sym3d, one_geom_symmap3d_solve, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_sym3f}, &of_geom_sym3f, one_geom_symmap3f_solve, NULL, -1, 0},
    }},
    {"point2_orientation", "(2),(2),(2)->()", {
        {3, {&of_geom_point2d, &of_geom_point2d, &of_geom_point2d}, &of_int, one_geom_point2d_orientation, NULL, -1, 0},
        {3, {&of_geom_point2f, &of_geom_point2f, &of_geom_point2f}, &of_int, one_geom_point2f_orientation, NULL, -1, 0},
    }},
    {"point2_in_circle", "(2),(2),(2),(2)->()", {
        {4, {&of_geom_point2d, &of_geom_point2d, &of_geom_point2d, &of_geom_point2d}, &of_int, one_geom_point2d_in_circle, NULL, -1, 0},
        {4, {&of_geom_point2f, &of_geom_point2f, &of_geom_point2f, &of_geom_point2f}, &of_int, one_geom_point2f_in_circle, NULL, -1, 0},
    }},
    {"point3_orientation", "(3),(3),(3),(3)->()", {
        {4, {&of_geom_point3d, &of_geom_point3d, &of_geom_point3d, &of_geom_point3d}, &of_int, one_geom_point3d_orientation, NULL, -1, 0},
        {4, {&of_geom_point3f, &of_geom_point3f, &of_geom_point3f, &of_geom_point3f}, &of_int, one_geom_point3f_orientation, NULL, -1, 0},
    }},
    {"point3_in_sphere", "(3),(3),(3),(3),(3)->()", {
        {5, {&of_geom_point3d, &of_geom_point3d, &of_geom_point3d, &of_geom_point3d, &of_geom_point3d}, &of_int, one_geom_point3d_in_sphere, NULL, -1, 0},
        {5, {&of_geom_point3f, &of_geom_point3f, &of_geom_point3f, &of_geom_point3f, &of_geom_point3f}, &of_int, one_geom_point3f_in_sphere, NULL, -1, 0},
    }},
    {"tensor1_svd", "(1,1)->(1,1),(1),(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_svd1d, one_geom_tensor1d_svd, all_geom_tensor1d_svd, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_svd1f, one_geom_tensor1f_svd, all_geom_tensor1f_svd, -1, 0},
    }},
    {"tensor1_signed_svd", "(1,1)->(1,1),(1),(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_svd1d, one_geom_tensor1d_signed_svd, all_geom_tensor1d_signed_svd, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_svd1f, one_geom_tensor1f_signed_svd, all_geom_tensor1f_signed_svd, -1, 0},
    }},
    {"tensor1_singular_values", "(1,1)->(1)", {
        {1, {&of_geom_tensor1d}, &of_geom_vector1d, one_geom_tensor1d_singular_values, all_geom_tensor1d_singular_values, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_vector1f, one_geom_tensor1f_singular_values, all_geom_tensor1f_singular_values, -1, 0},
    }},
    {"tensor1_polar", "(1,1)->(1,1),(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_polar1d, one_geom_tensor1d_polar, all_geom_tensor1d_polar, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_polar1f, one_geom_tensor1f_polar, all_geom_tensor1f_polar, -1, 0},
    }},
    {"tensor1_nearest_rotation", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_nearest_rotation, all_geom_tensor1d_nearest_rotation, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_nearest_rotation, all_geom_tensor1f_nearest_rotation, -1, 0},
    }},
    {"tensor1_pseudo_inverse", "(1,1),()->(1,1)", {
        {2, {&of_geom_tensor1d, &of_double}, &of_geom_tensor1d, one_geom_tensor1d_pseudo_inverse, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_float}, &of_geom_tensor1f, one_geom_tensor1f_pseudo_inverse, NULL, -1, 0},
    }},
    {"tensor1_polar_derivative", "(1,1),(1,1)->(1,1),(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_polar1d, one_geom_tensor1d_polar_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_polar1f, one_geom_tensor1f_polar_derivative, NULL, -1, 0},
    }},
    {"tensor1_nearest_rotation_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensor1d_nearest_rotation_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensor1f_nearest_rotation_derivative, NULL, -1, 0},
    }},
    {"tensor2_svd", "(2,2)->(2,2),(2),(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_svd2d, one_geom_tensor2d_svd, all_geom_tensor2d_svd, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_svd2f, one_geom_tensor2f_svd, all_geom_tensor2f_svd, -1, 0},
    }},
    {"tensor2_signed_svd", "(2,2)->(2,2),(2),(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_svd2d, one_geom_tensor2d_signed_svd, all_geom_tensor2d_signed_svd, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_svd2f, one_geom_tensor2f_signed_svd, all_geom_tensor2f_signed_svd, -1, 0},
    }},
    {"tensor2_singular_values", "(2,2)->(2)", {
        {1, {&of_geom_tensor2d}, &of_geom_vector2d, one_geom_tensor2d_singular_values, all_geom_tensor2d_singular_values, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_vector2f, one_geom_tensor2f_singular_values, all_geom_tensor2f_singular_values, -1, 0},
    }},
    {"tensor2_polar", "(2,2)->(2,2),(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_polar2d, one_geom_tensor2d_polar, all_geom_tensor2d_polar, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_polar2f, one_geom_tensor2f_polar, all_geom_tensor2f_polar, -1, 0},
    }},
    {"tensor2_nearest_rotation", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_nearest_rotation, all_geom_tensor2d_nearest_rotation, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_nearest_rotation, all_geom_tensor2f_nearest_rotation, -1, 0},
    }},
    {"tensor2_pseudo_inverse", "(2,2),()->(2,2)", {
        {2, {&of_geom_tensor2d, &of_double}, &of_geom_tensor2d, one_geom_tensor2d_pseudo_inverse, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_float}, &of_geom_tensor2f, one_geom_tensor2f_pseudo_inverse, NULL, -1, 0},
    }},
    {"tensor2_polar_derivative", "(2,2),(2,2)->(2,2),(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_polar2d, one_geom_tensor2d_polar_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_polar2f, one_geom_tensor2f_polar_derivative, NULL, -1, 0},
    }},
    {"tensor2_nearest_rotation_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensor2d_nearest_rotation_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensor2f_nearest_rotation_derivative, NULL, -1, 0},
    }},
    {"tensor3_svd", "(3,3)->(3,3),(3),(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_svd3d, one_geom_tensor3d_svd, all_geom_tensor3d_svd, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_svd3f, one_geom_tensor3f_svd, all_geom_tensor3f_svd, -1, 0},
    }},
    {"tensor3_signed_svd", "(3,3)->(3,3),(3),(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_svd3d, one_geom_tensor3d_signed_svd, all_geom_tensor3d_signed_svd, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_svd3f, one_geom_tensor3f_signed_svd, all_geom_tensor3f_signed_svd, -1, 0},
    }},
    {"tensor3_singular_values", "(3,3)->(3)", {
        {1, {&of_geom_tensor3d}, &of_geom_vector3d, one_geom_tensor3d_singular_values, all_geom_tensor3d_singular_values, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_vector3f, one_geom_tensor3f_singular_values, all_geom_tensor3f_singular_values, -1, 0},
    }},
    {"tensor3_polar", "(3,3)->(3,3),(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_polar3d, one_geom_tensor3d_polar, all_geom_tensor3d_polar, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_polar3f, one_geom_tensor3f_polar, all_geom_tensor3f_polar, -1, 0},
    }},
    {"tensor3_nearest_rotation", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_nearest_rotation, all_geom_tensor3d_nearest_rotation, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_nearest_rotation, all_geom_tensor3f_nearest_rotation, -1, 0},
    }},
    {"tensor3_pseudo_inverse", "(3,3),()->(3,3)", {
        {2, {&of_geom_tensor3d, &of_double}, &of_geom_tensor3d, one_geom_tensor3d_pseudo_inverse, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_float}, &of_geom_tensor3f, one_geom_tensor3f_pseudo_inverse, NULL, -1, 0},
    }},
    {"tensor3_polar_derivative", "(3,3),(3,3)->(3,3),(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_polar3d, one_geom_tensor3d_polar_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_polar3f, one_geom_tensor3f_polar_derivative, NULL, -1, 0},
    }},
    {"tensor3_nearest_rotation_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensor3d_nearest_rotation_derivative, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensor3f_nearest_rotation_derivative, NULL, -1, 0},
    }},
    {"quat_dot", "(4),(4)->()", {
        {2, {&of_geom_quatd, &of_geom_quatd}, &of_double, one_geom_quatd_dot, NULL, -1, 0},
        {2, {&of_geom_quatf, &of_geom_quatf}, &of_float, one_geom_quatf_dot, NULL, -1, 0},
    }},
    {"quat_conjugate", "(4)->(4)", {
        {1, {&of_geom_quatd}, &of_geom_quatd, one_geom_quatd_conjugate, NULL, -1, 0},
        {1, {&of_geom_quatf}, &of_geom_quatf, one_geom_quatf_conjugate, NULL, -1, 0},
    }},
    {"quat_multiply", "(4),(4)->(4)", {
        {2, {&of_geom_quatd, &of_geom_quatd}, &of_geom_quatd, one_geom_quatd_multiply, NULL, -1, 0},
        {2, {&of_geom_quatf, &of_geom_quatf}, &of_geom_quatf, one_geom_quatf_multiply, NULL, -1, 0},
    }},
    {"quat_norm", "(4)->()", {
        {1, {&of_geom_quatd}, &of_double, one_geom_quatd_norm, NULL, -1, 0},
        {1, {&of_geom_quatf}, &of_float, one_geom_quatf_norm, NULL, -1, 0},
    }},
    {"quat_normalize", "(4)->(4)", {
        {1, {&of_geom_quatd}, &of_geom_quatd, one_geom_quatd_normalize, NULL, -1, 0},
        {1, {&of_geom_quatf}, &of_geom_quatf, one_geom_quatf_normalize, NULL, -1, 0},
    }},
    {"quat_inverse", "(4)->(4)", {
        {1, {&of_geom_quatd}, &of_geom_quatd, one_geom_quatd_inverse, NULL, -1, 0},
        {1, {&of_geom_quatf}, &of_geom_quatf, one_geom_quatf_inverse, NULL, -1, 0},
    }},
    {"quat_to_tensor", "(4)->(3,3)", {
        {1, {&of_geom_quatd}, &of_geom_tensor3d, one_geom_quatd_to_tensor, NULL, -1, 0},
        {1, {&of_geom_quatf}, &of_geom_tensor3f, one_geom_quatf_to_tensor, NULL, -1, 0},
    }},
    {"quat_rotate", "(4),(3)->(3)", {
        {2, {&of_geom_quatd, &of_geom_vector3d}, &of_geom_vector3d, one_geom_quatd_rotate, all_geom_quatd_rotate, -1, 0},
        {2, {&of_geom_quatf, &of_geom_vector3f}, &of_geom_vector3f, one_geom_quatf_rotate, all_geom_quatf_rotate, -1, 0},
    }},
    {"quat_from_tensor", "(3,3)->(4)", {
        {1, {&of_geom_tensor3d}, &of_geom_quatd, one_geom_quatd_from_tensor, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_quatf, one_geom_quatf_from_tensor, NULL, -1, 0},
    }},
    {"quat_from_axis_angle", "(3),()->(4)", {
        {2, {&of_geom_vector3d, &of_double}, &of_geom_quatd, one_geom_quatd_from_axis_angle, NULL, -1, 0},
        {2, {&of_geom_vector3f, &of_float}, &of_geom_quatf, one_geom_quatf_from_axis_angle, NULL, -1, 0},
    }},
    {"quat_from_rotation_vector", "(3)->(4)", {
        {1, {&of_geom_vector3d}, &of_geom_quatd, one_geom_quatd_from_rotation_vector, NULL, -1, 0},
        {1, {&of_geom_vector3f}, &of_geom_quatf, one_geom_quatf_from_rotation_vector, NULL, -1, 0},
    }},
    {"quat_angle", "(4)->()", {
        {1, {&of_geom_quatd}, &of_double, one_geom_quatd_angle, NULL, -1, 0},
        {1, {&of_geom_quatf}, &of_float, one_geom_quatf_angle, NULL, -1, 0},
    }},
    {"quat_axis", "(4)->(3)", {
        {1, {&of_geom_quatd}, &of_geom_vector3d, one_geom_quatd_axis, NULL, -1, 0},
        {1, {&of_geom_quatf}, &of_geom_vector3f, one_geom_quatf_axis, NULL, -1, 0},
    }},
    {"quat_to_rotation_vector", "(4)->(3)", {
        {1, {&of_geom_quatd}, &of_geom_vector3d, one_geom_quatd_to_rotation_vector, NULL, -1, 0},
        {1, {&of_geom_quatf}, &of_geom_vector3f, one_geom_quatf_to_rotation_vector, NULL, -1, 0},
    }},
    {"quat_between", "(3),(3)->(4)", {
        {2, {&of_geom_vector3d, &of_geom_vector3d}, &of_geom_quatd, one_geom_quatd_between, NULL, -1, 0},
        {2, {&of_geom_vector3f, &of_geom_vector3f}, &of_geom_quatf, one_geom_quatf_between, NULL, -1, 0},
    }},
    {"quat_slerp", "(4),(4),()->(4)", {
        {3, {&of_geom_quatd, &of_geom_quatd, &of_double}, &of_geom_quatd, one_geom_quatd_slerp, NULL, -1, 0},
        {3, {&of_geom_quatf, &of_geom_quatf, &of_float}, &of_geom_quatf, one_geom_quatf_slerp, NULL, -1, 0},
    }},
    {"tensor2_rotation", "()->(2,2)", {
        {1, {&of_double}, &of_geom_tensor2d, one_geom_tensor2d_rotation, NULL, -1, 0},
        {1, {&of_float}, &of_geom_tensor2f, one_geom_tensor2f_rotation, NULL, -1, 0},
    }},
    {"tensor2_rotation_angle", "(2,2)->()", {
        {1, {&of_geom_tensor2d}, &of_double, one_geom_tensor2d_rotation_angle, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_float, one_geom_tensor2f_rotation_angle, NULL, -1, 0},
    }},
    {"vector2_rotate", "(2),()->(2)", {
        {2, {&of_geom_vector2d, &of_double}, &of_geom_vector2d, one_geom_vector2d_rotate, NULL, -1, 0},
        {2, {&of_geom_vector2f, &of_float}, &of_geom_vector2f, one_geom_vector2f_rotate, NULL, -1, 0},
    }},
    {"segment1_closest_point", "(2,1),(1)->(1)", {
        {2, {&of_geom_segment1d, &of_geom_point1d}, &of_geom_point1d, one_geom_segment1d_closest_point, NULL, -1, 0},
        {2, {&of_geom_segment1f, &of_geom_point1f}, &of_geom_point1f, one_geom_segment1f_closest_point, NULL, -1, 0},
    }},
    {"segment1_distance", "(2,1),(1)->()", {
        {2, {&of_geom_segment1d, &of_geom_point1d}, &of_double, one_geom_segment1d_distance, NULL, -1, 0},
        {2, {&of_geom_segment1f, &of_geom_point1f}, &of_float, one_geom_segment1f_distance, NULL, -1, 0},
    }},
    {"segment1_closest_points", "(2,1),(2,1)->(2,1)", {
        {2, {&of_geom_segment1d, &of_geom_segment1d}, &of_geom_segment1d, one_geom_segment1d_closest_points, NULL, -1, 0},
        {2, {&of_geom_segment1f, &of_geom_segment1f}, &of_geom_segment1f, one_geom_segment1f_closest_points, NULL, -1, 0},
    }},
    {"segment2_closest_point", "(2,2),(2)->(2)", {
        {2, {&of_geom_segment2d, &of_geom_point2d}, &of_geom_point2d, one_geom_segment2d_closest_point, NULL, -1, 0},
        {2, {&of_geom_segment2f, &of_geom_point2f}, &of_geom_point2f, one_geom_segment2f_closest_point, NULL, -1, 0},
    }},
    {"segment2_distance", "(2,2),(2)->()", {
        {2, {&of_geom_segment2d, &of_geom_point2d}, &of_double, one_geom_segment2d_distance, NULL, -1, 0},
        {2, {&of_geom_segment2f, &of_geom_point2f}, &of_float, one_geom_segment2f_distance, NULL, -1, 0},
    }},
    {"segment2_closest_points", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_segment2d, &of_geom_segment2d}, &of_geom_segment2d, one_geom_segment2d_closest_points, NULL, -1, 0},
        {2, {&of_geom_segment2f, &of_geom_segment2f}, &of_geom_segment2f, one_geom_segment2f_closest_points, NULL, -1, 0},
    }},
    {"segment3_closest_point", "(2,3),(3)->(3)", {
        {2, {&of_geom_segment3d, &of_geom_point3d}, &of_geom_point3d, one_geom_segment3d_closest_point, NULL, -1, 0},
        {2, {&of_geom_segment3f, &of_geom_point3f}, &of_geom_point3f, one_geom_segment3f_closest_point, NULL, -1, 0},
    }},
    {"segment3_distance", "(2,3),(3)->()", {
        {2, {&of_geom_segment3d, &of_geom_point3d}, &of_double, one_geom_segment3d_distance, NULL, -1, 0},
        {2, {&of_geom_segment3f, &of_geom_point3f}, &of_float, one_geom_segment3f_distance, NULL, -1, 0},
    }},
    {"segment3_closest_points", "(2,3),(2,3)->(2,3)", {
        {2, {&of_geom_segment3d, &of_geom_segment3d}, &of_geom_segment3d, one_geom_segment3d_closest_points, NULL, -1, 0},
        {2, {&of_geom_segment3f, &of_geom_segment3f}, &of_geom_segment3f, one_geom_segment3f_closest_points, NULL, -1, 0},
    }},
    {"triangle2_closest_point", "(3,2),(2)->(2)", {
        {2, {&of_geom_triangle2d, &of_geom_point2d}, &of_geom_point2d, one_geom_triangle2d_closest_point, all_geom_triangle2d_closest_point, -1, 0},
        {2, {&of_geom_triangle2f, &of_geom_point2f}, &of_geom_point2f, one_geom_triangle2f_closest_point, all_geom_triangle2f_closest_point, -1, 0},
    }},
    {"triangle2_distance", "(3,2),(2)->()", {
        {2, {&of_geom_triangle2d, &of_geom_point2d}, &of_double, one_geom_triangle2d_distance, NULL, -1, 0},
        {2, {&of_geom_triangle2f, &of_geom_point2f}, &of_float, one_geom_triangle2f_distance, NULL, -1, 0},
    }},
    {"triangle2_area", "(3,2)->()", {
        {1, {&of_geom_triangle2d}, &of_double, one_geom_triangle2d_area, NULL, -1, 0},
        {1, {&of_geom_triangle2f}, &of_float, one_geom_triangle2f_area, NULL, -1, 0},
    }},
    {"triangle2_signed_area", "(3,2)->()", {
        {1, {&of_geom_triangle2d}, &of_double, one_geom_triangle2d_signed_area, NULL, -1, 0},
        {1, {&of_geom_triangle2f}, &of_float, one_geom_triangle2f_signed_area, NULL, -1, 0},
    }},
    {"triangle2_orientation", "(3,2)->()", {
        {1, {&of_geom_triangle2d}, &of_int, one_geom_triangle2d_orientation, all_geom_triangle2d_orientation, -1, 0},
        {1, {&of_geom_triangle2f}, &of_int, one_geom_triangle2f_orientation, all_geom_triangle2f_orientation, -1, 0},
    }},
    {"triangle2_contains", "(3,2),(2)->()", {
        {2, {&of_geom_triangle2d, &of_geom_point2d}, &of_bool, one_geom_triangle2d_contains, NULL, -1, 0},
        {2, {&of_geom_triangle2f, &of_geom_point2f}, &of_bool, one_geom_triangle2f_contains, NULL, -1, 0},
    }},
    {"triangle2_barycentric", "(3,2),(2)->(3)", {
        {2, {&of_geom_triangle2d, &of_geom_point2d}, &of_geom_vector3d, one_geom_triangle2d_barycentric, NULL, -1, 0},
        {2, {&of_geom_triangle2f, &of_geom_point2f}, &of_geom_vector3f, one_geom_triangle2f_barycentric, NULL, -1, 0},
    }},
    {"triangle3_closest_point", "(3,3),(3)->(3)", {
        {2, {&of_geom_triangle3d, &of_geom_point3d}, &of_geom_point3d, one_geom_triangle3d_closest_point, all_geom_triangle3d_closest_point, -1, 0},
        {2, {&of_geom_triangle3f, &of_geom_point3f}, &of_geom_point3f, one_geom_triangle3f_closest_point, all_geom_triangle3f_closest_point, -1, 0},
    }},
    {"triangle3_distance", "(3,3),(3)->()", {
        {2, {&of_geom_triangle3d, &of_geom_point3d}, &of_double, one_geom_triangle3d_distance, NULL, -1, 0},
        {2, {&of_geom_triangle3f, &of_geom_point3f}, &of_float, one_geom_triangle3f_distance, NULL, -1, 0},
    }},
    {"triangle3_area", "(3,3)->()", {
        {1, {&of_geom_triangle3d}, &of_double, one_geom_triangle3d_area, NULL, -1, 0},
        {1, {&of_geom_triangle3f}, &of_float, one_geom_triangle3f_area, NULL, -1, 0},
    }},
    {"triangle3_normal", "(3,3)->(3)", {
        {1, {&of_geom_triangle3d}, &of_geom_vector3d, one_geom_triangle3d_normal, NULL, -1, 0},
        {1, {&of_geom_triangle3f}, &of_geom_vector3f, one_geom_triangle3f_normal, NULL, -1, 0},
    }},
    {"triangle3_barycentric", "(3,3),(3)->(3)", {
        {2, {&of_geom_triangle3d, &of_geom_point3d}, &of_geom_vector3d, one_geom_triangle3d_barycentric, NULL, -1, 0},
        {2, {&of_geom_triangle3f, &of_geom_point3f}, &of_geom_vector3f, one_geom_triangle3f_barycentric, NULL, -1, 0},
    }},
    {"triangle3_overlaps", "(3,3),(3,3)->()", {
        {2, {&of_geom_triangle3d, &of_geom_triangle3d}, &of_bool, one_geom_triangle3d_overlaps, NULL, -1, 0},
        {2, {&of_geom_triangle3f, &of_geom_triangle3f}, &of_bool, one_geom_triangle3f_overlaps, NULL, -1, 0},
    }},
    {"tetrahedron3_orientation", "(4,3)->()", {
        {1, {&of_geom_tetrahedron3d}, &of_int, one_geom_tetrahedron3d_orientation, all_geom_tetrahedron3d_orientation, -1, 0},
        {1, {&of_geom_tetrahedron3f}, &of_int, one_geom_tetrahedron3f_orientation, all_geom_tetrahedron3f_orientation, -1, 0},
    }},
    {"tetrahedron3_signed_volume", "(4,3)->()", {
        {1, {&of_geom_tetrahedron3d}, &of_double, one_geom_tetrahedron3d_signed_volume, NULL, -1, 0},
        {1, {&of_geom_tetrahedron3f}, &of_float, one_geom_tetrahedron3f_signed_volume, NULL, -1, 0},
    }},
    {"tetrahedron3_barycentric", "(4,3),(3)->(4)", {
        {2, {&of_geom_tetrahedron3d, &of_geom_point3d}, &of_geom_barycentric3d, one_geom_tetrahedron3d_barycentric, NULL, -1, 0},
        {2, {&of_geom_tetrahedron3f, &of_geom_point3f}, &of_geom_barycentric3f, one_geom_tetrahedron3f_barycentric, NULL, -1, 0},
    }},
    {"tetrahedron3_contains", "(4,3),(3)->()", {
        {2, {&of_geom_tetrahedron3d, &of_geom_point3d}, &of_bool, one_geom_tetrahedron3d_contains, NULL, -1, 0},
        {2, {&of_geom_tetrahedron3f, &of_geom_point3f}, &of_bool, one_geom_tetrahedron3f_contains, NULL, -1, 0},
    }},
    {"ray1_at", "(1),(1),()->(1)", {
        {2, {&of_geom_ray1d, &of_double}, &of_geom_point1d, one_geom_ray1d_at, NULL, -1, 1},
        {2, {&of_geom_ray1f, &of_float}, &of_geom_point1f, one_geom_ray1f_at, NULL, -1, 1},
    }},
    {"ray1_hit_box", "(1),(1),(1),(1)->(),(),()", {
        {2, {&of_geom_ray1d, &of_geom_box1d}, &of_geom_passage1d, one_geom_ray1d_hit_box, all_geom_ray1d_hit_box, -1, 1},
        {2, {&of_geom_ray1f, &of_geom_box1f}, &of_geom_passage1f, one_geom_ray1f_hit_box, all_geom_ray1f_hit_box, -1, 1},
    }},
    {"ray2_at", "(2),(2),()->(2)", {
        {2, {&of_geom_ray2d, &of_double}, &of_geom_point2d, one_geom_ray2d_at, NULL, -1, 1},
        {2, {&of_geom_ray2f, &of_float}, &of_geom_point2f, one_geom_ray2f_at, NULL, -1, 1},
    }},
    {"ray2_hit_box", "(2),(2),(2),(2)->(),(),()", {
        {2, {&of_geom_ray2d, &of_geom_box2d}, &of_geom_passage2d, one_geom_ray2d_hit_box, all_geom_ray2d_hit_box, -1, 1},
        {2, {&of_geom_ray2f, &of_geom_box2f}, &of_geom_passage2f, one_geom_ray2f_hit_box, all_geom_ray2f_hit_box, -1, 1},
    }},
    {"ray2_hit_sphere", "(2),(2),(2),()->(),(),()", {
        {3, {&of_geom_ray2d, &of_geom_point2d, &of_double}, &of_geom_passage2d, one_geom_ray2d_hit_sphere, NULL, -1, 1},
        {3, {&of_geom_ray2f, &of_geom_point2f, &of_float}, &of_geom_passage2f, one_geom_ray2f_hit_sphere, NULL, -1, 1},
    }},
    {"ray3_at", "(3),(3),()->(3)", {
        {2, {&of_geom_ray3d, &of_double}, &of_geom_point3d, one_geom_ray3d_at, NULL, -1, 1},
        {2, {&of_geom_ray3f, &of_float}, &of_geom_point3f, one_geom_ray3f_at, NULL, -1, 1},
    }},
    {"ray3_hit_box", "(3),(3),(3),(3)->(),(),()", {
        {2, {&of_geom_ray3d, &of_geom_box3d}, &of_geom_passage3d, one_geom_ray3d_hit_box, all_geom_ray3d_hit_box, -1, 1},
        {2, {&of_geom_ray3f, &of_geom_box3f}, &of_geom_passage3f, one_geom_ray3f_hit_box, all_geom_ray3f_hit_box, -1, 1},
    }},
    {"ray3_hit_triangle", "(3),(3),(3,3)->(),(),(),()", {
        {2, {&of_geom_ray3d, &of_geom_triangle3d}, &of_geom_hit3d, one_geom_ray3d_hit_triangle, all_geom_ray3d_hit_triangle, -1, 1},
        {2, {&of_geom_ray3f, &of_geom_triangle3f}, &of_geom_hit3f, one_geom_ray3f_hit_triangle, all_geom_ray3f_hit_triangle, -1, 1},
    }},
    {"ray3_hit_sphere", "(3),(3),(3),()->(),(),()", {
        {3, {&of_geom_ray3d, &of_geom_point3d, &of_double}, &of_geom_passage3d, one_geom_ray3d_hit_sphere, NULL, -1, 1},
        {3, {&of_geom_ray3f, &of_geom_point3f, &of_float}, &of_geom_passage3f, one_geom_ray3f_hit_sphere, NULL, -1, 1},
    }},
    {"eigen1_function", "(1),(1,1),(1)->(1,1)", {
        {2, {&of_geom_eigen1d, &of_geom_vector1d}, &of_geom_sym1d, one_geom_eigen1d_function, NULL, -1, 0},
        {2, {&of_geom_eigen1f, &of_geom_vector1f}, &of_geom_sym1f, one_geom_eigen1f_function, NULL, -1, 0},
    }},
    {"sym1_sqrt", "(1,1)->(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_sqrt, all_geom_sym1d_sqrt, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_sqrt, all_geom_sym1f_sqrt, -1, 0},
    }},
    {"sym1_log", "(1,1)->(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_log, all_geom_sym1d_log, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_log, all_geom_sym1f_log, -1, 0},
    }},
    {"sym1_exp", "(1,1)->(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_exp, all_geom_sym1d_exp, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_exp, all_geom_sym1f_exp, -1, 0},
    }},
    {"sym1_pow", "(1,1),()->(1,1)", {
        {2, {&of_geom_sym1d, &of_double}, &of_geom_sym1d, one_geom_sym1d_pow, all_geom_sym1d_pow, 1, 0},
        {2, {&of_geom_sym1f, &of_float}, &of_geom_sym1f, one_geom_sym1f_pow, all_geom_sym1f_pow, 1, 0},
    }},
    {"sym1_positive_part", "(1,1)->(1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_positive_part, all_geom_sym1d_positive_part, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_positive_part, all_geom_sym1f_positive_part, -1, 0},
    }},
    {"eigen2_function", "(2),(2,2),(2)->(2,2)", {
        {2, {&of_geom_eigen2d, &of_geom_vector2d}, &of_geom_sym2d, one_geom_eigen2d_function, NULL, -1, 0},
        {2, {&of_geom_eigen2f, &of_geom_vector2f}, &of_geom_sym2f, one_geom_eigen2f_function, NULL, -1, 0},
    }},
    {"sym2_sqrt", "(2,2)->(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_sqrt, all_geom_sym2d_sqrt, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_sqrt, all_geom_sym2f_sqrt, -1, 0},
    }},
    {"sym2_log", "(2,2)->(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_log, all_geom_sym2d_log, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_log, all_geom_sym2f_log, -1, 0},
    }},
    {"sym2_exp", "(2,2)->(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_exp, all_geom_sym2d_exp, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_exp, all_geom_sym2f_exp, -1, 0},
    }},
    {"sym2_pow", "(2,2),()->(2,2)", {
        {2, {&of_geom_sym2d, &of_double}, &of_geom_sym2d, one_geom_sym2d_pow, all_geom_sym2d_pow, 1, 0},
        {2, {&of_geom_sym2f, &of_float}, &of_geom_sym2f, one_geom_sym2f_pow, all_geom_sym2f_pow, 1, 0},
    }},
    {"sym2_positive_part", "(2,2)->(2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_positive_part, all_geom_sym2d_positive_part, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_positive_part, all_geom_sym2f_positive_part, -1, 0},
    }},
    {"eigen3_function", "(3),(3,3),(3)->(3,3)", {
        {2, {&of_geom_eigen3d, &of_geom_vector3d}, &of_geom_sym3d, one_geom_eigen3d_function, NULL, -1, 0},
        {2, {&of_geom_eigen3f, &of_geom_vector3f}, &of_geom_sym3f, one_geom_eigen3f_function, NULL, -1, 0},
    }},
    {"sym3_sqrt", "(3,3)->(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_sqrt, all_geom_sym3d_sqrt, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_sqrt, all_geom_sym3f_sqrt, -1, 0},
    }},
    {"sym3_log", "(3,3)->(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_log, all_geom_sym3d_log, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_log, all_geom_sym3f_log, -1, 0},
    }},
    {"sym3_exp", "(3,3)->(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_exp, all_geom_sym3d_exp, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_exp, all_geom_sym3f_exp, -1, 0},
    }},
    {"sym3_pow", "(3,3),()->(3,3)", {
        {2, {&of_geom_sym3d, &of_double}, &of_geom_sym3d, one_geom_sym3d_pow, all_geom_sym3d_pow, 1, 0},
        {2, {&of_geom_sym3f, &of_float}, &of_geom_sym3f, one_geom_sym3f_pow, all_geom_sym3f_pow, 1, 0},
    }},
    {"sym3_positive_part", "(3,3)->(3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_positive_part, all_geom_sym3d_positive_part, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_positive_part, all_geom_sym3f_positive_part, -1, 0},
    }},
    {"eigen1_function_derivative", "(1),(1,1),(1,1),(1,1)->(1,1)", {
        {3, {&of_geom_eigen1d, &of_geom_sym1d, &of_geom_sym1d}, &of_geom_sym1d, one_geom_eigen1d_function_derivative, NULL, -1, 0},
        {3, {&of_geom_eigen1f, &of_geom_sym1f, &of_geom_sym1f}, &of_geom_sym1f, one_geom_eigen1f_function_derivative, NULL, -1, 0},
    }},
    {"eigen1_function_tangent", "(1),(1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_eigen1d, &of_geom_sym1d}, &of_geom_symmap1d, one_geom_eigen1d_function_tangent, NULL, -1, 0},
        {2, {&of_geom_eigen1f, &of_geom_sym1f}, &of_geom_symmap1f, one_geom_eigen1f_function_tangent, NULL, -1, 0},
    }},
    {"sym1_sqrt_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_sqrt_derivative, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_sqrt_derivative, NULL, -1, 0},
    }},
    {"sym1_sqrt_tangent", "(1,1)->(1,1,1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_symmap1d, one_geom_sym1d_sqrt_tangent, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_symmap1f, one_geom_sym1f_sqrt_tangent, NULL, -1, 0},
    }},
    {"sym1_log_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_log_derivative, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_log_derivative, NULL, -1, 0},
    }},
    {"sym1_log_tangent", "(1,1)->(1,1,1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_symmap1d, one_geom_sym1d_log_tangent, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_symmap1f, one_geom_sym1f_log_tangent, NULL, -1, 0},
    }},
    {"sym1_exp_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_exp_derivative, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_exp_derivative, NULL, -1, 0},
    }},
    {"sym1_exp_tangent", "(1,1)->(1,1,1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_symmap1d, one_geom_sym1d_exp_tangent, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_symmap1f, one_geom_sym1f_exp_tangent, NULL, -1, 0},
    }},
    {"sym1_pow_derivative", "(1,1),(),(1,1)->(1,1)", {
        {3, {&of_geom_sym1d, &of_double, &of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_pow_derivative, NULL, -1, 0},
        {3, {&of_geom_sym1f, &of_float, &of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_pow_derivative, NULL, -1, 0},
    }},
    {"sym1_pow_tangent", "(1,1),()->(1,1,1,1)", {
        {2, {&of_geom_sym1d, &of_double}, &of_geom_symmap1d, one_geom_sym1d_pow_tangent, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_float}, &of_geom_symmap1f, one_geom_sym1f_pow_tangent, NULL, -1, 0},
    }},
    {"sym1_positive_part_derivative", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_sym1d}, &of_geom_sym1d, one_geom_sym1d_positive_part_derivative, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_sym1f}, &of_geom_sym1f, one_geom_sym1f_positive_part_derivative, NULL, -1, 0},
    }},
    {"sym1_positive_part_tangent", "(1,1)->(1,1,1,1)", {
        {1, {&of_geom_sym1d}, &of_geom_symmap1d, one_geom_sym1d_positive_part_tangent, NULL, -1, 0},
        {1, {&of_geom_sym1f}, &of_geom_symmap1f, one_geom_sym1f_positive_part_tangent, NULL, -1, 0},
    }},
    {"eigen2_function_derivative", "(2),(2,2),(2,2),(2,2)->(2,2)", {
        {3, {&of_geom_eigen2d, &of_geom_sym2d, &of_geom_sym2d}, &of_geom_sym2d, one_geom_eigen2d_function_derivative, NULL, -1, 0},
        {3, {&of_geom_eigen2f, &of_geom_sym2f, &of_geom_sym2f}, &of_geom_sym2f, one_geom_eigen2f_function_derivative, NULL, -1, 0},
    }},
    {"eigen2_function_tangent", "(2),(2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_eigen2d, &of_geom_sym2d}, &of_geom_symmap2d, one_geom_eigen2d_function_tangent, NULL, -1, 0},
        {2, {&of_geom_eigen2f, &of_geom_sym2f}, &of_geom_symmap2f, one_geom_eigen2f_function_tangent, NULL, -1, 0},
    }},
    {"sym2_sqrt_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_sqrt_derivative, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_sqrt_derivative, NULL, -1, 0},
    }},
    {"sym2_sqrt_tangent", "(2,2)->(2,2,2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_symmap2d, one_geom_sym2d_sqrt_tangent, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_symmap2f, one_geom_sym2f_sqrt_tangent, NULL, -1, 0},
    }},
    {"sym2_log_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_log_derivative, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_log_derivative, NULL, -1, 0},
    }},
    {"sym2_log_tangent", "(2,2)->(2,2,2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_symmap2d, one_geom_sym2d_log_tangent, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_symmap2f, one_geom_sym2f_log_tangent, NULL, -1, 0},
    }},
    {"sym2_exp_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_exp_derivative, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_exp_derivative, NULL, -1, 0},
    }},
    {"sym2_exp_tangent", "(2,2)->(2,2,2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_symmap2d, one_geom_sym2d_exp_tangent, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_symmap2f, one_geom_sym2f_exp_tangent, NULL, -1, 0},
    }},
    {"sym2_pow_derivative", "(2,2),(),(2,2)->(2,2)", {
        {3, {&of_geom_sym2d, &of_double, &of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_pow_derivative, NULL, -1, 0},
        {3, {&of_geom_sym2f, &of_float, &of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_pow_derivative, NULL, -1, 0},
    }},
    {"sym2_pow_tangent", "(2,2),()->(2,2,2,2)", {
        {2, {&of_geom_sym2d, &of_double}, &of_geom_symmap2d, one_geom_sym2d_pow_tangent, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_float}, &of_geom_symmap2f, one_geom_sym2f_pow_tangent, NULL, -1, 0},
    }},
    {"sym2_positive_part_derivative", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_sym2d}, &of_geom_sym2d, one_geom_sym2d_positive_part_derivative, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_sym2f}, &of_geom_sym2f, one_geom_sym2f_positive_part_derivative, NULL, -1, 0},
    }},
    {"sym2_positive_part_tangent", "(2,2)->(2,2,2,2)", {
        {1, {&of_geom_sym2d}, &of_geom_symmap2d, one_geom_sym2d_positive_part_tangent, NULL, -1, 0},
        {1, {&of_geom_sym2f}, &of_geom_symmap2f, one_geom_sym2f_positive_part_tangent, NULL, -1, 0},
    }},
    {"eigen3_function_derivative", "(3),(3,3),(3,3),(3,3)->(3,3)", {
        {3, {&of_geom_eigen3d, &of_geom_sym3d, &of_geom_sym3d}, &of_geom_sym3d, one_geom_eigen3d_function_derivative, NULL, -1, 0},
        {3, {&of_geom_eigen3f, &of_geom_sym3f, &of_geom_sym3f}, &of_geom_sym3f, one_geom_eigen3f_function_derivative, NULL, -1, 0},
    }},
    {"eigen3_function_tangent", "(3),(3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_eigen3d, &of_geom_sym3d}, &of_geom_symmap3d, one_geom_eigen3d_function_tangent, NULL, -1, 0},
        {2, {&of_geom_eigen3f, &of_geom_sym3f}, &of_geom_symmap3f, one_geom_eigen3f_function_tangent, NULL, -1, 0},
    }},
    {"sym3_sqrt_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_sqrt_derivative, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_sqrt_derivative, NULL, -1, 0},
    }},
    {"sym3_sqrt_tangent", "(3,3)->(3,3,3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_symmap3d, one_geom_sym3d_sqrt_tangent, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_symmap3f, one_geom_sym3f_sqrt_tangent, NULL, -1, 0},
    }},
    {"sym3_log_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_log_derivative, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_log_derivative, NULL, -1, 0},
    }},
    {"sym3_log_tangent", "(3,3)->(3,3,3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_symmap3d, one_geom_sym3d_log_tangent, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_symmap3f, one_geom_sym3f_log_tangent, NULL, -1, 0},
    }},
    {"sym3_exp_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_exp_derivative, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_exp_derivative, NULL, -1, 0},
    }},
    {"sym3_exp_tangent", "(3,3)->(3,3,3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_symmap3d, one_geom_sym3d_exp_tangent, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_symmap3f, one_geom_sym3f_exp_tangent, NULL, -1, 0},
    }},
    {"sym3_pow_derivative", "(3,3),(),(3,3)->(3,3)", {
        {3, {&of_geom_sym3d, &of_double, &of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_pow_derivative, NULL, -1, 0},
        {3, {&of_geom_sym3f, &of_float, &of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_pow_derivative, NULL, -1, 0},
    }},
    {"sym3_pow_tangent", "(3,3),()->(3,3,3,3)", {
        {2, {&of_geom_sym3d, &of_double}, &of_geom_symmap3d, one_geom_sym3d_pow_tangent, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_float}, &of_geom_symmap3f, one_geom_sym3f_pow_tangent, NULL, -1, 0},
    }},
    {"sym3_positive_part_derivative", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_sym3d}, &of_geom_sym3d, one_geom_sym3d_positive_part_derivative, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_sym3f}, &of_geom_sym3f, one_geom_sym3f_positive_part_derivative, NULL, -1, 0},
    }},
    {"sym3_positive_part_tangent", "(3,3)->(3,3,3,3)", {
        {1, {&of_geom_sym3d}, &of_geom_symmap3d, one_geom_sym3d_positive_part_tangent, NULL, -1, 0},
        {1, {&of_geom_sym3f}, &of_geom_symmap3f, one_geom_sym3f_positive_part_tangent, NULL, -1, 0},
    }},
    {"point2_to_polar", "(2)->(),()", {
        {1, {&of_geom_point2d}, &of_geom_polarpoint2d, one_geom_point2d_to_polar, NULL, -1, 0},
        {1, {&of_geom_point2f}, &of_geom_polarpoint2f, one_geom_point2f_to_polar, NULL, -1, 0},
    }},
    {"point2_from_polar", "(),()->(2)", {
        {1, {&of_geom_polarpoint2d}, &of_geom_point2d, one_geom_point2d_from_polar, NULL, -1, 0},
        {1, {&of_geom_polarpoint2f}, &of_geom_point2f, one_geom_point2f_from_polar, NULL, -1, 0},
    }},
    {"point3_to_cylindrical", "(3)->(),(),()", {
        {1, {&of_geom_point3d}, &of_geom_cylindricalpoint3d, one_geom_point3d_to_cylindrical, NULL, -1, 0},
        {1, {&of_geom_point3f}, &of_geom_cylindricalpoint3f, one_geom_point3f_to_cylindrical, NULL, -1, 0},
    }},
    {"point3_from_cylindrical", "(),(),()->(3)", {
        {1, {&of_geom_cylindricalpoint3d}, &of_geom_point3d, one_geom_point3d_from_cylindrical, NULL, -1, 0},
        {1, {&of_geom_cylindricalpoint3f}, &of_geom_point3f, one_geom_point3f_from_cylindrical, NULL, -1, 0},
    }},
    {"point3_to_spherical", "(3)->(),(),()", {
        {1, {&of_geom_point3d}, &of_geom_sphericalpoint3d, one_geom_point3d_to_spherical, NULL, -1, 0},
        {1, {&of_geom_point3f}, &of_geom_sphericalpoint3f, one_geom_point3f_to_spherical, NULL, -1, 0},
    }},
    {"point3_from_spherical", "(),(),()->(3)", {
        {1, {&of_geom_sphericalpoint3d}, &of_geom_point3d, one_geom_point3d_from_spherical, NULL, -1, 0},
        {1, {&of_geom_sphericalpoint3f}, &of_geom_point3f, one_geom_point3f_from_spherical, NULL, -1, 0},
    }},
    {"quat_from_euler", "(3),()->(4)", {
        {2, {&of_geom_vector3d, &of_geom_euler}, &of_geom_quatd, one_geom_quatd_from_euler, NULL, -1, 0},
        {2, {&of_geom_vector3f, &of_geom_euler}, &of_geom_quatf, one_geom_quatf_from_euler, NULL, -1, 0},
    }},
    {"quat_to_euler", "(4),()->(3)", {
        {2, {&of_geom_quatd, &of_geom_euler}, &of_geom_vector3d, one_geom_quatd_to_euler, NULL, -1, 0},
        {2, {&of_geom_quatf, &of_geom_euler}, &of_geom_vector3f, one_geom_quatf_to_euler, NULL, -1, 0},
    }},
    {"symmap3_orthotropic", "(3,3),(3)->(3,3,3,3)", {
        {2, {&of_geom_sym3d, &of_geom_vector3d}, &of_geom_symmap3d, one_geom_symmap3d_orthotropic, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_vector3f}, &of_geom_symmap3f, one_geom_symmap3f_orthotropic, NULL, -1, 0},
    }},
    {"symmap3_from_moduli", "(3),(3),(3)->(3,3,3,3)", {
        {3, {&of_geom_vector3d, &of_geom_vector3d, &of_geom_vector3d}, &of_geom_symmap3d, one_geom_symmap3d_from_moduli, NULL, -1, 0},
        {3, {&of_geom_vector3f, &of_geom_vector3f, &of_geom_vector3f}, &of_geom_symmap3f, one_geom_symmap3f_from_moduli, NULL, -1, 0},
    }},
    {"symmap3_transversely_isotropic", "(),(),(),(),()->(3,3,3,3)", {
        {5, {&of_double, &of_double, &of_double, &of_double, &of_double}, &of_geom_symmap3d, one_geom_symmap3d_transversely_isotropic, NULL, -1, 0},
        {5, {&of_float, &of_float, &of_float, &of_float, &of_float}, &of_geom_symmap3f, one_geom_symmap3f_transversely_isotropic, NULL, -1, 0},
    }},
    {"symmap3_cubic", "(),(),()->(3,3,3,3)", {
        {3, {&of_double, &of_double, &of_double}, &of_geom_symmap3d, one_geom_symmap3d_cubic, NULL, -1, 0},
        {3, {&of_float, &of_float, &of_float}, &of_geom_symmap3f, one_geom_symmap3f_cubic, NULL, -1, 0},
    }},
    {"symmap3_youngs_modulus", "(3,3,3,3),(3)->()", {
        {2, {&of_geom_symmap3d, &of_geom_vector3d}, &of_double, one_geom_symmap3d_youngs_modulus, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_vector3f}, &of_float, one_geom_symmap3f_youngs_modulus, NULL, -1, 0},
    }},
    {"triangle2_at", "(3,2),(2)->(2)", {
        {2, {&of_geom_triangle2d, &of_geom_point2d}, &of_geom_point2d, one_geom_triangle2d_at, NULL, -1, 0},
        {2, {&of_geom_triangle2f, &of_geom_point2f}, &of_geom_point2f, one_geom_triangle2f_at, NULL, -1, 0},
    }},
    {"triangle2_jacobian", "(3,2),(2)->(2,2)", {
        {2, {&of_geom_triangle2d, &of_geom_point2d}, &of_geom_tensor2d, one_geom_triangle2d_jacobian, NULL, -1, 0},
        {2, {&of_geom_triangle2f, &of_geom_point2f}, &of_geom_tensor2f, one_geom_triangle2f_jacobian, NULL, -1, 0},
    }},
    {"triangle2_shape_gradients", "(3,2),(2)->(3,2),()", {
        {2, {&of_geom_triangle2d, &of_geom_point2d}, &of_geom_trianglegradients2d, one_geom_triangle2d_shape_gradients, NULL, -1, 0},
        {2, {&of_geom_triangle2f, &of_geom_point2f}, &of_geom_trianglegradients2f, one_geom_triangle2f_shape_gradients, NULL, -1, 0},
    }},
    {"triangle2_to_reference", "(3,2),(2)->(2)", {
        {2, {&of_geom_triangle2d, &of_geom_point2d}, &of_geom_point2d, one_geom_triangle2d_to_reference, NULL, -1, 0},
        {2, {&of_geom_triangle2f, &of_geom_point2f}, &of_geom_point2f, one_geom_triangle2f_to_reference, NULL, -1, 0},
    }},
    {"quadratictriangle2_at", "(6,2),(2)->(2)", {
        {2, {&of_geom_quadratictriangle2d, &of_geom_point2d}, &of_geom_point2d, one_geom_quadratictriangle2d_at, NULL, -1, 0},
        {2, {&of_geom_quadratictriangle2f, &of_geom_point2f}, &of_geom_point2f, one_geom_quadratictriangle2f_at, NULL, -1, 0},
    }},
    {"quadratictriangle2_jacobian", "(6,2),(2)->(2,2)", {
        {2, {&of_geom_quadratictriangle2d, &of_geom_point2d}, &of_geom_tensor2d, one_geom_quadratictriangle2d_jacobian, NULL, -1, 0},
        {2, {&of_geom_quadratictriangle2f, &of_geom_point2f}, &of_geom_tensor2f, one_geom_quadratictriangle2f_jacobian, NULL, -1, 0},
    }},
    {"quadratictriangle2_shape_gradients", "(6,2),(2)->(6,2),()", {
        {2, {&of_geom_quadratictriangle2d, &of_geom_point2d}, &of_geom_quadratictrianglegradients2d, one_geom_quadratictriangle2d_shape_gradients, NULL, -1, 0},
        {2, {&of_geom_quadratictriangle2f, &of_geom_point2f}, &of_geom_quadratictrianglegradients2f, one_geom_quadratictriangle2f_shape_gradients, NULL, -1, 0},
    }},
    {"quadratictriangle2_to_reference", "(6,2),(2)->(2)", {
        {2, {&of_geom_quadratictriangle2d, &of_geom_point2d}, &of_geom_point2d, one_geom_quadratictriangle2d_to_reference, NULL, -1, 0},
        {2, {&of_geom_quadratictriangle2f, &of_geom_point2f}, &of_geom_point2f, one_geom_quadratictriangle2f_to_reference, NULL, -1, 0},
    }},
    {"quadrilateral2_at", "(4,2),(2)->(2)", {
        {2, {&of_geom_quadrilateral2d, &of_geom_point2d}, &of_geom_point2d, one_geom_quadrilateral2d_at, NULL, -1, 0},
        {2, {&of_geom_quadrilateral2f, &of_geom_point2f}, &of_geom_point2f, one_geom_quadrilateral2f_at, NULL, -1, 0},
    }},
    {"quadrilateral2_jacobian", "(4,2),(2)->(2,2)", {
        {2, {&of_geom_quadrilateral2d, &of_geom_point2d}, &of_geom_tensor2d, one_geom_quadrilateral2d_jacobian, NULL, -1, 0},
        {2, {&of_geom_quadrilateral2f, &of_geom_point2f}, &of_geom_tensor2f, one_geom_quadrilateral2f_jacobian, NULL, -1, 0},
    }},
    {"quadrilateral2_shape_gradients", "(4,2),(2)->(4,2),()", {
        {2, {&of_geom_quadrilateral2d, &of_geom_point2d}, &of_geom_quadrilateralgradients2d, one_geom_quadrilateral2d_shape_gradients, NULL, -1, 0},
        {2, {&of_geom_quadrilateral2f, &of_geom_point2f}, &of_geom_quadrilateralgradients2f, one_geom_quadrilateral2f_shape_gradients, NULL, -1, 0},
    }},
    {"quadrilateral2_to_reference", "(4,2),(2)->(2)", {
        {2, {&of_geom_quadrilateral2d, &of_geom_point2d}, &of_geom_point2d, one_geom_quadrilateral2d_to_reference, NULL, -1, 0},
        {2, {&of_geom_quadrilateral2f, &of_geom_point2f}, &of_geom_point2f, one_geom_quadrilateral2f_to_reference, NULL, -1, 0},
    }},
    {"tetrahedron3_at", "(4,3),(3)->(3)", {
        {2, {&of_geom_tetrahedron3d, &of_geom_point3d}, &of_geom_point3d, one_geom_tetrahedron3d_at, NULL, -1, 0},
        {2, {&of_geom_tetrahedron3f, &of_geom_point3f}, &of_geom_point3f, one_geom_tetrahedron3f_at, NULL, -1, 0},
    }},
    {"tetrahedron3_jacobian", "(4,3),(3)->(3,3)", {
        {2, {&of_geom_tetrahedron3d, &of_geom_point3d}, &of_geom_tensor3d, one_geom_tetrahedron3d_jacobian, NULL, -1, 0},
        {2, {&of_geom_tetrahedron3f, &of_geom_point3f}, &of_geom_tensor3f, one_geom_tetrahedron3f_jacobian, NULL, -1, 0},
    }},
    {"tetrahedron3_shape_gradients", "(4,3),(3)->(4,3),()", {
        {2, {&of_geom_tetrahedron3d, &of_geom_point3d}, &of_geom_tetrahedrongradients3d, one_geom_tetrahedron3d_shape_gradients, NULL, -1, 0},
        {2, {&of_geom_tetrahedron3f, &of_geom_point3f}, &of_geom_tetrahedrongradients3f, one_geom_tetrahedron3f_shape_gradients, NULL, -1, 0},
    }},
    {"tetrahedron3_to_reference", "(4,3),(3)->(3)", {
        {2, {&of_geom_tetrahedron3d, &of_geom_point3d}, &of_geom_point3d, one_geom_tetrahedron3d_to_reference, NULL, -1, 0},
        {2, {&of_geom_tetrahedron3f, &of_geom_point3f}, &of_geom_point3f, one_geom_tetrahedron3f_to_reference, NULL, -1, 0},
    }},
    {"quadratictetrahedron3_at", "(10,3),(3)->(3)", {
        {2, {&of_geom_quadratictetrahedron3d, &of_geom_point3d}, &of_geom_point3d, one_geom_quadratictetrahedron3d_at, NULL, -1, 0},
        {2, {&of_geom_quadratictetrahedron3f, &of_geom_point3f}, &of_geom_point3f, one_geom_quadratictetrahedron3f_at, NULL, -1, 0},
    }},
    {"quadratictetrahedron3_jacobian", "(10,3),(3)->(3,3)", {
        {2, {&of_geom_quadratictetrahedron3d, &of_geom_point3d}, &of_geom_tensor3d, one_geom_quadratictetrahedron3d_jacobian, NULL, -1, 0},
        {2, {&of_geom_quadratictetrahedron3f, &of_geom_point3f}, &of_geom_tensor3f, one_geom_quadratictetrahedron3f_jacobian, NULL, -1, 0},
    }},
    {"quadratictetrahedron3_shape_gradients", "(10,3),(3)->(10,3),()", {
        {2, {&of_geom_quadratictetrahedron3d, &of_geom_point3d}, &of_geom_quadratictetrahedrongradients3d, one_geom_quadratictetrahedron3d_shape_gradients, NULL, -1, 0},
        {2, {&of_geom_quadratictetrahedron3f, &of_geom_point3f}, &of_geom_quadratictetrahedrongradients3f, one_geom_quadratictetrahedron3f_shape_gradients, NULL, -1, 0},
    }},
    {"quadratictetrahedron3_to_reference", "(10,3),(3)->(3)", {
        {2, {&of_geom_quadratictetrahedron3d, &of_geom_point3d}, &of_geom_point3d, one_geom_quadratictetrahedron3d_to_reference, NULL, -1, 0},
        {2, {&of_geom_quadratictetrahedron3f, &of_geom_point3f}, &of_geom_point3f, one_geom_quadratictetrahedron3f_to_reference, NULL, -1, 0},
    }},
    {"hexahedron3_at", "(8,3),(3)->(3)", {
        {2, {&of_geom_hexahedron3d, &of_geom_point3d}, &of_geom_point3d, one_geom_hexahedron3d_at, NULL, -1, 0},
        {2, {&of_geom_hexahedron3f, &of_geom_point3f}, &of_geom_point3f, one_geom_hexahedron3f_at, NULL, -1, 0},
    }},
    {"hexahedron3_jacobian", "(8,3),(3)->(3,3)", {
        {2, {&of_geom_hexahedron3d, &of_geom_point3d}, &of_geom_tensor3d, one_geom_hexahedron3d_jacobian, NULL, -1, 0},
        {2, {&of_geom_hexahedron3f, &of_geom_point3f}, &of_geom_tensor3f, one_geom_hexahedron3f_jacobian, NULL, -1, 0},
    }},
    {"hexahedron3_shape_gradients", "(8,3),(3)->(8,3),()", {
        {2, {&of_geom_hexahedron3d, &of_geom_point3d}, &of_geom_hexahedrongradients3d, one_geom_hexahedron3d_shape_gradients, NULL, -1, 0},
        {2, {&of_geom_hexahedron3f, &of_geom_point3f}, &of_geom_hexahedrongradients3f, one_geom_hexahedron3f_shape_gradients, NULL, -1, 0},
    }},
    {"hexahedron3_to_reference", "(8,3),(3)->(3)", {
        {2, {&of_geom_hexahedron3d, &of_geom_point3d}, &of_geom_point3d, one_geom_hexahedron3d_to_reference, NULL, -1, 0},
        {2, {&of_geom_hexahedron3f, &of_geom_point3f}, &of_geom_point3f, one_geom_hexahedron3f_to_reference, NULL, -1, 0},
    }},
    {"tensor1_left_cauchy_green", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_sym1d, one_geom_tensor1d_left_cauchy_green, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_sym1f, one_geom_tensor1f_left_cauchy_green, NULL, -1, 0},
    }},
    {"tensor1_right_cauchy_green", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_sym1d, one_geom_tensor1d_right_cauchy_green, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_sym1f, one_geom_tensor1f_right_cauchy_green, NULL, -1, 0},
    }},
    {"tensor1_green_lagrange_strain_1p", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_sym1d, one_geom_tensor1d_green_lagrange_strain_1p, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_sym1f, one_geom_tensor1f_green_lagrange_strain_1p, NULL, -1, 0},
    }},
    {"tensor1_hencky_strain_1p", "(1,1)->(1,1)", {
        {1, {&of_geom_tensor1d}, &of_geom_sym1d, one_geom_tensor1d_hencky_strain_1p, NULL, -1, 0},
        {1, {&of_geom_tensor1f}, &of_geom_sym1f, one_geom_tensor1f_hencky_strain_1p, NULL, -1, 0},
    }},
    {"sym1_cauchy_to_first_piola", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_sym1d_cauchy_to_first_piola, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_sym1f_cauchy_to_first_piola, NULL, -1, 0},
    }},
    {"tensor1_first_piola_to_second_piola", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_sym1d, one_geom_tensor1d_first_piola_to_second_piola, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_sym1f, one_geom_tensor1f_first_piola_to_second_piola, NULL, -1, 0},
    }},
    {"sym1_cauchy_to_second_piola", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_tensor1d}, &of_geom_sym1d, one_geom_sym1d_cauchy_to_second_piola, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_tensor1f}, &of_geom_sym1f, one_geom_sym1f_cauchy_to_second_piola, NULL, -1, 0},
    }},
    {"tensor1_first_piola_to_cauchy", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_sym1d, one_geom_tensor1d_first_piola_to_cauchy, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_sym1f, one_geom_tensor1f_first_piola_to_cauchy, NULL, -1, 0},
    }},
    {"sym1_second_piola_to_cauchy", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_tensor1d}, &of_geom_sym1d, one_geom_sym1d_second_piola_to_cauchy, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_tensor1f}, &of_geom_sym1f, one_geom_sym1f_second_piola_to_cauchy, NULL, -1, 0},
    }},
    {"sym1_second_piola_to_first_piola", "(1,1),(1,1)->(1,1)", {
        {2, {&of_geom_sym1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_sym1d_second_piola_to_first_piola, NULL, -1, 0},
        {2, {&of_geom_sym1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_sym1f_second_piola_to_first_piola, NULL, -1, 0},
    }},
    {"tensor1_corotated_stress_1p", "(1,1),(),()->(1,1)", {
        {3, {&of_geom_tensor1d, &of_double, &of_double}, &of_geom_tensor1d, one_geom_tensor1d_corotated_stress_1p, NULL, -1, 0},
        {3, {&of_geom_tensor1f, &of_float, &of_float}, &of_geom_tensor1f, one_geom_tensor1f_corotated_stress_1p, NULL, -1, 0},
    }},
    {"tensor2_left_cauchy_green", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_sym2d, one_geom_tensor2d_left_cauchy_green, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_sym2f, one_geom_tensor2f_left_cauchy_green, NULL, -1, 0},
    }},
    {"tensor2_right_cauchy_green", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_sym2d, one_geom_tensor2d_right_cauchy_green, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_sym2f, one_geom_tensor2f_right_cauchy_green, NULL, -1, 0},
    }},
    {"tensor2_green_lagrange_strain_1p", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_sym2d, one_geom_tensor2d_green_lagrange_strain_1p, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_sym2f, one_geom_tensor2f_green_lagrange_strain_1p, NULL, -1, 0},
    }},
    {"tensor2_hencky_strain_1p", "(2,2)->(2,2)", {
        {1, {&of_geom_tensor2d}, &of_geom_sym2d, one_geom_tensor2d_hencky_strain_1p, NULL, -1, 0},
        {1, {&of_geom_tensor2f}, &of_geom_sym2f, one_geom_tensor2f_hencky_strain_1p, NULL, -1, 0},
    }},
    {"sym2_cauchy_to_first_piola", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_sym2d_cauchy_to_first_piola, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_sym2f_cauchy_to_first_piola, NULL, -1, 0},
    }},
    {"tensor2_first_piola_to_second_piola", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_sym2d, one_geom_tensor2d_first_piola_to_second_piola, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_sym2f, one_geom_tensor2f_first_piola_to_second_piola, NULL, -1, 0},
    }},
    {"sym2_cauchy_to_second_piola", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_tensor2d}, &of_geom_sym2d, one_geom_sym2d_cauchy_to_second_piola, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_tensor2f}, &of_geom_sym2f, one_geom_sym2f_cauchy_to_second_piola, NULL, -1, 0},
    }},
    {"tensor2_first_piola_to_cauchy", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_sym2d, one_geom_tensor2d_first_piola_to_cauchy, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_sym2f, one_geom_tensor2f_first_piola_to_cauchy, NULL, -1, 0},
    }},
    {"sym2_second_piola_to_cauchy", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_tensor2d}, &of_geom_sym2d, one_geom_sym2d_second_piola_to_cauchy, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_tensor2f}, &of_geom_sym2f, one_geom_sym2f_second_piola_to_cauchy, NULL, -1, 0},
    }},
    {"sym2_second_piola_to_first_piola", "(2,2),(2,2)->(2,2)", {
        {2, {&of_geom_sym2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_sym2d_second_piola_to_first_piola, NULL, -1, 0},
        {2, {&of_geom_sym2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_sym2f_second_piola_to_first_piola, NULL, -1, 0},
    }},
    {"tensor2_corotated_stress_1p", "(2,2),(),()->(2,2)", {
        {3, {&of_geom_tensor2d, &of_double, &of_double}, &of_geom_tensor2d, one_geom_tensor2d_corotated_stress_1p, NULL, -1, 0},
        {3, {&of_geom_tensor2f, &of_float, &of_float}, &of_geom_tensor2f, one_geom_tensor2f_corotated_stress_1p, NULL, -1, 0},
    }},
    {"tensor3_left_cauchy_green", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_sym3d, one_geom_tensor3d_left_cauchy_green, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_sym3f, one_geom_tensor3f_left_cauchy_green, NULL, -1, 0},
    }},
    {"tensor3_right_cauchy_green", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_sym3d, one_geom_tensor3d_right_cauchy_green, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_sym3f, one_geom_tensor3f_right_cauchy_green, NULL, -1, 0},
    }},
    {"tensor3_green_lagrange_strain_1p", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_sym3d, one_geom_tensor3d_green_lagrange_strain_1p, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_sym3f, one_geom_tensor3f_green_lagrange_strain_1p, NULL, -1, 0},
    }},
    {"tensor3_hencky_strain_1p", "(3,3)->(3,3)", {
        {1, {&of_geom_tensor3d}, &of_geom_sym3d, one_geom_tensor3d_hencky_strain_1p, NULL, -1, 0},
        {1, {&of_geom_tensor3f}, &of_geom_sym3f, one_geom_tensor3f_hencky_strain_1p, NULL, -1, 0},
    }},
    {"sym3_cauchy_to_first_piola", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_sym3d_cauchy_to_first_piola, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_sym3f_cauchy_to_first_piola, NULL, -1, 0},
    }},
    {"tensor3_first_piola_to_second_piola", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_sym3d, one_geom_tensor3d_first_piola_to_second_piola, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_sym3f, one_geom_tensor3f_first_piola_to_second_piola, NULL, -1, 0},
    }},
    {"sym3_cauchy_to_second_piola", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_tensor3d}, &of_geom_sym3d, one_geom_sym3d_cauchy_to_second_piola, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_tensor3f}, &of_geom_sym3f, one_geom_sym3f_cauchy_to_second_piola, NULL, -1, 0},
    }},
    {"tensor3_first_piola_to_cauchy", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_sym3d, one_geom_tensor3d_first_piola_to_cauchy, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_sym3f, one_geom_tensor3f_first_piola_to_cauchy, NULL, -1, 0},
    }},
    {"sym3_second_piola_to_cauchy", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_tensor3d}, &of_geom_sym3d, one_geom_sym3d_second_piola_to_cauchy, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_tensor3f}, &of_geom_sym3f, one_geom_sym3f_second_piola_to_cauchy, NULL, -1, 0},
    }},
    {"sym3_second_piola_to_first_piola", "(3,3),(3,3)->(3,3)", {
        {2, {&of_geom_sym3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_sym3d_second_piola_to_first_piola, NULL, -1, 0},
        {2, {&of_geom_sym3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_sym3f_second_piola_to_first_piola, NULL, -1, 0},
    }},
    {"tensor3_corotated_stress_1p", "(3,3),(),()->(3,3)", {
        {3, {&of_geom_tensor3d, &of_double, &of_double}, &of_geom_tensor3d, one_geom_tensor3d_corotated_stress_1p, NULL, -1, 0},
        {3, {&of_geom_tensor3f, &of_float, &of_float}, &of_geom_tensor3f, one_geom_tensor3f_corotated_stress_1p, NULL, -1, 0},
    }},
    {"tensormap1_norm", "(1,1,1,1)->()", {
        {1, {&of_geom_tensormap1d}, &of_double, one_geom_tensormap1d_norm, NULL, -1, 0},
        {1, {&of_geom_tensormap1f}, &of_float, one_geom_tensormap1f_norm, NULL, -1, 0},
    }},
    {"tensormap1_product", "(1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensormap1d, one_geom_tensormap1d_product, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensormap1f, one_geom_tensormap1f_product, NULL, -1, 0},
    }},
    {"tensormap1_transposed_product", "(1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensormap1d, one_geom_tensormap1d_transposed_product, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensormap1f, one_geom_tensormap1f_transposed_product, NULL, -1, 0},
    }},
    {"tensormap1_outer", "(1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_tensor1d, &of_geom_tensor1d}, &of_geom_tensormap1d, one_geom_tensormap1d_outer, NULL, -1, 0},
        {2, {&of_geom_tensor1f, &of_geom_tensor1f}, &of_geom_tensormap1f, one_geom_tensormap1f_outer, NULL, -1, 0},
    }},
    {"tensormap1_apply", "(1,1,1,1),(1,1)->(1,1)", {
        {2, {&of_geom_tensormap1d, &of_geom_tensor1d}, &of_geom_tensor1d, one_geom_tensormap1d_apply, NULL, -1, 0},
        {2, {&of_geom_tensormap1f, &of_geom_tensor1f}, &of_geom_tensor1f, one_geom_tensormap1f_apply, NULL, -1, 0},
    }},
    {"tensormap1_transpose", "(1,1,1,1)->(1,1,1,1)", {
        {1, {&of_geom_tensormap1d}, &of_geom_tensormap1d, one_geom_tensormap1d_transpose, NULL, -1, 0},
        {1, {&of_geom_tensormap1f}, &of_geom_tensormap1f, one_geom_tensormap1f_transpose, NULL, -1, 0},
    }},
    {"tensormap1_multiply", "(1,1,1,1),(1,1,1,1)->(1,1,1,1)", {
        {2, {&of_geom_tensormap1d, &of_geom_tensormap1d}, &of_geom_tensormap1d, one_geom_tensormap1d_multiply, NULL, -1, 0},
        {2, {&of_geom_tensormap1f, &of_geom_tensormap1f}, &of_geom_tensormap1f, one_geom_tensormap1f_multiply, NULL, -1, 0},
    }},
    {"symmap1_to_tensormap", "(1,1,1,1)->(1,1,1,1)", {
        {1, {&of_geom_symmap1d}, &of_geom_tensormap1d, one_geom_symmap1d_to_tensormap, NULL, -1, 0},
        {1, {&of_geom_symmap1f}, &of_geom_tensormap1f, one_geom_symmap1f_to_tensormap, NULL, -1, 0},
    }},
    {"tensormap1_symmetric_part", "(1,1,1,1)->(1,1,1,1)", {
        {1, {&of_geom_tensormap1d}, &of_geom_symmap1d, one_geom_tensormap1d_symmetric_part, NULL, -1, 0},
        {1, {&of_geom_tensormap1f}, &of_geom_symmap1f, one_geom_tensormap1f_symmetric_part, NULL, -1, 0},
    }},
    {"tensormap1_stiffness_block", "(1,1,1,1),(1),(1)->(1,1)", {
        {3, {&of_geom_tensormap1d, &of_geom_vector1d, &of_geom_vector1d}, &of_geom_tensor1d, one_geom_tensormap1d_stiffness_block, NULL, -1, 0},
        {3, {&of_geom_tensormap1f, &of_geom_vector1f, &of_geom_vector1f}, &of_geom_tensor1f, one_geom_tensormap1f_stiffness_block, NULL, -1, 0},
    }},
    {"symmap1_stiffness_block", "(1,1,1,1),(1),(1)->(1,1)", {
        {3, {&of_geom_symmap1d, &of_geom_vector1d, &of_geom_vector1d}, &of_geom_tensor1d, one_geom_symmap1d_stiffness_block, NULL, -1, 0},
        {3, {&of_geom_symmap1f, &of_geom_vector1f, &of_geom_vector1f}, &of_geom_tensor1f, one_geom_symmap1f_stiffness_block, NULL, -1, 0},
    }},
    {"tensormap2_norm", "(2,2,2,2)->()", {
        {1, {&of_geom_tensormap2d}, &of_double, one_geom_tensormap2d_norm, NULL, -1, 0},
        {1, {&of_geom_tensormap2f}, &of_float, one_geom_tensormap2f_norm, NULL, -1, 0},
    }},
    {"tensormap2_product", "(2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensormap2d, one_geom_tensormap2d_product, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensormap2f, one_geom_tensormap2f_product, NULL, -1, 0},
    }},
    {"tensormap2_transposed_product", "(2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensormap2d, one_geom_tensormap2d_transposed_product, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensormap2f, one_geom_tensormap2f_transposed_product, NULL, -1, 0},
    }},
    {"tensormap2_outer", "(2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_tensor2d, &of_geom_tensor2d}, &of_geom_tensormap2d, one_geom_tensormap2d_outer, NULL, -1, 0},
        {2, {&of_geom_tensor2f, &of_geom_tensor2f}, &of_geom_tensormap2f, one_geom_tensormap2f_outer, NULL, -1, 0},
    }},
    {"tensormap2_apply", "(2,2,2,2),(2,2)->(2,2)", {
        {2, {&of_geom_tensormap2d, &of_geom_tensor2d}, &of_geom_tensor2d, one_geom_tensormap2d_apply, NULL, -1, 0},
        {2, {&of_geom_tensormap2f, &of_geom_tensor2f}, &of_geom_tensor2f, one_geom_tensormap2f_apply, NULL, -1, 0},
    }},
    {"tensormap2_transpose", "(2,2,2,2)->(2,2,2,2)", {
        {1, {&of_geom_tensormap2d}, &of_geom_tensormap2d, one_geom_tensormap2d_transpose, NULL, -1, 0},
        {1, {&of_geom_tensormap2f}, &of_geom_tensormap2f, one_geom_tensormap2f_transpose, NULL, -1, 0},
    }},
    {"tensormap2_multiply", "(2,2,2,2),(2,2,2,2)->(2,2,2,2)", {
        {2, {&of_geom_tensormap2d, &of_geom_tensormap2d}, &of_geom_tensormap2d, one_geom_tensormap2d_multiply, NULL, -1, 0},
        {2, {&of_geom_tensormap2f, &of_geom_tensormap2f}, &of_geom_tensormap2f, one_geom_tensormap2f_multiply, NULL, -1, 0},
    }},
    {"symmap2_to_tensormap", "(2,2,2,2)->(2,2,2,2)", {
        {1, {&of_geom_symmap2d}, &of_geom_tensormap2d, one_geom_symmap2d_to_tensormap, NULL, -1, 0},
        {1, {&of_geom_symmap2f}, &of_geom_tensormap2f, one_geom_symmap2f_to_tensormap, NULL, -1, 0},
    }},
    {"tensormap2_symmetric_part", "(2,2,2,2)->(2,2,2,2)", {
        {1, {&of_geom_tensormap2d}, &of_geom_symmap2d, one_geom_tensormap2d_symmetric_part, NULL, -1, 0},
        {1, {&of_geom_tensormap2f}, &of_geom_symmap2f, one_geom_tensormap2f_symmetric_part, NULL, -1, 0},
    }},
    {"tensormap2_stiffness_block", "(2,2,2,2),(2),(2)->(2,2)", {
        {3, {&of_geom_tensormap2d, &of_geom_vector2d, &of_geom_vector2d}, &of_geom_tensor2d, one_geom_tensormap2d_stiffness_block, NULL, -1, 0},
        {3, {&of_geom_tensormap2f, &of_geom_vector2f, &of_geom_vector2f}, &of_geom_tensor2f, one_geom_tensormap2f_stiffness_block, NULL, -1, 0},
    }},
    {"symmap2_stiffness_block", "(2,2,2,2),(2),(2)->(2,2)", {
        {3, {&of_geom_symmap2d, &of_geom_vector2d, &of_geom_vector2d}, &of_geom_tensor2d, one_geom_symmap2d_stiffness_block, NULL, -1, 0},
        {3, {&of_geom_symmap2f, &of_geom_vector2f, &of_geom_vector2f}, &of_geom_tensor2f, one_geom_symmap2f_stiffness_block, NULL, -1, 0},
    }},
    {"tensormap3_norm", "(3,3,3,3)->()", {
        {1, {&of_geom_tensormap3d}, &of_double, one_geom_tensormap3d_norm, NULL, -1, 0},
        {1, {&of_geom_tensormap3f}, &of_float, one_geom_tensormap3f_norm, NULL, -1, 0},
    }},
    {"tensormap3_product", "(3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensormap3d, one_geom_tensormap3d_product, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensormap3f, one_geom_tensormap3f_product, NULL, -1, 0},
    }},
    {"tensormap3_transposed_product", "(3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensormap3d, one_geom_tensormap3d_transposed_product, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensormap3f, one_geom_tensormap3f_transposed_product, NULL, -1, 0},
    }},
    {"tensormap3_outer", "(3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_tensor3d, &of_geom_tensor3d}, &of_geom_tensormap3d, one_geom_tensormap3d_outer, NULL, -1, 0},
        {2, {&of_geom_tensor3f, &of_geom_tensor3f}, &of_geom_tensormap3f, one_geom_tensormap3f_outer, NULL, -1, 0},
    }},
    {"tensormap3_apply", "(3,3,3,3),(3,3)->(3,3)", {
        {2, {&of_geom_tensormap3d, &of_geom_tensor3d}, &of_geom_tensor3d, one_geom_tensormap3d_apply, NULL, -1, 0},
        {2, {&of_geom_tensormap3f, &of_geom_tensor3f}, &of_geom_tensor3f, one_geom_tensormap3f_apply, NULL, -1, 0},
    }},
    {"tensormap3_transpose", "(3,3,3,3)->(3,3,3,3)", {
        {1, {&of_geom_tensormap3d}, &of_geom_tensormap3d, one_geom_tensormap3d_transpose, NULL, -1, 0},
        {1, {&of_geom_tensormap3f}, &of_geom_tensormap3f, one_geom_tensormap3f_transpose, NULL, -1, 0},
    }},
    {"tensormap3_multiply", "(3,3,3,3),(3,3,3,3)->(3,3,3,3)", {
        {2, {&of_geom_tensormap3d, &of_geom_tensormap3d}, &of_geom_tensormap3d, one_geom_tensormap3d_multiply, NULL, -1, 0},
        {2, {&of_geom_tensormap3f, &of_geom_tensormap3f}, &of_geom_tensormap3f, one_geom_tensormap3f_multiply, NULL, -1, 0},
    }},
    {"symmap3_to_tensormap", "(3,3,3,3)->(3,3,3,3)", {
        {1, {&of_geom_symmap3d}, &of_geom_tensormap3d, one_geom_symmap3d_to_tensormap, NULL, -1, 0},
        {1, {&of_geom_symmap3f}, &of_geom_tensormap3f, one_geom_symmap3f_to_tensormap, NULL, -1, 0},
    }},
    {"tensormap3_symmetric_part", "(3,3,3,3)->(3,3,3,3)", {
        {1, {&of_geom_tensormap3d}, &of_geom_symmap3d, one_geom_tensormap3d_symmetric_part, NULL, -1, 0},
        {1, {&of_geom_tensormap3f}, &of_geom_symmap3f, one_geom_tensormap3f_symmetric_part, NULL, -1, 0},
    }},
    {"tensormap3_stiffness_block", "(3,3,3,3),(3),(3)->(3,3)", {
        {3, {&of_geom_tensormap3d, &of_geom_vector3d, &of_geom_vector3d}, &of_geom_tensor3d, one_geom_tensormap3d_stiffness_block, NULL, -1, 0},
        {3, {&of_geom_tensormap3f, &of_geom_vector3f, &of_geom_vector3f}, &of_geom_tensor3f, one_geom_tensormap3f_stiffness_block, NULL, -1, 0},
    }},
    {"symmap3_stiffness_block", "(3,3,3,3),(3),(3)->(3,3)", {
        {3, {&of_geom_symmap3d, &of_geom_vector3d, &of_geom_vector3d}, &of_geom_tensor3d, one_geom_symmap3d_stiffness_block, NULL, -1, 0},
        {3, {&of_geom_symmap3f, &of_geom_vector3f, &of_geom_vector3f}, &of_geom_tensor3f, one_geom_symmap3f_stiffness_block, NULL, -1, 0},
    }},
    {"symmap1_material_to_spatial", "(1,1,1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_symmap1d, &of_geom_tensor1d}, &of_geom_symmap1d, one_geom_symmap1d_material_to_spatial, NULL, -1, 0},
        {2, {&of_geom_symmap1f, &of_geom_tensor1f}, &of_geom_symmap1f, one_geom_symmap1f_material_to_spatial, NULL, -1, 0},
    }},
    {"symmap1_spatial_to_material", "(1,1,1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_symmap1d, &of_geom_tensor1d}, &of_geom_symmap1d, one_geom_symmap1d_spatial_to_material, NULL, -1, 0},
        {2, {&of_geom_symmap1f, &of_geom_tensor1f}, &of_geom_symmap1f, one_geom_symmap1f_spatial_to_material, NULL, -1, 0},
    }},
    {"symmap1_material_to_first_piola", "(1,1,1,1),(1,1),(1,1)->(1,1,1,1)", {
        {3, {&of_geom_symmap1d, &of_geom_sym1d, &of_geom_tensor1d}, &of_geom_tensormap1d, one_geom_symmap1d_material_to_first_piola, NULL, -1, 0},
        {3, {&of_geom_symmap1f, &of_geom_sym1f, &of_geom_tensor1f}, &of_geom_tensormap1f, one_geom_symmap1f_material_to_first_piola, NULL, -1, 0},
    }},
    {"tensormap1_first_piola_to_material", "(1,1,1,1),(1,1),(1,1)->(1,1,1,1)", {
        {3, {&of_geom_tensormap1d, &of_geom_sym1d, &of_geom_tensor1d}, &of_geom_symmap1d, one_geom_tensormap1d_first_piola_to_material, NULL, -1, 0},
        {3, {&of_geom_tensormap1f, &of_geom_sym1f, &of_geom_tensor1f}, &of_geom_symmap1f, one_geom_tensormap1f_first_piola_to_material, NULL, -1, 0},
    }},
    {"symmap1_spatial_to_jaumann", "(1,1,1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_symmap1d, &of_geom_sym1d}, &of_geom_symmap1d, one_geom_symmap1d_spatial_to_jaumann, NULL, -1, 0},
        {2, {&of_geom_symmap1f, &of_geom_sym1f}, &of_geom_symmap1f, one_geom_symmap1f_spatial_to_jaumann, NULL, -1, 0},
    }},
    {"symmap1_jaumann_to_spatial", "(1,1,1,1),(1,1)->(1,1,1,1)", {
        {2, {&of_geom_symmap1d, &of_geom_sym1d}, &of_geom_symmap1d, one_geom_symmap1d_jaumann_to_spatial, NULL, -1, 0},
        {2, {&of_geom_symmap1f, &of_geom_sym1f}, &of_geom_symmap1f, one_geom_symmap1f_jaumann_to_spatial, NULL, -1, 0},
    }},
    {"symmap2_material_to_spatial", "(2,2,2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_symmap2d, &of_geom_tensor2d}, &of_geom_symmap2d, one_geom_symmap2d_material_to_spatial, NULL, -1, 0},
        {2, {&of_geom_symmap2f, &of_geom_tensor2f}, &of_geom_symmap2f, one_geom_symmap2f_material_to_spatial, NULL, -1, 0},
    }},
    {"symmap2_spatial_to_material", "(2,2,2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_symmap2d, &of_geom_tensor2d}, &of_geom_symmap2d, one_geom_symmap2d_spatial_to_material, NULL, -1, 0},
        {2, {&of_geom_symmap2f, &of_geom_tensor2f}, &of_geom_symmap2f, one_geom_symmap2f_spatial_to_material, NULL, -1, 0},
    }},
    {"symmap2_material_to_first_piola", "(2,2,2,2),(2,2),(2,2)->(2,2,2,2)", {
        {3, {&of_geom_symmap2d, &of_geom_sym2d, &of_geom_tensor2d}, &of_geom_tensormap2d, one_geom_symmap2d_material_to_first_piola, NULL, -1, 0},
        {3, {&of_geom_symmap2f, &of_geom_sym2f, &of_geom_tensor2f}, &of_geom_tensormap2f, one_geom_symmap2f_material_to_first_piola, NULL, -1, 0},
    }},
    {"tensormap2_first_piola_to_material", "(2,2,2,2),(2,2),(2,2)->(2,2,2,2)", {
        {3, {&of_geom_tensormap2d, &of_geom_sym2d, &of_geom_tensor2d}, &of_geom_symmap2d, one_geom_tensormap2d_first_piola_to_material, NULL, -1, 0},
        {3, {&of_geom_tensormap2f, &of_geom_sym2f, &of_geom_tensor2f}, &of_geom_symmap2f, one_geom_tensormap2f_first_piola_to_material, NULL, -1, 0},
    }},
    {"symmap2_spatial_to_jaumann", "(2,2,2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_symmap2d, &of_geom_sym2d}, &of_geom_symmap2d, one_geom_symmap2d_spatial_to_jaumann, NULL, -1, 0},
        {2, {&of_geom_symmap2f, &of_geom_sym2f}, &of_geom_symmap2f, one_geom_symmap2f_spatial_to_jaumann, NULL, -1, 0},
    }},
    {"symmap2_jaumann_to_spatial", "(2,2,2,2),(2,2)->(2,2,2,2)", {
        {2, {&of_geom_symmap2d, &of_geom_sym2d}, &of_geom_symmap2d, one_geom_symmap2d_jaumann_to_spatial, NULL, -1, 0},
        {2, {&of_geom_symmap2f, &of_geom_sym2f}, &of_geom_symmap2f, one_geom_symmap2f_jaumann_to_spatial, NULL, -1, 0},
    }},
    {"symmap3_material_to_spatial", "(3,3,3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_symmap3d, &of_geom_tensor3d}, &of_geom_symmap3d, one_geom_symmap3d_material_to_spatial, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_tensor3f}, &of_geom_symmap3f, one_geom_symmap3f_material_to_spatial, NULL, -1, 0},
    }},
    {"symmap3_spatial_to_material", "(3,3,3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_symmap3d, &of_geom_tensor3d}, &of_geom_symmap3d, one_geom_symmap3d_spatial_to_material, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_tensor3f}, &of_geom_symmap3f, one_geom_symmap3f_spatial_to_material, NULL, -1, 0},
    }},
    {"symmap3_material_to_first_piola", "(3,3,3,3),(3,3),(3,3)->(3,3,3,3)", {
        {3, {&of_geom_symmap3d, &of_geom_sym3d, &of_geom_tensor3d}, &of_geom_tensormap3d, one_geom_symmap3d_material_to_first_piola, NULL, -1, 0},
        {3, {&of_geom_symmap3f, &of_geom_sym3f, &of_geom_tensor3f}, &of_geom_tensormap3f, one_geom_symmap3f_material_to_first_piola, NULL, -1, 0},
    }},
    {"tensormap3_first_piola_to_material", "(3,3,3,3),(3,3),(3,3)->(3,3,3,3)", {
        {3, {&of_geom_tensormap3d, &of_geom_sym3d, &of_geom_tensor3d}, &of_geom_symmap3d, one_geom_tensormap3d_first_piola_to_material, NULL, -1, 0},
        {3, {&of_geom_tensormap3f, &of_geom_sym3f, &of_geom_tensor3f}, &of_geom_symmap3f, one_geom_tensormap3f_first_piola_to_material, NULL, -1, 0},
    }},
    {"symmap3_spatial_to_jaumann", "(3,3,3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_symmap3d, &of_geom_sym3d}, &of_geom_symmap3d, one_geom_symmap3d_spatial_to_jaumann, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_sym3f}, &of_geom_symmap3f, one_geom_symmap3f_spatial_to_jaumann, NULL, -1, 0},
    }},
    {"symmap3_jaumann_to_spatial", "(3,3,3,3),(3,3)->(3,3,3,3)", {
        {2, {&of_geom_symmap3d, &of_geom_sym3d}, &of_geom_symmap3d, one_geom_symmap3d_jaumann_to_spatial, NULL, -1, 0},
        {2, {&of_geom_symmap3f, &of_geom_sym3f}, &of_geom_symmap3f, one_geom_symmap3f_jaumann_to_spatial, NULL, -1, 0},
    }},
    {"symmap3_plane_strain", "(3,3,3,3)->(2,2,2,2)", {
        {1, {&of_geom_symmap3d}, &of_geom_symmap2d, one_geom_symmap3d_plane_strain, NULL, -1, 0},
        {1, {&of_geom_symmap3f}, &of_geom_symmap2f, one_geom_symmap3f_plane_strain, NULL, -1, 0},
    }},
    {"tensormap3_plane_strain", "(3,3,3,3)->(2,2,2,2)", {
        {1, {&of_geom_tensormap3d}, &of_geom_tensormap2d, one_geom_tensormap3d_plane_strain, NULL, -1, 0},
        {1, {&of_geom_tensormap3f}, &of_geom_tensormap2f, one_geom_tensormap3f_plane_strain, NULL, -1, 0},
    }},
    {"symmap3_plane_stress", "(3,3,3,3)->(2,2,2,2)", {
        {1, {&of_geom_symmap3d}, &of_geom_symmap2d, one_geom_symmap3d_plane_stress, NULL, -1, 0},
        {1, {&of_geom_symmap3f}, &of_geom_symmap2f, one_geom_symmap3f_plane_stress, NULL, -1, 0},
    }},
};
const size_t libgeom_ufunc_count = 540;
