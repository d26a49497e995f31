#define GEOM_MPI_REAL GEOM_BY_PRECISION(MPI_FLOAT, MPI_DOUBLE)
#define GEOM_MPI_QUOTE(type) #type
#define GEOM_MPI_LAYOUT(type, integer, integer_bytes)                                                                  \
    geom_mpi_detailNT_layout(GEOM_MPI_QUOTE(type), sizeof(type), integer, integer_bytes)
#define GEOM_MPI_REALS(type) GEOM_MPI_LAYOUT(type, MPI_DATATYPE_NULL, 0)
#define GEOM_MPI_FLAG_AND_REALS(type)                                                                                  \
    GEOM_MPI_LAYOUT(type, GEOM_BY_PRECISION(MPI_INT32_T, MPI_INT64_T), sizeof(geom_flag))
#define GEOM_MPI_MOMENTS GEOM_MPI_LAYOUT(geom_momentsNT, MPI_UINT64_T, sizeof(uint64_t))

static inline geom_detail_mpi_layout geom_mpi_detailNT_layout(const char *name, size_t bytes, MPI_Datatype integer,
                                                              size_t integer_bytes)
{
    const geom_detail_mpi_layout layout = {name, bytes, integer, integer_bytes, GEOM_MPI_REAL, sizeof(geom_real)};
    return layout;
}

/** Creates the datatype of a point. */
static inline int geom_mpi_pointNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_pointNT), type);
}

/** Creates the datatype of a vector. */
static inline int geom_mpi_vectorNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_vectorNT), type);
}

/** Creates the datatype of a tensor. */
static inline int geom_mpi_tensorNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_tensorNT), type);
}

/** Creates the datatype of a symmetric tensor. */
static inline int geom_mpi_symNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_symNT), type);
}

/** Creates the datatype of a symmap. */
static inline int geom_mpi_symmapNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_symmapNT), type);
}

/** Creates the datatype of a tensormap. */
static inline int geom_mpi_tensormapNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_tensormapNT), type);
}

/** Creates the datatype of a QR decomposition. */
static inline int geom_mpi_qrNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_qrNT), type);
}

/** Creates the datatype of a tensor's eigenvalues. */
static inline int geom_mpi_spectrumNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_spectrumNT), type);
}

/** Creates the datatype of an eigen-decomposition. */
static inline int geom_mpi_eigenNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_eigenNT), type);
}

/** Creates the datatype of a singular value decomposition. */
static inline int geom_mpi_svdNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_svdNT), type);
}

/** Creates the datatype of a polar decomposition. */
static inline int geom_mpi_polarNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_polarNT), type);
}

/** Creates the datatype of an affine map. */
static inline int geom_mpi_affineNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_affineNT), type);
}

/** Creates the datatype of a box. */
static inline int geom_mpi_boxNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_boxNT), type);
}

/** Creates the datatype of a segment. */
static inline int geom_mpi_segmentNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_segmentNT), type);
}

/** Creates the datatype of a ray. */
static inline int geom_mpi_rayNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_rayNT), type);
}

/** Creates the datatype of a ray's passage. */
static inline int geom_mpi_passageNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_FLAG_AND_REALS(geom_passageNT), type);
}

/** Creates the datatype of a field's value and gradient. */
static inline int geom_mpi_sampleNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_sampleNT), type);
}

/** Creates the datatype of moments. */
static inline int geom_mpi_momentsNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_MOMENTS, type);
}

#if GEOM_DIM > 1
/** Creates the datatype of a triangle. */
static inline int geom_mpi_triangleNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_triangleNT), type);
}

/** Creates the datatype of a Gauss point. */
static inline int geom_mpi_gausspointNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_gausspointNT), type);
}

/** Creates the datatype of a fitted plane. */
static inline int geom_mpi_patchNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_patchNT), type);
}
#endif

#if GEOM_DIM == 2
/** Creates the datatype of a triangle's shape gradients. */
static inline int geom_mpi_trianglegradientsNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_trianglegradientsNT), type);
}

/** Creates the datatype of a quadratic triangle. */
static inline int geom_mpi_quadratictriangleNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_quadratictriangleNT), type);
}

/** Creates the datatype of a quadratic triangle's shape gradients. */
static inline int geom_mpi_quadratictrianglegradientsNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_quadratictrianglegradientsNT), type);
}

/** Creates the datatype of a quadrilateral. */
static inline int geom_mpi_quadrilateralNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_quadrilateralNT), type);
}

/** Creates the datatype of a quadrilateral's shape gradients. */
static inline int geom_mpi_quadrilateralgradientsNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_quadrilateralgradientsNT), type);
}

/** Creates the datatype of polar coordinates. */
static inline int geom_mpi_polarpointNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_polarpointNT), type);
}
#elif GEOM_DIM == 3
/** Creates the datatype of cylindrical coordinates. */
static inline int geom_mpi_cylindricalpointNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_cylindricalpointNT), type);
}

/** Creates the datatype of spherical coordinates. */
static inline int geom_mpi_sphericalpointNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_sphericalpointNT), type);
}

/** Creates the datatype of a tetrahedron. */
static inline int geom_mpi_tetrahedronNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_tetrahedronNT), type);
}

/** Creates the datatype of a tetrahedron's shape gradients. */
static inline int geom_mpi_tetrahedrongradientsNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_tetrahedrongradientsNT), type);
}

/** Creates the datatype of a quadratic tetrahedron. */
static inline int geom_mpi_quadratictetrahedronNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_quadratictetrahedronNT), type);
}

/** Creates the datatype of a quadratic tetrahedron's shape gradients. */
static inline int geom_mpi_quadratictetrahedrongradientsNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_quadratictetrahedrongradientsNT), type);
}

/** Creates the datatype of a hexahedron. */
static inline int geom_mpi_hexahedronNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_hexahedronNT), type);
}

/** Creates the datatype of a hexahedron's shape gradients. */
static inline int geom_mpi_hexahedrongradientsNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_hexahedrongradientsNT), type);
}

/** Creates the datatype of the weights of a tetrahedron's vertices. */
static inline int geom_mpi_barycentricNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_barycentricNT), type);
}

/** Creates the datatype of a ray's hit. */
static inline int geom_mpi_hitNT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_FLAG_AND_REALS(geom_hitNT), type);
}

/** Creates the datatype of a quaternion. */
static inline int geom_mpi_quatT_create_type(MPI_Datatype *type)
{
    return geom_detail_mpi_create_type(GEOM_MPI_REALS(geom_quatT), type);
}
#endif

/* NOLINTBEGIN(readability-non-const-parameter): MPI sets these signatures. `earlier` comes from the lower ranks. */

static inline void geom_mpi_boxNT_detail_merge(void *earlier, void *later, int *count, MPI_Datatype *type)
{
    if (!geom_detail_mpi_accept(GEOM_MPI_REALS(geom_boxNT), *type, later, *count))
        return;
    const geom_boxNT *a = (const geom_boxNT *)earlier;
    geom_boxNT *b = (geom_boxNT *)later;
    for (int i = 0; i < *count; i++)
        b[i] = geom_boxNT_merge(a[i], b[i]);
}

static inline void geom_mpi_momentsNT_detail_merge(void *earlier, void *later, int *count, MPI_Datatype *type)
{
    if (!geom_detail_mpi_accept(GEOM_MPI_MOMENTS, *type, later, *count))
        return;
    const geom_momentsNT *a = (const geom_momentsNT *)earlier;
    geom_momentsNT *b = (geom_momentsNT *)later;
    for (int i = 0; i < *count; i++)
        b[i] = geom_momentsNT_merge(a[i], b[i]);
}

/* NOLINTEND(readability-non-const-parameter) */

/** Creates the operation that reduces boxes by `merge`. The result has the bits of a loop over the ranks. */
static inline int geom_mpi_boxNT_create_merge(MPI_Op *op)
{
    return geom_detail_mpi_create_op(geom_mpi_boxNT_detail_merge, op);
}

/** Creates the operation that reduces moments by `merge`. The last bits depend on how MPI groups the ranks. */
static inline int geom_mpi_momentsNT_create_merge(MPI_Op *op)
{
    return geom_detail_mpi_create_op(geom_mpi_momentsNT_detail_merge, op);
}

#undef GEOM_MPI_REAL
#undef GEOM_MPI_QUOTE
#undef GEOM_MPI_LAYOUT
#undef GEOM_MPI_REALS
#undef GEOM_MPI_FLAG_AND_REALS
#undef GEOM_MPI_MOMENTS
