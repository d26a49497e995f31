cmake_minimum_required(VERSION 3.18)
project(atomics C)

add_subdirectory("${LIBGEOM_SOURCE}" geom)
add_library(atomics SHARED atomics.c)
target_link_libraries(atomics PRIVATE geom::headers)
