/* The batches of matrix.h, for one SIMD level. */
#include "../simd/packs.h"

#include <geom/generated/packs/matrix.h>

#include "../generated/matrix_loops.h"
