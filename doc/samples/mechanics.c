/* The samples of doc/mechanics.md. */
#include <geom/geom.h>
#include <stdio.h>

/* The plastic flow of one step, which keeps det Fp at 1. */
geom_tensor3d after_slip(geom_tensor3d plastic, geom_vector3d direction, geom_vector3d normal, double slip)
{
    geom_tensor3d flow = geom_tensor3d_scale(geom_tensor3d_outer(direction, normal), slip);
    return geom_tensor3d_multiply(geom_tensor3d_exp(flow), plastic);
}

/* Fortran stores by columns, so it gets the transpose. */
void write_stiffness(geom_symmap3d tangent, int components, double *matrix)
{
    const geom_notation notation = GEOM_NOTATION_VOIGT_STIFFNESS;
    tangent = geom_symmap3d_transpose(tangent);
    if (components == 3)
        geom_symmap2d_to_packed(geom_symmap3d_plane_stress(tangent), matrix, GEOM_ORDER_ABAQUS, notation);
    else if (components == 4)
        geom_symmap3d_to_packed_4(tangent, matrix, notation);
    else
        geom_symmap3d_to_packed(tangent, matrix, GEOM_ORDER_ABAQUS, notation);
}

geom_symmap3d copper_grain(geom_vector3d bunge_angles)
{
    geom_tensor3d to_sample = geom_quatd_to_tensor(geom_quatd_from_euler(bunge_angles, GEOM_EULER_ZXZ));
    return geom_symmap3d_transform(geom_symmap3d_cubic(168.4, 121.4, 75.4), to_sample);
}

/* Saint Venant-Kirchhoff elasticity. */
geom_sym3d cauchy_stress(geom_tensor3d h, double lambda, double mu)
{
    geom_sym3d strain = geom_tensor3d_green_lagrange_strain_1p(h);
    geom_sym3d second_piola = geom_symmap3d_apply(geom_symmap3d_isotropic(lambda, mu), strain);
    return geom_sym3d_second_piola_to_cauchy(second_piola, geom_tensor3d_add(geom_tensor3d_identity(), h));
}

static void print_cube(geom_sym3d s, geom_sym3d direction)
{
    geom_eigen3d e = geom_sym3d_eigen(s);
    geom_vector3d cubes;
    geom_sym3d differences = geom_sym3d_zero();
    for (int i = 0; i < 3; i++) {
        double a = e.values.c[i];
        cubes.c[i] = a * a * a;
        for (int j = i; j < 3; j++) {
            double b = e.values.c[j];
            differences = geom_sym3d_with(differences, i, j, a * a + a * b + b * b);
        }
    }
    geom_sym3d cube = geom_eigen3d_function(e, cubes);
    geom_sym3d change = geom_eigen3d_function_derivative(e, differences, direction);
    geom_symmap3d tangent = geom_eigen3d_function_tangent(e, differences);

    printf("xy of the cube: %g\n", geom_sym3d_get(cube, 0, 1));
    printf("xy of its change: %g, and by the tangent %g\n", geom_sym3d_get(change, 0, 1),
           geom_sym3d_get(geom_symmap3d_apply(tangent, direction), 0, 1));
}

int main(void)
{
    geom_tensor3d inverted = {{{1, 0, 0}, {0, 1, 0}, {0, 0, -1.5}}};
    printf("zz of the corotated stress: %g\n", geom_tensor3d_corotated_stress_1p(inverted, 0, 1).c[2][2]);

    double matrix[36];
    for (int components = 3; components <= 6; components += components - 2) {
        write_stiffness(geom_symmap3d_with(geom_symmap3d_zero(), 0, 0, 1, 1, 7), components, matrix);
        printf("xxyy, in row 1 and column 2 of %d for Fortran: %g\n", components, matrix[components]);
    }

    geom_vector3d x = geom_vector3d_unit_vector(0), y = geom_vector3d_unit_vector(1);
    printf("xy after slip: %g\n", after_slip(geom_tensor3d_identity(), x, y, 0.25).c[0][1]);
    geom_symmap3d grain = copper_grain(geom_vector3d_make(0.7853981633974483, 0, 0));
    printf("Young's modulus along 110: %g\n", geom_symmap3d_youngs_modulus(grain, x));

    double jacobian[2 * 2] = {2e11, 1, 1, 0}, step[2] = {4e11, 1};
    bool is_regular = geom_matrixd_solve(2, jacobian, step); /* 1 and 2e11 */
    printf("a step: %d %g %g\n", is_regular, step[0], step[1]);

    geom_tensor3d doubled_along_x = {{{1, 0, 0}, {0, 0, 0}, {0, 0, 0}}};
    printf("xx of the Cauchy stress: %g\n", cauchy_stress(doubled_along_x, 2, 1).c[0]);

    print_cube(geom_sym3d_make(2, 2, 1, 1, 0, 0), geom_sym3d_identity());
}
