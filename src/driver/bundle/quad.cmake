if(MINGW)
  # The functions of REAL(16).
  target_link_libraries(@NAME@ PRIVATE -l:libquadmath.a)
endif()
