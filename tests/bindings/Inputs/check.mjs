// Uses the module that features.f90 and legacy.f become. scripts/test-bindings builds it. The rules
// are the engine's, which check.py tests in full; this is about JavaScript's values.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as sampler from "./sampler/sampler.js";

const { FortranError, control, shapes, values } = sampler;
const { circle, drawing, point } = shapes;
const shaped = (array, ...shape) => Object.assign(array, { shape });
const same = (found, wanted) => assert.deepEqual([...found], wanted);
const refuses = (type, words, action) =>
  assert.throws(action, (error) => error instanceof type && error.message.includes(words));

test("arrays change in place", () => {
  const y = new Float64Array(5).subarray(1, 4);
  assert.equal(values.axpy(2, [1, 2, 3], y), undefined);
  values.axpy(2, 1, Float64Array.of(1, 1, 1), y);
  values.axpy({ a: 1, x: [1, 1, 1], y, n: 1 });
  same(y, [4, 5, 6]);
  const flat = shaped(new Int32Array(4), 2, 2);
  const nested = [0, 0].map(() => [0, 0]);
  values.number(flat);
  values.number(nested);
  same(flat, [11, 21, 12, 22]);
  same(nested.flat(), [11, 12, 21, 22]);
  const mask = [true, false];
  values.invert(mask);
  same(mask, [false, true]);
});

test("wrong arguments are named", () => {
  const x = new Float64Array(3);
  refuses(RangeError, "axpy: 'y' needs 3 elements, not 2", () => values.axpy(1, x, [1, 2]));
  refuses(TypeError, "'y' needs an array of float64", () => values.axpy(1, x, new Int32Array(3)));
  refuses(RangeError, "'y' is changed in place", () => values.axpy(1, x, Object.freeze([1, 2, 3])));
  refuses(TypeError, "has no argument 'b'", () => values.axpy(1, x, x, { b: 1 }));
  refuses(RangeError, "'a' needs an array of rank 2", () => values.number(new Int32Array(4)));
  refuses(RangeError, "cannot have the shape", () => values.number(shaped(new Int32Array(4), 3, 3)));
  refuses(TypeError, "'m' is missing", () => values.transposed(x));
  refuses(RangeError, "'a' needs 4 elements, not 3", () => values.transposed(2, 2, x));
});

test("outputs", () => {
  const t = values.transposed(2, 3, Float64Array.of(0, 3, 1, 4, 2, 5));
  assert.deepEqual(t, shaped(Float64Array.of(0, 1, 2, 3, 4, 5), 3, 2));
  same(values.transposed(2, 1, [1, 2]), [1, 2]);
  const summary = { mean: 6, differences: Float64Array.of(1, 4), count: 3 };
  assert.deepEqual(values.summarize([1, 2, 6], { lambda: 2 }), summary);
  assert.deepEqual(values.append(values.append(null, 1), 2), Int32Array.of(1, 2));
  assert.equal(values.evens(new Int32Array(5_000_000)).length, 5_000_000);
});

test("scalars and strings", () => {
  const changed = { i: 5, z: { re: 1, im: -2 }, flag: false };
  assert.deepEqual(values.scalars(1, { re: 1, im: 2 }, true, 2n ** 62n), changed);
  assert.deepEqual(values.total(Float32Array.of(0, 1, 2, 0)), { re: 2, im: 1 });
  assert.equal(Number(values.widened(100, 2.5, "A")), 167);
  assert.equal(control.double("né"), "néné");
  assert.equal(values.label("ab", ["first", "last"]), "[ab ]last");
  same(values.colours(), ["red", "green"]);
  const kinds = [1, 1.5, "a", [1], [[1]]].map((x) => values.kind_of(x));
  same(kinds, ["integer", "real", "text", "vector", "matrix"]);
  assert.equal(values.fetch({ value: 0 }), 42);
});

test("variables", () => {
  same([values.dp, values.greeting, values.title, ...values.primes], [8, "hello", null, 2, 3, 5, 7]);
  values.counter += 1;
  values.weights = shaped([0, 0, 10, 0], 2, 2);
  values.samples = Float64Array.of(100, 200);
  assert.equal(values.sum_of_state(), 314);
  assert.throws(() => (values.samples[0] = 1), TypeError);
  assert.throws(() => (values.version = 1), TypeError);
  refuses(RangeError, "'x' is a TARGET", () => values.watch(new Float64Array(1)));
});

test("FORTRAN 77", () => {
  const a = new Float64Array(6).fill(1);
  assert.equal(sampler.scale(2, 2, a, 3, 5, 10), 12);
  same(a, [5, 5, 1, 5, 5, 1]);
  assert.equal(sampler.twosum(Math.abs, -2, 3), 5);
});

test("callbacks", () => {
  const inner = (x) => control.compose(Math.sqrt, Math.abs, -x) + 1;
  assert.equal(control.compose(Math.abs, inner, 16), 5);
  const inPlace = (n, x, f, flag) => {
    f.set(x.map((item) => 2 * item));
    return { flag: flag + n };
  };
  assert.deepEqual(control.evaluate(inPlace, [1, 2]), { f: Float64Array.of(2, 4), flag: 3 });
  for (let k = 0; k < 1000; ++k) control.set_handler((x) => x + k);
  assert.equal(control.handle(1), 1000);
});

test("the library outlives errors, in flat memory", () => {
  const thrower = () => {
    throw new SyntaxError("mine");
  };
  refuses(SyntaxError, "mine", () => control.compose(Math.abs, thrower, 0));
  const stop = { name: "FortranError", code: 3, message: /features\.f90:\d+: STOP 3/ };
  assert.throws(() => control.give_up(1), stop);
  refuses(FortranError, "features.f90:", () => control.give_up(3));
  // A leak would move what is allocated next.
  const probe = () => Number(values.address_of(new Float64Array(100_000)));
  const before = probe();
  Error.stackTraceLimit = 0;
  for (let k = 0; k < 20_000; ++k) {
    assert.throws(() => control.give_up(1 + (k % 3)));
    assert.throws(() => control.compose(Math.abs, thrower, 0));
  }
  Error.stackTraceLimit = 10;
  assert.ok(probe() - before < 100_000);
});

test("output is in order", (context) => {
  const lines = [];
  context.mock.method(console, "log", (format, line) => lines.push(line));
  control.chatter(() => lines.push("during"));
  same(lines, ["before 100%d", "during", "after 2.0"]);
});

test("objects", () => {
  const made = shapes.make_shape(1);
  assert.ok(made instanceof circle && made instanceof shapes.shape);
  made.grow(0.5);
  same([made.times(2), new circle(4).radius, new circle({ radius: 4 }).radius], [3, 2, 4]);
  assert.throws(() => (made.raduis = 1), TypeError);

  class Counting extends drawing {
    seen = [];
  }
  const d = new Counting({ points: shapes.corners(2) });
  d.set_visitor((me, p) => void (p.y = me.seen.push(p)));
  d.visit_all();
  same([d.points[0].y, d.points[1].y, shapes.centroid([new point(1, 2)]).y], [1, 2, 2]);
  refuses(RangeError, "no longer exists", () => d.seen[0].x);
});

test("finalizers run at $close or after collection", async () => {
  const closed = new shapes.tracked(10);
  closed.$close();
  assert.equal(shapes.finalized, 10);
  refuses(RangeError, "no longer exists", () => closed.id);
  (() => new shapes.tracked(1))();
  for (let k = 0; k < 50 && shapes.finalized === 10; ++k) {
    globalThis.gc();
    await new Promise((resume) => setTimeout(resume, 10));
  }
  assert.equal(shapes.finalized, 11);
});
