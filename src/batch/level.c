/* Chooses the SIMD level, once. */
#include "../error.h"
#include "host.h"

#include <geom/batch.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BASELINE,
    AVX2,
    AVX512,
    LEVEL_COUNT,
    INVALID = LEVEL_COUNT
};

static const char *const names[] = {"baseline", "avx2", "avx512", "invalid"};

static pthread_once_t once = PTHREAD_ONCE_INIT;
static int level;
static char setting[64];

#ifdef __x86_64__
static const geom_simd_loops *const *const loops[] = {geom_detail_baseline_loops, geom_detail_avx2_loops,
                                                      geom_detail_avx512_loops};

static int best_level(void)
{
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq"))
        return AVX512;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? AVX2 : BASELINE;
}
#else
static const geom_simd_loops *const *const loops[] = {geom_detail_baseline_loops};

static int best_level(void)
{
    return BASELINE;
}
#endif

static void choose(void)
{
    level = best_level();
    const char *word = getenv("GEOM_SIMD");
    if (word == NULL || *word == '\0')
        return;
    snprintf(setting, sizeof setting, "%s", word);
    int cap = BASELINE;
    while (cap < LEVEL_COUNT && strcmp(word, names[cap]) != 0)
        cap++;
    if (cap < level || cap == INVALID)
        level = cap;
}

const char *geom_simd_name(void)
{
    pthread_once(&once, choose);
    return names[level];
}

geom_status geom_detail_choose_simd(void)
{
    pthread_once(&once, choose);
    if (level == INVALID)
        return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "GEOM_SIMD is '%s', not 'baseline', 'avx2' or 'avx512'", setting);
    return GEOM_OK;
}

const geom_simd_loops *geom_detail_simd_loops(int type_index)
{
    return loops[level][type_index];
}
