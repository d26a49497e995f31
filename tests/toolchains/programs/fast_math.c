/* A whole program under a user's fast-math flags, linked with them too. It is C and C++, and prints what is wrong.
 * Those flags let the compiler fold this file's own tests for NaN, so it reads the bits. */
#include <geom/generic.h>
#include <geom/geom.h>

#include <stdio.h>
#include <string.h>

static int faults;

static void expect(bool holds, const char *claim)
{
    if (!holds)
        faults += printf("wrong: %s\n", claim) > 0;
}

static bool is_nan(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    const volatile uint64_t hidden = bits;
    return hidden << 1 > UINT64_C(0x7ff) << 53;
}

static double unknown_nan(void)
{
    const volatile uint64_t hidden = UINT64_C(0x7ff8) << 48;
    const uint64_t bits = hidden;
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

int main(void)
{
    const volatile double one = 1;
    const double e = geom_scalard_exp(one);
    expect(e > 2.718281828459044 && e < 2.718281828459046, "exp(1)");
    expect(is_nan(geom_scalard_exp(unknown_nan())), "exp(NaN)");

    const geom_tensor3d singular = {{{one, 2, 3}, {4, 5, 6}, {7, 8, 9}}};
    expect(!geom_tensor3d_is_invertible(singular), "1 to 9 is singular");
    expect(is_nan(geom_inverse(singular).c[0][0]), "its inverse is NaN");

    const double samples[] = {10, 20, 30};
    const geom_field1d field = geom_field1d_make(samples, 3);
    expect(is_nan(geom_field1d_sample(&field, GEOM_FILTER_LINEAR, geom_point1d_make(unknown_nan()))),
           "a sample at NaN");

    const geom_point2d just_above = geom_point2d_make(0.5, 0.5000000000000001 * one);
    expect(geom_point2d_orientation(just_above, geom_point2d_make(12, 12), geom_point2d_make(24, 24)) > 0,
           "a point one ulp off a line");

    const geom_point2f nowhere = geom_point2f_make(1, (float)unknown_nan());
    expect(geom_point2f_orientation(nowhere, geom_point2f_make(3, 4), geom_point2f_make(2, 7)) == 0, "a point at NaN");

    const double length = geom_norm(geom_vector2d_make(3e300 * one, 4e300));
    expect(length > 4.99999999999999e300 && length < 5.00000000000001e300, "a norm whose square overflows");
    return faults;
}
