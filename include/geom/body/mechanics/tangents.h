/* The four tangents of one material. Each conversion is a plain formula. */

/* G_iI G_kK A_IjKl. */
GEOM_HELPER geom_tensormapNT geom_tensormapNT_detail_push_forward(geom_tensormapNT map, geom_tensorNT g)
{
    GEOM_FOR (j, GEOM_DIM) {
        GEOM_FOR (l, GEOM_DIM) {
            geom_tensorNT block;
            GEOM_FOR (n, GEOM_DIM * GEOM_DIM)
                block.c[n / GEOM_DIM][n % GEOM_DIM] = map.c[n / GEOM_DIM][j][n % GEOM_DIM][l];
            block = geom_tensorNT_multiply(geom_tensorNT_multiply(g, block), geom_tensorNT_transpose(g));
            GEOM_FOR (n, GEOM_DIM * GEOM_DIM)
                map.c[n / GEOM_DIM][j][n % GEOM_DIM][l] = block.c[n / GEOM_DIM][n % GEOM_DIM];
        }
    }
    return map;
}

/* Adds X -> X S. */
GEOM_HELPER geom_tensormapNT geom_tensormapNT_detail_with_stress(geom_tensormapNT map, geom_symNT stress)
{
    GEOM_FOR (i, GEOM_DIM)
        GEOM_FOR (j, GEOM_DIM)
            GEOM_FOR (l, GEOM_DIM)
                map.c[i][j][i][l] += stress.c[GEOM_SYM_PLACE(j, l)];
    return map;
}

/** The spatial tangent c_ijkl = F_iI F_jJ F_kK F_lL C_IJKL / J, from the material @p tangent C = ∂S/∂E. It takes the
 * stretching to the Truesdell rate of the Cauchy stress. */
GEOM_API geom_symmapNT geom_symmapNT_material_to_spatial(geom_symmapNT tangent, geom_tensorNT f)
{
    return geom_symmapNT_scale(geom_symmapNT_transform(tangent, f), GEOM_RECIPROCAL(geom_tensorNT_determinant(f)));
}

/** Undoes `material_to_spatial`. NaN if @p f is singular. */
GEOM_API geom_symmapNT geom_symmapNT_spatial_to_material(geom_symmapNT tangent, geom_tensorNT f)
{
    return geom_symmapNT_scale(geom_symmapNT_transform(tangent, geom_tensorNT_inverse(f)),
                               geom_tensorNT_determinant(f));
}

/** ∂P/∂F = F_iI F_kK C_IjKl + δ_ik S_jl, from the material @p tangent and the second Piola-Kirchhoff @p stress. */
GEOM_API geom_tensormapNT geom_symmapNT_material_to_first_piola(geom_symmapNT tangent, geom_symNT stress,
                                                                geom_tensorNT f)
{
    return geom_tensormapNT_detail_with_stress(
        geom_tensormapNT_detail_push_forward(geom_symmapNT_to_tensormap(tangent), f), stress);
}

/** Undoes `material_to_first_piola`, with the same second Piola-Kirchhoff @p stress. NaN if @p f is singular. */
GEOM_API geom_symmapNT geom_tensormapNT_first_piola_to_material(geom_tensormapNT tangent, geom_symNT stress,
                                                                geom_tensorNT f)
{
    return geom_tensormapNT_symmetric_part(geom_tensormapNT_detail_push_forward(
        geom_tensormapNT_detail_with_stress(tangent, geom_symNT_negate(stress)), geom_tensorNT_inverse(f)));
}

/** Abaqus's tangent, which takes the stretching d to the Jaumann rate of the Kirchhoff stress over J: the spatial
 * @p tangent, plus σ d + d σ for the Cauchy @p stress. */
GEOM_API geom_symmapNT geom_symmapNT_spatial_to_jaumann(geom_symmapNT tangent, geom_symNT stress)
{
    const geom_symNT twice = geom_symNT_scale(geom_symNT_identity(), GEOM_CONSTANT(2));
    return geom_symmapNT_add(tangent, geom_symmapNT_symmetric_product(stress, twice));
}

/** Undoes `spatial_to_jaumann`. */
GEOM_API geom_symmapNT geom_symmapNT_jaumann_to_spatial(geom_symmapNT tangent, geom_symNT stress)
{
    return geom_symmapNT_spatial_to_jaumann(tangent, geom_symNT_negate(stress));
}
