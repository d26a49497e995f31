/* Going from one stack to another. */
#ifndef GEOM_SRC_HAND_OVER_H
#define GEOM_SRC_HAND_OVER_H

#include <stdbool.h>
#include <ucontext.h>

/* macOS calls these functions deprecated, and has no others. It declares them under _XOPEN_SOURCE. */
#ifdef __APPLE__
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

/* AddressSanitizer would warn of swapcontext, and forget where the stack's variables end. */
static inline void geom_hand_over(ucontext_t *from, const ucontext_t *to)
{
    volatile bool is_back = false;
    getcontext(from);
    if (is_back)
        return;
    is_back = true;
    setcontext(to);
}

#endif
