#include <geom/transfer.h>

#include "support/components.h"

#define CALLS "transfer/calls.h"
#include "support/instantiate.h"

/* The B-spline of a degree, by its recurrence. The nearest filter's tie goes up. */
static quad spline(int degree, quad x)
{
    if (degree <= 0)
        return degree == 0 && -1 <= 2 * x && 2 * x < 1;
    const quad reach = (quad)(degree + 1) / 2, half = (quad)0.5;
    return ((reach + x) * spline(degree - 1, x + half) + (reach - x) * spline(degree - 1, x - half)) / degree;
}

/* Sums over the endless grid, of which the boundaries give each sample. */
typedef struct {
    matrix value, moment; /* of all components, with the border */
    matrix sums;          /* as the stencil's */
    quad scattered;
} true_transfer;

static void add_node(const trial *run, matrix to_index, matrix index, const int64_t *position, true_transfer *truth)
{
    const int n = run->dimension, degree = (int)filter_of(&run->input);
    matrix step = index, slope = filled(n, 1, exact(1, run->format)), value = index, place = index;
    quad weight = 1;
    int64_t offset = 0, stride = n;
    bool is_inside = true;
    for (int a = 0; a < n; a++, stride *= SIDE) {
        const quad x = index.at[a].value - (quad)position[a], half = (quad)0.5;
        const int64_t folded = geom_boundary_index(boundary_of(&run->input, a), position[a], SIDE);
        is_inside &= folded >= 0;
        offset += folded * stride;
        place.at[a].value = (quad)folded;
        step.at[a].value = -x;
        weight *= spline(degree, x);
        for (int b = 0; b < n; b++)
            slope.at[b].value *=
                a == b ? spline(degree - 1, x + half) - spline(degree - 1, x - half) : spline(degree, x);
    }
    for (int i = 0; i < n; i++)
        value.at[i].value = is_inside ? (quad)datum((int)offset + i) : 3;
    const term own = exact(weight, run->format);
    const matrix lever =
        degree == 1 ? slope : scaled(step, exact(degree == 0 ? 0 : weight * 12 / (degree + 1), run->format));
    truth->value = sum(truth->value, scaled(value, own));
    truth->moment = sum(truth->moment, product(product(value, transposed(lever)), to_index));
    if (!is_inside)
        return;
    const matrix gradient = scaled(product(transposed(to_index), slope), value.at[0]);
    truth->sums = sum(truth->sums, joined(joined(single(term_times(own, value.at[0])), gradient), scaled(place, own)));
    step = scaled(step, exact(degree > 0, run->format));
    truth->scattered +=
        weight * inner(value, sum(run->v, product(run->b, product(inverse_by_elimination(to_index), step)))).value;
}

static void judge(trial *run)
{
    const int n = run->dimension, taps = (int)filter_of(&run->input) + 1;
    const matrix gathered = result_of(run, "gather_affine"), sums = result_of(run, "stencil"),
                 left = result_of(run, "scatter_affine");
    if (!all_finite(run->u)) {
        require(run, "gather_affine", all_nan(gathered) && sums.at[0].value == 0 && frobenius(left) == 0,
                "nothing to be read or written");
        return;
    }
    require(run, "stencil", sums.at[0].value == (quad)pow(taps, n) && left.at[0].value == 1, "all its nodes");
    const term zero = exact(0, run->format);
    matrix to_index = run->a;
    for (int k = 0; k < n * n; k++)
        to_index.at[k] = exact((quad)placement(k / n, k % n), run->format);
    matrix index = product(to_index, run->u);
    for (int a = 0; a < n; a++) /* so that adding a half does not lose its side of a node */
        if (index.at[a].value != 0 && quad_abs(index.at[a].value) < (quad)1e-25)
            index.at[a].value = (quad)(index.at[a].value < 0 ? -1e-25 : 1e-25);
    if (frobenius(index) > 1000) {
        require(run, "gather_affine", all_finite(gathered) && frobenius(part_of(gathered, n * n, n, 1)) <= 11,
                "a mean of the data");
        return;
    }
    true_transfer truth = {filled(n, 1, zero), filled(n, n, zero), filled(1 + 2 * n, 1, zero), 0};
    for (int k = 0; k < (int)pow(4, n); k++) {
        int64_t position[3] = {0};
        for (int a = 0; a < n; a++)
            position[a] = (int64_t)floorl((long double)index.at[a].value) - 1 + (k >> 2 * a & 3);
        add_node(run, to_index, index, position, &truth);
    }
    const quad size = 8 * (1 + frobenius(index));
    require_at_most(run, "gather_affine", "an error in eps of",
                    error_in_eps(gathered, joined(truth.moment, truth.value), size), 8);
    require_at_most(run, "stencil", "an error in eps of",
                    error_in_eps(part_of(sums, 1, 1 + 2 * n, 1), truth.sums, size), 8);
    require_at_most(run, "scatter_affine", "an error in eps of",
                    error_in_eps(single(left.at[1]), single(exact(truth.scattered, run->format)),
                                 size * (frobenius(run->v) + 4 * frobenius(run->b))),
                    8);
}

static const subject transfers = {make_calls, judge};

/* On a lattice, so that the index coordinates are exact and often ties. */
static void draw_particle(dice *rolls, sample *input)
{
    draw_ordinary(rolls, input);
    for (int a = 0; a < 3; a++)
        input->u[a] =
            draw_integer(rolls, 0, 1) == 0 ? draw_integer(rolls, -9, 12) : draw_integer(rolls, -3000, 6000) / 1024.0;
}

START_TEST(logged_and_seeded_values_are_true)
{
    for (int k = 0; k < PAIRS * CORE_SAMPLES; k++)
        judge_sample(transfers, fixed_sample(k % PAIRS, k / PAIRS));
    judge_seeded_samples(transfers, draw_particle, 150, NULL);
}
END_TEST

enum {
    NODES = 10,
    PARTICLES = 60
};

typedef struct {
    geom_point3d place;
    geom_affine3d velocity;
    double mass;
} particle;

/* Each particle has the spin of its own affine field too. */
static geom_vector3d angular_momentum(const geom_field3d *grid, geom_filter filter, const particle *all,
                                      geom_vector3d *momentum)
{
    const geom_tensor3d to_world = geom_field3d_index_to_world(grid).linear;
    geom_vector3d total = *momentum = geom_vector3d_zero();
    for (const particle *p = all; p < all + PARTICLES; p++) {
        const geom_stencil3d stencil = geom_field3d_stencil(grid, filter, p->place);
        *momentum = geom_vector3d_add(*momentum, geom_vector3d_scale(p->velocity.translation, p->mass));
        for (int k = 0; k < stencil.count; k++) {
            const geom_node3d node = geom_field3d_stencil_node(grid, &stencil, k);
            const geom_vector3d step = geom_tensor3d_apply(to_world, node.step),
                                velocity = geom_point3d_to_vector(
                                    geom_affine3d_apply_point(p->velocity, geom_point3d_from_vector(step)));
            total = geom_vector3d_add(
                total, geom_vector3d_scale(
                           geom_vector3d_cross(geom_point3d_to_vector(geom_point3d_add(p->place, step)), velocity),
                           p->mass * node.weight));
        }
    }
    return total;
}

START_TEST(a_hundred_transfers_keep_both_momenta)
{
    const geom_filter filter = (geom_filter)_i;
    static double momenta[NODES * NODES * NODES][3], masses[NODES * NODES * NODES];
    geom_field3d grid = geom_field3d_make_interleaved(momenta[0], 3, NODES, NODES, NODES),
                 mass_grid = geom_field3d_make(masses, NODES, NODES, NODES);
    const geom_affine3d place = {{{{0.5, 0.1, 0}, {0, 0.4, -0.1}, {0.05, 0, 0.6}}}, {{-2.5, -1.5, -3}}};
    geom_field3d_place(&grid, place);
    geom_field3d_place(&mass_grid, place);
    particle all[PARTICLES];
    dice rolls = {1};
    for (particle *p = all; p < all + PARTICLES; p++) {
        for (int k = 0; k < 9; k++) {
            p->place.c[k % 3] = 0.7 * draw_real(&rolls);
            p->velocity.linear.c[k / 3][k % 3] = draw_real(&rolls);
        }
        p->velocity.translation = geom_vector3d_make(0.3 - p->place.c[1], p->place.c[0], draw_real(&rolls));
        p->mass = 2 + draw_real(&rolls);
    }
    geom_vector3d momentum, later;
    const geom_vector3d spin = angular_momentum(&grid, filter, all, &momentum);
    for (int round = 0; round < 100; round++) {
        memset(momenta, 0, sizeof momenta);
        memset(masses, 0, sizeof masses);
        for (const particle *p = all; p < all + PARTICLES; p++) {
            const geom_affine3d load = {geom_tensor3d_scale(p->velocity.linear, p->mass),
                                        geom_vector3d_scale(p->velocity.translation, p->mass)};
            geom_field3d_scatter_affine(&grid, filter, p->place, load, momenta[0]);
            geom_field3d_scatter(&mass_grid, filter, p->place, p->mass, masses);
        }
        for (int k = 0; k < 3 * NODES * NODES * NODES; k++)
            momenta[k / 3][k % 3] = masses[k / 3] > 0 ? momenta[k / 3][k % 3] / masses[k / 3] : (double)NAN;
        for (particle *p = all; p < all + PARTICLES; p++)
            p->velocity = geom_field3d_gather_affine(&grid, filter, p->place);
    }
    ck_assert_double_le(geom_vector3d_norm(geom_vector3d_sub(angular_momentum(&grid, filter, all, &later), spin)),
                        1e-13 * geom_vector3d_norm(spin));
    ck_assert_double_le(geom_vector3d_norm(geom_vector3d_sub(later, momentum)), 1e-13 * geom_vector3d_norm(momentum));
}
END_TEST

START_TEST(a_field_with_too_few_components_is_left_alone)
{
    double data[4] = {1, 2, 3, 4};
    const geom_field2d field = geom_field2d_make(data, 2, 2);
    const geom_point2d p = {{0.5, 0.5}};
    ck_assert(isnan(geom_field2d_gather_affine(&field, GEOM_FILTER_LINEAR, p).translation.c[0]));
    ck_assert(!geom_field2d_scatter_affine(&field, GEOM_FILTER_LINEAR, p, geom_affine2d_identity(), data) &&
              data[3] == 4);
    const geom_stencil2d stencil = geom_field2d_stencil(&field, GEOM_FILTER_LINEAR, p);
    ck_assert(geom_field2d_stencil_node(&field, &stencil, 1).offset == 1 &&
              isnan(geom_field2d_stencil_node(&field, &stencil, 4).weight));
    ck_assert_int_eq(geom_field2d_stencil(&field, (geom_filter)4, p).count, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, logged_and_seeded_values_are_true);
    tcase_add_loop_test(tests, a_hundred_transfers_keep_both_momenta, GEOM_FILTER_LINEAR, GEOM_FILTER_CUBIC + 1);
    tcase_add_test(tests, a_field_with_too_few_components_is_left_alone);
}
