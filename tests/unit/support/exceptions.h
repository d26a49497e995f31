/* Makes each recorded call note the exceptions that would have stopped a program with traps on. */
#ifndef TESTS_UNIT_EXCEPTIONS_H
#define TESTS_UNIT_EXCEPTIONS_H

#ifdef TESTS_CALLS_RECORD_H
#error "this must come before calls/record.h"
#endif

#include <fenv.h>

static inline int take_exceptions(void)
{
    const int raised = fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    if (raised != 0)
        feclearexcept(raised);
    return raised;
}

/* Marks exceptions that may be another call's: the compiler is free to move inlined arithmetic ahead. */
#define OF_ANY_CALL (1 << 30)

#ifdef __NO_INLINE__
#define TAKE_EXCEPTIONS() take_exceptions()
#else
#define TAKE_EXCEPTIONS() (take_exceptions() | OF_ANY_CALL)
#endif

#endif
