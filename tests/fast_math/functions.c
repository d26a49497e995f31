/* Every inline function as a symbol, compiled with a user's flags. Linked first, it stands in for the library's. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wstatic-in-inline" /* the rule is for definitions that are not external */
#endif
#define GEOM_INLINE extern inline
#include <geom/geom.h>
