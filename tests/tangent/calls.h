#include "tangent/maps.h"

/* A record holds one first index of a tensormap. */
#define CALL_MAP_IN(precision, type, function, arguments)                                                              \
    do {                                                                                                               \
        const type result = function arguments;                                                                        \
        record(log, NAME_OF(function) "[0]", precision, result.c[0], sizeof *result.c);                                \
        if (GEOM_DIM > 1)                                                                                              \
            record(log, NAME_OF(function) "[1]", precision, result.c[1 % GEOM_DIM], sizeof *result.c);                 \
        if (GEOM_DIM > 2)                                                                                              \
            record(log, NAME_OF(function) "[2]", precision, result.c[2 % GEOM_DIM], sizeof *result.c);                 \
    } while (0)
#define CALL_MAP(function, arguments) CALL_MAP_IN(GEOM_PRECISION, geom_tensormapNT, function, arguments)
#define CALL_ON_SYMMAP(type, function, arguments)                                                                      \
    do {                                                                                                               \
        const type result = function arguments;                                                                        \
        record(log, NAME_OF(function) "(symmap)", GEOM_PRECISION, &result, sizeof result);                             \
    } while (0)

static inline GEOM_HOST_DEV void call_on_tensormapsNT(const sample *input, geom_tensormapNT a, geom_tensormapNT b,
                                                      call_log *log)
{
    const geom_tensorNT f = tensorNT(input->a), x = tensorNT(input->b);
    const geom_real t = (geom_real)input->t;
    geom_real spaced[2 * GEOM_DIM * GEOM_DIM * GEOM_DIM * GEOM_DIM] = {0};
    geom_tensormapNT_store(a, spaced, 2);
    CALL_MAP(geom_tensormapNT_load, (spaced, 2));
    CALL_MAP(geom_tensormapNT_add, (a, b));
    CALL_MAP(geom_tensormapNT_sub, (a, b));
    CALL_MAP(geom_tensormapNT_negate, (a));
    CALL_MAP(geom_tensormapNT_scale, (a, t));
    CALL_MAP(geom_tensormapNT_divide, (a, t));
    CALL_MAP(geom_tensormapNT_zero, ());
    CALL_MAP(geom_tensormapNT_identity, ());
    CALL_MAP(geom_tensormapNT_product, (f, x));
    CALL_MAP(geom_tensormapNT_transposed_product, (f, x));
    CALL_MAP(geom_tensormapNT_outer, (f, x));
    CALL_MAP(geom_tensormapNT_transpose, (a));
    CALL_MAP(geom_tensormapNT_multiply, (a, b));
#if GEOM_PRECISION == 32
    CALL_MAP_IN(64, geom_tensormapNd, geom_tensormapNT_to_double, (a));
#else
    CALL_MAP_IN(32, geom_tensormapNf, geom_tensormapNT_to_float, (a));
#endif
    CALL(geom_real, geom_tensormapNT_square, (a));
    CALL(geom_real, geom_tensormapNT_norm, (a));
    CALL(geom_real, geom_tensormapNT_equal, (a, b));
    CALL(geom_tensorNT, geom_tensormapNT_apply, (a, x));
    CALL(geom_symmapNT, geom_tensormapNT_symmetric_part, (a));
    CALL(geom_tensorNT, geom_tensormapNT_stiffness_block, (a, vectorNT(input->u), vectorNT(input->v)));
    CALL(geom_symmapNT, geom_tensormapNT_first_piola_to_material, (a, symNT(input->b), f));
}

static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    geom_tensormapNT a, b;
    geom_symmapNT c;
    for (int n = 0; n < GEOM_DIM * GEOM_DIM * GEOM_DIM * GEOM_DIM; n++) {
        const int i = n / GEOM_DIM / GEOM_DIM / GEOM_DIM, j = n / GEOM_DIM / GEOM_DIM % GEOM_DIM,
                  k = n / GEOM_DIM % GEOM_DIM, l = n % GEOM_DIM;
        a.c[i][j][k][l] = (geom_real)map_entry(input, FIRST_MAP, i, j, k, l);
        b.c[i][j][k][l] = (geom_real)map_entry(input, SECOND_MAP, i, j, k, l);
        c.c[GEOM_SYM_PLACE(i, j)][GEOM_SYM_PLACE(k, l)] = (geom_real)map_entry(input, SYMMETRIC_MAP, i, j, k, l);
    }
    call_on_tensormapsNT(input, a, b, log);
    const geom_tensorNT f = tensorNT(input->a);
    const geom_symNT stress = symNT(input->b);
    CALL_MAP(geom_symmapNT_to_tensormap, (c));
    CALL_MAP(geom_symmapNT_material_to_first_piola, (c, stress, f));
    CALL_ON_SYMMAP(geom_tensorNT, geom_symmapNT_stiffness_block, (c, vectorNT(input->u), vectorNT(input->v)));
    CALL(geom_symmapNT, geom_symmapNT_material_to_spatial, (c, f));
    CALL(geom_symmapNT, geom_symmapNT_spatial_to_material, (c, f));
    CALL(geom_symmapNT, geom_symmapNT_spatial_to_jaumann, (c, stress));
    CALL(geom_symmapNT, geom_symmapNT_jaumann_to_spatial, (c, stress));
#if GEOM_DIM == 3
    CALL(geom_tensormap2T, geom_tensormapNT_plane_strain, (a));
    CALL_ON_SYMMAP(geom_symmap2T, geom_symmapNT_plane_strain, (c));
    CALL(geom_symmap2T, geom_symmapNT_plane_stress, (c));
    geom_real four[4], sixteen[16];
    geom_symNT_to_packed_4(stress, four, (geom_shear)input->shear);
    record(log, NAME_OF(geom_symNT_to_packed_4), GEOM_PRECISION, four, sizeof four);
    CALL(geom_symNT, geom_symNT_from_packed_4, (four, (geom_shear)input->shear));
    geom_symmapNT_to_packed_4(c, sixteen, (geom_notation)input->shear);
    record(log, NAME_OF(geom_symmapNT_to_packed_4) "(symmap)", GEOM_PRECISION, sixteen, sizeof sixteen);
    CALL_ON_SYMMAP(geom_symmapNT, geom_symmapNT_from_packed_4, (sixteen, (geom_notation)input->shear));
#endif
}
