/* A function of the library, run over arrays with any strides. */
#ifndef LIBGEOM_ELEMENTWISE_H
#define LIBGEOM_ELEMENTWISE_H

#include <geom/status.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MOST_PARTS = 4,
    MOST_OPERANDS = 5,
    MOST_RANK = 4
};

/* A member of a struct, which has an array to itself. A symmetric one is read from its lower triangle. */
typedef struct {
    char type; /* NumPy's letter: f, d, i or ? */
    size_t offset;
    bool is_symmetric;
    int rank, size[MOST_RANK];
} part;

typedef struct {
    size_t bytes;
    int part_count;
    part parts[MOST_PARTS];
} layout;

/* The part of a flag that holds its 0 or 1. */
#define LOW_BYTE(type) (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof(type) - 1 : 0)

typedef struct {
    int operand_count;
    const layout *operands[MOST_OPERANDS], *result;
    void (*one)(const void *const *operands, void *result);
    geom_status (*batch)(size_t n, const void *const *operands, void *results); /* or NULL */
    int shared_operand;                                                         /* of which that takes one; or -1 */
    bool may_be_infinite;                                                       /* as a miss is, with no overflow */
} function;

typedef struct {
    const char *name, *signature;
    function forms[2]; /* double first, which NumPy then picks for all but float */
} listed_ufunc;

extern const listed_ufunc libgeom_ufuncs[];
extern const size_t libgeom_ufunc_count;

/* The inner loop of a generalized ufunc, whose data is a function. */
void libgeom_run(char **arrays, const intptr_t *sizes, const intptr_t *strides, void *data);

#endif
