// Mono sound as arrays of samples.
import { seeded, TAU } from "../lib/maths.js";

export const RATE = 44100;

/** @typedef {Float32Array} Sound */

/** Calls `sample` with each instant in turn, in seconds. @type {(seconds: number, sample: (time: number) => number) => Sound} */
export const record = (seconds, sample) =>
  new Float32Array(Math.round(seconds * RATE)).map((_, index) => sample(index / RATE));

/** @type {(seconds: number) => Sound} */
export const silence = (seconds) => record(seconds, () => 0);

/**
 * Adds a sound at a time. What runs past the end comes round to the start, which closes a loop.
 * @type {(track: Sound, sound: Sound, time: number, gain?: number) => void}
 */
export function add(track, sound, time, gain = 1) {
  const start = Math.round(time * RATE);
  for (let index = 0; index < sound.length; index++)
    track[(start + index) % track.length] += gain * sound[index];
}

/** A sine whose frequency may change at every sample. @returns {(hertz: number) => number} */
export function oscillator() {
  let phase = 0;
  return (hertz) => Math.sin((phase += (TAU * hertz) / RATE));
}

/** A two-pole state-variable filter. @type {(kind: "low" | "band", q: number) => (sample: number, hertz: number) => number} */
export function filter(kind, q) {
  let first = 0,
    second = 0;
  return (sample, hertz) => {
    const g = Math.tan((Math.PI * hertz) / RATE);
    const band = (first + g * (sample - second)) / (1 + g * (g + 1 / q));
    const low = second + g * band;
    first = 2 * band - first;
    second = 2 * low - second;
    return kind === "low" ? low : band / q;
  };
}

/** Noise through a filter whose frequency may change. @type {(seed: number, kind: "low" | "band", q: number) => (hertz: number) => number} */
export function hiss(seed, kind, q) {
  const random = seeded(seed),
    filtered = filter(kind, q);
  return (hertz) => filtered(random(-1, 1), hertz);
}

/** Runs an effect over a loop twice and keeps the second lap, whose start follows from its end. @type {(loop: Sound, effect: (sample: number) => number) => Sound} */
export function circulate(loop, effect) {
  loop.forEach((sample) => effect(sample));
  return loop.map((sample) => effect(sample));
}

/** @param {number} samples */
function delayLine(samples) {
  const line = new Float32Array(samples);
  let at = 0;
  return {
    read: () => line[at],
    write(/** @type {number} */ sample) {
      line[at] = sample;
      at = (at + 1) % samples;
    },
  };
}

/** A hall: eight damped delays that feed each other. @type {(wet: number, seconds: number) => (sample: number) => number} */
export function reverb(wet, seconds) {
  const paths = [1201, 1553, 1867, 2203, 2609, 2999, 3499, 4051].map((samples) => ({
    line: delayLine(samples),
    loss: 0.001 ** (samples / RATE / seconds),
    damped: 0,
  }));
  return (sample) => {
    let sum = 0;
    for (const path of paths) sum += path.damped += 0.6 * (path.loss * path.line.read() - path.damped);
    paths.forEach((path, index) => path.line.write((index & 1 ? sample : -sample) + path.damped - sum / 4));
    return sample + (wet * sum) / 3;
  };
}

/** Scales to a peak, in decibels below full scale. @type {(sound: Sound, decibels: number) => Sound} */
export function normalise(sound, decibels) {
  const gain = 10 ** (decibels / 20) / sound.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  return sound.map((sample) => sample * gain);
}

/** Fades both ends, so that neither clicks. @type {(sound: Sound, attack?: number) => Sound} */
export const taper = (sound, attack = 0.001) =>
  sound.map(
    (sample, index) =>
      sample * Math.min(1, index / RATE / attack, (5 * (sound.length - 1 - index)) / sound.length),
  );
