#!/bin/sh
# The forms that NRRD files come in, and what resample keeps of their headers.
. "$(dirname "$0")/support/resample.sh"
unit='spacings: 1 1 1'

# pair TYPE ENDIAN ENCODING FIELD...: the header of two samples.
pair() {
    type=$1 endian=$2 encoding=$3
    shift 3
    header "type: $type" 'dimension: 3' 'sizes: 2 1 1' "$unit" "endian: $endian" "encoding: $encoding" "$@"
}

# reads TYPE ENDIAN BYTES SAMPLES
reads() {
    { pair "$1" "$2" raw && printf '%b' "$3"; } >in.nrrd
    expect_success "resample reads $2-endian $1" gives "$4"
}
shorts='\0\0374\01\02'
reads uchar little '\01\0377' '1 255'
reads short little $shorts '-1024 513'
reads short big $shorts '252 258'
reads ushort little $shorts '64512 513'
reads float big '\077\0200\0\0\0300\040\0\0' '1 -2.5'
reads double big '\077\0360\0\0\0\0\0\0\0300\04\0\0\0\0\0\0' '1 -2.5'
expect_success "resample writes floats" has out.nrrd 'type: float'

{ pair short little gzip && printf '%b' $shorts | gzip; } >in.nrrd
expect_success "resample reads gzip" gives '-1024 513'
{ pair short little raw | sed 's/$/\r/' && printf '%b' $shorts; } >in.nrrd
expect_success "resample reads a header with CRLF" gives '-1024 513'

mkdir 'other folder'
pair short little gzip 'data file: pair.raw.gz' >'other folder/pair.nhdr'
printf '%b' $shorts | gzip >'other folder/pair.raw.gz'
reads_detached() { resample 'other folder/pair.nhdr' pair.nrrd && samples_of pair.nrrd | are_near '-1024 513'; }
expect_success "resample reads a detached header" reads_detached

pair short little ascii 'line skip: 1' 'data file: slice%d.txt 1 2 1' | sed 's/^sizes.*/sizes: 1 1 2/' >in.nrrd
printf 'A title\n-3.0,\n' >slice1.txt
printf 'A title\r\n+4\r\n' >slice2.txt
expect_success "resample reads text from a file for each slice" gives '-3 4'

# placed NAME SAMPLES X_ORIGIN X_SPACING FIELD...
placed() {
    title="resample places a scan by $1" result=$2 origin="space origin: ($3,0,0)"
    directions="space directions: ($4,0,0) (0,1,0) (0,0,1)"
    shift 4
    scan '2 1 1' '1 2' "$@"
    expect_success "$title" is_placed
}
is_placed() { gives "$result" && has out.nrrd "$origin" "$directions"; }
placed "spacings" '1 2' 0 3 'spacings: 3 1 1'
placed "a negative spacing" '2 1' -3 3 'spacings: -3 1 1'
placed "the edge of a cell" '1 2' 11.5 3 'spacings: 3 1 1' 'axis mins: 10 nan nan'
placed "its first node" '1 2' 10 3 'spacings: 3 1 1' 'axis mins: 10 0 0' 'centerings: node node node'
placed "the ends of its cells" '1 2' 11 2 'spacings: nan 1 1' 'axis mins: 10 nan nan' 'axis maxs: 14 nan nan'
placed "its end nodes" '1 2' 10 4 'spacings: nan 1 1' 'axis mins: 10 0 0' 'axis maxs: 14 nan nan' \
    'centerings: node node node'
placed "spacings and the edge of its last cell" '1 2' 15.5 3 'spacings: 3 1 1' 'axis maxs: 20 nan nan'
placed "spacings and its last node" '1 2' 17 3 'spacings: 3 1 1' 'axis maxs: 20 0 0' 'centerings: node node node'
placed "a negative spacing and its max" '2 1' 21.5 3 'spacings: -3 1 1' 'axis maxs: 20 nan nan'
placed "spacings and both edges" '1 2' 11.5 3 'spacings: 3 1 1' 'axis mins: 10 nan nan' 'axis maxs: 16.001 nan nan'
placed "spacings and ends that only nodes can have" '1 2' 10 3 'spacings: 3 1 1' 'axis mins: 10 nan nan' \
    'axis maxs: 13 nan nan'
placed "spacings and a space origin" '1 2' 7 3 'space: RAS' 'spacings: 3 1 1' 'space origin: (7,0,0)'
placed "directions alone" '2 1' -3 3 'space dimension: 3' 'space directions: (-3,0,0) (0,1,0) (0,0,1)'

# keeps FIELD...
keeps() { resample in.nrrd out.nrrd && has out.nrrd "$@"; }
set -- 'space: right-anterior-superior' 'space units: "mm" "mm" "mm"' 'content: knee' 'modality:=CT' \
    "tags:=$(printf '%03000d' 0)" 'measurement frame: (0,1,0) (1,0,0) (0,0,1)'
{ header 'type: short' 'dimension: 3' 'sizes: 1 1 1' 'encoding: ascii' "$@" \
    'space directions: (1,0,0) (0,1,0) (0,0,1)' && echo 5; } >in.nrrd
expect_success "resample keeps the space, its units and the notes" keeps "$@"
set -- 'content: Knie 1,5 T, Zürich 東京 "links"' 'patient id:=007' 'spacings:=1,5' 'formula:==1+1' 'date:=01/02/2031' \
    'sample units: µSv' '# geprüft  von Zoë'
scan '1 1 1' 5 "$unit" "$@"
# Teem would change the text in printing it, so this reads the file itself. A second pass must add nothing.
keeps_text() {
    resample in.nrrd out.nrrd && resample out.nrrd again.nrrd && cmp out.nrrd again.nrrd || return
    for line; do sed '/^$/q' out.nrrd | grep -xF "$line" || return; done
}
expect_success "resample keeps the user's text as it is" keeps_text "$@"
scan '1 1 1' 5 "$unit" 'units: "um" "um" "um"'
expect_success "resample keeps the units of spacings" keeps 'space units: "um" "um" "um"'

scan '3 2 1 1' '0 10 20 4 14 24' 'space: RAS' 'space directions: none (1,0,0) (0,1,0) (0,0,1)' \
    'kinds: 3-vector space space space'
expect_success "resample reads interleaved components" gives '0 10 20  1 11 21  3 13 23  4 14 24' --spacing 0.5,1,1
expect_success "resample keeps the kind of components" \
    has out.nrrd 'sizes: 3 4 1 1' 'kinds: 3-vector domain domain domain'
scan '2 1 1 2' '0 4 10 14' 'spacings: 1 1 1 30' 'kinds: space space space time'
expect_success "resample reads a series in time" gives '0 1 3 4  10 11 13 14' --spacing 0.5,1,1
expect_success "resample keeps the step in time" has out.nrrd 'spacings: nan nan nan 30'
scan '2 1 2 1' '1 2 3 4' 'space: RAS' 'space directions: none (1,0,0) (0,1,1) (0,0,1)' 'centerings: ??? node node node'
expect_success "resample puts 0 in the components outside" gives '1 2  0 0  0 0  3 4' --spacing 1
