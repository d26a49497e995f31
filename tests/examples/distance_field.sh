#!/bin/sh
# The distance field of a box, which is known node by node, from each kind of file.
. "$(dirname "$0")/support/resample.sh"

distance_field() { "$programs/examples/distance_field" "$@"; }

# A box of 3 by 2 by 1, at survey coordinates that floats can't hold.
for k in 0 1 2 3 4 5 6 7; do echo "$((500000 + k % 2 * 3)).125 $((5400000 + k / 2 % 2 * 2)).125 $((k / 4))"; done >vertices
printf '%s\n' '0 2 3 1' '4 5 7 6' '0 1 5 4' '2 6 7 3' '0 4 6 2' '1 3 7 5' >quads
awk '{ print $1, $2, $3; print $1, $3, $4 }' quads >faces

wanted=$(awk 'function past(x, half) { return (x < 0 ? -x : x) - half }
    function positive(x) { return x > 0 ? x : 0 }
    BEGIN {
        for (k = -2.5; k <= 2.5; k++) for (j = -3; j <= 3; j++) for (i = -3.5; i <= 3.5; i++) {
            x = past(i, 1.5); y = past(j, 1); z = past(k, 0.5)
            most = x > y ? x : y; most = most > z ? most : z
            print (most < 0 ? most : sqrt(positive(x) ^ 2 + positive(y) ^ 2 + positive(z) ^ 2))
        }
    }' OFMT=%.9g)

# measures DEVICE FILE...
measures() {
    device=$1
    shift
    rm -f out.nrrd out.png
    GEOM_DEVICE=$device distance_field --size 8 "$@" out.nrrd out.png && samples_of out.nrrd | are_near "$wanted" &&
        has out.nrrd 'sizes: 8 7 6' 'space origin: (499998.125,5399998.125,-2)' 'space directions: (1,0,0) (0,1,0) (0,0,1)' &&
        has out.png 'sizes: 512 448'
}
expect_success "distance_field measures a box on the CPU" measures cpu vertices faces
expect_on_gpu "distance_field measures a box on the GPU" measures cuda vertices faces

is_negative_inside() {
    distance_field --size 17 vertices faces out.nrrd out.png && samples_of out.nrrd | sort -g | head -n 1 | are_near -0.5 &&
        [ "$(samples_of out.png | sort -n | head -n 1)" = 0 ]
}
expect_success "distance_field is negative inside, and draws the deepest node black" is_negative_inside
expect_failure "distance_field refuses a size of 7" 'from 8 to 2048' distance_field --size 7 vertices faces out.nrrd out.png
expect_failure "distance_field keeps its input" 'it is the input' distance_field vertices faces out.nrrd faces
expect_failure "distance_field asks for the faces" 'needs one of faces' distance_field vertices out.nrrd out.png

if [ -n "$WHY_NO_MODELS" ]; then
    skip "OBJ, PLY and STL files" "not compiled: $WHY_NO_MODELS"
    exit
fi

ply_header() {
    printf '%s\n' ply "format $1 1.0" 'element vertex 8' 'property double x' 'property double y' 'property double z' \
        'element face 6' 'property list uchar int vertex_indices' end_header
}
{ echo '# a box' && sed 's/^/v /' vertices && echo 'vn 0 0 1' && awk '{ print "f", $1 + 1 "//1", $2 + 1 "//1", $3 + 1 "//1", $4 + 1 "//1" }' quads; } >box.obj
{ printf '\357\273\277' && sed 's/ /\t/4; s/$/\r/' box.obj && echo 'l 1 2'; } >WINDOWS.OBJ
{ ply_header ascii | sed 's/double/float/' && cat vertices && sed 's/^/4 /' quads; } >box.ply
{
    ply_header binary_big_endian && python3 -c 'import struct, sys
for line in open("vertices"): sys.stdout.buffer.write(struct.pack(">3d", *map(float, line.split())))
for line in open("quads"): sys.stdout.buffer.write(struct.pack(">B4i", 4, *map(int, line.split())))'
} >binary.ply
awk 'NR == FNR { vertex[NR - 1] = "vertex " $0; next }
    FNR == 1 { print "solid box" }
    { print "facet normal 0 0 0\nouter loop\n" vertex[$1] "\n" vertex[$2] "\n" vertex[$3] "\nendloop\nendfacet" }
    END { print "endsolid box" }' vertices faces >box.stl
sed 's/^solid /Solid\t/' box.stl >capital.stl
for file in box.obj WINDOWS.OBJ box.ply binary.ply box.stl capital.stl; do
    expect_success "distance_field reads $file, with all its digits" measures cpu $file
done

awk '{ print $1 - 500000, $2 - 5400000, $3 }' vertices >near
python3 -c 'import struct, sys
points = [list(map(float, line.split())) for line in open("near")]
sys.stdout.buffer.write(struct.pack("<80sI", b"solid, but binary", 12))
for line in open("faces"): sys.stdout.buffer.write(struct.pack("<12fH", 0, 0, 0, *(x for k in line.split() for x in points[int(k)]), 0))' >binary.stl
reads_binary_stl() { distance_field --size 8 binary.stl out.nrrd out.png && samples_of out.nrrd | are_near "$wanted"; }
expect_success "distance_field reads a binary STL file" reads_binary_stl

# An arrowhead, whose first corner sees only half of it. The same two triangles are then given as tables.
printf '%s\n' '0 0 0' '2 1 0' '4 0 0' '2 3 0' >arrow && printf '1 2 3\n1 3 0\n' >halves
{ sed 's/^/v /' arrow && echo 'f 1 2 3 4'; } >arrow.obj
cuts_concave_face() { distance_field --size 12 arrow.obj a.nrrd a.png && distance_field --size 12 arrow halves b.nrrd b.png && cmp a.nrrd b.nrrd; }
expect_success "distance_field cuts a concave face within its outline" cuts_concave_face

refuses() { expect_failure "distance_field refuses $1" "$2" distance_field "$3" out.nrrd out.png; }
{ cat box.obj && echo 'f 1 2 9'; } >past.obj && refuses "a vertex past the last" 'face 7, .* out of range' past.obj
head -c 300 binary.ply >short.ply && refuses "a file that is cut short" 'short.ply: cannot read it: ' short.ply
{ ply_header ascii | sed '/face/d; /list/d' && cat vertices; } >points.ply && refuses "points with no faces" 'no faces' points.ply
sed 's/float z/float Z/' box.ply >flat.ply && refuses "a missing coordinate" 'x, y and z' flat.ply
sed 's/face 6/face 5/' box.ply >more.ply && refuses "more faces than are counted" 'more than its header' more.ply
sed '/element vertex/d' box.ply >loose.ply && refuses "a property of nothing" 'before any element' loose.ply
head -c 200 /dev/zero >long.stl && refuses "a binary STL file of the wrong length" 'count of 0 triangles' long.stl
refuses "a missing file" 'absent.stl: No such file' absent.stl
