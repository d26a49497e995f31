/* What geom.hpp's templates call for a plain number, where packs have functions of their own. These are templates so
 * that those win where a pack is one plain number. */

template <class = void>
GEOM_HELPER bool call_less(tag<geom_real>, geom_real a, geom_real b)
{
    return GEOM_LESS(a, b);
}

template <class = void>
GEOM_HELPER bool call_at_most(tag<geom_real>, geom_real a, geom_real b)
{
    return GEOM_AT_MOST(a, b);
}

template <class = void>
GEOM_HELPER bool call_equal(tag<geom_real>, geom_real a, geom_real b)
{
    return GEOM_EQUAL(a, b);
}

template <class = void>
GEOM_HELPER geom_real call_min(tag<geom_real>, geom_real a, geom_real b)
{
    return geom_scalarT_detail_min_or_nan(a, b);
}

template <class = void>
GEOM_HELPER geom_real call_max(tag<geom_real>, geom_real a, geom_real b)
{
    return geom_scalarT_detail_max_or_nan(a, b);
}

template <class = void>
GEOM_HELPER geom_real call_abs(tag<geom_real>, geom_real x)
{
    return GEOM_ABS(x);
}

template <class = void>
GEOM_HELPER geom_real call_copy_sign(tag<geom_real>, geom_real magnitude, geom_real sign)
{
    return GEOM_COPY_SIGN(magnitude, sign);
}

template <class = void>
GEOM_HELPER geom_real call_floor(tag<geom_real>, geom_real x)
{
    return GEOM_FLOOR(x);
}

template <class = void>
GEOM_HELPER geom_real call_sqrt(tag<geom_real>, geom_real x)
{
    return GEOM_SQRT(x);
}
