/* The public functions of clouds. */
#include "entries.h"

static void ask_on_host(const geom_job *job, int threads)
{
    geom_detail_ask_on_host(job, &GEOM_AT_SIMD_LEVEL(geom_detail_cloud_loops)[job->type_index], threads);
}

void geom_detail_ask_cloud(int type, const void *cloud, const geom_detail_question *question)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_AT_SIMD_LEVEL(geom_detail_cloud_loops)[type].answer_one(cloud, question);
}

#define GEOM_BODY "search/cloud_entries.h"
#include <geom/body/each_type.h>
