#if GEOM_DIM == 3
static __attribute__((noinline)) void answerNT(const geom_meshNS *mesh, const geom_detail_question *question, size_t i)
{
    geom_meshNT_detail_answer(mesh, question, i);
}

static void answer_oneNT(const void *mesh, const geom_detail_question *question)
{
    answerNT(mesh, question, 0);
}

static void answer_runNT(const geom_search_work *work, geom_query_run run)
{
    const geom_meshNS mesh = mesh_ofNS(&work->set);
    const geom_detail_question *question = &work->ask.question;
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
