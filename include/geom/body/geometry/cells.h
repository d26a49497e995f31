#if GEOM_DIM > 1
#include "cell_bases.h"
#endif

#if GEOM_DIM == 2
/** The gradients of a triangle's shape functions. */
typedef struct geom_trianglegradientsNT {
    geom_vectorNT gradient[3]; /**< In space, for each vertex. */
    geom_real determinant;     /**< Of the Jacobian: negative if the cell is inside out. */
} geom_trianglegradientsNT;

#define geom_self geom_triangle
#define GEOM_GRADIENTS geom_trianglegradientsNT
#define GEOM_VERTICES 3
#define GEOM_FAMILY_STEM GEOM_SPELL(geom_cell, GEOM_DIM, GEOM_SUFFIX, _detail_simplex)
#define GEOM_IS_BOX 0
#include "cell.h"

/** A triangle with curved edges. */
typedef struct geom_quadratictriangleNT {
    geom_pointNT vertex[6]; /**< The corners, counter-clockwise, and then the middles of the edges 01, 12 and 20. */
} geom_quadratictriangleNT;

#define geom_self geom_quadratictriangle
#define GEOM_PARTS(each)                                                                                               \
    each(geom_point, vertex[0]) each(geom_point, vertex[1]) each(geom_point, vertex[2]) each(geom_point, vertex[3])    \
        each(geom_point, vertex[4]) each(geom_point, vertex[5])
#include "../algebra/parts.h"

/** The gradients of a quadratic triangle's shape functions. */
typedef struct geom_quadratictrianglegradientsNT {
    geom_vectorNT gradient[6]; /**< In space, for each vertex. */
    geom_real determinant;     /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadratictrianglegradientsNT;

#define geom_self geom_quadratictriangle
#define GEOM_GRADIENTS geom_quadratictrianglegradientsNT
#define GEOM_VERTICES 6
#define GEOM_FAMILY_STEM GEOM_SPELL(geom_cell, GEOM_DIM, GEOM_SUFFIX, _detail_quadratic)
#define GEOM_IS_BOX 0
#include "cell.h"

/** A bilinear cell. */
typedef struct geom_quadrilateralNT {
    geom_pointNT vertex[4]; /**< Counter-clockwise: the images of (0, 0), (1, 0), (1, 1) and (0, 1). */
} geom_quadrilateralNT;

#define geom_self geom_quadrilateral
#define GEOM_PARTS(each)                                                                                               \
    each(geom_point, vertex[0]) each(geom_point, vertex[1]) each(geom_point, vertex[2]) each(geom_point, vertex[3])
#include "../algebra/parts.h"

/** The gradients of a quadrilateral's shape functions. */
typedef struct geom_quadrilateralgradientsNT {
    geom_vectorNT gradient[4]; /**< In space, for each vertex. */
    geom_real determinant;     /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadrilateralgradientsNT;

#define geom_self geom_quadrilateral
#define GEOM_GRADIENTS geom_quadrilateralgradientsNT
#define GEOM_VERTICES 4
#define GEOM_FAMILY_STEM GEOM_SPELL(geom_cell, GEOM_DIM, GEOM_SUFFIX, _detail_box)
#define GEOM_IS_BOX 1
#include "cell.h"
#elif GEOM_DIM == 3
/** The gradients of a tetrahedron's shape functions. */
typedef struct geom_tetrahedrongradientsNT {
    geom_vectorNT gradient[4]; /**< In space, for each vertex. */
    geom_real determinant;     /**< Of the Jacobian: negative if the cell is inside out. */
} geom_tetrahedrongradientsNT;

#define geom_self geom_tetrahedron
#define GEOM_GRADIENTS geom_tetrahedrongradientsNT
#define GEOM_VERTICES 4
#define GEOM_FAMILY_STEM GEOM_SPELL(geom_cell, GEOM_DIM, GEOM_SUFFIX, _detail_simplex)
#define GEOM_IS_BOX 0
#include "cell.h"

/** A tetrahedron with curved edges. Gmsh has the last two vertices the other way round. */
typedef struct geom_quadratictetrahedronNT {
    geom_pointNT vertex[10]; /**< The corners, and then the middles of the edges 01, 12, 20, 03, 13 and 23. */
} geom_quadratictetrahedronNT;

#define geom_self geom_quadratictetrahedron
#define GEOM_PARTS(each)                                                                                               \
    each(geom_point, vertex[0]) each(geom_point, vertex[1]) each(geom_point, vertex[2]) each(geom_point, vertex[3])    \
        each(geom_point, vertex[4]) each(geom_point, vertex[5]) each(geom_point, vertex[6])                            \
            each(geom_point, vertex[7]) each(geom_point, vertex[8]) each(geom_point, vertex[9])
#include "../algebra/parts.h"

/** The gradients of a quadratic tetrahedron's shape functions. */
typedef struct geom_quadratictetrahedrongradientsNT {
    geom_vectorNT gradient[10]; /**< In space, for each vertex. */
    geom_real determinant;      /**< Of the Jacobian: negative if the cell is inside out. */
} geom_quadratictetrahedrongradientsNT;

#define geom_self geom_quadratictetrahedron
#define GEOM_GRADIENTS geom_quadratictetrahedrongradientsNT
#define GEOM_VERTICES 10
#define GEOM_FAMILY_STEM GEOM_SPELL(geom_cell, GEOM_DIM, GEOM_SUFFIX, _detail_quadratic)
#define GEOM_IS_BOX 0
#include "cell.h"

/** A trilinear cell. */
typedef struct geom_hexahedronNT {
    geom_pointNT
        vertex[8]; /**< A quadrilateral's four where the third reference coordinate is 0, and then where it is 1. */
} geom_hexahedronNT;

#define geom_self geom_hexahedron
#define GEOM_PARTS(each)                                                                                               \
    each(geom_point, vertex[0]) each(geom_point, vertex[1]) each(geom_point, vertex[2]) each(geom_point, vertex[3])    \
        each(geom_point, vertex[4]) each(geom_point, vertex[5]) each(geom_point, vertex[6])                            \
            each(geom_point, vertex[7])
#include "../algebra/parts.h"

/** The gradients of a hexahedron's shape functions. */
typedef struct geom_hexahedrongradientsNT {
    geom_vectorNT gradient[8]; /**< In space, for each vertex. */
    geom_real determinant;     /**< Of the Jacobian: negative if the cell is inside out. */
} geom_hexahedrongradientsNT;

#define geom_self geom_hexahedron
#define GEOM_GRADIENTS geom_hexahedrongradientsNT
#define GEOM_VERTICES 8
#define GEOM_FAMILY_STEM GEOM_SPELL(geom_cell, GEOM_DIM, GEOM_SUFFIX, _detail_box)
#define GEOM_IS_BOX 1
#include "cell.h"
#endif
