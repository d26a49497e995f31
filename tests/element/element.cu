#include <geom/element.h>

#define CALLS "element/calls.h"
#include "support/log_calls.h"

int main(void)
{
    return log_calls(CORE_SAMPLES);
}
