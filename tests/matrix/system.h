/* A linear system made of a sample's numbers. */
#ifndef TESTS_MATRIX_SYSTEM_H
#define TESTS_MATRIX_SYSTEM_H

enum {
    MOST_ROWS = 7
};

static inline GEOM_HOST_DEV int rows_of(const sample *input)
{
    return 2 * (input->dimension & 3) + (input->order & 1);
}

static inline GEOM_HOST_DEV double entry_of(const sample *input, int i, int j)
{
    const int n = input->dimension;
    if (i >= 2 * n || j >= 2 * n)
        return i == j ? input->t : (double)((i + 2 * j) % 3);
    return i < n && j < n ? input->a[i][j]
           : i < n        ? input->b[i][j - n]
           : j < n        ? -input->b[j][i - n]
                          : input->a[j - n][i - n];
}

/* Definite for most samples. */
static inline GEOM_HOST_DEV double definite_entry_of(const sample *input, int i, int j)
{
    return i == j && i >= input->dimension ? 64 : i < j ? entry_of(input, i, j) : entry_of(input, j, i);
}

static inline GEOM_HOST_DEV double side_of(const sample *input, int i)
{
    return i % 2 == 0 ? input->u[i / 2 % input->dimension] : input->v[i / 2 % input->dimension];
}

#endif
