/* Making and placing a field. */
#include "field_types.h"
#include "node_rounding.h"
#include "stencil.h"

/* The sizes as parameters, and then as arguments. */
#if GEOM_DIM == 1
#define GEOM_SIZE_PARAMETERS int64_t nx
#define GEOM_SIZES nx
#elif GEOM_DIM == 2
#define GEOM_SIZE_PARAMETERS int64_t nx, int64_t ny
#define GEOM_SIZES nx, ny
#else
#define GEOM_SIZE_PARAMETERS int64_t nx, int64_t ny, int64_t nz
#define GEOM_SIZES nx, ny, nz
#endif

GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_FIELD GEOM_FIELD_FN(detail_dense)(const GEOM_GLOBAL GEOM_REAL *data,
                                                                       int64_t components, bool interleaved,
                                                                       GEOM_SIZE_PARAMETERS)
{
    const int64_t sizes[] = {GEOM_SIZES};
    GEOM_FIELD field;
    field.data = data;
    uint64_t stride = interleaved ? (uint64_t)components : 1; /* absurd sizes wrap around, and fail validation */
    GEOM_FOR (a, GEOM_DIM) {
        field.size[a] = sizes[a];
        field.stride[a] = (int64_t)stride;
        field.boundary[a] = GEOM_BOUNDARY_CLAMP;
        stride *= (uint64_t)sizes[a];
    }
    field.components = components;
    field.component_stride = interleaved ? 1 : (int64_t)stride;
    field.border = 0;
    field.origin = GEOM_POINT_FN(origin)();
    field.world_to_index = GEOM_TENSOR_FN(identity)();
    return field;
}

/** A view of the dense array @p data, whose first index varies fastest. It has one component, is clamped on every axis,
 * has a border of 0, and its world coordinates are its index coordinates. */
GEOM_INLINE GEOM_HOST_DEV GEOM_FIELD GEOM_FIELD_FN(make)(const GEOM_GLOBAL GEOM_REAL *data, GEOM_SIZE_PARAMETERS)
{
    return GEOM_FIELD_FN(detail_dense)(data, 1, true, GEOM_SIZES);
}

/** As `make`, where each sample's @p components lie together, as in an array of vectors or tensors. */
GEOM_INLINE GEOM_HOST_DEV GEOM_FIELD GEOM_FIELD_FN(make_interleaved)(const GEOM_GLOBAL GEOM_REAL *data,
                                                                     int64_t components, GEOM_SIZE_PARAMETERS)
{
    return GEOM_FIELD_FN(detail_dense)(data, components, true, GEOM_SIZES);
}

/** As `make`, where the array is one whole grid for each of the @p components. */
GEOM_INLINE GEOM_HOST_DEV GEOM_FIELD GEOM_FIELD_FN(make_planar)(const GEOM_GLOBAL GEOM_REAL *data, int64_t components,
                                                                GEOM_SIZE_PARAMETERS)
{
    return GEOM_FIELD_FN(detail_dense)(data, components, false, GEOM_SIZES);
}

/** A view of only component @p c of @p field. If there is no such component, the view has none, and is not valid. */
GEOM_INLINE GEOM_HOST_DEV GEOM_FIELD GEOM_FIELD_FN(component)(const GEOM_FIELD *field, int64_t c)
{
    GEOM_ASSERT(c >= 0 && c < field->components);
    GEOM_FIELD one = *field;
    one.components = c >= 0 && c < field->components;
    if (one.components == 1 && one.data != NULL)
        one.data += c * field->component_stride;
    return one;
}

/** Gives every axis of @p field the boundary @p mode. */
GEOM_INLINE GEOM_HOST_DEV void GEOM_FIELD_FN(set_boundary)(GEOM_FIELD *field, geom_boundary mode)
{
    GEOM_FOR (a, GEOM_DIM)
        field->boundary[a] = mode;
}

/** Puts each sample of @p field at the image of its index under @p index_to_world, which may shear or mirror. A
 * singular map stores NaN, so that every sample is NaN and `validate` reports it. */
GEOM_INLINE GEOM_HOST_DEV void GEOM_FIELD_FN(place)(GEOM_FIELD *field, GEOM_AFFINE index_to_world)
{
    field->origin = GEOM_POINT_FN(from_vector)(index_to_world.translation);
    field->world_to_index = GEOM_TENSOR_FN(inverse)(index_to_world.linear);
}

/** Places @p field along the world's axes, with sample 0 at @p origin and its neighbours @p spacing away. */
GEOM_INLINE GEOM_HOST_DEV void GEOM_FIELD_FN(place_nodes)(GEOM_FIELD *field, GEOM_POINT origin, GEOM_VECTOR spacing)
{
    GEOM_TENSOR reciprocals = GEOM_TENSOR_FN(zero)();
    GEOM_FOR (a, GEOM_DIM)
        reciprocals.c[a][a] = GEOM_RECIPROCAL(spacing.c[a]) + spacing.c[a] * GEOM_ZERO;
    field->origin = origin;
    field->world_to_index = GEOM_TENSOR_FN(detail_poisoned)(reciprocals, GEOM_TENSOR_FN(detail_unit)(reciprocals));
}

/** Places @p field along the world's axes, with each sample at the centre of a cell of size @p spacing. Cell 0 starts
 * at @p corner. */
GEOM_INLINE GEOM_HOST_DEV void GEOM_FIELD_FN(place_cells)(GEOM_FIELD *field, GEOM_POINT corner, GEOM_VECTOR spacing)
{
    GEOM_FIELD_FN(place_nodes)(field, GEOM_POINT_FN(add)(corner, GEOM_VECTOR_FN(divide)(spacing, 2)), spacing);
}

/** The map from the index coordinates of @p field to the world. */
GEOM_INLINE GEOM_HOST_DEV GEOM_AFFINE GEOM_FIELD_FN(index_to_world)(const GEOM_FIELD *field)
{
    return GEOM_AFFINE_FN(make)(GEOM_TENSOR_FN(inverse)(field->world_to_index),
                                GEOM_POINT_FN(to_vector)(field->origin));
}

/* As `dot`, but any overflow gives infinity before two can meet, or one meet a zero, which could trap on a host. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_VECTOR_FN(detail_wary_dot)(GEOM_VECTOR a, GEOM_VECTOR b)
{
#ifdef GEOM_DETAIL_DEVICE
    return GEOM_VECTOR_FN(dot)(a, b);
#else
    const GEOM_REAL largest = GEOM_FROM_BITS(GEOM_TO_BITS(GEOM_INFINITY) - 1);
    GEOM_MASK fits = 1;
    GEOM_REAL sum = GEOM_ZERO;
    GEOM_FOR (j, GEOM_DIM) {
        const GEOM_REAL product = a.c[j] * GEOM_SCALAR_FN(detail_clamp)(b.c[j], -largest, largest);
        const GEOM_REAL term =
            GEOM_SCALAR_FN(detail_clamp)(GEOM_SCALAR_FN(detail_unpaired)(product), -largest, largest);
        fits &= GEOM_SCALAR_FN(detail_is_finite)(b.c[j]) & GEOM_SCALAR_FN(detail_is_finite)(product);
        sum = j == 0 ? term : sum + term;
    }
    return GEOM_SELECT(fits, sum, GEOM_INFINITY);
#endif
}

/* At least the size of any entry. Every sample needs it, so the host adds two at a time where it can. */
GEOM_FORCE_INLINE GEOM_HOST_DEV GEOM_REAL GEOM_TENSOR_FN(detail_entry_bound)(const GEOM_TENSOR *a)
{
#if defined(GEOM_DETAIL_HOST_VECTORS) && GEOM_DIM > 1
    typedef GEOM_REAL pair __attribute__((__vector_size__(2 * sizeof(GEOM_REAL))));
    pair sums = {0, 0};
    GEOM_FOR (k, GEOM_DIM * GEOM_DIM / 2) {
        pair entries;
        __builtin_memcpy(&entries, (const char *)a + (size_t)k * sizeof entries, sizeof entries);
        const pair sizes = {GEOM_ABS(entries[0]), GEOM_ABS(entries[1])};
        sums = k == 0 ? sizes : sums + sizes;
    }
    const GEOM_REAL paired = sums[0] + sums[1];
    return GEOM_DIM == 2 ? paired : paired + GEOM_ABS(a->c[GEOM_DIM - 1][GEOM_DIM - 1]);
#else
    return GEOM_TENSOR_FN(norm_linf)(*a);
#endif
}

/* Whether the plain formula will do. The host must know before it tries, as it may trap. */
GEOM_FORCE_INLINE GEOM_HOST_DEV bool GEOM_FIELD_FN(detail_has_plain_index)(const GEOM_FIELD *field, GEOM_POINT p)
{
#ifdef GEOM_DETAIL_DEVICE
    const GEOM_REAL size = GEOM_VECTOR_FN(detail_norm_l1)(GEOM_FIELD_FN(detail_plain_index)(field, p));
    return GEOM_LESS(size, GEOM_INFINITY);
#else
    const GEOM_REAL size = GEOM_VECTOR_FN(detail_norm_l1)(GEOM_POINT_FN(difference)(p, field->origin)) +
                           GEOM_TENSOR_FN(detail_entry_bound)(&field->world_to_index);
    return GEOM_LESS(size, GEOM_CONSTANT(GEOM_BY_PRECISION(1e19, 1e154)));
#endif
}

/* Mends the coordinates that overflow. Halving keeps the difference finite, and each axis has a scale of its own.
 * One remedy is done with before the next begins, so that a GPU needs no more registers for this than for a sample. */
GEOM_DETAIL_APART GEOM_HOST_DEV GEOM_VECTOR GEOM_FIELD_FN(detail_far_index)(const GEOM_FIELD *field, GEOM_POINT p)
{
    const GEOM_REAL farthest = GEOM_CONSTANT(2 / GEOM_SMALLEST_NORMAL);
    GEOM_VECTOR index;
    GEOM_FOR (a, GEOM_DIM)
        index.c[a] = GEOM_VECTOR_FN(detail_wary_dot)(GEOM_ROW(field->world_to_index, a),
                                                     GEOM_POINT_FN(difference)(p, field->origin));

    const GEOM_VECTOR halfway =
        GEOM_POINT_FN(difference)(GEOM_POINT_FN(divide)(p, 2), GEOM_POINT_FN(divide)(field->origin, 2));
    GEOM_FOR (a, GEOM_DIM)
        if (!GEOM_SCALAR_FN(detail_is_finite)(index.c[a]))
            index.c[a] = 2 * GEOM_VECTOR_FN(detail_wary_dot)(GEOM_ROW(field->world_to_index, a), halfway);

    const GEOM_UNIT unit = GEOM_VECTOR_FN(detail_unit)(halfway);
    const GEOM_VECTOR shrunk = GEOM_VECTOR_FN(scale)(halfway, unit.reciprocal);
    GEOM_FOR (a, GEOM_DIM) {
        if (GEOM_SCALAR_FN(detail_is_finite)(index.c[a]))
            continue;
        const GEOM_VECTOR row = GEOM_ROW(field->world_to_index, a);
        index.c[a] = GEOM_VECTOR_FN(dot)(GEOM_VECTOR_FN(detail_rescaled)(row), shrunk) * unit.size *
                     GEOM_VECTOR_FN(detail_unit)(row).size * 2;
        if (!GEOM_SCALAR_FN(detail_is_finite)(index.c[a]))
            index.c[a] = GEOM_SCALAR_FN(detail_clamp)(index.c[a], -farthest, farthest);
    }

    const GEOM_REAL poison = unit.poison + GEOM_TENSOR_FN(detail_unit)(field->world_to_index).poison;
    GEOM_FOR (a, GEOM_DIM)
        index.c[a] += poison;
    return index;
}

/** The index coordinates of the world point @p p: `world_to_index` (p − `origin`). One too large to represent is the
 * largest power of two, with its sign. All are NaN if @p p or the placement is not finite. */
GEOM_INLINE GEOM_HOST_DEV GEOM_POINT GEOM_FIELD_FN(to_index)(const GEOM_FIELD *field, GEOM_POINT p)
{
    return GEOM_POINT_FN(from_vector)(GEOM_FIELD_FN(detail_has_plain_index)(field, p)
                                          ? GEOM_FIELD_FN(detail_plain_index)(field, p)
                                          : GEOM_FIELD_FN(detail_far_index)(field, p));
}

/** @p field in a world whose coordinates are the indices of @p grid, so that its value at node (i, j, k) of the grid is
 * its sample at the point (i, j, k). No world point is rounded on the way, so nothing is lost far from the origin. If
 * the two have one placement, the result has the identity's, exactly. */
GEOM_INLINE GEOM_HOST_DEV GEOM_FIELD GEOM_FIELD_FN(seen_from)(const GEOM_FIELD *field, const GEOM_FIELD *grid)
{
    const GEOM_TENSOR own = field->world_to_index, other = grid->world_to_index;
    GEOM_FIELD seen = *field;
    seen.origin = GEOM_FIELD_FN(to_index)(grid, field->origin);

    bool is_aligned = true;
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            is_aligned &= GEOM_EQUAL(other.c[i][j], GEOM_ZERO) != (i == j);
    const bool is_same = GEOM_TENSOR_FN(equal)(own, other);
    if (!is_aligned)
        seen.world_to_index = GEOM_TENSOR_FN(multiply)(own, GEOM_TENSOR_FN(inverse)(other));

    /* One rounding keeps a simple ratio of spacings exact, and so keeps nodes on nodes. */
    const GEOM_REAL poison = GEOM_TENSOR_FN(detail_unit)(other).poison;
    GEOM_FOR (i, GEOM_DIM) {
        GEOM_FOR (j, GEOM_DIM) {
            GEOM_REAL *entry = &seen.world_to_index.c[i][j];
            if (is_aligned)
                *entry = GEOM_SCALAR_FN(detail_unpaired)(GEOM_DIVIDE(own.c[i][j], other.c[j][j])) + poison;
            *entry = *entry * GEOM_ZERO + (is_same ? GEOM_CONSTANT(i == j) : *entry);
        }
    }
    return seen;
}

/* Finds the index coordinates of p, and says whether there is anything to read there. */
GEOM_FORCE_INLINE GEOM_HOST_DEV bool GEOM_FIELD_FN(detail_locate)(const GEOM_FIELD *field, int taps, GEOM_POINT p,
                                                                  GEOM_VECTOR *index)
{
    *index = GEOM_POINT_FN(to_vector)(GEOM_FIELD_FN(to_index)(field, p));
    bool has_samples = taps > 0 && field->components > 0;
    GEOM_FOR (a, GEOM_DIM)
        has_samples &= field->size[a] > 0;
    return has_samples && GEOM_EQUAL(index->c[0], index->c[0]);
}

GEOM_DETAIL_BEGIN_C

#ifndef GEOM_DETAIL_NO_HOST
/** Checks everything about @p field that can be known without reading its samples; geom_last_error() names the first
 * fault. Every call that takes a field and returns a status does this first. In `libgeom`. */
geom_status GEOM_FIELD_FN(validate)(const GEOM_FIELD *field);
#endif

GEOM_DETAIL_END_C

#undef GEOM_SIZE_PARAMETERS
#undef GEOM_SIZES
