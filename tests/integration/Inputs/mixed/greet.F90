subroutine greet
  print '(a, i0)', 'level ', LEVEL
end subroutine
