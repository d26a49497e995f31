/* A plane or axisymmetric problem keeps its material in 3D. These take its tangent back to the plane. */
#if GEOM_DIM == 3
#define GEOM_IN_PLANE(p) ((p) == 2 ? 3 : (p))
#define GEOM_OUT_OF_PLANE(p) ((p) == 0 ? 2 : (p) + 3)

/** The part of @p map in the xy plane: its tangent where the other strains are held at zero. */
GEOM_PLAIN geom_symmap2T geom_symmapNT_plane_strain(geom_symmapNT map)
{
    geom_symmap2T plane;
    GEOM_FOR (p, 3)
        GEOM_FOR (q, 3)
            plane.c[p][q] = map.c[GEOM_IN_PLANE(p)][GEOM_IN_PLANE(q)];
    return plane;
}

/** As a symmap's. */
GEOM_PLAIN geom_tensormap2T geom_tensormapNT_plane_strain(geom_tensormapNT map)
{
    geom_tensormap2T plane;
    GEOM_FOR (n, 16)
        plane.c[n / 8][n / 4 % 2][n / 2 % 2][n % 2] = map.c[n / 8][n / 4 % 2][n / 2 % 2][n % 2];
    return plane;
}

/** The tangent of @p map in the xy plane where the stresses zz, xz and yz are held at zero, so that those strains
 * follow freely. One whose row and column are all zero is left out, as `from_packed_4` leaves two. NaN if the others'
 * stiffness is singular. */
GEOM_API geom_symmap2T geom_symmapNT_plane_stress(geom_symmapNT map)
{
    geom_tensorNT within, to_plane, from_plane;
    GEOM_FOR (p, 3) {
        geom_real size = GEOM_ZERO;
        GEOM_FOR (q, 6)
            size += GEOM_ABS(map.c[GEOM_OUT_OF_PLANE(p)][q]) + GEOM_ABS(map.c[q][GEOM_OUT_OF_PLANE(p)]);
        GEOM_FOR (q, 3) {
            within.c[p][q] = map.c[GEOM_OUT_OF_PLANE(p)][GEOM_OUT_OF_PLANE(q)];
            to_plane.c[p][q] = map.c[GEOM_IN_PLANE(p)][GEOM_OUT_OF_PLANE(q)];
            from_plane.c[p][q] = map.c[GEOM_OUT_OF_PLANE(p)][GEOM_IN_PLANE(q)];
        }
        within.c[p][p] = GEOM_SELECT(GEOM_EQUAL(size, GEOM_ZERO), GEOM_ONE, within.c[p][p]);
    }
    const geom_tensorNT relief =
        geom_tensorNT_multiply(to_plane, geom_tensorNT_multiply(geom_tensorNT_inverse(within), from_plane));
    geom_symmap2T plane = geom_symmapNT_plane_strain(map);
    GEOM_FOR (p, 3)
        GEOM_FOR (q, 3)
            plane.c[p][q] -= relief.c[p][q];
    return plane;
}

#define GEOM_SPACE_BODY "mechanics/plane_packed.h"
#include "../each_space.h"

#undef GEOM_IN_PLANE
#undef GEOM_OUT_OF_PLANE
#endif
