/* The kernels of the reductions, for one dimension and precision. */
#include "../batch/fold.h"

static_assert(sizeof(GEOM_FOLD_FN(frame)) <= GEOM_MOST_FRAME_NUMBERS * sizeof(double), "a frame fits its memory");

static __device__ __forceinline__ GEOM_FOLD_FN(frame) GEOM_NAME(frame_of)(const pass &work)
{
    if (work.frame != NULL)
        return *(const GEOM_FOLD_FN(frame) *)work.frame;
    return GEOM_FOLD_FN(first_frame)(work.chunks.n, (const GEOM_POINT *)work.arrays.points);
}

/* Some rows of a chunk, staged. A row has an item for each lane. */
template <bool of_pairs>
struct __align__(16) GEOM_NAME(tile)
{
    static constexpr int rows = tile_rows(sizeof(GEOM_POINT)), length = rows * GEOM_FOLD_LANES;
    GEOM_POINT points[length];

    __device__ __forceinline__ void load(geom_fold_arrays arrays, size_t start, int count)
    {
        begin_loading<length>(points, arrays.points, start, count);
    }

    __device__ __forceinline__ GEOM_FOLD_FN(item) at(geom_fold_arrays, int i) const
    {
        return {points[i], GEOM_POINT_FN(origin)(), 1};
    }
};

template <>
struct __align__(16) GEOM_NAME(tile)<true>
{
    static constexpr int rows = tile_rows(GEOM_PAIR_COUNT * sizeof(GEOM_REAL)), length = rows * GEOM_FOLD_LANES;
    GEOM_POINT points[length], partners[length];
    GEOM_REAL weights[length];

    __device__ __forceinline__ void load(geom_fold_arrays arrays, size_t start, int count)
    {
        begin_loading<length>(points, arrays.points, start, count);
        begin_loading<length>(partners, arrays.partners, start, count);
        if (arrays.weights != NULL)
            begin_loading<length>(weights, arrays.weights, start, count);
    }

    __device__ __forceinline__ GEOM_FOLD_FN(item) at(geom_fold_arrays arrays, int i) const
    {
        return {points[i], partners[i], arrays.weights != NULL ? weights[i] : 1};
    }
};

/* Calls visit(item) on this lane's items of the block's chunk, in order. One tile loads while the other is visited. */
template <typename Tile, typename Visit>
static __device__ __forceinline__ void GEOM_NAME(visit_lane)(const pass &work, Tile (&tiles)[2], Visit visit)
{
    const size_t first = blockIdx.x * work.chunks.length, length = geom_chunk_length(work.chunks, blockIdx.x);
    const auto count_from = [=](size_t done) {
        return length - done < Tile::length ? (int)(length - done) : Tile::length;
    };
    tiles[0].load(work.arrays, first, count_from(0));
    __pipeline_commit();
    int now = 0;
#pragma unroll 1
    for (size_t done = 0; done < length; done += Tile::length, now ^= 1) {
        const size_t next = done + Tile::length;
        if (next < length)
            tiles[now ^ 1].load(work.arrays, first + next, count_from(next));
        __pipeline_commit();
        __pipeline_wait_prior(1);
        __syncthreads();
        const int count = count_from(done);
        GEOM_FOR (row, Tile::rows) {
            const int i = row * GEOM_FOLD_LANES + (int)threadIdx.x;
            if (i < count)
                visit(tiles[now].at(work.arrays, i));
        }
        __syncthreads();
    }
}

/* Combines `count` <= `most` items, with a whole warp, and gives the total to each of its threads. */
template <int most>
static __device__ __forceinline__ GEOM_REAL GEOM_NAME(combine_by_halving)(geom_fold_kind kind, int term,
                                                                          const GEOM_REAL *items, size_t count)
{
    GEOM_REAL column[most / WARP];
    GEOM_FOR (row, most / WARP) {
        const unsigned i = row * WARP + threadIdx.x % WARP;
        column[row] = i < count ? items[i] : GEOM_FOLD_FN(nothing)(kind, term);
    }
#pragma unroll
    for (int half = most / WARP / 2; half > 0; half /= 2)
        GEOM_FOR (row, most / WARP / 2)
            if (row < half)
                column[row] = GEOM_FOLD_FN(combine)(kind, term, column[row], column[row + half]);
#pragma unroll
    for (int half = WARP / 2; half > 0; half /= 2)
        column[0] = GEOM_FOLD_FN(combine)(kind, term, column[0], __shfl_down_sync(~0u, column[0], half));
    return __shfl_sync(~0u, column[0], 0);
}

/* Unless told how few blocks on an SM will do, ptxas spills the largest folds to fit one more. 0 leaves it to choose.
 */
template <geom_fold_kind kind>
static constexpr int GEOM_NAME(fewest_blocks) = kind == GEOM_FOLD_PAIR_TURNED               ? 2
                                                : kind == GEOM_FOLD_PAIR_MOMENTS            ? 4
                                                : kind == GEOM_FOLD_MOMENTS &&GEOM_DIM == 3 ? 6
                                                                                            : 0;

template <geom_fold_kind kind>
static __global__ void __launch_bounds__(GEOM_FOLD_LANES, GEOM_NAME(fewest_blocks) < kind >)
    GEOM_NAME(fold_chunk)(pass work)
{
    __shared__ union {
        GEOM_NAME(tile)<(kind >= GEOM_FOLD_PAIR_BOX)> tiles[2];
        GEOM_REAL lanes[GEOM_MOST_TERMS][GEOM_FOLD_LANES];
    } shared;
    const GEOM_FOLD_FN(frame) frame = GEOM_NAME(frame_of)(work);
    if (!GEOM_FOLD_FN(is_needed)(kind, &frame))
        return;

    unsigned to_do = ~0u; /* a bit for each term: all of them, and then those that overflowed */
    for (int shrunk = 0; shrunk < 2 && to_do != 0; shrunk++) {
        GEOM_FOLD fold;
        GEOM_FOLD_FN(start)(kind, &fold);
        GEOM_NAME(visit_lane)
        (work, shared.tiles, [&](GEOM_FOLD_FN(item) item) {
            GEOM_FOLD_FN(add)
            (kind, &fold, item, &frame, shrunk);
        });

        GEOM_FOR (term, GEOM_FOLD_FN(terms)(kind))
            shared.lanes[term][threadIdx.x] = fold.total[term];
        __syncthreads();
        unsigned overflowed = 0;
        GEOM_FOR (term, GEOM_FOLD_FN(terms)(kind)) {
            GEOM_REAL total =
                GEOM_NAME(combine_by_halving)<GEOM_FOLD_LANES>(kind, term, shared.lanes[term], GEOM_FOLD_LANES);
            if (threadIdx.x == 0 && (to_do >> term & 1))
                ((GEOM_REAL *)work.shares)[term * GEOM_MOST_CHUNKS + blockIdx.x] =
                    GEOM_FOLD_FN(share)(kind, term, total, (GEOM_REAL)work.chunks.share, shrunk);
            overflowed |= (unsigned)GEOM_FOLD_FN(has_overflowed)(kind, total) << term;
        }
        to_do = overflowed;
        __syncthreads();
    }
}

/* The warps share out the terms. */
template <geom_fold_kind kind>
static __global__ void __launch_bounds__(FINISH_WARPS *WARP, 1) GEOM_NAME(finish_pass)(pass work)
{
    __shared__ GEOM_REAL totals[GEOM_MOST_TERMS];
    for (int term = (int)threadIdx.x / WARP; term < GEOM_FOLD_FN(terms)(kind); term += FINISH_WARPS) {
        const GEOM_REAL *shares = (const GEOM_REAL *)work.shares + term * GEOM_MOST_CHUNKS;
        GEOM_REAL total = GEOM_NAME(combine_by_halving)<GEOM_MOST_CHUNKS>(kind, term, shares, work.chunks.count);
        if (threadIdx.x % WARP == 0)
            totals[term] = total;
    }
    __syncthreads();
    GEOM_REAL *result = (GEOM_REAL *)work.result;
    if (threadIdx.x == 0)
        GEOM_FOLD_FN(finish)(work.operation, kind, totals, GEOM_NAME(frame_of)(work), work.chunks, result);
}

template <geom_fold_kind kind>
static constexpr pass_kernels GEOM_NAME(kernels_for) = {GEOM_NAME(fold_chunk) < kind >,
                                                        GEOM_NAME(finish_pass) < kind > };

/* clang-format off */
static const pass_kernels GEOM_NAME(kernels)[GEOM_FOLD_KINDS] = {
    GEOM_NAME(kernels_for)<GEOM_FOLD_BOX>,          GEOM_NAME(kernels_for)<GEOM_FOLD_OFFSETS>,
    GEOM_NAME(kernels_for)<GEOM_FOLD_MOMENTS>,      GEOM_NAME(kernels_for)<GEOM_FOLD_PAIR_BOX>,
    GEOM_NAME(kernels_for)<GEOM_FOLD_PAIR_OFFSETS>, GEOM_NAME(kernels_for)<GEOM_FOLD_PAIR_MOMENTS>,
    GEOM_NAME(kernels_for)<GEOM_FOLD_PAIR_TURNED>};
/* clang-format on */
