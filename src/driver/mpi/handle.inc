! The type mpi_T of a handle, and its operators. The pass bind-mpi-calls stands in for those.
  type, bind(c) :: NAME(mpi_, T)
    integer :: mpi_val
  end type

  interface operator(==)
    elemental logical function NAME(abies_mpi_equal_, T)(left, right)
      import
      type(NAME(mpi_, T)), intent(in) :: left, right
    end function
  end interface

  interface operator(/=)
    elemental logical function NAME(abies_mpi_unequal_, T)(left, right)
      import
      type(NAME(mpi_, T)), intent(in) :: left, right
    end function
  end interface
#undef T
