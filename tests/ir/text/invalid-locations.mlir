// Errors in locations.
// RUN: abies-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected '(' in inline location}}
#l = loc unknown

// -----

// expected-error @below {{expected ')' in inline location}}
#l = loc(unknown, unknown)

// -----

// expected-error @below {{expected '(' in location}}
"t.op"() : () -> () loc unknown

// -----

// expected-error @below {{expected ')' in location}}
"t.op"() : () -> () loc(unknown, unknown)

// -----

// expected-error @below {{expected location instance}}
#l = loc(1)

// -----

// expected-error @below {{expected ')' after child location of NameLoc}}
#l = loc("name"(unknown, unknown))

// -----

// expected-error @below {{expected integer line number in FileLineColRange}}
#l = loc("f":x)

// -----

// expected-error @below {{expected integer column number in FileLineColRange}}
#l = loc("f":1:4294967296)

// -----

// expected-error @below {{expected either integer or `:` post `to` in FileLineColRange}}
#l = loc("f":1:2 to 3)

// -----

// expected-error @below {{expected '(' in callsite location}}
#l = loc(callsite "a")

// -----

// expected-error @below {{expected 'at' in callsite location}}
#l = loc(callsite("a" "b"))

// -----

// expected-error @below {{expected ')' in callsite location}}
#l = loc(callsite("a" at "b" at "c"))

// -----

// expected-error @below {{expected '>' after fused location metadata}}
#l = loc(fused<1["a"])

// -----

// expected-error @below {{expected '[' in fused location}}
#l = loc(fused("a"))

// -----

// expected-error @below {{expected ']' in fused location}}
#l = loc(fused["a" "b"])

// -----

// expected-error @below {{operation location alias was never defined}}
"t.op"() : () -> () loc(#loc7)

// -----

// expected-error @below {{expected location, but found '1 : i64'}}
"t.op"() : () -> () loc(#one)
#one = 1
