C     GNU's intrinsics for files and time, as functions and subroutines,
C     in fixed form and with no PROGRAM statement.
C     REQUIRES: plugin
      IMPLICIT NONE
      INTEGER VALUES(13), STATUS, PARTS(9)
      CHARACTER C, DATE*30
      OPEN (10, FILE='letters', ACCESS='STREAM', FORM='FORMATTED')
      CALL FPUTC(10, 'a')
      IF (FPUTC(10, 'b') .NE. 0) STOP 1
      IF (ISATTY(10)) STOP 2
      REWIND 10
      CALL F GET C(10, C, STATUS)
      IF (C .NE. 'a' .OR. STATUS .NE. 0) STOP 3
      CLOSE (10)
      IF (C .EQ. 'a') CALL STAT('letters', VALUES)
      IF (VALUES(8) .LT. 2) STOP 4
      CALL STAT('missing', VALUES, STATUS)
      IF (STATUS .EQ. 0 .OR. STAT('letters', VALUES) .NE. 0) STOP 5
      IF (ACCESS('letters', 'r') .NE. 0) STOP 6
      CALL GMTIME(86400, PARTS)
      IF (PARTS(4) .NE. 2 .OR. PARTS(6) .NE. 70) STOP 7
      DATE = CTIME(1000000)
      IF (DATE(21:) .NE. '1970' .OR. TIME8() .LT. 10**9) STOP 8
      IF (IARGC() .NE. 0 .OR. LEN_TRIM(FDATE()) .NE. 24) STOP 9
      END
