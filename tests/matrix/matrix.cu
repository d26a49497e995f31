#include <geom/matrix.h>

#define CALLS "matrix/calls.h"
#include "support/log_calls.h"

int main(void)
{
    return log_calls(ALL_SAMPLES);
}
