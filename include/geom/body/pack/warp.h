/* A thread's struct is not a coalesced access, so the threads of a warp move their elements together, through a tile of
 * shared memory. Large elements take turns. A warp that is not whole, or has diverged, moves each element by itself. */

#define GEOM_WARP 32
#define GEOM_WHOLE_WARP 0xffffffffu
#define GEOM_TILE_NUMBERS (1536 / (int)sizeof(geom_number))

static __device__ __forceinline__ geom_number *geom_packT_detail_tile(void)
{
    __shared__ geom_number tiles[GEOM_DETAIL_ITEM_THREADS / GEOM_WARP][GEOM_TILE_NUMBERS];
    return tiles[threadIdx.x / GEOM_WARP];
}

/* Threads that are together may still be in different rounds of a loop, so their addresses are compared too. */
static __device__ __forceinline__ bool geom_packT_detail_moves_as_warp(int width, const char *element,
                                                                       geom_packT_detail_places places)
{
    if (width == 1 || places.is_indexed || !places.items.detail_has_warp || __activemask() != GEOM_WHOLE_WARP)
        return false;
    const unsigned long long first = (unsigned long long)element - threadIdx.x % GEOM_WARP * places.stride;
    return __all_sync(GEOM_WHOLE_WARP, (first == __shfl_sync(GEOM_WHOLE_WARP, first, 0)) &
                                           (places.stride == __shfl_sync(GEOM_WHOLE_WARP, places.stride, 0)));
}

/* How many elements have one turn. */
static __device__ __forceinline__ int geom_packT_detail_turn_size(int width)
{
    const int fitting = GEOM_TILE_NUMBERS / width;
    return fitting >= 32 ? 32 : fitting >= 16 ? 16 : fitting >= 8 ? 8 : fitting >= 4 ? 4 : 2;
}

/* From this thread's element to number n of the warp's. */
static __device__ __forceinline__ int64_t geom_packT_detail_bytes_to(int n, int width, size_t stride)
{
    const int lane = (int)(threadIdx.x % GEOM_WARP), bytes = (int)sizeof(geom_number);
    if (stride == (size_t)(width * bytes))
        return (n - lane * width) * bytes;
    return (n / width - lane) * (int64_t)stride + n % width * bytes;
}

static __device__ __forceinline__ void geom_packT_detail_read_by_warp(void *value, int width, const char *element,
                                                                      geom_packT_detail_places places)
{
    if (!geom_packT_detail_moves_as_warp(width, element, places)) {
        GEOM_FOR (k, width)
            geom_packT_detail_set_part(value, k, ((const geom_number *)element)[k]);
        return;
    }
    geom_number *tile = geom_packT_detail_tile();
    const int lane = (int)(threadIdx.x % GEOM_WARP), size = geom_packT_detail_turn_size(width), numbers = size * width;
    GEOM_FOR (turn, GEOM_WARP / size) {
        __syncwarp();
        GEOM_FOR (row, (numbers + GEOM_WARP - 1) / GEOM_WARP) {
            const int n = row * GEOM_WARP + lane;
            if (n < numbers)
                tile[n] = *(const geom_number *)(element +
                                                 geom_packT_detail_bytes_to(turn * numbers + n, width, places.stride));
        }
        __syncwarp();
        if (turn == 0 || lane / size == turn)
            GEOM_FOR (k, width)
                geom_packT_detail_set_part(value, k, tile[lane % size * width + k]);
    }
    __syncwarp();
}

static __device__ __forceinline__ void geom_packT_detail_write_by_warp(const void *value, int width, char *element,
                                                                       geom_packT_detail_places places)
{
    if (!geom_packT_detail_moves_as_warp(width, element, places)) {
        GEOM_FOR (k, width)
            ((geom_number *)element)[k] = geom_packT_detail_part(value, k);
        return;
    }
    geom_number *tile = geom_packT_detail_tile();
    const int lane = (int)(threadIdx.x % GEOM_WARP), size = geom_packT_detail_turn_size(width), numbers = size * width;
    GEOM_FOR (turn, GEOM_WARP / size) {
        if (lane / size == turn)
            GEOM_FOR (k, width)
                tile[lane % size * width + k] = geom_packT_detail_part(value, k);
        __syncwarp();
        GEOM_FOR (row, (numbers + GEOM_WARP - 1) / GEOM_WARP) {
            const int n = row * GEOM_WARP + lane;
            if (n < numbers)
                *(geom_number *)(element + geom_packT_detail_bytes_to(turn * numbers + n, width, places.stride)) =
                    tile[n];
        }
        __syncwarp();
    }
}

#undef GEOM_WARP
#undef GEOM_WHOLE_WARP
#undef GEOM_TILE_NUMBERS
