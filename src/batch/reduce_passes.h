/* A reduction on the host, for one dimension and precision. */
#include "fold.h"

typedef struct {
    geom_batch_operation operation;
    geom_fold_kind kind;
    geom_chunks chunks;
    const GEOM_POINT *points, *partners;
    const GEOM_REAL *weights;
    GEOM_FOLD_FN(frame) frame;
    GEOM_REAL shares[GEOM_MOST_TERMS][GEOM_MOST_CHUNKS];
} GEOM_NAME(pass);

static GEOM_REAL GEOM_NAME(combine_by_halving)(geom_fold_kind kind, int term, GEOM_REAL *items, size_t count)
{
    for (size_t half = GEOM_MOST_CHUNKS / 2; half > 0; half /= 2) {
        for (size_t i = 0; i + half < count; i++)
            items[i] = GEOM_FOLD_FN(combine)(kind, term, items[i], items[i + half]);
        count = count < half ? count : half;
    }
    return count > 0 ? items[0] : GEOM_FOLD_FN(nothing)(kind, term);
}

/* Records a chunk's shares, and says whether a sum overflowed. */
static bool GEOM_NAME(fold_chunk_at_scale)(GEOM_NAME(pass) * pass, size_t chunk, bool shrunk)
{
    size_t length = geom_chunk_length(pass->chunks, chunk);
    GEOM_REAL lanes[GEOM_MOST_TERMS][GEOM_FOLD_LANES];
    if (length > 0) {
        const size_t first = chunk * pass->chunks.length;
        const geom_fold_arrays arrays = {pass->points + first, pass->partners == NULL ? NULL : pass->partners + first,
                                         pass->weights == NULL ? NULL : pass->weights + first};
        geom_detail_simd_loops(GEOM_BATCH_TYPE_INDEX)->fold(pass->kind, length, arrays, &pass->frame, shrunk, lanes);
    }

    bool overflowed = false;
    for (int term = 0; term < GEOM_FOLD_FN(terms)(pass->kind); term++) {
        GEOM_REAL total = GEOM_NAME(combine_by_halving)(pass->kind, term, lanes[term],
                                                        length < GEOM_FOLD_LANES ? length : GEOM_FOLD_LANES);
        /* Only what overflowed is redone: shrinking could make the other axes underflow. */
        if (!shrunk || GEOM_FOLD_FN(has_overflowed)(pass->kind, pass->shares[term][chunk]))
            pass->shares[term][chunk] =
                GEOM_FOLD_FN(share)(pass->kind, term, total, (GEOM_REAL)pass->chunks.share, shrunk);
        overflowed |= GEOM_FOLD_FN(has_overflowed)(pass->kind, total);
    }
    return overflowed;
}

static void GEOM_NAME(fold_chunk)(void *pass, size_t chunk)
{
    if (GEOM_NAME(fold_chunk_at_scale)(pass, chunk, false))
        GEOM_NAME(fold_chunk_at_scale)(pass, chunk, true);
}

static void GEOM_NAME(run_pass)(GEOM_NAME(pass) * pass, geom_fold_kind kind, int threads, GEOM_REAL *result)
{
    const geom_chunks chunks = pass->chunks;
    pass->kind = kind;
    GEOM_REAL totals[GEOM_MOST_TERMS] = {0};
    if (GEOM_FOLD_FN(is_needed)(kind, &pass->frame)) {
        geom_detail_pool_run(chunks.count < FEWEST_CHUNKS_FOR_THREADS ? 1 : threads, chunks.count,
                             GEOM_NAME(fold_chunk), pass);
        for (int term = 0; term < GEOM_FOLD_FN(terms)(kind); term++)
            totals[term] = GEOM_NAME(combine_by_halving)(kind, term, pass->shares[term], chunks.count);
    }
    GEOM_FOLD_FN(finish)(pass->operation, kind, totals, pass->frame, chunks, result);
}

static void GEOM_NAME(reduce)(const geom_batch_job *job, int threads)
{
    GEOM_NAME(pass) pass;
    pass.operation = job->operation;
    pass.chunks = geom_cut_into_chunks(job->n);
    pass.points = job->inputs[0].data;
    pass.partners = job->inputs[1].data;
    pass.weights = job->inputs[2].data;
    pass.frame = GEOM_FOLD_FN(first_frame)(job->n, pass.points);
    for (int i = 0, last = geom_pass_count(job->operation) - 1; i <= last; i++) {
        void *result = i == last ? job->output : &pass.frame;
        GEOM_NAME(run_pass)(&pass, geom_fold_of_pass(job->operation, i), threads, result);
    }
}
