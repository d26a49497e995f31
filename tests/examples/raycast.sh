#!/bin/sh
# The ray-casting example: a picture that is known pixel by pixel, and files that it must refuse.
. "$(dirname "$0")/../harness/verdict.sh"

raycast=$BUILD/examples/raycast
vertices=$scratch/vertices
faces=$scratch/faces
picture=$scratch/picture.pgm

# A floor of 512 by 256 with its top right cell missing, in cells of 8 whose diagonals pass through pixels' centres.
# Two ramps of slope 3/4 come first and last in the file: one above the floor, and one hidden below it.
awk -v vertices="$vertices" -v faces="$faces" '
    function quad(x, y, side, z, rise) {
        printf "%d %d %d\n%d %d %d\n", x, y, z, x + side, y, z + rise >vertices
        printf "%d %d %d\n%d %d %d\n", x + side, y + side, z + rise, x, y + side, z >vertices
        printf "%d %d %d\n%d %d %d\n", n, n + 1, n + 2, n, n + 3, n + 2 >faces
        n += 4
    }
    BEGIN {
        quad(64, 32, 64, 1, 48)
        for (y = 0; y < 256; y += 8)
            for (x = 0; x < 512; x += 8)
                if (x < 504 || y < 248)
                    quad(x, y, 8, 0, 0)
        quad(256, 32, 64, -49, 48)
    }'

# The ramp faces the viewer by 4/5, so its grey is 55 + 200 (4/5)^4.
awk 'BEGIN {
    for (y = 255; y >= 0; y--)
        for (x = 0; x < 512; x++)
            print (x >= 504 && y >= 248 ? 0 : x >= 64 && x < 128 && y >= 32 && y < 96 ? 137 : 255)
}' >"$scratch/expected"

# draws DEVICE VERTICES
draws() {
    rm -f "$picture"
    GEOM_DEVICE=$1 "$raycast" "$2" "$faces" "$picture" 2>"$scratch/printed"
    status=$?
    cat "$scratch/printed"
    [ $status -eq 0 ] && grep -q "^device: $1" "$scratch/printed" &&
        [ "$(head -n 3 "$picture" | tr '\n' ' ')" = 'P5 512 256 255 ' ] &&
        tail -n +4 "$picture" | od -An -v -tu1 | awk '{ for (i = 1; i <= NF; i++) print $i }' | cmp - "$scratch/expected"
}

# draws_changed AWK_EXPRESSIONS: the picture is the same with each vertex replaced by these three numbers.
draws_changed() {
    awk "{ printf \"%.17g %.17g %.17g\\r\\n\", $1 }" "$vertices" >"$scratch/changed" && draws cpu "$scratch/changed"
}

expect_success "raycast draws the known picture on the CPU" draws cpu "$vertices"
# shellcheck disable=SC2016 # these are awk's fields
{
    expect_success "raycast frames a mesh that lies along z" draws_changed '$2, $3, $1'
    expect_success "raycast frames a mesh whose y is longest and x next" draws_changed '$2, $1, -$3'
    expect_success "raycast draws a tiny mesh" draws_changed '$1 / 2^80, $2 / 2^80, $3 / 2^80'
    expect_success "raycast draws a far mesh" draws_changed '$1 + 2^40, $2 - 2^40, $3 + 2^40'
}

expect_on_gpu "raycast draws the known picture on the GPU" draws cuda "$vertices"

# Succeeds if the command does, or if it leaves a picture.
run_or_leave_picture() {
    rm -f "$picture"
    "$@" || [ -e "$picture" ]
}

# refuses NAME PATTERN VERTICES_TEXT FACES_TEXT
refuses() {
    printf '%b' "$3" >"$scratch/v"
    printf '%b' "$4" >"$scratch/f"
    expect_failure "raycast refuses $1" "$2" run_or_leave_picture "$raycast" "$scratch/v" "$scratch/f" "$picture"
}

corners='0 0 0\n1 0 0\n0 1 0\n'
refuses "a vertex number past the last" '/f:3: .*out of range' "$corners" '0 1 2\n\n1 2 3\n'
refuses "a negative vertex number" '/f:1: .*out of range' "$corners" '0 1 -1\n'
refuses "a fraction for a vertex number" '/f:1: .*not whole' "$corners" '0 1 1.5\n'
refuses "a face of four vertices" '/f:1: expected only three' "$corners" '0 1 2 0\n'
refuses "a short line" '/v:2: expected three' '0 0 0\n1 0\n0 1 0\n' '0 1 2\n'
refuses "text" '/v:1: expected three' 'v 0 0 0\n' '0 0 0\n'
refuses "numbers that run together" '/v:1: expected three' '0 1.2.3\n' '0 0 0\n'
refuses "a NUL byte" '/v:1: expected only three' '0 0 0 \0000\n' '0 0 0\n'
refuses "a NaN" '/v:4: .*not finite' "${corners}0 nan 0\n" '0 1 2\n'
refuses "no vertices" '/v: the file is empty' '' '0 1 2\n'
refuses "no faces" '/f: the file is empty' "$corners" '\n'
refuses "a mesh that is a point" 'it is a point' "$corners" '1 1 1\n'
refuses "a mesh whose size overflows" 'too large' '-1e308 0 0\n1e308 0 0\n0 1 0\n' '0 1 2\n'

expect_failure "raycast reports a missing file" 'absent: No such file' \
    run_or_leave_picture "$raycast" "$scratch/absent" "$faces" "$picture"
expect_failure "raycast reports a folder for a file" 'Is a directory' \
    run_or_leave_picture "$raycast" "$vertices" "$scratch" "$picture"
expect_failure "raycast reports an output that it can't open" 'absent/out.pgm: No such file' \
    "$raycast" "$vertices" "$faces" "$scratch/absent/out.pgm"
expect_failure "raycast removes a picture that it can't finish" 'picture.pgm: File too large' \
    run_or_leave_picture sh -c 'trap "" XFSZ && ulimit -f 64 && exec "$@"' sh "$raycast" "$vertices" "$faces" "$picture"
expect_failure "raycast refuses a short command line" '^usage' "$raycast" "$vertices" "$faces"
