/* Sorts sites on the host. */
#ifndef GEOM_SRC_SEARCH_SORT_H
#define GEOM_SRC_SEARCH_SORT_H

#include "sites.h"

/* Writes the indices of the first `count` sites in their order. `keys` and `spare` have room for as many, and `order`
 * may be `spare`. A rough order leaves a few close neighbours as they come. */
void geom_detail_sort_sites(geom_sites sites, size_t count, bool is_rough, uint64_t *keys, uint64_t *spare,
                            int32_t *order, int threads);

#endif
