# OpenMP's binding of its own threads leaves the pool as it was.
. tests/toolchains/support/tools.sh

unset GEOM_NUM_THREADS OMP_PROC_BIND OMP_PLACES OMP_NUM_THREADS GOMP_CPU_AFFINITY KMP_AFFINITY
if [ "$(nproc)" -lt 2 ] || ! echo 'int main(void) { return 0; }' | $CC -fopenmp -x c - -o "$scratch/probe" 2>/dev/null; then
    skip "the pool beside OpenMP" "it needs two processors and an OpenMP runtime"
    exit 0
fi

as_c -fopenmp -c $programs/beside_openmp.c -o "$scratch/program.o"
link_for_cpu "$scratch/static" "$scratch/program.o" -fopenmp
$CC $CFLAGS $LDFLAGS "$scratch/program.o" -fopenmp -L"$BUILD" -lgeom -lm -o "$scratch/shared"
export LD_LIBRARY_PATH="$BUILD${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"

prints() {
    wanted=$1
    shift
    printed=$("$@") && echo "'$printed', for '$wanted'" && [ "$printed" = "$wanted" ]
}

unbound=$("$scratch/static")
for setting in OMP_PROC_BIND=true OMP_PROC_BIND=spread OMP_PLACES=threads; do
    for library in static shared; do
        expect_success "$setting leaves the pool of the $library library whole" \
            prints "$unbound" env $setting "$scratch/$library"
    done
done

echo 'int omp_get_max_threads(void); int threads(void) { return omp_get_max_threads(); }' |
    $CC -fopenmp -shared -fPIC -x c - -o "$scratch/plugin.so"
as_c $CFLAGS $LDFLAGS $programs/openmp_plugin_host.c -ldl -o "$scratch/host"
expect_success "OMP_PROC_BIND=true leaves the pool whole beside a plugin's OpenMP" \
    prints "${unbound%, on *}" env OMP_PROC_BIND=true "$scratch/host" "$scratch/plugin.so" libgeom.so

if link_for_cpu "$scratch/wholly_static" "$scratch/program.o" -fopenmp -static 2>/dev/null; then
    expect_success "OMP_PROC_BIND=true leaves the pool of a static program whole" \
        prints "$unbound" env OMP_PROC_BIND=true "$scratch/wholly_static"
else
    skip "the pool of a static program beside OpenMP" "it can't be linked here"
fi

if have taskset "a launcher's binding still holds beside OpenMP's"; then
    first=$(sed -n 's/^Cpus_allowed_list:[^0-9]*\([0-9]*\).*/\1/p' /proc/self/status)
    expect_success "a launcher's binding still holds beside OpenMP's" \
        prints 'cpu, 1 thread, on 1' env OMP_PROC_BIND=true taskset -c "$first" "$scratch/static"
fi
