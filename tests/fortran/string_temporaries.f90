! String temporaries in a loop made of branches end with their statement. Kept, they take 300 MB.
! RUN: abies -O2 %s -o program && prlimit --as=100000000 ./program | grep -x done
module m
contains
  function upper(a)
    character(*), intent(in) :: a
    character(len(a)) :: upper
    upper = a
  end function
  subroutine log(text)
    character(*), intent(in) :: text
  end subroutine
  subroutine serve(line, n)
    character(*) :: line
    i = 0
    do while (i < n)
      i = i + 1
      call log('got ' // line)
      line = upper(line)
    end do
  end subroutine
end module
use m
character(1000) :: line = 'x'
call serve(line, 300000)
print '(a)', 'done'
end
