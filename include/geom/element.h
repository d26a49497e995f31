/** @file
 * Finite elements: shape functions, Gauss rules, and the map from the reference cell with its inverse.
 *
 * A reference cell runs from 0 to 1 on each axis; that of a triangle or a tetrahedron has its vertices at the origin
 * and on the axes. Vertices are in the order of VTK and Abaqus. All work is on differences, so a cell far from the
 * origin loses nothing.
 */
#ifndef GEOM_ELEMENT_H
#define GEOM_ELEMENT_H

#include "generated/spellings/element.h"
#include "triangle.h"

#define GEOM_BODY "geometry/gauss.h"
#include "body/each_type.h"

#define GEOM_BODY "geometry/cells.h"
#include "body/each_type.h"

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** A point of a Gauss rule. */
/* body/geometry/gauss.h */
typedef struct geom_gausspoint3d {
    geom_point3d xi; /**< Where it is in the reference cell. */
    double weight; /**< The weights sum to that cell's volume. */
} geom_gausspoint3d;
typedef struct geom_gausspoint3f {
    geom_point3f xi; /**< Where it is in the reference cell. */
    float weight; /**< The weights sum to that cell's volume. */
} geom_gausspoint3f;
typedef struct geom_gausspoint2d {
    geom_point2d xi; /**< Where it is in the reference cell. */
    double weight; /**< The weights sum to that cell's volume. */
} geom_gausspoint2d;
typedef struct geom_gausspoint2f {
    geom_point2f xi; /**< Where it is in the reference cell. */
    float weight; /**< The weights sum to that cell's volume. */
} geom_gausspoint2f;

/** The gradients of a triangle's shape functions. */
/* body/geometry/cells.h */
typedef struct geom_trianglegradients2d {
    geom_vector2d gradient[3]; /**< In space, for each vertex. */
    double determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_trianglegradients2d;
typedef struct geom_trianglegradients2f {
    geom_vector2f gradient[3]; /**< In space, for each vertex. */
    float determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_trianglegradients2f;

/** A triangle with curved edges. */
/* body/geometry/cells.h */
typedef struct geom_quadratictriangle2d {
    geom_point2d vertex[6]; /**< The corners, counter-clockwise, and then the middles of the edges 01, 12 and 20. */
} geom_quadratictriangle2d;
typedef struct geom_quadratictriangle2f {
    geom_point2f vertex[6]; /**< The corners, counter-clockwise, and then the middles of the edges 01, 12 and 20. */
} geom_quadratictriangle2f;

/** The gradients of a quadratic triangle's shape functions. */
/* body/geometry/cells.h */
typedef struct geom_quadratictrianglegradients2d {
    geom_vector2d gradient[6]; /**< In space, for each vertex. */
    double determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadratictrianglegradients2d;
typedef struct geom_quadratictrianglegradients2f {
    geom_vector2f gradient[6]; /**< In space, for each vertex. */
    float determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadratictrianglegradients2f;

/** A bilinear cell. */
/* body/geometry/cells.h */
typedef struct geom_quadrilateral2d {
    geom_point2d vertex[4]; /**< Counter-clockwise: the images of (0, 0), (1, 0), (1, 1) and (0, 1). */
} geom_quadrilateral2d;
typedef struct geom_quadrilateral2f {
    geom_point2f vertex[4]; /**< Counter-clockwise: the images of (0, 0), (1, 0), (1, 1) and (0, 1). */
} geom_quadrilateral2f;

/** The gradients of a quadrilateral's shape functions. */
/* body/geometry/cells.h */
typedef struct geom_quadrilateralgradients2d {
    geom_vector2d gradient[4]; /**< In space, for each vertex. */
    double determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadrilateralgradients2d;
typedef struct geom_quadrilateralgradients2f {
    geom_vector2f gradient[4]; /**< In space, for each vertex. */
    float determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadrilateralgradients2f;

/** The gradients of a tetrahedron's shape functions. */
/* body/geometry/cells.h */
typedef struct geom_tetrahedrongradients3d {
    geom_vector3d gradient[4]; /**< In space, for each vertex. */
    double determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_tetrahedrongradients3d;
typedef struct geom_tetrahedrongradients3f {
    geom_vector3f gradient[4]; /**< In space, for each vertex. */
    float determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_tetrahedrongradients3f;

/** A tetrahedron with curved edges. Gmsh has the last two vertices the other way round. */
/* body/geometry/cells.h */
typedef struct geom_quadratictetrahedron3d {
    geom_point3d vertex[10]; /**< The corners, and then the middles of the edges 01, 12, 20, 03, 13 and 23. */
} geom_quadratictetrahedron3d;
typedef struct geom_quadratictetrahedron3f {
    geom_point3f vertex[10]; /**< The corners, and then the middles of the edges 01, 12, 20, 03, 13 and 23. */
} geom_quadratictetrahedron3f;

/** The gradients of a quadratic tetrahedron's shape functions. */
/* body/geometry/cells.h */
typedef struct geom_quadratictetrahedrongradients3d {
    geom_vector3d gradient[10]; /**< In space, for each vertex. */
    double determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadratictetrahedrongradients3d;
typedef struct geom_quadratictetrahedrongradients3f {
    geom_vector3f gradient[10]; /**< In space, for each vertex. */
    float determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadratictetrahedrongradients3f;

/** A trilinear cell. */
/* body/geometry/cells.h */
typedef struct geom_hexahedron3d {
    geom_point3d
        vertex[8]; /**< A quadrilateral's four where the third reference coordinate is 0, and then where it is 1. */
} geom_hexahedron3d;
typedef struct geom_hexahedron3f {
    geom_point3f
        vertex[8]; /**< A quadrilateral's four where the third reference coordinate is 0, and then where it is 1. */
} geom_hexahedron3f;

/** The gradients of a hexahedron's shape functions. */
/* body/geometry/cells.h */
typedef struct geom_hexahedrongradients3d {
    geom_vector3d gradient[8]; /**< In space, for each vertex. */
    double determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_hexahedrongradients3d;
typedef struct geom_hexahedrongradients3f {
    geom_vector3f gradient[8]; /**< In space, for each vertex. */
    float determinant; /**< Of the Jacobian: negative if the cell is inside out. */
} geom_hexahedrongradients3f;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE)
#include "body/borrow_names.h"

/** How many points the Gauss rule has that is exact for polynomials of this @p degree, which for a quadrilateral or a
 * hexahedron is that in each coordinate. It is 0 unless @p degree is from 0 to 5. */
/* body/geometry/cell.h */
GEOM_API int geom_triangle2d_gauss_count(int degree);
GEOM_API int geom_triangle2f_gauss_count(int degree);

/** Point @p k of that rule. All NaN if there is none. */
/* body/geometry/cell.h */
GEOM_API geom_gausspoint2d geom_triangle2d_gauss_point(int degree, int k);
GEOM_API geom_gausspoint2f geom_triangle2f_gauss_point(int degree, int k);

/** Writes one of @p values for each vertex: its shape function at the reference point @p xi. Inside the cell they are
 * within 4 eps, and at a vertex exact. */
/* body/geometry/cell.h */
GEOM_API void geom_triangle2d_shape_values(geom_point2d xi, double *values);
GEOM_API void geom_triangle2f_shape_values(geom_point2f xi, float *values);

/** The image of the reference point @p xi in @p cell. A vertex is exact. Any other point inside is within 8 eps of the
 * cell's size, and is then rounded. */
/* body/geometry/cell.h */
GEOM_API geom_point2d geom_triangle2d_at(geom_triangle2d cell, geom_point2d xi);
GEOM_API geom_point2f geom_triangle2f_at(geom_triangle2f cell, geom_point2f xi);

/** The derivative of `at` by @p xi: column j is along reference axis j. Inside the cell it is within 16 eps of the
 * cell's size. */
/* body/geometry/cell.h */
GEOM_API geom_tensor2d geom_triangle2d_jacobian(geom_triangle2d cell, geom_point2d xi);
GEOM_API geom_tensor2f geom_triangle2f_jacobian(geom_triangle2f cell, geom_point2f xi);

/** The gradients in space of the shape functions of @p cell at the reference point @p xi, from the `inverse` of the
 * `jacobian`, and its `determinant`. The gradients are NaN where that is singular. */
/* body/geometry/cell.h */
GEOM_API geom_trianglegradients2d geom_triangle2d_shape_gradients(geom_triangle2d cell, geom_point2d xi);
GEOM_API geom_trianglegradients2f geom_triangle2f_shape_gradients(geom_triangle2f cell, geom_point2f xi);

/** The reference point whose image in @p cell is @p p, to within 16 eps of the cell's size and of its distance from
 * @p p. If the Jacobian's determinant keeps its sign inside the cell, and @p p is in the cell, so is the answer, but
 * for rounding; a face or an edge may be collapsed. Outside it is the nearest
 * that Newton's method finds. All NaN if that finds none, or a point is not finite. */
/* body/geometry/cell.h */
GEOM_API geom_point2d geom_triangle2d_to_reference(geom_triangle2d cell, geom_point2d p);
GEOM_API geom_point2f geom_triangle2f_to_reference(geom_triangle2f cell, geom_point2f p);

/** Whether all stored numbers compare equal with `==`, in order: −0 equals +0, and NaN equals nothing. */
/* body/algebra/parts.h */
GEOM_API bool geom_quadratictriangle2d_equal(geom_quadratictriangle2d a, geom_quadratictriangle2d b);
GEOM_API bool geom_quadratictriangle2f_equal(geom_quadratictriangle2f a, geom_quadratictriangle2f b);

/** How many points the Gauss rule has that is exact for polynomials of this @p degree, which for a quadrilateral or a
 * hexahedron is that in each coordinate. It is 0 unless @p degree is from 0 to 5. */
/* body/geometry/cell.h */
GEOM_API int geom_quadratictriangle2d_gauss_count(int degree);
GEOM_API int geom_quadratictriangle2f_gauss_count(int degree);

/** Point @p k of that rule. All NaN if there is none. */
/* body/geometry/cell.h */
GEOM_API geom_gausspoint2d geom_quadratictriangle2d_gauss_point(int degree, int k);
GEOM_API geom_gausspoint2f geom_quadratictriangle2f_gauss_point(int degree, int k);

/** Writes one of @p values for each vertex: its shape function at the reference point @p xi. Inside the cell they are
 * within 4 eps, and at a vertex exact. */
/* body/geometry/cell.h */
GEOM_API void geom_quadratictriangle2d_shape_values(geom_point2d xi, double *values);
GEOM_API void geom_quadratictriangle2f_shape_values(geom_point2f xi, float *values);

/** The image of the reference point @p xi in @p cell. A vertex is exact. Any other point inside is within 8 eps of the
 * cell's size, and is then rounded. */
/* body/geometry/cell.h */
GEOM_API geom_point2d geom_quadratictriangle2d_at(geom_quadratictriangle2d cell, geom_point2d xi);
GEOM_API geom_point2f geom_quadratictriangle2f_at(geom_quadratictriangle2f cell, geom_point2f xi);

/** The derivative of `at` by @p xi: column j is along reference axis j. Inside the cell it is within 16 eps of the
 * cell's size. */
/* body/geometry/cell.h */
GEOM_API geom_tensor2d geom_quadratictriangle2d_jacobian(geom_quadratictriangle2d cell, geom_point2d xi);
GEOM_API geom_tensor2f geom_quadratictriangle2f_jacobian(geom_quadratictriangle2f cell, geom_point2f xi);

/** The gradients in space of the shape functions of @p cell at the reference point @p xi, from the `inverse` of the
 * `jacobian`, and its `determinant`. The gradients are NaN where that is singular. */
/* body/geometry/cell.h */
GEOM_API geom_quadratictrianglegradients2d geom_quadratictriangle2d_shape_gradients(geom_quadratictriangle2d cell,
    geom_point2d xi);
GEOM_API geom_quadratictrianglegradients2f geom_quadratictriangle2f_shape_gradients(geom_quadratictriangle2f cell,
    geom_point2f xi);

/** The reference point whose image in @p cell is @p p, to within 16 eps of the cell's size and of its distance from
 * @p p. If the Jacobian's determinant keeps its sign inside the cell, and @p p is in the cell, so is the answer, but
 * for rounding; a face or an edge may be collapsed. Outside it is the nearest
 * that Newton's method finds. All NaN if that finds none, or a point is not finite. */
/* body/geometry/cell.h */
GEOM_API geom_point2d geom_quadratictriangle2d_to_reference(geom_quadratictriangle2d cell, geom_point2d p);
GEOM_API geom_point2f geom_quadratictriangle2f_to_reference(geom_quadratictriangle2f cell, geom_point2f p);

/** Whether all stored numbers compare equal with `==`, in order: −0 equals +0, and NaN equals nothing. */
/* body/algebra/parts.h */
GEOM_API bool geom_quadrilateral2d_equal(geom_quadrilateral2d a, geom_quadrilateral2d b);
GEOM_API bool geom_quadrilateral2f_equal(geom_quadrilateral2f a, geom_quadrilateral2f b);

/** How many points the Gauss rule has that is exact for polynomials of this @p degree, which for a quadrilateral or a
 * hexahedron is that in each coordinate. It is 0 unless @p degree is from 0 to 5. */
/* body/geometry/cell.h */
GEOM_API int geom_quadrilateral2d_gauss_count(int degree);
GEOM_API int geom_quadrilateral2f_gauss_count(int degree);

/** Point @p k of that rule. All NaN if there is none. */
/* body/geometry/cell.h */
GEOM_API geom_gausspoint2d geom_quadrilateral2d_gauss_point(int degree, int k);
GEOM_API geom_gausspoint2f geom_quadrilateral2f_gauss_point(int degree, int k);

/** Writes one of @p values for each vertex: its shape function at the reference point @p xi. Inside the cell they are
 * within 4 eps, and at a vertex exact. */
/* body/geometry/cell.h */
GEOM_API void geom_quadrilateral2d_shape_values(geom_point2d xi, double *values);
GEOM_API void geom_quadrilateral2f_shape_values(geom_point2f xi, float *values);

/** The image of the reference point @p xi in @p cell. A vertex is exact. Any other point inside is within 8 eps of the
 * cell's size, and is then rounded. */
/* body/geometry/cell.h */
GEOM_API geom_point2d geom_quadrilateral2d_at(geom_quadrilateral2d cell, geom_point2d xi);
GEOM_API geom_point2f geom_quadrilateral2f_at(geom_quadrilateral2f cell, geom_point2f xi);

/** The derivative of `at` by @p xi: column j is along reference axis j. Inside the cell it is within 16 eps of the
 * cell's size. */
/* body/geometry/cell.h */
GEOM_API geom_tensor2d geom_quadrilateral2d_jacobian(geom_quadrilateral2d cell, geom_point2d xi);
GEOM_API geom_tensor2f geom_quadrilateral2f_jacobian(geom_quadrilateral2f cell, geom_point2f xi);

/** The gradients in space of the shape functions of @p cell at the reference point @p xi, from the `inverse` of the
 * `jacobian`, and its `determinant`. The gradients are NaN where that is singular. */
/* body/geometry/cell.h */
GEOM_API geom_quadrilateralgradients2d geom_quadrilateral2d_shape_gradients(geom_quadrilateral2d cell, geom_point2d xi);
GEOM_API geom_quadrilateralgradients2f geom_quadrilateral2f_shape_gradients(geom_quadrilateral2f cell, geom_point2f xi);

/** The reference point whose image in @p cell is @p p, to within 16 eps of the cell's size and of its distance from
 * @p p. If the Jacobian's determinant keeps its sign inside the cell, and @p p is in the cell, so is the answer, but
 * for rounding; a face or an edge may be collapsed. Outside it is the nearest
 * that Newton's method finds. All NaN if that finds none, or a point is not finite. */
/* body/geometry/cell.h */
GEOM_API geom_point2d geom_quadrilateral2d_to_reference(geom_quadrilateral2d cell, geom_point2d p);
GEOM_API geom_point2f geom_quadrilateral2f_to_reference(geom_quadrilateral2f cell, geom_point2f p);

/** How many points the Gauss rule has that is exact for polynomials of this @p degree, which for a quadrilateral or a
 * hexahedron is that in each coordinate. It is 0 unless @p degree is from 0 to 5. */
/* body/geometry/cell.h */
GEOM_API int geom_tetrahedron3d_gauss_count(int degree);
GEOM_API int geom_tetrahedron3f_gauss_count(int degree);

/** Point @p k of that rule. All NaN if there is none. */
/* body/geometry/cell.h */
GEOM_API geom_gausspoint3d geom_tetrahedron3d_gauss_point(int degree, int k);
GEOM_API geom_gausspoint3f geom_tetrahedron3f_gauss_point(int degree, int k);

/** Writes one of @p values for each vertex: its shape function at the reference point @p xi. Inside the cell they are
 * within 4 eps, and at a vertex exact. */
/* body/geometry/cell.h */
GEOM_API void geom_tetrahedron3d_shape_values(geom_point3d xi, double *values);
GEOM_API void geom_tetrahedron3f_shape_values(geom_point3f xi, float *values);

/** The image of the reference point @p xi in @p cell. A vertex is exact. Any other point inside is within 8 eps of the
 * cell's size, and is then rounded. */
/* body/geometry/cell.h */
GEOM_API geom_point3d geom_tetrahedron3d_at(geom_tetrahedron3d cell, geom_point3d xi);
GEOM_API geom_point3f geom_tetrahedron3f_at(geom_tetrahedron3f cell, geom_point3f xi);

/** The derivative of `at` by @p xi: column j is along reference axis j. Inside the cell it is within 16 eps of the
 * cell's size. */
/* body/geometry/cell.h */
GEOM_API geom_tensor3d geom_tetrahedron3d_jacobian(geom_tetrahedron3d cell, geom_point3d xi);
GEOM_API geom_tensor3f geom_tetrahedron3f_jacobian(geom_tetrahedron3f cell, geom_point3f xi);

/** The gradients in space of the shape functions of @p cell at the reference point @p xi, from the `inverse` of the
 * `jacobian`, and its `determinant`. The gradients are NaN where that is singular. */
/* body/geometry/cell.h */
GEOM_API geom_tetrahedrongradients3d geom_tetrahedron3d_shape_gradients(geom_tetrahedron3d cell, geom_point3d xi);
GEOM_API geom_tetrahedrongradients3f geom_tetrahedron3f_shape_gradients(geom_tetrahedron3f cell, geom_point3f xi);

/** The reference point whose image in @p cell is @p p, to within 16 eps of the cell's size and of its distance from
 * @p p. If the Jacobian's determinant keeps its sign inside the cell, and @p p is in the cell, so is the answer, but
 * for rounding; a face or an edge may be collapsed. Outside it is the nearest
 * that Newton's method finds. All NaN if that finds none, or a point is not finite. */
/* body/geometry/cell.h */
GEOM_API geom_point3d geom_tetrahedron3d_to_reference(geom_tetrahedron3d cell, geom_point3d p);
GEOM_API geom_point3f geom_tetrahedron3f_to_reference(geom_tetrahedron3f cell, geom_point3f p);

/** Whether all stored numbers compare equal with `==`, in order: −0 equals +0, and NaN equals nothing. */
/* body/algebra/parts.h */
GEOM_API bool geom_quadratictetrahedron3d_equal(geom_quadratictetrahedron3d a, geom_quadratictetrahedron3d b);
GEOM_API bool geom_quadratictetrahedron3f_equal(geom_quadratictetrahedron3f a, geom_quadratictetrahedron3f b);

/** How many points the Gauss rule has that is exact for polynomials of this @p degree, which for a quadrilateral or a
 * hexahedron is that in each coordinate. It is 0 unless @p degree is from 0 to 5. */
/* body/geometry/cell.h */
GEOM_API int geom_quadratictetrahedron3d_gauss_count(int degree);
GEOM_API int geom_quadratictetrahedron3f_gauss_count(int degree);

/** Point @p k of that rule. All NaN if there is none. */
/* body/geometry/cell.h */
GEOM_API geom_gausspoint3d geom_quadratictetrahedron3d_gauss_point(int degree, int k);
GEOM_API geom_gausspoint3f geom_quadratictetrahedron3f_gauss_point(int degree, int k);

/** Writes one of @p values for each vertex: its shape function at the reference point @p xi. Inside the cell they are
 * within 4 eps, and at a vertex exact. */
/* body/geometry/cell.h */
GEOM_API void geom_quadratictetrahedron3d_shape_values(geom_point3d xi, double *values);
GEOM_API void geom_quadratictetrahedron3f_shape_values(geom_point3f xi, float *values);

/** The image of the reference point @p xi in @p cell. A vertex is exact. Any other point inside is within 8 eps of the
 * cell's size, and is then rounded. */
/* body/geometry/cell.h */
GEOM_API geom_point3d geom_quadratictetrahedron3d_at(geom_quadratictetrahedron3d cell, geom_point3d xi);
GEOM_API geom_point3f geom_quadratictetrahedron3f_at(geom_quadratictetrahedron3f cell, geom_point3f xi);

/** The derivative of `at` by @p xi: column j is along reference axis j. Inside the cell it is within 16 eps of the
 * cell's size. */
/* body/geometry/cell.h */
GEOM_API geom_tensor3d geom_quadratictetrahedron3d_jacobian(geom_quadratictetrahedron3d cell, geom_point3d xi);
GEOM_API geom_tensor3f geom_quadratictetrahedron3f_jacobian(geom_quadratictetrahedron3f cell, geom_point3f xi);

/** The gradients in space of the shape functions of @p cell at the reference point @p xi, from the `inverse` of the
 * `jacobian`, and its `determinant`. The gradients are NaN where that is singular. */
/* body/geometry/cell.h */
GEOM_API geom_quadratictetrahedrongradients3d geom_quadratictetrahedron3d_shape_gradients(geom_quadratictetrahedron3d cell,
    geom_point3d xi);
GEOM_API geom_quadratictetrahedrongradients3f geom_quadratictetrahedron3f_shape_gradients(geom_quadratictetrahedron3f cell,
    geom_point3f xi);

/** The reference point whose image in @p cell is @p p, to within 16 eps of the cell's size and of its distance from
 * @p p. If the Jacobian's determinant keeps its sign inside the cell, and @p p is in the cell, so is the answer, but
 * for rounding; a face or an edge may be collapsed. Outside it is the nearest
 * that Newton's method finds. All NaN if that finds none, or a point is not finite. */
/* body/geometry/cell.h */
GEOM_API geom_point3d geom_quadratictetrahedron3d_to_reference(geom_quadratictetrahedron3d cell, geom_point3d p);
GEOM_API geom_point3f geom_quadratictetrahedron3f_to_reference(geom_quadratictetrahedron3f cell, geom_point3f p);

/** Whether all stored numbers compare equal with `==`, in order: −0 equals +0, and NaN equals nothing. */
/* body/algebra/parts.h */
GEOM_API bool geom_hexahedron3d_equal(geom_hexahedron3d a, geom_hexahedron3d b);
GEOM_API bool geom_hexahedron3f_equal(geom_hexahedron3f a, geom_hexahedron3f b);

/** How many points the Gauss rule has that is exact for polynomials of this @p degree, which for a quadrilateral or a
 * hexahedron is that in each coordinate. It is 0 unless @p degree is from 0 to 5. */
/* body/geometry/cell.h */
GEOM_API int geom_hexahedron3d_gauss_count(int degree);
GEOM_API int geom_hexahedron3f_gauss_count(int degree);

/** Point @p k of that rule. All NaN if there is none. */
/* body/geometry/cell.h */
GEOM_API geom_gausspoint3d geom_hexahedron3d_gauss_point(int degree, int k);
GEOM_API geom_gausspoint3f geom_hexahedron3f_gauss_point(int degree, int k);

/** Writes one of @p values for each vertex: its shape function at the reference point @p xi. Inside the cell they are
 * within 4 eps, and at a vertex exact. */
/* body/geometry/cell.h */
GEOM_API void geom_hexahedron3d_shape_values(geom_point3d xi, double *values);
GEOM_API void geom_hexahedron3f_shape_values(geom_point3f xi, float *values);

/** The image of the reference point @p xi in @p cell. A vertex is exact. Any other point inside is within 8 eps of the
 * cell's size, and is then rounded. */
/* body/geometry/cell.h */
GEOM_API geom_point3d geom_hexahedron3d_at(geom_hexahedron3d cell, geom_point3d xi);
GEOM_API geom_point3f geom_hexahedron3f_at(geom_hexahedron3f cell, geom_point3f xi);

/** The derivative of `at` by @p xi: column j is along reference axis j. Inside the cell it is within 16 eps of the
 * cell's size. */
/* body/geometry/cell.h */
GEOM_API geom_tensor3d geom_hexahedron3d_jacobian(geom_hexahedron3d cell, geom_point3d xi);
GEOM_API geom_tensor3f geom_hexahedron3f_jacobian(geom_hexahedron3f cell, geom_point3f xi);

/** The gradients in space of the shape functions of @p cell at the reference point @p xi, from the `inverse` of the
 * `jacobian`, and its `determinant`. The gradients are NaN where that is singular. */
/* body/geometry/cell.h */
GEOM_API geom_hexahedrongradients3d geom_hexahedron3d_shape_gradients(geom_hexahedron3d cell, geom_point3d xi);
GEOM_API geom_hexahedrongradients3f geom_hexahedron3f_shape_gradients(geom_hexahedron3f cell, geom_point3f xi);

/** The reference point whose image in @p cell is @p p, to within 16 eps of the cell's size and of its distance from
 * @p p. If the Jacobian's determinant keeps its sign inside the cell, and @p p is in the cell, so is the answer, but
 * for rounding; a face or an edge may be collapsed. Outside it is the nearest
 * that Newton's method finds. All NaN if that finds none, or a point is not finite. */
/* body/geometry/cell.h */
GEOM_API geom_point3d geom_hexahedron3d_to_reference(geom_hexahedron3d cell, geom_point3d p);
GEOM_API geom_point3f geom_hexahedron3f_to_reference(geom_hexahedron3f cell, geom_point3f p);

/** @p a with each number rounded to float. */
/* body/algebra/parts.h */
GEOM_API geom_quadratictriangle2f geom_quadratictriangle2d_to_float(geom_quadratictriangle2d a);

/** @p a in double, exactly. */
/* body/algebra/parts.h */
GEOM_API geom_quadratictriangle2d geom_quadratictriangle2f_to_double(geom_quadratictriangle2f a);

/** @p a with each number rounded to float. */
/* body/algebra/parts.h */
GEOM_API geom_quadrilateral2f geom_quadrilateral2d_to_float(geom_quadrilateral2d a);

/** @p a in double, exactly. */
/* body/algebra/parts.h */
GEOM_API geom_quadrilateral2d geom_quadrilateral2f_to_double(geom_quadrilateral2f a);

/** @p a with each number rounded to float. */
/* body/algebra/parts.h */
GEOM_API geom_quadratictetrahedron3f geom_quadratictetrahedron3d_to_float(geom_quadratictetrahedron3d a);

/** @p a in double, exactly. */
/* body/algebra/parts.h */
GEOM_API geom_quadratictetrahedron3d geom_quadratictetrahedron3f_to_double(geom_quadratictetrahedron3f a);

/** @p a with each number rounded to float. */
/* body/algebra/parts.h */
GEOM_API geom_hexahedron3f geom_hexahedron3d_to_float(geom_hexahedron3d a);

/** @p a in double, exactly. */
/* body/algebra/parts.h */
GEOM_API geom_hexahedron3d geom_hexahedron3f_to_double(geom_hexahedron3f a);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
