export const TAU = 2 * Math.PI;

/** @type {(x: number, low?: number, high?: number) => number} */
export const clamp = (x, low = 0, high = 1) => Math.min(high, Math.max(low, x));

/** @type {(a: number, b: number, t: number) => number} */
export const lerp = (a, b, t) => a + (b - a) * t;

/** @type {(x: number, y: number) => number} */
export const length = (x, y) => Math.sqrt(x * x + y * y);

/** A bell curve that is 1 at zero. @type {(x: number, width: number) => number} */
export const bell = (x, width) => Math.exp(-((x / width) ** 2));

/** The remainder that is never negative. @type {(x: number, period: number) => number} */
export const wrap = (x, period) => ((x % period) + period) % period;

/** Eases from 0 at `from` to 1 at `to`, in either order. @type {(from: number, to: number, x: number) => number} */
export function smooth(from, to, x) {
  const t = clamp((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Scrambles an integer into [0, 1). @param {number} n */
export function hash(n) {
  let h = Math.imul(n ^ (n >>> 16), 0x7feb352d);
  h = Math.imul(h ^ (h >>> 15), 0x846ca68b);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** @typedef {(low?: number, high?: number) => number} Random */

/** A repeatable stream of uniform numbers. @type {(seed: number) => Random} */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (low = 0, high = 1) => lerp(low, high, hash(++state));
}
