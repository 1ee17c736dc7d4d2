import { Resvg } from "@resvg/resvg-js";
import { times } from "./maths.js";

/** @import {Picture} from "./picture.js" */

const FONTS = "/usr/share/fonts/truetype/fonts-oldstandard";

/**
 * Renders SVG elements whose origin is the picture's centre, `zoom` times as large as stated.
 * @type {(width: number, height: number, elements: string, zoom?: number) => Picture}
 */
export function draw(width, height, elements, zoom = 1) {
  const document = `<svg xmlns="http://www.w3.org/2000/svg" width="${width * zoom}" height="${height * zoom}"
    viewBox="${-width / 2} ${-height / 2} ${width} ${height}" fill="#fff" stroke-linejoin="round"
    stroke-linecap="round" font-family="Old Standard TT" text-anchor="middle">${elements}</svg>`;
  const image = new Resvg(document, { font: { loadSystemFonts: false, fontDirs: [FONTS] } }).render();
  return {
    width: image.width,
    height: image.height,
    pixels: new Float32Array(image.pixels).map((v) => v / 255),
  };
}

/** @type {(radius: number, x?: number, y?: number) => string} */
export const disc = (radius, x = 0, y = 0) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`;

/** Outlines elements instead of filling them. @type {(width: number, elements: string, colour?: string) => string} */
export const stroke = (width, elements, colour = "#fff") =>
  `<g fill="none" stroke="${colour}" stroke-width="${width}">${elements}</g>`;

/** @type {(data: string) => string} */
export const path = (data) => `<path d="${data}"/>`;

/** @type {(points: number[][]) => string} */
export const polygon = (points) => path(`M${points.join(" ")}Z`);

/** @type {(inner: number, outer: number) => string} */
export const band = (inner, outer) => stroke(outer - inner, disc((inner + outer) / 2));

/** A centred rectangle. @type {(width: number, height: number, corner: number) => string} */
export const box = (width, height, corner) =>
  `<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="${corner}"/>`;

/** @type {(transform: string, elements: string) => string} */
export const moved = (transform, elements) => `<g transform="${transform}">${elements}</g>`;

/** Takes elements out of those before them, in a mask. @type {(elements: string) => string} */
export const hole = (elements) => `<g fill="#000">${elements}</g>`;

/** Repeats elements round the origin. @type {(count: number, elements: string | ((index: number) => string), phase?: number) => string} */
export const around = (count, elements, phase = 0) =>
  times(count, (index) =>
    moved(
      `rotate(${(360 * (index + phase)) / count})`,
      typeof elements === "string" ? elements : elements(index),
    ),
  ).join("");

/** Radial marks, as on a scale. @type {(count: number, inner: number, outer: number, width: number) => string} */
export const ticks = (count, inner, outer, width) =>
  stroke(width, around(count, path(`M${inner} 0H${outer}`)));

/** Elements and their reflection in the x axis. @type {(elements: string) => string} */
export const mirrored = (elements) => elements + moved("scale(1 -1)", elements);

/** A four-pointed star. @type {(radius: number, x?: number, y?: number) => string} */
export const star = (radius, x = 0, y = 0) =>
  moved(
    `translate(${x} ${y}) scale(${radius})`,
    path("M1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Q.14-.14 1 0"),
  );
