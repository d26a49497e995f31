/* What the bodies tell the optimiser. None of it changes a result. */
#ifndef GEOM_DETAIL_HINTS_H
#define GEOM_DETAIL_HINTS_H

#include "compiler.h"
#include "fast_math.h"

/* A rare path: out of the way on the host, but inline on the device, where a call needs a stack. */
#ifndef GEOM_DETAIL_RARE
#if defined(__GNUC__) && !defined(GEOM_DETAIL_DEVICE)
#define GEOM_DETAIL_RARE static inline __attribute__((__cold__))
#else
#define GEOM_DETAIL_RARE GEOM_FORCE_INLINE
#endif
#endif

/* A rare path with a large frame, which its caller would otherwise set up on the common path too. */
#if defined(__GNUC__) && !defined(__NO_INLINE__) && !defined(GEOM_DETAIL_DEVICE)
#define GEOM_DETAIL_APART static __attribute__((__cold__, __noinline__, __unused__))
#else
#define GEOM_DETAIL_APART GEOM_DETAIL_RARE
#endif

/* A path that is too long to inline, and that some programs take all the time. */
#if defined(__GNUC__) && !defined(__NO_INLINE__) && !defined(GEOM_DETAIL_DEVICE)
#define GEOM_DETAIL_ASIDE static __attribute__((__noinline__, __unused__))
#else
#define GEOM_DETAIL_ASIDE GEOM_FORCE_INLINE
#endif

/* A public function whose call would cost more than its common path. Inlined by force, it would follow fast-math. */
#if defined(__GNUC__) && !defined(__NO_INLINE__) && !defined(GEOM_DETAIL_DEVICE) && !defined(GEOM_DETAIL_FAST_MATH) && \
    !defined(GEOM_INLINE)
#define GEOM_DETAIL_EAGER __attribute__((__always_inline__))
#else
#define GEOM_DETAIL_EAGER
#endif

/* Keeps a branch from becoming a choice, which all that follows would wait for. */
#ifdef __GNUC__
#define GEOM_DETAIL_SELDOM(condition) __builtin_expect(condition, 0)
#else
#define GEOM_DETAIL_SELDOM(condition) (condition)
#endif

/* The host's compiler has GNU vector types. */
#if defined(__GNUC__) && !defined(GEOM_DETAIL_DEVICE)
#define GEOM_DETAIL_HOST_VECTORS
#endif

/* Unrolled loops keep small arrays in registers. gcc needs telling at -O2. */
#ifndef GEOM_DETAIL_UNROLL
#if defined(GEOM_DETAIL_DEVICE)
#define GEOM_DETAIL_UNROLL _Pragma("unroll")
#elif defined(GEOM_DETAIL_NVIDIA) &&                                                                                   \
    __CUDACC_VER_MAJOR__ < 13 /* which puts a brace between the hint and an inner loop */
#define GEOM_DETAIL_UNROLL
#elif defined(__clang__)
#define GEOM_DETAIL_UNROLL GEOM_DETAIL_FOR_HOST_COMPILER("clang loop unroll(full)")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define GEOM_DETAIL_UNROLL GEOM_DETAIL_FOR_HOST_COMPILER("GCC unroll 36")
#else
#define GEOM_DETAIL_UNROLL
#endif
#endif

/* Two ways to spare a GPU's registers: keep a loop rolled, and hide how a 64-bit integer was made, so that sums with it
 * are not worked out ahead of a loop. */
#if defined(__SYCL_DEVICE_ONLY__)
/* Intel's CPU device reorders the sums of any loop that it can vectorise, whatever the flags and pragmas. A volatile
 * access after each step keeps it from that. */
static inline int geom_detail_volatile_zero()
{
    const volatile int zero = 0;
    return zero;
}
#define GEOM_DETAIL_ROLLED_FOR(...) _Pragma("unroll 1") for (__VA_ARGS__, geom_detail_volatile_zero())
#elif defined(GEOM_DETAIL_DEVICE)
#define GEOM_DETAIL_ROLLED_FOR _Pragma("unroll 1") for
#else
#define GEOM_DETAIL_ROLLED_FOR for
#endif

#ifdef GEOM_DETAIL_CUDA_DEVICE
#define GEOM_DETAIL_OPAQUE(integer) asm("" : "+l"(integer))
#else
#define GEOM_DETAIL_OPAQUE(integer) (void)(integer)
#endif

/* Unless told of traps, clang works on two floats in a register of four, whatever the other two hold, and gcc
 * loads a pair across two stores, which stalls. This keeps the operation that gave `real` out of such a pair. */
#if defined(__SSE2__) && defined(GEOM_DETAIL_HOST_VECTORS)
#define GEOM_DETAIL_UNPAIRED(real) __asm__("" : "+x"(real))
#else
#define GEOM_DETAIL_UNPAIRED(real) (void)(real)
#endif

/* gcc's vectoriser may work a sum of products out twice, and fuse another product in each copy. Where that number is
 * only rounding noise, as between equal eigenvalues, all its uses must still agree. This makes it one number. */
#if defined(GEOM_DETAIL_HOST_VECTORS) && !defined(__clang__) && defined(__SSE2__) && defined(__FP_FAST_FMA)
#define GEOM_DETAIL_PIN(real) __asm__("" : "+x"(real))
#elif defined(GEOM_DETAIL_HOST_VECTORS) && !defined(__clang__) && defined(__aarch64__)
#define GEOM_DETAIL_PIN(real) __asm__("" : "+w"(real))
#else
#define GEOM_DETAIL_PIN(real) (void)(real)
#endif

/* clang likewise converts a whole register, if the integer is converted back. */
#if defined(__clang__) && defined(__SSE2__) && defined(GEOM_DETAIL_HOST_VECTORS)
#define GEOM_DETAIL_UNPAIRED_INTEGER(integer) __asm__("" : "+r"(integer))
#else
#define GEOM_DETAIL_UNPAIRED_INTEGER(integer) (void)(integer)
#endif

#endif
