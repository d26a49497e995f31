/* Emits every inline function as a symbol of the same name, for callers in other languages. */
#define GEOM_DETAIL_KEEP_WARNINGS
#ifdef GEOM_INSTRUMENTED
#define GEOM_INLINE
#else
#define GEOM_INLINE __attribute__((flatten))
#define GEOM_DETAIL_RARE static __attribute__((cold, noinline, unused))
#endif
#include <geom/geom.h>
