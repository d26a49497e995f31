/* What a false GEOM_ASSERT does, as far as each device lets it. host_dev.h includes this in a checked build. */
#ifndef GEOM_DETAIL_ASSERTION_H
#define GEOM_DETAIL_ASSERTION_H

GEOM_DETAIL_BEGIN_QUIET

#define GEOM_DETAIL_ASSERTION_FORMAT "%s:%d: assertion failed: %s\n"

#ifdef GEOM_DETAIL_OPENCL
/* Its printf takes only literal strings, and nothing can stop a kernel. */
#define GEOM_DETAIL_ASSERTION_FAILED(text) (void)printf(GEOM_DETAIL_ASSERTION_FORMAT, __FILE__, __LINE__, text)
#else
#ifndef __CUDACC_RTC__
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#endif
#ifdef __HIP__
#include <hip/hip_runtime.h> /* for the device's printf */
#endif

#ifdef __SYCL_DEVICE_ONLY__
/* SYCL has no printf. This is what its assert calls, whatever NDEBUG says. */
extern "C" SYCL_EXTERNAL void __assert_fail(const char *, const char *, unsigned, const char *) noexcept;
#endif

static inline GEOM_HOST_DEV void geom_detail_assertion_failed(const char *condition, const char *file, int line)
{
#if defined(__SYCL_DEVICE_ONLY__)
    __assert_fail(condition, file, (unsigned)line, "GEOM_ASSERT");
#elif defined(GEOM_DETAIL_CUDA_DEVICE)
    printf(GEOM_DETAIL_ASSERTION_FORMAT, file, line, condition);
    __trap();
#elif defined(__HIP_DEVICE_COMPILE__)
    printf(GEOM_DETAIL_ASSERTION_FORMAT, file, line, condition);
    __builtin_trap();
#elif defined(GEOM_DETAIL_DEVICE)
    __builtin_printf(GEOM_DETAIL_ASSERTION_FORMAT, file, line, condition);
    __builtin_trap();
#else
    fprintf(stderr, GEOM_DETAIL_ASSERTION_FORMAT, file, line, condition);
    abort();
#endif
}

#define GEOM_DETAIL_ASSERTION_FAILED(text) geom_detail_assertion_failed(text, __FILE__, __LINE__)
#endif

GEOM_DETAIL_END_QUIET

#endif
