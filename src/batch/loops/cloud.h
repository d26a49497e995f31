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
        const geom_vectorNT normal = geom_pointNT_detail_normal(&lists);
        geom_number normals[GEOM_LANES * GEOM_DIM];
        geom_packT_write(&normal, sizeof normal, normals, 0, GEOM_TRAFFIC_CACHED);
        memcpy((geom_number *)job->output + first * GEOM_DIM, normals, lanes * GEOM_DIM * sizeof *normals);
    }
}
#endif
