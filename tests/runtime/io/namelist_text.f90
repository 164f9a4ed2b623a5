! A string that holds a whole namelist file reads as the file does.
program namelist_text
  implicit none
  character, parameter :: lf = achar(10), cr = achar(13)
  character(*), parameter :: mark = char(239) // char(187) // char(191)
  logical :: warm
  integer :: steps(3)
  character(12) :: title
  namelist /run/ warm, steps, title
  call try('', lf)
  call try('', cr // lf)
  call try(mark, lf)
  call try('A heading, with &run in it' // lf // '&other x=1 ! a / b' // lf // '/' // lf, lf)
contains
  subroutine try(start, nl)
    character(*), intent(in) :: start, nl
    character(:), allocatable :: text
    integer :: pass
    text = start // '&run ! first' // nl // 'warm=T!from a/b, steps=9' // nl // 'steps=1, ! one' // nl // &
      '! nothing' // nl // '2 3' // nl // "title='two! li" // nl // "nes'" // nl // '/' // nl
    call save('settings', text)
    open (10, file='settings')
    do pass = 1, 2
      warm = .false.
      steps = 0
      title = ''
      if (pass == 1) read (10, run)
      if (pass == 2) read (text, run)
      call check(warm .and. all(steps == [1, 2, 3]), 'values')
      call same(title, 'two! lines')
    end do
    close (10)
  end subroutine

  include 'Inputs/checks.inc'
end program
