import { fade, hex, mix, ramp } from "../lib/colour.js";
import { bell, hash, length, seeded, smooth, wrap } from "../lib/maths.js";
import { clouds } from "../lib/noise.js";
import { blank, blend, paint, stack } from "../lib/picture.js";

/** @import {Frames, Picture} from "../lib/picture.js" */

const SIZE = 1024;
const DEPTHS = ramp("#07071e #0d0d30 #151546 #211e5e #332c7a");
const VIOLET = hex("#4d2a80");
const TEAL = hex("#17487d");
const STARLIGHT = ramp("#9db4ff #d3deff #ffffff #ffe3ae");

/** The farthest stars are part of it, which spares a software renderer a whole layer. */
export const nebula = () => stack(gas(), stars(5, 700, 1));

function gas() {
  return paint(SIZE, SIZE, (x, y, index) => {
    const u = (4 * x) / SIZE,
      v = (4 * y) / SIZE;
    const s = u + 0.36 * clouds(u, v, 3.4, 4, 4),
      t = v + 0.36 * clouds(u, v, 9.6, 4, 4);
    const density = 0.6 * clouds(s, t, 0.5, 6, 4) + 0.5 * clouds(s / 2, t / 2, 14.5, 1, 2);
    const hue = clouds(s / 2, t / 2, 20.4, 3, 2);
    const colour = mix(
      DEPTHS(0.38 + 0.6 * density),
      hue > 0 ? VIOLET : TEAL,
      0.7 * smooth(0, 0.5, Math.abs(hue)) * smooth(-0.3, 0.55, density),
    );
    // Dither hides the steps that eight bits would leave in such dark gradients.
    const dither = (hash(index) - 0.5) / 255;
    return colour.map((channel) => channel + dither);
  });
}

/** It is gone at nine radii. A star above 1.7 has spikes. @type {(x: number, y: number, radius: number) => number} */
function starlight(x, y, radius) {
  const distance = length(x, y),
    reach = Math.ceil(9 * radius);
  const spikes = radius > 1.7 ? 0.6 * (bell(x, 0.7) + bell(y, 0.7)) * smooth(reach, -reach / 2, distance) : 0;
  return bell(distance, radius) + 0.09 * bell(distance, 3.5 * radius) + spikes;
}

/** Single stars, from the faintest, at twice the logical size. @returns {Frames} */
export const starFrames = () =>
  Object.fromEntries(
    [1, 1.15, 1.3, 1.5, 1.8, 2.2].map((radius, index) => [
      `star/${index}`,
      paint(80, 80, (x, y) =>
        fade(STARLIGHT((index * 0.38) % 1), 0.45 * (0.4 + radius) * starlight(x / 2, y / 2, radius)),
      ),
    ]),
  );

/** Stars up to `largest` pixels in radius. @type {(seed: number, count: number, largest: number) => Picture} */
export function stars(seed, count, largest) {
  const random = seeded(seed),
    picture = blank(SIZE, SIZE);
  for (let star = 0; star < count; star++) {
    const x = random(0, SIZE),
      y = random(0, SIZE),
      colour = STARLIGHT(random());
    const radius = largest * (0.5 + 0.5 * random() ** 3),
      light = random(0.2, 0.6) * (0.4 + radius),
      reach = Math.ceil(9 * radius);
    for (let row = Math.round(y) - reach; row <= y + reach; row++) {
      for (let column = Math.round(x) - reach; column <= x + reach; column++) {
        const dx = column - x,
          dy = row - y;
        const alpha = starlight(dx, dy, radius);
        blend(picture, wrap(row, SIZE) * SIZE + wrap(column, SIZE), fade(colour, light * alpha));
      }
    }
  }
  return picture;
}
