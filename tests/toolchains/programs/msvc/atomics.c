/* Uses every atomic operation, with no C library. The result has a bit for each type that went wrong. */
#include <geom/atomic.h>

/* The neighbour shows a write of the wrong width. `high` fills the type's upper bits. */
#define IS_WRONG(name, type, high)                                                                                     \
    static bool is_wrong_##name(void)                                                                                  \
    {                                                                                                                  \
        type words[2] = {high, 7};                                                                                     \
        return geom_atomic_##name##_add(words, 3) != (high) || geom_atomic_##name##_load(words) != (high) + 3 ||       \
               geom_atomic_##name##_compare_and_swap(words, 3, 1) != (high) + 3 ||                                     \
               geom_atomic_##name##_compare_and_swap(words, (high) + 3, 5) != (high) + 3 ||                            \
               geom_atomic_##name##_max(words, 9) != 5 || geom_atomic_##name##_min(words, 2) != 9 || words[0] != 2 ||  \
               words[1] != 7;                                                                                          \
    }

IS_WRONG(int32, int32_t, -2)
IS_WRONG(uint32, uint32_t, UINT32_MAX - 1)
IS_WRONG(int64, int64_t, INT64_MIN)
IS_WRONG(uint64, uint64_t, UINT64_C(1) << 63)
IS_WRONG(float, float, -0.5F)
IS_WRONG(double, double, -0.5)

int wrong_atomics(void)
{
    return is_wrong_int32() | is_wrong_uint32() << 1 | is_wrong_int64() << 2 | is_wrong_uint64() << 3 |
           is_wrong_float() << 4 | is_wrong_double() << 5;
}

/* Microsoft's C library would define this, for code that has reals. */
int _fltused;
