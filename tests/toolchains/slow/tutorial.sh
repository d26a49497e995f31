# The commands of doc/tutorial.md, as the page gives them, against an installed copy. The objects are those of $BUILD.
. tests/toolchains/support/packages.sh
have pkg-config "the tutorial's commands" || exit 0

home=$scratch/home
mkdir "$home"
cp doc/samples/one.c doc/samples/many.c doc/samples/peak.c "$home"
scratch_make "$scratch/build/flags" "$scratch/build/cuda_flags" && reuse_objects "$scratch/build"
expect_success "the tutorial's prefix is installed" scratch_make install PREFIX="$home/.local"

# follow PATTERN NAME: the page's one command that matches, after its settings, prints NAME.output.
follow() {
    [ "$(grep -c "$1" doc/tutorial.md)" = 1 ] && grep -e '^export ' -e "$1" doc/tutorial.md >"$scratch/commands" &&
        (cd "$home" && HOME=$home GEOM_DEVICE=cpu sh -e "$scratch/commands") >"$scratch/printed" &&
        diff doc/samples/$2.output "$scratch/printed"
}

for sample in one many peak; do
    expect_success "the tutorial's command for $sample.c" follow "^cc .*$sample\.c" $sample
done
name="the tutorial's nvcc command, run on a CPU queue"
if have "${NVCC:+nvcc}" "$name"; then
    expect_success "$name" follow '^nvcc .*peak\.c' peak
fi
