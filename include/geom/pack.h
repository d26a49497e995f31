/** @file
 * Packs: one kernel that runs SIMD-wide on a CPU and thread-wide on a GPU, with the same bits.
 *
 * A pack holds one value in each of its lanes. Its type is the value's with an `x`, such as `geom_tensor3fx` or
 * `geom_svd3dx`, and has the same members. `geom_realfx` and `geom_realdx` are packs of numbers, on which `+ - * /`
 * work; `geom_maskfx` and `geom_maskdx` hold a yes or no for each lane, and `& | ^ ~` combine them.
 *
 * Each function of the math has a pack form, such as `geom_tensor3fx_svd`, with its short name and C++ operators. With
 * contraction off, each lane has the function's own bits. Where that gives a `bool` the pack form gives a mask, and for
 * an `int` a pack of numbers. So have `gather_affine` and the `sample` functions, which take the plain field or spline.
 * generated/one_lane.h lists them all, and doc/packs.md the few that have none.
 *
 * The width follows the file's compiler flags, so packs belong in neither files nor interfaces.
 */
#ifndef GEOM_PACK_H
#define GEOM_PACK_H

#include "cloud.h"
#include "detail/pack_kernel.h"
#include "detail/simd.h"
#include "generated/spellings/pack.h"
#include "generic.h"
#include "matrix.h"
#include "spline.h"
#include "transfer.h"

#if GEOM_DETAIL_PACK_BYTES > 0
#include "detail/field_packs.h"
#include "generated/packs/all.h"

#define GEOM_BODY "pack/sample.h"
#include "body/each_pack_type.h"

#define GEOM_BODY "pack/gather_affine.h"
#include "body/each_pack_type.h"
#else
#define GEOM_TEMPLATE "pack/parts.h"
#include "body/each_precision.h"
#endif

#ifndef GEOM_DETAIL_LISTING
#if GEOM_DETAIL_PACK_BYTES == 0
#include "generated/one_lane.h"
#elif defined(__cplusplus)
extern "C++" {
GEOM_DETAIL_BEGIN_QUIET
#include "generated/pack_overloads.h"
GEOM_DETAIL_END_QUIET

#define GEOM_BODY "operators/operators.h"
#include "body/each_pack_type.h"
}
#else
#include "generated/pack_short_names.h"
#endif
#endif

/** The lanes of a pack of floats: 16 with AVX-512, 8 with AVX2, 4 with SSE2 or NEON, and 1 on a GPU, on any other
 * processor, or with `-DGEOM_ONE_LANE`. */
#define GEOM_FLOAT_LANES (GEOM_DETAIL_PACK_BYTES > 0 ? GEOM_DETAIL_PACK_BYTES / 4 : 1)

/** The lanes of a pack of doubles: half as many, or 1. */
#define GEOM_DOUBLE_LANES (GEOM_DETAIL_PACK_BYTES > 0 ? GEOM_DETAIL_PACK_BYTES / 8 : 1)

/** As #GEOM_KERNEL, but the body runs once for each pack of floats, and sees its geom_itemsfx as @p items.
 *
 * #GEOM_LAUNCH takes the range of all the items, which are numbered as by geom_linear_id(). Floating-point traps are
 * off in the body, since a pack works out both sides of a choice. */
#define GEOM_FLOAT_PACK_KERNEL(name, arguments_type, arguments, items)                                                 \
    GEOM_DETAIL_PACK_KERNEL(geom_itemsfx, GEOM_FLOAT_LANES, name, arguments_type, arguments, items)

/** As #GEOM_FLOAT_PACK_KERNEL, for packs of doubles and a geom_itemsdx. */
#define GEOM_DOUBLE_PACK_KERNEL(name, arguments_type, arguments, items)                                                \
    GEOM_DETAIL_PACK_KERNEL(geom_itemsdx, GEOM_DOUBLE_LANES, name, arguments_type, arguments, items)

#define GEOM_TEMPLATE "pack/basics.h"
#include "body/each_pack_precision.h"

#define GEOM_BODY "pack/values.h"
#include "body/each_pack_type.h"

#define GEOM_BODY "pack/scatter.h"
#include "body/each_pack_type.h"

#ifdef GEOM_GEOM_HPP
#include "generated/cxx_packs.h"
#endif

/* `make api` writes the rest of this file, from the bodies. */
/* clang-format off */
/* NOLINTBEGIN(readability-*) */

#if 0 /* The bodies define these. */

/** The items that a pack's lanes stand for. Reads fill the lanes past `count` with the last item, and writes skip them.
 */
/* body/pack/basics.h */
typedef struct geom_itemsdx {
    uint64_t first; /**< The item of lane 0; the others follow it. */
    int count; /**< How many there are: at least 1. */
    bool detail_has_warp; /**< Private. */
} geom_itemsdx;
typedef struct geom_itemsfx {
    uint64_t first; /**< The item of lane 0; the others follow it. */
    int count; /**< How many there are: at least 1. */
    bool detail_has_warp; /**< Private. */
} geom_itemsfx;

#endif

#if defined(GEOM_DETAIL_DECLARES_INLINE) && GEOM_DETAIL_PACK_BYTES == 0
#include "body/borrow_names.h"

/** For a loop of your own over @p n items: the pack that begins at @p first. @pre @p first < @p n. */
/* body/pack/basics.h */
GEOM_API geom_itemsdx geom_itemsdx_make(uint64_t first, uint64_t n);
GEOM_API geom_itemsfx geom_itemsfx_make(uint64_t first, uint64_t n);

/** @p value in every lane. */
/* body/pack/basics.h */
GEOM_API geom_maskdx geom_maskdx_splat(bool value);
GEOM_API geom_maskfx geom_maskfx_splat(bool value);

/** Whether @p mask is set in some lane. Use it to skip work that no lane needs. */
/* body/pack/basics.h */
GEOM_API bool geom_maskdx_any(geom_maskdx mask);
GEOM_API bool geom_maskfx_any(geom_maskfx mask);

/** Whether @p mask is set in every lane. */
/* body/pack/basics.h */
GEOM_API bool geom_maskdx_all(geom_maskdx mask);
GEOM_API bool geom_maskfx_all(geom_maskfx mask);

/** The opposite of @p mask in each lane. */
/* body/pack/basics.h */
GEOM_API geom_maskdx geom_maskdx_not(geom_maskdx mask);
GEOM_API geom_maskfx geom_maskfx_not(geom_maskfx mask);

/** Where a flag, such as the member `hit` of a pack of hits, is 1. */
/* body/pack/basics.h */
GEOM_API geom_maskdx geom_maskdx_from_flag(int64_t flag);
GEOM_API geom_maskfx geom_maskfx_from_flag(int32_t flag);

/** Where @p a < @p b, which a NaN never is. */
/* body/pack/basics.h */
GEOM_API geom_maskdx geom_realdx_less(geom_realdx a, geom_realdx b);
GEOM_API geom_maskfx geom_realfx_less(geom_realfx a, geom_realfx b);

/** Where @p a ≤ @p b, which a NaN never is. */
/* body/pack/basics.h */
GEOM_API geom_maskdx geom_realdx_at_most(geom_realdx a, geom_realdx b);
GEOM_API geom_maskfx geom_realfx_at_most(geom_realfx a, geom_realfx b);

/** Where @p a == @p b: −0 equals +0, and NaN equals nothing. */
/* body/pack/basics.h */
GEOM_API geom_maskdx geom_realdx_equal(geom_realdx a, geom_realdx b);
GEOM_API geom_maskfx geom_realfx_equal(geom_realfx a, geom_realfx b);

/** The smaller of @p a and @p b, or NaN if either is. */
/* body/pack/basics.h */
GEOM_API geom_realdx geom_realdx_min(geom_realdx a, geom_realdx b);
GEOM_API geom_realfx geom_realfx_min(geom_realfx a, geom_realfx b);

/** The larger of @p a and @p b, or NaN if either is. */
/* body/pack/basics.h */
GEOM_API geom_realdx geom_realdx_max(geom_realdx a, geom_realdx b);
GEOM_API geom_realfx geom_realfx_max(geom_realfx a, geom_realfx b);

/** |@p x|. */
/* body/pack/basics.h */
GEOM_API geom_realdx geom_realdx_abs(geom_realdx x);
GEOM_API geom_realfx geom_realfx_abs(geom_realfx x);

/** @p magnitude with the sign bit of @p sign. */
/* body/pack/basics.h */
GEOM_API geom_realdx geom_realdx_copy_sign(geom_realdx magnitude, geom_realdx sign);
GEOM_API geom_realfx geom_realfx_copy_sign(geom_realfx magnitude, geom_realfx sign);

/** The greatest whole number that is at most @p x. */
/* body/pack/basics.h */
GEOM_API geom_realdx geom_realdx_floor(geom_realdx x);
GEOM_API geom_realfx geom_realfx_floor(geom_realfx x);

/** √@p x, correctly rounded. */
/* body/pack/basics.h */
GEOM_API geom_realdx geom_realdx_sqrt(geom_realdx x);
GEOM_API geom_realfx geom_realfx_sqrt(geom_realfx x);

/** The items' elements of @p array. It is aligned as usual for one element, and nothing past the items is touched. */
/* body/pack/value.h */
GEOM_API geom_vector3dx geom_vector3dx_read(const geom_vector3d *array, geom_itemsdx items);
GEOM_API geom_point3dx geom_point3dx_read(const geom_point3d *array, geom_itemsdx items);
GEOM_API geom_tensor3dx geom_tensor3dx_read(const geom_tensor3d *array, geom_itemsdx items);
GEOM_API geom_sym3dx geom_sym3dx_read(const geom_sym3d *array, geom_itemsdx items);
GEOM_API geom_symmap3dx geom_symmap3dx_read(const geom_symmap3d *array, geom_itemsdx items);
GEOM_API geom_tensormap3dx geom_tensormap3dx_read(const geom_tensormap3d *array, geom_itemsdx items);
GEOM_API geom_qr3dx geom_qr3dx_read(const geom_qr3d *array, geom_itemsdx items);
GEOM_API geom_spectrum3dx geom_spectrum3dx_read(const geom_spectrum3d *array, geom_itemsdx items);
GEOM_API geom_affine3dx geom_affine3dx_read(const geom_affine3d *array, geom_itemsdx items);
GEOM_API geom_eigen3dx geom_eigen3dx_read(const geom_eigen3d *array, geom_itemsdx items);
GEOM_API geom_svd3dx geom_svd3dx_read(const geom_svd3d *array, geom_itemsdx items);
GEOM_API geom_polar3dx geom_polar3dx_read(const geom_polar3d *array, geom_itemsdx items);
GEOM_API geom_box3dx geom_box3dx_read(const geom_box3d *array, geom_itemsdx items);
GEOM_API geom_segment3dx geom_segment3dx_read(const geom_segment3d *array, geom_itemsdx items);
GEOM_API geom_ray3dx geom_ray3dx_read(const geom_ray3d *array, geom_itemsdx items);
GEOM_API geom_passage3dx geom_passage3dx_read(const geom_passage3d *array, geom_itemsdx items);
GEOM_API geom_sample3dx geom_sample3dx_read(const geom_sample3d *array, geom_itemsdx items);
GEOM_API geom_hexahedron3dx geom_hexahedron3dx_read(const geom_hexahedron3d *array, geom_itemsdx items);
GEOM_API geom_quadratictetrahedron3dx geom_quadratictetrahedron3dx_read(const geom_quadratictetrahedron3d *array,
    geom_itemsdx items);
GEOM_API geom_tetrahedrongradients3dx geom_tetrahedrongradients3dx_read(const geom_tetrahedrongradients3d *array,
    geom_itemsdx items);
GEOM_API geom_hexahedrongradients3dx geom_hexahedrongradients3dx_read(const geom_hexahedrongradients3d *array,
    geom_itemsdx items);
GEOM_API geom_quadratictetrahedrongradients3dx geom_quadratictetrahedrongradients3dx_read(const geom_quadratictetrahedrongradients3d *array,
    geom_itemsdx items);
GEOM_API geom_cylindricalpoint3dx geom_cylindricalpoint3dx_read(const geom_cylindricalpoint3d *array,
    geom_itemsdx items);
GEOM_API geom_sphericalpoint3dx geom_sphericalpoint3dx_read(const geom_sphericalpoint3d *array, geom_itemsdx items);
GEOM_API geom_tetrahedron3dx geom_tetrahedron3dx_read(const geom_tetrahedron3d *array, geom_itemsdx items);
GEOM_API geom_barycentric3dx geom_barycentric3dx_read(const geom_barycentric3d *array, geom_itemsdx items);
GEOM_API geom_hit3dx geom_hit3dx_read(const geom_hit3d *array, geom_itemsdx items);
GEOM_API geom_triangle3dx geom_triangle3dx_read(const geom_triangle3d *array, geom_itemsdx items);
GEOM_API geom_patch3dx geom_patch3dx_read(const geom_patch3d *array, geom_itemsdx items);
GEOM_API geom_vector3fx geom_vector3fx_read(const geom_vector3f *array, geom_itemsfx items);
GEOM_API geom_point3fx geom_point3fx_read(const geom_point3f *array, geom_itemsfx items);
GEOM_API geom_tensor3fx geom_tensor3fx_read(const geom_tensor3f *array, geom_itemsfx items);
GEOM_API geom_sym3fx geom_sym3fx_read(const geom_sym3f *array, geom_itemsfx items);
GEOM_API geom_symmap3fx geom_symmap3fx_read(const geom_symmap3f *array, geom_itemsfx items);
GEOM_API geom_tensormap3fx geom_tensormap3fx_read(const geom_tensormap3f *array, geom_itemsfx items);
GEOM_API geom_qr3fx geom_qr3fx_read(const geom_qr3f *array, geom_itemsfx items);
GEOM_API geom_spectrum3fx geom_spectrum3fx_read(const geom_spectrum3f *array, geom_itemsfx items);
GEOM_API geom_affine3fx geom_affine3fx_read(const geom_affine3f *array, geom_itemsfx items);
GEOM_API geom_eigen3fx geom_eigen3fx_read(const geom_eigen3f *array, geom_itemsfx items);
GEOM_API geom_svd3fx geom_svd3fx_read(const geom_svd3f *array, geom_itemsfx items);
GEOM_API geom_polar3fx geom_polar3fx_read(const geom_polar3f *array, geom_itemsfx items);
GEOM_API geom_box3fx geom_box3fx_read(const geom_box3f *array, geom_itemsfx items);
GEOM_API geom_segment3fx geom_segment3fx_read(const geom_segment3f *array, geom_itemsfx items);
GEOM_API geom_ray3fx geom_ray3fx_read(const geom_ray3f *array, geom_itemsfx items);
GEOM_API geom_passage3fx geom_passage3fx_read(const geom_passage3f *array, geom_itemsfx items);
GEOM_API geom_sample3fx geom_sample3fx_read(const geom_sample3f *array, geom_itemsfx items);
GEOM_API geom_hexahedron3fx geom_hexahedron3fx_read(const geom_hexahedron3f *array, geom_itemsfx items);
GEOM_API geom_quadratictetrahedron3fx geom_quadratictetrahedron3fx_read(const geom_quadratictetrahedron3f *array,
    geom_itemsfx items);
GEOM_API geom_tetrahedrongradients3fx geom_tetrahedrongradients3fx_read(const geom_tetrahedrongradients3f *array,
    geom_itemsfx items);
GEOM_API geom_hexahedrongradients3fx geom_hexahedrongradients3fx_read(const geom_hexahedrongradients3f *array,
    geom_itemsfx items);
GEOM_API geom_quadratictetrahedrongradients3fx geom_quadratictetrahedrongradients3fx_read(const geom_quadratictetrahedrongradients3f *array,
    geom_itemsfx items);
GEOM_API geom_cylindricalpoint3fx geom_cylindricalpoint3fx_read(const geom_cylindricalpoint3f *array,
    geom_itemsfx items);
GEOM_API geom_sphericalpoint3fx geom_sphericalpoint3fx_read(const geom_sphericalpoint3f *array, geom_itemsfx items);
GEOM_API geom_tetrahedron3fx geom_tetrahedron3fx_read(const geom_tetrahedron3f *array, geom_itemsfx items);
GEOM_API geom_barycentric3fx geom_barycentric3fx_read(const geom_barycentric3f *array, geom_itemsfx items);
GEOM_API geom_hit3fx geom_hit3fx_read(const geom_hit3f *array, geom_itemsfx items);
GEOM_API geom_triangle3fx geom_triangle3fx_read(const geom_triangle3f *array, geom_itemsfx items);
GEOM_API geom_patch3fx geom_patch3fx_read(const geom_patch3f *array, geom_itemsfx items);
GEOM_API geom_vector2dx geom_vector2dx_read(const geom_vector2d *array, geom_itemsdx items);
GEOM_API geom_point2dx geom_point2dx_read(const geom_point2d *array, geom_itemsdx items);
GEOM_API geom_tensor2dx geom_tensor2dx_read(const geom_tensor2d *array, geom_itemsdx items);
GEOM_API geom_sym2dx geom_sym2dx_read(const geom_sym2d *array, geom_itemsdx items);
GEOM_API geom_symmap2dx geom_symmap2dx_read(const geom_symmap2d *array, geom_itemsdx items);
GEOM_API geom_tensormap2dx geom_tensormap2dx_read(const geom_tensormap2d *array, geom_itemsdx items);
GEOM_API geom_qr2dx geom_qr2dx_read(const geom_qr2d *array, geom_itemsdx items);
GEOM_API geom_spectrum2dx geom_spectrum2dx_read(const geom_spectrum2d *array, geom_itemsdx items);
GEOM_API geom_affine2dx geom_affine2dx_read(const geom_affine2d *array, geom_itemsdx items);
GEOM_API geom_eigen2dx geom_eigen2dx_read(const geom_eigen2d *array, geom_itemsdx items);
GEOM_API geom_svd2dx geom_svd2dx_read(const geom_svd2d *array, geom_itemsdx items);
GEOM_API geom_polar2dx geom_polar2dx_read(const geom_polar2d *array, geom_itemsdx items);
GEOM_API geom_box2dx geom_box2dx_read(const geom_box2d *array, geom_itemsdx items);
GEOM_API geom_segment2dx geom_segment2dx_read(const geom_segment2d *array, geom_itemsdx items);
GEOM_API geom_ray2dx geom_ray2dx_read(const geom_ray2d *array, geom_itemsdx items);
GEOM_API geom_passage2dx geom_passage2dx_read(const geom_passage2d *array, geom_itemsdx items);
GEOM_API geom_sample2dx geom_sample2dx_read(const geom_sample2d *array, geom_itemsdx items);
GEOM_API geom_quadrilateral2dx geom_quadrilateral2dx_read(const geom_quadrilateral2d *array, geom_itemsdx items);
GEOM_API geom_quadratictriangle2dx geom_quadratictriangle2dx_read(const geom_quadratictriangle2d *array,
    geom_itemsdx items);
GEOM_API geom_trianglegradients2dx geom_trianglegradients2dx_read(const geom_trianglegradients2d *array,
    geom_itemsdx items);
GEOM_API geom_quadrilateralgradients2dx geom_quadrilateralgradients2dx_read(const geom_quadrilateralgradients2d *array,
    geom_itemsdx items);
GEOM_API geom_quadratictrianglegradients2dx geom_quadratictrianglegradients2dx_read(const geom_quadratictrianglegradients2d *array,
    geom_itemsdx items);
GEOM_API geom_polarpoint2dx geom_polarpoint2dx_read(const geom_polarpoint2d *array, geom_itemsdx items);
GEOM_API geom_triangle2dx geom_triangle2dx_read(const geom_triangle2d *array, geom_itemsdx items);
GEOM_API geom_patch2dx geom_patch2dx_read(const geom_patch2d *array, geom_itemsdx items);
GEOM_API geom_vector2fx geom_vector2fx_read(const geom_vector2f *array, geom_itemsfx items);
GEOM_API geom_point2fx geom_point2fx_read(const geom_point2f *array, geom_itemsfx items);
GEOM_API geom_tensor2fx geom_tensor2fx_read(const geom_tensor2f *array, geom_itemsfx items);
GEOM_API geom_sym2fx geom_sym2fx_read(const geom_sym2f *array, geom_itemsfx items);
GEOM_API geom_symmap2fx geom_symmap2fx_read(const geom_symmap2f *array, geom_itemsfx items);
GEOM_API geom_tensormap2fx geom_tensormap2fx_read(const geom_tensormap2f *array, geom_itemsfx items);
GEOM_API geom_qr2fx geom_qr2fx_read(const geom_qr2f *array, geom_itemsfx items);
GEOM_API geom_spectrum2fx geom_spectrum2fx_read(const geom_spectrum2f *array, geom_itemsfx items);
GEOM_API geom_affine2fx geom_affine2fx_read(const geom_affine2f *array, geom_itemsfx items);
GEOM_API geom_eigen2fx geom_eigen2fx_read(const geom_eigen2f *array, geom_itemsfx items);
GEOM_API geom_svd2fx geom_svd2fx_read(const geom_svd2f *array, geom_itemsfx items);
GEOM_API geom_polar2fx geom_polar2fx_read(const geom_polar2f *array, geom_itemsfx items);
GEOM_API geom_box2fx geom_box2fx_read(const geom_box2f *array, geom_itemsfx items);
GEOM_API geom_segment2fx geom_segment2fx_read(const geom_segment2f *array, geom_itemsfx items);
GEOM_API geom_ray2fx geom_ray2fx_read(const geom_ray2f *array, geom_itemsfx items);
GEOM_API geom_passage2fx geom_passage2fx_read(const geom_passage2f *array, geom_itemsfx items);
GEOM_API geom_sample2fx geom_sample2fx_read(const geom_sample2f *array, geom_itemsfx items);
GEOM_API geom_quadrilateral2fx geom_quadrilateral2fx_read(const geom_quadrilateral2f *array, geom_itemsfx items);
GEOM_API geom_quadratictriangle2fx geom_quadratictriangle2fx_read(const geom_quadratictriangle2f *array,
    geom_itemsfx items);
GEOM_API geom_trianglegradients2fx geom_trianglegradients2fx_read(const geom_trianglegradients2f *array,
    geom_itemsfx items);
GEOM_API geom_quadrilateralgradients2fx geom_quadrilateralgradients2fx_read(const geom_quadrilateralgradients2f *array,
    geom_itemsfx items);
GEOM_API geom_quadratictrianglegradients2fx geom_quadratictrianglegradients2fx_read(const geom_quadratictrianglegradients2f *array,
    geom_itemsfx items);
GEOM_API geom_polarpoint2fx geom_polarpoint2fx_read(const geom_polarpoint2f *array, geom_itemsfx items);
GEOM_API geom_triangle2fx geom_triangle2fx_read(const geom_triangle2f *array, geom_itemsfx items);
GEOM_API geom_patch2fx geom_patch2fx_read(const geom_patch2f *array, geom_itemsfx items);
GEOM_API geom_vector1dx geom_vector1dx_read(const geom_vector1d *array, geom_itemsdx items);
GEOM_API geom_point1dx geom_point1dx_read(const geom_point1d *array, geom_itemsdx items);
GEOM_API geom_tensor1dx geom_tensor1dx_read(const geom_tensor1d *array, geom_itemsdx items);
GEOM_API geom_sym1dx geom_sym1dx_read(const geom_sym1d *array, geom_itemsdx items);
GEOM_API geom_symmap1dx geom_symmap1dx_read(const geom_symmap1d *array, geom_itemsdx items);
GEOM_API geom_tensormap1dx geom_tensormap1dx_read(const geom_tensormap1d *array, geom_itemsdx items);
GEOM_API geom_qr1dx geom_qr1dx_read(const geom_qr1d *array, geom_itemsdx items);
GEOM_API geom_spectrum1dx geom_spectrum1dx_read(const geom_spectrum1d *array, geom_itemsdx items);
GEOM_API geom_affine1dx geom_affine1dx_read(const geom_affine1d *array, geom_itemsdx items);
GEOM_API geom_eigen1dx geom_eigen1dx_read(const geom_eigen1d *array, geom_itemsdx items);
GEOM_API geom_svd1dx geom_svd1dx_read(const geom_svd1d *array, geom_itemsdx items);
GEOM_API geom_polar1dx geom_polar1dx_read(const geom_polar1d *array, geom_itemsdx items);
GEOM_API geom_box1dx geom_box1dx_read(const geom_box1d *array, geom_itemsdx items);
GEOM_API geom_segment1dx geom_segment1dx_read(const geom_segment1d *array, geom_itemsdx items);
GEOM_API geom_ray1dx geom_ray1dx_read(const geom_ray1d *array, geom_itemsdx items);
GEOM_API geom_passage1dx geom_passage1dx_read(const geom_passage1d *array, geom_itemsdx items);
GEOM_API geom_sample1dx geom_sample1dx_read(const geom_sample1d *array, geom_itemsdx items);
GEOM_API geom_vector1fx geom_vector1fx_read(const geom_vector1f *array, geom_itemsfx items);
GEOM_API geom_point1fx geom_point1fx_read(const geom_point1f *array, geom_itemsfx items);
GEOM_API geom_tensor1fx geom_tensor1fx_read(const geom_tensor1f *array, geom_itemsfx items);
GEOM_API geom_sym1fx geom_sym1fx_read(const geom_sym1f *array, geom_itemsfx items);
GEOM_API geom_symmap1fx geom_symmap1fx_read(const geom_symmap1f *array, geom_itemsfx items);
GEOM_API geom_tensormap1fx geom_tensormap1fx_read(const geom_tensormap1f *array, geom_itemsfx items);
GEOM_API geom_qr1fx geom_qr1fx_read(const geom_qr1f *array, geom_itemsfx items);
GEOM_API geom_spectrum1fx geom_spectrum1fx_read(const geom_spectrum1f *array, geom_itemsfx items);
GEOM_API geom_affine1fx geom_affine1fx_read(const geom_affine1f *array, geom_itemsfx items);
GEOM_API geom_eigen1fx geom_eigen1fx_read(const geom_eigen1f *array, geom_itemsfx items);
GEOM_API geom_svd1fx geom_svd1fx_read(const geom_svd1f *array, geom_itemsfx items);
GEOM_API geom_polar1fx geom_polar1fx_read(const geom_polar1f *array, geom_itemsfx items);
GEOM_API geom_box1fx geom_box1fx_read(const geom_box1f *array, geom_itemsfx items);
GEOM_API geom_segment1fx geom_segment1fx_read(const geom_segment1f *array, geom_itemsfx items);
GEOM_API geom_ray1fx geom_ray1fx_read(const geom_ray1f *array, geom_itemsfx items);
GEOM_API geom_passage1fx geom_passage1fx_read(const geom_passage1f *array, geom_itemsfx items);
GEOM_API geom_sample1fx geom_sample1fx_read(const geom_sample1f *array, geom_itemsfx items);
GEOM_API geom_realdx geom_realdx_read(const double *array, geom_itemsdx items);
GEOM_API geom_quatdx geom_quatdx_read(const geom_quatd *array, geom_itemsdx items);
GEOM_API geom_realfx geom_realfx_read(const float *array, geom_itemsfx items);
GEOM_API geom_quatfx geom_quatfx_read(const geom_quatf *array, geom_itemsfx items);

/** Writes @p pack to the items' elements of @p array. */
/* body/pack/value.h */
GEOM_API void geom_vector3dx_write(geom_vector3d *array, geom_itemsdx items, geom_vector3dx pack);
GEOM_API void geom_point3dx_write(geom_point3d *array, geom_itemsdx items, geom_point3dx pack);
GEOM_API void geom_tensor3dx_write(geom_tensor3d *array, geom_itemsdx items, geom_tensor3dx pack);
GEOM_API void geom_sym3dx_write(geom_sym3d *array, geom_itemsdx items, geom_sym3dx pack);
GEOM_API void geom_symmap3dx_write(geom_symmap3d *array, geom_itemsdx items, geom_symmap3dx pack);
GEOM_API void geom_tensormap3dx_write(geom_tensormap3d *array, geom_itemsdx items, geom_tensormap3dx pack);
GEOM_API void geom_qr3dx_write(geom_qr3d *array, geom_itemsdx items, geom_qr3dx pack);
GEOM_API void geom_spectrum3dx_write(geom_spectrum3d *array, geom_itemsdx items, geom_spectrum3dx pack);
GEOM_API void geom_affine3dx_write(geom_affine3d *array, geom_itemsdx items, geom_affine3dx pack);
GEOM_API void geom_eigen3dx_write(geom_eigen3d *array, geom_itemsdx items, geom_eigen3dx pack);
GEOM_API void geom_svd3dx_write(geom_svd3d *array, geom_itemsdx items, geom_svd3dx pack);
GEOM_API void geom_polar3dx_write(geom_polar3d *array, geom_itemsdx items, geom_polar3dx pack);
GEOM_API void geom_box3dx_write(geom_box3d *array, geom_itemsdx items, geom_box3dx pack);
GEOM_API void geom_segment3dx_write(geom_segment3d *array, geom_itemsdx items, geom_segment3dx pack);
GEOM_API void geom_ray3dx_write(geom_ray3d *array, geom_itemsdx items, geom_ray3dx pack);
GEOM_API void geom_passage3dx_write(geom_passage3d *array, geom_itemsdx items, geom_passage3dx pack);
GEOM_API void geom_sample3dx_write(geom_sample3d *array, geom_itemsdx items, geom_sample3dx pack);
GEOM_API void geom_hexahedron3dx_write(geom_hexahedron3d *array, geom_itemsdx items, geom_hexahedron3dx pack);
GEOM_API void geom_quadratictetrahedron3dx_write(geom_quadratictetrahedron3d *array, geom_itemsdx items,
    geom_quadratictetrahedron3dx pack);
GEOM_API void geom_tetrahedrongradients3dx_write(geom_tetrahedrongradients3d *array, geom_itemsdx items,
    geom_tetrahedrongradients3dx pack);
GEOM_API void geom_hexahedrongradients3dx_write(geom_hexahedrongradients3d *array, geom_itemsdx items,
    geom_hexahedrongradients3dx pack);
GEOM_API void geom_quadratictetrahedrongradients3dx_write(geom_quadratictetrahedrongradients3d *array,
    geom_itemsdx items, geom_quadratictetrahedrongradients3dx pack);
GEOM_API void geom_cylindricalpoint3dx_write(geom_cylindricalpoint3d *array, geom_itemsdx items,
    geom_cylindricalpoint3dx pack);
GEOM_API void geom_sphericalpoint3dx_write(geom_sphericalpoint3d *array, geom_itemsdx items,
    geom_sphericalpoint3dx pack);
GEOM_API void geom_tetrahedron3dx_write(geom_tetrahedron3d *array, geom_itemsdx items, geom_tetrahedron3dx pack);
GEOM_API void geom_barycentric3dx_write(geom_barycentric3d *array, geom_itemsdx items, geom_barycentric3dx pack);
GEOM_API void geom_hit3dx_write(geom_hit3d *array, geom_itemsdx items, geom_hit3dx pack);
GEOM_API void geom_triangle3dx_write(geom_triangle3d *array, geom_itemsdx items, geom_triangle3dx pack);
GEOM_API void geom_patch3dx_write(geom_patch3d *array, geom_itemsdx items, geom_patch3dx pack);
GEOM_API void geom_vector3fx_write(geom_vector3f *array, geom_itemsfx items, geom_vector3fx pack);
GEOM_API void geom_point3fx_write(geom_point3f *array, geom_itemsfx items, geom_point3fx pack);
GEOM_API void geom_tensor3fx_write(geom_tensor3f *array, geom_itemsfx items, geom_tensor3fx pack);
GEOM_API void geom_sym3fx_write(geom_sym3f *array, geom_itemsfx items, geom_sym3fx pack);
GEOM_API void geom_symmap3fx_write(geom_symmap3f *array, geom_itemsfx items, geom_symmap3fx pack);
GEOM_API void geom_tensormap3fx_write(geom_tensormap3f *array, geom_itemsfx items, geom_tensormap3fx pack);
GEOM_API void geom_qr3fx_write(geom_qr3f *array, geom_itemsfx items, geom_qr3fx pack);
GEOM_API void geom_spectrum3fx_write(geom_spectrum3f *array, geom_itemsfx items, geom_spectrum3fx pack);
GEOM_API void geom_affine3fx_write(geom_affine3f *array, geom_itemsfx items, geom_affine3fx pack);
GEOM_API void geom_eigen3fx_write(geom_eigen3f *array, geom_itemsfx items, geom_eigen3fx pack);
GEOM_API void geom_svd3fx_write(geom_svd3f *array, geom_itemsfx items, geom_svd3fx pack);
GEOM_API void geom_polar3fx_write(geom_polar3f *array, geom_itemsfx items, geom_polar3fx pack);
GEOM_API void geom_box3fx_write(geom_box3f *array, geom_itemsfx items, geom_box3fx pack);
GEOM_API void geom_segment3fx_write(geom_segment3f *array, geom_itemsfx items, geom_segment3fx pack);
GEOM_API void geom_ray3fx_write(geom_ray3f *array, geom_itemsfx items, geom_ray3fx pack);
GEOM_API void geom_passage3fx_write(geom_passage3f *array, geom_itemsfx items, geom_passage3fx pack);
GEOM_API void geom_sample3fx_write(geom_sample3f *array, geom_itemsfx items, geom_sample3fx pack);
GEOM_API void geom_hexahedron3fx_write(geom_hexahedron3f *array, geom_itemsfx items, geom_hexahedron3fx pack);
GEOM_API void geom_quadratictetrahedron3fx_write(geom_quadratictetrahedron3f *array, geom_itemsfx items,
    geom_quadratictetrahedron3fx pack);
GEOM_API void geom_tetrahedrongradients3fx_write(geom_tetrahedrongradients3f *array, geom_itemsfx items,
    geom_tetrahedrongradients3fx pack);
GEOM_API void geom_hexahedrongradients3fx_write(geom_hexahedrongradients3f *array, geom_itemsfx items,
    geom_hexahedrongradients3fx pack);
GEOM_API void geom_quadratictetrahedrongradients3fx_write(geom_quadratictetrahedrongradients3f *array,
    geom_itemsfx items, geom_quadratictetrahedrongradients3fx pack);
GEOM_API void geom_cylindricalpoint3fx_write(geom_cylindricalpoint3f *array, geom_itemsfx items,
    geom_cylindricalpoint3fx pack);
GEOM_API void geom_sphericalpoint3fx_write(geom_sphericalpoint3f *array, geom_itemsfx items,
    geom_sphericalpoint3fx pack);
GEOM_API void geom_tetrahedron3fx_write(geom_tetrahedron3f *array, geom_itemsfx items, geom_tetrahedron3fx pack);
GEOM_API void geom_barycentric3fx_write(geom_barycentric3f *array, geom_itemsfx items, geom_barycentric3fx pack);
GEOM_API void geom_hit3fx_write(geom_hit3f *array, geom_itemsfx items, geom_hit3fx pack);
GEOM_API void geom_triangle3fx_write(geom_triangle3f *array, geom_itemsfx items, geom_triangle3fx pack);
GEOM_API void geom_patch3fx_write(geom_patch3f *array, geom_itemsfx items, geom_patch3fx pack);
GEOM_API void geom_vector2dx_write(geom_vector2d *array, geom_itemsdx items, geom_vector2dx pack);
GEOM_API void geom_point2dx_write(geom_point2d *array, geom_itemsdx items, geom_point2dx pack);
GEOM_API void geom_tensor2dx_write(geom_tensor2d *array, geom_itemsdx items, geom_tensor2dx pack);
GEOM_API void geom_sym2dx_write(geom_sym2d *array, geom_itemsdx items, geom_sym2dx pack);
GEOM_API void geom_symmap2dx_write(geom_symmap2d *array, geom_itemsdx items, geom_symmap2dx pack);
GEOM_API void geom_tensormap2dx_write(geom_tensormap2d *array, geom_itemsdx items, geom_tensormap2dx pack);
GEOM_API void geom_qr2dx_write(geom_qr2d *array, geom_itemsdx items, geom_qr2dx pack);
GEOM_API void geom_spectrum2dx_write(geom_spectrum2d *array, geom_itemsdx items, geom_spectrum2dx pack);
GEOM_API void geom_affine2dx_write(geom_affine2d *array, geom_itemsdx items, geom_affine2dx pack);
GEOM_API void geom_eigen2dx_write(geom_eigen2d *array, geom_itemsdx items, geom_eigen2dx pack);
GEOM_API void geom_svd2dx_write(geom_svd2d *array, geom_itemsdx items, geom_svd2dx pack);
GEOM_API void geom_polar2dx_write(geom_polar2d *array, geom_itemsdx items, geom_polar2dx pack);
GEOM_API void geom_box2dx_write(geom_box2d *array, geom_itemsdx items, geom_box2dx pack);
GEOM_API void geom_segment2dx_write(geom_segment2d *array, geom_itemsdx items, geom_segment2dx pack);
GEOM_API void geom_ray2dx_write(geom_ray2d *array, geom_itemsdx items, geom_ray2dx pack);
GEOM_API void geom_passage2dx_write(geom_passage2d *array, geom_itemsdx items, geom_passage2dx pack);
GEOM_API void geom_sample2dx_write(geom_sample2d *array, geom_itemsdx items, geom_sample2dx pack);
GEOM_API void geom_quadrilateral2dx_write(geom_quadrilateral2d *array, geom_itemsdx items, geom_quadrilateral2dx pack);
GEOM_API void geom_quadratictriangle2dx_write(geom_quadratictriangle2d *array, geom_itemsdx items,
    geom_quadratictriangle2dx pack);
GEOM_API void geom_trianglegradients2dx_write(geom_trianglegradients2d *array, geom_itemsdx items,
    geom_trianglegradients2dx pack);
GEOM_API void geom_quadrilateralgradients2dx_write(geom_quadrilateralgradients2d *array, geom_itemsdx items,
    geom_quadrilateralgradients2dx pack);
GEOM_API void geom_quadratictrianglegradients2dx_write(geom_quadratictrianglegradients2d *array, geom_itemsdx items,
    geom_quadratictrianglegradients2dx pack);
GEOM_API void geom_polarpoint2dx_write(geom_polarpoint2d *array, geom_itemsdx items, geom_polarpoint2dx pack);
GEOM_API void geom_triangle2dx_write(geom_triangle2d *array, geom_itemsdx items, geom_triangle2dx pack);
GEOM_API void geom_patch2dx_write(geom_patch2d *array, geom_itemsdx items, geom_patch2dx pack);
GEOM_API void geom_vector2fx_write(geom_vector2f *array, geom_itemsfx items, geom_vector2fx pack);
GEOM_API void geom_point2fx_write(geom_point2f *array, geom_itemsfx items, geom_point2fx pack);
GEOM_API void geom_tensor2fx_write(geom_tensor2f *array, geom_itemsfx items, geom_tensor2fx pack);
GEOM_API void geom_sym2fx_write(geom_sym2f *array, geom_itemsfx items, geom_sym2fx pack);
GEOM_API void geom_symmap2fx_write(geom_symmap2f *array, geom_itemsfx items, geom_symmap2fx pack);
GEOM_API void geom_tensormap2fx_write(geom_tensormap2f *array, geom_itemsfx items, geom_tensormap2fx pack);
GEOM_API void geom_qr2fx_write(geom_qr2f *array, geom_itemsfx items, geom_qr2fx pack);
GEOM_API void geom_spectrum2fx_write(geom_spectrum2f *array, geom_itemsfx items, geom_spectrum2fx pack);
GEOM_API void geom_affine2fx_write(geom_affine2f *array, geom_itemsfx items, geom_affine2fx pack);
GEOM_API void geom_eigen2fx_write(geom_eigen2f *array, geom_itemsfx items, geom_eigen2fx pack);
GEOM_API void geom_svd2fx_write(geom_svd2f *array, geom_itemsfx items, geom_svd2fx pack);
GEOM_API void geom_polar2fx_write(geom_polar2f *array, geom_itemsfx items, geom_polar2fx pack);
GEOM_API void geom_box2fx_write(geom_box2f *array, geom_itemsfx items, geom_box2fx pack);
GEOM_API void geom_segment2fx_write(geom_segment2f *array, geom_itemsfx items, geom_segment2fx pack);
GEOM_API void geom_ray2fx_write(geom_ray2f *array, geom_itemsfx items, geom_ray2fx pack);
GEOM_API void geom_passage2fx_write(geom_passage2f *array, geom_itemsfx items, geom_passage2fx pack);
GEOM_API void geom_sample2fx_write(geom_sample2f *array, geom_itemsfx items, geom_sample2fx pack);
GEOM_API void geom_quadrilateral2fx_write(geom_quadrilateral2f *array, geom_itemsfx items, geom_quadrilateral2fx pack);
GEOM_API void geom_quadratictriangle2fx_write(geom_quadratictriangle2f *array, geom_itemsfx items,
    geom_quadratictriangle2fx pack);
GEOM_API void geom_trianglegradients2fx_write(geom_trianglegradients2f *array, geom_itemsfx items,
    geom_trianglegradients2fx pack);
GEOM_API void geom_quadrilateralgradients2fx_write(geom_quadrilateralgradients2f *array, geom_itemsfx items,
    geom_quadrilateralgradients2fx pack);
GEOM_API void geom_quadratictrianglegradients2fx_write(geom_quadratictrianglegradients2f *array, geom_itemsfx items,
    geom_quadratictrianglegradients2fx pack);
GEOM_API void geom_polarpoint2fx_write(geom_polarpoint2f *array, geom_itemsfx items, geom_polarpoint2fx pack);
GEOM_API void geom_triangle2fx_write(geom_triangle2f *array, geom_itemsfx items, geom_triangle2fx pack);
GEOM_API void geom_patch2fx_write(geom_patch2f *array, geom_itemsfx items, geom_patch2fx pack);
GEOM_API void geom_vector1dx_write(geom_vector1d *array, geom_itemsdx items, geom_vector1dx pack);
GEOM_API void geom_point1dx_write(geom_point1d *array, geom_itemsdx items, geom_point1dx pack);
GEOM_API void geom_tensor1dx_write(geom_tensor1d *array, geom_itemsdx items, geom_tensor1dx pack);
GEOM_API void geom_sym1dx_write(geom_sym1d *array, geom_itemsdx items, geom_sym1dx pack);
GEOM_API void geom_symmap1dx_write(geom_symmap1d *array, geom_itemsdx items, geom_symmap1dx pack);
GEOM_API void geom_tensormap1dx_write(geom_tensormap1d *array, geom_itemsdx items, geom_tensormap1dx pack);
GEOM_API void geom_qr1dx_write(geom_qr1d *array, geom_itemsdx items, geom_qr1dx pack);
GEOM_API void geom_spectrum1dx_write(geom_spectrum1d *array, geom_itemsdx items, geom_spectrum1dx pack);
GEOM_API void geom_affine1dx_write(geom_affine1d *array, geom_itemsdx items, geom_affine1dx pack);
GEOM_API void geom_eigen1dx_write(geom_eigen1d *array, geom_itemsdx items, geom_eigen1dx pack);
GEOM_API void geom_svd1dx_write(geom_svd1d *array, geom_itemsdx items, geom_svd1dx pack);
GEOM_API void geom_polar1dx_write(geom_polar1d *array, geom_itemsdx items, geom_polar1dx pack);
GEOM_API void geom_box1dx_write(geom_box1d *array, geom_itemsdx items, geom_box1dx pack);
GEOM_API void geom_segment1dx_write(geom_segment1d *array, geom_itemsdx items, geom_segment1dx pack);
GEOM_API void geom_ray1dx_write(geom_ray1d *array, geom_itemsdx items, geom_ray1dx pack);
GEOM_API void geom_passage1dx_write(geom_passage1d *array, geom_itemsdx items, geom_passage1dx pack);
GEOM_API void geom_sample1dx_write(geom_sample1d *array, geom_itemsdx items, geom_sample1dx pack);
GEOM_API void geom_vector1fx_write(geom_vector1f *array, geom_itemsfx items, geom_vector1fx pack);
GEOM_API void geom_point1fx_write(geom_point1f *array, geom_itemsfx items, geom_point1fx pack);
GEOM_API void geom_tensor1fx_write(geom_tensor1f *array, geom_itemsfx items, geom_tensor1fx pack);
GEOM_API void geom_sym1fx_write(geom_sym1f *array, geom_itemsfx items, geom_sym1fx pack);
GEOM_API void geom_symmap1fx_write(geom_symmap1f *array, geom_itemsfx items, geom_symmap1fx pack);
GEOM_API void geom_tensormap1fx_write(geom_tensormap1f *array, geom_itemsfx items, geom_tensormap1fx pack);
GEOM_API void geom_qr1fx_write(geom_qr1f *array, geom_itemsfx items, geom_qr1fx pack);
GEOM_API void geom_spectrum1fx_write(geom_spectrum1f *array, geom_itemsfx items, geom_spectrum1fx pack);
GEOM_API void geom_affine1fx_write(geom_affine1f *array, geom_itemsfx items, geom_affine1fx pack);
GEOM_API void geom_eigen1fx_write(geom_eigen1f *array, geom_itemsfx items, geom_eigen1fx pack);
GEOM_API void geom_svd1fx_write(geom_svd1f *array, geom_itemsfx items, geom_svd1fx pack);
GEOM_API void geom_polar1fx_write(geom_polar1f *array, geom_itemsfx items, geom_polar1fx pack);
GEOM_API void geom_box1fx_write(geom_box1f *array, geom_itemsfx items, geom_box1fx pack);
GEOM_API void geom_segment1fx_write(geom_segment1f *array, geom_itemsfx items, geom_segment1fx pack);
GEOM_API void geom_ray1fx_write(geom_ray1f *array, geom_itemsfx items, geom_ray1fx pack);
GEOM_API void geom_passage1fx_write(geom_passage1f *array, geom_itemsfx items, geom_passage1fx pack);
GEOM_API void geom_sample1fx_write(geom_sample1f *array, geom_itemsfx items, geom_sample1fx pack);
GEOM_API void geom_realdx_write(double *array, geom_itemsdx items, geom_realdx pack);
GEOM_API void geom_quatdx_write(geom_quatd *array, geom_itemsdx items, geom_quatdx pack);
GEOM_API void geom_realfx_write(float *array, geom_itemsfx items, geom_realfx pack);
GEOM_API void geom_quatfx_write(geom_quatf *array, geom_itemsfx items, geom_quatfx pack);

/** As `read`, from one member of an array of your own structs: `read_member(&points->f, sizeof *points, items)`. */
/* body/pack/value.h */
GEOM_API geom_vector3dx geom_vector3dx_read_member(const geom_vector3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_point3dx geom_point3dx_read_member(const geom_point3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_tensor3dx geom_tensor3dx_read_member(const geom_tensor3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_sym3dx geom_sym3dx_read_member(const geom_sym3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_symmap3dx geom_symmap3dx_read_member(const geom_symmap3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_tensormap3dx geom_tensormap3dx_read_member(const geom_tensormap3d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_qr3dx geom_qr3dx_read_member(const geom_qr3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_spectrum3dx geom_spectrum3dx_read_member(const geom_spectrum3d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_affine3dx geom_affine3dx_read_member(const geom_affine3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_eigen3dx geom_eigen3dx_read_member(const geom_eigen3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_svd3dx geom_svd3dx_read_member(const geom_svd3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_polar3dx geom_polar3dx_read_member(const geom_polar3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_box3dx geom_box3dx_read_member(const geom_box3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_segment3dx geom_segment3dx_read_member(const geom_segment3d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_ray3dx geom_ray3dx_read_member(const geom_ray3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_passage3dx geom_passage3dx_read_member(const geom_passage3d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_sample3dx geom_sample3dx_read_member(const geom_sample3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_hexahedron3dx geom_hexahedron3dx_read_member(const geom_hexahedron3d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_quadratictetrahedron3dx geom_quadratictetrahedron3dx_read_member(const geom_quadratictetrahedron3d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_tetrahedrongradients3dx geom_tetrahedrongradients3dx_read_member(const geom_tetrahedrongradients3d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_hexahedrongradients3dx geom_hexahedrongradients3dx_read_member(const geom_hexahedrongradients3d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_quadratictetrahedrongradients3dx geom_quadratictetrahedrongradients3dx_read_member(const geom_quadratictetrahedrongradients3d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_cylindricalpoint3dx geom_cylindricalpoint3dx_read_member(const geom_cylindricalpoint3d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_sphericalpoint3dx geom_sphericalpoint3dx_read_member(const geom_sphericalpoint3d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_tetrahedron3dx geom_tetrahedron3dx_read_member(const geom_tetrahedron3d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_barycentric3dx geom_barycentric3dx_read_member(const geom_barycentric3d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_hit3dx geom_hit3dx_read_member(const geom_hit3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_triangle3dx geom_triangle3dx_read_member(const geom_triangle3d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_patch3dx geom_patch3dx_read_member(const geom_patch3d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_vector3fx geom_vector3fx_read_member(const geom_vector3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_point3fx geom_point3fx_read_member(const geom_point3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_tensor3fx geom_tensor3fx_read_member(const geom_tensor3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_sym3fx geom_sym3fx_read_member(const geom_sym3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_symmap3fx geom_symmap3fx_read_member(const geom_symmap3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_tensormap3fx geom_tensormap3fx_read_member(const geom_tensormap3f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_qr3fx geom_qr3fx_read_member(const geom_qr3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_spectrum3fx geom_spectrum3fx_read_member(const geom_spectrum3f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_affine3fx geom_affine3fx_read_member(const geom_affine3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_eigen3fx geom_eigen3fx_read_member(const geom_eigen3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_svd3fx geom_svd3fx_read_member(const geom_svd3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_polar3fx geom_polar3fx_read_member(const geom_polar3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_box3fx geom_box3fx_read_member(const geom_box3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_segment3fx geom_segment3fx_read_member(const geom_segment3f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_ray3fx geom_ray3fx_read_member(const geom_ray3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_passage3fx geom_passage3fx_read_member(const geom_passage3f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_sample3fx geom_sample3fx_read_member(const geom_sample3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_hexahedron3fx geom_hexahedron3fx_read_member(const geom_hexahedron3f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_quadratictetrahedron3fx geom_quadratictetrahedron3fx_read_member(const geom_quadratictetrahedron3f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_tetrahedrongradients3fx geom_tetrahedrongradients3fx_read_member(const geom_tetrahedrongradients3f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_hexahedrongradients3fx geom_hexahedrongradients3fx_read_member(const geom_hexahedrongradients3f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_quadratictetrahedrongradients3fx geom_quadratictetrahedrongradients3fx_read_member(const geom_quadratictetrahedrongradients3f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_cylindricalpoint3fx geom_cylindricalpoint3fx_read_member(const geom_cylindricalpoint3f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_sphericalpoint3fx geom_sphericalpoint3fx_read_member(const geom_sphericalpoint3f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_tetrahedron3fx geom_tetrahedron3fx_read_member(const geom_tetrahedron3f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_barycentric3fx geom_barycentric3fx_read_member(const geom_barycentric3f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_hit3fx geom_hit3fx_read_member(const geom_hit3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_triangle3fx geom_triangle3fx_read_member(const geom_triangle3f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_patch3fx geom_patch3fx_read_member(const geom_patch3f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_vector2dx geom_vector2dx_read_member(const geom_vector2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_point2dx geom_point2dx_read_member(const geom_point2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_tensor2dx geom_tensor2dx_read_member(const geom_tensor2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_sym2dx geom_sym2dx_read_member(const geom_sym2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_symmap2dx geom_symmap2dx_read_member(const geom_symmap2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_tensormap2dx geom_tensormap2dx_read_member(const geom_tensormap2d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_qr2dx geom_qr2dx_read_member(const geom_qr2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_spectrum2dx geom_spectrum2dx_read_member(const geom_spectrum2d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_affine2dx geom_affine2dx_read_member(const geom_affine2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_eigen2dx geom_eigen2dx_read_member(const geom_eigen2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_svd2dx geom_svd2dx_read_member(const geom_svd2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_polar2dx geom_polar2dx_read_member(const geom_polar2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_box2dx geom_box2dx_read_member(const geom_box2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_segment2dx geom_segment2dx_read_member(const geom_segment2d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_ray2dx geom_ray2dx_read_member(const geom_ray2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_passage2dx geom_passage2dx_read_member(const geom_passage2d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_sample2dx geom_sample2dx_read_member(const geom_sample2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_quadrilateral2dx geom_quadrilateral2dx_read_member(const geom_quadrilateral2d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_quadratictriangle2dx geom_quadratictriangle2dx_read_member(const geom_quadratictriangle2d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_trianglegradients2dx geom_trianglegradients2dx_read_member(const geom_trianglegradients2d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_quadrilateralgradients2dx geom_quadrilateralgradients2dx_read_member(const geom_quadrilateralgradients2d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_quadratictrianglegradients2dx geom_quadratictrianglegradients2dx_read_member(const geom_quadratictrianglegradients2d *first,
    size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_polarpoint2dx geom_polarpoint2dx_read_member(const geom_polarpoint2d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_triangle2dx geom_triangle2dx_read_member(const geom_triangle2d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_patch2dx geom_patch2dx_read_member(const geom_patch2d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_vector2fx geom_vector2fx_read_member(const geom_vector2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_point2fx geom_point2fx_read_member(const geom_point2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_tensor2fx geom_tensor2fx_read_member(const geom_tensor2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_sym2fx geom_sym2fx_read_member(const geom_sym2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_symmap2fx geom_symmap2fx_read_member(const geom_symmap2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_tensormap2fx geom_tensormap2fx_read_member(const geom_tensormap2f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_qr2fx geom_qr2fx_read_member(const geom_qr2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_spectrum2fx geom_spectrum2fx_read_member(const geom_spectrum2f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_affine2fx geom_affine2fx_read_member(const geom_affine2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_eigen2fx geom_eigen2fx_read_member(const geom_eigen2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_svd2fx geom_svd2fx_read_member(const geom_svd2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_polar2fx geom_polar2fx_read_member(const geom_polar2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_box2fx geom_box2fx_read_member(const geom_box2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_segment2fx geom_segment2fx_read_member(const geom_segment2f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_ray2fx geom_ray2fx_read_member(const geom_ray2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_passage2fx geom_passage2fx_read_member(const geom_passage2f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_sample2fx geom_sample2fx_read_member(const geom_sample2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_quadrilateral2fx geom_quadrilateral2fx_read_member(const geom_quadrilateral2f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_quadratictriangle2fx geom_quadratictriangle2fx_read_member(const geom_quadratictriangle2f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_trianglegradients2fx geom_trianglegradients2fx_read_member(const geom_trianglegradients2f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_quadrilateralgradients2fx geom_quadrilateralgradients2fx_read_member(const geom_quadrilateralgradients2f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_quadratictrianglegradients2fx geom_quadratictrianglegradients2fx_read_member(const geom_quadratictrianglegradients2f *first,
    size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_polarpoint2fx geom_polarpoint2fx_read_member(const geom_polarpoint2f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_triangle2fx geom_triangle2fx_read_member(const geom_triangle2f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_patch2fx geom_patch2fx_read_member(const geom_patch2f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_vector1dx geom_vector1dx_read_member(const geom_vector1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_point1dx geom_point1dx_read_member(const geom_point1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_tensor1dx geom_tensor1dx_read_member(const geom_tensor1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_sym1dx geom_sym1dx_read_member(const geom_sym1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_symmap1dx geom_symmap1dx_read_member(const geom_symmap1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_tensormap1dx geom_tensormap1dx_read_member(const geom_tensormap1d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_qr1dx geom_qr1dx_read_member(const geom_qr1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_spectrum1dx geom_spectrum1dx_read_member(const geom_spectrum1d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_affine1dx geom_affine1dx_read_member(const geom_affine1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_eigen1dx geom_eigen1dx_read_member(const geom_eigen1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_svd1dx geom_svd1dx_read_member(const geom_svd1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_polar1dx geom_polar1dx_read_member(const geom_polar1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_box1dx geom_box1dx_read_member(const geom_box1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_segment1dx geom_segment1dx_read_member(const geom_segment1d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_ray1dx geom_ray1dx_read_member(const geom_ray1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_passage1dx geom_passage1dx_read_member(const geom_passage1d *first, size_t struct_bytes,
    geom_itemsdx items);
GEOM_API geom_sample1dx geom_sample1dx_read_member(const geom_sample1d *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_vector1fx geom_vector1fx_read_member(const geom_vector1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_point1fx geom_point1fx_read_member(const geom_point1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_tensor1fx geom_tensor1fx_read_member(const geom_tensor1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_sym1fx geom_sym1fx_read_member(const geom_sym1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_symmap1fx geom_symmap1fx_read_member(const geom_symmap1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_tensormap1fx geom_tensormap1fx_read_member(const geom_tensormap1f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_qr1fx geom_qr1fx_read_member(const geom_qr1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_spectrum1fx geom_spectrum1fx_read_member(const geom_spectrum1f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_affine1fx geom_affine1fx_read_member(const geom_affine1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_eigen1fx geom_eigen1fx_read_member(const geom_eigen1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_svd1fx geom_svd1fx_read_member(const geom_svd1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_polar1fx geom_polar1fx_read_member(const geom_polar1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_box1fx geom_box1fx_read_member(const geom_box1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_segment1fx geom_segment1fx_read_member(const geom_segment1f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_ray1fx geom_ray1fx_read_member(const geom_ray1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_passage1fx geom_passage1fx_read_member(const geom_passage1f *first, size_t struct_bytes,
    geom_itemsfx items);
GEOM_API geom_sample1fx geom_sample1fx_read_member(const geom_sample1f *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_realdx geom_realdx_read_member(const double *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_quatdx geom_quatdx_read_member(const geom_quatd *first, size_t struct_bytes, geom_itemsdx items);
GEOM_API geom_realfx geom_realfx_read_member(const float *first, size_t struct_bytes, geom_itemsfx items);
GEOM_API geom_quatfx geom_quatfx_read_member(const geom_quatf *first, size_t struct_bytes, geom_itemsfx items);

/** As `write`, to one member of an array of your own structs. The other members are not touched. */
/* body/pack/value.h */
GEOM_API void geom_vector3dx_write_member(geom_vector3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_vector3dx pack);
GEOM_API void geom_point3dx_write_member(geom_point3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_point3dx pack);
GEOM_API void geom_tensor3dx_write_member(geom_tensor3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_tensor3dx pack);
GEOM_API void geom_sym3dx_write_member(geom_sym3d *first, size_t struct_bytes, geom_itemsdx items, geom_sym3dx pack);
GEOM_API void geom_symmap3dx_write_member(geom_symmap3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_symmap3dx pack);
GEOM_API void geom_tensormap3dx_write_member(geom_tensormap3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_tensormap3dx pack);
GEOM_API void geom_qr3dx_write_member(geom_qr3d *first, size_t struct_bytes, geom_itemsdx items, geom_qr3dx pack);
GEOM_API void geom_spectrum3dx_write_member(geom_spectrum3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_spectrum3dx pack);
GEOM_API void geom_affine3dx_write_member(geom_affine3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_affine3dx pack);
GEOM_API void geom_eigen3dx_write_member(geom_eigen3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_eigen3dx pack);
GEOM_API void geom_svd3dx_write_member(geom_svd3d *first, size_t struct_bytes, geom_itemsdx items, geom_svd3dx pack);
GEOM_API void geom_polar3dx_write_member(geom_polar3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_polar3dx pack);
GEOM_API void geom_box3dx_write_member(geom_box3d *first, size_t struct_bytes, geom_itemsdx items, geom_box3dx pack);
GEOM_API void geom_segment3dx_write_member(geom_segment3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_segment3dx pack);
GEOM_API void geom_ray3dx_write_member(geom_ray3d *first, size_t struct_bytes, geom_itemsdx items, geom_ray3dx pack);
GEOM_API void geom_passage3dx_write_member(geom_passage3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_passage3dx pack);
GEOM_API void geom_sample3dx_write_member(geom_sample3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_sample3dx pack);
GEOM_API void geom_hexahedron3dx_write_member(geom_hexahedron3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_hexahedron3dx pack);
GEOM_API void geom_quadratictetrahedron3dx_write_member(geom_quadratictetrahedron3d *first, size_t struct_bytes,
    geom_itemsdx items, geom_quadratictetrahedron3dx pack);
GEOM_API void geom_tetrahedrongradients3dx_write_member(geom_tetrahedrongradients3d *first, size_t struct_bytes,
    geom_itemsdx items, geom_tetrahedrongradients3dx pack);
GEOM_API void geom_hexahedrongradients3dx_write_member(geom_hexahedrongradients3d *first, size_t struct_bytes,
    geom_itemsdx items, geom_hexahedrongradients3dx pack);
GEOM_API void geom_quadratictetrahedrongradients3dx_write_member(geom_quadratictetrahedrongradients3d *first,
    size_t struct_bytes, geom_itemsdx items, geom_quadratictetrahedrongradients3dx pack);
GEOM_API void geom_cylindricalpoint3dx_write_member(geom_cylindricalpoint3d *first, size_t struct_bytes,
    geom_itemsdx items, geom_cylindricalpoint3dx pack);
GEOM_API void geom_sphericalpoint3dx_write_member(geom_sphericalpoint3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_sphericalpoint3dx pack);
GEOM_API void geom_tetrahedron3dx_write_member(geom_tetrahedron3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_tetrahedron3dx pack);
GEOM_API void geom_barycentric3dx_write_member(geom_barycentric3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_barycentric3dx pack);
GEOM_API void geom_hit3dx_write_member(geom_hit3d *first, size_t struct_bytes, geom_itemsdx items, geom_hit3dx pack);
GEOM_API void geom_triangle3dx_write_member(geom_triangle3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_triangle3dx pack);
GEOM_API void geom_patch3dx_write_member(geom_patch3d *first, size_t struct_bytes, geom_itemsdx items,
    geom_patch3dx pack);
GEOM_API void geom_vector3fx_write_member(geom_vector3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_vector3fx pack);
GEOM_API void geom_point3fx_write_member(geom_point3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_point3fx pack);
GEOM_API void geom_tensor3fx_write_member(geom_tensor3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_tensor3fx pack);
GEOM_API void geom_sym3fx_write_member(geom_sym3f *first, size_t struct_bytes, geom_itemsfx items, geom_sym3fx pack);
GEOM_API void geom_symmap3fx_write_member(geom_symmap3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_symmap3fx pack);
GEOM_API void geom_tensormap3fx_write_member(geom_tensormap3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_tensormap3fx pack);
GEOM_API void geom_qr3fx_write_member(geom_qr3f *first, size_t struct_bytes, geom_itemsfx items, geom_qr3fx pack);
GEOM_API void geom_spectrum3fx_write_member(geom_spectrum3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_spectrum3fx pack);
GEOM_API void geom_affine3fx_write_member(geom_affine3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_affine3fx pack);
GEOM_API void geom_eigen3fx_write_member(geom_eigen3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_eigen3fx pack);
GEOM_API void geom_svd3fx_write_member(geom_svd3f *first, size_t struct_bytes, geom_itemsfx items, geom_svd3fx pack);
GEOM_API void geom_polar3fx_write_member(geom_polar3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_polar3fx pack);
GEOM_API void geom_box3fx_write_member(geom_box3f *first, size_t struct_bytes, geom_itemsfx items, geom_box3fx pack);
GEOM_API void geom_segment3fx_write_member(geom_segment3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_segment3fx pack);
GEOM_API void geom_ray3fx_write_member(geom_ray3f *first, size_t struct_bytes, geom_itemsfx items, geom_ray3fx pack);
GEOM_API void geom_passage3fx_write_member(geom_passage3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_passage3fx pack);
GEOM_API void geom_sample3fx_write_member(geom_sample3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_sample3fx pack);
GEOM_API void geom_hexahedron3fx_write_member(geom_hexahedron3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_hexahedron3fx pack);
GEOM_API void geom_quadratictetrahedron3fx_write_member(geom_quadratictetrahedron3f *first, size_t struct_bytes,
    geom_itemsfx items, geom_quadratictetrahedron3fx pack);
GEOM_API void geom_tetrahedrongradients3fx_write_member(geom_tetrahedrongradients3f *first, size_t struct_bytes,
    geom_itemsfx items, geom_tetrahedrongradients3fx pack);
GEOM_API void geom_hexahedrongradients3fx_write_member(geom_hexahedrongradients3f *first, size_t struct_bytes,
    geom_itemsfx items, geom_hexahedrongradients3fx pack);
GEOM_API void geom_quadratictetrahedrongradients3fx_write_member(geom_quadratictetrahedrongradients3f *first,
    size_t struct_bytes, geom_itemsfx items, geom_quadratictetrahedrongradients3fx pack);
GEOM_API void geom_cylindricalpoint3fx_write_member(geom_cylindricalpoint3f *first, size_t struct_bytes,
    geom_itemsfx items, geom_cylindricalpoint3fx pack);
GEOM_API void geom_sphericalpoint3fx_write_member(geom_sphericalpoint3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_sphericalpoint3fx pack);
GEOM_API void geom_tetrahedron3fx_write_member(geom_tetrahedron3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_tetrahedron3fx pack);
GEOM_API void geom_barycentric3fx_write_member(geom_barycentric3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_barycentric3fx pack);
GEOM_API void geom_hit3fx_write_member(geom_hit3f *first, size_t struct_bytes, geom_itemsfx items, geom_hit3fx pack);
GEOM_API void geom_triangle3fx_write_member(geom_triangle3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_triangle3fx pack);
GEOM_API void geom_patch3fx_write_member(geom_patch3f *first, size_t struct_bytes, geom_itemsfx items,
    geom_patch3fx pack);
GEOM_API void geom_vector2dx_write_member(geom_vector2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_vector2dx pack);
GEOM_API void geom_point2dx_write_member(geom_point2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_point2dx pack);
GEOM_API void geom_tensor2dx_write_member(geom_tensor2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_tensor2dx pack);
GEOM_API void geom_sym2dx_write_member(geom_sym2d *first, size_t struct_bytes, geom_itemsdx items, geom_sym2dx pack);
GEOM_API void geom_symmap2dx_write_member(geom_symmap2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_symmap2dx pack);
GEOM_API void geom_tensormap2dx_write_member(geom_tensormap2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_tensormap2dx pack);
GEOM_API void geom_qr2dx_write_member(geom_qr2d *first, size_t struct_bytes, geom_itemsdx items, geom_qr2dx pack);
GEOM_API void geom_spectrum2dx_write_member(geom_spectrum2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_spectrum2dx pack);
GEOM_API void geom_affine2dx_write_member(geom_affine2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_affine2dx pack);
GEOM_API void geom_eigen2dx_write_member(geom_eigen2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_eigen2dx pack);
GEOM_API void geom_svd2dx_write_member(geom_svd2d *first, size_t struct_bytes, geom_itemsdx items, geom_svd2dx pack);
GEOM_API void geom_polar2dx_write_member(geom_polar2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_polar2dx pack);
GEOM_API void geom_box2dx_write_member(geom_box2d *first, size_t struct_bytes, geom_itemsdx items, geom_box2dx pack);
GEOM_API void geom_segment2dx_write_member(geom_segment2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_segment2dx pack);
GEOM_API void geom_ray2dx_write_member(geom_ray2d *first, size_t struct_bytes, geom_itemsdx items, geom_ray2dx pack);
GEOM_API void geom_passage2dx_write_member(geom_passage2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_passage2dx pack);
GEOM_API void geom_sample2dx_write_member(geom_sample2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_sample2dx pack);
GEOM_API void geom_quadrilateral2dx_write_member(geom_quadrilateral2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_quadrilateral2dx pack);
GEOM_API void geom_quadratictriangle2dx_write_member(geom_quadratictriangle2d *first, size_t struct_bytes,
    geom_itemsdx items, geom_quadratictriangle2dx pack);
GEOM_API void geom_trianglegradients2dx_write_member(geom_trianglegradients2d *first, size_t struct_bytes,
    geom_itemsdx items, geom_trianglegradients2dx pack);
GEOM_API void geom_quadrilateralgradients2dx_write_member(geom_quadrilateralgradients2d *first, size_t struct_bytes,
    geom_itemsdx items, geom_quadrilateralgradients2dx pack);
GEOM_API void geom_quadratictrianglegradients2dx_write_member(geom_quadratictrianglegradients2d *first,
    size_t struct_bytes, geom_itemsdx items, geom_quadratictrianglegradients2dx pack);
GEOM_API void geom_polarpoint2dx_write_member(geom_polarpoint2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_polarpoint2dx pack);
GEOM_API void geom_triangle2dx_write_member(geom_triangle2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_triangle2dx pack);
GEOM_API void geom_patch2dx_write_member(geom_patch2d *first, size_t struct_bytes, geom_itemsdx items,
    geom_patch2dx pack);
GEOM_API void geom_vector2fx_write_member(geom_vector2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_vector2fx pack);
GEOM_API void geom_point2fx_write_member(geom_point2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_point2fx pack);
GEOM_API void geom_tensor2fx_write_member(geom_tensor2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_tensor2fx pack);
GEOM_API void geom_sym2fx_write_member(geom_sym2f *first, size_t struct_bytes, geom_itemsfx items, geom_sym2fx pack);
GEOM_API void geom_symmap2fx_write_member(geom_symmap2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_symmap2fx pack);
GEOM_API void geom_tensormap2fx_write_member(geom_tensormap2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_tensormap2fx pack);
GEOM_API void geom_qr2fx_write_member(geom_qr2f *first, size_t struct_bytes, geom_itemsfx items, geom_qr2fx pack);
GEOM_API void geom_spectrum2fx_write_member(geom_spectrum2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_spectrum2fx pack);
GEOM_API void geom_affine2fx_write_member(geom_affine2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_affine2fx pack);
GEOM_API void geom_eigen2fx_write_member(geom_eigen2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_eigen2fx pack);
GEOM_API void geom_svd2fx_write_member(geom_svd2f *first, size_t struct_bytes, geom_itemsfx items, geom_svd2fx pack);
GEOM_API void geom_polar2fx_write_member(geom_polar2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_polar2fx pack);
GEOM_API void geom_box2fx_write_member(geom_box2f *first, size_t struct_bytes, geom_itemsfx items, geom_box2fx pack);
GEOM_API void geom_segment2fx_write_member(geom_segment2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_segment2fx pack);
GEOM_API void geom_ray2fx_write_member(geom_ray2f *first, size_t struct_bytes, geom_itemsfx items, geom_ray2fx pack);
GEOM_API void geom_passage2fx_write_member(geom_passage2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_passage2fx pack);
GEOM_API void geom_sample2fx_write_member(geom_sample2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_sample2fx pack);
GEOM_API void geom_quadrilateral2fx_write_member(geom_quadrilateral2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_quadrilateral2fx pack);
GEOM_API void geom_quadratictriangle2fx_write_member(geom_quadratictriangle2f *first, size_t struct_bytes,
    geom_itemsfx items, geom_quadratictriangle2fx pack);
GEOM_API void geom_trianglegradients2fx_write_member(geom_trianglegradients2f *first, size_t struct_bytes,
    geom_itemsfx items, geom_trianglegradients2fx pack);
GEOM_API void geom_quadrilateralgradients2fx_write_member(geom_quadrilateralgradients2f *first, size_t struct_bytes,
    geom_itemsfx items, geom_quadrilateralgradients2fx pack);
GEOM_API void geom_quadratictrianglegradients2fx_write_member(geom_quadratictrianglegradients2f *first,
    size_t struct_bytes, geom_itemsfx items, geom_quadratictrianglegradients2fx pack);
GEOM_API void geom_polarpoint2fx_write_member(geom_polarpoint2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_polarpoint2fx pack);
GEOM_API void geom_triangle2fx_write_member(geom_triangle2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_triangle2fx pack);
GEOM_API void geom_patch2fx_write_member(geom_patch2f *first, size_t struct_bytes, geom_itemsfx items,
    geom_patch2fx pack);
GEOM_API void geom_vector1dx_write_member(geom_vector1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_vector1dx pack);
GEOM_API void geom_point1dx_write_member(geom_point1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_point1dx pack);
GEOM_API void geom_tensor1dx_write_member(geom_tensor1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_tensor1dx pack);
GEOM_API void geom_sym1dx_write_member(geom_sym1d *first, size_t struct_bytes, geom_itemsdx items, geom_sym1dx pack);
GEOM_API void geom_symmap1dx_write_member(geom_symmap1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_symmap1dx pack);
GEOM_API void geom_tensormap1dx_write_member(geom_tensormap1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_tensormap1dx pack);
GEOM_API void geom_qr1dx_write_member(geom_qr1d *first, size_t struct_bytes, geom_itemsdx items, geom_qr1dx pack);
GEOM_API void geom_spectrum1dx_write_member(geom_spectrum1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_spectrum1dx pack);
GEOM_API void geom_affine1dx_write_member(geom_affine1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_affine1dx pack);
GEOM_API void geom_eigen1dx_write_member(geom_eigen1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_eigen1dx pack);
GEOM_API void geom_svd1dx_write_member(geom_svd1d *first, size_t struct_bytes, geom_itemsdx items, geom_svd1dx pack);
GEOM_API void geom_polar1dx_write_member(geom_polar1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_polar1dx pack);
GEOM_API void geom_box1dx_write_member(geom_box1d *first, size_t struct_bytes, geom_itemsdx items, geom_box1dx pack);
GEOM_API void geom_segment1dx_write_member(geom_segment1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_segment1dx pack);
GEOM_API void geom_ray1dx_write_member(geom_ray1d *first, size_t struct_bytes, geom_itemsdx items, geom_ray1dx pack);
GEOM_API void geom_passage1dx_write_member(geom_passage1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_passage1dx pack);
GEOM_API void geom_sample1dx_write_member(geom_sample1d *first, size_t struct_bytes, geom_itemsdx items,
    geom_sample1dx pack);
GEOM_API void geom_vector1fx_write_member(geom_vector1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_vector1fx pack);
GEOM_API void geom_point1fx_write_member(geom_point1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_point1fx pack);
GEOM_API void geom_tensor1fx_write_member(geom_tensor1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_tensor1fx pack);
GEOM_API void geom_sym1fx_write_member(geom_sym1f *first, size_t struct_bytes, geom_itemsfx items, geom_sym1fx pack);
GEOM_API void geom_symmap1fx_write_member(geom_symmap1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_symmap1fx pack);
GEOM_API void geom_tensormap1fx_write_member(geom_tensormap1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_tensormap1fx pack);
GEOM_API void geom_qr1fx_write_member(geom_qr1f *first, size_t struct_bytes, geom_itemsfx items, geom_qr1fx pack);
GEOM_API void geom_spectrum1fx_write_member(geom_spectrum1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_spectrum1fx pack);
GEOM_API void geom_affine1fx_write_member(geom_affine1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_affine1fx pack);
GEOM_API void geom_eigen1fx_write_member(geom_eigen1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_eigen1fx pack);
GEOM_API void geom_svd1fx_write_member(geom_svd1f *first, size_t struct_bytes, geom_itemsfx items, geom_svd1fx pack);
GEOM_API void geom_polar1fx_write_member(geom_polar1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_polar1fx pack);
GEOM_API void geom_box1fx_write_member(geom_box1f *first, size_t struct_bytes, geom_itemsfx items, geom_box1fx pack);
GEOM_API void geom_segment1fx_write_member(geom_segment1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_segment1fx pack);
GEOM_API void geom_ray1fx_write_member(geom_ray1f *first, size_t struct_bytes, geom_itemsfx items, geom_ray1fx pack);
GEOM_API void geom_passage1fx_write_member(geom_passage1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_passage1fx pack);
GEOM_API void geom_sample1fx_write_member(geom_sample1f *first, size_t struct_bytes, geom_itemsfx items,
    geom_sample1fx pack);
GEOM_API void geom_realdx_write_member(double *first, size_t struct_bytes, geom_itemsdx items, geom_realdx pack);
GEOM_API void geom_quatdx_write_member(geom_quatd *first, size_t struct_bytes, geom_itemsdx items, geom_quatdx pack);
GEOM_API void geom_realfx_write_member(float *first, size_t struct_bytes, geom_itemsfx items, geom_realfx pack);
GEOM_API void geom_quatfx_write_member(geom_quatf *first, size_t struct_bytes, geom_itemsfx items, geom_quatfx pack);

/** As `read`, from a struct of arrays: the k-th stored number of item i is `planes[k * stride + i]`. */
/* body/pack/value.h */
GEOM_API geom_vector3dx geom_vector3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_point3dx geom_point3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_tensor3dx geom_tensor3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_sym3dx geom_sym3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_symmap3dx geom_symmap3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_tensormap3dx geom_tensormap3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_qr3dx geom_qr3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_spectrum3dx geom_spectrum3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_affine3dx geom_affine3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_eigen3dx geom_eigen3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_svd3dx geom_svd3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_polar3dx geom_polar3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_box3dx geom_box3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_segment3dx geom_segment3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_ray3dx geom_ray3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_passage3dx geom_passage3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_sample3dx geom_sample3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_hexahedron3dx geom_hexahedron3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_quadratictetrahedron3dx geom_quadratictetrahedron3dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_tetrahedrongradients3dx geom_tetrahedrongradients3dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_hexahedrongradients3dx geom_hexahedrongradients3dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_quadratictetrahedrongradients3dx geom_quadratictetrahedrongradients3dx_read_planes(const double *planes,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_cylindricalpoint3dx geom_cylindricalpoint3dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_sphericalpoint3dx geom_sphericalpoint3dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_tetrahedron3dx geom_tetrahedron3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_barycentric3dx geom_barycentric3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_hit3dx geom_hit3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_triangle3dx geom_triangle3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_patch3dx geom_patch3dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_vector3fx geom_vector3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_point3fx geom_point3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_tensor3fx geom_tensor3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_sym3fx geom_sym3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_symmap3fx geom_symmap3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_tensormap3fx geom_tensormap3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_qr3fx geom_qr3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_spectrum3fx geom_spectrum3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_affine3fx geom_affine3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_eigen3fx geom_eigen3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_svd3fx geom_svd3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_polar3fx geom_polar3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_box3fx geom_box3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_segment3fx geom_segment3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_ray3fx geom_ray3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_passage3fx geom_passage3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_sample3fx geom_sample3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_hexahedron3fx geom_hexahedron3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_quadratictetrahedron3fx geom_quadratictetrahedron3fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_tetrahedrongradients3fx geom_tetrahedrongradients3fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_hexahedrongradients3fx geom_hexahedrongradients3fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_quadratictetrahedrongradients3fx geom_quadratictetrahedrongradients3fx_read_planes(const float *planes,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_cylindricalpoint3fx geom_cylindricalpoint3fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_sphericalpoint3fx geom_sphericalpoint3fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_tetrahedron3fx geom_tetrahedron3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_barycentric3fx geom_barycentric3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_hit3fx geom_hit3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_triangle3fx geom_triangle3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_patch3fx geom_patch3fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_vector2dx geom_vector2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_point2dx geom_point2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_tensor2dx geom_tensor2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_sym2dx geom_sym2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_symmap2dx geom_symmap2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_tensormap2dx geom_tensormap2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_qr2dx geom_qr2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_spectrum2dx geom_spectrum2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_affine2dx geom_affine2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_eigen2dx geom_eigen2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_svd2dx geom_svd2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_polar2dx geom_polar2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_box2dx geom_box2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_segment2dx geom_segment2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_ray2dx geom_ray2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_passage2dx geom_passage2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_sample2dx geom_sample2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_quadrilateral2dx geom_quadrilateral2dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_quadratictriangle2dx geom_quadratictriangle2dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_trianglegradients2dx geom_trianglegradients2dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_quadrilateralgradients2dx geom_quadrilateralgradients2dx_read_planes(const double *planes, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_quadratictrianglegradients2dx geom_quadratictrianglegradients2dx_read_planes(const double *planes,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_polarpoint2dx geom_polarpoint2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_triangle2dx geom_triangle2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_patch2dx geom_patch2dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_vector2fx geom_vector2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_point2fx geom_point2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_tensor2fx geom_tensor2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_sym2fx geom_sym2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_symmap2fx geom_symmap2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_tensormap2fx geom_tensormap2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_qr2fx geom_qr2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_spectrum2fx geom_spectrum2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_affine2fx geom_affine2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_eigen2fx geom_eigen2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_svd2fx geom_svd2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_polar2fx geom_polar2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_box2fx geom_box2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_segment2fx geom_segment2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_ray2fx geom_ray2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_passage2fx geom_passage2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_sample2fx geom_sample2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_quadrilateral2fx geom_quadrilateral2fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_quadratictriangle2fx geom_quadratictriangle2fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_trianglegradients2fx geom_trianglegradients2fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_quadrilateralgradients2fx geom_quadrilateralgradients2fx_read_planes(const float *planes, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_quadratictrianglegradients2fx geom_quadratictrianglegradients2fx_read_planes(const float *planes,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_polarpoint2fx geom_polarpoint2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_triangle2fx geom_triangle2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_patch2fx geom_patch2fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_vector1dx geom_vector1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_point1dx geom_point1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_tensor1dx geom_tensor1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_sym1dx geom_sym1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_symmap1dx geom_symmap1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_tensormap1dx geom_tensormap1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_qr1dx geom_qr1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_spectrum1dx geom_spectrum1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_affine1dx geom_affine1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_eigen1dx geom_eigen1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_svd1dx geom_svd1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_polar1dx geom_polar1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_box1dx geom_box1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_segment1dx geom_segment1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_ray1dx geom_ray1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_passage1dx geom_passage1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_sample1dx geom_sample1dx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_vector1fx geom_vector1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_point1fx geom_point1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_tensor1fx geom_tensor1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_sym1fx geom_sym1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_symmap1fx geom_symmap1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_tensormap1fx geom_tensormap1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_qr1fx geom_qr1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_spectrum1fx geom_spectrum1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_affine1fx geom_affine1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_eigen1fx geom_eigen1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_svd1fx geom_svd1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_polar1fx geom_polar1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_box1fx geom_box1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_segment1fx geom_segment1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_ray1fx geom_ray1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_passage1fx geom_passage1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_sample1fx geom_sample1fx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_realdx geom_realdx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_quatdx geom_quatdx_read_planes(const double *planes, int64_t stride, geom_itemsdx items);
GEOM_API geom_realfx geom_realfx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);
GEOM_API geom_quatfx geom_quatfx_read_planes(const float *planes, int64_t stride, geom_itemsfx items);

/** As `write`, to a struct of arrays. */
/* body/pack/value.h */
GEOM_API void geom_vector3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_vector3dx pack);
GEOM_API void geom_point3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_point3dx pack);
GEOM_API void geom_tensor3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_tensor3dx pack);
GEOM_API void geom_sym3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_sym3dx pack);
GEOM_API void geom_symmap3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_symmap3dx pack);
GEOM_API void geom_tensormap3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_tensormap3dx pack);
GEOM_API void geom_qr3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_qr3dx pack);
GEOM_API void geom_spectrum3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_spectrum3dx pack);
GEOM_API void geom_affine3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_affine3dx pack);
GEOM_API void geom_eigen3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_eigen3dx pack);
GEOM_API void geom_svd3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_svd3dx pack);
GEOM_API void geom_polar3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_polar3dx pack);
GEOM_API void geom_box3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_box3dx pack);
GEOM_API void geom_segment3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_segment3dx pack);
GEOM_API void geom_ray3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_ray3dx pack);
GEOM_API void geom_passage3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_passage3dx pack);
GEOM_API void geom_sample3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_sample3dx pack);
GEOM_API void geom_hexahedron3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_hexahedron3dx pack);
GEOM_API void geom_quadratictetrahedron3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_quadratictetrahedron3dx pack);
GEOM_API void geom_tetrahedrongradients3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_tetrahedrongradients3dx pack);
GEOM_API void geom_hexahedrongradients3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_hexahedrongradients3dx pack);
GEOM_API void geom_quadratictetrahedrongradients3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_quadratictetrahedrongradients3dx pack);
GEOM_API void geom_cylindricalpoint3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_cylindricalpoint3dx pack);
GEOM_API void geom_sphericalpoint3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_sphericalpoint3dx pack);
GEOM_API void geom_tetrahedron3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_tetrahedron3dx pack);
GEOM_API void geom_barycentric3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_barycentric3dx pack);
GEOM_API void geom_hit3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_hit3dx pack);
GEOM_API void geom_triangle3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_triangle3dx pack);
GEOM_API void geom_patch3dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_patch3dx pack);
GEOM_API void geom_vector3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_vector3fx pack);
GEOM_API void geom_point3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_point3fx pack);
GEOM_API void geom_tensor3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_tensor3fx pack);
GEOM_API void geom_sym3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_sym3fx pack);
GEOM_API void geom_symmap3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_symmap3fx pack);
GEOM_API void geom_tensormap3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_tensormap3fx pack);
GEOM_API void geom_qr3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_qr3fx pack);
GEOM_API void geom_spectrum3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_spectrum3fx pack);
GEOM_API void geom_affine3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_affine3fx pack);
GEOM_API void geom_eigen3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_eigen3fx pack);
GEOM_API void geom_svd3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_svd3fx pack);
GEOM_API void geom_polar3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_polar3fx pack);
GEOM_API void geom_box3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_box3fx pack);
GEOM_API void geom_segment3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_segment3fx pack);
GEOM_API void geom_ray3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_ray3fx pack);
GEOM_API void geom_passage3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_passage3fx pack);
GEOM_API void geom_sample3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_sample3fx pack);
GEOM_API void geom_hexahedron3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_hexahedron3fx pack);
GEOM_API void geom_quadratictetrahedron3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_quadratictetrahedron3fx pack);
GEOM_API void geom_tetrahedrongradients3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_tetrahedrongradients3fx pack);
GEOM_API void geom_hexahedrongradients3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_hexahedrongradients3fx pack);
GEOM_API void geom_quadratictetrahedrongradients3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_quadratictetrahedrongradients3fx pack);
GEOM_API void geom_cylindricalpoint3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_cylindricalpoint3fx pack);
GEOM_API void geom_sphericalpoint3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_sphericalpoint3fx pack);
GEOM_API void geom_tetrahedron3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_tetrahedron3fx pack);
GEOM_API void geom_barycentric3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_barycentric3fx pack);
GEOM_API void geom_hit3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_hit3fx pack);
GEOM_API void geom_triangle3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_triangle3fx pack);
GEOM_API void geom_patch3fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_patch3fx pack);
GEOM_API void geom_vector2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_vector2dx pack);
GEOM_API void geom_point2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_point2dx pack);
GEOM_API void geom_tensor2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_tensor2dx pack);
GEOM_API void geom_sym2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_sym2dx pack);
GEOM_API void geom_symmap2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_symmap2dx pack);
GEOM_API void geom_tensormap2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_tensormap2dx pack);
GEOM_API void geom_qr2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_qr2dx pack);
GEOM_API void geom_spectrum2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_spectrum2dx pack);
GEOM_API void geom_affine2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_affine2dx pack);
GEOM_API void geom_eigen2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_eigen2dx pack);
GEOM_API void geom_svd2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_svd2dx pack);
GEOM_API void geom_polar2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_polar2dx pack);
GEOM_API void geom_box2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_box2dx pack);
GEOM_API void geom_segment2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_segment2dx pack);
GEOM_API void geom_ray2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_ray2dx pack);
GEOM_API void geom_passage2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_passage2dx pack);
GEOM_API void geom_sample2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_sample2dx pack);
GEOM_API void geom_quadrilateral2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_quadrilateral2dx pack);
GEOM_API void geom_quadratictriangle2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_quadratictriangle2dx pack);
GEOM_API void geom_trianglegradients2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_trianglegradients2dx pack);
GEOM_API void geom_quadrilateralgradients2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_quadrilateralgradients2dx pack);
GEOM_API void geom_quadratictrianglegradients2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_quadratictrianglegradients2dx pack);
GEOM_API void geom_polarpoint2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_polarpoint2dx pack);
GEOM_API void geom_triangle2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_triangle2dx pack);
GEOM_API void geom_patch2dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_patch2dx pack);
GEOM_API void geom_vector2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_vector2fx pack);
GEOM_API void geom_point2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_point2fx pack);
GEOM_API void geom_tensor2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_tensor2fx pack);
GEOM_API void geom_sym2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_sym2fx pack);
GEOM_API void geom_symmap2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_symmap2fx pack);
GEOM_API void geom_tensormap2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_tensormap2fx pack);
GEOM_API void geom_qr2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_qr2fx pack);
GEOM_API void geom_spectrum2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_spectrum2fx pack);
GEOM_API void geom_affine2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_affine2fx pack);
GEOM_API void geom_eigen2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_eigen2fx pack);
GEOM_API void geom_svd2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_svd2fx pack);
GEOM_API void geom_polar2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_polar2fx pack);
GEOM_API void geom_box2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_box2fx pack);
GEOM_API void geom_segment2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_segment2fx pack);
GEOM_API void geom_ray2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_ray2fx pack);
GEOM_API void geom_passage2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_passage2fx pack);
GEOM_API void geom_sample2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_sample2fx pack);
GEOM_API void geom_quadrilateral2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_quadrilateral2fx pack);
GEOM_API void geom_quadratictriangle2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_quadratictriangle2fx pack);
GEOM_API void geom_trianglegradients2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_trianglegradients2fx pack);
GEOM_API void geom_quadrilateralgradients2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_quadrilateralgradients2fx pack);
GEOM_API void geom_quadratictrianglegradients2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_quadratictrianglegradients2fx pack);
GEOM_API void geom_polarpoint2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items,
    geom_polarpoint2fx pack);
GEOM_API void geom_triangle2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_triangle2fx pack);
GEOM_API void geom_patch2fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_patch2fx pack);
GEOM_API void geom_vector1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_vector1dx pack);
GEOM_API void geom_point1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_point1dx pack);
GEOM_API void geom_tensor1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_tensor1dx pack);
GEOM_API void geom_sym1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_sym1dx pack);
GEOM_API void geom_symmap1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_symmap1dx pack);
GEOM_API void geom_tensormap1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items,
    geom_tensormap1dx pack);
GEOM_API void geom_qr1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_qr1dx pack);
GEOM_API void geom_spectrum1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_spectrum1dx pack);
GEOM_API void geom_affine1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_affine1dx pack);
GEOM_API void geom_eigen1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_eigen1dx pack);
GEOM_API void geom_svd1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_svd1dx pack);
GEOM_API void geom_polar1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_polar1dx pack);
GEOM_API void geom_box1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_box1dx pack);
GEOM_API void geom_segment1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_segment1dx pack);
GEOM_API void geom_ray1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_ray1dx pack);
GEOM_API void geom_passage1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_passage1dx pack);
GEOM_API void geom_sample1dx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_sample1dx pack);
GEOM_API void geom_vector1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_vector1fx pack);
GEOM_API void geom_point1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_point1fx pack);
GEOM_API void geom_tensor1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_tensor1fx pack);
GEOM_API void geom_sym1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_sym1fx pack);
GEOM_API void geom_symmap1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_symmap1fx pack);
GEOM_API void geom_tensormap1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_tensormap1fx pack);
GEOM_API void geom_qr1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_qr1fx pack);
GEOM_API void geom_spectrum1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_spectrum1fx pack);
GEOM_API void geom_affine1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_affine1fx pack);
GEOM_API void geom_eigen1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_eigen1fx pack);
GEOM_API void geom_svd1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_svd1fx pack);
GEOM_API void geom_polar1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_polar1fx pack);
GEOM_API void geom_box1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_box1fx pack);
GEOM_API void geom_segment1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_segment1fx pack);
GEOM_API void geom_ray1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_ray1fx pack);
GEOM_API void geom_passage1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_passage1fx pack);
GEOM_API void geom_sample1fx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_sample1fx pack);
GEOM_API void geom_realdx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_realdx pack);
GEOM_API void geom_quatdx_write_planes(double *planes, int64_t stride, geom_itemsdx items, geom_quatdx pack);
GEOM_API void geom_realfx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_realfx pack);
GEOM_API void geom_quatfx_write_planes(float *planes, int64_t stride, geom_itemsfx items, geom_quatfx pack);

/** For each item i, `array[indices[i * stride]]`. The second vertices of faces are `(vertices, faces + 1, 3, items)`.
 * @pre Each index is within @p array. */
/* body/pack/value.h */
GEOM_API geom_vector3dx geom_vector3dx_read_indexed(const geom_vector3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_point3dx geom_point3dx_read_indexed(const geom_point3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_tensor3dx geom_tensor3dx_read_indexed(const geom_tensor3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_sym3dx geom_sym3dx_read_indexed(const geom_sym3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_symmap3dx geom_symmap3dx_read_indexed(const geom_symmap3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_tensormap3dx geom_tensormap3dx_read_indexed(const geom_tensormap3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_qr3dx geom_qr3dx_read_indexed(const geom_qr3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_spectrum3dx geom_spectrum3dx_read_indexed(const geom_spectrum3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_affine3dx geom_affine3dx_read_indexed(const geom_affine3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_eigen3dx geom_eigen3dx_read_indexed(const geom_eigen3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_svd3dx geom_svd3dx_read_indexed(const geom_svd3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_polar3dx geom_polar3dx_read_indexed(const geom_polar3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_box3dx geom_box3dx_read_indexed(const geom_box3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_segment3dx geom_segment3dx_read_indexed(const geom_segment3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_ray3dx geom_ray3dx_read_indexed(const geom_ray3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_passage3dx geom_passage3dx_read_indexed(const geom_passage3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_sample3dx geom_sample3dx_read_indexed(const geom_sample3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_hexahedron3dx geom_hexahedron3dx_read_indexed(const geom_hexahedron3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_quadratictetrahedron3dx geom_quadratictetrahedron3dx_read_indexed(const geom_quadratictetrahedron3d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_tetrahedrongradients3dx geom_tetrahedrongradients3dx_read_indexed(const geom_tetrahedrongradients3d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_hexahedrongradients3dx geom_hexahedrongradients3dx_read_indexed(const geom_hexahedrongradients3d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_quadratictetrahedrongradients3dx geom_quadratictetrahedrongradients3dx_read_indexed(const geom_quadratictetrahedrongradients3d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_cylindricalpoint3dx geom_cylindricalpoint3dx_read_indexed(const geom_cylindricalpoint3d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_sphericalpoint3dx geom_sphericalpoint3dx_read_indexed(const geom_sphericalpoint3d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_tetrahedron3dx geom_tetrahedron3dx_read_indexed(const geom_tetrahedron3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_barycentric3dx geom_barycentric3dx_read_indexed(const geom_barycentric3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_hit3dx geom_hit3dx_read_indexed(const geom_hit3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_triangle3dx geom_triangle3dx_read_indexed(const geom_triangle3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_patch3dx geom_patch3dx_read_indexed(const geom_patch3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_vector3fx geom_vector3fx_read_indexed(const geom_vector3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_point3fx geom_point3fx_read_indexed(const geom_point3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_tensor3fx geom_tensor3fx_read_indexed(const geom_tensor3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_sym3fx geom_sym3fx_read_indexed(const geom_sym3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_symmap3fx geom_symmap3fx_read_indexed(const geom_symmap3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_tensormap3fx geom_tensormap3fx_read_indexed(const geom_tensormap3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_qr3fx geom_qr3fx_read_indexed(const geom_qr3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_spectrum3fx geom_spectrum3fx_read_indexed(const geom_spectrum3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_affine3fx geom_affine3fx_read_indexed(const geom_affine3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_eigen3fx geom_eigen3fx_read_indexed(const geom_eigen3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_svd3fx geom_svd3fx_read_indexed(const geom_svd3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_polar3fx geom_polar3fx_read_indexed(const geom_polar3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_box3fx geom_box3fx_read_indexed(const geom_box3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_segment3fx geom_segment3fx_read_indexed(const geom_segment3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_ray3fx geom_ray3fx_read_indexed(const geom_ray3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_passage3fx geom_passage3fx_read_indexed(const geom_passage3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_sample3fx geom_sample3fx_read_indexed(const geom_sample3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_hexahedron3fx geom_hexahedron3fx_read_indexed(const geom_hexahedron3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_quadratictetrahedron3fx geom_quadratictetrahedron3fx_read_indexed(const geom_quadratictetrahedron3f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_tetrahedrongradients3fx geom_tetrahedrongradients3fx_read_indexed(const geom_tetrahedrongradients3f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_hexahedrongradients3fx geom_hexahedrongradients3fx_read_indexed(const geom_hexahedrongradients3f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_quadratictetrahedrongradients3fx geom_quadratictetrahedrongradients3fx_read_indexed(const geom_quadratictetrahedrongradients3f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_cylindricalpoint3fx geom_cylindricalpoint3fx_read_indexed(const geom_cylindricalpoint3f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_sphericalpoint3fx geom_sphericalpoint3fx_read_indexed(const geom_sphericalpoint3f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_tetrahedron3fx geom_tetrahedron3fx_read_indexed(const geom_tetrahedron3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_barycentric3fx geom_barycentric3fx_read_indexed(const geom_barycentric3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_hit3fx geom_hit3fx_read_indexed(const geom_hit3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_triangle3fx geom_triangle3fx_read_indexed(const geom_triangle3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_patch3fx geom_patch3fx_read_indexed(const geom_patch3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_vector2dx geom_vector2dx_read_indexed(const geom_vector2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_point2dx geom_point2dx_read_indexed(const geom_point2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_tensor2dx geom_tensor2dx_read_indexed(const geom_tensor2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_sym2dx geom_sym2dx_read_indexed(const geom_sym2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_symmap2dx geom_symmap2dx_read_indexed(const geom_symmap2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_tensormap2dx geom_tensormap2dx_read_indexed(const geom_tensormap2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_qr2dx geom_qr2dx_read_indexed(const geom_qr2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_spectrum2dx geom_spectrum2dx_read_indexed(const geom_spectrum2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_affine2dx geom_affine2dx_read_indexed(const geom_affine2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_eigen2dx geom_eigen2dx_read_indexed(const geom_eigen2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_svd2dx geom_svd2dx_read_indexed(const geom_svd2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_polar2dx geom_polar2dx_read_indexed(const geom_polar2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_box2dx geom_box2dx_read_indexed(const geom_box2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_segment2dx geom_segment2dx_read_indexed(const geom_segment2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_ray2dx geom_ray2dx_read_indexed(const geom_ray2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_passage2dx geom_passage2dx_read_indexed(const geom_passage2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_sample2dx geom_sample2dx_read_indexed(const geom_sample2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_quadrilateral2dx geom_quadrilateral2dx_read_indexed(const geom_quadrilateral2d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_quadratictriangle2dx geom_quadratictriangle2dx_read_indexed(const geom_quadratictriangle2d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_trianglegradients2dx geom_trianglegradients2dx_read_indexed(const geom_trianglegradients2d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_quadrilateralgradients2dx geom_quadrilateralgradients2dx_read_indexed(const geom_quadrilateralgradients2d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_quadratictrianglegradients2dx geom_quadratictrianglegradients2dx_read_indexed(const geom_quadratictrianglegradients2d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items);
GEOM_API geom_polarpoint2dx geom_polarpoint2dx_read_indexed(const geom_polarpoint2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_triangle2dx geom_triangle2dx_read_indexed(const geom_triangle2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_patch2dx geom_patch2dx_read_indexed(const geom_patch2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_vector2fx geom_vector2fx_read_indexed(const geom_vector2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_point2fx geom_point2fx_read_indexed(const geom_point2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_tensor2fx geom_tensor2fx_read_indexed(const geom_tensor2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_sym2fx geom_sym2fx_read_indexed(const geom_sym2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_symmap2fx geom_symmap2fx_read_indexed(const geom_symmap2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_tensormap2fx geom_tensormap2fx_read_indexed(const geom_tensormap2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_qr2fx geom_qr2fx_read_indexed(const geom_qr2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_spectrum2fx geom_spectrum2fx_read_indexed(const geom_spectrum2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_affine2fx geom_affine2fx_read_indexed(const geom_affine2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_eigen2fx geom_eigen2fx_read_indexed(const geom_eigen2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_svd2fx geom_svd2fx_read_indexed(const geom_svd2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_polar2fx geom_polar2fx_read_indexed(const geom_polar2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_box2fx geom_box2fx_read_indexed(const geom_box2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_segment2fx geom_segment2fx_read_indexed(const geom_segment2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_ray2fx geom_ray2fx_read_indexed(const geom_ray2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_passage2fx geom_passage2fx_read_indexed(const geom_passage2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_sample2fx geom_sample2fx_read_indexed(const geom_sample2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_quadrilateral2fx geom_quadrilateral2fx_read_indexed(const geom_quadrilateral2f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_quadratictriangle2fx geom_quadratictriangle2fx_read_indexed(const geom_quadratictriangle2f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_trianglegradients2fx geom_trianglegradients2fx_read_indexed(const geom_trianglegradients2f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_quadrilateralgradients2fx geom_quadrilateralgradients2fx_read_indexed(const geom_quadrilateralgradients2f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_quadratictrianglegradients2fx geom_quadratictrianglegradients2fx_read_indexed(const geom_quadratictrianglegradients2f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items);
GEOM_API geom_polarpoint2fx geom_polarpoint2fx_read_indexed(const geom_polarpoint2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_triangle2fx geom_triangle2fx_read_indexed(const geom_triangle2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_patch2fx geom_patch2fx_read_indexed(const geom_patch2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_vector1dx geom_vector1dx_read_indexed(const geom_vector1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_point1dx geom_point1dx_read_indexed(const geom_point1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_tensor1dx geom_tensor1dx_read_indexed(const geom_tensor1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_sym1dx geom_sym1dx_read_indexed(const geom_sym1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_symmap1dx geom_symmap1dx_read_indexed(const geom_symmap1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_tensormap1dx geom_tensormap1dx_read_indexed(const geom_tensormap1d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_qr1dx geom_qr1dx_read_indexed(const geom_qr1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_spectrum1dx geom_spectrum1dx_read_indexed(const geom_spectrum1d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_affine1dx geom_affine1dx_read_indexed(const geom_affine1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_eigen1dx geom_eigen1dx_read_indexed(const geom_eigen1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_svd1dx geom_svd1dx_read_indexed(const geom_svd1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_polar1dx geom_polar1dx_read_indexed(const geom_polar1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_box1dx geom_box1dx_read_indexed(const geom_box1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_segment1dx geom_segment1dx_read_indexed(const geom_segment1d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_ray1dx geom_ray1dx_read_indexed(const geom_ray1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_passage1dx geom_passage1dx_read_indexed(const geom_passage1d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items);
GEOM_API geom_sample1dx geom_sample1dx_read_indexed(const geom_sample1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_vector1fx geom_vector1fx_read_indexed(const geom_vector1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_point1fx geom_point1fx_read_indexed(const geom_point1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_tensor1fx geom_tensor1fx_read_indexed(const geom_tensor1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_sym1fx geom_sym1fx_read_indexed(const geom_sym1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_symmap1fx geom_symmap1fx_read_indexed(const geom_symmap1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_tensormap1fx geom_tensormap1fx_read_indexed(const geom_tensormap1f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_qr1fx geom_qr1fx_read_indexed(const geom_qr1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_spectrum1fx geom_spectrum1fx_read_indexed(const geom_spectrum1f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_affine1fx geom_affine1fx_read_indexed(const geom_affine1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_eigen1fx geom_eigen1fx_read_indexed(const geom_eigen1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_svd1fx geom_svd1fx_read_indexed(const geom_svd1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_polar1fx geom_polar1fx_read_indexed(const geom_polar1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_box1fx geom_box1fx_read_indexed(const geom_box1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_segment1fx geom_segment1fx_read_indexed(const geom_segment1f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_ray1fx geom_ray1fx_read_indexed(const geom_ray1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_passage1fx geom_passage1fx_read_indexed(const geom_passage1f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items);
GEOM_API geom_sample1fx geom_sample1fx_read_indexed(const geom_sample1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_realdx geom_realdx_read_indexed(const double *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_quatdx geom_quatdx_read_indexed(const geom_quatd *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items);
GEOM_API geom_realfx geom_realfx_read_indexed(const float *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);
GEOM_API geom_quatfx geom_quatfx_read_indexed(const geom_quatf *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items);

/** Writes each item's lane to `array[indices[i * stride]]`. @pre Each index is within @p array, and no two are equal.
 */
/* body/pack/value.h */
GEOM_API void geom_vector3dx_write_indexed(geom_vector3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_vector3dx pack);
GEOM_API void geom_point3dx_write_indexed(geom_point3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_point3dx pack);
GEOM_API void geom_tensor3dx_write_indexed(geom_tensor3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_tensor3dx pack);
GEOM_API void geom_sym3dx_write_indexed(geom_sym3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_sym3dx pack);
GEOM_API void geom_symmap3dx_write_indexed(geom_symmap3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_symmap3dx pack);
GEOM_API void geom_tensormap3dx_write_indexed(geom_tensormap3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_tensormap3dx pack);
GEOM_API void geom_qr3dx_write_indexed(geom_qr3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_qr3dx pack);
GEOM_API void geom_spectrum3dx_write_indexed(geom_spectrum3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_spectrum3dx pack);
GEOM_API void geom_affine3dx_write_indexed(geom_affine3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_affine3dx pack);
GEOM_API void geom_eigen3dx_write_indexed(geom_eigen3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_eigen3dx pack);
GEOM_API void geom_svd3dx_write_indexed(geom_svd3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_svd3dx pack);
GEOM_API void geom_polar3dx_write_indexed(geom_polar3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_polar3dx pack);
GEOM_API void geom_box3dx_write_indexed(geom_box3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_box3dx pack);
GEOM_API void geom_segment3dx_write_indexed(geom_segment3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_segment3dx pack);
GEOM_API void geom_ray3dx_write_indexed(geom_ray3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_ray3dx pack);
GEOM_API void geom_passage3dx_write_indexed(geom_passage3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_passage3dx pack);
GEOM_API void geom_sample3dx_write_indexed(geom_sample3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_sample3dx pack);
GEOM_API void geom_hexahedron3dx_write_indexed(geom_hexahedron3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_hexahedron3dx pack);
GEOM_API void geom_quadratictetrahedron3dx_write_indexed(geom_quadratictetrahedron3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items, geom_quadratictetrahedron3dx pack);
GEOM_API void geom_tetrahedrongradients3dx_write_indexed(geom_tetrahedrongradients3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items, geom_tetrahedrongradients3dx pack);
GEOM_API void geom_hexahedrongradients3dx_write_indexed(geom_hexahedrongradients3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items, geom_hexahedrongradients3dx pack);
GEOM_API void geom_quadratictetrahedrongradients3dx_write_indexed(geom_quadratictetrahedrongradients3d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quadratictetrahedrongradients3dx pack);
GEOM_API void geom_cylindricalpoint3dx_write_indexed(geom_cylindricalpoint3d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items, geom_cylindricalpoint3dx pack);
GEOM_API void geom_sphericalpoint3dx_write_indexed(geom_sphericalpoint3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_sphericalpoint3dx pack);
GEOM_API void geom_tetrahedron3dx_write_indexed(geom_tetrahedron3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_tetrahedron3dx pack);
GEOM_API void geom_barycentric3dx_write_indexed(geom_barycentric3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_barycentric3dx pack);
GEOM_API void geom_hit3dx_write_indexed(geom_hit3d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_hit3dx pack);
GEOM_API void geom_triangle3dx_write_indexed(geom_triangle3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_triangle3dx pack);
GEOM_API void geom_patch3dx_write_indexed(geom_patch3d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_patch3dx pack);
GEOM_API void geom_vector3fx_write_indexed(geom_vector3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_vector3fx pack);
GEOM_API void geom_point3fx_write_indexed(geom_point3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_point3fx pack);
GEOM_API void geom_tensor3fx_write_indexed(geom_tensor3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_tensor3fx pack);
GEOM_API void geom_sym3fx_write_indexed(geom_sym3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_sym3fx pack);
GEOM_API void geom_symmap3fx_write_indexed(geom_symmap3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_symmap3fx pack);
GEOM_API void geom_tensormap3fx_write_indexed(geom_tensormap3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_tensormap3fx pack);
GEOM_API void geom_qr3fx_write_indexed(geom_qr3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_qr3fx pack);
GEOM_API void geom_spectrum3fx_write_indexed(geom_spectrum3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_spectrum3fx pack);
GEOM_API void geom_affine3fx_write_indexed(geom_affine3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_affine3fx pack);
GEOM_API void geom_eigen3fx_write_indexed(geom_eigen3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_eigen3fx pack);
GEOM_API void geom_svd3fx_write_indexed(geom_svd3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_svd3fx pack);
GEOM_API void geom_polar3fx_write_indexed(geom_polar3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_polar3fx pack);
GEOM_API void geom_box3fx_write_indexed(geom_box3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_box3fx pack);
GEOM_API void geom_segment3fx_write_indexed(geom_segment3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_segment3fx pack);
GEOM_API void geom_ray3fx_write_indexed(geom_ray3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_ray3fx pack);
GEOM_API void geom_passage3fx_write_indexed(geom_passage3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_passage3fx pack);
GEOM_API void geom_sample3fx_write_indexed(geom_sample3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_sample3fx pack);
GEOM_API void geom_hexahedron3fx_write_indexed(geom_hexahedron3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_hexahedron3fx pack);
GEOM_API void geom_quadratictetrahedron3fx_write_indexed(geom_quadratictetrahedron3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items, geom_quadratictetrahedron3fx pack);
GEOM_API void geom_tetrahedrongradients3fx_write_indexed(geom_tetrahedrongradients3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items, geom_tetrahedrongradients3fx pack);
GEOM_API void geom_hexahedrongradients3fx_write_indexed(geom_hexahedrongradients3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items, geom_hexahedrongradients3fx pack);
GEOM_API void geom_quadratictetrahedrongradients3fx_write_indexed(geom_quadratictetrahedrongradients3f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quadratictetrahedrongradients3fx pack);
GEOM_API void geom_cylindricalpoint3fx_write_indexed(geom_cylindricalpoint3f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items, geom_cylindricalpoint3fx pack);
GEOM_API void geom_sphericalpoint3fx_write_indexed(geom_sphericalpoint3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_sphericalpoint3fx pack);
GEOM_API void geom_tetrahedron3fx_write_indexed(geom_tetrahedron3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_tetrahedron3fx pack);
GEOM_API void geom_barycentric3fx_write_indexed(geom_barycentric3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_barycentric3fx pack);
GEOM_API void geom_hit3fx_write_indexed(geom_hit3f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_hit3fx pack);
GEOM_API void geom_triangle3fx_write_indexed(geom_triangle3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_triangle3fx pack);
GEOM_API void geom_patch3fx_write_indexed(geom_patch3f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_patch3fx pack);
GEOM_API void geom_vector2dx_write_indexed(geom_vector2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_vector2dx pack);
GEOM_API void geom_point2dx_write_indexed(geom_point2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_point2dx pack);
GEOM_API void geom_tensor2dx_write_indexed(geom_tensor2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_tensor2dx pack);
GEOM_API void geom_sym2dx_write_indexed(geom_sym2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_sym2dx pack);
GEOM_API void geom_symmap2dx_write_indexed(geom_symmap2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_symmap2dx pack);
GEOM_API void geom_tensormap2dx_write_indexed(geom_tensormap2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_tensormap2dx pack);
GEOM_API void geom_qr2dx_write_indexed(geom_qr2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_qr2dx pack);
GEOM_API void geom_spectrum2dx_write_indexed(geom_spectrum2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_spectrum2dx pack);
GEOM_API void geom_affine2dx_write_indexed(geom_affine2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_affine2dx pack);
GEOM_API void geom_eigen2dx_write_indexed(geom_eigen2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_eigen2dx pack);
GEOM_API void geom_svd2dx_write_indexed(geom_svd2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_svd2dx pack);
GEOM_API void geom_polar2dx_write_indexed(geom_polar2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_polar2dx pack);
GEOM_API void geom_box2dx_write_indexed(geom_box2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_box2dx pack);
GEOM_API void geom_segment2dx_write_indexed(geom_segment2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_segment2dx pack);
GEOM_API void geom_ray2dx_write_indexed(geom_ray2d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_ray2dx pack);
GEOM_API void geom_passage2dx_write_indexed(geom_passage2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_passage2dx pack);
GEOM_API void geom_sample2dx_write_indexed(geom_sample2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_sample2dx pack);
GEOM_API void geom_quadrilateral2dx_write_indexed(geom_quadrilateral2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_quadrilateral2dx pack);
GEOM_API void geom_quadratictriangle2dx_write_indexed(geom_quadratictriangle2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items, geom_quadratictriangle2dx pack);
GEOM_API void geom_trianglegradients2dx_write_indexed(geom_trianglegradients2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items, geom_trianglegradients2dx pack);
GEOM_API void geom_quadrilateralgradients2dx_write_indexed(geom_quadrilateralgradients2d *array, const int64_t *indices,
    int64_t stride, geom_itemsdx items, geom_quadrilateralgradients2dx pack);
GEOM_API void geom_quadratictrianglegradients2dx_write_indexed(geom_quadratictrianglegradients2d *array,
    const int64_t *indices, int64_t stride, geom_itemsdx items, geom_quadratictrianglegradients2dx pack);
GEOM_API void geom_polarpoint2dx_write_indexed(geom_polarpoint2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_polarpoint2dx pack);
GEOM_API void geom_triangle2dx_write_indexed(geom_triangle2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_triangle2dx pack);
GEOM_API void geom_patch2dx_write_indexed(geom_patch2d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_patch2dx pack);
GEOM_API void geom_vector2fx_write_indexed(geom_vector2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_vector2fx pack);
GEOM_API void geom_point2fx_write_indexed(geom_point2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_point2fx pack);
GEOM_API void geom_tensor2fx_write_indexed(geom_tensor2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_tensor2fx pack);
GEOM_API void geom_sym2fx_write_indexed(geom_sym2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_sym2fx pack);
GEOM_API void geom_symmap2fx_write_indexed(geom_symmap2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_symmap2fx pack);
GEOM_API void geom_tensormap2fx_write_indexed(geom_tensormap2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_tensormap2fx pack);
GEOM_API void geom_qr2fx_write_indexed(geom_qr2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_qr2fx pack);
GEOM_API void geom_spectrum2fx_write_indexed(geom_spectrum2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_spectrum2fx pack);
GEOM_API void geom_affine2fx_write_indexed(geom_affine2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_affine2fx pack);
GEOM_API void geom_eigen2fx_write_indexed(geom_eigen2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_eigen2fx pack);
GEOM_API void geom_svd2fx_write_indexed(geom_svd2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_svd2fx pack);
GEOM_API void geom_polar2fx_write_indexed(geom_polar2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_polar2fx pack);
GEOM_API void geom_box2fx_write_indexed(geom_box2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_box2fx pack);
GEOM_API void geom_segment2fx_write_indexed(geom_segment2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_segment2fx pack);
GEOM_API void geom_ray2fx_write_indexed(geom_ray2f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_ray2fx pack);
GEOM_API void geom_passage2fx_write_indexed(geom_passage2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_passage2fx pack);
GEOM_API void geom_sample2fx_write_indexed(geom_sample2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_sample2fx pack);
GEOM_API void geom_quadrilateral2fx_write_indexed(geom_quadrilateral2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_quadrilateral2fx pack);
GEOM_API void geom_quadratictriangle2fx_write_indexed(geom_quadratictriangle2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items, geom_quadratictriangle2fx pack);
GEOM_API void geom_trianglegradients2fx_write_indexed(geom_trianglegradients2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items, geom_trianglegradients2fx pack);
GEOM_API void geom_quadrilateralgradients2fx_write_indexed(geom_quadrilateralgradients2f *array, const int64_t *indices,
    int64_t stride, geom_itemsfx items, geom_quadrilateralgradients2fx pack);
GEOM_API void geom_quadratictrianglegradients2fx_write_indexed(geom_quadratictrianglegradients2f *array,
    const int64_t *indices, int64_t stride, geom_itemsfx items, geom_quadratictrianglegradients2fx pack);
GEOM_API void geom_polarpoint2fx_write_indexed(geom_polarpoint2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_polarpoint2fx pack);
GEOM_API void geom_triangle2fx_write_indexed(geom_triangle2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_triangle2fx pack);
GEOM_API void geom_patch2fx_write_indexed(geom_patch2f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_patch2fx pack);
GEOM_API void geom_vector1dx_write_indexed(geom_vector1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_vector1dx pack);
GEOM_API void geom_point1dx_write_indexed(geom_point1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_point1dx pack);
GEOM_API void geom_tensor1dx_write_indexed(geom_tensor1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_tensor1dx pack);
GEOM_API void geom_sym1dx_write_indexed(geom_sym1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_sym1dx pack);
GEOM_API void geom_symmap1dx_write_indexed(geom_symmap1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_symmap1dx pack);
GEOM_API void geom_tensormap1dx_write_indexed(geom_tensormap1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_tensormap1dx pack);
GEOM_API void geom_qr1dx_write_indexed(geom_qr1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_qr1dx pack);
GEOM_API void geom_spectrum1dx_write_indexed(geom_spectrum1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_spectrum1dx pack);
GEOM_API void geom_affine1dx_write_indexed(geom_affine1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_affine1dx pack);
GEOM_API void geom_eigen1dx_write_indexed(geom_eigen1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_eigen1dx pack);
GEOM_API void geom_svd1dx_write_indexed(geom_svd1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_svd1dx pack);
GEOM_API void geom_polar1dx_write_indexed(geom_polar1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_polar1dx pack);
GEOM_API void geom_box1dx_write_indexed(geom_box1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_box1dx pack);
GEOM_API void geom_segment1dx_write_indexed(geom_segment1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_segment1dx pack);
GEOM_API void geom_ray1dx_write_indexed(geom_ray1d *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_ray1dx pack);
GEOM_API void geom_passage1dx_write_indexed(geom_passage1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_passage1dx pack);
GEOM_API void geom_sample1dx_write_indexed(geom_sample1d *array, const int64_t *indices, int64_t stride,
    geom_itemsdx items, geom_sample1dx pack);
GEOM_API void geom_vector1fx_write_indexed(geom_vector1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_vector1fx pack);
GEOM_API void geom_point1fx_write_indexed(geom_point1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_point1fx pack);
GEOM_API void geom_tensor1fx_write_indexed(geom_tensor1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_tensor1fx pack);
GEOM_API void geom_sym1fx_write_indexed(geom_sym1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_sym1fx pack);
GEOM_API void geom_symmap1fx_write_indexed(geom_symmap1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_symmap1fx pack);
GEOM_API void geom_tensormap1fx_write_indexed(geom_tensormap1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_tensormap1fx pack);
GEOM_API void geom_qr1fx_write_indexed(geom_qr1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_qr1fx pack);
GEOM_API void geom_spectrum1fx_write_indexed(geom_spectrum1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_spectrum1fx pack);
GEOM_API void geom_affine1fx_write_indexed(geom_affine1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_affine1fx pack);
GEOM_API void geom_eigen1fx_write_indexed(geom_eigen1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_eigen1fx pack);
GEOM_API void geom_svd1fx_write_indexed(geom_svd1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_svd1fx pack);
GEOM_API void geom_polar1fx_write_indexed(geom_polar1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_polar1fx pack);
GEOM_API void geom_box1fx_write_indexed(geom_box1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_box1fx pack);
GEOM_API void geom_segment1fx_write_indexed(geom_segment1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_segment1fx pack);
GEOM_API void geom_ray1fx_write_indexed(geom_ray1f *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_ray1fx pack);
GEOM_API void geom_passage1fx_write_indexed(geom_passage1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_passage1fx pack);
GEOM_API void geom_sample1fx_write_indexed(geom_sample1f *array, const int64_t *indices, int64_t stride,
    geom_itemsfx items, geom_sample1fx pack);
GEOM_API void geom_realdx_write_indexed(double *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_realdx pack);
GEOM_API void geom_quatdx_write_indexed(geom_quatd *array, const int64_t *indices, int64_t stride, geom_itemsdx items,
    geom_quatdx pack);
GEOM_API void geom_realfx_write_indexed(float *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_realfx pack);
GEOM_API void geom_quatfx_write_indexed(geom_quatf *array, const int64_t *indices, int64_t stride, geom_itemsfx items,
    geom_quatfx pack);

/** @p value in every lane. */
/* body/pack/value.h */
GEOM_API geom_vector3dx geom_vector3dx_splat(geom_vector3d value);
GEOM_API geom_point3dx geom_point3dx_splat(geom_point3d value);
GEOM_API geom_tensor3dx geom_tensor3dx_splat(geom_tensor3d value);
GEOM_API geom_sym3dx geom_sym3dx_splat(geom_sym3d value);
GEOM_API geom_symmap3dx geom_symmap3dx_splat(geom_symmap3d value);
GEOM_API geom_tensormap3dx geom_tensormap3dx_splat(geom_tensormap3d value);
GEOM_API geom_qr3dx geom_qr3dx_splat(geom_qr3d value);
GEOM_API geom_spectrum3dx geom_spectrum3dx_splat(geom_spectrum3d value);
GEOM_API geom_affine3dx geom_affine3dx_splat(geom_affine3d value);
GEOM_API geom_eigen3dx geom_eigen3dx_splat(geom_eigen3d value);
GEOM_API geom_svd3dx geom_svd3dx_splat(geom_svd3d value);
GEOM_API geom_polar3dx geom_polar3dx_splat(geom_polar3d value);
GEOM_API geom_box3dx geom_box3dx_splat(geom_box3d value);
GEOM_API geom_segment3dx geom_segment3dx_splat(geom_segment3d value);
GEOM_API geom_ray3dx geom_ray3dx_splat(geom_ray3d value);
GEOM_API geom_passage3dx geom_passage3dx_splat(geom_passage3d value);
GEOM_API geom_sample3dx geom_sample3dx_splat(geom_sample3d value);
GEOM_API geom_hexahedron3dx geom_hexahedron3dx_splat(geom_hexahedron3d value);
GEOM_API geom_quadratictetrahedron3dx geom_quadratictetrahedron3dx_splat(geom_quadratictetrahedron3d value);
GEOM_API geom_tetrahedrongradients3dx geom_tetrahedrongradients3dx_splat(geom_tetrahedrongradients3d value);
GEOM_API geom_hexahedrongradients3dx geom_hexahedrongradients3dx_splat(geom_hexahedrongradients3d value);
GEOM_API geom_quadratictetrahedrongradients3dx geom_quadratictetrahedrongradients3dx_splat(geom_quadratictetrahedrongradients3d value);
GEOM_API geom_cylindricalpoint3dx geom_cylindricalpoint3dx_splat(geom_cylindricalpoint3d value);
GEOM_API geom_sphericalpoint3dx geom_sphericalpoint3dx_splat(geom_sphericalpoint3d value);
GEOM_API geom_tetrahedron3dx geom_tetrahedron3dx_splat(geom_tetrahedron3d value);
GEOM_API geom_barycentric3dx geom_barycentric3dx_splat(geom_barycentric3d value);
GEOM_API geom_hit3dx geom_hit3dx_splat(geom_hit3d value);
GEOM_API geom_triangle3dx geom_triangle3dx_splat(geom_triangle3d value);
GEOM_API geom_patch3dx geom_patch3dx_splat(geom_patch3d value);
GEOM_API geom_vector3fx geom_vector3fx_splat(geom_vector3f value);
GEOM_API geom_point3fx geom_point3fx_splat(geom_point3f value);
GEOM_API geom_tensor3fx geom_tensor3fx_splat(geom_tensor3f value);
GEOM_API geom_sym3fx geom_sym3fx_splat(geom_sym3f value);
GEOM_API geom_symmap3fx geom_symmap3fx_splat(geom_symmap3f value);
GEOM_API geom_tensormap3fx geom_tensormap3fx_splat(geom_tensormap3f value);
GEOM_API geom_qr3fx geom_qr3fx_splat(geom_qr3f value);
GEOM_API geom_spectrum3fx geom_spectrum3fx_splat(geom_spectrum3f value);
GEOM_API geom_affine3fx geom_affine3fx_splat(geom_affine3f value);
GEOM_API geom_eigen3fx geom_eigen3fx_splat(geom_eigen3f value);
GEOM_API geom_svd3fx geom_svd3fx_splat(geom_svd3f value);
GEOM_API geom_polar3fx geom_polar3fx_splat(geom_polar3f value);
GEOM_API geom_box3fx geom_box3fx_splat(geom_box3f value);
GEOM_API geom_segment3fx geom_segment3fx_splat(geom_segment3f value);
GEOM_API geom_ray3fx geom_ray3fx_splat(geom_ray3f value);
GEOM_API geom_passage3fx geom_passage3fx_splat(geom_passage3f value);
GEOM_API geom_sample3fx geom_sample3fx_splat(geom_sample3f value);
GEOM_API geom_hexahedron3fx geom_hexahedron3fx_splat(geom_hexahedron3f value);
GEOM_API geom_quadratictetrahedron3fx geom_quadratictetrahedron3fx_splat(geom_quadratictetrahedron3f value);
GEOM_API geom_tetrahedrongradients3fx geom_tetrahedrongradients3fx_splat(geom_tetrahedrongradients3f value);
GEOM_API geom_hexahedrongradients3fx geom_hexahedrongradients3fx_splat(geom_hexahedrongradients3f value);
GEOM_API geom_quadratictetrahedrongradients3fx geom_quadratictetrahedrongradients3fx_splat(geom_quadratictetrahedrongradients3f value);
GEOM_API geom_cylindricalpoint3fx geom_cylindricalpoint3fx_splat(geom_cylindricalpoint3f value);
GEOM_API geom_sphericalpoint3fx geom_sphericalpoint3fx_splat(geom_sphericalpoint3f value);
GEOM_API geom_tetrahedron3fx geom_tetrahedron3fx_splat(geom_tetrahedron3f value);
GEOM_API geom_barycentric3fx geom_barycentric3fx_splat(geom_barycentric3f value);
GEOM_API geom_hit3fx geom_hit3fx_splat(geom_hit3f value);
GEOM_API geom_triangle3fx geom_triangle3fx_splat(geom_triangle3f value);
GEOM_API geom_patch3fx geom_patch3fx_splat(geom_patch3f value);
GEOM_API geom_vector2dx geom_vector2dx_splat(geom_vector2d value);
GEOM_API geom_point2dx geom_point2dx_splat(geom_point2d value);
GEOM_API geom_tensor2dx geom_tensor2dx_splat(geom_tensor2d value);
GEOM_API geom_sym2dx geom_sym2dx_splat(geom_sym2d value);
GEOM_API geom_symmap2dx geom_symmap2dx_splat(geom_symmap2d value);
GEOM_API geom_tensormap2dx geom_tensormap2dx_splat(geom_tensormap2d value);
GEOM_API geom_qr2dx geom_qr2dx_splat(geom_qr2d value);
GEOM_API geom_spectrum2dx geom_spectrum2dx_splat(geom_spectrum2d value);
GEOM_API geom_affine2dx geom_affine2dx_splat(geom_affine2d value);
GEOM_API geom_eigen2dx geom_eigen2dx_splat(geom_eigen2d value);
GEOM_API geom_svd2dx geom_svd2dx_splat(geom_svd2d value);
GEOM_API geom_polar2dx geom_polar2dx_splat(geom_polar2d value);
GEOM_API geom_box2dx geom_box2dx_splat(geom_box2d value);
GEOM_API geom_segment2dx geom_segment2dx_splat(geom_segment2d value);
GEOM_API geom_ray2dx geom_ray2dx_splat(geom_ray2d value);
GEOM_API geom_passage2dx geom_passage2dx_splat(geom_passage2d value);
GEOM_API geom_sample2dx geom_sample2dx_splat(geom_sample2d value);
GEOM_API geom_quadrilateral2dx geom_quadrilateral2dx_splat(geom_quadrilateral2d value);
GEOM_API geom_quadratictriangle2dx geom_quadratictriangle2dx_splat(geom_quadratictriangle2d value);
GEOM_API geom_trianglegradients2dx geom_trianglegradients2dx_splat(geom_trianglegradients2d value);
GEOM_API geom_quadrilateralgradients2dx geom_quadrilateralgradients2dx_splat(geom_quadrilateralgradients2d value);
GEOM_API geom_quadratictrianglegradients2dx geom_quadratictrianglegradients2dx_splat(geom_quadratictrianglegradients2d value);
GEOM_API geom_polarpoint2dx geom_polarpoint2dx_splat(geom_polarpoint2d value);
GEOM_API geom_triangle2dx geom_triangle2dx_splat(geom_triangle2d value);
GEOM_API geom_patch2dx geom_patch2dx_splat(geom_patch2d value);
GEOM_API geom_vector2fx geom_vector2fx_splat(geom_vector2f value);
GEOM_API geom_point2fx geom_point2fx_splat(geom_point2f value);
GEOM_API geom_tensor2fx geom_tensor2fx_splat(geom_tensor2f value);
GEOM_API geom_sym2fx geom_sym2fx_splat(geom_sym2f value);
GEOM_API geom_symmap2fx geom_symmap2fx_splat(geom_symmap2f value);
GEOM_API geom_tensormap2fx geom_tensormap2fx_splat(geom_tensormap2f value);
GEOM_API geom_qr2fx geom_qr2fx_splat(geom_qr2f value);
GEOM_API geom_spectrum2fx geom_spectrum2fx_splat(geom_spectrum2f value);
GEOM_API geom_affine2fx geom_affine2fx_splat(geom_affine2f value);
GEOM_API geom_eigen2fx geom_eigen2fx_splat(geom_eigen2f value);
GEOM_API geom_svd2fx geom_svd2fx_splat(geom_svd2f value);
GEOM_API geom_polar2fx geom_polar2fx_splat(geom_polar2f value);
GEOM_API geom_box2fx geom_box2fx_splat(geom_box2f value);
GEOM_API geom_segment2fx geom_segment2fx_splat(geom_segment2f value);
GEOM_API geom_ray2fx geom_ray2fx_splat(geom_ray2f value);
GEOM_API geom_passage2fx geom_passage2fx_splat(geom_passage2f value);
GEOM_API geom_sample2fx geom_sample2fx_splat(geom_sample2f value);
GEOM_API geom_quadrilateral2fx geom_quadrilateral2fx_splat(geom_quadrilateral2f value);
GEOM_API geom_quadratictriangle2fx geom_quadratictriangle2fx_splat(geom_quadratictriangle2f value);
GEOM_API geom_trianglegradients2fx geom_trianglegradients2fx_splat(geom_trianglegradients2f value);
GEOM_API geom_quadrilateralgradients2fx geom_quadrilateralgradients2fx_splat(geom_quadrilateralgradients2f value);
GEOM_API geom_quadratictrianglegradients2fx geom_quadratictrianglegradients2fx_splat(geom_quadratictrianglegradients2f value);
GEOM_API geom_polarpoint2fx geom_polarpoint2fx_splat(geom_polarpoint2f value);
GEOM_API geom_triangle2fx geom_triangle2fx_splat(geom_triangle2f value);
GEOM_API geom_patch2fx geom_patch2fx_splat(geom_patch2f value);
GEOM_API geom_vector1dx geom_vector1dx_splat(geom_vector1d value);
GEOM_API geom_point1dx geom_point1dx_splat(geom_point1d value);
GEOM_API geom_tensor1dx geom_tensor1dx_splat(geom_tensor1d value);
GEOM_API geom_sym1dx geom_sym1dx_splat(geom_sym1d value);
GEOM_API geom_symmap1dx geom_symmap1dx_splat(geom_symmap1d value);
GEOM_API geom_tensormap1dx geom_tensormap1dx_splat(geom_tensormap1d value);
GEOM_API geom_qr1dx geom_qr1dx_splat(geom_qr1d value);
GEOM_API geom_spectrum1dx geom_spectrum1dx_splat(geom_spectrum1d value);
GEOM_API geom_affine1dx geom_affine1dx_splat(geom_affine1d value);
GEOM_API geom_eigen1dx geom_eigen1dx_splat(geom_eigen1d value);
GEOM_API geom_svd1dx geom_svd1dx_splat(geom_svd1d value);
GEOM_API geom_polar1dx geom_polar1dx_splat(geom_polar1d value);
GEOM_API geom_box1dx geom_box1dx_splat(geom_box1d value);
GEOM_API geom_segment1dx geom_segment1dx_splat(geom_segment1d value);
GEOM_API geom_ray1dx geom_ray1dx_splat(geom_ray1d value);
GEOM_API geom_passage1dx geom_passage1dx_splat(geom_passage1d value);
GEOM_API geom_sample1dx geom_sample1dx_splat(geom_sample1d value);
GEOM_API geom_vector1fx geom_vector1fx_splat(geom_vector1f value);
GEOM_API geom_point1fx geom_point1fx_splat(geom_point1f value);
GEOM_API geom_tensor1fx geom_tensor1fx_splat(geom_tensor1f value);
GEOM_API geom_sym1fx geom_sym1fx_splat(geom_sym1f value);
GEOM_API geom_symmap1fx geom_symmap1fx_splat(geom_symmap1f value);
GEOM_API geom_tensormap1fx geom_tensormap1fx_splat(geom_tensormap1f value);
GEOM_API geom_qr1fx geom_qr1fx_splat(geom_qr1f value);
GEOM_API geom_spectrum1fx geom_spectrum1fx_splat(geom_spectrum1f value);
GEOM_API geom_affine1fx geom_affine1fx_splat(geom_affine1f value);
GEOM_API geom_eigen1fx geom_eigen1fx_splat(geom_eigen1f value);
GEOM_API geom_svd1fx geom_svd1fx_splat(geom_svd1f value);
GEOM_API geom_polar1fx geom_polar1fx_splat(geom_polar1f value);
GEOM_API geom_box1fx geom_box1fx_splat(geom_box1f value);
GEOM_API geom_segment1fx geom_segment1fx_splat(geom_segment1f value);
GEOM_API geom_ray1fx geom_ray1fx_splat(geom_ray1f value);
GEOM_API geom_passage1fx geom_passage1fx_splat(geom_passage1f value);
GEOM_API geom_sample1fx geom_sample1fx_splat(geom_sample1f value);
GEOM_API geom_realdx geom_realdx_splat(double value);
GEOM_API geom_quatdx geom_quatdx_splat(geom_quatd value);
GEOM_API geom_realfx geom_realfx_splat(float value);
GEOM_API geom_quatfx geom_quatfx_splat(geom_quatf value);

/** @p if_set in the lanes where @p mask is set, and @p if_clear in the others. */
/* body/pack/value.h */
GEOM_API geom_vector3dx geom_vector3dx_select(geom_maskdx mask, geom_vector3dx if_set, geom_vector3dx if_clear);
GEOM_API geom_point3dx geom_point3dx_select(geom_maskdx mask, geom_point3dx if_set, geom_point3dx if_clear);
GEOM_API geom_tensor3dx geom_tensor3dx_select(geom_maskdx mask, geom_tensor3dx if_set, geom_tensor3dx if_clear);
GEOM_API geom_sym3dx geom_sym3dx_select(geom_maskdx mask, geom_sym3dx if_set, geom_sym3dx if_clear);
GEOM_API geom_symmap3dx geom_symmap3dx_select(geom_maskdx mask, geom_symmap3dx if_set, geom_symmap3dx if_clear);
GEOM_API geom_tensormap3dx geom_tensormap3dx_select(geom_maskdx mask, geom_tensormap3dx if_set,
    geom_tensormap3dx if_clear);
GEOM_API geom_qr3dx geom_qr3dx_select(geom_maskdx mask, geom_qr3dx if_set, geom_qr3dx if_clear);
GEOM_API geom_spectrum3dx geom_spectrum3dx_select(geom_maskdx mask, geom_spectrum3dx if_set, geom_spectrum3dx if_clear);
GEOM_API geom_affine3dx geom_affine3dx_select(geom_maskdx mask, geom_affine3dx if_set, geom_affine3dx if_clear);
GEOM_API geom_eigen3dx geom_eigen3dx_select(geom_maskdx mask, geom_eigen3dx if_set, geom_eigen3dx if_clear);
GEOM_API geom_svd3dx geom_svd3dx_select(geom_maskdx mask, geom_svd3dx if_set, geom_svd3dx if_clear);
GEOM_API geom_polar3dx geom_polar3dx_select(geom_maskdx mask, geom_polar3dx if_set, geom_polar3dx if_clear);
GEOM_API geom_box3dx geom_box3dx_select(geom_maskdx mask, geom_box3dx if_set, geom_box3dx if_clear);
GEOM_API geom_segment3dx geom_segment3dx_select(geom_maskdx mask, geom_segment3dx if_set, geom_segment3dx if_clear);
GEOM_API geom_ray3dx geom_ray3dx_select(geom_maskdx mask, geom_ray3dx if_set, geom_ray3dx if_clear);
GEOM_API geom_passage3dx geom_passage3dx_select(geom_maskdx mask, geom_passage3dx if_set, geom_passage3dx if_clear);
GEOM_API geom_sample3dx geom_sample3dx_select(geom_maskdx mask, geom_sample3dx if_set, geom_sample3dx if_clear);
GEOM_API geom_hexahedron3dx geom_hexahedron3dx_select(geom_maskdx mask, geom_hexahedron3dx if_set,
    geom_hexahedron3dx if_clear);
GEOM_API geom_quadratictetrahedron3dx geom_quadratictetrahedron3dx_select(geom_maskdx mask,
    geom_quadratictetrahedron3dx if_set, geom_quadratictetrahedron3dx if_clear);
GEOM_API geom_tetrahedrongradients3dx geom_tetrahedrongradients3dx_select(geom_maskdx mask,
    geom_tetrahedrongradients3dx if_set, geom_tetrahedrongradients3dx if_clear);
GEOM_API geom_hexahedrongradients3dx geom_hexahedrongradients3dx_select(geom_maskdx mask,
    geom_hexahedrongradients3dx if_set, geom_hexahedrongradients3dx if_clear);
GEOM_API geom_quadratictetrahedrongradients3dx geom_quadratictetrahedrongradients3dx_select(geom_maskdx mask,
    geom_quadratictetrahedrongradients3dx if_set, geom_quadratictetrahedrongradients3dx if_clear);
GEOM_API geom_cylindricalpoint3dx geom_cylindricalpoint3dx_select(geom_maskdx mask, geom_cylindricalpoint3dx if_set,
    geom_cylindricalpoint3dx if_clear);
GEOM_API geom_sphericalpoint3dx geom_sphericalpoint3dx_select(geom_maskdx mask, geom_sphericalpoint3dx if_set,
    geom_sphericalpoint3dx if_clear);
GEOM_API geom_tetrahedron3dx geom_tetrahedron3dx_select(geom_maskdx mask, geom_tetrahedron3dx if_set,
    geom_tetrahedron3dx if_clear);
GEOM_API geom_barycentric3dx geom_barycentric3dx_select(geom_maskdx mask, geom_barycentric3dx if_set,
    geom_barycentric3dx if_clear);
GEOM_API geom_hit3dx geom_hit3dx_select(geom_maskdx mask, geom_hit3dx if_set, geom_hit3dx if_clear);
GEOM_API geom_triangle3dx geom_triangle3dx_select(geom_maskdx mask, geom_triangle3dx if_set, geom_triangle3dx if_clear);
GEOM_API geom_patch3dx geom_patch3dx_select(geom_maskdx mask, geom_patch3dx if_set, geom_patch3dx if_clear);
GEOM_API geom_vector3fx geom_vector3fx_select(geom_maskfx mask, geom_vector3fx if_set, geom_vector3fx if_clear);
GEOM_API geom_point3fx geom_point3fx_select(geom_maskfx mask, geom_point3fx if_set, geom_point3fx if_clear);
GEOM_API geom_tensor3fx geom_tensor3fx_select(geom_maskfx mask, geom_tensor3fx if_set, geom_tensor3fx if_clear);
GEOM_API geom_sym3fx geom_sym3fx_select(geom_maskfx mask, geom_sym3fx if_set, geom_sym3fx if_clear);
GEOM_API geom_symmap3fx geom_symmap3fx_select(geom_maskfx mask, geom_symmap3fx if_set, geom_symmap3fx if_clear);
GEOM_API geom_tensormap3fx geom_tensormap3fx_select(geom_maskfx mask, geom_tensormap3fx if_set,
    geom_tensormap3fx if_clear);
GEOM_API geom_qr3fx geom_qr3fx_select(geom_maskfx mask, geom_qr3fx if_set, geom_qr3fx if_clear);
GEOM_API geom_spectrum3fx geom_spectrum3fx_select(geom_maskfx mask, geom_spectrum3fx if_set, geom_spectrum3fx if_clear);
GEOM_API geom_affine3fx geom_affine3fx_select(geom_maskfx mask, geom_affine3fx if_set, geom_affine3fx if_clear);
GEOM_API geom_eigen3fx geom_eigen3fx_select(geom_maskfx mask, geom_eigen3fx if_set, geom_eigen3fx if_clear);
GEOM_API geom_svd3fx geom_svd3fx_select(geom_maskfx mask, geom_svd3fx if_set, geom_svd3fx if_clear);
GEOM_API geom_polar3fx geom_polar3fx_select(geom_maskfx mask, geom_polar3fx if_set, geom_polar3fx if_clear);
GEOM_API geom_box3fx geom_box3fx_select(geom_maskfx mask, geom_box3fx if_set, geom_box3fx if_clear);
GEOM_API geom_segment3fx geom_segment3fx_select(geom_maskfx mask, geom_segment3fx if_set, geom_segment3fx if_clear);
GEOM_API geom_ray3fx geom_ray3fx_select(geom_maskfx mask, geom_ray3fx if_set, geom_ray3fx if_clear);
GEOM_API geom_passage3fx geom_passage3fx_select(geom_maskfx mask, geom_passage3fx if_set, geom_passage3fx if_clear);
GEOM_API geom_sample3fx geom_sample3fx_select(geom_maskfx mask, geom_sample3fx if_set, geom_sample3fx if_clear);
GEOM_API geom_hexahedron3fx geom_hexahedron3fx_select(geom_maskfx mask, geom_hexahedron3fx if_set,
    geom_hexahedron3fx if_clear);
GEOM_API geom_quadratictetrahedron3fx geom_quadratictetrahedron3fx_select(geom_maskfx mask,
    geom_quadratictetrahedron3fx if_set, geom_quadratictetrahedron3fx if_clear);
GEOM_API geom_tetrahedrongradients3fx geom_tetrahedrongradients3fx_select(geom_maskfx mask,
    geom_tetrahedrongradients3fx if_set, geom_tetrahedrongradients3fx if_clear);
GEOM_API geom_hexahedrongradients3fx geom_hexahedrongradients3fx_select(geom_maskfx mask,
    geom_hexahedrongradients3fx if_set, geom_hexahedrongradients3fx if_clear);
GEOM_API geom_quadratictetrahedrongradients3fx geom_quadratictetrahedrongradients3fx_select(geom_maskfx mask,
    geom_quadratictetrahedrongradients3fx if_set, geom_quadratictetrahedrongradients3fx if_clear);
GEOM_API geom_cylindricalpoint3fx geom_cylindricalpoint3fx_select(geom_maskfx mask, geom_cylindricalpoint3fx if_set,
    geom_cylindricalpoint3fx if_clear);
GEOM_API geom_sphericalpoint3fx geom_sphericalpoint3fx_select(geom_maskfx mask, geom_sphericalpoint3fx if_set,
    geom_sphericalpoint3fx if_clear);
GEOM_API geom_tetrahedron3fx geom_tetrahedron3fx_select(geom_maskfx mask, geom_tetrahedron3fx if_set,
    geom_tetrahedron3fx if_clear);
GEOM_API geom_barycentric3fx geom_barycentric3fx_select(geom_maskfx mask, geom_barycentric3fx if_set,
    geom_barycentric3fx if_clear);
GEOM_API geom_hit3fx geom_hit3fx_select(geom_maskfx mask, geom_hit3fx if_set, geom_hit3fx if_clear);
GEOM_API geom_triangle3fx geom_triangle3fx_select(geom_maskfx mask, geom_triangle3fx if_set, geom_triangle3fx if_clear);
GEOM_API geom_patch3fx geom_patch3fx_select(geom_maskfx mask, geom_patch3fx if_set, geom_patch3fx if_clear);
GEOM_API geom_vector2dx geom_vector2dx_select(geom_maskdx mask, geom_vector2dx if_set, geom_vector2dx if_clear);
GEOM_API geom_point2dx geom_point2dx_select(geom_maskdx mask, geom_point2dx if_set, geom_point2dx if_clear);
GEOM_API geom_tensor2dx geom_tensor2dx_select(geom_maskdx mask, geom_tensor2dx if_set, geom_tensor2dx if_clear);
GEOM_API geom_sym2dx geom_sym2dx_select(geom_maskdx mask, geom_sym2dx if_set, geom_sym2dx if_clear);
GEOM_API geom_symmap2dx geom_symmap2dx_select(geom_maskdx mask, geom_symmap2dx if_set, geom_symmap2dx if_clear);
GEOM_API geom_tensormap2dx geom_tensormap2dx_select(geom_maskdx mask, geom_tensormap2dx if_set,
    geom_tensormap2dx if_clear);
GEOM_API geom_qr2dx geom_qr2dx_select(geom_maskdx mask, geom_qr2dx if_set, geom_qr2dx if_clear);
GEOM_API geom_spectrum2dx geom_spectrum2dx_select(geom_maskdx mask, geom_spectrum2dx if_set, geom_spectrum2dx if_clear);
GEOM_API geom_affine2dx geom_affine2dx_select(geom_maskdx mask, geom_affine2dx if_set, geom_affine2dx if_clear);
GEOM_API geom_eigen2dx geom_eigen2dx_select(geom_maskdx mask, geom_eigen2dx if_set, geom_eigen2dx if_clear);
GEOM_API geom_svd2dx geom_svd2dx_select(geom_maskdx mask, geom_svd2dx if_set, geom_svd2dx if_clear);
GEOM_API geom_polar2dx geom_polar2dx_select(geom_maskdx mask, geom_polar2dx if_set, geom_polar2dx if_clear);
GEOM_API geom_box2dx geom_box2dx_select(geom_maskdx mask, geom_box2dx if_set, geom_box2dx if_clear);
GEOM_API geom_segment2dx geom_segment2dx_select(geom_maskdx mask, geom_segment2dx if_set, geom_segment2dx if_clear);
GEOM_API geom_ray2dx geom_ray2dx_select(geom_maskdx mask, geom_ray2dx if_set, geom_ray2dx if_clear);
GEOM_API geom_passage2dx geom_passage2dx_select(geom_maskdx mask, geom_passage2dx if_set, geom_passage2dx if_clear);
GEOM_API geom_sample2dx geom_sample2dx_select(geom_maskdx mask, geom_sample2dx if_set, geom_sample2dx if_clear);
GEOM_API geom_quadrilateral2dx geom_quadrilateral2dx_select(geom_maskdx mask, geom_quadrilateral2dx if_set,
    geom_quadrilateral2dx if_clear);
GEOM_API geom_quadratictriangle2dx geom_quadratictriangle2dx_select(geom_maskdx mask, geom_quadratictriangle2dx if_set,
    geom_quadratictriangle2dx if_clear);
GEOM_API geom_trianglegradients2dx geom_trianglegradients2dx_select(geom_maskdx mask, geom_trianglegradients2dx if_set,
    geom_trianglegradients2dx if_clear);
GEOM_API geom_quadrilateralgradients2dx geom_quadrilateralgradients2dx_select(geom_maskdx mask,
    geom_quadrilateralgradients2dx if_set, geom_quadrilateralgradients2dx if_clear);
GEOM_API geom_quadratictrianglegradients2dx geom_quadratictrianglegradients2dx_select(geom_maskdx mask,
    geom_quadratictrianglegradients2dx if_set, geom_quadratictrianglegradients2dx if_clear);
GEOM_API geom_polarpoint2dx geom_polarpoint2dx_select(geom_maskdx mask, geom_polarpoint2dx if_set,
    geom_polarpoint2dx if_clear);
GEOM_API geom_triangle2dx geom_triangle2dx_select(geom_maskdx mask, geom_triangle2dx if_set, geom_triangle2dx if_clear);
GEOM_API geom_patch2dx geom_patch2dx_select(geom_maskdx mask, geom_patch2dx if_set, geom_patch2dx if_clear);
GEOM_API geom_vector2fx geom_vector2fx_select(geom_maskfx mask, geom_vector2fx if_set, geom_vector2fx if_clear);
GEOM_API geom_point2fx geom_point2fx_select(geom_maskfx mask, geom_point2fx if_set, geom_point2fx if_clear);
GEOM_API geom_tensor2fx geom_tensor2fx_select(geom_maskfx mask, geom_tensor2fx if_set, geom_tensor2fx if_clear);
GEOM_API geom_sym2fx geom_sym2fx_select(geom_maskfx mask, geom_sym2fx if_set, geom_sym2fx if_clear);
GEOM_API geom_symmap2fx geom_symmap2fx_select(geom_maskfx mask, geom_symmap2fx if_set, geom_symmap2fx if_clear);
GEOM_API geom_tensormap2fx geom_tensormap2fx_select(geom_maskfx mask, geom_tensormap2fx if_set,
    geom_tensormap2fx if_clear);
GEOM_API geom_qr2fx geom_qr2fx_select(geom_maskfx mask, geom_qr2fx if_set, geom_qr2fx if_clear);
GEOM_API geom_spectrum2fx geom_spectrum2fx_select(geom_maskfx mask, geom_spectrum2fx if_set, geom_spectrum2fx if_clear);
GEOM_API geom_affine2fx geom_affine2fx_select(geom_maskfx mask, geom_affine2fx if_set, geom_affine2fx if_clear);
GEOM_API geom_eigen2fx geom_eigen2fx_select(geom_maskfx mask, geom_eigen2fx if_set, geom_eigen2fx if_clear);
GEOM_API geom_svd2fx geom_svd2fx_select(geom_maskfx mask, geom_svd2fx if_set, geom_svd2fx if_clear);
GEOM_API geom_polar2fx geom_polar2fx_select(geom_maskfx mask, geom_polar2fx if_set, geom_polar2fx if_clear);
GEOM_API geom_box2fx geom_box2fx_select(geom_maskfx mask, geom_box2fx if_set, geom_box2fx if_clear);
GEOM_API geom_segment2fx geom_segment2fx_select(geom_maskfx mask, geom_segment2fx if_set, geom_segment2fx if_clear);
GEOM_API geom_ray2fx geom_ray2fx_select(geom_maskfx mask, geom_ray2fx if_set, geom_ray2fx if_clear);
GEOM_API geom_passage2fx geom_passage2fx_select(geom_maskfx mask, geom_passage2fx if_set, geom_passage2fx if_clear);
GEOM_API geom_sample2fx geom_sample2fx_select(geom_maskfx mask, geom_sample2fx if_set, geom_sample2fx if_clear);
GEOM_API geom_quadrilateral2fx geom_quadrilateral2fx_select(geom_maskfx mask, geom_quadrilateral2fx if_set,
    geom_quadrilateral2fx if_clear);
GEOM_API geom_quadratictriangle2fx geom_quadratictriangle2fx_select(geom_maskfx mask, geom_quadratictriangle2fx if_set,
    geom_quadratictriangle2fx if_clear);
GEOM_API geom_trianglegradients2fx geom_trianglegradients2fx_select(geom_maskfx mask, geom_trianglegradients2fx if_set,
    geom_trianglegradients2fx if_clear);
GEOM_API geom_quadrilateralgradients2fx geom_quadrilateralgradients2fx_select(geom_maskfx mask,
    geom_quadrilateralgradients2fx if_set, geom_quadrilateralgradients2fx if_clear);
GEOM_API geom_quadratictrianglegradients2fx geom_quadratictrianglegradients2fx_select(geom_maskfx mask,
    geom_quadratictrianglegradients2fx if_set, geom_quadratictrianglegradients2fx if_clear);
GEOM_API geom_polarpoint2fx geom_polarpoint2fx_select(geom_maskfx mask, geom_polarpoint2fx if_set,
    geom_polarpoint2fx if_clear);
GEOM_API geom_triangle2fx geom_triangle2fx_select(geom_maskfx mask, geom_triangle2fx if_set, geom_triangle2fx if_clear);
GEOM_API geom_patch2fx geom_patch2fx_select(geom_maskfx mask, geom_patch2fx if_set, geom_patch2fx if_clear);
GEOM_API geom_vector1dx geom_vector1dx_select(geom_maskdx mask, geom_vector1dx if_set, geom_vector1dx if_clear);
GEOM_API geom_point1dx geom_point1dx_select(geom_maskdx mask, geom_point1dx if_set, geom_point1dx if_clear);
GEOM_API geom_tensor1dx geom_tensor1dx_select(geom_maskdx mask, geom_tensor1dx if_set, geom_tensor1dx if_clear);
GEOM_API geom_sym1dx geom_sym1dx_select(geom_maskdx mask, geom_sym1dx if_set, geom_sym1dx if_clear);
GEOM_API geom_symmap1dx geom_symmap1dx_select(geom_maskdx mask, geom_symmap1dx if_set, geom_symmap1dx if_clear);
GEOM_API geom_tensormap1dx geom_tensormap1dx_select(geom_maskdx mask, geom_tensormap1dx if_set,
    geom_tensormap1dx if_clear);
GEOM_API geom_qr1dx geom_qr1dx_select(geom_maskdx mask, geom_qr1dx if_set, geom_qr1dx if_clear);
GEOM_API geom_spectrum1dx geom_spectrum1dx_select(geom_maskdx mask, geom_spectrum1dx if_set, geom_spectrum1dx if_clear);
GEOM_API geom_affine1dx geom_affine1dx_select(geom_maskdx mask, geom_affine1dx if_set, geom_affine1dx if_clear);
GEOM_API geom_eigen1dx geom_eigen1dx_select(geom_maskdx mask, geom_eigen1dx if_set, geom_eigen1dx if_clear);
GEOM_API geom_svd1dx geom_svd1dx_select(geom_maskdx mask, geom_svd1dx if_set, geom_svd1dx if_clear);
GEOM_API geom_polar1dx geom_polar1dx_select(geom_maskdx mask, geom_polar1dx if_set, geom_polar1dx if_clear);
GEOM_API geom_box1dx geom_box1dx_select(geom_maskdx mask, geom_box1dx if_set, geom_box1dx if_clear);
GEOM_API geom_segment1dx geom_segment1dx_select(geom_maskdx mask, geom_segment1dx if_set, geom_segment1dx if_clear);
GEOM_API geom_ray1dx geom_ray1dx_select(geom_maskdx mask, geom_ray1dx if_set, geom_ray1dx if_clear);
GEOM_API geom_passage1dx geom_passage1dx_select(geom_maskdx mask, geom_passage1dx if_set, geom_passage1dx if_clear);
GEOM_API geom_sample1dx geom_sample1dx_select(geom_maskdx mask, geom_sample1dx if_set, geom_sample1dx if_clear);
GEOM_API geom_vector1fx geom_vector1fx_select(geom_maskfx mask, geom_vector1fx if_set, geom_vector1fx if_clear);
GEOM_API geom_point1fx geom_point1fx_select(geom_maskfx mask, geom_point1fx if_set, geom_point1fx if_clear);
GEOM_API geom_tensor1fx geom_tensor1fx_select(geom_maskfx mask, geom_tensor1fx if_set, geom_tensor1fx if_clear);
GEOM_API geom_sym1fx geom_sym1fx_select(geom_maskfx mask, geom_sym1fx if_set, geom_sym1fx if_clear);
GEOM_API geom_symmap1fx geom_symmap1fx_select(geom_maskfx mask, geom_symmap1fx if_set, geom_symmap1fx if_clear);
GEOM_API geom_tensormap1fx geom_tensormap1fx_select(geom_maskfx mask, geom_tensormap1fx if_set,
    geom_tensormap1fx if_clear);
GEOM_API geom_qr1fx geom_qr1fx_select(geom_maskfx mask, geom_qr1fx if_set, geom_qr1fx if_clear);
GEOM_API geom_spectrum1fx geom_spectrum1fx_select(geom_maskfx mask, geom_spectrum1fx if_set, geom_spectrum1fx if_clear);
GEOM_API geom_affine1fx geom_affine1fx_select(geom_maskfx mask, geom_affine1fx if_set, geom_affine1fx if_clear);
GEOM_API geom_eigen1fx geom_eigen1fx_select(geom_maskfx mask, geom_eigen1fx if_set, geom_eigen1fx if_clear);
GEOM_API geom_svd1fx geom_svd1fx_select(geom_maskfx mask, geom_svd1fx if_set, geom_svd1fx if_clear);
GEOM_API geom_polar1fx geom_polar1fx_select(geom_maskfx mask, geom_polar1fx if_set, geom_polar1fx if_clear);
GEOM_API geom_box1fx geom_box1fx_select(geom_maskfx mask, geom_box1fx if_set, geom_box1fx if_clear);
GEOM_API geom_segment1fx geom_segment1fx_select(geom_maskfx mask, geom_segment1fx if_set, geom_segment1fx if_clear);
GEOM_API geom_ray1fx geom_ray1fx_select(geom_maskfx mask, geom_ray1fx if_set, geom_ray1fx if_clear);
GEOM_API geom_passage1fx geom_passage1fx_select(geom_maskfx mask, geom_passage1fx if_set, geom_passage1fx if_clear);
GEOM_API geom_sample1fx geom_sample1fx_select(geom_maskfx mask, geom_sample1fx if_set, geom_sample1fx if_clear);
GEOM_API geom_realdx geom_realdx_select(geom_maskdx mask, geom_realdx if_set, geom_realdx if_clear);
GEOM_API geom_quatdx geom_quatdx_select(geom_maskdx mask, geom_quatdx if_set, geom_quatdx if_clear);
GEOM_API geom_realfx geom_realfx_select(geom_maskfx mask, geom_realfx if_set, geom_realfx if_clear);
GEOM_API geom_quatfx geom_quatfx_select(geom_maskfx mask, geom_quatfx if_set, geom_quatfx if_clear);

/** The value in one @p lane of @p pack, for work that packs can't do. @pre 0 ≤ @p lane < the count of lanes. */
/* body/pack/value.h */
GEOM_API geom_vector3d geom_vector3dx_lane(geom_vector3dx pack, int lane);
GEOM_API geom_point3d geom_point3dx_lane(geom_point3dx pack, int lane);
GEOM_API geom_tensor3d geom_tensor3dx_lane(geom_tensor3dx pack, int lane);
GEOM_API geom_sym3d geom_sym3dx_lane(geom_sym3dx pack, int lane);
GEOM_API geom_symmap3d geom_symmap3dx_lane(geom_symmap3dx pack, int lane);
GEOM_API geom_tensormap3d geom_tensormap3dx_lane(geom_tensormap3dx pack, int lane);
GEOM_API geom_qr3d geom_qr3dx_lane(geom_qr3dx pack, int lane);
GEOM_API geom_spectrum3d geom_spectrum3dx_lane(geom_spectrum3dx pack, int lane);
GEOM_API geom_affine3d geom_affine3dx_lane(geom_affine3dx pack, int lane);
GEOM_API geom_eigen3d geom_eigen3dx_lane(geom_eigen3dx pack, int lane);
GEOM_API geom_svd3d geom_svd3dx_lane(geom_svd3dx pack, int lane);
GEOM_API geom_polar3d geom_polar3dx_lane(geom_polar3dx pack, int lane);
GEOM_API geom_box3d geom_box3dx_lane(geom_box3dx pack, int lane);
GEOM_API geom_segment3d geom_segment3dx_lane(geom_segment3dx pack, int lane);
GEOM_API geom_ray3d geom_ray3dx_lane(geom_ray3dx pack, int lane);
GEOM_API geom_passage3d geom_passage3dx_lane(geom_passage3dx pack, int lane);
GEOM_API geom_sample3d geom_sample3dx_lane(geom_sample3dx pack, int lane);
GEOM_API geom_hexahedron3d geom_hexahedron3dx_lane(geom_hexahedron3dx pack, int lane);
GEOM_API geom_quadratictetrahedron3d geom_quadratictetrahedron3dx_lane(geom_quadratictetrahedron3dx pack, int lane);
GEOM_API geom_tetrahedrongradients3d geom_tetrahedrongradients3dx_lane(geom_tetrahedrongradients3dx pack, int lane);
GEOM_API geom_hexahedrongradients3d geom_hexahedrongradients3dx_lane(geom_hexahedrongradients3dx pack, int lane);
GEOM_API geom_quadratictetrahedrongradients3d geom_quadratictetrahedrongradients3dx_lane(geom_quadratictetrahedrongradients3dx pack,
    int lane);
GEOM_API geom_cylindricalpoint3d geom_cylindricalpoint3dx_lane(geom_cylindricalpoint3dx pack, int lane);
GEOM_API geom_sphericalpoint3d geom_sphericalpoint3dx_lane(geom_sphericalpoint3dx pack, int lane);
GEOM_API geom_tetrahedron3d geom_tetrahedron3dx_lane(geom_tetrahedron3dx pack, int lane);
GEOM_API geom_barycentric3d geom_barycentric3dx_lane(geom_barycentric3dx pack, int lane);
GEOM_API geom_hit3d geom_hit3dx_lane(geom_hit3dx pack, int lane);
GEOM_API geom_triangle3d geom_triangle3dx_lane(geom_triangle3dx pack, int lane);
GEOM_API geom_patch3d geom_patch3dx_lane(geom_patch3dx pack, int lane);
GEOM_API geom_vector3f geom_vector3fx_lane(geom_vector3fx pack, int lane);
GEOM_API geom_point3f geom_point3fx_lane(geom_point3fx pack, int lane);
GEOM_API geom_tensor3f geom_tensor3fx_lane(geom_tensor3fx pack, int lane);
GEOM_API geom_sym3f geom_sym3fx_lane(geom_sym3fx pack, int lane);
GEOM_API geom_symmap3f geom_symmap3fx_lane(geom_symmap3fx pack, int lane);
GEOM_API geom_tensormap3f geom_tensormap3fx_lane(geom_tensormap3fx pack, int lane);
GEOM_API geom_qr3f geom_qr3fx_lane(geom_qr3fx pack, int lane);
GEOM_API geom_spectrum3f geom_spectrum3fx_lane(geom_spectrum3fx pack, int lane);
GEOM_API geom_affine3f geom_affine3fx_lane(geom_affine3fx pack, int lane);
GEOM_API geom_eigen3f geom_eigen3fx_lane(geom_eigen3fx pack, int lane);
GEOM_API geom_svd3f geom_svd3fx_lane(geom_svd3fx pack, int lane);
GEOM_API geom_polar3f geom_polar3fx_lane(geom_polar3fx pack, int lane);
GEOM_API geom_box3f geom_box3fx_lane(geom_box3fx pack, int lane);
GEOM_API geom_segment3f geom_segment3fx_lane(geom_segment3fx pack, int lane);
GEOM_API geom_ray3f geom_ray3fx_lane(geom_ray3fx pack, int lane);
GEOM_API geom_passage3f geom_passage3fx_lane(geom_passage3fx pack, int lane);
GEOM_API geom_sample3f geom_sample3fx_lane(geom_sample3fx pack, int lane);
GEOM_API geom_hexahedron3f geom_hexahedron3fx_lane(geom_hexahedron3fx pack, int lane);
GEOM_API geom_quadratictetrahedron3f geom_quadratictetrahedron3fx_lane(geom_quadratictetrahedron3fx pack, int lane);
GEOM_API geom_tetrahedrongradients3f geom_tetrahedrongradients3fx_lane(geom_tetrahedrongradients3fx pack, int lane);
GEOM_API geom_hexahedrongradients3f geom_hexahedrongradients3fx_lane(geom_hexahedrongradients3fx pack, int lane);
GEOM_API geom_quadratictetrahedrongradients3f geom_quadratictetrahedrongradients3fx_lane(geom_quadratictetrahedrongradients3fx pack,
    int lane);
GEOM_API geom_cylindricalpoint3f geom_cylindricalpoint3fx_lane(geom_cylindricalpoint3fx pack, int lane);
GEOM_API geom_sphericalpoint3f geom_sphericalpoint3fx_lane(geom_sphericalpoint3fx pack, int lane);
GEOM_API geom_tetrahedron3f geom_tetrahedron3fx_lane(geom_tetrahedron3fx pack, int lane);
GEOM_API geom_barycentric3f geom_barycentric3fx_lane(geom_barycentric3fx pack, int lane);
GEOM_API geom_hit3f geom_hit3fx_lane(geom_hit3fx pack, int lane);
GEOM_API geom_triangle3f geom_triangle3fx_lane(geom_triangle3fx pack, int lane);
GEOM_API geom_patch3f geom_patch3fx_lane(geom_patch3fx pack, int lane);
GEOM_API geom_vector2d geom_vector2dx_lane(geom_vector2dx pack, int lane);
GEOM_API geom_point2d geom_point2dx_lane(geom_point2dx pack, int lane);
GEOM_API geom_tensor2d geom_tensor2dx_lane(geom_tensor2dx pack, int lane);
GEOM_API geom_sym2d geom_sym2dx_lane(geom_sym2dx pack, int lane);
GEOM_API geom_symmap2d geom_symmap2dx_lane(geom_symmap2dx pack, int lane);
GEOM_API geom_tensormap2d geom_tensormap2dx_lane(geom_tensormap2dx pack, int lane);
GEOM_API geom_qr2d geom_qr2dx_lane(geom_qr2dx pack, int lane);
GEOM_API geom_spectrum2d geom_spectrum2dx_lane(geom_spectrum2dx pack, int lane);
GEOM_API geom_affine2d geom_affine2dx_lane(geom_affine2dx pack, int lane);
GEOM_API geom_eigen2d geom_eigen2dx_lane(geom_eigen2dx pack, int lane);
GEOM_API geom_svd2d geom_svd2dx_lane(geom_svd2dx pack, int lane);
GEOM_API geom_polar2d geom_polar2dx_lane(geom_polar2dx pack, int lane);
GEOM_API geom_box2d geom_box2dx_lane(geom_box2dx pack, int lane);
GEOM_API geom_segment2d geom_segment2dx_lane(geom_segment2dx pack, int lane);
GEOM_API geom_ray2d geom_ray2dx_lane(geom_ray2dx pack, int lane);
GEOM_API geom_passage2d geom_passage2dx_lane(geom_passage2dx pack, int lane);
GEOM_API geom_sample2d geom_sample2dx_lane(geom_sample2dx pack, int lane);
GEOM_API geom_quadrilateral2d geom_quadrilateral2dx_lane(geom_quadrilateral2dx pack, int lane);
GEOM_API geom_quadratictriangle2d geom_quadratictriangle2dx_lane(geom_quadratictriangle2dx pack, int lane);
GEOM_API geom_trianglegradients2d geom_trianglegradients2dx_lane(geom_trianglegradients2dx pack, int lane);
GEOM_API geom_quadrilateralgradients2d geom_quadrilateralgradients2dx_lane(geom_quadrilateralgradients2dx pack,
    int lane);
GEOM_API geom_quadratictrianglegradients2d geom_quadratictrianglegradients2dx_lane(geom_quadratictrianglegradients2dx pack,
    int lane);
GEOM_API geom_polarpoint2d geom_polarpoint2dx_lane(geom_polarpoint2dx pack, int lane);
GEOM_API geom_triangle2d geom_triangle2dx_lane(geom_triangle2dx pack, int lane);
GEOM_API geom_patch2d geom_patch2dx_lane(geom_patch2dx pack, int lane);
GEOM_API geom_vector2f geom_vector2fx_lane(geom_vector2fx pack, int lane);
GEOM_API geom_point2f geom_point2fx_lane(geom_point2fx pack, int lane);
GEOM_API geom_tensor2f geom_tensor2fx_lane(geom_tensor2fx pack, int lane);
GEOM_API geom_sym2f geom_sym2fx_lane(geom_sym2fx pack, int lane);
GEOM_API geom_symmap2f geom_symmap2fx_lane(geom_symmap2fx pack, int lane);
GEOM_API geom_tensormap2f geom_tensormap2fx_lane(geom_tensormap2fx pack, int lane);
GEOM_API geom_qr2f geom_qr2fx_lane(geom_qr2fx pack, int lane);
GEOM_API geom_spectrum2f geom_spectrum2fx_lane(geom_spectrum2fx pack, int lane);
GEOM_API geom_affine2f geom_affine2fx_lane(geom_affine2fx pack, int lane);
GEOM_API geom_eigen2f geom_eigen2fx_lane(geom_eigen2fx pack, int lane);
GEOM_API geom_svd2f geom_svd2fx_lane(geom_svd2fx pack, int lane);
GEOM_API geom_polar2f geom_polar2fx_lane(geom_polar2fx pack, int lane);
GEOM_API geom_box2f geom_box2fx_lane(geom_box2fx pack, int lane);
GEOM_API geom_segment2f geom_segment2fx_lane(geom_segment2fx pack, int lane);
GEOM_API geom_ray2f geom_ray2fx_lane(geom_ray2fx pack, int lane);
GEOM_API geom_passage2f geom_passage2fx_lane(geom_passage2fx pack, int lane);
GEOM_API geom_sample2f geom_sample2fx_lane(geom_sample2fx pack, int lane);
GEOM_API geom_quadrilateral2f geom_quadrilateral2fx_lane(geom_quadrilateral2fx pack, int lane);
GEOM_API geom_quadratictriangle2f geom_quadratictriangle2fx_lane(geom_quadratictriangle2fx pack, int lane);
GEOM_API geom_trianglegradients2f geom_trianglegradients2fx_lane(geom_trianglegradients2fx pack, int lane);
GEOM_API geom_quadrilateralgradients2f geom_quadrilateralgradients2fx_lane(geom_quadrilateralgradients2fx pack,
    int lane);
GEOM_API geom_quadratictrianglegradients2f geom_quadratictrianglegradients2fx_lane(geom_quadratictrianglegradients2fx pack,
    int lane);
GEOM_API geom_polarpoint2f geom_polarpoint2fx_lane(geom_polarpoint2fx pack, int lane);
GEOM_API geom_triangle2f geom_triangle2fx_lane(geom_triangle2fx pack, int lane);
GEOM_API geom_patch2f geom_patch2fx_lane(geom_patch2fx pack, int lane);
GEOM_API geom_vector1d geom_vector1dx_lane(geom_vector1dx pack, int lane);
GEOM_API geom_point1d geom_point1dx_lane(geom_point1dx pack, int lane);
GEOM_API geom_tensor1d geom_tensor1dx_lane(geom_tensor1dx pack, int lane);
GEOM_API geom_sym1d geom_sym1dx_lane(geom_sym1dx pack, int lane);
GEOM_API geom_symmap1d geom_symmap1dx_lane(geom_symmap1dx pack, int lane);
GEOM_API geom_tensormap1d geom_tensormap1dx_lane(geom_tensormap1dx pack, int lane);
GEOM_API geom_qr1d geom_qr1dx_lane(geom_qr1dx pack, int lane);
GEOM_API geom_spectrum1d geom_spectrum1dx_lane(geom_spectrum1dx pack, int lane);
GEOM_API geom_affine1d geom_affine1dx_lane(geom_affine1dx pack, int lane);
GEOM_API geom_eigen1d geom_eigen1dx_lane(geom_eigen1dx pack, int lane);
GEOM_API geom_svd1d geom_svd1dx_lane(geom_svd1dx pack, int lane);
GEOM_API geom_polar1d geom_polar1dx_lane(geom_polar1dx pack, int lane);
GEOM_API geom_box1d geom_box1dx_lane(geom_box1dx pack, int lane);
GEOM_API geom_segment1d geom_segment1dx_lane(geom_segment1dx pack, int lane);
GEOM_API geom_ray1d geom_ray1dx_lane(geom_ray1dx pack, int lane);
GEOM_API geom_passage1d geom_passage1dx_lane(geom_passage1dx pack, int lane);
GEOM_API geom_sample1d geom_sample1dx_lane(geom_sample1dx pack, int lane);
GEOM_API geom_vector1f geom_vector1fx_lane(geom_vector1fx pack, int lane);
GEOM_API geom_point1f geom_point1fx_lane(geom_point1fx pack, int lane);
GEOM_API geom_tensor1f geom_tensor1fx_lane(geom_tensor1fx pack, int lane);
GEOM_API geom_sym1f geom_sym1fx_lane(geom_sym1fx pack, int lane);
GEOM_API geom_symmap1f geom_symmap1fx_lane(geom_symmap1fx pack, int lane);
GEOM_API geom_tensormap1f geom_tensormap1fx_lane(geom_tensormap1fx pack, int lane);
GEOM_API geom_qr1f geom_qr1fx_lane(geom_qr1fx pack, int lane);
GEOM_API geom_spectrum1f geom_spectrum1fx_lane(geom_spectrum1fx pack, int lane);
GEOM_API geom_affine1f geom_affine1fx_lane(geom_affine1fx pack, int lane);
GEOM_API geom_eigen1f geom_eigen1fx_lane(geom_eigen1fx pack, int lane);
GEOM_API geom_svd1f geom_svd1fx_lane(geom_svd1fx pack, int lane);
GEOM_API geom_polar1f geom_polar1fx_lane(geom_polar1fx pack, int lane);
GEOM_API geom_box1f geom_box1fx_lane(geom_box1fx pack, int lane);
GEOM_API geom_segment1f geom_segment1fx_lane(geom_segment1fx pack, int lane);
GEOM_API geom_ray1f geom_ray1fx_lane(geom_ray1fx pack, int lane);
GEOM_API geom_passage1f geom_passage1fx_lane(geom_passage1fx pack, int lane);
GEOM_API geom_sample1f geom_sample1fx_lane(geom_sample1fx pack, int lane);
GEOM_API double geom_realdx_lane(geom_realdx pack, int lane);
GEOM_API geom_quatd geom_quatdx_lane(geom_quatdx pack, int lane);
GEOM_API float geom_realfx_lane(geom_realfx pack, int lane);
GEOM_API geom_quatf geom_quatfx_lane(geom_quatfx pack, int lane);

/** A copy of @p pack with @p value in one @p lane. @pre 0 ≤ @p lane < the count of lanes. */
/* body/pack/value.h */
GEOM_API geom_vector3dx geom_vector3dx_with_lane(geom_vector3dx pack, int lane, geom_vector3d value);
GEOM_API geom_point3dx geom_point3dx_with_lane(geom_point3dx pack, int lane, geom_point3d value);
GEOM_API geom_tensor3dx geom_tensor3dx_with_lane(geom_tensor3dx pack, int lane, geom_tensor3d value);
GEOM_API geom_sym3dx geom_sym3dx_with_lane(geom_sym3dx pack, int lane, geom_sym3d value);
GEOM_API geom_symmap3dx geom_symmap3dx_with_lane(geom_symmap3dx pack, int lane, geom_symmap3d value);
GEOM_API geom_tensormap3dx geom_tensormap3dx_with_lane(geom_tensormap3dx pack, int lane, geom_tensormap3d value);
GEOM_API geom_qr3dx geom_qr3dx_with_lane(geom_qr3dx pack, int lane, geom_qr3d value);
GEOM_API geom_spectrum3dx geom_spectrum3dx_with_lane(geom_spectrum3dx pack, int lane, geom_spectrum3d value);
GEOM_API geom_affine3dx geom_affine3dx_with_lane(geom_affine3dx pack, int lane, geom_affine3d value);
GEOM_API geom_eigen3dx geom_eigen3dx_with_lane(geom_eigen3dx pack, int lane, geom_eigen3d value);
GEOM_API geom_svd3dx geom_svd3dx_with_lane(geom_svd3dx pack, int lane, geom_svd3d value);
GEOM_API geom_polar3dx geom_polar3dx_with_lane(geom_polar3dx pack, int lane, geom_polar3d value);
GEOM_API geom_box3dx geom_box3dx_with_lane(geom_box3dx pack, int lane, geom_box3d value);
GEOM_API geom_segment3dx geom_segment3dx_with_lane(geom_segment3dx pack, int lane, geom_segment3d value);
GEOM_API geom_ray3dx geom_ray3dx_with_lane(geom_ray3dx pack, int lane, geom_ray3d value);
GEOM_API geom_passage3dx geom_passage3dx_with_lane(geom_passage3dx pack, int lane, geom_passage3d value);
GEOM_API geom_sample3dx geom_sample3dx_with_lane(geom_sample3dx pack, int lane, geom_sample3d value);
GEOM_API geom_hexahedron3dx geom_hexahedron3dx_with_lane(geom_hexahedron3dx pack, int lane, geom_hexahedron3d value);
GEOM_API geom_quadratictetrahedron3dx geom_quadratictetrahedron3dx_with_lane(geom_quadratictetrahedron3dx pack,
    int lane, geom_quadratictetrahedron3d value);
GEOM_API geom_tetrahedrongradients3dx geom_tetrahedrongradients3dx_with_lane(geom_tetrahedrongradients3dx pack,
    int lane, geom_tetrahedrongradients3d value);
GEOM_API geom_hexahedrongradients3dx geom_hexahedrongradients3dx_with_lane(geom_hexahedrongradients3dx pack, int lane,
    geom_hexahedrongradients3d value);
GEOM_API geom_quadratictetrahedrongradients3dx geom_quadratictetrahedrongradients3dx_with_lane(geom_quadratictetrahedrongradients3dx pack,
    int lane, geom_quadratictetrahedrongradients3d value);
GEOM_API geom_cylindricalpoint3dx geom_cylindricalpoint3dx_with_lane(geom_cylindricalpoint3dx pack, int lane,
    geom_cylindricalpoint3d value);
GEOM_API geom_sphericalpoint3dx geom_sphericalpoint3dx_with_lane(geom_sphericalpoint3dx pack, int lane,
    geom_sphericalpoint3d value);
GEOM_API geom_tetrahedron3dx geom_tetrahedron3dx_with_lane(geom_tetrahedron3dx pack, int lane,
    geom_tetrahedron3d value);
GEOM_API geom_barycentric3dx geom_barycentric3dx_with_lane(geom_barycentric3dx pack, int lane,
    geom_barycentric3d value);
GEOM_API geom_hit3dx geom_hit3dx_with_lane(geom_hit3dx pack, int lane, geom_hit3d value);
GEOM_API geom_triangle3dx geom_triangle3dx_with_lane(geom_triangle3dx pack, int lane, geom_triangle3d value);
GEOM_API geom_patch3dx geom_patch3dx_with_lane(geom_patch3dx pack, int lane, geom_patch3d value);
GEOM_API geom_vector3fx geom_vector3fx_with_lane(geom_vector3fx pack, int lane, geom_vector3f value);
GEOM_API geom_point3fx geom_point3fx_with_lane(geom_point3fx pack, int lane, geom_point3f value);
GEOM_API geom_tensor3fx geom_tensor3fx_with_lane(geom_tensor3fx pack, int lane, geom_tensor3f value);
GEOM_API geom_sym3fx geom_sym3fx_with_lane(geom_sym3fx pack, int lane, geom_sym3f value);
GEOM_API geom_symmap3fx geom_symmap3fx_with_lane(geom_symmap3fx pack, int lane, geom_symmap3f value);
GEOM_API geom_tensormap3fx geom_tensormap3fx_with_lane(geom_tensormap3fx pack, int lane, geom_tensormap3f value);
GEOM_API geom_qr3fx geom_qr3fx_with_lane(geom_qr3fx pack, int lane, geom_qr3f value);
GEOM_API geom_spectrum3fx geom_spectrum3fx_with_lane(geom_spectrum3fx pack, int lane, geom_spectrum3f value);
GEOM_API geom_affine3fx geom_affine3fx_with_lane(geom_affine3fx pack, int lane, geom_affine3f value);
GEOM_API geom_eigen3fx geom_eigen3fx_with_lane(geom_eigen3fx pack, int lane, geom_eigen3f value);
GEOM_API geom_svd3fx geom_svd3fx_with_lane(geom_svd3fx pack, int lane, geom_svd3f value);
GEOM_API geom_polar3fx geom_polar3fx_with_lane(geom_polar3fx pack, int lane, geom_polar3f value);
GEOM_API geom_box3fx geom_box3fx_with_lane(geom_box3fx pack, int lane, geom_box3f value);
GEOM_API geom_segment3fx geom_segment3fx_with_lane(geom_segment3fx pack, int lane, geom_segment3f value);
GEOM_API geom_ray3fx geom_ray3fx_with_lane(geom_ray3fx pack, int lane, geom_ray3f value);
GEOM_API geom_passage3fx geom_passage3fx_with_lane(geom_passage3fx pack, int lane, geom_passage3f value);
GEOM_API geom_sample3fx geom_sample3fx_with_lane(geom_sample3fx pack, int lane, geom_sample3f value);
GEOM_API geom_hexahedron3fx geom_hexahedron3fx_with_lane(geom_hexahedron3fx pack, int lane, geom_hexahedron3f value);
GEOM_API geom_quadratictetrahedron3fx geom_quadratictetrahedron3fx_with_lane(geom_quadratictetrahedron3fx pack,
    int lane, geom_quadratictetrahedron3f value);
GEOM_API geom_tetrahedrongradients3fx geom_tetrahedrongradients3fx_with_lane(geom_tetrahedrongradients3fx pack,
    int lane, geom_tetrahedrongradients3f value);
GEOM_API geom_hexahedrongradients3fx geom_hexahedrongradients3fx_with_lane(geom_hexahedrongradients3fx pack, int lane,
    geom_hexahedrongradients3f value);
GEOM_API geom_quadratictetrahedrongradients3fx geom_quadratictetrahedrongradients3fx_with_lane(geom_quadratictetrahedrongradients3fx pack,
    int lane, geom_quadratictetrahedrongradients3f value);
GEOM_API geom_cylindricalpoint3fx geom_cylindricalpoint3fx_with_lane(geom_cylindricalpoint3fx pack, int lane,
    geom_cylindricalpoint3f value);
GEOM_API geom_sphericalpoint3fx geom_sphericalpoint3fx_with_lane(geom_sphericalpoint3fx pack, int lane,
    geom_sphericalpoint3f value);
GEOM_API geom_tetrahedron3fx geom_tetrahedron3fx_with_lane(geom_tetrahedron3fx pack, int lane,
    geom_tetrahedron3f value);
GEOM_API geom_barycentric3fx geom_barycentric3fx_with_lane(geom_barycentric3fx pack, int lane,
    geom_barycentric3f value);
GEOM_API geom_hit3fx geom_hit3fx_with_lane(geom_hit3fx pack, int lane, geom_hit3f value);
GEOM_API geom_triangle3fx geom_triangle3fx_with_lane(geom_triangle3fx pack, int lane, geom_triangle3f value);
GEOM_API geom_patch3fx geom_patch3fx_with_lane(geom_patch3fx pack, int lane, geom_patch3f value);
GEOM_API geom_vector2dx geom_vector2dx_with_lane(geom_vector2dx pack, int lane, geom_vector2d value);
GEOM_API geom_point2dx geom_point2dx_with_lane(geom_point2dx pack, int lane, geom_point2d value);
GEOM_API geom_tensor2dx geom_tensor2dx_with_lane(geom_tensor2dx pack, int lane, geom_tensor2d value);
GEOM_API geom_sym2dx geom_sym2dx_with_lane(geom_sym2dx pack, int lane, geom_sym2d value);
GEOM_API geom_symmap2dx geom_symmap2dx_with_lane(geom_symmap2dx pack, int lane, geom_symmap2d value);
GEOM_API geom_tensormap2dx geom_tensormap2dx_with_lane(geom_tensormap2dx pack, int lane, geom_tensormap2d value);
GEOM_API geom_qr2dx geom_qr2dx_with_lane(geom_qr2dx pack, int lane, geom_qr2d value);
GEOM_API geom_spectrum2dx geom_spectrum2dx_with_lane(geom_spectrum2dx pack, int lane, geom_spectrum2d value);
GEOM_API geom_affine2dx geom_affine2dx_with_lane(geom_affine2dx pack, int lane, geom_affine2d value);
GEOM_API geom_eigen2dx geom_eigen2dx_with_lane(geom_eigen2dx pack, int lane, geom_eigen2d value);
GEOM_API geom_svd2dx geom_svd2dx_with_lane(geom_svd2dx pack, int lane, geom_svd2d value);
GEOM_API geom_polar2dx geom_polar2dx_with_lane(geom_polar2dx pack, int lane, geom_polar2d value);
GEOM_API geom_box2dx geom_box2dx_with_lane(geom_box2dx pack, int lane, geom_box2d value);
GEOM_API geom_segment2dx geom_segment2dx_with_lane(geom_segment2dx pack, int lane, geom_segment2d value);
GEOM_API geom_ray2dx geom_ray2dx_with_lane(geom_ray2dx pack, int lane, geom_ray2d value);
GEOM_API geom_passage2dx geom_passage2dx_with_lane(geom_passage2dx pack, int lane, geom_passage2d value);
GEOM_API geom_sample2dx geom_sample2dx_with_lane(geom_sample2dx pack, int lane, geom_sample2d value);
GEOM_API geom_quadrilateral2dx geom_quadrilateral2dx_with_lane(geom_quadrilateral2dx pack, int lane,
    geom_quadrilateral2d value);
GEOM_API geom_quadratictriangle2dx geom_quadratictriangle2dx_with_lane(geom_quadratictriangle2dx pack, int lane,
    geom_quadratictriangle2d value);
GEOM_API geom_trianglegradients2dx geom_trianglegradients2dx_with_lane(geom_trianglegradients2dx pack, int lane,
    geom_trianglegradients2d value);
GEOM_API geom_quadrilateralgradients2dx geom_quadrilateralgradients2dx_with_lane(geom_quadrilateralgradients2dx pack,
    int lane, geom_quadrilateralgradients2d value);
GEOM_API geom_quadratictrianglegradients2dx geom_quadratictrianglegradients2dx_with_lane(geom_quadratictrianglegradients2dx pack,
    int lane, geom_quadratictrianglegradients2d value);
GEOM_API geom_polarpoint2dx geom_polarpoint2dx_with_lane(geom_polarpoint2dx pack, int lane, geom_polarpoint2d value);
GEOM_API geom_triangle2dx geom_triangle2dx_with_lane(geom_triangle2dx pack, int lane, geom_triangle2d value);
GEOM_API geom_patch2dx geom_patch2dx_with_lane(geom_patch2dx pack, int lane, geom_patch2d value);
GEOM_API geom_vector2fx geom_vector2fx_with_lane(geom_vector2fx pack, int lane, geom_vector2f value);
GEOM_API geom_point2fx geom_point2fx_with_lane(geom_point2fx pack, int lane, geom_point2f value);
GEOM_API geom_tensor2fx geom_tensor2fx_with_lane(geom_tensor2fx pack, int lane, geom_tensor2f value);
GEOM_API geom_sym2fx geom_sym2fx_with_lane(geom_sym2fx pack, int lane, geom_sym2f value);
GEOM_API geom_symmap2fx geom_symmap2fx_with_lane(geom_symmap2fx pack, int lane, geom_symmap2f value);
GEOM_API geom_tensormap2fx geom_tensormap2fx_with_lane(geom_tensormap2fx pack, int lane, geom_tensormap2f value);
GEOM_API geom_qr2fx geom_qr2fx_with_lane(geom_qr2fx pack, int lane, geom_qr2f value);
GEOM_API geom_spectrum2fx geom_spectrum2fx_with_lane(geom_spectrum2fx pack, int lane, geom_spectrum2f value);
GEOM_API geom_affine2fx geom_affine2fx_with_lane(geom_affine2fx pack, int lane, geom_affine2f value);
GEOM_API geom_eigen2fx geom_eigen2fx_with_lane(geom_eigen2fx pack, int lane, geom_eigen2f value);
GEOM_API geom_svd2fx geom_svd2fx_with_lane(geom_svd2fx pack, int lane, geom_svd2f value);
GEOM_API geom_polar2fx geom_polar2fx_with_lane(geom_polar2fx pack, int lane, geom_polar2f value);
GEOM_API geom_box2fx geom_box2fx_with_lane(geom_box2fx pack, int lane, geom_box2f value);
GEOM_API geom_segment2fx geom_segment2fx_with_lane(geom_segment2fx pack, int lane, geom_segment2f value);
GEOM_API geom_ray2fx geom_ray2fx_with_lane(geom_ray2fx pack, int lane, geom_ray2f value);
GEOM_API geom_passage2fx geom_passage2fx_with_lane(geom_passage2fx pack, int lane, geom_passage2f value);
GEOM_API geom_sample2fx geom_sample2fx_with_lane(geom_sample2fx pack, int lane, geom_sample2f value);
GEOM_API geom_quadrilateral2fx geom_quadrilateral2fx_with_lane(geom_quadrilateral2fx pack, int lane,
    geom_quadrilateral2f value);
GEOM_API geom_quadratictriangle2fx geom_quadratictriangle2fx_with_lane(geom_quadratictriangle2fx pack, int lane,
    geom_quadratictriangle2f value);
GEOM_API geom_trianglegradients2fx geom_trianglegradients2fx_with_lane(geom_trianglegradients2fx pack, int lane,
    geom_trianglegradients2f value);
GEOM_API geom_quadrilateralgradients2fx geom_quadrilateralgradients2fx_with_lane(geom_quadrilateralgradients2fx pack,
    int lane, geom_quadrilateralgradients2f value);
GEOM_API geom_quadratictrianglegradients2fx geom_quadratictrianglegradients2fx_with_lane(geom_quadratictrianglegradients2fx pack,
    int lane, geom_quadratictrianglegradients2f value);
GEOM_API geom_polarpoint2fx geom_polarpoint2fx_with_lane(geom_polarpoint2fx pack, int lane, geom_polarpoint2f value);
GEOM_API geom_triangle2fx geom_triangle2fx_with_lane(geom_triangle2fx pack, int lane, geom_triangle2f value);
GEOM_API geom_patch2fx geom_patch2fx_with_lane(geom_patch2fx pack, int lane, geom_patch2f value);
GEOM_API geom_vector1dx geom_vector1dx_with_lane(geom_vector1dx pack, int lane, geom_vector1d value);
GEOM_API geom_point1dx geom_point1dx_with_lane(geom_point1dx pack, int lane, geom_point1d value);
GEOM_API geom_tensor1dx geom_tensor1dx_with_lane(geom_tensor1dx pack, int lane, geom_tensor1d value);
GEOM_API geom_sym1dx geom_sym1dx_with_lane(geom_sym1dx pack, int lane, geom_sym1d value);
GEOM_API geom_symmap1dx geom_symmap1dx_with_lane(geom_symmap1dx pack, int lane, geom_symmap1d value);
GEOM_API geom_tensormap1dx geom_tensormap1dx_with_lane(geom_tensormap1dx pack, int lane, geom_tensormap1d value);
GEOM_API geom_qr1dx geom_qr1dx_with_lane(geom_qr1dx pack, int lane, geom_qr1d value);
GEOM_API geom_spectrum1dx geom_spectrum1dx_with_lane(geom_spectrum1dx pack, int lane, geom_spectrum1d value);
GEOM_API geom_affine1dx geom_affine1dx_with_lane(geom_affine1dx pack, int lane, geom_affine1d value);
GEOM_API geom_eigen1dx geom_eigen1dx_with_lane(geom_eigen1dx pack, int lane, geom_eigen1d value);
GEOM_API geom_svd1dx geom_svd1dx_with_lane(geom_svd1dx pack, int lane, geom_svd1d value);
GEOM_API geom_polar1dx geom_polar1dx_with_lane(geom_polar1dx pack, int lane, geom_polar1d value);
GEOM_API geom_box1dx geom_box1dx_with_lane(geom_box1dx pack, int lane, geom_box1d value);
GEOM_API geom_segment1dx geom_segment1dx_with_lane(geom_segment1dx pack, int lane, geom_segment1d value);
GEOM_API geom_ray1dx geom_ray1dx_with_lane(geom_ray1dx pack, int lane, geom_ray1d value);
GEOM_API geom_passage1dx geom_passage1dx_with_lane(geom_passage1dx pack, int lane, geom_passage1d value);
GEOM_API geom_sample1dx geom_sample1dx_with_lane(geom_sample1dx pack, int lane, geom_sample1d value);
GEOM_API geom_vector1fx geom_vector1fx_with_lane(geom_vector1fx pack, int lane, geom_vector1f value);
GEOM_API geom_point1fx geom_point1fx_with_lane(geom_point1fx pack, int lane, geom_point1f value);
GEOM_API geom_tensor1fx geom_tensor1fx_with_lane(geom_tensor1fx pack, int lane, geom_tensor1f value);
GEOM_API geom_sym1fx geom_sym1fx_with_lane(geom_sym1fx pack, int lane, geom_sym1f value);
GEOM_API geom_symmap1fx geom_symmap1fx_with_lane(geom_symmap1fx pack, int lane, geom_symmap1f value);
GEOM_API geom_tensormap1fx geom_tensormap1fx_with_lane(geom_tensormap1fx pack, int lane, geom_tensormap1f value);
GEOM_API geom_qr1fx geom_qr1fx_with_lane(geom_qr1fx pack, int lane, geom_qr1f value);
GEOM_API geom_spectrum1fx geom_spectrum1fx_with_lane(geom_spectrum1fx pack, int lane, geom_spectrum1f value);
GEOM_API geom_affine1fx geom_affine1fx_with_lane(geom_affine1fx pack, int lane, geom_affine1f value);
GEOM_API geom_eigen1fx geom_eigen1fx_with_lane(geom_eigen1fx pack, int lane, geom_eigen1f value);
GEOM_API geom_svd1fx geom_svd1fx_with_lane(geom_svd1fx pack, int lane, geom_svd1f value);
GEOM_API geom_polar1fx geom_polar1fx_with_lane(geom_polar1fx pack, int lane, geom_polar1f value);
GEOM_API geom_box1fx geom_box1fx_with_lane(geom_box1fx pack, int lane, geom_box1f value);
GEOM_API geom_segment1fx geom_segment1fx_with_lane(geom_segment1fx pack, int lane, geom_segment1f value);
GEOM_API geom_ray1fx geom_ray1fx_with_lane(geom_ray1fx pack, int lane, geom_ray1f value);
GEOM_API geom_passage1fx geom_passage1fx_with_lane(geom_passage1fx pack, int lane, geom_passage1f value);
GEOM_API geom_sample1fx geom_sample1fx_with_lane(geom_sample1fx pack, int lane, geom_sample1f value);
GEOM_API geom_realdx geom_realdx_with_lane(geom_realdx pack, int lane, double value);
GEOM_API geom_quatdx geom_quatdx_with_lane(geom_quatdx pack, int lane, geom_quatd value);
GEOM_API geom_realfx geom_realfx_with_lane(geom_realfx pack, int lane, float value);
GEOM_API geom_quatfx geom_quatfx_with_lane(geom_quatfx pack, int lane, geom_quatf value);

/** The normal of each item, as cloud.h gives it. Item i has the @p length indices from `neighbours[i * length]` on. */
/* body/pack/values.h */
GEOM_API geom_vector3dx geom_point3dx_normal(size_t point_count, const geom_point3d *points, size_t length,
    const int64_t *neighbours, geom_itemsdx items);
GEOM_API geom_vector3fx geom_point3fx_normal(size_t point_count, const geom_point3f *points, size_t length,
    const int64_t *neighbours, geom_itemsfx items);
GEOM_API geom_vector2dx geom_point2dx_normal(size_t point_count, const geom_point2d *points, size_t length,
    const int64_t *neighbours, geom_itemsdx items);
GEOM_API geom_vector2fx geom_point2fx_normal(size_t point_count, const geom_point2f *points, size_t length,
    const int64_t *neighbours, geom_itemsfx items);

/** The `fit_plane` of each item, whose list is as for `normal`. */
/* body/pack/values.h */
GEOM_API geom_patch3dx geom_point3dx_fit_plane(size_t point_count, const geom_point3d *points, size_t length,
    const int64_t *neighbours, geom_itemsdx items);
GEOM_API geom_patch3fx geom_point3fx_fit_plane(size_t point_count, const geom_point3f *points, size_t length,
    const int64_t *neighbours, geom_itemsfx items);
GEOM_API geom_patch2dx geom_point2dx_fit_plane(size_t point_count, const geom_point2d *points, size_t length,
    const int64_t *neighbours, geom_itemsdx items);
GEOM_API geom_patch2fx geom_point2fx_fit_plane(size_t point_count, const geom_point2f *points, size_t length,
    const int64_t *neighbours, geom_itemsfx items);

/** The `scatter` of field.h for each item. The mask is clear for an item that gave false. */
/* body/pack/scatter.h */
GEOM_API geom_maskdx geom_field3dx_scatter(const geom_field3d *field, geom_filter filter, geom_point3dx p,
    geom_realdx value, double *target, geom_itemsdx items);
GEOM_API geom_maskfx geom_field3fx_scatter(const geom_field3f *field, geom_filter filter, geom_point3fx p,
    geom_realfx value, float *target, geom_itemsfx items);
GEOM_API geom_maskdx geom_field2dx_scatter(const geom_field2d *field, geom_filter filter, geom_point2dx p,
    geom_realdx value, double *target, geom_itemsdx items);
GEOM_API geom_maskfx geom_field2fx_scatter(const geom_field2f *field, geom_filter filter, geom_point2fx p,
    geom_realfx value, float *target, geom_itemsfx items);
GEOM_API geom_maskdx geom_field1dx_scatter(const geom_field1d *field, geom_filter filter, geom_point1dx p,
    geom_realdx value, double *target, geom_itemsdx items);
GEOM_API geom_maskfx geom_field1fx_scatter(const geom_field1f *field, geom_filter filter, geom_point1fx p,
    geom_realfx value, float *target, geom_itemsfx items);

/** The `scatter_affine` of transfer.h for each item. The mask is clear for an item that gave false. */
/* body/pack/scatter.h */
GEOM_API geom_maskdx geom_field3dx_scatter_affine(const geom_field3d *field, geom_filter filter, geom_point3dx p,
    geom_affine3dx value, double *target, geom_itemsdx items);
GEOM_API geom_maskfx geom_field3fx_scatter_affine(const geom_field3f *field, geom_filter filter, geom_point3fx p,
    geom_affine3fx value, float *target, geom_itemsfx items);
GEOM_API geom_maskdx geom_field2dx_scatter_affine(const geom_field2d *field, geom_filter filter, geom_point2dx p,
    geom_affine2dx value, double *target, geom_itemsdx items);
GEOM_API geom_maskfx geom_field2fx_scatter_affine(const geom_field2f *field, geom_filter filter, geom_point2fx p,
    geom_affine2fx value, float *target, geom_itemsfx items);
GEOM_API geom_maskdx geom_field1dx_scatter_affine(const geom_field1d *field, geom_filter filter, geom_point1dx p,
    geom_affine1dx value, double *target, geom_itemsdx items);
GEOM_API geom_maskfx geom_field1fx_scatter_affine(const geom_field1f *field, geom_filter filter, geom_point1fx p,
    geom_affine1fx value, float *target, geom_itemsfx items);

#include "body/return_names.h"
#endif

/* NOLINTEND(readability-*) */
#endif
