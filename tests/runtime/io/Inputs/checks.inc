  ! Internal procedures for the tests in this folder. Trailing blanks do not count.

  subroutine same(actual, expected)
    character(*), intent(in) :: actual, expected
    if (actual == expected) return
    print '(4a)', 'expected [', expected, ']'
    print '(4a)', 'actual   [', trim(actual), ']'
    error stop 'text differs'
  end subroutine same

  subroutine check(condition, what)
    logical, intent(in) :: condition
    character(*), intent(in) :: what
    if (.not. condition) error stop what
  end subroutine check

  ! Replaces a file with exactly these bytes.
  subroutine save(path, bytes)
    character(*), intent(in) :: path, bytes
    integer :: unit
    open (newunit=unit, file=path, access='stream', status='replace')
    write (unit) bytes
    close (unit)
  end subroutine save

  subroutine file_holds(path, expected)
    character(*), intent(in) :: path, expected
    character(len(expected)) :: bytes
    integer :: unit, size
    open (newunit=unit, file=path, access='stream', status='old')
    inquire (unit, size=size)
    call check(size == len(expected), 'file size differs')
    read (unit) bytes
    close (unit)
    call same(bytes, expected)
  end subroutine file_holds
