"""Uses the package that features.f90 and legacy.f become. scripts/test-bindings installs it."""

import array
import contextlib
import gc
import io
import resource
import threading
import time
import unittest
import weakref

import numpy as np

import sampler
from sampler import FortranError, control, shapes, values
from sampler.shapes import circle, drawing, point


class Case(unittest.TestCase):
    def same(self, found, wanted):
        self.assertEqual(np.asarray(found).tolist(), wanted)

    def refuses(self, error, words, function, *arguments, **keywords):
        with self.assertRaises(error) as caught:
            function(*arguments, **keywords)
        self.assertIn(words, str(caught.exception))
        return caught.exception


class Arguments(Case):
    def test_extents_may_be_left_out(self):
        y = np.zeros(3)
        self.assertIsNone(values.axpy(2, [1, 2, 3], y))
        values.axpy(2, 1.0, np.ones(3), y)
        values.axpy(1.0, y=y, x=np.ones(3), n=1)
        self.same(y, [4, 5, 6])

    def test_wrong_arguments_are_named(self):
        x, fixed = np.ones(3), np.ones(3)
        fixed.flags.writeable = False
        axpy = values.axpy
        self.refuses(ValueError, "axpy: 'y' needs 3 elements, not 4", axpy, 1, x, np.ones(4))
        self.refuses(ValueError, "'x' needs 5 elements, not 3", axpy, 1, x, x, n=5)
        self.refuses(ValueError, "'y' needs an array of rank 1, not 2", axpy, 1, x, np.ones((3, 1)))
        self.refuses(
            TypeError, "'y' needs an array of float64, not of int64", axpy, 1, x, x.astype(int)
        )
        self.refuses(TypeError, "'x' needs an array of float64", axpy, 1, x.astype(">f8"), x)
        self.refuses(ValueError, "'y' is changed in place, but is read-only", axpy, 1, x, fixed)
        self.refuses(ValueError, "'y' is changed in place", axpy, 1, x, (1, 2, 3))
        self.refuses(TypeError, "'a' needs a real number, not a string", axpy, "1", x, x)
        self.refuses(TypeError, "'x' needs an array, not nothing", axpy, 1, None, x)
        self.refuses(TypeError, "'y' is missing", axpy, 1, x)
        self.refuses(TypeError, "'a' is given twice", axpy, 1, x, x, a=2)
        self.refuses(TypeError, "has no argument 'b'", axpy, 1, x, x, b=2)
        self.refuses(TypeError, "takes 3 by position, or 4 with", axpy, 1, 1, 1, 1, 1)
        self.refuses(ValueError, "'a' has rows of different", values.transposed, [[1, 2], [3]])
        self.refuses(
            ValueError, "'i' is an int8, which cannot hold 200", values.scalars, 200, 0, True, 0
        )
        self.refuses(TypeError, "'i' needs an integer, not a real", values.scalars, 1.5, 0, True, 0)

    def test_arrays_are_not_copied(self):
        x = np.arange(10.0)
        for view in x, x[3::2], x[::-1]:
            self.assertEqual(values.address_of(view), view.ctypes.data)

    def test_changes_reach_any_layout(self):
        for a in np.zeros((2, 2), "i4"), np.zeros((4, 6), "i4")[::2, ::-3], [[0, 0], [0, 0]]:
            values.number(a)
            self.same(a, [[11, 12], [21, 22]])
        unaligned = np.zeros(25, "u1")[1:].view("f8")
        for y in np.zeros(6)[::2], unaligned, [0, 0, 0], array.array("d", [0, 0, 0]):
            values.axpy(1, [1, 2, 3], y)
            self.same(y, [1, 2, 3])
        mask = np.array([True, False, False])
        values.invert(mask)
        self.same(mask, [False, True, True])

    def test_outputs(self):
        self.same(values.transposed(np.arange(6.0).reshape(2, 3)), [[0, 3], [1, 4], [2, 5]])
        self.assertEqual(values.transposed(np.ones((0, 3))).shape, (3, 0))
        mean, differences, count = values.summarize([1, 2, 6])
        self.assertEqual((mean, differences.tolist(), count), (3, [1, 4], 3))
        results = values.summarize([1, 2, 6], lambda_=2, count=None, differences=differences)
        self.assertEqual((results.mean, results.count), (6, None))
        self.assertIs(results.differences, differences)
        self.same(values.evens([1, 2, 3, 4]), [2, 4])
        self.same(values.append(values.append(None, 1), 2), [1, 2])

    def test_calls_that_convert_nothing_agree_with_those_that_do(self):
        x = np.arange(5, dtype="f4")
        for given in x, x.tolist(), np.repeat(x, 2)[::2]:
            calls, ends, middle = values.split(given, 3, 7)
            self.assertEqual((calls, ends.tolist(), middle), (8, [0, 12], 2))
        self.refuses(ValueError, "cannot hold 2147483648", values.split, x, 1, 2**31)
        self.refuses(TypeError, "'calls' needs an integer", values.split, x, 1, 1.0)
        a = np.arange(6.0).reshape(2, 3, order="F")
        self.same(values.transposed(a), a.T.tolist())
        stretched = np.broadcast_arrays(np.ones(1), np.ones(3))[0]
        self.refuses(ValueError, "read-only", values.axpy, 1, np.ones(3), stretched)

    def test_scalars(self):
        self.assertEqual(values.scalars(np.int64(1), 1 + 2j, np.True_, 2**62), (5, 1 - 2j, False))
        self.assertEqual(values.total(np.array([1j, 2], "c8")), 2 + 1j)
        self.assertEqual(values.widened(100, 2.5, "A"), 167)
        self.assertEqual(values.with_handle(), 0)
        self.refuses(TypeError, "'handle' is of a type that", values.with_handle, handle=1)

    def test_strings(self):
        self.assertEqual(values.twice("né"), "néné")
        self.assertEqual(control.double(""), "")
        self.assertEqual(values.label("ab", ["first", "last"]), "[ab ]last")
        self.assertEqual(values.label("ab", ["x"], message="...."), "[ab")
        self.assertEqual(values.colours(), ["red", "green"])
        self.refuses(ValueError, "'code' holds 3 characters, not 4", values.label, "abcd", ["x"])

    def test_generic_names(self):
        given = 1, 1.5, np.float32(1), "a", np.ones(2), [[1.0]]
        found = " ".join(map(values.kind_of, given))
        self.assertEqual(found, "integer real single text vector matrix")
        self.refuses(TypeError, "of_text: 'x' needs a string", values.kind_of, 1j)
        self.refuses(TypeError, "fetch_integer\n  fetch_text", values.fetch)
        self.assertEqual((values.fetch(value=0), values.fetch(value="")), (42, "forty-two "))
        self.assertEqual(values.of_single(1), "single")

    def test_variables(self):
        self.assertEqual((values.dp, values.greeting, values.title), (8, "hello", None))
        self.same(values.primes, [2, 3, 5, 7])
        values.counter += 1
        values.weights[0, 1] = 10
        values.samples = [100, 200]
        values.title = "long "
        self.assertEqual((values.sum_of_state(), values.title), (314, "long "))
        self.refuses(ValueError, "read-only", values.samples.fill, 0)
        self.refuses(ValueError, "in dimension 2, not 1", setattr, values, "weights", [[1], [2]])
        values.samples = None
        self.assertEqual(values.sum_of_state(), 14)
        for name in "dp", "version":
            self.assertRaises(AttributeError, setattr, values, name, 1)

    def test_a_target_is_kept(self):
        x = np.ones(1000)
        values.watch(x)
        x[0], alive = 2, weakref.ref(x)
        del x
        self.assertEqual((values.sum_of_watched(), alive() is None), (1001, False))
        self.refuses(ValueError, "'x' is a TARGET", values.watch, [1.0])

    def test_documentation(self):
        self.assertIn("axpy(a, x, y, *, n=...) -> None\n\nAdds a multiple", values.axpy.__doc__)
        self.assertIn('""", \\N and */', values.__doc__)
        self.assertIn("A round shape.", circle.__doc__)
        self.assertFalse(hasattr(values, "anything"))

    def test_fortran_77(self):
        a = np.ones((3, 2))
        self.assertEqual(sampler.scale(2, 2, a, 5, 10), 12)
        self.same(a, [[5, 5], [5, 5], [1, 1]])
        self.assertEqual(sampler.twosum(lambda x: x * x, 2, 3), 13)

        def fcn(n, x, fvec, iflag):
            fvec[:] = n * x
            return {"iflag": -1}

        fvec = np.zeros(2)
        self.assertEqual(sampler.resid(fcn, 2, np.ones(2), fvec, 0).iflag, -1)
        self.same(fvec, [2, 2])


class Control(Case):
    def test_callbacks_nest(self):
        def inner(x):
            return control.compose(np.sqrt, abs, -x) + 1

        self.assertEqual(control.compose(lambda x: 10 * x, inner, 16), 50)

    def test_what_a_callback_returns(self):
        kept = []

        def in_place(n, x, f, flag):
            kept.append(x)
            f[:] = 2 * x
            return {"flag": flag + n}

        for x in [1, 2], [3, 4]:
            f, flag = control.evaluate(in_place, x)
        self.assertEqual((f.tolist(), flag, np.ravel(kept).tolist()), ([6, 8], 3, [1, 2, 3, 4]))
        self.same(control.evaluate(lambda n, x, f, flag: -x, [1, 2]).f, [-1, -2])
        self.refuses(ValueError, "'f' needs 2 elements", control.evaluate, lambda *a: [1], [1, 2])
        self.refuses(TypeError, "not one of its", control.evaluate, lambda *a: {"n": 1}, [1])
        self.refuses(TypeError, "not nothing", control.compose, abs, lambda x: None, 1)

    def test_callbacks_that_fortran_keeps(self):
        for k in range(1000):
            control.set_handler(lambda x, k=k: x + k)
        gc.collect()
        self.assertEqual(control.handle(1), 1000)

    def test_stops(self):
        error = self.refuses(FortranError, ": STOP 3", control.give_up, 1)
        self.assertEqual(error.code, 3)
        self.assertRegex(str(error), r"features\.f90:\d+: ")
        self.refuses(FortranError, "ERROR STOP no good", control.give_up, 2)
        self.refuses(FortranError, "features.f90:", control.give_up, 3)
        self.refuses(ZeroDivisionError, "", control.compose, abs, lambda x: 1 / x, 0)
        self.refuses(FortranError, "STOP 3", control.compose, abs, lambda x: control.give_up(1), 0)
        self.assertEqual(control.give_up(0).sum(), 500)

    def test_a_stop_restores_the_rounding(self):
        self.refuses(FortranError, "STOP", control.round_up_and_stop)
        self.assertEqual(1 + float("1e-30"), 1)

    def test_a_real_function_may_answer_with_another_type(self):
        for answer in 3, np.float32(3), np.array(3.0):
            self.assertEqual(control.compose(lambda x: answer, abs, 1), 3)

    def test_memory_is_flat(self):
        def fail(count):
            for k in range(count):
                with contextlib.suppress(FortranError):
                    control.give_up(1 + k % 3)
                with contextlib.suppress(ZeroDivisionError):
                    control.compose(abs, lambda x: 1 / x, 0)
                with contextlib.suppress(TypeError):
                    values.label("ab", ["x", 1])
                values.split(np.ones(2, "f4"), 1, 0)
                shapes.make_shape(1).centre.x = values.summarize([1, 2]).mean
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

        before = fail(1000)
        self.assertLess(fail(100_000) - before, 1000)

    def test_output_is_in_order(self):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            control.chatter(lambda x: print("during") or 2)
        self.assertEqual(output.getvalue(), "before 100%d\nduring\nafter 2.0\n")

    def test_threads_take_turns(self):
        found = {}

        def work(k):
            found[k] = control.compose(lambda x: x + k, lambda x: time.sleep(0.002) or x * k, 1)

        threads = [threading.Thread(target=work, args=(k,)) for k in range(8)]
        for step in threading.Thread.start, threading.Thread.join:
            for thread in threads:
                step(thread)
        self.assertEqual(found, {k: 2 * k for k in range(8)})


class Objects(Case):
    def test_constructors(self):
        self.assertEqual(repr(point(1, y=2)), "point(x=1.0, y=2.0)")
        self.assertEqual((circle(4).radius, circle(radius=4).radius, circle().radius), (2, 4, 1))
        self.refuses(TypeError, "has no component 'z'", point, z=1)
        self.refuses(TypeError, "abstract", shapes.shape)
        self.assertRaises(AttributeError, setattr, point(), "z", 1)

    def test_bindings(self):
        made = shapes.make_shape(1)
        self.assertIsInstance(made, circle)
        self.assertEqual((made.describe(), made.dimensions()), ("circle of ###", 2))
        made.grow(0.5)
        made.grow()
        self.assertEqual((made.times(2), shapes.shape.area(made)), (6, 27))
        self.assertIsNone(shapes.make_shape(0))
        self.refuses(TypeError, "needs an object of type circle, not point", circle.area, point())

    def test_components(self):
        d = drawing(points=shapes.corners(2), figure=circle(2))
        d.size[0] = 7
        d.figure.centre.x = 5
        second, size = d.points[1], d.size
        d.points = [point(), point(8, 9)]
        self.assertEqual((d.figure.centre.x, d.figure.area(), second.x), (5, 3, 8))
        d.points = None
        self.refuses(ValueError, "no longer exists", getattr, second, "x")
        del d, second
        self.same(size, [7, 3])

    def test_arrays_of_objects(self):
        points = shapes.corners(3)
        shapes.shift(points)
        self.assertEqual(repr(shapes.centroid(points)), "point(x=3.0, y=-2.0)")
        self.assertEqual(drawing(points=points).first().x, 2)

    def test_finalizers(self):
        before = shapes.finalized
        shapes.tracked(1)
        with shapes.tracked(10) as closed:
            self.assertEqual(shapes.finalized - before, 1)
        self.refuses(ValueError, "no longer exists", getattr, closed, "id")
        del closed
        self.assertEqual(shapes.finalized - before, 11)

    def test_a_callback_is_given_objects(self):
        class Counting(drawing):
            def count(self, me, p):
                me.seen.append(p)
                p.y = len(self.seen)

        for _ in range(600):
            d = Counting(points=shapes.corners(2))
            d.seen = []
            d.set_visitor(d.count)
            d.visit_all()
        self.assertEqual([p.y for p in d.points], [1, 2])
        self.refuses(ValueError, "no longer exists", getattr, d.seen[0], "x")


if __name__ == "__main__":
    unittest.main()
