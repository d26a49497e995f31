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

# draws DEVICE ARGUMENT...: all but the picture's name.
draws() {
    device=$1
    shift
    rm -f "$picture"
    GEOM_DEVICE=$device "$raycast" "$@" "$picture" 2>"$scratch/printed"
    status=$?
    cat "$scratch/printed"
    [ $status -eq 0 ] && grep -q "^device: $device" "$scratch/printed" &&
        [ "$(head -n 3 "$picture" | tr '\n' ' ')" = 'P5 512 256 255 ' ] &&
        tail -n +4 "$picture" | od -An -v -tu1 | awk '{ for (i = 1; i <= NF; i++) print $i }' | cmp - "$scratch/expected"
}

# draws_changed AWK_EXPRESSIONS: the picture is the same with each vertex replaced by these three numbers.
draws_changed() {
    awk "{ printf \"%.17g %.17g %.17g\\r\\n\", $1 }" "$vertices" >"$scratch/changed" && draws cpu "$scratch/changed" "$faces"
}

expect_success "raycast draws the known picture on the CPU" draws cpu "$vertices" "$faces"
# shellcheck disable=SC2016 # these are awk's fields
{
    expect_success "raycast frames a mesh that lies along z" draws_changed '$2, $3, $1'
    expect_success "raycast frames a mesh whose y is longest and x next" draws_changed '$2, $1, -$3'
    expect_success "raycast draws a tiny mesh" draws_changed '$1 / 2^80, $2 / 2^80, $3 / 2^80'
    expect_success "raycast draws a far mesh" draws_changed '$1 + 2^40, $2 - 2^40, $3 + 2^40'
}

expect_on_gpu "raycast draws the known picture on the GPU" draws cuda "$vertices" "$faces"

# saved_as FILE TOP AWK_EXPRESSION: the file's rows, each as the expression gives it, below the top lines.
saved_as() { printf '%b' "$2" && awk "{ print $3 }" "$1"; }

# draws_saved NAME VERTICES_TOP VERTEX FACES_TOP FACE OPTION...
draws_saved() {
    saved_as "$vertices" "$2" "$3" >"$scratch/v" && saved_as "$faces" "$4" "$5" >"$scratch/f"
    what=$1
    shift 5
    expect_success "raycast reads $what" draws cpu "$@" "$scratch/v" "$scratch/f"
}
# shellcheck disable=SC2016 # these are awk's fields
{
    mark='\0357\0273\0277' commas='$1 "," $2 "," $3'
    draws_saved "a byte-order mark" "$mark" '$0' "$mark" '$0'
    draws_saved "commas" '' "$commas" '' "$commas"
    expect_success "raycast notes a face that may be pandas' header" grep '/f:1: note: .* begin it with #' "$scratch/printed"
    draws_saved "comments and titles" 'A floor\n\n# in mm\n' '$0 " # a vertex"' '# 1 2 3\n' '$0 "\n,,"'
    draws_saved "colour columns" '' '$0, 255, 128, 0' '' '$0'
    draws_saved "normals and colours with alpha" '' '$0, 0, 0, 1, 255, 128, 0, 255' '' '$0'
    draws_saved "decimal commas" '' '$1 ",5;" $2 ",25;" $3' '' '$1 ";" $2 ";" $3'
    draws_saved "columns by name" 'id,nx,ny,nz,Z,Y,X,colour\n' 'NR ",0,0,1," $3 "," $2 "," $1 ",#ff8000"' \
        'Face\tV1\tV2\tV3\tPart\n' 'NR "\t" $1 "\t" $2 "\t" $3 "\tthe floor"'
    draws_saved "chosen columns" '' 'NR, $0' '' '3, $0' --columns 2,3,4 --face-columns 2,3,4
    draws_saved "1,234 with --decimal-comma" '' '$1 + 1 ",125;" $2 ";" $3' '' '$0' --decimal-comma
}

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
refuses "a face of four vertices" '/f:1: expected 3 fields, found 4, .*--face-columns' "$corners" '0 1 2 0\n'
refuses "a short line" '/v:2: expected 3 fields, found 2' '0 0 0\n1 0\n0 1 0\n' '0 1 2\n'
refuses "text" "/v:1: field 1, 'v', is not a number" 'v 0 0 0\n' '0 0 0\n'
refuses "numbers that run together" "/v:1: field 2, '1.2.3', is not a number" '0 1.2.3\n' '0 0 0\n'
refuses "a NUL byte" '/v:1: a NUL byte' '0 0 0 \0000\n' '0 0 0\n'
refuses "a NaN" '/v:4: .*not finite' "${corners}0 nan 0\n" '0 1 2\n'
refuses "quadrilaterals under a header" '/f:2: expected 3 fields, found 4' "$corners" 'v1,v2,v3,v4\n0,1,2,0\n'
refuses "a row without its colour" '/v:2: expected 6 fields, found 3' '0 0 0 9 9 9\n1 0 0\n' '0 1 1\n'
refuses "a column that may number the vertices" '/v: the first of 4 columns may be' '7 0 0 0\n3 1 0 0\n5 0 1 0\n' '0 1 2\n'
refuses "such a column before colours" '/v: the first of 7 columns' '1 0 0 0 9 9 9\n2 1 0 0 9 9 9\n' '0 1 1\n'
refuses "more columns than it has names for" '/v:2: the header above does not say' 'a,b,c,d\n0.5,0,0,0\n' '0 0 0\n'
refuses "a header without z" '/v:1: this line names only some of x y z' "y x h\n$corners" '0 1 2\n'
refuses "pandas' header as a vertex" '/v:1: this may be a header of numbers' "0,1,2\n$corners" '0 1 2\n'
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

# Succeeds if the command does, or if it changes the folder.
run_or_change_folder() {
    before=$(cksum "$folder"/*)
    "$@" || [ "$(cksum "$folder"/*)" != "$before" ]
}
folder=$scratch/folder
mkdir "$folder" && cp "$vertices" "$folder/v" && cp "$faces" "$folder/f" && ln "$folder/v" "$folder/link"
echo precious >"$folder/old.pgm"
for output in v f link; do
    expect_failure "raycast does not overwrite its input as $output" "$output: it is the input" \
        run_or_change_folder "$raycast" "$folder/v" "$folder/f" "$folder/$output"
done
with_little_room() { (ulimit -f 64 && "$raycast" "$@"); }
for output in old.pgm new.pgm; do
    expect_failure "raycast leaves all as it was if it can't finish $output" "$output: File too large" \
        run_or_change_folder with_little_room "$vertices" "$faces" "$folder/$output"
done
draws_to_pipe() { draws cpu "$vertices" "$faces" && "$raycast" "$vertices" "$faces" /dev/stdout | cmp - "$picture"; }
expect_success "raycast writes to a pipe" draws_to_pipe

endless_vertices() { yes "$1" | "$raycast" /dev/stdin "$faces" "$picture"; }
endless_comments() { { echo 0 1 2 && yes '#'; } | "$raycast" "$vertices" /dev/stdin "$picture"; }
expect_failure "raycast refuses endless rows" 'stdin:10000001: .* more than 10000000 lines' endless_vertices '0 0 0'
expect_failure "raycast refuses endless titles" 'stdin:10002: more than 10000 lines' endless_vertices 'A title'
expect_failure "raycast refuses endless comments" 'stdin:10000001: .* more than 10000000 lines' endless_comments
expect_failure "raycast refuses an endless line" 'zero:1: a NUL byte' "$raycast" /dev/zero "$faces" "$picture"
expect_failure "raycast refuses two columns" '--columns must be three' "$raycast" --columns x,y "$vertices" "$faces" "$picture"
expect_failure "raycast refuses a short command line" '^usage' "$raycast" "$vertices"
expect_failure "raycast does not take a table of faces for its picture" 'needs one of faces' \
    run_or_change_folder "$raycast" "$folder/v" "$folder/f"
