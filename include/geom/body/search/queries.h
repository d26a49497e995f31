#if GEOM_DIM > 1
#ifdef GEOM_DETAIL_DEVICE
#define GEOM_ASK(answer, ask_library, set, question) answer(set, question, 0)
#else
#define GEOM_ASK(answer, ask_library, set, question) ask_library(GEOM_BY_PRECISION(0, 3) + GEOM_DIM - 1, set, question)
#endif

GEOM_HELPER geom_detail_question geom_treeNT_detail_question(geom_detail_question_kind kind, const void *queries,
                                                             geom_real least, geom_real most, int64_t *indices,
                                                             void *results)
{
    geom_detail_question question = {kind, queries, 1, {{0, 0}, {0, 0}}, NULL, NULL, results};
    question.range.GEOM_SUFFIX[0] = least;
    question.range.GEOM_SUFFIX[1] = most;
    question.indices = indices;
    return question;
}

/** Writes the @p k points of @p cloud that are nearest to @p p, and no farther than @p radius, which may be infinite.
 * They are ordered by their `distance_square`, and then by index. @p distances are as `distance` gives them. Where
 * there are too few, the index is −1 and the distance ∞. */
GEOM_API void geom_cloudNT_nearest(const geom_cloudNT *cloud, geom_pointNT p, size_t k, geom_real radius,
                                   int64_t *indices, geom_real *distances)
{
    geom_detail_question question = geom_treeNT_detail_question(GEOM_DETAIL_NEAREST, &p, 0, radius, indices, distances);
    question.k = k;
    GEOM_ASK(geom_cloudNT_detail_answer, geom_detail_ask_cloud, cloud, &question);
}

/** How many points of @p cloud have a `distance` from @p p of at most @p radius. It writes the first @p room of them to
 * @p indices, in an order that depends only on the points that the cloud was created with. */
GEOM_API size_t geom_cloudNT_within(const geom_cloudNT *cloud, geom_pointNT p, geom_real radius, size_t room,
                                    int64_t *indices)
{
    const int64_t offsets[] = {0, (int64_t)(room < cloud->count ? room : cloud->count)};
    int64_t count = 0;
    geom_detail_question question = geom_treeNT_detail_question(GEOM_DETAIL_LIST, &p, 0, radius, indices, &count);
    question.offsets = offsets;
    GEOM_ASK(geom_cloudNT_detail_answer, geom_detail_ask_cloud, cloud, &question);
    return (size_t)count;
}

/** How many of @p boxes `overlaps` finds with @p box. It writes the first @p room of them to @p indices, in an order
 * that depends only on the boxes that the set was created with. */
GEOM_API size_t geom_boxesNT_overlaps(const geom_boxesNT *boxes, geom_boxNT box, size_t room, int64_t *indices)
{
    const int64_t offsets[] = {0, (int64_t)(room < boxes->count ? room : boxes->count)};
    int64_t count = 0;
    geom_detail_question question = geom_treeNT_detail_question(GEOM_DETAIL_LIST, &box, 0, 0, indices, &count);
    question.offsets = offsets;
    GEOM_ASK(geom_boxesNT_detail_answer, geom_detail_ask_boxes, boxes, &question);
    return (size_t)count;
}

#if GEOM_DIM == 3
/** The face of @p mesh whose `closest_point` to @p p has the least `distance_square`, and then the least index. It
 * writes that point to @p closest. If none has a `distance` of at most @p radius, the face is −1 and the point NaN. */
GEOM_API int64_t geom_meshNT_closest_point(const geom_meshNT *mesh, geom_pointNT p, geom_real radius,
                                           geom_pointNT *closest)
{
    int64_t face = -1;
    const geom_detail_question question =
        geom_treeNT_detail_question(GEOM_DETAIL_NEAREST, &p, 0, radius, &face, closest);
    GEOM_ASK(geom_meshNT_detail_answer, geom_detail_ask_mesh, mesh, &question);
    return face;
}

/** The face of @p mesh whose `hit_triangle` has the least t from @p t_min to @p t_max, and then the least index. It
 * writes that to @p hit. If there is none, the face is −1 and the hit is a miss. No ray slips through a closed mesh. */
GEOM_API int64_t geom_meshNT_first_hit(const geom_meshNT *mesh, geom_rayNT ray, geom_real t_min, geom_real t_max,
                                       geom_hitNT *hit)
{
    int64_t face = -1;
    const geom_detail_question question =
        geom_treeNT_detail_question(GEOM_DETAIL_FIRST_HIT, &ray, t_min, t_max, &face, hit);
    GEOM_ASK(geom_meshNT_detail_answer, geom_detail_ask_mesh, mesh, &question);
    return face;
}

/** Whether `first_hit` would find a face. */
GEOM_API bool geom_meshNT_any_hit(const geom_meshNT *mesh, geom_rayNT ray, geom_real t_min, geom_real t_max)
{
    bool is_hit = false;
    const geom_detail_question question =
        geom_treeNT_detail_question(GEOM_DETAIL_ANY_HIT, &ray, t_min, t_max, NULL, &is_hit);
    GEOM_ASK(geom_meshNT_detail_answer, geom_detail_ask_mesh, mesh, &question);
    return is_hit;
}

/** The solid angle of the faces of @p mesh as seen from @p p, over 4π: 1 inside a surface whose normals point out, and
 * 0 outside. For a closed mesh it is exact, and for an open one within 0.01. A point on a face counts as just above it,
 * in z. */
GEOM_API geom_real geom_meshNT_winding_number(const geom_meshNT *mesh, geom_pointNT p)
{
    geom_real value = 0;
    const geom_detail_question question =
        geom_treeNT_detail_question(GEOM_DETAIL_WINDING_NUMBER, &p, 0, 0, NULL, &value);
    GEOM_ASK(geom_meshNT_detail_answer, geom_detail_ask_mesh, mesh, &question);
    return value;
}

/** The `distance` from @p p to the face that `closest_point` finds, or ∞ if there is none. It is negative inside @p
 * mesh, where the size of the `winding_number` is above ½. */
GEOM_API geom_real geom_meshNT_signed_distance(const geom_meshNT *mesh, geom_pointNT p)
{
    geom_real value = 0;
    const geom_detail_question question =
        geom_treeNT_detail_question(GEOM_DETAIL_SIGNED_DISTANCE, &p, 0, 0, NULL, &value);
    GEOM_ASK(geom_meshNT_detail_answer, geom_detail_ask_mesh, mesh, &question);
    return value;
}
#endif

#undef GEOM_ASK
#endif
