#include "error.h"

#include <stdarg.h>
#include <stdio.h>

static _Thread_local char last_error[2048];

const char *geom_status_message(geom_status status)
{
    switch (status) {
    case GEOM_OK:
        return "success";
    case GEOM_ERROR_ARGUMENT:
        return "invalid argument";
    case GEOM_ERROR_LIMIT:
        return "limit exceeded";
    case GEOM_ERROR_MEMORY:
        return "out of memory";
    case GEOM_ERROR_NO_DEVICE:
        return "no such device";
    case GEOM_ERROR_DEVICE:
        return "device failure";
    case GEOM_ERROR_SYSTEM:
        return "system failure";
    case GEOM_ERROR_CONTRACT:
        return "broken contract";
    }
    return "unknown status";
}

const char *geom_last_error(void)
{
    return last_error;
}

void geom_detail_set_error(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(last_error, sizeof last_error, format, values);
    va_end(values);
}
