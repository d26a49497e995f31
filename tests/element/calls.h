#if GEOM_DIM > 1
#include "element/support/cells.h"

#define CALL_ON_CELL(stem, kind)                                                                                       \
    do {                                                                                                               \
        GEOM_SPELL(stem, GEOM_DIM, GEOM_SUFFIX, ) cell;                                                                \
        geom_real values[sizeof cell.vertex / sizeof *cell.vertex];                                                    \
        for (int k = 0; k < count_of(kind, GEOM_DIM); k++)                                                             \
            for (int i = 0; i < GEOM_DIM; i++)                                                                         \
                cell.vertex[k].c[i] = (geom_real)coordinate_of(input, kind, k, i);                                     \
        GEOM_SPELL(stem, GEOM_DIM, GEOM_SUFFIX, _shape_values)(xi, values);                                            \
        record(log, "geom_cell_" #kind "_shape_values", GEOM_PRECISION, values, sizeof values);                        \
        CALL_AS(kind, stem, geom_pointNT, _at, (cell, xi));                                                            \
        CALL_AS(kind, stem, geom_tensorNT, _jacobian, (cell, xi));                                                     \
        CALL_AS(kind, stem, GEOM_SPELL(stem##gradients, GEOM_DIM, GEOM_SUFFIX, ), _shape_gradients, (cell, xi));       \
        CALL_AS(kind, stem, geom_pointNT, _to_reference,                                                               \
                (cell, GEOM_SPELL(stem, GEOM_DIM, GEOM_SUFFIX, _at)(cell, xi)));                                       \
        const geom_real count = (geom_real)GEOM_SPELL(stem, GEOM_DIM, GEOM_SUFFIX, _gauss_count)(input->order + 1);    \
        record(log, "geom_cell_" #kind "_gauss_count", GEOM_PRECISION, &count, sizeof count);                          \
        CALL_AS(kind, stem, geom_gausspointNT, _gauss_point, (input->order + 1, input->shear));                        \
        CALL_AS(kind, stem, geom_real, _equal, (cell, cell));                                                          \
        const GEOM_SPELL(stem, GEOM_DIM, GEOM_BY_PRECISION(d, f), ) converted =                                        \
            GEOM_SPELL(stem, GEOM_DIM, GEOM_SUFFIX, GEOM_BY_PRECISION(_to_double, _to_float))(cell);                   \
        record(log, "geom_cell_" #kind "_converted", 96 - GEOM_PRECISION, &converted, sizeof converted);               \
    } while (0)

/* A dimension's three cells have the same operations, so each record is named for its kind. */
#define CALL_AS(kind, stem, type, operation, arguments)                                                                \
    do {                                                                                                               \
        const type result = GEOM_SPELL(stem, GEOM_DIM, GEOM_SUFFIX, operation) arguments;                              \
        record(log, "geom_cell_" #kind #operation, GEOM_PRECISION, &result, sizeof result);                            \
    } while (0)
#endif

static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
#if GEOM_DIM == 1
    (void)input;
    (void)log;
#else
    geom_pointNT xi;
    for (int i = 0; i < GEOM_DIM; i++)
        xi.c[i] = (geom_real)reference_of(input, i);
#if GEOM_DIM == 2
    CALL_ON_CELL(geom_triangle, SIMPLEX);
    CALL_ON_CELL(geom_quadratictriangle, QUADRATIC);
    CALL_ON_CELL(geom_quadrilateral, BOX);
#else
    CALL_ON_CELL(geom_tetrahedron, SIMPLEX);
    CALL_ON_CELL(geom_quadratictetrahedron, QUADRATIC);
    CALL_ON_CELL(geom_hexahedron, BOX);
#endif
#endif
}

#undef CALL_ON_CELL
#undef CALL_AS
