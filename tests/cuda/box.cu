#include <geom/box.h>

#define CALLS "calls/box.h"
#include "log_calls.h"

int main(void)
{
    return log_calls(CORE_SAMPLES);
}
