#include <geom/eigen.h>

#define CALLS "calls/eigen.h"
#include "log_calls.h"

int main(void)
{
    return log_calls(ALL_SAMPLES);
}
