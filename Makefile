# A thin front on the CMake presets and the scripts. docs/contributing.md describes each target.
PACKAGES = @scripts/install-packages

.PHONY: all demo test bindings lint format bench portability sanitize package clean
.NOTPARALLEL:

all:
	cmake --preset release $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build build

demo:
	$(PACKAGES) build
	@$(MAKE) --no-print-directory all
	@scripts/demo

test:
	$(PACKAGES) build test
	@$(MAKE) --no-print-directory all CMAKE_FLAGS="-DABIES_BUILD_TESTS=ON $(CMAKE_FLAGS)"
	scripts/run-tests $(TEST_FLAGS)

lint:
	$(PACKAGES) build lint
	@$(MAKE) --no-print-directory all
	scripts/lint

format:
	$(PACKAGES) lint
	scripts/lint --fix

bench:
	$(PACKAGES) build bench
	@$(MAKE) --no-print-directory all
	bench/run.py $(BENCH_FLAGS)

portability:
	$(PACKAGES) build test portability
	@$(MAKE) --no-print-directory all
	scripts/test-portability

bindings:
	$(PACKAGES) build bindings
	@$(MAKE) --no-print-directory all
	scripts/test-bindings

sanitize:
	$(PACKAGES) build test sanitize
	scripts/test-sanitizers

package:
	$(PACKAGES) build package
	@$(MAKE) --no-print-directory all
	cd build && cpack

clean:
	rm -rf build build-dev build-asan build-fuzz build-tsan
