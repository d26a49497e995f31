/* Copies a few hundred elements at a time into structs that stay in the cache, and their results back. */
#include "elementwise.h"

#include "pool.h"

#include <fenv.h>
#include <float.h>
#include <stdatomic.h>
#include <string.h>

enum {
    ROOM = 32 * 1024,
    MOST_AT_ONCE = 256,
    WIDEST_PACK = 16,
    MOST_COMPONENTS = 81,
    ELEMENTS_IN_TASK = 2048
};

typedef struct {
    char *data;
    intptr_t step; /* between elements */
    const intptr_t *strides;
} array;

typedef struct {
    const function *function;
    size_t count;
    array arrays[MOST_OPERANDS + 1][MOST_PARTS]; /* the result's come last */
    atomic_int warnings;
} job;

static size_t bytes_of(char type)
{
    return type == 'd' ? sizeof(double) : type == '?' ? 1 : sizeof(float);
}

static int place_in_sym(int dimension, int i, int j)
{
    return i == j ? i : dimension - 1 + i + j;
}

/* Where a struct keeps a component, counted in numbers. */
static int place_of(const part *member, const int *index)
{
    const int n = member->size[0];
    int place = 0;
    for (int axis = 0; axis < member->rank; axis += 1 + member->is_symmetric)
        place = member->is_symmetric ? place * n * (n + 1) / 2 + place_in_sym(n, index[axis], index[axis + 1])
                                     : place * member->size[axis] + index[axis];
    return place;
}

/* The next index by rows, or false after the last. */
static bool advance(const part *member, int *index)
{
    for (int axis = member->rank - 1; axis >= 0; axis--) {
        if (++index[axis] < member->size[axis])
            return true;
        index[axis] = 0;
    }
    return false;
}

/* One end of a copy: where each element's components are. */
typedef struct {
    char *first;
    intptr_t step, offsets[MOST_COMPONENTS];
} end;

/* Places, counted in numbers, that the compiler can build into a loop. */
typedef struct {
    int components, to[9], from[9];
} pattern;

static const pattern commonest[] = {{3, {0, 1, 2}, {0, 1, 2}},
                                    {9, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {0, 1, 2, 3, 4, 5, 6, 7, 8}},
                                    {9, {0, 3, 6, 1, 4, 7, 2, 5, 8}, {0, 1, 2, 3, 4, 5, 6, 7, 8}},  /* a transpose */
                                    {6, {0, 3, 1, 4, 5, 2}, {0, 3, 4, 6, 7, 8}},                    /* into a sym */
                                    {9, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {0, 3, 4, 3, 1, 5, 4, 5, 2}}}; /* out of one */

GEOM_FORCE_INLINE bool copy_if_like(const pattern *known, const end *to, const end *from, size_t count, int components,
                                    intptr_t bytes)
{
    bool is_like = components == known->components;
    for (int k = 0; k < known->components && is_like; k++)
        is_like = to->offsets[k] == known->to[k] * bytes && from->offsets[k] == known->from[k] * bytes;
    char *restrict target = to->first;
    const char *restrict source = from->first;
    const intptr_t target_step = to->step, source_step = from->step;
    for (size_t i = 0; i < count && is_like; i++, target += target_step, source += source_step) {
        char element[9 * sizeof(double)];
#pragma GCC unroll 9
        for (int k = 0; k < known->components; k++)
            memcpy(element + known->to[k] * bytes, source + known->from[k] * bytes, (size_t)bytes);
#pragma GCC unroll 9
        for (int k = 0; k < known->components; k++)
            memcpy(target + k * bytes, element + k * bytes, (size_t)bytes);
    }
    return is_like;
}

GEOM_FORCE_INLINE void copy_numbers(const end *restrict to, const end *restrict from, size_t count, int components,
                                    intptr_t bytes)
{
#pragma GCC unroll 5
    for (size_t k = 0; k < sizeof commonest / sizeof *commonest; k++) {
        if (bytes > 1 && copy_if_like(&commonest[k], to, from, count, components, bytes))
            return;
    }
    char *target = to->first;
    const char *source = from->first;
    for (size_t i = 0; i < count; i++, target += to->step, source += from->step) {
#pragma GCC unroll 9
        for (int k = 0; k < components; k++)
            memcpy(target + to->offsets[k], source + from->offsets[k], (size_t)bytes);
    }
}

static bool is_packed(const layout *value, const array *given)
{
    const part *member = &value->parts[0];
    intptr_t stride = (intptr_t)bytes_of(member->type);
    bool is_so = value->part_count == 1 && !member->is_symmetric;
    for (int axis = member->rank - 1; axis >= 0; stride *= member->size[axis--])
        is_so &= given->strides[axis] == stride;
    return is_so && given->step == stride;
}

/* Between the structs and the arrays' elements from `first` on. */
static void exchange(const layout *value, const array *arrays, size_t first, size_t count, char *structs,
                     bool is_output)
{
    for (int k = 0; k < value->part_count; k++) {
        const part *member = &value->parts[k];
        const size_t bytes = bytes_of(member->type);
        end inside, outside;
        inside.first = structs + member->offset;
        inside.step = (intptr_t)value->bytes;
        outside.first = arrays[k].data + (intptr_t)first * arrays[k].step;
        outside.step = arrays[k].step;
        int index[MOST_RANK] = {0}, components = 0;
        do {
            inside.offsets[components] = place_of(member, index) * (intptr_t)bytes;
            outside.offsets[components] = 0;
            for (int axis = 0; axis < member->rank; axis++)
                outside.offsets[components] += index[axis] * arrays[k].strides[axis];
            components += is_output || !member->is_symmetric || (index[0] >= index[1] && index[2] >= index[3]);
        } while (advance(member, index));

        const end *to = is_output ? &outside : &inside, *from = is_output ? &inside : &outside;
        if (bytes == 8)
            copy_numbers(to, from, count, components, 8);
        else if (bytes == 4)
            copy_numbers(to, from, count, components, 4);
        else
            copy_numbers(to, from, count, components, 1);
    }
}

typedef uint64_t words __attribute__((vector_size(16)));

/* Whether a real is NaN, or infinite unless that is allowed: the bits of such a size, plus `headroom`, carry into the
 * sign. A struct that has reals has them last, and any flag before them has the bits of a small one. */
static bool has_odd_real(const layout *value, const char *structs, size_t count, bool allows_infinity)
{
    const char type = value->parts[value->part_count - 1].type;
    if (type != 'f' && type != 'd')
        return false;
    const uint64_t each = type == 'f' ? 0x100000001 : 1;
    const uint64_t size_bits = each * (type == 'f' ? INT32_MAX : INT64_MAX);
    const uint64_t headroom =
        each * (((uint64_t)1 << ((type == 'f' ? FLT_MANT_DIG : DBL_MANT_DIG) - 1)) - allows_infinity);
    words carries[4] = {{0}}, next;
    size_t left = count * value->bytes;
    for (; left >= sizeof carries; left -= sizeof carries) {
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++, structs += sizeof next) {
            memcpy(&next, structs, sizeof next);
            carries[k] |= (next & size_bits) + headroom;
        }
    }
    next = carries[0] | carries[1] | carries[2] | carries[3];
    uint64_t all = next[0] | next[1], word = 0;
    for (; left >= sizeof word; left -= sizeof word, structs += sizeof word) {
        memcpy(&word, structs, sizeof word);
        all |= (word & size_bits) + headroom;
    }
    if (left > 0)
        memcpy(&word, structs, sizeof(float));
    return ((all | ((word & size_bits) + headroom)) & ~size_bits) != 0;
}

typedef struct {
    const void *operands[MOST_OPERANDS];
    size_t steps[MOST_OPERANDS];
    char *results;
} chunk;

/* As in NumPy, a NaN or an infinity that only passes through is no news. */
static int warnings_of(const function *called, const chunk *at, size_t count)
{
    int warnings = 0;
    if (!has_odd_real(called->result, at->results, count, called->may_be_infinite))
        return 0;
    for (size_t i = 0; i < count; i++) {
        const char *result = at->results + i * called->result->bytes;
        const bool is_nan = has_odd_real(called->result, result, 1, true);
        bool is_new = has_odd_real(called->result, result, 1, called->may_be_infinite);
        for (int k = 0; k < called->operand_count && is_new; k++)
            is_new = !has_odd_real(called->operands[k], (const char *)at->operands[k] + i * at->steps[k], 1, is_nan);
        warnings |= !is_new ? 0 : is_nan ? FE_INVALID : FE_OVERFLOW;
    }
    return warnings;
}

static void call_each(const function *called, const chunk *at, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const void *operands[MOST_OPERANDS];
        for (int k = 0; k < called->operand_count; k++)
            operands[k] = (const char *)at->operands[k] + i * at->steps[k];
        called->one(operands, at->results + i * called->result->bytes);
    }
}

static bool is_one_value(const layout *value, const array *arrays)
{
    bool is_so = true;
    for (int k = 0; k < value->part_count; k++)
        is_so &= arrays[k].step == 0;
    return is_so;
}

static void run_chunk(job *work, size_t first, size_t count)
{
    const function *called = work->function;
    _Alignas(64) char room[ROOM];
    chunk at = {.results = room};
    size_t used = count * called->result->bytes;
    bool suits_batch = called->batch != NULL && count > 1;
    for (int k = 0; k < called->operand_count; k++) {
        const layout *value = called->operands[k];
        const array *arrays = work->arrays[k];
        const bool is_shared = (called->batch == NULL || k == called->shared_operand) && is_one_value(value, arrays);
        suits_batch &= is_shared || k != called->shared_operand;
        at.steps[k] = is_shared ? 0 : value->bytes;
        if (is_packed(value, arrays)) {
            at.operands[k] = arrays->data + first * value->bytes;
        } else {
            used = (used + 63) / 64 * 64;
            at.operands[k] = room + used;
            exchange(value, arrays, first, is_shared ? 1 : count, room + used, false);
            used += count * value->bytes;
        }
    }
    /* A batch fails only for want of a spare stack, and the plain function has the same bits. */
    if (!suits_batch || called->batch(count, at.operands, at.results) != GEOM_OK)
        call_each(called, &at, count);
    const int warnings = warnings_of(called, &at, count);
    if (warnings != 0)
        atomic_fetch_or(&work->warnings, warnings);

    const array *outputs = work->arrays[called->operand_count];
    if (is_packed(called->result, outputs))
        memcpy(outputs->data + first * called->result->bytes, at.results, count * called->result->bytes);
    else
        exchange(called->result, outputs, first, count, at.results, true);
}

static void run_task(void *context, size_t task)
{
    job *work = context;
    size_t bytes = work->function->result->bytes;
    for (int k = 0; k < work->function->operand_count; k++)
        bytes += work->function->operands[k]->bytes;
    const size_t fitting = (ROOM - 64 * MOST_OPERANDS) / bytes / WIDEST_PACK * WIDEST_PACK;
    const size_t at_once = fitting < MOST_AT_ONCE ? fitting : MOST_AT_ONCE;
    const size_t stop = work->count / ELEMENTS_IN_TASK > task ? (task + 1) * ELEMENTS_IN_TASK : work->count;
    for (size_t first = task * ELEMENTS_IN_TASK; first < stop; first += at_once)
        run_chunk(work, first, stop - first < at_once ? stop - first : at_once);
}

void libgeom_run(char **arrays, const intptr_t *sizes, const intptr_t *strides, void *data)
{
    const function *called = data;
    job work;
    work.function = called;
    work.count = (size_t)sizes[0];
    atomic_init(&work.warnings, 0);

    /* NumPy lists each array's step, and then each one's strides. */
    const intptr_t *inner = strides + called->result->part_count;
    for (int k = 0; k < called->operand_count; k++)
        inner += called->operands[k]->part_count;
    for (int k = 0; k <= called->operand_count; k++) {
        const layout *value = k < called->operand_count ? called->operands[k] : called->result;
        for (int p = 0; p < value->part_count; inner += value->parts[p++].rank)
            work.arrays[k][p] = (array){*arrays++, *strides++, inner};
    }

    const int warnings = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW, earlier = fetestexcept(warnings);
    const size_t tasks = (work.count + ELEMENTS_IN_TASK - 1) / ELEMENTS_IN_TASK;
    int threads = 1;
    if (tasks > 2 && geom_detail_pool_size(&threads) == GEOM_OK && threads > 1) {
        geom_detail_pool_run(threads, tasks, run_task, &work);
    } else {
        for (size_t task = 0; task < tasks; task++)
            run_task(&work, task);
    }
    const int spurious = fetestexcept(warnings) & ~earlier;
    if (spurious != 0)
        feclearexcept(spurious);
    if (work.warnings != 0)
        feraiseexcept(work.warnings);
}
