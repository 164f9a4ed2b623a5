! The errors of formats, and of formatted, list-directed and namelist data.
program editing
  implicit none
  character(300) :: message
  integer :: status, failures = 0
  character(8) :: line, word
  integer :: n, grid(2, 2)
  integer(1) :: small
  real :: x
  complex :: z
  logical :: truth
  character(:), allocatable :: text
  type inner
    integer :: v(2)
  end type
  type(inner) :: many(2)
  namelist /g/ n, grid, word, many

  call write_with('(t)')
  call expect("Invalid FORMAT: integer expected at ')'")
  call write_with('("abc)')
  call expect('FORMAT missing closing quote on character literal')
  call write_with('(9hab)')
  call expect('Invalid width on Hollerith in FORMAT')
  call write_with('(dt(1 x))')
  call expect('Unclosed DT(v_list) in FORMAT')
  call write_with('(rq)')
  call expect("Unknown 'R' edit descriptor in FORMAT")
  call write_with('(y)')
  call expect("Unknown 'Y' edit descriptor in FORMAT")
  call write_with('(-2x)')
  call expect("signed integer may appear only before 'P'")
  call write_with('(*f4.1)')
  call expect("Invalid FORMAT: '*' may appear only before '('")
  call write_with('(#)')
  call expect('Invalid character in FORMAT')
  call write_with(' ')
  call expect('Empty or badly assigned FORMAT')
  call write_with('(-3p, e8.2)')
  call expect('Scale factor (kP) -3 cannot be less than -d (-2)')
  call write_with('(4p, e8.2)')
  call expect('Scale factor (kP) 4 cannot be greater than d+2 (4)')
  call write_with('(e8.0)')
  call expect('Output edit descriptor Ew.d must have d>0')
  call write_with('(f9.1)')
  call expect('Excessive output to fixed-size record')
  call write_with('(/, f4.1)')
  call expect('Internal write overran available records')

  line = '300'
  text = '(i0)'
  read (line, text, iostat=status, iomsg=message) n
  call expect('Input field width is zero')
  read (line, '(i9)', pad='no', iostat=status, iomsg=message) n
  call expect('Excessive input from fixed-size record')
  read (line, '(i3)', iostat=status, iomsg=message) small
  call expect('Decimal input overflows INTEGER(1) variable')
  read (line, '(b3)', iostat=status, iomsg=message) n
  call expect("Bad character '3' in B/O/Z input field")
  read (line, '(z3)', iostat=status, iomsg=message) small
  call expect('B/O/Z input of 3 digits overflows 1-byte variable')
  read (line, '(3x, l2)', iostat=status, iomsg=message) truth
  call expect('Empty LOGICAL input field')
  read (line, *, iostat=status, iomsg=message) z
  call expect('Complex input lacks its parentheses at column 1 of record 1')
  line = '1.5q+x'
  read (line, '(f8.0)', iostat=status, iomsg=message) x
  call expect('Bad real input data at column')
  line = '1e99'
  read (line, *, iostat=status, iomsg=message) x
  call expect('Real or complex input value overflows type')
  line = '0*1'
  read (line, *, iostat=status, iomsg=message) n
  call expect('Zero repeat count in list-directed or NAMELIST input')
  line = '+'
  read (line, *, iostat=status, iomsg=message) n
  call expect('Integer value absent from NAMELIST or list-directed input')
  line = '(1 2)'
  read (line, *, iostat=status, iomsg=message) z
  call expect('Bad complex input data at column 4 of record 1')
  line = '(1,2)x'
  read (line, *, iostat=status, iomsg=message) z
  call expect('invalid character (0x78) after list-directed input value')
  line = '2*"a"'
  read (line, *, iostat=status, iomsg=message) word, n
  call expect('A repeated input value does not suit the type of its next item')

  call read_group('grid(99999999999999999999,1)=1')
  call expect('NAMELIST input subscript value overflow')
  call read_group('grid(,1)=1')
  call expect("Bad subscripts for NAMELIST input group item 'grid'")
  call read_group('grid(1:2:0,1)=1')
  call expect("Bad subscripts for NAMELIST input group item 'grid'")
  call read_group('grid(1)=1')
  call expect('Too few subscripts for NAMELIST')
  call read_group('grid(1,1=1')
  call expect("Bad subscripts (missing ')') for NAMELIST")
  call read_group('n(1:1)=1')
  call expect('Substring reference to non-character NAMELIST')
  call read_group('word(1:2="a"')
  call expect("Bad substring (missing ')') for NAMELIST")
  call read_group('many%v(1:2)=1')
  call expect('cannot be an array when its base is not scalar')
  if (failures > 0) error stop
contains
  include 'Inputs/expect.inc'

  subroutine write_with(format)
    character(*), intent(in) :: format
    write (line, format, iostat=status, iomsg=message) 1.5
  end subroutine

  subroutine read_group(assignment)
    character(*), intent(in) :: assignment
    text = '&g '//assignment//' /'
    read (text, g, iostat=status, iomsg=message)
  end subroutine
end program
