# Written by abies --bundle. For another compiler: make CC=clang CFLAGS=-O2
CFLAGS = -O2 -fno-math-errno
LDLIBS = -lm
# WebAssembly's usual stack is only 64 kB, and MinGW's 2 MB.
LDFLAGS += $(if $(findstring wasm,$(CC) $(CFLAGS)),-z stack-size=8388608)
LDFLAGS += $(if $(findstring mingw,$(CC) $(CFLAGS)),-Xlinker --stack=8388608)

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
