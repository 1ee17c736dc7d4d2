import { CLEAR, fade, NIGHT, ramp } from "../lib/colour.js";
import { bell, clamp, length, seeded, smooth, times } from "../lib/maths.js";
import { clouds } from "../lib/noise.js";
import { halo, paint, stack } from "../lib/picture.js";
import { relief } from "../lib/relief.js";
import { band, ticks } from "../lib/svg.js";

/** @import {Ramp} from "../lib/colour.js" */
/** @import {Frames, Picture} from "../lib/picture.js" */

const IVORY = ramp("#2e2a4d #77708f #bdb6bd #ebe4d6 #fffdf2");
const COPPER = ramp("#2e1720 #7a4427 #bd8046 #ebbf85 #fff0d1");
const SLATE = ramp("#141a47 #35478c #6785c2 #abc6eb #f0f8ff");

/** Pits with raised rims, as a height over the plane. @type {(seed: number, count: number) => (x: number, y: number) => number} */
export function craters(seed, count) {
  const random = seeded(seed);
  const pits = times(count, () => [random(-1.3, 1.3), random(-1.3, 1.3), 0.07 + 0.24 * random() ** 2.5]);
  return (x, y) =>
    pits.reduce((height, [u, v, radius]) => {
      const distance = length(x - u, y - v) / radius;
      return distance > 1.8
        ? height
        : height + radius * (0.1 * bell(distance - 1, 0.25) - 0.3 * smooth(1, 0.45, distance));
    }, 0);
}

/** @type {(size: number, stone: Ramp, seed: number) => Picture} */
function moon(size, stone, seed) {
  const radius = 0.44 * size,
    ground = craters(seed, 34);
  const globe = paint(size, size, (x, y) => {
    const out = length(x, y) / radius;
    if (out > 1.03) return CLEAR;
    const depth = Math.sqrt(1 - clamp(out) ** 2),
      spread = 1.7 / (1 + 0.9 * depth) / radius;
    const u = x * spread,
      v = y * spread;
    const slope = (ground(u + 0.012, v + 0.016) - ground(u, v)) / 0.02;
    const tone =
      0.2 +
      0.55 * depth -
      (0.1 * (x + y)) / radius +
      0.3 * slope +
      ground(u, v) +
      0.14 * clouds(2 * u, 2 * v, seed, 4);
    return fade(stone(tone), (1.03 - out) * radius);
  });
  const rim = relief(size, size, band(radius - 1, size / 2 - 0.5), {
    bevel: 2,
    tone: 0.68,
    cuts: ticks(24, radius + 2, size / 2 - 3, 1),
  });
  return stack(globe, halo(rim, NIGHT, 1, 0.4));
}

/** @returns {Frames} */
export const moons = () => ({
  "moon-ivory": moon(96, IVORY, 3),
  "moon-copper": moon(96, COPPER, 8),
  "moon-slate": moon(96, SLATE, 14),
});

/** The moon of the engine's first example. */
export const largeMoon = () => moon(128, IVORY, 3);
