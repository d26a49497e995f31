/* A correct kernel, until a macro plants a mistake that must not compile. */
#include <geom/kernel.h>

typedef struct {
    int *value;
} right_arguments;

typedef struct {
    int *value;
} wrong_arguments;

#ifndef ANNOTATION
#define ANNOTATION GEOM_HOST_DEV
#endif
#ifndef ARGUMENTS
#define ARGUMENTS right_arguments
#endif

static ANNOTATION int twice(int x)
{
    return 2 * x;
}

GEOM_KERNEL(double_value, right_arguments, arguments, item)
{
    *arguments.value = twice(*arguments.value);
}

GEOM_GROUP_KERNEL(count, right_arguments, arguments, group)
{
    GEOM_FOR_EACH_ITEM (group, item) {
#ifdef INNER_LOOP
        GEOM_ONCE (group)
#endif
            geom_atomic_int32_add(arguments.value, 1);
    }
}

geom_status launch_groups(geom_queue *queue, right_arguments arguments)
{
    return GEOM_LAUNCH_GROUPS(queue, count, geom_blocks(geom_range1(1), geom_range1(8)), arguments, NULL);
}

geom_status launch(geom_queue *queue, ARGUMENTS arguments)
{
    return GEOM_LAUNCH(queue, double_value, geom_range1(1), arguments, NULL);
}
