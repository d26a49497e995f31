/* How a running kernel tells the host of a broken contract. None of it is for users. */
#ifndef GEOM_DETAIL_CONTRACT_H
#define GEOM_DETAIL_CONTRACT_H

#include "../atomic.h"
#include "launch.h"

GEOM_DETAIL_BEGIN_QUIET

#ifdef __GNUC__
#define GEOM_DETAIL_UNUSED __attribute__((__unused__))
#define GEOM_DETAIL_ALWAYS __attribute__((__always_inline__))
#else
#define GEOM_DETAIL_UNUSED
#define GEOM_DETAIL_ALWAYS
#endif

typedef enum {
    GEOM_DETAIL_REQUIRES,
    GEOM_DETAIL_ENSURES,
    GEOM_DETAIL_NO_LOCAL_MEMORY,
    GEOM_DETAIL_LEFT_LOOP,
    GEOM_DETAIL_DIVERGED,
    GEOM_DETAIL_SHORT_LIST, /* these two are a search's */
    GEOM_DETAIL_NO_LISTS
} geom_detail_fault;

/* Who is running: an item, a group outside its item loops, or an item of a group. */
typedef struct geom_detail_place {
    bool has_item, has_group;
    uint64_t id[3], local_id[3], group_id[3];
} geom_detail_place;

enum {
    GEOM_DETAIL_TEXT_BYTES = 320
};

/* A kernel's first failure, until a wait reports it, in memory that both sides reach. The host raises `wanted` to ask
 * for the next; the item that raises `claimed` to match writes the rest, and then `written`. No word is changed from
 * both sides, since a GPU's atomics are not atomic for the host. */
typedef struct geom_detail_report {
    uint32_t wanted, claimed, written;
    geom_detail_fault fault;
    const char *kernel;
    uint64_t serial;
    geom_detail_place place;
    int line;
    char condition[GEOM_DETAIL_TEXT_BYTES], file[GEOM_DETAIL_TEXT_BYTES]; /* copies: the device's aren't the host's */
} geom_detail_report;

/* A hidden argument of each kernel body. In a kernel that keeps the rules and is not checked, it is optimised away. */
typedef struct geom_detail_watch {
    geom_detail_report *report;
    const char *kernel;
    uint64_t serial;
    geom_detail_place place;
    int open_line; /* of the item loop whose statement has begun and not ended; else 0 */
} geom_detail_watch;

GEOM_FORCE_INLINE GEOM_HOST_DEV geom_detail_watch geom_detail_watch_of(geom_detail_part part)
{
    geom_detail_watch watch = {part.report, part.kernel, part.serial, {false, false, {0}, {0}, {0}}, 0};
    return watch;
}

#include "../body/borrow_names.h"

GEOM_FORCE_INLINE GEOM_HOST_DEV geom_item geom_detail_enter_item(geom_detail_watch *watch, geom_item item)
{
    watch->place.has_item = true;
    GEOM_FOR (d, 3) {
        watch->place.id[d] = item.id[d];
        watch->place.local_id[d] = item.local_id[d];
    }
    return item;
}

GEOM_FORCE_INLINE GEOM_HOST_DEV geom_group geom_detail_enter_group(geom_detail_watch *watch, geom_group group)
{
    watch->place.has_item = false;
    watch->place.has_group = true;
    GEOM_FOR (d, 3)
        watch->place.group_id[d] = group.id[d];
    return group;
}

#include "../body/return_names.h"

/* Keeps the end of a text that is too long, which for a path is the part that matters. */
static inline GEOM_HOST_DEV void geom_detail_copy_text(char *to, const char *from, size_t bytes)
{
    size_t skipped = bytes > GEOM_DETAIL_TEXT_BYTES ? bytes - GEOM_DETAIL_TEXT_BYTES : 0;
    for (size_t i = 0; skipped + i < bytes; i++)
        to[i] = (char)(skipped > 0 && i < 3 ? '.' : from[skipped + i]);
}

/* The sizes of the texts count their final NUL. */
static inline GEOM_HOST_DEV void geom_detail_file_report(geom_detail_watch watch, geom_detail_fault fault,
                                                         const char *condition, size_t condition_bytes,
                                                         const char *file, size_t file_bytes, int line)
{
    geom_detail_report *report = watch.report;
#ifdef GEOM_DETAIL_CUDA_DEVICE
    const uint32_t wanted = geom_atomic_uint32_load(&report->wanted);
#elif defined(GEOM_DETAIL_MSVC)
    const uint32_t wanted = geom_atomic_uint32_add(&report->wanted, 0); /* which orders memory there */
#else
    const uint32_t wanted = __atomic_load_n(&report->wanted, __ATOMIC_ACQUIRE);
#endif
    if (geom_atomic_uint32_load(&report->claimed) >= wanted ||
        geom_atomic_uint32_max(&report->claimed, wanted) >= wanted)
        return;
    report->fault = fault;
    report->kernel = watch.kernel;
    report->serial = watch.serial;
    report->place = watch.place;
    report->line = line;
    geom_detail_copy_text(report->condition, condition, condition_bytes);
    geom_detail_copy_text(report->file, file, file_bytes);
#ifdef GEOM_DETAIL_CUDA_DEVICE
    __threadfence_system();
    *(volatile uint32_t *)&report->written = wanted;
#elif defined(GEOM_DETAIL_MSVC)
    _InterlockedExchange((volatile long *)&report->written, (long)wanted);
#else
    __atomic_store_n(&report->written, wanted, __ATOMIC_RELEASE);
#endif
}

/* Call this outside the item loops. Reports one that is still open, and says whether there was one. */
static inline GEOM_DETAIL_ALWAYS GEOM_HOST_DEV bool geom_detail_report_open_loop(geom_detail_watch *watch,
                                                                                 const char *file, size_t file_bytes)
{
    const int line = watch->open_line;
    watch->open_line = 0;
    watch->place.has_item = false;
    if (line != 0)
        geom_detail_file_report(*watch, GEOM_DETAIL_LEFT_LOOP, "", 1, file, file_bytes, line);
    return line != 0;
}

#define GEOM_DETAIL_WAS_LEFT(watch) geom_detail_report_open_loop(watch, __FILE__, sizeof(__FILE__))

GEOM_DETAIL_END_QUIET

#endif
