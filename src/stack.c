#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#define _XOPEN_SOURCE 700
#include "stack.h"

#include "error.h"
#include "hand_over.h"

#include <pthread.h>
#include <sys/mman.h>

enum {
    MARGIN_BYTES = 1 << 22, /* valgrind takes a jump of under 2 MB for a frame, not for another stack */
    ROOM_BYTES = 384 << 10  /* twice what a reduction in double takes, which is the most */
};

static size_t mapped_bytes(uint64_t count)
{
    return count * GEOM_STACK_BYTES + 2 * MARGIN_BYTES;
}

void geom_detail_unmap_stacks(void *stacks, uint64_t count)
{
    munmap((char *)stacks - MARGIN_BYTES, mapped_bytes(count));
}

void *geom_detail_map_stacks(uint64_t count)
{
    char *mapping = mmap(NULL, mapped_bytes(count), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    char *stacks = mapping + MARGIN_BYTES;
    for (uint64_t i = 0; i < count; i++) {
        char *above_guard = stacks + i * GEOM_STACK_BYTES + GEOM_GUARD_BYTES;
        if (mprotect(above_guard, GEOM_STACK_BYTES - GEOM_GUARD_BYTES, PROT_READ | PROT_WRITE) != 0) {
            geom_detail_unmap_stacks(stacks, count);
            return NULL;
        }
    }
    return stacks;
}

typedef struct {
    uintptr_t lowest;
    size_t bytes; /* 0 if the system does not say */
} extent;

static extent find_own_stack(void)
{
    void *lowest = NULL;
    size_t bytes = 0;
#ifdef __APPLE__
    bytes = pthread_get_stacksize_np(pthread_self());
    lowest = (char *)pthread_get_stackaddr_np(pthread_self()) - bytes;
#elif defined(__linux__)
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &lowest, &bytes);
        pthread_attr_destroy(&attributes);
    }
#endif
    return (extent){(uintptr_t)lowest, bytes};
}

bool geom_detail_has_stack_room(void)
{
    static _Thread_local struct {
        bool is_known;
        extent stack;
    } own;
    if (!own.is_known) {
        own.stack = find_own_stack();
        own.is_known = true;
    }
    /* A coroutine is outside its thread's stack, on one of unknown size. */
    const uintptr_t left = (uintptr_t)__builtin_frame_address(0) - own.stack.lowest;
    return ROOM_BYTES <= left && left < own.stack.bytes;
}

/* A thread keeps its spare stack until it ends. */
static pthread_key_t spare_key;
static bool has_spare_key;

static void unmap_spare(void *spare)
{
    geom_detail_unmap_stacks(spare, 1);
}

static void create_spare_key(void)
{
    has_spare_key = pthread_key_create(&spare_key, unmap_spare) == 0;
}

/* NULL if the system refuses it. */
static char *spare_stack(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_spare_key);
    if (!has_spare_key)
        return NULL;
    void *spare = pthread_getspecific(spare_key);
    if (spare != NULL)
        return spare;
    spare = geom_detail_map_stacks(1);
    if (spare != NULL && pthread_setspecific(spare_key, spare) != 0) {
        unmap_spare(spare);
        return NULL;
    }
    return spare;
}

/* makecontext passes no pointers. */
static _Thread_local struct {
    void (*run)(void *);
    void *argument;
} call;

static void make_call(void)
{
    call.run(call.argument);
}

static void call_on(char *stack)
{
    ucontext_t caller, callee;
    getcontext(&callee);
    callee.uc_stack.ss_sp = stack + GEOM_GUARD_BYTES;
    callee.uc_stack.ss_size = GEOM_STACK_BYTES - GEOM_GUARD_BYTES;
    callee.uc_link = &caller;
    makecontext(&callee, make_call, 0);
    geom_hand_over(&caller, &callee);
}

geom_status geom_detail_call_on_spare_stack(const char *function, void (*run)(void *), void *argument)
{
    char *spare = spare_stack();
    if (spare == NULL)
        return GEOM_FAIL(GEOM_ERROR_MEMORY, "%s: the caller's stack is small, and there is no memory for another",
                         function);
    call.run = run;
    call.argument = argument;
    call_on(spare);
    return GEOM_OK;
}
