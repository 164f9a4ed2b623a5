# Written by abies --bundle. For another compiler: make CC=clang CFLAGS=-O2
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
