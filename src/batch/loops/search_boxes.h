#if GEOM_DIM > 1
static void answer_oneNT(const void *boxes, const geom_detail_question *question)
{
    geom_boxesNT_detail_answer(boxes, question, 0);
}

static void answer_runNT(const geom_search_work *work, geom_query_run run)
{
    const geom_boxesNS boxes = boxes_ofNS(&work->set);
    for (size_t j = 0; j < run.count; j++) {
        prefetch_query(&work->ask.question, run, j, sizeof(geom_boxNS), sizeof(int64_t));
        geom_report_if_cut_short(work, geom_boxesNT_detail_answer(&boxes, &work->ask.question, query_in(run, j)));
    }
}
#endif
