"""For mypy, with --warn-unused-ignores: the stubs accept these, and refuse the marked ones."""

import numpy as np

import sampler
from sampler import control, shapes, values

mean: float = values.summarize(np.ones(3), lambda_=2).mean
values.axpy(2.0, [1.0], np.ones(1))
values.axpy(1, 2.0, [1.0], np.ones(1))
kind: str = values.kind_of(1)
area: float = shapes.circle(radius=2).area() + control.compose(abs, lambda x: x + 1, 2)
x: float = shapes.centroid(shapes.corners(3)).x
info: int = sampler.scale(2, 2, np.ones((2, 2)), 5, 0)

values.twice(1)  # type: ignore[arg-type]
values.axpy(2.0, [1.0])  # type: ignore[call-overload]
values.dp = 4  # type: ignore[misc]
shapes.point().z  # type: ignore[attr-defined]
