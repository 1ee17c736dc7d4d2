// The tiles, the ornaments and the Tiled map of the lamplighter example.
import { BRASS, CLEAR, CYAN, fade, GOLD, INDIGO, mix, NIGHT, ramp, TARNISH } from "../lib/colour.js";
import { length, seeded, smooth, times, wrap } from "../lib/maths.js";
import { noise } from "../lib/noise.js";
import { blank, halo, paint, place, stack, toPng } from "../lib/picture.js";
import { relief } from "../lib/relief.js";
import { around, band, disc, mirrored, path, stroke } from "../lib/svg.js";
import { cellCentres, readPlan, tiledMap } from "../lib/tiled.js";

/** @import {Picture} from "../lib/picture.js" */
/** Gives the distance from a tile's point to the middle of its path or hedge. @typedef {(x: number, y: number) => number} Spine */

const SIDE = 48;
const ORNAMENT_SIDE = 144;
const LEAF = ramp("#03121c #07302f #0e523f #237a4e #5fae68 #c4e8a0");
const STONE = ramp("#0d0f22 #2a2e4d #4c5273 #7a7f9b #b3b6c9 #eeeef6");
const BLOSSOM = ramp("#1b0b2e #4a1c55 #8c3a7c #cf6c9f #f4adc4 #fff0f0");

// # hedge, . path, @ start, i lamp, T tree, B blossom, O fountain, * flowers, 1 to 3 the hounds' corners
const PLAN = readPlan(`
###################################
#      *      #     #     *       #
#  i.......   #  i  #   2......2  #
#  .   T  .   #  .  #   .   B  .  #
# *.      .......................i#
#  .  #####   *  .  *   . ###  .  #
#  .      #      .      . #    . *#
#  ....   #  1.......1  2......2  #
#     .   #  .*     *.    #    .  #
####  . B    .       .    #  T .  #
#i.....      .   O   ...........  #
#     ........       .         .  #
#  T     .   .*     *.  ###### .###
#     #  .   1.......1  #      .  #
#  3.....3       .    T # i.....  #
#  .  #  . ####  .      #      .  #
#  .  #  .    #  @  ##### *  B .  #
# i3.....3  B # *.*            .  #
#      *      #  ...............i #
#             #                   #
###################################`);

/** The neighbours that a tile can join, in the order of their bits in its id. */
const JOINS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Noise that repeats from tile to tile. @type {(x: number, y: number, waves: number, seed?: number) => number} */
const grain = (x, y, waves, seed = 0) =>
  noise(waves * (x / SIDE + 1), waves * (y / SIDE + 1), seed + 0.5, waves);

/** @type {(joins: number) => Spine} */
const spine = (joins) => (x, y) =>
  Math.min(
    length(x, y),
    ...JOINS.map(([dx, dy], bit) =>
      joins & (1 << bit) && x * dx + y * dy > 0 ? Math.abs(x * dy - y * dx) : Infinity,
    ),
  );

/** @type {(mown: number) => Picture} */
const lawn = (mown) =>
  paint(SIDE, SIDE, (x, y) => LEAF(0.24 + 0.025 * mown + 0.03 * grain(x, y, 8) + 0.05 * grain(x, y, 32)));

/** @type {(distance: Spine) => Picture} */
const paving = (distance) =>
  paint(SIDE, SIDE, (x, y) => {
    const row = Math.floor((y + 6) / 12);
    const along = x + 8 * row + 2 * grain(x, y, 8);
    const joint = Math.max(Math.abs(wrap(along, 16) - 8) - 6, Math.abs(wrap(y + 6, 12) - 6) - 4);
    const inside = 18 + 2 * grain(x, y, 8, 2) - distance(x, y);
    const tone = 0.4 + 0.09 * grain(x, y, 4, 1) + 0.04 * grain(x, y, 32) - 0.15 * smooth(0, 2, joint);
    return fade(STONE(tone - 0.2 * smooth(4, 0, inside)), inside);
  });

/** @type {(distance: Spine) => Picture} */
function hedge(distance) {
  /** @type {Spine} */
  const height = (x, y) => 20 * smooth(24, 6, distance(x, y)) + 5 * grain(x, y, 8);
  return stack(
    paint(SIDE, SIDE, (x, y) => fade(NIGHT, 0.8 * smooth(24, 17, distance(x, y)))),
    paint(SIDE, SIDE, (x, y) => {
      const lit = height(x + 1, y + 1) - height(x - 1, y - 1);
      const tone = 0.22 + 0.013 * height(x, y) + 0.03 * lit + 0.1 * grain(x, y, 16, 3);
      return fade(LEAF(tone), 19 + 2.5 * grain(x, y, 8) - distance(x, y));
    }),
  );
}

/** Round tufts heaped into a crown. @type {(colours: import("../lib/colour.js").Ramp, radius: number, tuft: number, count: number) => Picture} */
function foliage(colours, radius, tuft, count) {
  const crown = blank(ORNAMENT_SIDE, ORNAMENT_SIDE);
  const random = seeded(count);
  for (let i = count; i > 0; i--) {
    const out = radius * Math.sqrt(i / count);
    const [cx, cy] = [out * Math.cos(2.4 * i), out * Math.sin(2.4 * i)];
    const tone = 0.62 - (0.2 * i) / count - (0.12 * (cx + cy)) / radius + 0.1 * random();
    const leaves = paint(2 * tuft + 6, 2 * tuft + 6, (x, y) =>
      fade(colours(tone - (0.09 * (x + y)) / tuft), tuft + 2 * noise(x / 3, y / 3, i + 0.5) - length(x, y)),
    );
    place(crown, leaves, cx, cy);
  }
  return halo(crown, NIGHT, 5, 1.4);
}

/** @type {(...layers: Picture[]) => Picture} */
const ornament = (...layers) => halo(stack(blank(ORNAMENT_SIDE, ORNAMENT_SIDE), ...layers), NIGHT, 3, 1.2);

/** @type {(phase: number) => Picture} */
const fountain = (phase) =>
  ornament(
    paint(120, 120, (x, y) => {
      const radius = length(x, y);
      const ripple = Math.sin(radius / 2.2 - phase + 2 * noise(x / 14, y / 14, 0.5));
      return radius > 58 ? CLEAR : mix(CYAN(0.42 - radius / 260), CYAN(0.8), 0.22 * smooth(0.3, 1, ripple));
    }),
    relief(132, 132, band(53, 65), { material: STONE, cuts: around(12, stroke(1, path("M53 0H65"))) }),
    relief(40, 40, disc(8) + around(6, disc(5, 10, 0)), { bevel: 2 }),
  );

const lamp = () =>
  ornament(
    relief(44, 44, disc(16) + around(4, disc(4, 16, 0), 0.5), { material: TARNISH, tone: 0.75, bevel: 2 }),
    relief(30, 30, disc(11), { material: INDIGO, bevel: 4 }),
    relief(30, 30, band(10, 13), { material: BRASS, bevel: 1 }),
  );

function beetle() {
  const legs = mirrored(stroke(2, path("M6 6L12 14L17 15M0 8L0 17L4 19M-6 8L-12 16L-17 17M15 2Q21 3 23 8")));
  const shell = `<ellipse cx="-3" rx="14" ry="11"/>${disc(6.5, 11, 0)}`;
  return ornament(
    relief(52, 44, legs, { bevel: 1 }),
    relief(52, 44, shell, { cuts: stroke(1.2, path("M-17 0H6M6-9Q3 0 6 9")), tone: 0.66 }),
    paint(52, 44, (x, y) => fade(GOLD(1 - length(x + 14, y) / 14), 5.5 - length(x + 14, y))),
  );
}

/** A row of square pictures, and its tileset. @type {(name: string, firstgid: number, pictures: Picture[], tiles: object[]) => {png: Buffer, tileset: object}} */
function sheet(name, firstgid, pictures, tiles) {
  const side = pictures[0].width;
  const row = blank(side * pictures.length, side);
  pictures.forEach((picture, i) => place(row, picture, (i + 0.5) * side - row.width / 2, 0));
  const image = { image: `${name}.png`, imagewidth: row.width, imageheight: side };
  const grid = { tilewidth: side, tileheight: side, objectalignment: "center" };
  return { png: toPng(row), tileset: { firstgid, name, ...image, ...grid, tiles } };
}

const GID = { lawn: 1, path: 3, hedge: 19, T: 35, B: 36, "*": 37, i: 38, "@": 39, O: 40 };

/** A layer whose tiles join those with the same marks. @type {(name: string, first: number, marks: string) => object} */
function joinedLayer(name, first, marks) {
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => marks.includes(PLAN[y]?.[x] ?? " ");
  /** @type {(x: number, y: number) => number} */
  const joins = (x, y) => JOINS.reduce((bits, [dx, dy], bit) => bits | (+has(x + dx, y + dy) << bit), 0);
  const data = PLAN.flatMap((row, y) => times(row.length, (x) => (has(x, y) ? first + joins(x, y) : 0)));
  return { type: "tilelayer", name, data };
}

/** @type {(mark: keyof GID) => object[]} */
const placed = (mark) =>
  cellCentres(PLAN, mark, SIDE).map((at) => ({
    ...at,
    gid: GID[mark],
    width: ORNAMENT_SIDE,
    height: ORNAMENT_SIDE,
  }));

/** @type {(mark: string, speed: number) => object} */
function patrol(mark, speed) {
  const [a, b, c, d] = cellCentres(PLAN, mark, SIDE);
  const polygon = [a, b, d, c].map(({ x, y }) => ({ x: x - a.x, y: y - a.y }));
  return { ...a, polygon, properties: [{ name: "speed", type: "float", value: speed }] };
}

function layers() {
  const stripes = PLAN.flatMap((row) => times(row.length, (x) => GID.lawn + (x % 2)));
  /** @type {(name: string, objects: object[]) => object} */
  const group = (name, objects) => ({ type: "objectgroup", name, objects });
  return [
    { type: "tilelayer", name: "lawn", data: stripes },
    joinedLayer("paths", GID.path, ".@i123"),
    joinedLayer("hedges", GID.hedge, "#"),
    { ...group("flowers", placed("*")), tintcolor: "#9cc0ff" },
    group("lamps", placed("i")),
    group("patrols", [patrol("1", 150), patrol("2", 200), patrol("3", 170)]),
    group("player", [{ name: "beetle", ...placed("@")[0] }]),
    { ...group("ornaments", [...placed("T"), ...placed("B"), ...placed("O")]), tintcolor: "#aab0e0" },
  ];
}

/** An ornament's round collision shape. @type {(gid: number, radius: number) => object} */
function round(gid, radius) {
  const corner = ORNAMENT_SIDE / 2 - radius;
  const circle = { ellipse: true, x: corner, y: corner, width: 2 * radius, height: 2 * radius };
  return { id: gid - GID.T, objectgroup: { type: "objectgroup", objects: [circle] } };
}

/** @returns {Record<string, Buffer>} */
export function garden() {
  const spines = times(16, spine);
  const ground = sheet("garden", 1, [lawn(0), lawn(1), ...spines.map(paving), ...spines.map(hedge)], []);
  const plants = [foliage(LEAF, 44, 10, 90), foliage(BLOSSOM, 42, 9, 110), foliage(BLOSSOM, 14, 3, 24)];
  const ripples = times(4, (i) => ({ tileid: GID.O - GID.T + i, duration: 120 }));
  const ornaments = sheet(
    "garden-ornaments",
    GID.T,
    [...plants, lamp(), beetle(), ...times(4, (i) => fountain((i * Math.PI) / 2))],
    [
      round(GID.T, 40),
      round(GID.B, 40),
      round(GID.i, 22),
      round(GID["@"], 15),
      { ...round(GID.O, 64), animation: ripples },
    ],
  );
  return {
    "maps/garden.png": ground.png,
    "maps/garden-ornaments.png": ornaments.png,
    "maps/garden.tmj": tiledMap(PLAN, SIDE, [ground.tileset, ornaments.tileset], layers()),
  };
}
