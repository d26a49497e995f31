/* The arguments that pack_forms.h tries: each kind sends some functions down a rare path. */
#ifndef TESTS_TOOLCHAINS_PROGRAMS_PACK_INPUTS_H
#define TESTS_TOOLCHAINS_PROGRAMS_PACK_INPUTS_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    PLAIN,
    SMALL_INTEGERS,
    HUGE_ALL,
    TINY_ALL,
    ANY_EXPONENTS,
    SOME_SPECIAL,
    CLUSTERED,
    LARGE_ANGLES,
    NEAR_IDENTITY,
    DEFINITE,
    PLANE,
    DIAGONAL,
    ROTATION,
    KINDS
} input_kind;

/* How an argument's numbers are arranged. */
typedef enum {
    LIST,
    TENSOR,
    SYM,
    SYMMAP
} shape;

enum {
    MOST_NUMBERS = 162 /* a tensormap with a stride of 2 */
};

static uint64_t drawn_bits(void)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return state >> 11;
}

static int drawn_below(int limit)
{
    return (int)((drawn_bits() >> 16) % (uint64_t)limit);
}

static double drawn_unit(void)
{
    return ldexp((double)drawn_bits(), -52) - 1;
}

static void find_entry(shape arrangement, int dimension, int k, int *row, int *column)
{
    const int side = arrangement == SYMMAP ? dimension * (dimension + 1) / 2 : dimension, shear = k - dimension;
    *row = arrangement != SYM ? k / side : shear < 0 ? k : shear / 2;
    *column = arrangement != SYM ? k % side : shear < 0 ? k : shear == 0 ? 1 : 2;
}

static double drawn_entry(input_kind kind, int most_exponent, int row, int column, int lone_axis)
{
    static const double special[] = {0, -0.0, 1, -1, (double)INFINITY, -(double)INFINITY, (double)NAN};
    const double x = drawn_unit(), one = row == column;
    switch (kind) {
    case SMALL_INTEGERS:
        return drawn_below(5) - 2;
    case HUGE_ALL:
        return ldexp(x, most_exponent - 2 - 20 * lone_axis);
    case TINY_ALL:
        return ldexp(x, -most_exponent - 8 + 20 * lone_axis);
    case ANY_EXPONENTS:
        return ldexp(x, drawn_below(2 * most_exponent) - most_exponent);
    case SOME_SPECIAL:
        return drawn_below(6) == 0 ? special[drawn_below(7)] : x;
    case CLUSTERED:
        return 1 + ldexp(x, most_exponent > 128 ? -50 : -21);
    case LARGE_ANGLES:
        return ldexp(x, drawn_below(30));
    case NEAR_IDENTITY:
        return one + ldexp(x, -3 - 8 * lone_axis);
    case DEFINITE:
        return 6 * one + x;
    case PLANE:
        return row != column && (row == lone_axis || column == lone_axis) ? 0 : one + x;
    case DIAGONAL:
        return one > 0 ? 0.5 + x : 0;
    default:
        return x;
    }
}

/* Two reflections, by Householder's formula. */
static void draw_rotation(double *numbers, int dimension)
{
    for (int k = 0; k < dimension * dimension; k++)
        numbers[k] = k / dimension == k % dimension;
    for (int turn = 0; turn < 2; turn++) {
        double normal[3] = {0}, square = 0;
        for (int i = 0; i < dimension; i++) {
            normal[i] = drawn_unit();
            square += normal[i] * normal[i];
        }
        for (double *row = numbers; row < numbers + dimension * dimension; row += dimension) {
            double along = 0;
            for (int i = 0; i < dimension; i++)
                along += row[i] * normal[i];
            for (int i = 0; i < dimension; i++)
                row[i] -= 2 * along / square * normal[i];
        }
    }
}

static void draw_argument(double *numbers, int count, input_kind kind, shape arrangement, int dimension, bool is_double)
{
    const int lone_axis = drawn_below(3);
    for (int k = 0; k < count; k++) {
        int row = 0, column = 0;
        find_entry(arrangement, dimension, k, &row, &column);
        numbers[k] = drawn_entry(kind, is_double ? 1024 : 128, row, column, lone_axis);
    }
    if (kind == ROTATION && arrangement == TENSOR)
        draw_rotation(numbers, dimension);
}

#endif
