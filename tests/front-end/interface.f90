! What the plugin tells of a library's public declarations.
! REQUIRES: plugin
! RUN: abies --emit=interface %s -o - > written && abies-opt written > /dev/null
! RUN: FileCheck %s < written
module solvers
  implicit none
  private
  public :: solver, solve, limit, tolerance, by_rank

  ! CHECK-DAG: what = "constant", name = "limit", file = "{{.*}}interface.f90", line = [[#@LINE+1]], attributes = ["parameter"], symbol = "_QMsolversEClimit", type = {category = "integer", kind = 4}, value = "12_4"
  integer, parameter :: limit = 3*4, hidden = 1
  ! CHECK-DAG: what = "variable", name = "tolerance", {{.*}} symbol = "_QMsolversEtolerance"
  real(8) :: tolerance

  ! CHECK-DAG: what = "type", name = "solver", {{.*}} record = "_QMsolversTsolver", components = [{what = "variable", name = "work", {{.*}}shape = {{\[\[}}":", ":"]]}], bindings = [{what = "binding", name = "step", {{.*}}["deferred"], procedure = {what = "procedure", name = "stepper", {{.*}}name = "h", {{.*}}["value"]
  type, abstract :: solver
    real, allocatable :: work(:)
  contains
    procedure(stepper), deferred :: step
  end type

  abstract interface
    subroutine stepper(self, h)
      import
      class(solver), intent(inout) :: self
      real, value :: h
    end subroutine
  end interface

  ! CHECK-DAG: what = "generic", name = "solve", {{.*}}specifics = [{what = "procedure", name = "solve_real", {{.*}}symbol = "_QMsolversPsolve_real", arguments = [{what = "procedure", name = "f", {{.*}}interface = "solvers::stepper", {{.*}}name = "x", {{.*}}["intent(out)"], {{.*}}shape = {{\[\[}}"0", "2*n"]]}, {what = "variable", name = "label", {{.*}}["intent(in)", "optional"], type = {category = "character", kind = 1, length = "*"}
  interface solve
    module procedure solve_real
  end interface
contains
  subroutine solve_real(f, n, x, label)
    procedure(stepper) :: f
    integer, intent(in) :: n
    real, intent(out) :: x(0:2*n)
    character(*), intent(in), optional :: label
  end subroutine

  ! CHECK-DAG: name = "by_rank", {{.*}}shape = {{\[\[}}"..", ".."]]}], result = {what = "variable", name = "count"
  function by_rank(x) result(count)
    real :: x(..)
    integer :: count
    count = rank(x)
  end function
end module

! CHECK: name = "outside", {{.*}}symbol = "_QPoutside", {{.*}}name = "g", {{.*}}implicit = true}, {what = "variable", name = "a", {{.*}}shape = {{\[\[}}"1", "lda"], ["1", "*"]]}, {{.*}}{what = "label"}
subroutine outside(g, a, lda, *)
  external g
  real a(lda, *)
end
! RUN: not grep hidden written
