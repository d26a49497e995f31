#if GEOM_DIM == 3
/* `rotate` begins by making this tensor, which serves all the vectors. */
void GEOM_AT_THIS_LEVEL(geom_quatT_rotate_detail_loop)(geom_run run)
{
    run = in_registers(run);
    geom_quatT q;
    geom_packT_broadcast(&q, sizeof q, run.single);
    const geom_tensorNT rotation = geom_quatT_to_tensor(q);
    for (size_t pack = 0; pack < run.packs; pack++) {
        geom_vectorNT v;
        geom_packT_read(&v, sizeof v, run.first, pack, run.traffic);
        const geom_vectorNT turned = geom_tensorNT_apply(rotation, v);
        geom_packT_write(&turned, sizeof turned, run.output, pack, run.traffic);
    }
}
#endif
