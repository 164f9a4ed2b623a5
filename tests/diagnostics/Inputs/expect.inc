  ! The statement before must have failed with these words in its IOMSG.
  subroutine expect(words)
    character(*), intent(in) :: words
    if (status == 0 .or. index(message, words) == 0) then
      print '(2a, /, a, i0, 1x, a)', 'expected ', words, '     got ', status, trim(message)
      failures = failures + 1
    end if
    status = 0
    message = ''
  end subroutine
