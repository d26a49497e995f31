/* Written by `make api`. */
#include "../export_nothing.h"
#include <geom/symmap.h>

#include "../export_the_rest.h"
#include <geom/tangent.h>
