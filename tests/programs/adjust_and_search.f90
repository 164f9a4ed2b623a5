! ADJUSTL of a string that is then replaced, of an expression and of nothing; SCAN and VERIFY with KIND=.
character(8) :: s = '  ab c', blank = ' '
character(:), allocatable :: t
logical :: back = .true.
s = adjustl(s)
print '(3a)', '[', s, ']'
t = '   x y  '
t = trim(adjustl(t))
print '(3a)', '[', t, ']'
t = adjustl(' ' // t // ' ') // trim(adjustl('  ' // t)) // adjustl(t(2:1))
print '(3a)', '[', t, ']'
print '(*(i0, 1x))', len(adjustl(blank)), len(trim(adjustl(blank))), len_trim(adjustl(s(3:)))
print '(*(i0, 1x))', scan(s, 'bc', kind=8), scan(s, 'bc', back, kind=1), verify(t, 'x ', kind=2)
print '(*(a, "|"))', adjustl([' a', 'b ']), adjustl(s(3:4))
end
