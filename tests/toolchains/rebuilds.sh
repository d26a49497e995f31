# What make builds, and what it leaves alone.
. tests/toolchains/support/tools.sh

# objects_made MAKE-ARGUMENT...: the objects that it would compile, from the build folder down.
objects_made() {
    scratch_make -n "$@" >"$scratch/commands" || return
    sed -n 's/.* -c .* -o \([^ ]*\.o\)$/\1/p' "$scratch/commands" | sed "s|^$scratch/build/||; s|^$BUILD/||" | sort
}
# none_match PATTERN FILE: and there is something to match.
none_match() { [ -s "$2" ] && ! grep -E "$1" "$2"; }
all_match() { [ -s "$2" ] && ! grep -vE "$1" "$2"; }

# The libraries are built already, with flags that this make need not know.
objects_made BUILD="$BUILD" -o "$BUILD/flags" -o "$BUILD/cuda_flags" -W include/geom/body/geometry/ray_sphere.h \
    libraries >"$scratch/after_ray"
expect_success "changing a ray's body rebuilds the rays' symbols" grep -x src/export/ray.c.o "$scratch/after_ray"
expect_success "and no object of another subject, but the searches, which cast rays" all_match '/ray[._][^/]*$|/search' "$scratch/after_ray"

mkdir "$scratch/bin"
cat >"$scratch/bin/nvidia-smi" <<'END'
#!/bin/sh
[ -n "$CARD" ] || { echo 'No devices were found' && exit 6; }
if [ "$1" = -L ]; then echo "GPU 0: $CARD"; else echo 9.0; fi
END
chmod +x "$scratch/bin/nvidia-smi"
PATH=$scratch/bin:$PATH

export CARD=''
objects_made demo >"$scratch/demo"
expect_success "with no card, make demo builds no CUDA object" none_match 'cuda|\.cu\.o|\.nvcc\.o' "$scratch/demo"
expect_success "and none of the exported symbols or fields" none_match '^src/(export|field)/' "$scratch/demo"
grep -E '^src/(batch|generated)/' "$scratch/demo" >"$scratch/demo_batches"
expect_success "and only the batches that it calls" all_match '/eigen[._]' "$scratch/demo_batches"
if have "$NVCC" "with a card, make demo goes on to CUDA"; then
    CARD=H100
    objects_made demo >"$scratch/demo"
    expect_success "with a card, make demo goes on to CUDA" grep '\.nvcc\.o$' "$scratch/demo"
fi
