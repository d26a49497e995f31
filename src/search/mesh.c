/* The public functions of meshes. */
#include "entries.h"

static void ask_on_host(const geom_job *job, int threads)
{
    geom_detail_ask_on_host(job, &GEOM_AT_SIMD_LEVEL(geom_detail_mesh_loops)[job->type_index], threads);
}

void geom_detail_ask_mesh(int type, const void *mesh, const geom_detail_question *question)
{
    GEOM_IN_DEFAULT_FLOAT_MODE;
    GEOM_AT_SIMD_LEVEL(geom_detail_mesh_loops)[type].answer_one(mesh, question);
}

#define GEOM_BODY "search/mesh_entries.h"
#include <geom/body/each_type.h>
