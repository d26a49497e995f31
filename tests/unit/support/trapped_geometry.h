/* The calls of traps_geometry.c, for one dimension and precision. Each is a function of its own, so that no compiler
 * moves its arithmetic past the reading of the flags. */

#define POINT(k) GEOM_POINT_FN(load)(x + (k)*GEOM_DIM, 1)
#define VECTOR(k) GEOM_VECTOR_FN(load)(x + (k)*GEOM_DIM, 1)
#define BOX(k) GEOM_BOX_FN(make)(POINT(k), POINT((k) + 1))
#define SOLID_BOX(k) GEOM_BOX_FN(extend)(GEOM_BOX_FN(extend)(GEOM_BOX_FN(empty)(), POINT(k)), POINT((k) + 1))
#define MAP GEOM_AFFINE_FN(make)(GEOM_TENSOR_FN(load)(x + 2 * GEOM_DIM, 1), VECTOR(0))
#define TRIANGLE GEOM_TRIANGLE_FN(make)(POINT(0), POINT(1), POINT(2))
#define RAY GEOM_RAY_FN(make)(POINT(3), VECTOR(4))
#define FILTER ((geom_filter)(choice % 4))

/* REALS gives numbers, which must be finite for the rule to apply. ANY gives a decision, or a result that stands for
 * one, such as a miss or an empty box. */
#define SHAPE_CALLS(REALS, ANY)                                                                                        \
    ANY(box_merge, GEOM_BOX_FN(merge)(BOX(0), BOX(2)))                                                                 \
    ANY(box_intersect, GEOM_BOX_FN(intersect)(BOX(0), BOX(2)))                                                         \
    REALS(empty_measure, GEOM_BOX_FN(measure)(GEOM_BOX_FN(intersect)(BOX(0), BOX(2))))                                 \
    ANY(empty_transform, GEOM_BOX_FN(transform)(GEOM_BOX_FN(empty)(), MAP))                                            \
    ANY(hit_box, GEOM_RAY_FN(hit_box)(RAY, choice % 4 ? SOLID_BOX(0) : BOX(0)))                                        \
    ANY(hit_empty_box, GEOM_RAY_FN(hit_box)(RAY, GEOM_BOX_FN(intersect)(BOX(0), BOX(1))))                              \
    GEOM_JOIN(CALLS_IN_, GEOM_DIM)(REALS)

#define CALLS_IN_1(REALS)
#define CALLS_IN_2(REALS) REALS(hit_sphere, GEOM_NAME(exit_of)(GEOM_RAY_FN(hit_sphere)(RAY, POINT(0), x[GEOM_DIM])))
#define CALLS_IN_3(REALS)                                                                                              \
    CALLS_IN_2(REALS) REALS(hit_triangle, GEOM_NAME(t_of)(GEOM_RAY_FN(hit_triangle)(RAY, TRIANGLE)))

#define FIELD GEOM_NAME(field_from)(x, choice)
#define FIELD_CALLS(REALS, ANY)                                                                                        \
    REALS(seen_from, GEOM_NAME(seen_from_grid)(FIELD, x).world_to_index)                                               \
    REALS(sample, GEOM_FIELD_FN(sample)(FIELD, FILTER, POINT(0)))                                                      \
    REALS(sample_gradient, GEOM_FIELD_FN(sample_gradient)(FIELD, FILTER, POINT(0)))                                    \
    REALS(scatter, GEOM_NAME(scattered)(FIELD, FILTER, POINT(0), x[NUMBERS - 1]))                                      \
    REALS(spline_sample, GEOM_SPLINE_FN(sample_gradient)(&(GEOM_SPLINE){.coefficients = *FIELD}, POINT(0)))            \
    REALS(texture_sample, GEOM_TEXTURE_FN(sample)(&(GEOM_TEXTURE){.field = *FIELD}, FILTER, POINT(0)))

#if GEOM_DIM > 1
static GEOM_REAL GEOM_NAME(exit_of)(GEOM_PASSAGE passage)
{
    return passage.hit ? passage.exit : 0;
}
#endif

#if GEOM_DIM == 3
static GEOM_REAL GEOM_NAME(t_of)(GEOM_HIT hit)
{
    return hit.hit ? hit.t : 0;
}
#endif

/* Axes of one or two samples, in any modes, and aligned or not. It lasts until the next call. */
static const GEOM_FIELD *GEOM_NAME(field_from)(const GEOM_REAL *x, int choice)
{
    static GEOM_FIELD field;
    static GEOM_REAL samples[NUMBERS / 2]; /* with room for their differences */
    for (int k = 0; k < NUMBERS / 2; k++)
        samples[k] = x[NUMBERS / 2 + k] / 16;
    field = (GEOM_FIELD){.data = samples, .components = 1, .border = x[1] / 16, .origin = POINT(1)};
    for (int a = 0, modes = choice / 4; a < GEOM_DIM; a++, modes /= 5) {
        field.size[a] = choice % 7 == a ? 1 : 2;
        field.stride[a] = 1 << a;
        field.boundary[a] = (geom_boundary)(modes % 5);
        for (int j = 0; j < GEOM_DIM; j++)
            field.world_to_index.c[a][j] = a == j || choice % 3 == 0 ? x[(2 + a) * GEOM_DIM + j] : 0;
    }
    return &field;
}

static GEOM_FIELD GEOM_NAME(seen_from_grid)(const GEOM_FIELD *field, const GEOM_REAL *x)
{
    GEOM_FIELD grid = {.origin = POINT(0)};
    for (int a = 0; a < GEOM_DIM; a++)
        grid.world_to_index.c[a][a] = x[NUMBERS - 1 - a];
    return GEOM_FIELD_FN(seen_from)(field, &grid);
}

static GEOM_REAL GEOM_NAME(scattered)(const GEOM_FIELD *field, geom_filter filter, GEOM_POINT p, GEOM_REAL value)
{
    GEOM_REAL target[NUMBERS / 2] = {0};
    GEOM_FIELD_FN(scatter)(field, filter, p, value, target);
    return target[0];
}

#define DEFINE(name, expression, gives_reals)                                                                          \
    static size_t GEOM_NAME(call_##name)(const void *numbers, int choice, void *answer)                                \
    {                                                                                                                  \
        const GEOM_REAL *x = numbers;                                                                                  \
        (void)choice;                                                                                                  \
        const __typeof__(expression) result = expression;                                                              \
        memcpy(answer, &result, sizeof result);                                                                        \
        return (gives_reals) ? sizeof result : 0;                                                                      \
    }
#define DEFINE_REALS(name, expression) DEFINE(name, expression, true)
#define DEFINE_ANY(name, expression) DEFINE(name, expression, false)
SHAPE_CALLS(DEFINE_REALS, DEFINE_ANY)
FIELD_CALLS(DEFINE_REALS, DEFINE_ANY)

static void GEOM_NAME(try_each)(const volatile call *calls, const arguments *given)
{
    GEOM_REAL numbers[NUMBERS], answer[NUMBERS];
    for (int k = 0; k < NUMBERS; k++)
        numbers[k] = (GEOM_REAL)given->numbers[k];
    for (; calls->name != NULL; calls++) {
        feclearexcept(TRAPPED);
        const size_t bytes = calls->make(numbers, given->choice, answer);
        const int raised = fetestexcept(TRAPPED);
        bool is_finite = true;
        for (size_t k = 0; k < bytes / sizeof *answer; k++)
            is_finite &= GEOM_SCALAR_FN(detail_is_finite)(answer[k]) != 0;
        if (is_finite)
            require_no_exception(calls->name, raised, given);
    }
}

#define LIST(name, expression) {#name, GEOM_NAME(call_##name)},

static void GEOM_NAME(try_shapes)(const arguments *given)
{
    static const call calls[] = {SHAPE_CALLS(LIST, LIST){NULL, NULL}};
    GEOM_NAME(try_each)(calls, given);
}

static void GEOM_NAME(try_fields)(const arguments *given)
{
    static const call calls[] = {FIELD_CALLS(LIST, LIST){NULL, NULL}};
    GEOM_NAME(try_each)(calls, given);
}
