! Runs the cases that formats.py generates, one from each line of input, and prints a line for each.
! A case is an action (W or R), a type, a value in hexadecimal, a format ("*" for list-directed
! I/O) and, after a bar, the text to read.
program format_cases
  implicit none
  integer(1) :: bytes(32), i1
  integer(2) :: i2
  integer(4) :: i4, list(6)
  integer(8) :: i8
  integer(16) :: i16
  real(2) :: r2
  real(3) :: r3
  real(4) :: r4, reals(6)
  real(8) :: r8
  real(10) :: r10
  complex(4) :: c4
  complex(8) :: c8
  logical :: l4
  character(7) :: a7
  character(4) :: words(6)
  equivalence (bytes, i1, i2, i4, i8, i16, r2, r3, r4, r8, c4, c8, l4, a7, list, reals, words)
  character(1200) :: line
  character(:), allocatable :: fmt, text
  character(5200) :: wide
  character(600) :: page(12)
  integer :: status, bar, i

  do
    read (*, '(a)', iostat=status) line
    if (status /= 0) exit
    read (line(7:70), '(32z2)') bytes
    r10 = transfer(bytes, r10)
    bar = index(line, '|')
    fmt = line(71:bar - 1)
    text = line(bar + 1:index(line, '|', back=.true.) - 1)
    if (line(1:1) == 'R') then
      call read_value(line(3:5))
      if (line(3:5) == 'r10') bytes(:10) = transfer(r10, bytes, 10)
      if (status /= 0) bytes = 0
      write (*, '(l1,1x,32z2.2)') status == 0, bytes
    else if (line(3:5) == 'ii') then
      page = '~'
      write (page, fmt, iostat=status) list(:modulo(bytes(32), 7_1))
      if (status /= 0) page = ''
      write (*, '(l1,12("|",a))') status == 0, (trim(page(i)), i=1, size(page))
    else
      call write_value(line(3:5))
      if (status /= 0) wide = ''
      write (*, '(i0,"|",a)') status, trim(wide)
    end if
  end do

contains

  subroutine write_value(type)
    character(*), intent(in) :: type
    if (fmt == '*') then
      select case (type)
      case ('i1'); write (wide, *, iostat=status) i1
      case ('i2'); write (wide, *, iostat=status) i2
      case ('i4'); write (wide, *, iostat=status) i4
      case ('i8'); write (wide, *, iostat=status) i8
      case ('i16'); write (wide, *, iostat=status) i16
      case ('r2'); write (wide, *, iostat=status) r2
      case ('r3'); write (wide, *, iostat=status) r3
      case ('r4'); write (wide, *, iostat=status) r4
      case ('r8'); write (wide, *, iostat=status) r8
      case ('r10'); write (wide, *, iostat=status) r10
      case ('c4'); write (wide, *, iostat=status) c4
      case ('c8'); write (wide, *, iostat=status) c8
      case ('l4'); write (wide, *, iostat=status) l4
      case ('a7'); write (wide, *, iostat=status) a7
      end select
    else
      select case (type)
      case ('i1'); write (wide, fmt, iostat=status) i1
      case ('i2'); write (wide, fmt, iostat=status) i2
      case ('i4'); write (wide, fmt, iostat=status) i4
      case ('i8'); write (wide, fmt, iostat=status) i8
      case ('i16'); write (wide, fmt, iostat=status) i16
      case ('r2'); write (wide, fmt, iostat=status) r2
      case ('r3'); write (wide, fmt, iostat=status) r3
      case ('r4'); write (wide, fmt, iostat=status) r4
      case ('r8'); write (wide, fmt, iostat=status) r8
      case ('r10'); write (wide, fmt, iostat=status) r10
      case ('c4'); write (wide, fmt, iostat=status) c4
      case ('c8'); write (wide, fmt, iostat=status) c8
      case ('l4'); write (wide, fmt, iostat=status) l4
      case ('a7'); write (wide, fmt, iostat=status) a7
      end select
    end if
  end subroutine write_value

  subroutine read_value(type)
    character(*), intent(in) :: type
    if (fmt == '*') then
      select case (type)
      case ('i1'); read (text, *, iostat=status) i1
      case ('i2'); read (text, *, iostat=status) i2
      case ('i4'); read (text, *, iostat=status) i4
      case ('i8'); read (text, *, iostat=status) i8
      case ('i16'); read (text, *, iostat=status) i16
      case ('r2'); read (text, *, iostat=status) r2
      case ('r3'); read (text, *, iostat=status) r3
      case ('r4'); read (text, *, iostat=status) r4
      case ('r8'); read (text, *, iostat=status) r8
      case ('r10'); read (text, *, iostat=status) r10
      case ('c4'); read (text, *, iostat=status) c4
      case ('c8'); read (text, *, iostat=status) c8
      case ('l4'); read (text, *, iostat=status) l4
      case ('a7'); read (text, *, iostat=status) a7
      case ('ii'); read (text, *, iostat=status) list
      case ('rr'); read (text, *, iostat=status) reals
      case ('aa'); read (text, *, iostat=status) words
      end select
    else
      select case (type)
      case ('i1'); read (text, fmt, iostat=status) i1
      case ('i2'); read (text, fmt, iostat=status) i2
      case ('i4'); read (text, fmt, iostat=status) i4
      case ('i8'); read (text, fmt, iostat=status) i8
      case ('i16'); read (text, fmt, iostat=status) i16
      case ('r2'); read (text, fmt, iostat=status) r2
      case ('r3'); read (text, fmt, iostat=status) r3
      case ('r4'); read (text, fmt, iostat=status) r4
      case ('r8'); read (text, fmt, iostat=status) r8
      case ('r10'); read (text, fmt, iostat=status) r10
      case ('c4'); read (text, fmt, iostat=status) c4
      case ('c8'); read (text, fmt, iostat=status) c8
      case ('l4'); read (text, fmt, iostat=status) l4
      case ('a7'); read (text, fmt, iostat=status) a7
      case ('ii'); read (text, fmt, iostat=status) list
      case ('rr'); read (text, fmt, iostat=status) reals
      case ('aa'); read (text, fmt, iostat=status) words
      end select
    end if
  end subroutine read_value
end program format_cases
