/* Gives a job that has its set a question of n queries. `most` is the radius, if there is one. */
static inline geom_detail_question *askT(geom_job *job, geom_detail_question_kind kind, size_t n, const void *queries,
                                         geom_real least, geom_real most)
{
    job->n = n;
    job->search.ask.question =
        (geom_detail_question){.kind = kind, .queries = queries, .k = 1, .range.GEOM_SUFFIX = {least, most}};
    return &job->search.ask.question;
}
