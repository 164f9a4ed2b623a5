      SUBROUTINE RESCALE(N, A, X)
      INTEGER N, I
      REAL A, X(N)
      DO I = 1, N
        X(I) = A * X(I)
      END DO
      END
