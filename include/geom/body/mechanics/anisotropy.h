/* Stiffnesses on a material's own axes. `transform` turns them. Each constant is as Voigt's matrix has it. */
#if GEOM_DIM == 3
/** An orthotropic stiffness. @p normal holds c11, c22, c33, c12, c13 and c23, and @p shear the moduli of xy, xz and yz,
 * which are c66, c55 and c44. */
GEOM_PLAIN geom_symmapNT geom_symmapNT_orthotropic(geom_symNT normal, geom_vectorNT shear)
{
    geom_symmapNT map = geom_symmapNT_zero();
    GEOM_FOR (i, 3) {
        GEOM_FOR (j, 3)
            map.c[i][j] = normal.c[GEOM_SYM_PLACE(i, j)];
        map.c[3 + i][3 + i] = shear.c[i];
    }
    return map;
}

/** The same from engineering constants: @p young along x, y and z, and @p poisson and @p shear for xy, xz and yz. A
 * pull along x shrinks y by ν_xy times its own strain. All but the shears are NaN if the compliance is singular, as an
 * incompressible solid's is. */
GEOM_API geom_symmapNT geom_symmapNT_from_moduli(geom_vectorNT young, geom_vectorNT poisson, geom_vectorNT shear)
{
    geom_symNT compliance;
    GEOM_FOR (k, 6)
        compliance.c[k] = GEOM_DIVIDE(k < 3 ? GEOM_ONE : -poisson.c[k % 3], young.c[GEOM_SYM_ROW(k)]);
    return geom_symmapNT_orthotropic(geom_symNT_inverse(compliance), shear);
}

/** The stiffness of a material that is isotropic about z, such as a hexagonal crystal. */
GEOM_PLAIN geom_symmapNT geom_symmapNT_transversely_isotropic(geom_real c11, geom_real c12, geom_real c13,
                                                              geom_real c33, geom_real c44)
{
    return geom_symmapNT_orthotropic(geom_symNT_make(c11, c11, c33, c12, c13, c13),
                                     geom_vectorNT_make((c11 - c12) / 2, c44, c44));
}

/** The stiffness of a cubic crystal. */
GEOM_PLAIN geom_symmapNT geom_symmapNT_cubic(geom_real c11, geom_real c12, geom_real c44)
{
    return geom_symmapNT_orthotropic(geom_symNT_make(c11, c11, c11, c12, c12, c12), geom_vectorNT_make(c44, c44, c44));
}

/** Young's modulus of @p stiffness along @p direction, which may have any length. NaN if that is zero, or @p stiffness
 * is singular. */
GEOM_API geom_real geom_symmapNT_youngs_modulus(geom_symmapNT stiffness, geom_vectorNT direction)
{
    const geom_symNT pull = geom_symNT_outer(geom_vectorNT_normalize(direction));
    return GEOM_DIVIDE(geom_symNT_trace(pull), geom_symNT_contract(pull, geom_symmapNT_solve(stiffness, pull)));
}
#endif
