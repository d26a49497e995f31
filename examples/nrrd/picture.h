/* Draws one slice of an axis-aligned grid in shades of grey. */
#ifndef NRRD_PICTURE_H
#define NRRD_PICTURE_H

#include "volume.h"

enum {
    MIDDLE_SLICE = -1
};

typedef struct {
    int axis;
    int64_t index;
} slice;

/* The values drawn as black and as white. If they are equal, they are taken from the slice. */
typedef struct {
    double low, high;
} window;

/* Gives MIDDLE_SLICE its index, and fails if the grid has no such slice. */
slice find_slice(const volume *grid, slice wanted);

/* The first component, in square pixels of 8 bits. */
Nrrd *draw_slice(const volume *grid, slice shown, window shades);

#endif
