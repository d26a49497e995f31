/* Gauss rules on the reference cells. All weights are positive, and all points inside. */
#if GEOM_DIM > 1 && !GEOM_PACKED
/** A point of a Gauss rule. */
typedef struct geom_gausspointNT {
    geom_pointNT xi;  /**< Where it is in the reference cell. */
    geom_real weight; /**< The weights sum to that cell's volume. */
} geom_gausspointNT;

GEOM_HELPER int geom_gausspointNT_detail_box_count(int degree)
{
    const int along = degree < 0 || degree > 5 ? 0 : degree / 2 + 1;
    return along * along * (GEOM_DIM == 3 ? along : 1);
}

GEOM_HELPER geom_gausspointNT geom_gausspointNT_detail_in_box(int degree, int k)
{
    const int along = degree / 2 + 1;
    const geom_real spacing = along == 2 ? GEOM_CONSTANT(0.28867513459481288) : GEOM_CONSTANT(0.19364916731037084);
    geom_gausspointNT point = {geom_pointNT_origin(), 1};
    GEOM_FOR (i, GEOM_DIM) {
        const int from_middle = 2 * (k % along) + 1 - along;
        point.xi.c[i] = GEOM_CONSTANT(0.5) + (geom_real)from_middle * spacing;
        point.weight *= along == 1         ? 1
                        : along == 2       ? GEOM_CONSTANT(0.5)
                        : from_middle == 0 ? GEOM_CONSTANT(8.0 / 18)
                                           : GEOM_CONSTANT(5.0 / 18);
        k /= along;
    }
    return point;
}

GEOM_HELPER int geom_gausspointNT_detail_simplex_count(int degree)
{
    return degree < 0 || degree > 5 ? 0 : degree < 2 ? 1 : degree == 2 ? GEOM_DIM + 1 : 7 * (GEOM_DIM - 1);
}

/* The point whose barycentric coordinates are all `most`, but for those with a bit in `odd`. */
GEOM_HELPER geom_gausspointNT geom_gausspointNT_detail_of_orbit(unsigned odd, geom_real most, geom_real rest,
                                                                geom_real weight)
{
    geom_gausspointNT point = {geom_pointNT_origin(), weight};
    GEOM_FOR (i, GEOM_DIM)
        point.xi.c[i] = (odd >> (i + 1) & 1) != 0 ? rest : most;
    return point;
}

#define GEOM_ORBIT(odd, most, rest, weight)                                                                            \
    geom_gausspointNT_detail_of_orbit(odd, GEOM_CONSTANT(most), GEOM_CONSTANT(rest), GEOM_CONSTANT(weight))
#define GEOM_AT_VERTEX(k, most, rest, weight) GEOM_ORBIT(1u << (k) % (GEOM_DIM + 1), most, rest, weight)

/* The rules of degree 5 are Radon's (1948) and Walkington's (2000). */
GEOM_HELPER geom_gausspointNT geom_gausspointNT_detail_in_simplex(int degree, int k)
{
#if GEOM_DIM == 2
    if (degree < 2 || k == 6)
        return degree < 2 ? GEOM_AT_VERTEX(0, 1.0 / 3, 1.0 / 3, 0.5) : GEOM_AT_VERTEX(0, 1.0 / 3, 1.0 / 3, 0.1125);
    if (degree == 2)
        return GEOM_AT_VERTEX(k, 1.0 / 6, 2.0 / 3, 1.0 / 6);
    return k < 3 ? GEOM_AT_VERTEX(k, 0.10128650732345634, 0.7974269853530873, 0.062969590272413576)
                 : GEOM_AT_VERTEX(k, 0.47014206410511509, 0.05971587178976978, 0.066197076394253090);
#else
    if (degree <= 2)
        return degree < 2 ? GEOM_AT_VERTEX(0, 0.25, 0.25, 1.0 / 6)
                          : GEOM_AT_VERTEX(k, 0.13819660112501052, 0.5854101966249684, 1.0 / 24);
    if (k < 8)
        return k < 4 ? GEOM_AT_VERTEX(k, 0.31088591926330061, 0.06734224221009821, 0.018781320953002642)
                     : GEOM_AT_VERTEX(k, 0.092735250310891226, 0.7217942490673264, 0.012248840519393658);
    return GEOM_ORBIT(0xca9653u >> 4 * (k - 8), 0.045503704125649649, 0.45449629587435035, 0.0070910034628469111);
#endif
}

#undef GEOM_ORBIT
#undef GEOM_AT_VERTEX
#endif
