/* Comes after apart.h in a kernel test under nvcc. The host's copy of each kernel is never run, so it may call the
 * library's symbols rather than have each body compiled again. */
#ifndef __CUDA_ARCH__
#include <geom/queue.h> /* the library's copy of geom_queue_create_best knows no GPU */

#undef GEOM_INLINE
#undef GEOM_FORCE_INLINE
#define GEOM_INLINE extern "C" inline __attribute__((gnu_inline))
#define GEOM_FORCE_INLINE static inline
#endif
