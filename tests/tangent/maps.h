/* Maps of rank 4 whose components are a sample's numbers, times signs and powers of two that tell them apart. */
#ifndef TESTS_TANGENT_MAPS_H
#define TESTS_TANGENT_MAPS_H

typedef enum {
    FIRST_MAP,
    SECOND_MAP,
    SYMMETRIC_MAP
} map_kind;

static inline GEOM_HOST_DEV double map_entry(const sample *input, map_kind kind, int i, int j, int k, int l)
{
    const int n = input->dimension;
    const int row = kind == SYMMETRIC_MAP ? i + j + i * j * 3 : 3 * i + j,
              column = kind == SYMMETRIC_MAP ? k + l + k * l * 3 : 3 * k + l;
    const int code = (11 * row + 5 * column + row * column + 7 * (int)kind) % 37;
    return (code % 2 == 0 ? input->a : input->b)[code / 2 % n][code / 6 % n] * (code < 18 ? 1 : -2) *
           (row == column ? 8 : 1);
}

#endif
