/** @file
 * Atomic operations on global and local memory, for 32- and 64-bit integers, float and double.
 *
 * Each gives the value from before. They are atomic among the items on one device, and order no other memory: only the
 * end of an item loop or of a kernel does that.
 */
#ifndef GEOM_ATOMIC_H
#define GEOM_ATOMIC_H

#include "detail/interlocked.h"
#include "host_dev.h"
#include "template/borrow_names.h"

#define GEOM_ATOMIC_FN(name) GEOM_JOIN(GEOM_ATOMIC_STEM, _##name)

#ifdef GEOM_DETAIL_OPENCL
#pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_local_int32_base_atomics : enable
#ifndef GEOM_DETAIL_NO_64_BIT_ATOMICS
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#endif
typedef unsigned long geom_detail_atomic_word64;
#else
typedef unsigned long long geom_detail_atomic_word64;
#endif

/* GEOM_ATOMIC_ON_CUDA is CUDA's name for the type, and GEOM_ATOMIC_WORD the unsigned integer of its size. */
#define GEOM_ATOMIC_STEM geom_atomic_int32
#define GEOM_ATOMIC int32_t
#define GEOM_ATOMIC_ON_CUDA int
#define GEOM_ATOMIC_WORD unsigned
#include "template/atomic.h"

#define GEOM_ATOMIC_STEM geom_atomic_uint32
#define GEOM_ATOMIC uint32_t
#define GEOM_ATOMIC_ON_CUDA unsigned
#define GEOM_ATOMIC_WORD unsigned
#include "template/atomic.h"

#define GEOM_ATOMIC_STEM geom_atomic_float
#define GEOM_ATOMIC float
#define GEOM_ATOMIC_IS_REAL
#define GEOM_ATOMIC_CUDA_FLUSHES
#define GEOM_ATOMIC_WORD unsigned
#include "template/atomic.h"

#ifndef GEOM_DETAIL_NO_64_BIT_ATOMICS
#define GEOM_ATOMIC_STEM geom_atomic_int64
#define GEOM_ATOMIC int64_t
#define GEOM_ATOMIC_ON_CUDA long long
#define GEOM_ATOMIC_WORD geom_detail_atomic_word64
#include "template/atomic.h"

#define GEOM_ATOMIC_STEM geom_atomic_uint64
#define GEOM_ATOMIC uint64_t
#define GEOM_ATOMIC_ON_CUDA unsigned long long
#define GEOM_ATOMIC_WORD geom_detail_atomic_word64
#include "template/atomic.h"

#ifndef GEOM_DETAIL_NO_DOUBLE
#define GEOM_ATOMIC_STEM geom_atomic_double
#define GEOM_ATOMIC double
#define GEOM_ATOMIC_IS_REAL
#define GEOM_ATOMIC_WORD geom_detail_atomic_word64
#include "template/atomic.h"
#endif
#endif

#undef GEOM_ATOMIC_FN
#include "template/return_names.h"

#endif
