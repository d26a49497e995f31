#!/bin/sh
# principal's numbers against answers known in closed form.
. "$(dirname "$0")/../harness/verdict.sh"
principal=$BUILD/examples/principal

# exact NAME ROW PATTERN
exact() {
    expect_success "principal: $1" prints "$2" "$3"
}

prints() {
    echo "$1" | "$principal" | tee "$scratch/printed" && grep -qx -e "$2" "$scratch/printed"
}

# near NAME ROW ANSWER: eigenvalues within 16 eps of the largest, and anisotropy within 1e-15.
near() {
    expect_success "principal: $1" prints_near "$2" "$3"
}

prints_near() {
    echo "$1" | "$principal" | awk -v answer="$2" '
        function abs(x) { return x < 0 ? -x : x }
        {
            print
            split(answer, want, " ")
            right = NF == 4 && !/nan|inf/ && abs($4 - want[4]) <= 1e-15
            for (k = 1; k <= 3; k++)
                right = right && abs($k - want[k]) / abs(want[3]) <= 3.6e-15
        }
        END { exit !(NR == 1 && right) }'
}

exact "zero has no anisotropy" '0 0 0 0 0 0' '0 0 0 0'
exact "nor has a pressure" '-0.1 -0.1 -0.1 0 0 0' '\(-0.10000000000000001 \)\{3\}0'
exact "digits round-trip" '1.0000000000000002 0.30000000000000004 -1.7976931348623157e+308 0 0 0' \
    '-1.7976931348623157e+308 0.30000000000000004 1.0000000000000002 .*'
near "uniaxial tension" '0 250 0 0 0 0' '0 0 250 1'
near "pure shear" '0 0 0 0 80 0' '-80 0 80 1.2247448713915890'
near "xy couples x and y" '2 2 5 1 0 0' '1 3 5 0.58554004376911990'
near "xz couples x and z" '2 5 2 0 1 0' '1 3 5 0.58554004376911990'
near "yz couples y and z" '5 2 2 0 0 1' '1 3 5 0.58554004376911990'
for scale in e0 e-300 e-160 e160 e307; do
    near "a full tensor times 1$scale" "2$scale 2$scale 2$scale 1$scale 1$scale 1$scale" \
        "1$scale 1$scale 4$scale 0.70710678118654752"
done
exact "anisotropy of the smallest numbers" '1e-323 1e-323 1e-323 5e-324 5e-324 5e-324' '.* 0.707106781186547[0-9]*'
exact "anisotropy where an eigenvalue overflows" '16e307 16e307 16e307 8e307 8e307 8e307' '.* inf 0.707106781186547[0-9]*'

# Row i has the eigenvalues -i, 0 and i. The counts end inside, at and just past the end of a batch.
keeps_order() {
    awk -v count="$1" 'BEGIN { for (i = 1; i <= count; i++) print i, -i, 0, 0, 0, 0 }' | "$principal" |
        awk -v count="$1" '$1 == -NR && $2 == 0 && $3 == NR { right++ } END { exit !(NR == count && right == count) }'
}
for count in 4095 4096 8193; do
    expect_success "principal keeps $count rows in order" keeps_order $count
done
