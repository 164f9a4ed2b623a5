C     GO TO in all its forms, into and out of constructs, and SELECT CASE.
      PROGRAM BRANCH
      INTEGER COMPUT, ASSIGD, TANGLE, SIGNUM, RANGES, LEAVES, WORDS
      IF (COMPUT(1) .NE. 111 .OR. COMPUT(2) .NE. 100) error stop 1
      IF (COMPUT(3) .NE. 110 .OR. COMPUT(0) .NE. 1111) error stop 2
      IF (COMPUT(5) .NE. 1111 .OR. COMPUT(4) .NE. 111) error stop 3
      IF (ASSIGD() .NE. 21) error stop 4
      IF (TANGLE(.TRUE.) .NE. 33 .OR. TANGLE(.FALSE.) .NE. 32)
     &  error stop 5
      IF (SIGNUM(-2.0, 0) .NE. -1 .OR. SIGNUM(-0.0, -4) .NE. 2)
     &  error stop 6
      IF (SIGNUM(0.0, 0) .NE. 0 .OR. SIGNUM(3.0, 0) .NE. 1)
     &  error stop 7
      IF (RANGES(-HUGE(1_8)) .NE. 1 .OR. RANGES(2_8**40) .NE. 4)
     &  error stop 8
      IF (RANGES(0_8) .NE. 2 .OR. RANGES(9_8) .NE. 3) error stop 9
      IF (RANGES(4_8) .NE. 0 .OR. RANGES(2_8**32) .NE. 0) error stop 10
      IF (LEAVES(3) .NE. 1024) error stop 11
      IF (WORDS('fir') .NE. 1 .OR. WORDS('fir  ') .NE. 1) error stop 12
      IF (WORDS('oak') .NE. 2 .OR. WORDS('') .NE. 3) error stop 13
      IF (WORDS('yew') .NE. 0) error stop 14
      END

      INTEGER FUNCTION COMPUT(K)
      COMPUT = 0
      GO TO (10, 30, 20, 10), K
      COMPUT = 1000
   10 COMPUT = COMPUT + 1
   20 COMPUT = COMPUT + 10
   30 COMPUT = COMPUT + 100
      END

      INTEGER FUNCTION ASSIGD()
      CHARACTER*4 LINE
      ASSIGD = 0
      ASSIGN 10 TO NEXT
      GO TO 30
   10 ASSIGN 20 TO NEXT
      ASSIGD = ASSIGD + 1
   30 ASSIGD = ASSIGD + 10
      GO TO NEXT, (10, 20)
   20 ASSIGN 40 TO LAYOUT
      WRITE (LINE, LAYOUT) ASSIGD
   40 FORMAT (I3.3)
      IF (LINE .NE. '021') error stop 15
      END

C     A loop with two entries.
      INTEGER FUNCTION TANGLE(FIRST)
      LOGICAL FIRST
      TANGLE = 0
      IF (.NOT. FIRST) GO TO 20
   10 TANGLE = TANGLE + 1
   20 TANGLE = TANGLE + 10
      IF (TANGLE .LT. 30) GO TO 10
      END

      INTEGER FUNCTION SIGNUM(X, N)
      IF (X) 10, 20, 30
   10 SIGNUM = -1
      RETURN
   20 SIGNUM = 0
      IF (N) 40, 50, 40
   30 SIGNUM = 1
      RETURN
   40 SIGNUM = 2
   50 END

      INTEGER FUNCTION RANGES(N)
      INTEGER*8 N
      RANGES = 0
      SELECT CASE (N)
      CASE (:-1)
        RANGES = 1
      CASE (0, 2)
        RANGES = 2
      CASE (5:1000, 3)
        RANGES = 3
      CASE (2_8**33:)
        RANGES = 4
      END SELECT
      END

C     Leaves a loop and comes back, shares a last statement, and jumps
C     into an IF block, as old programs do.
      INTEGER FUNCTION LEAVES(N)
      LEAVES = 0
      DO 20 I = 1, N
        IF (I .EQ. 2) GO TO 30
   10   LEAVES = LEAVES + I
   20 CONTINUE
      DO 25 I = 1, N
      DO 25 J = 1, N
        IF (J .EQ. I) GO TO 25
        LEAVES = LEAVES + 1
   25 CONTINUE
      IF (N .EQ. 3) GO TO 27
      IF (N .GT. 100) THEN
        LEAVES = 0
   27   LEAVES = LEAVES + 1000
      ELSE
        LEAVES = -1
      END IF
      DO 28 X = 0.5, 1.25, 0.5
        LEAVES = LEAVES + 1
   28 CONTINUE
      RETURN
   30 LEAVES = LEAVES + 10
      GO TO 10
      END

      INTEGER FUNCTION WORDS(WORD)
      CHARACTER*(*) WORD
      SELECT CASE (WORD)
      CASE DEFAULT
        WORDS = 0
      CASE ('fir')
        WORDS = 1
      CASE ('larch':'pine')
        WORDS = 2
      CASE (:'a')
        WORDS = 3
      END SELECT
      END
