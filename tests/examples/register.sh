#!/bin/sh
# register.sh [POINTS]: the registration example finds a known motion of those points, or else of a lumpy sheet.
. "$(dirname "$0")/../harness/verdict.sh"

register=$BUILD/examples/register
fixed=${1:-$scratch/fixed}
[ $# -gt 0 ] || awk 'BEGIN {
    for (i = 0; i < 3000; i++) {
        x = i * 7919 % 1009 / 250; y = i * 104729 % 997 / 500
        printf "%.17g %.17g %.17g\n", x, y, 0.3 * sin(x * x) * cos(2 * y) + 0.1 * x * y
    }
}' >"$fixed"

# moved TURN X Y Z: turns the points about z and then x, and shifts them.
moved() {
    awk -v turn="$1" -v x="$2" -v y="$3" -v z="$4" '{
        c = cos(turn); s = sin(turn); u = c * $1 - s * $2; v = s * $1 + c * $2
        printf "%.17g %.17g %.17g\n", u + x, c * v - s * $3 + y, s * v + c * $3 + z
    }' "$fixed"
}

# aligns TOLERANCE FILTER TURN X Y Z: the motion that is found from the filtered, shuffled copy brings each point back.
aligns() {
    tolerance=$1 filter=$2
    shift 2
    moved "$@" >"$scratch/in_order"
    awk "$filter"' { print NR * 7919 % 100003, $0 }' "$scratch/in_order" | sort -n | cut -d ' ' -f 2- >"$scratch/moving"
    "$register" "$scratch/moving" "$fixed" >"$scratch/motion" && cat "$scratch/motion" &&
        paste -d ' ' "$scratch/in_order" "$fixed" | awk -v tolerance="$tolerance" '
            NR == FNR { for (j = 1; j <= 4; j++) m[NR, j] = $j; next }
            { for (i = 1; i <= 3; i++) bad += !((m[i, 1] * $1 + m[i, 2] * $2 + m[i, 3] * $3 + m[i, 4] - $(i + 3)) ^ 2 <= tolerance ^ 2) }
            END { exit bad || NR < 100 }' "$scratch/motion" -
}

expect_success "register undoes a small motion to rounding error" aligns 1e-12 '' 0.05 0.01 0.02 0
expect_success "register undoes a large motion to rounding error" aligns 1e-12 '' 2.5 30 -20 10
expect_success "register keeps the digits of a survey" aligns 1e-8 '' 1 5e5 5.4e6 100
expect_success "register aligns a part of a scan" aligns 1e-12 'NR % 3 == 0' 4 1 2 3
[ $# -eq 0 ] || exit 0

# spoilt_alike COUNT ROW: the motion is still found with so many copies of the row in both scans.
spoilt_alike() {
    for scan in fixed moving; do { cat "$scratch/$scan" && yes "$2" | head -n "$1"; } >"$scratch/spoilt_$scan"; done
    "$register" "$scratch/spoilt_moving" "$scratch/spoilt_fixed" | paste -d ' ' - "$scratch/motion" |
        awk 'NR <= 3 { for (j = 1; j <= 4; j++) bad += !(($j - $(j + 4)) ^ 2 < 1e-20) } END { exit bad || NF < 18 }'
}
aligns 1e-12 '' 0.05 0.01 0.02 0 >/dev/null
expect_success "register is not held back by missed pixels" spoilt_alike 4000 '0 0 0.5'
expect_success "register is not held back by a far outlier" spoilt_alike 1 '1e5 0 0'

seq 50 | sed 's/$/ 1 2/' >"$scratch/line"
expect_failure "register refuses points on a line" 'line: its points lie on one line' "$register" "$fixed" "$scratch/line"
expect_failure "register refuses one file" '^usage' "$register" "$fixed"

shows_progress() {
    python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$register" "$fixed" "$fixed" </dev/null | grep 'aligning: 0 of' &&
        [ -z "$("$register" "$fixed" "$fixed" 2>&1 >/dev/null)" ]
}
expect_success "register shows its progress on a terminal alone" shows_progress
