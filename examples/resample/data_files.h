/* Checks the files that hold a scan's samples, which a detached header names. */
#ifndef RESAMPLE_DATA_FILES_H
#define RESAMPLE_DATA_FILES_H

#include <teem/nrrd.h>

/* The header was loaded with skipData and keepNrrdDataFileOpen, and this closes its file. Fails if a file of the scan
 * is one of the outputs, which end with NULL, or has text that is not a sample. */
void check_data_files(const char *path, Nrrd *header, NrrdIoState *state, const char *const *outputs);

#endif
