#include <geom/affine.h>

#define CALLS "calls/affine.h"
#include "log_calls.h"

int main(void)
{
    return log_calls(INVERSE_SAMPLES);
}
