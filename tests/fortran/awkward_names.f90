! Names that C, its library, its compilers or the generated code use for something else.
module stdio
  implicit none
  type struct
    integer :: int = 1, register = 2, errno = 3, linux = 4, bool = 5, default = 6, int_ = 7
  end type
  type, extends(struct) :: union
    real :: float = 8
  end type
  integer :: stdout = 1, unix = 2, a_mod_b = 3
contains
  integer function free(void, restrict, size_t)
    integer :: void, restrict(:)
    character(*) :: size_t
    integer :: restrict_data, restrict_extent, size_t_len, int32_t, int64_t, uint32_t
    restrict_data = void
    restrict_extent = size(restrict)
    size_t_len = len(size_t)
    int32_t = restrict(2)
    int64_t = restrict_data + restrict_extent
    uint32_t = ishft(int32_t, 1)
    free = int64_t + size_t_len + uint32_t
  end function
end module

program main
  use stdio
  implicit none
  type(union) :: typedef
  integer :: i, true, false, null, asm, typeof, auto, i386, temporary, io, label1, argc, argv
  integer :: abies_move, abies_array1(2), long, long_, main_program, offsetof, alignas
  real :: sqrtf, powf, y1, fabsf
  real(8) :: pow, fmod, round
  character(3) :: memmove, signed
  real, external :: j0
  common /static/ auto, i386

  true = 1; false = 2; null = 3; asm = 4; typeof = 5; auto = 6; i386 = 7; temporary = 8
  io = 9; label1 = 10; argc = 11; argv = 12; abies_move = 13; long = 14; long_ = 15
  main_program = 16; offsetof = 17; alignas = 18
  abies_array1 = [(i, i=1, 2)]
  if (true + false + null + asm + typeof + auto + i386 + temporary + io /= 45) error stop 1
  if (label1 + argc + argv + abies_move + long + long_ + main_program + offsetof + alignas /= 126) &
    error stop 2
  sqrtf = 16
  powf = sqrt(sqrtf)**(sqrtf / 8)
  fabsf = abs(-powf)
  y1 = j0(fabsf)
  pow = 2
  fmod = mod(pow**pow, 3d0)
  round = anint(fmod + 0.5d0)
  if (y1 /= 17 .or. round /= 2) error stop 3
  memmove = 'abc'
  signed = memmove(true + 1:)
  if (free(stdout, abies_array1, signed) /= 10 .or. unix + a_mod_b /= 5) error stop 4
  if (typedef%int + typedef%errno + typedef%struct%linux + typedef%int_ + typedef%float /= 23) &
    error stop 5
  block
    integer :: long
    long = long_
    block
      real :: long
      long = 0.5
    end block
    if (long /= 15) error stop 6
  end block
  if (long /= 14) error stop 7
end program

real function j0(j0_)
  real :: j0_
  j0 = j0_ + 1
end function
