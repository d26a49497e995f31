/* The searches of meshes, for one SIMD level. */
#include "../search/packs.h"

#define GEOM_BODY "batch/loops/search_mesh.h"
#include <geom/body/each_pack_type.h>

geom_search_table GEOM_AT_THIS_LEVEL(geom_detail_mesh_loops) = {{0}, {0}, {answer_one3fx, answer_run3fx},
                                                                {0}, {0}, {answer_one3dx, answer_run3dx}};
