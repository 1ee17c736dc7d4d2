import { BRASS, fade, GOLD } from "../lib/colour.js";
import { bell, clamp, length, smooth } from "../lib/maths.js";
import { clouds } from "../lib/noise.js";
import { halo, paint, stack } from "../lib/picture.js";
import { relief } from "../lib/relief.js";
import { around, band, disc, path, stroke } from "../lib/svg.js";

/** @import {Frames} from "../lib/picture.js" */

const SIZE = 560;
const CORE = 164;

/** Golden enamel over an engine-turned rosette. */
function core() {
  return paint(SIZE, SIZE, (x, y) => {
    const radius = length(x, y),
      angle = Math.atan2(y, x);
    const rosette = Math.sin(0.42 * radius + 2.2 * Math.cos(16 * angle) * smooth(0, 110, radius));
    return fade(
      GOLD(1.02 - 0.68 * (radius / CORE) ** 1.7 + 0.055 * rosette * smooth(10, 90, radius)),
      CORE - radius,
    );
  });
}

function sun() {
  const flames = relief(
    SIZE,
    SIZE,
    around(16, path("M170-22C200-34 212-4 232-12Q246-16 258-2C240-6 238 16 216 15S190 14 170 22Z"), 0.5),
    { material: GOLD, bevel: 5, tone: 0.36 },
  );
  const spikes = relief(SIZE, SIZE, around(16, path("M170-21L277 0 170 21Z")), {
    bevel: 6,
    tone: 0.78,
    cuts: stroke(1.2, around(16, path("M190 0H250"))),
  });
  const ring = relief(SIZE, SIZE, band(CORE - 3, CORE + 23), { tone: 0.76, cuts: band(CORE + 4, CORE + 16) });
  const beads = relief(SIZE, SIZE, around(72, disc(5, CORE + 10)), { material: GOLD, tone: 0.8 });
  return stack(flames, halo(spikes, BRASS(0.15), 2, 0.7), core(), halo(ring, BRASS(0.15), 4, 0.9), beads);
}

function corona() {
  return paint(400, 400, (x, y) => {
    const radius = length(x, y) / 200;
    const rays = clouds((5 * x) / 200 / radius, (5 * y) / 200 / radius, 0.7 * radius, 3);
    const light = Math.exp(-radius * (3 - 1.5 * rays)) * 1.3 + 0.3 * bell(radius, 0.35);
    return fade(GOLD(0.25 + 0.5 * clamp(light)), light * smooth(1, 0.45, radius));
  });
}

/** @returns {Frames} */
export const sunFrames = () => ({ sun: sun(), corona: corona() });
