C     Input for the benchmarks, in the style of a numerical library.
      SUBROUTINE FACTOR_0(TRANS, N, A, LDA, IPIV, B, INFO)
      CHARACTER TRANS
      INTEGER N, LDA, IPIV(*), INFO, I, J, K, P, IDAMAX
      DOUBLE PRECISION A(LDA, *), B(*), T, ONE, ZERO
      PARAMETER (ONE = 1.0D0, ZERO = 0.0D0)
      LOGICAL LSAME, PLAIN
      INFO = 0
      PLAIN = LSAME(TRANS, 'N')
      IF (.NOT. PLAIN .AND. .NOT. LSAME(TRANS, 'T')) THEN
         INFO = -1
      ELSE IF (N .LT. 0) THEN
         INFO = -2
      ELSE IF (LDA .LT. MAX(1, N)) THEN
         INFO = -4
      END IF
      IF (INFO .NE. 0) THEN
         CALL XERBLA('FACTOR_0', -INFO)
         RETURN
      END IF
      DO 30 K = 1, N
         P = K - 1 + IDAMAX(N - K + 1, A(K, K), 1)
         IPIV(K) = P
         IF (ABS(A(P, K)) .EQ. ZERO) GO TO 60
         IF (P .NE. K) CALL DSWAP(N, A(K, 1), LDA, A(P, 1), LDA)
         CALL DSCAL(N - K, ONE / A(K, K), A(K + 1, K), 1)
         DO 20 J = K + 1, N
            DO 10 I = K + 1, N
               A(I, J) = A(I, J) - A(I, K) * A(K, J)
   10       CONTINUE
   20    CONTINUE
   30 CONTINUE
      DO 50 K = N, 1, -1
         T = B(K) / A(K, K)
         DO 40 I = 1, K - 1
            IF (PLAIN) THEN
               B(I) = B(I) - T * A(I, K)
            ELSE
               B(I) = B(I) - SIGN(SQRT(ABS(T)), T) * A(K, I)
            END IF
   40    CONTINUE
   50 CONTINUE
      RETURN
   60 INFO = K
      END
