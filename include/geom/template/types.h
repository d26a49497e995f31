/* The algebra's types stand together because operations on each return the others. */

/** A vector: a direction and a length. */
typedef struct GEOM_VECTOR {
    GEOM_REAL c[GEOM_DIM]; /**< The components, x first. */
} GEOM_VECTOR;

/** A place. The difference of two points is a vector, and a point plus a vector is a point. */
typedef struct GEOM_POINT {
    GEOM_REAL c[GEOM_DIM]; /**< The coordinates, x first. */
} GEOM_POINT;

/** A tensor of rank 2. */
typedef struct GEOM_TENSOR {
    GEOM_REAL c[GEOM_DIM][GEOM_DIM]; /**< The components, as `c[row][column]`. */
} GEOM_TENSOR;

/** A symmetric tensor of rank 2. */
typedef struct GEOM_SYM {
    GEOM_REAL c[GEOM_SYM_COUNT]; /**< xx yy zz xy xz yz in 3D, xx yy xy in 2D, with no factor on the shear terms. */
} GEOM_SYM;
