# Written by abies --bundle. Any C11 compiler will do: make CC=clang
CFLAGS = -O2 -fno-math-errno
LDLIBS = -lm

SOURCES =@SOURCES@
HEADERS =@HEADERS@
OBJECTS = $(SOURCES:.c=.o)

@NAME@: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(OBJECTS) $(LDLIBS)

$(OBJECTS): $(HEADERS)

clean:
	rm -f @NAME@ $(OBJECTS)

.PHONY: clean
