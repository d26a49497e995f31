/* Calls to Teem that end the program if they fail. */
#ifndef NRRD_TEEM_H
#define NRRD_TEEM_H

#include <teem/nrrd.h>

#include "../common/fail.h"
#include "../common/output.h"

/* Says "cannot ACTION SUBJECT", and gives Teem's last error as the cause. */
_Noreturn void fail_in_teem(const char *action, const char *subject);

/* These also close the file. The free text goes into the header as it is: Teem would drop all that is not ASCII, and
 * turn µSv into Sv. */
void write_nrrd(output file, const Nrrd *nrrd, const char *free_text);
void write_png(output file, const Nrrd *picture);

#endif
