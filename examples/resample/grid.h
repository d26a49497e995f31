/* Lays an axis-aligned grid over a scan. */
#ifndef RESAMPLE_GRID_H
#define RESAMPLE_GRID_H

#include "../nrrd/volume.h"

/* The smallest grid of this spacing that covers the scan, with the scan's space, units and components. A spacing of
 * zero means the scan's own. */
volume make_grid(const volume *scan, geom_vector3d spacing);

#endif
