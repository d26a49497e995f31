# The headers beside windows.h, which defines `far`, `near`, `small`, `min` and more as macros. Nothing is run.
. tests/toolchains/support/tools.sh
CC=x86_64-w64-mingw32-gcc CXX=x86_64-w64-mingw32-g++
for tool in $CC $CXX; do have $tool MinGW || exit 0; done

for language in as_c as_cxx; do
    expect_success "MinGW: a user's kernels compile after windows.h, $language" \
        $language -O1 -include windows.h -c $programs/strict_user.c -o "$scratch/user.o"
    expect_success "MinGW: and with GEOM_CHECKED, $language" \
        $language -DGEOM_CHECKED -include windows.h -fsyntax-only $programs/strict_user.c
    printf '#include <%s>\n' geom/geom.h geom/generic.h windows.h >"$scratch/before.c"
    expect_success "MinGW: the headers compile before windows.h, $language" $language -fsyntax-only "$scratch/before.c"
done

expect_success "MinGW: a program of inline functions links" \
    as_c -O1 -include windows.h $programs/header_only.c -o "$scratch/header_only.exe"
