! A module for the C, C++ and JavaScript programs beside it to call.
module statistics
  implicit none
  private
  public :: summary, summarize

  type :: summary
    double precision :: mean, deviation
    integer :: count
  end type

contains

  ! The mean and the standard deviation of a sample.
  subroutine summarize(n, sample, result)
    integer, intent(in) :: n
    double precision, intent(in) :: sample(n)
    type(summary), intent(out) :: result

    result%count = n
    result%mean = sum(sample) / n
    result%deviation = sqrt(sum((sample - result%mean)**2) / n)
  end subroutine
end module
