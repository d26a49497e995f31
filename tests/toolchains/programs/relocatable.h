#ifndef TESTS_TOOLCHAINS_RELOCATABLE_H
#define TESTS_TOOLCHAINS_RELOCATABLE_H

#include <geom/point.h>

GEOM_RELOCATABLE double distance_from_origin(geom_point3d p);

#endif
