import { fade, hex, mix, ramp } from "../lib/colour.js";
import { field } from "../lib/field.js";
import { bell, length, seeded, smooth, TAU, times } from "../lib/maths.js";
import { noise } from "../lib/noise.js";
import { blank, blend } from "../lib/picture.js";

/** @import {Colour} from "../lib/colour.js" */
/** @import {Frames, Picture} from "../lib/picture.js" */

const WIDTH = 256,
  HEIGHT = 248,
  FRAMES = 47;
const FIRE = ramp("#2a1c30 #701c1c #cf3d14 #fa821c #ffc64a #fff1b0 #ffffff");
const SMOKE = ramp("#150f24 #40364f #8b7f9c");
const SHOCK = hex("#ffd490");

/** A repeating texture of rounded lumps with creases between them. */
const BILLOWS = field(256, 256, (index) => {
  const x = (index % 256) / 256,
    y = index / 256 / 256;
  return [4, 8, 16, 32].reduce(
    (sum, cells) => sum + (4 / cells) * Math.abs(noise(cells * x, cells * y, cells + 0.5, cells)),
    0,
  );
}).values;

/** @type {(x: number, y: number) => number} */
function billow(x, y) {
  const i = Math.floor(x),
    j = Math.floor(y),
    u = x - i,
    v = y - j;
  const row = (/** @type {number} */ at) =>
    BILLOWS[((at & 255) << 8) | (i & 255)] * (1 - u) + BILLOWS[((at & 255) << 8) | ((i + 1) & 255)] * u;
  return row(j) * (1 - v) + row(j + 1) * v;
}

const random = seeded(11);
// From the outside in, so that the hottest puffs are drawn last.
const PUFFS = times(44, (index) => {
  const out = Math.sqrt(1 - index / 44);
  return {
    angle: 2.4 * index + random(-0.4, 0.4),
    reach: 82 * out * random(0.74, 1.1),
    radius: random(15, 28) + 18 * (1 - out),
    cooling: random(0.75, 1.3) * (1 + 0.5 * out),
    grain: random(0, 256),
  };
});
const SPARKS = times(60, (index) => ({
  angle: (TAU * (index + random(-1, 1))) / 60,
  reach: random(84, 120),
  life: random(0.35, 0.9),
  width: random(0.8, 1.5),
}));

/**
 * Lays a shader over the square round (x, y), fading it before the frame's edge could cut it.
 * @type {(picture: Picture, x: number, y: number, reach: number, shader: (dx: number, dy: number) => Colour) => void}
 */
function splat(picture, x, y, reach, shader) {
  const cx = x + WIDTH / 2,
    cy = y + HEIGHT / 2;
  for (let row = Math.max(0, Math.floor(cy - reach)); row < Math.min(HEIGHT, cy + reach); row++) {
    for (let column = Math.max(0, Math.floor(cx - reach)); column < Math.min(WIDTH, cx + reach); column++) {
      const colour = shader(column - cx, row - cy);
      const margin = Math.min(column, row, WIDTH - 1 - column, HEIGHT - 1 - row);
      if (colour[3] > 0.012)
        blend(picture, row * WIDTH + column, fade(colour, colour[3] * smooth(0, 8, margin)));
    }
  }
}

/** @type {(picture: Picture, time: number) => void} */
function fireball(picture, time) {
  const spread = 0.8 * (1 - Math.exp(-9 * time)) + 0.26 * time;
  for (const { angle, reach, radius, cooling, grain } of PUFFS) {
    const size = radius * (0.2 + 0.85 * spread),
      heat = 1.3 - 1.6 * cooling * time;
    const thinning = smooth(0.42, 1.22, time);
    splat(
      picture,
      1.05 * reach * spread * Math.cos(angle),
      0.97 * reach * spread * Math.sin(angle),
      1.3 * size,
      (dx, dy) => {
        const u = (40 * dx) / size + grain - 40 * time * Math.cos(angle),
          v = (40 * dy) / size + 3 * grain - 40 * time * Math.sin(angle);
        const lump = billow(u, v),
          out = length(dx, dy) / size;
        const body = 0.72 - out + 0.6 * lump - 0.5 * thinning;
        const slope = billow(u + 2, v + 3) - lump;
        // Lumps cool into a crust first, while the creases between them still burn.
        const glow = heat - 0.16 + 0.42 * (0.6 - out) + (0.35 + 2 * time) * (0.36 - lump) + 0.3 * slope;
        const smoke = SMOKE(0.42 + 1.3 * slope - (0.24 * (dx + dy)) / size + 0.2 * thinning);
        return fade(
          mix(smoke, FIRE(glow), smooth(0.04, 0.3, glow)),
          smooth(0, 0.14 + 0.8 * thinning, body) * (1 - thinning) * smooth(1.06, 0.85, time),
        );
      },
    );
  }
}

/** @type {(picture: Picture, time: number) => void} */
function shockRing(picture, time) {
  const radius = 122 * (1 - Math.exp(-8.5 * time)),
    strength = smooth(0.36, 0.04, time);
  splat(picture, 0, 0, radius + 8, (dx, dy) => {
    const out = length(dx, dy) - radius;
    return fade(SHOCK, strength * (0.8 * bell(out, 1.8) + 0.3 * bell(out, out < 0 ? 13 : 3)));
  });
}

/** @type {(picture: Picture, time: number) => void} */
function sparks(picture, time) {
  for (const { angle, reach, life, width } of SPARKS.filter((spark) => time < spark.life)) {
    const c = Math.cos(angle),
      s = Math.sin(angle),
      speed = Math.exp(-6.5 * time),
      tail = 1.5 + 16 * speed;
    splat(picture, c * reach * (1 - speed), s * reach * (1 - speed), 2 * tail + 2, (dx, dy) => {
      const along = dx * c + dy * s,
        light = bell(along, along > 0 ? 1.5 : tail) * bell(dy * c - dx * s, width);
      return fade(FIRE(0.95 - (0.45 * time) / life), 1.5 * light * smooth(life, 0.6 * life, time));
    });
  }
}

/** @type {(picture: Picture, time: number) => void} */
function bloom(picture, time) {
  const size = 40 + 44 * smooth(0, 0.2, time),
    strength = 0.85 * smooth(0.6, 0.1, time);
  splat(picture, 0, 0, 124, (dx, dy) => {
    const out = length(dx, dy);
    return fade(FIRE(0.52), strength * bell(out, size) * smooth(122, 70, out));
  });
}

/** @type {(picture: Picture, time: number) => void} */
function flash(picture, time) {
  const size = 22 + 420 * time,
    strength = smooth(0.17, 0.04, time);
  splat(picture, 0, 0, 128, (dx, dy) => {
    const out = length(dx, dy),
      rays = (bell(dy, 3) + bell(dx, 3) + 0.5 * bell(Math.abs(dx) - Math.abs(dy), 3)) * bell(out, 1.9 * size);
    const light = 1.6 * bell(out, size) + rays;
    return fade(FIRE(0.62 + 0.4 * light), light * strength * smooth(124, 80, out));
  });
}

/** @returns {Frames} */
export function explosion() {
  return Object.fromEntries(
    times(FRAMES, (frame) => {
      const picture = blank(WIDTH, HEIGHT);
      for (const layer of [bloom, shockRing, fireball, sparks, flash]) layer(picture, (frame + 0.7) / FRAMES);
      return [`Explosion/${String(frame).padStart(2, "0")}`, picture];
    }),
  );
}
