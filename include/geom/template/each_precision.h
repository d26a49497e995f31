/* Includes the file that GEOM_TEMPLATE names for float, then for double. */
#define GEOM_PACKED 0
#define GEOM_MASK int
#define GEOM_REAL GEOM_NUMBER
#define GEOM_SUFFIX GEOM_BY_PRECISION(f, d)

#define GEOM_PRECISION 32
#include GEOM_TEMPLATE
#undef GEOM_PRECISION

#define GEOM_PRECISION 64
#include GEOM_TEMPLATE
#undef GEOM_PRECISION

#undef GEOM_PACKED
#undef GEOM_MASK
#undef GEOM_REAL
#undef GEOM_SUFFIX
#undef GEOM_TEMPLATE
