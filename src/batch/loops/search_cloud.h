/* A batch's queries are sorted, so the answers before one are a good guess at how far it must look. */
#if GEOM_DIM > 1
static void answer_oneNT(const void *cloud, const geom_detail_question *question)
{
    geom_cloudNT_detail_answer(cloud, question, 0);
}

static __attribute__((noinline)) void find_nearestNT(const geom_cloudNS *cloud, const geom_detail_question *question,
                                                     geom_query_run run)
{
    const geom_treeNS_detail_reach reach = geom_treeNT_detail_reach_of(question);
    const size_t k = question->k;
    const geom_number margin = (geom_number)(k == 1 ? 6 : k < 8 ? 3 : 1.55);
    geom_number usual = reach.square; /* a running mean of the last points' squares */
    for (size_t j = 0; j < run.count; j++) {
        prefetch_query(question, run, j, sizeof(geom_pointNS), k * sizeof(geom_number));
        const size_t i = query_in(run, j);
        const geom_cloudNT_detail_probe probe =
            geom_cloudNT_detail_probe_at(cloud, ((const geom_pointNS *)question->queries)[i], reach);
        geom_treeNS_detail_best last;
        for (geom_number bound = geom_scalarS_detail_min(margin * usual, reach.square);; bound = reach.square) {
            last = geom_cloudNT_detail_nearest(&probe, bound, k, question->indices + i * k,
                                               (geom_number *)question->results + i * k);
            if (last.index != GEOM_DETAIL_NO_INDEX || !(bound < reach.square))
                break;
        }
        if (probe.can_find) {
            const bool is_usual = usual < 1024 * last.key && last.key < 1024 * usual;
            usual = is_usual ? usual + (last.key - usual) / 4 : last.key;
        }
    }
}

static void answer_runNT(const geom_search_work *work, geom_query_run run)
{
    const geom_cloudNS cloud = cloud_ofNS(&work->set);
    const geom_detail_question *question = &work->ask.question;
    if (question->kind == GEOM_DETAIL_NEAREST) {
        find_nearestNT(&cloud, question, run);
        return;
    }
    const geom_treeNS_detail_reach reach = geom_treeNT_detail_reach_of(question);
    for (size_t j = 0; j < run.count; j++) {
        prefetch_query(question, run, j, sizeof(geom_pointNS), sizeof(int64_t));
        const size_t i = query_in(run, j);
        const geom_cloudNT_detail_probe probe =
            geom_cloudNT_detail_probe_at(&cloud, ((const geom_pointNS *)question->queries)[i], reach);
        const geom_detail_list list = geom_cloudNT_detail_within(&probe, geom_detail_begin_list(question, i));
        geom_report_if_cut_short(work, geom_detail_end_list(question, i, list));
    }
}
#endif
