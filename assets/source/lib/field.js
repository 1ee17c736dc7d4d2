import { clamp } from "./maths.js";

/** One number per pixel: a mask or a height. @typedef {{width: number, height: number, values: Float32Array}} Field */

/** @type {(width: number, height: number, value: (index: number) => number) => Field} */
export function field(width, height, value) {
  const values = new Float32Array(width * height);
  for (let index = 0; index < values.length; index++) values[index] = value(index);
  return { width, height, values };
}

/** Averages along rows and transposes, so that two calls cover both axes. @type {(source: Field, reach: number) => Field} */
function averageRows({ width, height, values }, reach) {
  const averaged = new Float32Array(values.length);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let sum = 0;
    for (let x = -reach; x <= reach; x++) sum += values[row + clamp(x, 0, width - 1)];
    for (let x = 0; x < width; x++) {
      averaged[x * height + y] = sum / (2 * reach + 1);
      sum += values[row + Math.min(x + reach + 1, width - 1)] - values[row + Math.max(x - reach, 0)];
    }
  }
  return { width: height, height: width, values: averaged };
}

/** A nearly Gaussian blur that spreads by about `radius` pixels. @type {(source: Field, radius: number) => Field} */
export function blur(source, radius) {
  let result = source;
  for (let pass = 0; pass < 6; pass++) result = averageRows(result, Math.max(1, Math.round(radius / 2)));
  return result;
}
