/* nbody [COUNT]: gravity between all pairs of bodies, as a group kernel that shares each tile of bodies through local
 * memory. The bodies start at rest, so their momenta must still cancel at the end. */
#include <geom/kernel.h>
#include <geom/point.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    TILE = 128,
    STEPS = 4,
    DEFAULT_COUNT = 2000,
    MOST_BODIES = 100000000
};

typedef struct {
    geom_point3d position;
    double mass;
} point_mass;

typedef struct {
    point_mass point;
    geom_vector3d velocity;
} body;

typedef struct {
    const body *before;
    body *after;
    size_t count;
    double time_step, softening;
} step_arguments;

typedef struct {
    point_mass sources[TILE];
    geom_vector3d accelerations[TILE]; /* an item's sum must be here to outlive an item loop */
} step_memory;

/* Softening keeps close pairs finite, and makes a body's pull on itself zero. */
GEOM_INLINE GEOM_HOST_DEV geom_vector3d pull(point_mass source, geom_point3d position, double softening)
{
    geom_vector3d offset = geom_point3d_difference(source.position, position);
    double square = geom_vector3d_square(offset) + softening * softening;
    return geom_vector3d_scale(offset, source.mass / (square * sqrt(square)));
}

/* The range is rounded up to whole groups, so items past the last body only help to load. */
GEOM_GROUP_KERNEL(step, step_arguments, arguments, group, step_memory, local)
{
    GEOM_REQUIRES(geom_local_linear_size(group) == TILE);
    GEOM_FOR_EACH_ITEM (group, item)
        local->accelerations[geom_local_linear_id(item)] = geom_vector3d_zero();

    for (size_t first = 0; first < arguments.count; first += TILE) {
        const size_t loaded = arguments.count - first < TILE ? arguments.count - first : (size_t)TILE;
        GEOM_FOR_EACH_ITEM (group, item) {
            size_t lane = geom_local_linear_id(item);
            if (lane < loaded)
                local->sources[lane] = arguments.before[first + lane].point;
        }
        GEOM_FOR_EACH_ITEM (group, item) {
            size_t i = geom_linear_id(item), lane = geom_local_linear_id(item);
            if (i >= arguments.count)
                continue;
            geom_point3d position = arguments.before[i].point.position;
            geom_vector3d sum = local->accelerations[lane];
            for (size_t j = 0; j < loaded; j++)
                sum = geom_vector3d_add(sum, pull(local->sources[j], position, arguments.softening));
            local->accelerations[lane] = sum;
        }
    }

    GEOM_FOR_EACH_ITEM (group, item) {
        size_t i = geom_linear_id(item);
        if (i >= arguments.count)
            continue;
        body moved = arguments.before[i];
        geom_vector3d kick = geom_vector3d_scale(local->accelerations[geom_local_linear_id(item)], arguments.time_step);
        moved.velocity = geom_vector3d_add(moved.velocity, kick);
        geom_vector3d drift = geom_vector3d_scale(moved.velocity, arguments.time_step);
        moved.point.position = geom_point3d_add(moved.point.position, drift);
        arguments.after[i] = moved;
    }
}

static void require(geom_status status)
{
    if (status != GEOM_OK) {
        fprintf(stderr, "nbody: %s: %s\n", geom_status_message(status), geom_last_error());
        exit(EXIT_FAILURE);
    }
}

/* Scattered and of unequal masses, so that no symmetry cancels a mistake. */
static body body_at_rest(size_t index, size_t count)
{
    double t = (double)index;
    body made = {{geom_point3d_make(sin(t), cos(1.7 * t), sin(0.3 * t)), (2 + cos(t)) / (double)count},
                 geom_vector3d_zero()};
    return made;
}

static void simulate(geom_queue *queue, body *bodies, size_t count)
{
    const size_t bytes = count * sizeof(body);
    void *buffers[2];
    require(geom_malloc(queue, bytes, &buffers[0]));
    require(geom_malloc(queue, bytes, &buffers[1]));
    require(geom_copy(queue, buffers[0], bodies, bytes));

    /* Every group reads every body, so a step can't be made in place. */
    const geom_nd_range range = geom_blocks((count + TILE - 1) / TILE, TILE);
    for (int i = 0; i < STEPS; i++) {
        step_arguments arguments = {(const body *)buffers[i % 2], (body *)buffers[(i + 1) % 2], count, 0.01, 0.05};
        require(GEOM_LAUNCH_GROUPS(queue, step, range, arguments, NULL));
    }

    require(geom_copy(queue, bodies, buffers[STEPS % 2], bytes));
    require(geom_free(queue, buffers[0]));
    require(geom_free(queue, buffers[1]));
    require(geom_queue_synchronize(queue));
}

static bool report_momentum(const body *bodies, size_t count)
{
    geom_vector3d total = geom_vector3d_zero();
    double magnitudes = 0;
    for (size_t i = 0; i < count; i++) {
        geom_vector3d momentum = geom_vector3d_scale(bodies[i].velocity, bodies[i].point.mass);
        total = geom_vector3d_add(total, momentum);
        magnitudes += geom_vector3d_norm(momentum);
    }
    const double net = geom_vector3d_norm(total);
    printf("%zu bodies: momenta of %.6g in all leave a net %.2g\n", count, magnitudes, net);

    /* Standing still would conserve momentum too. */
    const bool has_moved = count == 1 || magnitudes != 0;
    const bool is_conserved = net <= 1e-12 * magnitudes;
    puts(!has_moved ? "nothing moved" : is_conserved ? "momentum is conserved" : "momentum is not conserved");
    return has_moved && is_conserved;
}

int main(int argc, char **argv)
{
    char *end = NULL;
    const long wanted = argc == 2 ? strtol(argv[1], &end, 10) : (long)DEFAULT_COUNT;
    if (argc > 2 || (end != NULL && *end != '\0') || wanted < 1 || wanted > MOST_BODIES) {
        fprintf(stderr, "usage: nbody [COUNT], with 1 to %d bodies\n", MOST_BODIES);
        return EXIT_FAILURE;
    }
    const size_t count = (size_t)wanted;
    body *bodies = (body *)malloc(count * sizeof(body));
    if (bodies == NULL) {
        fprintf(stderr, "nbody: no memory for %zu bodies\n", count);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < count; i++)
        bodies[i] = body_at_rest(i, count);

    geom_queue *queue;
    require(geom_queue_create_best(&queue));
    printf("device: %s\n", geom_queue_name(queue));
    simulate(queue, bodies, count);
    require(geom_queue_destroy(queue));

    const bool is_correct = report_momentum(bodies, count);
    free(bodies);
    return is_correct ? EXIT_SUCCESS : EXIT_FAILURE;
}
