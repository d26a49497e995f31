/* The table's rows for one dimension and precision, from the library's own list. */
#define BATCH_VISITOR "batch/table_row.h"
#include "../../src/batch/operations.h"

static const batch_operation *const GEOM_NAME(operations)[] = {
#define BATCH_ITEM &BATCH_NAMED(row_)
#define BATCH_VISITOR "list_item.h"
#include "../../src/batch/operations.h"
#undef BATCH_ITEM
};
