/* Written by `make api`. */
#include "../export_nothing.h"
#include <geom/eigen.h>

#include "../export_the_rest.h"
#include <geom/general.h>
