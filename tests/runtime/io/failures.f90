! Errors that the program does not handle stop it with their place, and output is never lost quietly.
! RUN: abies %{flags} %s -o failures
! RUN: not --crash ./failures read 2>&1 >out.txt | FileCheck %s --check-prefix=READ
! RUN: grep -x 'before the error' out.txt && grep -x 'kept' kept.txt
! RUN: not --crash ./failures recursive 2>&1 | FileCheck %s --check-prefix=RECURSIVE
! RUN: not --crash ./failures exit 2>&1 >/dev/full | FileCheck %s --check-prefix=EXIT
! RUN: ./failures full
! RUN: ./failures send | ./failures receive
! RUN: env FORT_CONVERT=SWAP ./failures send >swapped.bin && od -An -tx1 -N4 swapped.bin | grep '00 06 1a 80'
program failures
  implicit none
  character(20) :: mode
  integer :: i, status, values(100000)
  call get_command_argument(1, mode)
  select case (mode)
  case ('read')
    print '(a)', 'before the error'
    open (10, file='kept.txt')
    write (10, '(a)') 'kept'
    ! READ: failures.f90:[[@LINE+1]]): Bad character 'r' in INTEGER input field
    read (mode, *, end=10) i
  case ('recursive')
    ! RECURSIVE: Recursive I/O attempted on unit 6
    print *, noisy()
  case ('exit')
    ! EXIT: Output to unit 6 failed: No space left on device
    print *, 'lost'
  case ('full')
    open (10, file='/dev/full', action='write')
    write (10, *) 'small'
    flush (10, iostat=status)
    if (status <= 0) error stop 'FLUSH hid a full disk'
    write (10, *, iostat=status) (i, i=1, 100000)
    if (status <= 0) error stop 'WRITE hid a full disk'
    write (10, *) 'small'
    close (10, iostat=status)
    if (status <= 0) error stop 'CLOSE hid a full disk'
  case ('send')
    open (10, file='/dev/stdout', form='unformatted', action='write')
    values = [(i, i=1, size(values))]
    write (10) values
    write (10) values(::2)
  case ('receive')
    open (10, file='/dev/stdin', form='unformatted', action='read')
    read (10) i
    read (10) values(:50000)
    if (i /= 1 .or. values(50000) /= 99999) error stop 'records through a pipe'
  end select
10 continue
contains
  integer function noisy()
    print *, 'inner'
    noisy = 1
  end function noisy
end program failures
