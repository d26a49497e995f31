/* Emits every inline function as a symbol of the same name, for callers in other languages. */
#define GEOM_INLINE __attribute__((flatten))
#include <geom/geom.h>
