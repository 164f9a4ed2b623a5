project('mixed', 'fortran')
numbers = static_library('numbers', 'twice.f90')
executable('use_twice', 'use_twice.f90', link_with: numbers)
