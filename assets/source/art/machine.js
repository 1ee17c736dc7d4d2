import { INDIGO, NIGHT } from "../lib/colour.js";
import { times } from "../lib/maths.js";
import { halo, stack } from "../lib/picture.js";
import { brushed, relief } from "../lib/relief.js";
import { around, band, box, disc, hole, mirrored, moved, path, star, stroke, ticks } from "../lib/svg.js";

/** @import {Frames, Picture} from "../lib/picture.js" */

/** Pitch radius per tooth. All gears share it, so any two mesh. */
const PITCH = 5;
const HOURS = "XII I II III IV V VI VII VIII IX X XI".split(" ");

/** A slotted screw on a washer. @type {(radius: number) => Picture} */
function screw(radius) {
  const size = 2 * Math.ceil(radius) + 16;
  const slot = stroke(radius / 5, path(`M${-0.4 * radius} ${0.3 * radius}L${0.4 * radius} ${-0.3 * radius}`));
  const washer = relief(size, size, disc(radius), { bevel: 2, tone: 0.55 });
  const head = relief(size, size, disc(0.62 * radius), { bevel: radius / 4, tone: 0.72, cuts: slot });
  return halo(stack(washer, halo(head, NIGHT, 2, 1)), NIGHT, 3, 0.9);
}

/** @type {(teeth: number, crossings: (inner: number) => string) => Picture} */
function gear(teeth, crossings) {
  const pitch = PITCH * teeth,
    size = 2 * pitch + 24,
    inner = pitch - 18 - teeth / 2.4,
    boss = 10 + teeth * 0.8;
  const tooth = path(
    `M${pitch - 14}-9L${pitch}-7.2Q${pitch + 6}-6 ${pitch + 10}-3V3Q${pitch + 6} 6 ${pitch} 7.2L${pitch - 14} 9Z`,
  );
  const shape = around(teeth, tooth) + band(inner, pitch - 11) + crossings(inner) + disc(boss + 8);
  const cuts =
    stroke(1.2, disc(pitch - 15) + disc(boss + 3)) +
    (teeth > 20 ? ticks(3 * teeth, inner + 5, pitch - 18, 1) : "");
  return stack(relief(size, size, shape, { cuts, bevel: 2.5 }), screw(boss - 2));
}

/** A pierced girder that repeats along x. */
function arm() {
  const bays = (/** @type {string} */ elements) =>
    times(5, (bay) => moved(`translate(${64 * (bay - 2)})`, elements)).join("");
  const rails = mirrored(moved("translate(0 18)", box(400, 10, 0)));
  const lattice = bays(stroke(4.5, disc(12) + path("M12 0L32-15 52 0 32 15Z")) + disc(4));
  return stack(
    relief(128, 48, lattice, { bevel: 2, tone: 0.52, sheen: brushed }),
    halo(relief(128, 48, rails, { bevel: 3, tone: 0.64, sheen: brushed }), NIGHT, 2, 0.7),
  );
}

function hub() {
  const plate = relief(128, 128, disc(56) + around(36, disc(4.5, 56)), { cuts: stroke(1.2, disc(51)) });
  const inlay = relief(128, 128, disc(44), { material: INDIGO, tone: 0.4, bevel: 1 });
  const rose = relief(128, 128, star(36) + moved("rotate(45)", star(44)) + star(44) + band(43, 47), {
    bevel: 2,
    tone: 0.7,
  });
  return stack(plate, inlay, rose, screw(17));
}

const DIAL_SHADE = [0.6, 0.57, 0.72, 1];

function dial() {
  const numerals = around(
    12,
    (hour) => `<text y="-341" font-size="35" font-weight="bold">${HOURS[hour]}</text>`,
  );
  const inlay =
    stroke(1, numerals) + numerals + around(12, star(11, 353), 0.5) + around(24, disc(2.5, 353), 0.5);
  const cuts = stroke(1.4, disc(393)) + ticks(240, 385, 393, 1.2) + ticks(48, 378, 393, 1.8);
  const ring = stack(
    relief(800, 800, band(330, 378), { material: INDIGO, tone: 0.36, bevel: 1 }),
    relief(800, 800, band(374, 399) + band(324, 333), { cuts }),
    relief(800, 800, inlay, { bevel: 1, tone: 0.72 }),
  );
  // It lies behind the play. Dimming it here spares tinting so large a sprite.
  return { ...ring, pixels: ring.pixels.map((value, index) => value * DIAL_SHADE[index % 4]) };
}

/** @returns {Frames} */
export const machine = () => ({
  arm: arm(),
  rod: relief(32, 16, box(100, 14, 0), { bevel: 4, sheen: brushed }),
  hub: hub(),
  dial: dial(),
  "gear-10": gear(10, (inner) => disc(inner + 1)),
  "gear-16": gear(16, (inner) => disc(inner + 1) + hole(around(6, disc(12, 43)))),
  "gear-24": gear(24, (inner) => stroke(13, around(5, path(`M20 0C50-34 70 16 ${inner + 3}-12`)))),
  "gear-36": gear(
    36,
    (inner) => around(6, path(`M0-13L${inner + 3}-5V5L0 13Z`)) + stroke(6, around(6, disc(37, 110), 0.5)),
  ),
});
