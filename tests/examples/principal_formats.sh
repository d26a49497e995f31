#!/bin/sh
# Every accepted spelling of a table gives the same rows.
. "$(dirname "$0")/../harness/verdict.sh"
principal=$BUILD/examples/principal

rows='1 2 3 4 5 6\n-1.5 0 2e3 0.25 7 8\n'
printf '%b' "$rows" >"$scratch/plain"
"$principal" "$scratch/plain" >"$scratch/expected"
expect_success "principal: prints a line for each row" test "$(wc -l <"$scratch/expected")" -eq 2

gives_the_rows() {
    "$@" >"$scratch/actual" && diff "$scratch/expected" "$scratch/actual"
}

# same NAME TEXT [NOTE]: the text gives the plain rows, and on standard error the note or nothing.
same() {
    printf '%b' "$2" >"$scratch/table"
    expect_success "principal reads $1" reads_table "$3"
}

reads_table() {
    gives_the_rows "$principal" "$scratch/table" 2>"$scratch/notes"
    status=$?
    cat "$scratch/notes"
    [ $status -eq 0 ] && if [ -n "$1" ]; then grep -q "table:$1" "$scratch/notes"; else [ ! -s "$scratch/notes" ]; fi
}

expect_success "principal reads standard input" gives_the_rows "$principal" <"$scratch/plain"
expect_success "principal reads -" gives_the_rows "$principal" - <"$scratch/plain"

same "tabs and padding" '  1\t2\t\t3 4   5\t6 \n\t-1.5\t0\t2e3\t0.25\t7\t8\t\n'
same "commas" '1,2,3,4,5,6\n-1.5, 0 ,2e3, 0.25, 7, 8\n'
same "semicolons" '1;2;3;4;5;6\n-1.5; 0 ;2e3; 0.25; 7; 8\n'
same "commas before tabs" '1,\t2,\t3,\t4,\t5,\t6\n-1.5,\t0,\t2e3,\t0.25,\t7,\t8\n'
same "mixed separators" '1, 2;3\t4 5, 6\n-1.5 0 2e3; 0.25 7 8\n'
same "trailing separators" '1,2,3,4,5,6,\n-1.5;0;2e3;0.25;7;8;;;\n'
same "quoted fields" '"xx","yy","zz","xy","xz","yz"\n"1","2","3","4","5","6"\n"-1.5" 0 2e3 0.25 7 "8"\n'
same "other spellings of numbers" '+1 2. 3.000 04 5E0 0x1.8p2\n-15e-1 0 2000 .25 7 8\n'
same "Fortran's exponents" '1.0D+00 0.2d1 3 4 5 6\n-0.15D+01 0 2D3 25.0D-02 7 8\n'
same "decimal commas" '1;2;3;4;5;6\n-1,5;0;2,0E3;0,25;7;8\n'
same "decimal commas between tabs and blanks" '1,0\t2\t3\t4\t5\t6\n-1,5 0,0 2000,0 0,25 7,0 8\n'
same "decimal commas in quotes" '1,2,3,4,5,6\n"-1,5",0,2000,"0,25",7,8\n'
same "commas that their row or one above shows to be decimal" '1,000;2,0;3;4;5;6\n-1,500;0;2000;0,250;7;8\n'
same "rows that end in a semicolon" '1,2,3,4,5,6;\n-1.5 0 2e3 0.25 7 8;\n'
same "CRLF" '1 2 3 4 5 6\r\n\r\n-1.5 0 2e3 0.25 7 8\r\n'
same "lone CRs" 'Title\r1 2 3 4 5 6\r-1.5 0 2e3 0.25 7 8\r'
same "a last line with no end" '1 2 3 4 5 6\n-1.5 0 2e3 0.25 7 8'
same "a byte-order mark" "\0357\0273\0277$rows"
same "blank lines and empty rows" '\n \t\n1 2 3 4 5 6\n,,,,,\n\n-1.5 0 2e3 0.25 7 8\n;;;;;\n'
same "comments" '#9 9 9 9 9 9\n1 2 3 4 5 6 # one; 2,5\n  # "two\n-1.5,0,2e3,0.25,7,8,#three\n'
same "a line as long as the limit" "$(printf '%65536s' '1 2 3 4 5 6')"'\n-1.5 0 2e3 0.25 7 8\n'

same "a header" "xx,yy,zz,xy,xz,yz\n$rows"
same "a header of unknown names" "a b c d e f\n$rows"
same "a header with units" "Dxx (mm2/s), Dyy (mm2/s), Dzz (mm2/s), Dxy (mm2/s), Dxz (mm2/s), Dyz (mm2/s)\n$rows"
same "titles over a header" "Stress in the bracket\n=====\n\nSx Sy Sz Sxy Sxz Syz\nMPa MPa MPa MPa MPa MPa\n$rows"
same "a title with numbers" "Scan 3 of 12, 2024-01-05\n$rows" "1: note: skipping"
same "a title that opens with a number" "\n3D tensors, 2 rows\n$rows" "2: note: skipping"

by_rows='1 4 5 2 6 3\n-1.5 0.25 7 0 8 2e3\n'
same "a header in another order" "Dxx Dxy Dxz Dyy Dyz Dzz\n$by_rows" "1: note: reading the columns"
same "such a header in a comment" "# xx xy xz yy yz zz\n$by_rows" "1: note: reading the columns"
same "such a header by index" "S11,S21,S31,S22,S32,S33\n$by_rows" "1: note: reading the columns"
same "such a header with units" "s_xx [Pa];s_xy [Pa];s_xz [Pa];s_yy [Pa];s_yz [Pa];s_zz [Pa]\n$by_rows" "1: note: reading"

printf '1,000;2,000;3;4;5;6\n-1,500;0;2000;0,250;7;8\n' >"$scratch/table"
expect_success "principal reads 1,000 with --decimal-comma" gives_the_rows "$principal" --decimal-comma "$scratch/table"

: >"$scratch/expected"
same "an empty file" '' " note: there are no tensors"
same "a file of comments" '# nothing yet\n\n' " note: there are no tensors"
