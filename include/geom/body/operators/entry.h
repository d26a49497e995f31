/* The C++ members of a tensor or a sym, which keeps row i and column j in GEOM_ENTRY. */

GEOM_DETAIL_MEMBER geom_real &operator()(int64_t i, int64_t j)
{
    GEOM_ASSERT(0 <= i && i < GEOM_DIM && 0 <= j && j < GEOM_DIM);
    return GEOM_ENTRY;
}

GEOM_DETAIL_MEMBER const geom_real &operator()(int64_t i, int64_t j) const
{
    GEOM_ASSERT(0 <= i && i < GEOM_DIM && 0 <= j && j < GEOM_DIM);
    return GEOM_ENTRY;
}

#undef GEOM_ENTRY
