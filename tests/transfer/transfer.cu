#include <geom/transfer.h>

#define CALLS "transfer/calls.h"
#include "support/log_calls.h"

int main(void)
{
    return log_calls(CORE_SAMPLES);
}
