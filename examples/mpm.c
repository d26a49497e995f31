/* mpm [CELLS [PICTURE.svg]]: an elastic block spins across a box and bounces off its wall, by the material point method
 * with moving least squares (Hu and others, 2018). Its momenta may change only by what the wall gives them. */
#include <geom/generic.h>
#include <geom/kernel.h>
#include <geom/transfer.h>
#include <math.h>
#include <stdlib.h>

#include "common/svg.h"

const char program_name[] = "mpm";

enum {
    STEPS_PER_CELL = 16,
    MARGIN = 3, /* nodes past each wall */
    FRAMES = 3
};

typedef struct {
    geom_point2d place;
    geom_affine2d velocity;
    geom_tensor2d strain; /* the displacement gradient, F - I */
} particle;

typedef struct {
    geom_vector2d momentum; /* and then the velocity */
    double mass;
} node;

typedef struct {
    geom_vector2d linear;
    double angular;
} momenta;

typedef struct {
    particle *particles;
    node *nodes;
    momenta *from_walls;
    geom_field2d grid;
    double spacing, time_step, mass; /* the density is 1, so a particle's mass is its volume */
} world;

GEOM_KERNEL(to_grid, world, all, item)
{
    const double lambda = 20, mu = 20;
    const particle p = all.particles[geom_linear_id(item)];
    const geom_tensor2d f = geom_add(geom_tensor2d_identity(), p.strain);
    const geom_tensor2d kirchhoff = geom_multiply(geom_corotated_stress_1p(p.strain, lambda, mu), geom_transpose(f));
    const geom_tensor2d kick = geom_scale(kirchhoff, 4 * all.time_step / (all.spacing * all.spacing));
    const geom_affine2d momentum = {geom_scale(geom_sub(p.velocity.linear, kick), all.mass),
                                    geom_scale(p.velocity.translation, all.mass)};
    geom_field2d_scatter_affine(&all.grid, GEOM_FILTER_QUADRATIC, p.place, momentum, all.nodes->momentum.c);
    geom_field2d_scatter(&all.grid, GEOM_FILTER_QUADRATIC, p.place, all.mass, &all.nodes->mass);
}

/* The walls have no friction, and only push. */
GEOM_KERNEL(on_grid, world, all, item)
{
    const int64_t index = (int64_t)geom_linear_id(item), column = index % all.grid.size[0],
                  row = index / all.grid.size[0];
    node *own = &all.nodes[index];
    if (own->mass == 0)
        return;
    const geom_point2d place =
        geom_add(all.grid.origin, geom_scale(geom_vector2d_make((double)column, (double)row), all.spacing));
    for (int a = 0; a < 2; a++) {
        if (own->momentum.c[a] > 0 ? place.c[a] >= 1 : place.c[a] <= 0) {
            const geom_vector2d push = geom_scale(geom_vector2d_unit_vector(a), -own->momentum.c[a]);
            geom_atomic_double_add(&all.from_walls->linear.c[a], push.c[a]);
            geom_atomic_double_add(&all.from_walls->angular, geom_cross(geom_to_vector(place), push));
            own->momentum.c[a] = 0;
        }
    }
    own->momentum = geom_divide(own->momentum, own->mass);
}

GEOM_KERNEL(from_grid, world, all, item)
{
    particle *p = &all.particles[geom_linear_id(item)];
    p->velocity = geom_field2d_gather_affine(&all.grid, GEOM_FILTER_QUADRATIC, p->place);
    p->place = geom_add(p->place, geom_scale(p->velocity.translation, all.time_step));
    const geom_tensor2d flow = geom_scale(p->velocity.linear, all.time_step);
    p->strain = geom_add(p->strain, geom_add(flow, geom_multiply(flow, p->strain)));
}

/* A particle's affine field has a spin of its own. */
static momenta momenta_of(world all, size_t count)
{
    momenta total = {geom_vector2d_zero(), 0};
    for (const particle *p = all.particles; p < all.particles + count; p++) {
        const double spin = geom_get(geom_skew_part(p->velocity.linear), 1, 0) * all.spacing * all.spacing / 2;
        total.linear = geom_add(total.linear, geom_scale(p->velocity.translation, all.mass));
        total.angular += all.mass * (geom_cross(geom_to_vector(p->place), p->velocity.translation) + spin);
    }
    return total;
}

static void *shared_zeros(geom_queue *queue, size_t bytes)
{
    void *memory = NULL;
    require(geom_malloc_shared(queue, bytes, &memory));
    require(geom_fill(queue, memory, 0, bytes));
    require(geom_queue_synchronize(queue));
    return memory;
}

/* The box is the unit square. The block is a quarter as wide, with four particles in each cell. */
static world make_world(geom_queue *queue, int cells, size_t across)
{
    const int64_t side = cells + 1 + 2 * MARGIN;
    world all;
    all.spacing = 1.0 / cells;
    all.time_step = all.spacing / STEPS_PER_CELL * 0.75;
    all.mass = all.spacing * all.spacing / 4;
    all.particles = (particle *)shared_zeros(queue, across * across * sizeof(particle));
    all.nodes = (node *)shared_zeros(queue, (size_t)(side * side) * sizeof(node));
    all.from_walls = (momenta *)shared_zeros(queue, sizeof(momenta));
    all.grid = geom_field2d_make_interleaved(all.nodes->momentum.c, 3, side, side);
    geom_field2d_place_nodes(&all.grid, geom_point2d_make(-MARGIN * all.spacing, -MARGIN * all.spacing),
                             geom_vector2d_make(all.spacing, all.spacing));

    const geom_affine2d motion = {{{{0, -4}, {4, 0}}}, {{1, 0.9}}};
    for (size_t i = 0; i < across * across; i++) {
        const size_t column = i % across, row = i / across;
        const geom_point2d offset = geom_point2d_make(((double)column + 0.5) * all.spacing / 2 - 0.125,
                                                      ((double)row + 0.5) * all.spacing / 2 - 0.125);
        all.particles[i].place = geom_add(offset, geom_vector2d_make(0.5, 0.16));
        all.particles[i].velocity = geom_affine2d_make(motion.linear, geom_to_vector(geom_apply_point(motion, offset)));
    }
    return all;
}

/* Each particle's own square, coloured by its speed. */
static void draw(output picture, world all, size_t count)
{
    for (const particle *p = all.particles; p < all.particles + count; p++) {
        geom_point2d corners[4];
        for (int k = 0; k < 4; k++) {
            const geom_vector2d half =
                geom_scale(geom_vector2d_make(k == 1 || k == 2 ? 1 : -1, k >= 2 ? 1 : -1), all.spacing / 4);
            corners[k] = geom_add(p->place, geom_add(half, geom_apply(p->strain, half)));
        }
        draw_polygon(picture, 4, corners, geom_norm(p->velocity.translation) / 2);
    }
}

static void check_momenta(momenta before, momenta after, momenta from_walls)
{
    const double linear =
        geom_norm(geom_sub(geom_sub(after.linear, from_walls.linear), before.linear)) / geom_norm(before.linear);
    const double angular = fabs((after.angular - from_walls.angular) / before.angular - 1);
    fprintf(stderr, "momentum along x: from %.5f to %.5f\n", before.linear.c[0], after.linear.c[0]);
    fprintf(stderr, "not owed to the wall: %.1g of the momentum, and %.1g of the angular momentum\n", linear, angular);
    if (!(linear < 1e-12 && angular < 1e-12))
        fail("the momenta are not conserved");
    if (!(after.linear.c[0] < 0))
        fail("the block did not bounce");
}

int main(int argc, char **argv)
{
    char *end = NULL;
    const long cells = argc > 1 ? strtol(argv[1], &end, 10) : 32;
    if (argc > 3 || (end != NULL && *end != '\0') || cells < 16 || cells > 512 || cells % 2 != 0) {
        fprintf(stderr,
                "usage: mpm [CELLS [PICTURE.svg]], with an even number of cells from 16 to 512 across the box\n");
        return 2;
    }
    const geom_box2d view = {{{-0.35, -0.02}}, {{1.35, 1.02}}};
    const geom_point2d walls[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
    const output none = {NULL, NULL}, picture = argc == 3 ? open_svg(argv[2], view) : none;
    geom_queue *queue = NULL;
    require(geom_queue_create_best(&queue));
    fprintf(stderr, "device: %s\n", geom_queue_name(queue));
    const size_t across = (size_t)cells / 2, count = across * across;
    const world all = make_world(queue, (int)cells, across);
    const size_t nodes = (size_t)(all.grid.size[0] * all.grid.size[1]);
    const momenta before = momenta_of(all, count);
    for (int frame = 0; frame < FRAMES; frame++) {
        for (long step = 0; frame > 0 && step < cells * STEPS_PER_CELL / 2; step++) {
            require(geom_fill(queue, all.nodes, 0, nodes * sizeof(node)));
            require(GEOM_LAUNCH(queue, to_grid, geom_range1(count), all, NULL));
            require(GEOM_LAUNCH(queue, on_grid, geom_range1(nodes), all, NULL));
            require(GEOM_LAUNCH(queue, from_grid, geom_range1(count), all, NULL));
        }
        require(geom_queue_synchronize(queue));
        if (picture.stream != NULL)
            draw(picture, all, count);
    }
    check_momenta(before, momenta_of(all, count), *all.from_walls);
    if (picture.stream != NULL) {
        draw_outline(picture, 4, walls);
        close_svg(picture);
    }
    require(geom_free(queue, all.particles));
    require(geom_free(queue, all.nodes));
    require(geom_free(queue, all.from_walls));
    require(geom_queue_destroy(queue));
    return EXIT_SUCCESS;
}
