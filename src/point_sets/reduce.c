/* The reductions of points. The host takes a chunk to a task. */
#include "../generated/spellings.h"
#include "../pool.h"
#include "host.h"

#include <geom/generated/spellings/batch.h>
#include <geom/cloud.h>
#include <geom/moments.h>
#include <geom/svd.h>
#include <geom/triangle.h>

/* Below this many chunks, waking threads costs more than it gains. */
enum {
    FEWEST_CHUNKS_FOR_THREADS = 8
};

#define GEOM_BODY "point_sets/reduce_passes.h"
#include <geom/body/each_type.h>

#define GEOM_BODY "point_sets/reduce_entries.h"
#include <geom/body/each_type.h>
