/* Seeded points and surfaces, among them the kinds that trees get wrong. Only exact and basic operations make them, so
 * they are the same on every machine. */
#ifndef TESTS_SEARCH_SUPPORT_SCENES_H
#define TESTS_SEARCH_SUPPORT_SCENES_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef enum {
    UNIFORM,
    FAR_OUTLIER,
    SOME_COPIES,
    ALL_COPIES,
    ON_A_LINE,
    LATTICE,
    SURVEY,
    NOT_FINITE,
    EVERY_SCALE, /* which would make the tree too deep */
    UNDERFLOWING,
    SUBNORMAL,
    OVERFLOWING,
    LAYOUTS
} layout;

static const char *const layout_names[LAYOUTS] = {"uniform",     "a far outlier", "some copies", "all copies",
                                                  "on a line",   "a lattice",     "survey",      "not finite",
                                                  "every scale", "underflowing",  "subnormal",   "overflowing"};

typedef struct {
    layout kind;
    size_t count, queries;
    uint64_t seed;
} scene;

static inline uint64_t mixed(uint64_t x)
{
    x = (x ^ x >> 31) * 0x9e3779b97f4a7c15u + 1;
    x = (x ^ x >> 29) * 0xd6e8feb86659fd93u;
    return x ^ x >> 32;
}

/* From -1 to 1. */
static inline double seeded(uint64_t seed, size_t i, int axis)
{
    return (double)(mixed(mixed(seed) + 8 * i + (uint64_t)axis) >> 11) / 4503599627370496.0 - 1;
}

/* Moves and scales a coordinate near 1 as the layout does. */
static inline double placed(layout kind, int precision, double x, int axis)
{
    const double survey[] = {5e5, 5.4e6, 100};
    return kind == SURVEY         ? survey[axis] + 40 * x
           : kind == UNDERFLOWING ? ldexp(x, precision == 32 ? -70 : -530)
           : kind == SUBNORMAL    ? ldexp(x, precision == 32 ? -138 : -1060)
           : kind == OVERFLOWING  ? x * (precision == 32 ? 3e38 : 1.7e308)
                                  : x;
}

static inline double coordinate(layout kind, int precision, uint64_t seed, size_t i, int axis)
{
    const double x = seeded(seed, i, axis), odd[] = {(double)NAN, HUGE_VAL, -HUGE_VAL};
    switch (kind) {
    case FAR_OUTLIER:
        return i == 3 ? x * 1e15 : x;
    case SOME_COPIES:
        return i % 3 == 1 ? 0.25 : x;
    case ALL_COPIES:
        return 0.25;
    case ON_A_LINE:
        return seeded(seed, i, 0) * axis;
    case LATTICE:
        return round(4 * x) / 4;
    case NOT_FINITE:
        return mixed(seed + i) % 4 == 0 && i % 3 == (size_t)axis ? odd[i / 3 % 3] : x;
    case EVERY_SCALE:
        return ldexp(fabs(x), -(int)(mixed(seed + i) % (precision == 32 ? 140 : 1000)));
    default:
        return placed(kind, precision, x, axis);
    }
}

/* A third of the queries are points of the set, a third are like them, and the rest lie around. */
static inline double query_coordinate(scene seen, int precision, size_t i, int axis)
{
    if (i % 3 == 2)
        return placed(seen.kind, precision,
                      seeded(seen.seed + 2, i, axis) * (i % 4 == 0 && seen.kind != OVERFLOWING ? 30 : 1), axis);
    return coordinate(seen.kind, precision, seen.seed + i % 3, i / 3, axis);
}

typedef enum {
    SOUP, /* of a layout's points: flat, thin, repeated and crossing triangles */
    CUBE, /* cut into squares, so that many faces share a plane and many edges a line */
    ROUGH_BALL,
    OPEN_BALL,
    SURFACES
} surface;

/* A cube's sides of `cuts` by `cuts` squares, each with four vertices of its own. */
static inline void cube_vertex(size_t cuts, size_t vertex, double *p)
{
    const size_t square = vertex / 4, side = square / (cuts * cuts), axis = side % 3;
    const size_t u = square % cuts + vertex % 2, v = square / cuts % cuts + vertex / 2 % 2;
    p[axis] = side < 3 ? 1 : -1;
    p[(axis + (side < 3 ? 1 : 2)) % 3] = 2 * (double)u / (double)cuts - 1;
    p[(axis + (side < 3 ? 2 : 1)) % 3] = 2 * (double)v / (double)cuts - 1;
}

static inline void roughen(uint64_t seed, double *p)
{
    const double length = sqrt(p[0] * p[0] + p[1] * p[1] + p[2] * p[2]);
    const double radius =
        0.8 + 0.15 * seeded(seed, (size_t)(1e7 * (2 + p[0]) + 1e5 * (2 + p[1]) + 1e3 * (2 + p[2])), 0);
    for (int axis = 0; axis < 3; axis++)
        p[axis] *= radius / length;
}

#endif
