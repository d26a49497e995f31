/* Short errors for geom.hpp. A compiler that finds no overload lists all the hundreds that it has. So each name has one
 * more, which fits anything but ranks last, and says what is wrong. generated/cxx.h writes those out, as a
 * macro would triple the error's length. */
#ifndef GEOM_DETAIL_MISTAKES_HPP
#define GEOM_DETAIL_MISTAKES_HPP

namespace geom
{
namespace detail
{

/* What those give. It counts as ours, so that the rest of the expression has short errors too. */
struct mistake {
};
template <>
struct traits<mistake> : traits_of<3, double> {
};

template <bool>
struct only_if {
};
template <>
struct only_if<true> {
    using type = int;
};

template <class X>
constexpr bool is_plain = !__is_class(X) && !__is_union(X);

/* An operator can't take an ellipsis. These rank as low, so any operator of the user's wins. */
struct our_operand {
    template <class X, int = traits<X>::dimension>
    GEOM_HOST_DEV our_operand(const X &)
    {
    }
};
struct plain_operand {
    template <class X, typename only_if<is_plain<X>>::type = 0>
    GEOM_HOST_DEV plain_operand(const X &)
    {
    }
};

} // namespace detail
} // namespace geom

#endif
