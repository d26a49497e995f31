/* The kernels of one dimension and precision. Each kind of question has its own, so it has no more registers than it
 * needs. */
#if GEOM_DIM > 1
template <geom_detail_question_kind KIND>
static __global__ void __launch_bounds__(GEOM_SEARCH_THREADS, LEAST_BLOCKS)
    ask_cloudNT(const geom_search_work work, query_run run)
{
    const geom_cloudNT cloud = cloud_ofNT(&work.set);
    geom_detail_question question = work.ask.question;
    question.kind = KIND;
    if (size_t i; take_query(run, &i))
        geom_report_if_cut_short(&work, geom_cloudNT_detail_answer(&cloud, &question, i));
}

static __global__ void __launch_bounds__(GEOM_SEARCH_THREADS, LEAST_BLOCKS)
    ask_boxesNT(const geom_search_work work, query_run run)
{
    const geom_boxesNT boxes = boxes_ofNT(&work.set);
    if (size_t i; take_query(run, &i))
        geom_report_if_cut_short(&work, geom_boxesNT_detail_answer(&boxes, &work.ask.question, i));
}

#if GEOM_DIM == 3
template <geom_detail_question_kind KIND>
static __global__ void __launch_bounds__(GEOM_SEARCH_THREADS, LEAST_BLOCKS)
    ask_meshNT(const geom_search_work work, query_run run)
{
    const geom_meshNT mesh = mesh_ofNT(&work.set);
    geom_detail_question question = work.ask.question;
    geom_pointNT node;
    size_t i;
    if (!take_query(run, &i))
        return;
    if (KIND == GEOM_DETAIL_SIGNED_DISTANCE && work.ask.is_on_grid) {
        question = question_at_nodeNT(&work, i, &node);
        i = 0;
    }
    question.kind = KIND;
    geom_meshNT_detail_answer(&mesh, &question, i);
}
#endif

static query_kernel kernel_forNT(const geom_search_work *work)
{
    const geom_detail_question_kind kind = work->ask.question.kind;
#if GEOM_DIM == 3
    if (work->set.kind == GEOM_MESH)
        return kind == GEOM_DETAIL_NEAREST          ? ask_meshNT<GEOM_DETAIL_NEAREST>
               : kind == GEOM_DETAIL_FIRST_HIT      ? ask_meshNT<GEOM_DETAIL_FIRST_HIT>
               : kind == GEOM_DETAIL_ANY_HIT        ? ask_meshNT<GEOM_DETAIL_ANY_HIT>
               : kind == GEOM_DETAIL_WINDING_NUMBER ? ask_meshNT<GEOM_DETAIL_WINDING_NUMBER>
                                                    : ask_meshNT<GEOM_DETAIL_SIGNED_DISTANCE>;
#endif
    if (work->set.kind == GEOM_BOXES)
        return ask_boxesNT;
    return kind == GEOM_DETAIL_NEAREST ? ask_cloudNT<GEOM_DETAIL_NEAREST> : ask_cloudNT<GEOM_DETAIL_LIST>;
}
#endif
