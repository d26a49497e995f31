/* The vocabulary of the templates. A template is plain C, included once for each value of these parameters:
 *
 *   GEOM_DIM        1, 2 or 3
 *   GEOM_PRECISION  32 or 64
 *   GEOM_REAL       float, double, or a SIMD pack of either
 *   GEOM_MASK       the result of comparing two GEOM_REALs; combine masks with & and |
 *   GEOM_SUFFIX     f or d, the end of each type's name
 *   GEOM_PACKED     1 for packs, else 0
 *   GEOM_FLAG       0 or 1 in an integer as wide as a GEOM_REAL, so that a struct of both has no padding
 *   GEOM_LANE(x, i) number i of the GEOM_LANE_COUNT in a GEOM_REAL
 *
 * Any name that contains "detail" is private. So are these macros: the public headers only borrow them, and
 * return_names.h lists each one. A macro that one template needs is defined and undefined there.
 */
#ifndef GEOM_TEMPLATE_NAMES_H
#define GEOM_TEMPLATE_NAMES_H

#define GEOM_PASTE(a, b) a##b
#define GEOM_JOIN(a, b) GEOM_PASTE(a, b)
#define GEOM_NAME_IN(stem, dimension, suffix) GEOM_JOIN(GEOM_JOIN(stem, dimension), suffix)
#define GEOM_NAME(stem) GEOM_NAME_IN(stem, GEOM_DIM, GEOM_SUFFIX)

/* A type of one dimension less, and its functions. */
#define GEOM_BELOW_2 1
#define GEOM_BELOW_3 2
#define GEOM_LOWER_NAME(stem) GEOM_NAME_IN(stem, GEOM_JOIN(GEOM_BELOW_, GEOM_DIM), GEOM_SUFFIX)
#define GEOM_LOWER_FN(stem, name) GEOM_JOIN(GEOM_LOWER_NAME(stem), _##name)

#define GEOM_POINT GEOM_NAME(geom_point)
#define GEOM_VECTOR GEOM_NAME(geom_vector)
#define GEOM_TENSOR GEOM_NAME(geom_tensor)
#define GEOM_SYM GEOM_NAME(geom_sym)
#define GEOM_SYMMAP GEOM_NAME(geom_symmap)
#define GEOM_EIGEN GEOM_NAME(geom_eigen)
#define GEOM_SVD GEOM_NAME(geom_svd)
#define GEOM_POLAR GEOM_NAME(geom_polar)
#define GEOM_AFFINE GEOM_NAME(geom_affine)
#define GEOM_BOX GEOM_NAME(geom_box)
#define GEOM_MOMENTS GEOM_NAME(geom_moments)
#define GEOM_SEGMENT GEOM_NAME(geom_segment)
#define GEOM_TRIANGLE GEOM_NAME(geom_triangle)
#define GEOM_TETRAHEDRON GEOM_NAME(geom_tetrahedron)
#define GEOM_RAY GEOM_NAME(geom_ray)
#define GEOM_HIT GEOM_NAME(geom_hit)
#define GEOM_PASSAGE GEOM_NAME(geom_passage)
#define GEOM_QUAT GEOM_JOIN(geom_quat, GEOM_SUFFIX)
#define GEOM_FIELD GEOM_NAME(geom_field)
#define GEOM_SAMPLE GEOM_NAME(geom_sample)
#define GEOM_SPLINE GEOM_NAME(geom_spline)
#define GEOM_TEXTURE GEOM_NAME(geom_texture)

#define GEOM_SCALAR_FN(name) GEOM_JOIN(GEOM_JOIN(geom_scalar, GEOM_SUFFIX), _##name)
#define GEOM_POINT_FN(name) GEOM_JOIN(GEOM_POINT, _##name)
#define GEOM_VECTOR_FN(name) GEOM_JOIN(GEOM_VECTOR, _##name)
#define GEOM_TENSOR_FN(name) GEOM_JOIN(GEOM_TENSOR, _##name)
#define GEOM_SYM_FN(name) GEOM_JOIN(GEOM_SYM, _##name)
#define GEOM_SYMMAP_FN(name) GEOM_JOIN(GEOM_SYMMAP, _##name)
#define GEOM_AFFINE_FN(name) GEOM_JOIN(GEOM_AFFINE, _##name)
#define GEOM_BOX_FN(name) GEOM_JOIN(GEOM_BOX, _##name)
#define GEOM_MOMENTS_FN(name) GEOM_JOIN(GEOM_MOMENTS, _##name)
#define GEOM_SEGMENT_FN(name) GEOM_JOIN(GEOM_SEGMENT, _##name)
#define GEOM_TRIANGLE_FN(name) GEOM_JOIN(GEOM_TRIANGLE, _##name)
#define GEOM_TETRAHEDRON_FN(name) GEOM_JOIN(GEOM_TETRAHEDRON, _##name)
#define GEOM_RAY_FN(name) GEOM_JOIN(GEOM_RAY, _##name)
#define GEOM_QUAT_FN(name) GEOM_JOIN(GEOM_QUAT, _##name)
#define GEOM_FIELD_FN(name) GEOM_JOIN(GEOM_FIELD, _##name)
#define GEOM_SPLINE_FN(name) GEOM_JOIN(GEOM_SPLINE, _##name)
#define GEOM_TEXTURE_FN(name) GEOM_JOIN(GEOM_TEXTURE, _##name)
#define GEOM_BATCH_FN(type, name) GEOM_JOIN(GEOM_NAME(geom_batch_##type), _##name)

/* Private types and functions that several templates use. */
#define GEOM_UNIT GEOM_SCALAR_FN(detail_unit)
#define GEOM_SPLIT GEOM_SCALAR_FN(detail_split)
#define GEOM_SPLIT_FN(name) GEOM_JOIN(GEOM_SPLIT, _##name)
#define GEOM_WIDE GEOM_SCALAR_FN(detail_wide)
#define GEOM_WIDE_FN(name) GEOM_JOIN(GEOM_WIDE, _##name)
#define GEOM_EIGEN_FN(name) GEOM_JOIN(GEOM_EIGEN, _detail_##name)
#define GEOM_EIGEN_WORK GEOM_EIGEN_FN(work)
#define GEOM_SVD_FN(name) GEOM_JOIN(GEOM_SVD, _detail_##name)
#define GEOM_SVD_WORK GEOM_SVD_FN(work)
#define GEOM_SCALED_SVD GEOM_SVD_FN(scaled)
#define GEOM_SPECTRUM GEOM_SYM_FN(detail_spectrum)
#define GEOM_SPECTRUM_FN(name) GEOM_JOIN(GEOM_SPECTRUM, _##name)
#define GEOM_DIVIDED_FN(name) GEOM_SCALAR_FN(detail_divided_##name)
#define GEOM_EXACT_FN(name) GEOM_SCALAR_FN(detail_exact_##name)
#define GEOM_ESTIMATE GEOM_POINT_FN(detail_estimate)
#define GEOM_ESTIMATE_FN(name) GEOM_JOIN(GEOM_ESTIMATE, _##name)
#define GEOM_TRIPLE GEOM_NAME_IN(geom_vector, 3, GEOM_SUFFIX)
#define GEOM_TRIPLE_FN(name) GEOM_JOIN(GEOM_TRIPLE, _##name)
#define GEOM_AXIS GEOM_SCALAR_FN(detail_axis)
#define GEOM_AXIS_FN(name) GEOM_JOIN(GEOM_AXIS, _##name)
#define GEOM_STENCIL GEOM_FIELD_FN(detail_stencil)
#define GEOM_STENCIL_FN(name) GEOM_JOIN(GEOM_STENCIL, _##name)
#define GEOM_FOOTPRINT GEOM_FIELD_FN(detail_footprint)
#define GEOM_FOOTPRINT_FN(name) GEOM_JOIN(GEOM_FOOTPRINT, _##name)

/* In place of GEOM_INLINE, for a plain formula: under fast-math it may follow the user's flags, and stays inline. */
#define GEOM_PLAIN GEOM_INLINE GEOM_DETAIL_FOLLOWS_CALLER

/* A tensor's row i, for an index that is known when compiling. */
#define GEOM_ROW(a, i) GEOM_VECTOR_FN(load)((a).c[i], 1)

/* Where a sym stores row i and column j, and the reverse. g++ would warn of (i) == (j) on the diagonal. */
#define GEOM_SYM_COUNT (GEOM_DIM * (GEOM_DIM + 1) / 2)
#define GEOM_SYM_PLACE(i, j) ((i) - (j) == 0 ? (i) : GEOM_DIM - 1 + (i) + (j))
#define GEOM_SYM_ROW(k) ((k) < GEOM_DIM ? (k) : ((k)-GEOM_DIM) / 2)
#define GEOM_SYM_COLUMN(k) ((k) < GEOM_DIM ? (k) : ((k)-GEOM_DIM + 3) / 2)
#define GEOM_SYM_COPIES(k) ((k) < GEOM_DIM ? 1 : 2) /* how many components place k stands for */

/* A loop whose count is known when compiling. */
#define GEOM_FOR(i, count) GEOM_DETAIL_UNROLL for (int i = 0; i < (count); i++)

#define GEOM_PICK_32(for_float, for_double) for_float
#define GEOM_PICK_64(for_float, for_double) for_double
#define GEOM_BY_PRECISION(for_float, for_double) GEOM_JOIN(GEOM_PICK_, GEOM_PRECISION)(for_float, for_double)

/* The number in one lane of a GEOM_REAL, and its format. */
#define GEOM_NUMBER GEOM_BY_PRECISION(float, double)
#define GEOM_WORD GEOM_BY_PRECISION(uint32_t, uint64_t)
#define GEOM_FRACTION_BITS GEOM_BY_PRECISION(23, 52)
#define GEOM_EXPONENT_BIAS GEOM_BY_PRECISION(127, 1023)
#define GEOM_EXPONENT_FIELD ((GEOM_WORD)(2 * GEOM_EXPONENT_BIAS + 1) << GEOM_FRACTION_BITS)
#define GEOM_EPSILON GEOM_BY_PRECISION(1.1920928955078125e-7, 2.220446049250313e-16)
#define GEOM_SMALLEST_NORMAL GEOM_BY_PRECISION(1.1754943508222875e-38, 2.2250738585072014e-308)

/* Operations that C's operators can't express on packs. See lane.h. */
#define GEOM_CONSTANT(x) GEOM_SCALAR_FN(detail_constant)((GEOM_NUMBER)(x))
#define GEOM_LESS GEOM_SCALAR_FN(detail_less)
#define GEOM_AT_MOST GEOM_SCALAR_FN(detail_at_most)
#define GEOM_EQUAL GEOM_SCALAR_FN(detail_equal)
#define GEOM_ANY GEOM_SCALAR_FN(detail_any)
#define GEOM_ALL GEOM_SCALAR_FN(detail_all)
#define GEOM_SELECT GEOM_SCALAR_FN(detail_select)
#define GEOM_MIN GEOM_SCALAR_FN(detail_min)
#define GEOM_MAX GEOM_SCALAR_FN(detail_max)
#define GEOM_ABS GEOM_SCALAR_FN(detail_abs)
#define GEOM_COPY_SIGN GEOM_SCALAR_FN(detail_copy_sign)
#define GEOM_SQRT GEOM_SCALAR_FN(detail_sqrt)
#define GEOM_FLOOR GEOM_SCALAR_FN(detail_floor)
#define GEOM_FMA GEOM_SCALAR_FN(detail_fma)
#define GEOM_CANCEL GEOM_SCALAR_FN(detail_cancel)
#define GEOM_TO_FLAG GEOM_SCALAR_FN(detail_to_flag)
#define GEOM_BITS GEOM_SCALAR_FN(detail_bits)
#define GEOM_TO_BITS GEOM_SCALAR_FN(detail_to_bits)
#define GEOM_FROM_BITS GEOM_SCALAR_FN(detail_from_bits)

/* In place of `/` on reals, unless the divisor is a constant power of two. nvcc's --use_fast_math, which no macro
 * reveals, would estimate a float's quotient. */
#define GEOM_DIVIDE(a, b) GEOM_BY_PRECISION(GEOM_DETAIL_DIVIDE_32(a, b), ((a) / (b)))
#define GEOM_RECIPROCAL(x) GEOM_BY_PRECISION(GEOM_DETAIL_RECIPROCAL_32(x), (1 / (x)))

/* x * GEOM_ZERO is NaN unless x is finite. Under fast-math, clang would take x * 0 for 0. */
#ifdef GEOM_DETAIL_ASSUMES_FINITE
#define GEOM_ZERO GEOM_FROM_BITS(0)
#else
#define GEOM_ZERO GEOM_CONSTANT(0)
#endif
#define GEOM_ONE GEOM_CONSTANT(1)
#define GEOM_INFINITY GEOM_SCALAR_FN(detail_infinity)()
#define GEOM_NAN GEOM_SCALAR_FN(detail_nan)()

/* How many 32-bit limbs an exact sum may need, if each product has this many factors. */
#define GEOM_EXACT_LIMBS(degree) ((degree) * (2 * GEOM_EXPONENT_BIAS + GEOM_FRACTION_BITS + 1) / 32 + 3)

/* A position on an axis. The batches on fields redefine these for packs. See fold_index.h. */
#define GEOM_INDEX int64_t
#define GEOM_INDEX_FN(name) geom_detail_index_##name

/* One body serves every filter, and a constant count of taps leaves only its own work. */
#define GEOM_MOST_TAPS 4
#define GEOM_FOR_TAPS(k, taps)                                                                                         \
    GEOM_FOR (k, GEOM_MOST_TAPS)                                                                                       \
        if (k < (taps))

/* Calls function(taps, ...) with a count that is a constant. */
#define GEOM_WITH_CONSTANT_TAPS(taps, function, ...)                                                                   \
    ((taps) == 1   ? function(1, __VA_ARGS__)                                                                          \
     : (taps) == 2 ? function(2, __VA_ARGS__)                                                                          \
     : (taps) == 3 ? function(3, __VA_ARGS__)                                                                          \
                   : function(4, __VA_ARGS__))

/* Loops run over three axes. One that the field lacks has a single tap, and stands for the last axis in subscripts. */
#define GEOM_TAPS_ON(a, taps) ((a) < GEOM_DIM ? (taps) : 1)
#define GEOM_AXIS_OR_LAST(a) ((a) < GEOM_DIM ? (a) : GEOM_DIM - 1)
#define GEOM_FOR_PLANE(j, k, taps)                                                                                     \
    GEOM_FOR_TAPS (j, GEOM_TAPS_ON(1, taps))                                                                           \
        GEOM_FOR_TAPS (k, GEOM_TAPS_ON(2, taps))

#endif
