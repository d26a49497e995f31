#!/bin/sh
# run.sh PROGRAM: runs a suite, and says in each verdict what it ran against.
output=$("$1" 2>&1)
status=$?
printf '%s\n' "$output" | sed -E 's/^(PASS|FAIL|SKIP) /&(mock CUDA runtime, no device code) /'
exit $status
