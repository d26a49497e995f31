/* Written by `make api`. */
#ifndef GEOM_GENERATED_PACKS_MATRIX_H
#define GEOM_GENERATED_PACKS_MATRIX_H
#include "../../matrix.h"
#include "../../detail/packs.h"
#include "symmap.h"
#define GEOM_TEMPLATE "decompose/matrix.h"
#include "../../body/each_pack_precision.h"
#define GEOM_BODY "decompose/tensor_solves.h"
#include "../../body/each_pack_type.h"
#endif
