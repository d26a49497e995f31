/* Functions of a tensor in quadruple precision, by iterations that know nothing of eigenvalues. */
#ifndef TESTS_GENERAL_SUPPORT_TRUE_FUNCTIONS_H
#define TESTS_GENERAL_SUPPORT_TRUE_FUNCTIONS_H

#include "support/reference.h"

typedef enum {
    EXP,
    SQRT,
    LOG,
    LOG_1P
} tensor_function;

typedef struct {
    matrix value, derivative; /* NaN where the iteration finds no principal value */
} true_function;

true_function function_of(tensor_function f, matrix a, matrix direction);

/* The norms of f' and of f''(direction, .), as maps in the Frobenius norm. */
typedef struct {
    quad first, second;
} true_slopes;

true_slopes slopes_of(tensor_function f, matrix a, matrix direction);

#endif
