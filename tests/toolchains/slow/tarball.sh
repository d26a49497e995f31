# make dist, and a program that is built from the tarball alone.
. tests/toolchains/support/packages.sh

have git "make dist" || exit 0
repository="$scratch/the repository"
tarball=build/libgeom-$version.tar.gz
commit_working_tree "$repository"

expect_success "make dist" make -C "$repository" dist

same_from_a_clone() (
    umask 077
    git clone -q "$repository" "$scratch/clone" && git -C "$scratch/clone" config tar.umask user &&
        TZ=Asia/Tokyo make -C "$scratch/clone" dist && cmp "$repository/$tarball" "$scratch/clone/$tarball"
)
expect_success "another clone gives the same tarball" same_from_a_clone

echo '# changed' >>"$scratch/clone/Makefile"
expect_failure "make dist refuses to leave out changes" 'M Makefile' make -C "$scratch/clone" dist

mkdir "$scratch/un packed"
tar -xzf "$repository/$tarball" -C "$scratch/un packed"
source="$scratch/un packed/libgeom-$version"
expect_success "the tarball has every file" diff -r -x .git -x build "$repository" "$source"
expect_failure "make dist needs a checkout" 'needs a git checkout' make -C "$source" dist

# These stand-ins leave a mark if the build asks for git, or for the packages that the tests need.
mkdir "$scratch/absent"
for tool in git pkg-config; do
    printf '#!/bin/sh\necho %s >>"%s"\nexit 127\n' $tool "$scratch/asked" >"$scratch/absent/$tool"
    chmod +x "$scratch/absent/$tool"
done
prefix=$scratch/prefix
expect_success "the tarball installs" \
    env PATH="$scratch/absent:$PATH" make -C "$source" install CC="$CC" CFLAGS="$quick_flags" NVCC= PREFIX="$prefix"
expect_success "it needs neither git nor pkg-config" test ! -e "$scratch/asked"
rm -rf "$source" "$repository"

builds_principal() {
    export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
    with_pkg_config "--cflags --libs geom" $CC principal.c "$project"/table/*.c -o principal &&
        does_principal_job env LD_LIBRARY_PATH="$prefix/lib" "$project/principal"
}
if have pkg-config "the principal-values job from the tarball"; then
    expect_success "the principal-values job from the tarball" builds_principal
fi
