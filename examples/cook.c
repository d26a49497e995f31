/* cook [CELLS [PICTURE.svg]]: Cook's membrane, neo-Hookean and in plane strain, with up to CELLS bilinear cells on each
 * edge. It checks itself against deal.II's code gallery. See doc/examples.md. */
#include <geom/generic.h>
#include <geom/kernel.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/svg.h"

const char program_name[] = "cook";

enum {
    MESHES = 5,
    LOAD_STEPS = 2,
    MOST_ITERATIONS = 20
};

typedef struct {
    geom_vector2d force[4];
    geom_tensor2d stiffness[4][4];
    double von_mises;
} cell_response;

typedef struct {
    int cells; /* on each edge */
    geom_vector2d *displacements;
    cell_response *responses;
} membrane;

/* Nodes are numbered up each column, so the clamped ones come first. */
GEOM_INLINE GEOM_HOST_DEV int node_of(int cells, int cell, int corner)
{
    return (cell / cells + (corner == 1 || corner == 2)) * (cells + 1) + cell % cells + (corner >= 2);
}

GEOM_INLINE GEOM_HOST_DEV geom_point2d place_of(int cells, int node)
{
    const geom_quadrilateral2d outline = {{{{0, 0}}, {{48, 44}}, {{48, 60}}, {{0, 44}}}};
    const int column = node / (cells + 1), row = node % (cells + 1);
    return geom_at(outline, geom_point2d_make((double)column / cells, (double)row / cells));
}

/* The second Piola-Kirchhoff stress and its tangent, in MPa, for mu/2 (J^(-2/3) tr C - 3) + kappa/4 (J^2 - 1 - 2 ln J).
 */
GEOM_INLINE GEOM_HOST_DEV geom_sym3d neo_hookean(geom_tensor3d f, geom_symmap3d *tangent)
{
    const double mu = 0.4225, poisson = 0.3, kappa = 2 * mu * (1 + poisson) / (3 - 6 * poisson);
    const geom_sym3d c = geom_right_cauchy_green(f), inverse = geom_inverse(c), one = geom_sym3d_identity();
    const double j_square = geom_determinant(c), shear = mu / cbrt(j_square);
    const double pressure = kappa / 2 * (j_square - 1) - shear * geom_trace(c) / 3;
    const geom_symmap3d mixed = geom_symmap_outer(one, inverse);
    *tangent = geom_scale(geom_add(mixed, geom_transpose(mixed)), -2 * shear / 3);
    *tangent = geom_add(
        *tangent, geom_scale(geom_symmap_outer(inverse, inverse), kappa * j_square + 2 * shear * geom_trace(c) / 9));
    *tangent = geom_sub(*tangent, geom_scale(geom_symmap_symmetric_product(inverse, inverse), 2 * pressure));
    return geom_add(geom_scale(one, shear), geom_scale(inverse, pressure));
}

GEOM_KERNEL(respond, membrane, body, item)
{
    const int index = (int)geom_linear_id(item);
    geom_quadrilateral2d cell;
    for (int a = 0; a < 4; a++)
        cell.vertex[a] = place_of(body.cells, node_of(body.cells, index, a));
    cell_response *response = &body.responses[index];
    for (int k = 0; k < geom_quadrilateral2d_gauss_count(3); k++) {
        const geom_gausspoint2d point = geom_quadrilateral2d_gauss_point(3, k);
        const geom_quadrilateralgradients2d shape = geom_shape_gradients(cell, point.xi);
        geom_tensor2d in_plane = geom_tensor2d_identity();
        for (int a = 0; a < 4; a++)
            in_plane = geom_add(
                in_plane, geom_tensor_outer(body.displacements[node_of(body.cells, index, a)], shape.gradient[a]));

        /* Plane strain: the material is in 3D, with a stretch of 1 across the plane. */
        const geom_tensor3d f = geom_to_3d(in_plane, 1);
        geom_symmap3d material;
        const geom_sym3d stress = neo_hookean(f, &material);
        const geom_tensor2d first_piola = geom_to_2d(geom_multiply(f, stress));
        const geom_tensormap2d tangent = geom_plane_strain(geom_material_to_first_piola(material, stress, f));
        for (int a = 0; a < 4; a++) {
            const geom_vector2d weighted = geom_scale(shape.gradient[a], point.weight * shape.determinant);
            response->force[a] = geom_add(response->force[a], geom_apply(first_piola, weighted));
            for (int b = 0; b < 4; b++)
                response->stiffness[a][b] =
                    geom_add(response->stiffness[a][b], geom_stiffness_block(tangent, weighted, shape.gradient[b]));
        }
        response->von_mises += point.weight * geom_von_mises(geom_second_piola_to_cauchy(stress, f));
    }
}

/* Block (i, j) of the free nodes' stiffness is at i * band + j, for j from i - band to i. It becomes L D L^T, with the
 * inverse of D on the diagonal, and the forces become displacements. */
static void solve_banded(int nodes, int band, geom_tensor2d *blocks, geom_vector2d *forces)
{
    for (int k = 0; k < nodes; k++) {
        const geom_tensor2d inverse = blocks[k * band + k] = geom_inverse(blocks[k * band + k]);
        for (int i = k + band < nodes ? k + band : nodes - 1; i > k; i--) {
            const geom_tensor2d multiple = geom_multiply(blocks[i * band + k], inverse);
            for (int j = k + 1; j <= i; j++)
                blocks[i * band + j] =
                    geom_sub(blocks[i * band + j], geom_multiply(multiple, geom_transpose(blocks[j * band + k])));
            forces[i] = geom_sub(forces[i], geom_apply(multiple, forces[k]));
        }
    }
    for (int k = nodes - 1; k >= 0; k--) {
        for (int i = k + 1; i <= k + band && i < nodes; i++)
            forces[k] = geom_sub(forces[k], geom_apply(geom_transpose(blocks[i * band + k]), forces[i]));
        forces[k] = geom_apply(blocks[k * band + k], forces[k]);
    }
}

static void *zeros(size_t count, size_t bytes)
{
    return memset(resize(NULL, count * bytes), 0, count * bytes);
}

/* One step of Newton's method under a load in newtons. Gives the largest move. */
static double correct(geom_queue *queue, membrane body, double load)
{
    const int cells = body.cells, clamped = cells + 1, nodes = cells * (cells + 1), band = cells + 2;
    require(geom_fill(queue, body.responses, 0, (size_t)(cells * cells) * sizeof *body.responses));
    require(GEOM_LAUNCH(queue, respond, geom_range1((uint64_t)(cells * cells)), body, NULL));
    require(geom_queue_synchronize(queue));

    geom_tensor2d *blocks = (geom_tensor2d *)zeros((size_t)nodes * (size_t)(band + 1), sizeof *blocks);
    geom_vector2d *forces = (geom_vector2d *)zeros((size_t)nodes, sizeof *forces);
    for (int row = 0; row <= cells; row++)
        forces[nodes - 1 - row].c[1] = load / cells / (row % cells == 0 ? 2 : 1);
    for (int at = 0; at < 4 * cells * cells; at++) {
        const cell_response *response = &body.responses[at / 4];
        const int i = node_of(cells, at / 4, at % 4) - clamped;
        if (i >= 0)
            forces[i] = geom_sub(forces[i], response->force[at % 4]);
        for (int b = 0; b < 4; b++) {
            const int j = node_of(cells, at / 4, b) - clamped;
            if (0 <= j && j <= i)
                blocks[i * band + j] = geom_add(blocks[i * band + j], response->stiffness[at % 4][b]);
        }
    }
    solve_banded(nodes, band, blocks, forces);
    double largest = 0;
    for (int i = 0; i < nodes; i++) {
        body.displacements[clamped + i] = geom_add(body.displacements[clamped + i], forces[i]);
        largest = geom_norm(forces[i]) <= largest || isnan(largest) ? largest : geom_norm(forces[i]);
    }
    free(blocks);
    free(forces);
    return largest;
}

static void draw(const char *path, membrane body)
{
    const geom_box2d view = {{{-25, -2}}, {{73, 76}}};
    const output picture = open_svg(path, view);
    geom_point2d corners[4];
    for (int at = 0; at < 4 * body.cells * body.cells; at++) {
        const int node = node_of(body.cells, at / 4, at % 4);
        corners[at % 4] = geom_add(place_of(body.cells, node), body.displacements[node]);
        if (at % 4 == 3)
            draw_polygon(picture, 4, corners, body.responses[at / 4].von_mises / 0.25);
    }
    for (int a = 0; a < 4; a++)
        corners[a] = place_of(1, node_of(1, 0, a));
    draw_outline(picture, 4, corners);
    close_svg(picture);
}

/* Gives how far the middle of the loaded edge rises, in mm. */
static double bend(geom_queue *queue, int cells, const char *picture)
{
    const size_t side = (size_t)cells, bytes = (side + 1) * (side + 1) * sizeof(geom_vector2d);
    void *displacements = NULL, *responses = NULL;
    require(geom_malloc_shared(queue, bytes, &displacements));
    require(geom_malloc_shared(queue, side * side * sizeof(cell_response), &responses));
    require(geom_fill(queue, displacements, 0, bytes));
    const membrane body = {cells, (geom_vector2d *)displacements, (cell_response *)responses};
    for (int step = 1; step <= LOAD_STEPS; step++)
        for (int iteration = 1; !(correct(queue, body, (double)step / LOAD_STEPS) < 1e-6); iteration++)
            if (iteration == MOST_ITERATIONS)
                fail("Newton's method does not converge with %d cells on each edge", cells);
    const double rise = body.displacements[cells * (cells + 1) + cells / 2].c[1];
    if (picture != NULL)
        draw(picture, body);
    require(geom_free(queue, displacements));
    require(geom_free(queue, responses));
    return rise;
}

int main(int argc, char **argv)
{
    const char *const counts[MESHES] = {"2", "4", "8", "16", "32"};
    const double published[MESHES] = {8.638, 12.07, 13.86, 14.49, 14.67};
    int last = MESHES - 1;
    while (argc > 1 && last >= 0 && strcmp(argv[1], counts[last]) != 0)
        last--;
    if (argc > 3 || last < 0) {
        fprintf(stderr, "usage: cook [CELLS [PICTURE.svg]], with 2, 4, 8, 16 or 32 cells on each edge\n");
        return 2;
    }
    geom_queue *queue = NULL;
    require(geom_queue_create_best(&queue));
    fprintf(stderr, "device: %s\n", geom_queue_name(queue));
    for (int mesh = 0; mesh <= last; mesh++) {
        const double rise = bend(queue, 2 << mesh, mesh == last && argc == 3 ? argv[2] : NULL);
        fprintf(stderr, "%2d cells an edge: %.4f mm\n", 2 << mesh, rise);
        if (!(fabs(rise - published[mesh]) <= (mesh == 0 ? 0.0005 : 0.005)))
            fail("the gallery has %g mm", published[mesh]);
    }
    require(geom_queue_destroy(queue));
    return EXIT_SUCCESS;
}
