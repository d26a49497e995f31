#include <geom/scalar.h>

#define CALLS "calls/scalar.h"
#include "log_calls.h"

int main(void)
{
    return log_calls(ALL_SAMPLES);
}
