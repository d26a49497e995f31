/* The part of components.h that takes a pointer, for one kind of memory. */

/** Reads the k-th stored number from `data[k * stride]`. A stride of n reads from n-long planes of components. */
GEOM_PLAIN GEOM_HOST_DEV GEOM_SELF GEOM_SELF_FN(load)(const GEOM_SPACE GEOM_REAL *data, int64_t stride)
{
    GEOM_SELF a;
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) = data[k * stride];
    return a;
}

/** Writes the k-th stored number of @p a to `data[k * stride]`. */
GEOM_PLAIN GEOM_HOST_DEV void GEOM_SELF_FN(store)(GEOM_SELF a, GEOM_SPACE GEOM_REAL *data, int64_t stride)
{
    GEOM_FOR (k, GEOM_COUNT)
        data[k * stride] = GEOM_AT(a, k);
}
