/* Functions that promise a unit or orthogonal result, given pure rounding noise that their caller works out. gcc's
 * vectoriser may work such a number out twice and fuse each copy in its own way, so that the copies are unrelated.
 * It is in float, unless IN_DOUBLE is defined. */
#define _XOPEN_SOURCE 700
#include <geom/generic.h>

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef IN_DOUBLE
#define TYPED(stem, rest) geom_##stem##d##rest
#define EPSILON DBL_EPSILON
typedef double real;
#else
#define TYPED(stem, rest) geom_##stem##f##rest
#define EPSILON ((double)FLT_EPSILON)
typedef float real;
#endif

typedef TYPED(vector3, ) vector;
typedef TYPED(tensor3, ) tensor;
typedef TYPED(quat, ) quat;

enum {
    TRIALS = 2000
};

/* Each is 0 but for rounding, if r is a rotation. */

static tensor noisy_tensor(tensor r)
{
    return geom_sub(geom_multiply(r, geom_transpose(r)), TYPED(tensor3, _identity)());
}

static vector noisy_vector(tensor r)
{
    const vector first = geom_row(r, 0);
    return geom_sub(geom_apply(r, first), TYPED(vector3, _unit_vector)(0));
}

static TYPED(vector2, ) noisy_pair(tensor r)
{
    const vector v = noisy_vector(r);
    return TYPED(vector2, _make)(v.c[1], v.c[2]);
}

static TYPED(tensor2, ) noisy_block(tensor r)
{
    const tensor a = noisy_tensor(r);
    return (TYPED(tensor2, )){{{a.c[0][1], a.c[0][2]}, {a.c[1][2], a.c[1][1]}}};
}

static quat noisy_quat(tensor r)
{
    const tensor a = noisy_tensor(r);
    return TYPED(quat, _make)(a.c[0][1], a.c[0][2], a.c[1][2], a.c[1][1]);
}

static tensor noisy_rank_one(tensor r)
{
    return TYPED(tensor3, _outer)(geom_row(r, 0), geom_row(r, 1));
}

static TYPED(triangle3, ) noisy_triangle(tensor r)
{
    const tensor a = noisy_tensor(r);
    return TYPED(triangle3, _make)(TYPED(point3, _origin)(), TYPED(point3, _load)(a.c[0], 1),
                                   TYPED(point3, _load)(a.c[1], 1));
}

/* The type, its rows, the length of each, and a value whose rows must be orthonormal. */
#define EACH_CASE(CASE)                                                                                                \
    CASE(normalize, vector, 1, 3, geom_normalize(noisy_vector(r)))                                                     \
    CASE(normalize_2d, TYPED(vector2, ), 1, 2, geom_normalize(noisy_pair(r)))                                          \
    CASE(normalize_cross, vector, 1, 3, geom_normalize(geom_cross(geom_row(r, 0), geom_scale(geom_row(r, 0), 3))))     \
    CASE(basis, tensor, 3, 3, geom_basis(noisy_vector(r)))                                                             \
    CASE(basis_2d, TYPED(tensor2, ), 2, 2, geom_basis(noisy_pair(r)))                                                  \
    CASE(quat_normalize, quat, 1, 4, geom_normalize(noisy_quat(r)))                                                    \
    CASE(quat_to_tensor, tensor, 3, 3, TYPED(quat, _to_tensor)(noisy_quat(r)))                                         \
    CASE(quat_axis, vector, 1, 3, TYPED(quat, _axis)(noisy_quat(r)))                                                   \
    CASE(axis_angle, quat, 1, 4, TYPED(quat, _from_axis_angle)(noisy_vector(r), 1))                                    \
    CASE(between, quat, 1, 4, TYPED(quat, _between)(noisy_vector(r), geom_row(r, 0)))                                  \
    CASE(between_opposites, quat, 1, 4, TYPED(quat, _between)(geom_row(r, 0), geom_scale(geom_row(r, 0), -3)))         \
    CASE(slerp, quat, 1, 4, TYPED(quat, _slerp)(noisy_quat(r), TYPED(quat, _identity)(), (real)0.5))                   \
    CASE(normal, vector, 1, 3, TYPED(triangle3, _normal)(noisy_triangle(r)))                                           \
    CASE(qr, tensor, 3, 3, geom_qr(noisy_tensor(r)).q)                                                                 \
    CASE(qr_2d, TYPED(tensor2, ), 2, 2, geom_qr(noisy_block(r)).q)                                                     \
    CASE(qr_of_rank_one, tensor, 3, 3, geom_qr(noisy_rank_one(r)).q)                                                   \
    CASE(eigen, tensor, 3, 3, geom_eigen(geom_symmetric_part(noisy_tensor(r))).vectors)                                \
    CASE(eigen_2d, TYPED(tensor2, ), 2, 2, geom_eigen(geom_symmetric_part(noisy_block(r))).vectors)                    \
    CASE(eigen_of_identity, tensor, 3, 3, geom_eigen(geom_right_cauchy_green(r)).vectors)                              \
    CASE(rotation, tensor, 3, 3, geom_nearest_rotation(noisy_tensor(r)))                                               \
    CASE(rotation_2d, TYPED(tensor2, ), 2, 2, geom_nearest_rotation(noisy_block(r)))                                   \
    CASE(rotation_of_rotation, tensor, 3, 3, geom_nearest_rotation(r))                                                 \
    CASE(rotation_of_rank_one, tensor, 3, 3, geom_nearest_rotation(noisy_rank_one(r)))                                 \
    CASE(stress_at_rotation, tensor, 3, 3,                                                                             \
         geom_add(r, geom_corotated_stress_1p(geom_sub(r, TYPED(tensor3, _identity)()), (real)0.125, (real)0.125)))

#define DEFINE(name, type, rows, length, value)                                                                        \
    __attribute__((flatten, noinline)) static void name(const tensor *given, void *result)                             \
    {                                                                                                                  \
        const tensor r = *given;                                                                                       \
        *(type *)result = value;                                                                                       \
    }
EACH_CASE(DEFINE)

static double product_of(const real *first, const real *second, int length)
{
    double sum = 0;
    for (int k = 0; k < length; k++)
        sum += (double)first[k] * (double)second[k];
    return sum;
}

static bool is_orthonormal(const real *numbers, int rows, int length)
{
    for (int i = 0; i < rows; i++)
        for (int j = 0; j <= i; j++)
            if (!(fabs(product_of(numbers + i * length, numbers + j * length, length) - (i == j)) <= 32 * EPSILON))
                return false;
    return true;
}

static int fails(const char *name, void (*call)(const tensor *, void *), int rows, int length)
{
    int right = 0, wrong = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const vector turn = {{(real)(3 * drand48()), (real)drand48(), (real)drand48()}};
        const tensor r = TYPED(quat, _to_tensor)(TYPED(quat, _from_rotation_vector)(turn));
        union {
            tensor largest;
            real numbers[9];
        } result;
        call(&r, &result);
        if (is_orthonormal(result.numbers, rows, length))
            right++;
        else /* noise may be exactly 0, which has no direction */
            wrong += product_of(result.numbers, result.numbers, length) > 0;
    }
    if (wrong == 0 && right > TRIALS / 2)
        return 0;
    printf("%s: of %d results, %d are right and %d wrong\n", name, TRIALS, right, wrong);
    return 1;
}

int main(void)
{
    int failures = 0;
#define TRY(name, type, rows, length, value) failures += fails(#name, name, rows, length);
    EACH_CASE(TRY)
    return failures != 0;
}
