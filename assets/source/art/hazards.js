import { NIGHT, ramp, RED } from "../lib/colour.js";
import { length, times } from "../lib/maths.js";
import { clouds } from "../lib/noise.js";
import { halo, stack } from "../lib/picture.js";
import { brushed, plain, relief } from "../lib/relief.js";
import { box, disc, mirrored, moved, path, polygon, stroke } from "../lib/svg.js";
import { craters } from "./moons.js";

/** @import {Frames, Picture} from "../lib/picture.js" */

const CINDER = ramp("#0a0208 #24060f #4d0f1a #8c2326 #e0654a");
const BONE = ramp("#5e1a1a #c9917a #ffe9d1 #ffffff");
const STONE = ramp("#0f0e26 #2c2a52 #55527f #8b87ad #d6d2e8");
const ROCK = [
  [-118, -30],
  [-84, -96],
  [-14, -114],
  [62, -98],
  [112, -52],
  [44, -30],
  [20, 6],
  [58, 36],
  [118, 44],
  [84, 100],
  [6, 116],
  [-44, 84],
  [-100, 70],
];

/** Light and shade on pitted stone. @type {(seed: number, size: number) => (x: number, y: number) => number} */
function pitted(seed, size) {
  const pits = craters(seed, 30);
  const ground = (/** @type {number} */ x, /** @type {number} */ y) =>
    pits(x / size, y / size) + 0.04 * clouds((4 * x) / size, (4 * y) / size, seed, 4);
  return (x, y) => 0.3 * size * (ground(x + 0.6, y + 0.8) - ground(x, y)) + 1.4 * ground(x, y);
}

/** A cinder with a hound's skull, seen from above, whose jaws part by `gape` degrees. @type {(gape: number) => Picture} */
function hound(gape) {
  /** @type {(shape: string, options: Parameters<typeof relief>[3]) => Picture} */
  const part = (shape, options) => relief(192, 176, shape, options);
  const jaws = (/** @type {string} */ elements) => mirrored(moved(`rotate(${gape} -10 0)`, elements));
  const rough = pitted(21, 60);
  const mane = mirrored(path("M10-1V40L-16 52-46 66-38 46-70 48-54 30-80 22-62 10-82-1Z"));
  const cracks = mirrored(
    stroke(2.2, path("M-14 0L-28 8-44 5-60 14M-28 8L-34 24-52 36M-34 24L-22 38-30 52")),
  );
  const skull = path("M-26-1L-18 22-40 50-2 38 20 34 34 22 62 19 76 8 73 2 26 3 16-1Z");
  const eyes = part(jaws(path("M30 12L16 26-2 27 8 16Z")), {
    material: RED,
    tone: 0.95,
    bevel: 1,
    sheen: plain,
  });
  const body = stack(
    part(mane, { material: CINDER, bevel: 7, tone: 0.5, sheen: rough }),
    halo(part(cracks, { material: RED, tone: 0.62, bevel: 1, sheen: plain }), RED(0.4), 4, 1.8),
    part(disc(20, 22), { material: RED, tone: 0.9, sheen: (x, y) => -0.025 * length(x - 16, y) }),
    part(jaws(path("M72 5L68-10 62 5 57-5 52 5 47-4 42 5 37-3 32 5Z")), {
      material: BONE,
      bevel: 1,
      tone: 0.66,
      sheen: plain,
    }),
    halo(
      part(jaws(skull), {
        material: CINDER,
        bevel: 5,
        tone: 0.62,
        sheen: (x, y) => 0.5 * rough(x, y),
        cuts: jaws(stroke(2, path("M36 9L4 12-8 24M40 13L44 19M48 12L52 18M-12 30L-28 43"))),
      }),
      NIGHT,
      3,
      1,
    ),
    halo(eyes, RED(0.45), 5, 2.6),
  );
  return halo(halo(body, RED(0.5), 2, 1.6), RED(0.38), 8, 0.8);
}

function bar() {
  const scale = times(59, (mark) => path(`M${10 * (mark - 29)}-9v${(mark + 1) % 5 ? 6 : 13}`)).join("");
  return relief(600, 24, box(598, 22, 2), { bevel: 2, tone: 0.66, sheen: brushed, cuts: stroke(1.2, scale) });
}

/** @returns {Frames} */
export const hazards = () => ({
  ...Object.fromEntries([2, 7, 13, 8].map((gape, frame) => [`hound/${frame}`, hound(gape)])),
  rock: relief(240, 240, polygon(ROCK), { material: STONE, bevel: 14, tone: 0.58, sheen: pitted(4, 100) }),
  bar: bar(),
});
