! RUN: abies --emit=hlfir %s -o - | abies-opt --infer-arguments --resolve-bindings | FileCheck %s
module animals
  type :: animal
  contains
    procedure :: eat, speak
  end type
  type, extends(animal) :: dog
  contains
    procedure :: speak => bark
  end type
contains
  ! CHECK-LABEL: func.func @_QManimalsPany_animal(
  ! CHECK: fir.call @_QManimalsPeat(
  ! CHECK: fir.dispatch "speak"
  subroutine any_animal(pet)
    class(animal) :: pet
    call pet%eat()
    call pet%speak()
  end subroutine

  ! CHECK-LABEL: func.func @_QManimalsPonly_dogs(
  ! CHECK: fir.call @_QManimalsPbark(
  subroutine only_dogs(pet)
    class(animal) :: pet
    call pet%speak()
  end subroutine

  subroutine eat(self)
    class(animal) :: self
  end subroutine

  subroutine speak(self)
    class(animal) :: self
  end subroutine

  subroutine bark(self)
    class(dog) :: self
  end subroutine
end module

use animals
call any_animal(animal())
call any_animal(dog())
call only_dogs(dog())
end
