/* Packs settle nearly all orientations, and the inline function redoes the other lanes. One level holds its code. */
#if GEOM_DIM > 1
#if GEOM_DIM == 2
#define geom_simplex geom_triangle
#else
#define geom_simplex geom_tetrahedron
#endif

void geom_simplexNS_detail_redo_orientations(int lanes, const geom_simplexNS *shapes, int *signs);

#if GEOM_DETAIL_PACK_BYTES == 16
void geom_simplexNS_detail_redo_orientations(int lanes, const geom_simplexNS *shapes, int *signs)
{
    for (int lane = 0; lanes >> lane != 0; lane++)
        if (lanes >> lane & 1)
            signs[lane] = geom_simplexNS_orientation(shapes[lane]);
}
#endif

void GEOM_AT_THIS_LEVEL(geom_simplexNT_orientation_detail_loop)(geom_run run)
{
    run = in_registers(run);
    for (size_t pack = 0; pack < run.packs; pack++) {
        geom_simplexNT shape;
        geom_packT_read(&shape, sizeof shape, run.first, pack, run.traffic);
        const geom_pointNT_detail_estimate_sign attempt = geom_simplexNT_detail_try_orientation(shape);
        int *signs = (int *)run.output + pack * GEOM_LANES;
        geom_packT_store_as_int(attempt.result, signs);
        if (!GEOM_ALL(attempt.settled))
            geom_simplexNS_detail_redo_orientations(geom_packT_detail_clear_lanes(attempt.settled),
                                                    (const geom_simplexNS *)run.first + pack * GEOM_LANES, signs);
    }
}

#undef geom_simplex
#endif
