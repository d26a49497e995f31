# The math compiles under NVRTC, which has no system headers. Nothing is run.
. tests/toolchains/support/devices.sh
have "$NVCC" NVRTC || exit 0

toolkit() { $NVCC --dryrun -c probe.cu 2>&1 | sed -n "s/^.. $1=//p" | tr -d '"'; }
includes="$(toolkit INCLUDES) $(toolkit SYSTEM_INCLUDES | sed 's/-isystem */-I/g')"
if ! $CC $includes -E -x c -include nvrtc.h /dev/null >/dev/null 2>&1; then
    skip NVRTC "the CUDA toolkit has no nvrtc.h"
    exit 0
fi
expect_success "NVRTC: its driver builds" $NVCC -cudart none $devices/gpu/nvrtc.c -lnvrtc -o "$scratch/nvrtc"

# compile SOURCE OPTION...
compile() {
    "$scratch/nvrtc" "$@" -arch=compute_90 -I. -Iinclude -Itests >"$scratch/kernel.ptx"
}

expect_success "NVRTC: the whole of the math compiles" compile $devices/gpu/workload.cu -G -DGEOM_CHECKED
expect_all_compiled NVRTC "$scratch/kernel.ptx"

expect_success "NVRTC: a user's kernel compiles with the manual's flags" compile $devices/gpu/principal.cu
expect_success "NVRTC: its code assembles" $NVCC -arch=sm_90 -cubin "$scratch/kernel.ptx" -o "$scratch/kernel.cubin"

printf '#include <%s>\n' cuda/std/cstdint geom/generic.h >"$scratch/short_names.cu"
expect_success "NVRTC: the short names compile beside the toolkit's integer types" \
    compile "$scratch/short_names.cu" $includes

expect_success "NVRTC: so does geom.hpp" compile doc/samples/with_float3.cu

expect_failure "NVRTC: GEOM_RELOCATABLE asks for -rdc=true" 'rdc=true' compile $devices/gpu/relocatable.cu
expect_success "NVRTC: and compiles with it" compile $devices/gpu/relocatable.cu -rdc=true
