# The math in a Kokkos parallel_for, on the execution space that the installed Kokkos has.
. tests/toolchains/support/devices.sh
have "$CXX" Kokkos || exit 0
: "${KOKKOS_FLAGS:=-isystem /usr/include/trilinos}" "${KOKKOS_LIBS:=-ltrilinos_kokkoscore}"

if ! $CXX $KOKKOS_FLAGS -E -x c++ -include KokkosCore_config.h -DKOKKOS_MACROS_HPP /dev/null >/dev/null 2>&1; then
    skip Kokkos "there are no Kokkos headers with $KOKKOS_FLAGS"
    exit 0
fi

with_kokkos() { as_cxx $KOKKOS_FLAGS "$@" $KOKKOS_LIBS; }

workload() { with_kokkos -O2 -ffp-contract=off $devices/kokkos/workload.cpp -x none "$1" -o "$2"; }
expect_logs Kokkos host workload

principal() { with_kokkos -O2 -DGEOM_CHECKED $devices/kokkos/principal.cpp -x none "$1" -o "$2"; }
expect_principal Kokkos "$false_assertion" principal

sample() { with_kokkos doc/samples/with_kokkos.cpp -o "$scratch/sample" && "$scratch/sample" | diff - doc/samples/with_kokkos.output; }
expect_success "Kokkos: the sample with a view prints what it says" sample
