/* The system has twice the dimension's rows, and for odd samples one more: the blocks are a and b, and the sides u and
 * v. */
#include "matrix/system.h"

static inline GEOM_HOST_DEV void take_systemNT(const sample *input, bool is_symmetric, geom_real *a, geom_real *b)
{
    const int n = rows_of(input);
    for (int i = 0; i < n; i++) {
        b[i] = (geom_real)side_of(input, i);
        for (int j = 0; j < n; j++)
            a[i * n + j] = (geom_real)(is_symmetric ? definite_entry_of(input, i, j) : entry_of(input, i, j));
    }
}

static inline GEOM_HOST_DEV void make_callsNT(const sample *input, call_log *log)
{
    const int n = rows_of(input);
    geom_real a[MOST_ROWS * MOST_ROWS], b[MOST_ROWS + 1], pivots[GEOM_PIVOTS_PER_ROW * MOST_ROWS];
    take_systemNT(input, false, a, b);
    b[n] = geom_matrixT_solve(n, a, b);
    record(log, NAME_OF(geom_matrixT_solve), GEOM_PRECISION, b, (size_t)(n + 1) * sizeof *b);
    take_systemNT(input, false, a, b);
    b[n] = geom_matrixT_lu(n, a, pivots);
    geom_matrixT_lu_solve(n, a, pivots, b);
    record(log, NAME_OF(geom_matrixT_lu_solve), GEOM_PRECISION, b, (size_t)(n + 1) * sizeof *b);
    take_systemNT(input, true, a, b);
    b[n] = geom_matrixT_cholesky(n, a);
    geom_matrixT_cholesky_solve(n, a, b);
    record(log, NAME_OF(geom_matrixT_cholesky_solve), GEOM_PRECISION, b, (size_t)(n + 1) * sizeof *b);

    CALL(geom_tensorNT, geom_symNT_cholesky, (symNT(input->a)));
    geom_symmapNT map;
    for (int k = 0; k < GEOM_SYM_COUNT * GEOM_SYM_COUNT; k++)
        map.c[k / GEOM_SYM_COUNT][k % GEOM_SYM_COUNT] =
            (geom_real)entry_of(input, k / GEOM_SYM_COUNT, k % GEOM_SYM_COUNT);
    const geom_symNT x = geom_symmapNT_solve(map, symNT(input->b));
    record(log, NAME_OF(geom_symmapNT_solve) "(symmap)", GEOM_PRECISION, &x, sizeof x);
}
