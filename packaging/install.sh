# `make install`, which sets the variables in capitals. CUDA_LIBS is empty where there is no nvcc.
# shellcheck disable=SC2153
set -eu
. packaging/folders.sh
umask 022

# fill_in TEMPLATE FOLDER PREFIX LIBDIR INCLUDEDIR
fill_in() {
    file=$2/${1%.in}
    sed -e "s|@PREFIX@|$3|g" -e "s|@LIBDIR@|$4|g" -e "s|@INCLUDEDIR@|$5|g" -e "s|@VERSION@|$VERSION|g" \
        -e "s|@MAJOR@|$major|g" -e "s|@THREAD_LIBS@|$THREAD_LIBS|g" -e "s|@CUDA_LIBS@|$CUDA_LIBS|g" \
        "packaging/$1" >"$file"
}

# A backslash goes before each space: two here, as fill_in's sed takes one away.
escaped() { printf '%s\n' "$1" | sed 's/ /\\\\ /g'; }

# A folder under the prefix is named through it, so that pkg-config can move the two together.
through_prefix() {
    case $1 in
    "$PREFIX"/*) escaped "\${prefix}${1#"$PREFIX"}" ;;
    *) escaped "$1" ;;
    esac
}

# install_library NAME PKG-CONFIG-TEMPLATE
install_library() {
    install -m 644 "$BUILD/$1.a" "$libraries"
    install -m 755 "$BUILD/$1.$major_suffix" "$libraries/$1.$full_suffix"
    ln -sf "$1.$full_suffix" "$libraries/$1.$major_suffix"
    ln -sf "$1.$major_suffix" "$libraries/$1.$SHARED_SUFFIX"
    fill_in "$2" "$libraries/pkgconfig" "$(escaped "$PREFIX")" "$(through_prefix "$LIBDIR")" \
        "$(through_prefix "$INCLUDEDIR")"
    echo "Installed $1 $VERSION in $libraries"
}

mkdir -p "$libraries/pkgconfig" "$libraries/cmake/geom"

find include/geom -type d | while read -r folder; do
    mkdir -p "$headers/${folder#include/}"
    install -m 644 "$folder"/*.h* "$headers/${folder#include/}"
done
install -m 644 bindings/fortran/geom.f90 "$headers/geom"
echo "Installed the headers and the Fortran module in $headers/geom"

install -m 644 packaging/geom-targets.cmake "$libraries/cmake/geom"
for template in geom-config.cmake.in geom-config-version.cmake.in; do
    fill_in $template "$libraries/cmake/geom" "$PREFIX" "$LIBDIR" "$INCLUDEDIR"
done

install_library libgeom geom.pc.in
if [ -n "$CUDA_LIBS" ]; then
    install_library libgeom_cuda geom-cuda.pc.in
else
    echo 'Left out libgeom_cuda: there is no nvcc. Under sudo, check that PATH still leads to it.'
fi
