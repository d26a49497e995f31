/* The short names in a kernel. As C++, the same values must come from the operators. */
#include "support/device.h"

#include <geom/generic.h>

#include <string.h>

#ifdef __cplusplus
#define IN_THIS_LANGUAGE(in_c, in_cxx) (in_cxx)
#else
#define IN_THIS_LANGUAGE(in_c, in_cxx) (in_c)
#endif

/* clang-format off */
/* The operators of one type; `work` is a variable of that type. */
#define ARITHMETIC(operation, type, work, a, step)                                                                     \
    operation(type, geom_add(a, step), a + step)                                                                       \
    operation(type, geom_add(a, step), (work = a, work += step, work))                                                 \
    operation(type, geom_sub(a, step), a - step)                                                                       \
    operation(type, geom_sub(a, step), (work = a, work -= step, work))                                                 \
    operation(type, geom_negate(a), -a)                                                                                \
    operation(type, geom_scale(a, x), a * x)                                                                           \
    operation(type, geom_scale(a, 3), 3 * a)                                                                           \
    operation(type, geom_scale(a, x), (work = a, work *= x, work))                                                     \
    operation(type, geom_divide(a, x), a / x)                                                                          \
    operation(type, geom_divide(a, 3), (work = a, work /= 3, work))                                                    \
    operation(geom_real, geom_equal(a, a), a == a * 1)                                                                 \
    operation(geom_real, !geom_equal(a, geom_negate(a)), a != -a)

#define EXPRESSIONS(operation, call)                                                                                   \
    ARITHMETIC(operation, geom_pointNT, point, p, v)                                                                     \
    ARITHMETIC(operation, geom_vectorNT, vector, u, v)                                                                   \
    ARITHMETIC(operation, geom_tensorNT, tensor, a, b)                                                                   \
    ARITHMETIC(operation, geom_symNT, sym, s, t)                                                                         \
    ARITHMETIC(operation, geom_symmapNT, symmap, m, n)                                                                   \
    ARITHMETIC(operation, geom_quatT, quat, r, w)                                                                       \
    operation(geom_vectorNT, geom_difference(p, q), p - q)                                                               \
    operation(geom_pointNT, geom_add(q, v), v + q)                                                                       \
    operation(geom_vectorNT, geom_apply(a, v), a * v)                                                                    \
    operation(geom_vectorNT, geom_apply(s, v), s * v)                                                                    \
    operation(geom_tensorNT, geom_multiply(a, b), a * b)                                                                 \
    operation(geom_tensorNT, geom_multiply(a, b), (tensor = a, tensor *= b, tensor))                                     \
    operation(geom_tensorNT, geom_multiply(s, t), s * t)                                                                 \
    operation(geom_tensorNT, geom_multiply(a, s), a * s)                                                 \
    operation(geom_tensorNT, geom_multiply(s, a), s * a) \
    operation(geom_tensorNT, geom_add(a, s), a + s) \
    operation(geom_tensorNT, geom_add(s, a), s + a) \
    operation(geom_tensorNT, geom_sub(a, s), a - s) \
    operation(geom_tensorNT, geom_sub(s, a), s - a)                                                 \
    operation(geom_symNT, geom_apply(m, s), m * s)                                                                       \
    operation(geom_symmapNT, geom_multiply(m, n), m * n)                                                                 \
    operation(geom_symmapNT, geom_multiply(m, n), (symmap = m, symmap *= n, symmap))                                     \
    operation(geom_quatT, geom_multiply(r, w), (quat = r, quat *= w, quat))                                             \
    operation(geom_pointNT, geom_apply_point(f, p), f * p)                                                               \
    operation(geom_vectorNT, geom_apply_vector(f, v), f * v)                                                             \
    operation(geom_affineNT, geom_compose(f, g), f * g)                                                                  \
    operation(geom_affineNT, geom_compose(f, g), (affine = f, affine *= g, affine))                                      \
    call(geom_real, geom_distance(p, geom_lerp(p, q, x)))                                                              \
    call(geom_real, geom_norm(geom_inverse(geom_transpose(a))))                                                        \
    call(geom_real, geom_get(geom_with(a, 0, GEOM_DIM - 1, x), 0, GEOM_DIM - 1))                                       \
    call(geom_vectorNT, geom_solve(a, geom_normalize(v)))                                                                \
    call(geom_eigenNT, geom_eigen(geom_add(s, geom_sym_outer(u))))                                                       \
    call(geom_real, geom_get(geom_with(m, 0, GEOM_DIM - 1, 0, 0, x), GEOM_DIM - 1, 0, 0, 0))                           \
    call(geom_symNT, geom_cauchy_to_second_piola(geom_left_cauchy_green(b), a))                                          \
    call(geom_polarNT, geom_polar(a))
/* clang-format on */

enum {
    NUMBERS_IN = 9,  /* enough for a tensor */
    NUMBERS_OUT = 36 /* enough for a symmap */
};

typedef struct {
    const char *text;
    size_t bytes;
} log_line;

#include "generated/test_spellings.h"

#define GEOM_BODY "generic/support/generic_body.h"
#include <geom/body/each_type.h>

int main(void)
{
    geom_queue *queue = open_queue();
    log_expressions1f(queue, "1f");
    log_expressions2f(queue, "2f");
    log_expressions3f(queue, "3f");
    log_expressions1d(queue, "1d");
    log_expressions2d(queue, "2d");
    log_expressions3d(queue, "3d");
    must(geom_queue_destroy(queue));
    return EXIT_SUCCESS;
}
