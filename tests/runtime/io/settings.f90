! The settings that change how files are written.
! RUN: abies %{flags} %s -o program
! RUN: ./program | FileCheck %s --check-prefix=USUAL
! RUN: env DEFAULT_UTF8=1 FORT_TRUNCATE_STREAM=0 ./program | FileCheck %s --check-prefix=SET
! USUAL: ASCII 2
! USUAL-NEXT: 4
! SET: UTF-8 3
! SET-NEXT: 12
program settings
  character(8) :: encoding
  integer :: size
  open (10, file='text')
  write (10, '(a)') char(233)
  inquire (10, encoding=encoding, size=size)
  print '(a,1x,i0)', trim(encoding), size
  open (11, file='stream', access='stream', form='formatted')
  write (11, '(a)') 'first', 'other'
  write (11, '(a)', pos=1) 'new'
  close (11)
  inquire (file='stream', size=size)
  print '(i0)', size
end program
