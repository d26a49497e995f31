/* The predicates in floating point, with bounds on their errors (Shewchuk, 1997). Fusing only removes roundings. */
#if GEOM_DIM > 1

/* A sum of products, and the same sum without its signs. Its error is a few eps of that size. */
typedef struct {
    geom_real value, size;
} geom_pointNT_detail_estimate;

/* A product that underflows errs by eps of the smallest normal number, so no size is less than twice that. */
#define GEOM_LEAST_SIZE GEOM_CONSTANT(2 * GEOM_SMALLEST_NORMAL)

/* u_x v_y - u_y v_x. */
GEOM_HELPER geom_pointNT_detail_estimate geom_pointNT_detail_estimate_minor(geom_vectorNT u, geom_vectorNT v)
{
    const geom_real left = geom_scalarT_detail_unpaired(u.c[0] * v.c[1]),
                    right = geom_scalarT_detail_unpaired(u.c[1] * v.c[0]);
    const geom_pointNT_detail_estimate minor = {left - right, GEOM_ABS(left) + GEOM_ABS(right) + GEOM_LEAST_SIZE};
    return minor;
}

/* The determinant whose rows are the first GEOM_DIM of these. */
GEOM_HELPER geom_pointNT_detail_estimate geom_pointNT_detail_estimate_volume(const geom_vectorNT *rows)
{
#if GEOM_DIM == 2
    return geom_pointNT_detail_estimate_minor(rows[0], rows[1]);
#else
    /* Each minor has its rows in ascending order, so that an in-sphere test's volumes can share them. */
    const geom_pointNT_detail_estimate a = geom_pointNT_detail_estimate_minor(rows[1], rows[2]),
                                       b = geom_pointNT_detail_estimate_minor(rows[0], rows[2]),
                                       c = geom_pointNT_detail_estimate_minor(rows[0], rows[1]);
    const geom_pointNT_detail_estimate volume = {rows[0].c[2] * a.value - rows[1].c[2] * b.value +
                                                     rows[2].c[2] * c.value,
                                                 GEOM_ABS(rows[0].c[2]) * a.size + GEOM_LEAST_SIZE +
                                                     GEOM_ABS(rows[1].c[2]) * b.size + GEOM_ABS(rows[2].c[2]) * c.size};
    return volume;
#endif
}

/* A sign that may not be trusted. */
typedef struct {
    geom_real result; /* a pack's is 1 or -1, and of a single number's, only the sign bit counts */
    geom_mask settled;
} geom_pointNT_detail_estimate_sign;

GEOM_HELPER geom_pointNT_detail_estimate_sign geom_pointNT_detail_estimate_unsettled(void)
{
    const geom_pointNT_detail_estimate_sign sign = {GEOM_ZERO, GEOM_NEVER};
    return sign;
}

/* Whether a single number is too large to go on with, as an overflow could trap. Packs run with traps masked. */
GEOM_HELPER bool geom_pointNT_detail_estimate_is_past(geom_real size, geom_real limit)
{
    return !GEOM_PACKED && GEOM_ANY(GEOM_LESS(limit, size));
}

/* An overflow makes the size infinite or NaN, which settles nothing. A single number shrinks the size, since growing
 * the value could trap. A pack grows the value, since one flat lane's subnormal product would slow them all. */
GEOM_HELPER geom_pointNT_detail_estimate_sign geom_pointNT_detail_estimate_judge(geom_pointNT_detail_estimate estimate,
                                                                                 int roundings)
{
    const geom_real value = GEOM_ABS(estimate.value);
#if GEOM_PACKED
    const geom_real margin = GEOM_CONSTANT(2 / GEOM_EPSILON) / GEOM_CONSTANT(roundings + 2);
    const geom_pointNT_detail_estimate_sign sign = {GEOM_COPY_SIGN(GEOM_ONE, estimate.value),
                                                    GEOM_LESS(estimate.size, value * margin)};
#else
    const geom_real error = GEOM_CONSTANT(GEOM_EPSILON / 2) * GEOM_CONSTANT(roundings + 2);
    const geom_pointNT_detail_estimate_sign sign = {estimate.value, GEOM_LESS(estimate.size * error, value)};
#endif
    return sign;
}

/* Along any axis, if a volume's size is not to overflow. */
#define GEOM_LONGEST_EDGE                                                                                              \
    GEOM_CONSTANT(GEOM_DIM == 2 ? GEOM_BY_PRECISION(1e19f, 1e153) : GEOM_BY_PRECISION(3e12f, 2e102))

/* Of GEOM_DIM + 1 points. */
GEOM_HELPER geom_pointNT_detail_estimate_sign geom_pointNT_detail_estimate_orientation(const geom_pointNT *points)
{
    geom_vectorNT edges[GEOM_DIM];
    geom_real longest = GEOM_ZERO;
    GEOM_FOR (i, GEOM_DIM) {
        edges[i] = geom_pointNT_difference(points[i + 1], points[0]);
        GEOM_FOR (j, GEOM_DIM)
            longest = GEOM_MAX(longest, GEOM_ABS(edges[i].c[j]));
    }
    if (geom_pointNT_detail_estimate_is_past(longest, GEOM_LONGEST_EDGE))
        return geom_pointNT_detail_estimate_unsettled();
    return geom_pointNT_detail_estimate_judge(geom_pointNT_detail_estimate_volume(edges), GEOM_DIM == 2 ? 3 : 7);
}

/* Rough tests take less work, but give up on very large, small or flat input. */

#if defined(GEOM_DETAIL_HOST_VECTORS) && !GEOM_PACKED && GEOM_DIM == 2
/* Works on x and y at once, in double. Products of floats stay in its range; those of doubles need a guard and a floor.
 * The area is the difference of two products. If their signs are alike, it errs by less than 2 double eps of their sum,
 * and if not, its sign is sure. */
GEOM_FORCE_INLINE geom_pointNT_detail_estimate_sign
geom_pointNT_detail_estimate_rough_orientation(const geom_pointNT *points)
{
    typedef geom_detail_doubles pair;
    typedef uint64_t words __attribute__((__vector_size__(16)));
    const words magnitude = {0x7fffffffffffffffu, 0x7fffffffffffffffu};
    const pair twice_eps = {4.440892098500626e-16, 4.440892098500626e-16};
    pair corners[3];
    GEOM_FOR (i, 3)
        GEOM_BY_PRECISION(GEOM_DETAIL_WIDEN_PAIR, GEOM_DETAIL_COPY_PAIR)(corners[i], (const geom_real *)&points[i]);
    const pair u = corners[1] - corners[0], v = corners[2] - corners[0], v_swapped = {v[1], v[0]};
#if GEOM_PRECISION == 64
    const pair longest = {GEOM_LONGEST_EDGE, GEOM_LONGEST_EDGE}, least = {GEOM_LEAST_SIZE, GEOM_LEAST_SIZE};
    const pair spans = (pair)((words)u & magnitude) + (pair)((words)v & magnitude);
    if (GEOM_DETAIL_SELDOM(GEOM_DETAIL_LESS_LANES(longest, spans) != 0))
        return geom_pointNT_detail_estimate_unsettled();
#endif
    const pair terms = u * v_swapped, swapped = {terms[1], terms[0]};
    pair error = (pair)((words)(terms + swapped) & magnitude) * twice_eps;
#if GEOM_PRECISION == 64
    error += least;
#endif
    const int larger = GEOM_DETAIL_LESS_LANES(error, terms - swapped);
    const geom_pointNT_detail_estimate_sign sign = {GEOM_FROM_BITS((geom_bits)(larger >> 1) << (GEOM_PRECISION - 1)),
                                                    larger != 0};
    return sign;
}
#elif defined(GEOM_DETAIL_HOST_VECTORS) && !GEOM_PACKED
/* Works on x and y at once. Eight roundings err by less than 5 eps of the product of the columns' spans: the sums of
 * their sizes. Those start from a floor whose cube is well within the normal range. */
GEOM_FORCE_INLINE geom_pointNT_detail_estimate_sign
geom_pointNT_detail_estimate_rough_orientation(const geom_pointNT *points)
{
    /* A pair fills a register, with zeros after two floats: gcc would leave stale numbers there, which could trap. */
    typedef geom_real pair __attribute__((__vector_size__(16)));
    typedef uint64_t words __attribute__((__vector_size__(16)));
    const geom_real least_span = GEOM_CONSTANT(GEOM_BY_PRECISION(1e-10, 1e-96));
    const words signs = {0x8000000000000000u | GEOM_BY_PRECISION(0x80000000u, 0u), 0x8000000000000000u};
    pair corners[GEOM_DIM + 1], edges[GEOM_DIM], turned[GEOM_DIM], spans = {least_span, least_span};
    GEOM_FOR (i, GEOM_DIM + 1) {
#if GEOM_PRECISION == 32
        uint64_t both;
        __builtin_memcpy(&both, &points[i], sizeof both);
        const words filled = {both, 0};
        corners[i] = (pair)filled;
#else
        __builtin_memcpy(&corners[i], &points[i], sizeof(pair));
#endif
    }
    GEOM_FOR (i, GEOM_DIM) {
        const pair edge = corners[i + 1] - corners[0];
#if GEOM_PRECISION == 32
        const pair swapped = {edge[1], edge[0], edge[2], edge[3]};
#else
        const pair swapped = {edge[1], edge[0]};
#endif
        edges[i] = edge;
        turned[i] = swapped;
        spans += (pair)((words)edge & ~signs);
    }
    geom_real z[3], z_span = least_span;
    GEOM_FOR (i, 3) {
        z[i] = points[i + 1].c[2] - points[0].c[2];
        z_span += GEOM_ABS(z[i]);
    }
    if (spans[0] + spans[1] + z_span > GEOM_LONGEST_EDGE)
        return geom_pointNT_detail_estimate_unsettled();
    const pair terms = (z[0] * edges[1] - z[1] * edges[0]) * turned[2] + z[2] * edges[0] * turned[1];
    const geom_real volume = terms[0] - terms[1];
    const geom_real error = spans[0] * spans[1] * z_span * GEOM_CONSTANT(5 * GEOM_EPSILON);
    const geom_pointNT_detail_estimate_sign sign = {volume, GEOM_LESS(error, GEOM_ABS(volume))};
    return sign;
}
#endif

/* The rough test in a sphere bounds a volume's size by 2/9 S^1.5, where S is the sum of all its squares (Carlen, Lieb
 * and Loss, 2006). In a circle, an area's is at most the product of two lengths, so the whole is at most S^2 / 3. S
 * starts from a floor whose cube is normal. */
#define GEOM_LEAST_SQUARES GEOM_CONSTANT(GEOM_BY_PRECISION(1e-12, 1e-100))

/* Whether the last of GEOM_DIM + 2 points is within the sphere through the others: their determinant, measured from it
 * and with their squared distances as a last column. */
GEOM_HELPER geom_pointNT_detail_estimate_sign geom_pointNT_detail_estimate_in_sphere(const geom_pointNT *points,
                                                                                     bool rough)
{
    geom_vectorNT offsets[GEOM_DIM + 1], others[GEOM_DIM];
    geom_real lifts[GEOM_DIM + 1], highest = GEOM_ZERO, squares = GEOM_LEAST_SQUARES;
    GEOM_FOR (i, GEOM_DIM + 1) {
        offsets[i] = geom_pointNT_difference(points[i], points[GEOM_DIM + 1]);
        lifts[i] = geom_vectorNT_detail_unpaired_dot(offsets[i], offsets[i]);
        highest = i == 0 ? lifts[i] : GEOM_MAX(highest, lifts[i]);
    }
    if (geom_pointNT_detail_estimate_is_past(
            highest, GEOM_CONSTANT(GEOM_DIM == 2 ? GEOM_BY_PRECISION(4e18f, 4e153) : GEOM_BY_PRECISION(5e14f, 3e122))))
        return geom_pointNT_detail_estimate_unsettled();
    geom_pointNT_detail_estimate total = {GEOM_ZERO, GEOM_LEAST_SIZE};
    GEOM_FOR (i, GEOM_DIM + 1) {
        GEOM_FOR (j, GEOM_DIM)
            others[j] = offsets[j < i ? j : j + 1];
        const geom_pointNT_detail_estimate volume = geom_pointNT_detail_estimate_volume(others);
        const geom_real term = lifts[i] * volume.value;
        total.value = i == 0 ? term : i % 2 == 0 ? total.value + term : total.value - term;
        total.size += (lifts[i] + GEOM_LEAST_SIZE) * volume.size;
        squares += lifts[i];
    }
    if (rough)
        total.size = squares * squares * (GEOM_DIM == 2 ? GEOM_CONSTANT(0.375) : GEOM_SQRT(squares) / 4);
    return geom_pointNT_detail_estimate_judge(total, GEOM_DIM == 2 ? 10 : 16);
}
#endif

#undef GEOM_LEAST_SIZE
#undef GEOM_LEAST_SQUARES
#undef GEOM_LONGEST_EDGE
