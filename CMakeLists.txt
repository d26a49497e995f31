# libgeom for FetchContent and add_subdirectory. The Makefile does the building, so it alone knows the sources and their
# flags. A library is built only when something links it.
cmake_minimum_required(VERSION 3.18...3.25)

if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_CURRENT_BINARY_DIR)
    message(FATAL_ERROR "Building here would overwrite libgeom's Makefile. Name another folder: cmake -B build/cmake")
endif()

file(STRINGS include/geom/version.h version REGEX "^#define GEOM_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
project(geom VERSION ${version} LANGUAGES C)

include(packaging/geom-targets.cmake)
if(WIN32)
    _geom_add_headers_target("${PROJECT_SOURCE_DIR}/include" GLOBAL)
    message(STATUS "libgeom: on Windows there is only geom::headers, as the library needs POSIX")
    return()
endif()
include(packaging/run-make.cmake)

_geom_add_host_targets("${PROJECT_SOURCE_DIR}/include" "${make_output}" ${PROJECT_VERSION_MAJOR} GLOBAL)
_geom_build_with_make(geom_build geom::geom)
_geom_add_fortran_target("${PROJECT_SOURCE_DIR}/bindings/fortran/geom.f90")

if(nvcc)
    _geom_add_cuda_target("${make_output}" ${PROJECT_VERSION_MAJOR} GLOBAL)
endif()
if(TARGET geom::cuda)
    _geom_build_with_make(geom_cuda_build geom::cuda)
    add_dependencies(geom_cuda_build geom_build)
else()
    message(STATUS "libgeom: there is no geom::cuda, as GEOM_CUDA is off or the CUDA toolkit was not found")
endif()

# On its own, this project is `make libraries` and `make install`.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    include(GNUInstallDirs)
    add_custom_target(geom_libraries ALL COMMAND ${run_make} libraries VERBATIM)
    configure_file(packaging/install.cmake.in install.cmake @ONLY)
    install(SCRIPT "${PROJECT_BINARY_DIR}/install.cmake")
endif()
