#include <geom/point.h>

#define CALLS "calls/point.h"
#include "log_calls.h"

int main(void)
{
    return log_calls(CORE_SAMPLES);
}
