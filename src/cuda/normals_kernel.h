/* A thread's reads of a cloud are scattered, so staging them would gain nothing. */
#if GEOM_DIM > 1
static __global__ void __launch_bounds__(THREADS) normalsNT(geom_job job, size_t start)
{
    const size_t i = start + (size_t)blockIdx.x * THREADS + threadIdx.x;
    if (i >= job.n)
        return;
    const geom_patchNT patch =
        geom_pointNT_fit_plane(job.point_count, (const geom_pointNT *)job.inputs[0].data, job.list_length,
                               (const int64_t *)job.inputs[1].data + i * job.list_length);
    if (job.output_bytes == sizeof patch)
        ((geom_patchNT *)job.output)[i] = patch;
    else
        ((geom_vectorNT *)job.output)[i] = patch.normal;
}
#endif
