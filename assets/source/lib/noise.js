import { lerp, seeded, times } from "./maths.js";

const random = seeded(1);
const SLOPES = Float32Array.from(times(3 * 4096, () => random(-1, 1)));

/** @param {number} t */
const fade = (t) => t * t * t * (t * (t * 6 - 15) + 10);

/** @type {(i: number, j: number, k: number, x: number, y: number, z: number) => number} */
function slope(i, j, k, x, y, z) {
  const mixed = Math.imul(i, 0x27d4eb2d) ^ Math.imul(j, 0x165667b1) ^ Math.imul(k, 0x7feb352d);
  const at = 3 * (Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b) >>> 20);
  return SLOPES[at] * x + SLOPES[at + 1] * y + SLOPES[at + 2] * z;
}

/**
 * Gradient noise, roughly within -1 to 1. It repeats in x and y every `period`, a power of two.
 * @type {(x: number, y: number, z: number, period?: number) => number}
 */
export function noise(x, y, z, period = 1024) {
  const i = Math.floor(x),
    j = Math.floor(y),
    k = Math.floor(z);
  const u = x - i,
    v = y - j,
    w = z - k;
  const left = i & (period - 1),
    right = (i + 1) & (period - 1);
  const top = j & (period - 1),
    bottom = (j + 1) & (period - 1);
  const across = fade(u),
    down = fade(v),
    deep = fade(w);
  let sum = 0;
  for (let d = 0; d < 2; d++) {
    const upper = lerp(
      slope(left, top, k + d, u, v, w - d),
      slope(right, top, k + d, u - 1, v, w - d),
      across,
    );
    const lower = lerp(
      slope(left, bottom, k + d, u, v - 1, w - d),
      slope(right, bottom, k + d, u - 1, v - 1, w - d),
      across,
    );
    sum += lerp(upper, lower, down) * (d ? deep : 1 - deep);
  }
  return 1.8 * sum;
}

/**
 * Octaves of noise, each half as large and half as strong as the last.
 * @type {(x: number, y: number, z: number, octaves: number, period?: number) => number}
 */
export function clouds(x, y, z, octaves, period = 1024) {
  let sum = 0;
  for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
    sum += noise(x * scale, y * scale, z * scale + octave * 7.3, period * scale) / scale;
  }
  return 0.7 * sum;
}
