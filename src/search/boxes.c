/* The public functions of sets of boxes. */
#include "entries.h"

static void ask_on_host(const geom_job *job, int threads)
{
    geom_detail_ask_on_host(job, &GEOM_AT_SIMD_LEVEL(geom_detail_boxes_loops)[job->type_index], threads);
}

void geom_detail_ask_boxes(int type, const void *boxes, const geom_detail_question *question)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_AT_SIMD_LEVEL(geom_detail_boxes_loops)[type].answer_one(boxes, question);
}

#define GEOM_BODY "search/boxes_entries.h"
#include <geom/body/each_type.h>
