import { BRASS, CYAN, GOLD, NIGHT, WHITE } from "../lib/colour.js";
import { halo, place, stack } from "../lib/picture.js";
import { relief } from "../lib/relief.js";
import { around, band, disc, draw, path, star, stroke, ticks } from "../lib/svg.js";

/** @import {Frames, Picture} from "../lib/picture.js" */

const WIDTH = 1440,
  HEIGHT = 560;
const WORDS = `<g font-weight="bold" stroke="#fff" stroke-width="3">
  <text x="-340" y="72" font-size="236">W<tspan font-size="176" dx="-14">IND</tspan></text>
  <text x="416" y="72" font-size="236">S<tspan font-size="176">KY</tspan></text></g>
  <text x="88" y="50" font-size="140" font-style="italic" stroke="#fff" stroke-width="3.5">the</text>`;

/** A sunburst dial that rises behind the words and shows again below them. */
function crest() {
  const rays = around(24, path("M150-9L262 0 150 9Z")) + around(24, path("M150-6L218 0 150 6Z"), 0.5);
  const clip = '<rect x="-400" y="-104" width="800" height="208" fill="#000"/>';
  const rules = stroke(4, path("M-270-106H270M-270 106H270"));
  return relief(WIDTH, HEIGHT, rays + band(140, 180) + clip + rules + star(17, 0, -123) + star(17, 0, 123), {
    tone: 0.56,
    cuts: ticks(120, 160, 171, 1.4) + ticks(24, 149, 171, 2) + stroke(1.4, disc(174) + disc(146)),
  });
}

/** @type {(sprites: Frames) => Picture} */
export function logo(sprites) {
  const letters = relief(WIDTH, HEIGHT, WORDS, {
    bevel: 4,
    tone: 0.76,
    sheen: (_x, y) => -0.0016 * y + 0.06 * Math.cos((y + 30) / 20),
  });
  const wake = draw(
    WIDTH,
    HEIGHT,
    `<g fill="#7eeaff">${path("M-640 110C-560 200-200 204 60 180S380 146 520 146V154C380 152 300 162 60 185S-560 204-640 110Z")}</g>`,
  );
  const glints = draw(
    WIDTH,
    HEIGHT,
    star(26, -600, -86) + star(16, 610, -50) + star(10, -380, -150) + star(13, 400, -168),
  );
  const result = stack(
    halo(crest(), NIGHT, 8, 1),
    halo(wake, CYAN(0.55), 8, 1.6),
    halo(halo(letters, BRASS(0.04), 4, 3), NIGHT, 20, 1.2),
    halo(halo(glints, WHITE, 3, 0.8), GOLD(0.5), 10, 1),
  );
  place(result, sprites.ship, 562, 150);
  return result;
}
