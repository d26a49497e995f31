/* Runs a checked group as a GPU would: each item goes through the whole body, on a stack of its own. They take turns on
 * one thread, in an order that is shuffled anew at each barrier. */
#ifndef GEOM_SRC_TEAM_H
#define GEOM_SRC_TEAM_H

#include "back_end.h"

/* The part is one group, and there is a stack for each of its items. */
void geom_detail_run_team(const geom_launch *launch, geom_detail_part part, void *local_memory, void *stacks);

#endif
