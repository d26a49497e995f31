/** @file
 * Optional short names, for C11 and C++17, and arithmetic operators for C++.
 *
 * `geom_distance(p, q)` is geom_point3d_distance() if `p` is a geom_point3d: the first argument's type picks the
 * function. One that builds another type keeps that type's word, as in `geom_tensor_outer(u, v)`. All are callable on
 * host and device, and evaluate each argument once. `geom_add`, `geom_sub`, `geom_multiply` and `geom_contract` also
 * take a tensor and a sym, in either order.
 *
 * generated/short_names.h lists them. In C they are macros, so a compound literal needs parentheses around it when it
 * is the first of several arguments.
 *
 * In C++ they are overloads, and these operators come with them:
 *
 * | operator | operands |
 * | --- | --- |
 * | `+` `-` `+=` `-=` | two vectors, tensors, syms, maps of rank 4 or quaternions; a point and a vector |
 * | `+` `-` | a tensor and a sym; `+=`, `-=` and `*=` change the tensor |
 * | `-` | two points, which gives a vector |
 * | unary `-` | points, vectors, tensors, syms, maps of rank 4 or quaternions |
 * | `*` `/` `*=` `/=` | any of those and a number, which `*` takes on either side |
 * | `==` `!=` | two of any of those; two affine maps, boxes, segments, cells or rays |
 * | `*` | a tensor or sym, and a vector, tensor or sym; an affine map, and a point, vector or affine map |
 * | `*` | a symmap, and a sym or symmap; a tensormap and a tensor |
 * | `*` | a quaternion, and a quaternion or a vector, which it turns |
 * | `*=` | two tensors, symmaps, quaternions or affine maps |
 */
#ifndef GEOM_GENERIC_H
#define GEOM_GENERIC_H

#include "affine.h"
#include "box.h"
#include "coordinates.h"
#include "crystal.h"
#include "element.h"
#include "general.h"
#include "generated/spellings/generic.h"
#include "kinematics.h"
#include "moments.h"
#include "quat.h"
#include "ray.h"
#include "tangent.h"

#ifdef __cplusplus

extern "C++" {
GEOM_DETAIL_BEGIN_QUIET
#include "generated/overloads.h"
GEOM_DETAIL_END_QUIET

#define GEOM_BODY "operators/operators.h"
#include "body/each_type.h"
}

#else

#define GEOM_DETAIL_ALSO(choices, other) /* pack.h redefines this, to add the packs */
#define GEOM_DETAIL_PICK_BY(choices, value, other) _Generic((value), choices(other) GEOM_DETAIL_ALSO(choices, other))
#define GEOM_DETAIL_PICK(choices, value) GEOM_DETAIL_PICK_BY(choices, value, 0)
#define GEOM_DETAIL_FIRST(first, ...) first
#define GEOM_DETAIL_PLAIN(choices, ...) GEOM_DETAIL_PICK(choices, GEOM_DETAIL_FIRST(__VA_ARGS__, 0))(__VA_ARGS__)

#ifdef __GNUC__
/* The plain form spells its first argument twice, so its text doubles with each nesting. These name the argument, each
 * time with a new name so that none shadows another. */
#define GEOM_DETAIL_NAMING(name, choices, others, ...)                                                                 \
    __extension__({                                                                                                    \
        __auto_type name = __VA_ARGS__;                                                                                \
        GEOM_DETAIL_PICK(choices, name)(name GEOM_DETAIL_UNWRAP others);                                               \
    })
#define GEOM_DETAIL_PASTED_NAME(number) geom_detail_first_##number
#define GEOM_DETAIL_NUMBERED_NAME(number) GEOM_DETAIL_PASTED_NAME(number)
#define GEOM_DETAIL_NEW_NAME GEOM_DETAIL_NUMBERED_NAME(__COUNTER__)
#define GEOM_DETAIL_UNARY(choices, ...) GEOM_DETAIL_NAMING(GEOM_DETAIL_NEW_NAME, choices, (), __VA_ARGS__)
#define GEOM_DETAIL_CALL(choices, first, ...) GEOM_DETAIL_NAMING(GEOM_DETAIL_NEW_NAME, choices, (, __VA_ARGS__), first)
#define GEOM_DETAIL_NAMING_BOTH(name, other, choices, first, ...)                                                      \
    __extension__({                                                                                                    \
        __auto_type name = first;                                                                                      \
        __auto_type other = __VA_ARGS__;                                                                               \
        GEOM_DETAIL_PICK_BY(choices, name, other)(name, other);                                                        \
    })
#define GEOM_DETAIL_MIXED(choices, first, ...)                                                                         \
    GEOM_DETAIL_NAMING_BOTH(GEOM_DETAIL_NEW_NAME, GEOM_DETAIL_NEW_NAME, choices, first, __VA_ARGS__)
#else
#define GEOM_DETAIL_MIXED(choices, first, ...) GEOM_DETAIL_PICK_BY(choices, first, (__VA_ARGS__))(first, __VA_ARGS__)
#define GEOM_DETAIL_UNARY(choices, ...) GEOM_DETAIL_PICK(choices, (__VA_ARGS__))(__VA_ARGS__)
#define GEOM_DETAIL_CALL GEOM_DETAIL_PLAIN
#endif

#include "generated/short_names.h"

#endif

#endif
