/* The operations that treat a point, vector, tensor, sym or symmap as a list of numbers. The including body
 * defines:
 *
 *   geom_self          the type's name without dimension and precision
 *   GEOM_STEP          the type that is added to it
 *   GEOM_COUNT         how many numbers it stores
 *   GEOM_AT(a, k)      the k-th of them
 *   GEOM_COPIES(k)     how many components that one stands for
 *   GEOM_RANK          how many indices a component has
 *   GEOM_PLACE(i, j)   for rank 2, the k of row i and column j
 */

GEOM_HELPER geom_selfNT geom_selfNT_detail_filled(geom_real x)
{
    geom_selfNT a;
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) = x;
    return a;
}

GEOM_HELPER geom_selfNT geom_selfNT_detail_select(geom_mask mask, geom_selfNT a, geom_selfNT b)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) = GEOM_SELECT(mask, GEOM_AT(a, k), GEOM_AT(b, k));
    return a;
}

/* For a rare path's argument. Given the struct itself, gcc would keep it in memory on the common path too. */
GEOM_HELPER geom_selfNT geom_selfNT_detail_copy(geom_selfNT a)
{
    geom_selfNT copy;
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(copy, k) = GEOM_AT(a, k);
    return copy;
}

GEOM_HELPER geom_selfNT geom_selfNT_detail_pinned(geom_selfNT a)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) = geom_scalarT_detail_pinned(GEOM_AT(a, k));
    return a;
}

GEOM_HELPER geom_real geom_selfNT_detail_largest_binade(geom_selfNT a)
{
    geom_real largest = geom_scalarT_detail_binade(GEOM_AT(a, 0));
    GEOM_FOR (k, GEOM_COUNT - 1)
        largest = geom_scalarT_detail_larger_binade(largest, geom_scalarT_detail_binade(GEOM_AT(a, k + 1)));
    return largest;
}

GEOM_HELPER geom_scalarT_detail_unit geom_selfNT_detail_unit(geom_selfNT a)
{
    return geom_scalarT_detail_unit_for(geom_selfNT_detail_largest_binade(a));
}

/* It compares no NaN, so it raises no exception. */
GEOM_HELPER geom_mask geom_selfNT_detail_all_finite(geom_selfNT a)
{
    return geom_scalarT_detail_is_finite(geom_selfNT_detail_largest_binade(a));
}

GEOM_HELPER geom_selfNT geom_selfNT_detail_poisoned(geom_selfNT a, geom_scalarT_detail_unit unit)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) += unit.poison;
    return a;
}

/* These two visit every place: a run-time subscript would move the struct from a GPU's registers to its stack. */
GEOM_HELPER geom_real geom_selfNT_detail_at(geom_selfNT a, int place)
{
    geom_real x = GEOM_NAN;
    GEOM_FOR (k, GEOM_COUNT) {
        const geom_real component = GEOM_AT(a, k); /* read on every path, or nvcc folds the reads into a subscript */
        x = k == place ? component : x;
    }
    return x;
}

GEOM_HELPER geom_selfNT geom_selfNT_detail_with_at(geom_selfNT a, int place, geom_real x)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) = k == place ? x : GEOM_AT(a, k);
    return a;
}

#if GEOM_RANK == 1
/** Component @p i of @p a. @pre 0 ≤ @p i < dimension. */
GEOM_PLAIN geom_real geom_selfNT_get(geom_selfNT a, int i)
{
    GEOM_ASSERT(0 <= i && i < GEOM_DIM);
    return geom_selfNT_detail_at(a, i);
}

/** A copy of @p a whose component @p i is @p x. @pre 0 ≤ @p i < dimension. */
GEOM_PLAIN geom_selfNT geom_selfNT_with(geom_selfNT a, int i, geom_real x)
{
    GEOM_ASSERT(0 <= i && i < GEOM_DIM);
    return geom_selfNT_detail_with_at(a, i, x);
}

#if GEOM_DIM == 1
/** Builds one from its component. */
GEOM_PLAIN geom_selfNT geom_selfNT_make(geom_real x)
{
    geom_selfNT a = {{x}};
    return a;
}
#elif GEOM_DIM == 2
/** Builds one from its components. */
GEOM_PLAIN geom_selfNT geom_selfNT_make(geom_real x, geom_real y)
{
    geom_selfNT a = {{x, y}};
    return a;
}
#else
/** Builds one from its components. */
GEOM_PLAIN geom_selfNT geom_selfNT_make(geom_real x, geom_real y, geom_real z)
{
    geom_selfNT a = {{x, y, z}};
    return a;
}
#endif

/** One along axis @p i and zero along the others. @pre 0 ≤ @p i < dimension. */
GEOM_PLAIN geom_selfNT geom_selfNT_unit_vector(int i)
{
    return geom_selfNT_with(geom_selfNT_detail_filled(GEOM_ZERO), i, GEOM_ONE);
}

/** @p a + @p t (@p b − @p a): exactly @p a at 0, @p b at 1, and @p a for any finite @p t if the two are equal. */
GEOM_API geom_selfNT geom_selfNT_lerp(geom_selfNT a, geom_selfNT b, geom_real t)
{
    /* Stepping from the nearer end makes both ends exact. Ends of opposite sign may be too far apart to subtract. */
    geom_mask from_a = GEOM_LESS(t, GEOM_CONSTANT(0.5));
    geom_real fraction = GEOM_SELECT(from_a, t, t - 1);
    geom_selfNT step;
    geom_real reach = GEOM_ZERO;
    GEOM_FOR (i, GEOM_DIM) {
        step.c[i] = b.c[i] - a.c[i];
        reach = i == 0 ? GEOM_ABS(step.c[i]) : reach + GEOM_ABS(step.c[i]);
    }
    if (GEOM_DETAIL_SELDOM(!GEOM_ALL(GEOM_LESS(reach, GEOM_INFINITY)))) {
        GEOM_FOR (i, GEOM_DIM) {
            const geom_mask in_range = geom_scalarT_detail_is_finite(step.c[i]);
            step.c[i] = fraction * GEOM_SELECT(in_range, step.c[i], b.c[i] / 2 - a.c[i] / 2) *
                        GEOM_SELECT(in_range, GEOM_ONE, GEOM_CONSTANT(2));
        }
    } else {
        GEOM_FOR (i, GEOM_DIM)
            step.c[i] *= fraction;
    }
    geom_selfNT between = geom_selfNT_detail_select(from_a, a, b);
    GEOM_FOR (i, GEOM_DIM)
        between.c[i] += step.c[i];
    return between;
}
#elif GEOM_RANK == 2
GEOM_HELPER int geom_selfNT_detail_place(int i, int j)
{
    GEOM_ASSERT(0 <= i && i < GEOM_DIM);
    GEOM_ASSERT(0 <= j && j < GEOM_DIM);
    return 0 <= i && i < GEOM_DIM && 0 <= j && j < GEOM_DIM ? GEOM_PLACE(i, j) : -1;
}

/** The component of @p a in row @p i and column @p j. @pre 0 ≤ @p i, @p j < dimension. */
GEOM_PLAIN geom_real geom_selfNT_get(geom_selfNT a, int i, int j)
{
    return geom_selfNT_detail_at(a, geom_selfNT_detail_place(i, j));
}

/** A copy of @p a with @p x in row @p i and column @p j; a symmetric tensor stays symmetric.
 * @pre 0 ≤ @p i, @p j < dimension. */
GEOM_PLAIN geom_selfNT geom_selfNT_with(geom_selfNT a, int i, int j, geom_real x)
{
    return geom_selfNT_detail_with_at(a, geom_selfNT_detail_place(i, j), x);
}

/** The identity, I. */
GEOM_PLAIN geom_selfNT geom_selfNT_identity(void)
{
    geom_selfNT a = geom_selfNT_detail_filled(GEOM_ZERO);
    GEOM_FOR (i, GEOM_DIM)
        GEOM_AT(a, GEOM_PLACE(i, i)) = GEOM_ONE;
    return a;
}

/** The sum of the diagonal of @p a. */
GEOM_PLAIN geom_real geom_selfNT_trace(geom_selfNT a)
{
    geom_real sum = GEOM_AT(a, 0);
    GEOM_FOR (i, GEOM_DIM - 1)
        sum += GEOM_AT(a, GEOM_PLACE(i + 1, i + 1));
    return sum;
}
#endif

/** @p a + @p b. */
GEOM_PLAIN geom_selfNT geom_selfNT_add(geom_selfNT a, GEOM_STEP b)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) += GEOM_AT(b, k);
    return a;
}

/** @p a − @p b. */
GEOM_PLAIN geom_selfNT geom_selfNT_sub(geom_selfNT a, GEOM_STEP b)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) -= GEOM_AT(b, k);
    return a;
}

/** −@p a. */
GEOM_PLAIN geom_selfNT geom_selfNT_negate(geom_selfNT a)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) = -GEOM_AT(a, k);
    return a;
}

/** Each component of @p a times @p factor. */
GEOM_PLAIN geom_selfNT geom_selfNT_scale(geom_selfNT a, geom_real factor)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) *= factor;
    return a;
}

/** Each component of @p a over @p divisor, correctly rounded. */
GEOM_PLAIN geom_selfNT geom_selfNT_divide(geom_selfNT a, geom_real divisor)
{
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) = GEOM_DIVIDE(GEOM_AT(a, k), divisor);
    return a;
}

GEOM_HELPER geom_real geom_selfNT_detail_inner(geom_selfNT a, geom_selfNT b)
{
    geom_real sum = GEOM_AT(a, 0) * GEOM_AT(b, 0);
    GEOM_FOR (k, GEOM_COUNT - 1)
        sum += GEOM_AT(a, k + 1) * GEOM_AT(b, k + 1) * GEOM_CONSTANT(GEOM_COPIES(k + 1));
    return sum;
}

/** The squared norm: the plain sum of the squares of all components. */
GEOM_PLAIN geom_real geom_selfNT_square(geom_selfNT a)
{
    return geom_selfNT_detail_inner(a, a);
}

/** Whether all components compare equal with `==`: −0 equals +0, and NaN equals nothing. */
GEOM_API geom_truth geom_selfNT_equal(geom_selfNT a, geom_selfNT b)
{
    geom_mask same = GEOM_EQUAL(GEOM_AT(a, 0), GEOM_AT(b, 0));
    GEOM_FOR (k, GEOM_COUNT - 1)
        same &= GEOM_EQUAL(GEOM_AT(a, k + 1), GEOM_AT(b, k + 1));
    return same;
}

#define GEOM_SPACE_BODY "algebra/load_store.h"
#include "../each_space.h"

/* Both conversions wait for the pass for double, when both types are known. */
#if GEOM_PRECISION == 64 && !GEOM_PACKED

/** @p a with each component rounded to float. */
GEOM_PLAIN geom_selfNf geom_selfNT_to_float(geom_selfNT a)
{
    geom_selfNf rounded;
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(rounded, k) = (float)GEOM_AT(a, k);
    return rounded;
}

/** @p a in double, exactly. */
GEOM_PLAIN geom_selfNT geom_selfNf_to_double(geom_selfNf a)
{
    geom_selfNT widened;
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(widened, k) = (double)GEOM_AT(a, k);
    return widened;
}

#endif

/* A point has no zero and no length. */
#ifndef GEOM_SELF_IS_POINT
/** All components zero. */
GEOM_PLAIN geom_selfNT geom_selfNT_zero(void)
{
    return geom_selfNT_detail_filled(GEOM_ZERO);
}

GEOM_RARE geom_real geom_selfNT_detail_rescaled_norm(geom_selfNT a)
{
    geom_scalarT_detail_unit unit = geom_selfNT_detail_unit(a);
    GEOM_FOR (k, GEOM_COUNT)
        GEOM_AT(a, k) = geom_scalarT_detail_unpaired(GEOM_AT(a, k) * unit.reciprocal);
    return GEOM_SQRT(geom_selfNT_square(a)) * unit.size;
}

/** The Euclidean norm, for a tensor the Frobenius norm, within 3 eps. Nothing overflows or underflows on the way. */
GEOM_API geom_real geom_selfNT_norm(geom_selfNT a)
{
    geom_real square = geom_selfNT_square(a);
    geom_real norm = GEOM_SQRT(square);
    geom_mask safe = geom_scalarT_detail_is_safe_square(square);
    return GEOM_ALL(safe) ? norm : GEOM_SELECT(safe, norm, geom_selfNT_detail_rescaled_norm(a));
}
#endif

#undef geom_self
#undef GEOM_SELF_IS_POINT
#undef GEOM_STEP
#undef GEOM_COUNT
#undef GEOM_AT
#undef GEOM_COPIES
#undef GEOM_RANK
#undef GEOM_PLACE
