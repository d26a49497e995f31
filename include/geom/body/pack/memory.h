/* A SIMD pack's reads and writes. Whole packs of adjacent elements move directly, and all else through a buffer. */

GEOM_HELPER bool geom_packT_detail_is_dense(geom_packT_detail_places places, int width)
{
    return !places.is_indexed && places.stride == (size_t)width * sizeof(geom_number) &&
           !GEOM_DETAIL_SELDOM(places.items.count < GEOM_LANES);
}

GEOM_HELPER void geom_packT_detail_read(void *value, int width, const void *array, geom_packT_detail_places places)
{
    if (width > GEOM_MOST_WIDTH) {
        for (int lane = 0; lane < GEOM_LANES; lane++)
            geom_packT_detail_put_lane(
                value, width, lane,
                (const char *)array +
                    geom_packT_detail_offset(places, lane < places.items.count ? lane : places.items.count - 1));
        return;
    }
    geom_number buffer[GEOM_LANES * GEOM_MOST_WIDTH];
    const geom_number *structs = buffer;
    if (geom_packT_detail_is_dense(places, width))
        structs = (const geom_number *)array + places.items.first * (size_t)width;
    else
        for (int lane = 0; lane < GEOM_LANES; lane++) {
            const size_t offset =
                geom_packT_detail_offset(places, lane < places.items.count ? lane : places.items.count - 1);
            GEOM_DETAIL_MEMCPY(buffer + lane * width, (const char *)array + offset, (size_t)width * sizeof *buffer);
        }
    geom_real parts[GEOM_MOST_WIDTH];
    geom_packT_detail_load(parts, width, structs);
    GEOM_FOR (k, width)
        geom_packT_detail_set_part(value, k, parts[k]);
}

GEOM_HELPER void geom_packT_detail_write(const void *value, int width, void *array, geom_packT_detail_places places)
{
    if (width > GEOM_MOST_WIDTH) {
        for (int lane = 0; lane < places.items.count; lane++)
            geom_packT_detail_take_lane(value, width, lane, (char *)array + geom_packT_detail_offset(places, lane));
        return;
    }
    geom_real parts[GEOM_MOST_WIDTH];
    GEOM_FOR (k, width)
        parts[k] = geom_packT_detail_part(value, k);
    geom_number buffer[GEOM_LANES * GEOM_MOST_WIDTH];
    const bool is_dense = geom_packT_detail_is_dense(places, width);
    geom_packT_detail_store(parts, width, is_dense ? (geom_number *)array + places.items.first * (size_t)width : buffer,
                            false);
    if (!is_dense)
        for (int lane = 0; lane < places.items.count; lane++)
            GEOM_DETAIL_MEMCPY((char *)array + geom_packT_detail_offset(places, lane), buffer + lane * width,
                               (size_t)width * sizeof *buffer);
}

GEOM_RARE geom_real geom_packT_detail_read_tail(const geom_number *numbers, int count)
{
    geom_real x = GEOM_ZERO;
    GEOM_FOR (lane, GEOM_LANES)
        x[lane] = numbers[lane < count ? lane : count - 1];
    return x;
}

GEOM_RARE void geom_packT_detail_write_tail(geom_real x, geom_number *numbers, int count)
{
    GEOM_DETAIL_MEMCPY(numbers, &x, (size_t)count * sizeof *numbers);
}

GEOM_HELPER void geom_packT_detail_read_planes(void *value, int width, const geom_number *planes, int64_t stride,
                                               geom_itemsX items)
{
    planes += items.first;
    if (GEOM_DETAIL_SELDOM(items.count < GEOM_LANES)) {
        GEOM_FOR (k, width)
            geom_packT_detail_set_part(value, k, geom_packT_detail_read_tail(planes + k * stride, items.count));
    } else {
        GEOM_FOR (k, width)
            geom_packT_detail_set_part(value, k, *(const geom_packT_detail_in_memory *)(planes + k * stride));
    }
}

GEOM_HELPER void geom_packT_detail_write_planes(const void *value, int width, geom_number *planes, int64_t stride,
                                                geom_itemsX items)
{
    planes += items.first;
    if (GEOM_DETAIL_SELDOM(items.count < GEOM_LANES)) {
        GEOM_FOR (k, width)
            geom_packT_detail_write_tail(geom_packT_detail_part(value, k), planes + k * stride, items.count);
    } else {
        GEOM_FOR (k, width)
            *(geom_packT_detail_in_memory *)(planes + k * stride) = geom_packT_detail_part(value, k);
    }
}
