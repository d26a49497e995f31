/* The command line. */
#ifndef RESAMPLE_OPTIONS_H
#define RESAMPLE_OPTIONS_H

#include "../nrrd/picture.h"

typedef struct {
    const char *input, *output;
    geom_filter filter;
    bool use_spline;
    geom_vector3d spacing; /* zero if not given */
    bool has_outside;
    float outside;
    const char *png; /* NULL if not given */
    slice slice;
    window window;
} options;

/* Ends the program after --help, and with status 2 on a wrong command line. */
options parse_options(int argc, char **argv);

#endif
