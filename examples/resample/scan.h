/* Reads a scan, and finds from its header where it lies. */
#ifndef RESAMPLE_SCAN_H
#define RESAMPLE_SCAN_H

#include "../nrrd/volume.h"

/* Fails if a file of the scan is one of the outputs, which end with NULL. */
volume read_scan(const char *path, const char *const *outputs);

#endif
