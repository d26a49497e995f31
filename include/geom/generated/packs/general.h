/* Written by `make api`. */
#ifndef GEOM_GENERATED_PACKS_GENERAL_H
#define GEOM_GENERATED_PACKS_GENERAL_H
#include "../../general.h"
#include "../../detail/packs.h"
#include "eigen.h"
#define GEOM_BODY "decompose/qr.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "decompose/schur.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "mechanics/schur_direction.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "mechanics/general_exp.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "mechanics/general_sqrt.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "mechanics/general_log.h"
#include "../../body/each_pack_type.h"
#endif
