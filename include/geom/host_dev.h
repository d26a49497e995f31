/** @file
 * Annotations that let one source serve the host and the device. Each is defined for every compiler.
 */
#ifndef GEOM_HOST_DEV_H
#define GEOM_HOST_DEV_H

#include "detail/compiler.h"
#include "detail/declarations.h"
#include "detail/fast_math.h"
#include "detail/hints.h"
#include "detail/libc.h"
#include "detail/warnings.h"
#include "version.h"

/** @def GEOM_HOST_DEV
 * Marks a function as callable from host and device code. */
#if defined(GEOM_DETAIL_CLANG_GPU)
#define GEOM_HOST_DEV __attribute__((host, device))
#elif defined(GEOM_DETAIL_NVIDIA)
#define GEOM_HOST_DEV __host__ __device__
#elif defined(GEOM_DETAIL_LISTING)
#define GEOM_HOST_DEV __both__
#else
#define GEOM_HOST_DEV
#endif

#ifndef HOST_DEV
/** The same as #GEOM_HOST_DEV, unless the name was already taken. */
#define HOST_DEV GEOM_HOST_DEV
#endif

/* The library redefines these to compile the same bodies as symbols and for SIMD packs. */
#ifndef GEOM_INLINE
/** Linkage of a function defined in a header. */
#define GEOM_INLINE static inline
#endif

#ifndef GEOM_FORCE_INLINE
#if defined(__GNUC__) || defined(__clang__)
/** As #GEOM_INLINE, and inlined at any optimisation level. */
#define GEOM_FORCE_INLINE static inline __attribute__((__always_inline__))
#elif defined(__CUDACC_RTC__)
#define GEOM_FORCE_INLINE static __forceinline__
#else
#define GEOM_FORCE_INLINE static inline
#endif
#endif

/* A C++ member of a struct. No copy of it is emitted, for files with other flags to share. */
#if defined(__GNUC__) || defined(__clang__)
#define GEOM_DETAIL_MEMBER __attribute__((__always_inline__)) GEOM_HOST_DEV
#else
#define GEOM_DETAIL_MEMBER GEOM_HOST_DEV
#endif

/** @def GEOM_GLOBAL
 * Marks a pointer to a device's global memory: `__global` in OpenCL C, and nothing elsewhere. */
#ifdef GEOM_DETAIL_OPENCL
#define GEOM_GLOBAL __global
#else
#define GEOM_GLOBAL
#endif

/** @def GEOM_RELOCATABLE
 * Marks a function that is defined in one translation unit and called from a kernel in another. Put it first in the
 * declaration and in the definition. nvcc needs `-rdc=true` for this and clang `-fgpu-rdc`, and they say so if it is
 * missing. */
#if defined(GEOM_DETAIL_NVIDIA) && !defined(__CUDACC_RDC__)
#define GEOM_RELOCATABLE static_assert(false, "GEOM_RELOCATABLE needs relocatable device code: give nvcc -rdc=true");
#elif defined(GEOM_DETAIL_CLANG_GPU) && !defined(__CLANG_RDC__)
#define GEOM_RELOCATABLE static_assert(false, "GEOM_RELOCATABLE needs relocatable device code: give clang -fgpu-rdc");
#elif defined(__SYCL_DEVICE_ONLY__)
#define GEOM_RELOCATABLE SYCL_EXTERNAL
#else
#define GEOM_RELOCATABLE GEOM_HOST_DEV
#endif

#define GEOM_DETAIL_UNWRAP(...) __VA_ARGS__

/** @def GEOM_IF_ON_HOST
 * A block that only the host runs, in double parentheses: `GEOM_IF_ON_HOST((puts("host");))`. */
/** @def GEOM_IF_ON_DEVICE
 * A block that only the device runs, in double parentheses: `GEOM_IF_ON_DEVICE((x = __expf(x);))`. */
/* clang-format off */
#ifdef GEOM_DETAIL_DEVICE
#define GEOM_IF_ON_HOST(code) {}
#define GEOM_IF_ON_DEVICE(code) { GEOM_DETAIL_UNWRAP code }
#else
#define GEOM_IF_ON_HOST(code) { GEOM_DETAIL_UNWRAP code }
#define GEOM_IF_ON_DEVICE(code) {}
#endif
/* clang-format on */

/** @def GEOM_LAMBDA
 * C++ only: opens a lambda that captures by value. Host code can pass it to a kernel under `nvcc --extended-lambda`. */
/** @def GEOM_CLASS_LAMBDA
 * C++ only: as #GEOM_LAMBDA, and captures a copy of `*this`. */
#ifdef __CUDACC_EXTENDED_LAMBDA__
#define GEOM_LAMBDA [=] GEOM_HOST_DEV
#define GEOM_CLASS_LAMBDA [ =, *this ] GEOM_HOST_DEV
#else
#define GEOM_LAMBDA [=]
#define GEOM_CLASS_LAMBDA [ =, *this ]
#endif

/** C++ only: marks a deduction guide as usable on host and device. */
#define GEOM_DEDUCTION_GUIDE GEOM_HOST_DEV

/** @def GEOM_ASSERT
 * States a precondition. With `-DGEOM_CHECKED` a failure prints the condition, file and line, then aborts on the host
 * or traps on the device; OpenCL can only print. Otherwise the condition is not evaluated. */
#ifdef GEOM_CHECKED
#include "detail/assertion.h"
#define GEOM_ASSERT(condition) ((condition) ? (void)0 : GEOM_DETAIL_ASSERTION_FAILED(#condition))
#else
#define GEOM_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#ifdef __cplusplus
#define GEOM_DETAIL_BEGIN_C extern "C" {
#define GEOM_DETAIL_END_C }
#else
#define GEOM_DETAIL_BEGIN_C
#define GEOM_DETAIL_END_C
#endif

#endif
