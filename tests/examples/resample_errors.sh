#!/bin/sh
# Whatever resample can't do ends the run with its cause, and leaves the folder as it was.
. "$(dirname "$0")/support/resample.sh"
unit='spacings: 1 1 1'
echo precious >out.nrrd

contents() { find . | sort && find . -type f -exec cksum {} + | sort; }

# ends_cleanly STATUS CAUSE COMMAND...
ends_cleanly() {
    wanted=$1 cause=$2
    shift 2
    contents >"$scratch/before"
    "$@" 2>"$scratch/errors"
    status=$?
    cat "$scratch/errors"
    [ $status -eq $wanted ] && grep -q -e "$cause" "$scratch/errors" && contents | diff "$scratch/before" -
}

# refused WHAT CAUSE ARGUMENT...
refused() {
    what=$1 cause=$2
    shift 2
    expect_success "resample refuses $what" ends_cleanly 1 "$cause" resample "$@"
}
bad_scan() { refused "$1" "$2" in.nrrd out.nrrd --png out.png; }

# misused CAUSE ARGUMENT...
misused() {
    cause=$1
    shift
    expect_success "resample refuses '$*'" ends_cleanly 2 "$cause" resample "$@"
}

refused "a missing file" 'cannot read absent.nrrd: No such file' absent.nrrd out.nrrd
refused "a folder" 'not a regular file' . out.nrrd
: >in.nrrd
bad_scan "an empty file" 'in.nrrd is not a NRRD file'
printf '1 2 3\n4 5 6\n' >in.nrrd
bad_scan "a table" 'is not a NRRD file'
head -c 100000 /dev/zero | tr '\0' x >in.nrrd
bad_scan "one long line" 'is not a NRRD file'

bytes() { header 'type: uchar' 'dimension: 3' "$unit" "$@"; }
{ bytes 'sizes: 2 2 2' 'encoding: raw' && printf 12345; } >in.nrrd
bad_scan "short data" 'got only 5'
{ bytes 'sizes: 10 10 10' 'encoding: gzip' && seq 1000 | gzip | head -c 100; } >in.nrrd
bad_scan "short gzip data" 'expected 1000 bytes'
{ bytes 'sizes: 10 10 10' 'encoding: gzip' && seq 1000 | head -c 1000 | gzip | head -c -8 && printf 12345678; } >in.nrrd
bad_scan "gzip data that fails its checksum" 'gz'
bytes 'sizes: 2 2 2' 'encoding: raw' 'data file: absent.raw' >in.nrrd
bad_scan "a missing data file" 'absent.raw'
bytes 'sizes: 100000 100000 100000' 'encoding: raw' >in.nrrd
bad_scan "sizes beyond memory" 'needs 5e+06 GB of memory'
{ header 'type: double' 'dimension: 3' 'sizes: 1 1 1' "$unit" 'encoding: ascii' && echo 1e300; } >in.nrrd
bad_scan "a sample beyond float" '1e+300, which is too large'
header 'type: block' 'block size: 4' 'dimension: 3' 'sizes: 1 1 1' "$unit" 'endian: little' 'encoding: raw' >in.nrrd
bad_scan "blocks" 'type block'

scan '1 1 1' 1 "$unit" 'colour: blue'
bad_scan "an unknown field" 'colour'
scan '1 1 1' 1 "$unit" "kinds: $(printf '%03000d' 0)"
bad_scan "a long field" 'in.nrrd:7: .* longer than 800 bytes'
scan '1 1 1' 1 "$unit" "kinds: $(printf '%0793d' 0)"
bad_scan "a bad field of the greatest length" 'parsing kinds'
for field in 'spacings: 1,5 1,5 2,5' 'Spacings: 1 1 2,5' 'axis mins: 0,5 0 0' 'axismaxs: 1,5 1 1' 'thicknesses: 1,5 1 1'; do
    scan '1 1 1' 1 "$field"
    bad_scan "'$field'" "in.nrrd:6: in ${field%:*}, '.,5' has a comma; NRRD has decimal points"
done
for field in 'spacings: 1 1 1.0D+01' 'spacings: 1cm 1mm 1mm' 'space origin: (1.0D+01,0,0)' 'line skip: 1x'; do
    scan '1 1 1' 1 "$field"
    bad_scan "'$field'" "in.nrrd:6: in ${field%:*}, '1.*' is not a number"
done
scan '1 1 1e1' 1 "$unit"
bad_scan "a size with an exponent" "in sizes, '1e1' is not a whole number"
scan '2 1 1' '1 2' 'spacings: 3 1 1' 'axis mins: 10 0 0' 'axis maxs: 20 1 1'
bad_scan "a max that the spacing does not reach" 'axis 0, spacings and axis maxs disagree: .* end at 16 and not at 20'
scan '2 1 1' '1 2' 'spacings: 3 1 1' 'axis mins: 10 0 0' 'axis maxs: 13 1 1' 'centerings: cell cell cell'
bad_scan "the max of nodes for cells" 'disagree'
scan '2 1 1' '1 2' 'spacings: 3 1 1' 'axis mins: 16 0 0' 'axis maxs: 10 1 1'
bad_scan "a max against the spacing's sign" 'disagree'

# bad_samples TYPE SAMPLES CAUSE
bad_samples() {
    { header "type: $1" 'dimension: 3' 'sizes: 2 1 1' "$unit" 'encoding: ascii' && echo "$2"; } >in.nrrd
    bad_scan "the $1 samples '$(printf %.20s "$2")'" "in.nrrd: sample 1$3"
}
bad_samples float '1 2,5' ", '2,5', has a comma"
bad_samples float '1 1.0D+01' ", '1.0D+01', is not a number"
bad_samples float '1 1e39' ", '1e39', does not fit the type float"
bad_samples short '1 2.5' ", '2.5', is not a whole number"
bad_samples uchar '1 256' ", '256', does not fit the type unsigned char"
bad_samples float "1 $(printf '%03000d' 0)" ' is longer than 800 bytes'
echo '2,5' >samples.txt
scan '1 1 1' '' "$unit" 'data file: samples.txt'
bad_scan "a decimal comma in a data file" "samples.txt: sample 0, '2,5', has a comma"
bytes 'sizes: 2 2 2' 'encoding: raw' 'data file: out.nrrd' >in.nrrd
bad_scan "to overwrite its data file" 'out.nrrd: it is the input'

scan '1 1' 1 'spacings: 1 1'
bad_scan "an image" 'has dimension 2'
scan '1 1 1' 1
bad_scan "a scan with no spacing" 'has 0 axes in space'
scan '1 1 1 1' 1 'spacings: 1 1 1 1'
bad_scan "four axes in space" 'has 4 axes in space'
scan '3 1 1' '1 2 3' 'space: RAS' 'space directions: none (1,0,0) (0,1,0)'
bad_scan "a colour image" 'has 2 axes in space'
scan '1 1 1' 1 'space: RAST' 'space directions: (1,0,0,0) (0,1,0,0) (0,0,1,0)'
bad_scan "a space with time" 'space dimension 4'
scan '1 1 1' 1 'space: RAS' 'space directions: (1,0,0) (0,1,0) (1,1,0)'
bad_scan "flat directions" 'has no volume'
scan '2 1 1' '1 nan' "$unit"
refused "a spline through NaN" 'not finite, which a spline' in.nrrd out.nrrd --filter spline

scan '2 2 2' '1 2 3 4 5 6 7 8' "$unit"
refused "a tiny spacing" '2e+06 x 2e+06 x 2e+06 samples needs' in.nrrd out.nrrd --spacing 1e-6
refused "a spacing that overflows the size" 'needs inf GB' in.nrrd out.nrrd --spacing 1e-320
refused "an axis too long for floats" 'longer than 8388608' in.nrrd out.nrrd --spacing 1e-7,2,2
refused "a huge spacing" 'wider than the whole scan' in.nrrd out.nrrd --spacing 1e300
refused "a slice past the end" 'no slice y=2: the last is 1' in.nrrd out.nrrd --png out.png --slice y=2

refused "to overwrite its input" 'in.nrrd: it is the input' in.nrrd ./in.nrrd
ln -s in.nrrd link.nrrd
refused "to overwrite its input through a link" 'it is the input' in.nrrd link.nrrd
refused "an output in no folder" 'cannot write absent/out.nrrd: No such' in.nrrd absent/out.nrrd
refused "a picture in no folder" 'cannot write absent/out.png: No such' in.nrrd out.nrrd --png absent/out.png
mkdir folder.png
refused "a folder as the picture" 'folder.png: it is not a regular file' in.nrrd out.nrrd --png folder.png

# A limit on the size of files stands in for a full disk. The scan's 32 bytes fit in it, and its picture does not.
with_little_room() { (ulimit -f 1 && resample "$@"); }
for spacing in 0.25 0.05; do
    expect_success "resample reports running out of room at a spacing of $spacing" \
        ends_cleanly 1 'cannot write out.nrrd: File too large' with_little_room in.nrrd out.nrrd --spacing $spacing
done
expect_success "resample writes nothing if only the picture does not fit" \
    ends_cleanly 1 'cannot write out.png: File too large' with_little_room in.nrrd out.nrrd --png out.png

misused 'expected two files' in.nrrd
misused 'expected two files' in.nrrd out.nrrd more.nrrd
misused "ends in .nrrd, not 'out.nhdr'" in.nrrd out.nhdr
misused "ends in .png, not 'out.nrrd'" in.nrrd out.nrrd --png out.nrrd
misused 'fast' in.nrrd out.nrrd --fast
misused 'spacing' in.nrrd out.nrrd --spacing
misused 'need --png' in.nrrd out.nrrd --slice x
for option in filter=sinc spacing= spacing=0 spacing=-1 spacing=nan spacing=inf spacing=1mm spacing=1,5 \
    spacing=1,1,1,1 outside=air outside=1e39 slice= slice=w slice=z=-1 slice=z=1.5 slice=z=nan \
    window=1 window=2,1 window=0,inf; do
    misused "--${option%%=*} must be .*, not '${option#*=}'" in.nrrd out.nrrd --png out.png --$option
done

explains_itself() { resample --help | grep '^usage: resample'; }
expect_success "resample explains itself" explains_itself

replaces_through_link() {
    ln -s out.nrrd latest.nrrd && chmod 640 out.nrrd && resample in.nrrd latest.nrrd && [ -L latest.nrrd ] &&
        has out.nrrd 'sizes: 2 2 2' && [ "$(stat -c %a out.nrrd)" = 640 ]
}
expect_success "resample replaces a linked file, and keeps its permissions" replaces_through_link
obeys_umask() { (umask 027 && resample in.nrrd new.nrrd) && [ "$(stat -c %a new.nrrd)" = 640 ]; }
expect_success "resample obeys the umask" obeys_umask
