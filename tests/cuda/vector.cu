#include <geom/vector.h>

#define CALLS "calls/vector.h"
#include "log_calls.h"

int main(void)
{
    return log_calls(CORE_SAMPLES);
}
