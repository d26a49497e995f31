/* The C++ members of a vector or a point. */

GEOM_DETAIL_MEMBER geom_real &operator[](int64_t i)
{
    GEOM_ASSERT(0 <= i && i < GEOM_DIM);
    return c[i];
}

GEOM_DETAIL_MEMBER const geom_real &operator[](int64_t i) const
{
    GEOM_ASSERT(0 <= i && i < GEOM_DIM);
    return c[i];
}
