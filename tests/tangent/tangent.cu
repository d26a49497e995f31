#include <geom/tangent.h>

#define CALLS "tangent/calls.h"
#include "support/log_calls.h"

int main(void)
{
    return log_calls(1);
}
