import { BRASS, CLEAR, fade, GOLD, mix, NIGHT, ramp, TARNISH, WHITE } from "../lib/colour.js";
import { blur, field } from "../lib/field.js";
import { bell, clamp, length, smooth } from "../lib/maths.js";
import { halo, halve, paint, stack } from "../lib/picture.js";
import { emboss, FINE, relief } from "../lib/relief.js";
import { around, band, disc, stroke, ticks } from "../lib/svg.js";
import { ENAMELS } from "./enamels.js";

/** @import {Frames, Picture} from "../lib/picture.js" */

const SIZE = 400;
const GLOBE = 174;
const ASLEEP = ramp("#090a24 #1a1d48 #323a6c #59649a");

/** Wraps an enamel round the globe. @param {(typeof ENAMELS)["ocean"]} design */
function glaze({ enamel, tilt, roll }) {
  const size = SIZE * FINE;
  /** @type {(ReturnType<typeof enamel> & {depth: number})[]} */
  const samples = new Array(size * size);
  for (let index = 0; index < samples.length; index++) {
    const u = ((index % size) - size / 2) / (GLOBE * FINE),
      v = (Math.floor(index / size) - size / 2) / (GLOBE * FINE);
    if (length(u, v) >= 1) continue;
    const depth = Math.sqrt(1 - u * u - v * v);
    const x = u * Math.cos(roll) + v * Math.sin(roll),
      y = v * Math.cos(roll) - u * Math.sin(roll);
    const { cell, glaze, tone } = enamel(
      x,
      y * Math.cos(tilt) - depth * Math.sin(tilt),
      depth * Math.cos(tilt) + y * Math.sin(tilt),
    );
    samples[index] = { cell, glaze, tone, depth };
  }
  /** @type {(a: number, b: number) => boolean} */
  const differ = (a, b) => samples[a] && samples[b] && samples[a].cell !== samples[b].cell;
  const borders = field(size, size, (index) =>
    Number(differ(index, index + 1) || differ(index, index + size) || 0),
  );
  const near = blur(borders, 4).values;
  return {
    samples,
    wire: field(size, size, (index) => smooth(0.07, 0.115, near[index])),
    meniscus: blur(borders, 10).values,
  };
}

/** @type {(surface: ReturnType<typeof glaze>, lit: boolean) => Picture} */
function globe({ samples, wire, meniscus }, lit) {
  const enamel = paint(wire.width, wire.height, (_x, _y, index) => {
    if (!samples[index]) return CLEAR;
    const { glaze, tone, depth } = samples[index];
    const colour = glaze(tone - 2.4 * meniscus[index] - 0.22 * (1 - depth));
    return lit ? colour : mix(ASLEEP(0.25 * colour[0] + 0.55 * colour[1] + 0.1 * colour[2]), colour, 0.1);
  });
  const limb = paint(SIZE, SIZE, (x, y) => {
    const radius = length(x, y) / GLOBE;
    return radius < 1.02 ? fade(NIGHT, 0.62 * radius ** 9) : CLEAR;
  });
  const wires = emboss(wire, null, { material: lit ? BRASS : TARNISH, bevel: 1, tone: lit ? 0.8 : 0.5 });
  return stack(halve(enamel), wires, limb);
}

/** @param {boolean} lit */
function bezel(lit) {
  const material = lit ? BRASS : TARNISH;
  const cuts = ticks(120, 186, 191, 1.1) + ticks(24, 181, 191, 1.5) + stroke(1.2, disc(193) + disc(179.5));
  const ring = relief(SIZE, SIZE, band(174, 199), { material, cuts, tone: 0.64 });
  const settings = relief(SIZE, SIZE, band(170, 176) + around(12, disc(10.5, 186)), {
    material,
    bevel: 2,
    tone: 0.7,
  });
  const lamps = relief(
    SIZE,
    SIZE,
    around(12, disc(6, 186)),
    lit ? { material: GOLD, tone: 0.98 } : { material: ASLEEP, tone: 0.2 },
  );
  return stack(ring, halo(settings, NIGHT, 2, 0.9), halo(lamps, lit ? GOLD(0.3) : NIGHT, 3, 1.6));
}

/** Night and gloss for a globe whose sun lies along +x. */
function shade() {
  return paint(SIZE, SIZE, (x, y) => {
    const u = x / GLOBE,
      v = y / GLOBE,
      radius = length(x, y);
    const depth = Math.sqrt(Math.max(0, 1 - u * u - v * v));
    const onGlobe = clamp(171 - radius);
    const night =
      onGlobe * 0.78 * smooth(0.55, -0.2, 0.84 * u + 0.54 * depth) +
      (1 - onGlobe) * clamp(199.5 - radius) * 0.42 * smooth(0.3, -1, u);
    const glint =
      0.7 * bell(length((u - 0.56) * 1.5, v), 0.11) + 0.22 * bell(length(u - 0.52, v * 0.8), 0.36);
    const rim =
      0.4 * bell(radius - 158, 5) * smooth(0.55, 0.92, u) +
      0.13 * bell(radius - 164, 9) * smooth(-0.3, -0.95, u);
    const gloss = onGlobe * clamp(glint + rim);
    const alpha = gloss + night * (1 - gloss);
    return alpha ? fade(mix(NIGHT, u > 0 ? WHITE : [0.5, 0.6, 1], gloss / alpha), alpha) : CLEAR;
  });
}

/** @returns {Frames} */
export function planets() {
  /** @type {Frames} */
  const frames = { shade: shade() };
  const litBezel = bezel(true),
    darkBezel = bezel(false);
  for (const [name, design] of Object.entries(ENAMELS)) {
    const surface = glaze(design);
    frames[`planet-${name}-lit`] = stack(globe(surface, true), litBezel);
    frames[`planet-${name}-dark`] = stack(globe(surface, false), darkBezel);
  }
  return frames;
}
