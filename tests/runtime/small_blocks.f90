! Small blocks that are used again have room for their values, and do not overlap.
program small_blocks
  implicit none
  type text
    character(:), allocatable :: value
  end type
  type(text) :: texts(0:300)
  integer :: round, i
  do round = 1, 40
    do i = 0, 300
      if (mod(i + round, 3) == 0 .and. allocated(texts(i)%value)) deallocate (texts(i)%value)
    end do
    do i = 0, 300
      if (.not. allocated(texts(i)%value)) &
        texts(i)%value = repeat(achar(33 + mod(i, 90)), mod(i*round, 301))
    end do
    do i = 0, 300
      if (verify(texts(i)%value, achar(33 + mod(i, 90))) /= 0) stop 1
    end do
  end do
end program
