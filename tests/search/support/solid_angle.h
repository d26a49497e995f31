/* The reference for winding numbers. */
#ifndef TESTS_SEARCH_SUPPORT_SOLID_ANGLE_H
#define TESTS_SEARCH_SUPPORT_SOLID_ANGLE_H

#include <math.h>

/* Van Oosterom and Strackee's solid angle over 4 pi, in a wider type. NaN if p is too near the face for that to judge.
 */
static inline double turns_of_face(const double *first, const double *second, const double *third, const double *p)
{
    const double *const corners[] = {first, second, third};
    long double v[3][3], volume = 0, cosines = 1;
    for (int k = 0; k < 3; k++) {
        for (int a = 0; a < 3; a++)
            v[k][a] = (long double)corners[k][a] - (long double)p[a];
        const long double length = sqrtl(v[k][0] * v[k][0] + v[k][1] * v[k][1] + v[k][2] * v[k][2]);
        for (int a = 0; a < 3; a++)
            v[k][a] /= length;
    }
    for (int a = 0; a < 3; a++) {
        volume += v[0][a] * (v[1][(a + 1) % 3] * v[2][(a + 2) % 3] - v[1][(a + 2) % 3] * v[2][(a + 1) % 3]);
        cosines += v[0][a] * v[1][a] + v[1][a] * v[2][a] + v[2][a] * v[0][a];
    }
    return cosines > 1e-3L || fabsl(volume) > 1e-3L ? (double)(atan2l(volume, cosines) / 6.283185307179586477L)
                                                    : (double)NAN;
}

#endif
