/* A visitor of operations.h: the loop over whole packs. A pack is read before its results are written, so the output
 * may be an input. */

static void BATCH_NAMED(map_)(size_t packs, const void *single, const void *first, const void *second, void *output)
{
    (void)single;
    (void)second;
#ifdef BATCH_STAGED
    for (size_t start = 0; start < packs; start += GEOM_STAGED) {
        int count = packs - start < GEOM_STAGED ? (int)(packs - start) : GEOM_STAGED;
        BATCH_FIRST inputs[GEOM_STAGED];
        BATCH_RESULT results[GEOM_STAGED];
        for (int k = 0; k < count; k++)
            LOAD_PACK(inputs[k], first, start + (size_t)k);
        BATCH_STAGED(count, inputs, results);
        for (int k = 0; k < count; k++)
            STORE_PACK(results[k], output, start + (size_t)k);
    }
#else
#ifdef BATCH_SINGLE
    BATCH_SINGLE same;
    PACK_FN(broadcast)((GEOM_REAL *)&same, WIDTH(same), single);
#endif
    for (size_t pack = 0; pack < packs; pack++) {
        BATCH_FIRST a;
        LOAD_PACK(a, first, pack);
#ifdef BATCH_SECOND
        BATCH_SECOND b;
        LOAD_PACK(b, second, pack);
#endif
        const BATCH_RESULT result = BATCH_CALL(same, a, b);
        STORE_PACK(result, output, pack);
    }
#endif
}
