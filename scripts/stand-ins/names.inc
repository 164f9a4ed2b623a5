// For clang-tidy, in place of the list of entry points that the ABI test writes.
DESCRIBE(entryPoint)
