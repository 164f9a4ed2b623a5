// Calls the Fortran module as WebAssembly: node main.mjs statistics.wasm
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const { memory, malloc, free, _initialize, statistics_MOD_summarize } = instance.exports;
_initialize();

// Fortran takes every argument by address, so each one needs a place in the module's memory.
const values = [2, 4, 4, 4, 5, 5, 7, 9];
const count = malloc(4);
const sample = malloc(8 * values.length);
const result = malloc(24);
new Int32Array(memory.buffer, count, 1)[0] = values.length;
new Float64Array(memory.buffer, sample, values.length).set(values);

statistics_MOD_summarize(count, sample, result);

const [mean, deviation] = new Float64Array(memory.buffer, result, 2);
console.log(`mean ${mean}, deviation ${deviation}`);
[count, sample, result].forEach((address) => free(address));
