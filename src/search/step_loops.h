/* The host's loop over a step's items. The steps that take the most time have a copy for each kind of set. */
#if GEOM_DIM > 1
GEOM_HELPER void loop_overNT(geom_set_kind kind, geom_build_step step, const geom_search_work *work, size_t first,
                             size_t end)
{
    const geom_any_set set = work->set;
    const geom_build build = work->build;
    for (size_t item = first; item < end; item++) {
        if (step == GEOM_FILL_PLANES && item + PLACES_AHEAD < set.count) {
            const size_t at = (size_t)geom_corner_count(kind) * (size_t)set.tree.indices[item + PLACES_AHEAD];
            __builtin_prefetch(kind == GEOM_MESH ? (const void *)(geom_kept_faces(&set) + at)
                                                 : (const geom_pointNT *)build.input + at);
        }
        take_stepNT(kind, &set, &build, step, item);
    }
}

GEOM_HELPER void loop_by_kindNT(geom_build_step step, const geom_search_work *work, size_t first, size_t end)
{
    if (work->set.kind == GEOM_CLOUD)
        loop_overNT(GEOM_CLOUD, step, work, first, end);
    else if (GEOM_DIM == 2 || work->set.kind == GEOM_BOXES)
        loop_overNT(GEOM_BOXES, step, work, first, end);
    else
        loop_overNT(GEOM_MESH, step, work, first, end);
}

static void take_stepsNT(const geom_search_work *work, size_t first, size_t end)
{
    if (work->build.step == GEOM_FILL_PLANES)
        loop_by_kindNT(GEOM_FILL_PLANES, work, first, end);
    else if (work->build.step == GEOM_CUT_NODES)
        loop_by_kindNT(GEOM_CUT_NODES, work, first, end);
    else if (work->build.step == GEOM_BOUND_NODES)
        loop_by_kindNT(GEOM_BOUND_NODES, work, first, end);
    else
        loop_overNT(work->set.kind, work->build.step, work, first, end);
}
#endif
