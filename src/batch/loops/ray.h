/* Packs settle nearly all hits on triangles, and the inline function redoes the other lanes. One level holds its code.
 * The step between rays is 0 if one serves all. */
#if GEOM_DIM == 3
void geom_rayNS_detail_redo_hits(int lanes, const geom_rayNS *rays, int step, const geom_triangleNS *triangles,
                                 geom_hitNS *hits);

#if GEOM_DETAIL_PACK_BYTES == 16
void geom_rayNS_detail_redo_hits(int lanes, const geom_rayNS *rays, int step, const geom_triangleNS *triangles,
                                 geom_hitNS *hits)
{
    for (int lane = 0; lanes >> lane != 0; lane++)
        if (lanes >> lane & 1)
            hits[lane] = geom_rayNS_hit_triangle(rays[lane * step], triangles[lane]);
}
#endif

GEOM_HELPER void hit_trianglesNT(geom_run run, bool has_one_ray)
{
    run = in_registers(run);
    const geom_rayNS *rays = has_one_ray ? run.single : run.first;
    const geom_triangleNS *triangles = has_one_ray ? run.first : run.second;
    const int step = !has_one_ray;
    geom_rayNT ray;
    if (has_one_ray)
        geom_packT_broadcast(&ray, sizeof ray, rays);
    for (size_t pack = 0; pack < run.packs; pack++) {
        if (!has_one_ray)
            geom_packT_read(&ray, sizeof ray, rays, pack, run.traffic);
        geom_triangleNT triangle;
        geom_packT_read(&triangle, sizeof triangle, triangles, pack, run.traffic);
        const geom_rayNT_detail_attempt attempt = geom_rayNT_detail_try_triangle(ray, triangle);
        geom_packT_write(&attempt.result, sizeof attempt.result, run.output, pack, run.traffic);
        const size_t first = pack * GEOM_LANES;
        if (!GEOM_ALL(attempt.settled))
            geom_rayNS_detail_redo_hits(geom_packT_detail_clear_lanes(attempt.settled), rays + first * (size_t)step,
                                        step, triangles + first, (geom_hitNS *)run.output + first);
    }
}

void GEOM_AT_THIS_LEVEL(geom_rayNT_hit_triangle_detail_loop)(geom_run run)
{
    hit_trianglesNT(run, false);
}

void GEOM_AT_THIS_LEVEL(geom_rayNT_hit_triangle_from_detail_loop)(geom_run run)
{
    hit_trianglesNT(run, true);
}
#endif
