/* A batch's queries are sorted, so the answers before one are a good guess at how far it must look. */
#if GEOM_DIM > 1
static void answer_oneNT(const void *cloud, const geom_detail_question *question)
{
    geom_cloudNT_detail_answer(cloud, question, 0);
}

#include "search_shortcut.h"

/* `usual` is a running mean of the last points' squares. Gives the new one. */
static __attribute__((noinline)) geom_number find_nearestNT(const geom_cloudNS *cloud,
                                                            const geom_detail_question *question, geom_query_run run,
                                                            size_t first, geom_number usual)
{
    const geom_treeNS_detail_reach reach = geom_treeNT_detail_reach_of(question);
    const size_t k = question->k;
    const geom_number margin = (geom_number)(k == 1 ? 6 : k < 8 ? 3 : 1.55);
    const geom_number widest = geom_scalarS_detail_min((geom_number)1.2 * margin * usual, reach.square);
    const geom_query_run group = group_at(run, first);
    geom_treeNS_detail_node shortcut;
    make_shortcutNT(cloud, question->queries, group, widest, &shortcut);
    for (size_t j = first; j < first + group.count; j++) {
        prefetch_query(question, run, j, sizeof(geom_pointNS), k * sizeof(geom_number));
        const size_t i = query_in(run, j);
        geom_cloudNT_detail_probe probe =
            geom_cloudNT_detail_probe_at(cloud, ((const geom_pointNS *)question->queries)[i], reach);
        geom_treeNS_detail_best last;
        for (geom_number bound = geom_scalarS_detail_min(margin * usual, reach.square);; bound = reach.square) {
            probe.root = bound <= widest ? &shortcut : cloud->detail.nodes;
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
    return usual;
}

static __attribute__((noinline)) void find_withinNT(const geom_cloudNS *cloud, const geom_search_work *work,
                                                    geom_query_run run, size_t first)
{
    const geom_detail_question *question = &work->ask.question;
    const geom_treeNS_detail_reach reach = geom_treeNT_detail_reach_of(question);
    const geom_query_run group = group_at(run, first);
    geom_treeNS_detail_node shortcut;
    make_shortcutNT(cloud, question->queries, group, reach.square, &shortcut);
    for (size_t j = first; j < first + group.count; j++) {
        prefetch_query(question, run, j, sizeof(geom_pointNS), sizeof(int64_t));
        const size_t i = query_in(run, j);
        geom_cloudNT_detail_probe probe =
            geom_cloudNT_detail_probe_at(cloud, ((const geom_pointNS *)question->queries)[i], reach);
        probe.root = &shortcut;
        const geom_detail_list list = geom_cloudNT_detail_within(&probe, geom_detail_begin_list(question, i));
        geom_report_if_cut_short(work, geom_detail_end_list(question, i, list));
    }
}

static void answer_runNT(const geom_search_work *work, geom_query_run run)
{
    const geom_cloudNS cloud = cloud_ofNS(&work->set);
    geom_number usual = geom_scalarS_detail_infinity();
    for (size_t first = 0; first < run.count; first += GROUP_QUERIES) {
        if (work->ask.question.kind == GEOM_DETAIL_NEAREST)
            usual = find_nearestNT(&cloud, &work->ask.question, run, first, usual);
        else
            find_withinNT(&cloud, work, run, first);
    }
}
#endif
