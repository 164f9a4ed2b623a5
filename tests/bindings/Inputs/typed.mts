// For tsc: the declarations accept these, and refuse the marked ones.
import { control, scale, shapes, values } from "./sampler/sampler.js";

const mean: number = values.summarize(new Float64Array(3), { lambda: 2 }).mean;
values.axpy(2, [1], new Float64Array(1));
values.axpy({ a: mean, x: [1], y: [2] });
values.samples = new Float64Array(2);
const made: shapes.shape = new shapes.circle({ radius: 2 });
const area: number = made.area() + control.compose(Math.abs, (x) => x + 1, 2);
const extents: number[] = values.transposed([[1, area]]).shape;
scale(2, 2, new Float64Array(4), extents[0], 5, 0);

// @ts-expect-error
values.twice(1);
// @ts-expect-error
values.axpy(2, [1], new Int32Array(1));
// @ts-expect-error
values.dp = 4;
// @ts-expect-error
shapes.centroid([made]);
