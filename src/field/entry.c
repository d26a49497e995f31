/* The public functions on fields, splines and textures: each describes its call as a job. */
#include "../batch/job.h"
#include "../error.h"
#include "../float_mode.h"
#include "submit.h"

#include <geom/batch.h>

#include <string.h>

#define GEOM_BODY "field/entry_functions.h"
#include <geom/template/each_type.h>
