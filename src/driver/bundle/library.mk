# Written by abies --bundle. Any C11 compiler will do: make CC=clang
# Link the library with -lm.
CFLAGS = -O2 -fno-math-errno

SOURCES =@SOURCES@
HEADERS =@HEADERS@
OBJECTS = $(SOURCES:.c=.o)

lib@NAME@.a: $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $(OBJECTS)

$(OBJECTS): $(HEADERS)

clean:
	rm -f lib@NAME@.a $(OBJECTS)

# Not a program to make from a Makefile.c.
Makefile: ;

.PHONY: clean
