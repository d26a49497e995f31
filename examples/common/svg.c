#include "svg.h"

#include <math.h>

output open_svg(const char *path, geom_box2d view)
{
    const output picture = open_output_or_stream(path);
    const geom_vector2d size = geom_point2d_difference(view.upper, view.lower);
    fprintf(picture.stream,
            "<svg xmlns='http://www.w3.org/2000/svg' width='640' viewBox='%g %g %g %g' style='background:white'>\n"
            "<g transform='scale(1 -1)' stroke='#333' stroke-width='%g'>\n",
            view.lower.c[0], -view.upper.c[1], size.c[0], size.c[1], size.c[0] / 1280);
    return picture;
}

static void begin_polygon(output picture, int count, const geom_point2d *corners)
{
    fputs("<polygon points='", picture.stream);
    for (int k = 0; k < count; k++)
        fprintf(picture.stream, "%.4g,%.4g ", corners[k].c[0], corners[k].c[1]);
}

void draw_polygon(output picture, int count, const geom_point2d *corners, double shade)
{
    begin_polygon(picture, count, corners);
    fprintf(picture.stream, "' fill='hsl(%.0f,70%%,62%%)'/>\n", 230 * (1 - fmin(shade, 1)));
}

void draw_outline(output picture, int count, const geom_point2d *corners)
{
    begin_polygon(picture, count, corners);
    fputs("' fill='none'/>\n", picture.stream);
}

void close_svg(output picture)
{
    fputs("</g></svg>\n", picture.stream);
    close_output(picture);
    commit_outputs();
}
