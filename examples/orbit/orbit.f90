! Follows two planets for a year, and checks that energy is conserved.
program orbit
  use gravity
  implicit none
  type(body), allocatable :: bodies(:)
  real(dp) :: initial_energy
  integer :: hour, i

  bodies = [body('Sun', 1.0_dp, [0, 0, 0], [0, 0, 0]), &
            body('Earth', 3.003e-6_dp, [1, 0, 0], [0.0_dp, 6.2832_dp, 0.0_dp]), &
            body('Jupiter', 9.548e-4_dp, [0.0_dp, 5.203_dp, 0.0_dp], [-2.755_dp, 0.0_dp, 0.0_dp])]
  initial_energy = energy(bodies)
  do hour = 1, 8766
    call advance(bodies, 1.0_dp / 8766)
  end do

  print '(a)', 'Positions after one year (AU):'
  print '(2x, a, 2f9.4)', (bodies(i)%name, bodies(i)%position(1:2), i = 1, size(bodies))
  print '(a, l1)', 'Energy conserved: ', abs(energy(bodies) / initial_energy - 1) < 1e-8_dp
end program
