// White, so that a tint colours them.
import { fade, WHITE } from "../lib/colour.js";
import { bell, length, smooth } from "../lib/maths.js";
import { halo, paint } from "../lib/picture.js";
import { draw, star } from "../lib/svg.js";

/** @import {Frames, Picture} from "../lib/picture.js" */

/** @type {(size: number, alpha: (radius: number) => number) => Picture} The radius is 1 at the edge. */
const radial = (size, alpha) => paint(size, size, (x, y) => fade(WHITE, alpha((2 * length(x, y)) / size)));

/** @returns {Frames} */
export const particles = () => ({
  dot: radial(16, (radius) => smooth(0.87, 0.63, radius)),
  glow: radial(128, (radius) => bell(radius, 0.48) * smooth(1, 0.6, radius)),
  ring: radial(
    256,
    (radius) =>
      bell(radius - 0.9375, 0.016) + 0.3 * smooth(0.7, 0.94, radius) ** 2 * smooth(0.99, 0.94, radius),
  ),
  spark: halo(draw(48, 48, star(22)), WHITE, 6, 1),
  streak: paint(48, 12, (x, y) => fade(WHITE, 1.3 * bell(x - 12, x > 12 ? 5 : 17) * bell(y, 2.4))),
});
