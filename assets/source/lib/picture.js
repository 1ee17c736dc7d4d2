import { PNG } from "pngjs";
import { blur, field } from "./field.js";
import { clamp } from "./maths.js";

/** @import {Colour} from "./colour.js" */
/** @import {Field} from "./field.js" */
/** Premultiplied RGBA, from 0 to 1. @typedef {{width: number, height: number, pixels: Float32Array}} Picture */
/** Pictures by name. @typedef {Record<string, Picture>} Frames */

/** @type {(width: number, height: number) => Picture} */
export const blank = (width, height) => ({ width, height, pixels: new Float32Array(4 * width * height) });

/** Lays a colour over one pixel. @type {(picture: Picture, index: number, colour: Colour) => void} */
export function blend({ pixels }, index, colour) {
  const alpha = colour.length > 3 ? colour[3] : 1;
  for (let c = 0; c < 4; c++) {
    pixels[4 * index + c] += ((c < 3 ? clamp(colour[c]) : 1) - pixels[4 * index + c]) * alpha;
  }
}

/**
 * Colours each pixel by its place, measured from the picture's centre.
 * @type {(width: number, height: number, shader: (x: number, y: number, index: number) => Colour) => Picture}
 */
export function paint(width, height, shader) {
  const picture = blank(width, height);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      blend(picture, index, shader(x + 0.5 - width / 2, y + 0.5 - height / 2, index));
    }
  }
  return picture;
}

/** Lays each picture over those before it, centred on the first. @type {(...layers: Picture[]) => Picture} */
export function stack(...layers) {
  const result = blank(layers[0].width, layers[0].height);
  for (const layer of layers) place(result, layer, 0, 0);
  return result;
}

/**
 * Lays a picture over another, its centre at (x, y) from the other's. It must fit inside.
 * @type {(target: Picture, layer: Picture, x: number, y: number) => void}
 */
export function place(target, { width, height, pixels }, x, y) {
  const left = Math.round(x + (target.width - width) / 2);
  const top = Math.round(y + (target.height - height) / 2);
  for (let row = 0; row < height; row++) {
    const shift = 4 * ((top + row) * target.width + left - row * width);
    for (let at = 4 * row * width; at < 4 * (row + 1) * width; at++) {
      target.pixels[at + shift] = pixels[at] + target.pixels[at + shift] * (1 - pixels[at | 3]);
    }
  }
}

/** @type {(picture: Picture) => Picture} */
export function halve({ width, height, pixels }) {
  const half = blank(width / 2, height / 2);
  for (let at = 0; at < pixels.length; at++) {
    const x = (at >> 2) % width,
      y = Math.floor((at >> 2) / width);
    half.pixels[4 * ((y >> 1) * half.width + (x >> 1)) + (at & 3)] += pixels[at] / 4;
  }
  return half;
}

/** @type {(picture: Picture) => Field} */
export const coverage = ({ width, height, pixels }) => field(width, height, (index) => pixels[4 * index + 3]);

/** Puts a glow or a shadow behind a picture. @type {(picture: Picture, colour: Colour, radius: number, strength: number) => Picture} */
export function halo(picture, colour, radius, strength) {
  const { values } = blur(coverage(picture), radius);
  return stack(
    paint(picture.width, picture.height, (_x, _y, index) => [...colour, clamp(values[index] * strength)]),
    picture,
  );
}

/** @type {(value: number, step: number) => number} */
const toByte = (value, step) =>
  value > 0.999 ? 255 : clamp(step * Math.round((255 * value) / step), 0, 255);

/**
 * Encodes with straight alpha. A `step` above 1 rounds colours more coarsely, for a smaller file.
 * @type {(picture: Picture, step?: number) => Buffer}
 */
export function toPng({ width, height, pixels }, step = 1) {
  const png = new PNG({ width, height });
  let opaque = true;
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = toByte(pixels[at + 3], Math.ceil(step / 2));
    opaque &&= alpha === 255;
    png.data[at + 3] = alpha;
    for (let c = 0; c < 3; c++) {
      png.data[at + c] = alpha && toByte(pixels[at + c] / pixels[at + 3], step);
    }
  }
  return compress(png, opaque);
}

/** The smallest encoding among the PNG row filters that suit this art. @type {(png: PNG, opaque?: boolean) => Buffer} */
export function compress(png, opaque = false) {
  const encodings = [0, 1, 4].map((filterType) =>
    PNG.sync.write(png, { filterType, colorType: opaque ? 2 : 6, deflateStrategy: 0, deflateLevel: 7 }),
  );
  return encodings.reduce((best, next) => (next.length < best.length ? next : best));
}
