/* The C++ operators. */

#define GEOM_SELF geom_pointNT
#define GEOM_STEP geom_vectorNT
#include "arithmetic.h"

#define GEOM_SELF geom_vectorNT
#define GEOM_STEP geom_vectorNT
#include "arithmetic.h"

#define GEOM_SELF geom_tensorNT
#define GEOM_STEP geom_tensorNT
#include "arithmetic.h"

#define GEOM_SELF geom_symNT
#define GEOM_STEP geom_symNT
#include "arithmetic.h"

#define GEOM_SELF geom_symmapNT
#define GEOM_STEP geom_symmapNT
#include "arithmetic.h"

#define GEOM_SELF geom_tensormapNT
#define GEOM_STEP geom_tensormapNT
#include "arithmetic.h"

#define GEOM_SELF geom_affineNT
#include "comparison.h"

#define GEOM_SELF geom_boxNT
#include "comparison.h"

#define GEOM_SELF geom_segmentNT
#include "comparison.h"

#define GEOM_SELF geom_rayNT
#include "comparison.h"

#if GEOM_DIM > 1
#define GEOM_SELF geom_triangleNT
#include "comparison.h"
#endif

#if GEOM_DIM == 2
#define GEOM_SELF geom_quadrilateralNT
#include "comparison.h"

#define GEOM_SELF geom_quadratictriangleNT
#include "comparison.h"
#elif GEOM_DIM == 3
#define GEOM_SELF geom_hexahedronNT
#include "comparison.h"

#define GEOM_SELF geom_quadratictetrahedronNT
#include "comparison.h"

#define GEOM_SELF geom_tetrahedronNT
#include "comparison.h"

#define GEOM_SELF geom_quatT
#define GEOM_STEP geom_quatT
#include "arithmetic.h"
#endif

GEOM_HELPER geom_vectorNT operator-(geom_pointNT p, geom_pointNT q)
{
    return geom_difference(p, q);
}

GEOM_HELPER geom_pointNT operator+(geom_vectorNT v, geom_pointNT p)
{
    return p + v;
}

GEOM_HELPER geom_vectorNT operator*(geom_tensorNT a, geom_vectorNT v)
{
    return geom_apply(a, v);
}

GEOM_HELPER geom_vectorNT operator*(geom_symNT s, geom_vectorNT v)
{
    return geom_apply(s, v);
}

GEOM_HELPER geom_tensorNT operator*(geom_tensorNT a, geom_tensorNT b)
{
    return geom_multiply(a, b);
}

GEOM_HELPER geom_tensorNT operator*(geom_symNT a, geom_symNT b)
{
    return geom_multiply(a, b);
}

GEOM_HELPER geom_tensorNT operator+(geom_tensorNT a, geom_symNT s)
{
    return geom_add(a, s);
}

GEOM_HELPER geom_tensorNT operator+(geom_symNT s, geom_tensorNT a)
{
    return geom_add(s, a);
}

GEOM_HELPER geom_tensorNT operator-(geom_tensorNT a, geom_symNT s)
{
    return geom_sub(a, s);
}

GEOM_HELPER geom_tensorNT operator-(geom_symNT s, geom_tensorNT a)
{
    return geom_sub(s, a);
}

GEOM_HELPER geom_tensorNT operator*(geom_tensorNT a, geom_symNT s)
{
    return geom_multiply(a, s);
}

GEOM_HELPER geom_tensorNT operator*(geom_symNT s, geom_tensorNT a)
{
    return geom_multiply(s, a);
}

GEOM_HELPER geom_tensorNT &operator*=(geom_tensorNT &a, geom_tensorNT b)
{
    return a = a * b;
}

GEOM_HELPER geom_tensorNT &operator+=(geom_tensorNT &a, geom_symNT s)
{
    return a = a + s;
}

GEOM_HELPER geom_tensorNT &operator-=(geom_tensorNT &a, geom_symNT s)
{
    return a = a - s;
}

GEOM_HELPER geom_tensorNT &operator*=(geom_tensorNT &a, geom_symNT s)
{
    return a = a * s;
}

GEOM_HELPER geom_symNT operator*(geom_symmapNT map, geom_symNT x)
{
    return geom_apply(map, x);
}

GEOM_HELPER geom_symmapNT operator*(geom_symmapNT a, geom_symmapNT b)
{
    return geom_multiply(a, b);
}

GEOM_HELPER geom_symmapNT &operator*=(geom_symmapNT &a, geom_symmapNT b)
{
    return a = a * b;
}

GEOM_HELPER geom_tensorNT operator*(geom_tensormapNT map, geom_tensorNT x)
{
    return geom_apply(map, x);
}

GEOM_HELPER geom_pointNT operator*(geom_affineNT map, geom_pointNT p)
{
    return geom_apply_point(map, p);
}

GEOM_HELPER geom_vectorNT operator*(geom_affineNT map, geom_vectorNT v)
{
    return geom_apply_vector(map, v);
}

GEOM_HELPER geom_affineNT operator*(geom_affineNT outer, geom_affineNT inner)
{
    return geom_compose(outer, inner);
}

GEOM_HELPER geom_affineNT &operator*=(geom_affineNT &outer, geom_affineNT inner)
{
    return outer = outer * inner;
}

#if GEOM_DIM == 3
GEOM_HELPER geom_quatT operator*(geom_quatT a, geom_quatT b)
{
    return geom_multiply(a, b);
}

GEOM_HELPER geom_quatT &operator*=(geom_quatT &a, geom_quatT b)
{
    return a = a * b;
}

GEOM_HELPER geom_vectorNT operator*(geom_quatT q, geom_vectorNT v)
{
    return geom_rotate(q, v);
}
#endif
