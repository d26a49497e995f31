# `make uninstall`, which sets the variables in capitals. It removes files by name, so anyone else's stay.
set -eu
. packaging/folders.sh

if [ ! -e "$headers/geom" ] && [ ! -e "$libraries/cmake/geom" ]; then
    echo "libgeom is not in $headers or $libraries: give uninstall the same folders as install" >&2
    exit 0
fi

remove_if_empty() {
    if [ -d "$1" ] && [ -z "$(ls -A "$1")" ]; then rmdir "$1"; fi
}

rm -f "$headers/geom/geom.f90"
find include/geom -depth | while read -r path; do
    if [ -d "$path" ]; then remove_if_empty "$headers/${path#include/}"; else rm -f "$headers/${path#include/}"; fi
done

for library in libgeom libgeom_cuda; do
    for suffix in a "$SHARED_SUFFIX" "$major_suffix" "$full_suffix"; do
        rm -f "$libraries/$library.$suffix"
    done
done
rm -f "$libraries/pkgconfig/geom.pc" "$libraries/pkgconfig/geom-cuda.pc"

for part in config config-version targets; do
    rm -f "$libraries/cmake/geom/geom-$part.cmake"
done
remove_if_empty "$libraries/cmake/geom"
echo "Removed libgeom $VERSION from $headers and $libraries"
