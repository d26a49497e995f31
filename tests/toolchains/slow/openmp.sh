# The math in an OpenMP target region. The device is the CPU, but with memory of its own, so each map is a real copy.
. tests/toolchains/support/devices.sh
have "$NEW_CLANG" "OpenMP target regions" || exit 0

offload() { $NEW_CLANG -std=c11 -Iinclude -Itests $warnings -Wpedantic -fopenmp "$@"; }
on_cpu() {
    offload -fopenmp-targets=x86_64-pc-linux-gnu -Wno-unused-command-line-argument \
        -Wl,-rpath,"$($NEW_CLANG -print-resource-dir)/../.." "$@" -lm
}

printf '#include <omp.h>\nint main(void) { return omp_get_num_devices() == 0; }\n' >"$scratch/probe.c"
if ! on_cpu "$scratch/probe.c" -o "$scratch/probe" 2>"$scratch/why"; then
    skip "OpenMP target regions" "$NEW_CLANG can't offload to x86-64: $(head -n 1 "$scratch/why")"
    exit 0
fi

# With no device the region would else run on the host's memory.
export OMP_TARGET_OFFLOAD=mandatory

# The manual asks for -openmp-opt-disable. Optimising the host's copy too, which never runs, would double the time.
workload() { on_cpu -O2 -Xarch_host -O0 -mllvm -openmp-opt-disable -ffp-contract=off $devices/openmp/workload.c "$1" -o "$2"; }
expect_logs OpenMP host workload

principal() { on_cpu -O2 -mllvm -openmp-opt-disable -DGEOM_CHECKED $devices/openmp/principal.c "$1" -o "$2"; }
expect_principal OpenMP "$false_assertion" principal

for gpu in sm_80 gfx90a; do
    expect_success "OpenMP: a user's kernel compiles for $gpu" offload --offload-arch=$gpu --offload-device-only \
        -nogpulib -DGEOM_CHECKED -S -emit-llvm $devices/openmp/principal.c -o "$scratch/principal.ll"
    expect_success "OpenMP: on $gpu a false assertion traps" grep llvm.trap "$scratch/principal.ll"
done
