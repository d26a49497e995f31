/* Samples blocks of located points. */

/* Writes up to a pack of results, of `width` numbers each. */
GEOM_INLINE void GEOM_NAME(store_results)(GEOM_SAMPLE sample, int width, size_t left, int64_t step,
                                          GEOM_NUMBER *results)
{
    GEOM_NUMBER together[LANES * (1 + GEOM_DIM)];
    const bool direct = step == 1 && left >= LANES;
    PACK_FN(store)((const GEOM_REAL *)&sample, width, direct ? results : together, false);
    for (int lane = 0; !direct && lane < LANES && (size_t)lane < left; lane++)
        memcpy(results + lane * step * width, together + lane * width, (size_t)width * sizeof *results);
}

/* One component. Points whose sums are not finite become rare. */
GEOM_INLINE void GEOM_NAME(sample_block)(int taps, bool with_gradient, const GEOM_FIELD *field, int64_t highest_x,
                                         const GEOM_NUMBER *data, LOCATED *block, const LOCATED *next, size_t count,
                                         int64_t step, GEOM_NUMBER *results)
{
    const int width = with_gradient ? 1 + GEOM_DIM : 1;
    const bool has_windows = taps > 1 && field->stride[0] == 1 && field->size[0] >= WINDOW_WIDTH(taps);
    const bool is_sweep = taps > 2 && GEOM_NAME(is_sweep)(next); /* fewer rows are cheap enough to ask for */
    for (size_t pack = 0; pack * LANES < count; pack++) {
        if (is_sweep)
            GEOM_NAME(prefetch_around)(taps, field, data, &next[pack]);
        const LOCATED *upcoming = is_sweep ? NULL : &next[pack];
        PLANE_SUMS sums;
        if (has_windows)
            GEOM_NAME(sum_by_windows)(taps, with_gradient, data, highest_x, &block[pack], upcoming, &sums);
        else
            GEOM_NAME(sum_by_taps)(taps, with_gradient, data, &block[pack], upcoming, &sums);
        GEOM_FOR_TAPS (i, taps)
            sums.of[1][i] = sums.of[0][i];

        const GEOM_STENCIL *stencil = &block[pack].stencil;
        const GEOM_SAMPLE total = GEOM_STENCIL_FN(total)(stencil, taps, with_gradient, &sums);
        const GEOM_SAMPLE sample = GEOM_STENCIL_FN(finish)(stencil, field, taps, with_gradient, total);
        const GEOM_MASK settled = GEOM_STENCIL_FN(is_settled)(stencil, field, taps, with_gradient, total, sample);
        block[pack].rare |= PACK_FN(mask_bits)(settled) ^ ((1 << LANES) - 1);
        GEOM_NAME(store_results)
        (sample, width, count - pack * LANES, step, results + (int64_t)(pack * LANES) * step * width);
    }
}

static void GEOM_NAME(sample)(const geom_field_job *job, geom_sample_run run)
{
    const bool with_gradient = job->operation == GEOM_FIELD_GRADIENTS;
    const GEOM_NAME(locator)
        locator = {GEOM_NAME(field_of)(&job->field), job->field.margin, with_gradient, {.axis = -1}};
    const GEOM_FIELD *field = &locator.field;
    const int64_t width = with_gradient ? 1 + GEOM_DIM : 1;
    const geom_detail_rule x = geom_detail_rule_for(field->boundary[0], field->size[0], locator.margins[0]);
    LOCATED blocks[2][BLOCK_PACKS];
    GEOM_NAME(locate)(job->taps, &locator, run.points, run.count < BLOCK_POINTS ? run.count : BLOCK_POINTS, blocks[0]);
    for (size_t done = 0; done < run.count; done += BLOCK_POINTS) {
        const size_t count = run.count - done < BLOCK_POINTS ? run.count - done : BLOCK_POINTS;
        const GEOM_NUMBER *points = (const GEOM_NUMBER *)run.points + done * GEOM_DIM;
        GEOM_NUMBER *results = (GEOM_NUMBER *)run.results + (int64_t)done * run.point_step * width;
        LOCATED *block = blocks[done / BLOCK_POINTS % 2], *next = blocks[1 - done / BLOCK_POINTS % 2];
        const size_t left = run.count - done - count;
        GEOM_NAME(locate)
        (job->taps, &locator, points + count * GEOM_DIM, left < BLOCK_POINTS ? left : BLOCK_POINTS, next);
        if (left < BLOCK_POINTS)
            next = block;

        for (int64_t c = 0; c < field->components; c++) {
            const GEOM_NUMBER *data = field->data + c * field->component_stride;
            GEOM_NUMBER *of_component = results + c * run.component_step * width;
            if (with_gradient)
                GEOM_WITH_CONSTANT_TAPS(job->taps, GEOM_NAME(sample_block), true, field, x.highest, data, block, next,
                                        count, run.point_step, of_component);
            else
                GEOM_WITH_CONSTANT_TAPS(job->taps, GEOM_NAME(sample_block), false, field, x.highest, data, block, next,
                                        count, run.point_step, of_component);
        }

        for (size_t pack = 0; pack * LANES < count; pack++) {
            for (int rare = block[pack].rare; rare != 0; rare &= rare - 1) {
                const size_t i = pack * LANES + (size_t)__builtin_ctz((unsigned)rare);
                const geom_sample_run one = {i < count, points + i * GEOM_DIM,
                                             results + (int64_t)i * run.point_step * width, 0, run.component_step};
                geom_detail_point_loops[job->type_index]->sample(job, one);
            }
        }
    }
}
