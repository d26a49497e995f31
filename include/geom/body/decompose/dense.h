/* The algorithms on n by n arrays. The including body defines:
 *
 *   GEOM_DENSE_STEM                the names of these functions
 *   GEOM_ROOM                      the largest n
 *   GEOM_IS_UNROLLED               1 if no subscript may depend on the data
 *   GEOM_SPAN(i, from, to)         a loop; GEOM_SPAN_DOWN runs it backwards
 */
#define GEOM_ENTRY(i, j) a[(i)*n + (j)]

/* A host's rare paths need not be unrolled. */
#ifdef GEOM_DETAIL_DEVICE
#define GEOM_RARELY(name) GEOM_JOIN(GEOM_DENSE_STEM, name)
#else
#define GEOM_RARELY(name) GEOM_SPELL(geom_matrix, , GEOM_SUFFIX, _detail_large##name)
#endif

#include "dense_cholesky.h"
#include "dense_scaling.h"
#include "dense_lu.h"

#undef GEOM_ENTRY
#undef GEOM_RARELY
#undef GEOM_DENSE_STEM
#undef GEOM_ROOM
#undef GEOM_IS_UNROLLED
#undef GEOM_SPAN
#undef GEOM_SPAN_DOWN
