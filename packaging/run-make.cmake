# Sets up the Makefile to run with this project's compilers. Gives run_make, make_folder, make_output and nvcc.
find_program(GEOM_MAKE NAMES gmake make REQUIRED DOC "GNU make, which builds libgeom")
option(GEOM_CUDA "Offer geom::cuda where there is a CUDA toolkit" ON)

# make can't take a path with spaces, so it runs among links to the sources, where every path is relative.
set(make_folder "${PROJECT_BINARY_DIR}/by-make")
set(make_output "${make_folder}/build")
file(MAKE_DIRECTORY "${make_folder}")
foreach(name Makefile include make packaging src)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${name}" "${make_folder}/${name}" SYMBOLIC)
endforeach()

set(settings "")
function(_geom_set_for_make name value)
    string(REPLACE "$" "$$" value "${value}")
    string(REPLACE "#" "\\#" value "${value}")
    set(settings "${settings}override ${name} := ${value}\n" PARENT_SCOPE)
endfunction()

list(JOIN CMAKE_C_COMPILER_LAUNCHER " " launcher)
set(compiler "${launcher} '${CMAKE_C_COMPILER}' ${CMAKE_C_COMPILER_ARG1}")
if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
    string(APPEND compiler " ${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
    string(APPEND compiler " '--sysroot=${CMAKE_SYSROOT}'")
endif()
_geom_set_for_make(BUILD build)
_geom_set_for_make(CC "${compiler}")
_geom_set_for_make(AR "'${CMAKE_AR}'")
# The build type is left out: the library is tuned and tested at one level, and at -O0 would be of little use.
_geom_set_for_make(CFLAGS "-O2 ${CMAKE_C_FLAGS}")
_geom_set_for_make(LDFLAGS "${CMAKE_SHARED_LINKER_FLAGS}")

set(nvcc "")
if(GEOM_CUDA)
    find_package(CUDAToolkit QUIET)
    if(CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE)
        set(nvcc "${CUDAToolkit_NVCC_EXECUTABLE}")
    endif()
endif()
_geom_set_for_make(NVCC "${nvcc}")
_geom_set_for_make(CUDAHOSTCXX "${CMAKE_CUDA_HOST_COMPILER}")

if(CMAKE_CUDA_ARCHITECTURES)
    set(architectures ${CMAKE_CUDA_ARCHITECTURES})
    list(TRANSFORM architectures REPLACE "^(.*)-virtual$" "compute_\\1")
    list(TRANSFORM architectures REPLACE "-real$" "")
    list(JOIN architectures " " architectures)
    _geom_set_for_make(CUDA_ARCH "${architectures}")
endif()

# make reads a GNUmakefile in preference to a Makefile.
file(WRITE "${make_folder}/GNUmakefile" "${settings}include Makefile\n")

if(CMAKE_GENERATOR STREQUAL "Unix Makefiles")
    # By this name it shares the outer make's jobs.
    set(run_make "$(MAKE)")
elseif("$ENV{CMAKE_BUILD_PARALLEL_LEVEL}" GREATER 0)
    set(run_make "${GEOM_MAKE}" -j$ENV{CMAKE_BUILD_PARALLEL_LEVEL})
else()
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    set(run_make "${GEOM_MAKE}" -j${cores})
endif()
list(APPEND run_make -s -C "${make_folder}")
set_property(DIRECTORY APPEND PROPERTY ADDITIONAL_CLEAN_FILES "${make_output}")

# Adds a target that brings the file of an imported library up to date before anything links it.
function(_geom_build_with_make target library)
    get_target_property(path ${library} IMPORTED_LOCATION)
    get_filename_component(file "${path}" NAME)
    add_custom_target(${target} COMMAND ${run_make} build/${file} BYPRODUCTS "${path}" COMMENT "Making ${file}" VERBATIM)
    add_dependencies(${library} ${target})
endfunction()
