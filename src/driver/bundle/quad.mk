
# MinGW has the functions of REAL(16) in libquadmath, which a program must link.
LDLIBS += $(if $(findstring mingw,$(shell $(CC) -dumpmachine)),-l:libquadmath.a)
