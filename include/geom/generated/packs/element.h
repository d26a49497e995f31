/* Written by `make api`. */
#ifndef GEOM_GENERATED_PACKS_ELEMENT_H
#define GEOM_GENERATED_PACKS_ELEMENT_H
#include "../../element.h"
#include "../../detail/packs.h"
#include "triangle.h"
#define GEOM_BODY "geometry/gauss.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "geometry/cells.h"
#include "../../body/each_pack_type.h"
#endif
