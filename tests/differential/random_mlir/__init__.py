"""Random programs in MLIR's standard dialects, free of undefined behaviour."""
