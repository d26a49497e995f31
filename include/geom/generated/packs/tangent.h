/* Written by `make api`. */
#ifndef GEOM_GENERATED_PACKS_TANGENT_H
#define GEOM_GENERATED_PACKS_TANGENT_H
#include "../../tangent.h"
#include "../../detail/packs.h"
#include "symmap.h"
#define GEOM_BODY "algebra/tensormap.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "mechanics/tangents.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "mechanics/plane.h"
#include "../../body/each_pack_type.h"
#endif
