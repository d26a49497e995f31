/* Each way to read and write a type of pack, with each length of tail, on arrays that end where a page does. */
#ifndef TESTS_TOOLCHAINS_PROGRAMS_PACK_MEMORY_H
#define TESTS_TOOLCHAINS_PROGRAMS_PACK_MEMORY_H

#include <geom/pack.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    ROOM = 65536, /* a whole count of pages of any size */
    GAP = 8       /* the bytes of a struct beside the member */
};

typedef enum {
    STRUCTS,
    MEMBERS,
    PLANES,
    INDEXED,
    LAYOUTS
} layout;

typedef struct {
    layout kind;
    size_t n, element_bytes, number_bytes, lanes;
    const int64_t *indices; /* with a stride of 2 */
} array_plan;

/* Reads the pack that begins at `first`, copies its bytes to `pack`, and writes it. */
typedef void mover(array_plan plan, const void *from, void *to, uint64_t first, void *pack);

#define DEFINE_MOVER(type, precision, number)                                                                           \
    static void move_##type(array_plan plan, const void *from, void *to, uint64_t first, void *bytes)                   \
    {                                                                                                                   \
        const geom_items##precision##x items = geom_items##precision##x_make(first, plan.n);                            \
        const type *source = (const type *)from;                                                                        \
        const type##x pack = plan.kind == STRUCTS   ? type##x_read(source, items)                                       \
                             : plan.kind == MEMBERS ? type##x_read_member(source, sizeof(type) + GAP, items)            \
                             : plan.kind == PLANES  ? type##x_read_planes((const number *)from, (int64_t)plan.n, items) \
                                                    : type##x_read_indexed(source, plan.indices, 2, items);              \
        memcpy(bytes, &pack, sizeof pack);                                                                              \
        if (plan.kind == STRUCTS)                                                                                       \
            type##x_write((type *)to, items, pack);                                                                     \
        else if (plan.kind == MEMBERS)                                                                                  \
            type##x_write_member((type *)to, sizeof(type) + GAP, items, pack);                                          \
        else if (plan.kind == PLANES)                                                                                   \
            type##x_write_planes((number *)to, (int64_t)plan.n, items, pack);                                           \
        else                                                                                                            \
            type##x_write_indexed((type *)to, plan.indices, 2, items, pack);                                            \
    }

typedef float geom_realf;
typedef double geom_reald;

static size_t byte_of(array_plan plan, size_t item, size_t k)
{
    if (plan.kind == PLANES)
        return (k * plan.n + item) * plan.number_bytes;
    const size_t place = plan.kind == INDEXED ? (size_t)plan.indices[2 * item] : item;
    return place * (plan.element_bytes + (plan.kind == MEMBERS ? GAP : 0)) + k * plan.number_bytes;
}

static unsigned char *end_of_new_room(void)
{
    void *room = NULL;
    if (posix_memalign(&room, ROOM, 2 * ROOM) != 0 || mprotect((char *)room + ROOM, ROOM, PROT_NONE) != 0)
        abort();
    return (unsigned char *)room + ROOM;
}

static bool moves_rightly(mover *move, array_plan plan)
{
    static unsigned char *ends[3], wanted[ROOM], pack[sizeof(geom_tensormap3dx)];
    for (int k = 0; k < 3; k++)
        ends[k] = ends[k] != NULL ? ends[k] : end_of_new_room();
    int64_t *indices = (int64_t *)(void *)ends[2] - (2 * plan.n - 1);
    for (size_t item = 0; item < plan.n; item++)
        indices[2 * item] = (int64_t)(plan.n - 1 - item);
    plan.indices = indices;

    const size_t width = plan.element_bytes / plan.number_bytes;
    const size_t bytes = plan.n * plan.element_bytes + (plan.kind == MEMBERS ? (plan.n - 1) * GAP : 0);
    unsigned char *from = ends[0] - bytes, *to = ends[1] - bytes;
    for (size_t k = 0; k < bytes; k++)
        from[k] = (unsigned char)(k % 251);
    memset(to - GAP, 0xff, GAP + bytes);
    memset(wanted, 0xff, GAP + bytes);

    bool is_right = true;
    for (size_t first = 0; first < plan.n; first += plan.lanes) {
        move(plan, from, to, first, pack);
        for (size_t lane = 0; lane < plan.lanes; lane++)
            for (size_t k = 0; k < width; k++) {
                const size_t at = byte_of(plan, first + lane < plan.n ? first + lane : plan.n - 1, k);
                is_right &=
                    memcmp(pack + (k * plan.lanes + lane) * plan.number_bytes, from + at, plan.number_bytes) == 0;
                memcpy(wanted + GAP + at, from + at, plan.number_bytes);
            }
        is_right &= memcmp(to - GAP, wanted, GAP + bytes) == 0;
    }
    return is_right;
}

static int count_wrong_moves(const char *type, mover *move, size_t element_bytes, size_t number_bytes, size_t lanes)
{
    int failures = 0;
    for (int kind = 0; kind < LAYOUTS; kind++)
        for (size_t n = 1; n <= 2 * lanes + 1; n++) {
            const array_plan plan = {(layout)kind, n, element_bytes, number_bytes, lanes, NULL};
            if (!moves_rightly(move, plan)) {
                printf("%s: layout %d of %zu elements is moved wrongly\n", type, kind, n);
                failures++;
            }
        }
    return failures;
}

#define COUNT_WRONG_MOVES(type, precision, number)                                                                     \
    failures += count_wrong_moves(#type, move_##type, sizeof(type), sizeof(number), sizeof(type##x) / sizeof(type));

#endif
