#include <geom/general.h>

#define CALLS "general/calls.h"
#include "support/log_calls.h"

int main(void)
{
    return log_calls(ALL_SAMPLES);
}
