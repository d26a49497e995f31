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

# expect_on_gpu NAME COMMAND...: as expect_success, but skipped if the command finds no GPU, unless NEED_GPU is set.
expect_on_gpu() {
    verdict=$(expect_success "$@")
    cause=$(grep -E -m 1 'no CUDA (driver|device)|driver can.t be used|can.t load libgeom|built without nvcc' "$scratch/output")
    if [ -z "$NEED_GPU" ] && [ -n "$cause" ]; then skip "$1" "not run: $cause"; else echo "$verdict"; fi
}

# expect_kernels NAME PATTERN COMMAND...: the GPU runs a kernel that matches, or with no pattern none at all.
expect_kernels() {
    name=$1 pattern=$2
    shift 2
    [ -n "$RAN_UNDER" ] || { skip "$name" "only a stand-in runtime lists the kernels that ran" && return; }
    : >"$scratch/kernels"
    if PTXRUN_STATISTICS=$scratch/kernels "$@" >/dev/null &&
        if [ -n "$pattern" ]; then grep -q "$pattern" "$scratch/kernels"; else [ ! -s "$scratch/kernels" ]; fi; then
        pass "$name"
    else
        fail "$name" && cut -f 1 "$scratch/kernels"
    fi
}
