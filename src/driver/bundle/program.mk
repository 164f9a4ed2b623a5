# Written by abies --bundle. Any C11 compiler will do: make CC=clang
CFLAGS = -O2 -fno-math-errno
LDLIBS = -lm
# WebAssembly's usual stack is only 64 kB.
LDFLAGS += $(if $(findstring wasm,$(CC) $(CFLAGS)),-z stack-size=8388608)

SOURCES =@SOURCES@
HEADERS =@HEADERS@
OBJECTS = $(SOURCES:.c=.o)

@NAME@: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(OBJECTS) $(LDLIBS)

$(OBJECTS): $(HEADERS)

clean:
	rm -f @NAME@ $(OBJECTS)

# Not a program to make from a Makefile.c.
Makefile: ;

.PHONY: clean
