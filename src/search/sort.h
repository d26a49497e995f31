/* Sorts sites on the host. */
#ifndef GEOM_SRC_SEARCH_SORT_H
#define GEOM_SRC_SEARCH_SORT_H

#include "sites.h"

/* Writes the indices of the first `count` sites in their order. `scratch` has room for 2 `count` keys, and `order` may
 * be its second half. A rough order leaves a few close neighbours as they come. */
void geom_detail_sort_sites(geom_sites sites, size_t count, bool is_rough, uint64_t *scratch, int32_t *order,
                            int threads);

#endif
