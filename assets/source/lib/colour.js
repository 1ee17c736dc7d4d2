import { clamp, lerp } from "./maths.js";

/** Red, green, blue and, where it is not 1, straight alpha; each from 0 to 1. @typedef {number[]} Colour */
/** @typedef {(t: number) => Colour} Ramp */

/** @type {(code: string) => Colour} */
export const hex = (code) => [1, 3, 5].map((at) => parseInt(code.slice(at, at + 2), 16) / 255);

/** @type {(a: Colour, b: Colour, t: number) => Colour} */
export const mix = (a, b, t) => [lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)];

/** @type {(colour: Colour, alpha: number) => Colour} */
export const fade = (colour, alpha) => [colour[0], colour[1], colour[2], clamp(alpha)];

/** A gradient through evenly spaced colours, given as "#rrggbb #rrggbb ...". @type {(codes: string) => Ramp} */
export function ramp(codes) {
  const stops = codes.split(" ").map(hex);
  return (t) => {
    const at = clamp(t) * (stops.length - 1);
    const below = Math.min(Math.floor(at), stops.length - 2);
    return mix(stops[below], stops[below + 1], at - below);
  };
}

export const CLEAR = [0, 0, 0, 0];
export const WHITE = [1, 1, 1];
export const NIGHT = hex("#070620");
export const BRASS = ramp("#1c1012 #4d2f16 #8a5e24 #c3933f #eac873 #fff6d2");
export const TARNISH = ramp("#0d0b1a #272133 #4a3e40 #736250 #9c8c74 #c9c3bd");
export const CYAN = ramp("#041a33 #07507c #0c97c2 #35d6f0 #a4f6ff #ffffff");
export const INDIGO = ramp("#07061c #100f33 #1b1a4f #2b2a72 #4a49a3 #a3a6ec");
export const GOLD = ramp("#8a3d0c #d97a16 #ffb52e #ffdb6b #fff3bd #ffffff");
export const RED = ramp("#30030f #8c0a1e #e51d2c #ff5a3c #ffb08a #fff1e0");
