/** A tensor of rank 4 with no symmetry: a linear map between tensors, such as ∂P/∂F. */
typedef struct geom_tensormapNT {
    geom_real c[GEOM_DIM][GEOM_DIM][GEOM_DIM][GEOM_DIM]; /**< A_ijkl as `c[i][j][k][l]`. */
} geom_tensormapNT;

#define geom_self geom_tensormap
#define GEOM_STEP geom_tensormapNT
#define GEOM_COUNT (GEOM_DIM * GEOM_DIM * GEOM_DIM * GEOM_DIM)
#define GEOM_AT(a, k)                                                                                                  \
    (a).c[(k) / GEOM_DIM / GEOM_DIM / GEOM_DIM][(k) / GEOM_DIM / GEOM_DIM % GEOM_DIM][(k) / GEOM_DIM % GEOM_DIM]       \
         [(k) % GEOM_DIM]
#define GEOM_COPIES(k) 1
#define GEOM_RANK 4
#include "components.h"

#define GEOM_FOR_PAIRS(i, j)                                                                                           \
    GEOM_FOR (i, GEOM_DIM)                                                                                             \
        GEOM_FOR (j, GEOM_DIM)

/* The tensor of all k and l, for an i and a j that are known when compiling. */
GEOM_HELPER geom_tensorNT geom_tensormapNT_detail_row(const geom_tensormapNT *map, int i, int j)
{
    geom_tensorNT row;
    GEOM_FOR_PAIRS (k, l)
        row.c[k][l] = map->c[i][j][k][l];
    return row;
}

/** X → A X B. With two identities it is the identity. */
GEOM_PLAIN geom_tensormapNT geom_tensormapNT_product(geom_tensorNT a, geom_tensorNT b)
{
    geom_tensormapNT map;
    GEOM_FOR_PAIRS (i, j)
        GEOM_FOR_PAIRS (k, l)
            map.c[i][j][k][l] = a.c[i][k] * b.c[l][j];
    return map;
}

/** X → A Xᵀ B. With A = B = F⁻ᵀ it is minus the derivative of F⁻ᵀ. */
GEOM_PLAIN geom_tensormapNT geom_tensormapNT_transposed_product(geom_tensorNT a, geom_tensorNT b)
{
    geom_tensormapNT map;
    GEOM_FOR_PAIRS (i, j)
        GEOM_FOR_PAIRS (k, l)
            map.c[i][j][k][l] = a.c[i][l] * b.c[k][j];
    return map;
}

/** X → X. */
GEOM_PLAIN geom_tensormapNT geom_tensormapNT_identity(void)
{
    return geom_tensormapNT_product(geom_tensorNT_identity(), geom_tensorNT_identity());
}

/** The outer product A ⊗ B: X → A (B : X). */
GEOM_PLAIN geom_tensormapNT geom_tensormapNT_outer(geom_tensorNT a, geom_tensorNT b)
{
    geom_tensormapNT map;
    GEOM_FOR_PAIRS (i, j)
        GEOM_FOR_PAIRS (k, l)
            map.c[i][j][k][l] = a.c[i][j] * b.c[k][l];
    return map;
}

/** A : X, the sum of A_ijkl X_kl over all k and l. */
GEOM_PLAIN geom_tensorNT geom_tensormapNT_apply(geom_tensormapNT map, geom_tensorNT x)
{
    geom_tensorNT image;
    GEOM_FOR_PAIRS (i, j)
        image.c[i][j] = geom_tensorNT_contract(geom_tensormapNT_detail_row(&map, i, j), x);
    return image;
}

/** The transpose, A_klij. */
GEOM_PLAIN geom_tensormapNT geom_tensormapNT_transpose(geom_tensormapNT map)
{
    geom_tensormapNT transposed;
    GEOM_FOR_PAIRS (i, j)
        GEOM_FOR_PAIRS (k, l)
            transposed.c[i][j][k][l] = map.c[k][l][i][j];
    return transposed;
}

/** The product A : B, which is X → A : (B : X). */
GEOM_PLAIN geom_tensormapNT geom_tensormapNT_multiply(geom_tensormapNT a, geom_tensormapNT b)
{
    const geom_tensormapNT columns = geom_tensormapNT_transpose(b);
    GEOM_FOR_PAIRS (i, j) {
        const geom_tensorNT row = geom_tensormapNT_apply(columns, geom_tensormapNT_detail_row(&a, i, j));
        GEOM_FOR_PAIRS (k, l)
            a.c[i][j][k][l] = row.c[k][l];
    }
    return a;
}

/** @p map with all its components written out. */
GEOM_PLAIN geom_tensormapNT geom_symmapNT_to_tensormap(geom_symmapNT map)
{
    geom_tensormapNT full;
    GEOM_FOR_PAIRS (i, j)
        GEOM_FOR_PAIRS (k, l)
            full.c[i][j][k][l] = map.c[GEOM_SYM_PLACE(i, j)][GEOM_SYM_PLACE(k, l)];
    return full;
}

/** The mean of A_ijkl, A_jikl, A_ijlk and A_jilk: @p map between symmetric tensors. */
GEOM_API geom_symmapNT geom_tensormapNT_symmetric_part(geom_tensormapNT map)
{
    geom_symmapNT part;
    GEOM_FOR (p, GEOM_SYM_COUNT) {
        const geom_symNT row = geom_tensorNT_symmetric_part(
                             geom_tensormapNT_detail_row(&map, GEOM_SYM_ROW(p), GEOM_SYM_COLUMN(p))),
                         mirrored = geom_tensorNT_symmetric_part(
                             geom_tensormapNT_detail_row(&map, GEOM_SYM_COLUMN(p), GEOM_SYM_ROW(p)));
        GEOM_FOR (q, GEOM_SYM_COUNT)
            part.c[p][q] = geom_scalarT_detail_midpoint(row.c[q], mirrored.c[q]);
    }
    return part;
}

/** The block of a stiffness matrix that joins two nodes, whose shape functions have the gradients @p row and @p column:
 * K_ik = Σ row_j A_ijkl column_l. */
GEOM_PLAIN geom_tensorNT geom_tensormapNT_stiffness_block(geom_tensormapNT map, geom_vectorNT row, geom_vectorNT column)
{
    geom_tensorNT block;
    GEOM_FOR_PAIRS (i, k) {
        geom_vectorNT traction;
        GEOM_FOR (j, GEOM_DIM)
            traction.c[j] = geom_vectorNT_dot(geom_vectorNT_load(map.c[i][j][k], 1), column);
        block.c[i][k] = geom_vectorNT_dot(row, traction);
    }
    return block;
}

/** As a tensormap's: Bᵀ C B for the two nodes. */
GEOM_PLAIN geom_tensorNT geom_symmapNT_stiffness_block(geom_symmapNT map, geom_vectorNT row, geom_vectorNT column)
{
    return geom_tensormapNT_stiffness_block(geom_symmapNT_to_tensormap(map), row, column);
}

#undef GEOM_FOR_PAIRS
