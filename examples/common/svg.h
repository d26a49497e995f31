/* A picture whose y axis points up. */
#ifndef COMMON_SVG_H
#define COMMON_SVG_H

#include <geom/box.h>

GEOM_DETAIL_BEGIN_C

#include "fail.h"
#include "output.h"

/* It shows this part of the plane, 640 pixels wide. */
output open_svg(const char *path, geom_box2d view);

/* Its colour runs from blue at 0 to red at 1. */
void draw_polygon(output picture, int count, const geom_point2d *corners, double shade);

void draw_outline(output picture, int count, const geom_point2d *corners);

/* Moves it to its place. */
void close_svg(output picture);

GEOM_DETAIL_END_C

#endif
