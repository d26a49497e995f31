#include <geom/sym.h>

#define CALLS "calls/sym.h"
#include "log_calls.h"

int main(void)
{
    return log_calls(INVERSE_SAMPLES);
}
