/** @file
 * All of libgeom for C++17 templates, on host and device. The manual's page on C++ has more.
 *
 * | name | is |
 * | --- | --- |
 * | `geom::tensor<D, T>`, `geom::quat<T>` and their kin | the C structs: `geom::tensor<3, float>` is geom_tensor3f |
 * | `geom::dimension<X>`, `geom::real<X>` | the D and the T of such a struct |
 * | `geom::identity<X>()`, `geom::load<X>(data, stride)` … | each function of X whose verb is no short name |
 * | `geom::batch::eigen<X>(queue, …)` … | each batch of X |
 *
 * The short names and operators of `generic.h` come with it. With `pack.h`, included before or after, T may be a pack.
 */
#ifndef GEOM_GEOM_HPP
#define GEOM_GEOM_HPP

#include "generic.h"
#ifdef GEOM_DETAIL_NO_HOST /* NVRTC gets all that needs no queue. */
#include "atomic.h"
#include "cloud.h"
#include "matrix.h"
#include "transfer.h"
#else
#include "geom.h"
#endif

namespace geom
{
namespace detail
{

/* The generated lists specialise these two: the first has a member for each struct, and the second goes back. */
template <int D, class T>
struct structs;
template <class X>
struct traits;

template <class X>
struct bare {
    using type = X;
};
template <class X>
struct bare<const X> : bare<X> {
};
template <class X>
struct bare<X &> : bare<X> {
};
template <class X>
struct bare<X &&> : bare<X> {
};

template <int D, class T>
struct traits_of {
    static constexpr int dimension = D;
    using real = T;
};

template <class X>
struct tag {
};
template <class X>
using tag_of = tag<typename bare<X>::type>;

} // namespace detail

/** The dimension of the struct @p X, which may be const or a reference. A quaternion's is 3. */
template <class X>
constexpr int dimension = detail::traits<typename detail::bare<X>::type>::dimension;

/** What the struct @p X is made of: float, double, or a pack of either. */
template <class X>
using real = typename detail::traits<typename detail::bare<X>::type>::real;

/** What each lane of @p T holds, which is T itself unless it is a pack. */
template <class T>
using number = typename detail::structs<3, T>::number;

/** @p value as a float or a double, or in every lane of a pack. */
template <class T>
GEOM_FORCE_INLINE GEOM_HOST_DEV T constant(double value)
{
    return static_cast<number<T>>(value) - T{}; /* a sum would lose the sign of −0 */
}

namespace detail
{

template <class X>
GEOM_FORCE_INLINE GEOM_HOST_DEV X call_select(tag<X>, bool is_first, typename bare<X>::type first,
                                              typename bare<X>::type second)
{
    return is_first ? first : second;
}

template <class X>
GEOM_FORCE_INLINE GEOM_HOST_DEV X call_splat(tag<X>, typename bare<X>::type value)
{
    return value;
}

#define GEOM_TEMPLATE "operators/numbers.h"
#include "body/each_precision.h"

} // namespace detail
} // namespace geom

#include "detail/mistakes.hpp"

#include "generated/cxx.h"
#ifdef GEOM_PACK_H
#include "generated/cxx_packs.h"
#endif

#endif
