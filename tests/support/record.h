/* What a header's functions are called on, and what they gave. Both are plain data, to be copied to and from a GPU. */
#ifndef TESTS_SUPPORT_RECORD_H
#define TESTS_SUPPORT_RECORD_H

#include <geom/host_dev.h>
#include "generated/test_spellings.h"
#include <geom/body/names.h>

enum {
    LONGEST_NAME = 55,
    MOST_VALUES = 37, /* a symmap and a count */
    MOST_RECORDS = 72,
    ROOM = 120
};

/* Every number is exact in `precision`. Dimensions below 3 use the leading ones, and a sym the upper triangle. */
typedef struct {
    int dimension, precision;
    double a[3][3], b[3][3];
    double u[3], v[3];
    double t;
    int i, j;         /* indices below `dimension` */
    int order, shear; /* a geom_order and a geom_shear */
} sample;

typedef struct {
    char name[LONGEST_NAME + 1]; /* a copy, since a device's pointers mean nothing on the host */
    int precision;
    int count;
    int exceptions; /* what TAKE_EXCEPTIONS gave after the call */
    double values[MOST_VALUES];
} call_record;

struct call_log {
    int count; /* or -1 once something has not fitted */
    call_record records[MOST_RECORDS];
    /* For the arrays that OpenCL needs in global memory. */
    float floats[ROOM];
    double doubles[ROOM];
    int64_t indices[ROOM];
};
typedef GEOM_GLOBAL struct call_log call_log;

/* The unit tests make this return and clear the floating-point exceptions that were raised. */
#ifndef TAKE_EXCEPTIONS
#define TAKE_EXCEPTIONS() 0
#endif

/* Appends a result made of reals. Inlining this at every call would multiply the compile time. */
static __attribute__((noinline, unused)) GEOM_HOST_DEV void record(call_log *log, const GEOM_DETAIL_LITERAL char *name,
                                                                   int precision, const void *result, size_t bytes)
{
    size_t count = bytes / (precision == 32 ? sizeof(float) : sizeof(double));
    size_t length = 0;
    while (name[length] != '\0')
        length++;
    if (log->count < 0 || log->count == MOST_RECORDS || count > MOST_VALUES || length > LONGEST_NAME) {
        log->count = -1;
        return;
    }
    GEOM_GLOBAL call_record *entry = &log->records[log->count++];
    for (size_t k = 0; k <= length; k++)
        entry->name[k] = name[k];
    entry->precision = precision;
    entry->count = (int)count;
    entry->exceptions = TAKE_EXCEPTIONS();
    for (size_t k = 0; k < count; k++)
        entry->values[k] = precision == 32 ? (double)((const float *)result)[k] : ((const double *)result)[k];
}

#define QUOTE(text) #text
#define NAME_OF(function) QUOTE(function)

/* Calls a function and records its result in `log`, under the function's own name. A bool is recorded as a real. */
#define CALL(result_type, function, arguments) CALL_IN(GEOM_PRECISION, result_type, function, arguments)
#define CALL_IN(precision, result_type, function, arguments)                                                           \
    do {                                                                                                               \
        const result_type result = function arguments;                                                                 \
        record(log, NAME_OF(function), precision, &result, sizeof result);                                             \
    } while (0)

/* The conversion of a `stem`, such as geom_point, to the other precision. */
#define CALL_CONVERSION(stem, a) GEOM_JOIN(CALL_CONVERSION_, GEOM_PRECISION)(stem, a)
#define CALL_CONVERSION_32(stem, a)                                                                                    \
    CALL_IN(64, GEOM_SPELL(stem, GEOM_DIM, d, ), GEOM_SPELL(stem, GEOM_DIM, GEOM_SUFFIX, _to_double), (a))
#define CALL_CONVERSION_64(stem, a)                                                                                    \
    CALL_IN(32, GEOM_SPELL(stem, GEOM_DIM, f, ), GEOM_SPELL(stem, GEOM_DIM, GEOM_SUFFIX, _to_float), (a))

/* Records whether `a` equals itself, and then whether it does with each of its numbers in turn replaced by `x`. */
#define CALL_EQUAL(type, function, a, x)                                                                               \
    do {                                                                                                               \
        geom_real answers[sizeof(type) / sizeof(geom_real) + 1];                                                       \
        const geom_real replacement = (geom_real)(x);                                                                  \
        for (size_t k = 0; k <= sizeof(type) / sizeof(geom_real); k++) {                                               \
            type changed = a;                                                                                          \
            if (k > 0)                                                                                                 \
                GEOM_DETAIL_MEMCPY((char *)&changed + (k - 1) * sizeof replacement, &replacement, sizeof replacement); \
            answers[k] = function(a, changed);                                                                         \
        }                                                                                                              \
        record(log, NAME_OF(function), GEOM_PRECISION, answers, sizeof answers);                                       \
    } while (0)

/* A list of arguments, cut to the dimension. */
#define FIRST_1(x, y, z) x
#define FIRST_2(x, y, z) x, y
#define FIRST_3(x, y, z) x, y, z
#define PER_AXIS(x, y, z) GEOM_JOIN(FIRST_, GEOM_DIM)(x, y, z)

#endif
