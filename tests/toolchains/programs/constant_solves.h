/* A kernel that calls each function of matrix.h on local arrays of a constant size. */
#define SOLVE(n, suffix, real)                                                                                         \
    extern "C" __global__ void solve##n##suffix##_constant(real *data)                                                 \
    {                                                                                                                  \
        real a[(n) * (n)], b[n], pivots[GEOM_PIVOTS_PER_ROW * (n)];                                                    \
        _Pragma("unroll") for (int k = 0; k < (n) * (n); k++) b[k % (n)] = a[k] = data[k];                             \
        if (data[99] == 0)                                                                                             \
            geom_matrix##suffix##_solve(n, a, b);                                                                      \
        else if (data[99] == 1 && geom_matrix##suffix##_lu(n, a, pivots))                                              \
            geom_matrix##suffix##_lu_solve(n, a, pivots, b);                                                           \
        else if (data[99] == 2 && geom_matrix##suffix##_cholesky(n, a))                                                \
            geom_matrix##suffix##_cholesky_solve(n, a, b);                                                             \
        _Pragma("unroll") for (int k = 0; k < (n); k++) data[k] = b[k];                                                \
    }
