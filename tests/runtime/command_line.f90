! Arguments, environment variables and commands. The program has its own GETLOG.
! RUN: abies %{flags} %s -o program
! RUN: env SAMPLE=value ./program first 'second one'
subroutine getlog(n)
  n = 42
end subroutine

program command_line
  implicit none
  external :: getlog, getarg
  character(40) :: text, message
  integer :: length, status, code
  if (command_argument_count() /= 2) error stop 1
  call get_command_argument(2, text, length, status)
  if (text /= 'second one' .or. length /= 10 .or. status /= 0) error stop 2
  call get_command_argument(1, text(:3), length, status, message)
  if (text(:3) /= 'fir' .or. length /= 5 .or. status /= -1 .or. message /= 'Value too short') &
    error stop 3
  call get_command_argument(3, text, length, status)
  if (text /= '' .or. length /= 0 .or. status <= 0) error stop 4
  call get_command(text)
  if (text /= './program first second one') error stop 5
  call getarg(1, text)
  call getlog(code)
  if (text /= 'first' .or. code /= 42) error stop 6

  call get_environment_variable('SAMPLE  ', text, length)
  if (text /= 'value' .or. length /= 5) error stop 7
  call get_environment_variable('SAMPLE  ', status=status, trim_name=.false.)
  if (status /= 1) error stop 8

  call putenv('CODE=3')
  call execute_command_line('exit $CODE', exitstat=code, cmdstat=status)
  if (code /= 3 .or. status /= 0) error stop 9
  call execute_command_line('exit 1', exitstat=code)
  if (code /= 1) error stop 15
  call execute_command_line('kill -9 $$', exitstat=code, cmdstat=status)
  if (code == 0 .or. status /= 0) error stop 16
  call execute_command_line('./missing 2> /dev/null', cmdstat=status)
  if (status <= 0) error stop 17
  call execute_command_line('mkdir made && echo > made/old', exitstat=code, cmdstat=status)
  if (code /= 0 .or. status /= 0) error stop 10
  if (chdir('made' // achar(0)) /= 0) error stop 11
  if (rename('old', 'new') /= 0) error stop 12
  if (unlink('old') == 0) error stop 13
  if (unlink('new  ') /= 0) error stop 14
end program
