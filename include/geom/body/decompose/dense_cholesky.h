/* Cholesky's factor, column by column. It needs no pivoting, so scaling by powers of two changes none of its digits. */

/* As the LU's: the squared length of |L|^T |x|, where x would be the null vector of the first k + 1 rows and columns.
 */
GEOM_APART geom_real geom_DENSE_square_sensitivity(int n, const geom_real *a, int k)
{
    geom_real x[GEOM_ROOM] = {GEOM_ZERO}, total = GEOM_ZERO;
    GEOM_SPAN (i, 0, n)
        x[i] = GEOM_ONE;
    GEOM_SPAN_DOWN (i, 0, k) {
        geom_real sum = GEOM_ZERO, size = GEOM_ZERO;
        GEOM_SPAN (j, i + 1, k + 1) {
            sum += GEOM_ENTRY(j, i) * x[j];
            size += GEOM_ABS(GEOM_ENTRY(j, i) * x[j]);
        }
        x[i] = -GEOM_DIVIDE(sum, GEOM_SELECT(GEOM_LESS(GEOM_ZERO, GEOM_ENTRY(i, i)), GEOM_ENTRY(i, i), GEOM_ONE));
        size += GEOM_ABS(sum);
        total += size * GEOM_CONSTANT(GEOM_EPSILON) * size;
    }
    return total;
}

/* Gives whether the factor exists. Unless the matrix must be definite, a column may be all zero. */
GEOM_HELPER geom_mask geom_DENSE_cholesky(int n, geom_real *a, bool must_be_definite)
{
    geom_mask exists = GEOM_ALWAYS;
    geom_real shrinkage = GEOM_ONE;
    GEOM_SPAN (k, 0, n) {
        const geom_real given = GEOM_ENTRY(k, k);
        geom_real square = given;
        GEOM_SPAN (j, 0, k)
            square -= GEOM_ENTRY(k, j) * GEOM_ENTRY(k, j);
        const geom_mask is_positive = GEOM_LESS(GEOM_ZERO, square);
        exists &= GEOM_LESS(given, GEOM_INFINITY) & (must_be_definite ? is_positive : GEOM_AT_MOST(GEOM_ZERO, square));
        /* The roundings can have grown by no more than all the pivots so far have shrunk. */
        shrinkage *=
            GEOM_DIVIDE(GEOM_SELECT(is_positive, square, GEOM_ZERO), GEOM_SELECT(is_positive, given, GEOM_ONE));
        const geom_mask is_suspect = exists & GEOM_LESS(shrinkage, GEOM_CONSTANT(256 * GEOM_EPSILON));
        if (must_be_definite && GEOM_DETAIL_SELDOM(GEOM_ANY(is_suspect)))
            exists &= GEOM_NOT(is_suspect) | GEOM_LESS(GEOM_RARELY(_square_sensitivity)(n, a, k), square);
        const geom_real root = GEOM_SQRT(GEOM_ABS(square)), divisor = GEOM_SELECT(is_positive, root, GEOM_INFINITY);
        GEOM_ENTRY(k, k) = root;
        GEOM_SPAN (i, k + 1, n) {
            geom_real sum = GEOM_ENTRY(i, k);
            GEOM_SPAN (j, 0, k)
                sum -= GEOM_ENTRY(i, j) * GEOM_ENTRY(k, j);
            if (!must_be_definite)
                exists &= is_positive | GEOM_EQUAL(sum, GEOM_ZERO);
            GEOM_ENTRY(i, k) = GEOM_DIVIDE(sum, divisor);
            GEOM_ENTRY(k, i) = GEOM_ZERO;
        }
    }
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(exists)))
        GEOM_SPAN (i, 0, n)
            GEOM_SPAN (j, 0, n)
                GEOM_ENTRY(i, j) = GEOM_SELECT(exists, GEOM_ENTRY(i, j), GEOM_NAN);
    return exists;
}

GEOM_HELPER geom_mask geom_DENSE_definite_cholesky(int n, geom_real *a)
{
    return geom_DENSE_cholesky(n, a, true);
}

GEOM_HELPER void geom_DENSE_cholesky_solve(int n, const geom_real *a, geom_real *b)
{
    geom_real x[GEOM_ROOM] = {GEOM_ZERO}, per_root[GEOM_ROOM] = {GEOM_ZERO};
    GEOM_SPAN (i, 0, n) {
        geom_real sum = b[i];
        GEOM_SPAN (j, 0, i)
            sum -= GEOM_ENTRY(i, j) * x[j];
        per_root[i] = GEOM_RECIPROCAL(GEOM_ENTRY(i, i));
        x[i] = sum * per_root[i];
    }
    GEOM_SPAN_DOWN (i, 0, n) {
        geom_real sum = x[i];
        GEOM_SPAN_DOWN (j, i + 1, n)
            sum -= GEOM_ENTRY(j, i) * x[j];
        b[i] = x[i] = sum * per_root[i];
    }
}
