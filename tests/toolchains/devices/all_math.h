/* Every header that needs no linking. */
#ifndef TESTS_TOOLCHAINS_DEVICES_ALL_MATH_H
#define TESTS_TOOLCHAINS_DEVICES_ALL_MATH_H

#include <geom/cloud.h>
#include <geom/coordinates.h>
#include <geom/crystal.h>
#include <geom/element.h>
#include <geom/general.h>
#include <geom/kinematics.h>
#include <geom/moments.h>
#include <geom/quat.h>
#include <geom/ray.h>
#include <geom/tangent.h>
#include <geom/transfer.h>

#endif
