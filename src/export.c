/* Emits every inline function as a symbol of the same name, for callers in other languages. */
#ifdef GEOM_INSTRUMENTED
#define GEOM_INLINE
#else
#define GEOM_INLINE __attribute__((flatten))
#endif
#include <geom/geom.h>
