// A small tileset and a Tiled map that uses it, for the map example.
import { BRASS, CLEAR, CYAN, fade, INDIGO, TARNISH } from "../lib/colour.js";
import { bell, length, times } from "../lib/maths.js";
import { paint, toPng } from "../lib/picture.js";
import { cellCentres, readPlan, tiledMap } from "../lib/tiled.js";

/** @import {Colour} from "../lib/colour.js" */
/** Colours a point measured from a tile's centre. @typedef {(x: number, y: number) => Colour} Shader */

const SIDE = 32;

/** @type {(x: number, y: number) => number} Light along the top and left edges, dark along the others. */
const bevel = (x, y) => (Math.max(Math.abs(x), Math.abs(y)) > 14 ? -0.22 * Math.sign(x + y) : -0.004 * y);

/** @type {Shader} */
const stone = (x, y) => INDIGO(0.62 + bevel(x, y));

/** @type {Shader} */
const brass = (x, y) => BRASS(0.55 + bevel(x, y) + 0.4 * bell(length(Math.abs(x) - 9, Math.abs(y) - 9), 1.8));

/** @type {Shader} */
const slope = (x, y) => (x + y < 0 ? CLEAR : x + y < 3 ? INDIGO(0.84) : stone(x, y));

/** @type {(glow: number) => Shader} */
const lamp = (glow) => (x, y) => {
  const radius = length(x, y);
  return radius < 8 ? CYAN(glow - radius / 24) : radius < 11 ? TARNISH(0.6 - y / 30) : stone(x, y);
};

/** @type {Shader} */
const gem = (x, y) =>
  fade(CYAN(0.68 - 0.1 * Math.sign(x) - 0.16 * Math.sign(y)), 14 - 1.4 * Math.abs(x) - Math.abs(y));

const SHADERS = [stone, brass, slope, lamp(1.1), lamp(0.85), lamp(0.6), gem];

const PLAN = readPlan(`
########################################
########J    L######o######J       L####
#####J         L#######J             L##
###J              ===          *      ##
##o               ===                 o#
##                ===       /###7      #
#      @          ===      /##o##7     #
#                /###7     L#####J     #
#               /##o##7                #
#7         *    L#####J             * /#
##7                         ====     /##
###7                        ====    /###
####7                 *     ====   /####
#####7      /#7            /####7 /#####
######o#######################o#########
########################################`);

const FLIP_X = 2 ** 31;
const FLIP_Y = 2 ** 30;

/** @type {Record<string, number>} */
const IDS = { "#": 1, "=": 2, "/": 3, 7: 3 + FLIP_X, L: 3 + FLIP_Y, J: 3 + FLIP_X + FLIP_Y, o: 4 };

function tileset() {
  const triangle = [
    { x: 0, y: SIDE },
    { x: SIDE, y: 0 },
    { x: SIDE, y: SIDE },
  ];
  return {
    firstgid: 1,
    name: "cavern",
    image: "cavern.png",
    imagewidth: SIDE * SHADERS.length,
    imageheight: SIDE,
    tilewidth: SIDE,
    tileheight: SIDE,
    objectalignment: "center",
    tiles: [
      { id: 1, properties: [{ name: "brittle", type: "bool", value: true }] },
      { id: 2, objectgroup: { type: "objectgroup", objects: [{ x: 0, y: 0, polygon: triangle }] } },
      { id: 3, animation: [3, 4, 5, 4].map((tileid) => ({ tileid, duration: 200 })) },
    ],
  };
}

function map() {
  const sky = { image: "../stars-far.png", repeatx: true, repeaty: true, parallaxx: 0.4, parallaxy: 0.4 };
  const data = PLAN.flatMap((row) => times(row.length, (x) => IDS[row[x]] ?? 0));
  const gems = cellCentres(PLAN, "*", SIDE).map((at) => ({ ...at, gid: 7, width: SIDE, height: SIDE }));
  const start = { name: "start", point: true, ...cellCentres(PLAN, "@", SIDE)[0] };
  const layers = [
    { type: "imagelayer", name: "sky", ...sky },
    { type: "tilelayer", name: "walls", data },
    { type: "objectgroup", name: "gems", objects: gems },
    { type: "objectgroup", name: "places", objects: [start] },
  ];
  return tiledMap(PLAN, SIDE, [tileset()], layers);
}

/** @returns {Record<string, Buffer>} */
export function cavern() {
  const width = SIDE * SHADERS.length;
  const sheet = paint(width, SIDE, (_x, y, index) =>
    SHADERS[Math.floor((index % width) / SIDE)]((index % SIDE) + 0.5 - SIDE / 2, y),
  );
  return { "maps/cavern.png": toPng(sheet), "maps/cavern.tmj": map() };
}
