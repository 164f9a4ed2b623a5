! The factor is a temporary, which must outlast the loops that store through the vector subscript.
! RUN: abies -O0 %s -o program && ./program | diff - %S/scatter_product.expected
integer :: grid(8, 8), table(2, 7), order(8) = [3, 1, 4, 2, 8, 6, 5, 7], i
grid = reshape([(i * i, i = 1, 64)], [8, 8])
table = reshape([(i, i = 1, 14)], [2, 7])
grid(1:5, order(1:7) + 0) = mod(matmul(grid(2:6, order(8:8) + 0), table(1:1, :)), 101)
print '(8i5)', grid
end
