! RUN: abies --emit=hlfir %s -o - | abies-opt --hide-procedures | FileCheck %s

! CHECK: func.func @_QPown() attributes {abies.file_local}
subroutine own()
end

! With --symbol-prefix=my_, the label below names this.
! CHECK: func.func @_QPlabelled() {
subroutine labelled()
end

! CHECK: func.func @_QQmain() {
interface
  subroutine by_label() bind(c, name='my_labelled_')
  end subroutine
end interface
call own()
call by_label()
end
