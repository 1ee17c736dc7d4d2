import { CYAN, fade, INDIGO, NIGHT } from "../lib/colour.js";
import { bell, clamp, smooth, times } from "../lib/maths.js";
import { noise } from "../lib/noise.js";
import { halo, paint, stack } from "../lib/picture.js";
import { plain, relief } from "../lib/relief.js";
import { mirrored, moved, path, stroke } from "../lib/svg.js";

/** @import {Frames, Picture} from "../lib/picture.js" */

const WING = path("M22 6C6 16-14 36-45 42C-36 32-31 22-31 6Z");
const HULL = mirrored(path("M51 0C38 8 16 14-6 14Q-26 13-36 8V-1H40Z"));

/** @type {(bank: number) => Picture} -1 dips the left wing, 1 the right. */
function ship(bank) {
  /** @type {(shape: string, options: Parameters<typeof relief>[3]) => Picture} */
  const part = (shape, options) => relief(120, 104, shape, { sheen: plain, ...options });
  const wings = (/** @type {string} */ elements) =>
    [-1, 1]
      .map((side) => moved(`scale(1 ${side * (bank === 0 ? 1 : side === bank ? 0.62 : 0.92)})`, elements))
      .join("");
  const raised = (/** @type {string} */ elements) => moved(`translate(0 ${3 * bank})`, elements);
  const body = stack(
    part(path("M-30-7L-47-10V10L-30 7Z"), { bevel: 3, tone: 0.66, cuts: stroke(1.4, path("M-42-9V9")) }),
    part(wings(WING + stroke(4, WING)), { bevel: 1.5, tone: 0.78 }),
    part(wings(WING), {
      material: CYAN,
      bevel: 2,
      tone: 0.5,
      sheen: (x, y) => 0.002 * x - 0.008 * bank * y,
      cuts: wings(stroke(1.1, path("M0 12Q-14 26-32 33M-14 13Q-22 20-30 23"))),
    }),
    halo(
      part(HULL, { material: CYAN, bevel: 7, tone: 0.8, cuts: stroke(1, path("M-24-12V12M37-6V6")) }),
      NIGHT,
      3,
      0.9,
    ),
    part(raised(stroke(3, path("M-4 0H-33") + '<ellipse cx="12" rx="16" ry="7"/>')), {
      bevel: 1,
      tone: 0.72,
    }),
    part(raised('<ellipse cx="12" rx="15.5" ry="6.5"/>'), { material: INDIGO, bevel: 4, tone: 0.55 }),
  );
  return halo(halo(body, NIGHT, 2, 1.2), CYAN(0.6), 5, 0.4);
}

/** The exhaust streams along -x from the middle of the right edge. @type {(frame: number) => Picture} */
function flame(frame) {
  return paint(112, 48, (x, y) => {
    const along = (56 - x) / [108, 90, 102, 84][frame];
    const sway = 6 * along * noise(3.5 * along, 0.4, frame * 3.3);
    const width = 11 * (0.7 + 1.9 * along) * clamp(1 - along) + 0.01;
    const heat =
      bell(y - sway, width) * clamp(1.15 - along) * (1 + 0.14 * Math.cos(30 * along + frame * 1.6));
    return fade(
      CYAN(0.42 + 0.66 * heat),
      (1.7 * heat + 0.2 * bell(y, 13) * clamp(1 - along)) *
        smooth(0, 0.05, along) *
        smooth(24, 18, Math.abs(y)),
    );
  });
}

function shot() {
  return paint(64, 24, (x, y) => {
    const heat = bell(x - 16, x > 16 ? 7 : 25) * bell(y, 5 + x / 16);
    return fade(CYAN(0.5 + 0.65 * heat), 1.8 * heat * smooth(-32, -20, x));
  });
}

/** @returns {Frames} */
export const shipFrames = () => ({
  ship: ship(0),
  "ship-left": ship(-1),
  "ship-right": ship(1),
  shot: shot(),
  ...Object.fromEntries(times(4, (frame) => [`flame/${frame}`, flame(frame)])),
});
