// Cloisonné patterns on a unit sphere whose pole is y. Wire is laid wherever two cells meet.
import { ramp } from "../lib/colour.js";
import { hash, length, seeded, TAU, times, wrap } from "../lib/maths.js";
import { clouds, noise } from "../lib/noise.js";

/** @import {Ramp} from "../lib/colour.js" */
/** @typedef {(x: number, y: number, z: number) => {cell: number, glaze: Ramp, tone: number}} Enamel */

const SEA = ramp("#08205e #0d47a6 #1479cf #3fb4dd #b5f0ec");
const LAND = ramp("#0e5a44 #2b9455 #86c45c #e6e59a #fffbe0");
const AMBER = ramp("#5e260c #b25a14 #eb9a2c #fbd277 #fff5d6");
const FROST = ramp("#274a94 #5590cf #9fd0ee #dff4fb #ffffff");
const VIOLET = ramp("#230d5e #4f21a6 #8a4bdb #c795f5 #f8e3ff");
const JADE = ramp("#04332f #08684f #19a673 #7be0a0 #e9ffd6");
const PEARL = ramp("#54306e #a3629f #e2a5c4 #fbdfe0 #fffcf0");

/** @type {Enamel} */
function ocean(x, y, z) {
  const height = clouds(1.5 * x + 4.2, 1.5 * y + 1.3, 1.5 * z, 3) - 0.05;
  if (y + 0.12 * noise(4 * x, 4 * y, 4 * z) < -0.9) return { cell: 2, glaze: FROST, tone: 0.8 };
  if (height > 0)
    return {
      cell: 1,
      glaze: LAND,
      tone: 0.3 + 0.12 * Math.floor(12 * height) + 0.04 * clouds(20 * x, 20 * y, 20 * z, 2),
    };
  return { cell: 0, glaze: SEA, tone: 0.36 + 0.5 * Math.exp(9 * height) + 0.05 * Math.sin(110 * height) };
}

/** @type {Enamel} */
function amber(x, y, z) {
  const eye = length((x - 0.3) / 1.7, y - 0.05);
  if (eye < 0.15) {
    return {
      cell: eye < 0.07 ? 98 : 99,
      glaze: AMBER,
      tone: 0.95 - 4.4 * eye + 0.08 * Math.sin(120 * eye + Math.atan2(y - 0.05, x - 0.3)),
    };
  }
  const flow = y - ((y - 0.05) * 0.0225) / eye ** 2 + 0.04 * noise(3 * x, 3 * y, 3 * z);
  const belt = 4.6 * Math.asin(Math.max(-1, Math.min(1, flow))) + 0.3;
  const cell = Math.floor(belt);
  return {
    cell,
    glaze: AMBER,
    tone: 0.3 + 0.36 * (cell & 1) + 0.2 * (belt - cell) + 0.17 * clouds(3 * x, 26 * flow, 3 * z, 3),
  };
}

const scatter = seeded(5);
const FLOES = times(64, (index) => {
  const y = 1 - (2 * index + 1) / 64,
    angle = 2.4 * index + scatter(-0.3, 0.3);
  return [Math.sqrt(1 - y * y) * Math.cos(angle), y, Math.sqrt(1 - y * y) * Math.sin(angle)];
});

/** @type {Enamel} */
function frost(x, y, z) {
  let cell = 0,
    nearest = -1;
  FLOES.forEach((floe, index) => {
    const closeness = floe[0] * x + floe[1] * y + floe[2] * z;
    if (closeness > nearest) [cell, nearest] = [index, closeness];
  });
  const facet = Math.floor((3.5 * Math.atan2(y - FLOES[cell][1], x - FLOES[cell][0])) / Math.PI + hash(cell));
  return {
    cell,
    glaze: FROST,
    tone: 0.36 + 0.36 * hash(cell + 9) + 0.17 * hash(cell * 9 + facet) - 3 * (1 - nearest),
  };
}

/** @type {Enamel} */
function violet(x, y, z) {
  const polar = Math.acos(-y);
  if (polar < 0.13) return { cell: 9, glaze: AMBER, tone: 1 - 3 * polar };
  const arm = wrap(6 * (Math.atan2(z, x) / TAU + 0.62 * Math.sqrt(polar)), 6);
  const cell = Math.floor(arm);
  return {
    cell,
    glaze: VIOLET,
    tone: 0.16 + 0.2 * (cell & 1) + 0.5 * (arm - cell) + 0.035 * Math.sin(70 * polar),
  };
}

/** Overlapping fans, like a fish's scales. @type {Enamel} */
function jade(x, y, z) {
  const u = (12 * Math.atan2(x, z)) / TAU,
    v = 4.6 * Math.atanh(0.97 * y);
  for (let row = Math.floor(v) + 2; ; row--) {
    const column = Math.round(u - row / 2);
    const radius = length(u - row / 2 - column, (v - row) / 2.6) / 0.56;
    if (radius < 1 || row < v - 1) {
      return {
        cell: 100 * row + wrap(column, 12),
        glaze: JADE,
        tone: 0.12 + 0.55 * radius ** 2 + 0.14 * hash(row * 7 + column) + 0.06 * Math.sin(26 * radius),
      };
    }
  }
}

/** A flower that opens from the pole. @type {Enamel} */
function pearl(x, y, z) {
  const polar = Math.acos(-y),
    turn = Math.atan2(z, x) / TAU;
  if (polar < 0.15) return { cell: -1, glaze: AMBER, tone: 1 - 3 * polar };
  for (let whorl = 0; ; whorl++) {
    const petal = wrap(10 * turn + whorl / 2, 10),
      across = Math.abs(2 * (petal % 1) - 1);
    const tip = 0.46 + 0.3 * whorl - 0.27 * across ** 1.8;
    if (polar < tip) {
      return {
        cell: 10 * whorl + Math.floor(petal),
        glaze: PEARL,
        tone: 0.92 - 0.07 * whorl - 1.5 * (tip - polar) + 0.035 * Math.cos(19 * across),
      };
    }
  }
}

/** Each pattern, and how far its pole leans towards the viewer and then sideways. */
export const ENAMELS = {
  ocean: { enamel: ocean, tilt: 0.35, roll: 0.3 },
  amber: { enamel: amber, tilt: 0.25, roll: -0.35 },
  frost: { enamel: frost, tilt: 0.5, roll: 0 },
  violet: { enamel: violet, tilt: 1.2, roll: 0.6 },
  jade: { enamel: jade, tilt: 0.1, roll: 0.3 },
  pearl: { enamel: pearl, tilt: 1.3, roll: -0.5 },
};
