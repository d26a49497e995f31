#!/bin/sh
# Whatever principal can't read or write ends the run, with the place and the cause.
. "$(dirname "$0")/../harness/verdict.sh"
principal=$BUILD/examples/principal
row='1 2 3 4 5 6\n'

# refused NAME TEXT MESSAGE: the message begins with the line's number.
refused() {
    printf '%b' "$2" >"$scratch/table"
    expect_failure "principal refuses $1" "^$scratch/table:$3" "$principal" "$scratch/table"
}

# bad_row ROW CAUSE: also at the top of a file, where it might pass for a header.
bad_row() {
    refused "'$1' after data" "$row$1\n$row" "2: $2"
    refused "'$1' as the first row" "$1\n$row" "1: $2"
}

bad_row '1 2 3 4 5' "expected 6 fields, found 5"
bad_row '1 2 3 4 5 6 7' "expected 6 fields, found 7"
bad_row '1 2 3 4 5 6 a row with a long remark after it' "expected 6 fields, found 14"
bad_row '13714' "expected 6 fields, found 1"
bad_row '1,2,,4,5,6' "field 3, '', is empty"
bad_row ',1,2,3,4,5,6' "expected 6 fields, found 7"
bad_row ',2,3,4,5,6' "field 1, '', is empty"
bad_row 'l.0 2 3 4 5 6' "field 1, 'l.0', is not a number"
bad_row '1 2 x' "field 3, 'x', is not a number"
bad_row 'a b c 4 5 6' "field 1, 'a', is not a number"
bad_row '1Pa 2Pa 3Pa 4Pa 5Pa 6Pa' "field 1, '1Pa', is not a number"
bad_row '1 2 3 4 5-6' "field 5, '5-6', is not a number"
bad_row '1 2 3 4 5 1.#INF' "field 6, '1.#INF', is not a number"
bad_row '"1 2 3 4 5 6' "a cell on this line opens a quote and does not close it"
bad_row '−1 −2 −3 −4 −5 −6' "field 1, '−1', has a character that is not ASCII"
bad_row 'NA NA NA NA NA NA' "field 1, 'NA', is not a number"
bad_row '#N/A,2,3,4,5,6' "field 1, '#N/A', is not a number"
bad_row 'nan nan nan nan nan nan' "field 1, 'nan', is not finite"
bad_row '1 2 3 4 5 -inf' "field 6, '-inf', is not finite"
bad_row '1e999 2 3 4 5 6' "field 1, '1e999', is outside the range"
bad_row '1 1e-999 3 4 5 6' "field 2, '1e-999', is outside the range"
bad_row '1,5 2,5 3,5' "expected 6 fields, found 3"
bad_row '1;2;3;4;5,6' "expected 6 fields, found 5"
bad_row '"1,234",2,3,4,5,6' "field 1, '1,234', has an ambiguous comma"
bad_row '1;2;-12,345;4;5;6' "field 3, '-12,345', has an ambiguous comma; give --decimal-comma"
bad_row '1.234;2,5;3;4;5;6' "field 2, '2,5', has a comma among decimal points"
bad_row '2,5;1.234;3;4;5;6' "field 2, '1.234', has a point among decimal commas"
for grouped in 1.234,5 1,234.5 1,234,567 '1 234,5'; do
    bad_row "$grouped;2;3;4;5;6" "field 1, '$grouped', is not a number; write it without grouping"
done
bad_row '1 2 3 4 5 1.0D' "field 6, '1.0D', is not a number"
bad_row '1 2 3 4 5 1D999' "field 6, '1D999', is outside the range"
bad_row '1 2 3 4 5 \033[2J' "field 6, '?\[2J', is not a number"
accents=ééééééééééééééééééééééé
bad_row "1 2 3 4 5 ${accents}éé" "field 6, '$accents', has a character"
refused "a decimal comma below a point" '1.234;2;3;4;5;6\n1,5;2;3;4;5;6\n' "2: field 1, '1,5', has a comma among"

refused "text after the data" "$row\nTotal\n" "3: field 1, 'Total', .*begin it with #"
refused "text without data" 'No results\n' "1: the input has text, but ends without a row"
refused "UTF-16" '\0377\03761\0 \0002\0' "1: a NUL byte"
refused "a NUL after a whole row" "${row}1 2 3 4 5 6\0 7\n" "2: a NUL byte"
refused "a line over the limit" "$row$(printf '%65537s' 1)\n" "2: the line is longer than 65536 bytes"
refused "a row, counting each kind of line end once" '#\r\n\n\r1 2\r\n' "4: expected"

expect_failure "principal reports a missing file" "^$scratch/absent: cannot open" "$principal" "$scratch/absent"
expect_failure "principal reports a directory" "^$scratch:1: cannot read" "$principal" "$scratch"
expect_failure "principal refuses an unknown option" "option.*fast" "$principal" --fast
expect_failure "principal refuses a second file" "unexpected argument 'b'" "$principal" a b
explains_itself() { "$principal" --help >"$scratch/help" && grep -q '^usage: principal' "$scratch/help"; }
expect_success "principal explains itself" explains_itself

for columns in 1,2,3,4,5 1,2,3,4,5,6,7 1,2,3,4,5,5 a,b,c,,e,f ''; do
    expect_failure "principal refuses --columns '$columns'" "--columns must be six different" "$principal" --columns "$columns"
done

endless() { yes "$1" | "$principal"; }
for line in 'A title' '# a comment' ''; do
    expect_failure "principal refuses '$line' without end" "^<stdin>:10002: more than 10000 lines" endless "$line"
done
expect_failure "principal names the first of endless wrong rows" "^<stdin>:1: expected 6 fields" endless '1 2 3'
under_most_titles() { { yes 'A title' | head -n 10000 && printf '%b' "$row"; } | "$principal" | grep .; }
expect_success "principal reads a row below 10,000 titles" under_most_titles

to_full_disk() { printf '%b' "$row" | "$principal" >/dev/full; }
if [ -c /dev/full ]; then
    expect_failure "principal reports a full disk" "cannot write the output" to_full_disk
else
    skip "principal reports a full disk" "there is no /dev/full"
fi

awk 'BEGIN { for (i = 0; i < 5000; i++) print "1 2 3 4 5 6"; print "1 2"; print "1 2 3 4 5 6" }' >"$scratch/long"
from_long_table() { "$principal" <"$scratch/long" >"$scratch/printed"; }
expect_failure "principal names standard input in an error" "^<stdin>:5001: expected" from_long_table
expect_success "principal prints just the rows above an error" test "$(wc -l <"$scratch/printed")" -eq 5000
