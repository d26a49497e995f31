/* A thread's floating-point mode: its rounding, its flushing of subnormals and its traps. */
#ifndef GEOM_SRC_FLOAT_MODE_H
#define GEOM_SRC_FLOAT_MODE_H

/* Each variant has a mode, which includes the flags that have been raised, and a way to read it and to set it. fenv.h
 * would take longer than a small batch does. The clobbers keep work on memory from moving across a change. */
#if defined(__x86_64__)
#include <stdint.h>

typedef struct {
    uint32_t sse;
    uint16_t x87; /* for long double */
} geom_float_mode;

enum {
    GEOM_X86_FLAGS = 0x3f /* the same bits in both units */
};

static inline geom_float_mode geom_default_float_mode(void)
{
    return (geom_float_mode){0x1f80, 0x37f};
}

static inline uint16_t geom_x87_mode(void)
{
    uint16_t mode = 0;
    __asm__ volatile("fnstcw %0" : "=m"(mode));
    return mode;
}

static inline geom_float_mode geom_current_float_mode(void)
{
    uint32_t sse = 0;
    __asm__ volatile("stmxcsr %0" : "=m"(sse) : : "memory");
    return (geom_float_mode){sse, geom_x87_mode()};
}

/* Unmasking a flag that the x87 has raised would trap, so its flags are cleared, and given as the result. */
static inline uint32_t geom_set_x87_mode(uint16_t mode)
{
    uint16_t status = 0;
    __asm__ volatile("fnstsw %0; fnclex; fldcw %1" : "=&a"(status) : "m"(mode) : "memory");
    return status & GEOM_X86_FLAGS;
}

static inline void geom_set_sse_mode(uint32_t mode)
{
    __asm__ volatile("ldmxcsr %0" : : "m"(mode) : "memory");
}

static inline geom_float_mode geom_enter_float_mode(geom_float_mode wanted)
{
    geom_float_mode own = geom_current_float_mode();
    if ((own.sse ^ wanted.sse) > GEOM_X86_FLAGS)
        geom_set_sse_mode(wanted.sse);
    if (own.x87 != wanted.x87)
        own.sse |= geom_set_x87_mode(wanted.x87); /* fetestexcept looks at both units */
    return own;
}

static inline void geom_restore_float_mode(const geom_float_mode *own)
{
    geom_set_sse_mode(own->sse); /* quicker than reading it to see if it has changed */
    if (geom_x87_mode() != own->x87)
        geom_set_x87_mode(own->x87);
}

#elif defined(__aarch64__)
#include <stdint.h>

typedef struct {
    uint64_t control, flags;
} geom_float_mode;

static inline geom_float_mode geom_default_float_mode(void)
{
    return (geom_float_mode){0, 0};
}

static inline geom_float_mode geom_current_float_mode(void)
{
    geom_float_mode mode;
    __asm__ volatile("mrs %0, fpcr\n\tmrs %1, fpsr" : "=r"(mode.control), "=r"(mode.flags) : : "memory");
    return mode;
}

static inline geom_float_mode geom_enter_float_mode(geom_float_mode wanted)
{
    const geom_float_mode own = geom_current_float_mode();
    if (own.control != wanted.control)
        __asm__ volatile("msr fpcr, %0" : : "r"(wanted.control) : "memory");
    return own;
}

static inline void geom_restore_float_mode(const geom_float_mode *own)
{
    if (geom_enter_float_mode(*own).flags != own->flags)
        __asm__ volatile("msr fpsr, %0" : : "r"(own->flags) : "memory");
}

#else
#include <fenv.h>

typedef fenv_t geom_float_mode;

static inline geom_float_mode geom_current_float_mode(void)
{
    fenv_t mode;
    fegetenv(&mode);
    return mode;
}

static inline geom_float_mode geom_default_float_mode(void)
{
    const fenv_t own = geom_current_float_mode();
    fesetenv(FE_DFL_ENV);
    const fenv_t mode = geom_current_float_mode();
    fesetenv(&own);
    return mode;
}

static inline geom_float_mode geom_enter_float_mode(geom_float_mode wanted)
{
    const fenv_t own = geom_current_float_mode();
    fesetenv(&wanted);
    return own;
}

static inline void geom_restore_float_mode(const geom_float_mode *own)
{
    fesetenv(own);
}
#endif

/* Runs the rest of the block in a mode. The thread then has its own mode and flags again. */
#define GEOM_IN_FLOAT_MODE(mode)                                                                                       \
    __attribute__((cleanup(geom_restore_float_mode), unused)) const geom_float_mode own_float_mode =                   \
        geom_enter_float_mode(mode)

#define GEOM_IN_DEFAULT_FLOAT_MODE GEOM_IN_FLOAT_MODE(geom_default_float_mode())

#endif
