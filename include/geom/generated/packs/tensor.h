/* Written by `make api`. */
#ifndef GEOM_GENERATED_PACKS_TENSOR_H
#define GEOM_GENERATED_PACKS_TENSOR_H
#include "../../tensor.h"
#include "../../detail/packs.h"
#include "vector.h"
#define GEOM_TEMPLATE "scalar/wide.h"
#include "../../body/each_pack_precision.h"
#define GEOM_BODY "algebra/tensor.h"
#include "../../body/each_pack_type.h"
#define GEOM_BODY "algebra/wide_determinant.h"
#include "../../body/each_pack_type.h"
#endif
