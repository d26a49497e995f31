#!/bin/sh
# A header chooses principal's columns, or the run ends with a message. It is never misread.
. "$(dirname "$0")/../harness/verdict.sh"
principal=$BUILD/examples/principal
table=$scratch/table

# This tensor has the eigenvalues 9, 18 and 45, and no exchange of two components keeps them.
xx=29 yy=26 zz=17 xy=14 xz=-4 yz=-10
usual="$xx,$yy,$zz,$xy,$xz,$yz"
ansys="$xx,$yy,$zz,$xy,$yz,$xz"
voigt="$xx,$yy,$zz,$yz,$xz,$xy"
by_rows="$xx,$xy,$xz,$yy,$yz,$zz"
with() { echo "$2" | tr , "$1"; }

# Each of the two rows must give the tensor's eigenvalues.
gives_the_values() {
    "$principal" "$@" "$table" >"$scratch/values" || return
    awk '{ print } ($1 - 9) ^ 2 + ($2 - 18) ^ 2 + ($3 - 45) ^ 2 < 1e-24 { right++ } END { exit !(NR == 2 && right == 2) }' \
        "$scratch/values"
}

on_one_line() { printf '%b' "$1" | tr '\n\t' '/ '; }
write_table() { printf '%b\n' "$1" "$2" "$2" >"$table"; }

# reads HEADER ROW OPTION...
reads() {
    write_table "$1" "$2"
    what="principal reads '$(on_one_line "$1")'"
    shift 2
    expect_success "$what${1:+ with $*}" gives_the_values "$@"
}

# refuses HEADER ROW MESSAGE OPTION...: the message begins with the line's number.
refuses() {
    write_table "$1" "$2"
    what="principal refuses '$(on_one_line "$1")'" message=$3
    shift 3
    expect_failure "$what${1:+ with $*}" "^$table:$message" "$principal" "$@" "$table"
}

write_table 'xx,yy,zz,xy,xz,yz' "$ansys"
expect_failure "the wrong order gives other values" '^[0-9]' gives_the_values

for header in 'sigma x,sigma y,sigma z,tau xy,tau yz,tau zx' 'SX,SY,SZ,SXY,SYZ,SXZ' 'σx,σy,σz,τxy,τyz,τzx' \
    'Normal X (MPa),Normal Y (MPa),Normal Z (MPa),Shear XY (MPa),Shear YZ (MPa),Shear XZ (MPa)' \
    'Sxx,Syy,Szz,Txy,Tyz,Tzx' 'Txx,Tyy,Tzz,Txy,Tyz,Tzx' 'X,Y,Z,XY,YZ,ZX' 'S.S11,S.S22,S.S33,S.S12,S.S23,S.S13' \
    'xxStress,yyStress,zzStress,xyStress,yzStress,xzStress' 'SX（MPa）,SY（MPa）,SZ（MPa）,SXY（MPa）,SYZ（MPa）,SXZ（MPa）'; do
    reads "$header" "$ansys"
    reads "$(with ';' "$header" | tr '[:lower:]' '[:upper:]')" "$(with ';' "$ansys")"
    reads "$(with '\t' "$header")" "$(with '\t' "$ansys")"
done
reads 'SX SY SZ SXY SYZ SXZ' "$(with ' ' "$ansys")"
reads 'SX\t\tSY\t\tSZ\t\tSXY\tSYZ\tSXZ' "$(with '\t' "$ansys")"
reads 'SX (N / mm2) SY (N / mm2) SZ (N / mm2) SXY [MPa] SYZ [MPa] SXZ [MPa]' "$(with ' ' "$ansys")"
reads '"SX\n(MPa)","SY\n(MPa)","SZ\n(MPa)","SXY\n(MPa)","SYZ\n(MPa)","SXZ\n(MPa)"' "$ansys"
reads 's_1_1,s_1_2,s_1_3,s_2_2,s_2_3,s_3_3' "$by_rows"
reads '"S(1,1)","S(1,2)","S(1,3)","S(2,2)","S(2,3)","S(3,3)"' "$by_rows"
reads '# 11 22 33 23 13 12' "$(with ' ' "$voigt")"
reads '# 00 11 22 12 02 01' "$voigt"
reads 'T[0][0],T[0][1],T[0][2],T[1][1],T[1][2],T[2][2]' "$by_rows"
reads '% xx xy xz yy yz zz' "$by_rows"
reads '# columns: xx xy xz yy yz zz' "$by_rows"

# Other columns are ignored, whatever they hold.
abaqus=S11,S22,S33,S12,S13,S23
reads "Node,$abaqus" "7,$usual"
reads ",$abaqus" "0,$usual"
reads "#,$abaqus," "1,$usual,a note"
reads "Node,X,Y,Z,UX,UY,UZ,SX,SY,SZ,SXY,SYZ,SXZ,S1,S2,S3" "7,1,2,3,4,5,6,$ansys,45,18,9"
reads "x,y,z,xx,yy,zz,xy,xz,yz" "1,2,3,$usual"
reads "Place,Part #,Mass,$abaqus,Remarks" "\"Zürich, \"\"Süd\"\"; 東京\",#3,n/a,$usual,"
reads "$abaqus,Remarks" "$usual,\"two\nlines\""
reads "Place,$abaqus" "a;b\tc d,$usual"
reads "Node $(with ' ' "$abaqus")" "7 $(with ' ' "$usual" | sed 's/ /,0 /g'),0"
reads "$(with '\t' "Node,,$abaqus,Remarks")" "$(with '\t' "7,5,$usual,")"
reads "$(with '\t' "Node,,$abaqus")" "$(with '\t' "7,5,$usual")"
reads "$(with '\t' "Node,,$abaqus")" "$(with '\t' "7,$usual")"
reads "$(with '\t' S11,,S22,S33,S12,S13,S23)" "$(with '\t' "$xx,$yy,,$zz,$xy,$xz,$yz")"
catalogue=PublicID,Date,Latitude,Longitude,strike1,dip1,rake1,strike2,dip2,rake2,ML,Mw,Mo,CD,NS,DC
catalogue=$catalogue,Mxx,Mxy,Mxz,Myy,Myz,Mzz,VR,Tva,Tpl,Taz,Nva,Npl,Naz,Pva,Ppl,Paz,Method
reads "$catalogue" "2031p000001,20310102030400,-41.5,174.25,10,20,30,40,50,60,4.5,4.4,5e+22,12,n/a,90,$by_rows,80,1,2,3,4,5,6,7,8,9,1"

# Whatever is above the header is a title, and a line of units may follow it.
reads "2031-01-02\nLOAD STEP= 1 2 3\n# converted from Mrr Mtt Mpp\n,,,\nsep=,\nNode,$abaqus" "7,$usual"
reads "Node,$abaqus\n-,MPa,MPa,MPa,MPa,MPa,MPa\n# S11 S22 S33 S12 S13 S23 are averaged" "7,$usual"
printf '%s\n' "Node,$abaqus" "7,$usual" '' 'SX SY SZ SXY SYZ SXZ' "$ansys" >"$table"
expect_success "principal follows a second header" gives_the_values

for header in a,b,c,d,e,f V1,V2,V3,V4,V5,V6 col01,col02,col03,col04,col05,col06 '# 1.1 2.2 3.3 2.3 1.3 1.2' \
    '# 110 220 330 230 130 120' 'Stress in the xy plane' 'Normal and shear stress in brackets' \
    '# Stresses xx yy zz xy xz yz in MPa' '# DTI of subject 12, session 21, run 11' \
    'Stresses of the bracket in run12'; do
    reads "$header" "$usual"
done

unknown='1: this line seems to name the columns, in words that are not known; .* --columns'
for header in Mrr,Mtt,Mpp,Mrt,Mrp,Mtp 'radial,hoop,axial,a,b,c' 'Stress:0,Stress:1,Stress:2,Stress:3,Stress:4,Stress:5' \
    stress_rr,stress_tt,stress_pp,stress_rt,stress_rp,stress_tp s1,s2,s3,s4,s5,s6 σ₁₁,σ₂₂,σ₃₃,σ₂₃,σ₁₃,σ₁₂ a,b,c,xy,e,f \
    SR,ST,SZ,SRT,STZ,SRZ LL,TT,SS,LT,TS,LS 'sr (Pa),sθ (Pa),sa (Pa),trθ (Pa),tθa (Pa),tar (Pa)' \
    '# In Voigt order (11,22,33,23,13,12) and MPa' '# Zug11 Zug22 Zug33 Schub23 Schub13 Schub12 in MPa'; do
    refuses "$header" "$usual" "\($unknown\|1: this line names only some\)"
    reads "$header" "$voigt" --columns 1,2,3,6,5,4
done
refuses Mrr,Mtt,Mpp,Mrt,Mrp,Mtp "$usual" "$unknown"
some='1: this line names only some of xx yy zz xy xz yz: none is like the others for'
refuses Node,S11,S22,S33,S12,S13 "$usual" "$some yz; .* --columns"
refuses Node,S11,S22,S33,S12 7,1,2,3,4 "$some xz"
refuses exx,eyy,ezz,gxy,gxz,gyz "$usual" "$some"
refuses 'Stress X,Stress Y,Stress Z,Shear XY,Shear YZ,Shear XZ' "$ansys" "$some"
refuses UX,UY,UZ,SXY,SXZ,SYZ "$usual" "$some"
refuses '# 00 11 22 12 02 03' "$usual" "1: this line \(names only some\|seems to name\)"
refuses TX,TY,TZ,SX,SY,SZ,TXY,TXZ,TYZ "0,0,1,$usual" "1: this header has both 'TZ' and 'SZ'"
refuses 'xx yy zz xy xy yz' "$usual" "1: this header has both 'xy' and 'xy'"
refuses 'xx,xy,xz,yx,yy,yz,zx,zy,zz' 1,2,3,4,5,6,7,8,9 "1: this header has both 'xy' and 'yx'"
two="$abaqus,E11,E22,E33,E12,E13,E23"
refuses "$two" "1,2,3,4,5,6,$usual" "1: this header has both 'S23' and 'E23' .* --columns"
refuses 'sigma x sigma y sigma z tau xy tau yz tau zx' "$usual" "2: expected 12 fields, as in the header .* --columns"
refuses '# converted from xx xy xz yy yz zz' "$usual" "2: expected 8 fields, as in the header on line 1, found 6"
refuses 'id,a,b,c,d,e,f' "7,$usual" "2: expected 6 fields, found 7, and no header names all of .* --columns"
refuses "$usual\n# Sx Sy Sz Mxy Myz Mxz" "$usual" "2: this line names only some"

numbers='1: this may be a header of numbers or a row; begin a header with #'
for header in 0,1,2,3,4,5 '0;1;2;3;4;5' '0 1 2 3 4 5' '11 22 33 23 13 12' 00,11,22,12,02,01; do
    refuses "$header" "$usual" "$numbers"
done
for header in 'S,S,S,S,S,S\n11,22,33,23,13,12' 'S,S,S,S,S,S\n0,1,2,3,4,5' 'A title that has six words\n11 22 33 23 13 12'; do
    refuses "$header" "$usual" "2${numbers#1}"
done
refuses ,0,1,2,3,4,5 "0,$usual" "$numbers" --columns 2,3,4,5,6,7
reads '#0,1,2,3,4,5' "$usual"
reads 0,1,2,3,4,5 "$voigt" --columns 0,1,2,5,4,3
is_a_row() { printf '%b' "$1" | "$principal" | grep -c . | grep -x "$2"; }
expect_success "principal reads 0 1 2 3 4 5 alone" is_a_row '0 1 2 3 4 5\n' 1
expect_success "principal reads 0,1,2,3,4,5 below a header" is_a_row 'a,b,c,d,e,f\n0,1,2,3,4,5\n0,1,2,3,4,5\n' 2
expect_success "principal reads 0.0,1,2,3,4,5" is_a_row '0.0,1,2,3,4,5\n0,1,2,3,4,5\n' 2

reads "$two" "1,2,3,4,5,6,$usual" --columns e11,e22,e33,e12,e13,e23
reads 'Catalogue\nid;Mrr;Mtt;Mpp;Mtp;Mrp;Mrt' "x;$(with ';' "$voigt")" --columns Mrr,Mtt,Mpp,Mrt,Mrp,Mtp
reads '' "first,$voigt,last" --columns 2,3,4,7,6,5
refuses Mrr,Mtt,Mpp,Mrt,Mrp,Mtp "$usual" "1: this header has no column 'Mpt'" --columns Mrr,Mtt,Mpp,Mrt,Mrp,Mpt
refuses '' "$usual" "2: no header above this line has the names" --columns a,b,c,d,e,f
refuses '' "$usual" "2: found 6 fields, too few for --columns" --columns 2,3,4,5,6,7

# No damage moves a cell into another's place, or drops a row.
refuses "Node,$abaqus" "$usual" "2: expected 7 fields, as in the header on line 1, found 6"
refuses "Node,$abaqus" "7,1,234,2,3,4,5,6" "2: expected 7 fields, as in the header on line 1, found 8"
refuses "Name,Place,$abaqus" "a b c,d e f,,,,,," "2: field 3, '', is empty"
refuses "Name,Place,$abaqus" "a b c d,e f g h,NA,2,x,x,x,x" "2: field 3, 'NA', is not a number"
refuses "$(with '\t' "$abaqus,Mises,Place")" '1\t\t3\t4\t5\t6\t7\tNew Zealand' "2: field 2, '', is empty"
refuses "$(with '\t' "$abaqus,Mises,Place\n$usual,7,Fiji")" '1\t3\t4\t5\t6\t7\tNew Zealand' "3: expected 8 fields"
refuses "Name,$abaqus\n\"a,$usual" "\"b\",$usual" "2: a cell on this line opens a quote"
refuses "Name,$abaqus\n\"a\nb\",$usual" "Total,$usual" "4: 'Total' seems to sum the other rows"
