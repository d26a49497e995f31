/* Checks a NRRD file's text before Teem reads it. Teem takes whatever number a word begins with, so 1,5 would be 1, and
 * 1.12 overflows a buffer of 1 KiB on a long field or sample. */
#ifndef RESAMPLE_TEXT_H
#define RESAMPLE_TEXT_H

#include <teem/nrrd.h>

/* Gives the lines of free text as they stand, for write_nrrd: comments, content and sample units. The caller frees
 * them. */
char *check_header(const char *path);

/* Reads this many samples of a Teem type, in the ascii encoding. */
void check_samples(const char *path, FILE *data, size_t count, int type);

#endif
