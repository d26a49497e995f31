#if GEOM_DIM == 3
static __attribute__((noinline)) void answerNT(const geom_meshNS *mesh, const geom_detail_question *question, size_t i)
{
    geom_meshNT_detail_answer(mesh, question, i);
}

static void answer_oneNT(const void *mesh, const geom_detail_question *question)
{
    answerNT(mesh, question, 0);
}

GEOM_HELPER void prefetch_linkNT(const geom_detail_tree *tree, geom_detail_link link)
{
    if (link.count == 0) {
        GEOM_FOR (line, (int)(sizeof(geom_treeNS_detail_node) / 64))
            __builtin_prefetch((const char *)geom_treeNT_detail_node_at(tree, link) + 64 * line);
        return;
    }
    GEOM_FOR (plane, 3 * GEOM_DIM) {
        const geom_number *numbers = (const geom_number *)tree->planes + (size_t)plane * tree->stride + link.first;
        __builtin_prefetch(numbers);
        __builtin_prefetch(numbers + GEOM_DETAIL_LEAF_TRIANGLES - 1);
    }
    __builtin_prefetch(tree->indices + link.first);
}

/* Rays are not sorted, and scattered ones mostly wait for memory. So a few take turns, and each asks for its next link
 * before it gives way. */
static __attribute__((noinline)) void trace_in_turnsNT(const geom_detail_tree *tree,
                                                       const geom_detail_question *question, size_t next, size_t end)
{
    struct {
        geom_meshNT_detail_flight flight;
        geom_treeNT_detail_descent descent;
        size_t number;
        bool flies;
    } rays[RAYS_IN_TURN];
    const bool takes_any = question->kind == GEOM_DETAIL_ANY_HIT;
    GEOM_FOR (k, RAYS_IN_TURN)
        rays[k].flies = false;
    for (size_t turn = 0, left = end - next; left > 0; turn++) {
        __typeof__(*rays) *ray = &rays[turn % RAYS_IN_TURN];
        if (!ray->flies) {
            if (next == end)
                continue;
            ray->number = next++;
            ray->flies = geom_meshNT_detail_launch(tree, question, ray->number, &ray->flight, &ray->descent);
        }
        ray->flies = ray->flies && geom_meshNT_detail_fly_on(tree, takes_any, &ray->flight, &ray->descent);
        if (ray->flies) {
            prefetch_linkNT(tree, ray->flight.link);
        } else {
            geom_meshNT_detail_land(question, ray->number, &ray->flight);
            left--;
        }
    }
}

static void answer_runNT(const geom_search_work *work, geom_query_run run)
{
    const geom_meshNS mesh = mesh_ofNS(&work->set);
    const geom_detail_question *question = &work->ask.question;
    if (geom_is_of_rays(question)) {
        trace_in_turnsNT(&mesh.detail, question, run.base, run.base + run.count);
        return;
    }
    for (size_t j = 0; j < run.count; j++) {
        if (work->ask.is_on_grid) {
            geom_pointNS node;
            const geom_detail_question at_node = question_at_nodeNS(work, query_in(run, j), &node);
            answerNT(&mesh, &at_node, 0);
        } else {
            prefetch_query(question, run, j, sizeof(geom_pointNS),
                           question->kind == GEOM_DETAIL_NEAREST ? sizeof(geom_pointNS) : sizeof(geom_number));
            answerNT(&mesh, question, query_in(run, j));
        }
    }
}
#endif
