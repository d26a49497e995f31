/* Written by `make api`. */
#include "../export_nothing.h"
#include <geom/field.h>
#include <geom/queue.h>
#include <geom/ray.h>

#include "../export_the_rest.h"
#include <geom/search.h>
