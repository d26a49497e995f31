/* Written by `make api`. */
#include "../export_nothing.h"
#include <geom/field.h>

#include "../export_the_rest.h"
#include <geom/transfer.h>
