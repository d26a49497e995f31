/* The sample of doc/elements.md. */
#include <geom/geom.h>
#include <stdio.h>

/* The block that joins vertices a and b, in small strain. */
geom_tensor3d stiffness_between(geom_hexahedron3d cell, geom_symmap3d material, int a, int b)
{
    geom_tensor3d sum = geom_tensor3d_zero();
    for (int k = 0; k < geom_hexahedron3d_gauss_count(2); k++) {
        geom_gausspoint3d point = geom_hexahedron3d_gauss_point(2, k);
        geom_hexahedrongradients3d shape = geom_hexahedron3d_shape_gradients(cell, point.xi);
        geom_tensor3d block = geom_symmap3d_stiffness_block(material, shape.gradient[a], shape.gradient[b]);
        sum = geom_tensor3d_add(sum, geom_tensor3d_scale(block, point.weight * shape.determinant));
    }
    return sum;
}

int main(void)
{
    const geom_hexahedron3d cube = {
        {{{0, 0, 0}}, {{1, 0, 0}}, {{1, 1, 0}}, {{0, 1, 0}}, {{0, 0, 1}}, {{1, 0, 1}}, {{1, 1, 1}}, {{0, 1, 1}}}};
    const geom_tensor3d own = stiffness_between(cube, geom_symmap3d_isotropic(1, 2), 0, 0);
    printf("(lambda + 4 mu) / 9 is %g, and (lambda + mu) / 12 is %g\n", own.c[0][0], own.c[0][1]);
}
