#!/bin/sh
# summary.sh RESULT...: prints all but the passes, then the totals. Fails if any test did.
awk '
    /^PASS / { passed++; next }
    /^FAIL / { failed++ }
    /^SKIP / { skipped++ }
    { print }
    END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped; exit failed > 0 }
' "$@" </dev/null
