/* From a job's set back to the user's, for one dimension and precision. */
#if GEOM_DIM > 1
GEOM_HELPER geom_cloudNS cloud_ofNS(const geom_any_set *set)
{
    geom_cloudNS cloud;
    cloud.count = set->count;
    GEOM_FOR (i, GEOM_DIM) {
        cloud.cell.lower.c[i] = (geom_number)set->cell[0][i];
        cloud.cell.upper.c[i] = (geom_number)set->cell[1][i];
    }
    cloud.is_periodic = set->is_periodic;
    cloud.detail = set->tree;
    return cloud;
}

GEOM_HELPER geom_boxesNS boxes_ofNS(const geom_any_set *set)
{
    const geom_boxesNS boxes = {set->count, set->tree};
    return boxes;
}

#if GEOM_DIM == 3
GEOM_HELPER geom_meshNS mesh_ofNS(const geom_any_set *set)
{
    const geom_meshNS mesh = {set->count, set->vertex_count, set->open_edges, set->tree, set->rim};
    return mesh;
}

/* The question about node i of the grid alone. Its query is kept in `node`. */
GEOM_HELPER geom_detail_question question_at_nodeNS(const geom_search_work *work, size_t i, geom_pointNS *node)
{
    const geom_query_grid *grid = &work->ask.grid;
    geom_affineNS map;
    geom_pointNS index;
    int64_t offset = 0;
    GEOM_FOR (a, 3) {
        const size_t along = i % (size_t)grid->size[a];
        i /= (size_t)grid->size[a];
        index.c[a] = (geom_number)along;
        offset += (int64_t)along * grid->stride[a];
        map.translation.c[a] = (geom_number)grid->origin[a];
        GEOM_FOR (b, 3)
            map.linear.c[a][b] = (geom_number)grid->index_to_world[a][b];
    }
    *node = geom_affineNS_apply_point(map, index);
    geom_detail_question question = work->ask.question;
    question.queries = node;
    question.results = (geom_number *)question.results + offset;
    return question;
}
#endif
#endif
