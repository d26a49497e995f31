#include "relocatable.h"

GEOM_RELOCATABLE double distance_from_origin(geom_point3d p)
{
    return geom_point3d_distance(p, geom_point3d_origin());
}
