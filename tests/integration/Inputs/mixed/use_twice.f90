program use_twice
  use doubling
  print '(a, i0)', 'twice: ', twice(21)
end program
