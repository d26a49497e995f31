/* The least motion that solves the normal equations of point-to-plane alignment. */

/* Turns rows p and q of a matrix, or its columns. */
GEOM_HELPER void geom_plane_turn(double *first, double *second, int stride, double cosine, double sine)
{
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 6 * stride; k += stride) {
        const double x = first[k], y = second[k];
        first[k] = cosine * x - sine * y;
        second[k] = sine * x + cosine * y;
    }
}

/* By Jacobi's rotations, which converge long before these sweeps are over. The vectors are rows. */
GEOM_HELPER void geom_plane_diagonalize(double *matrix, double *vectors)
{
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 36; k++)
        vectors[k] = k % 7 == 0;
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 12 * 36; k++) {
        const int p = k / 6 % 6, q = k % 6;
        if (p >= q || !(geom_scalard_detail_abs(matrix[6 * p + q]) > 1e-18 * (matrix[7 * p] + matrix[7 * q])) ||
            matrix[6 * p + q] == 0)
            continue;
        const double half = (matrix[7 * q] - matrix[7 * p]) / (2 * matrix[6 * p + q]);
        const double tangent = geom_scalard_detail_copy_sign(1, half) /
                               (geom_scalard_detail_abs(half) + geom_scalard_detail_sqrt(half * half + 1));
        const double cosine = 1 / geom_scalard_detail_sqrt(tangent * tangent + 1);
        geom_plane_turn(matrix + 6 * p, matrix + 6 * q, 1, cosine, tangent * cosine);
        geom_plane_turn(matrix + p, matrix + q, 6, cosine, tangent * cosine);
        geom_plane_turn(vectors + 6 * p, vectors + 6 * q, 1, cosine, tangent * cosine);
    }
}

GEOM_HELPER geom_affine3d geom_plane_motion(const double *totals, const geom_plane_frame *frame)
{
    /* A turn is measured by how far it moves the points, unless it hardly does. */
    const double turning = totals[0] + totals[2] + totals[5], shifting = totals[9] + totals[14] + totals[20];
    const double per_turn = turning > 1e-28 * shifting ? geom_scalard_detail_sqrt(shifting / turning) : 0;
    double matrix[36], vectors[36], motion[6];
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 36; k++) {
        const int row = k / 6 > k % 6 ? k / 6 : k % 6, column = k / 6 + k % 6 - row;
        matrix[k] = totals[row * (row + 1) / 2 + column] * (row < 3 ? per_turn : 1) * (column < 3 ? per_turn : 1);
    }
    geom_plane_diagonalize(matrix, vectors);

    GEOM_FOR (i, 6)
        motion[i] = (shifting + frame->per_weight) * 0; /* NaN for bad input */
    GEOM_DETAIL_ROLLED_FOR (int k = 0; k < 6; k++) {
        if (!(matrix[7 * k] > 1e-12 * shifting))
            continue;
        double along = 0;
        GEOM_FOR (i, 6)
            along += vectors[6 * k + i] * totals[21 + i] * (i < 3 ? per_turn : 1);
        GEOM_FOR (i, 6)
            motion[i] += along / matrix[7 * k] * vectors[6 * k + i] * (i < 3 ? per_turn : 1);
    }

    const geom_tensor3d rotation = geom_quatd_to_tensor(geom_quatd_from_rotation_vector(geom_vector3d_load(motion, 1)));
    const geom_vector3d shift =
        geom_vector3d_divide(geom_vector3d_scale(geom_vector3d_load(motion + 3, 1), 2), frame->per_length);
    const geom_vector3d swing = geom_tensor3d_apply(geom_tensor3d_sub(rotation, geom_tensor3d_identity()),
                                                    geom_point3d_to_vector(frame->centre));
    return geom_affine3d_make(rotation, geom_vector3d_sub(shift, swing));
}
