! The GNU procedures for files, bytes and times, called as the externals that they are.
! UNSUPPORTED: wasm32, mingw, emscripten
program gnu_procedures
  implicit none
  integer, external :: stat, lstat, fstat, link, symlnk, chmod, umask, fgetc, fputc, kill
  logical, external :: isatty
  external :: gmtime, idate, ttynam, gerror
  integer :: facts(13), fields(9), today(8), old
  character(8) :: text
  old = umask(int(o'022'))
  open (10, file='file')
  write (10, '(a)', advance='no') 'ab'
  if (fputc(10, 'cx') /= 0) error stop 1
  write (10, '(a)') 'd'
  if (fstat(10, facts) /= 0) error stop 2
  if (facts(8) /= 5) error stop 3
  rewind (10)
  read (10, '(a1)', advance='no') text
  if (fgetc(10, text) /= 0) error stop 4
  if (text /= 'b') error stop 5
  read (10, '(a)') text
  if (text /= 'cd') error stop 6
  if (fgetc(10, text) /= -1) error stop 7
  if (isatty(10)) error stop 8
  call ttynam(10, text)
  if (text /= '') error stop 9

  if (link('file ', 'hard ') /= 0) error stop 10
  if (symlnk('file', 'soft') /= 0) error stop 11
  if (stat('soft  ', facts) /= 0) error stop 12
  if (facts(4) /= 2 .or. facts(8) /= 5) error stop 13
  if (lstat('soft', facts) /= 0) error stop 14
  if (facts(8) /= len('file')) error stop 15
  if (stat('none', facts) == 0) error stop 16
  call gerror(text)
  if (text /= 'No such ') error stop 17
  call expect_mode('640', int(o'640'))
  call expect_mode('u+x,g=u,o+r', int(o'774'))
  call expect_mode('a-wx+w ', int(o'666'))
  call expect_mode('=rw', int(o'644'))
  if (chmod('file', 'u+q') == 0) error stop 18
  if (kill(getpid(), 0) /= 0) error stop 19

  call gmtime(1000000000, fields)
  if (any(fields /= [40, 46, 1, 9, 8, 101, 0, 251, 0])) error stop 20
  call idate(fields)
  call date_and_time(values=today)
  if (abs(fields(3) - today(1)) > 1) error stop 21
contains
  subroutine expect_mode(mode, permissions)
    character(*), intent(in) :: mode
    integer, intent(in) :: permissions
    if (chmod('file', mode) /= 0) error stop mode
    if (stat('file', facts) /= 0) error stop mode
    if (iand(facts(3), int(o'7777')) /= permissions) error stop mode
  end subroutine
end program
