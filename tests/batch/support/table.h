/* Every elementwise batch operation beside its inline function, behind untyped pointers, and data to try them on. */
#ifndef TESTS_BATCH_SUPPORT_TABLE_H
#define TESTS_BATCH_SUPPORT_TABLE_H

#include "support/batch/reals.h"

#include <geom/batch.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* What the arguments are, where random numbers alone would not try an operation well. */
typedef enum {
    ANY_INPUT,
    PRINCIPAL_FIRST,
    SYM_FIRST,
    SIMPLEX_FIRST,
    RAY_AND_TRIANGLE,
    RAY_AND_BOX
} input_kind;

typedef struct {
    const char *name;
    size_t real_bytes, dimension;
    size_t first_reals, second_reals, result_bytes;
    size_t integer_bytes; /* of the sign or flag that a result begins with, if any; reals follow */
    input_kind inputs;
    bool first_may_be_output, second_may_be_output;
    geom_status (*batch)(geom_queue *queue, size_t n, const void *single, const void *a, const void *b, void *results);
    void (*scalar)(size_t n, const void *single, const void *a, const void *b, void *results);
} batch_operation;

enum {
    MOST_REALS = 21,
    EXPONENT_KINDS = 9
};

/* The order of an operation's operands. */
#define FIRST(single, first, second) first
#define FIRST_SECOND(single, first, second) first, second
#define FIRST_SINGLE(single, first, second) first, single
#define FIRST_SECOND_SINGLE(single, first, second) first, second, single
#define SINGLE_FIRST(single, first, second) single, first

#define BATCH(name, function, real, dimension, order, Single, First, Second, Result)                                   \
    static geom_status call_##name(geom_queue *queue, size_t n, const void *single, const void *a, const void *b,      \
                                   void *results)                                                                      \
    {                                                                                                                  \
        (void)single, (void)b;                                                                                         \
        return name(queue, n, order(*(const Single *)single, (const First *)a, (const Second *)b), (Result *)results); \
    }                                                                                                                  \
    static void loop_##name(size_t n, const void *single, const void *a, const void *b, void *results)                 \
    {                                                                                                                  \
        (void)single, (void)b;                                                                                         \
        for (size_t i = 0; i < n; i++)                                                                                 \
            ((Result *)results)[i] =                                                                                   \
                function(order(*(const Single *)single, ((const First *)a)[i], ((const Second *)b)[i]));               \
    }
#include "generated/batches.h"
#undef BATCH

typedef struct {
    batch_operation operation;
    const char *first, *second, *result; /* the names of the types */
} listed_batch;

/* An operand that is absent is a char, which holds none. */
#define REALS_IN(type, real) (sizeof(type) / (size_t)sizeof(real))

#define BATCH(name, function, real, dimension, order, Single, First, Second, Result)                                   \
    {{#name, sizeof(real), dimension, REALS_IN(First, real), REALS_IN(Second, real), sizeof(Result), 0, ANY_INPUT,     \
      false, false, call_##name, loop_##name},                                                                         \
     #First,                                                                                                           \
     #Second,                                                                                                          \
     #Result},
static const listed_batch listed_batches[] = {
#include "generated/batches.h"
};
#undef BATCH
#undef FIRST

enum {
    OPERATION_COUNT = sizeof listed_batches / sizeof *listed_batches
};

static inline input_kind inputs_of(const listed_batch *listed)
{
    if (strstr(listed->result, "hit") != NULL)
        return RAY_AND_TRIANGLE;
    if (strstr(listed->result, "passage") != NULL)
        return RAY_AND_BOX;
    if (strstr(listed->first, "triangle") != NULL || strstr(listed->first, "tetrahedron") != NULL)
        return SIMPLEX_FIRST;
    if (strstr(listed->first, "geom_sym") != NULL)
        return SYM_FIRST;
    const char *name = listed->operation.name;
    return strstr(name, "_sqrt") != NULL || strstr(name, "_log") != NULL ? PRINCIPAL_FIRST : ANY_INPUT;
}

static batch_operation described_operations[OPERATION_COUNT];

/* Adds what follows from the names of the types, which no constant expression can read. */
static inline void describe_operations(void)
{
    for (int i = 0; i < OPERATION_COUNT; i++) {
        const listed_batch *listed = &listed_batches[i];
        batch_operation op = listed->operation;
        op.inputs = inputs_of(listed);
        if (strcmp(listed->result, "int") == 0)
            op.integer_bytes = sizeof(int);
        else if (op.inputs >= RAY_AND_TRIANGLE)
            op.integer_bytes = op.real_bytes;
        op.first_may_be_output = strcmp(listed->first, listed->result) == 0;
        op.second_may_be_output = strcmp(listed->second, listed->result) == 0;
        described_operations[i] = op;
    }
}

static inline const batch_operation *operation_at(int index)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, describe_operations);
    return &described_operations[index];
}

static inline const batch_operation *operation_named(const char *name)
{
    for (int i = 0; i < OPERATION_COUNT; i++)
        if (strcmp(operation_at(i)->name, name) == 0)
            return operation_at(i);
    abort();
}

/* The first result whose bits differ, or n. Integers are not read as reals: -1 would pass for any NaN. */
static inline size_t first_wrong_result(const batch_operation *op, const void *expected, const void *actual, size_t n)
{
    const size_t skip = op->integer_bytes, reals = (op->result_bytes - skip) / op->real_bytes;
    for (size_t i = 0; i < n; i++) {
        const char *x = (const char *)expected + i * op->result_bytes, *y = (const char *)actual + i * op->result_bytes;
        if (memcmp(x, y, skip) != 0 || first_difference(x + skip, y + skip, op->real_bytes, reals) < reals)
            return i;
    }
    return n;
}

/* Runs of ordinary elements, and runs in which every other one is degenerate, extreme or not finite. */
static inline void fill_mixed(void *reals, size_t real_bytes, size_t n, size_t width, uint64_t seed)
{
    const int range = real_bytes == sizeof(float) ? 127 : 1023;
    for (size_t i = 0; i < n; i++) {
        int kind = i / 64 % 2 == 0 ? (int)((next_real(&seed) + 1) * 9) : -1;
        for (size_t k = 0; k < width; k++) {
            double x = next_real(&seed);
            const double hard[] = {
                x * 0,                                     /* zeros of both signs */
                k < (width + 1) / 2 ? x : 0,               /* a diagonal sym */
                (double)(int)(x * 2.5),                    /* often singular, or with repeated eigenvalues */
                1 + x * 1e-3,                              /* nearly of rank 1 */
                ldexp(x, range),                           /* huge */
                ldexp(x, -range - 3),                      /* subnormal */
                ldexp(x, (int)(next_real(&seed) * range)), /* graded */
                x > 0.3 ? (double)NAN : x,
                x > 0.3 ? (double)INFINITY : x,
            };
            set_real(reals, real_bytes, i * width + k, 0 <= kind && kind < 9 ? hard[kind] : x);
        }
    }
}

/* Leaves an axis of a 3D sym or tensor with no shear to the others. */
static inline void decouple(const batch_operation *op, void *tensor, size_t axis)
{
    for (size_t other = 0; other < 3; other++) {
        if (other != axis && op->first_reals == 6)
            set_real(tensor, op->real_bytes, 2 + axis + other, 0);
        if (other != axis && op->first_reals == 9) {
            set_real(tensor, op->real_bytes, 3 * axis + other, 0);
            set_real(tensor, op->real_bytes, 3 * other + axis, 0);
        }
    }
}

/* Few random syms have a logarithm, so most get a dominant, positive diagonal. */
static inline void make_positive(const batch_operation *op, void *sym)
{
    double shear = 0;
    for (size_t k = op->dimension; k < op->first_reals; k++)
        shear += fabs(real_at(sym, op->real_bytes, k));
    for (size_t k = 0; k < op->dimension; k++)
        set_real(sym, op->real_bytes, k, fabs(real_at(sym, op->real_bytes, k)) / 2 + shear);
}

/* The same for a tensor, whose eigenvalues may stay complex. */
static inline void make_dominant(const batch_operation *op, void *tensor)
{
    const size_t d = op->dimension;
    for (size_t row = 0; row < d; row++) {
        double sum = 0;
        for (size_t column = 0; column < d; column++)
            sum += fabs(real_at(tensor, op->real_bytes, row * d + column));
        set_real(tensor, op->real_bytes, row * (d + 1), sum);
    }
}

/* Puts the last vertex on the first, or as near to the first edge as rounding allows. */
static inline void flatten(const batch_operation *op, void *simplex, double along)
{
    for (size_t k = 0; k < op->dimension; k++) {
        const double start = real_at(simplex, op->real_bytes, k);
        const double end = real_at(simplex, op->real_bytes, op->dimension + k);
        set_real(simplex, op->real_bytes, op->first_reals - op->dimension + k, start + along * (end - start));
    }
}

static inline void sort_corners(const batch_operation *op, void *box)
{
    for (size_t k = 0; k < op->dimension; k++) {
        const double x = real_at(box, op->real_bytes, k), y = real_at(box, op->real_bytes, op->dimension + k);
        set_real(box, op->real_bytes, k, x < y ? x : y);
        set_real(box, op->real_bytes, op->dimension + k, x < y ? y : x);
    }
}

/* Moves a shape until the mean of its first few vertices is at the ray's t. */
static inline void put_on_ray(const batch_operation *op, const void *ray, double t, void *shape, size_t few)
{
    const size_t d = op->dimension, bytes = op->real_bytes, vertices = op->inputs == RAY_AND_BOX ? 2 : 3;
    for (size_t k = 0; k < d; k++) {
        double shift = real_at(ray, bytes, k) + t * real_at(ray, bytes, d + k);
        for (size_t v = 0; v < few; v++)
            shift -= real_at(shape, bytes, v * d + k) / (double)few;
        for (size_t v = 0; v < vertices; v++)
            set_real(shape, bytes, v * d + k, real_at(shape, bytes, v * d + k) + shift);
    }
}

/* Random rays seldom hit, and never graze. So some meet a vertex, an edge or the middle: ahead, behind or at once. */
static inline void aim(const batch_operation *op, const void *ray, void *shape, uint64_t *seed)
{
    const double times[] = {1, 2.5, 0.3, 0, -3, -3};
    const double t = times[(int)((next_real(seed) + 1) * 3)], choice = next_real(seed);
    const size_t middle = op->inputs == RAY_AND_BOX ? 2 : 3;
    if (op->inputs == RAY_AND_BOX && choice > -0.8)
        sort_corners(op, shape);
    if (choice > -0.3)
        put_on_ray(op, ray, t, shape, choice > 0.8 ? 1 : choice > 0.6 ? 2 : middle);
}

/* Both arrays, to suit the operation and its single argument. */
static inline void fill_inputs(const batch_operation *op, const void *single, void *a, void *b, size_t n, uint64_t seed)
{
    fill_mixed(a, op->real_bytes, n, op->first_reals, seed);
    fill_mixed(b, op->real_bytes, n, op->second_reals, seed + 1);
    for (size_t i = 0; i < n; i++) {
        char *first = (char *)a + i * op->first_reals * op->real_bytes;
        /* Some runs have only positive syms, or only shapes in general position, so that whole packs do. */
        const bool is_uniform = i / 128 % 2 == 1;
        if (op->inputs == SYM_FIRST && (is_uniform || next_real(&seed) <= 0.5))
            make_positive(op, first);
        if (op->inputs == PRINCIPAL_FIRST && (is_uniform || next_real(&seed) <= 0))
            make_dominant(op, first);
        /* Decoupled axes take another path: in some lanes, in some packs, and in all the packs that are staged
         * together. */
        if (op->dimension == 3 && op->inputs <= SYM_FIRST && (i % 11 == 5 || (i >= 488 && i < 800)))
            decouple(op, first, i % 3);
        if (is_uniform)
            continue;
        if (op->inputs == SIMPLEX_FIRST && next_real(&seed) > 0.3)
            flatten(op, first, fmax(next_real(&seed) + 0.5, 0));
        if (op->inputs >= RAY_AND_TRIANGLE && op->second_reals == 0)
            aim(op, single, first, &seed);
        if (op->inputs >= RAY_AND_TRIANGLE && op->second_reals > 0)
            aim(op, first, (char *)b + i * op->second_reals * op->real_bytes, &seed);
    }
}

/* The argument that all elements share. As an exponent, its first number is of another kind for each variant. */
static inline void fill_single(const batch_operation *op, void *single, size_t variant)
{
    const double exponents[EXPONENT_KINDS] = {0.3, -2, 0, 41, 1, -1, 2.5, -1.7, 3};
    uint64_t seed = variant;
    set_real(single, op->real_bytes, 0, exponents[variant % EXPONENT_KINDS]);
    for (size_t k = 1; k < MOST_REALS; k++)
        set_real(single, op->real_bytes, k, next_real(&seed));
}

#endif
