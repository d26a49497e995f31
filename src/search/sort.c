/* A radix sort of keys, each with a Morton code above its site's index. The code holds the signs, and the first levels
 * at which the sites differ. Keys with one code, as a far outlier makes, are then sorted again by their own levels.
 * A large sort begins with bare codes, which may be a digit longer. */
#include "sort.h"

#include "../pool.h"
#include "work.h"

#include <math.h>
#include <string.h>

enum {
    SHARES = 8,
    LEAST_SHARED = 1 << 15, /* fewer keys are not worth waking a thread */
    WIDE_DIGIT = 11,
    MIDDLE_DIGIT = 8,
    NARROW_DIGIT = 6,
    LEAST_FOR_PARTS = 1 << 17,
    LEAST_FOR_MIDDLE_DIGITS = 256,
    LEAST_FOR_WIDE_DIGITS = 2048,
    MOST_FOR_INSERTION = 32,
    MOST_FOR_COMPARING = 3,
    MOST_LEVELS = 13,
    LEAST_FOR_LONG_CODES = 1 << 21,
    LONG_LEVELS = 17,
    ROUGH_LEVELS = 10,
    ROUGH_RUN = 64,
    KEYS_AHEAD = 32
};

typedef struct {
    geom_sites sites;
    int index_bits, most_levels, threads;
    size_t longest_unsorted;
} sort_plan;

/* Keys that are being sorted, and the shares of them that threads take. */
typedef struct {
    const sort_plan *plan;
    uint64_t *keys, *spare;
    size_t shares, starts[SHARES + 1];
    geom_site varying[SHARES], largest[SHARES];
    bool is_bare;             /* the keys are codes alone, and their places are their indices */
    int levels, lowest_level; /* of the codes */
    double per_cell;          /* turns any magnitude into a count of the codes' cells; 0 if no double does */
} key_range;

static size_t index_in(const sort_plan *plan, uint64_t key)
{
    return geom_index_in_key(key, plan->index_bits);
}

GEOM_FORCE_INLINE size_t index_at(const key_range *range, size_t i)
{
    return range->is_bare ? i : index_in(range->plan, range->keys[i]);
}

static void for_each_share(key_range *range, void (*run)(void *context, size_t share), void *context)
{
    if (range->shares == 1)
        run(context, 0);
    else
        geom_detail_pool_run(range->plan->threads, range->shares, run, context);
}

/* Finds each axis's largest magnitude, and the bits in which a site differs from the first. */
GEOM_FORCE_INLINE void measure_as(key_range *range, size_t share, sort_plan plan)
{
    const geom_site first = geom_site_at(plan.sites, index_at(range, 0));
    geom_site varying = {{0}}, largest = {{0}};
    for (size_t i = range->starts[share]; i < range->starts[share + 1]; i++) {
        const geom_site site = geom_site_at(plan.sites, index_at(range, i));
        GEOM_DETAIL_UNROLL for (int axis = 0; axis < 3; axis++)
        {
            const uint64_t magnitude = site.bits[axis] & ~GEOM_SITE_SIGN;
            varying.bits[axis] |= site.bits[axis] ^ first.bits[axis];
            largest.bits[axis] = magnitude > largest.bits[axis] ? magnitude : largest.bits[axis];
        }
    }
    range->varying[share] = varying;
    range->largest[share] = largest;
}

/* Gives false if all the sites are equal. */
static bool choose_levels(key_range *range)
{
    bool differ = false;
    int top = 0, highest = 0;
    for (size_t share = 0; share < range->shares; share++) {
        const geom_site first = geom_site_at(range->plan->sites, index_at(range, 0));
        for (int axis = 0; axis < 3; axis++) {
            const uint64_t varying = range->varying[share].bits[axis], own = first.bits[axis] & ~GEOM_SITE_SIGN;
            const uint64_t largest = range->largest[share].bits[axis] > own ? range->largest[share].bits[axis] : own;
            const uint64_t digits = varying & ~GEOM_SITE_SIGN;
            const int level =
                digits >> 52 != 0 ? geom_lowest_level(largest) + 52 : geom_differing_level(largest, largest ^ digits);
            top = level > top ? level : top;
            highest = geom_lowest_level(largest) > highest ? geom_lowest_level(largest) : highest;
            differ |= varying != 0;
        }
    }
    range->lowest_level = top - range->levels + 1;
    const int exponent = 1075 - range->lowest_level;
    const bool counts_fit = highest < 2047 && highest - range->lowest_level < 10 && exponent < 1024;
    range->per_cell = counts_fit ? ldexp(1, exponent) : 0;
    return differ;
}

/* Bit k of the nine goes to bit 3 k. */
#define SPREAD_1(x) (x), (x) + 1
#define SPREAD_2(x) SPREAD_1(x), SPREAD_1((x) + (1 << 3))
#define SPREAD_3(x) SPREAD_2(x), SPREAD_2((x) + (1 << 6))
#define SPREAD_4(x) SPREAD_3(x), SPREAD_3((x) + (1 << 9))
#define SPREAD_5(x) SPREAD_4(x), SPREAD_4((x) + (1 << 12))
#define SPREAD_6(x) SPREAD_5(x), SPREAD_5((x) + (1 << 15))
#define SPREAD_7(x) SPREAD_6(x), SPREAD_6((x) + (1 << 18))
#define SPREAD_8(x) SPREAD_7(x), SPREAD_7((x) + (1 << 21))
static const uint32_t spread[512] = {SPREAD_8(0), SPREAD_8(1 << 24)};

/* geom_cell_of by one multiplication, which is exact. */
GEOM_FORCE_INLINE uint64_t scaled_cell_of(double x, double per_cell, int levels)
{
    return ((uint64_t)(int64_t)(fabs(x) * per_cell) & (((uint64_t)1 << levels) - 1)) |
           (signbit(x) ? (uint64_t)1 << levels : 0);
}

GEOM_FORCE_INLINE uint64_t with_axis(uint64_t code, uint64_t cell)
{
    return 2 * code + (spread[cell & 511] | (uint64_t)spread[cell >> 9] << 27);
}

GEOM_FORCE_INLINE void encode_as(key_range *range, size_t share, sort_plan plan)
{
    const int levels = range->levels, lowest_level = range->lowest_level;
    const bool is_bare = range->is_bare;
    const double per_cell = range->per_cell;
    uint64_t *keys = range->keys;
    for (size_t i = range->starts[share], end = range->starts[share + 1]; i < end; i++) {
        const size_t index = is_bare ? i : index_in(&plan, keys[i]);
        uint64_t code = 0;
        if (per_cell > 0) {
            GEOM_DETAIL_UNROLL for (int axis = 0; axis < 3; axis++) code =
                with_axis(code, scaled_cell_of(geom_site_coordinate(plan.sites, index, axis), per_cell, levels));
        } else {
            const geom_site site = geom_site_at(plan.sites, index);
            GEOM_DETAIL_UNROLL for (int axis = 0; axis < 3; axis++) code =
                with_axis(code, geom_cell_of(site.bits[axis], lowest_level, levels));
        }
        keys[i] = is_bare ? code : code << plan.index_bits | index;
    }
}

/* The commonest type gets a copy of each loop, in which the compiler knows it. */
/* NOLINTBEGIN(bugprone-branch-clone) */
static void measure(void *context, size_t share)
{
    const sort_plan plan = *((key_range *)context)->plan;
    if (plan.sites.dimension == 3 && !plan.sites.is_double)
        measure_as(context, share, plan);
    else
        measure_as(context, share, plan);
}

static void encode(void *context, size_t share)
{
    const sort_plan plan = *((key_range *)context)->plan;
    if (plan.sites.dimension == 3 && !plan.sites.is_double)
        encode_as(context, share, plan);
    else
        encode_as(context, share, plan);
}
/* NOLINTEND(bugprone-branch-clone) */

typedef struct {
    const key_range *range;
    const uint64_t *from;
    uint64_t *to;
    int shift;
    uint32_t mask;
    uint32_t places[SHARES][1 << WIDE_DIGIT];
} radix_pass;

static void count_digits(void *context, size_t share)
{
    radix_pass *pass = context;
    uint32_t *counts = pass->places[share];
    const uint64_t *from = pass->from, mask = pass->mask;
    const int shift = pass->shift;
    memset(counts, 0, (mask + 1) * sizeof *counts);
    for (size_t i = pass->range->starts[share], end = pass->range->starts[share + 1]; i < end; i++)
        counts[from[i] >> shift & mask]++;
}

static void move_keys(void *context, size_t share)
{
    radix_pass *pass = context;
    uint32_t *places = pass->places[share];
    const uint64_t *from = pass->from, mask = pass->mask;
    uint64_t *to = pass->to;
    const int shift = pass->shift, index_bits = pass->range->plan->index_bits;
    const size_t first = pass->range->starts[share], end = pass->range->starts[share + 1];
    if (pass->range->is_bare)
        for (size_t i = first; i < end; i++)
            to[places[from[i] >> shift & mask]++] = from[i] << index_bits | i;
    else
        for (size_t i = first; i < end; i++)
            to[places[from[i] >> shift & mask]++] = from[i];
}

/* Keeps the order of keys with the same digit, and tells `ends`, if it is there, where each digit's keys end. It is
 * apart, so that its large frame is not held through the recursion. */
static __attribute__((noinline)) void move_by_digit(key_range *range, const uint64_t *from, uint64_t *to, int shift,
                                                    int digit_bits, uint32_t *ends)
{
    radix_pass pass;
    pass.range = range;
    pass.from = from;
    pass.to = to;
    pass.shift = shift;
    pass.mask = (1u << digit_bits) - 1;
    for_each_share(range, count_digits, &pass);
    uint32_t place = 0;
    for (uint32_t digit = 0; digit <= pass.mask; digit++) {
        for (size_t share = 0; share < range->shares; share++) {
            const uint32_t keys = pass.places[share][digit];
            pass.places[share][digit] = place;
            place += keys;
        }
    }
    for_each_share(range, move_keys, &pass);
    if (ends != NULL)
        memcpy(ends, pass.places[range->shares - 1], (pass.mask + 1) * sizeof *ends);
}

static void sort_by_insertion(uint64_t *keys, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const uint64_t key = keys[i];
        size_t place = i;
        for (; place > 0 && key < keys[place - 1]; place--)
            keys[place] = keys[place - 1];
        keys[place] = key;
    }
}

static int code_bits(int levels)
{
    return 3 * (levels + 1);
}

/* Sorts by the code's bits below `end`, into the range's keys. They are there or in its spare, as `from` says. */
static void sort_by_digits(key_range *range, uint64_t *from, int end)
{
    const size_t count = range->starts[range->shares];
    if (count <= MOST_FOR_INSERTION) {
        sort_by_insertion(from, count);
    } else {
        const int digit_bits = count < LEAST_FOR_MIDDLE_DIGITS ? NARROW_DIGIT
                               : count < LEAST_FOR_WIDE_DIGITS ? MIDDLE_DIGIT
                                                               : WIDE_DIGIT;
        for (int shift = range->plan->index_bits; shift < end; shift += digit_bits) {
            uint64_t *to = from == range->keys ? range->spare : range->keys;
            move_by_digit(range, from, to, shift, digit_bits, NULL);
            from = to;
        }
    }
    if (from != range->keys)
        memcpy(range->keys, from, count * sizeof *from);
}

typedef struct {
    const key_range *range;
    uint32_t ends[1 << WIDE_DIGIT];
} key_parts;

static void sort_part(void *context, size_t digit)
{
    const key_parts *parts = context;
    const key_range *range = parts->range;
    const size_t first = digit == 0 ? 0 : parts->ends[digit - 1];
    if (first == parts->ends[digit])
        return;
    key_range part = {.plan = range->plan,
                      .keys = range->keys + first,
                      .spare = range->spare + first,
                      .shares = 1,
                      .starts = {0, parts->ends[digit] - first}};
    sort_by_digits(&part, part.spare, range->plan->index_bits + code_bits(range->levels) - WIDE_DIGIT);
}

/* Many keys go by their first digit first, which leaves parts that fit in the caches. A bare code gets its index on the
 * way, and may lose that digit to make room. A run can then span two parts, which is harmless, as its sites sort it
 * again. A rough code is too short to lose any. */
static __attribute__((noinline)) void sort_in_parts(key_range *range)
{
    key_parts parts;
    parts.range = range;
    const int shift = (range->is_bare ? 0 : range->plan->index_bits) + code_bits(range->levels) - WIDE_DIGIT;
    move_by_digit(range, range->keys, range->spare, shift, WIDE_DIGIT, parts.ends);
    range->is_bare = false;
    geom_detail_pool_run(range->plan->threads, 1 << WIDE_DIGIT, sort_part, &parts);
}

static void sort_by_sites(const sort_plan *plan, uint64_t *keys, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const uint64_t key = keys[i];
        size_t place = i;
        for (; place > 0 &&
               geom_site_precedes(plan->sites, (int32_t)index_in(plan, key), (int32_t)index_in(plan, keys[place - 1]));
             place--)
            keys[place] = keys[place - 1];
        keys[place] = key;
    }
}

/* The end of the keys that have the code of key i. */
static size_t run_end(const key_range *range, size_t i, size_t end)
{
    const uint64_t first = range->keys[i];
    while (++i < end && (range->keys[i] ^ first) >> range->plan->index_bits == 0) {
    }
    return i;
}

static void sort_keys(const sort_plan *plan, uint64_t *keys, uint64_t *spare, size_t count);

/* The sites of a run are read again, from all over their array. */
GEOM_FORCE_INLINE void prefetch_if_tied(const key_range *range, size_t i)
{
    const sort_plan *plan = range->plan;
    if ((range->keys[i - 1] ^ range->keys[i]) >> plan->index_bits != 0)
        return;
    __builtin_prefetch(geom_sites_from(plan->sites, index_in(plan, range->keys[i - 1])).numbers);
    __builtin_prefetch(geom_sites_from(plan->sites, index_in(plan, range->keys[i])).numbers);
}

static void sort_runs(void *context, size_t share)
{
    const key_range *range = context;
    const sort_plan *plan = range->plan;
    const uint64_t *keys = range->keys, least_code = (uint64_t)1 << plan->index_bits;
    const size_t last = range->starts[share + 1], longest = plan->longest_unsorted;
    for (size_t i = range->starts[share]; i + longest < last; i++) {
        if (longest == 1 && i + KEYS_AHEAD < last)
            prefetch_if_tied(range, i + KEYS_AHEAD);
        if ((keys[i] ^ keys[i + longest]) >= least_code)
            continue;
        const size_t count = run_end(range, i, last) - i;
        if (count <= MOST_FOR_COMPARING)
            sort_by_sites(plan, range->keys + i, count);
        else
            sort_keys(plan, range->keys + i, range->spare + i, count);
        i += count - 1;
    }
}

/* The range knows whether its keys are bare. */
static void share_out(key_range *range, const sort_plan *plan, uint64_t *keys, uint64_t *spare, size_t count)
{
    range->plan = plan;
    range->keys = keys;
    range->spare = spare;
    const int levels_that_fit = (64 - plan->index_bits + (range->is_bare ? WIDE_DIGIT : 0)) / 3 - 1;
    range->levels = plan->most_levels < levels_that_fit ? plan->most_levels : levels_that_fit;
    range->shares = count < LEAST_SHARED || plan->threads == 1 ? 1 : SHARES;
    for (size_t share = 0; share <= range->shares; share++)
        range->starts[share] = count * share / range->shares;
}

/* A round settles ten levels or more, of a double's 2,098. Equal sites are left as they are. */
static void sort_range(key_range *range)
{
    const size_t count = range->starts[range->shares];
    for_each_share(range, measure, range);
    if (!choose_levels(range))
        return;
    for_each_share(range, encode, range);
    if (count < LEAST_FOR_PARTS)
        sort_by_digits(range, range->keys, range->plan->index_bits + code_bits(range->levels));
    else
        sort_in_parts(range);

    for (size_t share = 1; share < range->shares; share++)
        range->starts[share] = range->starts[share] <= range->starts[share - 1]
                                   ? range->starts[share - 1]
                                   : run_end(range, range->starts[share] - 1, count);
    for_each_share(range, sort_runs, range);
}

/* Keys of equal sites are in the order of their indices. */
static void sort_keys(const sort_plan *plan, uint64_t *keys, uint64_t *spare, size_t count)
{
    key_range range;
    range.is_bare = false;
    share_out(&range, plan, keys, spare, count);
    sort_range(&range);
}

typedef struct {
    const key_range *range;
    int32_t *order;
} sorted_keys;

static void write_order(void *context, size_t share)
{
    const sorted_keys *sorted = context;
    const key_range *range = sorted->range;
    for (size_t i = range->starts[share]; i < range->starts[share + 1]; i++)
        sorted->order[i] = (int32_t)index_at(range, i);
}

void geom_detail_sort_sites(geom_sites sites, size_t count, bool is_rough, uint64_t *keys, uint64_t *spare,
                            int32_t *order, int threads)
{
    const int levels = is_rough ? ROUGH_LEVELS : count < LEAST_FOR_LONG_CODES ? MOST_LEVELS : LONG_LEVELS;
    sort_plan plan = {sites, geom_index_bits_for(count), levels, threads, is_rough ? ROUGH_RUN : 1};
    /* Only sort_in_parts can take bare codes. */
    key_range all = {.is_bare = count >= LEAST_FOR_PARTS};
    share_out(&all, &plan, keys, spare, count);
    for (size_t i = 0; i < count && !all.is_bare; i++)
        keys[i] = i;
    sort_range(&all);
    for_each_share(&all, write_order, &(sorted_keys){&all, order});
}
