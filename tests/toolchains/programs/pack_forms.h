/* Holds each lane of each pack form to the bits of its function. support/packs.sh writes the calls, and `forms`. */
#ifndef TESTS_TOOLCHAINS_PROGRAMS_PACK_FORMS_H
#define TESTS_TOOLCHAINS_PROGRAMS_PACK_FORMS_H

#include "pack_inputs.h"

#include <geom/pack.h>

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 6,
    RESULT = MOST_ARGUMENTS,
    FIELD_NUMBERS = 4000
};

/* Part k of a slot's value is `lanes` numbers from k * lanes on. */
typedef union {
    float f[MOST_NUMBERS * GEOM_FLOAT_LANES];
    double d[MOST_NUMBERS * GEOM_DOUBLE_LANES];
    geom_realfx aligned;
} slot;

typedef struct {
    slot slots[MOST_ARGUMENTS + 1];
    uint64_t count; /* of a result that is moments */
} call;

typedef struct {
    shape arrangement;
    int numbers; /* 0 if all lanes share it */
} parameter;

typedef struct {
    const char *name;
    void (*function)(call *), (*pack_form)(call *);
    int dimension;
    bool is_double;
    int result_numbers;
    parameter parameters[MOST_ARGUMENTS];
} form;

/* What all lanes share. */
static int choices[MOST_ARGUMENTS + 8];
static float samples_f[FIELD_NUMBERS];
static double samples_d[FIELD_NUMBERS];

static inline void *slot_of(call *c, int k)
{
    return &c->slots[k];
}

#define MOMENTS_BYTES(moments) ((size_t)((char *)(&(moments).covariance_remainder + 1) - (char *)&(moments).centroid))

#define TAKE(value, k) memcpy(&(value), slot_of(c, k), sizeof(value))
#define GIVE(value) memcpy(slot_of(c, RESULT), &(value), sizeof(value))
#define TAKE_MOMENTS(moments, k)                                                                                       \
    (moments).count = (uint64_t)(choices[k] % 4), memcpy(&(moments).centroid, slot_of(c, k), MOMENTS_BYTES(moments))
#define GIVE_MOMENTS(moments)                                                                                          \
    c->count = (moments).count, memcpy(slot_of(c, RESULT), &(moments).centroid, MOMENTS_BYTES(moments))

/* Small, so that points fall inside, near the ends and outside. Some are turned, or run backwards. */
#define TAKE_FIELD(field, dimension, samples)                                                                          \
    memset(&(field), 0, sizeof(field));                                                                                \
    (field).data = (samples) + FIELD_NUMBERS / 2;                                                                      \
    (field).components = 2 + (choices[MOST_ARGUMENTS + 3] % 8 != 0), (field).component_stride = 1, (field).border = 7; \
    for (int a = 0, step = 2; a < (dimension); a++, step *= 9) {                                                       \
        const int choice = choices[MOST_ARGUMENTS + a];                                                                \
        (field).size[a] = choice % 7 == 0 ? 1 : 5;                                                                     \
        (field).stride[a] = choice % 3 == 0 ? -step : step;                                                            \
        (field).boundary[a] = (geom_boundary)(choice % 5);                                                             \
        (field).origin.c[a] = -1;                                                                                      \
        (field).world_to_index.c[a][(a + 1) % (dimension)] = choice % 2 == 0 ? 0 : 1;                                  \
        (field).world_to_index.c[a][a] = 2;                                                                            \
    }

#define TAKE_SPLINE(spline, dimension, samples)                                                                        \
    TAKE_FIELD((spline).coefficients, dimension, samples)                                                              \
    for (int a = 0; a < (dimension); a++)                                                                              \
    (spline).margin[a] = (spline).coefficients.boundary[a] <= GEOM_BOUNDARY_BORDER ? 2 : 0

static void put_number(slot *numbers, bool is_double, int place, double x)
{
    if (is_double)
        numbers->d[place] = x;
    else
        numbers->f[place] = (float)x;
}

static double number_in(const slot *numbers, bool is_double, int place)
{
    return is_double ? numbers->d[place] : (double)numbers->f[place];
}

static bool lane_agrees(const form *f, const call *packed, const call *single, int lane, int lanes)
{
    for (int s = 0; s <= RESULT; s++) {
        for (int k = 0; k < (s == RESULT ? f->result_numbers : f->parameters[s].numbers); k++) {
            const double got = number_in(&packed->slots[s], f->is_double, k * lanes + lane);
            const double wanted = number_in(&single->slots[s], f->is_double, k);
            if (isnan(wanted) ? !isnan(got) : got != wanted || !signbit(got) != !signbit(wanted)) {
                printf("%s: number %d of lane %d is %a, not %a\n", f->name, k, lane, got, wanted);
                return false;
            }
        }
    }
    return packed->count == single->count;
}

/* The lanes are all of one kind, or one of them is among plain ones, or each is of its own. */
static bool round_agrees(const form *f, int round)
{
    static call packed, singles[GEOM_FLOAT_LANES];
    const int lanes = f->is_double ? GEOM_DOUBLE_LANES : GEOM_FLOAT_LANES, mixture = round / KINDS % 3;
    const int odd_lane = drawn_below(lanes);
    for (size_t k = 0; k < sizeof choices / sizeof *choices; k++)
        choices[k] = drawn_below(420);
    for (int lane = 0; lane < lanes; lane++) {
        const int kind = mixture == 2                       ? drawn_below(KINDS)
                         : mixture == 0 || lane == odd_lane ? round % KINDS
                                                            : DEFINITE;
        for (int s = 0; s < MOST_ARGUMENTS; s++) {
            double numbers[MOST_NUMBERS];
            const parameter p = f->parameters[s];
            draw_argument(numbers, p.numbers, (input_kind)kind, p.arrangement, f->dimension, f->is_double);
            for (int k = 0; k < p.numbers; k++) {
                put_number(&singles[lane].slots[s], f->is_double, k, numbers[k]);
                put_number(&packed.slots[s], f->is_double, k * lanes + lane, numbers[k]);
            }
        }
        singles[lane].count = 0;
        f->function(&singles[lane]);
    }
    packed.count = 0;
    f->pack_form(&packed);
    for (int lane = 0; lane < lanes; lane++)
        if (!lane_agrees(f, &packed, &singles[lane], lane, lanes)) {
            printf("    in round %d, of kind %d and mixture %d\n", round, round % KINDS, mixture);
            return false;
        }
    return true;
}

static int count_disagreeing(const form *forms, size_t count, int repeats)
{
    for (int k = 0; k < FIELD_NUMBERS; k++) {
        samples_d[k] = k % 97 == 0 ? (double)NAN : k % 89 == 0 ? (double)INFINITY : drawn_unit();
        samples_f[k] = (float)samples_d[k];
    }
    int failures = 0;
    for (size_t k = 0; k < count; k++) {
        int round = 0;
        while (round < 3 * KINDS * repeats && round_agrees(&forms[k], round))
            round++;
        failures += round < 3 * KINDS * repeats;
    }
    printf("%d of %zu pack forms disagree, on %d lanes of floats\n", failures, count, GEOM_FLOAT_LANES);
    return failures;
}

#endif
