#if GEOM_DIM > 1
static __global__ void __launch_bounds__(GEOM_SEARCH_THREADS)
    build_stepNT(const geom_any_set set, const geom_build build, size_t items)
{
    const size_t item = geom_thread_number();
    if (item < items)
        take_stepNT(set.kind, &set, &build, build.step, item);
}
#endif
