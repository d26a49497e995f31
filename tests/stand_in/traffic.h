/* The calls of traffic.c that fields.h has no untyped form of, for one dimension and precision. */

static void GEOM_NAME(run_typed)(geom_queue *queue, uint64_t *seed)
{
    const size_t numbers = (size_t)LONG_BATCH * GEOM_DIM;
    GEOM_POINT *from = drawn_on_queue(queue, sizeof(GEOM_REAL), numbers, seed);
    GEOM_POINT *to = drawn_on_queue(queue, sizeof(GEOM_REAL), numbers, seed);
    GEOM_REAL *distances = upload(queue, NULL, LONG_BATCH * sizeof *distances);
    void *result = upload(queue, NULL, sizeof(GEOM_MOMENTS) + sizeof(GEOM_AFFINE));
    must(GEOM_BATCH_FN(point, distance)(queue, LONG_BATCH, from, to, distances));
    must(GEOM_BATCH_FN(point, bounds)(queue, LONG_BATCH, from, result));
    must(GEOM_BATCH_FN(point, moments)(queue, LONG_BATCH, from, result));
    must(GEOM_BATCH_FN(point, rigid_fit)(queue, LONG_BATCH, from, to, distances, result));

    /* One far point makes a set thin, so that its fit takes the turned pass. */
    const GEOM_POINT outlier = {{1000000}};
    must(geom_copy(queue, from, &outlier, sizeof outlier));
    must(GEOM_BATCH_FN(point, rigid_fit)(queue, LONG_BATCH, from, from, distances, result));

    /* A field with gaps reaches a texture by way of the copy kernel. */
    untyped_field any = plain_field(GEOM_DIM - 1 + GEOM_BY_PRECISION(0, 3), 4, 4, 4, 1);
    any.memory = distances;
    for (int a = 0; a < GEOM_DIM; a++)
        any.stride[a] *= 2;
    const GEOM_FIELD field = GEOM_NAME(typed_field)(&any);
    GEOM_TEXTURE texture;
    must(GEOM_TEXTURE_FN(create)(queue, &field, GEOM_BY_PRECISION(GEOM_TEXTURE_FETCHED, GEOM_TEXTURE_INT2), &texture));
    must(GEOM_TEXTURE_FN(destroy)(queue, &texture));

    must(geom_free(queue, result));
    must(geom_free(queue, distances));
    must(geom_free(queue, to));
    must(geom_free(queue, from));
}
