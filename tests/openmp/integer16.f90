! Loops and reductions of INTEGER(16) keep all its bits.
! RUN: %{on-threads}
program integer16
  implicit none
  integer(16) :: large, i, highest, lowest, common_bits(2)

  large = 2_16**100 + command_argument_count()
  highest = -huge(highest)
  lowest = huge(lowest)
  common_bits = -1
  !$omp parallel do reduction(max: highest) reduction(min: lowest) reduction(iand: common_bits)
  do i = large, large + 9
    highest = max(highest, -i)
    lowest = min(lowest, i)
    common_bits = iand(common_bits, [i, i + large])
  end do
  if (highest /= -large .or. lowest /= large .or. any(common_bits /= [large, 2*large])) stop 1
end program
