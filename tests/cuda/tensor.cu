#include <geom/tensor.h>

#define CALLS "calls/tensor.h"
#include "log_calls.h"

int main(void)
{
    return log_calls(INVERSE_SAMPLES);
}
