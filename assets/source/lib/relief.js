// Turns flat masks into bevelled, engraved metal or enamel, lit from the upper left.
import { BRASS, CLEAR, fade } from "./colour.js";
import { blur, field } from "./field.js";
import { length } from "./maths.js";
import { noise } from "./noise.js";
import { halve, paint } from "./picture.js";
import { draw } from "./svg.js";

/** @import {Ramp} from "./colour.js" */
/** @import {Field} from "./field.js" */
/** @import {Picture} from "./picture.js" */

/**
 * @typedef {object} Finish
 * @property {Ramp} [material] From deepest shadow to highlight; brass unless given.
 * @property {number} [bevel] Width of the rounded edge, in pixels.
 * @property {number} [tone] Where a flat face lies in the material's ramp.
 * @property {(x: number, y: number) => number} [sheen] Added to the tone; a turned face unless given.
 */

/** Masks are this much finer than the result, which smooths the highlights. */
export const FINE = 2;

/** The bow-tie highlight and fine rings that a lathe leaves. @type {(x: number, y: number) => number} */
export const turned = (x, y) =>
  0.11 * Math.cos(2 * Math.atan2(y, x) - 1.7) +
  0.04 * Math.cos(5 * Math.atan2(y, x)) +
  0.04 * noise(0.6 * length(x, y), 0.5, 0.5);

/** A grain along x that is the same at every x, so that it can be stretched. @type {(x: number, y: number) => number} */
export const brushed = (_x, y) => 0.04 * noise(0.7 * y, 0.5, 0.5);

export const plain = () => 0;

/** Where SVG elements are white. @type {(width: number, height: number, elements: string) => Field} */
export function mask(width, height, elements) {
  const drawn = draw(width, height, elements, FINE);
  return field(drawn.width, drawn.height, (index) => drawn.pixels[4 * index]);
}

/** @type {(shape: Field, cuts: Field | null, finish: Finish) => Picture} */
export function emboss(shape, cuts, { material = BRASS, bevel = 3, tone = 0.6, sheen = turned }) {
  const { width, height } = shape;
  const rounded = blur(shape, bevel * FINE).values;
  const grooves = cuts && blur(cuts, 1).values;
  const { values } = field(
    width,
    height,
    (index) => 2.2 * bevel * FINE * rounded[index] - 2.2 * (grooves?.[index] ?? 0),
  );
  const picture = paint(width, height, (x, y, index) => {
    if (!shape.values[index]) return CLEAR;
    const here = values[index],
      column = index % width;
    const dx = (values[column < width - 1 ? index + 1 : index] - values[column ? index - 1 : index]) / 2;
    const dy = ((values[index + width] ?? here) - (values[index - width] ?? here)) / 2;
    const slant = Math.sqrt(dx * dx + dy * dy + 1);
    const facing = (0.55 * dx + 0.83 * dy) / slant;
    const light = tone + sheen(x / FINE, y / FINE) + 0.62 * facing - 0.3 * (1 - 1 / slant);
    return fade(material(light - 0.4 * (cuts?.values[index] ?? 0)), shape.values[index]);
  });
  return halve(picture);
}

/**
 * A part whose outline is the SVG in `shape`, engraved with the SVG in `cuts`.
 * @type {(width: number, height: number, shape: string, options?: Finish & {cuts?: string}) => Picture}
 */
export const relief = (width, height, shape, options = {}) =>
  emboss(mask(width, height, shape), options.cuts ? mask(width, height, options.cuts) : null, options);
