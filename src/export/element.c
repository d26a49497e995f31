/* Written by `make api`. */
#include "../export_nothing.h"
#include <geom/triangle.h>

#include "../export_the_rest.h"
#include <geom/element.h>
