#!/bin/sh
# prove.sh FOLDER: proves the shipped arithmetic, then checks that a planted fault fails. The logs stay in FOLDER.
set -eu
work=$1

for tool in frama-c why3 cvc4; do
    command -v $tool >/dev/null || { echo "There is no $tool: run make setup-prove" >&2 && exit 1; }
done
rm -rf "$work"
mkdir -p "$work/planted/queue"
export WHY3CONFIG="$work/why3.conf"
why3 config detect >"$work/provers.log" 2>&1

# prove LOG SOURCE_FOLDER OPTIONS...: succeeds if there are goals and all are proved; Frama-C exits with 0 either way.
# The prover is limited by steps, so that a busy machine gets the same answer.
# C99 leaves out geom_blocks' conversion of signed numbers, which wraps on purpose.
prove() {
    log=$1 sources=$2
    shift 2
    frama-c -machdep x86_64 -cpp-extra-args="-std=c99 -U__GNUC__ -Iinclude -I$sources" tests/proof/launch.c \
        -warn-unsigned-overflow -warn-unsigned-downcast -warn-signed-downcast \
        -wp -wp-rte -wp-prover cvc4 -wp-steps 400000 -wp-timeout 300 -wp-par "$(nproc)" -wp-cache none "$@" >"$log" 2>&1 &&
        awk '/Proved goals:/ { goals += $6; proved += $4 } END { exit !(goals > 0 && proved == goals) }' "$log"
}

unproved() { grep -E '(Goal|Smoke-test) ' "$1" | grep -Ev ': Valid|Passed'; }

# Smoke tests look for a contradiction in each function's preconditions, which would make its proof empty. Each uses
# all the steps that it is given, so they get a pass of their own with fewer.
log=$work/shipped.log
if ! prove "$log" src -then -wp -wp-steps 60000 -wp-smoke-tests -wp-smoke-timeout 300 \
    -wp-no-smoke-dead-code -wp-no-smoke-dead-call || ! smoke_tests=$(grep -c 'Passed. Smoke-test' "$log"); then
    unproved "$log" || tail "$log"
    echo "FAIL the proof: see $log"
    exit 1
fi
echo "PASS the proof: $(awk '/Proved goals:/ { print $4; exit }' "$log") goals, and $smoke_tests smoke tests"

# The usual way to round a quotient up, which overflows.
sed 's|count / divisor + (count % divisor != 0)|(count + divisor - 1) / divisor|' src/queue/tiling.h \
    >"$work/planted/queue/tiling.h"
cp src/queue/range_check.h "$work/planted/queue"
log=$work/planted.log
if prove "$log" "$work/planted" -wp-fct geom_divide_up || ! unproved "$log" | grep -q unsigned_overflow; then
    echo "FAIL an overflow planted in geom_divide_up was not found: see $log"
    exit 1
fi
echo "PASS an overflow planted in geom_divide_up fails the proof"
