# Calls Fortran from C and C++, with no Fortran compiler known to CMake.
cmake_minimum_required(VERSION 3.25)
project(Calling C CXX)
find_package(Abies REQUIRED)

abies_add_library(statistics SOURCES statistics.f90)

add_executable(from-c main.c)
target_link_libraries(from-c PRIVATE statistics)
add_executable(from-cpp main.cpp)
target_link_libraries(from-cpp PRIVATE statistics)
