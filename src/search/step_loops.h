/* The host's loop over a step's items. The steps that take the most time have a copy for each kind of set. */
#if GEOM_DIM > 1
GEOM_HELPER void prefetch_primitiveNT(geom_set_kind kind, const geom_any_set *set, const geom_pointNT *points,
                                      size_t place)
{
    const size_t at = (size_t)geom_corner_count(kind) * (size_t)set->tree.indices[place + PLACES_AHEAD];
    if (kind != GEOM_MESH) {
        prefetch_ends(points + at, (size_t)geom_corner_count(kind) * sizeof *points);
        return;
    }
    prefetch_ends(geom_kept_faces(set) + at, 3 * sizeof(uint32_t));
    const uint32_t *sooner = geom_kept_faces(set) + 3 * (size_t)set->tree.indices[place + PLACES_AHEAD / 2];
    GEOM_FOR (k, 3)
        __builtin_prefetch(points + sooner[k]);
}

/* The cuts of a short range read most of its lines, in an order that the processor can't foresee. */
GEOM_HELPER void prefetch_rangeNT(geom_set_kind kind, const geom_real *sites, size_t stride, geom_detail_link range)
{
    if (range.count > 2 * GEOM_DETAIL_TREE_WIDTH * geom_leaf_size(kind))
        return;
    const geom_real *numbers = sites + range.first;
    for (int axis = 0; axis < GEOM_DIM; axis++, numbers += stride)
        for (int place = 0; place < range.count; place += 64 / (int)sizeof *numbers)
            __builtin_prefetch(numbers + place);
}

GEOM_HELPER void loop_overNT(geom_set_kind kind, geom_build_step step, const geom_search_work *work, size_t first,
                             size_t end)
{
    const geom_any_set set = work->set;
    const geom_build build = work->build;
    for (size_t item = first; item < end; item++) {
        if (step == GEOM_FILL_PLANES && item + PLACES_AHEAD < set.count)
            prefetch_primitiveNT(kind, &set, build.input, item);
        if (step == GEOM_CUT_NODES && item + 1 < end) {
            const size_t next = geom_level_start(&set.tree, build.level) + item + 1;
            prefetch_rangeNT(kind, build.sorted_sites, set.tree.stride, build.links[next][0]);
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
    else if (work->build.step == GEOM_PLACE_SITES)
        loop_by_kindNT(GEOM_PLACE_SITES, work, first, end);
    else
        loop_overNT(work->set.kind, work->build.step, work, first, end);
}
#endif
