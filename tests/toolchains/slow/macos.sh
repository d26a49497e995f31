# Links and installs a library for macOS by the Makefile's rules, with LLVM's linker. There is no SDK to compile the
# sources with, so one object stands in for them.
. tests/toolchains/support/tools.sh

for tool in clang-14 ld64.lld-14 llvm-ar-14 llvm-nm-14 llvm-objdump-14; do have $tool macOS || exit 0; done

compiler='clang-14 --target=arm64-apple-macos11'
for_macos() {
    scratch_make CC="$compiler" CFLAGS=-O2 LDFLAGS='-fuse-ld=lld -nostdlib -mlinker-version=609' AR=llvm-ar-14 \
        NM=llvm-nm-14 NVCC= HOST_OBJECTS="$scratch/object.o" PREFIX="$scratch/prefix" "$@"
}

sed -n 's/^ *\(geom_detail_[a-z_]*\);$/\1/p' packaging/libgeom.map | { cat && echo geom_version; } | sort >"$scratch/wanted"
{ cat "$scratch/wanted" && echo geom_detail_hidden && echo stray; } | sed 's/.*/void &(void) {}/' >"$scratch/object.c"
$compiler -c "$scratch/object.c" -o "$scratch/object.o"
mkdir "$scratch/build"
expect_success "macOS: the libraries link and install" for_macos install

library=$scratch/prefix/lib/libgeom.dylib
exports_as_on_linux() { llvm-nm-14 -gU "$library" | sed 's/.* _//' | sort | diff "$scratch/wanted" -; }
expect_success "macOS: the library exports what it does on Linux" exports_as_on_linux

has_its_install_name() {
    name_in_file=$(llvm-objdump-14 --macho --dylib-id "$library" | sed -n 's|^@rpath/\(libgeom\.[0-9]*\.dylib\)$|\1|p')
    [ -f "$scratch/prefix/lib/$name_in_file" ]
}
expect_success "macOS: the install name has the major version, and is installed" has_its_install_name

uninstalls() { for_macos uninstall && ! find "$scratch/prefix" ! -type d | grep .; }
expect_success "macOS: uninstall leaves no file" uninstalls
