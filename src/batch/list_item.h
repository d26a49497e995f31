/* A visitor that makes a list of whatever BATCH_ITEM expands to. */
BATCH_ITEM,
