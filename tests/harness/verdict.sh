# Sourced by test scripts. Every test, in any language, prints one line that begins with PASS, FAIL or SKIP.

pass() { echo "PASS $1"; }
fail() { echo "FAIL $1"; }
skip() { echo "SKIP $1: $2"; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect_success NAME COMMAND...: shows the command's output only if it fails.
expect_success() {
    name=$1
    shift
    if "$@" >"$scratch/output" 2>&1; then pass "$name"; else fail "$name" && sed 's/^/    /' "$scratch/output"; fi
}

# expect_failure NAME PATTERN COMMAND...: the command must fail, and for the reason that the pattern matches.
expect_failure() {
    name=$1
    pattern=$2
    shift 2
    if ! "$@" >"$scratch/output" 2>&1 && grep -q -e "$pattern" "$scratch/output"; then
        pass "$name"
    else
        fail "$name: expected a failure with '$pattern'" && sed 's/^/    /' "$scratch/output"
    fi
}
