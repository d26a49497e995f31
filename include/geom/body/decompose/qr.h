/** A = Q R. */
typedef struct geom_qrNT {
    geom_tensorNT q; /**< Orthogonal: a reflection if det A < 0. */
    geom_tensorNT r; /**< Upper triangular, and its diagonal is not negative. */
} geom_qrNT;

/* The rotation whose first column is along (x, y), as that column. Zero gives the identity. */
GEOM_HELPER geom_vector2T geom_tensorNT_detail_turn_to(geom_real x, geom_real y)
{
    const geom_mask is_zero = GEOM_EQUAL(x, GEOM_ZERO) & GEOM_EQUAL(y, GEOM_ZERO);
    return geom_vector2T_normalize(geom_vector2T_make(GEOM_SELECT(is_zero, GEOM_ONE, x), y));
}

/* Two components, as seen from axes that are turned so. */
GEOM_HELPER void geom_tensorNT_detail_turn_pair(geom_vector2T turn, geom_real *first, geom_real *second)
{
    const geom_real x = *first, y = *second;
    *first = turn.c[0] * x + turn.c[1] * y;
    *second = turn.c[0] * y - turn.c[1] * x;
}

/** The QR decomposition of @p a, of any rank. Q is orthogonal within 8 eps, and each column of Q R is within 8 eps of
 * that column of A, whatever their scales. An upper triangular @p a gives signs for Q, and is not rounded.
 *
 * @batch tensors */
GEOM_API geom_qrNT geom_tensorNT_qr(geom_tensorNT a)
{
    geom_qrNT qr = {geom_tensorNT_identity(), a};
    geom_vectorNT sizes, factors;
    geom_real poison = GEOM_ZERO;
    GEOM_FOR (j, GEOM_DIM) {
        /* A large column gives up only the room that it needs, or a triangle's small entries would be lost. */
        const geom_scalarT_detail_unit unit = geom_vectorNT_detail_unit(geom_tensorNT_column(a, j));
        const geom_real size =
            GEOM_MAX(GEOM_MIN(unit.size, GEOM_ONE), unit.size * GEOM_CONSTANT(4 * GEOM_SMALLEST_NORMAL));
        sizes.c[j] = size;
        factors.c[j] = geom_scalarT_detail_unit_for(size).reciprocal;
        poison += unit.poison;
    }
    qr.r = geom_tensorNT_detail_scale_columns(a, factors);
    GEOM_FOR (j, GEOM_DIM - 1) {
        GEOM_FOR (i, GEOM_DIM) {
            if (i > j) {
                const geom_vector2T turn = geom_tensorNT_detail_turn_to(qr.r.c[j][j], qr.r.c[i][j]);
                GEOM_FOR (k, GEOM_DIM) {
                    geom_tensorNT_detail_turn_pair(turn, &qr.r.c[j][k], &qr.r.c[i][k]);
                    geom_tensorNT_detail_turn_pair(turn, &qr.q.c[k][j], &qr.q.c[k][i]);
                }
            }
        }
    }
    const geom_real sign = GEOM_SELECT(GEOM_LESS(qr.r.c[GEOM_DIM - 1][GEOM_DIM - 1], GEOM_ZERO), -GEOM_ONE, GEOM_ONE);
    qr.r.c[GEOM_DIM - 1][GEOM_DIM - 1] *= sign;
    GEOM_FOR (i, GEOM_DIM) {
        qr.q.c[i][GEOM_DIM - 1] *= sign;
        GEOM_FOR (j, GEOM_DIM) {
            qr.q.c[i][j] += poison;
            qr.r.c[i][j] = j < i ? poison : qr.r.c[i][j] * sizes.c[j] + poison;
        }
    }
    return qr;
}
