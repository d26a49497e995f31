/* The first pass over a block of points: their weights, and where their taps are. */

/* A row is the taps that differ only on the row axis, which is the first or the last. Its number comes from its taps j
 * and k on the other axes, in their order. */
#define OTHER_AXIS(row_axis, n) GEOM_AXIS_OR_LAST((n) + ((row_axis) == 0))
#define ROW_COUNT(taps) (GEOM_TAPS_ON(1, taps) * GEOM_TAPS_ON(2, taps))
#define ROW_NUMBER(j, k, taps) ((j) + (k)*GEOM_TAPS_ON(1, taps))

/* One pack of points. The masks have a bit for each. */
typedef struct {
    geom_fieldNT_detail_stencil stencil;                /* only what a later pass reads is set */
    geom_packT_offsets rows[ROW_COUNT(GEOM_MOST_TAPS)]; /* where each starts */
    int rare;                                           /* left to the scalar loop */
    int in_rows;                                        /* its rows can be loaded whole */
    int in_slab;                                        /* it has a tap in the slab */
} locatedNT;

typedef struct {
    geom_fieldNT field;
    geom_detail_rule rules[GEOM_DIM];
    bool with_slopes;
    int row_axis;
    geom_slab slab;
    double strides[GEOM_DIM];
    geom_vectorNT low, high; /* index coordinates between these have whole rows, clear of every end and in the slab */
} locatorNT;

static locatorNT locator_forNT(const geom_job *job, int row_axis, geom_slab slab)
{
    locatorNT locator = {.field = field_ofNT(&job->field),
                         .with_slopes = job->operation == GEOM_FIELD_GRADIENTS,
                         .row_axis = row_axis,
                         .slab = slab};
    const double reach = job->taps / 2.0 - 1, spare = ROW_WIDTH(job->taps) - job->taps;
    GEOM_FOR (a, GEOM_DIM) {
        const geom_detail_rule rule =
            geom_detail_rule_for(job->field.boundary[a], job->field.size[a], job->field.margin[a]);
        locator.rules[a] = rule;
        locator.strides[a] = (double)job->field.stride[a];
        locator.low.c[a] = GEOM_CONSTANT((double)(a == slab.axis ? slab.low : rule.lowest) + reach);
        locator.high.c[a] =
            GEOM_CONSTANT((double)(a == slab.axis ? slab.high : rule.highest) - reach - (a == row_axis ? spare : 0));
    }
    return locator;
}

/* How far x tap i of one point is from its first. */
GEOM_HELPER int64_t way_along_xNT(const locatedNT *located, int64_t stride, int i, int lane)
{
    const geom_index *index = located->stencil.axis[0].index;
    return i == 0 ? 0 : (int64_t)(index[i][lane] - index[0][lane]) * stride;
}

/* A last pack that is not full repeats its first point. */
GEOM_HELPER geom_pointNT load_pointsNT(const geom_number *points, size_t left)
{
    geom_number padded[GEOM_LANES * GEOM_DIM];
    if (__builtin_expect(left < GEOM_LANES, 0)) {
        for (size_t i = 0; i < GEOM_LANES; i++)
            memcpy(padded + i * GEOM_DIM, points + (i < left ? i : 0) * GEOM_DIM, GEOM_DIM * sizeof *points);
        points = padded;
    }
    geom_pointNT p;
    geom_packT_read(&p, sizeof p, points, 0, GEOM_TRAFFIC_CACHED);
    return p;
}

/* Whether an axis's taps are consecutive in memory, and a row of them has nothing beyond `last`. */
GEOM_HELPER int in_rowsNT(int taps, const geom_scalarT_detail_axis *axis, int64_t stride, int64_t last)
{
    geom_mask together = GEOM_EQUAL(axis->index[taps - 1], axis->index[0] + GEOM_CONSTANT(taps - 1));
    if (ROW_WIDTH(taps) > taps)
        together &= GEOM_LESS(axis->index[taps - 1], GEOM_CONSTANT(last));
    return stride == 1 || taps == 1 ? geom_packT_detail_mask_bits(together) : 0;
}

/* A row beyond the slab loses its weight and moves inside, where no other thread writes. Taps along x can't move. */
GEOM_HELPER void keep_to_slabNT(int taps, geom_scalarT_detail_axis *axis, bool is_x, geom_slab slab, locatedNT *located)
{
    geom_scalarT_detail_axis_keep(axis, taps, slab.low, slab.high);
    const geom_real low = GEOM_CONSTANT(slab.low), high = GEOM_CONSTANT(slab.high);
    geom_real kept = GEOM_ZERO;
    GEOM_FOR_TAPS (k, taps) {
        kept += axis->weight[k];
        if (is_x) /* short of `high`, as a row may have a spare number */
            located->in_rows &=
                geom_packT_detail_mask_bits(GEOM_AT_MOST(low, axis->index[k]) & GEOM_LESS(axis->index[k], high));
        else
            axis->index[k] = geom_INDEX_clamp(axis->index[k], slab.low, slab.high);
    }
    located->in_slab = geom_packT_detail_mask_bits(GEOM_LESS(GEOM_ZERO, kept));
}

GEOM_HELPER int row_axis_ofNT(const locatorNT *locator)
{
    return locator->row_axis == 0 ? 0 : GEOM_DIM - 1;
}

GEOM_HELPER void keep_axisNT(int taps, const locatorNT *locator, int a, const geom_scalarT_detail_axis *axis,
                             locatedNT *located)
{
    geom_scalarT_detail_axis *kept = &located->stencil.axis[a];
    kept->first = axis->first;
    kept->outside = axis->outside;
    GEOM_FOR_TAPS (k, taps) {
        kept->weight[k] = axis->weight[k];
        if (a == row_axis_ofNT(locator))
            kept->index[k] = axis->index[k];
    }
    if (locator->with_slopes) {
        kept->outside_slope = axis->outside_slope;
        GEOM_FOR_TAPS (k, taps)
            kept->slope[k] = axis->slope[k];
    }
}

GEOM_HELPER bool is_interiorNT(const locatorNT *locator, geom_vectorNT index)
{
    geom_mask is_interior = ~GEOM_NEVER;
    GEOM_FOR (a, GEOM_DIM)
        is_interior &= GEOM_AT_MOST(locator->low.c[a], index.c[a]) & GEOM_LESS(index.c[a], locator->high.c[a]);
    return GEOM_ALL(is_interior);
}

/* Most packs need no boundary rule, and have evenly spaced rows. */
GEOM_HELPER void locate_interiorNT(int taps, const locatorNT *locator, geom_vectorNT index, locatedNT *located)
{
    const int64_t *stride = locator->field.stride;
    const int row_axis = row_axis_ofNT(locator);
    geom_index first[GEOM_DIM];
    GEOM_FOR (a, GEOM_DIM) {
        geom_real t;
        const geom_real cell = geom_scalarT_detail_axis_cell(taps, index.c[a], &t);
        const geom_scalarT_detail_axis axis = geom_scalarT_detail_axis_around(taps, cell, t);
        keep_axisNT(taps, locator, a, &axis, located);
        first[a] = axis.first;
    }
    geom_packT_offsets start;
    geom_packT_offsets_set(GEOM_DIM, first, locator->strides, &start);
    GEOM_FOR_PLANE (j, k, taps)
        GEOM_FOR (part, OFFSET_PARTS)
            located->rows[ROW_NUMBER(j, k, taps)].parts[part] =
                start.parts[part] + j * stride[OTHER_AXIS(row_axis, 0)] + k * stride[OTHER_AXIS(row_axis, 1)];
    located->rare = 0;
    located->in_rows = stride[row_axis] == 1 || taps == 1 ? (1 << GEOM_LANES) - 1 : 0;
    located->in_slab = (1 << GEOM_LANES) - 1;
}

GEOM_HELPER void locate_anywhereNT(int taps, const locatorNT *locator, geom_vectorNT index, locatedNT *located)
{
    const geom_fieldNT *field = &locator->field;
    geom_real distance = GEOM_ABS(index.c[0]);
    GEOM_FOR (a, GEOM_DIM - 1)
        distance += GEOM_ABS(index.c[a + 1]);
    const geom_mask small = GEOM_LESS(distance, GEOM_CONSTANT(GEOM_DETAIL_SMALL_POSITION(sizeof(geom_number))));
    index = geom_vectorNT_detail_select(small, index, geom_vectorNT_zero());
    located->rare = geom_packT_detail_mask_bits(small) ^ ((1 << GEOM_LANES) - 1);
    located->in_slab = (1 << GEOM_LANES) - 1;

    const int row_axis = row_axis_ofNT(locator);
    geom_packT_offsets along[GEOM_DIM][GEOM_MOST_TAPS];
    GEOM_FOR (a, GEOM_DIM) {
        const geom_detail_rule rule = locator->rules[a];
        geom_scalarT_detail_axis axis = geom_scalarT_detail_axis_at(rule, taps, index.c[a]);
        if (a == row_axis)
            located->in_rows = in_rowsNT(taps, &axis, field->stride[a], rule.highest);
        if (a == locator->slab.axis)
            keep_to_slabNT(taps, &axis, a == 0, locator->slab, located);
        keep_axisNT(taps, locator, a, &axis, located);
        GEOM_FOR_TAPS (k, taps)
            if (k == 0 || a != row_axis)
                geom_packT_offsets_set(1, &axis.index[k], &locator->strides[a], &along[a][k]);
    }
    GEOM_FOR_PLANE (j, k, taps) {
        const int tap[] = {j, k};
        GEOM_FOR (part, OFFSET_PARTS) {
            geom_packT_offsets_part row = along[row_axis][0].parts[part];
            GEOM_FOR (n, GEOM_DIM - 1)
                row += along[OTHER_AXIS(row_axis, n)][tap[n]].parts[part];
            located->rows[ROW_NUMBER(j, k, taps)].parts[part] = row;
        }
    }
}

GEOM_HELPER void locate_withNT(int taps, const locatorNT *locator, const geom_number *points, size_t count,
                               locatedNT *restrict block)
{
    for (size_t done = 0; done < count; done += GEOM_LANES) {
        prefetch(points, (done + 4 * BLOCK_POINTS) / GEOM_LANES, (int)sizeof(geom_pointNT));
        const geom_vectorNT index =
            geom_fieldNT_detail_plain_index(&locator->field, load_pointsNT(points + done * GEOM_DIM, count - done));
        if (is_interiorNT(locator, index))
            locate_interiorNT(taps, locator, index, block++);
        else
            locate_anywhereNT(taps, locator, index, block++);
    }
}

static __attribute__((noinline)) void locateNT(int taps, const locatorNT *restrict locator, const geom_number *points,
                                               size_t count, locatedNT *restrict block)
{
    GEOM_WITH_CONSTANT_TAPS(taps, locate_withNT, locator, points, count, block);
}
