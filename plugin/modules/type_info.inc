! The tables that describe derived types. flang fills them in by the names of their components, and
! runtime/core/type_info.h reads them. They have one layout on every target.
module __fortran_type_info
  use __fortran_builtins, only: __builtin_c_ptr, __builtin_c_funptr
  implicit none
  private

  integer, parameter :: deferred = 1, explicit = 2, lenparameter = 3
  integer, parameter :: data = 1, pointer = 2, allocatable = 3, automatic = 4
  integer, parameter :: pointerdevice = 5, allocatabledevice = 6
  integer, parameter :: scalarassignment = 1, elementalassignment = 2
  integer, parameter :: readformatted = 3, readunformatted = 4
  integer, parameter :: writeformatted = 5, writeunformatted = 6
  integer, parameter :: elementalfinal = 7, assumedrankfinal = 8, scalarfinal = 9

  type, bind(c) :: value
    integer(1) :: genre, __padding0(7)
    integer(8) :: value
  end type

  type :: binding
    type(__builtin_c_funptr) :: proc
    character(:), pointer :: name
  end type

  type, bind(c) :: specialbinding
    integer(1) :: which, isargdescriptorset, istypebound, specialcaseflag, __padding0(4)
    type(__builtin_c_funptr) :: proc
#if POINTER_SIZE == 4
    integer(1) :: __padding1(4)
#endif
  end type

  type :: procptrcomponent
    character(:), pointer :: name
    integer(8) :: offset
    type(__builtin_c_funptr) :: initialization
  end type

  type :: component
    character(:), pointer :: name
    integer(1) :: genre, category, kind, rank, __padding0(4)
    integer(8) :: offset
    type(value) :: characterlen
    type(derivedtype), pointer :: derived
    type(value), pointer, contiguous :: lenvalue(:), bounds(:, :)
    type(__builtin_c_ptr) :: initialization
  end type

  type :: derivedtype
    type(binding), pointer, contiguous :: binding(:)
    character(:), pointer :: name
    integer(8) :: sizeinbytes
    type(derivedtype), pointer :: uninstantiated
    integer(8), pointer, contiguous :: kindparameter(:)
    integer(1), pointer, contiguous :: lenparameterkind(:)
    type(component), pointer, contiguous :: component(:)
    type(procptrcomponent), pointer, contiguous :: procptr(:)
    type(specialbinding), pointer, contiguous :: special(:)
    integer(4) :: specialbitset
    integer(1) :: hasparent, noinitializationneeded, nodestructionneeded, nofinalizationneeded
    integer(1) :: nodefinedassignment, __padding0(3)
  end type
end module
