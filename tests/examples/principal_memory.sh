#!/bin/sh
# principal's peak memory, read while it is in the middle of a stream, does not grow with the stream.
. "$(dirname "$0")/../harness/verdict.sh"
name="principal's memory stays flat"
[ -r /proc/self/status ] || { skip "$name" "there is no /proc" && exit; }

mkfifo "$scratch/stream"
"$BUILD/examples/principal" <"$scratch/stream" >/dev/null &
process=$!
exec 3>"$scratch/stream"

# peak_after ROWS: in kB. A pipe is small, so nearly all the rows have been read by the time they are written.
peak_after() {
    awk -v count="$1" 'BEGIN { for (i = 0; i < count; i++) print "1 2 3 0 0 0" }' >&3 &&
        awk '$1 == "VmHWM:" { print $2 }' "/proc/$process/status"
}

early=$(peak_after 50000)
late=$(peak_after 400000) # keeping 3 bytes of each would show
exec 3>&-
if wait $process && [ "$late" -lt $((early + 1024)) ]; then pass "$name"; else fail "$name: $early kB, then $late kB"; fi
