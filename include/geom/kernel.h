/** @file
 * Kernels: one C body that a host compiler runs on threads, and nvcc on the GPU too.
 */
#ifndef GEOM_KERNEL_H
#define GEOM_KERNEL_H

#include "atomic.h"
#include "detail/define_kernel.h"
#include "queue.h"
#include "range.h"

/** Opens the definition of a kernel; its body follows in braces.
 *
 * The body runs once for each item of a range, in any order and at the same time. It sees the launch's struct of type
 * @p arguments_type as @p arguments, and its geom_item as @p item. A kernel is local to its file. To a debugger it is
 * the function `name_kernel_body`. */
#define GEOM_KERNEL(name, arguments_type, arguments, item) GEOM_DETAIL_KERNEL(name, arguments_type, arguments, item)

/** `GEOM_LAUNCH(queue, name, range, arguments, event)` submits a #GEOM_KERNEL over a geom_range, and gives a
 * #geom_status at once.
 *
 * The struct `arguments` is copied; one of the wrong type is a compile error. `event` is NULL, or where to put a new
 * event for the kernel's end. */
#define GEOM_LAUNCH(queue, name, ...) GEOM_DETAIL_LAUNCH_ITEMS(name)(queue, __VA_ARGS__)

/** `GEOM_GROUP_KERNEL(name, arguments_type, arguments, group)` opens the definition of a kernel whose body runs once
 * for each geom_group. With two more arguments, `local_type, local`, the body also has `local`, a pointer to the
 * group's own `local_type` in local memory, which starts undefined.
 *
 * The work is done in #GEOM_FOR_EACH_ITEM and #GEOM_ONCE. Code outside them runs once on a CPU, but for every item on a
 * GPU and under `-DGEOM_CHECKED`, so it may only compute values that are the same for the whole group. */
#define GEOM_GROUP_KERNEL(...)                                                                                         \
    GEOM_DETAIL_SEVENTH(__VA_ARGS__, GEOM_DETAIL_WITH_LOCAL, , GEOM_DETAIL_WITHOUT_LOCAL, )(__VA_ARGS__)

/** `GEOM_LAUNCH_GROUPS(queue, name, nd_range, arguments, event)` is #GEOM_LAUNCH for a #GEOM_GROUP_KERNEL. */
#define GEOM_LAUNCH_GROUPS(queue, name, ...) GEOM_DETAIL_LAUNCH_GROUPS(name)(queue, __VA_ARGS__)

/** Runs the next statement for each geom_item @p item of @p group, in any order and at the same time, and then waits
 * for all of them.
 *
 * Nesting it does not compile. Leaving it by `return`, `break` or `goto` makes the next wait give #GEOM_ERROR_CONTRACT;
 * `continue` ends one item. It may not assign to a variable declared outside it: an item's values reach the next loop
 * through local memory. */
#define GEOM_FOR_EACH_ITEM(group, item) GEOM_DETAIL_ITEMS(group, item)

/** Runs the next statement once for @p group, under the rules of #GEOM_FOR_EACH_ITEM. */
#define GEOM_ONCE(group) GEOM_DETAIL_ONCE(group)

/** States, in a kernel's body, what must hold before the item goes on.
 *
 * With `-DGEOM_CHECKED`, a false @p condition stops the item, and its group if it has one. The next wait then gives
 * #GEOM_ERROR_CONTRACT, naming the kernel, condition, file, line and ids. Otherwise it is not evaluated. */
#define GEOM_REQUIRES(condition) GEOM_DETAIL_CONTRACT(GEOM_DETAIL_REQUIRES, condition, #condition)

/** As #GEOM_REQUIRES, for what the item must have achieved at this point. */
#define GEOM_ENSURES(condition) GEOM_DETAIL_CONTRACT(GEOM_DETAIL_ENSURES, condition, #condition)

#endif
