#include <geom/crystal.h>

#define CALLS "crystal/calls.h"
#include "support/log_calls.h"

int main(void)
{
    return log_calls(ALL_SAMPLES);
}
