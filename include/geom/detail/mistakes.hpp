/* Short errors for geom.hpp. A compiler that finds no overload lists all the hundreds that it has. So each name has one
 * more, which fits anything but ranks last, and says what is wrong. generated/cxx.h writes those out, as a
 * macro would triple the error's length. */
#ifndef GEOM_DETAIL_MISTAKES_HPP
#define GEOM_DETAIL_MISTAKES_HPP

namespace geom
{
namespace detail
{

/* They return its `result`, which does not exist, so that the compiler is silent on the rest of the expression. */
template <bool>
struct only_if {
};
template <>
struct only_if<true> {
    using type = int;
};

template <class X, class = int>
constexpr bool is_other = true;
template <class X>
constexpr bool is_other<X, typename only_if<(traits<X>::dimension > 0)>::type> = false;

/* An operator can't take an ellipsis. These rank as low, so any operator of the user's wins. */
struct our_operand {
    template <class X, int = traits<X>::dimension>
    GEOM_HOST_DEV our_operand(const X &)
    {
    }
};
struct other_operand {
    template <class X, typename only_if<is_other<X>>::type = 0>
    GEOM_HOST_DEV other_operand(const X &)
    {
    }
};

} // namespace detail
} // namespace geom

#endif
