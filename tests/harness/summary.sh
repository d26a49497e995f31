#!/bin/sh
# summary.sh RESULT...: prints all but the passes, then the totals. Fails if any test did.
# RAN_UNDER says what took the place of a GPU.
awk -v label="${RAN_UNDER:+$RAN_UNDER: }" '
    /^PASS / { passed++; next }
    /^FAIL / { failed++ }
    /^SKIP / { skipped++ }
    { print }
    END { printf "%s%d passed, %d failed, %d skipped\n", label, passed, failed, skipped; exit failed > 0 }
' "$@" </dev/null
