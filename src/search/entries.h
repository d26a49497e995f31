/* What the public functions of the three kinds of set share. */
#ifndef GEOM_SRC_SEARCH_ENTRIES_H
#define GEOM_SRC_SEARCH_ENTRIES_H

#include "../error.h"
#include "../float_mode.h"
#include "ask.h"
#include "build.h"

#include <geom/search.h>

#define GEOM_BODY "search/views.h"
#include <geom/body/each_type.h>

#define GEOM_TEMPLATE "search/question.h"
#include <geom/body/each_precision.h>

#endif
