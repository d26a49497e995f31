cmake_minimum_required(VERSION 3.18)

project(tensors Fortran)
find_package(geom REQUIRED fortran)
add_executable(tensors tensors.f90)
target_link_libraries(tensors geom::fortran)
