/* The algebra's types stand together because operations on each return the others. */

/** A vector: a direction and a length. */
typedef struct geom_vectorNT {
    geom_real c[GEOM_DIM]; /**< The components, x first. */
#ifdef __cplusplus
#include "../operators/subscript.h"
#endif
} geom_vectorNT;

/** A place. The difference of two points is a vector, and a point plus a vector is a point. */
typedef struct geom_pointNT {
    geom_real c[GEOM_DIM]; /**< The coordinates, x first. */
#ifdef __cplusplus
#include "../operators/subscript.h" /* NOLINT(readability-duplicate-include) */
#endif
} geom_pointNT;

/** A tensor of rank 2. */
typedef struct geom_tensorNT {
    geom_real c[GEOM_DIM][GEOM_DIM]; /**< The components, as `c[row][column]`. */
#ifdef __cplusplus
#define GEOM_ENTRY c[i][j]
#include "../operators/entry.h"
#endif
} geom_tensorNT;

/** A symmetric tensor of rank 2. */
typedef struct geom_symNT {
    geom_real c[GEOM_SYM_COUNT]; /**< xx yy zz xy xz yz in 3D, xx yy xy in 2D, with no factor on the shear terms. */
#ifdef __cplusplus
#define GEOM_ENTRY c[GEOM_SYM_PLACE(i, j)]
#include "../operators/entry.h"
#endif
} geom_symNT;
