# The targets, for an installed libgeom and for one that is built inside another project.
if(CMAKE_VERSION VERSION_LESS 3.18)
    message(FATAL_ERROR "libgeom needs CMake 3.18 or later")
endif()

# The library is shared if GEOM_SHARED says so, or failing that BUILD_SHARED_LIBS. Further arguments: GLOBAL.
function(_geom_add_library target path major)
    if(GEOM_SHARED OR (BUILD_SHARED_LIBS AND NOT DEFINED GEOM_SHARED))
        if(APPLE)
            set(file "${path}.${major}.dylib")
            set(search "@rpath/")
        else()
            set(file "${path}.so.${major}")
            set(search "")
        endif()
        get_filename_component(soname "${file}" NAME)
        add_library(${target} SHARED IMPORTED ${ARGN})
        set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${file}" IMPORTED_SONAME "${search}${soname}")
    else()
        add_library(${target} STATIC IMPORTED ${ARGN})
        set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${path}.a")
    endif()
endfunction()

function(_geom_add_headers_target headers)
    add_library(geom::headers INTERFACE IMPORTED ${ARGN})
    target_include_directories(geom::headers INTERFACE "${headers}")
    # Windows has the math in its C library. Unless told, MSVC expands macros its own way.
    if(NOT WIN32)
        target_link_libraries(geom::headers INTERFACE m)
    endif()
    target_compile_options(geom::headers INTERFACE
        "$<$<OR:$<COMPILE_LANG_AND_ID:C,MSVC>,$<COMPILE_LANG_AND_ID:CXX,MSVC>>:/Zc:preprocessor>")
endfunction()

function(_geom_add_host_targets headers libraries major)
    _geom_add_headers_target("${headers}" ${ARGN})
    _geom_add_library(geom::geom "${libraries}/libgeom" ${major} ${ARGN})
    target_link_libraries(geom::geom INTERFACE geom::headers pthread)
endfunction()

# Adds nothing if libgeom_cuda is static and there is no CUDA runtime to go with it.
function(_geom_add_cuda_target libraries major)
    set(runtime "")
    get_target_property(type geom::geom TYPE)
    if(type STREQUAL "STATIC_LIBRARY")
        find_package(CUDAToolkit QUIET)
        if(NOT TARGET CUDA::cudart_static)
            return()
        endif()
        # By its path, since the toolkit's targets are not seen outside this folder.
        get_target_property(runtime CUDA::cudart_static IMPORTED_LOCATION)
        list(APPEND runtime stdc++ dl rt)
    endif()

    _geom_add_library(geom::cuda "${libraries}/libgeom_cuda" ${major} ${ARGN})
    target_compile_definitions(geom::cuda INTERFACE GEOM_WITH_CUDA)
    target_link_libraries(geom::cuda INTERFACE geom::geom ${runtime})
endfunction()
