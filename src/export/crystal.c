/* Written by `make api`. */
#include "../export_nothing.h"
#include <geom/matrix.h>
#include <geom/quat.h>

#include "../export_the_rest.h"
#include <geom/crystal.h>
