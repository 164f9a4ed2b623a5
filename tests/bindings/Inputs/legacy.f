C     FORTRAN 77, with no INTENT and no interfaces.
      SUBROUTINE SCALE(M, N, A, LDA, S, INFO)
      DOUBLE PRECISION A(LDA, *), S
      DO 10 J = 1, N
         CALL SCALE1(M, A(1, J), S, INFO)
   10 CONTINUE
      END

      SUBROUTINE SCALE1(N, X, S, INFO)
      DOUBLE PRECISION X(N), S
      DO 10 I = 1, N
         X(I) = S * X(I)
   10 CONTINUE
      INFO = INFO + 1
      END

      REAL FUNCTION TWOSUM(F, A, B)
      EXTERNAL F
      TWOSUM = AT(F, A) + AT(F, B)
      END

      REAL FUNCTION AT(F, X)
      EXTERNAL F
      Y = X
      AT = F(Y)
      END

      SUBROUTINE RESID(FCN, N, X, FVEC, IFLAG)
      DOUBLE PRECISION X(N), FVEC(N)
      EXTERNAL FCN
      CALL FCN(N, X, FVEC, IFLAG)
      END

      SUBROUTINE LEAVE(I, *)
      IF (I .GT. 0) RETURN 1
      END
