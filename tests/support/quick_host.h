/* Comes before a test under nvcc whose host code need not be fast, and spares compiling each helper in every call. */
#if !defined(__CUDA_ARCH__) && !defined(GEOM_FORCE_INLINE)
#define GEOM_FORCE_INLINE static inline
#endif
