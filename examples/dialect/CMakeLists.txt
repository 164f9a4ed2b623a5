# Builds inside Abies' own tree, or on its own against an installed Abies.
cmake_minimum_required(VERSION 3.25)
project(Fixed LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Abies REQUIRED)
endif()

add_executable(fixed-opt FixedOpt.cpp)
target_compile_features(fixed-opt PRIVATE cxx_std_20)
target_link_libraries(fixed-opt PRIVATE Abies::translation)
