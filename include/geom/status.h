/** @file
 * How calls report failure. The library never prints, aborts or exits.
 */
#ifndef GEOM_STATUS_H
#define GEOM_STATUS_H

#include "host_dev.h"

GEOM_DETAIL_BEGIN_C

/** The result of a call that can fail. geom_last_error() gives the cause. */
typedef enum geom_status {
    GEOM_OK = 0,              /**< Success. */
    GEOM_ERROR_ARGUMENT = 1,  /**< An argument or an environment variable is invalid. Nothing was done. */
    GEOM_ERROR_LIMIT = 2,     /**< A size is above a limit of the queue or the device. Nothing was done. */
    GEOM_ERROR_MEMORY = 3,    /**< Memory could not be allocated. */
    GEOM_ERROR_NO_DEVICE = 4, /**< There is no such GPU, no driver, or no code for that GPU. */
    GEOM_ERROR_DEVICE = 5,    /**< The GPU or its runtime reported a failure. */
    GEOM_ERROR_SYSTEM = 6,    /**< The operating system refused a thread, or `fork` cut work short. */
    GEOM_ERROR_CONTRACT = 7   /**< A kernel broke one of its conditions, or a rule of item loops. */
} geom_status;

#ifndef GEOM_DETAIL_NO_HOST
/** A short, constant description of @p status. */
const char *geom_status_message(geom_status status);

/** The cause, with its numbers, of the calling thread's latest failure; empty if it has had none. The text stays until
 * that thread's next failure. */
const char *geom_last_error(void);
#endif

GEOM_DETAIL_END_C

#endif
