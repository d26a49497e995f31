#define GEOM_MPI_FN(type, name) GEOM_JOIN(GEOM_NAME(geom_mpi_##type), _##name)
#define GEOM_MPI_REAL GEOM_BY_PRECISION(MPI_FLOAT, MPI_DOUBLE)
#define GEOM_MPI_QUOTE(type) #type
#define GEOM_MPI_LAYOUT(type, integer, integer_bytes)                                                                  \
    GEOM_MPI_FN(detail, layout)(GEOM_MPI_QUOTE(type), sizeof(type), integer, integer_bytes)
#define GEOM_MPI_REALS(type) GEOM_MPI_LAYOUT(type, MPI_DATATYPE_NULL, 0)
#define GEOM_MPI_FLAG_AND_REALS(type)                                                                                  \
    GEOM_MPI_LAYOUT(type, GEOM_BY_PRECISION(MPI_INT32_T, MPI_INT64_T), sizeof(GEOM_FLAG))
#define GEOM_MPI_MOMENTS GEOM_MPI_LAYOUT(GEOM_MOMENTS, MPI_UINT64_T, sizeof(uint64_t))

static inline geom_detail_mpi_layout GEOM_MPI_FN(detail, layout)(const char *name, size_t bytes, MPI_Datatype integer,
                                                                 size_t integer_bytes)
{
    const geom_detail_mpi_layout layout = {name, bytes, integer, integer_bytes, GEOM_MPI_REAL, sizeof(GEOM_REAL)};
    return layout;
}

/** Creates the datatype of a point. */
static inline int GEOM_MPI_FN(point, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_POINT), type);
}

/** Creates the datatype of a vector. */
static inline int GEOM_MPI_FN(vector, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_VECTOR), type);
}

/** Creates the datatype of a tensor. */
static inline int GEOM_MPI_FN(tensor, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_TENSOR), type);
}

/** Creates the datatype of a symmetric tensor. */
static inline int GEOM_MPI_FN(sym, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_SYM), type);
}

/** Creates the datatype of a symmap. */
static inline int GEOM_MPI_FN(symmap, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_SYMMAP), type);
}

/** Creates the datatype of an eigen-decomposition. */
static inline int GEOM_MPI_FN(eigen, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_EIGEN), type);
}

/** Creates the datatype of a singular value decomposition. */
static inline int GEOM_MPI_FN(svd, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_SVD), type);
}

/** Creates the datatype of a polar decomposition. */
static inline int GEOM_MPI_FN(polar, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_POLAR), type);
}

/** Creates the datatype of an affine map. */
static inline int GEOM_MPI_FN(affine, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_AFFINE), type);
}

/** Creates the datatype of a box. */
static inline int GEOM_MPI_FN(box, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_BOX), type);
}

/** Creates the datatype of a segment. */
static inline int GEOM_MPI_FN(segment, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_SEGMENT), type);
}

/** Creates the datatype of a ray. */
static inline int GEOM_MPI_FN(ray, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_RAY), type);
}

/** Creates the datatype of a ray's passage. */
static inline int GEOM_MPI_FN(passage, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_FLAG_AND_REALS(GEOM_PASSAGE), type);
}

/** Creates the datatype of a field's value and gradient. */
static inline int GEOM_MPI_FN(sample, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_SAMPLE), type);
}

/** Creates the datatype of moments. */
static inline int GEOM_MPI_FN(moments, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_MOMENTS, type);
}

#if GEOM_DIM > 1
/** Creates the datatype of a triangle. */
static inline int GEOM_MPI_FN(triangle, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_TRIANGLE), type);
}
#endif

#if GEOM_DIM == 2
/** Creates the datatype of polar coordinates. */
static inline int GEOM_MPI_FN(polarpoint, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_NAME(geom_polarpoint)), type);
}
#elif GEOM_DIM == 3
/** Creates the datatype of cylindrical coordinates. */
static inline int GEOM_MPI_FN(cylindricalpoint, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_NAME(geom_cylindricalpoint)), type);
}

/** Creates the datatype of spherical coordinates. */
static inline int GEOM_MPI_FN(sphericalpoint, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_NAME(geom_sphericalpoint)), type);
}

/** Creates the datatype of a tetrahedron. */
static inline int GEOM_MPI_FN(tetrahedron, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_TETRAHEDRON), type);
}

/** Creates the datatype of the weights of a tetrahedron's vertices. */
static inline int GEOM_MPI_FN(barycentric, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_NAME(geom_barycentric)), type);
}

/** Creates the datatype of a ray's hit. */
static inline int GEOM_MPI_FN(hit, create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_FLAG_AND_REALS(GEOM_HIT), type);
}

/** Creates the datatype of a quaternion. */
static inline int GEOM_JOIN(GEOM_JOIN(geom_mpi_quat, GEOM_SUFFIX), _create_type)(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(GEOM_QUAT), type);
}
#endif

/* NOLINTBEGIN(readability-non-const-parameter): MPI sets these signatures. `earlier` comes from the lower ranks. */

static inline void GEOM_MPI_FN(box, detail_merge)(void *earlier, void *later, int *count, MPI_Datatype *type)
{
    if (!geom_detail_mpi_accept(GEOM_MPI_REALS(GEOM_BOX), *type, later, *count))
        return;
    const GEOM_BOX *a = (const GEOM_BOX *)earlier;
    GEOM_BOX *b = (GEOM_BOX *)later;
    for (int i = 0; i < *count; i++)
        b[i] = GEOM_BOX_FN(merge)(a[i], b[i]);
}

static inline void GEOM_MPI_FN(moments, detail_merge)(void *earlier, void *later, int *count, MPI_Datatype *type)
{
    if (!geom_detail_mpi_accept(GEOM_MPI_MOMENTS, *type, later, *count))
        return;
    const GEOM_MOMENTS *a = (const GEOM_MOMENTS *)earlier;
    GEOM_MOMENTS *b = (GEOM_MOMENTS *)later;
    for (int i = 0; i < *count; i++)
        b[i] = GEOM_MOMENTS_FN(merge)(a[i], b[i]);
}

/* NOLINTEND(readability-non-const-parameter) */

/** Creates the operation that reduces boxes by `merge`. The result has the bits of a loop over the ranks. */
static inline int GEOM_MPI_FN(box, create_merge)(MPI_Op *op)
{
    return geom_detail_mpi_create_op(GEOM_MPI_FN(box, detail_merge), op);
}

/** Creates the operation that reduces moments by `merge`. The last bits depend on how MPI groups the ranks. */
static inline int GEOM_MPI_FN(moments, create_merge)(MPI_Op *op)
{
    return geom_detail_mpi_create_op(GEOM_MPI_FN(moments, detail_merge), op);
}

#undef GEOM_MPI_FN
#undef GEOM_MPI_REAL
#undef GEOM_MPI_QUOTE
#undef GEOM_MPI_LAYOUT
#undef GEOM_MPI_REALS
#undef GEOM_MPI_FLAG_AND_REALS
#undef GEOM_MPI_MOMENTS
