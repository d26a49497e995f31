/* A NRRD array with three axes in space, and at most one more for each sample's components. */
#ifndef NRRD_VOLUME_H
#define NRRD_VOLUME_H

#include <geom/batch.h>
#include <teem/nrrd.h>

typedef struct {
    Nrrd *nrrd;           /* of floats */
    unsigned int axis[3]; /* which of its axes lie in space */
    geom_affine3d index_to_world;
    char *free_text; /* a scan's comments, content and sample units, as lines of a header */
} volume;

/* A view of the samples, not yet placed. */
geom_field3f field_of(const volume *of);

typedef struct {
    float least; /* of the finite samples; 0 if there are none */
    bool are_finite;
} sample_summary;

sample_summary summarize(const Nrrd *floats);

#endif
