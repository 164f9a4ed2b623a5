
# The WebAssembly of @NAME@.js. For Emscripten: make WASM_CC=emcc
.DEFAULT_GOAL := @NAME@.wasm
WASM_CC = $(firstword $(shell command -v clang-22 || command -v clang || command -v emcc) clang)
WASM_CFLAGS = -Os -flto
WASM_SOURCES = $(SOURCES)@SOURCES@

ifneq ($(findstring emcc,$(WASM_CC)),)
WASM_FLAGS = --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
else
# With the stack first, an overflow traps instead of overwriting data.
WASM_FLAGS = --target=wasm32-wasi -Wno-deprecated -mexec-model=reactor \
  -Wl,-z,stack-size=8388608,--stack-first,--strip-all,--compress-relocations
endif

@NAME@.wasm: $(WASM_SOURCES) $(HEADERS) $(wildcard bindings/*.h)
	$(WASM_CC) $(WASM_FLAGS) $(WASM_CFLAGS) -fno-math-errno -I. -DABIES_BIND_JAVASCRIPT \
	  -DABIES_HOST_CATCHES_TRAPS $(WASM_SOURCES) -o $@
