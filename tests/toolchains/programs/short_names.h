/* What short_names.sh's generated program needs to compare a short name with its function. */
#include <geom/generic.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int differences;

/* Bytes that read as moderate numbers in either precision, and differ from one argument to the next. */
static void *sample(int argument)
{
    static unsigned char *bytes;
    const size_t per_argument = sizeof(geom_tensormap3d), count = 8 * per_argument;
    if (bytes == NULL) {
        bytes = (unsigned char *)malloc(count);
        for (size_t k = 0; k < count; k++)
            bytes[k] = (unsigned char)(k % 4 == 3 ? 0x3f : k * k / 3);
    }
    return bytes + (size_t)argument * per_argument;
}

#define COMPARE(type, short_call, full_call)                                                                           \
    {                                                                                                                  \
        const type by_short_name = short_call, by_full_name = full_call;                                               \
        if (memcmp(&by_short_name, &by_full_name, sizeof(type)) != 0)                                                  \
            differences += printf("%s differs\n", #full_call) > 0;                                                     \
    }

#ifdef __cplusplus
#define COMPARE_OPERATORS(type)                                                                                        \
    {                                                                                                                  \
        const type a = *(type *)sample(0), same = a, other = *(type *)sample(1);                                       \
        if (!(a == same) || a != same || a == other || !(a != other))                                                  \
            differences += printf("== or != is wrong for %s\n", #type) > 0;                                            \
    }
#else
#define COMPARE_OPERATORS(type)
#endif
