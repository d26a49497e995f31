# With a plain -I the headers are silent under warnings that their bodies can't heed, and leave them on for the user.
. tests/toolchains/support/tools.sh

strict_c() { as_c -Wfloat-equal -fsyntax-only "$@" $programs/strict_user.c; }
strict_cxx() { as_cxx -Wfloat-equal -Wold-style-cast -fsyntax-only "$@" $programs/strict_user.c; }

for flag in -UGEOM_CHECKED -DGEOM_CHECKED; do
    expect_success "strict warnings in C with $flag" strict_c $flag
    if have "$CXX" "strict warnings in C++ with $flag"; then
        expect_success "strict warnings in C++ with $flag" strict_cxx $flag
    fi
done

for warning in float-equal shadow; do
    expect_failure "-W$warning is on again after the headers" "Werror.*$warning" strict_c -DWITH_FAULTS
done
if have "$CXX" "-Wold-style-cast is on again after the headers"; then
    expect_failure "-Wold-style-cast is on again after the headers" "Werror.*old-style-cast" strict_cxx -DWITH_FAULTS
fi

# slow/mingw.sh tries the real header.
expect_success "the headers use no name that windows.h defines away" strict_c -Dfar= -Dnear= -Dsmall=char
