# Sourced by install.sh and uninstall.sh: checks the folders that the user named, and says where the files go.
# shellcheck disable=SC2034 # they use these variables

# check_folder NAME PATH
check_folder() {
    case $2 in
    *[\"\'\`\\\$\#\;:,\|\&\(\)\<\>\*\?\[\]\{\}[:cntrl:]]*)
        echo "$1 is '$2', but pkg-config, CMake or the loader would misread any of \"'\`\\\$#;:,|&()<>*?[]{}" >&2
        exit 1
        ;;
    /*) ;;
    *)
        echo "$1 is '$2', but must be an absolute path" >&2
        exit 1
        ;;
    esac
}

check_folder PREFIX "$PREFIX"
check_folder LIBDIR "$LIBDIR"
check_folder INCLUDEDIR "$INCLUDEDIR"

libraries=$DESTDIR$LIBDIR
headers=$DESTDIR$INCLUDEDIR
major=${VERSION%%.*}
if [ "$SHARED_SUFFIX" = dylib ]; then
    major_suffix=$major.dylib full_suffix=$VERSION.dylib
else
    major_suffix=so.$major full_suffix=so.$VERSION
fi
