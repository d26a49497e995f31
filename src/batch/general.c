/* The batches of general.h, for one SIMD level. */
#include "../simd/packs.h"

#include <geom/generated/packs/general.h>

#include "../generated/general_loops.h"
