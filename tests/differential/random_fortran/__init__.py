"""A seeded generator of valid Fortran programs whose output every compiler must agree on."""
