# The headers and the CMake target, with clang standing in for MSVC. There is no Windows SDK, and so no C library.
. tests/toolchains/support/tools.sh

for tool in clang-14 clang-cl-14 lld-link-14 llvm-rc-14 llvm-mt-14 cmake; do have $tool MSVC || exit 0; done

# as_msvc TARGET FLAG...
as_msvc() {
    target=$1
    shift
    clang-14 --target=$target -ffreestanding -Iinclude $warnings "$@"
}

printf '#include <geom/%s>\n' geom.h generic.h >"$scratch/all.c"
has_no_gnu_atomics() { as_msvc x86_64-pc-windows-msvc -E "$scratch/all.c" -o "$scratch/all.i" && ! grep __atomic_ "$scratch/all.i"; }
expect_success "MSVC's target: the headers use none of gcc's atomics" has_no_gnu_atomics
for processor in x86_64 aarch64; do
    for language in c c++; do
        expect_success "MSVC's target: the headers compile as $language for $processor" \
            as_msvc $processor-pc-windows-msvc -x $language -fsyntax-only "$scratch/all.c"
    done
done

# Code for Windows in an ELF object runs here. Its calls differ only in arguments, of which this one has none.
atomics_are_right() {
    echo 'int wrong_atomics(void); int main(void) { return wrong_atomics(); }' >"$scratch/main.c"
    as_msvc x86_64-pc-windows-msvc-elf -O1 -c $programs/msvc/atomics.c -o "$scratch/atomics.o" &&
        clang-14 -z noexecstack "$scratch/main.c" "$scratch/atomics.o" -o "$scratch/atomics" && "$scratch/atomics"
}
if [ "$(uname -m)" = x86_64 ]; then
    expect_success "MSVC's target: the atomics give the right values" atomics_are_right
else
    skip "MSVC's target: the atomics give the right values" "this is not x86-64"
fi

links_with_cmake() {
    MAKEFLAGS='' CFLAGS='' LDFLAGS='' cmake -S $programs/msvc -B "$scratch/cmake" -DLIBGEOM_SOURCE="$PWD" \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=Release -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        -DCMAKE_C_COMPILER=clang-cl-14 -DCMAKE_LINKER=lld-link-14 -DCMAKE_RC_COMPILER=llvm-rc-14 -DCMAKE_MT=llvm-mt-14 \
        -DCMAKE_C_FLAGS='/clang:-ffreestanding /GS-' -DCMAKE_C_STANDARD_LIBRARIES= \
        -DCMAKE_SHARED_LINKER_FLAGS='/nodefaultlib /noentry /manifest:no /export:wrong_atomics' &&
        MAKEFLAGS='' cmake --build "$scratch/cmake" && [ -f "$scratch/cmake/atomics.dll" ]
}
expect_success "MSVC's target: a DLL links geom::headers" links_with_cmake
