// Nine-slice parts keep their ornament in the corners and are even along each edge.
import { BRASS, CYAN, GOLD, INDIGO, NIGHT, ramp, TARNISH } from "../lib/colour.js";
import { halo, stack } from "../lib/picture.js";
import { plain, relief } from "../lib/relief.js";
import { around, band, box, disc, mirrored, moved, path, star, stroke } from "../lib/svg.js";

/** @import {Ramp} from "../lib/colour.js" */
/** @import {Frames, Picture} from "../lib/picture.js" */

const IVORY = ramp("#3d3340 #8f8173 #d9ccb0 #f5edd6 #ffffff");

/** @type {(elements: string) => string} */
const bothEnds = (elements) => elements + moved("scale(-1 1)", elements);

function panel() {
  const outline = path(
    "M-68-90H68A22 22 0 0 0 90-68V68A22 22 0 0 0 68 90H-68A22 22 0 0 0-90 68V-68A22 22 0 0 0-68-90Z",
  );
  const inner = path(
    "M-60-79H60A33 33 0 0 0 79-60V60A33 33 0 0 0 60 79H-60A33 33 0 0 0-79 60V-60A33 33 0 0 0-60-79Z",
  );
  const face = relief(192, 192, outline, { material: INDIGO, tone: 0.2, bevel: 1, sheen: plain });
  const frame =
    stroke(7, outline) + stroke(1.8, inner) + mirrored(bothEnds(disc(7, 86, 86) + star(9, 58, 58)));
  return stack(face, halo(relief(192, 192, frame, { bevel: 2, tone: 0.68, sheen: plain }), NIGHT, 2, 0.8));
}

/** @param {boolean} focused */
function button(focused) {
  const outline = path(
    "M-58-34H58Q62-20 74-17Q74-7 84 0Q74 7 74 17Q62 20 58 34H-58Q-62 20-74 17Q-74 7-84 0Q-74-7-74-17Q-62-20-58-34Z",
  );
  const face = relief(192, 96, outline, {
    material: INDIGO,
    tone: focused ? 0.6 : 0.28,
    bevel: 1,
    sheen: (_x, y) => -0.004 * y,
  });
  const frame = relief(192, 96, stroke(focused ? 6 : 4.5, outline), {
    bevel: 2,
    tone: focused ? 0.86 : 0.56,
    sheen: plain,
  });
  const jewels = relief(192, 96, bothEnds(star(focused ? 10 : 6, 61)), {
    material: focused ? CYAN : BRASS,
    bevel: 1,
    tone: focused ? 0.8 : 0.56,
    sheen: plain,
  });
  return focused
    ? halo(stack(face, frame, halo(jewels, CYAN(0.6), 3, 1.2)), GOLD(0.45), 7, 0.9)
    : stack(face, frame, jewels);
}

function key() {
  const cap = relief(64, 64, moved("translate(0 -2)", box(54, 50, 9)), {
    material: IVORY,
    tone: 0.72,
    sheen: plain,
  });
  return stack(
    relief(64, 64, box(62, 62, 13), { bevel: 2, tone: 0.5, sheen: plain }),
    halo(cap, NIGHT, 2, 0.7),
  );
}

/** @type {(material: Ramp, tone: number) => Picture} */
const groove = (material, tone) =>
  stack(
    relief(64, 24, box(62, 20, 10), { bevel: 2, sheen: plain }),
    relief(64, 24, box(55, 13, 6.5), { material, tone, bevel: 2, sheen: plain }),
  );

/** A cabochon in a brass setting. @type {(setting: string, metal: Ramp, stone: Ramp, tone: number) => Picture} */
const jewel = (setting, metal, stone, tone) =>
  stack(
    relief(56, 56, setting, { material: metal, bevel: 2, tone: 0.7 }),
    halo(relief(56, 56, disc(13), { material: stone, bevel: 8, tone, sheen: plain }), NIGHT, 2, 1),
  );

function life() {
  const shape = path(
    "M0-24C6-14 8-6 9-2Q18 8 20 21Q12 15 5 15L0 19-5 15Q-12 15-20 21Q-18 8-9-2C-8-6-6-14 0-24Z",
  );
  return halo(
    relief(56, 56, shape, {
      material: CYAN,
      bevel: 4,
      tone: 0.66,
      sheen: plain,
      cuts: '<ellipse cy="-3" rx="3.5" ry="8"/>',
    }),
    NIGHT,
    2,
    1,
  );
}

/** @returns {Frames} */
export const interfaceFrames = () => ({
  panel: panel(),
  button: button(false),
  "button-focused": button(true),
  key: key(),
  "slider-track": groove(INDIGO, 0.15),
  "slider-fill": groove(CYAN, 0.58),
  "slider-knob": jewel(disc(20) + around(14, disc(3.2, 20)), BRASS, CYAN, 0.6),
  "icon-planet-lit": halo(
    jewel(disc(18) + around(12, path("M16-4L26 0 16 4Z")), BRASS, GOLD, 0.7),
    GOLD(0.4),
    2,
    0.6,
  ),
  "icon-planet-dark": jewel(band(12, 18), TARNISH, INDIGO, 0.35),
  "icon-life": life(),
  arrow: halo(
    relief(
      72,
      56,
      path("M32 0Q8 8-10 23Q-8 8-2 3H-12V-3H-2Q-8-8-10-23Q8-8 32 0Z") + stroke(4.5, disc(7.5, -20)),
      { tone: 0.8, sheen: plain },
    ),
    NIGHT,
    2,
    1.2,
  ),
  divider: relief(400, 24, bothEnds(path("M26-2L198 0 26 2Z") + disc(3.5, 20)) + star(12), {
    bevel: 1,
    tone: 0.72,
    sheen: plain,
  }),
});
