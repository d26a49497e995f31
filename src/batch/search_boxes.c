/* The searches of sets of boxes, for one SIMD level. */
#include "../search/packs.h"

#define GEOM_BODY "batch/loops/search_boxes.h"
#include <geom/body/each_pack_type.h>

geom_search_table GEOM_AT_THIS_LEVEL(geom_detail_boxes_loops) = {
    {0}, {answer_one2fx, answer_run2fx}, {answer_one3fx, answer_run3fx},
    {0}, {answer_one2dx, answer_run2dx}, {answer_one3dx, answer_run3dx}};
