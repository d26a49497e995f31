/* Written by `make api`. */
#ifndef GEOM_GENERATED_PACKS_CRYSTAL_H
#define GEOM_GENERATED_PACKS_CRYSTAL_H
#include "../../crystal.h"
#include "../../detail/packs.h"
#include "matrix.h"
#include "quat.h"
#define GEOM_BODY "geometry/euler.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "mechanics/anisotropy.h"
#include "../../body/each_pack_type.h"
#endif
