/* Keeps the bodies' arithmetic as it is written, whatever flags the user's own code has. The bodies lie between
 * GEOM_DETAIL_BEGIN_STRICT and GEOM_DETAIL_END_STRICT. */
#ifndef GEOM_DETAIL_FAST_MATH_H
#define GEOM_DETAIL_FAST_MATH_H

#include "compiler.h"

/* Decided once, since gcc's pragma changes these macros. The host's flags don't reach nvcc's device code. */
#if defined(GEOM_DETAIL_NVIDIA) && defined(__CUDA_ARCH__)
#define GEOM_DETAIL_NVIDIA_DEVICE
#elif defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) ||                             \
    defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__) ||                   \
    defined(__FAST_RELAXED_MATH__) || defined(_M_FP_FAST)
#define GEOM_DETAIL_FAST_MATH
#endif

/* The x87 keeps more digits than a type has, so a sum that is meant to round does not. */
#if defined(__FLT_EVAL_METHOD__) && (__FLT_EVAL_METHOD__ == 2 || (__FLT_EVAL_METHOD__ < 0 && !defined(__clang__)))
#error "libgeom would give wrong results with x87 arithmetic: compile with -msse2 -mfpmath=sse"
#endif

/* SYCL's device code ignores every pragma, and this macro is the only sign of Intel's default, -fp-model=fast. */
#if defined(__SYCL_DEVICE_ONLY__) && defined(__INTEL_LLVM_COMPILER) && defined(__NO_MATH_ERRNO__)
#error                                                                                                                 \
    "libgeom would give wrong results in this SYCL code: compile it with -fp-model=precise, and without -fno-math-errno"
#endif

/* clang is always told, since no macro reveals -funsafe-math-optimizations or Intel's default. `precise` also sets
 * contraction, which the second pragma undoes; nvcc refuses that one. */
#if defined(__clang__) && __clang_major__ >= 11 && defined(__x86_64__) && !defined(GEOM_DETAIL_DEVICE) &&              \
    (!defined(GEOM_DETAIL_NVIDIA) || defined(GEOM_DETAIL_FAST_MATH))
#define GEOM_DETAIL_STRICT_CLANG
#ifdef GEOM_DETAIL_NVIDIA
#define GEOM_DETAIL_BEGIN_STRICT _Pragma("float_control(precise, on, push)")
#else
#define GEOM_DETAIL_BEGIN_STRICT _Pragma("float_control(precise, on, push)") _Pragma("STDC FP_CONTRACT DEFAULT")
#endif
#define GEOM_DETAIL_END_STRICT _Pragma("float_control(pop)")
#elif !defined(GEOM_DETAIL_FAST_MATH)
#define GEOM_DETAIL_BEGIN_STRICT
#define GEOM_DETAIL_END_STRICT
#elif defined(__GNUC__) && !defined(__clang__) && !defined(__INTEL_COMPILER) && !defined(__NVCOMPILER)
#define GEOM_DETAIL_STRICT_GCC
/* On x86, -ffinite-math-only also makes comparisons with NaN true. Beside the pragma below, a pragma against that would
 * reach only the first function, so the bodies have this for GEOM_HOST_DEV. */
#if (defined(__x86_64__) || defined(__i386__)) && defined(GEOM_DETAIL_NVIDIA)
#define GEOM_DETAIL_STRICT_HOST_DEV __host__ __device__ __attribute__((__target__("ieee-fp")))
#elif defined(__x86_64__) || defined(__i386__)
#define GEOM_DETAIL_STRICT_HOST_DEV __attribute__((__target__("ieee-fp")))
#endif
/* In C, pop_options restores the flags but not these macros, by which <math.h> offers its vector functions. */
#define GEOM_DETAIL_PRAGMA(text) _Pragma(#text)
/* clang-format off */
#define GEOM_DETAIL_EACH_FLAG(action) \
    GEOM_DETAIL_PRAGMA(action("__FAST_MATH__")) GEOM_DETAIL_PRAGMA(action("__FINITE_MATH_ONLY__")) \
    GEOM_DETAIL_PRAGMA(action("__ASSOCIATIVE_MATH__")) GEOM_DETAIL_PRAGMA(action("__RECIPROCAL_MATH__")) \
    GEOM_DETAIL_PRAGMA(action("__NO_SIGNED_ZEROS__")) GEOM_DETAIL_PRAGMA(action("__NO_TRAPPING_MATH__")) \
    GEOM_DETAIL_PRAGMA(action("__NO_MATH_ERRNO__"))
#define GEOM_DETAIL_BEGIN_STRICT \
    GEOM_DETAIL_EACH_FLAG(push_macro) \
    _Pragma("GCC push_options") \
    GEOM_DETAIL_FOR_HOST_COMPILER("GCC optimize(\"no-fast-math\", \"no-math-errno\")")
#define GEOM_DETAIL_END_STRICT _Pragma("GCC pop_options") GEOM_DETAIL_EACH_FLAG(pop_macro)
/* clang-format on */
#else
#error "libgeom would give wrong results under fast-math with this compiler and target: compile this file without it"
#endif

/* gcc inlines a strict function into the user's code only if forced to, and it then follows the user's flags. */
#ifndef GEOM_DETAIL_FOLLOWS_CALLER
#ifdef GEOM_DETAIL_STRICT_GCC
#define GEOM_DETAIL_FOLLOWS_CALLER __attribute__((__always_inline__))
#else
#define GEOM_DETAIL_FOLLOWS_CALLER
#endif
#endif

/* Despite its pragma, clang takes each parameter and the result of each call, negation and `?:` to be finite. This
 * makes it forget what it knows of a variable, at the cost of no instruction. A real operand would count as such a
 * result. */
#if defined(GEOM_DETAIL_STRICT_CLANG) && defined(GEOM_DETAIL_FAST_MATH)
#define GEOM_DETAIL_ASSUMES_FINITE
#define GEOM_DETAIL_FORGET(real, word)                                                                                 \
    do {                                                                                                               \
        word geom_raw;                                                                                                 \
        __builtin_memcpy(&geom_raw, &(real), sizeof geom_raw);                                                         \
        __asm__("" : "+x"(geom_raw));                                                                                  \
        __builtin_memcpy(&(real), &geom_raw, sizeof geom_raw);                                                         \
    } while (0)
#else
#define GEOM_DETAIL_FORGET(real, word) (void)0
#endif

/* Built-ins keep the user's flags too. A float's square root could become an estimate, and fma two roundings where the
 * processor has none, so these name the instruction and the C library's function outright. */
#ifdef GEOM_DETAIL_ASSUMES_FINITE
#ifdef __AVX__
#define GEOM_DETAIL_SQRT_INSTRUCTION "vsqrtss %0, %0, %0"
#else
#define GEOM_DETAIL_SQRT_INSTRUCTION "sqrtss %0, %0"
#endif
#endif

#if defined(GEOM_DETAIL_STRICT_CLANG) && __clang_major__ < 19 && !defined(__FMA__) &&                                  \
    !defined(GEOM_DETAIL_CLANG_GPU) && !defined(GEOM_DETAIL_NVIDIA)
#define GEOM_DETAIL_CALLS_FMA
#define GEOM_DETAIL_QUOTE(text) #text
#define GEOM_DETAIL_SYMBOL(prefix, name) __asm__(GEOM_DETAIL_QUOTE(prefix) name) __attribute__((__const__, __nothrow__))
float geom_detail_fmaf(float, float, float) GEOM_DETAIL_SYMBOL(__USER_LABEL_PREFIX__, "fmaf");
double geom_detail_fma(double, double, double) GEOM_DETAIL_SYMBOL(__USER_LABEL_PREFIX__, "fma");
#endif

/* These are what nvcc makes of `/` by default, and --use_fast_math leaves them so. */
#ifdef GEOM_DETAIL_NVIDIA_DEVICE
#define GEOM_DETAIL_DIVIDE_32(a, b) __fdiv_rn(a, b)
#define GEOM_DETAIL_RECIPROCAL_32(x) __frcp_rn(x)
#else
#define GEOM_DETAIL_DIVIDE_32(a, b) ((a) / (b))
#define GEOM_DETAIL_RECIPROCAL_32(x) (1 / (x))
#endif

#endif
