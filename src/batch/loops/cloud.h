/* The normals of a cloud on packs. A last pack that is not full repeats a list. */
#if GEOM_DIM > 1
static void normalsNT(const geom_job *job, size_t first, size_t count)
{
    geom_pointNT_detail_lists lists = {job->inputs[0].data, job->point_count, job->list_length, {NULL}};
    for (const size_t end = first + count; first < end; first += GEOM_LANES) {
        const size_t lanes = end - first < GEOM_LANES ? end - first : GEOM_LANES;
        for (size_t lane = 0; lane < GEOM_LANES; lane++)
            lists.neighbours[lane] =
                (const int64_t *)job->inputs[1].data + (first + (lane < lanes ? lane : 0)) * lists.length;
        const bool is_normal_alone = job->output_bytes == sizeof(geom_vectorNS);
        const geom_patchNT patch = geom_pointNT_detail_fit_plane(&lists, is_normal_alone);
        geom_patchNS results[GEOM_LANES];
        if (is_normal_alone)
            geom_packT_write(&patch.normal, sizeof patch.normal, results, 0, GEOM_TRAFFIC_CACHED);
        else
            geom_packT_write(&patch, sizeof patch, results, 0, GEOM_TRAFFIC_CACHED);
        memcpy((char *)job->output + first * job->output_bytes, results, lanes * job->output_bytes);
    }
}
#endif
